// A sketch is a map in a few words. It becomes a level for the core, or a TMX file for Tiled.
//   rows      "#./##": "." is empty, "#" a plain tile, and any other letter is a key of `tiles`
//   layers    instead of `rows`: [{ rows, name, offset, groupOffset, at, hidden }]
//   tiles     { s: { properties, className, shapes, flips, size } }
//   tileset   { size, offset, properties, fit, isometricGrid, collection, noImage, external }
//   map       { orientation, size, infinite, axis, shifted, sideLength, skew }
//   settings  { merge: "rows" }, as properties of the map
import { regionOf } from "../../src/core/region/region.ts";
import { planColliders } from "../../src/core/plan/plan.ts";
import { property } from "../../src/core/model/property.ts";
import { DEFAULTS } from "../../src/core/settings/settings.ts";
import { readSettings } from "../../src/core/settings/stored-settings.ts";
import { describeFigure } from "./checker.ts";

const FIGURE = { x: 0, y: 0, width: 0, height: 0, rotation: 0, points: [] };
const pointsOf = (text) =>
  text.split(" ").map((pair) => ({ x: Number(pair.split(",")[0]), y: Number(pair.split(",")[1]) }));

export const frame =
  (shape) =>
  (x, y, width, height, rotation = 0) => ({ ...FIGURE, shape, x, y, width, height, rotation });
export const rect = frame("rectangle");
export const ellipse = frame("ellipse");
export const polygon = (text) => ({ ...FIGURE, shape: "polygon", points: pointsOf(text) });
export const polyline = (text) => ({ ...polygon(text), shape: "polyline" });
export const marker = { ...FIGURE, shape: "other", x: 4, y: 4 };
export const SLOPE = { shapes: [polygon("0,16 16,0 16,16")] };

/** With every default filled in, and each layer's cells listed. */
export function complete(sketch) {
  const map = {
    orientation: "orthogonal",
    size: [16, 16],
    axis: "y",
    shifted: "odd",
    sideLength: 0,
    ...sketch.map,
  };
  const tiles = Object.entries({ "#": {}, ...sketch.tiles }).map(([letter, tile], id) => ({
    letter,
    id,
    ...tile,
  }));
  const layers = (sketch.layers ?? [{ rows: sketch.rows }]).map((layer, index) => {
    const [left, top] = layer.at ?? [0, 0];
    const rows = layer.rows.split("/");
    const cells = rows.flatMap((row, y) =>
      row
        .split("")
        .flatMap((letter, x) =>
          letter === "."
            ? []
            : [{ x: left + x, y: top + y, tile: tiles.find((tile) => tile.letter === letter) }],
        ),
    );
    const name = index === 0 ? "Ground" : `Ground ${index + 1}`;
    return { name, offset: [0, 0], ...layer, cells, width: rows[0].length, height: rows.length };
  });
  const settings = Object.entries(sketch.settings ?? {}).map(([name, value]) => [
    `colliders:${name}`,
    value,
  ]);
  return {
    map,
    tiles,
    layers,
    tileset: { size: map.size, offset: [0, 0], ...sketch.tileset },
    settings: Object.fromEntries(settings),
  };
}

const listOf = (values = {}) =>
  Object.entries(values).map(([name, value]) => property(name, value));
const sizeOf = ([width, height]) => ({ width, height });

export function levelOf(sketch) {
  const { map, tiles, layers, tileset } = complete(sketch);
  const grid = { orientation: map.orientation, ...sizeOf(map.size) };
  if (map.skew) grid.skew = { x: map.skew[0], y: map.skew[1] };
  if (["staggered", "hexagonal"].includes(map.orientation)) {
    const step = Math.floor((map.size[map.axis === "x" ? 0 : 1] + map.sideLength) / 2);
    grid.stagger = { axis: map.axis, shifted: map.shifted, sideLength: map.sideLength, step };
  }
  const used = tiles.filter((tile) =>
    layers.some(({ cells }) => cells.some((cell) => cell.tile === tile)),
  );
  return {
    grid,
    size: map.infinite ? undefined : sizeOf([layers[0].width, layers[0].height]),
    missingTilesets: [],
    missingImages: [],
    tiles: used.map((tile) => ({
      id: tile.id,
      tileset: "tiles",
      className: tile.className ?? "",
      properties: [...listOf(tile.properties), ...listOf(tileset.properties)],
      collision: tile.shapes && {
        shapes: tile.shapes,
        image: sizeOf(tile.size ?? tileset.size),
        drawingOffset: { x: tileset.offset[0], y: tileset.offset[1] },
        fit: tileset.fit ?? "none",
        isometricGrid: tileset.isometricGrid && sizeOf(tileset.isometricGrid),
      },
    })),
    layers: layers.map(({ offset, groupOffset = [0, 0], cells }) => ({
      offset: { x: offset[0] + groupOffset[0], y: offset[1] + groupOffset[1] },
      patches: used.flatMap((tile, index) => {
        const own = cells.filter((cell) => cell.tile === tile);
        const boxes = own.map(({ x, y }) => ({ left: x, top: y, right: x + 1, bottom: y + 1 }));
        return own.length > 0
          ? [{ tile: index, flips: tile.flips ?? 0, cells: regionOf(boxes) }]
          : [];
      }),
    })),
  };
}

export function planOf(sketch) {
  const settings = readSettings(listOf(complete(sketch).settings), "the map");
  return planColliders(levelOf(sketch), { ...DEFAULTS, ...settings });
}

export const figuresOf = (sketch) => planOf(sketch).colliders.map(({ figure }) => figure);

export const describeColliders = (colliders) =>
  colliders
    .map(({ figure, material }) => describeFigure(figure, material.className, material.properties))
    .sort();
