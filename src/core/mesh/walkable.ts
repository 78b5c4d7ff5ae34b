// The walkable area: what the walls leave of the map, as convex polygons that share whole edges.
import { chain, moving, scaling, transform } from "../geometry/affine.ts";
import { stripAround, toleranceOn } from "../geometry/box2d.ts";
import type { Tolerance } from "../geometry/box2d.ts";
import { adjoiningPieces } from "../geometry/convex.ts";
import { boundsOfPoints, pathOfFigure } from "../geometry/figures.ts";
import { cellOrigin, staggeredLoops } from "../geometry/grid.ts";
import { regionOf } from "../geometry/region.ts";
import { outline, slabsInside, traceLoops } from "../geometry/union.ts";
import { SENSOR } from "../model/collider.ts";
import type { Collider } from "../model/collider.ts";
import {
  boxOf,
  isLoop,
  isUpright,
  pathFigure,
  reversed,
  ringOf,
  squaredDistance,
  tidyPoint,
  withoutRepeats,
} from "../model/geometry.ts";
import type { Box, Point, Ring } from "../model/geometry.ts";
import { flatMap } from "../model/lists.ts";
import type { Grid } from "../model/map.ts";
import { findProperty, isTrue, oneWayFlag } from "../model/property.ts";
import type { Property } from "../model/property.ts";

/** A collider of a layer of walls. One with a name is the user's, and may have any form. */
export type Wall = Collider & { name?: string };

/** A round shape's polygon lies inside it. At this size it lies around it. */
const AROUND_CURVE = 1.02;

/** The loops around all places in those cells that are `clearance` from the walls and from the edge. */
export function freeLoops(grid: Grid, cells: Box, walls: Wall[], clearance: number): Ring[] {
  if (cells.left >= cells.right || cells.top >= cells.bottom) return [];
  const tolerance = toleranceOn(grid);
  const isPassable = (properties: Property[]): boolean =>
    oneWayFlag(properties) !== undefined || isTrue(findProperty(properties, SENSOR.name));
  const blocking = walls.filter(({ material }) => !isPassable(material.properties));
  const boxes = flatMap(blocking, ({ figure }) => (isUpright(figure) ? [boxOf(figure)] : []));
  const rings = flatMap(blocking, (wall) => ringsOf(wall, tolerance));
  const area =
    "stagger" in grid
      ? staggeredLoops(grid, [cells])
      : [ringOf(cells).map(({ x, y }) => cellOrigin(grid, x, y))];
  // Turned inside out, the map's edge is one more wall.
  const solid = outline(regionOf(boxes), rings).concat(area.map(reversed));
  const free = solid.map((loop) => reversed(clearance > 0 ? grown(loop, clearance) : loop));
  return outline([], free);
}

export function walkableColliders(loops: Ring[], grid: Grid, properties: Property[]): Collider[] {
  const material = { className: "", properties };
  const pieces = adjoiningPieces(loops, toleranceOn(grid));
  return pieces.map((ring) => ({ figure: pathFigure("polygon", ring), material }));
}

/** Clockwise, but for the holes of an outline. None for an upright rectangle. */
function ringsOf({ figure, name }: Wall, tolerance: Tolerance): Ring[] {
  if (isUpright(figure)) return [];
  const path = pathOfFigure(figure);
  if (figure.shape === "polyline") {
    if (isLoop(figure) && !name) return [path];
    const points = withoutRepeats(path);
    return points.slice(1).map((to, i) => stripAround([points[i], to], tolerance));
  }
  if (figure.shape === "polygon") return name ? traceLoops(slabsInside(path)) : [path];
  if (figure.shape === "rectangle") return [path];
  const { left, top, right, bottom } = boundsOfPoints(path);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const around = chain(moving(-x, -y), scaling(AROUND_CURVE, AROUND_CURVE), moving(x, y));
  return [path.map((point) => tidyPoint(transform(around, point)))];
}

/**
 * Moves each edge outwards. The result may cross itself, but it winds around just the grown solid.
 * Edges meet in a point at a right angle or a blunter one, and a sharper corner is bevelled.
 */
function grown(loop: Ring, by: number): Ring {
  const ways = loop.map((from, i): Point => {
    const to = loop[(i + 1) % loop.length];
    const length = Math.sqrt(squaredDistance(from, to));
    return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  });
  const corners = loop.map((corner, i) => {
    const before = ways[(i || loop.length) - 1];
    const after = ways[i];
    const beside = ({ x, y }: Point, along: number): Point =>
      tidyPoint({ x: corner.x + by * (y + along * x), y: corner.y + by * (along * y - x) });
    const isConcave = before.x * after.y < before.y * after.x;
    if (isConcave) return [beside(before, 0), corner, beside(after, 0)];
    const cos = before.x * after.x + before.y * after.y;
    // The tangent of half the turn, or for a bevel that of a quarter of it.
    if (cos > -1e-6) return [beside(before, Math.sqrt(Math.max(0, 1 - cos) / (1 + cos)))];
    const along = Math.sqrt(1 - cos) / (Math.SQRT2 + Math.sqrt(Math.max(0, 1 + cos)));
    return [beside(before, along), beside(after, -along)];
  });
  return flatMap(corners, (points) => points);
}
