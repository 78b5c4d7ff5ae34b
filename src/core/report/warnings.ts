// What a run warns of: faults in the map, which come at every run, and things that happen only once.
import type { Piece } from "../model/level.ts";
import { FAR } from "../model/limits.ts";
import { flatMap, unique } from "../model/lists.ts";
import type { Warning } from "../model/map.ts";
import { counted, isText, quoted } from "../model/text.ts";
import type { Plan } from "../plan/plan.ts";
import { ENGINES } from "../rules/engines.ts";
import { conditionsOf, faultIn, formatCondition, hasTerm, parseRule } from "../rules/rule.ts";
import type { Rule } from "../rules/rule.ts";
import { inDialog } from "../settings/settings.ts";
import type { HowToSet } from "../settings/settings.ts";
import { BY_HAND } from "../update/edits.ts";
import type { Update } from "../update/update.ts";
import { adviceOn } from "./advice.ts";
import { nothingWalkable } from "./summary.ts";

export function warningsOf(update: Update, howToSet = inDialog): Warning[] {
  const { config, plan, setAside, stranded } = update;
  const aside = `Both the tiles and the colliders were changed without tiled-colliders, as in a merge. The colliders are fresh, and ${counted(setAside, "object")} that did not fit went to the hidden layer "Set Aside". Move back what is yours, and delete that layer.`;
  return [
    ...stranded.map(({ id, name }) => ({
      text: `The tiles under your object ${quoted(name || BY_HAND)} (id ${id}) are gone. It still collides, so delete it if it should not.`,
      object: id,
    })),
    ...(setAside > 0 ? [{ text: aside }] : []),
    ...planWarnings(plan, howToSet),
    ...adviceOn(plan, howToSet),
    ...config.lost.cuts.map((name) => ({
      text: `The layer ${name} is not in this map, so it is no longer cut out of the colliders.`,
    })),
  ];
}

export function warningLines(update: Update): string[] {
  return warningsOf(update).map(({ text }) => `${update.config.name}: ${text}`);
}

/** The faults that last until the map or its settings change. */
export function planWarnings(plan: Plan, howToSet = inDialog): Warning[] {
  const { level, colliders, config } = plan;
  if (plan.settings.walkable) {
    const isEmptied = config.layer && colliders.length === 0;
    return isEmptied ? [{ text: nothingWalkable(plan, howToSet) }] : [];
  }
  const images = unique(flatMap(level.layers, (layer) => layer.missingImages));
  const far = colliders.find(
    ({ figure: { x, y } }) => x >= FAR || x <= -FAR || y >= FAR || y <= -FAR,
  );
  return [
    lostInEngine(plan, howToSet),
    ...images.map((image) => ({
      text: `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
      layer: level.layers.find(({ missingImages }) => missingImages.includes(image))?.id,
    })),
    far && {
      text: "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
      place: { x: far.figure.x, y: far.figure.y },
    },
    ...ruleWarnings(plan, howToSet)
      .filter(isText)
      .map((text) => ({ text })),
  ].filter((warning) => warning !== undefined);
}

function lostInEngine({ settings, colliders }: Plan, howToSet: HowToSet): Warning | undefined {
  const { loses } = ENGINES[settings.engine];
  const lost = loses ? colliders.filter(loses) : [];
  if (lost.length === 0) return undefined;
  const advice =
    settings.engine === "gamemaker"
      ? `The GameMaker export skips objects without a class. To fix that, ${howToSet("objectClass", "YOUR_OBJECT")}.`
      : "Excalibur makes no collider from a line. Close the lines on the tiles.";
  const { x, y } = lost[0].figure;
  return { text: `${counted(lost.length, "collider")} will not work. ${advice}`, place: { x, y } };
}

function ruleWarnings(plan: Plan, howToSet: HowToSet): (string | undefined)[] {
  const { settings, solid } = plan;
  const pieces = plan.bridges.concat(plan.pieces);
  if (pieces.length === 0) return [];
  const [solidFault, bridgeFault] = [settings.solid, settings.bridges]
    .map(parseRule)
    .map((rule) => rule && misreading(rule, pieces));
  // Sensors come and go as a level is painted, and a layer without any is no mistake.
  const isEmpty =
    solid.length === 0 &&
    !["empty", "auto"].includes(settings.solid) &&
    (!settings.sensor || solidFault);
  const nothing = `No painted tile is solid under the rule "${settings.solid}". ${solidFault ?? `Check its spelling, or ${howToSet("solid", "auto")}.`}`;
  return [isEmpty ? nothing : solidFault, bridgeFault];
}

/** A mistyped term after "or" is read as part of the name before it, which then matches nothing. */
function misreading(rule: Rule, pieces: Piece[]): string | undefined {
  const texts = conditionsOf(rule)
    .filter((term) => !pieces.some((piece) => hasTerm(term, piece)))
    .map(formatCondition);
  const text = texts.find(faultIn);
  return text && `"${text}" is read as one name, which no tile has: ${faultIn(text) ?? ""}`;
}
