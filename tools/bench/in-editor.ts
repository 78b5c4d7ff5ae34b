// Has a real editor time a task.
import { driverScript, runInEditor } from "../editor.ts";
import { newestTiled } from "../tileds.ts";
import { watchMemory } from "./memory.ts";
import type { Input, Outcome, Task } from "./protocol.ts";

const ROUNDS = 5;
/** Each Tiled is killed past these. */
const CAP = { megabytes: 2048, milliseconds: 600_000 };

export const tiled = newestTiled();

export function run(
  kind: Task["kind"],
  inputs: Input[],
  settings: Task["settings"] = {},
  rounds = ROUNDS,
  options: { bundle?: string; preferences?: string } = {},
): Promise<Outcome> {
  return runInEditor<Outcome>(
    tiled,
    driverScript("measure"),
    { kind, inputs, settings, rounds } satisfies Task,
    {
      ...options,
      timeout: CAP.milliseconds,
      onStart: (editor) =>
        watchMemory(editor, (megabytes) => megabytes > CAP.megabytes && editor.kill("SIGKILL")),
    },
  );
}
