import { regionOf, transposeBox } from "../src/core/geometry/region.ts";
import type { Box } from "../src/core/model/geometry.ts";
import { dictionary, groupBy } from "../src/core/model/lists.ts";

/** A seam is a point on a flat, exposed face at which a rectangle ends. Bodies can snag there. */
export interface Seams {
  floors: number;
  ceilings: number;
  walls: number;
}

export function countSeams(boxes: readonly Box[]): Seams {
  const sideways = boxes.map(transposeBox);
  return {
    floors: floorSeams(boxes),
    ceilings: floorSeams(boxes.map(upsideDown)),
    walls: floorSeams(sideways) + floorSeams(sideways.map(upsideDown)),
  };
}

function upsideDown({ left, top, right, bottom }: Box): Box {
  return { left, top: -bottom, right, bottom: -top };
}

function floorSeams(boxes: readonly Box[]): number {
  const region = regionOf(boxes);
  const byTop = groupBy(boxes, (box) => box.top);
  let count = 0;
  region.forEach((band, index) => {
    const above = region[index - 1]?.bottom === band.top ? region[index - 1].edges : [];
    const seen = dictionary<boolean>();
    const visit = (x: number): void => {
      if (seen[x] || solidSides(band.edges, x) < 2 || solidSides(above, x) > 0) return;
      seen[x] = true;
      count++;
    };
    byTop[band.top]?.forEach((box) => {
      visit(box.left);
      visit(box.right);
    });
  });
  return count;
}

/** On how many sides of `x` a band is solid. */
function solidSides(edges: number[], x: number): number {
  let low = 0;
  for (let high = edges.length; low < high;) {
    const middle = (low + high) >> 1;
    if (edges[middle] < x) low = middle + 1;
    else high = middle;
  }
  return edges[low] === x ? 1 : 2 * (low % 2);
}
