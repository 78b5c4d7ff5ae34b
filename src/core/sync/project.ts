// Class defaults live in the project. Without it, tiles would lose their flags without a word.
import { flatMap } from "../base/lists.ts";
import { Refusal } from "../base/text.ts";
import { findProperty } from "../model/property.ts";
import { hasDefaults } from "../model/tile.ts";
import type { TileInfo } from "../model/tile.ts";
import { hasEntries } from "../ownership/entries.ts";
import type { StoredLedger } from "../ownership/ledger.ts";
import type { Plan } from "../plan/plan.ts";
import { anyRuleKey } from "../plan/relevance.ts";
import { layerProperties } from "../rules/match.ts";
import { conditionsOf } from "../rules/rule.ts";
import { rulesOf } from "../settings/settings.ts";
import { readLevel } from "./inputs.ts";
import type { Target } from "./targets.ts";

export function usesClassDefaults({ choice, colliders, settings }: Plan): boolean {
  const { bridges } = rulesOf(settings);
  const conditions = conditionsOf(choice.rule).concat(bridges ? conditionsOf(bridges) : []);
  const names = flatMap(conditions, (each) =>
    "name" in each && each.kind !== "class" ? [each.name] : [],
  );
  const pieces = choice.verdicts.map(({ piece }) => piece).concat(choice.bridges);
  // Tile objects inherit from their tiles and templates too, which needs no project.
  const ofTiles = flatMap(pieces, (piece) => [piece.tile.properties, layerProperties(piece)]);
  return ofTiles.some((properties) =>
    names
      .concat(settings.groupBy, colliders.length > 0 ? ["oneway", "one_way"] : [])
      .some((name) => findProperty(properties, name)?.isInherited),
  );
}

export function checkProject(target: Target, plan: Plan, ledger: StoredLedger): void {
  if (!hasEntries(ledger)) return;
  const classedTiles = (): TileInfo[] =>
    flatMap(readLevel(target, anyRuleKey).layers, ({ patches }) => patches)
      .map(({ tile }) => tile)
      .filter(({ className }) => className !== "");
  // Layers that were last written in format 1 do not say, but can show it by losing everything.
  const losesAll = (): boolean =>
    plan.choice.solid.length === 0 &&
    conditionsOf(plan.choice.rule).some(({ kind }) => kind === "property") &&
    classedTiles().length > 0;
  const isAnotherProject = (): boolean => {
    const tiles = usesClassDefaults(plan) ? [] : classedTiles();
    return tiles.length > 0 && !tiles.some(hasDefaults);
  };
  const isMissing = target.map.hasProject
    ? ledger.origin?.needsProject && isAnotherProject()
    : ledger.origin?.needsProject || (!ledger.origin?.cell && losesAll());
  if (isMissing) {
    throw new Refusal(
      "Its colliders depend on the defaults of classes, and the Tiled project that has them was not found. Open the project in Tiled, or on the command line name it with --project. If it is gone for good, rebuild the layer.",
    );
  }
}
