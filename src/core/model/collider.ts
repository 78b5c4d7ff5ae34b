import type { Figure } from "./geometry.ts";
import type { Property } from "./property.ts";

/** What an object carries besides its geometry. */
export interface Material {
  className: string;
  properties: Property[];
}

export interface Collider {
  figure: Figure;
  material: Material;
}
