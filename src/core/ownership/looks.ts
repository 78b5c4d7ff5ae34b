// Tells our class and properties on an object from the user's, by remembering what we wrote.
import { rememberingLast } from "../base/lists.ts";
import type { Material } from "../model/collider.ts";
import { property } from "../model/property.ts";
import type { Property } from "../model/property.ts";

/** A material as it is remembered: JSON of [class, [name, text], ...], or "" if there is nothing. */
export type Look = string;

type ParsedLook = [string, ...[string, string][]];

/** The colliders of a group come in a row, and share one material. */
export const lookOf = rememberingLast(spell);

function spell({ className, properties }: Material): Look {
  if (className === "" && properties.length === 0) return "";
  const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
  return JSON.stringify([className, ...sorted.map((each) => [each.name, portableText(each)])]);
}

/** Leaves out the folders of file properties, which differ from machine to machine. */
function portableText({ text }: Property): string {
  return text.replace(/file:\/\/[^"]*\//g, "");
}

export function materialOfLook(look: Look): Material {
  const [className, ...values] = look === "" ? [""] : (JSON.parse(look) as ParsedLook);
  return { className, properties: values.map(([name, text]) => property(name, text)) };
}

/** The class and the properties that we did not write, or that the user has changed since. */
function usersPart(current: Material, written: Look): Material {
  const { className, properties } = materialOfLook(written);
  const isOurs = (each: Property): boolean =>
    properties.some(({ name, text }) => name === each.name && text === portableText(each));
  return {
    className: current.className === className ? "" : current.className,
    properties: current.properties.filter((each) => !isOurs(each)),
  };
}

export function isCustomised(current: Material, written: Look): boolean {
  return lookOf(usersPart(current, written)) !== "";
}

/** The wanted material with the user's changes on top, or nothing if the object has that already. */
export function restyled(current: Material, written: Look, wanted: Material): Material | undefined {
  if (isSame(current, wanted)) return undefined;
  const users = usersPart(current, written);
  const ours = wanted.properties.filter(
    ({ name }) => !users.properties.some((own) => own.name === name),
  );
  const merged = {
    className: users.className || wanted.className,
    properties: ours.concat(users.properties),
  };
  return isSame(current, merged) ? undefined : merged;
}

function isSame(a: Material, b: Material): boolean {
  if (a.className !== b.className || a.properties.length !== b.properties.length) return false;
  return a.properties.every(({ name, text, value }) =>
    b.properties.some(
      (other) => other.name === name && other.text === text && typeof other.value === typeof value,
    ),
  );
}
