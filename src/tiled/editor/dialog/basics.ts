// The first page: what is solid, and what the colliders are for.
import { SETTINGS } from "../../../core/settings/settings.ts";
import type { Option } from "../../../core/setup/options.ts";
import { purposeOf, purposesFor } from "../../../core/setup/purposes.ts";
import type { Purpose } from "../../../core/setup/purposes.ts";
import type { Setup } from "../../../core/setup/setup.ts";
import { sensorLayerOf } from "../../../core/setup/setup.ts";
import { isSensorLayer } from "../../../core/sync/targets.ts";
import type { Target } from "../../../core/sync/targets.ts";
import { addLabel, addList, tip } from "./form.ts";
import type { Form } from "./form.ts";
import type { State } from "../../../core/setup/session.ts";
import { addLayers } from "./layers.ts";
import { addSetting } from "./settings.ts";

const SENSORS_HELP =
  "Tiles that are touched and not stood on, such as ladders, spikes or ice. They get a layer of their own. To be rid of it, delete that layer.";

export function addBasics(form: Form, target: Target, trace: () => void): void {
  const { dialog, add, watch } = form;
  const isSensor = isSensorLayer(target);
  add(dialog.addHeading(`<b>What is ${isSensor ? "a sensor" : "solid"}?</b>`, true));
  addLayers(form, target);

  addRule(
    form,
    "solid",
    isSensor ? "Sensor tiles" : SETTINGS.solid.label,
    SETTINGS.solid.help,
  ).setFocus();
  const button = add(dialog.addButton("&Trace Shapes from Art"));
  button.autoDefault = false;
  button.maximumWidth = 170;
  button.toolTip = tip(
    "Gives slopes, ledges and other tiles on the source layers collision shapes from their transparency. Tiles that have shapes keep them. Cancel takes it back.",
  );
  button.clicked.connect(trace);
  watch(({ result }) => (button.enabled = result !== undefined));
  dialog.addNewRow();

  addRule(form, "bridges", SETTINGS.bridges.label, SETTINGS.bridges.help);
  dialog.addNewRow();
  if (!isSensor) {
    addRule(form, "sensors", "Sensor tiles", SENSORS_HELP, sensorLayerOf(target) !== undefined);
  }
  dialog.addNewRow();

  add(dialog.addHeading("<b>What is it for?</b>", true));
  addPurpose(form, purposesFor(target.map.grid));
  dialog.addNewRow();
  addSetting(form, "engine", true);
  dialog.addNewRow();
}

function addRule(
  form: Form,
  name: "solid" | "bridges" | "sensors",
  text: string,
  help: string,
  isRequired = false,
): Qt.QComboBox {
  const current = ({ setup }: State): string =>
    name === "sensors" ? setup.sensors : setup.settings[name];
  const options = (state: State): Option[] => {
    const all = state.preview?.offers[name](current(state)) ?? [];
    const isBare = all.length === 1 && all[0].value === "";
    if (isBare) {
      return [{ value: "", text: `None: no tiles on these layers are marked as ${name}` }];
    }
    return all.filter(({ value }) => value !== "" || !isRequired);
  };
  const pick = (setup: Setup, rule: string): Setup =>
    name === "sensors"
      ? { ...setup, sensors: rule }
      : { ...setup, settings: { ...setup.settings, [name]: rule } };
  const label = addLabel(form, text, help);
  const combo = addList(form, { name, options, current, pick });
  combo.toolTip = tip(help);
  form.watch(
    (state) => (label.enabled = combo.enabled = options(state).some(({ value }) => value !== "")),
  );
  return combo;
}

function addPurpose(form: Form, purposes: Purpose[]): void {
  const help = "Sets the form of the colliders. More Settings has the details.";
  const current = ({ setup }: State): Purpose | undefined => purposeOf(setup.settings, purposes);
  const known = purposes.map((each) => ({ value: each, text: `${each.name}: ${each.gives}` }));
  addLabel(form, "Kind of game", help);
  addList<Purpose | undefined>(form, {
    name: "purpose",
    options: (state) =>
      current(state)
        ? known
        : [...known, { value: undefined, text: "Your own mix, under More Settings" }],
    current,
    pick: (setup, purpose) => ({ ...setup, settings: { ...setup.settings, ...purpose?.form } }),
  }).toolTip = tip(help);
}
