// Cases for what tiles mean: directions, breakables, terrains, frames and the border. See cases.ts.
import { polygon, rect } from "./support/sketch.ts";

const flagged = (properties, ...shapes) => ({ properties, ...(shapes.length > 0 && { shapes }) });
const oneWay = (...shapes) => flagged({ oneway: true }, ...shapes);
const SOLID = flagged({ collides: true });
const PLANK = rect(0, 0, 16, 4);
const WALL = { solid: "terrain:Wall" };

/** The four corners of a wall, as the Terrain Brush paints them, and its top and bottom. */
const CORNERS = {
  a: { terrain: ".G.W.G.G" },
  b: { terrain: ".G.W.W.G" },
  c: { terrain: ".G.G.W.G" },
  d: { terrain: ".W.G.G.G" },
  e: { terrain: ".W.G.G.W" },
  f: { terrain: ".G.G.G.W" },
  w: { terrain: ".W.W.W.W" },
};

/** These are run in all eight ways in which a map can be mirrored and turned. */
const turnable = {
  "a turned plank": {
    rows: ">/>/>",
    tiles: { ">": { ...oneWay(PLANK), flips: 5 } },
    gives: ['12,0,4,48 {oneway=true solidFrom="right"}'],
  },
  "sides as the flag's value": {
    rows: "l.r/l.r",
    tiles: { l: flagged({ oneway: "left" }), r: flagged({ oneway: "right" }) },
    gives: ['0,0,16,32 {oneway="left"}', '32,0,16,32 {oneway="right"}'],
  },
  "flags for single sides": {
    rows: "#uu./#uu.",
    tiles: {
      "#": SOLID,
      u: flagged({ collides: true, collideDown: false, collideLeft: false, collideRight: false }),
    },
    gives: ["0,0,16,32", "16,0,32,16 {oneway=true}", "16,16,32,16 {oneway=true}"],
  },
  "two sides that block": {
    rows: "cc",
    tiles: { c: flagged({ ge_collide_left: true, ge_collide_up: true }) },
    gives: [0, 16].map((x) => `${x},0,16,16 {oneway=true solidFrom="top,left"}`),
  },
  "a one-way ramp": {
    rows: "..s/.s./s..",
    tiles: { s: oneWay(polygon("0,16 16,0 16,4 0,20")) },
    settings: { merge: "convex" },
    gives: ["polygon 48,0 48,4 0,52 0,48 {oneway=true}"],
  },
  "planks of unequal thickness hide no ledge": {
    rows: "aba",
    tiles: { a: oneWay(rect(0, 0, 16, 8)), b: oneWay(PLANK) },
    gives: ["0,0,16,8", "16,0,16,4", "32,0,16,8"].map((box) => `${box} {oneway=true}`),
  },
  breakables: {
    rows: "#bbb#",
    tiles: { b: flagged({ breakable: true }) },
    gives: [
      "0,0,16,16",
      ...[1, 2, 3].map((x) => `${16 * x},0,16,16 {column=${x} row=0}`),
      "64,0,16,16",
    ],
  },
  coins: {
    rows: "ccc#",
    tiles: { c: { className: "Coin" } },
    gives: ["48,0,16,16"],
    sensors: [0, 1, 2].map((x) => `${16 * x},0,16,16 {column=${x} kind="pickup" row=0}`),
  },
  "the frames' mark": {
    rows: "#aa#",
    tiles: { a: { frames: "xy" }, x: flagged({ lava: true }), y: flagged({ lava: true }) },
    gives: ["0,0,16,16", "48,0,16,16"],
    sensors: ['16,0,32,16 {kind="lava"}'],
  },
  "a bridge with a shape": {
    layers: [{ rows: "~~~" }, { rows: ".e." }],
    tiles: { "~": SOLID, e: flagged({ bridge: true }, rect(0, 0, 16, 8)) },
    gives: ["0,0,16,8", "32,0,16,8", "0,8,48,8"],
  },
  "a corner set": { rows: "abc/def", tiles: CORNERS, settings: WALL, gives: ["8,8,32,16"] },
  "an edge set": {
    rows: "ab",
    tiles: { a: { terrain: "G.W.G.G." }, b: { terrain: "G.W.G.W." } },
    settings: WALL,
    gives: ["4,4,28,8"],
  },
  "a mixed set": {
    rows: "ab/cd",
    tiles: {
      a: { terrain: "..WWW..." },
      b: { terrain: "..WWWWW." },
      c: { terrain: "WWW....." },
      d: { terrain: "WWW...WW" },
    },
    settings: WALL,
    gives: ["4,4,28,24"],
  },
  "a border": { rows: "../..", settings: { border: "bottom" }, gives: ["0,32,32,16"] },
  "a border merges": { rows: "../##", settings: { border: "bottom" }, gives: ["0,16,32,32"] },
};

