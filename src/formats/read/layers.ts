// A map's layers and objects, with the ids that Tiled gives to those that have none.
import type { LayerInfo } from "../../core/model/map-view.ts";
import { integerOf, isFields, itemsOf, listOf, numberOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { checkFileLimit, damaged } from "../parse/limits.ts";
import type { Context } from "./context.ts";
import { allProperties } from "./properties.ts";

/** A layer or an object. */
export interface Entity {
  id: number;
  fields: Fields;
}

export interface FileLayer extends LayerInfo, Entity {
  objects: Entity[];
}

export interface Layers {
  layers: FileLayer[];
  /** Past every id in the map. */
  nextLayerId: number;
  nextObjectId: number;
}

const KINDS = new Map<unknown, LayerInfo["kind"]>([
  ["tilelayer", "tiles"],
  ["objectgroup", "objects"],
  ["imagelayer", "image"],
  ["group", "group"],
]);

export function readLayers(map: Fields, context: Context): Layers {
  const layers: FileLayer[] = [];
  const addAll = (owner: Fields, parent?: FileLayer): void => {
    for (const fields of listOf(owner.layers)) {
      const kind = KINDS.get(fields.type);
      const [name, className] = [textOf(fields.name), textOf(fields.class)];
      if (!kind) throw damaged(`the layer "${name}" is of no known type`);
      if (!itemsOf(fields.objects).every(isFields)) {
        throw damaged(`the layer "${name}" holds something that is no object`);
      }
      const layer: FileLayer = {
        ...entityOf(fields),
        name,
        className,
        kind,
        offset: { x: numberOf(fields.offsetx), y: numberOf(fields.offsety) },
        properties: allProperties(fields, className, "layer", context),
        parent,
        objects: kind === "objects" ? listOf(fields.objects).map(entityOf) : [],
      };
      checkFileLimit("layers", layers.push(layer));
      if (kind === "group") addAll(fields, layer);
    }
  };
  addAll(map);
  const objects = layers.flatMap((layer) => layer.objects);
  return {
    layers,
    nextLayerId: giveIds(layers, map.nextlayerid),
    nextObjectId: giveIds(objects, map.nextobjectid),
  };
}

/** Whether its id is one that the file does not have yet. */
export function lacksId({ fields }: Entity): boolean {
  return integerOf(fields.id) === 0;
}

function entityOf(fields: Fields): Entity {
  return { id: integerOf(fields.id), fields };
}

/** Counts on from the map's counter as Tiled does, but gives no id twice. Returns the next free one. */
function giveIds(entities: Entity[], counter: unknown): number {
  const taken = new Set(entities.map(({ id }) => id));
  let next = Math.max(1, integerOf(counter));
  for (const entity of entities.filter(lacksId)) {
    while (taken.has(next)) next++;
    entity.id = next++;
  }
  return entities.reduce((free, { id }) => Math.max(free, id + 1), next);
}
