import { describe, expect, test } from "vitest";
import { markTiles } from "../../src/core/marks/edits.ts";
import { followMark } from "../../src/core/marks/follow.ts";
import { SENSOR_KINDS } from "../../src/core/marks/marks.ts";
import { editsOf, prepareJobs, prepareNamed } from "../../src/core/sync/runs.ts";
import { applyEdits, viewOf } from "../support/memory-map.ts";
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

  test("a layer that would bring unmarked tiles along is named, not joined", () => {
    const map = mapOf({ layers: [{ rows: "#.." }, { rows: ".pl" }], tiles: UNTAGGED });
    generate(map);
    expect(follow(map, "p", "solid").notes).toEqual([
      expect.stringContaining('not made from "Ground 2"'),
    ]);
    expect(boxes(map)).toEqual(["0+1"]);
  });
});
