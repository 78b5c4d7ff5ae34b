import { flatMap } from "../../core/base/lists.ts";
import type { Point } from "../../core/model/geometry.ts";
import type { LayerInfo } from "../../core/model/map-view.ts";
import type { Property } from "../../core/model/property.ts";
import { wholeList } from "../host/whole-list.ts";
import { propertiesWithClass } from "./properties.ts";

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

/** A view is made at each change of selection, and seldom needs all of every layer. */
class ReadLayer implements LayerInfo {
  readonly id: number;
  readonly name: string;
  readonly className: string;
  readonly kind: LayerInfo["kind"];
  readonly parent?: LayerInfo;
  private readonly layer: Layer;
  private known?: Property[];

  constructor(layer: Layer, parent?: LayerInfo) {
    this.id = layer.id;
    this.name = layer.name;
    this.className = layer.className ?? "";
    this.kind = kindOf(layer);
    this.parent = parent;
    this.layer = layer;
    // A generated layer's are read at once, since the run will change them.
    this.known = this.kind === "objects" ? propertiesWithClass(layer, this.className) : undefined;
  }

  get offset(): Point {
    const { x, y } = this.layer.offset;
    return { x, y };
  }

  get properties(): Property[] {
    this.known ??= propertiesWithClass(this.layer, this.className);
    return this.known;
  }
}

export function readLayer(layer: Layer, parent?: LayerInfo): LayerInfo {
  return new ReadLayer(layer, parent);
}

function kindOf(layer: Layer): LayerInfo["kind"] {
  if (layer.isTileLayer) return "tiles";
  return layer.isObjectLayer ? "objects" : layer.isGroupLayer ? "group" : "image";
}
