import { dictionary, flatMap, unique } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import { findProperty, isTrue } from "../model/property.ts";
import type { TileInfo } from "../model/tile.ts";
import type { SettingName } from "./settings.ts";

/** A property with more values than this is data, not a kind of tile. */
const MAX_VALUES = 12;

/** Values to offer for the free-text settings, from what these tiles really have. */
export function suggestions(tiles: readonly TileInfo[]): Partial<Record<SettingName, string[]>> {
  const classes = distinct(tiles.map((tile) => tile.className).filter((name) => name !== ""));
  const names = distinct(flatMap(tiles, (tile) => tile.properties.map(({ name }) => name)));
  const classRules = flatMap(classes, (name) => [`class:${name}`, `not class:${name}`]);
  const rules = flatMap(names, (name) => propertyRules(tiles, name)).concat(classRules);
  return {
    solid: ["auto", "all", "empty", "shapes"].concat(rules),
    bridges: ["none"].concat(rules.filter((rule) => !rule.startsWith("not "))),
    groupBy: unique(["none", ...names, ...(classes.length > 0 ? ["class"] : []), "tile"]),
    objectClass: ["none"],
  };
}

function propertyRules(tiles: readonly TileInfo[], name: string): string[] {
  const found = flatMap(tiles, (tile) => {
    const match = findProperty(tile.properties, name);
    return match ? [match] : [];
  });
  const values = distinct(found.map(({ text }) => text)).filter(
    (text) => !["", "true", "false"].includes(plain(text)),
  );
  return [
    `property:${name}`,
    `not property:${name}`,
    ...(found.every(isTrue) ? [] : [`not property:${name}=false`]),
    ...(values.length > MAX_VALUES ? [] : values.map((value) => `property:${name}=${value}`)),
  ];
}

/** Sorted, with one spelling of each. */
function distinct(texts: string[]): string[] {
  const spellings = dictionary<string>();
  texts.forEach((text) => (spellings[plain(text)] ??= text));
  return Object.keys(spellings)
    .sort()
    .map((key) => spellings[key] ?? key);
}
