// Small maps and their right results, run both in the core and in Tiled. See support/sketch.ts.
// `gives` lists the colliders, or counts them. `says` is part of the summary. `since` is the minor
// version of Tiled that the map needs. `sensors` lists those of a second layer, and `warns` has a
// part of each warning that the first run gives.
import { GEOMETRY_CASES } from "./cases-geometry.ts";
import { MEANING_CASES } from "./cases-meaning.ts";
import { SOLID_CASES } from "./cases-solid.ts";
import { SOURCE_CASES } from "./cases-sources.ts";
import { ellipse, frame, marker, polygon, polyline, rect, SLOPE } from "./support/sketch.ts";

const shaped = (...shapes) => ({ s: { shapes } });
const flagged = (properties) => ({ properties });
const PLUS = ".#./###/.#.";
const ISOMETRIC = { orientation: "isometric", size: [64, 32] };
const SURFACES = { i: flagged({ surface: "ice" }), s: flagged({ surface: "stone" }) };
const ONE_WAY = { "=": flagged({ oneway: true }) };

const plainCells = {
  "a run": { rows: "###", gives: ["0,0,48,16"], says: "1 rectangle from 3 tiles" },
  "a run never continues onto the next row": {
    rows: "#./.#",
    settings: { merge: "rows" },
    gives: ["0,0,16,16", "16,16,16,16"],
  },
  "an H": { rows: "#.#/###/#.#", gives: 3 },
  "an H by rows": { rows: "#.#/###/#.#", settings: { merge: "rows" }, gives: 5 },
  "two bumps": { rows: ".#.#./#####", gives: ["0,16,80,16", "16,0,16,16", "48,0,16,16"] },
  "a blob": { rows: "#.#./####/.##./.#..", gives: 4 },
  "smooth walls": {
    rows: "##/#./##",
    settings: { smooth: "walls" },
    gives: ["0,0,16,48", "16,0,16,16", "16,32,16,16"],
  },
  walls: { rows: PLUS, settings: { merge: "walls" }, gives: ["0,16,48,16", "16,0,16,48"] },
  "thin walls": {
    rows: PLUS,
    settings: { merge: "walls", wallThickness: 8 },
    gives: ["4,24,40,8", "20,8,8,40"],
  },
  "thin, centred walls": {
    rows: PLUS,
    settings: { merge: "walls", wallThickness: 8, wallAnchor: "center" },
    gives: ["4,20,40,8", "20,4,8,40"],
  },
  "a thin block stays filled": {
    rows: "##/##",
    settings: { wallThickness: 8 },
    gives: ["4,8,24,24"],
  },
  "walls thicker than a cell": {
    rows: "##",
    settings: { wallThickness: 40 },
    gives: ["0,0,32,16"],
  },
  "negative cells": {
    layers: [{ rows: "##", at: [-1, 0] }],
    map: { infinite: true },
    gives: ["-16,0,32,16"],
  },
  "far islands": {
    layers: [{ rows: "#" }, { rows: "#", at: [50000, 50000] }],
    map: { infinite: true },
    gives: ["0,0,16,16", "800000,800000,16,16"],
  },
  offsets: { layers: [{ rows: "#", groupOffset: [8, 0], offset: [0, 4] }], gives: ["8,4,16,16"] },
  "fractional offsets": { layers: [{ rows: "###", offset: [0.1, 0.7] }], gives: ["0.1,0.7,48,16"] },
  isometric: { rows: "##", map: ISOMETRIC, gives: ["0,0,64,32"] },
  "an isometric offset": {
    layers: [{ rows: "#", offset: [32, 16] }],
    map: ISOMETRIC,
    gives: ["32,0,32,32"],
  },
  oblique: {
    layers: [{ rows: "##", offset: [8, 16] }],
    map: { orientation: "oblique", skew: [8, 0] },
    gives: ["0,16,32,16"],
    since: 12,
  },
  "two layers": { layers: [{ rows: "#." }, { rows: ".#", hidden: true }], gives: ["0,0,32,16"] },
  "a missing image": { rows: "##", tileset: { noImage: true }, gives: ["0,0,32,16"] },
  "settings as people type them": {
    rows: PLUS,
    settings: { " MERGE ": " Walls ", wallthickness: " 8 ", TileShapes: "False" },
    gives: ["4,24,40,8", "20,8,8,40"],
  },
};

