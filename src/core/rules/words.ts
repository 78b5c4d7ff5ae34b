// The words that games use to say what is solid, and what a name that is made of them means.
// docs/rules.md explains them to users.
import { dictionary, remembering } from "../model/lists.ts";

export type Meaning = "solid" | "open" | "oneWay" | "sensor" | "bridge";

export interface Synonyms {
  meaning: Meaning;
  /** What such a sensor is called. */
  kind?: string;
  /**
   * A `firm` word such as "solid" is deliberate, even as a class or a value. A `faint` one such as
   * "platform" may only describe the art, so any other mark wins over it.
   */
  weight?: "firm" | "faint";
  /** It counts as a class or a value, and means nothing as the name of a property. */
  isKindOnly?: boolean;
  /** In lower case, phrases run together. A plural counts too. The first is the usual one. */
  words: string[];
}

function entry(meaning: Meaning, words: string, rest: Partial<Synonyms> = {}): Synonyms {
  return { meaning, words: words.split(/\s+/), ...rest };
}

function sensor(kind: string, words: string, rest: Partial<Synonyms> = {}): Synonyms {
  return entry("sensor", words, { kind, ...rest });
}

/** Where a name holds words of several entries, as `JumpThroughCollision` does, the first wins. */
export const VOCABULARY: readonly Synonyms[] = [
  entry(
    "oneWay",
    `oneway 1way onesided jumpthrough jumpthru dropthrough dropthru fallthrough semisolid unisolid
     toponly solidtop topsolid cloudcollision cloudplatform passthroughplatform`,
  ),
  sensor("trigger", "sensor istrigger", { weight: "firm" }),
  entry(
    "solid",
    `solid solide solido solida blocked blocking blocker impassable impassible obstacle obstaculo
     obstruction barrier`,
    { weight: "firm" },
  ),
  sensor("ladder", "ladder climbable climb vine rope echelle escalera leiter"),
  sensor("spikes", "spike spiky thorn"),
  sensor("lava", "lava acid"),
  sensor(
    "hazard",
    `hazard hazardous deadly death kill killer lethal fatal damage damaging hurt harm harmful
     danger dangerous trap killzone instakill`,
  ),
  sensor("water", "water liquid swim swimmable"),
  sensor("trigger", "trigger"),
  entry(
    "solid",
    `collides collide collidable collideable collidible collision collider collided colliding
     collisionable collison colide colision colisao colisiona kollision`,
    { weight: "firm" },
  ),
  entry("open", "passable passible walkable traversable pathable crossable navigable passthrough", {
    weight: "firm",
  }),
  entry("open", "walk pass stand", { weight: "faint" }),
  entry("solid", "wall block mur pared parede"),
  entry("solid", "platform plateforme plataforma", { weight: "faint" }),
  entry("solid", "slope ramp", { weight: "faint" }),
  entry("solid", "static fixed geometry full", { isKindOnly: true }),
  entry("open", "none empty air decor deco decoration decorative background bg scenery sky cloud", {
    isKindOnly: true,
  }),
  sensor("pickup", "pickup coin collectible collectable", { isKindOnly: true }),
  sensor("checkpoint", "checkpoint"),
  sensor("exit", "exit goal finish levelend"),
  entry("bridge", "bridge pier"),
];

/** These may follow a word without changing what it means, as in `solid_tile` and `WallLeft`. */
const isFiller = setOf(
  `tile layer cell map mask flag enabled on type kind area zone shape box object body terrain
   ground with player movement`,
);
const isPosition = setOf("top bottom left right up down mid middle center corner inner outer");

/** A name with one of these, such as `blocksLight`, is not about what stops the player. */
const isOtherSubject = setOf(
  `light sight vision view shadow sound bullet projectile shot camera enemy npc monster ai fly
   flying boat spawn`,
);

/** Properties whose value names a kind of tile, by their last word. */
export const namesKinds = setOf(
  "type kind class category group role tag terrain physics body behavior behaviour event ty",
);

