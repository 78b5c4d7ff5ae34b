// The benchmark's half inside Tiled.
import { objectsIn } from "../../src/tiled/host/quirks.ts";
import { readFigure } from "../../src/tiled/read/objects.ts";
import type { Input, Outcome, Result, Task } from "../bench/protocol.ts";
import type { Driver } from "./driver.ts";
import { greedy } from "./greedy.ts";
import { cpuTime, memory, resetPeakMemory } from "./usage.ts";

type Step = (map: TileMap, layer: TileLayer, other: Layer[]) => number;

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

  const time = (work: () => unknown): number => {
    // As between two steps of a user's, Tiled first finishes what it has put off.
    if (typeof Dialog !== "undefined") driver.settle();
    gc();
    const before = resetPeakMemory();
    const start = cpuTime();
    work();
    const elapsed = cpuTime() - start;
    if (isFirst) outcome.megabytes = Math.max(outcome.megabytes, memory("VmHWM") - before);
    return elapsed;
  };
  const action = (): void => tiled.trigger("GenerateColliders");

  // Sending the signal runs the hook without writing the file.
  const save = (map: TileMap): number =>
    time(() => (tiled.assetAboutToBeSaved as unknown as (asset: Asset) => void)(map));
  const saveAfter =
    (edit: (layer: TileLayer, colliders: ObjectGroup) => void): Step =>
    (map, layer) => {
      action();
      edit(layer, map.layerAt(map.layerCount - 1) as ObjectGroup);
      return save(map);
    };
  const erase = (layer: TileLayer): void => {
    const [{ x, y }] = layer.region().rects;
    driver.paint(layer, x, y);
  };
  const offset = (layer: TileLayer): void => void (layer.offset = Qt.point(16, 8));

  const baseline: Step = (map, layer) => time(() => greedy(map, layer));
  const firstRun: Step = () => time(action);
  const steps: Record<Task["kind"], [Step, Step?]> = {
    race: [
      (map, layer, other) => {
        const elapsed = (settings.merge === "greedy" ? baseline : firstRun)(map, layer, other);
        if (isFirst) results.push(JSON.stringify(resultOf(map, layer)));
        return elapsed;
      },
      baseline,
    ],
    action: [firstRun],
    cut: [
      (map, layer, other) => {
        map.selectedLayers = [layer];
        action();
        map.selectedLayers = other;
        return time(() => tiled.trigger("CutColliders"));
      },
    ],
    walkable: [
      (map) => {
        // The action refreshes the walls too. As rectangles they add little to the mesh's time.
        map.setProperty("colliders:merge", "fewest");
        action();
        return time(() => tiled.trigger("GenerateWalkableArea"));
      },
      firstRun,
    ],
    save: [saveAfter(erase), firstRun],
    offsetSave: [saveAfter(offset)],
    gapsSave: [
      saveAfter((layer, colliders) => {
        colliders.map?.removeObjects(objectsIn(colliders).filter((_, i) => i % 10 === 0));
        offset(layer);
      }),
    ],
  };

  /** Each step gets a freshly opened map, so that nothing is left over from the last. */
  const onFreshMap = (step: Step, input: Input): number => {
    const map = driver.open(input.file);
    const layer = driver.layer(map, input.layer) as TileLayer;
    Object.entries(settings).forEach(([name, value]) =>
      map.setProperty(`colliders:${name}`, value),
    );
    const other = input.other ? [driver.layer(map, input.other) as Layer] : [];
    map.selectedLayers = [layer, ...other];
    const { layerCount } = map;
    const elapsed = step(map, layer, other);
    outcome.addedLayers += map.layerCount - layerCount;
    tiled.close(map);
    // Tiled frees a closed map's views only once it is idle, and until then they slow it down.
    if (typeof Dialog !== "undefined") driver.settle();
    return elapsed;
  };

  const [ours, theirs] = steps[kind];
  for (let round = 0; round < rounds; round++) {
    let [elapsed, baselineElapsed] = [0, 0];
    // They take turns on each map, since the machine's speed changes from second to second.
    for (const input of inputs) {
      isFirst = round === 0;
      elapsed += onFreshMap(ours, input);
      isFirst = false;
      if (theirs) baselineElapsed += onFreshMap(theirs, input);
    }
    outcome.times.push(elapsed);
    if (theirs) outcome.baselineTimes.push(baselineElapsed);
  }
  outcome.results = results.map((text) => JSON.parse(text) as Result);
  outcome.alerts = driver.heard("alert").concat(driver.heard("error"));
  return outcome;
}

/** The CPU time of Update Colliders in All Maps, and the first line of its report. */
export function measureProject(driver: Driver): [number, string] {
  const start = cpuTime();
  const { report } = driver.updateAllMaps({});
  return [cpuTime() - start, report[0]];
}

function resultOf(map: TileMap, source: TileLayer): Result {
  const layer = map.layerAt(map.layerCount - 1) as ObjectGroup;
  const rows: string[] = [];
  for (let y = 0; y < map.height; y++) {
    const row: number[] = [];
    for (let x = 0; x < map.width; x++) row.push(source.cellAt(x, y).empty ? 0 : 1);
    rows.push(row.join(""));
  }
  const figures = objectsIn(layer).map(readFigure);
  return { figures, rows, tile: { width: map.tileWidth, height: map.tileHeight } };
}
