// A sketch is a map in a few words. It becomes a map in memory, or a TMX file for Tiled.
//   rows      "#./##": "." is empty, "#" a plain tile, and any other letter is a key of `tiles`
//   layers    instead of `rows`: [{ rows, name, offset, groupOffset, at, hidden, properties }].
//             With `objects` it is an object layer. `role` is "cut", or "other" if it is no source
//             `parallax` is [x, y], and `groupParallax` that of the group which `groupOffset` makes
//   group     { parallax }: a group "World" holds all layers, and is selected in their place,
//             with those that have `isSelected`
//   objects   [{ ...figure, className, properties, template }], and `tile` with a tile's letter
//   tiles     { s: { properties, className, shapes, flips, size } }. Shapes are written as objects
//             `frames` has the letters of an animation. `terrain` has a letter of `TERRAINS` or "."
//             for the top edge, the top right corner, and so on clockwise
//   tileset   { size, offset, properties, fit, isometricGrid, collection, noImage, external, alignment }
//   map       { orientation, size, infinite, axis, shifted, sideLength, skew }
//   settings  { merge: "rows" }, as properties of the map
import { configure } from "../../src/core/config/configure.ts";
import { property } from "../../src/core/model/property.ts";
import { readLevel } from "../../src/core/plan/level.ts";
import { identityKey } from "../../src/core/plan/pieces.ts";
import { plan } from "../../src/core/plan/plan.ts";
import { withFrames } from "../../src/core/rules/marks.ts";
import { prepareRun } from "../../src/core/update/run.ts";
import { describeFigure } from "./checker.ts";
import { viewOf } from "./memory-map.ts";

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
export const TERRAINS = { G: "Grass", W: "Wall" };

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
  for (const tile of tiles) {
    tile.frames &&= tile.frames.split("").map((each) => tiles.findIndex((t) => t.letter === each));
  }
  const layers = (sketch.layers ?? [{ rows: sketch.rows }]).map((layer, index) => {
    const [left, top] = layer.at ?? [0, 0];
    const rows = (layer.rows ?? ".").split("/");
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
    const objects = layer.objects?.map((object, i) => ({
      ...object,
      id: 100 * (index + 1) + i,
      tile: tiles.find(({ letter }) => letter === object.tile),
    }));
    return {
      name,
      offset: [0, 0],
      role: "source",
      ...layer,
      objects,
      cells,
      width: rows[0].length,
      height: rows.length,
    };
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
  Object.entries(values).map(([name, value]) =>
    value.members
      ? { ...property(name, JSON.stringify(value.members)), members: listOf(value.members) }
      : property(name, value),
  );
const pointOf = ([x, y]) => ({ x, y });
const sizeOf = ([width, height]) => ({ width, height });

/** A map for memory-map.ts, with the layer ids that tmx.ts gives. */
export function mapOf(sketch) {
  const { map, tiles, layers, tileset, settings } = complete(sketch);
  const grid = { orientation: map.orientation, ...sizeOf(map.size) };
  if (map.skew) grid.skew = { x: map.skew[0], y: map.skew[1] };
  if (["staggered", "hexagonal"].includes(map.orientation)) {
    const step = Math.floor((map.size[map.axis === "x" ? 0 : 1] + map.sideLength) / 2);
    grid.stagger = { axis: map.axis, shifted: map.shifted, sideLength: map.sideLength, step };
  }
  const own = tiles.map((tile) => ({
    id: tile.id,
    tileset: "tiles",
    className: tile.className ?? "",
    properties: [...listOf(tile.properties), ...listOf(tileset.properties)],
    collision: tile.shapes && {
      shapes: tile.shapes.map((shape) => ({
        className: "",
        ...shape,
        properties: listOf(shape.properties),
      })),
      image: sizeOf(tile.size ?? tileset.size),
      drawingOffset: pointOf(tileset.offset),
      fit: tileset.fit ?? "none",
      isometricGrid: tileset.isometricGrid && sizeOf(tileset.isometricGrid),
    },
    terrains: tile.terrain && [tile.terrain.split("").map((letter) => TERRAINS[letter] ?? "")],
  }));
  const infos = tiles.map(({ id, frames = [] }) =>
    withFrames(
      own[id],
      frames.map((each) => own[each]),
    ),
  );
  const objectOf = ({ id, name = "", className, properties, tile, ...figure }) => ({
    id,
    name,
    figure,
    material: {
      className: className ?? tile?.className ?? "",
      properties: listOf({ ...tile?.properties, ...properties }),
    },
    placed: tile && {
      tile: infos[tile.id],
      flips: tile.flips ?? 0,
      alignment: tileset.alignment ?? "unspecified",
      image: sizeOf(tile.size ?? tileset.size),
      drawingOffset: pointOf(tileset.offset),
      keepsAspect: tileset.fit === "keepAspect",
    },
  });
  const layerOf = (sketched, index) => {
    const { name, offset, groupOffset, groupParallax, cells, objects, properties } = sketched;
    const layer = {
      id: 2 * index + 1,
      name,
      kind: objects ? "objects" : "tiles",
      offset: pointOf(offset),
      parallax: pointOf(sketched.parallax ?? [1, 1]),
      properties: listOf(properties),
      cells: cells.map(({ x, y, tile }) => ({ x, y, tile: infos[tile.id], flips: tile.flips })),
      ...(objects && { objects: objects.map(objectOf) }),
    };
    if (!groupOffset) return layer;
    const group = { id: layer.id + 1, name: "Group", kind: "group", properties: [] };
    const parallax = pointOf(groupParallax ?? [1, 1]);
    return { ...group, offset: pointOf(groupOffset), parallax, layers: [layer] };
  };
  const world = sketch.group && {
    id: 2 * layers.length + 1,
    name: "World",
    kind: "group",
    offset: pointOf([0, 0]),
    parallax: pointOf(sketch.group.parallax ?? [1, 1]),
    properties: [],
  };
  return {
    grid,
    size: sizeOf([layers[0].width, layers[0].height]),
    isInfinite: Boolean(map.infinite),
    properties: listOf({ ...settings, ...sketch.properties }),
    layers: world ? [{ ...world, layers: layers.map(layerOf) }] : layers.map(layerOf),
    tiles: Object.fromEntries(tiles.map(({ letter, id }) => [letter, infos[id]])),
    nextLayerId: 2 * layers.length + (world ? 2 : 1),
    nextObjectId: firstFreeObjectId(layers),
  };
}

export const firstFreeObjectId = (layers) =>
  1 + Math.max(0, ...layers.flatMap(({ objects = [] }) => objects.map(({ id }) => id)));

/** The paths of a sketch's layers that have this role. */
export function layerPaths(sketch, role = "source") {
  const isWhole = sketch.group && role === "source";
  const paths = complete(sketch)
    .layers.filter((layer) => layer.role === role && (!isWhole || layer.isSelected))
    .map(
      ({ name, groupOffset }) =>
        `${sketch.group ? "World/" : ""}${groupOffset ? "Group/" : ""}${name}`,
    );
  return isWhole ? ["World", ...paths] : paths;
}

/** The map, and how a first run sets up its layer. */
function configured(sketch) {
  const view = viewOf(mapOf(sketch));
  const intent = { kind: "program", layers: layerPaths(sketch), cut: layerPaths(sketch, "cut") };
  return { view, intent, config: configure(view, intent)[0] };
}

/** What a first Generate Colliders does: one update, or two if there are sensors. */
export function updatesOf(sketch) {
  const { view, intent } = configured(sketch);
  const { updates, failures } = prepareRun(view, intent);
  if (failures.length > 0) throw failures[0].error;
  return updates;
}

export function levelOf(sketch) {
  const { view, config } = configured(sketch);
  return readLevel(view, config, identityKey);
}

export function planOf(sketch) {
  const { view, config } = configured(sketch);
  return plan(view, config);
}

export const figuresOf = (sketch) => planOf(sketch).colliders.map(({ figure }) => figure);

export const describeColliders = (colliders) =>
  colliders
    .map(({ figure, material }) => describeFigure(figure, material.className, material.properties))
    .sort();
