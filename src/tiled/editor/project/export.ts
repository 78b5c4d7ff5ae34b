// Tiled gives scripts no signal before an export, so this action stands in for File > Export.
import { Refusal } from "../../../core/base/text.ts";
import { slowdownOf } from "../../../core/sync/messages.ts";
import { doubtBeforeExport, prepareRefresh } from "../../../core/sync/staleness.ts";
import { viewOf } from "../../read/view.ts";
import { refreshQuietly } from "../commands.ts";
import { ask } from "../feedback.ts";

export function exportWithColliders(): void {
  const asset = tiled.activeAsset;
  if (!asset) throw new Refusal("No map is in front. Open a map, or switch to its tab.");
  // People give this action the shortcut of Export, which works for a tileset too.
  if (!asset.isTileMap || refresh(asset as TileMap)) tiled.trigger("Export");
}

/** Returns whether to go on. */
function refresh(map: TileMap): boolean {
  const view = viewOf(map);
  const run = prepareRefresh(view);
  const slowdown = slowdownOf(run.updates);
  if (slowdown && !ask(`${slowdown} Go on?`)) return false;
  refreshQuietly(view, run);
  const doubt = doubtBeforeExport(run);
  return doubt === undefined || ask(doubt);
}
