// The objects of a source layer, with their tiles and what their templates give them.
import { unique } from "../../core/base/lists.ts";
import type { Grid } from "../../core/model/grid.ts";
import { ALIGNMENTS } from "../../core/model/source-object.ts";
import type { PlacedTile, SourceObject, SourceObjects } from "../../core/model/source-object.ts";
import { FLIP } from "../../core/model/tile.ts";
import type { Origin } from "../host/object-origins.ts";
import { wholeList } from "../host/whole-list.ts";
import { readFigure } from "./objects.ts";
import { allProperties } from "./properties.ts";
import {
  imageSize,
  keepsAspect,
  lacksImage,
  missingTemplatesOf,
  missingTilesetsOf,
  readTile,
  tilesetReader,
} from "./tiles.ts";

export function readSourceObjects(
  map: TileMap,
  handles: MapObject[],
  grid: Grid,
  originOf: (id: number) => Origin,
): SourceObjects {
  const missingFiles: string[] = [];
  const placedOf = tileReader(grid, missingFiles);
  let lacksTiles = false;
  const objects = handles.map((object): SourceObject => {
    const { id, tile } = object;
    const figure = readFigure(object);
    // That is how an object looks whose template or tile failed to load.
    if (!tile && figure.shape === "rectangle") {
      const { template, hasTile } = originOf(id);
      if (template?.isMissing) missingFiles.push(template.file);
      lacksTiles ||= hasTile;
    }
    // Tiled resolves the class for scripts from 1.12 on.
    const className = object.resolvedClassName
      ? object.resolvedClassName()
      : object.type || originOf(id).template?.className || (tile?.type ?? "");
    const flips =
      (object.tileFlippedHorizontally ? FLIP.horizontal : 0) |
      (object.tileFlippedVertically ? FLIP.vertical : 0);
    const placed = tile ? { ...placedOf(tile), flips } : undefined;
    return { id, figure, className, properties: allProperties(object), placed };
  });
  return { objects, missingFiles: unique(missingFiles).concat(lacksTiles ? brokenFiles(map) : []) };
}

/** Reads each tile only once. Adds the missing templates of its shapes to `missingFiles`. */
function tileReader(grid: Grid, missingFiles: string[]): (tile: Tile) => PlacedTile {
  const infoOf = tilesetReader();
  const byId: ({ tile: Tile; placed: PlacedTile }[] | undefined)[] = [];
  const read = (tile: Tile): PlacedTile => {
    const { tileset } = tile;
    const info = readTile(tile, infoOf(tileset), grid);
    missingFiles.push(...missingTemplatesOf(tile, infoOf(tileset)));
    return {
      tile: info,
      flips: 0,
      alignment: ALIGNMENTS[Number(tileset.objectAlignment)],
      image: imageSize(tile, grid),
      drawingOffset: { x: tileset.tileOffset.x, y: tileset.tileOffset.y },
      keepsAspect: keepsAspect(tileset),
    };
  };
  return (tile) => {
    const known = (byId[tile.id] ??= []);
    const found = known.find((each) => each.tile === tile);
    return (found ?? known[known.push({ tile, placed: read(tile) }) - 1]).placed;
  };
}

/** An object does not name its tileset, so this names all that could be meant. */
function brokenFiles(map: TileMap): string[] {
  const images = wholeList(() => map.tilesets).filter(lacksImage);
  const files = missingTilesetsOf(map).map(({ file }) => file);
  const all = files.concat(images.map(({ image }) => image));
  return all.length > 0 ? all : ["that holds the tile of an object"];
}
