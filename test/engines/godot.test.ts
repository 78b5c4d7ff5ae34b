// Maps below a project.godot, after one run with no settings, played in a real Godot. YATI is in no
// package registry, so godot/build.gd makes the bodies. If the variable YATI names a checkout, the
// same tests also go through its import.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { runInEditor, scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { cli, edit, read } from "../support/cli.ts";
import { ellipse, polygon, rect } from "../support/sketch.ts";
import { exportMap, generateAndSave, inEachTiled, tileds } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";
import { COURSE, snippet, testCourse } from "./course.ts";
import { EXAMPLE, runGodot } from "./players/godot.ts";

const { godot, yati } = inject("engines");

const BLOCK = { shapes: [rect(0, 0, 16, 16)] };
const oneWay = (solidFrom, shape) => ({ properties: { oneway: true, solidFrom }, shapes: [shape] });
const SIDES = { top: [0, 1], right: [-1, 0], bottom: [0, -1], left: [1, 0] };
/** A rectangle, and a polygon that lacks only one small corner of the cell. */
const ONE_WAY_SHAPES = [rect(0, 0, 16, 16), polygon("0,0 16,0 16,14 14,16 0,16")];
const ONE_WAYS = ONE_WAY_SHAPES.flatMap((shape) =>
  Object.keys(SIDES).map((side) => ({ side, shape })),
);

const SKETCHES = {
  course: COURSE,
  cut: {
    tiles: { B: BLOCK },
    layers: [
      { rows: "BBBBB/BBBBB" },
      { name: "Door", rows: ".B.../....." },
      { name: "Hole", objects: [rect(48, 0, 16, 32)] },
    ],
  },
  props: {
    tiles: { B: BLOCK },
    layers: [
      { rows: "...../BBBBB" },
      { name: "Props", objects: [{ ...rect(16, 16, 16, 16), tile: "B" }] },
      { name: "Drawn", objects: [{ ...rect(48, 0, 16, 16), properties: { collides: true } }] },
    ],
  },
  edited: { tiles: { B: BLOCK }, rows: "B.B.B/....." },
  aside: { tiles: { B: BLOCK }, rows: "B.B.B/....." },
  oval: { tiles: { o: { shapes: [ellipse(0, 4, 16, 8)] } }, rows: "o" },
  isometric: {
    map: { orientation: "isometric", size: [32, 16] },
    tiles: {
      B: { properties: { collides: true }, shapes: [polygon("16,0 32,8 16,16 0,8")] },
      c: { properties: { collides: true } },
    },
    rows: "BB.cc/B...c/..c..",
  },
  sides: {
    tiles: Object.fromEntries(ONE_WAYS.map(({ side, shape }, i) => [i, oneWay(side, shape)])),
    rows: ONE_WAYS.map((_, i) => `${i}.......`).join(""),
  },
};
const MAPS = [...Object.keys(SKETCHES), "platformer"];
const pathOf = (folder, name, ending = "tmx") => join(folder, name, `${name}.${ending}`);

/** Runs in Tiled. On the map `edited`, one collider is then deleted and another moved down. */
function generateAll(d, files) {
  for (const file of files) {
    const map = d.open(file);
    d.generate(map, ...["Ground", "Props", "Drawn"].filter((name) => d.layer(map, name)));
    if (file.endsWith("edited.tmx")) {
      const layer = d.layer(map, "Colliders");
      layer.objectAt(2).y += 16;
      layer.removeObjectAt(1);
    }
    tiled.trigger("Save");
  }
}

/** A copy of the example project, with each of the maps in a folder of its own. */
async function writeProject() {
  const folder = scratchFolder();
  const isOurs = (path) => !["addons", ".godot"].includes(basename(path));
  cpSync(EXAMPLE, folder, { recursive: true, filter: isOurs });
  for (const [name, sketch] of Object.entries(SKETCHES)) writeMap(sketch, pathOf(folder, name));
  for (const ending of ["tmx", "tsx", "png"]) {
    cpSync(join(ROOT, `examples/platformer.${ending}`), pathOf(folder, "platformer", ending));
  }
  const files = MAPS.map((name) => pathOf(folder, name));
  await runInEditor(tileds[0], String(generateAll), files);
  // With both a tile and an object changed outside the editor, the object is set aside.
  edit(pathOf(folder, "aside"), "2,0,2,0,2", "2,0,0,0,2");
  edit(pathOf(folder, "aside"), 'x="64" y="0"', 'x="64" y="16"');
  for (const [name, ...flags] of [["aside"], ["cut", "--cut", "Door", "--cut", "Hole"]]) {
    expect(cli(["generate", pathOf(folder, name), ...flags])).toMatchObject({ status: 0 });
  }
  for (const file of files) exportMap(tileds[0], "json", file, file.replace(/tmx$/, "json"));

  const onSensor =
    'func on_sensor(_body, kind):\n    set_meta("kinds", get_meta("kinds", []) + [kind])';
  const game = ["extends Node2D", snippet("godot.md", "Sensors"), onSensor];
  writeFileSync(join(folder, "game.gd"), game.join("\n"));
  cpSync(new URL("godot", import.meta.url), folder, { recursive: true });
  return folder;
}

