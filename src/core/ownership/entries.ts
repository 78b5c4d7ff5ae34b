// The list of objects in a layer's bookkeeping, and its text. docs/map-format.md describes that.
import { dictionary, groupBy } from "../base/lists.ts";
import type { Dictionary } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import type { Size } from "../model/geometry.ts";
import { figureKey, isKey } from "./keys.ts";
import { lookOf } from "./looks.ts";
import type { Look } from "./looks.ts";

/** Ids that differ only in their last four bits share a line, so a small edit changes few lines. */
const LINE_BITS = 4;

/** The space keeps two entries apart even if the line break is lost, as a lone CR is. */
const NEW_LINE = "\n ";

/** The character between an entry's id and its key. */
const MARKS = {
  /** It stands for tiles, so taking it away leaves a hole. */
  ours: ":",
  /** The user moved or reshaped it. */
  edited: "!",
  /** It stands for no tiles, and stays because the user named it or relies on it. */
  misfit: "*",
  /** We cannot tell whose it is. */
  stray: "?",
};
export type Status = keyof typeof MARKS;
const STATUSES = Object.keys(MARKS) as Status[];
const MARK_LIST = Object.values(MARKS).join("");
const HOLE = "-";

/** An object as we last saw it, with the look that we gave it. */
export interface Entry {
  id: number;
  status: Status;
  key: string;
  look: Look;
}

export interface List {
  entries: Entry[];
  /** The keys of the colliders that the user took away, oldest first. No save covers their areas. */
  holes: string[];
}

export interface ListText {
  words: string;
  /** The words name them by index. They come in the order of their first use. */
  looks: Look[];
}

export function entriesFor(colliders: readonly Collider[], ids: number[], cell: Size): Entry[] {
  return colliders.map(({ figure, material }, i) => ({
    id: ids[i],
    status: "ours",
    key: figureKey(figure, cell),
    look: lookOf(material),
  }));
}

/** What the origin's `count` says of a list. */
export function lengthOf({ entries, holes }: List): number {
  return entries.length + holes.length;
}

export function hasEntries({ words }: ListText): boolean {
  return /(^|\s)[1-9]/.test(words);
}

export function parseList({ words, looks }: ListText): List {
  const entries: Entry[] = [];
  const holes: string[] = [];
  // `split` is slow in Tiled's engine, so it is used once and not for each word.
  const all = words.replace(/[\r\n\t]/g, " ").split(" ");
  all.forEach((word) => {
    const id = parseInt(word, 10);
    if (!(id > 0)) {
      if (word.startsWith(HOLE) && isKey(word.slice(1))) holes.push(word.slice(1));
      return;
    }
    const keyAt = String(id).length + 1;
    const status = word.length > keyAt && STATUSES[MARK_LIST.indexOf(word[keyAt - 1])];
    const lookAt = word.indexOf(":", keyAt) + 1;
    const key = word.slice(keyAt, lookAt === 0 ? word.length : lookAt - 1);
    const look = lookAt === 0 ? "" : (looks[Number(word.slice(lookAt))] ?? "");
    if (status) entries.push({ id, status, key, look });
  });
  return { entries, holes };
}

export function printList({ entries, holes }: List): ListText {
  const looks: Look[] = [];
  const indexOfLook = dictionary<number>();
  const words: (string | number)[] = [];
  let line = -1;
  inIdOrder(entries).forEach(({ id, status, key, look }) => {
    words.push(id >> LINE_BITS === line ? " " : NEW_LINE, id, MARKS[status], key);
    if (look !== "") words.push(":", (indexOfLook[look] ??= looks.push(look) - 1));
    line = id >> LINE_BITS;
  });
  holes.forEach((key) => words.push(NEW_LINE, HOLE, key));
  return { words: words.join("").trim(), looks };
}

/**
 * What `printList` would give, if in a list that it printed `next` took the place of the entries
 * `old`. It reads only their lines. The list has no holes, and the first entry of each look that
 * is not in `old` must follow one that is in both `old` and `next`.
 */
export function reprintList(text: ListText, old: Entry[], next: List): ListText {
  const isOld = groupBy(old, ({ id }) => id);
  const reprint = (words: string): ListText => {
    const { entries } = parseList({ words, looks: text.looks });
    const others = entries.filter(({ id }) => !isOld[id]);
    return printList({ entries: others.concat(next.entries), holes: next.holes });
  };
  const lines = linesOf(text.words);
  const touched = Object.keys(groupBy(old.concat(next.entries), ({ id }) => id >> LINE_BITS));
  const { words, looks } = reprint(touched.map((line) => lines[line]).join(NEW_LINE));
  if (next.holes.length > 0 || String(looks) !== String(text.looks)) return reprint(text.words);
  touched.forEach((line) => (lines[line] = undefined));
  const all = Object.values(Object.assign(lines, linesOf(words)));
  return { words: all.filter(Boolean).join(NEW_LINE), looks };
}

/** By their numbers, which is also the order of the keys. */
function linesOf(words: string): Dictionary<string> {
  const lines = dictionary<string>();
  words.split(NEW_LINE).forEach((line) => line && (lines[parseInt(line, 10) >> LINE_BITS] = line));
  return lines;
}

/** Sorting is slow in Tiled's engine, so only what follows the first entry out of order is sorted. */
export function inIdOrder(entries: readonly Entry[]): readonly Entry[] {
  let end = 1;
  while (end < entries.length && entries[end - 1].id < entries[end].id) end++;
  if (end >= entries.length) return entries;
  const order = (a: Entry, b: Entry): number => a.id - b.id || (a.key < b.key ? -1 : 1);
  const merged: Entry[] = [];
  let i = 0;
  entries
    .slice(end)
    .sort(order)
    .forEach((entry) => {
      while (i < end && order(entries[i], entry) < 0) merged.push(entries[i++]);
      merged.push(entry);
    });
  return merged.concat(entries.slice(i, end));
}
