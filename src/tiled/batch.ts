// The command line's half inside Tiled: works through a job, and reports on each map.
// oxlint-disable-next-line no-restricted-imports -- the two halves share their protocol
import type { Job, LayerResult, MapJob, MapResult } from "../cli/protocol.ts";
import { messageOf, Refusal } from "../core/base/text.ts";
import {
  failureOf,
  isWorthWriting,
  statusOf,
  summaryOf,
  warningsOf,
} from "../core/sync/messages.ts";
import { editsOf, prepareNamed } from "../core/sync/runs.ts";
import type { Run } from "../core/sync/runs.ts";
import type { Update } from "../core/sync/update.ts";
import { causeOf } from "./host/fault.ts";
import { appendLine, readText } from "./host/text-files.ts";
import { allLayers } from "./read/layers.ts";
import { missingTilesetsOf } from "./read/tiles.ts";
import { viewOf } from "./read/view.ts";
import type { EditorView } from "./read/view.ts";
import { applyEdits } from "./write/apply.ts";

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
    const view = viewOf(map);
    const run = prepareNamed(view, job.layers, {
      handEdits: job.handEdits,
      overrides: job.settings,
      cut: job.cut,
    });
    const { updates, failures } = run;
    failures.forEach(({ target, error }) => {
      throw new Refusal(failureOf(target, causeOf(error)));
    });
    const write = job.command === "generate" && updates.some(isWorthWriting);
    if (write) writeMap(format, view, run, mapJob);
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

function writeMap(format: MapFormat, view: EditorView, run: Run, { file, draft }: MapJob): void {
  const { map } = view;
  const [missing] = missingTilesetsOf(map);
  // Only the TMX reader keeps the tiles of a tileset that it cannot load.
  if (missing && !/\.(tmx|xml)$/i.test(file)) {
    throw new Refusal(
      `The tileset ${missing.file} is missing or damaged, and saving would lose its tiles. Restore it.`,
    );
  }
  applyEdits(view, editsOf(run), "");
  try {
    format.write(map, draft);
  } catch (error) {
    throw new Refusal(
      `Cannot write in the map's folder: ${messageOf(error)}. Check its permissions and the free space.`,
    );
  }
}

function resultOf(update: Update, written: boolean): LayerResult {
  const { target, plan } = update;
  const remedies = { replace: "run generate --force", rebuild: "run generate --rebuild" };
  return {
    name: target.name,
    status: statusOf(update, written),
    summary: summaryOf(update),
    colliders: plan.colliders.length,
    warnings: warningsOf(update, remedies).map(({ text }) => text),
  };
}

/** Without an editor Tiled never frees a map, so this frees what makes it large. */
function release(map: TileMap): void {
  allLayers(map).forEach((layer) => {
    if (layer.isTileLayer) (layer as TileLayer).resize(Qt.size(0, 0), Qt.point(0, 0));
  });
}
