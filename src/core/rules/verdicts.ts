// What the clues make of each piece, and the shortest rule that says the same.
import type { Piece, Traits } from "../model/piece.ts";
import { cluesOf } from "./clues.ts";
import type { Clue } from "./clues.ts";
import { hasTerm, matches } from "./match.ts";
import { formatCondition, ruleOf } from "./rule.ts";
import type { Condition, Rule, Term } from "./rule.ts";

export interface Verdict<Subject extends Traits = Piece> {
  piece: Subject;
  clues: Clue[];
  /** The clue that says whether it is solid. An unmarked piece has none. */
  decider?: Clue;
  isSolid: boolean;
  /** The clue that makes it a sensor. Of solid pieces only one-way ones can be, as a ladder's top. */
  sensor?: Clue;
}

export function verdictOn<Subject extends Traits>(piece: Subject): Verdict<Subject> {
  const clues = cluesOf(piece);
  const decider = clues.find(({ meaning }) => meaning !== "bridge" && meaning !== "unclear");
  const isSolid = decider?.meaning === "solid" || decider?.meaning === "oneWay";
  const isWall = isSolid && !clues.some(({ meaning }) => meaning === "oneWay");
  const sensor = isWall ? undefined : clues.find(({ meaning }) => meaning === "sensor");
  return { piece, clues, decider, isSolid, sensor };
}

/** Takes the pieces that are marked as solid, and the unmarked ones for which `base` holds. */
export function solidRule(verdicts: Verdict[], base?: Term): Rule {
  const reasons = verdicts.filter(({ isSolid }) => isSolid);
  const others = verdicts.filter(({ isSolid }) => !isSolid);
  return coveringRule(base, reasons, ({ decider }) => decider, others);
}

/** Nothing if there are no sensors. */
export function sensorRule(verdicts: Verdict[]): Rule | undefined {
  const sensors = verdicts.filter(({ sensor }) => sensor);
  const others = verdicts.filter(({ sensor }) => !sensor);
  return sensors.length > 0
    ? coveringRule(undefined, sensors, ({ sensor }) => sensor, others)
    : undefined;
}

/** One clause for each reason that is needed, with the exceptions that keep `others` out. */
function coveringRule(
  base: Term | undefined,
  wanted: Verdict[],
  reasonOf: (verdict: Verdict) => Clue | undefined,
  others: Verdict[],
): Rule {
  const clauseFor = (term: Term): Condition[] => {
    const exceptions = distinctTerms(
      others.filter(({ piece }) => hasTerm(term, piece)).map(({ decider }) => decider),
    ).map((each) => ({ ...each, not: true }));
    return term.kind === "all" && exceptions.length > 0 ? exceptions : [term, ...exceptions];
  };
  const rule = ruleOf(base ? [clauseFor(base)] : []);
  distinctTerms(wanted.map(reasonOf)).forEach((term) => {
    const isNeeded = wanted.some(({ piece }) => hasTerm(term, piece) && !matches(rule, piece));
    if (isNeeded) rule.clauses.push(clauseFor(term));
  });
  return rule;
}

/** In the order in which they first come, whatever their letter case. */
export function distinctTerms(clues: (Clue | undefined)[]): Term[] {
  const terms: Term[] = [];
  const spellings: string[] = [];
  clues.forEach((clue) => {
    const spelling = clue ? formatCondition(clue.term).toLowerCase() : "";
    if (!clue || spellings.includes(spelling)) return;
    spellings.push(spelling);
    terms.push(clue.term);
  });
  return terms;
}
