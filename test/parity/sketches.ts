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
  separate: ["auto", "none", "class:Wall"],
  border: ["none", "none", "all", "left,bottom"],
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

const levelsOf = (tile, wanted, more = {}) =>
  fc.record({
    layers: fc.array(layers, { minLength: 2, maxLength: 2 }),
    tiles: fc.record({ a: tile, b: tile, c: tiles }),
    map: maps,
    settings: fc.record({ merge: oneOf(...SETTINGS.merge.field.choices), ...wanted }),
    ...more,
  });

const flips = whole(0, 7);
const drawn = fc.array(shapes, { minLength: 1, maxLength: 2 });
const tileWith = (...properties) =>
  fc.record(
    { properties: oneOf(...properties), flips, shapes: drawn },
    { requiredKeys: ["properties", "flips"] },
  );

const terrain = oneOf("Rock", "Rock", "Sand", "");
/** A set of corners, of edges, or of both. */
const terrainSet = fc
  .tuple(fc.array(terrain, { minLength: 8, maxLength: 8 }), oneOf(0, 1, undefined))
  .map(([names, unused]) => names.map((name, place) => (place % 2 === unused ? "" : name)));
const terrains = fc.array(terrainSet, { minLength: 1, maxLength: 2 });

const hasProperty = (wanted) => (plan) =>
  plan.colliders.some(({ material }) => material.properties.some(({ name }) => name === wanted));

/** Levels for what tiles can mean. `isShownBy` tells whether a plan has met that meaning. */
export const MEANINGS = {
  "one-way tiles with directions": {
    sketches: levelsOf(
      tileWith(
        { oneway: true },
        { oneway: true, solidFrom: "left" },
        { solidFrom: "top, right" },
        { collideUp: true, collideLeft: true },
      ),
      { solid: oneOf("all", "auto") },
    ),
    isShownBy: hasProperty("solidFrom"),
  },
  "tiles that never merge": {
    sketches: levelsOf(tileWith({ breakable: true }, { coin: true }), {
      solid: oneOf("all", "auto"),
      separate: oneOf("auto", "property:breakable", "shapes"),
    }),
    isShownBy: hasProperty("column"),
  },
  "rules with terrains": {
    subject: "planWithTerrains",
    sketches: levelsOf(
      fc.record({ flips }),
      {
        solid: oneOf("terrain:Rock", "not terrain:Sand", "terrain:Rock or terrain:Sand"),
        bridges: oneOf("none", "none", "terrain:Sand"),
      },
      { terrainSets: fc.record({ a: terrains, b: terrains }) },
    ),
    isShownBy: ({ pieces }) => pieces.some(({ part }) => part?.shapes),
  },
  "walls around the map": {
    sketches: levelsOf(tiles, { border: oneOf("all", "top", "left,right", "right,bottom") }),
    // Only the border is solid where there is no tile.
    isShownBy: ({ groups }) => groups.some(({ pieces }) => pieces.some(({ isEmpty }) => isEmpty)),
  },
  "bridges with shapes": {
    sketches: levelsOf(fc.record({ className: oneOf("Pier"), flips, shapes: drawn }), {
      solid: oneOf("all"),
      bridges: oneOf("class:Pier"),
    }),
    isShownBy: ({ bridges }) => bridges.some((bridge) => bridge.shapes.length > 0),
  },
};
