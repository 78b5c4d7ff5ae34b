// tiled-colliders 0.3.0, MIT licence. Built from TypeScript: edit the source, not this file.
// To install, put this file in Tiled's extensions folder (Edit > Preferences > Plugins).
// The code is text for Function, because Tiled's engine runs it faster that way.
Function(`
const _excluded = ["additions", "claimed"],
  _excluded2 = ["colliders"],
  _excluded3 = ["changes"],
  _excluded4 = ["text", "layer"];
function _objectWithoutProperties(e, t) {
  if (null == e) return {};
  var o,
    r,
    i = _objectWithoutPropertiesLoose(e, t);
  if (Object.getOwnPropertySymbols) {
    var n = Object.getOwnPropertySymbols(e);
    for (r = 0; r < n.length; r++)
      ((o = n[r]), -1 === t.indexOf(o) && {}.propertyIsEnumerable.call(e, o) && (i[o] = e[o]));
  }
  return i;
}
function _objectWithoutPropertiesLoose(r, e) {
  if (null == r) return {};
  var t = {};
  for (var n in r)
    if ({}.hasOwnProperty.call(r, n)) {
      if (-1 !== e.indexOf(n)) continue;
      t[n] = r[n];
    }
  return t;
}
function _arrayLikeToArray(r, a) {
  (null == a || a > r.length) && (a = r.length);
  for (var e = 0, n = Array(a); e < a; e++) n[e] = r[e];
  return n;
}
// src/core/model/lists.ts
function flatMap(items, expand) {
  const all = [];
  for (let i = 0; i < items.length; i++) {
    const parts = expand(items[i]);
    for (let j = 0; j < parts.length; j++) all.push(parts[j]);
  }
  return all;
}
function keepOnly(items, isKept) {
  let count = 0;
  for (let i = 0; i < items.length; i++) if (isKept(items[i], i)) items[count++] = items[i];
  items.length = count;
}
function sumOf(items, amountOf) {
  return items.reduce((sum2, item, index) => {
    if (index === (index | 0)) index |= 0;
    return sum2 + amountOf(item, index);
  }, 0);
}
function unique(items) {
  return items.filter((item, index) => {
    if (index === (index | 0)) index |= 0;
    return items.indexOf(item) === index;
  });
}
function dictionary() {
  return /* @__PURE__ */ Object.create(null);
}
function groupBy(items, keyOf2) {
  const groups = dictionary();
  items.forEach((item, index) => {
    if (index === (index | 0)) index |= 0;
    var _a, _b;
    return ((_b = groups[(_a = keyOf2(item, index))]) != null ? _b : (groups[_a] = [])).push(item);
  });
  return groups;
}
function remembering(read) {
  const known = dictionary();
  return (text) => {
    var _a;
    return ((_a = known[text]) != null ? _a : (known[text] = { result: read(text) })).result;
  };
}
function rememberingLast(read) {
  let last;
  return (item) => {
    if ((last == null ? void 0 : last.item) !== item) last = { item, result: read(item) };
    return last.result;
  };
}

// src/core/model/text.ts
var Refusal = class extends Error {};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function tried(act) {
  try {
    return act();
  } catch (e) {
    return void 0;
  }
}
function withCommas(count) {
  if (count < 1e3) return String(count);
  return String(count).replace(/(\\d)(?=(\\d{3})+$)/g, "$1,");
}
function counted(count, noun) {
  return ""
    .concat(withCommas(count), " ")
    .concat(noun)
    .concat(count === 1 ? "" : "s");
}
function plain(text) {
  return text.trim().toLowerCase();
}
function quoted(text) {
  return '"'.concat(text, '"');
}
function listed(items, word) {
  if (word === void 0) {
    word = "and";
  }
  var _a;
  if (items.length < 2) return (_a = items[0]) != null ? _a : "";
  return ""
    .concat(items.slice(0, -1).join(", "), " ")
    .concat(word, " ")
    .concat(items[items.length - 1]);
}
function listedNames(layers) {
  const names = layers.map((_ref) => {
    let name = _ref.name;
    return quoted(name);
  });
  const more = names.length - 3;
  return listed(more < 2 ? names : names.slice(0, 3).concat(counted(more, "more layer")));
}
function isText(text) {
  return Boolean(text);
}

// src/core/model/property.ts
var PREFIX = "colliders:";
function property(name, value) {
  return { name, text: String(value), value };
}
function withColon(name) {
  return name.includes("_") ? name.replace(/^(\\s*colliders)_/i, "$1:") : name;
}
function findProperty(properties, name) {
  var _a;
  if (properties.length === 0) return void 0;
  const wanted = plain(name);
  const isIt = (candidate) => plain(candidate.name) === wanted;
  return (_a = properties.find(isIt)) != null
    ? _a
    : name.includes(".")
      ? withMembers(properties).find(isIt)
      : void 0;
}
function withMembers(properties) {
  if (properties.length === 0) return [];
  const expand = (owner) => {
    var _a;
    return [owner].concat(
      flatMap((_a = owner.members) != null ? _a : [], (member) =>
        expand(
          Object.assign(
            Object.assign({}, member),
            {},
            {
              name: "".concat(owner.name, ".").concat(member.name),
              isInherited: owner.isInherited || member.isInherited,
            },
          ),
        ),
      ),
    );
  };
  const all = properties.some((_ref2) => {
    let members = _ref2.members;
    return members;
  })
    ? flatMap(properties, expand)
    : properties;
  const names = all.map((_ref3) => {
    let name = _ref3.name;
    return plain(name);
  });
  return all.filter((_, i) => {
    if (i === (i | 0)) i |= 0;
    return names.indexOf(names[i]) === i;
  });
}
function comparable(text) {
  const word = plain(text);
  return word === "" || Number.isNaN(Number(word)) ? word : String(Number(word));
}
function tagsKey(_ref4) {
  let className = _ref4.className,
    properties = _ref4.properties;
  return JSON.stringify([
    className,
    withMembers(properties).map((_ref5) => {
      let name = _ref5.name,
        text = _ref5.text;
      return [name, text];
    }),
  ]);
}
function isTrue(flag2) {
  return flag2 !== void 0 && !["false", "0", "no"].includes(plain(flag2.text));
}
function isYesOrNo(_ref6) {
  let text = _ref6.text;
  return ["true", "1", "yes", "false", "0", "no"].includes(plain(text));
}
function oneWayFlag(properties) {
  return [findProperty(properties, "oneway"), findProperty(properties, "one_way")].find(isTrue);
}
function withDefaults(set, className, types) {
  var _a, _b;
  const declared =
    (_b =
      (_a = types.find((_ref7) => {
        let name = _ref7.name;
        return name === className;
      })) == null
        ? void 0
        : _a.members) != null
      ? _b
      : [];
  const unset = declared.filter((_ref8) => {
    let name = _ref8.name;
    return !set.some((each) => each.name === name);
  });
  return set.concat(
    unset.map((member) =>
      Object.assign(Object.assign({}, propertyOf(member, types)), {}, { isInherited: true }),
    ),
  );
}
function enumTypeOf(type) {
  if (!(type == null ? void 0 : type.values)) return void 0;
  const name = type.name,
    values = type.values,
    _type$valuesAsFlags = type.valuesAsFlags,
    valuesAsFlags = _type$valuesAsFlags === void 0 ? false : _type$valuesAsFlags,
    _type$storageType = type.storageType,
    storageType = _type$storageType === void 0 ? "string" : _type$storageType;
  return { name, values, valuesAsFlags, storageType };
}
function namesOf(_ref9) {
  let type = _ref9.type,
    number = _ref9.number;
  const isChosen = (_, i) => (type.valuesAsFlags ? (number & (1 << i)) !== 0 : i === number);
  return type.values.filter(isChosen).join(",");
}
function enumValueOf(type, text) {
  const names = type.valuesAsFlags ? text.split(",").filter((name) => name !== "") : [text];
  const indices = names.map((name) => type.values.map(plain).indexOf(plain(name)));
  if (indices.includes(-1)) return void 0;
  return {
    type,
    number: type.valuesAsFlags ? indices.reduce((all, i) => all | (1 << i), 0) : indices[0],
  };
}
function propertyOf(_ref0, types) {
  let name = _ref0.name,
    propertyType = _ref0.propertyType,
    value = _ref0.value;
  const type = types.find((each) => each.name === propertyType);
  const enumType = enumTypeOf(type);
  if (enumType && typeof value === "number") {
    return { name, text: namesOf({ type: enumType, number: value }), value };
  }
  if (typeof value !== "object" || value === null) return { name, text: String(value), value };
  const values = value;
  const set = Object.keys(values).map((key) => {
    var _a;
    const declared =
      (_a = type == null ? void 0 : type.members) == null
        ? void 0
        : _a.find((each) => each.name === key);
    return propertyOf(
      Object.assign(Object.assign({}, declared), {}, { name: key, value: values[key] }),
      types,
    );
  });
  const text = JSON.stringify(set.map((each) => [each.name, each.text]));
  return { name, text, value, members: withDefaults(set, propertyType, types) };
}

// src/core/model/map.ts
function withGroups(layer) {
  const chain2 = [];
  for (let each = layer; each; each = each.parent) chain2.push(each);
  return chain2;
}
function withContents(map, layers) {
  return map.layers.filter((layer) => withGroups(layer).some((each) => layers.includes(each)));
}
function pathOf(layer) {
  const names = withGroups(layer).map((_ref1) => {
    let name = _ref1.name;
    return name;
  });
  return names.reverse().join("/");
}
function totalOffset(layer) {
  return withGroups(layer).reduceRight(
    (sum2, _ref10) => {
      let offset = _ref10.offset;
      return { x: sum2.x + offset.x, y: sum2.y + offset.y };
    },
    { x: 0, y: 0 },
  );
}
function parallaxOf(layer) {
  const along = (axis) =>
    withGroups(layer).reduce((product, _ref11) => {
      let parallax = _ref11.parallax;
      return product * parallax[axis];
    }, 1);
  return [along("x"), along("y")].map((factor) => Number(factor.toPrecision(5))).join();
}
function slidingAmong(layers, named) {
  if (named === void 0) {
    named = [];
  }
  if (layers.every((layer) => parallaxOf(layer) === parallaxOf(layers[0]))) return [];
  return layers.filter((layer) => {
    const anchors = withGroups(layer).filter((each) => named.includes(each));
    return [void 0, ...anchors].every((each) => parallaxOf(each) !== parallaxOf(layer));
  });
}
function isTileLayer(_ref12) {
  let kind = _ref12.kind;
  return kind === "tiles";
}
function ownText(_ref13, name) {
  let properties = _ref13.properties;
  var _a;
  return (_a = properties.find((each) => !each.isInherited && withColon(each.name) === name)) ==
    null
    ? void 0
    : _a.text;
}

// src/core/model/geometry.ts
var NO_POINTS = [];
function tidy(value) {
  return (value | 0) === value ? value | 0 : Math.round(value * 1e3) / 1e3 + 0;
}
function tidyPoint(point) {
  return { x: tidy(point.x), y: tidy(point.y) };
}
function movePoints(points, dx, dy) {
  return points.map((point) => ({ x: tidy(point.x + dx), y: tidy(point.y + dy) }));
}
function turn(a, b, c) {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}
function bend(a, b, c) {
  const across = turn(a, b, c);
  const along = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
  const size = 1 - along / (Math.abs(along) + Math.abs(across));
  return across < 0 ? -size : size;
}
function isWhole(_ref14) {
  let x = _ref14.x,
    y = _ref14.y;
  return (x | 0) === x && (y | 0) === y;
}
function samePoint(a, b) {
  return a.x === b.x && a.y === b.y;
}
function squaredDistance(a, b) {
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}
function isRectilinear(ring) {
  return ring.every((a, i) => {
    if (i === (i | 0)) i |= 0;
    const b = ring[(i + 1) % ring.length];
    return a.x === b.x || a.y === b.y;
  });
}
function withoutRepeats(points) {
  return points.filter((point, i) => {
    if (i === (i | 0)) i |= 0;
    return i === 0 || !samePoint(point, points[i - 1]);
  });
}
function reversed(points) {
  return points.slice().reverse();
}
function signedArea(ring) {
  return sumOf(ring, (point, i) => turn(ring[0], point, ring[(i + 1) % ring.length])) / 2;
}
function ringOf(_ref15) {
  let left = _ref15.left,
    top = _ref15.top,
    right = _ref15.right,
    bottom = _ref15.bottom;
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}
function boundsOf(boxes) {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  boxes.forEach((box) => {
    bounds.left = Math.min(bounds.left, box.left);
    bounds.top = Math.min(bounds.top, box.top);
    bounds.right = Math.max(bounds.right, box.right);
    bounds.bottom = Math.max(bounds.bottom, box.bottom);
  });
  return bounds;
}
function moveBox(_ref16, dx, dy) {
  let left = _ref16.left,
    top = _ref16.top,
    right = _ref16.right,
    bottom = _ref16.bottom;
  return {
    left: tidy(left + dx),
    top: tidy(top + dy),
    right: tidy(right + dx),
    bottom: tidy(bottom + dy),
  };
}
function growBox(_ref17, by) {
  let left = _ref17.left,
    top = _ref17.top,
    right = _ref17.right,
    bottom = _ref17.bottom;
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}
function rectangleFigure(box) {
  return {
    shape: "rectangle",
    x: box.left,
    y: box.top,
    width: tidy(box.right - box.left),
    height: tidy(box.bottom - box.top),
    rotation: 0,
    points: NO_POINTS,
  };
}
function isUpright(figure) {
  return figure.shape === "rectangle" && figure.rotation === 0;
}
function isLoop(_ref18) {
  let shape = _ref18.shape,
    points = _ref18.points;
  return (
    shape === "polyline" && points.length > 3 && samePoint(points[0], points[points.length - 1])
  );
}
function isIdentical(a, b) {
  if (a.x !== b.x || a.y !== b.y || a.width !== b.width || a.height !== b.height) return false;
  if (a.shape !== b.shape || a.rotation !== b.rotation) return false;
  return (
    a.points.length === b.points.length &&
    a.points.every((p, i) => {
      if (i === (i | 0)) i |= 0;
      return samePoint(p, b.points[i]);
    })
  );
}
function boxOf(_ref19) {
  let x = _ref19.x,
    y = _ref19.y,
    width = _ref19.width,
    height = _ref19.height;
  return { left: x, top: y, right: tidy(x + width), bottom: tidy(y + height) };
}
function moveFigure(figure, dx, dy) {
  const shape = figure.shape,
    x = figure.x,
    y = figure.y,
    width = figure.width,
    height = figure.height,
    rotation = figure.rotation,
    points = figure.points;
  return { shape, x: tidy(x + dx), y: tidy(y + dy), width, height, rotation, points };
}
function pathFigure(shape, points) {
  const _points$ = points[0],
    x = _points$.x,
    y = _points$.y;
  return { shape, x, y, width: 0, height: 0, rotation: 0, points: movePoints(points, -x, -y) };
}

// src/core/geometry/affine.ts
function linear(xx, xy, yx, yy) {
  return { xx, xy, yx, yy, dx: 0, dy: 0 };
}
var IDENTITY = linear(1, 0, 0, 1);
function moving(dx, dy) {
  return Object.assign(Object.assign({}, IDENTITY), {}, { dx, dy });
}
function scaling(x, y) {
  return linear(x, 0, 0, y);
}
function rotating(degrees) {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return linear(cos, -sin, sin, cos);
}
function transform(m, _ref20) {
  let x = _ref20.x,
    y = _ref20.y;
  return { x: m.xx * x + m.xy * y + m.dx, y: m.yx * x + m.yy * y + m.dy };
}
function chain() {
  for (var _len = arguments.length, steps = new Array(_len), _key = 0; _key < _len; _key++) {
    steps[_key] = arguments[_key];
  }
  return steps.reduce((a, b) => ({
    xx: b.xx * a.xx + b.xy * a.yx,
    xy: b.xx * a.xy + b.xy * a.yy,
    yx: b.yx * a.xx + b.yy * a.yx,
    yy: b.yx * a.xy + b.yy * a.yy,
    dx: b.xx * a.dx + b.xy * a.dy + b.dx,
    dy: b.yx * a.dx + b.yy * a.dy + b.dy,
  }));
}
function inverse(_ref21) {
  let xx = _ref21.xx,
    xy = _ref21.xy,
    yx = _ref21.yx,
    yy = _ref21.yy;
  const area = xx * yy - xy * yx;
  return linear(yy / area, -xy / area, -yx / area, xx / area);
}

// src/core/geometry/figures.ts
var POINTS_PER_QUARTER = 4;
function pathOfFigure(figure) {
  return placePoints(figure, chain(rotating(figure.rotation), moving(figure.x, figure.y)));
}
function placePoints(figure, place) {
  const points = figure.points.length > 0 ? figure.points : ringOfFrame(figure);
  return points.map((point) => tidyPoint(transform(place, point)));
}
function turnedInPlace(figure, quarters) {
  const rotation = tidy(figure.rotation + 90 * quarters);
  if (figure.points.length > 0) {
    return Object.assign(
      Object.assign({}, figure),
      {},
      { rotation, points: placePoints(figure, rotating(-90 * quarters)) },
    );
  }
  const _pathOfFigure$quarter = pathOfFigure(
      Object.assign(Object.assign({}, figure), {}, { shape: "rectangle" }),
    )[quarters],
    x = _pathOfFigure$quarter.x,
    y = _pathOfFigure$quarter.y;
  const sides = [figure.width, figure.height];
  const _ref22 = quarters % 2 === 0 ? sides : sides.reverse(),
    width = _ref22[0],
    height = _ref22[1];
  return Object.assign(Object.assign({}, figure), {}, { x, y, width, height, rotation });
}
function boundsOfFigure(figure) {
  return isUpright(figure) ? boxOf(figure) : boundsOfPoints(pathOfFigure(figure));
}
function boundsOfCollider(_ref23) {
  let figure = _ref23.figure;
  return boundsOfFigure(figure);
}
function boundsOfPoints(points) {
  return boundsOf(
    points.map((_ref24) => {
      let x = _ref24.x,
        y = _ref24.y;
      return { left: x, top: y, right: x, bottom: y };
    }),
  );
}
function touching(boxes, others) {
  const found = boxes.map(() => []);
  const fromTop = (all) =>
    all
      .map((_, i) => {
        if (i === (i | 0)) i |= 0;
        return i;
      })
      .sort((a, b) => all[a].top - all[b].top || a - b);
  const waiting = fromTop(others);
  let next = 0;
  const open = [];
  fromTop(boxes).forEach((index) => {
    const _boxes$index = boxes[index],
      left = _boxes$index.left,
      top = _boxes$index.top,
      right = _boxes$index.right,
      bottom = _boxes$index.bottom;
    while (next < waiting.length && others[waiting[next]].top <= top) open.push(waiting[next++]);
    keepOnly(open, (i) => others[i].bottom >= top);
    const add = (i) => others[i].left <= right && others[i].right >= left && found[index].push(i);
    open.forEach(add);
    for (let i = next; i < waiting.length && others[waiting[i]].top <= bottom; i++) add(waiting[i]);
    found[index].sort((a, b) => a - b);
  });
  return found;
}
function ringOfFrame(_ref25) {
  let shape = _ref25.shape,
    width = _ref25.width,
    height = _ref25.height;
  const frame = ringOf({ left: 0, top: 0, right: width, bottom: height });
  if (shape === "rectangle") return frame;
  const radiusX = (shape === "capsule" ? Math.min(width, height) : width) / 2;
  const radiusY = shape === "capsule" ? radiusX : height / 2;
  const ring = [];
  frame.forEach((corner, quarter) => {
    if (quarter === (quarter | 0)) quarter |= 0;
    for (let i = 0; i <= POINTS_PER_QUARTER; i++) {
      const angle = ((quarter + 2 + i / POINTS_PER_QUARTER) * Math.PI) / 2;
      ring.push({
        x: (corner.x === 0 ? radiusX : width - radiusX) + radiusX * Math.cos(angle),
        y: (corner.y === 0 ? radiusY : height - radiusY) + radiusY * Math.sin(angle),
      });
    }
  });
  return ring;
}
function placeFrame(figure, place, mayRotate) {
  const scaleX = Math.hypot(place.xx, place.yx);
  const scaleY = Math.hypot(place.xy, place.yy);
  const isSheared = !isNear(place.xx * place.xy + place.yx * place.yy, 0);
  if (isSheared || (figure.shape === "capsule" && !isNear(scaleX, scaleY))) return void 0;
  const degrees = (Math.atan2(place.yx, place.xx) * 180) / Math.PI;
  const quarters = Math.round(tidy(degrees) / 90);
  const sides = [Math.abs(figure.width) * scaleX, Math.abs(figure.height) * scaleY];
  const _ref26 = quarters % 2 === 0 ? sides : sides.reverse(),
    width = _ref26[0],
    height = _ref26[1];
  const isCircle = figure.shape !== "rectangle" && isNear(width, height);
  const rotation = isCircle ? 0 : tidy(degrees - quarters * 90);
  if (rotation !== 0 && !mayRotate) return void 0;
  const centre = transform(place, { x: figure.width / 2, y: figure.height / 2 });
  const toCentre = transform(rotating(rotation), { x: width / 2, y: height / 2 });
  return {
    shape: figure.shape,
    x: tidy(centre.x - toCentre.x),
    y: tidy(centre.y - toCentre.y),
    width: tidy(width),
    height: tidy(height),
    rotation,
    points: NO_POINTS,
  };
}
function isNear(a, b) {
  return Math.abs(a - b) < 1e-9;
}

// src/core/geometry/region.ts
var PAST_THE_END = { top: Infinity, bottom: Infinity, edges: [] };
function regionOf(boxes) {
  const alone = (_ref27) => {
    let left = _ref27.left,
      top = _ref27.top,
      right = _ref27.right,
      bottom = _ref27.bottom;
    return left < right && top < bottom ? [{ top, bottom, edges: [left, right] }] : [];
  };
  return unite(boxes.map(alone));
}
function appendSpan(region, top, bottom, left, right) {
  const band = region[region.length - 1];
  if (band === void 0 || band.top !== top) region.push({ top, bottom, edges: [left, right] });
  else if (band.edges[band.edges.length - 1] < left) band.edges.push(left, right);
  else band.edges[band.edges.length - 1] = right;
}
function appendBand(region, band) {
  if (band.edges.length === 0) return;
  const above = region.length > 0 ? region[region.length - 1] : void 0;
  if ((above == null ? void 0 : above.bottom) === band.top && sameEdges(above.edges, band.edges))
    above.bottom = band.bottom;
  else region.push(band);
}
function stack(bands, cutsOf) {
  const boxes = [];
  const rows = [[], []];
  bands.forEach((band, i) => {
    if (i === (i | 0)) i |= 0;
    var _a;
    return stackBand(
      band,
      (_a = cutsOf == null ? void 0 : cutsOf(i)) != null ? _a : [],
      rows[i % 2],
      rows[1 - (i % 2)],
      boxes,
    );
  });
  return boxes;
}
function stackBand(_ref28, cuts, above, row, boxes) {
  let top = _ref28.top,
    bottom = _ref28.bottom,
    edges = _ref28.edges;
  row.length = 0;
  let left = edges[0];
  for (let i = 1, j = 0, cut = 0; i < edges.length;) {
    const isCut = cut < cuts.length && cuts[cut] < edges[i];
    const right = isCut ? cuts[cut++] : edges[i];
    while (j < above.length && above[j].left < left) j++;
    let box = j < above.length ? above[j] : void 0;
    if ((box == null ? void 0 : box.left) === left && box.right === right && box.bottom === top)
      box.bottom = bottom;
    else boxes.push((box = { left, top, right, bottom }));
    row.push(box);
    left = isCut ? right : edges[(i += 2) - 1];
  }
}
function unite(regions) {
  var _a;
  if (regions.length < 2) return (_a = regions[0]) != null ? _a : [];
  const half = regions.length >> 1;
  const a = unite(regions.slice(0, half));
  const b = unite(regions.slice(half));
  return a.length > 0 && b.length > 0 ? combine(a, b, (inA, inB) => inA || inB) : a.concat(b);
}
function intersect(region, other) {
  const near = bandsBeside(region, other);
  return near.length > 0 ? combine(region, near, (inA, inB) => inA && inB) : [];
}
function subtract(region, holes) {
  const near = bandsBeside(region, holes);
  return near.length > 0 ? combine(region, near, (inA, inB) => inA && !inB) : region;
}
function bandsBeside(region, other) {
  if (region.length === 0) return [];
  return bandsBetween(other, region[0].top, region[region.length - 1].bottom);
}
function combine(first, second, rule2) {
  var _a, _b;
  const result = [];
  let y = -Infinity;
  for (let i = 0, j = 0; i < first.length || j < second.length;) {
    const a = (_a = first[i]) != null ? _a : PAST_THE_END;
    const b = (_b = second[j]) != null ? _b : PAST_THE_END;
    const top = Math.max(y, Math.min(a.top, b.top));
    y = Math.min(a.top > top ? a.top : a.bottom, b.top > top ? b.top : b.bottom);
    const edges = combineEdges(a.top > top ? [] : a.edges, b.top > top ? [] : b.edges, rule2);
    appendBand(result, { top, bottom: y, edges });
    if (a.bottom === y) i++;
    if (b.bottom === y) j++;
  }
  return result;
}
var combined = [];
function combineEdges(a, b, rule2) {
  if (b.length === 0) return rule2(true, false) ? a : b;
  if (a.length === 0) return rule2(false, true) ? b : a;
  combined.length = 0;
  let isInside2 = false;
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const x = j === b.length || a[i] < b[j] ? a[i] : b[j];
    if (a[i] === x) i++;
    if (b[j] === x) j++;
    if (rule2(i % 2 === 1, j % 2 === 1) === isInside2) continue;
    combined.push(x);
    isInside2 = !isInside2;
  }
  return combined.concat();
}
function bandsBetween(region, top, bottom) {
  let first = 0;
  for (let last = region.length; first < last;) {
    const middle = (first + last) >> 1;
    if (region[middle].bottom <= top) first = middle + 1;
    else last = middle;
  }
  let end = first;
  while (end < region.length && region[end].top < bottom) end++;
  return region.slice(first, end);
}
function mapRegion(region, newX, newY) {
  if (newY === void 0) {
    newY = (y) => y;
  }
  const result = [];
  region.forEach((_ref29) => {
    let top = _ref29.top,
      bottom = _ref29.bottom,
      edges = _ref29.edges;
    return appendBand(result, { top: newY(top), bottom: newY(bottom), edges: edges.map(newX) });
  });
  return result;
}
function moveRegion(region, dx, dy) {
  return mapRegion(
    region,
    (x) => x + dx,
    (y) => y + dy,
  );
}
function rimOf(inner, sides) {
  if (sides === void 0) {
    sides = [];
  }
  if (inner.left >= inner.right) return [];
  const outer = Object.assign({}, inner);
  sides.forEach((side) => (outer[side] += side === "left" || side === "top" ? -1 : 1));
  return subtract(regionOf([outer]), regionOf([inner]));
}
function transpose(region) {
  return regionOf(stack(region).map(transposeBox));
}
function transposeBox(box) {
  return { left: box.top, top: box.left, right: box.bottom, bottom: box.right };
}
function shrink(region, margins) {
  const narrowed = narrow(region, margins.left, margins.right);
  return transpose(narrow(transpose(narrowed), margins.top, margins.bottom));
}
function narrow(region, before, after) {
  return mapRegion(region, (x, edge) => tidy(edge % 2 === 0 ? x + before : x - after));
}
function sameEdges(a, b) {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
function areaOf(region) {
  let area = 0;
  for (let band = 0; band < region.length; band++) {
    const _region$band = region[band],
      top = _region$band.top,
      bottom = _region$band.bottom,
      edges = _region$band.edges;
    let width = 0;
    for (let i = edges.length - 1; i > 0; i -= 2) width += edges[i] - edges[i - 1];
    area += (bottom - top) * width;
  }
  return area;
}

// src/core/model/level.ts
function isDrawn(_ref30) {
  let object = _ref30.object;
  return object !== void 0 && !object.placed;
}
function oncePerTile(pieces) {
  return pieces.filter((_ref31, i) => {
    if (i === (i | 0)) i |= 0;
    let cells = _ref31.cells;
    return i === 0 || cells !== pieces[i - 1].cells;
  });
}
function countOf(pieces) {
  return sumOf(oncePerTile(pieces), (_ref32) => {
    let count = _ref32.count;
    return count;
  });
}

// src/core/rules/words.ts
function entry(meaning, words, rest) {
  if (rest === void 0) {
    rest = {};
  }
  return Object.assign({ meaning, words: words.split(/\\s+/) }, rest);
}
function sensor(kind, words, rest) {
  if (rest === void 0) {
    rest = {};
  }
  return entry("sensor", words, Object.assign({ kind }, rest));
}
var VOCABULARY = [
  entry(
    "oneWay",
    "oneway 1way onesided jumpthrough jumpthru dropthrough dropthru fallthrough semisolid unisolid\\n     toponly solidtop topsolid cloudcollision cloudplatform passthroughplatform",
  ),
  sensor("trigger", "sensor istrigger", { weight: "firm" }),
  entry(
    "solid",
    "solid solide solido solida blocked blocking blocker impassable impassible obstacle obstaculo\\n     obstruction barrier",
    { weight: "firm" },
  ),
  sensor("ladder", "ladder climbable climb vine rope echelle escalera leiter"),
  sensor("spikes", "spike spiky thorn"),
  sensor("lava", "lava acid"),
  sensor(
    "hazard",
    "hazard hazardous deadly death kill killer lethal fatal damage damaging hurt harm harmful\\n     danger dangerous trap killzone instakill",
  ),
  sensor("water", "water liquid swim swimmable"),
  sensor("trigger", "trigger"),
  entry(
    "solid",
    "collides collide collidable collideable collidible collision collider collided colliding\\n     collisionable collison colide colision colisao colisiona kollision",
    { weight: "firm" },
  ),
  entry("open", "passable passible walkable traversable pathable crossable navigable passthrough", {
    weight: "firm",
  }),
  entry("open", "walk pass stand", { weight: "faint" }),
  entry("solid", "wall block mur pared parede"),
  entry("solid", "platform plateforme plataforma", { weight: "faint" }),
  entry("solid", "slope ramp", { weight: "faint" }),
  entry("solid", "static fixed geometry full", { isKindOnly: true }),
  entry("open", "none empty air decor deco decoration decorative background bg scenery sky cloud", {
    isKindOnly: true,
  }),
  sensor("pickup", "pickup coin collectible collectable", { isKindOnly: true }),
  sensor("checkpoint", "checkpoint"),
  sensor("exit", "exit goal finish levelend"),
  entry("bridge", "bridge pier"),
];
var isFiller = setOf(
  "tile layer cell map mask flag enabled on type kind area zone shape box object body terrain\\n   ground with player movement",
);
var isPosition = setOf("top bottom left right up down mid middle center corner inner outer");
var isOtherSubject = setOf(
  "light sight vision view shadow sound bullet projectile shot camera enemy npc monster ai fly\\n   flying boat spawn",
);
var namesKinds = setOf(
  "type kind class category group role tag terrain physics body behavior behaviour event ty",
);
var REMOVABLE =
  "breakable destructible destructable destroyable crumbling crumble fragile\\n  brittle smashable diggable mineable pickup coin gem collectible collectable";
var isRemovableWord = setOf(REMOVABLE);
var isRemovable = remembering((text) => {
  const words = wordsOf(text);
  const isDenied = words.some((word) => isOtherSubject(word) || /^(non|not|no|un)$/.test(word));
  return !isDenied && words.some((word) => isRemovableWord(word.replace(/^is/, "")));
});
function setOf(words) {
  const all = words.split(/\\s+/);
  return (word) => all.includes(word) || all.includes(word.replace(/s$/, ""));
}
var BY_WORD = dictionary();
VOCABULARY.forEach((each) =>
  each.words.forEach((word) => {
    var _a, _b;
    return (BY_WORD[word] =
      (_b = BY_WORD[(_a = "".concat(word, "s"))]) != null ? _b : (BY_WORD[_a] = each));
  }),
);
function entryFor(word) {
  return BY_WORD[word];
}
var NEGATION = /^(non|not|no|un)/;
var VERB = /^(is|has|can)/;
var LONGEST = 3;
var lookUpFlag = remembering((text) => readName(text, "flag"));
var lookUpKind = remembering((text) => readName(text, "kind"));
function readName(text, use) {
  const words = wordsOf(text);
  if (words.some(isOtherSubject)) return void 0;
  let entry2 = entryAtEnd(words, use);
  for (let end = words.length - 1; !entry2 && use === "kind" && end > 0; end--) {
    const inner = entryAtEnd(words.slice(0, end), use);
    if (
      (inner == null ? void 0 : inner.weight) === "firm" ||
      (inner == null ? void 0 : inner.meaning) === "oneWay"
    )
      entry2 = inner;
  }
  return entry2;
}
function entryAtEnd(words, use) {
  var _a;
  const isPadding = (word) =>
    isFiller(word) || (use === "kind" && (isPosition(word) || /^\\d+$/.test(word)));
  let best;
  let end = words.length;
  while (end > 0) {
    const found = phraseBefore(words, end);
    if (!found && !isPadding(words[end - 1])) break;
    end -= (_a = found == null ? void 0 : found.length) != null ? _a : 1;
    if (!found || (use === "flag" && found.entry.isKindOnly)) continue;
    const followsNot = end > 0 && words[end - 1].replace(NEGATION, "") === "";
    if (found.isNegated || followsNot) return oppositeOf(found.entry);
    if (!best || VOCABULARY.indexOf(found.entry) < VOCABULARY.indexOf(best)) best = found.entry;
  }
  return best;
}
function phraseBefore(words, end) {
  var _a;
  for (let length = Math.min(LONGEST, end); length > 0; length--) {
    const phrase = words.slice(end - length, end).join("");
    const bare2 = phrase.replace(VERB, "");
    const entry2 = (_a = entryFor(phrase)) != null ? _a : entryFor(bare2);
    const negated = entryFor(bare2.replace(NEGATION, ""));
    if (entry2) return { entry: entry2, length, isNegated: false };
    if (negated) return { entry: negated, length, isNegated: true };
  }
  return void 0;
}
function oppositeOf(_ref33) {
  let meaning = _ref33.meaning,
    words = _ref33.words;
  if (meaning !== "solid" && meaning !== "open") return void 0;
  return { meaning: meaning === "solid" ? "open" : "solid", weight: "firm", words };
}
function mentionsSolidity(text) {
  const words = wordsOf(text);
  return (
    !words.some(isOtherSubject) &&
    words.some((word) => {
      var _a;
      return ((_a = entryFor(word)) == null ? void 0 : _a.weight) === "firm";
    })
  );
}
function wordsOf(text) {
  var _a;
  const spaced = text.replace(/([a-z\\d])([A-Z])/g, "$1 $2").replace(/([a-zA-Z])(\\d)/g, "$1 $2");
  return (_a = spaced.toLowerCase().match(/[a-z\\d]+/g)) != null ? _a : [];
}

// src/core/rules/auto.ts
var UNMARKED = ["solid", "free", "shapes"];
var RECORD = "colliders_unmarked";
var FEW_TILES = 6;
function guessSources(pieces, level, old) {
  const tiles = pieces.filter((piece) => !isDrawn(piece) && (piece.mainMark || !piece.onlyBy));
  const tilesOn2 = groupBy(tiles, (_ref34) => {
    let layer = _ref34.layer;
    return layer.id;
  });
  const guessFor = (layers) => {
    const all = flatMap(layers, (_ref35) => {
      let id = _ref35.id;
      var _a;
      return (_a = tilesOn2[id]) != null ? _a : [];
    });
    const evidence = all.filter((piece) => !piece.isSolid || recordOf(piece) !== "solid");
    return guessUnmarked(evidence, Object.assign(Object.assign({}, level), {}, { layers }));
  };
  let ofArt;
  const guesses = dictionary();
  level.layers.forEach((layer) => {
    const _ref36 = [old[layer.id], tilesOn2[layer.id]],
      before = _ref36[0],
      own = _ref36[1];
    if (!own) return void (guesses[layer.id] = before);
    const knowsRecord = own.some((piece) => recordOf(piece) === "free");
    const isOutdated = (before == null ? void 0 : before.knowsRecord)
      ? !knowsRecord
      : knowsRecord && (before == null ? void 0 : before.unmarked) === "solid";
    if (before && !isOutdated) return void (guesses[layer.id] = before);
    const guess = isCollisionName(layer.name)
      ? guessFor([layer])
      : ofArt != null
        ? ofArt
        : (ofArt = guessFor(level.layers));
    guesses[layer.id] = Object.assign(Object.assign({}, guess), {}, { knowsRecord });
  });
  return guesses;
}
function recordOf(_ref37) {
  let tile = _ref37.tile;
  var _a;
  return (_a = findProperty(tile.properties, RECORD)) == null ? void 0 : _a.text;
}
function guessUnmarked(pieces, level) {
  const hasSolid = function () {
    for (
      var _len2 = arguments.length, ranks = new Array(_len2), _key2 = 0;
      _key2 < _len2;
      _key2++
    ) {
      ranks[_key2] = arguments[_key2];
    }
    return pieces.some((_ref38) => {
      let marks = _ref38.marks;
      return marks.some((_ref39) => {
        let meaning = _ref39.meaning,
          rank = _ref39.rank;
        return meaning === "solid" && ranks.includes(rank);
      });
    });
  };
  const hasWalkable = pieces.some((_ref40) => {
    let mainMark = _ref40.mainMark;
    return mainMark == null ? void 0 : mainMark.isWalkableFlag;
  });
  const bare2 = pieces.filter((_ref41) => {
    let mainMark = _ref41.mainMark;
    return !mainMark;
  });
  const shaped = bare2.filter((_ref42) => {
    let shapes = _ref42.shapes;
    return shapes.length > 0;
  });
  const plain2 = bare2.filter((_ref43) => {
    let shapes = _ref43.shapes;
    return shapes.length === 0;
  });
  const leftOut = (unmarked, some, why) => ({
    unmarked,
    doubt: "Left out ".concat(counted(countOf(some), "tile"), " with ").concat(why, "."),
  });
  if (hasSolid("solid flag", "layer")) {
    if (hasWalkable && bare2.length > 0) return leftOut("free", bare2, "no mark");
    if (countOf(shaped) < FEW_TILES) return { unmarked: "free" };
    return leftOut("free", shaped, "collision shapes but no mark");
  }
  if (hasSolid("solid kind")) return { unmarked: "shapes" };
  if (hasWalkable) return { unmarked: "solid" };
  if (
    level.layers.every((_ref44) => {
      let name = _ref44.name;
      return isCollisionName(name);
    })
  )
    return { unmarked: "solid" };
  const hasWalls = hasSolid("likely kind", "faint");
  if (plain2.length === 0) return { unmarked: hasWalls ? "shapes" : "solid" };
  if (!hasWalls && shaped.length === 0) return { unmarked: "solid" };
  const marked = pieces.filter((each) => (each.mainMark ? each.isSolid : each.shapes.length > 0));
  const share = countOf(marked) / (countOf(marked) + countOf(plain2));
  const isPainted = plain2.some((_ref45) => {
    let object = _ref45.object;
    return !object;
  });
  if (countOf(marked) + countOf(plain2) < FEW_TILES) return { unmarked: "solid" };
  if (isPainted && encloses(marked, plain2, level)) return { unmarked: "shapes" };
  const lack = shaped.length > 0 ? "no collision shape" : "no mark";
  const spared = leftOut("shapes", plain2, lack);
  const filled = {
    unmarked: "solid",
    doubt: "Made ".concat(counted(countOf(plain2), "tile"), " with ").concat(lack, " solid."),
  };
  if (shaped.length === 0) {
    if (share >= 0.5) return spared;
    return hasSolid("likely kind") && share >= 0.1 ? filled : { unmarked: "solid" };
  }
  const countOfKind = (kind) =>
    countOf(shaped.filter((piece) => !piece.object && shapeKindOf(piece) === kind));
  const areExceptions = countOfKind("block") === 0 && countOfKind("ground") >= countOfKind("prop");
  if (areExceptions && isPainted && share <= 0.8) {
    return share <= 0.5 ? { unmarked: "solid" } : filled;
  }
  return share < 0.2 ? filled : spared;
}
function encloses(marked, plain2, level) {
  const walls2 = cellsOf(marked);
  const floor = subtract(cellsOf(plain2), walls2);
  const around = regionOf(stack(floor).map((box) => growBox(box, 1)));
  const againstWalls = areaOf(around) - areaOf(subtract(around, walls2));
  const unpainted = subtract(around, paintOf(level.layers));
  const outside = subtract(unpainted, regionOf([extentOf(level)]));
  const isOneRow = extentOf(level).bottom - extentOf(level).top < 2;
  return !isOneRow && areaOf(unpainted) - areaOf(outside) <= againstWalls / 2;
}
function shapeKindOf(_ref46) {
  let shapes = _ref46.shapes,
    tile = _ref46.tile;
  var _a, _b;
  const _ref47 = (_b = (_a = tile.collision) == null ? void 0 : _a.image) != null ? _b : {},
    _ref47$width = _ref47.width,
    width = _ref47$width === void 0 ? 0 : _ref47$width,
    _ref47$height = _ref47.height,
    height = _ref47$height === void 0 ? 0 : _ref47$height;
  const _boundsOf = boundsOf(shapes.map(boundsOfFigure)),
    left = _boundsOf.left,
    top = _boundsOf.top,
    right = _boundsOf.right,
    bottom = _boundsOf.bottom;
  if (right - left < 0.9 * width) return "prop";
  const isBox2 = shapes.length === 1 && shapes[0].shape === "rectangle";
  return isBox2 && bottom - top >= 0.9 * height ? "block" : "ground";
}
function isCollisionName(name) {
  const entry2 = lookUpKind(name);
  return (entry2 == null ? void 0 : entry2.meaning) === "solid" && entry2.weight === "firm";
}
function isCollisionLayer(_ref48) {
  let name = _ref48.name,
    properties = _ref48.properties;
  const isFlag2 = (each) => {
    var _a;
    return ((_a = lookUpFlag(each.name)) == null ? void 0 : _a.meaning) === "solid";
  };
  return isCollisionName(name) || properties.filter(isFlag2).some(isTrue);
}
function isBackdrop(layer, level) {
  var _a;
  const meaning = (_a = lookUpKind(layer.name)) == null ? void 0 : _a.meaning;
  if (meaning === "solid") return false;
  return (
    meaning === "open" || /floor/i.test(layer.name) || coverage(paintOf([layer]), level) >= 0.5
  );
}
function cellsOf(pieces) {
  return unite(
    pieces.map((_ref49) => {
      let cells = _ref49.cells;
      return cells;
    }),
  );
}
function coverage(cells, level) {
  const _extentOf = extentOf(level),
    left = _extentOf.left,
    top = _extentOf.top,
    right = _extentOf.right,
    bottom = _extentOf.bottom;
  const area = (right - left) * (bottom - top);
  return area >= FEW_TILES && bottom - top > 1 && cells.length > 0 ? areaOf(cells) / area : 0;
}
function paintOf(layers) {
  return unite(
    flatMap(layers, (_ref50) => {
      let patches = _ref50.patches;
      return patches.map((_ref51) => {
        let cells = _ref51.cells;
        return cells;
      });
    }),
  );
}
function extentOf(_ref52) {
  let size = _ref52.size,
    layers = _ref52.layers;
  if (size) return { left: 0, top: 0, right: size.width, bottom: size.height };
  return boundsOf(stack(paintOf(layers)));
}

// src/core/config/bookkeeping.ts
var SOURCE = "".concat(PREFIX, "source");
var CUT = "".concat(PREFIX, "cut");
var VERSION2 = "".concat(PREFIX, "version");
var CHECKSUM = "".concat(PREFIX, "checksum");
var ORIGIN = "".concat(PREFIX, "origin");
var GUESSES = "".concat(PREFIX, "guesses");
var OLD_LISTS = { objects: "".concat(PREFIX, "objects"), materials: "".concat(PREFIX, "looks") };
var HOLDS = "".concat(PREFIX, "holds");
var FORMAT_VERSION = 3;
var NAMES = [SOURCE, CUT, VERSION2, CHECKSUM, ORIGIN, GUESSES, HOLDS, ...Object.values(OLD_LISTS)];
function isBookkeeping(name) {
  return NAMES.includes(withColon(name));
}
function isGenerated(layer) {
  return layer.kind === "objects" && ownText(layer, SOURCE) !== void 0;
}
function holds(layer, what) {
  return layer.kind === "objects" && ownText(layer, HOLDS) === what;
}
function canBeSource(layer) {
  if (layer.kind !== "objects") return layer.kind !== "image";
  return !isGenerated(layer) && ownText(layer, HOLDS) === void 0;
}
function versionOf(layer) {
  var _a;
  return Number((_a = ownText(layer, VERSION2)) != null ? _a : 1);
}
function checkVersion(layer) {
  if (versionOf(layer) <= FORMAT_VERSION) return;
  throw new Refusal(
    "A newer tiled-colliders made it ("
      .concat(VERSION2, " is ")
      .concat(ownText(layer, VERSION2), "). Install the latest tiled-colliders."),
  );
}
function bookkeepingEdits(sources, cuts, checksum, origin) {
  return {
    [SOURCE]: sources.join(),
    [CUT]: cuts.join() || void 0,
    [VERSION2]: FORMAT_VERSION,
    [CHECKSUM]: checksum,
    [ORIGIN]: origin && JSON.stringify(origin),
    [OLD_LISTS.objects]: void 0,
    [OLD_LISTS.materials]: void 0,
  };
}
function readJson(layer, name) {
  const text = layer && ownText(layer, name);
  return text ? tried(() => JSON.parse(text)) : void 0;
}
function readOrigin(layer) {
  var _a;
  const origin = readJson(layer, ORIGIN);
  const isList = (list) => Array.isArray(list) && list.every(Array.isArray);
  return isList(origin == null ? void 0 : origin.sources) &&
    isList((_a = origin == null ? void 0 : origin.cuts) != null ? _a : [])
    ? origin
    : void 0;
}
function readGuesses(layer, sources) {
  var _a;
  const entries2 = ((_a = ownText(layer, GUESSES)) != null ? _a : "")
    .split(",")
    .map((entry2) => entry2.split("="));
  const isCopy =
    entries2.length === sources.length &&
    !entries2.some((_ref53) => {
      let id = _ref53[0];
      return sources.some((each) => each.id === Number(id));
    });
  const guesses = dictionary();
  entries2.forEach((_ref54, i) => {
    if (i === (i | 0)) i |= 0;
    let id = _ref54[0],
      _ref54$ = _ref54[1],
      text = _ref54$ === void 0 ? "" : _ref54$;
    const unmarked = UNMARKED.find((each) => text.startsWith(each));
    if (!unmarked) return;
    guesses[isCopy ? sources[i].id : id] = { unmarked, knowsRecord: text.endsWith("!") };
  });
  return guesses;
}
function printGuesses(guesses, sources) {
  const entries2 = flatMap(sources, (_ref55) => {
    let id = _ref55.id;
    const guess = guesses[id];
    return guess
      ? [
          ""
            .concat(id, "=")
            .concat(guess.unmarked)
            .concat(guess.knowsRecord ? "!" : ""),
        ]
      : [];
  });
  return entries2.join() || void 0;
}
function findLayers(map, layer, role) {
  var _a;
  const result = { found: [], lost: [], doubtful: [] };
  const ids = (_a = ownText(layer, role === "sources" ? SOURCE : CUT)) != null ? _a : "";
  if (role === "cuts" && ["", "none"].includes(plain(ids))) return result;
  const origin = readOrigin(layer);
  const layerWithOldId = origin
    ? map.layers.find((_ref56) => {
        let id = _ref56.id;
        return id === origin.layer;
      })
    : layer;
  const isOriginal = layerWithOldId && ownText(layerWithOldId, SOURCE) === ownText(layer, SOURCE);
  const original = isOriginal ? layerWithOldId : void 0;
  const candidates = map.layers.filter(
    (each) => canBeSource(each) || (role === "cuts" && holds(each, "gaps")),
  );
  ids.split(",").forEach((text) => {
    var _a2, _b, _c;
    const byId = candidates.find((_ref57) => {
      let id = _ref57.id;
      return id === Number(text);
    });
    const name =
      (_b =
        (_a2 = origin == null ? void 0 : origin[role]) == null
          ? void 0
          : _a2.find((_ref58) => {
              let id = _ref58[0];
              return id === Number(text);
            })) == null
        ? void 0
        : _b[1];
    let found = byId;
    if (original && original !== layer && byId) {
      const pair2 = { original, copy: layer };
      const copy =
        (_c = inCopiedGroup(map, byId, pair2)) != null ? _c : copiedAlong(map, byId, pair2);
      found = copy && !isOthersGaps(map, copy) ? copy : byId;
    } else if (original !== layer && name !== void 0) {
      const named = candidates.filter((each) => each.name === name);
      const tiles = named.filter((each) => isTileLayer(each) || each === byId);
      found = nearest(layer, byId, tiles.length > 0 ? tiles : named);
      if (!found && !layerWithOldId) found = byId;
      if (found && found.name !== name) result.doubtful.push({ layer: found, was: quoted(name) });
    }
    if (found) result.found = unique(result.found.concat(found));
    else
      result.lost.push(name === void 0 ? 'with the id "'.concat(text.trim(), '"') : quoted(name));
  });
  return result;
}
function isOthersGaps(map, layer) {
  const namesIt = (other) => {
    var _a;
    return ((_a = ownText(other, CUT)) != null ? _a : "").split(",").map(Number).includes(layer.id);
  };
  return holds(layer, "gaps") && map.layers.some(namesIt);
}
function inCopiedGroup(map, source, pair2) {
  var _a;
  const original = pair2.original,
    copy = pair2.copy;
  const groups = withGroups(original.parent);
  const level = groups.findIndex((group) => withGroups(source).includes(group));
  const copiedGroup = withGroups(copy.parent)[level];
  if (!copiedGroup || copiedGroup === groups[level]) return void 0;
  const contentsOf = (group) =>
    withContents(map, [group]).filter((_ref59) => {
      let kind = _ref59.kind;
      return kind === source.kind;
    });
  const contents = contentsOf(copiedGroup);
  const atSamePlace = contents[contentsOf(groups[level]).indexOf(source)];
  const namesakes = contents.filter((_ref60) => {
    let name = _ref60.name;
    return name === source.name;
  });
  const found = (_a = nearest(copy, atSamePlace, namesakes)) != null ? _a : atSamePlace;
  return found && found.id > original.id ? found : void 0;
}
function copiedAlong(map, source, pair2) {
  var _a;
  const original = pair2.original,
    copy = pair2.copy;
  const siblings = map.layers.filter((_ref61) => {
    let parent = _ref61.parent;
    return parent === copy.parent;
  });
  const batch = siblings.filter((_ref62, index) => {
    if (index === (index | 0)) index |= 0;
    let id = _ref62.id;
    return id > original.id && id + index === copy.id + siblings.indexOf(copy);
  });
  const stem = source.name.replace(/\\s*\\d+$/, "");
  const twins = batch.filter(
    (layer) => layer !== source && layer.kind === source.kind && layer.name.includes(stem),
  );
  return (_a = twins.find((_ref63) => {
    let name = _ref63.name;
    return name.includes(source.name);
  })) != null
    ? _a
    : twins[0];
}
function nearest(layer, favourite, candidates) {
  const groups = withGroups(layer);
  const score = (each) =>
    2 * withGroups(each).filter((group) => groups.includes(group)).length +
    Number(each === favourite);
  return candidates.find((each) => candidates.every((other) => score(other) <= score(each)));
}

// src/core/model/limits.ts
var MANY_OBJECTS = 2e4;
var FAR = 1e6;
var SPLIT = "Split the map into a world of smaller maps";
var LIMITS = {
  // For each generated layer.
  cells: [4096 * 4096, "cells", "".concat(SPLIT, ", or pick a solid rule that covers less")],
  patches: [5e5, "separate patches of paint"],
  runs: [2e6, "runs of like tiles"],
  shapes: [5e5, "tile shapes", "".concat(SPLIT, ", or switch tileShapes off")],
  corners: [4e5, "corners", "".concat(SPLIT, ", or use simpler tile shapes")],
  crossings: [2e7, "crossings of possible cuts", "".concat(SPLIT, ", or use merge = rows")],
  strips: [2e6, "strips between slopes", "".concat(SPLIT, ", or raise snap")],
  objects: [1e5, "colliders"],
  // For a file that we read ourselves.
  bytes: [2e8, "bytes in a file"],
  parts: [3e6, "tags or objects in a file", "".concat(SPLIT, ", or store its tiles as CSV")],
  depth: [100, "levels of nesting", "Flatten its groups, properties and classes"],
  layers: [1e4, "layers"],
  members: [1e4, "members in a class, at all levels", "Simplify the project's classes"],
  tiles: [2e5, "different tiles in a layer"],
  layerCells: [8192 * 8192, "cells in a layer, painted or not"],
};
function checkLimit(name, count) {
  if (count <= LIMITS[name][0]) return;
  const _LIMITS$name = LIMITS[name],
    most = _LIMITS$name[0],
    unit = _LIMITS$name[1],
    _LIMITS$name$ = _LIMITS$name[2],
    remedy = _LIMITS$name$ === void 0 ? SPLIT : _LIMITS$name$;
  throw new Refusal(
    "That is more than the limit of "
      .concat(withCommas(most), " ")
      .concat(unit, ". ")
      .concat(remedy, "."),
  );
}

// src/core/geometry/union.ts
var NO_SLAB = { top: NaN, bottom: NaN, upper: [], lower: [] };
var EPSILON = 1e-5;
function outline(region, rings) {
  if (rings === void 0) {
    rings = [];
  }
  if (rings.length > 0) return trace(sweep(stack(region).map(ringOf).concat(rings)));
  return traceLoops(
    region.map((_ref64) => {
      let top = _ref64.top,
        bottom = _ref64.bottom,
        edges = _ref64.edges;
      return { top, bottom, upper: edges, lower: edges };
    }),
  );
}
function slabsInside(ring) {
  return listOf(sweep([ring], (winding) => winding % 2 !== 0));
}
function slabsOfUnion(rings) {
  return listOf(sweep(rings));
}
function listOf(slabs) {
  const all = [];
  slabs((slab) =>
    all.push(
      Object.assign(
        Object.assign({}, slab),
        {},
        { upper: slab.upper.slice(), lower: slab.lower.slice() },
      ),
    ),
  );
  return all;
}
function boxesOfSlabs(slabs) {
  return stack(
    slabs.map((_ref65) => {
      let top = _ref65.top,
        bottom = _ref65.bottom,
        upper = _ref65.upper;
      return { top, bottom, edges: upper };
    }),
  );
}
function sweep(rings, isInside2) {
  if (isInside2 === void 0) {
    isInside2 = (winding) => winding > 0;
  }
  const edges = edgesOf(rings).sort((a, b) => a.from.y - b.from.y || a.from.x - b.from.x);
  const active = [];
  const slabs = [0, 1].map(() => ({ top: 0, bottom: 0, upper: [], lower: [] }));
  return (visit) => {
    for (let next = 0, strips = 0; next < edges.length || active.length > 0;) {
      const _slabs$reverse = slabs.reverse(),
        slab = _slabs$reverse[0],
        above = _slabs$reverse[1];
      slab.top = active.length === 0 ? edges[next].from.y : above.bottom;
      while (next < edges.length && edges[next].from.y === slab.top) active.push(edges[next++]);
      slab.bottom = orderEdges(
        active,
        slab.top,
        next < edges.length ? edges[next].from.y : Infinity,
      );
      fill(slab, active, isInside2);
      visit(slab);
      checkLimit("strips", (strips += active.length / 2));
      keepOnly(active, (edge) => edge.to.y > slab.bottom);
    }
  };
}
function edgesOf(rings) {
  const edges = [];
  forEachEdge(rings, (a, b) => {
    if (a.y < b.y) edges.push({ from: a, to: b, winding: -1, upper: 0, lower: 0 });
    if (a.y > b.y) edges.push({ from: b, to: a, winding: 1, upper: 0, lower: 0 });
  });
  return edges;
}
function forEachEdge(rings, visit) {
  rings.forEach((ring) =>
    ring.forEach((a, i) => {
      if (i === (i | 0)) i |= 0;
      return visit(a, ring[(i + 1) % ring.length]);
    }),
  );
}
function orderEdges(edges, top, limit) {
  const end = edges.reduce((lowest, edge) => Math.min(lowest, edge.to.y), limit);
  edges.forEach((edge) => {
    edge.upper = xAt(edge, top);
    edge.lower = xAt(edge, end);
  });
  edges.sort((a, b) => a.upper - b.upper || a.lower - b.lower || b.winding - a.winding);
  let bottom = end;
  for (let i = 1; i < edges.length; i++) {
    const gap = edges[i].upper - edges[i - 1].upper;
    const overshoot = edges[i - 1].lower - edges[i].lower;
    if (overshoot <= EPSILON) continue;
    const crossing = top + ((end - top) * gap) / (gap + overshoot);
    bottom = Math.min(bottom, Math.max(crossing, top + EPSILON));
  }
  return bottom;
}
function xAt(_ref66, y) {
  let from = _ref66.from,
    to = _ref66.to;
  if (from.x === to.x) return from.x;
  return Math.round((from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) * 1e6) / 1e6;
}
function fill(slab, edges, isInside2) {
  const bottom = slab.bottom,
    upper = slab.upper,
    lower = slab.lower;
  upper.length = lower.length = 0;
  let winding = 0;
  edges.forEach((edge) => {
    winding += edge.winding;
    if (isInside2(winding) === (upper.length % 2 === 1)) return;
    const last = upper.length - 1;
    const x = last < 0 ? xAt(edge, bottom) : Math.max(xAt(edge, bottom), lower[last]);
    if (last >= 0 && edge.upper - upper[last] <= EPSILON && x - lower[last] <= EPSILON) {
      upper.pop();
      lower.pop();
    } else {
      upper.push(edge.upper);
      lower.push(x);
    }
  });
}
function traceLoops(slabs) {
  return trace((visit) => slabs.forEach(visit));
}
function trace(slabs) {
  const loops = walkLoops(linkVertices(slabs)).map(cornersOf);
  return loops.filter((loop) => loop.length > 0);
}
function walkLoops(vertices) {
  const loops = [];
  const path = [];
  vertices.forEach((vertex) => {
    if (vertex.exits.length > 0) walk(vertex, path, loops);
  });
  return loops;
}
function linkVertices(slabs) {
  const all = [];
  const heads = [[], []];
  const linkLevel = (y, above, _ref67) => {
    let below = _ref67.upper,
      feet = _ref67.lower;
    const _heads$reverse = heads.reverse(),
      old = _heads$reverse[0],
      next = _heads$reverse[1];
    for (let a = 0, b = 0; a < above.length || b < below.length;) {
      const x = b === below.length || above[a] < below[b] ? above[a] : below[b];
      const isAlone = (a - b) % 2 === 0 && above[a + 1] !== x && below[b + 1] !== x;
      if (isAlone && above[a] === below[b] && old[a].x === x && feet[b] === x) {
        next[b++] = old[a++];
        continue;
      }
      const vertex = { x, y, exits: [], step: -1 };
      if (b % 2 > a % 2) all[all.length - 1].exits.push(vertex);
      if (a % 2 > b % 2) vertex.exits.push(all[all.length - 1]);
      all.push(vertex);
      for (; above[a] === x; a++) {
        if (a % 2 === 0) vertex.exits.push(old[a]);
        else old[a].exits.push(vertex);
      }
      while (below[b] === x) next[b++] = vertex;
    }
  };
  let last = NO_SLAB;
  slabs((slab) => {
    if (last.bottom !== slab.top) linkLevel(last.bottom, last.lower, NO_SLAB);
    linkLevel(slab.top, last.bottom === slab.top ? last.lower : [], slab);
    last = slab;
  });
  linkLevel(last.bottom, last.lower, NO_SLAB);
  return all;
}
function walk(start, path, loops) {
  path.length = 0;
  let previous = { x: start.x, y: start.y + 1 };
  let vertex = start;
  while (vertex) {
    if (vertex.step >= 0) {
      const loop = path.splice(vertex.step);
      loop.forEach((member) => (member.step = -1));
      loops.push(loop);
    }
    vertex.step = path.push(vertex) - 1;
    const next = takeExit(previous, vertex);
    previous = vertex;
    vertex = next;
  }
}
function takeExit(from, at) {
  if (at.exits.length > 1) {
    at.exits.sort((a, b) => bend(from, at, a) - bend(from, at, b) || a.x - b.x || a.y - b.y);
  }
  return at.exits.pop();
}
var FLAT = 1e-4;
var NEARLY_FLAT = 3e-3;
function cornersOf(ring) {
  const corners = dropStraight(ring, FLAT);
  const tidied = corners.map(tidyPoint);
  return fromTopLeft(corners.every(isWhole) ? tidied : dropStraight(tidied, FLAT));
}
function fromTopLeft(corners) {
  let first = 0;
  corners.forEach((_ref68, i) => {
    if (i === (i | 0)) i |= 0;
    let x = _ref68.x,
      y = _ref68.y;
    if ((y - corners[first].y || x - corners[first].x) < 0) first = i;
  });
  return first === 0
    ? corners
    : corners.map((_, i) => {
        if (i === (i | 0)) i |= 0;
        return corners[(first + i) % corners.length];
      });
}
function straightened(ring) {
  return dropStraight(ring, NEARLY_FLAT);
}
function dropStraight(ring, flat) {
  const isStraight = (a, b, c) => {
    const bend2 = turn(a, b, c);
    return bend2 * bend2 <= flat * flat * squaredDistance(a, c);
  };
  const kept = ring.concat();
  let count = 0;
  ring.forEach((point) => {
    while (count >= 2 && isStraight(kept[count - 2], kept[count - 1], point)) count--;
    kept[count++] = point;
  });
  let start = 0;
  while (count - start >= 3) {
    if (isStraight(kept[count - 2], kept[count - 1], kept[start])) count--;
    else if (isStraight(kept[count - 1], kept[start], kept[start + 1])) start++;
    else break;
  }
  keepOnly(kept, (_, i) => count - start >= 3 && i >= start && i < count);
  return kept;
}

// src/core/geometry/steps.ts
var SLOPES = ["keep", "steps", "box"];
var STEPS_PER_CELL = 4;
function blocksOf(_ref69, slopes, cell) {
  let loops = _ref69.loops,
    figures = _ref69.figures;
  const slabs = loops.length > 0 ? slabsOfUnion(loops) : flatMap(figures, slabsOfFigure);
  const rise = Math.ceil(cell.height / STEPS_PER_CELL);
  const steps = [];
  slabs.forEach((slab) => addSteps(steps, slab, rise));
  if (steps.length === 0) return [];
  const bounds = boundsOf(steps);
  if (slopes === "box") return [bounds];
  return steps.map((_ref70) => {
    let left = _ref70.left,
      top = _ref70.top,
      right = _ref70.right,
      bottom = _ref70.bottom;
    return {
      left,
      top: Math.max(bounds.top, Math.floor(top / rise) * rise),
      right,
      bottom: Math.min(bounds.bottom, Math.ceil(bottom / rise) * rise),
    };
  });
}
function withSteps(_ref71, cell) {
  let region = _ref71.region,
    freeforms = _ref71.freeforms;
  let count = 0;
  const boxes = flatMap(freeforms, (_ref72) => {
    let freeform = _ref72.freeform,
      x = _ref72.x,
      y = _ref72.y;
    const steps = blocksOf(freeform, "steps", cell);
    checkLimit("shapes", (count += steps.length));
    return steps.map((step) => moveBox(step, x, y));
  });
  return { region: unite([region, regionOf(boxes)]), freeforms: [] };
}
function slabsOfFigure(figure) {
  const points = pathOfFigure(figure);
  if (figure.shape !== "polyline") return slabsInside(points);
  return points.slice(1).map((end, i) => {
    if (i === (i | 0)) i |= 0;
    const _ref73 = points[i].y < end.y ? [points[i], end] : [end, points[i]],
      a = _ref73[0],
      b = _ref73[1];
    return { top: a.y, bottom: b.y, upper: [a.x, a.x], lower: [b.x, b.x] };
  });
}
function addSteps(steps, _ref74, rise) {
  let top = _ref74.top,
    bottom = _ref74.bottom,
    upper = _ref74.upper,
    lower = _ref74.lower;
  let from = top;
  do {
    const to = Math.min(bottom, (Math.floor(from / rise) + 1) * rise);
    const shares = top < bottom ? [from, to].map((y) => (y - top) / (bottom - top)) : [0, 1];
    const xs = (i) => shares.map((s) => upper[i] + s * (lower[i] - upper[i]));
    for (let i = 0; i < upper.length; i += 2) {
      steps.push(onPixels(Math.min(...xs(i)), from, Math.max(...xs(i + 1)), to));
    }
    checkLimit("shapes", steps.length);
    from = to;
  } while (from < bottom && upper.length > 0);
}
function onPixels(x1, y1, x2, y2) {
  const left = Math.floor(tidy(x1));
  const top = Math.floor(tidy(y1));
  const right = Math.max(left + 1, Math.ceil(tidy(x2)));
  return { left, top, right, bottom: Math.max(top + 1, Math.ceil(tidy(y2))) };
}

// src/core/geometry/grid.ts
function cellSize(grid) {
  if (grid.orientation === "isometric") return { width: grid.height, height: grid.height };
  if (!("stagger" in grid)) return grid;
  const along = 2 * grid.stagger.step - grid.stagger.sideLength;
  const across = 2 * halfCell(grid);
  return grid.stagger.axis === "y"
    ? { width: across, height: along }
    : { width: along, height: across };
}
function cellOrigin(grid, x, y) {
  if (!("stagger" in grid)) {
    return {
      x: x * (grid.orientation === "isometric" ? grid.height : grid.width),
      y: y * grid.height,
    };
  }
  const _grid$stagger = grid.stagger,
    axis = _grid$stagger.axis,
    step = _grid$stagger.step;
  return axis === "y"
    ? { x: (2 * x + shiftOf(grid.stagger, y)) * halfCell(grid), y: y * step }
    : { x: x * step, y: (2 * y + shiftOf(grid.stagger, x)) * halfCell(grid) };
}
function screenToObject(grid) {
  if (grid.orientation === "isometric") {
    return linear(grid.height / grid.width, 1, -grid.height / grid.width, 1);
  }
  if (grid.orientation !== "oblique") return IDENTITY;
  const shear = linear(1, grid.skew.x / grid.height, grid.skew.y / grid.width, 1);
  return shear.xy * shear.yx === 1 ? IDENTITY : inverse(shear);
}
function objectToScreen(grid, rows) {
  const left = grid.orientation === "isometric" ? (rows * grid.width) / 2 : 0;
  return chain(inverse(screenToObject(grid)), moving(left, 0));
}
function staggeredLoops(grid, cells) {
  if (grid.stagger.axis === "y") return loopsOfRows(grid, cells);
  return loopsOfRows(grid, cells.map(transposeBox)).map((ring) =>
    ring
      .map((_ref75) => {
        let x = _ref75.x,
          y = _ref75.y;
        return { x: y, y: x };
      })
      .reverse(),
  );
}
function loopsOfRows(grid, cells) {
  const bricks = [];
  cells.forEach((_ref76) => {
    let left = _ref76.left,
      top = _ref76.top,
      right = _ref76.right,
      bottom = _ref76.bottom;
    for (let row = top; row < bottom; row++) {
      const shift = shiftOf(grid.stagger, row);
      bricks.push({ left: 2 * left + shift, top: row, right: 2 * right + shift, bottom: row + 1 });
    }
  });
  return outline(regionOf(bricks)).map((ring) => zigzag(grid, ring));
}
function zigzag(grid, ring) {
  const _grid$stagger2 = grid.stagger,
    step = _grid$stagger2.step,
    sideLength = _grid$stagger2.sideLength;
  const half = halfCell(grid);
  const points = [];
  ring.forEach((from, i) => {
    if (i === (i | 0)) i |= 0;
    const to = ring[(i + 1) % ring.length];
    const dx = Math.sign(to.x - from.x);
    const dy = Math.sign(to.y - from.y);
    for (let x = from.x, y = from.y; x !== to.x || y !== to.y; x += dx, y += dy) {
      const isShoulder = (x & 1) === shiftOf(grid.stagger, y);
      points.push({ x: x * half, y: y * step + (isShoulder ? step - sideLength : 0) });
    }
  });
  return points;
}
function halfCell(grid) {
  return Math.floor((grid.stagger.axis === "y" ? grid.width : grid.height) / 2);
}
function shiftOf(stagger, index) {
  return (index & 1) ^ (stagger.shifted === "even" ? 1 : 0);
}

// src/core/geometry/box2d.ts
var MAX_VERTICES = 8;
function toleranceOn(grid) {
  const _cellSize = cellSize(grid),
    width = _cellSize.width,
    height = _cellSize.height;
  const metre = Math.max(width, height);
  return { edge: metre / 128, width: metre * 0.0205 };
}
function isValidPolygon(ring, _ref77) {
  let edge = _ref77.edge,
    width = _ref77.width;
  let shortest = Infinity;
  for (let i = 0; i < ring.length; i++) {
    shortest = Math.min(shortest, squaredDistance(ring[i], ring[(i + 1) % ring.length]));
  }
  if (shortest < edge * edge) return false;
  if (shortest > width * width) return isWide(ring, width);
  const survives = (points) => {
    const isApart = (point, i) =>
      points.every((other, j) => {
        if (j === (j | 0)) j |= 0;
        return j >= i || squaredDistance(point, other) > width * width;
      });
    return isWide(points.filter(isApart), width);
  };
  return survives(ring) && survives(reversed(ring));
}
function canBeChain(loop, _ref78) {
  let edge = _ref78.edge;
  if (loop.length !== 3) return loop.length > 3;
  return squaredDistance(...farthestPair(loop)) >= 4 * edge * edge;
}
function stripAround(points, _ref79) {
  let width = _ref79.width;
  const _farthestPair = farthestPair(points),
    a = _farthestPair[0],
    b = _farthestPair[1];
  const length = Math.sqrt(squaredDistance(a, b));
  const dx = (b.x - a.x) / length;
  const dy = (b.y - a.y) / length;
  const _widened = widened([0, length], 1.1 * width),
    start = _widened[0],
    end = _widened[1];
  const offsets = points.map((point) => turn(a, b, point) / length);
  const _widened2 = widened(offsets, 1.1 * width),
    left = _widened2[0],
    right = _widened2[1];
  const at = (along, across) =>
    tidyPoint({ x: a.x + along * dx - across * dy, y: a.y + along * dy + across * dx });
  return [at(start, left), at(end, left), at(end, right), at(start, right)];
}
function withFourPoints(loop) {
  if (loop.length > 3) return loop;
  const _farthestPair2 = farthestPair(loop),
    a = _farthestPair2[0],
    b = _farthestPair2[1];
  const middle = tidyPoint({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const after = a === loop[0] && b === loop[2] ? 3 : loop.indexOf(b);
  return loop.slice(0, after).concat(middle, loop.slice(after));
}
function isWide(ring, width) {
  const needed = ring.length === 3 ? width / 2 : width;
  const _farthestPair3 = farthestPair(ring),
    a = _farthestPair3[0],
    b = _farthestPair3[1];
  const least = needed * Math.sqrt(squaredDistance(a, b));
  return ring.some((point) => Math.abs(turn(a, b, point)) > least);
}
function widened(values, least) {
  const low = Math.min(...values);
  const high = Math.max(...values);
  const margin = Math.max(0, least - (high - low)) / 2;
  return [low - margin, high + margin];
}
function farthestPair(points) {
  let pair2 = [points[0], points[0]];
  let longest = 0;
  for (let i = 1; i < points.length; i++) {
    for (let j = 0; j < i; j++) {
      const length = squaredDistance(points[i], points[j]);
      if (length <= longest) continue;
      longest = length;
      pair2 = [points[j], points[i]];
    }
  }
  return pair2;
}

// src/core/geometry/triangles.ts
var UNLINKED = {};
function triangulate(loops, scale) {
  const corners = rankedCorners(loops, scale);
  const diagonals = [];
  const spans2 = [];
  const isSwept = corners.every((corner) => sweepPast(corner, spans2, diagonals));
  const isSound =
    isSwept &&
    corners.every((_ref80) => {
      let face = _ref80.face;
      return isTriangle(face);
    }) &&
    diagonals.every(isBetweenTriangles);
  return isSound ? { corners, diagonals } : void 0;
}
function rankedCorners(loops, scale) {
  const corners = [];
  loops.forEach((loop) => {
    const first = corners.length;
    loop.forEach((point) => {
      const x = tidy(Math.round(point.x * scale));
      const y = tidy(Math.round(point.y * scale));
      const corner = { x, y, rank: corners.length, face: UNLINKED };
      corner.face = edgeFrom(corner, true);
      corners.push(corner);
    });
    loop.forEach((_, i) => {
      if (i === (i | 0)) i |= 0;
      return link(corners[first + i].face, corners[first + ((i + 1) % loop.length)].face);
    });
  });
  corners.sort((a, b) => a.y - b.y || a.x - b.x || a.rank - b.rank);
  for (let first = 0, end = 0; first < corners.length; first = end) {
    for (; end < corners.length && samePoint(corners[first], corners[end]); end++) {
      corners[end].rank = end;
    }
    if (end - first > 1) separateWedges(corners.slice(first, end));
  }
  return corners;
}
function separateWedges(touching2) {
  const exits = touching2.map((_ref81) => {
    let face = _ref81.face;
    return face;
  });
  const entries2 = exits.map((_ref82) => {
    let previous = _ref82.previous;
    return previous;
  });
  entries2.forEach((entry2) => {
    const sharpness = (exit) => bend(entry2.from, exit.from, exit.next.from);
    const sharpest = exits.reduce((a, b) => (sharpness(b) > sharpness(a) ? b : a));
    link(entry2, exits.splice(exits.indexOf(sharpest), 1)[0]);
  });
}
function sweepPast(corner, spans2, diagonals) {
  const face = corner.face;
  const entry2 = face.previous;
  const arrivesFromAbove = entry2.from.rank < corner.rank;
  const leavesUpwards = face.next.from.rank < corner.rank;
  const isConcave = turn(entry2.from, corner, face.next.from) < 0;
  const hasSolidOnLeft = arrivesFromAbove === leavesUpwards ? isConcave : arrivesFromAbove;
  let index = countLeftOf(spans2, corner);
  const outer = index - 1;
  if (hasSolidOnLeft && outer < 0) return false;
  let lowest = face;
  if (leavesUpwards) {
    while (index < spans2.length && spans2[index].left !== face) index++;
    if (index === spans2.length) return false;
    lowest = clipAhead(face, diagonals);
    if (arrivesFromAbove) spans2.splice(index, 1);
    else spans2[index] = { left: entry2, lowest };
  } else if (!arrivesFromAbove) {
    const span = { left: entry2, lowest };
    if (isConcave) {
      const bridge = divide(face, spans2[outer].lowest);
      diagonals.push(bridge);
      span.lowest = clipAhead(bridge, diagonals);
    }
    while (index < spans2.length && startsLeftOf(spans2[index].left, entry2)) index++;
    spans2.splice(index, 0, span);
  }
  if (hasSolidOnLeft) spans2[outer].lowest = clipBehind(lowest, diagonals);
  return true;
}
function countLeftOf(spans2, corner) {
  let low = 0;
  for (let high = spans2.length; low < high;) {
    const middle = (low + high) >> 1;
    const left = spans2[middle].left;
    if (turn(left.from, left.next.from, corner) > 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
function startsLeftOf(a, b) {
  return samePoint(a.next.from, b.next.from) && turn(a.from, a.next.from, b.from) > 0;
}
function clipAhead(start, diagonals) {
  const corner = start.from;
  for (let edge = start; ;) {
    const far = edge.next.next;
    const isReady = far !== edge.previous && far.from.rank < corner.rank;
    if (!isReady || turn(corner, edge.next.from, far.from) <= 0) return edge;
    diagonals.push((edge = divide(edge, far)));
  }
}
function clipBehind(edge, diagonals) {
  const corner = edge.from;
  for (;;) {
    const far = edge.previous.previous;
    const isReady = far !== edge.next && far.from.rank < corner.rank;
    if (!isReady || turn(far.from, edge.previous.from, corner) <= 0) return edge;
    diagonals.push(divide(far, edge));
  }
}
var FLIPS = { each: 10, spare: 2e5 };
function makeDelaunay(diagonals) {
  const unchecked = diagonals.slice();
  let flipsLeft = FLIPS.each * diagonals.length + FLIPS.spare;
  for (let edge = unchecked.pop(); edge && flipsLeft > 0; edge = unchecked.pop()) {
    const _edge = edge,
      twin = _edge.twin;
    if (!twin || edge.isFixed || !isTooLong(edge, twin)) continue;
    unchecked.push(edge.next, edge.previous, twin.next, twin.previous);
    flip(edge, twin);
    flipsLeft--;
  }
}
function isTooLong(edge, twin) {
  const p = edge.from;
  const q = twin.from;
  const a = edge.previous.from;
  const b = twin.previous.from;
  const cosA = (p.x - a.x) * (q.x - a.x) + (p.y - a.y) * (q.y - a.y);
  const cosB = (p.x - b.x) * (q.x - b.x) + (p.y - b.y) * (q.y - b.y);
  return (cosA < 0 || cosB < 0) && cosA * turn(q, p, b) + cosB * turn(p, q, a) < 0;
}
function edgeFrom(from, isFixed) {
  return { from, next: UNLINKED, previous: UNLINKED, twin: void 0, isFixed };
}
function link(edge, next) {
  edge.next = next;
  next.previous = edge;
}
function divide(a, b) {
  const edge = edgeFrom(a.from, false);
  const twin = edgeFrom(b.from, false);
  edge.twin = twin;
  twin.twin = edge;
  attach(edge, twin, a, b);
  return edge;
}
function attach(edge, twin, a, b) {
  link(a.previous, edge);
  link(b.previous, twin);
  link(edge, b);
  link(twin, a);
}
function dissolve(edge, twin) {
  link(edge.previous, twin.next);
  link(twin.previous, edge.next);
}
function canFlip(edge, twin) {
  const a = edge.previous.from;
  const b = twin.previous.from;
  return turn(a, edge.from, b) > 0 && turn(b, twin.from, a) > 0;
}
function flip(edge, twin) {
  const a = edge.previous;
  const b = twin.previous;
  dissolve(edge, twin);
  edge.from = a.from;
  twin.from = b.from;
  attach(edge, twin, a, b);
}
function spokesOf(corner) {
  const spokes = [];
  for (let edge = corner.face; edge; edge = edge.previous.twin) {
    spokes.push(edge);
  }
  return spokes;
}
function isTriangle(_ref83) {
  let previous = _ref83.previous,
    from = _ref83.from,
    next = _ref83.next;
  return next.next === previous && turn(previous.from, from, next.from) > 0;
}
function isBetweenTriangles(edge) {
  return isTriangle(edge) && edge.twin !== void 0 && isTriangle(edge.twin);
}

// src/core/geometry/partition.ts
var REACH = 10;
function partition(loops, clearance, adjoins) {
  if (adjoins === void 0) {
    adjoins = false;
  }
  const scale = loops.every((loop) => loop.every(isWhole)) ? 1 : 1e3;
  const triangulation = triangulate(loops, scale);
  if (!triangulation) return void 0;
  const corners = triangulation.corners,
    diagonals = triangulation.diagonals;
  makeDelaunay(diagonals);
  chooseCuts(corners, clearance * scale);
  diagonals.filter((edge) => edge.isFixed || !dissolveIfConvex(edge)).forEach(dissolveIfConvex);
  const pieces = [];
  corners.forEach((_ref84) => {
    let face = _ref84.face;
    for (let edge = face; edge; edge = edge.previous.twin) {
      if (leavesTopLeft(edge)) pieces.push(cellOf(edge, adjoins));
    }
  });
  corners.forEach((corner) => {
    corner.x /= scale;
    corner.y /= scale;
  });
  return adjoins ? pieces : flatMap(pieces, withFewVertices);
}
function chooseCuts(corners, clearance) {
  const byRank = corners.map((corner) => {
    const angle = reflexAngleAt(corner);
    return angle && { corner, angle, partners: [], pairing: void 0 };
  });
  const all = byRank.filter((concave) => concave !== void 0);
  facingPairs(all, byRank, clearance).forEach((_ref85) => {
    let a = _ref85.a,
      b = _ref85.b;
    return pair(a, b);
  });
  all.forEach((concave) => {
    var _a;
    return (_a = concave.pairing) != null ? _a : takePartner(concave);
  });
  all.forEach((_ref86) => {
    let corner = _ref86.corner,
      pairing = _ref86.pairing;
    return pairing != null ? pairing : cutAlone(corner, byRank, clearance);
  });
}
function facingPairs(all, byRank, clearance) {
  const pairs = [];
  all.forEach((a) =>
    targetsOf(a.angle, clearance).forEach((target) => {
      const b = byRank[target.rank];
      if (!b || !isSplitBy(b.angle, a.corner) || b.partners.includes(a)) return;
      a.partners.push(b);
      b.partners.push(a);
      const order = Math.min(a.corner.rank, target.rank) * byRank.length;
      const length = squaredDistance(a.corner, target);
      pairs.push({ a, b, length, order: order + Math.max(a.corner.rank, target.rank) });
    }),
  );
  return pairs.sort((p, q) => p.length - q.length || p.order - q.order);
}
function pair(a, b) {
  const cut = a.pairing || b.pairing ? void 0 : cutBetween(a.corner, b.corner);
  if (!cut) return false;
  a.pairing = { mate: b, cut };
  b.pairing = { mate: a, cut };
  return true;
}
function unpair(a) {
  if (!a.pairing) return;
  setFixed(a.pairing.cut, false);
  a.pairing.mate.pairing = void 0;
  a.pairing = void 0;
}
function takePartner(single) {
  return single.partners.some((partner) => {
    var _a;
    const mate = (_a = partner.pairing) == null ? void 0 : _a.mate;
    if (!mate) return pair(single, partner);
    if (mate.partners.every((other) => other.pairing || other === single)) return false;
    unpair(partner);
    if (pair(single, partner) && mate.partners.some((other) => pair(mate, other))) return true;
    unpair(single);
    pair(partner, mate);
    return false;
  });
}
function cutAlone(corner, byRank, clearance) {
  const angle = reflexAngleAt(corner);
  if (!angle) return;
  const priority = (target) => {
    const concave = byRank[target.rank];
    if (!concave) return 0;
    const theirs = concave.pairing ? void 0 : reflexAngleAt(target);
    if (!theirs) return 1;
    return isSplitBy(theirs, corner) ? 3 : 2;
  };
  const _targetsOf$map$sort = targetsOf(angle, clearance)
      .map((target) => ({
        target,
        priority: priority(target),
        length: squaredDistance(corner, target),
      }))
      .sort(
        (a, b) => b.priority - a.priority || a.length - b.length || a.target.rank - b.target.rank,
      ),
    best = _targetsOf$map$sort[0];
  if (!best || !cutBetween(corner, best.target)) makeDelaunay(spokesOf(corner));
}
function reflexAngleAt(corner) {
  let first = corner.face;
  for (let edge = first; edge; edge = edge.previous.twin) {
    if (edge.isFixed) first = edge;
    const last = edge.previous;
    if (last.isFixed && turn(last.from, corner, first.next.from) < 0) return { first, last };
  }
  return void 0;
}
function isSplitBy(_ref87, target) {
  let first = _ref87.first,
    last = _ref87.last;
  return turn(first.from, first.next.from, target) >= 0 && turn(first.from, target, last.from) >= 0;
}
function targetsOf(angle, clearance) {
  const eye = angle.first.from;
  const ahead = angle.first.next.from;
  const behind = angle.last.from;
  const targets = [];
  const windows = [];
  for (let spoke = angle.first; turn(eye, ahead, spoke.next.from) >= 0;) {
    const _spoke = spoke,
      next = _spoke.next,
      previous = _spoke.previous;
    if (turn(eye, next.from, behind) >= 0) targets.push(next.from);
    if (!next.isFixed && turn(eye, previous.from, behind) > 0) {
      windows.push({ edge: next, start: next.from, end: previous.from });
    }
    if (previous.isFixed) break;
    spoke = previous.twin;
  }
  for (let i = 0; i < windows.length && i < REACH; i++) {
    const _windows$i = windows[i],
      edge = _windows$i.edge,
      start = _windows$i.start,
      end = _windows$i.end;
    const _edge$twin = edge.twin,
      next = _edge$twin.next,
      previous = _edge$twin.previous;
    const tip2 = previous.from;
    const afterStart = turn(eye, start, tip2);
    const beforeEnd = turn(eye, tip2, end);
    if (afterStart <= 0 || beforeEnd <= 0) {
      const onward = afterStart <= 0 ? previous : next;
      if (!onward.isFixed) windows.push({ edge: onward, start, end });
      continue;
    }
    const afterFirst = turn(eye, tip2, behind);
    const beforeLast = turn(eye, ahead, tip2);
    if (afterFirst > 0 && !next.isFixed) windows.push({ edge: next, start, end: tip2 });
    if (beforeLast > 0 && !previous.isFixed) windows.push({ edge: previous, start: tip2, end });
    if (afterFirst < 0 || beforeLast < 0) continue;
    const room = afterStart < beforeEnd ? afterStart : beforeEnd;
    if (room * room > clearance * clearance * squaredDistance(eye, tip2)) targets.push(tip2);
  }
  return targets;
}
function cutBetween(from, to) {
  let spoke = from.face;
  while (spoke && spoke.next.from !== to && !leadsTo(spoke, to)) spoke = spoke.previous.twin;
  if (!spoke) return void 0;
  if (spoke.next.from === to) return setFixed(spoke, true);
  const crossed = [];
  for (let edge = spoke.next; ;) {
    if (edge.isFixed) return void 0;
    crossed.push(edge);
    const _edge$twin2 = edge.twin,
      next = _edge$twin2.next,
      previous = _edge$twin2.previous;
    if (previous.from === to) break;
    edge = turn(from, to, previous.from) > 0 ? next : previous;
  }
  for (let i = 0, most = (crossed.length + 1) ** 3; i < crossed.length && i < most; i++) {
    const edge = crossed[i];
    const twin = edge.twin;
    if (canFlip(edge, twin)) flip(edge, twin);
    const a = turn(from, to, edge.from);
    const b = turn(from, to, twin.from);
    if (a === 0 && b === 0) return setFixed(edge, true);
    if (a * b < 0) crossed.push(edge);
  }
  return void 0;
}
function leadsTo(_ref88, target) {
  let from = _ref88.from,
    next = _ref88.next,
    previous = _ref88.previous;
  return turn(from, next.from, target) > 0 && turn(from, target, previous.from) > 0;
}
function setFixed(edge, isFixed) {
  edge.isFixed = isFixed;
  if (edge.twin) edge.twin.isFixed = isFixed;
  return edge;
}
function dissolveIfConvex(edge) {
  const twin = edge.twin;
  const staysConvex =
    turn(edge.previous.from, edge.from, twin.next.next.from) >= 0 &&
    turn(twin.previous.from, twin.from, edge.next.next.from) >= 0;
  if (staysConvex) dissolve(edge, twin);
  return staysConvex;
}
function leavesTopLeft(_ref89) {
  let previous = _ref89.previous,
    from = _ref89.from,
    next = _ref89.next;
  return from.rank < previous.from.rank && from.rank < next.from.rank;
}
function cellOf(first, keepsAll) {
  const ring = [];
  let edge = first;
  do {
    const _edge2 = edge,
      previous = _edge2.previous,
      from = _edge2.from,
      next = _edge2.next;
    if (keepsAll || turn(previous.from, from, next.from) > 0) ring.push(from);
    edge = next;
  } while (edge !== first);
  return ring;
}
function withFewVertices(convex) {
  const triangles = convex.length - 2;
  const count = Math.ceil(triangles / (MAX_VERTICES - 2));
  if (count === 1) return [convex];
  const start = (part) => 1 + Math.floor((part * triangles) / count);
  return Array.from({ length: count }, (_, part) =>
    [convex[0]].concat(convex.slice(start(part), start(part + 1) + 1)),
  );
}

// src/core/geometry/weld.ts
var SHORTEST_SPIKE = 16;
var ROW_HEIGHT = 256;
var ROUNDS = 4;
function weld(loops, tolerance, round) {
  if (round === void 0) {
    round = 1;
  }
  const followsPixels = (loop) => loop.every(isWhole) && isRectilinear(loop);
  if (round === 1 && tolerance <= 1 && loops.every(followsPixels)) return { loops, slivers: [] };
  const nodes = [];
  loops.forEach((loop) =>
    loop.forEach((_ref90, i) => {
      if (i === (i | 0)) i |= 0;
      let x = _ref90.x,
        y = _ref90.y;
      const order = nodes.length;
      const next = order - i + ((i + 1) % loop.length);
      nodes.push({ x, y, exits: [], step: -1, order, next, anchor: void 0, links: [] });
    }),
  );
  const near = finderOf(nodes, ROW_HEIGHT * tolerance);
  anchorAll(nodes, near, tolerance);
  const cancelled = [];
  let parts = 0;
  nodes.forEach((start) => {
    const end = nodes[start.next];
    const path = route(start.anchor, end.anchor, near, tolerance);
    for (let j = 1; j < path.length; j++, parts++) {
      addLink(path[j - 1], { to: path[j], start, end }, cancelled);
    }
  });
  const slivers = cancelled
    .filter((each) => isSliver(each, tolerance))
    .map((_ref91) => {
      let a = _ref91.a,
        b = _ref91.b;
      return [a, b];
    });
  const hasShrunk = cancelled.length > 0 || nodes.some((node) => !samePoint(node, node.anchor));
  const hasChanged =
    hasShrunk || parts > nodes.length || nodes.some((each) => each.anchor !== each);
  if (!hasChanged && round === 1) return { loops, slivers };
  nodes.forEach(
    (node) =>
      (node.exits = node.links.map((_ref92) => {
        let to = _ref92.to;
        return to;
      })),
  );
  const welded = walkLoops(nodes);
  if (!hasShrunk || round === ROUNDS) return { loops: welded, slivers };
  const rest = weld(welded.map(straightened), tolerance, round + 1);
  return { loops: rest.loops, slivers: [...slivers, ...rest.slivers] };
}
function anchorAll(nodes, near, tolerance) {
  const gather = (node) => {
    if (node.anchor) return;
    near(node, node, tolerance).forEach((other) => {
      var _a;
      if (squaredDistance(node, other) < tolerance * tolerance)
        (_a = other.anchor) != null ? _a : (other.anchor = node);
    });
  };
  nodes.filter(isWhole).forEach(gather);
  nodes.forEach(gather);
}
function route(start, end, near, tolerance) {
  const path = [start];
  const ahead = start === end ? [] : [end];
  while (ahead.length > 0) {
    const from = path[path.length - 1];
    const to = ahead[ahead.length - 1];
    const _ref93 = from.order < to.order ? [from, to] : [to, from],
      a = _ref93[0],
      b = _ref93[1];
    const stop = closestGrazed(a, b, near(a, b, tolerance), tolerance);
    if (stop) ahead.push(stop);
    else path.push(ahead.pop());
  }
  return path;
}
function closestGrazed(a, b, nodes, tolerance) {
  const length = squaredDistance(a, b);
  let least = (tolerance / 2) * Math.sqrt(length);
  let closest;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const isBetween = squaredDistance(a, node) < length && squaredDistance(node, b) < length;
    const offset = isBetween && node.anchor === node ? Math.abs(turn(a, b, node)) : Infinity;
    if (offset >= least) continue;
    least = offset;
    closest = node;
  }
  return closest;
}
function addLink(from, link2, cancelled) {
  const to = link2.to;
  const index = to.links.findIndex((other) => other.to === from);
  if (index < 0) {
    from.links.push(link2);
    return;
  }
  const _to$links$splice = to.links.splice(index, 1),
    opposite = _to$links$splice[0];
  cancelled.push({
    a: from,
    b: to,
    thickness: depthOf(link2, from, to) + depthOf(opposite, from, to),
  });
}
function isSliver(_ref94, tolerance) {
  let a = _ref94.a,
    b = _ref94.b,
    thickness = _ref94.thickness;
  const isLoose2 = a.links.length + b.links.length === 0;
  return (
    thickness > 1e-3 && (isLoose2 || squaredDistance(a, b) >= (SHORTEST_SPIKE * tolerance) ** 2)
  );
}
function depthOf(_ref95, a, b) {
  let start = _ref95.start,
    end = _ref95.end;
  return (turn(start, end, a) + turn(start, end, b)) / 2 / Math.sqrt(squaredDistance(start, end));
}
function finderOf(points, rowHeight) {
  const rowOf = (y) => Math.floor(y / rowHeight);
  const entries2 = points
    .map((point, order) => {
      if (order === (order | 0)) order |= 0;
      return { point, row: rowOf(point.y), x: point.x, order };
    })
    .sort((a, b) => a.row - b.row || a.x - b.x || a.order - b.order);
  const firstFrom = (start, row, x) => {
    let low = start;
    for (let high = entries2.length; low < high;) {
      const middle = (low + high) >> 1;
      const entry2 = entries2[middle];
      if (entry2.row < row || (entry2.row === row && entry2.x < x)) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return (a, b, margin) => {
    const left = Math.min(a.x, b.x) - margin;
    const right = Math.max(a.x, b.x) + margin;
    const lastRow = rowOf(Math.max(a.y, b.y) + margin);
    const found = [];
    let i = firstFrom(0, rowOf(Math.min(a.y, b.y) - margin), left);
    while (i < entries2.length && entries2[i].row <= lastRow) {
      const _entries2$i = entries2[i++],
        point = _entries2$i.point,
        row = _entries2$i.row,
        x = _entries2$i.x;
      if (x < left) i = firstFrom(i, row, left);
      else if (x > right) i = firstFrom(i, row + 1, left);
      else found.push(point);
    }
    return found;
  };
}

// src/core/geometry/convex.ts
var RETRIES = 2;
function polygonsOf(slabs, tolerance) {
  const pieces = stackedTrapezoids(slabs);
  return pieces.every((piece) => isValidPolygon(piece, tolerance))
    ? pieces.map((piece) => pathFigure("polygon", piece))
    : seamlessPieces(traceLoops(slabs), tolerance);
}
function polygonsFor(figure) {
  return fan(cornersOf(pathOfFigure(figure))).map((ring) => pathFigure("polygon", ring));
}
function seamlessPieces(loops, tolerance) {
  return piecesOf(loops, tolerance, false).map((piece) =>
    figureOf(
      isBox(piece) || isValidPolygon(piece, tolerance) ? piece : stripAround(piece, tolerance),
    ),
  );
}
function adjoiningPieces(loops, tolerance) {
  return piecesOf(loops, tolerance, true).filter((piece) => piece.length > 2);
}
function piecesOf(given, tolerance, adjoins, retries) {
  if (retries === void 0) {
    retries = RETRIES;
  }
  const straight = given
    .map((loop) => (loop.every(isWhole) ? loop : straightened(loop)))
    .filter((loop) => loop.length > 0);
  const _weld = weld(straight, tolerance.edge),
    loops = _weld.loops,
    slivers = _weld.slivers;
  const pieces = partition(loops, tolerance.width, adjoins);
  if (pieces) return pieces.concat(slivers);
  const slabs = slabsOfUnion(loops);
  return slivers.concat(
    retries > 0
      ? piecesOf(traceLoops(slabs), tolerance, adjoins, retries - 1)
      : stackedTrapezoids(slabs),
  );
}
function stackedTrapezoids(slabs) {
  const rings = [];
  let above = [];
  slabs.forEach((_ref96) => {
    let top = _ref96.top,
      bottom = _ref96.bottom,
      upper = _ref96.upper,
      lower = _ref96.lower;
    const row = [];
    for (let i = 0; i < upper.length; i += 2) {
      const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
      const _map = [lower[i], lower[i + 1]].map((x) => ({ x, y: bottom })),
        left = _map[0],
        right = _map[1];
      let ring = above.find((each) => restsOn(each, lid) && isConvex([left, ...each, right]));
      if (!ring) rings.push((ring = lid));
      ring.splice(0, 0, left);
      ring.push(right);
      row.push(ring);
    }
    above = row;
  });
  return flatMap(rings, (ring) => fan(cornersOf(ring)));
}
function isBox(ring) {
  return ring.length === 4 && isRectilinear(ring);
}
function figureOf(ring) {
  return isBox(ring) ? rectangleFigure(boundsOfPoints(ring)) : pathFigure("polygon", ring);
}
function restsOn(ring, _ref97) {
  let left = _ref97[0],
    right = _ref97[1];
  const sameEnds = ring[0].x === left.x && ring[ring.length - 1].x === right.x;
  return sameEnds && ring[0].y === left.y && left.x < right.x;
}
function isConvex(ring) {
  const corners = cornersOf(ring);
  const at = (i) => corners[i % corners.length];
  return corners.every((corner, i) => {
    if (i === (i | 0)) i |= 0;
    return turn(corner, at(i + 1), at(i + 2)) > 0;
  });
}
function fan(convex) {
  const pieces = [];
  for (let i = 1; i < convex.length - 1; i += MAX_VERTICES - 2) {
    pieces.push([convex[0]].concat(convex.slice(i, i + MAX_VERTICES - 1)));
  }
  return pieces;
}

// src/core/mesh/rectangles.ts
var RECTANGLE_METHODS = ["fewest", "rows", "walls"];
var SMOOTH_FACES = ["floors", "walls"];
function mergeRectangles(region, method, smooth) {
  if (method === "walls") return walls(region);
  const partition2 = method === "fewest" ? fewest : stack;
  return smooth === "floors" ? partition2(region) : partition2(transpose(region)).map(transposeBox);
}
function walls(region) {
  const columns = stack(transpose(region));
  const across = notInside(stack(region), columns.map(transposeBox));
  const down = notInside(columns, across.map(transposeBox));
  return across.concat(down.map(transposeBox));
}
function notInside(boxes, others) {
  const byLeft = groupBy(
    others.sort((a, b) => b.top - a.top || a.left - b.left),
    (other) => other.left,
  );
  return boxes.filter((box) => {
    var _a;
    const column = (_a = byLeft[box.left]) != null ? _a : [];
    while (column.length > 0 && column[column.length - 1].bottom < box.bottom) column.pop();
    const other = column.length > 0 ? column[column.length - 1] : void 0;
    return !other || other.top > box.top || other.right < box.right;
  });
}
function fewest(region) {
  const _findChords = findChords(region),
    rayX = _findChords.rayX,
    rayIsChord = _findChords.rayIsChord,
    passing = _findChords.passing,
    firstPassing = _findChords.firstPassing,
    conflicts = _findChords.conflicts;
  const isChosen = largestIndependentSet(conflicts);
  const cuts = [];
  return stack(region, (band) => {
    cuts.length = 0;
    for (let i = firstPassing[band], end = firstPassing[band + 1]; i < end; i++) {
      const ray = passing[i];
      if (rayIsChord[ray] && isChosen(ray)) cuts.push(rayX[ray]);
    }
    return cuts;
  });
}
function findChords(region) {
  const conflicts = { first: [0], neighbours: [], rightCount: 0 };
  const chords = { rayX: [], rayIsChord: [], passing: [], firstPassing: [0], conflicts };
  region.forEach((_ref98, band) => {
    if (band === (band | 0)) band |= 0;
    let top = _ref98.top,
      edges = _ref98.edges;
    var _a;
    const above = band > 0 && region[band - 1].bottom === top ? region[band - 1].edges : [];
    enterBand(chords, above, edges, (_a = chords.firstPassing[band - 1]) != null ? _a : 0);
    chords.firstPassing.push(chords.passing.length);
    checkLimit("crossings", chords.passing.length);
  });
  conflicts.rightCount = chords.rayX.length;
  keepChordsOnly(conflicts, chords.rayIsChord);
  return chords;
}
function enterBand(chords, above, below, firstArriving) {
  const rayX = chords.rayX,
    rayIsChord = chords.rayIsChord,
    passing = chords.passing;
  const _chords$conflicts = chords.conflicts,
    first = _chords$conflicts.first,
    neighbours = _chords$conflicts.neighbours;
  const end = passing.length;
  let next = firstArriving;
  for (let a = 0, b = 0; a < above.length && b < below.length;) {
    const aboveLeft = above[a];
    const aboveRight = above[a + 1];
    const belowLeft = below[b];
    const belowRight = below[b + 1];
    if (aboveRight < belowRight) a += 2;
    else b += 2;
    const left = aboveLeft > belowLeft ? aboveLeft : belowLeft;
    const right = aboveRight < belowRight ? aboveRight : belowRight;
    if (left >= right) continue;
    const isChord = aboveLeft !== belowLeft && aboveRight !== belowRight;
    if (belowLeft < left) startRay(chords, left, isChord);
    for (; next < end; next++) {
      const ray = passing[next];
      const x = rayX[ray];
      if (x > right) break;
      if (x < left) continue;
      if (isChord) neighbours.push(ray);
      if (x > left && x < right) passing.push(ray);
      else rayIsChord[ray] = true;
    }
    if (belowRight > right) startRay(chords, right, isChord);
    if (isChord) first.push(neighbours.length);
  }
}
function startRay(chords, x, onChord) {
  const ray = chords.rayX.push(x) - 1;
  chords.rayIsChord.push(false);
  chords.passing.push(ray);
  if (onChord) chords.conflicts.neighbours.push(ray);
}
function keepChordsOnly(_ref99, rayIsChord) {
  let first = _ref99.first,
    neighbours = _ref99.neighbours;
  let kept = 0;
  for (let chord = 1, i = 0; chord < first.length; chord++) {
    for (const end = first[chord]; i < end; i++) {
      if (rayIsChord[neighbours[i]]) neighbours[kept++] = neighbours[i];
    }
    first[chord] = kept;
  }
  neighbours.length = kept;
}
var NONE = -1;
function largestIndependentSet(_ref100) {
  let first = _ref100.first,
    neighbours = _ref100.neighbours,
    rightCount = _ref100.rightCount;
  const partner = new Int32Array(rightCount).fill(NONE);
  const reached = new Int32Array(first.length);
  const lookahead = new Int32Array(first);
  const _ref101 = [reached.slice(), reached.slice()],
    path = _ref101[0],
    cursor = _ref101[1];
  const augment = (start, round) => {
    const step = round % 2 === 1 ? 1 : -1;
    let depth = 0;
    path[0] = start;
    while (depth >= 0) {
      const left = path[depth];
      const begin = first[left];
      const end = first[left + 1];
      let i = cursor[depth] + step;
      if (reached[left] !== round) {
        reached[left] = round;
        for (i = lookahead[left]; i < end && partner[neighbours[i]] !== NONE;) i++;
        lookahead[left] = i;
        if (i < end) {
          for (cursor[depth] = i; depth >= 0; depth--) {
            partner[neighbours[cursor[depth]]] = path[depth];
          }
          return true;
        }
        i = step > 0 ? begin : end - 1;
      }
      while (i >= begin && i < end && reached[partner[neighbours[i]]] === round) i += step;
      cursor[depth] = i;
      if (i >= begin && i < end) path[++depth] = partner[neighbours[i]];
      else depth--;
    }
    return false;
  };
  let lastRound = 0;
  let unmatched = first.slice(1).map((_, left) => {
    if (left === (left | 0)) left |= 0;
    return left;
  });
  for (let before = Infinity; unmatched.length < before;) {
    before = unmatched.length;
    lastRound++;
    unmatched = unmatched.filter((left) => !augment(left, lastRound));
  }
  return (right) => partner[right] === NONE || reached[partner[right]] !== lastRound;
}

// src/core/mesh/meshers.ts
var MERGE_METHODS = [...RECTANGLE_METHODS, "outline", "convex"];
var MESHERS = {
  fewest: rectanglesBy("fewest"),
  rows: rectanglesBy("rows"),
  walls: rectanglesBy("walls"),
  outline: fromLoops(outlines),
  convex: fromLoops(seamlessPieces),
};
function rectanglesBy(method) {
  return (_ref102, _ref103) => {
    let region = _ref102.region,
      freeforms = _ref102.freeforms;
    let smooth = _ref103.smooth,
      tolerance = _ref103.tolerance;
    return mergeRectangles(region, method, smooth)
      .map(rectangleFigure)
      .concat(onTheirOwn(freeforms, tolerance));
  };
}
function fromLoops(figuresOf2) {
  return (solid, _ref104) => {
    let tolerance = _ref104.tolerance;
    const others = solid.freeforms.filter((_ref105) => {
      let freeform = _ref105.freeform;
      return freeform.loops.length === 0;
    });
    return figuresOf2(loopsAround(solid), tolerance).concat(onTheirOwn(others, tolerance));
  };
}
function loopsAround(_ref106) {
  let region = _ref106.region,
    freeforms = _ref106.freeforms;
  const rings = flatMap(freeforms, (_ref107) => {
    let freeform = _ref107.freeform,
      x = _ref107.x,
      y = _ref107.y;
    return freeform.loops.map((loop) => movePoints(loop, x, y));
  });
  const loops = outline(region, rings);
  const corners = sumOf(loops, (_ref108) => {
    let length = _ref108.length;
    return length;
  });
  checkLimit("corners", corners);
  return loops;
}
function outlines(given, tolerance) {
  const welded = flatMap(given, (loop) => {
    const _weld2 = weld([loop], tolerance.edge),
      loops = _weld2.loops,
      slivers = _weld2.slivers;
    if (loops[0] === loop) return loops;
    const strips = slivers.map((sliver) => stripAround(sliver, tolerance));
    return loops.concat(strips).map(cornersOf);
  });
  return welded.filter((loop) => canBeChain(loop, tolerance)).map(loopFigure);
}
function loopFigure(loop) {
  return pathFigure("polyline", withFourPoints(loop).concat(loop[0]));
}
function onTheirOwn(freeforms, _ref109) {
  let edge = _ref109.edge;
  const figures = [];
  const lines = [];
  const byPlace = dictionary();
  freeforms.forEach((_ref110) => {
    let freeform = _ref110.freeform,
      x = _ref110.x,
      y = _ref110.y;
    return freeform.figures.forEach((each) => {
      var _a, _b;
      const figure = moveFigure(each, x, y);
      const here =
        (_b = byPlace[(_a = "".concat(figure.x, ",").concat(figure.y))]) != null
          ? _b
          : (byPlace[_a] = []);
      if (here.some((other) => JSON.stringify(other) === JSON.stringify(figure))) return;
      here.push(figure);
      if (figure.shape === "polyline") lines.push(movePoints(figure.points, figure.x, figure.y));
      else figures.push(figure);
    });
  });
  return figures.concat(joinLines(lines, edge).map(lineFigure));
}
function lineFigure(line) {
  const isClosed = line.length > 3 && samePoint(line[0], line[line.length - 1]);
  return isClosed ? loopFigure(line.slice(0, -1)) : pathFigure("polyline", line);
}
var STRAIGHT = 1e-3;
function joinLines(lines, shortest) {
  const parts = withoutRepeats2(lines).map((points) => ({ points, isUsed: false }));
  const ends = flatMap(parts, (part) =>
    [part.points[0], lastOf(part.points)].map((at) => ({ part, at })),
  );
  const endsAt = groupBy(ends, (_ref111) => {
    let at = _ref111.at;
    return keyOf(at);
  });
  const extend = (line) => {
    var _a, _b;
    for (;;) {
      const meeting = (_a = endsAt[keyOf(lastOf(line))]) != null ? _a : [];
      const next =
        meeting.length === 2 &&
        ((_b = meeting.find((_ref112) => {
          let part = _ref112.part;
          return !part.isUsed;
        })) == null
          ? void 0
          : _b.part);
      if (!next) return line;
      next.isUsed = true;
      const points = next.points;
      append(line, samePoint(points[0], lastOf(line)) ? points : reversed(points));
    }
  };
  return flatMap(parts, (part) => {
    if (part.isUsed) return [];
    part.isUsed = true;
    const line = extend(extend(part.points).reverse()).reverse();
    return [withoutSpecks(line, shortest)].filter((points) => points.length > 1);
  });
}
function withoutRepeats2(lines) {
  const firstLine = dictionary();
  const parts = [];
  lines.forEach((line, index) => {
    if (index === (index | 0)) index |= 0;
    let part;
    line.slice(1).forEach((end, i) => {
      if (i === (i | 0)) i |= 0;
      var _a;
      const key = [keyOf(line[i]), keyOf(end)].sort().join(" ");
      if (((_a = firstLine[key]) != null ? _a : (firstLine[key] = index)) !== index) part = void 0;
      else if (part) part.push(end);
      else parts.push((part = [line[i], end]));
    });
  });
  return parts;
}
function append(line, more) {
  if (Math.abs(bend(line[line.length - 2], more[0], more[1])) < STRAIGHT) line.pop();
  more.slice(1).forEach((point) => line.push(point));
}
function withoutSpecks(line, shortest) {
  const isApart = (a, b) => squaredDistance(a, b) >= shortest * shortest;
  const kept = [line[0]];
  line.slice(1, -1).forEach((point) => isApart(lastOf(kept), point) && kept.push(point));
  while (kept.length > 0 && !isApart(lastOf(kept), lastOf(line))) kept.pop();
  return kept.concat(lastOf(line));
}
function lastOf(points) {
  return points[points.length - 1];
}
function keyOf(_ref113) {
  let x = _ref113.x,
    y = _ref113.y;
  return "".concat(x, ",").concat(y);
}

// src/core/model/collider.ts
var NO_MATERIAL = { className: "", properties: [] };
var ONE_WAY = property("oneway", true);
var SENSOR = property("sensor", true);
var SIDES = ["top", "right", "bottom", "left"];
var SOLID_FROM = "solidFrom";
function parseSides(text) {
  const words = text.split(",").map(plain);
  const sides = SIDES.filter((side) => words.includes(side));
  return words.every((word) => sides.includes(word)) ? sides : void 0;
}
function parseBorder(text) {
  if (["none", ""].includes(plain(text))) return [];
  return plain(text) === "all" ? SIDES : parseSides(text);
}
function withProperties(_ref114, added) {
  let className = _ref114.className,
    properties = _ref114.properties;
  const kept = properties.filter((_ref115) => {
    let name = _ref115.name;
    return !added.some((each) => each.name === name);
  });
  return { className, properties: kept.concat(added) };
}
function materialKey(_ref116) {
  let className = _ref116.className,
    properties = _ref116.properties;
  const oneWay = oneWayFlag(properties);
  const values = properties.map((each) => [
    each === oneWay ? ONE_WAY.name : plain(each.name),
    comparable(each.text),
  ]);
  return JSON.stringify([plain(className), values]);
}

// src/core/rules/engines.ts
var NO_IMPORT = property("no_import", true);
var GODOT_AREA = property("godot_node_type", "area");
var GODOT_NAVIGATION = property("godot_node_type", "navigation");
var UNITY_TRIGGER = property("unity:IsTrigger", true);
var UNITY_OFF = property("unity:ignore", "Collision");
var isCapsule = (_ref117) => {
  let shape = _ref117.shape;
  return shape === "capsule";
};
var isOval = (_ref118, _ref119) => {
  let shape = _ref118.shape,
    width = _ref118.width,
    height = _ref118.height,
    rotation = _ref118.rotation;
  let orientation = _ref119.orientation;
  return (
    shape === "capsule" ||
    (shape === "ellipse" && (width !== height || rotation !== 0 || orientation === "isometric"))
  );
};
var STI_DOUBLES = {
  catches: (_ref120) => {
    let tile = _ref120.tile,
      shapes = _ref120.shapes,
      layer = _ref120.layer,
      object = _ref120.object;
    return has([layer.tags[0], ...(object ? [object] : [tile, ...shapes])], "collidable", true);
  },
  askedBy: { importer: "STI (L\\xD6VE)", name: "collidable" },
};
var GENERIC = {
  sensor: [UNITY_TRIGGER, GODOT_AREA],
  walkable: { object: GODOT_NAVIGATION, layer: UNITY_OFF },
  doubles: STI_DOUBLES,
};
var TABLE = {
  // A layer that still has \`auto\` found no project.
  auto: GENERIC,
  generic: GENERIC,
  excalibur: {
    dependency: "excalibur",
    // It makes no collider from a polyline, and shrinks an ellipse to a circle.
    needs: (_ref121) => {
      let merge = _ref121.merge;
      return merge === "outline" ? { merge: "convex" } : {};
    },
    wall: [property("collisiontype", "Fixed")],
    sensor: [property("collisiontype", "Passive")],
    needsPolygons: isOval,
    doubles: {
      catches: (_ref122) => {
        let layer = _ref122.layer,
          object = _ref122.object;
        return !object && has([layer.tags[0]], "solid", true);
      },
      askedBy: { importer: "Excalibur", name: "solid" },
    },
    loses: (_ref123) => {
      let figure = _ref123.figure;
      return figure.shape === "polyline";
    },
  },
  godot: {
    file: /^project\\.godot$/,
    // Godot logs an error for each property with a colon in its name.
    needs: () => ({ underscores: true }),
    oneWay: [property("one_way_collision", true)],
    turnsOneWay: true,
    sensor: [GODOT_AREA],
    walkable: { object: GODOT_NAVIGATION },
    // YATI skews isometric shapes, which Godot's physics cannot, and makes a capsule of an ellipse.
    needsPolygons: (figure, grid) => grid.orientation === "isometric" || isOval(figure, grid),
    doubles: {
      // A tile object is a mere sprite, unless it has a class.
      catches: (piece) => {
        var _a;
        return (
          isDrawn(piece) ||
          (piece.shapes.length > 0 && ((_a = piece.object) == null ? void 0 : _a.className) !== "")
        );
      },
      off: { tiles: property("collision_enabled", false), objects: NO_IMPORT },
    },
  },
  gamemaker: {
    file: /\\.yyp$/,
    // Its rooms keep only rectangles.
    needs: (_ref124) => {
      let merge = _ref124.merge,
        slopes = _ref124.slopes;
      return Object.assign(
        Object.assign({}, merge === "outline" || merge === "convex" ? { merge: "fewest" } : {}),
        slopes === "keep" ? { slopes: "steps" } : {},
      );
    },
    scale: ["scaleX", "scaleY"],
    walkable: { layer: property("noExport", true) },
    loses: (_ref125) => {
      let material = _ref125.material;
      return material.className === "";
    },
  },
  unity: {
    file: /^ProjectSettings$/,
    sensor: [UNITY_TRIGGER],
    walkable: { layer: UNITY_OFF },
    needsPolygons: isCapsule,
    doubles: {
      catches: (piece) => isDrawn(piece) || piece.shapes.length > 0,
      off: { tiles: UNITY_OFF, objects: UNITY_OFF },
    },
  },
  love: { file: /^main\\.lua$/, needsPolygons: isCapsule, doubles: STI_DOUBLES },
  melonjs: {
    dependency: "melonjs",
    wallsName: "Collision",
    walkable: { layer: NO_IMPORT },
    needsPolygons: isOval,
    // Every object gets a body. The code in docs/engines/melonjs.md acts on \`no_import\`.
    doubles: {
      catches: (_ref126) => {
        let object = _ref126.object;
        return object !== void 0;
      },
      off: { objects: NO_IMPORT },
    },
  },
};
var ENGINES = TABLE;
var ENGINE_NAMES = Object.keys(ENGINES);
function forEngine(name, given, figures, grid) {
  var _a, _b;
  const _ENGINES$name = ENGINES[name],
    _ENGINES$name$sensor = _ENGINES$name.sensor,
    sensor2 = _ENGINES$name$sensor === void 0 ? [] : _ENGINES$name$sensor,
    turnsOneWay = _ENGINES$name.turnsOneWay,
    needsPolygons = _ENGINES$name.needsPolygons;
  const material = given.properties.includes(SENSOR)
    ? withProperties(given, sensor2)
    : withLacking(given, signsOf(name, "walls", given.properties));
  const taken = needsPolygons
    ? flatMap(figures, (each) =>
        each.points.length === 0 && needsPolygons(each, grid) ? polygonsFor(each) : [each],
      )
    : figures;
  const sides = parseSides(
    (_b = (_a = findProperty(given.properties, SOLID_FROM)) == null ? void 0 : _a.text) != null
      ? _b
      : "",
  );
  const turned =
    sides && turnsOneWay && grid.orientation === "orthogonal"
      ? flatMap(taken, (each) => sides.map((side) => turnedInPlace(each, SIDES.indexOf(side))))
      : taken;
  if (!ENGINES[name].scale) return turned.map((figure) => ({ figure, material }));
  return turned.map((figure) => ({
    figure,
    material: withLacking(material, scaleOf(name, figure, grid)),
  }));
}
function signsOf(engine, purpose, properties) {
  if (properties === void 0) {
    properties = [];
  }
  const _ENGINES$engine = ENGINES[engine],
    _ENGINES$engine$wall = _ENGINES$engine.wall,
    wall = _ENGINES$engine$wall === void 0 ? [] : _ENGINES$engine$wall,
    _ENGINES$engine$senso = _ENGINES$engine.sensor,
    sensor2 = _ENGINES$engine$senso === void 0 ? [] : _ENGINES$engine$senso,
    _ENGINES$engine$oneWa = _ENGINES$engine.oneWay,
    oneWay = _ENGINES$engine$oneWa === void 0 ? [] : _ENGINES$engine$oneWa,
    walkable = _ENGINES$engine.walkable;
  if (purpose === "walkable")
    return (walkable == null ? void 0 : walkable.object) ? [walkable.object] : [];
  if (purpose === "sensors") return [SENSOR, ...sensor2];
  return oneWayFlag(properties) ? wall.concat(oneWay) : wall;
}
function scaleOf(engine, _ref127, grid) {
  let width = _ref127.width,
    height = _ref127.height;
  var _a;
  const cell = cellSize(grid);
  const factors = [width / cell.width, height / cell.height];
  return ((_a = ENGINES[engine].scale) != null ? _a : []).map((name, i) => {
    if (i === (i | 0)) i |= 0;
    return Object.assign(Object.assign({}, property(name, factors[i])), {}, { isFloat: true });
  });
}
function isOff(given) {
  const all = flatMap(ENGINE_NAMES, (name) => {
    var _a, _b;
    return Object.values(
      (_b = (_a = ENGINES[name].doubles) == null ? void 0 : _a.off) != null ? _b : {},
    );
  });
  return all.some((_ref128) => {
    let name = _ref128.name,
      value = _ref128.value;
    return name === (given == null ? void 0 : given.name) && value === given.value;
  });
}
function withLacking(_ref129, added) {
  let className = _ref129.className,
    properties = _ref129.properties;
  const lacking = added.filter((_ref130) => {
    let name = _ref130.name;
    return !properties.some((own) => own.name === name);
  });
  return { className, properties: properties.concat(lacking) };
}
function has(owners, name, value) {
  return owners.some((_ref131) => {
    let properties = _ref131.properties;
    return properties.some((p) => p.name === name && p.value === value);
  });
}

// src/core/rules/rule.ts
var WORDS = ["all", "empty", "shapes", "marked"];
var parseRule = remembering(readRule);
function readRule(text) {
  let clauses = [[]];
  let end = text.length;
  operatorsIn(text)
    .reverse()
    .forEach((_ref132) => {
      let at = _ref132.at,
        word = _ref132.word;
      const condition = parseCondition(text.slice(at + word.length, end));
      if (!condition) return;
      clauses[0] = [condition, ...clauses[0]];
      if (word === "or") clauses = [[], ...clauses];
      end = at;
    });
  const first = parseCondition(text.slice(0, end));
  const whole = parseCondition(text);
  if (!first) return whole && { clauses: [[whole]] };
  clauses[0] = [first, ...clauses[0]];
  return end < text.length && whole ? { clauses, whole } : { clauses };
}
function operatorsIn(text) {
  const found = [];
  const pattern = /\\s(and|or)(?=\\s)/gi;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    found.push({ at: match.index + 1, word: plain(match[1]) });
  }
  return found;
}
function parseCondition(text) {
  const parts = /^(not\\s+)?(?:(property|class|layer|terrain)\\s*:)?(.*)$/i.exec(text.trim());
  if (!parts) return void 0;
  const not = Boolean(parts[1]);
  if (!parts[2]) {
    const word = WORDS.find((each) => each === plain(parts[3]));
    return word && { kind: word, not };
  }
  const kind = plain(parts[2]);
  const hasNoValue = kind === "class" || kind === "terrain";
  const _ref133 = hasNoValue ? [parts[3]] : parts[3].split("="),
    name = _ref133[0],
    value = _arrayLikeToArray(_ref133).slice(1);
  if (name.trim() === "") return void 0;
  const term = { kind, name: name.trim(), not };
  if (hasNoValue || value.length === 0) return term;
  return Object.assign(Object.assign({}, term), {}, { kind, value: value.join("=").trim() });
}
function conditionsOf(_ref134) {
  let clauses = _ref134.clauses;
  return flatMap(clauses, (clause) => clause);
}
function termsIn(texts) {
  return flatMap(texts.map(parseRule), (rule2) => (rule2 ? conditionsOf(rule2) : []));
}
function formatRule(rule2) {
  if (rule2.whole) return formatCondition(rule2.whole);
  return rule2.clauses.map((clause) => clause.map(formatCondition).join(" and ")).join(" or ");
}
function formatCondition(condition) {
  const name = "name" in condition ? ":".concat(condition.name) : "";
  const value =
    "value" in condition && condition.value !== void 0 ? "=".concat(condition.value) : "";
  return ""
    .concat(condition.not ? "not " : "")
    .concat(condition.kind)
    .concat(name)
    .concat(value);
}
function canBeWritten(term) {
  const parsed = parseRule(formatCondition(term));
  if (!parsed || parsed.whole) return false;
  const _parsed$clauses = parsed.clauses,
    _parsed$clauses$ = _parsed$clauses[0],
    read = _parsed$clauses$[0];
  return !("name" in read && "name" in term) || read.name === term.name.trim();
}
function faultIn(text) {
  var _a;
  const parts = " "
    .concat(text, " ")
    .replace(/\\s(and|or)(?=\\s)/gi, " \\n")
    .split("\\n");
  const bad = (_a = parts.find((part) => !parseCondition(part))) == null ? void 0 : _a.trim();
  if (bad === void 0) return void 0;
  if (bad === "") return parts.length > 1 ? 'A term is missing beside "and" or "or".' : void 0;
  const _bad$replace$split = bad.replace(/^not\\s+/i, "").split(/\\s+/),
    word = _bad$replace$split[0],
    next = _bad$replace$split[1];
  if (/^(property|class|layer|terrain):/i.test(word)) {
    return 'A name is missing after "'.concat(word.split("=")[0], '".');
  }
  if (next && parseCondition(word)) return '"and" or "or" is missing before "'.concat(next, '".');
  return '"'.concat(word, '" is no term.');
}
function reachesEmpty(rule2) {
  return conditionsOf(rule2).some((_ref135) => {
    let kind = _ref135.kind,
      not = _ref135.not;
    return kind === (not ? "all" : "empty");
  });
}
function follows(text, piece) {
  const rule2 = parseRule(text);
  return rule2 !== void 0 && matches(rule2, piece);
}
function matches(rule2, piece) {
  const clauses = rule2.clauses,
    whole = rule2.whole;
  if (piece.isEmpty && !reachesEmpty(rule2)) return false;
  if (whole && hasTerm(whole, piece)) return !whole.not && reaches([whole], piece);
  const isMet = (each) => hasTerm(each, piece) !== Boolean(each.not);
  return clauses.some((clause) => clause.every(isMet) && reaches(clause, piece));
}
function reaches(clause, _ref136) {
  let onlyBy = _ref136.onlyBy;
  return !onlyBy || clause.some((each) => "name" in each && !each.not && hasTerm(each, onlyBy));
}
function hasTerm(term, piece) {
  var _a, _b;
  switch (term.kind) {
    case "all":
      return !piece.isEmpty;
    case "empty":
      return piece.isEmpty === true;
    case "shapes":
      return piece.shapes.length > 0;
    case "marked":
      return piece.isSolid === true;
    case "terrain":
      return (
        (_b = piece.terrains) != null
          ? _b
          : flatMap((_a = piece.tile.terrains) != null ? _a : [], (names) => names)
      ).some((name) => plain(name) === plain(term.name));
    case "class":
      return piece.classNames.some((name) => plain(name) === plain(term.name));
    case "property":
      return hasValue(findProperty(piece.properties, term.name), term.value);
    case "layer":
      return hasValue(findProperty(layerProperties(piece), term.name), term.value);
  }
}
function layerProperties(_ref137) {
  let layerTags = _ref137.layerTags;
  return flatMap(layerTags, (_ref138) => {
    let properties = _ref138.properties;
    return properties;
  });
}
function hasValue(found, value) {
  if (value === void 0) {
    value = "true";
  }
  if (!found) return false;
  const wanted = comparable(value);
  if (wanted === "true" || wanted === "false") return isTrue(found) === (wanted === "true");
  return comparable(found.text) === wanted;
}
function describeRule(_ref139) {
  let clauses = _ref139.clauses;
  return clauses.map(describeClause).join(", and ");
}
function describeClause(clause) {
  const isEmpty = (_ref140) => {
    let kind = _ref140.kind,
      not = _ref140.not;
    return kind === "empty" && !not;
  };
  const details = clause
    .filter((each) => !isEmpty(each) && (each.kind !== "all" || each.not))
    .map(describeCondition);
  const noun = clause.some(isEmpty)
    ? "unpainted cells"
    : details.length > 0
      ? "tiles"
      : "all tiles";
  return "".concat(noun, " ").concat(listed(details)).trim();
}
function describeCondition(condition) {
  const not = condition.not;
  const having = not ? "without" : "with";
  switch (condition.kind) {
    case "all":
      return "that are not painted";
    case "empty":
      return "that are painted";
    case "shapes":
      return "".concat(having, " collision shapes");
    case "marked":
      return "".concat(not ? "not " : "", "marked as solid");
    case "class":
    case "terrain":
      return ""
        .concat(not ? "not " : "", "of ")
        .concat(condition.kind, ' "')
        .concat(condition.name, '"');
    default: {
      const value = condition.value === void 0 ? "" : " = ".concat(condition.value);
      const place = condition.kind === "layer" ? "on a layer " : "";
      return "".concat(place).concat(having, ' "').concat(condition.name, '"').concat(value);
    }
  }
}

// src/core/settings/settings.ts
var SETTINGS = {
  merge: {
    label: "Merge into",
    help: "Rectangles suit every engine, but leave seams. Convex polygons and outlines leave none",
    field: oneOf(MERGE_METHODS, {
      fewest: "The fewest rectangles",
      rows: "Rectangles, row by row",
      walls: "Long rectangles that overlap",
      outline: "Hollow outlines",
      convex: "Convex polygons, no seams",
    }),
  },
  smooth: {
    label: "Keep smooth",
    help: "A sliding player can catch where two rectangles meet. These surfaces get no such seams",
    field: oneOf(SMOOTH_FACES, { floors: "Floors and ceilings", walls: "Left and right sides" }),
  },
  wallThickness: {
    label: "Thin walls",
    help: "Shrinks whole tiles to this thickness, for top-down art whose walls do not fill a cell",
    field: pixels(0),
  },
  wallAnchor: {
    label: "Thin walls stand",
    help: "At the bottom for art that shows a wall's front, in the center for art seen from above",
    field: oneOf(["bottom", "center"], {
      bottom: "At the bottom of the tile",
      center: "In the center of the tile",
    }),
  },
  solid: {
    label: "Solid tiles",
    help: "Which tiles get colliders. To give a tile a mark, right-click it in the Tilesets view",
    field: rule(["auto"]),
  },
  unmarked: {
    label: "Tiles without a mark",
    help: "A tile's mark says what it is. This says what the other tiles are",
    field: oneOf(["auto", ...UNMARKED], {
      auto: "Guess for each layer",
      solid: "Are solid",
      free: "Are not solid",
      shapes: "Are solid if they have shapes",
    }),
  },
  bridges: {
    label: "Bridge tiles",
    help: "These make the solid tiles beneath them walkable, as a pier does over water",
    field: rule(["none"]),
  },
  sensor: {
    label: "Make sensors",
    help: "Every collider on this layer reports a touch and blocks nothing, as a ladder does",
    field: flag(false),
  },
  walkable: {
    label: "Walkable area",
    help: "This layer holds what the map's colliders leave free, as polygons for finding paths",
    field: flag(false),
  },
  clearance: {
    label: "Clearance",
    help: "The walkable area keeps this far from the walls. Use the radius of those who walk",
    field: pixels(0),
  },
  tileShapes: {
    label: "Use tile shapes",
    help: "Takes shapes from the Tile Collision Editor instead of whole cells",
    field: flag(true),
  },
  slopes: {
    label: "Slopes become",
    help: "For engines that know only rectangles: stairs, or a box, for every other shape",
    field: oneOf(SLOPES, { keep: "Slopes, as drawn", steps: "Stairs", box: "Boxes" }),
  },
  snap: {
    label: "Snap shapes to",
    help: "Closes the hairline gaps between freehand tile shapes, so that they merge",
    field: pixels(1),
  },
  groupBy: {
    label: "Copy tile properties",
    help: "The colliders get these properties of their tiles. Tiles with different values do not merge",
    field: nameList(),
  },
  separate: {
    label: "Never merge",
    help: "Each of these tiles keeps its own colliders, with its column and row. Auto takes breakables and pickups",
    field: rule(["auto", "none"]),
  },
  border: {
    label: "Border walls",
    help: "Adds a wall, one cell thick, outside these edges of the map",
    field: sideList(),
  },
  objectClass: {
    label: "Class of colliders",
    help: "For a game that picks objects by their class, as GameMaker does",
    field: anyText(),
  },
  engine: {
    label: "Engine",
    help: "Writes the shapes and properties that its importer needs, and keeps it from making colliders twice",
    field: oneOf(ENGINE_NAMES, {
      auto: "Find it from the folders above the map",
      generic: "Any other: Phaser, libGDX, Bevy, pygame, your own",
      excalibur: "Excalibur",
      godot: "Godot",
      gamemaker: "GameMaker",
      unity: "Unity",
      love: "L\\xD6VE",
      melonjs: "melonJS",
    }),
  },
  underscores: {
    label: "Names for Godot",
    help: "Godot allows no colon in a property's name, so this stores colliders_merge for colliders:merge",
    field: flag(false),
  },
  onSave: {
    label: "Refresh on save",
    help: "When off, the colliders follow the tiles only when you run a command",
    field: flag(true),
  },
};
var SETTING_NAMES = Object.keys(SETTINGS);
var PLAIN_NAMES = SETTING_NAMES.map(plain);
var DEFAULTS = SETTING_NAMES.reduce(
  (all, name) =>
    Object.assign(Object.assign({}, all), {}, { [name]: SETTINGS[name].field.initial }),
  {},
);
var inDialog = (name, value) => {
  var _a, _b;
  const _SETTINGS$name = SETTINGS[name],
    label = _SETTINGS$name.label,
    field = _SETTINGS$name.field;
  const isAuto = name === "solid" && value === "auto";
  const choice =
    (_b = (_a = field.words) == null ? void 0 : _a[value]) != null
      ? _b
      : isAuto
        ? "As the tiles are marked"
        : void 0;
  return "set "
    .concat(quoted(label), " to ")
    .concat(choice ? quoted(choice) : value, " in Collider Settings");
};
function parseSetting(name, text, label) {
  var _a;
  const field = SETTINGS[name].field;
  const value = field.parse(text);
  if (value === void 0) {
    const fault = (_a = field.faultIn) == null ? void 0 : _a.call(field, text);
    const cause = ""
      .concat(label, ' cannot be "')
      .concat(text, '".')
      .concat(fault ? " ".concat(fault) : "");
    throw new Refusal("".concat(cause, " Valid values: ").concat(field.expected, "."));
  }
  return { [name]: value };
}
function purposeOf(_ref141) {
  let sensor2 = _ref141.sensor,
    walkable = _ref141.walkable;
  return walkable ? "walkable" : sensor2 ? "sensors" : "walls";
}
function rulesIn(_ref142) {
  let solid = _ref142.solid,
    bridges = _ref142.bridges,
    separate = _ref142.separate;
  return [solid, bridges, separate];
}
function readsMarks(_ref143) {
  let solid = _ref143.solid;
  return (
    solid === "auto" ||
    termsIn([solid]).some((_ref144) => {
      let kind = _ref144.kind;
      return kind === "marked";
    })
  );
}
function scalarOf(settings, name) {
  const value = settings[name];
  return Array.isArray(value) ? value.join(",") : value;
}
function differingSettings(a, b) {
  return SETTING_NAMES.filter((name) => scalarOf(a, name) !== scalarOf(b, name));
}
function pickSettings(settings, names) {
  const present = names.filter((name) => name in settings);
  return present.reduce(
    (all, name) => Object.assign(Object.assign({}, all), {}, { [name]: settings[name] }),
    {},
  );
}
function readSettings(properties, owner) {
  let settings = {};
  const isStrict = properties.some((_ref145) => {
    let name = _ref145.name;
    return settingCalled(name) === "underscores";
  });
  properties.forEach((each) => {
    const name = each.name,
      isInherited = each.isInherited;
    const text = settingText(each);
    if (isInherited && text === "") return;
    const setting = settingCalled(name);
    if (!setting) {
      if (!plain(isStrict ? withColon(name) : name).startsWith(PREFIX)) return;
      throw new Refusal(
        'The property "'
          .concat(name, '" of ')
          .concat(owner, ' is not a setting. Remove it, or follow "')
          .concat(PREFIX, '" with one of: ')
          .concat(SETTING_NAMES.join(", "), "."),
      );
    }
    const parsed = parseSetting(
      setting,
      text,
      'The property "'.concat(name, '" of ').concat(owner),
    );
    settings = Object.assign(Object.assign({}, parsed), settings);
  });
  return settings;
}
function settingText(_ref146) {
  let text = _ref146.text,
    type = _ref146.enumType;
  const isNumber = type && /^\\d+$/.test(text) && !type.values.includes(text);
  return isNumber ? namesOf({ type, number: Number(text) }) : text;
}
function settingEdits(properties, wanted, models) {
  if (models === void 0) {
    models = [];
  }
  const stored = settingsIn(properties);
  const edits = {};
  SETTING_NAMES.forEach((setting) => {
    var _a, _b, _c, _d, _e;
    const value = scalarOf(wanted, setting);
    if (value === scalarOf(stored, setting)) return;
    const isIt = (_ref147) => {
      let name = _ref147.name;
      return settingCalled(name) === setting;
    };
    const own = properties.filter((each) => isIt(each) && !each.isInherited);
    const inherited = properties.filter((each) => isIt(each) && each.isInherited);
    own.forEach((_ref148) => {
      let name = _ref148.name;
      return (edits[name] = void 0);
    });
    if (
      value === scalarOf(settingsIn(inherited), setting) &&
      !((_a = own[0]) == null ? void 0 : _a.enumType)
    )
      return;
    const type =
      (_b = own.concat(inherited, models.filter(isIt)).find((each) => each.enumType)) == null
        ? void 0
        : _b.enumType;
    const typed =
      type &&
      ((_c = enumValueOf(type, String(value))) != null
        ? _c
        : value === ""
          ? enumValueOf(type, "none")
          : void 0);
    edits[(_e = (_d = inherited[0]) == null ? void 0 : _d.name) != null ? _e : PREFIX + setting] =
      typed != null ? typed : value;
  });
  return edits;
}
function needsClass(properties, wanted) {
  const given = settingsIn(
    properties.filter((_ref149) => {
      let isInherited = _ref149.isInherited;
      return isInherited;
    }),
  );
  return differingSettings(given, DEFAULTS).some(
    (name) => scalarOf(given, name) === scalarOf(wanted, name),
  );
}
function settingsIn(properties) {
  return Object.assign(Object.assign({}, DEFAULTS), readSettings(properties, "this layer"));
}
function settingCalled(propertyName) {
  const name = withColon(propertyName).trim();
  if (!plain(name).startsWith(PREFIX)) return void 0;
  return SETTING_NAMES[PLAIN_NAMES.indexOf(plain(name.slice(PREFIX.length)))];
}
function oneOf(choices, words) {
  const parse = (text) => choices.find((each) => each === plain(text));
  const expected = choices.join(", ");
  return { kind: "choice", initial: choices[0], expected, choices, words, parse };
}
function flag(initial) {
  const parse = (text) => {
    if (["true", "yes", "on", "1"].includes(plain(text))) return true;
    return ["false", "no", "off", "0"].includes(plain(text)) ? false : void 0;
  };
  return { kind: "flag", initial, expected: "true, false", parse };
}
function pixels(initial) {
  const parse = (text) => (/^(\\d+\\.?\\d*|\\.\\d+)$/.test(text.trim()) ? Number(text) : void 0);
  return { kind: "pixels", initial, expected: "a number of pixels, 0 for off", parse };
}
function rule(keywords) {
  const stored = (word) => (word === "none" ? "" : word);
  const parse = (text) => {
    const keyword = keywords.find((each) => [each, stored(each)].includes(plain(text)));
    const parsed = parseRule(text);
    return keyword ? stored(keyword) : parsed && formatRule(parsed);
  };
  const expected = "".concat(
    keywords.join(", "),
    ', all, empty, shapes, marked, property:NAME, property:NAME=VALUE, class:NAME, layer:NAME, terrain:NAME. Join them with "and" and "or"; "not" may come before each',
  );
  return { kind: "text", initial: stored(keywords[0]), expected, parse, faultIn };
}
function sideList() {
  const parse = (text) => {
    const sides = parseBorder(text);
    return (sides == null ? void 0 : sides.length) === SIDES.length
      ? "all"
      : sides == null
        ? void 0
        : sides.join();
  };
  const expected = "none, all, or some of ".concat(SIDES.join(", "), ", with commas between");
  return { kind: "text", initial: "", expected, parse };
}
function nameList() {
  const parse = (text) =>
    plain(text) === "none"
      ? []
      : unique(text.split(",").map((name) => name.trim())).filter(Boolean);
  const expected = "none, or property names, class and tile, with commas between";
  return { kind: "text", initial: [], expected, parse };
}
function anyText() {
  const parse = (text) => (plain(text) === "none" ? "" : text.trim());
  return { kind: "text", initial: "", expected: "none, or any text", parse };
}

// src/core/config/config.ts
var PURPOSES = {
  walls: { name: "Colliders", className: "collision", color: "#ff8000" },
  sensors: { name: "Sensors", className: "", color: "#00b4ff" },
  walkable: { name: "Walkable", className: "", color: "#30e060" },
};
var NOTHING_LOST = { lost: { sources: [], cuts: [] }, doubtful: [] };
var FOR_WALLS_ONLY = [
  "solid",
  "unmarked",
  "sensor",
  "groupBy",
  "objectClass",
  "merge",
  "wallThickness",
  "wallAnchor",
  "border",
];
var FOR_WALKABLE = ["clearance", "engine", "underscores", "onSave"];
function storedConfigs(map) {
  return map.layers.filter(isGenerated).map((layer) => {
    const sources = findLayers(map, layer, "sources");
    const cuts = findLayers(map, layer, "cuts");
    const sure = cuts.found.filter((each) => !cuts.doubtful.some((cut) => cut.layer === each));
    const origin = readOrigin(layer);
    const config = Object.assign(
      {
        layer,
        name: layer.name,
        sources: sources.found,
        cuts: sure.filter(canBeSource),
        gaps: sure.find((each) => holds(each, "gaps")),
        lost: {
          sources: sources.lost,
          cuts: cuts.lost.concat(
            cuts.doubtful.map((_ref150) => {
              let was = _ref150.was;
              return was;
            }),
          ),
        },
        doubtful: sources.doubtful,
        guesses: readGuesses(layer, expandGroups(map, sources.found)),
        skipsSensors: origin == null ? void 0 : origin.hadSensors,
        isFromFormat2: (origin == null ? void 0 : origin.oldRule) || versionOf(layer) < 3,
      },
      settingsOf(layer),
    );
    return Object.assign(Object.assign({}, config), {}, { stored: config });
  });
}
function settingsOf(layer) {
  const properties = layer.properties.filter((_ref151) => {
    let name = _ref151.name;
    return !isBookkeeping(name);
  });
  try {
    checkVersion(layer);
    return { settings: settingsIn(properties) };
  } catch (fault) {
    const flags = properties.filter((_ref152) => {
      let name = _ref152.name,
        text = _ref152.text;
      const setting = settingCalled(name);
      const field = setting && SETTINGS[setting].field;
      return (field == null ? void 0 : field.kind) === "flag" && field.parse(text) !== void 0;
    });
    return { settings: settingsIn(flags), fault };
  }
}
function checkConfig(_ref153) {
  let fault = _ref153.fault,
    lost = _ref153.lost;
  if (fault) throw fault;
  if (lost.sources.length > 0) throw lostSources(lost.sources);
}
function lostSources(lost) {
  return new Refusal(
    "Its source layer ".concat(
      lost.join(" and "),
      " is not in this map. To make it from other layers, select those together with it and run Generate Colliders. Or bring that layer back.",
    ),
  );
}
function newConfig(map, sources, settings, stem) {
  if (stem === void 0) {
    stem = PURPOSES[purposeOf(settings)].name;
  }
  const usual = classSettings(map, PURPOSES[purposeOf(settings)].className);
  return Object.assign(
    {
      name: freeName(stem, sources, map.layers),
      sources,
      cuts: [],
      guesses: {},
      settings: Object.assign(Object.assign({}, usual), settings),
      picksMerge: !settings.merge && usual.merge === DEFAULTS.merge,
    },
    NOTHING_LOST,
  );
}
function freeName(stem, sources, taken) {
  var _a, _b;
  let name = stem;
  for (let n = 1; taken.some((layer) => layer.name === name); n++) {
    name = ""
      .concat(stem, " (")
      .concat((_b = (_a = sources[0]) == null ? void 0 : _a.name) != null ? _b : "")
      .concat(n > 1 ? " ".concat(n) : "", ")");
  }
  return name;
}
function classSettings(map, className) {
  const settings = readSettings(
    classProperties(map, className),
    'the class "'.concat(className, '"'),
  );
  return Object.assign(Object.assign({}, DEFAULTS), settings);
}
function classProperties(map, className) {
  const defaults = className === "" ? [] : map.readLayerDefaults(className);
  return defaults.filter((_ref154) => {
    let name = _ref154.name;
    return !isBookkeeping(name);
  });
}
function expandGroups(map, layers) {
  return withContents(map, layers).filter(
    (layer) => isTileLayer(layer) || (layer.kind === "objects" && layers.includes(layer)),
  );
}
function sourceLayers(map, _ref155) {
  let sources = _ref155.sources,
    cuts = _ref155.cuts;
  const cutOut = withContents(map, cuts);
  return expandGroups(map, sources).filter((layer) => !cutOut.includes(layer));
}
function isWalls(_ref156) {
  let settings = _ref156.settings;
  return purposeOf(settings) === "walls";
}
function isSensors(_ref157) {
  let settings = _ref157.settings;
  return purposeOf(settings) === "sensors";
}
function isForMarkedSensors(config) {
  return isSensors(config) && config.settings.solid === "auto";
}
function storedSensors(map, walls2) {
  return storedConfigs(map).filter((other) => isBeside(map, walls2, other));
}
function isBeside(map, walls2, other) {
  const own = isWalls(walls2) && isSensors(other) ? sourceLayers(map, walls2) : [];
  return sourceLayers(map, other).some((layer) => own.includes(layer));
}
function newSensors(map, _ref158) {
  let sources = _ref158.sources,
    settings = _ref158.settings;
  return newConfig(
    map,
    sources,
    Object.assign(
      Object.assign(Object.assign({}, DEFAULTS), forSensors(settings)),
      {},
      { sensor: true, unmarked: "free" },
    ),
  );
}
function followingSensors(map, walls2, before) {
  if (before === void 0) {
    before = ((_a) => ((_a = walls2.stored) != null ? _a : walls2))();
  }
  const sources = walls2.sources,
    settings = walls2.settings;
  const changes = forSensors(pickSettings(settings, differingSettings(settings, before.settings)));
  const others = storedConfigs(map).filter((each) => isWalls(each) && each.layer !== walls2.layer);
  const used = flatMap(others.concat(walls2), (each) => each.sources);
  const isKept = (layer) => used.includes(layer) || !before.sources.includes(layer);
  const added = sources.filter((layer) => !before.sources.includes(layer));
  return (isWalls(walls2) ? storedSensors(map, before) : []).map((old) => {
    const own = unique(old.sources.filter(isKept).concat(added));
    const follows2 = own.length > 0 && takesSourcesOf(map, before, old);
    return withSettings(
      follows2 ? Object.assign(Object.assign({}, old), {}, { sources: own }, NOTHING_LOST) : old,
      changes,
    );
  });
}
function takesSourcesOf(map, walls2, other) {
  const sourcesOf = (_ref159) => {
    let sources = _ref159.sources,
      lost = _ref159.lost;
    return String([
      sources.map((_ref160) => {
        let id = _ref160.id;
        return id;
      }),
      lost.sources,
    ]);
  };
  if (!isWalls(walls2) || !isSensors(other)) return false;
  const takesOnlyMarked = isForMarkedSensors(other) && other.settings.unmarked === "free";
  return (
    sourcesOf(other) === sourcesOf(walls2) || (takesOnlyMarked && isBeside(map, walls2, other))
  );
}
function withSettings(config, changes) {
  return Object.assign(
    Object.assign({}, config),
    {},
    { settings: Object.assign(Object.assign({}, config.settings), changes) },
  );
}
function forSensors(settings) {
  const shared = SETTING_NAMES.filter((name) => !FOR_WALLS_ONLY.includes(name));
  return pickSettings(settings, shared);
}
function hasSameLayers(a, b) {
  const isSame = (some, others) =>
    some.length === others.length && some.every((layer) => others.includes(layer));
  return isSame(a.sources, b.sources) && isSame(a.cuts, b.cuts);
}
function isUsable(map, layer) {
  if (layer.kind === "objects") return !holds(layer, "set aside");
  return withContents(map, [layer]).some((each) => isTileLayer(each) || isGenerated(each));
}
function layersCalled(map, name) {
  const usable = map.layers.filter((layer) => isUsable(map, layer));
  const byPath = usable.filter((layer) => pathOf(layer) === name);
  const named = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
  const likelier = named.filter((layer) => layer.kind !== "objects" || isGenerated(layer));
  const found = likelier.length > 0 ? likelier : named;
  const list = (layers) => unique(layers.map((layer) => '"'.concat(pathOf(layer), '"'))).join(", ");
  if (found.length === 0) {
    const tileLayers = list(map.layers.filter(isTileLayer)) || "none";
    const objects = list(usable.filter((layer) => layer.kind === "objects" && canBeSource(layer)));
    throw new Refusal(
      'There is no tile layer "'
        .concat(name, "\\". This map's tile layers: ")
        .concat(tileLayers, ".")
        .concat(objects && " Its object layers: ".concat(objects, ".")),
    );
  }
  if (unique(found.map(pathOf)).length > 1) {
    throw new Refusal(
      'Several layers are called "'.concat(name, '". Name one of these: ').concat(list(found), "."),
    );
  }
  return found;
}

// src/core/config/defaults.ts
var WALLS = "";
var WALLS_NAME = PURPOSES.walls.name;
var NAME = "layerName",
  SOURCES = "sourceLayers",
  CUTS = "cutLayers";
var OLD_MARKER = "".concat(PREFIX, " needs tiled-colliders 0.2 or later");
function defaultFileOf(projectFile) {
  return "".concat(projectFile.replace(/\\.tiled-project$/, ""), ".colliders.json");
}
function usualConfig(map, sources) {
  return newConfig(map, sources, settingsFor(map, WALLS));
}
function withProjectDefault(map, use) {
  const stored = storedConfigs(map);
  const adds = use.adds && namesSources(map);
  const optsOut =
    plain(textOf({ properties: map.properties, projectProperties: [] }, WALLS, SOURCES)) === "none";
  if (optsOut || !(adds || use.applies)) return stored;
  const all = ours(map.properties.concat(map.projectProperties));
  const keys = unique(
    [WALLS].concat(
      all.map((_ref161) => {
        let layer = _ref161.layer;
        return layer;
      }),
    ),
  );
  const configs = stored.slice();
  keys.forEach((key) => {
    const names = namesIn(textOf(map, key, SOURCES));
    const sources = layersNamed(map, names);
    if (sources.length === 0 && names.length > 0) return;
    const name = key || textOf(map, WALLS, NAME) || WALLS_NAME;
    const settings = settingsFor(map, key);
    const cuts = layersNamed(map, namesIn(textOf(map, key, CUTS)));
    const absent = names.filter((each) => layersNamed(map, [each]).length === 0);
    const fromDefault = absent.map((each) => "this map has no layer ".concat(quoted(each)));
    const usual = newConfig(map, sources, settings, name);
    const wanted = Object.assign(
      Object.assign({}, usual),
      {},
      { cuts, fromDefault, picksMerge: false },
    );
    const free = stored.filter(
      (each) => configs.includes(each) && purposeOf(each.settings) === purposeOf(wanted.settings),
    );
    const homes =
      key === WALLS && names.length === 0 ? free : homeOf(map, wanted, name, free, keys);
    homes.forEach((home) => {
      configs[configs.indexOf(home)] = use.applies
        ? following(map, home, wanted, settings)
        : Object.assign({}, home);
    });
    if (adds && homes.length === 0 && sources.length > 0) configs.push(wanted);
  });
  const defaultSensors = configs.filter((each) => each.fromDefault && isSensors(each));
  const followers = flatMap(configs, (each) => followingSensors(map, each));
  return configs.map((each) => {
    const follower =
      stored.includes(each) &&
      followers.find((_ref162) => {
        let layer = _ref162.layer;
        return layer === each.layer;
      });
    return Object.assign(Object.assign({}, follower || each), {}, { defaultSensors });
  });
}
function homeOf(map, wanted, name, free, takenNames) {
  var _a, _b;
  const layers = expandGroups(map, wanted.sources);
  const related = free.filter((each) =>
    sourceLayers(map, each).some((layer) => layers.includes(layer)),
  );
  const isNamed = (each) => plain(each.name) === plain(name);
  const home =
    (_b =
      (_a = related.find(isNamed)) != null
        ? _a
        : related.find((each) => !takenNames.map(plain).includes(plain(each.name)))) != null
      ? _b
      : free.find(isNamed);
  return home ? [home] : [];
}
function following(map, config, _ref163, given) {
  let sources = _ref163.sources,
    cuts = _ref163.cuts;
  var _a, _b, _c;
  const solid =
    ((_a = given.solid) != null ? _a : "auto") === "auto" ? { solid: config.settings.solid } : {};
  const engine = config.settings.engine;
  const usual = classSettings(
    map,
    (_c = (_b = config.layer) == null ? void 0 : _b.className) != null ? _c : "",
  );
  const settings = Object.assign(
    Object.assign(Object.assign({}, usual), {}, { engine }, given),
    solid,
  );
  const layers = sources.length > 0 ? Object.assign({ sources, cuts }, NOTHING_LOST) : {};
  return Object.assign(
    Object.assign(Object.assign({}, config), layers),
    {},
    { settings, fromDefault: [] },
  );
}
function namesSources(map) {
  return namesIn(textOf(map, WALLS, SOURCES)).length > 0;
}
function lacksSources(map) {
  return namesSources(map) && layersNamed(map, namesIn(textOf(map, WALLS, SOURCES))).length === 0;
}
function lackOfSources(map) {
  const names = namesIn(textOf(map, WALLS, SOURCES)).map(quoted);
  return "This map has no layer ".concat(
    listed(names, "or"),
    ", which the project's default names.",
  );
}
function defaultFrom(map, preferred) {
  var _a;
  const stored = storedConfigs(map);
  const allWalls = stored.filter(isWalls);
  const walls2 =
    (_a = allWalls.find((_ref164) => {
      let name = _ref164.name;
      return name === preferred;
    })) != null
      ? _a
      : allWalls.find(Boolean);
  if (!walls2) {
    throw new Refusal("This map has no generated layer of walls yet, and a default needs one.");
  }
  const others = stored.filter((each) => !isWalls(each));
  if (
    unique(
      others
        .map((_ref165) => {
          let name = _ref165.name;
          return name;
        })
        .concat(WALLS),
    ).length <= others.length
  ) {
    throw new Refusal("Each generated layer needs a name of its own. Rename them, and try again.");
  }
  const nameOf = (layer) =>
    map.layers.some((each) => each !== layer && each.name === layer.name && canBeSource(each))
      ? pathOf(layer)
      : layer.name;
  const values = {};
  if (walls2.name !== WALLS_NAME) values[PREFIX + NAME] = walls2.name;
  [walls2, ...others].forEach((config) => {
    checkConfig(config);
    const name = config.name,
      sources = config.sources,
      cuts = config.cuts,
      settings = config.settings;
    const start = config === walls2 ? PREFIX : "".concat(PREFIX).concat(name, "/");
    values[start + SOURCES] = formatNames(unique(sources.map(nameOf)));
    if (cuts.length > 0) values[start + CUTS] = formatNames(unique(cuts.map(nameOf)));
    const usual = newConfig(map, [], { sensor: settings.sensor }).settings;
    differingSettings(settings, usual).forEach(
      (each) => (values[start + each] = scalarOf(settings, each)),
    );
  });
  return values;
}
function isOurs(name) {
  return plain(name).startsWith(PREFIX) || settingCalled(name) !== void 0;
}
function settingsFor(map, key) {
  const settingsOf2 = function (properties, owner, layer) {
    if (layer === void 0) {
      layer = key;
    }
    const settings2 = ours(properties)
      .filter(
        (each) =>
          each.layer === layer && ![NAME, SOURCES, CUTS].map(plain).includes(plain(each.key)),
      )
      .map((each) =>
        Object.assign(Object.assign({}, each.property), {}, { name: PREFIX + each.key }),
      );
    return readSettings(
      settings2,
      layer === WALLS ? owner : "".concat(owner, ', for "').concat(layer, '",'),
    );
  };
  const settings = Object.assign(
    Object.assign(
      Object.assign({}, settingsOf2(map.projectProperties, "the project")),
      forSensors(settingsOf2(map.properties, "the map", WALLS)),
    ),
    settingsOf2(map.properties, "the map"),
  );
  return key === WALLS || settings.walkable
    ? settings
    : Object.assign(Object.assign({}, settings), {}, { sensor: true });
}
function layersNamed(map, names) {
  const usable = map.layers.filter((layer) => canBeSource(layer) && isUsable(map, layer));
  const spellings = flatMap(usable, (layer) => [pathOf(layer), layer.name]);
  const layers = flatMap(names, (name) => {
    const spelling = spellings.includes(name)
      ? name
      : spellings.find((each) => plain(each) === plain(name));
    return spelling === void 0 ? [] : layersCalled(map, spelling).filter(canBeSource);
  });
  return unique(layers);
}
function textOf(map, layer, key) {
  var _a;
  const all = ours(map.properties.concat(map.projectProperties));
  const found = all.find((each) => each.layer === layer && plain(each.key) === plain(key));
  return (_a = found == null ? void 0 : found.property.text.trim()) != null ? _a : "";
}
function ours(properties) {
  return properties
    .filter((_ref166) => {
      let name = _ref166.name;
      return isOurs(name) && name !== OLD_MARKER;
    })
    .map((property2) => {
      const rest = property2.name.trim().slice(PREFIX.length);
      const slash = rest.lastIndexOf("/");
      return {
        layer: rest.slice(0, Math.max(slash, 0)),
        key: rest.slice(slash + 1),
        property: property2,
      };
    });
}
function formatNames(names) {
  const isPlain2 = (name) => !/[,"]|^\\s|\\s$|^$|^none$/i.test(name);
  return names
    .map((name) => (isPlain2(name) ? name : '"'.concat(name.replace(/"/g, '""'), '"')))
    .join(", ");
}
function namesIn(text) {
  var _a;
  if (plain(text) === "none") return [];
  const items = (_a = text.match(/"(?:[^"]|"")*"|[^,\\s][^,]*/g)) != null ? _a : [];
  return items.map((item) =>
    /^".*"$/.test(item) ? item.slice(1, -1).replace(/""/g, '"') : item.trim(),
  );
}

// src/core/config/configure.ts
function configure(map, intent) {
  const stored = storedConfigs(map);
  const configs = withWalkable(map, intent, configsFor(map, intent));
  const leaves = (other, _ref167) => {
    let layer = _ref167.layer;
    var _a, _b, _c;
    return (
      ((_b = (_a = other.layer) == null ? void 0 : _a.id) != null ? _b : 0) >
        ((_c = layer == null ? void 0 : layer.id) != null ? _c : 0) &&
      configs.some((each) => each.layer === other.layer)
    );
  };
  return configs.map((config) => {
    var _a;
    const sharers = stored.filter((_ref168) => {
      let gaps = _ref168.gaps,
        layer = _ref168.layer;
      return gaps === config.gaps && layer !== config.layer;
    });
    const sharesGaps = config.gaps && !sharers.every((other) => leaves(other, config));
    const solid = config.settings.solid;
    const isFromFormat2 =
      config.isFromFormat2 &&
      solid !== "auto" &&
      solid === ((_a = config.stored) == null ? void 0 : _a.settings.solid);
    return withEngine(
      map,
      Object.assign(Object.assign({}, config), {}, { sharesGaps, isFromFormat2 }),
    );
  });
}
function configsFor(map, intent) {
  const stored = storedConfigs(map);
  switch (intent.kind) {
    case "refresh":
      return stored;
    case "save":
      return stored.filter((_ref169) => {
        let settings = _ref169.settings;
        return settings.onSave;
      });
    case "generate":
      return stored.length > 0
        ? forSelection(map, intent.selection)
        : firstConfigs(map, intent.selection);
    case "walkable":
      return stored.some(isWalls)
        ? stored.filter(isWalls)
        : configsFor(map, Object.assign(Object.assign({}, intent), {}, { kind: "generate" }));
    case "rebuild":
      return forSelection(map, intent.selection).map((each) =>
        Object.assign(Object.assign({}, each), {}, { discards: "all" }),
      );
    case "cut": {
      const selected = stored.filter((_ref170) => {
        let layer = _ref170.layer,
          settings = _ref170.settings;
        return !settings.walkable && intent.selection.some((each) => each === layer);
      });
      const chosen = selected.length > 0 ? selected : stored;
      const walls2 = chosen.some(isWalls) ? chosen.filter(isWalls) : chosen;
      return withCuts(map, walls2, intent.selection.filter(canBeSource));
    }
    case "apply": {
      const all = flatMap(intent.configs, (config) => [config, ...followingSensors(map, config)]);
      return all.filter(
        (each) =>
          each ===
          all.find((_ref171) => {
            let layer = _ref171.layer;
            return layer === each.layer;
          }),
      );
    }
    case "program":
      return forProgram(map, intent);
  }
}
function withWalkable(map, intent, given) {
  var _a;
  const others = storedConfigs(map).filter(
    (each) =>
      !isSensors(each) &&
      !given.some((_ref172) => {
        let layer = _ref172.layer;
        return layer === each.layer;
      }),
  );
  const walls2 = given.concat(others).filter(isWalls);
  const asked =
    intent.kind === "program" ? intent.settings : { walkable: intent.kind === "walkable" };
  const has2 = given.concat(others).some((_ref173) => {
    let settings2 = _ref173.settings;
    return settings2.walkable;
  });
  if (!has2 && !((asked == null ? void 0 : asked.walkable) && walls2.length > 0)) return given;
  const all = intent.kind === "save" || given.every(isSensors) ? given : given.concat(others);
  const areas = all.filter((_ref174) => {
    let settings2 = _ref174.settings;
    return settings2.walkable;
  });
  const settings = Object.assign(
    Object.assign(Object.assign({}, (_a = walls2[0]) == null ? void 0 : _a.settings), asked),
    {},
    { walkable: true },
  );
  if (!has2) areas.push(newConfig(map, walls2[0].sources, settings));
  const layersOf = (role) =>
    map.layers.filter((layer) => walls2.some((each) => each[role].includes(layer)));
  const layers = Object.assign(
    { sources: layersOf("sources"), cuts: layersOf("cuts") },
    NOTHING_LOST,
  );
  const following2 = areas.map((each) =>
    layers.sources.length > 0 ? Object.assign(Object.assign({}, each), layers) : each,
  );
  return all
    .filter((_ref175) => {
      let settings2 = _ref175.settings;
      return !settings2.walkable;
    })
    .concat(following2);
}
function canGenerate(map, selection) {
  return (
    selection.some((layer) => isUsable(map, layer)) ||
    (namesSources(map) && !map.layers.some(isGenerated))
  );
}
function isTouched(map, config, selection) {
  const chosen = expandGroups(map, selection);
  return (
    withContents(map, selection).some((each) => each === config.layer) ||
    inputsOf(map, config).some((layer) => chosen.includes(layer))
  );
}
function inputsOf(map, config) {
  var _a;
  const cuts = withContents(map, config.cuts).filter(canBeSource);
  return sourceLayers(map, config).concat(cuts, (_a = config.gaps) != null ? _a : []);
}
function firstConfigs(map, selection) {
  var _a;
  const configs = withProjectDefault(map, { adds: true, applies: false });
  if (configs.length === 0) {
    if (selection.some((layer) => isUsable(map, layer))) return forSelection(map, selection);
    throw new Refusal("".concat(lackOfSources(map), " Select the layer with the solid tiles."));
  }
  const first = configs[0];
  const chosen = expandGroups(map, selection).filter(canBeSource);
  const used = flatMap(configs, (config) => inputsOf(map, config));
  const others = chosen.filter((layer) => !used.includes(layer));
  if (chosen.some((layer) => sourceLayers(map, first).includes(layer))) {
    const growing = configs.filter((each) => each === first || takesSourcesOf(map, first, each));
    growing.forEach((each) => (each.sources = unique(each.sources.concat(others))));
  } else if (others.length > 0) {
    (_a = first.fromDefault) == null
      ? void 0
      : _a.push("as the project's default says, and not from ".concat(listedNames(others)));
  }
  return configs;
}
function forSelection(map, selection) {
  var _a;
  const stored = storedConfigs(map);
  const selected = withContents(map, selection);
  const chosen = expandGroups(map, selection).filter(canBeSource);
  const touched = stored.filter((config) => isTouched(map, config, selection));
  const used = flatMap(touched, (config) => {
    const sliding = slidingAmong(sourceLayers(map, config), config.sources);
    return inputsOf(map, config).filter(
      (each) => !sliding.includes(each) || !selection.includes(each),
    );
  });
  const unused = chosen.filter((layer) => !used.includes(layer));
  const joined = asSources(map, selection, unused);
  const isSelected = (_ref176) => {
    let layer = _ref176.layer;
    return selected.some((each) => each === layer);
  };
  const likeliest = touched.some(isSelected) ? touched.filter(isSelected) : touched;
  const home = (_a = likeliest.find(isWalls)) != null ? _a : likeliest.find(isSelected);
  if (!home) {
    if (joined.length > 0) return touched.concat(usualConfig(map, joined));
    const walls2 = touched.slice(0, 1).map((_ref177) => {
      let sources = _ref177.sources,
        cuts = _ref177.cuts;
      return Object.assign(
        Object.assign({}, usualConfig(map, sources)),
        {},
        { cuts, isOptional: touched.some(isSensors) },
      );
    });
    return touched.concat(walls2);
  }
  const growing = stored.filter((each) => each === home || takesSourcesOf(map, home, each));
  const isRepair = selection.some((each) => each === home.layer) && chosen.length > 0;
  return unique(touched.concat(joined.length > 0 ? growing : [])).map((config) => {
    if (!growing.includes(config)) return config;
    const sources = unique(config.sources.concat(joined));
    if (!isRepair) return Object.assign(Object.assign({}, config), {}, { sources });
    const isSure = (source) =>
      selected.includes(source) ||
      !config.doubtful.some((_ref178) => {
        let layer = _ref178.layer;
        return layer === source;
      });
    const lost = Object.assign(Object.assign({}, config.lost), {}, { sources: [] });
    return Object.assign(
      Object.assign({}, config),
      {},
      { sources: sources.filter(isSure), lost, doubtful: [] },
    );
  });
}
function asSources(map, selection, layers) {
  const isWhole2 = (group) =>
    selection.includes(group) &&
    expandGroups(map, [group]).every((layer) => layers.includes(layer));
  const outermost = (layer) =>
    (isTileLayer(layer) && withGroups(layer.parent).filter(isWhole2).pop()) || layer;
  const sources = unique(layers.map(outermost));
  return sources.concat(slidingAmong(layers, sources).filter((each) => selection.includes(each)));
}
function forProgram(map, intent) {
  var _a;
  const stored = storedConfigs(map);
  const _intent$layers = intent.layers,
    layers = _intent$layers === void 0 ? [] : _intent$layers,
    _intent$cut = intent.cut,
    cut = _intent$cut === void 0 ? [] : _intent$cut,
    _intent$settings = intent.settings,
    settings = _intent$settings === void 0 ? {} : _intent$settings,
    discards = intent.discards;
  const _map2 = [layers, cut].map((names) => flatMap(names, (name) => layersCalled(map, name))),
    selection = _map2[0],
    cuts = _map2[1];
  const chosen =
    layers.length === 0
      ? withProjectDefault(
          map,
          (_a = intent.defaults) != null ? _a : { adds: false, applies: false },
        )
      : settings.sensor
        ? sensorsOf(map, selection, settings.solid)
        : forSelection(map, selection);
  const hasWalls = chosen.some((each) => isWalls(each) && !each.isOptional);
  const changed = withCuts(map, chosen, cuts).map((config) => {
    const given = hasWalls && isSensors(config) ? forSensors(settings) : settings;
    const own = settingsFor2(config, given);
    const picksMerge = config.picksMerge && !own.merge;
    return Object.assign(
      Object.assign({}, config),
      {},
      { settings: Object.assign(Object.assign({}, config.settings), own), picksMerge, discards },
    );
  });
  const others = stored.filter((_ref179) => {
    let layer = _ref179.layer;
    return !chosen.some((each) => each.layer === layer);
  });
  return others
    .map((each) =>
      Object.assign(
        Object.assign({}, each),
        {},
        { discards: discards === "all" ? void 0 : discards },
      ),
    )
    .concat(changed);
}
function settingsFor2(_ref180, given) {
  let settings = _ref180.settings;
  const others = SETTING_NAMES.filter((name) => name !== "walkable" && name !== "clearance");
  return pickSettings(given, settings.walkable ? FOR_WALKABLE : others);
}
function sensorsOf(map, selection, solid) {
  if (solid === void 0) {
    solid = "auto";
  }
  const configs = forSelection(map, selection).filter((_ref181) => {
    let layer = _ref181.layer,
      settings = _ref181.settings;
    return (
      selection.some((each) => each === layer) ||
      (settings.sensor && (solid === "auto" || solid === settings.solid))
    );
  });
  const used = flatMap(configs, (config2) => sourceLayers(map, config2));
  const others = expandGroups(map, selection).filter(
    (each) => canBeSource(each) && !used.includes(each),
  );
  if (others.length === 0) return configs;
  const config = usualConfig(map, asSources(map, selection, others));
  return configs.concat(
    Object.assign(
      Object.assign({}, config),
      {},
      { name: freeName("Sensors", config.sources, map.layers) },
    ),
  );
}
function withCuts(map, configs, cuts) {
  const ours2 = cuts.find((layer) => !canBeSource(layer));
  if (ours2) {
    throw new Refusal(
      "".concat(
        quoted(ours2.name),
        " is a generated layer, so it cannot be cut out. Name a layer of your own.",
      ),
    );
  }
  return configs.map((config) => {
    if (cuts.length === 0 || (configs.some(isWalls) && !isWalls(config))) return config;
    const sources = config.sources.filter((source2) => !cuts.includes(source2));
    const changed = Object.assign(
      Object.assign({}, config),
      {},
      { sources, cuts: unique(config.cuts.concat(cuts)) },
    );
    const _sourceLayers = sourceLayers(map, config),
      source = _sourceLayers[0];
    if (source && sourceLayers(map, changed).length === 0) {
      throw new Refusal(
        ""
          .concat(quoted(config.name), " is made from ")
          .concat(
            quoted(source.name),
            ", so cutting that out would leave nothing. Draw the gaps on a layer of their own, and cut that out.",
          ),
      );
    }
    return changed;
  });
}
var PACKAGE = "package.json";
function withEngine(map, config) {
  var _a, _b, _c;
  const stored = (_a = config.stored) == null ? void 0 : _a.settings.engine;
  const isSought = config.settings.engine === "auto" && stored !== "auto";
  const found = isSought ? findEngine(map) : void 0;
  const engine = (_b = found == null ? void 0 : found.engine) != null ? _b : config.settings.engine;
  const _ENGINES$engine2 = ENGINES[engine],
    needs = _ENGINES$engine2.needs,
    wallsName = _ENGINES$engine2.wallsName;
  const settings = Object.assign(
    Object.assign({}, config.settings),
    {},
    { engine },
    needs == null ? void 0 : needs(config.settings),
  );
  const lacksName = wallsName && isWalls(config) && !plain(config.name).includes(plain(wallsName));
  const name = lacksName ? freeName(wallsName, config.sources, map.layers) : config.name;
  return Object.assign(
    Object.assign({}, config),
    {},
    {
      name,
      settings,
      foundProject: (_c = found == null ? void 0 : found.file) != null ? _c : config.foundProject,
    },
  );
}
function findEngine(map) {
  var _a, _b;
  for (const _ref182 of (_b = (_a = map.readFolders) == null ? void 0 : _a.call(map)) != null
    ? _b
    : []) {
    const list = _ref182.list;
    const read = _ref182.read;
    const names = list();
    const parse = () => JSON.parse(read(PACKAGE).trim());
    const lists = names.includes(PACKAGE) ? tried(parse) : void 0;
    const used = Object.keys(
      Object.assign(
        Object.assign({}, lists == null ? void 0 : lists.dependencies),
        lists == null ? void 0 : lists.devDependencies,
      ),
    );
    const found = flatMap(ENGINE_NAMES, (engine) => {
      const _ENGINES$engine3 = ENGINES[engine],
        file = _ENGINES$engine3.file,
        dependency = _ENGINES$engine3.dependency;
      const isUsed = used.some((name) => name === dependency);
      const sign = isUsed
        ? PACKAGE
        : names.find((name) => (file == null ? void 0 : file.test(name)));
      return sign ? [{ engine, file: sign }] : [];
    });
    if (found.length > 0) return found.length === 1 ? found[0] : void 0;
  }
  return void 0;
}

// src/tiled/host/quirks.ts
function wholeList(read) {
  let list;
  do list = Array.prototype.slice.call(read());
  while (list.includes(null));
  return list;
}
function allLayers(parent) {
  const layers = wholeList(() => parent.layers);
  return flatMap(layers, (layer) =>
    layer.isGroupLayer ? [layer].concat(allLayers(layer)) : [layer],
  );
}
function objectsIn(layer) {
  const objectAt = layer.objectAt.bind(layer);
  const objects = [];
  for (let i = 0, count = layer.objectCount; i < count; i++) objects.push(objectAt(i));
  return objects;
}
function tilesetsOf(map) {
  return wholeList(() => map.tilesets);
}
function tilesIn(tileset) {
  const tileCount = tileset.tileCount,
    nextTileId = tileset.nextTileId;
  if (tileCount !== nextTileId) return wholeList(() => tileset.tiles);
  const tiles = [];
  for (let id = 0; id < tileCount; id++) tiles.push(tileset.tile(id));
  return tiles;
}
function polygonOf(points) {
  return tiled.version === "1.10.2"
    ? points.map((_ref183) => {
        let x = _ref183.x,
          y = _ref183.y;
        return Qt.point(x, y);
      })
    : points.slice();
}
function keepsIdsOutOfMap() {
  return typeof tiled.versionLessThan === "function" && !tiled.versionLessThan("1.11");
}
function addButton(dialog, text, onClick) {
  const button = dialog.addButton(text);
  button.autoDefault = false;
  button.clicked.connect(onClick);
  return button;
}
var unseen;
function createTimer(callback, owner) {
  if (typeof Dialog !== "undefined") {
    const button = addButton(
      owner != null ? owner : unseen != null ? unseen : (unseen = new Dialog()),
      "",
      callback,
    );
    button.visible = false;
    return () => button.animateClick();
  }
  const qml = "import QtQml 2.0; Timer { interval: 100 }";
  const timer = tried(() => Qt.createQmlObject(qml, tiled.mapEditor));
  timer == null ? void 0 : timer.triggered.connect(callback);
  return () => (timer == null ? void 0 : timer.restart());
}
function causeOf(error) {
  var _a;
  if (error instanceof Refusal) return error.message;
  const versions = "Tiled "
    .concat(tiled.version, ", Qt ")
    .concat((_a = tiled.qtVersion) != null ? _a : "unknown", ", tiled-colliders ")
    .concat("0.3.0");
  const fault = "".concat(messageOf(error), " (").concat(versions, ")");
  const stack2 = (error instanceof Error && error.stack) || "No stack.";
  tiled.log("Fault in tiled-colliders: ".concat(fault, "\\n").concat(stack2));
  return "tiled-colliders has a fault: ".concat(
    fault,
    ". Please report it, with the details from Tiled's Console view.",
  );
}

// src/core/model/tile.ts
function collisionKey(_ref184) {
  let collision = _ref184.collision;
  const withoutValues = (name, value) => (name === "value" ? void 0 : value);
  return collision ? JSON.stringify(collision, withoutValues) : "";
}
var PLAIN_TILE = { id: -1, tileset: "", className: "", properties: [] };
function hasDefaults(_ref185) {
  let properties = _ref185.properties;
  return properties.some((_ref186) => {
    let isInherited = _ref186.isInherited;
    return isInherited;
  });
}
var TURNS = "*";
var FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };
var ALIGNMENTS = [
  "unspecified",
  "topleft",
  "top",
  "topright",
  "left",
  "center",
  "right",
  "bottomleft",
  "bottom",
  "bottomright",
];

// src/core/geometry/footprint.ts
function footprintOfTile(collision, flips, options) {
  const steps = [imageToAnchor(collision, flips, options.grid), anchorToCell(options.grid)];
  const placeOf2 = (shape) => chain(shapeToImage(shape, collision), ...steps);
  return footprintOfShapes(collision.shapes, placeOf2, options);
}
function footprintOfObject(_ref187, options, collision) {
  let figure = _ref187.figure,
    placed = _ref187.placed;
  const toObject = screenToObject(options.grid);
  const turned = chain(rotating(figure.rotation), toObject);
  const exact = Object.assign(Object.assign({}, options), {}, { snap: 0 });
  if (!placed) return footprintOfShapes([figure], () => chain(inverse(toObject), turned), exact);
  const place = chain(imageToScreen(figure, placed, options.grid), turned);
  if (!collision) {
    const box = Object.assign(
      Object.assign({ x: 0, y: 0 }, placed.image),
      {},
      { rotation: 0, points: NO_POINTS },
    );
    return footprintOfShapes(
      [Object.assign(Object.assign({}, box), {}, { shape: "rectangle" })],
      () => place,
      exact,
    );
  }
  const placeOf2 = (shape) => chain(shapeToImage(shape, collision), place);
  return footprintOfShapes(
    collision.shapes,
    placeOf2,
    figure.rotation % 90 === 0 ? options : exact,
  );
}
function footprintOfShapes(shapes, placeOf2, options) {
  const parts = shapes
    .filter(canCollide)
    .map((each) => shapeFootprint(each, placeOf2(each), options));
  const boxes = flatMap(parts, (part) => part.boxes);
  const freeforms = flatMap(parts, (part) => part.freeforms);
  const slopes = options.slopes,
    grid = options.grid;
  if (slopes === "keep") return { boxes, freeforms };
  const blocks = flatMap(freeforms, (each) => blocksOf(each, slopes, cellSize(grid)));
  return { boxes: boxes.concat(blocks), freeforms: [] };
}
function shapeFootprint(shape, place, options) {
  const exact = placePoints(shape, place);
  const snapped2 = snapPoints(exact, options.snap, cellSize(options.grid));
  const isClosed = samePoint(exact[0], exact[exact.length - 1]);
  if (shape.shape === "polyline" && !(isClosed && hasArea(exact))) {
    const figures2 = [pathFigure("polyline", withoutRepeats(snapped2))];
    return { boxes: [], freeforms: [{ loops: [], figures: figures2 }] };
  }
  const isRound = shape.shape === "ellipse" || shape.shape === "capsule";
  const ring = isRound || !hasArea(snapped2) ? exact : snapped2;
  if (isRectilinear(ring)) return { boxes: boxesOfSlabs(slabsInside(ring)), freeforms: [] };
  const mayRotate =
    options.grid.orientation !== "isometric" && options.grid.orientation !== "oblique";
  const keepsKind = isRound || shape.shape === "rectangle";
  const frame = keepsKind ? placeFrame(shape, place, mayRotate) : void 0;
  const slabs = slabsInside(shape.rotation % 90 === 0 ? ring : exact);
  const loops = frame && isRound ? [] : traceLoops(slabs);
  const figures = frame ? [frame] : polygonsOf(slabs, toleranceOn(options.grid));
  return { boxes: [], freeforms: [{ loops, figures }] };
}
function imageToScreen(_ref188, placed, grid) {
  let width = _ref188.width,
    height = _ref188.height;
  const image = placed.image,
    flips = placed.flips,
    drawingOffset = placed.drawingOffset,
    keepsAspect2 = placed.keepsAspect;
  let scaleX = width / image.width;
  let scaleY = height / image.height;
  if (keepsAspect2) scaleX = scaleY = Math.min(scaleX, scaleY);
  const anchor = anchorOf(placed, grid);
  return chain(
    moving(-image.width / 2, -image.height / 2),
    scaling(flips & FLIP.horizontal ? -1 : 1, flips & FLIP.vertical ? -1 : 1),
    moving(drawingOffset.x, drawingOffset.y),
    scaling(scaleX, scaleY),
    moving(width * (0.5 - anchor.x), height * (0.5 - anchor.y)),
  );
}
function anchorOf(_ref189, _ref190) {
  let alignment = _ref189.alignment;
  let orientation = _ref190.orientation;
  const usual = orientation === "isometric" ? "bottom" : "bottomleft";
  const name = alignment === "unspecified" ? usual : alignment;
  const along = (low, high) => (name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5);
  return { x: along("left", "right"), y: along("top", "bottom") };
}
function canCollide(_ref191) {
  let shape = _ref191.shape,
    width = _ref191.width,
    height = _ref191.height,
    points = _ref191.points;
  if (shape === "polygon") return hasArea(points.map(tidyPoint));
  if (shape === "polyline") return points.some((point) => !samePoint(point, points[0]));
  return shape !== "other" && tidy(width) !== 0 && tidy(height) !== 0;
}
function hasArea(ring) {
  return slabsInside(ring).some((slab) => slab.upper.length > 0);
}
function collisionInCell(shapes, image, grid) {
  const isometricGrid = grid.orientation === "isometric" || "stagger" in grid ? image : void 0;
  return { shapes, image, drawingOffset: { x: 0, y: 0 }, fit: "none", isometricGrid };
}
function shapeToImage(shape, _ref192) {
  let image = _ref192.image,
    isometricGrid = _ref192.isometricGrid;
  if (!isometricGrid) return chain(rotating(shape.rotation), moving(shape.x, shape.y));
  const width = isometricGrid.width,
    height = isometricGrid.height;
  const project2 = linear(width / height / 2, -width / height / 2, 0.5, 0.5);
  const _transform = transform(project2, shape),
    x = _transform.x,
    y = _transform.y;
  return chain(
    project2,
    rotating(shape.rotation),
    moving(x + width / 2, y + image.height - height),
  );
}
function imageToAnchor(_ref193, flips, grid) {
  let image = _ref193.image,
    drawingOffset = _ref193.drawingOffset,
    fit = _ref193.fit;
  const box = fit === "none" ? image : grid;
  let scaleX = box.width / image.width;
  let scaleY = box.height / image.height;
  if (fit === "keepAspect") scaleX = scaleY = Math.min(scaleX, scaleY);
  const has2 = (flip3) => (flips & flip3) !== 0;
  const mirror = scaling(has2(FLIP.horizontal) ? -1 : 1, has2(FLIP.vertical) ? -1 : 1);
  let flip2 = mirror;
  if (grid.orientation === "hexagonal") {
    flip2 = chain(
      mirror,
      rotating((has2(FLIP.diagonal) ? 60 : 0) + (has2(FLIP.hexagonal120) ? 120 : 0)),
    );
  } else if (has2(FLIP.diagonal)) {
    const toCorner = (box.height - box.width) / 2;
    flip2 = chain(linear(0, 1, 1, 0), mirror, moving(toCorner, toCorner));
  }
  return chain(
    moving(-image.width / 2, -image.height / 2),
    scaling(scaleX, scaleY),
    flip2,
    moving(box.width / 2 + drawingOffset.x * scaleX, -box.height / 2 + drawingOffset.y * scaleY),
  );
}
function anchorToCell(grid) {
  return grid.orientation === "isometric"
    ? chain(moving(-grid.width / 2, grid.height), screenToObject(grid))
    : chain(screenToObject(grid), moving(0, cellSize(grid).height));
}
function snapPoints(points, step, cell) {
  if (step === 0) return points;
  const snapAll = (values, size) => {
    const rounded = values.map((value) => snapValue(value, step, size));
    const vanishes = isConstant(rounded) && !isConstant(values);
    return vanishes ? values : rounded;
  };
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const snappedYs = snapAll(ys, cell.height);
  return snapAll(xs, cell.width).map((x, i) => {
    if (i === (i | 0)) i |= 0;
    return { x, y: snappedYs[i] };
  });
}
function snapValue(value, step, size) {
  const edge = Math.round(value / size) * size;
  return tidy(Math.abs(value - edge) < step / 2 ? edge : Math.round(value / step) * step);
}
function isConstant(values) {
  return values.every((value) => value === values[0]);
}

// src/core/geometry/cut.ts
var NOTHING = 0.01;
function cutterOf(_ref194) {
  let region = _ref194.region,
    freeforms = _ref194.freeforms;
  const shapes = freeforms.map(loopsOf).filter((loops) => loops.length > 0);
  const bounds = shapes.map(boundsOfLoops);
  return { region, shapes, bounds, reach: regionOf(bounds) };
}
function cutSolid(solid, cutter, tolerance) {
  if (cutter.region.length + cutter.shapes.length === 0) return solid;
  const region = subtract(solid.region, cutter.region);
  const boxes = [];
  const freeforms = [];
  const keep = (slabs, hasFigures) => {
    const isUpright2 = slabs.every((_ref195) => {
      let upper = _ref195.upper,
        lower = _ref195.lower;
      return upper.every((x, i) => {
        if (i === (i | 0)) i |= 0;
        return x === lower[i];
      });
    });
    if (isUpright2 && hasFigures) boxes.push(...boxesOf(slabs));
    else freeforms.push({ freeform: freeformOf(slabs, hasFigures, tolerance), x: 0, y: 0 });
  };
  const reached = stack(intersect(region, cutter.reach));
  const holesInBoxes = holesFor(reached, cutter);
  const reshaped = reached.filter((box, i) => {
    if (i === (i | 0)) i |= 0;
    const rest = reducedBy([ringOf(box)], holesInBoxes[i]);
    if (rest) keep(rest, true);
    return rest;
  });
  const outlines2 = solid.freeforms.map(outlineOf);
  holesFor(outlines2.map(boundsOfLoops), cutter).forEach((holes, i) => {
    if (i === (i | 0)) i |= 0;
    const placed = solid.freeforms[i];
    if (holes.length > 0 && isLine(placed)) {
      const figures = flatMap(outlines2[i], (line) => cutLine(line, holes)).map((line) =>
        pathFigure("polyline", line),
      );
      freeforms.push({ freeform: { loops: [], figures }, x: 0, y: 0 });
      return;
    }
    const rest = reducedBy(outlines2[i], holes);
    if (rest) keep(rest, placed.freeform.figures.length > 0);
    else freeforms.push(placed);
  });
  return { region: unite([subtract(region, regionOf(reshaped)), regionOf(boxes)]), freeforms };
}
function overlapping(solids, cutter) {
  const outlines2 = solids.map((_ref196) => {
    let region = _ref196.region,
      freeforms = _ref196.freeforms;
    return stack(region).map(ringOf).concat(flatMap(freeforms, loopsOf));
  });
  return holesFor(outlines2.map(boundsOfLoops), cutter).map((holes, i) => {
    if (i === (i | 0)) i |= 0;
    return outlines2[i].length > 0 && reducedBy(outlines2[i], holes) !== void 0;
  });
}
function uniteSolids(solids) {
  return {
    region: unite(
      solids.map((_ref197) => {
        let region = _ref197.region;
        return region;
      }),
    ),
    freeforms: flatMap(solids, (_ref198) => {
      let freeforms = _ref198.freeforms;
      return freeforms;
    }),
  };
}
function holesFor(boxes, _ref199) {
  let region = _ref199.region,
    shapes = _ref199.shapes,
    bounds = _ref199.bounds;
  return touching(boxes, bounds).map((near, i) => {
    if (i === (i | 0)) i |= 0;
    const upright = stack(intersect(regionOf([growBox(boxes[i], 1)]), region));
    return upright.map(ringOf).concat(flatMap(near, (index) => shapes[index]));
  });
}
function reducedBy(loops, holes) {
  if (holes.length === 0) return void 0;
  const rest = slabsWithout(loops, holes);
  return areaOfSlabs(slabsOfUnion(loops)) - areaOfSlabs(rest) < NOTHING ? void 0 : rest;
}
function slabsWithout(loops, holes) {
  return slabsOfUnion(loops.concat(holes.map(reversed)));
}
function areaOfSlabs(slabs) {
  const widthOf = (edges) => sumOf(edges, (x, i) => (i % 2 === 0 ? -x : x));
  return (
    sumOf(slabs, (slab) => (slab.bottom - slab.top) * widthOf(slab.upper.concat(slab.lower))) / 2
  );
}
function boxesOf(slabs) {
  return boxesOfSlabs(slabs)
    .map((box) => moveBox(box, 0, 0))
    .filter((_ref200) => {
      let left = _ref200.left,
        top = _ref200.top,
        right = _ref200.right,
        bottom = _ref200.bottom;
      return left < right && top < bottom;
    });
}
function freeformOf(slabs, hasFigures, tolerance) {
  return { loops: traceLoops(slabs), figures: hasFigures ? polygonsOf(slabs, tolerance) : [] };
}
function isLine(_ref201) {
  let _ref201$freeform = _ref201.freeform,
    loops = _ref201$freeform.loops,
    figures = _ref201$freeform.figures;
  var _a;
  return loops.length === 0 && ((_a = figures[0]) == null ? void 0 : _a.shape) === "polyline";
}
function outlineOf(_ref202) {
  let _ref202$freeform = _ref202.freeform,
    loops = _ref202$freeform.loops,
    figures = _ref202$freeform.figures,
    x = _ref202.x,
    y = _ref202.y;
  return loops.length > 0
    ? loops.map((loop) => movePoints(loop, x, y))
    : figures.map((figure) => pathOfFigure(moveFigure(figure, x, y)));
}
function loopsOf(placed) {
  return isLine(placed) ? [] : outlineOf(placed);
}
function boundsOfLoops(loops) {
  return boundsOfPoints(flatMap(loops, (loop) => loop));
}
var NUDGE = 1e-4;
function cutLine(line, holes) {
  const stretches = [[]];
  line.slice(1).forEach((to, i) => {
    if (i === (i | 0)) i |= 0;
    const from = line[i];
    const at = (share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    const stops = [0, ...crossings(from, to, holes), 1];
    let isSameSegment = false;
    stops.slice(1).forEach((stop, j) => {
      if (j === (j | 0)) j |= 0;
      if (stop - stops[j] < 1e-9) return;
      const stretch = stretches[stretches.length - 1];
      const isKept = !isInside(at((stops[j] + stop) / 2), holes);
      if (!isKept) stretches.push([]);
      else if (stretch.length === 0) stretch.push(tidyPoint(at(stops[j])));
      else if (isSameSegment) stretch.pop();
      if (isKept) stretch.push(tidyPoint(at(stop)));
      isSameSegment = isKept;
    });
  });
  return stretches.filter((stretch) => stretch.length > 1);
}
function crossings(from, to, holes) {
  const shares = [];
  forEachEdge(holes, (a, b) => {
    const _ref203 = [turn(a, b, from), turn(a, b, to)],
      before = _ref203[0],
      after = _ref203[1];
    if (before * after < 0) shares.push(before / (before - after));
  });
  return shares.sort((a, b) => a - b);
}
function isInside(_ref204, holes) {
  let x = _ref204.x,
    y = _ref204.y;
  const point = { x: x + NUDGE, y: y + 2 * NUDGE };
  let winding = 0;
  forEachEdge(holes, (a, b) => {
    const down = Number(b.y > point.y) - Number(a.y > point.y);
    if (down * turn(a, b, point) > 0) winding += down;
  });
  return winding > 0;
}

// src/core/mesh/walkable.ts
var AROUND_CURVE = 1.02;
function freeLoops(grid, cells, walls2, clearance) {
  if (cells.left >= cells.right || cells.top >= cells.bottom) return [];
  const tolerance = toleranceOn(grid);
  const isPassable = (properties) =>
    oneWayFlag(properties) !== void 0 || isTrue(findProperty(properties, SENSOR.name));
  const blocking = walls2.filter((_ref205) => {
    let material = _ref205.material;
    return !isPassable(material.properties);
  });
  const boxes = flatMap(blocking, (_ref206) => {
    let figure = _ref206.figure;
    return isUpright(figure) ? [boxOf(figure)] : [];
  });
  const rings = flatMap(blocking, (wall) => ringsOf(wall, tolerance));
  const area =
    "stagger" in grid
      ? staggeredLoops(grid, [cells])
      : [
          ringOf(cells).map((_ref207) => {
            let x = _ref207.x,
              y = _ref207.y;
            return cellOrigin(grid, x, y);
          }),
        ];
  const solid = outline(regionOf(boxes), rings).concat(area.map(reversed));
  const free = solid.map((loop) => reversed(clearance > 0 ? grown(loop, clearance) : loop));
  return outline([], free);
}
function walkableColliders(loops, grid, properties) {
  const material = { className: "", properties };
  const pieces = adjoiningPieces(loops, toleranceOn(grid));
  return pieces.map((ring) => ({ figure: pathFigure("polygon", ring), material }));
}
function ringsOf(_ref208, tolerance) {
  let figure = _ref208.figure,
    name = _ref208.name;
  if (isUpright(figure)) return [];
  const path = pathOfFigure(figure);
  if (figure.shape === "polyline") {
    if (isLoop(figure) && !name) return [path];
    const points = withoutRepeats(path);
    return points.slice(1).map((to, i) => {
      if (i === (i | 0)) i |= 0;
      return stripAround([points[i], to], tolerance);
    });
  }
  if (figure.shape === "polygon") return name ? traceLoops(slabsInside(path)) : [path];
  if (figure.shape === "rectangle") return [path];
  const _boundsOfPoints = boundsOfPoints(path),
    left = _boundsOfPoints.left,
    top = _boundsOfPoints.top,
    right = _boundsOfPoints.right,
    bottom = _boundsOfPoints.bottom;
  const x = (left + right) / 2,
    y = (top + bottom) / 2;
  const around = chain(moving(-x, -y), scaling(AROUND_CURVE, AROUND_CURVE), moving(x, y));
  return [path.map((point) => tidyPoint(transform(around, point)))];
}
function grown(loop, by) {
  const ways = loop.map((from, i) => {
    if (i === (i | 0)) i |= 0;
    const to = loop[(i + 1) % loop.length];
    const length = Math.sqrt(squaredDistance(from, to));
    return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  });
  const corners = loop.map((corner, i) => {
    if (i === (i | 0)) i |= 0;
    const before = ways[(i || loop.length) - 1];
    const after = ways[i];
    const beside = (_ref209, along2) => {
      let x = _ref209.x,
        y = _ref209.y;
      return tidyPoint({
        x: corner.x + by * (y + along2 * x),
        y: corner.y + by * (along2 * y - x),
      });
    };
    const isConcave = before.x * after.y < before.y * after.x;
    if (isConcave) return [beside(before, 0), corner, beside(after, 0)];
    const cos = before.x * after.x + before.y * after.y;
    if (cos > -1e-6) return [beside(before, Math.sqrt(Math.max(0, 1 - cos) / (1 + cos)))];
    const along = Math.sqrt(1 - cos) / (Math.SQRT2 + Math.sqrt(Math.max(0, 1 + cos)));
    return [beside(before, along), beside(after, -along)];
  });
  return flatMap(corners, (points) => points);
}

// src/core/rules/marks.ts
var RANKS = [
  "sensor flag",
  "solid flag",
  "one-way",
  "open flag",
  "solid kind",
  "sensor kind",
  "likely kind",
  "faint",
  "layer",
];
function resolveMarks(piece) {
  var _a;
  const marks = marksOn((_a = piece.onlyBy) != null ? _a : piece);
  const mainMark = marks.find((_ref210) => {
    let meaning = _ref210.meaning;
    return meaning !== "bridge" && meaning !== "unclear";
  });
  const isSolid =
    (mainMark == null ? void 0 : mainMark.meaning) === "solid" ||
    (mainMark == null ? void 0 : mainMark.meaning) === "oneWay";
  const isWall =
    isSolid &&
    !marks.some((_ref211) => {
      let meaning = _ref211.meaning;
      return meaning === "oneWay";
    });
  const sensor2 = isWall
    ? void 0
    : marks.find((_ref212) => {
        let meaning = _ref212.meaning;
        return meaning === "sensor";
      });
  return { marks, mainMark, isSolid, sensor: sensor2 };
}
function findMark(piece, _ref213) {
  let meaning = _ref213.meaning,
    kind = _ref213.kind;
  const _resolveMarks = resolveMarks(piece),
    marks = _resolveMarks.marks,
    mainMark = _resolveMarks.mainMark,
    isSolid = _resolveMarks.isSolid,
    sensor2 = _resolveMarks.sensor;
  const first = (wanted) => marks.find((found) => found.meaning === wanted);
  switch (meaning) {
    case "solid":
      return isSolid && !first("oneWay") ? mainMark : void 0;
    case "oneWay":
      return isSolid ? first("oneWay") : void 0;
    case "open":
      return isSolid || sensor2 ? void 0 : first("open");
    case "sensor":
      return (
        sensor2 &&
        marks.find((found) => found.meaning === "sensor" && (!kind || found.kind === kind))
      );
    case "bridge":
      return isSolid ? void 0 : first("bridge");
  }
}
var marksOn = rememberingLast(readMarks);
function readMarks(piece) {
  const given = layerProperties(piece).filter((_ref214) => {
    let name = _ref214.name;
    return name !== "collision_enabled";
  });
  const ofLayers = propertyMarks(given, "layer")
    .filter((_ref215) => {
      let meaning = _ref215.meaning;
      return meaning !== "open";
    })
    .map((found) =>
      found.rank === "sensor flag"
        ? found
        : Object.assign(Object.assign({}, found), {}, { rank: "layer" }),
    );
  const written2 = propertyMarks(piece.properties, "property").concat(
    sideMarks(piece),
    flatMap(piece.classNames, classMarks),
    ofLayers,
  );
  const all = flatMap(written2, (found) => (isLoose(found) ? unlessDenied(found, piece) : [found]));
  if (all.length < 2) return all;
  return flatMap(RANKS, (rank) => all.filter((found) => found.rank === rank));
}
function sideMarks(_ref216) {
  let properties = _ref216.properties;
  const _blockingSides = blockingSides(properties),
    length = _blockingSides.length;
  const first = length > 0 && withMembers(properties).find(isAboutSides);
  if (!first) return [];
  const term = { kind: "property", name: first.name, value: void 0 };
  return length < SIDES.length
    ? [{ term, meaning: "oneWay", rank: "one-way" }]
    : [{ term, meaning: "solid", rank: "solid flag" }];
}
function isLoose(_ref217) {
  let meaning = _ref217.meaning,
    term = _ref217.term,
    looseness = _ref217.looseness;
  if (term.kind === "layer") return meaning === "sensor";
  if (meaning !== "sensor" && meaning !== "oneWay") return looseness !== void 0;
  return term.kind !== "property" || term.value !== void 0;
}
function unlessDenied(found, piece) {
  const denial = denialsOf(piece).find((_ref218) => {
    let meaning = _ref218.meaning,
      kind = _ref218.kind,
      isInherited = _ref218.isInherited;
    return (
      meaning === found.meaning &&
      kind === found.kind &&
      (!isInherited || found.looseness === "value")
    );
  });
  if (!denial) return [found];
  if (found.meaning === "oneWay")
    return [Object.assign(Object.assign({}, found), {}, { meaning: "solid" })];
  return found.meaning === "solid"
    ? []
    : [{ term: denial.term, meaning: "open", rank: "open flag" }];
}
function denialsOf(_ref219) {
  let properties = _ref219.properties;
  return flatMap(withMembers(properties), (each) => {
    const name = each.name,
      isInherited = each.isInherited;
    const entry2 = lookUpFlag(name);
    if (!entry2 || isTrue(each) !== (entry2.meaning === "open")) return [];
    if (loosenessOf(each, entry2) || /drop|fall/i.test(name)) return [];
    const term = { kind: "property", name, value: isTrue(each) ? void 0 : "false" };
    const meaning = entry2.meaning === "open" ? "solid" : entry2.meaning;
    return [{ term, meaning, kind: entry2.kind, isInherited }];
  });
}
function loosenessOf(flag2, _ref220) {
  let meaning = _ref220.meaning,
    weight = _ref220.weight;
  if (!isYesOrNo(flag2) || /(with|mask|layer|type|kind|shape)s?$/i.test(flag2.name)) return "value";
  return (meaning === "solid" || meaning === "open") && weight !== "firm" ? "word" : void 0;
}
function classMarks(name) {
  const entry2 = lookUpKind(name);
  return entry2 ? [kindMark({ kind: "class", name }, entry2)] : [];
}
function propertyMarks(properties, kind) {
  const marks = withMembers(properties).map((each) => propertyMark(each, kind));
  return marks.filter((found) => found !== void 0);
}
function propertyMark(property2, kind) {
  const name = property2.name,
    text = property2.text,
    members = property2.members;
  const isOurs2 = plain(withColon(name)).startsWith(PREFIX);
  if (members || isOurs2 || isAboutSides(property2)) return void 0;
  const flag2 = lookUpFlag(name);
  const byValue = { kind, name, value: text.trim() };
  const value = lookUpKind(text);
  if ((flag2 == null ? void 0 : flag2.meaning) === "solid" && value) {
    const found = kindMark(byValue, value);
    const meaning = value.meaning;
    return meaning === "solid" || meaning === "open"
      ? Object.assign(Object.assign({}, found), {}, { rank: "".concat(meaning, " flag") })
      : found;
  }
  if (flag2) return flagMark({ kind, name }, flag2, property2);
  if (value && (namesKind(name) || value.meaning === "oneWay")) return kindMark(byValue, value);
  const isUnclear = isTrue(property2) && mentionsSolidity(name);
  return isUnclear ? { term: { kind, name }, meaning: "unclear", rank: "faint" } : void 0;
}
var namesKind = remembering((name) => {
  var _a;
  return namesKinds((_a = wordsOf(name).pop()) != null ? _a : "") || /type$/i.test(name);
});
function flagMark(term, entry2, flag2) {
  const meaning = entry2.meaning,
    weight = entry2.weight;
  const isSet = isTrue(flag2);
  if (meaning === "open" || (meaning === "solid" && weight !== "faint")) {
    const flagged = isSet ? term : Object.assign(Object.assign({}, term), {}, { value: "false" });
    return (meaning === "solid") === isSet
      ? {
          term: flagged,
          meaning: "solid",
          rank: "solid flag",
          looseness: loosenessOf(flag2, entry2),
        }
      : { term: flagged, meaning: "open", rank: "open flag", isWalkableFlag: isSet };
  }
  return isSet ? kindMark(term, entry2) : void 0;
}
function kindMark(term, entry2) {
  const meaning = entry2.meaning,
    kind = entry2.kind,
    words = entry2.words;
  return { term, meaning, kind, rank: rankOf(entry2), word: words[0] };
}
function rankOf(_ref221) {
  let meaning = _ref221.meaning,
    weight = _ref221.weight;
  if (meaning === "oneWay") return "one-way";
  if (meaning === "sensor") return weight === "firm" ? "sensor flag" : "sensor kind";
  if (weight === "faint" || meaning === "bridge") return "faint";
  return weight === "firm" ? "solid kind" : "likely kind";
}
function isSeparate(piece, _ref222) {
  let separate = _ref222.separate;
  if (separate !== "auto") return follows(separate, piece);
  const properties = withMembers(piece.properties.concat(layerProperties(piece)));
  const flags = properties.filter((_ref223) => {
    let name = _ref223.name;
    return isRemovable(name);
  });
  if (flags.length > 0) return flags.some(isTrue);
  const kinds = properties.filter((_ref224) => {
    let name = _ref224.name;
    return namesKind(name) || lookUpFlag(name);
  });
  return piece.classNames
    .concat(
      kinds.map((_ref225) => {
        let text = _ref225.text;
        return text;
      }),
    )
    .some(isRemovable);
}
function withFrames(tile, frames) {
  var _a;
  if (frames.length === 0) return tile;
  const first = frames[0];
  const agree = (valueOf2) => frames.every((frame) => valueOf2(frame) === valueOf2(first));
  const collision =
    (_a = tile.collision) != null ? _a : agree(collisionKey) ? first.collision : void 0;
  const className = tile.className,
    properties = tile.properties;
  const marks = marksOn({ classNames: [className], properties, layerTags: [], tile, shapes: [] });
  if (marks.length > 0) return Object.assign(Object.assign({}, tile), {}, { collision });
  const shared = first.properties.filter((_ref226) => {
    let name = _ref226.name;
    return agree((frame) => {
      var _a2;
      return (_a2 = findProperty(frame.properties, name)) == null ? void 0 : _a2.text;
    });
  });
  return Object.assign(
    Object.assign({}, tile),
    {},
    {
      className: className || (agree((frame) => frame.className) ? first.className : ""),
      properties: properties.concat(shared),
      collision,
    },
  );
}
var SIDE_WORDS = ["top up north", "right east", "bottom down south", "left west"];
var readSideFlag = remembering((name) => {
  var _a;
  const words = wordsOf(name);
  const last = (_a = words.pop()) != null ? _a : "";
  const side = SIDES.find((_, i) => {
    if (i === (i | 0)) i |= 0;
    return SIDE_WORDS[i].split(" ").includes(last);
  });
  const entry2 = side && !lookUpFlag(name) ? lookUpFlag(words.join(" ")) : void 0;
  if (!side || (entry2 == null ? void 0 : entry2.weight) !== "firm" || entry2.meaning === "sensor")
    return void 0;
  return { side, blocksIfTrue: entry2.meaning === "solid" };
});
function isAboutSides(_ref227) {
  let name = _ref227.name;
  return plain(name) === plain(SOLID_FROM) || readSideFlag(name) !== void 0;
}
function blockingSides(properties) {
  var _a;
  const named = findProperty(properties, SOLID_FROM);
  if (named) return (_a = parseSides(named.text)) != null ? _a : [];
  const all = withMembers(properties);
  const flags = flatMap(all, (each) => {
    const flag2 = readSideFlag(each.name);
    const blocks = isTrue(each) === (flag2 == null ? void 0 : flag2.blocksIfTrue);
    return flag2 && (blocks || !each.isInherited) ? [{ side: flag2.side, blocks }] : [];
  });
  if (flags.length === 0) return [];
  const general = all.find((each) => {
    var _a2;
    return (
      isYesOrNo(each) && ((_a2 = lookUpFlag(each.name)) == null ? void 0 : _a2.meaning) === "solid"
    );
  });
  const usual = general
    ? isTrue(general)
    : !flags.some((_ref228) => {
        let blocks = _ref228.blocks;
        return blocks;
      });
  return SIDES.filter((side) => {
    var _a2, _b;
    return (_b =
      (_a2 = flags.find((flag2) => flag2.side === side)) == null ? void 0 : _a2.blocks) != null
      ? _b
      : usual;
  });
}
function turnSides(sides, flips, degrees) {
  if (degrees === void 0) {
    degrees = 0;
  }
  const indices = sides.map((side) => {
    let index = SIDES.indexOf(side);
    if (flips & FLIP.diagonal) index = 3 - index;
    if (flips & FLIP.horizontal) index = -index;
    if (flips & FLIP.vertical) index = 2 - index;
    return (index + Math.sign(degrees) * Math.ceil(Math.abs(degrees) / 90 - 0.5)) & 3;
  });
  return SIDES.filter((_, index) => {
    if (index === (index | 0)) index |= 0;
    return indices.includes(index);
  });
}

// src/core/rules/materials.ts
function traitsOf(piece, grouping, keepsDrawn) {
  const object = piece.object;
  const isDescribed = object && (object.name || object.className || object.properties.length > 0);
  const isWhole2 = keepsDrawn && isDrawn(piece) && Boolean(isDescribed);
  const material = materialOf(piece, grouping, isWhole2 ? object : void 0);
  const faces = facesOf(piece, material);
  return { material, faces, isWhole: isWhole2, isSeparate: isSeparate(piece, grouping) };
}
function materialOf(piece, grouping, own) {
  if (own === void 0) {
    own = NO_MATERIAL;
  }
  const groupBy2 = grouping.groupBy,
    objectClass = grouping.objectClass,
    sensor2 = grouping.sensor;
  const grouped = flatMap(groupBy2, (name) => groupValues(piece, name, objectClass)).concat(
    own.properties,
  );
  const added = sensor2
    ? sensorProperties(piece, grouped)
    : withSides(piece, oneWayProperty(piece));
  return {
    className:
      own.className || objectClass || (groupBy2.map(plain).includes("class") ? classOf(piece) : ""),
    properties: unique(
      grouped
        .filter((given) => added.every((each) => each === given || each.name !== given.name))
        .concat(added),
    ),
  };
}
function classOf(_ref229) {
  let classNames = _ref229.classNames,
    layerTags = _ref229.layerTags;
  var _a, _b, _c;
  return (_c =
    (_b = classNames[0]) != null
      ? _b
      : (_a = layerTags.find((_ref230) => {
            let className = _ref230.className;
            return className;
          })) == null
        ? void 0
        : _a.className) != null
    ? _c
    : "";
}
function groupValues(piece, name, objectClass) {
  const tile = piece.tile;
  if (plain(name) === "tile") {
    return tile.id < 0 ? [] : [property("tile", tile.id), property("tileset", tile.tileset)];
  }
  if (plain(name) === "class") {
    return objectClass && classOf(piece) ? [property("tileClass", classOf(piece))] : [];
  }
  const found = findGrouped(piece.properties.concat(layerProperties(piece)), name);
  return found ? [found] : [];
}
function findGrouped(properties, name) {
  var _a;
  return (_a = findProperty(properties, name)) != null
    ? _a
    : findProperty(properties, name.replace(/^property:/i, ""));
}
function oneWayProperty(piece) {
  var _a, _b;
  const own = oneWayFlag(piece.properties);
  if (own) return own;
  const term =
    (_a = marksOn(piece).find((_ref231) => {
      let meaning = _ref231.meaning;
      return meaning === "oneWay";
    })) == null
      ? void 0
      : _a.term;
  if (!term || !("name" in term)) return void 0;
  const isOfLayer = term.kind === "layer";
  if (
    isOfLayer &&
    denialsOf(piece).some((_ref232) => {
      let meaning = _ref232.meaning;
      return meaning === "oneWay";
    })
  )
    return void 0;
  const owned = isOfLayer ? layerProperties(piece) : piece.properties;
  const flag2 = "value" in term || term.kind === "class" ? void 0 : findProperty(owned, term.name);
  return (_b = oneWayFlag(owned)) != null
    ? _b
    : flag2 && hasOwnValue(flag2)
      ? Object.assign(Object.assign({}, flag2), {}, { name: "oneway" })
      : ONE_WAY;
}
function withSides(piece, flag2) {
  var _a, _b;
  if (!flag2) return [];
  const sides = sidesOf(piece, flag2).join();
  const isSaid =
    sides ===
    ((_b = (_a = parseSides(flag2.text)) == null ? void 0 : _a.join()) != null ? _b : "top");
  return isSaid ? [flag2] : [flag2, property(SOLID_FROM, sides)];
}
function sidesOf(_ref233, flag2) {
  let properties = _ref233.properties,
    flips = _ref233.flips,
    object = _ref233.object;
  var _a;
  const own = blockingSides(properties);
  const sides = own.length > 0 ? own : (_a = parseSides(flag2.text)) != null ? _a : ["top"];
  return turnSides(
    sides,
    flips,
    (object == null ? void 0 : object.placed) ? object.figure.rotation : 0,
  );
}
function facesOf(piece, _ref234) {
  let properties = _ref234.properties;
  const flag2 = oneWayFlag(properties);
  const sides = flag2 ? sidesOf(piece, flag2) : [];
  return unique(sides.map((side) => (side === "left" || side === "right" ? "x" : "y")));
}
function hasOwnValue(flag2) {
  return !isYesOrNo(flag2) && plain(flag2.text) !== "";
}
function sensorProperties(piece, grouped) {
  var _a, _b;
  const kinds = flatMap(marksOn(piece), (_ref235) => {
    let kind2 = _ref235.kind;
    return kind2 ? [kind2] : [];
  });
  if (kinds.length === 0 || findProperty(grouped, "kind")) return [SENSOR];
  const own = findProperty(grouped, "sensor");
  if (own && hasOwnValue(own))
    return [Object.assign(Object.assign({}, own), {}, { name: "kind" }), SENSOR];
  const className = piece.classNames.find((name) => {
    var _a2;
    return ((_a2 = lookUpKind(name)) == null ? void 0 : _a2.kind) !== "trigger";
  });
  const kind =
    (_b = (_a = kinds.find((each) => each !== "trigger")) != null ? _a : className) != null
      ? _b
      : "trigger";
  return [property("kind", kind), SENSOR];
}
function carries(_ref236, name) {
  let properties = _ref236.properties;
  return ["class", "tile"].includes(plain(name)) || findGrouped(properties, name) !== void 0;
}

// src/core/plan/pieces.ts
function piecesOf2(level, layers) {
  if (layers === void 0) {
    layers = level.layers;
  }
  return flatMap(layers, (layer) => {
    const offset = offsetOf(layer, level);
    const piecesAt = (tile, where) =>
      partsOfTile(tile, layer.tags, where.object).map((part) => {
        return Object.assign(
          Object.assign(Object.assign(Object.assign({}, part), resolveMarks(part)), where),
          {},
          { layer, offset },
        );
      });
    const ofCells = flatMap(layer.patches, (_ref237) => {
      let cells = _ref237.cells,
        tile = _ref237.tile,
        flips = _ref237.flips;
      return piecesAt(tile, { cells, count: areaOf(cells), flips });
    });
    const usable = layer.objects.filter((_ref238) => {
      let figure = _ref238.figure;
      return canCollide(figure);
    });
    const ofObjects = flatMap(usable, (object) => {
      var _a;
      const _ref239 = (_a = object.placed) != null ? _a : {},
        _ref239$tile = _ref239.tile,
        tile = _ref239$tile === void 0 ? PLAIN_TILE : _ref239$tile,
        _ref239$flips = _ref239.flips,
        flips = _ref239$flips === void 0 ? 0 : _ref239$flips;
      return piecesAt(tile, { cells: [], count: 1, flips, object });
    });
    return ofCells.concat(ofObjects);
  });
}
function partsOfTile(tile, layerTags, object) {
  var _a, _b;
  const taggedBy = function (owners2, shapes) {
    if (shapes === void 0) {
      shapes = [];
    }
    return {
      classNames: owners2
        .map((_ref240) => {
          let className = _ref240.className;
          return className;
        })
        .filter((name) => name !== ""),
      properties: flatMap(owners2, (_ref241) => {
        let properties = _ref241.properties;
        return properties;
      }),
      layerTags: [],
      tile,
      shapes,
    };
  };
  const owners = object ? [object, tile] : [tile];
  const usable =
    (_b = (_a = tile.collision) == null ? void 0 : _a.shapes.filter(canCollide)) != null ? _b : [];
  const uses = [];
  const all = Object.values(groupBy(usable, tagsKey)).map(function (shapes) {
    if (shapes === void 0) {
      shapes = [];
    }
    const own = taggedBy([shapes[0]]);
    const use = otherUseOf(own);
    uses.push(use);
    return Object.assign(
      Object.assign({}, taggedBy([shapes[0], ...owners], shapes)),
      {},
      { layerTags, onlyBy: use && own },
    );
  });
  if (uses.includes(void 0)) return all;
  const whole = taggedBy(owners);
  const isFree = object && !object.placed ? otherUseOf(whole) : uses.includes("navigation");
  return [
    Object.assign(Object.assign({}, whole), {}, { layerTags, onlyBy: isFree ? whole : void 0 }),
    ...all,
  ];
}
function otherUseOf(own) {
  var _a, _b, _c;
  const textOf3 = (name) => {
    var _a2;
    return (_a2 = findProperty(own.properties, name)) == null ? void 0 : _a2.text;
  };
  const isOn = (layer) => {
    var _a2;
    return /^\\d+$/.test((_a2 = textOf3(layer)) != null ? _a2 : "");
  };
  const byLayer = isOn("navigation_layer") ? "navigation" : isOn("occlusion_layer") && "light";
  const use =
    byLayer ||
    useCalled(
      (_b = (_a = textOf3("godot_node_type")) != null ? _a : own.classNames[0]) != null ? _b : "",
    ) ||
    useCalled((_c = textOf3("unity:layer")) != null ? _c : "");
  if (!use || isOn("physics_layer")) return void 0;
  const isMarked = marksOn(own).some((_ref242) => {
    let meaning = _ref242.meaning,
      looseness = _ref242.looseness;
    return ["solid", "oneWay", "sensor"].includes(meaning) && !looseness;
  });
  return isMarked ? void 0 : use;
}
var useCalled = remembering((name) => {
  const stem = wordsOf(name)
    .join("")
    .replace(/(mesh|region|area|polygon|shape|caster)?(2d|s)?$/, "");
  if (["navigation", "nav"].includes(stem)) return "navigation";
  const isLight = ["occluder", "occlusion", "lightoccluder", "light", "shadow"].includes(stem);
  return isLight ? "light" : void 0;
});
function unpaintedPieces(level, isOptional) {
  if (isOptional === void 0) {
    isOptional = false;
  }
  const layers = level.layers.filter((_ref243) => {
    let kind = _ref243.kind;
    return kind === "tiles";
  });
  if (layers.length === 0) return [];
  const layer = layers[0];
  if (
    layers.some((_ref244) => {
      let offset = _ref244.offset;
      return offset.x !== layer.offset.x || offset.y !== layer.offset.y;
    })
  ) {
    if (isOptional) return [];
    throw new Refusal(
      "With solid = empty, all source layers need the same offset. Align them, or use one.",
    );
  }
  const bounds = extentOf(level);
  const cells = bounds.left < bounds.right ? subtract(regionOf([bounds]), paintOf(layers)) : [];
  return [plainPiece(cells, layer, level)];
}
function borderPieces(level, _ref245, offset) {
  let border = _ref245.border;
  const _level$layers = level.layers,
    layer = _level$layers[0];
  const cells = border && layer ? rimOf(extentOf(level), parseBorder(border)) : [];
  return cells.length > 0
    ? [
        Object.assign(
          Object.assign({}, plainPiece(cells, layer, level)),
          {},
          { layerTags: [], offset },
        ),
      ]
    : [];
}
function cutPieces(level) {
  return piecesOf2(level, level.cuts)
    .filter((_ref246) => {
      let onlyBy = _ref246.onlyBy,
        shapes = _ref246.shapes;
      return !onlyBy || shapes.length === 0;
    })
    .map((each) =>
      each.object ? each : Object.assign(Object.assign({}, each), {}, { shapes: [] }),
    );
}
function plainPiece(cells, layer, level) {
  const _partsOfTile = partsOfTile(PLAIN_TILE, layer.tags),
    piece = _partsOfTile[0];
  const offset = offsetOf(layer, level);
  return Object.assign(
    Object.assign({}, piece),
    {},
    { isEmpty: true, layer, offset, cells, count: areaOf(cells), flips: 0 },
  );
}
function offsetOf(_ref247, _ref248) {
  let offset = _ref247.offset;
  let grid = _ref248.grid;
  return transform(screenToObject(grid), offset);
}
var identityKey = (tile) => {
  const id = tile.id,
    tileset = tile.tileset,
    terrains = tile.terrains;
  const parts = [id, tileset, tagsKey(tile), hasDefaults(tile), collisionKey(tile), terrains];
  return (terrains || isOneWay(tile) ? TURNS : "") + parts.join();
};
var anyRuleKey = (tile) =>
  identityKey(Object.assign(Object.assign({}, tile), {}, { id: 0, tileset: "" }));
function keyOnLayer(keyOf2, layerTags) {
  return isOneWay(PLAIN_TILE, layerTags) ? (tile) => TURNS + keyOf2(tile) : keyOf2;
}
function isOneWay(tile, layerTags) {
  if (layerTags === void 0) {
    layerTags = [];
  }
  return partsOfTile(tile, layerTags).some((piece) =>
    marksOn(piece).some((_ref249) => {
      let meaning = _ref249.meaning;
      return meaning === "oneWay";
    }),
  );
}
function tileKeyFor(settings) {
  if (settings.groupBy.some((name) => plain(name) === "tile")) return identityKey;
  if (
    termsIn(rulesIn(settings)).some((_ref250) => {
      let kind = _ref250.kind;
      return kind === "terrain";
    })
  )
    return anyRuleKey;
  return (tile) => anyRuleKey(Object.assign(Object.assign({}, tile), {}, { terrains: void 0 }));
}
function needsTilesets(_ref251) {
  let solid = _ref251.solid,
    bridges = _ref251.bridges,
    groupBy2 = _ref251.groupBy,
    tileShapes = _ref251.tileShapes;
  if (bridges !== "") return true;
  return solid !== "empty" && (solid !== "all" || tileShapes || groupBy2.length > 0);
}
var BY_CORNERS = "7 7 1 1  7 7 1 1  5 5 3 3  5 5 3 3".split(/ +/);
var BY_EDGES = "7 0 0 1  6 0246 0246 2  6 0246 0246 2  5 4 4 3".split(/ +/);
var SQUARES = BY_EDGES.map((_, i) => {
  if (i === (i | 0)) i |= 0;
  return moveBox({ left: 0, top: 0, right: 1, bottom: 1 }, i % 4, i >> 2);
});
function checkTerrains(map, names) {
  const known = names.length > 0 ? unique(map.readTerrains()) : [];
  const unknown = names.find((name) => !known.map(plain).includes(plain(name)));
  if (unknown === void 0) return;
  const remedy =
    known.length > 0
      ? "Choose ".concat(listed(known.map(quoted), "or"), ".")
      : "They have none. Make a terrain set in the tileset, or choose other tiles.";
  throw new Refusal(
    "No tileset of this map has the terrain ".concat(quoted(unknown), ". ").concat(remedy),
  );
}
function splitByTerrain(pieces, names, grid) {
  if (names.length === 0) return pieces;
  return flatMap(pieces, (piece) => {
    if (!piece.tile.terrains || piece.shapes.length > 0) return [piece];
    const namesAt = (_ref252) => {
      let left = _ref252.left,
        top = _ref252.top;
      return names.filter((name) => terrainsAt(piece.tile, 4 * top + left).includes(plain(name)));
    };
    const parts = Object.values(groupBy(SQUARES, (square) => "in ".concat(namesAt(square).join())));
    return parts.map(function (squares) {
      if (squares === void 0) {
        squares = [];
      }
      return Object.assign(
        Object.assign({}, piece),
        {},
        {
          terrains: namesAt(squares[0]),
          part: parts.length > 1 ? collisionOf(squares, piece, grid) : void 0,
        },
      );
    });
  });
}
function terrainsAt(_ref253, square) {
  let _ref253$terrains = _ref253.terrains,
    terrains = _ref253$terrains === void 0 ? [] : _ref253$terrains;
  return flatMap(terrains, (names) => {
    const hasEdges = names.some((name, place) => {
      if (place === (place | 0)) place |= 0;
      return place % 2 === 0 && name !== "";
    });
    const places = (hasEdges ? BY_EDGES : BY_CORNERS)[square].split("");
    return places.map((place) => plain(names[Number(place)]));
  });
}
function collisionOf(squares, _ref254, grid) {
  let object = _ref254.object;
  var _a, _b;
  const _ref255 =
      (_b = (_a = object == null ? void 0 : object.placed) == null ? void 0 : _a.image) != null
        ? _b
        : grid,
    width = _ref255.width,
    height = _ref255.height;
  const isDiamond = grid.orientation === "isometric" || "stagger" in grid;
  const dx = (isDiamond ? height : width) / 4,
    dy = height / 4;
  const shapes = stack(regionOf(squares)).map((_ref256) => {
    let left = _ref256.left,
      top = _ref256.top,
      right = _ref256.right,
      bottom = _ref256.bottom;
    return Object.assign(
      Object.assign(
        {},
        rectangleFigure({ left: left * dx, top: top * dy, right: right * dx, bottom: bottom * dy }),
      ),
      NO_MATERIAL,
    );
  });
  return collisionInCell(shapes, { width, height }, grid);
}

// src/core/plan/classify.ts
function classify(all, level, config) {
  const settings = config.settings;
  const rule2 = parseRule(settings.solid);
  const unbridged = all.filter((piece) => !follows(settings.bridges, piece));
  const on = rule2 ? unbridged : withoutLayersOff(unbridged, level);
  const guesses = rule2 || settings.unmarked !== "auto" ? {} : guessesFor(on, level, config);
  const unmarkedOf = (_ref257) => {
    let layer = _ref257.layer;
    var _a, _b;
    return (_b = (_a = guesses[layer.id]) == null ? void 0 : _a.unmarked) != null
      ? _b
      : settings.unmarked;
  };
  const isMarkedBridge = (piece) =>
    !piece.isSolid &&
    piece.marks.some((_ref258) => {
      let meaning = _ref258.meaning,
        term = _ref258.term;
      return (
        meaning === "bridge" &&
        (unmarkedOf(piece) !== "solid" || (term.kind === "property" && !term.value))
      );
    });
  const isBridge = (piece) =>
    follows(settings.bridges, piece) || (readsMarks(settings) && isMarkedBridge(piece));
  const byMarks = (piece) => {
    if (settings.sensor ? piece.sensor : piece.mainMark) return settings.sensor || piece.isSolid;
    const unmarked = unmarkedOf(piece);
    return (
      !piece.onlyBy && (unmarked === "solid" || (unmarked === "shapes" && piece.shapes.length > 0))
    );
  };
  const judgesDrawn =
    !config.isFromFormat2 &&
    rule2 &&
    conditionsOf(rule2).some((_ref259) => {
      let kind = _ref259.kind;
      return kind === "class" || kind === "property";
    });
  const isWallAsDrawn = (piece) =>
    isDrawn(piece) &&
    !piece.onlyBy &&
    !settings.sensor &&
    !judgesDrawn &&
    (piece.isSolid || !piece.mainMark);
  const takes = (piece) => (rule2 ? matches(rule2, piece) : byMarks(piece)) || isWallAsDrawn(piece);
  const pieces = on.filter((piece) => !isBridge(piece));
  const taken = pieces.filter(takes);
  const empty =
    rule2 && reachesEmpty(rule2)
      ? unpaintedPieces(level).filter((piece) => matches(rule2, piece))
      : [];
  const solid = (settings.tileShapes ? taken : oncePerTile(taken)).concat(empty);
  checkLimit("cells", countOf(solid));
  return { rule: rule2, guesses, pieces, takes, solid, bridges: all.filter(isBridge) };
}
function withoutLayersOff(pieces, _ref260) {
  let layers = _ref260.layers;
  const off = layers.filter((_ref261) => {
    let tags = _ref261.tags;
    const properties = flatMap(tags, (each) => each.properties).filter((each) => !isOff(each));
    return denialsOf({ properties }).some((_ref262) => {
      let meaning = _ref262.meaning;
      return meaning === "solid";
    });
  });
  return off.length < layers.length
    ? pieces.filter((_ref263) => {
        let layer = _ref263.layer;
        return !off.includes(layer);
      })
    : pieces;
}
function guessesFor(pieces, level, config) {
  var _a;
  if (!config.settings.sensor) return guessSources(pieces, level, config.guesses);
  const hadRule =
    ((_a = config.stored) == null ? void 0 : _a.settings.sensor) &&
    config.stored.settings.solid !== "auto";
  const unmarked =
    hadRule ||
    pieces.some((_ref264) => {
      let sensor2 = _ref264.sensor;
      return sensor2;
    })
      ? "free"
      : "solid";
  const guesses = Object.assign({}, config.guesses);
  pieces.forEach((_ref265) => {
    let layer = _ref265.layer;
    var _a2, _b;
    return (_b = guesses[(_a2 = layer.id)]) != null ? _b : (guesses[_a2] = { unmarked });
  });
  return guesses;
}

// src/core/plan/compose.ts
function compose(groups, _ref266, settings, cuts, bridges) {
  let grid = _ref266.grid,
    layers = _ref266.layers;
  if (cuts === void 0) {
    cuts = [];
  }
  if (bridges === void 0) {
    bridges = [];
  }
  const totals = { shapes: 0, corners: 0 };
  const cutterFor = (covers) => {
    const exact = Object.assign(Object.assign({}, settings), {}, { slopes: "keep" });
    return cutterOf(solidOf(partsOf(cuts.concat(covers), grid, exact, { shapes: 0, corners: 0 })));
  };
  const heights = bridges.map((_ref267) => {
    let layer = _ref267.layer;
    return layers.indexOf(layer);
  });
  const bridgeHeights = unique(heights);
  const bridgeLayersAbove = (_ref268) => {
    let layer = _ref268.layer;
    return bridgeHeights.filter((height) => height > layers.indexOf(layer)).length;
  };
  const cutters = [];
  const sections = groups.map((_ref269) => {
    let pieces = _ref269.pieces,
      fixed = _ref269.fixed;
    return unique(pieces.map(bridgeLayersAbove)).map((depth) => {
      var _a;
      const own = pieces.filter((piece) => bridgeLayersAbove(piece) === depth);
      const isAbove = (_, i) => heights[i] > layers.indexOf(own[0].layer);
      const cutter =
        (_a = cutters[depth]) != null ? _a : (cutters[depth] = cutterFor(bridges.filter(isAbove)));
      return { parts: partsOf(own, grid, settings, totals), fixed, cutter };
    });
  });
  const cell = cellSize(grid);
  const all = flatMap(sections, (each) => each);
  if (settings.wallThickness > 0) thinWalls(all, cell, settings);
  const tolerance = toleranceOn(grid);
  const solids = sections.map((ofGroup) =>
    uniteSolids(
      ofGroup.map((_ref270) => {
        let parts = _ref270.parts,
          cutter = _ref270.cutter;
        return cutSolid(solidOf(parts), cutter, tolerance);
      }),
    ),
  );
  if (settings.slopes === "keep") return solids;
  return solids.map((solid) => withSteps(solid, cell));
}
function partsOf(pieces, grid, settings, totals) {
  const size = cellSize(grid);
  const filled = [];
  const shaped = [];
  const boxes = [];
  const freeforms = [];
  pieces.forEach((piece) => {
    const cells = piece.cells,
      offset = piece.offset,
      object = piece.object,
      count = piece.count;
    const footprint = footprintOf(piece, grid, settings);
    if (footprint && (object || "stagger" in grid || !fillsCell(footprint, size))) {
      addToTotals(totals, footprint, areaOf(cells) || count);
      forEachOrigin(piece, grid, (x, y) => {
        footprint.boxes.forEach((box) => boxes.push(moveBox(box, x, y)));
        footprint.freeforms.forEach((freeform) => freeforms.push({ freeform, x, y }));
      });
    } else if ("stagger" in grid) {
      const freeform = { loops: staggeredLoops(grid, stack(cells)), figures: [] };
      addToTotals(totals, { boxes: [], freeforms: [freeform] }, 1);
      freeforms.push({ freeform, x: offset.x, y: offset.y });
    } else {
      (footprint ? shaped : filled).push(toPixels(cells, size, offset));
    }
  });
  return { filled: unite(filled), shaped: unite(shaped.concat([regionOf(boxes)])), freeforms };
}
function footprintOf(piece, grid, settings) {
  const tile = piece.tile,
    shapes = piece.shapes,
    part = piece.part,
    object = piece.object,
    flips = piece.flips;
  const own =
    tile.collision && shapes.length > 0
      ? Object.assign(Object.assign({}, tile.collision), {}, { shapes })
      : part;
  const collision = settings.tileShapes ? own : void 0;
  if (object)
    return footprintOfObject(
      object,
      Object.assign(Object.assign({}, settings), {}, { grid }),
      collision,
    );
  return (
    collision &&
    footprintOfTile(collision, flips, Object.assign(Object.assign({}, settings), {}, { grid }))
  );
}
function forEachOrigin(_ref271, grid, visit) {
  let cells = _ref271.cells,
    offset = _ref271.offset,
    object = _ref271.object;
  const dx = tidy(offset.x);
  const dy = tidy(offset.y);
  if (object) visit(tidy(object.figure.x + dx), tidy(object.figure.y + dy));
  stack(cells).forEach((_ref272) => {
    let left = _ref272.left,
      top = _ref272.top,
      right = _ref272.right,
      bottom = _ref272.bottom;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const origin = cellOrigin(grid, x, y);
        visit(origin.x + dx, origin.y + dy);
      }
    }
  });
}
function toPixels(cells, _ref273, offset) {
  let width = _ref273.width,
    height = _ref273.height;
  const dx = tidy(offset.x);
  const dy = tidy(offset.y);
  const scale = Number.isInteger(dx) ? (x) => x * width + dx : (x) => tidy(x * width + dx);
  return mapRegion(cells, scale, (y) => tidy(y * height + dy));
}
function thinWalls(all, cell, settings) {
  const margins = wallMargins(cell, settings);
  const along = (axes) =>
    Object.assign(
      Object.assign(Object.assign({}, margins), axes.includes("x") ? {} : { left: 0, right: 0 }),
      axes.includes("y") ? {} : { top: 0, bottom: 0 },
    );
  const thick = unite(
    all.map((_ref274) => {
      let parts = _ref274.parts;
      return parts.filled;
    }),
  );
  const shavedAlong = remembering((axes) => subtract(thick, shrink(thick, along(axes))));
  all.forEach((_ref275) => {
    let parts = _ref275.parts,
      fixed = _ref275.fixed;
    const free = ["x", "y"].filter((axis) => !fixed.includes(axis));
    const own = fixed.length > 0 ? shrink(parts.filled, along(fixed.join())) : parts.filled;
    parts.filled = subtract(own, shavedAlong(free.join()));
  });
}
function wallMargins(cell, _ref276) {
  let wallThickness = _ref276.wallThickness,
    wallAnchor = _ref276.wallAnchor;
  const thickness = Math.max(wallThickness, 0.01);
  const side = Math.max(0, cell.width - thickness) / 2;
  const spare = Math.max(0, cell.height - thickness);
  const bottom = wallAnchor === "bottom" ? 0 : spare / 2;
  return { left: side, top: spare - bottom, right: side, bottom };
}
function solidOf(_ref277) {
  let filled = _ref277.filled,
    shaped = _ref277.shaped,
    freeforms = _ref277.freeforms;
  return { region: unite([filled, shaped]), freeforms };
}
function fillsCell(_ref278, _ref279) {
  let boxes = _ref278.boxes,
    freeforms = _ref278.freeforms;
  let width = _ref279.width,
    height = _ref279.height;
  if (boxes.length !== 1 || freeforms.length > 0) return false;
  const _boxes$ = boxes[0],
    left = _boxes$.left,
    top = _boxes$.top,
    right = _boxes$.right,
    bottom = _boxes$.bottom;
  return left === 0 && top === 0 && right === width && bottom === height;
}
function addToTotals(totals, _ref280, times) {
  let boxes = _ref280.boxes,
    freeforms = _ref280.freeforms;
  const corners = sumOf(freeforms, (_ref281) => {
    let loops = _ref281.loops;
    return (
      sumOf(loops, (_ref282) => {
        let length = _ref282.length;
        return length;
      }) || 4
    );
  });
  checkLimit("corners", (totals.corners += times * corners));
  checkLimit("shapes", (totals.shapes += times * boxes.length));
}

// src/core/plan/gaps.ts
var ROUNDING = 0.15;
var REPLACES = "replaces";
function roleOf(_ref283, _ref284) {
  let className = _ref283.className,
    properties = _ref283.properties;
  let objectClass = _ref284.objectClass;
  var _a;
  const words = [
    className !== objectClass && className,
    oneWayFlag(properties) && "one-way",
    findProperty(properties, "column") && "single tile",
  ];
  return (
    ((_a = findProperty(properties, "kind")) == null ? void 0 : _a.text) ||
    words.filter(isText).join(" ") ||
    "plain"
  );
}
function cutGaps(given, roles, _ref285) {
  let grid = _ref285.grid,
    gaps = _ref285.gaps;
  const tolerance = toleranceOn(grid);
  const byRole = groupBy(gaps, (gap) => {
    var _a, _b;
    return (_b =
      (_a = findProperty(gap.material.properties, REPLACES)) == null ? void 0 : _a.text) != null
      ? _b
      : "";
  });
  let solids = given;
  const idle = flatMap(Object.entries(byRole), (_ref286) => {
    let role = _ref286[0],
      _ref286$ = _ref286[1],
      own = _ref286$ === void 0 ? [] : _ref286$;
    const isMeant = (_, i) => role === "" || role === roles[i];
    const whole = uniteSolids(given.filter(isMeant));
    const shapes = own.map((_ref287) => {
      let figure = _ref287.figure;
      return solidOfGap(figure, whole.region, grid);
    });
    const all = uniteSolids(shapes);
    const areas = cutterOf(all);
    const lines = cutterOf({ region: [], freeforms: all.freeforms.filter(isLine).map(thickened) });
    solids = solids.map((solid, i) => {
      if (i === (i | 0)) i |= 0;
      if (!isMeant(solid, i)) return solid;
      const _cutSolid = cutSolid(solid, areas, tolerance),
        region = _cutSolid.region,
        freeforms = _cutSolid.freeforms;
      const left = cutSolid({ region: [], freeforms: freeforms.filter(isLine) }, lines, tolerance);
      return {
        region,
        freeforms: freeforms.filter((each) => !isLine(each)).concat(left.freeforms),
      };
    });
    const isUsed = overlapping(shapes.map(withArea), cutterOf(withArea(whole)));
    return own.filter((_, i) => {
      if (i === (i | 0)) i |= 0;
      return !isUsed[i];
    });
  });
  return { solids, idle };
}
function solidOfGap(figure, under, grid) {
  const object = Object.assign({ id: 0, name: "", figure }, NO_MATERIAL);
  const _footprintOfObject = footprintOfObject(object, { grid, snap: 0, slopes: "keep" }),
    boxes = _footprintOfObject.boxes,
    freeforms = _footprintOfObject.freeforms;
  return {
    region: regionOf(boxes.map((box) => snapped(moveBox(box, figure.x, figure.y), under))),
    freeforms: freeforms.map((freeform) => ({ freeform, x: figure.x, y: figure.y })),
  };
}
function withArea(_ref288) {
  let region = _ref288.region,
    freeforms = _ref288.freeforms;
  return { region, freeforms: freeforms.map((each) => (isLine(each) ? thickened(each) : each)) };
}
function snapped(_ref289, region) {
  let left = _ref289.left,
    top = _ref289.top,
    right = _ref289.right,
    bottom = _ref289.bottom;
  const bands = bandsBetween(region, top - ROUNDING, bottom + ROUNDING);
  const xs = bands.map((_ref290) => {
    let edges = _ref290.edges;
    return edges;
  });
  const ys = bands.map((band) => [band.top, band.bottom]);
  const near = (value, lists) => {
    var _a;
    if (lists.some((edges) => edges.includes(value))) return value;
    const isNear2 = (edge) => Math.abs(edge - value) < ROUNDING;
    return (_a = flatMap(lists, (edges) => edges.filter(isNear2))[0]) != null ? _a : value;
  };
  return {
    left: near(left, xs),
    top: near(top, ys),
    right: near(right, xs),
    bottom: near(bottom, ys),
  };
}
function withoutSlivers(colliders, _ref291) {
  let grid = _ref291.grid,
    gaps = _ref291.gaps;
  if (gaps.length === 0) return colliders;
  const _toleranceOn = toleranceOn(grid),
    width = _toleranceOn.width;
  const thin = colliders.filter((_ref292) => {
    let figure = _ref292.figure;
    if (figure.shape === "polyline" && !isLoop(figure)) return false;
    const box = boundsOfFigure(figure);
    const length = Math.hypot(box.right - box.left, box.bottom - box.top);
    const area =
      figure.points.length > 0 ? signedArea(figure.points) : figure.width * figure.height;
    return Math.abs(area) < (1.1 * width + ROUNDING) * length;
  });
  const reach = gaps.map((_ref293) => {
    let figure = _ref293.figure;
    return growBox(boundsOfFigure(figure), 1);
  });
  const near = touching(thin.map(boundsOfCollider), reach);
  const slivers = thin.filter((_, i) => {
    if (i === (i | 0)) i |= 0;
    return near[i].length > 0;
  });
  return slivers.length > 0 ? colliders.filter((each) => !slivers.includes(each)) : colliders;
}
function thickened(_ref294) {
  let freeform = _ref294.freeform,
    x = _ref294.x,
    y = _ref294.y;
  const strips = flatMap(freeform.figures.map(pathOfFigure), (points) =>
    points.slice(1).map((to, i) => {
      if (i === (i | 0)) i |= 0;
      return stripAround([points[i], to], { edge: 0, width: 2 * ROUNDING });
    }),
  );
  return { freeform: { loops: outline([], strips), figures: [] }, x, y };
}

// src/core/plan/groups.ts
function groupsOf(pieces, grid, settings, traitsOf2) {
  const groups = [];
  const byKey = dictionary();
  const add = (key, piece, group) => {
    var _a;
    ((_a = byKey[key]) != null
      ? _a
      : (byKey[key] =
          groups[groups.push(Object.assign(Object.assign({}, group), {}, { key, pieces: [] })) - 1])
    ).pieces.push(piece);
    checkLimit("objects", groups.length);
  };
  const placeOf2 = (_ref295, axis) => {
    let cells = _ref295.cells,
      object = _ref295.object,
      offset = _ref295.offset;
    var _a;
    return tidy(
      offset[axis] +
        ((_a = object == null ? void 0 : object.figure) != null
          ? _a
          : cellOrigin(grid, cells[0].edges[0], cells[0].top)
        )[axis],
    );
  };
  pieces.forEach((piece) => {
    const object = piece.object,
      layer = piece.layer;
    const _traitsOf = traitsOf2(piece),
      material = _traitsOf.material,
      faces = _traitsOf.faces,
      isWhole2 = _traitsOf.isWhole,
      isSeparate2 = _traitsOf.isSeparate;
    const kind = materialKey(material);
    const isRamp = faces.length > 0 && makesRamps(settings) && isSloping(piece);
    const fixed = isRamp ? [] : faces;
    const merge = isWhole2 ? "fewest" : isRamp ? "convex" : fixed.length > 0 ? "rows" : void 0;
    const group = { material, fixed, merge };
    if (object && (isWhole2 || isSeparate2)) {
      add("".concat(kind, " object ").concat(layer.id, " ").concat(object.id), piece, group);
    } else if (isSeparate2) {
      sliced(piece, ["x", "y"]).forEach((cell) => {
        const _cell$cells = cell.cells,
          _cell$cells$ = _cell$cells[0],
          edges = _cell$cells$.edges,
          top = _cell$cells$.top;
        const place = [property("column", edges[0]), property("row", top)];
        const own = Object.assign(
          Object.assign({}, group),
          {},
          { material: withProperties(material, place) },
        );
        add(
          "".concat(kind, " cell ").concat(layer.id, " ").concat(edges[0], " ").concat(top),
          cell,
          own,
        );
      });
    } else {
      sliced(piece, fixed).forEach((part) => {
        const place = fixed.map((axis) =>
          "".concat(object ? "object " : "").concat(placeOf2(part, axis)),
        );
        add("".concat(kind, " ").concat(place.join()), part, group);
      });
    }
  });
  return groups;
}
function makesRamps(_ref296) {
  let merge = _ref296.merge,
    slopes = _ref296.slopes,
    tileShapes = _ref296.tileShapes;
  return tileShapes && slopes === "keep" && (merge === "convex" || merge === "outline");
}
function needsConvex(pieces, settings) {
  const isSlope = (_ref297) => {
    let shape = _ref297.shape,
      points = _ref297.points;
    return shape === "polygon" && !isRectilinear(points);
  };
  const hasSlopes = pieces.some((_ref298) => {
    let shapes = _ref298.shapes;
    return shapes.some(isSlope);
  });
  return (
    hasSlopes && makesRamps(Object.assign(Object.assign({}, settings), {}, { merge: "convex" }))
  );
}
function isSloping(_ref299) {
  let shapes = _ref299.shapes;
  return shapes.some((each) => each.shape === "polyline" || !isRectilinear(pathOfFigure(each)));
}
function sliced(piece, axes) {
  if (axes.length === 0 || piece.object) return [piece];
  const slices = [];
  stack(piece.cells).forEach((_ref300) => {
    let left = _ref300.left,
      top = _ref300.top,
      right = _ref300.right,
      bottom = _ref300.bottom;
    const width = axes.includes("x") ? 1 : right - left;
    const height = axes.includes("y") ? 1 : bottom - top;
    for (let y = top; y < bottom; y += height) {
      for (let x = left; x < right; x += width) {
        slices.push(
          Object.assign(
            Object.assign({}, piece),
            {},
            { cells: [{ top: y, bottom: y + height, edges: [x, x + width] }] },
          ),
        );
      }
    }
  });
  return slices;
}
function mesh(groups, solids, grid, settings) {
  const tolerance = toleranceOn(grid);
  let count = 0;
  const lists = groups.map((_ref301, i) => {
    if (i === (i | 0)) i |= 0;
    let material = _ref301.material,
      fixed = _ref301.fixed,
      merge = _ref301.merge;
    const smooth = fixed.length === 0 ? settings.smooth : fixed[0] === "y" ? "walls" : "floors";
    const figures = MESHERS[methodFor(grid, settings, merge)](solids[i], { smooth, tolerance });
    checkLimit("objects", (count += figures.length));
    return forEngine(settings.engine, material, figures, grid);
  });
  return flatMap(lists, (list) => list);
}
function methodFor(grid, _ref302, own) {
  let merge = _ref302.merge,
    slopes = _ref302.slopes;
  const needsLoops = "stagger" in grid && slopes === "keep" && own !== "fewest";
  if (needsLoops) return merge === "convex" ? merge : "outline";
  return own != null ? own : merge;
}

// src/core/plan/level.ts
var NO_CELLS = { patches: [], missingTilesets: [], missingImages: [] };
var NO_OBJECTS = { objects: [], missingFiles: [] };
function readLevel(map, config, keyOf2) {
  const grid = map.grid;
  if (grid.width < 1 || grid.height < 1) {
    throw new Refusal(
      "The map's tile size is "
        .concat(grid.width, " by ")
        .concat(grid.height, ". Set it in Map Properties."),
    );
  }
  const origin = totalOffset(config.layer);
  let painted = 0;
  const read = (source, key) => {
    const kind = isTileLayer(source) ? "tiles" : "objects";
    const tags = withGroups(source);
    const cells = kind === "tiles" ? map.readCells(source, keyOnLayer(key, tags)) : NO_CELLS;
    const objects = kind === "objects" ? map.readSourceObjects(source) : NO_OBJECTS;
    cells.patches.forEach((patch) => checkLimit("cells", (painted += areaOf(patch.cells))));
    const _totalOffset = totalOffset(source),
      x = _totalOffset.x,
      y = _totalOffset.y;
    const offset = { x: x - origin.x, y: y - origin.y };
    const id = source.id,
      name = source.name;
    return Object.assign(
      Object.assign(Object.assign({}, cells), objects),
      {},
      { id, name, kind, tags, offset },
    );
  };
  const all = sourceLayers(map, config);
  const sliding = slidingAmong(all, config.sources);
  return {
    grid,
    size: map.isInfinite ? void 0 : map.size,
    layers: all.filter((source) => !sliding.includes(source)).map((source) => read(source, keyOf2)),
    sliding,
    cuts: withContents(map, config.cuts)
      .filter((cut) => cut.kind !== "group" && canBeSource(cut))
      .map((cut) => read(cut, () => "")),
    gaps: readGaps(map, config),
  };
}
function readGaps(map, _ref303) {
  let layer = _ref303.layer,
    gaps = _ref303.gaps;
  if (!gaps) return [];
  const _offsetBetween = offsetBetween(map.grid, gaps, layer),
    x = _offsetBetween.x,
    y = _offsetBetween.y;
  return map
    .readObjects(gaps)
    .map((gap) =>
      Object.assign(Object.assign({}, gap), {}, { figure: moveFigure(gap.figure, x, y) }),
    );
}
function offsetBetween(grid, from, to) {
  const _map3 = [from, to].map(totalOffset),
    a = _map3[0],
    b = _map3[1];
  return transform(screenToObject(grid), { x: a.x - b.x, y: a.y - b.y });
}
function frameOf(map, config) {
  const _sourceLayers$filter = sourceLayers(map, config).filter(isTileLayer),
    first = _sourceLayers$filter[0],
    others = _arrayLikeToArray(_sourceLayers$filter).slice(1);
  const isShared = others.every((layer) => samePoint(totalOffset(layer), totalOffset(first)));
  return tidyPoint(offsetBetween(map.grid, isShared ? first : void 0, config.layer));
}
function checkFiles(map, _ref304, config) {
  let layers = _ref304.layers,
    cuts = _ref304.cuts;
  var _a;
  const tilesets = flatMap(layers, (layer) => layer.missingTilesets);
  const hasOneWay = () =>
    config.layer !== void 0 &&
    map.readObjects(config.layer).some((_ref305) => {
      let material = _ref305.material;
      return oneWayFlag(material.properties);
    });
  const isNeeded = tilesets.length > 0 && (needsTilesets(config.settings) || hasOneWay());
  const ofObjects = flatMap(layers.concat(cuts), (layer) => layer.missingFiles);
  const missing = unique(isNeeded ? ofObjects.concat(tilesets) : ofObjects);
  if (missing.length === 0) return;
  const cause = "The file ".concat(
    missing.join(" and "),
    " is missing or damaged, and the colliders depend on it.",
  );
  throw new Refusal(
    ""
      .concat(cause, " ")
      .concat((_a = map.ifMissing) != null ? _a : "Restore it, and if the map is open, reopen it."),
  );
}

// src/core/plan/plan.ts
function planWithSensors(map, config) {
  const walls2 = plan(map, config);
  if (config.isOptional) return hasSensors(walls2) && !makesNoLayer(walls2) ? [walls2] : [];
  if (!addsSensors(walls2)) return [walls2];
  const sensors = plan(map, newSensors(map, config));
  if (sensors.colliders.length === 0)
    return [Object.assign(Object.assign({}, walls2), {}, { hidesSensors: true })];
  return makesNoLayer(walls2) ? [sensors] : [walls2, sensors];
}
function plan(map, config) {
  checkConfig(config);
  const own = config.settings.walkable
    ? Object.assign(Object.assign({}, config), {}, { sources: [], cuts: [] })
    : config;
  const level = readLevel(map, own, tileKeyFor(config.settings));
  checkFiles(map, level, config);
  return planLevel(map, config, level);
}
function planLevel(map, given, level) {
  if (given.settings.walkable) return planWalkable(map, given, level);
  const terrains = flatMap(termsIn(rulesIn(given.settings)), (term) =>
    term.kind === "terrain" ? [term.name] : [],
  );
  checkTerrains(map, terrains);
  const classified = classify(splitByTerrain(piecesOf2(level), terrains, level.grid), level, given);
  const isConvex2 =
    given.picksMerge && isWalls(given) && needsConvex(classified.solid, given.settings);
  const config = isConvex2 ? withSettings(given, { merge: "convex" }) : given;
  const settings = config.settings;
  const pieces = classified.solid.concat(borderPieces(level, settings, frameOf(map, config)));
  const groups = groupsOf(pieces, level.grid, settings, (piece) =>
    traitsOf(piece, settings, !config.isFromFormat2),
  );
  const whole = compose(groups, level, settings, cutPieces(level), classified.bridges);
  const roles = groups.map((_ref306) => {
    let material = _ref306.material;
    return roleOf(material, settings);
  });
  const _cutGaps = cutGaps(whole, roles, level),
    solids = _cutGaps.solids,
    idle = _cutGaps.idle;
  const colliders = withoutSlivers(mesh(groups, solids, level.grid, settings), level);
  return Object.assign(
    Object.assign({}, classified),
    {},
    { colliders, solids, map, config, settings, level, groups, idleGaps: idle },
  );
}
function planWalkable(map, config, level) {
  var _a;
  const grid = level.grid;
  const settings = config.settings;
  const _frameOf = frameOf(map, config),
    x = _frameOf.x,
    y = _frameOf.y;
  const sources = map.isInfinite ? map.layers.filter(isTileLayer) : [];
  const cells = extentOf(
    readLevel(map, Object.assign(Object.assign({}, config), {}, { sources, cuts: [] }), () => ""),
  );
  const walls2 = (_a = config.walls) != null ? _a : wallsOf(map, config);
  const freeform = { loops: freeLoops(grid, cells, walls2, settings.clearance), figures: [] };
  const _cutGaps2 = cutGaps([{ region: [], freeforms: [{ freeform, x, y }] }], [], level),
    solids = _cutGaps2.solids,
    idle = _cutGaps2.idle;
  const loops = flatMap(solids[0].freeforms, loopsOf);
  const colliders = walkableColliders(loops, grid, signsOf(settings.engine, "walkable"));
  checkLimit("objects", colliders.length);
  const nothing = Object.assign(Object.assign({}, classify([], level, config)), {}, { groups: [] });
  return Object.assign(
    Object.assign({}, nothing),
    {},
    { colliders, solids, map, config, settings, level, idleGaps: idle },
  );
}
function wallsOf(map, config, fresh) {
  if (fresh === void 0) {
    fresh = [];
  }
  const isKnown = (_ref307) => {
    let layer = _ref307.layer;
    return layer === config.layer || fresh.some((each) => each.config.layer === layer);
  };
  const held = storedConfigs(map)
    .filter((each) => !isKnown(each))
    .map((each) => ({ config: each, colliders: map.readObjects(each.layer) }));
  const layers = fresh.concat(held).filter((each) => isWalls(each.config));
  if (layers.length === 0) {
    const settings = Object.assign(
      Object.assign({}, config.settings),
      {},
      { walkable: false, sensor: false },
    );
    layers.push(
      plan(
        map,
        Object.assign(Object.assign({}, config), {}, { layer: void 0, gaps: void 0, settings }),
      ),
    );
  }
  const corner = frameOf(map, Object.assign(Object.assign({}, config), {}, { layer: void 0 }));
  return flatMap(layers, (_ref308) => {
    let layer = _ref308.config.layer,
      colliders = _ref308.colliders;
    const _offsetBetween2 = offsetBetween(map.grid, layer),
      x = _offsetBetween2.x,
      y = _offsetBetween2.y;
    return colliders
      .filter((_ref309) => {
        let figure = _ref309.figure,
          name = _ref309.name;
        return !name || canCollide(figure);
      })
      .map((wall) =>
        Object.assign(
          Object.assign({}, wall),
          {},
          { figure: moveFigure(wall.figure, x - corner.x, y - corner.y) },
        ),
      );
  });
}
function makesNoLayer(_ref310) {
  let config = _ref310.config,
    colliders = _ref310.colliders;
  return !config.layer && !config.fromDefault && colliders.length === 0;
}
function addsSensors(walls2) {
  const map = walls2.map,
    config = walls2.config,
    settings = walls2.settings,
    pieces = walls2.pieces;
  const layer = config.layer,
    skipsSensors = config.skipsSensors,
    _config$defaultSensor = config.defaultSensors,
    defaultSensors = _config$defaultSensor === void 0 ? [] : _config$defaultSensor;
  const looks = !skipsSensors && (readsMarks(settings) || (!layer && defaultSensors.length === 0));
  const holdsThem = (other) =>
    isForMarkedSensors(other) ||
    other.name === PURPOSES.sensors.name ||
    pieces.some((piece) => piece.sensor && follows(other.settings.solid, piece));
  if (!looks || !hasSensors(walls2)) return false;
  return !storedSensors(map, config).concat(defaultSensors).some(holdsThem);
}
function hasSensors(_ref311) {
  let pieces = _ref311.pieces,
    takes = _ref311.takes,
    settings = _ref311.settings;
  const sensors = settings.sensor
    ? []
    : pieces.filter((_ref312) => {
        let sensor2 = _ref312.sensor;
        return sensor2;
      });
  return sensors.length > 0 && !sensors.some((piece) => !piece.isSolid && takes(piece));
}

// src/core/update/doubles.ts
var ADDED = "colliders_added";
function isSwitchedOff(_ref313) {
  let tags = _ref313.tags;
  return findProperty(tags[0].properties, ADDED) !== void 0;
}
function editsAgainstDoubles(map, plans) {
  const wanted = dictionary();
  plans.forEach((plan2) =>
    doublesOf(plan2).forEach((_ref314) => {
      let layer = _ref314.layer,
        off = _ref314.off;
      var _a, _b;
      return (_b = wanted[(_a = layer.id)]) != null ? _b : (wanted[_a] = off);
    }),
  );
  const isOfOthers = (layer) =>
    storedConfigs(map)
      .filter(
        (other) =>
          !plans.some((_ref315) => {
            let config = _ref315.config;
            return config.layer === other.layer;
          }),
      )
      .some((_ref316) => {
        let sources = _ref316.sources,
          cuts = _ref316.cuts;
        return withContents(map, sources.concat(cuts)).includes(layer);
      });
  return flatMap(map.layers, (layer) => {
    const off = wanted[layer.id];
    const added = ownText(layer, withColon(ADDED));
    const edits = {};
    if (added !== void 0 && added !== (off == null ? void 0 : off.name) && !isOfOthers(layer)) {
      edits[ADDED] = void 0;
      if (isOff(findProperty(layer.properties, added))) edits[added] = void 0;
    }
    if (off && !findProperty(layer.properties, off.name)) {
      edits[ADDED] = off.name;
      edits[off.name] = off.value;
    }
    const isChanged = Object.keys(edits).length > 0;
    return isChanged ? [{ layer, remove: [], change: [], add: [], properties: () => edits }] : [];
  });
}
function doublesOf(plan2) {
  const level = plan2.level,
    settings = plan2.settings,
    takes = plan2.takes;
  const doubles = ENGINES[settings.engine].doubles;
  if (!doubles) return [];
  const cuts = piecesOf2(level, level.cuts);
  const all = groupBy(plan2.pieces.concat(cuts), (_ref317) => {
    let layer = _ref317.layer;
    return layer.id;
  });
  const isReplaced = (piece) => {
    var _a;
    return (
      takes(piece) ||
      (!settings.sensor &&
        (piece.object ? piece.sensor : (_a = piece.mainMark) != null ? _a : piece.onlyBy) !==
          void 0)
    );
  };
  return flatMap(level.layers.concat(level.cuts), (layer) => {
    var _a, _b;
    const isCut = level.cuts.includes(layer);
    const bridges = plan2.bridges.filter((piece) => piece.layer === layer);
    const caught = ((_a = all[layer.id]) != null ? _a : []).filter(doubles.catches);
    const off = (_b = doubles.off) == null ? void 0 : _b[layer.kind];
    const collides = isCut
      ? caught.length > 0 || (off && layer.patches.length > 0)
      : caught.some(isReplaced) || bridges.some(doubles.catches);
    if (!collides) return [];
    const isAllShapes = layer.objects.every((_ref318) => {
      let placed = _ref318.placed,
        figure = _ref318.figure;
      return !placed && canCollide(figure);
    });
    const staysOff = isCut || (layer.kind === "tiles" && isSwitchedOff(layer));
    const losesNothing =
      (staysOff || caught.every(isReplaced)) && (isAllShapes || off !== NO_IMPORT);
    return [{ layer, off: losesNothing ? off : void 0 }];
  });
}

// src/core/update/checksum.ts
function asSaved(value) {
  const isKept = (value | 0) === value && value < FAR && value > -FAR;
  return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
}
function figureAsSaved(figure) {
  const size = figure.points.length > 0 ? [0, 0] : [figure.width, figure.height];
  const _map4 = [figure.x, figure.y, ...size].map(asSaved),
    x = _map4[0],
    y = _map4[1],
    width = _map4[2],
    height = _map4[3];
  const points = figure.points.map((point) => ({ x: asSaved(point.x), y: asSaved(point.y) }));
  return { shape: figure.shape, x, y, width, height, rotation: asSaved(figure.rotation), points };
}
var materialText = rememberingLast((_ref319) => {
  let className = _ref319.className,
    properties = _ref319.properties;
  if (className === "" && properties.length === 0) return "";
  const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
  return JSON.stringify([
    className,
    ...sorted.map((_ref320) => {
      let name = _ref320.name,
        text = _ref320.text;
      return [name, withoutFolder(text)];
    }),
  ]);
});
function withoutFolder(text) {
  return text.replace(/file:\\/\\/[^"]*\\//g, "");
}
function hasSameFigure(_ref321, _ref322) {
  let a = _ref321.figure;
  let b = _ref322.figure;
  return isIdentical(a, b) || isIdentical(figureAsSaved(a), figureAsSaved(b));
}
function isSameCollider(a, b) {
  return hasSameFigure(a, b) && materialText(a.material) === materialText(b.material);
}
var _map5 = [0, 1].map(() =>
    rememberingLast((material) => {
      const types = material.properties.map((_ref323) => {
        let name = _ref323.name,
          value = _ref323.value;
        return name + typeof value;
      });
      return materialText(material) + types.sort().join();
    }),
  ),
  typedA = _map5[0],
  typedB = _map5[1];
function isExactlySame(a, b) {
  return hasSameFigure(a, b) && typedA(a.material) === typedB(b.material);
}
function pairUp(wanted, present, isSame) {
  if (isSame === void 0) {
    isSame = isSameCollider;
  }
  const placeOf2 = (_ref324) => {
    let figure = _ref324.figure;
    return (asSaved(figure.x) + asSaved(figure.y) * 65599) & 1073741823;
  };
  const freeAt = dictionary();
  present.forEach((collider, i) => {
    if (i === (i | 0)) i |= 0;
    var _a, _b;
    return ((_b = freeAt[(_a = placeOf2(collider))]) != null ? _b : (freeAt[_a] = [])).push(i);
  });
  return wanted.map((collider) => {
    var _a;
    const free = (_a = freeAt[placeOf2(collider)]) != null ? _a : [];
    const at = free.findIndex((i) => isSame(collider, present[i]));
    return at < 0 ? -1 : free.splice(at, 1)[0];
  });
}
function unpaired(some, others) {
  const partners = pairUp(some, others);
  return some.filter((_, i) => {
    if (i === (i | 0)) i |= 0;
    return partners[i] < 0;
  });
}
function without(objects, some) {
  if (some.length === 0) return objects;
  const isAmong = dictionary();
  some.forEach((_ref325) => {
    let index = _ref325.index;
    return (isAmong[index] = true);
  });
  return objects.filter((_ref326) => {
    let index = _ref326.index;
    return !isAmong[index];
  });
}
function checksumOf(colliders) {
  let left = colliders.length > 0 ? Infinity : 0;
  let top = left;
  colliders.forEach((_ref327) => {
    let figure = _ref327.figure;
    if (figure.x < left) left = figure.x;
    if (figure.y < top) top = figure.y;
  });
  const _ref328 = [asSaved(left), asSaved(top)],
    x = _ref328[0],
    y = _ref328[1];
  const sum2 = colliders.reduce((total, collider) => (total + hashOf(collider, x, y)) | 0, 0);
  return ""
    .concat((sum2 >>> 0).toString(36), "@")
    .concat(x, ",")
    .concat(y);
}
function moveBetween(from, to) {
  const _map6 = [from, to].map((checksum) => checksum.split(/[@,]/)),
    a = _map6[0],
    b = _map6[1];
  const _map7 = [1, 2].map((i) => tidy(Number(b[i]) - Number(a[i]))),
    x = _map7[0],
    y = _map7[1];
  return a[0] === b[0] ? { x, y } : void 0;
}
function hashOf(_ref329, left, top) {
  let figure = _ref329.figure,
    material = _ref329.material;
  const shape = figure.shape,
    x = figure.x,
    y = figure.y,
    width = figure.width,
    height = figure.height,
    rotation = figure.rotation,
    points = figure.points;
  let hash = mixed(mixed(hashOfText(shape), asSaved(x) - left), asSaved(y) - top);
  if (rotation !== 0) hash = mixed(hash, asSaved(rotation));
  if (points.length === 0) hash = mixed(mixed(hash, asSaved(width)), asSaved(height));
  for (let i = 0; i < points.length; i++) {
    hash = mixed(mixed(hash, asSaved(points[i].x)), asSaved(points[i].y));
  }
  return mixed(hash ^ hashOfText(materialText(material)), 0);
}
function mixed(hash, value) {
  const product = Math.imul(hash ^ Math.round(value * 1e3), 2654435761);
  return product ^ (product >>> 15);
}
var hashOfText = remembering((text) => {
  let hash = 2166136261;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return hash | 0;
});

// src/core/update/map-moves.ts
var SAMPLE = 12;
var NO_MOVE = { x: 0, y: 0 };
var OFF_THE_MAP = { x: 1e5, y: 1e5 };
function movedWithMap(before, now) {
  const colliders = before.colliders,
    _before$size = before.size,
    size = _before$size === void 0 ? now.map.size : _before$size;
  const map = now.map,
    objects = now.objects,
    planned = now.planned,
    hasFrame = now.hasFrame;
  const growth = { x: map.size.width - size.width, y: map.size.height - size.height };
  const isResized = growth.x !== 0 || growth.y !== 0;
  if (!isResized && 2 * unpaired(objects, colliders).length <= objects.length) return colliders;
  const cell = cellSize(map.grid);
  const extent = { width: map.size.width * cell.width, height: map.size.height * cell.height };
  const inMap = function (region, _temp) {
    let _ref330 = _temp === void 0 ? map.size : _temp,
      width = _ref330.width,
      height = _ref330.height;
    const box = { left: 0, top: 0, right: width * cell.width, bottom: height * cell.height };
    return map.isInfinite ? region : intersect(region, regionOf([box]));
  };
  const then = inMap(coverOf(colliders), size);
  const _ref331 = [coverOf(objects), inMap(coverOf(planned))],
    present = _ref331[0],
    painted = _ref331[1];
  const painting = (move) => {
    const turns = (axis, length) => {
      var _a;
      return ((_a = move.wraps) == null ? void 0 : _a.includes(axis)) ? [-length, 0, length] : [0];
    };
    const copies = flatMap(turns("x", extent.width), (x) =>
      turns("y", extent.height).map((y) => moveRegion(then, move.x + x, move.y + y)),
    );
    return areaOfDifference(inMap(unite(copies)), painted);
  };
  const editing = (move) => {
    const moved2 = moveAll(colliders, move, extent);
    const cover = coverOf(moved2);
    const deleted = areaOf(subtract(intersect(cover, painted), present));
    const drawn = areaOf(subtract(present, cover));
    const changed = unpaired(objects, moved2).length * cell.width * cell.height;
    return deleted + 4 * drawn + changed;
  };
  const likely = likelyMoves(colliders, now);
  const ways = map.isInfinite ? [""] : ["", "xy", "x", "y"];
  const moves = isResized
    ? (growth.x < 0 || growth.y < 0 ? [OFF_THE_MAP] : []).concat(likely, {
        x: growth.x * cell.width,
        y: growth.y * cell.height,
      })
    : flatMap(ways, (wraps) =>
        likely.map((move) => Object.assign(Object.assign({}, move), {}, { wraps })),
      );
  const hasMovedAll = (move) => unpaired(objects, moveAll(colliders, move, extent)).length === 0;
  const certain = hasFrame && !isResized && objects.length > 1 && moves.find(hasMovedAll);
  if (certain) return moveAll(colliders, certain, extent);
  const costs = [NO_MOVE, ...moves].map((move) => ({
    move,
    tiles: painting(move),
    edits: editing(move),
  }));
  const best = costs
    .filter((_ref332) => {
      let tiles = _ref332.tiles,
        edits = _ref332.edits;
      return isResized || (tiles < costs[0].tiles && edits < costs[0].edits);
    })
    .reduce((a, b) => (b.tiles + b.edits < a.tiles + a.edits ? b : a), costs[0]);
  const moved = moveAll(colliders, best.move, extent);
  const partners = pairUp(moved, objects);
  return moved.filter((each, i) => {
    if (i === (i | 0)) i |= 0;
    return !isResized || partners[i] >= 0 || inMap(coverOf([each])).length > 0;
  });
}
function likelyMoves(old, _ref333) {
  let map = _ref333.map,
    objects = _ref333.objects,
    planned = _ref333.planned;
  const step = "stagger" in map.grid ? { width: 1, height: 1 } : cellSize(map.grid);
  const shapeOf = (_ref334) => {
    let _ref334$figure = _ref334.figure,
      shape = _ref334$figure.shape,
      width = _ref334$figure.width,
      height = _ref334$figure.height,
      points = _ref334$figure.points;
    return [shape, asSaved(width), asSaved(height), points.length].join();
  };
  const byShape = groupBy(old, shapeOf);
  const sampleOf = (all) =>
    all.filter((_, i) => {
      if (i === (i | 0)) i |= 0;
      return i % Math.ceil(all.length / SAMPLE) === 0;
    });
  const moveOf = (from, to) => ({
    x: Math.round((to.x - from.x) / step.width) * step.width,
    y: Math.round((to.y - from.y) / step.height) * step.height,
  });
  const moves = flatMap(sampleOf(objects).concat(sampleOf(planned)), (now) => {
    var _a;
    return ((_a = byShape[shapeOf(now)]) != null ? _a : []).map((_ref335) => {
      let figure = _ref335.figure;
      return moveOf(figure, now.figure);
    });
  });
  if (old.length > 0 && planned.length > 0) moves.push(moveOf(old[0].figure, planned[0].figure));
  const votes = Object.values(
    groupBy(moves, (_ref336) => {
      let x = _ref336.x,
        y = _ref336.y;
      return "".concat(x, ",").concat(y);
    }),
  );
  const length = (_ref337) => {
    let _ref337$ = _ref337[0],
      x = _ref337$.x,
      y = _ref337$.y;
    return Math.abs(x) + Math.abs(y);
  };
  return votes
    .sort(
      (a, b) => b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
    )
    .slice(0, SAMPLE)
    .map((_ref338) => {
      let move = _ref338[0];
      return move;
    });
}
function moveAll(colliders, move, extent) {
  const along = function (axis, centre, length) {
    if (length === void 0) {
      length = 0;
    }
    var _a;
    return (
      move[axis] -
      (((_a = move.wraps) == null ? void 0 : _a.includes(axis))
        ? length * Math.floor((centre + move[axis]) / length)
        : 0)
    );
  };
  return colliders.map((_ref339) => {
    let figure = _ref339.figure,
      material = _ref339.material;
    const dx = along("x", figure.x + figure.width / 2, extent == null ? void 0 : extent.width);
    const dy = along("y", figure.y + figure.height / 2, extent == null ? void 0 : extent.height);
    return { figure: moveFigure(figure, dx, dy), material };
  });
}
function coverOf(colliders) {
  const boxes = colliders.map((_ref340) => {
    let figure = _ref340.figure;
    const _boundsOfFigure = boundsOfFigure(figure),
      left = _boundsOfFigure.left,
      top = _boundsOfFigure.top,
      right = _boundsOfFigure.right,
      bottom = _boundsOfFigure.bottom;
    return { left, top, right: Math.max(right, left + 1), bottom: Math.max(bottom, top + 1) };
  });
  return regionOf(boxes);
}
function areaOfDifference(a, b) {
  return areaOf(subtract(a, b)) + areaOf(subtract(b, a));
}

// src/core/update/migrate.ts
var SHAPES = { "": "rectangle", p: "polygon", l: "polyline", e: "ellipse", c: "capsule" };
var ENTRY = /^(?:\\d+:|-)([^:]+)(?::(\\d+))?$/;
var FIGURE = /^(~?)([plec]?)((?:-?[\\d.]*,){3}[-\\d.,]*)(?:@(-?[\\d.]+))?$/;
var NO_FIGURE = rectangleFigure({ left: 0, top: 0, right: 0, bottom: 0 });
function readOldFormat(map, layer, present) {
  var _a, _b;
  const _ref341 = (_a = readJson(layer, ORIGIN)) != null ? _a : {},
    size = _ref341.size,
    cell = _ref341.cell,
    _ref341$count = _ref341.count,
    count = _ref341$count === void 0 ? 0 : _ref341$count;
  const entries2 = ((_b = ownText(layer, OLD_LISTS.objects)) != null ? _b : "")
    .split(/\\s+/)
    .filter(Boolean);
  if (entries2.length < count || (entries2.length === 0 && !size)) return void 0;
  const materials = readMaterials(layer);
  const isFormat1 = !cell && versionOf(layer) < 2;
  const unit = cellSize(map.grid);
  const figureOf2 = isFormat1
    ? format1Reader(present)
    : (text) => format2Figure(text, cell != null ? cell : unit);
  const colliders = flatMap(entries2, (entry2) => {
    var _a2, _b2;
    const _ref342 = (_a2 = ENTRY.exec(entry2)) != null ? _a2 : [],
      _ref342$ = _ref342[1],
      text = _ref342$ === void 0 ? "" : _ref342$,
      index = _ref342[2];
    const figure = figureOf2(text);
    const material = (_b2 = materials[Number(index)]) != null ? _b2 : NO_MATERIAL;
    return figure ? [{ figure, material }] : [];
  });
  const _ref343 = cell != null ? cell : unit,
    width = _ref343.width,
    height = _ref343.height;
  return { colliders, size: size && { width: size.width / width, height: size.height / height } };
}
function readMaterials(layer) {
  const stored = readJson(layer, OLD_LISTS.materials);
  return (Array.isArray(stored) ? stored : []).filter(Array.isArray).map((_ref344) => {
    let className = _ref344[0],
      values = _arrayLikeToArray(_ref344).slice(1);
    return {
      className: String(className),
      properties: values.filter(Array.isArray).map((_ref345) => {
        let name = _ref345[0],
          text = _ref345[1];
        return property(String(name), String(text));
      }),
    };
  });
}
function format2Figure(text, cell) {
  var _a;
  const _ref346 = (_a = FIGURE.exec(text)) != null ? _a : [],
    inPixels = _ref346[1],
    letter = _ref346[2],
    list = _ref346[3],
    degrees = _ref346[4];
  const shape = SHAPES[letter];
  if (!shape) return void 0;
  const unit = inPixels ? [1, 1] : [cell.width, cell.height];
  const numbers = list.split(",").map((each, i) => {
    if (i === (i | 0)) i |= 0;
    return Number(each) * unit[i % 2];
  });
  const x = numbers[0],
    y = numbers[1],
    width = numbers[2],
    height = numbers[3];
  const placed = Object.assign(
    Object.assign({}, NO_FIGURE),
    {},
    { shape, x, y, rotation: Number(degrees) || 0 },
  );
  if (shape !== "polygon" && shape !== "polyline")
    return Object.assign(Object.assign({}, placed), {}, { width, height });
  const points = [{ x: 0, y: 0 }];
  for (let i = 3; i < numbers.length; i += 2) {
    points.push(movePoints(points.slice(-1), numbers[i - 1], numbers[i])[0]);
  }
  return Object.assign(Object.assign({}, placed), {}, { points });
}
function format1Reader(present) {
  const byHash = dictionary();
  present.forEach((_ref347) => {
    let figure = _ref347.figure;
    if (isUpright(figure)) return;
    const shape = figure.shape,
      width = figure.width,
      height = figure.height,
      rotation = figure.rotation,
      points = figure.points;
    const numbers = points.length > 0 ? [rotation] : [rotation, width, height];
    points.forEach((point) => numbers.push(point.x, point.y));
    const text = shape + numbers.map((value) => Number(value.toPrecision(6))).join();
    byHash[(hashOfText(text) >>> 0).toString(36)] = figure;
  });
  return (text) => {
    const parts = text.split(",");
    const _parts$map = parts.map(Number),
      x = _parts$map[0],
      y = _parts$map[1],
      width = _parts$map[2],
      height = _parts$map[3];
    const shape =
      parts.length === 4
        ? Object.assign(Object.assign({}, NO_FIGURE), {}, { width, height })
        : byHash[parts[2]];
    return shape && Object.assign(Object.assign({}, shape), {}, { x, y });
  };
}

// src/core/update/edits.ts
var BY_HAND = "by hand";
var NO_EDITS = { doubtful: [], gaps: [], additions: [], hasMoves: false };
var MOST_REMEMBERED = 5e5;
function findEdits(planned, objects) {
  const map = planned.map;
  const _planned$config = planned.config,
    layer = _planned$config.layer,
    discards = _planned$config.discards,
    stored = _planned$config.stored;
  if (!layer) return Object.assign(Object.assign({}, NO_EDITS), {}, { users: [] });
  const isReferredTo = groupBy(map.readReferences(), (id) => id);
  const users = [];
  const nameless = objects.filter((object) => {
    const id = object.id,
      name = object.name,
      figure = object.figure;
    const isUsers = discards
      ? name !== "" && name !== BY_HAND
      : name !== "" || figure.shape === "other";
    if (!isUsers && !isReferredTo[id]) return true;
    users.push(object);
    return false;
  });
  if (discards) {
    const _planLevel = planLevel(
        map,
        planned.config,
        Object.assign(Object.assign({}, planned.level), {}, { gaps: [] }),
      ),
      colliders = _planLevel.colliders;
    const role = (_ref348) => {
      let material = _ref348.material;
      return roleOf(Object.assign(Object.assign({}, material), {}, { className: "" }), DEFAULTS);
    };
    const partners = pairUp(colliders, users, (a, b) => hasSameFigure(a, b) && role(a) === role(b));
    const staying2 = colliders.filter((_, i) => {
      if (i === (i | 0)) i |= 0;
      return partners[i] < 0;
    });
    const taken = colliders.filter((_, i) => {
      if (i === (i | 0)) i |= 0;
      return partners[i] >= 0;
    });
    const isArea = (_ref349) => {
      let figure = _ref349.figure;
      return figure.shape !== "polyline";
    };
    return Object.assign(
      Object.assign({}, NO_EDITS),
      {},
      { users, gaps: gapsFor(planned, taken.filter(isArea), staying2) },
    );
  }
  if (checksumOf(nameless) === ownText(layer, CHECKSUM))
    return Object.assign(Object.assign({}, NO_EDITS), {}, { users });
  const unplanned = unpaired(nameless, planned.colliders);
  const written2 = lastWritten(planned, layer, nameless);
  if (!written2)
    return Object.assign(
      Object.assign({}, NO_EDITS),
      {},
      { users, doubtful: withoutDoubles(unplanned, nameless) },
    );
  const isUnplanned = groupBy(unplanned, (_ref350) => {
    let index = _ref350.index;
    return index;
  });
  const strangers = unpaired(nameless, written2).filter((_ref351) => {
    let index = _ref351.index;
    return isUnplanned[index];
  });
  const changed = withoutDoubles(strangers, nameless);
  const vacated = unpaired(written2, nameless);
  const staying = without(nameless, strangers);
  const hasOutlines =
    methodFor(map.grid, (stored != null ? stored : planned).settings) === "outline";
  const isOutline = (_ref352) => {
    let figure = _ref352.figure;
    return hasOutlines && isLoop(figure);
  };
  const loops = { written: written2.filter(isOutline), edited: vacated.filter(isOutline) };
  const _editsToLoops = editsToLoops(planned, loops, changed, staying),
    additions = _editsToLoops.additions,
    claimed = _editsToLoops.claimed,
    ofLoops = _objectWithoutProperties(_editsToLoops, _excluded);
  const areas = vacated.filter((each) => !isOutline(each)).concat(ofLoops.vacated);
  const gaps = gapsFor(planned, areas, staying);
  const hasMoves = pairUp(vacated, users.concat(changed), hasSameFigure).includes(-1);
  return { gaps, additions, users: users.concat(claimed), doubtful: [], hasMoves };
}
function withoutDoubles(some, all) {
  const others = without(all, some);
  const byId = groupBy(some, (_ref353) => {
    let id = _ref353.id;
    return id;
  });
  const isRepeated = (object) => {
    var _a;
    return (
      ((_a = byId[object.id]) == null
        ? void 0
        : _a.find((each) => isSameCollider(each, object))) !== object
    );
  };
  return unpaired(some, others).filter((object) => !isRepeated(object));
}
function lastWritten(planned, layer, objects) {
  var _a, _b, _c, _d, _e;
  const map = planned.map;
  const checksum = ownText(layer, CHECKSUM);
  const writer =
    (_b = (_a = readOrigin(layer)) == null ? void 0 : _a.layer) != null ? _b : layer.id;
  const _planned$settings = planned.settings,
    walkable = _planned$settings.walkable,
    border = _planned$settings.border;
  const now = { map, objects, planned: planned.colliders, hasFrame: walkable || border !== "" };
  const known =
    checksum === void 0
      ? readOldFormat(map, layer, planned.colliders.concat(objects))
      : (_c = map.memory) == null
        ? void 0
        : _c
            .filter((each) => {
              var _a2;
              return (
                each.checksum === checksum && ((_a2 = each.layer) != null ? _a2 : writer) === writer
              );
            })
            .pop();
  if (known) return movedWithMap(known, now);
  const fits = (colliders) => {
    const move = moveBetween(checksum != null ? checksum : "", checksumOf(colliders));
    if (!move) return void 0;
    const before = { colliders: moveAll(colliders, { x: -move.x, y: -move.y }) };
    return unpaired(movedWithMap(before, now), colliders).length === 0 ? colliders : void 0;
  };
  const stored = planned.config.stored;
  const earlierPlan = () =>
    (stored == null ? void 0 : stored.lost.sources.length) === 0 ? plan(map, stored).colliders : [];
  return (_e = (_d = fits(planned.colliders)) != null ? _d : fits(objects)) != null
    ? _e
    : fits(earlierPlan());
}
function remember(_ref354, latest) {
  let memory = _ref354.memory,
    size = _ref354.size;
  if (!memory) return;
  const layer = latest.layer,
    checksum = latest.checksum;
  const others = memory.filter((each) => each.checksum !== checksum || each.layer !== layer);
  const all = others.concat(Object.assign(Object.assign({}, latest), {}, { size }));
  let total = 0;
  const recent = all
    .reverse()
    .filter((each) => (total += each.colliders.length) <= MOST_REMEMBERED);
  memory.splice(0, memory.length, ...recent.reverse());
}
function rememberLayers(map) {
  map.layers.filter(isGenerated).forEach((layer) => {
    const colliders = map.readObjects(layer).filter((_ref355) => {
      let name = _ref355.name;
      return name === "";
    });
    const checksum = checksumOf(colliders);
    const isAsLeft = checksum === ownText(layer, CHECKSUM);
    if (isAsLeft) remember(map, { layer: layer.id, colliders, checksum });
  });
}
function editsToLoops(_ref356, loops, changed, staying) {
  let level = _ref356.level;
  const vacated = [],
    additions = [];
  let claimed = changed;
  islandsOf(loops.edited.length > 0 ? loops.written : []).forEach((island) => {
    const add = (list, figures) =>
      figures.forEach((figure) => list.push({ figure, material: island[0].material }));
    const edited2 = island.filter((loop) => loops.edited.includes(loop));
    const reshaped = flatMap(edited2, (loop) =>
      claimed.filter((each) => isReshaped(loop, each)).slice(0, 1),
    );
    if (reshaped.length < edited2.length) {
      add(vacated, figuresOf(slabsOfUnion(island.map(ringOfLoop))));
      claimed = claimed.concat(without(staying, unpaired(staying, island)));
    } else if (edited2.length > 0) {
      const now = island.filter((loop) => !edited2.includes(loop)).concat(reshaped);
      const _map8 = [island, now].map((some) => outline([], some.map(ringOfLoop))),
        before = _map8[0],
        after = _map8[1];
      add(vacated, figuresOf(slabsWithout(before, after)));
      add(additions, outlines(traceLoops(slabsWithout(after, before)), toleranceOn(level.grid)));
      claimed = without(claimed, reshaped);
    }
  });
  return { vacated, additions, claimed };
}
function gapsFor(_ref357, vacated, staying) {
  let config = _ref357.config;
  var _a;
  if (vacated.length === 0) return [];
  const _ref358 = (_a = config.stored) != null ? _a : config,
    settings = _ref358.settings;
  const insides = vacated.map((each) => growBox(boundsOfCollider(each), -ROUNDING));
  const near = touching(insides, staying.map(boundsOfCollider));
  const gaps = vacated.map((_ref359, i) => {
    if (i === (i | 0)) i |= 0;
    let figure = _ref359.figure,
      material = _ref359.material;
    const role = roleOf(material, settings);
    const others = near[i].map((k) => staying[k]);
    const alike = others.filter((other) => roleOf(other.material, settings) === role);
    const isNamed = settings.sensor || alike.length < others.length;
    const properties = isNamed ? [property(REPLACES, role)] : [];
    const parts = figure.shape === "polyline" ? openLines(figure) : uncovered(figure, alike);
    return parts.map((part) => ({ figure: part, material: { className: "", properties } }));
  });
  return flatMap(gaps, (parts) => parts);
}
function uncovered(area, others) {
  const holes = flatMap(others, (_ref360) => {
    let figure = _ref360.figure;
    return figure.shape === "polyline" ? [] : [pathOfFigure(figure)];
  });
  const rest = reducedBy([pathOfFigure(area)], holes);
  return rest ? figuresOf(rest) : [area];
}
function openLines(line) {
  if (!isLoop(line)) return [line];
  const points = pathOfFigure(line);
  return [points.slice(0, 2), points.slice(1)].map((part) => pathFigure("polyline", part));
}
function figuresOf(slabs) {
  const loops = traceLoops(slabs);
  if (loops.every(isRectilinear)) return boxesOf(slabs).map(rectangleFigure);
  const rings = loops.every((loop) => signedArea(loop) > 0) ? loops : stackedTrapezoids(slabs);
  return rings.map((ring) => pathFigure("polygon", ring));
}
function ringOfLoop(_ref361) {
  let figure = _ref361.figure;
  return pathOfFigure(figure).slice(0, -1);
}
function isReshaped(loop, object) {
  if (!isLoop(object.figure) || materialText(object.material) !== materialText(loop.material)) {
    return false;
  }
  const _map9 = [loop, object].map(ringOfLoop),
    old = _map9[0],
    now = _map9[1];
  const corners = groupBy(old, (_ref362) => {
    let x = _ref362.x,
      y = _ref362.y;
    return "".concat(x, ",").concat(y);
  });
  const kept = now.filter((_ref363) => {
    let x = _ref363.x,
      y = _ref363.y;
    return corners["".concat(x, ",").concat(y)];
  });
  return 2 * kept.length >= old.length && signedArea(old) * signedArea(now) > 0;
}
function islandsOf(loops) {
  const rings = loops.map(ringOfLoop);
  const areas = rings.map(signedArea);
  const inSolid = rings.map((_ref364) => {
    let from = _ref364[0],
      to = _ref364[1];
    const share = 0.02 / Math.sqrt(squaredDistance(from, to));
    return {
      x: (from.x + to.x) / 2 - (to.y - from.y) * share,
      y: (from.y + to.y) / 2 + (to.x - from.x) * share,
    };
  });
  const places = inSolid.map((point) => boundsOfPoints([point]));
  const around = touching(places, rings.map(boundsOfPoints));
  const outerLoopOf = (i) => {
    var _a;
    return (_a = around[i]
      .filter((k) => materialText(loops[k].material) === materialText(loops[i].material))
      .filter((k) => areas[k] > 0 && isInside(inSolid[i], [rings[k]]))
      .sort((a, b) => areas[a] - areas[b] || a - b)[0]) != null
      ? _a
      : i;
  };
  const islands = groupBy(loops, (_, i) => (areas[i] > 0 ? i : outerLoopOf(i)));
  return Object.values(islands);
}

// src/core/report/warnings.ts
function warningsOf(update2, howToSet) {
  if (howToSet === void 0) {
    howToSet = inDialog;
  }
  const config = update2.config,
    plan2 = update2.plan,
    setAside2 = update2.setAside,
    stranded = update2.stranded;
  const aside =
    "Both the tiles and the colliders were changed without tiled-colliders, as in a merge. The colliders are fresh, and ".concat(
      counted(setAside2, "object"),
      ' that did not fit went to the hidden layer "Set Aside". Move back what is yours, and delete that layer.',
    );
  return [
    ...stranded.map((_ref365) => {
      let id = _ref365.id,
        name = _ref365.name;
      return {
        text: "The tiles under your object "
          .concat(quoted(name || BY_HAND), " (id ")
          .concat(id, ") are gone. It still collides, so delete it if it should not."),
        object: id,
      };
    }),
    ...(setAside2 > 0 ? [{ text: aside }] : []),
    ...planWarnings(plan2, howToSet),
    ...adviceOn(plan2, howToSet),
    ...config.lost.cuts.map((name) => ({
      text: "The layer ".concat(
        name,
        " is not in this map, so it is no longer cut out of the colliders.",
      ),
    })),
  ];
}
function warningLines(update2) {
  return warningsOf(update2).map((_ref366) => {
    let text = _ref366.text;
    return "".concat(update2.config.name, ": ").concat(text);
  });
}
function planWarnings(plan2, howToSet) {
  if (howToSet === void 0) {
    howToSet = inDialog;
  }
  const level = plan2.level,
    colliders = plan2.colliders,
    config = plan2.config;
  if (plan2.settings.walkable) {
    const isEmptied = config.layer && colliders.length === 0;
    return isEmptied ? [{ text: nothingWalkable(plan2, howToSet) }] : [];
  }
  const images = unique(flatMap(level.layers, (layer) => layer.missingImages));
  const far = colliders.find((_ref367) => {
    let _ref367$figure = _ref367.figure,
      x = _ref367$figure.x,
      y = _ref367$figure.y;
    return x >= FAR || x <= -FAR || y >= FAR || y <= -FAR;
  });
  return [
    lostInEngine(plan2, howToSet),
    ...images.map((image) => {
      var _a;
      return {
        text: "The image ".concat(
          image,
          " is missing, so the colliders of its tiles are a guess. Restore it.",
        ),
        layer:
          (_a = level.layers.find((_ref368) => {
            let missingImages = _ref368.missingImages;
            return missingImages.includes(image);
          })) == null
            ? void 0
            : _a.id,
      };
    }),
    far && {
      text: "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
      place: { x: far.figure.x, y: far.figure.y },
    },
    ...ruleWarnings(plan2, howToSet)
      .filter(isText)
      .map((text) => ({ text })),
  ].filter((warning) => warning !== void 0);
}
function lostInEngine(_ref369, howToSet) {
  let settings = _ref369.settings,
    colliders = _ref369.colliders;
  const loses = ENGINES[settings.engine].loses;
  const lost = loses ? colliders.filter(loses) : [];
  if (lost.length === 0) return void 0;
  const advice =
    settings.engine === "gamemaker"
      ? "The GameMaker export skips objects without a class. To fix that, ".concat(
          howToSet("objectClass", "YOUR_OBJECT"),
          ".",
        )
      : "Excalibur makes no collider from a line. Close the lines on the tiles.";
  const _lost$0$figure = lost[0].figure,
    x = _lost$0$figure.x,
    y = _lost$0$figure.y;
  return {
    text: "".concat(counted(lost.length, "collider"), " will not work. ").concat(advice),
    place: { x, y },
  };
}
function ruleWarnings(plan2, howToSet) {
  const settings = plan2.settings,
    solid = plan2.solid;
  const pieces = plan2.bridges.concat(plan2.pieces);
  if (pieces.length === 0) return [];
  const _map$map = [settings.solid, settings.bridges]
      .map(parseRule)
      .map((rule2) => rule2 && misreading(rule2, pieces)),
    solidFault = _map$map[0],
    bridgeFault = _map$map[1];
  const isEmpty =
    solid.length === 0 &&
    !["empty", "auto"].includes(settings.solid) &&
    (!settings.sensor || solidFault);
  const nothing = 'No painted tile is solid under the rule "'
    .concat(settings.solid, '". ')
    .concat(
      solidFault != null
        ? solidFault
        : "Check its spelling, or ".concat(howToSet("solid", "auto"), "."),
    );
  return [isEmpty ? nothing : solidFault, bridgeFault];
}
function misreading(rule2, pieces) {
  var _a;
  const texts = conditionsOf(rule2)
    .filter((term) => !pieces.some((piece) => hasTerm(term, piece)))
    .map(formatCondition);
  const text = texts.find(faultIn);
  return (
    text &&
    '"'
      .concat(text, '" is read as one name, which no tile has: ')
      .concat((_a = faultIn(text)) != null ? _a : "")
  );
}
function nothingWalkable(_ref370, howToSet) {
  let clearance = _ref370.settings.clearance;
  if (clearance === 0) return "Nothing is walkable: the colliders cover the whole map.";
  return "Nothing is walkable with a clearance of "
    .concat(clearance, ". To get some room, ")
    .concat(howToSet("clearance", "less"), ".");
}
var NEARLY_ALL = 0.95;
function adviceOn(plan2, howToSet) {
  if (howToSet === void 0) {
    howToSet = inDialog;
  }
  var _a, _b;
  const config = plan2.config;
  const stored = config.stored;
  if (!isWalls(config)) return [];
  const likelier = likelierSource(plan2);
  const doubt = doubtAbout(plan2);
  const hasNewSources = config.sources.some(
    (layer2) => !(stored == null ? void 0 : stored.sources.includes(layer2)),
  );
  const isNew = newGuesses(plan2).length > 0 || hasNewSources;
  const layer = (_a = plan2.solid[0]) == null ? void 0 : _a.layer.id;
  const snap = isNew && snapAdvice(plan2, howToSet);
  const warnings = [
    likelier && {
      text: "The layer ".concat(
        quoted(pathOf(likelier)),
        " looks more like what is solid. To use it instead, delete the new colliders, select it, and run Generate Colliders.",
      ),
      layer: likelier.id,
    },
    doubt && {
      text: ""
        .concat(doubt, " ")
        .concat((_b = offerToLearn(plan2)) != null ? _b : ifWrong(plan2, howToSet)),
      layer,
    },
    ...(isNew && plan2.solid.length > 0 ? tipsFor(plan2, howToSet) : []),
    snap && { text: snap, layer },
    ...doublesWarnings(plan2),
  ];
  return flatMap(warnings, (warning) => (warning ? [warning] : []));
}
function doublesWarnings(plan2) {
  const config = plan2.config,
    settings = plan2.settings;
  const doubles = ENGINES[settings.engine].doubles;
  const stored = config.stored;
  const isNews =
    (stored == null ? void 0 : stored.settings.engine) !== settings.engine ||
    !hasSameLayers(config, stored);
  if (!doubles || (settings.engine === "auto" && config.layer)) return [];
  const askedBy = doubles.askedBy;
  const hasOff = (_ref371) => {
    let tags = _ref371.tags;
    return tags[0].properties.some(isOff);
  };
  const advice = askedBy
    ? ""
        .concat(askedBy.importer, " also makes colliders of its own for what is ")
        .concat(quoted(askedBy.name), '. If your game uses it, rename that property to "collides".')
    : "The engine's importer also makes colliders of its own there. Move all that gives no collider to another layer.";
  return doublesOf(plan2)
    .filter((_ref372) => {
      let layer = _ref372.layer,
        off = _ref372.off;
      return !off && (isSwitchedOff(layer) || (isNews && !hasOff(layer)));
    })
    .slice(0, 1)
    .map((_ref373) => {
      let layer = _ref373.layer;
      return { text: "On ".concat(quoted(layer.name), ": ").concat(advice), layer: layer.id };
    });
}
function ifWrong(_ref374, howToSet) {
  let rule2 = _ref374.rule,
    pieces = _ref374.pieces,
    takes = _ref374.takes;
  if (rule2) return "If that is wrong, change the rule, or ".concat(howToSet("solid", "auto"), ".");
  const leavesOut = pieces.some((piece) => !piece.mainMark && !takes(piece));
  const mark = "If that is wrong, select the tiles that should block, and run Mark Tiles Solid";
  return leavesOut
    ? "".concat(mark, ", or ").concat(howToSet("unmarked", "solid"), ".")
    : "".concat(mark, ".");
}
function offerToLearn(plan2) {
  const drawing = !plan2.config.layer && guessesAllSolid(plan2) ? unusedDrawing(plan2) : void 0;
  return (
    drawing &&
    "To follow your drawing, select ".concat(
      quoted(drawing.name),
      " and choose Layer > Mark Tiles from Colliders.",
    )
  );
}
function unusedDrawing(_ref375) {
  let map = _ref375.map,
    config = _ref375.config;
  return map.layers.find(
    (layer) =>
      layer.kind === "objects" &&
      canBeSource(layer) &&
      !config.sources.concat(config.cuts).includes(layer) &&
      [layer.name, layer.className].some((name) => {
        var _a;
        return ((_a = lookUpKind(name)) == null ? void 0 : _a.meaning) === "solid";
      }) &&
      map.readSourceObjects(layer).objects.some((each) => !each.placed && canCollide(each.figure)),
  );
}
function idleLayers(_ref376) {
  let solid = _ref376.solid,
    bridges = _ref376.bridges,
    level = _ref376.level;
  if (
    solid.some((_ref377) => {
      let isEmpty = _ref377.isEmpty;
      return isEmpty;
    })
  )
    return [];
  const used = solid.concat(bridges);
  return level.layers.filter((layer) => !used.some((piece) => piece.layer === layer));
}
function newGuesses(_ref378) {
  let guesses = _ref378.guesses,
    config = _ref378.config;
  const all = Object.values(guesses).filter((guess) => guess !== void 0);
  return all.filter((guess) => !Object.values(config.guesses).includes(guess));
}
function guessesAllSolid(plan2) {
  const guesses = newGuesses(plan2);
  return (
    guesses.length > 0 &&
    guesses.every((_ref379) => {
      let unmarked = _ref379.unmarked;
      return unmarked === "solid";
    })
  );
}
function likelierSource(plan2) {
  var _a;
  const map = plan2.map,
    config = plan2.config,
    level = plan2.level;
  if (config.layer || !isWalls(config)) return void 0;
  const isNamedWalls = (_ref380) => {
    let name = _ref380.name;
    var _a2;
    return ((_a2 = lookUpKind(name)) == null ? void 0 : _a2.meaning) === "solid";
  };
  const own = sourceLayers(map, config);
  const isDeliberate = own.some(
    (each) => isCollisionLayer(each) || isNamedWalls(each) || !isTileLayer(each),
  );
  if (!guessesAllSolid(plan2) || isDeliberate) return void 0;
  const used = flatMap(storedConfigs(map).concat(config), (each) =>
    sourceLayers(map, each).concat(each.cuts),
  );
  const free = map.layers.filter((layer) => isTileLayer(layer) && !used.includes(layer));
  const isScenery = level.layers.every((layer) => isBackdrop(layer, level));
  return (_a = free.find(isCollisionLayer)) != null
    ? _a
    : isScenery
      ? free.find(isNamedWalls)
      : void 0;
}
function doubtAbout(plan2) {
  var _a, _b, _c;
  const pieces = plan2.pieces,
    solid = plan2.solid,
    takes = plan2.takes;
  const guesses = newGuesses(plan2);
  if (guesses.length === 0 || plan2.settings.sensor || solid.length === 0) return void 0;
  const isDedicated = plan2.level.layers.every((_ref381) => {
    let name = _ref381.name;
    return isCollisionName(name);
  });
  const filled = pieces
    .filter((piece) => {
      var _a2;
      return (
        ((_a2 = piece.mainMark) == null ? void 0 : _a2.meaning) !== "oneWay" &&
        takes(piece) &&
        !isDrawn(piece)
      );
    })
    .filter((_ref382) => {
      let shapes = _ref382.shapes;
      return shapes.length === 0 || !plan2.settings.tileShapes;
    });
  const sensors = pieces.filter((_ref383) => {
    let sensor2 = _ref383.sensor;
    return sensor2;
  });
  const isByDefault = guessesAllSolid(plan2);
  const share = coverage(cellsOf(isByDefault ? filled.concat(sensors) : solid), plan2.level);
  if (share >= (isByDefault && !isDedicated ? NEARLY_ALL : 1)) {
    const isWhole2 = share === 1 && sensors.length === 0;
    return "".concat(isWhole2 ? "The" : "Nearly the", " whole map came out solid.");
  }
  const unclear =
    (_a = flatMap(pieces, (_ref384) => {
      let mainMark = _ref384.mainMark,
        marks = _ref384.marks;
      return mainMark ? [] : marks;
    }).find((_ref385) => {
      let meaning = _ref385.meaning;
      return meaning === "unclear";
    })) == null
      ? void 0
      : _a.term;
  return (_c =
    (_b = guesses.find((_ref386) => {
      let doubt = _ref386.doubt;
      return doubt;
    })) == null
      ? void 0
      : _b.doubt) != null
    ? _c
    : unclear && "name" in unclear
      ? "It is not clear whether tiles with ".concat(quoted(unclear.name), " are solid.")
      : void 0;
}
function snapAdvice(plan2, howToSet) {
  var _a;
  const groups = plan2.groups,
    level = plan2.level,
    settings = plan2.settings,
    solid = plan2.solid;
  const isFreehand = (_ref387) => {
    let shapes = _ref387.shapes;
    return flatMap(shapes, pathOfFigure).some(
      (point) => !isWhole(point) || point.x < 0 || point.y < 0,
    );
  };
  if (settings.snap === 0 || !solid.some(isFreehand)) return void 0;
  const coarser = [2, 4, 8, 16].filter((px) => px > settings.snap && 4 * px <= level.grid.height);
  const doubtful = groups.map((_ref388) => {
    let pieces = _ref388.pieces,
      fixed = _ref388.fixed;
    return { fixed, pieces: pieces.filter((each) => each.shapes.length === 0 || isFreehand(each)) };
  });
  const results = [settings.snap, ...coarser].map((snap) => {
    const loops = flatMap(
      compose(doubtful, level, Object.assign(Object.assign({}, settings), {}, { snap })),
      loopsAround,
    );
    return {
      snap,
      parts: loops.length,
      corners: sumOf(loops, (_ref389) => {
        let length = _ref389.length;
        return length;
      }),
    };
  });
  const _ref390 = [results[0], results[coarser.length]],
    now = _ref390[0],
    last = _ref390[1];
  if (last.parts >= now.parts && 2 * last.corners >= now.corners) return void 0;
  const best =
    (_a = results.find((_ref391, i) => {
      if (i === (i | 0)) i |= 0;
      let corners = _ref391.corners;
      return i > 0 && corners <= 1.1 * last.corners;
    })) == null
      ? void 0
      : _a.snap;
  return "Some collision shapes only nearly meet their neighbours, which leaves gaps or bumps. Redraw them, or ".concat(
    howToSet("snap", String(best)),
    ".",
  );
}
function tipsFor(plan2, howToSet) {
  const pieces = plan2.pieces,
    solid = plan2.solid,
    takes = plan2.takes,
    level = plan2.level,
    settings = plan2.settings;
  const tip2 = (about, say) =>
    about
      .slice(0, 1)
      .map((piece) =>
        Object.assign({ text: say(counted(countOf(about), "tile")) }, whereIs(piece, level)),
      );
  const isOfOtherUse = (_ref392) => {
    let sensor2 = _ref392.sensor,
      marks = _ref392.marks;
    return (
      sensor2 !== void 0 ||
      marks.some((_ref393) => {
        let meaning = _ref393.meaning;
        return meaning === "bridge";
      })
    );
  };
  const idle = idleLayers(plan2).filter((layer) => {
    const own = pieces.filter((piece) => piece.layer === layer);
    return (
      own.some((_ref394) => {
        let mainMark = _ref394.mainMark;
        return !mainMark;
      }) &&
      !own.some(isOfOtherUse) &&
      !isBackdrop(layer, level)
    );
  });
  const taken = pieces.filter(takes);
  const trapOf = (_ref395) => {
    let marks = _ref395.marks;
    var _a;
    return (_a = marks.find((_ref396) => {
      let kind = _ref396.kind;
      return kind && kind !== "water";
    })) == null
      ? void 0
      : _a.kind;
  };
  const traps = plan2.rule ? [] : taken.filter((piece) => !piece.sensor && trapOf(piece));
  const called = (word) =>
    taken.filter((_ref397) => {
      let mainMark = _ref397.mainMark;
      return (mainMark == null ? void 0 : mainMark.word) === word;
    });
  const slopes = called("slope").filter((_ref398) => {
    let shapes = _ref398.shapes;
    return settings.tileShapes && !shapes.length;
  });
  const platforms = called("platform").length < solid.length ? called("platform") : [];
  return [
    ...idle.slice(0, 1).map((_ref399) => {
      let id = _ref399.id;
      return {
        text: "Nothing on "
          .concat(listedNames(idle), " is solid. ")
          .concat(ifWrong(plan2, howToSet)),
        layer: id,
      };
    }),
    ...tip2(traps, (tiles) =>
      "Made walls of "
        .concat(tiles, " marked both as solid and as ")
        .concat(
          trapOf(traps[0]),
          ". If they should not block, select them and run Mark Tiles as Sensors.",
        ),
    ),
    ...tip2(slopes, (tiles) =>
      "Made full blocks of ".concat(
        tiles,
        " marked as slopes, which have no shapes. Select them and run Trace Shapes from Art, or draw the shapes.",
      ),
    ),
    ...tip2(platforms, (tiles) =>
      "Made ".concat(
        tiles,
        " marked as platforms solid on all sides. If one can jump through them, select them and run Mark Tiles One-Way.",
      ),
    ),
    ...misnamedWalls(plan2),
  ];
}
function misnamedWalls(_ref400) {
  let pieces = _ref400.pieces,
    takes = _ref400.takes,
    layers = _ref400.level.layers;
  return flatMap(layers.length > 1 ? layers : [], (layer) => {
    var _a;
    const entry2 = lookUpKind(layer.name);
    const isUnmarkedWall = (piece) =>
      piece.layer === layer && !piece.mainMark && piece.shapes.length === 0 && takes(piece);
    const isFitting =
      !entry2 || ["solid", "bridge"].includes(entry2.meaning) || entry2.kind === "water";
    if (isFitting || !pieces.some(isUnmarkedWall)) return [];
    const action =
      (_a = { open: "Not Solid", oneWay: "One-Way" }[entry2.meaning]) != null ? _a : "as Sensors";
    const text = "The layer "
      .concat(
        quoted(layer.name),
        " became plain walls. If it should not, select its tiles and run Mark Tiles ",
      )
      .concat(action, ".");
    return [{ text, layer: layer.id }];
  });
}
function whereIs(_ref401, _ref402) {
  let layer = _ref401.layer,
    object = _ref401.object,
    cells = _ref401.cells,
    offset = _ref401.offset;
  let grid = _ref402.grid;
  if (object) return { layer: layer.id, object: object.id };
  const _cellOrigin = cellOrigin(grid, cells[0].edges[0], cells[0].top),
    x = _cellOrigin.x,
    y = _cellOrigin.y;
  return { layer: layer.id, place: { x: x + offset.x, y: y + offset.y } };
}

// src/core/report/summary.ts
function headlineOf(_ref403) {
  let config = _ref403.config,
    plan2 = _ref403.plan;
  if (config.settings.sensor) return "".concat(config.name, ": ").concat(plan2.colliders.length);
  const engine = config.foundProject ? ", for ".concat(engineName(plan2)) : "";
  return "".concat(config.name, ": ").concat(describeCounts(plan2)).concat(engine);
}
function summaryOf(_ref404, howToSet) {
  let config = _ref404.config,
    plan2 = _ref404.plan,
    byHand = _ref404.byHand;
  if (howToSet === void 0) {
    howToSet = inDialog;
  }
  if (makesNoLayer(plan2)) return describeNothing(plan2, howToSet);
  const edits = byHand === "none" ? [] : ["".concat(byHand, " the edits by hand")];
  return [
    "".concat(config.name, ": ").concat(describePlan(plan2, howToSet)),
    ...describeChanges(config),
    ...edits,
    ...(config.foundProject
      ? ["found ".concat(config.foundProject, ", so they are made for ").concat(engineName(plan2))]
      : []),
  ].join("; ");
}
function engineName(_ref405) {
  let settings = _ref405.settings;
  var _a;
  return (_a = SETTINGS.engine.field.words) == null ? void 0 : _a[settings.engine];
}
function describeNothing(plan2, howToSet) {
  const pieces = plan2.pieces,
    solid = plan2.solid,
    level = plan2.level,
    config = plan2.config;
  if (plan2.settings.walkable) return nothingWalkable(plan2, howToSet);
  const isLeftOut = pieces.length > 0 && solid.length === 0;
  const remedy = isLeftOut ? ifWrong(plan2, howToSet) : "Paint some, or pick another layer.";
  const sliding = level.sliding.length > 0 ? " There are ".concat(describeSliding(level), ".") : "";
  return "Found no solid tiles on "
    .concat(listedNames(config.sources))
    .concat(typedRule(plan2), ", so no layer was made.")
    .concat(sliding, " ")
    .concat(remedy);
}
function describeChanges(_ref406) {
  let sources = _ref406.sources,
    cuts = _ref406.cuts,
    stored = _ref406.stored,
    fromDefault = _ref406.fromDefault;
  if (!stored) return fromDefault != null ? fromDefault : [];
  const only = (some, others) =>
    some
      .filter((layer) => !others.includes(layer))
      .map((_ref407) => {
        let name = _ref407.name;
        return quoted(name);
      });
  const too = sources.some((layer) => stored.sources.includes(layer)) ? " too" : "";
  return [
    ...only(sources, stored.sources).map((name) => "now made from ".concat(name).concat(too)),
    ...only(stored.sources, sources.concat(cuts)).map((name) =>
      "no longer made from ".concat(name),
    ),
    ...only(stored.cuts, cuts).map((name) => "".concat(name, " is no longer cut out")),
  ];
}
function describePlan(plan2, howToSet) {
  if (howToSet === void 0) {
    howToSet = inDialog;
  }
  const solid = plan2.solid,
    rule2 = plan2.rule,
    level = plan2.level,
    settings = plan2.settings;
  if (settings.walkable) return describeCounts(plan2);
  const taken =
    solid.length > 0 && solid.every(isDrawn) && !settings.sensor
      ? "the shapes as drawn"
      : rule2
        ? describeRule(rule2)
        : describeMarked(plan2);
  const where =
    level.layers.length > 0 ? ": on ".concat(listedNames(level.layers), ", ").concat(taken) : "";
  const unused = solid.length > 0 ? unusedGroupNames(plan2) : [];
  return [
    "".concat(describeCounts(plan2)).concat(typedRule(plan2)).concat(where),
    ...methodNotes(plan2, howToSet),
    ...sourceNotes(plan2),
    ...unused.map((name) => 'no solid tile has "'.concat(name, '"')),
  ].join("; ");
}
function typedRule(_ref408) {
  let rule2 = _ref408.rule,
    settings = _ref408.settings,
    config = _ref408.config;
  return rule2 && !config.isFromFormat2 ? " (solid: ".concat(settings.solid, ")") : "";
}
function describeMarked(_ref409) {
  let pieces = _ref409.pieces,
    takes = _ref409.takes,
    settings = _ref409.settings;
  const unmarked = pieces.filter((_ref410) => {
    let mainMark = _ref410.mainMark;
    return !mainMark;
  });
  const marked = "the tiles marked as ".concat(settings.sensor ? "sensors" : "solid");
  if (!unmarked.some(takes)) return marked;
  if (pieces.every(takes)) return "all tiles";
  if (unmarked.every(takes)) return "all tiles but those marked otherwise";
  const hasShapes2 = unmarked.filter(takes).every((_ref411) => {
    let shapes = _ref411.shapes;
    return shapes.length > 0;
  });
  return hasShapes2
    ? "".concat(marked, " or with collision shapes")
    : "".concat(marked, ", and all tiles on some layers");
}
function describeBridges(_ref412) {
  let bridges = _ref412.bridges,
    solid = _ref412.solid,
    layers = _ref412.level.layers;
  const isCovered = (bridge) =>
    solid.some((_ref413) => {
      let layer = _ref413.layer,
        cells = _ref413.cells;
      return (
        layers.indexOf(layer) > layers.indexOf(bridge.layer) &&
        intersect(cells, bridge.cells).length > 0
      );
    });
  const covered = countOf(bridges.filter(isCovered));
  return covered > 0
    ? "".concat(
        counted(covered, "bridge tile"),
        " under something solid: a bridge must lie above what it clears",
      )
    : "".concat(counted(countOf(bridges), "bridge tile"), " to walk on");
}
function describeCounts(_ref414) {
  let colliders = _ref414.colliders,
    solid = _ref414.solid,
    settings = _ref414.settings;
  const clearance =
    settings.clearance > 0 ? ", ".concat(settings.clearance, " px from the walls") : "";
  if (settings.walkable)
    return "".concat(counted(colliders.length, "polygon"), " to walk on").concat(clearance);
  const others = colliders.filter((_ref415) => {
    let figure = _ref415.figure;
    return !isUpright(figure);
  });
  const outlines2 = others.filter((_ref416) => {
    let figure = _ref416.figure;
    return isLoop(figure);
  }).length;
  const polygons = others.filter((_ref417) => {
    let figure = _ref417.figure;
    return figure.shape === "polygon";
  }).length;
  const shapes = Object.entries({
    rectangle: colliders.length - others.length,
    polygon: polygons,
    outline: outlines2,
    "other shape": others.length - polygons - outlines2,
  })
    .filter((_ref418) => {
      let count = _ref418[1];
      return count > 0;
    })
    .map((_ref419) => {
      let noun = _ref419[0],
        count = _ref419[1];
      return counted(count, noun);
    });
  return "".concat(listed(shapes) || "no colliders", " from ").concat(describePieces(solid));
}
function describePieces(pieces) {
  const objects = countObjects(pieces);
  const cells = countOf(pieces) - objects;
  const tiles = cells > 0 || objects === 0 ? [counted(cells, "tile")] : [];
  return listed(tiles.concat(objects > 0 ? [counted(objects, "object")] : []));
}
function unusedGroupNames(_ref420) {
  let settings = _ref420.settings,
    groups = _ref420.groups;
  return settings.groupBy.filter(
    (name) =>
      !groups.some((_ref421) => {
        let material = _ref421.material;
        return carries(material, name);
      }),
  );
}
function methodNotes(_ref422, howToSet) {
  let colliders = _ref422.colliders,
    level = _ref422.level,
    settings = _ref422.settings;
  const merge = settings.merge,
    slopes = settings.slopes,
    wallThickness = settings.wallThickness;
  const convex = howToSet("merge", "convex");
  if (!("stagger" in level.grid)) {
    const isSlope = (_ref423) => {
      let figure = _ref423.figure,
        material = _ref423.material;
      return figure.shape === "polygon" && !oneWayFlag(material.properties);
    };
    const hasSeams = merge !== "convex" && merge !== "outline" && colliders.some(isSlope);
    return hasSeams ? ["to join the slopes without seams, ".concat(convex)] : [];
  }
  const effects = [
    merge !== "convex" &&
      slopes === "keep" &&
      "they get outlines (to fill them, ".concat(convex, ")"),
    wallThickness > 0 && "their walls cannot be thin",
  ].filter(isText);
  const cause = "staggered and hexagonal cells are not rectangles";
  return effects.length > 0 ? ["".concat(cause, ", so ").concat(effects.join(" and "))] : [];
}
function sourceNotes(plan2) {
  const level = plan2.level,
    settings = plan2.settings,
    pieces = plan2.pieces,
    solid = plan2.solid,
    bridges = plan2.bridges,
    takes = plan2.takes;
  const cells = oncePerTile(solid).filter((_ref424) => {
    let object = _ref424.object;
    return !object;
  });
  const whole = countOf(
    cells.filter((_ref425) => {
      let shapes = _ref425.shapes;
      return shapes.length === 0;
    }),
  );
  const isMixed = settings.tileShapes && whole > 0 && whole < countOf(cells);
  const leftOut = countObjects(pieces) - countObjects(solid);
  const idle = idleLayers(plan2);
  const isPartly = !settings.sensor && idle.length < level.layers.length;
  const skipped = countSkipped(plan2);
  const hasOtherUses = pieces.some((piece) => piece.onlyBy && !takes(piece));
  return [
    level.sliding.length > 0 && describeSliding(level),
    hasOtherUses && !settings.sensor && "left out the shapes for navigation or light",
    isMixed && "whole cells for ".concat(counted(whole, "tile"), " with no collision shape"),
    bridges.length > 0 && describeBridges(plan2),
    level.cuts.length > 0 && "cut out ".concat(listedNames(level.cuts)),
    isPartly && idle.length > 0 && "nothing on ".concat(listedNames(idle), " is solid"),
    isPartly && leftOut > 0 && "left out ".concat(counted(leftOut, "object")),
    skipped > 0 && "skipped ".concat(counted(skipped, "shape"), " (points, text or no area)"),
  ].filter(isText);
}
function countSkipped(_ref426) {
  let level = _ref426.level,
    solid = _ref426.solid,
    settings = _ref426.settings;
  const figuresOn = (layers) =>
    flatMap(layers, (layer) =>
      layer.objects.map((_ref427) => {
        let figure = _ref427.figure;
        return figure;
      }),
    );
  const unusable = function (figures) {
    if (figures === void 0) {
      figures = [];
    }
    return figures.filter((each) => !canCollide(each)).length;
  };
  const lines = figuresOn(level.cuts).filter(
    (figure) => figure.shape === "polyline" && canCollide(figure) && !isLoop(figure),
  );
  const tiles = settings.tileShapes ? oncePerTile(solid) : [];
  const ofTiles = sumOf(tiles, (_ref428) => {
    let tile = _ref428.tile,
      count = _ref428.count;
    var _a;
    return count * unusable((_a = tile.collision) == null ? void 0 : _a.shapes);
  });
  return ofTiles + unusable(figuresOn(level.layers.concat(level.cuts))) + lines.length;
}
function countObjects(pieces) {
  return countOf(
    pieces.filter((_ref429) => {
      let object = _ref429.object;
      return object;
    }),
  );
}
function describeSliding(_ref430) {
  let sliding = _ref430.sliding;
  return "no colliders from "
    .concat(listedNames(sliding), ", which ")
    .concat(sliding.length > 1 ? "have" : "has", " parallax");
}

// src/core/update/checks.ts
function checkInputs(plan2, objects) {
  const _plan2$config = plan2.config,
    doubtful = _plan2$config.doubtful,
    discards = _plan2$config.discards;
  if (doubtful.length > 0) {
    const _map0 = [objects, plan2.colliders].map(coverOf),
      before = _map0[0],
      after = _map0[1];
    if (3 * areaOfDifference(before, after) >= areaOf(unite([before, after]))) {
      throw lostSources(
        doubtful.map((_ref431) => {
          let was = _ref431.was;
          return was;
        }),
      );
    }
  }
  if (objects.length > 0 && discards !== "all" && lacksProject(plan2)) {
    throw new Refusal(
      "Its colliders depend on the defaults of classes, and the Tiled project that has them was not found. Open the project in Tiled, or on the command line name it with --project. If it is gone for good, rebuild the layer.",
    );
  }
}
function lacksProject(plan2) {
  var _a;
  const map = plan2.map;
  const layer = plan2.config.layer;
  const classedTiles = () =>
    flatMap(readLevel(map, plan2.config, anyRuleKey).layers, (_ref432) => {
      let patches = _ref432.patches;
      return patches;
    })
      .map((_ref433) => {
        let tile = _ref433.tile;
        return tile;
      })
      .filter((_ref434) => {
        let className = _ref434.className;
        return className !== "";
      });
  if ((_a = readOrigin(layer)) == null ? void 0 : _a.needsProject) {
    if (!map.hasProject) return true;
    const tiles = usesClassDefaults(plan2) ? [] : classedTiles();
    return tiles.length > 0 && !tiles.some(hasDefaults);
  }
  return (
    !map.hasProject &&
    layer !== void 0 &&
    versionOf(layer) < 2 &&
    plan2.solid.length === 0 &&
    plan2.settings.solid.includes("property:") &&
    classedTiles().length > 0
  );
}
function usesClassDefaults(plan2) {
  const colliders = plan2.colliders,
    settings = plan2.settings;
  const marks = readsMarks(settings) ? flatMap(plan2.pieces, (piece) => piece.marks) : [];
  const conditions = termsIn(rulesIn(settings)).concat(
    marks.map((_ref435) => {
      let term = _ref435.term;
      return term;
    }),
  );
  const names = unique(
    flatMap(conditions, (each) => ("name" in each && each.kind !== "class" ? [each.name] : [])),
  );
  const pieces = plan2.bridges.concat(plan2.pieces);
  const ofTiles = flatMap(pieces, (piece) => [piece.tile.properties, layerProperties(piece)]);
  return ofTiles.some((properties) =>
    names
      .concat(settings.groupBy, colliders.length > 0 ? ["oneway", "one_way"] : [])
      .some((name) => {
        var _a;
        return (_a = findProperty(properties, name)) == null ? void 0 : _a.isInherited;
      }),
  );
}

// src/core/update/properties.ts
function editOfProperties(plan2, checksum, gaps) {
  var _a, _b, _c, _d, _e, _f;
  const map = plan2.map,
    config = plan2.config,
    settings = plan2.settings;
  const sensor2 = settings.sensor,
    walkable = settings.walkable,
    underscores = settings.underscores;
  const old = config.layer;
  const purpose = purposeOf(settings);
  const _PURPOSES$purpose = PURPOSES[purpose],
    usualClass = _PURPOSES$purpose.className,
    color = _PURPOSES$purpose.color;
  const name = config.name;
  const layer =
    old != null ? old : { kind: "new", name, className: usualClass, color, isLocked: true };
  const _ref436 = (_a = readOrigin(old)) != null ? _a : {},
    isSensor = _ref436.isSensor,
    isWalkable = _ref436.isWalkable;
  const was = purposeOf({ sensor: isSensor, walkable: isWalkable });
  const isNewRole = !old || purpose !== was;
  const className = isNewRole && layer.className === PURPOSES[was].className ? usualClass : void 0;
  const signs = isNewRole ? { collidable: purpose === "walls" || void 0 } : {};
  const oldSign =
    isWalkable &&
    ((_c = ENGINES[((_b = config.stored) != null ? _b : config).settings.engine].walkable) == null
      ? void 0
      : _c.layer);
  const sign = walkable
    ? (_d = ENGINES[settings.engine].walkable) == null
      ? void 0
      : _d.layer
    : void 0;
  if (oldSign && oldSign !== sign) signs[oldSign.name] = void 0;
  const lacksSign =
    sign &&
    !findProperty((_e = old == null ? void 0 : old.properties) != null ? _e : [], sign.name);
  if (lacksSign) signs[sign.name] = sign.value;
  const own = ((_f = old == null ? void 0 : old.properties) != null ? _f : []).filter(
    (each) => !each.isInherited && !isBookkeeping(each.name),
  );
  const given = own.concat(classProperties(map, className != null ? className : layer.className));
  const setup = Object.assign(
    Object.assign({}, signs),
    settingEdits(given, settings, map.properties.concat(map.projectProperties)),
  );
  const givesSensors = readsMarks(settings) && hasSensors(plan2) && !plan2.hidesSensors;
  const bookkeeping = (idOf) => {
    var _a2;
    const named = (layers) => layers.map((each) => [idOf(each), each.name]);
    const cuts = gaps ? [...config.cuts, gaps] : config.cuts;
    const origin = {
      layer: idOf(layer),
      sources: named(config.sources),
      cuts: cuts.length > 0 ? named(cuts) : void 0,
      isSensor: sensor2 || void 0,
      isWalkable: walkable || void 0,
      hadSensors:
        ((_a2 = config.stored) == null ? void 0 : _a2.skipsSensors) || givesSensors || void 0,
      oldRule: config.isFromFormat2 || void 0,
      needsProject: usesClassDefaults(plan2) || needsClass(given, settings) || void 0,
    };
    const edits = bookkeepingEdits(config.sources.map(idOf), cuts.map(idOf), checksum, origin);
    return Object.assign(
      Object.assign({}, edits),
      {},
      { [GUESSES]: printGuesses(plan2.guesses, plan2.level.layers) },
    );
  };
  const changes = () => {
    var _a2;
    if (!old) return config.fromDefault ? "setup" : "nothing";
    const next = bookkeeping((each) => ("id" in each ? each.id : 0));
    const differs = (name2) => next[name2] !== ownText(old, name2);
    const isSetUpAnew =
      Object.keys(respelled(setup, old, underscores)).length > 0 ||
      !hasSameLayers(config, (_a2 = config.stored) != null ? _a2 : config) ||
      config.name !== old.name ||
      config.lost.cuts.length > 0;
    const isOldFormat = versionOf(old) < FORMAT_VERSION;
    if (isSetUpAnew || (!isOldFormat && [CHECKSUM, GUESSES].some(differs))) return "setup";
    return !isOldFormat && differs(ORIGIN) ? "bookkeeping" : "nothing";
  };
  return {
    layer,
    name: config.name === layer.name ? void 0 : config.name,
    className,
    properties: (idOf) =>
      respelled(Object.assign(Object.assign({}, setup), bookkeeping(idOf)), old, underscores),
    changes: changes(),
  };
}
function respelled(edits, layer, underscores) {
  var _a;
  const spell = (name) => {
    if (!isBookkeeping(name) && !settingCalled(name)) return name;
    return underscores ? name.trim().replace(/:\\s*/, "_") : withColon(name);
  };
  const result = {};
  const own = ((_a = layer == null ? void 0 : layer.properties) != null ? _a : []).filter(
    (_ref437) => {
      let isInherited = _ref437.isInherited;
      return !isInherited;
    },
  );
  own.forEach((each) => {
    const name = each.name;
    if (spell(name) === name) return;
    result[name] = void 0;
    const first = own.find((other) => spell(other.name) === spell(name));
    if (first === each) result[spell(name)] = valueOf(each);
  });
  const names = Object.keys(edits);
  names.forEach((name) => (result[spell(name)] = void 0));
  names.forEach((name) => {
    var _a2, _b;
    return (_b = result[(_a2 = spell(name))]) != null ? _b : (result[_a2] = edits[name]);
  });
  return result;
}
function valueOf(property2) {
  var _a;
  const value = property2.value,
    enumType = property2.enumType;
  const text = settingText(property2);
  if (enumType) return (_a = enumValueOf(enumType, text)) != null ? _a : text;
  return typeof value === "object" ? text : value;
}

// src/core/update/side-layers.ts
var GAP = "gap";
function withGaps(planned, gaps) {
  const map = planned.map,
    level = planned.level,
    config = planned.config;
  const discarded = config.discards
    ? level.gaps.filter((_ref438) => {
        let name = _ref438.name;
        return name === GAP;
      })
    : [];
  if (gaps.length + discarded.length === 0) return planned;
  const added = gaps.map((_ref439) => {
    let figure = _ref439.figure,
      material = _ref439.material;
    var _a;
    const gap = { index: -1, id: 0, name: GAP, figure: figureAsSaved(figure), material };
    return (_a = discarded.find((old) => isSameCollider(old, gap))) != null ? _a : gap;
  });
  return planLevel(
    map,
    config,
    Object.assign(
      Object.assign({}, level),
      {},
      { gaps: without(level.gaps, discarded).concat(added) },
    ),
  );
}
function updateGaps(plan2, old) {
  const config = plan2.config,
    level = plan2.level,
    idleGaps = plan2.idleGaps;
  const dropped = idleGaps.filter((_ref440) => {
    let name = _ref440.name;
    return name === GAP;
  });
  const wanted = level.gaps.filter((gap) => !dropped.includes(gap));
  const added = wanted.filter((_ref441) => {
    let index = _ref441.index;
    return index < 0;
  });
  const own = config.sharesGaps ? void 0 : config.gaps;
  const edit = addTo(own, "gaps", own ? added : wanted, plan2);
  edit.remove = own
    ? without(old, wanted).map((_ref442) => {
        let index = _ref442.index;
        return index;
      })
    : [];
  edit.removesLayer = edit.remove.length > 0 && wanted.length === 0;
  const changes = edit.add.length + edit.remove.length > 0 || isMisspelled(own, config);
  return {
    edits: changes ? [edit] : [],
    layer: !changes ? own : edit.removesLayer ? void 0 : edit.layer,
    hasNew: added.length > 0,
    dropped,
  };
}
function setAside(plan2, objects) {
  if (objects.length === 0) return [];
  const layer = plan2.map.layers.find((each) => holds(each, "set aside"));
  return [addTo(layer, "set aside", objects, plan2)];
}
function addTo(layer, what, objects, _ref443) {
  let map = _ref443.map,
    config = _ref443.config;
  var _a, _b;
  const underscores = config.settings.underscores;
  const parent = (_a = config.layer) == null ? void 0 : _a.parent;
  const taken = [...map.layers, ...((_b = config.made) != null ? _b : [])];
  const _offsetBetween3 = offsetBetween(map.grid, config.layer, layer != null ? layer : parent),
    x = _offsetBetween3.x,
    y = _offsetBetween3.y;
  const hidden = { [NO_IMPORT.name]: true, "unity:ignore": underscores ? void 0 : "True" };
  const needsProperties = !layer || isMisspelled(layer, config);
  const properties = needsProperties ? Object.assign({ [HOLDS]: what }, hidden) : {};
  return {
    layer:
      layer != null
        ? layer
        : {
            kind: "new",
            name: freeName(what === "gaps" ? "Gaps" : "Set Aside", config.sources, taken),
            className: "",
            color: "#c060ff",
            parent,
            isHidden: what === "set aside",
          },
    remove: [],
    change: [],
    add: objects.map((object) =>
      Object.assign(Object.assign({}, object), {}, { figure: moveFigure(object.figure, x, y) }),
    ),
    properties: () => respelled(properties, layer, underscores),
  };
}
function isMisspelled(layer, _ref444) {
  let settings = _ref444.settings;
  return Object.keys(respelled({}, layer, settings.underscores)).length > 0;
}

// src/core/update/update.ts
function update(planned) {
  var _a;
  const map = planned.map,
    config = planned.config;
  const objects = config.layer ? map.readObjects(config.layer) : [];
  checkInputs(planned, objects);
  const found = findEdits(planned, objects);
  const plan2 = withGaps(planned, found.gaps);
  const gaps = updateGaps(plan2, planned.level.gaps);
  const _matchObjects = matchObjects(plan2, without(objects, found.users)),
    colliders = _matchObjects.colliders,
    matched = _objectWithoutProperties(_matchObjects, _excluded2);
  const checksum = checksumOf(colliders);
  remember(map, { layer: (_a = config.layer) == null ? void 0 : _a.id, colliders, checksum });
  const claims = claim(found.users, plan2);
  const added = found.additions.map((each) =>
    Object.assign(Object.assign({}, each), {}, { name: BY_HAND }),
  );
  const _editOfProperties = editOfProperties(plan2, checksum, gaps.layer),
    changes = _editOfProperties.changes,
    properties = _objectWithoutProperties(_editOfProperties, _excluded3);
  const edit = Object.assign(
    Object.assign({}, properties),
    {},
    {
      remove: matched.remove,
      change: matched.change.concat(claims),
      add: matched.add.concat(added),
    },
  );
  const users = [
    ...found.users.map((each) => Object.assign(Object.assign({}, each), {}, { name: BY_HAND })),
    ...added,
  ];
  const hasNewColliders = matched.add.length + matched.remove.length + matched.change.length > 0;
  const isStale2 =
    hasNewColliders ||
    (gaps.hasNew && found.hasMoves) ||
    claims.some((_ref445) => {
      let material = _ref445.material;
      return material;
    });
  const isKept =
    gaps.hasNew ||
    claims.some((_ref446) => {
      let name = _ref446.name;
      return name;
    }) ||
    added.length > 0;
  const touches = isStale2 ? "colliders" : isKept || gaps.edits.length > 0 ? "setup" : changes;
  const isDiscarded =
    config.discards &&
    (plan2.level.gaps.length < planned.level.gaps.length ||
      matched.remove.some((index) => objects[index].name === BY_HAND));
  return {
    config,
    plan: plan2,
    colliders: plan2.colliders.concat(users),
    edits: touches === "nothing" ? [] : [...gaps.edits, ...setAside(plan2, found.doubtful), edit],
    touches,
    byHand: isDiscarded ? "discarded" : isKept ? "kept" : "none",
    setAside: found.doubtful.length,
    stranded: lyingIn(gaps.dropped, found.users),
  };
}
function claim(users, _ref447) {
  let settings = _ref447.settings,
    groups = _ref447.groups,
    map = _ref447.map,
    config = _ref447.config;
  const lacking = (_ref448) => {
    let properties = _ref448.properties;
    const flag2 = findProperty(properties, SENSOR.name);
    const purpose = purposeOf(
      flag2 ? Object.assign(Object.assign({}, settings), {}, { sensor: isTrue(flag2) }) : settings,
    );
    const stale = purpose === "sensors" ? signsOf(settings.engine, "walls") : [];
    const own = properties.filter(
      (p) =>
        !stale.some((_ref449) => {
          let name = _ref449.name,
            text = _ref449.text;
          return p.name === name && p.text === text;
        }),
    );
    return signsOf(settings.engine, purpose, own).filter((_ref450) => {
      let name = _ref450.name;
      return !own.some((p) => p.name === name);
    });
  };
  const classes = groups.map((_ref451) => {
    let material = _ref451.material;
    return material.className;
  });
  let resolved;
  return flatMap(users, (_ref452) => {
    let index = _ref452.index,
      name = _ref452.name,
      figure = _ref452.figure,
      own = _ref452.material;
    const isLacking = canCollide(figure) && lacking(own).length > 0;
    if (isLacking)
      resolved != null ? resolved : (resolved = map.readSourceObjects(config.layer).objects);
    const signs = isLacking && resolved ? lacking(resolved[index]) : [];
    const isStretched = own.className !== "" && classes.includes(own.className);
    const scale = isStretched ? scaleOf(settings.engine, figureAsSaved(figure), map.grid) : [];
    const wanted = withProperties(own, signs.concat(scale));
    const material = materialText(wanted) === materialText(own) ? void 0 : wanted;
    return name && !material ? [] : [{ index, name: name ? void 0 : BY_HAND, material }];
  });
}
function matchObjects(_ref453, ours2) {
  let map = _ref453.map,
    planned = _ref453.colliders;
  if (ours2.length === 0) return { add: planned, remove: [], change: [], colliders: planned };
  const uses = dictionary();
  flatMap(map.layers, map.readObjectIds).forEach((id) => {
    var _a;
    return (uses[id] = ((_a = uses[id]) != null ? _a : 0) + 1);
  });
  const usable = ours2.filter((_ref454) => {
    let id = _ref454.id,
      name = _ref454.name;
    return uses[id] === 1 && name === "";
  });
  const partners = pairUp(planned, usable, isExactlySame);
  const kept = partners.filter((i) => i >= 0).map((i) => usable[i]);
  const missing = planned.filter((_, i) => {
    if (i === (i | 0)) i |= 0;
    return partners[i] < 0;
  });
  const spare = without(usable, kept);
  const change = [];
  const restyled = [];
  const others = pairUp(missing, spare, hasSameFigure);
  const add = missing.filter((_ref455, i) => {
    if (i === (i | 0)) i |= 0;
    let material = _ref455.material;
    if (others[i] < 0) return true;
    restyled.push(Object.assign(Object.assign({}, spare[others[i]]), {}, { material }));
    change.push({ index: spare[others[i]].index, material });
    return false;
  });
  const staying = kept.concat(restyled);
  const remove = without(ours2, staying).map((_ref456) => {
    let index = _ref456.index;
    return index;
  });
  return { add, remove, change, colliders: add.concat(staying) };
}
function lyingIn(gaps, objects) {
  if (gaps.length === 0) return [];
  const area = coverOf(gaps);
  return objects.filter((object) => intersect(coverOf([object]), area).length > 0);
}

// src/core/update/run.ts
function prepareRun(map, intent) {
  const run = { updates: [], failures: [] };
  configure(map, intent).forEach((config) => {
    try {
      const made = editsOf(run).map((_ref457) => {
        let layer = _ref457.layer;
        return layer;
      });
      const updates = planWithSensors(
        map,
        inRun(map, run, Object.assign(Object.assign({}, config), {}, { made })),
      ).map(update);
      const slowdown = intent.kind === "save" && slowdownOf(updates);
      if (slowdown) throw new Refusal("".concat(slowdown, " Run Generate Colliders to go ahead."));
      run.updates.push(...updates);
    } catch (error) {
      run.failures.push({ config, error });
    }
  });
  return Object.assign(Object.assign({}, run), {}, { updates: withoutDoubles2(map, run.updates) });
}
function withoutDoubles2(map, updates) {
  const plans = updates
    .map((_ref458) => {
      let plan2 = _ref458.plan;
      return plan2;
    })
    .filter((plan2) => !makesNoLayer(plan2));
  const edits = editsAgainstDoubles(map, plans);
  return updates.map((each) =>
    each.plan === plans[0] && edits.length > 0
      ? Object.assign(
          Object.assign({}, each),
          {},
          { edits: edits.concat(each.edits), touches: isStale(each) ? "colliders" : "setup" },
        )
      : each,
  );
}
function inRun(map, _ref459, config) {
  let updates = _ref459.updates;
  if (config.settings.walkable)
    return Object.assign(Object.assign({}, config), {}, { walls: wallsOf(map, config, updates) });
  const hasThem = updates.some((_ref460) => {
    let other = _ref460.config;
    return isForMarkedSensors(other) && other.sources.some((each) => config.sources.includes(each));
  });
  return hasThem ? Object.assign(Object.assign({}, config), {}, { skipsSensors: true }) : config;
}
function prepareWhole(map, intent) {
  const run = prepareRun(map, intent);
  run.failures.forEach((_ref461) => {
    let config = _ref461.config,
      error = _ref461.error;
    throw error instanceof Refusal ? new Refusal(failureOf(config, error.message)) : error;
  });
  return run;
}
function editsOf(_ref462) {
  let updates = _ref462.updates;
  return flatMap(updates, (_ref463) => {
    let edits = _ref463.edits;
    return edits;
  });
}
function isStale(_ref464) {
  let touches = _ref464.touches;
  return touches === "colliders";
}
function isWorthWriting(_ref465) {
  let touches = _ref465.touches;
  return touches === "colliders" || touches === "setup";
}
function failureOf(_ref466, cause) {
  let layer = _ref466.layer,
    name = _ref466.name;
  return ""
    .concat(layer ? '"'.concat(name, '" was left as it is.') : "No colliders were made.", " ")
    .concat(cause);
}
function slowdownOf(updates) {
  const work = sumOf(
    flatMap(updates, (_ref467) => {
      let edits = _ref467.edits;
      return edits;
    }),
    (_ref468) => {
      let add = _ref468.add,
        change = _ref468.change,
        remove = _ref468.remove;
      return Math.max(add.length + change.length, remove.length);
    },
  );
  if (work <= MANY_OBJECTS) return void 0;
  return "This changes ".concat(
    withCommas(work),
    " objects, which can slow Tiled down for a long time.",
  );
}

// src/core/project/all-maps.ts
var STATUSES = {
  skipped: ["to skip", "skipped"],
  unticked: ["to leave alone", "left alone"],
  unsaved: ["to update, but not to save", "updated, but not saved"],
  freshInTab: ["up to date, but not saved", "up to date, but not saved"],
  saved: ["to update and save", "updated and saved"],
  unreached: ["not looked at", "not reached"],
  fresh: ["up to date", "up to date"],
  bare: ["without colliders", "without colliders"],
};
var UNSAVED = "It or one of its tilesets has unsaved changes, so saving is left to you.";
function prepareUpdate(map, use, state) {
  const run = prepareWhole(map, { kind: "program", defaults: use });
  const changes = run.updates.filter(isWorthWriting).map(describe);
  const slowdown = state === "closed" ? void 0 : slowdownOf(run.updates);
  if (slowdown) throw new Refusal("".concat(slowdown, " Close the map first."));
  const isBare = run.updates.length === 0;
  const lack = (isBare ? use.adds : use.applies) && lacksSources(map) ? [lackOfSources(map)] : [];
  const isUnsaved = !isBare && state === "unsaved";
  const _ref469 = isUnsaved ? ["unsaved", "freshInTab"] : ["saved", "fresh"],
    ifChanged = _ref469[0],
    ifNot = _ref469[1];
  const status = isBare ? "bare" : changes.length > 0 ? ifChanged : ifNot;
  const details = (isUnsaved ? [UNSAVED] : []).concat(changes, lack);
  return {
    outcome: { status, details, warnings: flatMap(run.updates, warningLines) },
    edits: editsOf(run),
  };
}
function changesMap(_ref470) {
  let status = _ref470.status;
  return status === "saved" || status === "unsaved";
}
function totalsOf(outcomes, isTrial) {
  const parts = flatMap(Object.entries(STATUSES), (_ref471) => {
    let name = _ref471[0],
      words = _ref471[1];
    const count = outcomes.filter((_ref472) => {
      let status = _ref472.status;
      return status === name;
    }).length;
    return count > 0 ? ["".concat(withCommas(count), " ").concat(words[isTrial ? 0 : 1])] : [];
  });
  const warned = outcomes.filter((_ref473) => {
    let warnings = _ref473.warnings;
    return warnings.length > 0;
  }).length;
  const more = warned > 0 ? " There are warnings for ".concat(counted(warned, "map"), ".") : "";
  return ""
    .concat(counted(outcomes.length, "map"), ": ")
    .concat(parts.join(", "), ".")
    .concat(more);
}
function describe(_ref474) {
  let config = _ref474.config,
    plan2 = _ref474.plan,
    edits = _ref474.edits,
    byHand = _ref474.byHand;
  const name = config.name,
    sources = config.sources,
    cuts = config.cuts,
    stored = config.stored;
  if (!stored) {
    const made = ""
      .concat(counted(plan2.colliders.length, "collider"), " from ")
      .concat(listedNames(sources));
    const without2 = cuts.length > 0 ? ", without ".concat(listedNames(cuts)) : "";
    return [
      "New layer ".concat(quoted(name), ": ").concat(made).concat(without2),
      ...describeChanges(config),
    ].join("; ");
  }
  const _edits = edits[edits.length - 1],
    add = _edits.add,
    remove = _edits.remove,
    change = _edits.change;
  const counts = { added: add, removed: remove, changed: change };
  const objects = flatMap(Object.entries(counts), (_ref475) => {
    let verb = _ref475[0],
      length = _ref475[1].length;
    return length > 0 ? ["".concat(counted(length, "collider"), " ").concat(verb)] : [];
  });
  const settings = differingSettings(stored.settings, plan2.settings).map((setting) => {
    const _map1 = [stored, plan2].map((each) => String(scalarOf(each.settings, setting)) || "none"),
      from = _map1[0],
      to = _map1[1];
    return "".concat(setting, " from ").concat(from, " to ").concat(to);
  });
  const parts = [
    objects.join(", ") || "the same colliders",
    ...settings,
    ...describeChanges(config),
    ...cuts
      .filter((cut) => !stored.cuts.includes(cut))
      .map((cut) => "".concat(quoted(cut.name), " is now cut out")),
    ...(byHand === "kept" ? ["keeps the edits by hand"] : []),
  ];
  return "".concat(quoted(name), ": ").concat(parts.join("; "));
}

// src/core/project/damage.ts
var DEFAULT_VALUE =
  /=(|0|false|null|topdown|right-down|csv|normal|unspecified|tile|stretch)$|\\.(visible|opacity|parallax[xy]|probability|compressionlevel)=(true|-?1|1\\.0+)$/;
var NO_LOSS =
  /\\.(class|type|stagger\\w+|hexsidelength)$|terrain|^(objectgroup|imagelayer)\\.(width|height)$/;
var CHANGES = [
  { key: "propertytype", harm: "forget a custom type that the open project does not have" },
  { key: "columns", harm: "shift the tiles of a tileset whose image has changed its width" },
];
function newerWriterOf(text, running) {
  var _a, _b;
  const written2 =
    (_b =
      (_a = /\\btiledversion"?\\s*[=:]\\s*["'](\\d+\\.\\d+[^"']*)/.exec(text)) == null
        ? void 0
        : _a[1]) != null
      ? _b
      : "0.0";
  const _map10 = [written2, running].map((version) => version.split(".").map(Number)),
    theirs = _map10[0],
    ours2 = _map10[1];
  if (theirs[0] > 2e3 || (theirs[0] - ours2[0] || theirs[1] - ours2[1]) <= 0) return void 0;
  return "It was saved by Tiled "
    .concat(written2, ", and Tiled ")
    .concat(running, " would drop what it does not know.");
}
function lossIn(original, rewritten) {
  if (isXml(original) && original.includes("<!--")) return "Tiled would drop its XML comments.";
  const kept = dictionary();
  fieldsOf(rewritten).forEach((_ref476) => {
    let name = _ref476.name,
      value = _ref476.value;
    kept[name] = kept["".concat(name, "=").concat(value)] = true;
    longNumbersIn(value).forEach((number) => (kept[number] = true));
  });
  const lossOf = (_ref477) => {
    let name = _ref477.name,
      value = _ref477.value;
    const key = name.slice(name.indexOf(".") + 1);
    const change = CHANGES.find((each) => each.key === key);
    if (change && value !== "0" && !kept["".concat(name, "=").concat(value)]) return [change.harm];
    if (!kept[name]) {
      return DEFAULT_VALUE.test("".concat(name, "=").concat(value)) || NO_LOSS.test(name)
        ? []
        : ['drop "'.concat(key, '"')];
    }
    const numbers = longNumbersIn(value).filter((number) => !kept[number]);
    return numbers.map((number) => "change the number ".concat(number));
  };
  const losses = flatMap(fieldsOf(original), lossOf);
  return losses.length > 0 ? "Tiled would ".concat(losses[0], ".") : void 0;
}
function withoutCells(json) {
  return json.replace(/"data"\\s*:\\s*("[^"\\\\]*"|\\[[\\d\\s,]*\\])/g, '"data":0');
}
function isXml(text) {
  return /^\\s*</.test(text);
}
function fieldsOf(text) {
  return isXml(text) ? xmlFields(text) : jsonFields(JSON.parse(withoutCells(text).trim()), "map");
}
function xmlFields(text) {
  const fields = [];
  const token = /<([\\w:.-]+)(?:>\\s*([^<\\s]))?|\\s([\\w:.-]+)\\s*=\\s*(?:"([^"]*)"|'([^']*)')/g;
  let tag = "";
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const _match = match,
      element = _match[1],
      content = _match[2],
      attribute2 = _match[3],
      value = _match[4],
      quoted2 = _match[5];
    tag = element != null ? element : tag;
    if (content) fields.push({ name: "text.".concat(tag), value: "text" });
    if (attribute2 && tag)
      fields.push({
        name: "".concat(tag, ".").concat(attribute2),
        value: value != null ? value : quoted2,
      });
  }
  return fields;
}
function jsonFields(json, owner) {
  if (typeof json !== "object" || json === null) return [{ name: owner, value: String(json) }];
  if (Array.isArray(json)) return flatMap(json, (item) => jsonFields(item, owner));
  const holder = owner.slice(owner.indexOf(".") + 1);
  const members = flatMap(Object.entries(json), (_ref478) => {
    let key = _ref478[0],
      value = _ref478[1];
    return jsonFields(value, "".concat(holder, ".").concat(key));
  });
  return members.length > 0 ? [{ name: owner, value: "members" }].concat(members) : [];
}
function longNumbersIn(value) {
  if (value.length < 7 || !/^[-\\d.,\\s]+$/.test(value)) return [];
  const numbers = value.split(/[,\\s]+/).map(Number);
  return numbers.filter(
    (number) => Math.abs(number) > 0 && Number(number.toPrecision(6)) !== number,
  );
}

// src/core/project/map-files.ts
function isJsonMap(json) {
  const _ref479 = json != null ? json : {},
    layers = _ref479.layers,
    type = _ref479.type,
    orientation = _ref479.orientation;
  return Array.isArray(layers) && (type === "map" || typeof orientation === "string");
}
function looksLikeJsonMap(text) {
  if (!/"(orientation|compressionlevel|nextlayerid|infinite|tilesets|layers)"/.test(text)) {
    return false;
  }
  const isMap = tried(() => isJsonMap(JSON.parse(text.trim())));
  return isMap != null
    ? isMap
    : /"(compressionlevel|nextlayerid|infinite|tilesets)"\\s*:/.test(text);
}
function isMapFile(path, read) {
  var _a;
  if (!/\\.json$/i.test(path)) return /\\.tm[xj]$/i.test(path);
  return (_a = tried(() => looksLikeJsonMap(read(path)))) != null ? _a : true;
}
function isIgnoredName(name) {
  return name.startsWith(".") || name === "node_modules";
}
function mapsOfWorld(world, neighbours) {
  const _ref480 = world != null ? world : {},
    maps = _ref480.maps,
    patterns = _ref480.patterns;
  const names = neighbours.filter((name) => !isIgnoredName(name)).sort();
  const matched = flatMap(textsIn(patterns, "regexp"), (source) => {
    const pattern = worldPattern(source);
    return pattern ? names.filter((name) => pattern.test(name)) : [];
  });
  return textsIn(maps, "fileName").concat(matched);
}
function worldPattern(source) {
  var _a;
  const unnamed = source.replace(/\\(\\?(P?<\\w+>|'\\w+')/g, "(");
  const body = unnamed.replace(/^\\(\\?i\\)/, "");
  const hasTwoGroups =
    ((_a = new RegExp("".concat(body, "|")).exec("")) == null ? void 0 : _a.length) === 3;
  return hasTwoGroups ? new RegExp(body, body === unnamed ? "" : "i") : void 0;
}
function textsIn(list, key) {
  const items = Array.isArray(list) ? list : [];
  return items
    .map((item) => (item == null ? void 0 : item[key]))
    .filter((text) => typeof text === "string");
}

// src/tiled/host/files.ts
function readText(path) {
  const file = openUtf8(path, TextFile.ReadOnly);
  const text = file.readAll();
  file.close();
  return text;
}
function writeText(path, text) {
  const file = openUtf8(path, TextFile.WriteOnly);
  file.write(text);
  file.commit();
}
function openUtf8(path, mode) {
  const file = new TextFile(path, mode);
  file.codec = "UTF-8";
  return file;
}
function isWritable(path) {
  const file = tried(() => new BinaryFile(path, BinaryFile.ReadWrite));
  file == null ? void 0 : file.close();
  return file !== void 0;
}
var unreadable = [];
function readProjectFile() {
  const path = tiled.projectFilePath;
  return path ? readJson2(path, "nothing from the project") : {};
}
function readSavedDefault() {
  const path = tiled.projectFilePath && defaultFileOf(tiled.projectFilePath);
  if (!path || !File.exists(path)) return void 0;
  return Object.entries(readJson2(path, "no default")).map((_ref481) => {
    let name = _ref481[0],
      value = _ref481[1];
    return { name, value };
  });
}
function readJson2(path, loss) {
  try {
    const content = Object.assign({}, JSON.parse(readText(path).trim()));
    unreadable = unreadable.filter((each) => each !== path);
    return content;
  } catch (e) {
    const text = ""
      .concat(FileInfo.fileName(path), " is missing or damaged, so colliders get ")
      .concat(loss, ". Restore it.");
    if (!unreadable.includes(path)) tiled.warn(text, () => void 0);
    unreadable = unique(unreadable.concat(path));
    return {};
  }
}
function mapsInFolders(project2, folders) {
  return unique(flatMap(pathsBeside(project2, folders), mapsInFolder).map(realPath));
}
function mapsInWorld(path) {
  try {
    const neighbours = entries(FileInfo.path(path), File.Files);
    const names = mapsOfWorld(JSON.parse(readText(path).trim()), neighbours);
    return unique(pathsBeside(path, names).map(realPath));
  } catch (error) {
    throw new Refusal(
      "The world ".concat(path, " cannot be read: ").concat(messageOf(error), ". Repair it."),
    );
  }
}
function foldersAbove(path) {
  const folder = FileInfo.path(path);
  if (path === "" || folder === path) return [];
  const list = () => entries(folder, File.Files | File.Dirs);
  return [
    { list, read: (name) => readText("".concat(folder, "/").concat(name)) },
    ...foldersAbove(folder),
  ];
}
function pathsBeside(file, names) {
  const folder = FileInfo.path(file);
  return names.map((name) =>
    FileInfo.isAbsolutePath(name) ? name : "".concat(folder, "/").concat(name),
  );
}
function realPath(path) {
  return FileInfo.canonicalPath(path) || path;
}
function mapsInFolder(folder) {
  const pathsOf = (filter) =>
    entries(folder, filter).map((name) => "".concat(folder, "/").concat(name));
  return pathsOf(File.Files)
    .filter((path) => isMapFile(path, () => withoutCells(readText(path))))
    .concat(flatMap(pathsOf(File.Dirs | File.NoSymLinks), mapsInFolder));
}
function entries(folder, filter) {
  const names = wholeList(() => File.directoryEntries(folder, filter));
  return names.filter((name) => !isIgnoredName(name)).sort();
}

// src/tiled/host/exported.ts
function exportTileset(tileset) {
  return readBackJson((path) => {
    var _a;
    return (_a = tiled.tilesetFormat("json")) == null ? void 0 : _a.write(tileset, path);
  });
}
function fileOfTileset(tileset) {
  if (tileset.fileName !== "") return tileset.fileName;
  const map = new TileMap();
  map.addTileset(tileset);
  const _readBackJson = readBackJson((path) => {
      var _a;
      return (_a = tiled.mapFormat("json")) == null ? void 0 : _a.write(map, path);
    }),
    tilesets = _readBackJson.tilesets;
  const source = tilesets == null ? void 0 : tilesets[0].source;
  return source === void 0 ? "" : exportedPath(source);
}
function exportMap(map) {
  var _a;
  return (_a = readBack((path) => {
    var _a2;
    return (_a2 = tiled.mapFormat("tmx")) == null ? void 0 : _a2.write(map, path);
  })) != null
    ? _a
    : "";
}
function exportTargetOf(map) {
  var _a, _b;
  const tag = /<map\\s[^>]*>\\s*<editorsettings>\\s*(?:<chunksize[^>]*>\\s*)?(<export[^>]*>)/;
  const target = attribute(
    (_b = (_a = tag.exec(exportMap(map))) == null ? void 0 : _a[1]) != null ? _b : "",
    "target",
  );
  return target && exportedPath(target);
}
function importMap(xml) {
  return withTemporaryFile((path) => {
    var _a;
    writeText(path, xml);
    return (_a = tiled.mapFormat("tmx")) == null ? void 0 : _a.read(path);
  });
}
function exportedPath(path) {
  if (FileInfo.isAbsolutePath(path)) return path;
  return FileInfo.cleanPath(FileInfo.joinPaths(temporaryFolder(), path));
}
var ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
function attribute(tag, name) {
  var _a, _b;
  const value =
    (_b = (_a = new RegExp("\\\\s".concat(name, '="([^"]*)"')).exec(tag)) == null ? void 0 : _a[1]) !=
    null
      ? _b
      : "";
  return value.replace(/&(amp|lt|gt|quot|apos);/g, (_, entity) => ENTITIES[entity]);
}
function readBackJson(write2) {
  var _a;
  return JSON.parse((_a = readBack(write2)) != null ? _a : "{}");
}
function readBack(write2) {
  return withTemporaryFile((path) => {
    write2(path);
    return readText(path);
  });
}
function withTemporaryFile(use) {
  const name = "tiled-colliders-".concat(Math.random().toString(36).slice(2), ".tmp");
  const path = FileInfo.joinPaths(temporaryFolder(), name);
  const result = tried(() => use(path));
  File.remove(path);
  return result;
}
function temporaryFolder() {
  const system = new Process();
  return FileInfo.fromNativeSeparators(system.getEnv("TMPDIR") || system.getEnv("TEMP") || "/tmp");
}
var ONE_TILESET = '<tileset firstgid="1" name="all" tilewidth="1" tileheight="1"/>';
function tilesetFinder(map, original) {
  const firsts = [];
  const text = exportMap(map).replace(
    /<tileset firstgid="(\\d+)"(?:[^>]*\\/>|[\\s\\S]*?<\\/tileset>)/g,
    (_, first) => (firsts.push(Number(first)) === 1 ? ONE_TILESET : ""),
  );
  const copy = importMap(text);
  if (!copy) return void 0;
  const layer = allLayers(copy)[allLayers(map).indexOf(original)];
  const tilesets = tilesetsOf(map);
  const held = { copy, cellAt: layer.cellAt.bind(layer) };
  return (x, y) => {
    const number = held.cellAt(x, y).tileId + 1;
    let index = firsts.length - 1;
    while (index > 0 && firsts[index] > number) index--;
    return tilesets[index];
  };
}
function objectOrigins(map) {
  const templateAt = remembering(readTemplate);
  let tags;
  return (id) => {
    var _a, _b, _c;
    tags != null
      ? tags
      : (tags = groupBy((_a = exportMap(map).match(/<object [^>]*>/g)) != null ? _a : [], (tag2) =>
          attribute(tag2, "id"),
        ));
    const tag = (_c = (_b = tags[id]) == null ? void 0 : _b.slice(-1)[0]) != null ? _c : "";
    const path = attribute(tag, "template");
    const template = path ? templateAt(path) : void 0;
    return {
      hasTile:
        attribute(tag, "gid") !== "" || (template == null ? void 0 : template.hasTile) === true,
      template,
    };
  };
}
function readTemplate(path) {
  const file = exportedPath(path);
  const read = tried(() => {
    var _a;
    const text = readText(file).trim();
    const tag = (_a = /<object[\\s/>][^>]*/.exec(text)) == null ? void 0 : _a[0];
    const _JSON$parse = JSON.parse(text[0] === "<" ? "{}" : text),
      object = _JSON$parse.object;
    const field = (name) => {
      var _a2;
      return tag ? attribute(tag, name) : (_a2 = object[name]) != null ? _a2 : "";
    };
    return { className: field("type") || field("class"), hasTile: field("gid") !== "" };
  });
  return Object.assign({ file, isMissing: !read, className: "", hasTile: false }, read);
}
function shapeTemplatesOf(tileset) {
  var _a;
  const byTile2 = {};
  if (!mayUseTemplates(tileset)) return byTile2;
  const templateAt = remembering(readTemplate);
  ((_a = exportTileset(tileset).tiles) != null ? _a : []).forEach((_ref482) => {
    let id = _ref482.id,
      objectgroup = _ref482.objectgroup;
    byTile2[id] =
      objectgroup == null
        ? void 0
        : objectgroup.objects.map((_ref483) => {
            let template = _ref483.template;
            return template ? templateAt(template) : void 0;
          });
  });
  return byTile2;
}
function mayUseTemplates(_ref484) {
  let fileName = _ref484.fileName,
    modified = _ref484.modified;
  return (
    fileName === "" || modified || tried(() => readText(fileName).includes("template")) !== false
  );
}

// src/tiled/host/tabs.ts
var tabs = [];
function tabOf(map) {
  const known = tabs.find((each) => each.map === map);
  if (known) return known;
  const tab = { map };
  tabs = tabs.filter((each) => isOpen(each.map)).concat(tab);
  return tab;
}
function openMaps() {
  return wholeList(() => tiled.openAssets).filter((_ref485) => {
    let isTileMap = _ref485.isTileMap;
    return isTileMap;
  });
}
function isOpen(map) {
  return openMaps().includes(map);
}
function mapsUsing(tilesets) {
  return openMaps().filter((map) => tilesetsOf(map).some((each) => tilesets.includes(each)));
}
function frontMap() {
  var _a;
  return ((_a = tiled.activeAsset) == null ? void 0 : _a.isTileMap) ? tiled.activeAsset : void 0;
}
function keepingFront(work) {
  const front = tiled.activeAsset;
  try {
    return work();
  } finally {
    if (front && tiled.activeAsset !== front) tiled.activeAsset = front;
  }
}

// src/tiled/read/properties.ts
var enumNames = dictionary();
var project;
function clearProjectCache() {
  enumNames = dictionary();
  project = void 0;
}
function readProjectProperties() {
  var _a, _b;
  project != null ? project : (project = readProjectFile());
  return ((_b = (_a = readSavedDefault()) != null ? _a : project.properties) != null ? _b : []).map(
    (_ref486) => {
      let name = _ref486.name,
        value = _ref486.value,
        propertytype = _ref486.propertytype;
      return {
        name,
        text: typeof value === "object" ? JSON.stringify(value) : textOf2(value),
        value,
        enumType: enumCalled(propertytype),
      };
    },
  );
}
function projectTypes() {
  var _a;
  project != null ? project : (project = readProjectFile());
  return (_a = project.propertyTypes) != null ? _a : [];
}
function ownProperties(object) {
  return listOf2(object.properties());
}
function allProperties(object) {
  const own = ownProperties(object);
  const resolved = object.resolvedProperties();
  const names = Object.keys(resolved).filter((name) => !own.some((each) => each.name === name));
  return own.concat(
    names.map((name) =>
      Object.assign(
        Object.assign({}, propertyOf2(name, resolved[name])),
        {},
        { isInherited: true },
      ),
    ),
  );
}
function propertiesWithClass(object, className) {
  if (className === void 0) {
    className = "";
  }
  return className === "" ? ownProperties(object) : allProperties(object);
}
function referencesIn(value) {
  const content = unwrapped(value);
  if (hasMembers(content)) {
    return flatMap(Object.keys(content), (key) => referencesIn(content[key]));
  }
  const id = content == null ? void 0 : content.id;
  return id ? [id] : [];
}
function listOf2(values) {
  return Object.keys(values).map((name) => propertyOf2(name, values[name]));
}
function propertyOf2(name, value) {
  const read = { name, text: textOf2(value), value };
  if (typeof value !== "object" || value === null) return read;
  const typeName = value.typeName;
  const enumType = enumCalled(typeName);
  if (enumType) return Object.assign(Object.assign({}, read), {}, { enumType });
  const content = unwrapped(value);
  if (!hasMembers(content) || content instanceof Array) return read;
  return Object.assign(
    Object.assign({}, read),
    {},
    { members: withDefaults(listOf2(content), typeName, projectTypes()) },
  );
}
function enumCalled(typeName) {
  return typeName
    ? enumTypeOf(
        projectTypes().find((_ref487) => {
          let name = _ref487.name;
          return name === typeName;
        }),
      )
    : void 0;
}
function textOf2(value) {
  var _a;
  if (typeof value !== "object" || value === null) return String(value);
  const content = unwrapped(value);
  if (typeof content === "number") return enumName(value);
  if (content !== value) return textOf2(content);
  if (hasMembers(value))
    return JSON.stringify(
      listOf2(value).map((_ref488) => {
        let name = _ref488.name,
          text = _ref488.text;
        return [name, text];
      }),
    );
  const url = value.url,
    id = value.id;
  const printable = (_a = url != null ? url : id) != null ? _a : value;
  return printable.toString();
}
function unwrapped(value) {
  const wrapper = value;
  return (wrapper == null ? void 0 : wrapper.typeId) === void 0 ? value : wrapper.value;
}
function hasMembers(value) {
  if (typeof value !== "object" || value === null) return false;
  if (typeof value.property === "function") return false;
  return (
    value instanceof Array ||
    Object.getPrototypeOf(value) === Object.prototype ||
    Object.prototype.toString.call(value) === "[object V4ReferenceObject]"
  );
}
function enumName(value) {
  var _a;
  const key = JSON.stringify([value.typeId, value.value]);
  const exported = () => {
    var _a2, _b;
    const scratch = new Tileset("enum");
    scratch.setProperty("value", value);
    return textOf2(
      (_b = (_a2 = exportTileset(scratch).properties) == null ? void 0 : _a2[0].value) != null
        ? _b
        : value.value,
    );
  };
  return (_a = enumNames[key]) != null ? _a : (enumNames[key] = exported());
}

// src/tiled/read/objects.ts
var SHAPES2 = {
  rectangle: MapObject.Rectangle,
  polygon: MapObject.Polygon,
  polyline: MapObject.Polyline,
  ellipse: MapObject.Ellipse,
  capsule: MapObject.Capsule,
  other: MapObject.Point,
};
var SHAPE_NAMES = Object.keys(SHAPES2);
var SHAPE_NUMBERS = Object.values(SHAPES2);
function readFigure(object) {
  var _a;
  const tiledShape = object.shape,
    x = object.x,
    y = object.y,
    width = object.width,
    height = object.height,
    rotation = object.rotation;
  const shape = (_a = SHAPE_NAMES[SHAPE_NUMBERS.indexOf(tiledShape)]) != null ? _a : "other";
  const points = shape === "polygon" || shape === "polyline" ? object.polygon : NO_POINTS;
  return { shape, x, y, width, height, rotation, points };
}
function boxOfRect(_ref489) {
  let x = _ref489.x,
    y = _ref489.y,
    width = _ref489.width,
    height = _ref489.height;
  return { left: x, top: y, right: x + width, bottom: y + height };
}
function readObjects(objects, references) {
  let material = NO_MATERIAL;
  return objects.map((object, index) => {
    if (index === (index | 0)) index |= 0;
    const figure = readFigure(object);
    if (object.tile) figure.shape = "other";
    if (!hasMaterial(object, material)) {
      material = { className: object.type, properties: ownProperties(object) };
      material.properties.forEach((_ref490) => {
        let value = _ref490.value;
        return references.push(...referencesIn(value));
      });
    }
    return { index, id: object.id, name: object.name, figure, material };
  });
}
function hasMaterial(object, _ref491) {
  let className = _ref491.className,
    properties = _ref491.properties;
  const values = object.properties();
  for (let i = 0; i < properties.length; i++) {
    if (values[properties[i].name] !== properties[i].value) return false;
  }
  return object.type === className && Object.keys(values).length === properties.length;
}

// src/tiled/read/tiles.ts
function readTileset(tileset) {
  const name = tileset.name,
    className = tileset.className;
  const terrainSets = wholeList(() => tileset.wangSets).map((set) => {
    const names = [""];
    while (names.length <= set.colorCount) names.push(set.colorName(names.length));
    return { set, names };
  });
  return { tileset, name, properties: propertiesWithClass(tileset, className), terrainSets };
}
function tilesetReader() {
  const known = [];
  return (tileset) => {
    var _a;
    return (_a = known.find((info) => info.tileset === tileset)) != null
      ? _a
      : known[known.push(readTileset(tileset)) - 1];
  };
}
function oncePerTile2(read) {
  const byId = [];
  return (tile) => {
    var _a, _b;
    const known = (_b = byId[(_a = tile.id)]) != null ? _b : (byId[_a] = []);
    for (let i = 0; i < known.length; i++) if (known[i].tile === tile) return known[i].result;
    return known[known.push({ tile, result: read(tile) }) - 1].result;
  };
}
function bareTile(id, _ref492) {
  let name = _ref492.name,
    properties = _ref492.properties;
  return { id, tileset: name, className: "", properties };
}
function readTile(tile, owner, grid, missing) {
  const read = (each) => readOwnTile(each, owner, grid, missing);
  const ids = tile.animated
    ? wholeList(() => tile.frames).map((_ref493) => {
        let tileId = _ref493.tileId;
        return tileId;
      })
    : [];
  const frames = flatMap(ids, (id) => {
    var _a;
    return (_a = tried(() => [read(owner.tileset.tile(id))])) != null ? _a : [];
  });
  const info = withFrames(read(tile), frames);
  owner.terrainSets.forEach((_ref494) => {
    let set = _ref494.set,
      names = _ref494.names;
    var _a;
    const terrains = wholeList(() => set.wangId(tile)).map((number) => names[number]);
    if (terrains.some(Boolean))
      ((_a = info.terrains) != null ? _a : (info.terrains = [])).push(terrains);
  });
  return info;
}
function readOwnTile(tile, owner, grid, missing) {
  var _a, _b, _c;
  const className = tile.type;
  const properties = propertiesWithClass(tile, className).concat(owner.properties);
  const info = { id: tile.id, tileset: owner.name, className, properties };
  const shapes = shapesIn(tile).map(readShape);
  if (shapes.length > 0) {
    (_b = (
      (_a = owner.templates) != null ? _a : (owner.templates = shapeTemplatesOf(owner.tileset))
    )[tile.id]) == null
      ? void 0
      : _b.forEach((template, i) => {
          if (i === (i | 0)) i |= 0;
          var _a2;
          if (template) (_a2 = shapes[i]).className || (_a2.className = template.className);
          if (template == null ? void 0 : template.isMissing)
            missing == null ? void 0 : missing.push(template.file);
        });
    const drawing =
      (_c = owner.drawing) != null ? _c : (owner.drawing = readDrawing(owner.tileset, grid));
    info.collision = Object.assign({ shapes, image: imageSize(tile, grid) }, drawing);
  }
  return info;
}
function tileReader(tileset) {
  const owner = readTileset(tileset);
  const width = tileset.tileWidth,
    height = tileset.tileHeight;
  return (tile) => readTile(tile, owner, { width, height, orientation: "orthogonal" });
}
function shapesIn(_ref495) {
  let objectGroup = _ref495.objectGroup;
  return objectGroup ? objectsIn(objectGroup) : [];
}
function readShape(object) {
  var _a, _b;
  const className =
    (_b = (_a = object.resolvedClassName) == null ? void 0 : _a.call(object)) != null
      ? _b
      : object.type;
  return Object.assign(
    Object.assign({}, readFigure(object)),
    {},
    { className, properties: allProperties(object) },
  );
}
function imageSize(_ref496, grid) {
  let width = _ref496.width,
    height = _ref496.height,
    tileset = _ref496.tileset;
  return {
    width: width || tileset.tileWidth || grid.width,
    height: height || tileset.tileHeight || grid.height,
  };
}
function keepsAspect(_ref497) {
  let fillMode = _ref497.fillMode;
  return fillMode !== void 0 && fillMode === Tileset.PreserveAspectFit;
}
function readDrawing(tileset, grid) {
  var _a;
  const isFitted = Tileset.GridSize !== void 0 && tileset.tileRenderSize === Tileset.GridSize;
  const fill2 = keepsAspect(tileset) ? "keepAspect" : "stretch";
  const isIsometric = tileset.orientation === Tileset.Isometric;
  return {
    drawingOffset: { x: tileset.tileOffset.x, y: tileset.tileOffset.y },
    fit: isFitted ? fill2 : "none",
    isometricGrid: isIsometric ? ((_a = exportTileset(tileset).grid) != null ? _a : grid) : void 0,
  };
}
function missingTilesetsOf(map) {
  return tilesetsOf(map)
    .filter((tileset) => tileset.tileCount === 0 && tileset.image === "")
    .map((tileset) => ({ file: fileOfTileset(tileset), tileset }))
    .filter((_ref498) => {
      let file = _ref498.file;
      return (
        file !== "" &&
        !tried(() => {
          var _a;
          return (_a = tiled.tilesetFormatForFile(file)) == null ? void 0 : _a.read(file);
        })
      );
    });
}
function brokenTilesetFiles(map) {
  const images = tilesetsOf(map).filter(lacksImage);
  return [
    ...missingTilesetsOf(map).map((_ref499) => {
      let file = _ref499.file;
      return file;
    }),
    ...images.map((_ref500) => {
      let image = _ref500.image;
      return image;
    }),
  ];
}
function lacksImage(tileset) {
  return tileset.image !== "" && !tried(() => tileset.tile(0).width);
}
function readArt(tileset, tiles) {
  const keyed = keyedColor(tileset);
  const images = dictionary();
  return tiles.map((tile) => {
    var _a;
    const file = tileset.image || tile.imageFileName;
    const image = (_a = images[file]) != null ? _a : (images[file] = new Image(file));
    if (image.width === 0) {
      throw new Refusal(
        "The image ".concat(file || "of a tile", " cannot be read. Restore the file."),
      );
    }
    const _placeOf = placeOf(tile),
      x = _placeOf.x,
      y = _placeOf.y,
      width = _placeOf.width,
      height = _placeOf.height;
    const pixel = image.pixel.bind(image);
    const isInside2 = x + width <= image.width && y + height <= image.height;
    const colorAt = (u, v) => {
      const color = isInside2 ? pixel(x + u, y + v) : 0;
      return color >>> 24 >= 128 && (color & 16777215) !== keyed ? color & 16777215 : void 0;
    };
    return { width, height, colorAt, isOpaque: (u, v) => colorAt(u, v) !== void 0 };
  });
}
function placeOf(tile) {
  const id = tile.id,
    width = tile.width,
    height = tile.height,
    tileset = tile.tileset;
  if (tile.imageRect) return tile.imageRect;
  if (tileset.image === "") return { x: 0, y: 0, width, height };
  const margin = tileset.margin,
    gap = tileset.tileSpacing;
  const columns = columnsIn(tileset);
  const x = margin + (id % columns) * (width + gap);
  return { x, y: margin + Math.floor(id / columns) * (height + gap), width, height };
}
function columnsIn(tileset) {
  const imageWidth = tileset.imageWidth,
    margin = tileset.margin,
    gap = tileset.tileSpacing,
    tileWidth = tileset.tileWidth;
  return Math.max(1, Math.floor((imageWidth - margin + gap) / (tileWidth + gap)));
}
function keyedColor(tileset) {
  const color = exportTileset(tileset).transparentcolor;
  return color ? parseInt(color.slice(-6), 16) : -1;
}

// src/core/geometry/patches.ts
function createPatchSorter(keyOf2) {
  const tiles = [PLAIN_TILE];
  const turns = [false];
  const indexOfKey = dictionary();
  indexOfKey[keyOf2(PLAIN_TILE)] = 0;
  const patches = [];
  const byCode = [];
  let runs = 0;
  return {
    tiles,
    turns,
    patches,
    indexOf: (tile) => {
      var _a;
      const key = keyOf2(tile);
      const index = (_a = indexOfKey[key]) != null ? _a : (indexOfKey[key] = tiles.push(tile) - 1);
      turns[index] = tiles[index].collision !== void 0 || key[0] === TURNS;
      return index;
    },
    addRun: (code, y, left, right) => {
      let patch = byCode[code];
      if (!patch) {
        patch = byCode[code] = { tile: tiles[code >> 4], flips: code & 15, cells: [] };
        patches.push(patch);
      }
      appendSpan(patch.cells, y, y + 1, left, right);
      checkLimit("runs", ++runs);
    },
  };
}

// src/tiled/read/cells.ts
var CELLS_PER_TILE = 20;
function readCells(map, layer, grid, keyOf2) {
  checkTilesLoaded(map);
  const painted = paintedCells(layer);
  const count = areaOf(painted);
  checkLimit("cells", count);
  if (count === 0 || allTilesArePlain(map, grid, count, keyOf2)) {
    const patches = count > 0 ? [{ tile: PLAIN_TILE, flips: 0, cells: painted }] : [];
    return { patches, missingTilesets: [], missingImages: [] };
  }
  const sorter = createPatchSorter(keyOf2);
  const cells = { patches: sorter.patches, missingTilesets: [], missingImages: [] };
  const infoOf = tilesetReader();
  const indexOf = oncePerTile2((tile) => {
    const index = sorter.indexOf(readTile(tile, infoOf(tile.tileset), grid, cells.missingTilesets));
    if (sorter.tiles[index].collision && tile.width === 0 && tile.tileset.image === "") {
      cells.missingImages.push(tile.imageFileName);
    }
    return index;
  });
  sortCells(layer, painted, sorter, indexOf, unloadedReader(map, layer, sorter, cells));
  return cells;
}
function checkTilesLoaded(map) {
  const _ref501 = /\\.(json|tmj|js)$/i.test(map.fileName) ? missingTilesetsOf(map) : [],
    missing = _ref501[0];
  if (!missing) return;
  throw new Refusal(
    "The tileset ".concat(
      missing.file,
      " is missing or damaged, so Tiled has not loaded its tiles. Close the map without saving, restore the file, and reopen it.",
    ),
  );
}
function allTilesArePlain(map, grid, cells, keyOf2) {
  const tilesets = wholeList(() => map.usedTilesets());
  const tileCount = tilesets.reduce((sum2, tileset) => sum2 + tileset.tileCount, 0);
  if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
  const plainKey = keyOf2(PLAIN_TILE);
  if (
    keyOf2(Object.assign(Object.assign({}, PLAIN_TILE), {}, { id: 0 })) !== plainKey ||
    plainKey[0] === TURNS
  )
    return false;
  return tilesets.every((tileset) => isPlain(readTileset(tileset), grid, keyOf2, plainKey));
}
function isPlain(owner, grid, keyOf2, plainKey) {
  const shared = owner.properties.length;
  if (shared > 0 && keyOf2(bareTile(0, owner)) !== plainKey) return false;
  const tiles = tilesIn(owner.tileset);
  for (let i = 0; i < tiles.length; i++) {
    const tile = readTile(tiles[i], owner, grid);
    const className = tile.className,
      properties = tile.properties,
      collision = tile.collision,
      terrains = tile.terrains;
    const isBare = className === "" && properties.length === shared && !collision && !terrains;
    if (!isBare && keyOf2(tile) !== plainKey) return false;
  }
  return true;
}
function sortCells(layer, painted, _ref502, indexOf, indexOfUnloaded) {
  let turns = _ref502.turns,
    addRun = _ref502.addRun;
  const tileAt = layer.tileAt.bind(layer);
  const flagsAt = layer.flagsAt.bind(layer);
  const _legacyPosition = legacyPosition(layer, painted),
    dx = _legacyPosition.x,
    dy = _legacyPosition.y;
  const readSpan = (y, left, right) => {
    let previous = null;
    let index = 0;
    let isTurned = false;
    let start = left;
    let runCode = 0;
    for (let x = left; x < right; x++) {
      const tile = tileAt(x - dx, y - dy);
      if (tile === null || tile !== previous) {
        index = tile ? indexOf(tile) : indexOfUnloaded(x - dx, y - dy);
        isTurned = turns[index];
        previous = tile;
      }
      const code = (index << 4) | (isTurned ? flagsAt(x - dx, y - dy) : 0);
      if (code !== runCode && x > start) {
        addRun(runCode, y, start, x);
        start = x;
      }
      runCode = code;
    }
    addRun(runCode, y, start, right);
  };
  painted.forEach((_ref503) => {
    let top = _ref503.top,
      bottom = _ref503.bottom,
      edges = _ref503.edges;
    for (let y = top; y < bottom; y++) {
      for (let i = 0; i < edges.length; i += 2) readSpan(y, edges[i], edges[i + 1]);
    }
  });
}
function legacyPosition(layer, painted) {
  const first = { x: painted[0].edges[0], y: painted[0].top };
  const _painted = painted[painted.length - 1],
    edges = _painted.edges,
    bottom = _painted.bottom;
  const isPainted = (x, y) => !layer.cellAt(x, y).empty;
  if (!isPainted(first.x, first.y) || !isPainted(edges[edges.length - 1] - 1, bottom - 1)) {
    for (let y = 0; y < layer.height; y++) {
      for (let x = 0; x < layer.width; x++) {
        if (isPainted(x, y)) return { x: first.x - x, y: first.y - y };
      }
    }
  }
  return { x: 0, y: 0 };
}
var SMALL_LAYER = 512 * 512;
var SAMPLE_EVERY = 61;
function paintedCells(layer) {
  var _a;
  const isLarge =
    !((_a = layer.map) == null ? void 0 : _a.infinite) && layer.width * layer.height > SMALL_LAYER;
  if (isLarge) checkLimit("patches", estimatePatches(layer));
  const _layer$region = layer.region(),
    rects = _layer$region.rects;
  checkLimit("patches", rects.length);
  const region = [];
  rects.forEach((_ref504) => {
    let x = _ref504.x,
      y = _ref504.y,
      width = _ref504.width,
      height = _ref504.height;
    return appendSpan(region, y, y + height, x, x + width);
  });
  return region;
}
function estimatePatches(layer) {
  const width = layer.width,
    height = layer.height;
  const cellAt = layer.cellAt.bind(layer);
  let starts = 0;
  for (let y = SAMPLE_EVERY >> 1; y < height; y += SAMPLE_EVERY) {
    for (let x = 0, wasEmpty = true; x < width; x++) {
      const isEmpty = cellAt(x, y).empty;
      if (wasEmpty && !isEmpty && (cellAt(x, y - 1).empty || !cellAt(x - 1, y - 1).empty)) starts++;
      wasEmpty = isEmpty;
    }
  }
  return starts * SAMPLE_EVERY;
}
function unloadedReader(map, layer, sorter, cells) {
  let broken;
  let finder;
  const ownerAt = (x, y) => {
    finder != null ? finder : (finder = tilesetFinder(map, layer));
    if (finder) return finder(x, y);
    throw new Refusal(
      "Several tilesets or their images are missing. Restore them, and reopen the map.",
    );
  };
  const lookUp = (id) => {
    const _ref505 =
        broken != null
          ? broken
          : (broken = {
              missing: missingTilesetsOf(map),
              imageless: wholeList(() => map.usedTilesets()).filter(lacksImage),
            }),
      missing = _ref505.missing,
      imageless = _ref505.imageless;
    const owners = imageless
      .concat(
        missing.map((_ref506) => {
          let tileset = _ref506.tileset;
          return tileset;
        }),
      )
      .filter((_ref507) => {
        let nextTileId = _ref507.nextTileId;
        return id < nextTileId;
      });
    const lost = missing.filter((_ref508) => {
      let tileset = _ref508.tileset;
      return owners.includes(tileset);
    });
    cells.missingTilesets.push(
      ...lost.map((_ref509) => {
        let file = _ref509.file;
        return file;
      }),
    );
    const unknown = sorter.indexOf(Object.assign(Object.assign({}, PLAIN_TILE), {}, { id }));
    const indices = owners.map((owner) =>
      imageless.includes(owner) ? sorter.indexOf(bareTile(id, readTileset(owner))) : unknown,
    );
    if (unique(indices).length < 2)
      return () => {
        var _a;
        return (_a = indices[0]) != null ? _a : unknown;
      };
    return (x, y) => {
      var _a;
      return (_a = indices[owners.indexOf(ownerAt(x, y))]) != null ? _a : unknown;
    };
  };
  const cellAt = layer.cellAt.bind(layer);
  const byId = remembering((id) => lookUp(Number(id)));
  return (x, y) => byId(String(cellAt(x, y).tileId))(x, y);
}

// src/tiled/read/view.ts
function viewOf(map) {
  clearProjectCache();
  const grid = readGrid(map);
  const handles = allLayers(map);
  const layers = [];
  handles.forEach((layer) => {
    const parentLayer = layer.parentLayer;
    layers.push(readLayer(layer, parentLayer ? layers[handles.indexOf(parentLayer)] : void 0));
  });
  const handleOf = (layer) => handles[layers.indexOf(layer)];
  const groupOf = (layer) => handleOf(layer);
  const objects = [];
  const objectsOf = (layer) => {
    var _a, _b;
    return (_b = objects[(_a = layers.indexOf(layer))]) != null
      ? _b
      : (objects[_a] = layer.kind === "objects" ? objectsIn(groupOf(layer)) : []);
  };
  const references = [];
  const originOf = objectOrigins(map);
  return {
    map,
    grid,
    size: { width: map.width, height: map.height },
    isInfinite: map.infinite,
    properties: propertiesWithClass(map, map.className),
    // This reads a file, and a save seldom needs it.
    get projectProperties() {
      return readProjectProperties();
    },
    // Before Tiled 1.10 a script cannot tell.
    hasProject: tiled.projectFilePath !== "",
    layers,
    readLayerDefaults: remembering((className) => {
      const scratch = new ObjectGroup();
      if (scratch.className !== void 0) scratch.className = className;
      return allProperties(scratch);
    }),
    readCells: (layer, keyOf2) => readCells(map, handleOf(layer), grid, keyOf2),
    readSourceObjects: (layer) => readSourceObjects(map, objectsOf(layer), grid, originOf),
    readTerrains: () =>
      flatMap(tilesetsOf(map), (tileset) =>
        flatMap(readTileset(tileset).terrainSets, (_ref510) => {
          let names = _ref510.names;
          return names.filter(Boolean);
        }),
      ),
    readObjects: (layer) => readObjects(objectsOf(layer), (references[layers.indexOf(layer)] = [])),
    readObjectIds: (layer) =>
      objectsOf(layer).map((_ref511) => {
        let id = _ref511.id;
        return id;
      }),
    readReferences: () => {
      const unread = layers.filter((_, i) => {
        if (i === (i | 0)) i |= 0;
        return !references[i];
      });
      const owners = [map, ...handles, ...flatMap(unread, objectsOf)];
      const values = flatMap(owners, (owner) => Object.values(owner.properties()));
      return flatMap(values, referencesIn).concat(
        flatMap(references, (known) => (known != null ? known : [])),
      );
    },
    readFolders: () => foldersAbove(map.fileName),
    memory: isOpen(map) ? tabOf(map).snapshots : void 0,
    selection: () =>
      wholeList(() => map.selectedLayers).map((layer) => layers[handles.indexOf(layer)]),
    handleOf,
    objectsOf,
  };
}
function readLayer(layer, parent) {
  var _a;
  const _ref512 = [layer.id, layer.name, (_a = layer.className) != null ? _a : ""],
    id = _ref512[0],
    name = _ref512[1],
    className = _ref512[2];
  const _map11 = [layer.offset, layer.parallaxFactor].map((_ref513) => {
      let x = _ref513.x,
        y = _ref513.y;
      return { x, y };
    }),
    offset = _map11[0],
    parallax = _map11[1];
  const properties = propertiesWithClass(layer, className);
  return { id, name, className, kind: kindOf(layer), parent, offset, parallax, properties };
}
function kindOf(layer) {
  if (layer.isTileLayer) return "tiles";
  return layer.isObjectLayer ? "objects" : layer.isGroupLayer ? "group" : "image";
}
function readGrid(map) {
  const width = map.tileWidth,
    height = map.tileHeight,
    orientation = map.orientation;
  if (orientation === TileMap.Isometric) return { width, height, orientation: "isometric" };
  if (orientation === TileMap.Oblique) {
    return { width, height, orientation: "oblique", skew: { x: map.skewX, y: map.skewY } };
  }
  if (orientation === TileMap.Staggered) {
    return { width, height, orientation: "staggered", stagger: readStagger(map, 0) };
  }
  if (orientation === TileMap.Hexagonal) {
    const stagger = readStagger(map, map.hexSideLength);
    return { width, height, orientation: "hexagonal", stagger };
  }
  return { width, height, orientation: "orthogonal" };
}
function readStagger(map, sideLength) {
  const axis = map.staggerAxis === TileMap.StaggerX ? "x" : "y";
  const shifted = map.staggerIndex === TileMap.StaggerEven ? "even" : "odd";
  const step = map.tileToScreen(1, 1)[axis] - map.tileToScreen(0, 0)[axis];
  return { axis, shifted, sideLength, step };
}
function readSourceObjects(map, handles, grid, originOf) {
  const missingFiles = [];
  const infoOf = tilesetReader();
  const placedOf = oncePerTile2((tile) => {
    const tileset = tile.tileset;
    return {
      tile: readTile(tile, infoOf(tileset), grid, missingFiles),
      alignment: ALIGNMENTS[Number(tileset.objectAlignment)],
      image: imageSize(tile, grid),
      drawingOffset: { x: tileset.tileOffset.x, y: tileset.tileOffset.y },
      keepsAspect: keepsAspect(tileset),
    };
  });
  let lacksTiles = false;
  const objects = handles.map((object) => {
    var _a, _b;
    const id = object.id,
      tile = object.tile;
    const figure = readFigure(object);
    if (!tile && figure.shape === "rectangle") {
      const _originOf = originOf(id),
        template = _originOf.template,
        hasTile = _originOf.hasTile;
      if (template == null ? void 0 : template.isMissing) missingFiles.push(template.file);
      lacksTiles || (lacksTiles = hasTile);
    }
    const className = object.resolvedClassName
      ? object.resolvedClassName()
      : object.type ||
        ((_a = originOf(id).template) == null ? void 0 : _a.className) ||
        ((_b = tile == null ? void 0 : tile.type) != null ? _b : "");
    const flips =
      (object.tileFlippedHorizontally ? FLIP.horizontal : 0) |
      (object.tileFlippedVertically ? FLIP.vertical : 0);
    const placed = tile ? Object.assign(Object.assign({}, placedOf(tile)), {}, { flips }) : void 0;
    return { id, name: object.name, figure, className, properties: allProperties(object), placed };
  });
  const broken = lacksTiles ? brokenTilesetFiles(map) : [];
  if (lacksTiles && broken.length === 0) broken.push("that holds the tile of an object");
  return { objects, missingFiles: unique(missingFiles).concat(broken) };
}

// src/tiled/write/edits.ts
function applyEdits(view, edits, undoText) {
  if (edits.length === 0) return;
  const takenIds = edits.some((_ref514) => {
    let add = _ref514.add;
    return add.length > 0;
  })
    ? flatMap(view.layers, view.readObjectIds)
    : [];
  const made = [];
  const idOf = (layer) =>
    layer.kind === "new" ? made[edits.findIndex((edit) => edit.layer === layer)].id : layer.id;
  const apply = (edit, i) => {
    var _a;
    if (edit.removesLayer) {
      const layer = view.handleOf(edit.layer);
      return ((_a = layer.parentLayer) != null ? _a : view.map).removeLayer(layer);
    }
    const added = edit.add.map(createObject);
    made[i] =
      edit.layer.kind === "new"
        ? createLayer(view, edit.layer, added)
        : changeLayer(view, edit, added);
    avoidIds(takenIds, made[i], added, edit);
    editProperties(made[i], edit.properties(idOf));
  };
  inOneStep(view.map, undoText, () => edits.forEach(apply));
}
function inOneStep(asset, undoText, change) {
  const failures = [];
  asset.macro(undoText, () => {
    try {
      change();
    } catch (error) {
      failures.push(error);
    }
  });
  if (failures.length > 0) throw failures[0];
}
function createLayer(_ref515, _ref516, objects) {
  let map = _ref515.map,
    handleOf = _ref515.handleOf;
  let name = _ref516.name,
    className = _ref516.className,
    color = _ref516.color,
    parent = _ref516.parent,
    _ref516$isLocked = _ref516.isLocked,
    isLocked = _ref516$isLocked === void 0 ? false : _ref516$isLocked,
    isHidden = _ref516.isHidden;
  const layer = new ObjectGroup(name);
  layer.color = color;
  layer.locked = isLocked;
  layer.visible = !isHidden;
  if (layer.className !== void 0) layer.className = className;
  if (isOpen(map)) addObjects(layer, objects);
  (parent ? handleOf(parent) : map).addLayer(layer);
  if (!isOpen(map)) addObjects(layer, objects);
  return layer;
}
function changeLayer(view, edit, added) {
  const layerName = edit.name,
    className = edit.className,
    remove = edit.remove,
    change = edit.change;
  const layer = view.handleOf(edit.layer);
  if (layerName !== void 0) layer.name = layerName;
  if (className !== void 0 && layer.className !== void 0) layer.className = className;
  change.forEach((_ref517) => {
    let index = _ref517.index,
      name = _ref517.name,
      material = _ref517.material;
    if (name) layer.objectAt(index).name = name;
    if (material) writeMaterial(layer.objectAt(index), material);
  });
  replaceObjects(view.map, layer, remove, added);
  return layer;
}
function avoidIds(ids, layer, added, edit) {
  var _a, _b;
  const first = (_b = (_a = added[0]) == null ? void 0 : _a.id) != null ? _b : Infinity;
  if (!ids.some((id) => id >= first)) return;
  const taken = groupBy(ids, (id) => id);
  added.forEach((object, i) => {
    if (i === (i | 0)) i |= 0;
    while (taken[object.id]) {
      layer.removeObject(object);
      layer.addObject((object = createObject(edit.add[i])));
    }
  });
}
var MANY_CHANGES = 1e3;
function replaceObjects(map, layer, remove, add) {
  const leaving = remove.map((index) => layer.objectAt(index));
  const isLeaving = groupBy(leaving, (_ref518) => {
    let id = _ref518.id;
    return id;
  });
  const isShown = isOpen(map);
  const selected = isShown ? wholeList(() => map.selectedObjects) : [];
  const staying = selected.filter((_ref519) => {
    let id = _ref519.id;
    return !isLeaving[id];
  });
  if (isShown && remove.length + add.length > MANY_CHANGES && keepsIdsOutOfMap()) {
    outOfMap(map, layer, staying, () => {
      for (let i = remove.length - 1; i >= 0; i--) layer.removeObjectAt(remove[i]);
      addObjects(layer, add);
    });
    return;
  }
  if (staying.length < selected.length) map.selectedObjects = staying;
  if (leaving.length > 0) map.removeObjects(leaving);
  if (add.length > 0) addObjects(layer, add);
}
function addObjects(layer, objects) {
  const addObject = layer.addObject.bind(layer);
  for (let i = 0; i < objects.length; i++) addObject(objects[i]);
}
function outOfMap(map, layer, selected, change) {
  var _a;
  const parent = (_a = layer.parentLayer) != null ? _a : map;
  const index = wholeList(() => parent.layers).indexOf(layer);
  const currentLayer = map.currentLayer;
  const layers = wholeList(() => map.selectedLayers);
  const elsewhere = selected.filter((object) => object.layer !== layer);
  const isSelected = groupBy(selected, (_ref520) => {
    let id = _ref520.id;
    return id;
  });
  map.selectedObjects = [];
  parent.removeLayerAt(index);
  change();
  parent.insertLayerAt(index, layer);
  if (currentLayer) map.currentLayer = currentLayer;
  map.selectedLayers = layers;
  const here = selected.length > elsewhere.length ? objectsIn(layer) : [];
  map.selectedObjects = elsewhere.concat(
    here.filter((_ref521) => {
      let id = _ref521.id;
      return isSelected[id];
    }),
  );
}
function createObject(_ref522) {
  let figure = _ref522.figure,
    material = _ref522.material,
    name = _ref522.name;
  const object = new MapObject();
  if (name) object.name = name;
  if (figure.shape !== "rectangle") object.shape = SHAPES2[figure.shape];
  object.x = figure.x;
  object.y = figure.y;
  object.width = figure.width;
  object.height = figure.height;
  if (figure.rotation !== 0) object.rotation = figure.rotation;
  if (figure.points.length > 0) object.polygon = polygonOf(figure.points);
  if (material.className !== "" || material.properties.length > 0) writeMaterial(object, material);
  return object;
}
function writeMaterial(object, _ref523) {
  let className = _ref523.className,
    properties = _ref523.properties;
  object.type = className;
  const values = {};
  properties.forEach((_ref524) => {
    let name = _ref524.name,
      value = _ref524.value,
      isFloat = _ref524.isFloat;
    values[name] = isFloat ? new Float64Array([Number(value)])[0] : value;
  });
  object.setProperties(values);
}
function editProperties(object, edits) {
  Object.entries(edits).forEach((_ref525) => {
    let name = _ref525[0],
      value = _ref525[1];
    if (object.property(name) === value) return;
    if (value === void 0) object.removeProperty(name);
    else if (typeof value !== "object") object.setProperty(name, value);
    else object.setProperty(name, tiled.propertyValue(value.type.name, value.number));
  });
}
function editTile(tile, edit) {
  const className = edit.className,
    remove = edit.remove,
    set = edit.set,
    _edit$shapes = edit.shapes,
    shapes = _edit$shapes === void 0 ? [] : _edit$shapes;
  shapes.forEach((each, i) => {
    if (i === (i | 0)) i |= 0;
    return each && editTile(shapesIn(tile)[i], each);
  });
  if (tile.type !== className) tile.type = className;
  remove.forEach((name) => tile.removeProperty(name));
  set.forEach((_ref526) => {
    let name = _ref526.name,
      value = _ref526.value;
    const _name$split = name.split("."),
      owner = _name$split[0],
      members = _arrayLikeToArray(_name$split).slice(1);
    const whole = members.length > 0 ? tile.resolvedProperty(owner) : void 0;
    if (typeof whole === "object") tile.setProperty(owner, withMember(whole, members, value));
    else tile.setProperty(name, value);
  });
}
function withMember(whole, path, value) {
  if (path.length === 0) return value;
  const _ref527 = whole != null ? whole : {},
    typeName = _ref527.typeName,
    _ref527$value = _ref527.value,
    inner = _ref527$value === void 0 ? (whole != null ? whole : {}) : _ref527$value;
  const old = inner;
  const members = {};
  Object.keys(old).forEach((name) => (members[name] = old[name]));
  members[path[0]] = withMember(old[path[0]], path.slice(1), value);
  return typeName ? tiled.propertyValue(typeName, members) : members;
}
var TRACED = "traced";
function setTracedShapes(tile, figures) {
  const group = new ObjectGroup();
  group.drawOrder = ObjectGroup.IndexOrder;
  figures.forEach((figure) =>
    group.addObject(createObject({ figure, material: NO_MATERIAL, name: TRACED })),
  );
  tile.objectGroup = group;
}

// src/tiled/editor/feedback.ts
var TITLE = "Colliders";
var STATUS_MS = 6e3;
var NOTICE_MS = 5e3;
var MAX_WARNINGS = 3;
var TITLE_BAR = 24;
var WARNING_SIGN = '<span style="background: #ffcc00; color: black">&nbsp;<b>!</b>&nbsp;</span>';
var NOTICE_LINES = 3;
var LINE_LENGTH = 84;
var SHORTCUTS = {
  Undo: "Ctrl+Z",
  Save: "Ctrl+S",
  Export: "Ctrl+E",
  SelectAll: "Ctrl+A",
  SelectNone: "Ctrl+Shift+A",
  GenerateColliders: "Ctrl+Shift+C",
};
var releaseStatus;
var dismissNotice;
function escaped(text) {
  return text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/\\n/g, "<br>");
}
function literally(text) {
  return /<|&lt;/.test(text) ? "<span>".concat(escaped(text), "</span>") : text;
}
function asHtml(lines, warnings) {
  const shown = warnings.slice(0, MAX_WARNINGS);
  const more = warnings.length - shown.length;
  const _lines$map = lines.map(escaped),
    first = _lines$map[0],
    rest = _arrayLikeToArray(_lines$map).slice(1);
  const all = [
    first,
    ...shown.map((text) => "".concat(WARNING_SIGN, " ").concat(escaped(text))),
    more > 0 && "And ".concat(more, " more."),
    ...rest,
  ];
  return "<span>".concat(all.filter(Boolean).join("<br>"), "</span>");
}
function showAlert(text) {
  tiled.alert(literally(text), TITLE);
}
function ask(question) {
  return tiled.confirm(literally(question), TITLE);
}
function showResult(result) {
  const _result$details = result.details,
    details = _result$details === void 0 ? result.lines : _result$details,
    warnings = result.warnings,
    stays = result.stays;
  details.forEach((line) => tiled.log(line));
  const lines = result.lines.filter(isText);
  if (lines.length + warnings.length === 0) return;
  const hasStatus = frontMap() && tiled.mapEditor.selectedTool;
  if (typeof Dialog !== "undefined" && (stays || !hasStatus)) {
    releaseStatus == null ? void 0 : releaseStatus();
    showNotice(Object.assign(Object.assign({}, result), {}, { lines }));
  } else {
    const count =
      warnings.length > 0
        ? ["".concat(counted(warnings.length, "warning"), " in the Issues view")]
        : [];
    showStatus(count.concat(lines));
  }
}
function showQuietly(lines) {
  if (tiled.mapEditor.selectedTool) showStatus(lines);
  else releaseStatus == null ? void 0 : releaseStatus();
}
function showStatus(lines) {
  if (lines.length === 0) return;
  const text = lines.map((line) => line.replace(/\\.$/, "")).join(". ");
  const _tiled$mapEditor = tiled.mapEditor,
    tool = _tiled$mapEditor.selectedTool,
    view = _tiled$mapEditor.currentMapView;
  const map = frontMap();
  if (tool) holdStatus(tool, literally(text));
  else if (view && map) showAsTip(map, view, text);
}
function showAsTip(map, view, text) {
  const setTip = (tip2) => {
    const hadFocus = view.focus;
    view.visible = false;
    view.statusTip = tip2;
    view.visible = true;
    if (hadFocus) view.setFocus();
  };
  const release = () => {
    releaseStatus = void 0;
    if (!map.isTileMap) return;
    map.selectedLayersChanged.disconnect(release);
    if (tiled.activeAsset === map) setTip("");
    else view.statusTip = "";
  };
  releaseStatus == null ? void 0 : releaseStatus();
  releaseStatus = release;
  map.selectedLayersChanged.connect(release);
  setTip(text);
}
function holdStatus(tool, text) {
  releaseStatus == null ? void 0 : releaseStatus();
  const until = Date.now() + STATUS_MS;
  const hold = () => {
    if (Date.now() > until) releaseStatus == null ? void 0 : releaseStatus();
    else if (tool.statusInfo !== text) tool.statusInfo = text;
  };
  const release = () => {
    releaseStatus = void 0;
    tool.statusInfoChanged.disconnect(hold);
    tiled.activeAssetChanged.disconnect(release);
    if (tool.statusInfo === text) tool.statusInfo = "";
  };
  releaseStatus = release;
  tool.statusInfoChanged.connect(hold);
  tiled.activeAssetChanged.connect(release);
  hold();
}
function showIssue(map, level, warning) {
  const file = FileInfo.fileName(map.fileName) || "Untitled map";
  tiled[level]("".concat(file, ": ").concat(warning.text), () => reveal(map, warning));
}
function reveal(map, warning) {
  if (!isOpen(map)) return;
  tiled.activeAsset = map;
  const layer = allLayers(map).find((_ref528) => {
    let id = _ref528.id;
    return id === warning.layer;
  });
  if (!layer) return;
  map.currentLayer = layer;
  map.selectedLayers = [layer];
  const objects = layer.isObjectLayer ? objectsIn(layer) : [];
  const object = objects.find((_ref529) => {
    let id = _ref529.id;
    return id === warning.object;
  });
  if (object) map.selectedObjects = [object];
  const place = object
    ? { x: object.x + object.width / 2, y: object.y + object.height / 2 }
    : warning.place;
  if (!place) return;
  const _map$pixelToScreen = map.pixelToScreen(place.x, place.y),
    x = _map$pixelToScreen.x,
    y = _map$pixelToScreen.y;
  tiled.mapEditor.currentMapView.centerOn(x, y);
}
function closeNotice() {
  dismissNotice == null ? void 0 : dismissNotice();
}
function showNotice(result) {
  closeNotice();
  const cancel = () => void (dismissNotice = void 0);
  dismissNotice = cancel;
  Qt.callLater(() => dismissNotice === cancel && openNotice(result));
}
function openNotice(_ref530) {
  let lines = _ref530.lines,
    warnings = _ref530.warnings,
    stays = _ref530.stays,
    undo = _ref530.undo;
  const dialog = new Dialog(TITLE);
  dialog.newRowMode = Dialog.ManualRows;
  const label = dialog.addLabel(noticeText(lines, warnings));
  label.toolTip = asHtml(lines, warnings);
  const close = () => dialog.reject();
  const addClosing = (name, shortcut, then) => {
    const button = addButton(dialog, name, () => {
      close();
      Qt.callLater(then);
    });
    button.shortcut = shortcut;
    return button;
  };
  Object.entries(SHORTCUTS).forEach((_ref531) => {
    let action = _ref531[0],
      shortcut = _ref531[1];
    if (undo && action === "Undo") return;
    const button = addClosing("", shortcut, () => tiled.trigger(action));
    button.maximumWidth = button.maximumHeight = button.focusPolicy = 0;
  });
  if (undo) addClosing("Undo", SHORTCUTS.Undo, undo).toolTip = SHORTCUTS.Undo;
  const ok = addClosing("Close", "", () => void 0);
  ok.default = true;
  const until = stays || warnings.length > 0 ? Infinity : Date.now() + NOTICE_MS;
  let hadFocus = false;
  const watch = createTimer(() => {
    if (dismissNotice !== close) return;
    if (Date.now() > until || (hadFocus && !dialog.isActiveWindow)) return close();
    hadFocus = dialog.isActiveWindow;
    watch();
  }, dialog);
  dismissNotice = close;
  dialog.finished.connect(() => {
    if (dismissNotice === close) dismissNotice = void 0;
  });
  dialog.show();
  ok.setFocus();
  const room = frontMap() ? tiled.mapEditor.currentMapView.height : 500;
  const top = dialog.y < 0 ? dialog.y - room / 2 : Math.max(TITLE_BAR, dialog.y - room);
  dialog.pos = Qt.point(dialog.x + room / 3, top);
  watch();
}
function noticeText(lines, warnings) {
  const shown = lines.slice(0, NOTICE_LINES - Math.min(1, warnings.length));
  const rows = flatMap(shown, (line) => wrapped(line, 1, "\\u2026"));
  if (warnings.length > 0) {
    const text = warnings[0] + (warnings.length > 1 ? " The Issues view has more." : "");
    const _wrapped = wrapped(text, NOTICE_LINES - rows.length, "\\u2026 See the Issues view."),
      first = _wrapped[0],
      rest = _arrayLikeToArray(_wrapped).slice(1);
    rows.push("".concat(WARNING_SIGN, " ").concat(first), ...rest);
  }
  return "<span>".concat(rows.join("<br>"), "</span>");
}
function wrapped(text, count, ending) {
  const linesOf = (some, length) => {
    var _a;
    return (_a = some.match(
      new RegExp("\\\\S.{0,".concat(length - 1, "}(?=\\\\s|$)|\\\\S{").concat(length, "}"), "g"),
    )) != null
      ? _a
      : [];
  };
  const lines = linesOf(text, LINE_LENGTH);
  if (lines.length > count) {
    lines[count - 1] = linesOf(lines[count - 1], LINE_LENGTH - ending.length)[0] + ending;
  }
  return lines.slice(0, count).map(escaped);
}

// src/tiled/editor/dialog/form.ts
var LABEL_WIDTH = 120;
function addLabel(_ref532, text, help) {
  let dialog = _ref532.dialog,
    add = _ref532.add;
  const label = add(dialog.addHeading(text));
  label.minimumWidth = LABEL_WIDTH;
  label.toolTip = tip(help);
  return label;
}
function tip(text) {
  return "<span>".concat(escaped(text), "</span>");
}
function addList(form, list) {
  let shown = list.options(form.first);
  const textsOf = (options) =>
    options.map((_ref533) => {
      let text = _ref533.text;
      return text;
    });
  const combo = form.add(form.dialog.addComboBox("", textsOf(shown)), list.isShown);
  keepNarrow(combo);
  form.watch((state) => {
    const options = list.options(state);
    if (String(textsOf(options)) === String(textsOf(shown)) || setItems(combo, textsOf(options))) {
      shown = options;
    }
    combo.currentIndex = shown.findIndex((_ref534) => {
      let value = _ref534.value;
      return value === list.current(state);
    });
  });
  combo.currentTextChanged.connect(() =>
    form.change(list.name, (config) => list.pick(config, shown[combo.currentIndex].value)),
  );
  return combo;
}
function keepNarrow(combo) {
  combo.minimumContentsLength = 6;
  combo.sizeAdjustPolicy = 2;
  combo.maxVisibleItems = 16;
}
function setItems(combo, texts) {
  if (typeof combo.addItems !== "function") return false;
  combo.clear();
  combo.addItems(texts);
  return true;
}
function addPages(base, pages) {
  const dialog = base.dialog,
    watch = base.watch;
  const widgets = [];
  const names = Object.keys(pages);
  let front = names[0];
  let latest = base.first;
  const tabs2 = names.map((name) =>
    addButton(dialog, name, () => {
      front = name;
      show(latest);
      base.change("page", (config) => config);
    }),
  );
  tabs2.forEach((tab) => (tab.checkable = true));
  const show = (state) => {
    latest = state;
    const isVisible = (_ref535) => {
      let page = _ref535.page,
        isShown = _ref535.isShown;
      var _a;
      return (
        page === front && ((_a = isShown == null ? void 0 : isShown(state)) != null ? _a : true)
      );
    };
    widgets.forEach((each) => isVisible(each) || (each.widget.visible = false));
    widgets.forEach((each) => isVisible(each) && (each.widget.visible = true));
    tabs2.forEach((tab, i) => {
      if (i === (i | 0)) i |= 0;
      return (tab.checked = names[i] === front);
    });
  };
  dialog.addNewRow();
  names.forEach((page) =>
    pages[page](
      Object.assign(
        Object.assign({}, base),
        {},
        {
          add: (widget, isShown) => {
            widgets.push({ widget, page, isShown });
            return widget;
          },
        },
      ),
    ),
  );
  watch(show);
}

// src/tiled/editor/all-maps.ts
var UNREACHED = { status: "unreached", details: [], warnings: [] };
var UNTICKED = Object.assign(Object.assign({}, UNREACHED), {}, { status: "unticked" });
var report;
function updateAllMaps() {
  const sets = mapSets();
  const dialog = new Dialog("Update Colliders in All Maps");
  dialog.addHeading("Maps in");
  const set = dialog.addComboBox("", sets.map(labelOf));
  const _addDefaultChoices = addDefaultChoices(dialog),
    adds = _addDefaultChoices.adds,
    applies = _addDefaultChoices.applies;
  const status = dialog.addHeading("", true);
  const list = addMapList(dialog);
  const choice = dialog.addComboBox("&Map", []);
  keepNarrow(choice);
  choice.minimumWidth = 380;
  const tick = dialog.addCheckBox("Update &this map", true);
  dialog.addNewRow();
  const update2 = dialog.addButton("&Update");
  addButton(dialog, "Cancel", () => dialog.reject());
  let rows = [];
  let isTrial = true;
  let stop = () => {};
  const start = (todo, finish) => {
    const use = { adds: adds.checked, applies: applies.checked };
    stop = oneByOne(todo, finish, (row, index) => {
      Object.assign(row, updateMapFile(row.path, use, isTrial));
      const verb = isTrial ? "Looking at" : "Updating";
      status.text = literally(
        ""
          .concat(verb, " the maps: ")
          .concat(index + 1, " of ")
          .concat(todo.length, ", ")
          .concat(row.name),
      );
    });
  };
  const isUnticked = dictionary();
  let offered = [];
  const offer = (tickable) => {
    offered = tickable;
    setItems(choice, namesOf2(offered));
    choice.enabled = tick.enabled = update2.enabled = offered.length > 0;
  };
  const picked = () => {
    var _a, _b;
    return (_b = (_a = offered[choice.currentIndex]) == null ? void 0 : _a.path) != null ? _b : "";
  };
  const withTicks = () =>
    rows.map((row) =>
      changesMap(row) && isUnticked[row.path]
        ? Object.assign(Object.assign({}, row), UNTICKED)
        : row,
    );
  const showPlan = () => {
    const count = withTicks().filter(changesMap).length;
    status.text = totalsOf(withTicks(), true);
    list.html = listOf3(withTicks(), true);
    update2.text = count > 0 ? "&Update ".concat(counted(count, "Map")) : "Nothing to Update";
    update2.enabled = count > 0;
    update2.default = true;
  };
  const runTrial = () => {
    stop();
    list.html = "";
    offer([]);
    try {
      rows = rowsOf(sets[set.currentIndex]);
      start(rows, () => {
        offer(inListOrder(rows).filter(changesMap));
        showPlan();
      });
    } catch (error) {
      status.text = literally(causeOf(error));
    }
  };
  choice.currentIndexChanged.connect(() => (tick.checked = !isUnticked[picked()]));
  tick.clicked.connect(() => {
    isUnticked[picked()] = !tick.checked;
    showPlan();
  });
  update2.clicked.connect(() => {
    isTrial = false;
    rows = withTicks();
    offer([]);
    set.enabled = adds.enabled = applies.enabled = false;
    const todo = rows.filter(changesMap);
    todo.forEach((row) => Object.assign(row, UNREACHED));
    start(todo, () => dialog.accept());
  });
  dialog.finished.connect(() => stop());
  set.currentIndexChanged.connect(runTrial);
  [adds, applies].forEach((box) => box.stateChanged.connect(runTrial));
  runTrial();
  dialog.exec();
  if (!isTrial) showReport(rows);
}
function mapSets() {
  if (tiled.worlds === void 0) {
    throw new Refusal(
      "This needs Tiled 1.11 or later, and this is ".concat(
        tiled.version,
        '. Instead, open and save each map, or run "tiled-colliders generate" on their folder.',
      ),
    );
  }
  const sets = wholeList(() => tiled.worlds).map((_ref536) => {
    let file = _ref536.fileName;
    return { kind: "world", file, findMaps: () => mapsInWorld(file) };
  });
  const _readProjectFile = readProjectFile(),
    _readProjectFile$fold = _readProjectFile.folders,
    folders = _readProjectFile$fold === void 0 ? [] : _readProjectFile$fold;
  if (folders.length > 0) {
    const file = tiled.projectFilePath;
    return [{ kind: "project", file, findMaps: () => mapsInFolders(file, folders) }, ...sets];
  }
  if (sets.length > 0) return sets;
  throw new Refusal(
    "There are no maps to go through. Open a project and use Project > Add Folder to Project, or load a world.",
  );
}
function labelOf(_ref537) {
  let kind = _ref537.kind,
    file = _ref537.file;
  return "the ".concat(kind, " ").concat(FileInfo.fileName(file));
}
function rowsOf(set) {
  const folder = realPath(FileInfo.path(set.file));
  const paths = set.findMaps();
  if (paths.length === 0)
    throw new Refusal("There is no TMX or JSON map in ".concat(labelOf(set), "."));
  const nameOf = (path) => FileInfo.relativePath(folder, path);
  return paths.map((path) => Object.assign({ path, name: nameOf(path) }, UNREACHED));
}
function addDefaultChoices(dialog) {
  clearProjectCache();
  const projectProperties = readProjectProperties();
  const hasSources = namesSources({ properties: [], projectProperties });
  dialog.addHeading("The project's default");
  const adds = dialog.addCheckBox("&Add its layers to maps that lack them", hasSources);
  dialog.addNewRow();
  const applies = dialog.addCheckBox("&Give existing layers its settings, sources and cuts", false);
  adds.enabled = hasSources;
  applies.enabled = projectProperties.some((_ref538) => {
    let name = _ref538.name;
    return isOurs(name);
  });
  if (!hasSources) {
    dialog.addNewRow();
    dialog.addLabel("To make one, save it from Collider Settings, in a map that is set up.");
  }
  dialog.addSeparator();
  return { adds, applies };
}
function oneByOne(rows, finish, work) {
  let isStopped = false;
  let index = 0;
  const step = () => {
    if (isStopped) return;
    if (index === rows.length) return finish();
    work(rows[index], index++);
    gc();
    Qt.callLater(step);
  };
  Qt.callLater(step);
  return () => (isStopped = true);
}
function showReport(rows) {
  var _a;
  (_a = report == null ? void 0 : report.reject) == null ? void 0 : _a.call(report);
  const dialog = (report = new Dialog("Colliders in All Maps: Report"));
  const totals = totalsOf(rows, false);
  dialog.addHeading(totals, true);
  addMapList(dialog).html = listOf3(rows, false);
  const ordered = inListOrder(rows);
  const choice = dialog.addComboBox("&Map", namesOf2(ordered));
  choice.minimumWidth = 340;
  const open = dialog.addButton("&Open Map");
  open.clicked.connect(() => tiled.open(ordered[choice.currentIndex].path));
  addButton(dialog, "Close", () => dialog.accept()).default = true;
  dialog.show();
  tiled.log(totals);
}
function addMapList(dialog) {
  dialog.newRowMode = Dialog.ManualRows;
  const list = dialog.addTextEdit("");
  list.readOnly = true;
  list.minimumWidth = 600;
  list.minimumHeight = 300;
  dialog.addNewRow();
  return list;
}
function listOf3(rows, isTrial) {
  const items = inListOrder(rows).map((_ref539, i, all) => {
    if (i === (i | 0)) i |= 0;
    let name = _ref539.name,
      status = _ref539.status,
      details = _ref539.details,
      warnings = _ref539.warnings;
    var _a;
    const title = STATUSES[status][isTrial ? 0 : 1].replace(/^./, (first) => first.toUpperCase());
    const heading =
      status === ((_a = all[i - 1]) == null ? void 0 : _a.status)
        ? ""
        : "<h3>".concat(title, "</h3>");
    const lines = details.concat(warnings.map((text) => "\\u26A0 ".concat(text))).map(escaped);
    const below = lines.map((line) => '<div style="margin-left: 16px">'.concat(line, "</div>"));
    return ""
      .concat(heading, "<div><b>")
      .concat(escaped(name), "</b></div>")
      .concat(below.join(""));
  });
  return items.join("");
}
function inListOrder(rows) {
  const isWarned = (_ref540) => {
    let warnings = _ref540.warnings;
    return warnings.length > 0;
  };
  const sorted = rows.filter(isWarned).concat(rows.filter((row) => !isWarned(row)));
  const byStatus = groupBy(sorted, (_ref541) => {
    let status = _ref541.status;
    return status;
  });
  return flatMap(Object.keys(STATUSES), (status) => {
    var _a;
    return (_a = byStatus[status]) != null ? _a : [];
  });
}
function namesOf2(rows) {
  return rows.map((_ref542) => {
    let name = _ref542.name;
    return name;
  });
}
var UNREADABLE =
  "Tiled cannot read this file: it is missing, cut short, damaged or no map. Open it to see why.";
var UNSAVABLE = "Its tab has the new colliders, but cannot be saved.";
var BY_SPLICING = "The command line can update it and change nothing else.";
var EXPORT_TARGET = /<export\\s[^>]*target=|"export"\\s*:\\s*\\{[^}]*"target"/;
var EXPORTED = 'Its export follows only if "Repeat last export on save" is on in the preferences.';
function updateMapFile(path, use, isTrial) {
  try {
    const open = openMaps().find((_ref543) => {
      let fileName = _ref543.fileName;
      return realPath(fileName) === path;
    });
    const format = tiled.mapFormatForFile(path);
    const file =
      format &&
      tried(() => ({
        path,
        format,
        text: readText(path),
        map: open != null ? open : format.read(path),
      }));
    if (!file) throw new Refusal(UNREADABLE);
    if (!EXPORT_TARGET.test(file.text)) return updateMap(file, use, isTrial);
    let outcome = updateMap(file, use, isTrial || !open);
    if (outcome.status !== "saved") return outcome;
    const update2 = () =>
      inTab(path, (map) =>
        updateMap(Object.assign(Object.assign({}, file), {}, { map }), use, false),
      );
    if (!isTrial && !open) outcome = keepingFront(update2);
    return Object.assign(
      Object.assign({}, outcome),
      {},
      { details: outcome.details.concat(EXPORTED) },
    );
  } catch (error) {
    return { status: "skipped", details: [causeOf(error)], warnings: [] };
  }
}
function updateMap(file, use, isTrial) {
  const map = file.map;
  const view = viewOf(map);
  const edited2 = tilesetsOf(map).find((_ref544) => {
    let modified = _ref544.modified;
    return modified;
  });
  if (edited2 && !isOpen(map)) {
    throw new Refusal(
      'Its tileset "'.concat(edited2.name, '" has unsaved changes. Save that first.'),
    );
  }
  const state = !isOpen(map) ? "closed" : map.modified || edited2 ? "unsaved" : "open";
  const _prepareUpdate = prepareUpdate(view, use, state),
    outcome = _prepareUpdate.outcome,
    edits = _prepareUpdate.edits;
  if (outcome.status === "saved") checkSaving(file);
  if (isTrial || !changesMap(outcome)) return outcome;
  applyEdits(view, edits, "Update Colliders");
  if (state === "closed") write(file);
  else if (state === "open" && !map.save()) throw new Refusal(UNSAVABLE);
  return outcome;
}
function write(_ref545) {
  let map = _ref545.map,
    path = _ref545.path,
    format = _ref545.format,
    text = _ref545.text;
  if (readText(path) !== text) throw new Refusal("The file changed meanwhile. Try again.");
  try {
    format.write(map, path);
  } catch (error) {
    throw new Refusal(
      "It cannot be saved: ".concat(messageOf(error), ". Check its folder's permissions."),
    );
  }
}
function inTab(path, work) {
  const map = tiled.open(path);
  if (!map) throw new Refusal(UNREADABLE);
  try {
    return work(map);
  } finally {
    if (!map.modified) tiled.close(map);
  }
}
function checkSaving(_ref546) {
  let map = _ref546.map,
    path = _ref546.path,
    format = _ref546.format,
    text = _ref546.text;
  if (!isWritable(path)) throw new Refusal("The file is read-only. Make it writable.");
  const newer = newerWriterOf(text, tiled.version);
  if (newer) throw new Refusal("".concat(newer, " Update Tiled."));
  const missing = missingFilesOf(map);
  if (missing.length > 0) {
    throw new Refusal(
      "The file ".concat(
        missing[0],
        " is missing or damaged, and without it Tiled would damage the map by saving. Restore it.",
      ),
    );
  }
  const rewritten = readBack((draft) => format.write(map, draft));
  if (rewritten === void 0) {
    throw new Refusal("Tiled cannot write a trial copy in the temporary folder. Free some space.");
  }
  const loss = lossIn(text, rewritten);
  if (loss) throw new Refusal("By saving it, ".concat(loss, " ").concat(BY_SPLICING));
}
function missingFilesOf(map) {
  const files = brokenTilesetFiles(map);
  tilesetsOf(map).forEach((tileset) => {
    const tiles = tileset.image === "" ? tilesIn(tileset) : [];
    const blank = tiles.find((_ref547) => {
      let width = _ref547.width,
        imageFileName = _ref547.imageFileName;
      return width === 0 && imageFileName !== "";
    });
    if (blank && fileOfTileset(tileset) === "") files.push(blank.imageFileName);
  });
  allLayers(map).forEach((layer) => {
    const image = layer.isImageLayer ? layer.imageFileName : "";
    if (image !== "" && !File.exists(image)) files.push(image);
  });
  return files;
}

// src/tiled/editor/commands.ts
function runNow(view, intent, undoText, more) {
  if (more === void 0) {
    more = [];
  }
  const run = prepareRun(view, intent);
  const outcome = applyRun(view, run, undoText);
  if (!outcome) return false;
  const headline = outcome.headline,
    details = outcome.details,
    warnings = outcome.warnings,
    failures = outcome.failures;
  const stays =
    more.length > 0 ||
    run.updates.some((_ref548) => {
      let plan2 = _ref548.plan;
      return makesNoLayer(plan2);
    });
  if (failures.length > 0) showAlert(failures.join("\\n\\n"));
  showResult({ lines: [headline, ...more], details: details.concat(more), warnings, stays });
  return failures.length === 0;
}
function applyRun(view, run, undoText) {
  if (!mayGoOn(run)) return void 0;
  applyEdits(view, editsOf(run), undoText);
  const made = run.updates.filter((_ref549) => {
    let plan2 = _ref549.plan;
    return !makesNoLayer(plan2);
  });
  return {
    headline: made.map(headlineOf).join(". "),
    details: made.map((update2) => summaryOf(update2)),
    warnings: flatMap(run.updates, (update2) => showWarnings(view.map, update2)),
    failures: run.failures.map(describe2),
  };
}
function exportWithColliders() {
  if (!tiled.activeAsset || frontMap()) {
    const view = frontView();
    const run = prepareRun(view, { kind: "refresh" });
    if (!mayGoOn(run)) return;
    applyQuietly(view, run);
    const names = listedNames(
      run.failures.map((_ref550) => {
        let config = _ref550.config;
        return config;
      }),
    );
    const question = "".concat(
      names,
      " could not be brought up to date. The Issues view says why. Export all the same?",
    );
    if (run.failures.length > 0 && !ask(question)) return;
  }
  tiled.trigger("Export");
}
function frontView() {
  const map = frontMap();
  if (!map) throw new Refusal("This works on a map. Open one, or switch to its tab.");
  return viewOf(map);
}
function prepareFollowing(view) {
  const _prepareRun = prepareRun(view, { kind: "save" }),
    updates = _prepareRun.updates,
    failures = _prepareRun.failures;
  return { updates: updates.filter(isStale), failures };
}
function applyQuietly(view, run) {
  const map = view.map;
  applyEdits(view, editsOf(run), "Refresh Colliders");
  run.failures.forEach((each) => {
    var _a;
    return showIssue(map, "error", {
      text: describe2(each),
      layer: (_a = each.config.layer) == null ? void 0 : _a.id,
    });
  });
  run.updates.forEach((update2) => showWarnings(map, update2));
  const changed = run.updates.filter((update2) => isStale(update2) || update2.byHand === "kept");
  changed.forEach((update2) => tiled.log(summaryOf(update2)));
  const failed = run.failures.map((_ref551) => {
    let config = _ref551.config;
    return failureOf(config, "The Issues view says why.");
  });
  showQuietly(failed.concat(changed.map(headlineOf)));
}
function mayGoOn(_ref552) {
  let updates = _ref552.updates;
  const slowdown = slowdownOf(updates);
  return !slowdown || ask("".concat(slowdown, " Go on?"));
}
function describe2(_ref553) {
  let config = _ref553.config,
    error = _ref553.error;
  return failureOf(config, causeOf(error));
}
function showWarnings(map, update2) {
  var _a, _b, _c, _d;
  const config = update2.config,
    plan2 = update2.plan;
  if (makesNoLayer(plan2)) {
    const text = [summaryOf(update2), ...adviceOn(plan2).map((each) => each.text)].join(" ");
    showIssue(map, "warn", { text, layer: (_a = config.sources[0]) == null ? void 0 : _a.id });
    return [text];
  }
  const warnings = warningsOf(update2);
  const own =
    (_d = (_b = config.layer) == null ? void 0 : _b.id) != null
      ? _d
      : (_c = allLayers(map).find((_ref554) => {
            let name = _ref554.name;
            return name === config.name;
          })) == null
        ? void 0
        : _c.id;
  warnings.forEach((_ref555) => {
    let text = _ref555.text,
      _ref555$layer = _ref555.layer,
      layer = _ref555$layer === void 0 ? own : _ref555$layer,
      target = _objectWithoutProperties(_ref555, _excluded4);
    return showIssue(
      map,
      "warn",
      Object.assign(
        Object.assign({}, target),
        {},
        { layer, text: "".concat(config.name, ": ").concat(text) },
      ),
    );
  });
  return warnings.map((_ref556) => {
    let text = _ref556.text;
    return text;
  });
}

// src/core/dialog/session.ts
var UNTAGGED =
  "These tiles have no marks or shapes yet. If there are slopes, press Trace Shapes from Art. To mark tiles as solid, not solid, one-way or sensors, close this dialog and right-click them in the Tilesets view.";
function configToEdit(map, selection) {
  var _a, _b, _c;
  const stored = storedConfigs(map);
  const walls2 = stored.filter(isWalls);
  const existing =
    (_b =
      (_a = stored.find((_ref557) => {
        let layer = _ref557.layer;
        return selection.some((each) => each === layer);
      })) != null
        ? _a
        : walls2.find((config2) => isTouched(map, config2, selection))) != null
      ? _b
      : walls2[0];
  if (existing) return existing;
  const usual = withProjectDefault(map, { adds: true, applies: false });
  const selected = selection.filter((layer) => canBeSource(layer) && isUsable(map, layer));
  const fallback = map.layers
    .filter(isTileLayer)
    .concat(map.layers.filter(canBeSource), map.layers);
  const config =
    (_c = usual.find(isWalls)) != null
      ? _c
      : usualConfig(map, selected.length > 0 ? selected : fallback.slice(0, 1));
  return Object.assign(
    Object.assign({}, config),
    {},
    { fromDefault: void 0, defaultSensors: void 0, skipsSensors: false },
  );
}
function openSession(map, first, causeOf2) {
  if (first.fault) throw first.fault;
  let chosen = Object.assign(Object.assign({}, first), NOTHING_LOST);
  let previewOf = previewer(map);
  let preview;
  const lost = first.lost.sources;
  let news = lost.length > 0 ? "The source ".concat(listed(lost), " is not in this map.") : "";
  const faults = dictionary();
  const state = () => {
    const faulty = Object.keys(faults);
    const problems = faulty.map((input) => {
      var _a;
      return (_a = faults[input]) != null ? _a : "";
    });
    try {
      preview = previewOf(chosen);
      const _preview$plans$0$conf = preview.plans[0].config,
        settings = _preview$plans$0$conf.settings,
        foundProject = _preview$plans$0$conf.foundProject;
      chosen = Object.assign(Object.assign({}, chosen), {}, { settings, foundProject });
    } catch (error) {
      problems.push(causeOf2(error));
    }
    const config = chosen;
    if (!preview || problems.length > 0) {
      return { config, preview, faulty, lines: [news], warnings: problems };
    }
    const counts = preview.plans.map((each) =>
      "".concat(each.config.name, ": ").concat(describeCounts(each), "."),
    );
    const lines = [
      counts.join(" "),
      news || (preview.lists.isUntagged && isWalls(config) ? UNTAGGED : ""),
    ];
    return { config, result: preview, preview, faulty, lines, warnings: preview.warnings };
  };
  return {
    state,
    change: (input, edit) => {
      try {
        const next = edit(chosen);
        const isMergeChosen = next.settings.merge !== chosen.settings.merge;
        const foundProject =
          next.settings.engine === chosen.settings.engine ? chosen.foundProject : void 0;
        chosen = Object.assign(
          Object.assign({}, next),
          {},
          { picksMerge: next.picksMerge && !isMergeChosen, foundProject },
        );
        delete faults[input];
      } catch (error) {
        faults[input] = causeOf2(error);
      }
    },
    changeTiles: (change) => {
      const _state = state(),
        result = _state.result;
      try {
        if (result) news = change(result);
      } catch (error) {
        news = causeOf2(error);
      }
      previewOf = previewer(map);
    },
  };
}
var BY_MARKS = {
  auto: "As the tiles are marked, and a guess for the others",
  solid: "All tiles, unless they are marked otherwise",
  free: "Only the marked tiles",
  shapes: "The marked tiles, and those with collision shapes",
};
function solidChoices(_ref558) {
  let preview = _ref558.preview,
    config = _ref558.config;
  var _a;
  const byMarks = Object.entries(BY_MARKS).map((_ref559) => {
    let name = _ref559[0],
      text = _ref559[1];
    return { value: "auto ".concat(name), text };
  });
  const rules =
    (_a = preview == null ? void 0 : preview.lists.solid(config.settings.solid)) != null ? _a : [];
  return byMarks.concat(
    rules.filter((_ref560) => {
      let value = _ref560.value;
      return value !== "auto";
    }),
  );
}
function solidChoiceOf(_ref561) {
  let solid = _ref561.solid,
    unmarked = _ref561.unmarked;
  return solid === "auto" ? "auto ".concat(unmarked) : solid;
}
function withSolidChoice(config, choice) {
  var _a;
  const name = (_a = /^auto (\\w+)$/.exec(choice)) == null ? void 0 : _a[1];
  return withSettings(config, {
    solid: name ? "auto" : choice,
    unmarked: name != null ? name : "auto",
  });
}
function roleOf2(_ref562, layer) {
  let sources = _ref562.sources,
    cuts = _ref562.cuts;
  return cuts.includes(layer) ? "cut" : sources.includes(layer) ? "source" : "unused";
}
function withRole(config, layer, role) {
  const changed = (layers, isIn) =>
    layers.filter((each) => each !== layer).concat(isIn ? [layer] : []);
  return Object.assign(
    Object.assign({}, config),
    {},
    {
      sources: changed(config.sources, role === "source"),
      cuts: changed(config.cuts, role === "cut"),
    },
  );
}
function presetsFor(_ref563) {
  let height = _ref563.height;
  const preset = (name, gives, form) => ({
    name,
    gives,
    form: Object.assign({ merge: "fewest", slopes: "keep", wallThickness: 0 }, form),
  });
  return [
    preset("Top-down, or any simple game", "the fewest rectangles, and other shapes as drawn", {}),
    preset("Platformer with physics", "floors, walls and ramps with no seam to snag on", {
      merge: "convex",
    }),
    preset("Rectangles only", "slopes become stairs, for Phaser Arcade, GameMaker or pygame", {
      slopes: "steps",
    }),
    preset("Top-down with thin walls", "one slim rectangle along each wall", {
      merge: "walls",
      wallThickness: Math.max(1, Math.round(height / 4)),
    }),
    preset("Outlines", "hollow loops, for Box2D chains and edge colliders", { merge: "outline" }),
  ];
}
function presetOf(settings, presets) {
  return presets.find((_ref564) => {
    let form = _ref564.form;
    return (
      form.merge === settings.merge &&
      form.slopes === settings.slopes &&
      form.wallThickness > 0 === settings.wallThickness > 0
    );
  });
}
function whyIdle(name, _ref565) {
  let plans = _ref565.plans,
    lists = _ref565.lists;
  const _plans$ = plans[0],
    level = _plans$.level,
    settings = _plans$.settings;
  const isTheWalls = settings.walkable && name !== "walkable" && !FOR_WALKABLE.includes(name);
  if (isTheWalls) return "The walkable area follows the map's colliders, so set this there.";
  const hasShapes2 = lists.hasShapes;
  const isStaggered = "stagger" in level.grid;
  const hasObjects = level.layers.concat(level.cuts).some((_ref566) => {
    let objects = _ref566.objects;
    return objects.length > 0;
  });
  const usesShapes = hasObjects || (hasShapes2 && settings.tileShapes);
  const noShapes = "No collision shapes are in use.";
  const reasons = {
    smooth:
      !["fewest", "rows"].includes(settings.merge) &&
      "Only the fewest rectangles, and rows, have this choice.",
    clearance: !settings.walkable && "Run Generate Walkable Area, and set this on its layer.",
    unmarked: settings.solid !== "auto" && "A rule decides which tiles are solid.",
    wallThickness: isStaggered && "This map's cells are not rectangles.",
    wallAnchor: (isStaggered || settings.wallThickness === 0) && "Thin walls are off.",
    tileShapes: !hasShapes2 && !hasObjects && "No tile on these layers has a collision shape.",
    slopes: !usesShapes && !isStaggered && noShapes,
    snap: !usesShapes && noShapes,
  };
  return reasons[name] || void 0;
}
function previewer(map) {
  const plans = dictionary();
  const lists = dictionary();
  const keyOf2 = (_ref567, more) => {
    let layer = _ref567.layer,
      sources = _ref567.sources,
      cuts = _ref567.cuts;
    return JSON.stringify([
      layer == null ? void 0 : layer.id,
      sources.map((_ref568) => {
        let id = _ref568.id;
        return id;
      }),
      cuts.map((_ref569) => {
        let id = _ref569.id;
        return id;
      }),
      more,
    ]);
  };
  const planOf = (config) => {
    var _a, _b;
    return (_b = plans[(_a = keyOf2(config, [config.settings, config.picksMerge]))]) != null
      ? _b
      : (plans[_a] = plan(map, config));
  };
  return (config) => {
    var _a, _b;
    if (sourceLayers(map, config).length === 0) {
      throw new Refusal(
        "No layer is a source. Choose Source for the layers that hold the solid tiles.",
      );
    }
    const intent = { kind: "apply", configs: [config] };
    const isOwn = (each) => each.layer === config.layer;
    const all = config.settings.walkable
      ? prepareWhole(map, intent)
          .updates.map((each) => each.plan)
          .filter((each) => each.settings.walkable && isOwn(each.config))
      : configure(map, intent)
          .filter((each) => isOwn(each) || isSensors(each))
          .map(planOf);
    const lacksSensors =
      !all.some((each) => isForMarkedSensors(each.config)) &&
      addsSensors(
        Object.assign(
          Object.assign({}, all[0]),
          {},
          { config: Object.assign(Object.assign({}, config), {}, { skipsSensors: false }) },
        ),
      );
    if (lacksSensors && !config.skipsSensors) all.push(planOf(newSensors(map, config)));
    const own =
      (_b = lists[(_a = keyOf2(config))]) != null ? _b : (lists[_a] = listsFor(map, config));
    return { config, plans: all, lacksSensors, lists: own, warnings: warningsOn(all) };
  };
}
function listsFor(map, config) {
  const level = readLevel(map, config, anyRuleKey);
  const terrains = map.readTerrains();
  const pieces = piecesOf2(level);
  const everything = unpaintedPieces(level, true).concat(pieces);
  const optionOf = remembering((rule2) => optionFor(rule2, everything));
  const likely = ["auto", ...candidatesFor(level, terrains)];
  const names = flatMap(pieces, (_ref570) => {
    let properties = _ref570.properties;
    return withMembers(properties).map((_ref571) => {
      let name = _ref571.name;
      return name;
    });
  }).filter((name) => name !== RECORD);
  const hasClasses = pieces.some((_ref572) => {
    let classNames = _ref572.classNames;
    return classNames.length > 0;
  });
  return {
    solid: (current) => unique(likely.concat(current)).map(optionOf),
    bridges: ["none", ...termsOn(pieces).map(formatCondition)],
    groupings: ["none", ...unique(names).sort(), ...(hasClasses ? ["class"] : []), "tile"],
    hasShapes: pieces.some((_ref573) => {
      let tile = _ref573.tile;
      var _a;
      return (_a = tile.collision) != null ? _a : tile.terrains;
    }),
    isUntagged:
      !level.layers.every((_ref574) => {
        let name = _ref574.name;
        return isCollisionName(name);
      }) &&
      !hasClasses &&
      terrains.length === 0 &&
      names.length === 0 &&
      pieces.every((_ref575) => {
        let shapes = _ref575.shapes,
          object = _ref575.object;
        return shapes.length === 0 && !object;
      }),
  };
}
function optionFor(value, pieces) {
  const rule2 = parseRule(value);
  if (!rule2) return { value, text: value };
  const mentionsEmpty = /\\bempty\\b/.test(value);
  const taken = pieces.filter(
    (piece) => (mentionsEmpty || !piece.isEmpty) && matches(rule2, piece),
  );
  return {
    value,
    text: "By a rule instead: "
      .concat(describeRule(rule2), "  (")
      .concat(describePieces(taken), ")"),
  };
}
function warningsOn(plans) {
  const _plans$2 = plans[0],
    pieces = _plans$2.pieces,
    solid = _plans$2.solid,
    settings = _plans$2.settings;
  const sensors = plans.slice(1);
  const both = pieces
    .filter((piece) => piece.sensor && !piece.isSolid && solid.includes(piece))
    .filter((piece) => sensors.some((each) => each.takes(piece)));
  const idle = idleLayers(plans[0]).filter((layer) =>
    sensors.every((each) =>
      idleLayers(each).some((_ref576) => {
        let name = _ref576.name;
        return name === layer.name;
      }),
    ),
  );
  const likelier = likelierSource(plans[0]);
  return [
    doubtAbout(plans[0]),
    likelier && "The layer ".concat(quoted(likelier.name), " looks more like what is solid."),
    snapAdvice(plans[0], inDialog),
    both.length > 0 &&
      ""
        .concat(counted(countOf(both), "sensor tile"), ' would be solid too. Change "')
        .concat(SETTINGS.solid.label, '".'),
    ...idle.map((_ref577) => {
      let name = _ref577.name;
      return "Nothing on "
        .concat(quoted(name), " is ")
        .concat(settings.sensor ? "a sensor" : "solid", ".");
    }),
    ...unusedGroupNames(plans[0]).map((name) => "No solid tile has ".concat(quoted(name), ".")),
    ...flatMap(plans, planWarnings).map((_ref578) => {
      let text = _ref578.text;
      return text;
    }),
  ].filter(isText);
}
var MAX_VALUES = 12;
var MAX_CLASSES = 50;
function candidatesFor(level, terrainNames) {
  if (terrainNames === void 0) {
    terrainNames = [];
  }
  const painted = piecesOf2(level);
  const pieces = [
    ...painted,
    ...unpaintedPieces(level, true).filter((_ref579) => {
      let count = _ref579.count;
      return count > 0;
    }),
  ];
  const solid = flatMap(painted, (_ref580) => {
    let isSolid = _ref580.isSolid,
      mainMark = _ref580.mainMark;
    return isSolid && mainMark ? [mainMark.term] : [];
  });
  const terms = termsOn(pieces);
  const conditions = [
    ...solid.filter(canBeWritten),
    ...terms.filter((term) => mentionsSolidity(formatCondition(term))),
    { kind: "shapes" },
    { kind: "all" },
    ...terms,
    { kind: "empty" },
    ...terms.map((term) => Object.assign(Object.assign({}, term), {}, { not: true })),
  ];
  const seen = dictionary();
  const distinct = unique(conditions.map(formatCondition)).filter((text) => {
    const takes = pieces.map((piece) => follows(text, piece));
    return takes.includes(true) && !seen[takes.join()] && (seen[takes.join()] = true);
  });
  const alone = unique(terrainNames).map((name) => "terrain:".concat(name));
  return alone.concat(
    solid.length > 0 ? alone.map((term) => "marked or ".concat(term)) : [],
    distinct,
  );
}
function termsOn(pieces) {
  const byName = dictionary();
  const add = (name, value, term) => {
    var _a, _b, _c, _d;
    (_d = (_b = (_a = byName[name]) != null ? _a : (byName[name] = dictionary()))[
      (_c = "=".concat(comparable(value)))
    ]) != null
      ? _d
      : (_b[_c] = term);
  };
  pieces.forEach((_ref581) => {
    let classNames = _ref581.classNames,
      properties = _ref581.properties;
    classNames.forEach((name) => add("class", name, { kind: "class", name }));
    withMembers(properties).forEach((each) => {
      const name = each.name,
        text = each.text;
      if (each.members || plain(withColon(name)).startsWith(PREFIX)) return;
      const isFlag2 = ["", "true", "false"].includes(plain(text));
      const value = isFlag2 ? (isTrue(each) ? void 0 : "false") : text.trim();
      add("property:".concat(plain(name)), value != null ? value : "true", {
        kind: "property",
        name,
        value,
      });
    });
  });
  const terms = flatMap(Object.keys(byName).sort(), (name) => {
    var _a;
    const values = Object.values((_a = byName[name]) != null ? _a : {});
    return values.length <= MAX_VALUES || name === "class" ? values.slice(0, MAX_CLASSES) : [];
  });
  return terms.filter(canBeWritten);
}

// src/tiled/editor/tiles/change.ts
var NO_COLLIDERS = "This map has no colliders yet. Layer > Generate Colliders makes them.";
function changeTiles(changes, undoText) {
  const due = changes.filter((_ref582) => {
    let steps = _ref582.steps;
    return steps.length > 0;
  });
  due.forEach((_ref583) => {
    let tileset = _ref583.tileset,
      steps = _ref583.steps;
    return inOneStep(tileset, undoText, () => steps.forEach((step) => step()));
  });
  return due.map((_ref584) => {
    let tileset = _ref584.tileset;
    return tileset;
  });
}
function keepInTabs(tilesets) {
  const front = tiled.activeAsset;
  const files = tilesets.filter((each) => each.fileName !== "" && each !== front);
  keepingFront(() =>
    files.forEach((each) => tiled.openAssets.includes(each) || tiled.open(each.fileName)),
  );
  const names = listed(
    files.map((_ref585) => {
      let fileName = _ref585.fileName;
      return quoted(FileInfo.fileName(fileName));
    }),
  );
  return files.length > 0 ? ["This changed ".concat(names, ", so use File > Save All.")] : [];
}
function changeAndFollow(changes, undoText, report2, follow) {
  if (follow === void 0) {
    follow = (view) => ({ run: prepareRun(view, { kind: "refresh" }), notes: [] });
  }
  const front = tiled.activeAsset;
  const changed = changeTiles(changes, undoText);
  const edited2 = changed.slice();
  const _ref586 = [report2.lines.slice(), report2.warnings.slice()],
    lines = _ref586[0],
    warnings = _ref586[1];
  const reminders = keepInTabs(changed);
  const details = lines.concat(reminders);
  mapsUsing(
    changes.map((_ref587) => {
      let tileset = _ref587.tileset;
      return tileset;
    }),
  ).forEach((map) => {
    const view = viewOf(map);
    const _attempt = attempt(() => follow(view, map === front)),
      run = _attempt.run,
      notes = _attempt.notes;
    const outcome = applyRun(view, run, "Refresh Colliders");
    if (!outcome) return;
    if (editsOf(run).length > 0) edited2.push(map);
    const problems = notes.concat(outcome.failures);
    problems.forEach((text) => showIssue(map, "warn", { text }));
    const where = map === front ? "" : "".concat(FileInfo.fileName(map.fileName), ": ");
    details.push(...outcome.details.map((line) => where + line));
    warnings.push(...problems.concat(outcome.warnings).map((line) => where + line));
    if (map !== front) return;
    const hasNone = run.updates.length === 0 && !view.layers.some(isGenerated);
    lines.push(hasNone ? NO_COLLIDERS : outcome.headline);
  });
  const undo = () => edited2.reverse().forEach((asset) => asset.undo());
  showResult({
    lines: lines.concat(reminders),
    details,
    warnings: unique(warnings),
    undo: edited2.length > 0 ? undo : void 0,
    stays: true,
  });
}
function attempt(follow) {
  try {
    return follow();
  } catch (error) {
    const notes = ["The colliders were left as they are. ".concat(causeOf(error))];
    return { run: { updates: [], failures: [] }, notes };
  }
}
function selectedTiles() {
  const asset = tiled.activeAsset;
  const tiles = (asset == null ? void 0 : asset.isTileMap)
    ? selectedInMap(viewOf(asset))
    : wholeList(() => {
        var _a;
        return (_a = asset == null ? void 0 : asset.selectedTiles) != null ? _a : [];
      });
  if (tiles.length > 0) return byTileset(tiles);
  throw new Refusal(
    "No tiles are selected. Select some in the Tilesets view, or select cells of a tile layer on the map.",
  );
}
function selectedInMap(view) {
  const listed2 = wholeList(() => tiled.mapEditor.tilesetsView.selectedTiles);
  const isOnMap = tiled.mapEditor.currentMapView.focus;
  const objects = isOnMap ? wholeList(() => view.map.selectedObjects) : [];
  const boxes = view.map.selectedArea.get().rects.map(boxOfRect);
  if (boxes.length + objects.length === 0) return listed2;
  const selection = view.selection();
  const own = withContents(view, selection).filter((_ref588) => {
    let kind = _ref588.kind;
    return kind === "tiles";
  });
  const touched = storedConfigs(view).filter((config) => isTouched(view, config, selection));
  const layers = own.length > 0 ? own : flatMap(touched, (config) => sourceLayers(view, config));
  const painted =
    boxes.length > 0
      ? tilesOn(view, layers, regionOf(boxes))
      : unique(
          flatMap(objects, (_ref589) => {
            let tile = _ref589.tile;
            return tile ? [tile] : [];
          }),
        );
  if (isOnMap && painted.length === 0) {
    throw new Refusal(
      "What is selected on the map holds no tiles. In the Layers view, select the layer that the tiles are painted on. Or click the tiles in the Tilesets view.",
    );
  }
  if (listed2.length === 0 || painted.length === 0) return listed2.concat(painted);
  const question =
    "Use the cells that are selected on the map?\\n\\nNo uses the tiles that are selected in the Tilesets view.";
  return isOnMap || ask(question) ? painted : listed2;
}
function tilesOn(view, layers, area) {
  const tiles = [];
  const addOnce = oncePerTile2((tile) => tiles.push(tile));
  const add = (tile) => tile && addOnce(tile);
  layers.forEach((info) => {
    if (info.kind !== "tiles")
      return view.objectsOf(info).forEach((_ref590) => {
        let tile = _ref590.tile;
        return area || add(tile);
      });
    const layer = view.handleOf(info);
    const tileAt = layer.tileAt.bind(layer);
    const painted = paintedCells(layer);
    stack(area ? intersect(painted, area) : painted).forEach((box) => {
      for (let y = box.top; y < box.bottom; y++) {
        for (let x = box.left; x < box.right; x++) add(tileAt(x, y));
      }
    });
  });
  return tiles;
}
function byTileset(tiles) {
  return unique(
    tiles.map((_ref591) => {
      let tileset = _ref591.tileset;
      return tileset;
    }),
  ).map((tileset) => ({ tileset, tiles: tiles.filter((tile) => tile.tileset === tileset) }));
}

// src/core/tiles/trace.ts
var SAMPLES = 32;
var BOX_ERROR = 0.18;
var SLOPE_ERROR = 0.3;
var SLOPE_LIMIT = 0.08;
var BOX_BONUS = 5e-3;
var OVERHANG = 1 / 16;
var NEAR_EDGE = 0.22;
var NEAR = 0.08;
var SHORTEST_TOP = 1 / 2;
var THICKEST = 1 / 3;
var SHORTEST_BARE = 0.15;
var SMALLEST_PART = 1 / 25;
var SMALLEST_CORNER = 1 / 60;
function traceTiles(tiles) {
  const drafts = tiles.map((art) => draftOf(withoutHoles(sample(art))));
  const share = sharedCrossings(
    flatMap(drafts, (_ref592) => {
      let kind = _ref592.kind,
        rings = _ref592.rings;
      return kind === "slope" ? [] : rings;
    }),
  );
  return drafts.map((_ref593, i) => {
    if (i === (i | 0)) i |= 0;
    let kind = _ref593.kind,
      rings = _ref593.rings;
    const _tiles$i = tiles[i],
      width = _tiles$i.width,
      height = _tiles$i.height;
    const inPixels = (ring) =>
      cornersOf(
        ring.map((_ref594) => {
          let x = _ref594.x,
            y = _ref594.y;
          return { x: Math.round(x * width), y: Math.round(y * height) };
        }),
      );
    const figures = rings
      .map((ring) => {
        const shared = kind === "slope" ? [] : inPixels(ring.map(share));
        return shared.length > 0 ? shared : inPixels(ring);
      })
      .filter((ring) => ring.length > 0)
      .map(figureOf);
    return { kind: figures.length > 0 ? kind : "nothing", figures };
  });
}
function sample(_ref595) {
  let width = _ref595.width,
    height = _ref595.height,
    isOpaque = _ref595.isOpaque;
  const size = { width: Math.min(width, SAMPLES), height: Math.min(height, SAMPLES) };
  const at = (index, of, length) => Math.floor(((index + 0.5) * length) / of);
  return maskOf(size, (x, y) => isOpaque(at(x, size.width, width), at(y, size.height, height)));
}
function draftOf(mask) {
  const opaque = sum(mask.rows.map(sum)) / (mask.width * mask.height);
  if (!(opaque > 0.02)) return { kind: "nothing", rings: [] };
  const settle = (ring) => (edgesReached(mask) >= 2 ? toEdges(ring) : ring);
  const planks = planksIn(mask);
  const boards = planks.map((plank) => inFractions(ringOf(plank), mask));
  const box = fitBox(mask);
  const isBox2 = box.error <= BOX_ERROR * signedArea(box.ring) && spans(settle(box.ring), boards);
  if (!isBox2 || box.error > BOX_BONUS) {
    const slope = fitSlope(mask);
    const limit = Math.min(SLOPE_LIMIT, SLOPE_ERROR * Math.abs(signedArea(slope.ring)));
    const beatsBox = !isBox2 || slope.error + BOX_BONUS < 0.6 * box.error;
    const isSlope = slope.error <= limit && beatsBox && spans(slope.ring, boards);
    if (isSlope) return { kind: "slope", rings: [slope.ring] };
  }
  if (isBox2) return { kind: "box", rings: [settle(box.ring)] };
  if (planks.length === 0) return { kind: "polygon", rings: polygonsIn(mask).map(settle) };
  const brackets = polygonsIn(withoutPlanks(mask, planks));
  return { kind: "polygon", rings: boards.map(settle).concat(brackets) };
}
function spans(ring, others) {
  const _boundsOfPoints2 = boundsOfPoints(ring),
    left = _boundsOfPoints2.left,
    right = _boundsOfPoints2.right;
  return others.every((other) =>
    other.every((_ref596) => {
      let x = _ref596.x;
      return left - OVERHANG <= x && x <= right + OVERHANG;
    }),
  );
}
function toEdges(ring) {
  const along = (axis, outwards) => {
    const values = ring.map((point) => point[axis]);
    const reach = Math.min(NEAR_EDGE, (Math.max(...values) - Math.min(...values)) / 2);
    return values.map((value, i) => {
      if (i === (i | 0)) i |= 0;
      const way = outwards(ring[(i + ring.length - 1) % ring.length], ring[(i + 1) % ring.length]);
      return value <= reach && way <= 0 ? 0 : value >= 1 - reach && way >= 0 ? 1 : value;
    });
  };
  const xs = along("x", (before, after) => after.y - before.y);
  const ys = along("y", (before, after) => before.x - after.x);
  const moved = xs.map((x, i) => {
    if (i === (i | 0)) i |= 0;
    return { x, y: ys[i] };
  });
  return signedArea(moved) > 0 ? moved : ring;
}
function sharedCrossings(rings) {
  const points = flatMap(rings, (ring) => ring);
  const isEdge = (value) => value === 0 || value === 1;
  const agreeOn = (values) => {
    const runs = runsOf(values.filter((value) => !isEdge(value)));
    return (value) => {
      const run = runs.find((each) => each.includes(value));
      if (!run) return value;
      const median = run[run.length >> 1];
      return Math.abs(median - 0.5) <= NEAR ? 0.5 : median;
    };
  };
  const newX = agreeOn(
    points
      .filter((_ref597) => {
        let y = _ref597.y;
        return isEdge(y);
      })
      .map((_ref598) => {
        let x = _ref598.x;
        return x;
      }),
  );
  const newY = agreeOn(
    points
      .filter((_ref599) => {
        let x = _ref599.x;
        return isEdge(x);
      })
      .map((_ref600) => {
        let y = _ref600.y;
        return y;
      }),
  );
  return (_ref601) => {
    let x = _ref601.x,
      y = _ref601.y;
    return { x: newX(x), y: newY(y) };
  };
}
function runsOf(values) {
  const open = values.length > 0 ? [values.slice().sort((a, b) => a - b)] : [];
  const runs = [];
  for (let run = open.pop(); run; run = open.pop()) {
    const sorted = run;
    const gaps = sorted.slice(1).map((value, i) => {
      if (i === (i | 0)) i |= 0;
      return value - sorted[i];
    });
    const at = gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b), 0)) + 1;
    if (sorted[sorted.length - 1] - sorted[0] <= NEAR) runs.push(sorted);
    else open.push(sorted.slice(0, at), sorted.slice(at));
  }
  return runs;
}
function planksIn(mask) {
  const columns = mask.columns.map((column) => column.concat(0));
  const runs = runsIn(mask);
  return flatMap(runs, (_ref602) => {
    let left = _ref602.left,
      top = _ref602.top,
      right = _ref602.right;
    var _a, _b;
    const depths = columns
      .slice(left, right)
      .filter((column) => top === 0 || column[top - 1] === 0)
      .map((column) => column.indexOf(0, top) - top);
    if (depths.length < SHORTEST_TOP * mask.width) return [];
    const isBare = (depth) =>
      depths.filter((each) => each === depth).length >= SHORTEST_BARE * mask.width;
    const thickness = Math.min(...depths.filter(isBare));
    if (thickness > THICKEST * mask.height) return [];
    const middle = top + (thickness >> 1);
    const wider = runs.find((run) => run.top === middle && run.left <= left && right <= run.right);
    return [
      {
        left: (_a = wider == null ? void 0 : wider.left) != null ? _a : left,
        top,
        right: (_b = wider == null ? void 0 : wider.right) != null ? _b : right,
        bottom: top + thickness,
      },
    ];
  });
}
function withoutPlanks(mask, planks) {
  const isPlank = (x, y) =>
    planks.some((_ref603) => {
      let left = _ref603.left,
        top = _ref603.top,
        right = _ref603.right,
        bottom = _ref603.bottom;
      return left <= x && x < right && top <= y && y < bottom;
    });
  return maskOf(mask, (x, y) => mask.rows[y][x] === 1 && !isPlank(x, y));
}
function polygonsIn(mask) {
  const body = withoutTufts(mask, Math.round(Math.min(mask.width, mask.height) / 16));
  return outline(regionOf(runsIn(body)))
    .map((loop) => inFractions(loop, mask))
    .filter((loop) => signedArea(loop) >= SMALLEST_PART)
    .map(withFewCorners);
}
function withFewCorners(loop) {
  const ring = loop.slice();
  while (ring.length > 3) {
    const areas = ring.map((point, i) => {
      if (i === (i | 0)) i |= 0;
      const before = ring[(i + ring.length - 1) % ring.length];
      return Math.abs(turn(before, point, ring[(i + 1) % ring.length])) / 2;
    });
    const least = Math.min(...areas);
    if (least >= SMALLEST_CORNER && ring.length <= MAX_VERTICES) break;
    ring.splice(areas.indexOf(least), 1);
  }
  return ring;
}
function maskOf(_ref604, isOpaque) {
  let width = _ref604.width,
    height = _ref604.height;
  const upTo = (length) => Array.from({ length }, (_, i) => i | 0);
  const _ref605 = [upTo(width), upTo(height)],
    xs = _ref605[0],
    ys = _ref605[1];
  const rows = ys.map((y) => xs.map((x) => Number(isOpaque(x, y))));
  return { width, height, rows, columns: xs.map((x) => rows.map((row) => row[x])) };
}
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
function runsIn(mask) {
  const runs = [];
  mask.rows.forEach((row, top) => {
    if (top === (top | 0)) top |= 0;
    let left = row.indexOf(1);
    while (left >= 0) {
      const right = row.concat(0).indexOf(0, left);
      runs.push({ left, top, right, bottom: top + 1 });
      left = row.indexOf(1, right);
    }
  });
  return runs;
}
function inFractions(ring, _ref606) {
  let width = _ref606.width,
    height = _ref606.height;
  return ring.map((_ref607) => {
    let x = _ref607.x,
      y = _ref607.y;
    return { x: x / width, y: y / height };
  });
}
function withoutHoles(mask) {
  const spanOf = (line) => [line.indexOf(1), line.lastIndexOf(1)];
  const rows = mask.rows.map(spanOf);
  const columns = mask.columns.map(spanOf);
  const isIn = (span, at) => span[0] <= at && at <= span[1];
  return maskOf(mask, (x, y) => isIn(rows[y], x) && isIn(columns[x], y));
}
function withoutTufts(mask, radius) {
  return spread(spread(mask, radius, 0), radius, 1);
}
function spread(_ref608, radius, bit) {
  let width = _ref608.width,
    height = _ref608.height,
    rows = _ref608.rows;
  return maskOf({ width, height }, (x, y) => {
    const right = Math.min(width - 1, x + radius);
    const bottom = Math.min(height - 1, y + radius);
    for (let v = Math.max(0, y - radius); v <= bottom; v++) {
      for (let u = Math.max(0, x - radius); u <= right; u++) {
        if (rows[v][u] === bit) return bit === 1;
      }
    }
    return bit === 0;
  });
}
function edgesReached(_ref609) {
  let width = _ref609.width,
    height = _ref609.height,
    rows = _ref609.rows,
    columns = _ref609.columns;
  const edges = [rows[0], rows[height - 1], columns[0], columns[width - 1]];
  return edges.filter((edge) => edge.includes(1)).length;
}
function fitBox(mask) {
  const width = mask.width,
    height = mask.height,
    rows = mask.rows,
    columns = mask.columns;
  const extentOf3 = (lines) => {
    const counts = lines.map(sum);
    const most = Math.max(...counts);
    const isFull = counts.map((count) => 2 * count >= most);
    return [isFull.indexOf(true), isFull.lastIndexOf(true) + 1];
  };
  const _extentOf2 = extentOf3(rows),
    top = _extentOf2[0],
    bottom = _extentOf2[1];
  const _extentOf3 = extentOf3(columns),
    left = _extentOf3[0],
    right = _extentOf3[1];
  const inside = sum(rows.slice(top, bottom).map((row) => sum(row.slice(left, right))));
  const wrong = (right - left) * (bottom - top) - inside + (sum(rows.map(sum)) - inside);
  return {
    ring: inFractions(ringOf({ left, top, right, bottom }), mask),
    error: wrong / (width * height),
  };
}
var RAMPS = flatMap([1, 2, 3, 4], (run) =>
  flatMap([0, 1, 2, 3].slice(0, run), (step) => [
    { from: step / run, to: (step + 1) / run, run },
    { from: (step + 1) / run, to: step / run, run },
  ]),
);
var SINKS = [0, 1, -1, 2, 3].map((sixteenths) => sixteenths / 16);
function fitSlope(_ref610) {
  let rows = _ref610.rows,
    columns = _ref610.columns;
  const fits = [
    fitRamp(columns.map(reversed), (along, up) => ({ x: along, y: 1 - up })),
    fitRamp(columns, (along, up) => ({ x: along, y: up })),
    fitRamp(rows, (along, up) => ({ x: up, y: along })),
    fitRamp(rows.map(reversed), (along, up) => ({ x: 1 - up, y: along })),
  ];
  return fits.reduce((best, fit) => (fit.error < best.error ? fit : best));
}
function fitRamp(lines, place) {
  const depth = lines[0].length;
  const heights = lines.map(sum);
  const afloat =
    sum(
      lines.map((line, i) => {
        if (i === (i | 0)) i |= 0;
        return sum(line.slice(heights[i]));
      }),
    ) / depth;
  const ground = heights.map((height, i) => {
    if (i === (i | 0)) i |= 0;
    var _a, _b;
    const three = [
      (_a = heights[i - 1]) != null ? _a : height,
      height,
      (_b = heights[i + 1]) != null ? _b : height,
    ];
    return sum(three) - Math.min(...three) - Math.max(...three);
  });
  const median = ground.slice().sort((a, b) => a - b)[ground.length >> 1];
  const unevenness = sum(ground.map((height) => Math.abs(height - median))) / depth;
  let best = { ring: [], error: Infinity };
  RAMPS.forEach((_ref611) => {
    let from = _ref611.from,
      to = _ref611.to,
      run = _ref611.run;
    return SINKS.forEach((sink) => {
      const misses = ground.map((height, i) => {
        if (i === (i | 0)) i |= 0;
        const ramp = from + ((to - from) * (i + 0.5)) / lines.length - sink;
        return Math.abs(height / depth - Math.max(0, Math.min(1, ramp)));
      });
      const rarity = Math.abs(sink) / 10 + (run > 2 ? 0.01 : 0);
      const error = (sum(misses) + 2 * afloat) / lines.length + rarity;
      if (error >= best.error || sum(misses) >= unevenness) return;
      best = { ring: [place(0, 0), place(0, from), place(1, to), place(1, 0)], error };
    });
  });
  return best;
}

// src/core/tiles/marking.ts
var SENSOR_KINDS = unique(
  flatMap(VOCABULARY, (_ref612) => {
    let kind = _ref612.kind,
      weight = _ref612.weight;
    return kind && !weight ? [kind] : [];
  }),
);
function describeMark(_ref613) {
  let meaning = _ref613.meaning,
    _ref613$kind = _ref613.kind,
    kind = _ref613$kind === void 0 ? "" : _ref613$kind;
  const words = { solid: "solid", open: "not solid", oneWay: "one-way", bridge: "bridge" };
  return meaning === "sensor" ? kind : words[meaning];
}
function markOf(tile) {
  var _a;
  const parts = partsOfTile(tile, []);
  const meanings = ["oneWay", "solid", "sensor", "bridge", "open"];
  const found = flatMap(meanings, (meaning) => parts.map((part) => findMark(part, { meaning })));
  const first = found.findIndex(Boolean);
  if (first < 0) return void 0;
  return {
    meaning: meanings[Math.floor(first / parts.length)],
    kind: (_a = found[first]) == null ? void 0 : _a.kind,
  };
}
var NOTHING2 = { className: "", properties: [] };
function markTiles(tiles, mark, tileset) {
  const all = tileset
    .filter((tile) => tile.className !== "" || tile.properties.length > 0)
    .map(bare);
  const spelling = !mark || isUnmarkedRight(tiles, mark, all) ? NOTHING2 : spellingOf(mark, all);
  const editOf = (owned, words) => (mark ? editFor(owned, mark, words) : clearing(owned));
  return tiles.map((owned) => {
    const shapes = shapesOf(owned.tile).map((shape) => {
      const edit2 = editOf(shape, NOTHING2);
      return changesNothing(edit2, shape) ? void 0 : edit2;
    });
    const edit = Object.assign(Object.assign({}, editOf(owned, spelling)), {}, { shapes });
    return changesNothing(edit, owned) && !shapes.some(Boolean) ? void 0 : edit;
  });
}
function shapesOf(tile) {
  var _a, _b;
  return ((_b = (_a = tile.collision) == null ? void 0 : _a.shapes) != null ? _b : []).map(
    (_ref614) => {
      let className = _ref614.className,
        properties = _ref614.properties;
      return {
        tile: Object.assign(Object.assign({}, tile), {}, { className, properties }),
        own: properties.filter((_ref615) => {
          let isInherited = _ref615.isInherited;
          return !isInherited;
        }),
      };
    },
  );
}
function clearing(_ref616) {
  let tile = _ref616.tile,
    own = _ref616.own;
  const isMarked = (tags) =>
    marksOn(bare(Object.assign(Object.assign(Object.assign({}, tile), NOTHING2), tags))).some(
      (_ref617) => {
        let meaning = _ref617.meaning;
        return meaning !== "unclear";
      },
    );
  return {
    className: isMarked({ className: tile.className }) ? "" : tile.className,
    // The other members of a class-typed property are the user's.
    remove: own
      .filter((each) => !each.members && isMarked({ properties: [each] }))
      .map((_ref618) => {
        let name = _ref618.name;
        return name;
      }),
    set: [],
  };
}
function isUnmarkedRight(tiles, mark, all) {
  const meaning = mark.meaning;
  if ((meaning !== "solid" && meaning !== "open") || all.some((each) => findMark(each, mark))) {
    return false;
  }
  const losses = tiles.map((_ref619) => {
    let tile = _ref619.tile;
    return marksOn(bare(tile)).filter((each) => contradicts(each, mark));
  });
  if (meaning === "solid") return losses.some((marks) => marks.length > 0);
  const hasSolidKind = (marks) =>
    marks.length > 0 &&
    marks.every((_ref620) => {
      let rank = _ref620.rank;
      return rank === "solid kind" || rank === "likely kind";
    });
  return (
    losses.every(hasSolidKind) &&
    tiles.every((_ref621) => {
      let tile = _ref621.tile;
      return !tile.collision;
    })
  );
}
function editFor(_ref622, mark, spelling) {
  let tile = _ref622.tile,
    own = _ref622.own;
  const edit = { className: tile.className, remove: [], set: [] };
  const set = (wanted) => {
    var _a, _b;
    const name =
      (_b = (_a = findProperty(tile.properties, wanted.name)) == null ? void 0 : _a.name) != null
        ? _b
        : wanted.name;
    edit.remove = edit.remove.filter((each) => each !== name);
    edit.set = edit.set
      .filter((each) => each.name !== name)
      .concat(Object.assign(Object.assign({}, wanted), {}, { name }));
  };
  const hasMark = () => findMark(bare(edited(tile, edit)), mark) !== void 0;
  const isOutranked = mark.meaning === "solid" && spelling.properties.some(isFlag);
  marksOn(bare(tile)).forEach((found) => {
    const term = found.term;
    if (!contradicts(found, mark) || !("name" in term)) return;
    const existing = findProperty(tile.properties, term.name);
    if (term.kind === "class") {
      if (!isOutranked || found.rank !== "sensor kind") edit.className = "";
    } else if (
      own.some((_ref623) => {
        let name = _ref623.name;
        return name === term.name;
      })
    )
      edit.remove.push(term.name);
    else if (existing) set(isFlag(existing) ? flipped(existing) : property(existing.name, "none"));
  });
  if (spelling === NOTHING2 || hasMark()) return edit;
  const isMarkClass = marksOn(
    bare(Object.assign(Object.assign({}, tile), {}, { properties: [] })),
  ).some((_ref624) => {
    let meaning = _ref624.meaning;
    return meaning === "solid";
  });
  if (spelling.className !== "" && (edit.className === "" || isMarkClass)) {
    edit.className = spelling.className;
  }
  spelling.properties.forEach((each) => {
    if (!each.members || !findProperty(tile.properties, each.name)) return set(each);
    const isTelling = (member) =>
      findMark(
        bare(Object.assign(Object.assign({}, tile), {}, { className: "", properties: [member] })),
        mark,
      ) !== void 0;
    withMembers([each]).slice(1).filter(isTelling).forEach(set);
  });
  if (!hasMark()) set(plainFlag(mark));
  return edit;
}
function edited(tile, _ref625) {
  let className = _ref625.className,
    remove = _ref625.remove,
    set = _ref625.set;
  const stays = (_ref626) => {
    let name = _ref626.name,
      isInherited = _ref626.isInherited;
    return !remove.includes(name) && (className === tile.className || !isInherited);
  };
  return Object.assign(
    Object.assign({}, tile),
    {},
    { className, properties: set.concat(tile.properties.filter(stays)) },
  );
}
function changesNothing(edit, _ref627) {
  let tile = _ref627.tile;
  const isThere = (_ref628) => {
    let name = _ref628.name,
      text = _ref628.text;
    var _a, _b;
    return (
      plain(
        (_b = (_a = findProperty(tile.properties, name)) == null ? void 0 : _a.text) != null
          ? _b
          : "\\n",
      ) === plain(text)
    );
  };
  return edit.className === tile.className && edit.remove.length === 0 && edit.set.every(isThere);
}
function bare(tile) {
  return partsOfTile(Object.assign(Object.assign({}, tile), {}, { collision: void 0 }), [])[0];
}
function spellingOf(mark, tiles) {
  const usual = (wanted) => commonest(wanted, tiles);
  const flagsOf = (wanted) => {
    var _a, _b;
    return ((_b = (_a = usual(wanted)) == null ? void 0 : _a.properties) != null ? _b : []).filter(
      isFlag,
    );
  };
  const known = usual(mark);
  if (known) return known;
  const meaning = mark.meaning,
    _mark$kind = mark.kind,
    kind = _mark$kind === void 0 ? "" : _mark$kind;
  if (meaning === "solid" || meaning === "open") {
    const opposites = flagsOf({ meaning: meaning === "solid" ? "open" : "solid" });
    if (opposites.length > 0) return { className: "", properties: opposites.map(flipped) };
  }
  if (meaning === "sensor") {
    const other = usual({ meaning });
    const slot =
      other == null
        ? void 0
        : other.properties.find((each) => !isFlag(each) && typeof each.value === "string");
    if (other == null ? void 0 : other.className) return { className: kind, properties: [] };
    if (slot) return { className: "", properties: [property(slot.name, kind)] };
  }
  const also = meaning === "oneWay" ? flagsOf({ meaning: "solid" }) : [];
  return { className: "", properties: also.concat(plainFlag(mark)) };
}
function plainFlag(_ref629) {
  let meaning = _ref629.meaning,
    _ref629$kind = _ref629.kind,
    kind = _ref629$kind === void 0 ? "" : _ref629$kind;
  var _a;
  if ((_a = entryFor(kind)) == null ? void 0 : _a.isKindOnly) return property("tileKind", kind);
  const names = { solid: "collides", open: "collides", oneWay: "oneway", bridge: "bridge" };
  return property(meaning === "sensor" ? kind : names[meaning], meaning !== "open");
}
function isFlag(_ref630) {
  let text = _ref630.text;
  return /^(true|false|yes|no|1|0|)$/i.test(text.trim());
}
function flipped(flag2) {
  const value = !isTrue(flag2);
  if (typeof flag2.value === "number") return property(flag2.name, Number(value));
  return property(flag2.name, typeof flag2.value === "string" ? String(value) : value);
}
function commonest(mark, tiles) {
  const isTelling = (found) =>
    (found.rank !== "faint" || found.meaning === "bridge") &&
    (found.meaning === mark.meaning || (found.meaning !== "sensor" && !contradicts(found, mark)));
  const spellings = tiles
    .filter((tile) => findMark(tile, mark))
    .map((tile) => written(marksOn(tile).filter(isTelling), tile))
    .filter((_ref631) => {
      let className = _ref631.className,
        properties = _ref631.properties;
      return className !== "" || properties.length > 0;
    });
  const alike = groupBy(spellings, tagsKey);
  const counts = spellings.map((each) => {
    var _a, _b;
    return (_b = (_a = alike[tagsKey(each)]) == null ? void 0 : _a.length) != null ? _b : 0;
  });
  return spellings[counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0))];
}
function written(marks, _ref632) {
  let properties = _ref632.properties;
  var _a;
  const existing = flatMap(marks, (_ref633) => {
    let term = _ref633.term;
    if (term.kind !== "property") return [];
    const whole = properties.find((_ref634) => {
      let name = _ref634.name;
      return name === term.name;
    });
    const owner = whole != null ? whole : findProperty(properties, term.name.split(".")[0]);
    return owner ? [Object.assign(Object.assign({}, owner), {}, { isInherited: false })] : [];
  });
  const classes = flatMap(marks, (_ref635) => {
    let term = _ref635.term;
    return term.kind === "class" ? [term.name] : [];
  });
  const needsClass2 = existing.length === 0 || marks[0].term.kind === "class";
  return {
    className: needsClass2 ? ((_a = classes[0]) != null ? _a : "") : "",
    properties: existing,
  };
}
function contradicts(found, _ref636) {
  let meaning = _ref636.meaning,
    kind = _ref636.kind;
  if (found.meaning === "unclear") return false;
  if (found.meaning === "open") return meaning === "solid" || meaning === "oneWay";
  if (found.meaning === "solid") return meaning !== "solid" && meaning !== "oneWay";
  if (found.meaning !== "sensor") return found.meaning !== meaning;
  return meaning === "oneWay" ? found.kind !== "ladder" : found.kind !== kind;
}
function mayShapeMeanSolid(tile) {
  const isSolidKind = (_ref637) => {
    let meaning = _ref637.meaning,
      rank = _ref637.rank;
    return meaning === "solid" && rank !== "solid flag";
  };
  return tile.collision !== void 0 || marksOn(partsOfTile(tile, [])[0]).some(isSolidKind);
}
function shapesFor(mark, figures, size) {
  if (figures.length === 0) return figures;
  if ((mark == null ? void 0 : mark.meaning) === "sensor") return [boxAround(figures, size)];
  return (mark == null ? void 0 : mark.meaning) === "oneWay" ? withoutBrackets(figures) : figures;
}
function boxAround(figures, size) {
  const ring = toEdges(inFractions(ringOf(boundsOf(figures.map(boundsOfFigure))), size));
  const width = size.width,
    height = size.height;
  return rectangleFigure(
    boundsOfPoints(
      ring.map((_ref638) => {
        let x = _ref638.x,
          y = _ref638.y;
        return { x: Math.round(x * width), y: Math.round(y * height) };
      }),
    ),
  );
}
function withoutBrackets(figures) {
  const parts = flatMap(figures, (figure) => {
    const ring = pathOfFigure(figure);
    if (!isRectilinear(ring)) return [figure];
    return stack(regionOf(boxesOfSlabs(slabsInside(ring)))).map(rectangleFigure);
  });
  const boxes = parts.map(boundsOfFigure);
  const hangsUnder = (low, high) =>
    high.top < low.top &&
    high.left < low.right &&
    low.left < high.right &&
    high.right - high.left >= low.right - low.left;
  return parts.filter((_, i) => {
    if (i === (i | 0)) i |= 0;
    return !boxes.some((other) => hangsUnder(boxes[i], other));
  });
}

// src/tiled/editor/tiles/trace.ts
var TRACE = "Trace Shapes from Art";
function traceSelected() {
  const groups = selectedTiles();
  const tiles = flatMap(groups, (group) => group.tiles);
  const shaped = tiles.filter(hasShapes).length;
  const replaces =
    shaped > 0 &&
    ask(
      "Replace the collision shapes that "
        .concat(counted(shaped, "selected tile"), " already ")
        .concat(
          shaped === 1 ? "has" : "have",
          "?\\n\\nNo keeps them, and traces only the other tiles.",
        ),
    );
  const map = frontMap();
  const view = map && viewOf(map);
  const more = view
    ? othersToTrace(view.map, groups, tilesOn(view, view.layers).concat(tiles))
    : [];
  const _prepareTracing = prepareTracing(tiles, more, replaces),
    changes = _prepareTracing.changes,
    summary = _prepareTracing.summary;
  changeAndFollow(changes, TRACE, { lines: [summary], warnings: [] });
}
function traceSources(view, _ref639) {
  let plans = _ref639.plans;
  const _plans$3 = plans[0],
    config = _plans$3.config,
    pieces = _plans$3.pieces,
    takes = _plans$3.takes;
  const sources = sourceLayers(view, config);
  const scenery = pieces.filter((piece) => !piece.mainMark && !takes(piece));
  const solid = sources.filter((_ref640) => {
    let id = _ref640.id;
    return !scenery.some((_ref641) => {
      let layer = _ref641.layer;
      return layer.id === id;
    });
  });
  const tiles = tilesOn(view, solid);
  const more = othersToTrace(view.map, byTileset(tilesOn(view, sources)), tiles);
  return prepareTracing(tiles, more, false);
}
function othersToTrace(map, groups, except) {
  const needsMark = tilesetsOf(map).some((tileset) =>
    tilesIn(tileset).map(tileReader(tileset)).some(mayShapeMeanSolid),
  );
  const exceptById = groupBy(except, (_ref642) => {
    let id = _ref642.id;
    return id;
  });
  return flatMap(groups, (_ref643) => {
    let tileset = _ref643.tileset;
    const read = tileReader(tileset);
    return tilesIn(tileset)
      .filter((tile) => {
        var _a;
        return (
          !((_a = exceptById[tile.id]) == null ? void 0 : _a.includes(tile)) && !hasShapes(tile)
        );
      })
      .filter((tile) => !needsMark || markOf(read(tile)));
  });
}
function prepareTracing(chosen, more, replaces) {
  let sparse = 0;
  const changes = byTileset(chosen.concat(more)).map((_ref644) => {
    let tileset = _ref644.tileset,
      tiles = _ref644.tiles;
    if (tileset.orientation === Tileset.Isometric) {
      throw new Refusal(
        "".concat(
          quoted(tileset.name),
          " is an isometric tileset, whose art does not show where a tile stands. Draw its shapes in the Tile Collision Editor.",
        ),
      );
    }
    const read = tileReader(tileset);
    const steps = [];
    traceTiles(readArt(tileset, tiles)).forEach((_ref645, i) => {
      if (i === (i | 0)) i |= 0;
      let figures = _ref645.figures;
      const tile = tiles[i];
      if (hasShapes(tile) && !replaces) return;
      const mark = markOf(read(tile));
      if (figures.length === 0) sparse += Number(!mark && chosen.includes(tile));
      else steps.push(() => setTracedShapes(tile, shapesFor(mark, figures, tile.size)));
    });
    return { tileset, steps };
  });
  const count = flatMap(changes, (_ref646) => {
    let steps = _ref646.steps;
    return steps;
  }).length;
  const unused = more.length > 0 ? ", unused ones too" : "";
  const left = sparse > 0 ? " ".concat(sparse, " had too little art, and may need a mark.") : "";
  const summary =
    count > 0
      ? "Traced ".concat(counted(count, "tile")).concat(unused, ".").concat(left)
      : "Traced nothing: these tiles have shapes already, or too little art.";
  return { changes, summary };
}
function hasShapes(tile) {
  return shapesIn(tile).length > 0;
}

// src/core/dialog/picture.ts
var OPAQUE = 4278190080 | 0;
var DARKEST = OPAQUE | 2631720;
var GREEN = 3203168;
var SOLID_COLORS = [16744448, 16769024, 16728128];
var SENSOR_COLORS = [51455, 12632256, 65472];
var KIND_COLORS = [
  8454143, 10518783, 16732384, 16711776, 16752800, 4223231, 12648192, 41120, 12583167,
];
var MAX_KINDS = 4;
function kindsOf(plans) {
  return flatMap(plans, (plan2) => {
    const colliders = plan2.colliders,
      settings = plan2.settings;
    const plainName = settings.walkable ? "walkable" : settings.sensor ? "sensor" : "solid";
    const detailOf = (_ref647) => {
      let className = _ref647.className,
        properties = _ref647.properties;
      const values = flatMap(["kind", "tile", ...settings.groupBy], (name) => {
        var _a;
        const text = (_a = findProperty(properties, name)) == null ? void 0 : _a.text;
        return text === void 0 || text === "false" ? [] : [text === "true" ? name : text];
      });
      return unique(values.concat(settings.objectClass ? [] : className || [])).join(" ");
    };
    const grouped = (nameOf) => {
      const kindOf2 = rememberingLast((material) =>
        oneWayFlag(material.properties) ? "one-way" : nameOf(material),
      );
      return groupBy(colliders, (_ref648) => {
        let material = _ref648.material;
        return kindOf2(material);
      });
    };
    const detailed = grouped((material) => detailOf(material) || plainName);
    const byName = Object.keys(detailed).length > MAX_KINDS ? grouped(() => plainName) : detailed;
    const names = Object.keys(byName).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    const colors = settings.sensor ? SENSOR_COLORS : SOLID_COLORS;
    const others = names.filter((name) => colorOf(name) === void 0);
    return names.map((name) => {
      var _a, _b;
      return {
        name,
        color: (_a = colorOf(name)) != null ? _a : colors[others.indexOf(name) % colors.length],
        figures: ((_b = byName[name]) != null ? _b : []).map((_ref649) => {
          let figure = _ref649.figure;
          return figure;
        }),
        layer: plan2.config.layer,
      };
    });
  });
}
function colorOf(name) {
  const names = ["one-way", "walkable", "not solid", "bridge", ...SENSOR_KINDS];
  return [GREEN, GREEN, 16777215, 16769024, ...KIND_COLORS][names.indexOf(name)];
}
var SHEET = { width: 616, height: 224 };
var LARGEST_TILE = 56;
function drawMarks(tiles, marks, columns) {
  let side = LARGEST_TILE;
  const cellOf2 = (i) => {
    const _ref650 = [Math.floor(i / columns), Math.floor(SHEET.height / side)],
      row = _ref650[0],
      perStrip = _ref650[1];
    const left = (Math.floor(row / perStrip) * columns + (i % columns)) * side;
    const top = (row % perStrip) * side;
    return { left, top, right: left + side - 2, bottom: top + side - 2 };
  };
  const last = Math.ceil(tiles.length / columns) * columns - 1;
  while (side > 3 && cellOf2(last).right >= SHEET.width) side--;
  const canvas = blankCanvas(SHEET);
  tiles.forEach((tile, i) => {
    if (i === (i | 0)) i |= 0;
    return drawTile(canvas, tile, cellOf2(i));
  });
  const byName = dictionary();
  marks.forEach((mark, i) => {
    if (i === (i | 0)) i |= 0;
    var _a, _b;
    return (
      mark &&
      ((_b = byName[(_a = describeMark(mark))]) != null ? _b : (byName[_a] = [])).push(cellOf2(i))
    );
  });
  const kinds = Object.entries(byName).map((_ref651) => {
    let name = _ref651[0],
      _ref651$ = _ref651[1],
      alike = _ref651$ === void 0 ? [] : _ref651$;
    var _a;
    return {
      name,
      color: (_a = colorOf(name)) != null ? _a : SOLID_COLORS[0],
      figures: alike.map(rectangleFigure),
    };
  });
  kinds.forEach((_ref652) => {
    let figures = _ref652.figures,
      color = _ref652.color;
    return drawFigures(canvas, figures, color, IDENTITY);
  });
  return { canvas, kinds };
}
function drawTile(canvas, _ref653, cell) {
  let width = _ref653.width,
    height = _ref653.height,
    colorAt = _ref653.colorAt;
  const step = Math.max(width, height) / (cell.right - cell.left + 1);
  for (let y = 0; y * step < height; y++) {
    for (let x = 0; x * step < width && cell.left + x < canvas.width; x++) {
      const color = colorAt(Math.floor(x * step), Math.floor(y * step));
      if (color === void 0) continue;
      canvas.pixels[(cell.top + y) * canvas.width + cell.left + x] = OPAQUE | color;
    }
  }
}
function blankCanvas(_ref654) {
  let width = _ref654.width,
    height = _ref654.height;
  return { width, height, pixels: new Int32Array(width * height).fill(DARKEST) };
}
function fadedCanvas(size, rgb) {
  const canvas = blankCanvas(size);
  const pixels2 = canvas.pixels;
  for (let i = 0, at = 0, count = size.width * size.height; i < count; i++) {
    const red = rgb[at++];
    const green = rgb[at++];
    const blue = rgb[at++];
    const grey = (red + 2 * green + blue) >> 2;
    const sum2 = ((red + grey) >> 1) * 65536 + ((green + grey) >> 1) * 256 + ((blue + grey) >> 1);
    pixels2[i] = DARKEST + ((sum2 >> 1) & 8355711);
  }
  return canvas;
}
function drawFigures(canvas, figures, color, place) {
  const areas = [];
  const lines = [];
  figures.forEach((figure) => {
    const points = isUpright(figure) ? ringOf(boxOf(figure)) : pathOfFigure(figure);
    const path = points.map((point) => transform(place, point));
    const isLine2 = figure.shape === "polyline";
    if (!isLine2) areas.push(path);
    lines.push(isLine2 ? path : path.concat(path[0]));
  });
  areas.forEach((ring) => tint(canvas, ring, color));
  lines.forEach((path) => {
    for (let k = 1; k < path.length; k++) drawLine(canvas, path[k - 1], path[k], color);
  });
}
function tint(_ref655, ring, color) {
  let width = _ref655.width,
    height = _ref655.height,
    pixels2 = _ref655.pixels;
  const share = ((color >> 2) & 4144959) + ((color >> 3) & 2039583);
  const ys = ring.map((_ref656) => {
    let y = _ref656.y;
    return y;
  });
  const bottom = Math.min(height, Math.round(Math.max(...ys)));
  for (let y = Math.max(0, Math.round(Math.min(...ys))); y < bottom; y++) {
    const crossings2 = crossingsAt(ring, y + 0.5);
    for (let k = 1; k < crossings2.length; k += 2) {
      const end = y * width + Math.min(width, crossings2[k]);
      for (let i = y * width + Math.max(0, crossings2[k - 1]); i < end; i++) {
        const old = pixels2[i];
        pixels2[i] = OPAQUE | (((old >> 1) & 8355711) + ((old >> 3) & 2039583) + share);
      }
    }
  }
}
function crossingsAt(ring, y) {
  const xs = [];
  for (let i = 0, a = ring[ring.length - 1]; i < ring.length; a = ring[i++]) {
    const b = ring[i];
    if (a.y <= y !== b.y <= y) {
      xs.push(Math.round(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) | 0);
    }
  }
  return xs.sort((a, b) => a - b);
}
function drawLine(_ref657, a, b, color) {
  let width = _ref657.width,
    height = _ref657.height,
    pixels2 = _ref657.pixels;
  if ((a.x < -1 && b.x < -1) || (a.x > width && b.x > width)) return;
  if ((a.y < -1 && b.y < -1) || (a.y > height && b.y > height)) return;
  const length = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  const steps = Math.min(Math.ceil(length), 8 * (width + height)) || 1;
  const dx = (b.x - a.x) / steps;
  const dy = (b.y - a.y) / steps;
  for (let i = 0, x = a.x + 0.5, y = a.y + 0.5; i <= steps; i++, x += dx, y += dy) {
    if (x >= 0 && y >= 0 && x < width && y < height) {
      pixels2[(y | 0) * width + (x | 0)] = OPAQUE | color;
    }
  }
}

// src/tiled/editor/dialog/picture.ts
var SIZE = { width: 616, height: 256 };
var CLOSE_CELL = 12;
function addPicture(dialog, view, fixed) {
  const extent = extentOf2(view);
  const whole = backdropOf(view, extent, extent.used);
  const legend = addLegend(dialog, SIZE);
  const widget = dialog.addImage("", imageOf(blankCanvas(SIZE)));
  dialog.addNewRow();
  const toScreen = objectToScreen(view.grid, view.size.height);
  let backdrop = whole;
  let shown;
  const draw = () => {
    var _a, _b;
    const pixels2 = ((_a = backdrop.canvas) != null ? _a : blankCanvas(SIZE)).pixels.buffer.slice(
      0,
    );
    const canvas = Object.assign(Object.assign({}, SIZE), {}, { pixels: new Int32Array(pixels2) });
    const kinds =
      fixed != null
        ? fixed
        : kindsOf((_b = shown == null ? void 0 : shown.plans) != null ? _b : []);
    kinds.forEach((_ref658) => {
      let figures = _ref658.figures,
        color = _ref658.color,
        layer = _ref658.layer;
      const _totalOffset2 = totalOffset(layer),
        x = _totalOffset2.x,
        y = _totalOffset2.y;
      drawFigures(canvas, figures, color, chain(toScreen, moving(x, y), backdrop.place));
    });
    widget.image = imageOf(canvas);
    legend.text = legendOf(kinds, !fixed);
  };
  let closeUp;
  const zoom = (isClose) => {
    backdrop = isClose
      ? closeUp != null
        ? closeUp
        : (closeUp = backdropOf(view, extent, closePart(view, extent)))
      : whole;
    renderMap();
  };
  const renderMap = () => {
    var _a;
    (_a = backdrop.canvas) != null ? _a : (backdrop.canvas = backdrop.render());
    draw();
  };
  return {
    show: (preview) => {
      const isSame =
        (preview == null ? void 0 : preview.plans.length) ===
          (shown == null ? void 0 : shown.plans.length) &&
        (preview == null
          ? void 0
          : preview.plans.every((plan2, i) => {
              if (i === (i | 0)) i |= 0;
              return plan2 === (shown == null ? void 0 : shown.plans[i]);
            }));
      shown = preview;
      if (!isSame) draw();
    },
    renderMap,
    zoom: whole.place.xx * view.grid.width < CLOSE_CELL / 2 ? zoom : void 0,
  };
}
function addCloseUp(dialog, pictures) {
  const box = dialog.addCheckBox("&Close-up", false);
  box.toolTip = "Shows the part that is in the middle of the map's view.";
  box.minimumWidth = 120;
  box.enabled = pictures[0].zoom !== void 0;
  box.stateChanged.connect(() =>
    pictures.forEach((_ref659) => {
      let zoom = _ref659.zoom;
      return zoom == null ? void 0 : zoom(box.checked);
    }),
  );
}
function closePart(_ref660, _ref661) {
  let grid = _ref660.grid;
  let used = _ref661.used;
  var _a;
  const middle = { x: (used.left + used.right) / 2, y: (used.top + used.bottom) / 2 };
  const _ref662 = (_a = tiled.mapEditor.currentMapView.center) != null ? _a : middle,
    x = _ref662.x,
    y = _ref662.y;
  const reach = grid.width / CLOSE_CELL / 2;
  const dx = SIZE.width * reach,
    dy = SIZE.height * reach;
  return { left: x - dx, top: y - dy, right: x + dx, bottom: y + dy };
}
function imageOf(_ref663) {
  let pixels2 = _ref663.pixels,
    width = _ref663.width,
    height = _ref663.height;
  const format = Number(Image.Format_RGB32);
  return new Image(pixels2.buffer, width, height, format).copy(0, 0, width, height);
}
function addLegend(dialog, _ref664) {
  let height = _ref664.height;
  const legend = dialog.addHeading("");
  legend.minimumWidth = legend.maximumWidth = 120;
  legend.wordWrap = true;
  legend.minimumHeight = height;
  legend.alignment = 33;
  return legend;
}
function legendOf(kinds, isCounted) {
  if (isCounted === void 0) {
    isCounted = true;
  }
  const lines = kinds.map((_ref665) => {
    let name = _ref665.name,
      color = _ref665.color,
      figures = _ref665.figures;
    const swatch = '<span style="background: #'.concat(
      (16777216 + color).toString(16).slice(1),
      '">&nbsp;&nbsp;&nbsp;&nbsp;</span>',
    );
    return ""
      .concat(swatch, " ")
      .concat(isCounted ? withCommas(figures.length) : "", " ")
      .concat(escaped(name));
  });
  return lines.join("<br>");
}
var MAX_PIXELS = 12e6;
function backdropOf(view, _ref666, part) {
  let frame = _ref666.frame,
    whole = _ref666.whole;
  const _sizeOf = sizeOf(whole),
    width = _sizeOf.width,
    height = _sizeOf.height;
  const scale = Math.min(
    SIZE.width / sizeOf(part).width,
    SIZE.height / sizeOf(part).height,
    Math.sqrt(MAX_PIXELS / (width * height)),
  );
  const full = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const x = Math.round(((part.left + part.right) / 2 - whole.left) * scale - SIZE.width / 2);
  const y = Math.round(((part.top + part.bottom) / 2 - whole.top) * scale - SIZE.height / 2);
  return {
    place: chain(moving(-whole.left, -whole.top), scaling(scale, scale), moving(-x, -y)),
    render: () => {
      var _a, _b;
      const file =
        (_a = render(view, frame, full)) == null
          ? void 0
          : _a.copy(x, y, SIZE.width, SIZE.height).saveToData("PPM");
      const start =
        ((_b = file == null ? void 0 : file.byteLength) != null ? _b : 0) -
        3 * SIZE.width * SIZE.height;
      return file && start > 0 ? fadedCanvas(SIZE, new Uint8Array(file, start)) : void 0;
    },
  };
}
function sizeOf(_ref667) {
  let left = _ref667.left,
    top = _ref667.top,
    right = _ref667.right,
    bottom = _ref667.bottom;
  return { width: right - left, height: bottom - top };
}
function render(view, frame, _ref668) {
  let width = _ref668.width,
    height = _ref668.height;
  const copy = typeof view.map.toImage === "function" && importMap(exportMap(view.map));
  if (!copy) return void 0;
  const dot = new Image(1, 1, Number(Image.Format_ARGB32));
  dot.fill("transparent");
  allLayers(copy).forEach((layer, i) => {
    if (i === (i | 0)) i |= 0;
    var _a;
    if (isGenerated(view.layers[i])) layer.visible = false;
    if (layer.isImageLayer) ((_a = layer.parentLayer) != null ? _a : copy).removeLayer(layer);
  });
  const pinAt = (x, y) => {
    const pin = new ImageLayer();
    pin.setImage(dot);
    pin.offset = Qt.point(x, y);
    copy.addLayer(pin);
  };
  pinAt(frame.left, frame.top);
  pinAt(frame.right - 1, frame.bottom - 1);
  return copy.toImage(Qt.size(width, height));
}
var CHUNK = 16;
function extentOf2(view) {
  const isInfinite = view.isInfinite,
    size = view.size,
    layers = view.layers,
    handleOf = view.handleOf;
  const painted = paintedBoxes(view);
  const cells = { left: 0, top: 0, right: size.width, bottom: size.height };
  const frame = onScreen(view, isInfinite ? chunksAround(painted) : cells);
  const offsets = boundsOfPoints(
    [{ x: 0, y: 0 }].concat(layers.filter(isTileLayer).map(totalOffset)),
  );
  const hasObjects = layers.some((layer) => !isGenerated(layer) && handleOf(layer).objectCount > 0);
  const isAllUsed = painted.length === 0 || (hasObjects && !isInfinite);
  const used = grown2(isAllUsed ? frame : onScreen(view, boundsOf(painted)), offsets);
  return { frame, whole: grown2(frame, offsets), used };
}
function onScreen(_ref669, _ref670) {
  let map = _ref669.map,
    grid = _ref669.grid;
  let left = _ref670.left,
    top = _ref670.top,
    right = _ref670.right,
    bottom = _ref670.bottom;
  const corners = boundsOfPoints(
    flatMap([left, right], (x) => [top, bottom].map((y) => map.tileToScreen(x, y))),
  );
  const pad = "stagger" in grid ? Math.max(grid.width, grid.height) : grid.height / 2;
  return grown2(corners, { left: -pad, top: -pad, right: pad, bottom: pad });
}
function grown2(box, by) {
  return {
    left: Math.floor(box.left + by.left),
    top: Math.floor(box.top + by.top),
    right: Math.ceil(box.right + by.right),
    bottom: Math.ceil(box.bottom + by.bottom),
  };
}
function paintedBoxes(_ref671) {
  let layers = _ref671.layers,
    handleOf = _ref671.handleOf;
  return layers
    .filter(isTileLayer)
    .map((layer) => boxOfRect(handleOf(layer).region().boundingRect))
    .filter((_ref672) => {
      let left = _ref672.left,
        right = _ref672.right;
      return right > left;
    });
}
function chunksAround(painted) {
  if (painted.length === 0) return { left: 0, top: 0, right: CHUNK, bottom: CHUNK };
  const _boundsOf2 = boundsOf(painted),
    left = _boundsOf2.left,
    top = _boundsOf2.top,
    right = _boundsOf2.right,
    bottom = _boundsOf2.bottom;
  const down = (cells) => Math.floor(cells / CHUNK) * CHUNK;
  return { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
}

// src/tiled/editor/dialog/pages.ts
var COLUMNS = 3;
var ROWS = 3;
var LONGEST_NAME = 14;
var LAYERS_HELP =
  "Source: the colliders are made from this layer.\\nCut out: whatever is painted or drawn on it makes a gap in them, such as a secret passage.";
var KINDS = {
  tiles: "a tile layer.",
  objects: "an object layer. Its shapes count as drawn, and its tile objects as their tiles do.",
  group: "a group. It stands for its tile layers, also those that you add later.",
  image: "",
};
var WIDE = ["unmarked", "solid", "bridges"];
var UNTYPED = "\\u200B";
function addBasics(form, map, trace2) {
  const dialog = form.dialog,
    add = form.add,
    watch = form.watch;
  const _form$first$config$se = form.first.config.settings,
    isSensor = _form$first$config$se.sensor,
    walkable = _form$first$config$se.walkable;
  if (walkable) {
    add(dialog.addHeading("<b>The walkable area is what the colliders leave free.</b>", true));
    addSetting(form, "clearance", true).setFocus();
    return dialog.addNewRow();
  }
  add(dialog.addHeading("<b>What is ".concat(isSensor ? "a sensor" : "solid", "?</b>"), true));
  addLayers(form, map);
  const label = isSensor ? "Sensor tiles" : SETTINGS.solid.label;
  addSolid(form, label).setFocus();
  const button = add(addButton(dialog, "&Trace Shapes from Art", trace2));
  button.maximumWidth = 170;
  button.toolTip = tip(
    "Gives slopes, ledges and the other tiles of the tileset collision shapes that follow their art. Tiles that have shapes keep them. Cancel takes it back.",
  );
  watch((_ref673) => {
    let result = _ref673.result;
    return (button.enabled = result !== void 0);
  });
  dialog.addNewRow();
  addSensors(form);
  add(dialog.addHeading("<b>What is it for?</b>", true));
  addPreset(form, presetsFor(map.grid));
  dialog.addNewRow();
  addSetting(form, "engine", true);
  dialog.addNewRow();
}
function addSolid(form, text) {
  addLabel(form, text, SETTINGS.solid.help);
  const combo = addList(form, {
    name: "solid",
    options: solidChoices,
    current: (_ref674) => {
      let config = _ref674.config;
      return solidChoiceOf(config.settings);
    },
    pick: withSolidChoice,
  });
  combo.toolTip = tip(SETTINGS.solid.help);
  return combo;
}
function addSensors(form) {
  const text =
    'Add a layer "Sensors" for the tiles that are marked as ladders, spikes and the like';
  const isShown = (_ref675) => {
    let preview = _ref675.preview;
    return (preview == null ? void 0 : preview.lacksSensors) === true;
  };
  const box = form.add(form.dialog.addCheckBox(text, false), isShown);
  form.watch((_ref676) => {
    let config = _ref676.config;
    return (box.checked = !config.skipsSensors);
  });
  box.stateChanged.connect(() =>
    form.change("sensors", (config) =>
      Object.assign(Object.assign({}, config), {}, { skipsSensors: !box.checked }),
    ),
  );
  form.dialog.addNewRow();
}
function addPreset(form, presets) {
  const help = "Sets the form of the colliders. More Settings has the details.";
  const current = (_ref677) => {
    let config = _ref677.config;
    return presetOf(config.settings, presets);
  };
  const known = presets.map((each) => ({
    value: each,
    text: "".concat(each.name, ": ").concat(each.gives),
  }));
  addLabel(form, "Kind of game", help);
  addList(form, {
    name: "purpose",
    options: (state) =>
      current(state)
        ? known
        : [...known, { value: void 0, text: "Your own mix, under More Settings" }],
    current,
    pick: (config, preset) => withSettings(config, preset == null ? void 0 : preset.form),
  }).toolTip = tip(help);
}
function addLayers(form, map) {
  const _form$first$config = form.first.config,
    sources = _form$first$config.sources,
    cuts = _form$first$config.cuts;
  const dialog = form.dialog,
    add = form.add,
    watch = form.watch;
  const all = map.layers.filter(canBeSource).reverse();
  const perPage = COLUMNS * (all.length > COLUMNS * ROWS ? ROWS - 1 : ROWS);
  const used = all.length > perPage ? sources.concat(cuts) : [];
  const layers = used.concat(all.filter((layer) => !used.includes(layer)));
  const pages = Math.ceil(layers.length / perPage);
  const slots = Math.min(perPage, Math.ceil(layers.length / COLUMNS) * COLUMNS);
  let page = 0;
  const addSlot = (slot) => {
    const layer = () => layers[page * perPage + slot];
    if (slot % COLUMNS === 0) addLabel(form, slot === 0 ? "Layers" : "", LAYERS_HELP);
    const label = add(dialog.addLabel(""));
    label.minimumWidth = label.maximumWidth = 104;
    label.alignment = 130;
    const combo = addList(form, {
      name: "layers",
      options: (_ref678) => {
        let config = _ref678.config;
        return rolesFor(config, layer());
      },
      current: (_ref679) => {
        let config = _ref679.config;
        var _a;
        return roleOf2(config, (_a = layer()) != null ? _a : layers[0]);
      },
      pick: (config, role) => {
        var _a;
        return withRole(config, (_a = layer()) != null ? _a : layers[0], role);
      },
      isShown: () => layer() !== void 0,
    });
    combo.minimumWidth = combo.maximumWidth = 92;
    add(dialog.addLabel(""), () => !layer()).minimumWidth = 92;
    watch((_ref680) => {
      let config = _ref680.config;
      const shown = layer();
      const name = shown
        ? escaped(shortened(shown.name) + (shown.kind === "group" ? "/" : ""))
        : "";
      label.text =
        shown && roleOf2(config, shown) !== "unused"
          ? "<b>".concat(name, "</b>")
          : "<span>".concat(name, "</span>");
      label.toolTip = combo.toolTip = shown
        ? tip("".concat(pathOf(shown), ": ").concat(KINDS[shown.kind], "\\n").concat(LAYERS_HELP))
        : "";
    });
    if (slot % COLUMNS === COLUMNS - 1) dialog.addNewRow();
  };
  for (let slot = 0; slot < slots; slot++) addSlot(slot);
  if (pages < 2) return;
  const turnPage = () => {
    page = (page + 1) % pages;
    form.change("layers", (config) => config);
  };
  const more = add(addButton(dialog, "", turnPage));
  watch(
    () =>
      (more.text = "More Layers (page ".concat(page + 1, " of ").concat(withCommas(pages), ")")),
  );
  dialog.addNewRow();
}
function rolesFor(config, layer) {
  const isGiven = (group) =>
    roleOf2(config, group) === "cut" ||
    (roleOf2(config, group) === "source" && (layer == null ? void 0 : layer.kind) !== "objects");
  return [
    {
      value: "unused",
      text: withGroups(layer == null ? void 0 : layer.parent).some(isGiven) ? "As group" : "Unused",
    },
    { value: "source", text: "Source" },
    { value: "cut", text: "Cut out" },
  ];
}
function shortened(name) {
  const half = LONGEST_NAME >> 1;
  if (name.length <= LONGEST_NAME) return name || "(no name)";
  return "".concat(name.slice(0, half), "\\u2026").concat(name.slice(-half + 1));
}
function addMoreSettings(form) {
  const paired = SETTING_NAMES.filter((name) => name !== "engine" && !WIDE.includes(name));
  paired.forEach((name, i) => {
    if (i === (i | 0)) i |= 0;
    const input = addSetting(form, name, i % 2 === 0);
    input.minimumWidth = input.maximumWidth = 236;
    if (i % 2 === 1) form.dialog.addNewRow();
  });
  if (paired.length % 2 === 1) form.add(form.dialog.addLabel(""));
  WIDE.forEach((name) => addSetting(form, name, true));
  form.dialog.addNewRow();
}
function addSetting(form, name, startsRow) {
  const _SETTINGS$name2 = SETTINGS[name],
    text = _SETTINGS$name2.label,
    help = _SETTINGS$name2.help;
  const label = startsRow ? addLabel(form, text, help) : form.add(form.dialog.addLabel(text));
  if (!startsRow) label.alignment = 130;
  const input = addInput(form, name);
  form.watch((_ref681) => {
    let preview = _ref681.preview;
    const reason = preview && whyIdle(name, preview);
    label.enabled = input.enabled = !reason;
    label.toolTip = input.toolTip = tip(
      ""
        .concat(reason ? "".concat(reason, "\\n") : "")
        .concat(help, ".\\nStored as colliders:")
        .concat(name),
    );
  });
  return input;
}
function addInput(form, name) {
  const dialog = form.dialog,
    add = form.add,
    watch = form.watch;
  const _SETTINGS$name3 = SETTINGS[name],
    field = _SETTINGS$name3.field,
    label = _SETTINGS$name3.label;
  const current = (_ref682) => {
    let config = _ref682.config;
    return String(scalarOf(config.settings, name));
  };
  const pick = (config, text) =>
    withSettings(config, parseSetting(name, text, '"'.concat(label, '"')));
  const change = (value) => form.change(name, (config) => pick(config, String(value)));
  if (field.choices) {
    const options = field.choices.map((value) => {
      var _a, _b;
      return {
        value,
        text: (_b = (_a = field.words) == null ? void 0 : _a[value]) != null ? _b : value,
      };
    });
    return addList(form, { name, options: () => options, current, pick });
  }
  if (field.kind === "flag") {
    const box = add(dialog.addCheckBox("", false));
    watch((state) => (box.checked = current(state) === "true"));
    box.stateChanged.connect(() => change(box.checked));
    return box;
  }
  if (field.kind === "pixels") {
    const spinner = add(dialog.addNumberInput(""));
    spinner.suffix = " px";
    spinner.specialValueText = "Off";
    watch((state) => {
      var _a;
      if (spinner.focus) return;
      spinner.maximum = Math.max(9999, Number(current(state)));
      spinner.decimals = Math.max(
        1,
        ((_a = current(state).split(".")[1]) != null ? _a : "").length,
      );
      spinner.value = Number(current(state));
    });
    spinner.valueChanged.connect(() => change(spinner.value));
    return spinner;
  }
  const items = (state) => offersFor(name, state).map((text) => UNTYPED + text);
  const combo = add(dialog.addComboBox("", items(form.first)));
  keepNarrow(combo);
  combo.editable = true;
  combo.insertPolicy = 0;
  watch((state) => {
    if (combo.focus || state.faulty.includes(name)) return;
    setItems(combo, items(state));
    combo.currentText = current(state) || "none";
  });
  combo.currentTextChanged.connect(() => {
    if (combo.currentText[0] === UNTYPED) combo.currentText = combo.currentText.slice(1);
    change(combo.currentText);
  });
  return combo;
}
function offersFor(name, _ref683) {
  let preview = _ref683.preview,
    config = _ref683.config;
  var _a, _b;
  if (name === "groupBy")
    return (_a = preview == null ? void 0 : preview.lists.groupings) != null ? _a : [];
  if (name === "separate") return ["auto", "none"];
  if (name === "border") return ["none", "all", "left,right", "bottom", "top"];
  if (name === "bridges")
    return (_b = preview == null ? void 0 : preview.lists.bridges) != null ? _b : [];
  const rules =
    name === "solid" && (preview == null ? void 0 : preview.lists.solid(config.settings.solid));
  return rules
    ? rules.map((_ref684) => {
        let value = _ref684.value;
        return value;
      })
    : ["none"];
}
function addMarks(form, map) {
  const dialog = form.dialog,
    add = form.add,
    watch = form.watch;
  const tilesets = tilesetsOf(map);
  addLabel(form, "Tileset", SETTINGS.solid.help);
  const names = tilesets.map((_ref685) => {
    let name = _ref685.name;
    return name;
  });
  const choice = add(dialog.addComboBox("", names));
  keepNarrow(choice);
  dialog.addNewRow();
  const legend = add(addLegend(dialog, SHEET));
  const widget = add(dialog.addImage("", imageOf(blankCanvas(SHEET))));
  dialog.addNewRow();
  let shown = -1;
  const draw = () => {
    if (!widget.visible || shown === choice.currentIndex) return;
    const tileset = tilesets[(shown = choice.currentIndex)];
    const tiles = tilesIn(tileset);
    const marks = tiles.map(tileReader(tileset)).map(markOf);
    try {
      const _drawMarks = drawMarks(readArt(tileset, tiles), marks, columnsIn(tileset)),
        canvas = _drawMarks.canvas,
        kinds = _drawMarks.kinds;
      widget.image = imageOf(canvas);
      legend.text =
        legendOf(kinds) ||
        "No tile has a mark. Close this dialog, and right-click a tile in Tiled's Tilesets view.";
    } catch (error) {
      widget.image = imageOf(blankCanvas(SHEET));
      legend.text = literally(causeOf(error));
    }
  };
  watch(draw);
  choice.currentIndexChanged.connect(draw);
}

// src/tiled/editor/dialog/window.ts
var TITLE2 = "Collider Settings";
function editSettings() {
  const view = frontView();
  const config = configToEdit(view, view.selection());
  if (typeof Dialog === "undefined") {
    throw new Refusal(
      'This dialog needs Tiled 1.9 or later. Instead, run Generate Colliders, select the layer that it makes, and edit its custom properties: for example, add "colliders:merge" with the value "rows". The settings are '.concat(
        SETTING_NAMES.join(", "),
        ".",
      ),
    );
  }
  const traced = [];
  const trace2 = (preview) => {
    const _traceSources = traceSources(view, preview),
      changes = _traceSources.changes,
      summary = _traceSources.summary;
    traced.push(...changeTiles(changes, TRACE));
    return summary;
  };
  let chosen;
  try {
    chosen = showDialog(view, config, trace2);
  } catch (error) {
    showAlert(failureOf(config, causeOf(error)));
  }
  if (!chosen) return traced.forEach((tileset) => tileset.undo());
  const reminders = keepInTabs(unique(traced));
  const isDone = runNow(view, { kind: "apply", configs: [chosen.config] }, TITLE2, reminders);
  if (isDone && chosen.isDefault) saveAsDefault(view.map, config.name, reminders);
}
function showDialog(view, config, trace2) {
  const session = openSession(view, config, causeOf);
  const dialog = new Dialog("".concat(TITLE2, ": ").concat(quoted(config.name)));
  dialog.newRowMode = Dialog.ManualRows;
  const watchers = [];
  let isShowing = false;
  const show = () => {
    const state = session.state();
    isShowing = true;
    watchers.forEach((watcher) => watcher(state));
    isShowing = false;
    return state;
  };
  const showSoon = createTimer(show, dialog);
  dialog.addNewRow();
  const base = {
    dialog,
    first: session.state(),
    watch: (watcher) => watchers.push(watcher),
    change: (input, edit) => {
      if (isShowing) return;
      session.change(input, edit);
      apply.enabled = asDefault.enabled = true;
      showSoon();
    },
  };
  const traceNow = () => {
    session.changeTiles(trace2);
    show();
  };
  addPages(base, {
    "&Basics": (form) => addBasics(form, view, traceNow),
    "&More Settings": addMoreSettings,
    "Tile Mar&ks": (form) => addMarks(form, view.map),
  });
  dialog.addSeparator();
  const picture = addPicture(dialog, view);
  const summary = dialog.addHeading("", true);
  summary.minimumHeight = summary.maximumHeight = 72;
  summary.alignment = 33;
  addCloseUp(dialog, [picture]);
  let chosen;
  const accept = (isDefault) => {
    const obstacle = isDefault && whyNoDefault();
    if (obstacle) return showAlert(obstacle);
    const _show = show(),
      result = _show.result;
    chosen = result && Object.assign(Object.assign({}, result), {}, { isDefault });
    if (chosen) dialog.accept();
  };
  const asDefault = addButton(dialog, "Save as the Project's &Default", () => accept(true));
  asDefault.toolTip =
    "<p>Applies, and remembers these layers and settings for the project's other maps.</p>";
  const apply = addButton(dialog, "Apply", () => accept(false));
  apply.default = true;
  addButton(dialog, "Cancel", () => dialog.reject());
  base.watch((_ref686) => {
    let result = _ref686.result,
      lines = _ref686.lines,
      warnings = _ref686.warnings;
    picture.show(result);
    summary.text = summary.toolTip = asHtml(lines, warnings);
    apply.enabled = asDefault.enabled = result !== void 0;
  });
  show();
  createTimer(() => {
    picture.renderMap();
    show();
  }, dialog)();
  dialog.exec();
  return chosen;
}
function whyNoDefault() {
  const path = tiled.projectFilePath;
  if (path === "") return "No project is open. Make one with File > New > New Project.";
  if (path) return void 0;
  return "A project's default needs Tiled 1.10 or later, and this is ".concat(tiled.version, ".");
}
function saveAsDefault(map, name, more) {
  var _a;
  const path = defaultFileOf(tiled.projectFilePath);
  const file = FileInfo.fileName(path);
  const values = defaultFrom(viewOf(map), name);
  try {
    writeText(path, "".concat(JSON.stringify(values, void 0, 2), "\\n"));
  } catch (error) {
    throw new Refusal(
      "The default cannot be saved in "
        .concat(file, ": ")
        .concat(messageOf(error), ". Make that file and the project's folder writable."),
    );
  }
  const lines = [
    "Saved as the project's default for new maps, in ".concat(file, "."),
    "For the maps that you have, choose File > Update Colliders in All Maps\\u2026",
  ];
  if ((_a = readProjectFile().properties) == null ? void 0 : _a.some((each) => isOurs(each.name))) {
    lines.push('The "colliders:" properties in Project Properties no longer count. Delete them.');
  }
  showResult({ lines: lines.concat(more), warnings: [], stays: true });
}

// src/core/tiles/follow.ts
function recordFor(map, isMarked) {
  const art = flatMap(storedConfigs(map).filter(isWalls), (config) =>
    sourceLayers(map, config)
      .filter((_ref687) => {
        let name = _ref687.name;
        return !isCollisionName(name);
      })
      .map((layer) => {
        var _a;
        return {
          layer,
          isAllSolid: ((_a = config.guesses[layer.id]) == null ? void 0 : _a.unmarked) === "solid",
        };
      }),
  );
  if (
    !art.some((_ref688) => {
      let isAllSolid = _ref688.isAllSolid;
      return isAllSolid;
    })
  )
    return void 0;
  const singlesOut = (_ref689) => {
    let layer = _ref689.layer,
      isAllSolid = _ref689.isAllSolid;
    return (
      isAllSolid &&
      piecesOn(map, layer, isMarked).some((_ref690) => {
        let tile = _ref690.tile,
          mainMark = _ref690.mainMark;
        return isMarked(tile) && !mainMark;
      })
    );
  };
  if (art.some(singlesOut)) return "free";
  const hasFlags = (_ref691) => {
    let layer = _ref691.layer;
    return piecesOn(map, layer, isMarked).some((piece) => {
      var _a;
      return (
        ((_a = piece.mainMark) == null ? void 0 : _a.rank) === "solid flag" &&
        recordOf(piece) !== "solid"
      );
    });
  };
  return art.some(hasFlags) ? void 0 : "solid";
}
function followMark(map, mark, isMarked, mayCreate) {
  const stored = storedConfigs(map);
  const walls2 = stored.filter(isWalls);
  const isFirst = walls2.length === 0 && mayCreate && mark.meaning === "solid";
  const home = isFirst
    ? usualConfig(map, [])
    : walls2.find((_ref692) => {
        let settings = _ref692.settings;
        return settings.solid === "auto";
      });
  if (!home || mark.meaning === "open") return { kind: "refresh" };
  const isWanted = (_ref693) => {
    let tile = _ref693.tile,
      isSolid = _ref693.isSolid,
      sensor2 = _ref693.sensor,
      marks = _ref693.marks;
    return (
      isMarked(tile) ||
      (isFirst &&
        (isSolid ||
          sensor2 !== void 0 ||
          marks.some((_ref694) => {
            let meaning = _ref694.meaning;
            return meaning === "bridge";
          })))
    );
  };
  const used = flatMap(walls2, (each) =>
    sourceLayers(map, each).concat(withContents(map, each.cuts)),
  );
  const layers = map.layers.filter((layer) => layer.kind !== "group" && canBeSource(layer));
  const sliding = slidingAmong(layers);
  const joining = layers.filter((layer) => {
    if (used.includes(layer) || sliding.includes(layer)) return false;
    const pieces = piecesOn(map, layer, isMarked);
    return pieces.some(isWanted) && !pieces.some(isDrawn);
  });
  if (isFirst && joining.length === 0) return { kind: "refresh" };
  const guesses = Object.assign({}, home.guesses);
  joining.forEach((_ref695) => {
    let id = _ref695.id;
    return (guesses[id] = { unmarked: "free" });
  });
  const skipsSensors = home.skipsSensors && mark.meaning !== "sensor";
  const changed = Object.assign(
    Object.assign({}, home),
    {},
    { sources: home.sources.concat(joining), guesses, skipsSensors },
  );
  return { kind: "apply", configs: [changed, ...stored.filter((each) => each !== home)] };
}
function rulesAgainst(mark, plans) {
  const needsSensors =
    mark.meaning === "sensor" &&
    !plans.some((_ref696) => {
      let config = _ref696.config;
      return isForMarkedSensors(config);
    });
  const ignoresIt = (_ref697) => {
    let sensor2 = _ref697.settings.sensor,
      pieces = _ref697.pieces,
      takes = _ref697.takes;
    const isWrong = (piece) => takes(piece) !== (sensor2 ? piece.sensor !== void 0 : piece.isSolid);
    return (
      (needsSensors || !sensor2) && pieces.some((each) => findMark(each, mark) && isWrong(each))
    );
  };
  const text = "has a rule of its own, which ignores these marks. To follow them, ".concat(
    inDialog("solid", "auto"),
    ".",
  );
  return plans
    .filter((plan2) => plan2.rule && ignoresIt(plan2))
    .map((_ref698) => {
      let config = _ref698.config;
      return "".concat(quoted(config.name), " ").concat(text);
    });
}
function piecesOn(map, layer, isMarked) {
  const keyOf2 = (tile) => "".concat(isMarked(tile)).concat(anyRuleKey(tile));
  return piecesOf2(readLevel(map, newConfig(map, [layer], {}), keyOf2));
}

// src/core/tiles/learn.ts
var LEAST_GAIN = 2e-3;
function learnFrom(map, selection) {
  const drawing = selection.filter((layer) => layer.kind === "objects" && canBeSource(layer));
  const _readDrawing = readDrawing2(map, drawing),
    figures = _readDrawing.figures,
    drawn = _readDrawing.area;
  const home = storedConfigs(map).find(isWalls);
  const _bestChoice = bestChoice(map, drawn, home ? sourceLayers(map, home) : []),
    sources = _bestChoice.sources,
    solid = _bestChoice.solid;
  if (solid.length === 0) {
    throw new Refusal(
      "No tile lies mostly under the shapes of ".concat(
        listedNames(drawing),
        ". Select an object layer whose shapes cover the solid tiles.",
      ),
    );
  }
  const unmarked = byTile(
    solid.filter((_ref699) => {
      let piece = _ref699.piece;
      return !piece.mainMark;
    }),
  );
  const isLearned = (tile) => unmarked[tileName(tile)] !== void 0;
  const configIn = (view) => {
    const same = (layer) => view.layers[map.layers.indexOf(layer)];
    return configFor(view, sources.map(same), drawing.map(same));
  };
  const config = configIn(map);
  const _plan = plan(asMarked(map, isLearned), config),
    colliders = _plan.colliders,
    solids = _plan.solids,
    level = _plan.level;
  const _offsetBetween4 = offsetBetween(map.grid, config.layer),
    x = _offsetBetween4.x,
    y = _offsetBetween4.y;
  const generated = moveRegion(regionOfAll(solids, level), x, y);
  return {
    configIn,
    isLearned,
    agreement: agreementOf(generated, drawn),
    drawn: figures,
    generated: colliders.map((_ref700) => {
      let figure = _ref700.figure;
      return moveFigure(figure, x, y);
    }),
    onlyDrawn: subtract(drawn, generated),
    onlyGenerated: subtract(generated, drawn),
  };
}
function readDrawing2(map, layers) {
  const _piecesOn = piecesOn2(map, layers),
    level = _piecesOn.level,
    pieces = _piecesOn.pieces;
  const walls2 = pieces.filter((piece) => isDrawn(piece) && (piece.isSolid || !piece.mainMark));
  const area = areaUnder(walls2, level);
  if (area.length === 0) {
    throw new Refusal(
      "No drawn colliders are selected. In the Layers view, select the object layer on which you drew them by hand.",
    );
  }
  const figures = flatMap(walls2, (_ref701) => {
    let object = _ref701.object,
      offset = _ref701.offset;
    return object ? [moveFigure(object.figure, offset.x, offset.y)] : [];
  });
  return { figures, area };
}
function bestChoice(map, drawn, oldSources) {
  const tileLayers = map.layers.filter(isTileLayer);
  const sliding = slidingAmong(tileLayers);
  const layers = tileLayers.filter((layer) => !sliding.includes(layer));
  const all = flatMap(layers, (layer) => tileAreasOn(map, layer));
  const kept = oldSources.filter((old) =>
    all.some((_ref702) => {
      let layer = _ref702.layer,
        piece = _ref702.piece;
      return layer === old && piece.marks.length > 0;
    }),
  );
  let best = chooseTiles(kept, all, drawn);
  for (;;) {
    const _best = best,
      sources = _best.sources,
      agreement = _best.agreement;
    const next = layers
      .filter((layer) => !sources.includes(layer))
      .map((added) => layers.filter((layer) => layer === added || sources.includes(layer)))
      .map((more) => chooseTiles(more, all, drawn))
      .reduce((a, b) => (b.agreement > a.agreement ? b : a), best);
    if (next.agreement < agreement + LEAST_GAIN) return best;
    best = next;
  }
}
function chooseTiles(sources, all, drawn) {
  const parts = all.filter((_ref703) => {
    let layer = _ref703.layer;
    return sources.includes(layer);
  });
  const solid = parts.filter((_ref704) => {
    let piece = _ref704.piece;
    return piece.isSolid;
  });
  const open = byTile(
    parts.filter((_ref705) => {
      let piece = _ref705.piece;
      return !piece.mainMark && !piece.onlyBy;
    }),
  );
  const drawnShare = (area) => 1 - areaOf(subtract(area, drawn)) / areaOf(area);
  let covered = unite(
    solid.map((_ref706) => {
      let area = _ref706.area;
      return area;
    }),
  );
  Object.entries(open)
    .map((_ref707) => {
      let name = _ref707[0],
        _ref707$ = _ref707[1],
        own = _ref707$ === void 0 ? [] : _ref707$;
      const area = unite(own.map((part) => part.area));
      return { name, own, area, share: drawnShare(area) };
    })
    .filter((_ref708) => {
      let share = _ref708.share;
      return share >= 0.5;
    })
    .sort((a, b) => b.share - a.share || (a.name < b.name ? -1 : 1))
    .forEach((_ref709) => {
      let own = _ref709.own,
        area = _ref709.area;
      const added = subtract(area, covered);
      if (added.length > 0 && drawnShare(added) < 0.5) return;
      covered = unite([covered, added]);
      solid.push(...own);
    });
  return { sources, solid, agreement: agreementOf(covered, drawn) };
}
function tileAreasOn(map, layer) {
  const _piecesOn2 = piecesOn2(map, [layer]),
    level = _piecesOn2.level,
    pieces = _piecesOn2.pieces;
  const known = pieces.filter((_ref710) => {
    let tile = _ref710.tile;
    return tile.id !== PLAIN_TILE.id;
  });
  return known.map((piece) => ({ layer, piece, area: areaUnder([piece], level) }));
}
function piecesOn2(map, layers) {
  const config = newConfig(map, layers, DEFAULTS);
  const level = readLevel(map, config, identityKey);
  checkFiles(map, level, config);
  return { level, pieces: piecesOf2(level) };
}
function configFor(map, sources, drawing) {
  var _a;
  const old = (_a = storedConfigs(map).find(isWalls)) != null ? _a : usualConfig(map, sources);
  const guesses = Object.assign({}, old.guesses);
  sources.forEach((_ref711) => {
    let id = _ref711.id;
    return (guesses[id] = { unmarked: "free" });
  });
  const others = old.sources.filter((each) => each.kind === "objects" && !drawing.includes(each));
  const cuts = old.cuts.filter((cut) => !sources.includes(cut) && !drawing.includes(cut));
  const settings = Object.assign(
    Object.assign({}, old.settings),
    {},
    { solid: "auto", unmarked: "auto" },
  );
  return Object.assign(
    Object.assign({}, old),
    {},
    { sources: sources.concat(others), cuts, guesses, settings },
    NOTHING_LOST,
  );
}
function asMarked(map, isLearned) {
  const flag2 = property("collides", true);
  const marked = (tile) =>
    isLearned(tile)
      ? Object.assign(Object.assign({}, tile), {}, { properties: [flag2, ...tile.properties] })
      : tile;
  const readCells2 = (layer, keyOf2) => {
    const cells = map.readCells(layer, (tile) => keyOf2(marked(tile)));
    const patches = cells.patches.map((each) =>
      Object.assign(Object.assign({}, each), {}, { tile: marked(each.tile) }),
    );
    return Object.assign(Object.assign({}, cells), {}, { patches });
  };
  return Object.assign(Object.assign({}, map), {}, { readCells: readCells2 });
}
function byTile(parts) {
  return groupBy(parts, (_ref712) => {
    let piece = _ref712.piece;
    return tileName(piece.tile);
  });
}
function tileName(_ref713) {
  let id = _ref713.id,
    tileset = _ref713.tileset;
  return "".concat(id, " ").concat(tileset);
}
function areaUnder(pieces, level) {
  return regionOfAll(compose([{ pieces, fixed: [] }], level, DEFAULTS), level);
}
function regionOfAll(solids, _ref714) {
  let grid = _ref714.grid;
  return withSteps(uniteSolids(solids), cellSize(grid)).region;
}
function agreementOf(a, b) {
  return areaOf(intersect(a, b)) / areaOf(unite([a, b]));
}

// src/tiled/editor/tiles/mark.ts
function markSelected(meaning) {
  const groups = selectedTiles();
  const kind = meaning === "sensor" ? askForKind() : void 0;
  if (kind === "") return;
  const mark = { meaning, kind };
  const changes = groups.map((group) => changeOf(group, mark));
  const tiles = flatMap(groups, (group) => group.tiles);
  const byKey = groupBy(tiles, (_ref715) => {
    let id = _ref715.id,
      tileset = _ref715.tileset;
    return "".concat(id, " ").concat(tileset.name);
  });
  const isMarked = (_ref716) => {
    let id = _ref716.id,
      tileset = _ref716.tileset;
    return byKey["".concat(id, " ").concat(tileset)] !== void 0;
  };
  if (meaning === "solid") changes.forEach((change) => addRecord(change, isMarked));
  const effect =
    meaning === "bridge"
      ? ": what lies beneath is walkable"
      : ", for all maps that use this tileset";
  const lines = [
    "Marked "
      .concat(counted(tiles.length, "tile"), " as ")
      .concat(describeMark(mark))
      .concat(effect, "."),
  ];
  changeAndFollow(changes, "Mark Tiles", { lines, warnings: [] }, (view, isInFront) => {
    const isMeant = isInFront || !frontMap();
    const intent = isMeant ? followMark(view, mark, isMarked, isInFront) : void 0;
    const run = prepareRun(view, intent != null ? intent : { kind: "refresh" });
    const plans = run.updates.map((_ref717) => {
      let plan2 = _ref717.plan;
      return plan2;
    });
    return { run, notes: rulesAgainst(mark, plans) };
  });
}
function clearSelected() {
  const groups = selectedTiles();
  const changes = groups.map((group) => changeOf(group));
  const count = flatMap(changes, (_ref718) => {
    let steps = _ref718.steps;
    return steps;
  }).length;
  if (count === 0) {
    throw new Refusal(
      "The selected tiles have no marks of their own. Select tiles that have one: the page Tile Marks in Layer > Collider Settings\\u2026 shows them. A mark that comes from a class or from the whole tileset must be changed there.",
    );
  }
  changes.forEach((_ref719) => {
    let tileset = _ref719.tileset,
      steps = _ref719.steps;
    return steps.length > 0 && steps.push(() => dropRecord(tileset));
  });
  const lines = [
    "Cleared the marks of ".concat(counted(count, "tile"), ", for all maps that use this tileset."),
  ];
  changeAndFollow(changes, "Clear Tile Marks", { lines, warnings: [] });
}
function changeOf(_ref720, mark) {
  let tileset = _ref720.tileset,
    tiles = _ref720.tiles;
  clearProjectCache();
  const read = tileReader(tileset);
  const owned = tiles.map((tile) => ({ tile: read(tile), own: ownProperties(tile) }));
  const edits = markTiles(owned, mark, tilesIn(tileset).map(read));
  const stepFor = (tile, edit) => () => {
    editTile(tile, edit);
    const shapes = shapesIn(tile);
    if (
      shapes.length === 0 ||
      shapes.some((_ref721) => {
        let name = _ref721.name;
        return name !== TRACED;
      })
    )
      return;
    const figures = shapes.map(readFigure);
    const suited = shapesFor(mark, figures, tile.size);
    if (suited !== figures) setTracedShapes(tile, suited);
  };
  const steps = [];
  edits.forEach((edit, i) => {
    if (i === (i | 0)) i |= 0;
    return edit && steps.push(stepFor(tiles[i], edit));
  });
  return { tileset, steps };
}
function addRecord(_ref722, isMarked) {
  let tileset = _ref722.tileset,
    steps = _ref722.steps;
  const records = mapsUsing([tileset]).map((map) => recordFor(viewOf(map), isMarked));
  const record = records.includes("free") ? "free" : records.find(Boolean);
  if (record && steps.length > 0) steps.push(() => tileset.setProperty(RECORD, record));
}
function dropRecord(tileset) {
  const marks = tilesIn(tileset).map(tileReader(tileset)).map(markOf);
  if (marks.some((mark) => (mark == null ? void 0 : mark.meaning) === "solid")) return;
  editProperties(tileset, { [RECORD]: void 0 });
}
function askForKind() {
  const title = "Mark Tiles as Sensors";
  if (typeof Dialog === "undefined") {
    const kind = plain(
      tiled.prompt("Which kind: ".concat(listed(SENSOR_KINDS, "or"), "?"), SENSOR_KINDS[0], title),
    );
    if (kind === "" || SENSOR_KINDS.includes(kind)) return kind;
    throw new Refusal(
      "There is no kind of sensor "
        .concat(quoted(kind), ". Type ")
        .concat(listed(SENSOR_KINDS, "or"), "."),
    );
  }
  let chosen = "";
  const dialog = new Dialog(title);
  const heading = "A sensor blocks nothing: the game is told when it is touched. Which kind?";
  dialog.addHeading(heading, true);
  SENSOR_KINDS.forEach((kind, i) => {
    if (i === (i | 0)) i |= 0;
    if (i % 5 === 0) dialog.addNewRow();
    dialog.addButton(kind[0].toUpperCase() + kind.slice(1)).clicked.connect(() => {
      chosen = kind;
      dialog.accept();
    });
  });
  dialog.addButton("Cancel").clicked.connect(() => dialog.reject());
  dialog.exec();
  return chosen;
}
var LEARN = "Mark Tiles from Colliders";
function markFromColliders() {
  const view = frontView();
  const learned = learnFrom(view, view.selection());
  const configIn = learned.configIn,
    isLearned = learned.isLearned;
  const tiles = tilesOn(view, configIn(view).sources).filter((_ref723) => {
    let id = _ref723.id,
      tileset = _ref723.tileset;
    return isLearned({ id, tileset: tileset.name });
  });
  const lines = describeLearned(learned, tiles.length, view);
  const isAccepted =
    typeof Dialog === "undefined"
      ? ask("".concat(lines.join("\\n\\n"), "\\n\\nGo on?"))
      : review(view, learned, lines);
  if (!isAccepted) return;
  const changes = byTileset(tiles).map((group) => {
    const _changeOf = changeOf(group, { meaning: "solid" }),
      tileset = _changeOf.tileset,
      steps = _changeOf.steps;
    if (tileset.property(RECORD) === void 0) {
      steps.push(() => tileset.setProperty(RECORD, "free"));
    }
    return { tileset, steps };
  });
  const unchanged = tilesetsOf(view.map).map((tileset) => ({ tileset, steps: [] }));
  const done =
    tiles.length > 0
      ? [
          "Marked ".concat(
            counted(tiles.length, "tile"),
            " as solid, for all maps that use this tileset.",
          ),
        ]
      : [];
  const report2 = { lines: done, warnings: [] };
  changeAndFollow([...changes, ...unchanged], "Mark Tiles", report2, (each) => ({
    run:
      each.map === view.map
        ? prepareRun(each, { kind: "apply", configs: [configIn(each)] })
        : prepareFollowing(each),
    notes: [],
  }));
}
function describeLearned(learned, tiles, view) {
  const agreement = learned.agreement,
    onlyDrawn = learned.onlyDrawn,
    onlyGenerated = learned.onlyGenerated;
  const config = learned.configIn(view);
  const _cellSize2 = cellSize(view.grid),
    width = _cellSize2.width,
    height = _cellSize2.height;
  const cells = (area) => counted(Math.ceil(areaOf(area) / width / height), "cell");
  const differences = " They miss an area of "
    .concat(cells(onlyDrawn), ", and add an area of ")
    .concat(cells(onlyGenerated), ".");
  const marks =
    tiles > 0 ? "marks ".concat(counted(tiles, "tile"), " solid in their tileset, and ") : "";
  return [
    "The learned colliders and your drawing agree by "
      .concat(Math.floor(100 * agreement), "%.")
      .concat(agreement < 1 ? differences : ""),
    "This "
      .concat(marks)
      .concat(config.layer ? "remakes" : "makes", " ")
      .concat(quoted(config.name), " from ")
      .concat(listedNames(config.sources), ". Your drawing stays as it is."),
  ];
}
function review(view, learned, lines) {
  const dialog = new Dialog(LEARN);
  const boxes = (area) => stack(area).map(rectangleFigure);
  const drawn = [
    { name: "Your drawing", color: 51455, figures: learned.drawn },
    { name: "Missed", color: 16728128, figures: boxes(learned.onlyDrawn) },
  ];
  const generated = [
    { name: "Learned", color: 16744448, figures: learned.generated },
    { name: "Added", color: 16732384, figures: boxes(learned.onlyGenerated) },
  ];
  const pictures = [drawn, generated].map((kinds) => addPicture(dialog, view, kinds));
  pictures.forEach((_ref724) => {
    let renderMap = _ref724.renderMap;
    return renderMap();
  });
  const summary = dialog.addHeading("<span>".concat(escaped(lines.join("\\n")), "</span>"), true);
  summary.minimumHeight = summary.maximumHeight = 56;
  dialog.addNewRow();
  addCloseUp(dialog, pictures);
  let isAccepted = false;
  addButton(dialog, "OK", () => {
    isAccepted = true;
    dialog.accept();
  }).default = true;
  addButton(dialog, "Cancel", () => dialog.reject());
  dialog.exec();
  return isAccepted;
}

// src/tiled/editor/watch.ts
var isActionRunning = false;
var exportWatch;
var checkExportSoon = () => void 0;
function watchEditor() {
  var _a;
  checkExportSoon = createTimer(checkExport);
  wholeList(() => tiled.openAssets).forEach(watchAsset);
  tiled.assetOpened.connect((asset) => {
    watchAsset(asset);
    warnSoonIfStale(asset);
  });
  (_a = tiled.assetReloaded) == null
    ? void 0
    : _a.connect((asset) => {
        if (asset.isTileMap) rememberAsRead(asset);
        const changed = asset.isTileset
          ? noteEdit(asset).filter((map) => map === frontMap())
          : [asset];
        changed.forEach(warnSoonIfStale);
      });
  tiled.assetAboutToBeSaved.connect((asset) => asset.isTileMap && beforeSave(asset));
  tiled.assetSaved.connect((asset) => asset.isTileset && noteEdit(asset).forEach(followTilesets));
  let front = tiled.activeAsset;
  tiled.activeAssetChanged.connect(() => {
    if ((front == null ? void 0 : front.isTileset) && front.modified) noteEdit(front);
    front = tiled.activeAsset;
    if ((front == null ? void 0 : front.isTileMap) && !isActionRunning) followTilesets(front);
    updateExportWatch();
  });
  updateExportWatch();
}
function setActionRunning(isRunning) {
  isActionRunning = isRunning;
  if (!isRunning) updateExportWatch();
}
function watchAsset(asset) {
  asset.modifiedChanged.connect(() => (asset.isTileset ? noteEdit(asset) : updateExportWatch()));
  if (!asset.isTileMap) return;
  const map = asset;
  rememberAsRead(map);
  map.currentLayerChanged.connect(updateExportWatch);
}
function rememberAsRead(map) {
  tabOf(map).snapshots = [];
  rememberLayers(viewOf(map));
}
function beforeSave(map) {
  tabOf(map).isStale = false;
  if ((exportWatch == null ? void 0 : exportWatch.map) === map) endExportWatch(exportWatch);
  Qt.callLater(updateExportWatch);
  const view = viewOf(map);
  applyQuietly(view, prepareRun(view, { kind: "save" }));
  Qt.callLater(() => isOpen(map) && warnOfUnsavedTiles(map));
}
function warnOfUnsavedTiles(map) {
  const used = viewOf(map).layers.some(isGenerated) ? wholeList(() => map.usedTilesets()) : [];
  used.forEach((_ref725) => {
    let modified = _ref725.modified,
      fileName = _ref725.fileName;
    if (!modified || fileName === "") return;
    const text = "The colliders follow ".concat(
      quoted(FileInfo.fileName(fileName)),
      ", whose changes are not saved. Use File > Save All.",
    );
    tiled.warn(text, () => tiled.open(fileName));
    showQuietly([text]);
  });
}
function warnSoonIfStale(asset) {
  const map = asset;
  Qt.callLater(() => {
    var _a;
    if (!isOpen(map)) return;
    const _prepareRun2 = prepareRun(viewOf(map), { kind: "refresh" }),
      updates = _prepareRun2.updates;
    const stale = updates.filter(isStale).map((_ref726) => {
      let config = _ref726.config;
      return config;
    });
    if (stale.length === 0) return;
    const isOnSave = stale.every((_ref727) => {
      let settings = _ref727.settings;
      return settings.onSave;
    });
    const remedy = isOnSave ? "Save the map to refresh it." : "Run Map > Update All Colliders.";
    const text = ""
      .concat(listedNames(stale), " ")
      .concat(
        stale.length > 1 ? "are" : "is",
        " out of date: the tiles or a tileset have changed. ",
      )
      .concat(remedy);
    tabOf(map).isStale = true;
    updateExportWatch();
    showIssue(map, "warn", { text, layer: (_a = stale[0].layer) == null ? void 0 : _a.id });
    if (map === frontMap()) showQuietly([text]);
  });
}
function noteEdit(tileset) {
  const maps = mapsUsing([tileset]);
  maps.forEach((map) => (tabOf(map).hasEditedTileset = true));
  return maps;
}
function followTilesets(map) {
  if (!tabOf(map).hasEditedTileset) return;
  tabOf(map).hasEditedTileset = false;
  refreshIfStale(map);
}
function refreshIfStale(map) {
  const view = viewOf(map);
  const run = prepareFollowing(view);
  applyQuietly(view, run);
  return run.updates.length > 0;
}
function updateExportWatch() {
  const map = frontMap();
  if ((exportWatch == null ? void 0 : exportWatch.map) === map) return;
  if (exportWatch) endExportWatch(exportWatch);
  if (!map || !mayBeStale(map) || !viewOf(map).layers.some(isGenerated)) return;
  exportWatch = { map, since: Date.now() - 20, hadFocus: hasFocus() };
  checkExportSoon();
}
function checkExport() {
  const watch = exportWatch;
  if (!watch) return;
  const map = watch.map;
  if (hasFocus() && !watch.hadFocus) watch.target = exportTargetOf(map);
  watch.hadFocus = hasFocus();
  if (wasExported(watch) && refreshIfStale(map)) exportAgain(map);
  if (!mayBeStale(map)) tabOf(map).isStale = prepareFollowing(viewOf(map)).updates.length > 0;
  if (mayBeStale(map)) checkExportSoon();
  else exportWatch = void 0;
}
function endExportWatch(ended) {
  exportWatch = void 0;
  const isUnchecked = ended.target === void 0;
  if (!isUnchecked && !wasExported(ended)) return;
  Qt.callLater(() => {
    if (!isOpen(ended.map) || (isUnchecked && !wasExported(ended))) return;
    refreshIfStale(ended.map);
    exportAgain(ended.map);
  });
}
function exportAgain(map) {
  keepingFront(() => {
    tiled.activeAsset = map;
    tiled.trigger("Export");
    if ((exportWatch == null ? void 0 : exportWatch.map) === map) wasExported(exportWatch);
  });
}
function wasExported(watch) {
  var _a;
  const target = (_a = watch.target) != null ? _a : (watch.target = exportTargetOf(watch.map));
  const time = File.exists(target) ? File.lastModified(target).getTime() : 0;
  const before = watch.version;
  watch.version = "".concat(target, " ").concat(time);
  return time > 0 && (before === void 0 ? time >= watch.since : watch.version !== before);
}
function mayBeStale(map) {
  return map.modified || tabOf(map).isStale === true;
}
function hasFocus() {
  return tiled.mapEditor.currentMapView.isActiveWindow;
}

// src/tiled/editor/actions.ts
var LAYER_ACTIONS = [
  {
    id: "GenerateColliders",
    text: "Generate Colliders",
    shortcut: "Ctrl+Shift+C",
    run: "generate",
    canRun: (view) => canGenerate(view, view.selection()),
    otherwise:
      "No tile layer is selected. Select the layer with the solid tiles in the Layers view.",
  },
  {
    id: "GenerateWalkableArea",
    text: "Generate Walkable Area",
    run: "walkable",
    canRun: (view) => storedConfigs(view).some(isWalls) || canGenerate(view, view.selection()),
    otherwise: "This map has no colliders yet. Select the layer with the solid tiles first.",
  },
  {
    id: "CutColliders",
    text: "Cut Out of Colliders",
    run: "cut",
    canRun: (view) => view.layers.some(isGenerated) && view.selection().some(canBeSource),
    otherwise:
      "There is nothing to cut. Run Generate Colliders first. Then select the layer on which you painted or drew the gaps.",
  },
  {
    id: "RebuildColliders",
    text: "Rebuild Colliders",
    run: "rebuild",
    canRun: (view) => storedConfigs(view).some((each) => isTouched(view, each, view.selection())),
    otherwise:
      "No colliders are selected. In the Layers view, select the layer of colliders, or a layer that it is made from.",
  },
  { id: "MarkTilesFromColliders", text: "".concat(LEARN, "\\u2026"), run: markFromColliders },
  {
    id: "ColliderSettings",
    text: "Collider Settings\\u2026",
    run: editSettings,
    canRun: (_ref728) => {
      let layers = _ref728.layers;
      return layers.some((_ref729) => {
        let kind = _ref729.kind;
        return kind === "tiles" || kind === "objects";
      });
    },
    otherwise: "This map has no tile layer and no object layer. Add one, and paint on it.",
  },
];
var MAP_ACTIONS = [
  {
    id: "UpdateAllColliders",
    text: "Update All Colliders",
    run: "refresh",
    canRun: (_ref730) => {
      let layers = _ref730.layers;
      return layers.some(isGenerated);
    },
    otherwise:
      "This map has no colliders yet. Select the layer with the solid tiles, and run Generate Colliders.",
  },
  { id: "UpdateProjectColliders", text: "Update Colliders in All Maps\\u2026", run: updateAllMaps },
  { id: "ExportWithColliders", text: "Refresh Colliders and Export", run: exportWithColliders },
];
var TILE_ACTIONS = [
  { id: "MarkTilesSolid", text: "Mark Tiles Solid", run: () => markSelected("solid") },
  { id: "MarkTilesNotSolid", text: "Mark Tiles Not Solid", run: () => markSelected("open") },
  { id: "MarkTilesOneWay", text: "Mark Tiles One-Way", run: () => markSelected("oneWay") },
  {
    id: "MarkTilesBridge",
    text: "Mark Tiles as Bridges (Make Tiles Beneath Walkable)",
    run: () => markSelected("bridge"),
  },
  { id: "MarkTilesSensor", text: "Mark Tiles as Sensors\\u2026", run: () => markSelected("sensor") },
  { id: "ClearTileMarks", text: "Clear Tile Marks", run: clearSelected },
  { id: "TraceTileShapes", text: TRACE, run: traceSelected },
];
function registerWithEditor() {
  LAYER_ACTIONS.concat(MAP_ACTIONS, TILE_ACTIONS).forEach((spec) => {
    const action = tiled.registerAction(spec.id, () => runAction(spec));
    action.text = spec.text;
    action.iconVisibleInMenu = false;
    if (spec.shortcut) action.shortcut = spec.shortcut;
  });
  watchEditor();
  extendMenus();
}
function runAction(_ref731) {
  let text = _ref731.text,
    run = _ref731.run,
    canRun = _ref731.canRun,
    _ref731$otherwise = _ref731.otherwise,
    otherwise = _ref731$otherwise === void 0 ? "" : _ref731$otherwise;
  closeNotice();
  setActionRunning(true);
  try {
    const view = canRun && frontView();
    if (view && !canRun(view)) throw new Refusal(otherwise);
    if (typeof run === "function") run();
    else if (view) runNow(view, { kind: run, selection: view.selection() }, text);
  } catch (error) {
    showAlert(causeOf(error));
  } finally {
    setActionRunning(false);
  }
}
function extendMenus() {
  const items = (ids, before) =>
    ids.map((action, i) => {
      if (i === (i | 0)) i |= 0;
      return before && i === 0 ? { action, before } : { action };
    });
  const section = (menu, before, ids) =>
    tiled.extendMenu(menu, [...items(ids, before), { separator: true }]);
  const forLayers = LAYER_ACTIONS.map((_ref732) => {
    let id = _ref732.id;
    return id;
  });
  const forTiles = TILE_ACTIONS.map((_ref733) => {
    let id = _ref733.id;
    return id;
  });
  section("Layer", "LayerProperties", forLayers);
  section("LayerView.Layers", "LayerProperties", forLayers);
  section("Map", "MapProperties", ["UpdateAllColliders", "UpdateProjectColliders"]);
  section("Map", "MapProperties", forTiles);
  section("Tileset", "TilesetProperties", forTiles);
  tiled.extendMenu("TilesetView.Tiles", [{ separator: true }, ...items(forTiles)]);
  tiled.extendMenu("File", items(["UpdateProjectColliders", "ExportWithColliders"], "Export"));
}

// src/tiled/main.ts
if (tiled.mapEditor && !wholeList(() => tiled.actions).includes("GenerateColliders")) {
  registerWithEditor();
}
`)();
