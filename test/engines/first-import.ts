// What a game gets after one key press with no settings, on a map below its project's file.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readMap } from "../../src/formats/read/view.ts";
import { runInEditor, scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { depthAt } from "../support/checker.ts";
import { contextOf } from "../support/files.ts";
import { ellipse, rect, SLOPE } from "../support/sketch.ts";
import { tileds } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

/** The example's tiles, without its settings. */
function copyPlatformer(file, moreLayers = "") {
  for (const name of ["platformer.png", "platformer.tsx"]) {
    copyFileSync(join(ROOT, "examples", name), join(file, "..", name));
  }
  const text = readFileSync(join(ROOT, "examples/platformer.tmx"), "utf8")
    .replace(/<properties>[^]*?<\/properties>/, "")
    .replace(/nextlayerid="\d+" nextobjectid="\d+"/, 'nextlayerid="9" nextobjectid="9"');
  writeFileSync(file, text.replace("</map>", `${moreLayers}</map>`));
}

const PIT = `<objectgroup id="2" name="Pit"><object id="1" x="128" y="192" width="32" height="32"/></objectgroup>`;
const solidFrom = (sides) => ({ properties: { oneway: true, solidFrom: sides } });
const shaped = (shape?) => ({ properties: { collides: true }, shapes: shape && [shape] });
const SHAPES = {
  "#": shaped(),
  s: shaped(...SLOPE.shapes),
  c: shaped(ellipse(1, 1, 14, 14)),
  e: shaped(ellipse(0, 4, 16, 8)),
  r: shaped(ellipse(8, -2, 14, 14, 45)),
  t: shaped(rect(8, 0, 12, 6, 30)),
  H: { className: "ladder" },
};

const LEVELS = {
  platformer: copyPlatformer,
  edited: (file) => copyPlatformer(file, PIT),
  shapes: (file) => writeMap({ rows: "c.e.r.t/......./s##.H..", tiles: SHAPES }, file),
  isometric: (file) => {
    const map = { orientation: "isometric", size: [32, 16] };
    writeMap({ rows: "##.c/#.../..H./s.##", tiles: SHAPES, map }, file);
  },
  sides: (file) => {
    const tiles = {
      l: solidFrom("left"),
      r: solidFrom("right"),
      b: solidFrom("bottom"),
      c: solidFrom("top, left"),
    };
    const rows =
      "................../..........b......./................../..l...r.......c.../##################";
    writeMap({ rows, tiles }, file);
  },
};

/** Runs in Tiled. On the map with a pit, it then cuts that, deletes a collider and draws two. */
function pressTheKey(d, files) {
  for (const file of files) {
    const map = d.open(file);
    d.generate(map, "Ground");
    if (d.layer(map, "Pit")) {
      map.selectedLayers = [d.layer(map, "Pit")];
      tiled.trigger("CutColliders");
      const walls = d.layer(map, "Colliders") || d.layer(map, "Collision");
      walls.removeObject(walls.objects.find(({ x, y }) => x === 176 && y === 96));
      [walls, d.layer(map, "Sensors")].forEach((layer, i) => {
        const drawn = new MapObject();
        drawn.pos = Qt.point(32 + 48 * i, 48);
        drawn.size = Qt.size(32, 8);
        layer.addObject(drawn);
      });
    }
    tiled.trigger("Save");
  }
  return d.heard("alert").concat(d.heard("error"), d.heard("warn"));
}

/** The player of course.ts. */
const trial = (x, y, vx, vy, steps = 90) => ({ x, y, vx, vy, steps });

/** Each is a trial, where the feet end, and the kinds of sensor that were touched. */
const TRIALS = {
  platformer: {
    "jumps through the platform and lands on it": [trial(80, 191, 0, -300), [80, 128], []],
    "falls down the ladder": [trial(392, 150, 0, 0), [392, 192], ["ice", "ladder"]],
    "stands on the ice": [trial(360, 170, 0, 0), [360, 192], ["ice"]],
    "drops through the spikes": [trial(200, 50, 0, 0), [200, 80], ["spikes"]],
    "walks to the wall": [trial(120, 191, -60, 0, 150), [22, 192], []],
  },
  edited: {
    "lands on the collider that was drawn": [trial(48, 30, 0, 0), [48, 48], []],
    "falls through the sensor that was drawn": [trial(96, 30, 0, 0), [96, 128], ["sensor"]],
  },
  sides: {
    "stops at a tile that is solid from the left": [trial(10, 63, 60, 0, 50), [26, 64], []],
    "passes it from the right": [trial(70, 63, -60, 0, 60), [10, 64], []],
    "stops at one that is solid from the right": [trial(135, 63, -60, 0, 50), [118, 64], []],
    "passes it from the left": [trial(70, 63, 60, 0, 60), [130, 64], []],
    "cannot jump past one that is solid from below": [trial(168, 63, 0, -300, 50), [168, 64], []],
    "falls through it": [trial(168, 10, 0, 0), [168, 64], []],
    "lands on one with two sides": [trial(232, 30, 0, 0), [232, 48], []],
    "stops at its other side": [trial(200, 63, 60, 0, 50), [218, 64], []],
  },
};

/** The objects of the map's generated layers, each a "wall" or a kind of sensor. */
function readLayers(file) {
  const { view } = readMap(readFileSync(file, "utf8"), contextOf(file));
  const objects = view.layers
    .filter(({ name }) => ["Colliders", "Collision", "Sensors"].includes(name))
    .flatMap((layer) =>
      view.readObjects(layer).map(({ figure, material }) => {
        const kind = material.properties.find(({ name }) => name === "kind")?.text ?? "sensor";
        return { figure, kind: layer.name === "Sensors" ? kind : "wall" };
      }),
    );
  return { size: view.size, objects };
}

/**
 * Points all over the map, each with what should be there, such as ["ladder", "wall"]. None is so
 * near an edge that engines may round it either way.
 */
function probesOf({ size, objects }) {
  const step = size.width > 8 ? 4 : 1;
  const probes = [];
  for (let y = 0.61; y < 16 * size.height; y += step) {
    for (let x = 0.37; x < 16 * size.width; x += step) {
      const isClearOf = ({ figure }) =>
        [-0.3, 0.3].every((dx) =>
          [-0.3, 0.3].every((dy) => depthAt(figure, x + dx, y + dy) === depthAt(figure, x, y)),
        );
      const kinds = objects.filter(({ figure }) => depthAt(figure, x, y)).map(({ kind }) => kind);
      if (objects.every(isClearOf)) probes.push({ x, y, kinds: kinds.sort() });
    }
  }
  return probes;
}

/**
 * Declares the tests. `project` has the names and texts of the files that show the engine.
 * `play(file, trials, points)` gives `runs` as in course.ts, and `found`: for each point, what the
 * engine has there, as "wall" or a sensor's kind. `isometricLeft` is where it puts the top corner
 * of an isometric map that is 128 pixels wide.
 */
export function testFirstImport({ project, isometricLeft, play, levels = Object.keys(LEVELS) }) {
  const folder = scratchFolder();
  const fileOf = (name) => join(folder, name, "level.tmx");
  let complaints;

  beforeAll(async () => {
    for (const [name, text] of Object.entries(project)) writeFileSync(join(folder, name), text);
    for (const name of levels) {
      mkdirSync(join(folder, name));
      LEVELS[name](fileOf(name));
    }
    complaints = await runInEditor(tileds[0], String(pressTheKey), levels.map(fileOf));
  });

  test("Tiled has no complaint", () => expect(complaints).toEqual([]));

  describe.each(levels)("the level %s", (name) => {
    const trials = Object.entries(TRIALS[name] ?? {});
    let probes, runs, found;
    const foundAt = (x, y) => found[probes.findIndex((each) => each.x > x && each.y > y)];

    beforeAll(async () => {
      probes = probesOf(readLayers(fileOf(name)));
      const points = probes.map(({ x, y }) =>
        name === "isometric" ? { x: x - y + isometricLeft, y: (x + y) / 2 } : { x, y },
      );
      const starts = trials.map(([, [start]]) => start);
      ({ runs, found } = await play(fileOf(name), starts, points));
    });

    test("has each collider once, and nothing else", () => {
      expect(found.flat()).toContain("wall");
      const wrong = probes
        .map((probe, i) => ({ ...probe, found: found[i].toSorted() }))
        .filter((each) => String(each.found) !== String(each.kinds));
      expect(wrong.slice(0, 5)).toEqual([]);
      expect(found.filter((kinds) => new Set(kinds).size < kinds.length)).toEqual([]);
    });

    if (name === "edited") {
      test("is open at the cut, and where a collider was deleted", () => {
        expect([foundAt(144, 200), foundAt(184, 104), foundAt(112, 200)]).toEqual([
          [],
          [],
          ["wall"],
        ]);
      });
    }

    trials.forEach(([title, [, end, kinds]], i) =>
      test(`a player ${title}`, () => {
        const near = (value) => expect.toSatisfy((it) => Math.abs(it - value) < 1.1, `≈${value}`);
        expect(runs[i].path.at(-1)).toEqual(end.map(near));
        expect([...new Set(runs[i].kinds)].sort()).toEqual(kinds);
      }),
    );
  });
}
