/**
 * Reads one of Tiled's lists. Up to 1.10, a garbage collection while Tiled builds a list of objects
 * turns members into null. Reading again fills the gaps, and holding on to the last try keeps its
 * members alive.
 *
 * Qt 6.10 builds such a list anew for each member that is read, so this is for short ones.
 */
export function wholeList<T>(read: () => readonly T[]): T[] {
  let list: T[];
  // Some of the lists are no real arrays, and on Qt 5.15.8 iterating over those can crash Tiled.
  do list = Array.prototype.slice.call(read()) as T[];
  while ((list as unknown[]).includes(null));
  return list;
}

export function objectsIn(layer: ObjectGroup): MapObject[] {
  const objectAt = layer.objectAt.bind(layer);
  const objects: MapObject[] = [];
  for (let i = 0, count = layer.objectCount; i < count; i++) objects.push(objectAt(i));
  return objects;
}

export function tilesIn(tileset: Tileset): Tile[] {
  const { tileCount, nextTileId } = tileset;
  // A collection may have gaps between its ids.
  if (tileCount !== nextTileId) return wholeList(() => tileset.tiles);
  const tiles: Tile[] = [];
  for (let id = 0; id < tileCount; id++) tiles.push(tileset.tile(id));
  return tiles;
}
