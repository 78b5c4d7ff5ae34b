// Rows of widgets that show a setup and change it. Each widget is redrawn from the one value.
import type { Option } from "../../../core/setup/options.ts";
import type { Preview } from "../../../core/setup/preview.ts";
import type { Setup } from "../../../core/setup/setup.ts";
import { escaped } from "../feedback.ts";

export interface State {
  /** As it would be applied, or as far as it is chosen if it cannot be. */
  setup: Setup;
  /** The latest that worked. */
  preview?: Preview;
  /** The inputs whose text is no valid value. */
  faulty: string[];
}

export interface Form {
  dialog: Dialog;
  /** Every widget of a page must go through this, so that it is hidden with the page. */
  add: <Widget extends Qt.QWidget>(widget: Widget, isShown?: (state: State) => boolean) => Widget;
  /** `show` is called whenever the state has changed. */
  watch: (show: (state: State) => void) => void;
  /** `source` names the input, which stays at fault if `edit` refuses, until it is edited again. */
  change: (source: string, edit: (setup: Setup) => Setup) => void;
}

export interface List<T> {
  name: string;
  options: (state: State) => Option<T>[];
  current: (state: State) => T;
  pick: (setup: Setup, value: T) => Setup;
}

const LABEL_WIDTH = 120;

/** Starts a row. */
export function addLabel({ dialog, add }: Form, text: string, help: string): Qt.QLabel {
  const label = add(dialog.addHeading(text));
  label.minimumWidth = LABEL_WIDTH;
  label.toolTip = tip(help);
  return label;
}

/** Tooltips wrap only if they are rich text. */
export function tip(text: string): string {
  return `<span>${escaped(text)}</span>`;
}

export function addList<T>(form: Form, list: List<T>, isShown?: (state: State) => boolean): Qt.QComboBox {
  const combo = form.add(form.dialog.addComboBox("", []), isShown);
  keepNarrow(combo);
  let shown: Option<T>[] = [];
  form.watch((state) => {
    const options = list.options(state);
    const texts = options.map(({ text }) => text);
    if (String(texts) !== String(shown.map(({ text }) => text))) setItems(combo, texts);
    shown = options;
    combo.currentIndex = options.findIndex(({ value }) => value === list.current(state));
  });
  combo.currentTextChanged.connect(() =>
    form.change(list.name, (setup) => list.pick(setup, shown[combo.currentIndex].value)),
  );
  return combo;
}

/** A long item would otherwise widen the dialog. */
export function keepNarrow(combo: Qt.QComboBox): void {
  combo.minimumContentsLength = 6;
  combo.sizeAdjustPolicy = 2;
  combo.maxVisibleItems = 16;
}

export function setItems(combo: Qt.QComboBox, texts: string[]): void {
  combo.clear();
  combo.addItems(texts);
}
