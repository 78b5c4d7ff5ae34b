// The dialog without its widgets: takes the user's changes, and says what to show.
import { canBeSource } from "../config/bookkeeping.ts";
import {
  FOR_WALKABLE,
  isUsable,
  isWalls,
  NOTHING_LOST,
  storedConfigs,
  withSettings,
} from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import { isTouched } from "../config/configure.ts";
import { usualConfig, withProjectDefault } from "../config/defaults.ts";
import { dictionary } from "../model/lists.ts";
import { isTileLayer } from "../model/map.ts";
import type { Grid, LayerInfo, MapView } from "../model/map.ts";
import { listed } from "../model/text.ts";
import { describeCounts } from "../report/summary.ts";
import type { SettingName, Settings } from "../settings/settings.ts";
import { previewer } from "./preview.ts";
import type { Option, Preview } from "./preview.ts";

export interface State {
  config: LayerConfig;
  /** What Apply would do. Nothing while there is a fault. */
  result?: Preview;
  /** The latest that worked, so that the lists stay filled. */
  preview?: Preview;
  /** The inputs whose text is no valid value. */
  faulty: string[];
  lines: string[];
  warnings: string[];
}

interface Session {
  state: () => State;
  /** If `edit` refuses, that input is at fault until it is changed again. */
  change: (input: string, edit: (config: LayerConfig) => LayerConfig) => void;
  /** `change` changes the sources' tiles, and says what it did. */
  changeTiles: (change: (preview: Preview) => string) => void;
}

export type Role = "unused" | "source" | "cut";

/** A kind of game, which stands for the settings that decide the colliders' form. */
export interface Preset {
  name: string;
  gives: string;
  form: Pick<Settings, "merge" | "slopes" | "wallThickness">;
}

const UNTAGGED =
  "These tiles have no marks or shapes yet. If there are slopes, press Trace Shapes from Art. To mark tiles as solid, not solid, one-way or sensors, close this dialog and right-click them in the Tilesets view.";

/**
 * The selected generated layer; else the walls that the selection feeds; else the map's walls; else a
 * new layer, from the project's default if that fits. Selecting a layer adds no source to an old one.
 */
export function configToEdit(map: MapView, selection: LayerInfo[]): LayerConfig {
  const stored = storedConfigs(map);
  const walls = stored.filter(isWalls);
  const existing =
    stored.find(({ layer }) => selection.some((each) => each === layer)) ??
    walls.find((config) => isTouched(map, config, selection)) ??
    walls[0];
  if (existing) return existing;

  const usual = withProjectDefault(map, { adds: true, applies: false });
  const selected = selection.filter((layer) => canBeSource(layer) && isUsable(map, layer));
  const fallback = map.layers
    .filter(isTileLayer)
    .concat(map.layers.filter(canBeSource), map.layers);
  const config =
    usual.find(isWalls) ?? usualConfig(map, selected.length > 0 ? selected : fallback.slice(0, 1));
  return { ...config, fromDefault: undefined, defaultSensors: undefined, skipsSensors: false };
}

export function openSession(
  map: MapView,
  first: LayerConfig,
  causeOf: (error: unknown) => string,
): Session {
  if (first.fault) throw first.fault;
  // Sources that are lost are left out, so that others can be chosen.
  let chosen: LayerConfig = { ...first, ...NOTHING_LOST };
  let previewOf = previewer(map);
  let preview: Preview | undefined;
  const lost = first.lost.sources;
  let news = lost.length > 0 ? `The source ${listed(lost)} is not in this map.` : "";
  const faults = dictionary<string>();

  const state = (): State => {
    const faulty = Object.keys(faults);
    const problems = faulty.map((input) => faults[input] ?? "");
    try {
      preview = previewOf(chosen);
      // The inputs show what the engine and the slopes have decided.
      const { settings, foundProject } = preview.plans[0].config;
      chosen = { ...chosen, settings, foundProject };
    } catch (error) {
      problems.push(causeOf(error));
    }
    const config = chosen;
    if (!preview || problems.length > 0) {
      return { config, preview, faulty, lines: [news], warnings: problems };
    }
    const counts = preview.plans.map((each) => `${each.config.name}: ${describeCounts(each)}.`);
    const lines = [
      counts.join(" "),
      news || (preview.lists.isUntagged && isWalls(config) ? UNTAGGED : ""),
    ];
    return { config, result: preview, preview, faulty, lines, warnings: preview.warnings };
  };
  return {
    state,
    change: (input, edit) => {
      try {
        const next = edit(chosen);
        const isMergeChosen = next.settings.merge !== chosen.settings.merge;
        const foundProject =
          next.settings.engine === chosen.settings.engine ? chosen.foundProject : undefined;
        chosen = { ...next, picksMerge: next.picksMerge && !isMergeChosen, foundProject };
        delete faults[input];
      } catch (error) {
        faults[input] = causeOf(error);
      }
    },
    changeTiles: (change) => {
      const { result } = state();
      try {
        if (result) news = change(result);
      } catch (error) {
        news = causeOf(error);
      }
      previewOf = previewer(map);
    },
  };
}

