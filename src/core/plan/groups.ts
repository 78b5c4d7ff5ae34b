// Sorts the solid pieces into groups, and in the last stage cuts each group into colliders. Only the
// pieces of one group merge with each other.
import { toleranceOn } from "../geometry/box2d.ts";
import { pathOfFigure } from "../geometry/figures.ts";
import { cellOrigin } from "../geometry/grid.ts";
import { stack } from "../geometry/region.ts";
import { MESHERS } from "../mesh/meshers.ts";
import { materialKey, withProperties } from "../model/collider.ts";
import type { Collider, Material } from "../model/collider.ts";
import { isRectilinear, tidy } from "../model/geometry.ts";
import type { Figure, Point, Solid } from "../model/geometry.ts";
import type { Piece, Traits } from "../model/level.ts";
import { checkLimit } from "../model/limits.ts";
import { dictionary, flatMap } from "../model/lists.ts";
import type { Grid } from "../model/map.ts";
import { property } from "../model/property.ts";
import { forEngine } from "../rules/engines.ts";
import type { MeshSettings, Settings } from "../settings/settings.ts";

export interface Group {
  key: string;
  material: Material;
  /**
   * One-way platforms merge only along the faces that stop a body, so that each face stays. So a
   * group of floors has one value of y, and a group of walls one of x. Empty for other groups.
   */
  fixed: (keyof Point)[];
  /** Set where the group cannot be meshed as the settings say. */
  merge?: Settings["merge"];
  pieces: Piece[];
}

export function groupsOf<T extends Piece>(
  pieces: T[],
  grid: Grid,
  settings: MeshSettings,
  traitsOf: (piece: T) => Traits,
): Group[] {
  const groups: Group[] = [];
  const byKey = dictionary<Group>();
  const add = (key: string, piece: Piece, group: Omit<Group, "key" | "pieces">): void => {
    (byKey[key] ??= groups[groups.push({ ...group, key, pieces: [] }) - 1]).pieces.push(piece);
    checkLimit("objects", groups.length);
  };
  const placeOf = ({ cells, object, offset }: Piece, axis: keyof Point): number =>
    tidy(
      offset[axis] + (object?.figure ?? cellOrigin(grid, cells[0].edges[0], cells[0].top))[axis],
    );

  pieces.forEach((piece) => {
    const { object, layer } = piece;
    const { material, faces, isWhole, isSeparate } = traitsOf(piece);
    const kind = materialKey(material);
    const isRamp = faces.length > 0 && makesRamps(settings) && isSloping(piece);
    const fixed = isRamp ? [] : faces;
    const merge = isWhole ? "fewest" : isRamp ? "convex" : fixed.length > 0 ? "rows" : undefined;

    const group = { material, fixed, merge } as const;
    if (object && (isWhole || isSeparate)) {
      add(`${kind} object ${layer.id} ${object.id}`, piece, group);
    } else if (isSeparate) {
      sliced(piece, ["x", "y"]).forEach((cell) => {
        const [{ edges, top }] = cell.cells;
        const place = [property("column", edges[0]), property("row", top)];
        const own = { ...group, material: withProperties(material, place) };
        add(`${kind} cell ${layer.id} ${edges[0]} ${top}`, cell, own);
      });
    } else {
      sliced(piece, fixed).forEach((part) => {
        const place = fixed.map((axis) => `${object ? "object " : ""}${placeOf(part, axis)}`);
        add(`${kind} ${place.join()}`, part, group);
      });
    }
  });
  return groups;
}

/** One-way slopes merge under the same settings as solid ones. */
function makesRamps({ merge, slopes, tileShapes }: MeshSettings): boolean {
  return tileShapes && slopes === "keep" && (merge === "convex" || merge === "outline");
}

/** A body snags where a slope meets a rectangle, so a new solid with slopes starts as `convex`. */
export function needsConvex(pieces: Piece[], settings: MeshSettings): boolean {
  const isSlope = ({ shape, points }: Figure): boolean =>
    shape === "polygon" && !isRectilinear(points);
  const hasSlopes = pieces.some(({ shapes }) => shapes.some(isSlope));
  return hasSlopes && makesRamps({ ...settings, merge: "convex" });
}

function isSloping({ shapes }: Piece): boolean {
  return shapes.some((each) => each.shape === "polyline" || !isRectilinear(pathOfFigure(each)));
}

/** Into single rows for "y", into single columns for "x", and into cells for both. */
function sliced(piece: Piece, axes: (keyof Point)[]): Piece[] {
  if (axes.length === 0 || piece.object) return [piece];
  const slices: Piece[] = [];
  stack(piece.cells).forEach(({ left, top, right, bottom }) => {
    const width = axes.includes("x") ? 1 : right - left;
    const height = axes.includes("y") ? 1 : bottom - top;
    for (let y = top; y < bottom; y += height) {
      for (let x = left; x < right; x += width) {
        slices.push({ ...piece, cells: [{ top: y, bottom: y + height, edges: [x, x + width] }] });
      }
    }
  });
  return slices;
}

/** Cuts each group's solid into colliders. */
export function mesh(
  groups: Group[],
  solids: Solid[],
  grid: Grid,
  settings: MeshSettings,
): Collider[] {
  const tolerance = toleranceOn(grid);
  let count = 0;
  const lists = groups.map(({ material, fixed, merge }, i) => {
    // A cut along a one-way face would be a second face, hidden in the platform. So cuts run across.
    const smooth = fixed.length === 0 ? settings.smooth : fixed[0] === "y" ? "walls" : "floors";
    const figures = MESHERS[methodFor(grid, settings, merge)](solids[i], { smooth, tolerance });
    checkLimit("objects", (count += figures.length));
    return forEngine(settings.engine, material, figures, grid);
  });
  return flatMap(lists, (list) => list);
}

/** `own` is what a group asks for in the place of the setting. */
export function methodFor(
  grid: Grid,
  { merge, slopes }: MeshSettings,
  own?: Settings["merge"],
): Settings["merge"] {
  // Rectangles cannot cover staggered or hexagonal cells, unless those become steps.
  const needsLoops = "stagger" in grid && slopes === "keep" && own !== "fewest";
  if (needsLoops) return merge === "convex" ? merge : "outline";
  return own ?? merge;
}
