// Random sketches. A new choice, flag or length in the settings table is drawn without a change here.
import fc from "fast-check";
import { SETTINGS } from "../../src/core/settings/settings.ts";
import { grids, textOf } from "../support/random.ts";
import { ellipse, polygon, polyline, rect, SLOPE } from "../support/sketch.ts";

const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
/** Has each key half of the time. */
const someOf = (model) =>
  fc
    .record(Object.fromEntries(Object.keys(model).map((key) => [key, fc.boolean()])))
    .chain((has) => fc.record(Object.fromEntries(Object.entries(model).filter(([k]) => has[k]))));

/** Values for the settings that are free text. */
const TEXTS = {
  solid: ["all", "all", "auto", "shapes", "empty", "property:surface=ice", "not class:Wall"],
  bridges: ["none", "none", "class:Wall", "shapes and not property:surface"],
  groupBy: ["surface", "class", "tile", "surface,class"],
  objectClass: ["Solid"],
};

function valuesOf(name, { kind, choices, initial }) {
  const values = choices ?? TEXTS[name] ?? { flag: [true, false], pixels: [0, 0.5, 1, 3, 8] }[kind];
  return values ?? [String(initial)];
}

const settings = someOf(
  Object.fromEntries(
    Object.entries(SETTINGS).map(([name, { field }]) => [name, oneOf(...valuesOf(name, field))]),
  ),
);

const coordinate = fc.oneof(
  oneOf(0, 8, 16),
  whole(-200, 1800).map((n) => n / 100),
);
const frames = (make) =>
  fc
    .tuple(coordinate, coordinate, whole(1, 16), whole(1, 16), oneOf(0, 0, 0, 90, 31))
    .map((values) => make(...values));
const paths = (make, minLength) =>
  fc
    .array(fc.tuple(coordinate, coordinate), { minLength, maxLength: 6 })
    .map((points) => make(points.join(" ")));
const shapes = fc.oneof(
  frames(rect),
  frames(ellipse),
  paths(polygon, 3),
  paths(polyline, 2),
  oneOf(...SLOPE.shapes),
);

const tiles = someOf({
  shapes: fc.array(shapes, { minLength: 1, maxLength: 2 }),
  flips: whole(0, 7),
  className: oneOf("Wall", "Water"),
  properties: someOf({
    surface: oneOf("ice", "stone", 1),
    collides: oneOf(true, true, false),
    oneway: fc.boolean(),
  }),
});

const maps = oneOf(
  {},
  {},
  {},
  { infinite: true },
  { size: [32, 24] },
  { orientation: "isometric", size: [32, 16] },
  { orientation: "oblique", skew: [8, 0] },
  { orientation: "staggered", size: [32, 16] },
  { orientation: "hexagonal", size: [32, 28], axis: "x", shifted: "even", sideLength: 16 },
);

const offset = oneOf([0, 0], [0, 0], [16, 0], [3, -5]);
const layers = fc.record({
  rows: fc
    .array(oneOf("a", "a", "b", "c", "#", "#", "."), { minLength: 20, maxLength: 20 })
    .map((cells) => cells.join("").match(/.{5}/g).join("/")),
  offset,
});

/** The kinds of level. Each is run with every merge method. */
export const SKETCHES = {
  "plain tiles": fc.record({ rows: grids.map(textOf), map: maps, settings }),
  "shaped tiles": fc.record({
    layers: fc.array(layers, { minLength: 1, maxLength: 2 }),
    tiles: fc.record({ a: tiles, b: tiles, c: tiles }),
    tileset: someOf({ size: oneOf([16, 16], [16, 32]), offset }),
    map: maps,
    settings,
  }),
};
