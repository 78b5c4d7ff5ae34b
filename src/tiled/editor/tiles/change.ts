// What all actions on tiles share: finding the tiles that the user means, and changing them with one
// undo step in each tileset, and one in each open map whose colliders follow.
import { isGenerated } from "../../../core/config/bookkeeping.ts";
import { sourceLayers, storedConfigs } from "../../../core/config/config.ts";
import { isTouched } from "../../../core/config/configure.ts";
import { intersect, regionOf, stack } from "../../../core/geometry/region.ts";
import type { Region } from "../../../core/model/geometry.ts";
import { flatMap, unique } from "../../../core/model/lists.ts";
import { withContents } from "../../../core/model/map.ts";
import type { LayerInfo } from "../../../core/model/map.ts";
import { listed, quoted, Refusal } from "../../../core/model/text.ts";
import { editsOf, prepareRun } from "../../../core/update/run.ts";
import type { Run } from "../../../core/update/run.ts";
import { causeOf, wholeList } from "../../host/quirks.ts";
import { keepingFront, mapsUsing } from "../../host/tabs.ts";
import { paintedCells } from "../../read/cells.ts";
import { boxOfRect } from "../../read/objects.ts";
import { oncePerTile } from "../../read/tiles.ts";
import { viewOf } from "../../read/view.ts";
import type { EditorView } from "../../read/view.ts";
import { inOneStep } from "../../write/edits.ts";
import { applyRun } from "../commands.ts";
import { ask, showIssue, showResult } from "../feedback.ts";

export interface TileChange {
  tileset: Tileset;
  /** One for each tile that changes. */
  steps: (() => void)[];
}

/** What a map's colliders should do about the change. */
type Follow = (view: EditorView, isInFront: boolean) => { run: Run; notes: string[] };

const NO_COLLIDERS = "This map has no colliders yet. Layer > Generate Colliders makes them.";

/** Returns the tilesets that changed. */
export function changeTiles(changes: TileChange[], undoText: string): Tileset[] {
  const due = changes.filter(({ steps }) => steps.length > 0);
  due.forEach(({ tileset, steps }) =>
    inOneStep(tileset, undoText, () => steps.forEach((step) => step())),
  );
  return due.map(({ tileset }) => tileset);
}

/** Tiled neither saves a tileset that has no tab, nor asks about it on quitting. */
export function keepInTabs(tilesets: Tileset[]): string[] {
  const front = tiled.activeAsset;
  const files = tilesets.filter((each) => each.fileName !== "" && each !== front);
  keepingFront(() =>
    files.forEach((each) => tiled.openAssets.includes(each) || tiled.open(each.fileName)),
  );
  const names = listed(files.map(({ fileName }) => quoted(FileInfo.fileName(fileName))));
  return files.length > 0 ? [`This changed ${names}, so use File > Save All.`] : [];
}

/** Makes the changes, has the colliders follow, and tells the user, starting with `lines`. */
export function changeAndFollow(
  changes: TileChange[],
  undoText: string,
  report: { lines: string[]; warnings: string[] },
  follow: Follow = (view) => ({ run: prepareRun(view, { kind: "refresh" }), notes: [] }),
): void {
  const front = tiled.activeAsset;
  const changed = changeTiles(changes, undoText);
  const edited: Asset[] = changed.slice();
  const [lines, warnings] = [report.lines.slice(), report.warnings.slice()];
  const reminders = keepInTabs(changed);
  const details = lines.concat(reminders);
  mapsUsing(changes.map(({ tileset }) => tileset)).forEach((map) => {
    const view = viewOf(map);
    const { run, notes } = attempt(() => follow(view, map === front));
    const outcome = applyRun(view, run, "Refresh Colliders");
    if (!outcome) return;
    if (editsOf(run).length > 0) edited.push(map);
    const problems = notes.concat(outcome.failures);
    problems.forEach((text) => showIssue(map, "warn", { text }));
    const where = map === front ? "" : `${FileInfo.fileName(map.fileName)}: `;
    details.push(...outcome.details.map((line) => where + line));
    warnings.push(...problems.concat(outcome.warnings).map((line) => where + line));
    if (map !== front) return;
    const hasNone = run.updates.length === 0 && !view.layers.some(isGenerated);
    lines.push(hasNone ? NO_COLLIDERS : outcome.headline);
  });
  const undo = (): void => edited.reverse().forEach((asset) => asset.undo());
  showResult({
    lines: lines.concat(reminders),
    details,
    warnings: unique(warnings),
    undo: edited.length > 0 ? undo : undefined,
    stays: true,
  });
}