const rules = {
  "a flag": {
    rows: "ttf#",
    tiles: { t: flagged({ collides: true }), f: flagged({ collides: false }) },
    gives: ["0,0,32,16"],
    says: "the tiles marked as solid",
  },
  "a flag that is only ever false": {
    rows: "##f",
    tiles: { f: flagged({ solid: false }) },
    gives: ["0,0,32,16"],
    says: "all tiles but those marked otherwise",
  },
  "a flag as text": {
    rows: "t#",
    tiles: { t: flagged({ Collidable: "True" }) },
    gives: ["0,0,16,16"],
  },
  "flags as numbers and words": {
    rows: "abcd",
    tiles: {
      a: flagged({ blocked: 1 }),
      b: flagged({ BLOCKED: "yes" }),
      c: flagged({ blocked: 0 }),
      d: flagged({ blocked: " No" }),
    },
    gives: ["0,0,32,16"],
  },
  "a flag on an unused tile": {
    rows: "##",
    tiles: { t: flagged({ collides: true }) },
    gives: ["0,0,32,16"],
    says: "all tiles",
  },
  "a flag of the tileset": {
    rows: "#f#",
    tileset: { properties: { collides: true } },
    tiles: { f: flagged({ Collides: false }) },
    gives: ["0,0,16,16", "32,0,16,16"],
  },
  "a flag of a tileset without its image": {
    rows: "#f",
    tileset: { properties: { collides: true }, noImage: true },
    tiles: { f: flagged({ collides: false }) },
    gives: ["0,0,16,16"],
  },
  "an empty property": {
    rows: "c#",
    tiles: { c: flagged({ c: "" }) },
    settings: { solid: "property:c" },
    gives: ["0,0,16,16"],
  },
  "a value": {
    rows: "is#",
    tiles: SURFACES,
    settings: { solid: "Property: Surface = ICE" },
    gives: ["0,0,16,16"],
  },
  "not a value": {
    rows: "is#.",
    tiles: SURFACES,
    settings: { solid: "not property:surface=ice" },
    gives: ["16,0,32,16"],
  },
  "a class": {
    rows: "w#",
    tiles: { w: { className: "Wall" } },
    settings: { solid: "class:wall" },
    gives: ["0,0,16,16"],
  },
  empty: { rows: "#.", settings: { solid: "empty" }, gives: ["16,0,16,16"] },
  "empty on two layers": {
    layers: [{ rows: "#.." }, { rows: "..#" }],
    settings: { solid: "empty" },
    gives: ["16,0,16,16"],
  },
  "empty on an infinite map": {
    layers: [{ rows: "#.#", at: [-2, 5] }],
    map: { infinite: true },
    settings: { solid: "empty" },
    gives: ["-16,80,16,16"],
  },
  shapes: {
    rows: "s#",
    tiles: shaped(rect(0, 8, 16, 8)),
    settings: { solid: "shapes" },
    gives: ["0,8,16,8"],
  },
  materials: {
    rows: "iis",
    tiles: SURFACES,
    settings: { groupBy: "surface" },
    gives: ['0,0,32,16 {surface="ice"}', '32,0,16,16 {surface="stone"}'],
  },
  "a thin wall of two materials": {
    rows: "is",
    tiles: SURFACES,
    settings: { groupBy: "surface", wallThickness: 8 },
    gives: ['4,8,12,8 {surface="ice"}', '16,8,12,8 {surface="stone"}'],
  },
  "a name that no tile has": {
    rows: "is",
    tiles: SURFACES,
    settings: { groupBy: "surfce" },
    gives: ["0,0,32,16"],
    says: 'no solid tile has "surfce"',
  },
  "by class": {
    rows: "ww#",
    tiles: { w: { className: "Wall" } },
    settings: { groupBy: "class" },
    gives: ["0,0,32,16 <Wall>", "32,0,16,16"],
  },
  "by class, with an object class": {
    rows: "w#",
    tiles: { w: { className: "Wall" } },
    settings: { groupBy: "class", objectClass: "Solid" },
    gives: ['0,0,16,16 <Solid> {tileClass="Wall"}', "16,0,16,16 <Solid>"],
  },
  "by tile": {
    rows: "#aa",
    tiles: { a: {} },
    settings: { groupBy: "tile" },
    gives: ['0,0,16,16 {tile=0 tileset="tiles"}', '16,0,32,16 {tile=1 tileset="tiles"}'],
  },
  "one-way platforms": {
    rows: "==#/==#",
    tiles: ONE_WAY,
    gives: ["0,0,32,16 {oneway=true}", "0,16,32,16 {oneway=true}", "32,0,16,32"],
  },
  "one-way platforms among plain cells": {
    rows: "#".repeat(60) + "=",
    tiles: { "=": flagged({ one_way: true }) },
    settings: { solid: "all", tileShapes: false },
    gives: ["0,0,960,16", "960,0,16,16 {one_way=true}"],
  },
};

