// How `auto` reads the marks on tiles, as docs/rules.md has it.
import { expect, test } from "vitest";
import { warningsOf } from "../../src/core/report/warnings.ts";
import { lookUpFlag, lookUpKind } from "../../src/core/rules/words.ts";
import { planOf, polygon, rect, SLOPE, updatesOf } from "../support/sketch.ts";

const wordFor = (sense) => sense?.kind ?? sense?.meaning;

// A name, what it means as a flag, and what it means as a class or a value.
test.each([
  ["IS SOLID", "solid", "solid"],
  ["hascollision", "solid", "solid"],
  ["level2Solid", "solid", "solid"],
  ["solid_tiles", "solid", "solid"],
  ["wall_collision", "solid", "solid"],
  ["not_solid", "open", "open"],
  ["NoCollision", "open", "open"],
  ["unwalkable", "solid", "solid"],
  ["no_ladder", undefined, undefined],
  ["not pass through platform", undefined, "solid"],
  ["nonsolid", "open", "open"],
  ["issolid", "solid", "solid"],
  ["is not passable", "solid", "solid"],
  ["walk", "open", "open"],
  ["thorns", "spikes", "spikes"],
  ["solid_masks", "solid", "solid"],
  ["WalkableGrass", undefined, "open"],
  ["piano_wall", "solid", "solid"],
  ["WallLeft", undefined, "solid"],
  ["Wall12", undefined, "solid"],
  ["wall_2b", undefined, undefined],
  ["SolidIce", undefined, "solid"],
  ["OneWayGirder", undefined, "oneWay"],
  ["WallJump", undefined, undefined],
  ["JumpThroughCollision", "oneWay", "oneWay"],
  ["collision_one_way", "oneWay", "oneWay"],
  ["pass through platform", "oneWay", "oneWay"],
  ["LightBlocker", undefined, undefined],
  ["enemies_collide_bullets", undefined, undefined],
  ["static", undefined, "solid"],
  ["Background", undefined, "open"],
  ["Coins", undefined, "pickup"],
  ["Vine", "ladder", "ladder"],
  ["acid", "lava", "lava"],
  ["deadly", "hazard", "hazard"],
  ["trigger", "trigger", "trigger"],
  ["Checkpoint", "checkpoint", "checkpoint"],
  ["goal", "exit", "exit"],
  ["pier", "bridge", "bridge"],
  ["", undefined, undefined],
  ["???", undefined, undefined],
])("the name %j", (name, asFlag, asKind) => {
  expect([lookUpFlag(name), lookUpKind(name)].map(wordFor)).toEqual([asFlag, asKind]);
});

/** What becomes of the tile `t` on a layer with these properties, beside a flagged wall. */
function fateOf(t, properties) {
  const tiles = { t, c: { properties: { blocking: true } } };
  const colliders = updatesOf({ layers: [{ rows: "t.", properties }, { rows: ".c" }], tiles })
    .flatMap(({ plan }) => plan.colliders)
    .filter(({ figure }) => figure.x === 0);
  const nameOf = ({ material }) => {
    const values = Object.fromEntries(material.properties.map(({ name, text }) => [name, text]));
    return values.sensor ? `sensor ${values.kind}` : values.oneway ? "one-way" : "wall";
  };
  return colliders.map(nameOf).join(", ");
}

test.each([
  ["", { sensor: true, collides: true }, "sensor trigger"],
  ["Door", { isTrigger: true }, "sensor Door"],
  ["Trigger", {}, "sensor trigger"],
  ["Ladder", { sensor: true }, "sensor ladder"],
  ["", { sensor: false, collides: true }, "wall"],
  ["", { ladder: false }, ""],
  ["", { collides: true, walkable: true }, "wall"],
  ["Water", { collision: "solid" }, "wall"],
  ["Solid", { collision: "none" }, ""],
  ["Solid", { collides: false }, ""],
  ["JumpThrough", { collides: false }, "one-way"],
  ["", { edge: "one-way" }, "one-way"],
  ["", { type: "obstacle", ladder: true }, "wall"],
  ["Wall", { ladder: true }, "sensor ladder"],
  ["Background", { platform: true }, ""],
  ["Wall", {}, "wall"],
  ["WallLeft", {}, "wall"],
  ["Bridge", { type: "ramp" }, "wall"],
  ["Coin", {}, "sensor pickup"],
  ["", { collision: "coin" }, "sensor pickup"],
  ["", { static: true }, ""],
  ["Wall", { collision: "sky" }, ""],
  ["Wall", { ramp: false }, "wall"],
  ["Wall", { walk: true }, ""],
  ["Ramp", {}, "wall"],
  ["", { platform: false, type: "wall" }, "wall"],
  ["", { terrain: " water " }, "sensor water"],
  ["", { tiletype: "lava" }, "sensor lava"],
  ["", { typeface: "solid" }, ""],
  ["", { sound: "water" }, ""],
])("a tile of class %j with %j becomes %j", (className, properties, fate) => {
  expect(fateOf({ className, properties })).toBe(fate);
});

