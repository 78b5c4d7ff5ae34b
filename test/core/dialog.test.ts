import { expect, test } from "vitest";
import {
  blankCanvas,
  drawFigures,
  drawMarks,
  SHEET,
  kindsOf,
} from "../../src/core/dialog/picture.ts";
import {
  configToEdit,
  openSession,
  presetOf,
  presetsFor,
  roleOf,
  solidChoiceOf,
  solidChoices,
  whyIdle,
  withRole,
  withSolidChoice,
} from "../../src/core/dialog/session.ts";
import { IDENTITY } from "../../src/core/geometry/affine.ts";
import { messageOf } from "../../src/core/model/text.ts";
import { parseSetting } from "../../src/core/settings/settings.ts";
import { editsOf, prepareRun } from "../../src/core/update/run.ts";
import { addLayer, applyEdits, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf, polygon, rect, SLOPE } from "../support/sketch.ts";

const TILES = {
  w: { properties: { collides: true } },
  i: { properties: { collides: true, surface: "ice" } },
  o: { properties: { collides: true, oneway: true } },
  s: { ...SLOPE, properties: { collides: true } },
  l: { className: "Ladder" },
  b: { className: "Bridge" },
};

function open(map, selected = "Ground") {
  const view = viewOf(map);
  const layer = (name) => view.layers.find((each) => each.name === name);
  const session = openSession(view, configToEdit(view, [layer(selected)]), messageOf);
  const edit = (change) => session.change("test", change);
  return {
    ...session,
    set: (settings) =>
      edit((config) => ({ ...config, settings: { ...config.settings, ...settings } })),
    role: (name, role) => edit((config) => withRole(config, layer(name), role)),
    edit,
    /** Checks that the map gets what the preview showed. */
    apply: () => {
      const { config, plans } = session.state().result;
      applyEdits(map, editsOf(prepareRun(view, { kind: "apply", configs: [config] })));
      const objectsOf = (plan) => map.layers.find(({ name }) => name === plan.config.name).objects;
      expect(plans.map(objectsOf).map(describeColliders)).toEqual(
        plans.map(({ colliders }) => describeColliders(colliders)),
      );
    },
  };
}

test("it opens on the marks, in plain words with counts, and tells kinds apart", () => {
  const { config, result, lines } = open(mapOf({ rows: "ww#ol/bwwwl", tiles: TILES })).state();
  expect(solidChoiceOf(config.settings)).toBe("auto auto");
  const texts = (name, current) => result.lists[name](current).map(({ text }) => text);
  expect(texts("solid", "property:collides")[1]).toBe(
    'By a rule instead: tiles with "collides"  (6 tiles)',
  );
  expect(texts("solid", "class:Odd").at(-1)).toBe(
    'By a rule instead: tiles of class "Odd"  (0 tiles)',
  );
  expect(lines[0]).toMatch(/^Colliders: 3 rectangles from 6 tiles. Sensors: 1 rectangle from 2/);
  const kinds = kindsOf(result.plans);
  expect(kinds.map(({ name, figures }) => `${figures.length} ${name}`)).toEqual([
    "2 solid",
    "1 one-way",
    "1 ladder",
  ]);
  expect(new Set(kinds.map(({ color }) => color)).size).toBe(3);
});

test("every preset and grouping applies as previewed", () => {
  const map = mapOf({ rows: "..s#ol/swiiwl", tiles: TILES });
  const presets = presetsFor(map.grid);
  for (const preset of presets) {
    for (const groupBy of [[], ["surface"], ["tile"]]) {
      const dialog = open(map);
      dialog.state();
      dialog.set({ ...preset.form, groupBy });
      dialog.apply();
      expect(presetOf(open(map).state().config.settings, presets)).toBe(preset);
    }
  }
});

