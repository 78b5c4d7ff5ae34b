// The fixtures are maps as each released format saved them. Never make them anew.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
import { figureOfJson, propertiesOf, totalDepthAt } from "../support/checker.ts";
import { cli, read } from "../support/cli.ts";
import { inEachTiled } from "../support/tiled.ts";

function copyOf(name) {
  const file = join(scratchFolder(), "map.tmx");
  copyFileSync(join(import.meta.dirname, `../fixtures/${name}.tmx`), file);
  return file;
}

/** Each cell's samples as "#" and ".". */
function solidOf({ objects }) {
  const figures = objects.map(figureOfJson);
  const row = (y) =>
    Array.from({ length: 56 }, (_, x) =>
      totalDepthAt(figures, 4 * x + 1.3, 4 * y + 2.2) > 0 ? "#" : ".",
    );
  return Array.from({ length: 28 }, (_, y) => row(y).join(""));
}

const generated = (layers) => layers.filter((layer) => "colliders:source" in propertiesOf(layer));
const withoutNames = ({ objects }) => objects.map((object) => ({ ...object, name: "" }));

/** The object layers on opening, after a save, and after each of two more with a tile erased between. */
const saveAndErase = (d, path) => {
  let map = d.open(path);
  const save = () => {
    tiled.trigger("Save");
    return d.objectLayers(map);
  };
  const states = [d.objectLayers(map), save()];
  tiled.close(map);
  map = d.open(path);
  states.push(save());
  d.paint(map.layerAt(0), 1, 5);
  states.push(save());
  return { states, said: d.heard("warn").concat(d.heard("error")) };
};

inEachTiled((run) => {
  test.each(["format-1", "format-1-unedited", "format-2-unedited"])(
    "%s is fresh, and a save leaves it as it is",
    async (name) => {
      const file = copyOf(name);
      const before = read(file);
      expect([cli(["check", file]).status, cli(["generate", file]).status, read(file)]).toEqual([
        0,
        0,
        before,
      ]);
      const { states, said } = await run(saveAndErase, file);
      expect([states[1], said]).toEqual([states[0], []]);
    },
  );

  test.each(["format-1-unedited", "format-2-unedited"])(
    "%s becomes format 3 when its tiles change",
    async (name) => {
      const { states } = await run(saveAndErase, copyOf(name));
      expect(states[3].map(({ name }) => name)).toEqual(states[0].map(({ name }) => name));
      for (const layer of states[3]) {
        expect(propertiesOf(layer)).toMatchObject({ "colliders:version": 3 });
        expect(Object.keys(propertiesOf(layer))).not.toContain("colliders:objects");
        expect(layer.objects.filter(({ name }) => name)).toEqual([]);
        expect(totalDepthAt(layer.objects.map(figureOfJson), 24, 88)).toBe(0);
      }
    },
  );

  test.each(["format-1-methods", "format-1-edited", "format-2-edited"])(
    "%s keeps its solid area and its objects",
    async (name) => {
      const [inEditor, byProgram] = [copyOf(name), copyOf(name)];
      const { states, said } = await run(saveAndErase, inEditor);
      const [opened, saved] = states.map(generated);
      expect(saved.map(solidOf)).toEqual(opened.map(solidOf));
      saved.forEach((layer, i) => expect(withoutNames(layer)).toEqual(withoutNames(opened[i])));
      expect(
        saved.filter((layer) => propertiesOf(layer)["colliders:version"] === 3).length,
      ).toBeGreaterThan(2);
      expect(states[2]).toEqual(states[1]);
      expect(said.filter((text) => !text.includes("stale"))).toEqual([]);

      expect(
        [["check"], ["generate"], ["check"]].map((command) => cli([...command, byProgram]).status),
      ).toEqual([1, 0, 0]);
      expect((await run(saveAndErase, byProgram)).states[0]).toEqual(states[1]);
    },
  );
});
