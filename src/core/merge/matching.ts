/** A bipartite graph. Left vertex v has the neighbours from index `first[v]` up to `first[v + 1]`. */
export interface Graph {
  first: number[];
  neighbours: number[];
  rightCount: number;
}

const NONE = -1;

interface Search {
  graph: Graph;
  round: number;
  /** For each right vertex, the left one that it is matched with. */
  partner: Int32Array;
  /** For each left vertex, the last round that reached it. */
  reached: Int32Array;
  /** For each left vertex, the index before which all its neighbours are known to be matched. */
  lookahead: Int32Array;
  /** The depth-first path: its left vertices, and the index of the neighbour that each is trying. */
  path: Int32Array;
  cursor: Int32Array;
}

/**
 * Says which right vertices are in the largest independent set that has the most of them. There
 * is only one such set, so the answer does not depend on which maximum matching is found.
 *
 * The matching grows by Pothen and Fan's method, which on chords takes a quarter of the steps of
 * Hopcroft and Karp's. The last round finds no path, so it reaches all that alternating paths from
 * unmatched left vertices can. By König's theorem, the set has the right vertices beyond that.
 */
export function largestIndependentSet(graph: Graph): (right: number) => boolean {
  const leftCount = graph.first.length - 1;
  const partner = new Int32Array(graph.rightCount).fill(NONE);
  const reached = new Int32Array(leftCount);
  const search: Search = {
    graph,
    round: 0,
    partner,
    reached,
    lookahead: new Int32Array(graph.first),
    path: new Int32Array(leftCount),
    cursor: new Int32Array(leftCount),
  };
  let unmatched = graph.first.slice(1).map((_, left) => left);
  for (let before = Infinity; unmatched.length < before;) {
    before = unmatched.length;
    search.round++;
    unmatched = unmatched.filter((left) => !augment(search, left));
  }
  return (right) => partner[right] === NONE || reached[partner[right]] !== search.round;
}

/** Searches depth first for an alternating path to an unmatched right vertex, and flips it. */
function augment(search: Search, start: number): boolean {
  const { round, partner, reached, lookahead, path, cursor } = search;
  const { first, neighbours } = search.graph;
  // Rounds take the neighbours in opposite orders, so that none keeps making the same detour.
  const step = round % 2 === 1 ? 1 : -1;
  let depth = 0;
  path[0] = start;
  while (depth >= 0) {
    const left = path[depth];
    const begin = first[left];
    const end = first[left + 1];
    let i = cursor[depth] + step;
    if (reached[left] !== round) {
      reached[left] = round;
      for (i = lookahead[left]; i < end && partner[neighbours[i]] !== NONE;) i++;
      lookahead[left] = i;
      if (i < end) {
        for (cursor[depth] = i; depth >= 0; depth--) {
          partner[neighbours[cursor[depth]]] = path[depth];
        }
        return true;
      }
      i = step > 0 ? begin : end - 1;
    }
    while (i >= begin && i < end && reached[partner[neighbours[i]]] === round) i += step;
    cursor[depth] = i;
    if (i >= begin && i < end) path[++depth] = partner[neighbours[i]];
    else depth--;
  }
  return false;
}
