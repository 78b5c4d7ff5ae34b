// Makes changes to a map's text. Every byte that they are not about stays.
import type { Document } from "../parse/document.ts";
import { integerOf, textOf } from "../parse/fields.ts";
import { lacksId } from "../read/layers.ts";
import type { FileLayer } from "../read/layers.ts";
import type { Value } from "../read/values.ts";
import type { FileView } from "../read/view.ts";
import { jsonMarkup } from "./json-markup.ts";
import type { Conventions, Markup, NewObject, NewObjectLayer, Style } from "./markup.ts";
import { spliced } from "./splice.ts";
import type { Splice } from "./splice.ts";
import { xmlMarkup } from "./xml-markup.ts";

export interface MapFile extends Document {
  view: FileView;
}

export interface MapChange {
  layers: Map<FileLayer, LayerChange>;
  add?: NewObjectLayer[];
  nextLayerId: number;
  nextObjectId: number;
}

/** Objects and blocks go by their index. */
export interface LayerChange {
  id?: number;
  className?: string;
  properties?: Map<string, Value | undefined>;
  remove?: Set<number>;
  renumber?: Map<number, number>;
  restyle?: Map<number, Style>;
  add?: NewObject[];
  /** Each makes the new text of a block's numbers from the old. */
  data?: Map<number, (text: string) => string>;
}

export function rewrite(file: MapFile, change: MapChange): string {
  const { text, xml, fields, view } = file;
  const conventions: Conventions = {
    folder: view.context.folder,
    classKey: textOf(fields.version) === "1.9" ? "class" : "type",
  };
  const splices = xml
    ? splicesFor(xmlMarkup(text, xml, conventions), file, change)
    : splicesFor(jsonMarkup(text, conventions), file, change);
  return spliced(text, splices);
}

function splicesFor<Node>(markup: Markup<Node>, file: MapFile, change: MapChange): Splice[] {
  const inLayers = file.view.layers.flatMap((layer, index) => {
    const layerChange = { id: lacksId(layer) ? layer.id : undefined, ...change.layers.get(layer) };
    return layerSplices(markup, markup.layers[index], layerChange, file.text);
  });
  const counters = { nextlayerid: change.nextLayerId, nextobjectid: change.nextObjectId };
  const inMap = Object.entries(counters)
    .filter(([name, value]) => integerOf(file.fields[name]) !== value)
    .flatMap(([name, value]) => markup.setNumber(markup.map, name, value));
  return [...inLayers, ...inMap, ...markup.addLayers(change.add ?? [])];
}

function layerSplices<Node>(
  markup: Markup<Node>,
  layer: Node,
  { id, className, properties, remove, renumber, restyle, add, data }: LayerChange,
  text: string,
): Splice[] {
  const objects = renumber || restyle ? markup.objectsOf(layer) : [];
  const blocks = data ? markup.dataOf(layer) : [];
  return [
    id === undefined ? [] : markup.setNumber(layer, "id", id),
    className === undefined ? [] : markup.setClass(layer, className),
    properties?.size ? markup.editProperties(layer, properties) : [],
    Array.from(renumber ?? [], ([index, next]) => markup.setNumber(objects[index], "id", next)),
    Array.from(restyle ?? [], ([index, style]) => markup.restyle(objects[index], style)),
    markup.editObjects(layer, remove ?? new Set(), add ?? []),
    Array.from(data ?? [], ([index, convert]) => {
      const { start, end } = blocks[index];
      return { start, end, text: convert(text.slice(start, end)) };
    }),
  ].flat(2);
}
