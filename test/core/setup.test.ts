import { expect, test } from "vitest";
import { messageOf } from "../../src/core/base/text.ts";
import { parseSetting } from "../../src/core/settings/settings.ts";
import { blankCanvas, drawFigures } from "../../src/core/setup/canvas.ts";
import { kindsOf } from "../../src/core/setup/legend.ts";
import { purposeOf, purposesFor, whyIdle } from "../../src/core/setup/purposes.ts";
import { openSession } from "../../src/core/setup/session.ts";
import { targetToEdit, withRole } from "../../src/core/setup/setup.ts";
import { IDENTITY } from "../../src/core/shapes/affine.ts";
import { editsOf, prepareJobs } from "../../src/core/sync/runs.ts";
import { applyEdits, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf, polygon, SLOPE } from "../support/sketch.ts";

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
