import type { Collider } from "../model/collider.ts";
import type { Level } from "../model/level.ts";
import type { Mesh } from "../model/solid.ts";
import { carries } from "../rules/materials.ts";
import { formatRule } from "../rules/rule.ts";
import type { Settings } from "../settings/settings.ts";
import { censusOf } from "./census.ts";
import type { Census } from "./census.ts";
import { classify, groupsOf } from "./classify.ts";
import type { Choice } from "./classify.ts";
import { compose } from "./compose.ts";
import { gapWarnings } from "./gaps.ts";
import { mesh } from "./mesh.ts";
import { piecesOf } from "./pieces.ts";
import { tallyOf } from "./tally.ts";
import type { Tally } from "./tally.ts";
import { planWarnings } from "./warnings.ts";

export interface Plan {
  colliders: Collider[];
  census: Census;
  /** For each group. Given to the next plan, they save it time. */
  meshes: (Mesh | undefined)[];
  /** As given, but with the rule that `auto` picked. */
  settings: Settings;
  level: Level;
  choice: Choice;
  tally: Tally;
  /** The cells are not rectangles, so every group became outlines. */
  isStaggered: boolean;
  /** The names in `groupBy` that no solid tile has. */
  unusedNames: string[];
  warnings: string[];
}

/** The colliders that a level should have. The same input always gives the same list. */
export function planColliders(level: Level, given: Settings, earlier: Plan["meshes"] = []): Plan {
  const { grid } = level;
  const choice = classify(piecesOf(level), level, given);
  const settings = { ...given, solid: formatRule(choice.rule) };
  const groups = groupsOf(choice.solid, level, settings);
  const solids = compose(groups, choice.bridges, level, settings);
  const { colliders, meshes } = mesh(groups, solids, grid, settings, earlier);
  const census = censusOf(colliders);
  return {
    colliders,
    census,
    meshes,
    settings,
    level,
    choice,
    tally: tallyOf(choice, level, settings),
    isStaggered: "stagger" in grid,
    unusedNames: settings.groupBy.filter(
      (name) => !groups.some(({ material }) => carries(material, name)),
    ),
    warnings: planWarnings(level, settings, choice, colliders, census).concat(
      gapWarnings(groups, grid, settings),
    ),
  };
}
