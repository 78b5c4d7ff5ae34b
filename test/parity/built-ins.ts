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
