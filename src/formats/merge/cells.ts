// Merges single cells, since a line of the file is a row of the map, or all of it. That is right only
// while a cell keeps its place and a number its tile, so this also finds where they do not.
import { holds, isGenerated } from "../../core/config/bookkeeping.ts";
import type { Point } from "../../core/model/geometry.ts";
import { unique } from "../../core/model/lists.ts";
import { Refusal } from "../../core/model/text.ts";
import { integerOf, isFields, listOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { blocksOf, blocksToUnpack, gidsOf, pack } from "../parse/gids.ts";
import type { Block } from "../parse/gids.ts";
import type { FileLayer } from "../read/view.ts";
import { addChange } from "../write/rewrite.ts";
import { byId, isLeftOut } from "./sides.ts";
import type { LayerTrio, Side } from "./sides.ts";
import { isSame, mapTrio, pick } from "./text.ts";
import type { Trio } from "./text.ts";

const REDO =
  "Take one side's map with git checkout --ours or --theirs, and repeat the other's changes.";

/** Gives all three versions each cell that is in no conflict. A problem makes the merge a conflict. */
export function alignCells(
  sides: Trio<Side>,
  layers: LayerTrio[],
): { problems: string[]; warnings: string[] } {
  const [problems, warnings]: string[][] = [[], []];
  const sizes = mapTrio(sides, ({ file: { view } }) => [view.grid, view.size]);
  const tileLayers = layers.filter((each): each is Trio<FileLayer> =>
    each.every((layer) => layer?.kind === "tiles"),
  );
  for (const side of [1, 2]) {
    const other = 3 - side;
    const isPainted = (each: LayerTrio): boolean =>
      each[other] !== undefined && differ(each, 0, other) && differ(each, 1, 2);
    const shifted = tileLayers.filter(
      (each) => differ(each, 0, side) && isShifted(each[0].fields, each[side].fields),
    );
    const added = layers.flatMap((each) => (hasAdditions(sides, each, other) && each[other]) || []);
    const isResized = !isSame(sizes[side], sizes[0]) && !isSame(sizes[side], sizes[other]);
    const leftBehind = isResized || shifted.length > 0 ? added : [];
    // A gap that is left behind takes the wrong cells out of the colliders.
    const misplaced = [
      ...shifted.filter(isPainted).map((each) => each[other]),
      ...leftBehind.filter((layer) => holds(layer, "gaps")),
    ];
    for (const { name } of misplaced) {
      problems.push(
        `One side has moved the tiles or resized the map, and the other has changed "${name}". ${REDO}`,
      );
    }
    if (
      isRenumbered(sides[0], sides[side]) &&
      isRenumbered(sides[other], sides[side]) &&
      layers.some(isPainted)
    ) {
      problems.push(`One side has renumbered the tiles, and the other has painted. ${REDO}`);
    }
    for (const { name } of leftBehind) {
      warnings.push(
        `One side has moved or resized the map, but not what the other has added in "${name}". Check its place and size.`,
      );
    }
  }
  const isAlike = (side: Side, i: number): boolean =>
    isSame(sizes[i], sizes[0]) && !isRenumbered(sides[0], side);
  if (problems.length === 0 && sides.every(isAlike)) {
    tileLayers.forEach((each) => shareCells(sides, each));
  }
  return { problems, warnings };
}

function shareCells(sides: Trio<Side>, layers: Trio<FileLayer>): void {
  if (!differ(layers, 0, 1) || !differ(layers, 0, 2)) return;
  if (layers.some(({ fields }) => fields.compression === "zstd")) return;
  const placeOf = ({ x, y, width, height }: Block): string => [x, y, width, height].join();
  const blocks = mapTrio(
    layers,
    ({ fields }) => new Map(blocksOf(fields).map((each) => [placeOf(each), each])),
  );
  const bounds = unitedBounds(layers);
  layers.forEach((layer, side) => {
    const data = blocksOf(layer.fields).map((block) => (text: string): string => {
      const [base, ours, theirs] = mapTrio(blocks, (each) => each.get(placeOf(block)));
      // Tiles as XML tags have a line each, and need no help.
      if (!ours || !theirs || isFields(block.data) || isSame(ours.data, theirs.data)) return text;
      // A chunk that is new on both sides was empty.
      const old = base
        ? gidsOf(layers[0].fields, base)
        : new Uint32Array(block.width * block.height);
      const [our, their] = [gidsOf(layers[1].fields, ours), gidsOf(layers[2].fields, theirs)];
      const merged = old.map((gid, i) => pick([gid, our[i], their[i]], side));
      return written(merged, text, layer.fields);
    });
    addChange(sides[side].changes, layer, { data, fields: bounds });
  });
}

/** In JSON, a layer of an infinite map says what its chunks cover. */
function unitedBounds([, ...sides]: Trio<FileLayer>): Record<string, number> {
  if (sides.some(({ fields }) => fields.startx === undefined)) return {};
  const along = (start: string, length: string): Record<string, number> => {
    const starts = sides.map(({ fields }) => integerOf(fields[start]));
    const ends = sides.map(({ fields }, i) => starts[i] + integerOf(fields[length]));
    return { [start]: Math.min(...starts), [length]: Math.max(...ends) - Math.min(...starts) };
  };
  return { ...along("startx", "width"), ...along("starty", "height") };
}

function written(gids: Uint32Array, old: string, layer: Fields): string {
  if (layer.encoding === "base64") {
    const bytes = pack(new Uint8Array(gids.buffer), textOf(layer.compression));
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    return old.replace(old.trim(), btoa(binary));
  }
  let count = 0;
  const text = old.replace(/-?\d+/g, () => String(gids[count++]));
  if (count === gids.length) return text;
  throw new Refusal(`The layer "${textOf(layer.name)}" has more in its data than tile numbers.`);
}

function differ(layers: LayerTrio, a: number, b: number): boolean {
  return !isSame(blocksOf(layers[a]?.fields ?? {}), blocksOf(layers[b]?.fields ?? {}));
}

/** Whether some number means another tile than `before`. Adding tilesets at the end changes none. */
function isRenumbered(before: Side, after: Side): boolean {
  const [old, now] = [before, after].map(({ file }) =>
    listOf(file.fields.tilesets).map(({ firstgid, source, name }) => [firstgid, source ?? name]),
  );
  return !isSame(now.slice(0, old.length), old.slice(0, now.length));
}

/** Whether that side has added the layer, or objects in it. Colliders are made anew, and do not count. */
function hasAdditions(sides: Trio<Side>, layers: LayerTrio, side: number): boolean {
  const layer = layers[side];
  if (layer && !layers[0] && !isGenerated(layer)) return true;
  return byId(sides, (_, i) => layers[i]?.objects ?? []).some(
    (each) => each[side] && !each[0] && !each[3 - side] && !isLeftOut(sides[side], each[side]),
  );
}

interface PaintedCell extends Point {
  gid: number;
}

/** In cells. Tiles are not looked for any further from where they were. */
const LONGEST_SHIFT = 256;

/** Whether one move of all tiles explains more than half of the change. */
function isShifted(from: Fields, to: Fields): boolean {
  const [before, after] = [from, to].map(paintedCells);
  const [width, height] = [to.width, to.height].map(integerOf);
  const hasEdges = to.data !== undefined;
  const now = new Map(after.map(({ x, y, gid }) => [y * 2 ** 16 + x, gid]));
  /** What must have been painted and erased besides that move. It gives up at `limit`. */
  const changes = (dx: number, dy: number, wraps: boolean, limit: number): number[] => {
    let [same, other, erased] = [0, 0, 0];
    for (const cell of before) {
      const x = wraps ? (cell.x + dx + width) % width : cell.x + dx;
      const y = wraps ? (cell.y + dy + height) % height : cell.y + dy;
      const gid = now.get(y * 2 ** 16 + x);
      if (gid === cell.gid) same++;
      else if (gid) other++;
      else if (!hasEdges || (x >= 0 && y >= 0 && x < width && y < height)) erased++;
      if (other + erased > limit) break;
    }
    return [after.length - same, erased];
  };
  const [painted, erased] = changes(0, 0, false, Infinity);
  const half = (painted + erased) / 2;
  const explains = (dx: number, dy: number): boolean =>
    [false, hasEdges].some((wraps) => changes(dx, dy, wraps, half).reduce((a, b) => a + b) < half);
  const [across, down] = [likelyShifts(before, after, "x"), likelyShifts(before, after, "y")];
  // Erasing alone can look like a shift off the map.
  return painted > 0 && across.some((dx) => down.some((dy) => explains(dx, dy)));
}

/** No shift, and those that make the sums of the columns or of the rows agree best. */
function likelyShifts(before: PaintedCell[], after: PaintedCell[], axis: keyof Point): number[] {
  const [old, now] = [before, after].map((cells) => {
    const sums = new Map<number, number>();
    for (const cell of cells) sums.set(cell[axis], (sums.get(cell[axis]) ?? 0) + cell.gid);
    return sums;
  });
  const ranked = Array.from({ length: 2 * LONGEST_SHIFT + 1 }, (_, i) => {
    const shift = i - LONGEST_SHIFT;
    let misfit = 0;
    now.forEach((sum, at) => (misfit += Math.abs(sum - (old.get(at - shift) ?? 0))));
    return { shift, misfit };
  }).sort((a, b) => a.misfit - b.misfit || Math.abs(a.shift) - Math.abs(b.shift));
  return unique([0, ...ranked.slice(0, 3).map(({ shift }) => shift)]);
}

function paintedCells(layer: Fields): PaintedCell[] {
  const cells: PaintedCell[] = [];
  for (const block of blocksToUnpack(layer)) {
    const { x, y, width } = block;
    gidsOf(layer, block).forEach((gid, i) => {
      if (gid !== 0) cells.push({ x: x + (i % width), y: y + Math.floor(i / width), gid });
    });
  }
  return cells;
}
