// The whole pipeline, for a map or a grid in memory.
import { isGenerated } from "../core/config/bookkeeping.ts";
import { configure } from "../core/config/configure.ts";
import type { ProgramIntent } from "../core/config/configure.ts";
import { pathOf, slidingAmong } from "../core/model/map.ts";
import type { Collider, MapView } from "../core/model/map.ts";
import { Refusal } from "../core/model/text.ts";
import { makesNoLayer, planWithSensors } from "../core/plan/plan.ts";
import type { Plan } from "../core/plan/plan.ts";
import { adviceOn } from "../core/report/advice.ts";
import { describeNothing } from "../core/report/summary.ts";
import { planWarnings } from "../core/report/warnings.ts";
import type { HowToSet } from "../core/report/wording.ts";
import { parseSetting, SETTING_NAMES } from "../core/settings/settings.ts";
import type { SettingName, Settings } from "../core/settings/settings.ts";
import { storedValueOf } from "../formats/read/properties.ts";
import { viewOf } from "../formats/read/view.ts";
import { bareJson } from "../formats/write/json.ts";
import {
  contextOf,
  demand,
  demandOptions,
  demandTileSize,
  fieldsOfFile,
  namingAbsentFiles,
  widthOf,
} from "./arguments.ts";
import type {
  ColliderSettings,
  GridOptions,
  MapOptions,
  PlainCollider,
  TiledFile,
} from "./types.ts";

const withOption: HowToSet = (name, value) => `pass the option ${name}: "${value}"`;

/** What a first run in Tiled would make of these layers: the solid colliders, then the sensors. */
export function collidersFromMap(map: TiledFile, options: MapOptions = {}): PlainCollider[] {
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
  const uncut = view.layers.filter(
    (layer) => layer.kind === "tiles" && !cut.includes(layer.name) && !cut.includes(pathOf(layer)),
  );
  const sliding = slidingAmong(uncut);
  const names = layers ?? uncut.filter((layer) => !sliding.includes(layer)).map(pathOf);
  if (names.length === 0) {
    throw new Refusal("There is no layer to make colliders from. Name one in `layers`.");
  }
  const intent = { kind: "program", layers: names, cut, settings: overrides } as const;
  const plans = namingAbsentFiles(context, () => plansFor(view, intent));
  const colliders = collidersOf(plans, onWarning, 1);
  plans.filter(makesNoLayer).forEach((plan) => onWarning(describeNothing(plan, withOption)));
  return colliders;
}

/** The truthy cells of `grid[y][x]` are solid. Rows may differ in length. */
export function collidersFromGrid(
  grid: ArrayLike<ArrayLike<unknown>>,
  options: GridOptions = {},
): PlainCollider[] {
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
  const all = { solid: "all", ...overrides, wallThickness };
  return collidersOf(
    plansFor(view, { kind: "program", layers: ["grid"], settings: all }),
    onWarning,
    scale,
  );
}

function plansFor(view: MapView, intent: ProgramIntent): Plan[] {
  return configure(view, intent).flatMap((config) => planWithSensors(view, config));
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

function collidersOf(plans: Plan[], warn: (text: string) => void, scale: number): PlainCollider[] {
  demand("onWarning", warn, typeof warn === "function", "a function");
  plans
    .flatMap((plan) => planWarnings(plan, withOption).concat(adviceOn(plan, withOption)))
    .forEach(({ text }) => warn(text));
  return plans.flatMap((plan) => plan.colliders.map((each) => published(each, scale)));
}

function published({ figure, material }: Collider, scale: number): PlainCollider {
  const values = material.properties.map((each) => [each.name, bareJson(storedValueOf(each), "")]);
  return {
    shape: figure.shape as PlainCollider["shape"],
    x: figure.x / scale,
    y: figure.y / scale,
    width: figure.width / scale,
    height: figure.height / scale,
    rotation: figure.rotation,
    points: figure.points.map(({ x, y }) => ({ x: x / scale, y: y / scale })),
    className: material.className,
    properties: Object.fromEntries(values) as PlainCollider["properties"],
  };
}
