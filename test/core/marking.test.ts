import { describe, expect, test } from "vitest";
import { RECORD } from "../../src/core/rules/auto.ts";
import { followMark, recordFor, rulesAgainst } from "../../src/core/tiles/follow.ts";
import { describeMark, markTiles, SENSOR_KINDS } from "../../src/core/tiles/marking.ts";
import { editsOf, prepareRun } from "../../src/core/update/run.ts";
import { addLayer, applyEdits, setProperties, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf, rect } from "../support/sketch.ts";

const markOf = (word) =>
  SENSOR_KINDS.includes(word) ? { meaning: "sensor", kind: word } : { meaning: word };

/** Edits the tiles in place, as a host would. */
function mark(map, letters, word) {
  const tiles = letters.split("").map((letter) => map.tiles[letter]);
  const owned = tiles.map((tile) => ({
    tile,
    own: tile.properties.filter((each) => !each.isInherited),
  }));
  const edits = markTiles(owned, word && markOf(word), Object.values(map.tiles));
  edits.forEach((edit, i) => {
    if (!edit) return;
    const gone = edit.remove.concat(edit.set.map(({ name }) => name));
    tiles[i].className = edit.className;
    tiles[i].properties = edit.set.concat(
      tiles[i].properties.filter(({ name }) => !gone.includes(name)),
    );
  });
  return { edits, tiles };
}

const tags = ({ class: className, ...properties }) => ({ className, properties });
const tagsOf = ({ className, properties }) => ({
  ...(className && { class: className }),
  ...Object.fromEntries(properties.map(({ name, value }) => [name, value])),
});

