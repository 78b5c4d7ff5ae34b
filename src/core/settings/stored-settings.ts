// Settings as custom properties of a layer, a map or a project.
import { plain, Refusal } from "../base/text.ts";
import { PREFIX, withColon } from "../model/property.ts";
import type { Property, PropertyEdits } from "../model/property.ts";
import { enumValueOf, namesOf } from "../model/property-types.ts";
import { DEFAULTS, parseSetting, scalarOf, SETTING_NAMES } from "./settings.ts";
import type { SettingName, Settings } from "./settings.ts";

const PLAIN_NAMES = SETTING_NAMES.map(plain);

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
    settings = {
      ...parseSetting(setting, text, `The property "${name}" of ${owner}`),
      ...settings,
    };
  });
  return settings;
}

/** An enum that is stored as a number gives its name. */
export function settingText({ text, enumType: type }: Property): string {
  const isNumber = type && /^\d+$/.test(text) && !type.values.includes(text);
  return isNumber ? namesOf({ type, number: Number(text) }) : text;
}

/**
 * What makes a layer's `properties`, its own and then its class's, say `wanted`. A value that it
 * would have anyway is not stored. A setting stays an enum, also one that comes from `models`.
 */
export function settingEdits(
  properties: readonly Property[],
  wanted: Settings,
  models: readonly Property[] = [],
): PropertyEdits {
  const stored = { ...DEFAULTS, ...readSettings(properties, "this layer") };
  const edits: PropertyEdits = {};
  SETTING_NAMES.forEach((setting) => {
    const value = scalarOf(wanted, setting);
    if (value === scalarOf(stored, setting)) return;
    const isIt = ({ name }: Property): boolean => settingCalled(name) === setting;
    const own = properties.filter((each) => isIt(each) && !each.isInherited);
    const inherited = properties.filter((each) => isIt(each) && each.isInherited);
    own.forEach(({ name }) => (edits[name] = undefined));
    const fallback = { ...DEFAULTS, ...readSettings(inherited, "this layer") };
    if (value === scalarOf(fallback, setting) && !own[0]?.enumType) return;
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
  const inherited = readSettings(
    properties.filter(({ isInherited }) => isInherited),
    "this layer",
  );
  const given = { ...DEFAULTS, ...inherited };
  return SETTING_NAMES.some(
    (name) =>
      name in inherited &&
      scalarOf(given, name) === scalarOf(wanted, name) &&
      scalarOf(given, name) !== scalarOf(DEFAULTS, name),
  );
}

export function settingCalled(propertyName: string): SettingName | undefined {
  const name = withColon(propertyName);
  if (!plain(name).startsWith(PREFIX)) return undefined;
  return SETTING_NAMES[PLAIN_NAMES.indexOf(plain(name.trim().slice(PREFIX.length)))];
}
