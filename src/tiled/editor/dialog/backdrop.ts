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

export function backdropOf(view: EditorView, size: Size): Backdrop {
  const frame = frameOf(view);
  // Tiled adds the offsets of tile layers around all else.
  const offsets = boundsOfPoints(
    [{ x: 0, y: 0 }].concat(view.layers.filter(isTileLayer).map(totalOffset)),
  );
  const left = frame.left + Math.floor(offsets.left);
  const top = frame.top + Math.floor(offsets.top);
  const width = frame.right + Math.ceil(offsets.right) - left;
  const height = frame.bottom + Math.ceil(offsets.bottom) - top;
  const scale = Math.min(size.width / width, size.height / height);
  const margin = (room: number, length: number): number => (room - Math.round(length * scale)) >> 1;
  return {
    place: chain(
      moving(-left, -top),
      scaling(scale, scale),
      moving(margin(size.width, width), margin(size.height, height)),
    ),
    render: () => render(view, frame, size),
  };
}

/** In screen pixels: the map's cells, and a little more. */
function frameOf(view: EditorView): Box {
  const { map, grid } = view;
  const { left, top, right, bottom } = cellBoundsOf(view);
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

function cellBoundsOf({ isInfinite, size, layers, handleOf }: EditorView): Box {
  if (!isInfinite) return { left: 0, top: 0, right: size.width, bottom: size.height };
  const chunks = layers
    .filter(isTileLayer)
    .map((layer) => (handleOf(layer) as TileLayer).region().boundingRect)
    .filter(({ width }) => width > 0)
    .map(({ x, y, width, height }) => ({
      left: Math.floor(x / CHUNK) * CHUNK,
      top: Math.floor(y / CHUNK) * CHUNK,
      right: Math.ceil((x + width) / CHUNK) * CHUNK,
      bottom: Math.ceil((y + height) / CHUNK) * CHUNK,
    }));
  return chunks.length > 0 ? boundsOf(chunks) : { left: 0, top: 0, right: CHUNK, bottom: CHUNK };
}

function render(view: EditorView, frame: Box, size: Size): Canvas {
  // Tiled 1.9 cannot draw a map.
  const copy = typeof view.map.toImage === "function" && importMap(exportMap(view.map));
  if (!copy) return blankCanvas(size);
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
  const file = copy.toImage(Qt.size(size.width, size.height)).saveToData("PPM");
  const length = 3 * size.width * size.height;
  return file.byteLength > length
    ? fadedCanvas(size, new Uint8Array(file, file.byteLength - length))
    : blankCanvas(size);
}
