import { flatMap } from "../../core/base/lists.ts";
import { wholeList } from "../host/whole-list.ts";

/** Each layer, followed by what it holds if it is a group. */
function withContents(layers: readonly Layer[]): Layer[] {
  return flatMap(layers, (layer) =>
    layer.isGroupLayer ? [layer].concat(allLayers(layer as GroupLayer)) : [layer],
  );
}

export function allLayers(parent: TileMap | GroupLayer): Layer[] {
  return withContents(wholeList(() => parent.layers));
}

export function selectedLayers(map: TileMap): Layer[] {
  return wholeList(() => map.selectedLayers);
}
