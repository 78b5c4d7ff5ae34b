// The dialog's pictures: draws colliders and marks into pixels, in one colour for each kind. Tiled gives scripts
// no painter, and is slow to draw many objects.
import { IDENTITY, transform } from "../geometry/affine.ts";
import type { Affine } from "../geometry/affine.ts";
import { pathOfFigure } from "../geometry/figures.ts";
import type { Collider, Material } from "../model/collider.ts";
import { boxOf, isUpright, rectangleFigure, ringOf } from "../model/geometry.ts";
import type { Box, Figure, Point, Size } from "../model/geometry.ts";
import { dictionary, flatMap, groupBy, rememberingLast, unique } from "../model/lists.ts";
import type { Dictionary } from "../model/lists.ts";
import type { LayerInfo } from "../model/map.ts";
import { findProperty, oneWayFlag } from "../model/property.ts";
import type { Plan } from "../plan/plan.ts";
import type { Mark } from "../rules/marks.ts";
import { describeMark, SENSOR_KINDS } from "../tiles/marking.ts";

/** Each pixel is 0xAARRGGBB, row by row. */
export interface Canvas extends Size {
  pixels: Int32Array;
}

const OPAQUE = 0xff000000 | 0;
const DARKEST = OPAQUE | 0x282828;

/** One kind of collider that the picture tells apart. */
export interface ColliderKind {
  name: string;
  /** As in 0xff8000. */
  color: number;
  figures: Figure[];
  /** They have its offset. */
  layer?: LayerInfo;
}

const GREEN = 0x30e060;
const SOLID_COLORS = [0xff8000, 0xffe000, 0xff4040];
const SENSOR_COLORS = [0x00c8ff, 0xc0c0c0, 0x00ffc0];

/** In the order of `SENSOR_KINDS`, so that a ladder has the same colour in each picture. */
const KIND_COLORS = [
  0x80ffff, 0xa080ff, 0xff50e0, 0xff0060, 0xffa0a0, 0x4070ff, 0xc0ff00, 0x00a0a0, 0xc000ff,
];

/** Beyond this many in one layer, as when each tile is kept apart, kinds are not told apart. */
const MAX_KINDS = 4;

export function kindsOf(plans: Plan[]): ColliderKind[] {
  return flatMap(plans, (plan) => {
    const { colliders, settings } = plan;
    const plainName = settings.walkable ? "walkable" : settings.sensor ? "sensor" : "solid";
    const detailOf = ({ className, properties }: Material): string => {
      const values = flatMap(["kind", "tile", ...settings.groupBy], (name) => {
        const text = findProperty(properties, name)?.text;
        return text === undefined || text === "false" ? [] : [text === "true" ? name : text];
      });
      return unique(values.concat(settings.objectClass ? [] : className || [])).join(" ");
    };
    // Neighbours in the list mostly share their material, and finding a property is slow.
    const grouped = (nameOf: (material: Material) => string): Dictionary<Collider[]> => {
      const kindOf = rememberingLast((material: Material) =>
        oneWayFlag(material.properties) ? "one-way" : nameOf(material),
      );
      return groupBy(colliders, ({ material }) => kindOf(material));
    };
    const detailed = grouped((material) => detailOf(material) || plainName);
    const byName = Object.keys(detailed).length > MAX_KINDS ? grouped(() => plainName) : detailed;
    const names = Object.keys(byName).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    const colors = settings.sensor ? SENSOR_COLORS : SOLID_COLORS;
    const others = names.filter((name) => colorOf(name) === undefined);
    return names.map((name) => ({
      name,
      color: colorOf(name) ?? colors[others.indexOf(name) % colors.length],
      figures: (byName[name] ?? []).map(({ figure }) => figure),
      layer: plan.config.layer,
    }));
  });
}

/** The colour of a mark other than solid, by the name that `describeMark` gives it. */
function colorOf(name: string): number | undefined {
  const names = ["one-way", "walkable", "not solid", "bridge", ...SENSOR_KINDS];
  return [GREEN, GREEN, 0xffffff, 0xffe000, ...KIND_COLORS][names.indexOf(name)];
}

export interface TilePixels extends Size {
  /** As in 0xff8000. Nothing where the tile is transparent. */
  colorAt: (x: number, y: number) => number | undefined;
}

/** The size of the picture of a tileset, and the most room that one tile gets in it. */
export const SHEET = { width: 616, height: 224 };
const LARGEST_TILE = 56;

