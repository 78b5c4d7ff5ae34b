// The sets of maps that can be updated together: the project's folders, and each loaded world.
import { Refusal } from "../../../core/base/text.ts";
import type { DefaultsUse } from "../../../core/sync/default-targets.ts";
import { isOurs, namesSources } from "../../../core/sync/defaults.ts";
import { mapsInFolders, mapsInWorld, realPath } from "../../host/find-maps.ts";
import { readProjectFile } from "../../host/project-file.ts";
import { wholeList } from "../../host/whole-list.ts";
import { forgetProject, readProjectProperties } from "../../read/properties.ts";

export interface FoundMap {
  path: string;
  /** From the folder of the project or the world. */
  name: string;
}

interface Scope {
  label: string;
  findMaps: () => FoundMap[];
}

export function availableScopes(): Scope[] {
  const scopes = wholeList(() => tiled.worlds).map(({ fileName }) =>
    scopeOf("the world", fileName, () => mapsInWorld(fileName)),
  );
  const folders = (readProjectFile().folders ?? []).map((folder) =>
    FileInfo.isAbsolutePath(folder) ? folder : `${FileInfo.path(tiled.projectFilePath)}/${folder}`,
  );
  if (folders.length > 0) {
    scopes.unshift(scopeOf("the project", tiled.projectFilePath, () => mapsInFolders(folders)));
  }
  if (scopes.length > 0) return scopes;
  throw new Refusal(
    "There are no maps to go through. Open a project and use Project > Add Folder to Project, or load a world.",
  );
}

/** What the project's default has enough for. */
export function useOffered(): DefaultsUse {
  forgetProject();
  const projectProperties = readProjectProperties();
  return {
    adds: namesSources({ properties: [], projectProperties }),
    applies: projectProperties.some(({ name }) => isOurs(name)),
  };
}

function scopeOf(kind: string, file: string, find: () => string[]): Scope {
  const folder = realPath(FileInfo.path(file));
  const label = `${kind} ${FileInfo.fileName(file)}`;
  const findMaps = (): FoundMap[] => {
    const paths = find();
    if (paths.length === 0) throw new Refusal(`There is no TMX or JSON map in ${label}.`);
    return paths.map((path) => ({ path, name: FileInfo.relativePath(folder, path) }));
  };
  return { label, findMaps };
}
