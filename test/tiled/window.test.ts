import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";
import { inWindow } from "../support/window.ts";

const inRealWindow = test.skipIf(!inject("hasWindow"));

async function save(window, file) {
  await window.focus("tmx");
  window.keys("ctrl+s");
  await window.event("saved");
  const text = readFileSync(file, "utf8");
  const boxes = text.matchAll(/<object id="\d+" x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)"/g);
  return { text, boxes: Array.from(boxes, (match) => match.slice(1).join()) };
}

async function openSettings(window, title) {
  window.keys("alt+l", "Up", "Up", "Return");
  await window.focus(title);
}

inEachTiled((run, version) => {
  inRealWindow("Ctrl+Shift+C generates, and one Ctrl+Z takes it back", async () => {
    const file = writeMap({ rows: "#../###" });
    await inWindow(version, file, async (window) => {
      window.keys("ctrl+shift+c");
      await window.event("modified true");
      expect((await save(window, file)).boxes).toEqual(["0,0,16,16", "0,16,48,16"]);
      window.keys("ctrl+z");
      expect((await save(window, file)).text).not.toContain("objectgroup");
    });
  });

  inRealWindow("after Offset Map and a save, the colliders follow the tiles", async () => {
    const file = writeMap({ rows: "#.#.##/......" });
    await inWindow(version, file, async (window) => {
      window.keys("ctrl+shift+c", "ctrl+alt+a", "F9");
      await window.focus("Offset Map");
      window.keys("ctrl+a", "1", "Return");
      const { boxes } = await save(window, file);
      expect(boxes).toEqual(["16,0,16,16", "48,0,16,16", "80,0,16,16"]);
    });
  });

  if (version.version.startsWith("1.8.")) {
    test("Collider Settings… says to edit the properties instead", async () => {
      const alerts = await run(
        (d, file) => {
          d.open(file);
          tiled.trigger("ColliderSettings");
          return d.heard("alert");
        },
        writeMap({ rows: "#" }),
      );
      expect(alerts).toEqual([expect.stringMatching(/needs Tiled 1.9.*custom properties/)]);
    });
  }
});

inEachTiled((_, version) => {
  inRealWindow(
    "in the dialog Escape changes nothing, a bad value blocks, and Enter is one undo step",
    async () => {
      const tiles = { w: { className: "Wall" } };
      const file = writeMap({ rows: ".w./www/#w.", tiles });
      await inWindow(version, file, async (window) => {
        await openSettings(window, "Collider Settings");
        window.keys("Down", "Escape");
        expect((await save(window, file)).text).not.toContain("colliders:");

        await openSettings(window, "Collider Settings");
        window.keys("w", "Tab", "Tab", "8", "Tab", "Tab");
        window.type("nonsense");
        window.keys("Return", "ctrl+a");
        // The offered rule completes this.
        window.type("class:W");
        window.keys("End", "Return");
        await window.event("modified true");
        const { text, boxes } = await save(window, file);
        expect(boxes).toEqual(["4,24,40,8", "20,8,8,40"]);
        expect(text).toContain('name="colliders:merge" value="walls"');
        expect(text).toContain('name="colliders:solid" value="class:Wall"');

        window.keys("ctrl+z");
        expect((await save(window, file)).text).not.toContain("objectgroup");
      });
    },
  );
}, 9);
