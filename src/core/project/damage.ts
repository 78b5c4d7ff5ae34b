// What Tiled would lose by saving a map. The host shows how Tiled writes the map when it is unchanged.
import { dictionary, flatMap } from "../model/lists.ts";

/** An attribute, an element or a JSON key, named together with what holds it: `layer.opacity`. */
interface FileField {
  name: string;
  value: string;
}

/** Tiled leaves out what is empty or has its default value. */
const DEFAULT_VALUE =
  /=(|0|false|null|topdown|right-down|csv|normal|unspecified|tile|stretch)$|\.(visible|opacity|parallax[xy]|probability|compressionlevel)=(true|-?1|1\.0+)$/;
/** Older spellings, which Tiled turns into today's, and what means nothing where it stands. */
const NO_LOSS =
  /\.(class|type|stagger\w+|hexsidelength)$|terrain|^(objectgroup|imagelayer)\.(width|height)$/;
/** Values that Tiled may change although it knows their field. */
const CHANGES = [
  { key: "propertytype", harm: "forget a custom type that the open project does not have" },
  { key: "columns", harm: "shift the tiles of a tileset whose image has changed its width" },
];

/** A sentence, if a later release of Tiled than `running` wrote the map. */
export function newerWriterOf(text: string, running: string): string | undefined {
  const written = /\btiledversion"?\s*[=:]\s*["'](\d+\.\d+[^"']*)/.exec(text)?.[1] ?? "0.0";
  const [theirs, ours] = [written, running].map((version) => version.split(".").map(Number));
  // Builds from before 2019 have a date for a version.
  if (theirs[0] > 2000 || (theirs[0] - ours[0] || theirs[1] - ours[1]) <= 0) return undefined;
  return `It was saved by Tiled ${written}, and Tiled ${running} would drop what it does not know.`;
}

/** A sentence on the first thing that `original` holds and `rewritten` does not. */
export function lossIn(original: string, rewritten: string): string | undefined {
  if (isXml(original) && original.includes("<!--")) return "Tiled would drop its XML comments.";
  const kept = dictionary<boolean>();
  fieldsOf(rewritten).forEach(({ name, value }) => {
    kept[name] = kept[`${name}=${value}`] = true;
    longNumbersIn(value).forEach((number) => (kept[number] = true));
  });
  const lossOf = ({ name, value }: FileField): string[] => {
    const key = name.slice(name.indexOf(".") + 1);
    const change = CHANGES.find((each) => each.key === key);
    if (change && value !== "0" && !kept[`${name}=${value}`]) return [change.harm];
    if (!kept[name]) {
      return DEFAULT_VALUE.test(`${name}=${value}`) || NO_LOSS.test(name) ? [] : [`drop "${key}"`];
    }
    const numbers = longNumbersIn(value).filter((number) => !kept[number]);
    return numbers.map((number) => `change the number ${number}`);
  };
  const losses = flatMap(fieldsOf(original), lossOf);
  return losses.length > 0 ? `Tiled would ${losses[0]}.` : undefined;
}

/** JSON without its tile data, a million numbers of which crash the parser of Tiled's engine. */
export function withoutCells(json: string): string {
  return json.replace(/"data"\s*:\s*("[^"\\]*"|\[[\d\s,]*\])/g, '"data":0');
}

export function isXml(text: string): boolean {
  return /^\s*</.test(text);
}

function fieldsOf(text: string): FileField[] {
  return isXml(text) ? xmlFields(text) : jsonFields(JSON.parse(withoutCells(text).trim()), "map");
}

function xmlFields(text: string): FileField[] {
  const fields: FileField[] = [];
  const token = /<([\w:.-]+)(?:>\s*([^<\s]))?|\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
  let tag = "";
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [, element, content, attribute, value, quoted] = match;
    tag = element ?? tag;
    // Tiled leaves out an element that says nothing, so one counts by its attributes or its text.
    if (content) fields.push({ name: `text.${tag}`, value: "text" });
    if (attribute && tag) fields.push({ name: `${tag}.${attribute}`, value: value ?? quoted });
  }
  return fields;
}

function jsonFields(json: unknown, owner: string): FileField[] {
  if (typeof json !== "object" || json === null) return [{ name: owner, value: String(json) }];
  if (Array.isArray(json)) return flatMap(json, (item) => jsonFields(item, owner));
  const holder = owner.slice(owner.indexOf(".") + 1);
  const members = flatMap(Object.entries(json), ([key, value]) =>
    jsonFields(value, `${holder}.${key}`),
  );
  return members.length > 0 ? [{ name: owner, value: "members" }].concat(members) : [];
}

/** TMX keeps six digits of a coordinate, and Tiled wraps integers past 32 bits. */
function longNumbersIn(value: string): number[] {
  if (value.length < 7 || !/^[-\d.,\s]+$/.test(value)) return [];
  const numbers = value.split(/[,\s]+/).map(Number);
  return numbers.filter(
    (number) => Math.abs(number) > 0 && Number(number.toPrecision(6)) !== number,
  );
}
