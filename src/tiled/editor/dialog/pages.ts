// The dialog's pages. The first asks what is solid and what for, the second has every setting, and
// the third shows the marks.
import { canBeSource } from "../../../core/config/bookkeeping.ts";
import { withSettings } from "../../../core/config/config.ts";
import type { LayerConfig } from "../../../core/config/config.ts";
import { blankCanvas, drawMarks, SHEET } from "../../../core/dialog/picture.ts";
import {
  presetOf,
  presetsFor,
  roleOf,
  solidChoiceOf,
  solidChoices,
  whyIdle,
  withRole,
  withSolidChoice,
} from "../../../core/dialog/session.ts";
import type { Option, Preset, Role, State } from "../../../core/dialog/session.ts";
import { pathOf, withGroups } from "../../../core/model/map.ts";
import type { LayerInfo, MapView } from "../../../core/model/map.ts";
import { withCommas } from "../../../core/model/text.ts";
import {
  parseSetting,
  scalarOf,
  SETTING_NAMES,
  SETTINGS,
} from "../../../core/settings/settings.ts";
import type { SettingName } from "../../../core/settings/settings.ts";
import { markOf } from "../../../core/tiles/marking.ts";
import { addButton, causeOf, tilesetsOf, tilesIn } from "../../host/quirks.ts";
import { columnsIn, readArt, tileReader } from "../../read/tiles.ts";
import { escaped, literally } from "../feedback.ts";
import { addLabel, addList, keepNarrow, setItems, tip } from "./form.ts";
import type { Form } from "./form.ts";
import { addLegend, imageOf, legendOf } from "./picture.ts";

const COLUMNS = 3;
const ROWS = 3;
const LONGEST_NAME = 14;

const LAYERS_HELP =
  "Source: the colliders are made from this layer.\nCut out: whatever is painted or drawn on it makes a gap in them, such as a secret passage.";

const KINDS = {
  tiles: "a tile layer.",
  objects: "an object layer. Its shapes count as drawn, and its tile objects as their tiles do.",
  group: "a group. It stands for its tile layers, also those that you add later.",
  image: "",
};

/** These have a row to themselves. The first page has `engine`. */
const WIDE: SettingName[] = ["unmarked", "solid", "bridges"];

/**
 * Qt completes what is typed to the first item that starts with it, and scripts cannot turn that
 * off. So each item of an editable list starts with this zero-width space, which nobody types.
 */
const UNTYPED = "\u200b";

export function addBasics(form: Form, map: MapView, trace: () => void): void {
  const { dialog, add, watch } = form;
  const { sensor: isSensor, walkable } = form.first.config.settings;
  if (walkable) {
    add(dialog.addHeading("<b>The walkable area is what the colliders leave free.</b>", true));
    addSetting(form, "clearance", true).setFocus();
    return dialog.addNewRow();
  }
  add(dialog.addHeading(`<b>What is ${isSensor ? "a sensor" : "solid"}?</b>`, true));
  addLayers(form, map);

  const label = isSensor ? "Sensor tiles" : SETTINGS.solid.label;
  addSolid(form, label).setFocus();
  const button = add(addButton(dialog, "&Trace Shapes from Art", trace));
  button.maximumWidth = 170;
  button.toolTip = tip(
    "Gives slopes, ledges and the other tiles of the tileset collision shapes that follow their art. Tiles that have shapes keep them. Cancel takes it back.",
  );
  watch(({ result }) => (button.enabled = result !== undefined));
  dialog.addNewRow();

  addSensors(form);

  add(dialog.addHeading("<b>What is it for?</b>", true));
  addPreset(form, presetsFor(map.grid));
  dialog.addNewRow();
  addSetting(form, "engine", true);
  dialog.addNewRow();
}

