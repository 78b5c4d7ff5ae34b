import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyCorpus } from "../../tools/corpus-files.ts";
import { scratchFolder } from "../../tools/editor.ts";
import { cli } from "../support/cli.ts";
import { recentTiled, runProgram } from "../support/tiled.ts";

const read = (file) => readFileSync(file, "utf8");

/** The map without our layers and the id counters. */
function withoutOurs(file) {
  if (file.endsWith(".tmx")) {
    return read(file)
      .replace(/ <objectgroup color="#ff8000"[^]*?\n <\/objectgroup>\n/g, "")
      .replace(/ next(layer|object)id="\d+"/g, "");
  }
  const map = JSON.parse(read(file));
  const layers = map.layers.filter(({ color }) => color !== "#ff8000");
  return JSON.stringify({ ...map, layers, nextlayerid: 0, nextobjectid: 0 });
}

/** The corpus has no projects, so this defines the custom types that its maps use, as they use them. */
function projectFor(files) {
  const types = new Map();
  for (const [, type = "string", name] of files.flatMap((file) => [
    ...read(file).matchAll(/(?:type="(\w+)" )?propertytype="(.*?)"/g),
  ])) {
    const shape =
      type === "class" ? { type, members: [] } : { type: "enum", storageType: type, values: [] };
    types.set(name, { id: types.size + 1, name, ...shape });
  }
  const path = join(scratchFolder(), "corpus.tiled-project");
  writeFileSync(path, JSON.stringify({ propertyTypes: [...types.values()] }));
  return path;
}

test.skipIf(!recentTiled)(
  "generate changes only our layer, rests, and check sees one edited tile",
  () => {
    const { folder, entries } = copyCorpus(process.env.CORPUS);
    const filesOf = (all) => [...new Set(all.map(({ file }) => file))];
    const files = filesOf(entries);
    const project = ["--project", projectFor(files)];

    const resaved = filesOf(copyCorpus(process.env.CORPUS).entries);
    const script = join(scratchFolder(), "resave.js");
    writeFileSync(
      script,
      `${JSON.stringify(resaved)}.forEach(function (file) {
    var format = tiled.mapFormatForFile(file);
    format.write(format.read(file), file);
  });`,
    );
    runProgram(recentTiled, "tiled", [...project, "--evaluate", script]);

    for (const name of new Set(entries.map(({ layer }) => layer))) {
      const maps = filesOf(entries.filter(({ layer }) => layer === name));
      const { status, output } = cli(["generate", ...maps, "--layer", name, ...project]);
      expect(status, output).toBe(0);
    }
    expect(cli(["check", folder])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`${files.length} maps: ${files.length} fresh`),
    });
    expect(files.filter((file, i) => withoutOurs(file) !== withoutOurs(resaved[i]))).toEqual([]);

    const before = files.map(read);
    expect(cli(["generate", folder]).status).toBe(0);
    expect(files.filter((file, i) => read(file) !== before[i])).toEqual([]);

    const { file, layer } = entries[0];
    writeFileSync(
      file,
      read(file).replace(
        new RegExp(`(<layer [^>]*name="${layer}"[^]*?encoding="csv">\\s*)[1-9]\\d*`),
        (_, start) => `${start}0`,
      ),
    );
    const stale = cli(["check", folder]);
    expect(stale.status).toBe(1);
    expect(stale.stdout.split("\n").filter((line) => line.startsWith("stale"))).toEqual([
      expect.stringContaining(`${file}: Colliders`),
    ]);
    console.log(`Command line with Tiled ${recentTiled.version}: ${files.length} maps`);
  },
);
