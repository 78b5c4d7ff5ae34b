// Collision shapes from the transparency of tiles' art: a box or a slope if one fits, else planks and
// polygons. A ring is in fractions of its tile until the last step.
import { MAX_VERTICES } from "../geometry/box2d.ts";
import { figureOf } from "../geometry/convex.ts";
import { boundsOfPoints } from "../geometry/figures.ts";
import { regionOf } from "../geometry/region.ts";
import { cornersOf, outline } from "../geometry/union.ts";
import { reversed, ringOf, signedArea, turn } from "../model/geometry.ts";
import type { Box, Figure, Point, Ring, Size } from "../model/geometry.ts";
import { flatMap } from "../model/lists.ts";

export interface Art extends Size {
  isOpaque: (x: number, y: number) => boolean;
}

export interface TracedTile {
  kind: "box" | "slope" | "polygon" | "nothing";
  /** In whole pixels of the art. */
  figures: Figure[];
}

/** Larger art is sampled this many times along each side, since shapes are far coarser. */
const SAMPLES = 32;

/** How much of its own area a box or a slope may get wrong. A disc in its box gets 0.21 wrong. */
const BOX_ERROR = 0.18;
const SLOPE_ERROR = 0.3;

/** In shares of the tile: the most that a slope may get wrong, and its handicap against a box. */
const SLOPE_LIMIT = 0.08;
const BOX_BONUS = 0.005;

/** In shares of the tile: how far a plank may stick out of a box or a slope, as a rounded end does. */
const OVERHANG = 1 / 16;

/** Ground this close to an edge of its tile is meant to reach it. */
const NEAR_EDGE = 0.22;

/** Two heights this close are meant to be the same. */
const NEAR = 0.08;

/** In shares of the tile: a plank's level top, its thickness, and how much of it has no bracket. */
const SHORTEST_TOP = 1 / 2;
const THICKEST = 1 / 3;
const SHORTEST_BARE = 0.15;

/** In shares of the tile: a smaller part is dropped, and so is a corner that adds less. */
const SMALLEST_PART = 1 / 25;
const SMALLEST_CORNER = 1 / 60;

/** Tiles that are traced together agree on where their shapes cross the tiles' edges. */
export function traceTiles(tiles: Art[]): TracedTile[] {
  const drafts = tiles.map((art) => draftOf(withoutHoles(sample(art))));
  const share = sharedCrossings(
    flatMap(drafts, ({ kind, rings }) => (kind === "slope" ? [] : rings)),
  );
  return drafts.map(({ kind, rings }, i) => {
    const { width, height } = tiles[i];
    const inPixels = (ring: Ring): Ring =>
      cornersOf(ring.map(({ x, y }) => ({ x: Math.round(x * width), y: Math.round(y * height) })));
    const figures = rings
      .map((ring) => {
        const shared = kind === "slope" ? [] : inPixels(ring.map(share));
        return shared.length > 0 ? shared : inPixels(ring);
      })
      .filter((ring) => ring.length > 0)
      .map(figureOf);
    return { kind: figures.length > 0 ? kind : "nothing", figures };
  });
}

function sample({ width, height, isOpaque }: Art): Mask {
  const size = { width: Math.min(width, SAMPLES), height: Math.min(height, SAMPLES) };
  const at = (index: number, of: number, length: number): number =>
    Math.floor(((index + 0.5) * length) / of);
  return maskOf(size, (x, y) => isOpaque(at(x, size.width, width), at(y, size.height, height)));
}

function draftOf(mask: Mask): { kind: TracedTile["kind"]; rings: Ring[] } {
  const opaque = sum(mask.rows.map(sum)) / (mask.width * mask.height);
  if (!(opaque > 0.02)) return { kind: "nothing", rings: [] };
  // Ground runs on into its neighbours. A prop stands by itself, and keeps its size.
  const settle = (ring: Ring): Ring => (edgesReached(mask) >= 2 ? toEdges(ring) : ring);
  const planks = planksIn(mask);
  const boards = planks.map((plank) => inFractions(ringOf(plank), mask));
  const box = fitBox(mask);
  const isBox = box.error <= BOX_ERROR * signedArea(box.ring) && spans(settle(box.ring), boards);
  if (!isBox || box.error > BOX_BONUS) {
    const slope = fitSlope(mask);
    const limit = Math.min(SLOPE_LIMIT, SLOPE_ERROR * Math.abs(signedArea(slope.ring)));
    // A rounded corner is a little like a slope, so one must fit far better than a box that fits.
    const beatsBox = !isBox || slope.error + BOX_BONUS < 0.6 * box.error;
    const isSlope = slope.error <= limit && beatsBox && spans(slope.ring, boards);
    if (isSlope) return { kind: "slope", rings: [slope.ring] };
  }
  if (isBox) return { kind: "box", rings: [settle(box.ring)] };
  if (planks.length === 0) return { kind: "polygon", rings: polygonsIn(mask).map(settle) };
  // Brackets are not settled, or they would grow through their plank.
  const brackets = polygonsIn(withoutPlanks(mask, planks));
  return { kind: "polygon", rings: boards.map(settle).concat(brackets) };
}

