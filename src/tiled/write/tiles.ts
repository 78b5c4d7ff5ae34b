// The only code that changes tiles.
import type { TileEdit } from "../../core/marks/edits.ts";
import type { Figure } from "../../core/model/geometry.ts";
import { createObject } from "./objects.ts";

export function editTile(tile: Tile, { className, remove, set }: TileEdit): void {
  if (tile.type !== className) tile.type = className;
  remove.forEach((name) => tile.removeProperty(name));
  set.forEach(({ name, value }) => {
    const [owner, ...members] = name.split(".");
    const whole = members.length > 0 ? tile.resolvedProperty(owner) : undefined;
    if (typeof whole === "object") tile.setProperty(owner, withMember(whole, members, value));
    else tile.setProperty(name, value as TiledObjectPropertyValue);
  });
}

/** A copy of a class-typed value, with one member changed. */
function withMember(whole: unknown, path: string[], value: unknown): TiledObjectPropertyValue {
  if (path.length === 0) return value as TiledObjectPropertyValue;
  const { typeName, value: inner = whole ?? {} } = (whole ?? {}) as Partial<PropertyValue>;
  const old = inner as TiledObjectProperties;
  const members: TiledObjectProperties = {};
  Object.keys(old).forEach((name) => (members[name] = old[name]));
  members[path[0]] = withMember(old[path[0]], path.slice(1), value);
  return (typeName ? tiled.propertyValue(typeName, members) : members) as TiledObjectPropertyValue;
}

/** Replaces the tile's collision shapes. */
export function setShapes(tile: Tile, figures: Figure[]): void {
  const group = new ObjectGroup();
  group.drawOrder = ObjectGroup.IndexOrder;
  figures.forEach((figure) =>
    group.addObject(createObject({ figure, material: { className: "", properties: [] } })),
  );
  tile.objectGroup = group;
}
