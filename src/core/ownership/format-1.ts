// Format 1 kept a rectangle as "x,y,width,height" in pixels, and any other figure as "x,y,hash".
import { dictionary, groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { isUpright, rectangleFigure } from "../model/geometry.ts";
import type { Figure, Size } from "../model/geometry.ts";
import type { ObjectInfo } from "../model/map-view.ts";
import { figureKey } from "./keys.ts";
import type { Entry } from "./entries.ts";

const UPRIGHT = rectangleFigure({ left: 0, top: 0, right: 0, bottom: 0 });

/** The entries with today's keys. A hash gives no geometry back, so it is looked up among these figures. */
export function upgradeEntries(
  entries: Entry[],
  objects: ObjectInfo[],
  planned: Collider[],
  cell: Size,
): Entry[] {
  if (entries.length === 0) return entries;
  const byHash = dictionary<Figure>();
  const byId = groupBy(objects, ({ id }) => id);
  planned.concat(objects).forEach(({ figure }) => {
    if (!isUpright(figure)) byHash[hashOf(figure)] = figure;
  });
  return entries.map((entry) => {
    const parts = entry.key.split(",");
    const [x, y, width, height] = parts.map(Number);
    const shape = parts.length === 4 ? { ...UPRIGHT, width, height } : byHash[parts[2]];
    if (shape) return { ...entry, key: figureKey({ ...shape, x, y }, cell) };
    // Neither an object nor the tiles have that shape any more: the user has changed both. If the
    // object is gone, its entry must still count, so that the ledger is written without it.
    const edited = byId[entry.id]?.[0].figure ?? { ...UPRIGHT, x, y };
    return { ...entry, status: "edited", key: figureKey(edited, cell) };
  });
}

/** 32-bit FNV-1a in base 36, of the numbers as TMX keeps them. */
function hashOf({ shape, width, height, rotation, points }: Figure): string {
  const numbers = points.length > 0 ? [rotation] : [rotation, width, height];
  points.forEach((point) => numbers.push(point.x, point.y));
  const text = shape + numbers.map((value) => Number(value.toPrecision(6))).join();
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return (sum >>> 0).toString(36);
}
