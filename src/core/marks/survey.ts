// Where on a map the tiles are that have just been marked, or that were marked earlier.
import { flatMap } from "../base/lists.ts";
import { isTileLayer } from "../model/layer-tree.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import type { Piece } from "../model/piece.ts";
import type { TileInfo } from "../model/tile.ts";
import { piecesOf, traitsOf } from "../plan/pieces.ts";
import { anyRuleKey } from "../plan/relevance.ts";
import { cluesOf } from "../rules/clues.ts";
import type { Meaning } from "../rules/vocabulary.ts";
import { readLevel } from "../sync/inputs.ts";
import { canBeSource } from "../sync/sources.ts";
import { allTargets, layersOf, newTarget } from "../sync/targets.ts";
import { clueFor } from "./marks.ts";

export interface Survey {
  /** Every tile layer, and the object layers that are sources or hold tiles with any mark. */
  layers: LayerInfo[];
  /** The same piece is always the same object. */
  piecesOn: (layers: LayerInfo[]) => Piece[];
  /** Those that have just been marked. */
  markedOn: (layers: LayerInfo[]) => Piece[];
  /** All that have such a mark, old or new. */
  having: (meaning: Meaning) => Piece[];
}

export function surveyOf(map: MapView, isMarked: (tile: TileInfo) => boolean): Survey {
  const used = flatMap(allTargets(map), layersOf);
  const hasMark = (tile: TileInfo): boolean =>
    isMarked(tile) || traitsOf(tile, []).some((traits) => cluesOf(traits).length > 0);
  const holdsMarked = (layer: LayerInfo): boolean =>
    layer.kind === "objects" &&
    canBeSource(layer) &&
    map.readSourceObjects(layer).objects.some(({ placed }) => placed && hasMark(placed.tile));
  const layers = map.layers.filter(
    (layer) => isTileLayer(layer) || used.includes(layer) || holdsMarked(layer),
  );
  const keyOf = (tile: TileInfo): string => `${isMarked(tile)}${anyRuleKey(tile)}`;
  const pieces = layers.map((layer) => piecesOf(readLevel(newTarget(map, [layer]), keyOf)));
  const piecesOn = (some: LayerInfo[]): Piece[] =>
    flatMap(some, (layer) => pieces[layers.indexOf(layer)]);
  return {
    layers,
    piecesOn,
    markedOn: (some) => piecesOn(some).filter(({ tile }) => isMarked(tile)),
    having: (meaning) => piecesOn(layers).filter((piece) => clueFor(piece, { meaning })),
  };
}
