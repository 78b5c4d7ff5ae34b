// A project's classes and enums.
import type { PropertyType } from "../../core/model/property-types.ts";
import { flagOf, itemsOf, listOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { checkFileLimit } from "../parse/limits.ts";
import { folderOf, resolvePath } from "../parse/paths.ts";
import type { Files } from "./files.ts";

export interface Project {
  folder: string;
  fields: Fields;
  types: CustomType[];
}

export type Use = "property" | "map" | "layer" | "object" | "tile" | "tileset";

export interface CustomType extends PropertyType {
  useAs: unknown[];
  members?: { name: string; type: string; propertyType?: string; value: unknown }[];
}

export function readProject(fields: Fields, path: string, files: Files): Project {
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
  return { folder, fields, types };
}

export function findType(
  project: Project | undefined,
  name: string,
  use: Use,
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
    checkFileLimit("depth", depth);
    const size =
      sizes.get(type) ??
      type.members.reduce(
        (sum, each) => sum + sizeOf(byName.get(each.propertyType ?? ""), depth + 1),
        1,
      );
    checkFileLimit("members", size);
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
