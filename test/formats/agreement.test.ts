// The editor is the reference for the files.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pathOf } from "../../src/core/model/map.ts";
import { readMap } from "../../src/formats/read/view.ts";
import { copyWritable } from "../../tools/corpus-files.ts";
import { scratchFolder } from "../../tools/editor.ts";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { TILED_MAPS } from "../../tools/tileds.ts";
import { CASES, comparable, comparableSensors } from "../cases.ts";
import { expectAgreement } from "../support/agreement.ts";
import { describeLayer } from "../support/checker.ts";
import { read } from "../support/cli.ts";
import { generated, NOWHERE } from "../support/files.ts";
import { rect } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { layerPaths, writeMap } from "../support/tmx.ts";
import { json, PROJECT, tmx, typedMap } from "./samples.ts";

/** Gives each map a twin in JSON, as this Tiled writes it. */
async function asJson(run, maps) {
  const twins = maps.map((map) => ({ ...map, file: map.file.replace(/tmx$/, "json") }));
  await run(
    (d, files) =>
      files.forEach((file) => {
        tiled
          .mapFormat("json")
          .write(tiled.mapFormat("tmx").read(file), file.replace(/tmx$/, "json"));
      }),
    maps.map(({ file }) => file),
    { project: maps[0].project },
  );
  return twins;
}

