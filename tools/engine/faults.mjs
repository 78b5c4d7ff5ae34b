// The ES2016 that Qt's engines get wrong. test/tiled/engine.test.ts has a sample of each.
import { types } from "@babel/core";

/** @typedef {import("@babel/core").NodePath} Path */

/**
 * @typedef {object} Fault
 * @property {string} what
 * @property {(path: Path) => boolean} isAt
 * @property {(path: Path) => void} [mend] Rewrites it. What no rewriting removes fails the build.
 */

/** @type {Fault[]} */
export const FAULTS = [
  {
    // Qt 6.10 binds two destructured parameters to the last one, and every version drops an
    // assignment to captured variables. Babel's own transforms remove these.
    what: "destructuring",
    isAt: (path) => path.isArrayPattern() || path.isObjectPattern(),
  },
  {
    // On Qt 5, `{ size() { return size; } }` returns the method. A computed key gives no name.
    what: "a method whose name hides a variable",
    isAt: (path) => {
      const name = methodName(path);
      return name !== undefined && usesOuter(path, name);
    },
    mend: (path) => {
      Object.assign(path.node, { key: types.stringLiteral(`${methodName(path)}`), computed: true });
    },
  },
  {
    // On Qt 5, `f = () => { f = undefined; }` leaves `f` as it is. `(0, () => {})` has no name.
    what: "a function whose name hides the variable that holds it",
    isAt: (path) => {
      const name = holderName(path);
      return name !== undefined && !path.scope.getBinding(name)?.constant && usesOuter(path, name);
    },
    mend: (path) => {
      path.replaceWith(types.sequenceExpression([types.numericLiteral(0), expressionAt(path)]));
    },
  },
  {
    // Classes are strict code, where `return a = f()` becomes a tail call that never assigns.
    what: "a call whose result is assigned and used, in strict code",
    isAt: (path) => {
      const assignment = path.parentPath;
      const isAssigned = path.key === "right" && assignment?.isAssignmentExpression();
      if (!isAssigned || assignment?.parentPath.isExpressionStatement()) return false;
      return path.isInStrictMode() && /Call|Conditional|Logical|Sequence|Tagged/.test(path.type);
    },
    mend: (path) => {
      const list = types.arrayExpression([expressionAt(path)]);
      path.replaceWith(types.memberExpression(list, types.numericLiteral(0), true));
    },
  },
  {
    what: "setting `this.name` in a subclass, which throws on Qt 5 if it is an Error",
    isAt: (path) =>
      path.key === "left" &&
      types.isAssignmentExpression(path.parent) &&
      path.matchesPattern("this.name") &&
      path.findParent(({ node }) => types.isClass(node) && Boolean(node.superClass)) !== null,
  },
  {
    // It leaves the items at an offset in the array's storage, and `concat` then copies the wrong ones.
    what: "`unshift`",
    isAt: ({ node }) =>
      types.isMemberExpression(node) && types.isIdentifier(node.property, { name: "unshift" }),
  },
  {
    // esbuild passes a literal with any of these to `new RegExp`, where it fails only when run.
    what: "a regular expression with a named group, lookbehind, \\p or the flag s, d or v",
    isAt: ({ node }) => {
      if (!types.isNewExpression(node) || !types.isIdentifier(node.callee, { name: "RegExp" })) {
        return false;
      }
      const [pattern = "", flags = ""] = node.arguments.map(literalText);
      return /(?<!\\)\(\?<|\\p\{/i.test(pattern) || /[sdv]/.test(flags);
    },
  },
];

/** @type {(path: Path) => string | undefined} */
function methodName({ node }) {
  if (!types.isMethod(node) || node.computed) return undefined;
  return types.isIdentifier(node.key) ? node.key.name : literalText(node.key);
}

/**
 * The variable from which an anonymous function takes its name.
 * @type {(path: Path) => string | undefined}
 */
function holderName({ node, parent }) {
  const isAnonymous =
    types.isArrowFunctionExpression(node) || (types.isFunctionExpression(node) && !node.id);
  if (!isAnonymous) return undefined;
  const isAssigned = types.isAssignmentExpression(parent) || types.isAssignmentPattern(parent);
  const holder = isAssigned ? parent.left : types.isVariableDeclarator(parent) && parent.id;
  return holder && types.isIdentifier(holder) ? holder.name : undefined;
}

/**
 * Whether a function reads or writes a variable of that name from outside itself.
 * @type {(path: Path, name: string) => boolean}
 */
function usesOuter(path, name) {
  const outer = path.parentPath?.scope.getBinding(name);
  let isUsed = false;
  path.traverse({
    Identifier: ({ node, parent, key, scope }) => {
      const isVariable = key === "left" || types.isReferenced(node, parent);
      isUsed ||= node.name === name && isVariable && scope.getBinding(name) === outer;
    },
  });
  return isUsed;
}

/** @type {(node: import("@babel/core").Node) => string} */
function literalText(node) {
  // A template literal has become `"a".concat(b, "c")` by now.
  if (types.isCallExpression(node) && types.isMemberExpression(node.callee)) {
    return [node.callee.object, ...node.arguments].map(literalText).join("");
  }
  if (types.isTemplateLiteral(node)) return node.quasis.map(({ value }) => value.cooked).join("");
  return types.isStringLiteral(node) ? node.value : "";
}

/** @type {(path: Path) => import("@babel/core").types.Expression} */
function expressionAt({ node }) {
  types.assertExpression(node);
  return node;
}
