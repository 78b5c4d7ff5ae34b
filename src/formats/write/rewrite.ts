// Makes changes to a map's text. Every byte that they are not about stays.
import type { Material } from "../../core/model/collider.ts";
import type { LayerEdit } from "../../core/model/map.ts";
import { property } from "../../core/model/property.ts";
import type { EnumValue, Property, PropertyEdits, Scalar } from "../../core/model/property.ts";
import { editsOf, isWorthWriting } from "../../core/update/run.ts";
import type { Run } from "../../core/update/run.ts";
import { checkSize } from "../parse/document.ts";
import { integerOf, textOf } from "../parse/fields.ts";
import type { Entity, Fields } from "../parse/fields.ts";
import { relativePath } from "../parse/paths.ts";
import { propertyListOf, storedEnum, storedValueOf } from "../read/properties.ts";
import type { Named, Value } from "../read/properties.ts";
import type { Counters, FileLayer, MapFile } from "../read/view.ts";
import { jsonMarkup } from "./json.ts";
import { spliced } from "./markup.ts";
import type { Change, Markup, NewObject, Splice } from "./markup.ts";
import { xmlMarkup } from "./xml.ts";

/** The map's file, a layer or an object. */
interface Owner {
  fields: Fields;
}

export type Changes = Map<Owner, Change>;

/** Undefined if the file is not worth rewriting. */
export function updatedText(file: MapFile, run: Run): string | undefined {
  return run.updates.some(isWorthWriting) ? applyEdits(file, editsOf(run)) : undefined;
}

export function applyEdits(file: MapFile, edits: readonly LayerEdit[]): string {
  if (edits.length === 0) return file.text;
  let { nextLayerId, nextObjectId } = file.view;
  const changes: Changes = new Map();
  const classKey = textOf(file.fields.version) === "1.9" ? "class" : "type";
  const { folder } = file.view.context;
  const newIds = new Map<LayerEdit["layer"], number>();
  const idOf = (layer: LayerEdit["layer"]): number =>
    layer.kind === "new" ? Number(newIds.get(layer)) : layer.id;

  for (const edit of edits) {
    const objects = edit.add.map(({ name, figure, material }): NewObject => {
      const [{ className }, properties] = [material, valuesOf(material, folder)];
      return { id: nextObjectId++, name, figure, classKey, className, properties };
    });
    if (edit.layer.kind === "new") {
      newIds.set(edit.layer, nextLayerId++);
      const values = Array.from(propertyChanges(edit.properties(idOf)));
      const properties = values.filter((named): named is Named => named[1] !== undefined);
      const add = [{ ...edit.layer, id: idOf(edit.layer), properties, objects }];
      addChange(changes, (edit.layer.parent as FileLayer | undefined) ?? file, { add });
      continue;
    }
    const layer = edit.layer as FileLayer;
    addChange(changes, layer, {
      isRemoved: edit.removesLayer,
      fields: {
        ...(edit.name === undefined ? {} : { name: edit.name }),
        ...(edit.className === undefined ? {} : { class: edit.className || undefined }),
      },
      properties: propertyChanges(edit.properties(idOf), layer),
      add: objects,
    });
    for (const index of edit.remove) changes.set(layer.objects[index], { isRemoved: true });
    for (const { index, name, material } of edit.change) {
      const object = layer.objects[index];
      if (material) changes.set(object, restyled(object, material, classKey, folder));
      if (name) addChange(changes, object, { fields: { name } });
    }
  }
  return rewrite(file, changes, { nextLayerId, nextObjectId });
}

/** Keeps the fields that are already to be set there, and what is already to be added. */
export function addChange(changes: Changes, owner: Owner, change: Change): void {
  const old = changes.get(owner) ?? {};
  const fields = { ...old.fields, ...change.fields };
  changes.set(owner, { ...old, ...change, fields, add: (old.add ?? []).concat(change.add ?? []) });
}

