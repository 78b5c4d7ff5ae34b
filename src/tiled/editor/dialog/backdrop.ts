// The map without its generated layers, small, as the ground of the dialog's picture.
import { flatMap } from "../../../core/base/lists.ts";
import { boundsOf } from "../../../core/model/geometry.ts";
import type { Box, Size } from "../../../core/model/geometry.ts";
import { isTileLayer, totalOffset } from "../../../core/model/layer-tree.ts";
import { blankCanvas, fadedCanvas } from "../../../core/setup/canvas.ts";
import type { Canvas } from "../../../core/setup/canvas.ts";
import { chain, moving, scaling } from "../../../core/shapes/affine.ts";
import type { Affine } from "../../../core/shapes/affine.ts";
import { boundsOfPoints } from "../../../core/shapes/bounds.ts";
import { isGenerated } from "../../../core/sync/sources.ts";
import { exportMap, importMap } from "../../host/exported.ts";
import { allLayers } from "../../read/layers.ts";
import type { EditorView } from "../../read/view.ts";

export interface Backdrop {
  /** From screen pixels to the canvas's. */
  place: Affine;
  /** Takes long on a large map. */
  render: () => Canvas;
}

/** Tiled keeps an infinite map's cells in chunks this wide, and draws whole chunks. */
const CHUNK = 16;

/** Tiled draws only whole maps, so a part of one costs a larger image. It has at most this many pixels. */
const MAX_PIXELS = 12e6;

/** Shows the part of the map that has something on it. */
export function backdropOf(view: EditorView, size: Size): Backdrop {
  const painted = paintedBoxes(view);
  const frame = onScreen(
    view,
    view.isInfinite
      ? chunksAround(painted)
      : { left: 0, top: 0, right: view.size.width, bottom: view.size.height },
  );
  // Tiled adds the offsets of tile layers around all else.
  const offsets = boundsOfPoints(
    [{ x: 0, y: 0 }].concat(view.layers.filter(isTileLayer).map(totalOffset)),
  );
  const withOffsets = (box: Box): Box => ({
    left: box.left + Math.floor(offsets.left),
    top: box.top + Math.floor(offsets.top),
    right: box.right + Math.ceil(offsets.right),
    bottom: box.bottom + Math.ceil(offsets.bottom),
  });
  const whole = withOffsets(frame);
  const hasObjects = view.layers.some(
    (layer) => !isGenerated(layer) && view.objectsOf(layer).length > 0,
  );
  const part =
    painted.length === 0 || (hasObjects && !view.isInfinite)
      ? whole
      : withOffsets(onScreen(view, boundsOf(painted)));
  const { width, height } = sizeOf(whole);
  const scale = Math.min(
    size.width / sizeOf(part).width,
    size.height / sizeOf(part).height,
    Math.sqrt(MAX_PIXELS / (width * height)),
  );
  const full = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const x = Math.round(((part.left + part.right) / 2 - whole.left) * scale - size.width / 2);
  const y = Math.round(((part.top + part.bottom) / 2 - whole.top) * scale - size.height / 2);
  return {
    place: chain(moving(-whole.left, -whole.top), scaling(scale, scale), moving(-x, -y)),
    render: () => {
      const file = render(view, frame, full)?.copy(x, y, size.width, size.height).saveToData("PPM");
      const start = (file?.byteLength ?? 0) - 3 * size.width * size.height;
      return file && start > 0 ? fadedCanvas(size, new Uint8Array(file, start)) : blankCanvas(size);
    },
  };
}

function sizeOf({ left, top, right, bottom }: Box): Size {
  return { width: right - left, height: bottom - top };
}

/** The screen pixels of these cells, and a little more. */
function onScreen({ map, grid }: EditorView, { left, top, right, bottom }: Box): Box {
  const corners = boundsOfPoints(
    flatMap([left, right], (x) => [top, bottom].map((y) => map.tileToScreen(x, y))),
  );
  const pad = "stagger" in grid ? Math.max(grid.width, grid.height) : grid.height / 2;
  return {
    left: Math.floor(corners.left - pad),
    top: Math.floor(corners.top - pad),
    right: Math.ceil(corners.right + pad),
    bottom: Math.ceil(corners.bottom + pad),
  };
}

/** In cells, one for each tile layer that is not empty. */
function paintedBoxes({ layers, handleOf }: EditorView): Box[] {
  return layers
    .filter(isTileLayer)
    .map((layer) => (handleOf(layer) as TileLayer).region().boundingRect)
    .filter(({ width }) => width > 0)
    .map(({ x, y, width, height }) => ({ left: x, top: y, right: x + width, bottom: y + height }));
}

function chunksAround(painted: Box[]): Box {
  if (painted.length === 0) return { left: 0, top: 0, right: CHUNK, bottom: CHUNK };
  const { left, top, right, bottom } = boundsOf(painted);
  const down = (cells: number): number => Math.floor(cells / CHUNK) * CHUNK;
  return { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
}

function render(view: EditorView, frame: Box, { width, height }: Size): Image | undefined {
  // Tiled 1.9 cannot draw a map.
  const copy = typeof view.map.toImage === "function" && importMap(exportMap(view.map));
  if (!copy) return undefined;
  // Scripts cannot choose what part is drawn, but it always takes in each image layer.
  const dot = new Image(1, 1);
  dot.fill("transparent");
  allLayers(copy).forEach((layer, i) => {
    if (isGenerated(view.layers[i])) layer.visible = false;
    if (layer.isImageLayer) (layer.parentLayer ?? copy).removeLayer(layer);
  });
  [Qt.point(frame.left, frame.top), Qt.point(frame.right - 1, frame.bottom - 1)].forEach(
    (corner) => {
      const pin = new ImageLayer();
      pin.setImage(dot);
      pin.offset = corner;
      copy.addLayer(pin);
    },
  );
  if (String(copy.backgroundColor) === "#000000") copy.backgroundColor = "#505050";
  return copy.toImage(Qt.size(width, height));
}
