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
const FIRST_SEED = Number(process.env.SEED ?? 1);

test(`the promises hold through ${STEPS} random steps`, { timeout: 60_000 + 50 * STEPS }, () => {
  let played = 0;
  for (let seed = FIRST_SEED; played < STEPS; seed++) played += playRandomly(seed, 50).steps.length;
  expect(played).toBeGreaterThanOrEqual(STEPS);
});
