// The colliders over the map, with a legend.
import { isGenerated } from "../../../core/config/bookkeeping.ts";
import { blankCanvas, drawFigures, fadedCanvas, kindsOf } from "../../../core/dialog/picture.ts";
import type { Canvas, ColliderKind } from "../../../core/dialog/picture.ts";
import type { Preview } from "../../../core/dialog/session.ts";
import { chain, moving, scaling } from "../../../core/geometry/affine.ts";
import type { Affine } from "../../../core/geometry/affine.ts";
import { boundsOfPoints } from "../../../core/geometry/figures.ts";
import { objectToScreen } from "../../../core/geometry/grid.ts";
import { boundsOf } from "../../../core/model/geometry.ts";
import type { Box, Size } from "../../../core/model/geometry.ts";
import { flatMap } from "../../../core/model/lists.ts";
import { isTileLayer, totalOffset } from "../../../core/model/map.ts";
import { withCommas } from "../../../core/model/text.ts";
import { exportMap, importMap } from "../../host/exported.ts";
import { allLayers } from "../../host/quirks.ts";
import { boxOfRect } from "../../read/objects.ts";
import type { EditorView } from "../../read/view.ts";
import { escaped } from "../feedback.ts";

const SIZE = { width: 616, height: 256 };

interface Picture {
  show: (preview: Preview | undefined) => void;
  /** Until then the ground is blank, so that the dialog opens without waiting for it. */
  renderMap: () => void;
  /** Absent if the whole map is small enough to be seen well. */
  zoom?: (isClose: boolean) => void;
}

/** A close-up has this many pixels for each cell, and is offered if the whole has under half. */
const CLOSE_CELL = 12;

/** With `fixed` it shows those, uncounted, and needs no preview. */
export function addPicture(dialog: Dialog, view: EditorView, fixed?: ColliderKind[]): Picture {
  const extent = extentOf(view);
  const whole = backdropOf(view, extent, extent.used);
  const legend = addLegend(dialog, SIZE);
  const widget = dialog.addImage("", imageOf(blankCanvas(SIZE)));
  dialog.addNewRow();
  const toScreen = objectToScreen(view.grid, view.size.height);

  let backdrop = whole;
  let shown: Preview | undefined;
  const draw = (): void => {
    const pixels = (backdrop.canvas ?? blankCanvas(SIZE)).pixels.buffer.slice(0);
    const canvas = { ...SIZE, pixels: new Int32Array(pixels) };
    const kinds = fixed ?? kindsOf(shown?.plans ?? []);
    kinds.forEach(({ figures, color, layer }) => {
      const { x, y } = totalOffset(layer);
      drawFigures(canvas, figures, color, chain(toScreen, moving(x, y), backdrop.place));
    });
    widget.image = imageOf(canvas);
    legend.text = legendOf(kinds, !fixed);
  };
  let closeUp: Backdrop | undefined;
  const zoom = (isClose: boolean): void => {
    backdrop = isClose ? (closeUp ??= backdropOf(view, extent, closePart(view, extent))) : whole;
    renderMap();
  };
  const renderMap = (): void => {
    backdrop.canvas ??= backdrop.render();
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
    renderMap,
    zoom: whole.place.xx * view.grid.width < CLOSE_CELL / 2 ? zoom : undefined,
  };
}

export function addCloseUp(dialog: Dialog, pictures: Picture[]): void {
  const box = dialog.addCheckBox("&Close-up", false);
  box.toolTip = "Shows the part that is in the middle of the map's view.";
  box.minimumWidth = 120;
  box.enabled = pictures[0].zoom !== undefined;
  box.stateChanged.connect(() => pictures.forEach(({ zoom }) => zoom?.(box.checked)));
}

/** Around the middle of the map's view. Older Tileds do not tell that. */
function closePart({ grid }: EditorView, { used }: Extent): Box {
  const middle = { x: (used.left + used.right) / 2, y: (used.top + used.bottom) / 2 };
  const { x, y } = tiled.mapEditor.currentMapView.center ?? middle;
  const reach = grid.width / CLOSE_CELL / 2;
  const [dx, dy] = [SIZE.width * reach, SIZE.height * reach];
  return { left: x - dx, top: y - dy, right: x + dx, bottom: y + dy };
}

export function imageOf({ pixels, width, height }: Canvas): Image {
  const format = Number(Image.Format_RGB32);
  // Such an image only points to the bytes, and a widget may outlive those.
  return new Image(pixels.buffer as ArrayBuffer, width, height, format).copy(0, 0, width, height);
}

/** It stands beside a picture of this size. */
export function addLegend(dialog: Dialog, { height }: Size): Qt.QLabel {
  const legend = dialog.addHeading("");
  legend.minimumWidth = legend.maximumWidth = 120;
  legend.wordWrap = true;
  legend.minimumHeight = height;
  legend.alignment = 0x21;
  return legend;
}

