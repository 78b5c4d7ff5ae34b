// From the number in a cell to its tileset and tile.
import { FLIP } from "../../core/model/tile.ts";
import { fieldsOf, integerOf, isFields, listOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { damaged } from "../parse/limits.ts";
import { folderOf, resolvePath } from "../parse/paths.ts";
import type { Context } from "./context.ts";
import { propertyListOf } from "./values.ts";

export interface Tileset {
  fields: Fields;
  context: Context;
  /** Those that the file says something about. */
  tiles: Map<number, Fields>;
  /** The path of its file, if that is missing or damaged. */
  missing?: string;
}

export interface TileRef {
  tileset: Tileset;
  id: number;
}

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
export function tileFinder(entries: Fields[], context: Context): (gid: number) => TileRef {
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
  if (source === "") return { fields: entry, context, tiles: tilesOf(entry) };
  if (source === ":/automap-tiles.tsx") {
    return { fields: AUTOMAP, context, tiles: tilesOf(AUTOMAP) };
  }
  const path = resolvePath(context.folder, source);
  const fields = context.files.document(path);
  if (!fields || (fields.type ?? "tileset") !== "tileset" || fields.tilewidth === undefined) {
    return { fields: {}, context, tiles: new Map(), missing: path };
  }
  return { fields, context: { ...context, folder: folderOf(path) }, tiles: tilesOf(fields) };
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