test.each([
  [{ collides: true }, {}, "wall"],
  [{ collides: true }, { className: "Background" }, ""],
  [{ collides: true }, { className: "Ladder" }, "sensor ladder"],
  [{ collides: false }, { className: "Wall" }, ""],
  [{ ladder: true }, {}, "sensor ladder"],
  [{ ladder: true }, { className: "Wall" }, "wall"],
  [{ sensor: true }, { properties: { collides: true } }, "sensor trigger"],
  [{ "colliders:sensor": true }, {}, ""],
])("on a layer with %j, the tile %j becomes %j", (properties, tile, fate) => {
  expect(fateOf(tile, properties)).toBe(fate);
});

const TILES = {
  c: { properties: { collides: true } },
  f: { properties: { walkable: true } },
  n: { properties: { collides: false } },
  k: { properties: { collision: " solid " } },
  S: { className: "Solid" },
  w: { className: "Wall" },
  p: { className: "Platform" },
  l: { className: "Water" },
  u: { properties: { collideLater: true } },
  U: { properties: { collideLight: true } },
  v: { properties: { collideLater: false, glow: true } },
  "=": { properties: { oneway: true } },
  b: { shapes: [rect(0, 1, 15, 15)] },
  s: SLOPE,
  h: { shapes: [rect(0, 8, 16, 8)] },
  t: { shapes: [rect(0, 0, 16, 16), polygon("0,0 8,-4 16,0")] },
  o: { shapes: [rect(6, 0, 10, 16)] },
};
/** A strip in the open, so that nothing hems it in. */
const strip = (letters) => ["..", letters, "..", ".."].map((row) => row.padEnd(24, ".")).join("/");
const LACK_SHAPE = "with no collision shape";

test.each([
  [strip("cb#"), "property:collides"],
  [strip("cbbbbb#"), "property:collides"],
  [strip("cbbbbbb#"), "property:collides", "Left out 6 tiles with collision shapes but no mark"],
  [strip("cf##"), "property:collides", "Left out 2 tiles with no mark"],
  [strip("cf"), "property:collides"],
  [strip("cn##"), "property:collides"],
  [strip("S######"), "class:Solid"],
  [strip("kb#"), "property:collision=solid"],
  [strip("Sb#"), "shapes or class:Solid"],
  [strip("fbbbbbb#"), "not property:walkable"],
  [strip("n#"), "not property:collides=false"],
  [strip("wb"), "shapes or class:Wall"],
  [strip("bb"), "all"],
  [strip("bbbb#"), "all"],
  [strip("bbbbb#"), "shapes", `Left out 1 tile ${LACK_SHAPE}`],
  [strip("bb########"), "shapes", `Left out 8 tiles ${LACK_SHAPE}`],
  [strip("b#####"), "all", `Made 5 tiles ${LACK_SHAPE} solid`],
  [strip("ooo###"), "shapes", `Left out 3 tiles ${LACK_SHAPE}`],
  [strip("sht###"), "all"],
  [strip("ssoo####"), "all"],
  [strip("ssssb#####"), "shapes", `Left out 5 tiles ${LACK_SHAPE}`],
  [strip("ssssssss##"), "all", `Made 2 tiles ${LACK_SHAPE} solid`],
  [strip("sssssssss#"), "shapes", `Left out 1 tile ${LACK_SHAPE}`],
  [strip("www###"), "class:Wall", "Left out 3 tiles with no mark"],
  [strip("w#########"), "all", "Made 9 tiles with no mark solid"],
  [strip("w##########"), "all"],
  [strip("pp####"), "all", "Made 2 tiles marked as platforms"],
  [strip("pppp##"), "class:Platform", "Left out 2 tiles with no mark"],
  [strip("=#####"), "all"],
  [strip("v#"), "all"],
  [strip("u#"), "all", 'whether tiles with "collideLater" are solid. If'],
  [strip("U#"), "all"],
  [strip("wwwbbb#"), "shapes or class:Wall", `Left out 1 tile ${LACK_SHAPE}`],
  ["www#ww/wwwwww", "class:Wall"],
  ["w######/#######/#######", "class:Wall"],
  ["www/w#w/w.w/w.w", "class:Wall"],
  ["www/w#w/..w/w.w/www", "class:Wall"],
  ["wwww/w#../..../....", "class:Wall", "Left out 1 tile with no mark"],
  ["bb####", "shapes", `Left out 4 tiles ${LACK_SHAPE}`],
  ["###/###", "all", "The whole map came out solid"],
  ["######", "all"],
  ["##/##", "all"],
  ["##########/#########.", "all", "Nearly the whole map came out solid"],
  ["##########/########..", "all"],
  ["###/##l", "not class:Water", "Nearly the whole map came out solid"],
  ["===/===", "all"],
  ["ccc/ccc", "property:collides", "The whole map came out solid"],
  ["cccccccccc/ccccccccc.", "property:collides"],
  ["sss/sss", "all"],
])("auto on %s gives what the rule %s does", (rows, rule, warning?) => {
  const [update] = updatesOf({ rows, tiles: TILES });
  expect(update.plan.colliders).toEqual(
    planOf({ rows, tiles: TILES, settings: { solid: rule } }).colliders,
  );
  expect(warningsOf(update).map(({ text }) => text)).toEqual(
    warning ? [expect.stringContaining(warning)] : [],
  );
});
