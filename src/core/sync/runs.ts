// The three kinds of run over a map's generated layers: on request, before a save, and by a program.
import { flatMap } from "../base/lists.ts";
import { Refusal } from "../base/text.ts";
import type { LayerEdit } from "../model/layer-edit.ts";
import type { MapView } from "../model/map-view.ts";
import type { HandEdits } from "../ownership/verdicts.ts";
import type { Settings } from "../settings/settings.ts";
import { withCuts } from "./cuts.ts";
import { targetsWithDefaults } from "./default-targets.ts";
import type { DefaultsUse } from "./default-targets.ts";
import { refreshesOnSave } from "./inputs.ts";
import { slowdownOf } from "./messages.ts";
import { layersCalled, sensorTargetsFor, targetsFor } from "./selection.ts";
import { overridesFor, prepareWithSensors } from "./sensors.ts";
import { isGenerated } from "./sources.ts";
import { allTargets } from "./targets.ts";
import type { Target } from "./targets.ts";
import { prepareUpdate } from "./update.ts";
import type { Request, Update } from "./update.ts";

/** A layer that fails is left as it is, and does not stop the others. */
export interface Run {
  updates: Update[];
  failures: Failure[];
}

export interface Failure {
  target: Target;
  error: unknown;
}

export interface NamedRequest extends Request {
  /** The names of layers to cut out from now on. */
  cut?: string[];
  /** With no layer named: what to take from the project's default. */
  defaults?: DefaultsUse;
}

/** A first run that finds ladders, hazards or triggers gives a second update, for their layer. */
export function prepareRun(targets: Target[], request: Request): Run {
  return attemptEach(targets, (target) =>
    prepareWithSensors(target, { reviews: true, ...request }),
  );
}

/** For layers and rules that the user has just decided on, so no others are looked for. */
export function prepareJobs(
  jobs: { target: Target; overrides?: Settings }[],
  handEdits: HandEdits,
): Run {
  const targets = jobs.map(({ target }) => target);
  return attemptEach(targets, (target) => [
    prepareUpdate(target, { handEdits, overrides: jobs[targets.indexOf(target)].overrides }),
  ]);
}

/** A save cannot ask, so it leaves a change that Tiled would labour over to the explicit action. */
export function prepareSave(map: MapView): Run {
  return attemptEach(allTargets(map), (target) => {
    if (!refreshesOnSave(target)) return [];
    const update = prepareUpdate(target, { handEdits: "keep" });
    const warning = slowdownOf([update]);
    if (warning) throw new Refusal(`${warning} Run Generate Colliders to go ahead.`);
    return [update];
  });
}

/** Covers all generated layers. Those of the named layers take the overrides, or all if none is named. */
export function prepareNamed(map: MapView, names: string[], request: NamedRequest): Run {
  const called = (some: string[]): MapView["layers"] =>
    flatMap(some, (name) => layersCalled(map, name));
  const select = request.overrides?.sensor ? sensorTargetsFor : targetsFor;
  const { adds = false, applies = false } = names.length === 0 ? (request.defaults ?? {}) : {};
  // A layer that was deleted from a map stays away, unless the default is asked for.
  const isBare = !map.layers.some(isGenerated);
  const unnamed = targetsWithDefaults(map, {
    adds: adds && (applies || isBare),
    applies,
  });
  const chosen = names.length > 0 ? select(map, called(names), request.overrides?.solid) : unnamed;
  const named = withCuts(chosen, called(request.cut ?? []));
  const others = allTargets(map).filter(({ layer }) => !named.some((each) => each.layer === layer));
  // Rebuilding discards the user's work, so it reaches no layer that was not asked for.
  const handEdits = request.handEdits === "forget" ? "keep" : request.handEdits;
  return attemptEach(others.concat(named), (target) => {
    if (!named.includes(target)) return [prepareUpdate(target, { handEdits })];
    const overrides = overridesFor(target, named, request.overrides);
    return prepareWithSensors(target, { ...request, overrides, reviews: names.length > 0 });
  });
}

/** The edits that would change something. Even an empty undo step marks a map as modified. */
export function editsOf({ updates }: Run): LayerEdit[] {
  return updates.filter(({ touches }) => touches !== "nothing").map(({ edit }) => edit);
}

function attemptEach(targets: Target[], prepare: (target: Target) => Update[]): Run {
  const run: Run = { updates: [], failures: [] };
  targets.forEach((target) => {
    try {
      run.updates.push(...prepare(target));
    } catch (error) {
      run.failures.push({ target, error });
    }
  });
  return run;
}
