import { dictionary, unique } from "../../core/base/lists.ts";
import { Refusal } from "../../core/base/text.ts";
import type { Grid } from "../../core/model/grid.ts";
import { PLAIN_TILE } from "../../core/model/tile.ts";
import type { TileKey } from "../../core/model/tile.ts";
import type { PatchSorter } from "../../core/region/patches.ts";
import { tilesetFinder } from "../host/cell-tilesets.ts";
import { allLayers } from "./layers.ts";
import {
  bareTile,
  lacksImage,
  missingTemplatesOf,
  missingTilesetsOf,
  readTile,
  tilesetReader,
  usedTilesetsOf,
} from "./tiles.ts";
import type { MissingTileset } from "./tiles.ts";

/** Gives Tiled's tiles their indices in a `PatchSorter`, and reads each only once. */
export interface Catalogue {
  /** And templates. A file may come several times. */
  missingTilesets: string[];
  /** Images without which Tiled cannot say enough about a tile that matters. */
  missingImages: string[];
  indexOf: (tile: Tile) => number;
  /** For a painted cell for which Tiled has no tile. */
  indexOfUnloaded: (id: number, x: number, y: number) => number;
}

export function createCatalogue(
  map: TileMap,
  layer: TileLayer,
  grid: Grid,
  keyOf: TileKey,
  sorter: PatchSorter,
): Catalogue {
  const { tiles, indexOf: enter } = sorter;
  const missingTilesets: string[] = [];
  const missingImages: string[] = [];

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
    missingTemplatesOf(tile, infoOf(tile.tileset)).forEach((file) => missingTilesets.push(file));
    known.push({ tile, index });
    return index;
  };

  let broken: { missing: MissingTileset[]; imageless: Tileset[] } | undefined;
  let finder: ReturnType<typeof tilesetFinder>;
  const ownerAt = (x: number, y: number): Tileset => {
    const position = (): number => allLayers(map).indexOf(layer);
    finder ??= tilesetFinder(map, (copy) => allLayers(copy)[position()] as TileLayer);
    if (finder) return finder(x, y);
    throw new Refusal(
      "Several tilesets or their images are missing. Restore them, and reopen the map.",
    );
  };
  const lookUp = (id: number): ((x: number, y: number) => number) => {
    const { missing, imageless } = (broken ??= {
      missing: missingTilesetsOf(map),
      imageless: usedTilesetsOf(map).filter(lacksImage),
    });
    // Loading raises `nextTileId` past each id that is used.
    const owners = imageless
      .concat(missing.map(({ tileset }) => tileset))
      .filter(({ nextTileId }) => id < nextTileId);
    const enterOf = (owner: Tileset | undefined): number => {
      const lost = missing.find(({ tileset }) => tileset === owner);
      if (lost) missingTilesets.push(lost.file);
      return enter(owner && !lost ? bareTile(id, infoOf(owner)) : { ...PLAIN_TILE, id });
    };
    const keys = owners.map((owner) =>
      imageless.includes(owner) ? keyOf(bareTile(id, infoOf(owner))) : owner,
    );
    const isClear = unique(keys).length < 2;
    const indices: (number | undefined)[] = [];
    return (x, y) => {
      const which = isClear ? 0 : owners.indexOf(ownerAt(x, y));
      return (indices[which + 1] ??= enterOf(owners[which]));
    };
  };
  const unloaded = dictionary<(x: number, y: number) => number>();
  const indexOfUnloaded = (id: number, x: number, y: number): number =>
    (unloaded[id] ??= lookUp(id))(x, y);

  return { missingTilesets, missingImages, indexOf, indexOfUnloaded };
}
