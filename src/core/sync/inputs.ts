// What an update reads from the map: a layer's bookkeeping, its settings and its sources.
import { checkLimit } from "../base/limits.ts";
import { flatMap, unique } from "../base/lists.ts";
import { Refusal } from "../base/text.ts";
import { isTileLayer, totalOffset, withContents, withGroups } from "../model/layer-tree.ts";
import type { Level, SourceLayer } from "../model/level.ts";
import type { Cells, LayerInfo, MapView } from "../model/map-view.ts";
import { oneWayFlag, withColon } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import type { SourceObjects } from "../model/source-object.ts";
import type { TileKey } from "../model/tile.ts";
import { BOOKKEEPING, readLedger } from "../ownership/ledger.ts";
import type { StoredLedger } from "../ownership/ledger.ts";
import { materialOfLook } from "../ownership/looks.ts";
import { needsTilesets } from "../plan/relevance.ts";
import { areaOf } from "../region/measure.ts";
import { DEFAULTS } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import { readSettings, settingCalled } from "../settings/stored-settings.ts";
import { readDefaults } from "./defaults.ts";
import { WALLS } from "./role.ts";
import { canBeSource } from "./sources.ts";
import { layersOf } from "./targets.ts";
import type { Target } from "./targets.ts";

/** A layer has its own settings, then its class's. A new one takes the map's and the project's. */
export function readStored(target: Target): { ledger: StoredLedger; settings: Settings } {
  const { map, layer, lost, preset } = target;
  // The format version is checked first: a later one may have settings that we do not know.
  const ledger = readLedger(layer);
  if (lost.length > 0) throw lostSources(lost);
  if (layer && !preset) {
    return {
      ledger,
      settings: { ...DEFAULTS, ...readSettings(settingProperties(layer), "this layer") },
    };
  }
  const { settings } = preset ?? readDefaults(map).walls;
  const className = layer?.className ?? (settings.sensor ? "" : WALLS.className);
  return { ledger, settings: { ...baseSettings(map, className), ...settings } };
}

/** What a layer of that class has if nobody says otherwise. */
export function baseSettings(map: MapView, className: string): Settings {
  return {
    ...DEFAULTS,
    ...readSettings(classSettings(map, className), `the class "${className}"`),
  };
}

export function lostSources(lost: string[]): Refusal {
  return new Refusal(
    `Its source layer ${lost.join(" and ")} is not in this map. Bring that back; or select this layer together with the right tile layers and run Generate Colliders; or delete this layer.`,
  );
}

/** Looks at this one setting only, so that a layer that has opted out says nothing on save. */
export function refreshesOnSave({ layer }: Target): boolean {
  const onSave = settingProperties(layer).filter(({ name }) => settingCalled(name) === "onSave");
  return readSettings(onSave, "this layer").onSave ?? DEFAULTS.onSave;
}

function settingProperties(layer: LayerInfo | undefined): Property[] {
  return (layer?.properties ?? []).filter(({ name }) => !BOOKKEEPING.includes(withColon(name)));
}

/** Its own, then all that it will inherit as a layer of that class, also those that it overrides. */
export function settingsWithClass({ map, layer }: Target, className: string): Property[] {
  const own = settingProperties(layer).filter(({ isInherited }) => !isInherited);
  return own.concat(classSettings(map, className));
}

function classSettings(map: MapView, className: string): Property[] {
  const defaults = className === "" ? [] : map.readLayerDefaults(className);
  return defaults.filter(({ name }) => !BOOKKEEPING.includes(withColon(name)));
}

const NO_CELLS: Cells = { patches: [], missingTilesets: [], missingImages: [] };
const NO_OBJECTS: SourceObjects = { objects: [], missingFiles: [] };

/** Of the tiles that share a key, one stands for all. */
export function readLevel(target: Target, keyOf: TileKey): Level {
  const { map, layer } = target;
  const { grid } = map;
  if (grid.width < 1 || grid.height < 1) {
    throw new Refusal(
      `The map's tile size is ${grid.width} by ${grid.height}. Set it in Map Properties.`,
    );
  }
  const origin = totalOffset(layer);
  let painted = 0;
  const read = (source: LayerInfo, key: TileKey): SourceLayer => {
    const kind = isTileLayer(source) ? "tiles" : "objects";
    const cells = kind === "tiles" ? map.readCells(source, key) : NO_CELLS;
    const objects = kind === "objects" ? map.readSourceObjects(source) : NO_OBJECTS;
    cells.patches.forEach((patch) => checkLimit("cells", (painted += areaOf(patch.cells))));
    const { x, y } = totalOffset(source);
    const offset = { x: x - origin.x, y: y - origin.y };
    return { ...cells, ...objects, name: source.name, kind, tags: withGroups(source), offset };
  };
  return {
    grid,
    size: map.isInfinite ? undefined : map.size,
    layers: layersOf(target).map((source) => read(source, keyOf)),
    cuts: withContents(map, target.cuts)
      .filter((cut) => cut.kind !== "group" && canBeSource(cut))
      .map((cut) => read(cut, () => "")),
  };
}

export function checkTilesets(
  { layers, cuts }: Level,
  settings: Settings,
  ledger: StoredLedger,
): void {
  const files = unique(flatMap(layers.concat(cuts), (layer) => layer.missingFiles));
  if (files.length > 0) {
    throw new Refusal(
      `The file ${files.join(" and ")} is missing or damaged, and objects that the colliders depend on need it. Restore it, and if the map is open, reopen it.`,
    );
  }
  const missing = unique(flatMap(layers, (layer) => layer.missingTilesets));
  if (missing.length === 0) return;
  const hadOneWay = ledger.looks.some((look) => oneWayFlag(materialOfLook(look).properties));
  if (!needsTilesets(settings) && !hadOneWay) return;
  throw new Refusal(
    `The file ${missing.join(" and ")} is missing or damaged, and the colliders depend on it. Restore it, and if the map is open, reopen it.`,
  );
}
