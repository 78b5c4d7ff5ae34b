import { describe } from "vitest";
import { chromiumPath } from "../support/browser.ts";
import { tileds } from "../support/tiled.ts";
import { snippet } from "./course.ts";
import { testFirstImport } from "./first-import.ts";
import { playerInBrowser } from "./players/in-browser.ts";

describe.skipIf(!chromiumPath || !tileds[0])("the first import into Excalibur", () =>
  testFirstImport({
    project: { "package.json": JSON.stringify({ dependencies: { excalibur: "*" } }) },
    isometricLeft: 0,
    play: playerInBrowser(
      snippet("excalibur.md", "Loading", "Sensors and one-way platforms"),
      "excalibur.js",
    ),
  }),
);
