// Read, plan and diff: all that comes before the map is touched. Every host takes this path.
import type { LayerEdit } from "../model/layer-edit.ts";
import { ownText } from "../model/layer-tree.ts";
import type { LayerInfo } from "../model/map-view.ts";
import type { PropertyEdits } from "../model/property.ts";
import type { Changes } from "../ownership/diff.ts";
import { CUT } from "../ownership/ledger.ts";
import { recall } from "../ownership/memory.ts";
import { reconcile } from "../ownership/reconcile.ts";
import type { Facts } from "../ownership/reconcile.ts";
import type { HandEdits } from "../ownership/verdicts.ts";
import { planColliders } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { tileKeyFor } from "../plan/relevance.ts";
import { reshaped } from "../rules/engines.ts";
import type { Settings } from "../settings/settings.ts";
import { needsClass, settingEdits } from "../settings/stored-settings.ts";
import { cellSize } from "../shapes/grid.ts";
import { adviseOn } from "./advice.ts";
import { checkTilesets, lostSources, readLevel, readStored, settingsWithClass } from "./inputs.ts";
import { checkProject, usesClassDefaults } from "./project.ts";
import { roleEdits } from "./role.ts";
import { respelled } from "./spelling.ts";
import { newTarget } from "./targets.ts";
import type { Target } from "./targets.ts";

export interface Request {
  handEdits: HandEdits;
  /** These win over the stored settings, and are stored in turn. */
  overrides?: Partial<Settings>;
  /** Whether to look for conventions that the tiles have gained. A save does not. */
  reviews?: boolean;
}

/** A layer with all the settings that it is to have. */
export interface Job {
  target: Target;
  overrides: Settings;
}

export interface Update {
  target: Target;
  plan: Plan;
  changes: Changes;
  edit: LayerEdit;
  /** Warnings that the next run will not repeat. */
  advice: string[];
  /** The most important kind of change that the edit would make. A repair counts as a setting. */
  touches: "objects" | "settings" | "bookkeeping" | "nothing";
}

export function prepareUpdate(given: Target, request: Request): Update {
  const { handEdits, overrides } = request;
  const { map, layer } = given;
  const { ledger, settings: stored } = readStored(given);
  const settings = { ...stored, ...overrides };
  const isNewSensors = settings.sensor && !layer && !given.preset;
  const target = isNewSensors
    ? { ...given, name: newTarget(map, given.sources, "Sensors").name }
    : given;
  const level = readLevel(target, tileKeyFor(settings, request.reviews || !layer));
  checkTilesets(level, settings, ledger);
  const written = map.memory && recall(map.memory.layers, ledger);
  const plan = planColliders(level, settings, written?.meshes);
  if (handEdits !== "forget") checkProject(target, plan, ledger);
  const { advice, noted } = adviseOn(target, plan, stored, ledger, request.reviews ?? false);

  const guessed = target.guessed.map(({ was }) => `"${was}"`);
  const { changes, takenIds, lostEntries, print, isNoNews } = reconcile({
    map,
    layer,
    stored: ledger,
    written,
    plan,
    handEdits,
    reshape: (collider, figure) => reshaped(settings.engine, collider, figure, cellSize(map.grid)),
    ifUnlike: guessed.length > 0 ? lostSources(guessed) : undefined,
  });
  // With no tiles to look at, `auto` has not picked anything worth storing.
  const wanted = plan.choice.solid.length > 0 ? plan.settings : settings;
  const role = roleEdits(target, settings, ledger.origin?.isSensor === true);
  const properties = settingsWithClass(target, role.className ?? role.layer.className);
  const newSettings = settingEdits(
    properties,
    wanted,
    map.properties.concat(map.projectProperties),
  );
  const facts: Facts = {
    sources: namesOf(target.sources),
    cuts: target.cuts.length > 0 ? namesOf(target.cuts) : undefined,
    noted: noted.length > 0 ? noted : undefined,
    isSensor: settings.sensor || undefined,
    needsProject: usesClassDefaults(plan) || needsClass(properties, wanted) || undefined,
  };

  const changed = { ...role.properties, ...newSettings };
  const spelled = (edits: PropertyEdits): PropertyEdits =>
    respelled(edits, layer, settings.underscores);
  const edit: LayerEdit = {
    layer: role.layer,
    className: role.className,
    remove: changes.remove,
    restyle: changes.restyle,
    add: changes.add,
    takenIds,
    properties: (layerId, addedIds) => spelled({ ...changed, ...print(facts, layerId, addedIds) }),
  };
  const whatItTouches = (): Update["touches"] => {
    if (edit.add.length + edit.remove.length + edit.restyle.length > 0) return "objects";
    if (!layer) return target.preset ? "settings" : "nothing";
    const isRepair = changes.adopted > 0 || lostEntries > 0;
    const isRecut = String(target.cuts.map(({ id }) => id)) !== (ownText(layer, CUT) ?? "");
    const edits = Object.keys(spelled(changed)).length + target.joined.length;
    if (edits > 0 || isRepair || isRecut || target.preset?.notes.length) return "settings";
    return isNoNews(facts, layer.id) ? "nothing" : "bookkeeping";
  };
  const touches = whatItTouches();
  // So the check of a map that was just opened makes its first save a quick one.
  if (touches === "nothing" && layer && map.memory && !written) print(facts, layer.id, []);
  return { target, plan, changes, edit, advice, touches };
}

function namesOf(layers: LayerInfo[]): [number, string][] {
  return layers.map(({ id, name }) => [id, name]);
}
