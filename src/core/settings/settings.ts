// Each setting is declared once, here. Parsing, the dialog, the flags and the help follow from it.
import { unique } from "../base/lists.ts";
import { plain, Refusal } from "../base/text.ts";
import { MERGE_METHODS } from "../merge/meshers.ts";
import { SMOOTH_FACES } from "../merge/rectangles.ts";
import type { Scalar } from "../model/property.ts";
import { ENGINE_NAMES } from "../rules/engines.ts";
import { faultIn, formatRule, parseRule } from "../rules/rule.ts";
import type { Rule, RuleOrAuto } from "../rules/rule.ts";
import { SLOPES } from "../shapes/blocks.ts";

interface Field<T> {
  kind: "choice" | "flag" | "pixels" | "text";
  initial: T;
  /** The valid values, for messages. */
  expected: string;
  choices?: readonly string[];
  /** What the dialog calls each of the choices. */
  words?: Partial<Record<string, string>>;
  parse: (text: string) => T | undefined;
  /** A sentence on what is wrong with a text that does not parse. */
  faultIn?: (text: string) => string | undefined;
}

function choice<T extends string>(choices: readonly T[], words: Record<T, string>): Field<T> {
  const parse = (text: string): T | undefined => choices.find((each) => each === plain(text));
  return {
    kind: "choice",
    initial: choices[0],
    expected: choices.join(", "),
    choices,
    words,
    parse,
  };
}

function flag(initial: boolean): Field<boolean> {
  const parse = (text: string): boolean | undefined => {
    if (["true", "yes", "on", "1"].includes(plain(text))) return true;
    return ["false", "no", "off", "0"].includes(plain(text)) ? false : undefined;
  };
  return { kind: "flag", initial, expected: "true, false", parse };
}

function pixels(initial: number): Field<number> {
  const parse = (text: string): number | undefined =>
    /^(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : undefined;
  return { kind: "pixels", initial, expected: "a number of pixels, 0 for off", parse };
}

function free<T>(initial: T, expected: string, parse: Field<T>["parse"]): Field<T> {
  return { kind: "text", initial, expected, parse };
}

/** `keyword` is the one value that is no rule, and `stored` what it is kept as. */
function rule(keyword: "auto" | "none", stored: string): Field<string> {
  const parse = (text: string): string | undefined => {
    if ([keyword, stored].includes(plain(text))) return stored;
    const parsed = parseRule(text);
    return parsed?.kind === "clauses" ? formatRule(parsed) : undefined;
  };
  const expected = `${keyword}, all, empty, shapes, property:NAME, property:NAME=VALUE, class:NAME, layer:NAME. Join them with "and" and "or"; "not" may come before each`;
  return { ...free(stored, expected, parse), faultIn };
}

function parseNames(text: string): string[] {
  const names = plain(text) === "none" ? [] : text.split(",").map((name) => name.trim());
  return unique(names.filter((name) => name !== ""));
}

export const SETTINGS = {
  merge: {
    label: "Merge into",
    help: "Rectangles suit every engine, but leave seams. Convex polygons and outlines leave none",
    field: choice(MERGE_METHODS, {
      fewest: "The fewest rectangles",
      rows: "Rectangles, row by row",
      walls: "Long rectangles that overlap",
      outline: "Hollow outlines",
      convex: "Convex polygons, no seams",
    }),
  },
  smooth: {
    label: "No seams on",
    help: "A sliding body can catch where two rectangles meet. They can spare only one direction",
    field: choice(SMOOTH_FACES, { floors: "Floors and ceilings", walls: "Left and right sides" }),
  },
  wallThickness: {
    label: "Thin walls",
    help: "Shrinks whole tiles to this thickness, for top-down art whose walls do not fill a cell",
    field: pixels(0),
  },
  wallAnchor: {
    label: "Thin walls stand",
    help: "At the bottom for art that shows a wall's front, in the center for art seen from above",
    field: choice(["bottom", "center"] as const, {
      bottom: "At the bottom of the tile",
      center: "In the center of the tile",
    }),
  },
  solid: {
    label: "Solid tiles",
    help: "The rule that picks tiles from the source layers, by their properties, class or shapes",
    field: rule("auto", "auto"),
  },
  bridges: {
    label: "Bridge tiles",
    help: "These open what is solid on the source layers beneath them, as a pier does over water",
    field: rule("none", ""),
  },
  sensor: {
    label: "Sensors, not solid",
    help: "The whole layer reports touches and blocks nothing, as ladders and spikes do",
    field: flag(false),
  },
  tileShapes: {
    label: "Use tile shapes",
    help: "Takes shapes from the Tile Collision Editor instead of whole cells",
    field: flag(true),
  },
  slopes: {
    label: "Slopes become",
    help: "For engines that know only rectangles: stairs, or a box, for every other shape",
    field: choice(SLOPES, { keep: "Slopes, as drawn", steps: "Stairs", box: "Boxes" }),
  },
  snap: {
    label: "Round shapes to",
    help: "Closes the hairline gaps between freehand tile shapes, so that they merge",
    field: pixels(1),
  },
  groupBy: {
    label: "Keep apart by",
    help: "Tiles merge only if these properties agree, and the colliders carry the values",
    field: free<string[]>(
      [],
      "none, or property names, class and tile, with commas between",
      parseNames,
    ),
  },
  objectClass: {
    label: "Class of colliders",
    help: "For a game that picks objects by their class, as GameMaker does",
    field: free("", "none, or any text", (text) => (plain(text) === "none" ? "" : text.trim())),
  },
  engine: {
    label: "Engine",
    help: "Adds the properties that its importer needs, and warns of shapes that it would drop",
    field: choice(ENGINE_NAMES, {
      generic: "Any other: Phaser, LÖVE, Unity, libGDX, Bevy, pygame, your own",
      excalibur: "Excalibur",
      godot: "Godot",
      gamemaker: "GameMaker",
    }),
  },
  underscores: {
    label: "Use underscores",
    help: "Spells the layer's properties colliders_…, as Godot allows no colon",
    field: flag(false),
  },
  onSave: {
    label: "Refresh on save",
    help: "When off, the colliders follow the tiles only when you run a command",
    field: flag(true),
  },
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]["field"]["initial"] };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const DEFAULTS = SETTING_NAMES.reduce(
  (all, name) => ({ ...all, [name]: SETTINGS[name].field.initial }),
  {},
) as Settings;

/** One setting from typed text. `label` is what the user calls it, for the message. */
export function parseSetting(name: SettingName, text: string, label: string): Partial<Settings> {
  const { field } = SETTINGS[name];
  const value = field.parse(text);
  if (value === undefined) {
    const fault = field.faultIn?.(text);
    throw new Refusal(
      `${label} cannot be "${text}". ${fault ? `${fault} ` : ""}Valid values: ${field.expected}.`,
    );
  }
  return { [name]: value };
}

/** A setting's value as it is stored and shown. */
export function scalarOf(settings: Settings, name: SettingName): Scalar {
  const value = settings[name];
  return Array.isArray(value) ? value.join(",") : value;
}

/** Settings hold their rules as the text that is stored. This is the form to work with. */
export function rulesOf({ solid, bridges }: Settings): { solid: RuleOrAuto; bridges?: Rule } {
  const bridgeRule = parseRule(bridges);
  return {
    solid: parseRule(solid) ?? { kind: "auto" },
    bridges: bridgeRule?.kind === "clauses" ? bridgeRule : undefined,
  };
}
