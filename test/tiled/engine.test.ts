// The constructs of tools/engine/faults.mjs: each is found, and then either mended or refused.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { runInBareEngine } from "../../tools/bare-engine.ts";
import { BUNDLE } from "../../tools/editor.ts";
import { checkScript } from "../../tools/engine/check.mjs";
import { scriptForTiled, withCaches } from "../../tools/engine/compile.mjs";
import { bareEngine, inEachEngine } from "../support/engines.ts";
import { inEachTiled } from "../support/tiled.ts";

// Bodies of functions, as text so that no tool rewrites them first.
const MENDED = {
  "two object parameters": "return (({ a }, { b }) => [a, b])({ a: 1 }, { b: 2 })",
  "two array parameters": "return (([a], [b]) => [a, b])([1], [2])",
  "captured variables": "let a, b; [0].forEach(() => { [a, b] = [1, 2]; }); return [a, b]",
  "defaults and rests": "return (([a = 1, ...b], { c } = { c: 3 }) => [a, b, c])([, 2])",
  "object spread and rest":
    "const { a, ...rest } = { ...{ a: 1, b: 2 }, ...undefined, c: 3, ...{ b: 4 } }; return [a, rest]",
  "patterns in loops": "let n = 0; for (const [a, { b }] of [[1, { b: 2 }]]) n += a + b; return n",
  "a method's name": "const size = 1; return { size() { return typeof size; } }.size()",
  "a getter's name": "const a = 1; class A { get a() { return typeof a; } } return new A().a",
  "a function's name": "let f; f = () => { f = 1; }; f(); return typeof f",
  "a tail call": "let a = 0; class A { m(f) { return a = f(); } } new A().m(() => 1); return a",
  "a cache in a class":
    "class A { m(f) { return this.a ??= f(); } } const o = new A(); o.m(() => 1); return o.a",
};

const REFUSED = {
  "this.name": 'class E extends Error { constructor() { super(); this.name = "E"; } }',
  unshift: "list.unshift(1)",
  "named group": "/(?<a>x)/.test(text)",
  lookbehind: "new RegExp(`(?<=${a})x`)",
  "\\p": "/\\p{L}/u.test(text)",
  "flag s": "/a.b/s.test(text)",
};

const asFunction = (body) => `(() => { ${body} })`;

test.each(Object.entries(MENDED))("the check finds %s", (_, body) => {
  const es2016 = body.replace("??=", "=");
  expect(() => checkScript(asFunction(es2016))).toThrow("would get this wrong");
});

test.each(Object.entries(REFUSED))("the build refuses %s", (what, code) => {
  expect(() => scriptForTiled(code)).toThrow(what);
});

test("the bundle is one function that passes the check, so it adds nothing to the shared globals", () => {
  const bodies = [];
  const globals = { Function: (body) => () => bodies.push(body) };
  runInNewContext(readFileSync(BUNDLE, "utf8"), globals);
  expect(Object.keys(globals)).toEqual(["Function"]);
  expect(bodies).toEqual([expect.stringContaining("GenerateColliders")]);
  checkScript(bodies[0]);
});

test("a callback's index is made an integer, and a Map's key is left alone", () => {
  const script = scriptForTiled(`
    const keys = [];
    new Map([[1.5, 0], ["2", 0]]).forEach((_, key) => { keys.push(key); });
    JSON.stringify([keys, [5, 6].map((_, i) => keys[i]), [5, 6].reduce((sum, _, i) => sum + i, 0)]);`);
  expect(script.match(/\w+ \|= 0/g)).toEqual(["key |= 0", "i |= 0", "i |= 0"]);
  expect(runInNewContext(script)).toBe('[[1.5,"2"],[1.5,"2"],1]');
});

inEachEngine((_call, { run }) => {
  test("each mended construct gives what Node gives", async () => {
    const samples = Object.entries(MENDED).map(
      ([name, body]) => `"${name}": ${asFunction(body)}()`,
    );
    const script = `() => ({ ${samples.join()} })`;
    const inNode = runInNewContext(script)();
    expect(await run(script)).toEqual(inNode);
    const asExtension = withCaches(`${scriptForTiled(`var all = ${script}`)}return all;`);
    expect(await run(asExtension)).toEqual(inNode);
  });

  test("code that is handed to Function as text arrives unchanged", async () => {
    const body = "return () => [`a${1 + 1}$`, '\\\\n\\n`', /\\d\\$/.test('1$'), '…']";
    expect(await run(withCaches(body))).toEqual(["a2$", "\\n\n`", true, "…"]);
  });
});

// Without this, the tests in that engine could pass because it no longer shows the fault.
describe.skipIf(!bareEngine)("Qt 6.10, without the rewriting", () => {
  test.each([
    ["two object parameters", [null, 2]],
    ["two array parameters", [2, 2]],
  ])("gets %s wrong", async (name, wrong) => {
    const untouched = withCaches(`return ${asFunction(MENDED[name])}`);
    expect(await runInBareEngine(bareEngine, untouched, null)).toEqual(wrong);
  });
});

inEachTiled((run) => {
  test("the engine has nothing to say about the extension as it loads", async () => {
    let log = "";
    const onStart = ({ stderr }) => stderr.on("data", (text) => (log += text));
    await run(() => null, null, { onStart });
    expect(log).toContain("RESULT");
    const remarks = log.split("\n").filter((line) => /^qt\.qml\.(?!.*a-driver)/.test(line));
    expect(remarks).toEqual([]);
  });
});
