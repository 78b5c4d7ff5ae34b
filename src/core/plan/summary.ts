import { counted } from "../base/text.ts";
import { boxOf, isUpright } from "../model/geometry.ts";
import type { Figure } from "../model/geometry.ts";
import { oneWayFlag } from "../model/property.ts";
import { countSeams } from "../region/seams.ts";
import type { Seams } from "../region/seams.ts";
import type { Plan } from "./plan.ts";

/** As in "345 rectangles from 14,864 tiles (solid: all)", and what else the user should know. */
export function describePlan(plan: Plan): string {
  const { cells, shaped, skipped } = plan.tally;
  const { solid } = plan.settings;
  const parts = [`${describeCounts(plan)} from ${counted(cells, "tile")} (solid: ${solid})`];
  parts.push(...methodNotes(plan));
  if (shaped > 0 && shaped < cells) {
    parts.push(
      `filled ${counted(cells - shaped, "shapeless tile")} (solid = shapes leaves them out)`,
    );
  }
  if (skipped > 0) parts.push(`skipped ${counted(skipped, "shape")} (points, text or no area)`);
  if (cells > 0) plan.unusedNames.forEach((name) => parts.push(`no solid tile has "${name}"`));
  return parts.join("; ");
}

function methodNotes({ colliders, isStaggered, settings }: Plan): string[] {
  const { merge, slopes, wallThickness } = settings;
  if (!isStaggered) {
    const hasSlopes = colliders.some(
      ({ figure, material }) => figure.shape === "polygon" && !oneWayFlag(material.properties),
    );
    const isSeamless = merge === "convex" || merge === "outline";
    return hasSlopes && !isSeamless ? ["merge = convex joins the slopes without seams"] : [];
  }
  const effects = [
    merge !== "convex" && slopes === "keep" && "they get outlines (merge = convex fills them)",
    wallThickness > 0 && "wallThickness has no effect",
  ].filter((effect) => effect !== false);
  const cause = "staggered and hexagonal cells are not rectangles";
  return effects.length > 0 ? [`${cause}, so ${effects.join(" and ")}`] : [];
}

function describeCounts({ colliders }: Plan): string {
  const counts = { rectangle: 0, outline: 0, "other shape": 0 };
  colliders.forEach(({ figure }) => {
    if (isUpright(figure)) counts.rectangle++;
    else counts[isLoop(figure) ? "outline" : "other shape"]++;
  });
  const listed = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  return listed.join(", ").replace(/, ([^ ]+ [^,]*)$/, " and $1") || "no colliders";
}

/** The seams between the plan's upright rectangles. */
export function seamsOf({ colliders }: Plan): Seams {
  const rectangles = colliders.map(({ figure }) => figure).filter(isUpright);
  return countSeams(rectangles.map(boxOf));
}

function isLoop({ shape, points }: Figure): boolean {
  return (
    shape === "polyline" && points[points.length - 1].x === 0 && points[points.length - 1].y === 0
  );
}
