import { box2d3 } from "./box2d3.ts";
import { matter } from "./matter.ts";
import { planck } from "./planck.ts";
import { rapier } from "./rapier.ts";
import { STEP } from "./scene.ts";
import type { Body, Engine, Ground } from "./scene.ts";
import { boundsAround, dot, meet, moved } from "./tracks.ts";
import type { Track } from "./tracks.ts";

export const ENGINES = { planck, "Box2D 3": box2d3, Rapier: rapier, Matter: matter };

/** `hitched`: three steps late, or lifted by a sixteenth of a tile. `stuck`: half a second late. */
export type Verdict = "smooth" | "hitched" | "stuck";

/** Metres per second squared, always towards the face. */
const GRAVITY = 30;
/** Metres per second. */
const STEERING = 8;
/** Steps in which a body comes to rest on its face. */
const SETTLING = 4;
/** Tracks that share a world. */
const BATCH = 32;

/** With no ground, each track gets the ideal one: its own face, on a chain with nothing near. */
export function slide(engine: Engine, tracks: Track[], ground?: Ground): Verdict[] {
  if (!ground) return tracks.flatMap((track) => run(engine, [track], idealFor(track)));
  const [polygons, chains] = [ground.polygons, ground.chains].map((rings) =>
    rings.map((ring) => ({ ring, bounds: boundsAround(ring) })),
  );
  const verdicts: Verdict[] = [];
  for (let i = 0; i < tracks.length; i += BATCH) {
    const batch = tracks.slice(i, i + BATCH);
    const areas = batch.map(({ face }) => boundsAround(face, 1));
    const near = (all: typeof polygons): Ground["polygons"] =>
      all.filter(({ bounds }) => areas.some((area) => meet(area, bounds))).map(({ ring }) => ring);
    verdicts.push(...run(engine, batch, { polygons: near(polygons), chains: near(chains) }));
  }
  return verdicts;
}

function idealFor({ face: [a, b], away }: Track): Ground {
  return { polygons: [], chains: [[a, b, moved(b, away, -1), moved(a, away, -1)]] };
}

function run(engine: Engine, tracks: Track[], ground: Ground): Verdict[] {
  const scene = engine(ground);
  const verdicts = tracks.map((): Verdict => "smooth");
  const goesOn = (track: Track, body: Body, index: number, steps: number): boolean => {
    const { start, along, away, length, speed, isSteered } = track;
    const travel = moved(body.position(), start, -1);
    const stepsLate = steps - dot(travel, along) / (speed * STEP);
    if (stepsLate >= 3 || dot(travel, away) > 1 / 16) verdicts[index] = "hitched";
    if (stepsLate >= 30) verdicts[index] = "stuck";
    if (stepsLate >= 30 || dot(travel, along) + speed * STEP > length) {
      body.remove();
      return false;
    }
    const outwards = isSteered ? -STEERING : dot(body.velocity(), away) - GRAVITY * STEP;
    body.setVelocity(moved(moved({ x: 0, y: 0 }, away, outwards), along, steps < 0 ? 0 : speed));
    return true;
  };
  let running = tracks.map((track, index) => ({
    track,
    index,
    body: scene.add(track.body, track.start),
  }));
  for (let steps = -SETTLING; running.length > 0; steps++) {
    running = running.filter(({ track, body, index }) => goesOn(track, body, index, steps));
    scene.step();
  }
  scene.destroy();
  return verdicts;
}
