// What messages are made of: a warning with its target, and each host's way to ask for a setting.
import type { Point } from "../model/geometry.ts";
import { quoted } from "../model/text.ts";
import { SETTINGS } from "../settings/settings.ts";
import type { SettingName } from "../settings/settings.ts";

/** A double click on it goes to its object, else to its place, else to its layer. */
export interface Warning {
  text: string;
  /** The id of the object that it is about. */
  object?: number;
  /** The id of the layer that it is about. */
  layer?: number;
  /** Where on the map it is about, in the coordinates of objects. */
  place?: Point;
}

/** Gives the end of a sentence, as in "use --merge convex". */
export type HowToSet = (name: SettingName, value: string) => string;

/** In the words of Collider Settings. */
export const inDialog: HowToSet = (name, value) => {
  const { label, field } = SETTINGS[name];
  const isAuto = name === "solid" && value === "auto";
  const choice = field.words?.[value] ?? (isAuto ? "As the tiles are marked" : undefined);
  return `set ${quoted(label)} to ${choice ? quoted(choice) : value} in Collider Settings`;
};
