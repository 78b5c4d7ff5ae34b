import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const ENUM = (value) => ({ propertytype: "Surface", value });
export const MATERIAL = (friction) => ({
  type: "class",
  propertytype: "Physics",
  members: { friction },
});

const propertyTypes = [
  { id: 1, name: "Surface", type: "enum", storageType: "string", values: ["stone", "ice"] },
  {
    id: 2,
    name: "Physics",
    type: "class",
    useAs: ["property"],
    members: [{ name: "friction", type: "float", value: 1 }],
  },
  {
    id: 3,
    name: "Wall",
    type: "class",
    useAs: ["tile"],
    members: [{ name: "collides", type: "bool", value: true }],
  },
  {
    id: 4,
    name: "Body",
    type: "class",
    useAs: ["property"],
    members: [{ name: "solid", type: "bool", value: false }],
  },
];

/** Writes a project with those types beside a file, and returns its path. */
export function writeProject(beside, values = {}) {
  const path = join(dirname(beside), "game.tiled-project");
  const properties = Object.entries(values).map(([name, value]) => ({
    name,
    type: "string",
    value,
  }));
  writeFileSync(path, JSON.stringify({ folders: ["."], propertyTypes, properties }));
  return path;
}

/** Writes the file of that project's default, and returns its path. */
export function writeDefault(beside, values) {
  const path = join(dirname(beside), "game.colliders.json");
  writeFileSync(path, JSON.stringify(values));
  return path;
}
