import { messageOf, Refusal } from "../../core/base/text.ts";
import type { Fields } from "./fields.ts";
import { checkFileLimit, checkParts, damaged } from "./limits.ts";
import { fieldsOfXml } from "./tmx.ts";
import { parseTags } from "./xml.ts";
import type { Tag } from "./xml.ts";

/** Any of Tiled's files. */
export interface Document {
  text: string;
  fields: Fields;
  /** Absent for JSON. */
  xml?: Tag;
}

/** The text decides between XML and JSON, whatever the file is called. */
export function parseDocument(text: string): Document {
  checkSize(text);
  const content = text.trimStart();
  if (content === "") throw damaged("it is empty");
  if (content.startsWith("version https://git-lfs")) {
    throw new Refusal("The file is only a Git LFS pointer. Run git lfs pull.");
  }
  try {
    if (!content.startsWith("<")) return { text, fields: parseJson(content) };
    const xml = parseTags(text);
    return { text, fields: fieldsOfXml(xml), xml };
  } catch (error) {
    if (!/^<{7} /m.test(text)) throw error;
    throw new Refusal("The file has the conflict markers of a merge. Resolve the conflicts first.");
  }
}

export function checkSize(text: string): void {
  checkFileLimit("bytes", text.length);
  checkParts(text, /^\s*</.test(text) ? "<" : "{[");
}

/** What is no object has no fields. */
export function checkedFields(value: unknown): Fields {
  checkDepth(value, 1);
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function parseJson(text: string): Fields {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw damaged(messageOf(error));
  }
  return checkedFields(value);
}

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
  checkFileLimit("depth", depth);
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof part === "object") checkDepth(part, depth + 1);
  }
}