function addSolid(form: Form, text: string): Qt.QComboBox {
  addLabel(form, text, SETTINGS.solid.help);
  const combo = addList(form, {
    name: "solid",
    options: solidChoices,
    current: ({ config }) => solidChoiceOf(config.settings),
    pick: withSolidChoice,
  });
  combo.toolTip = tip(SETTINGS.solid.help);
  return combo;
}

/** Only while the map has sensor tiles and no layer for them, as after that layer was deleted. */
function addSensors(form: Form): void {
  const text =
    'Add a layer "Sensors" for the tiles that are marked as ladders, spikes and the like';
  const isShown = ({ preview }: State): boolean => preview?.lacksSensors === true;
  const box = form.add(form.dialog.addCheckBox(text, false), isShown);
  form.watch(({ config }) => (box.checked = !config.skipsSensors));
  box.stateChanged.connect(() =>
    form.change("sensors", (config) => ({ ...config, skipsSensors: !box.checked })),
  );
  form.dialog.addNewRow();
}

function addPreset(form: Form, presets: Preset[]): void {
  const help = "Sets the form of the colliders. More Settings has the details.";
  const current = ({ config }: State): Preset | undefined => presetOf(config.settings, presets);
  const known = presets.map((each) => ({ value: each, text: `${each.name}: ${each.gives}` }));
  addLabel(form, "Kind of game", help);
  addList<Preset | undefined>(form, {
    name: "purpose",
    options: (state) =>
      current(state)
        ? known
        : [...known, { value: undefined, text: "Your own mix, under More Settings" }],
    current,
    pick: (config, preset) => withSettings(config, preset?.form),
  }).toolTip = tip(help);
}

/** The map's layers, each unused, a source or a cut. */
function addLayers(form: Form, map: MapView): void {
  const { sources, cuts } = form.first.config;
  const { dialog, add, watch } = form;
  // From the top down, as in the Layers view. If they need pages, those in use come first.
  const all = map.layers.filter(canBeSource).reverse();
  // The button that turns the page takes a row.
  const perPage = COLUMNS * (all.length > COLUMNS * ROWS ? ROWS - 1 : ROWS);
  const used = all.length > perPage ? sources.concat(cuts) : [];
  const layers = used.concat(all.filter((layer) => !used.includes(layer)));
  const pages = Math.ceil(layers.length / perPage);
  const slots = Math.min(perPage, Math.ceil(layers.length / COLUMNS) * COLUMNS);
  let page = 0;

  const addSlot = (slot: number): void => {
    const layer = (): LayerInfo | undefined => layers[page * perPage + slot];
    if (slot % COLUMNS === 0) addLabel(form, slot === 0 ? "Layers" : "", LAYERS_HELP);
    const label = add(dialog.addLabel(""));
    label.minimumWidth = label.maximumWidth = 104;
    label.alignment = 0x82;
    const combo = addList<Role>(form, {
      name: "layers",
      options: ({ config }) => rolesFor(config, layer()),
      current: ({ config }) => roleOf(config, layer() ?? layers[0]),
      pick: (config, role) => withRole(config, layer() ?? layers[0], role),
      isShown: () => layer() !== undefined,
    });
    combo.minimumWidth = combo.maximumWidth = 92;
    // Takes the place of a list that is not there, so that the columns stay in line.
    add(dialog.addLabel(""), () => !layer()).minimumWidth = 92;
    watch(({ config }) => {
      const shown = layer();
      const name = shown
        ? escaped(shortened(shown.name) + (shown.kind === "group" ? "/" : ""))
        : "";
      label.text =
        shown && roleOf(config, shown) !== "unused" ? `<b>${name}</b>` : `<span>${name}</span>`;
      label.toolTip = combo.toolTip = shown
        ? tip(`${pathOf(shown)}: ${KINDS[shown.kind]}\n${LAYERS_HELP}`)
        : "";
    });
    if (slot % COLUMNS === COLUMNS - 1) dialog.addNewRow();
  };
  for (let slot = 0; slot < slots; slot++) addSlot(slot);
  if (pages < 2) return;

  const turnPage = (): void => {
    page = (page + 1) % pages;
    form.change("layers", (config) => config);
  };
  const more = add(addButton(dialog, "", turnPage));
  watch(() => (more.text = `More Layers (page ${page + 1} of ${withCommas(pages)})`));
  dialog.addNewRow();
}

