// The `engine` setting: what each importer needs, and what it would ignore.
import { flatMap } from "../base/lists.ts";
import { counted } from "../base/text.ts";
import type { Collider, Material } from "../model/collider.ts";
import type { Figure, Size } from "../model/geometry.ts";
import type { Piece } from "../model/piece.ts";
import { oneWayFlag, property } from "../model/property.ts";
import type { Property, Tagged } from "../model/property.ts";
import { SENSOR } from "./materials.ts";

export const ENGINE_NAMES = ["generic", "excalibur", "godot", "gamemaker"] as const;
type EngineName = (typeof ENGINE_NAMES)[number];

interface Engine {
  /** Added to every collider that is no sensor. */
  wall?: Property[];
  /** Added to every sensor, so that it does not load as a wall. */
  sensor?: Property[];
  /** Added to one-way platforms. */
  oneWay?: Property[];
  /** The names of two floats that give a collider's width and height in cells. */
  scale?: [string, string];
  /** Tiles from which its importer builds colliders of its own, with the remedy. */
  doubles?: { catches: (piece: Piece) => boolean; advice: string };
  /** Colliders that would not arrive as they are, with the cause and the remedy. */
  traps?: { catches: (figure: Figure, material: Material) => boolean; advice: string }[];
}

const GODOT_AREA = property("godot_node_type", "area");

/** Loaders are strict about letter case and types. */
function has(owners: Tagged[], name: string, value: boolean): boolean {
  return owners.some(({ properties }) =>
    properties.some((p) => p.name === name && p.value === value),
  );
}

const ENGINES: Record<EngineName, Engine> = {
  // The importers for Unity and Godot make a wall of any object that does not say otherwise.
  generic: {
    sensor: [property("unity:IsTrigger", true), GODOT_AREA],
    doubles: {
      catches: ({ tile, shapes, layerTags, object }) =>
        has([layerTags[0], ...(object ? [object] : [tile, ...shapes])], "collidable", true),
      advice:
        'If your game loads the map with STI (LÖVE), it also makes a collider of its own for all that is "collidable". Rename that property to "collides".',
    },
  },
  excalibur: {
    wall: [property("collisiontype", "Fixed")],
    sensor: [property("collisiontype", "Passive")],
    doubles: {
      catches: ({ layerTags, object }) => !object && has([layerTags[0]], "solid", true),
      advice:
        'Excalibur also makes colliders of its own on a tile layer that is "solid". Rename that property to "collides".',
    },
    traps: [
      {
        catches: ({ shape }) => shape === "polyline",
        advice:
          "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
      },
      {
        catches: ({ shape, width, height }) => shape === "ellipse" && width !== height,
        advice: "Excalibur shrinks an ellipse to a circle. Draw a circle or a polygon on the tile.",
      },
    ],
  },
  godot: {
    oneWay: [property("one_way_collision", true)],
    sensor: [GODOT_AREA],
    doubles: {
      catches: ({ shapes, layerTags, object }) =>
        shapes.length > 0 &&
        !object &&
        !has([layerTags[0]], "collision_enabled", false) &&
        !has(layerTags, "no_import", true),
      advice:
        'YATI also makes colliders of its own from tile shapes. Give each source layer the bool property "collision_enabled", unchecked.',
    },
  },
  gamemaker: {
    scale: ["scaleX", "scaleY"],
    traps: [
      {
        catches: ({ shape }) => shape !== "rectangle",
        advice:
          "GameMaker rooms keep only rectangles. Use merge = fewest, and set slopes to steps or box.",
      },
      {
        catches: (_, { className }) => className === "",
        advice:
          "The GameMaker export skips objects without a class. Set objectClass to the name of your wall object, or of the one for these sensors.",
      },
    ],
  },
};

/** Gives the material for each figure of a group, with what the engine needs added. */
export function forEngine(
  name: EngineName,
  material: Material,
  cell: Size,
): (figure: Figure) => Material {
  const { wall = [], sensor = [], oneWay = [], scale } = ENGINES[name];
  const shared = material.properties.includes(SENSOR)
    ? withProperties(without(material, sensor), sensor)
    : withProperties(material, oneWayFlag(material.properties) ? wall.concat(oneWay) : wall);
  if (!scale) return () => shared;
  return (figure) => {
    const factors = [figure.width / cell.width, figure.height / cell.height];
    const added = scale.map((each, i) => ({ ...property(each, factors[i]), isFloat: true }));
    return figure.width > 0 ? withProperties(shared, added) : shared;
  };
}

/** The collider with another figure, and with what the engine needs to know of that. */
export function reshaped(
  name: EngineName,
  { material }: Collider,
  figure: Figure,
  cell: Size,
): Collider {
  const properties = material.properties.filter(({ isFloat }) => !isFloat);
  return { figure, material: forEngine(name, { ...material, properties }, cell)(figure) };
}

/** The tile's own values win, so that `groupBy` can give a tile another body type. */
function withProperties({ className, properties }: Material, added: Property[]): Material {
  const missing = added.filter(({ name }) => !properties.some((own) => own.name === name));
  return { className, properties: properties.concat(missing) };
}

function without({ className, properties }: Material, others: Property[]): Material {
  const kept = properties.filter(({ name }) => !others.some((other) => other.name === name));
  return { className, properties: kept };
}

/** If the engine's importer would give these solid pieces a second collider. */
export function doublesWarnings(name: EngineName, pieces: readonly Piece[]): string[] {
  const { doubles } = ENGINES[name];
  return doubles && pieces.some(doubles.catches) ? [doubles.advice] : [];
}

export function engineWarnings(name: EngineName, colliders: readonly Collider[]): string[] {
  return flatMap(ENGINES[name].traps ?? [], ({ catches, advice }) => {
    const count = colliders.filter(({ figure, material }) => catches(figure, material)).length;
    return count > 0 ? [`${counted(count, "collider")} will not work. ${advice}`] : [];
  });
}
