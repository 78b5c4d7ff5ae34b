// The open project, from its file, which Tiled saves at each change.
//
// Once a script has read `tiled.project`, closing Project > Project Properties frees that object,
// and Tiled crashes at its next use. So only saving a default may touch it.
import type { PropertyType } from "../../core/model/property-types.ts";
import { readText } from "./text-files.ts";

export interface ProjectFile {
  /** From the project's own folder. */
  folders?: string[];
  propertyTypes?: PropertyType[];
  properties?: { name: string; value: unknown; propertytype?: string }[];
}

let wasUnreadable = false;

/** Empty without a project, and before Tiled 1.10, which does not tell its path. */
export function readProjectFile(): ProjectFile {
  const path = tiled.projectFilePath;
  try {
    const project = path ? (JSON.parse(readText(path).trim()) as ProjectFile) : {};
    wasUnreadable = false;
    return project;
  } catch {
    if (!wasUnreadable) {
      tiled.warn(
        `${FileInfo.fileName(path)} is missing or damaged, so colliders get neither the project's default nor the defaults of class members. Restore it.`,
        () => undefined,
      );
    }
    wasUnreadable = true;
    return {};
  }
}
