// Open maps follow their tilesets. Only a map whose tileset was edited is read again, so that any
// other switch between tabs costs nothing. Nothing here runs during a brush stroke.
import { prepareFollowing } from "../../../core/sync/staleness.ts";
import { wholeList } from "../../host/whole-list.ts";
import { isOpen, openMaps } from "../../read/assets.ts";
import { viewOf } from "../../read/view.ts";
import { refreshQuietly } from "../commands.ts";
import { sayIfStale } from "./stale-notice.ts";

/** The maps to refresh when they next come to the front. */
let due: TileMap[] = [];
let isPaused = false;

export function watchTilesets(): void {
  let watched: Asset[] = [];
  let front: Asset | null = null;
  const follow = (): void => {
    // A tileset signals only its first edit, so any visit to an unsaved one may have changed it.
    if (front?.isTileset && front.modified) noteTilesetEdit(front as Tileset);
    const asset = (front = tiled.activeAsset);
    if (asset?.isTileMap) refreshIfDue(asset as TileMap);
    if (!asset?.isTileset || watched.includes(asset)) return;
    watched = watched.filter(({ isTileset }) => isTileset).concat(asset);
    // This also covers edits that are undone or discarded.
    asset.modifiedChanged.connect(() => noteTilesetEdit(asset as Tileset));
  };
  tiled.activeAssetChanged.connect(follow);
  follow();

  tiled.assetSaved.connect((asset) => {
    if (!asset.isTileset) return;
    noteTilesetEdit(asset as Tileset);
    usersOf(asset as Tileset).forEach(refreshIfDue);
  });
  // Tiled 1.11 and later. Another program may change the file at any time, even during a stroke.
  tiled.assetReloaded?.connect((asset) => {
    if (!asset.isTileset) return;
    noteTilesetEdit(asset as Tileset);
    const shown = usersOf(asset as Tileset).find((map) => map === tiled.activeAsset);
    if (shown) Qt.callLater(() => sayIfStale(shown));
  });
}

/** For a command that switches tabs in the middle of its own work on a map. */
export function withoutFollowing(work: () => void): void {
  isPaused = true;
  try {
    work();
  } finally {
    isPaused = false;
  }
}

function noteTilesetEdit(tileset: Tileset): void {
  const users = usersOf(tileset);
  due = due.filter((map) => isOpen(map) && !users.includes(map)).concat(users);
}

function usersOf(tileset: Tileset): TileMap[] {
  return openMaps().filter((map) => wholeList(() => map.tilesets).includes(tileset));
}

function refreshIfDue(map: TileMap): void {
  if (isPaused || !due.includes(map)) return;
  due = due.filter((each) => each !== map);
  const view = viewOf(map);
  refreshQuietly(view, prepareFollowing(view));
}
