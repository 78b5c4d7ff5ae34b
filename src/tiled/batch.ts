// The command line's half inside Tiled: works through a job, and reports on each map.
import type { Job, LayerResult, MapJob, MapResult } from "../cli/protocol.ts";
import { keepsHandEdits } from "../core/ownership/report.ts";
import { flatMap, unique } from "../core/base/lists.ts";
import { messageOf, Refusal } from "../core/base/text.ts";
import { applyUpdates } from "./write/apply.ts";
import { allLayers, isTileLayer, pathOf } from "./read/layers.ts";
import { causeOf, failureOf, makesNoLayer, summaryOf, warningsOf } from "../core/sync/messages.ts";
import { missingTilesetsOf } from "./read/tiles.ts";
import { allTargets, hasTargets, targetsFor } from "../core/sync/targets.ts";
import type { Target } from "../core/sync/targets.ts";
import { appendLine, readText } from "./host/text-files.ts";
import { prepareUpdate } from "../core/sync/update.ts";
import type { Update } from "../core/sync/update.ts";

const UNREADABLE =
  "Tiled cannot read this file: it is cut short, damaged or no map. Open it in Tiled to see why.";

export function runJob(path: string): void {
  const job = JSON.parse(readText(path)) as Job;
  // Line by line, so that the results so far are there even if Tiled crashes on the next map.
  job.maps.forEach((mapJob) => appendLine(job.resultFile, JSON.stringify(tryMap(job, mapJob))));
}

function tryMap(job: Job, mapJob: MapJob): MapResult {
  let map: TileMap | undefined;
  try {
    if (job.project && !tiled.projectFilePath) {
      throw new Refusal(
        `Tiled cannot load the project ${job.project}. Repair it, or name another with --project.`,
      );
    }
    const format = tiled.mapFormatForFile(mapJob.file);
    if (!format) throw new Refusal(UNREADABLE);
    map = readMap(format, mapJob.file);
    const updates = prepareMap(job, map);
    const write = job.command === "generate" && updates.some(isChange);
    if (write) writeMap(format, map, updates, mapJob);
    return { layers: updates.map((update) => resultOf(update, write)), wroteDraft: write };
  } catch (error) {
    return { layers: [], wroteDraft: false, error: causeOf(error) };
  } finally {
    if (map) release(map);
  }
}

function readMap(format: MapFormat, file: string): TileMap {
  try {
    return format.read(file);
  } catch {
    throw new Refusal(UNREADABLE);
  }
}

/** The named layers take the job's settings. If none is named, all do. */
function prepareMap({ layers, settings, force }: Job, map: TileMap): Update[] {
  const named = targetsFor(
    map,
    flatMap(layers, (name) => layersCalled(map, name)),
  );
  const others = allTargets(map).filter(
    ({ layer }) => !named.some((target) => target.layer === layer),
  );
  const prepare = (target: Target): Update => {
    const overrides = layers.length === 0 || named.includes(target) ? settings : {};
    try {
      return prepareUpdate(target, { handEdits: force ? "replace" : "keep", overrides });
    } catch (error) {
      throw new Refusal(failureOf(target, error));
    }
  };
  return others.concat(named).map(prepare);
}

function layersCalled(map: TileMap, name: string): Layer[] {
  const usable = allLayers(map).filter((layer) => hasTargets([layer]));
  const byPath = usable.filter((layer) => pathOf(layer) === name);
  const found = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
  const list = (layers: Layer[]): string =>
    unique(layers.map((layer) => `"${pathOf(layer)}"`)).join(", ");
  if (found.length === 0) {
    const tileLayers = list(allLayers(map).filter(isTileLayer)) || "none";
    throw new Refusal(`There is no tile layer "${name}". This map's tile layers: ${tileLayers}.`);
  }
  if (unique(found.map(pathOf)).length > 1) {
    throw new Refusal(`Several layers are called "${name}". Name one of these: ${list(found)}.`);
  }
  return found;
}

/** Bookkeeping alone is no reason to rewrite a file. */
function isChange({ touches }: Update): boolean {
  return touches === "objects" || touches === "settings";
}

function writeMap(
  format: MapFormat,
  map: TileMap,
  updates: Update[],
  { file, draft }: MapJob,
): void {
  const [missing] = missingTilesetsOf(map);
  // Only the TMX reader keeps the tiles of a tileset that it cannot load.
  if (missing && !/\.(tmx|xml)$/i.test(file)) {
    throw new Refusal(
      `The tileset ${missing.file} is missing or damaged, and saving would lose its tiles. Restore it.`,
    );
  }
  applyUpdates(map, updates, "");
  try {
    format.write(map, draft);
  } catch (error) {
    throw new Refusal(
      `Cannot write in the map's folder: ${messageOf(error)}. Check its permissions and the free space.`,
    );
  }
}

function resultOf(update: Update, written: boolean): LayerResult {
  const { target, plan, changes, touches } = update;
  const isStale = keepsHandEdits(changes) || (touches === "objects" && !written);
  const settled = written && isChange(update) ? "updated" : "fresh";
  return {
    name: target.name,
    status: makesNoLayer(update) ? "skipped" : isStale ? "stale" : settled,
    summary: summaryOf(update),
    colliders: plan.colliders.length,
    warnings: warningsOf(update, "run generate --force").map(({ text }) => text),
  };
}

/** Without an editor Tiled never frees a map, so this frees what makes it large. */
function release(map: TileMap): void {
  allLayers(map).forEach((layer) => {
    if (isTileLayer(layer)) layer.resize(Qt.size(0, 0), Qt.point(0, 0));
  });
}
