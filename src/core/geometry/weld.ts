// Removes all detail finer than a tolerance from loops, by Milenkovic's normalisation: corners that
// nearly meet become one, edges bend to the corners that they graze, and edges that meet cancel.
import { isRectilinear, isWhole, samePoint, squaredDistance, turn } from "../model/geometry.ts";
import type { Point, Ring } from "../model/geometry.ts";
import { straightened, walkLoops } from "./union.ts";
import type { Vertex } from "./union.ts";

interface Welded {
  /** No loop touches itself. Where two touch, both have a point, even if one runs straight on. */
  loops: Ring[];
  /** Stretches of solid that were too thin to keep two sides, each by its two ends. */
  slivers: Point[][];
}

interface Node extends Vertex {
  order: number;
  /** The order of the next node in its loop. */
  next: number;
  /** The node that it has become one with, which may be itself. */
  anchor: Node | undefined;
  links: Link[];
}

/** A part of a welded edge, which ran from `start` to `end`. */
interface Link {
  to: Node;
  start: Point;
  end: Point;
}

/** Where two edges met. The thickness is that of the solid between them, and below 0 for a gap. */
interface Cancelled {
  a: Node;
  b: Node;
  thickness: number;
}

/** In multiples of the tolerance. A shorter spike on a solid is a slip of the mouse. */
const SHORTEST_SPIKE = 16;
/** In multiples of the tolerance, for `finderOf`. */
const ROW_HEIGHT = 256;
/** Welding can leave new faults, but fewer each time. */
const ROUNDS = 4;

/** Gives back the very same list if the loops have no fine detail. */
export function weld(loops: Ring[], tolerance: number, round = 1): Welded {
  const followsPixels = (loop: Ring): boolean => loop.every(isWhole) && isRectilinear(loop);
  if (round === 1 && tolerance <= 1 && loops.every(followsPixels)) return { loops, slivers: [] };
  const nodes: Node[] = [];
  loops.forEach((loop) =>
    loop.forEach(({ x, y }, i) => {
      const order = nodes.length;
      const next = order - i + ((i + 1) % loop.length);
      nodes.push({ x, y, exits: [], step: -1, order, next, anchor: undefined, links: [] });
    }),
  );
  const near = finderOf(nodes, ROW_HEIGHT * tolerance);
  anchorAll(nodes, near, tolerance);

  const cancelled: Cancelled[] = [];
  let parts = 0;
  nodes.forEach((start) => {
    const end = nodes[start.next];
    const path = route(start.anchor as Node, end.anchor as Node, near, tolerance);
    for (let j = 1; j < path.length; j++, parts++) {
      addLink(path[j - 1], { to: path[j], start, end }, cancelled);
    }
  });
  const slivers = cancelled.filter((each) => isSliver(each, tolerance)).map(({ a, b }) => [a, b]);
  const hasShrunk =
    cancelled.length > 0 || nodes.some((node) => !samePoint(node, node.anchor as Node));
  const hasChanged =
    hasShrunk || parts > nodes.length || nodes.some((each) => each.anchor !== each);
  if (!hasChanged && round === 1) return { loops, slivers };
  nodes.forEach((node) => (node.exits = node.links.map(({ to }) => to)));
  const welded = walkLoops(nodes);
  if (!hasShrunk || round === ROUNDS) return { loops: welded, slivers };
  // Corners or edges have gone, which can leave others needless.
  const rest = weld(welded.map(straightened), tolerance, round + 1);
  return { loops: rest.loops, slivers: [...slivers, ...rest.slivers] };
}

/** Gives corners that nearly meet one anchor. It prefers whole pixels, so that floors stay level. */
function anchorAll(nodes: Node[], near: Finder<Node>, tolerance: number): void {
  const gather = (node: Node): void => {
    if (node.anchor) return;
    near(node, node, tolerance).forEach((other) => {
      if (squaredDistance(node, other) < tolerance * tolerance) other.anchor ??= node;
    });
  };
  nodes.filter(isWhole).forEach(gather);
  nodes.forEach(gather);
}

