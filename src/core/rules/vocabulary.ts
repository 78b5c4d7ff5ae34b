// The words that games use to say what is solid. docs/what-is-solid.md has the gist.
import { dictionary } from "../base/lists.ts";

export type Meaning = "solid" | "open" | "oneWay" | "sensor" | "bridge";

export interface Entry {
  meaning: Meaning;
  /** What a sensor of this entry is called. */
  kind?: string;
  /** `firm`: it decides even as a class or a value. `faint`: it never decides alone. */
  weight?: "firm" | "faint";
  /** It is no evidence as the name of a property. */
  isKindOnly?: boolean;
  /** In lower case, phrases run together. A plural counts too. The first is the usual one. */
  words: string[];
}

function entry(meaning: Meaning, words: string, rest: Partial<Entry> = {}): Entry {
  return { meaning, words: words.split(/\s+/), ...rest };
}

function sensor(kind: string, words: string, rest: Partial<Entry> = {}): Entry {
  return entry("sensor", words, { kind, ...rest });
}

/** Where a name holds words of several entries, as `JumpThroughCollision` does, the first wins. */
export const VOCABULARY: readonly Entry[] = [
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
export const isFiller = setOf(
  `tile layer cell map mask flag enabled on type kind area zone shape box object body terrain
   ground with player movement`,
);
export const isPosition = setOf(
  "top bottom left right up down mid middle center corner inner outer",
);

/** With one of these a name is about something else than the player's way: `blocksLight`. */
export const isElsewhere = setOf(
  `light sight vision view shadow sound bullet projectile shot camera enemy npc monster ai fly
   flying boat spawn`,
);

/** Properties whose value names a kind of tile, by their last word. */
export const namesKinds = setOf(
  "type kind class category group role tag terrain physics body behavior behaviour event ty",
);

function setOf(words: string): (word: string) => boolean {
  const all = words.split(/\s+/);
  return (word) => all.includes(word) || all.includes(word.replace(/s$/, ""));
}

const BY_WORD = dictionary<Entry>();
VOCABULARY.forEach((each) =>
  each.words.forEach((word) => (BY_WORD[word] = BY_WORD[`${word}s`] ??= each)),
);

export function entryFor(word: string): Entry | undefined {
  return BY_WORD[word];
}
