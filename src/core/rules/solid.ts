// The `solid` setting: which tiles collide.
import { plain } from "../base/text.ts";
import { findProperty, isTrue } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import type { TileInfo } from "../model/tile.ts";
import { canCollide } from "../shapes/stamp.ts";

export const SIMPLE_RULES = ["auto", "all", "empty", "shapes"];

/** The properties that `auto` knows, in the order that it prefers them. */
export const SOLID_FLAGS = ["collides", "collide", "collidable", "collision", "solid", "blocked"];

interface Match {
  not: boolean;
  kind: string;
  name: string;
  value?: string;
}

/** The rule in its standard spelling, if it is one. */
export function parseRule(text: string): string | undefined {
  if (SIMPLE_RULES.includes(plain(text))) return plain(text);
  const match = parseMatch(text);
  if (!match) return undefined;
  const value = match.value === undefined ? "" : `=${match.value}`;
  return `${match.not ? "not " : ""}${match.kind}:${match.name}${value}`;
}

function parseMatch(text: string): Match | undefined {
  const parts = /^(not\s+)?(property|class)\s*:(.*)$/i.exec(text.trim());
  if (!parts) return undefined;
  const kind = plain(parts[2]);
  const [name, ...value] = kind === "class" ? [parts[3]] : parts[3].split("=");
  if (name.trim() === "") return undefined;
  const not = Boolean(parts[1]);
  return {
    not,
    kind,
    name: name.trim(),
    value: value.length > 0 ? value.join("=").trim() : undefined,
  };
}

/** The rule that `auto` stands for on a layer with these tiles. */
export function chooseRule(tiles: readonly TileInfo[]): string {
  const flagOnSome = (test: (flag: Property | undefined) => boolean): string | undefined =>
    SOLID_FLAGS.find((name) => tiles.some((tile) => test(findProperty(tile.properties, name))));
  const trueFlag = flagOnSome(isTrue);
  if (trueFlag) return `property:${trueFlag}`;
  const falseFlag = flagOnSome((flag) => flag !== undefined);
  return falseFlag ? `not property:${falseFlag}=false` : "all";
}

/** Whether a painted tile is solid under a rule other than `auto`. */
export function isSolid(tile: TileInfo, rule: string): boolean {
  const match = parseMatch(rule);
  if (match) return matches(tile, match) !== match.not;
  return rule === "shapes" ? hasShapes(tile) : rule === "all";
}

export function hasShapes(tile: TileInfo): boolean {
  return tile.collision?.shapes.some(canCollide) ?? false;
}

function matches(tile: TileInfo, { kind, name, value }: Match): boolean {
  if (kind === "class") return plain(tile.className) === plain(name);
  const found = findProperty(tile.properties, name);
  if (!found) return false;
  const wanted = plain(value ?? "true");
  if (wanted === "true" || wanted === "false") return isTrue(found) === (wanted === "true");
  const text = plain(found.text);
  return text === wanted || (text !== "" && wanted !== "" && Number(text) === Number(wanted));
}
