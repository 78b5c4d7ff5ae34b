// Opening a stale map does not modify it, but says so.
import { staleNoticeOf } from "../../../core/sync/staleness.ts";
import { isOpen } from "../../read/assets.ts";
import { viewOf } from "../../read/view.ts";
import { showIssue, showQuietly } from "../feedback.ts";

export function watchOpenedMaps(): void {
  // The map shows first. And one that a script opens and closes at once costs nothing.
  tiled.assetOpened.connect((asset) => Qt.callLater(() => sayIfStale(asset as TileMap)));
}

export function sayIfStale(map: TileMap): void {
  const notice = isOpen(map) ? staleNoticeOf(viewOf(map)) : undefined;
  if (!notice) return;
  showIssue(map, notice.target, "warn", { text: notice.text });
  if (map === tiled.activeAsset) showQuietly([notice.text]);
}
