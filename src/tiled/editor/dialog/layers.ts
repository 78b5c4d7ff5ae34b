// The map's layers, each unused, a source or a cut.
import { withCommas } from "../../../core/base/text.ts";
import { pathOf, withGroups } from "../../../core/model/layer-tree.ts";
import type { LayerInfo } from "../../../core/model/map-view.ts";
import type { Option } from "../../../core/setup/options.ts";
import { roleOf, withRole } from "../../../core/setup/setup.ts";
import type { Role, Setup } from "../../../core/setup/setup.ts";
import { canBeSource } from "../../../core/sync/sources.ts";
import type { Target } from "../../../core/sync/targets.ts";
import { escaped } from "../feedback.ts";
import { addLabel, addList, tip } from "./form.ts";
import type { Form } from "./form.ts";

const COLUMNS = 3;
const ROWS = 3;
const LONGEST_NAME = 14;

const HELP =
  "Colliders are made from the sources. Whatever is painted or drawn on a layer that is cut out makes a gap in them, such as a secret passage.";

const KINDS = {
  tiles: "a tile layer.",
  objects: "an object layer. Its shapes count as drawn, and its tile objects follow the rule.",
  group: "a group. It stands for its tile layers, also those that you add later.",
  image: "",
};

export function addLayers(form: Form, { map, sources, cuts }: Target): void {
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
    if (slot % COLUMNS === 0) addLabel(form, slot === 0 ? "Layers" : "", HELP);
    const label = add(dialog.addLabel(""));
    label.minimumWidth = label.maximumWidth = 104;
    label.alignment = 0x82;
    const combo = addList<Role>(
      form,
      {
        name: "layers",
        options: ({ setup }) => rolesFor(setup, layer()),
        current: ({ setup }) => roleOf(setup, layer() ?? layers[0]),
        pick: (setup, role) => withRole(setup, layer() ?? layers[0], role),
      },
      () => layer() !== undefined,
    );
    combo.minimumWidth = combo.maximumWidth = 92;
    // Takes the place of a list that is not there, so that the columns stay in line.
    add(dialog.addLabel(""), () => !layer()).minimumWidth = 92;
    watch(({ setup }) => {
      const shown = layer();
      const name = shown
        ? escaped(shortened(shown.name) + (shown.kind === "group" ? "/" : ""))
        : "";
      label.text =
        shown && roleOf(setup, shown) !== "unused" ? `<b>${name}</b>` : `<span>${name}</span>`;
      label.toolTip = combo.toolTip = shown
        ? tip(`${pathOf(shown)}: ${KINDS[shown.kind]}\n${HELP}`)
        : "";
    });
    if (slot % COLUMNS === COLUMNS - 1) dialog.addNewRow();
  };
  for (let slot = 0; slot < slots; slot++) addSlot(slot);
  if (pages < 2) return;

  const more = add(dialog.addButton(""));
  more.autoDefault = false;
  more.clicked.connect(() => {
    page = (page + 1) % pages;
    form.change("layers", (setup) => setup);
  });
  watch(() => (more.text = `More Layers (page ${page + 1} of ${withCommas(pages)})`));
  dialog.addNewRow();
}

function rolesFor(setup: Setup, layer: LayerInfo | undefined): Option<Role>[] {
  const isGiven = (group: LayerInfo): boolean =>
    roleOf(setup, group) === "cut" ||
    (roleOf(setup, group) === "source" && layer?.kind !== "objects");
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