export function legendOf(kinds: ColliderKind[], isCounted = true): string {
  const lines = kinds.map(({ name, color, figures }) => {
    const swatch = `<span style="background: #${(0x1000000 + color).toString(16).slice(1)}">&nbsp;&nbsp;&nbsp;&nbsp;</span>`;
    return `${swatch} ${isCounted ? withCommas(figures.length) : ""} ${escaped(name)}`;
  });
  return lines.join("<br>");
}

/** The map without its generated layers, small, as the ground of the picture. */
interface Backdrop {
  /** From screen pixels to the canvas's. */
  place: Affine;
  /** This takes long on a large map, so its result is kept in `canvas`. */
  render: () => Canvas | undefined;
  canvas?: Canvas;
}

/** Tiled draws only whole maps, so a part costs a larger image. It gets at most this many pixels. */
const MAX_PIXELS = 12e6;

/** Shows `part`, which is in screen pixels. */
function backdropOf(view: EditorView, { frame, whole }: Extent, part: Box): Backdrop {
  const { width, height } = sizeOf(whole);
  const scale = Math.min(
    SIZE.width / sizeOf(part).width,
    SIZE.height / sizeOf(part).height,
    Math.sqrt(MAX_PIXELS / (width * height)),
  );
  const full = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const x = Math.round(((part.left + part.right) / 2 - whole.left) * scale - SIZE.width / 2);
  const y = Math.round(((part.top + part.bottom) / 2 - whole.top) * scale - SIZE.height / 2);
  return {
    place: chain(moving(-whole.left, -whole.top), scaling(scale, scale), moving(-x, -y)),
    render: () => {
      const file = render(view, frame, full)?.copy(x, y, SIZE.width, SIZE.height).saveToData("PPM");
      const start = (file?.byteLength ?? 0) - 3 * SIZE.width * SIZE.height;
      return file && start > 0 ? fadedCanvas(SIZE, new Uint8Array(file, start)) : undefined;
    },
  };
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
  const pinAt = (x: number, y: number): void => {
    const pin = new ImageLayer();
    pin.setImage(dot);
    pin.offset = Qt.point(x, y);
    copy.addLayer(pin);
  };
  pinAt(frame.left, frame.top);
  pinAt(frame.right - 1, frame.bottom - 1);
  return copy.toImage(Qt.size(width, height));
}

/** Where a map lies on screen, in pixels. */
interface Extent {
  /** Around all cells. */
  frame: Box;
  /** What Tiled draws of a map that fills the frame: it adds the offsets of tile layers. */
  whole: Box;
  /** The part that has something on it. */
  used: Box;
}

/** Tiled keeps an infinite map's cells in chunks this wide, and draws whole chunks. */
const CHUNK = 16;

function extentOf(view: EditorView): Extent {
  const { isInfinite, size, layers, handleOf } = view;
  const painted = paintedBoxes(view);
  const cells = { left: 0, top: 0, right: size.width, bottom: size.height };
  const frame = onScreen(view, isInfinite ? chunksAround(painted) : cells);
  const offsets = boundsOfPoints(
    [{ x: 0, y: 0 }].concat(layers.filter(isTileLayer).map(totalOffset)),
  );
  const hasObjects = layers.some(
    (layer) => !isGenerated(layer) && (handleOf(layer) as ObjectGroup).objectCount > 0,
  );
  const isAllUsed = painted.length === 0 || (hasObjects && !isInfinite);
  const used = grown(isAllUsed ? frame : onScreen(view, boundsOf(painted)), offsets);
  return { frame, whole: grown(frame, offsets), used };
}

/** The screen pixels of these cells, and a little more. */
function onScreen({ map, grid }: EditorView, { left, top, right, bottom }: Box): Box {
  const corners = boundsOfPoints(
    flatMap([left, right], (x) => [top, bottom].map((y) => map.tileToScreen(x, y))),
  );
  const pad = "stagger" in grid ? Math.max(grid.width, grid.height) : grid.height / 2;
  return grown(corners, { left: -pad, top: -pad, right: pad, bottom: pad });
}

/** Moves each side by its own amount, and then outward to a whole pixel. */
function grown(box: Box, by: Box): Box {
  return {
    left: Math.floor(box.left + by.left),
    top: Math.floor(box.top + by.top),
    right: Math.ceil(box.right + by.right),
    bottom: Math.ceil(box.bottom + by.bottom),
  };
}

/** In cells, one for each tile layer that is not empty. */
function paintedBoxes({ layers, handleOf }: EditorView): Box[] {
  return layers
    .filter(isTileLayer)
    .map((layer) => boxOfRect((handleOf(layer) as TileLayer).region().boundingRect))
    .filter(({ left, right }) => right > left);
}

function chunksAround(painted: Box[]): Box {
  if (painted.length === 0) return { left: 0, top: 0, right: CHUNK, bottom: CHUNK };
  const { left, top, right, bottom } = boundsOf(painted);
  const down = (cells: number): number => Math.floor(cells / CHUNK) * CHUNK;
  return { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
}
