// Update Colliders in All Maps on a project whose maps have no colliders yet: the trial and the run.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Tiled } from "../find-tiled.ts";
import { driverScript, runInEditor } from "../editor.ts";
import { caves, writeCells } from "./maps.ts";
import { watchMemory } from "./memory.ts";

export async function updateProject(
  tiled: Tiled,
  parent: string,
  count: number,
): Promise<{ milliseconds: number; megabytes: number }> {
  const folder = join(parent, `project${count}`);
  mkdirSync(folder);
  const cells = caves(128);
  for (let i = 0; i < count; i++) writeCells(folder, `map${i}`, cells);
  const project = join(folder, "game.tiled-project");
  const properties = [{ name: "colliders:sourceLayers", type: "string", value: "Ground" }];
  writeFileSync(project, JSON.stringify({ folders: ["."], properties }));

  const script = driverScript("measure", "measureProject");
  let megabytes = 0;
  const [milliseconds, totals] = await runInEditor<[number, string]>(tiled, script, null, {
    project,
    timeout: 600_000,
    onStart: (editor) => watchMemory(editor, (now) => (megabytes = Math.max(megabytes, now))),
  });
  if (!totals?.includes(`${count} updated and saved`)) throw new Error(`It ended with: ${totals}`);
  return { milliseconds, megabytes };
}
