// What became of the things on the source layers.
import { flatMap } from "../base/lists.ts";
import type { Figure } from "../model/geometry.ts";
import type { Level, SourceLayer } from "../model/level.ts";
import { countOf, oncePerTile } from "../model/piece.ts";
import type { Settings } from "../settings/settings.ts";
import { canCollide } from "../shapes/stamp.ts";
import type { Choice } from "./classify.ts";

export interface Tally {
  /** Solid cells. */
  cells: number;
  /** Those that have collision shapes. */
  shaped: number;
  /** Solid objects. */
  objects: number;
  /** Objects that the rule does not take. */
  otherObjects: number;
  /** Objects, and shapes of solid tiles, that cannot be colliders or cuts. */
  skipped: number;
  /** Cells and objects that are bridges. */
  bridges: number;
  /** Sources that give nothing. */
  idle: SourceLayer[];
}

export function tallyOf(
  { solid, verdicts, bridges }: Choice,
  { layers, cuts }: Level,
  { tileShapes }: Settings,
): Tally {
  const tiles = oncePerTile(solid);
  const cells = tiles.filter(({ object }) => !object);
  const objects = tiles.length - cells.length;
  const badShapes = tiles.map(
    ({ tile, count }) => count * (tile.collision?.shapes.filter((s) => !canCollide(s)).length ?? 0),
  );
  const figuresOn = (some: SourceLayer[]): Figure[] =>
    flatMap(some, (layer) => layer.objects.map(({ figure }) => figure));
  const badObjects = figuresOn(layers)
    .filter((figure) => !canCollide(figure))
    .concat(figuresOn(cuts).filter((figure) => !canCollide(figure) || isOpenLine(figure)));
  const used = tiles.concat(bridges);
  return {
    cells: countOf(cells),
    shaped: tileShapes ? countOf(cells.filter(({ shapes }) => shapes.length > 0)) : 0,
    objects,
    otherObjects: countOf(verdicts.map(({ piece }) => piece).filter((p) => p.object)) - objects,
    skipped: badObjects.length + (tileShapes ? badShapes.reduce((a, b) => a + b, 0) : 0),
    bridges: countOf(bridges),
    idle: solid.some(({ isEmpty }) => isEmpty)
      ? []
      : layers.filter((layer) => !used.some((piece) => piece.layer === layer)),
  };
}

function isOpenLine({ shape, points }: Figure): boolean {
  const last = points[points.length - 1];
  return shape === "polyline" && (points[0].x !== last.x || points[0].y !== last.y);
}