/** Each makes scenes of the project's maps, and gives the scenes' ending. */
const IMPORTERS = {
  "the test's own script": (folder) => {
    runGodot(folder, "-s", "build.gd", "--", ...MAPS.map((name) => pathOf(folder, name, "json")));
    edit(join(folder, "main.tscn"), "level.tmx", "platformer/platformer.tscn");
    return "tscn";
  },
  ...(yati && {
    YATI: (folder) => {
      cpSync(join(yati, "GDScript/addons"), join(folder, "addons"), { recursive: true });
      const log = runGodot(folder, "--import");
      expect(log.match(/Import succeeded/g)).toHaveLength(MAPS.length + 1);
      return "tmx";
    },
  }),
};

const near = (value) => expect.toSatisfy((actual) => Math.abs(actual - value) < 1, `≈${value}`);
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

describe.skipIf(!godot || !tileds[0])("Godot", () => {
  let project;
  beforeAll(async () => {
    project = await writeProject();
  });

  test("the example's level is the platformer after one run with no settings", () => {
    const objectsOf = (file) => read(file).match(/<object .*|<polygon .*|<property .*/g);
    const exported = join(scratchFolder(), "level.tmx");
    exportMap(tileds[0], "tmx", join(project, "level.tmx"), exported);
    expect(objectsOf(exported)).toEqual(objectsOf(pathOf(project, "platformer")));
    expect(cli(["check", join(EXAMPLE, "level.tmx")])).toMatchObject({ status: 0 });
  });

  describe.each(Object.keys(IMPORTERS))("with %s", (importer) => {
    let folder, ending;
    beforeAll(() => {
      folder = scratchFolder();
      cpSync(project, folder, { recursive: true });
      ending = IMPORTERS[importer](folder);
    });

    const runScript = (script, input) =>
      JSON.parse(runGodot(folder, "--fixed-fps", "60", "-s", script, "--", JSON.stringify(input)));

    /** Every level must have one shape for each of our objects, and nothing else that collides. */
    function play(name, { points = [], trials = [] }) {
      const found = runScript("play.gd", {
        scene: `res://${name}/${name}.${ending}`,
        points,
        trials,
      });
      const { layers } = JSON.parse(read(pathOf(folder, name, "json")));
      const ours = layers.filter((layer) => ["Colliders", "Sensors"].includes(layer.name));
      expect(found.shapes).toEqual(
        Object.fromEntries(ours.map((layer) => [layer.name, layer.objects.length])),
      );
      expect(found).toMatchObject({ collidingTileLayers: [], kindsWithNoPlayer: [] });
      return found;
    }

    /** Each cell must be covered by as many walls as its digit says, in all four corners. */
    function expectWalls(name, picture, place = (x, y) => [16 * x, 16 * y]) {
      const corners = [
        [0.06, 0.09],
        [0.93, 0.08],
        [0.07, 0.95],
        [0.94, 0.91],
      ];
      const cells = picture
        .split("/")
        .flatMap((row, y) =>
          row
            .split("")
            .flatMap((digit, x) =>
              corners.map(([dx, dy]) => ({ point: place(x + dx, y + dy), walls: Number(digit) })),
            ),
        );
      const { hits } = play(name, { points: cells.map(({ point }) => point) });
      expect(cells.map(({ point }, i) => ({ point, walls: hits[i].length }))).toEqual(cells);
    }

    describe("the course", () => testCourse((trials) => play("course", { trials }).runs));

    test("the platformer has no wall twice, and its sensors wait for the player", () => {
      const points = upTo(14).flatMap((y) => upTo(32).map((x) => [16 * x + 7.3, 16 * y + 2.1]));
      const walk = { x: 340, y: 191, vx: 60, vy: 0, steps: 50 };
      const drop = { x: 200, y: 40, vx: 0, vy: 0, steps: 40 };
      const { hits, runs } = play("platformer", { points, trials: [walk, drop] });
      expect(new Set(hits.map(String))).toEqual(new Set(["", "Colliders"]));
      expect(runs.map(({ kinds }) => kinds)).toEqual([["ice", "ladder"], ["spikes"]]);
      expect(runs[1].path.at(-1)).toEqual([near(200), near(80)]);
    });

    test("cuts leave no wall", () => expectWalls("cut", "10101/11101"));

    test("props collide once", () => expectWalls("props", "01010/11111"));

    test("an edit by hand leaves no wall at its gap", () => {
      expect(read(pathOf(folder, "edited"))).toContain('name="Gaps"');
      expectWalls("edited", "10000/00001");
    });

    test("what is set aside is no wall", () => {
      expect(read(pathOf(folder, "aside"))).toContain('name="Set Aside"');
      expectWalls("aside", "10001/00000");
    });

    test("an isometric map's walls are where its tiles are", () => {
      expect(read(pathOf(folder, "isometric"))).not.toMatch(/<object .* width=/);
      expectWalls("isometric", "11011/10001/00100", (x, y) => [16 * (3 + x - y), 8 * (x + y)]);
    });

    test("an oval does not swell to a capsule", () => {
      const { hits } = play("oval", {
        points: [
          [8.2, 7.9],
          [1.8, 5],
        ],
      });
      expect(hits).toEqual([["Colliders"], []]);
    });

    test("a one-way collider stops a body from its own side, and from no other", () => {
      // The player's middle starts 32 pixels from the cell's, and heads for as far beyond it.
      const tries = ONE_WAYS.flatMap(({ side, shape }, i) =>
        Object.entries(SIDES).map(([from, [dx, dy]]) => {
          const [x, y] = [128 * i + 8 - 32 * dx, 15 - 32 * dy];
          const trial = { x, y, vx: 120 * dx, vy: 120 * dy, gravity: 0, steps: 32 };
          const untilItTouches = dx ? 18 : 17;
          const label = `${shape.shape}, solid from ${side}, met from ${from}`;
          return { label, trial, way: from === side ? untilItTouches : 64 };
        }),
      );
      const { runs } = play("sides", { trials: tries.map(({ trial }) => trial) });
      const gone = tries.map(({ label, trial }, i) => {
        const [x, y] = runs[i].path.at(-1);
        return `${label}: ${Math.round(Math.hypot(x - trial.x, y - trial.y))}`;
      });
      expect(gone).toEqual(tries.map(({ label, way }) => `${label}: ${way}`));
    });

    test("the example's player jumps onto a platform, climbs, is hurt and slides", () => {
      const wait = (steps) => ["", steps];
      const runUp = [wait(5), ["ui_right", 20], wait(25)];
      const [jump, climb, hurt, onIce, onGrass] = runScript("press-keys.gd", [
        { x: 80, y: 191, presses: [wait(10), ["ui_accept", 5], wait(90)] },
        { x: 392, y: 191, presses: [wait(5), ["ui_up", 70], wait(40)] },
        { x: 200, y: 60, presses: [wait(60)] },
        { x: 345, y: 191, presses: runUp },
        { x: 40, y: 191, presses: runUp },
      ]);
      expect(jump.at(-1)).toEqual([near(80), near(128)]);
      expect(climb.at(-1)).toEqual([near(392), near(112)]);
      expect(hurt.at(-1)).toEqual([near(80), near(192)]);
      const slideOf = (path) => path.at(-1)[0] - path.at(-25)[0];
      expect(slideOf(onIce)).toBeGreaterThan(2 * slideOf(onGrass));
    });
  });
});

