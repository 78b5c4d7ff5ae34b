import { FAR } from "../base/limits.ts";
import { flatMap, unique } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import type { Level } from "../model/level.ts";
import { engineWarnings } from "../rules/engines.ts";
import type { Settings } from "../settings/settings.ts";
import type { Tally } from "./classify.ts";

export function planWarnings(
  { layers }: Level,
  { engine, solid }: Settings,
  tally: Tally,
  colliders: Collider[],
): string[] {
  const warnings = engineWarnings(engine, colliders);
  unique(flatMap(layers, (layer) => layer.missingImages)).forEach((image) =>
    warnings.push(
      `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
    ),
  );
  if (colliders.some(({ figure: { x, y } }) => x >= FAR || x <= -FAR || y >= FAR || y <= -FAR)) {
    warnings.push(
      "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
    );
  }
  if (tally.cells === 0 && solid !== "empty" && layers.some(({ patches }) => patches.length > 0)) {
    warnings.push(
      `No painted tile is solid under the rule "${solid}". Check its spelling, and the tiles.`,
    );
  }
  return warnings;
}
