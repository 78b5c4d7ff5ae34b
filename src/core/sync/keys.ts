import { isUpright, tidy } from "../model/geometry.ts";
import type { Figure, Point } from "../model/geometry.ts";

/**
 * Text that is equal for equal geometry, before and after a save: "x,y,width,height" for an
 * upright rectangle, and "x,y,hash" for anything else. Maps store these, so they cannot change.
 */
export function keyOf(figure: Figure): string {
  const { shape, x, y, width, height, rotation, points } = figure;
  // In Tiled's engine `join` takes less than half the time of `+`.
  if (isUpright(figure)) return [saved(x), saved(y), saved(width), saved(height)].join();
  const numbers = points.length > 0 ? [rotation] : [rotation, width, height];
  points.forEach((point) => numbers.push(point.x, point.y));
  return [saved(x), saved(y), hash(shape + numbers.map(saved).join())].join();
}

/** Whether the keys are equal. */
export function isSameFigure(a: Figure, b: Figure): boolean {
  const isIdentical = a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
  if (isIdentical && isUpright(a) && isUpright(b)) return true;
  return keyOf(a) === keyOf(b);
}

/** A whole number that is equal for figures with equal keys. */
export function slotOf({ x, y }: Point): number {
  return (saved(x) + saved(y) * 65_599) & 0x3fffffff;
}

/** The value as TMX keeps it: to six significant digits. */
function saved(value: number): number {
  const isKept = (value | 0) === value && value < 1e6 && value > -1e6;
  return isKept ? value : Number(value.toPrecision(6));
}

/** The move that turns one key into the other, if they have the same shape. */
export function shiftBetween(from: string, to: string): Point | undefined {
  const a = parseKey(from);
  const b = parseKey(to);
  return a.shape === b.shape ? { x: tidy(b.x - a.x), y: tidy(b.y - a.y) } : undefined;
}

export function shiftKey(key: string, shift: Point): string {
  const { x, y, shape } = parseKey(key);
  return `${saved(tidy(x + shift.x))},${saved(tidy(y + shift.y))},${shape}`;
}

export function parseKey(key: string): Point & { shape: string } {
  const [x, y, ...shape] = key.split(",");
  return { x: Number(x), y: Number(y), shape: shape.join() };
}

/** 32-bit FNV-1a, in base 36. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return (sum >>> 0).toString(36);
}
