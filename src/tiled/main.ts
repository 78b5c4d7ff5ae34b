import { registerWithEditor } from "./editor/actions.ts";
import { wholeList } from "./host/quirks.ts";

// Tiled has no editor when it exports. And this may be installed twice: for the user, and in the project.
if (tiled.mapEditor && !wholeList(() => tiled.actions).includes("GenerateColliders")) {
  registerWithEditor();
}
