import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { property } from "../../src/core/model/property.ts";
import {
  collidersFromGrid,
  collidersFromMap,
  mergeCells,
  mergeGrid,
} from "../../src/library/index.ts";
import { CASES, comparable, comparableSensors } from "../cases.ts";
import { describeFigure } from "../support/checker.ts";
import { read } from "../support/cli.ts";
import { generated } from "../support/files.ts";
import { layerPaths, writeMap } from "../support/tmx.ts";
import { json, PROJECT, tmx } from "./samples.ts";

const boxes = (colliders) =>
  colliders.map(({ x, y, width, height }) => [x, y, width, height].join());
const corners = ({ x, y, points }) => points.map((point) => `${x + point.x},${y + point.y}`).sort();
const L = [
  [1, 0],
  [1, 1],
];

test.each(CASES)("as in the editor: $name", (sketch) => {
  const file = writeMap(sketch);
  const all = collidersFromMap(read(file), {
    layers: layerPaths(sketch),
    cut: layerPaths(sketch, "cut"),
    files: (path) => read(join(dirname(file), path)),
    onWarning() {},
  });
  const describe = (colliders) =>
    colliders
      .map(({ className, properties, ...figure }) =>
        describeFigure(
          figure,
          className,
          Object.entries(properties).map(([name, value]) => property(name, value)),
        ),
      )
      .sort();
  const sensors = sketch.sensors ? all.filter(({ properties }) => properties.sensor) : [];
  const [actual, expected] = comparable(
    describe(all.filter((each) => !sensors.includes(each))),
    sketch,
  );
  expect(actual).toEqual(expected);
  const [found, wanted] = comparableSensors(sketch.sensors ? [describe(sensors)] : [], sketch);
  expect(found).toEqual(wanted);
});

test("a parallax layer counts only if it is named", () => {
  const map = json("#./..");
  map.layers.push({ ...json(".#/..").layers[1], id: 9, name: "Hills", parallaxx: 0.5 });
  expect(boxes(collidersFromMap(map))).toEqual(["0,0,16,16"]);
  expect(boxes(collidersFromMap(map, { layers: ["Ground", "Hills"] }))).toEqual(["0,0,32,16"]);
});

test("a map gives plain objects, from JSON or from text, and is not changed", () => {
  const map = json(".s/s#");
  const options = {
    layers: ["Ground"],
    merge: "convex",
    solid: "all",
    objectClass: "Wall",
    engine: "excalibur",
  };
  const colliders = collidersFromMap(map, options);
  expect(colliders).toEqual([
    {
      shape: "polygon",
      x: expect.any(Number),
      y: expect.any(Number),
      width: 0,
      height: 0,
      rotation: 0,
      points: expect.any(Array),
      className: "Wall",
      properties: { collisiontype: "Fixed" },
    },
  ]);
  expect(corners(colliders[0])).toEqual(["0,32", "32,0", "32,32"]);
  expect(collidersFromMap(tmx(".s/s#"), options)).toEqual(colliders);
  expect(map).toEqual(json(".s/s#"));
});

test("a generated layer in the map plays no part", () => {
  const map = generated(tmx("##."), ["Ground"], { overrides: { wallThickness: 4 } });
  expect(boxes(collidersFromMap(map))).toEqual(["0,0,32,16"]);
});

test("external tilesets come from `files`, and one that is missing is an error", () => {
  const map = { ...json("#s"), tilesets: [{ firstgid: 1, source: "../art/tiles.tsx" }] };
  const [tileset] = tmx("#").match(/<tileset[^]*<\/tileset>/);
  const expected = collidersFromMap(json("#s"));
  expect(collidersFromMap(map, { files: { "./../art/tiles.tsx": tileset } })).toEqual(expected);
  expect(collidersFromMap(map, { files: () => json("#").tilesets[0] })).toEqual(expected);
  expect(() => collidersFromMap(map)).toThrow(
    "../art/tiles.tsx is missing. Hand it over in the option `files`",
  );
});

test("class defaults come from `project`", () => {
  const map = json("#");
  map.tilesets[0].tiles = [{ id: 0, type: "Wall" }];
  expect(collidersFromMap(map, { project: PROJECT, groupBy: ["v"] })[0].properties).toEqual({
    v: 7,
  });
});

test("sensors follow the solid colliders, and are marked", () => {
  const map = json("#s");
  const flag = (id, name) => ({ id, properties: [{ name, type: "bool", value: true }] });
  map.tilesets[0].tiles = [flag(0, "collides"), flag(1, "ladder")];
  expect(collidersFromMap(map).map(({ x, properties }) => [x, properties.sensor])).toEqual([
    [0, undefined],
    [16, true],
  ]);
});

test("`cut` takes a layer out", () => {
  const map = json("###");
  map.layers.push({ ...json(".#.").layers[1], id: 3, name: "Doors" });
  expect(boxes(collidersFromMap(map, { cut: ["Doors"] }))).toEqual(["0,0,16,16", "32,0,16,16"]);
});

test("warnings go to onWarning, or else to the console", () => {
  const [onWarning, warn] = [vi.fn(), vi.spyOn(console, "warn").mockImplementation(() => {})];
  collidersFromMap(json("#"), { solid: "property:colides", onWarning });
  expect(warn).not.toHaveBeenCalled();
  collidersFromMap(json("#"), { solid: "property:colides" });
  expect(warn.mock.calls).toEqual(onWarning.mock.calls);
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("Check its spelling"));
});

test.each([16, 1, 0.25])("a grid with cells of %d", (tileWidth) => {
  const scaled = (list) => list.map(([x, y]) => `${x * tileWidth},${y * tileWidth}`).sort();
  expect(boxes(collidersFromGrid(L, { tileWidth }))).toEqual(boxes(mergeGrid(L, { tileWidth })));
  expect(collidersFromGrid(L, { tileWidth, merge: "convex" }).map(corners).sort()).toEqual(
    [
      scaled([
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 2],
      ]),
      scaled([
        [1, 1],
        [2, 1],
        [2, 2],
        [0, 2],
      ]),
    ].sort(),
  );
  expect(collidersFromGrid([[1]], { tileWidth, wallThickness: tileWidth / 2 })[0].width).toBe(
    tileWidth / 2,
  );
  expect(collidersFromGrid([], { tileWidth })).toEqual([]);
});

test.each([
  [() => mergeGrid(null), "grid is null"],
  [() => mergeGrid(5), "grid is 5"],
  [() => mergeGrid(L, null), "options is null"],
  [() => mergeCells(1, 1, L), "isSolid is an array"],
  [() => collidersFromGrid(["#."]), "Row 0"],
  [() => collidersFromGrid(L, { merge: "greedy" }), 'merge cannot be "greedy"'],
  [() => collidersFromGrid(L, { tileWidth: 0 }), "tileWidth is 0"],
  [() => collidersFromGrid(L, { marge: "rows" }), '"marge"'],
  [() => collidersFromMap(null), "map is null"],
  [() => collidersFromMap(Promise.resolve({})), "no promise"],
  [() => collidersFromMap({}), "not a Tiled map"],
  [() => collidersFromMap(json("#"), { layers: "Ground" }), 'layers is "Ground"'],
  [() => collidersFromMap(json("#"), { layers: ["Grund"] }), '"Grund"'],
])("a bad argument is named: %#", (call, message) => {
  expect(call).toThrow(message);
});
