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
const MARKS = { solid: 9, notSolid: 8, bridge: 6 };

/** The least height of the menus, the tabs and the tool bar above the map. */
const TOOL_BARS = 80;

/** Of the window that has the focus. */
function geometryOf({ xdotool }) {
  const text = xdotool("getactivewindow", "getwindowgeometry");
  const [, top, height] = /,(-?\d+)[^]*x(\d+)/.exec(text).map(Number);
  return { top, height };
}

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
        window.keys(...Array(3).fill("shift+Tab"), "space", ...Array(4).fill("Tab"), "8");
        window.keys("shift+Tab", "shift+Tab", "l");
        // Backwards over the tabs and the buttons, to the rule.
        window.keys(...Array(8).fill("shift+Tab"));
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
        window.keys(...Array(3).fill("shift+Tab"), "space", ...Array(6).fill("shift+Tab"));
        enter();
        window.keys("Return");
        await window.event("modified true");
        return /"colliders:solid" value="(.*)"/.exec((await save(window, file)).text)[1];
      };
      expect(await ruleAfter(() => window.type("property:surface"))).toBe("property:surface");
      expect(await ruleAfter(() => window.keys("Down"))).toMatch(/^[ -~]+$/);
    });
  });

  inRealWindow(
    "untagged water and piers are marked, and a notice above the map undoes a mark",
    async () => {
      const file = untagged("harbour");
      const drive = async (window) => {
        const mapTop = geometryOf(window).top + TOOL_BARS;
        await markSameTiles(window, "solid");
        const notice = geometryOf(window);
        expect(notice.height).toBeLessThan(90);
        expect(notice.top + notice.height).toBeLessThan(mapTop);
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
    },
  );

  inRealWindow("cells that hold no tiles get a message, and the brush's tile no mark", async () => {
    const file = writeMap({ rows: "#." });
    const markEmptyCell = `
      tiled.registerAction("MarkEmptyCell", function () {
        var map = tiled.activeAsset;
        tiled.mapEditor.tilesetsView.selectedTiles = [map.tilesets[0].tile(0)];
        map.selectedArea.set(Qt.rect(1, 0, 1, 1));
        tiled.mapEditor.currentMapView.setFocus();
        tiled.trigger("MarkTilesSolid");
      }).shortcut = "F7";
      tiled.extendMenu("Edit", [{ action: "MarkEmptyCell" }]);`;
    const drive = async (window) => {
      window.keys("F7");
      await window.focus("^Colliders");
      window.keys("Return");
      expect((await save(window, file)).text).not.toContain("collides");
    };
    await inWindow(version, file, drive, markEmptyCell);
  });

  inRealWindow("an untagged platformer is traced, and its hill is straight", async () => {
    const file = untagged("platformer");
    await inWindow(version, file, async (window) => {
      await openSettings(window, "Collider Settings");
      window.keys("Tab", "space", "Tab", "Return");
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