const FLIPPED = [
  "0,0,8,4",
  "8,0,8,4",
  "0,12,8,4",
  "8,12,8,4",
  "0,0,4,8",
  "12,0,4,8",
  "0,8,4,8",
  "12,8,4,8",
];

const tileShapes = {
  "half tiles": { rows: "sss", tiles: shaped(rect(0, 8, 16, 8)), gives: ["0,8,48,8"] },
  "shapes off": {
    rows: "sss",
    tiles: shaped(rect(0, 8, 16, 8)),
    settings: { tileShapes: false },
    gives: ["0,0,48,16"],
  },
  "a square as a polygon": {
    rows: "s#",
    tiles: shaped(polygon("0,0 16,0 16,16 0,16")),
    gives: ["0,0,32,16"],
    says: "whole cells for 1 tile with no collision shape",
  },
  "a square as a polyline": {
    rows: "ss",
    tiles: shaped(polyline("0,0 0,16 16,16 16,0 0,0")),
    gives: ["0,0,32,16"],
  },
  "an L as a polygon": {
    rows: "s#",
    tiles: shaped(polygon("8,0 16,0 16,16 0,16 0,8 8,8")),
    gives: ["8,0,24,8", "0,8,32,8"],
  },
  "cells above a slope": {
    rows: "#/#/s",
    tiles: { s: SLOPE },
    gives: ["0,0,16,32", "polygon 16,32 16,48 0,48"],
    says: "1 rectangle and 1 polygon",
  },
  ...Object.fromEntries(
    FLIPPED.map((box, flips) => [
      `flips ${flips}`,
      { rows: "s", tiles: { s: { shapes: [rect(0, 0, 8, 4)], flips } }, gives: [box] },
    ]),
  ),
  "a quarter turn": { rows: "s", tiles: shaped(rect(16, 0, 16, 4, 90)), gives: ["12,0,4,16"] },
  "a tilt": { rows: "s", tiles: shaped(rect(16, 0, 16, 4, 31)), gives: ["16,0,16,4 @31"] },
  "a tall tile": {
    rows: "./s",
    tiles: shaped(rect(0, 0, 16, 32)),
    tileset: { size: [16, 32] },
    gives: ["0,0,16,32"],
  },
  "a collection": {
    rows: "../s#",
    tiles: { s: { shapes: [rect(0, 0, 8, 24)], size: [8, 24] } },
    tileset: { collection: true },
    gives: ["0,8,8,24", "16,16,16,16"],
  },
  "a drawing offset": {
    rows: "s",
    tiles: shaped(rect(0, 0, 16, 16)),
    tileset: { offset: [0, 4] },
    gives: ["0,4,16,16"],
  },
  "drawn at the grid's size": {
    rows: "s",
    tiles: shaped(rect(0, 16, 32, 16)),
    tileset: { size: [32, 32], fit: "stretch" },
    gives: ["0,8,16,8"],
    since: 9,
  },
  "shapes without their image": {
    rows: "./s",
    tiles: shaped(rect(0, 0, 16, 32)),
    tileset: { size: [16, 32], noImage: true },
    gives: ["0,0,16,32"],
  },
  "freehand squares": { rows: "ss", tiles: shaped(rect(0.09, 0, 15.8, 16)), gives: ["0,0,32,16"] },
  "snap off": {
    rows: "ss",
    tiles: shaped(rect(0.09, 0, 15.8, 16)),
    settings: { snap: 0 },
    gives: ["0.09,0,15.8,16", "16.09,0,15.8,16"],
  },
  "snap keeps a sliver": {
    rows: "ss",
    tiles: shaped(rect(0.2, 4.1, 15.7, 0.2)),
    gives: ["0,4.1,32,0.2"],
  },
  "a template": {
    rows: "ss",
    tiles: shaped({ ...rect(0, 8, 16, 8), template: "half.tx" }),
    gives: ["0,8,32,8"],
  },
  "overlap and overhang": {
    rows: "s.s",
    tiles: shaped(rect(-8, 0, 20, 8), rect(4, 0, 20, 8)),
    gives: ["-8,0,64,8"],
  },
  "an ellipse": {
    rows: ".s",
    tiles: { s: { shapes: [ellipse(0, 0, 8, 4)], flips: 5 } },
    gives: ["ellipse 28,0,4,8"],
  },
  "a capsule": {
    rows: "s",
    tiles: { s: { shapes: [frame("capsule")(0, 0, 4, 12)], flips: 1 } },
    gives: ["capsule 12,0,4,12"],
    since: 12,
  },
  "an open polyline": {
    rows: ".s",
    tiles: shaped(polyline("0,16 8,4 16,0")),
    gives: ["polyline 16,16 24,4 32,0"],
  },
  "a concave polygon": {
    rows: "s",
    tiles: shaped(polygon("0,0 16,0 8,8 16,16 0,16")),
    settings: { merge: "fewest" },
    gives: ["polygon 0,0 16,0 8,8 0,8", "polygon 0,8 8,8 16,16 0,16"],
  },
  "shapes that cannot collide": {
    rows: "ss",
    tiles: shaped(marker, rect(2, 2, 0, 5), polygon("0,0 4,4 8,8")),
    gives: ["0,0,32,16"],
    says: "skipped 6 shapes",
  },
  "isometric diamonds": {
    rows: "ss",
    map: ISOMETRIC,
    tiles: shaped(polygon("32,0 64,16 32,32 0,16")),
    gives: ["0,0,64,32"],
  },
  "an isometric tileset": {
    rows: "ss",
    map: ISOMETRIC,
    tileset: { size: [64, 64], isometricGrid: [32, 16] },
    tiles: shaped(rect(0, 0, 16, 16)),
    gives: ["8,24,16,16", "40,24,16,16"],
  },
  "thin one-way platforms": {
    rows: "==",
    tiles: { "=": { ...flagged({ oneWay: true }), shapes: [rect(0, 0, 16, 4)] } },
    gives: ["0,0,32,4 {oneWay=true}"],
  },
};

