// The files that a caller hands over, in the place of a file system.
import { messageOf, Refusal } from "../core/base/text.ts";
import { checkedFields, parseDocument } from "../formats/parse/document.ts";
import { isFields } from "../formats/parse/fields.ts";
import type { Fields } from "../formats/parse/fields.ts";
import { resolvePath } from "../formats/parse/paths.ts";
import type { Context } from "../formats/read/context.ts";
import type { Files } from "../formats/read/files.ts";
import { readProject } from "../formats/read/project.ts";
import { demand } from "./arguments.ts";
import type { MapOptions, TiledFile } from "./types.ts";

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

export function contextOf(supplied: MapOptions["files"] = {}, project?: TiledFile): Supplied {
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
  return {
    folder: "",
    files,
    absent,
    project: readProject(fieldsOfFile("project", project), "", files),
  };
}
