// A mark is what a tile's class and properties say about it, in whatever words its tileset uses.
import { flatMap, unique } from "../base/lists.ts";
import type { Traits } from "../model/piece.ts";
import type { Clue } from "../rules/clues.ts";
import { verdictOn } from "../rules/verdicts.ts";
import { VOCABULARY } from "../rules/vocabulary.ts";
import type { Meaning } from "../rules/vocabulary.ts";

export interface Mark {
  meaning: Meaning;
  /** Of a sensor: one of `SENSOR_KINDS`. */
  kind?: string;
}

export const SENSOR_KINDS = unique(
  flatMap(VOCABULARY, ({ kind, weight }) => (kind && !weight ? [kind] : [])),
);

/** Completes "Marked 3 tiles …". */
export function describeMark({ meaning, kind }: Mark): string {
  const words = { solid: "solid", open: "not solid", oneWay: "one-way", bridge: "as bridge" };
  return meaning === "sensor" ? `as ${kind}` : words[meaning];
}

/** The clue that gives it this mark. Nothing if it has none, or if another clue overrules that. */
export function clueFor(traits: Traits, { meaning, kind }: Mark): Clue | undefined {
  const { clues, decider, isSolid, sensor } = verdictOn(traits);
  const first = (wanted: Meaning): Clue | undefined =>
    clues.find((clue) => clue.meaning === wanted);
  switch (meaning) {
    case "solid":
      return isSolid && !first("oneWay") ? decider : undefined;
    case "oneWay":
      return isSolid ? first("oneWay") : undefined;
    case "open":
      return isSolid || sensor ? undefined : first("open");
    case "sensor":
      return (
        sensor && clues.find((clue) => clue.meaning === "sensor" && (!kind || clue.kind === kind))
      );
    case "bridge":
      return isSolid ? undefined : first("bridge");
  }
}

/** Whether a tile must lose this clue to get the mark. */
export function contradicts(clue: Clue, { meaning, kind }: Mark): boolean {
  if (clue.meaning === "unclear") return false;
  if (clue.meaning === "open") return meaning === "solid" || meaning === "oneWay";
  if (clue.meaning === "solid") return meaning !== "solid" && meaning !== "oneWay";
  if (clue.meaning !== "sensor") return clue.meaning !== meaning;
  // The top of a ladder is a platform too.
  return meaning === "oneWay" ? clue.kind !== "ladder" : clue.kind !== kind;
}
