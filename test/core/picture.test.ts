// The picture in the dialog, and its legend.
import { expect, test } from "vitest";
import { blankCanvas, drawFigures, fadedCanvas, kindsOf } from "../../src/core/dialog/picture.ts";
import { IDENTITY } from "../../src/core/geometry/affine.ts";
import { planOf, polygon, polyline, rect } from "../support/sketch.ts";

const channels = (pixel) => [24, 16, 8, 0].map((shift) => (pixel >>> shift) & 255);

function drawn(figure) {
  const canvas = blankCanvas({ width: 7, height: 5 });
  const [blank] = canvas.pixels;
  drawFigures(canvas, [figure], 0xff8000, IDENTITY);
  const letters = Array.from(canvas.pixels, (p) =>
    p === blank ? "." : p === (0xffff8000 | 0) ? "#" : "+",
  );
  return letters.join("").match(/.{7}/g).join("/");
}

const EMPTY = "......./......./......./......./.......";

test.each([
  ["a box", rect(1, 1, 4, 3), "......./.#####./.#+++#./.#+++#./.#####."],
  ["a box around the canvas", rect(-9, -9, 99, 99), EMPTY.replaceAll(".", "+")],
  ["a box over its top left", rect(-3, -3, 5, 5), "++#..../++#..../###..../......./......."],
  ["a box over its bottom right", rect(4, 2, 9, 9), "......./......./....###/....#++/....#++"],
  ["a box at its corner", rect(0, 0, 2, 2), "###..../#+#..../###..../......./......."],
  ["a box beside it", rect(7, 0, 3, 3), EMPTY],
  ["a slope", polygon("6,0 6,4 2,4"), "......#/.....##/....#+#/...#++#/..#####"],
  [
    "an arch",
    polygon("0,0 6,0 6,9 4,9 4,2 2,2 2,9 0,9"),
    "#######/#+++++#/#+###+#/#+#.#+#/#+#.#+#",
  ],
  [
    "the same slope, drawn the other way round",
    polygon("2,4 6,4 6,0"),
    "......#/.....##/....#+#/...#++#/..#####",
  ],
  ["an open line", polyline("1,1 5,1 5,4"), "......./.#####./.....#./.....#./.....#."],
  [
    "a line that enters from each side",
    polyline("-5,2 3,2 3,-5 12,-5 12,3 5,3 5,12"),
    "...#.../...#.../####.../.....##/.....#.",
  ],
  ["a line of no length", polyline("2,1 2,1"), "......./..#..../......./......./......."],
])("%s is drawn", (_, figure, rows) => {
  expect(drawn(figure)).toBe(rows);
});

test("a tint is three eighths of the colour", () => {
  const canvas = blankCanvas({ width: 1, height: 1 });
  drawFigures(canvas, [rect(-9, -9, 99, 99)], 0xf08000, IDENTITY);
  expect(channels(canvas.pixels[0])).toEqual([255, 25 + 90, 25 + 48, 25]);
});

test("the map's art is dark and pale, but keeps its hues", () => {
  const rgb = Uint8Array.of(0, 0, 0, 200, 200, 200, 160, 0, 0, 0, 160, 0, 0, 0, 160, 80, 80, 80);
  expect(Array.from(fadedCanvas({ width: 2, height: 3 }, rgb).pixels, channels)).toEqual([
    [255, 40, 40, 40],
    [255, 140, 140, 140],
    [255, 90, 50, 50],
    [255, 60, 100, 60],
    [255, 50, 50, 90],
    [255, 80, 80, 80],
  ]);
});

const TILES = {
  a: { className: "Rock", properties: { surface: "ice", wet: true } },
  b: { properties: { surface: "mud", wet: false } },
  c: { properties: { surface: "sand" } },
  d: { properties: { surface: "snow" } },
  "=": { properties: { oneway: true } },
};

test.each([
  ["a.b.#", { groupBy: "surface,wet" }, ["mud", "solid", "ice wet"]],
  ["dcb#", { groupBy: "surface" }, ["mud", "sand", "snow", "solid"]],
  ["abcd=", { groupBy: "surface" }, ["solid", "one-way"]],
  ["a#", { groupBy: "class" }, ["Rock", "solid"]],
  ["a#", { objectClass: "Wall" }, ["solid"]],
  ["a#", { groupBy: "tile" }, ["0", "1"]],
  ["#", { sensor: true }, ["sensor"]],
])("the legend of %s under %j", (rows, settings, names) => {
  const plan = planOf({ rows, tiles: TILES, settings: { solid: "all", ...settings } });
  const kinds = kindsOf([plan]);
  expect(kinds.map(({ name }) => name)).toEqual(names);
  expect(new Set(kinds.flatMap(({ figures }) => figures))).toEqual(
    new Set(plan.colliders.map(({ figure }) => figure)),
  );
  const colors = kinds.map(({ color }) => color).filter((color) => color > 0);
  expect(new Set(colors).size).toBe(Math.min(names.length, 3));
});
