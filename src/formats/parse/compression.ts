// Unpacks tile data whose size is known, and stops as soon as there is more than that.
import { Gunzip, gzipSync, Unzlib, zlibSync } from "fflate";
import { Decompress } from "fzstd";

/** Deflate grows a thousandfold at most, so no step of this many bytes takes much memory. */
const STEP = 16_384;

/** Zstandard allocates the window that a frame asks for. Its usual levels need no more than this. */
const USUAL_WINDOW = 2 ** 23;

/** Throws if the data is damaged, or is not `size` bytes long. */
export function unpack(packed: Uint8Array, method: string, size: number): Uint8Array<ArrayBuffer> {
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
