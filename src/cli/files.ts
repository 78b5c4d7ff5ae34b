// The file system, as the readers want it.
import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { sep } from "node:path";
import { imageMeta } from "image-meta";
import type { Size } from "../core/model/geometry.ts";
import { checkLimit } from "../core/model/limits.ts";
import { messageOf, Refusal, tried } from "../core/model/text.ts";
import { parseDocument } from "../formats/parse/document.ts";
import { decode } from "../formats/parse/encoding.ts";
import type { Fields } from "../formats/parse/fields.ts";
import type { Files } from "../formats/read/project.ts";

/** Neighbouring maps mostly share their tilesets, so this many files are kept. */
const REMEMBERED = 200;

/** An image's size stands in its header, which a JPEG's thumbnail can push this far in. */
const HEADER_BYTES = 256 * 1024;

export function readBytes(path: string): Uint8Array {
  const stats = statSync(path);
  // A pipe or a device may never end.
  if (!stats.isFile()) throw new Refusal("This is not a plain file.");
  checkLimit("bytes", stats.size);
  return readFileSync(path);
}

/** `kind` is what the file should be, as in "world". */
export function readFields(path: string, kind: string): Fields {
  try {
    return parseDocument(decode(readBytes(path)).text).fields;
  } catch (error) {
    throw new Refusal(`Cannot read the ${kind} ${path}. ${messageOf(error)}`);
  }
}

export function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

export function filesOnDisk(read = readBytes): Files {
  return {
    document: remembered((path) => parseDocument(decode(read(path)).text).fields),
    imageSize: remembered(readImageSize),
  };
}

function readImageSize(path: string): Size | undefined {
  if (!statSync(path).isFile()) return undefined;
  const file = openSync(path, "r");
  try {
    const header = Buffer.allocUnsafe(HEADER_BYTES);
    const { width, height } = imageMeta(header.subarray(0, readSync(file, header)));
    return { width, height };
  } finally {
    closeSync(file);
  }
}

/** Gives nothing for a file that cannot be read. */
function remembered<T>(read: (path: string) => T): (path: string) => T | undefined {
  const known = new Map<string, T | undefined>();
  return (path) => {
    if (known.has(path)) return known.get(path);
    if (known.size === REMEMBERED) known.clear();
    const result = tried(() => read(path));
    known.set(path, result);
    return result;
  };
}
