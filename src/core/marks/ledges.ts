// One-way shapes of uneven thickness are split into colliders, and each has a top to land on.
import { counted, quoted } from "../base/text.ts";
import { oneWayFlag } from "../model/property.ts";
import { boundsOfFigure, touching } from "../shapes/bounds.ts";
import type { Update } from "../sync/update.ts";

/** A warning if one-way colliders hang under others. Platforms stacked cell on cell are meant. */
export function ledgeWarnings({ target, plan }: Update): string[] {
  const boxes = plan.colliders
    .filter(({ material }) => oneWayFlag(material.properties))
    .map(({ figure }) => boundsOfFigure(figure));
  const low = boxes.filter(({ top }) => top % plan.level.grid.height !== 0);
  const neighbours = touching(low, boxes);
  const ledges = low.filter(({ left, top, right }, i) =>
    neighbours[i].some((k) => boxes[k].top < top && boxes[k].left < right && left < boxes[k].right),
  );
  if (ledges.length === 0) return [];
  const { left, top } = ledges[0];
  return [
    `${quoted(target.name)} has ${counted(ledges.length, "one-way ledge")} hidden under the walking surface, as at ${left}, ${top}. In the Tile Collision Editor, give each one-way tile one rectangle, all of the same height.`,
  ];
}
