// Makes a map's generated layers obey a new mark. A stored rule changes no more than it must.
import { flatMap, unique } from "../base/lists.ts";
import { listed, quoted } from "../base/text.ts";
import { isTileLayer } from "../model/layer-tree.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import type { Piece } from "../model/piece.ts";
import type { TileInfo } from "../model/tile.ts";
import { piecesOf } from "../plan/pieces.ts";
import { anyRuleKey } from "../plan/relevance.ts";
import { readLevel, readStored } from "../sync/inputs.ts";
import type { Job } from "../sync/update.ts";
import { newSensorJob } from "../sync/sensors.ts";
import { allTargets, isSensorLayer, layersOf, newTarget } from "../sync/targets.ts";
import { narrowed, takes, widened } from "./amend.ts";
import { clueFor } from "./marks.ts";
import type { Mark } from "./marks.ts";

export interface Following {
  jobs: Job[];
  /** Where the colliders could not follow, with the remedy. */
  notes: string[];
}

/** The map's tiles must have the mark already. `mayCreate` allows a first layer of colliders. */
export function followMark(
  map: MapView,
  mark: Mark,
  isMarked: (tile: TileInfo) => boolean,
  mayCreate: boolean,
): Following {
  const drafts = allTargets(map).map((target): Job => ({
    target,
    overrides: readStored(target).settings,
  }));
  const used = flatMap(drafts, ({ target }) => layersOf(target));
  const layers = map.layers.filter((layer) => isTileLayer(layer) || used.includes(layer));
  const pieces = layers.map((layer) =>
    piecesOf(readLevel(newTarget(map, [layer]), (tile) => `${isMarked(tile)}${anyRuleKey(tile)}`)),
  );
  const on = (some: LayerInfo[]): Piece[] => flatMap(some, (each) => pieces[layers.indexOf(each)]);
  const markedOn = (some: LayerInfo[]): Piece[] => on(some).filter(({ tile }) => isMarked(tile));
  const holders = layers.filter((layer) => markedOn([layer]).length > 0);
  const { meaning } = mark;

  const walls = drafts.filter(({ target }) => !isSensorLayer(target));
  const isFirst = mayCreate && meaning === "solid" && walls.length === 0 && holders.length > 0;
  if (isFirst) {
    const target = newTarget(map, holders);
    walls.push({ target, overrides: readStored(target).settings });
    drafts.push(walls[0]);
  }
  if (walls.length === 0) return { jobs: drafts, notes: [] };
  const holds = ({ target }: Job): boolean => markedOn(layersOf(target)).length > 0;
  const home = walls.find(holds) ?? walls[0];
  const notes: string[] = [];

  /** Adds the layers that hold these pieces, unless the rule would take more from them. */
  const join = (draft: Job, isWanted: (piece: Piece) => boolean): void => {
    const { target, overrides } = draft;
    const taken = layersOf(target).concat(target.cuts);
    const others = layers.filter((layer) => !taken.includes(layer) && on([layer]).some(isWanted));
    const joined = others.filter((layer) =>
      on([layer]).every((piece) => isWanted(piece) || !takes(overrides.solid, piece)),
    );
    draft.target = { ...target, sources: target.sources.concat(joined), joined };
    const names = others.filter((each) => !joined.includes(each)).map(({ name }) => quoted(name));
    if (names.length === 0) return;
    notes.push(
      `${quoted(target.name)} is not made from ${listed(names)}, which has such tiles among others. To use it, open Collider Settings.`,
    );
  };

  const isBridge = (piece: Piece): boolean => clueFor(piece, { meaning: "bridge" }) !== undefined;
  const addBridges = (): void => {
    const bridges = on(layers).filter(isBridge);
    home.overrides.bridges = widened(home.overrides.bridges, bridges, { meaning: "bridge" });
    join(home, isBridge);
  };
  const fedBy =
    (some: Job[]) =>
    (piece: Piece): boolean =>
      some.some(
        ({ target, overrides }) =>
          takes(overrides.solid, piece) && on(layersOf(target)).includes(piece),
      );
  const leftOutOf = (some: Job[]): Piece[] =>
    markedOn(layers).filter((piece) => !fedBy(some)(piece));

  if (meaning === "bridge") addBridges();
  else if (meaning === "solid" || meaning === "oneWay") {
    // Whoever marks some tiles solid while all are, means only those.
    const isNarrowed =
      isFirst || (meaning === "solid" && home.overrides.solid === "all" && holds(home));
    const only = isNarrowed ? widened("", on(layers), mark) : "";
    if (only !== "") home.overrides.solid = widened(only, on(layers), { meaning: "oneWay" });
    const missing = leftOutOf(walls);
    home.overrides.solid = widened(home.overrides.solid, missing, mark);
    join(home, (piece) => missing.includes(piece));
    if (only !== "") addBridges();
  } else {
    walls.forEach(({ target, overrides }) => {
      const marked = markedOn(layersOf(target));
      overrides.solid = narrowed(overrides.solid, marked);
      if (!marked.some((piece) => takes(overrides.solid, piece))) return;
      notes.push(
        `The rule of ${quoted(target.name)} still takes these tiles. Pick another in Collider Settings.`,
      );
    });
  }

  const sensors = drafts.filter(({ target }) => isSensorLayer(target));
  const unsensed = meaning === "sensor" ? leftOutOf(sensors) : [];
  if (unsensed.length > 0) {
    const draft = sensors[0] ?? newSensorJob(home.target, home.overrides, "");
    draft.overrides.solid = widened(draft.overrides.solid, unsensed, mark);
    join(draft, (piece) => unsensed.includes(piece));
    if (sensors.length === 0) drafts.push(draft);
  }
  return { jobs: drafts, notes: unique(notes) };
}
