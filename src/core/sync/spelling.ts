// Godot's importer logs an error for each property with a colon in its name. So with the setting
// `underscores`, a layer has `colliders_merge` for `colliders:merge`. Both are always read.
import type { LayerInfo } from "../model/map-view.ts";
import { withColon } from "../model/property.ts";
import type { Property, PropertyEdits, Scalar } from "../model/property.ts";
import { enumValueOf } from "../model/property-types.ts";
import { BOOKKEEPING } from "../ownership/ledger.ts";
import { settingCalled, settingText } from "../settings/stored-settings.ts";

/** `edits` in the wanted spelling, and what renames the rest of ours on the layer. */
export function respelled(
  edits: PropertyEdits,
  layer: LayerInfo | undefined,
  underscores: boolean,
): PropertyEdits {
  const spell = (name: string): string => {
    if (!BOOKKEEPING.includes(withColon(name)) && !settingCalled(name)) return name;
    return underscores ? name.trim().replace(/:\s*/, "_") : withColon(name);
  };
  const result: PropertyEdits = {};
  const own = (layer?.properties ?? []).filter(({ isInherited }) => !isInherited);
  own.forEach((each) => {
    const { name } = each;
    if (spell(name) === name) return;
    result[name] = undefined;
    // Of two spellings the first is the one that was read.
    const first = own.find((other) => spell(other.name) === spell(name));
    if (first === each) result[spell(name)] = valueOf(each);
  });
  // Two names may become one, and then a value outranks a removal.
  const names = Object.keys(edits);
  names.forEach((name) => (result[spell(name)] = undefined));
  names.forEach((name) => (result[spell(name)] ??= edits[name]));
  return result;
}

function valueOf(property: Property): PropertyEdits[string] {
  const { value, enumType } = property;
  const text = settingText(property);
  if (enumType) return enumValueOf(enumType, text) ?? text;
  return typeof value === "object" ? text : (value as Scalar);
}
