import { wholeList } from "../host/whole-list.ts";

/** The maps that have a tab. */
export function openMaps(): TileMap[] {
  return wholeList(() => tiled.openAssets).filter(({ isTileMap }) => isTileMap) as TileMap[];
}

export function isOpen(map: TileMap): boolean {
  return openMaps().includes(map);
}
