// The maps that are open in the editor, and what we know about each.
import type { Snapshot } from "../../core/model/map.ts";
import { tilesetsOf, wholeList } from "./quirks.ts";

interface Tab {
  map: TileMap;
  /** The generated layers as they were at each opening and refresh, which shows an edit by hand. */
  snapshots?: Snapshot[];
  /** Although it has no unsaved changes. */
  isStale?: boolean;
  /** It is to be refreshed when it next comes to the front. */
  hasEditedTileset?: boolean;
}

let tabs: Tab[] = [];

export function tabOf(map: TileMap): Tab {
  const known = tabs.find((each) => each.map === map);
  if (known) return known;
  const tab = { map };
  tabs = tabs.filter((each) => isOpen(each.map)).concat(tab);
  return tab;
}

export function openMaps(): TileMap[] {
  return wholeList(() => tiled.openAssets).filter(({ isTileMap }) => isTileMap) as TileMap[];
}

export function isOpen(map: TileMap): boolean {
  return openMaps().includes(map);
}

export function mapsUsing(tilesets: Asset[]): TileMap[] {
  return openMaps().filter((map) => tilesetsOf(map).some((each) => tilesets.includes(each)));
}

export function frontMap(): TileMap | undefined {
  return tiled.activeAsset?.isTileMap ? (tiled.activeAsset as TileMap) : undefined;
}

/** Comes back to the tab in front after `work`, which may switch to others. */
export function keepingFront<T>(work: () => T): T {
  const front = tiled.activeAsset;
  try {
    return work();
  } finally {
    if (front && tiled.activeAsset !== front) tiled.activeAsset = front;
  }
}
