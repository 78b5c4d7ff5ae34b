// Collider Settings…: two pages of inputs over a picture and a summary, and what its buttons do.
import type { LayerConfig } from "../../../core/config/config.ts";
import { defaultFileOf, defaultFrom, isOurs } from "../../../core/config/defaults.ts";
import { configToEdit, openSession } from "../../../core/dialog/session.ts";
import type { Preview, State } from "../../../core/dialog/session.ts";
import { unique } from "../../../core/model/lists.ts";
import { messageOf, quoted, Refusal } from "../../../core/model/text.ts";
import { SETTING_NAMES } from "../../../core/settings/settings.ts";
import { failureOf } from "../../../core/update/run.ts";
import { readProjectFile, writeText } from "../../host/files.ts";
import { addButton, causeOf, createTimer } from "../../host/quirks.ts";
import { viewOf } from "../../read/view.ts";
import type { EditorView } from "../../read/view.ts";
import { frontView, runNow } from "../commands.ts";
import { asHtml, showAlert, showResult } from "../feedback.ts";
import { changeTiles, keepInTabs } from "../tiles/change.ts";
import { TRACE, traceSources } from "../tiles/trace.ts";
import { addPages } from "./form.ts";
import type { Form } from "./form.ts";
import { addBasics, addMarks, addMoreSettings } from "./pages.ts";
import { addCloseUp, addPicture } from "./picture.ts";

const TITLE = "Collider Settings";

type Applied = Preview & { isDefault: boolean };

export function editSettings(): void {
  const view = frontView();
  const config = configToEdit(view, view.selection());
  if (typeof Dialog === "undefined") {
    throw new Refusal(
      `This dialog needs Tiled 1.9 or later. Instead, run Generate Colliders, select the layer that it makes, and edit its custom properties: for example, add "colliders:merge" with the value "rows". The settings are ${SETTING_NAMES.join(", ")}.`,
    );
  }
  const traced: Tileset[] = [];
  const trace = (preview: Preview): string => {
    const { changes, summary } = traceSources(view, preview);
    traced.push(...changeTiles(changes, TRACE));
    return summary;
  };
  let chosen: Applied | undefined;
  try {
    chosen = showDialog(view, config, trace);
  } catch (error) {
    showAlert(failureOf(config, causeOf(error)));
  }
  if (!chosen) return traced.forEach((tileset) => tileset.undo());
  const reminders = keepInTabs(unique(traced));
  const isDone = runNow(view, { kind: "apply", configs: [chosen.config] }, TITLE, reminders);
  if (isDone && chosen.isDefault) saveAsDefault(view.map, config.name, reminders);
}

/** Returns the user's choice, or nothing on Cancel. `trace` changes tiles, and says what it did. */
function showDialog(
  view: EditorView,
  config: LayerConfig,
  trace: (preview: Preview) => string,
): Applied | undefined {
  const session = openSession(view, config, causeOf);
  const dialog = new Dialog(`${TITLE}: ${quoted(config.name)}`);
  dialog.newRowMode = Dialog.ManualRows;
  const watchers: ((state: State) => void)[] = [];
  let isShowing = false;
  const show = (): State => {
    const state = session.state();
    // Widgets signal a change also when we set them.
    isShowing = true;
    watchers.forEach((watcher) => watcher(state));
    isShowing = false;
    return state;
  };
  // Planning waits for a pause, so that typing and scrolling through a list stay smooth.
  const showSoon = createTimer(show, dialog);
  dialog.addNewRow();
  const base: Omit<Form, "add"> = {
    dialog,
    first: session.state(),
    watch: (watcher) => watchers.push(watcher),
    change: (input, edit) => {
      if (isShowing) return;
      session.change(input, edit);
      // Enter may come before the pause ends, and Apply checks for itself.
      apply.enabled = asDefault.enabled = true;
      showSoon();
    },
  };
  const traceNow = (): void => {
    session.changeTiles(trace);
    show();
  };
  addPages(base, {
    "&Basics": (form) => addBasics(form, view, traceNow),
    "&More Settings": addMoreSettings,
    "Tile Mar&ks": (form) => addMarks(form, view.map),
  });
  dialog.addSeparator();
  const picture = addPicture(dialog, view);
  const summary = dialog.addHeading("", true);
  summary.minimumHeight = summary.maximumHeight = 72;
  summary.alignment = 0x21;
  addCloseUp(dialog, [picture]);
  let chosen: Applied | undefined;
  const accept = (isDefault: boolean): void => {
    const obstacle = isDefault && whyNoDefault();
    if (obstacle) return showAlert(obstacle);
    const { result } = show();
    chosen = result && { ...result, isDefault };
    if (chosen) dialog.accept();
  };
  const asDefault = addButton(dialog, "Save as the Project's &Default", () => accept(true));
  asDefault.toolTip =
    "<p>Applies, and remembers these layers and settings for the project's other maps.</p>";
  const apply = addButton(dialog, "Apply", () => accept(false));
  apply.default = true;
  addButton(dialog, "Cancel", () => dialog.reject());
  base.watch(({ result, lines, warnings }) => {
    picture.show(result);
    summary.text = summary.toolTip = asHtml(lines, warnings);
    apply.enabled = asDefault.enabled = result !== undefined;
  });

  show();
  // This takes long on a large map, so the dialog shows first.
  createTimer(() => {
    picture.renderMap();
    show();
  }, dialog)();
  dialog.exec();
  return chosen;
}

function whyNoDefault(): string | undefined {
  const path = tiled.projectFilePath;
  if (path === "") return "No project is open. Make one with File > New > New Project.";
  if (path) return undefined;
  return `A project's default needs Tiled 1.10 or later, and this is ${tiled.version}.`;
}

/** `name` is that of the generated layer that the user has in view. */
function saveAsDefault(map: TileMap, name: string, more: string[]): void {
  const path = defaultFileOf(tiled.projectFilePath);
  const file = FileInfo.fileName(path);
  const values = defaultFrom(viewOf(map), name);
  try {
    writeText(path, `${JSON.stringify(values, undefined, 2)}\n`);
  } catch (error) {
    throw new Refusal(
      `The default cannot be saved in ${file}: ${messageOf(error)}. Make that file and the project's folder writable.`,
    );
  }
  const lines = [
    `Saved as the project's default for new maps, in ${file}.`,
    "For the maps that you have, choose File > Update Colliders in All Maps…",
  ];
  if (readProjectFile().properties?.some((each) => isOurs(each.name))) {
    lines.push('The "colliders:" properties in Project Properties no longer count. Delete them.');
  }
  showResult({ lines: lines.concat(more), warnings: [], stays: true });
}
