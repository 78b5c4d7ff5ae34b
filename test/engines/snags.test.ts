// The snag benchmark of tools/bench/snags, on one small level.
import { describe, expect, test } from "vitest";
import { ENGINES, slide } from "../../tools/bench/snags/slide.ts";
import { groundOf, tracksOf } from "../../tools/bench/snags/tracks.ts";
import { figuresOf, SLOPE } from "../support/sketch.ts";

// Walls with stepped backs, a ceiling, and a ramp onto a plateau.
const rows = [
  "################",
  "...#........#...",
  "...#........#...",
  "..##........##..",
  "..##........##..",
  ".###........###.",
  ".###........###.",
  "####........####",
  "####........####",
  "................",
  "................",
  "........s#######",
  ".......s########",
  "......s#########",
  ".....s##########",
  "################",
].join("/");

const ground = (merge) =>
  groundOf(figuresOf({ rows, tiles: { s: SLOPE }, settings: { solid: "all", merge } }), 16);
const tracks = tracksOf(ground("outline").chains)
  .filter(({ kind }) => kind === "face")
  .flatMap((track) => [4, 6, 9, 12].map((speed) => ({ ...track, speed })));

describe.each(Object.entries(ENGINES))("in %s", (name, engine) => {
  // Matter lets a steered body sink in so far that it meets the mitres at a face's ends.
  const fair = tracks.filter(({ isSteered }) => name !== "Matter" || !isSteered);
  const snags = (on?) => slide(engine, fair, on).filter((verdict) => verdict !== "smooth");

  test("bodies snag on fewest", () => expect(snags(ground("fewest"))).not.toEqual([]));
  test("none snags on an ideal chain", () => expect(snags()).toEqual([]));
  test("none snags on convex", () => expect(snags(ground("convex"))).toEqual([]));
});
