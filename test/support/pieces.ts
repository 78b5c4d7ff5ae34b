// An independent judge of convex pieces. It shares no code with the core.
import { cross, signedArea } from "./checker.ts";

/** The corners of a rectangle or a polygon, or of a closed line without its last point. */
export function ringOfFigure({ shape, x, y, width, height, rotation = 0, points }) {
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((rotation * Math.PI) / 180));
  const own =
    shape === "rectangle"
      ? [
          { x: 0, y: 0 },
          { x: width, y: 0 },
          { x: width, y: height },
          { x: 0, y: height },
        ]
      : points.slice(shape === "polyline" ? 1 : 0);
  const round = (value) => Math.round(value * 1e4) / 1e4;
  return own.map((p) => ({
    x: round(x + p.x * cos - p.y * sin),
    y: round(y + p.x * sin + p.y * cos),
  }));
}

export const areasOf = (figures) =>
  figures.filter(({ shape }) => shape === "rectangle" || shape === "polygon").map(ringOfFigure);

export const edgesOf = (ring) => ring.map((a, i) => [a, ring[(i + 1) % ring.length]]);
export const distance = (a, b) => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
const text = (ring) => ring.map(({ x, y }) => `${x},${y}`).join(" ");

export function distanceToEdge(p, [a, b]) {
  const along = ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
  const t = Math.max(0, Math.min(1, along));
  return distance(p, { x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) });
}

function boundsOf(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Gives a function that lists the rings whose bounds come within `margin` of those of some points. */
export function indexOf(rings, margin) {
  const all = rings.map(boundsOf);
  return (points) => {
    const [left, top, right, bottom] = boundsOf(points);
    const gap = (b) => Math.max(b[0] - right, b[1] - bottom, left - b[2], top - b[3]);
    return rings.filter((_, i) => gap(all[i]) < margin);
  };
}

/** The part of a convex ring that lies more than `margin` to the right of a line. */
function clip(ring, [a, b], margin) {
  const length = distance(a, b);
  const depths = ring.map((p) => cross(a, b, p) / length - margin);
  const kept = [];
  ring.forEach((p, i) => {
    const j = (i + 1) % ring.length;
    const t = depths[i] / (depths[i] - depths[j]);
    if (depths[i] >= 0) kept.push(p);
    if (depths[i] * depths[j] < 0) {
      kept.push({ x: p.x + t * (ring[j].x - p.x), y: p.y + t * (ring[j].y - p.y) });
    }
  });
  return kept;
}

const hasArea = (ring) => signedArea(ring) > 1e-6;
const common = (ring, other, margin) =>
  edgesOf(other).reduce((rest, edge) => clip(rest, edge, margin), ring);

/** What is left of the convex `rings` outside all `covers`, each of those grown by `slack`. */
export function uncovered(rings, covers, slack) {
  const near = indexOf(covers, slack);
  const without = (ring, cover) => {
    if (!hasArea(common(ring, cover, -slack))) return [ring];
    let rest = ring;
    return edgesOf(cover).flatMap(([a, b]) => {
      const outside = clip(rest, [b, a], slack);
      rest = clip(rest, [a, b], -slack);
      return hasArea(outside) ? [outside] : [];
    });
  };
  return rings.flatMap((ring) =>
    near(ring).reduce((parts, cover) => parts.flatMap((part) => without(part, cover)), [ring]),
  );
}

export function overlaps(rings, slack) {
  const near = indexOf(rings, 0);
  return rings.filter((ring) =>
    near(ring).some((other) => other !== ring && hasArea(common(ring, other, slack))),
  );
}

/** The corners of pieces at which the solid as a whole has a flat, exposed face. */
export function seams(rings) {
  const near = indexOf(rings, 1e-6);
  const toward = (p, q) => ({ x: (q.x - p.x) / distance(p, q), y: (q.y - p.y) / distance(p, q) });
  // A seam is a corner of two pieces or more.
  const isShared = (p, i, all) => all.findIndex((q) => q.x === p.x && q.y === p.y) < i;
  return rings
    .flat()
    .filter(isShared)
    .filter((p) => {
      const edges = near([p])
        .flatMap(edgesOf)
        .filter((edge) => distanceToEdge(p, edge) < 1e-6);
      const ways = (end) =>
        edges.filter((edge) => distance(p, edge[end]) > 1e-6).map((edge) => toward(p, edge[end]));
      // A cut leaves the point in one piece and arrives in another. What remains are faces.
      const faces = (these, those) =>
        these.filter((a) => those.every((b) => distance(a, b) > 1e-7));
      const [back, on] = [faces(ways(0), ways(1)), faces(ways(1), ways(0))];
      return back.length === 1 && on.length === 1 && distance(back[0], on[0]) > 2 - 1e-9;
    });
}

export const isConvex = (ring) =>
  edgesOf(ring).every(([a, b]) => ring.every((p) => p === a || p === b || cross(a, b, p) > 0));

/** All that is wrong with `figures` as seamless pieces of the union of the convex rings `solid`. */
export function faultsOfPieces(figures, solid, slack = 0) {
  const rings = areasOf(figures);
  const found = {
    "not convex": rings.filter((ring) => !isConvex(ring)),
    "too many vertices": rings.filter((ring) => ring.length > 8),
    missing: uncovered(solid, rings, slack),
    "too much": uncovered(rings, solid, slack),
    overlap: overlaps(rings, slack),
    seam: seams(rings).map((point) => [point]),
  };
  return Object.entries(found).flatMap(([fault, all]) =>
    all.map((ring) => `${fault}: ${text(ring)}`),
  );
}
