import fc from "fast-check";
import { expect, test } from "vitest";
import { diffColliders } from "../../src/core/ownership/diff.ts";
import { keyOf } from "../../src/core/ownership/keys.ts";
import { ledgerProperties, readLedger } from "../../src/core/ownership/ledger.ts";
import { lookOf } from "../../src/core/ownership/looks.ts";
import { property } from "../../src/core/model/property.ts";
import { grids, textOf } from "../support/random.ts";
import { describeColliders, planOf, polygon, rect } from "../support/sketch.ts";

const SIZE = { width: 100, height: 100 };

/** A generated layer outside Tiled. `refresh` applies a diff to it and returns that diff. */
function fakeLayer() {
  let nextId = 1;
  const layer = {
    id: 1,
    mapSize: SIZE,
    objects: [],
    stored: {},
    refresh: (sketch, handEdits = "keep") => {
      const ledger = readLedger((name) => String(layer.stored[name] ?? ""));
      const changes = diffColliders(planOf(sketch).colliders, { ...layer, ledger }, handEdits);
      const added = changes.add.map((collider) => ({ id: nextId++, name: "", ...collider }));
      for (const { object, material } of changes.restyle) object.material = material;
      layer.objects = [
        ...layer.objects.filter((object) => !changes.remove.includes(object)),
        ...added,
      ];
      const entries = added.map(({ id, figure, material }) => ({
        id,
        key: keyOf(figure),
        look: lookOf(material),
      }));
      const origin = { layer: layer.id, size: layer.mapSize, sources: [[1, "Ground"]] };
      layer.stored = ledgerProperties([...changes.entries, ...entries], origin);
      return changes;
    },
    move: (objects, dx) =>
      objects.forEach((object) => (object.figure = { ...object.figure, x: object.figure.x + dx })),
  };
  return layer;
}

test("a refresh gives the planned colliders, keeps the ids of those still right, and then rests", () => {
  const settings = fc.record({
    merge: fc.constantFrom("fewest", "outline"),
    engine: fc.constantFrom("generic", "gamemaker"),
  });
  const sketches = fc.record({ rows: grids.map(textOf), settings });
  fc.assert(
    fc.property(sketches, sketches, (before, after) => {
      const layer = fakeLayer();
      layer.refresh(before);
      const { add, remove } = layer.refresh(after);
      expect(describeColliders(layer.objects)).toEqual(describeColliders(planOf(after).colliders));
      const removed = remove.map(({ figure }) => keyOf(figure));
      expect(add.filter(({ figure }) => removed.includes(keyOf(figure)))).toEqual([]);
      expect(layer.refresh(after)).toMatchObject({
        add: [],
        remove: [],
        restyle: [],
        misfits: [],
        edited: [],
      });
    }),
  );
});

test("colliders that were all moved by hand stay, though the tiles did not move", () => {
  const layer = fakeLayer();
  layer.refresh({ rows: "#.##.###" });
  layer.move(layer.objects, 16);
  const { add, remove, edited } = layer.refresh({ rows: "#.##.###" });
  expect([add.length, remove.length, edited.length]).toEqual([0, 0, 3]);
});

test("an edit by hand survives a resize of the map, and still stands in for its collider", () => {
  const layer = fakeLayer();
  layer.refresh({ rows: "#.##.###" });
  layer.move(layer.objects.slice(0, 1), 3);
  layer.move(layer.objects, 32);
  layer.mapSize = { ...SIZE, width: 132 };
  for (let save = 0; save < 2; save++) {
    const { add, remove, edited } = layer.refresh({ rows: "..#.##.###" });
    expect([add, remove, edited.map(({ id }) => id)]).toEqual([[], [], [1]]);
  }
});

test("a value that the user changed wins over ours, and ours follow the settings", () => {
  const tiles = { i: { properties: { surface: "ice" } } };
  const layer = fakeLayer();
  layer.refresh({ rows: "i.i", tiles, settings: { groupBy: "surface" } });
  layer.objects[0].material = { className: "", properties: [property("surface", "mud")] };
  layer.refresh({ rows: "i.i", tiles, settings: { groupBy: "surface" } });
  layer.refresh({ rows: "i.i", tiles, settings: { objectClass: "Wall" } });
  expect(describeColliders(layer.objects)).toEqual([
    '0,0,16,16 <Wall> {surface="mud"}',
    "32,0,16,16 <Wall>",
  ]);
});

test("a named collider that was moved stays when edits are replaced", () => {
  const layer = fakeLayer();
  layer.refresh({ rows: "#" });
  layer.objects[0].name = "door";
  layer.move(layer.objects, 3);
  layer.refresh({ rows: "#" }, "replace");
  expect(describeColliders(layer.objects)).toEqual(["0,0,16,16", "3,0,16,16"]);
  expect(layer.refresh({ rows: "#" })).toMatchObject({ edited: [], misfits: [{ name: "door" }] });
});

test.each([
  {},
  { "colliders:objects": "<<<<<<< HEAD x:y", "colliders:looks": "[1,", "colliders:origin": "7" },
])("with the bookkeeping lost or damaged, nothing is doubled or removed", (stored) => {
  const layer = fakeLayer();
  layer.refresh({ rows: "#.#" });
  layer.stored = stored;
  expect(layer.refresh({ rows: "#.." })).toMatchObject({
    add: [],
    remove: [],
    entries: [{ id: 1 }],
  });
});

test("keys are part of the map format", () => {
  expect(keyOf(rect(1048592, 1 / 3, 16, 8))).toBe("1048590,0.333333,16,8");
  expect(keyOf(polygon("0,0 16,0 16,16"))).toBe("0,0,11s5ae0");
  expect(keyOf(rect(0, 0, 16, 4, 31))).toBe("0,0,9s063h");
});
