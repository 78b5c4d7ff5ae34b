// The colliders that a map has stored. Games ship this, so it reads only JSON, and no tiles.
import { transform } from "../core/geometry/affine.ts";
import { screenToObject } from "../core/geometry/grid.ts";
import { SENSOR } from "../core/model/collider.ts";
import { moveFigure } from "../core/model/geometry.ts";
import type { Figure, Point } from "../core/model/geometry.ts";
import type { Grid } from "../core/model/map.ts";
import { PREFIX, withColon } from "../core/model/property.ts";
import type { Property } from "../core/model/property.ts";
import { quoted, Refusal, tried } from "../core/model/text.ts";
import { classOf, fieldsOf, itemsOf, listOf, numberOf, textOf } from "../formats/parse/fields.ts";
import type { Fields } from "../formats/parse/fields.ts";
import { demand, demandOptions } from "./arguments.ts";
import { publisher } from "./collider.ts";
import type { PlainCollider, ReadOptions, TiledFile } from "./types.ts";

interface ObjectLayer {
  fields: Fields;
  path: string;
  /** In screen pixels, with the offsets of its groups. */
  offset: Point;
}

const SHAPES = ["polygon", "polyline", "ellipse", "capsule"] as const;

/** The colliders on the generated layers of a JSON map: the solid ones, then the sensors. */
export function readColliders(map: TiledFile, options: ReadOptions = {}): PlainCollider[] {
  demandOptions(options, ["layer", "space"]);
  const json = fieldsOf(
    typeof map === "string" ? tried((): unknown => JSON.parse(map.trim())) : map,
  );
  demand("map", map, Array.isArray(json.layers), "a Tiled map as JSON, parsed or as text");
  const grid = {
    orientation: json.orientation,
    width: json.tilewidth,
    height: json.tileheight,
    skew: { x: numberOf(json.skewx), y: numberOf(json.skewy) },
  } as Grid;
  const publish = publisher(grid, numberOf(json.height), options.space);
  const colliders = chosenLayers(json, options.layer).flatMap(({ fields, offset }) => {
    const { x, y } = transform(screenToObject(grid), offset);
    // An object that was added by hand may not say that it is a sensor.
    const added = isOn(fields, "sensor") ? [SENSOR] : [];
    return listOf(fields.objects).flatMap((object) => {
      const figure = figureOf(object);
      if (!figure) return [];
      const properties = (listOf(object.properties) as unknown[] as Property[]).concat(added);
      const material = { className: classOf(object), properties };
      return publish({ figure: moveFigure(figure, x, y), material });
    });
  });
  return colliders.sort((a, b) => Number(!b.properties.sensor) - Number(!a.properties.sensor));
}

function chosenLayers(map: Fields, name?: string): ObjectLayer[] {
  const all = objectLayersIn(map, "", { x: 0, y: 0 });
  const chosen = all.filter(({ fields, path }) =>
    name === undefined
      ? ours(fields, "source") && !isOn(fields, "walkable")
      : name === path || name === fields.name,
  );
  if (chosen.length > 0) return chosen;
  const problem = name === undefined ? "generated layer" : `object layer "${name}"`;
  throw new Refusal(
    `The map has no ${problem}. Generate its colliders and export it again, or give \`layer\` one of its object layers: ${all.map(({ path }) => quoted(path)).join(", ") || "none"}.`,
  );
}

function objectLayersIn(group: Fields, start: string, { x, y }: Point): ObjectLayer[] {
  return listOf(group.layers).flatMap((fields) => {
    const path = start + textOf(fields.name);
    const offset = { x: x + numberOf(fields.offsetx), y: y + numberOf(fields.offsety) };
    return fields.objects ? { fields, path, offset } : objectLayersIn(fields, `${path}/`, offset);
  });
}

function ours({ properties }: Fields, name: string): Fields | undefined {
  return listOf(properties).find((each) => withColon(textOf(each.name)) === PREFIX + name);
}

function isOn(layer: Fields, setting: string): boolean {
  return /^(true|yes|on|1)$/i.test(textOf(ours(layer, setting)?.value));
}

/** Nothing for a point, a text, a tile or a shape of no size. */
function figureOf(object: Fields): Figure | undefined {
  const expected = 'detached. Turn on "Detach templates" in Tiled, and export the map again';
  demand("The template of an object in map", object.template, !object.template, expected);
  const shape = SHAPES.find((each) => object[each]) ?? "rectangle";
  const { x, y, width = 0, height = 0, rotation = 0 } = object;
  const figure = { shape, x, y, width, height, rotation, points: itemsOf(object[shape]) } as Figure;
  const hasSize = figure.points.length > 1 || figure.width * figure.height > 0;
  return hasSize && !object.text && !object.gid ? figure : undefined;
}
