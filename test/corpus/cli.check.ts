import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { copyCorpus } from "../../tools/corpus-files.ts";
import { expectAgreement } from "../support/agreement.ts";
import { edit } from "../support/cli.ts";
import { withoutOurs } from "../support/files.ts";
import { installPackage, packageSources } from "../support/package.ts";
import { inEachTiled } from "../support/tiled.ts";

const filesOf = (entries) => [...new Set(entries.map(({ file }) => file))];
// One character for each byte.
const bytesOf = (file) => readFileSync(file, "latin1");

test.each(["a tarball", "a git URL"])(
  "from %s and with no Tiled, generate changes only our bytes, rests, and check sees one edited tile",
  { timeout: 900_000 },
  (source) => {
    const { command } = installPackage(packageSources()[source]);
    const { folder, entries } = copyCorpus(process.env.CORPUS);
    const files = filesOf(entries);
    const original = files.map(bytesOf);
    for (const name of new Set(entries.map(({ layer }) => layer))) {
      const maps = filesOf(entries.filter(({ layer }) => layer === name));
      const { status, output } = command(["generate", ...maps, "--layer", name]);
      expect(status, output).toBe(0);
    }
    expect(command(["check", folder])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`${files.length} maps: ${files.length} fresh`),
    });
    const generated = files.map(bytesOf);
    expect(files.filter((_, i) => withoutOurs(generated[i]) !== withoutOurs(original[i]))).toEqual(
      [],
    );
    expect(command(["generate", folder]).status).toBe(0);
    expect(files.filter((file, i) => bytesOf(file) !== generated[i])).toEqual([]);

    const { file, layer } = entries[0];
    const firstTile = new RegExp(`(<layer [^>]*name="${layer}"[^]*?encoding="csv">\\s*)[1-9]\\d*`);
    edit(file, firstTile, (_, start) => `${start}0`);
    const stale = command(["check", folder]);
    expect(stale.status).toBe(1);
    expect(stale.stdout.split("\n").filter((line) => line.startsWith("stale"))).toEqual([
      expect.stringContaining(`${file}: Colliders`),
    ]);
  },
);

inEachTiled((run) => {
  test("the editor and the command line agree on every map", { timeout: 900_000 }, async () => {
    const { folder, entries } = copyCorpus(process.env.CORPUS);
    const maps = filesOf(entries).map((file) => ({
      file,
      layers: entries.filter((each) => each.file === file).map(({ layer }) => layer),
    }));
    const results = await expectAgreement(run, folder, maps);
    expect(results.filter((layers) => layers.length === 0)).toEqual([]);
  });
});
