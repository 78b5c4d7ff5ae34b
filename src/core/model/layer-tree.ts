import type { Point } from "./geometry.ts";
import type { LayerInfo, MapView } from "./map-view.ts";
import { withColon } from "./property.ts";

/** The layer, then the groups around it from the inside out. */
export function withGroups(layer: LayerInfo | undefined): LayerInfo[] {
  const chain: LayerInfo[] = [];
  for (let each = layer; each; each = each.parent) chain.push(each);
  return chain;
}

/** These layers and all that the groups among them hold, in the map's order. */
export function withContents(map: MapView, layers: readonly LayerInfo[]): LayerInfo[] {
  const isWithin = (layer?: LayerInfo): boolean =>
    layer !== undefined && (layers.includes(layer) || isWithin(layer.parent));
  return map.layers.filter(isWithin);
}

/** As in `Group/Ground`. */
export function pathOf(layer: LayerInfo): string {
  const names = withGroups(layer).map(({ name }) => name);
  return names.reverse().join("/");
}

/** In screen pixels, with the offsets of its groups. */
export function totalOffset(layer: LayerInfo | undefined): Point {
  return withGroups(layer).reduceRight(
    (sum, { offset }) => ({ x: sum.x + offset.x, y: sum.y + offset.y }),
    { x: 0, y: 0 },
  );
}

export function isTileLayer({ kind }: LayerInfo): boolean {
  return kind === "tiles";
}

/** The text of a property that the layer itself has, under that name in either spelling. */
export function ownText({ properties }: LayerInfo, name: string): string | undefined {
  for (let i = 0; i < properties.length; i++) {
    const each = properties[i];
    if (withColon(each.name) === name && !each.isInherited) return each.text;
  }
  return undefined;
}
