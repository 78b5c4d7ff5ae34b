// Makes a map's generated layers obey a new mark. A stored rule changes no more than it must.
import { flatMap, unique } from "../base/lists.ts";
import { listed, quoted } from "../base/text.ts";
import { withContents } from "../model/layer-tree.ts";
import type { MapView } from "../model/map-view.ts";
import { isDrawn } from "../model/piece.ts";
import type { Piece } from "../model/piece.ts";
import type { TileInfo } from "../model/tile.ts";
import { formatRule } from "../rules/rule.ts";
import { sensorRule, verdictOn } from "../rules/verdicts.ts";
import { readStored } from "../sync/inputs.ts";
import { newSensorJob } from "../sync/sensors.ts";
import { allTargets, isSensorLayer, layersOf, newTarget } from "../sync/targets.ts";
import type { Target } from "../sync/targets.ts";
import type { Job } from "../sync/update.ts";
import { narrowed, takes, widened } from "./amend.ts";
import type { Mark } from "./marks.ts";
import { surveyOf } from "./survey.ts";
import type { Survey } from "./survey.ts";

export interface Following {
  jobs: Job[];
  /** Where the colliders could not follow, with the remedy. */
  notes: string[];
}

/** The map's tiles must have the mark already. `mayCreate` allows a first layer of colliders. */
export function followMark(
  map: MapView,
  mark: Mark,
  isMarked: (tile: TileInfo) => boolean,
  mayCreate: boolean,
): Following {
  const survey = surveyOf(map, isMarked);
  const jobFor = (target: Target): Job => ({ target, overrides: readStored(target).settings });
  const jobs = allTargets(map).map(jobFor);
  const sensors = jobs.filter(({ target }) => isSensorLayer(target));
  // A drawn shape on a source layer is solid whatever the rule, though it may be a spawn area.
  const holders = survey.layers.filter(
    (layer) => survey.markedOn([layer]).length > 0 && !survey.piecesOn([layer]).some(isDrawn),
  );
  const isFirst = mayCreate && mark.meaning === "solid" && jobs.length === sensors.length;
  if (isFirst && holders.length > 0) jobs.push(jobFor(newTarget(map, holders)));
  const walls = jobs.filter((job) => !sensors.includes(job));
  if (walls.length === 0) return { jobs, notes: [] };

  const holds = ({ target }: Job): boolean => survey.markedOn(layersOf(target)).length > 0;
  const home = walls.find(holds) ?? walls[0];
  const notes: string[] = [];
  if (mark.meaning === "bridge") notes.push(...addBridges(home, survey));
  else if (isFirst) {
    notes.push(...takeAllMarks(home, survey));
    if (sensors.length === 0) notes.push(...addFirstSensors(jobs, home, survey));
  } else if (mark.meaning === "solid" || mark.meaning === "oneWay") {
    // Whoever marks some tiles solid while all are, means only those.
    const meansOnly = mark.meaning === "solid" && home.overrides.solid === "all" && holds(home);
    if (meansOnly) takeOnlyMarks(home, survey);
    notes.push(...take(home, leftOutOf(walls, survey), mark, survey));
    if (meansOnly) notes.push(...addBridges(home, survey));
    else if (mark.meaning === "solid") notes.push(...idleBridges(home, survey));
  } else notes.push(...flatMap(walls, (job) => leaveOut(job, survey)));

  const unsensed = mark.meaning === "sensor" ? leftOutOf(sensors, survey) : [];
  if (unsensed.length > 0) {
    const job = sensors[0] ?? newSensorJob(home.target, home.overrides, "");
    if (sensors.length === 0) jobs.push(job);
    notes.push(...take(job, unsensed, mark, survey));
  }
  return { jobs, notes: unique(notes) };
}

/** The marked pieces that none of these layers takes. */
function leftOutOf(jobs: Job[], { layers, piecesOn, markedOn }: Survey): Piece[] {
  const taken = flatMap(jobs, ({ target, overrides }) =>
    piecesOn(layersOf(target)).filter((piece) => takes(overrides.solid, piece)),
  );
  return markedOn(layers).filter((piece) => !taken.includes(piece));
}

