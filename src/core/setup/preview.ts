// What a setup would give. Each layer is read once, and each plan is made once.
import { dictionary, flatMap } from "../base/lists.ts";
import { counted, plain, quoted, Refusal } from "../base/text.ts";
import type { Level } from "../model/level.ts";
import type { Cells, MapView } from "../model/map-view.ts";
import { countOf } from "../model/piece.ts";
import type { SourceObjects } from "../model/source-object.ts";
import type { TileInfo, TileKey } from "../model/tile.ts";
import { doubtAbout } from "../plan/advice.ts";
import { planColliders } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { identityKey } from "../plan/relevance.ts";
import { sensorOfferFor } from "../plan/review.ts";
import { describeCounts, describeSources } from "../plan/summary.ts";
import { matches } from "../rules/match.ts";
import { formatRule } from "../rules/rule.ts";
import type { Settings } from "../settings/settings.ts";
import { checkTilesets, readLevel, readStored } from "../sync/inputs.ts";
import type { Job } from "../sync/update.ts";
import { layersOf } from "../sync/targets.ts";
import type { Target } from "../sync/targets.ts";
import { offersFor } from "./options.ts";
import type { Offers } from "./options.ts";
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

/** The function holds until the map or its tiles change. It refuses a setup that cannot be applied. */
export function previewer(target: Target): (setup: Setup) => Preview {
  const { ledger } = readStored({ ...target, lost: [] });
  const views = [anonymousKey, identityKey].map((keyOf) => readingOnce(target.map, keyOf));
  const plans = dictionary<Plan>();
  const offers = dictionary<Offers>();
  const keyOf = ({ layer, sources, cuts }: Target): string =>
    JSON.stringify([layer?.id, sources.map(({ id }) => id), cuts.map(({ id }) => id)]);
  const levelOf = (of: Target, { groupBy }: Settings): Level =>
    readLevel({ ...of, map: views[Number(groupBy.map(plain).includes("tile"))] }, anonymousKey);
  const planOf = ({ target: of, overrides }: Job): Plan => {
    const level = levelOf(of, overrides);
    checkTilesets(level, overrides, ledger);
    const keyFor = (settings: Settings): string => keyOf(of) + JSON.stringify(settings);
    const plan = (plans[keyFor(overrides)] ??= planColliders(level, overrides));
    return (plans[keyFor(plan.settings)] = plan);
  };

  return (given) => {
    const [main] = jobsFor(target, { ...given, sensors: "" });
    if (layersOf(main.target).length === 0) {
      throw new Refusal("No layer is a source. Choose the layers that hold the solid tiles.");
    }
    const plan = planOf(main);
    const offer = given.sensors === "auto" ? sensorOfferFor(plan) : undefined;
    const setup = {
      ...given,
      settings: plan.choice.solid.length > 0 ? plan.settings : given.settings,
      sensors: given.sensors !== "auto" ? given.sensors : offer ? formatRule(offer.rule) : "",
    };
    const jobs = jobsFor(target, setup);
    const all = [plan].concat(jobs.slice(1).map(planOf));
    return {
      setup,
      jobs,
      plans: all,
      offers: (offers[keyOf(main.target)] ??= offersFor(plan.level)),
      warnings: warningsOn(all),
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

function readingOnce(map: MapView, keyOf: TileKey): MapView {
  const cells = dictionary<Cells>();
  const objects = dictionary<SourceObjects>();
  return {
    ...map,
    readCells: (layer) => (cells[map.layers.indexOf(layer)] ??= map.readCells(layer, keyOf)),
    readSourceObjects: (layer) =>
      (objects[map.layers.indexOf(layer)] ??= map.readSourceObjects(layer)),
  };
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
    doubtAbout(plans[0]),
    both.length > 0 &&
      `${counted(countOf(both), "sensor tile")} would be solid too. Pick a rule that leaves them out.`,
    ...idle.map(
      ({ name }) => `Nothing on ${quoted(name)} is ${settings.sensor ? "a sensor" : "solid"}.`,
    ),
    ...unusedNames.map((name) => `No solid tile has ${quoted(name)}.`),
    ...flatMap(plans, (plan) => plan.warnings),
  ].filter((warning): warning is string => Boolean(warning));
}