/** A tileset with each tile's mark. It keeps its `columns`, and a tall one is cut into strips. */
export function drawMarks(
  tiles: TilePixels[],
  marks: (Mark | undefined)[],
  columns: number,
): { canvas: Canvas; kinds: ColliderKind[] } {
  let side = LARGEST_TILE;
  const cellOf = (i: number): Box => {
    const [row, perStrip] = [Math.floor(i / columns), Math.floor(SHEET.height / side)];
    const left = (Math.floor(row / perStrip) * columns + (i % columns)) * side;
    const top = (row % perStrip) * side;
    return { left, top, right: left + side - 2, bottom: top + side - 2 };
  };
  const last = Math.ceil(tiles.length / columns) * columns - 1;
  while (side > 3 && cellOf(last).right >= SHEET.width) side--;

  const canvas = blankCanvas(SHEET);
  tiles.forEach((tile, i) => drawTile(canvas, tile, cellOf(i)));
  const byName = dictionary<Box[]>();
  marks.forEach((mark, i) => mark && (byName[describeMark(mark)] ??= []).push(cellOf(i)));
  const kinds = Object.entries(byName).map(([name, alike = []]) => ({
    name,
    color: colorOf(name) ?? SOLID_COLORS[0],
    figures: alike.map(rectangleFigure),
  }));
  kinds.forEach(({ figures, color }) => drawFigures(canvas, figures, color, IDENTITY));
  return { canvas, kinds };
}

function drawTile(canvas: Canvas, { width, height, colorAt }: TilePixels, cell: Box): void {
  const step = Math.max(width, height) / (cell.right - cell.left + 1);
  for (let y = 0; y * step < height; y++) {
    for (let x = 0; x * step < width && cell.left + x < canvas.width; x++) {
      const color = colorAt(Math.floor(x * step), Math.floor(y * step));
      if (color === undefined) continue;
      canvas.pixels[(cell.top + y) * canvas.width + cell.left + x] = OPAQUE | color;
    }
  }
}

export function blankCanvas({ width, height }: Size): Canvas {
  return { width, height, pixels: new Int32Array(width * height).fill(DARKEST) };
}

/** From three bytes for each pixel. It comes out dark and pale, so that colliders stand out. */
export function fadedCanvas(size: Size, rgb: Uint8Array): Canvas {
  const canvas = blankCanvas(size);
  const { pixels } = canvas;
  for (let i = 0, at = 0, count = size.width * size.height; i < count; i++) {
    const red = rgb[at++];
    const green = rgb[at++];
    const blue = rgb[at++];
    const grey = (red + 2 * green + blue) >> 2;
    const sum =
      ((red + grey) >> 1) * 0x10000 + ((green + grey) >> 1) * 0x100 + ((blue + grey) >> 1);
    pixels[i] = DARKEST + ((sum >> 1) & 0x7f7f7f);
  }
  return canvas;
}

/** Tints the figures' insides and draws their edges. `place` takes object space to pixels. */
export function drawFigures(canvas: Canvas, figures: Figure[], color: number, place: Affine): void {
  const areas: Point[][] = [];
  const lines: Point[][] = [];
  figures.forEach((figure) => {
    const points = isUpright(figure) ? ringOf(boxOf(figure)) : pathOfFigure(figure);
    const path = points.map((point) => transform(place, point));
    const isLine = figure.shape === "polyline";
    if (!isLine) areas.push(path);
    lines.push(isLine ? path : path.concat(path[0]));
  });
  areas.forEach((ring) => tint(canvas, ring, color));
  lines.forEach((path) => {
    for (let k = 1; k < path.length; k++) drawLine(canvas, path[k - 1], path[k], color);
  });
}

/** Mixes three eighths of the colour into each pixel whose centre is inside. */
function tint({ width, height, pixels }: Canvas, ring: Point[], color: number): void {
  const share = ((color >> 2) & 0x3f3f3f) + ((color >> 3) & 0x1f1f1f);
  const ys = ring.map(({ y }) => y);
  const bottom = Math.min(height, Math.round(Math.max(...ys)));
  for (let y = Math.max(0, Math.round(Math.min(...ys))); y < bottom; y++) {
    const crossings = crossingsAt(ring, y + 0.5);
    for (let k = 1; k < crossings.length; k += 2) {
      const end = y * width + Math.min(width, crossings[k]);
      for (let i = y * width + Math.max(0, crossings[k - 1]); i < end; i++) {
        const old = pixels[i];
        pixels[i] = OPAQUE | (((old >> 1) & 0x7f7f7f) + ((old >> 3) & 0x1f1f1f) + share);
      }
    }
  }
}

function crossingsAt(ring: Point[], y: number): number[] {
  const xs: number[] = [];
  for (let i = 0, a = ring[ring.length - 1]; i < ring.length; a = ring[i++]) {
    const b = ring[i];
    if (a.y <= y !== b.y <= y) {
      xs.push(Math.round(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) | 0);
    }
  }
  return xs.sort((a, b) => a - b);
}

function drawLine({ width, height, pixels }: Canvas, a: Point, b: Point, color: number): void {
  if ((a.x < -1 && b.x < -1) || (a.x > width && b.x > width)) return;
  if ((a.y < -1 && b.y < -1) || (a.y > height && b.y > height)) return;
  // An object far outside the map must not take for ever.
  const length = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  const steps = Math.min(Math.ceil(length), 8 * (width + height)) || 1;
  const dx = (b.x - a.x) / steps;
  const dy = (b.y - a.y) / steps;
  for (let i = 0, x = a.x + 0.5, y = a.y + 0.5; i <= steps; i++, x += dx, y += dy) {
    if (x >= 0 && y >= 0 && x < width && y < height) {
      pixels[(y | 0) * width + (x | 0)] = OPAQUE | color;
    }
  }
}