test("sources and cuts are added and removed, and the sensors go along", () => {
  const map = mapOf({
    layers: [{ rows: "wwwl" }, { rows: ".#.." }, { rows: "..../w..l" }],
    tiles: TILES,
  });
  open(map).apply();
  const dialog = open(map, "Ground 3");
  expect(dialog.state().config.sources.map(({ name }) => name)).toEqual(["Ground"]);
  dialog.role("Ground 2", "cut");
  dialog.role("Ground 3", "source");
  dialog.apply();
  const again = open(map);
  again.role("Ground", "unused");
  again.apply();
  const { config, lines } = open(map, "Colliders").state();
  expect([config.sources, config.cuts].map((all) => all.map(({ name }) => name))).toEqual([
    ["Ground 3"],
    ["Ground 2"],
  ]);
  expect(lines[0]).toBe("Colliders: 1 rectangle from 1 tile. Sensors: 1 rectangle from 1 tile.");
});

test("sensors can be declined, and brought back", () => {
  const map = mapOf({ rows: "wil", tiles: TILES });
  for (const [skipsSensors, count] of [
    [true, 2],
    [false, 3],
  ]) {
    const dialog = open(map);
    expect(dialog.state()).toMatchObject({
      config: { skipsSensors: !skipsSensors },
      result: { lacksSensors: true },
    });
    dialog.edit((config) => ({ ...config, skipsSensors }));
    dialog.apply();
    expect(map.layers).toHaveLength(count);
  }
  expect(open(map).state().result.lacksSensors).toBe(false);
});

test("one list says what is solid, with and without the marks", () => {
  const dialog = open(mapOf({ rows: "w#r#l", tiles: { ...TILES, r: SLOPE } }));
  const solidTiles = solidChoices(dialog.state())
    .slice(0, 5)
    .map(({ value }) => {
      dialog.edit((config) => withSolidChoice(config, value));
      const { config, lines } = dialog.state();
      expect(solidChoiceOf(config.settings)).toBe(value);
      return [value, /from (\d+)/.exec(lines[0])[1]].join(": ");
    });
  expect(solidTiles).toEqual([
    "auto auto: 1",
    "auto solid: 4",
    "auto free: 1",
    "auto shapes: 2",
    "property:collides: 1",
  ]);
});

test.each([1, 8, 40])(
  "a tileset of 600 tiles in %i columns fits its picture, with each mark",
  (columns) => {
    const tiles = Array(600).fill({ width: 16, height: 32, colorAt: () => 0x123456 });
    const marks = [
      { meaning: "solid" },
      { meaning: "oneWay" },
      { meaning: "sensor", kind: "ladder" },
      undefined,
    ];
    const { kinds } = drawMarks(
      tiles,
      tiles.map((_, i) => marks[i % 4]),
      columns,
    );
    expect(kinds.map(({ name, figures }) => `${figures.length} ${name}`)).toEqual([
      "150 solid",
      "150 one-way",
      "150 ladder",
    ]);
    expect(new Set(kinds.map(({ color }) => color)).size).toBe(3);
    const cells = kinds.flatMap(({ figures }) => figures);
    expect(new Set(cells.map(({ x, y }) => `${x},${y}`)).size).toBe(450);
    expect(
      cells.every(({ x, y, width }) => x + width < SHEET.width && y + width < SHEET.height),
    ).toBe(true);
  },
);

test("a fault blocks Apply until its input is mended", () => {
  const dialog = open(mapOf({ rows: "w", tiles: TILES }));
  dialog.change("solid", () => parseSetting("solid", "nonsense", "The rule"));
  dialog.role("Ground", "unused");
  expect(dialog.state()).toMatchObject({
    faulty: ["solid"],
    warnings: [
      expect.stringContaining("nonsense"),
      expect.stringContaining("No layer is a source"),
    ],
  });
  dialog.role("Ground", "source");
  expect(dialog.state().result).toBeUndefined();
  dialog.change("solid", (config) => config);
  expect(dialog.state().result).toBeDefined();
});

