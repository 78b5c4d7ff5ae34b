// What a file may ask of us. docs/files.md lists these.
import { Refusal, withCommas } from "../../core/base/text.ts";

const SPLIT = "Split the map into a world of smaller maps";

const LIMITS = {
  bytes: { most: 200_000_000, unit: "bytes in a file", remedy: SPLIT },
  parts: {
    most: 3_000_000,
    unit: "XML tags or JSON objects in a file",
    remedy: `${SPLIT}, or pick CSV or Base64 as its Tile Layer Format`,
  },
  depth: {
    most: 100,
    unit: "levels of nesting",
    remedy: "Flatten its groups, properties and classes",
  },
  layers: { most: 10_000, unit: "layers", remedy: SPLIT },
  members: {
    most: 10_000,
    unit: "members in a class, at all levels",
    remedy: "Simplify the project's classes",
  },
  tiles: { most: 200_000, unit: "different tiles in a layer", remedy: SPLIT },
  layerCells: { most: 8192 * 8192, unit: "cells in a layer, painted or not", remedy: SPLIT },
  mapCells: { most: 4 * 8192 * 8192, unit: "cells in a map's source layers", remedy: SPLIT },
};

export function checkFileLimit(limit: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[limit].most) throw overLimit(limit);
}

export function overLimit(limit: keyof typeof LIMITS): Refusal {
  const { most, unit, remedy } = LIMITS[limit];
  return new Refusal(`That is more than the limit of ${withCommas(most)} ${unit}. ${remedy}.`);
}

/** Counts the characters that start a tag or an object, before a parser spends memory on each. */
export function checkParts(text: string, openers: string): void {
  let count = 0;
  for (const opener of openers) {
    for (let at = text.indexOf(opener); at >= 0; at = text.indexOf(opener, at + 1)) {
      checkFileLimit("parts", ++count);
    }
  }
}

export function damaged(detail: string): Refusal {
  return new Refusal(`The file is cut short or damaged: ${detail}. Repair or restore it.`);
}
