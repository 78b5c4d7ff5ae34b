// Advice is given once: when a rule is picked, or when the user asks for a run and the tiles have
// gained a convention. The layer remembers which conventions it has mentioned.
import { flatMap, unique } from "../base/lists.ts";
import { listed, quoted, withCommas } from "../base/text.ts";
import { isTileLayer, pathOf } from "../model/layer-tree.ts";
import type { LayerInfo } from "../model/map-view.ts";
import { countOf } from "../model/piece.ts";
import { isTrue } from "../model/property.ts";
import type { StoredLedger } from "../ownership/ledger.ts";
import { candidatesFor, doubtAbout, tipsFor } from "../plan/advice.ts";
import type { Plan } from "../plan/plan.ts";
import { anyRuleKey } from "../plan/relevance.ts";
import { offerFor, sensorOfferFor } from "../plan/review.ts";
import type { Offer } from "../plan/review.ts";
import { doublesWarnings } from "../rules/engines.ts";
import { matches } from "../rules/match.ts";
import { formatRule } from "../rules/rule.ts";
import { senseOf } from "../rules/sense.ts";
import { isBackdrop, isCollisionName } from "../rules/usage.ts";
import { describeRule } from "../rules/wording.ts";
import type { Settings } from "../settings/settings.ts";
import { readLevel } from "./inputs.ts";
import { allTargets, hasSensorLayer, layersOf } from "./targets.ts";
import type { Target } from "./targets.ts";

const MAX_CANDIDATES = 3;

interface Advice {
  advice: string[];
  /** The conventions that have been mentioned, or that the user has passed over on purpose. */
  noted: string[];
}

export function adviseOn(
  target: Target,
  plan: Plan,
  stored: Settings,
  { origin }: StoredLedger,
  reviews: boolean,
): Advice {
  const { settings, choice } = plan;
  const isNew = !target.layer;
  const noted = origin?.noted ?? [];
  const review = reviews || isNew ? reviewRule(target, plan, noted) : { advice: [], noted };
  // The rule of the project's default was set with another map's tiles in view.
  const isRuleSet =
    choice.guess !== undefined || (!target.preset && (isNew || settings.solid !== stored.solid));
  const isEngineSet = isNew || target.preset !== undefined || settings.engine !== stored.engine;
  const advice = [
    ...(isRuleSet ? [] : review.advice),
    ...(choice.guess ? adviceOnGuess(target, plan) : []),
    ...(choice.guess || isNew || target.joined.length > 0 ? tipsFor(plan) : []),
    ...(isEngineSet && !settings.sensor ? doublesWarnings(settings.engine, choice.solid) : []),
    ...target.lostCuts.map(
      (name) =>
        `The layer ${name} is not in this map, so it is no longer cut out of the colliders.`,
    ),
  ];
  return { advice, noted: review.noted };
}

function adviceOnGuess(target: Target, plan: Plan): string[] {
  const likelier = target.layer || plan.settings.sensor ? undefined : likelierSource(target, plan);
  const doubt = doubtAbout(plan);
  return [
    ...(likelier
      ? [
          `The layer ${quoted(pathOf(likelier))} looks more like what is solid. To use that instead, delete this layer, and generate from that one.`,
        ]
      : []),
    ...(doubt ? [`${doubt} ${otherRules(target, plan)}`] : []),
  ];
}

/** A sentence that offers the rules that would give another result. */
export function otherRules(target: Target, { choice, settings }: Plan): string {
  const taken = countOf(choice.solid);
  const others = candidatesFor(readLevel(target, anyRuleKey))
    .filter(({ rule, count }) => rule !== settings.solid && (count !== taken || rule === "empty"))
    .slice(0, MAX_CANDIDATES)
    .map(({ rule, words, count }) => `${rule} (${words}: ${withCommas(count)})`);
  return others.length > 0
    ? `If that is wrong, set solid to ${listed(others, "or")}.`
    : 'If that is wrong, give the solid tiles the property "collides" and set solid to auto, or use another layer.';
}

/** Only where nothing marks the chosen layers or their tiles as solid. */
export function likelierSource(target: Target, { choice, level }: Plan): LayerInfo | undefined {
  const { map } = target;
  const isMarked = ({ name, properties }: LayerInfo): boolean =>
    isCollisionName(name) ||
    properties.some((each) => isTrue(each) && senseOf(each.name, "flag")?.meaning === "solid");
  const isWalls = ({ name }: LayerInfo): boolean => senseOf(name, "kind")?.meaning === "solid";
  const own = layersOf(target);
  const isDeliberate = own.some((each) => isMarked(each) || isWalls(each) || !isTileLayer(each));
  if (choice.guess?.base?.kind !== "all" || isDeliberate) return undefined;
  const used = flatMap(allTargets(map).concat(target), (each) => layersOf(each).concat(each.cuts));
  const free = map.layers.filter((layer) => isTileLayer(layer) && !used.includes(layer));
  const isScenery = level.layers.every((layer) => isBackdrop(layer, level));
  return free.find(isMarked) ?? (isScenery ? free.find(isWalls) : undefined);
}

function reviewRule(target: Target, plan: Plan, noted: string[]): Advice {
  const pieces = plan.choice.verdicts.map(({ piece }) => piece);
  const describe = ({ rule }: Offer): string =>
    `${describeRule(rule)}: ${withCommas(countOf(pieces.filter((piece) => matches(rule, piece))))}`;
  const isNews = (offer: Offer | undefined): offer is Offer =>
    offer?.news.some((name) => !noted.includes(name)) ?? false;
  const [offer, sensors] = [offerFor(plan), sensorOfferFor(plan)];
  const warnings: string[] = [];
  if (isNews(offer)) {
    warnings.push(
      `The tiles have marks that the rule "${plan.settings.solid}" ignores. To follow them, set solid to auto, or to ${formatRule(offer.rule)} (${describe(offer)}).`,
    );
  } else if (isNews(sensors) && !hasSensorLayer(target)) {
    warnings.push(
      `Some tiles look like things to touch (${describe(sensors)}). To get a layer of sensors for them, set solid to auto.`,
    );
  }
  return { advice: warnings, noted: unique(noted.concat(offer?.news ?? [], sensors?.news ?? [])) };
}
