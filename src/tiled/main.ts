import { registerWithEditor } from "./actions.ts";
import { runJob } from "./batch.ts";

if (tiled.mapEditor) {
  registerWithEditor();
} else {
  // Tiled has no editor when it exports or runs a script. Only our command line passes this word.
  const [word, job] = Array.from(tiled.scriptArguments ?? []);
  if (word === "tiled-colliders-job") runJob(job);
}
