import { parseSync, traverse } from "@babel/core";
import { FAULTS } from "./faults.mjs";

/**
 * Throws if a finished script holds a construct that Tiled's engine gets wrong.
 * @param {string} code
 */
export function checkScript(code) {
  const file = parseSync(code, { configFile: false, babelrc: false, sourceType: "script" });
  const lines = code.split("\n");
  /** @type {string[]} */
  const found = [];
  traverse(/** @type {import("@babel/core").Node} */ (file), {
    enter: (path) => {
      for (const { what } of FAULTS.filter(({ isAt }) => isAt(path))) {
        found.push(`  ${what}: ${lines[(path.node.loc?.start.line ?? 1) - 1].trim()}`);
      }
    },
  });
  if (found.length > 0) {
    throw new Error(`Tiled's engine would get this wrong:\n${found.join("\n")}`);
  }
}
