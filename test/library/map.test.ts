import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { property } from "../../src/core/model/property.ts";
import {
  collidersFromGrid,
  collidersFromMap,
  createTerrain,
  mergeCells,
  mergeGrid,
  pathsOf,
  readColliders,
} from "../../src/library/index.ts";
import { CASES, comparable, comparableSensors } from "../cases.ts";
import { describeFigure, signedArea } from "../support/checker.ts";
import { isConvex } from "../support/pieces.ts";
import { read } from "../support/cli.ts";
import { generated } from "../support/files.ts";
import { layerPaths, writeMap } from "../support/tmx.ts";
import { json, PROJECT, tmx } from "../formats/samples.ts";

const boxes = (colliders) =>
  colliders.map(({ x, y, width, height }) => [x, y, width, height].join());
const corners = ({ x, y, points }) => points.map((point) => `${x + point.x},${y + point.y}`).sort();
const SLOPE_TILE = {
  points: [
    { x: 0, y: 16 },
    { x: 16, y: 0 },
    { x: 16, y: 16 },
  ],
};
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

test.each([
  ["would make the whole map solid is left out", "####/####", "scenery", ["0,0,16,32"]],
  ["may be the ground of a platformer stays", "#.../####", "walls", ["0,0,16,16", "0,16,64,16"]],
])("an unmarked layer that %s, with a warning", (_, ground, role, expected) => {
  const map = json(ground);
  map.layers.push({ ...json("#.../#...").layers[1], id: 9, name: "Walls" });
  const onWarning = vi.fn();
  expect(boxes(collidersFromMap(map, { merge: "rows", onWarning }))).toEqual(expected);
  expect(onWarning.mock.calls).toEqual([
    [
      `Took "Ground" for ${role}. If that is wrong, name the solid layers in the option \`layers\`.`,
    ],
  ]);
  const named = collidersFromMap(map, { layers: ["Ground", "Walls"], onWarning });
  expect(named[named.length - 1].width).toBe(64);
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
  const map = generated(tmx("##."), ["Ground"], { settings: { wallThickness: 4 } });
  expect(boxes(collidersFromMap(map))).toEqual(["0,0,32,16"]);
});

