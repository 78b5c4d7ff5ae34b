// The table of engines: how a game's project is recognised, and what its importer needs so that it
// ends up with each collider once, and with nothing else.
import { polygonsFor } from "../geometry/convex.ts";
import { turnedInPlace } from "../geometry/figures.ts";
import { cellSize } from "../geometry/grid.ts";
import { parseSides, SENSOR, SIDES, SOLID_FROM, withProperties } from "../model/collider.ts";
import type { Collider, Material, Purpose } from "../model/collider.ts";
import type { Figure } from "../model/geometry.ts";
import { isDrawn } from "../model/level.ts";
import type { Piece, SourceLayer } from "../model/level.ts";
import { flatMap } from "../model/lists.ts";
import type { Grid } from "../model/map.ts";
import { findProperty, oneWayFlag, property } from "../model/property.ts";
import type { Property, Tagged } from "../model/property.ts";

interface Engine {
  /** The name of a file or folder at the top of its projects. */
  file?: RegExp;
  /** Its name among the dependencies in a package.json. */
  dependency?: string;
  /** The settings that it cannot do without, given the others. */
  needs?: (given: { merge: string; slopes: string }) => Needs;
  /** It makes walls only from a layer that has this in its name. */
  wallsName?: string;
  /** Added to every collider that is no sensor. */
  wall?: Property[];
  /** Added to every sensor, so that it does not load as a wall. */
  sensor?: Property[];
  /** Added to each polygon of a walkable area, and to their layer, so that they load as no walls. */
  walkable?: { object?: Property; layer?: Property };
  /** Added to one-way platforms. */
  oneWay?: Property[];
  /** Its one-way shapes stop a body at their own top, so they are turned to face another way. */
  turnsOneWay?: boolean;
  /** The names of two floats that give a collider's width and height in cells. */
  scale?: [string, string];
  /** The shapes that it would drop or distort. */
  needsPolygons?: (figure: Figure, grid: Grid) => boolean;
  doubles?: Doubles;
  /** The colliders that would not arrive as they are. Only the user can say what they should be. */
  loses?: (collider: Collider) => boolean;
}

type Needs = { merge?: "fewest" | "convex"; slopes?: "steps"; underscores?: true };

/** The colliders that an importer makes by itself from the user's layers. */
interface Doubles {
  catches: (piece: Piece) => boolean;
  /** The property that stops them on a layer of that kind. */
  off?: Partial<Record<SourceLayer["kind"], Property>>;
  /** The importer, and the user's property that asks it for them. Only renaming that stops them. */
  askedBy?: { importer: string; name: string };
}

/** The importer skips the whole layer, with any art and any markers. */
export const NO_IMPORT = property("no_import", true);
const GODOT_AREA = property("godot_node_type", "area");
const GODOT_NAVIGATION = property("godot_node_type", "navigation");
const UNITY_TRIGGER = property("unity:IsTrigger", true);
const UNITY_OFF = property("unity:ignore", "Collision");

const isCapsule = ({ shape }: Figure): boolean => shape === "capsule";
/** Some loaders make a circle of any ellipse, and neither rotate it about its corner nor project it. */
const isOval = ({ shape, width, height, rotation }: Figure, { orientation }: Grid): boolean =>
  shape === "capsule" ||
  (shape === "ellipse" && (width !== height || rotation !== 0 || orientation === "isometric"));

const STI_DOUBLES: Doubles = {
  catches: ({ tile, shapes, layer, object }) =>
    has([layer.tags[0], ...(object ? [object] : [tile, ...shapes])], "collidable", true),
  askedBy: { importer: "STI (LÖVE)", name: "collidable" },
};

// The importers for Unity and Godot make a wall of any object that does not say otherwise.
const GENERIC: Engine = {
  sensor: [UNITY_TRIGGER, GODOT_AREA],
  walkable: { object: GODOT_NAVIGATION, layer: UNITY_OFF },
  doubles: STI_DOUBLES,
};