test("a lost source can be replaced", () => {
  const map = mapOf({ layers: [{ rows: "w." }, { rows: ".w" }], tiles: TILES });
  open(map).apply();
  map.layers.shift();
  const dialog = open(map, "Colliders");
  expect(dialog.state().lines).toEqual(['The source "Ground" is not in this map.']);
  dialog.role("Ground 2", "source");
  dialog.apply();
});

test("it warns of a likelier layer, and of sensors that are walls", () => {
  const map = mapOf({ rows: "w.w.w.l", tiles: TILES });
  open(map).apply();
  const dialog = open(map);
  dialog.set({ solid: "all" });
  expect(dialog.state().warnings).toEqual([
    '1 sensor tile would be solid too. Change "Solid tiles".',
  ]);
  const other = open(mapOf({ layers: [{ rows: "#." }, { name: "Collision", rows: ".#" }] }));
  expect(other.state().warnings).toEqual(['The layer "Collision" looks more like what is solid.']);
});

test("settings that would change nothing are idle", () => {
  const idle = (rows, settings) => {
    const { result } = open(mapOf({ rows, tiles: TILES, settings })).state();
    return Object.keys(result.config.settings).filter(
      (name) => name !== "clearance" && whyIdle(name, result),
    );
  };
  expect(idle("w", {})).toEqual(["wallAnchor", "tileShapes", "slopes", "snap"]);
  expect(idle("s", { merge: "convex", wallThickness: 4 })).toEqual(["smooth"]);
  expect(idle("s", { tileShapes: false })).toEqual(["wallAnchor", "slopes", "snap"]);
});

test("a figure is drawn with its edges and a tint, and clipped to the canvas", () => {
  const canvas = blankCanvas({ width: 6, height: 6 });
  const [blank] = canvas.pixels;
  drawFigures(canvas, [polygon("1,1 9,1 1,9")], 0xff8000, IDENTITY);
  const letters = Array.from(canvas.pixels, (p) =>
    p === blank ? "." : (p & 0xffffff) === 0xff8000 ? "#" : "+",
  );
  expect(letters.join("").match(/.{6}/g)).toEqual([
    "......",
    ".#####",
    ".#++++",
    ".#++++",
    ".#++++",
    ".#+++#",
  ]);
});

const BOX = rect(0, 32, 8, 8);
const stateOf = (sketch, selected?) => open(mapOf({ tiles: TILES, ...sketch }), selected).state();

test("the lists offer what the tiles have", () => {
  const tiles = {
    ...TILES,
    f: { properties: { walkable: true, lit: false } },
    v: { className: "Lava" },
    t: { className: "Tree" },
  };
  const { lists } = stateOf({ rows: "tfiblv.", tiles }).result;
  expect(lists.bridges.slice(0, 3)).toEqual(["none", "class:Tree", "class:Bridge"]);
  expect(lists.bridges).toContain("property:surface=ice");
  expect(lists.groupings).toEqual([
    "none",
    "collides",
    "lit",
    "surface",
    "walkable",
    "class",
    "tile",
  ]);
  expect(stateOf({ rows: "#" }).result.lists.groupings).toEqual(["none", "tile"]);
});

test.each([
  ["empty", "unpainted cells  (2 tiles)"],
  ["all", "all tiles  (1 tile and 1 object)"],
  ["class:Bridge", 'tiles of class "Bridge"  (1 object)'],
])("the rule %s is offered as %s", (rule, text) => {
  const view = viewOf(
    mapOf({ layers: [{ rows: "#.." }, { objects: [{ ...BOX, tile: "b" }] }], tiles: TILES }),
  );
  const { lists } = openSession(view, configToEdit(view, view.layers), messageOf).state().result;
  expect(lists.solid(rule).find(({ value }) => value === rule).text).toBe(
    `By a rule instead: ${text}`,
  );
});

