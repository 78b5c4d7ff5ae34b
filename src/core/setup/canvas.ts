// Draws figures into pixels. Tiled gives scripts no painter, and is slow to draw many objects.
import { boxOf, isUpright, ringOf } from "../model/geometry.ts";
import type { Figure, Point, Size } from "../model/geometry.ts";
import { transform } from "../shapes/affine.ts";
import type { Affine } from "../shapes/affine.ts";
import { pathOfFigure } from "../shapes/bounds.ts";

/** Each pixel is 0xAARRGGBB, row by row. */
export interface Canvas extends Size {
  pixels: Int32Array;
}

const OPAQUE = 0xff000000 | 0;
const DARKEST = OPAQUE | 0x282828;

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
  if (xs.length !== 2) return xs.sort((a, b) => a - b);
  return xs[0] <= xs[1] ? xs : [xs[1], xs[0]];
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