// Each of these changes its job, and returns notes on what it could not do.

function take(job: Job, pieces: Piece[], mark: Mark, survey: Survey): string[] {
  job.overrides.solid = widened(job.overrides.solid, pieces, mark);
  return addSources(job, pieces, survey);
}

function takeOnlyMarks(job: Job, survey: Survey): void {
  const pieces = survey.piecesOn(survey.layers);
  const solid = widened("", pieces, { meaning: "solid" });
  if (solid !== "") job.overrides.solid = widened(solid, pieces, { meaning: "oneWay" });
}

/** The first layer also follows the marks that were made while there was none to follow them. */
function takeAllMarks(job: Job, survey: Survey): string[] {
  takeOnlyMarks(job, survey);
  const pieces = survey.having("solid").concat(survey.having("oneWay"));
  return addSources(job, pieces, survey).concat(addBridges(job, survey));
}

function addFirstSensors(jobs: Job[], walls: Job, survey: Survey): string[] {
  const rule = sensorRule(survey.piecesOn(survey.layers).map(verdictOn));
  if (!rule) return [];
  const job = newSensorJob(walls.target, walls.overrides, formatRule(rule));
  jobs.push(job);
  return addSources(job, survey.having("sensor"), survey);
}

function addBridges(job: Job, survey: Survey): string[] {
  const bridges = survey.having("bridge");
  job.overrides.bridges = widened(job.overrides.bridges, bridges, { meaning: "bridge" });
  return addSources(job, bridges, survey);
}

/** A layer may ignore bridges on purpose, so it is left as it is. */
function idleBridges({ target, overrides }: Job, { layers, piecesOn, having }: Survey): string[] {
  const heeded = piecesOn(layersOf(target)).filter(
    (piece) => takes(overrides.bridges, piece) || takes(overrides.solid, piece),
  );
  const idle = having("bridge").filter((piece) => !heeded.includes(piece));
  const names = layers
    .filter((layer) => piecesOn([layer]).some((piece) => idle.includes(piece)))
    .map(({ name }) => quoted(name));
  return names.length > 0
    ? [
        `The bridges on ${listed(names)} clear nothing in ${quoted(target.name)}. If they should, open Collider Settings, use them as a source and pick Bridge tiles.`,
      ]
    : [];
}

function leaveOut({ target, overrides }: Job, { markedOn }: Survey): string[] {
  const marked = markedOn(layersOf(target));
  overrides.solid = narrowed(overrides.solid, marked);
  return marked.some((piece) => takes(overrides.solid, piece))
    ? [
        `The rule of ${quoted(target.name)} still takes these tiles. Pick another in Collider Settings.`,
      ]
    : [];
}

/** Adds the layers that hold these pieces, unless the rule would take more from them. */
function addSources(job: Job, wanted: Piece[], { layers, piecesOn }: Survey): string[] {
  const { target, overrides } = job;
  const used = layersOf(target).concat(withContents(target.map, target.cuts));
  const isWanted = (piece: Piece): boolean => wanted.includes(piece);
  const holders = layers.filter(
    (layer) => !used.includes(layer) && piecesOn([layer]).some(isWanted),
  );
  const added = holders.filter((layer) =>
    piecesOn([layer]).every(
      (piece) => isWanted(piece) || !(isDrawn(piece) || takes(overrides.solid, piece)),
    ),
  );
  job.target = {
    ...target,
    sources: target.sources.concat(added),
    joined: target.joined.concat(added),
  };
  const names = holders.filter((layer) => !added.includes(layer)).map(({ name }) => quoted(name));
  return names.length > 0
    ? [
        `${quoted(target.name)} is not made from ${listed(names)}, which has such tiles among others. To use it, open Collider Settings.`,
      ]
    : [];
}
