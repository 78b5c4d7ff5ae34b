// Facts that scripts can get only by having Tiled write a temporary file.
import { readText, writeText } from "./text-files.ts";

interface ExportedTileset {
  grid: { width: number; height: number };
  properties: { value: unknown }[];
  transparentcolor: string;
  tiles: { id: number; objectgroup?: { objects: { template?: string }[] } }[];
}

export function exportTileset(tileset: Tileset): Partial<ExportedTileset> {
  return readBackJson((path) => tiled.tilesetFormat("json")?.write(tileset, path));
}

/** "" if it is embedded. Tiled 1.11 leaves `fileName` empty unless a map in a tab uses it. */
export function fileOfTileset(tileset: Tileset): string {
  if (tileset.fileName !== "") return tileset.fileName;
  const map = new TileMap();
  map.addTileset(tileset);
  const { tilesets } = readBackJson<{ tilesets: { source?: string }[] }>((path) =>
    tiled.mapFormat("json")?.write(map, path),
  );
  const source = tilesets?.[0].source;
  return source === undefined ? "" : exportedPath(source);
}

/** The map as TMX, with its unsaved changes. */
export function exportMap(map: TileMap): string {
  return readBack((path) => tiled.mapFormat("tmx")?.write(map, path)) ?? "";
}

/** Reads the text of an export as a map of its own. */
export function importMap(xml: string): TileMap | undefined {
  return withTemporaryFile((path) => {
    writeText(path, xml);
    return tiled.mapFormat("tmx")?.read(path);
  });
}

/** The absolute form of a path that stands in an export. */
export function exportedPath(path: string): string {
  if (FileInfo.isAbsolutePath(path)) return path;
  return FileInfo.cleanPath(FileInfo.joinPaths(temporaryFolder(), path));
}

function readBackJson<T>(write: (path: string) => unknown): Partial<T> {
  return JSON.parse(readBack(write) ?? "{}") as T;
}

export function readBack(write: (path: string) => unknown): string | undefined {
  return withTemporaryFile((path) => {
    write(path);
    return readText(path);
  });
}

/** Nothing if the file cannot be written. */
function withTemporaryFile<T>(use: (path: string) => T): T | undefined {
  const name = `tiled-colliders-${Math.random().toString(36).slice(2)}.tmp`;
  const path = FileInfo.joinPaths(temporaryFolder(), name);
  try {
    return use(path);
  } catch {
    return undefined;
  } finally {
    File.remove(path);
  }
}

function temporaryFolder(): string {
  const system = new Process();
  return FileInfo.fromNativeSeparators(system.getEnv("TMPDIR") || system.getEnv("TEMP") || "/tmp");
}
