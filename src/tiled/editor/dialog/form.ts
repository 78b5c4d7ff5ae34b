// Rows of widgets that show a config and change it. Each widget is redrawn from the one value.
import type { LayerConfig } from "../../../core/config/config.ts";
import type { Option, State } from "../../../core/dialog/session.ts";
import { addButton } from "../../host/quirks.ts";
import { escaped } from "../feedback.ts";

export interface Form {
  dialog: Dialog;
  /** As the dialog opens. */
  first: State;
  /** Every widget of a page must go through this, so that it is hidden with the page. */
  add: <Widget extends Qt.QWidget>(widget: Widget, isShown?: (state: State) => boolean) => Widget;
  /** `show` is called whenever the state has changed. */
  watch: (show: (state: State) => void) => void;
  /** See `Session`. */
  change: (input: string, edit: (config: LayerConfig) => LayerConfig) => void;
}

interface List<T> {
  name: string;
  options: (state: State) => Option<T>[];
  current: (state: State) => T;
  pick: (config: LayerConfig, value: T) => LayerConfig;
  isShown?: (state: State) => boolean;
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

export function addList<T>(form: Form, list: List<T>): Qt.QComboBox {
  let shown = list.options(form.first);
  const textsOf = (options: Option<T>[]): string[] => options.map(({ text }) => text);
  const combo = form.add(form.dialog.addComboBox("", textsOf(shown)), list.isShown);
  keepNarrow(combo);
  form.watch((state) => {
    const options = list.options(state);
    if (String(textsOf(options)) === String(textsOf(shown)) || setItems(combo, textsOf(options))) {
      shown = options;
    }
    combo.currentIndex = shown.findIndex(({ value }) => value === list.current(state));
  });
  combo.currentTextChanged.connect(() =>
    form.change(list.name, (config) => list.pick(config, shown[combo.currentIndex].value)),
  );
  return combo;
}

/** A long item would otherwise widen the dialog. */
export function keepNarrow(combo: Qt.QComboBox): void {
  combo.minimumContentsLength = 6;
  combo.sizeAdjustPolicy = 2;
  combo.maxVisibleItems = 16;
}

/** False in Tiled 1.9, where a list keeps its first items. */
export function setItems(combo: Qt.QComboBox, texts: string[]): boolean {
  if (typeof combo.addItems !== "function") return false;
  combo.clear();
  combo.addItems(texts);
  return true;
}

/** Tabs, which Tiled's dialogs lack: a row of buttons, and one page of widgets visible at a time. */
export function addPages(
  base: Omit<Form, "add">,
  pages: Record<string, (form: Form) => void>,
): void {
  const { dialog, watch } = base;
  const widgets: { widget: Qt.QWidget; page: string; isShown?: (state: State) => boolean }[] = [];
  const names = Object.keys(pages);
  let front = names[0];
  let latest = base.first;
  const tabs = names.map((name) =>
    addButton(dialog, name, () => {
      front = name;
      show(latest);
      // A page may put off slow work until it is in front.
      base.change("page", (config) => config);
    }),
  );
  tabs.forEach((tab) => (tab.checkable = true));
  const show = (state: State): void => {
    latest = state;
    const isVisible = ({ page, isShown }: (typeof widgets)[number]): boolean =>
      page === front && (isShown?.(state) ?? true);
    // Hiding comes first, or the window would grow to hold both pages.
    widgets.forEach((each) => isVisible(each) || (each.widget.visible = false));
    widgets.forEach((each) => isVisible(each) && (each.widget.visible = true));
    tabs.forEach((tab, i) => (tab.checked = names[i] === front));
  };
  dialog.addNewRow();
  names.forEach((page) =>
    pages[page]({
      ...base,
      add: (widget, isShown) => {
        widgets.push({ widget, page, isShown });
        return widget;
      },
    }),
  );
  watch(show);
}
