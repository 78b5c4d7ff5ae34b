// Which tiles a generated layer follows once layers are copied, moved, renamed or pasted.
import { expect, test } from "vitest";
import { storedConfigs } from "../../src/core/config/config.ts";
import { pathOf } from "../../src/core/model/map.ts";
import { property } from "../../src/core/model/property.ts";
import { createEditor, layerAt } from "../edits/in-memory.ts";
import { viewOf } from "../support/memory-map.ts";
import { mapOf } from "../support/sketch.ts";

/** It was last written as layer 9, from the layer with this id and name. */
const generated = (id, name, source = [1, "Ground"]) => {
  const origin = { layer: 9, size: { width: 16, height: 16 }, sources: [source] };
  const properties = [
    property("colliders:source", String(source[0])),
    property("colliders:origin", JSON.stringify(origin)),
  ];
  return { id, name, kind: "objects", properties, objects: [] };
};
const tiles = (id, name) => ({ id, name, kind: "tiles", properties: [], cells: [] });
const image = (id, name) => ({ id, name, kind: "image", properties: [] });
const group = (id, name, ...layers) => ({ id, name, kind: "group", properties: [], layers });

const GROUND = tiles(1, "Ground");
const ORIGINAL = generated(9, "Colliders");
const FIRST = group(2, "A", GROUND, ORIGINAL);
const copy = (id, source?) => generated(id, "Copy", source);
const numbered = (name, ...twins) => [
  tiles(1, name),
  generated(9, "Colliders", [1, name]),
  ...twins.map((twin, i) => tiles(10 + twins.length - i, twin)),
  copy(10, [1, name]),
];

test.each([
  [
    "its group's tiles, though they were reordered",
    [FIRST, group(10, "B", tiles(13, "Sky"), tiles(11, "Ground"), copy(12))],
    "B/Ground#11",
  ],
  [
    "its group's renamed tiles, past a new image",
    [FIRST, group(10, "B", image(13, "Sky"), tiles(11, "Rock"), copy(12))],
    "B/Rock#11",
  ],
  [
    "the one in the same place, of two with one name",
    [
      group(2, "A", tiles(3, "Ground"), GROUND, ORIGINAL),
      group(10, "B", tiles(11, "Ground"), tiles(12, "Ground"), copy(13)),
    ],
    "B/Ground#12",
  ],
  [
    "its own tiles in an older group",
    [FIRST, group(3, "B", tiles(4, "Ground"), copy(10))],
    "A/Ground#1",
  ],
  ["its own tiles from outside their group", [FIRST, copy(10)], "A/Ground#1"],
  [
    "its own tiles beside a newer namesake",
    [group(2, "A", group(3, "Old", GROUND), tiles(20, "Ground"), ORIGINAL, copy(10))],
    "A/Old/Ground#1",
  ],
  ["the twin that is called a copy", numbered("Ground", "Copy of Ground"), "Copy of Ground#11"],
  ["the twin that has the next number", numbered("Layer 1", "Layer 2"), "Layer 2#11"],
  ["the same with two digits and no space", numbered("L19", "L20"), "L20#11"],
  ["the twin of the right floor", numbered("F1 rock 1", "F2 rock 2", "F1 rock 2"), "F1 rock 2#11"],
  [
    "the twin that has its whole name",
    numbered("Layer 2", "Copy of Layer 1", "Copy of Layer 2"),
    "Copy of Layer 2#11",
  ],
  ["its own tiles, if others were copied with it", numbered("Ground", "Sky 2"), "Ground#1"],
  ["or an image", [GROUND, ORIGINAL, image(11, "Ground art"), copy(10)], "Ground#1"],
  [
    "or if a backup was made before the original",
    [GROUND, copy(10), ORIGINAL, tiles(8, "Ground 2")],
    "Ground#1",
  ],
  [
    "the twin, though a group lies between",
    [GROUND, ORIGINAL, tiles(12, "Ground 2"), group(11, "B", image(13, "Sky")), copy(10)],
    "Ground 2#12",
  ],
  ["in another map, the source's name", [tiles(1, "Sky"), tiles(2, "Ground"), copy(3)], "Ground#2"],
  ["of two such, the source's id", [tiles(2, "Ground"), GROUND, copy(3)], "Ground#1"],
  [
    "but first the one in its own group",
    [group(5, "X", group(2, "A", GROUND)), group(3, "B", tiles(4, "Ground"), copy(6))],
    "B/Ground#4",
  ],
  [
    "the name too where another layer has its original's id",
    [tiles(1, "Sky"), tiles(2, "Ground"), generated(9, "Colliders", [2, "Ground"]), copy(10)],
    "Ground#2",
  ],
  ["and no image", [image(1, "Ground"), copy(3)], ""],
])("a copy follows %s", (_, layers, expected) => {
  const { sources } = storedConfigs(viewOf({ layers })).find(({ name }) => name === "Copy");
  expect(sources.map((layer) => `${pathOf(layer)}#${layer.id}`).join()).toBe(expected);
});

const THREE = { layers: [{ rows: "#..." }, { rows: "..#." }, { rows: "...#" }] };
const BOTH = ["generate", "Ground", "Ground 2"];
const LOST = [BOTH, ["remove", "Ground"]];
/** As if pasted into a map whose layer 1 is something else. */
const STRANGER = [
  BOTH,
  ["duplicate", { Colliders: "Copy" }],
  ["remove", "Colliders"],
  ["rename", "Copy", "Colliders"],
  ["rename", "Ground", "Sky"],
  ["paint", "Sky", 0, 0, "."],
];

test.each([
  ["one source stands for all", [BOTH], ["Ground 2"], "1,3", 0],
  [
    "a source that makes no difference yet is noted",
    [["paint", "Ground 3", 3, 0, "."], BOTH],
    ["Colliders", "Ground 3"],
    "1,3,5",
    0,
  ],
  ["a lost source is not dropped for selecting the layer", LOST, ["Colliders"], "1,3", 1],
  ["nor for selecting another source", LOST, ["Ground 2"], "1,3", 1],
  ["but for selecting both", LOST, ["Colliders", "Ground 2"], "3", 0],
  [
    "a stranger is replaced, and the other source stays",
    STRANGER,
    ["Colliders", "Ground 3"],
    "3,5",
    0,
  ],
  ["a stranger that is selected becomes a source", STRANGER, ["Colliders", "Sky"], "1,3", 0],
])("on Generate Colliders, %s", (_, steps, selection, sources, refusals) => {
  const editor = createEditor(mapOf(THREE));
  steps.forEach(editor.play);
  const said = editor.play(["generate", ...selection]);
  expect(said).toEqual(Array(refusals).fill(expect.stringContaining("is not in this map")));
  const { properties } = layerAt(editor.map, "Colliders");
  expect(properties.find(({ name }) => name === "colliders:source").text).toBe(sources);
});
