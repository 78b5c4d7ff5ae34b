// The MapView of a map in a file: its grid, its layers and their cells.
import { createPatchSorter } from "../../core/geometry/patches.ts";
import type { Point } from "../../core/model/geometry.ts";
import { checkLimit } from "../../core/model/limits.ts";
import type { Cells, Grid, LayerInfo, MapView, Stagger } from "../../core/model/map.ts";
import { Refusal } from "../../core/model/text.ts";
import type { TileKey } from "../../core/model/tile.ts";
import { isJsonMap } from "../../core/project/map-files.ts";
import { parseDocument } from "../parse/document.ts";
import type { ParsedFile } from "../parse/document.ts";
import {
  damaged,
  flagOf,
  integerOf,
  isFields,
  itemsOf,
  listOf,
  numberOf,
  textOf,
} from "../parse/fields.ts";
import type { Entity, Fields } from "../parse/fields.ts";
import { blocksToUnpack, gidsOf } from "../parse/gids.ts";
import type { Context } from "./project.ts";
import { allProperties, ownProperties, referencesOf } from "./properties.ts";
import { readObject, readSourceObjects, readTile } from "./tiles.ts";
import { flipsOf, TILE_BITS, tileFinder } from "./tilesets.ts";
import type { TileFinder } from "./tilesets.ts";

export interface FileLayer extends LayerInfo, Entity {
  objects: Entity[];
}

/** Each is past every such id in the map. */
export type Counters = Record<"nextLayerId" | "nextObjectId", number>;

export interface FileView extends Omit<MapView, "layers">, Counters {
  layers: FileLayer[];
  context: Context;
  /** With `guesses`, also the numbers that may be references. */
  readReferences: (guesses?: boolean) => number[];
}

export interface MapFile extends ParsedFile {
  view: FileView;
}

export function readMap(text: string, context: Context): MapFile {
  const document = parseDocument(text);
  return { ...document, view: viewOf(document.fields, context) };
}

export function viewOf(map: Fields, given: Context): FileView {
  if (map.type !== "map" && !isJsonMap(map)) {
    throw new Refusal("This file is not a Tiled map. Use a map's TMX or JSON file.");
  }
  const { project } = given;
  const grid = readGrid(map);
  const context = { ...given, cell: grid };
  const tree = readLayers(map, context);
  const findTile = tileFinder(listOf(map.tilesets), context);
  const own = (layer: LayerInfo): FileLayer => layer as FileLayer;
  return {
    ...tree,
    context,
    grid,
    size: { width: integerOf(map.width), height: integerOf(map.height) },
    isInfinite: flagOf(map.infinite),
    properties: allProperties(map, "map", context),
    projectProperties: project
      ? ownProperties(project.fields, { ...context, folder: project.folder })
      : [],
    readFolders: context.readFolders,
    hasProject: project !== undefined,
    readLayerDefaults: (className) => allProperties({ class: className }, "layer", context),
    readCells: (layer, keyOf) => readCells(own(layer).fields, findTile, keyOf),
    readSourceObjects: (layer) => readSourceObjects(own(layer).objects, findTile, context),
    readTerrains: () =>
      listOf(map.tilesets)
        .flatMap(({ firstgid }) => findTile(integerOf(firstgid)).tileset.terrainSets)
        .flatMap(({ names }) => names.filter(Boolean)),
    readObjects: (layer) => own(layer).objects.map((each, i) => readObject(each, i, context)),
    readObjectIds: (layer) => own(layer).objects.map(({ id }) => id),
    readReferences: (guesses = false) =>
      [{ fields: map }, ...tree.layers, ...tree.layers.flatMap(({ objects }) => objects)].flatMap(
        ({ fields }) => referencesOf(fields, context, guesses),
      ),
  };
}

