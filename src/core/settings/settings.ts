// Each setting is declared once, here. Parsing, the dialog, the flags and the help follow from it,
// and so does the way it is stored, as a custom property of a layer, a map or a project.
import { SLOPES } from "../geometry/steps.ts";
import { MERGE_METHODS } from "../mesh/meshers.ts";
import { SMOOTH_FACES } from "../mesh/rectangles.ts";
import { parseBorder, SIDES } from "../model/collider.ts";
import type { Purpose } from "../model/collider.ts";
import { unique } from "../model/lists.ts";
import { enumValueOf, namesOf, PREFIX, withColon } from "../model/property.ts";
import type { Property, PropertyEdits, Scalar } from "../model/property.ts";
import { plain, quoted, Refusal } from "../model/text.ts";
import { UNMARKED } from "../rules/auto.ts";
import { ENGINE_NAMES } from "../rules/engines.ts";
import { faultIn, formatRule, parseRule, termsIn } from "../rules/rule.ts";

/** The type of a setting: its default, its valid values, and how to read one. */
interface SettingType<T> {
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

export const SETTINGS = {
  merge: {
    label: "Merge into",
    help: "Rectangles suit every engine, but leave seams. Convex polygons and outlines leave none",
    field: oneOf(MERGE_METHODS, {
      fewest: "The fewest rectangles",
      rows: "Rectangles, row by row",
      walls: "Long rectangles that overlap",
      outline: "Hollow outlines",
      convex: "Convex polygons, no seams",
    }),
  },
  smooth: {
    label: "Keep smooth",
    help: "A sliding player can catch where two rectangles meet. These surfaces get no such seams",
    field: oneOf(SMOOTH_FACES, { floors: "Floors and ceilings", walls: "Left and right sides" }),
  },
  wallThickness: {
    label: "Thin walls",
    help: "Shrinks whole tiles to this thickness, for top-down art whose walls do not fill a cell",
    field: pixels(0),
  },
  wallAnchor: {
    label: "Thin walls stand",
    help: "At the bottom for art that shows a wall's front, in the center for art seen from above",
    field: oneOf(["bottom", "center"] as const, {
      bottom: "At the bottom of the tile",
      center: "In the center of the tile",
    }),
  },
  solid: {
    label: "Solid tiles",
    help: "Which tiles get colliders. To give a tile a mark, right-click it in the Tilesets view",
    field: rule(["auto"]),
  },
  unmarked: {
    label: "Tiles without a mark",
    help: "A tile's mark says what it is. This says what the other tiles are",
    field: oneOf(["auto", ...UNMARKED] as const, {
      auto: "Guess for each layer",
      solid: "Are solid",
      free: "Are not solid",
      shapes: "Are solid if they have shapes",
    }),
  },
  bridges: {
    label: "Bridge tiles",
    help: "These make the solid tiles beneath them walkable, as a pier does over water",
    field: rule(["none"]),
  },
  sensor: {
    label: "Make sensors",
    help: "Every collider on this layer reports a touch and blocks nothing, as a ladder does",
    field: flag(false),
  },
  walkable: {
    label: "Walkable area",
    help: "This layer holds what the map's colliders leave free, as polygons for finding paths",
    field: flag(false),
  },
  clearance: {
    label: "Clearance",
    help: "The walkable area keeps this far from the walls. Use the radius of those who walk",
    field: pixels(0),
  },
  tileShapes: {
    label: "Use tile shapes",
    help: "Takes shapes from the Tile Collision Editor instead of whole cells",
    field: flag(true),
  },
  slopes: {
    label: "Slopes become",
    help: "For engines that know only rectangles: stairs, or a box, for every other shape",
    field: oneOf(SLOPES, { keep: "Slopes, as drawn", steps: "Stairs", box: "Boxes" }),
  },
  snap: {
    label: "Snap shapes to",
    help: "Closes the hairline gaps between freehand tile shapes, so that they merge",
    field: pixels(1),
  },
  groupBy: {
    label: "Copy tile properties",
    help: "The colliders get these properties of their tiles. Tiles with different values do not merge",
    field: nameList(),
  },
  separate: {
    label: "Never merge",
    help: "Each of these tiles keeps its own colliders, with its column and row. Auto takes breakables and pickups",
    field: rule(["auto", "none"]),
  },
  border: {
    label: "Border walls",
    help: "Adds a wall, one cell thick, outside these edges of the map",
    field: sideList(),
  },
  objectClass: {
    label: "Class of colliders",
    help: "For a game that picks objects by their class, as GameMaker does",
    field: anyText(),
  },
  engine: {
    label: "Engine",
    help: "Writes the shapes and properties that its importer needs, and keeps it from making colliders twice",
    field: oneOf(ENGINE_NAMES, {
      auto: "Find it from the folders above the map",
      generic: "Any other: Phaser, libGDX, Bevy, pygame, your own",
      excalibur: "Excalibur",
      godot: "Godot",
      gamemaker: "GameMaker",
      unity: "Unity",
      love: "LÖVE",
      melonjs: "melonJS",
    }),
  },
  underscores: {
    label: "Names for Godot",
    help: "Godot allows no colon in a property's name, so this stores colliders_merge for colliders:merge",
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

/** The settings that shape colliders, once it is known what is solid. */
export type MeshSettings = Pick<
  Settings,
  | "merge"
  | "smooth"
  | "wallThickness"
  | "wallAnchor"
  | "tileShapes"
  | "slopes"
  | "snap"
  | "clearance"
  | "engine"
>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
const PLAIN_NAMES = SETTING_NAMES.map(plain);

export const DEFAULTS = SETTING_NAMES.reduce(
  (all, name) => ({ ...all, [name]: SETTINGS[name].field.initial }),
  {},
) as Settings;

/** Gives the end of a sentence, as in "use --merge convex". */
export type HowToSet = (name: SettingName, value: string) => string;

/** In the words of Collider Settings. */
export const inDialog: HowToSet = (name, value) => {
  const { label, field } = SETTINGS[name];
  const isAuto = name === "solid" && value === "auto";
  const choice = field.words?.[value] ?? (isAuto ? "As the tiles are marked" : undefined);
  return `set ${quoted(label)} to ${choice ? quoted(choice) : value} in Collider Settings`;
};

/** One setting from typed text. `label` is what the user calls it, for the message. */
export function parseSetting(name: SettingName, text: string, label: string): Partial<Settings> {
  const { field } = SETTINGS[name];
  const value = field.parse(text);
  if (value === undefined) {
    const fault = field.faultIn?.(text);
    const cause = `${label} cannot be "${text}".${fault ? ` ${fault}` : ""}`;
    throw new Refusal(`${cause} Valid values: ${field.expected}.`);
  }
  return { [name]: value };
}

export function purposeOf({ sensor, walkable }: Partial<Settings>): Purpose {
  return walkable ? "walkable" : sensor ? "sensors" : "walls";
}

/** The settings that may be rules. */
export function rulesIn({ solid, bridges, separate }: Settings): string[] {
  return [solid, bridges, separate];
}

/** Whether the tiles' marks count, alone or as a term of the rule. */
export function readsMarks({ solid }: Settings): boolean {
  return solid === "auto" || termsIn([solid]).some(({ kind }) => kind === "marked");
}

/** A setting's value as it is stored and shown. */
export function scalarOf(settings: Settings, name: SettingName): Scalar {
  const value = settings[name];
  return Array.isArray(value) ? value.join(",") : value;
}

export function differingSettings(a: Settings, b: Settings): SettingName[] {
  return SETTING_NAMES.filter((name) => scalarOf(a, name) !== scalarOf(b, name));
}

/** Those of the named settings that are there. */
export function pickSettings(settings: Partial<Settings>, names: SettingName[]): Partial<Settings> {
  const present = names.filter((name) => name in settings);
  return present.reduce((all, name) => ({ ...all, [name]: settings[name] }), {});
}

/** The settings among `properties`. `owner` says whose they are, as in "the map". */
export function readSettings(properties: readonly Property[], owner: string): Partial<Settings> {
  let settings: Partial<Settings> = {};
  // Until `underscores` is asked for, an unknown `colliders_…` may be the user's own.
  const isStrict = properties.some(({ name }) => settingCalled(name) === "underscores");
  properties.forEach((each) => {
    const { name, isInherited } = each;
    const text = settingText(each);
    // A class must give each member a default, so an empty one stands for none.
    if (isInherited && text === "") return;
    const setting = settingCalled(name);
    if (!setting) {
      if (!plain(isStrict ? withColon(name) : name).startsWith(PREFIX)) return;
      throw new Refusal(
        `The property "${name}" of ${owner} is not a setting. Remove it, or follow "${PREFIX}" with one of: ${SETTING_NAMES.join(", ")}.`,
      );
    }
    const parsed = parseSetting(setting, text, `The property "${name}" of ${owner}`);
    settings = { ...parsed, ...settings };
  });
  return settings;
}

/** An enum that is stored as a number gives its name. */
export function settingText({ text, enumType: type }: Property): string {
  const isNumber = type && /^\d+$/.test(text) && !type.values.includes(text);
  return isNumber ? namesOf({ type, number: Number(text) }) : text;
}

/**
 * The edits that give a layer the `wanted` settings. `properties` are its own, then its class's. A
 * default is not stored. A setting that is an enum there, or among `models`, is stored as that enum.
 */
export function settingEdits(
  properties: readonly Property[],
  wanted: Settings,
  models: readonly Property[] = [],
): PropertyEdits {
  const stored = settingsIn(properties);
  const edits: PropertyEdits = {};
  SETTING_NAMES.forEach((setting) => {
    const value = scalarOf(wanted, setting);
    if (value === scalarOf(stored, setting)) return;
    const isIt = ({ name }: Property): boolean => settingCalled(name) === setting;
    const own = properties.filter((each) => isIt(each) && !each.isInherited);
    const inherited = properties.filter((each) => isIt(each) && each.isInherited);
    own.forEach(({ name }) => (edits[name] = undefined));
    if (value === scalarOf(settingsIn(inherited), setting) && !own[0]?.enumType) return;
    const type = own.concat(inherited, models.filter(isIt)).find((each) => each.enumType)?.enumType;
    const typed =
      type &&
      (enumValueOf(type, String(value)) ?? (value === "" ? enumValueOf(type, "none") : undefined));
    // Only under the member's own spelling does it override the class in Tiled's views.
    edits[inherited[0]?.name ?? PREFIX + setting] = typed ?? value;
  });
  return edits;
}

/** Whether the layer would have other settings without its class's defaults. */
export function needsClass(properties: readonly Property[], wanted: Settings): boolean {
  const given = settingsIn(properties.filter(({ isInherited }) => isInherited));
  return differingSettings(given, DEFAULTS).some(
    (name) => scalarOf(given, name) === scalarOf(wanted, name),
  );
}

export function settingsIn(properties: readonly Property[]): Settings {
  return { ...DEFAULTS, ...readSettings(properties, "this layer") };
}

export function settingCalled(propertyName: string): SettingName | undefined {
  const name = withColon(propertyName).trim();
  if (!plain(name).startsWith(PREFIX)) return undefined;
  return SETTING_NAMES[PLAIN_NAMES.indexOf(plain(name.slice(PREFIX.length)))];
}

function oneOf<T extends string>(choices: readonly T[], words: Record<T, string>): SettingType<T> {
  const parse = (text: string): T | undefined => choices.find((each) => each === plain(text));
  const expected = choices.join(", ");
  return { kind: "choice", initial: choices[0], expected, choices, words, parse };
}

function flag(initial: boolean): SettingType<boolean> {
  const parse = (text: string): boolean | undefined => {
    if (["true", "yes", "on", "1"].includes(plain(text))) return true;
    return ["false", "no", "off", "0"].includes(plain(text)) ? false : undefined;
  };
  return { kind: "flag", initial, expected: "true, false", parse };
}

function pixels(initial: number): SettingType<number> {
  const parse = (text: string): number | undefined =>
    /^(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : undefined;
  return { kind: "pixels", initial, expected: "a number of pixels, 0 for off", parse };
}

/** The `keywords` are the values that are no rule, with the default first. "none" is kept as "". */
function rule(keywords: ("auto" | "none")[]): SettingType<string> {
  const stored = (word: string): string => (word === "none" ? "" : word);
  const parse = (text: string): string | undefined => {
    const keyword = keywords.find((each) => [each, stored(each)].includes(plain(text)));
    const parsed = parseRule(text);
    return keyword ? stored(keyword) : parsed && formatRule(parsed);
  };
  const expected = `${keywords.join(", ")}, all, empty, shapes, marked, property:NAME, property:NAME=VALUE, class:NAME, layer:NAME, terrain:NAME. Join them with "and" and "or"; "not" may come before each`;
  return { kind: "text", initial: stored(keywords[0]), expected, parse, faultIn };
}

function sideList(): SettingType<string> {
  const parse = (text: string): string | undefined => {
    const sides = parseBorder(text);
    return sides?.length === SIDES.length ? "all" : sides?.join();
  };
  const expected = `none, all, or some of ${SIDES.join(", ")}, with commas between`;
  return { kind: "text", initial: "", expected, parse };
}

function nameList(): SettingType<string[]> {
  const parse = (text: string): string[] =>
    plain(text) === "none"
      ? []
      : unique(text.split(",").map((name) => name.trim())).filter(Boolean);
  const expected = "none, or property names, class and tile, with commas between";
  return { kind: "text", initial: [], expected, parse };
}

function anyText(): SettingType<string> {
  const parse = (text: string): string => (plain(text) === "none" ? "" : text.trim());
  return { kind: "text", initial: "", expected: "none, or any text", parse };
}
