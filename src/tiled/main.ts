import { registerWithEditor } from "./editor/actions.ts";

// Tiled has no editor when it exports. And this may be installed twice: for the user, and in the project.
if (tiled.mapEditor && !Array.from(tiled.actions).includes("GenerateColliders")) {
  registerWithEditor();
}
