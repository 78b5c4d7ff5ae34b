// Has the editor and the command line work on twin copies of the same maps, and compares.
import { join, relative } from "node:path";
import { expect } from "vitest";
import { copyWritable } from "../../tools/corpus-files.ts";
import { scratchFolder } from "../../tools/editor.ts";
import { cli } from "./cli.ts";
import { generateFile } from "./files.ts";

const inEditor = (d, maps) =>
  maps.map(({ first, second, layers, cut }) => {
    // From the files, which round numbers.
    const ours = (file) => {
      const copy = tiled.mapFormatForFile(file).read(file);
      // Without its project, Tiled cannot export every property of the user's.
      for (let i = copy.layerCount - 1; i >= 0; i--) {
        const layer = copy.layerAt(i);
        const source = layer.property("colliders:source") ?? layer.property("colliders_source");
        if (source === undefined) copy.removeLayerAt(i);
      }
      copy.setProperties({});
      tiled.mapFormat("json").write(copy, `${file}.export`);
      const text = new TextFile(`${file}.export`, TextFile.ReadOnly);
      const { layers: all } = JSON.parse(text.readAll());
      text.close();
      return all;
    };
    let map = d.open(first);
    d.generate(map, ...layers);
    if (cut.length > 0) {
      map.selectedLayers = cut.map((path) => d.layer(map, path));
      tiled.trigger("CutColliders");
    }
    if (map.modified) tiled.trigger("Save");
    tiled.close(map);
    map = d.open(second);
    tiled.trigger("UpdateAllColliders");
    const result = { byEditor: ours(first), byFiles: ours(second), modified: map.modified };
    tiled.close(map);
    return result;
  });

/**
 * Each of `maps` is `{ file, layers, cut }` and lies in `folder`, which the editor changes. Expects
 * the same generated layers from both, ids and bookkeeping included, and that each finds the
 * other's fresh. Returns the command line's.
 */
export async function expectAgreement(run, folder, maps, project?) {
  const twin = scratchFolder();
  copyWritable(folder, twin);
  const pairs = maps.map(({ file, layers, cut = [] }) => {
    const second = join(twin, relative(folder, file));
    // In two steps, like the editor, so that the ids are the same.
    generateFile(second, layers, {}, project);
    if (cut.length > 0) generateFile(second, [], { cut }, project);
    return { first: file, second, layers, cut };
  });
  const results = await run(inEditor, pairs, { project, timeout: 900_000 });
  const flags = project ? ["--project", project] : [];
  const checked = JSON.parse(
    cli(["check", "--json", ...flags, ...maps.map(({ file }) => file)]).stdout,
  );
  // An export has absolute paths in a class that it does not know. Tiled 1.8 makes floats of whole numbers.
  const plain = (layers) =>
    JSON.parse(
      JSON.stringify(layers)
        .replaceAll(twin, folder)
        .replace(/("colliders[:_]\w+","type":)"float"/g, '$1"int"'),
    );
  results.forEach(({ byEditor, byFiles, modified }, i) => {
    const { status, error } = checked.maps[i];
    const name = relative(folder, maps[i].file);
    expect.soft(plain(byFiles), name).toEqual(plain(byEditor));
    expect
      .soft({ status, error, modified }, name)
      .toEqual({ status: byEditor.length > 0 ? "fresh" : "skipped", modified: false });
  });
  return results.map(({ byFiles }) => byFiles);
}
