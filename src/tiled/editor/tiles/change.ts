// Changing tiles: one undo step in each tileset, and one in each open map whose colliders follow.
import { flatMap, unique } from "../../../core/base/lists.ts";
import { listed, quoted } from "../../../core/base/text.ts";
import { ledgeWarnings } from "../../../core/marks/ledges.ts";
import { editsOf } from "../../../core/sync/runs.ts";
import type { Run } from "../../../core/sync/runs.ts";
import { isGenerated } from "../../../core/sync/sources.ts";
import { causeOf } from "../../host/fault.ts";
import { wholeList } from "../../host/whole-list.ts";
import { openMaps } from "../../read/assets.ts";
import { viewOf } from "../../read/view.ts";
import type { EditorView } from "../../read/view.ts";
import { inOneStep } from "../../write/apply.ts";
import { applyRun } from "../commands.ts";
import { showIssue, showResult } from "../feedback.ts";
import { withoutFollowing } from "../project/tileset-edits.ts";

export interface TileChange {
  tileset: Tileset;
  /** One for each tile that changes. */
  steps: (() => void)[];
}

/** What a map's colliders should do about the change. */
type Follow = (view: EditorView, isInFront: boolean) => { run: Run; notes: string[] };

/** Returns the tilesets that changed. */
export function changeTiles(changes: TileChange[], undoText: string): Tileset[] {
  const due = changes.filter(({ steps }) => steps.length > 0);
  due.forEach(({ tileset, steps }) =>
    inOneStep(tileset, undoText, () => steps.forEach((step) => step())),
  );
  return due.map(({ tileset }) => tileset);
}

/** Tiled neither saves a tileset that has no tab, nor asks about it on quitting. */
export function keepInTabs(tilesets: Tileset[]): string[] {
  const front = tiled.activeAsset;
  const files = tilesets.filter((each) => each.fileName !== "" && each !== front);
  withoutFollowing(() => {
    files.forEach((each) => tiled.openAssets.includes(each) || tiled.open(each.fileName));
    if (front && tiled.activeAsset !== front) tiled.activeAsset = front;
  });
  const names = listed(files.map(({ fileName }) => quoted(FileInfo.fileName(fileName))));
  return files.length > 0 ? [`This changed ${names}. File > Save All saves it with the map.`] : [];
}

/** Makes the changes, has the colliders follow, and tells the user, starting with `lines`. */
export function changeAndFollow(
  changes: TileChange[],
  undoText: string,
  report: { lines: string[]; warnings: string[] },
  follow: Follow,
): void {
  const front = tiled.activeAsset;
  const changed = changeTiles(changes, undoText);
  const edited: Asset[] = changed.slice();
  const [lines, warnings] = [report.lines.slice(), report.warnings.slice()];
  const reminders = keepInTabs(changed);
  mapsUsing(changes).forEach((map) => {
    const view = viewOf(map);
    const { run, notes } = attempt(() => follow(view, map === front));
    const outcome = applyRun(view, run, "Refresh Colliders");
    if (outcome && editsOf(run).length > 0) edited.push(map);
    const where = map === front ? "" : `${FileInfo.fileName(map.fileName)}: `;
    lines.push(...(outcome?.summaries ?? []).map((line) => where + line));
    const ledges = flatMap(run.updates, (update) => {
      const texts = ledgeWarnings(update);
      texts.forEach((text) => showIssue(map, update.target, "warn", { text }));
      return texts;
    });
    warnings.push(
      ...notes
        .concat(ledges, outcome?.warnings ?? [], outcome?.failures ?? [])
        .map((line) => where + line),
    );
    if (map === front && run.updates.length === 0 && !view.layers.some(isGenerated)) {
      lines.push("This map has no colliders yet. Layer > Collider Settings… makes them.");
    }
  });
  const undo = (): void => edited.reverse().forEach((asset) => asset.undo());
  showResult({
    lines: lines.concat(reminders),
    warnings: unique(warnings),
    undo: edited.length > 0 ? undo : undefined,
    stays: true,
  });
}

/** The tiles have changed by now, so the user must get the notice and its Undo whatever happens. */
function attempt(follow: () => ReturnType<Follow>): ReturnType<Follow> {
  try {
    return follow();
  } catch (error) {
    const notes = [`The colliders were left as they are. ${causeOf(error)}`];
    return { run: { updates: [], failures: [] }, notes };
  }
}

function mapsUsing(changes: TileChange[]): TileMap[] {
  return openMaps().filter((map) =>
    wholeList(() => map.tilesets).some((each) => changes.some(({ tileset }) => tileset === each)),
  );
}
