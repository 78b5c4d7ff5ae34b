// What Tiled's process has used, from Linux's /proc.

/** Milliseconds. Unlike the clock, it does not count the time in which other programs run. */
export function cpuTime(): number {
  return parseInt(readProc("thread-self/schedstat"), 10) / 1e6;
}

/** Megabytes. */
export function memory(field: "VmRSS" | "VmHWM"): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readProc("self/status"))?.[1]) / 1024;
}

/** Returns the memory in use. */
export function resetPeakMemory(): number {
  const file = new TextFile("/proc/self/clear_refs", TextFile.Append);
  file.write("5");
  file.close();
  return memory("VmRSS");
}

function readProc(path: string): string {
  const file = new BinaryFile(`/proc/${path}`, BinaryFile.ReadOnly);
  const text = String.fromCharCode(...Array.from(new Uint8Array(file.readAll())));
  file.close();
  return text;
}
