// Finding the game's engine, and what each engine gets, through maps in memory.
import { describe, expect, test } from "vitest";
import { storedConfigs } from "../../src/core/config/config.ts";
import { configToEdit, openSession, withRole } from "../../src/core/dialog/session.ts";
import { property } from "../../src/core/model/property.ts";
import { messageOf } from "../../src/core/model/text.ts";
import { adviceOn } from "../../src/core/report/warnings.ts";
import { summaryOf } from "../../src/core/report/summary.ts";
import { ENGINE_NAMES } from "../../src/core/rules/engines.ts";
import { editsOf, prepareWhole } from "../../src/core/update/run.ts";
import { applyEdits, setProperties, viewOf } from "../support/memory-map.ts";
import {
  describeColliders,
  ellipse,
  frame,
  mapOf,
  marker,
  rect,
  SLOPE,
} from "../support/sketch.ts";

const packageOf = (lists) => ({ "package.json": JSON.stringify(lists) });
const PROJECTS = {
  godot: { "project.godot": "" },
  unity: { ProjectSettings: "" },
  love: { "main.lua": "" },
  gamemaker: { "My Game.yyp": "" },
  excalibur: packageOf({ dependencies: { excalibur: "1" } }),
  melonjs: packageOf({ devDependencies: { melonjs: "1" } }),
};
const TILES = {
  "#": { shapes: [rect(0, 0, 16, 16)] },
  s: SLOPE,
  h: { shapes: [rect(0, 8, 16, 8)] },
  c: { shapes: [frame("capsule")(0, 4, 16, 8)] },
  H: { className: "ladder", shapes: [rect(4, 0, 8, 16)] },
};
const RAMP = { rows: ".s#H/s###" };
const CUT = { name: "Cut", objects: [rect(48, 16, 16, 16)] };

const folderOf = (files) => ({ list: () => Object.keys(files), read: (name) => files[name] });

/** Each of `folders` has the names and texts of files. The first is the map's own. */
const mapIn = (sketch, ...folders) => ({
  ...mapOf({ tiles: TILES, ...sketch }),
  folders: folders.map(folderOf),
});

function run(map, intent) {
  const prepared = prepareWhole(viewOf(map), intent);
  applyEdits(map, editsOf(prepared));
  return prepared.updates;
}

const generate = (map, more = {}) => run(map, { kind: "program", layers: ["Ground"], ...more });
const refresh = (map) => run(map, { kind: "refresh" });
const editsOfRefresh = (map) => editsOf(prepareWhole(viewOf(map), { kind: "refresh" }));
const settingsOf = (map) => storedConfigs(viewOf(map)).map(({ settings }) => settings);
const layerOf = (map, name) => map.layers.find((layer) => layer.name === name);
const valuesOf = ({ properties }) => Object.fromEntries(properties.map((p) => [p.name, p.value]));
const valuesOn = (map, name) => valuesOf(layerOf(map, name));
const shapesOf = (map) => layerOf(map, "Colliders").objects.map(({ figure }) => figure.shape);

function generated(sketch, project = {}, more = {}) {
  const map = mapIn(sketch, project);
  generate(map, more);
  return map;
}

/** Makes each change in the dialog, and applies. Returns the settings that it showed last. */
function inDialog(map, ...changes) {
  const view = viewOf(map);
  const session = openSession(view, configToEdit(view, [view.layers[0]]), messageOf);
  for (const change of changes) {
    session.state();
    session.change("test", (config) =>
      typeof change === "function"
        ? change(config, (name) => view.layers.find((layer) => layer.name === name))
        : { ...config, settings: { ...config.settings, ...change } },
    );
  }
  const { config, result } = session.state();
  applyEdits(map, editsOf(prepareWhole(view, { kind: "apply", configs: [result.config] })));
  return config.settings;
}

