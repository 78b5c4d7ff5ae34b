// Tiled's engine has no flatMap, and its Map and Set take linear time for each operation.

export function flatMap<T, U>(items: readonly T[], expand: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  items.forEach((item) => expand(item).forEach((part) => all.push(part)));
  return all;
}

/** For short lists. */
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
  keyOf: (item: T) => string | number,
): Dictionary<T[]> {
  const groups = dictionary<T[]>();
  items.forEach((item) => (groups[keyOf(item)] ??= []).push(item));
  return groups;
}
