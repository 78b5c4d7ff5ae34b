// The cases of `convex`, `slopes` and `snap`, and of shapes that Box2D would refuse.
import { ellipse, polygon, polyline, rect, SLOPE } from "./support/sketch.ts";

const shaped = (...shapes) => ({ s: { shapes } });
const CONVEX = { merge: "convex" };
const OUTLINE = { merge: "outline" };
const LARGE = { size: [32, 32] };
const HEXAGONAL = { orientation: "hexagonal", sideLength: 8 };

export const FREEHAND_SQUARES = {
  rows: "abab",
  map: LARGE,
  tiles: {
    a: { shapes: [rect(0.73, 0.36, 30.55, 31.3)] },
    b: { shapes: [rect(-0.25, 1, 32.5, 31.5)] },
  },
};
export const FREEHAND_POLYGONS = {
  rows: "ssss",
  map: LARGE,
  tiles: shaped(polygon("-2,1 35,-1 34,34 -1,33")),
};

const convex = {
  "a ramp is one triangle": {
    rows: ".s/s#",
    tiles: { s: SLOPE },
    settings: CONVEX,
    gives: ["polygon 32,0 32,32 0,32"],
  },
  "fewest points a ramp to convex": {
    rows: ".s/s#",
    tiles: { s: SLOPE },
    settings: { merge: "fewest" },
    gives: 3,
    says: "to join the slopes",
  },
  "an L is mitred": {
    rows: "#./##",
    settings: CONVEX,
    gives: ["polygon 0,0 16,0 16,16 0,32", "polygon 16,16 32,16 32,32 0,32"],
  },
  "upright pieces are rectangles": {
    rows: ".#./###/.#.",
    settings: CONVEX,
    gives: ["16,0,16,16", "0,16,48,16", "16,32,16,16"],
  },
  "one cut serves two corners": { rows: "##./###/.##", settings: CONVEX, gives: 2 },
  "convex thin walls": {
    rows: "#./##",
    settings: { ...CONVEX, wallThickness: 4 },
    gives: ["polygon 6,12 10,12 10,28 6,32", "polygon 10,28 26,28 26,32 6,32"],
  },
  "a gentle ramp in rounded thirds": {
    rows: "abc",
    tiles: {
      a: { shapes: [polygon("0,16 16,10.6667 16,16")] },
      b: { shapes: [polygon("0,10.6667 16,5.3333 16,16 0,16")] },
      c: { shapes: [polygon("0,5.3333 16,0 16,16 0,16")] },
    },
    settings: { ...CONVEX, snap: 0 },
    gives: ["polygon 48,0 48,16 0,16"],
  },
  "a solid hexagon": {
    rows: "#",
    map: HEXAGONAL,
    settings: CONVEX,
    gives: ["polygon 8,0 16,4 16,12 8,16 0,12 0,4"],
  },
  "one-way rows stay apart under convex": {
    rows: "==/==",
    tiles: { "=": { properties: { oneway: true } } },
    settings: CONVEX,
    gives: ["0,0,32,16 {oneway=true}", "0,16,32,16 {oneway=true}"],
  },
  "an ellipse stays one under convex": {
    rows: "s#",
    tiles: shaped(ellipse(0, 0, 16, 16)),
    settings: CONVEX,
    gives: ["ellipse 0,0,16,16", "16,0,16,16"],
  },
};

