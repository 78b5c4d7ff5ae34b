// `fewest` and `rows` cut each island by itself, and list the rectangles in reading order. So after
// an edit only the islands that it touches need cutting, and the result is still the very same.
import type { Figure, Region } from "../model/geometry.ts";
import type { Mesh, Solid } from "../model/solid.ts";
import { difference, islandsTouching } from "../region/changes.ts";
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
  if (!islands) return undefined;
  const isChanged = pointTest(changed);
  const isRecut = pointTest(islands);
  const fresh = cut(islands);
  const all: Figure[] = [];
  let next = 0;
  earlier.rectangles.forEach((figure) => {
    const { x, y } = figure;
    // A rectangle lies in one island, so its corner speaks for it.
    if (isRecut(x, y) || isChanged(x, y)) return;
    while (next < fresh.length && (fresh[next].y - y || fresh[next].x - x) < 0) {
      all.push(fresh[next++]);
    }
    all.push(figure);
  });
  return all.concat(fresh.slice(next));
}

/** For points in reading order. A span holds its left and top sides. */
function pointTest(region: Region): (x: number, y: number) => boolean {
  let band = 0;
  let row = NaN;
  let edges: number[] = [];
  let edge = 0;
  return (x, y) => {
    if (y !== row) {
      while (band < region.length && region[band].bottom <= y) band++;
      edges = band < region.length && region[band].top <= y ? region[band].edges : [];
      row = y;
      edge = 0;
    }
    while (edge < edges.length && edges[edge] <= x) edge++;
    return (edge & 1) === 1;
  };
}
