// The ways in which the editor tells the user something: alerts, the status bar, Issues and notices.
import { flatMap } from "../../core/model/lists.ts";
import type { Warning } from "../../core/model/map.ts";
import { counted, isText } from "../../core/model/text.ts";
import { addButton, allLayers, createTimer, objectsIn } from "../host/quirks.ts";
import { frontMap, isOpen } from "../host/tabs.ts";

const TITLE = "Colliders";
const STATUS_MS = 6000;
const NOTICE_MS = 5000;
const MAX_WARNINGS = 3;
const TITLE_BAR = 24;
const WARNING_SIGN = '<span style="background: #ffcc00; color: black">&nbsp;<b>!</b>&nbsp;</span>';

/** The size of a notice: its lines, and the letters in each. */
const NOTICE_LINES = 3;
const LINE_LENGTH = 84;

/** Tiled's shortcuts do not reach past the notice, so it passes on the likeliest. */
const SHORTCUTS = {
  Undo: "Ctrl+Z",
  Save: "Ctrl+S",
  Export: "Ctrl+E",
  SelectAll: "Ctrl+A",
  SelectNone: "Ctrl+Shift+A",
  GenerateColliders: "Ctrl+Shift+C",
};

let releaseStatus: (() => void) | undefined;
let dismissNotice: (() => void) | undefined;

export function escaped(text: string): string {
  return text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/\n/g, "<br>");
}

/** Qt shows text as HTML if it looks like HTML, and a layer's name can. */
export function literally(text: string): string {
  return /<|&lt;/.test(text) ? `<span>${escaped(text)}</span>` : text;
}

/** The first line, then the warnings, which matter more than the other lines. */
export function asHtml(lines: string[], warnings: string[]): string {
  const shown = warnings.slice(0, MAX_WARNINGS);
  const more = warnings.length - shown.length;
  const [first, ...rest] = lines.map(escaped);
  const all = [
    first,
    ...shown.map((text) => `${WARNING_SIGN} ${escaped(text)}`),
    more > 0 && `And ${more} more.`,
    ...rest,
  ];
  return `<span>${all.filter(Boolean).join("<br>")}</span>`;
}

export function showAlert(text: string): void {
  tiled.alert(literally(text), TITLE);
}

export function ask(question: string): boolean {
  return tiled.confirm(literally(question), TITLE);
}

interface Result {
  /** Short, and the most important first. */
  lines: string[];
  /** What the Console gets, if that is more than the lines. */
  details?: string[];
  /** They are in the Issues view too. */
  warnings: string[];
  /** It is too important for the status bar. */
  stays?: boolean;
  /** While the notice has the focus nothing else is edited, so this can undo in several files. */
  undo?: () => void;
}

/** Always in the console. Also in the status bar where Tiled lets us, and else in a notice. */
export function showResult(result: Result): void {
  const { details = result.lines, warnings, stays } = result;
  details.forEach((line) => tiled.log(line));
  const lines = result.lines.filter(isText);
  if (lines.length + warnings.length === 0) return;
  const hasStatus = frontMap() && tiled.mapEditor.selectedTool;
  if (typeof Dialog !== "undefined" && (stays || !hasStatus)) {
    releaseStatus?.();
    showNotice({ ...result, lines });
  } else {
    const count =
      warnings.length > 0 ? [`${counted(warnings.length, "warning")} in the Issues view`] : [];
    showStatus(count.concat(lines));
  }
}

/** For a save, which must not take the focus. */
export function showQuietly(lines: string[]): void {
  if (tiled.mapEditor.selectedTool) showStatus(lines);
  else releaseStatus?.();
}

function showStatus(lines: string[]): void {
  if (lines.length === 0) return;
  const text = lines.map((line) => line.replace(/\.$/, "")).join(". ");
  const { selectedTool: tool, currentMapView: view } = tiled.mapEditor;
  const map = frontMap();
  if (tool) holdStatus(tool, literally(text));
  else if (view && map) showAsTip(map, view, text);
}

/**
 * Tiled 1.8's only way to the status bar is a widget's tip, which shows as the mouse enters. It has
 * no timer either, so the text stays until a save or until another layer is selected.
 */
function showAsTip(map: TileMap, view: Qt.QWidget, text: string): void {
  const setTip = (tip: string): void => {
    const hadFocus = view.focus;
    view.visible = false;
    view.statusTip = tip;
    view.visible = true;
    if (hadFocus) view.setFocus();
  };
  const release = (): void => {
    releaseStatus = undefined;
    // A closed map's fields read as undefined.
    if (!map.isTileMap) return;
    map.selectedLayersChanged.disconnect(release);
    if (tiled.activeAsset === map) setTip("");
    else view.statusTip = "";
  };
  releaseStatus?.();
  releaseStatus = release;
  map.selectedLayersChanged.connect(release);
  setTip(text);
}

/** The status bar is the tool's, and the brush rewrites it as soon as Ctrl and Shift are let go. */
function holdStatus(tool: Tool, text: string): void {
  releaseStatus?.();
  const until = Date.now() + STATUS_MS;
  const hold = (): void => {
    if (Date.now() > until) releaseStatus?.();
    else if (tool.statusInfo !== text) tool.statusInfo = text;
  };
  const release = (): void => {
    releaseStatus = undefined;
    tool.statusInfoChanged.disconnect(hold);
    tiled.activeAssetChanged.disconnect(release);
    if (tool.statusInfo === text) tool.statusInfo = "";
  };
  releaseStatus = release;
  tool.statusInfoChanged.connect(hold);
  // All maps share the tool.
  tiled.activeAssetChanged.connect(release);
  hold();
}

