// Changing tiles: one undo step in each tileset, and one in each open map whose colliders follow.
import { isGenerated } from "../../../core/config/bookkeeping.ts";
import { unique } from "../../../core/model/lists.ts";
import { listed, quoted } from "../../../core/model/text.ts";
import { editsOf, prepareRun } from "../../../core/update/run.ts";
import type { Run } from "../../../core/update/run.ts";
import { causeOf } from "../../host/quirks.ts";
import { keepingFront, mapsUsing } from "../../host/tabs.ts";
import { viewOf } from "../../read/view.ts";
import type { EditorView } from "../../read/view.ts";
import { inOneStep } from "../../write/layers.ts";
import { applyRun } from "../commands.ts";
import { showIssue, showResult } from "../feedback.ts";

export interface TileChange {
  tileset: Tileset;
  /** One for each tile that changes. */
  steps: (() => void)[];
}

/** What a map's colliders should do about the change. */
type Follow = (view: EditorView, isInFront: boolean) => { run: Run; notes: string[] };

const NO_COLLIDERS = "This map has no colliders yet. Layer > Generate Colliders makes them.";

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
  keepingFront(() =>
    files.forEach((each) => tiled.openAssets.includes(each) || tiled.open(each.fileName)),
  );
  const names = listed(files.map(({ fileName }) => quoted(FileInfo.fileName(fileName))));
  return files.length > 0 ? [`This changed ${names}, so use File > Save All.`] : [];
}

/** Makes the changes, has the colliders follow, and tells the user, starting with `lines`. */
export function changeAndFollow(
  changes: TileChange[],
  undoText: string,
  report: { lines: string[]; warnings: string[] },
  follow: Follow = (view) => ({ run: prepareRun(view, { kind: "refresh" }), notes: [] }),
): void {
  const front = tiled.activeAsset;
  const changed = changeTiles(changes, undoText);
  const edited: Asset[] = changed.slice();
  const [lines, warnings] = [report.lines.slice(), report.warnings.slice()];
  const reminders = keepInTabs(changed);
  const details = lines.concat(reminders);
  mapsUsing(changes.map(({ tileset }) => tileset)).forEach((map) => {
    const view = viewOf(map);
    const { run, notes } = attempt(() => follow(view, map === front));
    const outcome = applyRun(view, run, "Refresh Colliders");
    if (!outcome) return;
    if (editsOf(run).length > 0) edited.push(map);
    const problems = notes.concat(outcome.failures);
    problems.forEach((text) => showIssue(map, "warn", { text }));
    const where = map === front ? "" : `${FileInfo.fileName(map.fileName)}: `;
    details.push(...outcome.details.map((line) => where + line));
    warnings.push(...problems.concat(outcome.warnings).map((line) => where + line));
    if (map !== front) return;
    const hasNone = run.updates.length === 0 && !view.layers.some(isGenerated);
    lines.push(hasNone ? NO_COLLIDERS : outcome.headline);
  });
  const undo = (): void => edited.reverse().forEach((asset) => asset.undo());
  showResult({
    lines: lines.concat(reminders),
    details,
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
