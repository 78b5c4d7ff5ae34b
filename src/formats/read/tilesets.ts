// From the number in a cell to its tileset and tile.
import { FLIP } from "../../core/model/tile.ts";
import { damaged, fieldsOf, integerOf, isFields, listOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { folderOf, resolvePath } from "../parse/paths.ts";
import type { Context } from "./project.ts";
import { propertyListOf } from "./properties.ts";

export interface Tileset {
  fields: Fields;
  context: Context;
  /** Those that the file says something about. */
  tiles: Map<number, Fields>;
  terrainSets: TerrainSet[];
  /** The path of its file, if that is missing or damaged. */
  missing?: string;
}

interface TerrainSet {
  /** By the numbers that `tiles` has. 0 is no terrain. */
  names: string[];
  /** For each tile, a number for each place of `TileInfo.terrains`. */
  tiles: Map<number, number[]>;
}

export interface TileRef {
  tileset: Tileset;
  id: number;
}

export type TileFinder = (gid: number) => TileRef;

/** Built into Tiled, for the maps that hold AutoMapping rules. */
const AUTOMAP = {
  name: "AutoMap Rules",
  tiles: ["Negate", "Ignore", "NonEmpty", "Empty", "Other"].map((value, id) => ({
    id,
    properties: [{ name: "MatchType", value }],
  })),
};

/** The other bits of a cell's number are flips. */
export const TILE_BITS = 0x0fffffff;

export function flipsOf(gid: number): number {
  return (
    (gid & (1 << 31) ? FLIP.horizontal : 0) |
    (gid & (1 << 30) ? FLIP.vertical : 0) |
    (gid & (1 << 29) ? FLIP.diagonal : 0) |
    (gid & (1 << 28) ? FLIP.hexagonal120 : 0)
  );
}

/** Loads each of a map's or a template's tilesets when it is first needed. */
export function tileFinder(entries: Fields[], context: Context): TileFinder {
  const slots = entries
    .map((entry) => ({ first: integerOf(entry.firstgid), entry }))
    .sort((a, b) => a.first - b.first);
  const loaded = new Map<Fields, Tileset>();
  return (gid) => {
    const number = gid & TILE_BITS;
    const slot = slots.findLast(({ first }) => first <= number);
    if (!slot) throw damaged(`no tileset holds the tile ${number}`);
    const tileset = loaded.get(slot.entry) ?? loadTileset(slot.entry, context);
    loaded.set(slot.entry, tileset);
    return { tileset, id: number - slot.first };
  };
}

function loadTileset(entry: Fields, context: Context): Tileset {
  const source = textOf(entry.source);
  if (source === "") return tilesetOf(entry, context);
  if (source === ":/automap-tiles.tsx") return tilesetOf(AUTOMAP, context);
  const path = resolvePath(context.folder, source);
  const fields = context.files.document(path);
  if (!fields || (fields.type ?? "tileset") !== "tileset" || fields.tilewidth === undefined) {
    return { ...tilesetOf({}, context), missing: path };
  }
  return tilesetOf(fields, { ...context, folder: folderOf(path) });
}

function tilesetOf(fields: Fields, context: Context): Tileset {
  const tiles = tilesOf(fields);
  const terrainSets = [oldTerrains(fields, tiles), ...listOf(fields.wangsets).map(terrainSetOf)];
  return { fields, context, tiles, terrainSets };
}

/** Up to Tiled 1.4, edges and corners each have their own colours, and XML has one hexadecimal id. */
function terrainSetOf({ colors, edgecolors, cornercolors, wangtiles }: Fields): TerrainSet {
  const all = [colors, edgecolors, cornercolors].flatMap(listOf);
  const beforeCorners = listOf(edgecolors).length;
  const tiles = listOf(wangtiles).map(({ tileid, wangid }): [number, number[]] => {
    const text = String(wangid);
    const digits = text.slice(2).padStart(8, "0").split("").reverse();
    const numbers = (text.startsWith("0x") ? digits.map((hex) => `0x${hex}`) : text.split(",")).map(
      Number,
    );
    const shifted = numbers.map((n, place) => (n > 0 && place % 2 === 1 ? n + beforeCorners : n));
    return [integerOf(tileid), shifted];
  });
  return { names: ["", ...all.map(({ name }) => textOf(name))], tiles: new Map(tiles) };
}

/** Up to Tiled 1.4, a tile names its corners' terrains itself: row by row, counted from 0. */
function oldTerrains({ terrains }: Fields, tiles: Map<number, Fields>): TerrainSet {
  const marked = Array.from(tiles).filter(([, { terrain }]) => terrain !== undefined);
  const numbered = marked.map(([id, { terrain }]): [number, number[]] => {
    const [a, b, c, d] = String(terrain)
      .split(",")
      .map((text) => (text === "" ? 0 : Number(text) + 1));
    return [id, [0, b, 0, d, 0, c, 0, a]];
  });
  const names = listOf(terrains).map(({ name }) => textOf(name));
  return { names: ["", ...names], tiles: new Map(numbered) };
}

/** Up to Tiled 1.1, JSON keeps tiles, their properties and those's types in three objects by id. */
function tilesOf({ tiles, tileproperties, tilepropertytypes }: Fields): Map<number, Fields> {
  const byId = new Map(listOf(tiles).map((tile) => [integerOf(tile.id), tile]));
  for (const [id, tile] of Object.entries(isFields(tiles) ? tiles : {})) {
    byId.set(integerOf(id), fieldsOf(tile));
  }
  for (const [id, values] of Object.entries(fieldsOf(tileproperties))) {
    const propertytypes = fieldsOf(tilepropertytypes)[id];
    const properties = propertyListOf({ properties: values, propertytypes });
    byId.set(integerOf(id), { ...byId.get(integerOf(id)), properties });
  }
  return byId;
}
