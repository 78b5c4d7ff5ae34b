// The dialog's window: two pages of inputs over a picture, a verdict and the buttons.
import { dictionary } from "../../../core/base/lists.ts";
import { quoted } from "../../../core/base/text.ts";
import { handEditWarning } from "../../../core/setup/hand-edits.ts";
import { describePreview, previewer } from "../../../core/setup/preview.ts";
import type { Preview } from "../../../core/setup/preview.ts";
import { setupOf } from "../../../core/setup/setup.ts";
import type { Setup } from "../../../core/setup/setup.ts";
import type { Target } from "../../../core/sync/targets.ts";
import { causeOf } from "../../host/fault.ts";
import { delayed } from "../../host/timer.ts";
import type { EditorView } from "../../read/view.ts";
import { asHtml } from "../feedback.ts";
import { addBasics } from "./basics.ts";
import type { Form, State } from "./form.ts";
import { addPages } from "./pages.ts";
import { addPicture } from "./picture.ts";
import { addMoreSettings } from "./settings.ts";

export const TITLE = "Collider Settings";

const UNTAGGED =
  "These tiles have no marks or shapes yet. For slopes, trace them. To make only some tiles solid, select them in the Tilesets view, right-click, and choose Mark Tiles Solid.";

/** Returns the user's choice, or nothing on Cancel. `trace` changes tiles, and says what it did. */
export function showDialog(view: EditorView, target: Target, trace: (preview: Preview) => string): Preview | undefined {
  let chosen = setupOf(target);
  let previewOf = previewer(target);
  let state: State = { setup: chosen, faulty: [] };
  let result: Preview | undefined;
  let news = target.lost.length > 0 ? `The source ${target.lost.join(" and ")} is not in this map.` : "";
  let handEdits: string | undefined;
  const faults = dictionary<string>();
  const watchers: ((state: State) => void)[] = [];
  let isShowing = false;

  const dialog = new Dialog(`${TITLE}: ${quoted(target.name)}`);
  dialog.newRowMode = Dialog.ManualRows;
  const change = (source: string, edit: (setup: Setup) => Setup): void => {
    if (isShowing) return;
    try {
      chosen = edit(chosen);
      delete faults[source];
    } catch (error) {
      faults[source] = causeOf(error);
    }
    refreshSoon();
  };
  const traceSources = (): void =>
    change("trace", (setup) => {
      news = result ? trace(result) : "";
      previewOf = previewer(target);
      return setup;
    });
  const base: Omit<Form, "add"> = { dialog, change, watch: (show) => watchers.push(show) };
  addPages(base, {
    "&Basics": (form) => addBasics(form, target, traceSources),
    "&More Settings": addMoreSettings,
  });
  dialog.addSeparator();
  const picture = addPicture(dialog, view);
  const verdict = dialog.addHeading("", true);
  verdict.minimumHeight = verdict.maximumHeight = 72;
  verdict.alignment = 0x21;
  dialog.addLabel("").minimumWidth = 200;
  const apply = dialog.addButton("Apply");
  const cancel = dialog.addButton("Cancel");
  const refreshSoon = delayed(dialog, () => refresh());

  const refresh = (): void => {
    const problems = Object.values(faults) as string[];
    try {
      result = previewOf(chosen);
    } catch (error) {
      result = undefined;
      problems.push(causeOf(error));
    }
    state = { setup: result?.setup ?? chosen, preview: result ?? state.preview, faulty: Object.keys(faults) };
    isShowing = true;
    watchers.forEach((show) => show(state));
    isShowing = false;
    picture.show(result);
    const hint = result?.offers.isUntagged && !news ? UNTAGGED : news;
    const warnings = (handEdits ? [handEdits] : []).concat(result?.warnings ?? []);
    verdict.text = verdict.toolTip =
      result && problems.length === 0 ? asHtml([describePreview(result), hint], warnings) : asHtml([news], problems);
    apply.enabled = problems.length === 0;
    // Tracing is no input that could be mended.
    delete faults.trace;
  };

  let accepted = false;
  apply.default = true;
  apply.clicked.connect(() => {
    refresh();
    accepted = apply.enabled;
    if (accepted) dialog.accept();
  });
  cancel.autoDefault = false;
  cancel.clicked.connect(() => dialog.reject());
  refresh();
  // Both take long on a large map, so the dialog shows first.
  delayed(dialog, () => {
    handEdits = handEditWarning(target);
    picture.renderMap();
    if (handEdits) refresh();
  })();
  dialog.exec();
  return accepted ? result : undefined;
}
