// What is worth saying once, when a rule is picked, and would be nagging on every save.
import { flatMap } from "../base/lists.ts";
import { counted, listed, quoted } from "../base/text.ts";
import type { Level } from "../model/level.ts";
import { countOf, isDrawn } from "../model/piece.ts";
import type { Piece } from "../model/piece.ts";
import { candidateRules } from "../rules/candidates.ts";
import type { Candidate } from "../rules/candidates.ts";
import type { Clue } from "../rules/clues.ts";
import { matches } from "../rules/match.ts";
import { formatCondition } from "../rules/rule.ts";
import { senseOf } from "../rules/sense.ts";
import { cellsOf, coverage, isBackdrop, isCollisionName } from "../rules/usage.ts";
import { distinctTerms, verdictOn } from "../rules/verdicts.ts";
import type { Verdict } from "../rules/verdicts.ts";
import { guessRule } from "../rules/auto.ts";
import { piecesOf, unpaintedPieces } from "./pieces.ts";
import type { Plan } from "./plan.ts";

/** A layer that covers this much of the map is a floor or a backdrop, unless it is named otherwise. */
const NEARLY_ALL = 0.95;

/** With the guess of `auto` first. The level must be read with `anyRuleKey` or `identityKey`. */
export function candidatesFor(level: Level): Candidate[] {
  const pieces = piecesOf(level);
  const { rule } = guessRule(pieces.map(verdictOn), level);
  return candidateRules(pieces.concat(unpaintedPieces(level, true)), [rule]);
}

/** Why the rule that `auto` picked may be the wrong one. */
export function doubtAbout(plan: Plan): string | undefined {
  const { guess, verdicts, solid } = plan.choice;
  if (!guess || plan.settings.sensor || solid.length === 0) return undefined;
  const isDedicated = plan.level.layers.every(({ name }) => isCollisionName(name));
  const filled = verdicts
    .filter(({ piece, decider }) => decider?.meaning !== "oneWay" && matches(guess.rule, piece))
    .map(({ piece }) => piece)
    .filter(({ shapes }) => shapes.length === 0 || !plan.settings.tileShapes);
  // Sensors count too: with water in a floor, all that is not water comes out solid.
  const sensors = verdicts.filter(({ sensor }) => sensor).map(({ piece }) => piece);
  const isByDefault = guess.base?.kind === "all";
  const share = coverage(cellsOf(isByDefault ? filled.concat(sensors) : solid), plan.level);
  if (share >= (isByDefault && !isDedicated ? NEARLY_ALL : 1)) {
    const isWhole = share === 1 && sensors.length === 0;
    return `${isWhole ? "The" : "Nearly the"} whole map came out solid.`;
  }
  const unclear = verdicts.filter(({ decider }) => !decider);
  const [puzzle] = termsMeaning("unclear", unclear);
  return guess.doubt ?? (puzzle && `It is not clear what ${puzzle} says about being solid.`);
}

/** Things that the rule cannot settle, each with its remedy. */
export function tipsFor(plan: Plan): string[] {
  if (plan.settings.sensor || plan.choice.solid.length === 0) return [];
  return flatMap([idleLayers, bridges, slopes, platforms, misnamedWalls], (tips) => tips(plan));
}

function idleLayers({ choice, level, settings, tally }: Plan): string[] {
  const withSensors = choice.verdicts
    .filter(({ sensor }) => sensor)
    .map(({ piece }) => piece.layer);
  const names = tally.idle
    .filter((layer) => layer.patches.length + layer.objects.length > 0)
    .filter((layer) => !withSensors.includes(layer) && !isBackdrop(layer, level))
    .map(({ name }) => quoted(name));
  if (names.length === 0) return [];
  return [
    `Nothing on ${listed(names)} is solid under the rule "${settings.solid}". If it should be, give that layer the property "solid" and set solid to auto.`,
  ];
}

function bridges({ choice: { verdicts, rule }, level, settings }: Plan): string[] {
  const isOver = ({ piece }: Verdict): boolean =>
    piece.layer !== level.layers[0] && !matches(rule, piece);
  const [term] = settings.bridges === "" ? termsMeaning("bridge", verdicts.filter(isOver)) : [];
  return term ? [`To let bridges clear what is solid beneath them, set bridges to ${term}.`] : [];
}

function solidAs(word: string, { choice: { verdicts, rule } }: Plan): Piece[] {
  return verdicts
    .filter(({ piece, decider }) => decider?.word === word && matches(rule, piece))
    .map(({ piece }) => piece);
}

function slopes(plan: Plan): string[] {
  const pieces = solidAs("slope", plan).filter(({ shapes }) => shapes.length === 0);
  if (pieces.length === 0 || !plan.settings.tileShapes) return [];
  return [
    `Took whole cells for ${counted(countOf(pieces), "slope tile")}. Draw their shapes in the Tile Collision Editor.`,
  ];
}

function platforms(plan: Plan): string[] {
  const pieces = solidAs("platform", plan);
  // If all that is solid is called a platform, the word means no more than that.
  if (pieces.length === 0 || pieces.length >= plan.choice.solid.length) return [];
  return [
    `Took ${counted(countOf(pieces), "platform tile")} for solid on all sides. If one can jump through them, give them the property "oneway".`,
  ];
}

/** A rule cannot go by a layer's name, but the user may have meant it to. */
function misnamedWalls({ choice: { verdicts, rule }, level: { layers } }: Plan): string[] {
  return flatMap(layers.length > 1 ? layers : [], (layer) => {
    const sense = senseOf(layer.name, "kind");
    const isUnmarkedWall = ({ piece, decider }: Verdict): boolean =>
      piece.layer === layer &&
      !decider &&
      piece.shapes.length === 0 &&
      (isDrawn(piece) || matches(rule, piece));
    // Water is as often a wall as a sensor.
    const isFitting =
      !sense || ["solid", "bridge"].includes(sense.meaning) || sense.kind === "water";
    if (isFitting || !verdicts.some(isUnmarkedWall)) return [];
    const remedy =
      sense.meaning === "open"
        ? "delete this layer, and generate without that one"
        : `give it the property "${sense.words[0]}" and set solid to auto`;
    return [`The layer ${quoted(layer.name)} became plain walls. If it should not, ${remedy}.`];
  });
}

function termsMeaning(meaning: Clue["meaning"], verdicts: Verdict[]): string[] {
  const clues = flatMap(verdicts, (each) => each.clues.filter((clue) => clue.meaning === meaning));
  return distinctTerms(clues).map(formatCondition);
}
