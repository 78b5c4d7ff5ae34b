// Runs inside Tiled, ahead of the extension: records what the user would be told, calls one
// script, prints its result and quits. tools/editor.ts is the other end.
import { readText } from "../../src/tiled/host/files.ts";
import { allLayers, objectsIn } from "../../src/tiled/host/quirks.ts";
import { pressIn, pressInSettings, settle, updateAllMaps } from "./project.ts";

declare const console: { log(text: string): void };

type Channel = "alert" | "confirm" | "log" | "warn" | "error";

export interface Driver {
  /** What the extension said on one channel since that channel was last asked. */
  heard(channel: Channel): string[];
  /** The answer to every question. */
  answer: boolean;
  actions: Record<string, Action>;
  /** What a double click on each Issues entry would run. */
  issueLinks: (() => void)[];
  /** From now on the extension sees these members of `tiled` instead of the real ones. */
  pretend(members: object): void;
  open(file: string): TileMap;
  /** The layer at a path of names, such as `Group/Ground`. */
  layer(map: TileMap, path: string): Layer | undefined;
  /** Selects these layers and runs Generate Colliders. */
  generate(map: TileMap, ...paths: string[]): void;
  /** The top-level object layers, as Tiled's JSON export has them. */
  objectLayers(map: TileMap): unknown[];
  /** The objects of a layer as "id:x,y,width,height". */
  boxes(map: TileMap, path?: string): string[];
  /** Copies the tile of one cell to another, or erases it. */
  paint(layer: TileLayer, x: number, y: number, from?: point): void;
  updateAllMaps: typeof updateAllMaps;
  pressInSettings: typeof pressInSettings;
  saveAsDefault(): void;
  /** Runs Mark Tiles as Sensors…, and answers with this kind. */
  markSensors(kind: string): void;
  settle: typeof settle;
}

export function run<Input>(script: (driver: Driver, input: Input) => unknown, input: Input): void {
  const said: Record<string, string[]> = {};
  const driver: Driver = {
    heard: (channel) => (said[channel] ?? []).splice(0),
    answer: true,
    actions: {},
    issueLinks: [],
    pretend: (members) => Object.setPrototypeOf(overrides, members),
    open: (file) => {
      const map = tiled.open(file);
      if (!map) throw new Error(`Tiled cannot open ${file}`);
      return map as TileMap;
    },
    layer: (map, path) => allLayers(map).find((layer) => pathOf(layer) === path),
    generate: (map, ...paths) => {
      const layers = paths.map((path) => driver.layer(map, path) as Layer);
      map.currentLayer = layers[0];
      map.selectedLayers = layers;
      tiled.trigger("GenerateColliders");
    },
    objectLayers: (map) => {
      const path = `${map.fileName}.export`;
      tiled.mapFormat("json")?.write(map, path);
      const { layers } = JSON.parse(readText(path)) as { layers: { type: string }[] };
      File.remove(path);
      return layers.filter(({ type }) => type === "objectgroup");
    },
    boxes: (map, path = "Colliders") =>
      objectsIn(driver.layer(map, path) as ObjectGroup).map(
        ({ id, x, y, width, height }) => `${id}:${[x, y, width, height].join()}`,
      ),
    paint: (layer, x, y, from) => {
      const edit = layer.edit();
      edit.setTile(x, y, from ? layer.tileAt(from.x, from.y) : null);
      edit.apply();
    },
    updateAllMaps,
    pressInSettings,
    saveAsDefault: () => pressInSettings("Default"),
    markSensors: (kind) => {
      if (typeof Dialog !== "undefined") return pressIn("MarkTilesSensor", [kind]);
      overrides.prompt = (): string => kind;
      tiled.trigger("MarkTilesSensor");
    },
    settle,
  };

  const real = tiled;
  const overrides: Record<string, unknown> = {
    registerAction: (id: string, callback: () => void): Action =>
      (driver.actions[id] = real.registerAction(id, callback)),
  };
  // A real alert would wait for a click that never comes.
  for (const channel of ["alert", "confirm", "log", "warn", "error"]) {
    said[channel] = [];
    overrides[channel] = (text: string, link: unknown): boolean => {
      said[channel].push(text);
      if (typeof link === "function") driver.issueLinks.push(link as () => void);
      return driver.answer;
    };
  }
  replaceTiled(real, overrides);

  Qt.callLater(() => {
    try {
      console.log(`RESULT ${asciiJson(script(driver, input) ?? null)}`);
    } catch (error) {
      console.log(`FAILED ${String(error)}\n${(error as Error).stack}\n${JSON.stringify(said)}`);
    }
    Array.from(tiled.openAssets).forEach((asset) => tiled.close(asset));
    Qt.callLater(() => tiled.trigger("Quit"));
  });
}

// Scripts share one global object, and `tiled` is a plain property of it.
declare const sharedGlobal: { tiled: unknown };

function replaceTiled(real: typeof tiled, overrides: Record<string, unknown>): void {
  sharedGlobal.tiled = new Proxy(
    {},
    {
      get: (_, name: string): unknown => {
        const value: unknown = name in overrides ? overrides[name] : Reflect.get(real, name);
        if (typeof value !== "function") return value;
        const isSignal = name.startsWith("asset") || name.endsWith("Changed");
        return isSignal ? value : value.bind(real);
      },
      set: (_, name, value) => Reflect.set(real, name, value),
    },
  );
}

/** The log is in the machine's encoding. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function pathOf(layer: Layer): string {
  return layer.parentLayer ? `${pathOf(layer.parentLayer)}/${layer.name}` : layer.name;
}
