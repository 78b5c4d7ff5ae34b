// What a map needs from outside its own file: other files, and its project's classes and enums.
import type { Size } from "../../core/model/geometry.ts";
import { checkLimit } from "../../core/model/limits.ts";
import { sumOf } from "../../core/model/lists.ts";
import type { MapView } from "../../core/model/map.ts";
import type { PropertyType } from "../../core/model/property.ts";
import { flagOf, itemsOf, listOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { folderOf, resolvePath } from "../parse/paths.ts";

/** Where a file's references start from, and what they can reach. */
export interface Context {
  /** As `folderOf` gives it. */
  folder: string;
  files: Files;
  project?: Project;
  readFolders?: MapView["readFolders"];
  /** The map's tile size, which a tile has if nothing else says. */
  cell?: Size;
}

/** How the host gets at what a map refers to. Each gives nothing for a missing or damaged file. */
export interface Files {
  /** A tileset, a template or a list of object types. */
  document: (path: string) => Fields | undefined;
  imageSize: (path: string) => Size | undefined;
}

export interface Project {
  folder: string;
  fields: Fields;
  types: CustomType[];
}

export type ClassUse = "property" | "map" | "layer" | "object" | "tile" | "tileset";

export interface CustomType extends PropertyType {
  useAs: unknown[];
  members?: { name: string; type: string; propertyType?: string; value: unknown }[];
}

/** `saved` is the file of the project's default, if it has one. */
export function readProject(fields: Fields, path: string, files: Files, saved?: Fields): Project {
  const folder = folderOf(path);
  // Before Tiled 1.9, the classes of tiles and objects had a file of their own.
  const typesFile = textOf(fields.objectTypesFile);
  const stored = typesFile === "" ? undefined : files.document(resolvePath(folder, typesFile));
  const objectTypes = listOf(stored?.objecttypes ?? stored).map(({ name, properties }) => ({
    type: "class",
    name,
    useAs: ["object", "tile"],
    members: properties,
  }));
  const types = [...objectTypes, ...listOf(fields.propertyTypes)].map(typeOf);
  checkNesting(types);
  return { folder, fields: { ...fields, properties: saved ?? fields.properties }, types };
}

export function findType(
  project: Project | undefined,
  name: string,
  use: ClassUse,
): CustomType | undefined {
  if (name === "") return undefined;
  return project?.types.find((type) => type.name === name && type.useAs.includes(use));
}

/** A value gets the defaults of its members' classes too. Tiled allows no class within itself. */
function checkNesting(types: CustomType[]): void {
  const byName = new Map(types.toReversed().map((type) => [type.name, type]));
  const sizes = new Map<CustomType, number>();
  const sizeOf = (type: CustomType | undefined, depth: number): number => {
    if (!type?.members) return 1;
    checkLimit("depth", depth);
    const size =
      sizes.get(type) ??
      1 + sumOf(type.members, (each) => sizeOf(byName.get(each.propertyType ?? ""), depth + 1));
    checkLimit("members", size);
    sizes.set(type, size);
    return size;
  };
  types.forEach((type) => sizeOf(type, 1));
}

function typeOf(fields: Fields): CustomType {
  const name = textOf(fields.name);
  if (fields.type !== "class") {
    return {
      name,
      useAs: ["property"],
      values: itemsOf(fields.values).map(textOf),
      valuesAsFlags: flagOf(fields.valuesAsFlags),
      storageType: fields.storageType === "int" ? "int" : "string",
    };
  }
  const members = listOf(fields.members).map((member) => ({
    name: textOf(member.name),
    type: textOf(member.type),
    propertyType: textOf(member.propertyType ?? member.propertytype) || undefined,
    value: member.value,
  }));
  return { name, useAs: Array.isArray(fields.useAs) ? fields.useAs : ["property"], members };
}
