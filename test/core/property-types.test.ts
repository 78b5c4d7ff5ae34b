// The defaults that a project's classes give.
import { expect, test } from "vitest";
import {
  enumTypeOf,
  enumValueOf,
  findProperty,
  property,
  withDefaults,
  withMembers,
} from "../../src/core/model/property.ts";

const TYPES = [
  { name: "Surface", values: ["stone", "ice", "mud"] },
  { name: "Sides", values: ["top", "left", "right"], valuesAsFlags: true },
  {
    name: "Body",
    members: [
      { name: "solid", value: true },
      { name: "surface", propertyType: "Surface", value: 0 },
    ],
  },
  {
    name: "Rock",
    members: [
      { name: "mass", value: 2 },
      { name: "look", propertyType: "Surface", value: "mud" },
      { name: "sides", propertyType: "Sides", value: 5 },
      { name: "body", propertyType: "Body", value: { surface: 1 } },
      { name: "unknown", propertyType: "Gone", value: { a: null } },
    ],
  },
];

const listed = (properties) =>
  withMembers(properties)
    .filter(({ members }) => !members)
    .map(({ name, text, isInherited }) => `${name}=${text}${isInherited ? " (default)" : ""}`);

test("a class gives the members that are not set, with enums by name", () => {
  expect(listed(withDefaults([property("mass", 5), property("own", 1)], "Rock", TYPES))).toEqual([
    "mass=5",
    "own=1",
    "look=mud (default)",
    "sides=top,right (default)",
    "body.surface=ice (default)",
    "body.solid=true (default)",
    "unknown.a=null (default)",
  ]);
});

test("a member that is set replaces its default, and stays the owner's own", () => {
  const members = withDefaults([property("solid", false)], "Body", TYPES);
  expect(members).toHaveLength(2);
  expect(listed([{ ...property("body", ""), members }, property("Body.Solid", true)])).toEqual([
    "body.solid=false",
    "body.surface=stone (default)",
  ]);
});

test("an unknown class, or an enum's name, gives none", () => {
  expect(["Gone", "Surface"].flatMap((name) => withDefaults([], name, TYPES))).toEqual([]);
});

test("values of a class differ if their members do", () => {
  const bodyWith = (value) => {
    const types = [
      ...TYPES,
      { name: "A", members: [{ name: "body", propertyType: "Body", value }] },
    ];
    return findProperty(withDefaults([], "A", types), "body").text;
  };
  expect(bodyWith({ surface: 1 })).not.toBe(bodyWith({ surface: 2 }));
});

test.each([
  ["Surface", "ICE", 1],
  ["Surface", "ice,mud", undefined],
  ["Sides", "right,Top", 5],
  ["Sides", "", 0],
  ["Sides", "top,up", undefined],
])("in the enum %s, %j is %s", (name, text, number) => {
  const type = enumTypeOf(TYPES.find((each) => each.name === name));
  expect([enumValueOf(type, text)?.number, type.storageType]).toEqual([number, "string"]);
});
