import { expect, test } from "vitest";
import { playInMemory } from "./in-memory.ts";
import { playRandomly } from "./model.ts";
import { STORIES } from "./stories.ts";

test.each(STORIES)("$name", ({ gives, says, check, ...story }) => {
  const [before, { layers, said, ids }] = playInMemory(story).slice(-2);
  expect(layers).toEqual(gives);
  expect(said).toEqual(says.map((text) => expect.stringContaining(text)));
  expect(new Set(ids).size).toBe(ids.length);
  if (check) expect(before.statuses[0]).toBe(check);
});

const STEPS = Number(process.env.STEPS ?? 2500);
const SEEDS = Array.from({ length: STEPS / 50 }, (_, i) => Number(process.env.SEED ?? 1) + i);

test.each(SEEDS)("the promises hold through 50 random steps from seed %i", (seed) => {
  expect(playRandomly(seed, 50).steps.length).toBeGreaterThanOrEqual(50);
});
