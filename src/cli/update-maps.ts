// `generate` and `check`.
import * as fs from "node:fs";
import { dirname, extname, join } from "node:path";
import { messageOf, Refusal } from "../core/base/text.ts";
import { findMaps } from "./find-maps.ts";
import { installedTileds, isAtLeast, WHERE_TO_GET_TILED } from "./find-tiled.ts";
import type { Tiled } from "./find-tiled.ts";
import { runHeadless } from "./headless.ts";
import type { Options } from "./options.ts";
import { checkTypes, namedProject, nearestProject, readProject } from "./projects.ts";
import type { LayerResult, MapJob, MapResult } from "./protocol.ts";

export interface MapReport {
  file: string;
  /** The most serious of its layers'. `skipped` if it has no generated layer. */
  status: LayerResult["status"] | "error";
  /** Whether the file was rewritten. */
  written: boolean;
  layers: LayerResult[];
  error?: string;
}

interface Queued extends MapJob {
  path: string;
}

export async function* updateMaps(
  command: "generate" | "check",
  options: Options,
): AsyncGenerator<MapReport> {
  const named = options.project === undefined ? undefined : namedProject(options.project);
  const tiled = recentTiled();
  const byProject = new Map<string | undefined, Queued[]>();
  for (const [index, { path, error }] of findMaps(options.paths).entries()) {
    try {
      if (error) throw new Refusal(error);
      const file = fs.realpathSync(path);
      const project = named ?? nearestProject(file);
      if (project && !byProject.has(project)) readProject(project);
      const draft = join(dirname(file), `.colliders-${process.pid}-${index}${extname(file)}`);
      const queue = byProject.get(project) ?? [];
      queue.push({ path, file, draft });
      byProject.set(project, queue);
    } catch (problem) {
      yield failed(path, messageOf(problem));
    }
  }

  const { layers, cut, settings, handEdits } = options;
  for (const [project, maps] of byProject) {
    let next = 0;
    for await (const result of runHeadless(tiled, {
      command,
      layers,
      cut,
      settings,
      handEdits,
      project,
      maps,
    })) {
      yield finish(maps[next++], result, project);
    }
  }
}

/** 1.11 is the first that loads a project without opening the editor. */
function recentTiled(): Tiled {
  let found = "Tiled was not found";
  for (const tiled of installedTileds()) {
    if (isAtLeast(tiled, 11)) return tiled;
    found = `${tiled.path} is Tiled ${tiled.version}`;
  }
  throw new Refusal(`This needs Tiled 1.11 or later, and ${found}. ${WHERE_TO_GET_TILED}`);
}

function finish(
  map: Queued,
  { layers, wroteDraft, error }: MapResult,
  project?: string,
): MapReport {
  try {
    if (error) throw new Refusal(error);
    if (wroteDraft) {
      checkTypes(map.file, project);
      replaceWithDraft(map);
    }
  } catch (problem) {
    return failed(map.path, messageOf(problem));
  }
  const bySeriousness = ["stale", "updated", "fresh"] as const;
  const status = bySeriousness.find((each) => layers.some((layer) => layer.status === each));
  return { file: map.path, status: status ?? "skipped", written: wroteDraft, layers };
}

/** A rename is atomic, so the map is whole whenever we or Tiled are stopped. */
function replaceWithDraft({ file, draft }: MapJob): void {
  const { mode, uid, gid } = fs.statSync(file);
  // Renaming would succeed, as it asks only the folder for permission.
  if ((mode & 0o222) === 0 || !isWritable(file)) {
    throw new Refusal(
      "The map needs a change but is read-only. Make it writable, or check it out.",
    );
  }
  fs.chmodSync(draft, mode);
  if (process.getuid?.() === 0) fs.chownSync(draft, uid, gid);
  fs.renameSync(draft, file);
}

function isWritable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function failed(file: string, error: string): MapReport {
  return { file, status: "error", written: false, layers: [], error };
}