/** The way from one anchor to another through all that it grazes. */
function route(start: Node, end: Node, near: Finder<Node>, tolerance: number): Node[] {
  const path = [start];
  const ahead = start === end ? [] : [end];
  while (ahead.length > 0) {
    const from = path[path.length - 1];
    const to = ahead[ahead.length - 1];
    // In a fixed order, so that an edge and its opposite round alike.
    const [a, b] = from.order < to.order ? [from, to] : [to, from];
    const stop = closestGrazed(a, b, near(a, b, tolerance), tolerance);
    if (stop) ahead.push(stop);
    else path.push(ahead.pop() as Node);
  }
  return path;
}

/** The anchor nearest to the edge, if one is within half the tolerance of it. */
function closestGrazed(a: Node, b: Node, nodes: Node[], tolerance: number): Node | undefined {
  const length = squaredDistance(a, b);
  let least = (tolerance / 2) * Math.sqrt(length);
  let closest: Node | undefined;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    // Both parts must be shorter than the whole, or the bending might never end.
    const isBetween = squaredDistance(a, node) < length && squaredDistance(node, b) < length;
    const offset = isBetween && node.anchor === node ? Math.abs(turn(a, b, node)) : Infinity;
    if (offset >= least) continue;
    least = offset;
    closest = node;
  }
  return closest;
}

function addLink(from: Node, link: Link, cancelled: Cancelled[]): void {
  const { to } = link;
  const index = to.links.findIndex((other) => other.to === from);
  if (index < 0) {
    from.links.push(link);
    return;
  }
  const [opposite] = to.links.splice(index, 1);
  cancelled.push({
    a: from,
    b: to,
    thickness: depthOf(link, from, to) + depthOf(opposite, from, to),
  });
}

function isSliver({ a, b, thickness }: Cancelled, tolerance: number): boolean {
  const isLoose = a.links.length + b.links.length === 0;
  return (
    thickness > 0.001 && (isLoose || squaredDistance(a, b) >= (SHORTEST_SPIKE * tolerance) ** 2)
  );
}

/** How far the middle of `a` and `b` lies on the solid side of the link's original edge. */
function depthOf({ start, end }: Link, a: Point, b: Point): number {
  return (turn(start, end, a) + turn(start, end, b)) / 2 / Math.sqrt(squaredDistance(start, end));
}

/** Finds the points that lie in the box around two others, widened by `margin`. */
type Finder<T> = (a: Point, b: Point, margin: number) => T[];

/** Sorts the points into rows of the given height, so that the work follows their number alone. */
export function finderOf<T extends Point>(points: readonly T[], rowHeight: number): Finder<T> {
  const rowOf = (y: number): number => Math.floor(y / rowHeight);
  const entries = points
    .map((point, order) => ({ point, row: rowOf(point.y), x: point.x, order }))
    .sort((a, b) => a.row - b.row || a.x - b.x || a.order - b.order);

  const firstFrom = (start: number, row: number, x: number): number => {
    let low = start;
    for (let high = entries.length; low < high;) {
      const middle = (low + high) >> 1;
      const entry = entries[middle];
      if (entry.row < row || (entry.row === row && entry.x < x)) low = middle + 1;
      else high = middle;
    }
    return low;
  };

  return (a, b, margin) => {
    const left = Math.min(a.x, b.x) - margin;
    const right = Math.max(a.x, b.x) + margin;
    const lastRow = rowOf(Math.max(a.y, b.y) + margin);
    const found: T[] = [];
    let i = firstFrom(0, rowOf(Math.min(a.y, b.y) - margin), left);
    while (i < entries.length && entries[i].row <= lastRow) {
      const { point, row, x } = entries[i++];
      if (x < left) i = firstFrom(i, row, left);
      else if (x > right) i = firstFrom(i, row + 1, left);
      else found.push(point);
    }
    return found;
  };
}