/** Adds an entry to the Issues view. A double click on it goes to what it is about. */
export function showIssue(map: TileMap, level: "warn" | "error", warning: Warning): void {
  const file = FileInfo.fileName(map.fileName) || "Untitled map";
  tiled[level](`${file}: ${warning.text}`, () => reveal(map, warning));
}

/** Goes by ids, because the map may have been closed or changed since. */
function reveal(map: TileMap, warning: Warning): void {
  if (!isOpen(map)) return;
  tiled.activeAsset = map;
  const layer = allLayers(map).find(({ id }) => id === warning.layer);
  if (!layer) return;
  map.currentLayer = layer;
  map.selectedLayers = [layer];
  const objects = layer.isObjectLayer ? objectsIn(layer as ObjectGroup) : [];
  const object = objects.find(({ id }) => id === warning.object);
  if (object) map.selectedObjects = [object];
  const place = object
    ? { x: object.x + object.width / 2, y: object.y + object.height / 2 }
    : warning.place;
  if (!place) return;
  const { x, y } = map.pixelToScreen(place.x, place.y);
  tiled.mapEditor.currentMapView.centerOn(x, y);
}

export function closeNotice(): void {
  dismissNotice?.();
}

/**
 * A small window that blocks nothing, and goes away as soon as the user clicks anywhere else. It
 * opens once the action is over, so a script that runs many actions gets only the last.
 */
function showNotice(result: Result): void {
  closeNotice();
  const cancel = (): void => void (dismissNotice = undefined);
  dismissNotice = cancel;
  Qt.callLater(() => dismissNotice === cancel && openNotice(result));
}

function openNotice({ lines, warnings, stays, undo }: Result): void {
  const dialog = new Dialog(TITLE);
  dialog.newRowMode = Dialog.ManualRows;
  const label = dialog.addLabel(noticeText(lines, warnings));
  label.toolTip = asHtml(lines, warnings);
  const close = (): void => dialog.reject();
  const addClosing = (name: string, shortcut: string, then: () => void): Qt.QPushButton => {
    const button = addButton(dialog, name, () => {
      close();
      Qt.callLater(then);
    });
    button.shortcut = shortcut;
    return button;
  };
  Object.entries(SHORTCUTS).forEach(([action, shortcut]) => {
    if (undo && action === "Undo") return;
    // A hidden button has no shortcut.
    const button = addClosing("", shortcut, () => tiled.trigger(action));
    button.maximumWidth = button.maximumHeight = button.focusPolicy = 0;
  });
  if (undo) addClosing("Undo", SHORTCUTS.Undo, undo).toolTip = SHORTCUTS.Undo;
  const ok = addClosing("Close", "", () => undefined);
  ok.default = true;

  const until = stays || warnings.length > 0 ? Infinity : Date.now() + NOTICE_MS;
  let hadFocus = false;
  const watch = createTimer(() => {
    if (dismissNotice !== close) return;
    if (Date.now() > until || (hadFocus && !dialog.isActiveWindow)) return close();
    hadFocus = dialog.isActiveWindow;
    watch();
  }, dialog);
  dismissNotice = close;
  dialog.finished.connect(() => {
    if (dismissNotice === close) dismissNotice = undefined;
  });
  dialog.show();
  ok.setFocus();
  // It opens in the middle of the window. Beside the menus it takes no click from the map.
  // Scripts cannot ask where those are, so it goes well up, but not past the top of its screen.
  const room = frontMap() ? tiled.mapEditor.currentMapView.height : 500;
  const top = dialog.y < 0 ? dialog.y - room / 2 : Math.max(TITLE_BAR, dialog.y - room);
  dialog.pos = Qt.point(dialog.x + room / 3, top);
  watch();
}

/** The first warning gets the room that the lines leave, and at least one line. */
function noticeText(lines: string[], warnings: string[]): string {
  const shown = lines.slice(0, NOTICE_LINES - Math.min(1, warnings.length));
  const rows = flatMap(shown, (line) => wrapped(line, 1, "…"));
  if (warnings.length > 0) {
    const text = warnings[0] + (warnings.length > 1 ? " The Issues view has more." : "");
    const [first, ...rest] = wrapped(text, NOTICE_LINES - rows.length, "… See the Issues view.");
    rows.push(`${WARNING_SIGN} ${first}`, ...rest);
  }
  return `<span>${rows.join("<br>")}</span>`;
}

/** As at most `count` lines of HTML. If the text needs more, the last line ends with `ending`. */
function wrapped(text: string, count: number, ending: string): string[] {
  const linesOf = (some: string, length: number): string[] =>
    some.match(new RegExp(`\\S.{0,${length - 1}}(?=\\s|$)|\\S{${length}}`, "g")) ?? [];
  const lines = linesOf(text, LINE_LENGTH);
  if (lines.length > count) {
    lines[count - 1] = linesOf(lines[count - 1], LINE_LENGTH - ending.length)[0] + ending;
  }
  return lines.slice(0, count).map(escaped);
}
