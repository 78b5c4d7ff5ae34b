// The list of maps, before and after they are updated.
import { flatMap } from "../../../core/base/lists.ts";
import { STATUSES, totalsOf } from "../../../core/sync/all-maps.ts";
import type { Outcome } from "../../../core/sync/all-maps.ts";
import { escaped } from "../feedback.ts";
import type { FoundMap } from "./scopes.ts";

export interface Row extends FoundMap {
  outcome: Outcome;
}

/** Held here, or the garbage collector would close it. */
let report: Dialog | undefined;

export function addList(dialog: Dialog): Qt.QTextEdit {
  dialog.newRowMode = Dialog.ManualRows;
  const list = dialog.addTextEdit("");
  list.readOnly = true;
  list.minimumWidth = 600;
  list.minimumHeight = 300;
  dialog.addNewRow();
  return list;
}

/** As HTML, with a heading for each status. */
export function listOf(rows: Row[], isTrial: boolean): string {
  const item = ({ name, outcome: { details, warnings } }: Row): string => {
    const lines = details.concat(warnings.map((text) => `⚠ ${text}`)).map(escaped);
    const below = lines.map((line) => `<div style="margin-left: 16px">${line}</div>`);
    return `<div><b>${escaped(name)}</b></div>${below.join("")}`;
  };
  const sections = flatMap(Object.entries(STATUSES), ([status, words]) => {
    const items = withStatus(rows, status).map(item);
    const heading = words[isTrial ? 0 : 1].replace(/^./, (letter) => letter.toUpperCase());
    return items.length > 0 ? [`<h3>${heading}</h3>`, ...items] : [];
  });
  return sections.join("");
}

/** It is not modal, so that the user can work through the maps that it names. */
export function showReport(rows: Row[]): void {
  // A dialog that was closed has lost its members.
  report?.reject?.();
  const dialog = (report = new Dialog("Colliders in All Maps: Report"));
  const totals = totalsOf(
    rows.map(({ outcome }) => outcome),
    false,
  );
  dialog.addHeading(totals, true);
  addList(dialog).html = listOf(rows, false);
  const ordered = flatMap(Object.keys(STATUSES), (status) => withStatus(rows, status));
  const choice = dialog.addComboBox(
    "&Map",
    ordered.map(({ name }) => name),
  );
  choice.minimumWidth = 340;
  const open = dialog.addButton("&Open Map");
  open.clicked.connect(() => tiled.open(ordered[choice.currentIndex].path));
  const close = dialog.addButton("Close");
  close.clicked.connect(() => dialog.accept());
  close.default = true;
  dialog.show();
  tiled.log(totals);
}

/** Those with warnings come first. */
function withStatus(rows: Row[], status: string): Row[] {
  const found = rows.filter(({ outcome }) => outcome.status === status);
  const isWarned = ({ outcome }: Row): boolean => outcome.warnings.length > 0;
  return found.filter(isWarned).concat(found.filter((row) => !isWarned(row)));
}
