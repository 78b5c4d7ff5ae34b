// Finding paths on real maps: on the walkable area with navmesh, and on the cells with PathFinding.js.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import navmesh from "navmesh";
import pathfinding from "pathfinding";
import { collidersFromGrid, collidersFromMap } from "../../src/library/index.ts";
import type { Input } from "./protocol.ts";
import { median, row, sum, table, whole } from "./report.ts";

const TRIPS = 50;

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** 1 for each painted cell, in the bounds of those. */
function cellsOf({ file, layer }: Input): number[][] {
  const read = (path: string): string => readFileSync(path, "utf8");
  const tile = Number(/tilewidth\W+(\d+)/.exec(read(file))?.[1]);
  const boxes = collidersFromMap(read(file), {
    layers: [layer],
    solid: "all",
    tileShapes: false,
    files: (path) => read(join(dirname(file), path)),
    onWarning: () => undefined,
  });
  const width = Math.max(...boxes.map((box) => box.x + box.width)) / tile;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) / tile;
  const rows = Array.from({ length: height }, () => Array<number>(width).fill(0));
  for (const box of boxes) {
    for (const cells of rows.slice(box.y / tile, (box.y + box.height) / tile)) {
      cells.fill(1, box.x / tile, (box.x + box.width) / tile);
    }
  }
  return rows;
}

/** For each of the two searches: its nodes, and the milliseconds of each trip that has a way. */
function searchIn(rows: number[][]): { nodes: number; times: number[] }[] {
  const polygons = collidersFromGrid(rows, { walkable: true, clearance: 0.25 }).map(
    ({ x, y, points }) => points.map((point) => ({ x: x + point.x, y: y + point.y })),
  );
  const mesh = new navmesh.NavMesh(polygons);
  const finder = new pathfinding.AStarFinder({
    diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
  });
  const free = rows.flatMap((cells, y) => cells.flatMap((cell, x) => (cell ? [] : [{ x, y }])));
  let state = 1;
  const pick = (): (typeof free)[0] => free[(state = (state * 48271) % 2147483647) % free.length];
  const [onMesh, onGrid]: number[][] = [[], []];
  for (let trip = 0; trip < TRIPS; trip++) {
    const [a, b] = [pick(), pick()];
    // A search spoils its grid. Making a new one is not timed.
    const grid = new pathfinding.Grid(rows);
    let [hasMeshWay, hasGridWay] = [false, false];
    const times = [
      timed(
        () =>
          (hasMeshWay =
            mesh.findPath({ x: a.x + 0.5, y: a.y + 0.5 }, { x: b.x + 0.5, y: b.y + 0.5 }) !== null),
      ),
      timed(() => (hasGridWay = finder.findPath(a.x, a.y, b.x, b.y, grid).length > 0)),
    ];
    if (hasMeshWay !== hasGridWay) throw new Error(`They disagree on ${JSON.stringify([a, b])}.`);
    if (hasGridWay) [onMesh, onGrid].forEach((list, i) => list.push(times[i]));
  }
  return [
    { nodes: polygons.length, times: onMesh },
    { nodes: free.length, times: onGrid },
  ];
}

export function benchPaths(maps: Input[]): void {
  const results = maps.map(cellsOf).map(searchIn);
  table("search", "nodes", "trips", "median, ms", "mean, ms");
  ["`navmesh`, on the walkable area", "`pathfinding`'s A*, on the cells"].forEach((name, i) => {
    const times = results.flatMap((each) => each[i].times);
    const nodes = sum(results.map((each) => each[i].nodes));
    row(
      name,
      whole(nodes),
      times.length,
      median(times).toFixed(3),
      (sum(times) / times.length).toFixed(3),
    );
  });
}
