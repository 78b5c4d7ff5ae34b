// The tiles that the user means.
import { dictionary, flatMap, unique } from "../../../core/base/lists.ts";
import { Refusal } from "../../../core/base/text.ts";
import { withContents } from "../../../core/model/layer-tree.ts";
import type { Box, Region } from "../../../core/model/geometry.ts";
import type { LayerInfo } from "../../../core/model/map-view.ts";
import { subtract } from "../../../core/region/combine.ts";
import { regionOf, stack } from "../../../core/region/region.ts";
import { targetsFor } from "../../../core/sync/selection.ts";
import { layersOf } from "../../../core/sync/targets.ts";
import { wholeList } from "../../host/whole-list.ts";
import { paintedCells } from "../../read/painted.ts";
import { viewOf } from "../../read/view.ts";
import type { EditorView } from "../../read/view.ts";
import { ask } from "../feedback.ts";

export interface TileGroup {
  tileset: Tileset;
  tiles: Tile[];
}

/** In a tileset's tab, its selected tiles. In a map's, its selected cells or else the Tilesets view's tiles. */
export function selectedTiles(): TileGroup[] {
  const asset = tiled.activeAsset;
  const tiles = asset?.isTileMap
    ? selectedInMap(viewOf(asset as TileMap))
    : wholeList(() => (asset as Tileset | null)?.selectedTiles ?? []);
  if (tiles.length > 0) return byTileset(tiles);
  throw new Refusal(
    "No tiles are selected. Select some in the Tilesets view, or select cells of a tile layer on the map.",
  );
}

function selectedInMap(view: EditorView): Tile[] {
  const listed = wholeList(() => tiled.mapEditor.tilesetsView.selectedTiles);
  const boxes = view.map.selectedArea.get().rects.map(({ x, y, width, height }): Box => ({
    left: x,
    top: y,
    right: x + width,
    bottom: y + height,
  }));
  if (boxes.length === 0) return listed;
  const selection = view.selection();
  const own = withContents(view, selection).filter(({ kind }) => kind === "tiles");
  const layers = own.length > 0 ? own : flatMap(targetsFor(view, selection), layersOf);
  const painted = tilesOn(view, layers, regionOf(boxes));
  if (listed.length === 0 || painted.length === 0) return listed.concat(painted);
  // Scripts are not told which menu they were called from.
  const meansCells =
    tiled.mapEditor.currentMapView.focus ||
    ask(
      "Use the cells that are selected on the map?\n\nNo uses the tiles that are selected in the Tilesets view.",
    );
  return meansCells ? painted : listed;
}

/** Each tile that is painted on these layers, once. */
export function tilesOn(view: EditorView, layers: LayerInfo[], area?: Region): Tile[] {
  const byId = dictionary<Tile[]>();
  const tiles: Tile[] = [];
  const add = (tile: Tile | null): void => {
    if (!tile || byId[tile.id]?.includes(tile)) return;
    (byId[tile.id] ??= []).push(tile);
    tiles.push(tile);
  };
  layers.forEach((info) => {
    if (info.kind !== "tiles") return view.objectsOf(info).forEach(({ tile }) => area || add(tile));
    const layer = view.handleOf(info) as TileLayer;
    const tileAt = layer.tileAt.bind(layer);
    const painted = paintedCells(layer);
    stack(area ? subtract(painted, subtract(painted, area)) : painted).forEach((box) => {
      for (let y = box.top; y < box.bottom; y++) {
        for (let x = box.left; x < box.right; x++) add(tileAt(x, y));
      }
    });
  });
  return tiles;
}

export function byTileset(tiles: Tile[]): TileGroup[] {
  return unique(tiles.map(({ tileset }) => tileset)).map((tileset) => ({
    tileset,
    tiles: tiles.filter((tile) => tile.tileset === tileset),
  }));
}
