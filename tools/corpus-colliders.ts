import type { Tiled } from "./find-tiled.ts";
import type { Input, Settings, Variants } from "./bench/protocol.ts";
import { driverScript, runInEditor } from "./editor.ts";

/** What a real Tiled makes of each layer under each of the settings. */
export function collidersOf(
  tiled: Tiled,
  inputs: Input[],
  variants: Settings[],
): Promise<Variants[]> {
  return runInEditor<string[]>(
    tiled,
    driverScript("generate"),
    { inputs, variants },
    { timeout: 600_000 },
  ).then((texts) => texts.map((text) => JSON.parse(text) as Variants));
}