const OUTLINE = { merge: "outline" };

const outlines = {
  "an L": {
    rows: "##/#.",
    settings: OUTLINE,
    gives: ["polyline 0,0 32,0 32,16 16,16 16,32 0,32 0,0"],
    says: "1 outline from 3 tiles",
  },
  "a hole": {
    rows: "###/#.#/###",
    settings: OUTLINE,
    gives: ["polyline 0,0 48,0 48,48 0,48 0,0", "polyline 16,16 16,32 32,32 32,16 16,16"],
  },
  "a hole that touches the outside": {
    rows: "##./#.#/###",
    settings: OUTLINE,
    gives: [
      "polyline 0,0 32,0 32,16 48,16 48,48 0,48 0,0",
      "polyline 16,16 16,32 32,32 32,16 16,16",
    ],
  },
  "an island in a hole": { rows: "#####/#...#/#.#.#/#...#/#####", settings: OUTLINE, gives: 3 },
  "a ramp": {
    rows: ".s/s#",
    tiles: { s: SLOPE },
    settings: OUTLINE,
    gives: ["polyline 32,0 32,32 0,32 16,16 32,0"],
  },
  "a thin wall": {
    rows: "##",
    settings: { ...OUTLINE, wallThickness: 8 },
    gives: ["polyline 4,8 28,8 28,16 4,16 4,8"],
  },
  "outlines by material": {
    rows: "is",
    tiles: SURFACES,
    settings: { ...OUTLINE, groupBy: "surface" },
    gives: [
      'polyline 0,0 16,0 16,16 0,16 0,0 {surface="ice"}',
      'polyline 16,0 32,0 32,16 16,16 16,0 {surface="stone"}',
    ],
  },
  "one-way platforms stay rectangles": {
    rows: "==#",
    tiles: ONE_WAY,
    settings: OUTLINE,
    gives: ["0,0,32,16 {oneway=true}", "polyline 32,0 48,0 48,16 32,16 32,0"],
  },
  staggered: {
    rows: "#/#",
    map: { orientation: "staggered", size: [64, 32] },
    gives: ["polyline 32,0 96,32 64,48 0,16 32,0"],
    says: "not rectangles, so they get outlines",
  },
  hexagonal: {
    rows: "#",
    map: { orientation: "hexagonal", size: [32, 28], axis: "x", shifted: "even", sideLength: 16 },
    gives: ["polyline 8,14 24,14 32,28 24,42 8,42 0,28 8,14"],
  },
};