/** Whether the ring reaches as far to each side as the others. */
function spans(ring: Ring, others: Ring[]): boolean {
  const { left, right } = boundsOfPoints(ring);
  return others.every((other) =>
    other.every(({ x }) => left - OVERHANG <= x && x <= right + OVERHANG),
  );
}

/** Grows ground to its tile's edges, over the room left for grass and rounded corners. The ring is clockwise. */
export function toEdges(ring: Ring): Ring {
  const along = (
    axis: keyof Point,
    outwards: (before: Point, after: Point) => number,
  ): number[] => {
    const values = ring.map((point) => point[axis]);
    // A thin plank or a post near an edge would otherwise grow to several times its size.
    const reach = Math.min(NEAR_EDGE, (Math.max(...values) - Math.min(...values)) / 2);
    return values.map((value, i) => {
      // A corner moves only outwards, or a thin limb would be pulled flat onto its edge.
      const way = outwards(ring[(i + ring.length - 1) % ring.length], ring[(i + 1) % ring.length]);
      return value <= reach && way <= 0 ? 0 : value >= 1 - reach && way >= 0 ? 1 : value;
    });
  };
  const xs = along("x", (before, after) => after.y - before.y);
  const ys = along("y", (before, after) => before.x - after.x);
  const moved = xs.map((x, i) => ({ x, y: ys[i] }));
  return signedArea(moved) > 0 ? moved : ring;
}

/** Gives a function that moves the points at which these rings cross a tile's edge to shared places. */
function sharedCrossings(rings: Ring[]): (point: Point) => Point {
  const points = flatMap(rings, (ring) => ring);
  const isEdge = (value: number): boolean => value === 0 || value === 1;
  const agreeOn = (values: number[]): ((value: number) => number) => {
    const runs = runsOf(values.filter((value) => !isEdge(value)));
    return (value) => {
      const run = runs.find((each) => each.includes(value));
      if (!run) return value;
      const median = run[run.length >> 1];
      // Half way up is where ramps end.
      return Math.abs(median - 0.5) <= NEAR ? 0.5 : median;
    };
  };
  const newX = agreeOn(points.filter(({ y }) => isEdge(y)).map(({ x }) => x));
  const newY = agreeOn(points.filter(({ x }) => isEdge(x)).map(({ y }) => y));
  // Corners inside the tile that are level with a crossing move with it, so a box stays a box.
  return ({ x, y }) => ({ x: newX(x), y: newY(y) });
}

/** Sorted, and split at the widest gaps until no run is wider than `NEAR`. */
function runsOf(values: number[]): number[][] {
  const open = values.length > 0 ? [values.slice().sort((a, b) => a - b)] : [];
  const runs: number[][] = [];
  for (let run = open.pop(); run; run = open.pop()) {
    const sorted = run;
    const gaps = sorted.slice(1).map((value, i) => value - sorted[i]);
    const at = gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b), 0)) + 1;
    if (sorted[sorted.length - 1] - sorted[0] <= NEAR) runs.push(sorted);
    else open.push(sorted.slice(0, at), sorted.slice(at));
  }
  return runs;
}

