// The whole pipeline, for a map or a grid in memory.
import { Refusal } from "../core/base/text.ts";
import type { Collider as PlannedCollider } from "../core/model/collider.ts";
import { pathOf } from "../core/model/layer-tree.ts";
import type { MapView } from "../core/model/map-view.ts";
import { parseSetting, SETTING_NAMES } from "../core/settings/settings.ts";
import type { SettingName, Settings } from "../core/settings/settings.ts";
import { makesNoLayer, summaryOf } from "../core/sync/messages.ts";
import type { Run } from "../core/sync/runs.ts";
import { isGenerated } from "../core/sync/sources.ts";
import { prepareWhole } from "../formats/map-file.ts";
import { storedValueOf } from "../formats/read/properties.ts";
import { viewOf } from "../formats/read/view.ts";
import { bareJson } from "../formats/write/json-print.ts";
import { demand, demandOptions, demandTileSize, widthOf } from "./arguments.ts";
import { contextOf, fieldsOfFile, namingAbsentFiles } from "./supplied.ts";
import type { Collider, ColliderSettings, GridOptions, MapOptions, TiledFile } from "./types.ts";

/** What a first run in Tiled would make of these layers: the solid colliders, then the sensors. */
export function collidersFromMap(map: TiledFile, options: MapOptions = {}): Collider[] {
  demandOptions(options);
  const { layers, cut = [], files, project, onWarning = console.warn, ...settings } = options;
  for (const [name, names] of Object.entries({ layers: layers ?? [], cut })) {
    const isList = Array.isArray(names) && names.every((each) => typeof each === "string");
    demand(name, names, isList, "an array of layer names");
  }
  const overrides = parseSettings(settings, ["layers", "cut", "files", "project"]);
  const context = contextOf(files, project);
  const whole = viewOf(fieldsOfFile("map", map), context);
  const view: MapView = { ...whole, layers: whole.layers.filter((each) => !isGenerated(each)) };
  const names =
    layers ??
    view.layers
      .filter((layer) => layer.kind === "tiles" && !cut.includes(layer.name))
      .map(pathOf)
      .filter((path) => !cut.includes(path));
  if (names.length === 0) {
    throw new Refusal("There is no layer to make colliders from. Name one in `layers`.");
  }
  const run = namingAbsentFiles(context, () =>
    prepareWhole(view, [...names], { handEdits: "keep", overrides, cut: [...cut] }),
  );
  for (const update of run.updates) {
    if (makesNoLayer(update)) onWarning(summaryOf(update));
  }
  return collidersOf(run, onWarning, 1);
}

/** The truthy cells of `grid[y][x]` are solid. Rows may differ in length. */
export function collidersFromGrid(
  grid: ArrayLike<ArrayLike<unknown>>,
  options: GridOptions = {},
): Collider[] {
  const [width, height] = [widthOf(grid), grid.length];
  demandOptions(options);
  const { tileWidth = 1, tileHeight = tileWidth, onWarning = console.warn, ...settings } = options;
  demandTileSize(tileWidth, tileHeight);
  const overrides = parseSettings(settings, ["tileWidth", "tileHeight"]);
  const data = new Uint32Array(width * height);
  data.forEach((_, i) => (data[i] = grid[Math.floor(i / width)][i % width] ? 1 : 0));
  const layers = [{ type: "tilelayer", name: "grid", width, height, data }];
  const map = { orientation: "orthogonal", width, height, tilesets: [{ firstgid: 1 }], layers };
  // The core works in pixels, so cells in a game's own small units are enlarged meanwhile.
  const scale = 2 ** Math.max(0, Math.ceil(Math.log2(8 / Math.min(tileWidth, tileHeight))));
  const view: MapView = {
    ...viewOf(map, contextOf()),
    grid: { orientation: "orthogonal", width: scale * tileWidth, height: scale * tileHeight },
  };
  const wallThickness = scale * (overrides.wallThickness ?? 0);
  const request = { overrides: { solid: "all", ...overrides, wallThickness } };
  return collidersOf(
    prepareWhole(view, ["grid"], { handEdits: "keep", ...request }),
    onWarning,
    scale,
  );
}

/** The type demands that `ColliderSettings` has every setting. */
function parseSettings(
  given: Pick<ColliderSettings, SettingName>,
  others: string[],
): Partial<Settings> {
  const known: string[] = [...SETTING_NAMES, ...others, "onWarning"];
  const parsed = Object.entries(given).map(([name, value]) => {
    demand("an option", name, known.includes(name), `one of ${known.join(", ")}`);
    if (value === undefined) return {};
    const isText =
      (typeof value !== "object" && typeof value !== "function") || Array.isArray(value);
    demand(name, value, isText, "text, a number or a boolean");
    return parseSetting(name as SettingName, String(value), name);
  });
  return Object.assign({}, ...parsed) as Partial<Settings>;
}

function collidersOf({ updates }: Run, warn: (text: string) => void, scale: number): Collider[] {
  demand("onWarning", warn, typeof warn === "function", "a function");
  updates.flatMap(({ plan, advice }) => plan.warnings.concat(advice)).forEach((text) => warn(text));
  return updates.flatMap(({ plan }) => plan.colliders.map((each) => published(each, scale)));
}

function published({ figure, material }: PlannedCollider, scale: number): Collider {
  const values = material.properties.map((each) => [each.name, bareJson(storedValueOf(each), "")]);
  return {
    shape: figure.shape as Collider["shape"],
    x: figure.x / scale,
    y: figure.y / scale,
    width: figure.width / scale,
    height: figure.height / scale,
    rotation: figure.rotation,
    points: figure.points.map(({ x, y }) => ({ x: x / scale, y: y / scale })),
    className: material.className,
    properties: Object.fromEntries(values) as Collider["properties"],
  };
}
