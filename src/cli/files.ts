// The file system, as the readers want it.
import * as fs from "node:fs";
import { sep } from "node:path";
import { writeFileSync as writeAtomically } from "atomically";
import { imageMeta } from "image-meta";
import type { Size } from "../core/model/geometry.ts";
import { checkLimit } from "../core/model/limits.ts";
import { remembering } from "../core/model/lists.ts";
import { messageOf, Refusal, tried } from "../core/model/text.ts";
import { parseDocument } from "../formats/parse/document.ts";
import { decode } from "../formats/parse/encoding.ts";
import type { Fields } from "../formats/parse/fields.ts";
import type { Files } from "../formats/read/project.ts";

export function readBytes(path: string): Uint8Array {
  const stats = fs.statSync(path);
  // A pipe or a device may never end.
  if (!stats.isFile()) throw new Refusal("This is not a plain file.");
  checkLimit("bytes", stats.size);
  return fs.readFileSync(path);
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

/** Gives nothing for a file that cannot be read. */
export function filesOnDisk(read = readBytes): Files {
  return {
    document: remembering((path) => tried(() => parseDocument(decode(read(path)).text).fields)),
    imageSize: remembering((path) => tried(() => imageMeta(readBytes(path)) as Size)),
  };
}

/** Nothing was written, for a cause that may pass. A new try must read the file again. */
export class Obstacle extends Refusal {}

/** Replaces a file so that it is whole whenever we are stopped, unless it no longer holds `old`. */
export function replaceFile(file: string, old: Uint8Array, next: Uint8Array): void {
  const { mode, uid, gid } = fs.statSync(file);
  // Renaming would succeed, as it asks only the folder for permission.
  if (
    (mode & 0o222) === 0 ||
    tried(() => fs.accessSync(file, fs.constants.W_OK) ?? true) !== true
  ) {
    throw new Refusal(
      "The map needs a change but is read-only. Make it writable, or check it out.",
    );
  }
  // The draft is filled here, so that the last look at the map comes just before the rename.
  const tmpCreated = (draft: string): void => {
    fs.writeFileSync(draft, next, { flush: true });
    // Some file systems, such as FAT and network shares, have no owners and no modes.
    tried(() => fs.chownSync(draft, uid, gid));
    tried(() => fs.chmodSync(draft, mode));
    if (fs.readFileSync(file).equals(old)) return;
    throw new Obstacle("The map kept changing while its colliders were worked out");
  };
  try {
    writeAtomically(file, undefined, { tmpCreated, mode: false, chown: false, timeout: 0 });
  } catch (error) {
    const { code = "", syscall } = error as NodeJS.ErrnoException;
    if (error instanceof Obstacle) throw error;
    // Windows refuses while any program, such as a virus scanner, has the file open.
    if (syscall === "rename") throw new Obstacle(`The map is in use by another program (${code})`);
    throw new Refusal(
      `Cannot write in the map's folder: ${messageOf(error)}. Check its permissions and the free space.`,
    );
  }
}