describe("auto", () => {
  test.each(Object.entries(PROJECTS))("finds %s, says so once, and stores it", (engine, files) => {
    const map = mapIn(RAMP, {}, files, {});
    const [walls] = generate(map);
    expect(summaryOf(walls)).toContain(`found ${Object.keys(files)[0]}, so they are made for`);
    expect(settingsOf(map).map((each) => each.engine)).toEqual([engine, engine]);
    map.folders = [];
    expect(editsOfRefresh(map)).toEqual([]);
    expect(summaryOf(refresh(map)[0])).not.toContain("found");
  });

  test("takes the nearest project, and looks past a package of something else", () => {
    const other = packageOf({ dependencies: { prettier: "1" } });
    const map = mapIn(RAMP, other, PROJECTS.love, PROJECTS.godot);
    generate(map);
    expect(settingsOf(map)[0].engine).toBe("love");
  });

  test.each(["", "{", "null", "[]", '{"dependencies":3}', '{"dependencies":{"":"1"}}', undefined])(
    "gives generic colliders beside the package.json %s",
    (text) => {
      const generic = generated(RAMP, {}, { settings: { engine: "generic" } });
      const map = generated(RAMP, { "package.json": text });
      expect(settingsOf(map)[0].engine).toBe("auto");
      for (const name of ["Colliders", "Sensors"]) {
        expect(layerOf(map, name).objects).toEqual(layerOf(generic, name).objects);
      }
    },
  );

  test("does not choose between the engines of one project", () => {
    const both = packageOf({ devDependencies: { excalibur: "1", melonjs: "1" } });
    const map = mapIn(RAMP, both, PROJECTS.godot);
    generate(map);
    expect(settingsOf(map)[0].engine).toBe("auto");
  });

  test("yields to an engine that was chosen", () => {
    const map = generated(RAMP, PROJECTS.godot, { settings: { engine: "generic" } });
    expect(settingsOf(map).map((each) => each.engine)).toEqual(["generic", "generic"]);
  });

  test("leaves an existing layer alone, and its new sensors are like it", () => {
    const map = generated({ rows: "#." });
    map.folders = [folderOf(PROJECTS.godot)];
    expect(editsOfRefresh(map)).toEqual([]);
    const { cells } = layerOf(map, "Ground");
    cells.push({ x: 1, y: 0, tile: map.tiles.s }, { x: 2, y: 0, tile: map.tiles.H });
    generate(map);
    expect(settingsOf(map)).toMatchObject([
      { engine: "auto", merge: "fewest" },
      { engine: "auto" },
    ]);
  });

  test("looks again when it is chosen for a layer that has an engine", () => {
    const map = generated(RAMP, PROJECTS.love);
    map.folders = [folderOf(PROJECTS.unity)];
    generate(map, { settings: { engine: "auto" } });
    expect(settingsOf(map).map((each) => each.engine)).toEqual(["unity", "unity"]);
  });
});

describe("in the dialog", () => {
  test("Godot is one step: no colon is left, and the source is switched off", () => {
    const map = generated(RAMP);
    expect(inDialog(map, { engine: "godot" }).underscores).toBe(true);
    const owners = map.layers.flatMap((each) => [
      each,
      ...(each.objects ?? []).map(({ material }) => material),
    ]);
    expect(owners.flatMap((each) => Object.keys(valuesOf(each))).join()).not.toContain(":");
    expect(valuesOn(map, "Ground").collision_enabled).toBe(false);
  });

  test("GameMaker gets rectangles, and melonJS the name that it needs", () => {
    const [room, level] = [generated(RAMP), generated(RAMP)];
    inDialog(room, { engine: "gamemaker" });
    expect(new Set(shapesOf(room))).toEqual(new Set(["rectangle"]));
    expect(inDialog(room, { slopes: "box" }).slopes).toBe("box");
    inDialog(level, { engine: "melonjs" });
    expect(level.layers.map(({ name }) => name)).toEqual(["Ground", "Collision", "Sensors"]);
  });

  test.each(ENGINE_NAMES)("after picking %s, a refresh changes nothing", (engine) => {
    const map = generated({ layers: [RAMP, CUT] }, PROJECTS.godot, { cut: ["Cut"] });
    inDialog(map, { engine });
    expect(editsOfRefresh(map)).toEqual([]);
  });

  test("a new layer shows what was found, and convex can be taken back", () => {
    const found = { engine: "love", merge: "convex" };
    expect(inDialog(mapIn(RAMP, PROJECTS.love))).toMatchObject(found);
    for (const project of [{}, PROJECTS.love]) {
      const map = mapIn(RAMP, project);
      expect(inDialog(map, { merge: "fewest" }).merge).toBe("fewest");
      expect(settingsOf(map)[0].merge).toBe("fewest");
    }
  });
});

describe("a new layer's merge", () => {
  const mergeOf = (...args) => settingsOf(generated(...args))[0].merge;

  test("is convex with slopes, and fewest with plain cells or boxes", () => {
    expect(
      [RAMP, { rows: "#./##", tiles: {} }, { rows: "h#" }].map((each) => mergeOf(each)),
    ).toEqual(["convex", "fewest", "fewest"]);
  });

  test("yields to the engine, a flag and the map's properties", () => {
    expect(mergeOf(RAMP, PROJECTS.gamemaker)).toBe("fewest");
    expect(mergeOf(RAMP, {}, { settings: { merge: "fewest" } })).toBe("fewest");
    expect(mergeOf(RAMP, {}, { settings: { slopes: "steps" } })).toBe("fewest");
    expect(mergeOf({ ...RAMP, settings: { merge: "fewest" } })).toBe("fewest");
  });

  test("yields to the layer's class", () => {
    const layerDefaults = { collision: [property("colliders:merge", "rows")] };
    const map = { ...mapIn(RAMP), layerDefaults };
    expect(generate(map)[0].plan.settings.merge).toBe("rows");
  });

  test("yields to the project's default, which still finds the engine", () => {
    const projectProperties = [property("colliders:sourceLayers", "Ground")];
    const map = { ...mapIn(RAMP, PROJECTS.melonjs), projectProperties };
    const intent = { kind: "program", defaults: { adds: true, applies: true } };
    run(map, intent);
    expect(settingsOf(map)[0]).toMatchObject({ merge: "fewest", engine: "melonjs" });
    expect(editsOf(prepareWhole(viewOf(map), intent))).toEqual([]);
  });
});

