/** The three versions of something in a merge. */
export type Trio<T> = [base: T, ours: T, theirs: T];

export function mapTrio<T, U>(
  [base, ours, theirs]: Trio<T>,
  map: (each: T, side: number) => U,
): Trio<U> {
  return [map(base, 0), map(ours, 1), map(theirs, 2)];
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The version that has changed. If both have, and differently, that of `side`. */
export function pick<T>(versions: Trio<T>, side = 1): T {
  const [base, ours, theirs] = versions;
  if (isSame(theirs, base) || isSame(theirs, ours)) return ours;
  return isSame(ours, base) ? theirs : versions[side];
}