/** The tiles have changed by now, so the user must get the notice and its Undo whatever happens. */
function attempt(follow: () => ReturnType<Follow>): ReturnType<Follow> {
  try {
    return follow();
  } catch (error) {
    const notes = [`The colliders were left as they are. ${causeOf(error)}`];
    return { run: { updates: [], failures: [] }, notes };
  }
}

export interface TileGroup {
  tileset: Tileset;
  tiles: Tile[];
}

/** In a tileset's tab, its selected tiles. In a map's, its selected cells or objects, or else the Tilesets view's tiles. */
export function selectedTiles(): TileGroup[] {
  const asset = tiled.activeAsset;
  const tiles = asset?.isTileMap
    ? selectedInMap(viewOf(asset as TileMap))
    : wholeList(() => (asset as Tileset | null)?.selectedTiles ?? []);
  if (tiles.length > 0) return byTileset(tiles);
  throw new Refusal(
    "No tiles are selected. Select some in the Tilesets view, or select cells of a tile layer on the map.",
  );
}

function selectedInMap(view: EditorView): Tile[] {
  const listed = wholeList(() => tiled.mapEditor.tilesetsView.selectedTiles);
  // Scripts are not told which menu they were called from.
  const isOnMap = tiled.mapEditor.currentMapView.focus;
  const objects = isOnMap ? wholeList(() => view.map.selectedObjects) : [];
  const boxes = view.map.selectedArea.get().rects.map(boxOfRect);
  if (boxes.length + objects.length === 0) return listed;
  const selection = view.selection();
  const own = withContents(view, selection).filter(({ kind }) => kind === "tiles");
  const touched = storedConfigs(view).filter((config) => isTouched(view, config, selection));
  const layers = own.length > 0 ? own : flatMap(touched, (config) => sourceLayers(view, config));
  const painted =
    boxes.length > 0
      ? tilesOn(view, layers, regionOf(boxes))
      : unique(flatMap(objects, ({ tile }) => (tile ? [tile] : [])));
  if (isOnMap && painted.length === 0) {
    throw new Refusal(
      "What is selected on the map holds no tiles. In the Layers view, select the layer that the tiles are painted on. Or click the tiles in the Tilesets view.",
    );
  }
  if (listed.length === 0 || painted.length === 0) return listed.concat(painted);
  const question =
    "Use the cells that are selected on the map?\n\nNo uses the tiles that are selected in the Tilesets view.";
  return isOnMap || ask(question) ? painted : listed;
}

/** Each tile that is painted on these layers, once. */
export function tilesOn(view: EditorView, layers: LayerInfo[], area?: Region): Tile[] {
  const tiles: Tile[] = [];
  const addOnce = oncePerTile((tile) => tiles.push(tile));
  const add = (tile: Tile | null): unknown => tile && addOnce(tile);
  layers.forEach((info) => {
    if (info.kind !== "tiles") return view.objectsOf(info).forEach(({ tile }) => area || add(tile));
    const layer = view.handleOf(info) as TileLayer;
    const tileAt = layer.tileAt.bind(layer);
    const painted = paintedCells(layer);
    stack(area ? intersect(painted, area) : painted).forEach((box) => {
      for (let y = box.top; y < box.bottom; y++) {
        for (let x = box.left; x < box.right; x++) add(tileAt(x, y));
      }
    });
  });
  return tiles;
}

export function byTileset(tiles: Tile[]): TileGroup[] {
  return unique(tiles.map(({ tileset }) => tileset)).map((tileset) => ({
    tileset,
    tiles: tiles.filter((tile) => tile.tileset === tileset),
  }));
}