test("external tilesets come from `files`, and one that is missing is an error", () => {
  const map = { ...json("#s"), tilesets: [{ firstgid: 1, source: "../art/tiles.tsx" }] };
  const [tileset] = tmx("#").match(/<tileset[^]*<\/tileset>/);
  const expected = collidersFromMap(json("#s"));
  expect(collidersFromMap(map, { files: { "./../art/tiles.tsx": tileset } })).toEqual(expected);
  expect(collidersFromMap(map, { files: () => json("#").tilesets[0] })).toEqual(expected);
  expect(() => collidersFromMap(map)).toThrow(
    /\.\.\/art\/tiles.tsx is missing.* Hand it over in the option `files`/,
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

const withLayers = (rows, ...others) => {
  const map = json(rows);
  others.forEach(([cells, fields], i) =>
    map.layers.push({ ...json(cells).layers[1], id: 10 + i, ...fields }),
  );
  return map;
};

test.each([
  [{ name: "Collision" }, "16,0,16,16"],
  [{ name: "Walls", properties: [{ name: "collides", type: "bool", value: true }] }, "16,0,16,16"],
  [{ name: "Walls" }, "0,0,32,16"],
])("without `layers`, the layer %j gives %s", (fields, box) => {
  expect(boxes(collidersFromMap(withLayers("#..", [".#.", fields])))).toEqual([box]);
});

test("a project's default names the sources and the cuts, where the map has them", () => {
  const map = withLayers("#...", [".###", { name: "Rock" }], ["..#.", { name: "Doors" }]);
  const project = [{}, { "colliders:sourceLayers": "Rock", "colliders:cutLayers": "Doors" }];
  expect(boxes(collidersFromMap(map, { project }))).toEqual(["16,0,16,16", "48,0,16,16"]);
  expect(boxes(collidersFromMap(map, { project, layers: ["Ground"] }))).toEqual(["0,0,16,16"]);
  expect(boxes(collidersFromMap(json("#."), { project }))).toEqual(["0,0,16,16"]);
});

const stored = (map, options?) => JSON.parse(generated(JSON.stringify(map), ["Ground"], options));

test("readColliders gives the stored layers as the other calls would make them", () => {
  const map = json("#s#/###");
  map.tilesets[0].tiles = [{ id: 1, type: "ladder" }];
  for (const underscores of [false, true]) {
    const text = JSON.stringify(stored(map, { settings: { underscores } }));
    expect(readColliders(`\uFEFF${text}`)).toEqual(collidersFromMap(map));
  }
  expect(readColliders(stored(map), { layer: "Sensors" })).toEqual(collidersFromMap(map).slice(-1));
});

test("readColliders follows groups and offsets, and takes only shapes that can collide", () => {
  const map = stored(json("#"));
  const layer = map.layers.pop();
  const named = { name: "by hand", x: 1, y: 2, width: 3, height: 4 };
  layer.objects.push(
    { ...named, ellipse: true, rotation: 5 },
    { ...named, gid: 1 },
    { x: 1, y: 1, point: true },
  );
  const gaps = { name: "Gaps", objects: [named] };
  map.layers.push({ name: "Level", offsetx: 100, layers: [{ ...layer, offsety: 10 }, gaps] });
  expect(boxes(readColliders(map))).toEqual(["100,10,16,16", "101,12,3,4"]);
  expect(readColliders(map, { layer: "Level/Colliders" })[1]).toMatchObject({
    shape: "ellipse",
    rotation: 5,
  });
  layer.objects.push({ template: "door.tx", x: 0, y: 0 });
  expect(() => readColliders(map)).toThrow("Detach templates");
});

test("each call gives an isometric map in screen space", () => {
  const map = { ...json("##./..."), orientation: "isometric", tilewidth: 32, tileheight: 16 };
  const space = "screen";
  const grid = { space, orientation: "isometric", tileWidth: 32, tileHeight: 16 };
  for (const colliders of [
    readColliders(stored(map), { space }),
    collidersFromMap(map, { space }),
    collidersFromGrid([[1, 1, 0], []], grid),
  ]) {
    expect(colliders.map((each) => describeFigure(each, "", []))).toEqual([
      "polygon 32,0 64,16 48,24 16,8",
    ]);
  }
  expect(boxes(readColliders(stored(map)))).toEqual(["0,0,32,16"]);
  const slope = collidersFromGrid([[1]], { ...grid, space: "map", tiles: { 1: SLOPE_TILE } });
  expect(slope.map(corners)).toEqual([["0,16", "16,0", "16,16"]]);
});

test("`tiles` gives slopes, platforms and sensors, as the same tiles do in a map", () => {
  const rows = [
    [-1, 2, 2, 0, 4],
    [0, 0, 3, 1, 4],
    [0, 3, 1, 1, 1],
  ];
  const tiles = { 1: "solid", 2: "oneway", 3: SLOPE_TILE, 4: { sensor: "ladder" } };
  const sketch = {
    rows: ".==.H/..s#H/.s###",
    tiles: {
      s: { shapes: [{ shape: "polygon", x: 0, y: 0, ...SLOPE_TILE }] },
      "=": { properties: { oneway: true } },
      H: { className: "ladder" },
    },
  };
  const expected = collidersFromMap(read(writeMap(sketch)), { unmarked: "solid" });
  expect(expected).toHaveLength(4);
  expect(new Set(collidersFromGrid(rows, { tiles, tileWidth: 16 }))).toEqual(new Set(expected));
});

test.each([
  [{ solid: "empty" }, ["1,0,1,1"]],
  [{ border: "bottom" }, ["0,0,1,1", "0,1,2,2"]],
  [{ separate: "all" }, ["0,0,1,1", "0,1,1,1", "1,1,1,1"]],
  [{ smooth: "walls", groupBy: ["kind"] }, ["0,0,1,2", "1,1,1,1"]],
])("a grid with %j", (options, expected) => {
  expect(boxes(collidersFromGrid(L, options))).toEqual(expected);
});

test("a grid of -1 and 0 is solid at -1, with a warning", () => {
  const onWarning = vi.fn();
  expect(boxes(collidersFromGrid([[-1, 0]], { onWarning }))).toEqual(["0,0,1,1"]);
  expect(boxes(collidersFromGrid([[-1, 0]], { onWarning, tiles: { 0: "solid" } }))).toEqual([
    "1,0,1,1",
  ]);
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining("-1, which counts as solid")]]);
});

