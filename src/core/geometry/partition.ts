// Cuts a solid into few convex pieces, by choosing which edges of its triangles to keep.
// docs/algorithms.md has the steps.
import { isWhole, squaredDistance, turn } from "../model/geometry.ts";
import type { Ring } from "../model/geometry.ts";
import { flatMap } from "../model/lists.ts";
import { MAX_VERTICES } from "./box2d.ts";
import { canFlip, dissolve, flip, makeDelaunay, spokesOf, triangulate } from "./triangles.ts";
import type { Corner, HalfEdge } from "./triangles.ts";

interface Concave {
  corner: Corner;
  angle: ReflexAngle;
  /** The concave corners that face it: one cut would make both convex. */
  partners: Concave[];
  pairing: { mate: Concave; cut: HalfEdge } | undefined;
}

/** More than half a turn around a corner with no cut in it, clockwise from `first` to `last`. */
interface ReflexAngle {
  /** Leaves the corner. */
  first: HalfEdge;
  /** Arrives at it. */
  last: HalfEdge;
}

interface Pair {
  a: Concave;
  b: Concave;
  length: number;
  order: number;
}

/** An edge that is seen between the directions of two corners. */
interface Window {
  edge: HalfEdge;
  start: Corner;
  end: Corner;
}

/** A search for targets ends after this many triangles, to keep the work linear and cuts local. */
const REACH = 10;

/**
 * Cuts welded loops into convex, clockwise pieces. Every cut runs from corner to corner, so each
 * face is one edge of one piece. Gives nothing if the loops cross. With `adjoins`, a piece has
 * every point at which a neighbour begins, however many those are.
 */
export function partition(loops: Ring[], clearance: number, adjoins = false): Ring[] | undefined {
  // `turn` is exact only on whole numbers.
  const scale = loops.every((loop) => loop.every(isWhole)) ? 1 : 1000;
  const triangulation = triangulate(loops, scale);
  if (!triangulation) return undefined;
  const { corners, diagonals } = triangulation;
  makeDelaunay(diagonals);
  chooseCuts(corners, clearance * scale);
  // The cuts go last: one may have been made needless by later ones.
  diagonals.filter((edge) => edge.isFixed || !dissolveIfConvex(edge)).forEach(dissolveIfConvex);
  const pieces: Ring[] = [];
  corners.forEach(({ face }) => {
    for (let edge: HalfEdge | undefined = face; edge; edge = edge.previous.twin) {
      if (leavesTopLeft(edge)) pieces.push(cellOf(edge, adjoins));
    }
  });
  corners.forEach((corner) => {
    corner.x /= scale;
    corner.y /= scale;
  });
  return adjoins ? pieces : flatMap(pieces, withFewVertices);
}

/**
 * Marks edges as cuts. Each concave corner needs one, and each cut adds a piece, so it looks for cuts
 * that serve two corners. Each choice depends only on corners nearby, so an edit moves few cuts.
 */
function chooseCuts(corners: readonly Corner[], clearance: number): void {
  const byRank = corners.map((corner): Concave | undefined => {
    const angle = reflexAngleAt(corner);
    return angle && { corner, angle, partners: [], pairing: undefined };
  });
  const all = byRank.filter((concave) => concave !== undefined);
  facingPairs(all, byRank, clearance).forEach(({ a, b }) => pair(a, b));
  all.forEach((concave) => concave.pairing ?? takePartner(concave));
  all.forEach(({ corner, pairing }) => pairing ?? cutAlone(corner, byRank, clearance));
}

/** Shortest first, since a short cut is in the way of few others. Also fills in `partners`. */
function facingPairs(all: Concave[], byRank: (Concave | undefined)[], clearance: number): Pair[] {
  const pairs: Pair[] = [];
  all.forEach((a) =>
    targetsOf(a.angle, clearance).forEach((target) => {
      const b = byRank[target.rank];
      if (!b || !isSplitBy(b.angle, a.corner) || b.partners.includes(a)) return;
      a.partners.push(b);
      b.partners.push(a);
      const order = Math.min(a.corner.rank, target.rank) * byRank.length;
      const length = squaredDistance(a.corner, target);
      pairs.push({ a, b, length, order: order + Math.max(a.corner.rank, target.rank) });
    }),
  );
  return pairs.sort((p, q) => p.length - q.length || p.order - q.order);
}

function pair(a: Concave, b: Concave): boolean {
  const cut = a.pairing || b.pairing ? undefined : cutBetween(a.corner, b.corner);
  if (!cut) return false;
  a.pairing = { mate: b, cut };
  b.pairing = { mate: a, cut };
  return true;
}

function unpair(a: Concave): void {
  if (!a.pairing) return;
  setFixed(a.pairing.cut, false);
  a.pairing.mate.pairing = undefined;
  a.pairing = undefined;
}

/** Takes a partner from its mate, if that mate finds another. One pair then becomes two. */
function takePartner(single: Concave): boolean {
  return single.partners.some((partner) => {
    const mate = partner.pairing?.mate;
    if (!mate) return pair(single, partner);
    if (mate.partners.every((other) => other.pairing || other === single)) return false;
    unpair(partner);
    if (pair(single, partner) && mate.partners.some((other) => pair(mate, other))) return true;
    unpair(single);
    pair(partner, mate);
    return false;
  });
}

/**
 * Cuts to the nearest concave corner, since bodies slide past convex ones. With no target in
 * sight, it makes the triangles there Delaunay, and two of their edges stay as cuts.
 */
