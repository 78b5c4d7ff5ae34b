// A real editor must go through the very states that node.test.ts has checked.
import { beforeAll, expect, test } from "vitest";
import { exportedScript } from "../../tools/editor.ts";
import { cli } from "../support/cli.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";
import { playInMemory } from "./in-memory.ts";
import { METHODS, playRandomly } from "./model.ts";
import { STORIES } from "./stories.ts";

const script = exportedScript("test/edits/in-tiled.ts", "playAll");
const random = Array.from({ length: Number(process.env.STEPS ?? 500) / 50 }, (_, seed) => ({
  name: `random steps from seed ${seed}`,
  ...playRandomly(seed, METHODS[seed % METHODS.length], 50, true),
}));
const stories = [...STORIES, ...random];

/** Tiled numbers a copy's objects in an order of its own. */
const comparable = ({ said, layers, ids }) => ({
  said: said.map((text) => text.replace(/^(map.tmx: )?([\w /]+: )?|\d+/g, "")).sort(),
  layers,
  distinctIds: new Set(ids).size,
});

inEachTiled((run) => {
  let played, inputs;
  beforeAll(async () => {
    inputs = stories.map(({ sketch, steps }) => ({
      file: writeMap(sketch),
      letters: ["#", ...Object.keys(sketch.tiles ?? {})],
      steps,
    }));
    played = await run(script, inputs);
  });

  test.each(stories)("$name", (story) => {
    const expected = playInMemory(story);
    played[stories.indexOf(story)].forEach((state, i) => {
      const steps = JSON.stringify(story.steps.slice(0, i + 1));
      expect(comparable(state), steps).toEqual(comparable(expected[i]));
    });
  });

  test("check finds fresh all that Tiled has saved", () => {
    const files = inputs.filter(
      (_, i) => !stories[i].isRefused && stories[i].steps.at(-1)[0] === "save",
    );
    const { status, stdout } = cli(["check", "--json", ...files.map(({ file }) => file)]);
    expect(JSON.parse(stdout).maps.filter((map) => map.status !== "fresh")).toEqual([]);
    expect([status, files.length > 50]).toEqual([0, true]);
  });
});
