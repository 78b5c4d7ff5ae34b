// `fewest` and `rows` cut each island by itself, and list the rectangles in reading order. So after
// an edit only the islands that it touches need cutting, and the result is still the very same.
import type { Figure, Region } from "../model/geometry.ts";
import type { Mesh, Solid } from "../model/solid.ts";
import { difference, islandsTouching } from "../region/changes.ts";
import { PAST_THE_END, unite } from "../region/combine.ts";
import { MESHERS } from "./meshers.ts";
import type { MERGE_METHODS, MeshOptions } from "./meshers.ts";

/** As the method's mesher. Any earlier mesh will do: the more alike, the more time it saves. */
export function remesh(
  method: (typeof MERGE_METHODS)[number],
  solid: Solid,
  options: MeshOptions,
  earlier?: Mesh,
): { figures: Figure[]; mesh?: Mesh } {
  const mesher = MESHERS[method];
  const isByIsland = (method === "fewest" || method === "rows") && options.smooth === "floors";
  if (!isByIsland) return { figures: mesher(solid, options) };
  const { region, freeforms } = solid;
  const cut = (part: Region): Figure[] => mesher({ region: part, freeforms: [] }, options);
  const rectangles = (earlier?.method === method && patched(earlier, region, cut)) || cut(region);
  return {
    figures: rectangles.concat(mesher({ region: [], freeforms }, options)),
    mesh: { method, region, rectangles },
  };
}

function patched(
  earlier: Mesh,
  region: Region,
  cut: (part: Region) => Figure[],
): Figure[] | undefined {
  const changed = difference(earlier.region, region);
  const islands = changed && islandsTouching(region, changed);
  return islands && replaced(earlier.rectangles, unite([islands, changed]), cut(islands));
}

/** `fresh` takes the place of the rectangles in the region. Each lies all in it or all outside. */
function replaced(old: Figure[], region: Region, fresh: Figure[]): Figure[] {
  const all: Figure[] = [];
  const bands = region.concat(PAST_THE_END);
  let next = 0;
  let waiting = fresh[0] as Figure | undefined;
  let edges: number[] = [];
  for (let i = 0, count = old.length, band = 0, row = NaN, edge = 0; i < count; i++) {
    const figure = old[i];
    const { x, y } = figure;
    if (y !== row) {
      while (bands[band].bottom <= y) band++;
      edges = bands[band].top <= y ? bands[band].edges : [];
      row = y;
      edge = 0;
    }
    while (edge < edges.length && edges[edge] <= x) edge++;
    // An odd number of edges to the left means inside.
    if ((edge & 1) === 1) continue;
    while (waiting && (waiting.y < y || (waiting.y === y && waiting.x < x))) {
      all.push(waiting);
      waiting = fresh[++next];
    }
    all.push(figure);
  }
  return all.concat(fresh.slice(next));
}
