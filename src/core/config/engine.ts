// Finds the game's engine from the folders above a map, and sets a layer up as that engine needs.
import { flatMap } from "../model/lists.ts";
import type { MapView } from "../model/map.ts";
import { plain, tried } from "../model/text.ts";
import { ENGINE_NAMES, ENGINES } from "../rules/engines.ts";
import type { EngineName } from "../rules/engines.ts";
import { freeName, isWalls } from "./config.ts";
import type { LayerConfig } from "./config.ts";

const PACKAGE = "package.json";

/** With `auto` resolved, if the layer is new or has just been given that value. */
export function withEngine(map: MapView, config: LayerConfig): LayerConfig {
  const stored = config.stored?.settings.engine;
  const isSought = config.settings.engine === "auto" && stored !== "auto";
  const found = isSought ? findEngine(map) : undefined;
  const engine = found?.engine ?? config.settings.engine;
  const { needs, wallsName } = ENGINES[engine];
  const settings = { ...config.settings, engine, ...needs?.(config.settings) };
  const lacksName = wallsName && isWalls(config) && !plain(config.name).includes(plain(wallsName));
  const name = lacksName ? freeName(wallsName, config.sources, map.layers) : config.name;
  return { ...config, name, settings, foundProject: found?.file ?? config.foundProject };
}

/** The nearest project wins, unless it has several engines. `file` is the one that shows it. */
function findEngine(map: MapView): { engine: EngineName; file: string } | undefined {
  for (const { list, read } of map.readFolders?.() ?? []) {
    const names = list();
    const parse = (): Record<string, object> => JSON.parse(read(PACKAGE).trim());
    const lists = names.includes(PACKAGE) ? tried(parse) : undefined;
    const used = Object.keys({ ...lists?.dependencies, ...lists?.devDependencies });
    const found = flatMap(ENGINE_NAMES, (engine) => {
      const { file, dependency } = ENGINES[engine];
      const isUsed = used.some((name) => name === dependency);
      const sign = isUsed ? PACKAGE : names.find((name) => file?.test(name));
      return sign ? [{ engine, file: sign }] : [];
    });
    if (found.length > 0) return found.length === 1 ? found[0] : undefined;
  }
  return undefined;
}
