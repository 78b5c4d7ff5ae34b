// What Update Colliders in All Maps does with one map, and how it sums them all up.
import { lackOfSources, lacksSources } from "../config/defaults.ts";
import type { DefaultsUse } from "../config/defaults.ts";
import { flatMap } from "../model/lists.ts";
import type { LayerEdit, MapView } from "../model/map.ts";
import { counted, listedNames, quoted, Refusal, withCommas } from "../model/text.ts";
import { describeChanges } from "../report/summary.ts";
import { warningLines } from "../report/warnings.ts";
import { differingSettings, scalarOf } from "../settings/settings.ts";
import { editsOf, isWorthWriting, prepareWhole, slowdownOf } from "../update/run.ts";
import type { Update } from "../update/update.ts";

/** Text alone, so that a thousand of them hold no map in memory. */
export interface Outcome {
  status: keyof typeof STATUSES;
  details: string[];
  warnings: string[];
}

/** In the order of the report: how it calls each, beforehand and afterwards. */
export const STATUSES = {
  skipped: ["to skip", "skipped"],
  unticked: ["to leave alone", "left alone"],
  unsaved: ["to update, but not to save", "updated, but not saved"],
  freshInTab: ["up to date, but not saved", "up to date, but not saved"],
  saved: ["to update and save", "updated and saved"],
  unreached: ["not looked at", "not reached"],
  fresh: ["up to date", "up to date"],
  bare: ["without colliders", "without colliders"],
};

const UNSAVED = "It or one of its tilesets has unsaved changes, so saving is left to you.";

/** What would become of the map, which is done whole or refused. It changes nothing. */
export function prepareUpdate(
  map: MapView,
  use: DefaultsUse,
  state: "closed" | "open" | "unsaved",
): { outcome: Outcome; edits: LayerEdit[] } {
  const run = prepareWhole(map, { kind: "program", defaults: use });
  const changes = run.updates.filter(isWorthWriting).map(describe);
  const slowdown = state === "closed" ? undefined : slowdownOf(run.updates);
  if (slowdown) throw new Refusal(`${slowdown} Close the map first.`);
  const isBare = run.updates.length === 0;
  const lack = (isBare ? use.adds : use.applies) && lacksSources(map) ? [lackOfSources(map)] : [];
  const isUnsaved = !isBare && state === "unsaved";
  const [ifChanged, ifNot]: Outcome["status"][] = isUnsaved
    ? ["unsaved", "freshInTab"]
    : ["saved", "fresh"];
  const status = isBare ? "bare" : changes.length > 0 ? ifChanged : ifNot;
  const details = (isUnsaved ? [UNSAVED] : []).concat(changes, lack);
  return {
    outcome: { status, details, warnings: flatMap(run.updates, warningLines) },
    edits: editsOf(run),
  };
}

export function changesMap({ status }: Outcome): boolean {
  return status === "saved" || status === "unsaved";
}

/** As in "30 maps: 1 skipped, 29 updated and saved." */
export function totalsOf(outcomes: Outcome[], isTrial: boolean): string {
  const parts = flatMap(Object.entries(STATUSES), ([name, words]) => {
    const count = outcomes.filter(({ status }) => status === name).length;
    return count > 0 ? [`${withCommas(count)} ${words[isTrial ? 0 : 1]}`] : [];
  });
  const warned = outcomes.filter(({ warnings }) => warnings.length > 0).length;
  const more = warned > 0 ? ` There are warnings for ${counted(warned, "map")}.` : "";
  return `${counted(outcomes.length, "map")}: ${parts.join(", ")}.${more}`;
}

/** Shorter than a run's summary, since there is one for each map. */
function describe({ config, plan, edits, byHand }: Update): string {
  const { name, sources, cuts, stored } = config;
  if (!stored) {
    const made = `${counted(plan.colliders.length, "collider")} from ${listedNames(sources)}`;
    const without = cuts.length > 0 ? `, without ${listedNames(cuts)}` : "";
    return [`New layer ${quoted(name)}: ${made}${without}`, ...describeChanges(config)].join("; ");
  }
  const { add, remove, change } = edits[edits.length - 1];
  const counts = { added: add, removed: remove, changed: change };
  const objects = flatMap(Object.entries(counts), ([verb, { length }]) =>
    length > 0 ? [`${counted(length, "collider")} ${verb}`] : [],
  );
  const settings = differingSettings(stored.settings, plan.settings).map((setting) => {
    const [from, to] = [stored, plan].map(
      (each) => String(scalarOf(each.settings, setting)) || "none",
    );
    return `${setting} from ${from} to ${to}`;
  });
  const parts = [
    objects.join(", ") || "the same colliders",
    ...settings,
    ...describeChanges(config),
    ...cuts
      .filter((cut) => !stored.cuts.includes(cut))
      .map((cut) => `${quoted(cut.name)} is now cut out`),
    ...(byHand === "kept" ? ["keeps the edits by hand"] : []),
  ];
  return `${quoted(name)}: ${parts.join("; ")}`;
}
