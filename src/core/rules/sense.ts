// What a name means, by the words in it.
import { remembering } from "../base/lists.ts";
import { entryFor, isElsewhere, isFiller, isPosition, VOCABULARY } from "./vocabulary.ts";
import type { Entry } from "./vocabulary.ts";

/** The name of a property that is true or false, or else a class, a value or a layer's name. */
type Use = "flag" | "kind";

const NEGATION = /^(non|not|no|un)/;
const VERB = /^(is|has|can)/;

/** The most words that a phrase of the vocabulary has. */
const LONGEST = 3;

// The same few names come again and again, and splitting words is slow in Tiled's engine.
const SENSES = {
  flag: remembering((text) => readSense(text, "flag")),
  kind: remembering((text) => readSense(text, "kind")),
};

/** `isSolid`, `is_solid` and `IS SOLID` give the same. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([a-zA-Z])(\d)/g, "$1 $2");
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

/**
 * Reads from the end, since that is where English has the noun: `wall_collision` is about
 * collision, and `wall_jump` is not about walls. A kind may also end in a position or a number.
 */
export function senseOf(text: string, use: Use): Entry | undefined {
  return SENSES[use](text);
}

function readSense(text: string, use: Use): Entry | undefined {
  const words = wordsOf(text);
  if (words.some(isElsewhere)) return undefined;
  let sense = senseAtEnd(words, use);
  // The plainest words name a kind wherever they stand, as in `SolidIce`.
  for (let end = words.length - 1; !sense && use === "kind" && end > 0; end--) {
    const inner = senseAtEnd(words.slice(0, end), use);
    if (inner?.weight === "firm" || inner?.meaning === "oneWay") sense = inner;
  }
  return sense;
}

function senseAtEnd(words: string[], use: Use): Entry | undefined {
  const isPadding = (word: string): boolean =>
    isFiller(word) || (use === "kind" && (isPosition(word) || /^\d+$/.test(word)));
  let best: Entry | undefined;
  let end = words.length;
  while (end > 0) {
    const found = phraseBefore(words, end);
    if (!found && !isPadding(words[end - 1])) break;
    end -= found?.length ?? 1;
    if (!found || (use === "flag" && found.entry.isKindOnly)) continue;
    const isWorded = end > 0 && words[end - 1].replace(NEGATION, "") === "";
    if (found.isNegated || isWorded) return oppositeOf(found.entry);
    if (!best || VOCABULARY.indexOf(found.entry) < VOCABULARY.indexOf(best)) best = found.entry;
  }
  return best;
}

/** Whether it has a firm word anywhere, as `collideLeft` has, whatever the name as a whole means. */
export function mentionsSolidity(text: string): boolean {
  const words = wordsOf(text);
  return !words.some(isElsewhere) && words.some((word) => entryFor(word)?.weight === "firm");
}

function phraseBefore(
  words: string[],
  end: number,
): { entry: Entry; length: number; isNegated: boolean } | undefined {
  for (let length = Math.min(LONGEST, end); length > 0; length--) {
    const phrase = words.slice(end - length, end).join("");
    const bare = phrase.replace(VERB, "");
    const entry = entryFor(phrase) ?? entryFor(bare);
    const negated = entryFor(bare.replace(NEGATION, ""));
    if (entry) return { entry, length, isNegated: false };
    if (negated) return { entry: negated, length, isNegated: true };
  }
  return undefined;
}

function oppositeOf({ meaning, words }: Entry): Entry | undefined {
  if (meaning !== "solid" && meaning !== "open") return undefined;
  return { meaning: meaning === "solid" ? "open" : "solid", weight: "firm", words };
}
