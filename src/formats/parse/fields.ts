// A document in the shape of Tiled's JSON. Nothing in it is trusted to have the right type: these
// convert as leniently as Tiled does, which also serves XML, where every value is text.
import { Refusal } from "../../core/model/text.ts";

export type Fields = Record<string, unknown>;

/** A layer or an object. */
export interface Entity {
  id: number;
  fields: Fields;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function listOf(value: unknown): Fields[] {
  return itemsOf(value).map(fieldsOf);
}

export function textOf(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return typeof value === "string" ? value : "";
}

export function numberOf(value: unknown): number {
  const number = typeof value === "object" ? 0 : Number(value);
  return Number.isFinite(number) ? number + 0 : 0;
}

/** Of 32 bits. */
export function integerOf(value: unknown): number {
  const number = numberOf(value);
  const whole = typeof value === "string" ? number : Math.round(number);
  return (whole | 0) === whole ? whole | 0 : 0;
}

export function flagOf(value: unknown): boolean {
  return !["", "0", "false"].includes(textOf(value).toLowerCase());
}

/** Tiled 1.9 calls the class of a tile or an object `class`, and other versions `type`. */
export function classOf(owner: Fields): string {
  return textOf(owner.class) || textOf(owner.type);
}

export function damaged(detail: string): Refusal {
  return new Refusal(`The file is cut short or damaged: ${detail}. Repair or restore it.`);
}