/** In the mask's pixels. One stands on a plank, but it is so thin that a fit by area would drop it. */
function planksIn(mask: Mask): Box[] {
  const columns = mask.columns.map((column) => column.concat(0));
  const runs = runsIn(mask);
  return flatMap(runs, ({ left, top, right }) => {
    const depths = columns
      .slice(left, right)
      .filter((column) => top === 0 || column[top - 1] === 0)
      .map((column) => column.indexOf(0, top) - top);
    if (depths.length < SHORTEST_TOP * mask.width) return [];
    const isBare = (depth: number): boolean =>
      depths.filter((each) => each === depth).length >= SHORTEST_BARE * mask.width;
    const thickness = Math.min(...depths.filter(isBare));
    if (thickness > THICKEST * mask.height) return [];
    // Rounded ends reach further than the top does.
    const middle = top + (thickness >> 1);
    const wider = runs.find((run) => run.top === middle && run.left <= left && right <= run.right);
    return [
      { left: wider?.left ?? left, top, right: wider?.right ?? right, bottom: top + thickness },
    ];
  });
}

function withoutPlanks(mask: Mask, planks: Box[]): Mask {
  const isPlank = (x: number, y: number): boolean =>
    planks.some(({ left, top, right, bottom }) => left <= x && x < right && top <= y && y < bottom);
  return maskOf(mask, (x, y) => mask.rows[y][x] === 1 && !isPlank(x, y));
}

/** For art that is neither a box nor a slope. None if the art is all tufts and specks. */
function polygonsIn(mask: Mask): Ring[] {
  const body = withoutTufts(mask, Math.round(Math.min(mask.width, mask.height) / 16));
  return outline(regionOf(runsIn(body)))
    .map((loop) => inFractions(loop, mask))
    .filter((loop) => signedArea(loop) >= SMALLEST_PART)
    .map(withFewCorners);
}

/** Drops the corner that changes the area least, again and again (Visvalingam and Whyatt). */
function withFewCorners(loop: Ring): Ring {
  const ring = loop.slice();
  while (ring.length > 3) {
    const areas = ring.map((point, i) => {
      const before = ring[(i + ring.length - 1) % ring.length];
      return Math.abs(turn(before, point, ring[(i + 1) % ring.length])) / 2;
    });
    const least = Math.min(...areas);
    if (least >= SMALLEST_CORNER && ring.length <= MAX_VERTICES) break;
    ring.splice(areas.indexOf(least), 1);
  }
  return ring;
}

// Masks: which pixels of a tile's art are opaque, and the box and the slope that fit them best.

/** Each pixel is 1 where it is opaque, and else 0. */
interface Mask extends Size {
  rows: number[][];
  columns: number[][];
}

function maskOf({ width, height }: Size, isOpaque: (x: number, y: number) => boolean): Mask {
  const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i | 0);
  const [xs, ys] = [upTo(width), upTo(height)];
  const rows = ys.map((y) => xs.map((x) => Number(isOpaque(x, y))));
  return { width, height, rows, columns: xs.map((x) => rows.map((row) => row[x])) };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Each stretch of opaque pixels in each row. */
function runsIn(mask: Mask): Box[] {
  const runs: Box[] = [];
  mask.rows.forEach((row, top) => {
    let left = row.indexOf(1);
    while (left >= 0) {
      const right = row.concat(0).indexOf(0, left);
      runs.push({ left, top, right, bottom: top + 1 });
      left = row.indexOf(1, right);
    }
  });
  return runs;
}

/** From the mask's pixels to fractions of the tile. */
export function inFractions(ring: Ring, { width, height }: Size): Ring {
  return ring.map(({ x, y }) => ({ x: x / width, y: y / height }));
}

/** Fills what has art on all four sides, such as the gaps of a ladder or a crate. */
function withoutHoles(mask: Mask): Mask {
  const spanOf = (line: number[]): number[] => [line.indexOf(1), line.lastIndexOf(1)];
  const rows = mask.rows.map(spanOf);
  const columns = mask.columns.map(spanOf);
  const isIn = (span: number[], at: number): boolean => span[0] <= at && at <= span[1];
  return maskOf(mask, (x, y) => isIn(rows[y], x) && isIn(columns[x], y));
}

/** Removes what is no more than twice `radius` thick, such as blades of grass. */
function withoutTufts(mask: Mask, radius: number): Mask {
  return spread(spread(mask, radius, 0), radius, 1);
}

/** Gives `bit` to each pixel that has one within the radius. */
function spread({ width, height, rows }: Mask, radius: number, bit: number): Mask {
  return maskOf({ width, height }, (x, y) => {
    const right = Math.min(width - 1, x + radius);
    const bottom = Math.min(height - 1, y + radius);
    for (let v = Math.max(0, y - radius); v <= bottom; v++) {
      for (let u = Math.max(0, x - radius); u <= right; u++) {
        if (rows[v][u] === bit) return bit === 1;
      }
    }
    return bit === 0;
  });
}

