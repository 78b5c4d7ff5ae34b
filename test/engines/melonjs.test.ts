import { describe } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { tileds } from "../support/tiled.ts";
import { snippet } from "./course.ts";
import { testFirstImport } from "./first-import.ts";
import { playerInBrowser } from "./players/in-browser.ts";

describe.skipIf(!chromiumPath || !tileds[0])("the first import into melonJS", () =>
  testFirstImport({
    project: { "package.json": JSON.stringify({ dependencies: { melonjs: "*" } }) },
    isometricLeft: 64,
    play: playerInBrowser(
      snippet("melonjs.md", "Loading", "Sensors and one-way platforms"),
      "melonjs.js",
    ),
  }),
);
