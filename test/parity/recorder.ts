// Stands in for Vitest inside Qt's engine. It runs a test file and writes down each assertion with
// its values. core.test.ts then has the real Vitest judge them.

const declared = [];
let current;

const NEEDS_NODE = new Error("This test needs Node.");

/** The tests that try every small grid, which would take minutes here. */
const TOO_SLOW = /all (4x4|65,536) grids/;

/** Any other import from outside. A file may build on it as it loads, but a test that calls it ends. */
const absent = new Proxy(() => {}, {
  get: (_, key) => (typeof key === "string" ? absent : undefined),
  apply: () => {
    if (current) throw NEEDS_NODE;
    return absent;
  },
});

/** A value as JSON, with what JSON would lose. */
function encode(value) {
  if (["string", "boolean"].includes(typeof value) || value === null) return value;
  if (typeof value === "number") {
    const text = Object.is(value, -0) ? "-0" : String(value);
    return Number.isFinite(value) && text !== "-0" ? value : { kind: "number", text };
  }
  if (value === undefined) return { kind: "undefined" };
  if (value instanceof RegExp) {
    // The engine's `source` escapes a slash even if it was escaped already.
    return { kind: "regexp", source: value.source.replace(/\\\//g, "/"), flags: value.flags };
  }
  if (value instanceof Error) return { kind: "error", message: value.message };
  if (value instanceof Matcher) {
    return { kind: "matcher", name: value.name, args: encode(value.args) };
  }
  if (typeof value === "function") return { kind: "function", name: value.name };
  if (Array.isArray(value)) return Array.from(value).map((each) => encode(each));
  if (ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map) {
    return { kind: "collection", name: value.constructor.name, members: encode(Array.from(value)) };
  }
  return { kind: "object", entries: encode(Object.entries(value)) };
}

class Matcher {
  constructor(name, args) {
    Object.assign(this, { name, args });
  }
}

function thrownBy(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error === NEEDS_NODE) throw error;
    return error;
  }
}

function assertion(actual, isNegated) {
  const record =
    (matcher) =>
    (...args) => {
      // Identity does not survive the journey, so it is judged here.
      const isIdentity = matcher === "toBe" && Object(actual) === actual;
      const value = matcher === "toThrow" ? thrownBy(actual) : actual;
      const values = isIdentity ? [actual === args[0], true] : [value, ...args];
      current.push({ matcher, isNegated, values: encode(values) });
    };
  return new Proxy(
    {},
    { get: (_, key) => (key === "not" ? assertion(actual, true) : record(key)) },
  );
}

const expect = new Proxy(() => {}, {
  apply: (_, __, args) => assertion(args[0], false),
  get:
    (_, name) =>
    (...args) =>
      new Matcher(name, args),
});

function withEach(declare) {
  const each = (rows) => (name, body) =>
    rows.forEach((row, i) => {
      const args = rows.every((other) => Array.isArray(other)) ? row : [row];
      declare(`${name.replace("$name", row?.name)} (row ${i + 1})`, () => body(...args));
    });
  return Object.assign(declare, { each });
}

const vitest = {
  expect,
  test: withEach((name, body) => declared.push({ name, body })),
  describe: withEach((_, body) => body()),
};

export const standInFor = (module) => (module === "vitest" ? vitest : Object.create(absent));

/** Runs the tests that `load` declares. One that cannot run here is given as its name alone. */
export function record(load) {
  load();
  return declared.splice(0).map(({ name, body }) => {
    if (TOO_SLOW.test(name)) return { name };
    const assertions = (current = []);
    try {
      body();
      return { name, assertions };
    } catch (error) {
      return error === NEEDS_NODE
        ? { name }
        : { name, assertions, thrown: `${String(error)}\n${error.stack}` };
    } finally {
      current = undefined;
    }
  });
}