test.each([
  [{ rows: "#" }, true],
  [{ rows: "#w" }, false],
  [{ rows: "#b" }, false],
  [{ rows: "#r", tiles: { r: SLOPE } }, false],
  [{ layers: [{ objects: [BOX] }] }, false],
  [{ layers: [{ rows: "#", name: "Collision" }] }, false],
])("marking is suggested for %j: %s", (sketch, isSuggested) => {
  const { lines } = stateOf(sketch, sketch.layers?.[0].name);
  expect(lines[1]).toEqual(isSuggested ? expect.stringContaining("To mark tiles") : "");
});

test.each([
  [[], [], "Colliders"],
  [["Ground 2"], [], "Colliders (Ground 2)"],
  [["Ground 3"], ["Ground 3"], "Colliders (Ground 2)"],
  [["Ground", "Sensors"], [], "Sensors"],
])("with %j selected and %j cut out of the second, the dialog edits %s", (names, cut, name) => {
  const map = mapOf({ layers: [{ rows: "wl" }, { rows: "w." }, { rows: ".#" }], tiles: TILES });
  open(map).apply();
  applyEdits(map, editsOf(prepareRun(viewOf(map), { kind: "program", layers: ["Ground 2"], cut })));
  map.layers.splice(3, 2, map.layers[4], map.layers[3]);
  const view = viewOf(map);
  const selection = view.layers.filter((layer) => names.includes(layer.name));
  expect(configToEdit(view, selection).name).toBe(name);
});

test("with nothing usable selected, a first layer is made from the lowest tiles, or else objects", () => {
  const map = mapOf({ layers: [{ objects: [BOX] }, { rows: "#" }, { rows: "#" }] });
  map.layers.splice(0, 0, addLayer({ ...map, layers: [] }, "Empty", "group", { layers: [] }));
  const sources = () => {
    const view = viewOf(map);
    return configToEdit(view, view.layers.slice(0, 1)).sources.map(({ name }) => name);
  };
  expect(sources()).toEqual(["Ground 2"]);
  map.layers = [{ ...map.layers[0], kind: "image" }, map.layers[1]];
  expect(sources()).toEqual(["Ground"]);
});

test("each layer has one role", () => {
  const { config } = stateOf({ rows: "#" });
  const [ground] = config.sources;
  const roles = ["unused", "source", "cut"];
  const cut = withRole(config, ground, "cut");
  expect(roles.map((role) => roleOf(withRole(cut, ground, role), ground))).toEqual(roles);
  expect(cut.sources).toEqual([]);
});

test("sensors that have layers of their own keep them, and take the walls' new source and engine", () => {
  const map = mapOf({
    layers: [{ rows: "wl.." }, { rows: "..l." }, { rows: "...w" }],
    tiles: TILES,
  });
  open(map).apply();
  const sensors = open(map, "Sensors");
  sensors.role("Ground 2", "source");
  sensors.apply();
  const dialog = open(map);
  dialog.role("Ground 3", "source");
  dialog.set({ engine: "godot", merge: "rows" });
  const configs = dialog
    .state()
    .result.plans.map(({ config: { sources, settings } }) => [
      sources.map(({ id }) => id).join(),
      settings.engine,
      settings.merge,
    ]);
  expect(configs).toEqual([
    ["1,5", "godot", "rows"],
    ["1,3,5", "godot", "fewest"],
  ]);
});

test.each([
  ["w.", ".#", {}, ['Nothing on "Ground 2" is solid.']],
  ["wl", ".#", {}, ['Nothing on "Ground 2" is solid.']],
  ["w.", ".l", {}, []],
  ["l.", ".#", { sensor: true }, ['Nothing on "Ground 2" is a sensor.']],
  ["w.", ".w", { groupBy: ["grip"] }, ['No solid tile has "grip".']],
  ["w.", ".w", { engine: "gamemaker" }, [expect.stringContaining("Class of colliders")]],
  ["www/www", "w", {}, ["The whole map came out solid."]],
])("the warnings for %s under %s with %j", (lower, upper, settings, warnings) => {
  const dialog = open(mapOf({ layers: [{ rows: lower }, { rows: upper }], tiles: TILES }));
  dialog.state();
  dialog.role("Ground 2", "source");
  dialog.set(settings);
  expect(dialog.state().warnings).toEqual(warnings);
});

