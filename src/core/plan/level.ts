// Reads a layer's sources, cuts and gaps from the map.
import { canBeSource } from "../config/bookkeeping.ts";
import { sourceLayers } from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import { transform } from "../geometry/affine.ts";
import { screenToObject } from "../geometry/grid.ts";
import { areaOf } from "../geometry/region.ts";
import { moveFigure, samePoint, tidyPoint } from "../model/geometry.ts";
import type { Point } from "../model/geometry.ts";
import type { Level, SourceLayer } from "../model/level.ts";
import { checkLimit } from "../model/limits.ts";
import { flatMap, unique } from "../model/lists.ts";
import { isTileLayer, slidingAmong, totalOffset, withContents, withGroups } from "../model/map.ts";
import type { Cells, Grid, LayerInfo, MapView, ObjectInfo } from "../model/map.ts";
import { oneWayFlag } from "../model/property.ts";
import { Refusal } from "../model/text.ts";
import type { SourceObjects, TileKey } from "../model/tile.ts";
import { keyOnLayer, needsTilesets } from "./pieces.ts";

const NO_CELLS: Cells = { patches: [], missingTilesets: [], missingImages: [] };
const NO_OBJECTS: SourceObjects = { objects: [], missingFiles: [] };

/** Of the tiles that share a key, one stands for all. */
export function readLevel(map: MapView, config: LayerConfig, keyOf: TileKey): Level {
  const { grid } = map;
  if (grid.width < 1 || grid.height < 1) {
    throw new Refusal(
      `The map's tile size is ${grid.width} by ${grid.height}. Set it in Map Properties.`,
    );
  }
  const origin = totalOffset(config.layer);
  let painted = 0;
  const read = (source: LayerInfo, key: TileKey): SourceLayer => {
    const kind = isTileLayer(source) ? "tiles" : "objects";
    const tags = withGroups(source);
    const cells = kind === "tiles" ? map.readCells(source, keyOnLayer(key, tags)) : NO_CELLS;
    const objects = kind === "objects" ? map.readSourceObjects(source) : NO_OBJECTS;
    cells.patches.forEach((patch) => checkLimit("cells", (painted += areaOf(patch.cells))));
    const { x, y } = totalOffset(source);
    const offset = { x: x - origin.x, y: y - origin.y };
    const { id, name } = source;
    return { ...cells, ...objects, id, name, kind, tags, offset };
  };
  const all = sourceLayers(map, config);
  const sliding = slidingAmong(all, config.sources);
  return {
    grid,
    size: map.isInfinite ? undefined : map.size,
    layers: all.filter((source) => !sliding.includes(source)).map((source) => read(source, keyOf)),
    sliding,
    cuts: withContents(map, config.cuts)
      .filter((cut) => cut.kind !== "group" && canBeSource(cut))
      .map((cut) => read(cut, () => "")),
    gaps: readGaps(map, config),
  };
}

function readGaps(map: MapView, { layer, gaps }: LayerConfig): ObjectInfo[] {
  if (!gaps) return [];
  const { x, y } = offsetBetween(map.grid, gaps, layer);
  return map.readObjects(gaps).map((gap) => ({ ...gap, figure: moveFigure(gap.figure, x, y) }));
}

/** What to add to an object's position to keep it in place on the other layer. */
export function offsetBetween(grid: Grid, from?: LayerInfo, to?: LayerInfo): Point {
  const [a, b] = [from, to].map(totalOffset);
  return transform(screenToObject(grid), { x: a.x - b.x, y: a.y - b.y });
}

/** Where the map's edges start for this layer. They go with an offset that all its tiles share. */
export function frameOf(map: MapView, config: LayerConfig): Point {
  const [first, ...others] = sourceLayers(map, config).filter(isTileLayer);
  const isShared = others.every((layer) => samePoint(totalOffset(layer), totalOffset(first)));
  return tidyPoint(offsetBetween(map.grid, isShared ? first : undefined, config.layer));
}

/** Refuses a level that lacks a file on which its colliders depend. */
export function checkFiles(map: MapView, { layers, cuts }: Level, config: LayerConfig): void {
  const tilesets = flatMap(layers, (layer) => layer.missingTilesets);
  const hasOneWay = (): boolean =>
    config.layer !== undefined &&
    map.readObjects(config.layer).some(({ material }) => oneWayFlag(material.properties));
  const isNeeded = tilesets.length > 0 && (needsTilesets(config.settings) || hasOneWay());
  const ofObjects = flatMap(layers.concat(cuts), (layer) => layer.missingFiles);
  const missing = unique(isNeeded ? ofObjects.concat(tilesets) : ofObjects);
  if (missing.length === 0) return;
  const cause = `The file ${missing.join(" and ")} is missing or damaged, and the colliders depend on it.`;
  throw new Refusal(
    `${cause} ${map.ifMissing ?? "Restore it, and if the map is open, reopen it."}`,
  );
}
