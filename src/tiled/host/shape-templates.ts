// Scripts cannot see the template of a tile's shape, and so neither its class nor that it is missing.
import { dictionary } from "../../core/base/lists.ts";
import { exportedPath, exportTileset } from "./exported.ts";
import { readTemplate } from "./object-origins.ts";
import type { Template } from "./object-origins.ts";
import { readText } from "./text-files.ts";

/** By the tile's id, and then in the order of its shapes. */
export type ShapeTemplates = Record<number, (Template | undefined)[] | undefined>;

export function shapeTemplatesOf(tileset: Tileset): ShapeTemplates {
  const byTile: ShapeTemplates = {};
  if (!mayUseTemplates(tileset)) return byTile;
  const known = dictionary<Template>();
  (exportTileset(tileset).tiles ?? []).forEach(({ id, objectgroup }) => {
    byTile[id] = objectgroup?.objects.map(({ template }) =>
      template ? (known[template] ??= readTemplate(exportedPath(template))) : undefined,
    );
  });
  return byTile;
}

/** Reading the file is far quicker than an export. */
function mayUseTemplates({ fileName, modified }: Tileset): boolean {
  try {
    return fileName === "" || modified || readText(fileName).includes("template");
  } catch {
    return true;
  }
}
