// Lists and dictionaries. Tiled's engine has no flatMap, and each use of its Map or Set
// takes linear time.

export function flatMap<T, U>(items: readonly T[], expand: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (let i = 0; i < items.length; i++) {
    const parts = expand(items[i]);
    for (let j = 0; j < parts.length; j++) all.push(parts[j]);
  }
  return all;
}

/** Filters in place. In Tiled's engine, the time to find room for a long list grows with the heap. */
export function keepOnly<T>(items: T[], isKept: (item: T, index: number) => boolean): void {
  let count = 0;
  for (let i = 0; i < items.length; i++) if (isKept(items[i], i)) items[count++] = items[i];
  items.length = count;
}

export function sumOf<T>(
  items: readonly T[],
  amountOf: (item: T, index: number) => number,
): number {
  return items.reduce((sum, item, index) => sum + amountOf(item, index), 0);
}

/** This takes quadratic time, so it is for short lists. */
export function unique<T>(items: readonly T[]): T[] {
  return items.filter((item, index) => items.indexOf(item) === index);
}

export type Dictionary<T> = Record<string, T | undefined>;

/** Has no inherited keys, so any text can be one. */
export function dictionary<T>(): Dictionary<T> {
  return Object.create(null) as Dictionary<T>;
}

export function groupBy<T>(
  items: readonly T[],
  keyOf: (item: T, index: number) => string | number,
): Dictionary<T[]> {
  const groups = dictionary<T[]>();
  items.forEach((item, index) => (groups[keyOf(item, index)] ??= []).push(item));
  return groups;
}

/** Works each text out only once. Its callers share the results, and must not change them. */
export function remembering<T>(read: (text: string) => T): (text: string) => T {
  const known = dictionary<{ result: T }>();
  return (text) => (known[text] ??= { result: read(text) }).result;
}

/** As `remembering`, for an object that is asked about several times in a row, and never changes. */
export function rememberingLast<T extends object, U>(read: (item: T) => U): (item: T) => U {
  let last: { item: T; result: U } | undefined;
  return (item) => {
    if (last?.item !== item) last = { item, result: read(item) };
    return last.result;
  };
}
