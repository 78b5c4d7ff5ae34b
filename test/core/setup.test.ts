import { expect, test } from "vitest";
import { messageOf } from "../../src/core/base/text.ts";
import { parseSetting } from "../../src/core/settings/settings.ts";
import { blankCanvas, drawFigures } from "../../src/core/setup/canvas.ts";
import { kindsOf } from "../../src/core/setup/legend.ts";
import { purposeOf, purposesFor, whyIdle } from "../../src/core/setup/purposes.ts";
import { openSession } from "../../src/core/setup/session.ts";
import { roleOf, targetToEdit, withRole } from "../../src/core/setup/setup.ts";
import { IDENTITY } from "../../src/core/shapes/affine.ts";
import { editsOf, prepareJobs, prepareNamed } from "../../src/core/sync/runs.ts";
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
  const session = openSession(targetToEdit(view, [layer(selected)]), messageOf);
  const edit = (change) => session.change("test", change);
  return {
    ...session,
    set: (settings) =>
      edit((setup) => ({ ...setup, settings: { ...setup.settings, ...settings } })),
    role: (name, role) => edit((setup) => withRole(setup, layer(name), role)),
    sense: (sensors) => edit((setup) => ({ ...setup, sensors })),
    /** Checks that the map gets what the preview showed. */
    apply: () => {
      const { jobs, plans } = session.state().result;
      applyEdits(map, editsOf(prepareJobs(jobs, "replace")));
      const objectsOf = ({ target }) => map.layers.find(({ name }) => name === target.name).objects;
      expect(jobs.map(objectsOf).map(describeColliders)).toEqual(
        plans.map(({ colliders }) => describeColliders(colliders)),
      );
    },
  };
}

test("it opens on what auto picks, in plain words with counts, and tells kinds apart", () => {
  const { setup, result, lines } = open(mapOf({ rows: "ww#ol/bwwwl", tiles: TILES })).state();
  expect([setup.settings.solid, setup.sensors]).toEqual(["property:collides", "class:Ladder"]);
  const texts = (name, current) => result.offers[name](current).map(({ text }) => text);
  expect(texts("solid", "property:collides")[0]).toBe('Tiles with "collides"  (6 tiles)');
  expect(texts("solid", "class:Odd").at(-1)).toBe('Tiles of class "Odd"  (0 tiles)');
  expect(texts("bridges", "")).toEqual(["None", 'Tiles of class "Bridge"  (1 tile)']);
  expect(lines[0]).toMatch(/^Colliders: 3 rectangles from 6 tiles. Sensors: 1 rectangle from 2/);
  const kinds = kindsOf(result.plans);
  expect(kinds.map(({ name, figures }) => `${figures.length} ${name}`)).toEqual([
    "2 solid",
    "1 one-way",
    "1 ladder",
  ]);
  expect(new Set(kinds.map(({ color }) => color)).size).toBe(3);
});

test("every purpose and grouping applies as previewed, and each layer is read once", () => {
  const map = mapOf({ rows: "..s#ol/swiiwl", tiles: TILES });
  const purposes = purposesFor(map.grid);
  for (const purpose of purposes) {
    for (const groupBy of [[], ["surface"], ["tile"]]) {
      const dialog = open(map);
      dialog.state();
      dialog.set({ ...purpose.form, groupBy });
      dialog.apply();
      expect(purposeOf(open(map).state().setup.settings, purposes)).toBe(purpose);
    }
  }
  const view = viewOf(map);
  let reads = 0;
  const counting = { ...view, readCells: (...args) => (reads++, view.readCells(...args)) };
  const session = openSession(targetToEdit(counting, []), messageOf);
  for (const solid of ["all", "shapes", "auto"]) {
    session.change("", (setup) => ({
      ...setup,
      settings: { ...setup.settings, solid, groupBy: [] },
    }));
    session.state();
  }
  expect(reads).toBe(1);
});

test("sources and cuts are added and removed, and the sensors go along", () => {
  const map = mapOf({
    layers: [{ rows: "wwwl" }, { rows: ".#.." }, { rows: "..../w..l" }],
    tiles: TILES,
  });
  open(map).apply();
  const dialog = open(map, "Ground 3");
  expect(dialog.state().setup.sources.map(({ name }) => name)).toEqual(["Ground"]);
  dialog.role("Ground 2", "cut");
  dialog.role("Ground 3", "source");
  dialog.apply();
  const again = open(map);
  again.role("Ground", "unused");
  again.apply();
  const { setup, lines } = open(map, "Colliders").state();
  expect([setup.sources, setup.cuts].map((all) => all.map(({ name }) => name))).toEqual([
    ["Ground 3"],
    ["Ground 2"],
  ]);
  expect(lines[0]).toBe("Colliders: 1 rectangle from 1 tile. Sensors: 1 rectangle from 1 tile.");
});

