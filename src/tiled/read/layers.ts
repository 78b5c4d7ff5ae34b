import type { Point } from "../../core/model/geometry.ts";
import { flatMap } from "../../core/base/lists.ts";
import { wholeList } from "../host/whole-list.ts";

/** Each layer, followed by what it holds if it is a group. */
export function withContents(layers: readonly Layer[]): Layer[] {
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

export function isTileLayer(layer: Layer): layer is TileLayer {
  return layer.isTileLayer;
}

/** As in `Group/Ground`. */
export function pathOf(layer: Layer): string {
  return layer.parentLayer ? `${pathOf(layer.parentLayer)}/${layer.name}` : layer.name;
}

/** In screen pixels, with the offsets of its groups. */
export function totalOffset(layer: Layer | null | undefined): Point {
  if (!layer) return { x: 0, y: 0 };
  const { x, y } = totalOffset(layer.parentLayer);
  return { x: x + layer.offset.x, y: y + layer.offset.y };
}