/** `flips` has Tiled's bits: 4 swaps x and y, and then 1 mirrors x, and 2 mirrors y. */
function turned(sketch, flips) {
  const layers = sketch.layers ?? [{ rows: sketch.rows }];
  const lines = layers[0].rows.split("/");
  const flip = ([x, y], bits, [width, height] = [0, 0]) => {
    if (bits & 4) [x, y, width, height] = [y, x, height, width];
    return [bits & 1 ? width - x : x, bits & 2 ? height - y : y];
  };
  const point = (p) => flip(p, flips, [16 * lines[0].length, 16 * lines.length]);
  const cell = (p) => flip(p, flips, [lines[0].length - 1, lines.length - 1]);
  const OUTWARD = { top: "0,-1", right: "1,0", bottom: "0,1", left: "-1,0" };
  const numbers = (text) => text.split(",").map(Number);
  const sides = (text) => {
    const faces = text.split(",").map((side) => flip(numbers(OUTWARD[side]), flips).join());
    return Object.keys(OUTWARD)
      .filter((side) => faces.includes(OUTWARD[side]))
      .join();
  };

  const rows = (text) => {
    const grid = [];
    text.split("/").forEach((line, y) =>
      line.split("").forEach((letter, x) => {
        const [column, row] = cell([x, y]);
        (grid[row] ??= [])[column] = letter;
      }),
    );
    return grid.map((line) => line.join("")).join("/");
  };
  const tile = (each) => {
    const both = flip(flip([1, 2], each.flips ?? 0), flips).join();
    return { ...each, flips: FLIPS.find((bits) => flip([1, 2], bits).join() === both) };
  };
  const figure = (text) => {
    if (text.startsWith("polygon")) {
      const points = text.split(" ").slice(1).map(numbers).map(point);
      // Clockwise, from the leftmost of the highest points.
      if ([1, 2, 4, 7].includes(flips)) points.reverse();
      const first = points.indexOf(points.toSorted((a, b) => a[1] - b[1] || a[0] - b[0])[0]);
      return ["polygon", ...points.slice(first), ...points.slice(0, first)].join(" ");
    }
    const [x, y, width, height] = numbers(text);
    const [a, b] = [point([x, y]), point([x + width, y + height])];
    return [0, 1]
      .map((i) => Math.min(a[i], b[i]))
      .concat([0, 1].map((i) => Math.abs(a[i] - b[i])))
      .join();
  };
  const collider = (text) => {
    const [shape, list] = text.split(/ \{|\}/);
    if (!list) return figure(shape);
    const own = Object.fromEntries(
      list
        .split(" ")
        .map((pair) => pair.split("="))
        .map(([name, value]) => [name, JSON.parse(value)]),
    );
    if (own.oneway) {
      const unsaid = own.oneway === true ? "top" : own.oneway;
      own.solidFrom = sides(own.solidFrom ?? unsaid);
      if (own.solidFrom === unsaid) delete own.solidFrom;
    }
    if ("row" in own) [own.column, own.row] = cell([own.column, own.row]);
    const pairs = Object.entries(own).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
    return `${figure(shape)} {${pairs.join(" ")}}`;
  };

  const { border } = sketch.settings ?? {};
  return {
    layers: layers.map((layer) => ({ rows: rows(layer.rows) })),
    tiles: Object.fromEntries(
      Object.entries(sketch.tiles ?? {}).map(([letter, each]) => [letter, tile(each)]),
    ),
    settings: {
      ...sketch.settings,
      ...(border && { border: sides(border) }),
      // The one-way platforms must turn their cuts by themselves.
      ...(flips & 4 && sketch.layers && { smooth: "walls" }),
    },
    gives: sketch.gives.map(collider),
    sensors: sketch.sensors?.map(collider),
  };
}

