// The readers and the splice, called in this process.
import { readFileSync, writeFileSync } from "node:fs";
import { filesOnDisk } from "../../src/cli/files.ts";
import { contextFinder } from "../../src/cli/projects.ts";
import { prepareWhole } from "../../src/core/update/run.ts";
import { decode } from "../../src/formats/parse/encoding.ts";
import { readMap } from "../../src/formats/read/view.ts";
import { updatedText } from "../../src/formats/write/rewrite.ts";

export const NOWHERE = { folder: "/", files: { document() {}, imageSize() {} } };

/** The text after `generate`. `request` has the rest of its intent, such as `settings`. */
export function generated(text, layers = ["Ground"], request = {}, context = NOWHERE) {
  const map = readMap(text, context);
  return updatedText(map, prepareWhole(map.view, { kind: "program", layers, ...request })) ?? text;
}

export const contextOf = (file, project?) => contextFinder(filesOnDisk(), project)(file);

export function generateFile(file, layers, request?, project?) {
  const { text, encode } = decode(readFileSync(file));
  writeFileSync(file, encode(generated(text, layers, request, contextOf(file, project))));
}

/** The objects of a map's last layer as "x,y,width,height". */
export function boxesIn(text, context = NOWHERE, name?) {
  const { view } = readMap(text, context);
  const layer = name ? view.layers.find((each) => each.name === name) : view.layers.at(-1);
  const objects = layer ? view.readObjects(layer) : [];
  return objects.map(({ figure: { x, y, width, height } }) => [x, y, width, height].join());
}

export const collidersIn = (text) => boxesIn(text, NOWHERE, "Colliders");

/**
 * A map without what we may write: generated layers, the counters, and the ids of layers. Made of
 * patterns, so that it shares no fault with the splice.
 */
export function withoutOurs(text) {
  if (text.trimStart().startsWith("<")) {
    return text
      .replace(
        /\s*<objectgroup color="#\w+" id="\d+" name="(Colliders|Sensors)[^]*?<\/objectgroup>/g,
        "",
      )
      .replace(/ next(layer|object)id="\d+"/g, "")
      .replace(/(<(?:layer|objectgroup|imagelayer|group)\b[^>]*?) id="\d+"/g, "$1");
  }
  const start =
    /,\s*\{\s*("class":\s*"\w+",\s*)?"color":\s*"#\w+",\s*"draworder":\s*"topdown",\s*"id":\s*\d+,\s*"locked":\s*true,\s*"name":\s*"(Colliders|Sensors)/;
  const end = /"type":\s*"objectgroup",\s*"visible":\s*true,\s*"x":\s*0,\s*"y":\s*0\s*\}/;
  return text
    .replace(new RegExp(`${start.source}[^]*?${end.source}`, "g"), "")
    .replace(/,\s*"(next(layer|object))?id":\s*\d+/g, "")
    .replace(/"(next(layer|object))?id":\s*\d+,\s*/g, "");
}
