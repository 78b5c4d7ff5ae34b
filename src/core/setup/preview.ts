// What a setup would give. Each layer is read once, and each plan is made once.
import { dictionary, flatMap } from "../base/lists.ts";
import { counted, plain, quoted, Refusal } from "../base/text.ts";
import { countOf } from "../model/piece.ts";
import type { TileInfo } from "../model/tile.ts";
import { doubtAbout } from "../plan/advice.ts";
import { planColliders } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { identityKey, tileKeyFor } from "../plan/relevance.ts";
import { sensorOfferFor } from "../plan/review.ts";
import { describeCounts, describeSources } from "../plan/summary.ts";
import { matches } from "../rules/match.ts";
import { formatRule } from "../rules/rule.ts";
import { likelierSource } from "../sync/advice.ts";
import { checkTilesets, readLevel, readStored } from "../sync/inputs.ts";
import type { Job } from "../sync/update.ts";
import { layersOf } from "../sync/targets.ts";
import type { Target } from "../sync/targets.ts";
import { offersFor } from "./options.ts";
import type { Offers } from "./options.ts";
import { readingOnce } from "./reading.ts";
import { jobsFor } from "./setup.ts";
import type { Setup } from "./setup.ts";

export interface Preview {
  /** With the rules that `auto` picked. */
  setup: Setup;
  jobs: Job[];
  /** One for each job. */
  plans: Plan[];
  offers: Offers;
  warnings: string[];
}

/** The rule that `auto` picks, and why it may be the wrong one. */
interface Guess {
  solid: string;
  doubts: string[];
}

/** The function holds until the map or its tiles change. It refuses a setup that cannot be applied. */
export function previewer(target: Target): (setup: Setup) => Preview {
  const { ledger } = readStored({ ...target, lost: [] });
  const views = [anonymousKey, identityKey].map((keyOf) => readingOnce(target.map, keyOf));
  const plans = dictionary<Plan>();
  const offers = dictionary<Offers>();
  const guesses = dictionary<Guess>();
  const keyOf = ({ layer, sources, cuts }: Target): string =>
    JSON.stringify([layer?.id, sources.map(({ id }) => id), cuts.map(({ id }) => id)]);
  const planOf = ({ target: of, overrides }: Job): Plan => {
    const make = (): Plan => {
      const map = views[Number(overrides.groupBy.map(plain).includes("tile"))];
      const level = readLevel({ ...of, map }, tileKeyFor(overrides, true));
      checkTilesets(level, overrides, ledger);
      return planColliders(level, overrides);
    };
    return (plans[keyOf(of) + JSON.stringify(overrides)] ??= make());
  };
  const guessFor = (job: Job): Guess => {
    const { solid, bridges, sensor } = job.overrides;
    if (solid !== "auto") return { solid, doubts: [] };
    const guess = (): Guess => {
      const plan = planOf(job);
      plans[keyOf(job.target) + JSON.stringify(plan.settings)] = plan;
      const likelier = job.target.layer || sensor ? undefined : likelierSource(job.target, plan);
      const hint = likelier && `The layer ${quoted(likelier.name)} looks more like what is solid.`;
      return {
        solid: plan.choice.solid.length > 0 ? plan.settings.solid : solid,
        doubts: [doubtAbout(plan) ?? "", hint ?? ""].filter(Boolean),
      };
    };
    return (guesses[keyOf(job.target) + String([bridges, sensor])] ??= guess());
  };

  return (given) => {
    const [main] = jobsFor(target, { ...given, sensors: "" });
    if (layersOf(main.target).length === 0) {
      throw new Refusal("No layer is a source. Choose the layers that hold the solid tiles.");
    }
    const { solid, doubts } = guessFor(main);
    const settings = { ...given.settings, solid };
    const plan = planOf({ ...main, overrides: settings });
    const offer = given.sensors === "auto" ? sensorOfferFor(plan) : undefined;
    const sensors = given.sensors !== "auto" ? given.sensors : offer ? formatRule(offer.rule) : "";
    const setup = { ...given, settings, sensors };
    const jobs = jobsFor(target, setup);
    const all = jobs.map(planOf);
    return {
      setup,
      jobs,
      plans: all,
      offers: (offers[keyOf(main.target)] ??= offersFor(
        readLevel({ ...main.target, map: views[0] }, anonymousKey),
      )),
      warnings: doubts.concat(warningsOn(all)),
    };
  };
}

/** As in `Colliders: 34 rectangles from 1,203 tiles.`, for each layer. */
export function describePreview({ jobs, plans }: Preview): string {
  const describe = (plan: Plan, i: number): string =>
    `${jobs[i].target.name}: ${describeCounts(plan)} from ${describeSources(plan)}.`;
  return plans.map(describe).join(" ");
}

/** Tells apart all tiles that any setting but `groupBy` = `tile` could. */
function anonymousKey(tile: TileInfo): string {
  return identityKey({ ...tile, id: 0, tileset: "" });
}

function warningsOn(plans: Plan[]): string[] {
  const [{ choice, settings, tally, unusedNames }] = plans;
  const sensors = plans[1] as Plan | undefined;
  const both = sensors
    ? choice.verdicts
        .filter(({ piece, sensor, isSolid }) => sensor && !isSolid && choice.solid.includes(piece))
        .map(({ piece }) => piece)
        .filter((piece) => matches(sensors.choice.rule, piece))
    : [];
  const idle = tally.idle.filter(
    (layer) => !sensors || sensors.tally.idle.some(({ name }) => name === layer.name),
  );
  return [
    both.length > 0 &&
      `${counted(countOf(both), "sensor tile")} would be solid too. Pick a rule that leaves them out.`,
    ...idle.map(
      ({ name }) => `Nothing on ${quoted(name)} is ${settings.sensor ? "a sensor" : "solid"}.`,
    ),
    ...unusedNames.map((name) => `No solid tile has ${quoted(name)}.`),
    ...flatMap(plans, (plan) => plan.warnings),
  ].filter((warning): warning is string => Boolean(warning));
}
