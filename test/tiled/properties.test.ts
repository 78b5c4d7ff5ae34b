import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { describeLayer } from "../support/checker.ts";
import { ENUM, MATERIAL, writeProject } from "../support/project.ts";
import { inEachTiled, tileds } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const generateTwice = (d, file) => {
  let map = d.open(file);
  d.generate(map, "Ground");
  tiled.trigger("Save");
  tiled.close(map);
  map = d.open(file);
  d.generate(map, "Ground");
  return {
    layer: d.objectLayers(map)[0],
    modified: map.modified,
    said: [...d.heard("alert"), ...d.heard("warn")],
  };
};

inEachTiled((run) => {
  test("colliders carry their group's values with the right types", async () => {
    const properties = {
      bounce: { type: "float", value: 1 },
      damage: 2,
      label: "3",
      sound: { type: "file", value: "step.ogg" },
      tint: { type: "color", value: "#80112233" },
      wet: true,
    };
    const other = { ...properties, sound: { type: "file", value: "splash.ogg" } };
    const sketch = {
      rows: "aab",
      tiles: { a: { properties }, b: { properties: other } },
      settings: { solid: "all", groupBy: Object.keys(properties).join(", ").toUpperCase() },
    };
    const { layer, ...rest } = await run(generateTwice, writeMap(sketch));
    expect(rest).toEqual({ modified: false, said: [] });
    expect(layer.objects).toHaveLength(2);
    expect(layer.objects[0].properties).toEqual([
      { name: "bounce", type: "float", value: 1 },
      { name: "damage", type: "int", value: 2 },
      { name: "label", type: "string", value: "3" },
      { name: "sound", type: "file", value: "step.ogg" },
      { name: "tint", type: "color", value: "#80112233" },
      { name: "wet", type: "bool", value: true },
    ]);
  });

  test("references to objects, on the map or on a collider, are no obstacle", async () => {
    const result = await run(
      (d, file) => {
        const map = d.open(file);
        const things = new ObjectGroup("Things");
        things.addObject(new MapObject("spawn"));
        map.addLayer(things);
        map.setProperty("start", things.objectAt(0));
        d.generate(map, "Ground");
        map.layerAt(2).objectAt(0).setProperty("opens", things.objectAt(0));
        map.layerAt(2).setProperty("colliders:engine", "excalibur");
        d.generate(map, "Ground");
        return [d.heard("alert"), d.objectLayers(map)[1].objects[0].properties];
      },
      writeMap({ rows: "#" }),
    );
    const fixed = { name: "collisiontype", type: "string", value: "Fixed" };
    expect(result).toEqual([[], [fixed, { name: "opens", type: "object", value: 1 }]]);
  });

  test("a missing image that hides a tile's size is named in a warning", async () => {
    const shapes = [{ shape: "rectangle", x: 0, y: 0, width: 8, height: 8, points: [] }];
    const sketch = {
      rows: "s",
      tiles: { s: { shapes } },
      tileset: { collection: true, noImage: true },
    };
    const { layer, said } = await run(generateTwice, writeMap(sketch));
    expect(describeLayer(layer)).toEqual(["0,0,8,8"]);
    expect(said[0]).toContain("tile1.png is missing");
  });
});

inEachTiled((run) => {
  test("class defaults, enums and the project's settings count", async () => {
    const file = writeMap({
      rows: "wwis#",
      tiles: {
        w: { className: "Wall" },
        i: { className: "Wall", properties: { surface: ENUM("ice"), physics: MATERIAL(0.5) } },
        s: { className: "Wall", properties: { collides: false } },
      },
      settings: { objectClass: "OfMap" },
    });
    const project = writeProject(file, {
      "colliders:groupBy": "surface,physics",
      "colliders:objectClass": "OfProject",
    });
    const { layer, ...rest } = await run(generateTwice, file, { project });
    expect(rest).toEqual({ modified: false, said: [] });
    expect(describeLayer(layer)).toEqual([
      "0,0,32,16 <OfMap>",
      '32,0,16,16 <OfMap> {physics={"friction":0.5} surface="ice"}',
    ]);
    expect(layer.objects[1].properties.map(({ propertytype }) => propertytype)).toEqual([
      "Physics",
      "Surface",
    ]);
  });

  test("a rule sees the members of a class, those at their default too", async () => {
    const untouched = { ...MATERIAL(1), members: {} };
    const tiles = {
      a: { properties: { physics: MATERIAL(0.5) } },
      b: { properties: { physics: untouched } },
    };
    const settings = { solid: "property:physics.friction=1" };
    const file = writeMap({ rows: "ab#", tiles, settings });
    const { layer } = await run(generateTwice, file, { project: writeProject(file) });
    expect(describeLayer(layer)).toEqual(["16,0,16,16"]);
  });

  test("auto finds a flag among the members of a class", async () => {
    const body = { type: "class", propertytype: "Body", members: { solid: true } };
    const file = writeMap({ rows: "b#", tiles: { b: { properties: { body } } } });
    const { layer, ...rest } = await run(generateTwice, file, { project: writeProject(file) });
    expect([describeLayer(layer), rest]).toEqual([["0,0,16,16"], { modified: false, said: [] }]);
  });

  test("a rule matches an enum by its value's name", async () => {
    const tiles = {
      i: { properties: { surface: ENUM("ice") } },
      s: { properties: { surface: ENUM("stone") } },
    };
    const file = writeMap({ rows: "si", tiles, settings: { solid: "property:surface=ice" } });
    const { layer } = await run(generateTwice, file, { project: writeProject(file) });
    expect(describeLayer(layer)).toEqual(["16,0,16,16"]);
  });
}, 11);

// Debian has no Tiled 1.12, so this runs only where one was found.
if (tileds.some((tiled) => isAtLeast(tiled, 12))) {
  inEachTiled((run) => {
    test("lists keep tiles apart, and are carried", async () => {
      const file = writeMap({
        rows: "aab",
        tiles: { a: { properties: { tags: "A" } }, b: { properties: { tags: "B" } } },
        settings: { groupBy: "tags" },
      });
      const asList = (_, item) =>
        `<property name="tags" type="list"><item value="${item}"/><item type="int" value="2"/>`;
      writeFileSync(
        file,
        readFileSync(file, "utf8").replace(/<property name="tags" value="(.)">/g, asList),
      );
      const { layer, modified } = await run(generateTwice, file);
      expect(
        layer.objects.map(({ properties }) => properties[0].value.map(({ value }) => value)),
      ).toEqual([
        ["A", 2],
        ["B", 2],
      ]);
      expect(modified).toBe(false);
    });
  }, 12);
}
