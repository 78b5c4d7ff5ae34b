// Where bodies slide: along each face of a solid, and off each of its ledges.
import { pathOfFigure } from "../../../src/core/geometry/figures.ts";
import { boundsOf, samePoint, turn } from "../../../src/core/model/geometry.ts";
import type { Box, Figure, Point, Ring } from "../../../src/core/model/geometry.ts";
import { BODIES } from "./scene.ts";
import type { BodyKind, Ground } from "./scene.ts";

export interface Track {
  /** On a `face` the body keeps clear of both ends. At a `ledge` it goes on until half of it is off. */
  kind: "face" | "ledge";
  body: BodyKind;
  face: [Point, Point];
  /** Of the body's centre. */
  start: Point;
  /** Unit vectors: the way to go, and away from the solid. */
  along: Point;
  away: Point;
  length: number;
  speed: number;
  /** Whether it is steered into the face, as by a player who holds a key. If not, it falls on it. */
  isSteered: boolean;
}

/** What a body keeps between itself and other faces, and the step in which that is tried. */
const CLEARANCE = 0.1;
const SHORTEST = 0.5;

/** Without round shapes and open lines, which are the same under every method. */
export function groundOf(figures: Figure[], tile: number): Ground {
  const ground: Ground = { polygons: [], chains: [] };
  for (const figure of figures) {
    const { shape } = figure;
    const path = pathOfFigure(figure).map(({ x, y }) => ({ x: x / tile, y: y / tile }));
    const isLoop = path.length > 3 && samePoint(path[0], path[path.length - 1]);
    if (shape === "polygon" || shape === "rectangle") ground.polygons.push(path);
    if (shape === "polyline" && isLoop) ground.chains.push(path.slice(1));
  }
  return ground;
}

export const moved = (from: Point, way: Point, by: number): Point => ({
  x: from.x + by * way.x,
  y: from.y + by * way.y,
});

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

/** One track of each kind for each body and each face that has room, in a seeded direction. */
export function tracksOf(loops: Ring[]): Track[] {
  let state = 1;
  // Park and Miller's generator.
  const random = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  const faces = loops.flatMap((loop) =>
    loop.map((a, i): Track["face"] => [a, loop[(i + 1) % loop.length]]),
  );
  const bounds = faces.map((face) => boundsAround(face, 1));
  return faces.flatMap((face, i) => {
    const others = faces.filter((_, j) => j !== i && meet(bounds[i], bounds[j]));
    return (Object.keys(BODIES) as BodyKind[]).flatMap((body) =>
      tracksOn(face, others, random() < 0.5, {
        body,
        speed: 4 + 8 * random(),
        isSteered: random() < 0.5,
      }),
    );
  });
}

function tracksOn(
  face: Track["face"],
  others: Track["face"][],
  isReversed: boolean,
  mover: Pick<Track, "body" | "speed" | "isSteered">,
): Track[] {
  const { body } = mover;
  const [a, b] = isReversed ? face.toReversed() : face;
  const size = Math.hypot(b.x - a.x, b.y - a.y);
  const along = { x: (b.x - a.x) / size, y: (b.y - a.y) / size };
  const away = isReversed ? { x: -along.y, y: along.x } : { x: along.y, y: -along.x };
  const centreAt = (at: number): Point =>
    moved(moved(a, along, at), away, reach(body, away) + 0.01);
  const track = (kind: Track["kind"], from: number, to: number): Track => {
    return { ...mover, kind, face, start: centreAt(from), along, away, length: to - from };
  };
  const margin = reach("box", along) + CLEARANCE;
  // The faces that fall away from this one's ends are in no body's way.
  const obstacles = others.filter((other) => other.some((p) => turn(...face, p) < -1e-6));
  const isFree = (at: number): boolean => !obstacles.some((other) => touches(centreAt(at), other));

  const tracks: Track[] = [];
  let from = margin;
  let at = margin;
  for (; at <= size - margin; at += CLEARANCE) {
    if (isFree(at)) continue;
    if (at - CLEARANCE - from >= SHORTEST) tracks.push(track("face", from, at - CLEARANCE));
    from = at + CLEARANCE;
  }
  if (at - CLEARANCE - from >= SHORTEST) tracks.push(track("face", from, at - CLEARANCE));

  const runUp = Math.max(from, size - margin - SHORTEST);
  const goesOn = others.some(
    ([p, q]) => (p === b || q === b) && Math.abs(turn(...face, p === b ? q : p)) < 1e-6,
  );
  const isLedge = along.x * along.y === 0 && !goesOn && isFree(size) && isFree(size - margin / 2);
  return isLedge && runUp <= size - margin ? [...tracks, track("ledge", runUp, size)] : tracks;
}

/** From the body's centre to its outermost point in a direction. */
function reach(body: BodyKind, { x, y }: Point): number {
  const { halfWidth, halfHeight } = BODIES[body];
  return body === "box"
    ? halfWidth * Math.abs(x) + halfHeight * Math.abs(y)
    : halfWidth + (halfHeight - halfWidth) * Math.abs(y);
}

/** Whether the face comes within the clearance of a box there. */
function touches(centre: Point, [a, b]: Track["face"]): boolean {
  const half = BODIES.box.halfWidth + CLEARANCE;
  const across = half * (Math.abs(b.x - a.x) + Math.abs(b.y - a.y));
  return (
    meet(boundsAround([centre], half), boundsAround([a, b])) &&
    Math.abs(turn(a, b, centre)) < across
  );
}

export function boundsAround(points: Point[], margin = 0): Box {
  return boundsOf(
    points.map(({ x, y }) => ({
      left: x - margin,
      top: y - margin,
      right: x + margin,
      bottom: y + margin,
    })),
  );
}

export function meet(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
