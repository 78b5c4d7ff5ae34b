// A figure as short text. Maps store these keys: docs/map-format.md describes them.
import { FAR } from "../base/limits.ts";
import { isIdentical, isUpright, NO_POINTS, tidy } from "../model/geometry.ts";
import type { Figure, Point, Size } from "../model/geometry.ts";

const LETTERS: Record<Figure["shape"], string> = {
  rectangle: "",
  polygon: "p",
  polyline: "l",
  ellipse: "e",
  capsule: "c",
  other: "o",
};
const SHAPES = Object.keys(LETTERS) as Figure["shape"][];

/** Starts a key whose numbers are pixels, not cells. */
const IN_PIXELS = "~";

/** Pixels. TMX moves a coordinate below 100,000 by less than this. */
export const ROUNDING = 0.06;

export const PIXEL: Size = { width: 1, height: 1 };

// Tiled's engine is slow to work out digits, and to add strings.
const digits = spelling("");
const withComma = spelling(",");

/** Equal for equal geometry, before and after a save. */
export function figureKey(figure: Figure, cell: Size): string {
  const { x, y, width, height } = figure;
  if (isUpright(figure) && x < FAR && x > -FAR && y < FAR && y > -FAR) {
    const { width: across, height: down } = cell;
    if (x % across === 0 && y % down === 0 && width % across === 0 && height % down === 0) {
      return (
        withComma(x / across) +
        withComma(y / down) +
        withComma(width / across) +
        digits(height / down)
      );
    }
  }
  const pixels = numbersOf(figure);
  const cells = pixels.map((value, i) => value / (i % 2 === 0 ? cell.width : cell.height));
  const isWhole = cells.every(Number.isInteger);
  const isPath = figure.points.length > 0;
  return [
    isWhole ? "" : IN_PIXELS,
    LETTERS[figure.shape],
    (isWhole ? cells : pixels).map((value) => (isPath && value === 0 ? "" : value)).join(),
    figure.rotation === 0 ? "" : `@${saved(figure.rotation)}`,
  ].join("");
}

/** Gives a whole number as text, followed by `end`. It keeps the texts of small ones. */
function spelling(end: string): (value: number) => string {
  const known: string[] = [];
  return (value) => {
    const whole = value | 0;
    return whole >= 0 && whole < 4096 ? (known[whole] ??= whole + end) : whole + end;
  };
}

/** Position and size; or for a path its first point, then the step to each next one. */
function numbersOf({ x, y, width, height, points }: Figure): number[] {
  if (points.length === 0) return [saved(x), saved(y), saved(width), saved(height)];
  const numbers: number[] = [];
  let fromX = -saved(x);
  let fromY = -saved(y);
  points.forEach((point) => {
    numbers.push(tidy(saved(point.x) - fromX), tidy(saved(point.y) - fromY));
    fromX = saved(point.x);
    fromY = saved(point.y);
  });
  return numbers;
}

export function isKey(text: string): boolean {
  return /^~?([eco]?(-?[\d.]+,){3}-?[\d.]+|[pl]([-\d.]*,){3}[-\d.,]*)(@-?[\d.]+)?$/.test(text);
}

export function figureOfKey(key: string, cell: Size): Figure {
  const [, marker, letter, list, degrees] = /^(~?)([a-z]?)([^@]*)@?(.*)$/.exec(key) ?? [];
  const unit = marker === IN_PIXELS ? PIXEL : cell;
  const numbers = list
    .split(",")
    .map((text, i) => (Number(text) || 0) * (i % 2 === 0 ? unit.width : unit.height));
  const shape = SHAPES.find((each) => LETTERS[each] === letter) ?? "other";
  const [x, y, width, height] = numbers;
  const rotation = Number(degrees) || 0;
  if (shape !== "polygon" && shape !== "polyline") {
    return { shape, x, y, width, height, rotation, points: NO_POINTS };
  }
  const points = [{ x: 0, y: 0 }];
  for (let i = 3; i < numbers.length; i += 2) {
    const last = points[points.length - 1];
    points.push({ x: tidy(last.x + numbers[i - 1]), y: tidy(last.y + numbers[i]) });
  }
  return { shape, x, y, width: 0, height: 0, rotation, points };
}

export function isOnGrid(key: string): boolean {
  return !key.startsWith(IN_PIXELS);
}

/** Whether the keys are equal. */
export function isSameFigure(a: Figure, b: Figure): boolean {
  return isIdentical(a, b) || figureKey(a, PIXEL) === figureKey(b, PIXEL);
}

/** Equal for figures that differ only in their place. */
export function shapeKey(figure: Figure): string {
  return figureKey({ ...figure, x: 0, y: 0 }, PIXEL);
}

/** A whole number that is equal for figures with equal keys. */
export function slotOf({ x, y }: Point): number {
  return (saved(x) + saved(y) * 65_599) & 0x3fffffff;
}

/** The value as TMX keeps it, to six significant digits, and no finer than we work. */
function saved(value: number): number {
  const isKept = (value | 0) === value && value < FAR && value > -FAR;
  return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
}