/** How many of the tile's four edges the art reaches. */
function edgesReached({ width, height, rows, columns }: Mask): number {
  const edges = [rows[0], rows[height - 1], columns[0], columns[width - 1]];
  return edges.filter((edge) => edge.includes(1)).length;
}

interface Fit {
  /** In fractions of the tile. */
  ring: Ring;
  /** The share of the tile on which it and the art differ. */
  error: number;
}

/** Its edges lie where the art is half as wide as at its widest, which is below any tufts. */
function fitBox(mask: Mask): Fit {
  const { width, height, rows, columns } = mask;
  const extentOf = (lines: number[][]): number[] => {
    const counts = lines.map(sum);
    const most = Math.max(...counts);
    const isFull = counts.map((count) => 2 * count >= most);
    return [isFull.indexOf(true), isFull.lastIndexOf(true) + 1];
  };
  const [top, bottom] = extentOf(rows);
  const [left, right] = extentOf(columns);
  const inside = sum(rows.slice(top, bottom).map((row) => sum(row.slice(left, right))));
  const wrong = (right - left) * (bottom - top) - inside + (sum(rows.map(sum)) - inside);
  return {
    ring: inFractions(ringOf({ left, top, right, bottom }), mask),
    error: wrong / (width * height),
  };
}

/** A ramp climbs one tile over one to four tiles. These are the heights at each tile's ends. */
const RAMPS = flatMap([1, 2, 3, 4], (run) =>
  flatMap([0, 1, 2, 3].slice(0, run), (step) => [
    { from: step / run, to: (step + 1) / run, run },
    { from: (step + 1) / run, to: step / run, run },
  ]),
);

/** Art may lie this far under its ramp, to leave room for grass, or a little above it. */
const SINKS = [0, 1, -1, 2, 3].map((sixteenths) => sixteenths / 16);

/** Tries each ramp as a floor, a ceiling and either wall. The error is infinite if none is like the art. */
function fitSlope({ rows, columns }: Mask): Fit {
  const fits = [
    fitRamp(columns.map(reversed), (along, up) => ({ x: along, y: 1 - up })),
    fitRamp(columns, (along, up) => ({ x: along, y: up })),
    fitRamp(rows, (along, up) => ({ x: up, y: along })),
    fitRamp(rows.map(reversed), (along, up) => ({ x: 1 - up, y: along })),
  ];
  return fits.reduce((best, fit) => (fit.error < best.error ? fit : best));
}

/** Each of `lines` starts at the edge that the ramp stands on. */
function fitRamp(lines: number[][], place: (along: number, up: number) => Point): Fit {
  const depth = lines[0].length;
  const heights = lines.map(sum);
  const afloat = sum(lines.map((line, i) => sum(line.slice(heights[i])))) / depth;
  // The middle one of three neighbours passes over tufts, and leaves a straight ramp as it is.
  const ground = heights.map((height, i) => {
    const three = [heights[i - 1] ?? height, height, heights[i + 1] ?? height];
    return sum(three) - Math.min(...three) - Math.max(...three);
  });
  // Tufts, or a plank with a bracket, may be near a low ramp, but a level line is nearer.
  const median = ground.slice().sort((a, b) => a - b)[ground.length >> 1];
  const unevenness = sum(ground.map((height) => Math.abs(height - median))) / depth;
  let best: Fit = { ring: [], error: Infinity };
  RAMPS.forEach(({ from, to, run }) =>
    SINKS.forEach((sink) => {
      const misses = ground.map((height, i) => {
        const ramp = from + ((to - from) * (i + 0.5)) / lines.length - sink;
        return Math.abs(height / depth - Math.max(0, Math.min(1, ramp)));
      });
      // Of two that fit about as well, the commoner wins.
      const rarity = Math.abs(sink) / 10 + (run > 2 ? 0.01 : 0);
      const error = (sum(misses) + 2 * afloat) / lines.length + rarity;
      if (error >= best.error || sum(misses) >= unevenness) return;
      best = { ring: [place(0, 0), place(0, from), place(1, to), place(1, 0)], error };
    }),
  );
  return best;
}
