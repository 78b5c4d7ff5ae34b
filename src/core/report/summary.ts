// The line that tells the user what a run did, the same in the editor and on the command line.
import type { LayerConfig } from "../config/config.ts";
import { canCollide } from "../geometry/footprint.ts";
import { intersect } from "../geometry/region.ts";
import type { Collider } from "../model/collider.ts";
import { isLoop, isUpright } from "../model/geometry.ts";
import type { Figure } from "../model/geometry.ts";
import { countOf, isDrawn, oncePerTile } from "../model/level.ts";
import type { Level, Piece, SourceLayer } from "../model/level.ts";
import { flatMap, sumOf } from "../model/lists.ts";
import type { LayerInfo } from "../model/map.ts";
import { oneWayFlag } from "../model/property.ts";
import { counted, isText, listed, listedNames, quoted } from "../model/text.ts";
import { makesNoLayer } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { carries } from "../rules/materials.ts";
import { describeRule } from "../rules/rule.ts";
import { inDialog, SETTINGS } from "../settings/settings.ts";
import type { HowToSet } from "../settings/settings.ts";
import type { Update } from "../update/update.ts";
import { idleLayers, ifWrong, nothingWalkable } from "./warnings.ts";

/** One short line, for a notice. `summaryOf` has the details. */
export function headlineOf({ config, plan }: Update): string {
  if (config.settings.sensor) return `${config.name}: ${plan.colliders.length}`;
  const engine = config.foundProject ? `, for ${engineName(plan)}` : "";
  return `${config.name}: ${describeCounts(plan)}${engine}`;
}

export function summaryOf({ config, plan, byHand }: Update, howToSet = inDialog): string {
  if (makesNoLayer(plan)) return describeNothing(plan, howToSet);
  const edits = byHand === "none" ? [] : [`${byHand} the edits by hand`];
  return [
    `${config.name}: ${describePlan(plan, howToSet)}`,
    ...describeChanges(config),
    ...edits,
    ...(config.foundProject
      ? [`found ${config.foundProject}, so they are made for ${engineName(plan)}`]
      : []),
  ].join("; ");
}

function engineName({ settings }: Plan): string | undefined {
  return SETTINGS.engine.field.words?.[settings.engine];
}

/** Why no layer was made. */
export function describeNothing(plan: Plan, howToSet: HowToSet): string {
  const { pieces, solid, level, config } = plan;
  if (plan.settings.walkable) return nothingWalkable(plan, howToSet);
  const isLeftOut = pieces.length > 0 && solid.length === 0;
  const remedy = isLeftOut ? ifWrong(plan, howToSet) : "Paint some, or pick another layer.";
  const sliding = level.sliding.length > 0 ? ` There are ${describeSliding(level)}.` : "";
  return `Found no solid tiles on ${listedNames(config.sources)}${typedRule(plan)}, so no layer was made.${sliding} ${remedy}`;
}

/** What the run changes in the layers that it is made from. */
export function describeChanges({ sources, cuts, stored, fromDefault }: LayerConfig): string[] {
  if (!stored) return fromDefault ?? [];
  const only = (some: LayerInfo[], others: LayerInfo[]): string[] =>
    some.filter((layer) => !others.includes(layer)).map(({ name }) => quoted(name));
  const too = sources.some((layer) => stored.sources.includes(layer)) ? " too" : "";
  return [
    ...only(sources, stored.sources).map((name) => `now made from ${name}${too}`),
    ...only(stored.sources, sources.concat(cuts)).map((name) => `no longer made from ${name}`),
    ...only(stored.cuts, cuts).map((name) => `${name} is no longer cut out`),
  ];
}

/** The counts, what was taken from which layers, and what else the user should know. */
export function describePlan(plan: Plan, howToSet = inDialog): string {
  const { solid, rule, level, settings } = plan;
  if (settings.walkable) return describeCounts(plan);
  const taken =
    solid.length > 0 && solid.every(isDrawn) && !settings.sensor
      ? "the shapes as drawn"
      : rule
        ? describeRule(rule)
        : describeMarked(plan);
  const where = level.layers.length > 0 ? `: on ${listedNames(level.layers)}, ${taken}` : "";
  const unused = solid.length > 0 ? unusedGroupNames(plan) : [];
  return [
    `${describeCounts(plan)}${typedRule(plan)}${where}`,
    ...methodNotes(plan, howToSet),
    ...sourceNotes(plan),
    ...unused.map((name) => `no solid tile has "${name}"`),
  ].join("; ");
}

/** Version 0.2 wrote rules by itself, so the user may never have seen one. */
function typedRule({ rule, settings, config }: Plan): string {
  return rule && !config.isFromFormat2 ? ` (solid: ${settings.solid})` : "";
}

function describeMarked({ pieces, takes, settings }: Plan): string {
  const unmarked = pieces.filter(({ mainMark }) => !mainMark);
  const marked = `the tiles marked as ${settings.sensor ? "sensors" : "solid"}`;
  if (!unmarked.some(takes)) return marked;
  if (pieces.every(takes)) return "all tiles";
  if (unmarked.every(takes)) return "all tiles but those marked otherwise";
  const hasShapes = unmarked.filter(takes).every(({ shapes }) => shapes.length > 0);
  return hasShapes
    ? `${marked} or with collision shapes`
    : `${marked}, and all tiles on some layers`;
}

