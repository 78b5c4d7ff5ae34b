// The numbers in a tile layer, in any of Tiled's encodings.
import { Gunzip, gzipSync, Unzlib, zlibSync } from "fflate";
import { Decompress } from "fzstd";
import type { Point, Size } from "../../core/model/geometry.ts";
import { checkLimit } from "../../core/model/limits.ts";
import { sumOf } from "../../core/model/lists.ts";
import { messageOf, Refusal } from "../../core/model/text.ts";
import { damaged, fieldsOf, integerOf, itemsOf, listOf, textOf } from "./fields.ts";
import type { Fields } from "./fields.ts";

/** A rectangle of cells: all of a layer, or one chunk. */
export interface Block extends Point, Size {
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

/** As `blocksOf`, but refuses a layer that is too large to unpack. */
export function blocksToUnpack(layer: Fields): Block[] {
  const blocks = blocksOf(layer).filter(({ width, height }) => width * height > 0);
  const cells = sumOf(blocks, ({ width, height }) => width * height);
  checkLimit("layerCells", cells);
  return blocks;
}

/** Row by row. */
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
    // Some programs put a comma after the last cell too.
    return fromList(data.trimEnd().replace(/,$/, "").split(","), width * height);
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

/** Deflate grows a thousandfold at most, so no step of this many bytes takes much memory. */
const STEP = 16_384;

/** Zstandard allocates the window that a frame asks for. Its usual levels need no more than this. */
const USUAL_WINDOW = 2 ** 23;

/** Throws if the data is damaged, or is not `size` bytes long. It stops as soon as there is more. */
function unpack(packed: Uint8Array, method: string, size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  let blocks = 0;
  const take = (block: Uint8Array): void => {
    if (++blocks > 16 + (size + packed.length) / 256) throw new Error("it has too many blocks");
    if (filled + block.length > size) throw new Error("it holds too many cells");
    bytes.set(block, filled);
    filled += block.length;
  };
  if (method === "zstd") checkWindows(packed, Math.max(USUAL_WINDOW, 2 * size));
  // Like Tiled, this tells gzip from zlib by the header.
  const isGzip = packed[0] === 0x1f;
  const stream = new (method === "zstd" ? Decompress : isGzip ? Gunzip : Unzlib)(take);
  for (let at = 0; at < packed.length; at += STEP) {
    stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  }
  if (filled < size) throw new Error("it holds too few cells");
  if (method !== "zstd") checkSum(packed, bytes, isGzip);
  return bytes;
}

/** Not for Zstandard, which we can only read. */
export function pack(bytes: Uint8Array, method: string): Uint8Array {
  if (method === "gzip") return gzipSync(bytes, { mtime: 0 });
  return method === "zlib" ? zlibSync(bytes) : bytes;
}

/** The library checks no sum as it unpacks, but writes one as it packs. */
function checkSum(packed: Uint8Array, bytes: Uint8Array, isGzip: boolean): void {
  const stored = (isGzip ? gzipSync : zlibSync)(bytes, { level: 0 });
  const trailer = (data: Uint8Array): string => data.subarray(isGzip ? -8 : -4).join();
  if (trailer(stored) !== trailer(packed)) throw new Error("its checksum is wrong");
}

/** Looks at the header of each frame (RFC 8878, 3.1.1.1). */
function checkWindows(packed: Uint8Array, most: number): void {
  for (let at = packed.indexOf(0x28); at >= 0; at = packed.indexOf(0x28, at + 1)) {
    if (packed[at + 1] !== 0xb5 || packed[at + 2] !== 0x2f || packed[at + 3] !== 0xfd) continue;
    const flags = packed[at + 4];
    const sizeAt = at + 5 + [0, 1, 2, 4][flags & 3];
    const contentSize = packed
      .subarray(sizeAt, sizeAt + 2 ** (flags >> 6))
      .reduceRight((sum, byte) => sum * 256 + byte, 0);
    const window = flags & 32 ? contentSize : 2 ** (10 + (packed[at + 5] >> 3));
    if (window > most) throw new Error("it asks for too much memory");
  }
}
