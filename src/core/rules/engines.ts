// The `engine` setting: what each importer needs, and what it would ignore.
import type { Figure } from "../geometry.ts";
import type { Size } from "../level.ts";
import { counted } from "../text.ts";
import type { Material } from "./materials.ts";
import { oneWayFlag, property } from "./properties.ts";
import type { Property } from "./properties.ts";

export const ENGINE_NAMES = ["generic", "excalibur", "godot", "gamemaker"] as const;
type EngineName = (typeof ENGINE_NAMES)[number];

interface Engine {
  /** Added to every collider. */
  always?: Property[];
  /** Added to one-way platforms. */
  oneWay?: Property[];
  /** The names of two floats that give a collider's width and height in cells. */
  scale?: [string, string];
  /** Shapes that do not arrive, and what to say about them. */
  drops?: { shapes: Figure["shape"][]; advice: string };
  /** What to say about colliders without a class. */
  needsClass?: string;
}

const ENGINES: Record<EngineName, Engine> = {
  generic: {},
  excalibur: {
    always: [property("collisiontype", "Fixed")],
    drops: {
      shapes: ["polyline"],
      advice:
        "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
    },
  },
  godot: { oneWay: [property("one_way_collision", true)] },
  gamemaker: {
    scale: ["scaleX", "scaleY"],
    drops: {
      shapes: ["ellipse", "capsule", "polygon", "polyline"],
      advice:
        "GameMaker rooms keep only rectangles. Use merge = fewest, and switch tileShapes off.",
    },
    needsClass:
      "The GameMaker export skips objects without a class. Set objectClass to the name of your wall object.",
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

/** The tile's own values win, so that `groupBy` can give a tile another body type. */
function withProperties({ className, properties }: Material, added: Property[]): Material {
  const missing = added.filter(({ name }) => !properties.some((own) => own.name === name));
  return { className, properties: properties.concat(missing) };
}

export function engineWarnings(
  name: EngineName,
  colliders: readonly { figure: Figure; material: Material }[],
): string[] {
  const { drops, needsClass } = ENGINES[name];
  const warnings: string[] = [];
  const lost = drops ? colliders.filter(({ figure }) => drops.shapes.includes(figure.shape)) : [];
  if (drops && lost.length > 0) {
    warnings.push(`${counted(lost.length, "collider")} will be lost: ${drops.advice}`);
  }
  if (needsClass && colliders.some(({ material }) => !material.className))
    warnings.push(needsClass);
  return warnings;
}