/** Also writes the counters, and the ids that layers lack. */
export function rewrite(file: MapFile, changes: Changes, counters: Counters): string {
  const { text, xml, view } = file;
  const setNumber = (owner: Owner, name: string, value: number): void => {
    if (integerOf(owner.fields[name]) === value) return;
    addChange(changes, owner, { fields: { [name]: value } });
  };
  setNumber(file, "nextlayerid", counters.nextLayerId);
  setNumber(file, "nextobjectid", counters.nextObjectId);
  for (const layer of view.layers) setNumber(layer, "id", idAfter(changes, layer));

  const splices = xml
    ? splicesFor(xmlMarkup(text, xml), file, changes)
    : splicesFor(jsonMarkup(text), file, changes);
  const next = spliced(text, splices);
  // A file that has outgrown a limit could not be read again.
  checkSize(next);
  return next;
}

export function idAfter(changes: Changes, entity: { id: number }): number {
  return Number(changes.get(entity as Entity)?.fields?.id ?? entity.id);
}

/** Walks the map's layers and objects, and their nodes in the text, side by side. */
function splicesFor<Node>(markup: Markup<Node>, file: MapFile, changes: Changes): Splice[] {
  const visit = (node: Node, layer?: FileLayer): Splice[] => {
    const change = changes.get(layer ?? file) ?? {};
    const list = !layer || layer.kind === "group" ? "layers" : "objects";
    const layers = file.view.layers.filter(({ parent }) => parent === layer);
    const nodes = markup.childrenOf(node, list);
    const removed = new Set<number>();
    const children: Entity[] = list === "layers" ? layers : (layer?.objects ?? []);
    const inChildren = children.flatMap((child, index) => {
      const own = changes.get(child);
      if (own?.isRemoved) removed.add(index);
      else if (list === "layers") return visit(nodes[index], layers[index]);
      else if (own) return markup.edit(nodes[index], own, list, new Set());
      return [];
    });
    const inData = (change.data ? markup.dataOf(node) : []).flatMap(({ start, end }, index) => {
      const text = change.data?.[index]?.(file.text.slice(start, end));
      return text === undefined ? [] : { start, end, text };
    });
    return markup.edit(node, change, list, removed).concat(inChildren, inData);
  };
  return visit(markup.map);
}

/** Replaces the object's class, under the name that it has there, and all its properties. */
function restyled(
  { fields }: Entity,
  material: Material,
  classKey: string,
  folder: string,
): Change {
  const used = ["class", "type"].filter((key) => key in fields);
  const keys = used.length > 0 ? used : [classKey];
  const old = propertyListOf(fields).map(({ name }) => [textOf(name), undefined] as const);
  return {
    fields: Object.fromEntries(keys.map((key) => [key, material.className])),
    properties: new Map<string, Value | undefined>([...old, ...valuesOf(material, folder)]),
  };
}

/** Leaves out the edits that would change nothing on that layer. */
export function propertyChanges(
  edits: PropertyEdits,
  layer?: FileLayer,
): Map<string, Value | undefined> {
  const current = (name: string): Property | undefined =>
    layer?.properties.find((each) => each.name === name && !each.isInherited);
  return new Map(
    Object.entries(edits)
      .filter(([name, value]) => value !== current(name)?.value)
      .map(([name, value]) => [
        name,
        value === undefined ? undefined : valueOf(value, current(name)),
      ]),
  );
}

function valueOf(value: Scalar | EnumValue, old: Property | undefined): Value {
  if (typeof value === "object") return storedEnum(value);
  const plain = storedValueOf(property("", value));
  // Without the project an enum reads as plain text, but the file still names its type.
  const before = old && !old.enumType ? storedValueOf(old) : undefined;
  return before?.type === plain.type ? { ...plain, propertyType: before.propertyType } : plain;
}

function valuesOf({ properties }: Material, folder: string): Named[] {
  const relative = (value: Value): Value => {
    if (value.type === "file") return { ...value, path: relativePath(folder, value.path) };
    if (value.type === "list") return { ...value, items: value.items.map(relative) };
    if (value.type !== "class") return value;
    return { ...value, members: value.members.map(([name, each]) => [name, relative(each)]) };
  };
  return [...new Map(properties.map((each) => [each.name, relative(storedValueOf(each))]))];
}