function readGrid(map: Fields): Grid {
  const size = { width: integerOf(map.tilewidth), height: integerOf(map.tileheight) };
  const orientation = textOf(map.orientation);
  switch (orientation) {
    case "orthogonal":
    case "isometric":
      return { ...size, orientation };
    case "oblique":
      return { ...size, orientation, skew: { x: integerOf(map.skewx), y: integerOf(map.skewy) } };
    case "staggered":
      return { ...size, orientation, stagger: readStagger(map, 0) };
    case "hexagonal":
      return { ...size, orientation, stagger: readStagger(map, integerOf(map.hexsidelength)) };
    default:
      throw new Refusal(
        `The map's orientation is "${orientation}", which is unknown. Repair the file, or install the latest tiled-colliders.`,
      );
  }
}

function readStagger(map: Fields, sideLength: number): Stagger {
  const axis = map.staggeraxis === "x" ? "x" : "y";
  const across = integerOf(axis === "x" ? map.tilewidth : map.tileheight);
  return {
    axis,
    shifted: map.staggerindex === "even" ? "even" : "odd",
    sideLength,
    step: Math.trunc((across - sideLength) / 2) + sideLength,
  };
}

const KINDS = new Map<unknown, LayerInfo["kind"]>([
  ["tilelayer", "tiles"],
  ["objectgroup", "objects"],
  ["imagelayer", "image"],
  ["group", "group"],
]);

/** With the ids that Tiled gives to the layers and objects that have none. */
function readLayers(map: Fields, context: Context): Counters & { layers: FileLayer[] } {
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
        parallax: { x: numberOf(fields.parallaxx ?? 1), y: numberOf(fields.parallaxy ?? 1) },
        properties: allProperties(fields, "layer", context),
        parent,
        objects: kind === "objects" ? listOf(fields.objects).map(entityOf) : [],
      };
      checkLimit("layers", layers.push(layer));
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

/** One row of a block. */
interface Strip extends Point {
  gids: Uint32Array;
}

const EMPTY = -1;

function readCells(layer: Fields, findTile: TileFinder, keyOf: TileKey): Cells {
  const { tiles, turns, patches, indexOf, addRun } = createPatchSorter(keyOf);
  const [missingTilesets, missingImages] = [new Set<string>(), new Set<string>()];
  const codes = new Map<number, number>();
  const codeOf = (gid: number): number => {
    if ((gid & TILE_BITS) === 0) return EMPTY;
    const known = codes.get(gid);
    if (known !== undefined) return known;
    checkLimit("tiles", codes.size);
    const ref = findTile(gid);
    const { info, missingFiles, missingImage } = readTile(ref);
    const index = indexOf(info);
    if (ref.tileset.missing) missingTilesets.add(ref.tileset.missing);
    missingFiles.forEach((file) => missingTilesets.add(file));
    if (missingImage && tiles[index].collision) missingImages.add(missingImage);
    const code = (index << 4) | (turns[index] ? flipsOf(gid) : 0);
    codes.set(gid, code);
    return code;
  };

  let last = { y: NaN, right: 0 };
  for (const { x, y, gids } of stripsOf(layer)) {
    if (y === last.y && x < last.right) {
      throw damaged(`two chunks of the layer "${textOf(layer.name)}" overlap`);
    }
    last = { y, right: x + gids.length };
    for (let start = 0, end = 0; start < gids.length; start = end) {
      const code = codeOf(gids[start]);
      while (end < gids.length && (gids[end] === gids[start] || codeOf(gids[end]) === code)) end++;
      if (code !== EMPTY) addRun(code, y, x + start, x + end);
    }
  }
  return { patches, missingTilesets: [...missingTilesets], missingImages: [...missingImages] };
}

/** In reading order. Old maps can give a layer a position, in cells. */
function stripsOf(layer: Fields): Strip[] {
  const strips = blocksToUnpack(layer).flatMap((block) => {
    const { x, y, width, height } = block;
    const gids = gidsOf(layer, block);
    return Array.from({ length: height }, (_, row) => ({
      x: x + integerOf(layer.x),
      y: y + integerOf(layer.y) + row,
      gids: gids.subarray(row * width, (row + 1) * width),
    }));
  });
  return strips.sort((a, b) => a.y - b.y || a.x - b.x);
}
