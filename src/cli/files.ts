import { readFileSync } from "node:fs";
import { messageOf, Refusal } from "../core/base/text.ts";

/** Reads UTF-8 or, after a byte order mark, UTF-16: editors on Windows save both. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** `kind` is what the file should be, as in "world". */
export function readJson<T>(path: string, kind: string): Partial<T> {
  try {
    return (JSON.parse(readText(path)) as Partial<T> | null) ?? {};
  } catch (error) {
    throw new Refusal(
      `Cannot read the ${kind} ${path}: ${messageOf(error)}. Repair or restore it.`,
    );
  }
}
