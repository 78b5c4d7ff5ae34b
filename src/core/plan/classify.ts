// The second stage: applies the rules, and sorts the solid pieces into groups by material.
import { checkLimit } from "../base/limits.ts";
import { dictionary } from "../base/lists.ts";
import type { Material } from "../model/collider.ts";
import { tidy } from "../model/geometry.ts";
import type { Level } from "../model/level.ts";
import { countOf, isDrawn, oncePerTile } from "../model/piece.ts";
import type { Piece } from "../model/piece.ts";
import { oneWayFlag } from "../model/property.ts";
import { guessRule } from "../rules/auto.ts";
import type { Guess } from "../rules/auto.ts";
import { matches, reachesEmpty } from "../rules/match.ts";
import { materialKey, materialOf } from "../rules/materials.ts";
import { ruleOf } from "../rules/rule.ts";
import type { Rule } from "../rules/rule.ts";
import { sensorRule, verdictOn } from "../rules/verdicts.ts";
import type { Verdict } from "../rules/verdicts.ts";
import { rulesOf } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import { cellOrigin } from "../shapes/grid.ts";
import { unpaintedPieces } from "./pieces.ts";

/** Pieces that may merge with each other. */
export interface Group {
  material: Material;
  isOneWay: boolean;
  pieces: Piece[];
}

export interface Choice {
  /** The setting's, or the one that `auto` picked. */
  rule: Rule;
  /** Present if `auto` picked it. */
  guess?: Guess;
  /** For all pieces but the bridges. */
  verdicts: Verdict[];
  solid: Piece[];
  bridges: Piece[];
}

export function classify(pieces: Piece[], level: Level, settings: Settings): Choice {
  const rules = rulesOf(settings);
  const isBridge = (piece: Piece): boolean =>
    rules.bridges !== undefined && matches(rules.bridges, piece);
  const verdicts = pieces.filter((piece) => !isBridge(piece)).map(verdictOn);
  const guess: Guess =
    rules.solid.kind !== "auto"
      ? { rule: rules.solid }
      : settings.sensor
        ? { rule: sensorRule(verdicts) ?? ruleOf([[{ kind: "all" }]]) }
        : guessRule(verdicts, level);
  const { rule } = guess;

  // A drawn shape needs no mark to be solid, but may have one that says it is not.
  const isTaken = ({ piece, decider, isSolid }: Verdict): boolean =>
    matches(rule, piece) || (isDrawn(piece) && !settings.sensor && (isSolid || !decider));
  const taken = verdicts.filter(isTaken).map(({ piece }) => piece);
  const empty = reachesEmpty(rule)
    ? unpaintedPieces(level).filter((piece) => matches(rule, piece))
    : [];
  // Without its shapes a tile is one piece, and the first that is solid speaks for it.
  const solid = (settings.tileShapes ? taken : oncePerTile(taken)).concat(empty);
  checkLimit("cells", countOf(solid));
  return {
    rule,
    guess: rules.solid.kind === "auto" ? guess : undefined,
    verdicts,
    solid,
    bridges: pieces.filter(isBridge),
  };
}

export function groupsOf(pieces: Piece[], { grid }: Level, settings: Settings): Group[] {
  const groups: Group[] = [];
  const byKey = dictionary<Group>();
  const heightOf = ({ cells, object, offset }: Piece): number =>
    tidy(offset.y + (object?.figure.y ?? cellOrigin(grid, 0, cells[0].top).y));
  pieces.forEach((piece) => {
    const material = materialOf(piece, settings);
    const isOneWay = oneWayFlag(material.properties) !== undefined;
    const kind = materialKey(material);
    // Each row of one-way platforms is a group of its own, so that each keeps its top.
    (isOneWay && !piece.object ? rowsOf(piece) : [piece]).forEach((part) => {
      const key = isOneWay ? `${kind}${part.object ? "object" : ""}${heightOf(part)}` : kind;
      let group = byKey[key];
      if (!group) groups.push((group = byKey[key] = { material, isOneWay, pieces: [] }));
      group.pieces.push(part);
    });
  });
  return groups;
}

function rowsOf(piece: Piece): Piece[] {
  const rows: Piece[] = [];
  piece.cells.forEach(({ top, bottom, edges }) => {
    for (let y = top; y < bottom; y++) {
      rows.push({ ...piece, cells: [{ top: y, bottom: y + 1, edges }] });
    }
  });
  return rows;
}
