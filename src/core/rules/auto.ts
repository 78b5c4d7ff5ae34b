// `solid` = `auto`. Marked pieces are what their clues say. The open question is the unmarked ones.
import { counted } from "../base/text.ts";
import type { Level } from "../model/level.ts";
import { countOf, isDrawn } from "../model/piece.ts";
import type { Piece } from "../model/piece.ts";
import type { Rule, Term } from "./rule.ts";
import { buildOf, FEW_TILES, hemsIn, isCollisionName } from "./usage.ts";
import { solidRule } from "./verdicts.ts";
import type { Verdict } from "./verdicts.ts";

export interface Guess {
  rule: Rule;
  /** Which unmarked pieces are solid. Absent if none is. */
  base?: Term;
  /** Why another rule may be the right one. */
  doubt?: string;
}

type Reading = Omit<Guess, "rule">;

const ALL: Term = { kind: "all" };
const SHAPES: Term = { kind: "shapes" };

export function guessRule(verdicts: Verdict[], level: Level): Guess {
  // Shapes drawn on an object layer are solid as they are, so they say nothing of the tiles.
  const reading = readUnmarked(
    verdicts.filter(({ piece }) => !isDrawn(piece)),
    level,
  );
  return { ...reading, rule: solidRule(verdicts, reading.base) };
}

function readUnmarked(verdicts: Verdict[], level: Level): Reading {
  const piecesWith = (test: (verdict: Verdict) => boolean): Piece[] =>
    verdicts.filter(test).map(({ piece }) => piece);
  const solidBy = (...ranks: string[]): Piece[] =>
    piecesWith(({ clues }) =>
      clues.some(({ meaning, rank }) => meaning === "solid" && ranks.includes(rank)),
    );
  const unmarked = piecesWith(({ decider }) => !decider);
  const shaped = unmarked.filter(({ shapes }) => shapes.length > 0);
  const plain = unmarked.filter(({ shapes }) => shapes.length === 0);
  const tilesIn = (pieces: Piece[]): string => counted(countOf(pieces), "tile");

  if (solidBy("solid flag", "layer").length > 0) {
    const isSplit = verdicts.some(({ decider }) => decider?.isPermission) && unmarked.length > 0;
    if (isSplit) return { doubt: `Left out ${tilesIn(unmarked)} that lack the others' flag.` };
    return countOf(shaped) >= FEW_TILES
      ? { doubt: `Left out ${tilesIn(shaped)} that have collision shapes but no flag.` }
      : {};
  }
  const withShapes = shaped.length > 0 ? SHAPES : undefined;
  if (solidBy("solid kind").length > 0) return { base: withShapes };
  // Where some tiles are marked as walkable and none as solid, the rest are the walls.
  if (verdicts.some(({ decider }) => decider?.isPermission)) return { base: ALL };
  if (level.layers.every(({ name }) => isCollisionName(name))) return { base: ALL };

  const walls = solidBy("likely kind", "faint");
  if (plain.length === 0) return { base: walls.length > 0 ? withShapes : ALL };
  if (walls.length + shaped.length === 0) return { base: ALL };
  const marked = piecesWith(({ piece, isSolid }) => isSolid || shaped.includes(piece));
  const share = countOf(marked) / (countOf(marked) + countOf(plain));
  const onlyMarked = { base: withShapes };
  const isPainted = plain.some(({ object }) => !object);
  if (countOf(marked) + countOf(plain) < FEW_TILES) return { base: ALL };
  if (isPainted && hemsIn(marked, plain, level)) return onlyMarked;

  const lack = shaped.length > 0 ? "no collision shape" : "no sign of being a wall";
  const leftOut = { ...onlyMarked, doubt: `Left out ${tilesIn(plain)} with ${lack}.` };
  const filled = { base: ALL, doubt: `Took ${tilesIn(plain)} with ${lack} for solid.` };
  if (shaped.length === 0) {
    if (share >= 0.5) return leftOut;
    return solidBy("likely kind").length > 0 && share >= 0.1 ? filled : { base: ALL };
  }
  // Many tilesets give shapes only to slopes and slabs. Whoever draws full blocks draws them all.
  const countBuilt = (build: string): number =>
    countOf(shaped.filter((piece) => !piece.object && buildOf(piece) === build));
  const areExceptions = countBuilt("block") === 0 && countBuilt("ground") >= countBuilt("prop");
  if (areExceptions && isPainted && share <= 0.8) return share <= 0.5 ? { base: ALL } : filled;
  return share < 0.2 ? filled : leftOut;
}
