// What a random user does next.
import { DAMAGE } from "./damage.ts";
import { generatedLayers } from "./notes.ts";

const SAVE = ["save"];

/** One step or a few, or none if what was drawn cannot be done now. */
export function randomSteps(editor, { below, pick, forTiled }) {
  const { map } = editor;
  const { width, height } = map.size;
  const all = generatedLayers(map);
  const { path, layer, tiles } = pick(all);
  const group = path.split("/")[0];
  const index = below(layer.objects.length || 1);
  const object = layer.objects[index];
  const isBox = object?.figure.shape === "rectangle";

  const onObject = (name, ...args) => (object ? [[name, path, index, ...args]] : []);
  // Where a move of the map and a move by hand would leave the very same map, a save comes between.
  const edit = (...step) => (map.isJustResized ? [] : onObject(...step));
  const needsSave = all.some(
    (each) => each.layer.isDamaged || each.layer.objects.filter((o) => o.isAsSaved).length < 3,
  );

  const paint = () => [
    ["paint", `${group}/${tiles.name}`, below(width), below(height), pick("..###s")],
  ];
  const resize = () => {
    const size = [4 + below(5), 3 + below(3)];
    const growth = [size[0] - width, size[1] - height];
    const offset = needsSave
      ? growth.map((room) => below(Math.max(0, room) + 1))
      : [below(5) - 2, below(3) - 1];
    if (needsSave && growth.some((room) => room < 0)) return [];
    const step = ["resize", ...size, ...offset, !forTiled && below(2) === 0];
    return needsSave ? [SAVE, step, SAVE] : [step];
  };
  const copy = () => {
    const name = `Copy ${map.nextLayerId}`;
    const ofLayer = [["duplicate", { [path]: name }]];
    const ofGroup = [
      ["duplicate", { [group]: name }],
      ["offset", name, 200, 8],
    ];
    return [...(needsSave ? [SAVE] : []), ...pick([ofLayer, ofGroup])];
  };
  const remove = () => {
    const sharesTiles = all.some((each) => each.tiles === tiles && each.layer !== layer);
    return [SAVE, ["remove", sharesTiles ? path : group]];
  };
  const damage = () => {
    const name = pick(["objects", "objects", "origin"]);
    return [SAVE, ["damage", path, name, pick(Object.keys(DAMAGE)), below(20)]];
  };

  const weighted = [
    [30, paint],
    [22, () => [SAVE]],
    [4, () => [["generate", ...pick([[], [path]])]]],
    [1, () => [["rebuild", path]]],
    [6, () => (editor.canUndo() ? [["undo"]] : [])],
    [4, () => edit("delete")],
    [3, () => edit("nudge", { x: pick([3, -5, 40]), y: pick([0, 7]) })],
    [3, () => (isBox && object.figure.width > 8 ? edit("nudge", { width: -7 }) : [])],
    [1, () => onObject("name", "door")],
    [1, () => (map.layers.some(({ name }) => name === "Things") ? [] : onObject("refer"))],
    [1, () => [["draw", path, 1 + 16 * below(width), 16 * below(height), 9, 9]]],
    [4, resize],
    [2, () => (all.length > 2 ? [] : copy())],
    [2, () => (all.length > 1 ? remove() : [])],
    [2, damage],
    [1, () => (isBox && !object.isTouched ? [["double", path, index], SAVE] : [])],
  ];
  return pick(weighted.flatMap(([weight, choice]) => Array(weight).fill(choice)))();
}
