import { spawnSync } from "node:child_process";
import { Refusal } from "../core/base/text.ts";

export interface GitResult {
  status: number;
  output: Buffer;
  /** The output as one line of text, or "" if git failed. */
  line: string;
  complaint: string;
}

export function git(args: string[], cwd?: string): GitResult {
  const { status, stdout, stderr, error } = spawnSync("git", args, { cwd, maxBuffer: 2 ** 30 });
  if (error) throw new Refusal(`Cannot run git: ${error.message}. Install it, or put it on PATH.`);
  return {
    status: status ?? 255,
    output: stdout,
    get line() {
      return status === 0 ? stdout.toString().replace(/\r?\n$/, "") : "";
    },
    complaint: stderr.toString().trim(),
  };
}
