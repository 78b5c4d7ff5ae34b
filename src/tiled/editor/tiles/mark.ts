// The actions that give tiles a mark, and the one that clears it.
import { flatMap, groupBy } from "../../../core/model/lists.ts";
import { counted, listed, plain, quoted, Refusal } from "../../../core/model/text.ts";
import type { TileInfo } from "../../../core/model/tile.ts";
import { RECORD } from "../../../core/rules/auto.ts";
import type { Mark } from "../../../core/rules/marks.ts";
import { followMark, recordFor, rulesAgainst } from "../../../core/tiles/follow.ts";
import { describeMark, markOf, markTiles, SENSOR_KINDS } from "../../../core/tiles/marking.ts";
import type { TileEdit } from "../../../core/tiles/marking.ts";
import { shapesFor } from "../../../core/tiles/shapes.ts";
import { prepareRun } from "../../../core/update/run.ts";
import { tilesIn } from "../../host/quirks.ts";
import { frontMap, mapsUsing } from "../../host/tabs.ts";
import { readFigure } from "../../read/objects.ts";
import { clearProjectCache, ownProperties } from "../../read/properties.ts";
import { shapesIn, tileReader } from "../../read/tiles.ts";
import { viewOf } from "../../read/view.ts";
import { editProperties, editTile, setTracedShapes, TRACED } from "../../write/objects.ts";
import { changeAndFollow } from "./change.ts";
import type { TileChange } from "./change.ts";
import { selectedTiles } from "./selection.ts";
import type { TileGroup } from "./selection.ts";

export function markSelected(meaning: Mark["meaning"]): void {
  const groups = selectedTiles();
  const kind = meaning === "sensor" ? askForKind() : undefined;
  if (kind === "") return;
  const mark = { meaning, kind };
  const changes = groups.map((group) => changeOf(group, mark));
  const tiles = flatMap(groups, (group) => group.tiles);
  const byKey = groupBy(tiles, ({ id, tileset }) => `${id} ${tileset.name}`);
  const isMarked = ({ id, tileset }: TileInfo): boolean => byKey[`${id} ${tileset}`] !== undefined;
  if (meaning === "solid") changes.forEach((change) => addRecord(change, isMarked));

  const effect =
    meaning === "bridge"
      ? ": what lies beneath is walkable"
      : ", for all maps that use this tileset";
  const lines = [`Marked ${counted(tiles.length, "tile")} as ${describeMark(mark)}${effect}.`];
  changeAndFollow(changes, "Mark Tiles", { lines, warnings: [] }, (view, isInFront) => {
    // Which layers count is each map's own affair, so one in the background gains no source.
    const isMeant = isInFront || !frontMap();
    const intent = isMeant ? followMark(view, mark, isMarked, isInFront) : undefined;
    const run = prepareRun(view, intent ?? { kind: "refresh" });
    const plans = run.updates.map(({ plan }) => plan);
    return { run, notes: rulesAgainst(mark, plans) };
  });
}

export function clearSelected(): void {
  const groups = selectedTiles();
  const changes = groups.map((group) => changeOf(group));
  const count = flatMap(changes, ({ steps }) => steps).length;
  if (count === 0) {
    throw new Refusal(
      "The selected tiles have no marks of their own. Select tiles that have one: the page Tile Marks in Layer > Collider Settings… shows them. A mark that comes from a class or from the whole tileset must be changed there.",
    );
  }
  changes.forEach(
    ({ tileset, steps }) => steps.length > 0 && steps.push(() => dropRecord(tileset)),
  );
  const lines = [
    `Cleared the marks of ${counted(count, "tile")}, for all maps that use this tileset.`,
  ];
  changeAndFollow(changes, "Clear Tile Marks", { lines, warnings: [] });
}

/** Without a `mark` it clears theirs. Traced shapes are made to suit the mark. */
export function changeOf({ tileset, tiles }: TileGroup, mark?: Mark): TileChange {
  clearProjectCache();
  const read = tileReader(tileset);
  const owned = tiles.map((tile) => ({ tile: read(tile), own: ownProperties(tile) }));
  const edits = markTiles(owned, mark, tilesIn(tileset).map(read));
  const stepFor = (tile: Tile, edit: TileEdit) => (): void => {
    editTile(tile, edit);
    const shapes = shapesIn(tile);
    if (shapes.length === 0 || shapes.some(({ name }) => name !== TRACED)) return;
    const figures = shapes.map(readFigure);
    const suited = shapesFor(mark, figures, tile.size);
    if (suited !== figures) setTracedShapes(tile, suited);
  };
  const steps: TileChange["steps"] = [];
  edits.forEach((edit, i) => edit && steps.push(stepFor(tiles[i], edit)));
  return { tileset, steps };
}

/** So that the next map reads the marks as the open ones do. */
function addRecord({ tileset, steps }: TileChange, isMarked: (tile: TileInfo) => boolean): void {
  const records = mapsUsing([tileset]).map((map) => recordFor(viewOf(map), isMarked));
  const record = records.includes("free") ? "free" : records.find(Boolean);
  if (record && steps.length > 0) steps.push(() => tileset.setProperty(RECORD, record));
}

/** The record is about the solid marks, so it goes with the last of them. */
function dropRecord(tileset: Tileset): void {
  const marks = tilesIn(tileset).map(tileReader(tileset)).map(markOf);
  if (marks.some((mark) => mark?.meaning === "solid")) return;
  editProperties(tileset, { [RECORD]: undefined });
}

/** "" if the user cancels. */
function askForKind(): string {
  const title = "Mark Tiles as Sensors";
  if (typeof Dialog === "undefined") {
    const kind = plain(
      tiled.prompt(`Which kind: ${listed(SENSOR_KINDS, "or")}?`, SENSOR_KINDS[0], title),
    );
    if (kind === "" || SENSOR_KINDS.includes(kind)) return kind;
    throw new Refusal(
      `There is no kind of sensor ${quoted(kind)}. Type ${listed(SENSOR_KINDS, "or")}.`,
    );
  }
  let chosen = "";
  const dialog = new Dialog(title);
  const heading = "A sensor blocks nothing: the game is told when it is touched. Which kind?";
  dialog.addHeading(heading, true);
  SENSOR_KINDS.forEach((kind, i) => {
    if (i % 5 === 0) dialog.addNewRow();
    dialog.addButton(kind[0].toUpperCase() + kind.slice(1)).clicked.connect(() => {
      chosen = kind;
      dialog.accept();
    });
  });
  dialog.addButton("Cancel").clicked.connect(() => dialog.reject());
  dialog.exec();
  return chosen;
}
