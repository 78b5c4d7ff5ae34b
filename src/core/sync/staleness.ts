// Whether a map's colliders still match its tiles, for the moments when nobody has asked for a run.
import { flatMap } from "../base/lists.ts";
import { listed, quoted } from "../base/text.ts";
import type { MapView } from "../model/map-view.ts";
import { prepareRun, prepareSave } from "./runs.ts";
import type { Run } from "./runs.ts";
import { allTargets } from "./targets.ts";
import type { Target } from "./targets.ts";

/** As a save would, but bookkeeping alone is no reason to modify a map. */
export function prepareFollowing(map: MapView): Run {
  const { updates, failures } = prepareSave(map);
  return { updates: updates.filter(({ touches }) => touches === "objects"), failures };
}

/** Covers the layers that a save leaves alone too. */
export function prepareRefresh(map: MapView): Run {
  return prepareRun(allTargets(map), { handEdits: "keep", reviews: false });
}

/** For a map that was just opened. A layer that cannot be worked out says why at the next save. */
export function staleNoticeOf(map: MapView): { target: Target; text: string } | undefined {
  const stale = prepareRefresh(map).updates.filter(({ touches }) => touches === "objects");
  if (stale.length === 0) return undefined;
  const names = listed(stale.map(({ target }) => quoted(target.name)));
  const isOnSave = stale.every(({ plan }) => plan.settings.onSave);
  const remedy = isOnSave ? "Save the map to refresh it." : "Run Map > Update All Colliders.";
  return {
    target: stale[0].target,
    text: `${names} ${stale.length > 1 ? "are" : "is"} stale: the tiles or a tileset have changed. ${remedy}`,
  };
}

/** A question, if even after this run the export would not match the tiles. An edit by hand is meant. */
export function doubtBeforeExport({ updates, failures }: Run): string | undefined {
  const lacking = flatMap(updates, ({ target, changes }) => (changes.withheld > 0 ? [target] : []));
  const names = failures
    .map(({ target }) => target)
    .concat(lacking)
    .map(({ name }) => quoted(name));
  if (names.length === 0) return undefined;
  return `${listed(names)} could not be brought up to date. The Issues view says why. Export all the same?`;
}
