// The parity test's half inside Tiled.
import "./built-ins.ts";
import { outcomeOf } from "./subjects.ts";

export const outcomesOf = (_driver, groups) =>
  groups.map(({ subject, inputs }) => inputs.map((input) => outcomeOf(subject, input)));