const FLIPS = [0, 1, 2, 3, 4, 5, 6, 7];
const placed = (tile, x, y, width, height, rotation = 0) => ({
  ...rect(x, y, width, height, rotation),
  tile,
});

const directions = {
  "a tile with solidFrom": {
    rows: "ss",
    tiles: { s: flagged({ solidFrom: "Bottom" }) },
    gives: ['0,0,32,16 {oneway=true solidFrom="bottom"}'],
  },
  "a tile that blocks on all four sides is a wall": {
    rows: "s#",
    tiles: {
      s: flagged({ collideUp: true, collideDown: true, collideLeft: true, collideRight: true }),
    },
    gives: ["0,0,16,16"],
  },
  "a flipped tile on a one-way layer": {
    // Long enough that Tiled would rather look at the tileset than at each cell.
    layers: [{ rows: "#".repeat(60) + "v", properties: { oneway: true } }],
    tiles: { v: { flips: 2 } },
    gives: ["0,0,960,16 {oneway=true}", '960,0,16,16 {oneway=true solidFrom="bottom"}'],
  },
  "a turned one-way tile object": {
    layers: [{ objects: [placed("p", 32, 32, 16, 16, 90)] }],
    tiles: { p: oneWay(PLANK) },
    gives: ['44,32,4,16 {oneway=true solidFrom="right"}'],
  },
  "a flipped one-way tile object": {
    layers: [{ objects: [placed("p", 0, 16, 16, 16)] }],
    tiles: { p: { ...oneWay(), flips: 2 } },
    gives: ['0,0,16,16 {oneway=true solidFrom="bottom"}'],
  },
  "planks at two heights in one row": {
    rows: "ab",
    tiles: { a: oneWay(PLANK), b: oneWay(rect(0, 2, 16, 4)) },
    gives: ["0,0,16,4 {oneway=true}", "16,2,16,4 {oneway=true}"],
  },
};

const BRICKS = { b: flagged({ breakable: true }), c: { className: "Crate" } };

const separate = {
  "separate by a rule": {
    rows: "bbcc",
    tiles: BRICKS,
    settings: { separate: "class:Crate" },
    gives: ["0,0,32,16", "32,0,16,16 {column=2 row=0}", "48,0,16,16 {column=3 row=0}"],
  },
  "separate none": {
    rows: "#bb#",
    tiles: BRICKS,
    settings: { separate: "none" },
    gives: ["0,0,64,16"],
  },
  "what cannot be broken merges": {
    rows: "abc",
    tiles: {
      a: flagged({ breakable: false }),
      b: { className: "Unbreakable" },
      c: { className: "NonBreakable" },
    },
    gives: ["0,0,48,16"],
  },
  "a breakable layer": {
    layers: [{ rows: "##/.." }, { rows: "../##", properties: { destructible: true } }],
    gives: ["0,0,32,16", "0,16,16,16 {column=0 row=1}", "16,16,16,16 {column=1 row=1}"],
  },
  "a breakable in negative cells": {
    layers: [{ rows: "b", at: [-2, -1] }],
    map: { infinite: true },
    tiles: BRICKS,
    gives: ["-32,-16,16,16 {column=-2 row=-1}"],
  },
  "breakable tile objects": {
    layers: [{ objects: [placed("b", 0, 16, 16, 16), placed("b", 16, 16, 16, 16)] }],
    tiles: BRICKS,
    gives: ["0,0,16,16", "16,0,16,16"],
  },
};

