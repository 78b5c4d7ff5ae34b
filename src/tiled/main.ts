import { runJob } from "./batch.ts";
import { registerWithEditor } from "./editor/actions.ts";

if (tiled.mapEditor) {
  // It may be installed twice: for the user, and in the project.
  if (!Array.from(tiled.actions).includes("GenerateColliders")) registerWithEditor();
} else {
  // Tiled has no editor when it exports or runs a script. Only our command line passes this word.
  const [word, job] = Array.from(tiled.scriptArguments ?? []);
  if (word === "tiled-colliders-job") runJob(job);
}
