// The engine hands an array method's callback its index as a float, and turns a float into text
// before it looks up a member. That makes `list[i]` ten times as slow as with an integer.
import { template, types } from "@babel/core";

/** @type {Record<string, number | undefined>} Which parameter of the callback is the index. */
const INDEX_AT = {
  every: 1,
  filter: 1,
  find: 1,
  findIndex: 1,
  forEach: 1,
  map: 1,
  some: 1,
  reduce: 2,
  reduceRight: 2,
};

// The receiver may be a Map, whose keys must stay as they are.
const toInteger = template.statement("if (INDEX === (INDEX | 0)) INDEX |= 0;");

/** @type {import("@babel/core").PluginObj} */
export const INTEGER_INDICES = {
  visitor: {
    Function: (path) => {
      const { node, parent, key, listKey } = path;
      if (listKey !== "arguments" || key !== 0 || !types.isCallExpression(parent)) return;
      const method = types.isMemberExpression(parent.callee) && parent.callee.property;
      const index =
        method && types.isIdentifier(method) && node.params[INDEX_AT[method.name] ?? -1];
      if (!index || !types.isIdentifier(index)) return;
      if (!path.scope.getBinding(index.name)?.referenced) return;
      const { body } = node;
      const rest = types.isBlockStatement(body) ? body.body : [types.returnStatement(body)];
      node.body = types.blockStatement([toInteger({ INDEX: index.name }), ...rest]);
    },
  },
};
