// The whole pipeline, for a map in memory.
import { canBeSource } from "../core/config/bookkeeping.ts";
import { isUsable, newConfig } from "../core/config/config.ts";
import { configure } from "../core/config/configure.ts";
import { lacksSources, namesSources } from "../core/config/defaults.ts";
import { remembering } from "../core/model/lists.ts";
import { isTileLayer, pathOf, slidingAmong } from "../core/model/map.ts";
import type { LayerInfo, MapView } from "../core/model/map.ts";
import type { Property } from "../core/model/property.ts";
import { listedNames, messageOf, Refusal } from "../core/model/text.ts";
import { makesNoLayer, plan, planWithSensors } from "../core/plan/plan.ts";
import { describeNothing } from "../core/report/summary.ts";
import { adviceOn, planWarnings } from "../core/report/warnings.ts";
import { cellsOf, coverage, isBackdrop, isCollisionLayer } from "../core/rules/auto.ts";
import { parseSetting, SETTING_NAMES } from "../core/settings/settings.ts";
import type { HowToSet, SettingName, Settings } from "../core/settings/settings.ts";
import { checkedFields, parseDocument } from "../formats/parse/document.ts";
import { isFields } from "../formats/parse/fields.ts";
import type { Fields } from "../formats/parse/fields.ts";
import { resolvePath } from "../formats/parse/paths.ts";
import { readProject } from "../formats/read/project.ts";
import type { Context, Files } from "../formats/read/project.ts";
import { storedValueOf } from "../formats/read/properties.ts";
import { viewOf } from "../formats/read/view.ts";
import { bareJson } from "../formats/write/json.ts";
import { demand, demandOptions } from "./arguments.ts";
import { publisher } from "./collider.ts";
import type { ColliderSettings, MapOptions, PlainCollider, TiledFile } from "./types.ts";

const OWN_OPTIONS = ["layers", "cut", "files", "project", "space", "onWarning"];

const HAND_OVER = "Hand it over in the option `files`.";

const withOption: HowToSet = (name, value) => `pass the option ${name}: "${value}"`;

/** What a first run in Tiled would make of the map: the solid colliders, then the sensors. */
export function collidersFromMap(map: TiledFile, options: MapOptions = {}): PlainCollider[] {
  demandOptions(options, [...SETTING_NAMES, ...OWN_OPTIONS]);
  const { layers, cut = [], files, project, space, onWarning = console.warn } = options;
  for (const [name, names] of Object.entries({ layers: layers ?? [], cut })) {
    const isList = Array.isArray(names) && names.every((each) => typeof each === "string");
    demand(name, names, isList, "an array of layer names");
  }
  demand("onWarning", onWarning, typeof onWarning === "function", "a function");
  const settings = parseSettings(options);
  const context = contextOf(files, project);
  const whole = viewOf(fieldsOfFile("map", map), context);
  const view: MapView = {
    ...whole,
    layers: whole.layers.filter(canBeSource),
    ifMissing: HAND_OVER,
  };
  const publish = publisher(view.grid, view.size.height, space);

  const followsDefault = !layers && namesSources(view) && !lacksSources(view);
  const names = followsDefault
    ? []
    : (layers ?? likelySources(view, cut, settings, onWarning).map(pathOf));
  if (names.length === 0 && !followsDefault) {
    throw new Refusal("There is no layer to make colliders from. Name one in `layers`.");
  }
  const defaults = { adds: true, applies: false };
  const plans = configure(view, { kind: "program", layers: names, cut, settings, defaults })
    .filter((config) => config.settings.walkable === Boolean(settings.walkable))
    .flatMap((config) => planWithSensors(view, config));
  plans
    .flatMap((each) => planWarnings(each, withOption).concat(adviceOn(each, withOption)))
    .forEach(({ text }) => onWarning(text));
  plans.filter(makesNoLayer).forEach((each) => onWarning(describeNothing(each, withOption)));
  const valueOf = (property: Property): unknown => bareJson(storedValueOf(property));
  return plans.flatMap(({ colliders }) => colliders.map((each) => publish(each, valueOf)));
}

/** The layers that the map marks as its collision, or else all tile layers that scroll with it. */
function likelySources(
  map: MapView,
  cut: readonly string[],
  settings: Partial<Settings>,
  warn: (text: string) => void,
): LayerInfo[] {
  const uncut = map.layers.filter(
    (layer) => isUsable(map, layer) && !cut.includes(layer.name) && !cut.includes(pathOf(layer)),
  );
  if (uncut.some(isCollisionLayer)) return uncut.filter(isCollisionLayer);
  const sliding = slidingAmong(uncut.filter(isTileLayer));
  const all = uncut.filter((layer) => isTileLayer(layer) && !sliding.includes(layer));
  if (all.length < 2) return all;

  const trial = newConfig(map, all, { ...settings, merge: "rows", walkable: false, border: "" });
  const { guesses, solid, level } = plan(map, trial);
  const backdrops = all.filter(
    ({ id }, i) => guesses[id]?.unmarked === "solid" && isBackdrop(level.layers[i], level),
  );
  if (backdrops.length === 0 || backdrops.length === all.length) return all;
  // A platformer's ground looks like the floor of a top-down game, but no level is solid all over.
  const isFloor = coverage(cellsOf(solid), level) === 1;
  const doubt = `Took ${listedNames(backdrops)} for ${isFloor ? "scenery" : "walls"}.`;
  warn(`${doubt} If that is wrong, name the solid layers in the option \`layers\`.`);
  return all.filter((layer) => !isFloor || !backdrops.includes(layer));
}

/** The type demands that `ColliderSettings` has every setting. */
function parseSettings(given: Pick<ColliderSettings, SettingName>): Partial<Settings> {
  const parsed = SETTING_NAMES.filter((name) => given[name] !== undefined).map((name) => {
    const value = given[name];
    const isText = Array.isArray(value) || !["object", "function"].includes(typeof value);
    demand(name, value, isText, "text, a number or a boolean");
    return parseSetting(name, String(value), name);
  });
  return Object.assign({}, ...parsed) as Partial<Settings>;
}

function fieldsOfFile(name: string, file: TiledFile): Fields {
  const isFile = /String|Object|Module/.test(Object.prototype.toString.call(file));
  demand(name, file, isFile, "parsed JSON or the text of a file, and neither a promise nor bytes");
  try {
    return typeof file === "string" ? parseDocument(file).fields : checkedFields(file);
  } catch (error) {
    throw new Refusal(`Cannot read ${name}. ${messageOf(error)}`);
  }
}

/** The files that a caller hands over take the place of a file system. */
function contextOf(supplied: MapOptions["files"] = {}, project?: MapOptions["project"]): Context {
  const isValid = typeof supplied === "function" || isFields(supplied);
  demand("files", supplied, isValid, "an object or a function");
  const find = (path: string): TiledFile | undefined =>
    typeof supplied === "function"
      ? supplied(path)
      : Object.entries(supplied).find(([key]) => resolvePath("", key) === path)?.[1];
  const document = remembering((path) => {
    const file = find(path);
    return file ? fieldsOfFile(`the file ${path}`, file) : undefined;
  });
  const files: Files = { document, imageSize: () => undefined };
  if (project === undefined) return { folder: "", files };
  const [fields = {}, saved] = [project].flat().map((file) => fieldsOfFile("project", file));
  return { folder: "", files, project: readProject(fields, "", files, saved) };
}
