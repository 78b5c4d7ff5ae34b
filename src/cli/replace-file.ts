// Replaces a file so that it is whole whenever we are stopped, and so that nobody's save is lost.
// The new bytes go into a draft, which is renamed over the file. Drafts lie in a hidden folder
// beside it, and their names say whose they are, so two runs see each other and clear away dead drafts.
import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf, Refusal, tried } from "../core/model/text.ts";

/** A draft this old is dead, even if its process id has been given again. */
const LONGEST_WRITE_MS = 60_000;

/** Containers give the same process id to many runs. */
const THIS_RUN = `${process.pid}-${randomUUID()}`;

/** They stay until the run ends, as making and removing one for each map takes a tenth of the time. */
const usedFolders = new Set<string>();
process.on("exit", () => usedFolders.forEach((folder) => tried(() => fs.rmdirSync(folder))));

const CHANGING = "The map kept changing while its colliders were worked out";

/** Returns why nothing was written, if the cause may pass. A new try must read the file again. */
export function replaceFile(file: string, old: Uint8Array, next: Uint8Array): string | undefined {
  const stats = fs.statSync(file);
  // Renaming would succeed, as it asks only the folder for permission.
  if ((stats.mode & 0o222) === 0 || !isWritable(file)) {
    throw new Refusal(
      "The map needs a change but is read-only. Make it writable, or check it out.",
    );
  }
  const ending = createHash("sha256").update(basename(file)).digest("hex");
  const draft = join(draftFolder(file), `${THIS_RUN}-${ending}`);
  try {
    usedFolders.add(dirname(draft));
    fs.mkdirSync(dirname(draft), { recursive: true });
    writeDraft(draft, next, stats);
    const rivals = clearDeadDrafts(file).filter((name) => name.endsWith(ending)).length - 1;
    if (rivals > 0 || !isUnchanged(file, old)) return CHANGING;
    fs.renameSync(draft, file);
    return undefined;
  } catch (error) {
    const { code = "", syscall } = error as NodeJS.ErrnoException;
    // Another run has just cleared the folder away.
    if (code === "ENOENT") return CHANGING;
    // Windows refuses while any program, such as a virus scanner, has the file open.
    if (syscall === "rename" && ["EPERM", "EBUSY", "EACCES"].includes(code)) {
      return `The map is in use by another program, or protected (${code})`;
    }
    throw new Refusal(
      `Cannot write in the map's folder: ${messageOf(error)}. Check its permissions and the free space.`,
    );
  } finally {
    if (fs.existsSync(draft)) tried(() => fs.unlinkSync(draft));
  }
}

/** Of all the maps in the folder of this one. Returns the names of those that are still being written. */
export function clearDeadDrafts(file: string): string[] {
  const folder = draftFolder(file);
  if (!fs.existsSync(folder)) return [];
  usedFolders.add(folder);
  const names = (tried(() => fs.readdirSync(folder)) ?? []).filter((name) => /^\d+-/.test(name));
  return names.filter((name) => {
    const [path, pid] = [join(folder, name), parseInt(name, 10)];
    const age = Date.now() - (tried(() => fs.statSync(path).mtimeMs) ?? 0);
    const isAlive = pid !== process.pid && isRunning(pid);
    // A network drive's clock may be wrong, so our own draft is not judged by its age.
    if (name.startsWith(THIS_RUN) || (isAlive && age < LONGEST_WRITE_MS)) return true;
    tried(() => fs.unlinkSync(path));
    return false;
  });
}

function draftFolder(file: string): string {
  return join(dirname(file), ".colliders-drafts");
}

function writeDraft(path: string, bytes: Uint8Array, { mode, uid, gid }: fs.Stats): void {
  const draft = fs.openSync(path, "w", mode);
  try {
    fs.writeFileSync(draft, bytes);
    // Some file systems, such as FAT and network shares, have no owners and no modes.
    tried(() => fs.fchownSync(draft, uid, gid));
    tried(() => fs.fchmodSync(draft, mode));
    fs.fsyncSync(draft);
  } finally {
    fs.closeSync(draft);
  }
}

/** The file's size and time are read twice, to notice a save during the comparison. */
function isUnchanged(file: string, old: Uint8Array): boolean {
  const state = (): string => {
    const { ino, size, mtimeNs } = fs.statSync(file, { bigint: true });
    return [ino, size, mtimeNs].join();
  };
  const before = state();
  return fs.readFileSync(file).equals(old) && state() === before;
}

function isWritable(file: string): boolean {
  return tried(() => fs.accessSync(file, fs.constants.W_OK) ?? true) ?? false;
}

/** Signal 0 only asks. */
function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