const terrains = {
  "a terrain on an isometric map": {
    rows: "abc/def",
    map: { orientation: "isometric", size: [64, 32] },
    tileset: { size: [64, 64], offset: [0, 16] },
    tiles: CORNERS,
    settings: WALL,
    gives: ["16,16,64,32"],
  },
  "a mirrored terrain on an isometric map": {
    rows: "d",
    map: { orientation: "isometric", size: [64, 32] },
    tiles: { d: { ...CORNERS.d, flips: 1 } },
    settings: WALL,
    gives: ["0,16,16,16"],
  },
  "a terrain on a staggered map": {
    rows: "d",
    map: { orientation: "staggered", size: [64, 32] },
    tiles: CORNERS,
    settings: { ...WALL, merge: "convex" },
    gives: ["polygon 48,8 64,16 48,24 32,16"],
  },
  "a terrain on tile objects": {
    layers: [{ objects: [placed("a", 0, 32, 32, 32), placed("m", 64, 16, 16, 16)] }],
    tiles: { ...CORNERS, m: { ...CORNERS.a, flips: 1 } },
    settings: WALL,
    gives: ["16,16,16,16", "64,8,8,8"],
  },
  "all but a terrain": {
    rows: "bb",
    tiles: CORNERS,
    settings: { solid: "not terrain:grass" },
    gives: ["0,8,32,8"],
  },
  "two terrains": {
    rows: "ab#",
    tiles: CORNERS,
    settings: { solid: "terrain:Wall or terrain:Grass" },
    gives: ["0,0,32,16"],
  },
  "a terrain beside marks": {
    rows: "b#s=l",
    tiles: { ...CORNERS, s: SOLID, "=": oneWay(), l: { className: "Ladder" } },
    settings: { solid: "marked or terrain:Wall" },
    gives: ["0,8,16,8", "32,0,16,16", "48,0,16,16 {oneway=true}"],
    sensors: ['64,0,16,16 {kind="ladder"}'],
  },
  "a terrain's tile keeps its shapes": {
    rows: "s",
    tiles: { s: { ...CORNERS.a, shapes: [PLANK] } },
    settings: WALL,
    gives: ["0,0,16,4"],
  },
  "a terrain as whole cells": {
    rows: "a#",
    tiles: CORNERS,
    settings: { ...WALL, tileShapes: false },
    gives: ["0,0,16,16"],
  },
  "a terrain as a bridge": {
    layers: [{ rows: "ss" }, { rows: "bb" }],
    tiles: { ...CORNERS, s: SOLID },
    settings: { bridges: "terrain:Wall" },
    gives: ["0,0,32,8"],
  },
  "a breakable terrain": {
    rows: "bw",
    tiles: CORNERS,
    settings: { ...WALL, separate: "terrain:Wall" },
    gives: ["0,8,16,8 {column=0 row=0}", "16,0,16,16 {column=1 row=0}"],
  },
};

const frames = {
  "the frames' shapes": {
    rows: "aa",
    tiles: { a: { frames: "xy", flips: 2 }, x: { shapes: [PLANK] }, y: { shapes: [PLANK] } },
    gives: ["0,12,32,4"],
  },
  "the frames' class": {
    rows: "#a",
    tiles: { a: { frames: "xy" }, x: { className: "Spikes" }, y: { className: "Spikes" } },
    gives: ["0,0,16,16"],
    sensors: ['16,0,16,16 {kind="spikes"}'],
  },
  "frames that disagree": {
    rows: "#a",
    tiles: { a: { frames: "xy" }, x: flagged({ lava: true }, PLANK), y: {} },
    gives: ["0,0,32,16"],
  },
  "an animated tile's own mark and shape win": {
    rows: "a",
    tiles: {
      a: { ...flagged({ collides: true }, rect(0, 8, 16, 8)), frames: "x" },
      x: flagged({ sensor: true }, PLANK),
    },
    gives: ["0,8,16,8"],
  },
};

const borders = {
  "a border all round": {
    rows: "../..",
    settings: { border: "All", merge: "outline" },
    gives: ["polyline -16,-16 48,-16 48,48 -16,48 -16,-16", "polyline 0,0 0,32 32,32 32,0 0,0"],
  },
  "a border is no platform and no sensor": {
    layers: [{ rows: "#l", properties: { oneway: true } }],
    tiles: { l: flagged({ sensor: true }) },
    settings: { border: "left, right" },
    gives: ["-16,0,16,16", "0,0,16,16 {oneway=true}", "32,0,16,16"],
    sensors: ['16,0,16,16 {kind="trigger"}'],
  },
  "a border of an infinite map": {
    layers: [{ rows: "#.#", at: [-2, 3] }],
    map: { infinite: true },
    settings: { border: "top" },
    gives: ["-32,32,48,16", "-32,48,16,16", "0,48,16,16"],
  },
};

export const MEANING_CASES = {
  ...Object.fromEntries(
    Object.entries(turnable).flatMap(([name, sketch]) =>
      FLIPS.map((flips) =>
        flips === 0 ? [name, sketch] : [`${name}, with flips ${flips}`, turned(sketch, flips)],
      ),
    ),
  ),
  ...directions,
  ...separate,
  ...terrains,
  ...frames,
  ...borders,
};
