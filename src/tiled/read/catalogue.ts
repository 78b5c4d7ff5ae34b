import { dictionary } from "../../core/base/lists.ts";
import type { Grid } from "../../core/model/grid.ts";
import { PLAIN_TILE } from "../../core/model/tile.ts";
import type { TileKey } from "../../core/model/tile.ts";
import type { PatchSorter } from "../../core/region/patches.ts";
import {
  bareTile,
  lacksImage,
  missingTilesetsOf,
  readTile,
  tilesetReader,
  usedTilesetsOf,
} from "./tiles.ts";
import type { MissingTileset } from "./tiles.ts";

/** Gives Tiled's tiles their indices in a `PatchSorter`, and reads each only once. */
export interface Catalogue {
  missingTilesets: string[];
  /** Images without which Tiled cannot say enough about a tile that matters. */
  missingImages: string[];
  indexOf: (tile: Tile) => number;
  /** For a painted cell for which Tiled has no tile. */
  indexOfUnloaded: (id: number) => number;
}

export function createCatalogue(
  map: TileMap,
  grid: Grid,
  keyOf: TileKey,
  sorter: PatchSorter,
): Catalogue {
  const { tiles, indexOf: enter } = sorter;
  const missingTilesets: string[] = [];
  const missingImages: string[] = [];
  const plainKey = keyOf(PLAIN_TILE);

  const infoOf = tilesetReader();

  // Ids repeat between tilesets, so each has a short list.
  const byId: ({ tile: Tile; index: number }[] | undefined)[] = [];
  const indexOf = (tile: Tile): number => {
    const known = (byId[tile.id] ??= []);
    for (let i = 0; i < known.length; i++) if (known[i].tile === tile) return known[i].index;
    const info = readTile(tile, infoOf(tile.tileset), grid);
    const index = enter(info);
    // In a collection, only the image says how large a tile is.
    if (tiles[index].collision && tile.width === 0 && tile.tileset.image === "") {
      missingImages.push(tile.imageFileName);
    }
    known.push({ tile, index });
    return index;
  };

  // A cell does not name its tileset, but loading raises `nextTileId` past each id that is used.
  let broken: { missing: MissingTileset[]; imageless: Tileset[] } | undefined;
  const enterUnloaded = (id: number): number => {
    broken ??= {
      missing: missingTilesetsOf(map),
      imageless: usedTilesetsOf(map).filter(lacksImage),
    };
    const mayHold = ({ nextTileId }: { nextTileId: number }): boolean => id < nextTileId;
    const owners = broken.imageless.filter(mayHold);
    const suspects = broken.missing.filter(mayHold);
    (suspects.length + owners.length > 0 ? suspects : broken.missing).forEach(({ file }) => {
      if (!missingTilesets.includes(file)) missingTilesets.push(file);
    });
    if (owners.length === 1) return enter(bareTile(id, infoOf(owners[0])));
    owners.forEach((tileset) => {
      const tile = bareTile(id, infoOf(tileset));
      if (tile.properties.length > 0 && keyOf(tile) !== plainKey) missingImages.push(tileset.image);
    });
    return enter({ ...PLAIN_TILE, id });
  };
  const unloaded = dictionary<number>();
  const indexOfUnloaded = (id: number): number => (unloaded[id] ??= enterUnloaded(id));

  return { missingTilesets, missingImages, indexOf, indexOfUnloaded };
}