inEachTiled((run, version) => {
  test("every case, and each fourth as JSON too", { timeout: 900_000 }, async () => {
    const folder = scratchFolder();
    // Without their project, Tiled before 1.12 loses the members of classes as it saves.
    const hasMembers = (sketch) => JSON.stringify(sketch).includes('"members"');
    const cases = CASES.filter((each) => isAtLeast(version, hasMembers(each) ? 12 : each.since));
    const maps = cases.map((sketch, i) => ({
      file: writeMap(sketch, join(folder, `${i} ${sketch.name.replace(/\W+/g, " ")}`, "map.tmx")),
      layers: layerPaths(sketch),
      cut: layerPaths(sketch, "cut"),
    }));
    const twins = await asJson(
      run,
      maps.filter((_, i) => i % 4 === 0),
    );
    const results = await expectAgreement(run, folder, [...maps, ...twins]);
    cases.forEach((sketch, i) => {
      const [layer, ...others] = results[i];
      const [actual, expected] = comparable(describeLayer(layer), sketch);
      expect.soft(actual, sketch.name).toEqual(expected);
      const [sensors, expectedSensors] = comparableSensors(others.map(describeLayer), sketch);
      expect.soft(sensors, sketch.name).toEqual(expectedSensors);
    });
  });

  test.skipIf(!existsSync(TILED_MAPS))(
    "Tiled's own example and test maps",
    { timeout: 900_000 },
    async () => {
      const folder = scratchFolder();
      copyWritable(TILED_MAPS, folder);
      const maps = readdirSync(folder, { recursive: true })
        .filter((name) => /\.tm[xj]$/.test(name))
        .map((name) => join(folder, name))
        .map((file) => {
          const { layers } = readMap(read(file), NOWHERE).view;
          const paths = layers.filter(({ kind }) => kind === "tiles").map(pathOf);
          // The test's editor finds a layer by its path, so that must be its own.
          return {
            file,
            layers: paths.filter((path) => paths.indexOf(path) === paths.lastIndexOf(path)),
          };
        })
        .filter(({ file, layers }) => layers.length > 0 && !file.includes("tests/errors"))
        .filter(({ file }) => isAtLeast(version, 9) || !read(file).includes(":/automap-tiles"));
      const results = await expectAgreement(run, folder, maps);
      expect(results.filter((layers) => layers.length > 0).length).toBeGreaterThan(40);
    },
  );

  test.each(["tmx", "json"])(
    "Tiled reads the layers and names that an edit writes in %s",
    async (format) => {
      const file = join(scratchFolder(), `map.${format}`);
      const [head, tail] = generated(tmx("#.#.#...")).split(/(?= <objectgroup color)/);
      const map = JSON.parse(generated(JSON.stringify(json("#.#.#..."))));
      map.layers.push({
        id: 9,
        layers: [map.layers.pop()],
        name: "Level",
        type: "group",
        visible: true,
      });
      const grouped =
        format === "json"
          ? JSON.stringify(map, null, 1)
          : `${head} <group id="9" name="Level">\n${tail.replace("</map>", " </group>\n</map>")}`;
      const move = (text, from, to) => text.replace(new RegExp(`(x="|"x": )${from}\\b`), `$1${to}`);
      const edited = generated(move(grouped, 32, 35));
      const withLeftover = generated(
        move(edited, 64, 67).replace(/1(,\s*0,\s*0,\s*)0/, (_, gap) => `1${gap}1`),
      );
      const texts = [edited, withLeftover, generated(withLeftover, [], { discards: "all" })];
      const files = texts.map((text, i) => {
        writeFileSync(file.replace("map.", `map${i}.`), text);
        return file.replace("map.", `map${i}.`);
      });
      const layers = await run(
        (d, paths) =>
          paths.map((path) => {
            const group = tiled.mapFormatForFile(path).read(path).layerAt(2);
            return Array.from({ length: group.layerCount }, (_, i) => group.layerAt(i)).map(
              (layer) =>
                [
                  layer.name,
                  layer.visible,
                  layer.objects.map((each) => `${each.name}@${each.x}`).sort(),
                ].join(),
            );
          }),
        files,
      );
      expect(layers).toEqual([
        ["Colliders,true,@0,@64,by hand@35", "Gaps,true,gap@32"],
        ["Colliders,true,@0,@112,@64,by hand@35", "Gaps,true,gap@32", "Set Aside,false,@67"],
        ["Colliders,true,@0,@112,@32,@64", "Set Aside,false,@67"],
      ]);
    },
  );

  test("a shape has the class of its template", async () => {
    const shapes = [
      rect(0, 0, 16, 8),
      { ...rect(0, 8, 16, 8), className: "Wall", template: "a.tx" },
    ];
    const folder = scratchFolder();
    const maps = [true, false].map((external) => {
      const sketch = {
        rows: "s",
        tiles: { s: { shapes } },
        tileset: { external },
        settings: { solid: "class:Wall" },
      };
      return { file: writeMap(sketch, join(folder, `${external}.tmx`)), layers: ["Ground"] };
    });
    for (const [layer] of await expectAgreement(run, folder, maps)) {
      expect(describeLayer(layer)).toEqual(["0,8,16,8"]);
    }
  });

  test("tilesets whose images are Git LFS pointers give their properties", async () => {
    const folder = scratchFolder();
    const tileset = (first, name, collides) =>
      `<tileset firstgid="${first}" name="${name}" tilewidth="16" tileheight="16" tilecount="4">
        <properties><property name="collides" type="bool" value="${collides}"/></properties>
        <image source="lfs.png" width="64" height="16"/></tileset>`;
    writeFileSync(join(folder, "lfs.png"), "version https://git-lfs.github.com/spec/v1\n");
    const maps = [
      [tileset(1, "rock", true), "1,2,0,0,4"],
      [tileset(1, "rock", true) + tileset(5, "grass", false), "1,2,5,6,4"],
    ].map(([tilesets, cells], i) => {
      const file = join(folder, `${i}.tmx`);
      writeFileSync(
        file,
        `<map orientation="orthogonal" width="5" height="1" tilewidth="16" tileheight="16">${tilesets}
          <layer name="Ground" width="5" height="1"><data encoding="csv">${cells}</data></layer></map>`,
      );
      return { file, layers: ["Ground"] };
    });
    for (const [layer] of await expectAgreement(run, folder, maps)) {
      expect(describeLayer(layer)).toEqual(["0,0,32,16", "64,0,16,16"]);
    }
  });
});

inEachTiled((run, version) => {
  const projects = isAtLeast(version, 12) ? [true, false] : [true];
  test.each(projects)("every type of property, with a project: %s", async (hasProject) => {
    const folder = scratchFolder();
    const project = hasProject ? join(folder, "game.tiled-project") : undefined;
    if (project) writeFileSync(project, JSON.stringify(PROJECT));
    const file = join(folder, "map.tmx");
    // Without the project a class has no defaults, and Tiled 1.12.1 empties its members in any TMX.
    const { text, count } = typedMap({ lists: isAtLeast(version, 12), classes: hasProject });
    writeFileSync(file, text);
    writeMap({ rows: "#" }, join(dirname(file), "art/unused.tmx"));
    const maps = [{ file, layers: ["Ground"], project }];
    maps.push(...(await asJson(run, maps)));
    for (const [layer] of await expectAgreement(run, folder, maps, project)) {
      expect(layer.objects).toHaveLength(count);
    }
  });
}, 11);
