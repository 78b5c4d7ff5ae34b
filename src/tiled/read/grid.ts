import type { Grid, Stagger } from "../../core/model/grid.ts";

export function readGrid(map: TileMap): Grid {
  const { tileWidth: width, tileHeight: height, orientation } = map;
  if (orientation === TileMap.Isometric) return { width, height, orientation: "isometric" };
  if (orientation === TileMap.Oblique) {
    return { width, height, orientation: "oblique", skew: { x: map.skewX, y: map.skewY } };
  }
  if (orientation === TileMap.Staggered) {
    return { width, height, orientation: "staggered", stagger: readStagger(map, 0) };
  }
  if (orientation === TileMap.Hexagonal) {
    return {
      width,
      height,
      orientation: "hexagonal",
      stagger: readStagger(map, map.hexSideLength),
    };
  }
  return { width, height, orientation: "orthogonal" };
}

function readStagger(map: TileMap, sideLength: number): Stagger {
  const axis = map.staggerAxis === TileMap.StaggerX ? "x" : "y";
  const shifted = map.staggerIndex === TileMap.StaggerEven ? "even" : "odd";
  // Asked, not worked out, because versions round odd sizes differently.
  const step = map.tileToScreen(1, 1)[axis] - map.tileToScreen(0, 0)[axis];
  return { axis, shifted, sideLength, step };
}
