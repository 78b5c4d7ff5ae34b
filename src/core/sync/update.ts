// Read, plan and diff: all that comes before the map is touched. Every host takes this path.
import type { LayerEdit } from "../model/layer-edit.ts";
import { diffColliders } from "../ownership/diff.ts";
import type { Changes } from "../ownership/diff.ts";
import { entriesFor, isSameLedger, ledgerProperties } from "../ownership/ledger.ts";
import type { WrittenLedger } from "../ownership/ledger.ts";
import { resembles } from "../ownership/shift.ts";
import { readLayerState } from "../ownership/state.ts";
import type { HandEdits } from "../ownership/verdicts.ts";
import { planColliders } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { tileKeyFor } from "../plan/relevance.ts";
import { reshaped } from "../rules/engines.ts";
import { DEFAULTS } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import { settingEdits } from "../settings/stored-settings.ts";
import { checkTilesets, lostSources, readLevel, readStored, settingProperties } from "./inputs.ts";
import type { Target } from "./targets.ts";

export interface Request {
  handEdits: HandEdits;
  /** These win over the stored settings, and are stored in turn. */
  overrides?: Partial<Settings>;
}

export interface Update {
  target: Target;
  plan: Plan;
  changes: Changes;
  edit: LayerEdit;
  /** The most important kind of change that the edit would make. A repair counts as a setting. */
  touches: "objects" | "settings" | "bookkeeping" | "nothing";
}

/** Some loaders make colliders from a layer that has this class, and others if it is `collidable`. */
const NEW_LAYER = { kind: "new", className: "collision", color: "#ff8000" } as const;

export function prepareUpdate(target: Target, { handEdits, overrides }: Request): Update {
  const { map, layer, name } = target;
  const { ledger, settings: stored } = readStored(target);
  const settings = { ...stored, ...overrides };
  const level = readLevel(target, tileKeyFor(settings));
  checkTilesets(level, settings, ledger);
  const plan = planColliders(level, settings);

  const state = readLayerState(map, layer, ledger, plan.colliders);
  if (target.guessed.length > 0 && !resembles(plan.colliders, state)) {
    throw lostSources(target.guessed.map(({ was }) => `"${was}"`));
  }
  const changes = diffColliders(plan.colliders, state, handEdits, (collider, figure) =>
    reshaped(settings.engine, collider, figure, state.cell),
  );
  // With no tiles to look at, `auto` has not picked anything worth storing.
  const wanted = plan.tally.cells > 0 ? plan.settings : settings;
  const newSettings = settingEdits(settingProperties(layer), layer ? stored : DEFAULTS, wanted);
  const ledgerFor = (layerId: number, addedIds: number[]): WrittenLedger => ({
    entries: changes.entries.concat(entriesFor(changes.add, addedIds, state.cell)),
    holes: changes.holes,
    origin: {
      layer: layerId,
      size: state.mapSize,
      cell: state.cell,
      sources: target.sources.map((source) => [source.id, source.name]),
    },
  });

  const edit: LayerEdit = {
    layer: layer ?? { ...NEW_LAYER, name },
    remove: changes.remove,
    restyle: changes.restyle,
    add: changes.add,
    takenIds: state.takenIds,
    properties: (layerId, addedIds) => ({
      ...(layer ? {} : { collidable: true }),
      ...newSettings,
      ...ledgerProperties(ledgerFor(layerId, addedIds)),
    }),
  };
  const whatItTouches = (): Update["touches"] => {
    if (edit.add.length + edit.remove.length + edit.restyle.length > 0) return "objects";
    if (!layer) return "nothing";
    const isRepair = changes.adopted > 0 || state.ledger.lostEntries > 0;
    if (Object.keys(newSettings).length + target.joined.length > 0 || isRepair) return "settings";
    return isSameLedger(state.ledger, ledgerFor(layer.id, [])) ? "nothing" : "bookkeeping";
  };
  return { target, plan, changes, edit, touches: whatItTouches() };
}
