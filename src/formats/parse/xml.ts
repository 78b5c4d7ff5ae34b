// XML as a tree that knows where each element stands. The parser expands no entity that a document
// declares and opens no file, so neither can be turned against us.
import { parseXml, XmlElement, XmlText } from "@rgrove/parse-xml";
import { messageOf, Refusal } from "../../core/base/text.ts";
import { checkFileLimit, damaged, overLimit } from "./limits.ts";

export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Tag[];
  /** Its last run of text that is not blank. */
  text: string;
  /** Offsets into the source. */
  start: number;
  end: number;
}

export function parseTags(source: string): Tag {
  // The parser copies a whole text for each CR in it, so it gets none.
  const breaks = Array.from(source.matchAll(/\r\n/g), ({ index }, before) => index - before);
  const text = source.replace(/\r\n?/g, "\n");
  let passed = 0;
  // Offsets are asked for in ascending order.
  const inSource = (offset: number): number => {
    while (breaks[passed] < offset) passed++;
    return Math.min(offset, text.length) + passed;
  };
  const tagOf = (element: XmlElement, depth: number): Tag => {
    checkFileLimit("depth", depth);
    const { name, attributes } = element;
    const tag: Tag = {
      name,
      attributes,
      children: [],
      text: "",
      start: inSource(element.start),
      end: 0,
    };
    for (const child of element.children) {
      if (child instanceof XmlElement) tag.children.push(tagOf(child, depth + 1));
      else if (child instanceof XmlText && /\S/.test(child.text)) tag.text = child.text;
    }
    tag.end = inSource(element.end);
    return tag;
  };
  return tagOf(rootOf(text), 1);
}

export function childrenOf(tag: Tag, ...names: string[]): Tag[] {
  return tag.children.filter(({ name }) => names.includes(name));
}

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    if (error instanceof RangeError) throw overLimit("depth");
    const [problem] = messageOf(error).split("\n");
    if (!problem.startsWith("Named entity")) throw damaged(problem.slice(0, 200));
    throw new Refusal(
      `${problem.slice(0, 200)}. Only XML's own five are read: write the text out.`,
    );
  }
}
