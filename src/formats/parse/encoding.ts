// Between bytes and text, such that encoding a decoded file gives the very same bytes.
import { Refusal } from "../../core/base/text.ts";
import { checkFileLimit, damaged } from "./limits.ts";

export interface Decoded {
  /** A byte order mark stays, as U+FEFF. */
  text: string;
  encode: (text: string) => Uint8Array;
}

export function decode(bytes: Uint8Array): Decoded {
  checkFileLimit("bytes", bytes.length);
  const label = encodingOf(bytes);
  if (!label.startsWith("utf-")) return decodeSingleBytes(bytes, label);
  try {
    return {
      text: new TextDecoder(label, { fatal: true, ignoreBOM: true }).decode(bytes),
      encode: (text) =>
        label === "utf-8" ? new TextEncoder().encode(text) : toUtf16(text, label === "utf-16le"),
    };
  } catch {
    throw damaged(`it is not valid ${label.toUpperCase()} text`);
  }
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const declared = /^<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+)/.exec(start)?.[1] ?? "utf-8";
  return /^(utf|(us-)?ascii)/i.test(declared) ? "utf-8" : declared;
}

function toUtf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** Only XML can declare such an encoding, so a character that it lacks becomes a reference. */
function decodeSingleBytes(bytes: Uint8Array, label: string): Decoded {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  try {
    const decoder = new TextDecoder(label);
    const byteOf = new Map(Array.from(decoder.decode(everyByte), (each, byte) => [each, byte]));
    const escape = (each: string): string =>
      byteOf.has(each) ? each : `&#${each.codePointAt(0)};`;
    const encode = (text: string): Uint8Array =>
      Uint8Array.from(text.replace(/\P{ASCII}/gu, escape), (each) => byteOf.get(each) ?? 0);
    if (byteOf.size === 256) return { text: decoder.decode(bytes), encode };
  } catch {
    // The label is unknown.
  }
  throw new Refusal(`The encoding ${label} is not supported. Save the file as UTF-8.`);
}
