// Callers need not have types, so each argument is checked, and an error names it.
import { messageOf, Refusal } from "../core/model/text.ts";
import { checkedFields, parseDocument } from "../formats/parse/document.ts";
import { isFields } from "../formats/parse/fields.ts";
import type { Fields } from "../formats/parse/fields.ts";
import { resolvePath } from "../formats/parse/paths.ts";
import { readProject } from "../formats/read/project.ts";
import type { Context, Files } from "../formats/read/project.ts";
import type { MapOptions, TiledFile } from "./types.ts";

export function demand(name: string, value: unknown, isValid: boolean, expected: string): void {
  if (!isValid) throw new RangeError(`${name} is ${shown(value)}, but must be ${expected}.`);
}

export function demandOptions(options: unknown): void {
  const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
  demand("options", options, isObject, "an object");
}

export function demandTileSize(tileWidth: number, tileHeight: number): void {
  for (const [name, size] of Object.entries({ tileWidth, tileHeight })) {
    demand(name, size, Number.isFinite(size) && size > 0, "a number above 0");
  }
}

/** That of the longest row. */
export function widthOf(grid: ArrayLike<ArrayLike<unknown>>): number {
  if (!isList(grid)) throw new TypeError(`grid is ${shown(grid)}, but must be an array of rows.`);
  const widths = Array.from(grid, (row, y) => {
    if (isList(row)) return row.length;
    throw new TypeError(`Row ${y} of the grid is not an array. For other data, use mergeCells.`);
  });
  return widths.reduce((widest, each) => Math.max(widest, each), 0);
}

function isList(value: ArrayLike<unknown>): boolean {
  return typeof value === "object" && typeof value?.length === "number";
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (typeof value === "object" && value !== null) {
    return Array.isArray(value) ? "an array" : "an object";
  }
  return typeof value === "function" ? "a function" : String(value);
}

export function fieldsOfFile(name: string, file: TiledFile): Fields {
  const isFile = typeof file === "string" || (isFields(file) && !(file instanceof Promise));
  demand(name, file, isFile, "parsed JSON or the text of a file, and no promise");
  try {
    return typeof file === "string" ? parseDocument(file).fields : checkedFields(file);
  } catch (error) {
    throw new Refusal(`Cannot read ${name}. ${messageOf(error)}`);
  }
}

interface Supplied extends Context {
  /** The paths that were asked for in vain so far. */
  absent: () => string[];
}

/** The core's remedy for a missing file is to restore it, but here it was never handed over. */
export function namingAbsentFiles<T>({ absent }: Supplied, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const missing = absent().find((path) => messageOf(error).includes(path));
    if (missing === undefined) throw error;
    throw new Refusal(`The file ${missing} is missing. Hand it over in the option \`files\`.`);
  }
}

/** The files that a caller hands over take the place of a file system. */
export function contextOf(
  supplied: MapOptions["files"] = {},
  project?: MapOptions["project"],
): Supplied {
  const isValid = typeof supplied === "function" || isFields(supplied);
  demand("files", supplied, isValid, "an object or a function");
  const find = (path: string): TiledFile | undefined =>
    typeof supplied === "function"
      ? supplied(path)
      : Object.entries(supplied).find(([key]) => resolvePath("", key) === path)?.[1];
  const known = new Map<string, Fields | undefined>();
  const files: Files = {
    document: (path) => {
      if (!known.has(path)) {
        const file = find(path);
        known.set(path, file ? fieldsOfFile(`the file ${path}`, file) : undefined);
      }
      return known.get(path);
    },
    imageSize: () => undefined,
  };
  const absent = (): string[] => [...known.keys()].filter((path) => !known.get(path));
  if (project === undefined) return { folder: "", files, absent };
  const [fields = {}, saved] = [project].flat().map((file) => fieldsOfFile("project", file));
  return { folder: "", files, absent, project: readProject(fields, "", files, saved) };
}
