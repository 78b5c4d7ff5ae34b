// The Mark Tiles actions.
import { dictionary, flatMap, unique } from "../../../core/base/lists.ts";
import { counted, listed, plain, quoted, Refusal } from "../../../core/base/text.ts";
import { markTiles } from "../../../core/marks/edits.ts";
import type { Marking } from "../../../core/marks/edits.ts";
import { followMark } from "../../../core/marks/follow.ts";
import { describeMark, SENSOR_KINDS } from "../../../core/marks/marks.ts";
import type { Mark } from "../../../core/marks/marks.ts";
import type { TileInfo } from "../../../core/model/tile.ts";
import { prepareJobs } from "../../../core/sync/runs.ts";
import { tilesIn } from "../../host/whole-list.ts";
import { forgetProject, ownProperties } from "../../read/properties.ts";
import { readTile, readTileset } from "../../read/tiles.ts";
import { editTile } from "../../write/tiles.ts";
import { changeAndFollow } from "./change.ts";
import { selectedTiles } from "./selection.ts";
import type { TileGroup } from "./selection.ts";

export function markSelected(meaning: Mark["meaning"]): void {
  const groups = selectedTiles();
  const kind = meaning === "sensor" ? askForKind() : undefined;
  if (kind === "") return;
  const mark = { meaning, kind };
  forgetProject();
  const markings = groups.map((group) => markingOf(group, mark));
  const changes = groups.map(({ tileset, tiles }, i) => ({
    tileset,
    steps: flatMap(
      tiles.map((tile, k) => ({ tile, edit: markings[i].edits[k] })),
      ({ tile, edit }) => (edit ? [(): void => editTile(tile, edit)] : []),
    ),
  }));
  const marked = dictionary<boolean>();
  groups.forEach(({ tileset, tiles }) =>
    tiles.forEach(({ id }) => (marked[`${id} ${tileset.name}`] = true)),
  );
  const isMarked = ({ id, tileset }: TileInfo): boolean => marked[`${id} ${tileset}`] === true;
  changeAndFollow(changes, "Mark Tiles", reportOn(markings, mark), (view, isInFront) => {
    const { jobs, notes } = followMark(view, mark, isMarked, isInFront);
    return { run: prepareJobs(jobs, "keep"), notes };
  });
}

function markingOf({ tileset, tiles }: TileGroup, mark: Mark): Marking {
  const owner = readTileset(tileset);
  const grid = {
    width: tileset.tileWidth,
    height: tileset.tileHeight,
    orientation: "orthogonal",
  } as const;
  const read = (tile: Tile): TileInfo => readTile(tile, owner, grid);
  const owned = tiles.map((tile) => ({ tile: read(tile), own: ownProperties(tile) }));
  return markTiles(owned, mark, tilesIn(tileset).map(read));
}

function reportOn(markings: Marking[], mark: Mark): { lines: string[]; warnings: string[] } {
  const edits = flatMap(markings, (each) => each.edits);
  const written = unique(
    flatMap(
      flatMap(edits, (edit) => (edit ? [edit] : [])),
      ({ set, className }) => [
        ...set.map(({ name, text, members }) => (members ? name : `${name} = ${text}`)),
        ...(className && markings.some(({ spelling }) => spelling.className === className)
          ? [`class ${quoted(className)}`]
          : []),
      ],
    ),
  );
  const overruled = markings.reduce((sum, each) => sum + each.overruled, 0);
  const how = written.length > 0 ? ` (${listed(written)})` : "";
  return {
    lines: [
      `Marked ${counted(edits.length, "tile")} ${describeMark(mark)}${how}, wherever ${edits.length === 1 ? "it is" : "they are"} painted.`,
    ],
    warnings:
      overruled > 0
        ? [
            `On ${counted(overruled, "tile")} a collision shape or a class says otherwise. Change that in the tileset.`,
          ]
        : [],
  };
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
  dialog.addHeading("A sensor is touched, not stood on. Which kind are these?", true);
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
