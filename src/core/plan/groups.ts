// Sorts the solid pieces into groups. Only the pieces of one group merge with each other.
import type { LayerConfig } from "../config/config.ts";
import { pathOfFigure } from "../geometry/figures.ts";
import { cellOrigin } from "../geometry/grid.ts";
import { stack } from "../geometry/region.ts";
import { isRectilinear, tidy } from "../model/geometry.ts";
import type { Point } from "../model/geometry.ts";
import type { Level, Piece } from "../model/level.ts";
import { checkLimit } from "../model/limits.ts";
import { dictionary } from "../model/lists.ts";
import type { Material } from "../model/map.ts";
import { property } from "../model/property.ts";
import { isSeparate } from "../rules/marks.ts";
import { facesOf, materialKey, materialOf, withProperties } from "../rules/materials.ts";
import type { Settings } from "../settings/settings.ts";

export interface Group {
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

export function groupsOf(pieces: Piece[], { grid }: Level, config: LayerConfig): Group[] {
  const { settings } = config;
  const groups: Group[] = [];
  const byKey = dictionary<Group>();
  const add = (key: string, piece: Piece, group: Omit<Group, "pieces">): void => {
    (byKey[key] ??= groups[groups.push({ ...group, pieces: [] }) - 1]).pieces.push(piece);
    checkLimit("objects", groups.length);
  };
  const placeOf = ({ cells, object, offset }: Piece, axis: keyof Point): number =>
    tidy(
      offset[axis] + (object?.figure ?? cellOrigin(grid, cells[0].edges[0], cells[0].top))[axis],
    );

  pieces.forEach((piece) => {
    const { object, layer } = piece;
    const isWhole = !config.isFromFormat2 && isDescribed(piece);
    const material = materialOf(piece, settings, isWhole ? object : undefined);
    const kind = materialKey(material);
    const faces = facesOf(piece, material);
    const isRamp = faces.length > 0 && makesRamps(settings) && isSloping(piece);
    const fixed = isRamp ? [] : faces;
    const merge = isWhole ? "fewest" : isRamp ? "convex" : fixed.length > 0 ? "rows" : undefined;

    const group: Omit<Group, "pieces"> = { material, fixed, merge };
    if (object && (isWhole || isSeparate(piece, settings))) {
      add(`${kind} object ${layer.id} ${object.id}`, piece, group);
    } else if (isSeparate(piece, settings)) {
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

/** A drawn object with a name, a class or properties means something to the game. */
function isDescribed({ object }: Piece): boolean {
  if (!object || object.placed) return false;
  return object.name !== "" || object.className !== "" || object.properties.length > 0;
}

/** One-way slopes merge under the same settings as solid ones. */
export function makesRamps({ merge, slopes, tileShapes }: Settings): boolean {
  return tileShapes && slopes === "keep" && (merge === "convex" || merge === "outline");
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