inEachTiled((run) => {
  test("with underscores, a save leaves only names that Godot takes as metadata", async () => {
    const tiles = { H: { className: "ladder" }, o: { properties: { oneway: true } } };
    const file = writeMap({ rows: "o.H/###", tiles });
    const script = (d, path) => {
      const map = d.open(path);
      d.generate(map, "Ground");
      const before = d.boxes(map);
      for (const layer of [d.layer(map, "Colliders"), d.layer(map, "Sensors")]) {
        layer.setProperty("colliders:engine", "godot");
        layer.setProperty("colliders:underscores", true);
      }
      tiled.trigger("Save");
      d.generate(map, "Ground");
      return { before, after: d.boxes(map), layers: map.layerCount, modified: map.modified };
    };
    const { before, ...rest } = await run(script, file);
    expect(rest).toEqual({ after: before, layers: 3, modified: false });
    const found = readFileSync(file, "utf8").matchAll(/<property name="(.*?)"/g);
    const names = Array.from(found, ([, name]) => name);
    expect(names.filter((name) => !/^[a-z_]\w*$/i.test(name))).toEqual([]);
    expect(names).toEqual(
      expect.arrayContaining(["colliders_source", "one_way_collision", "godot_node_type"]),
    );
  });
});

inEachTiled((run, version) => {
  test("Tiled's own export keeps only the centre of colliders that have a resPath", async () => {
    const tiles = { r: { properties: { resPath: "res://wall.tscn" } } };
    const file = writeMap({ rows: "#../rrr", tiles, settings: { groupBy: "resPath" } });
    writeFileSync(join(dirname(file), "project.godot"), "");
    await run(generateAndSave, file);
    exportMap(version, "tscn", file, `${file}.tscn`);
    const objects = readFileSync(`${file}.tscn`, "utf8")
      .split(/^\[node name="Object.*/m)
      .slice(1);
    expect(objects.map((text) => text.trim())).toEqual(["position = Vector2(24, 24)"]);
  });
}, 11);
