// What Update Colliders in All Maps does with one map, and how it sums them all up.
import { flatMap } from "../base/lists.ts";
import { counted, listed, quoted, Refusal, withCommas } from "../base/text.ts";
import type { LayerEdit } from "../model/layer-edit.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import { scalarOf, SETTING_NAMES } from "../settings/settings.ts";
import { lackOfSources, targetsWithDefaults } from "./default-targets.ts";
import type { DefaultsUse } from "./default-targets.ts";
import { namesSources } from "./defaults.ts";
import { readStored } from "./inputs.ts";
import { EDITOR_REMEDIES, failureOf, isWorthWriting, slowdownOf, warningsOf } from "./messages.ts";
import { editsOf, prepareRun } from "./runs.ts";
import type { Update } from "./update.ts";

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
  const run = prepareRun(targetsWithDefaults(map.view, use), { handEdits: "keep", reviews: false });
  run.failures.forEach(({ target, error }) => {
    throw error instanceof Refusal ? new Refusal(failureOf(target, error.message)) : error;
  });
  const warnings = flatMap(run.updates, (update) =>
    warningsOf(update, EDITOR_REMEDIES).map(({ text }) => `${update.target.name}: ${text}`),
  );
  const details = run.updates.filter(isWorthWriting).map(describe);
  if (run.updates.length === 0) {
    const isAsked = use.adds && namesSources(map.view);
    return { status: "bare", details: isAsked ? [lackOfSources(map.view)] : [], warnings };
  }
  if (details.length === 0) {
    return map.state === "unsaved"
      ? { status: "freshInTab", details: [UNSAVED], warnings }
      : { status: "fresh", details, warnings };
  }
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
function describe({ target, plan, edit }: Update): string {
  const notes = target.preset?.notes ?? [];
  if (!target.layer) {
    const made = `${counted(plan.colliders.length, "collider")} from ${namesOf(target.sources)}`;
    const cuts = target.cuts.length > 0 ? `, without ${namesOf(target.cuts)}` : "";
    return [`New layer ${quoted(target.name)}: ${made}${cuts}`, ...notes].join("; ");
  }
  const counts = { added: edit.add, removed: edit.remove, changed: edit.restyle };
  const objects = flatMap(Object.entries(counts), ([verb, { length }]) =>
    length > 0 ? [`${counted(length, "collider")} ${verb}`] : [],
  );
  const before = readStored({ ...target, preset: undefined }).settings;
  const settings = flatMap(SETTING_NAMES, (name) => {
    const [from, to] = [before, plan.settings].map(
      (each) => String(scalarOf(each, name)) || "none",
    );
    return from === to ? [] : [`${name} from ${from} to ${to}`];
  });
  const joined = target.joined.length > 0 ? [`now made from ${namesOf(target.joined)}`] : [];
  const parts = [objects.join(", ") || "the same colliders", ...settings, ...joined, ...notes];
  return `${quoted(target.name)}: ${parts.join("; ")}`;
}

function namesOf(layers: LayerInfo[]): string {
  return listed(layers.map(({ name }) => quoted(name)));
}
