/** A problem that the user can solve. Its message names the cause and the remedy. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function withCommas(count: number): string {
  if (count < 1000) return String(count);
  // Tiled's engine replaces an empty match twice, so the digit is part of the match.
  return String(count).replace(/(\d)(?=(\d{3})+$)/g, "$1,");
}

/** As in "1 tile" and "14,864 tiles". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Typed text without what does not matter in it: letter case and outer spaces. */
export function plain(text: string): string {
  return text.trim().toLowerCase();
}

export function quoted(text: string): string {
  return `"${text}"`;
}

/** As in "a, b and c". */
export function listed(items: readonly string[], word = "and"): string {
  if (items.length < 2) return items[0] ?? "";
  return `${items.slice(0, -1).join(", ")} ${word} ${items[items.length - 1]}`;
}
