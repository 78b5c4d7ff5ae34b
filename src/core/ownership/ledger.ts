// The bookkeeping on a generated layer. docs/map-format.md describes how it is stored.
import { dictionary } from "../base/lists.ts";
import { Refusal } from "../base/text.ts";
import type { Collider } from "../model/collider.ts";
import type { Size } from "../model/geometry.ts";
import { ownText } from "../model/layer-tree.ts";
import type { LayerInfo } from "../model/map-view.ts";
import { PREFIX } from "../model/property.ts";
import type { PropertyEdits } from "../model/property.ts";
import { figureKey, isKey } from "./keys.ts";
import { lookOf } from "./looks.ts";
import type { Look } from "./looks.ts";

export const SOURCE = `${PREFIX}source`;
export const CUT = `${PREFIX}cut`;
const VERSION = `${PREFIX}version`;
const OBJECTS = `${PREFIX}objects`;
const LOOKS = `${PREFIX}looks`;
const ORIGIN = `${PREFIX}origin`;
export const BOOKKEEPING = [SOURCE, CUT, VERSION, OBJECTS, LOOKS, ORIGIN];

const FORMAT_VERSION = 2;

/** Ids that differ only in their last four bits share a line, so a small edit changes few lines. */
const LINE_BITS = 4;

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

/** Where the layer was last written. It shows up copies and resized maps. */
export interface Origin {
  layer: number;
  /** The map's, in object space. */
  size: Size;
  /** The unit of the keys. Format 1 has none. */
  cell?: Size;
  /** The source layers' ids and names. */
  sources: [number, string][];
  /** The same of the layers that are cut out. */
  cuts?: [number, string][];
  /** It was written as a layer of sensors. */
  isSensor?: true;
  /** The tiles' conventions that need no more mention. */
  noted?: string[];
  /** The colliders depend on the defaults of a class. */
  needsProject?: true;
  /** Of entries and holes, so that a loss shows. */
  count?: number;
}

export interface WrittenLedger {
  entries: Entry[];
  /** The keys of the colliders that the user took away, oldest first. No save covers their areas. */
  holes: string[];
  origin: Origin;
}

export interface Ledger extends Omit<WrittenLedger, "origin"> {
  origin?: Origin;
  isFormat1: boolean;
  /** How many entries and holes are known to be missing or unreadable, as after a bad merge. */
  lostEntries: number;
}

export function readLedger(layer: LayerInfo | undefined): Ledger {
  const version = textOf(layer, VERSION);
  if (!(Number(version) <= FORMAT_VERSION)) {
    throw new Refusal(
      `Its ${VERSION} is ${version}, and this tiled-colliders knows only ${FORMAT_VERSION}. Install the latest tiled-colliders.`,
    );
  }
  const origin = readOrigin(layer);
  const isFormat1 = origin ? !origin.cell : Number(version) < 2;
  const { entries, holes } = parseWords(textOf(layer, OBJECTS), readLooks(layer));
  const lostEntries = Math.max(0, (origin?.count ?? 0) - entries.length - holes.length);
  return { entries, holes, origin, isFormat1, lostEntries };
}

function parseWords(text: string, looks: Look[]): Pick<Ledger, "entries" | "holes"> {
  const entries: Entry[] = [];
  const holes: string[] = [];
  // `split` is slow in Tiled's engine, so it is used once and not for each word.
  const words = text.replace(/[\r\n\t]/g, " ").split(" ");
  words.forEach((word) => {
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

function readLooks(layer: LayerInfo | undefined): Look[] {
  const stored = parseJson(textOf(layer, LOOKS));
  return Array.isArray(stored)
    ? stored.map((look) => (isLook(look) ? JSON.stringify(look) : ""))
    : [];
}

export function readOrigin(layer: LayerInfo | undefined): Origin | undefined {
  const origin = parseJson(textOf(layer, ORIGIN)) as Partial<Origin> | undefined;
  const isWhole =
    origin?.size &&
    (!origin.cell || (origin.cell.width > 0 && origin.cell.height > 0)) &&
    Array.isArray(origin.sources) &&
    origin.sources.every(Array.isArray) &&
    [origin.cuts ?? [], origin.noted ?? []].every(Array.isArray) &&
    (origin.cuts ?? []).every(Array.isArray);
  return isWhole ? (origin as Origin) : undefined;
}

export function entriesFor(colliders: readonly Collider[], ids: number[], cell: Size): Entry[] {
  return colliders.map(({ figure, material }, i) => ({
    id: ids[i],
    status: "ours",
    key: figureKey(figure, cell),
    look: lookOf(material),
  }));
}

export function ledgerProperties({ entries, holes, origin }: WrittenLedger): PropertyEdits {
  const looks: Look[] = [];
  const indexOfLook = dictionary<number>();
  const words: (string | number)[] = [];
  let line = -1;
  inIdOrder(entries).forEach(({ id, status, key, look }) => {
    // The space keeps two entries apart even if the line break is lost, as a lone CR is.
    words.push(id >> LINE_BITS === line ? " " : "\n ", id, MARKS[status], key);
    if (look !== "") words.push(":", (indexOfLook[look] ??= looks.push(look) - 1));
    line = id >> LINE_BITS;
  });
  holes.forEach((key) => words.push("\n ", HOLE, key));
  return {
    [SOURCE]: origin.sources.map(([id]) => id).join(","),
    [CUT]: origin.cuts?.map(([id]) => id).join(","),
    [VERSION]: FORMAT_VERSION,
    [OBJECTS]: words.join("").trim() || undefined,
    [LOOKS]: looks.length > 0 ? `[${looks.join(",")}]` : undefined,
    [ORIGIN]: JSON.stringify({ ...origin, count: entries.length + holes.length }),
  };
}

/** Whether writing `next` would be no news. A renamed source layer is none, nor is the format. */
export function isSameLedger(stored: Ledger, next: WrittenLedger): boolean {
  const ids = (layers: Origin["sources"]): number[] => layers.map(([id]) => id);
  const facts = ({ layer, size, sources, cuts = [], noted }: Origin, holes: string[]): string =>
    [layer, size.width, size.height, ids(sources), ids(cuts), noted, holes].join(" ");
  if (!stored.origin || stored.entries.length !== next.entries.length) return false;
  if (facts(stored.origin, stored.holes) !== facts(next.origin, next.holes)) return false;
  return inIdOrder(next.entries).every(({ id, status, key, look }, i) => {
    const old = stored.entries[i];
    return old.id === id && old.status === status && old.key === key && old.look === look;
  });
}

/** Sorting is slow in Tiled's engine, so only what follows the first entry out of order is sorted. */
function inIdOrder(entries: readonly Entry[]): readonly Entry[] {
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

function textOf(layer: LayerInfo | undefined, name: string): string {
  return (layer && ownText(layer, name)) ?? "";
}

function isLook(look: unknown): boolean {
  return Array.isArray(look) && typeof look[0] === "string" && look.slice(1).every(Array.isArray);
}

function parseJson(text: string): unknown {
  try {
    // Throwing is slow in Tiled's engine, and most layers lack one of these.
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}