describe("a mark is written in the tileset's own words", () => {
  // The other tiles; the tile before; the mark; the tile after.
  test.each([
    [[], {}, "solid", { collides: true }],
    [[], {}, "open", { collides: false }],
    [[], {}, "oneWay", { oneway: true }],
    [[], {}, "bridge", { bridge: true }],
    [[], { colour: "red" }, "ladder", { ladder: true, colour: "red" }],
    [[{ isSolid: 1 }], {}, "solid", { isSolid: 1 }],
    [[{ isSolid: 1 }], { isSolid: 1 }, "open", { isSolid: 0 }],
    [[{ blocked: true }, { solid: true }, { solid: true }], {}, "solid", { solid: true }],
    [[{ solid: true }], { Solid: false }, "solid", { Solid: true }],
    [[{ solid: true }], {}, "oneWay", { solid: true, oneway: true }],
    [[{ solid: true }], { solid: true, one_way: true }, "solid", { solid: true }],
    [[{ solid: true }], { solid: true }, "spikes", { spikes: true }],
    [[{ solid: true }], { class: "Water" }, "solid", { class: "Water", solid: true }],
    [[{ class: "Wall" }], {}, "solid", { class: "Wall" }],
    [[{ class: "Wall" }], { class: "Wall" }, "open", {}],
    [[{ class: "Wall" }], { class: "Tree" }, "solid", { class: "Tree", collides: true }],
    [[{ class: "JumpThrough" }], { class: "Wall" }, "oneWay", { class: "JumpThrough" }],
    [[{ class: "Ladder" }], {}, "spikes", { class: "spikes" }],
    [[{ type: "ladder" }], { type: "solid" }, "water", { type: "water" }],
    [[{ collision: "none" }], { collision: "full" }, "open", { collision: "none" }],
    [[{ collision: "oneway" }], { collision: "none" }, "oneWay", { collision: "oneway" }],
    [[{ walkable: true }], {}, "open", { walkable: true }],
    [[{ walkable: true }], { walkable: true }, "solid", {}],
    [[], { collides: false }, "solid", {}],
    [[], { class: "Ladder", ladder: false }, "solid", { class: "Ladder" }],
    [[], { class: "OneWay", oneway: false }, "oneWay", { class: "OneWay", oneway: true }],
    [[], { ladder: true }, "oneWay", { ladder: true, oneway: true }],
    [[], { ladder: true }, "open", { collides: false }],
    [[{ solid: "yes" }], {}, "open", { solid: "false" }],
    [[{ passable: false }], {}, "open", { passable: true }],
    [[{ collision: "full" }], {}, "open", { collides: false }],
    [[{ class: "Ramp" }], {}, "solid", { collides: true }],
    [[{ class: "Pier" }], {}, "bridge", { class: "Pier" }],
    [[{ climbable: true }, { lava: true }], {}, "ladder", { climbable: true }],
    [[{ ladder: true }], {}, "lava", { lava: true }],
    [[{ damage: 5 }], {}, "lava", { lava: true }],
    [[{ class: "Wall", solid: true }], {}, "solid", { solid: true }],
    [[{ solid: true, oneway: true }], {}, "oneWay", { solid: true, oneway: true }],
    [[{ ladder: true, oneway: true }], {}, "oneWay", { oneway: true }],
    [[{ class: "Wall" }], { class: "Water" }, "solid", { class: "Wall" }],
    [[{ solid: true }], { class: "Sky" }, "solid", { solid: true }],
    [[], { class: "Solid" }, "open", {}],
    [[], { class: "Wall" }, "water", { water: true }],
    [[], { lava: true }, "oneWay", { oneway: true }],
    [[], { class: "Gem" }, "pickup", { class: "Gem", tileKind: "pickup" }],
    [[{ class: "Ladder" }], {}, "pickup", { class: "pickup" }],
    [[], { lava: true }, "water", { water: true }],
    [[], { oneway: true }, "bridge", { bridge: true }],
    [[], { bridge: true }, "open", { collides: false }],
    [[], { walkable: true }, "bridge", { walkable: true, bridge: true }],
    [[], { collideLater: true }, "open", { collideLater: true, collides: false }],
    [[], { collideLeft: true }, "open", { collides: false }],
  ])("beside %j, %j marked %s is %j", (others, before, word, after) => {
    const tiles = Object.fromEntries(
      [["t", before], ...others.entries()].map(([key, each]) => [key, tags(each)]),
    );
    const map = mapOf({ rows: "t", tiles });
    expect(tagsOf(mark(map, "t", word).tiles[0])).toEqual(after);
  });

  test("a flag that the tile inherits is overridden, and a shape that disagrees loses its own", () => {
    const shapes = [{ ...rect(0, 0, 8, 8), properties: { solid: true } }];
    const map = mapOf({
      rows: "t",
      tiles: { t: { properties: { blocked: true } }, s: { shapes } },
    });
    map.tiles.t.properties[0].isInherited = true;
    const { tiles, edits } = mark(map, "ts", "open");
    expect([tagsOf(tiles[0]), edits[1].shapes[0].remove]).toEqual([{ blocked: false }, ["solid"]]);
  });

  test("a value that the tile inherits is overridden with none", () => {
    const map = mapOf({ rows: "t", tiles: { t: tags({ type: "water", lit: true }) } });
    map.tiles.t.properties[0].isInherited = true;
    const { tiles } = mark(map, "t", "bridge");
    expect(tagsOf(tiles[0])).toEqual({ type: "none", lit: true, bridge: true });
  });

  test("a member is set by itself if the tile has its property, and else with the whole", () => {
    const tiles = {
      a: tags({ body: { members: { mass: 1, solid: true } } }),
      b: tags({ body: { members: { mass: 9 } } }),
      c: {},
    };
    const { edits } = mark(mapOf({ rows: "a", tiles }), "bc", "solid");
    expect(edits.map(({ set }) => set.map(({ name }) => name))).toEqual([["body.solid"], ["body"]]);
  });

  test("a wall that has shapes, or is marked with plain tiles, needs a flag to be open", () => {
    const wall = tags({ class: "Wall" });
    const tiles = { w: wall, s: { ...wall, shapes: [rect(0, 0, 8, 8)] } };
    for (const letters of ["ws", "w#"]) {
      const marked = mark(mapOf({ rows: "w", tiles }), letters, "open").tiles;
      expect(marked.map(tagsOf)).toEqual([{ collides: false }, { collides: false }]);
    }
  });

  test("each mark has its words", () => {
    const words = ["solid", "open", "oneWay", "bridge", ...SENSOR_KINDS]
      .map(markOf)
      .map(describeMark);
    expect(words.join()).toBe(
      "solid,not solid,one-way,bridge,ladder,spikes,lava,hazard,water,trigger,pickup,checkpoint,exit",
    );
  });

  test("a tile that has the mark is left alone", () => {
    const map = mapOf({
      rows: "t",
      tiles: { t: tags({ class: "Wall" }), u: tags({ solid: true }) },
    });
    expect(mark(map, "tu", "solid").edits).toEqual([undefined, undefined]);
  });
});

