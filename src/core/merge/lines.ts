// Open lines from the Tile Collision Editor.
import { dictionary, flatMap, groupBy } from "../base/lists.ts";
import { bend, samePoint, squaredDistance } from "../model/geometry.ts";
import type { Point } from "../model/geometry.ts";

interface Run {
  points: Point[];
  isUsed: boolean;
}

/** Less of a `bend` than this is rounding. */
const STRAIGHT = 1e-3;

/**
 * Keeps each stretch once, and joins lines wherever just two ends meet. A joined line runs the way
 * of its first part. No stretch is shorter than `shortest`.
 */
export function joinLines(lines: Point[][], shortest: number): Point[][] {
  const runs = withoutRepeats(lines).map((points): Run => ({ points, isUsed: false }));
  const ends = flatMap(runs, (run) =>
    [run.points[0], lastOf(run.points)].map((at) => ({ run, at })),
  );
  const endsAt = groupBy(ends, ({ at }) => keyOf(at));

  const extend = (line: Point[]): Point[] => {
    for (;;) {
      const meeting = endsAt[keyOf(lastOf(line))] ?? [];
      const next = meeting.length === 2 && meeting.find(({ run }) => !run.isUsed)?.run;
      if (!next) return line;
      next.isUsed = true;
      const { points } = next;
      append(line, samePoint(points[0], lastOf(line)) ? points : points.slice().reverse());
    }
  };
  return flatMap(runs, (run) => {
    if (run.isUsed) return [];
    run.isUsed = true;
    const line = extend(extend(run.points).reverse()).reverse();
    return [withoutSpecks(line, shortest)].filter((points) => points.length > 1);
  });
}

/** A line that shares a stretch with an earlier one falls apart there. */
function withoutRepeats(lines: Point[][]): Point[][] {
  const firstLine = dictionary<number>();
  const runs: Point[][] = [];
  lines.forEach((line, index) => {
    let run: Point[] | undefined;
    line.slice(1).forEach((end, i) => {
      const key = [keyOf(line[i]), keyOf(end)].sort().join(" ");
      if ((firstLine[key] ??= index) !== index) run = undefined;
      else if (run) run.push(end);
      else runs.push((run = [line[i], end]));
    });
  });
  return runs;
}

function append(line: Point[], more: Point[]): void {
  if (Math.abs(bend(line[line.length - 2], more[0], more[1])) < STRAIGHT) line.pop();
  more.slice(1).forEach((point) => line.push(point));
}

/** The two ends stay, since other lines may meet them. */
function withoutSpecks(line: Point[], shortest: number): Point[] {
  const isApart = (a: Point, b: Point): boolean => squaredDistance(a, b) >= shortest * shortest;
  const kept = [line[0]];
  line.slice(1, -1).forEach((point) => isApart(lastOf(kept), point) && kept.push(point));
  while (kept.length > 0 && !isApart(lastOf(kept), lastOf(line))) kept.pop();
  return kept.concat(lastOf(line));
}

function lastOf(points: Point[]): Point {
  return points[points.length - 1];
}

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}
