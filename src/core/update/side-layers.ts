// The two layers that we keep beside a generated one: `Gaps`, which holds the edits by hand, and
// `Set Aside`, which holds the objects that we could not tell from leftovers.
import { holds, HOLDS } from "../config/bookkeeping.ts";
import { freeName } from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import type { Collider } from "../model/collider.ts";
import { moveFigure } from "../model/geometry.ts";
import type { LayerEdit, LayerInfo, ObjectInfo } from "../model/map.ts";
import { offsetBetween } from "../plan/level.ts";
import { planLevel } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { NO_IMPORT } from "../rules/engines.ts";
import { figureAsSaved, isSameCollider, without } from "./checksum.ts";
import { respelled } from "./properties.ts";

interface GapsUpdate {
  edits: LayerEdit[];
  /** The layer of gaps once the edits are made, if there is one. */
  layer?: LayerEdit["layer"];
  hasNew: boolean;
  /** The gaps that go because no tile is under them. */
  dropped: ObjectInfo[];
}

/** The name of the gaps that we draw. Any other object on their layer is the user's. */
const GAP = "gap";

/** The plan with these gaps too. To discard the edits by hand is to drop the gaps that we drew. */
export function withGaps(planned: Plan, gaps: Collider[]): Plan {
  const { map, level, config } = planned;
  const discarded = config.discards ? level.gaps.filter(({ name }) => name === GAP) : [];
  if (gaps.length + discarded.length === 0) return planned;

  const added = gaps.map(({ figure, material }): ObjectInfo => {
    // As the file will hold it, or the plan would differ once the map is opened again.
    const gap = { index: -1, id: 0, name: GAP, figure: figureAsSaved(figure), material };
    return discarded.find((old) => isSameCollider(old, gap)) ?? gap;
  });
  return planLevel(map, config, { ...level, gaps: without(level.gaps, discarded).concat(added) });
}

/** Makes the layer of gaps hold those of the plan. It is made for the first, and goes with the last. */
export function updateGaps(plan: Plan, old: ObjectInfo[]): GapsUpdate {
  const { config, level, idleGaps } = plan;
  const dropped = idleGaps.filter(({ name }) => name === GAP);
  const wanted = level.gaps.filter((gap) => !dropped.includes(gap));
  const added = wanted.filter(({ index }) => index < 0);

  const own = config.sharesGaps ? undefined : config.gaps;
  const edit = addTo(own, "gaps", own ? added : wanted, plan);
  edit.remove = own ? without(old, wanted).map(({ index }) => index) : [];
  edit.removesLayer = edit.remove.length > 0 && wanted.length === 0;
  const changes = edit.add.length + edit.remove.length > 0 || isMisspelled(own, config);
  return {
    edits: changes ? [edit] : [],
    layer: !changes ? own : edit.removesLayer ? undefined : edit.layer,
    hasNew: added.length > 0,
    dropped,
  };
}

export function setAside(plan: Plan, objects: ObjectInfo[]): LayerEdit[] {
  if (objects.length === 0) return [];
  const layer = plan.map.layers.find((each) => holds(each, "set aside"));
  return [addTo(layer, "set aside", objects, plan)];
}

/** With no `layer`, a new one is made in the generated layer's group, so that it moves with that. */
function addTo(
  layer: LayerInfo | undefined,
  what: "gaps" | "set aside",
  objects: ObjectInfo[],
  { map, config }: Plan,
): LayerEdit {
  const { underscores } = config.settings;
  const parent = config.layer?.parent;
  const taken = [...map.layers, ...(config.made ?? [])];
  const { x, y } = offsetBetween(map.grid, config.layer, layer ?? parent);
  // These keep importers from making walls of it. One has a colon, so they follow the spelling.
  const hidden = { [NO_IMPORT.name]: true, "unity:ignore": underscores ? undefined : "True" };
  const needsProperties = !layer || isMisspelled(layer, config);
  const properties = needsProperties ? { [HOLDS]: what, ...hidden } : {};
  return {
    layer: layer ?? {
      kind: "new",
      name: freeName(what === "gaps" ? "Gaps" : "Set Aside", config.sources, taken),
      className: "",
      color: "#c060ff",
      parent,
      isHidden: what === "set aside",
    },
    remove: [],
    change: [],
    add: objects.map((object) => ({ ...object, figure: moveFigure(object.figure, x, y) })),
    properties: () => respelled(properties, layer, underscores),
  };
}

function isMisspelled(layer: LayerInfo | undefined, { settings }: LayerConfig): boolean {
  return Object.keys(respelled({}, layer, settings.underscores)).length > 0;
}
