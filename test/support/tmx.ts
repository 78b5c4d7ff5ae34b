// Writes a sketch as files that Tiled opens.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { scratchFolder } from "../../tools/editor.ts";
import { depthAt } from "./checker.ts";
import { complete, firstFreeObjectId, TERRAINS } from "./sketch.ts";

export { layerPaths } from "./sketch.ts";

const escape = (text) => String(text).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

function tag(name, attributes, ...children) {
  const pairs = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const text = pairs.map(([key, value]) => ` ${key}="${escape(value)}"`).join("");
  return `<${name}${text}>${children.flat().filter(Boolean).join("\n")}</${name}>`;
}

/** A value is a scalar, or the attributes of a property. */
function properties(values = {}) {
  const typeOf = (value) =>
    ({ boolean: "bool", number: Number.isInteger(value) ? "int" : "float" })[typeof value];
  const tags = Object.entries(values).map(([name, value]) =>
    typeof value === "object"
      ? tag("property", { name, ...value, members: undefined }, properties(value.members))
      : tag("property", { name, type: typeOf(value), value }),
  );
  return tags.length > 0 && tag("properties", {}, tags);
}

/** Returns the path of the map. */
export function writeMap(sketch, file = join(scratchFolder(), "map.tmx")) {
  const { map, tiles, layers, tileset, settings } = complete(sketch);
  mkdirSync(dirname(file), { recursive: true });
  const attributes = {
    version: "1.8",
    orientation: map.orientation,
    width: layers[0].width,
    height: layers[0].height,
    tilewidth: map.size[0],
    tileheight: map.size[1],
    infinite: map.infinite ? 1 : 0,
    hexsidelength: map.sideLength,
    staggeraxis: map.axis,
    staggerindex: map.shifted,
    skewx: map.skew?.[0],
    skewy: map.skew?.[1],
    nextlayerid: 2 * layers.length + (sketch.group ? 2 : 1),
    nextobjectid: firstFreeObjectId(layers),
  };
  const all = layers.map((layer, index) =>
    layerXml(layer, 2 * index + 1, map.infinite, dirname(file)),
  );
  const world = { id: 2 * layers.length + 1, name: "World", ...parallaxOf(sketch.group?.parallax) };
  const xml = tag(
    "map",
    attributes,
    properties({ ...settings, ...sketch.properties }),
    tilesetXml(tileset, tiles, dirname(file)),
    sketch.group ? tag("group", world, all) : all,
  );
  writeFileSync(file, `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`);
  return file;
}

const FLAG_BITS = [2 ** 31, 2 ** 30, 2 ** 29, 2 ** 28];
const gid = ({ id, flips = 0 }) =>
  FLAG_BITS.reduce((sum, bit, i) => sum + (flips & (1 << i) ? bit : 0), id + 1);

const parallaxOf = ([parallaxx, parallaxy] = []) => ({ parallaxx, parallaxy });

function layerXml(layer, id, infinite, folder) {
  const { name, objects, width, height, offset, groupOffset, hidden, position } = layer;
  const common = {
    id,
    name,
    offsetx: offset[0],
    offsety: offset[1],
    visible: hidden ? 0 : 1,
    ...parallaxOf(layer.parallax),
  };
  const xml = objects
    ? tag(
        "objectgroup",
        common,
        properties(layer.properties),
        objects.map((object) => objectXml(object, object.id, folder)),
      )
    : tag(
        "layer",
        { ...common, width, height, ...position },
        properties(layer.properties),
        dataXml(layer, infinite),
      );
  if (!groupOffset) return xml;
  return tag(
    "group",
    {
      id: id + 1,
      name: "Group",
      offsetx: groupOffset[0],
      offsety: groupOffset[1],
      ...parallaxOf(layer.groupParallax),
    },
    xml,
  );
}

function dataXml({ cells, width, height }, infinite) {
  const gids = Array(width * height).fill(0);
  if (!infinite) for (const { x, y, tile } of cells) gids[y * width + x] = gid(tile);
  const data = infinite
    ? cells.map(({ x, y, tile }) => tag("chunk", { x, y, width: 1, height: 1 }, String(gid(tile))))
    : gids.join();
  return tag("data", { encoding: "csv" }, data);
}

