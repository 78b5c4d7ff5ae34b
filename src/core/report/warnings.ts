// What a run warns of: faults in the map, which come at every run, and things that happen only once.
import { cellOrigin } from "../geometry/grid.ts";
import { nearMissesOf } from "../geometry/placement.ts";
import { areaOf, intersect, moveRegion, unite } from "../geometry/region.ts";
import type { Point, Region } from "../model/geometry.ts";
import type { Piece } from "../model/level.ts";
import { FAR } from "../model/limits.ts";
import { flatMap, unique } from "../model/lists.ts";
import { counted, isText, quoted } from "../model/text.ts";
import type { Plan } from "../plan/plan.ts";
import { ENGINES } from "../rules/engines.ts";
import { conditionsOf, faultIn, formatCondition, hasTerm, parseRule } from "../rules/rule.ts";
import type { Rule } from "../rules/rule.ts";
import { BY_HAND } from "../update/edits.ts";
import type { Update } from "../update/update.ts";
import { adviceOn } from "./advice.ts";
import { nothingWalkable } from "./summary.ts";
import { inDialog } from "./wording.ts";
import type { HowToSet, Warning } from "./wording.ts";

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
    return config.layer && colliders.length === 0
      ? [{ text: nothingWalkable(plan, howToSet) }]
      : [];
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
    snapWarning(plan, howToSet),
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

/** Warns of freehand shapes that just miss a solid neighbour, and names the `snap` that mends them. */
function snapWarning(
  { groups, level: { grid }, settings }: Plan,
  howToSet: HowToSet,
): Warning | undefined {
  const { snap, tileShapes } = settings;
  // With `snap` off, the user has asked for the shapes as they are.
  if (!tileShapes || snap === 0 || "stagger" in grid) return undefined;
  let count = 0;
  let farthest = 0;
  let place: Point | undefined;
  groups.forEach(({ pieces }) => {
    let all: Region | undefined;
    const touching = flatMap(pieces, ({ cells, tile, shapes, flips }) => {
      const misses =
        tile.collision && cells.length > 0
          ? nearMissesOf({ ...tile.collision, shapes }, flips, grid, snap)
          : [];
      return misses.map(({ toward, distance }) => {
        all ??= unite(pieces.map((piece) => piece.cells));
        farthest = Math.max(farthest, distance);
        const beside = moveRegion(cells, toward.x, toward.y);
        return moveRegion(intersect(beside, all), -toward.x, -toward.y);
      });
    });
    const cells = unite(touching);
    count += areaOf(cells);
    place ??= cells.length > 0 ? cellOrigin(grid, cells[0].edges[0], cells[0].top) : undefined;
  });
  if (count === 0) return undefined;
  // Powers of two divide most tile sizes, and so leave half tiles as they are.
  let remedy = 1;
  while (remedy <= 2 * farthest) remedy *= 2;
  const text = `The collision shapes of ${counted(count, "tile")} only nearly meet their neighbours, which leaves gaps or bumps. Redraw the shapes, or ${howToSet("snap", String(remedy))}.`;
  return { text, place };
}
