// The map without its generated layers, small, as the ground of the dialog's picture.
import type { Box, Size } from "../../../core/model/geometry.ts";
import { blankCanvas, fadedCanvas } from "../../../core/setup/canvas.ts";
import type { Canvas } from "../../../core/setup/canvas.ts";
import { chain, moving, scaling } from "../../../core/shapes/affine.ts";
import type { Affine } from "../../../core/shapes/affine.ts";
import { isGenerated } from "../../../core/sync/sources.ts";
import { exportMap, importMap } from "../../host/exported.ts";
import { allLayers } from "../../read/layers.ts";
import type { EditorView } from "../../read/view.ts";
import type { Extent } from "./extent.ts";

export interface Backdrop {
  /** From screen pixels to the canvas's. */
  place: Affine;
  canvas: Canvas;
  /** Fills the canvas, which is blank until then. It takes long on a large map. */
  render: () => void;
}

/** Tiled draws only whole maps, so a part costs a larger image. It gets at most this many pixels. */
const MAX_PIXELS = 12e6;

/** Shows `part`, which is in screen pixels. */
export function backdropOf(
  view: EditorView,
  { frame, whole }: Extent,
  part: Box,
  size: Size,
): Backdrop {
  const { width, height } = sizeOf(whole);
  const scale = Math.min(
    size.width / sizeOf(part).width,
    size.height / sizeOf(part).height,
    Math.sqrt(MAX_PIXELS / (width * height)),
  );
  const full = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const x = Math.round(((part.left + part.right) / 2 - whole.left) * scale - size.width / 2);
  const y = Math.round(((part.top + part.bottom) / 2 - whole.top) * scale - size.height / 2);
  const backdrop: Backdrop = {
    place: chain(moving(-whole.left, -whole.top), scaling(scale, scale), moving(-x, -y)),
    canvas: blankCanvas(size),
    render: () => {
      const file = render(view, frame, full)?.copy(x, y, size.width, size.height).saveToData("PPM");
      const start = (file?.byteLength ?? 0) - 3 * size.width * size.height;
      if (file && start > 0) backdrop.canvas = fadedCanvas(size, new Uint8Array(file, start));
    },
  };
  return backdrop;
}

function sizeOf({ left, top, right, bottom }: Box): Size {
  return { width: right - left, height: bottom - top };
}

function render(view: EditorView, frame: Box, { width, height }: Size): Image | undefined {
  // Tiled 1.9 cannot draw a map.
  const copy = typeof view.map.toImage === "function" && importMap(exportMap(view.map));
  if (!copy) return undefined;
  // Scripts cannot choose what part is drawn, but it always takes in each image layer.
  const dot = new Image(1, 1, Number(Image.Format_ARGB32));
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
  return copy.toImage(Qt.size(width, height));
}
