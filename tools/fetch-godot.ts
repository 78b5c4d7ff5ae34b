// Unpacks Debian's Godot into .cache/godot, unless it is there. Debian 12 and 13 have only Godot 3.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./tileds.ts";
import { distribution, unpackGodot } from "./unpack.ts";

const folder = join(ROOT, ".cache/godot");
const system = distribution();
if (system?.id !== "debian") {
  console.error("Godot can be fetched only on Debian. Install Godot 4, and set GODOT to its path.");
  process.exit(1);
}
if (!existsSync(join(folder, "godot"))) unpackGodot(system, "forky", folder);
