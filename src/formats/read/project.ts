// A project's classes and enums.
import type { PropertyType } from "../../core/model/property-types.ts";
import { flagOf, itemsOf, listOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { folderOf, resolvePath } from "../parse/paths.ts";
import type { Files } from "./context.ts";

export interface Project {
  folder: string;
  fields: Fields;
  types: CustomType[];
}

export type Use = "property" | "map" | "layer" | "object" | "tile" | "tileset";

export interface CustomType extends PropertyType {
  useAs: unknown[];
  members?: { name: string; type: string; propertyType?: string; value: unknown }[];
  isStoredAsNumber?: boolean;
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
  return { folder, fields, types: [...objectTypes, ...listOf(fields.propertyTypes)].map(typeOf) };
}

export function findType(
  project: Project | undefined,
  name: string,
  use: Use,
): CustomType | undefined {
  if (name === "") return undefined;
  return project?.types.find((type) => type.name === name && type.useAs.includes(use));
}

function typeOf(fields: Fields): CustomType {
  const name = textOf(fields.name);
  if (fields.type !== "class") {
    return {
      name,
      useAs: ["property"],
      values: itemsOf(fields.values).map(textOf),
      valuesAsFlags: flagOf(fields.valuesAsFlags),
      isStoredAsNumber: fields.storageType === "int",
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
