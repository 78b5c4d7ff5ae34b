// Changes to a text that leave the rest of it as it is.

export interface Span {
  start: number;
  end: number;
}

export interface Splice extends Span {
  text: string;
}

/** The splices must not overlap. Insertions at one place keep their order. */
export function spliced(source: string, splices: Splice[]): string {
  const parts: string[] = [];
  let done = 0;
  for (const { start, end, text } of splices.toSorted(
    (a, b) => a.start - b.start || a.end - b.end,
  )) {
    if (start < done) throw new Error(`Two changes overlap at offset ${start}.`);
    parts.push(source.slice(done, start), text);
    done = end;
  }
  return parts.join("") + source.slice(done);
}

export function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

/** The file's first line end. */
export function lineEndOf(source: string): string {
  return /\r\n?|\n/.exec(source)?.[0] ?? "\n";
}

/** Where the white space that ends at `at` starts. */
export function blankBefore(source: string, at: number): number {
  let start = at;
  while (start > 0 && " \t\r\n".includes(source[start - 1])) start--;
  return start;
}

/** The indentation of what starts at `at`, if that is the first thing on its line. */
export function indentAt(source: string, at: number): string | undefined {
  const lines = source.slice(blankBefore(source, at), at).split(/[\r\n]/);
  return lines.length > 1 ? lines.at(-1) : undefined;
}
