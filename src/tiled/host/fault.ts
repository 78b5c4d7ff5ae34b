import { messageOf, Refusal } from "../../core/base/text.ts";

/** The extension's version. The build fills it in. */
declare const VERSION: string;

export function causeOf(error: unknown): string {
  return error instanceof Refusal ? error.message : reportFault(error);
}

/** The message for an error that is our own fault. Puts its stack in Tiled's console. */
function reportFault(error: unknown): string {
  // Tiled tells its Qt from 1.8.5 on.
  const versions = `Tiled ${tiled.version}, Qt ${tiled.qtVersion ?? "unknown"}, tiled-colliders ${VERSION}`;
  const fault = `${messageOf(error)} (${versions})`;
  const stack = (error instanceof Error && error.stack) || "No stack.";
  tiled.log(`Fault in tiled-colliders: ${fault}\n${stack}`);
  return `tiled-colliders has a fault: ${fault}. Please report it, with the details from Tiled's Console view.`;
}