describe("sources and cuts", () => {
  const GODOT_OFF = { collision_enabled: false, colliders_added: "collision_enabled" };
  const NO_IMPORT = { no_import: true, colliders_added: "no_import" };
  const UNITY_OFF = { "unity:ignore": "Collision", colliders_added: "unity:ignore" };

  test.each([
    ["godot", GODOT_OFF, NO_IMPORT],
    ["unity", UNITY_OFF, UNITY_OFF],
    ["melonjs", {}, NO_IMPORT],
    ["love", {}, {}],
    ["excalibur", {}, {}],
  ])("get what %s needs, and a second run changes nothing", (engine, onTiles, onObjects) => {
    const map = generated({ layers: [RAMP, CUT] }, PROJECTS[engine], { cut: ["Cut"] });
    expect([valuesOn(map, "Ground"), valuesOn(map, "Cut")]).toEqual([onTiles, onObjects]);
    expect(editsOfRefresh(map)).toEqual([]);
  });

  test("tiles with no shapes need nothing", () => {
    expect(valuesOn(generated({ rows: "##", tiles: {} }, PROJECTS.godot), "Ground")).toEqual({});
  });

  test.each([true, false])("a value %s of the user's stays, whatever the engine", (value) => {
    const properties = { collision_enabled: value };
    const map = generated({ layers: [{ ...RAMP, properties }] }, PROJECTS.godot);
    expect(valuesOn(map, "Ground")).toEqual(properties);
    expect(shapesOf(map)).not.toEqual([]);
    inDialog(map, { engine: "generic" });
    expect(valuesOn(map, "Ground")).toEqual(properties);
  });

  test("a value of ours that the user has changed is theirs", () => {
    const map = generated(RAMP, PROJECTS.godot);
    setProperties(layerOf(map, "Ground"), { collision_enabled: true });
    expect(editsOfRefresh(map)).toEqual([]);
    inDialog(map, { engine: "generic" });
    expect(valuesOn(map, "Ground")).toEqual({ collision_enabled: true });
  });

  test("the property goes when the layer stops being a source or a cut", () => {
    const more = { layers: ["Ground", "Ground 2"], cut: ["Cut"] };
    const map = generated({ layers: [RAMP, { rows: "h" }, CUT] }, PROJECTS.godot, more);
    expect(valuesOn(map, "Ground 2")).toEqual(GODOT_OFF);
    const dropping = (name) => (config, find) => withRole(config, find(name), "unused");
    inDialog(map, dropping("Ground 2"), dropping("Cut"));
    const values = ["Ground", "Ground 2", "Cut"].map((name) => valuesOn(map, name));
    expect(values).toEqual([GODOT_OFF, {}, {}]);
  });

  test("it stays when a tile is painted that gives no collider of ours", () => {
    const tiles = { ...TILES, "#": { ...TILES["#"], properties: { collides: true } } };
    const map = generated({ rows: "##.", tiles }, PROJECTS.godot);
    layerOf(map, "Ground").cells.push({ x: 2, y: 0, tile: map.tiles.h });
    expect(refresh(map)[0].plan.solid).toHaveLength(1);
    expect(valuesOn(map, "Ground")).toEqual(GODOT_OFF);
  });

  test("it goes, with one warning, when it would keep a marker from the game", () => {
    const map = generated({ layers: [RAMP, CUT] }, PROJECTS.godot, { cut: ["Cut"] });
    const { objects } = layerOf(map, "Cut");
    objects.push({ ...objects[0], id: map.nextObjectId++, figure: frame("other")(0, 0, 0, 0) });
    const warnings = () => adviceOn(refresh(map)[0].plan).map(({ text }) => text);
    expect([warnings(), warnings()]).toEqual([[expect.stringContaining('On "Cut"')], []]);
    expect(valuesOn(map, "Cut")).toEqual({});
  });

  test("another engine's property replaces it", () => {
    const map = generated(RAMP, PROJECTS.godot);
    inDialog(map, { engine: "unity" });
    expect(valuesOn(map, "Ground")).toEqual(UNITY_OFF);
  });

  test("it stays while another generated layer is updated alone", () => {
    const map = generated({ layers: [RAMP, { rows: "h" }] }, PROJECTS.godot);
    generate(map, { layers: ["Ground 2"] });
    expect([valuesOn(map, "Ground"), valuesOn(map, "Ground 2")]).toEqual([GODOT_OFF, GODOT_OFF]);
  });

  test("a source keeps its own collision, with a warning, where ours leaves some of it out", () => {
    const tiles = { ...TILES, w: { ...SLOPE, className: "Wall" } };
    const map = mapIn({ rows: "wh", tiles }, PROJECTS.godot);
    const [{ plan }] = generate(map, { settings: { solid: "class:Wall" } });
    expect(valuesOn(map, "Ground")).toEqual({});
    expect(adviceOn(plan).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^On "Ground": .* colliders of its own/),
    );
  });

  test("a layer with a marker on it is never left out of the game", () => {
    const cut = { ...CUT, objects: [...CUT.objects, marker] };
    const map = generated({ layers: [RAMP, cut] }, PROJECTS.godot, { cut: ["Cut"] });
    expect(valuesOn(map, "Cut")).toEqual({});
  });
});

