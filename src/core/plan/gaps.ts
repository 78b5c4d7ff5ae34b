// Takes the gaps, which hold the edits by hand, out of the finished solids. A gap has the shape of a
// collider, so it comes last: after thin walls, cuts and stairs have all had their say.
import { stripAround, toleranceOn } from "../geometry/box2d.ts";
import { cutSolid, cutterOf, isLine, overlapping, uniteSolids } from "../geometry/cut.ts";
import { boundsOfCollider, boundsOfFigure, pathOfFigure, touching } from "../geometry/figures.ts";
import { footprintOfObject } from "../geometry/footprint.ts";
import { bandsBetween, regionOf } from "../geometry/region.ts";
import { outline } from "../geometry/union.ts";
import { NO_MATERIAL } from "../model/collider.ts";
import type { Collider, Material } from "../model/collider.ts";
import { growBox, isLoop, moveBox, signedArea } from "../model/geometry.ts";
import type { Box, Figure, PlacedFreeform, Region, Solid } from "../model/geometry.ts";
import type { Level } from "../model/level.ts";
import { flatMap, groupBy } from "../model/lists.ts";
import type { Grid, ObjectInfo } from "../model/map.ts";
import { findProperty, oneWayFlag } from "../model/property.ts";
import { isText } from "../model/text.ts";
import type { Settings } from "../settings/settings.ts";

/** Pixels. Below 100,000, TMX moves an edge by less than this. */
export const ROUNDING = 0.15;

/** On a gap that takes out only the colliders of one role. Any other gap takes out all. */
export const REPLACES = "replaces";

/** What a collider is to the game, as in "water" or "one-way". The engine has no part in it. */
export function roleOf({ className, properties }: Material, { objectClass }: Settings): string {
  const words = [
    className !== objectClass && className,
    oneWayFlag(properties) && "one-way",
    findProperty(properties, "column") && "single tile",
  ];
  return findProperty(properties, "kind")?.text || words.filter(isText).join(" ") || "plain";
}

/** `roles` has one for each solid. Also gives the gaps that have nothing to take out. */
export function cutGaps(
  given: Solid[],
  roles: string[],
  { grid, gaps }: Level,
): { solids: Solid[]; idle: ObjectInfo[] } {
  const tolerance = toleranceOn(grid);
  const byRole = groupBy(
    gaps,
    (gap) => findProperty(gap.material.properties, REPLACES)?.text ?? "",
  );
  let solids = given;
  const idle = flatMap(Object.entries(byRole), ([role, own = []]) => {
    const isMeant = (_: Solid, i: number): boolean => role === "" || role === roles[i];
    const whole = uniteSolids(given.filter(isMeant));
    const shapes = own.map(({ figure }) => solidOfGap(figure, whole.region, grid));
    const all = uniteSolids(shapes);
    const areas = cutterOf(all);
    // A gap that is a line takes out only the lines along it.
    const lines = cutterOf({ region: [], freeforms: all.freeforms.filter(isLine).map(thickened) });
    solids = solids.map((solid, i) => {
      if (!isMeant(solid, i)) return solid;
      const { region, freeforms } = cutSolid(solid, areas, tolerance);
      const left = cutSolid({ region: [], freeforms: freeforms.filter(isLine) }, lines, tolerance);
      return {
        region,
        freeforms: freeforms.filter((each) => !isLine(each)).concat(left.freeforms),
      };
    });
    const isUsed = overlapping(shapes.map(withArea), cutterOf(withArea(whole)));
    return own.filter((_, i) => !isUsed[i]);
  });
  return { solids, idle };
}

function solidOfGap(figure: Figure, under: Region, grid: Grid): Solid {
  const object = { id: 0, name: "", figure, ...NO_MATERIAL };
  const { boxes, freeforms } = footprintOfObject(object, { grid, snap: 0, slopes: "keep" });
  return {
    region: regionOf(boxes.map((box) => snapped(moveBox(box, figure.x, figure.y), under))),
    freeforms: freeforms.map((freeform) => ({ freeform, x: figure.x, y: figure.y })),
  };
}

function withArea({ region, freeforms }: Solid): Solid {
  return { region, freeforms: freeforms.map((each) => (isLine(each) ? thickened(each) : each)) };
}

/** The box with its edges on those of the region, where only rounding keeps them apart. */
function snapped({ left, top, right, bottom }: Box, region: Region): Box {
  const bands = bandsBetween(region, top - ROUNDING, bottom + ROUNDING);
  const xs = bands.map(({ edges }) => edges);
  const ys = bands.map((band) => [band.top, band.bottom]);
  const near = (value: number, lists: number[][]): number => {
    if (lists.some((edges) => edges.includes(value))) return value;
    const isNear = (edge: number): boolean => Math.abs(edge - value) < ROUNDING;
    return flatMap(lists, (edges) => edges.filter(isNear))[0] ?? value;
  };
  return {
    left: near(left, xs),
    top: near(top, ys),
    right: near(right, xs),
    bottom: near(bottom, ys),
  };
}

/** A slanted gap misses its collider by a rounding error, and the meshers thicken what is left. */
export function withoutSlivers(colliders: Collider[], { grid, gaps }: Level): Collider[] {
  if (gaps.length === 0) return colliders;
  const { width } = toleranceOn(grid);
  const thin = colliders.filter(({ figure }) => {
    if (figure.shape === "polyline" && !isLoop(figure)) return false;
    const box = boundsOfFigure(figure);
    const length = Math.hypot(box.right - box.left, box.bottom - box.top);
    const area =
      figure.points.length > 0 ? signedArea(figure.points) : figure.width * figure.height;
    return Math.abs(area) < (1.1 * width + ROUNDING) * length;
  });
  const reach = gaps.map(({ figure }) => growBox(boundsOfFigure(figure), 1));
  const near = touching(thin.map(boundsOfCollider), reach);
  const slivers = thin.filter((_, i) => near[i].length > 0);
  return slivers.length > 0 ? colliders.filter((each) => !slivers.includes(each)) : colliders;
}

/** A hair's breadth around each stretch of the lines. */
function thickened({ freeform, x, y }: PlacedFreeform): PlacedFreeform {
  const strips = flatMap(freeform.figures.map(pathOfFigure), (points) =>
    points.slice(1).map((to, i) => stripAround([points[i], to], { edge: 0, width: 2 * ROUNDING })),
  );
  return { freeform: { loops: outline([], strips), figures: [] }, x, y };
}
