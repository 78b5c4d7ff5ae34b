// Works the real dialogs inside an offscreen Tiled.

export interface Choices {
  scope?: number;
  adds?: boolean;
  applies?: boolean;
  /** Presses Cancel once this many maps are updated. 0 is before Update. */
  cancelAfter?: number;
  /** Runs when the plan is shown. */
  meanwhile?: () => void;
}

/** Each is the dialog's totals, and then the lines of its list. */
export interface Shown {
  plan: string[];
  report: string[];
}

type Widget = Qt.QPushButton & Qt.QCheckBox & Qt.QComboBox & Qt.QTextEdit & { click(): void };
type Widgets = Record<string, Widget[]>;

declare const sharedGlobal: { Dialog: unknown };

export function updateAllMaps({ scope, adds, applies, cancelAfter, meanwhile }: Choices): Shown {
  const shown: Shown = { plan: [], report: [] };
  const dialogs: Widgets[] = [];
  const textOf = ({ addHeading, addTextEdit }: Widgets): string[] =>
    [addHeading[addHeading.length - 1].text].concat(addTextEdit[0].plainText.split("\n"));

  const choose = (): void => {
    if (dialogs.length === 0) return;
    const { addComboBox, addCheckBox } = dialogs[0];
    addComboBox[0].currentIndex = scope ?? 0;
    if (adds !== undefined) addCheckBox[0].checked = adds;
    if (applies !== undefined) addCheckBox[1].checked = applies;
    const [update, cancel] = dialogs[0].addButton;
    const status = (): string => textOf(dialogs[0])[0];
    const go = (): void => {
      shown.plan = textOf(dialogs[0]);
      meanwhile?.();
      if (!update.enabled || cancelAfter === 0) return cancel.click();
      update.click();
      if (cancelAfter) {
        when(() => status().includes(`: ${cancelAfter} of`), cancel.click.bind(cancel));
      }
    };
    when(() => !/^$|Looking at/.test(status()), go);
  };
  Qt.callLater(choose);
  recordingDialogs(dialogs, () => tiled.trigger("UpdateProjectColliders"));
  if (dialogs.length > 1) shown.report = textOf(dialogs[1]);
  return shown;
}

/** Presses the buttons with these words in the settings dialog, and Cancel if the dialog stays. */
export function pressInSettings(...words: string[]): void {
  pressIn("ColliderSettings", words.concat("Cancel"));
}

/** Runs the action, and presses the buttons with these words in its dialog. */
export function pressIn(action: string, words: string[]): void {
  const dialogs: Widgets[] = [];
  const button = (word: string): Widget | undefined =>
    dialogs[0].addButton.find((each) => each.text?.toLowerCase().includes(word.toLowerCase()));
  Qt.callLater(() => words.forEach((word) => button(word)?.click()));
  recordingDialogs(dialogs, () => tiled.trigger(action));
}

/** Lets Tiled do what it has put off with `Qt.callLater`. Needs Tiled 1.9. */
export function settle(): void {
  const dialog = new Dialog();
  Qt.callLater(() => dialog.accept());
  dialog.exec();
}

function when(isTime: () => boolean, act: () => void): void {
  const poll = (): void => (isTime() ? act() : Qt.callLater(poll));
  Qt.callLater(poll);
}

/** Lists each new dialog's widgets, by the method that added them. */
function recordingDialogs(dialogs: Widgets[], work: () => void): void {
  if (typeof Dialog === "undefined") return work();
  const Real = Dialog;
  function Recording(title: string): unknown {
    const dialog = new Real(title);
    const widgets: Widgets = dialogs[dialogs.push({}) - 1];
    const get = (_: unknown, name: string): unknown => {
      const member: unknown = Reflect.get(dialog, name);
      if (typeof member !== "function" || name === "finished") return member;
      return (...args: unknown[]): unknown => {
        const result = member.apply(dialog, args) as Widget;
        (widgets[name] ??= []).push(result);
        return result;
      };
    };
    return new Proxy({}, { get, set: (_, name, value) => Reflect.set(dialog, name, value) });
  }
  sharedGlobal.Dialog = Object.assign(Recording, { ManualRows: Real.ManualRows });
  work();
  sharedGlobal.Dialog = Real;
}