const engines = {
  excalibur: {
    rows: "#",
    settings: { engine: "excalibur" },
    gives: ['0,0,16,16 {collisiontype="Fixed"}'],
  },
  godot: {
    rows: "=#",
    tiles: ONE_WAY,
    settings: { engine: "godot" },
    gives: ["0,0,16,16 {one_way_collision=true oneway=true}", "16,0,16,16"],
  },
  gamemaker: {
    rows: "###",
    settings: { engine: "gamemaker", objectClass: "obj_wall" },
    gives: ["0,0,48,16 <obj_wall> {scaleX=3 scaleY=1}"],
  },
};

export const CASES = Object.entries({
  ...plainCells,
  ...rules,
  ...tileShapes,
  ...outlines,
  ...engines,
  ...GEOMETRY_CASES,
  ...MEANING_CASES,
  ...SOLID_CASES,
  ...SOURCE_CASES,
}).map(([name, sketch]) => ({ name, since: 8, says: "", warns: [], ...sketch }));

/** The colliders and the case's expectation, in forms that must be equal. */
export const comparable = (colliders, { gives }) =>
  typeof gives === "number" ? [colliders.length, gives] : [colliders, [...gives].sort()];

/** The same for the layers after the first. What engines need of a sensor is tested with them. */
export const comparableSensors = (layers, { sensors, settings }) => [
  layers.map((all) =>
    all.map((each) =>
      settings?.engine
        ? each
        : each.replace(/(godot_node_type="area" | sensor=true| ?unity:IsTrigger=true)/g, ""),
    ),
  ),
  sensors ? [[...sensors].sort()] : [],
];
