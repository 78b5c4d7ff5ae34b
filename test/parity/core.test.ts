// The tests of test/core, run unchanged in Qt 6.10's engine. Those that call on fast-check, Box2D or
// Node itself cannot run there: parity.test.ts has the random levels.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { runInBareEngine } from "../../tools/bare-engine.ts";
import { bareEngine, compile } from "../support/engines.ts";

const FILES = readdirSync(join(import.meta.dirname, "../core")).filter((file) =>
  file.endsWith(".test.ts"),
);

const ENTRY = `
  export { record, standInFor } from "./recorder.ts";
  export const files = [${FILES.map((file) => `() => require("../core/${file}")`).join()}];`;

/** The reverse of `encode` in recorder.ts. */
const DECODERS = {
  number: ({ text }) => Number(text),
  undefined: () => undefined,
  regexp: ({ source, flags }) => new RegExp(source, flags),
  error: ({ message }) => new Error(message),
  matcher: ({ name, args }) => expect[name](...decode(args)),
  function: ({ name }) => globalThis[name] ?? decode,
  collection: ({ name, members }) => new globalThis[name](decode(members)),
  object: ({ entries }) => Object.fromEntries(decode(entries)),
};

function decode(value) {
  if (Array.isArray(value)) return value.map(decode);
  return value?.kind ? DECODERS[value.kind](value) : value;
}

function judge(name, { matcher, isNegated, values }) {
  const [actual, ...args] = decode(values);
  const rethrow = () => {
    if (actual) throw actual;
  };
  const assertion = expect.soft(matcher === "toThrow" ? rethrow : actual, name);
  (isNegated ? assertion.not : assertion)[matcher](...args);
}

describe.skipIf(!bareEngine)("the core's tests in Qt 6.10", () => {
  let script;
  beforeAll(() => {
    const module = compile({
      stdin: { contents: ENTRY, resolveDir: import.meta.dirname },
      packages: "external",
      external: ["*/support/box2d.ts"],
      banner: { js: "var require = (module) => Module.standInFor(module);" },
    });
    script = `(index) => { const { files, record } = ${module}; return record(files[index]); }`;
  });

  // One run for each file: all of them at once would be too slow for a busy machine.
  const recorded = {};
  const testsOf = (file) =>
    (recorded[file] ??= runInBareEngine(bareEngine, script, FILES.indexOf(file)));
  const ran = (tests) => tests.filter(({ assertions }) => assertions);

  test.each(FILES)("%s", async (file) => {
    const tests = await testsOf(file);
    expect(tests).not.toEqual([]);
    for (const { name, assertions, thrown } of ran(tests)) {
      expect.soft(thrown, name).toBeUndefined();
      for (const assertion of assertions) judge(name, assertion);
    }
  });

  test("nearly all of them run", async () => {
    const all = (await Promise.all(FILES.map(testsOf))).flat();
    expect(ran(all).length / all.length).toBeGreaterThan(0.8);
  });
});
