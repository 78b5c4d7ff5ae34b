// Refuses a plan that would empty or replace a layer only because something that it needs is away.
import { readOrigin, versionOf } from "../config/bookkeeping.ts";
import { lostSources } from "../config/config.ts";
import { areaOf, unite } from "../geometry/region.ts";
import { flatMap, unique } from "../model/lists.ts";
import type { ObjectInfo } from "../model/map.ts";
import { findProperty } from "../model/property.ts";
import { Refusal } from "../model/text.ts";
import { hasDefaults } from "../model/tile.ts";
import type { TileInfo } from "../model/tile.ts";
import { readLevel } from "../plan/level.ts";
import { anyRuleKey } from "../plan/pieces.ts";
import type { Plan } from "../plan/plan.ts";
import { layerProperties, termsIn } from "../rules/rule.ts";
import { readsMarks, rulesIn } from "../settings/settings.ts";
import { areaOfDifference, coverOf } from "./map-moves.ts";

/** `objects` are those that the layer has now. */
export function checkInputs(plan: Plan, objects: ObjectInfo[]): void {
  const { doubtful, discards } = plan.config;
  if (doubtful.length > 0) {
    // They are taken for renamed if they give much the same area.
    const [before, after] = [objects, plan.colliders].map(coverOf);
    if (3 * areaOfDifference(before, after) >= areaOf(unite([before, after]))) {
      throw lostSources(doubtful.map(({ was }) => was));
    }
  }
  if (objects.length > 0 && discards !== "all" && lacksProject(plan)) {
    throw new Refusal(
      "Its colliders depend on the defaults of classes, and the Tiled project that has them was not found. Open the project in Tiled, or on the command line name it with --project. If it is gone for good, rebuild the layer.",
    );
  }
}

/** The defaults of classes are in the project. Without it, tiles would lose their marks in silence. */
function lacksProject(plan: Plan): boolean {
  const { map } = plan;
  const { layer } = plan.config;
  const classedTiles = (): TileInfo[] =>
    flatMap(readLevel(map, plan.config, anyRuleKey).layers, ({ patches }) => patches)
      .map(({ tile }) => tile)
      .filter(({ className }) => className !== "");

  if (readOrigin(layer)?.needsProject) {
    if (!map.hasProject) return true;
    // The project that is open may be another one.
    const tiles = usesClassDefaults(plan) ? [] : classedTiles();
    return tiles.length > 0 && !tiles.some(hasDefaults);
  }
  // Format 1 does not say whether it needs the project, but shows it by losing everything.
  return (
    !map.hasProject &&
    layer !== undefined &&
    versionOf(layer) < 2 &&
    plan.solid.length === 0 &&
    plan.settings.solid.includes("property:") &&
    classedTiles().length > 0
  );
}

export function usesClassDefaults(plan: Plan): boolean {
  const { colliders, settings } = plan;
  const marks = readsMarks(settings) ? flatMap(plan.pieces, (piece) => piece.marks) : [];
  const conditions = termsIn(rulesIn(settings)).concat(marks.map(({ term }) => term));
  const names = unique(
    flatMap(conditions, (each) => ("name" in each && each.kind !== "class" ? [each.name] : [])),
  );
  const pieces = plan.bridges.concat(plan.pieces);
  // Tile objects inherit from their tiles and templates too, which needs no project.
  const ofTiles = flatMap(pieces, (piece) => [piece.tile.properties, layerProperties(piece)]);
  return ofTiles.some((properties) =>
    names
      .concat(settings.groupBy, colliders.length > 0 ? ["oneway", "one_way"] : [])
      .some((name) => findProperty(properties, name)?.isInherited),
  );
}
