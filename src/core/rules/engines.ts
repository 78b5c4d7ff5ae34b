// The `engine` setting: what each importer needs, and what it would ignore.
import { flatMap } from "../base/lists.ts";
import { counted } from "../base/text.ts";
import type { Collider, Material } from "../model/collider.ts";
import type { Figure, Size } from "../model/geometry.ts";
import { oneWayFlag, property } from "../model/property.ts";
import type { Property } from "../model/property.ts";

export const ENGINE_NAMES = ["generic", "excalibur", "godot", "gamemaker"] as const;
type EngineName = (typeof ENGINE_NAMES)[number];

interface Engine {
  /** Added to every collider. */
  always?: Property[];
  /** Added to one-way platforms. */
  oneWay?: Property[];
  /** The names of two floats that give a collider's width and height in cells. */
  scale?: [string, string];
  /** Colliders that would not arrive as they are, with the cause and the remedy. */
  traps?: { catches: (figure: Figure, material: Material) => boolean; advice: string }[];
}

const ENGINES: Record<EngineName, Engine> = {
  generic: {},
  excalibur: {
    always: [property("collisiontype", "Fixed")],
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
  godot: { oneWay: [property("one_way_collision", true)] },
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
          "The GameMaker export skips objects without a class. Set objectClass to the name of your wall object.",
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
  const { always = [], oneWay = [], scale } = ENGINES[name];
  const shared = withProperties(
    material,
    oneWayFlag(material.properties) ? always.concat(oneWay) : always,
  );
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

export function engineWarnings(name: EngineName, colliders: readonly Collider[]): string[] {
  return flatMap(ENGINES[name].traps ?? [], ({ catches, advice }) => {
    const count = colliders.filter(({ figure, material }) => catches(figure, material)).length;
    return count > 0 ? [`${counted(count, "collider")} will not work. ${advice}`] : [];
  });
}
