// Callers need not have types, so each argument is checked, and an error names it.
import { isFields } from "../formats/parse/fields.ts";
import type { Rows } from "./types.ts";

export function demand(name: string, value: unknown, isValid: boolean, expected: string): void {
  if (!isValid) throw new RangeError(`${name} is ${shown(value)}, but must be ${expected}.`);
}

export function demandOneOf(name: string, value: unknown, choices: readonly unknown[]): void {
  demand(name, value, choices.includes(value), `one of ${choices.join(", ")}`);
}

/** An object with no names but those. */
export function demandOptions(options: object, known: readonly string[], name = "options"): void {
  demand(name, options, isFields(options), "an object");
  Object.keys(options).forEach((each) => demandOneOf(`A name in ${name}`, each, known));
}

export function demandTileSize(tileWidth: number, tileHeight: number): void {
  for (const [name, size] of Object.entries({ tileWidth, tileHeight })) {
    demand(name, size, Number.isFinite(size) && size > 0, "a number above 0");
  }
}

/** That of the longest row. */
export function widthOf(grid: Rows): number {
  if (!isList(grid)) throw new TypeError(`grid is ${shown(grid)}, but must be an array of rows.`);
  const widths = Array.from(grid, (row, y) => {
    if (isList(row)) return row.length;
    throw new TypeError(`Row ${y} of the grid is not an array. For other data, use mergeCells.`);
  });
  return widths.reduce((widest, each) => Math.max(widest, each), 0);
}

function isList(value: ArrayLike<unknown>): boolean {
  return typeof value === "object" && typeof value?.length === "number";
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (typeof value === "object" && value !== null) {
    return Array.isArray(value) ? "an array" : "an object";
  }
  return typeof value === "function" ? "a function" : String(value);
}
