// The last few layers that were written, found again by the text of their ledgers.
import type { Collider } from "../model/collider.ts";
import type { WrittenLayer } from "../model/memory.ts";
import type { Changes } from "./diff.ts";
import type { ListText } from "./entries.ts";

const MAX_LAYERS = 4;

export function recall(
  layers: WrittenLayer[],
  { words, looks }: ListText,
): WrittenLayer | undefined {
  return layers.find(({ text }) => text.words === words && String(text.looks) === String(looks));
}

/** It takes the place of what was known of the text `before`. */
export function remember(layers: WrittenLayer[], before: ListText, written: WrittenLayer): void {
  const outdated = [recall(layers, before), recall(layers, written.text)];
  const others = layers.filter((each) => !outdated.includes(each));
  layers.splice(0, layers.length, written, ...others.slice(0, MAX_LAYERS - 1));
}

/** For each planned collider, its id in the new ledger. Nothing unless that lists just the plan. */
export function plainIds(
  planned: Collider[],
  { found, add, entries, holes }: Changes,
  addedIds: number[],
): number[] | undefined {
  const kept = found.filter(Boolean).length;
  const isPlain =
    holes.length === 0 &&
    kept === entries.length &&
    kept + add.length === planned.length &&
    entries.every(({ status }) => status === "ours");
  if (!isPlain) return undefined;
  let added = 0;
  return kept === 0 ? addedIds : found.map((item) => item?.object.id ?? addedIds[added++]);
}
