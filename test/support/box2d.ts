// Whether Box2D 2 and 3 would take the figures, at one tile for each metre.
import loadBox2d from "box2d3-wasm";
import { distance, distanceToEdge, edgesOf, isConvex, ringOfFigure } from "./pieces.ts";

const box2d = await loadBox2d();
/** Metres. Both versions abort on a chain with an edge this short. */
const SLOP = 0.005;

function hasHull(ring) {
  const points = ring.map(({ x, y }) => new box2d.b2Vec2(x - ring[0].x, y - ring[0].y));
  const hull = box2d.b2ComputeHull(points);
  const { count } = hull;
  for (const handle of [hull, ...points]) handle.delete();
  return count >= 3;
}

const isClosed = ({ points }) => points.length > 3 && distance(points[0], points.at(-1)) === 0;

function faultOf(figure, tile) {
  const ring = ringOfFigure(figure).map(({ x, y }) => ({ x: x / tile, y: y / tile }));
  const edges = edgesOf(ring);
  if (edges.some(([a, b]) => distance(a, b) < 1.5 * SLOP)) return "a tiny edge";
  if (figure.shape === "polygon") {
    if (ring.length > 8 || !isConvex(ring)) return "not convex, or too many vertices";
    // Those who flip y reverse the points.
    return hasHull(ring) && hasHull(ring.toReversed()) ? undefined : "a sliver";
  }
  if (ring.length < 4) return "too few points";
  const touches = (p) => edges.some((e) => !e.includes(p) && distanceToEdge(p, e) < SLOP / 4);
  return ring.some(touches) ? "touches itself" : undefined;
}

export const faultsForBox2d = (figures, tile) =>
  figures
    .filter(
      (figure) => figure.shape === "polygon" || (figure.shape === "polyline" && isClosed(figure)),
    )
    .flatMap((figure) => {
      const fault = faultOf(figure, tile);
      return fault
        ? [
            `${fault}: ${ringOfFigure(figure)
              .map(({ x, y }) => `${x},${y}`)
              .join(" ")}`,
          ]
        : [];
    });
