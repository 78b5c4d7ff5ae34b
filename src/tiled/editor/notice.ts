// A small window that blocks nothing, and goes away as soon as the user clicks anywhere else.
import { delayed } from "../host/timer.ts";

export interface Notice {
  /** HTML. */
  text: string;
  /** Without it, the notice stays until the user goes on. */
  seconds?: number;
  /** While the notice has the focus nothing else is edited, so this can undo in several files. */
  undo?: () => void;
}

/** Tiled's shortcuts do not reach past the notice, so it passes on the likeliest. */
const SHORTCUTS = {
  Undo: "Ctrl+Z",
  Save: "Ctrl+S",
  SelectAll: "Ctrl+A",
  SelectNone: "Ctrl+Shift+A",
  GenerateColliders: "Ctrl+Shift+C",
};

let closeCurrent: (() => void) | undefined;

export function closeNotice(): void {
  closeCurrent?.();
}

/** It opens once the action is over, so a script that runs many actions gets only the last. */
export function showNotice(notice: Notice): void {
  closeNotice();
  const cancel = (): void => void (closeCurrent = undefined);
  closeCurrent = cancel;
  Qt.callLater(() => closeCurrent === cancel && open(notice));
}

function open({ text, seconds = Infinity, undo }: Notice): void {
  const dialog = new Dialog("Colliders");
  dialog.minimumWidth = 520;
  // A wrapping label would be cut off at the height that Tiled guesses for it.
  const label = dialog.addHeading(text, true);
  label.alignment = 0x21;
  label.minimumHeight = 18 * text.split("<br>").reduce((sum, line) => sum + linesOf(line), 0);
  const close = (): void => dialog.reject();
  const addButton = (name: string, shortcut: string, then: () => void): Qt.QPushButton => {
    const button = dialog.addButton(name);
    button.autoDefault = false;
    button.shortcut = shortcut;
    button.clicked.connect(() => {
      close();
      Qt.callLater(then);
    });
    return button;
  };
  Object.entries(SHORTCUTS).forEach(([action, shortcut]) => {
    if (undo && action === "Undo") return;
    // A hidden button has no shortcut.
    const button = addButton("", shortcut, () => tiled.trigger(action));
    button.maximumWidth = button.maximumHeight = button.focusPolicy = 0;
  });
  dialog.addLabel("").minimumWidth = 260;
  if (undo) addButton("Undo", SHORTCUTS.Undo, undo).toolTip = SHORTCUTS.Undo;
  const ok = addButton("Close", "", () => undefined);
  ok.default = true;

  const until = Date.now() + 1000 * seconds;
  let hadFocus = false;
  const watch = delayed(dialog, () => {
    if (closeCurrent !== close) return;
    if (Date.now() > until || (hadFocus && !dialog.isActiveWindow)) return close();
    hadFocus = dialog.isActiveWindow;
    watch();
  });
  closeCurrent = close;
  dialog.finished.connect(() => {
    if (closeCurrent === close) closeCurrent = undefined;
  });
  dialog.show();
  ok.setFocus();
  // From the middle of the window down to its foot, where it hides least of the map.
  const room = tiled.activeAsset?.isTileMap ? tiled.mapEditor.currentMapView.height : 500;
  dialog.pos = Qt.point(dialog.x, dialog.y + Math.max(0, (room - dialog.height) / 2));
  watch();
}

function linesOf(html: string): number {
  return Math.ceil(html.replace(/<[^>]*>/g, "").replace(/&\w+;/g, "x").length / 76) || 1;
}
