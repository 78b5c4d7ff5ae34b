// Mark Tiles from Colliders.
import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { RING, ROOM } from "../cases-learning.ts";
import { cli } from "../support/cli.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";
import { inWindow } from "../support/window.ts";

const BOXES = RING.map(({ x, y, width, height }) => [x, y, width, height].join());

inEachTiled((run, version) => {
  const hasDialogs = !version.version.startsWith("1.8.");

  test("a selection without a drawing is told what to select", async () => {
    const alerts = await run((d, path) => {
      const map = d.open(path);
      map.selectedLayers = [d.layer(map, "Ground")];
      tiled.trigger("MarkTilesFromColliders");
      return d.heard("alert");
    }, writeMap(ROOM));
    expect(alerts).toEqual([expect.stringContaining("select the object layer")]);
  });

  if (!hasDialogs) {
    test("it asks in words, and marks the walls only after a yes", async () => {
      const result = await run((d, path) => {
        const map = d.open(path);
        const steps = [false, true].map((answer) => {
          d.answer = answer;
          map.selectedLayers = [d.layer(map, "Walls")];
          tiled.trigger("MarkTilesFromColliders");
          return [map.modified, map.tilesets[0].tile(1).properties(), map.layerCount];
        });
        const boxes = d.boxes(map).map((box) => box.split(":")[1]);
        return [steps, boxes, d.layer(map, "Walls").objectCount, d.heard("confirm")[0]];
      }, writeMap(ROOM));
      expect(result).toEqual([
        [
          [false, {}, 2],
          [true, { collides: true }, 3],
        ],
        BOXES,
        4,
        expect.stringContaining("agree by 100%"),
      ]);
    });

    test("it remakes a layer that came out all solid, and the command line agrees", async () => {
      const file = writeMap({ ...ROOM, tileset: { external: true } });
      const [advice, boxes] = await run((d, path) => {
        const map = d.open(path);
        d.generate(map, "Ground");
        const warnings = d.heard("warn");
        d.answer = true;
        map.selectedLayers = [d.layer(map, "Walls")];
        tiled.trigger("MarkTilesFromColliders");
        tiled.trigger("SaveAll");
        return [warnings, d.boxes(map).map((box) => box.split(":")[1])];
      }, file);
      expect(advice).toEqual([expect.stringContaining("Mark Tiles from Colliders")]);
      expect(boxes).toEqual(BOXES);
      expect(cli(["check", file]).status).toBe(0);
    });
    return;
  }

  test.skipIf(!inject("hasWindow"))("Cancel changes nothing, and OK marks the walls", async () => {
    const file = writeMap(ROOM);
    const selectWalls = `tiled.assetOpened.connect(function (map) {
      Qt.callLater(function () { map.selectedLayers = [map.layerAt(1)]; });
    });`;
    const [cancelled, accepted] = await inWindow(
      version,
      file,
      async (window) => {
        const saved = [];
        for (const key of ["Escape", "Return"]) {
          window.keys("alt+l", "Up", "Up", "Up", "Return");
          await window.focus("Mark Tiles from Colliders");
          window.keys(key);
          await window.gone("Mark Tiles from Colliders");
          await window.focus("tmx");
          window.keys("ctrl+s");
          await window.event("saved");
          saved.push(readFileSync(file, "utf8"));
        }
        return saved;
      },
      selectWalls,
    );
    const layerIn = (text, name) =>
      text.match(new RegExp(`<objectgroup[^>]* name="${name}"[^]*?</objectgroup>`))?.[0];
    expect(cancelled).not.toMatch(/collid/i);
    expect(accepted.match(/<tile id="\d+">\s*<properties>\s*<property name="collides"/g)).toEqual([
      expect.stringContaining('id="1"'),
    ]);
    const boxes = layerIn(accepted, "Colliders").matchAll(
      / x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)"/g,
    );
    expect(Array.from(boxes, (match) => match.slice(1).join())).toEqual(BOXES);
    expect(layerIn(accepted, "Walls")).toContain("<object ");
    expect(layerIn(accepted, "Walls")).toBe(layerIn(cancelled, "Walls"));
  });
});
