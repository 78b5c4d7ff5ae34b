// Git merges whole lines, and a line is a row of the map, or all of it. This merges single cells.
import { Refusal } from "../../core/base/text.ts";
import { pack } from "../parse/compression.ts";
import { isFields, listOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { blocksOf, cellCountOf, gidsOf } from "../parse/gids.ts";
import type { Block } from "../parse/gids.ts";
import { checkFileLimit } from "../parse/limits.ts";
import type { FileLayer } from "../read/layers.ts";
import type { LayerChange, MapFile } from "../write/rewrite.ts";
import { isSame, mapTrio, pick } from "./trio.ts";
import type { Trio } from "./trio.ts";

/** Whether a number means the same tile in all three. A side may have added tilesets. */
export function shareNumbering(files: Trio<MapFile>): boolean {
  const [base, ...sides] = files.map(({ fields }) =>
    listOf(fields.tilesets).map(({ firstgid, source, name }) => [firstgid, source ?? name]),
  );
  return sides.every((side) => isSame(side.slice(0, base.length), base));
}

/** Gives all three versions each cell that is in no conflict, so that git sees only the others. */
export function alignCells(layers: Trio<FileLayer>): Trio<Required<LayerChange>["data"]> {
  const changes = mapTrio(layers, () => new Map<number, (text: string) => string>());
  layers.forEach(({ fields }) => checkFileLimit("layerCells", cellCountOf(fields)));
  const blocks = mapTrio(layers, ({ fields }) => blocksOf(fields));
  const indices = mapTrio(blocks, (all) => new Map(all.map((each, i) => [placeOf(each), i])));
  for (const place of indices[0].keys()) {
    const found = mapTrio(indices, (byPlace) => byPlace.get(place) ?? -1);
    if (found.includes(-1)) continue;
    const versions = mapTrio(found, (index, side) => blocks[side][index]);
    const [base, ours, theirs] = versions;
    if (isSame(base.data, ours.data) || isSame(base.data, theirs.data)) continue;
    if (!versions.every((block, side) => isWritable(layers[side].fields, block))) continue;
    const gids = mapTrio(versions, (block, side) => gidsOf(layers[side].fields, block));
    layers.forEach(({ fields }, side) => {
      const merged = gids[0].map((gid, i) => pick([gid, gids[1][i], gids[2][i]], side));
      changes[side].set(found[side], (text) => written(merged, text, fields));
    });
  }
  return changes;
}

function placeOf({ x, y, width, height }: Block): string {
  return [x, y, width, height].join();
}

/** Tiles as XML tags have a line each, and need no help. */
function isWritable(layer: Fields, { data }: Block): boolean {
  return !isFields(data) && layer.compression !== "zstd";
}

function written(gids: Uint32Array, old: string, layer: Fields): string {
  if (layer.encoding === "base64") {
    const bytes = pack(new Uint8Array(gids.buffer), textOf(layer.compression));
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    return old.replace(old.trim(), btoa(binary));
  }
  let count = 0;
  const text = old.replace(/-?\d+/g, () => String(gids[count++]));
  if (count === gids.length) return text;
  throw new Refusal(`The layer "${textOf(layer.name)}" has more in its data than tile numbers.`);
}
