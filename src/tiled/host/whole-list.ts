/**
 * Reads one of Tiled's lists of layers, objects, tiles or tilesets. Up to 1.10, a garbage
 * collection while Tiled builds such a list turns members into null. Reading again fills the gaps,
 * and holding on to the last try keeps its members alive.
 */
export function wholeList<T>(read: () => readonly T[]): T[] {
  let list: T[];
  // Some of the lists are no real arrays, and `Array.from` is ten times slower than this.
  do list = Array.prototype.slice.call(read()) as T[];
  while (list.some((member) => member === null));
  return list;
}