const BY_MARKS: Record<Settings["unmarked"], string> = {
  auto: "As the tiles are marked, and a guess for the others",
  solid: "All tiles, unless they are marked otherwise",
  free: "Only the marked tiles",
  shapes: "The marked tiles, and those with collision shapes",
};

/** `solid` and `unmarked` as one list: the ways to follow the marks, and then the rules. */
export function solidChoices({ preview, config }: State): Option[] {
  const byMarks = Object.entries(BY_MARKS).map(([name, text]) => ({ value: `auto ${name}`, text }));
  const rules = preview?.lists.solid(config.settings.solid) ?? [];
  return byMarks.concat(rules.filter(({ value }) => value !== "auto"));
}

export function solidChoiceOf({ solid, unmarked }: Settings): string {
  return solid === "auto" ? `auto ${unmarked}` : solid;
}

export function withSolidChoice(config: LayerConfig, choice: string): LayerConfig {
  const name = /^auto (\w+)$/.exec(choice)?.[1] as Settings["unmarked"] | undefined;
  return withSettings(config, { solid: name ? "auto" : choice, unmarked: name ?? "auto" });
}

export function roleOf({ sources, cuts }: LayerConfig, layer: LayerInfo): Role {
  return cuts.includes(layer) ? "cut" : sources.includes(layer) ? "source" : "unused";
}

export function withRole(config: LayerConfig, layer: LayerInfo, role: Role): LayerConfig {
  const changed = (layers: LayerInfo[], isIn: boolean): LayerInfo[] =>
    layers.filter((each) => each !== layer).concat(isIn ? [layer] : []);
  return {
    ...config,
    sources: changed(config.sources, role === "source"),
    cuts: changed(config.cuts, role === "cut"),
  };
}

export function presetsFor({ height }: Grid): Preset[] {
  const preset = (name: string, gives: string, form: Partial<Preset["form"]>): Preset => ({
    name,
    gives,
    form: { merge: "fewest", slopes: "keep", wallThickness: 0, ...form },
  });
  return [
    preset("Top-down, or any simple game", "the fewest rectangles, and other shapes as drawn", {}),
    preset("Platformer with physics", "floors, walls and ramps with no seam to snag on", {
      merge: "convex",
    }),
    preset("Rectangles only", "slopes become stairs, for Phaser Arcade, GameMaker or pygame", {
      slopes: "steps",
    }),
    preset("Top-down with thin walls", "one slim rectangle along each wall", {
      merge: "walls",
      wallThickness: Math.max(1, Math.round(height / 4)),
    }),
    preset("Outlines", "hollow loops, for Box2D chains and edge colliders", { merge: "outline" }),
  ];
}

/** Nothing if the settings are a mix of the user's own. Any thickness counts as thin. */
export function presetOf(settings: Settings, presets: Preset[]): Preset | undefined {
  return presets.find(
    ({ form }) =>
      form.merge === settings.merge &&
      form.slopes === settings.slopes &&
      form.wallThickness > 0 === settings.wallThickness > 0,
  );
}

/** Why a setting would change nothing here. Nothing if it applies. */
export function whyIdle(name: SettingName, { plans, lists }: Preview): string | undefined {
  const [{ level, settings }] = plans;
  const isTheWalls = settings.walkable && name !== "walkable" && !FOR_WALKABLE.includes(name);
  if (isTheWalls) return "The walkable area follows the map's colliders, so set this there.";
  const { hasShapes } = lists;
  const isStaggered = "stagger" in level.grid;
  const hasObjects = level.layers.concat(level.cuts).some(({ objects }) => objects.length > 0);
  const usesShapes = hasObjects || (hasShapes && settings.tileShapes);
  const noShapes = "No collision shapes are in use.";
  const reasons: Partial<Record<SettingName, string | false>> = {
    smooth:
      !["fewest", "rows"].includes(settings.merge) &&
      "Only the fewest rectangles, and rows, have this choice.",
    clearance: !settings.walkable && "Run Generate Walkable Area, and set this on its layer.",
    unmarked: settings.solid !== "auto" && "A rule decides which tiles are solid.",
    wallThickness: isStaggered && "This map's cells are not rectangles.",
    wallAnchor: (isStaggered || settings.wallThickness === 0) && "Thin walls are off.",
    tileShapes: !hasShapes && !hasObjects && "No tile on these layers has a collision shape.",
    slopes: !usesShapes && !isStaggered && noShapes,
    snap: !usesShapes && noShapes,
  };
  return reasons[name] || undefined;
}
