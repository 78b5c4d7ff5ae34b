import { expect, test } from "vitest";
import { editsOf } from "../../src/core/update/run.ts";
import { commandLineRun, playInMemory } from "./in-memory.ts";
import { METHODS, playRandomly } from "./model.ts";
import { STORIES } from "./stories.ts";

test.each(STORIES)("$name", ({ gives, says, isRefused, ...story }) => {
  const { layers, said, ids, map } = playInMemory(story).at(-1);
  expect(layers).toEqual(gives);
  expect(said).toEqual(says.map((text) => expect.stringContaining(text)));
  expect(new Set(ids).size).toBe(ids.length);
  if (!isRefused) expect(editsOf(commandLineRun(map)), "check passes").toEqual([]);
});

const STEPS = Number(process.env.STEPS ?? 2500);
const SEEDS = Array.from({ length: STEPS / 50 }, (_, i) => Number(process.env.SEED ?? 1) + i);

test.each(SEEDS)("the three invariants hold through 50 random steps from seed %i", (seed) => {
  const { steps } = playRandomly(seed, METHODS[seed % METHODS.length], 50);
  expect(steps.length).toBeGreaterThanOrEqual(50);
});
