// Collision shapes from the transparency of tiles' art.
import { flatMap } from "../base/lists.ts";
import { pathFigure, rectangleFigure, ringOf, signedArea } from "../model/geometry.ts";
import type { Figure, Ring, Size } from "../model/geometry.ts";
import { boundsOfPoints } from "../shapes/bounds.ts";
import { cornersOf } from "../shapes/corners.ts";
import { sharedCrossings, toEdges } from "./align.ts";
import { fitBox, fitSlope } from "./fits.ts";
import { edgesReached, inFractions, maskOf, sum, withoutHoles } from "./mask.ts";
import type { Mask } from "./mask.ts";
import { planksIn, withoutPlanks } from "./planks.ts";
import { polygonsIn } from "./polygons.ts";

export interface Art extends Size {
  isOpaque: (x: number, y: number) => boolean;
}

export interface Tracing {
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

/** Tiles that are traced together agree on where their shapes cross the tiles' edges. */
export function traceTiles(tiles: Art[]): Tracing[] {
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

function draftOf(mask: Mask): { kind: Tracing["kind"]; rings: Ring[] } {
  const opaque = sum(mask.bits) / mask.bits.length;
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

function figureOf(ring: Ring): Figure {
  const xs = ring.map(({ x }) => x);
  const ys = ring.map(({ y }) => y);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return Math.abs(signedArea(ring)) === (right - left) * (bottom - top)
    ? rectangleFigure({ left, top, right, bottom })
    : pathFigure("polygon", ring);
}
