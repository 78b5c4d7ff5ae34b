import { tidy } from "../geometry.ts";
import type { Figure, Point } from "../geometry.ts";

/**
 * Text that is equal for equal geometry, before and after a save: "x,y,width,height" for an
 * upright rectangle, and "x,y,hash" for anything else. Maps store these, so they cannot change.
 */
export function keyOf({ shape, x, y, width, height, rotation, points }: Figure): string {
  // In Tiled's engine `join` takes less than half the time of `+`.
  if (shape === "rectangle" && rotation === 0)
    return [saved(x), saved(y), saved(width), saved(height)].join();
  const numbers = points.length > 0 ? [rotation] : [rotation, width, height];
  points.forEach((point) => numbers.push(point.x, point.y));
  return [saved(x), saved(y), hash(shape + numbers.map(saved).join())].join();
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

function parseKey(key: string): Point & { shape: string } {
  const [x, y, ...shape] = key.split(",");
  return { x: Number(x), y: Number(y), shape: shape.join() };
}

/** 32-bit FNV-1a, in base 36. */
function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return (sum >>> 0).toString(36);
}