test("a change to the tiles shows in the preview, with its news or its fault", () => {
  const map = mapOf({ rows: "#.", tiles: TILES });
  const dialog = open(map);
  dialog.changeTiles(() => {
    map.layers[0].cells.push({ x: 1, y: 0, tile: map.tiles["#"] });
    return "Done.";
  });
  expect(dialog.state().lines).toEqual(["Colliders: 1 rectangle from 2 tiles.", "Done."]);
  dialog.changeTiles(() => parseSetting("snap", "x", "It"));
  expect(dialog.state().lines[1]).toContain("It cannot be");
  dialog.role("Ground", "unused");
  dialog.changeTiles(() => "Never.");
  expect(dialog.state().lines).toEqual([expect.stringContaining("It cannot be")]);
});

test("each preset has its words and its form, and a mix of the user's is none", () => {
  const presets = presetsFor({ height: 32 });
  expect(presets.every(({ name, gives }) => name && gives)).toBe(true);
  expect(presets.map(({ form }) => Object.values(form).join())).toEqual([
    "fewest,keep,0",
    "convex,keep,0",
    "fewest,steps,0",
    "walls,keep,8",
    "outline,keep,0",
  ]);
  const named = (wallThickness) =>
    presetOf({ merge: "walls", slopes: "keep", wallThickness }, presets);
  expect([named(3), named(0)]).toEqual([presets[3], undefined]);
});

test.each([
  [
    { rows: "w", settings: { merge: "rows", wallThickness: 4 }, map: { orientation: "staggered" } },
    ["wallThickness", "wallAnchor", "clearance", "tileShapes", "snap"],
  ],
  [{ layers: [{ objects: [BOX] }] }, ["wallAnchor", "clearance"]],
  [{ rows: "sw" }, ["smooth", "wallAnchor", "clearance"]],
])("on %j the idle settings are %j", (sketch, names) => {
  const { result } = stateOf(sketch);
  expect(Object.keys(result.config.settings).filter((name) => whyIdle(name, result))).toEqual(
    names,
  );
});

test("the manual's layer of surfaces neither changes the marked sensors nor takes their place", () => {
  const map = mapOf({ layers: [{ rows: "wil." }, { rows: "..il" }], tiles: TILES });
  const layer = (name) => map.layers.find((each) => each.name === name);
  const counts = () => ["Surfaces", "Sensors"].map((name) => layer(name)?.objects.length);
  open(map).apply();
  const sensors = structuredClone(layer("Sensors"));
  const { objects, properties } = structuredClone(layer("Colliders"));
  objects.forEach((object) => (object.id += 100));
  addLayer(map, "Surfaces", "objects", { objects, properties });
  map.layers.splice(-2, 0, map.layers.pop());

  const surfaces = open(map, "Surfaces");
  surfaces.set({ sensor: true, solid: "property:surface", groupBy: ["surface"], snap: 2 });
  expect(surfaces.state().warnings).toEqual([]);
  surfaces.apply();
  expect(layer("Sensors")).toEqual(sensors);

  const both = open(map, "Colliders");
  both.role("Ground 2", "source");
  both.apply();
  const spans = (name) => layer(name).objects.map(({ figure }) => [figure.x, figure.width]);
  expect(["Surfaces", "Sensors"].map(spans)).toEqual([[[16, 32]], [[32, 32]]]);

  map.layers.splice(map.layers.indexOf(layer("Sensors")), 1);
  const again = open(map, "Colliders");
  expect(again.state().result.lacksSensors).toBe(true);
  again.edit((config) => ({ ...config, skipsSensors: false }));
  again.apply();
  expect(counts()).toEqual([1, 1]);
});
