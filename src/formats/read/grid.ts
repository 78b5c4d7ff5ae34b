import { Refusal } from "../../core/base/text.ts";
import type { Grid, Stagger } from "../../core/model/grid.ts";
import { integerOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";

export function readGrid(map: Fields): Grid {
  const size = { width: integerOf(map.tilewidth), height: integerOf(map.tileheight) };
  const orientation = textOf(map.orientation);
  switch (orientation) {
    case "orthogonal":
    case "isometric":
      return { ...size, orientation };
    case "oblique":
      return { ...size, orientation, skew: { x: integerOf(map.skewx), y: integerOf(map.skewy) } };
    case "staggered":
      return { ...size, orientation, stagger: readStagger(map, 0) };
    case "hexagonal":
      return { ...size, orientation, stagger: readStagger(map, integerOf(map.hexsidelength)) };
    default:
      throw new Refusal(
        `The map's orientation is "${orientation}", which is unknown. Repair the file, or install the latest tiled-colliders.`,
      );
  }
}

function readStagger(map: Fields, sideLength: number): Stagger {
  const axis = map.staggeraxis === "x" ? "x" : "y";
  const across = integerOf(axis === "x" ? map.tilewidth : map.tileheight);
  return {
    axis,
    shifted: map.staggerindex === "even" ? "even" : "odd",
    sideLength,
    step: Math.trunc((across - sideLength) / 2) + sideLength,
  };
}
