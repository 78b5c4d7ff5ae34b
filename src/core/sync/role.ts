// Some loaders make walls of a layer that has the class `collision`, and others if it is
// `collidable`. So a layer of walls has both, and a layer of sensors must have neither.
import type { LayerEdit } from "../model/layer-edit.ts";
import type { PropertyEdits } from "../model/property.ts";
import type { Settings } from "../settings/settings.ts";
import type { Target } from "./targets.ts";

export const WALLS = { className: "collision", color: "#ff8000" };
const SENSORS = { className: "", color: "#00b4ff" };

type RoleEdits = Pick<LayerEdit, "layer" | "className"> & { properties: PropertyEdits };

/** `wasSensor` is how the layer was last written. While that holds, its marks are the user's. */
export function roleEdits(
  { layer, name }: Target,
  { sensor }: Settings,
  wasSensor: boolean,
): RoleEdits {
  const [look, other] = sensor ? [SENSORS, WALLS] : [WALLS, SENSORS];
  const properties = { collidable: sensor ? undefined : true };
  if (!layer) return { layer: { kind: "new", name, ...look }, properties };
  if (sensor === wasSensor) return { layer, properties: {} };
  return {
    layer,
    className: layer.className === other.className ? look.className : undefined,
    properties,
  };
}
