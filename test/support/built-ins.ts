// What the tests' helpers use and Tiled's engine lacks. The type check keeps these out of src.
const supply = (owner, name, value) => owner[name] ?? Object.defineProperty(owner, name, { value });

supply(Array.prototype, "flat", function () {
  return [].concat(...this);
});
supply(Array.prototype, "flatMap", function (callback) {
  return this.map(callback).flat();
});
supply(Object, "fromEntries", (entries) =>
  entries.reduce((object, [key, value]) => Object.assign(object, { [key]: value }), {}),
);
supply(Array.prototype, "at", function (index) {
  return this[index < 0 ? this.length + index : index];
});
supply(Array.prototype, "toReversed", function () {
  return this.slice().reverse();
});
supply(Array.prototype, "toSorted", function (compare) {
  return this.slice().sort(compare);
});
supply(String.prototype, "replaceAll", function (what, replacement) {
  return typeof what === "string"
    ? this.split(what).join(replacement)
    : this.replace(what, replacement);
});

// The bare engine takes no new globals, so esbuild hands these to the modules that use them.
export const process = { env: {} };

export function structuredClone(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(structuredClone);
  return Object.fromEntries(Object.keys(value).map((key) => [key, structuredClone(value[key])]));
}
