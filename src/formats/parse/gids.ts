// The numbers in a tile layer, in any of Tiled's encodings.
import { messageOf, Refusal } from "../../core/base/text.ts";
import { unpack } from "./compression.ts";
import { fieldsOf, integerOf, itemsOf, listOf, textOf } from "./fields.ts";
import type { Fields } from "./fields.ts";
import { damaged } from "./limits.ts";

/** A rectangle of cells: all of a layer, or one chunk. */
export interface Block {
  x: number;
  y: number;
  width: number;
  height: number;
  data: unknown;
}

export function blocksOf(layer: Fields): Block[] {
  const blockOf = (owner: Fields, x: unknown, y: unknown): Block => ({
    x: integerOf(x),
    y: integerOf(y),
    width: Math.max(0, integerOf(owner.width)),
    height: Math.max(0, integerOf(owner.height)),
    data: owner.data ?? { gids: [] },
  });
  return layer.data === undefined || layer.data === null
    ? listOf(layer.chunks).map((chunk) => blockOf(chunk, chunk.x, chunk.y))
    : [blockOf(layer, layer.startx, layer.starty)];
}

export function cellCountOf(layer: Fields): number {
  return blocksOf(layer).reduce((sum, { width, height }) => sum + width * height, 0);
}

/** Row by row. Check `cellCountOf` against the limit first. */
export function gidsOf(layer: Fields, { width, height, data }: Block): Uint32Array {
  const [encoding, compression] = [textOf(layer.encoding), textOf(layer.compression)];
  const name = textOf(layer.name);
  const isKnown =
    encoding === "base64"
      ? ["", "zlib", "gzip", "zstd"].includes(compression)
      : ["", "csv"].includes(encoding);
  if (!isKnown) {
    const format = `${encoding} ${compression}`.trim();
    throw new Refusal(
      `The layer "${name}" is stored as "${format}", which Tiled does not know. Export the map again as CSV or Base64.`,
    );
  }
  try {
    if (typeof data !== "string") return fromList(data, width * height);
    if (encoding === "base64") return fromBase64(data, compression, width * height);
    return fromCsv(data, width * height);
  } catch (error) {
    throw damaged(`the layer "${name}" cannot be read, as ${messageOf(error)}`);
  }
}

/** A JSON array, or XML's tags. Of those, the last may be left out. */
function fromList(data: unknown, count: number): Uint32Array {
  const isWhole = Array.isArray(data) || data instanceof Uint32Array;
  const list: ArrayLike<unknown> = isWhole ? data : itemsOf(fieldsOf(data).gids);
  if (isWhole || list.length > count) checkCount(list.length, count);
  const gids = new Uint32Array(count);
  for (let i = 0; i < list.length; i++) {
    const gid = typeof list[i] === "string" ? Number(list[i]) : list[i];
    if (!Number.isInteger(gid)) throw new Error(`cell ${i + 1} is no whole number`);
    gids[i] = gid as number;
  }
  return gids;
}

function fromCsv(text: string, count: number): Uint32Array {
  const gids = new Uint32Array(count);
  let cell = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 48 && code <= 57) gids[cell] = gids[cell] * 10 + code - 48;
    else if (code === 44) cell++;
    else if (code > 32) throw new Error(`cell ${cell + 1} holds "${text[i]}"`);
  }
  const endsInComma = cell === count && text.trimEnd().endsWith(",");
  if (!endsInComma) checkCount(cell + 1, count);
  return gids;
}

function fromBase64(text: string, compression: string, count: number): Uint32Array {
  const binary = atob(text.replace(/[^A-Za-z\d+/]+/g, ""));
  const stored = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) stored[i] = binary.charCodeAt(i);
  const bytes = compression === "" ? stored : unpack(stored, compression, 4 * count);
  checkCount(bytes.length / 4, count);
  // The files are little-endian, as is every machine that runs Node or a browser for games.
  return new Uint32Array(bytes.buffer);
}

function checkCount(found: number, expected: number): void {
  if (found !== expected) throw new Error(`it holds ${Math.floor(found)} cells, not ${expected}`);
}