test("sensors can be declined, and added later", () => {
  const map = mapOf({ rows: "wil", tiles: TILES });
  for (const [rule, count] of [
    ["", 2],
    ["property:surface=ice", 3],
  ]) {
    const dialog = open(map);
    dialog.sense(rule);
    dialog.apply();
    expect(map.layers).toHaveLength(count);
  }
});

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
  dialog.change("solid", (setup) => setup);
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

test("it warns of hand edits, of a likelier layer, and of sensors that are walls", () => {
  const map = mapOf({ rows: "w.w.w.l", tiles: TILES });
  open(map).apply();
  const { objects } = map.layers[1];
  objects.pop();
  objects[0].figure = { ...objects[0].figure, height: 5 };
  const dialog = open(map);
  dialog.checkHandEdits();
  dialog.set({ solid: "all" });
  expect(dialog.state().warnings).toEqual([
    "Apply replaces 1 collider that you moved or resized and brings back 1 collider that you deleted.",
    "1 sensor tile would be solid too. Pick a rule that leaves them out.",
  ]);
  const other = open(mapOf({ layers: [{ rows: "#." }, { name: "Collision", rows: ".#" }] }));
  expect(other.state().warnings).toEqual(['The layer "Collision" looks more like what is solid.']);
});

test("settings that would change nothing are idle", () => {
  const idle = (rows, settings) => {
    const { result } = open(mapOf({ rows, tiles: TILES, settings })).state();
    return Object.keys(result.setup.settings).filter((name) => whyIdle(name, result));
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

test("the lists offer what the tiles have, the likeliest first", () => {
  const tiles = {
    ...TILES,
    f: { properties: { walkable: true, lit: false } },
    v: { className: "Lava" },
    t: { className: "Tree" },
  };
  const { offers } = stateOf({ rows: "tfiblv.", tiles }).result;
  const values = (name) => offers[name]("").map(({ value }) => value);
  const others = ["class:Tree", "property:surface=ice"];
  expect([values("bridges"), values("sensors"), offers.groupings]).toEqual([
    ["", "class:Bridge", ...others, "property:walkable"],
    ["", "class:Ladder or class:Lava", "class:Ladder", "class:Lava", ...others],
    ["none", "collides", "lit", "surface", "walkable", "class", "tile"],
  ]);
  expect(stateOf({ rows: "#" }).result.offers.groupings).toEqual(["none", "tile"]);
});

test.each([
  ["auto", "Automatic"],
  ["empty", "Unpainted cells  (2 tiles)"],
  ["all", "All tiles  (1 tile and 1 object)"],
  ["class:Bridge", 'Tiles of class "Bridge"  (1 object)'],
])("the rule %s is offered as %s", (rule, text) => {
  const view = viewOf(
    mapOf({ layers: [{ rows: "#.." }, { objects: [{ ...BOX, tile: "b" }] }], tiles: TILES }),
  );
  const { offers } = openSession(targetToEdit(view, view.layers), messageOf).state().result;
  expect(offers.solid(rule).find(({ value }) => value === rule).text).toBe(text);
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
  expect(lines[1]).toEqual(isSuggested ? expect.stringContaining("Mark Tiles Solid") : "");
});

test.each([
  [[], [], "Colliders"],
  [["Ground 2"], [], "Colliders (Ground 2)"],
  [["Ground 3"], ["Ground 3"], "Colliders (Ground 2)"],
  [["Ground", "Sensors"], [], "Sensors"],
])("with %j selected and %j cut out of the second, the dialog edits %s", (names, cut, name) => {
  const map = mapOf({ layers: [{ rows: "wl" }, { rows: "w." }, { rows: ".#" }], tiles: TILES });
  open(map).apply();
  applyEdits(map, editsOf(prepareNamed(viewOf(map), ["Ground 2"], { handEdits: "keep", cut })));
  map.layers.splice(3, 2, map.layers[4], map.layers[3]);
  const view = viewOf(map);
  const selection = view.layers.filter((layer) => names.includes(layer.name));
  expect(targetToEdit(view, selection).name).toBe(name);
});

test("with nothing usable selected, a first layer is made from the lowest tiles, or else objects", () => {
  const map = mapOf({ layers: [{ objects: [BOX] }, { rows: "#" }, { rows: "#" }] });
  map.layers.unshift(addLayer({ ...map, layers: [] }, "Empty", "group", { layers: [] }));
  const sources = () => {
    const view = viewOf(map);
    return targetToEdit(view, view.layers.slice(0, 1)).sources.map(({ name }) => name);
  };
  expect(sources()).toEqual(["Ground 2"]);
  map.layers = [{ ...map.layers[0], kind: "image" }, map.layers[1]];
  expect(sources()).toEqual(["Ground"]);
});

test("each layer has one role", () => {
  const { setup } = stateOf({ rows: "#" });
  const [ground] = setup.sources;
  const roles = ["unused", "source", "cut"];
  const cut = withRole(setup, ground, "cut");
  expect(roles.map((role) => roleOf(withRole(cut, ground, role), ground))).toEqual(roles);
  expect(cut.sources).toEqual([]);
});

test("sensors that have layers of their own keep them, and take the walls' new engine", () => {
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
  const jobs = dialog
    .state()
    .result.jobs.map(({ target, overrides: { engine, merge } }) => [
      [target.sources, target.joined].map((layers) => layers.map(({ id }) => id).join()),
      engine,
      merge,
    ]);
  expect(jobs).toEqual([
    [["1,5", "5"], "godot", "rows"],
    [["1,3", ""], "godot", "fewest"],
  ]);
});

test.each([
  ["w.", ".#", {}, ['Nothing on "Ground 2" is solid.']],
  ["wl", ".#", {}, ['Nothing on "Ground 2" is solid.']],
  ["w.", ".l", {}, []],
  ["l.", ".#", { sensor: true }, ['Nothing on "Ground 2" is a sensor.']],
  ["w.", ".w", { groupBy: ["grip"] }, ['No solid tile has "grip".']],
  ["w.", ".w", { engine: "gamemaker" }, [expect.stringContaining("Set objectClass")]],
  ["www/www", "w", {}, ["The whole map came out solid."]],
])("the warnings for %s under %s with %j", (lower, upper, settings, warnings) => {
  const dialog = open(mapOf({ layers: [{ rows: lower }, { rows: upper }], tiles: TILES }));
  dialog.state();
  dialog.role("Ground 2", "source");
  dialog.set(settings);
  dialog.checkHandEdits();
  expect(dialog.state().warnings).toEqual(warnings);
});

test("auto stays open while nothing is solid, and is picked anew for other bridges", () => {
  expect(stateOf({ rows: "." }).setup.settings.solid).toBe("auto");
  const dialog = open(mapOf({ rows: "w#", tiles: TILES }));
  dialog.state();
  dialog.set({ bridges: "property:collides" });
  expect(dialog.state().setup.settings.solid).toBe("all");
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

test("only the edits that were made are warned of", () => {
  const map = mapOf({ rows: "w.w", tiles: TILES });
  const warnings = () => {
    const dialog = open(map);
    dialog.checkHandEdits();
    return dialog.state().warnings;
  };
  open(map).apply();
  expect(warnings()).toEqual([]);
  const last = map.layers[1].objects.pop();
  expect(warnings()).toEqual(["Apply brings back 1 collider that you deleted."]);
  map.layers[1].objects.push({ ...last, figure: { ...last.figure, height: 5 } });
  expect(warnings()).toEqual(["Apply replaces 1 collider that you moved or resized."]);
});

test("each purpose has its words and its form, and a mix of the user's is none", () => {
  const purposes = purposesFor({ height: 32 });
  expect(purposes.every(({ name, gives }) => name && gives)).toBe(true);
  expect(purposes.map(({ form }) => Object.values(form).join())).toEqual([
    "fewest,keep,0",
    "convex,keep,0",
    "fewest,steps,0",
    "walls,keep,8",
    "outline,keep,0",
  ]);
  const named = (wallThickness) =>
    purposeOf({ merge: "walls", slopes: "keep", wallThickness }, purposes);
  expect([named(3), named(0)]).toEqual([purposes[3], undefined]);
});

test.each([
  [
    { rows: "w", settings: { merge: "rows", wallThickness: 4 }, map: { orientation: "staggered" } },
    ["wallThickness", "wallAnchor", "tileShapes", "snap"],
  ],
  [{ layers: [{ objects: [BOX] }] }, ["wallAnchor"]],
  [{ rows: "sw" }, ["wallAnchor"]],
])("on %j the idle settings are %j", (sketch, names) => {
  const { result } = stateOf(sketch);
  expect(Object.keys(result.setup.settings).filter((name) => whyIdle(name, result))).toEqual(names);
});