function rolesFor(config: LayerConfig, layer: LayerInfo | undefined): Option<Role>[] {
  const isGiven = (group: LayerInfo): boolean =>
    roleOf(config, group) === "cut" ||
    (roleOf(config, group) === "source" && layer?.kind !== "objects");
  return [
    { value: "unused", text: withGroups(layer?.parent).some(isGiven) ? "As group" : "Unused" },
    { value: "source", text: "Source" },
    { value: "cut", text: "Cut out" },
  ];
}

function shortened(name: string): string {
  const half = LONGEST_NAME >> 1;
  if (name.length <= LONGEST_NAME) return name || "(no name)";
  return `${name.slice(0, half)}…${name.slice(-half + 1)}`;
}

export function addMoreSettings(form: Form): void {
  const paired = SETTING_NAMES.filter((name) => name !== "engine" && !WIDE.includes(name));
  paired.forEach((name, i) => {
    const input = addSetting(form, name, i % 2 === 0);
    input.minimumWidth = input.maximumWidth = 236;
    if (i % 2 === 1) form.dialog.addNewRow();
  });
  // A last input that has its row to itself would stand in the middle.
  if (paired.length % 2 === 1) form.add(form.dialog.addLabel(""));
  WIDE.forEach((name) => addSetting(form, name, true));
  form.dialog.addNewRow();
}

function addSetting(form: Form, name: SettingName, startsRow: boolean): Qt.QWidget {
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
  const current = ({ config }: State): string => String(scalarOf(config.settings, name));
  const pick = (config: LayerConfig, text: string): LayerConfig =>
    withSettings(config, parseSetting(name, text, `"${label}"`));
  const change = (value: unknown): void =>
    form.change(name, (config) => pick(config, String(value)));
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

function offersFor(name: SettingName, { preview, config }: State): string[] {
  if (name === "groupBy") return preview?.lists.groupings ?? [];
  if (name === "separate") return ["auto", "none"];
  if (name === "border") return ["none", "all", "left,right", "bottom", "top"];
  if (name === "bridges") return preview?.lists.bridges ?? [];
  const rules = name === "solid" && preview?.lists.solid(config.settings.solid);
  return rules ? rules.map(({ value }) => value) : ["none"];
}

export function addMarks(form: Form, map: TileMap): void {
  const { dialog, add, watch } = form;
  const tilesets = tilesetsOf(map);
  addLabel(form, "Tileset", SETTINGS.solid.help);
  const names = tilesets.map(({ name }) => name);
  const choice = add(dialog.addComboBox("", names));
  keepNarrow(choice);
  dialog.addNewRow();
  const legend = add(addLegend(dialog, SHEET));
  const widget = add(dialog.addImage("", imageOf(blankCanvas(SHEET))));
  dialog.addNewRow();
  let shown = -1;
  const draw = (): void => {
    if (!widget.visible || shown === choice.currentIndex) return;
    const tileset = tilesets[(shown = choice.currentIndex)];
    const tiles = tilesIn(tileset);
    const marks = tiles.map(tileReader(tileset)).map(markOf);
    try {
      const { canvas, kinds } = drawMarks(readArt(tileset, tiles), marks, columnsIn(tileset));
      widget.image = imageOf(canvas);
      legend.text =
        legendOf(kinds) ||
        "No tile has a mark. Close this dialog, and right-click a tile in Tiled's Tilesets view.";
    } catch (error) {
      widget.image = imageOf(blankCanvas(SHEET));
      legend.text = literally(causeOf(error));
    }
  };
  watch(draw);
  choice.currentIndexChanged.connect(draw);
}
