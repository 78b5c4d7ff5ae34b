// The one way from any host to its generated layers. Start reading here.
import { isForMarkedSensors } from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import { configure } from "../config/configure.ts";
import type { Intent } from "../config/configure.ts";
import { MANY_OBJECTS } from "../model/limits.ts";
import { flatMap, sumOf } from "../model/lists.ts";
import type { LayerEdit, MapView } from "../model/map.ts";
import { Refusal, withCommas } from "../model/text.ts";
import { makesNoLayer, planWithSensors, wallsOf } from "../plan/plan.ts";
import { editsAgainstDoubles } from "./doubles.ts";
import { update } from "./update.ts";
import type { Update } from "./update.ts";

/** A layer that fails is left as it is, and does not stop the others. */
export interface Run {
  updates: Update[];
  failures: { config: LayerConfig; error: unknown }[];
}

/** Works out all that the intent asks for, and changes nothing. The host then applies `editsOf`. */
export function prepareRun(map: MapView, intent: Intent): Run {
  const run: Run = { updates: [], failures: [] };
  configure(map, intent).forEach((config) => {
    try {
      const made = editsOf(run).map(({ layer }) => layer);
      const updates = planWithSensors(map, inRun(map, run, { ...config, made })).map(update);
      // A save cannot ask, so it leaves a change that Tiled would labour over to the action.
      const slowdown = intent.kind === "save" && slowdownOf(updates);
      if (slowdown) throw new Refusal(`${slowdown} Run Generate Colliders to go ahead.`);
      run.updates.push(...updates);
    } catch (error) {
      run.failures.push({ config, error });
    }
  });
  return { ...run, updates: withoutDoubles(map, run.updates) };
}

/** Layers share their sources, so the edits to those are worked out once, and go with the first. */
function withoutDoubles(map: MapView, updates: Update[]): Update[] {
  const plans = updates.map(({ plan }) => plan).filter((plan) => !makesNoLayer(plan));
  const edits = editsAgainstDoubles(map, plans);
  return updates.map((each) =>
    each.plan === plans[0] && edits.length > 0
      ? { ...each, edits: edits.concat(each.edits), touches: isStale(each) ? "colliders" : "setup" }
      : each,
  );
}

/** The map does not have the walls and sensors of the run's earlier layers until it is applied. */
function inRun(map: MapView, { updates }: Run, config: LayerConfig): LayerConfig {
  if (config.settings.walkable) return { ...config, walls: wallsOf(map, config, updates) };
  // Walls that share a source share its sensors.
  const hasThem = updates.some(
    ({ config: other }) =>
      isForMarkedSensors(other) && other.sources.some((each) => config.sources.includes(each)),
  );
  return hasThem ? { ...config, skipsSensors: true } : config;
}

/** For a file, which is written whole or not at all: one layer that fails stops them all. */
export function prepareWhole(map: MapView, intent: Intent): Run {
  const run = prepareRun(map, intent);
  run.failures.forEach(({ config, error }) => {
    throw error instanceof Refusal ? new Refusal(failureOf(config, error.message)) : error;
  });
  return run;
}

/** None if nothing would change. Even an empty undo step marks a map as modified. */
export function editsOf({ updates }: Run): LayerEdit[] {
  return flatMap(updates, ({ edits }) => edits);
}

export function isStale({ touches }: Update): boolean {
  return touches === "colliders";
}

/** Bookkeeping alone is no reason to rewrite a file. */
export function isWorthWriting({ touches }: Update): boolean {
  return touches === "colliders" || touches === "setup";
}

export function failureOf({ layer, name }: LayerConfig, cause: string): string {
  return `${layer ? `"${name}" was left as it is.` : "No colliders were made."} ${cause}`;
}

/** A warning if these updates are so large that the editor should ask first. */
export function slowdownOf(updates: readonly Update[]): string | undefined {
  const work = sumOf(
    flatMap(updates, ({ edits }) => edits),
    ({ add, change, remove }) => Math.max(add.length + change.length, remove.length),
  );
  if (work <= MANY_OBJECTS) return undefined;
  return `This changes ${withCommas(work)} objects, which can slow Tiled down for a long time.`;
}