/** A game removes such tiles one by one. */
export const REMOVABLE = `breakable destructible destructable destroyable crumbling crumble fragile
  brittle smashable diggable mineable pickup coin gem collectible collectable`;
const isRemovableWord = setOf(REMOVABLE);

/** Whether a class, a flag's name or a kind of tile speaks of something to break or to pick up. */
export const isRemovable = remembering((text) => {
  const words = wordsOf(text);
  const isDenied = words.some((word) => isOtherSubject(word) || /^(non|not|no|un)$/.test(word));
  return !isDenied && words.some((word) => isRemovableWord(word.replace(/^is/, "")));
});

function setOf(words: string): (word: string) => boolean {
  const all = words.split(/\s+/);
  return (word) => all.includes(word) || all.includes(word.replace(/s$/, ""));
}

const BY_WORD = dictionary<Synonyms>();
VOCABULARY.forEach((each) =>
  each.words.forEach((word) => (BY_WORD[word] = BY_WORD[`${word}s`] ??= each)),
);

export function entryFor(word: string): Synonyms | undefined {
  return BY_WORD[word];
}

const NEGATION = /^(non|not|no|un)/;
const VERB = /^(is|has|can)/;

/** The most words that a phrase of the vocabulary has. */
const LONGEST = 3;

// The same few names come again and again, and splitting words is slow in Tiled's engine.
/** What the name of a property that is true or false means. */
export const lookUpFlag = remembering((text) => readName(text, "flag"));
/** What a class, a property's value or a layer's name means. */
export const lookUpKind = remembering((text) => readName(text, "kind"));

/**
 * Reads from the end, since that is where English has the noun: `wall_collision` is about
 * collision, and `wall_jump` is not about walls. A kind may also end in a position or a number.
 */
function readName(text: string, use: "flag" | "kind"): Synonyms | undefined {
  const words = wordsOf(text);
  if (words.some(isOtherSubject)) return undefined;
  let entry = entryAtEnd(words, use);
  // The plainest words name a kind wherever they stand, as in `SolidIce`.
  for (let end = words.length - 1; !entry && use === "kind" && end > 0; end--) {
    const inner = entryAtEnd(words.slice(0, end), use);
    if (inner?.weight === "firm" || inner?.meaning === "oneWay") entry = inner;
  }
  return entry;
}

function entryAtEnd(words: string[], use: "flag" | "kind"): Synonyms | undefined {
  const isPadding = (word: string): boolean =>
    isFiller(word) || (use === "kind" && (isPosition(word) || /^\d+$/.test(word)));
  let best: Synonyms | undefined;
  let end = words.length;
  while (end > 0) {
    const found = phraseBefore(words, end);
    if (!found && !isPadding(words[end - 1])) break;
    end -= found?.length ?? 1;
    if (!found || (use === "flag" && found.entry.isKindOnly)) continue;
    const followsNot = end > 0 && words[end - 1].replace(NEGATION, "") === "";
    if (found.isNegated || followsNot) return oppositeOf(found.entry);
    if (!best || VOCABULARY.indexOf(found.entry) < VOCABULARY.indexOf(best)) best = found.entry;
  }
  return best;
}

function phraseBefore(
  words: string[],
  end: number,
): { entry: Synonyms; length: number; isNegated: boolean } | undefined {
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

function oppositeOf({ meaning, words }: Synonyms): Synonyms | undefined {
  if (meaning !== "solid" && meaning !== "open") return undefined;
  return { meaning: meaning === "solid" ? "open" : "solid", weight: "firm", words };
}

/** Whether it has a firm word anywhere, as `collideLeft` has, whatever the name as a whole means. */
export function mentionsSolidity(text: string): boolean {
  const words = wordsOf(text);
  return !words.some(isOtherSubject) && words.some((word) => entryFor(word)?.weight === "firm");
}

/** `isSolid`, `is_solid` and `IS SOLID` give the same. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([a-zA-Z])(\d)/g, "$1 $2");
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}