describe("the colliders follow", () => {
  const UNTAGGED = { w: {}, p: {}, l: {} };
  const generate = (map, settings?) =>
    applyEdits(
      map,
      editsOf(prepareRun(viewOf(map), { kind: "program", layers: ["Ground"], settings })),
    );

  /** As the action does it. Gives the notes on typed rules. */
  function follow(map, letters, word) {
    const isMarked = ({ id }) => [...letters].some((letter) => map.tiles[letter].id === id);
    const record = word === "solid" && recordFor(viewOf(map), isMarked);
    mark(map, letters, word);
    if (record) {
      for (const tile of Object.values(map.tiles)) setProperties(tile, { [RECORD]: record });
    }
    const view = viewOf(map);
    const run = prepareRun(view, followMark(view, markOf(word), isMarked, true));
    expect(run.failures).toEqual([]);
    const notes = rulesAgainst(
      markOf(word),
      run.updates.map(({ plan }) => plan),
    );
    applyEdits(map, editsOf(run));
    return notes;
  }
  const refresh = (map) => applyEdits(map, editsOf(prepareRun(viewOf(map), { kind: "refresh" })));
  /** Another map with the same tileset. */
  const nextMap = (map, sketch) => {
    const next = mapOf({ ...sketch, tiles: UNTAGGED });
    Object.entries(next.tiles).forEach(([letter, tile]) => Object.assign(tile, map.tiles[letter]));
    return next;
  };
  const boxes = (map, name = "Colliders") =>
    map.layers
      .find((layer) => layer.name === name)
      ?.objects.map(({ figure: f }) => `${f.x / 16}+${f.width / 16}`)
      .sort();

  test("two layers of walls that share their sensors get a new sensor once", () => {
    const map = mapOf({ rows: "#l.p", tiles: UNTAGGED });
    generate(map);
    follow(map, "l", "ladder");
    const { objects, properties } = structuredClone(map.layers[1]);
    objects.forEach((object) => (object.id += 100));
    addLayer(map, "Copy", "objects", { objects, properties });
    refresh(map);
    follow(map, "p", "spikes");
    expect(boxes(map, "Sensors")).toEqual(["1+1", "3+1"]);
  });

  test.each([
    ["water first", false, ["w solid", "p bridge"]],
    ["piers first", false, ["p bridge", "w solid"]],
    ["after a first run over everything", true, ["p bridge", "w solid"]],
  ])("water and piers: %s", (_, isGenerated, steps) => {
    const map = mapOf({ layers: [{ rows: "##www" }, { rows: "l.p.." }], tiles: UNTAGGED });
    if (isGenerated) generate(map);
    steps.forEach((step) => follow(map, ...step.split(" ")));
    expect(boxes(map)).toEqual(["3+2"]);
  });

  test("a mark does not make a parallax layer a source", () => {
    const layers = [{ rows: "w.." }, { rows: "..w", parallax: [0.5, 0.5] }];
    const map = mapOf({ layers, tiles: UNTAGGED });
    follow(map, "w", "solid");
    expect(boxes(map)).toEqual(["0+1"]);
  });

  const orders = (steps) =>
    steps.length === 0
      ? [[]]
      : steps.flatMap((step) =>
          orders(steps.filter((each) => each !== step)).map((rest) => [step, ...rest]),
        );
  const asTiles = (letter, column) => ({ rows: letter.padStart(column + 1, ".").padEnd(6, ".") });
  const asObject = (tile, column) => ({
    name: `Object ${tile}`,
    objects: [{ ...rect(16 * column, 16, 16, 16), tile }],
  });

  test.each([
    ["tile layers", asTiles],
    ["object layers", asObject],
  ])("the order of marks does not matter, on %s of their own", (_, place) => {
    for (const steps of orders(["w solid", "b bridge", "p oneWay", "l ladder"])) {
      const layers = [{ rows: "www..." }, place("b", 1), place("p", 4), place("l", 5)];
      const map = mapOf({ layers, tiles: { ...UNTAGGED, b: {} } });
      const notes = steps.flatMap((step) => follow(map, ...step.split(" ")));
      expect([notes, boxes(map), boxes(map, "Sensors")], steps.join()).toEqual([
        [],
        ["0+1", "2+1", "4+1"],
        ["5+1"],
      ]);
    }
  });

  test("flowers, a platform and a ladder leave the unmarked ground solid", () => {
    const map = mapOf({ rows: "##wpl", tiles: UNTAGGED });
    generate(map);
    follow(map, "w", "open");
    follow(map, "p", "oneWay");
    follow(map, "l", "ladder");
    expect([boxes(map), boxes(map, "Sensors")]).toEqual([["0+2", "3+1"], ["4+1"]]);
    expect(describeColliders(map.layers[1].objects).join()).toContain("oneway");
    follow(map, "w", "solid");
    expect(boxes(map)).toEqual(["0+3", "3+1"]);
  });

  test.each([
    ["class:Rock", "w", "solid", 1],
    ["class:Rock", "r", "open", 1],
    ["class:Rock", "w", "open", 0],
    ["class:Rock", "r", "solid", 0],
    ["all", "w", "oneWay", 0],
    ["all", "w", "ladder", 1],
  ])(
    "the typed rule %s stays when %s is marked %s, with %i notes",
    (solid, letter, word, count) => {
      const map = mapOf({ rows: "r.w", tiles: { ...UNTAGGED, r: tags({ class: "Rock" }) } });
      generate(map, { solid });
      const before = boxes(map);
      expect(follow(map, letter, word)).toEqual(
        Array(count).fill(expect.stringContaining("has a rule of its own")),
      );
      expect(boxes(map)).toEqual(before);
    },
  );

  test("only the mark solid makes a first layer, with the platforms", () => {
    const map = mapOf({ rows: "wp#", tiles: UNTAGGED });
    follow(map, "p", "oneWay");
    expect(boxes(map)).toBeUndefined();
    follow(map, "w", "solid");
    expect(boxes(map)).toEqual(["0+1", "1+1"]);
  });

  test.each(["lava", "pickup"])("%s leaves the walls and joins the sensors", (kind) => {
    const map = mapOf({ rows: "#pl", tiles: UNTAGGED });
    generate(map);
    follow(map, "l", "ladder");
    follow(map, "p", kind);
    expect([boxes(map), boxes(map, "Sensors"), map.layers.length]).toEqual([
      ["0+1"],
      ["1+1", "2+1"],
      3,
    ]);
  });

  test("sensors that were deleted stay away, until tiles are marked as sensors again", () => {
    const map = mapOf({ rows: "#pl", tiles: UNTAGGED });
    generate(map);
    follow(map, "l", "ladder");
    map.layers.pop();
    refresh(map);
    refresh(map);
    expect(boxes(map, "Sensors")).toBeUndefined();
    follow(map, "p", "lava");
    expect(boxes(map, "Sensors")).toEqual(["1+1", "2+1"]);
  });

  test("an object layer joins for its marked tiles, unless it has drawn shapes", () => {
    const withProps = (other) => {
      const layers = [
        { rows: "w..." },
        { objects: [{ ...rect(32, 16, 16, 16), tile: "p" }, other] },
      ];
      const map = mapOf({ layers, tiles: UNTAGGED });
      generate(map);
      follow(map, "p", "solid");
      return boxes(map);
    };
    expect(withProps({ ...rect(48, 16, 16, 16), tile: "l" })).toEqual(["0+1", "2+1"]);
    expect(withProps(rect(48, 0, 8, 8))).toEqual(["0+1"]);
  });

  test("a crate on another layer leaves the floor solid, in the next map too", () => {
    const map = mapOf({ layers: [{ rows: "##..." }, { rows: "...pl" }], tiles: UNTAGGED });
    generate(map);
    follow(map, "p", "solid");
    // Taking a tile back to solid singles nothing out.
    follow(map, "#", "open");
    follow(map, "#", "solid");
    const next = nextMap(map, { rows: "ww.p" });
    generate(next);
    expect([boxes(map), boxes(next)]).toEqual([
      ["0+2", "3+1"],
      ["0+2", "3+1"],
    ]);
  });

  test("walls that are singled out free the floor, on every source and in a closed map", () => {
    const sketch = { layers: [{ rows: "###" }, { rows: "w.l" }], tiles: UNTAGGED };
    const [map, closed] = [mapOf(sketch), mapOf(sketch)];
    for (const each of [map, closed]) {
      const intent = { kind: "program", layers: ["Ground", "Ground 2"] };
      applyEdits(each, editsOf(prepareRun(viewOf(each), intent)));
    }
    follow(map, "w", "solid");
    Object.entries(closed.tiles).forEach(([letter, tile]) =>
      Object.assign(tile, map.tiles[letter]),
    );
    refresh(closed);
    expect([boxes(map), boxes(closed)]).toEqual([["0+1"], ["0+1"]]);
  });

  test("a trunk that is marked beside markers leaves its crown free in the next map", () => {
    const map = mapOf({
      layers: [{ rows: "#...", name: "Collision" }, { rows: "..wl" }],
      tiles: UNTAGGED,
    });
    applyEdits(map, editsOf(prepareRun(viewOf(map), { kind: "program", layers: ["Collision"] })));
    follow(map, "w", "solid");
    const next = nextMap(map, { rows: "wl" });
    generate(next);
    expect([boxes(map), boxes(next)]).toEqual([["0+1", "2+1"], ["0+1"]]);
  });

  test("scenery that is painted later on an empty source is spared as if it had been there", () => {
    const tiles = { w: tags({ collides: true }) };
    const map = mapOf({ layers: [{ rows: "w.." }, { rows: "..." }], tiles });
    const intent = { kind: "program", layers: ["Ground", "Ground 2"] };
    applyEdits(map, editsOf(prepareRun(viewOf(map), intent)));
    map.layers[1].cells.push({ x: 2, y: 0, tile: map.tiles["#"] });
    refresh(map);
    expect(boxes(map)).toEqual(["0+1"]);
  });
});

test("marking tiles that have the mark changes nothing, whatever they were", () => {
  const kinds = [
    {},
    { class: "Wall" },
    { class: "Water" },
    { solid: false },
    { type: "ladder" },
    { oneway: true },
    { bridge: true },
  ];
  for (const word of ["oneWay", "bridge", "ladder", "lava", "pickup"]) {
    for (const before of kinds) {
      const map = mapOf({ rows: "t", tiles: { t: tags(before), s: tags({ solid: true }) } });
      mark(map, "t", word);
      const { edits } = mark(map, "t", word);
      expect(edits, `${word} ${JSON.stringify(before)}`).toEqual([undefined]);
    }
  }
});

test("clearing removes a tile's own marks, and nothing else", () => {
  const tiles = {
    a: tags({ class: "Ladder", oneway: true, colour: "red" }),
    b: tags({ class: "Tree", collides: false }),
  };
  const cleared = mark(mapOf({ rows: "ab", tiles }), "ab", undefined);
  expect(cleared.tiles.map(tagsOf)).toEqual([{ colour: "red" }, { class: "Tree" }]);
});
