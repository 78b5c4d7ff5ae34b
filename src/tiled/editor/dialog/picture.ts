// The colliders over the map, with a legend.
import { withCommas } from "../../../core/base/text.ts";
import type { Box } from "../../../core/model/geometry.ts";
import { totalOffset } from "../../../core/model/layer-tree.ts";
import { drawFigures } from "../../../core/setup/canvas.ts";
import type { Canvas } from "../../../core/setup/canvas.ts";
import { kindsOf } from "../../../core/setup/legend.ts";
import type { Kind } from "../../../core/setup/legend.ts";
import type { Preview } from "../../../core/setup/preview.ts";
import { chain, moving } from "../../../core/shapes/affine.ts";
import type { Affine } from "../../../core/shapes/affine.ts";
import type { EditorView } from "../../read/view.ts";
import { escaped } from "../feedback.ts";
import { backdropOf } from "./backdrop.ts";
import type { Backdrop } from "./backdrop.ts";
import { extentOf } from "./extent.ts";
import type { Extent } from "./extent.ts";

const SIZE = { width: 616, height: 256 };

export interface Picture {
  show: (preview: Preview | undefined) => void;
  /** Until then the ground is blank, so that the dialog opens without waiting for it. */
  renderMap: () => void;
  /** Absent if the whole map is small enough to be seen well. */
  zoom?: (isClose: boolean) => void;
}

/** A close-up has this many pixels for each cell, and is offered if the whole has under half. */
const CLOSE_CELL = 12;

export function addPicture(dialog: Dialog, view: EditorView): Picture {
  const extent = extentOf(view);
  const whole = backdropOf(view, extent, extent.used, SIZE);
  const legend = dialog.addHeading("");
  legend.minimumWidth = legend.maximumWidth = 120;
  legend.wordWrap = true;
  legend.minimumHeight = SIZE.height;
  legend.alignment = 0x21;
  const widget = dialog.addImage("", imageOf(whole.canvas));
  dialog.addNewRow();
  const toScreen = objectToScreen(view.map);

  let backdrop = whole;
  let shown: Preview | undefined;
  const draw = (): void => {
    const pixels = new Int32Array(backdrop.canvas.pixels.buffer.slice(0));
    const canvas = { ...SIZE, pixels };
    const kinds = kindsOf(shown?.plans ?? []);
    kinds.forEach(({ figures, color, plan }) => {
      const { x, y } = totalOffset(shown?.jobs[plan].target.layer);
      drawFigures(canvas, figures, color, chain(toScreen, moving(x, y), backdrop.place));
    });
    widget.image = imageOf(canvas);
    legend.text = kinds.map(legendOf).join("<br>");
  };
  let closeUp: Backdrop | undefined;
  const zoom = (isClose: boolean): void => {
    if (isClose && !closeUp) {
      (closeUp = backdropOf(view, extent, closePart(view, extent), SIZE)).render();
    }
    backdrop = (isClose && closeUp) || whole;
    draw();
  };
  return {
    show: (preview) => {
      const isSame =
        preview?.plans.length === shown?.plans.length &&
        preview?.plans.every((plan, i) => plan === shown?.plans[i]);
      shown = preview;
      if (!isSame) draw();
    },
    renderMap: () => {
      whole.render();
      draw();
    },
    zoom: whole.place.xx * view.grid.width < CLOSE_CELL / 2 ? zoom : undefined,
  };
}

/** Around the middle of the map's view. Older Tileds do not tell that. */
function closePart({ grid }: EditorView, { used }: Extent): Box {
  const middle = { x: (used.left + used.right) / 2, y: (used.top + used.bottom) / 2 };
  const { x, y } = tiled.mapEditor.currentMapView.center ?? middle;
  const reach = grid.width / CLOSE_CELL / 2;
  const [dx, dy] = [SIZE.width * reach, SIZE.height * reach];
  return { left: x - dx, top: y - dy, right: x + dx, bottom: y + dy };
}

function imageOf({ pixels, width, height }: Canvas): Image {
  const format = Number(Image.Format_RGB32);
  // Such an image only points to the bytes, and a widget may outlive those.
  return new Image(pixels.buffer as ArrayBuffer, width, height, format).copy(0, 0, width, height);
}

function legendOf({ name, color, figures }: Kind): string {
  const swatch = `<span style="background: #${(0x1000000 + color).toString(16).slice(1)}">&nbsp;&nbsp;&nbsp;&nbsp;</span>`;
  return `${swatch} ${withCommas(figures.length)} ${escaped(name)}`;
}

function objectToScreen(map: TileMap): Affine {
  const [origin, across, down] = [
    map.pixelToScreen(0, 0),
    map.pixelToScreen(1, 0),
    map.pixelToScreen(0, 1),
  ];
  const { x: dx, y: dy } = origin;
  return { xx: across.x - dx, xy: down.x - dx, yx: across.y - dy, yy: down.y - dy, dx, dy };
}