function describeBridges({ bridges, solid, level: { layers } }: Plan): string {
  const isCovered = (bridge: Piece): boolean =>
    solid.some(
      ({ layer, cells }) =>
        layers.indexOf(layer) > layers.indexOf(bridge.layer) &&
        intersect(cells, bridge.cells).length > 0,
    );
  const covered = countOf(bridges.filter(isCovered));
  return covered > 0
    ? `${counted(covered, "bridge tile")} under something solid: a bridge must lie above what it clears`
    : `${counted(countOf(bridges), "bridge tile")} to walk on`;
}

/** As in "3 rectangles and 1 outline from 20 tiles". */
export function describeCounts({ colliders, solid, settings }: Plan): string {
  const clearance = settings.clearance > 0 ? `, ${settings.clearance} px from the walls` : "";
  if (settings.walkable) return `${counted(colliders.length, "polygon")} to walk on${clearance}`;
  const others = colliders.filter(({ figure }) => !isUpright(figure));
  const outlines = others.filter(({ figure }) => isLoop(figure)).length;
  const polygons = others.filter(({ figure }) => figure.shape === "polygon").length;
  const shapes = Object.entries({
    rectangle: colliders.length - others.length,
    polygon: polygons,
    outline: outlines,
    "other shape": others.length - polygons - outlines,
  })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  return `${listed(shapes) || "no colliders"} from ${describePieces(solid)}`;
}

/** As in "20 tiles and 2 objects". */
export function describePieces(pieces: Piece[]): string {
  const objects = countObjects(pieces);
  const cells = countOf(pieces) - objects;
  const tiles = cells > 0 || objects === 0 ? [counted(cells, "tile")] : [];
  return listed(tiles.concat(objects > 0 ? [counted(objects, "object")] : []));
}

/** The names in `groupBy` that no solid tile has. */
export function unusedGroupNames({ settings, groups }: Plan): string[] {
  return settings.groupBy.filter((name) => !groups.some(({ material }) => carries(material, name)));
}

function methodNotes({ colliders, level, settings }: Plan, howToSet: HowToSet): string[] {
  const { merge, slopes, wallThickness } = settings;
  const convex = howToSet("merge", "convex");
  if (!("stagger" in level.grid)) {
    const isSlope = ({ figure, material }: Collider): boolean =>
      figure.shape === "polygon" && !oneWayFlag(material.properties);
    const hasSeams = merge !== "convex" && merge !== "outline" && colliders.some(isSlope);
    return hasSeams ? [`to join the slopes without seams, ${convex}`] : [];
  }
  const effects = [
    merge !== "convex" && slopes === "keep" && `they get outlines (to fill them, ${convex})`,
    wallThickness > 0 && "their walls cannot be thin",
  ].filter(isText);
  const cause = "staggered and hexagonal cells are not rectangles";
  return effects.length > 0 ? [`${cause}, so ${effects.join(" and ")}`] : [];
}

function sourceNotes(plan: Plan): string[] {
  const { level, settings, pieces, solid, bridges, takes } = plan;
  const cells = oncePerTile(solid).filter(({ object }) => !object);
  const whole = countOf(cells.filter(({ shapes }) => shapes.length === 0));
  const isMixed = settings.tileShapes && whole > 0 && whole < countOf(cells);
  const leftOut = countObjects(pieces) - countObjects(solid);
  const idle = idleLayers(plan);
  const isPartly = !settings.sensor && idle.length < level.layers.length;
  const skipped = countSkipped(plan);
  const hasOtherUses = pieces.some((piece) => piece.onlyBy && !takes(piece));
  return [
    level.sliding.length > 0 && describeSliding(level),
    hasOtherUses && !settings.sensor && "left out the shapes for navigation or light",
    isMixed && `whole cells for ${counted(whole, "tile")} with no collision shape`,
    bridges.length > 0 && describeBridges(plan),
    level.cuts.length > 0 && `cut out ${listedNames(level.cuts)}`,
    isPartly && idle.length > 0 && `nothing on ${listedNames(idle)} is solid`,
    isPartly && leftOut > 0 && `left out ${counted(leftOut, "object")}`,
    skipped > 0 && `skipped ${counted(skipped, "shape")} (points, text or no area)`,
  ].filter(isText);
}

/** The objects, and the shapes of solid tiles, that can be neither colliders nor cuts. */
function countSkipped({ level, solid, settings }: Plan): number {
  const figuresOn = (layers: SourceLayer[]): Figure[] =>
    flatMap(layers, (layer) => layer.objects.map(({ figure }) => figure));
  const unusable = (figures: Figure[] = []): number =>
    figures.filter((each) => !canCollide(each)).length;
  const lines = figuresOn(level.cuts).filter(
    (figure) => figure.shape === "polyline" && canCollide(figure) && !isLoop(figure),
  );
  const tiles = settings.tileShapes ? oncePerTile(solid) : [];
  const ofTiles = sumOf(tiles, ({ tile, count }) => count * unusable(tile.collision?.shapes));
  return ofTiles + unusable(figuresOn(level.layers.concat(level.cuts))) + lines.length;
}

function countObjects(pieces: Piece[]): number {
  return countOf(pieces.filter(({ object }) => object));
}

function describeSliding({ sliding }: Level): string {
  return `no colliders from ${listedNames(sliding)}, which ${sliding.length > 1 ? "have" : "has"} parallax`;
}
