// Each concave corner needs a cut, and each cut adds a piece. So the fewest pieces come from cuts
// that serve two corners at once.
import { squaredDistance } from "../../model/geometry.ts";
import { makeDelaunay } from "./delaunay.ts";
import { spokesOf } from "./half-edges.ts";
import type { Corner, Edge } from "./half-edges.ts";
import { closes, cutBetween, gapAt, setFixed, targetsOf } from "./sight.ts";
import type { Gap } from "./sight.ts";

interface Concave {
  corner: Corner;
  gap: Gap;
  /** The concave corners that face it: one cut would close both gaps. */
  partners: Concave[];
  pairing: { mate: Concave; cut: Edge } | undefined;
}

/** Fixes edges as cuts. Each choice looks only at corners nearby, so an edit moves few of them. */
export function chooseCuts(corners: readonly Corner[], clearance: number): void {
  const byRank = corners.map((corner): Concave | undefined => {
    const gap = gapAt(corner);
    return gap && { corner, gap, partners: [], pairing: undefined };
  });
  const all = byRank.filter((concave) => concave !== undefined);
  facingPairs(all, byRank, clearance).forEach(({ a, b }) => pair(a, b));
  all.forEach((concave) => concave.pairing ?? takePartner(concave));
  all.forEach(({ corner, pairing }) => pairing ?? cutAlone(corner, byRank, clearance));
}

interface Pair {
  a: Concave;
  b: Concave;
  length: number;
  order: number;
}

/** Shortest first, since a short cut is in the way of few others. Also fills in `partners`. */
function facingPairs(all: Concave[], byRank: (Concave | undefined)[], clearance: number): Pair[] {
  const pairs: Pair[] = [];
  all.forEach((a) =>
    targetsOf(a.gap, clearance).forEach((target) => {
      const b = byRank[target.rank];
      if (!b || !closes(b.gap, a.corner) || b.partners.includes(a)) return;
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

function part(a: Concave): void {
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
    part(partner);
    if (pair(single, partner) && mate.partners.some((other) => pair(mate, other))) return true;
    part(single);
    pair(partner, mate);
    return false;
  });
}

/**
 * Cuts to the nearest concave corner, since bodies slide past convex ones. With no target in
 * sight, it leaves plump triangles, two of whose edges will have to stay.
 */
function cutAlone(corner: Corner, byRank: (Concave | undefined)[], clearance: number): void {
  const gap = gapAt(corner);
  if (!gap) return;
  const merit = (target: Corner): number => {
    const concave = byRank[target.rank];
    if (!concave) return 0;
    const theirs = concave.pairing ? undefined : gapAt(target);
    if (!theirs) return 1;
    return closes(theirs, corner) ? 3 : 2;
  };
  const [best] = targetsOf(gap, clearance)
    .map((target) => ({ target, merit: merit(target), length: squaredDistance(corner, target) }))
    .sort((a, b) => b.merit - a.merit || a.length - b.length || a.target.rank - b.target.rank);
  if (!best || !cutBetween(corner, best.target)) makeDelaunay(spokesOf(corner));
}
