// Adding layers to those that are cut out of a generated layer.
import { unique } from "../base/lists.ts";
import { quoted, Refusal } from "../base/text.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import { canBeSource, isGenerated } from "./sources.ts";
import { allTargets, isSensorLayer, layersOf } from "./targets.ts";
import type { Target } from "./targets.ts";

/** What Cut Out of Colliders changes: the selected generated layers, or else all that are walls. */
export function cutTargetsFor(map: MapView, selection: readonly LayerInfo[]): Target[] {
  const all = allTargets(map);
  const selected = all.filter(({ layer }) => selection.some((each) => each === layer));
  const walls = all.filter((target) => !isSensorLayer(target));
  const targets = [selected, walls, all].find((some) => some.length > 0) ?? [];
  return withCuts(targets, selection.filter(canBeSource));
}

/** Sensors are spared if walls are among the targets. A source that is cut is a source no more. */
export function withCuts(targets: Target[], cuts: readonly LayerInfo[]): Target[] {
  if (cuts.length === 0) return targets;
  const generated = cuts.find(isGenerated);
  if (generated) {
    throw new Refusal(
      `${quoted(generated.name)} is a generated layer, so it cannot be cut out. Name a layer of your own.`,
    );
  }
  const hasWalls = targets.some((target) => !isSensorLayer(target));
  return targets.map((target) => {
    if (hasWalls && isSensorLayer(target)) return target;
    const changed = {
      ...target,
      sources: target.sources.filter((source) => !cuts.includes(source)),
      cuts: unique(target.cuts.concat(cuts)),
    };
    if (layersOf(changed).length === 0 && layersOf(target).length > 0) {
      throw new Refusal(
        `${quoted(target.name)} is made from ${quoted(layersOf(target)[0].name)}, so cutting that out would leave nothing. Draw the gaps on a layer of their own, and cut that out.`,
      );
    }
    return changed;
  });
}
