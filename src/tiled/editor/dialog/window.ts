// The dialog's window: two pages of inputs over a picture, a verdict and the buttons.
import { quoted } from "../../../core/base/text.ts";
import type { Preview } from "../../../core/setup/preview.ts";
import { openSession } from "../../../core/setup/session.ts";
import type { State } from "../../../core/setup/session.ts";
import type { Target } from "../../../core/sync/targets.ts";
import { causeOf } from "../../host/fault.ts";
import { delayed } from "../../host/timer.ts";
import type { EditorView } from "../../read/view.ts";
import { asHtml } from "../feedback.ts";
import { addDefaultButton } from "../project/default.ts";
import { addBasics } from "./basics.ts";
import type { Form } from "./form.ts";
import { addPages } from "./pages.ts";
import { addPicture } from "./picture.ts";
import { addMoreSettings } from "./settings.ts";

export const TITLE = "Collider Settings";

export type Choice = Preview & { isDefault: boolean };

/** Returns the user's choice, or nothing on Cancel. `trace` changes tiles, and says what it did. */
export function showDialog(
  view: EditorView,
  target: Target,
  trace: (preview: Preview) => string,
): Choice | undefined {
  const session = openSession(target, causeOf);
  const dialog = new Dialog(`${TITLE}: ${quoted(target.name)}`);
  dialog.newRowMode = Dialog.ManualRows;
  const watchers: ((state: State) => void)[] = [];
  let isShowing = false;
  let onChange = (): void => undefined;
  const show = (): State => {
    const state = session.state();
    // Widgets signal a change also when we set them.
    isShowing = true;
    watchers.forEach((watcher) => watcher(state));
    isShowing = false;
    return state;
  };
  // Planning waits for a pause, so that typing and scrolling through a list stay smooth.
  const showSoon = delayed(dialog, show);
  dialog.addNewRow();
  const base: Omit<Form, "add"> = {
    dialog,
    first: session.state(),
    watch: (watcher) => watchers.push(watcher),
    change: (input, edit) => {
      if (isShowing) return;
      session.change(input, edit);
      onChange();
      showSoon();
    },
  };
  const traceSources = (): void => {
    session.changeTiles(trace);
    show();
  };
  addPages(base, {
    "&Basics": (form) => addBasics(form, target, traceSources),
    "&More Settings": addMoreSettings,
  });
  dialog.addSeparator();
  const picture = addPicture(dialog, view);
  const verdict = dialog.addHeading("", true);
  verdict.minimumHeight = verdict.maximumHeight = 72;
  verdict.alignment = 0x21;
  const closeUp = dialog.addCheckBox("&Close-up", false);
  closeUp.toolTip = "Shows the part that is in the middle of the map's view.";
  closeUp.minimumWidth = 120;
  closeUp.enabled = picture.zoom !== undefined;
  closeUp.stateChanged.connect(() => picture.zoom?.(closeUp.checked));
  let chosen: Choice | undefined;
  const accepts = (isDefault: boolean): boolean => {
    const { result } = show();
    chosen = result && { ...result, isDefault };
    return chosen !== undefined;
  };
  const asDefault = addDefaultButton(dialog, () => accepts(true) && dialog.accept());
  const apply = addButtons(dialog, () => accepts(false));
  // Enter may come before the pause ends, and Apply checks for itself.
  onChange = () => void (apply.enabled = asDefault.enabled = true);
  base.watch(({ result, lines, warnings }) => {
    picture.show(result);
    verdict.text = verdict.toolTip = asHtml(lines, warnings);
    apply.enabled = asDefault.enabled = result !== undefined;
  });

  show();
  // Both take long on a large map, so the dialog shows first.
  delayed(dialog, () => {
    session.checkHandEdits();
    picture.renderMap();
    show();
  })();
  dialog.exec();
  return chosen;
}

/** Returns Apply, which closes the dialog if `accepts` says so. */
function addButtons(dialog: Dialog, accepts: () => boolean): Qt.QPushButton {
  const apply = dialog.addButton("Apply");
  apply.default = true;
  apply.clicked.connect(() => accepts() && dialog.accept());
  const cancel = dialog.addButton("Cancel");
  cancel.autoDefault = false;
  cancel.clicked.connect(() => dialog.reject());
  return apply;
}
