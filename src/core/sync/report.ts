// What the user is told about a diff.
import { counted } from "../base/text.ts";
import type { Changes } from "./diff.ts";
import type { LayerObject } from "./ownership.ts";

export interface Warning {
  text: string;
  /** The id of the object that it is about. */
  object?: number;
}

/** Of each kind, so that one big selection does not flood the Issues view. */
const MAX_LISTED = 10;

export function changesObjects({ add, remove, restyle }: Changes<LayerObject>): boolean {
  return add.length + remove.length + restyle.length > 0;
}

export function keepsHandEdits({ edited, deleted }: Changes<LayerObject>): boolean {
  return edited.length + deleted > 0;
}

/** `override` names the way to replace edits by hand. */
export function diffWarnings(
  { edited, deleted, misfits }: Changes<LayerObject>,
  override: string,
): Warning[] {
  const keep = `To match the tiles again, ${override}. To keep it too, first move it to a layer of your own.`;
  const warnings = [
    ...about(edited, `was moved or resized by hand, and stays as it is. ${keep}`),
    ...about(
      misfits,
      "no longer fits the tiles. It stays because it has your name, class or property: delete it, or move it to a layer of your own.",
    ),
  ];
  if (deleted > 0) {
    const text = `Left out ${counted(deleted, "collider")} deleted by hand. To match the tiles again, ${override}.`;
    warnings.push({ text });
  }
  return warnings;
}

function about(objects: LayerObject[], problem: string): Warning[] {
  const warnings: Warning[] = objects.slice(0, MAX_LISTED).map(({ id, name }) => ({
    text: `Collider ${id}${name ? ` "${name}"` : ""} ${problem}`,
    object: id,
  }));
  const more = objects.length - MAX_LISTED;
  return more > 0
    ? warnings.concat({ text: `The same goes for ${counted(more, "more collider")}.` })
    : warnings;
}
