// The layer of sensors that goes with a layer of colliders.
import { sensorOfferFor } from "../plan/review.ts";
import { formatRule } from "../rules/rule.ts";
import { DEFAULTS, SETTING_NAMES } from "../settings/settings.ts";
import type { SettingName, Settings } from "../settings/settings.ts";
import { hasSensorLayer, isSensorLayer, newTarget } from "./targets.ts";
import type { Target } from "./targets.ts";
import { prepareUpdate } from "./update.ts";
import type { Request, Update } from "./update.ts";

/** What suits walls would spoil sensors: a wall's class, thin posts, hollow outlines. */
const NOT_SHARED: SettingName[] = [
  "solid",
  "sensor",
  "groupBy",
  "objectClass",
  "merge",
  "wallThickness",
  "wallAnchor",
];

/** Sensors are looked for only while a rule is first set, so a deleted layer of them stays away. */
export function prepareWithSensors(target: Target, request: Request): Update[] {
  const update = prepareUpdate(target, request);
  const { plan } = update;
  const offer = !target.layer || plan.choice.guess ? sensorOfferFor(plan) : undefined;
  const isEmpty = !target.layer && plan.colliders.length === 0;
  if (target.isOptional) return offer && !isEmpty ? [update] : [];
  if (!offer || hasSensorLayer(target)) return [update];

  const solid = formatRule(offer.rule);
  const overrides = { ...DEFAULTS, ...shared(plan.settings), sensor: true, solid };
  const sensors = prepareUpdate(
    { ...newTarget(target.map, target.sources), cuts: target.cuts },
    { handEdits: request.handEdits, overrides },
  );
  if (sensors.plan.colliders.length === 0) return [update];
  return isEmpty ? [sensors] : [update, sensors];
}

/** Where a program's settings reach both kinds of layer, they are meant for the walls. */
export function overridesFor(
  target: Target,
  all: Target[],
  overrides: Partial<Settings> = {},
): Partial<Settings> {
  const isMixed = all.some((each) => !isSensorLayer(each) && !each.isOptional);
  return isMixed && isSensorLayer(target) ? shared(overrides) : overrides;
}

function shared(settings: Partial<Settings>): Partial<Settings> {
  return SETTING_NAMES.filter((name) => name in settings && !NOT_SHARED.includes(name)).reduce(
    (all, name) => ({ ...all, [name]: settings[name] }),
    {},
  );
}
