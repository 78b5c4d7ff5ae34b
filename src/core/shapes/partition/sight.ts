// What a corner can see through the triangles, and how a line of sight becomes a cut.
import { squaredDistance, turn } from "../../model/geometry.ts";
import { canFlip, flip } from "./half-edges.ts";
import type { Corner, Edge } from "./half-edges.ts";

/** A look ends after this many triangles, which keeps the work linear and the cuts local. */
const REACH = 10;

/** More than half a turn around a corner with no cut in it, clockwise from `first` to `last`. */
export interface Gap {
  /** Leaves the corner. */
  first: Edge;
  /** Arrives at it. */
  last: Edge;
}

/** None if the corner is convex in every piece that has it. */
export function gapAt(corner: Corner): Gap | undefined {
  let first = corner.face;
  for (let edge: Edge | undefined = first; edge; edge = edge.previous.twin) {
    if (edge.isFixed) first = edge;
    const last = edge.previous;
    if (last.isFixed && turn(last.from, corner, first.next.from) < 0) return { first, last };
  }
  return undefined;
}

/** Whether one cut to the target leaves no more than half a turn on either side. */
export function closes({ first, last }: Gap, target: Corner): boolean {
  return turn(first.from, first.next.from, target) >= 0 && turn(first.from, target, last.from) >= 0;
}

/** An edge that is seen between the directions of two corners. */
interface Window {
  edge: Edge;
  start: Corner;
  end: Corner;
}

/**
 * The corners in sight to which a cut would close the gap. A cut that passes another corner by
 * less than `clearance` would leave a sliver.
 */
export function targetsOf(gap: Gap, clearance: number): Corner[] {
  const eye = gap.first.from;
  const ahead = gap.first.next.from;
  const behind = gap.last.from;
  const targets: Corner[] = [];
  const windows: Window[] = [];
  // The targets lie between the ways straight on from `behind` and from `ahead`.
  for (let spoke = gap.first; turn(eye, ahead, spoke.next.from) >= 0;) {
    const { next, previous } = spoke;
    if (turn(eye, next.from, behind) >= 0) targets.push(next.from);
    if (!next.isFixed && turn(eye, previous.from, behind) > 0) {
      windows.push({ edge: next, start: next.from, end: previous.from });
    }
    if (previous.isFixed) break;
    spoke = previous.twin as Edge;
  }
  for (let i = 0; i < windows.length && i < REACH; i++) {
    const { edge, start, end } = windows[i];
    const { next, previous } = edge.twin as Edge;
    const tip = previous.from;
    const afterStart = turn(eye, start, tip);
    const beforeEnd = turn(eye, tip, end);
    if (afterStart <= 0 || beforeEnd <= 0) {
      const onward = afterStart <= 0 ? previous : next;
      if (!onward.isFixed) windows.push({ edge: onward, start, end });
      continue;
    }
    const afterFirst = turn(eye, tip, behind);
    const beforeLast = turn(eye, ahead, tip);
    if (afterFirst > 0 && !next.isFixed) windows.push({ edge: next, start, end: tip });
    if (beforeLast > 0 && !previous.isFixed) windows.push({ edge: previous, start: tip, end });
    if (afterFirst < 0 || beforeLast < 0) continue;
    const room = afterStart < beforeEnd ? afterStart : beforeEnd;
    if (room * room > clearance * clearance * squaredDistance(eye, tip)) targets.push(tip);
  }
  return targets;
}

/** Makes a cut between two corners that saw each other, unless another cut has come between. */
export function cutBetween(from: Corner, to: Corner): Edge | undefined {
  let spoke: Edge | undefined = from.face;
  while (spoke && spoke.next.from !== to && !leadsTo(spoke, to)) spoke = spoke.previous.twin;
  if (!spoke) return undefined;
  if (spoke.next.from === to) return fix(spoke);

  const crossed: Edge[] = [];
  for (let edge = spoke.next; ;) {
    if (edge.isFixed) return undefined;
    crossed.push(edge);
    const { next, previous } = edge.twin as Edge;
    if (previous.from === to) break;
    edge = turn(from, to, previous.from) > 0 ? next : previous;
  }
  // Sloan's method: some crossed edge can always be flipped, and the last becomes the cut.
  // The bound holds unless the coordinates are too large for exact products.
  for (let i = 0, most = (crossed.length + 1) ** 3; i < crossed.length && i < most; i++) {
    const edge = crossed[i];
    const twin = edge.twin as Edge;
    if (canFlip(edge, twin)) flip(edge, twin);
    const a = turn(from, to, edge.from);
    const b = turn(from, to, twin.from);
    if (a === 0 && b === 0) return fix(edge);
    if (a * b < 0) crossed.push(edge);
  }
  return undefined;
}

/** Whether the way from the spoke's start to the target runs through the spoke's triangle. */
function leadsTo({ from, next, previous }: Edge, target: Corner): boolean {
  return turn(from, next.from, target) > 0 && turn(from, target, previous.from) > 0;
}

function fix(edge: Edge): Edge {
  setFixed(edge, true);
  return edge;
}

export function setFixed(edge: Edge, isFixed: boolean): void {
  edge.isFixed = isFixed;
  if (edge.twin) edge.twin.isFixed = isFixed;
}
