// A map's text from end to end: read, update, splice.
import { messageOf, Refusal } from "../core/base/text.ts";
import { failureOf, isWorthWriting } from "../core/sync/messages.ts";
import { editsOf, prepareNamed } from "../core/sync/runs.ts";
import type { NamedRequest, Run } from "../core/sync/runs.ts";
import type { MapView } from "../core/model/map-view.ts";
import { checkSize, parseDocument } from "./parse/document.ts";
import type { Context } from "./read/context.ts";
import { viewOf } from "./read/view.ts";
import { applyEdits } from "./write/apply.ts";
import type { MapFile } from "./write/rewrite.ts";

export function readMap(text: string, context: Context): MapFile {
  const document = parseDocument(text);
  return { ...document, view: viewOf(document.fields, context) };
}

/** A file is written whole or not at all, so one layer that fails stops them all. */
export function prepareWhole(map: MapView, layers: string[], request: NamedRequest): Run {
  const run = prepareNamed(map, layers, request);
  for (const { target, error } of run.failures) {
    throw error instanceof Refusal ? new Refusal(failureOf(target, messageOf(error))) : error;
  }
  return run;
}

/** Undefined if the file is not worth rewriting. */
export function updatedText(file: MapFile, run: Run): string | undefined {
  if (!run.updates.some(isWorthWriting)) return undefined;
  const text = applyEdits(file, editsOf(run));
  // A file that has outgrown a limit could not be read again.
  checkSize(text);
  return text;
}
