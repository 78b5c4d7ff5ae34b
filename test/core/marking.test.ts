import { describe, expect, test } from "vitest";
import { markTiles } from "../../src/core/marks/edits.ts";
import { followMark } from "../../src/core/marks/follow.ts";
import { ledgeWarnings } from "../../src/core/marks/ledges.ts";
import { describeMark, SENSOR_KINDS } from "../../src/core/marks/marks.ts";
import { editsOf, prepareJobs, prepareNamed } from "../../src/core/sync/runs.ts";
import { applyEdits, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf, rect, updatesOf } from "../support/sketch.ts";

const markOf = (word) =>
  SENSOR_KINDS.includes(word) ? { meaning: "sensor", kind: word } : { meaning: word };

/** Edits the tiles in place, as a host would. */
function mark(map, letters, word) {
  const tiles = letters.split("").map((letter) => map.tiles[letter]);
  const owned = tiles.map((tile) => ({
    tile,
    own: tile.properties.filter((each) => !each.isInherited),
  }));
  const marking = markTiles(owned, markOf(word), Object.values(map.tiles));
  marking.edits.forEach((edit, i) => {
    if (!edit) return;
    const gone = edit.remove.concat(edit.set.map(({ name }) => name));
    tiles[i].className = edit.className;
    tiles[i].properties = edit.set.concat(
      tiles[i].properties.filter(({ name }) => !gone.includes(name)),
    );
  });
  return { ...marking, tiles };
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
    [[], { collideLeft: true }, "open", { collideLeft: true, collides: false }],
  ])("beside %j, %j marked %s is %j", (others, before, word, after) => {
    const tiles = Object.fromEntries(
      [["t", before], ...others.entries()].map(([key, each]) => [key, tags(each)]),
    );
    const map = mapOf({ rows: "t", tiles });
    expect(tagsOf(mark(map, "t", word).tiles[0])).toEqual(after);
  });

  test("a flag that the tile inherits is overridden, and a shape that disagrees is counted", () => {
    const shapes = [{ ...rect(0, 0, 8, 8), properties: { solid: true } }];
    const map = mapOf({
      rows: "t",
      tiles: { t: { properties: { blocked: true } }, s: { shapes } },
    });
    map.tiles.t.properties[0].isInherited = true;
    const { tiles, overruled } = mark(map, "ts", "open");
    expect([tagsOf(tiles[0]), overruled]).toEqual([{ blocked: false }, 1]);
  });

  test("a value that the tile inherits is overridden with none", () => {
    const map = mapOf({ rows: "t", tiles: { t: tags({ type: "water", lit: true }) } });
    map.tiles.t.properties[0].isInherited = true;
    const { tiles, overruled } = mark(map, "t", "bridge");
    expect([tagsOf(tiles[0]), overruled]).toEqual([{ type: "none", lit: true, bridge: true }, 0]);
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
      "solid,not solid,one-way,as bridge,as ladder,as spikes,as lava,as hazard,as water,as trigger,as pickup,as checkpoint,as exit",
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
  const generate = (map, overrides?) =>
    applyEdits(
      map,
      editsOf(prepareNamed(viewOf(map), ["Ground"], { handEdits: "keep", overrides })),
    );

  function follow(map, letters, word) {
    const ids = mark(map, letters, word).tiles.map(({ id }) => id);
    const { jobs, notes } = followMark(
      viewOf(map),
      markOf(word),
      ({ id }) => ids.includes(id),
      true,
    );
    const run = prepareJobs(jobs, "keep");
    expect(run.failures).toEqual([]);
    applyEdits(map, editsOf(run));
    return { notes, rules: run.updates.map(({ plan }) => plan.settings.solid) };
  }
  const boxes = (map, name = "Colliders") =>
    map.layers
      .find((layer) => layer.name === name)
      ?.objects.map(({ figure: f }) => `${f.x / 16}+${f.width / 16}`)
      .sort();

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
      const notes = steps.flatMap((step) => follow(map, ...step.split(" ")).notes);
      expect([notes, boxes(map), boxes(map, "Sensors")], steps.join()).toEqual([
        [],
        ["0+1", "2+1", "4+1"],
        ["5+1"],
      ]);
    }
  });

  test.each([
    ["tiles", asTiles],
    ["objects", asObject],
  ])("bridge %s that a stored rule ignores are named, and the rule stays", (_, place) => {
    const tiles = { ...UNTAGGED, r: tags({ class: "Rock" }), b: tags({ bridge: true }) };
    const map = mapOf({ layers: [{ rows: "www.r." }, place("b", 1)], tiles });
    generate(map, { solid: "class:Rock" });
    expect(follow(map, "w", "solid").notes).toEqual([expect.stringContaining("clear nothing")]);
    expect(boxes(map)).toEqual(["0+3", "4+1"]);
    follow(map, "b", "bridge");
    expect([follow(map, "w", "solid").notes, boxes(map)]).toEqual([[], ["0+1", "2+1", "4+1"]]);
  });

  test("bridges that share a layer with other objects are named", () => {
    const piers = asObject("p", 1);
    piers.objects.push(rect(64, 0, 8, 8));
    const map = mapOf({ layers: [{ rows: "www..." }, piers], tiles: UNTAGGED });
    follow(map, "p", "bridge");
    expect(follow(map, "w", "solid").notes).toEqual([expect.stringContaining('"Object p"')]);
  });

  test("flowers, a platform and a ladder leave the unmarked ground solid", () => {
    const map = mapOf({ rows: "##wpl", tiles: UNTAGGED });
    generate(map);
    follow(map, "w", "open");
    follow(map, "p", "oneWay");
    const { rules } = follow(map, "l", "ladder");
    expect(rules).toEqual([
      "not property:collides=false and not property:ladder",
      "property:ladder",
    ]);
    expect([boxes(map), boxes(map, "Sensors")]).toEqual([["0+2", "3+1"], ["4+1"]]);
    expect(describeColliders(map.layers[1].objects).join()).toContain("oneway");
    follow(map, "w", "solid");
    expect(boxes(map)).toEqual(["0+3", "3+1"]);
  });

  test("the user's own rule is extended, not replaced", () => {
    const map = mapOf({ rows: "r.w", tiles: { r: tags({ class: "Rock" }), w: {} } });
    generate(map, { solid: "class:Rock" });
    expect(follow(map, "w", "solid").rules).toEqual(["class:Rock or property:collides"]);
  });

  test.each([
    ["class:Rock", "r", "open", "class:Rock and not property:collides=false"],
    ["class:Rock or shapes", "r", "open", "class:Rock and not property:collides=false or shapes"],
    ["class:Rock", "w", "open", "class:Rock"],
    ["class:Rock", "r", "solid", "class:Rock"],
    ["class:Rock", "w", "oneWay", "class:Rock or property:oneway"],
    ["all", "w", "oneWay", "all"],
    ["all", "p", "solid", "all"],
    ["all", "w", "solid", "property:collides"],
    ["all", "p", "ladder", "all"],
  ])("under %s, marking %s %s gives %s", (solid, letter, word, rule) => {
    const map = mapOf({ rows: "r.w", tiles: { ...UNTAGGED, r: tags({ class: "Rock" }) } });
    generate(map, { solid });
    expect(follow(map, letter, word)).toEqual({ notes: [], rules: [rule] });
  });

  test("a rule that cannot be made to leave the tiles out is named", () => {
    const map = mapOf({ rows: "w#", tiles: { w: tags({ class: "Wall" }) } });
    generate(map, { solid: "all" });
    expect(follow(map, "w", "open").notes).toEqual([
      expect.stringContaining("still takes these tiles"),
    ]);
  });

  test("only solid tiles that are painted make a first layer, with the platforms", () => {
    const map = mapOf({ rows: "wp#", tiles: UNTAGGED });
    expect([follow(map, "p", "oneWay").rules, follow(map, "l", "solid").rules]).toEqual([[], []]);
    follow(map, "w", "solid");
    expect(boxes(map)).toEqual(["0+1", "1+1"]);
  });

  test("a second kind of sensor joins the first", () => {
    const map = mapOf({ rows: "#pl", tiles: UNTAGGED });
    generate(map);
    follow(map, "l", "ladder");
    expect(follow(map, "p", "lava").rules[1]).toBe("property:ladder or property:lava");
    expect(map.layers).toHaveLength(3);
  });

  test("a pickup leaves the walls and becomes a sensor", () => {
    const map = mapOf({ rows: "#p", tiles: UNTAGGED });
    generate(map);
    expect(follow(map, "p", "pickup").notes).toEqual([]);
    expect([boxes(map), boxes(map, "Sensors")]).toEqual([["0+1"], ["1+1"]]);
  });

  test("an object layer that holds the tiles is joined, or named if it has other solids", () => {
    const crate = { ...rect(32, 16, 16, 16), tile: "p" };
    const withProps = (objects, solid) => {
      const layers = [{ rows: "w..." }, { name: "Props", objects }];
      const map = mapOf({ layers, tiles: { ...UNTAGGED, w: tags({ collides: true }) } });
      generate(map, { solid });
      return [follow(map, "p", "solid").notes, boxes(map)];
    };
    const [joined, named] = [
      [[], ["0+1", "2+1"]],
      [[expect.stringContaining('"Props"')], ["0+1"]],
    ];
    const flower = { ...rect(48, 16, 16, 16), tile: "l" };
    expect(withProps([crate, flower], "property:collides")).toEqual(joined);
    expect(withProps([crate, flower], "all")).toEqual(named);
    expect(withProps([crate, rect(48, 0, 8, 8)], "property:collides")).toEqual(named);
  });

  test("the mark goes to the walls that are made from its tiles", () => {
    const map = mapOf({ layers: [{ rows: "#.." }, { rows: ".#w" }], tiles: UNTAGGED });
    generate(map);
    applyEdits(map, editsOf(prepareNamed(viewOf(map), ["Ground 2"], { handEdits: "keep" })));
    expect(follow(map, "w", "solid")).toEqual({ notes: [], rules: ["all", "property:collides"] });
  });

  test("a layer that would bring unmarked tiles along is named, not joined", () => {
    const map = mapOf({ layers: [{ rows: "#.." }, { rows: ".pl" }], tiles: UNTAGGED });
    generate(map);
    expect(follow(map, "p", "solid").notes).toEqual([
      expect.stringContaining('not made from "Ground 2"'),
    ]);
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
      const { edits, overruled } = mark(map, "t", word);
      expect([edits, overruled], `${word} ${JSON.stringify(before)}`).toEqual([[undefined], 0]);
    }
  }
});

test.each([
  ["a plank with a bracket", "bb", 1],
  ["a plank beside a thicker one", "pfp", 1],
  ["plain planks", "pp/pp", 0],
  ["full platforms, stacked", "ff/ff", 0],
])("one-way ledges under the surface: %s", (_, rows, warnings) => {
  const oneWay = (...shapes) => ({ properties: { oneway: true }, shapes });
  const plank = rect(0, 0, 16, 4);
  const tiles = {
    p: oneWay(plank),
    b: oneWay(plank, rect(6, 4, 4, 3)),
    f: oneWay(rect(0, 0, 16, 16)),
  };
  const [update] = updatesOf({ rows, tiles, settings: { merge: "convex" } });
  expect(ledgeWarnings(update)).toHaveLength(warnings);
});
