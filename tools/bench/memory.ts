import type { ChildProcess } from "node:child_process";
import { readFileSync } from "node:fs";

/** Calls back with the megabytes that a process and its children hold, until it ends. */
export function watchMemory(child: ChildProcess, onSample: (megabytes: number) => void): void {
  const timer = setInterval(() => onSample(megabytesOf(String(child.pid))), 20);
  child.on("close", () => clearInterval(timer));
}

function megabytesOf(pid: string): number {
  try {
    const own =
      Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")
      .split(" ")
      .filter(Boolean);
    return children.reduce((sum, each) => sum + megabytesOf(each), own);
  } catch {
    // It ended between two reads.
    return 0;
  }
}
