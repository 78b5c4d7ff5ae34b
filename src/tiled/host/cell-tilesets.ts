// A cell whose tile failed to load does not name its tileset. An export does.
import { exportMap, importMap } from "./exported.ts";
import { wholeList } from "./whole-list.ts";

const ONE_TILESET = '<tileset firstgid="1" name="all" tilewidth="1" tileheight="1"/>';

/**
 * Costly. Reads the map back with one empty tileset in the place of all, so that a cell's tile id
 * is its number in the file.
 */
export function tilesetFinder(
  map: TileMap,
  findLayer: (copy: TileMap) => TileLayer | undefined,
): ((x: number, y: number) => Tileset) | undefined {
  const firsts: number[] = [];
  const text = exportMap(map).replace(
    /<tileset firstgid="(\d+)"(?:[^>]*\/>|[\s\S]*?<\/tileset>)/g,
    (_, first: string) => (firsts.push(Number(first)) === 1 ? ONE_TILESET : ""),
  );
  const copy = importMap(text);
  const layer = copy && findLayer(copy);
  if (!copy || !layer) return undefined;
  const tilesets = wholeList(() => map.tilesets);
  const cellAt = layer.cellAt.bind(layer);
  // The layer lives only as long as something holds on to its map.
  const held = { copy, cellAt };
  return (x, y) => {
    const number = held.cellAt(x, y).tileId + 1;
    let index = firsts.length - 1;
    while (index > 0 && firsts[index] > number) index--;
    return tilesets[index];
  };
}
