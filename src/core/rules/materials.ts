// What a collider carries from its piece, and so which pieces may merge.
import { flatMap, unique } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import type { Material } from "../model/collider.ts";
import type { Traits } from "../model/piece.ts";
import { comparable, findProperty, isTrue, oneWayFlag, property } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import { cluesOf } from "./clues.ts";
import { layerProperties } from "./match.ts";
import { senseOf } from "./sense.ts";

interface Grouping {
  groupBy: string[];
  objectClass: string;
  sensor: boolean;
}

const ONE_WAY = property("oneway", true);

/** On every collider of a sensor layer. A tile's own `sensor` in `groupBy` is another object. */
export const SENSOR = property("sensor", true);

export function materialOf(traits: Traits, { groupBy, objectClass, sensor }: Grouping): Material {
  const grouped = flatMap(groupBy, (name) => groupValues(traits, name, objectClass));
  const added = sensor ? sensorProperties(traits, grouped) : oneWayProperties(traits);
  return {
    className: objectClass || (groupBy.map(plain).includes("class") ? classOf(traits) : ""),
    properties: unique(
      grouped
        .filter((own) => added.every((each) => each === own || each.name !== own.name))
        .concat(added),
    ),
  };
}

function classOf({ classNames, layerTags }: Traits): string {
  return classNames[0] ?? layerTags.find(({ className }) => className)?.className ?? "";
}

function groupValues(traits: Traits, name: string, objectClass: string): Property[] {
  const { tile } = traits;
  if (plain(name) === "tile") {
    return tile.id < 0 ? [] : [property("tile", tile.id), property("tileset", tile.tileset)];
  }
  if (plain(name) === "class") {
    // The tile's class becomes the object's, unless that is taken.
    return objectClass && classOf(traits) ? [property("tileClass", classOf(traits))] : [];
  }
  const found = findGrouped(traits.properties.concat(layerProperties(traits)), name);
  return found ? [found] : [];
}

/** `property:class` is the way to a custom property that has the name of a keyword. */
function findGrouped(properties: Property[], name: string): Property | undefined {
  return (
    findProperty(properties, name) ?? findProperty(properties, name.replace(/^property:/i, ""))
  );
}

/** Engines are told of `oneway` and `one_way`, so any other spelling becomes the first. */
function oneWayProperties(traits: Traits): Property[] {
  const own = oneWayFlag(traits.properties);
  if (own) return [own];
  const clue = cluesOf(traits).find(({ meaning }) => meaning === "oneWay");
  if (!clue) return [];
  if (clue.rank !== "layer") return [ONE_WAY];
  return optsOutOfOneWay(traits) ? [] : [oneWayFlag(layerProperties(traits)) ?? ONE_WAY];
}

/** Whether it stays solid on all sides on a layer that is one-way. */
export function optsOutOfOneWay({ properties }: Traits): boolean {
  return properties.some(
    (each) => !isTrue(each) && senseOf(each.name, "flag")?.meaning === "oneWay",
  );
}

function sensorProperties(traits: Traits, grouped: Property[]): Property[] {
  const kinds = flatMap(cluesOf(traits), ({ kind }) => (kind ? [kind] : []));
  if (kinds.length === 0 || findProperty(grouped, "kind")) return [SENSOR];
  // A mere trigger is best told from others by its class.
  const className = traits.classNames.find((name) => senseOf(name, "kind")?.kind !== "trigger");
  const kind = kinds.find((each) => each !== "trigger") ?? className ?? "trigger";
  return [property("kind", kind), SENSOR];
}

/** Whether a name in `groupBy` means something for this material. `class` and `tile` always do. */
export function carries({ properties }: Material, name: string): boolean {
  return ["class", "tile"].includes(plain(name)) || findGrouped(properties, name) !== undefined;
}

/** Pieces merge if their materials have the same key. It compares as rules do. */
export function materialKey({ className, properties }: Material): string {
  const oneWay = oneWayFlag(properties);
  const values = properties.map((each) =>
    each === oneWay ? true : [plain(each.name), comparable(each.text)],
  );
  return JSON.stringify([plain(className), values]);
}