const TABLE = {
  // A layer that still has `auto` found no project.
  auto: GENERIC,
  generic: GENERIC,
  excalibur: {
    dependency: "excalibur",
    // It makes no collider from a polyline, and shrinks an ellipse to a circle.
    needs: ({ merge }) => (merge === "outline" ? { merge: "convex" } : {}),
    wall: [property("collisiontype", "Fixed")],
    sensor: [property("collisiontype", "Passive")],
    needsPolygons: isOval,
    doubles: {
      catches: ({ layer, object }) => !object && has([layer.tags[0]], "solid", true),
      askedBy: { importer: "Excalibur", name: "solid" },
    },
    loses: ({ figure }) => figure.shape === "polyline",
  },
  godot: {
    file: /^project\.godot$/,
    // Godot logs an error for each property with a colon in its name.
    needs: () => ({ underscores: true }),
    oneWay: [property("one_way_collision", true)],
    turnsOneWay: true,
    sensor: [GODOT_AREA],
    walkable: { object: GODOT_NAVIGATION },
    // YATI skews isometric shapes, which Godot's physics cannot, and makes a capsule of an ellipse.
    needsPolygons: (figure, grid) => grid.orientation === "isometric" || isOval(figure, grid),
    doubles: {
      // A tile object is a mere sprite, unless it has a class.
      catches: (piece) =>
        isDrawn(piece) || (piece.shapes.length > 0 && piece.object?.className !== ""),
      off: { tiles: property("collision_enabled", false), objects: NO_IMPORT },
    },
  },
  gamemaker: {
    file: /\.yyp$/,
    // Its rooms keep only rectangles.
    needs: ({ merge, slopes }) => ({
      ...(merge === "outline" || merge === "convex" ? { merge: "fewest" } : {}),
      ...(slopes === "keep" ? { slopes: "steps" } : {}),
    }),
    scale: ["scaleX", "scaleY"],
    walkable: { layer: property("noExport", true) },
    loses: ({ material }) => material.className === "",
  },
  unity: {
    file: /^ProjectSettings$/,
    sensor: [UNITY_TRIGGER],
    walkable: { layer: UNITY_OFF },
    needsPolygons: isCapsule,
    doubles: {
      catches: (piece) => isDrawn(piece) || piece.shapes.length > 0,
      off: { tiles: UNITY_OFF, objects: UNITY_OFF },
    },
  },
  love: { file: /^main\.lua$/, needsPolygons: isCapsule, doubles: STI_DOUBLES },
  melonjs: {
    dependency: "melonjs",
    wallsName: "Collision",
    walkable: { layer: NO_IMPORT },
    needsPolygons: isOval,
    // Every object gets a body. The code in docs/engines/melonjs.md acts on `no_import`.
    doubles: { catches: ({ object }) => object !== undefined, off: { objects: NO_IMPORT } },
  },
} satisfies Record<string, Engine>;

export type EngineName = keyof typeof TABLE;
export const ENGINES: Record<EngineName, Engine> = TABLE;
export const ENGINE_NAMES = Object.keys(ENGINES) as EngineName[];

/** The colliders for the figures of one group, with the shapes and properties that the engine needs. */
export function forEngine(
  name: EngineName,
  given: Material,
  figures: Figure[],
  grid: Grid,
): Collider[] {
  const { sensor = [], turnsOneWay, needsPolygons } = ENGINES[name];
  const material = given.properties.includes(SENSOR)
    ? withProperties(given, sensor)
    : withLacking(given, signsOf(name, "walls", given.properties));
  const taken = needsPolygons
    ? flatMap(figures, (each) =>
        each.points.length === 0 && needsPolygons(each, grid) ? polygonsFor(each) : [each],
      )
    : figures;
  const sides = parseSides(findProperty(given.properties, SOLID_FROM)?.text ?? "");
  // On a slanted grid, a turned object is another shape.
  const turned =
    sides && turnsOneWay && grid.orientation === "orthogonal"
      ? flatMap(taken, (each) => sides.map((side) => turnedInPlace(each, SIDES.indexOf(side))))
      : taken;
  if (!ENGINES[name].scale) return turned.map((figure) => ({ figure, material }));
  return turned.map((figure) => ({
    figure,
    material: withLacking(material, scaleOf(name, figure, grid)),
  }));
}

/** What makes a shape on such a layer a wall, a sensor or walkable in the game. */
export function signsOf(
  engine: EngineName,
  purpose: Purpose,
  properties: Property[] = [],
): Property[] {
  const { wall = [], sensor = [], oneWay = [], walkable } = ENGINES[engine];
  if (purpose === "walkable") return walkable?.object ? [walkable.object] : [];
  if (purpose === "sensors") return [SENSOR, ...sensor];
  return oneWayFlag(properties) ? wall.concat(oneWay) : wall;
}

/** Its size in cells, for an engine that needs that as properties. */
export function scaleOf(engine: EngineName, { width, height }: Figure, grid: Grid): Property[] {
  const cell = cellSize(grid);
  const factors = [width / cell.width, height / cell.height];
  return (ENGINES[engine].scale ?? []).map((name, i) => ({
    ...property(name, factors[i]),
    isFloat: true,
  }));
}

/** Whether it is one of the properties that keep an importer from making colliders of a layer. */
export function isOff(given: Property | undefined): boolean {
  const all = flatMap(ENGINE_NAMES, (name) => Object.values(ENGINES[name].doubles?.off ?? {}));
  return all.some(({ name, value }) => name === given?.name && value === given.value);
}

/** The tile's own values win, so that `groupBy` can give a tile another body type. */
function withLacking({ className, properties }: Material, added: Property[]): Material {
  const lacking = added.filter(({ name }) => !properties.some((own) => own.name === name));
  return { className, properties: properties.concat(lacking) };
}

/** Loaders are strict about letter case and types. */
function has(owners: Tagged[], name: string, value: boolean): boolean {
  return owners.some(({ properties }) =>
    properties.some((p) => p.name === name && p.value === value),
  );
}
