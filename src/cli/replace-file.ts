// Replaces a file so that it is whole whenever we are stopped, and so that nobody's save is lost.
// The new bytes go into a draft, which is renamed over the file. Drafts lie in a hidden folder
// beside it and are named after their process, so two runs see each other and clear away dead drafts.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf, Refusal } from "../core/base/text.ts";

/** A draft this old is dead, even if its process id has been given again. */
const LONGEST_WRITE_MS = 60_000;

/** Containers give the same process id to many runs. */
const OUR_NAME = `${process.pid}-${randomUUID()}`;

/** Returns false, and writes nothing, if the file no longer holds `old` or another run is writing it. */
export function replaceFile(file: string, old: Uint8Array, next: Uint8Array): boolean {
  const stats = fs.statSync(file);
  // Renaming would succeed, as it asks only the folder for permission.
  if ((stats.mode & 0o222) === 0 || !isWritable(file)) {
    throw new Refusal("The map needs a change but is read-only. Make it writable, or check it out.");
  }
  const draft = join(draftFolder(file), OUR_NAME);
  try {
    fs.mkdirSync(dirname(draft), { recursive: true });
    writeDraft(draft, next, stats);
    if (clearDeadDrafts(file) > 1 || !isUnchanged(file, old)) return false;
    fs.renameSync(draft, file);
    return true;
  } catch (error) {
    // Another run has just cleared the folder away.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
    throw new Refusal(
      `Cannot write in the map's folder: ${messageOf(error)}. Check its permissions and the free space.`,
    );
  } finally {
    quietly(() => fs.unlinkSync(draft));
    quietly(() => fs.rmdirSync(dirname(draft)));
  }
}

/** Returns how many drafts of this file are still being written. */
export function clearDeadDrafts(file: string): number {
  const folder = draftFolder(file);
  if (!fs.existsSync(folder)) return 0;
  const drafts = (): string[] =>
    (quietly(() => fs.readdirSync(folder)) ?? []).filter((name) => /^\d+-/.test(name));
  for (const name of drafts()) {
    const path = join(folder, name);
    const age = Date.now() - (quietly(() => fs.statSync(path).mtimeMs) ?? 0);
    const pid = parseInt(name, 10);
    const isAlive = pid === process.pid ? name === OUR_NAME : isRunning(pid);
    if (age > LONGEST_WRITE_MS || !isAlive) quietly(() => fs.unlinkSync(path));
  }
  quietly(() => fs.rmdirSync(folder));
  return drafts().length;
}

function draftFolder(file: string): string {
  // A name may have 255 bytes, and a character takes up to three.
  return join(dirname(file), `.colliders-${basename(file).slice(-80)}.draft`);
}

function writeDraft(path: string, bytes: Uint8Array, { mode, uid, gid }: fs.Stats): void {
  const draft = fs.openSync(path, "w", 0o600);
  try {
    fs.writeFileSync(draft, bytes);
    quietly(() => fs.fchownSync(draft, uid, gid));
    fs.fchmodSync(draft, mode);
    fs.fsyncSync(draft);
  } finally {
    fs.closeSync(draft);
  }
}

/** The second look at the stamp covers the time that the comparison takes. */
function isUnchanged(file: string, old: Uint8Array): boolean {
  const stamp = (): string => {
    const { ino, size, mtimeNs } = fs.statSync(file, { bigint: true });
    return [ino, size, mtimeNs].join();
  };
  const before = stamp();
  return fs.readFileSync(file).equals(old) && stamp() === before;
}

function isWritable(file: string): boolean {
  return quietly(() => fs.accessSync(file, fs.constants.W_OK) ?? true) ?? false;
}

/** Signal 0 only asks. */
function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function quietly<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
