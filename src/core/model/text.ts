// The parts that messages are made of.

declare global {
  /** The package's version. The build fills it in. */
  const VERSION: string;
}

/** A problem that the user can solve. Its message names the cause and the remedy. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Nothing if it throws. For what may well fail, where the cause makes no difference. */
export function tried<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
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

/** As in `"Ground" and "Props"`. A long list ends in "and 5 more layers". */
export function listedNames(layers: readonly { name: string }[]): string {
  const names = layers.map(({ name }) => quoted(name));
  const more = names.length - 3;
  return listed(more < 2 ? names : names.slice(0, 3).concat(counted(more, "more layer")));
}

/** Filters a list in which each sentence is there only if its condition holds. */
export function isText(text: string | false | undefined): text is string {
  return Boolean(text);
}
