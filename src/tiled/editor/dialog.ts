// Collider Settings…: one row for each setting, and the counts that they would give.
import { flatMap } from "../../core/base/lists.ts";
import { withCommas } from "../../core/base/text.ts";
import type { Level } from "../../core/model/level.ts";
import { planColliders } from "../../core/plan/plan.ts";
import { identityKey } from "../../core/plan/relevance.ts";
import { describePlan, seamsOf } from "../../core/plan/summary.ts";
import { parseSetting, scalarOf, SETTING_NAMES, SETTINGS } from "../../core/settings/settings.ts";
import type { SettingName, Settings } from "../../core/settings/settings.ts";
import { suggestions } from "../../core/settings/suggestions.ts";
import { checkTilesets, readLevel, readStored } from "../../core/sync/inputs.ts";
import { failureOf } from "../../core/sync/messages.ts";
import type { Target } from "../../core/sync/targets.ts";
import { causeOf } from "../host/fault.ts";
import type { EditorView } from "../read/view.ts";
import { updateNow } from "./commands.ts";
import { literally, showAlert } from "./feedback.ts";

const TITLE = "Collider Settings";

interface Input {
  widget: Qt.QWidget;
  read: () => string;
  changed: { connect(callback: () => void): void };
}

export function editSettings(view: EditorView, target: Target): void {
  if (typeof Dialog === "undefined") {
    showAlert(
      `This dialog needs Tiled 1.9 or later. Instead, run Generate Colliders, select the layer that it makes, and edit its custom properties: for example, add "colliders:merge" with the value "rows". The settings are ${SETTING_NAMES.join(", ")}.`,
    );
    return;
  }
  let chosen: Settings | undefined;
  try {
    const { ledger, settings } = readStored(target);
    const level = readLevel(target, identityKey);
    chosen = showDialog(target, settings, level, (trial) => {
      checkTilesets(level, trial, ledger);
      return preview(level, trial);
    });
  } catch (error) {
    showAlert(failureOf(target, causeOf(error)));
  }
  if (chosen) updateNow(view, [target], TITLE, { handEdits: "replace", overrides: chosen });
}

/** Returns the new settings, or nothing if the user cancels. */
function showDialog(
  target: Target,
  current: Settings,
  level: Level,
  describe: (trial: Settings) => string,
): Settings | undefined {
  const dialog = new Dialog(TITLE);
  dialog.minimumWidth = 520;
  const sources = target.sources.map(({ name }) => `"${name}"`).join(", ");
  dialog.addHeading(literally(`"${target.name}", made from ${sources}`), true);
  const offers = suggestions(
    flatMap(level.layers, ({ patches }) => patches.map(({ tile }) => tile)),
  );
  const inputs = SETTING_NAMES.map((name) => {
    dialog.addHeading(SETTINGS[name].label).toolTip = `colliders:${name}`;
    const input = addInput(dialog, name, current, offers[name]);
    input.widget.toolTip = SETTINGS[name].help;
    dialog.addNewRow();
    return input;
  });
  dialog.addSeparator();
  const result = dialog.addHeading("", true);
  result.minimumHeight = 120;
  const apply = dialog.addButton("Apply");
  const cancel = dialog.addButton("Cancel");

  // Kept up to date as the user types, because the widgets are gone once the dialog has closed.
  let trial: Settings | undefined;
  let accepted = false;
  const refresh = (): void => {
    try {
      trial = readInputs(inputs, current);
      result.text = literally(describe(trial));
    } catch (error) {
      trial = undefined;
      result.text = literally(causeOf(error));
    }
    apply.enabled = trial !== undefined;
  };
  inputs.forEach(({ changed }) => changed.connect(refresh));
  refresh();
  apply.default = true;
  apply.clicked.connect(() => {
    accepted = true;
    dialog.accept();
  });
  cancel.clicked.connect(() => dialog.reject());
  dialog.exec();
  return accepted ? trial : undefined;
}

function addInput(
  dialog: Dialog,
  name: SettingName,
  current: Settings,
  offers: string[] = [],
): Input {
  const { field } = SETTINGS[name];
  const value = scalarOf(current, name);
  if (field.kind === "flag") {
    const box = dialog.addCheckBox("", value === true);
    return { widget: box, read: () => String(box.checked), changed: box.stateChanged };
  }
  if (field.kind === "pixels") {
    const spinner = dialog.addNumberInput("");
    // The value comes last, or it is clamped and rounded to the default range.
    spinner.maximum = Math.max(9999, Number(value));
    spinner.decimals = Math.max(1, (String(value).split(".")[1] ?? "").length);
    spinner.suffix = " px";
    spinner.value = Number(value);
    return { widget: spinner, read: () => String(spinner.value), changed: spinner.valueChanged };
  }
  const shown = String(value) || "none";
  const items = Array.from(field.choices ?? offers);
  if (!items.includes(shown)) items.unshift(shown);
  const combo = dialog.addComboBox("", items);
  combo.editable = field.kind === "text";
  combo.currentIndex = items.indexOf(shown);
  return { widget: combo, read: () => combo.currentText, changed: combo.currentTextChanged };
}

function readInputs(inputs: Input[], current: Settings): Settings {
  return SETTING_NAMES.reduce(
    (all, name, i) => ({
      ...all,
      ...parseSetting(name, inputs[i].read(), `"${SETTINGS[name].label}"`),
    }),
    current,
  );
}

function preview(level: Level, settings: Settings): string {
  const plan = planColliders(level, settings);
  const [floors, ceilings, walls] = Object.values(seamsOf(plan)).map(withCommas);
  const seams = `Seams between rectangles: ${floors} on floors, ${ceilings} on ceilings, ${walls} on walls`;
  return [describePlan(plan), seams].concat(plan.warnings).join("\n");
}
