// Where a map lies on screen, in pixels.
import { flatMap } from "../../../core/base/lists.ts";
import { boundsOf } from "../../../core/model/geometry.ts";
import type { Box } from "../../../core/model/geometry.ts";
import { isTileLayer, totalOffset } from "../../../core/model/layer-tree.ts";
import { boundsOfPoints } from "../../../core/shapes/bounds.ts";
import { isGenerated } from "../../../core/sync/sources.ts";
import type { EditorView } from "../../read/view.ts";

export interface Extent {
  /** Around all cells. */
  frame: Box;
  /** What Tiled draws of a map that fills the frame: it adds the offsets of tile layers. */
  whole: Box;
  /** The part that has something on it. */
  used: Box;
}

/** Tiled keeps an infinite map's cells in chunks this wide, and draws whole chunks. */
const CHUNK = 16;

export function extentOf(view: EditorView): Extent {
  const { isInfinite, size, layers, handleOf } = view;
  const painted = paintedBoxes(view);
  const cells = { left: 0, top: 0, right: size.width, bottom: size.height };
  const frame = onScreen(view, isInfinite ? chunksAround(painted) : cells);
  const offsets = boundsOfPoints(
    [{ x: 0, y: 0 }].concat(layers.filter(isTileLayer).map(totalOffset)),
  );
  const withOffsets = (box: Box): Box => ({
    left: box.left + Math.floor(offsets.left),
    top: box.top + Math.floor(offsets.top),
    right: box.right + Math.ceil(offsets.right),
    bottom: box.bottom + Math.ceil(offsets.bottom),
  });
  const hasObjects = layers.some(
    (layer) => !isGenerated(layer) && (handleOf(layer) as ObjectGroup).objectCount > 0,
  );
  const isAllUsed = painted.length === 0 || (hasObjects && !isInfinite);
  const used = withOffsets(isAllUsed ? frame : onScreen(view, boundsOf(painted)));
  return { frame, whole: withOffsets(frame), used };
}

/** The screen pixels of these cells, and a little more. */
function onScreen({ map, grid }: EditorView, { left, top, right, bottom }: Box): Box {
  const corners = boundsOfPoints(
    flatMap([left, right], (x) => [top, bottom].map((y) => map.tileToScreen(x, y))),
  );
  const pad = "stagger" in grid ? Math.max(grid.width, grid.height) : grid.height / 2;
  return {
    left: Math.floor(corners.left - pad),
    top: Math.floor(corners.top - pad),
    right: Math.ceil(corners.right + pad),
    bottom: Math.ceil(corners.bottom + pad),
  };
}

/** In cells, one for each tile layer that is not empty. */
function paintedBoxes({ layers, handleOf }: EditorView): Box[] {
  return layers
    .filter(isTileLayer)
    .map((layer) => (handleOf(layer) as TileLayer).region().boundingRect)
    .filter(({ width }) => width > 0)
    .map(({ x, y, width, height }) => ({ left: x, top: y, right: x + width, bottom: y + height }));
}

function chunksAround(painted: Box[]): Box {
  if (painted.length === 0) return { left: 0, top: 0, right: CHUNK, bottom: CHUNK };
  const { left, top, right, bottom } = boundsOf(painted);
  const down = (cells: number): number => Math.floor(cells / CHUNK) * CHUNK;
  return { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
}
