// Destructible terrain. In a `convex` solid each face belongs to one piece, so a change to a cell
// concerns only the pieces around it. Their union is cut anew, and no seam can appear.
import { slabsWithout } from "../core/geometry/cut.ts";
import { boundsOfPoints, pathOfFigure } from "../core/geometry/figures.ts";
import { cellOrigin, cellSize } from "../core/geometry/grid.ts";
import { cornersOf, traceLoops } from "../core/geometry/union.ts";
import { materialKey } from "../core/model/collider.ts";
import { growBox, ringOf, turn } from "../core/model/geometry.ts";
import type { Box, Point, Ring } from "../core/model/geometry.ts";
import { compose } from "../core/plan/compose.ts";
import { groupsOf, mesh } from "../core/plan/groups.ts";
import type { Group } from "../core/plan/groups.ts";
import type { MeshSettings } from "../core/settings/settings.ts";
import { isFields } from "../formats/parse/fields.ts";
import { demand, demandOptions } from "./arguments.ts";
import { EXACT, GRID_OPTIONS, readGrid } from "./grid.ts";
import type { Kind } from "./grid.ts";
import type {
  CellChange,
  Rows,
  Terrain,
  TerrainChange,
  TerrainCollider,
  TerrainOptions,
} from "./types.ts";

/** A collider, with what a repair needs to know of it. */
interface Part {
  group: Group;
  ring: Ring;
  collider: TerrainCollider;
}

const CONVEX: MeshSettings = { ...EXACT, merge: "convex" };

/** In cells: the side of the squares in which parts are looked up. */
const SQUARE = 8;

/** Convex colliders without seams, which follow changes to the cells. `rows` is not changed. */
export function createTerrain(rows: Rows, options: TerrainOptions = {}): Terrain {
  demandOptions(options, GRID_OPTIONS);
  const level = readGrid(rows, options);
  const { grid, bounds, kindOf, publish } = level;
  const cell = cellSize(grid);
  const kinds = Array.from(rows, (row) => Array.from(row, kindOf));
  const parts = new Set<Part>();
  const squares = new Map<number, Set<Part>>();
  let nextId = 1;

  const squaresUnder = (ring: Ring): Set<Part>[] => {
    const { left, top, right, bottom } = boundsOfPoints(ring);
    const [width, height] = [SQUARE * cell.width, SQUARE * cell.height];
    const found: Set<Part>[] = [];
    for (let y = Math.floor(top / height); y * height <= bottom; y++) {
      for (let x = Math.floor(left / width); x * width <= right; x++) {
        const key = y * (bounds.right + 2) + x;
        found.push(squares.get(key) ?? (squares.set(key, new Set()).get(key) as Set<Part>));
      }
    }
    return found;
  };

  /** Replaces `old` by what the holes leave of them, united with `pieces`. */
  const repair = (old: Part[], holes: Ring[], pieces: Kind[]): TerrainChange => {
    const emptied = old.map(({ group }): Group => ({ ...group, pieces: [] }));
    const all = emptied.concat(groupsOf(pieces, grid, CONVEX, (kind) => kind));
    const gone = new Map(old.map((part) => [part.group.key + JSON.stringify(part.ring), part]));
    const added: Part[] = [];
    for (const [key, group] of new Map(all.map((each) => [each.key, each]))) {
      const rings = old.filter((part) => part.group.key === key).map(({ ring }) => ring);
      const freeform = { loops: traceLoops(slabsWithout(rings, holes)), figures: [] };
      const [{ region, freeforms }] = compose([group], { grid, layers: [] }, CONVEX);
      const solid = { region, freeforms: [...freeforms, { freeform, x: 0, y: 0 }] };
      for (const collider of mesh([{ ...group, merge: "convex" }], [solid], grid, CONVEX)) {
        const ring = cornersOf(pathOfFigure(collider.figure));
        // One that comes out as it was keeps its id, and the game hears nothing of it.
        if (gone.delete(key + JSON.stringify(ring))) continue;
        added.push({ group, ring, collider: { ...publish(collider), id: nextId++ } });
      }
    }
    gone.forEach((part) => [parts, ...squaresUnder(part.ring)].forEach((set) => set.delete(part)));
    added.forEach((part) => [parts, ...squaresUnder(part.ring)].forEach((set) => set.add(part)));
    return { added: collidersOf(added), removed: collidersOf(gone.values()) };
  };

  const set = (changes: readonly CellChange[]): TerrainChange => {
    const old = new Set<Part>();
    const [holes, pieces]: [Ring[], Kind[]] = [[], []];
    const due = lastOfEachCell(changes, bounds).filter(
      ({ x, y, value }) => kindOf(value) !== kinds[y][x],
    );
    for (const { x, y, value } of due) {
      const kind = kindOf(value);
      const materials = [kind, kinds[y][x]].map((each) => each && materialKey(each.material));
      const box = boundsOfPoints([cellOrigin(grid, x, y), cellOrigin(grid, x + 1, y + 1)]);
      // Parts a cell away are cut anew too. That leaves no sliver, and nearly as few as a full run.
      const around = ringOf(growBox(box, cell.height));
      for (const part of squaresUnder(around).flatMap((square) => [...square])) {
        const isAlike = materials.includes(materialKey(part.group.material));
        if (isAlike && meet(part.ring, around)) old.add(part);
      }
      holes.push(ringOf(box));
      if (kind) pieces.push({ ...kind, cells: [{ top: y, bottom: y + 1, edges: [x, x + 1] }] });
    }
    const change = repair([...old], holes, pieces);
    due.forEach(({ x, y, value }) => (kinds[y][x] = kindOf(value)));
    return change;
  };

  repair([], [], level.pieces);
  return {
    get colliders() {
      return collidersOf(parts);
    },
    set,
  };
}

/** Checks them all before any is made, so that a bad one leaves the terrain as it was. */
function lastOfEachCell(changes: readonly CellChange[], { right, bottom }: Box): CellChange[] {
  demand("changes", changes, Array.isArray(changes), "an array of { x, y, value }");
  const checked = Array.from(changes, (change, i) => {
    demand(`changes[${i}]`, change, isFields(change) && "value" in change, "{ x, y, value }");
    for (const [axis, end] of Object.entries({ x: right, y: bottom })) {
      const at = change[axis as keyof Point];
      const isInside = Number.isInteger(at) && at >= 0 && at < end;
      demand(`changes[${i}].${axis}`, at, isInside, `a whole number from 0 to ${end - 1}`);
    }
    return [change.y * right + change.x, change] as const;
  });
  return [...new Map(checked).values()];
}

/** Two convex, clockwise rings meet unless one lies wholly outside an edge of the other. */
function meet(first: Ring, second: Ring): boolean {
  const shutsOut = (ring: Ring, other: Ring): boolean =>
    ring.some((a, i) => other.every((point) => turn(a, ring[(i + 1) % ring.length], point) < 0));
  return !shutsOut(first, second) && !shutsOut(second, first);
}

function collidersOf(parts: Iterable<Part>): TerrainCollider[] {
  return Array.from(parts, ({ collider }) => collider);
}
