// The tiles that the user means.
import { sourceLayers, storedConfigs } from "../../../core/config/config.ts";
import { isTouched } from "../../../core/config/configure.ts";
import { intersect, regionOf, stack } from "../../../core/geometry/region.ts";
import type { Region } from "../../../core/model/geometry.ts";
import { flatMap, unique } from "../../../core/model/lists.ts";
import { withContents } from "../../../core/model/map.ts";
import type { LayerInfo } from "../../../core/model/map.ts";
import { Refusal } from "../../../core/model/text.ts";
import { wholeList } from "../../host/quirks.ts";
import { paintedCells } from "../../read/cells.ts";
import { boxOfRect } from "../../read/objects.ts";
import { oncePerTile } from "../../read/tiles.ts";
import { viewOf } from "../../read/view.ts";
import type { EditorView } from "../../read/view.ts";
import { ask } from "../feedback.ts";

export interface TileGroup {
  tileset: Tileset;
  tiles: Tile[];
}

/** In a tileset's tab, its selected tiles. In a map's, its selected cells or objects, or else the Tilesets view's tiles. */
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
  // Scripts are not told which menu they were called from.
  const isOnMap = tiled.mapEditor.currentMapView.focus;
  const objects = isOnMap ? wholeList(() => view.map.selectedObjects) : [];
  const boxes = view.map.selectedArea.get().rects.map(boxOfRect);
  if (boxes.length + objects.length === 0) return listed;
  const selection = view.selection();
  const own = withContents(view, selection).filter(({ kind }) => kind === "tiles");
  const touched = storedConfigs(view).filter((config) => isTouched(view, config, selection));
  const layers = own.length > 0 ? own : flatMap(touched, (config) => sourceLayers(view, config));
  const painted =
    boxes.length > 0
      ? tilesOn(view, layers, regionOf(boxes))
      : unique(flatMap(objects, ({ tile }) => (tile ? [tile] : [])));
  if (isOnMap && painted.length === 0) {
    throw new Refusal(
      "What is selected on the map holds no tiles. In the Layers view, select the layer that the tiles are painted on. Or click the tiles in the Tilesets view.",
    );
  }
  if (listed.length === 0 || painted.length === 0) return listed.concat(painted);
  const question =
    "Use the cells that are selected on the map?\n\nNo uses the tiles that are selected in the Tilesets view.";
  return isOnMap || ask(question) ? painted : listed;
}

/** Each tile that is painted on these layers, once. */
export function tilesOn(view: EditorView, layers: LayerInfo[], area?: Region): Tile[] {
  const tiles: Tile[] = [];
  const addOnce = oncePerTile((tile) => tiles.push(tile));
  const add = (tile: Tile | null): unknown => tile && addOnce(tile);
  layers.forEach((info) => {
    if (info.kind !== "tiles") return view.objectsOf(info).forEach(({ tile }) => area || add(tile));
    const layer = view.handleOf(info) as TileLayer;
    const tileAt = layer.tileAt.bind(layer);
    const painted = paintedCells(layer);
    stack(area ? intersect(painted, area) : painted).forEach((box) => {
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
