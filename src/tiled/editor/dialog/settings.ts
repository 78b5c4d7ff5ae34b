// The second page, with an input for each setting of the table.
import {
  parseSetting,
  scalarOf,
  SETTING_NAMES,
  SETTINGS,
} from "../../../core/settings/settings.ts";
import type { SettingName } from "../../../core/settings/settings.ts";
import { whyIdle } from "../../../core/setup/purposes.ts";
import type { Setup } from "../../../core/setup/setup.ts";
import { addLabel, addList, keepNarrow, setItems, tip } from "./form.ts";
import type { Form } from "./form.ts";
import type { State } from "../../../core/setup/session.ts";

/** These have a row to themselves. The first page has `engine`. */
const RULES: SettingName[] = ["solid", "bridges"];

/**
 * Qt completes what is typed to the first item that starts with it, and scripts cannot turn that
 * off. So each item of an editable list starts with this zero-width space, which nobody types.
 */
const UNTYPED = "\u200b";

export function addMoreSettings(form: Form): void {
  const paired = SETTING_NAMES.filter((name) => name !== "engine" && !RULES.includes(name));
  paired.forEach((name, i) => {
    const input = addSetting(form, name, i % 2 === 0);
    input.minimumWidth = input.maximumWidth = 236;
    if (i % 2 === 1) form.dialog.addNewRow();
  });
  // A last input that has its row to itself would stand in the middle.
  if (paired.length % 2 === 1) form.add(form.dialog.addLabel(""));
  RULES.forEach((name) => addSetting(form, name, true));
  form.dialog.addNewRow();
}

export function addSetting(form: Form, name: SettingName, startsRow: boolean): Qt.QWidget {
  const { label: text, help } = SETTINGS[name];
  const label = startsRow ? addLabel(form, text, help) : form.add(form.dialog.addLabel(text));
  if (!startsRow) label.alignment = 0x82;
  const input = addInput(form, name);
  form.watch(({ preview }) => {
    const reason = preview && whyIdle(name, preview);
    label.enabled = input.enabled = !reason;
    label.toolTip = input.toolTip = tip(
      `${reason ? `${reason}\n` : ""}${help}.\nStored as colliders:${name}`,
    );
  });
  return input;
}

function addInput(form: Form, name: SettingName): Qt.QWidget {
  const { dialog, add, watch } = form;
  const { field, label } = SETTINGS[name];
  const current = ({ setup }: State): string => String(scalarOf(setup.settings, name));
  const pick = (setup: Setup, text: string): Setup => ({
    ...setup,
    settings: { ...setup.settings, ...parseSetting(name, text, `"${label}"`) },
  });
  const change = (value: unknown): void => form.change(name, (setup) => pick(setup, String(value)));
  if (field.choices) {
    const options = field.choices.map((value) => ({ value, text: field.words?.[value] ?? value }));
    return addList(form, { name, options: () => options, current, pick });
  }
  if (field.kind === "flag") {
    const box = add(dialog.addCheckBox("", false));
    watch((state) => (box.checked = current(state) === "true"));
    box.stateChanged.connect(() => change(box.checked));
    return box;
  }
  if (field.kind === "pixels") {
    const spinner = add(dialog.addNumberInput(""));
    spinner.suffix = " px";
    spinner.specialValueText = "Off";
    watch((state) => {
      if (spinner.focus) return;
      // The value comes last, or it is clamped and rounded to the default range.
      spinner.maximum = Math.max(9999, Number(current(state)));
      spinner.decimals = Math.max(1, (current(state).split(".")[1] ?? "").length);
      spinner.value = Number(current(state));
    });
    spinner.valueChanged.connect(() => change(spinner.value));
    return spinner;
  }
  const items = (state: State): string[] => offersFor(name, state).map((text) => UNTYPED + text);
  const combo = add(dialog.addComboBox("", items(form.first)));
  keepNarrow(combo);
  combo.editable = true;
  combo.insertPolicy = 0;
  watch((state) => {
    // What the user is typing stays as it is typed, even while it is wrong.
    if (combo.focus || state.faulty.includes(name)) return;
    setItems(combo, items(state));
    combo.currentText = current(state) || "none";
  });
  combo.currentTextChanged.connect(() => {
    if (combo.currentText[0] === UNTYPED) combo.currentText = combo.currentText.slice(1);
    change(combo.currentText);
  });
  return combo;
}

function offersFor(name: SettingName, { preview, setup }: State): string[] {
  if (name === "groupBy") return preview?.offers.groupings ?? [];
  if (name !== "solid" && name !== "bridges") return ["none"];
  const rules = preview?.offers[name](setup.settings[name]) ?? [];
  return rules.map(({ value }) => value || "none").concat(name === "solid" ? "auto" : []);
}
