// When two colliders are the same, and the checksum of a layer's colliders. Both must hold through
// a save, and give the same answer in the editor and on the command line.
import type { Collider, Material } from "../model/collider.ts";
import { isIdentical, tidy } from "../model/geometry.ts";
import type { Figure, Point } from "../model/geometry.ts";
import { FAR } from "../model/limits.ts";
import { dictionary, remembering, rememberingLast } from "../model/lists.ts";
import type { ObjectInfo } from "../model/map.ts";

/** The value as TMX keeps it, to six significant digits, and no finer than we work. */
export function asSaved(value: number): number {
  const isKept = (value | 0) === value && value < FAR && value > -FAR;
  return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
}

export function figureAsSaved(figure: Figure): Figure {
  // Tiled does not keep the size of a polygon.
  const size = figure.points.length > 0 ? [0, 0] : [figure.width, figure.height];
  const [x, y, width, height] = [figure.x, figure.y, ...size].map(asSaved);
  const points = figure.points.map((point) => ({ x: asSaved(point.x), y: asSaved(point.y) }));
  return { shape: figure.shape, x, y, width, height, rotation: asSaved(figure.rotation), points };
}

/** Equal for materials that a file holds alike. The colliders of one material come in a row. */
export const materialText = rememberingLast(({ className, properties }: Material): string => {
  if (className === "" && properties.length === 0) return "";
  const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
  return JSON.stringify([
    className,
    ...sorted.map(({ name, text }) => [name, withoutFolder(text)]),
  ]);
});

/** The folder of a file property differs from machine to machine. */
function withoutFolder(text: string): string {
  return text.replace(/file:\/\/[^"]*\//g, "");
}

export function hasSameFigure({ figure: a }: Collider, { figure: b }: Collider): boolean {
  return isIdentical(a, b) || isIdentical(figureAsSaved(a), figureAsSaved(b));
}

export function isSameCollider(a: Collider, b: Collider): boolean {
  return hasSameFigure(a, b) && materialText(a.material) === materialText(b.material);
}

/** One for each side, so that each meets its materials in a row. */
const [typedA, typedB] = [0, 1].map(() =>
  rememberingLast((material: Material) => {
    const types = material.properties.map(({ name, value }) => name + typeof value);
    return materialText(material) + types.sort().join();
  }),
);

/** Types count too: the number 1 and the text "1" have one checksum, but a game tells them apart. */
export function isExactlySame(a: Collider, b: Collider): boolean {
  return hasSameFigure(a, b) && typedA(a.material) === typedB(b.material);
}

/** For each of `wanted`, the index of one in `present` that is the same, or -1. Each serves once. */
export function pairUp(
  wanted: readonly Collider[],
  present: readonly Collider[],
  isSame = isSameCollider,
): number[] {
  const placeOf = ({ figure }: Collider): number =>
    (asSaved(figure.x) + asSaved(figure.y) * 65_599) & 0x3fffffff;
  const freeAt = dictionary<number[]>();
  present.forEach((collider, i) => (freeAt[placeOf(collider)] ??= []).push(i));
  return wanted.map((collider) => {
    const free = freeAt[placeOf(collider)] ?? [];
    const at = free.findIndex((i) => isSame(collider, present[i]));
    return at < 0 ? -1 : free.splice(at, 1)[0];
  });
}

/** Those of `some` that have no partner among `others`. */
export function unpaired<T extends Collider>(some: readonly T[], others: readonly Collider[]): T[] {
  const partners = pairUp(some, others);
  return some.filter((_, i) => partners[i] < 0);
}

/** For objects of one layer. */
export function without(objects: ObjectInfo[], some: ObjectInfo[]): ObjectInfo[] {
  if (some.length === 0) return objects;
  const isAmong = dictionary<boolean>();
  some.forEach(({ index }) => (isAmong[index] = true));
  return objects.filter(({ index }) => !isAmong[index]);
}

/**
 * As in "1x9f3k@32,16": a hash, and the least x and y. The hash takes in each collider's shape, its
 * class, its properties and its place among the others, but not the order or the ids.
 */
export function checksumOf(colliders: readonly Collider[]): string {
  let left = colliders.length > 0 ? Infinity : 0;
  let top = left;
  colliders.forEach(({ figure }) => {
    if (figure.x < left) left = figure.x;
    if (figure.y < top) top = figure.y;
  });
  const [x, y] = [asSaved(left), asSaved(top)];
  const sum = colliders.reduce((total, collider) => (total + hashOf(collider, x, y)) | 0, 0);
  return `${(sum >>> 0).toString(36)}@${x},${y}`;
}

/** How far colliders have moved, if that is all that differs between their two checksums. */
export function moveBetween(from: string, to: string): Point | undefined {
  const [a, b] = [from, to].map((checksum) => checksum.split(/[@,]/));
  const [x, y] = [1, 2].map((i) => tidy(Number(b[i]) - Number(a[i])));
  return a[0] === b[0] ? { x, y } : undefined;
}

function hashOf({ figure, material }: Collider, left: number, top: number): number {
  const { shape, x, y, width, height, rotation, points } = figure;
  let hash = mixed(mixed(hashOfText(shape), asSaved(x) - left), asSaved(y) - top);
  if (rotation !== 0) hash = mixed(hash, asSaved(rotation));
  if (points.length === 0) hash = mixed(mixed(hash, asSaved(width)), asSaved(height));
  for (let i = 0; i < points.length; i++) {
    hash = mixed(mixed(hash, asSaved(points[i].x)), asSaved(points[i].y));
  }
  return mixed(hash ^ hashOfText(materialText(material)), 0);
}

/** Takes in the value to a thousandth. */
function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ Math.round(value * 1000), 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** 32-bit FNV-1a. */
export const hashOfText = remembering((text): number => {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash | 0;
});
