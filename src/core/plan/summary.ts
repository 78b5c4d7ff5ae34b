import { counted, listed, quoted } from "../base/text.ts";
import type { SourceLayer } from "../model/level.ts";
import { isDrawn } from "../model/piece.ts";
import { oneWayFlag } from "../model/property.ts";
import { describeRule } from "../rules/wording.ts";
import type { Plan } from "./plan.ts";

/** As in "345 rectangles from 14,864 tiles (solid: all)", and what else the user should know. */
export function describePlan(plan: Plan): string {
  const { cells, objects } = plan.tally;
  const { solid } = plan.settings;
  const parts = [
    `${describeCounts(plan)} from ${describeSources(plan)} (solid: ${solid})${describeChoice(plan)}`,
  ];
  parts.push(...methodNotes(plan), ...sourceNotes(plan));
  if (cells + objects > 0) {
    plan.unusedNames.forEach((name) => parts.push(`no solid tile has "${name}"`));
  }
  return parts.join("; ");
}

function methodNotes({ colliders, census, isStaggered, settings }: Plan): string[] {
  const { merge, slopes, wallThickness } = settings;
  if (!isStaggered) {
    const hasSlopes =
      census.others > 0 &&
      colliders.some(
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

export function describeSources({ tally: { cells, objects } }: Plan): string {
  const tiles = cells > 0 || objects === 0 ? [counted(cells, "tile")] : [];
  return listed(tiles.concat(objects > 0 ? [counted(objects, "object")] : []));
}

/** As in `: on "Ground", the tiles with "collides"`. */
function describeChoice({ level, choice, settings }: Plan): string {
  const taken =
    choice.solid.length > 0 && choice.solid.every(isDrawn) && !settings.sensor
      ? "the shapes as drawn"
      : describeRule(choice.rule);
  return level.layers.length > 0 ? `: on ${namesOf(level.layers)}, ${taken}` : "";
}

function sourceNotes({ tally, level, settings }: Plan): string[] {
  const { cells, shaped, otherObjects, skipped, bridges, idle } = tally;
  const plain = cells - shaped;
  const isPartly = !settings.sensor && idle.length < level.layers.length;
  return [
    shaped > 0 && plain > 0 && `whole cells for ${counted(plain, "tile")} with no collision shape`,
    settings.bridges !== "" && `cleared under ${counted(bridges, "bridge tile")}`,
    level.cuts.length > 0 && `cut out ${namesOf(level.cuts)}`,
    isPartly && idle.length > 0 && `nothing on ${namesOf(idle)} is solid`,
    isPartly && otherObjects > 0 && `the rule leaves out ${counted(otherObjects, "object")}`,
    skipped > 0 && `skipped ${counted(skipped, "shape")} (points, text or no area)`,
  ].filter((note) => note !== false);
}

function namesOf(layers: SourceLayer[]): string {
  const names = layers.map(({ name }) => quoted(name));
  const more = names.length - 3;
  return listed(more > 1 ? names.slice(0, 3).concat(counted(more, "more layer")) : names);
}

export function describeCounts({ census }: Plan): string {
  const counts = {
    rectangle: census.rectangles,
    outline: census.outlines,
    "other shape": census.others,
  };
  const kinds = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  return listed(kinds) || "no colliders";
}
