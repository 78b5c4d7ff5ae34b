// The colliders over the map, with a legend.
import { withCommas } from "../../../core/base/text.ts";
import { totalOffset } from "../../../core/model/layer-tree.ts";
import { blankCanvas, drawFigures } from "../../../core/setup/canvas.ts";
import type { Canvas } from "../../../core/setup/canvas.ts";
import { kindsOf } from "../../../core/setup/legend.ts";
import type { Kind } from "../../../core/setup/legend.ts";
import type { Preview } from "../../../core/setup/preview.ts";
import { chain, moving } from "../../../core/shapes/affine.ts";
import type { Affine } from "../../../core/shapes/affine.ts";
import type { EditorView } from "../../read/view.ts";
import { escaped } from "../feedback.ts";
import { backdropOf } from "./backdrop.ts";

const SIZE = { width: 616, height: 270 };

export interface Picture {
  show: (preview: Preview | undefined) => void;
  /** Until then the ground is blank, so that the dialog opens without waiting for it. */
  renderMap: () => void;
}

export function addPicture(dialog: Dialog, view: EditorView): Picture {
  const backdrop = backdropOf(view, SIZE);
  let ground = blankCanvas(SIZE);
  const legend = dialog.addHeading("");
  legend.minimumWidth = legend.maximumWidth = 120;
  legend.wordWrap = true;
  legend.minimumHeight = SIZE.height;
  legend.alignment = 0x21;
  const widget = dialog.addImage("", imageOf(ground));
  dialog.addNewRow();
  const toScreen = objectToScreen(view.map);

  const show = (preview: Preview | undefined): void => {
    const canvas = { ...ground, pixels: new Int32Array(ground.pixels.buffer.slice(0)) };
    const kinds = kindsOf(preview?.plans ?? []);
    kinds.forEach(({ figures, color, plan }) => {
      const { x, y } = totalOffset(preview?.jobs[plan].target.layer);
      drawFigures(canvas, figures, color, chain(toScreen, moving(x, y), backdrop.place));
    });
    widget.image = imageOf(canvas);
    legend.text = kinds.map(legendOf).join("<br>");
  };
  const renderMap = (): void => {
    ground = backdrop.render();
  };
  return { show, renderMap };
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
