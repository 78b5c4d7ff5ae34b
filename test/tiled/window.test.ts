import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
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
      window.keys("ctrl+shift+c");
      await window.event("modified true");
      await window.focus("tmx");
      window.keys("ctrl+alt+a", "F9");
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

/** One of our examples with nothing but its art and its tile layers. */
function untagged(name) {
  const folder = scratchFolder();
  copyFileSync(join(ROOT, "examples", `${name}.png`), join(folder, `${name}.png`));
  for (const file of [`${name}.tsx`, `${name}.tmx`]) {
    const text = readFileSync(join(ROOT, "examples", file), "utf8");
    const tags = /<tile [^>]*\/>|<(tile|objectgroup|properties)\b[^]*?<\/\1>/g;
    writeFileSync(join(folder, file), text.replace(tags, ""));
  }
  return join(folder, `${name}.tmx`);
}

/** F8 scrolls to the next of these cells, so close that it fills the view. */
const scrollingTo = (cells) => `
  var cells = ${JSON.stringify(cells)};
  tiled.registerAction("Scroll", function () {
    var cell = cells.shift(), view = tiled.mapEditor.currentMapView;
    view.scale = 128;
    view.centerOn(16 * cell[0] + 8, 16 * cell[1] + 8);
    console.log("EVENT scrolled");
  }).shortcut = "F8";
  tiled.extendMenu("Edit", [{ action: "Scroll" }]);`;

/** How often Up must be pressed in the Map menu, which ends with an item of the reporter's. */
const MARKS = { solid: 8, notSolid: 7, bridge: 5 };

async function markSameTiles(window, mark) {
  await window.focus("tmx");
  window.keys("s", "F8");
  await window.event("scrolled");
  window.click();
  window.keys("alt+m", ...Array(MARKS[mark]).fill("Up"), "Return");
  await window.focus("^Colliders");
}

inEachTiled((_, version) => {
  inRealWindow(
    "in the dialog Escape changes nothing, a bad value blocks, and Enter is one undo step",
    async () => {
      const file = writeMap({ rows: ".w./www/#w.", tiles: { w: { className: "Wall" } } });
      await inWindow(version, file, async (window) => {
        await openSettings(window, "Collider Settings");
        window.keys("Tab", "space", "Escape");
        expect((await save(window, file)).text).not.toMatch(/colliders:|objectgroup/);

        await openSettings(window, "Collider Settings");
        window.keys("shift+Tab", "shift+Tab", "space", "Tab", "Tab", "Tab", "8");
        window.keys("shift+Tab", "shift+Tab", "l");
        // Backwards over the tabs and the buttons, to the rule.
        window.keys(...Array(7).fill("shift+Tab"));
        window.type("nonsense");
        window.keys("Return", "ctrl+a");
        window.type("class:Wall");
        window.keys("Return");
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

  inRealWindow("a typed rule is not completed, and one picked from the list is plain", async () => {
    const surface = (value) => ({ properties: { surface: value } });
    const file = writeMap({ rows: "ss.i.#", tiles: { s: surface("stone"), i: surface("ice") } });
    await inWindow(version, file, async (window) => {
      const ruleAfter = async (enter) => {
        await openSettings(window, "Collider Settings");
        window.keys("shift+Tab", "shift+Tab", "space", ...Array(6).fill("shift+Tab"));
        enter();
        window.keys("Return");
        await window.event("modified true");
        return /"colliders:solid" value="(.*)"/.exec((await save(window, file)).text)[1];
      };
      expect(await ruleAfter(() => window.type("property:surface"))).toBe("property:surface");
      expect(await ruleAfter(() => window.keys("Down"))).toMatch(/^[ -~]+$/);
    });
  });

  inRealWindow("untagged water and piers are marked, and the notice undoes a mark", async () => {
    const file = untagged("harbour");
    const drive = async (window) => {
      await markSameTiles(window, "solid");
      await markSameTiles(window, "notSolid");
      window.keys("ctrl+z");
      await window.gone("^Colliders");
      await window.focus("tmx");
      window.keys("ctrl+Prior");
      await markSameTiles(window, "bridge");
      expect((await save(window, file)).boxes.sort()).toEqual(
        [
          "0,112,32,16",
          "0,128,320,16",
          "112,80,80,16",
          "128,0,64,32",
          "128,48,64,32",
          "48,112,272,16",
          "96,96,112,16",
        ].sort(),
      );
    };
    await inWindow(
      version,
      file,
      drive,
      scrollingTo([
        [9, 4],
        [9, 4],
        [9, 2],
      ]),
    );
  });

  inRealWindow("an untagged platformer is traced, and its hill is straight", async () => {
    const file = untagged("platformer");
    await inWindow(version, file, async (window) => {
      await openSettings(window, "Collider Settings");
      window.keys("Tab", "space", "Tab", "Down", "Return");
      await window.focus("^Colliders");
      const { text } = await save(window, file);
      expect(text).toContain('name="colliders:merge" value="convex"');
      const edges = Array.from(
        text.matchAll(/x="(\d+)" y="(\d+)">\s*<polygon points="(.*?)"/g),
      ).flatMap(([, x, y, points]) => {
        const ring = points
          .split(" ")
          .map((point) => point.split(",").map((n, i) => +n + +[x, y][i]));
        return ring.map((point, i) => `${point.join()} ${ring[(i + 1) % ring.length].join()}`);
      });
      expect(edges).toEqual(expect.arrayContaining(["192,192 224,176", "304,160 336,192"]));
    });
  });
}, 11);
