// Settings as custom properties of a layer, a map or a project.
import { plain, Refusal } from "../base/text.ts";
import { PREFIX, withColon } from "../model/property.ts";
import type { Property, PropertyEdits } from "../model/property.ts";
import { DEFAULTS, parseSetting, scalarOf, SETTING_NAMES } from "./settings.ts";
import type { SettingName, Settings } from "./settings.ts";

/** The settings among `properties`. `owner` says whose they are, as in "the map". */
export function readSettings(properties: readonly Property[], owner: string): Partial<Settings> {
  let settings: Partial<Settings> = {};
  // Until `underscores` is asked for, an unknown `colliders_…` may be the user's own.
  const isStrict = properties.some(({ name }) => settingCalled(name) === "underscores");
  properties.forEach(({ name, text }) => {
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

/** What turns a layer's `properties`, which say `stored`, into `wanted`. Defaults are not stored. */
export function settingEdits(
  properties: readonly Property[],
  stored: Settings,
  wanted: Settings,
): PropertyEdits {
  const edits: PropertyEdits = {};
  SETTING_NAMES.forEach((setting) => {
    const value = scalarOf(wanted, setting);
    if (value === scalarOf(stored, setting)) return;
    properties.forEach(({ name }) => {
      if (settingCalled(name) === setting) edits[name] = undefined;
    });
    if (value !== scalarOf(DEFAULTS, setting)) edits[PREFIX + setting] = value;
  });
  return edits;
}

export function settingCalled(propertyName: string): SettingName | undefined {
  const name = plain(withColon(propertyName)).replace(/:\s+/, ":");
  return SETTING_NAMES.find((setting) => PREFIX + setting.toLowerCase() === name);
}
