// The class and the properties of a generated layer: its settings, its bookkeeping, and the signs by
// which loaders know walls.
import {
  bookkeepingEdits,
  CHECKSUM,
  FORMAT_VERSION,
  GUESSES,
  isBookkeeping,
  ORIGIN,
  printGuesses,
  readOrigin,
  versionOf,
} from "../config/bookkeeping.ts";
import type { Origin } from "../config/bookkeeping.ts";
import { classProperties, hasSameLayers, PURPOSES } from "../config/config.ts";
import { ownText } from "../model/map.ts";
import type { LayerEdit, LayerInfo } from "../model/map.ts";
import { enumValueOf, findProperty, withColon } from "../model/property.ts";
import type { Property, PropertyEdits, Scalar } from "../model/property.ts";
import { hasSensors } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { ENGINES } from "../rules/engines.ts";
import {
  needsClass,
  purposeOf,
  readsMarks,
  settingCalled,
  settingEdits,
  settingText,
} from "../settings/settings.ts";
import { usesClassDefaults } from "./checks.ts";

type PropertiesEdit = Pick<LayerEdit, "layer" | "name" | "className" | "properties"> & {
  /** How much these alone change. */
  changes: "setup" | "bookkeeping" | "nothing";
};

export function editOfProperties(
  plan: Plan,
  checksum: string,
  gaps: LayerEdit["layer"] | undefined,
): PropertiesEdit {
  const { map, config, settings } = plan;
  const { sensor, walkable, underscores } = settings;
  const old = config.layer;
  const purpose = purposeOf(settings);
  const { className: usualClass, color } = PURPOSES[purpose];
  const { name } = config;
  const layer = old ?? { kind: "new", name, className: usualClass, color, isLocked: true };
  // While a layer keeps its purpose, its class and its `collidable` are the user's to change.
  const { isSensor, isWalkable } = readOrigin(old) ?? {};
  const was = purposeOf({ sensor: isSensor, walkable: isWalkable });
  const isNewRole = !old || purpose !== was;
  const className =
    isNewRole && layer.className === PURPOSES[was].className ? usualClass : undefined;
  const signs: PropertyEdits = isNewRole ? { collidable: purpose === "walls" || undefined } : {};
  const oldSign = isWalkable && ENGINES[(config.stored ?? config).settings.engine].walkable?.layer;
  const sign = walkable ? ENGINES[settings.engine].walkable?.layer : undefined;
  if (oldSign && oldSign !== sign) signs[oldSign.name] = undefined;
  const lacksSign = sign && !findProperty(old?.properties ?? [], sign.name);
  if (lacksSign) signs[sign.name] = sign.value as Scalar;

  const own = (old?.properties ?? []).filter(
    (each) => !each.isInherited && !isBookkeeping(each.name),
  );
  const given = own.concat(classProperties(map, className ?? layer.className));
  const setup = {
    ...signs,
    ...settingEdits(given, settings, map.properties.concat(map.projectProperties)),
  };

  const givesSensors = readsMarks(settings) && hasSensors(plan) && !plan.hidesSensors;
  const bookkeeping = (idOf: (of: LayerEdit["layer"]) => number): PropertyEdits => {
    const named = (layers: LayerEdit["layer"][]): Origin["sources"] =>
      layers.map((each) => [idOf(each), each.name]);
    const cuts = gaps ? [...config.cuts, gaps] : config.cuts;
    const origin: Origin = {
      layer: idOf(layer),
      sources: named(config.sources),
      cuts: cuts.length > 0 ? named(cuts) : undefined,
      isSensor: sensor || undefined,
      isWalkable: walkable || undefined,
      hadSensors: config.stored?.skipsSensors || givesSensors || undefined,
      oldRule: config.isFromFormat2 || undefined,
      needsProject: usesClassDefaults(plan) || needsClass(given, settings) || undefined,
    };
    const edits = bookkeepingEdits(config.sources.map(idOf), cuts.map(idOf), checksum, origin);
    return { ...edits, [GUESSES]: printGuesses(plan.guesses, plan.level.layers) };
  };

  const changes = (): PropertiesEdit["changes"] => {
    if (!old) return config.fromDefault ? "setup" : "nothing";
    const next = bookkeeping((each) => ("id" in each ? each.id : 0));
    const differs = (name: string): boolean => next[name] !== ownText(old, name);
    const isSetUpAnew =
      Object.keys(respelled(setup, old, underscores)).length > 0 ||
      !hasSameLayers(config, config.stored ?? config) ||
      config.name !== old.name ||
      config.lost.cuts.length > 0;
    // An update of the extension is no reason to change a map.
    const isOldFormat = versionOf(old) < FORMAT_VERSION;
    if (isSetUpAnew || (!isOldFormat && [CHECKSUM, GUESSES].some(differs))) return "setup";
    return !isOldFormat && differs(ORIGIN) ? "bookkeeping" : "nothing";
  };
  return {
    layer,
    name: config.name === layer.name ? undefined : config.name,
    className,
    properties: (idOf) => respelled({ ...setup, ...bookkeeping(idOf) }, old, underscores),
    changes: changes(),
  };
}

/**
 * Godot's importer logs an error for each property with a colon in its name. So with the setting
 * `underscores`, a layer has `colliders_merge` for `colliders:merge`. Both are always read.
 * Gives `edits` in the wanted spelling, and what renames the rest of ours on the layer.
 */
export function respelled(
  edits: PropertyEdits,
  layer: LayerInfo | undefined,
  underscores: boolean,
): PropertyEdits {
  const spell = (name: string): string => {
    if (!isBookkeeping(name) && !settingCalled(name)) return name;
    return underscores ? name.trim().replace(/:\s*/, "_") : withColon(name);
  };
  const result: PropertyEdits = {};
  const own = (layer?.properties ?? []).filter(({ isInherited }) => !isInherited);
  own.forEach((each) => {
    const { name } = each;
    if (spell(name) === name) return;
    result[name] = undefined;
    // Of two spellings the first is the one that was read.
    const first = own.find((other) => spell(other.name) === spell(name));
    if (first === each) result[spell(name)] = valueOf(each);
  });
  // Two names may become one, and then a value outranks a removal.
  const names = Object.keys(edits);
  names.forEach((name) => (result[spell(name)] = undefined));
  names.forEach((name) => (result[spell(name)] ??= edits[name]));
  return result;
}

function valueOf(property: Property): PropertyEdits[string] {
  const { value, enumType } = property;
  const text = settingText(property);
  if (enumType) return enumValueOf(enumType, text) ?? text;
  return typeof value === "object" ? text : (value as Scalar);
}
