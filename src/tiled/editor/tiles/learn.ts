// Mark Tiles from Colliders: shows what the selected drawing would give, and then marks the tiles.
import { cellSize } from "../../../core/geometry/grid.ts";
import { areaOf, stack } from "../../../core/geometry/region.ts";
import { rectangleFigure } from "../../../core/model/geometry.ts";
import type { Figure, Region } from "../../../core/model/geometry.ts";
import { counted, listedNames, quoted } from "../../../core/model/text.ts";
import { RECORD } from "../../../core/rules/auto.ts";
import { learnFrom } from "../../../core/tiles/learn.ts";
import type { Learned } from "../../../core/tiles/learn.ts";
import { prepareRun } from "../../../core/update/run.ts";
import { addButton, tilesetsOf } from "../../host/quirks.ts";
import type { EditorView } from "../../read/view.ts";
import { frontView, prepareFollowing } from "../commands.ts";
import { addCloseUp, addPicture } from "../dialog/picture.ts";
import { ask, escaped } from "../feedback.ts";
import { changeAndFollow } from "./change.ts";
import { changeOf } from "./mark.ts";
import { byTileset, tilesOn } from "./selection.ts";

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
