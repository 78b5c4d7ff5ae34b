// Formats 1 and 2 have no checksum. They list each object that we wrote, and format 2 also the
// places from which the user took one away. Together those are the colliders that we left there, so
// the edits by hand come out as in any other layer. docs/map-format.md describes the lists.
import { OLD_LISTS, ORIGIN, readJson, versionOf } from "../config/bookkeeping.ts";
import { cellSize } from "../geometry/grid.ts";
import { NO_MATERIAL } from "../model/collider.ts";
import type { Collider, Material } from "../model/collider.ts";
import { isUpright, movePoints, rectangleFigure } from "../model/geometry.ts";
import type { Figure, Size } from "../model/geometry.ts";
import { dictionary, flatMap } from "../model/lists.ts";
import { ownText } from "../model/map.ts";
import type { LayerInfo, MapView, Snapshot } from "../model/map.ts";
import { property } from "../model/property.ts";
import { hashOfText } from "./checksum.ts";

interface OldOrigin {
  /** The map's, in object space. */
  size?: Size;
  /** The unit of the figures. Format 1 has none, and counts in pixels. */
  cell?: Size;
  /** Of the list's entries. */
  count?: number;
}

const SHAPES: Record<string, Figure["shape"] | undefined> = {
  "": "rectangle",
  p: "polygon",
  l: "polyline",
  e: "ellipse",
  c: "capsule",
};
/** An id and ":" for a collider, or "-" for a place; the figure; and the index of its material. */
const ENTRY = /^(?:\d+:|-)([^:]+)(?::(\d+))?$/;
const FIGURE = /^(~?)([plec]?)((?:-?[\d.]*,){3}[-\d.,]*)(?:@(-?[\d.]+))?$/;
const NO_FIGURE = rectangleFigure({ left: 0, top: 0, right: 0, bottom: 0 });

/** Nothing if the list is damaged. `present` are the layer's objects and its planned colliders. */
export function readOldFormat(
  map: MapView,
  layer: LayerInfo,
  present: Collider[],
): Snapshot | undefined {
  const { size, cell, count = 0 } = (readJson(layer, ORIGIN) ?? {}) as OldOrigin;
  const entries = (ownText(layer, OLD_LISTS.objects) ?? "").split(/\s+/).filter(Boolean);
  if (entries.length < count || (entries.length === 0 && !size)) return undefined;

  const materials = readMaterials(layer);
  const isFormat1 = !cell && versionOf(layer) < 2;
  const unit = cellSize(map.grid);
  const figureOf = isFormat1
    ? format1Reader(present)
    : (text: string) => format2Figure(text, cell ?? unit);
  const colliders = flatMap(entries, (entry): Collider[] => {
    const [, text = "", index] = ENTRY.exec(entry) ?? [];
    const figure = figureOf(text);
    const material = materials[Number(index)] ?? NO_MATERIAL;
    return figure ? [{ figure, material }] : [];
  });
  const { width, height } = cell ?? unit;
  return { colliders, size: size && { width: size.width / width, height: size.height / height } };
}

/** They are stored as a list of `[class, [name, text], ...]`. */
function readMaterials(layer: LayerInfo): Material[] {
  const stored = readJson(layer, OLD_LISTS.materials);
  return (Array.isArray(stored) ? stored : [])
    .filter(Array.isArray)
    .map(([className, ...values]) => ({
      className: String(className),
      properties: values
        .filter(Array.isArray)
        .map(([name, text]) => property(String(name), String(text))),
    }));
}

function format2Figure(text: string, cell: Size): Figure | undefined {
  const [, inPixels, letter, list, degrees] = FIGURE.exec(text) ?? [];
  const shape = SHAPES[letter];
  if (!shape) return undefined;
  const unit = inPixels ? [1, 1] : [cell.width, cell.height];
  const numbers = list.split(",").map((each, i) => Number(each) * unit[i % 2]);
  const [x, y, width, height] = numbers;
  const placed = { ...NO_FIGURE, shape, x, y, rotation: Number(degrees) || 0 };
  if (shape !== "polygon" && shape !== "polyline") return { ...placed, width, height };

  const points = [{ x: 0, y: 0 }];
  for (let i = 3; i < numbers.length; i += 2) {
    points.push(movePoints(points.slice(-1), numbers[i - 1], numbers[i])[0]);
  }
  return { ...placed, points };
}

/** Format 1 has "x,y,hash" for all but rectangles. A hash gives no shape back, so it is looked up. */
function format1Reader(present: Collider[]): (text: string) => Figure | undefined {
  const byHash = dictionary<Figure>();
  present.forEach(({ figure }) => {
    if (isUpright(figure)) return;
    const { shape, width, height, rotation, points } = figure;
    const numbers = points.length > 0 ? [rotation] : [rotation, width, height];
    points.forEach((point) => numbers.push(point.x, point.y));
    const text = shape + numbers.map((value) => Number(value.toPrecision(6))).join();
    byHash[(hashOfText(text) >>> 0).toString(36)] = figure;
  });
  return (text) => {
    const parts = text.split(",");
    const [x, y, width, height] = parts.map(Number);
    const shape = parts.length === 4 ? { ...NO_FIGURE, width, height } : byHash[parts[2]];
    return shape && { ...shape, x, y };
  };
}
