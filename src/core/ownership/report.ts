// What the user is told about a diff.
import { counted } from "../base/text.ts";
import type { ObjectInfo } from "../model/map-view.ts";
import type { Changes } from "./diff.ts";

export interface Warning {
  text: string;
  /** The id of the object that it is about. */
  object?: number;
}

/** How the user overrules us in this host, as in "run Generate Colliders". */
export interface Remedies {
  replace: string;
  rebuild: string;
}

/** Of each kind, so that one big selection does not flood the Issues view. */
const MAX_LISTED = 10;

/** Whether the layer is at odds with its tiles even after the changes. */
export function staysStale({ edited, deleted, withheld, strays, clashes }: Changes): boolean {
  return edited.length + deleted + withheld + strays.length + clashes.length > 0;
}

export function diffWarnings(changes: Changes, { replace, rebuild }: Remedies): Warning[] {
  const { deleted, withheld } = changes;
  const match = `To match the tiles again, ${replace}.`;
  const warnings = [
    ...about(
      changes.edited,
      `was moved or resized by hand, and stays as it is. ${match} To keep it too, first move it to a layer of your own.`,
    ),
    ...about(
      changes.misfits,
      "no longer fits the tiles. It stays because it has your name, class or property, or because a property refers to it: delete it, or move it to a layer of your own.",
    ),
    ...about(
      changes.strays,
      `may be left over from a merge or a copy: the tiles need no such collider. If it is yours, give it a name. If not, delete it, or ${rebuild}.`,
    ),
    ...about(changes.clashes, "has the same id as another object. Cut and paste one of the two."),
  ];
  const add = (isDue: boolean, text: string): unknown => isDue && warnings.push({ text });
  add(deleted > 0, `Left out ${counted(deleted, "collider")} deleted by hand. ${match}`);
  add(
    withheld > 0,
    `Held back ${counted(withheld, "new collider")} that cannot be fitted around an edit by hand, so some tiles have none. ${match}`,
  );
  add(
    changes.mayFillHoles,
    "Part of this layer's bookkeeping was lost, so colliders that were deleted by hand may be back. Look over the new ones.",
  );
  return warnings;
}

function about(objects: ObjectInfo[], problem: string): Warning[] {
  const warnings: Warning[] = objects.slice(0, MAX_LISTED).map(({ id, name }) => ({
    text: `Collider ${id}${name ? ` "${name}"` : ""} ${problem}`,
    object: id,
  }));
  const more = objects.length - MAX_LISTED;
  return more > 0
    ? warnings.concat({ text: `The same goes for ${counted(more, "more collider")}.` })
    : warnings;
}
