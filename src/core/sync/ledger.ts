// The bookkeeping on a generated layer. docs/map-format.md describes how it is stored.
import type { Size } from "../model/level.ts";
import { dictionary } from "../base/lists.ts";
import { PREFIX } from "../settings/settings.ts";
import type { PropertyEdits } from "../settings/stored-settings.ts";
import { Refusal } from "../base/text.ts";
import type { Look } from "./looks.ts";

export const SOURCE = `${PREFIX}source`;
const VERSION = `${PREFIX}version`;
const OBJECTS = `${PREFIX}objects`;
const LOOKS = `${PREFIX}looks`;
const ORIGIN = `${PREFIX}origin`;
export const BOOKKEEPING = [SOURCE, VERSION, OBJECTS, LOOKS, ORIGIN];

const FORMAT_VERSION = 1;

/** Ids that differ only in their last four bits share a line, so a small edit changes few lines. */
const LINE_BITS = 4;

/** An object as we last wrote it. */
export interface Entry {
  id: number;
  key: string;
  look: Look;
}

/** Where the layer was last written. It shows up copies and resized maps. */
export interface Origin {
  layer: number;
  /** The map's, in object space. */
  size: Size;
  /** The source layers' ids and names. */
  sources: [number, string][];
}

export interface Ledger {
  entries: Entry[];
  origin?: Origin;
}

/** Whatever is damaged, as after a bad merge, is left out: its objects then count as the user's. */
export function readLedger(textOf: (property: string) => string): Ledger {
  if (!(Number(textOf(VERSION)) <= FORMAT_VERSION)) {
    throw new Refusal(
      `Its ${VERSION} is ${textOf(VERSION)}, and this tiled-colliders knows only ${FORMAT_VERSION}. Install the latest tiled-colliders.`,
    );
  }
  const stored = parseJson(textOf(LOOKS));
  const looks = Array.isArray(stored)
    ? stored.map((look) => (isLook(look) ? JSON.stringify(look) : ""))
    : [];
  const entries: Entry[] = [];
  // `split` is slow in Tiled's engine, so it is used once and not for each word.
  textOf(OBJECTS)
    .replace(/[\r\n\t]/g, " ")
    .split(" ")
    .forEach((word) => {
      const keyAt = word.indexOf(":") + 1;
      const lookAt = word.indexOf(":", keyAt) + 1;
      const id = parseInt(word, 10);
      if (keyAt === 0 || !(id > 0)) return;
      const key = word.slice(keyAt, lookAt === 0 ? word.length : lookAt - 1);
      const look = lookAt === 0 ? "" : (looks[Number(word.slice(lookAt))] ?? "");
      entries.push({ id, key, look });
    });
  return { entries, origin: readOrigin(textOf) };
}

export function readOrigin(textOf: (property: string) => string): Origin | undefined {
  const origin = parseJson(textOf(ORIGIN)) as Partial<Origin> | undefined;
  const isWhole =
    origin?.size && Array.isArray(origin.sources) && origin.sources.every(Array.isArray);
  return isWhole ? (origin as Origin) : undefined;
}

export function ledgerProperties(entries: readonly Entry[], origin: Origin): PropertyEdits {
  const looks: Look[] = [];
  const indexOfLook = dictionary<number>();
  const words: (string | number)[] = [];
  let line = -1;
  inIdOrder(entries).forEach(({ id, key, look }) => {
    // The space keeps two entries apart even if the line break is lost, as a lone CR is.
    words.push(id >> LINE_BITS === line ? " " : "\n ", id, ":", key);
    if (look !== "") words.push(":", (indexOfLook[look] ??= looks.push(look) - 1));
    line = id >> LINE_BITS;
  });
  return {
    [SOURCE]: origin.sources.map(([id]) => id).join(","),
    [VERSION]: FORMAT_VERSION,
    [OBJECTS]: words.join("").trim() || undefined,
    [LOOKS]: looks.length > 0 ? `[${looks.join(",")}]` : undefined,
    [ORIGIN]: JSON.stringify(origin),
  };
}

/** Whether writing these would tell the ledger nothing new. A renamed source layer is no news. */
export function isRecorded(ledger: Ledger, entries: readonly Entry[], origin: Origin): boolean {
  const facts = ({ layer, size, sources }: Origin): string =>
    [layer, size.width, size.height, sources.map(([id]) => id)].join();
  if (!ledger.origin || facts(ledger.origin) !== facts(origin)) return false;
  if (entries.length !== ledger.entries.length) return false;
  return inIdOrder(entries).every(({ id, key, look }, i) => {
    const old = ledger.entries[i];
    return old.id === id && old.key === key && old.look === look;
  });
}

function inIdOrder(entries: readonly Entry[]): readonly Entry[] {
  const isSorted = entries.every((entry, i) => i === 0 || entries[i - 1].id < entry.id);
  return isSorted
    ? entries
    : entries.slice().sort((a, b) => a.id - b.id || (a.key < b.key ? -1 : 1));
}

function isLook(look: unknown): boolean {
  return Array.isArray(look) && typeof look[0] === "string" && look.slice(1).every(Array.isArray);
}

function parseJson(text: string): unknown {
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}
