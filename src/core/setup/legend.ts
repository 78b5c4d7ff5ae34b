// The kinds of collider that the picture tells apart.
import { flatMap, groupBy, unique } from "../base/lists.ts";
import type { Collider, Material } from "../model/collider.ts";
import type { Figure } from "../model/geometry.ts";
import { findProperty, oneWayFlag } from "../model/property.ts";
import type { Plan } from "../plan/plan.ts";

export interface Kind {
  name: string;
  /** As in 0xff8000. */
  color: number;
  figures: Figure[];
  /** The index of the plan that they are from. */
  plan: number;
}

const ONE_WAY = "one-way";
const ONE_WAY_COLOR = 0x30e060;
const SOLID_COLORS = [0xff8000, 0xffe000, 0xff4040];
const SENSOR_COLORS = [0x00c8ff, 0xff50e0, 0xa080ff, 0xffffff];

/** Beyond this many in one layer, as when each tile is kept apart, kinds are not told apart. */
const MAX_KINDS = 4;

export function kindsOf(plans: Plan[]): Kind[] {
  return flatMap(plans, (plan) => {
    const { colliders, settings } = plan;
    const plainName = settings.sensor ? "sensor" : "solid";
    const detailOf = ({ className, properties }: Material): string => {
      const values = flatMap(["kind", "tile", ...settings.groupBy], (name) => {
        const text = findProperty(properties, name)?.text;
        return text === undefined || text === "false" ? [] : [text === "true" ? name : text];
      });
      return unique(values.concat(settings.objectClass ? [] : className || [])).join(" ");
    };
    // Neighbours in the list mostly share their material, and finding a property is slow.
    const grouped = (
      nameOf: (material: Material) => string,
    ): Partial<Record<string, Collider[]>> => {
      let last: Material | undefined;
      let name = "";
      return groupBy(colliders, ({ material }) => {
        if (material !== last) name = oneWayFlag(material.properties) ? ONE_WAY : nameOf(material);
        last = material;
        return name;
      });
    };
    const detailed = grouped((material) => detailOf(material) || plainName);
    const byName = Object.keys(detailed).length > MAX_KINDS ? grouped(() => plainName) : detailed;
    const names = Object.keys(byName).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    const colors = settings.sensor ? SENSOR_COLORS : SOLID_COLORS;
    const others = names.filter((name) => name !== ONE_WAY);
    return names.map((name) => ({
      name,
      color: name === ONE_WAY ? ONE_WAY_COLOR : colors[others.indexOf(name) % colors.length],
      figures: (byName[name] ?? []).map(({ figure }) => figure),
      plan: plans.indexOf(plan),
    }));
  });
}
