// A material is the class and the properties that a collider gets from its piece. Only pieces of the
// same material may merge.
import { NO_MATERIAL, ONE_WAY, parseSides, SENSOR, SOLID_FROM } from "../model/collider.ts";
import type { Material, Side } from "../model/collider.ts";
import type { Point } from "../model/geometry.ts";
import { isDrawn } from "../model/level.ts";
import type { Piece, PieceInfo, Traits } from "../model/level.ts";
import { flatMap, unique } from "../model/lists.ts";
import { findProperty, isYesOrNo, oneWayFlag, property } from "../model/property.ts";
import type { Property, Tagged } from "../model/property.ts";
import { plain } from "../model/text.ts";
import { blockingSides, denialsOf, isSeparate, marksOn, turnSides } from "./marks.ts";
import { layerProperties } from "./rule.ts";
import { lookUpKind } from "./words.ts";

/** The settings that decide a material. */
interface Grouping {
  groupBy: string[];
  objectClass: string;
  sensor: boolean;
  separate: string;
}

/** With `keepsDrawn`, a drawn object with a name, a class or properties means something to the game. */
export function traitsOf(piece: Piece, grouping: Grouping, keepsDrawn: boolean): Traits {
  const { object } = piece;
  const isDescribed = object && (object.name || object.className || object.properties.length > 0);
  const isWhole = keepsDrawn && isDrawn(piece) && Boolean(isDescribed);
  const material = materialOf(piece, grouping, isWhole ? object : undefined);
  const faces = facesOf(piece, material);
  return { material, faces, isWhole, isSeparate: isSeparate(piece, grouping) };
}

/** `own` is a drawn object whose class and properties the collider keeps. */
function materialOf(piece: Piece, grouping: Grouping, own: Tagged = NO_MATERIAL): Material {
  const { groupBy, objectClass, sensor } = grouping;
  const grouped = flatMap(groupBy, (name) => groupValues(piece, name, objectClass)).concat(
    own.properties,
  );
  const added = sensor ? sensorProperties(piece, grouped) : withSides(piece, oneWayProperty(piece));
  return {
    className:
      own.className || objectClass || (groupBy.map(plain).includes("class") ? classOf(piece) : ""),
    properties: unique(
      grouped
        .filter((given) => added.every((each) => each === given || each.name !== given.name))
        .concat(added),
    ),
  };
}

function classOf({ classNames, layerTags }: PieceInfo): string {
  return classNames[0] ?? layerTags.find(({ className }) => className)?.className ?? "";
}

function groupValues(piece: PieceInfo, name: string, objectClass: string): Property[] {
  const { tile } = piece;
  if (plain(name) === "tile") {
    return tile.id < 0 ? [] : [property("tile", tile.id), property("tileset", tile.tileset)];
  }
  if (plain(name) === "class") {
    // The tile's class becomes the object's, unless that is taken.
    return objectClass && classOf(piece) ? [property("tileClass", classOf(piece))] : [];
  }
  const found = findGrouped(piece.properties.concat(layerProperties(piece)), name);
  return found ? [found] : [];
}

/** `property:class` is the way to a custom property that has the name of a keyword. */
function findGrouped(properties: Property[], name: string): Property | undefined {
  return (
    findProperty(properties, name) ?? findProperty(properties, name.replace(/^property:/i, ""))
  );
}

/** Engines are told of `oneway` and `one_way`, so any other spelling becomes the first. */
function oneWayProperty(piece: PieceInfo): Property | undefined {
  const own = oneWayFlag(piece.properties);
  if (own) return own;
  const term = marksOn(piece).find(({ meaning }) => meaning === "oneWay")?.term;
  if (!term || !("name" in term)) return undefined;
  const isOfLayer = term.kind === "layer";
  // A tile that says no stays solid on all sides on a layer that is one-way.
  if (isOfLayer && denialsOf(piece).some(({ meaning }) => meaning === "oneWay")) return undefined;
  const owned = isOfLayer ? layerProperties(piece) : piece.properties;
  const flag =
    "value" in term || term.kind === "class" ? undefined : findProperty(owned, term.name);
  return oneWayFlag(owned) ?? (flag && hasOwnValue(flag) ? { ...flag, name: "oneway" } : ONE_WAY);
}

/** A side as the flag's value is the game's own affair: it may mean the side to pass, or to stop at. */
function withSides(piece: Piece, flag: Property | undefined): Property[] {
  if (!flag) return [];
  const sides = sidesOf(piece, flag).join();
  const isSaid = sides === (parseSides(flag.text)?.join() ?? "top");
  return isSaid ? [flag] : [flag, property(SOLID_FROM, sides)];
}

function sidesOf({ properties, flips, object }: Piece, flag: Property): Side[] {
  const own = blockingSides(properties);
  const sides = own.length > 0 ? own : (parseSides(flag.text) ?? ["top" as const]);
  // A drawn shape is turned to give it its place, not to turn a face.
  return turnSides(sides, flips, object?.placed ? object.figure.rotation : 0);
}

function facesOf(piece: Piece, { properties }: Material): (keyof Point)[] {
  const flag = oneWayFlag(properties);
  const sides = flag ? sidesOf(piece, flag) : [];
  return unique(sides.map((side) => (side === "left" || side === "right" ? "x" : "y")));
}

function hasOwnValue(flag: Property): boolean {
  return !isYesOrNo(flag) && plain(flag.text) !== "";
}

function sensorProperties(piece: PieceInfo, grouped: Property[]): Property[] {
  const kinds = flatMap(marksOn(piece), ({ kind }) => (kind ? [kind] : []));
  if (kinds.length === 0 || findProperty(grouped, "kind")) return [SENSOR];
  // Our `sensor` takes the place of the tile's, so a value such as "door" becomes the kind.
  const own = findProperty(grouped, "sensor");
  if (own && hasOwnValue(own)) return [{ ...own, name: "kind" }, SENSOR];
  // A mere trigger is best told from others by its class.
  const className = piece.classNames.find((name) => lookUpKind(name)?.kind !== "trigger");
  const kind = kinds.find((each) => each !== "trigger") ?? className ?? "trigger";
  return [property("kind", kind), SENSOR];
}

/** Whether a name in `groupBy` means something for this material. `class` and `tile` always do. */
export function carries({ properties }: Material, name: string): boolean {
  return ["class", "tile"].includes(plain(name)) || findGrouped(properties, name) !== undefined;
}
