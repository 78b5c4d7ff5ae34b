// Facts that scripts can get only by having Tiled write a temporary file.
import { groupBy, remembering } from "../../core/model/lists.ts";
import type { Dictionary } from "../../core/model/lists.ts";
import { tried } from "../../core/model/text.ts";
import { readText, writeText } from "./files.ts";
import { allLayers, tilesetsOf } from "./quirks.ts";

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

/** The file that File > Export would write, or "" if it would ask for one. */
export function exportTargetOf(map: TileMap): string {
  // An embedded tileset can have a target too, but the map's stands first in the map.
  const tag = /<map\s[^>]*>\s*<editorsettings>\s*(?:<chunksize[^>]*>\s*)?(<export[^>]*>)/;
  const target = attribute(tag.exec(exportMap(map))?.[1] ?? "", "target");
  return target && exportedPath(target);
}

/** Reads the text of an export as a map of its own. */
export function importMap(xml: string): TileMap | undefined {
  return withTemporaryFile((path) => {
    writeText(path, xml);
    return tiled.mapFormat("tmx")?.read(path);
  });
}

/** The absolute form of a path that stands in an export. */
function exportedPath(path: string): string {
  if (FileInfo.isAbsolutePath(path)) return path;
  return FileInfo.cleanPath(FileInfo.joinPaths(temporaryFolder(), path));
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** The value of an attribute in an XML tag, or "". */
function attribute(tag: string, name: string): string {
  const value = new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? "";
  return value.replace(/&(amp|lt|gt|quot|apos);/g, (_, entity: string) => ENTITIES[entity]);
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
  const result = tried(() => use(path));
  File.remove(path);
  return result;
}

function temporaryFolder(): string {
  const system = new Process();
  return FileInfo.fromNativeSeparators(system.getEnv("TMPDIR") || system.getEnv("TEMP") || "/tmp");
}

const ONE_TILESET = '<tileset firstgid="1" name="all" tilewidth="1" tileheight="1"/>';

/**
 * A cell whose tile failed to load does not name its tileset. So this reads the map back with one
 * empty tileset in the place of all, where a cell's tile id is its number in the file. It is costly.
 */
export function tilesetFinder(
  map: TileMap,
  original: TileLayer,
): ((x: number, y: number) => Tileset) | undefined {
  const firsts: number[] = [];
  const text = exportMap(map).replace(
    /<tileset firstgid="(\d+)"(?:[^>]*\/>|[\s\S]*?<\/tileset>)/g,
    (_, first: string) => (firsts.push(Number(first)) === 1 ? ONE_TILESET : ""),
  );
  const copy = importMap(text);
  if (!copy) return undefined;
  const layer = allLayers(copy)[allLayers(map).indexOf(original)] as TileLayer;
  const tilesets = tilesetsOf(map);
  // The layer lives only as long as something holds on to its map.
  const held = { copy, cellAt: layer.cellAt.bind(layer) };
  return (x, y) => {
    const number = held.cellAt(x, y).tileId + 1;
    let index = firsts.length - 1;
    while (index > 0 && firsts[index] > number) index--;
    return tilesets[index];
  };
}

// Scripts cannot see an object's template, nor that it has a tile which failed to load. An export can.

interface TemplateFile {
  file: string;
  isMissing: boolean;
  className: string;
  hasTile: boolean;
}

/** Whether an object of the map has a tile, and its template. */
export type ObjectOrigins = (id: number) => { hasTile: boolean; template?: TemplateFile };

/** The first call exports the map, so ask only when Tiled's own answer is in doubt. */
export function objectOrigins(map: TileMap): ObjectOrigins {
  const templateAt = remembering(readTemplate);
  let tags: Dictionary<string[]> | undefined;
  return (id) => {
    tags ??= groupBy(exportMap(map).match(/<object [^>]*>/g) ?? [], (tag) => attribute(tag, "id"));
    // The shapes of embedded tilesets have ids too, and come before the map's own objects.
    const tag = tags[id]?.slice(-1)[0] ?? "";
    const path = attribute(tag, "template");
    const template = path ? templateAt(path) : undefined;
    return { hasTile: attribute(tag, "gid") !== "" || template?.hasTile === true, template };
  };
}

function readTemplate(path: string): TemplateFile {
  const file = exportedPath(path);
  const read = tried(() => {
    const text = readText(file).trim();
    const tag = /<object[\s/>][^>]*/.exec(text)?.[0];
    const { object } = JSON.parse(text[0] === "<" ? "{}" : text) as { object: Dictionary<string> };
    const field = (name: string): string => (tag ? attribute(tag, name) : (object[name] ?? ""));
    return { className: field("type") || field("class"), hasTile: field("gid") !== "" };
  });
  return { file, isMissing: !read, className: "", hasTile: false, ...read };
}

/** The templates of collision shapes. By the tile's id, and then in the order of its shapes. */
export type ShapeTemplates = Record<number, (TemplateFile | undefined)[] | undefined>;

export function shapeTemplatesOf(tileset: Tileset): ShapeTemplates {
  const byTile: ShapeTemplates = {};
  if (!mayUseTemplates(tileset)) return byTile;
  const templateAt = remembering(readTemplate);
  (exportTileset(tileset).tiles ?? []).forEach(({ id, objectgroup }) => {
    byTile[id] = objectgroup?.objects.map(({ template }) =>
      template ? templateAt(template) : undefined,
    );
  });
  return byTile;
}

/** Reading the file is far quicker than an export. */
function mayUseTemplates({ fileName, modified }: Tileset): boolean {
  return (
    fileName === "" || modified || tried(() => readText(fileName).includes("template")) !== false
  );
}
