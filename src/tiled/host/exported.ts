// Facts that scripts can get only by having Tiled write a temporary file.
import { readText } from "./text-files.ts";

interface ExportedTileset {
  grid: { width: number; height: number };
  properties: { value: unknown }[];
}

export function exportTileset(tileset: Tileset): Partial<ExportedTileset> {
  return readBack((path) => tiled.tilesetFormat("json")?.write(tileset, path));
}

/** "" if it is embedded. Without an editor, Tiled 1.11 leaves `fileName` empty for all. */
export function fileOfTileset(tileset: Tileset): string {
  if (tileset.fileName !== "" || tiled.mapEditor) return tileset.fileName;
  const map = new TileMap();
  map.addTileset(tileset);
  const { tilesets } = readBack<{ tilesets: { source?: string }[] }>((path) =>
    tiled.mapFormat("json")?.write(map, path),
  );
  const source = tilesets?.[0].source;
  if (source === undefined || FileInfo.isAbsolutePath(source)) return source ?? "";
  return FileInfo.cleanPath(FileInfo.joinPaths(temporaryFolder(), source));
}

/** Empty if the file cannot be written. */
function readBack<T>(write: (path: string) => unknown): Partial<T> {
  const name = `tiled-colliders-${Math.random().toString(36).slice(2)}.json`;
  const path = FileInfo.joinPaths(temporaryFolder(), name);
  try {
    write(path);
    return JSON.parse(readText(path)) as T;
  } catch {
    return {};
  } finally {
    File.remove(path);
  }
}

function temporaryFolder(): string {
  const system = new Process();
  return FileInfo.fromNativeSeparators(system.getEnv("TMPDIR") || system.getEnv("TEMP") || "/tmp");
}
