// The bookkeeping on a generated layer. docs/map-format.md describes how it is stored.
import { Refusal } from "../base/text.ts";
import type { Size } from "../model/geometry.ts";
import { ownText } from "../model/layer-tree.ts";
import type { LayerInfo } from "../model/map-view.ts";
import { PREFIX } from "../model/property.ts";
import type { PropertyEdits } from "../model/property.ts";
import { inIdOrder, lengthOf, parseList } from "./entries.ts";
import type { List, ListText } from "./entries.ts";
import type { Look } from "./looks.ts";

export const SOURCE = `${PREFIX}source`;
export const CUT = `${PREFIX}cut`;
const VERSION = `${PREFIX}version`;
const OBJECTS = `${PREFIX}objects`;
const LOOKS = `${PREFIX}looks`;
const ORIGIN = `${PREFIX}origin`;
export const BOOKKEEPING = [SOURCE, CUT, VERSION, OBJECTS, LOOKS, ORIGIN];

const FORMAT_VERSION = 2;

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

/** The bookkeeping as a layer has it. Its list is still text, since that is costly to read. */
export interface StoredLedger extends ListText {
  origin?: Origin;
  isFormat1: boolean;
}

export interface Ledger extends List {
  origin?: Origin;
  isFormat1: boolean;
  /** How many entries and holes are known to be missing or unreadable, as after a bad merge. */
  lostEntries: number;
}

export function readLedger(layer: LayerInfo | undefined): StoredLedger {
  const version = textOf(layer, VERSION);
  if (!(Number(version) <= FORMAT_VERSION)) {
    throw new Refusal(
      `Its ${VERSION} is ${version}, and this tiled-colliders knows only ${FORMAT_VERSION}. Install the latest tiled-colliders.`,
    );
  }
  const origin = readOrigin(layer);
  const isFormat1 = origin ? !origin.cell : Number(version) < 2;
  return { words: textOf(layer, OBJECTS), looks: readLooks(layer), origin, isFormat1 };
}

export function parseLedger(stored: StoredLedger): Ledger {
  const { origin, isFormat1 } = stored;
  const list = parseList(stored);
  const lostEntries = Math.max(0, (origin?.count ?? 0) - lengthOf(list));
  return { ...list, origin, isFormat1, lostEntries };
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

export function ledgerProperties({ words, looks }: ListText, origin: Origin): PropertyEdits {
  return {
    [SOURCE]: origin.sources.map(([id]) => id).join(","),
    [CUT]: origin.cuts?.map(([id]) => id).join(","),
    [VERSION]: FORMAT_VERSION,
    [OBJECTS]: words || undefined,
    [LOOKS]: looks.length > 0 ? `[${looks.join(",")}]` : undefined,
    [ORIGIN]: JSON.stringify(origin),
  };
}

/** Whether writing `next` would be no news. A renamed source layer is none, nor is the format. */
export function isSameLedger(stored: Ledger, next: List, origin: Origin): boolean {
  const ids = (layers: Origin["sources"]): number[] => layers.map(([id]) => id);
  const facts = ({ layer, size, sources, cuts = [], noted }: Origin, holes: string[]): string =>
    [layer, size.width, size.height, ids(sources), ids(cuts), noted, holes].join(" ");
  if (!stored.origin || stored.entries.length !== next.entries.length) return false;
  if (facts(stored.origin, stored.holes) !== facts(origin, next.holes)) return false;
  return inIdOrder(next.entries).every(({ id, status, key, look }, i) => {
    const old = stored.entries[i];
    return old.id === id && old.status === status && old.key === key && old.look === look;
  });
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