test.each([
  [{ shape: "rectangle", width: 4, height: 2, rotation: 30 }, 8],
  [{ shape: "ellipse", width: 4, height: 2 }, 6.12],
  [{ shape: "capsule", width: 4, height: 2 }, 7.06],
  [
    {
      shape: "polygon",
      points: [
        { x: 0, y: 0 },
        { x: 2, y: 4 },
        { x: 4, y: 0 },
        { x: 2, y: 1 },
      ],
    },
    6,
  ],
])("pathsOf gives convex polygons for %j", (figure, area) => {
  const paths = pathsOf({ x: 5, y: 5, width: 0, height: 0, rotation: 0, points: [], ...figure });
  expect(paths.filter((path) => path.length > 8 || !isConvex(path))).toEqual([]);
  expect(paths.map(signedArea).reduce((a, b) => a + b)).toBeCloseTo(area, 1);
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
  [() => collidersFromGrid(L, { merge: "greedy" }), 'merge is "greedy"'],
  [() => collidersFromGrid(L, { tiles: [] }), "tiles is an array"],
  [() => collidersFromGrid(L, { tiles: { 1: "wall" } }), 'tiles[1] is "wall"'],
  [() => collidersFromGrid(L, { tiles: { 1: { oneWay: true } } }), 'tiles[1] is "oneWay"'],
  [() => collidersFromGrid(L, { tiles: { 1: SLOPE_TILE } }), "from 0, 0 to 1, 1"],
  [() => collidersFromGrid(L, { wallThickness: -1 }), "wallThickness is -1"],
  [() => collidersFromGrid(L, { border: "up" }), 'border is "up"'],
  [() => collidersFromGrid(L, { space: "world" }), 'space is "world"'],
  [() => createTerrain(L, { merge: "rows" }), '"merge"'],
  [() => readColliders(tmx("#")), "a Tiled map as JSON"],
  [() => readColliders(json("#")), "no generated layer"],
  [() => readColliders(json("#"), { layer: "Ground" }), 'no object layer "Ground"'],
  [() => pathsOf(mergeGrid(L)[0]), "collider is an object"],
  [() => collidersFromGrid(L, { tileWidth: 0 }), "tileWidth is 0"],
  [() => collidersFromGrid(L, { marge: "rows" }), '"marge"'],
  [() => collidersFromMap(null), "map is null"],
  [() => collidersFromMap(Promise.resolve({})), "neither a promise"],
  [() => collidersFromMap(Buffer.from(tmx("#"))), "map is an object, but must be"],
  [() => collidersFromMap(new ArrayBuffer(8)), "nor bytes"],
  [() => collidersFromMap({}), "not a Tiled map"],
  [() => collidersFromMap(json("#"), { layers: "Ground" }), 'layers is "Ground"'],
  [() => collidersFromMap(json("#"), { layers: ["Grund"] }), '"Grund"'],
])("a bad argument is named: %#", (call, message) => {
  expect(call).toThrow(message);
});
