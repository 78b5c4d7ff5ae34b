// A real editor must go through the very states that memory.test.ts has checked.
import { beforeAll, expect, test } from "vitest";
import { exportedScript } from "../../tools/editor.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";
import { playInMemory } from "./in-memory.ts";
import { playRandomly } from "./model.ts";
import { STORIES } from "./stories.ts";

const script = exportedScript("test/ownership/in-tiled.ts", "playAll");
const random = Array.from({ length: Number(process.env.STEPS ?? 400) / 50 }, (_, seed) => ({
  name: `random steps from seed ${seed}`,
  ...playRandomly(seed, 50, true),
}));
const stories = [...STORIES, ...random];

/** Tiled numbers a copy's objects in an order of its own. */
const comparable = ({ said, layers, ids }) => ({
  said: said
    .map((text) => text.replace(/^(map.tmx: )?([\w /]+: )?|\d+ |(?<=Replaced).*/g, ""))
    .sort(),
  layers,
  distinctIds: new Set(ids).size,
});

inEachTiled((run) => {
  let played;
  beforeAll(async () => {
    const inputs = stories.map(({ sketch, steps }) => ({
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
});