describe("shapes", () => {
  test("an isometric rectangle is a polygon for Godot", () => {
    const sketch = { rows: "##", tiles: {}, map: { orientation: "isometric", size: [32, 16] } };
    expect(shapesOf(generated(sketch))).toEqual(["rectangle"]);
    const { objects } = layerOf(generated(sketch, PROJECTS.godot), "Colliders");
    expect(describeColliders(objects)).toEqual(["polygon 0,0 32,0 32,16 0,16"]);
  });

  test.each(["love", "godot", "unity", "excalibur"])("a capsule is polygons for %s", (engine) => {
    expect(shapesOf(generated({ rows: "c" }))).toEqual(["capsule"]);
    const shapes = shapesOf(generated({ rows: "c" }, PROJECTS[engine]));
    expect(new Set(shapes)).toEqual(new Set(["polygon"]));
  });

  test("a circle stays one for Excalibur", () => {
    const tiles = { o: { shapes: [ellipse(2, 2, 12, 12)] } };
    expect(shapesOf(generated({ rows: "o", tiles }, PROJECTS.excalibur))).toEqual(["ellipse"]);
  });

  test("a bare object that is drawn by hand gets what the engine asks of a collider", () => {
    const map = generated(RAMP, PROJECTS.excalibur);
    const draw = (name, id, properties = []) => {
      const material = { className: "", properties };
      const object = { id, name: "", figure: rect(id, 0, 8, 8), material };
      layerOf(map, name).objects.push(object);
      return object;
    };
    const own = [property("collisiontype", "Active")];
    const drawn = [draw("Colliders", 100), draw("Colliders", 200, own), draw("Sensors", 300)];
    refresh(map);
    expect(drawn.map(({ material }) => valuesOf(material))).toEqual([
      { collisiontype: "Fixed" },
      { collisiontype: "Active" },
      { sensor: true, collisiontype: "Passive" },
    ]);
  });

  test("so does one with a name or a property, also when the engine changes", () => {
    const map = generated(RAMP);
    const draw = (layer, name, ...properties) => {
      const object = { id: map.nextObjectId++, name, figure: rect(99, 0, 8, 8) };
      const { objects } = layerOf(map, layer);
      return objects[objects.push({ ...object, material: { className: "", properties } }) - 1];
    };
    const drawn = [
      draw("Colliders", "door"),
      draw("Colliders", "trap", property("sensor", true)),
      draw("Sensors", "exit"),
      draw("Sensors", "moved", property("collisiontype", "Fixed")),
      draw("Sensors", "gate", property("sensor", false)),
    ];
    for (const name of ["Colliders", "Sensors"]) {
      setProperties(layerOf(map, name), { "colliders:engine": "excalibur" });
    }
    const { updates } = prepareWhole(viewOf(map), { kind: "refresh" });
    expect(updates.map(({ touches }) => touches)).toEqual(["colliders", "colliders"]);
    refresh(map);
    drawn.push(draw("Sensors", "", property("target", "cave")));
    refresh(map);
    expect(drawn.map(({ material }) => valuesOf(material))).toEqual([
      { collisiontype: "Fixed" },
      { sensor: true, collisiontype: "Passive" },
      { sensor: true, collisiontype: "Passive" },
      { sensor: true, collisiontype: "Passive" },
      { sensor: false, collisiontype: "Fixed" },
      { target: "cave", sensor: true, collisiontype: "Passive" },
    ]);
  });
});
