// The one form in which every call gives its colliders.
import { chain, moving, rotating, transform } from "../core/geometry/affine.ts";
import { stackedTrapezoids } from "../core/geometry/convex.ts";
import { pathOfFigure, placePoints } from "../core/geometry/figures.ts";
import { objectToScreen } from "../core/geometry/grid.ts";
import { slabsInside } from "../core/geometry/union.ts";
import type { Collider } from "../core/model/collider.ts";
import { pathFigure } from "../core/model/geometry.ts";
import type { Figure } from "../core/model/geometry.ts";
import type { Grid } from "../core/model/map.ts";
import type { Property } from "../core/model/property.ts";
import { demand, demandOneOf } from "./arguments.ts";
import type { PlainCollider } from "./types.ts";

type Publish = (collider: Collider, valueOf?: (property: Property) => unknown) => PlainCollider;

/** `rows` is the map's height in cells. `scale` is how much larger the core's colliders are. */
export function publisher(grid: Grid, rows: number, space = "map", scale = 1): Publish {
  demandOneOf("space", space, ["map", "screen"]);
  const isProjected = space === "screen" && ["isometric", "oblique"].includes(grid.orientation);
  const toScreen = objectToScreen(grid, rows);
  const projected = (figure: Figure): Figure => {
    const { x, y } = transform(toScreen, figure);
    // Tiled turns an object on screen, after it has slanted it.
    const place = chain({ ...toScreen, dx: 0 }, rotating(figure.rotation), moving(x, y));
    const shape = figure.shape === "polyline" ? "polyline" : "polygon";
    return pathFigure(shape, placePoints(figure, place));
  };
  return ({ figure, material }, valueOf = ({ value }) => value) => {
    const { shape, x, y, width, height, rotation, points } = isProjected
      ? projected(figure)
      : figure;
    return {
      shape: shape as PlainCollider["shape"],
      x: x / scale,
      y: y / scale,
      width: width / scale,
      height: height / scale,
      rotation,
      points: points.map((point) => ({ x: point.x / scale, y: point.y / scale })),
      className: material.className,
      properties: Object.fromEntries(material.properties.map((each) => [each.name, valueOf(each)])),
    };
  };
}

/**
 * Any collider as lists of points, in place and turned. An area gives convex, clockwise polygons of at
 * most 8 corners, and a polyline gives its line.
 */
export function pathsOf(collider: PlainCollider): PlainCollider["points"][] {
  demand("collider", collider, Array.isArray(collider?.points), "a collider from this library");
  const path = pathOfFigure(collider);
  return collider.shape === "polyline" ? [path] : stackedTrapezoids(slabsInside(path));
}
