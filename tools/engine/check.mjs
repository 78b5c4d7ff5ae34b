// Looks through a finished script for the constructs that Qt's engines get wrong.
import { parseSync, traverse } from "@babel/core";

/**
 * Throws if there is one, with its line.
 * @param {string} code
 */
export function checkScript(code) {
  const file = parseSync(code, { configFile: false, babelrc: false, sourceType: "script" });
  /** @type {string[]} */
  const found = [];
  /** @type {(path: import("@babel/core").NodePath, what: string) => void} */
  const report = ({ node }, what) => {
    const line = node.loc?.start.line ?? 1;
    found.push(`  ${what}, in line ${line}: ${code.split("\n")[line - 1].trim()}`);
  };
  traverse(/** @type {import("@babel/core").Node} */ (file), {
    ArrayPattern: (path) => report(path, "destructuring"),
    ObjectPattern: (path) => report(path, "destructuring"),
  });
  if (found.length > 0) {
    throw new Error(`Tiled's engine would get this wrong:\n${found.join("\n")}`);
  }
}