function cutAlone(corner: Corner, byRank: (Concave | undefined)[], clearance: number): void {
  const angle = reflexAngleAt(corner);
  if (!angle) return;
  const priority = (target: Corner): number => {
    const concave = byRank[target.rank];
    if (!concave) return 0;
    const theirs = concave.pairing ? undefined : reflexAngleAt(target);
    if (!theirs) return 1;
    return isSplitBy(theirs, corner) ? 3 : 2;
  };
  const [best] = targetsOf(angle, clearance)
    .map((target) => ({
      target,
      priority: priority(target),
      length: squaredDistance(corner, target),
    }))
    .sort(
      (a, b) => b.priority - a.priority || a.length - b.length || a.target.rank - b.target.rank,
    );
  if (!best || !cutBetween(corner, best.target)) makeDelaunay(spokesOf(corner));
}

/** None if the corner is convex in every piece that has it. */
function reflexAngleAt(corner: Corner): ReflexAngle | undefined {
  let first = corner.face;
  for (let edge: HalfEdge | undefined = first; edge; edge = edge.previous.twin) {
    if (edge.isFixed) first = edge;
    const last = edge.previous;
    if (last.isFixed && turn(last.from, corner, first.next.from) < 0) return { first, last };
  }
  return undefined;
}

/** Whether one cut to the target leaves no more than half a turn on either side. */
function isSplitBy({ first, last }: ReflexAngle, target: Corner): boolean {
  return turn(first.from, first.next.from, target) >= 0 && turn(first.from, target, last.from) >= 0;
}

/**
 * The corners in sight to which a cut would make the angle convex. A cut that passes another
 * corner by less than `clearance` would leave a sliver.
 */
function targetsOf(angle: ReflexAngle, clearance: number): Corner[] {
  const eye = angle.first.from;
  const ahead = angle.first.next.from;
  const behind = angle.last.from;
  const targets: Corner[] = [];
  const windows: Window[] = [];
  // The targets lie between the ways straight on from `behind` and from `ahead`.
  for (let spoke = angle.first; turn(eye, ahead, spoke.next.from) >= 0;) {
    const { next, previous } = spoke;
    if (turn(eye, next.from, behind) >= 0) targets.push(next.from);
    if (!next.isFixed && turn(eye, previous.from, behind) > 0) {
      windows.push({ edge: next, start: next.from, end: previous.from });
    }
    if (previous.isFixed) break;
    spoke = previous.twin as HalfEdge;
  }
  for (let i = 0; i < windows.length && i < REACH; i++) {
    const { edge, start, end } = windows[i];
    const { next, previous } = edge.twin as HalfEdge;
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
function cutBetween(from: Corner, to: Corner): HalfEdge | undefined {
  let spoke: HalfEdge | undefined = from.face;
  while (spoke && spoke.next.from !== to && !leadsTo(spoke, to)) spoke = spoke.previous.twin;
  if (!spoke) return undefined;
  if (spoke.next.from === to) return setFixed(spoke, true);

  const crossed: HalfEdge[] = [];
  for (let edge = spoke.next; ;) {
    if (edge.isFixed) return undefined;
    crossed.push(edge);
    const { next, previous } = edge.twin as HalfEdge;
    if (previous.from === to) break;
    edge = turn(from, to, previous.from) > 0 ? next : previous;
  }
  // Sloan's method: some crossed edge can always be flipped, and the last becomes the cut.
  // The bound holds unless the coordinates are too large for exact products.
  for (let i = 0, most = (crossed.length + 1) ** 3; i < crossed.length && i < most; i++) {
    const edge = crossed[i];
    const twin = edge.twin as HalfEdge;
    if (canFlip(edge, twin)) flip(edge, twin);
    const a = turn(from, to, edge.from);
    const b = turn(from, to, twin.from);
    if (a === 0 && b === 0) return setFixed(edge, true);
    if (a * b < 0) crossed.push(edge);
  }
  return undefined;
}

/** Whether the way from the spoke's start to the target runs through the spoke's triangle. */
function leadsTo({ from, next, previous }: HalfEdge, target: Corner): boolean {
  return turn(from, next.from, target) > 0 && turn(from, target, previous.from) > 0;
}

function setFixed(edge: HalfEdge, isFixed: boolean): HalfEdge {
  edge.isFixed = isFixed;
  if (edge.twin) edge.twin.isFixed = isFixed;
  return edge;
}

function dissolveIfConvex(edge: HalfEdge): boolean {
  const twin = edge.twin as HalfEdge;
  const staysConvex =
    turn(edge.previous.from, edge.from, twin.next.next.from) >= 0 &&
    turn(twin.previous.from, twin.from, edge.next.next.from) >= 0;
  if (staysConvex) dissolve(edge, twin);
  return staysConvex;
}

/** True for one edge of each convex cell. */
function leavesTopLeft({ previous, from, next }: HalfEdge): boolean {
  return from.rank < previous.from.rank && from.rank < next.from.rank;
}

function cellOf(first: HalfEdge, keepsAll: boolean): Ring {
  const ring: Ring = [];
  let edge = first;
  do {
    const { previous, from, next } = edge;
    if (keepsAll || turn(previous.from, from, next.from) > 0) ring.push(from);
    edge = next;
  } while (edge !== first);
  return ring;
}

/** A fan of equal parts, so that the last is no sliver. */
function withFewVertices(convex: Ring): Ring[] {
  const triangles = convex.length - 2;
  const count = Math.ceil(triangles / (MAX_VERTICES - 2));
  if (count === 1) return [convex];
  const start = (part: number): number => 1 + Math.floor((part * triangles) / count);
  return Array.from({ length: count }, (_, part) =>
    [convex[0]].concat(convex.slice(start(part), start(part + 1) + 1)),
  );
}
