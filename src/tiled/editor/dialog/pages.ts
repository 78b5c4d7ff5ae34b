// Tabs, which Tiled's dialogs lack: a row of buttons, and one page of widgets visible at a time.
import type { Form } from "./form.ts";
import type { State } from "../../../core/setup/session.ts";

export function addPages(
  base: Omit<Form, "add">,
  pages: Record<string, (form: Form) => void>,
): void {
  const { dialog, watch } = base;
  const widgets: { widget: Qt.QWidget; page: string; isShown?: (state: State) => boolean }[] = [];
  const names = Object.keys(pages);
  let front = names[0];
  let latest: State | undefined;
  const tabs = names.map((name) => dialog.addButton(name));
  const show = (state: State): void => {
    latest = state;
    const isVisible = ({ page, isShown }: (typeof widgets)[number]): boolean =>
      page === front && (isShown?.(state) ?? true);
    // Hiding comes first, or the window would grow to hold both pages.
    widgets.forEach((each) => isVisible(each) || (each.widget.visible = false));
    widgets.forEach((each) => isVisible(each) && (each.widget.visible = true));
    tabs.forEach((tab, i) => (tab.checked = names[i] === front));
  };
  tabs.forEach((tab, i) => {
    tab.checkable = true;
    tab.autoDefault = false;
    tab.clicked.connect(() => {
      front = names[i];
      if (latest) show(latest);
    });
  });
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
