// The benchmark's half inside Tiled.
import { planColliders } from "../../src/core/plan/plan.ts";
import { DEFAULTS } from "../../src/core/settings/settings.ts";
import { readLevel } from "../../src/core/sync/inputs.ts";
import { targetsFor } from "../../src/core/sync/selection.ts";
import { wholeList } from "../../src/tiled/host/whole-list.ts";
import { readFigure } from "../../src/tiled/read/objects.ts";
import { viewOf } from "../../src/tiled/read/view.ts";
import type { Outcome, Result, Task } from "../bench/protocol.ts";
import type { Driver } from "./driver.ts";
import { greedy } from "./greedy.ts";

export function measure(driver: Driver, { kind, inputs, settings, rounds }: Task): Outcome {
  const outcome: Outcome = {
    times: [],
    baselineTimes: [],
    megabytes: 0,
    results: [],
    alerts: [],
    addedLayers: 0,
  };
  // As text, which costs the garbage collector nothing during the later rounds.
  const results: string[] = [];
  let isFirst = true;
  let hookTime = 0;
  tiled.assetAboutToBeSaved.connect(() => (hookTime = Date.now() - driver.saveBegan));

  const time = (work: () => unknown): number => {
    gc();
    const before = resetPeakMemory();
    const start = Date.now();
    work();
    const elapsed = Date.now() - start;
    if (isFirst) outcome.megabytes = Math.max(outcome.megabytes, memory("VmHWM") - before);
    return elapsed;
  };
  const action = (): void => tiled.trigger("GenerateColliders");
  const save = (): number => {
    gc();
    tiled.trigger("Save");
    return hookTime;
  };

  type Step = (map: TileMap, layer: TileLayer) => number;
  const baseline: Step = (map, layer) => time(() => greedy(map, layer));
  const firstRun: Step = () => time(action);
  const steps: Record<Task["kind"], [Step, Step?]> = {
    race: [
      (map, layer) => {
        const elapsed = (settings.merge === "greedy" ? baseline : firstRun)(map, layer);
        if (isFirst) results.push(JSON.stringify(resultOf(map, layer)));
        return elapsed;
      },
      baseline,
    ],
    action: [firstRun],
    core: [
      (map) => {
        const view = viewOf(map);
        const level = readLevel(targetsFor(view, view.selection())[0], () => "");
        return time(() => planColliders(level, DEFAULTS));
      },
    ],
    save: [
      (map, layer) => {
        action();
        const [{ x, y }] = layer.region().rects;
        driver.paint(layer, x, y);
        const elapsed = save();
        // Leaves the file as it was, for the next round.
        for (let i = 0; i < 3; i++) map.undo();
        save();
        return elapsed;
      },
      firstRun,
    ],
    idleSave: [save],
  };

  /** Each step gets a freshly opened map, so that nothing is left over from the last. */
  const overInputs = (step: Step): number =>
    inputs.reduce((sum, input) => {
      const map = driver.open(input.file);
      const layer = driver.layer(map, input.layer) as TileLayer;
      Object.entries(settings).forEach(([name, value]) =>
        map.setProperty(`colliders:${name}`, value),
      );
      map.selectedLayers = [layer];
      const { layerCount } = map;
      const elapsed = step(map, layer);
      outcome.addedLayers += map.layerCount - layerCount;
      tiled.close(map);
      return sum + elapsed;
    }, 0);

  const [ours, theirs] = steps[kind];
  for (let round = 0; round < rounds; round++) {
    outcome.times.push(overInputs(ours));
    isFirst = false;
    if (theirs) outcome.baselineTimes.push(overInputs(theirs));
  }
  outcome.results = results.map((text) => JSON.parse(text) as Result);
  outcome.alerts = driver.heard("alert").concat(driver.heard("error"));
  return outcome;
}

function resultOf(map: TileMap, source: TileLayer): Result {
  const layer = map.layerAt(map.layerCount - 1) as ObjectGroup;
  const rows: string[] = [];
  for (let y = 0; y < map.height; y++) {
    const row: number[] = [];
    for (let x = 0; x < map.width; x++) row.push(source.cellAt(x, y).empty ? 0 : 1);
    rows.push(row.join(""));
  }
  const figures = wholeList(() => layer.objects).map(readFigure);
  return { figures, rows, tile: { width: map.tileWidth, height: map.tileHeight } };
}

/** Returns the memory in use. */
function resetPeakMemory(): number {
  const file = new TextFile("/proc/self/clear_refs", TextFile.Append);
  file.write("5");
  file.close();
  return memory("VmRSS");
}

function memory(field: string): number {
  const file = new BinaryFile("/proc/self/status", BinaryFile.ReadOnly);
  const status = String.fromCharCode(...Array.from(new Uint8Array(file.readAll())));
  file.close();
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
}
