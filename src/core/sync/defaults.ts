// The project's default, as custom properties: how a map's generated layers are set up at first.
//   colliders:merge, colliders:sourceLayers        the layer of walls
//   colliders:Ladders/solid                        a layer of sensors called "Ladders"
import { flatMap, unique } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import type { MapView } from "../model/map-view.ts";
import { PREFIX } from "../model/property.ts";
import type { Property, Scalar } from "../model/property.ts";
import { DEFAULTS, scalarOf, SETTING_NAMES } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import { readSettings } from "../settings/stored-settings.ts";

/** One generated layer. It names other layers, since their ids differ from map to map. */
export interface Recipe {
  name: string;
  sources: string[];
  cuts: string[];
  settings: Partial<Settings>;
}

export interface Defaults {
  walls: Recipe;
  sensors: Recipe[];
}

type Owners = Pick<MapView, "properties" | "projectProperties">;

const WALLS_NAME = "Colliders";
const [NAME, SOURCES, CUTS] = ["layerName", "sourceLayers", "cutLayers"];

/**
 * Version 0.1 must not make a layer from half a default. It refuses the first property that it does
 * not know, and quotes the name. This one sorts first, so that the refusal gives the real remedy.
 */
const NOTICE = `${PREFIX} needs tiled-colliders 0.2 or later`;

/** The map's own properties win over the project's. */
export function readDefaults(map: MapView): Defaults {
  const keys = unique(ours(map.properties.concat(map.projectProperties)).map(({ layer }) => layer));
  return {
    walls: readRecipe(map, ""),
    sensors: keys.filter((key) => key !== "").map((key) => readRecipe(map, key)),
  };
}

/** Never refuses, so a menu can ask it. */
export function namesSources(map: Owners): boolean {
  return namesIn(textOf(map, "", SOURCES)).length > 0;
}

/** The project's properties for this default. They take the place of all that `isOurs`. */
export function defaultProperties({ walls, sensors }: Defaults): Record<string, Scalar> {
  const values: Record<string, Scalar> = { [NOTICE]: true };
  if (walls.name !== WALLS_NAME) values[PREFIX + NAME] = walls.name;
  [walls, ...sensors].forEach((recipe) => {
    const start = recipe === walls ? PREFIX : `${PREFIX}${recipe.name}/`;
    values[start + SOURCES] = formatNames(recipe.sources);
    if (recipe.cuts.length > 0) values[start + CUTS] = formatNames(recipe.cuts);
    SETTING_NAMES.filter((name) => name in recipe.settings && name !== "sensor").forEach(
      (name) => (values[start + name] = scalarOf({ ...DEFAULTS, ...recipe.settings }, name)),
    );
  });
  return values;
}

export function isOurs(name: string): boolean {
  return plain(name).startsWith(PREFIX);
}

/** `layer` is the name of a layer of sensors, or "" for the walls. */
function readRecipe(map: MapView, layer: string): Recipe {
  const settingsOf = (properties: Property[], owner: string): Partial<Settings> => {
    const settings = flatMap(ours(properties), (each) =>
      each.layer === layer && ![NAME, SOURCES, CUTS].map(plain).includes(plain(each.key))
        ? [{ ...each.property, name: PREFIX + each.key }]
        : [],
    );
    return readSettings(settings, layer ? `${owner}, for "${layer}",` : owner);
  };
  return {
    name: layer || textOf(map, "", NAME) || WALLS_NAME,
    sources: namesIn(textOf(map, layer, SOURCES)),
    cuts: namesIn(textOf(map, layer, CUTS)),
    settings: {
      ...settingsOf(map.projectProperties, "the project"),
      ...settingsOf(map.properties, "the map"),
      ...(layer ? { sensor: true } : {}),
    },
  };
}

function textOf(map: Owners, layer: string, key: string): string {
  const all = ours(map.properties.concat(map.projectProperties));
  const found = all.find((each) => each.layer === layer && plain(each.key) === plain(key));
  return found?.property.text.trim() ?? "";
}

function ours(properties: Property[]): { layer: string; key: string; property: Property }[] {
  return properties
    .filter(({ name }) => isOurs(name) && name !== NOTICE)
    .map((property) => {
      const rest = property.name.trim().slice(PREFIX.length);
      const slash = rest.lastIndexOf("/");
      return { layer: rest.slice(0, Math.max(slash, 0)), key: rest.slice(slash + 1), property };
    });
}

/** Names have commas between them. One that would be misread is in quotes, with its own doubled. */
function formatNames(names: string[]): string {
  const isPlain = (name: string): boolean => !/[,"]|^\s|\s$|^$|^none$/i.test(name);
  return names.map((name) => (isPlain(name) ? name : `"${name.replace(/"/g, '""')}"`)).join(", ");
}

function namesIn(text: string): string[] {
  if (plain(text) === "none") return [];
  const items: string[] = text.match(/"(?:[^"]|"")*"|[^,\s][^,]*/g) ?? [];
  return items.map((item) =>
    /^".*"$/.test(item) ? item.slice(1, -1).replace(/""/g, '"') : item.trim(),
  );
}