const sources = {
  "convex with a cut": {
    layers: [{ rows: "##" }, { objects: [polygon("16,0 32,0 32,16")], role: "cut" }],
    settings: CONVEX,
    gives: ["polygon 0,0 16,0 32,16 0,16"],
  },
  "convex with a bridge over a ramp": {
    layers: [{ rows: "s##" }, { rows: "..b" }],
    tiles: { s: SLOPE, b: { properties: { bridge: true } } },
    settings: { ...CONVEX, bridges: "property:bridge" },
    gives: ["polygon 16,0 32,0 32,16 0,16"],
  },
  "convex with a tile object": {
    layers: [{ rows: ".#" }, { objects: [{ ...rect(0, 16, 16, 16), tile: "s" }] }],
    tiles: { s: SLOPE },
    settings: { ...CONVEX, solid: "all" },
    gives: ["polygon 16,0 32,0 32,16 0,16"],
  },
  "convex keeps materials apart": {
    rows: "sii",
    tiles: { s: SLOPE, i: { properties: { surface: "ice" } } },
    settings: { ...CONVEX, groupBy: "surface" },
    gives: ["polygon 16,0 16,16 0,16", '16,0,32,16 {surface="ice"}'],
  },
  "the rim of a slanted cut as steps": {
    layers: [{ rows: "#" }, { objects: [polygon("0,0 16,0 0,16")], role: "cut" }],
    settings: { slopes: "box" },
    gives: ["12,0,4,4", "8,4,8,4", "4,8,12,4", "0,12,16,4"],
  },
};

const slopes = {
  "a slope as a box": {
    rows: "s#",
    tiles: { s: SLOPE },
    settings: { slopes: "box" },
    gives: ["0,0,32,16"],
  },
  "a slope as steps": {
    rows: "s#",
    tiles: { s: SLOPE },
    settings: { slopes: "steps" },
    gives: ["12,0,20,4", "8,4,24,4", "4,8,28,4", "0,12,32,4"],
  },
  "boxes of an ellipse and a line, beside a rectangle as drawn": {
    rows: "s",
    tiles: shaped(ellipse(0, 0, 6, 4), polyline("0,8 16,8"), rect(2, 12, 3, 3)),
    settings: { slopes: "box" },
    gives: ["0,0,6,4", "0,8,16,1", "2,12,3,3"],
  },
  "a hexagon as steps": {
    rows: "#",
    map: HEXAGONAL,
    settings: { slopes: "steps" },
    gives: ["0,0,16,16"],
  },
};

const sturdy = {
  ...Object.fromEntries(
    [3, 5].map((snap) => [
      `snap ${snap} keeps the cell's edges`,
      { rows: "ss", tiles: shaped(rect(0, 0, 16, 16)), settings: { snap }, gives: ["0,0,32,16"] },
    ]),
  ),
  "freehand squares with the snap that the warning names": {
    ...FREEHAND_SQUARES,
    settings: { snap: 4 },
    gives: ["0,0,128,32"],
  },
  "freehand polygons with the snap that the warning names": {
    ...FREEHAND_POLYGONS,
    settings: { snap: 8 },
    gives: ["0,0,128,32"],
  },
  "one slope on two layers": {
    layers: [{ rows: "s" }, { rows: "s" }],
    tiles: { s: SLOPE },
    gives: ["polygon 16,0 16,16 0,16"],
  },
  "a spike leaves no sliver": {
    rows: "s",
    tiles: shaped(polygon("3,2 2,1 16,14 3,10")),
    gives: ["polygon 3,2 16,14 3,10"],
  },
  "a lone slope's outline has four points": {
    rows: "s",
    tiles: { s: SLOPE },
    settings: OUTLINE,
    gives: ["polyline 16,0 16,16 0,16 8,8 16,0"],
  },
  "a wall too thin for a chain is thickened": {
    rows: "##",
    settings: { ...OUTLINE, wallThickness: 0.05, wallAnchor: "center" },
    gives: 1,
  },
};

const lines = {
  "lines join": { rows: "ssss", tiles: shaped(polyline("0,0 16,0")), gives: ["polyline 0,0 64,0"] },
  "lines join round a corner, whichever way they run": {
    rows: "ab",
    tiles: { a: { shapes: [polyline("0,16 16,0")] }, b: { shapes: [polyline("16,0 0,0")] } },
    gives: ["polyline 0,16 16,0 32,0"],
  },
  "a shared line is written once": {
    rows: "ab",
    tiles: { a: { shapes: [polyline("16,0 16,16")] }, b: { shapes: [polyline("0,16 0,0")] } },
    gives: ["polyline 16,0 16,16"],
  },
};

export const GEOMETRY_CASES = { ...convex, ...sources, ...slopes, ...sturdy, ...lines };
