import { readText } from "./text-files.ts";

/** The parts of Tiled's JSON that scripts can get in no other way. */
interface ExportedTileset {
  grid?: { width: number; height: number };
  properties?: { value: unknown }[];
}

/** Has Tiled write a tileset to a temporary file, and reads that. Nothing if it cannot. */
export function exportTileset(tileset: Tileset): ExportedTileset {
  const system = new Process();
  const folder = system.getEnv("TMPDIR") || system.getEnv("TEMP") || "/tmp";
  const path = FileInfo.joinPaths(
    folder,
    `tiled-colliders-${Math.random().toString(36).slice(2)}.json`,
  );
  try {
    tiled.tilesetFormat("json")?.write(tileset, path);
    return JSON.parse(readText(path)) as ExportedTileset;
  } catch {
    return {};
  } finally {
    File.remove(path);
  }
}
