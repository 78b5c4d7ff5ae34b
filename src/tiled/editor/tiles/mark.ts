// The actions that give tiles a mark, clear it, or learn it from colliders that were drawn by hand.
import { cellSize } from "../../../core/geometry/grid.ts";
import { areaOf, stack } from "../../../core/geometry/region.ts";
import { rectangleFigure } from "../../../core/model/geometry.ts";
import type { Figure, Region } from "../../../core/model/geometry.ts";
import { flatMap, groupBy } from "../../../core/model/lists.ts";
import { counted, listed, listedNames, plain, quoted, Refusal } from "../../../core/model/text.ts";
import type { TileInfo } from "../../../core/model/tile.ts";
import { RECORD } from "../../../core/rules/auto.ts";
import type { Mark } from "../../../core/rules/marks.ts";
import { followMark, recordFor, rulesAgainst } from "../../../core/tiles/follow.ts";
import { learnFrom } from "../../../core/tiles/learn.ts";
import type { Learned } from "../../../core/tiles/learn.ts";
import {
  describeMark,
  markOf,
  markTiles,
  SENSOR_KINDS,
  shapesFor,
} from "../../../core/tiles/marking.ts";
import type { TileEdit } from "../../../core/tiles/marking.ts";
import { prepareRun } from "../../../core/update/run.ts";
import { addButton, tilesetsOf, tilesIn } from "../../host/quirks.ts";
import { frontMap, mapsUsing } from "../../host/tabs.ts";
import { readFigure } from "../../read/objects.ts";
import { clearProjectCache, ownProperties } from "../../read/properties.ts";
import { shapesIn, tileReader } from "../../read/tiles.ts";
import { viewOf } from "../../read/view.ts";
import type { EditorView } from "../../read/view.ts";
import { editProperties, editTile, setTracedShapes, TRACED } from "../../write/edits.ts";
import { frontView, prepareFollowing } from "../commands.ts";
import { addCloseUp, addPicture } from "../dialog/picture.ts";
import { ask, escaped } from "../feedback.ts";
import { byTileset, changeAndFollow, selectedTiles, tilesOn } from "./change.ts";
import type { TileChange, TileGroup } from "./change.ts";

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
function changeOf({ tileset, tiles }: TileGroup, mark?: Mark): TileChange {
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

export const LEARN = "Mark Tiles from Colliders";

export function markFromColliders(): void {
  const view = frontView();
  const learned = learnFrom(view, view.selection());
  const { configIn, isLearned } = learned;
  const tiles = tilesOn(view, configIn(view).sources).filter(({ id, tileset }) =>
    isLearned({ id, tileset: tileset.name }),
  );
  const lines = describeLearned(learned, tiles.length, view);
  const isAccepted =
    typeof Dialog === "undefined"
      ? ask(`${lines.join("\n\n")}\n\nGo on?`)
      : review(view, learned, lines);
  if (!isAccepted) return;

  const changes = byTileset(tiles).map((group) => {
    const { tileset, steps } = changeOf(group, { meaning: "solid" });
    // So that the next map, too, takes only the marked tiles for solid.
    if (tileset.property(RECORD) === undefined) {
      steps.push(() => tileset.setProperty(RECORD, "free"));
    }
    return { tileset, steps };
  });
  // The map must follow even if all its tiles had their marks already.
  const unchanged = tilesetsOf(view.map).map((tileset) => ({ tileset, steps: [] }));
  const done =
    tiles.length > 0
      ? [`Marked ${counted(tiles.length, "tile")} as solid, for all maps that use this tileset.`]
      : [];
  const report = { lines: done, warnings: [] };
  changeAndFollow([...changes, ...unchanged], "Mark Tiles", report, (each) => ({
    run:
      each.map === view.map
        ? prepareRun(each, { kind: "apply", configs: [configIn(each)] })
        : prepareFollowing(each),
    notes: [],
  }));
}

function describeLearned(learned: Learned, tiles: number, view: EditorView): string[] {
  const { agreement, onlyDrawn, onlyGenerated } = learned;
  const config = learned.configIn(view);
  const { width, height } = cellSize(view.grid);
  const cells = (area: Region): string => counted(Math.ceil(areaOf(area) / width / height), "cell");
  const differences = ` They miss an area of ${cells(onlyDrawn)}, and add an area of ${cells(onlyGenerated)}.`;
  const marks = tiles > 0 ? `marks ${counted(tiles, "tile")} solid in their tileset, and ` : "";
  return [
    `The learned colliders and your drawing agree by ${Math.floor(100 * agreement)}%.${agreement < 1 ? differences : ""}`,
    `This ${marks}${config.layer ? "remakes" : "makes"} ${quoted(config.name)} from ${listedNames(config.sources)}. Your drawing stays as it is.`,
  ];
}

/** Whether the user presses OK. */
function review(view: EditorView, learned: Learned, lines: string[]): boolean {
  const dialog = new Dialog(LEARN);
  const boxes = (area: Region): Figure[] => stack(area).map(rectangleFigure);
  const drawn = [
    { name: "Your drawing", color: 0x00c8ff, figures: learned.drawn },
    { name: "Missed", color: 0xff4040, figures: boxes(learned.onlyDrawn) },
  ];
  const generated = [
    { name: "Learned", color: 0xff8000, figures: learned.generated },
    { name: "Added", color: 0xff50e0, figures: boxes(learned.onlyGenerated) },
  ];
  const pictures = [drawn, generated].map((kinds) => addPicture(dialog, view, kinds));
  pictures.forEach(({ renderMap }) => renderMap());
  const summary = dialog.addHeading(`<span>${escaped(lines.join("\n"))}</span>`, true);
  summary.minimumHeight = summary.maximumHeight = 56;
  dialog.addNewRow();
  addCloseUp(dialog, pictures);
  let isAccepted = false;
  addButton(dialog, "OK", () => {
    isAccepted = true;
    dialog.accept();
  }).default = true;
  addButton(dialog, "Cancel", () => dialog.reject());
  dialog.exec();
  return isAccepted;
}
