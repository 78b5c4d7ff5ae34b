import type { Collider, Material } from "./collider.ts";
import type { LayerInfo } from "./map-view.ts";
import type { PropertyEdits } from "./property.ts";

/** What a host must do to one generated layer. Indices are into its `readObjects`. */
export interface LayerEdit {
  layer: LayerInfo | NewLayer;
  /** The class that an existing layer gets, if it is to change. */
  className?: string;
  /** In ascending order. */
  remove: number[];
  /** The material replaces the object's class and all its properties. */
  restyle: { index: number; material: Material }[];
  /** These go last, in this order. */
  add: Collider[];
  /** The ids of the map's objects, which a counter that is too low would give again. */
  takenIds: number[];
  /** The bookkeeping holds ids, so it can be worked out only once the host has given them. */
  properties: (layerId: number, addedIds: number[]) => PropertyEdits;
}

/** An object layer to make: visible, locked, with no offset, and last at the top level. */
export interface NewLayer {
  kind: "new";
  name: string;
  className: string;
  /** As in "#ff8000". */
  color: string;
}
