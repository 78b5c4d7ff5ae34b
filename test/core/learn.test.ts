import { expect, test } from "vitest";
import { areaOf, stack } from "../../src/core/geometry/region.ts";
import { property } from "../../src/core/model/property.ts";
import { adviceOn } from "../../src/core/report/warnings.ts";
import { learnFrom } from "../../src/core/tiles/learn.ts";
import { editsOf, prepareRun } from "../../src/core/update/run.ts";
import { RING, ROOM } from "../cases-learning.ts";
import { applyEdits, viewOf } from "../support/memory-map.ts";
import { mapOf, planOf, polygon, polyline, rect } from "../support/sketch.ts";

const drawing = (...objects) => ({ name: "Walls", role: "other", objects });
const called = (view, names) => view.layers.filter(({ name }) => names.includes(name));

function run(map, intentFor) {
  const view = viewOf(map);
  const result = prepareRun(view, intentFor(view));
  expect(result.failures).toEqual([]);
  applyEdits(map, editsOf(result));
  return result.updates;
}

/** Does what the action does. */
function learn(map, selected = ["Walls"]) {
  const view = viewOf(map);
  const learned = learnFrom(view, called(view, selected));
  const letters = Object.keys(map.tiles).filter((letter) => learned.isLearned(map.tiles[letter]));
  letters.forEach((letter) => map.tiles[letter].properties.push(property("collides", true)));
  const [{ plan }] = run(map, (now) => ({ kind: "apply", configs: [learned.configIn(now)] }));
  const sources = plan.config.sources.map(({ name }) => name);
  return { ...learned, marked: letters.join(""), sources, plan };
}

test("four rectangles over a ring of walls mark the wall tile, and stay as they are", () => {
  const map = mapOf(ROOM);
  const before = structuredClone(map.layers[1]);
  const { marked, sources, agreement, plan, generated } = learn(map);
  expect([marked, sources, agreement]).toEqual(["w", ["Ground"], 1]);
  expect(plan.colliders.map(({ figure }) => figure)).toEqual(generated);
  expect(generated).toEqual(RING);
  expect(map.layers[1]).toEqual(before);
  expect(run(map, () => ({ kind: "refresh" })).flatMap(({ edits }) => edits)).toEqual([]);
});

test("the sources are the layers that explain the drawing", () => {
  const layers = [
    { name: "Floor", rows: "ffffffff" },
    { name: "Rocks", rows: "rr...." },
    { name: "Trees", rows: "..t..g" },
    { name: "Roof", rows: "...rr." },
    drawing(rect(0, 0, 48, 16)),
  ];
  const result = learn(mapOf({ layers, tiles: { f: {}, r: {}, t: {}, g: {} } }));
  expect([result.marked, result.sources, result.agreement]).toEqual(["rt", ["Rocks", "Trees"], 1]);
});

test("a floor gets no credit for the walls that stand on it", () => {
  const layers = [
    { rows: "fffw" },
    { rows: "tt.." },
    drawing(rect(0, 0, 32, 16), rect(48, 0, 16, 16)),
  ];
  const { marked, agreement } = learn(mapOf({ layers, tiles: { f: {}, w: {}, t: {} } }));
  expect([marked, agreement]).toEqual(["wt", 1]);
});

test("it tells where the colliders and the drawing differ", () => {
  const layers = [{ rows: "###.#" }, drawing(rect(0, 0, 64, 16))];
  const { agreement, onlyDrawn, onlyGenerated } = learn(mapOf({ layers }));
  expect(agreement).toBe(3 / 5);
  expect(stack(onlyDrawn)).toEqual([{ left: 48, top: 0, right: 64, bottom: 16 }]);
  expect(stack(onlyGenerated)).toEqual([{ left: 64, top: 0, right: 80, bottom: 16 }]);
});

test.each([
  ["a polygon", {}, drawing(polygon("0,0 32,0 32,16 0,16"))],
  ["a closed line", {}, drawing(polyline("0,0 32,0 32,16 0,16 0,0"))],
  ["a layer with an offset", {}, { ...drawing(rect(-40, 0, 32, 16)), offset: [40, 0] }],
  ["an isometric map", { orientation: "isometric", size: [32, 16] }, drawing(rect(0, 0, 32, 16))],
  [
    "all but a ladder",
    {},
    drawing(rect(0, 0, 32, 16), { ...rect(32, 0, 16, 16), className: "Ladder" }),
  ],
])("it learns from %s", (_, map, walls) => {
  const { marked, agreement } = learn(
    mapOf({ map, layers: [{ rows: "##f" }, walls], tiles: { f: {} } }),
  );
  expect([marked, agreement]).toEqual(["#", 1]);
});

test("a tile keeps the mark that it has", () => {
  const tiles = { p: { properties: { oneway: true } }, l: { properties: { ladder: true } } };
  const { marked, onlyDrawn } = learn(
    mapOf({ layers: [{ rows: "#pl" }, drawing(rect(0, 0, 48, 16))], tiles }),
  );
  expect([marked, areaOf(onlyDrawn)]).toEqual(["#", 256]);
});

test("a layer that came out all solid is set up anew, without the drawing", () => {
  const map = mapOf(ROOM);
  run(map, (view) => ({ kind: "generate", selection: called(view, ["Ground", "Walls"]) }));
  const { sources, plan } = learn(map);
  expect([sources, map.layers.length]).toEqual([["Ground"], 3]);
  expect(plan.colliders.map(({ figure }) => figure)).toEqual(RING);
});

test("a layer that is set up anew keeps its other object layers", () => {
  const gates = { name: "Gates", objects: [rect(32, 32, 16, 16)] };
  const map = mapOf({ ...ROOM, layers: [...ROOM.layers, gates] });
  run(map, (view) => ({ kind: "generate", selection: called(view, ["Ground", "Gates"]) }));
  expect(learn(map).sources).toEqual(["Ground", "Gates"]);
});

test("a selection that it cannot use is told what to select", () => {
  expect(() => learn(mapOf(ROOM), ["Ground"])).toThrow("select the object layer");
  for (const [walls, message] of [
    [drawing(), "select the object layer"],
    [drawing(rect(99, 99, 16, 16)), "whose shapes cover the solid tiles"],
  ]) {
    expect(() => learn(mapOf({ layers: [{ rows: "#" }, walls] }))).toThrow(message);
  }
});

test("a first run that comes out all solid offers it, if there is a drawing", () => {
  const adviceFor = (name) =>
    adviceOn(planOf({ ...ROOM, layers: [ROOM.layers[0], { ...ROOM.layers[1], name }] }))
      .map(({ text }) => text)
      .join();
  for (const name of ["Walls", "Collisions", "obstacles", "Collide"]) {
    expect(adviceFor(name)).toContain(
      `select "${name}" and choose Layer > Mark Tiles from Colliders`,
    );
  }
  expect(adviceFor("Spawns")).not.toContain("from Colliders");
});
