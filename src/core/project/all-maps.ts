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

export interface HostedMap {
  view: MapView;
  /** `unsaved`: open, with changes of the user's in it or in one of its tilesets. */
  state: "closed" | "open" | "unsaved";
  /** Refuses if saving would fail, or would lose something. */
  checkSaving: () => void;
  apply: (edits: LayerEdit[]) => void;
  save: () => void;
}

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

/** A trial changes nothing. A map is done whole, or refused. */
export function updateHosted(map: HostedMap, use: DefaultsUse, isTrial: boolean): Outcome {
  const run = prepareWhole(map.view, { kind: "program", defaults: use });
  const warnings = flatMap(run.updates, warningLines);
  const details = run.updates.filter(isWorthWriting).map(describe);
  const isBare = run.updates.length === 0;
  const lack =
    (isBare ? use.adds : use.applies) && lacksSources(map.view) ? [lackOfSources(map.view)] : [];
  if (isBare) return { status: "bare", details: lack, warnings };
  if (details.length === 0) {
    return map.state === "unsaved"
      ? { status: "freshInTab", details: [UNSAVED, ...lack], warnings }
      : { status: "fresh", details: lack, warnings };
  }
  details.push(...lack);
  const slowdown = map.state === "closed" ? undefined : slowdownOf(run.updates);
  if (slowdown) throw new Refusal(`${slowdown} Close the map first.`);
  const saves = map.state !== "unsaved";
  if (saves) map.checkSaving();
  if (!isTrial) map.apply(editsOf(run));
  if (!isTrial && saves) map.save();
  return saves
    ? { status: "saved", details, warnings }
    : { status: "unsaved", details: [UNSAVED, ...details], warnings };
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
