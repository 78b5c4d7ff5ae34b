import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, inject, test, vi } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
import { cli, read } from "../support/cli.ts";
import { writeProject } from "../support/project.ts";
import { rect } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";
import { inWindow } from "../support/window.ts";

const preferences =
  "[CustomShortcuts]\nColliderSettings=F7\nUpdateProjectColliders=F8\nProjectProperties=F6\n";
const tiles = { h: { shapes: [rect(0, 8, 16, 8)] }, l: { className: "Ladder" } };

async function saveDefault(window, ...keys) {
  await window.gone("Report$");
  await window.focus("tmx");
  window.keys("F7");
  await window.focus("Collider Settings");
  window.keys(...keys, "alt+d");
  await window.focus("^Colliders$");
  window.keys("ctrl+s");
  await window.event("saved");
}

/** Leaves the report in front. */
async function updateAllMaps(window, choose?) {
  await window.gone("Report$");
  await window.focus("tmx");
  window.keys("F8");
  await window.focus("^Update Colliders in All Maps");
  await choose?.();
  // Update does nothing until all maps are looked at.
  const pressUpdate = () => {
    window.keys("alt+u");
    window.xdotool("search", "--onlyvisible", "--name", "Report$");
  };
  await vi.waitFor(pressUpdate, { timeout: 90_000, interval: 300 });
  await window.focus("Report$");
}

inEachTiled((_, version) => {
  test.skipIf(!inject("hasWindow"))(
    "a saved default outlasts Project Properties, and work goes on",
    async () => {
      const file = writeMap({ rows: "##" });
      const [ticked, unticked] = ["a.tmx", "b.tmx"].map((name) =>
        writeMap({ rows: "#" }, join(dirname(file), name)),
      );
      const before = read(unticked);
      const project = writeProject(file, { "colliders:objectClass": "Wall" });
      const drive = async (window) => {
        await saveDefault(window);
        for (const key of ["Escape", "Return"]) {
          await window.focus("tmx");
          window.keys("F6");
          await window.focus("Project Properties");
          window.keys(key);
          await window.gone("Project Properties");
        }
        await saveDefault(window);
        await updateAllMaps(window, async () => {
          // No map can be picked until all three are looked at.
          await sleep(3000);
          window.keys("alt+m", "End", "alt+t");
        });
      };
      await inWindow(version, file, drive, "", { project, preferences });
      expect(read(project)).toContain("extensionsPath");
      expect(read(ticked)).toMatch(/<object id="1" (type|class)="Wall"/);
      expect(read(unticked)).toBe(before);
    },
  );

  test.skipIf(!inject("hasWindow"))(
    "30 maps get colliders, then a changed default, then a changed tile shape",
    { timeout: 400_000 },
    async () => {
      const folder = scratchFolder();
      const files = Array.from({ length: 30 }, (_, i) => {
        const rows = `hh.l${".".repeat(i)}/####${"#".repeat(i)}`;
        const file = join(folder, `level${String(i + 1).padStart(2, "0")}.tmx`);
        return writeMap({ rows, tiles, tileset: { external: true } }, file);
      });
      const check = () => cli(["check", folder]).stdout.trim().split("\n").at(-1);
      const expectAll = (text) => {
        expect(check()).toBe("30 maps: 30 fresh");
        expect(files.filter((file) => !read(file).includes(text))).toEqual([]);
      };
      const drive = async (window) => {
        await saveDefault(window);
        await updateAllMaps(window);
        expectAll('name="Sensors"');
        window.keys("Escape");

        await saveDefault(window, "alt+m", "Tab", "Tab", "Down");
        await updateAllMaps(window, () => window.keys("alt+g"));
        expectAll('name="colliders:merge"');
        window.keys("Escape");

        const tileset = join(folder, "tiles.tsx");
        writeFileSync(
          tileset,
          read(tileset).replace('y="8" width="16" height="8"', 'y="11" width="16" height="5"'),
        );
        await window.event("reloaded");
        expect(check()).toMatch(/^30 maps: 30 stale/);
        await updateAllMaps(window);
        expectAll('y="11"');

        window.keys("alt+m", "End", "alt+o");
        await window.focus("level30.tmx");
      };
      await inWindow(version, files[0], drive, "", {
        project: writeProject(files[0]),
        preferences,
      });
    },
  );
}, 11);
