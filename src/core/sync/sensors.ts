// The layer of sensors that goes with a layer of colliders.
import { sensorOfferFor } from "../plan/review.ts";
import { formatRule } from "../rules/rule.ts";
import { DEFAULTS, scalarOf, SETTING_NAMES } from "../settings/settings.ts";
import type { SettingName, Settings } from "../settings/settings.ts";
import { makesNoLayer } from "./messages.ts";
import { hasSensorLayer, isSensorLayer, newTarget } from "./targets.ts";
import type { Target } from "./targets.ts";
import { prepareUpdate } from "./update.ts";
import type { Job, Request, Update } from "./update.ts";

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
  const isEmpty = makesNoLayer(update);
  if (target.isOptional) return offer && !isEmpty ? [update] : [];
  if (!offer || hasSensorLayer(target)) return [update];

  const job = newSensorJob(target, plan.settings, formatRule(offer.rule));
  const sensors = prepareUpdate(job.target, {
    handEdits: request.handEdits,
    overrides: job.overrides,
  });
  if (sensors.plan.colliders.length === 0) return [update];
  return isEmpty ? [sensors] : [update, sensors];
}

/** A new layer of the sensors that `solid` takes, beside walls with these settings. */
export function newSensorJob({ map, sources, cuts }: Target, walls: Settings, solid: string): Job {
  return {
    target: { ...newTarget(map, sources, "Sensors"), cuts },
    overrides: { ...DEFAULTS, ...shared(walls), sensor: true, solid },
  };
}

/** Those changes to the walls' settings that their sensors follow. */
export function sharedChanges(before: Settings, after: Settings): Partial<Settings> {
  const changed = SETTING_NAMES.filter((name) => scalarOf(before, name) !== scalarOf(after, name));
  return shared(changed.reduce((all, name) => ({ ...all, [name]: after[name] }), {}));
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