function tilesetXml(tileset, tiles, folder) {
  const image = (source, shown) => {
    const [width, height] = shown[0].size ?? tileset.size;
    if (!tileset.noImage) writeImage(join(folder, source), shown, width, height);
    return tag("image", { source, width: width * shown.length, height });
  };
  const { size, offset, fit, isometricGrid: grid, collection } = tileset;
  const attributes = {
    name: "tiles",
    tilewidth: size[0],
    tileheight: size[1],
    tilecount: tiles.length,
    columns: collection ? 0 : tiles.length,
    objectalignment: tileset.alignment,
    tilerendersize: fit && "grid",
    fillmode: fit === "keepAspect" ? "preserve-aspect-fit" : undefined,
  };
  const children = [
    tag("tileoffset", { x: offset[0], y: offset[1] }),
    grid && tag("grid", { orientation: "isometric", width: grid[0], height: grid[1] }),
    properties(tileset.properties),
    !collection && image("tiles.png", tiles),
    ...tiles.map((tile) => {
      const parts = [
        properties(tile.properties),
        collection && image(`tile${tile.id}.png`, [tile]),
        tile.shapes &&
          tag(
            "objectgroup",
            { draworder: "index" },
            tile.shapes.map((shape, i) => objectXml(shape, i + 1, folder)),
          ),
        tile.frames &&
          tag(
            "animation",
            {},
            tile.frames.map((tileid) => tag("frame", { tileid, duration: 100 })),
          ),
      ];
      return (
        (parts.some(Boolean) || tile.className) &&
        tag("tile", { id: tile.id, type: tile.className }, parts)
      );
    }),
    terrainSetXml(tiles.filter(({ terrain }) => terrain)),
  ];
  if (!tileset.external) return tag("tileset", { firstgid: 1, ...attributes }, children);
  writeFileSync(join(folder, "tiles.tsx"), tag("tileset", attributes, children));
  return tag("tileset", { firstgid: 1, source: "tiles.tsx" });
}

function terrainSetXml(tiles) {
  if (tiles.length === 0) return undefined;
  const areAll = (pattern) => tiles.every(({ terrain }) => pattern.test(terrain));
  const type = areAll(/^(\..)+$/) ? "corner" : areAll(/^(.\.)+$/) ? "edge" : "mixed";
  const numberOf = (letter) => Object.keys(TERRAINS).indexOf(letter) + 1;
  const set = tag(
    "wangset",
    { name: "Terrains", type, tile: -1 },
    Object.values(TERRAINS).map((name) =>
      tag("wangcolor", { name, color: "#ff0000", tile: -1, probability: 1 }),
    ),
    tiles.map(({ id, terrain }) =>
      tag("wangtile", { tileid: id, wangid: terrain.split("").map(numberOf) }),
    ),
  );
  return tag("wangsets", {}, set);
}

/** A template takes all but the position. One with a tile needs an external tileset. */
function objectXml(object, id, folder) {
  const { shape, x, y, width, height, rotation, points, template, tile, className } = object;
  const kind = { rectangle: undefined, other: "point" }[shape] ?? (shape !== "rectangle" && shape);
  const list = points.map((point) => `${point.x},${point.y}`).join(" ") || undefined;
  const children = [properties(object.properties), kind && tag(kind, { points: list })];
  const look = {
    name: object.name,
    type: className,
    gid: tile && gid(tile),
    width,
    height,
    rotation,
  };
  if (!template) return tag("object", { id, x, y, ...look }, children);
  const tileset = tile && tag("tileset", { firstgid: 1, source: "tiles.tsx" });
  writeFileSync(
    join(folder, template),
    tag("template", {}, tileset, tag("object", look, children)),
  );
  return tag("object", { id, template, x, y });
}

/** A tile is opaque where its shapes are, and all over if it has none. */
function writeImage(path, tiles, width, height) {
  const png = new PNG({ width: width * tiles.length, height });
  tiles.forEach((tile, index) => {
    const shapes = tile.drawn ?? tile.shapes;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const isOpaque = shapes?.some((shape) => depthAt(shape, x + 0.5, y + 0.5)) ?? true;
        png.data.set([90, 110, 140, isOpaque ? 255 : 0], 4 * (y * png.width + index * width + x));
      }
    }
  });
  writeFileSync(path, PNG.sync.write(png));
}
