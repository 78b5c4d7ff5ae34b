/** A bipartite graph. Left vertex v has the neighbours from index `first[v]` up to `first[v + 1]`. */
export interface Graph {
  first: number[];
  neighbours: number[];
  rightCount: number;
}

const NONE = -1;

interface Search {
  graph: Graph;
  /** For each right vertex, the left one that it is matched with. */
  partner: Int32Array;
  /** For each left vertex, how many matched edges it lies from an unmatched left vertex. */
  depth: Int32Array;
  /** For each left vertex, the index of the neighbour to try next. */
  cursor: Int32Array;
  /** The queue of the breadth-first search, then the path of the depth-first one. */
  work: Int32Array;
}

/**
 * Says which right vertices are in the largest independent set that has the most of them. There
 * is only one such set, so the answer does not depend on which maximum matching is found.
 *
 * Hopcroft and Karp's algorithm finds the matching. By König's theorem the set then holds the
 * right vertices that no alternating path from an unmatched left vertex reaches.
 */
export function largestIndependentSet(graph: Graph): (right: number) => boolean {
  const leftCount = graph.first.length - 1;
  const partner = new Int32Array(graph.rightCount).fill(NONE);
  const depth = new Int32Array(leftCount);
  const cursor = new Int32Array(leftCount);
  const search: Search = { graph, partner, depth, cursor, work: new Int32Array(leftCount) };

  let unmatched = graph.first.slice(1).map((_, left) => left);
  while (measureDepths(search, unmatched)) {
    unmatched = unmatched.filter((left) => !augment(search, left));
  }
  return (right) => partner[right] === NONE || depth[partner[right]] === NONE;
}

/** Searches breadth first along alternating paths. Returns whether one can grow the matching. */
function measureDepths(search: Search, unmatched: number[]): boolean {
  const { partner, depth, cursor, work: queue } = search;
  const { first, neighbours } = search.graph;
  let found = false;
  let end = 0;
  depth.fill(NONE);
  for (; end < unmatched.length; end++) depth[(queue[end] = unmatched[end])] = 0;
  for (let start = 0; start < end; start++) {
    const left = queue[start];
    const deeper = depth[left] + 1;
    for (let i = (cursor[left] = first[left]), stop = first[left + 1]; i < stop; i++) {
      const other = partner[neighbours[i]];
      if (other === NONE) found = true;
      else if (depth[other] === NONE) depth[(queue[end++] = other)] = deeper;
    }
  }
  return found;
}

/** Searches depth first for a path from `start` to an unmatched right vertex, and flips it. */
function augment(search: Search, start: number): boolean {
  const { partner, depth, cursor, work: path } = search;
  const { first, neighbours } = search.graph;
  let level = 0;
  path[0] = start;
  while (level >= 0) {
    const left = path[level];
    const stop = first[left + 1];
    let i = cursor[left];
    let other = NONE;
    for (; i < stop; i++) {
      other = partner[neighbours[i]];
      if (other === NONE || depth[other] === level + 1) break;
    }
    cursor[left] = i + 1;
    if (i >= stop) {
      depth[left] = NONE;
      level--;
    } else if (other !== NONE) {
      path[++level] = other;
    } else {
      for (; level >= 0; level--) partner[neighbours[cursor[path[level]] - 1]] = path[level];
      return true;
    }
  }
  return false;
}
