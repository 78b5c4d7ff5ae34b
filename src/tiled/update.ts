// Read, plan and diff: all that comes before the map is touched. Every caller takes this path.
import { diffColliders } from "../core/sync/diff.ts";
import type { Changes } from "../core/sync/diff.ts";
import { BOOKKEEPING, isRecorded, readLedger } from "../core/sync/ledger.ts";
import type { Ledger, Origin } from "../core/sync/ledger.ts";
import { materialOfLook } from "../core/sync/looks.ts";
import { changesObjects } from "../core/sync/report.ts";
import type { Level } from "../core/model/level.ts";
import { planColliders } from "../core/plan/plan.ts";
import type { Plan } from "../core/plan/plan.ts";
import { oneWayFlag } from "../core/model/property.ts";
import type { Property } from "../core/model/property.ts";
import { needsTilesets, tileKeyFor } from "../core/plan/relevance.ts";
import { DEFAULTS } from "../core/settings/settings.ts";
import type { Settings } from "../core/settings/settings.ts";
import { readSettings, settingCalled, settingEdits } from "../core/settings/stored-settings.ts";
import type { PropertyEdits } from "../core/settings/stored-settings.ts";
import { cellSize } from "../core/shapes/grid.ts";
import { Refusal } from "../core/base/text.ts";
import { readObject } from "./read/objects.ts";
import type { ReadObject } from "./read/objects.ts";
import { projectWithProperties } from "./host/versions.ts";
import { allProperties, forgetEnumNames, ownProperties, propertyText } from "./read/properties.ts";
import { readLevel } from "./read/level.ts";
import type { Target } from "./targets.ts";
import { wholeList } from "./host/whole-list.ts";

interface Request {
  handEdits: "keep" | "replace";
  /** These win over the stored settings, and are stored in turn. */
  overrides?: Partial<Settings>;
}

export interface Update {
  target: Target;
  plan: Plan;
  changes: Changes<ReadObject>;
  settingEdits: PropertyEdits;
  /** `origin.layer` is 0 for a layer that is still to be made. */
  origin: Origin;
  /** The most important kind of change that applying would make. */
  touches: "objects" | "settings" | "bookkeeping" | "nothing";
}

export function prepareUpdate(target: Target, { handEdits, overrides }: Request): Update {
  const { map, layer } = target;
  const { ledger, settings: stored } = readStored(target);
  const settings = { ...stored, ...overrides };
  const level = readLevel(target, tileKeyFor(settings));
  checkTilesets(level, settings, ledger);
  const plan = planColliders(level, settings);

  const cell = cellSize(level.grid);
  const origin: Origin = {
    layer: layer?.id ?? 0,
    size: { width: map.width * cell.width, height: map.height * cell.height },
    sources: target.sources.map(({ id, name }) => [id, name]),
  };
  const objects = layer ? wholeList(() => layer.objects).map(readObject) : [];
  const state = { id: origin.layer, mapSize: origin.size, objects, ledger };
  const changes = diffColliders(plan.colliders, state, handEdits);
  // With no tiles to look at, `auto` has not picked anything worth storing.
  const wanted = plan.tally.cells > 0 ? plan.settings : settings;
  const edits = layer
    ? settingEdits(userProperties(layer), stored, wanted)
    : settingEdits([], DEFAULTS, wanted);

  const whatItTouches = (): Update["touches"] => {
    if (changesObjects(changes)) return "objects";
    if (!layer) return "nothing";
    if (Object.keys(edits).length > 0 || target.joined.length > 0) return "settings";
    return isRecorded(ledger, changes.entries, origin) ? "nothing" : "bookkeeping";
  };
  return { target, plan, changes, settingEdits: edits, origin, touches: whatItTouches() };
}

/** A generated layer has its own settings. A new one takes the map's, then the project's. */
export function readStored({ map, layer, lost }: Target): { ledger: Ledger; settings: Settings } {
  forgetEnumNames();
  // The format version is checked first: a later one may have settings that we do not know.
  const ledger = readLedger((name) => (layer ? propertyText(layer, name) : ""));
  if (lost.length > 0) {
    throw new Refusal(
      `Its source layer ${lost.join(" and ")} is not in this map. Bring that back; or select this layer together with the right tile layers and run Generate Colliders; or delete this layer.`,
    );
  }
  if (layer) {
    return {
      ledger,
      settings: { ...DEFAULTS, ...readSettings(userProperties(layer), "this layer") },
    };
  }
  const project = projectWithProperties();
  const ofProject = project ? readSettings(allProperties(project), "the project") : {};
  return {
    ledger,
    settings: { ...DEFAULTS, ...ofProject, ...readSettings(allProperties(map), "the map") },
  };
}

/** Looks at this one setting only, so that a layer that has opted out says nothing on save. */
export function refreshesOnSave({ layer }: Target): boolean {
  const properties = layer ? userProperties(layer) : [];
  const onSave = properties.filter(({ name }) => settingCalled(name) === "onSave");
  return readSettings(onSave, "this layer").onSave ?? DEFAULTS.onSave;
}

function userProperties(layer: ObjectGroup): Property[] {
  return ownProperties(layer).filter(({ name }) => !BOOKKEEPING.includes(name));
}

export function checkTilesets(
  { missingTilesets }: Level,
  settings: Settings,
  ledger: Ledger,
): void {
  if (missingTilesets.length === 0) return;
  const hadOneWay = ledger.entries.some(({ look }) => oneWayFlag(materialOfLook(look).properties));
  if (!needsTilesets(settings) && !hadOneWay) return;
  throw new Refusal(
    `The tileset ${missingTilesets.join(" and ")} is missing or damaged, and the colliders depend on it. Restore the file, and if the map is open, reopen it.`,
  );
}
