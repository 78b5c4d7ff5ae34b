// All that the command prints. Names come from files, so nothing in them may steer the terminal.
import { messageOf, Refusal } from "../core/model/text.ts";

/** Control characters, line breaks, and the marks that reverse the direction of text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function say(line: string): void {
  console.log(line.replace(UNSAFE, spelledOut));
}

export function complain(line: string): void {
  console.error(line.replace(UNSAFE, spelledOut));
}

export function sayJson(document: object, indent = 2): void {
  const lines = JSON.stringify(document, null, indent).split("\n");
  console.log(lines.map((line) => line.replace(UNSAFE, spelledOut)).join("\n"));
}

/** One line that the next replaces, and only on a terminal. "" wipes it. */
export function showProgress(line: string): void {
  const { isTTY, columns } = process.stderr;
  if (!isTTY || process.env.TERM === "dumb") return;
  // A line that wraps cannot be wiped, and some characters take two columns.
  const room = (columns || 80) - 1;
  const text = line.replace(UNSAFE, spelledOut);
  process.stderr.write(`\r\x1b[K${text.slice(0, /\P{ASCII}/u.test(text) ? room >> 1 : room)}`);
}

/** An error of the file system has a code, and a message that names the cause. */
export function causeOf(error: unknown): string {
  if (error instanceof Refusal || (error instanceof Error && "syscall" in error)) {
    return error.message;
  }
  return `tiled-colliders has a fault: ${messageOf(error)} (Node ${process.versions.node}, tiled-colliders ${VERSION}). Please report it, with the map if you can.`;
}

function spelledOut(character: string): string {
  const short = JSON.stringify(character).slice(1, -1);
  return short === character ? `\\u${short.charCodeAt(0).toString(16).padStart(4, "0")}` : short;
}
