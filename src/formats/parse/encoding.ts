// Between bytes and text, such that encoding a decoded file gives the very same bytes.
import iconv from "iconv-lite";
import { checkLimit } from "../../core/model/limits.ts";
import { Refusal } from "../../core/model/text.ts";
import { damaged } from "./fields.ts";

interface Decoded {
  /** A byte order mark stays, as U+FEFF. */
  text: string;
  encode: (text: string) => Uint8Array;
}

export function decode(bytes: Uint8Array): Decoded {
  checkLimit("bytes", bytes.length);
  const label = encodingOf(bytes);
  const remedy = `The encoding ${label} is not supported. Save the file as UTF-8.`;
  if (!iconv.encodingExists(label)) throw new Refusal(remedy);
  const toText = (some: Uint8Array): string => iconv.decode(some, label, { stripBOM: false });
  const toBytes = (text: string): Uint8Array => iconv.encode(text, label);
  // Only XML can declare an encoding that lacks a character, so that becomes a reference.
  const escape = (each: string): string =>
    toText(toBytes(each)) === each ? each : `&#${each.codePointAt(0)};`;
  const text = toText(bytes);
  if (toBytes(text).some((byte, i) => byte !== bytes[i])) {
    throw damaged(`it is not valid ${label.toUpperCase()} text`);
  }
  return { text, encode: (next) => toBytes(next.replace(/\P{ASCII}/gu, escape)) };
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const declared = /^<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+)/.exec(start)?.[1] ?? "utf-8";
  return /^(utf|(us-)?ascii)/i.test(declared) ? "utf-8" : declared;
}
