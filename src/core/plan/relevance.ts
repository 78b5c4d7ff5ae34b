// What the settings need to know about tiles, so that reading a layer can skip the rest.
import { dictionary, flatMap } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import type { Traits } from "../model/piece.ts";
import { findProperty, tagsKey } from "../model/property.ts";
import { hasDefaults } from "../model/tile.ts";
import type { Property } from "../model/property.ts";
import type { TileInfo, TileKey } from "../model/tile.ts";
import { cluesOf } from "../rules/clues.ts";
import { hasTerm, matches } from "../rules/match.ts";
import { materialKey, materialOf, optsOutOfOneWay } from "../rules/materials.ts";
import { conditionsOf, formatCondition } from "../rules/rule.ts";
import type { Rule } from "../rules/rule.ts";
import { rulesOf } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import { traitsOf } from "./pieces.ts";

/** Tells all tiles apart. */
export const identityKey: TileKey = (tile) =>
  [tile.id, tile.tileset, tagsKey(tile), collisionKey(tile)].join();

/** Tells apart all tiles that some rule could. */
export const anyRuleKey: TileKey = (tile) =>
  traitsOf(tile, [])
    .map(({ classNames, properties, shapes }) =>
      [classNames, tagsKey({ className: "", properties }), shapes.length > 0].join(),
    )
    .join();

/** `withClues` also tells apart the tiles that `auto` would. */
export function tileKeyFor(settings: Settings, withClues = false): TileKey {
  const { solid, bridges } = rulesOf(settings);
  const isAuto = solid.kind === "auto";
  const rules = flatMap([solid, bridges], (rule): Rule[] =>
    rule?.kind === "clauses" ? [rule] : [],
  );
  const terms = flatMap(rules, (rule) => conditionsOf(rule).concat(rule.whole ?? []));
  // A key does not know its layer, so then any tile may turn out solid.
  const mayBeSolid = (traits: Traits): boolean =>
    isAuto || terms.some(({ kind }) => kind === "layer") || matches(solid, traits);
  const keyOf = (traits: Traits): unknown[] => [
    terms.map((term) => hasTerm(term, traits)),
    terms.map((term) => "name" in term && findProperty(traits.properties, term.name)?.isInherited),
    isAuto || withClues ? cluesOf(traits).map(({ term }) => formatCondition(term)) : [],
    mayBeSolid(traits) && materialKey(materialOf(traits, settings)),
    mayBeSolid(traits) && optsOutOfOneWay(traits),
  ];
  const keyOfTile: TileKey = (tile) => {
    const all = traitsOf(tile, []);
    const hasGeometry = isAuto || (settings.tileShapes && all.some(mayBeSolid));
    // So that it shows when the result depends on the project.
    const inherits = hasDefaults(tile) && all.some(mayBeSolid) ? "+" : "";
    return JSON.stringify(all.map(keyOf)) + inherits + (hasGeometry ? collisionKey(tile) : "");
  };
  if (settings.groupBy.some((name) => plain(name) === "tile")) return keyOfTile;
  // Many tiles have the same few properties, and this is far quicker than their keys.
  const known = dictionary<string>();
  const brief = ({ name, text, isInherited, members }: Property): string =>
    `${name}\0${text}\0${isInherited}\0${members?.map(brief).join()}`;
  return (tile) =>
    tile.collision
      ? keyOfTile(tile)
      : (known[`${tile.className}\0${tile.properties.map(brief).join()}`] ??= keyOfTile(tile));
}

function collisionKey({ collision }: TileInfo): string {
  // A host's value can be one of its objects, which must not be enumerated.
  const withoutValues = (name: string, value: unknown): unknown =>
    name === "value" ? undefined : value;
  return collision ? JSON.stringify(collision, withoutValues) : "";
}

/** False if, one-way platforms apart, it only counts which cells are painted. */
export function needsTilesets({ solid, bridges, groupBy, tileShapes }: Settings): boolean {
  if (bridges !== "") return true;
  return solid !== "empty" && (solid !== "all" || tileShapes || groupBy.length > 0);
}
