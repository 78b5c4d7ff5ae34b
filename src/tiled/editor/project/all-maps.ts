// Update Colliders in All Maps…: a trial that shows what would change, then the same run for real.
import { counted, Refusal } from "../../../core/base/text.ts";
import { changesMap, totalsOf } from "../../../core/sync/all-maps.ts";
import type { Outcome } from "../../../core/sync/all-maps.ts";
import { causeOf } from "../../host/fault.ts";
import { literally } from "../feedback.ts";
import { updateMapFile } from "./map-file.ts";
import { addList, listOf, showReport } from "./report.ts";
import type { Row } from "./report.ts";
import { availableScopes, useOffered } from "./scopes.ts";

const TITLE = "Update Colliders in All Maps";
const UNREACHED: Outcome = { status: "unreached", details: [], warnings: [] };

export function updateAllMaps(): void {
  if (tiled.worlds === undefined) {
    throw new Refusal(
      `This needs Tiled 1.11 or later, and this is ${tiled.version}. Instead, open and save each map, or run "tiled-colliders generate" on their folder.`,
    );
  }
  const scopes = availableScopes();
  const dialog = new Dialog(TITLE);
  dialog.addHeading("Maps in");
  const scope = dialog.addComboBox(
    "",
    scopes.map(({ label }) => label),
  );
  const { adds, applies } = addChoices(dialog);
  const status = dialog.addHeading("", true);
  const list = addList(dialog);
  const update = dialog.addButton("&Update");
  const cancel = dialog.addButton("Cancel");

  let rows: Row[] = [];
  let isTrial = true;
  let stop = (): void => {};
  const start = (todo: Row[], finish: () => void): void => {
    const use = { adds: adds.checked, applies: applies.checked };
    update.enabled = false;
    stop = oneByOne(todo, finish, (row, index) => {
      row.outcome = updateMapFile(row.path, use, isTrial);
      const verb = isTrial ? "Looking at" : "Updating";
      status.text = literally(`${verb} the maps: ${index + 1} of ${todo.length}, ${row.name}`);
    });
  };
  const survey = (): void => {
    stop();
    list.html = "";
    update.enabled = false;
    try {
      const found = scopes[scope.currentIndex].findMaps();
      rows = found.map((map) => ({ ...map, outcome: UNREACHED }));
    } catch (error) {
      status.text = literally(causeOf(error));
      return;
    }
    start(rows, () => {
      const outcomes = rows.map(({ outcome }) => outcome);
      const count = outcomes.filter(changesMap).length;
      status.text = totalsOf(outcomes, true);
      list.html = listOf(rows, true);
      update.text = count > 0 ? `&Update ${counted(count, "Map")}` : "Nothing to Update";
      update.enabled = count > 0;
      update.default = true;
    });
  };
  update.clicked.connect(() => {
    isTrial = false;
    [scope, adds, applies].forEach((widget) => (widget.enabled = false));
    const todo = rows.filter(({ outcome }) => changesMap(outcome));
    todo.forEach((row) => (row.outcome = UNREACHED));
    start(todo, () => dialog.accept());
  });
  cancel.autoDefault = false;
  cancel.clicked.connect(() => dialog.reject());
  dialog.finished.connect(() => stop());
  scope.currentIndexChanged.connect(survey);
  [adds, applies].forEach((box) => box.stateChanged.connect(survey));
  survey();
  dialog.exec();
  if (!isTrial) showReport(rows);
}

function addChoices(dialog: Dialog): { adds: Qt.QCheckBox; applies: Qt.QCheckBox } {
  const offered = useOffered();
  dialog.addHeading("The project's default");
  const adds = dialog.addCheckBox("&Add its layers to maps that lack them", offered.adds);
  dialog.addNewRow();
  const applies = dialog.addCheckBox("&Give existing layers its settings, sources and cuts", false);
  adds.enabled = offered.adds;
  applies.enabled = offered.applies;
  if (!offered.adds) {
    dialog.addNewRow();
    dialog.addLabel("To make one, save it from Collider Settings, in a map that is set up.");
  }
  dialog.addSeparator();
  return { adds, applies };
}

/** Lets Tiled paint and take clicks between the items. Returns a function that stops it. */
function oneByOne<T>(
  items: T[],
  finish: () => void,
  work: (item: T, index: number) => void,
): () => void {
  let isStopped = false;
  let index = 0;
  const step = (): void => {
    if (isStopped) return;
    if (index === items.length) return finish();
    work(items[index], index++);
    // A map that has no tab is freed only by the collector, which does not see how large it is.
    gc();
    Qt.callLater(step);
  };
  Qt.callLater(step);
  return () => (isStopped = true);
}
