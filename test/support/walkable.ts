// An independent judge of walkable areas. It shares no code with the core.
import { cross, signedArea } from "./checker.ts";
import { distance, distanceToEdge, edgesOf, indexOf, overlaps } from "./pieces.ts";
import { randomFrom } from "./random.ts";
import { polygon } from "./sketch.ts";

const holds = (ring, point, slack = 0) =>
  edgesOf(ring).every(([a, b]) => cross(a, b, point) >= -slack * distance(a, b));

/** Gives a function that says how far a point is from the convex `solids` and the edge, up to `reach`. */
export function roomIn({ solids, width, height }, reach) {
  const near = indexOf(solids, reach);
  return (point) => {
    const toEdge = Math.min(point.x, point.y, width - point.x, height - point.y);
    const toSolids = near([point]).map((ring) =>
      holds(ring, point)
        ? 0
        : Math.min(...edgesOf(ring).map((edge) => distanceToEdge(point, edge))),
    );
    return Math.min(reach, toEdge, ...toSolids);
  };
}

/** All that is wrong with `rings` as the walkable area of the level. `slack` allows for rounding. */
export function faultsOfArea(rings, level, clearance, slack = 0.01, samples = 3000) {
  const { solids, width, height } = level;
  const corner = Math.SQRT2 * clearance + slack;
  const room = roomIn(level, corner + 1);
  const [solidsNear, piecesNear] = [indexOf(solids, corner), indexOf(rings, slack)];
  // Two convex shapes that do not overlap are nearest at a corner of one of them.
  const isTooNear = (ring) =>
    ring.some((point) => room(point) < clearance - slack) ||
    solidsNear(ring).some(
      (solid) =>
        overlaps([ring, solid], slack).length > 0 ||
        solid.some((point) =>
          edgesOf(ring).some((edge) => distanceToEdge(point, edge) < clearance - slack),
        ),
    );
  const random = randomFrom(1);
  const points = Array.from({ length: samples }, () => ({
    x: width * random(),
    y: height * random(),
  }));
  const isFree = (point) =>
    room(point) > clearance + slack &&
    solidsNear([point])
      .flat()
      .every((each) => distance(each, point) > corner);
  const isInsideEdge = (point) =>
    piecesNear([point])
      .flatMap(edgesOf)
      .some(
        (edge) =>
          distanceToEdge(point, edge) < 1e-4 && edge.every((end) => distance(point, end) > 1e-4),
      );
  const found = {
    "too near": rings.filter(isTooNear),
    missing: points
      .filter(
        (point) => isFree(point) && !piecesNear([point]).some((ring) => holds(ring, point, slack)),
      )
      .map((point) => [point]),
    "not convex": rings.filter(
      (ring) => signedArea(ring) <= 0 || !ring.every((point) => holds(ring, point, 1e-6)),
    ),
    overlap: overlaps(rings, 1e-3),
    "T-junction": rings
      .flat()
      .filter(isInsideEdge)
      .map((point) => [point]),
  };
  return Object.entries(found).flatMap(([fault, all]) =>
    all.map((ring) => `${fault}: ${ring.map(({ x, y }) => `${x},${y}`).join(" ")}`),
  );
}

const SLOPES = ["0,16 16,0 16,16", "0,0 16,16 0,16", "0,0 16,0 16,16", "0,0 16,0 0,16"];
const OTHERS = ["0,16 16,8 16,16", "0,8 16,0 16,16 0,16", "8,2 13,14 3,14", "4,4 12,4 12,12 4,12"];

/** A sketch of 14 by 10 cells, and its solids as rings. With `isPlain`, all slopes are of 45 degrees. */
export function seededLevel(seed, isPlain = false) {
  const random = randomFrom(7919 * seed);
  const shapes = ["0,0 16,0 16,16 0,16", ...SLOPES, ...(isPlain ? [] : OTHERS)].map(polygon);
  const density = 0.15 + 0.35 * random();
  const cells = Array.from({ length: 10 }, () =>
    Array.from({ length: 14 }, () => {
      if (random() > density) return ".";
      return random() < 0.5 ? 0 : Math.floor(random() * shapes.length);
    }),
  );
  const solids = cells.flatMap((row, y) =>
    row.flatMap((cell, x) =>
      cell === "."
        ? []
        : [shapes[cell].points.map((at) => ({ x: at.x + 16 * x, y: at.y + 16 * y }))],
    ),
  );
  const tiles = Object.fromEntries(shapes.map((shape, i) => [i, { shapes: [shape] }]));
  return {
    sketch: { rows: cells.map((row) => row.join("")).join("/"), tiles },
    solids,
    width: 224,
    height: 160,
  };
}

/**
 * Seeded pairs of points that have room, each with whether a flood fill leads from one to the other.
 * The fill goes by half pixels, so no passage may be within a pixel of twice the clearance.
 */
export function tripsIn(level, clearance, count) {
  const room = roomIn(level, 2 * clearance);
  const columns = 2 * level.width;
  const pointAt = (i) => ({ x: (i % columns) / 2 + 0.21, y: Math.floor(i / columns) / 2 + 0.27 });
  const rooms = Array.from({ length: 2 * columns * level.height }, (_, i) => room(pointAt(i)));
  const labels = [];
  rooms.forEach((_, start) => {
    for (const open = [start]; open.length > 0;) {
      const i = open.pop();
      if (labels[i] !== undefined || !(rooms[i] >= clearance)) continue;
      labels[i] = start;
      open.push(i - 1, i + 1, i - columns, i + columns);
    }
  });
  const roomy = rooms.flatMap((each, i) => (each > Math.SQRT2 * clearance ? [i] : []));
  const random = randomFrom(3);
  return Array.from({ length: count }, () => {
    const [a, b] = [random(), random()].map((share) => roomy[Math.floor(share * roomy.length)]);
    return { from: pointAt(a), to: pointAt(b), isPossible: labels[a] === labels[b] };
  });
}

/** What is wrong with the `paths` that an engine found for those trips. It gives null for no way. */
export function faultsOfPaths(paths, trips, level, clearance) {
  const room = roomIn(level, clearance);
  const keepsClear = (a, b) =>
    Array.from({ length: Math.ceil(distance(a, b)) }, (_, i) => i / distance(a, b)).every(
      (share) =>
        room({ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) }) > clearance - 0.05,
    );
  return trips
    .map((trip, i) => ({ ...trip, path: JSON.stringify(paths[i]) }))
    .filter(({ isPossible }, i) => {
      const path = paths[i];
      return (
        isPossible !== Boolean(path) ||
        path?.slice(1).some((point, k) => !keepsClear(path[k], point))
      );
    });
}
