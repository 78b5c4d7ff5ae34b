// The benchmark's figures and tables.
import { withCommas } from "../../src/core/model/text.ts";

export const median = (times: number[]): number =>
  times.toSorted((a, b) => a - b)[times.length >> 1];
/** For runs in separate processes, between which the machine's load may change. */
export const best = (times: number[]): number => Math.min(...times);
export const sum = (values: number[]): number => values.reduce((a, b) => a + b);
export const whole = (value: number): string => withCommas(Math.round(value));
export const ratio = (a: number, b: number): string => (a / b).toFixed(2);
/** Pair by pair, since the machine's speed changes from one pair to the next. */
export const pairedRatio = (a: number[], b: number[]): string =>
  median(a.map((time, i) => time / b[i])).toFixed(2);
export const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

export function table(...headings: string[]): void {
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
}
