// tiled-colliders 0.2.0, MIT licence. Built from TypeScript: edit the source, not this file.
// To install, put this file in Tiled's extensions folder (Edit > Preferences > Plugins).
// The code is text for Function, because Tiled's engine runs it faster that way.
Function(`
function _arrayLikeToArray(r, a) {
  (null == a || a > r.length) && (a = r.length);
  for (var e = 0, n = Array(a); e < a; e++) n[e] = r[e];
  return n;
}
// src/core/base/lists.ts
function flatMap(items, expand2) {
  var all = [];
  for (var i = 0; i < items.length; i++) {
    var parts = expand2(items[i]);
    for (var j = 0; j < parts.length; j++) all.push(parts[j]);
  }
  return all;
}
function unique(items) {
  return items.filter((item, index) => items.indexOf(item) === index);
}
function dictionary() {
  return /* @__PURE__ */ Object.create(null);
}
function groupBy(items, keyOf2) {
  var groups = dictionary();
  items.forEach((item) => {
    var _a, _b;
    return ((_b = groups[(_a = keyOf2(item))]) != null ? _b : (groups[_a] = [])).push(item);
  });
  return groups;
}
function remembering(read) {
  var known2 = dictionary();
  return (text) => {
    var _a;
    return ((_a = known2[text]) != null ? _a : (known2[text] = { result: read(text) })).result;
  };
}

// src/core/base/text.ts
var Refusal = class extends Error {};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function withCommas(count) {
  if (count < 1e3) return String(count);
  return String(count).replace(/(\\d)(?=(\\d{3})+$)/g, "$1,");
}
function counted(count, noun) {
  return \`\${withCommas(count)} \${noun}\${count === 1 ? "" : "s"}\`;
}
function plain(text) {
  return text.trim().toLowerCase();
}
function quoted(text) {
  return \`"\${text}"\`;
}
function listed(items, word) {
  if (word === void 0) {
    word = "and";
  }
  var _a;
  if (items.length < 2) return (_a = items[0]) != null ? _a : "";
  return \`\${items.slice(0, -1).join(", ")} \${word} \${items[items.length - 1]}\`;
}

// src/core/model/property.ts
var PREFIX = "colliders:";
function withColon(name) {
  return name.includes("_") ? name.replace(/^(\\s*colliders)_/i, "$1:") : name;
}
function property(name, value) {
  return { name, text: String(value), value };
}
function findProperty(properties, name) {
  var _a;
  var wanted = plain(name);
  var isIt = (candidate) => plain(candidate.name) === wanted;
  return (_a = properties.find(isIt)) != null
    ? _a
    : name.includes(".")
      ? withMembers(properties).find(isIt)
      : void 0;
}
function withMembers(properties) {
  if (properties.length === 0) return [];
  var expand2 = (owner) => {
    var _a;
    return [owner].concat(
      flatMap((_a = owner.members) != null ? _a : [], (member) =>
        expand2(
          Object.assign(
            Object.assign({}, member),
            {},
            {
              name: \`\${owner.name}.\${member.name}\`,
              isInherited: owner.isInherited || member.isInherited,
            },
          ),
        ),
      ),
    );
  };
  var all = properties.some((_ref) => {
    var members = _ref.members;
    return members;
  })
    ? flatMap(properties, expand2)
    : properties;
  var names = all.map((_ref2) => {
    var name = _ref2.name;
    return plain(name);
  });
  return all.filter((_, i) => names.indexOf(names[i]) === i);
}
function comparable(text) {
  var word = plain(text);
  return word === "" || Number.isNaN(Number(word)) ? word : String(Number(word));
}
function tagsKey(_ref3) {
  var className = _ref3.className,
    properties = _ref3.properties;
  return JSON.stringify([
    className,
    withMembers(properties).map((_ref4) => {
      var name = _ref4.name,
        text = _ref4.text;
      return [name, text];
    }),
  ]);
}
function isTrue(flag2) {
  return flag2 !== void 0 && !["false", "0", "no"].includes(plain(flag2.text));
}
function oneWayFlag(properties) {
  return [findProperty(properties, "oneway"), findProperty(properties, "one_way")].find(isTrue);
}

// src/core/model/layer-tree.ts
function withGroups(layer) {
  var chain2 = [];
  for (var each = layer; each; each = each.parent) chain2.push(each);
  return chain2;
}
function withContents(map, layers) {
  var isWithin2 = (layer) =>
    layer !== void 0 && (layers.includes(layer) || isWithin2(layer.parent));
  return map.layers.filter(isWithin2);
}
function pathOf(layer) {
  var names = withGroups(layer).map((_ref5) => {
    var name = _ref5.name;
    return name;
  });
  return names.reverse().join("/");
}
function totalOffset(layer) {
  return withGroups(layer).reduceRight(
    (sum2, _ref6) => {
      var offset = _ref6.offset;
      return { x: sum2.x + offset.x, y: sum2.y + offset.y };
    },
    { x: 0, y: 0 },
  );
}
function isTileLayer(_ref7) {
  var kind = _ref7.kind;
  return kind === "tiles";
}
function ownText(_ref8, name) {
  var properties = _ref8.properties;
  var _a;
  return (_a = properties.find((each) => withColon(each.name) === name && !each.isInherited)) ==
    null
    ? void 0
    : _a.text;
}

// src/core/base/limits.ts
var MANY_OBJECTS = 2e4;
var FAR = 1e6;
var SPLIT = "Split the map into a world of smaller maps";
var LIMITS = {
  cells: {
    most: 4096 * 4096,
    unit: "cells",
    remedy: \`\${SPLIT}, or pick a solid rule that covers less\`,
  },
  patches: { most: 5e5, unit: "separate patches of paint", remedy: SPLIT },
  runs: { most: 2e6, unit: "runs of like tiles", remedy: SPLIT },
  shapes: { most: 5e5, unit: "tile shapes", remedy: \`\${SPLIT}, or switch tileShapes off\` },
  corners: { most: 4e5, unit: "corners", remedy: \`\${SPLIT}, or use simpler tile shapes\` },
  crossings: {
    most: 2e7,
    unit: "crossings of possible cuts",
    remedy: \`\${SPLIT}, or use merge = rows\`,
  },
  strips: { most: 2e6, unit: "strips between slopes", remedy: \`\${SPLIT}, or raise snap\` },
  objects: { most: 1e5, unit: "colliders", remedy: SPLIT },
};
function isOverLimit(limit, count) {
  return count > LIMITS[limit].most;
}
function checkLimit(limit, count) {
  var _LIMITS$limit = LIMITS[limit],
    most = _LIMITS$limit.most,
    unit = _LIMITS$limit.unit,
    remedy = _LIMITS$limit.remedy;
  if (isOverLimit(limit, count)) {
    throw new Refusal(\`That is more than the limit of \${withCommas(most)} \${unit}. \${remedy}.\`);
  }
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
  var across = turn(a, b, c);
  var along = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
  var size = 1 - along / (Math.abs(along) + Math.abs(across));
  return across < 0 ? -size : size;
}
function isWhole(_ref9) {
  var x = _ref9.x,
    y = _ref9.y;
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
    var b = ring[(i + 1) % ring.length];
    return a.x === b.x || a.y === b.y;
  });
}
function signedArea(ring) {
  return (
    ring.reduce((sum2, point, i) => sum2 + turn(ring[0], point, ring[(i + 1) % ring.length]), 0) / 2
  );
}
function ringOf(_ref0) {
  var left = _ref0.left,
    top = _ref0.top,
    right = _ref0.right,
    bottom = _ref0.bottom;
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}
function boundsOf(boxes) {
  var bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  boxes.forEach((box) => {
    bounds.left = Math.min(bounds.left, box.left);
    bounds.top = Math.min(bounds.top, box.top);
    bounds.right = Math.max(bounds.right, box.right);
    bounds.bottom = Math.max(bounds.bottom, box.bottom);
  });
  return bounds;
}
function moveBox(_ref1, dx, dy) {
  var left = _ref1.left,
    top = _ref1.top,
    right = _ref1.right,
    bottom = _ref1.bottom;
  return {
    left: tidy(left + dx),
    top: tidy(top + dy),
    right: tidy(right + dx),
    bottom: tidy(bottom + dy),
  };
}
function commonBox(a, b) {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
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
function boxOf(_ref10) {
  var x = _ref10.x,
    y = _ref10.y,
    width = _ref10.width,
    height = _ref10.height;
  return { left: x, top: y, right: tidy(x + width), bottom: tidy(y + height) };
}
function moveFigure(figure, dx, dy) {
  var shape = figure.shape,
    x = figure.x,
    y = figure.y,
    width = figure.width,
    height = figure.height,
    rotation = figure.rotation,
    points = figure.points;
  return { shape, x: tidy(x + dx), y: tidy(y + dy), width, height, rotation, points };
}
function pathFigure(shape, points) {
  var _points$ = points[0],
    x = _points$.x,
    y = _points$.y;
  return { shape, x, y, width: 0, height: 0, rotation: 0, points: movePoints(points, -x, -y) };
}

// src/core/ownership/keys.ts
var LETTERS = {
  rectangle: "",
  polygon: "p",
  polyline: "l",
  ellipse: "e",
  capsule: "c",
  other: "o",
};
var SHAPES = Object.keys(LETTERS);
var IN_PIXELS = "~";
var ROUNDING = 0.06;
var PIXEL = { width: 1, height: 1 };
function figureKey(figure, cell) {
  var x = figure.x,
    y = figure.y,
    width = figure.width,
    height = figure.height;
  if (isUpright(figure) && x < FAR && x > -FAR && y < FAR && y > -FAR) {
    var across = cell.width,
      down = cell.height;
    if (x % across === 0 && y % down === 0 && width % across === 0 && height % down === 0) {
      return (
        listed2(x / across) + listed2(y / down) + listed2(width / across) + digits(height / down)
      );
    }
  }
  var pixels2 = numbersOf(figure);
  var cells = pixels2.map((value, i) => value / (i % 2 === 0 ? cell.width : cell.height));
  var isWhole2 = cells.every(Number.isInteger);
  var isPath = figure.points.length > 0;
  return [
    isWhole2 ? "" : IN_PIXELS,
    LETTERS[figure.shape],
    (isWhole2 ? cells : pixels2).map((value) => (isPath && value === 0 ? "" : value)).join(),
    figure.rotation === 0 ? "" : \`@\${saved(figure.rotation)}\`,
  ].join("");
}
var digits = spelling("");
var listed2 = spelling(",");
function spelling(end) {
  var known2 = [];
  return (value) => {
    var _a;
    var whole = value | 0;
    return whole >= 0 && whole < 4096
      ? (_a = known2[whole]) != null
        ? _a
        : (known2[whole] = whole + end)
      : whole + end;
  };
}
function numbersOf(_ref11) {
  var x = _ref11.x,
    y = _ref11.y,
    width = _ref11.width,
    height = _ref11.height,
    points = _ref11.points;
  if (points.length === 0) return [saved(x), saved(y), saved(width), saved(height)];
  var numbers = [];
  var fromX = -saved(x);
  var fromY = -saved(y);
  points.forEach((point) => {
    numbers.push(tidy(saved(point.x) - fromX), tidy(saved(point.y) - fromY));
    fromX = saved(point.x);
    fromY = saved(point.y);
  });
  return numbers;
}
function isKey(text) {
  return /^~?([eco]?(-?[\\d.]+,){3}-?[\\d.]+|[pl]([-\\d.]*,){3}[-\\d.,]*)(@-?[\\d.]+)?$/.test(text);
}
function figureOfKey(key, cell) {
  var _a, _b;
  var _ref12 = (_a = /^(~?)([a-z]?)([^@]*)@?(.*)$/.exec(key)) != null ? _a : [],
    marker = _ref12[1],
    letter = _ref12[2],
    list = _ref12[3],
    degrees = _ref12[4];
  var unit = marker === IN_PIXELS ? PIXEL : cell;
  var numbers = list
    .split(",")
    .map((text, i) => (Number(text) || 0) * (i % 2 === 0 ? unit.width : unit.height));
  var shape = (_b = SHAPES.find((each) => LETTERS[each] === letter)) != null ? _b : "other";
  var x = numbers[0],
    y = numbers[1],
    width = numbers[2],
    height = numbers[3];
  var rotation = Number(degrees) || 0;
  if (shape !== "polygon" && shape !== "polyline") {
    return { shape, x, y, width, height, rotation, points: NO_POINTS };
  }
  var points = [{ x: 0, y: 0 }];
  for (var i = 3; i < numbers.length; i += 2) {
    var last3 = points[points.length - 1];
    points.push({ x: tidy(last3.x + numbers[i - 1]), y: tidy(last3.y + numbers[i]) });
  }
  return { shape, x, y, width: 0, height: 0, rotation, points };
}
function isOnGrid(key) {
  return !key.startsWith(IN_PIXELS);
}
function isSameFigure(a, b) {
  var isIdentical = a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
  if (isIdentical && isUpright(a) && isUpright(b)) return true;
  return figureKey(a, PIXEL) === figureKey(b, PIXEL);
}
function shapeKey(figure) {
  return figureKey(Object.assign(Object.assign({}, figure), {}, { x: 0, y: 0 }), PIXEL);
}
function slotOf(_ref13) {
  var x = _ref13.x,
    y = _ref13.y;
  return (saved(x) + saved(y) * 65599) & 1073741823;
}
function saved(value) {
  var isKept = (value | 0) === value && value < FAR && value > -FAR;
  return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
}

// src/core/ownership/looks.ts
var last = { look: "" };
function lookOf(material) {
  if (material !== last.material) last = { material, look: spell(material) };
  return last.look;
}
function spell(_ref14) {
  var className = _ref14.className,
    properties = _ref14.properties;
  if (className === "" && properties.length === 0) return "";
  var sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
  return JSON.stringify([className, ...sorted.map((each) => [each.name, portableText(each)])]);
}
function portableText(_ref15) {
  var text = _ref15.text;
  return text.replace(/file:\\/\\/[^"]*\\//g, "");
}
function materialOfLook(look) {
  var _ref16 = look === "" ? [""] : JSON.parse(look),
    className = _ref16[0],
    values = _arrayLikeToArray(_ref16).slice(1);
  return {
    className,
    properties: values.map((_ref17) => {
      var name = _ref17[0],
        text = _ref17[1];
      return property(name, text);
    }),
  };
}
function usersPart(current, written2) {
  var _materialOfLook = materialOfLook(written2),
    className = _materialOfLook.className,
    properties = _materialOfLook.properties;
  var isOurs2 = (each) =>
    properties.some((_ref18) => {
      var name = _ref18.name,
        text = _ref18.text;
      return name === each.name && text === portableText(each);
    });
  return {
    className: current.className === className ? "" : current.className,
    properties: current.properties.filter((each) => !isOurs2(each)),
  };
}
function isCustomised(current, written2) {
  return lookOf(usersPart(current, written2)) !== "";
}
function restyled(current, written2, wanted) {
  if (isSame(current, wanted)) return void 0;
  var users = usersPart(current, written2);
  var ours2 = wanted.properties.filter((_ref19) => {
    var name = _ref19.name;
    return !users.properties.some((own) => own.name === name);
  });
  var merged = {
    className: users.className || wanted.className,
    properties: ours2.concat(users.properties),
  };
  return isSame(current, merged) ? void 0 : merged;
}
function isSame(a, b) {
  if (a.className !== b.className || a.properties.length !== b.properties.length) return false;
  return a.properties.every((_ref20) => {
    var name = _ref20.name,
      text = _ref20.text,
      value = _ref20.value;
    return b.properties.some(
      (other) => other.name === name && other.text === text && typeof other.value === typeof value,
    );
  });
}

// src/core/ownership/ledger.ts
var SOURCE = \`\${PREFIX}source\`;
var CUT = \`\${PREFIX}cut\`;
var VERSION2 = \`\${PREFIX}version\`;
var OBJECTS = \`\${PREFIX}objects\`;
var LOOKS = \`\${PREFIX}looks\`;
var ORIGIN = \`\${PREFIX}origin\`;
var BOOKKEEPING = [SOURCE, CUT, VERSION2, OBJECTS, LOOKS, ORIGIN];
var FORMAT_VERSION = 2;
var LINE_BITS = 4;
var MARKS = {
  /** It stands for tiles, so taking it away leaves a hole. */
  ours: ":",
  /** The user moved or reshaped it. */
  edited: "!",
  /** It stands for no tiles, and stays because the user named it or relies on it. */
  misfit: "*",
  /** We cannot tell whose it is. */
  stray: "?",
};
var STATUSES = Object.keys(MARKS);
var MARK_LIST = Object.values(MARKS).join("");
var HOLE = "-";
function readLedger(layer) {
  var _a;
  var version = textOf(layer, VERSION2);
  if (!(Number(version) <= FORMAT_VERSION)) {
    throw new Refusal(
      \`Its \${VERSION2} is \${version}, and this tiled-colliders knows only \${FORMAT_VERSION}. Install the latest tiled-colliders.\`,
    );
  }
  var origin = readOrigin(layer);
  var isFormat1 = origin ? !origin.cell : Number(version) < 2;
  var _parseWords = parseWords(textOf(layer, OBJECTS), readLooks(layer)),
    entries2 = _parseWords.entries,
    holes = _parseWords.holes;
  var lostEntries = Math.max(
    0,
    ((_a = origin == null ? void 0 : origin.count) != null ? _a : 0) -
      entries2.length -
      holes.length,
  );
  return { entries: entries2, holes, origin, isFormat1, lostEntries };
}
function parseWords(text, looks) {
  var entries2 = [];
  var holes = [];
  var words = text.replace(/[\\r\\n\\t]/g, " ").split(" ");
  words.forEach((word) => {
    var _a;
    var id = parseInt(word, 10);
    if (!(id > 0)) {
      if (word.startsWith(HOLE) && isKey(word.slice(1))) holes.push(word.slice(1));
      return;
    }
    var keyAt = 2;
    for (var power = 10; power <= id && keyAt < word.length; power *= 10) keyAt++;
    var status = word.length > keyAt && STATUSES[MARK_LIST.indexOf(word[keyAt - 1])];
    var lookAt = word.indexOf(":", keyAt) + 1;
    var key = word.slice(keyAt, lookAt === 0 ? word.length : lookAt - 1);
    var look = lookAt === 0 ? "" : (_a = looks[Number(word.slice(lookAt))]) != null ? _a : "";
    if (status) entries2.push({ id, status, key, look });
  });
  return { entries: entries2, holes };
}
function readLooks(layer) {
  var stored = parseJson(textOf(layer, LOOKS));
  return Array.isArray(stored)
    ? stored.map((look) => (isLook(look) ? JSON.stringify(look) : ""))
    : [];
}
function readOrigin(layer) {
  var _a, _b, _c;
  var origin = parseJson(textOf(layer, ORIGIN));
  var isWhole2 =
    (origin == null ? void 0 : origin.size) &&
    (!origin.cell || (origin.cell.width > 0 && origin.cell.height > 0)) &&
    Array.isArray(origin.sources) &&
    origin.sources.every(Array.isArray) &&
    [(_a = origin.cuts) != null ? _a : [], (_b = origin.noted) != null ? _b : []].every(
      Array.isArray,
    ) &&
    ((_c = origin.cuts) != null ? _c : []).every(Array.isArray);
  return isWhole2 ? origin : void 0;
}
function entriesFor(colliders, ids, cell) {
  return colliders.map((_ref21, i) => {
    var figure = _ref21.figure,
      material = _ref21.material;
    return { id: ids[i], status: "ours", key: figureKey(figure, cell), look: lookOf(material) };
  });
}
function ledgerProperties(_ref22) {
  var entries2 = _ref22.entries,
    holes = _ref22.holes,
    origin = _ref22.origin;
  var _a;
  var looks = [];
  var indexOfLook = dictionary();
  var words = [];
  var line = -1;
  inIdOrder(entries2).forEach((_ref23) => {
    var id = _ref23.id,
      status = _ref23.status,
      key = _ref23.key,
      look = _ref23.look;
    var _a2;
    words.push(id >> LINE_BITS === line ? " " : "\\n ", id, MARKS[status], key);
    if (look !== "")
      words.push(
        ":",
        (_a2 = indexOfLook[look]) != null ? _a2 : (indexOfLook[look] = looks.push(look) - 1),
      );
    line = id >> LINE_BITS;
  });
  holes.forEach((key) => words.push("\\n ", HOLE, key));
  return {
    [SOURCE]: origin.sources
      .map((_ref24) => {
        var id = _ref24[0];
        return id;
      })
      .join(","),
    [CUT]:
      (_a = origin.cuts) == null
        ? void 0
        : _a
            .map((_ref25) => {
              var id = _ref25[0];
              return id;
            })
            .join(","),
    [VERSION2]: FORMAT_VERSION,
    [OBJECTS]: words.join("").trim() || void 0,
    [LOOKS]: looks.length > 0 ? \`[\${looks.join(",")}]\` : void 0,
    [ORIGIN]: JSON.stringify(
      Object.assign(Object.assign({}, origin), {}, { count: entries2.length + holes.length }),
    ),
  };
}
function isSameLedger(stored, next) {
  var ids = (layers) =>
    layers.map((_ref26) => {
      var id = _ref26[0];
      return id;
    });
  var facts = (_ref27, holes) => {
    var layer = _ref27.layer,
      size = _ref27.size,
      sources = _ref27.sources,
      _ref27$cuts = _ref27.cuts,
      cuts = _ref27$cuts === void 0 ? [] : _ref27$cuts,
      noted = _ref27.noted;
    return [layer, size.width, size.height, ids(sources), ids(cuts), noted, holes].join(" ");
  };
  if (!stored.origin || stored.entries.length !== next.entries.length) return false;
  if (facts(stored.origin, stored.holes) !== facts(next.origin, next.holes)) return false;
  return inIdOrder(next.entries).every((_ref28, i) => {
    var id = _ref28.id,
      status = _ref28.status,
      key = _ref28.key,
      look = _ref28.look;
    var old = stored.entries[i];
    return old.id === id && old.status === status && old.key === key && old.look === look;
  });
}
function inIdOrder(entries2) {
  var end = 1;
  while (end < entries2.length && entries2[end - 1].id < entries2[end].id) end++;
  if (end >= entries2.length) return entries2;
  var order = (a, b) => a.id - b.id || (a.key < b.key ? -1 : 1);
  var merged = [];
  var i = 0;
  entries2
    .slice(end)
    .sort(order)
    .forEach((entry2) => {
      while (i < end && order(entries2[i], entry2) < 0) merged.push(entries2[i++]);
      merged.push(entry2);
    });
  return merged.concat(entries2.slice(i, end));
}
function textOf(layer, name) {
  var _a;
  return (_a = layer && ownText(layer, name)) != null ? _a : "";
}
function isLook(look) {
  return Array.isArray(look) && typeof look[0] === "string" && look.slice(1).every(Array.isArray);
}
function parseJson(text) {
  try {
    return text === "" ? void 0 : JSON.parse(text);
  } catch (e) {
    return void 0;
  }
}

// src/core/sync/sources.ts
function isGenerated(layer) {
  return layer.kind === "objects" && ownText(layer, SOURCE) !== void 0;
}
function canBeSource(layer) {
  return layer.kind !== "image" && !isGenerated(layer);
}
function findSources(map, layer) {
  var _a;
  return findLayers(map, layer, (_a = ownText(layer, SOURCE)) != null ? _a : "", "sources");
}
function findCuts(map, layer) {
  var _a;
  var ids = (_a = ownText(layer, CUT)) != null ? _a : "";
  if (["", "none"].includes(plain(ids))) return { cuts: [], lostCuts: [] };
  var _findLayers = findLayers(map, layer, ids, "cuts"),
    sources = _findLayers.sources,
    lost = _findLayers.lost,
    guessed = _findLayers.guessed;
  return {
    cuts: sources.filter((each) => !guessed.some((guess) => guess.layer === each)),
    lostCuts: lost.concat(
      guessed.map((_ref29) => {
        var was = _ref29.was;
        return \`"\${was}"\`;
      }),
    ),
  };
}
function findLayers(map, layer, ids, role) {
  var _a;
  var origin = readOrigin(layer);
  var names = (_a = origin == null ? void 0 : origin[role]) != null ? _a : [];
  var namesake = origin
    ? map.layers.find((_ref30) => {
        var id = _ref30.id;
        return id === origin.layer;
      })
    : layer;
  var isSame2 = namesake && ownText(namesake, SOURCE) === ownText(layer, SOURCE);
  var original = isSame2 ? namesake : void 0;
  var candidates = map.layers.filter(canBeSource);
  var result = { sources: [], lost: [], guessed: [] };
  ids.split(",").forEach((text) => {
    var _a2, _b, _c;
    var byId = candidates.find((_ref31) => {
      var id = _ref31.id;
      return id === Number(text);
    });
    var name =
      (_a2 = names.find((_ref32) => {
        var id = _ref32[0];
        return id === Number(text);
      })) == null
        ? void 0
        : _a2[1];
    var found = byId;
    if (original && original !== layer && byId) {
      found =
        (_c =
          (_b = inCopiedGroup(map, byId, original, layer)) != null
            ? _b
            : copiedAlong(map, byId, original, layer)) != null
          ? _c
          : byId;
    } else if (!original && name !== void 0) {
      var namesakes = candidates.filter((each) => each.name === name);
      var tiles = namesakes.filter((each) => isTileLayer(each) || each === byId);
      found = nearest(layer, byId, tiles.length > 0 ? tiles : namesakes);
      if (!found && !namesake) found = byId;
      if (found && found.name !== name) result.guessed.push({ layer: found, was: name });
    }
    if (found) result.sources = unique(result.sources.concat(found));
    else result.lost.push(name === void 0 ? \`with the id "\${text.trim()}"\` : \`"\${name}"\`);
  });
  return result;
}
function inCopiedGroup(map, source, original, copy) {
  var _a;
  var groups = withGroups(original.parent);
  var level = groups.findIndex((group) => withGroups(source).includes(group));
  var copiedGroup = withGroups(copy.parent)[level];
  if (!copiedGroup || copiedGroup === groups[level]) return void 0;
  var contentsOf = (group) =>
    withContents(map, [group]).filter((_ref33) => {
      var kind = _ref33.kind;
      return kind === source.kind;
    });
  var contents = contentsOf(copiedGroup);
  var atSamePlace = contents[contentsOf(groups[level]).indexOf(source)];
  var namesakes = contents.filter((_ref34) => {
    var name = _ref34.name;
    return name === source.name;
  });
  var found = (_a = nearest(copy, atSamePlace, namesakes)) != null ? _a : atSamePlace;
  return found && found.id > original.id ? found : void 0;
}
function copiedAlong(map, source, original, copy) {
  var _a;
  var siblings = map.layers.filter((_ref35) => {
    var parent = _ref35.parent;
    return parent === copy.parent;
  });
  var batch = siblings.filter((_ref36, index) => {
    var id = _ref36.id;
    return id > original.id && id + index === copy.id + siblings.indexOf(copy);
  });
  var stem = source.name.replace(/\\s*\\d+$/, "");
  var twins = batch.filter(
    (layer) => layer !== source && layer.kind === source.kind && layer.name.includes(stem),
  );
  return (_a = twins.find((_ref37) => {
    var name = _ref37.name;
    return name.includes(source.name);
  })) != null
    ? _a
    : twins[0];
}
function nearest(layer, favourite, candidates) {
  var groups = withGroups(layer);
  var score = (each) =>
    2 * withGroups(each).filter((group) => groups.includes(group)).length +
    Number(each === favourite);
  return candidates.find((each) => candidates.every((other) => score(other) <= score(each)));
}

// src/core/model/property-types.ts
function withDefaults(set, className, types) {
  var _a, _b;
  var declared =
    (_b =
      (_a = types.find((_ref38) => {
        var name = _ref38.name;
        return name === className;
      })) == null
        ? void 0
        : _a.members) != null
      ? _b
      : [];
  var unset = declared.filter((_ref39) => {
    var name = _ref39.name;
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
  var name = type.name,
    values = type.values,
    _type$valuesAsFlags = type.valuesAsFlags,
    valuesAsFlags = _type$valuesAsFlags === void 0 ? false : _type$valuesAsFlags,
    _type$storageType = type.storageType,
    storageType = _type$storageType === void 0 ? "string" : _type$storageType;
  return { name, values, valuesAsFlags, storageType };
}
function namesOf(_ref40) {
  var type = _ref40.type,
    number = _ref40.number;
  var isChosen = (_, i) => (type.valuesAsFlags ? (number & (1 << i)) !== 0 : i === number);
  return type.values.filter(isChosen).join(",");
}
function enumValueOf(type, text) {
  var names = type.valuesAsFlags ? text.split(",").filter((name) => name !== "") : [text];
  var indices = names.map((name) => type.values.map(plain).indexOf(plain(name)));
  if (indices.includes(-1)) return void 0;
  return {
    type,
    number: type.valuesAsFlags ? indices.reduce((all, i) => all | (1 << i), 0) : indices[0],
  };
}
function propertyOf(_ref41, types) {
  var name = _ref41.name,
    propertyType = _ref41.propertyType,
    value = _ref41.value;
  var type = types.find((each) => each.name === propertyType);
  var enumType = enumTypeOf(type);
  if (enumType && typeof value === "number") {
    return { name, text: namesOf({ type: enumType, number: value }), value };
  }
  if (typeof value !== "object" || value === null) return { name, text: String(value), value };
  var values = value;
  var set = Object.keys(values).map((key) => {
    var _a;
    var declared =
      (_a = type == null ? void 0 : type.members) == null
        ? void 0
        : _a.find((each) => each.name === key);
    return propertyOf(
      Object.assign(Object.assign({}, declared), {}, { name: key, value: values[key] }),
      types,
    );
  });
  var text = JSON.stringify(set.map((each) => [each.name, each.text]));
  return { name, text, value, members: withDefaults(set, propertyType, types) };
}

// src/core/shapes/corners.ts
var FLAT = 1e-4;
var NEARLY_FLAT = 3e-3;
function cornersOf(ring) {
  var corners = dropStraight(ring, FLAT);
  var tidied = corners.map(tidyPoint);
  return fromTopLeft(corners.every(isWhole) ? tidied : dropStraight(tidied, FLAT));
}
function fromTopLeft(corners) {
  var first = 0;
  corners.forEach((_ref42, i) => {
    var x = _ref42.x,
      y = _ref42.y;
    if ((y - corners[first].y || x - corners[first].x) < 0) first = i;
  });
  return corners.slice(first).concat(corners.slice(0, first));
}
function straightened(ring) {
  return dropStraight(ring, NEARLY_FLAT);
}
function dropStraight(ring, flat) {
  var isStraight = (a, b, c) => {
    var bend2 = turn(a, b, c);
    return bend2 * bend2 <= flat * flat * squaredDistance(a, c);
  };
  var kept = [];
  var count = 0;
  ring.forEach((point) => {
    while (count >= 2 && isStraight(kept[count - 2], kept[count - 1], point)) count--;
    kept[count++] = point;
  });
  var start = 0;
  while (count - start >= 3) {
    if (isStraight(kept[count - 2], kept[count - 1], kept[start])) count--;
    else if (isStraight(kept[count - 1], kept[start], kept[start + 1])) start++;
    else return kept.slice(start, count);
  }
  return [];
}

// src/core/region/region.ts
function regionOf(unordered) {
  var boxes = inReadingOrder(unordered);
  var region = [];
  var active = [];
  var next = 0;
  var y = 0;
  while (next < boxes.length || active.length > 0) {
    var first = next;
    if (active.length === 0) y = boxes[next].top;
    while (next < boxes.length && boxes[next].top === y) next++;
    active = mergeByLeft(active, boxes.slice(first, next), y);
    if (active.length === 0) continue;
    var band = bandOf(active, y, next < boxes.length ? boxes[next].top : Infinity);
    appendBand(region, band);
    y = band.bottom;
  }
  return region;
}
function byTopThenLeft(a, b) {
  return a.top - b.top || a.left - b.left;
}
function inReadingOrder(boxes) {
  for (var i = 1; i < boxes.length; i++) {
    if (byTopThenLeft(boxes[i - 1], boxes[i]) > 0) return boxes.slice().sort(byTopThenLeft);
  }
  return boxes;
}
function mergeByLeft(old, added, y) {
  var merged = [];
  var j = 0;
  for (var i = 0; i < old.length; i++) {
    var box = old[i];
    if (box.bottom <= y) continue;
    while (j < added.length && added[j].left < box.left) merged.push(added[j++]);
    merged.push(box);
  }
  return merged.length === 0 ? added : merged.concat(added.slice(j));
}
function bandOf(boxes, top, limit) {
  var edges = [];
  var bottom = limit;
  var last3 = -1;
  for (var i = 0; i < boxes.length; i++) {
    var box = boxes[i];
    if (box.bottom < bottom) bottom = box.bottom;
    if (last3 < 0 || box.left > edges[last3]) {
      edges[++last3] = box.left;
      edges[++last3] = box.right;
    } else if (box.right > edges[last3]) {
      edges[last3] = box.right;
    }
  }
  return { top, bottom, edges };
}
function appendSpan(region, top, bottom, left, right) {
  var band = region[region.length - 1];
  if (band === void 0 || band.top !== top) region.push({ top, bottom, edges: [left, right] });
  else if (band.edges[band.edges.length - 1] < left) band.edges.push(left, right);
  else band.edges[band.edges.length - 1] = right;
}
function appendBand(region, band) {
  if (band.edges.length === 0) return;
  var above = region.length > 0 ? region[region.length - 1] : void 0;
  if ((above == null ? void 0 : above.bottom) === band.top && sameEdges(above.edges, band.edges))
    above.bottom = band.bottom;
  else region.push(band);
}
function sameEdges(a, b) {
  return a.length === b.length && a.every((x, i) => x === b[i]);
}
function edgesAbove(region, index) {
  return index > 0 && region[index - 1].bottom === region[index].top ? region[index - 1].edges : [];
}
function stack(bands, cutsOf) {
  var boxes = [];
  var rows = [[], []];
  bands.forEach((band, i) => {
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
function stackBand(_ref43, cuts, above, row, boxes) {
  var top = _ref43.top,
    bottom = _ref43.bottom,
    edges = _ref43.edges;
  row.length = 0;
  var left = edges[0];
  for (var i = 1, j = 0, cut = 0; i < edges.length;) {
    var isCut = cut < cuts.length && cuts[cut] < edges[i];
    var right = isCut ? cuts[cut++] : edges[i];
    while (j < above.length && above[j].left < left) j++;
    var box = j < above.length ? above[j] : void 0;
    if ((box == null ? void 0 : box.left) === left && box.right === right && box.bottom === top)
      box.bottom = bottom;
    else boxes.push((box = { left, top, right, bottom }));
    row.push(box);
    left = isCut ? right : edges[(i += 2) - 1];
  }
}
function transposeBox(box) {
  return { left: box.top, top: box.left, right: box.bottom, bottom: box.right };
}
function transpose(region) {
  return regionOf(stack(region).map(transposeBox));
}

// src/core/shapes/slabs.ts
var HAIR = 1e-5;
function slabsInside(ring) {
  return sweep([ring], (winding) => winding % 2 !== 0);
}
function slabsOfUnion(rings) {
  return sweep(rings, (winding) => winding > 0);
}
function sweep(rings, isInside2) {
  var edges = edgesOf(rings).sort((a, b) => a.from.y - b.from.y || a.from.x - b.from.x);
  var slabs = [];
  var active = [];
  var next = 0;
  var top = 0;
  var strips = 0;
  var _loop = function () {
    if (active.length === 0) top = edges[next].from.y;
    while (next < edges.length && edges[next].from.y === top) active.push(edges[next++]);
    var bottom = orderEdges(active, top, next < edges.length ? edges[next].from.y : Infinity);
    slabs.push(slabOf(active, top, bottom, isInside2));
    checkLimit("strips", (strips += active.length / 2));
    active = active.filter((edge) => edge.to.y > bottom);
    top = bottom;
  };
  while (next < edges.length || active.length > 0) {
    _loop();
  }
  return slabs;
}
function edgesOf(rings) {
  var edges = [];
  rings.forEach((ring) =>
    ring.forEach((a, i) => {
      var b = ring[(i + 1) % ring.length];
      if (a.y < b.y) edges.push({ from: a, to: b, winding: -1, upper: 0, lower: 0 });
      if (a.y > b.y) edges.push({ from: b, to: a, winding: 1, upper: 0, lower: 0 });
    }),
  );
  return edges;
}
function orderEdges(edges, top, limit) {
  var end = edges.reduce((lowest, edge) => Math.min(lowest, edge.to.y), limit);
  edges.forEach((edge) => {
    edge.upper = xAt(edge, top);
    edge.lower = xAt(edge, end);
  });
  edges.sort((a, b) => a.upper - b.upper || a.lower - b.lower || b.winding - a.winding);
  var bottom = end;
  for (var i = 1; i < edges.length; i++) {
    var gap = edges[i].upper - edges[i - 1].upper;
    var overshoot = edges[i - 1].lower - edges[i].lower;
    if (overshoot <= HAIR) continue;
    var crossing = top + ((end - top) * gap) / (gap + overshoot);
    bottom = Math.min(bottom, Math.max(crossing, top + HAIR));
  }
  return bottom;
}
function xAt(_ref44, y) {
  var from = _ref44.from,
    to = _ref44.to;
  if (from.x === to.x) return from.x;
  return Math.round((from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) * 1e6) / 1e6;
}
function slabOf(edges, top, bottom, isInside2) {
  var upper = [];
  var lower = [];
  var winding = 0;
  edges.forEach((edge) => {
    winding += edge.winding;
    if (isInside2(winding) === (upper.length % 2 === 1)) return;
    var last3 = upper.length - 1;
    var x = last3 < 0 ? xAt(edge, bottom) : Math.max(xAt(edge, bottom), lower[last3]);
    if (last3 >= 0 && edge.upper - upper[last3] <= HAIR && x - lower[last3] <= HAIR) {
      upper.pop();
      lower.pop();
    } else {
      upper.push(edge.upper);
      lower.push(x);
    }
  });
  return { top, bottom, upper, lower };
}

// src/core/shapes/outline.ts
function outline(region, rings) {
  if (rings === void 0) {
    rings = [];
  }
  if (rings.length > 0) return traceLoops(slabsOfUnion(stack(region).map(ringOf).concat(rings)));
  return traceLoops(
    region.map((_ref45) => {
      var top = _ref45.top,
        bottom = _ref45.bottom,
        edges = _ref45.edges;
      return { top, bottom, upper: edges, lower: edges };
    }),
  );
}
function traceLoops(slabs) {
  return walkLoops(linkVertices(slabs))
    .map(cornersOf)
    .filter((loop) => loop.length > 0);
}
function walkLoops(vertices) {
  var loops = [];
  vertices.forEach((vertex) => {
    if (vertex.exits.length > 0) walk(vertex, loops);
  });
  return loops;
}
function linkVertices(slabs) {
  var all = [];
  var heads = [];
  slabs.forEach((slab, index) => {
    if (index === 0 || slabs[index - 1].bottom !== slab.top) {
      heads = linkLevel(slab.top, [], slab.upper, all).heads;
    }
    var touches = index + 1 < slabs.length && slabs[index + 1].top === slab.bottom;
    var level = linkLevel(slab.bottom, slab.lower, touches ? slabs[index + 1].upper : [], all);
    level.feet.forEach((foot, i) => {
      if (i % 2 === 0) foot.exits.push(heads[i]);
      else heads[i].exits.push(foot);
    });
    heads = level.heads;
  });
  return all;
}
function linkLevel(y, above, below, all) {
  var feet = [];
  var heads = [];
  var a = 0;
  var b = 0;
  while (a < above.length || b < below.length) {
    var x = b === below.length || above[a] < below[b] ? above[a] : below[b];
    var vertex = { x, y, exits: [], step: -1 };
    if (b % 2 > a % 2) all[all.length - 1].exits.push(vertex);
    if (a % 2 > b % 2) vertex.exits.push(all[all.length - 1]);
    all.push(vertex);
    while (above[a] === x) feet[a++] = vertex;
    while (below[b] === x) heads[b++] = vertex;
  }
  return { feet, heads };
}
function walk(start, loops) {
  var path = [];
  var previous = { x: start.x, y: start.y + 1 };
  var vertex = start;
  while (vertex) {
    if (vertex.step >= 0) {
      var loop = path.splice(vertex.step);
      loop.forEach((member) => (member.step = -1));
      loops.push(loop);
    }
    vertex.step = path.push(vertex) - 1;
    var next = takeExit(previous, vertex);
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

// src/core/shapes/sturdy.ts
var MAX_VERTICES = 8;
function toleranceFor(tile) {
  var metre = Math.max(tile.width, tile.height);
  return { edge: metre / 128, width: metre * 0.0205 };
}
function isSturdy(ring, _ref46) {
  var edge = _ref46.edge,
    width = _ref46.width;
  var shortest = Infinity;
  for (var i = 0; i < ring.length; i++) {
    shortest = Math.min(shortest, squaredDistance(ring[i], ring[(i + 1) % ring.length]));
  }
  if (shortest < edge * edge) return false;
  if (shortest > width * width) return isWide(ring, width);
  var survives = (points) => {
    var isApart = (point, i) =>
      points.every((other, j) => j >= i || squaredDistance(point, other) > width * width);
    return isWide(points.filter(isApart), width);
  };
  return survives(ring) && survives(ring.slice().reverse());
}
function isWide(ring, width) {
  var needed = ring.length === 3 ? width / 2 : width;
  var _farthestPair = farthestPair(ring),
    a = _farthestPair[0],
    b = _farthestPair[1];
  var least = needed * Math.sqrt(squaredDistance(a, b));
  return ring.some((point) => Math.abs(turn(a, b, point)) > least);
}
function canBeChain(loop, _ref47) {
  var edge = _ref47.edge;
  if (loop.length !== 3) return loop.length > 3;
  return squaredDistance(...farthestPair(loop)) >= 4 * edge * edge;
}
function stripAround(points, _ref48) {
  var width = _ref48.width;
  var _farthestPair2 = farthestPair(points),
    a = _farthestPair2[0],
    b = _farthestPair2[1];
  var length = Math.sqrt(squaredDistance(a, b));
  var dx = (b.x - a.x) / length;
  var dy = (b.y - a.y) / length;
  var _widened = widened([0, length], 1.1 * width),
    start = _widened[0],
    end = _widened[1];
  var offsets = points.map((point) => turn(a, b, point) / length);
  var _widened2 = widened(offsets, 1.1 * width),
    left = _widened2[0],
    right = _widened2[1];
  var at = (along, across) =>
    tidyPoint({ x: a.x + along * dx - across * dy, y: a.y + along * dy + across * dx });
  return [at(start, left), at(end, left), at(end, right), at(start, right)];
}
function withFourPoints(loop) {
  if (loop.length > 3) return loop;
  var _farthestPair3 = farthestPair(loop),
    a = _farthestPair3[0],
    b = _farthestPair3[1];
  var middle = tidyPoint({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  var after = a === loop[0] && b === loop[2] ? 3 : loop.indexOf(b);
  return loop.slice(0, after).concat(middle, loop.slice(after));
}
function widened(values, least) {
  var low = Math.min(...values);
  var high = Math.max(...values);
  var margin = Math.max(0, least - (high - low)) / 2;
  return [low - margin, high + margin];
}
function farthestPair(points) {
  var pair2 = [points[0], points[0]];
  var longest = 0;
  for (var i = 1; i < points.length; i++) {
    for (var j = 0; j < i; j++) {
      var length = squaredDistance(points[i], points[j]);
      if (length <= longest) continue;
      longest = length;
      pair2 = [points[j], points[i]];
    }
  }
  return pair2;
}

// src/core/shapes/partition/half-edges.ts
var UNLINKED = {};
function ringOfCorners(points) {
  var corners = points.map((_ref49) => {
    var x = _ref49.x,
      y = _ref49.y;
    var corner = { x, y, rank: 0, face: UNLINKED };
    corner.face = edgeFrom(corner, true);
    return corner;
  });
  corners.forEach((_ref50, i) => {
    var face = _ref50.face;
    return link(face, corners[(i + 1) % corners.length].face);
  });
  return corners;
}
function edgeFrom(from, isFixed) {
  return { from, next: UNLINKED, previous: UNLINKED, twin: void 0, isFixed };
}
function link(edge, next) {
  edge.next = next;
  next.previous = edge;
}
function divide(a, b) {
  var edge = edgeFrom(a.from, false);
  var twin = edgeFrom(b.from, false);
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
  var a = edge.previous.from;
  var b = twin.previous.from;
  return turn(a, edge.from, b) > 0 && turn(b, twin.from, a) > 0;
}
function flip(edge, twin) {
  var a = edge.previous;
  var b = twin.previous;
  dissolve(edge, twin);
  edge.from = a.from;
  twin.from = b.from;
  attach(edge, twin, a, b);
}
function spokesOf(corner) {
  var spokes = [];
  for (var edge = corner.face; edge; edge = edge.previous.twin) spokes.push(edge);
  return spokes;
}

// src/core/shapes/partition/delaunay.ts
var FLIPS = { each: 10, spare: 2e5 };
function makeDelaunay(diagonals) {
  var doubtful = diagonals.slice();
  var flipsLeft = FLIPS.each * diagonals.length + FLIPS.spare;
  for (var edge = doubtful.pop(); edge && flipsLeft > 0; edge = doubtful.pop()) {
    var _edge = edge,
      twin = _edge.twin;
    if (!twin || edge.isFixed || !isTooLong(edge, twin)) continue;
    doubtful.push(edge.next, edge.previous, twin.next, twin.previous);
    flip(edge, twin);
    flipsLeft--;
  }
}
function isTooLong(edge, twin) {
  var p = edge.from;
  var q = twin.from;
  var a = edge.previous.from;
  var b = twin.previous.from;
  var cosA = (p.x - a.x) * (q.x - a.x) + (p.y - a.y) * (q.y - a.y);
  var cosB = (p.x - b.x) * (q.x - b.x) + (p.y - b.y) * (q.y - b.y);
  return (cosA < 0 || cosB < 0) && cosA * turn(q, p, b) + cosB * turn(p, q, a) < 0;
}

// src/core/shapes/partition/sight.ts
var REACH = 10;
function gapAt(corner) {
  var first = corner.face;
  for (var edge = first; edge; edge = edge.previous.twin) {
    if (edge.isFixed) first = edge;
    var last3 = edge.previous;
    if (last3.isFixed && turn(last3.from, corner, first.next.from) < 0)
      return { first, last: last3 };
  }
  return void 0;
}
function closes(_ref51, target) {
  var first = _ref51.first,
    last3 = _ref51.last;
  return (
    turn(first.from, first.next.from, target) >= 0 && turn(first.from, target, last3.from) >= 0
  );
}
function targetsOf(gap, clearance) {
  var eye = gap.first.from;
  var ahead = gap.first.next.from;
  var behind = gap.last.from;
  var targets = [];
  var windows = [];
  for (var spoke = gap.first; turn(eye, ahead, spoke.next.from) >= 0;) {
    var _spoke = spoke,
      next = _spoke.next,
      previous = _spoke.previous;
    if (turn(eye, next.from, behind) >= 0) targets.push(next.from);
    if (!next.isFixed && turn(eye, previous.from, behind) > 0) {
      windows.push({ edge: next, start: next.from, end: previous.from });
    }
    if (previous.isFixed) break;
    spoke = previous.twin;
  }
  for (var i = 0; i < windows.length && i < REACH; i++) {
    var _windows$i = windows[i],
      edge = _windows$i.edge,
      start = _windows$i.start,
      end = _windows$i.end;
    var _edge$twin = edge.twin,
      _next = _edge$twin.next,
      _previous = _edge$twin.previous;
    var tip2 = _previous.from;
    var afterStart = turn(eye, start, tip2);
    var beforeEnd = turn(eye, tip2, end);
    if (afterStart <= 0 || beforeEnd <= 0) {
      var onward = afterStart <= 0 ? _previous : _next;
      if (!onward.isFixed) windows.push({ edge: onward, start, end });
      continue;
    }
    var afterFirst = turn(eye, tip2, behind);
    var beforeLast = turn(eye, ahead, tip2);
    if (afterFirst > 0 && !_next.isFixed) windows.push({ edge: _next, start, end: tip2 });
    if (beforeLast > 0 && !_previous.isFixed) windows.push({ edge: _previous, start: tip2, end });
    if (afterFirst < 0 || beforeLast < 0) continue;
    var room = afterStart < beforeEnd ? afterStart : beforeEnd;
    if (room * room > clearance * clearance * squaredDistance(eye, tip2)) targets.push(tip2);
  }
  return targets;
}
function cutBetween(from, to) {
  var spoke = from.face;
  while (spoke && spoke.next.from !== to && !leadsTo(spoke, to)) spoke = spoke.previous.twin;
  if (!spoke) return void 0;
  if (spoke.next.from === to) return fix(spoke);
  var crossed = [];
  for (var edge = spoke.next; ;) {
    if (edge.isFixed) return void 0;
    crossed.push(edge);
    var _edge$twin2 = edge.twin,
      next = _edge$twin2.next,
      previous = _edge$twin2.previous;
    if (previous.from === to) break;
    edge = turn(from, to, previous.from) > 0 ? next : previous;
  }
  for (var i = 0, most = (crossed.length + 1) ** 3; i < crossed.length && i < most; i++) {
    var _edge2 = crossed[i];
    var twin = _edge2.twin;
    if (canFlip(_edge2, twin)) flip(_edge2, twin);
    var a = turn(from, to, _edge2.from);
    var b = turn(from, to, twin.from);
    if (a === 0 && b === 0) return fix(_edge2);
    if (a * b < 0) crossed.push(_edge2);
  }
  return void 0;
}
function leadsTo(_ref52, target) {
  var from = _ref52.from,
    next = _ref52.next,
    previous = _ref52.previous;
  return turn(from, next.from, target) > 0 && turn(from, target, previous.from) > 0;
}
function fix(edge) {
  setFixed(edge, true);
  return edge;
}
function setFixed(edge, isFixed) {
  edge.isFixed = isFixed;
  if (edge.twin) edge.twin.isFixed = isFixed;
}

// src/core/shapes/partition/cuts.ts
function chooseCuts(corners, clearance) {
  var byRank = corners.map((corner) => {
    var gap = gapAt(corner);
    return gap && { corner, gap, partners: [], pairing: void 0 };
  });
  var all = byRank.filter((concave) => concave !== void 0);
  facingPairs(all, byRank, clearance).forEach((_ref53) => {
    var a = _ref53.a,
      b = _ref53.b;
    return pair(a, b);
  });
  all.forEach((concave) => {
    var _a;
    return (_a = concave.pairing) != null ? _a : takePartner(concave);
  });
  all.forEach((_ref54) => {
    var corner = _ref54.corner,
      pairing = _ref54.pairing;
    return pairing != null ? pairing : cutAlone(corner, byRank, clearance);
  });
}
function facingPairs(all, byRank, clearance) {
  var pairs = [];
  all.forEach((a) =>
    targetsOf(a.gap, clearance).forEach((target) => {
      var b = byRank[target.rank];
      if (!b || !closes(b.gap, a.corner) || b.partners.includes(a)) return;
      a.partners.push(b);
      b.partners.push(a);
      var order = Math.min(a.corner.rank, target.rank) * byRank.length;
      var length = squaredDistance(a.corner, target);
      pairs.push({ a, b, length, order: order + Math.max(a.corner.rank, target.rank) });
    }),
  );
  return pairs.sort((p, q) => p.length - q.length || p.order - q.order);
}
function pair(a, b) {
  var cut = a.pairing || b.pairing ? void 0 : cutBetween(a.corner, b.corner);
  if (!cut) return false;
  a.pairing = { mate: b, cut };
  b.pairing = { mate: a, cut };
  return true;
}
function part(a) {
  if (!a.pairing) return;
  setFixed(a.pairing.cut, false);
  a.pairing.mate.pairing = void 0;
  a.pairing = void 0;
}
function takePartner(single) {
  return single.partners.some((partner) => {
    var _a;
    var mate = (_a = partner.pairing) == null ? void 0 : _a.mate;
    if (!mate) return pair(single, partner);
    if (mate.partners.every((other) => other.pairing || other === single)) return false;
    part(partner);
    if (pair(single, partner) && mate.partners.some((other) => pair(mate, other))) return true;
    part(single);
    pair(partner, mate);
    return false;
  });
}
function cutAlone(corner, byRank, clearance) {
  var gap = gapAt(corner);
  if (!gap) return;
  var merit = (target) => {
    var concave = byRank[target.rank];
    if (!concave) return 0;
    var theirs = concave.pairing ? void 0 : gapAt(target);
    if (!theirs) return 1;
    return closes(theirs, corner) ? 3 : 2;
  };
  var _targetsOf$map$sort = targetsOf(gap, clearance)
      .map((target) => ({ target, merit: merit(target), length: squaredDistance(corner, target) }))
      .sort((a, b) => b.merit - a.merit || a.length - b.length || a.target.rank - b.target.rank),
    best = _targetsOf$map$sort[0];
  if (!best || !cutBetween(corner, best.target)) makeDelaunay(spokesOf(corner));
}

// src/core/shapes/partition/triangulate.ts
function triangulate(loops) {
  var corners = rankedCorners(loops);
  var diagonals = [];
  var spans = [];
  var isSwept = corners.every((corner) => sweepPast(corner, spans, diagonals));
  var isSound2 =
    isSwept &&
    corners.every((_ref55) => {
      var face = _ref55.face;
      return isTriangle(face);
    }) &&
    diagonals.every(partsTriangles);
  return isSound2 ? { corners, diagonals } : void 0;
}
function isTriangle(_ref56) {
  var previous = _ref56.previous,
    from = _ref56.from,
    next = _ref56.next;
  return next.next === previous && turn(previous.from, from, next.from) > 0;
}
function partsTriangles(edge) {
  return isTriangle(edge) && edge.twin !== void 0 && isTriangle(edge.twin);
}
function rankedCorners(loops) {
  var corners = flatMap(loops, ringOfCorners);
  corners.forEach((corner, i) => (corner.rank = i));
  corners.sort((a, b) => a.y - b.y || a.x - b.x || a.rank - b.rank);
  for (var first = 0, end = 0; first < corners.length; first = end) {
    for (; end < corners.length && samePoint(corners[first], corners[end]); end++) {
      corners[end].rank = end;
    }
    if (end - first > 1) separateWedges(corners.slice(first, end));
  }
  return corners;
}
function separateWedges(touching2) {
  var exits = touching2.map((_ref57) => {
    var face = _ref57.face;
    return face;
  });
  exits
    .map((_ref58) => {
      var previous = _ref58.previous;
      return previous;
    })
    .forEach((entry2) => {
      var sharpness = (exit) => bend(entry2.from, exit.from, exit.next.from);
      var sharpest = exits.reduce((a, b) => (sharpness(b) > sharpness(a) ? b : a));
      link(entry2, exits.splice(exits.indexOf(sharpest), 1)[0]);
    });
}
function sweepPast(corner, spans, diagonals) {
  var face = corner.face;
  var entry2 = face.previous;
  var arrivesFromAbove = entry2.from.rank < corner.rank;
  var leavesUpwards = face.next.from.rank < corner.rank;
  var isConcave = turn(entry2.from, corner, face.next.from) < 0;
  var hasSolidOnLeft = arrivesFromAbove === leavesUpwards ? isConcave : arrivesFromAbove;
  var index = countLeftOf(spans, corner);
  var outer = index - 1;
  if (hasSolidOnLeft && outer < 0) return false;
  var lowest = face;
  if (leavesUpwards) {
    while (index < spans.length && spans[index].left !== face) index++;
    if (index === spans.length) return false;
    lowest = clipAhead(face, diagonals);
    if (arrivesFromAbove) spans.splice(index, 1);
    else spans[index] = { left: entry2, lowest };
  } else if (!arrivesFromAbove) {
    var span = { left: entry2, lowest };
    if (isConcave) {
      var bridge = divide(face, spans[outer].lowest);
      diagonals.push(bridge);
      span.lowest = clipAhead(bridge, diagonals);
    }
    while (index < spans.length && startsLeftOf(spans[index].left, entry2)) index++;
    spans.splice(index, 0, span);
  }
  if (hasSolidOnLeft) spans[outer].lowest = clipBehind(lowest, diagonals);
  return true;
}
function countLeftOf(spans, corner) {
  var low = 0;
  for (var high = spans.length; low < high;) {
    var middle = (low + high) >> 1;
    var left = spans[middle].left;
    if (turn(left.from, left.next.from, corner) > 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
function startsLeftOf(a, b) {
  return samePoint(a.next.from, b.next.from) && turn(a.from, a.next.from, b.from) > 0;
}
function clipAhead(start, diagonals) {
  var corner = start.from;
  for (var edge = start; ;) {
    var far = edge.next.next;
    var isReady = far !== edge.previous && far.from.rank < corner.rank;
    if (!isReady || turn(corner, edge.next.from, far.from) <= 0) return edge;
    diagonals.push((edge = divide(edge, far)));
  }
}
function clipBehind(edge, diagonals) {
  var corner = edge.from;
  for (;;) {
    var far = edge.previous.previous;
    var isReady = far !== edge.next && far.from.rank < corner.rank;
    if (!isReady || turn(far.from, edge.previous.from, corner) <= 0) return edge;
    diagonals.push(divide(far, edge));
  }
}

// src/core/shapes/partition/partition.ts
function partition(loops, clearance) {
  if (loops.every((loop) => loop.every(isWhole))) return partitionWhole(loops, clearance);
  var inThousandths = mapPoints(loops, (value) => Math.round(value * 1e3));
  var pieces = partitionWhole(inThousandths, clearance * 1e3);
  return pieces && mapPoints(pieces, (value) => value / 1e3);
}
function mapPoints(rings, convert) {
  return rings.map((ring) =>
    ring.map((_ref59) => {
      var x = _ref59.x,
        y = _ref59.y;
      return { x: convert(x), y: convert(y) };
    }),
  );
}
function partitionWhole(loops, clearance) {
  var triangulation = triangulate(loops);
  if (!triangulation) return void 0;
  var corners = triangulation.corners,
    diagonals = triangulation.diagonals;
  makeDelaunay(diagonals);
  chooseCuts(corners, clearance);
  diagonals.filter((edge) => edge.isFixed || !dissolveIfConvex(edge)).forEach(dissolveIfConvex);
  var pieces = [];
  corners.forEach((_ref60) => {
    var face = _ref60.face;
    for (var edge = face; edge; edge = edge.previous.twin) {
      if (leavesTopLeft(edge)) pieces.push(cellOf(edge));
    }
  });
  return flatMap(pieces, withFewVertices);
}
function dissolveIfConvex(edge) {
  var twin = edge.twin;
  var staysConvex =
    turn(edge.previous.from, edge.from, twin.next.next.from) >= 0 &&
    turn(twin.previous.from, twin.from, edge.next.next.from) >= 0;
  if (staysConvex) dissolve(edge, twin);
  return staysConvex;
}
function leavesTopLeft(_ref61) {
  var previous = _ref61.previous,
    from = _ref61.from,
    next = _ref61.next;
  return from.rank < previous.from.rank && from.rank < next.from.rank;
}
function cellOf(first) {
  var ring = [];
  var edge = first;
  do {
    var _edge3 = edge,
      previous = _edge3.previous,
      from = _edge3.from,
      next = _edge3.next;
    if (turn(previous.from, from, next.from) > 0) ring.push(from);
    edge = next;
  } while (edge !== first);
  return ring;
}
function withFewVertices(convex) {
  var triangles = convex.length - 2;
  var count = Math.ceil(triangles / (MAX_VERTICES - 2));
  if (count === 1) return [convex];
  var start = (part2) => 1 + Math.floor((part2 * triangles) / count);
  return Array.from({ length: count }, (_, part2) =>
    [convex[0]].concat(convex.slice(start(part2), start(part2 + 1) + 1)),
  );
}

// src/core/shapes/trapezoids.ts
function stackedTrapezoids(slabs) {
  var pieces = [];
  var above = [];
  slabs.forEach((_ref62) => {
    var top = _ref62.top,
      bottom = _ref62.bottom,
      upper = _ref62.upper,
      lower = _ref62.lower;
    var row = [];
    var _loop2 = function (i) {
      var lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
      var grow = (ring) =>
        [{ x: lower[i], y: bottom }].concat(ring, { x: lower[i + 1], y: bottom });
      var piece = above.find((_ref63) => {
        var ring = _ref63.ring;
        return restsOn(ring, lid) && isConvex(grow(ring));
      });
      if (!piece) pieces.push((piece = { ring: lid }));
      piece.ring = grow(piece.ring);
      row.push(piece);
    };
    for (var i = 0; i < upper.length; i += 2) {
      _loop2(i);
    }
    above = row;
  });
  return flatMap(pieces, (_ref64) => {
    var ring = _ref64.ring;
    return fan(cornersOf(ring));
  });
}
function restsOn(ring, _ref65) {
  var left = _ref65[0],
    right = _ref65[1];
  var sameEnds = ring[0].x === left.x && ring[ring.length - 1].x === right.x;
  return sameEnds && ring[0].y === left.y && left.x < right.x;
}
function isConvex(ring) {
  var corners = cornersOf(ring);
  var at = (i) => corners[i % corners.length];
  return corners.every((corner, i) => turn(corner, at(i + 1), at(i + 2)) > 0);
}
function fan(convex) {
  var pieces = [];
  for (var i = 1; i < convex.length - 1; i += MAX_VERTICES - 2) {
    pieces.push([convex[0]].concat(convex.slice(i, i + MAX_VERTICES - 1)));
  }
  return pieces;
}

// src/core/shapes/nearby.ts
function finderOf(points, rowHeight) {
  var rowOf = (y) => Math.floor(y / rowHeight);
  var entries2 = points
    .map((point, order) => ({ point, row: rowOf(point.y), x: point.x, order }))
    .sort((a, b) => a.row - b.row || a.x - b.x || a.order - b.order);
  var firstFrom = (start, row, x) => {
    var low = start;
    for (var high = entries2.length; low < high;) {
      var middle = (low + high) >> 1;
      var entry2 = entries2[middle];
      if (entry2.row < row || (entry2.row === row && entry2.x < x)) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return (a, b, margin) => {
    var left = Math.min(a.x, b.x) - margin;
    var right = Math.max(a.x, b.x) + margin;
    var lastRow = rowOf(Math.max(a.y, b.y) + margin);
    var found = [];
    var i = firstFrom(0, rowOf(Math.min(a.y, b.y) - margin), left);
    while (i < entries2.length && entries2[i].row <= lastRow) {
      var _entries2$i = entries2[i++],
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

// src/core/shapes/weld.ts
var SHORTEST_SPIKE = 16;
var ROW_HEIGHT = 256;
var ROUNDS = 4;
function weld(loops, tolerance) {
  if (tolerance <= 1 && loops.every(followsPixels)) return { loops, hairs: [] };
  var result = weldOnce(loops, tolerance);
  if (!result.hasChanged) return { loops, hairs: [] };
  var _result = result,
    hairs = _result.hairs;
  for (var round = 1; round < ROUNDS && result.hasShrunk; round++) {
    result = weldOnce(result.loops.map(straightened), tolerance);
    hairs = hairs.concat(result.hairs);
  }
  return { loops: result.loops, hairs };
}
function followsPixels(loop) {
  return loop.every(isWhole) && isRectilinear(loop);
}
function weldOnce(loops, tolerance) {
  var count = 0;
  var rings = loops.map((loop) =>
    loop.map((_ref66) => {
      var x = _ref66.x,
        y = _ref66.y;
      return { x, y, exits: [], step: -1, order: count++, anchor: void 0, links: [] };
    }),
  );
  var nodes = flatMap(rings, (ring) => ring);
  var near = finderOf(nodes, ROW_HEIGHT * tolerance);
  anchorAll(nodes, near, tolerance);
  var cancelled = [];
  var parts = 0;
  rings.forEach((ring) =>
    ring.forEach((start, i) => {
      var end = ring[(i + 1) % ring.length];
      var path = route(start.anchor, end.anchor, near, tolerance);
      for (var j = 1; j < path.length; j++, parts++) {
        addLink(path[j - 1], { to: path[j], original: [start, end] }, cancelled);
      }
    }),
  );
  var hairs = cancelled
    .filter((each) => isHair(each, tolerance))
    .map((_ref67) => {
      var a = _ref67.a,
        b = _ref67.b;
      return [a, b];
    });
  var hasShrunk = cancelled.length > 0 || nodes.some((node) => !samePoint(node, node.anchor));
  var hasChanged = hasShrunk || parts > count || nodes.some((node) => node.anchor !== node);
  nodes.forEach(
    (node) =>
      (node.exits = node.links.map((_ref68) => {
        var to = _ref68.to;
        return to;
      })),
  );
  return { loops: walkLoops(nodes), hairs, hasShrunk, hasChanged };
}
function anchorAll(nodes, near, tolerance) {
  var gather = (node) => {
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
  var path = [start];
  var ahead = start === end ? [] : [end];
  while (ahead.length > 0) {
    var from = path[path.length - 1];
    var to = ahead[ahead.length - 1];
    var _ref69 = from.order < to.order ? [from, to] : [to, from],
      a = _ref69[0],
      b = _ref69[1];
    var stop = closestGrazed(a, b, near(a, b, tolerance), tolerance);
    if (stop) ahead.push(stop);
    else path.push(ahead.pop());
  }
  return path;
}
function closestGrazed(a, b, nodes, tolerance) {
  var length = squaredDistance(a, b);
  var least = (tolerance / 2) * Math.sqrt(length);
  var closest;
  for (var i = 0; i < nodes.length; i++) {
    var node = nodes[i];
    var isBetween = squaredDistance(a, node) < length && squaredDistance(node, b) < length;
    var offset = isBetween && node.anchor === node ? Math.abs(turn(a, b, node)) : Infinity;
    if (offset >= least) continue;
    least = offset;
    closest = node;
  }
  return closest;
}
function addLink(from, link2, cancelled) {
  var to = link2.to;
  var index = to.links.findIndex((other) => other.to === from);
  if (index < 0) {
    from.links.push(link2);
    return;
  }
  var _to$links$splice = to.links.splice(index, 1),
    opposite = _to$links$splice[0];
  cancelled.push({
    a: from,
    b: to,
    thickness: depthOf(link2, from, to) + depthOf(opposite, from, to),
  });
}
function isHair(_ref70, tolerance) {
  var a = _ref70.a,
    b = _ref70.b,
    thickness = _ref70.thickness;
  var isLoose = a.links.length + b.links.length === 0;
  return (
    thickness > 1e-3 && (isLoose || squaredDistance(a, b) >= (SHORTEST_SPIKE * tolerance) ** 2)
  );
}
function depthOf(_ref71, a, b) {
  var _ref71$original = _ref71.original,
    start = _ref71$original[0],
    end = _ref71$original[1];
  return (turn(start, end, a) + turn(start, end, b)) / 2 / Math.sqrt(squaredDistance(start, end));
}

// src/core/shapes/convex.ts
var RETRIES = 2;
function polygonsOf(slabs, tolerance) {
  var pieces = stackedTrapezoids(slabs);
  return pieces.every((piece) => isSturdy(piece, tolerance))
    ? pieces.map((piece) => pathFigure("polygon", piece))
    : seamlessPieces(traceLoops(slabs), tolerance);
}
function seamlessPieces(loops, tolerance) {
  return piecesOf(loops, tolerance, RETRIES).map((piece) =>
    figureOf(isBox(piece) || isSturdy(piece, tolerance) ? piece : stripAround(piece, tolerance)),
  );
}
function piecesOf(given, tolerance, retries) {
  var straight = given
    .map((loop) => (loop.every(isWhole) ? loop : straightened(loop)))
    .filter((loop) => loop.length > 0);
  var _weld = weld(straight, tolerance.edge),
    loops = _weld.loops,
    hairs = _weld.hairs;
  var pieces = partition(loops, tolerance.width);
  if (pieces) return pieces.concat(hairs);
  var slabs = slabsOfUnion(loops);
  return hairs.concat(
    retries > 0 ? piecesOf(traceLoops(slabs), tolerance, retries - 1) : stackedTrapezoids(slabs),
  );
}
function isBox(convex) {
  return convex.length === 4 && isRectilinear(convex);
}
function figureOf(convex) {
  if (!isBox(convex)) return pathFigure("polygon", convex);
  var _fromTopLeft = fromTopLeft(convex),
    topLeft = _fromTopLeft[0],
    bottomRight = _fromTopLeft[2];
  return rectangleFigure({
    left: topLeft.x,
    top: topLeft.y,
    right: bottomRight.x,
    bottom: bottomRight.y,
  });
}

// src/core/merge/lines.ts
var STRAIGHT = 1e-3;
function joinLines(lines, shortest) {
  var runs = withoutRepeats(lines).map((points) => ({ points, isUsed: false }));
  var ends = flatMap(runs, (run) => [run.points[0], lastOf(run.points)].map((at) => ({ run, at })));
  var endsAt = groupBy(ends, (_ref72) => {
    var at = _ref72.at;
    return keyOf(at);
  });
  var extend = (line) => {
    var _a, _b;
    for (;;) {
      var meeting = (_a = endsAt[keyOf(lastOf(line))]) != null ? _a : [];
      var next =
        meeting.length === 2 &&
        ((_b = meeting.find((_ref73) => {
          var run = _ref73.run;
          return !run.isUsed;
        })) == null
          ? void 0
          : _b.run);
      if (!next) return line;
      next.isUsed = true;
      var points = next.points;
      append(line, samePoint(points[0], lastOf(line)) ? points : points.slice().reverse());
    }
  };
  return flatMap(runs, (run) => {
    if (run.isUsed) return [];
    run.isUsed = true;
    var line = extend(extend(run.points).reverse()).reverse();
    return [withoutSpecks(line, shortest)].filter((points) => points.length > 1);
  });
}
function withoutRepeats(lines) {
  var firstLine = dictionary();
  var runs = [];
  lines.forEach((line, index) => {
    var run;
    line.slice(1).forEach((end, i) => {
      var _a;
      var key = [keyOf(line[i]), keyOf(end)].sort().join(" ");
      if (((_a = firstLine[key]) != null ? _a : (firstLine[key] = index)) !== index) run = void 0;
      else if (run) run.push(end);
      else runs.push((run = [line[i], end]));
    });
  });
  return runs;
}
function append(line, more) {
  if (Math.abs(bend(line[line.length - 2], more[0], more[1])) < STRAIGHT) line.pop();
  more.slice(1).forEach((point) => line.push(point));
}
function withoutSpecks(line, shortest) {
  var isApart = (a, b) => squaredDistance(a, b) >= shortest * shortest;
  var kept = [line[0]];
  line.slice(1, -1).forEach((point) => isApart(lastOf(kept), point) && kept.push(point));
  while (kept.length > 0 && !isApart(lastOf(kept), lastOf(line))) kept.pop();
  return kept.concat(lastOf(line));
}
function lastOf(points) {
  return points[points.length - 1];
}
function keyOf(_ref74) {
  var x = _ref74.x,
    y = _ref74.y;
  return \`\${x},\${y}\`;
}

// src/core/region/measure.ts
function areaOf(region) {
  return region.reduce((sum2, _ref75) => {
    var top = _ref75.top,
      bottom = _ref75.bottom,
      edges = _ref75.edges;
    return sum2 + (bottom - top) * widthOf(edges);
  }, 0);
}
function widthOf(edges) {
  var width = 0;
  for (var i = edges.length - 1; i > 0; i -= 2) width += edges[i] - edges[i - 1];
  return width;
}
function countSpans(region) {
  return region.reduce((sum2, band) => sum2 + band.edges.length / 2, 0);
}
function countCorners(region) {
  return region.reduce(
    (sum2, band, index) => sum2 + 2 * newEdges(edgesAbove(region, index), band.edges),
    0,
  );
}
function newEdges(above, edges) {
  var count = 0;
  for (var i = 0, j = 0; i < edges.length; i++) {
    while (j < above.length && above[j] < edges[i]) j++;
    if (above[j] !== edges[i] || (i - j) % 2 !== 0) count++;
  }
  return count;
}

// src/core/merge/chords.ts
function findChords(region) {
  var conflicts = { first: [0], neighbours: [], rightCount: 0 };
  var most = 2 * countSpans(region);
  var chords = {
    rayCount: 0,
    rayX: new Float64Array(most),
    rayIsChord: new Uint8Array(most),
    passing: [],
    firstPassing: [0],
    conflicts,
  };
  region.forEach((_ref76, band) => {
    var edges = _ref76.edges;
    var _a;
    enterBand(
      chords,
      edgesAbove(region, band),
      edges,
      (_a = chords.firstPassing[band - 1]) != null ? _a : 0,
    );
    chords.firstPassing.push(chords.passing.length);
    checkLimit("crossings", chords.passing.length);
  });
  conflicts.rightCount = chords.rayCount;
  keepChordsOnly(conflicts, chords.rayIsChord);
  return chords;
}
function enterBand(chords, above, below, firstArriving) {
  var rayX = chords.rayX,
    rayIsChord = chords.rayIsChord,
    passing = chords.passing;
  var _chords$conflicts = chords.conflicts,
    first = _chords$conflicts.first,
    neighbours = _chords$conflicts.neighbours;
  var end = passing.length;
  var next = firstArriving;
  for (var a = 0, b = 0; a < above.length && b < below.length;) {
    var aboveLeft = above[a];
    var aboveRight = above[a + 1];
    var belowLeft = below[b];
    var belowRight = below[b + 1];
    if (aboveRight < belowRight) a += 2;
    else b += 2;
    var left = aboveLeft > belowLeft ? aboveLeft : belowLeft;
    var right = aboveRight < belowRight ? aboveRight : belowRight;
    if (left >= right) continue;
    var isChord = aboveLeft !== belowLeft && aboveRight !== belowRight;
    if (belowLeft < left) startRay(chords, left, isChord);
    for (; next < end; next++) {
      var ray = passing[next];
      var x = rayX[ray];
      if (x > right) break;
      if (x < left) continue;
      if (isChord) neighbours.push(ray);
      if (x > left && x < right) passing.push(ray);
      else rayIsChord[ray] = 1;
    }
    if (belowRight > right) startRay(chords, right, isChord);
    if (isChord) first.push(neighbours.length);
  }
}
function startRay(chords, x, onChord) {
  var ray = chords.rayCount++;
  chords.rayX[ray] = x;
  chords.passing.push(ray);
  if (onChord) chords.conflicts.neighbours.push(ray);
}
function keepChordsOnly(_ref77, rayIsChord) {
  var first = _ref77.first,
    neighbours = _ref77.neighbours;
  var kept = 0;
  for (var chord = 1, i = 0; chord < first.length; chord++) {
    for (var end = first[chord]; i < end; i++) {
      if (rayIsChord[neighbours[i]]) neighbours[kept++] = neighbours[i];
    }
    first[chord] = kept;
  }
  neighbours.length = kept;
}

// src/core/merge/matching.ts
var NONE = -1;
function largestIndependentSet(graph) {
  var leftCount = graph.first.length - 1;
  var partner = new Int32Array(graph.rightCount).fill(NONE);
  var reached = new Int32Array(leftCount);
  var search = {
    graph,
    round: 0,
    partner,
    reached,
    lookahead: new Int32Array(graph.first),
    path: new Int32Array(leftCount),
    cursor: new Int32Array(leftCount),
  };
  var unmatched = graph.first.slice(1).map((_, left) => left);
  for (var before = Infinity; unmatched.length < before;) {
    before = unmatched.length;
    search.round++;
    unmatched = unmatched.filter((left) => !augment(search, left));
  }
  return (right) => partner[right] === NONE || reached[partner[right]] !== search.round;
}
function augment(search, start) {
  var round = search.round,
    partner = search.partner,
    reached = search.reached,
    lookahead = search.lookahead,
    path = search.path,
    cursor = search.cursor;
  var _search$graph = search.graph,
    first = _search$graph.first,
    neighbours = _search$graph.neighbours;
  var step = round % 2 === 1 ? 1 : -1;
  var depth = 0;
  path[0] = start;
  while (depth >= 0) {
    var left = path[depth];
    var begin = first[left];
    var end = first[left + 1];
    var i = cursor[depth] + step;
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
}

// src/core/merge/fewest.ts
function fewest(region) {
  var _findChords = findChords(region),
    rayX = _findChords.rayX,
    rayIsChord = _findChords.rayIsChord,
    passing = _findChords.passing,
    firstPassing = _findChords.firstPassing,
    conflicts = _findChords.conflicts;
  var isChosen = largestIndependentSet(conflicts);
  var cuts = [];
  return stack(region, (band) => {
    cuts.length = 0;
    for (var i = firstPassing[band], end = firstPassing[band + 1]; i < end; i++) {
      var ray = passing[i];
      if (rayIsChord[ray] && isChosen(ray)) cuts.push(rayX[ray]);
    }
    return cuts;
  });
}

// src/core/merge/walls.ts
function walls(region) {
  var columns = stack(transpose(region));
  var across = notInside(stack(region), columns.map(transposeBox));
  var down = notInside(columns, across.map(transposeBox));
  return across.concat(down.map(transposeBox));
}
function notInside(boxes, others) {
  var byLeft = groupBy(
    others.sort((a, b) => b.top - a.top || a.left - b.left),
    (other) => other.left,
  );
  return boxes.filter((box) => {
    var _a;
    var column = (_a = byLeft[box.left]) != null ? _a : [];
    while (column.length > 0 && column[column.length - 1].bottom < box.bottom) column.pop();
    var other = column.length > 0 ? column[column.length - 1] : void 0;
    return !other || other.top > box.top || other.right < box.right;
  });
}

// src/core/merge/rectangles.ts
var RECTANGLE_METHODS = ["fewest", "rows", "walls"];
var SMOOTH_FACES = ["floors", "walls"];
function mergeRectangles(region, method, smooth) {
  if (method === "walls") return walls(region);
  var partition2 = method === "fewest" ? fewest : stack;
  return smooth === "floors" ? partition2(region) : partition2(transpose(region)).map(transposeBox);
}

// src/core/merge/meshers.ts
var MERGE_METHODS = [...RECTANGLE_METHODS, "outline", "convex"];
var MESHERS = {
  fewest: rectanglesBy("fewest"),
  rows: rectanglesBy("rows"),
  walls: rectanglesBy("walls"),
  outline: fromLoops(outlines),
  convex: fromLoops(seamlessPieces),
};
function rectanglesBy(method) {
  return (_ref78, _ref79) => {
    var region = _ref78.region,
      freeforms = _ref78.freeforms;
    var smooth = _ref79.smooth,
      tolerance = _ref79.tolerance;
    return mergeRectangles(region, method, smooth)
      .map(rectangleFigure)
      .concat(onTheirOwn(freeforms, tolerance));
  };
}
function fromLoops(figuresOf) {
  return (_ref80, _ref81) => {
    var region = _ref80.region,
      freeforms = _ref80.freeforms;
    var tolerance = _ref81.tolerance;
    var rings = flatMap(freeforms, (_ref82) => {
      var freeform = _ref82.freeform,
        x = _ref82.x,
        y = _ref82.y;
      return freeform.loops.map((loop) => movePoints(loop, x, y));
    });
    var others = freeforms.filter((_ref83) => {
      var freeform = _ref83.freeform;
      return freeform.loops.length === 0;
    });
    return figuresOf(outline(region, rings), tolerance).concat(onTheirOwn(others, tolerance));
  };
}
function outlines(given, tolerance) {
  var sturdy = flatMap(given, (loop) => {
    var _weld2 = weld([loop], tolerance.edge),
      loops = _weld2.loops,
      hairs = _weld2.hairs;
    if (loops[0] === loop) return loops;
    var strips = hairs.map((hair) => stripAround(hair, tolerance));
    return loops.concat(strips).map(cornersOf);
  });
  return sturdy.filter((loop) => canBeChain(loop, tolerance)).map(loopFigure);
}
function loopFigure(loop) {
  return pathFigure("polyline", withFourPoints(loop).concat(loop[0]));
}
function onTheirOwn(freeforms, _ref84) {
  var edge = _ref84.edge;
  var figures = [];
  var lines = [];
  var byPlace = dictionary();
  freeforms.forEach((_ref85) => {
    var freeform = _ref85.freeform,
      x = _ref85.x,
      y = _ref85.y;
    return freeform.figures.forEach((each) => {
      var _a, _b;
      var figure = moveFigure(each, x, y);
      var here = (_b = byPlace[(_a = \`\${figure.x},\${figure.y}\`)]) != null ? _b : (byPlace[_a] = []);
      if (here.some((other) => JSON.stringify(other) === JSON.stringify(figure))) return;
      here.push(figure);
      if (figure.shape === "polyline") lines.push(movePoints(figure.points, figure.x, figure.y));
      else figures.push(figure);
    });
  });
  return figures.concat(joinLines(lines, edge).map(lineFigure));
}
function lineFigure(line) {
  var isLoop2 = line.length > 3 && samePoint(line[0], line[line.length - 1]);
  return isLoop2 ? loopFigure(line.slice(0, -1)) : pathFigure("polyline", line);
}

// src/core/rules/rule.ts
var WORDS = ["all", "empty", "shapes"];
function ruleOf(clauses) {
  return { kind: "clauses", clauses };
}
function conditionsOf(_ref86) {
  var clauses = _ref86.clauses;
  return flatMap(clauses, (clause) => clause);
}
var parseRule = remembering(readRule);
function readRule(text) {
  if (plain(text) === "auto") return { kind: "auto" };
  var clauses = [[]];
  var end = text.length;
  operatorsIn(text)
    .reverse()
    .forEach((_ref87) => {
      var at = _ref87.at,
        word = _ref87.word;
      var condition = parseCondition(text.slice(at + word.length, end));
      if (!condition) return;
      clauses[0].unshift(condition);
      if (word === "or") clauses.unshift([]);
      end = at;
    });
  var first = parseCondition(text.slice(0, end));
  var whole = parseCondition(text);
  if (!first) return whole && ruleOf([[whole]]);
  clauses[0].unshift(first);
  return end < text.length && whole
    ? Object.assign(Object.assign({}, ruleOf(clauses)), {}, { whole })
    : ruleOf(clauses);
}
function operatorsIn(text) {
  var found = [];
  var pattern = /\\s(and|or)(?=\\s)/gi;
  for (var match = pattern.exec(text); match; match = pattern.exec(text)) {
    found.push({ at: match.index + 1, word: plain(match[1]) });
  }
  return found;
}
function parseCondition(text) {
  var parts = /^(not\\s+)?(?:(property|class|layer)\\s*:)?(.*)$/i.exec(text.trim());
  if (!parts) return void 0;
  var not = Boolean(parts[1]);
  if (!parts[2]) {
    var word = WORDS.find((each) => each === plain(parts[3]));
    return word && { kind: word, not };
  }
  var kind = plain(parts[2]);
  var _ref88 = kind === "class" ? [parts[3]] : parts[3].split("="),
    name = _ref88[0],
    value = _arrayLikeToArray(_ref88).slice(1);
  if (name.trim() === "") return void 0;
  var term = { kind, name: name.trim(), not };
  return value.length > 0 && kind !== "class"
    ? Object.assign(Object.assign({}, term), {}, { kind, value: value.join("=").trim() })
    : term;
}
function formatRule(rule2) {
  if (rule2.kind === "auto") return "auto";
  if (rule2.whole) return formatCondition(rule2.whole);
  return rule2.clauses.map((clause) => clause.map(formatCondition).join(" and ")).join(" or ");
}
function formatCondition(condition) {
  var name = "name" in condition ? \`:\${condition.name}\` : "";
  var value = "value" in condition && condition.value !== void 0 ? \`=\${condition.value}\` : "";
  return \`\${condition.not ? "not " : ""}\${condition.kind}\${name}\${value}\`;
}
function canBeWritten(term) {
  var parsed = parseRule(formatCondition(term));
  if ((parsed == null ? void 0 : parsed.kind) !== "clauses" || parsed.whole) return false;
  var _parsed$clauses = parsed.clauses,
    _parsed$clauses$ = _parsed$clauses[0],
    read = _parsed$clauses$[0];
  return !("name" in read && "name" in term) || read.name === term.name.trim();
}
function faultIn(text) {
  var _a;
  var parts = \` \${text} \`.replace(/\\s(and|or)(?=\\s)/gi, " \\n").split("\\n");
  var bad = (_a = parts.find((part2) => !parseCondition(part2))) == null ? void 0 : _a.trim();
  if (bad === void 0) return void 0;
  if (bad === "") return parts.length > 1 ? 'A term is missing beside "and" or "or".' : void 0;
  var _bad$replace$split = bad.replace(/^not\\s+/i, "").split(/\\s+/),
    word = _bad$replace$split[0],
    next = _bad$replace$split[1];
  if (/^(property|class|layer):/i.test(word)) {
    return \`A name is missing after "\${word.split("=")[0]}".\`;
  }
  if (next && parseCondition(word)) return \`"and" or "or" is missing before "\${next}".\`;
  return \`"\${word}" is no term.\`;
}

// src/core/rules/match.ts
function reachesEmpty(rule2) {
  return conditionsOf(rule2).some((_ref89) => {
    var kind = _ref89.kind,
      not = _ref89.not;
    return kind === (not ? "all" : "empty");
  });
}
function matches(rule2, traits) {
  var clauses = rule2.clauses,
    whole = rule2.whole;
  if (traits.isEmpty && !reachesEmpty(rule2)) return false;
  if (whole && hasTerm(whole, traits)) return !whole.not;
  return clauses.some((clause) => clause.every((condition) => meets(condition, traits)));
}
function meets(condition, traits) {
  return hasTerm(condition, traits) !== Boolean(condition.not);
}
function hasTerm(term, traits) {
  switch (term.kind) {
    case "all":
      return !traits.isEmpty;
    case "empty":
      return traits.isEmpty === true;
    case "shapes":
      return traits.shapes.length > 0;
    case "class":
      return traits.classNames.some((name) => plain(name) === plain(term.name));
    case "property":
      return hasValue(findProperty(traits.properties, term.name), term.value);
    case "layer":
      return hasValue(findProperty(layerProperties(traits), term.name), term.value);
  }
}
function layerProperties(_ref90) {
  var layerTags = _ref90.layerTags;
  return flatMap(layerTags, (_ref91) => {
    var properties = _ref91.properties;
    return properties;
  });
}
function hasValue(found, value) {
  if (value === void 0) {
    value = "true";
  }
  if (!found) return false;
  var wanted = comparable(value);
  if (wanted === "true" || wanted === "false") return isTrue(found) === (wanted === "true");
  return comparable(found.text) === wanted;
}

// src/core/rules/vocabulary.ts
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
    \`oneway 1way onesided jumpthrough jumpthru dropthrough dropthru fallthrough semisolid unisolid
     toponly solidtop topsolid cloudcollision cloudplatform passthroughplatform\`,
  ),
  sensor("trigger", "sensor istrigger", { weight: "firm" }),
  entry(
    "solid",
    \`solid solide solido solida blocked blocking blocker impassable impassible obstacle obstaculo
     obstruction barrier\`,
    { weight: "firm" },
  ),
  sensor("ladder", "ladder climbable climb vine rope echelle escalera leiter"),
  sensor("spikes", "spike spiky thorn"),
  sensor("lava", "lava acid"),
  sensor(
    "hazard",
    \`hazard hazardous deadly death kill killer lethal fatal damage damaging hurt harm harmful
     danger dangerous trap killzone instakill\`,
  ),
  sensor("water", "water liquid swim swimmable"),
  sensor("trigger", "trigger"),
  entry(
    "solid",
    \`collides collide collidable collideable collidible collision collider collided colliding
     collisionable collison colide colision colisao colisiona kollision\`,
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
var isFiller =
  setOf(\`tile layer cell map mask flag enabled on type kind area zone shape box object body terrain
   ground with player movement\`);
var isPosition = setOf("top bottom left right up down mid middle center corner inner outer");
var isElsewhere =
  setOf(\`light sight vision view shadow sound bullet projectile shot camera enemy npc monster ai fly
   flying boat spawn\`);
var namesKinds = setOf(
  "type kind class category group role tag terrain physics body behavior behaviour event ty",
);
function setOf(words) {
  var all = words.split(/\\s+/);
  return (word) => all.includes(word) || all.includes(word.replace(/s$/, ""));
}
var BY_WORD = dictionary();
VOCABULARY.forEach((each) =>
  each.words.forEach((word) => {
    var _a, _b;
    return (BY_WORD[word] = (_b = BY_WORD[(_a = \`\${word}s\`)]) != null ? _b : (BY_WORD[_a] = each));
  }),
);
function entryFor(word) {
  return BY_WORD[word];
}

// src/core/rules/sense.ts
var NEGATION = /^(non|not|no|un)/;
var VERB = /^(is|has|can)/;
var LONGEST = 3;
function wordsOf(text) {
  var _a;
  var spaced = text.replace(/([a-z\\d])([A-Z])/g, "$1 $2").replace(/([a-zA-Z])(\\d)/g, "$1 $2");
  return (_a = spaced.toLowerCase().match(/[a-z\\d]+/g)) != null ? _a : [];
}
function senseOf(text, use) {
  return SENSES[use](text);
}
var SENSES = {
  flag: remembering((text) => readSense(text, "flag")),
  kind: remembering((text) => readSense(text, "kind")),
};
function readSense(text, use) {
  var words = wordsOf(text);
  if (words.some(isElsewhere)) return void 0;
  var sense = senseAtEnd(words, use);
  for (var end = words.length - 1; !sense && use === "kind" && end > 0; end--) {
    var inner = senseAtEnd(words.slice(0, end), use);
    if (
      (inner == null ? void 0 : inner.weight) === "firm" ||
      (inner == null ? void 0 : inner.meaning) === "oneWay"
    )
      sense = inner;
  }
  return sense;
}
function senseAtEnd(words, use) {
  var _a;
  var isPadding = (word) =>
    isFiller(word) || (use === "kind" && (isPosition(word) || /^\\d+$/.test(word)));
  var best;
  var end = words.length;
  while (end > 0) {
    var found = phraseBefore(words, end);
    if (!found && !isPadding(words[end - 1])) break;
    end -= (_a = found == null ? void 0 : found.length) != null ? _a : 1;
    if (!found || (use === "flag" && found.entry.isKindOnly)) continue;
    var isWorded = end > 0 && words[end - 1].replace(NEGATION, "") === "";
    if (found.isNegated || isWorded) return oppositeOf(found.entry);
    if (!best || VOCABULARY.indexOf(found.entry) < VOCABULARY.indexOf(best)) best = found.entry;
  }
  return best;
}
function mentionsSolidity(text) {
  var words = wordsOf(text);
  return (
    !words.some(isElsewhere) &&
    words.some((word) => {
      var _a;
      return ((_a = entryFor(word)) == null ? void 0 : _a.weight) === "firm";
    })
  );
}
function phraseBefore(words, end) {
  var _a;
  for (var length = Math.min(LONGEST, end); length > 0; length--) {
    var phrase = words.slice(end - length, end).join("");
    var bare2 = phrase.replace(VERB, "");
    var entry2 = (_a = entryFor(phrase)) != null ? _a : entryFor(bare2);
    var negated = entryFor(bare2.replace(NEGATION, ""));
    if (entry2) return { entry: entry2, length, isNegated: false };
    if (negated) return { entry: negated, length, isNegated: true };
  }
  return void 0;
}
function oppositeOf(_ref92) {
  var meaning = _ref92.meaning,
    words = _ref92.words;
  if (meaning !== "solid" && meaning !== "open") return void 0;
  return { meaning: meaning === "solid" ? "open" : "solid", weight: "firm", words };
}

// src/core/rules/clues.ts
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
function cluesOf(traits) {
  if (traits !== last2.traits) last2 = { traits, clues: readClues(traits) };
  return last2.clues;
}
var last2 = { clues: [] };
function readClues(traits) {
  var ofLayers = propertyClues(layerProperties(traits), "layer")
    .filter((_ref93) => {
      var meaning = _ref93.meaning;
      return meaning !== "open";
    })
    .map((clue) =>
      clue.rank === "sensor flag"
        ? clue
        : Object.assign(Object.assign({}, clue), {}, { rank: "layer" }),
    );
  var all = propertyClues(traits.properties, "property").concat(
    flatMap(traits.classNames, classClues),
    ofLayers,
  );
  if (all.length < 2) return all;
  return flatMap(RANKS, (rank2) => all.filter((clue) => clue.rank === rank2));
}
var known = dictionary();
function remembered(key, find) {
  var clues = known[key];
  if (clues) return clues;
  var clue = find();
  return (known[key] = clue && canBeWritten(clue.term) ? [clue] : []);
}
function classClues(name) {
  return remembered(\`class:\${name}\`, () =>
    kindClue({ kind: "class", name }, senseOf(name, "kind")),
  );
}
function propertyClues(properties, kind) {
  return flatMap(withMembers(properties), (each) =>
    remembered(
      \`\${kind}:\${each.name}
\${each.text}\`,
      () => propertyClue(each, kind),
    ),
  );
}
function propertyClue(property2, kind) {
  var _a;
  var name = property2.name,
    text = property2.text,
    members = property2.members;
  if (members || plain(name).startsWith(PREFIX)) return void 0;
  var flag2 = senseOf(name, "flag");
  var byValue = { kind, name, value: text.trim() };
  var value = senseOf(text, "kind");
  if ((flag2 == null ? void 0 : flag2.meaning) === "solid" && value) {
    var isOpen2 = value.meaning === "open";
    if (value.meaning === "solid" || isOpen2) {
      var rank2 = isOpen2 ? "open flag" : "solid flag";
      return Object.assign(
        Object.assign({}, kindClue(byValue, value)),
        {},
        { term: byValue, meaning: value.meaning, rank: rank2 },
      );
    }
    return kindClue(byValue, value);
  }
  if (flag2) return flagClue({ kind, name }, flag2, isTrue(property2));
  var isKind = namesKinds((_a = wordsOf(name).pop()) != null ? _a : "") || /type$/i.test(name);
  if (value && (isKind || value.meaning === "oneWay")) return kindClue(byValue, value);
  var isUnclear = isTrue(property2) && mentionsSolidity(name);
  return isUnclear ? { term: { kind, name }, meaning: "unclear", rank: "faint" } : void 0;
}
function flagClue(term, entry2, isSet) {
  var meaning = entry2.meaning,
    weight = entry2.weight;
  if (meaning === "open" || (meaning === "solid" && weight !== "faint")) {
    var flagged = isSet ? term : Object.assign(Object.assign({}, term), {}, { value: "false" });
    return (meaning === "solid") === isSet
      ? { term: flagged, meaning: "solid", rank: "solid flag" }
      : { term: flagged, meaning: "open", rank: "open flag", isPermission: isSet };
  }
  return isSet ? kindClue(term, entry2) : void 0;
}
function kindClue(term, entry2) {
  if (!entry2) return void 0;
  var meaning = entry2.meaning,
    kind = entry2.kind,
    words = entry2.words;
  return { term, meaning, kind, rank: rankOf(entry2), word: words[0] };
}
function rankOf(_ref94) {
  var meaning = _ref94.meaning,
    weight = _ref94.weight;
  if (meaning === "oneWay") return "one-way";
  if (meaning === "sensor") return weight === "firm" ? "sensor flag" : "sensor kind";
  if (weight === "faint" || meaning === "bridge") return "faint";
  return weight === "firm" ? "solid kind" : "likely kind";
}

// src/core/rules/materials.ts
var ONE_WAY = property("oneway", true);
var SENSOR = property("sensor", true);
function materialOf(traits, _ref95) {
  var groupBy2 = _ref95.groupBy,
    objectClass = _ref95.objectClass,
    sensor2 = _ref95.sensor;
  var grouped = flatMap(groupBy2, (name) => groupValues(traits, name, objectClass));
  var added = sensor2 ? sensorProperties(traits, grouped) : oneWayProperties(traits);
  return {
    className: objectClass || (groupBy2.map(plain).includes("class") ? classOf(traits) : ""),
    properties: unique(
      grouped
        .filter((own) => added.every((each) => each === own || each.name !== own.name))
        .concat(added),
    ),
  };
}
function classOf(_ref96) {
  var classNames = _ref96.classNames,
    layerTags = _ref96.layerTags;
  var _a, _b, _c;
  return (_c =
    (_b = classNames[0]) != null
      ? _b
      : (_a = layerTags.find((_ref97) => {
            var className = _ref97.className;
            return className;
          })) == null
        ? void 0
        : _a.className) != null
    ? _c
    : "";
}
function groupValues(traits, name, objectClass) {
  var tile = traits.tile;
  if (plain(name) === "tile") {
    return tile.id < 0 ? [] : [property("tile", tile.id), property("tileset", tile.tileset)];
  }
  if (plain(name) === "class") {
    return objectClass && classOf(traits) ? [property("tileClass", classOf(traits))] : [];
  }
  var found = findGrouped(traits.properties.concat(layerProperties(traits)), name);
  return found ? [found] : [];
}
function findGrouped(properties, name) {
  var _a;
  return (_a = findProperty(properties, name)) != null
    ? _a
    : findProperty(properties, name.replace(/^property:/i, ""));
}
function oneWayProperties(traits) {
  var _a;
  var own = oneWayFlag(traits.properties);
  if (own) return [own];
  var clue = cluesOf(traits).find((_ref98) => {
    var meaning = _ref98.meaning;
    return meaning === "oneWay";
  });
  if (!clue) return [];
  if (clue.rank !== "layer") return [ONE_WAY];
  return optsOutOfOneWay(traits)
    ? []
    : [(_a = oneWayFlag(layerProperties(traits))) != null ? _a : ONE_WAY];
}
function optsOutOfOneWay(_ref99) {
  var properties = _ref99.properties;
  return properties.some((each) => {
    var _a;
    return (
      !isTrue(each) &&
      ((_a = senseOf(each.name, "flag")) == null ? void 0 : _a.meaning) === "oneWay"
    );
  });
}
function sensorProperties(traits, grouped) {
  var _a, _b;
  var kinds = flatMap(cluesOf(traits), (_ref100) => {
    var kind2 = _ref100.kind;
    return kind2 ? [kind2] : [];
  });
  if (kinds.length === 0 || findProperty(grouped, "kind")) return [SENSOR];
  var className = traits.classNames.find((name) => {
    var _a2;
    return ((_a2 = senseOf(name, "kind")) == null ? void 0 : _a2.kind) !== "trigger";
  });
  var kind =
    (_b = (_a = kinds.find((each) => each !== "trigger")) != null ? _a : className) != null
      ? _b
      : "trigger";
  return [property("kind", kind), SENSOR];
}
function carries(_ref101, name) {
  var properties = _ref101.properties;
  return ["class", "tile"].includes(plain(name)) || findGrouped(properties, name) !== void 0;
}
function materialKey(_ref102) {
  var className = _ref102.className,
    properties = _ref102.properties;
  var oneWay = oneWayFlag(properties);
  var values = properties.map((each) =>
    each === oneWay ? true : [plain(each.name), comparable(each.text)],
  );
  return JSON.stringify([plain(className), values]);
}

// src/core/rules/engines.ts
var ENGINE_NAMES = ["generic", "excalibur", "godot", "gamemaker"];
var GODOT_AREA = property("godot_node_type", "area");
function has(owners, name, value) {
  return owners.some((_ref103) => {
    var properties = _ref103.properties;
    return properties.some((p) => p.name === name && p.value === value);
  });
}
var ENGINES = {
  // The importers for Unity and Godot make a wall of any object that does not say otherwise.
  generic: {
    sensor: [property("unity:IsTrigger", true), GODOT_AREA],
    doubles: {
      catches: (_ref104) => {
        var tile = _ref104.tile,
          shapes = _ref104.shapes,
          layerTags = _ref104.layerTags,
          object = _ref104.object;
        return has([layerTags[0], ...(object ? [object] : [tile, ...shapes])], "collidable", true);
      },
      advice:
        'If your game loads the map with STI (L\\xD6VE), it also makes a collider of its own for all that is "collidable". Rename that property to "collides".',
    },
  },
  excalibur: {
    wall: [property("collisiontype", "Fixed")],
    sensor: [property("collisiontype", "Passive")],
    doubles: {
      catches: (_ref105) => {
        var layerTags = _ref105.layerTags,
          object = _ref105.object;
        return !object && has([layerTags[0]], "solid", true);
      },
      advice:
        'Excalibur also makes colliders of its own on a tile layer that is "solid". Rename that property to "collides".',
    },
    traps: [
      {
        catches: (_ref106) => {
          var shape = _ref106.shape;
          return shape === "polyline";
        },
        advice:
          "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
      },
      {
        catches: (_ref107) => {
          var shape = _ref107.shape,
            width = _ref107.width,
            height = _ref107.height;
          return shape === "ellipse" && width !== height;
        },
        advice: "Excalibur shrinks an ellipse to a circle. Draw a circle or a polygon on the tile.",
      },
    ],
  },
  godot: {
    oneWay: [property("one_way_collision", true)],
    sensor: [GODOT_AREA],
    doubles: {
      catches: (_ref108) => {
        var shapes = _ref108.shapes,
          layerTags = _ref108.layerTags,
          object = _ref108.object;
        return (
          shapes.length > 0 &&
          !object &&
          !has([layerTags[0]], "collision_enabled", false) &&
          !has(layerTags, "no_import", true)
        );
      },
      advice:
        'YATI also makes colliders of its own from tile shapes. Give each source layer the bool property "collision_enabled", unchecked.',
    },
  },
  gamemaker: {
    scale: ["scaleX", "scaleY"],
    traps: [
      {
        catches: (_ref109) => {
          var shape = _ref109.shape;
          return shape !== "rectangle";
        },
        advice:
          "GameMaker rooms keep only rectangles. Use merge = fewest, and set slopes to steps or box.",
      },
      {
        catches: (_, _ref110) => {
          var className = _ref110.className;
          return className === "";
        },
        advice:
          "The GameMaker export skips objects without a class. Set objectClass to the name of your wall object, or of the one for these sensors.",
      },
    ],
  },
};
function forEngine(name, material, cell) {
  var _ENGINES$name = ENGINES[name],
    _ENGINES$name$wall = _ENGINES$name.wall,
    wall = _ENGINES$name$wall === void 0 ? [] : _ENGINES$name$wall,
    _ENGINES$name$sensor = _ENGINES$name.sensor,
    sensor2 = _ENGINES$name$sensor === void 0 ? [] : _ENGINES$name$sensor,
    _ENGINES$name$oneWay = _ENGINES$name.oneWay,
    oneWay = _ENGINES$name$oneWay === void 0 ? [] : _ENGINES$name$oneWay,
    scale = _ENGINES$name.scale;
  var shared2 = material.properties.includes(SENSOR)
    ? withProperties(without(material, sensor2), sensor2)
    : withProperties(material, oneWayFlag(material.properties) ? wall.concat(oneWay) : wall);
  if (!scale) return () => shared2;
  return (figure) => {
    var factors = [figure.width / cell.width, figure.height / cell.height];
    var added = scale.map((each, i) =>
      Object.assign(Object.assign({}, property(each, factors[i])), {}, { isFloat: true }),
    );
    return figure.width > 0 ? withProperties(shared2, added) : shared2;
  };
}
function reshaped(name, _ref111, figure, cell) {
  var material = _ref111.material;
  var properties = material.properties.filter((_ref112) => {
    var isFloat = _ref112.isFloat;
    return !isFloat;
  });
  return {
    figure,
    material: forEngine(
      name,
      Object.assign(Object.assign({}, material), {}, { properties }),
      cell,
    )(figure),
  };
}
function withProperties(_ref113, added) {
  var className = _ref113.className,
    properties = _ref113.properties;
  var missing = added.filter((_ref114) => {
    var name = _ref114.name;
    return !properties.some((own) => own.name === name);
  });
  return { className, properties: properties.concat(missing) };
}
function without(_ref115, others) {
  var className = _ref115.className,
    properties = _ref115.properties;
  var kept = properties.filter((_ref116) => {
    var name = _ref116.name;
    return !others.some((other) => other.name === name);
  });
  return { className, properties: kept };
}
function doublesWarnings(name, pieces) {
  var doubles = ENGINES[name].doubles;
  return doubles && pieces.some(doubles.catches) ? [doubles.advice] : [];
}
function engineWarnings(name, colliders) {
  var _a;
  return flatMap((_a = ENGINES[name].traps) != null ? _a : [], (_ref117) => {
    var catches = _ref117.catches,
      advice = _ref117.advice;
    var count = colliders.filter((_ref118) => {
      var figure = _ref118.figure,
        material = _ref118.material;
      return catches(figure, material);
    }).length;
    return count > 0 ? [\`\${counted(count, "collider")} will not work. \${advice}\`] : [];
  });
}

// src/core/region/combine.ts
var PAST_THE_END = { top: Infinity, bottom: Infinity, edges: [] };
function subtract(region, holes) {
  return combine(region, holes, (inRegion, inHole) => inRegion && !inHole);
}
function unite(regions) {
  var _a;
  if (regions.length < 2) return (_a = regions[0]) != null ? _a : [];
  var half = regions.length >> 1;
  var a = unite(regions.slice(0, half));
  var b = unite(regions.slice(half));
  return a.length > 0 && b.length > 0 ? combine(a, b, (inA, inB) => inA || inB) : a.concat(b);
}
function combine(first, second, rule2) {
  var _a, _b;
  var result = [];
  var y = -Infinity;
  for (var i = 0, j = 0; i < first.length || j < second.length;) {
    var a = (_a = first[i]) != null ? _a : PAST_THE_END;
    var b = (_b = second[j]) != null ? _b : PAST_THE_END;
    var top = Math.max(y, Math.min(a.top, b.top));
    y = Math.min(a.top > top ? a.top : a.bottom, b.top > top ? b.top : b.bottom);
    var edges = combineEdges(a.top > top ? [] : a.edges, b.top > top ? [] : b.edges, rule2);
    appendBand(result, { top, bottom: y, edges });
    if (a.bottom === y) i++;
    if (b.bottom === y) j++;
  }
  return result;
}
function combineEdges(a, b, rule2) {
  var edges = [];
  var isInside2 = false;
  for (var i = 0, j = 0; i < a.length || j < b.length;) {
    var x = j === b.length || a[i] < b[j] ? a[i] : b[j];
    if (a[i] === x) i++;
    if (b[j] === x) j++;
    if (rule2(i % 2 === 1, j % 2 === 1) === isInside2) continue;
    edges.push(x);
    isInside2 = !isInside2;
  }
  return edges;
}

// src/core/shapes/affine.ts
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
  var cos = Math.cos((degrees * Math.PI) / 180);
  var sin = Math.sin((degrees * Math.PI) / 180);
  return linear(cos, -sin, sin, cos);
}
function transform(m, _ref119) {
  var x = _ref119.x,
    y = _ref119.y;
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

// src/core/shapes/frames.ts
var POINTS_PER_QUARTER = 4;
function ringOfFrame(_ref120) {
  var shape = _ref120.shape,
    width = _ref120.width,
    height = _ref120.height;
  var frame = ringOf({ left: 0, top: 0, right: width, bottom: height });
  if (shape === "rectangle") return frame;
  var radiusX = (shape === "capsule" ? Math.min(width, height) : width) / 2;
  var radiusY = shape === "capsule" ? radiusX : height / 2;
  var ring = [];
  frame.forEach((corner, quarter) => {
    for (var i = 0; i <= POINTS_PER_QUARTER; i++) {
      var angle = ((quarter + 2 + i / POINTS_PER_QUARTER) * Math.PI) / 2;
      ring.push({
        x: (corner.x === 0 ? radiusX : width - radiusX) + radiusX * Math.cos(angle),
        y: (corner.y === 0 ? radiusY : height - radiusY) + radiusY * Math.sin(angle),
      });
    }
  });
  return ring;
}
function placeFrame(figure, place, mayRotate) {
  var scaleX = Math.hypot(place.xx, place.yx);
  var scaleY = Math.hypot(place.xy, place.yy);
  var isSheared = !isNear(place.xx * place.xy + place.yx * place.yy, 0);
  if (isSheared || (figure.shape === "capsule" && !isNear(scaleX, scaleY))) return void 0;
  var degrees = (Math.atan2(place.yx, place.xx) * 180) / Math.PI;
  var quarters = Math.round(tidy(degrees) / 90);
  var sides = [Math.abs(figure.width) * scaleX, Math.abs(figure.height) * scaleY];
  var _ref121 = quarters % 2 === 0 ? sides : sides.reverse(),
    width = _ref121[0],
    height = _ref121[1];
  var isCircle = figure.shape !== "rectangle" && isNear(width, height);
  var rotation = isCircle ? 0 : tidy(degrees - quarters * 90);
  if (rotation !== 0 && !mayRotate) return void 0;
  var centre = transform(place, { x: figure.width / 2, y: figure.height / 2 });
  var toCentre = transform(rotating(rotation), { x: width / 2, y: height / 2 });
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

// src/core/shapes/bounds.ts
function pathOfFigure(figure) {
  var place = chain(rotating(figure.rotation), moving(figure.x, figure.y));
  var points = figure.points.length > 0 ? figure.points : ringOfFrame(figure);
  return points.map((point) => tidyPoint(transform(place, point)));
}
function boundsOfFigure(figure) {
  return isUpright(figure) ? boxOf(figure) : boundsOfPoints(pathOfFigure(figure));
}
function boundsOfPoints(points) {
  return boundsOf(
    points.map((_ref122) => {
      var x = _ref122.x,
        y = _ref122.y;
      return { left: x, top: y, right: x, bottom: y };
    }),
  );
}
function touching(boxes, others) {
  var found = boxes.map(() => []);
  var fromTop = (all) => all.map((_, i) => i).sort((a, b) => all[a].top - all[b].top || a - b);
  var waiting = fromTop(others);
  var next = 0;
  var open2 = [];
  fromTop(boxes).forEach((index) => {
    var _boxes$index = boxes[index],
      left = _boxes$index.left,
      top = _boxes$index.top,
      right = _boxes$index.right,
      bottom = _boxes$index.bottom;
    while (next < waiting.length && others[waiting[next]].top <= top) open2.push(waiting[next++]);
    open2 = open2.filter((i) => others[i].bottom >= top);
    var end = next;
    while (end < waiting.length && others[waiting[end]].top <= bottom) end++;
    found[index] = open2
      .concat(waiting.slice(next, end))
      .filter((i) => others[i].left <= right && others[i].right >= left)
      .sort((a, b) => a - b);
  });
  return found;
}

// src/core/shapes/blocks.ts
var SLOPES = ["keep", "steps", "box"];
var STEPS_PER_CELL = 4;
function blocksOf(_ref123, slopes2, cell) {
  var loops = _ref123.loops,
    figures = _ref123.figures;
  var slabs = loops.length > 0 ? slabsOfUnion(loops) : flatMap(figures, slabsOfFigure);
  var rise = Math.ceil(cell.height / STEPS_PER_CELL);
  var steps = [];
  slabs.forEach((slab) => addSteps(steps, slab, rise));
  if (steps.length === 0) return [];
  var bounds = boundsOf(steps);
  if (slopes2 === "box") return [bounds];
  return steps.map((_ref124) => {
    var left = _ref124.left,
      top = _ref124.top,
      right = _ref124.right,
      bottom = _ref124.bottom;
    return {
      left,
      top: Math.max(bounds.top, Math.floor(top / rise) * rise),
      right,
      bottom: Math.min(bounds.bottom, Math.ceil(bottom / rise) * rise),
    };
  });
}
function withSteps(_ref125, cell) {
  var region = _ref125.region,
    freeforms = _ref125.freeforms;
  var count = 0;
  var boxes = flatMap(freeforms, (_ref126) => {
    var freeform = _ref126.freeform,
      x = _ref126.x,
      y = _ref126.y;
    var steps = blocksOf(freeform, "steps", cell);
    checkLimit("shapes", (count += steps.length));
    return steps.map((step) => moveBox(step, x, y));
  });
  return { region: unite([region, regionOf(boxes)]), freeforms: [] };
}
function slabsOfFigure(figure) {
  var points = pathOfFigure(figure);
  if (figure.shape !== "polyline") return slabsInside(points);
  return points.slice(1).map((end, i) => {
    var _ref127 = points[i].y < end.y ? [points[i], end] : [end, points[i]],
      a = _ref127[0],
      b = _ref127[1];
    return { top: a.y, bottom: b.y, upper: [a.x, a.x], lower: [b.x, b.x] };
  });
}
function addSteps(steps, _ref128, rise) {
  var top = _ref128.top,
    bottom = _ref128.bottom,
    upper = _ref128.upper,
    lower = _ref128.lower;
  var from = top;
  var _loop3 = function () {
    var to = Math.min(bottom, (Math.floor(from / rise) + 1) * rise);
    var shares = top < bottom ? [from, to].map((y) => (y - top) / (bottom - top)) : [0, 1];
    var xs = (i) => shares.map((s) => upper[i] + s * (lower[i] - upper[i]));
    for (var i = 0; i < upper.length; i += 2) {
      steps.push(onPixels(Math.min(...xs(i)), from, Math.max(...xs(i + 1)), to));
    }
    checkLimit("shapes", steps.length);
    from = to;
  };
  do {
    _loop3();
  } while (from < bottom && upper.length > 0);
}
function onPixels(x1, y1, x2, y2) {
  var left = Math.floor(tidy(x1));
  var top = Math.floor(tidy(y1));
  var right = Math.max(left + 1, Math.ceil(tidy(x2)));
  return { left, top, right, bottom: Math.max(top + 1, Math.ceil(tidy(y2))) };
}

// src/core/settings/settings.ts
function choice(choices, words) {
  var parse = (text) => choices.find((each) => each === plain(text));
  return {
    kind: "choice",
    initial: choices[0],
    expected: choices.join(", "),
    choices,
    words,
    parse,
  };
}
function flag(initial) {
  var parse = (text) => {
    if (["true", "yes", "on", "1"].includes(plain(text))) return true;
    return ["false", "no", "off", "0"].includes(plain(text)) ? false : void 0;
  };
  return { kind: "flag", initial, expected: "true, false", parse };
}
function pixels(initial) {
  var parse = (text) => (/^(\\d+\\.?\\d*|\\.\\d+)$/.test(text.trim()) ? Number(text) : void 0);
  return { kind: "pixels", initial, expected: "a number of pixels, 0 for off", parse };
}
function free(initial, expected, parse) {
  return { kind: "text", initial, expected, parse };
}
function rule(keyword, stored) {
  var parse = (text) => {
    if ([keyword, stored].includes(plain(text))) return stored;
    var parsed = parseRule(text);
    return (parsed == null ? void 0 : parsed.kind) === "clauses" ? formatRule(parsed) : void 0;
  };
  var expected = \`\${keyword}, all, empty, shapes, property:NAME, property:NAME=VALUE, class:NAME, layer:NAME. Join them with "and" and "or"; "not" may come before each\`;
  return Object.assign(Object.assign({}, free(stored, expected, parse)), {}, { faultIn });
}
function parseNames(text) {
  var names = plain(text) === "none" ? [] : text.split(",").map((name) => name.trim());
  return unique(names.filter((name) => name !== ""));
}
var SETTINGS = {
  merge: {
    label: "Merge into",
    help: "Rectangles suit every engine, but leave seams. Convex polygons and outlines leave none",
    field: choice(MERGE_METHODS, {
      fewest: "The fewest rectangles",
      rows: "Rectangles, row by row",
      walls: "Long rectangles that overlap",
      outline: "Hollow outlines",
      convex: "Convex polygons, no seams",
    }),
  },
  smooth: {
    label: "No seams on",
    help: "A sliding body can catch where two rectangles meet. They can spare only one direction",
    field: choice(SMOOTH_FACES, { floors: "Floors and ceilings", walls: "Left and right sides" }),
  },
  wallThickness: {
    label: "Thin walls",
    help: "Shrinks whole tiles to this thickness, for top-down art whose walls do not fill a cell",
    field: pixels(0),
  },
  wallAnchor: {
    label: "Thin walls stand",
    help: "At the bottom for art that shows a wall's front, in the center for art seen from above",
    field: choice(["bottom", "center"], {
      bottom: "At the bottom of the tile",
      center: "In the center of the tile",
    }),
  },
  solid: {
    label: "Solid tiles",
    help: "The rule that picks tiles from the source layers, by their properties, class or shapes",
    field: rule("auto", "auto"),
  },
  bridges: {
    label: "Bridge tiles",
    help: "These open what is solid on the source layers beneath them, as a pier does over water",
    field: rule("none", ""),
  },
  sensor: {
    label: "Sensors, not solid",
    help: "The whole layer reports touches and blocks nothing, as ladders and spikes do",
    field: flag(false),
  },
  tileShapes: {
    label: "Use tile shapes",
    help: "Takes shapes from the Tile Collision Editor instead of whole cells",
    field: flag(true),
  },
  slopes: {
    label: "Slopes become",
    help: "For engines that know only rectangles: stairs, or a box, for every other shape",
    field: choice(SLOPES, { keep: "Slopes, as drawn", steps: "Stairs", box: "Boxes" }),
  },
  snap: {
    label: "Round shapes to",
    help: "Closes the hairline gaps between freehand tile shapes, so that they merge",
    field: pixels(1),
  },
  groupBy: {
    label: "Keep apart by",
    help: "Tiles merge only if these properties agree, and the colliders carry the values",
    field: free([], "none, or property names, class and tile, with commas between", parseNames),
  },
  objectClass: {
    label: "Class of colliders",
    help: "For a game that picks objects by their class, as GameMaker does",
    field: free("", "none, or any text", (text) => (plain(text) === "none" ? "" : text.trim())),
  },
  engine: {
    label: "Engine",
    help: "Adds the properties that its importer needs, and warns of shapes that it would drop",
    field: choice(ENGINE_NAMES, {
      generic: "Any other: Phaser, L\\xD6VE, Unity, libGDX, Bevy, pygame, your own",
      excalibur: "Excalibur",
      godot: "Godot",
      gamemaker: "GameMaker",
    }),
  },
  underscores: {
    label: "Use underscores",
    help: "Spells the layer's properties colliders_\\u2026, as Godot allows no colon",
    field: flag(false),
  },
  onSave: {
    label: "Refresh on save",
    help: "When off, the colliders follow the tiles only when you run a command",
    field: flag(true),
  },
};
var SETTING_NAMES = Object.keys(SETTINGS);
var DEFAULTS = SETTING_NAMES.reduce(
  (all, name) =>
    Object.assign(Object.assign({}, all), {}, { [name]: SETTINGS[name].field.initial }),
  {},
);
function parseSetting(name, text, label) {
  var _a;
  var field = SETTINGS[name].field;
  var value = field.parse(text);
  if (value === void 0) {
    var fault = (_a = field.faultIn) == null ? void 0 : _a.call(field, text);
    throw new Refusal(
      \`\${label} cannot be "\${text}". \${fault ? \`\${fault} \` : ""}Valid values: \${field.expected}.\`,
    );
  }
  return { [name]: value };
}
function scalarOf(settings, name) {
  var value = settings[name];
  return Array.isArray(value) ? value.join(",") : value;
}
function rulesOf(_ref129) {
  var solid = _ref129.solid,
    bridges2 = _ref129.bridges;
  var _a;
  var bridgeRule = parseRule(bridges2);
  return {
    solid: (_a = parseRule(solid)) != null ? _a : { kind: "auto" },
    bridges: (bridgeRule == null ? void 0 : bridgeRule.kind) === "clauses" ? bridgeRule : void 0,
  };
}

// src/core/settings/stored-settings.ts
var PLAIN_NAMES = SETTING_NAMES.map(plain);
function readSettings(properties, owner) {
  var settings = {};
  var isStrict = properties.some((_ref130) => {
    var name = _ref130.name;
    return settingCalled(name) === "underscores";
  });
  properties.forEach((each) => {
    var name = each.name,
      isInherited = each.isInherited;
    var text = settingText(each);
    if (isInherited && text === "") return;
    var setting = settingCalled(name);
    if (!setting) {
      if (!plain(isStrict ? withColon(name) : name).startsWith(PREFIX)) return;
      throw new Refusal(
        \`The property "\${name}" of \${owner} is not a setting. Remove it, or follow "\${PREFIX}" with one of: \${SETTING_NAMES.join(", ")}.\`,
      );
    }
    settings = Object.assign(
      Object.assign({}, parseSetting(setting, text, \`The property "\${name}" of \${owner}\`)),
      settings,
    );
  });
  return settings;
}
function settingText(_ref131) {
  var text = _ref131.text,
    type = _ref131.enumType;
  var isNumber = type && /^\\d+$/.test(text) && !type.values.includes(text);
  return isNumber ? namesOf({ type, number: Number(text) }) : text;
}
function settingEdits(properties, wanted, models) {
  if (models === void 0) {
    models = [];
  }
  var stored = Object.assign(Object.assign({}, DEFAULTS), readSettings(properties, "this layer"));
  var edits = {};
  SETTING_NAMES.forEach((setting) => {
    var _a, _b, _c, _d, _e;
    var value = scalarOf(wanted, setting);
    if (value === scalarOf(stored, setting)) return;
    var isIt = (_ref132) => {
      var name = _ref132.name;
      return settingCalled(name) === setting;
    };
    var own = properties.filter((each) => isIt(each) && !each.isInherited);
    var inherited = properties.filter((each) => isIt(each) && each.isInherited);
    own.forEach((_ref133) => {
      var name = _ref133.name;
      return (edits[name] = void 0);
    });
    var fallback = Object.assign(
      Object.assign({}, DEFAULTS),
      readSettings(inherited, "this layer"),
    );
    if (value === scalarOf(fallback, setting) && !((_a = own[0]) == null ? void 0 : _a.enumType))
      return;
    var type =
      (_b = own.concat(inherited, models.filter(isIt)).find((each) => each.enumType)) == null
        ? void 0
        : _b.enumType;
    var typed =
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
  var inherited = readSettings(
    properties.filter((_ref134) => {
      var isInherited = _ref134.isInherited;
      return isInherited;
    }),
    "this layer",
  );
  var given = Object.assign(Object.assign({}, DEFAULTS), inherited);
  return SETTING_NAMES.some(
    (name) =>
      scalarOf(given, name) === scalarOf(wanted, name) &&
      scalarOf(given, name) !== scalarOf(DEFAULTS, name),
  );
}
function settingCalled(propertyName) {
  var name = withColon(propertyName);
  if (!plain(name).startsWith(PREFIX)) return void 0;
  return SETTING_NAMES[PLAIN_NAMES.indexOf(plain(name.trim().slice(PREFIX.length)))];
}

// src/core/sync/targets.ts
function allTargets(map) {
  return map.layers
    .filter(isGenerated)
    .map((layer) =>
      Object.assign(
        Object.assign({ map, layer, name: layer.name, joined: [] }, findSources(map, layer)),
        findCuts(map, layer),
      ),
    );
}
function newTarget(map, sources, stem) {
  if (stem === void 0) {
    stem = "Colliders";
  }
  var taken = map.layers.map((layer) => layer.name);
  var name = stem;
  for (var n = 1; taken.includes(name); n++) {
    name = \`\${stem} (\${sources[0].name}\${n > 1 ? \` \${n}\` : ""})\`;
  }
  return { map, name, sources, lost: [], guessed: [], joined: [], cuts: [], lostCuts: [] };
}
function expand(map, layers) {
  return withContents(map, layers).filter(
    (layer) => isTileLayer(layer) || (layer.kind === "objects" && layers.includes(layer)),
  );
}
function layersOf(_ref135) {
  var map = _ref135.map,
    sources = _ref135.sources,
    cuts = _ref135.cuts;
  var holes = withContents(map, cuts);
  return expand(map, sources).filter((layer) => !holes.includes(layer));
}
function isSensorLayer(_ref136) {
  var layer = _ref136.layer;
  var _a;
  var isOn = (each) =>
    settingCalled(each.name) === "sensor" && isTrue(each) && plain(each.text) !== "off";
  return (_a = layer == null ? void 0 : layer.properties.some(isOn)) != null ? _a : false;
}
function hasSensorLayer(target) {
  if (target.getsSensors) return true;
  var own = layersOf(target);
  return allTargets(target.map).some(
    (other) => isSensorLayer(other) && layersOf(other).some((layer) => own.includes(layer)),
  );
}

// src/core/sync/cuts.ts
function cutTargetsFor(map, selection) {
  var _a;
  var all = allTargets(map);
  var selected = all.filter((_ref137) => {
    var layer = _ref137.layer;
    return selection.some((each) => each === layer);
  });
  var walls2 = all.filter((target) => !isSensorLayer(target));
  var targets = (_a = [selected, walls2, all].find((some) => some.length > 0)) != null ? _a : [];
  return withCuts(targets, selection.filter(canBeSource));
}
function withCuts(targets, cuts) {
  if (cuts.length === 0) return targets;
  var generated = cuts.find(isGenerated);
  if (generated) {
    throw new Refusal(
      \`\${quoted(generated.name)} is a generated layer, so it cannot be cut out. Name a layer of your own.\`,
    );
  }
  var hasWalls = targets.some((target) => !isSensorLayer(target));
  return targets.map((target) => {
    if (hasWalls && isSensorLayer(target)) return target;
    var changed = Object.assign(
      Object.assign({}, target),
      {},
      {
        sources: target.sources.filter((source) => !cuts.includes(source)),
        cuts: unique(target.cuts.concat(cuts)),
      },
    );
    if (layersOf(changed).length === 0 && layersOf(target).length > 0) {
      throw new Refusal(
        \`\${quoted(target.name)} is made from \${quoted(layersOf(target)[0].name)}, so cutting that out would leave nothing. Draw the gaps on a layer of their own, and cut that out.\`,
      );
    }
    return changed;
  });
}

// src/core/sync/defaults.ts
var WALLS_NAME = "Colliders";
var NAME = "layerName",
  SOURCES = "sourceLayers",
  CUTS = "cutLayers";
var NOTICE = \`\${PREFIX} needs tiled-colliders 0.2 or later\`;
function readDefaults(map) {
  var keys = unique(
    ours(map.properties.concat(map.projectProperties)).map((_ref138) => {
      var layer = _ref138.layer;
      return layer;
    }),
  );
  return {
    walls: readRecipe(map, ""),
    sensors: keys.filter((key) => key !== "").map((key) => readRecipe(map, key)),
  };
}
function namesSources(map) {
  return namesIn(textOf2(map, "", SOURCES)).length > 0;
}
function defaultProperties(_ref139) {
  var walls2 = _ref139.walls,
    sensors = _ref139.sensors;
  var values = { [NOTICE]: true };
  if (walls2.name !== WALLS_NAME) values[PREFIX + NAME] = walls2.name;
  [walls2, ...sensors].forEach((recipe) => {
    var start = recipe === walls2 ? PREFIX : \`\${PREFIX}\${recipe.name}/\`;
    values[start + SOURCES] = formatNames(recipe.sources);
    if (recipe.cuts.length > 0) values[start + CUTS] = formatNames(recipe.cuts);
    SETTING_NAMES.filter((name) => name in recipe.settings && name !== "sensor").forEach(
      (name) =>
        (values[start + name] = scalarOf(
          Object.assign(Object.assign({}, DEFAULTS), recipe.settings),
          name,
        )),
    );
  });
  return values;
}
function isOurs(name) {
  return plain(name).startsWith(PREFIX) || settingCalled(name) !== void 0;
}
function readRecipe(map, layer) {
  var settingsOf = (properties, owner) => {
    var settings = flatMap(ours(properties), (each) =>
      each.layer === layer && ![NAME, SOURCES, CUTS].map(plain).includes(plain(each.key))
        ? [Object.assign(Object.assign({}, each.property), {}, { name: PREFIX + each.key })]
        : [],
    );
    return readSettings(settings, layer ? \`\${owner}, for "\${layer}",\` : owner);
  };
  return {
    name: layer || textOf2(map, "", NAME) || WALLS_NAME,
    sources: namesIn(textOf2(map, layer, SOURCES)),
    cuts: namesIn(textOf2(map, layer, CUTS)),
    settings: Object.assign(
      Object.assign(
        Object.assign({}, settingsOf(map.projectProperties, "the project")),
        settingsOf(map.properties, "the map"),
      ),
      layer ? { sensor: true } : {},
    ),
  };
}
function textOf2(map, layer, key) {
  var _a;
  var all = ours(map.properties.concat(map.projectProperties));
  var found = all.find((each) => each.layer === layer && plain(each.key) === plain(key));
  return (_a = found == null ? void 0 : found.property.text.trim()) != null ? _a : "";
}
function ours(properties) {
  return properties
    .filter((_ref140) => {
      var name = _ref140.name;
      return isOurs(name) && name !== NOTICE;
    })
    .map((property2) => {
      var rest = property2.name.trim().slice(PREFIX.length);
      var slash = rest.lastIndexOf("/");
      return {
        layer: rest.slice(0, Math.max(slash, 0)),
        key: rest.slice(slash + 1),
        property: property2,
      };
    });
}
function formatNames(names) {
  var isPlain = (name) => !/[,"]|^\\s|\\s$|^$|^none$/i.test(name);
  return names.map((name) => (isPlain(name) ? name : \`"\${name.replace(/"/g, '""')}"\`)).join(", ");
}
function namesIn(text) {
  var _a;
  if (plain(text) === "none") return [];
  var items = (_a = text.match(/"(?:[^"]|"")*"|[^,\\s][^,]*/g)) != null ? _a : [];
  return items.map((item) =>
    /^".*"$/.test(item) ? item.slice(1, -1).replace(/""/g, '"') : item.trim(),
  );
}

// src/core/model/tile.ts
var PLAIN_TILE = { id: -1, tileset: "", className: "", properties: [] };
function hasDefaults(_ref141) {
  var properties = _ref141.properties;
  return properties.some((_ref142) => {
    var isInherited = _ref142.isInherited;
    return isInherited;
  });
}
var FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };

// src/core/rules/usage.ts
var FEW_TILES = 6;
function isCollisionName(name) {
  var sense = senseOf(name, "kind");
  return (sense == null ? void 0 : sense.meaning) === "solid" && sense.weight === "firm";
}
function isBackdrop(layer, level) {
  var _a;
  var meaning = (_a = senseOf(layer.name, "kind")) == null ? void 0 : _a.meaning;
  if (meaning === "solid") return false;
  return (
    meaning === "open" || /floor/i.test(layer.name) || coverage(paintOf([layer]), level) >= 0.5
  );
}
function cellsOf(pieces) {
  return unite(
    pieces.map((_ref143) => {
      var cells = _ref143.cells;
      return cells;
    }),
  );
}
function coverage(cells, level) {
  var _extentOf = extentOf(level),
    left = _extentOf.left,
    top = _extentOf.top,
    right = _extentOf.right,
    bottom = _extentOf.bottom;
  var area = (right - left) * (bottom - top);
  return area >= FEW_TILES && bottom - top > 1 && cells.length > 0 ? areaOf(cells) / area : 0;
}
function paintOf(layers) {
  return unite(
    flatMap(layers, (_ref144) => {
      var patches = _ref144.patches;
      return patches.map((_ref145) => {
        var cells = _ref145.cells;
        return cells;
      });
    }),
  );
}
function extentOf(_ref146) {
  var size = _ref146.size,
    layers = _ref146.layers;
  if (size) return { left: 0, top: 0, right: size.width, bottom: size.height };
  return boundsOf(stack(paintOf(layers)));
}
function hemsIn(marked, plain2, level) {
  var walls2 = cellsOf(marked);
  var floor = subtract(cellsOf(plain2), walls2);
  var grown = stack(floor).map((_ref147) => {
    var left = _ref147.left,
      top = _ref147.top,
      right = _ref147.right,
      bottom = _ref147.bottom;
    return { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
  });
  var around = regionOf(grown);
  var againstWalls = areaOf(around) - areaOf(subtract(around, walls2));
  var unpainted = subtract(around, paintOf(level.layers));
  var outside = subtract(unpainted, regionOf([extentOf(level)]));
  var isOneRow = extentOf(level).bottom - extentOf(level).top < 2;
  return !isOneRow && areaOf(unpainted) - areaOf(outside) <= againstWalls / 2;
}
function buildOf(_ref148) {
  var shapes = _ref148.shapes,
    tile = _ref148.tile;
  var _a, _b;
  var _ref149 = (_b = (_a = tile.collision) == null ? void 0 : _a.image) != null ? _b : {},
    _ref149$width = _ref149.width,
    width = _ref149$width === void 0 ? 0 : _ref149$width,
    _ref149$height = _ref149.height,
    height = _ref149$height === void 0 ? 0 : _ref149$height;
  var _boundsOf = boundsOf(shapes.map(boundsOfFigure)),
    left = _boundsOf.left,
    top = _boundsOf.top,
    right = _boundsOf.right,
    bottom = _boundsOf.bottom;
  if (right - left < 0.9 * width) return "prop";
  var isBox2 = shapes.length === 1 && shapes[0].shape === "rectangle";
  return isBox2 && bottom - top >= 0.9 * height ? "block" : "ground";
}

// src/core/shapes/grid.ts
function cellSize(grid) {
  if (grid.orientation === "isometric") return { width: grid.height, height: grid.height };
  if (!("stagger" in grid)) return grid;
  var along = 2 * grid.stagger.step - grid.stagger.sideLength;
  var across = 2 * halfCell(grid);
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
  var _grid$stagger = grid.stagger,
    axis = _grid$stagger.axis,
    step = _grid$stagger.step;
  return axis === "y"
    ? { x: (2 * x + shiftOf(grid.stagger, y)) * halfCell(grid), y: y * step }
    : { x: x * step, y: (2 * y + shiftOf(grid.stagger, x)) * halfCell(grid) };
}
function halfCell(grid) {
  return Math.floor((grid.stagger.axis === "y" ? grid.width : grid.height) / 2);
}
function shiftOf(stagger, index) {
  return (index & 1) ^ (stagger.shifted === "even" ? 1 : 0);
}
function screenToObject(grid) {
  if (grid.orientation === "isometric") {
    return linear(grid.height / grid.width, 1, -grid.height / grid.width, 1);
  }
  if (grid.orientation !== "oblique") return IDENTITY;
  var shearX = grid.skew.x / grid.height;
  var shearY = grid.skew.y / grid.width;
  var area = 1 - shearX * shearY;
  return area === 0 ? IDENTITY : linear(1 / area, -shearX / area, -shearY / area, 1 / area);
}

// src/core/shapes/placement.ts
function placement(shape, collision, flips, grid) {
  return chain(
    shapeToImage(shape, collision),
    imageToAnchor(collision, flips, grid),
    anchorToCell(grid),
  );
}
function shapeToImage(shape, _ref150) {
  var image = _ref150.image,
    isometricGrid = _ref150.isometricGrid;
  if (!isometricGrid) return chain(rotating(shape.rotation), moving(shape.x, shape.y));
  var width = isometricGrid.width,
    height = isometricGrid.height;
  var project = linear(width / height / 2, -width / height / 2, 0.5, 0.5);
  var _transform = transform(project, shape),
    x = _transform.x,
    y = _transform.y;
  return chain(project, rotating(shape.rotation), moving(x + width / 2, y + image.height - height));
}
function imageToAnchor(_ref151, flips, grid) {
  var image = _ref151.image,
    drawingOffset = _ref151.drawingOffset,
    fit = _ref151.fit;
  var box = fit === "none" ? image : grid;
  var scaleX = box.width / image.width;
  var scaleY = box.height / image.height;
  if (fit === "keepAspect") scaleX = scaleY = Math.min(scaleX, scaleY);
  var has2 = (flip3) => (flips & flip3) !== 0;
  var mirror = scaling(has2(FLIP.horizontal) ? -1 : 1, has2(FLIP.vertical) ? -1 : 1);
  var flip2 = mirror;
  if (grid.orientation === "hexagonal") {
    flip2 = chain(
      mirror,
      rotating((has2(FLIP.diagonal) ? 60 : 0) + (has2(FLIP.hexagonal120) ? 120 : 0)),
    );
  } else if (has2(FLIP.diagonal)) {
    var toCorner = (box.height - box.width) / 2;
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

// src/core/shapes/snap.ts
function snapPoints(points, step, cell) {
  if (step === 0) return points;
  var snapAll = (values, size) => {
    var rounded = values.map((value) => snapValue(value, step, size));
    var vanishes = isConstant(rounded) && !isConstant(values);
    return vanishes ? values : rounded;
  };
  var xs = points.map((point) => point.x);
  var ys = points.map((point) => point.y);
  var snappedYs = snapAll(ys, cell.height);
  return snapAll(xs, cell.width).map((x, i) => ({ x, y: snappedYs[i] }));
}
function snapValue(value, step, size) {
  var edge = Math.round(value / size) * size;
  return tidy(Math.abs(value - edge) < step / 2 ? edge : Math.round(value / step) * step);
}
function isConstant(values) {
  return values.every((value) => value === values[0]);
}

// src/core/shapes/stamp.ts
function stampOf(collision, flips, options) {
  var placeOf2 = (shape) => placement(shape, collision, flips, options.grid);
  return stampOfShapes(collision.shapes, placeOf2, options);
}
function stampOfShapes(shapes, placeOf2, options) {
  var stamp = { boxes: [], freeforms: [] };
  shapes.filter(canCollide).forEach((shape) => addShape(stamp, shape, placeOf2(shape), options));
  var slopes2 = options.slopes,
    grid = options.grid;
  if (slopes2 === "keep") return stamp;
  var blocks = flatMap(stamp.freeforms, (each) => blocksOf(each, slopes2, cellSize(grid)));
  return { boxes: stamp.boxes.concat(blocks), freeforms: [] };
}
function canCollide(figure) {
  if (figure.shape === "other") return false;
  if (figure.shape === "polyline") {
    return figure.points.some((p) => !samePoint(p, figure.points[0]));
  }
  return hasArea(pointsOf(figure).map(tidyPoint));
}
function addShape(stamp, shape, place, options) {
  var cell = cellSize(options.grid);
  var exact = pointsOf(shape).map((point) => tidyPoint(transform(place, point)));
  var snapped = snapPoints(exact, options.snap, cell);
  if (
    shape.shape === "polyline" &&
    !(samePoint(exact[0], exact[exact.length - 1]) && hasArea(exact))
  ) {
    stamp.freeforms.push({
      loops: [],
      figures: [pathFigure("polyline", withoutRepeats2(snapped))],
    });
    return;
  }
  var isRound = shape.shape === "ellipse" || shape.shape === "capsule";
  var ring = isRound || !hasArea(snapped) ? exact : snapped;
  if (isRectilinear(ring)) {
    var bands = slabsInside(ring).map((_ref152) => {
      var top = _ref152.top,
        bottom = _ref152.bottom,
        upper = _ref152.upper;
      return { top, bottom, edges: upper };
    });
    stamp.boxes.push(...stack(bands));
    return;
  }
  var mayRotate =
    options.grid.orientation !== "isometric" && options.grid.orientation !== "oblique";
  var keepsKind = isRound || shape.shape === "rectangle";
  var frame = keepsKind ? placeFrame(shape, place, mayRotate) : void 0;
  var slabs = slabsInside(shape.rotation % 90 === 0 ? ring : exact);
  stamp.freeforms.push({
    loops: frame && isRound ? [] : traceLoops(slabs),
    figures: frame ? [frame] : polygonsOf(slabs, toleranceFor(cell)),
  });
}
function pointsOf(figure) {
  return figure.shape === "polygon" || figure.shape === "polyline"
    ? figure.points
    : ringOfFrame(figure);
}
function withoutRepeats2(points) {
  return points.filter((point, i) => i === 0 || !samePoint(point, points[i - 1]));
}
function hasArea(ring) {
  return slabsInside(ring).some((slab) => slab.upper.length > 0);
}

// src/core/plan/pieces.ts
function piecesOf2(level, layers) {
  if (layers === void 0) {
    layers = level.layers;
  }
  return flatMap(layers, (layer) => {
    var offset = offsetOf(layer, level);
    var ofCells = flatMap(layer.patches, (_ref153) => {
      var cells = _ref153.cells,
        tile = _ref153.tile,
        flips = _ref153.flips;
      var where = { layer, offset, cells, count: areaOf(cells), flips };
      return traitsOf(tile, layer.tags).map((traits) =>
        Object.assign(Object.assign({}, traits), where),
      );
    });
    var usable = layer.objects.filter((_ref154) => {
      var figure = _ref154.figure;
      return canCollide(figure);
    });
    var ofObjects = flatMap(usable, (object) => {
      var _a;
      var _ref155 = (_a = object.placed) != null ? _a : {},
        _ref155$tile = _ref155.tile,
        tile = _ref155$tile === void 0 ? PLAIN_TILE : _ref155$tile,
        _ref155$flips = _ref155.flips,
        flips = _ref155$flips === void 0 ? 0 : _ref155$flips;
      var where = { layer, offset, cells: [], count: 1, flips, object };
      return traitsOf(tile, layer.tags, object).map((traits) =>
        Object.assign(Object.assign({}, traits), where),
      );
    });
    return ofCells.concat(ofObjects);
  });
}
function traitsOf(tile, layerTags, object) {
  var _a, _b;
  var usable =
    (_b = (_a = tile.collision) == null ? void 0 : _a.shapes.filter(canCollide)) != null ? _b : [];
  var alike = groupBy(usable, tagsKey);
  var sets = unique(
    usable.map((shape) => {
      var _a2;
      return (_a2 = alike[tagsKey(shape)]) != null ? _a2 : [];
    }),
  );
  return (sets.length > 0 ? sets : [[]]).map((shapes) => {
    var owners = shapes.slice(0, 1).concat(object != null ? object : [], tile);
    return {
      classNames: owners
        .map((_ref156) => {
          var className = _ref156.className;
          return className;
        })
        .filter((name) => name !== ""),
      properties: flatMap(owners, (_ref157) => {
        var properties = _ref157.properties;
        return properties;
      }),
      layerTags,
      tile,
      shapes,
    };
  });
}
function unpaintedPieces(level, isOptional) {
  if (isOptional === void 0) {
    isOptional = false;
  }
  var layers = level.layers.filter((_ref158) => {
    var kind = _ref158.kind;
    return kind === "tiles";
  });
  if (layers.length === 0) return [];
  var layer = layers[0];
  if (
    layers.some((_ref159) => {
      var offset2 = _ref159.offset;
      return offset2.x !== layer.offset.x || offset2.y !== layer.offset.y;
    })
  ) {
    if (isOptional) return [];
    throw new Refusal(
      "With solid = empty, all source layers need the same offset. Align them, or use one.",
    );
  }
  var bounds = extentOf(level);
  var cells = bounds.left < bounds.right ? subtract(regionOf([bounds]), paintOf(layers)) : [];
  var _traitsOf = traitsOf(PLAIN_TILE, layer.tags),
    traits = _traitsOf[0];
  var offset = offsetOf(layer, level);
  return [
    Object.assign(
      Object.assign({}, traits),
      {},
      { isEmpty: true, layer, offset, cells, count: areaOf(cells), flips: 0 },
    ),
  ];
}
function offsetOf(_ref160, _ref161) {
  var offset = _ref160.offset;
  var grid = _ref161.grid;
  return transform(screenToObject(grid), offset);
}

// src/core/plan/relevance.ts
var identityKey = (tile) => [tile.id, tile.tileset, tagsKey(tile), collisionKey(tile)].join();
var anyRuleKey = (tile) =>
  traitsOf(tile, [])
    .map((_ref162) => {
      var classNames = _ref162.classNames,
        properties = _ref162.properties,
        shapes = _ref162.shapes;
      return [classNames, tagsKey({ className: "", properties }), shapes.length > 0].join();
    })
    .join();
function tileKeyFor(settings, withClues) {
  if (withClues === void 0) {
    withClues = false;
  }
  var _rulesOf = rulesOf(settings),
    solid = _rulesOf.solid,
    bridges2 = _rulesOf.bridges;
  var isAuto = solid.kind === "auto";
  var rules = flatMap([solid, bridges2], (rule2) =>
    (rule2 == null ? void 0 : rule2.kind) === "clauses" ? [rule2] : [],
  );
  var terms = flatMap(rules, (rule2) => {
    var _a;
    return conditionsOf(rule2).concat((_a = rule2.whole) != null ? _a : []);
  });
  var mayBeSolid = (traits) =>
    isAuto ||
    terms.some((_ref163) => {
      var kind = _ref163.kind;
      return kind === "layer";
    }) ||
    matches(solid, traits);
  var keyOf2 = (traits) => [
    terms.map((term) => hasTerm(term, traits)),
    terms.map((term) => {
      var _a;
      return (
        "name" in term &&
        ((_a = findProperty(traits.properties, term.name)) == null ? void 0 : _a.isInherited)
      );
    }),
    isAuto || withClues
      ? cluesOf(traits).map((_ref164) => {
          var term = _ref164.term;
          return formatCondition(term);
        })
      : [],
    mayBeSolid(traits) && materialKey(materialOf(traits, settings)),
    mayBeSolid(traits) && optsOutOfOneWay(traits),
  ];
  var keyOfTile = (tile) => {
    var all = traitsOf(tile, []);
    var hasGeometry = isAuto || (settings.tileShapes && all.some(mayBeSolid));
    var inherits = hasDefaults(tile) && all.some(mayBeSolid) ? "+" : "";
    return JSON.stringify(all.map(keyOf2)) + inherits + (hasGeometry ? collisionKey(tile) : "");
  };
  if (settings.groupBy.some((name) => plain(name) === "tile")) return keyOfTile;
  var known2 = dictionary();
  var brief = (_ref165) => {
    var name = _ref165.name,
      text = _ref165.text,
      isInherited = _ref165.isInherited,
      members = _ref165.members;
    return \`\${name}\\0\${text}\\0\${isInherited}\\0\${members == null ? void 0 : members.map(brief).join()}\`;
  };
  return (tile) => {
    var _a, _b;
    return tile.collision
      ? keyOfTile(tile)
      : (_b = known2[(_a = \`\${tile.className}\\0\${tile.properties.map(brief).join()}\`)]) != null
        ? _b
        : (known2[_a] = keyOfTile(tile));
  };
}
function collisionKey(_ref166) {
  var collision = _ref166.collision;
  var withoutValues = (name, value) => (name === "value" ? void 0 : value);
  return collision ? JSON.stringify(collision, withoutValues) : "";
}
function needsTilesets(_ref167) {
  var solid = _ref167.solid,
    bridges2 = _ref167.bridges,
    groupBy2 = _ref167.groupBy,
    tileShapes = _ref167.tileShapes;
  if (bridges2 !== "") return true;
  return solid !== "empty" && (solid !== "all" || tileShapes || groupBy2.length > 0);
}

// src/core/sync/role.ts
var WALLS = { className: "collision", color: "#ff8000" };
var SENSORS = { className: "", color: "#00b4ff" };
function roleEdits(_ref168, _ref169, wasSensor) {
  var layer = _ref168.layer,
    name = _ref168.name;
  var sensor2 = _ref169.sensor;
  var _ref170 = sensor2 ? [SENSORS, WALLS] : [WALLS, SENSORS],
    look = _ref170[0],
    other = _ref170[1];
  var properties = { collidable: sensor2 ? void 0 : true };
  if (!layer) return { layer: Object.assign({ kind: "new", name }, look), properties };
  if (sensor2 === wasSensor) return { layer, properties: {} };
  return {
    layer,
    className: layer.className === other.className ? look.className : void 0,
    properties,
  };
}

// src/core/sync/inputs.ts
function readStored(target) {
  var _a;
  var map = target.map,
    layer = target.layer,
    lost = target.lost,
    preset = target.preset;
  var ledger = readLedger(layer);
  if (lost.length > 0) throw lostSources(lost);
  if (layer && !preset) {
    return {
      ledger,
      settings: Object.assign(
        Object.assign({}, DEFAULTS),
        readSettings(settingProperties(layer), "this layer"),
      ),
    };
  }
  var _ref171 = preset != null ? preset : readDefaults(map).walls,
    settings = _ref171.settings;
  var className =
    (_a = layer == null ? void 0 : layer.className) != null
      ? _a
      : settings.sensor
        ? ""
        : WALLS.className;
  return {
    ledger,
    settings: Object.assign(Object.assign({}, baseSettings(map, className)), settings),
  };
}
function baseSettings(map, className) {
  return Object.assign(
    Object.assign({}, DEFAULTS),
    readSettings(classSettings(map, className), \`the class "\${className}"\`),
  );
}
function lostSources(lost) {
  return new Refusal(
    \`Its source layer \${lost.join(" and ")} is not in this map. Bring that back; or select this layer together with the right tile layers and run Generate Colliders; or delete this layer.\`,
  );
}
function refreshesOnSave(_ref172) {
  var layer = _ref172.layer;
  var _a;
  var onSave = settingProperties(layer).filter((_ref173) => {
    var name = _ref173.name;
    return settingCalled(name) === "onSave";
  });
  return (_a = readSettings(onSave, "this layer").onSave) != null ? _a : DEFAULTS.onSave;
}
function settingProperties(layer) {
  var _a;
  return ((_a = layer == null ? void 0 : layer.properties) != null ? _a : []).filter((_ref174) => {
    var name = _ref174.name;
    return !BOOKKEEPING.includes(withColon(name));
  });
}
function settingsWithClass(_ref175, className) {
  var map = _ref175.map,
    layer = _ref175.layer;
  var own = settingProperties(layer).filter((_ref176) => {
    var isInherited = _ref176.isInherited;
    return !isInherited;
  });
  return own.concat(classSettings(map, className));
}
function classSettings(map, className) {
  var defaults = className === "" ? [] : map.readLayerDefaults(className);
  return defaults.filter((_ref177) => {
    var name = _ref177.name;
    return !BOOKKEEPING.includes(withColon(name));
  });
}
var NO_CELLS = { patches: [], missingTilesets: [], missingImages: [] };
var NO_OBJECTS = { objects: [], missingFiles: [] };
function readLevel(target, keyOf2) {
  var map = target.map,
    layer = target.layer;
  var grid = map.grid;
  if (grid.width < 1 || grid.height < 1) {
    throw new Refusal(
      \`The map's tile size is \${grid.width} by \${grid.height}. Set it in Map Properties.\`,
    );
  }
  var origin = totalOffset(layer);
  var painted = 0;
  var read = (source, key) => {
    var kind = isTileLayer(source) ? "tiles" : "objects";
    var cells = kind === "tiles" ? map.readCells(source, key) : NO_CELLS;
    var objects = kind === "objects" ? map.readSourceObjects(source) : NO_OBJECTS;
    cells.patches.forEach((patch) => checkLimit("cells", (painted += areaOf(patch.cells))));
    var _totalOffset = totalOffset(source),
      x = _totalOffset.x,
      y = _totalOffset.y;
    var offset = { x: x - origin.x, y: y - origin.y };
    return Object.assign(
      Object.assign(Object.assign({}, cells), objects),
      {},
      { name: source.name, kind, tags: withGroups(source), offset },
    );
  };
  return {
    grid,
    size: map.isInfinite ? void 0 : map.size,
    layers: layersOf(target).map((source) => read(source, keyOf2)),
    cuts: withContents(map, target.cuts)
      .filter((cut) => cut.kind !== "group" && canBeSource(cut))
      .map((cut) => read(cut, () => "")),
  };
}
function checkTilesets(_ref178, settings, ledger) {
  var layers = _ref178.layers,
    cuts = _ref178.cuts;
  var files = unique(flatMap(layers.concat(cuts), (layer) => layer.missingFiles));
  if (files.length > 0) {
    throw new Refusal(
      \`The file \${files.join(" and ")} is missing or damaged, and objects that the colliders depend on need it. Restore it, and if the map is open, reopen it.\`,
    );
  }
  var missing = unique(flatMap(layers, (layer) => layer.missingTilesets));
  if (missing.length === 0) return;
  var hadOneWay = ledger.entries.some((_ref179) => {
    var look = _ref179.look;
    return oneWayFlag(materialOfLook(look).properties);
  });
  if (!needsTilesets(settings) && !hadOneWay) return;
  throw new Refusal(
    \`The tileset \${missing.join(" and ")} is missing or damaged, and the colliders depend on it. Restore the file, and if the map is open, reopen it.\`,
  );
}

// src/core/sync/selection.ts
function hasTargets(map, selection) {
  return withContents(map, selection).some(
    (layer) =>
      isTileLayer(layer) ||
      isGenerated(layer) ||
      (layer.kind === "objects" && selection.includes(layer)),
  );
}
function touchesGenerated(map, selection) {
  return allTargets(map).some(touchedBy(map, selection));
}
function touchedBy(map, selection) {
  var selected = withContents(map, selection);
  var chosen = expand(map, selection);
  return (target) =>
    selected.some((each) => each === target.layer) ||
    inputsOf(target).some((layer) => chosen.includes(layer) && canBeSource(layer));
}
function inputsOf(target) {
  return layersOf(target).concat(withContents(target.map, target.cuts));
}
function targetsFor(map, selection) {
  var _a, _b;
  var selected = withContents(map, selection);
  var chosen = expand(map, selection).filter(canBeSource);
  var isSelected = (_ref180) => {
    var layer = _ref180.layer;
    return selected.some((each) => each === layer);
  };
  var all = allTargets(map);
  var targets = all.filter(touchedBy(map, selection));
  var used = flatMap(targets, inputsOf);
  var joined2 = asSelected(
    map,
    selection,
    chosen.filter((layer) => !used.includes(layer)),
  );
  var likeliest = targets.some(isSelected) ? targets.filter(isSelected) : targets;
  var home =
    (_a = likeliest.find((each) => !isSensorLayer(each))) != null ? _a : likeliest.find(isSelected);
  if (!home) {
    if (joined2.length > 0) return targets.concat(newTarget(map, joined2));
    var _ref181 = (_b = targets[0]) != null ? _b : {},
      sources = _ref181.sources,
      cuts = _ref181.cuts;
    return sources
      ? targets.concat(
          Object.assign(Object.assign({}, newTarget(map, sources)), {}, { cuts, isOptional: true }),
        )
      : [];
  }
  var isRepair = selection.some((each) => each === home.layer) && chosen.length > 0;
  var sourcesOf = (_ref182) => {
    var sources = _ref182.sources,
      lost = _ref182.lost;
    return String([
      sources.map((_ref183) => {
        var id = _ref183.id;
        return id;
      }),
      lost,
    ]);
  };
  var twins = all.filter(
    (each) => isSensorLayer(each) && !isSensorLayer(home) && sourcesOf(each) === sourcesOf(home),
  );
  var absent = twins.filter((_ref184) => {
    var layer = _ref184.layer;
    return !targets.some((each) => each.layer === layer);
  });
  return targets.concat(joined2.length > 0 ? absent : []).map((target) => {
    if (
      target !== home &&
      !twins.some((_ref185) => {
        var layer = _ref185.layer;
        return layer === target.layer;
      })
    )
      return target;
    var grown = Object.assign(
      Object.assign({}, target),
      {},
      { sources: target.sources.concat(joined2), joined: joined2 },
    );
    return isRepair ? repaired(grown, selected) : grown;
  });
}
function asSelected(map, selection, layers) {
  var isWhole2 = (group) =>
    selection.includes(group) && expand(map, [group]).every((layer) => layers.includes(layer));
  var outermost = (layer) =>
    (isTileLayer(layer) && withGroups(layer.parent).filter(isWhole2).pop()) || layer;
  return unique(layers.map(outermost));
}
function repaired(target, selected) {
  var isSure = (source) =>
    selected.includes(source) ||
    !target.guessed.some((_ref186) => {
      var layer = _ref186.layer;
      return layer === source;
    });
  return Object.assign(
    Object.assign({}, target),
    {},
    { sources: target.sources.filter(isSure), lost: [], guessed: [] },
  );
}
function layersCalled(map, name) {
  var usable = map.layers.filter((layer) => hasTargets(map, [layer]));
  var byPath = usable.filter((layer) => pathOf(layer) === name);
  var namesakes = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
  var likelier = namesakes.filter((layer) => layer.kind !== "objects" || isGenerated(layer));
  var found = likelier.length > 0 ? likelier : namesakes;
  var list = (layers) => unique(layers.map((layer) => \`"\${pathOf(layer)}"\`)).join(", ");
  if (found.length === 0) {
    var tileLayers = list(map.layers.filter(isTileLayer)) || "none";
    var objects = list(usable.filter((layer) => layer.kind === "objects" && canBeSource(layer)));
    throw new Refusal(
      \`There is no tile layer "\${name}". This map's tile layers: \${tileLayers}.\${objects && \` Its object layers: \${objects}.\`}\`,
    );
  }
  if (unique(found.map(pathOf)).length > 1) {
    throw new Refusal(\`Several layers are called "\${name}". Name one of these: \${list(found)}.\`);
  }
  return found;
}

// src/core/sync/default-targets.ts
function targetsWithDefaults(map, _ref187) {
  var adds = _ref187.adds,
    applies = _ref187.applies;
  var existing = allTargets(map);
  if (!applies && !(adds && namesSources(map))) return existing;
  var _readDefaults = readDefaults(map),
    walls2 = _readDefaults.walls,
    sensors = _readDefaults.sensors;
  var targets = existing.slice();
  var free2 = existing.slice();
  [walls2, ...sensors].forEach((recipe) => {
    var homes = homesOf(map, recipe, free2, sensors);
    homes.forEach((home) => {
      free2.splice(free2.indexOf(home), 1);
      if (applies) targets[targets.indexOf(home)] = following(home, recipe);
    });
    var sources = layersNamed(map, recipe.sources);
    if (adds && homes.length === 0 && sources.length > 0 && walls2.sources.length > 0) {
      targets.push(madeFrom(map, recipe, sources));
    }
  });
  var getsSensors = targets.some((_ref188) => {
    var preset = _ref188.preset;
    return preset == null ? void 0 : preset.settings.sensor;
  });
  return targets.map((target) => Object.assign(Object.assign({}, target), {}, { getsSensors }));
}
function targetsOrDefault(map, selection) {
  var isFirst = !map.layers.some(isGenerated);
  var targets = isFirst ? targetsWithDefaults(map, { adds: true, applies: false }) : [];
  var first = targets[0];
  if (!(first == null ? void 0 : first.preset)) {
    if (!isFirst || hasTargets(map, selection) || !namesSources(map)) {
      return targetsFor(map, selection);
    }
    throw new Refusal(\`\${lackOfSources(map)} Select the layer with the solid tiles.\`);
  }
  var used = flatMap(targets, (each) => layersOf(each).concat(expand(map, each.cuts)));
  var others = expand(map, selection).filter((layer) => !used.includes(layer));
  if (expand(map, selection).some((layer) => layersOf(first).includes(layer))) {
    first.sources = first.sources.concat(others);
  } else if (others.length > 0) {
    var names = listed(
      others.map((_ref189) => {
        var name = _ref189.name;
        return quoted(name);
      }),
    );
    first.preset.notes.push(\`as the project's default says, and not from \${names}\`);
  }
  return targets;
}
function lackOfSources(map) {
  var names = readDefaults(map).walls.sources.map(quoted);
  return \`This map has no layer \${listed(names, "or")}, which the project's default names.\`;
}
function hasTargetsOrDefault(map, selection) {
  return hasTargets(map, selection) || (namesSources(map) && !map.layers.some(isGenerated));
}
function homesOf(map, recipe, free2, sensors) {
  var _a, _b;
  var kin = free2.filter((each) => {
    var _a2;
    return isSensorLayer(each) === ((_a2 = recipe.settings.sensor) != null ? _a2 : false);
  });
  if (recipe.sources.length === 0 && !sensors.includes(recipe)) return kin;
  var layers = expand(map, layersNamed(map, recipe.sources));
  var isNamesake = (each, _ref190) => {
    var name = _ref190.name;
    return plain(each.name) === plain(name);
  };
  var related = kin.filter((each) => layersOf(each).some((layer) => layers.includes(layer)));
  var home =
    (_b =
      (_a = related.find((each) => isNamesake(each, recipe))) != null
        ? _a
        : related.find((each) => !sensors.some((other) => isNamesake(each, other)))) != null
      ? _b
      : kin.find((each) => isNamesake(each, recipe));
  return home ? [home] : [];
}
function madeFrom(map, recipe, sources) {
  var absent = recipe.sources.filter((name) => layersNamed(map, [name]).length === 0);
  var notes = absent.map((name) => \`this map has no layer \${quoted(name)}\`);
  return Object.assign(
    Object.assign({}, newTarget(map, sources, recipe.name)),
    {},
    { cuts: layersNamed(map, recipe.cuts), preset: { settings: recipe.settings, notes } },
  );
}
function following(target, recipe) {
  var _recipe$settings$soli = recipe.settings.solid,
    solid = _recipe$settings$soli === void 0 ? DEFAULTS.solid : _recipe$settings$soli;
  var own = () =>
    readStored(Object.assign(Object.assign({}, target), {}, { lost: [] })).settings.solid;
  var settings = Object.assign(
    Object.assign({}, recipe.settings),
    {},
    { solid: solid === DEFAULTS.solid ? own() : solid },
  );
  var sources = layersNamed(target.map, recipe.sources);
  if (sources.length === 0)
    return Object.assign(Object.assign({}, target), {}, { preset: { settings, notes: [] } });
  var cuts = layersNamed(target.map, recipe.cuts);
  var only = (some, rest) => some.filter((layer) => !rest.includes(layer));
  var notes = [
    ...only(target.sources, sources).map((_ref191) => {
      var name = _ref191.name;
      return \`no longer made from \${quoted(name)}\`;
    }),
    ...only(target.cuts, cuts).map((_ref192) => {
      var name = _ref192.name;
      return \`\${quoted(name)} is no longer cut out\`;
    }),
    ...only(cuts, target.cuts).map((_ref193) => {
      var name = _ref193.name;
      return \`\${quoted(name)} is now cut out\`;
    }),
  ];
  var joined2 = only(sources, target.sources);
  var found = { lost: [], guessed: [], lostCuts: [] };
  return Object.assign(
    Object.assign(Object.assign({}, target), found),
    {},
    { sources, joined: joined2, cuts, preset: { settings, notes } },
  );
}
function layersNamed(map, names) {
  var usable = map.layers.filter((layer) => canBeSource(layer) && hasTargets(map, [layer]));
  var spellings = flatMap(usable, (layer) => [pathOf(layer), layer.name]);
  var layers = flatMap(names, (name) => {
    var spelling2 = spellings.includes(name)
      ? name
      : spellings.find((each) => plain(each) === plain(name));
    return spelling2 === void 0 ? [] : layersCalled(map, spelling2).filter(canBeSource);
  });
  return unique(layers);
}

// src/core/model/piece.ts
function isDrawn(_ref194) {
  var object = _ref194.object;
  return object !== void 0 && !object.placed;
}
function oncePerTile(pieces) {
  return pieces.filter((_ref195, i) => {
    var cells = _ref195.cells;
    return i === 0 || cells !== pieces[i - 1].cells;
  });
}
function countOf(pieces) {
  return oncePerTile(pieces).reduce((sum2, _ref196) => {
    var count = _ref196.count;
    return sum2 + count;
  }, 0);
}

// src/core/rules/verdicts.ts
function verdictOn(piece) {
  var clues = cluesOf(piece);
  var decider = clues.find((_ref197) => {
    var meaning = _ref197.meaning;
    return meaning !== "bridge" && meaning !== "unclear";
  });
  var isSolid =
    (decider == null ? void 0 : decider.meaning) === "solid" ||
    (decider == null ? void 0 : decider.meaning) === "oneWay";
  var isWall =
    isSolid &&
    !clues.some((_ref198) => {
      var meaning = _ref198.meaning;
      return meaning === "oneWay";
    });
  var sensor2 = isWall
    ? void 0
    : clues.find((_ref199) => {
        var meaning = _ref199.meaning;
        return meaning === "sensor";
      });
  return { piece, clues, decider, isSolid, sensor: sensor2 };
}
function solidRule(verdicts, base) {
  var reasons = verdicts.filter((_ref200) => {
    var isSolid = _ref200.isSolid;
    return isSolid;
  });
  var others = verdicts.filter((_ref201) => {
    var isSolid = _ref201.isSolid;
    return !isSolid;
  });
  return coveringRule(
    base,
    reasons,
    (_ref202) => {
      var decider = _ref202.decider;
      return decider;
    },
    others,
  );
}
function sensorRule(verdicts) {
  var sensors = verdicts.filter((_ref203) => {
    var sensor2 = _ref203.sensor;
    return sensor2;
  });
  var others = verdicts.filter((_ref204) => {
    var sensor2 = _ref204.sensor;
    return !sensor2;
  });
  return sensors.length > 0
    ? coveringRule(
        void 0,
        sensors,
        (_ref205) => {
          var sensor2 = _ref205.sensor;
          return sensor2;
        },
        others,
      )
    : void 0;
}
function coveringRule(base, wanted, reasonOf, others) {
  var clauseFor = (term) => {
    var exceptions = distinctTerms(
      others
        .filter((_ref206) => {
          var piece = _ref206.piece;
          return hasTerm(term, piece);
        })
        .map((_ref207) => {
          var decider = _ref207.decider;
          return decider;
        }),
    ).map((each) => Object.assign(Object.assign({}, each), {}, { not: true }));
    return term.kind === "all" && exceptions.length > 0 ? exceptions : [term, ...exceptions];
  };
  var rule2 = ruleOf(base ? [clauseFor(base)] : []);
  distinctTerms(wanted.map(reasonOf)).forEach((term) => {
    var isNeeded = wanted.some((_ref208) => {
      var piece = _ref208.piece;
      return hasTerm(term, piece) && !matches(rule2, piece);
    });
    if (isNeeded) rule2.clauses.push(clauseFor(term));
  });
  return rule2;
}
function distinctTerms(clues) {
  var terms = [];
  var spellings = [];
  clues.forEach((clue) => {
    var spelling2 = clue ? formatCondition(clue.term).toLowerCase() : "";
    if (!clue || spellings.includes(spelling2)) return;
    spellings.push(spelling2);
    terms.push(clue.term);
  });
  return terms;
}

// src/core/rules/auto.ts
var ALL = { kind: "all" };
var SHAPES2 = { kind: "shapes" };
function guessRule(verdicts, level) {
  var reading = readUnmarked(
    verdicts.filter((_ref209) => {
      var piece = _ref209.piece;
      return !isDrawn(piece);
    }),
    level,
  );
  return Object.assign(Object.assign({}, reading), {}, { rule: solidRule(verdicts, reading.base) });
}
function readUnmarked(verdicts, level) {
  var piecesWith = (test) =>
    verdicts.filter(test).map((_ref210) => {
      var piece = _ref210.piece;
      return piece;
    });
  var solidBy = function () {
    for (
      var _len2 = arguments.length, ranks = new Array(_len2), _key2 = 0;
      _key2 < _len2;
      _key2++
    ) {
      ranks[_key2] = arguments[_key2];
    }
    return piecesWith((_ref211) => {
      var clues = _ref211.clues;
      return clues.some((_ref212) => {
        var meaning = _ref212.meaning,
          rank2 = _ref212.rank;
        return meaning === "solid" && ranks.includes(rank2);
      });
    });
  };
  var unmarked = piecesWith((_ref213) => {
    var decider = _ref213.decider;
    return !decider;
  });
  var shaped = unmarked.filter((_ref214) => {
    var shapes = _ref214.shapes;
    return shapes.length > 0;
  });
  var plain2 = unmarked.filter((_ref215) => {
    var shapes = _ref215.shapes;
    return shapes.length === 0;
  });
  var tilesIn2 = (pieces) => counted(countOf(pieces), "tile");
  if (solidBy("solid flag", "layer").length > 0) {
    var isSplit =
      verdicts.some((_ref216) => {
        var decider = _ref216.decider;
        return decider == null ? void 0 : decider.isPermission;
      }) && unmarked.length > 0;
    if (isSplit) return { doubt: \`Left out \${tilesIn2(unmarked)} that lack the others' flag.\` };
    return countOf(shaped) >= FEW_TILES
      ? { doubt: \`Left out \${tilesIn2(shaped)} that have collision shapes but no flag.\` }
      : {};
  }
  var withShapes = shaped.length > 0 ? SHAPES2 : void 0;
  if (solidBy("solid kind").length > 0) return { base: withShapes };
  if (
    verdicts.some((_ref217) => {
      var decider = _ref217.decider;
      return decider == null ? void 0 : decider.isPermission;
    })
  )
    return { base: ALL };
  if (
    level.layers.every((_ref218) => {
      var name = _ref218.name;
      return isCollisionName(name);
    })
  )
    return { base: ALL };
  var walls2 = solidBy("likely kind", "faint");
  if (plain2.length === 0) return { base: walls2.length > 0 ? withShapes : ALL };
  if (walls2.length + shaped.length === 0) return { base: ALL };
  var marked = piecesWith((_ref219) => {
    var piece = _ref219.piece,
      decider = _ref219.decider,
      isSolid = _ref219.isSolid;
    return decider ? isSolid : piece.shapes.length > 0;
  });
  var share = countOf(marked) / (countOf(marked) + countOf(plain2));
  var onlyMarked = { base: withShapes };
  var isPainted = plain2.some((_ref220) => {
    var object = _ref220.object;
    return !object;
  });
  if (countOf(marked) + countOf(plain2) < FEW_TILES) return { base: ALL };
  if (isPainted && hemsIn(marked, plain2, level)) return onlyMarked;
  var lack = shaped.length > 0 ? "no collision shape" : "no sign of being a wall";
  var leftOut = Object.assign(
    Object.assign({}, onlyMarked),
    {},
    { doubt: \`Left out \${tilesIn2(plain2)} with \${lack}.\` },
  );
  var filled = { base: ALL, doubt: \`Took \${tilesIn2(plain2)} with \${lack} for solid.\` };
  if (shaped.length === 0) {
    if (share >= 0.5) return leftOut;
    return solidBy("likely kind").length > 0 && share >= 0.1 ? filled : { base: ALL };
  }
  var countBuilt = (build) =>
    countOf(shaped.filter((piece) => !piece.object && buildOf(piece) === build));
  var areExceptions = countBuilt("block") === 0 && countBuilt("ground") >= countBuilt("prop");
  if (areExceptions && isPainted && share <= 0.8) return share <= 0.5 ? { base: ALL } : filled;
  return share < 0.2 ? filled : leftOut;
}

// src/core/plan/review.ts
function offerFor(_ref221) {
  var choice2 = _ref221.choice,
    level = _ref221.level,
    settings = _ref221.settings;
  var verdicts = choice2.verdicts,
    stored = choice2.rule;
  if (choice2.guess || settings.solid === "empty") return void 0;
  var rule2 = settings.sensor ? sensorRule(verdicts) : guessRule(verdicts, level).rule;
  if (!rule2) return void 0;
  var moved2 = verdicts.filter((_ref222) => {
    var piece = _ref222.piece;
    return matches(rule2, piece) !== matches(stored, piece);
  });
  if (moved2.length === 0) return void 0;
  var isDecisive = (_ref223) => {
    var meaning = _ref223.meaning,
      rank2 = _ref223.rank;
    return meaning === "solid" && rank2 !== "faint" && rank2 !== "likely kind";
  };
  var causes = flatMap(moved2, (_ref224) => {
    var clues = _ref224.clues;
    return clues;
  }).concat(
    flatMap(verdicts, (_ref225) => {
      var clues = _ref225.clues;
      return clues.filter(isDecisive);
    }),
  );
  var known2 = namesIn2(stored);
  var news = namesIn2(ruleOf([distinctTerms(causes)])).filter((name) => !known2.includes(name));
  return { rule: rule2, news: namesIn2(rule2).filter((name) => news.includes(name)) };
}
function sensorOfferFor(_ref226) {
  var choice2 = _ref226.choice,
    settings = _ref226.settings;
  var verdicts = choice2.verdicts,
    stored = choice2.rule;
  var rule2 = settings.sensor ? void 0 : sensorRule(verdicts);
  var isClash = verdicts.some((_ref227) => {
    var piece = _ref227.piece,
      sensor2 = _ref227.sensor,
      isSolid = _ref227.isSolid;
    return sensor2 && !isSolid && matches(stored, piece);
  });
  return rule2 && !isClash
    ? { rule: rule2, news: namesIn2(rule2).map((name) => \`sensor \${name}\`) }
    : void 0;
}
function namesIn2(rule2) {
  var nameOf = (condition) =>
    plain(formatCondition(Object.assign(Object.assign({}, condition), {}, { not: false }))).replace(
      /=(true|false)$/,
      "",
    );
  return conditionsOf(rule2)
    .filter((condition) => "name" in condition)
    .map(nameOf);
}

// src/core/ownership/report.ts
var MAX_LISTED = 10;
function diffWarnings(changes, _ref228) {
  var replace = _ref228.replace,
    rebuild = _ref228.rebuild;
  var deleted = changes.deleted,
    withheld = changes.withheld;
  var match = \`To match the tiles again, \${replace}.\`;
  var warnings = [
    ...about(
      changes.edited,
      \`was moved or resized by hand, and stays as it is. \${match} To keep it too, first move it to a layer of your own.\`,
    ),
    ...about(
      changes.misfits,
      "no longer fits the tiles. It stays because it has your name, class or property, or because a property refers to it: delete it, or move it to a layer of your own.",
    ),
    ...about(
      changes.strays,
      \`may be left over from a merge or a copy: no tiles call for it. If it is yours, give it a name. If not, delete it, or \${rebuild}.\`,
    ),
    ...about(changes.clashes, "has the same id as another object. Cut and paste one of the two."),
  ];
  var add = (isDue, text) => isDue && warnings.push({ text });
  add(deleted > 0, \`Left out \${counted(deleted, "collider")} deleted by hand. \${match}\`);
  add(
    withheld > 0,
    \`Held back \${counted(withheld, "new collider")} that cannot be fitted around an edit by hand, so some tiles have none. \${match}\`,
  );
  add(
    changes.mayFillHoles,
    "Part of this layer's bookkeeping was lost, so colliders that were deleted by hand may be back. Look over the new ones.",
  );
  return warnings;
}
function about(objects, problem) {
  var warnings = objects.slice(0, MAX_LISTED).map((_ref229) => {
    var id = _ref229.id,
      name = _ref229.name;
    return { text: \`Collider \${id}\${name ? \` "\${name}"\` : ""} \${problem}\`, object: id };
  });
  var more = objects.length - MAX_LISTED;
  return more > 0
    ? warnings.concat({ text: \`The same goes for \${counted(more, "more collider")}.\` })
    : warnings;
}

// src/core/rules/wording.ts
function describeRule(_ref230) {
  var clauses = _ref230.clauses;
  return clauses.map(describeClause).join(", and ");
}
function describeClause(clause) {
  var isEmpty = (_ref231) => {
    var kind = _ref231.kind,
      not = _ref231.not;
    return kind === "empty" && !not;
  };
  var traits = clause
    .filter((each) => !isEmpty(each) && (each.kind !== "all" || each.not))
    .map(describeCondition);
  var noun = clause.some(isEmpty) ? "unpainted cells" : traits.length > 0 ? "tiles" : "all tiles";
  return \`\${noun} \${listed(traits)}\`.trim();
}
function describeCondition(condition) {
  var not = condition.not;
  var having = not ? "without" : "with";
  switch (condition.kind) {
    case "all":
      return "that are not painted";
    case "empty":
      return "that are painted";
    case "shapes":
      return \`\${having} collision shapes\`;
    case "class":
      return \`\${not ? "not " : ""}of class "\${condition.name}"\`;
    default: {
      var value = condition.value === void 0 ? "" : \` = \${condition.value}\`;
      var place = condition.kind === "layer" ? "on a layer " : "";
      return \`\${place}\${having} "\${condition.name}"\${value}\`;
    }
  }
}

// src/core/plan/summary.ts
function describePlan(plan) {
  var _plan$tally = plan.tally,
    cells = _plan$tally.cells,
    objects = _plan$tally.objects;
  var solid = plan.settings.solid;
  var parts = [
    \`\${describeCounts(plan)} from \${describeSources(plan)} (solid: \${solid})\${describeChoice(plan)}\`,
  ];
  parts.push(...methodNotes(plan), ...sourceNotes(plan));
  if (cells + objects > 0) {
    plan.unusedNames.forEach((name) => parts.push(\`no solid tile has "\${name}"\`));
  }
  return parts.join("; ");
}
function methodNotes(_ref232) {
  var colliders = _ref232.colliders,
    isStaggered = _ref232.isStaggered,
    settings = _ref232.settings;
  var merge = settings.merge,
    slopes2 = settings.slopes,
    wallThickness = settings.wallThickness;
  if (!isStaggered) {
    var hasSlopes = colliders.some((_ref233) => {
      var figure = _ref233.figure,
        material = _ref233.material;
      return figure.shape === "polygon" && !oneWayFlag(material.properties);
    });
    var isSeamless = merge === "convex" || merge === "outline";
    return hasSlopes && !isSeamless ? ["merge = convex joins the slopes without seams"] : [];
  }
  var effects = [
    merge !== "convex" && slopes2 === "keep" && "they get outlines (merge = convex fills them)",
    wallThickness > 0 && "wallThickness has no effect",
  ].filter((effect) => effect !== false);
  var cause = "staggered and hexagonal cells are not rectangles";
  return effects.length > 0 ? [\`\${cause}, so \${effects.join(" and ")}\`] : [];
}
function describeSources(_ref234) {
  var _ref234$tally = _ref234.tally,
    cells = _ref234$tally.cells,
    objects = _ref234$tally.objects;
  var tiles = cells > 0 || objects === 0 ? [counted(cells, "tile")] : [];
  return listed(tiles.concat(objects > 0 ? [counted(objects, "object")] : []));
}
function describeChoice(_ref235) {
  var level = _ref235.level,
    choice2 = _ref235.choice,
    settings = _ref235.settings;
  var taken =
    choice2.solid.length > 0 && choice2.solid.every(isDrawn) && !settings.sensor
      ? "the shapes as drawn"
      : describeRule(choice2.rule);
  return level.layers.length > 0 ? \`: on \${namesOf2(level.layers)}, \${taken}\` : "";
}
function sourceNotes(_ref236) {
  var tally = _ref236.tally,
    level = _ref236.level,
    settings = _ref236.settings;
  var cells = tally.cells,
    shaped = tally.shaped,
    otherObjects = tally.otherObjects,
    skipped = tally.skipped,
    bridges2 = tally.bridges,
    idle = tally.idle;
  var plain2 = cells - shaped;
  var isPartly = !settings.sensor && idle.length < level.layers.length;
  return [
    shaped > 0 &&
      plain2 > 0 &&
      \`whole cells for \${counted(plain2, "tile")} with no collision shape\`,
    settings.bridges !== "" && \`cleared under \${counted(bridges2, "bridge tile")}\`,
    level.cuts.length > 0 && \`cut out \${namesOf2(level.cuts)}\`,
    isPartly && idle.length > 0 && \`nothing on \${namesOf2(idle)} is solid\`,
    isPartly && otherObjects > 0 && \`the rule leaves out \${counted(otherObjects, "object")}\`,
    skipped > 0 && \`skipped \${counted(skipped, "shape")} (points, text or no area)\`,
  ].filter((note) => note !== false);
}
function namesOf2(layers) {
  var names = layers.map((_ref237) => {
    var name = _ref237.name;
    return quoted(name);
  });
  var more = names.length - 3;
  return listed(more > 1 ? names.slice(0, 3).concat(counted(more, "more layer")) : names);
}
function describeCounts(_ref238) {
  var colliders = _ref238.colliders;
  var counts = { rectangle: 0, outline: 0, "other shape": 0 };
  colliders.forEach((_ref239) => {
    var figure = _ref239.figure;
    if (isUpright(figure)) counts.rectangle++;
    else counts[isLoop(figure) ? "outline" : "other shape"]++;
  });
  var kinds = Object.entries(counts)
    .filter((_ref240) => {
      var count = _ref240[1];
      return count > 0;
    })
    .map((_ref241) => {
      var noun = _ref241[0],
        count = _ref241[1];
      return counted(count, noun);
    });
  return listed(kinds) || "no colliders";
}
function isLoop(_ref242) {
  var shape = _ref242.shape,
    points = _ref242.points;
  return (
    shape === "polyline" && points[points.length - 1].x === 0 && points[points.length - 1].y === 0
  );
}

// src/core/rules/candidates.ts
var MAX_VALUES = 12;
function candidateRules(pieces, first) {
  if (first === void 0) {
    first = [];
  }
  var verdicts = pieces
    .filter((_ref243) => {
      var isEmpty = _ref243.isEmpty;
      return !isEmpty;
    })
    .map(verdictOn);
  var solid = verdicts
    .filter((_ref244) => {
      var isSolid = _ref244.isSolid;
      return isSolid;
    })
    .map((_ref245) => {
      var decider = _ref245.decider;
      return decider;
    });
  var terms = termsOn(pieces);
  var single = (condition) => ruleOf([[condition]]);
  var rules = first.concat(
    [void 0, { kind: "shapes" }, { kind: "all" }].map((base) => solidRule(verdicts, base)),
    distinctTerms(solid).map(single),
    terms.filter((term) => mentionsSolidity(formatCondition(term))).map(single),
    [single({ kind: "shapes" }), single({ kind: "all" })],
    terms.map(single),
    [single({ kind: "empty" })],
    terms.map((term) => single(Object.assign(Object.assign({}, term), {}, { not: true }))),
  );
  var seen = dictionary();
  var candidates = [];
  rules.forEach((rule2) => {
    var takes2 = pieces.map((piece) => matches(rule2, piece));
    var count = countOf(pieces.filter((_, i) => takes2[i]));
    if (count === 0 || seen[takes2.join()]) return;
    seen[takes2.join()] = true;
    candidates.push({ rule: formatRule(rule2), words: describeRule(rule2), count });
  });
  return candidates;
}
function termsOn(pieces) {
  var byName = dictionary();
  var add = (name, value, term) => {
    var _a, _b, _c, _d;
    (_d = (_b = (_a = byName[name]) != null ? _a : (byName[name] = dictionary()))[
      (_c = \`=\${comparable(value)}\`)
    ]) != null
      ? _d
      : (_b[_c] = term);
  };
  pieces.forEach((_ref246) => {
    var classNames = _ref246.classNames,
      properties = _ref246.properties;
    classNames.forEach((name) => add("class", name, { kind: "class", name }));
    withMembers(properties).forEach((each) => {
      var name = each.name,
        text = each.text;
      if (each.members || plain(name).startsWith(PREFIX)) return;
      var isFlag2 = ["", "true", "false"].includes(plain(text));
      var value = isFlag2 ? (isTrue(each) ? void 0 : "false") : text.trim();
      add(\`property:\${plain(name)}\`, value != null ? value : "true", {
        kind: "property",
        name,
        value,
      });
    });
  });
  var terms = [];
  Object.keys(byName)
    .sort()
    .forEach((name) => {
      var _a;
      var found = Object.values((_a = byName[name]) != null ? _a : {});
      if (found.length <= MAX_VALUES || name === "class") terms.push(...found.slice(0, 50));
    });
  return terms.filter(canBeWritten);
}

// src/core/plan/advice.ts
var NEARLY_ALL = 0.95;
function candidatesFor(level) {
  var pieces = piecesOf2(level);
  var _guessRule = guessRule(pieces.map(verdictOn), level),
    rule2 = _guessRule.rule;
  return candidateRules(pieces.concat(unpaintedPieces(level, true)), [rule2]);
}
function doubtAbout(plan) {
  var _a, _b;
  var _plan$choice = plan.choice,
    guess = _plan$choice.guess,
    verdicts = _plan$choice.verdicts,
    solid = _plan$choice.solid;
  if (!guess || plan.settings.sensor || solid.length === 0) return void 0;
  var isDedicated = plan.level.layers.every((_ref247) => {
    var name = _ref247.name;
    return isCollisionName(name);
  });
  var filled = verdicts
    .filter((_ref248) => {
      var piece = _ref248.piece,
        decider = _ref248.decider;
      return (
        (decider == null ? void 0 : decider.meaning) !== "oneWay" && matches(guess.rule, piece)
      );
    })
    .map((_ref249) => {
      var piece = _ref249.piece;
      return piece;
    })
    .filter((_ref250) => {
      var shapes = _ref250.shapes;
      return shapes.length === 0 || !plan.settings.tileShapes;
    });
  var sensors = verdicts
    .filter((_ref251) => {
      var sensor2 = _ref251.sensor;
      return sensor2;
    })
    .map((_ref252) => {
      var piece = _ref252.piece;
      return piece;
    });
  var isByDefault = ((_a = guess.base) == null ? void 0 : _a.kind) === "all";
  var share = coverage(cellsOf(isByDefault ? filled.concat(sensors) : solid), plan.level);
  if (share >= (isByDefault && !isDedicated ? NEARLY_ALL : 1)) {
    var isWhole2 = share === 1 && sensors.length === 0;
    return \`\${isWhole2 ? "The" : "Nearly the"} whole map came out solid.\`;
  }
  var unclear = verdicts.filter((_ref253) => {
    var decider = _ref253.decider;
    return !decider;
  });
  var _termsMeaning = termsMeaning("unclear", unclear),
    puzzle = _termsMeaning[0];
  return (_b = guess.doubt) != null
    ? _b
    : puzzle && \`It is not clear what \${puzzle} says about being solid.\`;
}
function tipsFor(plan) {
  if (plan.settings.sensor || plan.choice.solid.length === 0) return [];
  return flatMap([idleLayers, bridges, slopes, platforms, misnamedWalls], (tips) => tips(plan));
}
function idleLayers(_ref254) {
  var choice2 = _ref254.choice,
    level = _ref254.level,
    settings = _ref254.settings,
    tally = _ref254.tally;
  var ofOtherUse = choice2.verdicts
    .filter((_ref255) => {
      var sensor2 = _ref255.sensor,
        clues = _ref255.clues;
      return (
        sensor2 ||
        clues.some((_ref256) => {
          var meaning = _ref256.meaning;
          return meaning === "bridge";
        })
      );
    })
    .map((_ref257) => {
      var piece = _ref257.piece;
      return piece.layer;
    });
  var names = tally.idle
    .filter((layer) => layer.patches.length + layer.objects.length > 0)
    .filter((layer) => !ofOtherUse.includes(layer) && !isBackdrop(layer, level))
    .map((_ref258) => {
      var name = _ref258.name;
      return quoted(name);
    });
  if (names.length === 0) return [];
  return [
    \`Nothing on \${listed(names)} is solid under the rule "\${settings.solid}". If it should be, give that layer the property "solid" and set solid to auto.\`,
  ];
}
function bridges(_ref259) {
  var _ref259$choice = _ref259.choice,
    verdicts = _ref259$choice.verdicts,
    rule2 = _ref259$choice.rule,
    level = _ref259.level,
    settings = _ref259.settings;
  var isOver = (_ref260) => {
    var piece = _ref260.piece;
    return piece.layer !== level.layers[0] && !matches(rule2, piece);
  };
  var _ref261 = settings.bridges === "" ? termsMeaning("bridge", verdicts.filter(isOver)) : [],
    term = _ref261[0];
  return term ? [\`To let bridges clear what is solid beneath them, set bridges to \${term}.\`] : [];
}
function solidAs(word, _ref262) {
  var _ref262$choice = _ref262.choice,
    verdicts = _ref262$choice.verdicts,
    rule2 = _ref262$choice.rule;
  return verdicts
    .filter((_ref263) => {
      var piece = _ref263.piece,
        decider = _ref263.decider;
      return (decider == null ? void 0 : decider.word) === word && matches(rule2, piece);
    })
    .map((_ref264) => {
      var piece = _ref264.piece;
      return piece;
    });
}
function slopes(plan) {
  var pieces = solidAs("slope", plan).filter((_ref265) => {
    var shapes = _ref265.shapes;
    return shapes.length === 0;
  });
  if (pieces.length === 0 || !plan.settings.tileShapes) return [];
  return [
    \`Took whole cells for \${counted(countOf(pieces), "slope tile")}. Draw their shapes in the Tile Collision Editor.\`,
  ];
}
function platforms(plan) {
  var pieces = solidAs("platform", plan);
  if (pieces.length === 0 || pieces.length >= plan.choice.solid.length) return [];
  return [
    \`Took \${counted(countOf(pieces), "platform tile")} for solid on all sides. If one can jump through them, give them the property "oneway".\`,
  ];
}
function misnamedWalls(_ref266) {
  var _ref266$choice = _ref266.choice,
    verdicts = _ref266$choice.verdicts,
    rule2 = _ref266$choice.rule,
    layers = _ref266.level.layers;
  return flatMap(layers.length > 1 ? layers : [], (layer) => {
    var sense = senseOf(layer.name, "kind");
    var isUnmarkedWall = (_ref267) => {
      var piece = _ref267.piece,
        decider = _ref267.decider;
      return (
        piece.layer === layer &&
        !decider &&
        piece.shapes.length === 0 &&
        (isDrawn(piece) || matches(rule2, piece))
      );
    };
    var isFitting = !sense || ["solid", "bridge"].includes(sense.meaning) || sense.kind === "water";
    if (isFitting || !verdicts.some(isUnmarkedWall)) return [];
    var remedy =
      sense.meaning === "open"
        ? "delete this layer, and generate without that one"
        : \`give it the property "\${sense.words[0]}" and set solid to auto\`;
    return [\`The layer \${quoted(layer.name)} became plain walls. If it should not, \${remedy}.\`];
  });
}
function termsMeaning(meaning, verdicts) {
  var clues = flatMap(verdicts, (each) => each.clues.filter((clue) => clue.meaning === meaning));
  return distinctTerms(clues).map(formatCondition);
}

// src/core/sync/advice.ts
var MAX_CANDIDATES = 3;
function adviseOn(target, plan, stored, _ref268, reviews) {
  var origin = _ref268.origin;
  var _a;
  var settings = plan.settings,
    choice2 = plan.choice;
  var isNew = !target.layer;
  var noted = (_a = origin == null ? void 0 : origin.noted) != null ? _a : [];
  var review = reviews || isNew ? reviewRule(target, plan, noted) : { advice: [], noted };
  var isRuleSet =
    choice2.guess !== void 0 || (!target.preset && (isNew || settings.solid !== stored.solid));
  var isEngineSet = isNew || target.preset !== void 0 || settings.engine !== stored.engine;
  var advice = [
    ...(isRuleSet ? [] : review.advice),
    ...(choice2.guess ? adviceOnGuess(target, plan) : []),
    ...(choice2.guess || isNew || target.joined.length > 0 ? tipsFor(plan) : []),
    ...(isEngineSet && !settings.sensor ? doublesWarnings(settings.engine, choice2.solid) : []),
    ...target.lostCuts.map(
      (name) =>
        \`The layer \${name} is not in this map, so it is no longer cut out of the colliders.\`,
    ),
  ];
  return { advice, noted: review.noted };
}
function adviceOnGuess(target, plan) {
  var likelier = target.layer || plan.settings.sensor ? void 0 : likelierSource(target, plan);
  var doubt = doubtAbout(plan);
  return [
    ...(likelier
      ? [
          \`The layer \${quoted(pathOf(likelier))} looks more like what is solid. To use that instead, delete this layer, and generate from that one.\`,
        ]
      : []),
    ...(doubt ? [\`\${doubt} \${otherRules(target, plan)}\`] : []),
  ];
}
function otherRules(target, _ref269) {
  var choice2 = _ref269.choice,
    settings = _ref269.settings;
  var taken = countOf(choice2.solid);
  var others = candidatesFor(readLevel(target, anyRuleKey))
    .filter((_ref270) => {
      var rule2 = _ref270.rule,
        count = _ref270.count;
      return rule2 !== settings.solid && (count !== taken || rule2 === "empty");
    })
    .slice(0, MAX_CANDIDATES)
    .map((_ref271) => {
      var rule2 = _ref271.rule,
        words = _ref271.words,
        count = _ref271.count;
      return \`\${rule2} (\${words}: \${withCommas(count)})\`;
    });
  return others.length > 0
    ? \`If that is wrong, set solid to \${listed(others, "or")}.\`
    : 'If that is wrong, give the solid tiles the property "collides" and set solid to auto, or use another layer.';
}
function likelierSource(target, _ref272) {
  var choice2 = _ref272.choice,
    level = _ref272.level;
  var _a, _b, _c;
  var map = target.map;
  var isMarked = (_ref273) => {
    var name = _ref273.name,
      properties = _ref273.properties;
    return (
      isCollisionName(name) ||
      properties.some((each) => {
        var _a2;
        return (
          isTrue(each) &&
          ((_a2 = senseOf(each.name, "flag")) == null ? void 0 : _a2.meaning) === "solid"
        );
      })
    );
  };
  var isWalls = (_ref274) => {
    var name = _ref274.name;
    var _a2;
    return ((_a2 = senseOf(name, "kind")) == null ? void 0 : _a2.meaning) === "solid";
  };
  var own = layersOf(target);
  var isDeliberate = own.some((each) => isMarked(each) || isWalls(each) || !isTileLayer(each));
  if (
    ((_b = (_a = choice2.guess) == null ? void 0 : _a.base) == null ? void 0 : _b.kind) !== "all" ||
    isDeliberate
  )
    return void 0;
  var used = flatMap(allTargets(map).concat(target), (each) => layersOf(each).concat(each.cuts));
  var free2 = map.layers.filter((layer) => isTileLayer(layer) && !used.includes(layer));
  var isScenery = level.layers.every((layer) => isBackdrop(layer, level));
  return (_c = free2.find(isMarked)) != null ? _c : isScenery ? free2.find(isWalls) : void 0;
}
function reviewRule(target, plan, noted) {
  var _a, _b;
  var pieces = plan.choice.verdicts.map((_ref275) => {
    var piece = _ref275.piece;
    return piece;
  });
  var describe3 = (_ref276) => {
    var rule2 = _ref276.rule;
    return \`\${describeRule(rule2)}: \${withCommas(countOf(pieces.filter((piece) => matches(rule2, piece))))}\`;
  };
  var isNews = (offer2) => {
    var _a2;
    return (_a2 = offer2 == null ? void 0 : offer2.news.some((name) => !noted.includes(name))) !=
      null
      ? _a2
      : false;
  };
  var _ref277 = [offerFor(plan), sensorOfferFor(plan)],
    offer = _ref277[0],
    sensors = _ref277[1];
  var warnings = [];
  if (isNews(offer)) {
    warnings.push(
      \`The tiles have marks that the rule "\${plan.settings.solid}" ignores. To follow them, set solid to auto, or to \${formatRule(offer.rule)} (\${describe3(offer)}).\`,
    );
  } else if (isNews(sensors) && !hasSensorLayer(target)) {
    warnings.push(
      \`Some tiles look like things to touch (\${describe3(sensors)}). To get a layer of sensors for them, set solid to auto.\`,
    );
  }
  return {
    advice: warnings,
    noted: unique(
      noted.concat(
        (_a = offer == null ? void 0 : offer.news) != null ? _a : [],
        (_b = sensors == null ? void 0 : sensors.news) != null ? _b : [],
      ),
    ),
  };
}

// src/core/sync/messages.ts
var EDITOR_REMEDIES = { replace: "run Generate Colliders", rebuild: "run Rebuild Colliders" };
function summaryOf(update) {
  var _a, _b;
  var target = update.target,
    plan = update.plan,
    changes = update.changes;
  if (makesNoLayer(update)) {
    var names = target.sources
      .map((_ref278) => {
        var name = _ref278.name;
        return \`"\${name}"\`;
      })
      .join(", ");
    var remedy =
      plan.choice.verdicts.length > 0 && plan.choice.solid.length === 0
        ? otherRules(target, plan)
        : "Paint some, or pick another layer or rule.";
    return \`Found no solid tiles on \${names} (solid: \${plan.settings.solid}), so no layer was made. \${remedy}\`;
  }
  var parts = [\`\${target.name}: \${describePlan(plan)}\`];
  target.joined.forEach((_ref279) => {
    var name = _ref279.name;
    return parts.push(\`now made from "\${name}" too\`);
  });
  parts.push(...((_b = (_a = target.preset) == null ? void 0 : _a.notes) != null ? _b : []));
  if (changes.edited.length + changes.deleted > 0) parts.push("counted without the edits by hand");
  if (changes.replaced > 0) {
    parts.push(\`replaced \${counted(changes.replaced, "collider")} edited by hand\`);
  }
  return parts.join("; ");
}
function makesNoLayer(_ref280) {
  var target = _ref280.target,
    plan = _ref280.plan;
  return !target.layer && !target.preset && plan.colliders.length === 0;
}
function warningsOf(_ref281, remedies) {
  var plan = _ref281.plan,
    changes = _ref281.changes,
    advice = _ref281.advice;
  var texts = plan.warnings.concat(advice);
  return diffWarnings(changes, remedies).concat(texts.map((text) => ({ text })));
}
function failureOf(_ref282, cause) {
  var layer = _ref282.layer,
    name = _ref282.name;
  return \`\${layer ? \`"\${name}" was left as it is.\` : "No colliders were made."} \${cause}\`;
}
function slowdownOf(updates) {
  var work = updates.reduce((sum2, _ref283) => {
    var edit = _ref283.edit;
    return sum2 + Math.max(edit.add.length + edit.restyle.length, edit.remove.length);
  }, 0);
  if (work <= MANY_OBJECTS) return void 0;
  return \`This changes \${withCommas(work)} objects, which can slow Tiled down for a long time.\`;
}
function isWorthWriting(_ref284) {
  var touches = _ref284.touches;
  return touches === "objects" || touches === "settings";
}

// src/core/ownership/lines.ts
var NEAR = 0.05;
function roomsOf(colliders) {
  return colliders
    .filter((_ref285) => {
      var figure = _ref285.figure;
      return figure.shape === "polyline";
    })
    .map((_ref286) => {
      var figure = _ref286.figure;
      return toPath(figure);
    })
    .filter((_ref287) => {
      var isOpen2 = _ref287.isOpen,
        isSolid = _ref287.isSolid;
      return !isOpen2 && !isSolid;
    })
    .map((_ref288) => {
      var points = _ref288.points;
      return points;
    });
}
function linesMeet(first, second, rooms) {
  var _ref289 = [toPath(first), toPath(second)],
    a = _ref289[0],
    b = _ref289[1];
  var _ref290 = [edgesOf2(a), edgesOf2(b)],
    edgesA = _ref290[0],
    edgesB = _ref290[1];
  var eitherWay = a.isOpen || b.isOpen;
  var edgesMeet = touching(edgesA.map(boundsOfPoints), edgesB.map(boundsOfPoints)).some((near, i) =>
    near.some((j) => crosses(edgesA[i], edgesB[j]) || runsAlong(edgesA[i], edgesB[j], eitherWay)),
  );
  return edgesMeet || liesIn(a, b, rooms) || liesIn(b, a, rooms);
}
function toPath(figure) {
  var path = pathOfFigure(figure);
  var points = figure.shape === "polyline" ? path : path.concat(path[0]);
  var last3 = points[points.length - 1];
  var isOpen2 = last3.x !== points[0].x || last3.y !== points[0].y;
  return { points, isOpen: isOpen2, isSolid: !isOpen2 && signedArea(points) > 0 };
}
function edgesOf2(_ref291) {
  var points = _ref291.points;
  return points.slice(1).map((to, i) => [points[i], to]);
}
function distance(_ref292, point) {
  var from = _ref292[0],
    to = _ref292[1];
  return turn(from, to, point) / lengthOf([from, to]);
}
function lengthOf(_ref293) {
  var from = _ref293[0],
    to = _ref293[1];
  return Math.sqrt(squaredDistance(from, to));
}
function crosses(a, b) {
  var straddles = (edge, _ref294) => {
    var from = _ref294[0],
      to = _ref294[1];
    var ends = [distance(edge, from), distance(edge, to)];
    return Math.min(...ends) < -NEAR && Math.max(...ends) > NEAR;
  };
  return straddles(a, b) && straddles(b, a);
}
function runsAlong(a, b, eitherWay) {
  if (!b.every((point) => Math.abs(distance(a, point)) <= NEAR)) return false;
  var from = a[0],
    to = a[1];
  var length = lengthOf(a);
  var _b$map = b.map((_ref295) => {
      var x = _ref295.x,
        y = _ref295.y;
      return ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length;
    }),
    start = _b$map[0],
    end = _b$map[1];
  var shared2 = Math.min(length, Math.max(start, end)) - Math.max(0, Math.min(start, end));
  return shared2 > NEAR && (eitherWay || start < end);
}
function liesIn(inner, outer, rooms) {
  if (!outer.isSolid || !(inner.isSolid || inner.isOpen) || inner.points.length < 2) return false;
  var point = justRightOf(inner.points);
  var isBetween = (room) => encloses(room, point) && encloses(outer.points, justRightOf(room));
  return encloses(outer.points, point) && !rooms.some(isBetween);
}
function justRightOf(_ref296) {
  var from = _ref296[0],
    to = _ref296[1];
  var share = NEAR / lengthOf([from, to]);
  return {
    x: (from.x + to.x) / 2 - (to.y - from.y) * share,
    y: (from.y + to.y) / 2 + (to.x - from.x) * share,
  };
}
function encloses(ring, point) {
  var isPassed = (a, i) => {
    var b = ring[(i + 1) % ring.length];
    return a.y <= point.y !== b.y <= point.y && turn(a, b, point) > 0 === a.y < b.y;
  };
  return ring.filter(isPassed).length % 2 === 1;
}

// src/core/ownership/clip.ts
var THIN = 0.25;
function clipFigure(figure, hole, rooms) {
  if (isUpright(figure) && isUpright(hole)) return clipBox(boxOf(figure), boxOf(hole));
  if (figure.shape === "polyline" || hole.shape === "polyline") {
    return linesMeet(figure, hole, rooms) ? { pieces: [], isIncomplete: true } : void 0;
  }
  var _splitByRing = splitByRing(pathOfFigure(figure), pathOfFigure(hole)),
    outside = _splitByRing.outside,
    inside = _splitByRing.inside;
  if (thicknessOf(inside) < THIN / 2) return void 0;
  var isRound = figure.shape === "ellipse" || figure.shape === "capsule";
  var wanted = outside.map(cornersOf).filter((ring) => thicknessOf(ring) >= THIN / 2);
  var sound = isRound ? [] : wanted.filter(isSound);
  return { pieces: sound.map(figureOfRing), isIncomplete: sound.length < wanted.length };
}
function clipBox(box, hole) {
  var isThick = (_ref297) => {
    var left = _ref297.left,
      top = _ref297.top,
      right = _ref297.right,
      bottom = _ref297.bottom;
    return (
      right - left >= Math.min(THIN, box.right - box.left) / 2 &&
      bottom - top >= Math.min(THIN, box.bottom - box.top) / 2
    );
  };
  var common = commonBox(box, hole);
  if (!isThick(common)) return void 0;
  var strips = [
    Object.assign(Object.assign({}, box), {}, { bottom: common.top }),
    Object.assign(Object.assign({}, common), {}, { left: box.left, right: common.left }),
    Object.assign(Object.assign({}, common), {}, { left: common.right, right: box.right }),
    Object.assign(Object.assign({}, box), {}, { top: common.bottom }),
  ];
  return { pieces: strips.filter(isThick).map(rectangleFigure), isIncomplete: false };
}
function splitByRing(ring, hole) {
  var outside = [];
  var inside = ring;
  hole.forEach((from, i) => {
    var to = hole[(i + 1) % hole.length];
    if (from.x === to.x && from.y === to.y) return;
    outside.push(rightOf(inside, to, from));
    inside = rightOf(inside, from, to);
  });
  return { outside, inside };
}
function rightOf(ring, from, to) {
  return flatMap(
    ring.map((a, i) => [a, ring[(i + 1) % ring.length]]),
    (_ref298) => {
      var a = _ref298[0],
        b = _ref298[1];
      var _ref299 = [turn(from, to, a), turn(from, to, b)],
        sideA = _ref299[0],
        sideB = _ref299[1];
      var share = sideA / (sideA - sideB);
      var crossing = { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
      return (sideA >= 0 ? [a] : []).concat(sideA * sideB < 0 ? [crossing] : []);
    },
  );
}
function thicknessOf(ring) {
  var _boundsOfPoints = boundsOfPoints(ring),
    left = _boundsOfPoints.left,
    top = _boundsOfPoints.top,
    right = _boundsOfPoints.right,
    bottom = _boundsOfPoints.bottom;
  var width = right - left,
    height = bottom - top;
  return signedArea(ring) / (Math.sqrt(width * width + height * height) || 1);
}
function isSound(ring) {
  var isCorner = (a, i) => {
    var b = ring[(i + 1) % ring.length];
    var length = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
    return length >= 4 * THIN && turn(a, b, ring[(i + 2) % ring.length]) > length;
  };
  return ring.length <= MAX_VERTICES && thicknessOf(ring) >= 2 * THIN && ring.every(isCorner);
}
function figureOfRing(ring) {
  var box = boundsOfPoints(ring);
  var isBox2 =
    ring.length === 4 &&
    ring.every((_ref300) => {
      var x = _ref300.x,
        y = _ref300.y;
      return (x === box.left || x === box.right) && (y === box.top || y === box.bottom);
    });
  return isBox2 ? rectangleFigure(box) : pathFigure("polygon", ring);
}

// src/core/ownership/shift.ts
var NO_SHIFT = { x: 0, y: 0 };
var SAMPLE = 16;
var MAX_CANDIDATES2 = 24;
function findShifts(planned, state) {
  var _a, _b;
  var ledger = state.ledger,
    mapSize = state.mapSize,
    step = state.step;
  var before = (_b = (_a = ledger.origin) == null ? void 0 : _a.size) != null ? _b : mapSize;
  var growth = { x: mapSize.width - before.width, y: mapSize.height - before.height };
  var isResized = isMove(growth);
  if (ledger.entries.length + ledger.holes.length === 0) return [NO_SHIFT];
  if (!isResized && hasUnmovedObject(state)) return [NO_SHIFT];
  var measure = misfitMeasure(planned, state);
  var misfit = (shift) => measure(shift).area;
  var best = (shifts) => {
    var least = Math.min(...shifts.map(misfit));
    return shifts.filter((shift) => misfit(shift) === least);
  };
  var fitsGrowth = (_ref301) => {
    var x = _ref301.x,
      y = _ref301.y;
    return isWithin(x, growth.x) && isWithin(y, growth.y);
  };
  var votes = byFrequency(objectShifts(state), step);
  if (votes.length > 0) {
    var most = votes[0].length;
    var _best = best(
        votes
          .filter((_ref302) => {
            var length = _ref302.length;
            return length === most;
          })
          .map((_ref303) => {
            var shift = _ref303[0];
            return shift;
          }),
      ),
      likeliest = _best[0];
    var isExplained = isResized && (most > 1 || fitsGrowth(likeliest));
    if (isExplained && (misfit(likeliest) === 0 || misfit(NO_SHIFT) > 0)) return [likeliest];
    return best([NO_SHIFT, likeliest]).slice(0, 1);
  }
  var corners = [growth].concat(cornerShifts(planned, state));
  var byTiles = byFrequency(corners.filter(isMove), step).map((_ref304) => {
    var shift = _ref304[0];
    return shift;
  });
  var explained = [NO_SHIFT].concat(byTiles.filter(fitsGrowth));
  var exact = explained.concat(byTiles).find((shift) => misfit(shift) === 0);
  if (!exact) return best(explained);
  return isResized ? [exact] : [exact, NO_SHIFT];
}
function resembles(planned, state) {
  var _misfitMeasure = misfitMeasure(planned, state)(findShifts(planned, state)[0]),
    area = _misfitMeasure.area,
    total = _misfitMeasure.total;
  return 3 * area < total;
}
function isMove(_ref305) {
  var x = _ref305.x,
    y = _ref305.y;
  return x !== 0 || y !== 0;
}
function shiftBetween(from, to) {
  if (shapeKey(from) !== shapeKey(to)) return void 0;
  return { x: tidy(to.x - from.x), y: tidy(to.y - from.y) };
}
function hasUnmovedObject(_ref306) {
  var objects = _ref306.objects,
    keys = _ref306.keys,
    ledger = _ref306.ledger;
  var isListed = (i) =>
    ledger.entries.some((_ref307) => {
      var id = _ref307.id,
        key = _ref307.key;
      return id === objects[i].id && key === keys[i];
    });
  return objects.slice(0, SAMPLE).some((_, i) => isListed(i));
}
function objectShifts(_ref308) {
  var objects = _ref308.objects,
    ledger = _ref308.ledger,
    cell = _ref308.cell;
  var byId = groupBy(objects, (_ref309) => {
    var id = _ref309.id;
    return id;
  });
  var figureOf3 = (_ref310) => {
    var key = _ref310.key;
    return figureOfKey(key, cell);
  };
  var listed3 = ledger.entries.filter((_ref311) => {
    var id = _ref311.id;
    return byId[id];
  });
  var pairs =
    listed3.length > 0
      ? listed3.slice(0, SAMPLE * SAMPLE).map((entry2) => {
          var _a;
          return [figureOf3(entry2), (_a = byId[entry2.id]) == null ? void 0 : _a[0].figure];
        })
      : flatMap(ledger.entries.slice(0, SAMPLE).map(figureOf3), (from) =>
          objects.slice(0, SAMPLE).map((_ref312) => {
            var figure = _ref312.figure;
            return [from, figure];
          }),
        );
  return flatMap(pairs, (_ref313) => {
    var from = _ref313[0],
      to = _ref313[1];
    var shift = from && to && shiftBetween(from, to);
    return shift ? [{ x: roundedIfNear(shift.x), y: roundedIfNear(shift.y) }] : [];
  });
}
function roundedIfNear(value) {
  return Math.abs(value - Math.round(value)) < ROUNDING ? Math.round(value) : value;
}
function cornerShifts(planned, state) {
  var now = planned.slice(0, 2 * SAMPLE).map((_ref314) => {
    var figure = _ref314.figure;
    return boundsOfFigure(figure);
  });
  return flatMap(coveredBefore(state).slice(0, SAMPLE), (from) =>
    flatMap(now, (to) => [
      { x: tidy(to.left - from.left), y: tidy(to.top - from.top) },
      { x: tidy(to.right - from.right), y: tidy(to.bottom - from.bottom) },
    ]),
  );
}
function byFrequency(shifts, step) {
  var whole = shifts.filter((_ref315) => {
    var x = _ref315.x,
      y = _ref315.y;
    return x % step.width === 0 && y % step.height === 0;
  });
  var groups = Object.values(
    groupBy(whole, (_ref316) => {
      var x = _ref316.x,
        y = _ref316.y;
      return \`\${x},\${y}\`;
    }),
  );
  var length = (_ref317) => {
    var _ref317$ = _ref317[0],
      x = _ref317$.x,
      y = _ref317$.y;
    return Math.abs(x) + Math.abs(y);
  };
  return groups
    .sort(
      (a, b) => b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
    )
    .slice(0, MAX_CANDIDATES2);
}
function coveredBefore(_ref318) {
  var ledger = _ref318.ledger,
    cell = _ref318.cell;
  var ours2 = ledger.entries
    .filter((_ref319) => {
      var status = _ref319.status;
      return status === "ours";
    })
    .map((_ref320) => {
      var key = _ref320.key;
      return key;
    });
  return ledger.holes.concat(ours2).map((key) => boundsOfFigure(figureOfKey(key, cell)));
}
function misfitMeasure(planned, state) {
  var _state$mapSize = state.mapSize,
    width = _state$mapSize.width,
    height = _state$mapSize.height;
  var inMap = (boxes, _ref321) => {
    var x = _ref321.x,
      y = _ref321.y;
    var moved2 = boxes.map((box) => moveBox(box, x, y));
    var kept = state.isInfinite
      ? moved2
      : moved2.map((box) => commonBox(box, { left: 0, top: 0, right: width, bottom: height }));
    return regionOf(
      kept.filter((_ref322) => {
        var left = _ref322.left,
          top = _ref322.top,
          right = _ref322.right,
          bottom = _ref322.bottom;
        return left < right && top < bottom;
      }),
    );
  };
  var before = coveredBefore(state);
  var now = inMap(
    planned.map((_ref323) => {
      var figure = _ref323.figure;
      return boundsOfFigure(figure);
    }),
    NO_SHIFT,
  );
  var known2 = dictionary();
  var measure = (shift) => {
    var old = inMap(before, shift);
    var lost = areaOf(subtract(old, now));
    return { area: lost + areaOf(subtract(now, old)), total: lost + areaOf(now) };
  };
  return (shift) => {
    var _a, _b;
    return (_b = known2[(_a = \`\${shift.x},\${shift.y}\`)]) != null
      ? _b
      : (known2[_a] = measure(shift));
  };
}
function isWithin(shift, growth) {
  return shift >= Math.min(0, growth) && shift <= Math.max(0, growth);
}

// src/core/ownership/pairing.ts
function pairWithEntries(state, entries2) {
  var items = state.objects.map((object, index) => ({
    index,
    object,
    key: state.keys[index],
    entry: void 0,
    collider: void 0,
  }));
  var gone = pairUnchanged(items, entries2);
  gone = pairBy(
    items,
    gone,
    (_ref324) => {
      var key = _ref324.key;
      return key;
    },
    (_ref325) => {
      var key = _ref325.key;
      return key;
    },
  );
  gone = pairBy(
    items,
    gone,
    (_ref326) => {
      var object = _ref326.object;
      return object.id;
    },
    (_ref327) => {
      var id = _ref327.id;
      return id;
    },
  );
  return { items, gone: state.isCopy ? pairOverlapping(items, gone, state.cell) : gone };
}
function pairUnchanged(items, entries2) {
  var byId = dictionary();
  items.forEach((item) => {
    var _a, _b;
    return (_b = byId[(_a = item.object.id)]) != null ? _b : (byId[_a] = item);
  });
  return entries2.filter((entry2) => {
    var item = byId[entry2.id];
    if (!item || item.entry || item.key !== entry2.key) return true;
    item.entry = entry2;
    return false;
  });
}
function pairBy(items, entries2, ofItem, ofEntry) {
  if (entries2.length === 0) return entries2;
  var free2 = groupBy(
    items.filter((_ref328) => {
      var entry2 = _ref328.entry;
      return !entry2;
    }),
    ofItem,
  );
  return entries2.filter((entry2) => {
    var _a;
    var item = (_a = free2[ofEntry(entry2)]) == null ? void 0 : _a.shift();
    if (item) item.entry = entry2;
    return !item;
  });
}
function pairOverlapping(items, entries2, cell) {
  var free2 = items.filter((_ref329) => {
    var entry2 = _ref329.entry;
    return !entry2;
  });
  var figures = entries2.map((_ref330) => {
    var key = _ref330.key;
    return figureOfKey(key, cell);
  });
  var places = figures.map(boundsOfFigure);
  var boxes = free2.map((_ref331) => {
    var object = _ref331.object;
    return boundsOfFigure(object.figure);
  });
  var near = touching(places, boxes);
  return entries2.filter((entry2, i) => {
    var found = near[i].find((j) => {
      var _commonBox = commonBox(places[i], boxes[j]),
        left = _commonBox.left,
        top = _commonBox.top,
        right = _commonBox.right,
        bottom = _commonBox.bottom;
      var isSameKind = free2[j].object.figure.shape === figures[i].shape;
      return !free2[j].entry && isSameKind && left < right && top < bottom;
    });
    if (found !== void 0) free2[found].entry = entry2;
    return found === void 0;
  });
}
function isChanged(_ref332) {
  var entry2 = _ref332.entry,
    key = _ref332.key;
  return entry2 !== void 0 && entry2.key !== key;
}
function excuseMoves(items, _ref333, mapHasMoved) {
  var cell = _ref333.cell,
    mapSize = _ref333.mapSize;
  var shiftOf2 = (_ref334) => {
    var entry2 = _ref334.entry,
      object = _ref334.object;
    return entry2 && shiftBetween(figureOfKey(entry2.key, cell), object.figure);
  };
  var isWholeTurn = (value, turn2) =>
    [0, turn2].some((size) => Math.abs(Math.abs(value) - size) < ROUNDING);
  var byShift = groupBy(items.filter(isChanged), (item) => String(JSON.stringify(shiftOf2(item))));
  Object.values(byShift).forEach(function (members) {
    if (members === void 0) {
      members = [];
    }
    var shift = shiftOf2(members[0]);
    var areAllExcused =
      shift !== void 0 &&
      (2 *
        members.filter((_ref335) => {
          var collider = _ref335.collider;
          return collider;
        }).length >
        members.length ||
        (mapHasMoved &&
          isWholeTurn(shift.x, mapSize.width) &&
          isWholeTurn(shift.y, mapSize.height)));
    members.forEach((item) => {
      if (item.entry && (areAllExcused || item.collider)) {
        item.entry = Object.assign(Object.assign({}, item.entry), {}, { key: item.key });
      }
    });
  });
}

// src/core/ownership/holes.ts
function newHoles(open2, gone, items) {
  var changed = flatMap(open2.filter(isChanged), (_ref336) => {
    var entry2 = _ref336.entry;
    return entry2 ? [entry2] : [];
  });
  var vacated = gone.concat(changed).filter((_ref337) => {
    var status = _ref337.status;
    return status === "ours";
  });
  if (vacated.length === 0) return [];
  var byKey = groupBy(items, (_ref338) => {
    var key = _ref338.key;
    return key;
  });
  return vacated
    .filter((_ref339) => {
      var key = _ref339.key,
        look = _ref339.look;
      var _a;
      return !((_a = byKey[key]) == null
        ? void 0
        : _a.some((_ref340) => {
            var entry2 = _ref340.entry;
            return (entry2 == null ? void 0 : entry2.look) === look;
          }));
    })
    .map((_ref341) => {
      var key = _ref341.key;
      return key;
    });
}
function liftFilledHoles(holes, items) {
  if (holes.length === 0) return holes;
  var byKey = groupBy(
    items.filter((_ref342) => {
      var entry2 = _ref342.entry,
        collider = _ref342.collider;
      return (
        (entry2 == null ? void 0 : entry2.status) === "edited" ||
        (collider && (entry2 == null ? void 0 : entry2.status) !== "ours")
      );
    }),
    (_ref343) => {
      var key = _ref343.key;
      return key;
    },
  );
  return holes.filter((key) => {
    var _a;
    var item = (_a = byKey[key]) == null ? void 0 : _a[0];
    if (item == null ? void 0 : item.entry)
      item.entry = Object.assign(Object.assign({}, item.entry), {}, { status: "ours", key });
    return !item;
  });
}
function fitAroundHoles(missing, holes, fitting) {
  var cell = fitting.cell,
    rooms = fitting.rooms,
    claim = fitting.claim,
    reshape = fitting.reshape;
  if (holes.length === 0) return { add: missing, isHolding: [], withheld: 0 };
  var fitted = { add: [], isHolding: holes.map(() => false), withheld: 0 };
  var indexOfKey = dictionary();
  holes.forEach((key, i) => (indexOfKey[key] = i));
  var isHole = (_ref344) => {
    var figure = _ref344.figure;
    var index = indexOfKey[figureKey(figure, cell)];
    if (index !== void 0) fitted.isHolding[index] = true;
    return index !== void 0;
  };
  var figures = holes.map((key) => figureOfKey(key, cell));
  var others = missing.filter((collider) => !isHole(collider));
  var near = touching(
    others.map((_ref345) => {
      var figure = _ref345.figure;
      return boundsOfFigure(figure);
    }),
    figures.map(boundsOfFigure),
  );
  others.forEach((collider, i) => {
    var pieces = [collider];
    var isIncomplete = false;
    near[i].forEach((hole) => {
      pieces = flatMap(pieces, (piece) => {
        var clipped = clipFigure(piece.figure, figures[hole], rooms);
        if (!clipped) return [piece];
        fitted.isHolding[hole] = true;
        var sturdy = clipped.pieces.filter((_ref346) => {
          var shape = _ref346.shape,
            points = _ref346.points;
          return shape !== "polygon" || isSturdy(points, toleranceFor(cell));
        });
        isIncomplete ||
          (isIncomplete = clipped.isIncomplete || sturdy.length < clipped.pieces.length);
        return sturdy
          .map((figure) => reshape(collider, figure))
          .filter((each) => !claim(each) && !isHole(each));
      });
    });
    fitted.add.push(...pieces);
    if (isIncomplete) fitted.withheld++;
  });
  return fitted;
}

// src/core/ownership/pool.ts
function unclaimed(planned, claim) {
  return planned
    .filter((collider) => !claim(collider, lookOf(collider.material)))
    .filter((collider) => !claim(collider));
}
function claimsOn(items) {
  var _a;
  var firstInSlot = dictionary();
  var next = new Int32Array(items.length);
  for (var i = items.length - 1; i >= 0; i--) {
    var slot = slotOf(items[i].object.figure);
    next[i] = (_a = firstInSlot[slot]) != null ? _a : -1;
    firstInSlot[slot] = i;
  }
  return (collider, look) => {
    var _a2, _b;
    var best;
    for (
      var _i = (_a2 = firstInSlot[slotOf(collider.figure)]) != null ? _a2 : -1;
      _i >= 0;
      _i = next[_i]
    ) {
      var item = items[_i];
      if (
        item.collider ||
        (look !== void 0 && ((_b = item.entry) == null ? void 0 : _b.look) !== look)
      )
        continue;
      if (!isSameFigure(item.object.figure, collider.figure)) continue;
      if (!best || rank(item, collider) > rank(best, collider)) best = item;
    }
    if (best) best.collider = collider;
    return best !== void 0;
  };
}
function rank(item, _ref347) {
  var material = _ref347.material;
  var _a;
  var entry2 = item.entry,
    object = item.object;
  var isListed = (entry2 == null ? void 0 : entry2.status) === "ours" && !isChanged(item);
  var look = (_a = entry2 == null ? void 0 : entry2.look) != null ? _a : lookOf(object.material);
  return 2 * Number(isListed) + Number(look === lookOf(material));
}

// src/core/ownership/settled.ts
function splitSettled(items, _ref348) {
  var usesOfId = _ref348.usesOfId;
  var settled = [];
  var open2 = items.filter((_ref349) => {
    var object = _ref349.object,
      key = _ref349.key,
      entry2 = _ref349.entry,
      collider = _ref349.collider;
    if (!collider || (entry2 == null ? void 0 : entry2.status) !== "ours" || entry2.key !== key)
      return true;
    var id = entry2.id,
      look = entry2.look;
    if (id !== object.id || usesOfId[id] !== 1 || look !== lookOf(collider.material)) return true;
    if (look !== "" && restyled(object.material, look, collider.material)) return true;
    settled.push(entry2);
    return false;
  });
  return { settled, open: open2 };
}

// src/core/ownership/format-1.ts
var UPRIGHT = rectangleFigure({ left: 0, top: 0, right: 0, bottom: 0 });
function upgradeEntries(entries2, objects, planned, cell) {
  if (entries2.length === 0) return entries2;
  var byHash = dictionary();
  var byId = groupBy(objects, (_ref350) => {
    var id = _ref350.id;
    return id;
  });
  planned.concat(objects).forEach((_ref351) => {
    var figure = _ref351.figure;
    if (!isUpright(figure)) byHash[hashOf(figure)] = figure;
  });
  return entries2.map((entry2) => {
    var _a, _b;
    var parts = entry2.key.split(",");
    var _parts$map = parts.map(Number),
      x = _parts$map[0],
      y = _parts$map[1],
      width = _parts$map[2],
      height = _parts$map[3];
    var shape =
      parts.length === 4
        ? Object.assign(Object.assign({}, UPRIGHT), {}, { width, height })
        : byHash[parts[2]];
    if (shape)
      return Object.assign(
        Object.assign({}, entry2),
        {},
        { key: figureKey(Object.assign(Object.assign({}, shape), {}, { x, y }), cell) },
      );
    var edited2 =
      (_b = (_a = byId[entry2.id]) == null ? void 0 : _a[0].figure) != null
        ? _b
        : Object.assign(Object.assign({}, UPRIGHT), {}, { x, y });
    return Object.assign(
      Object.assign({}, entry2),
      {},
      { status: "edited", key: figureKey(edited2, cell) },
    );
  });
}
function hashOf(_ref352) {
  var shape = _ref352.shape,
    width = _ref352.width,
    height = _ref352.height,
    rotation = _ref352.rotation,
    points = _ref352.points;
  var numbers = points.length > 0 ? [rotation] : [rotation, width, height];
  points.forEach((point) => numbers.push(point.x, point.y));
  var text = shape + numbers.map((value) => Number(value.toPrecision(6))).join();
  var sum2 = 2166136261;
  for (var i = 0; i < text.length; i++) sum2 = Math.imul(sum2 ^ text.charCodeAt(i), 16777619);
  return (sum2 >>> 0).toString(36);
}

// src/core/ownership/state.ts
function readLayerState(map, layer, stored, planned) {
  var _cellSize = cellSize(map.grid),
    width = _cellSize.width,
    height = _cellSize.height;
  var cell = { width, height };
  var objects = layer ? map.readObjects(layer) : [];
  var keys = objects.map((_ref353) => {
    var figure = _ref353.figure;
    return figureKey(figure, cell);
  });
  var others = map.layers.filter((each) => each.kind === "objects" && each !== layer);
  var takenIds = objects
    .map((_ref354) => {
      var id = _ref354.id;
      return id;
    })
    .concat(...others.map(map.readObjectIds));
  var usesOfId = dictionary();
  takenIds.forEach((id) => {
    var _a;
    return (usesOfId[id] = ((_a = usesOfId[id]) != null ? _a : 0) + 1);
  });
  var references;
  return {
    objects,
    keys,
    ledger: withTodaysKeys(stored, objects, keys, planned, cell),
    isCopy: stored.origin !== void 0 && stored.origin.layer !== (layer == null ? void 0 : layer.id),
    cell,
    mapSize: { width: map.size.width * width, height: map.size.height * height },
    step: "stagger" in map.grid ? PIXEL : cell,
    isInfinite: map.isInfinite,
    takenIds,
    usesOfId,
    isReferredTo: (id) =>
      id in
      (references != null ? references : (references = groupBy(map.readReferences(), Number))),
  };
}
function withTodaysKeys(stored, objects, keys, planned, cell) {
  var _a, _b;
  var all = stored.isFormat1
    ? upgradeEntries(stored.entries, objects, planned, cell)
    : stored.entries;
  var entries2 = all.filter((_ref355, i) => {
    var key = _ref355.key;
    return key === keys[i] || isKey(key);
  });
  var ledger = Object.assign(
    Object.assign({}, stored),
    {},
    { entries: entries2, lostEntries: stored.lostEntries + all.length - entries2.length },
  );
  var old = (_b = (_a = stored.origin) == null ? void 0 : _a.cell) != null ? _b : cell;
  if (old.width === cell.width && old.height === cell.height) return ledger;
  return rekeyed(ledger, (key) => figureKey(figureOfKey(key, old), cell));
}
function rekeyed(ledger, convert) {
  return Object.assign(
    Object.assign({}, ledger),
    {},
    {
      entries: ledger.entries.map((_ref356) => {
        var id = _ref356.id,
          status = _ref356.status,
          key = _ref356.key,
          look = _ref356.look;
        return { id, status, key: convert(key), look };
      }),
      holes: ledger.holes.map(convert),
    },
  );
}

// src/core/ownership/strays.ts
function findDoubles(unlisted, items) {
  var byKey = groupBy(items, (_ref357) => {
    var key = _ref357.key;
    return key;
  });
  return unlisted.filter((item) => {
    var _a;
    return (_a = byKey[item.key]) == null ? void 0 : _a.some((other) => repeats(item, other));
  });
}
function repeats(_ref358, other) {
  var index = _ref358.index,
    object = _ref358.object;
  if (lookOf(other.object.material) !== lookOf(object.material)) return false;
  var isOurs2 = other.entry !== void 0 || other.collider !== void 0;
  var isSame2 = object.id === other.object.id && object.name === other.object.name;
  return isSame2 ? isOurs2 || other.index < index : isOurs2 && object.name === "";
}
function findRedundant(unlisted, planned) {
  var suspects = unlisted.filter((_ref359) => {
    var key = _ref359.key;
    return isOnGrid(key);
  });
  if (suspects.length === 0) return [];
  var near = touching(
    suspects.map((_ref360) => {
      var object = _ref360.object;
      return boundsOfFigure(object.figure);
    }),
    planned.map((_ref361) => {
      var figure = _ref361.figure;
      return boundsOfFigure(figure);
    }),
  );
  return suspects.filter((_ref362, i) => {
    var _ref362$object = _ref362.object,
      figure = _ref362$object.figure,
      material = _ref362$object.material;
    var covers = near[i]
      .map((j) => planned[j])
      .filter(
        (each) => each.figure.shape !== "polyline" && lookOf(each.material) === lookOf(material),
      );
    var isCovered = figure.shape !== "polyline";
    var rest = [figure];
    covers.forEach((cover) => {
      rest = flatMap(rest, (piece) => {
        var _a;
        var clipped = clipFigure(piece, cover.figure, []);
        if (clipped == null ? void 0 : clipped.isIncomplete) isCovered = false;
        return (_a = clipped == null ? void 0 : clipped.pieces) != null ? _a : [piece];
      });
    });
    return isCovered && rest.length === 0;
  });
}

// src/core/ownership/verdicts.ts
function judge(open2, facts) {
  var verdicts = dictionary();
  open2.forEach((item) => (verdicts[item.index] = verdictOn2(item, facts)));
  judgeUnlisted(open2, verdicts, facts);
  var result = {
    add: [],
    remove: [],
    restyle: [],
    entries: [],
    edited: [],
    misfits: [],
    strays: [],
    clashes: [],
    replaced: 0,
    adopted: 0,
  };
  var released = dictionary();
  var release = (_ref363) => {
    var id = _ref363.id;
    var _a;
    return (released[id] = ((_a = released[id]) != null ? _a : 0) + 1);
  };
  var hasOwnId = (_ref364) => {
    var id = _ref364.id;
    var _a;
    return facts.state.usesOfId[id] === ((_a = released[id]) != null ? _a : 0) + 1;
  };
  open2.forEach((_ref365) => {
    var object = _ref365.object,
      index = _ref365.index;
    return verdicts[index] === "remove" && release(object);
  });
  open2.forEach((item) => {
    var _a;
    var object = item.object,
      collider = item.collider,
      index = item.index;
    var verdict = (_a = verdicts[index]) != null ? _a : "users";
    if (verdict === "users") return;
    if (verdict === "remove") {
      result.remove.push(index);
      if (isEdited(item)) result.replaced++;
    } else if (hasOwnId(object)) {
      keep(item, verdict, facts, result);
    } else if (collider && !hasUsersWork(item) && !facts.state.isReferredTo(object.id)) {
      release(object);
      result.remove.push(index);
      result.add.push(collider);
    } else {
      result.clashes.push(object);
      keep(item, verdict, facts, result);
    }
  });
  return result;
}
function verdictOn2(item, _ref366) {
  var state = _ref366.state,
    handEdits = _ref366.handEdits;
  var object = item.object,
    entry2 = item.entry,
    collider = item.collider;
  if (handEdits === "keep" && isEdited(item)) return "edited";
  if (collider) return "ours";
  if (!entry2 && handEdits !== "forget") return "users";
  var isClaimed = object.name !== "" || state.isReferredTo(object.id);
  if (!entry2) return isClaimed ? "users" : "remove";
  if (entry2.status === "stray") return isClaimed ? "users" : "stray";
  return isClaimed || hasUsersWork(item) ? "misfit" : "remove";
}
function judgeUnlisted(open2, verdicts, facts) {
  var items = facts.items,
    planned = facts.planned,
    state = facts.state,
    isDamaged = facts.isDamaged;
  var isFree = (_ref367) => {
    var object = _ref367.object;
    return !state.isReferredTo(object.id);
  };
  var unlisted = open2.filter((_ref368) => {
    var entry2 = _ref368.entry,
      object = _ref368.object,
      index = _ref368.index;
    return !entry2 && verdicts[index] === "users" && object.figure.shape !== "other";
  });
  if (unlisted.length === 0) return;
  var nameless = unlisted.filter((_ref369) => {
    var object = _ref369.object;
    return object.name === "";
  });
  var strays = isDamaged ? nameless : findRedundant(nameless, planned);
  strays.filter(isFree).forEach((_ref370) => {
    var index = _ref370.index;
    return (verdicts[index] = "stray");
  });
  var hasTwinId = (_ref371) => {
    var object = _ref371.object;
    return state.usesOfId[object.id] !== 1;
  };
  findDoubles(unlisted, items)
    .filter((item) => isFree(item) || hasTwinId(item))
    .forEach((_ref372) => {
      var index = _ref372.index;
      return (verdicts[index] = "remove");
    });
}
function keep(item, status, _ref373, result) {
  var handEdits = _ref373.handEdits;
  var _a, _b;
  var index = item.index,
    object = item.object,
    key = item.key,
    entry2 = item.entry,
    collider = item.collider;
  if (!collider) {
    result.entries.push({
      id: object.id,
      status,
      key,
      look: (_a = entry2 == null ? void 0 : entry2.look) != null ? _a : "",
    });
    result[status === "edited" ? "edited" : status === "stray" ? "strays" : "misfits"].push(object);
    return;
  }
  var look = lookOf(collider.material);
  var written2 =
    handEdits === "forget" && object.name === ""
      ? lookOf(object.material)
      : (_b = entry2 == null ? void 0 : entry2.look) != null
        ? _b
        : look;
  var material = (written2 || look) && restyled(object.material, written2, collider.material);
  if (material) result.restyle.push({ index, material });
  result.entries.push({ id: object.id, status, key, look });
  if (!entry2 && handEdits !== "forget") result.adopted++;
}
function isEdited(item) {
  var _a;
  var status = (_a = item.entry) == null ? void 0 : _a.status;
  return status === "edited" || (status !== "stray" && isChanged(item));
}
function hasUsersWork(_ref374) {
  var object = _ref374.object,
    entry2 = _ref374.entry,
    collider = _ref374.collider;
  var _a;
  var written2 =
    (_a = entry2 == null ? void 0 : entry2.look) != null
      ? _a
      : collider
        ? lookOf(collider.material)
        : "";
  return object.name !== "" || isCustomised(object.material, written2);
}

// src/core/ownership/diff.ts
function diffColliders(planned, state, handEdits, reshape) {
  var cell = state.cell;
  var ledger = movedWithMap(planned, state);
  var hasMoved = ledger !== state.ledger;
  var _pairWithEntries = pairWithEntries(state, handEdits === "forget" ? [] : ledger.entries),
    items = _pairWithEntries.items,
    gone = _pairWithEntries.gone;
  var claim = claimsOn(items);
  var missing = items.length > 0 ? unclaimed(planned, claim) : planned;
  var _splitSettled = splitSettled(items, state),
    settled = _splitSettled.settled,
    open2 = _splitSettled.open;
  excuseMoves(open2, state, hasMoved);
  var old = liftFilledHoles(ledger.holes, open2);
  var all = handEdits === "keep" ? old.concat(newHoles(open2, gone, items)) : [];
  var rooms = all.length > 0 ? roomsOf(planned) : [];
  var _fitAroundHoles = fitAroundHoles(missing, all, { cell, rooms, claim, reshape }),
    add = _fitAroundHoles.add,
    isHolding = _fitAroundHoles.isHolding,
    withheld = _fitAroundHoles.withheld;
  var isDamaged =
    !ledger.origin ||
    ledger.lostEntries > 0 ||
    (ledger.isFormat1 && ledger.entries.length === 0) ||
    (state.isCopy && gone.length > 0);
  var verdicts = judge(open2, { items, planned, state, handEdits, isDamaged });
  return Object.assign(
    Object.assign({}, verdicts),
    {},
    {
      entries: settled.concat(verdicts.entries),
      replaced:
        handEdits === "forget" ? countUnknown(verdicts.remove, state, ledger) : verdicts.replaced,
      add: add.concat(verdicts.add),
      // A collider that went together with its tiles leaves no hole.
      holes: all.filter((_, i) => i < old.length || isHolding[i]),
      deleted: Math.max(0, isHolding.filter(Boolean).length - verdicts.edited.length),
      withheld,
      mayFillHoles: handEdits === "keep" && add.length > 0 && ledger.lostEntries > verdicts.adopted,
    },
  );
}
function countUnknown(indices, _ref375, _ref376) {
  var keys = _ref375.keys;
  var entries2 = _ref376.entries;
  var byKey = groupBy(
    entries2.filter((_ref377) => {
      var status = _ref377.status;
      return status === "ours";
    }),
    (_ref378) => {
      var key = _ref378.key;
      return key;
    },
  );
  return indices.filter((index) => !byKey[keys[index]]).length;
}
function movedWithMap(planned, state) {
  var ledger = state.ledger,
    cell = state.cell;
  var shifts = findShifts(planned, state);
  if (!shifts.some(isMove)) return ledger;
  var moved2 = shifts.map((_ref379) => {
    var x = _ref379.x,
      y = _ref379.y;
    return rekeyed(ledger, (key) => figureKey(moveFigure(figureOfKey(key, cell), x, y), cell));
  });
  return Object.assign(
    Object.assign({}, moved2[0]),
    {},
    {
      holes: flatMap(moved2, (_ref380) => {
        var holes = _ref380.holes;
        return holes;
      }),
    },
  );
}

// src/core/plan/classify.ts
function classify(pieces, level, settings) {
  var _a;
  var rules = rulesOf(settings);
  var isBridge = (piece) => rules.bridges !== void 0 && matches(rules.bridges, piece);
  var verdicts = pieces.filter((piece) => !isBridge(piece)).map(verdictOn);
  var guess =
    rules.solid.kind !== "auto"
      ? { rule: rules.solid }
      : settings.sensor
        ? { rule: (_a = sensorRule(verdicts)) != null ? _a : ruleOf([[{ kind: "all" }]]) }
        : guessRule(verdicts, level);
  var rule2 = guess.rule;
  var isTaken = (_ref381) => {
    var piece = _ref381.piece,
      decider = _ref381.decider,
      isSolid = _ref381.isSolid;
    return matches(rule2, piece) || (isDrawn(piece) && !settings.sensor && (isSolid || !decider));
  };
  var taken = verdicts.filter(isTaken).map((_ref382) => {
    var piece = _ref382.piece;
    return piece;
  });
  var empty = reachesEmpty(rule2)
    ? unpaintedPieces(level).filter((piece) => matches(rule2, piece))
    : [];
  var solid = (settings.tileShapes ? taken : oncePerTile(taken)).concat(empty);
  checkLimit("cells", countOf(solid));
  return {
    rule: rule2,
    guess: rules.solid.kind === "auto" ? guess : void 0,
    verdicts,
    solid,
    bridges: pieces.filter(isBridge),
  };
}
function groupsOf(pieces, _ref383, settings) {
  var grid = _ref383.grid;
  var groups = [];
  var byKey = dictionary();
  var heightOf = (_ref384) => {
    var cells = _ref384.cells,
      object = _ref384.object,
      offset = _ref384.offset;
    var _a;
    return tidy(
      offset.y +
        ((_a = object == null ? void 0 : object.figure.y) != null
          ? _a
          : cellOrigin(grid, 0, cells[0].top).y),
    );
  };
  pieces.forEach((piece) => {
    var material = materialOf(piece, settings);
    var isOneWay = oneWayFlag(material.properties) !== void 0;
    var kind = materialKey(material);
    (isOneWay && !piece.object ? rowsOf(piece) : [piece]).forEach((part2) => {
      var key = isOneWay ? \`\${kind}\${part2.object ? "object" : ""}\${heightOf(part2)}\` : kind;
      var group = byKey[key];
      if (!group) groups.push((group = byKey[key] = { material, isOneWay, pieces: [] }));
      group.pieces.push(part2);
    });
  });
  return groups;
}
function rowsOf(piece) {
  var rows = [];
  piece.cells.forEach((_ref385) => {
    var top = _ref385.top,
      bottom = _ref385.bottom,
      edges = _ref385.edges;
    for (var y = top; y < bottom; y++) {
      rows.push(
        Object.assign(Object.assign({}, piece), {}, { cells: [{ top: y, bottom: y + 1, edges }] }),
      );
    }
  });
  return rows;
}

// src/core/region/carve.ts
function carve(region, holes) {
  if (region.length === 0) return region;
  var near = bandsBetween(holes, region[0].top, region[region.length - 1].bottom);
  return near.length > 0 ? subtract(region, near) : region;
}
function bandsBetween(region, top, bottom) {
  var first = 0;
  for (var last3 = region.length; first < last3;) {
    var middle = (first + last3) >> 1;
    if (region[middle].bottom <= top) first = middle + 1;
    else last3 = middle;
  }
  var end = first;
  while (end < region.length && region[end].top < bottom) end++;
  return region.slice(first, end);
}

// src/core/shapes/cut-line.ts
var NUDGE = 1e-4;
function cutLine(line, holes) {
  var stretches = [[]];
  line.slice(1).forEach((to, i) => {
    var from = line[i];
    var at = (share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    var stops = [0, ...crossings(from, to, holes), 1];
    var isSameSegment = false;
    stops.slice(1).forEach((stop, j) => {
      if (stop - stops[j] < 1e-9) return;
      var stretch = stretches[stretches.length - 1];
      var isKept = !isInside(at((stops[j] + stop) / 2), holes);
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
  var shares = [];
  forEachEdge(holes, (a, b) => {
    var _ref386 = [turn(a, b, from), turn(a, b, to)],
      before = _ref386[0],
      after = _ref386[1];
    if (before * after < 0) shares.push(before / (before - after));
  });
  return shares.sort((a, b) => a - b);
}
function isInside(_ref387, holes) {
  var x = _ref387.x,
    y = _ref387.y;
  var point = { x: x + NUDGE, y: y + 2 * NUDGE };
  var winding = 0;
  forEachEdge(holes, (a, b) => {
    var down = Number(b.y > point.y) - Number(a.y > point.y);
    if (down * turn(a, b, point) > 0) winding += down;
  });
  return winding > 0;
}
function forEachEdge(rings, visit) {
  rings.forEach((ring) => ring.forEach((a, i) => visit(a, ring[(i + 1) % ring.length])));
}

// src/core/shapes/cut.ts
var NOTHING = 0.01;
function cutterOf(_ref388) {
  var region = _ref388.region,
    freeforms = _ref388.freeforms;
  var shapes = freeforms.map(loopsOf).filter((loops) => loops.length > 0);
  var bounds = shapes.map(boundsOfLoops);
  return { region, shapes, bounds, reach: regionOf(bounds) };
}
function cutSolid(solid, cutter, tolerance) {
  if (cutter.region.length + cutter.shapes.length === 0) return solid;
  var region = carve(solid.region, cutter.region);
  var spared = carve(region, cutter.reach);
  var boxes = [];
  var freeforms = [];
  var keep2 = (slabs, hasFigures) => {
    var isUpright2 = slabs.every((_ref389) => {
      var upper = _ref389.upper,
        lower = _ref389.lower;
      return upper.every((x, i) => x === lower[i]);
    });
    if (isUpright2 && hasFigures) boxes.push(...boxesOf(slabs));
    else freeforms.push({ freeform: freeformOf(slabs, hasFigures, tolerance), x: 0, y: 0 });
  };
  var reached = spared === region ? [] : stack(carve(region, spared));
  holesFor(reached, cutter).forEach((holes, i) => {
    var rest = without2([ringOf(reached[i])], holes);
    if (rest) keep2(rest, true);
    else boxes.push(reached[i]);
  });
  var outlines2 = solid.freeforms.map(outlineOf);
  holesFor(outlines2.map(boundsOfLoops), cutter).forEach((holes, i) => {
    var placed = solid.freeforms[i];
    if (holes.length > 0 && isLine(placed.freeform)) {
      var figures = cutLine(outlines2[i][0], holes).map((line) => pathFigure("polyline", line));
      freeforms.push({ freeform: { loops: [], figures }, x: 0, y: 0 });
      return;
    }
    var rest = without2(outlines2[i], holes);
    if (rest) keep2(rest, placed.freeform.figures.length > 0);
    else freeforms.push(placed);
  });
  return { region: unite([spared, regionOf(boxes)]), freeforms };
}
function holesFor(boxes, _ref390) {
  var region = _ref390.region,
    shapes = _ref390.shapes,
    bounds = _ref390.bounds;
  return touching(boxes, bounds).map((near, i) => {
    var _boxes$i = boxes[i],
      left = _boxes$i.left,
      top = _boxes$i.top,
      right = _boxes$i.right,
      bottom = _boxes$i.bottom;
    var around = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    var upright = stack(bandsBetween(region, around.top, around.bottom))
      .map((box) => commonBox(box, around))
      .filter((box) => box.left < box.right);
    return upright.map(ringOf).concat(flatMap(near, (index) => shapes[index]));
  });
}
function without2(loops, holes) {
  if (holes.length === 0) return void 0;
  var rest = slabsOfUnion(loops.concat(holes.map((hole) => hole.slice().reverse())));
  return areaOf2(slabsOfUnion(loops)) - areaOf2(rest) < NOTHING ? void 0 : rest;
}
function areaOf2(slabs) {
  var widthOf2 = (edges) => edges.reduce((sum2, x, i) => (i % 2 === 0 ? sum2 - x : sum2 + x), 0);
  return slabs.reduce((sum2, _ref391) => {
    var top = _ref391.top,
      bottom = _ref391.bottom,
      upper = _ref391.upper,
      lower = _ref391.lower;
    return sum2 + ((bottom - top) * (widthOf2(upper) + widthOf2(lower))) / 2;
  }, 0);
}
function boxesOf(slabs) {
  return stack(
    slabs.map((_ref392) => {
      var top = _ref392.top,
        bottom = _ref392.bottom,
        upper = _ref392.upper;
      return { top, bottom, edges: upper };
    }),
  )
    .map((box) => moveBox(box, 0, 0))
    .filter((_ref393) => {
      var left = _ref393.left,
        top = _ref393.top,
        right = _ref393.right,
        bottom = _ref393.bottom;
      return left < right && top < bottom;
    });
}
function freeformOf(slabs, hasFigures, tolerance) {
  return { loops: traceLoops(slabs), figures: hasFigures ? polygonsOf(slabs, tolerance) : [] };
}
function isLine(_ref394) {
  var loops = _ref394.loops,
    figures = _ref394.figures;
  var _a;
  return loops.length === 0 && ((_a = figures[0]) == null ? void 0 : _a.shape) === "polyline";
}
function outlineOf(_ref395) {
  var _ref395$freeform = _ref395.freeform,
    loops = _ref395$freeform.loops,
    figures = _ref395$freeform.figures,
    x = _ref395.x,
    y = _ref395.y;
  return loops.length > 0
    ? loops.map((loop) => movePoints(loop, x, y))
    : figures.map((figure) => pathOfFigure(moveFigure(figure, x, y)));
}
function loopsOf(placed) {
  return isLine(placed.freeform) ? [] : outlineOf(placed);
}
function boundsOfLoops(loops) {
  return boundsOfPoints(flatMap(loops, (loop) => loop));
}

// src/core/shapes/objects.ts
function stampOfObject(_ref396, shapes, options) {
  var figure = _ref396.figure,
    placed = _ref396.placed;
  var toObject = screenToObject(options.grid);
  var turned = chain(rotating(figure.rotation), toObject);
  var exact = Object.assign(Object.assign({}, options), {}, { snap: 0 });
  if (!placed) return stampOfShapes([figure], () => chain(inverse(toObject), turned), exact);
  var place = chain(imageToScreen(figure, placed, options.grid), turned);
  var collision = placed.tile.collision;
  if (!collision || shapes.length === 0) {
    var box = Object.assign(
      Object.assign({ x: 0, y: 0 }, placed.image),
      {},
      { rotation: 0, points: NO_POINTS },
    );
    return stampOfShapes(
      [Object.assign(Object.assign({}, box), {}, { shape: "rectangle" })],
      () => place,
      exact,
    );
  }
  var placeOf2 = (shape) => chain(shapeToImage(shape, collision), place);
  return stampOfShapes(shapes, placeOf2, figure.rotation % 90 === 0 ? options : exact);
}
function imageToScreen(_ref397, placed, grid) {
  var width = _ref397.width,
    height = _ref397.height;
  var image = placed.image,
    flips = placed.flips,
    drawingOffset = placed.drawingOffset,
    keepsAspect2 = placed.keepsAspect;
  var scaleX = width / image.width;
  var scaleY = height / image.height;
  if (keepsAspect2) scaleX = scaleY = Math.min(scaleX, scaleY);
  var anchor = anchorOf(placed, grid);
  return chain(
    moving(-image.width / 2, -image.height / 2),
    scaling(flips & FLIP.horizontal ? -1 : 1, flips & FLIP.vertical ? -1 : 1),
    moving(drawingOffset.x, drawingOffset.y),
    scaling(scaleX, scaleY),
    moving(width * (0.5 - anchor.x), height * (0.5 - anchor.y)),
  );
}
function anchorOf(_ref398, _ref399) {
  var alignment = _ref398.alignment;
  var orientation = _ref399.orientation;
  var usual = orientation === "isometric" ? "bottom" : "bottomleft";
  var name = alignment === "unspecified" ? usual : alignment;
  var along = (low, high) => (name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5);
  return { x: along("left", "right"), y: along("top", "bottom") };
}
function inverse(_ref400) {
  var xx = _ref400.xx,
    xy = _ref400.xy,
    yx = _ref400.yx,
    yy = _ref400.yy;
  var area = xx * yy - xy * yx;
  return linear(yy / area, -xy / area, -yx / area, xx / area);
}

// src/core/shapes/staggered.ts
function staggeredLoops(grid, cells) {
  if (grid.stagger.axis === "y") return loopsOfRows(grid, cells);
  return loopsOfRows(grid, cells.map(transposeBox)).map((ring) =>
    ring
      .map((_ref401) => {
        var x = _ref401.x,
          y = _ref401.y;
        return { x: y, y: x };
      })
      .reverse(),
  );
}
function loopsOfRows(grid, cells) {
  var bricks = [];
  cells.forEach((_ref402) => {
    var left = _ref402.left,
      top = _ref402.top,
      right = _ref402.right,
      bottom = _ref402.bottom;
    for (var row = top; row < bottom; row++) {
      var shift = shiftOf(grid.stagger, row);
      bricks.push({ left: 2 * left + shift, top: row, right: 2 * right + shift, bottom: row + 1 });
    }
  });
  return outline(regionOf(bricks)).map((ring) => zigzag(grid, ring));
}
function zigzag(grid, ring) {
  var _grid$stagger2 = grid.stagger,
    step = _grid$stagger2.step,
    sideLength = _grid$stagger2.sideLength;
  var half = halfCell(grid);
  var points = [];
  ring.forEach((from, i) => {
    var to = ring[(i + 1) % ring.length];
    var dx = Math.sign(to.x - from.x);
    var dy = Math.sign(to.y - from.y);
    for (var x = from.x, y = from.y; x !== to.x || y !== to.y; x += dx, y += dy) {
      var isShoulder = (x & 1) === shiftOf(grid.stagger, y);
      points.push({ x: x * half, y: y * step + (isShoulder ? step - sideLength : 0) });
    }
  });
  return points;
}

// src/core/plan/parts.ts
function partsOf(pieces, grid, settings, spent) {
  var size = cellSize(grid);
  var filled = [];
  var shaped = [];
  var boxes = [];
  var freeforms = [];
  pieces.forEach((piece) => {
    var cells = piece.cells,
      offset = piece.offset,
      object = piece.object,
      count = piece.count;
    var stamp = stampFor(piece, grid, settings);
    if (stamp && (object || "stagger" in grid || !fillsCell(stamp, size))) {
      spend(spent, stamp, areaOf(cells) || count);
      forEachOrigin(piece, grid, (x, y) => {
        stamp.boxes.forEach((box) => boxes.push(moveBox(box, x, y)));
        stamp.freeforms.forEach((freeform) => freeforms.push({ freeform, x, y }));
      });
    } else if ("stagger" in grid) {
      var freeform = { loops: staggeredLoops(grid, stack(cells)), figures: [] };
      spend(spent, { boxes: [], freeforms: [freeform] }, 1);
      freeforms.push({ freeform, x: offset.x, y: offset.y });
    } else {
      (stamp ? shaped : filled).push(toPixels(cells, size, offset));
    }
  });
  return { filled: unite(filled), shaped: unite(shaped.concat([regionOf(boxes)])), freeforms };
}
function stampFor(piece, grid, settings) {
  var tile = piece.tile,
    object = piece.object,
    flips = piece.flips;
  var shapes = settings.tileShapes ? piece.shapes : [];
  if (object)
    return stampOfObject(object, shapes, Object.assign(Object.assign({}, settings), {}, { grid }));
  return tile.collision && shapes.length > 0
    ? stampOf(
        Object.assign(Object.assign({}, tile.collision), {}, { shapes }),
        flips,
        Object.assign(Object.assign({}, settings), {}, { grid }),
      )
    : void 0;
}
function fillsCell(_ref403, _ref404) {
  var boxes = _ref403.boxes,
    freeforms = _ref403.freeforms;
  var width = _ref404.width,
    height = _ref404.height;
  if (boxes.length !== 1 || freeforms.length > 0) return false;
  var _boxes$ = boxes[0],
    left = _boxes$.left,
    top = _boxes$.top,
    right = _boxes$.right,
    bottom = _boxes$.bottom;
  return left === 0 && top === 0 && right === width && bottom === height;
}
function spend(spent, _ref405, times) {
  var boxes = _ref405.boxes,
    freeforms = _ref405.freeforms;
  var corners = freeforms.reduce((sum2, _ref406) => {
    var loops = _ref406.loops;
    return sum2 + (loops.reduce((count, loop) => count + loop.length, 0) || 4);
  }, 0);
  checkLimit("corners", (spent.corners += times * corners));
  checkLimit("shapes", (spent.shapes += times * boxes.length));
}
function toPixels(cells, _ref407, offset) {
  var width = _ref407.width,
    height = _ref407.height;
  var dx = tidy(offset.x);
  var dy = tidy(offset.y);
  var scale = Number.isInteger(dx) ? (x) => x * width + dx : (x) => tidy(x * width + dx);
  var region = [];
  cells.forEach((_ref408) => {
    var top = _ref408.top,
      bottom = _ref408.bottom,
      edges = _ref408.edges;
    return appendBand(region, {
      top: tidy(top * height + dy),
      bottom: tidy(bottom * height + dy),
      edges: edges.map(scale),
    });
  });
  return region;
}
function forEachOrigin(_ref409, grid, visit) {
  var cells = _ref409.cells,
    offset = _ref409.offset,
    object = _ref409.object;
  var dx = tidy(offset.x);
  var dy = tidy(offset.y);
  if (object) visit(tidy(object.figure.x + dx), tidy(object.figure.y + dy));
  stack(cells).forEach((_ref410) => {
    var left = _ref410.left,
      top = _ref410.top,
      right = _ref410.right,
      bottom = _ref410.bottom;
    for (var y = top; y < bottom; y++) {
      for (var x = left; x < right; x++) {
        var origin = cellOrigin(grid, x, y);
        visit(origin.x + dx, origin.y + dy);
      }
    }
  });
}

// src/core/region/shrink.ts
function shrink(region, margins) {
  var narrowed2 = narrow(region, margins.left, margins.right);
  return transpose(narrow(transpose(narrowed2), margins.top, margins.bottom));
}
function narrow(region, before, after) {
  return region.map((_ref411) => {
    var top = _ref411.top,
      bottom = _ref411.bottom,
      edges = _ref411.edges;
    return { top, bottom, edges: edges.map((x, i) => tidy(i % 2 === 0 ? x + before : x - after)) };
  });
}

// src/core/plan/thin-walls.ts
function thinWalls(all, cell, settings) {
  var margins = wallMargins(cell, settings);
  var thick = unite(
    all.map((_ref412) => {
      var parts = _ref412.parts;
      return parts.filled;
    }),
  );
  var shavings = carve(thick, shrink(thick, margins));
  var hasOneWay = all.some((_ref413) => {
    var isOneWay = _ref413.isOneWay;
    return isOneWay;
  });
  var sides = hasOneWay
    ? carve(
        thick,
        shrink(thick, Object.assign(Object.assign({}, margins), {}, { top: 0, bottom: 0 })),
      )
    : [];
  all.forEach((_ref414) => {
    var parts = _ref414.parts,
      isOneWay = _ref414.isOneWay;
    parts.filled = isOneWay
      ? carve(
          shrink(
            parts.filled,
            Object.assign(Object.assign({}, margins), {}, { left: 0, right: 0 }),
          ),
          sides,
        )
      : carve(parts.filled, shavings);
  });
}
function wallMargins(cell, _ref415) {
  var wallThickness = _ref415.wallThickness,
    wallAnchor = _ref415.wallAnchor;
  var thickness = Math.max(wallThickness, 0.01);
  var side = Math.max(0, cell.width - thickness) / 2;
  var spare = Math.max(0, cell.height - thickness);
  var bottom = wallAnchor === "bottom" ? 0 : spare / 2;
  return { left: side, top: spare - bottom, right: side, bottom };
}

// src/core/plan/compose.ts
function compose(groups, bridges2, level, settings) {
  var grid = level.grid,
    layers = level.layers;
  var spent = { shapes: 0, corners: 0 };
  var cuts = piecesOf2(level, level.cuts);
  var cutterFor = (covers) => {
    var holes = cuts
      .concat(covers)
      .map((each) =>
        each.object ? each : Object.assign(Object.assign({}, each), {}, { shapes: [] }),
      );
    var exact = Object.assign(Object.assign({}, settings), {}, { slopes: "keep" });
    return cutterOf(solidOf(partsOf(holes, grid, exact, { shapes: 0, corners: 0 })));
  };
  var heights = bridges2.map((_ref416) => {
    var layer = _ref416.layer;
    return layers.indexOf(layer);
  });
  var decks = unique(heights);
  var storeyOf = (_ref417) => {
    var layer = _ref417.layer;
    return decks.filter((height) => height > layers.indexOf(layer)).length;
  };
  var cutters = [];
  var storeys = groups.map((_ref418) => {
    var pieces = _ref418.pieces,
      isOneWay = _ref418.isOneWay;
    return unique(pieces.map(storeyOf)).map((storey) => {
      var _a;
      var own = pieces.filter((piece) => storeyOf(piece) === storey);
      var isAbove = (_, i) => heights[i] > layers.indexOf(own[0].layer);
      var cutter =
        (_a = cutters[storey]) != null
          ? _a
          : (cutters[storey] = cutterFor(bridges2.filter(isAbove)));
      return { parts: partsOf(own, grid, settings, spent), isOneWay, cutter };
    });
  });
  if (settings.wallThickness > 0) {
    thinWalls(
      flatMap(storeys, (each) => each),
      cellSize(grid),
      settings,
    );
  }
  var tolerance = toleranceFor(cellSize(grid));
  var solids = storeys.map((ofGroup) => {
    var cut = ofGroup.map((_ref419) => {
      var parts = _ref419.parts,
        cutter = _ref419.cutter;
      return cutSolid(solidOf(parts), cutter, tolerance);
    });
    return {
      region: unite(
        cut.map((_ref420) => {
          var region = _ref420.region;
          return region;
        }),
      ),
      freeforms: flatMap(cut, (_ref421) => {
        var freeforms = _ref421.freeforms;
        return freeforms;
      }),
    };
  });
  checkCorners(solids, spent.corners);
  return solids;
}
function solidOf(_ref422) {
  var filled = _ref422.filled,
    shaped = _ref422.shaped,
    freeforms = _ref422.freeforms;
  return { region: unite([filled, shaped]), freeforms };
}
function checkCorners(solids, others) {
  var total = (count) =>
    solids.reduce((sum2, _ref423) => {
      var region = _ref423.region;
      return sum2 + count(region);
    }, others);
  var atMost = total((region) => 4 * countSpans(region));
  if (isOverLimit("corners", atMost)) checkLimit("corners", total(countCorners));
}

// src/core/shapes/near-misses.ts
var FARTHEST = 0.1;
var SHORTEST = 0.5;
var SIDES = [
  { axis: "x", at: 0, toward: { x: -1, y: 0 } },
  { axis: "x", at: 1, toward: { x: 1, y: 0 } },
  { axis: "y", at: 0, toward: { x: 0, y: -1 } },
  { axis: "y", at: 1, toward: { x: 0, y: 1 } },
];
function nearMissesOf(collision, flips, grid, snap) {
  var cell = cellSize(grid);
  return flatMap(collision.shapes, (shape) => {
    var isCornered = shape.shape === "polygon" || shape.shape === "rectangle";
    if (!isCornered || shape.rotation % 90 !== 0) return [];
    var place = placement(shape, collision, flips, grid);
    var own = shape.shape === "polygon" ? shape.points : ringOfFrame(shape);
    var drawn = own.map((point) => tidyPoint(transform(place, point)));
    var snapped = snapPoints(drawn, snap, cell);
    return flatMap(SIDES, (side) => missesOfSide(drawn, snapped, side, cell));
  });
}
function missesOfSide(drawn, snapped, side, cell) {
  var axis = side.axis,
    at = side.at,
    toward = side.toward;
  var _ref424 = axis === "x" ? [cell.width, cell.height] : [cell.height, cell.width],
    depth = _ref424[0],
    breadth = _ref424[1];
  var other = axis === "x" ? "y" : "x";
  var inset = (point) => (at * depth - point[axis]) * toward[axis];
  var isFreehand = !drawn.every(isWhole);
  var misses = [];
  drawn.forEach((a, i) => {
    var j = (i + 1) % drawn.length;
    var distance2 = Math.max(Math.abs(inset(a)), Math.abs(inset(drawn[j])));
    var isAlong =
      distance2 < FARTHEST * depth && Math.abs(a[other] - drawn[j][other]) >= SHORTEST * breadth;
    var isSlip = inset(snapped[i]) !== inset(snapped[j]) || (isFreehand && inset(snapped[i]) > 0);
    if (isAlong && isSlip) misses.push({ toward, distance: distance2 });
  });
  return misses;
}

// src/core/plan/gaps.ts
function gapWarnings(groups, grid, _ref425) {
  var snap = _ref425.snap,
    tileShapes = _ref425.tileShapes;
  if (!tileShapes || snap === 0 || "stagger" in grid) return [];
  var count = 0;
  var farthest = 0;
  groups.forEach((_ref426) => {
    var pieces = _ref426.pieces;
    var all;
    var touching2 = flatMap(pieces, (_ref427) => {
      var cells = _ref427.cells,
        tile = _ref427.tile,
        shapes = _ref427.shapes,
        flips = _ref427.flips;
      var misses =
        tile.collision && cells.length > 0
          ? nearMissesOf(
              Object.assign(Object.assign({}, tile.collision), {}, { shapes }),
              flips,
              grid,
              snap,
            )
          : [];
      return misses.map((_ref428) => {
        var toward = _ref428.toward,
          distance2 = _ref428.distance;
        all != null ? all : (all = unite(pieces.map((piece) => piece.cells)));
        farthest = Math.max(farthest, distance2);
        var beside = moved(cells, toward);
        return moved(subtract(beside, subtract(beside, all)), { x: -toward.x, y: -toward.y });
      });
    });
    count += areaOf(unite(touching2));
  });
  if (count === 0) return [];
  var remedy = 1;
  while (remedy <= 2 * farthest) remedy *= 2;
  return [
    \`The collision shapes of \${counted(count, "tile")} only nearly meet their neighbours, which leaves gaps or bumps. Set snap to \${remedy} to close them, or redraw the shapes.\`,
  ];
}
function moved(cells, _ref429) {
  var x = _ref429.x,
    y = _ref429.y;
  return cells.map((_ref430) => {
    var top = _ref430.top,
      bottom = _ref430.bottom,
      edges = _ref430.edges;
    return { top: top + y, bottom: bottom + y, edges: edges.map((edge) => edge + x) };
  });
}

// src/core/plan/mesh.ts
function mesh(groups, solids, grid, settings) {
  var colliders = [];
  var cell = cellSize(grid);
  var options = { smooth: settings.smooth, tolerance: toleranceFor(cell) };
  groups.forEach((_ref431, i) => {
    var material = _ref431.material,
      isOneWay = _ref431.isOneWay;
    var solid = settings.slopes === "keep" ? solids[i] : withSteps(solids[i], cell);
    var materialFor = forEngine(settings.engine, material, cell);
    MESHERS[methodFor(grid, settings, isOneWay)](solid, options).forEach((figure) =>
      colliders.push({ figure, material: materialFor(figure) }),
    );
  });
  checkLimit("objects", colliders.length);
  return colliders;
}
function methodFor(grid, _ref432, isOneWay) {
  var merge = _ref432.merge,
    slopes2 = _ref432.slopes;
  if ("stagger" in grid && slopes2 === "keep") return merge === "convex" ? merge : "outline";
  return isOneWay ? "rows" : merge;
}

// src/core/plan/tally.ts
function tallyOf(_ref433, _ref434, _ref435) {
  var solid = _ref433.solid,
    verdicts = _ref433.verdicts,
    bridges2 = _ref433.bridges;
  var layers = _ref434.layers,
    cuts = _ref434.cuts;
  var tileShapes = _ref435.tileShapes;
  var tiles = oncePerTile(solid);
  var cells = tiles.filter((_ref436) => {
    var object = _ref436.object;
    return !object;
  });
  var objects = tiles.length - cells.length;
  var badShapes = tiles.map((_ref437) => {
    var tile = _ref437.tile,
      count = _ref437.count;
    var _a, _b;
    return (
      count *
      ((_b =
        (_a = tile.collision) == null ? void 0 : _a.shapes.filter((s) => !canCollide(s)).length) !=
      null
        ? _b
        : 0)
    );
  });
  var figuresOn = (some) =>
    flatMap(some, (layer) =>
      layer.objects.map((_ref438) => {
        var figure = _ref438.figure;
        return figure;
      }),
    );
  var badObjects = figuresOn(layers)
    .filter((figure) => !canCollide(figure))
    .concat(figuresOn(cuts).filter((figure) => !canCollide(figure) || isOpenLine(figure)));
  var used = tiles.concat(bridges2);
  return {
    cells: countOf(cells),
    shaped: tileShapes
      ? countOf(
          cells.filter((_ref439) => {
            var shapes = _ref439.shapes;
            return shapes.length > 0;
          }),
        )
      : 0,
    objects,
    otherObjects:
      countOf(
        verdicts
          .map((_ref440) => {
            var piece = _ref440.piece;
            return piece;
          })
          .filter((p) => p.object),
      ) - objects,
    skipped: badObjects.length + (tileShapes ? badShapes.reduce((a, b) => a + b, 0) : 0),
    bridges: countOf(bridges2),
    idle: solid.some((_ref441) => {
      var isEmpty = _ref441.isEmpty;
      return isEmpty;
    })
      ? []
      : layers.filter((layer) => !used.some((piece) => piece.layer === layer)),
  };
}
function isOpenLine(_ref442) {
  var shape = _ref442.shape,
    points = _ref442.points;
  var last3 = points[points.length - 1];
  return shape === "polyline" && (points[0].x !== last3.x || points[0].y !== last3.y);
}

// src/core/plan/warnings.ts
function planWarnings(_ref443, settings, choice2, colliders) {
  var layers = _ref443.layers;
  var warnings = engineWarnings(settings.engine, colliders);
  unique(flatMap(layers, (layer) => layer.missingImages)).forEach((image) =>
    warnings.push(
      \`The image \${image} is missing, so the colliders of its tiles are a guess. Restore it.\`,
    ),
  );
  if (
    colliders.some((_ref444) => {
      var _ref444$figure = _ref444.figure,
        x = _ref444$figure.x,
        y = _ref444$figure.y;
      return x >= FAR || x <= -FAR || y >= FAR || y <= -FAR;
    })
  ) {
    warnings.push(
      "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
    );
  }
  return warnings.concat(ruleWarnings(settings, choice2));
}
function ruleWarnings(settings, _ref445) {
  var solid = _ref445.solid,
    verdicts = _ref445.verdicts,
    bridges2 = _ref445.bridges;
  var pieces = verdicts
    .map((_ref446) => {
      var piece = _ref446.piece;
      return piece;
    })
    .concat(bridges2);
  if (pieces.length === 0) return [];
  var rules = rulesOf(settings);
  var _map = [rules.solid, rules.bridges].map((rule2) =>
      (rule2 == null ? void 0 : rule2.kind) === "clauses" ? misreading(rule2, pieces) : void 0,
    ),
    solidFault = _map[0],
    bridgeFault = _map[1];
  var warnings = [];
  var isEmpty = solid.length === 0 && settings.solid !== "empty";
  if (isEmpty && (!settings.sensor || solidFault)) {
    warnings.push(
      \`No painted tile is solid under the rule "\${settings.solid}". \${solidFault != null ? solidFault : "Check its spelling, and the tiles."}\`,
    );
  } else if (solidFault) {
    warnings.push(solidFault);
  }
  return warnings.concat(bridgeFault != null ? bridgeFault : []);
}
function misreading(rule2, pieces) {
  var _a;
  var texts = conditionsOf(rule2)
    .filter((term) => !pieces.some((piece) => hasTerm(term, piece)))
    .map(formatCondition);
  var text = texts.find(faultIn);
  return (
    text &&
    \`"\${text}" is read as one name, which no tile has: \${(_a = faultIn(text)) != null ? _a : ""}\`
  );
}

// src/core/plan/plan.ts
function planColliders(level, given) {
  var grid = level.grid;
  var choice2 = classify(piecesOf2(level), level, given);
  var settings = Object.assign(Object.assign({}, given), {}, { solid: formatRule(choice2.rule) });
  var groups = groupsOf(choice2.solid, level, settings);
  var solids = compose(groups, choice2.bridges, level, settings);
  var colliders = mesh(groups, solids, grid, settings);
  return {
    colliders,
    settings,
    level,
    choice: choice2,
    tally: tallyOf(choice2, level, settings),
    isStaggered: "stagger" in grid,
    unusedNames: settings.groupBy.filter(
      (name) =>
        !groups.some((_ref447) => {
          var material = _ref447.material;
          return carries(material, name);
        }),
    ),
    warnings: planWarnings(level, settings, choice2, colliders).concat(
      gapWarnings(groups, grid, settings),
    ),
  };
}

// src/core/sync/project.ts
function usesClassDefaults(_ref448) {
  var choice2 = _ref448.choice,
    colliders = _ref448.colliders,
    settings = _ref448.settings;
  var _rulesOf2 = rulesOf(settings),
    bridges2 = _rulesOf2.bridges;
  var conditions = conditionsOf(choice2.rule).concat(bridges2 ? conditionsOf(bridges2) : []);
  var names = flatMap(conditions, (each) =>
    "name" in each && each.kind !== "class" ? [each.name] : [],
  );
  var pieces = choice2.verdicts
    .map((_ref449) => {
      var piece = _ref449.piece;
      return piece;
    })
    .concat(choice2.bridges);
  var ofTiles = flatMap(pieces, (piece) => [piece.tile.properties, layerProperties(piece)]);
  return ofTiles.some((properties) =>
    names
      .concat(settings.groupBy, colliders.length > 0 ? ["oneway", "one_way"] : [])
      .some((name) => {
        var _a;
        return (_a = findProperty(properties, name)) == null ? void 0 : _a.isInherited;
      }),
  );
}
function checkProject(target, plan, _ref450) {
  var origin = _ref450.origin,
    entries2 = _ref450.entries;
  if (entries2.length === 0) return;
  var classedTiles = () =>
    flatMap(readLevel(target, anyRuleKey).layers, (_ref451) => {
      var patches = _ref451.patches;
      return patches;
    })
      .map((_ref452) => {
        var tile = _ref452.tile;
        return tile;
      })
      .filter((_ref453) => {
        var className = _ref453.className;
        return className !== "";
      });
  var losesAll = () =>
    plan.choice.solid.length === 0 &&
    conditionsOf(plan.choice.rule).some((_ref454) => {
      var kind = _ref454.kind;
      return kind === "property";
    }) &&
    classedTiles().length > 0;
  var isAnotherProject = () => {
    var tiles = usesClassDefaults(plan) ? [] : classedTiles();
    return tiles.length > 0 && !tiles.some(hasDefaults);
  };
  var isMissing = target.map.hasProject
    ? (origin == null ? void 0 : origin.needsProject) && isAnotherProject()
    : (origin == null ? void 0 : origin.needsProject) ||
      (!(origin == null ? void 0 : origin.cell) && losesAll());
  if (isMissing) {
    throw new Refusal(
      "Its colliders depend on the defaults of classes, and the Tiled project that has them was not found. Open the project, or name it with --project. If it is gone for good, rebuild the layer.",
    );
  }
}

// src/core/sync/spelling.ts
function respelled(edits, layer, underscores) {
  var _a;
  var spell2 = (name) => {
    if (!BOOKKEEPING.includes(withColon(name)) && !settingCalled(name)) return name;
    return underscores ? name.trim().replace(/:\\s*/, "_") : withColon(name);
  };
  var result = {};
  var own = ((_a = layer == null ? void 0 : layer.properties) != null ? _a : []).filter(
    (_ref455) => {
      var isInherited = _ref455.isInherited;
      return !isInherited;
    },
  );
  own.forEach((each) => {
    var name = each.name;
    if (spell2(name) === name) return;
    result[name] = void 0;
    var first = own.find((other) => spell2(other.name) === spell2(name));
    if (first === each) result[spell2(name)] = valueOf(each);
  });
  var names = Object.keys(edits);
  names.forEach((name) => (result[spell2(name)] = void 0));
  names.forEach((name) => {
    var _a2, _b;
    return (_b = result[(_a2 = spell2(name))]) != null ? _b : (result[_a2] = edits[name]);
  });
  return result;
}
function valueOf(property2) {
  var _a;
  var value = property2.value,
    enumType = property2.enumType;
  var text = settingText(property2);
  if (enumType) return (_a = enumValueOf(enumType, text)) != null ? _a : text;
  return typeof value === "object" ? text : value;
}

// src/core/sync/update.ts
function prepareUpdate(given, request) {
  var _a, _b, _c;
  var handEdits = request.handEdits,
    overrides = request.overrides;
  var map = given.map,
    layer = given.layer;
  var _readStored = readStored(given),
    ledger = _readStored.ledger,
    stored = _readStored.settings;
  var settings = Object.assign(Object.assign({}, stored), overrides);
  var isNewSensors = settings.sensor && !layer && !given.preset;
  var target = isNewSensors
    ? Object.assign(
        Object.assign({}, given),
        {},
        { name: newTarget(map, given.sources, "Sensors").name },
      )
    : given;
  var level = readLevel(target, tileKeyFor(settings, request.reviews || !layer));
  checkTilesets(level, settings, ledger);
  var plan = planColliders(level, settings);
  if (handEdits !== "forget") checkProject(target, plan, ledger);
  var _adviseOn = adviseOn(
      target,
      plan,
      stored,
      ledger,
      (_a = request.reviews) != null ? _a : false,
    ),
    advice = _adviseOn.advice,
    noted = _adviseOn.noted;
  var state = readLayerState(map, layer, ledger, plan.colliders);
  if (target.guessed.length > 0 && !resembles(plan.colliders, state)) {
    throw lostSources(
      target.guessed.map((_ref456) => {
        var was = _ref456.was;
        return \`"\${was}"\`;
      }),
    );
  }
  var changes = diffColliders(plan.colliders, state, handEdits, (collider, figure) =>
    reshaped(settings.engine, collider, figure, state.cell),
  );
  var wanted = plan.choice.solid.length > 0 ? plan.settings : settings;
  var role = roleEdits(
    target,
    settings,
    ((_b = ledger.origin) == null ? void 0 : _b.isSensor) === true,
  );
  var properties = settingsWithClass(
    target,
    (_c = role.className) != null ? _c : role.layer.className,
  );
  var newSettings = settingEdits(properties, wanted, map.properties.concat(map.projectProperties));
  var ledgerFor = (layerId, addedIds) => ({
    entries: changes.entries.concat(entriesFor(changes.add, addedIds, state.cell)),
    holes: changes.holes,
    origin: {
      layer: layerId,
      size: state.mapSize,
      cell: state.cell,
      sources: namesOf3(target.sources),
      cuts: target.cuts.length > 0 ? namesOf3(target.cuts) : void 0,
      noted: noted.length > 0 ? noted : void 0,
      isSensor: settings.sensor || void 0,
      needsProject: usesClassDefaults(plan) || needsClass(properties, wanted) || void 0,
    },
  });
  var changed = Object.assign(Object.assign({}, role.properties), newSettings);
  var spelled = (edits) => respelled(edits, layer, settings.underscores);
  var edit = {
    layer: role.layer,
    className: role.className,
    remove: changes.remove,
    restyle: changes.restyle,
    add: changes.add,
    takenIds: state.takenIds,
    properties: (layerId, addedIds) =>
      spelled(
        Object.assign(Object.assign({}, changed), ledgerProperties(ledgerFor(layerId, addedIds))),
      ),
  };
  var whatItTouches = () => {
    var _a2, _b2;
    if (edit.add.length + edit.remove.length + edit.restyle.length > 0) return "objects";
    if (!layer) return target.preset ? "settings" : "nothing";
    var isRepair = changes.adopted > 0 || state.ledger.lostEntries > 0;
    var isRecut =
      String(
        target.cuts.map((_ref457) => {
          var id = _ref457.id;
          return id;
        }),
      ) !== ((_a2 = ownText(layer, CUT)) != null ? _a2 : "");
    var edits = Object.keys(spelled(changed)).length + target.joined.length;
    if (
      edits > 0 ||
      isRepair ||
      isRecut ||
      ((_b2 = target.preset) == null ? void 0 : _b2.notes.length)
    )
      return "settings";
    return isSameLedger(state.ledger, ledgerFor(layer.id, [])) ? "nothing" : "bookkeeping";
  };
  return { target, plan, changes, edit, advice, touches: whatItTouches() };
}
function namesOf3(layers) {
  return layers.map((_ref458) => {
    var id = _ref458.id,
      name = _ref458.name;
    return [id, name];
  });
}

// src/core/sync/sensors.ts
var NOT_SHARED = [
  "solid",
  "sensor",
  "groupBy",
  "objectClass",
  "merge",
  "wallThickness",
  "wallAnchor",
];
function prepareWithSensors(target, request) {
  var update = prepareUpdate(target, request);
  var plan = update.plan;
  var offer = !target.layer || plan.choice.guess ? sensorOfferFor(plan) : void 0;
  var isEmpty = makesNoLayer(update);
  if (target.isOptional) return offer && !isEmpty ? [update] : [];
  if (!offer || hasSensorLayer(target)) return [update];
  var job = newSensorJob(target, plan.settings, formatRule(offer.rule));
  var sensors = prepareUpdate(job.target, {
    handEdits: request.handEdits,
    overrides: job.overrides,
  });
  if (sensors.plan.colliders.length === 0) return [update];
  return isEmpty ? [sensors] : [update, sensors];
}
function newSensorJob(_ref459, walls2, solid) {
  var map = _ref459.map,
    sources = _ref459.sources,
    cuts = _ref459.cuts;
  return {
    target: Object.assign(Object.assign({}, newTarget(map, sources, "Sensors")), {}, { cuts }),
    overrides: Object.assign(
      Object.assign(Object.assign({}, DEFAULTS), shared(walls2)),
      {},
      { sensor: true, solid },
    ),
  };
}
function sharedChanges(before, after) {
  var changed = SETTING_NAMES.filter((name) => scalarOf(before, name) !== scalarOf(after, name));
  return shared(
    changed.reduce(
      (all, name) => Object.assign(Object.assign({}, all), {}, { [name]: after[name] }),
      {},
    ),
  );
}
function shared(settings) {
  return SETTING_NAMES.filter((name) => name in settings && !NOT_SHARED.includes(name)).reduce(
    (all, name) => Object.assign(Object.assign({}, all), {}, { [name]: settings[name] }),
    {},
  );
}

// src/core/setup/setup.ts
function targetToEdit(map, selection) {
  var _a, _b;
  var all = allTargets(map);
  var walls2 = all.filter((each) => !isSensorLayer(each));
  var chosen = expand(map, selection);
  var existing =
    (_b =
      (_a = all.find((_ref460) => {
        var layer = _ref460.layer;
        return selection.some((each) => each === layer);
      })) != null
        ? _a
        : walls2.find((each) =>
            layersOf(each)
              .concat(each.cuts)
              .some((layer) => chosen.includes(layer)),
          )) != null
      ? _b
      : walls2[0];
  if (existing) return existing;
  var usual = targetsWithDefaults(map, { adds: true, applies: false }).find((_ref461) => {
    var preset = _ref461.preset;
    return preset && !preset.settings.sensor;
  });
  if (usual)
    return Object.assign(
      Object.assign({}, newTarget(map, usual.sources)),
      {},
      { name: usual.name, cuts: usual.cuts },
    );
  var sources = selection.filter((layer) => canBeSource(layer) && expand(map, [layer]).length > 0);
  var fallback = map.layers.filter(isTileLayer).concat(map.layers.filter(canBeSource), map.layers);
  return newTarget(map, sources.length > 0 ? sources : fallback.slice(0, 1));
}
function setupOf(target) {
  var sensors = sensorLayerOf(target);
  return {
    sources: target.sources,
    cuts: target.cuts,
    settings: storedSettings(target),
    sensors: sensors ? storedSettings(sensors).solid : target.layer ? "" : usualSensors(target),
  };
}
function roleOf(_ref462, layer) {
  var sources = _ref462.sources,
    cuts = _ref462.cuts;
  return cuts.includes(layer) ? "cut" : sources.includes(layer) ? "source" : "unused";
}
function withRole(setup, layer, role) {
  var update = (layers, isIn) =>
    layers.filter((each) => each !== layer).concat(isIn ? [layer] : []);
  return Object.assign(
    Object.assign({}, setup),
    {},
    { sources: update(setup.sources, role === "source"), cuts: update(setup.cuts, role === "cut") },
  );
}
function sensorLayerOf(target) {
  var own = layersOf(target);
  var isBeside = (other) =>
    isSensorLayer(other) && layersOf(other).some((layer) => own.includes(layer));
  return isSensorLayer(target) ? void 0 : allTargets(target.map).find(isBeside);
}
function jobsFor(target, setup) {
  var settings = setup.settings,
    solid = setup.sensors;
  var main = { target: madeFrom2(target, setup), overrides: settings };
  if (solid === "" || settings.sensor) return [main];
  var sensors = sensorLayerOf(target);
  if (!sensors) return [main, newSensorJob(main.target, settings, solid)];
  var idsOf = (_ref463) => {
    var sources = _ref463.sources,
      cuts = _ref463.cuts;
    return [sources, cuts]
      .map((layers) =>
        layers
          .map((_ref464) => {
            var id = _ref464.id;
            return id;
          })
          .sort((a, b) => a - b),
      )
      .join(";");
  };
  var overrides = Object.assign(
    Object.assign(
      Object.assign({}, storedSettings(sensors)),
      sharedChanges(storedSettings(target), settings),
    ),
    {},
    { solid },
  );
  var isTwin = idsOf(sensors) === idsOf(target);
  return [main, { target: isTwin ? madeFrom2(sensors, setup) : sensors, overrides }];
}
function madeFrom2(target, _ref465) {
  var sources = _ref465.sources,
    cuts = _ref465.cuts;
  var joined2 = target.layer ? sources.filter((each) => !target.sources.includes(each)) : [];
  return Object.assign(
    Object.assign({}, target),
    {},
    { sources, cuts, joined: joined2, lost: [], guessed: [], lostCuts: [] },
  );
}
function usualSensors(_ref466) {
  var map = _ref466.map;
  var _a, _b;
  return (_b = (_a = readDefaults(map).sensors[0]) == null ? void 0 : _a.settings.solid) != null
    ? _b
    : "auto";
}
function storedSettings(target) {
  return readStored(Object.assign(Object.assign({}, target), {}, { lost: [] })).settings;
}

// src/tiled/host/fault.ts
function causeOf(error) {
  return error instanceof Refusal ? error.message : reportFault(error);
}
function reportFault(error) {
  var _a;
  var versions = \`Tiled \${tiled.version}, Qt \${(_a = tiled.qtVersion) != null ? _a : "unknown"}, tiled-colliders \${"0.2.0"}\`;
  var fault = \`\${messageOf(error)} (\${versions})\`;
  var stack2 = (error instanceof Error && error.stack) || "No stack.";
  tiled.log(\`Fault in tiled-colliders: \${fault}
\${stack2}\`);
  return \`tiled-colliders has a fault: \${fault}. Please report it, with the details from Tiled's Console view.\`;
}

// src/tiled/host/text-files.ts
function readText(path) {
  var file = openUtf8(path, TextFile.ReadOnly);
  var text = file.readAll();
  file.close();
  return text;
}
function writeText(path, text) {
  var file = openUtf8(path, TextFile.WriteOnly);
  file.write(text);
  file.commit();
}
function openUtf8(path, mode) {
  var file = new TextFile(path, mode);
  file.codec = "UTF-8";
  return file;
}
function isWritable(path) {
  try {
    new BinaryFile(path, BinaryFile.ReadWrite).close();
    return true;
  } catch (e) {
    return false;
  }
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
  var map = new TileMap();
  map.addTileset(tileset);
  var _readBackJson = readBackJson((path) => {
      var _a;
      return (_a = tiled.mapFormat("json")) == null ? void 0 : _a.write(map, path);
    }),
    tilesets = _readBackJson.tilesets;
  var source = tilesets == null ? void 0 : tilesets[0].source;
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
function readBackJson(write) {
  var _a;
  return JSON.parse((_a = readBack(write)) != null ? _a : "{}");
}
function readBack(write) {
  return withTemporaryFile((path) => {
    write(path);
    return readText(path);
  });
}
function withTemporaryFile(use) {
  var name = \`tiled-colliders-\${Math.random().toString(36).slice(2)}.tmp\`;
  var path = FileInfo.joinPaths(temporaryFolder(), name);
  try {
    return use(path);
  } catch (e) {
    return void 0;
  } finally {
    File.remove(path);
  }
}
function temporaryFolder() {
  var system = new Process();
  return FileInfo.fromNativeSeparators(system.getEnv("TMPDIR") || system.getEnv("TEMP") || "/tmp");
}

// src/tiled/host/object-origins.ts
function objectOrigins(map) {
  var templates = dictionary();
  var tags;
  return (id) => {
    var _a, _b;
    var tag =
      (_a = (tags != null ? tags : (tags = objectTags(exportMap(map))))[id]) != null ? _a : "";
    var path = attribute(tag, "template");
    var template = path
      ? (_b = templates[path]) != null
        ? _b
        : (templates[path] = readTemplate(exportedPath(path)))
      : void 0;
    return {
      hasTile:
        attribute(tag, "gid") !== "" || (template == null ? void 0 : template.hasTile) === true,
      template,
    };
  };
}
function objectTags(xml) {
  var _a;
  var tags = dictionary();
  ((_a = xml.match(/<object [^>]*>/g)) != null ? _a : []).forEach(
    (tag) => (tags[attribute(tag, "id")] = tag),
  );
  return tags;
}
function readTemplate(file) {
  var _a;
  try {
    var text = readText(file);
    var tag = (_a = /<object[\\s/>][^>]*/.exec(text)) == null ? void 0 : _a[0];
    var _ref467 = text.trim().startsWith("<") ? {} : JSON.parse(text),
      object = _ref467.object;
    var field = (name) => {
      var _a2;
      return tag ? attribute(tag, name) : (_a2 = object[name]) != null ? _a2 : "";
    };
    var className = field("type") || field("class");
    return { file, isMissing: false, className, hasTile: field("gid") !== "" };
  } catch (e) {
    return { file, isMissing: true, className: "", hasTile: false };
  }
}
var ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
function attribute(tag, name) {
  var _a, _b;
  var value =
    (_b = (_a = new RegExp(\`\\\\s\${name}="([^"]*)"\`).exec(tag)) == null ? void 0 : _a[1]) != null
      ? _b
      : "";
  return value.replace(/&(amp|lt|gt|quot|apos);/g, (_, entity) => ENTITIES[entity]);
}

// src/tiled/host/versions.ts
function projectWithProperties() {
  var _tiled = tiled,
    project = _tiled.project;
  return typeof (project == null ? void 0 : project.properties) === "function" ? project : void 0;
}
function polygonOf(points) {
  return tiled.version === "1.10.2"
    ? points.map((_ref468) => {
        var x = _ref468.x,
          y = _ref468.y;
        return Qt.point(x, y);
      })
    : points.slice();
}
function keepsIdsOutOfMap() {
  return typeof tiled.versionLessThan === "function" && !tiled.versionLessThan("1.11");
}

// src/tiled/host/whole-list.ts
function wholeList(read) {
  var list;
  do list = Array.prototype.slice.call(read());
  while (list.some((member) => member === null));
  return list;
}
function objectsIn(layer) {
  var objectAt = layer.objectAt.bind(layer);
  var objects = [];
  for (var i = 0, count = layer.objectCount; i < count; i++) objects.push(objectAt(i));
  return objects;
}
function tilesIn(tileset) {
  var tileCount = tileset.tileCount,
    nextTileId = tileset.nextTileId;
  if (tileCount !== nextTileId) return wholeList(() => tileset.tiles);
  var tiles = [];
  for (var id = 0; id < tileCount; id++) tiles.push(tileset.tile(id));
  return tiles;
}

// src/core/region/patches.ts
function createPatchSorter(keyOf2) {
  var tiles = [PLAIN_TILE];
  var indexOfKey = dictionary();
  indexOfKey[keyOf2(PLAIN_TILE)] = 0;
  var patches = [];
  var byCode = [];
  var runs = 0;
  return {
    tiles,
    patches,
    indexOf: (tile) => {
      var _a, _b;
      return (_b = indexOfKey[(_a = keyOf2(tile))]) != null
        ? _b
        : (indexOfKey[_a] = tiles.push(tile) - 1);
    },
    addRun: (code, y, left, right) => {
      var patch = byCode[code];
      if (!patch) {
        patch = byCode[code] = { tile: tiles[code >> 4], flips: code & 15, cells: [] };
        patches.push(patch);
      }
      appendSpan(patch.cells, y, y + 1, left, right);
      checkLimit("runs", ++runs);
    },
  };
}

// src/tiled/host/cell-tilesets.ts
var ONE_TILESET = '<tileset firstgid="1" name="all" tilewidth="1" tileheight="1"/>';
function tilesetFinder(map, findLayer) {
  var firsts = [];
  var text = exportMap(map).replace(
    /<tileset firstgid="(\\d+)"(?:[^>]*\\/>|[\\s\\S]*?<\\/tileset>)/g,
    (_, first) => (firsts.push(Number(first)) === 1 ? ONE_TILESET : ""),
  );
  var copy = importMap(text);
  var layer = copy && findLayer(copy);
  if (!copy || !layer) return void 0;
  var tilesets = wholeList(() => map.tilesets);
  var cellAt = layer.cellAt.bind(layer);
  var held = { copy, cellAt };
  return (x, y) => {
    var number = held.cellAt(x, y).tileId + 1;
    var index = firsts.length - 1;
    while (index > 0 && firsts[index] > number) index--;
    return tilesets[index];
  };
}

// src/tiled/read/properties.ts
var enumNames = dictionary();
var projectTypes;
function forgetProjectTypes() {
  enumNames = dictionary();
  projectTypes = void 0;
}
function ownProperties(object) {
  return listOf(object.properties());
}
function allProperties(object) {
  var own = ownProperties(object);
  var resolved = listOf(object.resolvedProperties());
  var inherited = resolved.filter((_ref469) => {
    var name = _ref469.name;
    return !own.some((each) => each.name === name);
  });
  return own.concat(
    inherited.map((each) => Object.assign(Object.assign({}, each), {}, { isInherited: true })),
  );
}
function propertiesWithClass(object, className) {
  if (className === void 0) {
    className = "";
  }
  return className === "" ? ownProperties(object) : allProperties(object);
}
function referencesOf(owners) {
  var values = [];
  owners.forEach((owner) => {
    var own = Object.values(owner.properties());
    if (own.length > 0) values.push(...own);
  });
  return flatMap(values, referencesIn);
}
function referencesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  var wrapper = value;
  if (typeof wrapper.property !== "function") {
    if (wrapper.typeId !== void 0) return referencesIn(wrapper.value);
    var members = value;
    if (hasMembers(value)) {
      return flatMap(Object.keys(value), (name) => referencesIn(members[name]));
    }
  }
  return wrapper.id ? [wrapper.id] : [];
}
function listOf(values) {
  return Object.keys(values).map((name) => {
    var value = values[name];
    var read = { name, text: textOf3(value), value };
    var enumType = enumOf(value);
    if (enumType) return Object.assign(Object.assign({}, read), {}, { enumType });
    var members = membersOf(value);
    return members ? Object.assign(Object.assign({}, read), {}, { members }) : read;
  });
}
function enumOf(value) {
  var typeName = typeof value === "object" && (value == null ? void 0 : value.typeName);
  if (!typeName) return void 0;
  return enumTypeOf(
    (projectTypes != null ? projectTypes : (projectTypes = readProjectTypes())).find((_ref470) => {
      var name = _ref470.name;
      return name === typeName;
    }),
  );
}
function membersOf(value) {
  if (typeof value !== "object" || value === null) return void 0;
  var wrapper = value;
  if (typeof wrapper.property === "function") return void 0;
  var inner = wrapper.typeId === void 0 ? value : wrapper.value;
  if (typeof inner !== "object" || inner === null) return void 0;
  if (inner instanceof Array || !hasMembers(inner)) return void 0;
  var set = listOf(inner);
  return withDefaults(
    set,
    wrapper.typeName,
    projectTypes != null ? projectTypes : (projectTypes = readProjectTypes()),
  );
}
function readProjectTypes() {
  var _a;
  try {
    var project = JSON.parse(readText(tiled.projectFilePath));
    return (_a = project.propertyTypes) != null ? _a : [];
  } catch (e) {
    return [];
  }
}
function textOf3(value) {
  var _a, _b;
  if (typeof value !== "object" || value === null) return String(value);
  var wrapper = value;
  if (typeof wrapper.property === "function") return String(wrapper.id);
  if (wrapper.typeId !== void 0) {
    return typeof wrapper.value === "number" ? enumName(value) : textOf3(wrapper.value);
  }
  if (hasMembers(value)) {
    return JSON.stringify(
      listOf(value).map((_ref471) => {
        var name = _ref471.name,
          text = _ref471.text;
        return [name, text];
      }),
    );
  }
  var printable = (_b = (_a = wrapper.url) != null ? _a : wrapper.id) != null ? _b : value;
  return printable.toString();
}
function hasMembers(value) {
  return (
    value instanceof Array ||
    Object.getPrototypeOf(value) === Object.prototype ||
    Object.prototype.toString.call(value) === "[object V4ReferenceObject]"
  );
}
function enumName(value) {
  var _a;
  var key = JSON.stringify([value.typeId, value.value]);
  var exported = () => {
    var _a2, _b;
    var scratch = new Tileset("enum");
    scratch.setProperty("value", value);
    return textOf3(
      (_b = (_a2 = exportTileset(scratch).properties) == null ? void 0 : _a2[0].value) != null
        ? _b
        : value.value,
    );
  };
  return (_a = enumNames[key]) != null ? _a : (enumNames[key] = exported());
}

// src/tiled/read/layers.ts
function withContents2(layers) {
  return flatMap(layers, (layer) =>
    layer.isGroupLayer ? [layer].concat(allLayers(layer)) : [layer],
  );
}
function allLayers(parent) {
  return withContents2(wholeList(() => parent.layers));
}
function selectedLayers(map) {
  return wholeList(() => map.selectedLayers);
}
var ReadLayer = class {
  constructor(layer, parent) {
    var _a;
    this.id = layer.id;
    this.name = layer.name;
    this.className = (_a = layer.className) != null ? _a : "";
    this.kind = kindOf(layer);
    this.parent = parent;
    this.layer = layer;
    this.known = this.kind === "objects" ? propertiesWithClass(layer, this.className) : void 0;
  }
  get offset() {
    var _this$layer$offset = this.layer.offset,
      x = _this$layer$offset.x,
      y = _this$layer$offset.y;
    return { x, y };
  }
  get properties() {
    var _a;
    (_a = this.known) != null
      ? _a
      : (this.known = [propertiesWithClass(this.layer, this.className)][0]);
    return this.known;
  }
};
function readLayer(layer, parent) {
  return new ReadLayer(layer, parent);
}
function kindOf(layer) {
  if (layer.isTileLayer) return "tiles";
  return layer.isObjectLayer ? "objects" : layer.isGroupLayer ? "group" : "image";
}

// src/tiled/host/shape-templates.ts
function shapeTemplatesOf(tileset) {
  var _a;
  var byTile = {};
  if (!mayUseTemplates(tileset)) return byTile;
  var known2 = dictionary();
  ((_a = exportTileset(tileset).tiles) != null ? _a : []).forEach((_ref472) => {
    var id = _ref472.id,
      objectgroup = _ref472.objectgroup;
    byTile[id] =
      objectgroup == null
        ? void 0
        : objectgroup.objects.map((_ref473) => {
            var template = _ref473.template;
            var _a2;
            return template
              ? (_a2 = known2[template]) != null
                ? _a2
                : (known2[template] = readTemplate(exportedPath(template)))
              : void 0;
          });
  });
  return byTile;
}
function mayUseTemplates(_ref474) {
  var fileName = _ref474.fileName,
    modified = _ref474.modified;
  try {
    return fileName === "" || modified || readText(fileName).includes("template");
  } catch (e) {
    return true;
  }
}

// src/tiled/read/objects.ts
var SHAPES3 = {
  rectangle: MapObject.Rectangle,
  polygon: MapObject.Polygon,
  polyline: MapObject.Polyline,
  ellipse: MapObject.Ellipse,
  capsule: MapObject.Capsule,
  other: MapObject.Point,
};
var SHAPE_NAMES = Object.keys(SHAPES3);
var SHAPE_NUMBERS = Object.values(SHAPES3);
function readFigure(object) {
  var _a;
  var tiledShape = object.shape,
    x = object.x,
    y = object.y,
    width = object.width,
    height = object.height,
    rotation = object.rotation;
  var shape = (_a = SHAPE_NAMES[SHAPE_NUMBERS.indexOf(tiledShape)]) != null ? _a : "other";
  var points = shape === "polygon" || shape === "polyline" ? object.polygon : NO_POINTS;
  return { shape, x, y, width, height, rotation, points };
}
var ReadObject = class {
  constructor(object) {
    this.id = object.id;
    this.name = object.name;
    this.figure = readFigure(object);
    this.object = object;
    if (object.tile) this.figure.shape = "other";
  }
  // \`type\` is the class under the name that every version knows.
  get material() {
    return { className: this.object.type, properties: ownProperties(this.object) };
  }
};
function readObject(object) {
  return new ReadObject(object);
}

// src/tiled/read/tiles.ts
function readTileset(tileset) {
  return {
    tileset,
    name: tileset.name,
    properties: propertiesWithClass(tileset, tileset.className),
  };
}
function tilesetReader() {
  var known2 = [];
  return (tileset) => {
    var _a;
    return (_a = known2.find((info) => info.tileset === tileset)) != null
      ? _a
      : known2[known2.push(readTileset(tileset)) - 1];
  };
}
function bareTile(id, _ref475) {
  var name = _ref475.name,
    properties = _ref475.properties;
  return { id, tileset: name, className: "", properties };
}
function readTile(tile, owner, grid) {
  var _a, _b, _c;
  var className = tile.type;
  var properties = propertiesWithClass(tile, className).concat(owner.properties);
  var info = { id: tile.id, tileset: owner.name, className, properties };
  var objectGroup = tile.objectGroup;
  var shapes = objectGroup ? objectsIn(objectGroup).map(readShape) : [];
  if (shapes.length > 0) {
    (_b = (
      (_a = owner.templates) != null ? _a : (owner.templates = shapeTemplatesOf(owner.tileset))
    )[tile.id]) == null
      ? void 0
      : _b.forEach((template, i) => {
          var _a2;
          if (template) (_a2 = shapes[i]).className || (_a2.className = template.className);
        });
    var drawing =
      (_c = owner.drawing) != null ? _c : (owner.drawing = readDrawing(owner.tileset, grid));
    info.collision = Object.assign({ shapes, image: imageSize(tile, grid) }, drawing);
  }
  return info;
}
function readShape(object) {
  var _a, _b;
  var className =
    (_b = (_a = object.resolvedClassName) == null ? void 0 : _a.call(object)) != null
      ? _b
      : object.type;
  return Object.assign(
    Object.assign({}, readFigure(object)),
    {},
    { className, properties: allProperties(object) },
  );
}
function imageSize(_ref476, grid) {
  var width = _ref476.width,
    height = _ref476.height,
    tileset = _ref476.tileset;
  return {
    width: width || tileset.tileWidth || grid.width,
    height: height || tileset.tileHeight || grid.height,
  };
}
function keepsAspect(_ref477) {
  var fillMode = _ref477.fillMode;
  return fillMode !== void 0 && fillMode === Tileset.PreserveAspectFit;
}
function readDrawing(tileset, grid) {
  var _a;
  var isFitted = Tileset.GridSize !== void 0 && tileset.tileRenderSize === Tileset.GridSize;
  var fill = keepsAspect(tileset) ? "keepAspect" : "stretch";
  var isIsometric = tileset.orientation === Tileset.Isometric;
  return {
    drawingOffset: { x: tileset.tileOffset.x, y: tileset.tileOffset.y },
    fit: isFitted ? fill : "none",
    isometricGrid: isIsometric ? ((_a = exportTileset(tileset).grid) != null ? _a : grid) : void 0,
  };
}
function missingTilesetsOf(map) {
  return wholeList(() => map.tilesets)
    .filter((tileset) => tileset.tileCount === 0 && tileset.image === "")
    .map((tileset) => ({ file: fileOfTileset(tileset), tileset }))
    .filter((_ref478) => {
      var file = _ref478.file;
      return file !== "" && failsToLoad(file);
    });
}
function usedTilesetsOf(map) {
  return wholeList(() => map.usedTilesets());
}
function failsToLoad(path) {
  var _a;
  try {
    return !((_a = tiled.tilesetFormatForFile(path)) == null ? void 0 : _a.read(path));
  } catch (e) {
    return true;
  }
}
function lacksImage(tileset) {
  if (tileset.image === "") return false;
  try {
    return tileset.tile(0).width === 0;
  } catch (e) {
    return true;
  }
}
function missingTemplatesOf(tile, _ref479) {
  var templates = _ref479.templates;
  var _a;
  return flatMap((_a = templates == null ? void 0 : templates[tile.id]) != null ? _a : [], (each) =>
    (each == null ? void 0 : each.isMissing) ? [each.file] : [],
  );
}

// src/tiled/read/catalogue.ts
function createCatalogue(map, layer, grid, keyOf2, sorter) {
  var tiles = sorter.tiles,
    enter = sorter.indexOf;
  var missingTilesets = [];
  var missingImages = [];
  var infoOf = tilesetReader();
  var byId = [];
  var indexOf = (tile) => {
    var _a, _b;
    var known2 = (_b = byId[(_a = tile.id)]) != null ? _b : (byId[_a] = []);
    for (var i = 0; i < known2.length; i++) if (known2[i].tile === tile) return known2[i].index;
    var info = readTile(tile, infoOf(tile.tileset), grid);
    var index = enter(info);
    if (tiles[index].collision && tile.width === 0 && tile.tileset.image === "") {
      missingImages.push(tile.imageFileName);
    }
    missingTemplatesOf(tile, infoOf(tile.tileset)).forEach((file) => missingTilesets.push(file));
    known2.push({ tile, index });
    return index;
  };
  var broken;
  var finder;
  var ownerAt = (x, y) => {
    var position = () => allLayers(map).indexOf(layer);
    finder != null ? finder : (finder = tilesetFinder(map, (copy) => allLayers(copy)[position()]));
    if (finder) return finder(x, y);
    throw new Refusal(
      "Several tilesets or their images are missing. Restore them, and reopen the map.",
    );
  };
  var lookUp = (id) => {
    var _ref480 =
        broken != null
          ? broken
          : (broken = {
              missing: missingTilesetsOf(map),
              imageless: usedTilesetsOf(map).filter(lacksImage),
            }),
      missing = _ref480.missing,
      imageless = _ref480.imageless;
    var owners = imageless
      .concat(
        missing.map((_ref481) => {
          var tileset = _ref481.tileset;
          return tileset;
        }),
      )
      .filter((_ref482) => {
        var nextTileId = _ref482.nextTileId;
        return id < nextTileId;
      });
    var enterOf = (owner) => {
      var lost = missing.find((_ref483) => {
        var tileset = _ref483.tileset;
        return tileset === owner;
      });
      if (lost) missingTilesets.push(lost.file);
      return enter(
        owner && !lost
          ? bareTile(id, infoOf(owner))
          : Object.assign(Object.assign({}, PLAIN_TILE), {}, { id }),
      );
    };
    var keys = owners.map((owner) =>
      imageless.includes(owner) ? keyOf2(bareTile(id, infoOf(owner))) : owner,
    );
    var isClear = unique(keys).length < 2;
    var indices = [];
    return (x, y) => {
      var _a, _b;
      var which = isClear ? 0 : owners.indexOf(ownerAt(x, y));
      return (_b = indices[(_a = which + 1)]) != null ? _b : (indices[_a] = enterOf(owners[which]));
    };
  };
  var unloaded = dictionary();
  var indexOfUnloaded = (id, x, y) => {
    var _a;
    return ((_a = unloaded[id]) != null ? _a : (unloaded[id] = lookUp(id)))(x, y);
  };
  return { missingTilesets, missingImages, indexOf, indexOfUnloaded };
}

// src/tiled/read/painted.ts
var SMALL_LAYER = 512 * 512;
var SAMPLE_EVERY = 61;
function paintedCells(layer) {
  var _a;
  var isLarge =
    !((_a = layer.map) == null ? void 0 : _a.infinite) && layer.width * layer.height > SMALL_LAYER;
  if (isLarge) checkLimit("patches", estimatePatches(layer));
  var _layer$region = layer.region(),
    rects = _layer$region.rects;
  checkLimit("patches", rects.length);
  var region = [];
  var edges = [];
  for (var i = 0, count = rects.length; i < count;) {
    var _rects$i = rects[i],
      top = _rects$i.y,
      height = _rects$i.height;
    edges.length = 0;
    for (var rect = rects[i]; i < count && rect.y === top; rect = rects[++i]) {
      var _rect = rect,
        x = _rect.x,
        width = _rect.width;
      edges.push(x, x + width);
    }
    region.push({ top, bottom: top + height, edges: edges.concat() });
  }
  return region;
}
function estimatePatches(layer) {
  var width = layer.width,
    height = layer.height;
  var cellAt = layer.cellAt.bind(layer);
  var starts = 0;
  for (var y = SAMPLE_EVERY >> 1; y < height; y += SAMPLE_EVERY) {
    for (var x = 0, wasEmpty = true; x < width; x++) {
      var isEmpty = cellAt(x, y).empty;
      if (wasEmpty && !isEmpty && (cellAt(x, y - 1).empty || !cellAt(x - 1, y - 1).empty)) starts++;
      wasEmpty = isEmpty;
    }
  }
  return starts * SAMPLE_EVERY;
}

// src/tiled/read/cells.ts
var CELLS_PER_TILE = 20;
function readCells(map, layer, grid, keyOf2) {
  checkTilesLoaded(map);
  var painted = paintedCells(layer);
  var count = areaOf(painted);
  checkLimit("cells", count);
  if (count === 0 || allTilesArePlain(map, grid, count, keyOf2)) {
    var patches = count > 0 ? [{ tile: PLAIN_TILE, flips: 0, cells: painted }] : [];
    return { patches, missingTilesets: [], missingImages: [] };
  }
  var sorter = createPatchSorter(keyOf2);
  var catalogue = createCatalogue(map, layer, grid, keyOf2, sorter);
  sortCells(layer, painted, catalogue, sorter);
  var missingTilesets = catalogue.missingTilesets,
    missingImages = catalogue.missingImages;
  return { patches: sorter.patches, missingTilesets, missingImages };
}
function checkTilesLoaded(map) {
  var _ref484 = /\\.(json|tmj|js)$/i.test(map.fileName) ? missingTilesetsOf(map) : [],
    missing = _ref484[0];
  if (!missing) return;
  throw new Refusal(
    \`The tileset \${missing.file} is missing or damaged, so Tiled has not loaded its tiles. Close the map without saving, restore the file, and reopen it.\`,
  );
}
function allTilesArePlain(map, grid, cells, keyOf2) {
  var tilesets = usedTilesetsOf(map);
  var tileCount = tilesets.reduce((sum2, tileset) => sum2 + tileset.tileCount, 0);
  if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
  var plainKey = keyOf2(PLAIN_TILE);
  if (keyOf2(Object.assign(Object.assign({}, PLAIN_TILE), {}, { id: 0 })) !== plainKey)
    return false;
  return tilesets.map(readTileset).every((owner) => {
    var isBare = (_ref485) => {
      var className = _ref485.className,
        properties = _ref485.properties,
        collision = _ref485.collision;
      return className === "" && properties.length === owner.properties.length && !collision;
    };
    var isPlain = (tile) => isBare(tile) || keyOf2(tile) === plainKey;
    return (
      (owner.properties.length === 0 || keyOf2(bareTile(0, owner)) === plainKey) &&
      tilesIn(owner.tileset).every((tile) => isPlain(readTile(tile, owner, grid)))
    );
  });
}
function sortCells(layer, painted, catalogue, _ref486) {
  var tiles = _ref486.tiles,
    addRun = _ref486.addRun;
  var tileAt = layer.tileAt.bind(layer);
  var flagsAt = layer.flagsAt.bind(layer);
  var cellAt = layer.cellAt.bind(layer);
  var _legacyPosition = legacyPosition(layer, painted),
    dx = _legacyPosition.x,
    dy = _legacyPosition.y;
  var readSpan = (y, left, right) => {
    var previous = null;
    var index = 0;
    var hasShapes2 = false;
    var start = left;
    var runCode = 0;
    for (var x = left; x < right; x++) {
      var tile = tileAt(x - dx, y - dy);
      if (tile === null || tile !== previous) {
        index = tile
          ? catalogue.indexOf(tile)
          : catalogue.indexOfUnloaded(cellAt(x - dx, y - dy).tileId, x - dx, y - dy);
        hasShapes2 = tiles[index].collision !== void 0;
        previous = tile;
      }
      var code = (index << 4) | (hasShapes2 ? flagsAt(x - dx, y - dy) : 0);
      if (code !== runCode && x > start) {
        addRun(runCode, y, start, x);
        start = x;
      }
      runCode = code;
    }
    addRun(runCode, y, start, right);
  };
  painted.forEach((_ref487) => {
    var top = _ref487.top,
      bottom = _ref487.bottom,
      edges = _ref487.edges;
    for (var y = top; y < bottom; y++) {
      for (var i = 0; i < edges.length; i += 2) readSpan(y, edges[i], edges[i + 1]);
    }
  });
}
function legacyPosition(layer, painted) {
  var first = { x: painted[0].edges[0], y: painted[0].top };
  var _painted = painted[painted.length - 1],
    edges = _painted.edges,
    bottom = _painted.bottom;
  var isPainted = (x, y) => !layer.cellAt(x, y).empty;
  if (!isPainted(first.x, first.y) || !isPainted(edges[edges.length - 1] - 1, bottom - 1)) {
    for (var y = 0; y < layer.height; y++) {
      for (var x = 0; x < layer.width; x++) {
        if (isPainted(x, y)) return { x: first.x - x, y: first.y - y };
      }
    }
  }
  return { x: 0, y: 0 };
}

// src/tiled/read/grid.ts
function readGrid(map) {
  var width = map.tileWidth,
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
    return {
      width,
      height,
      orientation: "hexagonal",
      stagger: readStagger(map, map.hexSideLength),
    };
  }
  return { width, height, orientation: "orthogonal" };
}
function readStagger(map, sideLength) {
  var axis = map.staggerAxis === TileMap.StaggerX ? "x" : "y";
  var shifted = map.staggerIndex === TileMap.StaggerEven ? "even" : "odd";
  var step = map.tileToScreen(1, 1)[axis] - map.tileToScreen(0, 0)[axis];
  return { axis, shifted, sideLength, step };
}

// src/core/model/source-object.ts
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

// src/tiled/read/source-objects.ts
function readSourceObjects(map, handles, grid, originOf) {
  var missingFiles = [];
  var placedOf = tileReader(grid, missingFiles);
  var lacksTiles = false;
  var objects = handles.map((object) => {
    var _a, _b;
    var id = object.id,
      tile = object.tile;
    var figure = readFigure(object);
    if (!tile && figure.shape === "rectangle") {
      var _originOf = originOf(id),
        template = _originOf.template,
        hasTile = _originOf.hasTile;
      if (template == null ? void 0 : template.isMissing) missingFiles.push(template.file);
      lacksTiles || (lacksTiles = hasTile);
    }
    var className = object.resolvedClassName
      ? object.resolvedClassName()
      : object.type ||
        ((_a = originOf(id).template) == null ? void 0 : _a.className) ||
        ((_b = tile == null ? void 0 : tile.type) != null ? _b : "");
    var flips =
      (object.tileFlippedHorizontally ? FLIP.horizontal : 0) |
      (object.tileFlippedVertically ? FLIP.vertical : 0);
    var placed = tile ? Object.assign(Object.assign({}, placedOf(tile)), {}, { flips }) : void 0;
    return { id, figure, className, properties: allProperties(object), placed };
  });
  return { objects, missingFiles: unique(missingFiles).concat(lacksTiles ? brokenFiles(map) : []) };
}
function tileReader(grid, missingFiles) {
  var infoOf = tilesetReader();
  var byId = [];
  var read = (tile) => {
    var tileset = tile.tileset;
    var info = readTile(tile, infoOf(tileset), grid);
    missingFiles.push(...missingTemplatesOf(tile, infoOf(tileset)));
    return {
      tile: info,
      flips: 0,
      alignment: ALIGNMENTS[Number(tileset.objectAlignment)],
      image: imageSize(tile, grid),
      drawingOffset: { x: tileset.tileOffset.x, y: tileset.tileOffset.y },
      keepsAspect: keepsAspect(tileset),
    };
  };
  return (tile) => {
    var _a, _b;
    var known2 = (_b = byId[(_a = tile.id)]) != null ? _b : (byId[_a] = []);
    var found = known2.find((each) => each.tile === tile);
    return (found != null ? found : known2[known2.push({ tile, placed: read(tile) }) - 1]).placed;
  };
}
function brokenFiles(map) {
  var images = wholeList(() => map.tilesets).filter(lacksImage);
  var files = missingTilesetsOf(map).map((_ref488) => {
    var file = _ref488.file;
    return file;
  });
  var all = files.concat(
    images.map((_ref489) => {
      var image = _ref489.image;
      return image;
    }),
  );
  return all.length > 0 ? all : ["that holds the tile of an object"];
}

// src/tiled/read/view.ts
function viewOf(map) {
  forgetProjectTypes();
  var grid = readGrid(map);
  var project = projectWithProperties();
  var handles = allLayers(map);
  var layers = [];
  handles.forEach((layer) => {
    var parentLayer = layer.parentLayer;
    layers.push(readLayer(layer, parentLayer ? layers[handles.indexOf(parentLayer)] : void 0));
  });
  var handleOf = (layer) => handles[layers.indexOf(layer)];
  var objects = [];
  var objectsOf = (layer) => {
    var _a, _b;
    return (_b = objects[(_a = layers.indexOf(layer))]) != null
      ? _b
      : (objects[_a] = layer.kind === "objects" ? objectsIn(handleOf(layer)) : []);
  };
  var originOf = objectOrigins(map);
  return {
    map,
    grid,
    size: { width: map.width, height: map.height },
    isInfinite: map.infinite,
    properties: propertiesWithClass(map, map.className),
    projectProperties: project ? allProperties(project) : [],
    // Before Tiled 1.10 a script cannot tell.
    hasProject: tiled.projectFilePath !== "",
    layers,
    readLayerDefaults: remembering((className) => {
      var scratch = new ObjectGroup();
      if (scratch.className !== void 0) scratch.className = className;
      return allProperties(scratch);
    }),
    readCells: (layer, keyOf2) => readCells(map, handleOf(layer), grid, keyOf2),
    readSourceObjects: (layer) => readSourceObjects(map, objectsOf(layer), grid, originOf),
    readObjects: (layer) => objectsOf(layer).map(readObject),
    readObjectIds: (layer) =>
      objectsOf(layer).map((_ref490) => {
        var id = _ref490.id;
        return id;
      }),
    readReferences: () => flatMap([[map], handles, ...layers.map(objectsOf)], referencesOf),
    selection: () => selectedLayers(map).map((layer) => layers[handles.indexOf(layer)]),
    handleOf,
    objectsOf,
  };
}

// src/core/sync/runs.ts
function prepareRun(targets, request) {
  return attemptEach(targets, (target) =>
    prepareWithSensors(target, Object.assign({ reviews: true }, request)),
  );
}
function prepareJobs(jobs, handEdits) {
  var targets = jobs.map((_ref491) => {
    var target = _ref491.target;
    return target;
  });
  return attemptEach(targets, (target) => [
    prepareUpdate(target, { handEdits, overrides: jobs[targets.indexOf(target)].overrides }),
  ]);
}
function prepareSave(map) {
  return attemptEach(allTargets(map), (target) => {
    if (!refreshesOnSave(target)) return [];
    var update = prepareUpdate(target, { handEdits: "keep" });
    var warning = slowdownOf([update]);
    if (warning) throw new Refusal(\`\${warning} Run Generate Colliders to go ahead.\`);
    return [update];
  });
}
function editsOf(_ref492) {
  var updates = _ref492.updates;
  return updates
    .filter((_ref493) => {
      var touches = _ref493.touches;
      return touches !== "nothing";
    })
    .map((_ref494) => {
      var edit = _ref494.edit;
      return edit;
    });
}
function attemptEach(targets, prepare) {
  var run = { updates: [], failures: [] };
  targets.forEach((target) => {
    try {
      run.updates.push(...prepare(target));
    } catch (error) {
      run.failures.push({ target, error });
    }
  });
  return run;
}

// src/tiled/read/assets.ts
function openMaps() {
  return wholeList(() => tiled.openAssets).filter((_ref495) => {
    var isTileMap = _ref495.isTileMap;
    return isTileMap;
  });
}
function isOpen(map) {
  return openMaps().includes(map);
}

// src/tiled/write/properties.ts
function replaceProperties(object, properties) {
  var values = {};
  properties.forEach((_ref496) => {
    var name = _ref496.name,
      value = _ref496.value,
      isFloat = _ref496.isFloat;
    values[name] = isFloat ? new Float64Array([Number(value)])[0] : value;
  });
  object.setProperties(values);
}
function editProperties(object, edits) {
  Object.entries(edits).forEach((_ref497) => {
    var name = _ref497[0],
      value = _ref497[1];
    if (object.property(name) === value) return;
    if (value === void 0) object.removeProperty(name);
    else if (typeof value !== "object") object.setProperty(name, value);
    else object.setProperty(name, tiled.propertyValue(value.type.name, value.number));
  });
}

// src/tiled/write/objects.ts
function createObject(_ref498) {
  var figure = _ref498.figure,
    material = _ref498.material;
  var object = new MapObject();
  if (figure.shape !== "rectangle") object.shape = SHAPES3[figure.shape];
  object.x = figure.x;
  object.y = figure.y;
  object.width = figure.width;
  object.height = figure.height;
  if (figure.rotation !== 0) object.rotation = figure.rotation;
  if (figure.points.length > 0) object.polygon = polygonOf(figure.points);
  if (material.className !== "" || material.properties.length > 0) writeMaterial(object, material);
  return object;
}
function writeMaterial(object, _ref499) {
  var className = _ref499.className,
    properties = _ref499.properties;
  object.type = className;
  replaceProperties(object, properties);
}

// src/tiled/write/replace.ts
var MANY_CHANGES = 1e3;
function replaceObjects(map, layer, remove, add) {
  var leaving = remove.map((index) => layer.objectAt(index));
  var isLeaving = groupBy(leaving, (_ref500) => {
    var id = _ref500.id;
    return id;
  });
  var isShown = isOpen(map);
  var selected = isShown ? wholeList(() => map.selectedObjects) : [];
  var staying = selected.filter((_ref501) => {
    var id = _ref501.id;
    return !isLeaving[id];
  });
  if (isShown && remove.length + add.length > MANY_CHANGES && keepsIdsOutOfMap()) {
    outOfMap(map, layer, staying, () => {
      for (var i = remove.length - 1; i >= 0; i--) layer.removeObjectAt(remove[i]);
      addObjects(layer, add);
    });
    return;
  }
  if (staying.length < selected.length) map.selectedObjects = staying;
  if (leaving.length > 0) map.removeObjects(leaving);
  addObjects(layer, add);
}
function addObjects(layer, objects) {
  var addObject = layer.addObject.bind(layer);
  objects.forEach((object) => addObject(object));
}
function outOfMap(map, layer, selected, change) {
  var _a;
  var parent = (_a = layer.parentLayer) != null ? _a : map;
  var index = wholeList(() => parent.layers).indexOf(layer);
  var currentLayer = map.currentLayer;
  var layers = selectedLayers(map);
  var elsewhere = selected.filter((object) => object.layer !== layer);
  var isSelected = groupBy(selected, (_ref502) => {
    var id = _ref502.id;
    return id;
  });
  map.selectedObjects = [];
  parent.removeLayerAt(index);
  change();
  parent.insertLayerAt(index, layer);
  if (currentLayer) map.currentLayer = currentLayer;
  map.selectedLayers = layers;
  var here = selected.length > elsewhere.length ? objectsIn(layer) : [];
  map.selectedObjects = elsewhere.concat(
    here.filter((_ref503) => {
      var id = _ref503.id;
      return isSelected[id];
    }),
  );
}

// src/tiled/write/apply.ts
function applyEdits(view, edits, undoText) {
  if (edits.length > 0) {
    inOneStep(view.map, undoText, () => edits.forEach((edit) => applyEdit(view, edit)));
  }
}
function inOneStep(asset, undoText, change) {
  var failures = [];
  asset.macro(undoText, () => {
    try {
      change();
    } catch (error) {
      failures.push(error);
    }
  });
  if (failures.length > 0) throw failures[0];
}
function applyEdit(view, edit) {
  var added = edit.add.map(createObject);
  var layer =
    edit.layer.kind === "new"
      ? createLayer(view.map, edit.layer, added)
      : changeLayer(view, edit.layer, edit, added);
  editProperties(layer, edit.properties(layer.id, freeIds(layer, added, edit)));
}
function createLayer(map, _ref504, objects) {
  var name = _ref504.name,
    className = _ref504.className,
    color = _ref504.color;
  var layer = new ObjectGroup(name);
  layer.color = color;
  layer.locked = true;
  if (layer.className !== void 0) layer.className = className;
  if (isOpen(map)) addObjects(layer, objects);
  map.addLayer(layer);
  if (!isOpen(map)) addObjects(layer, objects);
  return layer;
}
function changeLayer(view, info, _ref505, added) {
  var className = _ref505.className,
    remove = _ref505.remove,
    restyle = _ref505.restyle;
  var layer = view.handleOf(info);
  if (className !== void 0 && layer.className !== void 0) layer.className = className;
  var objects = view.objectsOf(info);
  restyle.forEach((_ref506) => {
    var index = _ref506.index,
      material = _ref506.material;
    return writeMaterial(objects[index], material);
  });
  replaceObjects(view.map, layer, remove, added);
  return layer;
}
function freeIds(layer, added, _ref507) {
  var add = _ref507.add,
    takenIds = _ref507.takenIds;
  var ids = added.map((_ref508) => {
    var id = _ref508.id;
    return id;
  });
  if (!takenIds.some((id) => id >= ids[0])) return ids;
  var taken = groupBy(takenIds, Number);
  return added.map((first, i) => {
    var object = first;
    while (taken[object.id]) {
      layer.removeObject(object);
      layer.addObject((object = createObject(add[i])));
    }
    return object.id;
  });
}

// src/tiled/host/timer.ts
function delayed(dialog, callback) {
  var button = dialog.addButton("");
  button.visible = false;
  button.autoDefault = false;
  button.clicked.connect(callback);
  return () => button.animateClick();
}

// src/tiled/editor/notice.ts
var SHORTCUTS = {
  Undo: "Ctrl+Z",
  Save: "Ctrl+S",
  SelectAll: "Ctrl+A",
  SelectNone: "Ctrl+Shift+A",
  GenerateColliders: "Ctrl+Shift+C",
};
var closeCurrent;
function closeNotice() {
  closeCurrent == null ? void 0 : closeCurrent();
}
function showNotice(notice) {
  closeNotice();
  var cancel = () => void (closeCurrent = void 0);
  closeCurrent = cancel;
  Qt.callLater(() => closeCurrent === cancel && open(notice));
}
function open(_ref509) {
  var text = _ref509.text,
    _ref509$seconds = _ref509.seconds,
    seconds = _ref509$seconds === void 0 ? Infinity : _ref509$seconds,
    undo = _ref509.undo;
  var _a;
  var dialog = new Dialog("Colliders");
  dialog.minimumWidth = 520;
  var label = dialog.addHeading(text, true);
  label.alignment = 33;
  label.minimumHeight = 18 * text.split("<br>").reduce((sum2, line) => sum2 + linesOf(line), 0);
  var close = () => dialog.reject();
  var addButton = (name, shortcut, then) => {
    var button = dialog.addButton(name);
    button.autoDefault = false;
    button.shortcut = shortcut;
    button.clicked.connect(() => {
      close();
      Qt.callLater(then);
    });
    return button;
  };
  Object.entries(SHORTCUTS).forEach((_ref510) => {
    var action = _ref510[0],
      shortcut = _ref510[1];
    if (undo && action === "Undo") return;
    var button = addButton("", shortcut, () => tiled.trigger(action));
    button.maximumWidth = button.maximumHeight = button.focusPolicy = 0;
  });
  dialog.addLabel("").minimumWidth = 260;
  if (undo) addButton("Undo", SHORTCUTS.Undo, undo).toolTip = SHORTCUTS.Undo;
  var ok = addButton("Close", "", () => void 0);
  ok.default = true;
  var until = Date.now() + 1e3 * seconds;
  var hadFocus = false;
  var watch = delayed(dialog, () => {
    if (closeCurrent !== close) return;
    if (Date.now() > until || (hadFocus && !dialog.isActiveWindow)) return close();
    hadFocus = dialog.isActiveWindow;
    watch();
  });
  closeCurrent = close;
  dialog.finished.connect(() => {
    if (closeCurrent === close) closeCurrent = void 0;
  });
  dialog.show();
  ok.setFocus();
  var room = ((_a = tiled.activeAsset) == null ? void 0 : _a.isTileMap)
    ? tiled.mapEditor.currentMapView.height
    : 500;
  dialog.pos = Qt.point(dialog.x, dialog.y + Math.max(0, (room - dialog.height) / 2));
  watch();
}
function linesOf(html) {
  return Math.ceil(html.replace(/<[^>]*>/g, "").replace(/&\\w+;/g, "x").length / 76) || 1;
}

// src/tiled/editor/feedback.ts
var TITLE = "Colliders";
var STATUS_MS = 6e3;
var NOTICE_SECONDS = 5;
var MAX_WARNINGS = 3;
var releaseStatus;
function escaped(text) {
  return text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/\\n/g, "<br>");
}
function literally(text) {
  return /<|&lt;/.test(text) ? \`<span>\${escaped(text)}</span>\` : text;
}
function asHtml(lines, warnings) {
  var shown = warnings.slice(0, MAX_WARNINGS);
  var more = warnings.length - shown.length;
  var sign = '<span style="background: #ffcc00; color: black">&nbsp;<b>!</b>&nbsp;</span>';
  var _lines$map = lines.map(escaped),
    first = _lines$map[0],
    rest = _arrayLikeToArray(_lines$map).slice(1);
  var all = [
    first,
    ...shown.map((text) => \`\${sign} \${escaped(text)}\`),
    more > 0 && \`And \${more} more.\`,
    ...rest,
  ];
  return \`<span>\${all.filter(Boolean).join("<br>")}</span>\`;
}
function showAlert(text) {
  tiled.alert(literally(text), TITLE);
}
function ask(question) {
  return tiled.confirm(literally(question), TITLE);
}
function showResult(_ref511) {
  var lines = _ref511.lines,
    warnings = _ref511.warnings,
    stays = _ref511.stays,
    undo = _ref511.undo;
  var _a;
  lines.forEach((line) => tiled.log(line));
  if (lines.length + warnings.length === 0) return;
  var hasStatus =
    ((_a = tiled.activeAsset) == null ? void 0 : _a.isTileMap) && tiled.mapEditor.selectedTool;
  if (typeof Dialog !== "undefined" && (stays || !hasStatus)) {
    var seconds = stays || warnings.length > 0 ? void 0 : NOTICE_SECONDS;
    showNotice({ text: asHtml(lines, warnings), seconds, undo });
  } else {
    var count =
      warnings.length > 0 ? [\`\${counted(warnings.length, "warning")} in the Issues view\`] : [];
    showStatus(count.concat(lines));
  }
}
function showQuietly(lines) {
  lines.forEach((line) => tiled.log(line));
  if (tiled.mapEditor.selectedTool) showStatus(lines);
  else releaseStatus == null ? void 0 : releaseStatus();
}
function showStatus(lines) {
  var _a;
  if (lines.length === 0) return;
  var text = lines.map((line) => line.replace(/\\.$/, "")).join(". ");
  var _tiled$mapEditor = tiled.mapEditor,
    tool = _tiled$mapEditor.selectedTool,
    view = _tiled$mapEditor.currentMapView;
  if (tool) holdStatus(tool, literally(text));
  else if (view && ((_a = tiled.activeAsset) == null ? void 0 : _a.isTileMap)) {
    showAsTip(tiled.activeAsset, view, text);
  }
}
function showAsTip(map, view, text) {
  var setTip = (tip2) => {
    var hadFocus = view.focus;
    view.visible = false;
    view.statusTip = tip2;
    view.visible = true;
    if (hadFocus) view.setFocus();
  };
  var release = () => {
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
  var until = Date.now() + STATUS_MS;
  var hold = () => {
    if (Date.now() > until) releaseStatus == null ? void 0 : releaseStatus();
    else if (tool.statusInfo !== text) tool.statusInfo = text;
  };
  releaseStatus =
    (0,
    () => {
      tool.statusInfoChanged.disconnect(hold);
      releaseStatus = void 0;
    });
  tool.statusInfoChanged.connect(hold);
  hold();
}
function showIssue(map, _ref512, level, _ref513) {
  var layer = _ref512.layer;
  var text = _ref513.text,
    object = _ref513.object;
  var layerId = layer == null ? void 0 : layer.id;
  var file = FileInfo.fileName(map.fileName) || "Untitled map";
  tiled[level](\`\${file}: \${text}\`, () => reveal(map, layerId, object));
}
function reveal(map, layerId, objectId) {
  if (!tiled.openAssets.includes(map)) return;
  tiled.activeAsset = map;
  var layer = allLayers(map).find((_ref514) => {
    var id = _ref514.id;
    return id === layerId;
  });
  if (!layer) return;
  map.currentLayer = layer;
  map.selectedLayers = [layer];
  var object = objectsIn(layer).find((_ref515) => {
    var id = _ref515.id;
    return id === objectId;
  });
  if (!object) return;
  map.selectedObjects = [object];
  var _map$pixelToScreen = map.pixelToScreen(
      object.x + object.width / 2,
      object.y + object.height / 2,
    ),
    x = _map$pixelToScreen.x,
    y = _map$pixelToScreen.y;
  tiled.mapEditor.currentMapView.centerOn(x, y);
}

// src/tiled/editor/commands.ts
function updateNow(view, targets, undoText, request) {
  finishRun(view, prepareRun(targets, request), undoText);
}
function finishRun(view, run, undoText, more) {
  if (more === void 0) {
    more = [];
  }
  var outcome = applyRun(view, run, undoText);
  if (!outcome) return false;
  var summaries = outcome.summaries,
    warnings = outcome.warnings,
    failures = outcome.failures;
  var stays = more.length > 0 || run.updates.some(makesNoLayer);
  if (failures.length > 0) showAlert(failures.join("\\n\\n"));
  showResult({ lines: summaries.concat(more), warnings, stays });
  return failures.length === 0;
}
function applyRun(view, run, undoText) {
  var slowdown = slowdownOf(run.updates);
  if (slowdown && !ask(\`\${slowdown} Go on?\`)) return void 0;
  applyEdits(view, editsOf(run), undoText);
  return {
    summaries: run.updates.filter((update) => !makesNoLayer(update)).map(summaryOf),
    warnings: flatMap(run.updates, (update) => showWarnings(view.map, update)),
    failures: run.failures.map(describe),
  };
}
function refreshBeforeSave(map) {
  var view = viewOf(map);
  refreshQuietly(view, prepareSave(view));
}
function refreshQuietly(view, run) {
  var map = view.map;
  applyEdits(view, editsOf(run), "Refresh Colliders");
  run.failures.forEach((each) => showIssue(map, each.target, "error", { text: describe(each) }));
  run.updates.forEach((update) => showWarnings(map, update));
  showQuietly(
    run.updates
      .filter((_ref516) => {
        var touches = _ref516.touches;
        return touches === "objects";
      })
      .map(summaryOf),
  );
}
function describe(_ref517) {
  var target = _ref517.target,
    error = _ref517.error;
  return failureOf(target, causeOf(error));
}
function showWarnings(map, update) {
  var target = update.target,
    changes = update.changes;
  if (makesNoLayer(update)) {
    var text = [summaryOf(update), ...update.advice].join(" ");
    showIssue(map, target, "warn", { text });
    return [text];
  }
  var warnings = warningsOf(update, EDITOR_REMEDIES);
  if (changes.replaced > 0) {
    warnings.push({
      text: \`Replaced \${counted(changes.replaced, "collider")} edited by hand. Undo brings the edits back.\`,
    });
  }
  warnings.forEach((_ref518) => {
    var text = _ref518.text,
      object = _ref518.object;
    return showIssue(map, target, "warn", { text: \`\${target.name}: \${text}\`, object });
  });
  return warnings.map((_ref519) => {
    var text = _ref519.text;
    return text;
  });
}

// src/core/sync/default-from-map.ts
function defaultsFrom(map, preferred) {
  var _a;
  var targets = allTargets(map);
  var allWalls = targets.filter((target) => !isSensorLayer(target));
  var walls2 =
    (_a = allWalls.find((_ref520) => {
      var name = _ref520.name;
      return name === preferred;
    })) != null
      ? _a
      : allWalls.shift();
  if (!walls2) {
    throw new Refusal("This map has no generated layer of walls yet, and a default needs one.");
  }
  var nameOf = (layer) =>
    map.layers.some((each) => each !== layer && each.name === layer.name && canBeSource(each))
      ? pathOf(layer)
      : layer.name;
  var recipeOf = (target) => ({
    name: target.name,
    sources: unique(target.sources.map(nameOf)),
    cuts: unique(target.cuts.map(nameOf)),
    settings: unusualSettings(target),
  });
  var sensors = targets.filter(isSensorLayer).map(recipeOf);
  var names = sensors.map((_ref521) => {
    var name = _ref521.name;
    return name;
  });
  if (unique(names.concat("")).length <= names.length) {
    throw new Refusal("Each layer of sensors needs a name of its own. Rename them, and try again.");
  }
  return { walls: recipeOf(walls2), sensors };
}
function unusualSettings(target) {
  var _readStored2 = readStored(target),
    settings = _readStored2.settings;
  var base = baseSettings(target.map, settings.sensor ? "" : WALLS.className);
  return SETTING_NAMES.filter((name) => scalarOf(settings, name) !== scalarOf(base, name)).reduce(
    (all, name) => Object.assign(Object.assign({}, all), {}, { [name]: settings[name] }),
    {},
  );
}

// src/tiled/editor/project/default.ts
function addDefaultButton(dialog, accept) {
  var button = dialog.addButton("Save as the Project's &Default");
  button.toolTip =
    "<p>Applies, and stores the settings and the names of the source, cut and sensor layers in the project, for its other maps.</p>";
  button.autoDefault = false;
  button.clicked.connect(() => {
    var obstacle = defaultObstacle();
    if (obstacle) showAlert(obstacle);
    else accept();
  });
  return button;
}
function defaultObstacle() {
  if (/^1\\.([89]\\.|10\\.[01]$)/.test(tiled.version)) {
    return \`A project's default needs Tiled 1.10.2 or later, and this is \${tiled.version}.\`;
  }
  if (!projectWithProperties()) {
    return "No project is open. Make one with File > New > New Project.";
  }
  if (!isWritable(tiled.projectFilePath)) {
    return "The project's file is read-only. Make it writable.";
  }
  return void 0;
}
function saveAsDefault(map, name, more) {
  var project = projectWithProperties();
  var obstacle = defaultObstacle();
  if (obstacle || !project) throw new Refusal(obstacle);
  var edits = {};
  Object.keys(project.properties())
    .filter(isOurs)
    .forEach((old) => (edits[old] = void 0));
  editProperties(
    project,
    Object.assign(Object.assign({}, edits), defaultProperties(defaultsFrom(viewOf(map), name))),
  );
  var lines = [
    "Saved as the project's default. In a new map, Generate Colliders now follows it.",
    "To bring it to the maps that you have, choose File > Update Colliders in All Maps\\u2026",
  ];
  showResult({ lines: lines.concat(more), warnings: [], stays: true });
}

// src/core/marks/ledges.ts
function ledgeWarnings(_ref522) {
  var target = _ref522.target,
    plan = _ref522.plan;
  var boxes = plan.colliders
    .filter((_ref523) => {
      var material = _ref523.material;
      return oneWayFlag(material.properties);
    })
    .map((_ref524) => {
      var figure = _ref524.figure;
      return boundsOfFigure(figure);
    });
  var low = boxes.filter((_ref525) => {
    var top2 = _ref525.top;
    return top2 % plan.level.grid.height !== 0;
  });
  var neighbours = touching(low, boxes);
  var ledges = low.filter((_ref526, i) => {
    var left2 = _ref526.left,
      top2 = _ref526.top,
      right = _ref526.right;
    return neighbours[i].some(
      (k) => boxes[k].top < top2 && boxes[k].left < right && left2 < boxes[k].right,
    );
  });
  if (ledges.length === 0) return [];
  var _ledges$ = ledges[0],
    left = _ledges$.left,
    top = _ledges$.top;
  return [
    \`\${quoted(target.name)} has \${counted(ledges.length, "one-way ledge")} hidden under the walking surface, as at \${left}, \${top}. In the Tile Collision Editor, give each one-way tile one rectangle, all of the same height.\`,
  ];
}

// src/core/sync/staleness.ts
function prepareFollowing(map) {
  var _prepareSave = prepareSave(map),
    updates = _prepareSave.updates,
    failures = _prepareSave.failures;
  return {
    updates: updates.filter((_ref527) => {
      var touches = _ref527.touches;
      return touches === "objects";
    }),
    failures,
  };
}
function prepareRefresh(map) {
  return prepareRun(allTargets(map), { handEdits: "keep", reviews: false });
}
function staleNoticeOf(map) {
  var stale = prepareRefresh(map).updates.filter((_ref528) => {
    var touches = _ref528.touches;
    return touches === "objects";
  });
  if (stale.length === 0) return void 0;
  var names = listed(
    stale.map((_ref529) => {
      var target = _ref529.target;
      return quoted(target.name);
    }),
  );
  var isOnSave = stale.every((_ref530) => {
    var plan = _ref530.plan;
    return plan.settings.onSave;
  });
  var remedy = isOnSave ? "Save the map to refresh it." : "Run Map > Update All Colliders.";
  return {
    target: stale[0].target,
    text: \`\${names} \${stale.length > 1 ? "are" : "is"} stale: the tiles or a tileset have changed. \${remedy}\`,
  };
}
function doubtBeforeExport(_ref531) {
  var updates = _ref531.updates,
    failures = _ref531.failures;
  var lacking = flatMap(updates, (_ref532) => {
    var target = _ref532.target,
      changes = _ref532.changes;
    return changes.withheld > 0 ? [target] : [];
  });
  var names = failures
    .map((_ref533) => {
      var target = _ref533.target;
      return target;
    })
    .concat(lacking)
    .map((_ref534) => {
      var name = _ref534.name;
      return quoted(name);
    });
  if (names.length === 0) return void 0;
  return \`\${listed(names)} could not be brought up to date. The Issues view says why. Export all the same?\`;
}

// src/tiled/editor/project/stale-notice.ts
function watchOpenedMaps() {
  tiled.assetOpened.connect((asset) => Qt.callLater(() => sayIfStale(asset)));
}
function sayIfStale(map) {
  var notice = isOpen(map) ? staleNoticeOf(viewOf(map)) : void 0;
  if (!notice) return;
  showIssue(map, notice.target, "warn", { text: notice.text });
  if (map === tiled.activeAsset) showQuietly([notice.text]);
}

// src/tiled/editor/project/tileset-edits.ts
var due = [];
var isPaused = false;
function watchTilesets() {
  var _a;
  var watched = [];
  var front = null;
  var follow = () => {
    if ((front == null ? void 0 : front.isTileset) && front.modified) noteTilesetEdit(front);
    var asset = (front = tiled.activeAsset);
    if (asset == null ? void 0 : asset.isTileMap) refreshIfDue(asset);
    if (!(asset == null ? void 0 : asset.isTileset) || watched.includes(asset)) return;
    watched = watched
      .filter((_ref535) => {
        var isTileset = _ref535.isTileset;
        return isTileset;
      })
      .concat(asset);
    asset.modifiedChanged.connect(() => noteTilesetEdit(asset));
  };
  tiled.activeAssetChanged.connect(follow);
  follow();
  tiled.assetSaved.connect((asset) => {
    if (!asset.isTileset) return;
    noteTilesetEdit(asset);
    usersOf(asset).forEach(refreshIfDue);
  });
  (_a = tiled.assetReloaded) == null
    ? void 0
    : _a.connect((asset) => {
        if (!asset.isTileset) return;
        noteTilesetEdit(asset);
        var shown = usersOf(asset).find((map) => map === tiled.activeAsset);
        if (shown) Qt.callLater(() => sayIfStale(shown));
      });
}
function withoutFollowing(work) {
  isPaused = true;
  try {
    work();
  } finally {
    isPaused = false;
  }
}
function noteTilesetEdit(tileset) {
  var users = usersOf(tileset);
  due = due.filter((map) => isOpen(map) && !users.includes(map)).concat(users);
}
function usersOf(tileset) {
  return openMaps().filter((map) => wholeList(() => map.tilesets).includes(tileset));
}
function refreshIfDue(map) {
  if (isPaused || !due.includes(map)) return;
  due = due.filter((each) => each !== map);
  var view = viewOf(map);
  refreshQuietly(view, prepareFollowing(view));
}

// src/tiled/editor/tiles/change.ts
function changeTiles(changes, undoText) {
  var due2 = changes.filter((_ref536) => {
    var steps = _ref536.steps;
    return steps.length > 0;
  });
  due2.forEach((_ref537) => {
    var tileset = _ref537.tileset,
      steps = _ref537.steps;
    return inOneStep(tileset, undoText, () => steps.forEach((step) => step()));
  });
  return due2.map((_ref538) => {
    var tileset = _ref538.tileset;
    return tileset;
  });
}
function keepInTabs(tilesets) {
  var front = tiled.activeAsset;
  var files = tilesets.filter((each) => each.fileName !== "" && each !== front);
  withoutFollowing(() => {
    files.forEach((each) => tiled.openAssets.includes(each) || tiled.open(each.fileName));
    if (front && tiled.activeAsset !== front) tiled.activeAsset = front;
  });
  var names = listed(
    files.map((_ref539) => {
      var fileName = _ref539.fileName;
      return quoted(FileInfo.fileName(fileName));
    }),
  );
  return files.length > 0 ? [\`This changed \${names}. File > Save All saves it with the map.\`] : [];
}
function changeAndFollow(changes, undoText, report2, follow) {
  var front = tiled.activeAsset;
  var changed = changeTiles(changes, undoText);
  var edited2 = changed.slice();
  var _ref540 = [report2.lines.slice(), report2.warnings.slice()],
    lines = _ref540[0],
    warnings = _ref540[1];
  var reminders = keepInTabs(changed);
  mapsUsing(changes).forEach((map) => {
    var _a, _b, _c;
    var view = viewOf(map);
    var _attempt = attempt(() => follow(view, map === front)),
      run = _attempt.run,
      notes = _attempt.notes;
    var outcome = applyRun(view, run, "Refresh Colliders");
    if (outcome && editsOf(run).length > 0) edited2.push(map);
    var where = map === front ? "" : \`\${FileInfo.fileName(map.fileName)}: \`;
    lines.push(
      ...((_a = outcome == null ? void 0 : outcome.summaries) != null ? _a : []).map(
        (line) => where + line,
      ),
    );
    var ledges = flatMap(run.updates, ledgeWarnings);
    warnings.push(
      ...notes
        .concat(
          ledges,
          (_b = outcome == null ? void 0 : outcome.warnings) != null ? _b : [],
          (_c = outcome == null ? void 0 : outcome.failures) != null ? _c : [],
        )
        .map((line) => where + line),
    );
    if (map === front && run.updates.length === 0 && !view.layers.some(isGenerated)) {
      lines.push("This map has no colliders yet. Layer > Collider Settings\\u2026 makes them.");
    }
  });
  var undo = () => edited2.reverse().forEach((asset) => asset.undo());
  showResult({
    lines: lines.concat(reminders),
    warnings: unique(warnings),
    undo: edited2.length > 0 ? undo : void 0,
    stays: true,
  });
}
function attempt(follow) {
  try {
    return follow();
  } catch (error) {
    var notes = [\`The colliders were left as they are. \${causeOf(error)}\`];
    return { run: { updates: [], failures: [] }, notes };
  }
}
function mapsUsing(changes) {
  return openMaps().filter((map) =>
    wholeList(() => map.tilesets).some((each) =>
      changes.some((_ref541) => {
        var tileset = _ref541.tileset;
        return tileset === each;
      }),
    ),
  );
}

// src/tiled/editor/tiles/selection.ts
function selectedTiles() {
  var asset = tiled.activeAsset;
  var tiles = (asset == null ? void 0 : asset.isTileMap)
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
  var listed3 = wholeList(() => tiled.mapEditor.tilesetsView.selectedTiles);
  var boxes = view.map.selectedArea.get().rects.map((_ref542) => {
    var x = _ref542.x,
      y = _ref542.y,
      width = _ref542.width,
      height = _ref542.height;
    return { left: x, top: y, right: x + width, bottom: y + height };
  });
  if (boxes.length === 0) return listed3;
  var selection = view.selection();
  var own = withContents(view, selection).filter((_ref543) => {
    var kind = _ref543.kind;
    return kind === "tiles";
  });
  var layers = own.length > 0 ? own : flatMap(targetsFor(view, selection), layersOf);
  var painted = tilesOn(view, layers, regionOf(boxes));
  if (listed3.length === 0 || painted.length === 0) return listed3.concat(painted);
  var meansCells =
    tiled.mapEditor.currentMapView.focus ||
    ask(
      "Use the cells that are selected on the map?\\n\\nNo uses the tiles that are selected in the Tilesets view.",
    );
  return meansCells ? painted : listed3;
}
function tilesOn(view, layers, area) {
  var byId = dictionary();
  var tiles = [];
  var add = (tile) => {
    var _a, _b, _c;
    if (!tile || ((_a = byId[tile.id]) == null ? void 0 : _a.includes(tile))) return;
    ((_c = byId[(_b = tile.id)]) != null ? _c : (byId[_b] = [])).push(tile);
    tiles.push(tile);
  };
  layers.forEach((info) => {
    if (info.kind !== "tiles")
      return view.objectsOf(info).forEach((_ref544) => {
        var tile = _ref544.tile;
        return area || add(tile);
      });
    var layer = view.handleOf(info);
    var tileAt = layer.tileAt.bind(layer);
    var painted = paintedCells(layer);
    stack(area ? subtract(painted, subtract(painted, area)) : painted).forEach((box) => {
      for (var y = box.top; y < box.bottom; y++) {
        for (var x = box.left; x < box.right; x++) add(tileAt(x, y));
      }
    });
  });
  return tiles;
}
function byTileset(tiles) {
  return unique(
    tiles.map((_ref545) => {
      var tileset = _ref545.tileset;
      return tileset;
    }),
  ).map((tileset) => ({ tileset, tiles: tiles.filter((tile) => tile.tileset === tileset) }));
}

// src/core/trace/align.ts
var NEAR_EDGE = 0.22;
var NEAR2 = 0.08;
function toEdges(ring) {
  var along = (values) => {
    var reach = Math.min(NEAR_EDGE, (Math.max(...values) - Math.min(...values)) / 2);
    return values.map((value) => (value <= reach ? 0 : value >= 1 - reach ? 1 : value));
  };
  var xs = along(
    ring.map((_ref546) => {
      var x = _ref546.x;
      return x;
    }),
  );
  var ys = along(
    ring.map((_ref547) => {
      var y = _ref547.y;
      return y;
    }),
  );
  var moved2 = xs.map((x, i) => ({ x, y: ys[i] }));
  return signedArea(moved2) > 0 ? moved2 : ring;
}
function sharedCrossings(rings) {
  var points = flatMap(rings, (ring) => ring);
  var isEdge = (value) => value === 0 || value === 1;
  var agreeOn = (values) => {
    var runs = runsOf(values.filter((value) => !isEdge(value)));
    return (value) => {
      var run = runs.find((each) => each.includes(value));
      if (!run) return value;
      var median = run[run.length >> 1];
      return Math.abs(median - 0.5) <= NEAR2 ? 0.5 : median;
    };
  };
  var newX = agreeOn(
    points
      .filter((_ref548) => {
        var y = _ref548.y;
        return isEdge(y);
      })
      .map((_ref549) => {
        var x = _ref549.x;
        return x;
      }),
  );
  var newY = agreeOn(
    points
      .filter((_ref550) => {
        var x = _ref550.x;
        return isEdge(x);
      })
      .map((_ref551) => {
        var y = _ref551.y;
        return y;
      }),
  );
  return (_ref552) => {
    var x = _ref552.x,
      y = _ref552.y;
    return { x: newX(x), y: newY(y) };
  };
}
function runsOf(values) {
  var open2 = values.length > 0 ? [values.slice().sort((a, b) => a - b)] : [];
  var runs = [];
  var _loop4 = function () {
    var sorted = run;
    var gaps = sorted.slice(1).map((value, i) => value - sorted[i]);
    var at = gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b), 0)) + 1;
    if (sorted[sorted.length - 1] - sorted[0] <= NEAR2) runs.push(sorted);
    else open2.push(sorted.slice(0, at), sorted.slice(at));
  };
  for (var run = open2.pop(); run; run = open2.pop()) {
    _loop4();
  }
  return runs;
}

// src/core/trace/mask.ts
function maskOf(size, isOpaque) {
  var width = size.width,
    height = size.height;
  var bits = [];
  for (var y = 0; y < height; y++) {
    for (var x = 0; x < width; x++) bits.push(isOpaque(x, y) ? 1 : 0);
  }
  return { width, height, bits };
}
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
function rowsOf2(_ref553) {
  var width = _ref553.width,
    height = _ref553.height,
    bits = _ref553.bits;
  var rows = [];
  for (var y = 0; y < height; y++) rows.push(bits.slice(y * width, (y + 1) * width));
  return rows;
}
function columnsOf(_ref554) {
  var width = _ref554.width,
    height = _ref554.height,
    bits = _ref554.bits;
  return rowsOf2(maskOf({ width: height, height: width }, (y, x) => bits[y * width + x] === 1));
}
function withoutHoles(mask) {
  var spanOf = (line) => [line.indexOf(1), line.lastIndexOf(1)];
  var rows = rowsOf2(mask).map(spanOf);
  var columns = columnsOf(mask).map(spanOf);
  var isIn = (span, at) => span[0] <= at && at <= span[1];
  return maskOf(mask, (x, y) => isIn(rows[y], x) && isIn(columns[x], y));
}
function withoutTufts(mask, radius) {
  return spread(spread(mask, radius, 0), radius, 1);
}
function spread(_ref555, radius, bit) {
  var width = _ref555.width,
    height = _ref555.height,
    bits = _ref555.bits;
  return maskOf({ width, height }, (x, y) => {
    var right = Math.min(width - 1, x + radius);
    var bottom = Math.min(height - 1, y + radius);
    for (var v = Math.max(0, y - radius); v <= bottom; v++) {
      for (var u = Math.max(0, x - radius); u <= right; u++) {
        if (bits[v * width + u] === bit) return bit === 1;
      }
    }
    return bit === 0;
  });
}
function edgesReached(mask) {
  var rows = rowsOf2(mask);
  var columns = columnsOf(mask);
  var edges = [rows[0], rows[mask.height - 1], columns[0], columns[mask.width - 1]];
  return edges.filter((edge) => edge.includes(1)).length;
}

// src/core/trace/fits.ts
function fitBox(mask) {
  var width = mask.width,
    height = mask.height,
    bits = mask.bits;
  var extentOf3 = (lines) => {
    var counts = lines.map(sum);
    var most = Math.max(...counts);
    var isFull = counts.map((count) => 2 * count >= most);
    return [isFull.indexOf(true), isFull.lastIndexOf(true) + 1];
  };
  var rows = rowsOf2(mask);
  var _extentOf2 = extentOf3(rows),
    top = _extentOf2[0],
    bottom = _extentOf2[1];
  var _extentOf3 = extentOf3(columnsOf(mask)),
    left = _extentOf3[0],
    right = _extentOf3[1];
  var inside = sum(rows.slice(top, bottom).map((row) => sum(row.slice(left, right))));
  var wrong = (right - left) * (bottom - top) - inside + (sum(bits) - inside);
  return {
    ring: ringOf({ left, top, right, bottom }).map((_ref556) => {
      var x = _ref556.x,
        y = _ref556.y;
      return { x: x / width, y: y / height };
    }),
    error: wrong / bits.length,
  };
}
var RAMPS = flatMap([1, 2, 3, 4], (run) =>
  flatMap([0, 1, 2, 3].slice(0, run), (step) => [
    { from: step / run, to: (step + 1) / run, run },
    { from: (step + 1) / run, to: step / run, run },
  ]),
);
var SINKS = [0, 1, -1, 2, 3].map((sixteenths) => sixteenths / 16);
function fitSlope(mask) {
  var reversed = (lines) => lines.map((line) => line.slice().reverse());
  var columns = columnsOf(mask);
  var rows = rowsOf2(mask);
  var fits = [
    fitRamp(reversed(columns), (along, up) => ({ x: along, y: 1 - up })),
    fitRamp(columns, (along, up) => ({ x: along, y: up })),
    fitRamp(rows, (along, up) => ({ x: up, y: along })),
    fitRamp(reversed(rows), (along, up) => ({ x: 1 - up, y: along })),
  ];
  return fits.reduce((best, fit) => (fit.error < best.error ? fit : best));
}
function fitRamp(lines, place) {
  var depth = lines[0].length;
  var heights = lines.map(sum);
  var afloat = sum(lines.map((line, i) => sum(line.slice(heights[i])))) / depth;
  var ground = heights.map((height, i) => {
    var _a, _b;
    var three = [
      (_a = heights[i - 1]) != null ? _a : height,
      height,
      (_b = heights[i + 1]) != null ? _b : height,
    ];
    return sum(three) - Math.min(...three) - Math.max(...three);
  });
  var best = { ring: [], error: Infinity };
  RAMPS.forEach((_ref557) => {
    var from = _ref557.from,
      to = _ref557.to,
      run = _ref557.run;
    return SINKS.forEach((sink) => {
      var misses = ground.map((height, i) => {
        var ramp = from + ((to - from) * (i + 0.5)) / lines.length - sink;
        return Math.abs(height / depth - Math.max(0, Math.min(1, ramp)));
      });
      var rarity = Math.abs(sink) / 10 + (run > 2 ? 0.01 : 0);
      var error = (sum(misses) + 2 * afloat) / lines.length + rarity;
      if (error >= best.error) return;
      best = { ring: [place(0, 0), place(0, from), place(1, to), place(1, 0)], error };
    });
  });
  return best;
}

// src/core/trace/polygons.ts
var MAX_CORNERS = 8;
var SMALLEST_PART = 1 / 25;
var SMALLEST_CORNER = 1 / 60;
function polygonsIn(mask) {
  var width = mask.width,
    height = mask.height;
  var body = withoutTufts(mask, Math.round(Math.min(width, height) / 16));
  var runs = [];
  rowsOf2(body).forEach((row, top) => {
    var left = row.indexOf(1);
    while (left >= 0) {
      var right = row.concat(0).indexOf(0, left);
      runs.push({ left, top, right, bottom: top + 1 });
      left = row.indexOf(1, right);
    }
  });
  return outline(regionOf(runs))
    .map((loop) =>
      loop.map((_ref558) => {
        var x = _ref558.x,
          y = _ref558.y;
        return { x: x / width, y: y / height };
      }),
    )
    .filter((loop) => signedArea(loop) >= SMALLEST_PART)
    .map(withFewCorners);
}
function withFewCorners(loop) {
  var ring = loop.slice();
  while (ring.length > 3) {
    var areas = ring.map((point, i) => {
      var before = ring[(i + ring.length - 1) % ring.length];
      return Math.abs(turn(before, point, ring[(i + 1) % ring.length])) / 2;
    });
    var least = Math.min(...areas);
    if (least >= SMALLEST_CORNER && ring.length <= MAX_CORNERS) break;
    ring.splice(areas.indexOf(least), 1);
  }
  return ring;
}

// src/core/trace/trace.ts
var SAMPLES = 32;
var BOX_ERROR = 0.18;
var SLOPE_ERROR = 0.3;
var SLOPE_LIMIT = 0.08;
var BOX_BONUS = 5e-3;
function traceTiles(tiles) {
  var drafts = tiles.map((art) => draftOf(withoutHoles(sample(art))));
  var share = sharedCrossings(
    flatMap(drafts, (_ref559) => {
      var kind = _ref559.kind,
        rings = _ref559.rings;
      return kind === "slope" ? [] : rings;
    }),
  );
  return drafts.map((_ref560, i) => {
    var kind = _ref560.kind,
      rings = _ref560.rings;
    var _tiles$i = tiles[i],
      width = _tiles$i.width,
      height = _tiles$i.height;
    var inPixels = (ring) =>
      cornersOf(
        ring.map((_ref561) => {
          var x = _ref561.x,
            y = _ref561.y;
          return { x: Math.round(x * width), y: Math.round(y * height) };
        }),
      );
    var figures = rings
      .map((ring) => {
        var shared2 = kind === "slope" ? [] : inPixels(ring.map(share));
        return shared2.length > 0 ? shared2 : inPixels(ring);
      })
      .filter((ring) => ring.length > 0)
      .map(figureOf2);
    return { kind: figures.length > 0 ? kind : "nothing", figures };
  });
}
function sample(_ref562) {
  var width = _ref562.width,
    height = _ref562.height,
    isOpaque = _ref562.isOpaque;
  var size = { width: Math.min(width, SAMPLES), height: Math.min(height, SAMPLES) };
  var at = (index, of, length) => Math.floor(((index + 0.5) * length) / of);
  return maskOf(size, (x, y) => isOpaque(at(x, size.width, width), at(y, size.height, height)));
}
function draftOf(mask) {
  var opaque = sum(mask.bits) / mask.bits.length;
  if (!(opaque > 0.02)) return { kind: "nothing", rings: [] };
  var settle = (ring) => (edgesReached(mask) >= 2 ? toEdges(ring) : ring);
  var box = fitBox(mask);
  var isBox2 = box.error <= BOX_ERROR * signedArea(box.ring);
  if (!isBox2 || box.error > BOX_BONUS) {
    var slope = fitSlope(mask);
    var limit = Math.min(SLOPE_LIMIT, SLOPE_ERROR * Math.abs(signedArea(slope.ring)));
    var beatsBox = !isBox2 || slope.error + BOX_BONUS < 0.6 * box.error;
    if (slope.error <= limit && beatsBox) return { kind: "slope", rings: [slope.ring] };
  }
  return isBox2
    ? { kind: "box", rings: [settle(box.ring)] }
    : { kind: "polygon", rings: polygonsIn(mask).map(settle) };
}
function figureOf2(ring) {
  var xs = ring.map((_ref563) => {
    var x = _ref563.x;
    return x;
  });
  var ys = ring.map((_ref564) => {
    var y = _ref564.y;
    return y;
  });
  var _ref565 = [Math.min(...xs), Math.max(...xs)],
    left = _ref565[0],
    right = _ref565[1];
  var _ref566 = [Math.min(...ys), Math.max(...ys)],
    top = _ref566[0],
    bottom = _ref566[1];
  return Math.abs(signedArea(ring)) === (right - left) * (bottom - top)
    ? rectangleFigure({ left, top, right, bottom })
    : pathFigure("polygon", ring);
}

// src/tiled/read/art.ts
function readArt(tileset, tiles) {
  var keyed = keyedColor(tileset);
  var images = dictionary();
  return tiles.map((tile) => {
    var _a;
    var file = tileset.image || tile.imageFileName;
    var image = (_a = images[file]) != null ? _a : (images[file] = new Image(file));
    if (image.width === 0) {
      throw new Refusal(
        \`The image \${file || "of a tile"} cannot be read, so nothing was traced. Restore the file.\`,
      );
    }
    var _placeOf = placeOf(tile, image),
      x = _placeOf.x,
      y = _placeOf.y,
      width = _placeOf.width,
      height = _placeOf.height;
    var pixel = image.pixel.bind(image);
    var isOpaque = (u, v) => {
      var color = pixel(x + u, y + v);
      return color >>> 24 >= 128 && (color & 16777215) !== keyed;
    };
    var isInside2 = x + width <= image.width && y + height <= image.height;
    return { width, height, isOpaque: isInside2 ? isOpaque : () => false };
  });
}
function placeOf(tile, image) {
  var id = tile.id,
    width = tile.width,
    height = tile.height,
    tileset = tile.tileset;
  if (tile.imageRect) return tile.imageRect;
  if (tileset.image === "") return { x: 0, y: 0, width, height };
  var margin = tileset.margin,
    gap = tileset.tileSpacing;
  var columns = Math.max(1, Math.floor((image.width - margin + gap) / (width + gap)));
  var x = margin + (id % columns) * (width + gap);
  return { x, y: margin + Math.floor(id / columns) * (height + gap), width, height };
}
function keyedColor(tileset) {
  var color = exportTileset(tileset).transparentcolor;
  return color ? parseInt(color.slice(-6), 16) : -1;
}

// src/tiled/write/tiles.ts
function editTile(tile, _ref567) {
  var className = _ref567.className,
    remove = _ref567.remove,
    set = _ref567.set;
  if (tile.type !== className) tile.type = className;
  remove.forEach((name) => tile.removeProperty(name));
  set.forEach((_ref568) => {
    var name = _ref568.name,
      value = _ref568.value;
    var _name$split = name.split("."),
      owner = _name$split[0],
      members = _arrayLikeToArray(_name$split).slice(1);
    var whole = members.length > 0 ? tile.resolvedProperty(owner) : void 0;
    if (typeof whole === "object") tile.setProperty(owner, withMember(whole, members, value));
    else tile.setProperty(name, value);
  });
}
function withMember(whole, path, value) {
  if (path.length === 0) return value;
  var _ref569 = whole != null ? whole : {},
    typeName = _ref569.typeName,
    _ref569$value = _ref569.value,
    inner = _ref569$value === void 0 ? (whole != null ? whole : {}) : _ref569$value;
  var old = inner;
  var members = {};
  Object.keys(old).forEach((name) => (members[name] = old[name]));
  members[path[0]] = withMember(old[path[0]], path.slice(1), value);
  return typeName ? tiled.propertyValue(typeName, members) : members;
}
function setShapes(tile, figures) {
  var group = new ObjectGroup();
  group.drawOrder = ObjectGroup.IndexOrder;
  figures.forEach((figure) =>
    group.addObject(createObject({ figure, material: { className: "", properties: [] } })),
  );
  tile.objectGroup = group;
}

// src/tiled/editor/tiles/trace.ts
var TRACE = "Trace Collision Shapes";
function traceSelected() {
  var groups = selectedTiles();
  var tiles = flatMap(groups, (group) => group.tiles);
  var shaped = tiles.filter(hasShapes).length;
  var replaces =
    shaped > 0 &&
    ask(\`Replace the collision shapes that \${counted(shaped, "selected tile")} already \${shaped === 1 ? "has" : "have"}?

No keeps them, and traces only the other tiles.\`);
  var _prepareTracing = prepareTracing(groups, replaces),
    changes = _prepareTracing.changes,
    summary = _prepareTracing.summary;
  changeAndFollow(changes, TRACE, { lines: [summary], warnings: [] }, (view) => ({
    run: prepareJobs(
      allTargets(view).map((target) => ({ target })),
      "keep",
    ),
    notes: [],
  }));
}
function prepareTracing(groups, replaces) {
  var kinds = [];
  var changes = groups.map((_ref570) => {
    var tileset = _ref570.tileset,
      tiles = _ref570.tiles;
    if (tileset.orientation === Tileset.Isometric) {
      throw new Refusal(
        \`\${quoted(tileset.name)} is an isometric tileset, whose art does not show where a tile stands. Draw its shapes in the Tile Collision Editor.\`,
      );
    }
    var tracings = traceTiles(readArt(tileset, tiles));
    var steps = [];
    tiles.forEach((tile, i) => {
      var _tracings$i = tracings[i],
        kind = _tracings$i.kind,
        figures = _tracings$i.figures;
      var isKept = hasShapes(tile) && (!replaces || kind === "nothing");
      kinds.push(isKept ? "kept" : kind);
      if (!isKept && kind !== "nothing") steps.push(() => setShapes(tile, figures));
    });
    return { tileset, steps };
  });
  return { changes, summary: summaryOf2(kinds) };
}
function hasShapes(_ref571) {
  var objectGroup = _ref571.objectGroup;
  var _a;
  return ((_a = objectGroup == null ? void 0 : objectGroup.objectCount) != null ? _a : 0) > 0;
}
function summaryOf2(kinds) {
  var count = (kind) => kinds.filter((each) => each === kind).length;
  var made = ["box", "slope", "polygon"]
    .filter((kind) => count(kind) > 0)
    .map((kind) => counted(count(kind), kind).replace(/boxs$/, "boxes"));
  return [
    \`Traced \${listed(made) || "nothing"}.\`,
    count("kept") > 0 ? \` Kept the shapes of \${counted(count("kept"), "tile")}.\` : "",
    count("nothing") > 0 ? \` Found too little art on \${counted(count("nothing"), "tile")}.\` : "",
  ].join("");
}

// src/core/setup/hand-edits.ts
function handEditWarning(target) {
  var _a;
  var targets = [target]
    .concat((_a = sensorLayerOf(target)) != null ? _a : [])
    .filter((_ref572) => {
      var layer = _ref572.layer;
      return layer;
    });
  var changes = prepareRun(targets, { handEdits: "keep" }).updates.map((each) => each.changes);
  var edited2 = changes.reduce((sum2, each) => sum2 + each.edited.length, 0);
  var deleted = changes.reduce((sum2, each) => sum2 + each.deleted, 0);
  var losses = [
    ...(edited2 > 0 ? [\`replaces \${counted(edited2, "collider")} that you moved or resized\`] : []),
    ...(deleted > 0 ? [\`brings back \${counted(deleted, "collider")} that you deleted\`] : []),
  ];
  return losses.length > 0 ? \`Apply \${listed(losses)}.\` : void 0;
}

// src/core/setup/options.ts
function offersFor(level) {
  var pieces = piecesOf2(level);
  var everything = pieces.concat(unpaintedPieces(level, true));
  var known2 = dictionary();
  var options = (likely) => (current) =>
    unique(likely.concat(current)).map((rule2) => {
      var _a;
      return (_a = known2[rule2]) != null ? _a : (known2[rule2] = optionFor(rule2, everything));
    });
  var verdicts = pieces.map(verdictOn);
  var clues = flatMap(verdicts, (each) => each.clues);
  var termsMeaning2 = (meaning) =>
    distinctTerms(clues.filter((clue) => clue.meaning === meaning)).map(formatCondition);
  var meant = distinctTerms(clues).map(formatCondition);
  var others = termsOn(pieces)
    .map(formatCondition)
    .filter((term) => !meant.includes(term) && !term.endsWith("=false"));
  var sensors = sensorRule(verdicts);
  var names = flatMap(pieces, (_ref573) => {
    var properties = _ref573.properties;
    return withMembers(properties).map((_ref574) => {
      var name = _ref574.name;
      return name;
    });
  });
  var hasClasses = pieces.some((_ref575) => {
    var classNames = _ref575.classNames;
    return classNames.length > 0;
  });
  return {
    solid: options(
      candidatesFor(level).map((_ref576) => {
        var rule2 = _ref576.rule;
        return rule2;
      }),
    ),
    bridges: options(["", ...termsMeaning2("bridge"), ...others, ...termsMeaning2("open")]),
    sensors: options([
      "",
      ...(sensors ? [formatRule(sensors)] : []),
      ...termsMeaning2("sensor"),
      ...others,
    ]),
    groupings: ["none", ...unique(names).sort(), ...(hasClasses ? ["class"] : []), "tile"],
    hasShapes: pieces.some((_ref577) => {
      var tile = _ref577.tile;
      return tile.collision;
    }),
    isUntagged:
      !level.layers.every((_ref578) => {
        var name = _ref578.name;
        return isCollisionName(name);
      }) &&
      !hasClasses &&
      names.length === 0 &&
      pieces.every((_ref579) => {
        var shapes = _ref579.shapes,
          object = _ref579.object;
        return shapes.length === 0 && !object;
      }),
  };
}
function optionFor(value, pieces) {
  var rule2 = parseRule(value);
  if ((rule2 == null ? void 0 : rule2.kind) !== "clauses")
    return { value, text: value === "" ? "None" : "Automatic" };
  var mentionsEmpty = /\\bempty\\b/.test(value);
  var taken = pieces.filter((piece) => (mentionsEmpty || !piece.isEmpty) && matches(rule2, piece));
  var objects = countOf(
    taken.filter((_ref580) => {
      var object = _ref580.object;
      return object;
    }),
  );
  var cells = countOf(taken) - objects;
  var counts = [
    ...(cells > 0 || objects === 0 ? [counted(cells, "tile")] : []),
    ...(objects > 0 ? [counted(objects, "object")] : []),
  ];
  var words = describeRule(rule2);
  return { value, text: \`\${words[0].toUpperCase()}\${words.slice(1)}  (\${listed(counts)})\` };
}

// src/core/setup/reading.ts
function readingOnce(map, finest) {
  var cells = dictionary();
  var merged = dictionary();
  var objects = dictionary();
  return Object.assign(
    Object.assign({}, map),
    {},
    {
      readCells: (layer, keyOf2) => {
        var _a, _b, _c;
        var index = map.layers.indexOf(layer);
        var read = (_a = cells[index]) != null ? _a : (cells[index] = map.readCells(layer, finest));
        var firstOf = dictionary();
        var leaders = read.patches.map((_ref581, i) => {
          var tile = _ref581.tile,
            flips = _ref581.flips;
          var _a2, _b2;
          return (_b2 = firstOf[(_a2 = \`\${flips} \${keyOf2(tile)}\`)]) != null
            ? _b2
            : (firstOf[_a2] = i);
        });
        return Object.assign(
          Object.assign({}, read),
          {},
          {
            patches:
              (_c = merged[(_b = \`\${index}:\${leaders.join()}\`)]) != null
                ? _c
                : (merged[_b] = joined(read.patches, leaders)),
          },
        );
      },
      readSourceObjects: (layer) => {
        var _a, _b;
        return (_b = objects[(_a = map.layers.indexOf(layer))]) != null
          ? _b
          : (objects[_a] = map.readSourceObjects(layer));
      },
    },
  );
}
function joined(patches, leaders) {
  var followers = groupBy(
    leaders.map((_, i) => i),
    (i) => leaders[i],
  );
  return leaders
    .filter((leader, i) => leader === i)
    .map((i) => {
      var _a;
      return Object.assign(
        Object.assign({}, patches[i]),
        {},
        { cells: unite(((_a = followers[i]) != null ? _a : []).map((k) => patches[k].cells)) },
      );
    });
}

// src/core/setup/preview.ts
function previewer(target) {
  var _readStored3 = readStored(Object.assign(Object.assign({}, target), {}, { lost: [] })),
    ledger = _readStored3.ledger;
  var views = [anonymousKey, identityKey].map((keyOf3) => readingOnce(target.map, keyOf3));
  var plans = dictionary();
  var offers = dictionary();
  var guesses = dictionary();
  var keyOf2 = (_ref582) => {
    var layer = _ref582.layer,
      sources = _ref582.sources,
      cuts = _ref582.cuts;
    return JSON.stringify([
      layer == null ? void 0 : layer.id,
      sources.map((_ref583) => {
        var id = _ref583.id;
        return id;
      }),
      cuts.map((_ref584) => {
        var id = _ref584.id;
        return id;
      }),
    ]);
  };
  var planOf = (_ref585) => {
    var of = _ref585.target,
      overrides = _ref585.overrides;
    var _a, _b;
    var make = () => {
      var map = views[Number(overrides.groupBy.map(plain).includes("tile"))];
      var level = readLevel(
        Object.assign(Object.assign({}, of), {}, { map }),
        tileKeyFor(overrides, true),
      );
      checkTilesets(level, overrides, ledger);
      return planColliders(level, overrides);
    };
    return (_b = plans[(_a = keyOf2(of) + JSON.stringify(overrides))]) != null
      ? _b
      : (plans[_a] = make());
  };
  var guessFor = (job) => {
    var _a, _b;
    var _job$overrides = job.overrides,
      solid = _job$overrides.solid,
      bridges2 = _job$overrides.bridges,
      sensor2 = _job$overrides.sensor;
    if (solid !== "auto") return { solid, doubts: [] };
    var guess = () => {
      var _a2;
      var plan = planOf(job);
      plans[keyOf2(job.target) + JSON.stringify(plan.settings)] = plan;
      var likelier = job.target.layer || sensor2 ? void 0 : likelierSource(job.target, plan);
      var hint = likelier && \`The layer \${quoted(likelier.name)} looks more like what is solid.\`;
      return {
        solid: plan.choice.solid.length > 0 ? plan.settings.solid : solid,
        doubts: [(_a2 = doubtAbout(plan)) != null ? _a2 : "", hint != null ? hint : ""].filter(
          Boolean,
        ),
      };
    };
    return (_b = guesses[(_a = keyOf2(job.target) + String([bridges2, sensor2]))]) != null
      ? _b
      : (guesses[_a] = guess());
  };
  return (given) => {
    var _a, _b;
    var _jobsFor = jobsFor(target, Object.assign(Object.assign({}, given), {}, { sensors: "" })),
      main = _jobsFor[0];
    if (layersOf(main.target).length === 0) {
      throw new Refusal("No layer is a source. Choose the layers that hold the solid tiles.");
    }
    var _guessFor = guessFor(main),
      solid = _guessFor.solid,
      doubts = _guessFor.doubts;
    var settings = Object.assign(Object.assign({}, given.settings), {}, { solid });
    var plan = planOf(Object.assign(Object.assign({}, main), {}, { overrides: settings }));
    var offer = given.sensors === "auto" ? sensorOfferFor(plan) : void 0;
    var sensors = given.sensors !== "auto" ? given.sensors : offer ? formatRule(offer.rule) : "";
    var setup = Object.assign(Object.assign({}, given), {}, { settings, sensors });
    var jobs = jobsFor(target, setup);
    var all = jobs.map(planOf);
    return {
      setup,
      jobs,
      plans: all,
      offers:
        (_b = offers[(_a = keyOf2(main.target))]) != null
          ? _b
          : (offers[_a] = offersFor(
              readLevel(
                Object.assign(Object.assign({}, main.target), {}, { map: views[0] }),
                anonymousKey,
              ),
            )),
      warnings: doubts.concat(warningsOn(all)),
    };
  };
}
function describePreview(_ref586) {
  var jobs = _ref586.jobs,
    plans = _ref586.plans;
  var describe3 = (plan, i) =>
    \`\${jobs[i].target.name}: \${describeCounts(plan)} from \${describeSources(plan)}.\`;
  return plans.map(describe3).join(" ");
}
function anonymousKey(tile) {
  return identityKey(Object.assign(Object.assign({}, tile), {}, { id: 0, tileset: "" }));
}
function warningsOn(plans) {
  var _plans$ = plans[0],
    choice2 = _plans$.choice,
    settings = _plans$.settings,
    tally = _plans$.tally,
    unusedNames = _plans$.unusedNames;
  var sensors = plans[1];
  var both = sensors
    ? choice2.verdicts
        .filter((_ref587) => {
          var piece = _ref587.piece,
            sensor2 = _ref587.sensor,
            isSolid = _ref587.isSolid;
          return sensor2 && !isSolid && choice2.solid.includes(piece);
        })
        .map((_ref588) => {
          var piece = _ref588.piece;
          return piece;
        })
        .filter((piece) => matches(sensors.choice.rule, piece))
    : [];
  var idle = tally.idle.filter(
    (layer) =>
      !sensors ||
      sensors.tally.idle.some((_ref589) => {
        var name = _ref589.name;
        return name === layer.name;
      }),
  );
  return [
    both.length > 0 &&
      \`\${counted(countOf(both), "sensor tile")} would be solid too. Pick a rule that leaves them out.\`,
    ...idle.map((_ref590) => {
      var name = _ref590.name;
      return \`Nothing on \${quoted(name)} is \${settings.sensor ? "a sensor" : "solid"}.\`;
    }),
    ...unusedNames.map((name) => \`No solid tile has \${quoted(name)}.\`),
    ...flatMap(plans, (plan) => plan.warnings),
  ].filter((warning) => Boolean(warning));
}

// src/core/setup/session.ts
var UNTAGGED =
  "These tiles have no marks or shapes yet. If there are slopes, press Trace Shapes from Art. If only some tiles are solid, close this, select those in the Tilesets view, right-click, and choose Mark Tiles Solid.";
function openSession(target, causeOf2) {
  var chosen = setupOf(target);
  var previewOf = previewer(target);
  var preview;
  var news = target.lost.length > 0 ? \`The source \${listed(target.lost)} is not in this map.\` : "";
  var handEdits = [];
  var faults = dictionary();
  var state = () => {
    var faulty = Object.keys(faults);
    var problems = faulty.map((input) => {
      var _a;
      return (_a = faults[input]) != null ? _a : "";
    });
    var setup = chosen;
    try {
      preview = previewOf(chosen);
      setup = preview.setup;
    } catch (error) {
      problems.push(causeOf2(error));
    }
    if (!preview || problems.length > 0) {
      return { setup, preview, faulty, lines: [news], warnings: problems };
    }
    var lines = [describePreview(preview), news || (preview.offers.isUntagged ? UNTAGGED : "")];
    return {
      setup,
      result: preview,
      preview,
      faulty,
      lines,
      warnings: handEdits.concat(preview.warnings),
    };
  };
  return {
    state,
    change: (input, edit) => {
      try {
        chosen = edit(chosen);
        delete faults[input];
      } catch (error) {
        faults[input] = causeOf2(error);
      }
    },
    changeTiles: (change) => {
      var _state = state(),
        result = _state.result;
      try {
        if (result) news = change(result);
      } catch (error) {
        news = causeOf2(error);
      }
      previewOf = previewer(target);
    },
    checkHandEdits: () => {
      var warning = handEditWarning(target);
      handEdits = warning ? [warning] : [];
    },
  };
}

// src/core/setup/purposes.ts
function purposesFor(_ref591) {
  var height = _ref591.height;
  var purpose = (name, gives, form) => ({
    name,
    gives,
    form: Object.assign({ merge: "fewest", slopes: "keep", wallThickness: 0 }, form),
  });
  return [
    purpose("Top-down, or any simple game", "the fewest rectangles, and other shapes as drawn", {}),
    purpose("Platformer with physics", "floors, walls and ramps with no seam to snag on", {
      merge: "convex",
    }),
    purpose("Rectangles only", "slopes become stairs, for Phaser Arcade, GameMaker or pygame", {
      slopes: "steps",
    }),
    purpose("Top-down with thin walls", "one slim rectangle along each wall", {
      merge: "walls",
      wallThickness: Math.max(1, Math.round(height / 4)),
    }),
    purpose("Outlines", "hollow loops, for Box2D chains and edge colliders", { merge: "outline" }),
  ];
}
function purposeOf(settings, purposes) {
  return purposes.find((_ref592) => {
    var form = _ref592.form;
    return (
      form.merge === settings.merge &&
      form.slopes === settings.slopes &&
      form.wallThickness > 0 === settings.wallThickness > 0
    );
  });
}
function whyIdle(name, _ref593) {
  var plans = _ref593.plans,
    offers = _ref593.offers;
  var _plans$2 = plans[0],
    level = _plans$2.level,
    settings = _plans$2.settings;
  var hasShapes2 = offers.hasShapes;
  var isStaggered = "stagger" in level.grid;
  var hasObjects = level.layers.concat(level.cuts).some((_ref594) => {
    var objects = _ref594.objects;
    return objects.length > 0;
  });
  var usesShapes = hasObjects || (hasShapes2 && settings.tileShapes);
  var noShapes = "No collision shapes are in use.";
  var reasons = {
    smooth:
      !["fewest", "rows"].includes(settings.merge) &&
      "Only the fewest rectangles, and rows, have this choice.",
    wallThickness: isStaggered && "This map's cells are not rectangles.",
    wallAnchor: (isStaggered || settings.wallThickness === 0) && "Thin walls are off.",
    tileShapes: !hasShapes2 && !hasObjects && "No tile on these layers has a collision shape.",
    slopes: !usesShapes && !isStaggered && noShapes,
    snap: !usesShapes && noShapes,
  };
  return reasons[name] || void 0;
}

// src/tiled/editor/dialog/form.ts
var LABEL_WIDTH = 120;
function addLabel(_ref595, text, help) {
  var dialog = _ref595.dialog,
    add = _ref595.add;
  var label = add(dialog.addHeading(text));
  label.minimumWidth = LABEL_WIDTH;
  label.toolTip = tip(help);
  return label;
}
function tip(text) {
  return \`<span>\${escaped(text)}</span>\`;
}
function addList(form, list, isShown) {
  var shown = list.options(form.first);
  var textsOf = (options) =>
    options.map((_ref596) => {
      var text = _ref596.text;
      return text;
    });
  var combo = form.add(form.dialog.addComboBox("", textsOf(shown)), isShown);
  keepNarrow(combo);
  form.watch((state) => {
    var options = list.options(state);
    if (String(textsOf(options)) === String(textsOf(shown)) || setItems(combo, textsOf(options))) {
      shown = options;
    }
    combo.currentIndex = shown.findIndex((_ref597) => {
      var value = _ref597.value;
      return value === list.current(state);
    });
  });
  combo.currentTextChanged.connect(() =>
    form.change(list.name, (setup) => list.pick(setup, shown[combo.currentIndex].value)),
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

// src/tiled/editor/dialog/layers.ts
var COLUMNS = 3;
var ROWS = 3;
var LONGEST_NAME = 14;
var HELP =
  "Colliders are made from the sources. Whatever is painted or drawn on a layer that is cut out makes a gap in them, such as a secret passage.";
var KINDS = {
  tiles: "a tile layer.",
  objects: "an object layer. Its shapes count as drawn, and its tile objects follow the rule.",
  group: "a group. It stands for its tile layers, also those that you add later.",
  image: "",
};
function addLayers(form, _ref598) {
  var map = _ref598.map,
    sources = _ref598.sources,
    cuts = _ref598.cuts;
  var dialog = form.dialog,
    add = form.add,
    watch = form.watch;
  var all = map.layers.filter(canBeSource).reverse();
  var perPage = COLUMNS * (all.length > COLUMNS * ROWS ? ROWS - 1 : ROWS);
  var used = all.length > perPage ? sources.concat(cuts) : [];
  var layers = used.concat(all.filter((layer) => !used.includes(layer)));
  var pages = Math.ceil(layers.length / perPage);
  var slots = Math.min(perPage, Math.ceil(layers.length / COLUMNS) * COLUMNS);
  var page = 0;
  var addSlot = (slot) => {
    var layer = () => layers[page * perPage + slot];
    if (slot % COLUMNS === 0) addLabel(form, slot === 0 ? "Layers" : "", HELP);
    var label = add(dialog.addLabel(""));
    label.minimumWidth = label.maximumWidth = 104;
    label.alignment = 130;
    var combo = addList(
      form,
      {
        name: "layers",
        options: (_ref599) => {
          var setup = _ref599.setup;
          return rolesFor(setup, layer());
        },
        current: (_ref600) => {
          var setup = _ref600.setup;
          var _a;
          return roleOf(setup, (_a = layer()) != null ? _a : layers[0]);
        },
        pick: (setup, role) => {
          var _a;
          return withRole(setup, (_a = layer()) != null ? _a : layers[0], role);
        },
      },
      () => layer() !== void 0,
    );
    combo.minimumWidth = combo.maximumWidth = 92;
    add(dialog.addLabel(""), () => !layer()).minimumWidth = 92;
    watch((_ref601) => {
      var setup = _ref601.setup;
      var shown = layer();
      var name = shown ? escaped(shortened(shown.name) + (shown.kind === "group" ? "/" : "")) : "";
      label.text =
        shown && roleOf(setup, shown) !== "unused" ? \`<b>\${name}</b>\` : \`<span>\${name}</span>\`;
      label.toolTip = combo.toolTip = shown
        ? tip(\`\${pathOf(shown)}: \${KINDS[shown.kind]}
\${HELP}\`)
        : "";
    });
    if (slot % COLUMNS === COLUMNS - 1) dialog.addNewRow();
  };
  for (var slot = 0; slot < slots; slot++) addSlot(slot);
  if (pages < 2) return;
  var more = add(dialog.addButton(""));
  more.autoDefault = false;
  more.clicked.connect(() => {
    page = (page + 1) % pages;
    form.change("layers", (setup) => setup);
  });
  watch(() => (more.text = \`More Layers (page \${page + 1} of \${withCommas(pages)})\`));
  dialog.addNewRow();
}
function rolesFor(setup, layer) {
  var isGiven = (group) =>
    roleOf(setup, group) === "cut" ||
    (roleOf(setup, group) === "source" && (layer == null ? void 0 : layer.kind) !== "objects");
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
  var half = LONGEST_NAME >> 1;
  if (name.length <= LONGEST_NAME) return name || "(no name)";
  return \`\${name.slice(0, half)}\\u2026\${name.slice(-half + 1)}\`;
}

// src/tiled/editor/dialog/settings.ts
var RULES = ["solid", "bridges"];
var UNTYPED = "\\u200B";
function addMoreSettings(form) {
  var paired = SETTING_NAMES.filter((name) => name !== "engine" && !RULES.includes(name));
  paired.forEach((name, i) => {
    var input = addSetting(form, name, i % 2 === 0);
    input.minimumWidth = input.maximumWidth = 236;
    if (i % 2 === 1) form.dialog.addNewRow();
  });
  if (paired.length % 2 === 1) form.add(form.dialog.addLabel(""));
  RULES.forEach((name) => addSetting(form, name, true));
  form.dialog.addNewRow();
}
function addSetting(form, name, startsRow) {
  var _SETTINGS$name = SETTINGS[name],
    text = _SETTINGS$name.label,
    help = _SETTINGS$name.help;
  var label = startsRow ? addLabel(form, text, help) : form.add(form.dialog.addLabel(text));
  if (!startsRow) label.alignment = 130;
  var input = addInput(form, name);
  form.watch((_ref602) => {
    var preview = _ref602.preview;
    var reason = preview && whyIdle(name, preview);
    label.enabled = input.enabled = !reason;
    label.toolTip = input.toolTip = tip(\`\${
      reason
        ? \`\${reason}
\`
        : ""
    }\${help}.
Stored as colliders:\${name}\`);
  });
  return input;
}
function addInput(form, name) {
  var dialog = form.dialog,
    add = form.add,
    watch = form.watch;
  var _SETTINGS$name2 = SETTINGS[name],
    field = _SETTINGS$name2.field,
    label = _SETTINGS$name2.label;
  var current = (_ref603) => {
    var setup = _ref603.setup;
    return String(scalarOf(setup.settings, name));
  };
  var pick = (setup, text) =>
    Object.assign(
      Object.assign({}, setup),
      {},
      {
        settings: Object.assign(
          Object.assign({}, setup.settings),
          parseSetting(name, text, \`"\${label}"\`),
        ),
      },
    );
  var change = (value) => form.change(name, (setup) => pick(setup, String(value)));
  if (field.choices) {
    var options = field.choices.map((value) => {
      var _a, _b;
      return {
        value,
        text: (_b = (_a = field.words) == null ? void 0 : _a[value]) != null ? _b : value,
      };
    });
    return addList(form, { name, options: () => options, current, pick });
  }
  if (field.kind === "flag") {
    var box = add(dialog.addCheckBox("", false));
    watch((state) => (box.checked = current(state) === "true"));
    box.stateChanged.connect(() => change(box.checked));
    return box;
  }
  if (field.kind === "pixels") {
    var spinner = add(dialog.addNumberInput(""));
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
  var items = (state) => offersFor2(name, state).map((text) => UNTYPED + text);
  var combo = add(dialog.addComboBox("", items(form.first)));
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
function offersFor2(name, _ref604) {
  var preview = _ref604.preview,
    setup = _ref604.setup;
  var _a, _b;
  if (name === "groupBy")
    return (_a = preview == null ? void 0 : preview.offers.groupings) != null ? _a : [];
  if (name !== "solid" && name !== "bridges") return ["none"];
  var rules =
    (_b = preview == null ? void 0 : preview.offers[name](setup.settings[name])) != null ? _b : [];
  return rules
    .map((_ref605) => {
      var value = _ref605.value;
      return value || "none";
    })
    .concat(name === "solid" ? "auto" : []);
}

// src/tiled/editor/dialog/basics.ts
var SENSORS_HELP =
  "Tiles that are touched and not stood on, such as ladders, spikes or ice. They get a layer of their own. To be rid of it, delete that layer.";
function addBasics(form, target, trace) {
  var dialog = form.dialog,
    add = form.add,
    watch = form.watch;
  var isSensor = isSensorLayer(target);
  add(dialog.addHeading(\`<b>What is \${isSensor ? "a sensor" : "solid"}?</b>\`, true));
  addLayers(form, target);
  addRule(
    form,
    "solid",
    isSensor ? "Sensor tiles" : SETTINGS.solid.label,
    SETTINGS.solid.help,
  ).setFocus();
  var button = add(dialog.addButton("&Trace Shapes from Art"));
  button.autoDefault = false;
  button.maximumWidth = 170;
  button.toolTip = tip(
    "Gives slopes, ledges and other tiles on the source layers collision shapes from their transparency. Tiles that have shapes keep them. Cancel takes it back.",
  );
  button.clicked.connect(trace);
  watch((_ref606) => {
    var result = _ref606.result;
    return (button.enabled = result !== void 0);
  });
  dialog.addNewRow();
  addRule(form, "bridges", SETTINGS.bridges.label, SETTINGS.bridges.help);
  dialog.addNewRow();
  if (!isSensor) {
    addRule(form, "sensors", "Sensor tiles", SENSORS_HELP, sensorLayerOf(target) !== void 0);
  }
  dialog.addNewRow();
  add(dialog.addHeading("<b>What is it for?</b>", true));
  addPurpose(form, purposesFor(target.map.grid));
  dialog.addNewRow();
  addSetting(form, "engine", true);
  dialog.addNewRow();
}
function addRule(form, name, text, help, isRequired) {
  if (isRequired === void 0) {
    isRequired = false;
  }
  var current = (_ref607) => {
    var setup = _ref607.setup;
    return name === "sensors" ? setup.sensors : setup.settings[name];
  };
  var options = (state) => {
    var _a, _b;
    var all =
      (_b = (_a = state.preview) == null ? void 0 : _a.offers[name](current(state))) != null
        ? _b
        : [];
    var isBare = all.length === 1 && all[0].value === "";
    if (isBare) {
      return [{ value: "", text: \`None: no tiles on these layers are marked as \${name}\` }];
    }
    return all.filter((_ref608) => {
      var value = _ref608.value;
      return value !== "" || !isRequired;
    });
  };
  var pick = (setup, rule2) =>
    name === "sensors"
      ? Object.assign(Object.assign({}, setup), {}, { sensors: rule2 })
      : Object.assign(
          Object.assign({}, setup),
          {},
          { settings: Object.assign(Object.assign({}, setup.settings), {}, { [name]: rule2 }) },
        );
  var label = addLabel(form, text, help);
  var combo = addList(form, { name, options, current, pick });
  combo.toolTip = tip(help);
  form.watch(
    (state) =>
      (label.enabled = combo.enabled = options(state).some((_ref609) => {
        var value = _ref609.value;
        return value !== "";
      })),
  );
  return combo;
}
function addPurpose(form, purposes) {
  var help = "Sets the form of the colliders. More Settings has the details.";
  var current = (_ref610) => {
    var setup = _ref610.setup;
    return purposeOf(setup.settings, purposes);
  };
  var known2 = purposes.map((each) => ({ value: each, text: \`\${each.name}: \${each.gives}\` }));
  addLabel(form, "Kind of game", help);
  addList(form, {
    name: "purpose",
    options: (state) =>
      current(state)
        ? known2
        : [...known2, { value: void 0, text: "Your own mix, under More Settings" }],
    current,
    pick: (setup, purpose) =>
      Object.assign(
        Object.assign({}, setup),
        {},
        {
          settings: Object.assign(
            Object.assign({}, setup.settings),
            purpose == null ? void 0 : purpose.form,
          ),
        },
      ),
  }).toolTip = tip(help);
}

// src/tiled/editor/dialog/pages.ts
function addPages(base, pages) {
  var dialog = base.dialog,
    watch = base.watch;
  var widgets = [];
  var names = Object.keys(pages);
  var front = names[0];
  var latest;
  var tabs = names.map((name) => dialog.addButton(name));
  var show = (state) => {
    latest = state;
    var isVisible = (_ref611) => {
      var page = _ref611.page,
        isShown = _ref611.isShown;
      var _a;
      return (
        page === front && ((_a = isShown == null ? void 0 : isShown(state)) != null ? _a : true)
      );
    };
    widgets.forEach((each) => isVisible(each) || (each.widget.visible = false));
    widgets.forEach((each) => isVisible(each) && (each.widget.visible = true));
    tabs.forEach((tab, i) => (tab.checked = names[i] === front));
  };
  tabs.forEach((tab, i) => {
    tab.checkable = true;
    tab.autoDefault = false;
    tab.clicked.connect(() => {
      front = names[i];
      if (latest) show(latest);
    });
  });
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

// src/core/setup/canvas.ts
var OPAQUE = 4278190080 | 0;
var DARKEST = OPAQUE | 2631720;
function blankCanvas(_ref612) {
  var width = _ref612.width,
    height = _ref612.height;
  return { width, height, pixels: new Int32Array(width * height).fill(DARKEST) };
}
function fadedCanvas(size, rgb) {
  var canvas = blankCanvas(size);
  var pixels2 = canvas.pixels;
  for (var i = 0, at = 0, count = size.width * size.height; i < count; i++) {
    var red = rgb[at++];
    var green = rgb[at++];
    var blue = rgb[at++];
    var grey = (red + 2 * green + blue) >> 2;
    var sum2 = ((red + grey) >> 1) * 65536 + ((green + grey) >> 1) * 256 + ((blue + grey) >> 1);
    pixels2[i] = DARKEST + ((sum2 >> 1) & 8355711);
  }
  return canvas;
}
function drawFigures(canvas, figures, color, place) {
  var areas = [];
  var lines = [];
  figures.forEach((figure) => {
    var points = isUpright(figure) ? ringOf(boxOf(figure)) : pathOfFigure(figure);
    var path = points.map((point) => transform(place, point));
    var isLine2 = figure.shape === "polyline";
    if (!isLine2) areas.push(path);
    lines.push(isLine2 ? path : path.concat(path[0]));
  });
  areas.forEach((ring) => tint(canvas, ring, color));
  lines.forEach((path) => {
    for (var k = 1; k < path.length; k++) drawLine(canvas, path[k - 1], path[k], color);
  });
}
function tint(_ref613, ring, color) {
  var width = _ref613.width,
    height = _ref613.height,
    pixels2 = _ref613.pixels;
  var share = ((color >> 2) & 4144959) + ((color >> 3) & 2039583);
  var ys = ring.map((_ref614) => {
    var y = _ref614.y;
    return y;
  });
  var bottom = Math.min(height, Math.round(Math.max(...ys)));
  for (var y = Math.max(0, Math.round(Math.min(...ys))); y < bottom; y++) {
    var crossings2 = crossingsAt(ring, y + 0.5);
    for (var k = 1; k < crossings2.length; k += 2) {
      var end = y * width + Math.min(width, crossings2[k]);
      for (var i = y * width + Math.max(0, crossings2[k - 1]); i < end; i++) {
        var old = pixels2[i];
        pixels2[i] = OPAQUE | (((old >> 1) & 8355711) + ((old >> 3) & 2039583) + share);
      }
    }
  }
}
function crossingsAt(ring, y) {
  var xs = [];
  for (var i = 0, a = ring[ring.length - 1]; i < ring.length; a = ring[i++]) {
    var b = ring[i];
    if (a.y <= y !== b.y <= y) {
      xs.push(Math.round(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) | 0);
    }
  }
  if (xs.length !== 2) return xs.sort((a, b) => a - b);
  return xs[0] <= xs[1] ? xs : [xs[1], xs[0]];
}
function drawLine(_ref615, a, b, color) {
  var width = _ref615.width,
    height = _ref615.height,
    pixels2 = _ref615.pixels;
  if ((a.x < -1 && b.x < -1) || (a.x > width && b.x > width)) return;
  if ((a.y < -1 && b.y < -1) || (a.y > height && b.y > height)) return;
  var length = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  var steps = Math.min(Math.ceil(length), 8 * (width + height)) || 1;
  var dx = (b.x - a.x) / steps;
  var dy = (b.y - a.y) / steps;
  for (var i = 0, x = a.x + 0.5, y = a.y + 0.5; i <= steps; i++, x += dx, y += dy) {
    if (x >= 0 && y >= 0 && x < width && y < height) {
      pixels2[(y | 0) * width + (x | 0)] = OPAQUE | color;
    }
  }
}

// src/core/setup/legend.ts
var ONE_WAY2 = "one-way";
var ONE_WAY_COLOR = 3203168;
var SOLID_COLORS = [16744448, 16769024, 16728128];
var SENSOR_COLORS = [51455, 16732384, 10518783, 16777215];
var MAX_KINDS = 4;
function kindsOf(plans) {
  return flatMap(plans, (plan) => {
    var colliders = plan.colliders,
      settings = plan.settings;
    var plainName = settings.sensor ? "sensor" : "solid";
    var detailOf = (_ref616) => {
      var className = _ref616.className,
        properties = _ref616.properties;
      var values = flatMap(["kind", "tile", ...settings.groupBy], (name) => {
        var _a;
        var text = (_a = findProperty(properties, name)) == null ? void 0 : _a.text;
        return text === void 0 || text === "false" ? [] : [text === "true" ? name : text];
      });
      return unique(values.concat(settings.objectClass ? [] : className || [])).join(" ");
    };
    var grouped = (nameOf) => {
      var last3;
      var name = "";
      return groupBy(colliders, (_ref617) => {
        var material = _ref617.material;
        if (material !== last3)
          name = oneWayFlag(material.properties) ? ONE_WAY2 : nameOf(material);
        last3 = material;
        return name;
      });
    };
    var detailed = grouped((material) => detailOf(material) || plainName);
    var byName = Object.keys(detailed).length > MAX_KINDS ? grouped(() => plainName) : detailed;
    var names = Object.keys(byName).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    var colors = settings.sensor ? SENSOR_COLORS : SOLID_COLORS;
    var others = names.filter((name) => name !== ONE_WAY2);
    return names.map((name) => {
      var _a;
      return {
        name,
        color: name === ONE_WAY2 ? ONE_WAY_COLOR : colors[others.indexOf(name) % colors.length],
        figures: ((_a = byName[name]) != null ? _a : []).map((_ref618) => {
          var figure = _ref618.figure;
          return figure;
        }),
        plan: plans.indexOf(plan),
      };
    });
  });
}

// src/tiled/editor/dialog/backdrop.ts
var MAX_PIXELS = 12e6;
function backdropOf(view, _ref619, part2, size) {
  var frame = _ref619.frame,
    whole = _ref619.whole;
  var _sizeOf = sizeOf(whole),
    width = _sizeOf.width,
    height = _sizeOf.height;
  var scale = Math.min(
    size.width / sizeOf(part2).width,
    size.height / sizeOf(part2).height,
    Math.sqrt(MAX_PIXELS / (width * height)),
  );
  var full = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  var x = Math.round(((part2.left + part2.right) / 2 - whole.left) * scale - size.width / 2);
  var y = Math.round(((part2.top + part2.bottom) / 2 - whole.top) * scale - size.height / 2);
  var backdrop = {
    place: chain(moving(-whole.left, -whole.top), scaling(scale, scale), moving(-x, -y)),
    canvas: blankCanvas(size),
    render: () => {
      var _a, _b;
      var file =
        (_a = render(view, frame, full)) == null
          ? void 0
          : _a.copy(x, y, size.width, size.height).saveToData("PPM");
      var start =
        ((_b = file == null ? void 0 : file.byteLength) != null ? _b : 0) -
        3 * size.width * size.height;
      if (file && start > 0) backdrop.canvas = fadedCanvas(size, new Uint8Array(file, start));
    },
  };
  return backdrop;
}
function sizeOf(_ref620) {
  var left = _ref620.left,
    top = _ref620.top,
    right = _ref620.right,
    bottom = _ref620.bottom;
  return { width: right - left, height: bottom - top };
}
function render(view, frame, _ref621) {
  var width = _ref621.width,
    height = _ref621.height;
  var copy = typeof view.map.toImage === "function" && importMap(exportMap(view.map));
  if (!copy) return void 0;
  var dot = new Image(1, 1, Number(Image.Format_ARGB32));
  dot.fill("transparent");
  allLayers(copy).forEach((layer, i) => {
    var _a;
    if (isGenerated(view.layers[i])) layer.visible = false;
    if (layer.isImageLayer) ((_a = layer.parentLayer) != null ? _a : copy).removeLayer(layer);
  });
  [Qt.point(frame.left, frame.top), Qt.point(frame.right - 1, frame.bottom - 1)].forEach(
    (corner) => {
      var pin = new ImageLayer();
      pin.setImage(dot);
      pin.offset = corner;
      copy.addLayer(pin);
    },
  );
  return copy.toImage(Qt.size(width, height));
}

// src/tiled/editor/dialog/extent.ts
var CHUNK = 16;
function extentOf2(view) {
  var isInfinite = view.isInfinite,
    size = view.size,
    layers = view.layers,
    handleOf = view.handleOf;
  var painted = paintedBoxes(view);
  var cells = { left: 0, top: 0, right: size.width, bottom: size.height };
  var frame = onScreen(view, isInfinite ? chunksAround(painted) : cells);
  var offsets = boundsOfPoints(
    [{ x: 0, y: 0 }].concat(layers.filter(isTileLayer).map(totalOffset)),
  );
  var withOffsets = (box) => ({
    left: box.left + Math.floor(offsets.left),
    top: box.top + Math.floor(offsets.top),
    right: box.right + Math.ceil(offsets.right),
    bottom: box.bottom + Math.ceil(offsets.bottom),
  });
  var hasObjects = layers.some((layer) => !isGenerated(layer) && handleOf(layer).objectCount > 0);
  var isAllUsed = painted.length === 0 || (hasObjects && !isInfinite);
  var used = withOffsets(isAllUsed ? frame : onScreen(view, boundsOf(painted)));
  return { frame, whole: withOffsets(frame), used };
}
function onScreen(_ref622, _ref623) {
  var map = _ref622.map,
    grid = _ref622.grid;
  var left = _ref623.left,
    top = _ref623.top,
    right = _ref623.right,
    bottom = _ref623.bottom;
  var corners = boundsOfPoints(
    flatMap([left, right], (x) => [top, bottom].map((y) => map.tileToScreen(x, y))),
  );
  var pad = "stagger" in grid ? Math.max(grid.width, grid.height) : grid.height / 2;
  return {
    left: Math.floor(corners.left - pad),
    top: Math.floor(corners.top - pad),
    right: Math.ceil(corners.right + pad),
    bottom: Math.ceil(corners.bottom + pad),
  };
}
function paintedBoxes(_ref624) {
  var layers = _ref624.layers,
    handleOf = _ref624.handleOf;
  return layers
    .filter(isTileLayer)
    .map((layer) => handleOf(layer).region().boundingRect)
    .filter((_ref625) => {
      var width = _ref625.width;
      return width > 0;
    })
    .map((_ref626) => {
      var x = _ref626.x,
        y = _ref626.y,
        width = _ref626.width,
        height = _ref626.height;
      return { left: x, top: y, right: x + width, bottom: y + height };
    });
}
function chunksAround(painted) {
  if (painted.length === 0) return { left: 0, top: 0, right: CHUNK, bottom: CHUNK };
  var _boundsOf2 = boundsOf(painted),
    left = _boundsOf2.left,
    top = _boundsOf2.top,
    right = _boundsOf2.right,
    bottom = _boundsOf2.bottom;
  var down = (cells) => Math.floor(cells / CHUNK) * CHUNK;
  return { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
}

// src/tiled/editor/dialog/picture.ts
var SIZE = { width: 616, height: 256 };
var CLOSE_CELL = 12;
function addPicture(dialog, view) {
  var extent = extentOf2(view);
  var whole = backdropOf(view, extent, extent.used, SIZE);
  var legend = dialog.addHeading("");
  legend.minimumWidth = legend.maximumWidth = 120;
  legend.wordWrap = true;
  legend.minimumHeight = SIZE.height;
  legend.alignment = 33;
  var widget = dialog.addImage("", imageOf(whole.canvas));
  dialog.addNewRow();
  var toScreen = objectToScreen(view.map);
  var backdrop = whole;
  var shown;
  var draw = () => {
    var _a;
    var pixels2 = new Int32Array(backdrop.canvas.pixels.buffer.slice(0));
    var canvas = Object.assign(Object.assign({}, SIZE), {}, { pixels: pixels2 });
    var kinds = kindsOf((_a = shown == null ? void 0 : shown.plans) != null ? _a : []);
    kinds.forEach((_ref627) => {
      var figures = _ref627.figures,
        color = _ref627.color,
        plan = _ref627.plan;
      var _totalOffset2 = totalOffset(shown == null ? void 0 : shown.jobs[plan].target.layer),
        x = _totalOffset2.x,
        y = _totalOffset2.y;
      drawFigures(canvas, figures, color, chain(toScreen, moving(x, y), backdrop.place));
    });
    widget.image = imageOf(canvas);
    legend.text = kinds.map(legendOf).join("<br>");
  };
  var closeUp;
  var zoom = (isClose) => {
    if (isClose && !closeUp) {
      (closeUp = backdropOf(view, extent, closePart(view, extent), SIZE)).render();
    }
    backdrop = (isClose && closeUp) || whole;
    draw();
  };
  return {
    show: (preview) => {
      var isSame2 =
        (preview == null ? void 0 : preview.plans.length) ===
          (shown == null ? void 0 : shown.plans.length) &&
        (preview == null
          ? void 0
          : preview.plans.every((plan, i) => plan === (shown == null ? void 0 : shown.plans[i])));
      shown = preview;
      if (!isSame2) draw();
    },
    renderMap: () => {
      whole.render();
      draw();
    },
    zoom: whole.place.xx * view.grid.width < CLOSE_CELL / 2 ? zoom : void 0,
  };
}
function closePart(_ref628, _ref629) {
  var grid = _ref628.grid;
  var used = _ref629.used;
  var _a;
  var middle = { x: (used.left + used.right) / 2, y: (used.top + used.bottom) / 2 };
  var _ref630 = (_a = tiled.mapEditor.currentMapView.center) != null ? _a : middle,
    x = _ref630.x,
    y = _ref630.y;
  var reach = grid.width / CLOSE_CELL / 2;
  var dx = SIZE.width * reach,
    dy = SIZE.height * reach;
  return { left: x - dx, top: y - dy, right: x + dx, bottom: y + dy };
}
function imageOf(_ref631) {
  var pixels2 = _ref631.pixels,
    width = _ref631.width,
    height = _ref631.height;
  var format = Number(Image.Format_RGB32);
  return new Image(pixels2.buffer, width, height, format).copy(0, 0, width, height);
}
function legendOf(_ref632) {
  var name = _ref632.name,
    color = _ref632.color,
    figures = _ref632.figures;
  var swatch = \`<span style="background: #\${(16777216 + color).toString(16).slice(1)}">&nbsp;&nbsp;&nbsp;&nbsp;</span>\`;
  return \`\${swatch} \${withCommas(figures.length)} \${escaped(name)}\`;
}
function objectToScreen(map) {
  var _ref633 = [map.pixelToScreen(0, 0), map.pixelToScreen(1, 0), map.pixelToScreen(0, 1)],
    origin = _ref633[0],
    across = _ref633[1],
    down = _ref633[2];
  var dx = origin.x,
    dy = origin.y;
  return { xx: across.x - dx, xy: down.x - dx, yx: across.y - dy, yy: down.y - dy, dx, dy };
}

// src/tiled/editor/dialog/window.ts
var TITLE2 = "Collider Settings";
function showDialog(view, target, trace) {
  var session = openSession(target, causeOf);
  var dialog = new Dialog(\`\${TITLE2}: \${quoted(target.name)}\`);
  dialog.newRowMode = Dialog.ManualRows;
  var watchers = [];
  var isShowing = false;
  var onChange = () => void 0;
  var show = () => {
    var state = session.state();
    isShowing = true;
    watchers.forEach((watcher) => watcher(state));
    isShowing = false;
    return state;
  };
  var showSoon = delayed(dialog, show);
  dialog.addNewRow();
  var base = {
    dialog,
    first: session.state(),
    watch: (watcher) => watchers.push(watcher),
    change: (input, edit) => {
      if (isShowing) return;
      session.change(input, edit);
      onChange();
      showSoon();
    },
  };
  var traceSources = () => {
    session.changeTiles(trace);
    show();
  };
  addPages(base, {
    "&Basics": (form) => addBasics(form, target, traceSources),
    "&More Settings": addMoreSettings,
  });
  dialog.addSeparator();
  var picture = addPicture(dialog, view);
  var verdict = dialog.addHeading("", true);
  verdict.minimumHeight = verdict.maximumHeight = 72;
  verdict.alignment = 33;
  var closeUp = dialog.addCheckBox("&Close-up", false);
  closeUp.toolTip = "Shows the part that is in the middle of the map's view.";
  closeUp.minimumWidth = 120;
  closeUp.enabled = picture.zoom !== void 0;
  closeUp.stateChanged.connect(() => {
    var _a;
    return (_a = picture.zoom) == null ? void 0 : _a.call(picture, closeUp.checked);
  });
  var chosen;
  var accepts = (isDefault) => {
    var _show = show(),
      result = _show.result;
    chosen = result && Object.assign(Object.assign({}, result), {}, { isDefault });
    return chosen !== void 0;
  };
  var asDefault = addDefaultButton(dialog, () => accepts(true) && dialog.accept());
  var apply = addButtons(dialog, () => accepts(false));
  onChange = () => void (apply.enabled = asDefault.enabled = true);
  base.watch((_ref634) => {
    var result = _ref634.result,
      lines = _ref634.lines,
      warnings = _ref634.warnings;
    picture.show(result);
    verdict.text = verdict.toolTip = asHtml(lines, warnings);
    apply.enabled = asDefault.enabled = result !== void 0;
  });
  show();
  delayed(dialog, () => {
    session.checkHandEdits();
    picture.renderMap();
    show();
  })();
  dialog.exec();
  return chosen;
}
function addButtons(dialog, accepts) {
  var apply = dialog.addButton("Apply");
  apply.default = true;
  apply.clicked.connect(() => accepts() && dialog.accept());
  var cancel = dialog.addButton("Cancel");
  cancel.autoDefault = false;
  cancel.clicked.connect(() => dialog.reject());
  return apply;
}

// src/tiled/editor/dialog/edit.ts
function editSettings(view, target) {
  if (typeof Dialog === "undefined") {
    showAlert(
      \`This dialog needs Tiled 1.9 or later. Instead, run Generate Colliders, select the layer that it makes, and edit its custom properties: for example, add "colliders:merge" with the value "rows". The settings are \${SETTING_NAMES.join(", ")}.\`,
    );
    return;
  }
  var traced = [];
  var trace = (_ref635) => {
    var jobs = _ref635.jobs;
    var tiles = tilesOn(view, layersOf(jobs[0].target));
    var _prepareTracing2 = prepareTracing(byTileset(tiles), false),
      changes = _prepareTracing2.changes,
      summary = _prepareTracing2.summary;
    traced.push(...changeTiles(changes, TRACE));
    return summary;
  };
  var chosen;
  try {
    chosen = showDialog(view, target, trace);
  } catch (error) {
    showAlert(failureOf(target, causeOf(error)));
  }
  if (!chosen) return traced.forEach((tileset) => tileset.undo());
  var reminders = keepInTabs(unique(traced));
  var isDone = finishRun(view, prepareJobs(chosen.jobs, "replace"), TITLE2, reminders);
  if (isDone && chosen.isDefault) saveAsDefault(view.map, target.name, reminders);
}

// src/core/sync/all-maps.ts
var STATUSES2 = {
  skipped: ["to skip", "skipped"],
  unsaved: ["to update, but not to save", "updated, but not saved"],
  freshInTab: ["up to date, but not saved", "up to date, but not saved"],
  saved: ["to update and save", "updated and saved"],
  unreached: ["not looked at", "not reached"],
  fresh: ["up to date", "up to date"],
  bare: ["without colliders", "without colliders"],
};
var UNSAVED = "It or one of its tilesets has unsaved changes, so saving is left to you.";
function updateHosted(map, use, isTrial) {
  var run = prepareRun(targetsWithDefaults(map.view, use), { handEdits: "keep", reviews: false });
  run.failures.forEach((_ref636) => {
    var target = _ref636.target,
      error = _ref636.error;
    throw error instanceof Refusal ? new Refusal(failureOf(target, error.message)) : error;
  });
  var warnings = flatMap(run.updates, (update) =>
    warningsOf(update, EDITOR_REMEDIES).map((_ref637) => {
      var text = _ref637.text;
      return \`\${update.target.name}: \${text}\`;
    }),
  );
  var details = run.updates.filter(isWorthWriting).map(describe2);
  if (run.updates.length === 0) {
    var isAsked = use.adds && namesSources(map.view);
    return { status: "bare", details: isAsked ? [lackOfSources(map.view)] : [], warnings };
  }
  if (details.length === 0) {
    return map.state === "unsaved"
      ? { status: "freshInTab", details: [UNSAVED], warnings }
      : { status: "fresh", details, warnings };
  }
  var slowdown = map.state === "closed" ? void 0 : slowdownOf(run.updates);
  if (slowdown) throw new Refusal(\`\${slowdown} Close the map first.\`);
  var saves = map.state !== "unsaved";
  if (saves) map.checkSaving();
  if (!isTrial) map.apply(editsOf(run));
  if (!isTrial && saves) map.save();
  return saves
    ? { status: "saved", details, warnings }
    : { status: "unsaved", details: [UNSAVED, ...details], warnings };
}
function changesMap(_ref638) {
  var status = _ref638.status;
  return status === "saved" || status === "unsaved";
}
function totalsOf(outcomes, isTrial) {
  var parts = flatMap(Object.entries(STATUSES2), (_ref639) => {
    var name = _ref639[0],
      words = _ref639[1];
    var count = outcomes.filter((_ref640) => {
      var status = _ref640.status;
      return status === name;
    }).length;
    return count > 0 ? [\`\${withCommas(count)} \${words[isTrial ? 0 : 1]}\`] : [];
  });
  var warned = outcomes.filter((_ref641) => {
    var warnings = _ref641.warnings;
    return warnings.length > 0;
  }).length;
  var more = warned > 0 ? \` There are warnings for \${counted(warned, "map")}.\` : "";
  return \`\${counted(outcomes.length, "map")}: \${parts.join(", ")}.\${more}\`;
}
function describe2(_ref642) {
  var target = _ref642.target,
    plan = _ref642.plan,
    edit = _ref642.edit;
  var _a, _b;
  var notes = (_b = (_a = target.preset) == null ? void 0 : _a.notes) != null ? _b : [];
  if (!target.layer) {
    var made = \`\${counted(plan.colliders.length, "collider")} from \${namesOf4(target.sources)}\`;
    var cuts = target.cuts.length > 0 ? \`, without \${namesOf4(target.cuts)}\` : "";
    return [\`New layer \${quoted(target.name)}: \${made}\${cuts}\`, ...notes].join("; ");
  }
  var counts = { added: edit.add, removed: edit.remove, changed: edit.restyle };
  var objects = flatMap(Object.entries(counts), (_ref643) => {
    var verb = _ref643[0],
      length = _ref643[1].length;
    return length > 0 ? [\`\${counted(length, "collider")} \${verb}\`] : [];
  });
  var before = readStored(
    Object.assign(Object.assign({}, target), {}, { preset: void 0 }),
  ).settings;
  var settings = flatMap(SETTING_NAMES, (name) => {
    var _map2 = [before, plan.settings].map((each) => String(scalarOf(each, name)) || "none"),
      from = _map2[0],
      to = _map2[1];
    return from === to ? [] : [\`\${name} from \${from} to \${to}\`];
  });
  var joined2 = target.joined.length > 0 ? [\`now made from \${namesOf4(target.joined)}\`] : [];
  var parts = [objects.join(", ") || "the same colliders", ...settings, ...joined2, ...notes];
  return \`\${quoted(target.name)}: \${parts.join("; ")}\`;
}
function namesOf4(layers) {
  return listed(
    layers.map((_ref644) => {
      var name = _ref644.name;
      return quoted(name);
    }),
  );
}

// src/core/sync/damage.ts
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
  var written2 =
    (_b =
      (_a = /\\btiledversion"?\\s*[=:]\\s*["'](\\d+\\.\\d+[^"']*)/.exec(text)) == null
        ? void 0
        : _a[1]) != null
      ? _b
      : "0.0";
  var _map3 = [written2, running].map((version) => version.split(".").map(Number)),
    theirs = _map3[0],
    ours2 = _map3[1];
  if (theirs[0] > 2e3 || (theirs[0] - ours2[0] || theirs[1] - ours2[1]) <= 0) return void 0;
  return \`It was saved by Tiled \${written2}, and Tiled \${running} would drop what it does not know.\`;
}
function lossIn(original, rewritten) {
  if (isXml(original) && original.includes("<!--")) return "Tiled would drop its XML comments.";
  var kept = dictionary();
  fieldsOf(rewritten).forEach((_ref645) => {
    var name = _ref645.name,
      value = _ref645.value;
    kept[name] = kept[\`\${name}=\${value}\`] = true;
    longNumbersIn(value).forEach((number) => (kept[number] = true));
  });
  var lossOf = (_ref646) => {
    var name = _ref646.name,
      value = _ref646.value;
    var key = name.slice(name.indexOf(".") + 1);
    var change = CHANGES.find((each) => each.key === key);
    if (change && value !== "0" && !kept[\`\${name}=\${value}\`]) return [change.harm];
    if (!kept[name]) {
      return DEFAULT_VALUE.test(\`\${name}=\${value}\`) || NO_LOSS.test(name) ? [] : [\`drop "\${key}"\`];
    }
    var numbers = longNumbersIn(value).filter((number) => !kept[number]);
    return numbers.map((number) => \`change the number \${number}\`);
  };
  var losses = flatMap(fieldsOf(original), lossOf);
  return losses.length > 0 ? \`Tiled would \${losses[0]}.\` : void 0;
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
  var fields = [];
  var token = /<([\\w:.-]+)(?:>\\s*([^<\\s]))?|\\s([\\w:.-]+)\\s*=\\s*(?:"([^"]*)"|'([^']*)')/g;
  var tag = "";
  for (var match = token.exec(text); match; match = token.exec(text)) {
    var _match = match,
      element = _match[1],
      content = _match[2],
      attribute2 = _match[3],
      value = _match[4],
      quoted2 = _match[5];
    tag = element != null ? element : tag;
    if (content) fields.push({ name: \`text.\${tag}\`, value: "text" });
    if (attribute2 && tag)
      fields.push({ name: \`\${tag}.\${attribute2}\`, value: value != null ? value : quoted2 });
  }
  return fields;
}
function jsonFields(json, owner) {
  if (typeof json !== "object" || json === null) return [{ name: owner, value: String(json) }];
  if (Array.isArray(json)) return flatMap(json, (item) => jsonFields(item, owner));
  var holder = owner.slice(owner.indexOf(".") + 1);
  var members = flatMap(Object.entries(json), (_ref647) => {
    var key = _ref647[0],
      value = _ref647[1];
    return jsonFields(value, \`\${holder}.\${key}\`);
  });
  return members.length > 0 ? [{ name: owner, value: "members" }].concat(members) : [];
}
function longNumbersIn(value) {
  if (value.length < 7 || !/^[-\\d.,\\s]+$/.test(value)) return [];
  var numbers = value.split(/[,\\s]+/).map(Number);
  return numbers.filter(
    (number) => Math.abs(number) > 0 && Number(number.toPrecision(6)) !== number,
  );
}

// src/core/sync/map-files.ts
function isJsonMap(json) {
  var _ref648 = json != null ? json : {},
    layers = _ref648.layers,
    type = _ref648.type,
    orientation = _ref648.orientation;
  return Array.isArray(layers) && (type === "map" || typeof orientation === "string");
}
function looksLikeJsonMap(text) {
  if (!/"(orientation|compressionlevel|nextlayerid|infinite|tilesets|layers)"/.test(text)) {
    return false;
  }
  try {
    return isJsonMap(JSON.parse(text.trim()));
  } catch (e) {
    return /"(compressionlevel|nextlayerid|infinite|tilesets)"\\s*:/.test(text);
  }
}
function isMapName(name) {
  return /\\.tm[xj]$/i.test(name) ? "yes" : /\\.json$/i.test(name) ? "maybe" : "no";
}
function isIgnoredName(name) {
  return name.startsWith(".") || name === "node_modules";
}
function mapsOfWorld(world, neighbours) {
  var _ref649 = world != null ? world : {},
    maps = _ref649.maps,
    patterns = _ref649.patterns;
  var names = neighbours.filter((name) => !isIgnoredName(name)).sort();
  var matched = flatMap(textsIn(patterns, "regexp"), (source) => {
    var pattern = new RegExp(source);
    return names.filter((name) => pattern.test(name));
  });
  return textsIn(maps, "fileName").concat(matched);
}
function textsIn(list, key) {
  var items = Array.isArray(list) ? list : [];
  return items
    .map((item) => (item == null ? void 0 : item[key]))
    .filter((text) => typeof text === "string");
}

// src/tiled/host/find-maps.ts
function mapsInFolders(folders) {
  return distinct(flatMap(folders, mapsInFolder));
}
function mapsInWorld(path) {
  var folder = FileInfo.path(path);
  try {
    var names = mapsOfWorld(JSON.parse(readText(path).trim()), entries(folder, File.Files));
    return distinct(
      names.map((name) => (FileInfo.isAbsolutePath(name) ? name : \`\${folder}/\${name}\`)),
    );
  } catch (error) {
    throw new Refusal(\`The world \${path} cannot be read: \${messageOf(error)}. Repair it.\`);
  }
}
function realPath(path) {
  return FileInfo.canonicalPath(path) || path;
}
function mapsInFolder(folder) {
  var pathsOf = (filter) => entries(folder, filter).map((name) => \`\${folder}/\${name}\`);
  return pathsOf(File.Files)
    .filter(isMap)
    .concat(flatMap(pathsOf(File.Dirs | File.NoSymLinks), mapsInFolder));
}
function entries(folder, filter) {
  var names = Array.from(File.directoryEntries(folder, filter));
  return names.filter((name) => !isIgnoredName(name)).sort();
}
function isMap(path) {
  var answer = isMapName(path);
  try {
    return answer === "maybe" ? looksLikeJsonMap(withoutCells(readText(path))) : answer === "yes";
  } catch (e) {
    return true;
  }
}
function distinct(paths) {
  var seen = dictionary();
  return paths.map(realPath).filter((path) => !seen[path] && (seen[path] = true));
}

// src/tiled/host/line-ends.ts
var LF = 10,
  CR = 13;
var FIRST_BYTES = 4096;
function keepingLineEnds(path, write) {
  var hadCrlf = hasCrlf(path);
  write();
  if (hasCrlf(path) === hadCrlf) return;
  var bytes = readBytes(path);
  var length = bytes.length;
  var converted = new Uint8Array(2 * length);
  var end = 0;
  for (var i = 0; i < length; i++) {
    if (bytes[i] === LF && hadCrlf) converted[end++] = CR;
    if (bytes[i] !== CR || bytes[i + 1] !== LF) converted[end++] = bytes[i];
  }
  var file = new BinaryFile(path, BinaryFile.WriteOnly);
  file.write(converted.buffer.slice(0, end));
  file.commit();
}
function hasCrlf(path) {
  var bytes = readBytes(path, FIRST_BYTES);
  return bytes[bytes.indexOf(LF) - 1] === CR;
}
function readBytes(path, most) {
  var file = new BinaryFile(path, BinaryFile.ReadOnly);
  var bytes = new Uint8Array(most ? file.read(most) : file.readAll());
  file.close();
  return bytes;
}

// src/tiled/editor/project/saving.ts
var BY_SPLICING = "The command line can update it and change nothing else.";
function checkSaving(map, path, format, text) {
  if (!isWritable(path)) throw new Refusal("The file is read-only. Make it writable.");
  var newer = newerWriterOf(text, tiled.version);
  if (newer) throw new Refusal(\`\${newer} Update Tiled.\`);
  var missing = missingFilesOf(map);
  if (missing.length > 0) {
    throw new Refusal(
      \`The file \${missing[0]} is missing or damaged, and without it Tiled would damage the map by saving. Restore it.\`,
    );
  }
  var rewritten = readBack((draft) => format.write(map, draft));
  if (rewritten === void 0) {
    throw new Refusal("Tiled cannot write a trial copy in the temporary folder. Free some space.");
  }
  var loss = lossIn(text, rewritten);
  if (loss) throw new Refusal(\`By saving it, \${loss} \${BY_SPLICING}\`);
}
function missingFilesOf(map) {
  var files = missingTilesetsOf(map).map((_ref650) => {
    var file = _ref650.file;
    return file;
  });
  wholeList(() => map.tilesets).forEach((tileset) => {
    if (lacksImage(tileset)) files.push(tileset.image);
    var tiles = tileset.image === "" ? tilesIn(tileset) : [];
    var blank = tiles.find((_ref651) => {
      var width = _ref651.width,
        imageFileName = _ref651.imageFileName;
      return width === 0 && imageFileName !== "";
    });
    if (blank && fileOfTileset(tileset) === "") files.push(blank.imageFileName);
  });
  allLayers(map).forEach((layer) => {
    var image = layer.isImageLayer ? layer.imageFileName : "";
    if (image !== "" && !File.exists(image)) files.push(image);
  });
  return files;
}

// src/tiled/editor/project/map-file.ts
var UNDO_TEXT = "Update Colliders";
var UNREADABLE =
  "Tiled cannot read this file: it is missing, cut short, damaged or no map. Open it to see why.";
var EXPORT_TARGET = /<export\\s[^>]*target=|"export"\\s*:\\s*\\{[^}]*"target"/;
var EXPORTED = 'Its export follows only if "Repeat last export on save" is on in the preferences.';
function updateMapFile(path, use, isTrial) {
  try {
    var _load = load(path),
      format = _load.format,
      text = _load.text,
      map = _load.map;
    var outcomeOf = (each, trial) => updateHosted(hosted(each, path, format, text), use, trial);
    if (!EXPORT_TARGET.test(text)) return outcomeOf(map, isTrial);
    var outcome = outcomeOf(map, isTrial || !isOpen(map));
    if (outcome.status !== "saved") return outcome;
    if (!isTrial && !isOpen(map)) {
      keepingLineEnds(path, () => (outcome = inTab(path, (tab) => outcomeOf(tab, false))));
    }
    return Object.assign(
      Object.assign({}, outcome),
      {},
      { details: outcome.details.concat(EXPORTED) },
    );
  } catch (error) {
    return { status: "skipped", details: [causeOf(error)], warnings: [] };
  }
}
function load(path) {
  var open2 = openMaps().find((_ref652) => {
    var fileName = _ref652.fileName;
    return realPath(fileName) === path;
  });
  var format = tiled.mapFormatForFile(path);
  try {
    if (format)
      return { format, text: readText(path), map: open2 != null ? open2 : format.read(path) };
  } catch (e) {}
  throw new Refusal(UNREADABLE);
}
function hosted(map, path, format, text) {
  var view = viewOf(map);
  var edited2 = wholeList(() => map.tilesets).find((_ref653) => {
    var modified = _ref653.modified;
    return modified;
  });
  if (edited2 && !isOpen(map)) {
    throw new Refusal(\`Its tileset "\${edited2.name}" has unsaved changes. Save that first.\`);
  }
  var write = () => {
    if (readText(path) !== text) throw new Refusal("The file changed meanwhile. Try again.");
    try {
      keepingLineEnds(path, () => format.write(map, path));
    } catch (error) {
      throw new Refusal(\`It cannot be saved: \${messageOf(error)}. Check its folder's permissions.\`);
    }
  };
  var saveTab = () => {
    if (!map.save()) throw new Refusal("Its tab has the new colliders, but cannot be saved.");
  };
  return {
    view,
    state: !isOpen(map) ? "closed" : map.modified || edited2 ? "unsaved" : "open",
    checkSaving: () => checkSaving(map, path, format, text),
    apply: (edits) => applyEdits(view, edits, UNDO_TEXT),
    save: isOpen(map) ? saveTab : write,
  };
}
function inTab(path, work) {
  var front = tiled.activeAsset;
  var map = tiled.open(path);
  if (!map) throw new Refusal(UNREADABLE);
  try {
    return work(map);
  } finally {
    if (!map.modified) tiled.close(map);
    if (front) tiled.activeAsset = front;
  }
}

// src/tiled/editor/project/report.ts
var report;
function addList2(dialog) {
  dialog.newRowMode = Dialog.ManualRows;
  var list = dialog.addTextEdit("");
  list.readOnly = true;
  list.minimumWidth = 600;
  list.minimumHeight = 300;
  dialog.addNewRow();
  return list;
}
function listOf2(rows, isTrial) {
  var item = (_ref654) => {
    var name = _ref654.name,
      _ref654$outcome = _ref654.outcome,
      details = _ref654$outcome.details,
      warnings = _ref654$outcome.warnings;
    var lines = details.concat(warnings.map((text) => \`\\u26A0 \${text}\`)).map(escaped);
    var below = lines.map((line) => \`<div style="margin-left: 16px">\${line}</div>\`);
    return \`<div><b>\${escaped(name)}</b></div>\${below.join("")}\`;
  };
  var sections = flatMap(Object.entries(STATUSES2), (_ref655) => {
    var status = _ref655[0],
      words = _ref655[1];
    var items = withStatus(rows, status).map(item);
    var heading = words[isTrial ? 0 : 1].replace(/^./, (letter) => letter.toUpperCase());
    return items.length > 0 ? [\`<h3>\${heading}</h3>\`, ...items] : [];
  });
  return sections.join("");
}
function showReport(rows) {
  var _a;
  (_a = report == null ? void 0 : report.reject) == null ? void 0 : _a.call(report);
  var dialog = (report = new Dialog("Colliders in All Maps: Report"));
  var totals = totalsOf(
    rows.map((_ref656) => {
      var outcome = _ref656.outcome;
      return outcome;
    }),
    false,
  );
  dialog.addHeading(totals, true);
  addList2(dialog).html = listOf2(rows, false);
  var ordered = flatMap(Object.keys(STATUSES2), (status) => withStatus(rows, status));
  var choice2 = dialog.addComboBox(
    "&Map",
    ordered.map((_ref657) => {
      var name = _ref657.name;
      return name;
    }),
  );
  choice2.minimumWidth = 340;
  var open2 = dialog.addButton("&Open Map");
  open2.clicked.connect(() => tiled.open(ordered[choice2.currentIndex].path));
  var close = dialog.addButton("Close");
  close.clicked.connect(() => dialog.accept());
  close.default = true;
  dialog.show();
  tiled.log(totals);
}
function withStatus(rows, status) {
  var found = rows.filter((_ref658) => {
    var outcome = _ref658.outcome;
    return outcome.status === status;
  });
  var isWarned = (_ref659) => {
    var outcome = _ref659.outcome;
    return outcome.warnings.length > 0;
  };
  return found.filter(isWarned).concat(found.filter((row) => !isWarned(row)));
}

// src/tiled/editor/project/scopes.ts
function availableScopes() {
  var _a, _b;
  var scopes = Array.from(tiled.worlds).map((_ref660) => {
    var fileName = _ref660.fileName;
    return scopeOf("the world", fileName, () => mapsInWorld(fileName));
  });
  var folders = Array.from(
    (_b = (_a = tiled.project) == null ? void 0 : _a.folders) != null ? _b : [],
  );
  if (folders.length > 0) {
    scopes.unshift(scopeOf("the project", tiled.projectFilePath, () => mapsInFolders(folders)));
  }
  if (scopes.length > 0) return scopes;
  throw new Refusal(
    "There are no maps to go through. Open a project and use Project > Add Folder to Project, or load a world.",
  );
}
function useOffered() {
  var project = projectWithProperties();
  var projectProperties = project ? allProperties(project) : [];
  return {
    adds: namesSources({ properties: [], projectProperties }),
    applies: projectProperties.some((_ref661) => {
      var name = _ref661.name;
      return isOurs(name);
    }),
  };
}
function scopeOf(kind, file, find) {
  var folder = realPath(FileInfo.path(file));
  var label = \`\${kind} \${FileInfo.fileName(file)}\`;
  var findMaps = () => {
    var paths = find();
    if (paths.length === 0) throw new Refusal(\`There is no TMX or JSON map in \${label}.\`);
    return paths.map((path) => ({ path, name: FileInfo.relativePath(folder, path) }));
  };
  return { label, findMaps };
}

// src/tiled/editor/project/all-maps.ts
var TITLE3 = "Update Colliders in All Maps";
var UNREACHED = { status: "unreached", details: [], warnings: [] };
function updateAllMaps() {
  if (tiled.worlds === void 0) {
    throw new Refusal(
      \`This needs Tiled 1.11 or later, and this is \${tiled.version}. Instead, open and save each map, or run "tiled-colliders generate" on their folder.\`,
    );
  }
  var scopes = availableScopes();
  var dialog = new Dialog(TITLE3);
  dialog.addHeading("Maps in");
  var scope = dialog.addComboBox(
    "",
    scopes.map((_ref662) => {
      var label = _ref662.label;
      return label;
    }),
  );
  var _addChoices = addChoices(dialog),
    adds = _addChoices.adds,
    applies = _addChoices.applies;
  var status = dialog.addHeading("", true);
  var list = addList2(dialog);
  var update = dialog.addButton("&Update");
  var cancel = dialog.addButton("Cancel");
  var rows = [];
  var isTrial = true;
  var stop = () => {};
  var start = (todo, finish) => {
    var use = { adds: adds.checked, applies: applies.checked };
    update.enabled = false;
    stop = oneByOne(todo, finish, (row, index) => {
      row.outcome = updateMapFile(row.path, use, isTrial);
      var verb = isTrial ? "Looking at" : "Updating";
      status.text = literally(\`\${verb} the maps: \${index + 1} of \${todo.length}, \${row.name}\`);
    });
  };
  var survey = () => {
    stop();
    list.html = "";
    update.enabled = false;
    try {
      var found = scopes[scope.currentIndex].findMaps();
      rows = found.map((map) => Object.assign(Object.assign({}, map), {}, { outcome: UNREACHED }));
    } catch (error) {
      status.text = literally(causeOf(error));
      return;
    }
    start(rows, () => {
      var outcomes = rows.map((_ref663) => {
        var outcome = _ref663.outcome;
        return outcome;
      });
      var count = outcomes.filter(changesMap).length;
      status.text = totalsOf(outcomes, true);
      list.html = listOf2(rows, true);
      update.text = count > 0 ? \`&Update \${counted(count, "Map")}\` : "Nothing to Update";
      update.enabled = count > 0;
      update.default = true;
    });
  };
  update.clicked.connect(() => {
    isTrial = false;
    [scope, adds, applies].forEach((widget) => (widget.enabled = false));
    var todo = rows.filter((_ref664) => {
      var outcome = _ref664.outcome;
      return changesMap(outcome);
    });
    todo.forEach((row) => (row.outcome = UNREACHED));
    start(todo, () => dialog.accept());
  });
  cancel.autoDefault = false;
  cancel.clicked.connect(() => dialog.reject());
  dialog.finished.connect(() => stop());
  scope.currentIndexChanged.connect(survey);
  [adds, applies].forEach((box) => box.stateChanged.connect(survey));
  survey();
  dialog.exec();
  if (!isTrial) showReport(rows);
}
function addChoices(dialog) {
  var offered = useOffered();
  dialog.addHeading("The project's default");
  var adds = dialog.addCheckBox("&Add its layers to maps that lack them", offered.adds);
  dialog.addNewRow();
  var applies = dialog.addCheckBox("&Give existing layers its settings, sources and cuts", false);
  adds.enabled = offered.adds;
  applies.enabled = offered.applies;
  if (!offered.adds) {
    dialog.addNewRow();
    dialog.addLabel("To make one, save it from Collider Settings, in a map that is set up.");
  }
  dialog.addSeparator();
  return { adds, applies };
}
function oneByOne(items, finish, work) {
  var isStopped = false;
  var index = 0;
  var step = () => {
    if (isStopped) return;
    if (index === items.length) return finish();
    work(items[index], index++);
    gc();
    Qt.callLater(step);
  };
  Qt.callLater(step);
  return () => (isStopped = true);
}

// src/tiled/editor/project/export.ts
function exportWithColliders() {
  var asset = tiled.activeAsset;
  if (!asset) throw new Refusal("No map is in front. Open a map, or switch to its tab.");
  if (!asset.isTileMap || refresh(asset)) tiled.trigger("Export");
}
function refresh(map) {
  var view = viewOf(map);
  var run = prepareRefresh(view);
  var slowdown = slowdownOf(run.updates);
  if (slowdown && !ask(\`\${slowdown} Go on?\`)) return false;
  refreshQuietly(view, run);
  var doubt = doubtBeforeExport(run);
  return doubt === void 0 || ask(doubt);
}

// src/tiled/editor/project/actions.ts
var ACTIONS = [
  { id: "UpdateProjectColliders", text: "Update Colliders in All Maps\\u2026", run: updateAllMaps },
  { id: "ExportWithColliders", text: "Refresh Colliders and Export", run: exportWithColliders },
];
function registerProjectActions() {
  ACTIONS.forEach((_ref665) => {
    var id = _ref665.id,
      text = _ref665.text,
      run = _ref665.run;
    var action = tiled.registerAction(id, () => {
      closeNotice();
      try {
        run();
      } catch (error) {
        showAlert(causeOf(error));
      }
    });
    action.text = text;
    action.iconVisibleInMenu = false;
  });
  tiled.extendMenu("File", [
    { action: "UpdateProjectColliders", before: "Export" },
    { action: "ExportWithColliders" },
  ]);
  watchTilesets();
  watchOpenedMaps();
}

// src/core/marks/marks.ts
var SENSOR_KINDS = unique(
  flatMap(VOCABULARY, (_ref666) => {
    var kind = _ref666.kind,
      weight = _ref666.weight;
    return kind && !weight ? [kind] : [];
  }),
);
function describeMark(_ref667) {
  var meaning = _ref667.meaning,
    kind = _ref667.kind;
  var words = { solid: "solid", open: "not solid", oneWay: "one-way", bridge: "as bridge" };
  return meaning === "sensor" ? \`as \${kind}\` : words[meaning];
}
function clueFor(traits, _ref668) {
  var meaning = _ref668.meaning,
    kind = _ref668.kind;
  var _verdictOn = verdictOn(traits),
    clues = _verdictOn.clues,
    decider = _verdictOn.decider,
    isSolid = _verdictOn.isSolid,
    sensor2 = _verdictOn.sensor;
  var first = (wanted) => clues.find((clue) => clue.meaning === wanted);
  switch (meaning) {
    case "solid":
      return isSolid && !first("oneWay") ? decider : void 0;
    case "oneWay":
      return isSolid ? first("oneWay") : void 0;
    case "open":
      return isSolid || sensor2 ? void 0 : first("open");
    case "sensor":
      return (
        sensor2 && clues.find((clue) => clue.meaning === "sensor" && (!kind || clue.kind === kind))
      );
    case "bridge":
      return isSolid ? void 0 : first("bridge");
  }
}
function contradicts(clue, _ref669) {
  var meaning = _ref669.meaning,
    kind = _ref669.kind;
  if (clue.meaning === "unclear") return false;
  if (clue.meaning === "open") return meaning === "solid" || meaning === "oneWay";
  if (clue.meaning === "solid") return meaning !== "solid" && meaning !== "oneWay";
  if (clue.meaning !== "sensor") return clue.meaning !== meaning;
  return meaning === "oneWay" ? clue.kind !== "ladder" : clue.kind !== kind;
}

// src/core/marks/convention.ts
function spellingOf(mark, tiles) {
  var usual = (wanted) => commonest(wanted, tiles);
  var flagsOf = (wanted) => {
    var _a, _b;
    return ((_b = (_a = usual(wanted)) == null ? void 0 : _a.properties) != null ? _b : []).filter(
      isFlag,
    );
  };
  var known2 = usual(mark);
  if (known2) return known2;
  var meaning = mark.meaning,
    _mark$kind = mark.kind,
    kind = _mark$kind === void 0 ? "" : _mark$kind;
  if (meaning === "solid" || meaning === "open") {
    var opposites = flagsOf({ meaning: meaning === "solid" ? "open" : "solid" });
    if (opposites.length > 0) return { className: "", properties: opposites.map(flipped) };
  }
  if (meaning === "sensor") {
    var other = usual({ meaning });
    var slot =
      other == null
        ? void 0
        : other.properties.find((each) => !isFlag(each) && typeof each.value === "string");
    if (other == null ? void 0 : other.className) return { className: kind, properties: [] };
    if (slot) return { className: "", properties: [property(slot.name, kind)] };
  }
  var also = meaning === "oneWay" ? flagsOf({ meaning: "solid" }) : [];
  return { className: "", properties: also.concat(plainFlag(mark)) };
}
function plainFlag(_ref670) {
  var meaning = _ref670.meaning,
    _ref670$kind = _ref670.kind,
    kind = _ref670$kind === void 0 ? "" : _ref670$kind;
  var _a;
  if ((_a = entryFor(kind)) == null ? void 0 : _a.isKindOnly) return property("tileKind", kind);
  var names = { solid: "collides", open: "collides", oneWay: "oneway", bridge: "bridge" };
  return property(meaning === "sensor" ? kind : names[meaning], meaning !== "open");
}
function isFlag(_ref671) {
  var text = _ref671.text;
  return /^(true|false|yes|no|1|0|)$/i.test(text.trim());
}
function flipped(flag2) {
  var value = !isTrue(flag2);
  if (typeof flag2.value === "number") return property(flag2.name, Number(value));
  return property(flag2.name, typeof flag2.value === "string" ? String(value) : value);
}
function commonest(mark, tiles) {
  var isTelling = (clue) =>
    (clue.rank !== "faint" || clue.meaning === "bridge") &&
    (clue.meaning === mark.meaning || (clue.meaning !== "sensor" && !contradicts(clue, mark)));
  var spellings = tiles
    .filter((tile) => clueFor(tile, mark))
    .map((tile) => written(cluesOf(tile).filter(isTelling), tile))
    .filter((_ref672) => {
      var className = _ref672.className,
        properties = _ref672.properties;
      return className !== "" || properties.length > 0;
    });
  var alike = groupBy(spellings, tagsKey);
  var counts = spellings.map((each) => {
    var _a, _b;
    return (_b = (_a = alike[tagsKey(each)]) == null ? void 0 : _a.length) != null ? _b : 0;
  });
  return spellings[counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0))];
}
function written(clues, _ref673) {
  var properties = _ref673.properties;
  var _a;
  var found = flatMap(clues, (_ref674) => {
    var term = _ref674.term;
    if (term.kind !== "property") return [];
    var whole = properties.find((_ref675) => {
      var name = _ref675.name;
      return name === term.name;
    });
    var owner = whole != null ? whole : findProperty(properties, term.name.split(".")[0]);
    return owner ? [Object.assign(Object.assign({}, owner), {}, { isInherited: false })] : [];
  });
  var classes = flatMap(clues, (_ref676) => {
    var term = _ref676.term;
    return term.kind === "class" ? [term.name] : [];
  });
  var needsClass2 = found.length === 0 || clues[0].term.kind === "class";
  return { className: needsClass2 ? ((_a = classes[0]) != null ? _a : "") : "", properties: found };
}

// src/core/marks/edits.ts
var NOTHING2 = { className: "", properties: [] };
function markTiles(tiles, mark, tileset) {
  var all = tileset.filter((tile) => tile.className !== "" || tile.properties.length > 0).map(bare);
  var spelling2 = isUnmarkedRight(tiles, mark, all) ? NOTHING2 : spellingOf(mark, all);
  var edits = tiles.map((each) => editFor(each, mark, spelling2));
  var isOverruled = (_ref677, i) => {
    var tile = _ref677.tile;
    return traitsOf(edited(tile, edits[i]), []).some(
      (traits) => !clueFor(traits, mark) && cluesOf(traits).some((clue) => contradicts(clue, mark)),
    );
  };
  return {
    edits: edits.map((edit, i) => (changesNothing(edit, tiles[i]) ? void 0 : edit)),
    spelling: spelling2,
    overruled: tiles.filter(isOverruled).length,
  };
}
function isUnmarkedRight(tiles, mark, all) {
  var meaning = mark.meaning;
  if ((meaning !== "solid" && meaning !== "open") || all.some((each) => clueFor(each, mark))) {
    return false;
  }
  var losses = tiles.map((_ref678) => {
    var tile = _ref678.tile;
    return cluesOf(bare(tile)).filter((each) => contradicts(each, mark));
  });
  if (meaning === "solid") return losses.some((clues) => clues.length > 0);
  var hasSolidKind = (clues) =>
    clues.length > 0 &&
    clues.every((_ref679) => {
      var rank2 = _ref679.rank;
      return rank2 === "solid kind" || rank2 === "likely kind";
    });
  return (
    losses.every(hasSolidKind) &&
    tiles.every((_ref680) => {
      var tile = _ref680.tile;
      return !tile.collision;
    })
  );
}
function editFor(_ref681, mark, spelling2) {
  var tile = _ref681.tile,
    own = _ref681.own;
  var edit = { className: tile.className, remove: [], set: [] };
  var set = (wanted) => {
    var _a, _b;
    var name =
      (_b = (_a = findProperty(tile.properties, wanted.name)) == null ? void 0 : _a.name) != null
        ? _b
        : wanted.name;
    edit.remove = edit.remove.filter((each) => each !== name);
    edit.set = edit.set
      .filter((each) => each.name !== name)
      .concat(Object.assign(Object.assign({}, wanted), {}, { name }));
  };
  var hasMark = () => clueFor(bare(edited(tile, edit)), mark) !== void 0;
  var isOutranked = mark.meaning === "solid" && spelling2.properties.some(isFlag);
  cluesOf(bare(tile)).forEach((clue) => {
    var term = clue.term;
    if (!contradicts(clue, mark) || !("name" in term)) return;
    var found = findProperty(tile.properties, term.name);
    if (term.kind === "class") {
      if (!isOutranked || clue.rank !== "sensor kind") edit.className = "";
    } else if (
      own.some((_ref682) => {
        var name = _ref682.name;
        return name === term.name;
      })
    )
      edit.remove.push(term.name);
    else if (found) set(isFlag(found) ? flipped(found) : property(found.name, "none"));
  });
  if (spelling2 === NOTHING2 || hasMark()) return edit;
  var isMarkClass = cluesOf(
    bare(Object.assign(Object.assign({}, tile), {}, { properties: [] })),
  ).some((_ref683) => {
    var meaning = _ref683.meaning;
    return meaning === "solid";
  });
  if (spelling2.className !== "" && (edit.className === "" || isMarkClass)) {
    edit.className = spelling2.className;
  }
  spelling2.properties.forEach((each) => {
    if (!each.members || !findProperty(tile.properties, each.name)) return set(each);
    var isTelling = (member) =>
      clueFor(
        bare(Object.assign(Object.assign({}, tile), {}, { className: "", properties: [member] })),
        mark,
      ) !== void 0;
    withMembers([each]).slice(1).filter(isTelling).forEach(set);
  });
  if (!hasMark()) set(plainFlag(mark));
  return edit;
}
function edited(tile, _ref684) {
  var className = _ref684.className,
    remove = _ref684.remove,
    set = _ref684.set;
  var stays = (_ref685) => {
    var name = _ref685.name,
      isInherited = _ref685.isInherited;
    return !remove.includes(name) && (className === tile.className || !isInherited);
  };
  return Object.assign(
    Object.assign({}, tile),
    {},
    { className, properties: set.concat(tile.properties.filter(stays)) },
  );
}
function changesNothing(edit, _ref686) {
  var tile = _ref686.tile;
  var isThere = (_ref687) => {
    var name = _ref687.name,
      text = _ref687.text;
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
  return traitsOf(Object.assign(Object.assign({}, tile), {}, { collision: void 0 }), [])[0];
}

// src/core/marks/amend.ts
function ruleIn(text) {
  var rule2 = text === "" ? ruleOf([]) : parseRule(text);
  return (rule2 == null ? void 0 : rule2.kind) === "clauses" ? rule2 : void 0;
}
function takes(text, piece) {
  var rule2 = ruleIn(text);
  return rule2 ? matches(rule2, piece) : verdictOn(piece).isSolid;
}
function widened2(text, pieces, mark) {
  var rule2 = ruleIn(text);
  if (!rule2) return text;
  var missed = pieces.filter((piece) => !matches(rule2, piece));
  var terms = distinctTerms(missed.map((piece) => clueFor(piece, mark)));
  return terms.length > 0
    ? formatRule(ruleOf(rule2.clauses.concat(terms.map((term) => [term]))))
    : text;
}
function narrowed(text, pieces) {
  var rule2 = ruleIn(text);
  if (!rule2 || !pieces.some((piece) => matches(rule2, piece))) return text;
  var clauses = rule2.clauses.map((clause) => {
    var wrong = pieces.filter((piece) => matches(ruleOf([clause]), piece)).map(verdictOn);
    var reasons = distinctTerms(
      wrong.map((_ref688) => {
        var isSolid = _ref688.isSolid,
          decider = _ref688.decider;
        return isSolid ? void 0 : decider;
      }),
    );
    var exceptions = reasons.map((term) =>
      Object.assign(Object.assign({}, term), {}, { not: true }),
    );
    var kept = clause.filter((_ref689) => {
      var kind = _ref689.kind,
        not = _ref689.not;
      return kind !== "all" || not || reasons.length === 0;
    });
    return kept.concat(exceptions);
  });
  return formatRule(ruleOf(clauses));
}

// src/core/marks/survey.ts
function surveyOf(map, isMarked) {
  var used = flatMap(allTargets(map), layersOf);
  var holdsMarked = (layer) =>
    layer.kind === "objects" &&
    canBeSource(layer) &&
    map.readSourceObjects(layer).objects.some((_ref690) => {
      var placed = _ref690.placed;
      return placed && isMarked(placed.tile);
    });
  var layers = map.layers.filter(
    (layer) => isTileLayer(layer) || used.includes(layer) || holdsMarked(layer),
  );
  var keyOf2 = (tile) => \`\${isMarked(tile)}\${anyRuleKey(tile)}\`;
  var pieces = layers.map((layer) => piecesOf2(readLevel(newTarget(map, [layer]), keyOf2)));
  var piecesOn = (some) => flatMap(some, (layer) => pieces[layers.indexOf(layer)]);
  return {
    layers,
    piecesOn,
    markedOn: (some) =>
      piecesOn(some).filter((_ref691) => {
        var tile = _ref691.tile;
        return isMarked(tile);
      }),
  };
}

// src/core/marks/follow.ts
function followMark(map, mark, isMarked, mayCreate) {
  var _a, _b;
  var survey = surveyOf(map, isMarked);
  var jobFor = (target) => ({ target, overrides: readStored(target).settings });
  var jobs = allTargets(map).map(jobFor);
  var sensors = jobs.filter((_ref692) => {
    var target = _ref692.target;
    return isSensorLayer(target);
  });
  var holders = survey.layers.filter(
    (layer) => survey.markedOn([layer]).length > 0 && !survey.piecesOn([layer]).some(isDrawn),
  );
  var isFirst = mayCreate && mark.meaning === "solid" && jobs.length === sensors.length;
  if (isFirst && holders.length > 0) jobs.push(jobFor(newTarget(map, holders)));
  var walls2 = jobs.filter((job) => !sensors.includes(job));
  if (walls2.length === 0) return { jobs, notes: [] };
  var holds = (_ref693) => {
    var target = _ref693.target;
    return survey.markedOn(layersOf(target)).length > 0;
  };
  var home = (_a = walls2.find(holds)) != null ? _a : walls2[0];
  var notes = [];
  if (mark.meaning === "bridge") notes.push(...addBridges(home, survey));
  else if (mark.meaning === "solid" || mark.meaning === "oneWay") {
    var meansOnly =
      isFirst || (mark.meaning === "solid" && home.overrides.solid === "all" && holds(home));
    if (meansOnly) notes.push(...takeOnlyMarks(home, survey));
    notes.push(...take(home, leftOutOf(walls2, survey), mark, survey));
  } else notes.push(...flatMap(walls2, (job) => leaveOut(job, survey)));
  var unsensed = mark.meaning === "sensor" ? leftOutOf(sensors, survey) : [];
  if (unsensed.length > 0) {
    var job = (_b = sensors[0]) != null ? _b : newSensorJob(home.target, home.overrides, "");
    if (sensors.length === 0) jobs.push(job);
    notes.push(...take(job, unsensed, mark, survey));
  }
  return { jobs, notes: unique(notes) };
}
function leftOutOf(jobs, _ref694) {
  var layers = _ref694.layers,
    piecesOn = _ref694.piecesOn,
    markedOn = _ref694.markedOn;
  var taken = flatMap(jobs, (_ref695) => {
    var target = _ref695.target,
      overrides = _ref695.overrides;
    return piecesOn(layersOf(target)).filter((piece) => takes(overrides.solid, piece));
  });
  return markedOn(layers).filter((piece) => !taken.includes(piece));
}
function take(job, pieces, mark, survey) {
  job.overrides.solid = widened2(job.overrides.solid, pieces, mark);
  return addSources(job, pieces, survey);
}
function takeOnlyMarks(job, survey) {
  var pieces = survey.piecesOn(survey.layers);
  var solid = widened2("", pieces, { meaning: "solid" });
  if (solid === "") return [];
  job.overrides.solid = widened2(solid, pieces, { meaning: "oneWay" });
  return addBridges(job, survey);
}
function addBridges(job, survey) {
  var mark = { meaning: "bridge" };
  var bridges2 = survey.piecesOn(survey.layers).filter((piece) => clueFor(piece, mark));
  job.overrides.bridges = widened2(job.overrides.bridges, bridges2, mark);
  return addSources(job, bridges2, survey);
}
function leaveOut(_ref696, _ref697) {
  var target = _ref696.target,
    overrides = _ref696.overrides;
  var markedOn = _ref697.markedOn;
  var marked = markedOn(layersOf(target));
  overrides.solid = narrowed(overrides.solid, marked);
  return marked.some((piece) => takes(overrides.solid, piece))
    ? [
        \`The rule of \${quoted(target.name)} still takes these tiles. Pick another in Collider Settings.\`,
      ]
    : [];
}
function addSources(job, wanted, _ref698) {
  var layers = _ref698.layers,
    piecesOn = _ref698.piecesOn;
  var target = job.target,
    overrides = job.overrides;
  var used = layersOf(target).concat(withContents(target.map, target.cuts));
  var isWanted = (piece) => wanted.includes(piece);
  var holders = layers.filter((layer) => !used.includes(layer) && piecesOn([layer]).some(isWanted));
  var added = holders.filter((layer) =>
    piecesOn([layer]).every(
      (piece) => isWanted(piece) || !(isDrawn(piece) || takes(overrides.solid, piece)),
    ),
  );
  job.target = Object.assign(
    Object.assign({}, target),
    {},
    { sources: target.sources.concat(added), joined: target.joined.concat(added) },
  );
  var names = holders
    .filter((layer) => !added.includes(layer))
    .map((_ref699) => {
      var name = _ref699.name;
      return quoted(name);
    });
  return names.length > 0
    ? [
        \`\${quoted(target.name)} is not made from \${listed(names)}, which has such tiles among others. To use it, open Collider Settings.\`,
      ]
    : [];
}

// src/tiled/editor/tiles/mark.ts
function markSelected(meaning) {
  var groups = selectedTiles();
  var kind = meaning === "sensor" ? askForKind() : void 0;
  if (kind === "") return;
  var mark = { meaning, kind };
  forgetProjectTypes();
  var markings = groups.map((group) => markingOf(group, mark));
  var changes = groups.map((_ref700, i) => {
    var tileset = _ref700.tileset,
      tiles = _ref700.tiles;
    return {
      tileset,
      steps: flatMap(
        tiles.map((tile, k) => ({ tile, edit: markings[i].edits[k] })),
        (_ref701) => {
          var tile = _ref701.tile,
            edit = _ref701.edit;
          return edit ? [() => editTile(tile, edit)] : [];
        },
      ),
    };
  });
  var marked = dictionary();
  groups.forEach((_ref702) => {
    var tileset = _ref702.tileset,
      tiles = _ref702.tiles;
    return tiles.forEach((_ref703) => {
      var id = _ref703.id;
      return (marked[\`\${id} \${tileset.name}\`] = true);
    });
  });
  var isMarked = (_ref704) => {
    var id = _ref704.id,
      tileset = _ref704.tileset;
    return marked[\`\${id} \${tileset}\`] === true;
  };
  changeAndFollow(changes, "Mark Tiles", reportOn(markings, mark), (view, isInFront) => {
    var _followMark = followMark(view, mark, isMarked, isInFront),
      jobs = _followMark.jobs,
      notes = _followMark.notes;
    return { run: prepareJobs(jobs, "keep"), notes };
  });
}
function markingOf(_ref705, mark) {
  var tileset = _ref705.tileset,
    tiles = _ref705.tiles;
  var owner = readTileset(tileset);
  var grid = { width: tileset.tileWidth, height: tileset.tileHeight, orientation: "orthogonal" };
  var read = (tile) => readTile(tile, owner, grid);
  var owned = tiles.map((tile) => ({ tile: read(tile), own: ownProperties(tile) }));
  return markTiles(owned, mark, tilesIn(tileset).map(read));
}
function reportOn(markings, mark) {
  var edits = flatMap(markings, (each) => each.edits);
  var written2 = unique(
    flatMap(
      flatMap(edits, (edit) => (edit ? [edit] : [])),
      (_ref706) => {
        var set = _ref706.set,
          className = _ref706.className;
        return [
          ...set.map((_ref707) => {
            var name = _ref707.name,
              text = _ref707.text,
              members = _ref707.members;
            return members ? name : \`\${name} = \${text}\`;
          }),
          ...(className &&
          markings.some((_ref708) => {
            var spelling2 = _ref708.spelling;
            return spelling2.className === className;
          })
            ? [\`class \${quoted(className)}\`]
            : []),
        ];
      },
    ),
  );
  var overruled = markings.reduce((sum2, each) => sum2 + each.overruled, 0);
  var how = written2.length > 0 ? \` (\${listed(written2)})\` : "";
  return {
    lines: [
      \`Marked \${counted(edits.length, "tile")} \${describeMark(mark)}\${how}, wherever \${edits.length === 1 ? "it is" : "they are"} painted.\`,
    ],
    warnings:
      overruled > 0
        ? [
            \`On \${counted(overruled, "tile")} a collision shape or a class says otherwise. Change that in the tileset.\`,
          ]
        : [],
  };
}
function askForKind() {
  var title = "Mark Tiles as Sensors";
  if (typeof Dialog === "undefined") {
    var kind = plain(
      tiled.prompt(\`Which kind: \${listed(SENSOR_KINDS, "or")}?\`, SENSOR_KINDS[0], title),
    );
    if (kind === "" || SENSOR_KINDS.includes(kind)) return kind;
    throw new Refusal(
      \`There is no kind of sensor \${quoted(kind)}. Type \${listed(SENSOR_KINDS, "or")}.\`,
    );
  }
  var chosen = "";
  var dialog = new Dialog(title);
  dialog.addHeading("A sensor is touched, not stood on. Which kind are these?", true);
  SENSOR_KINDS.forEach((kind, i) => {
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

// src/tiled/editor/tiles/actions.ts
var ACTIONS2 = [
  { id: "MarkTilesSolid", text: "Mark Tiles Solid", run: () => markSelected("solid") },
  { id: "MarkTilesNotSolid", text: "Mark Tiles Not Solid", run: () => markSelected("open") },
  { id: "MarkTilesOneWay", text: "Mark Tiles One-Way", run: () => markSelected("oneWay") },
  { id: "MarkTilesBridge", text: "Mark Tiles as Bridges", run: () => markSelected("bridge") },
  { id: "MarkTilesSensor", text: "Mark Tiles as Sensors\\u2026", run: () => markSelected("sensor") },
  { id: "TraceTileShapes", text: TRACE, run: traceSelected },
];
function registerTileActions() {
  ACTIONS2.forEach((_ref709) => {
    var id = _ref709.id,
      text = _ref709.text,
      run = _ref709.run;
    var action = tiled.registerAction(id, () => {
      try {
        closeNotice();
        run();
      } catch (error) {
        showAlert(causeOf(error));
      }
    });
    action.text = text;
    action.iconVisibleInMenu = false;
  });
  var items = ACTIONS2.map((_ref710) => {
    var id = _ref710.id;
    return { action: id };
  });
  var before = (id) => [
    Object.assign(Object.assign({}, items[0]), {}, { before: id }),
    ...items.slice(1),
    { separator: true },
  ];
  tiled.extendMenu("Map", before("MapProperties"));
  tiled.extendMenu("Tileset", before("TilesetProperties"));
  tiled.extendMenu("TilesetView.Tiles", [{ separator: true }, ...items]);
}

// src/tiled/editor/actions.ts
var ON_SELECTION = {
  canRun: (view) => hasTargetsOrDefault(view, view.selection()),
  otherwise: "No tile layer is selected. Select the layer with the solid tiles in the Layers view.",
};
var ACTIONS3 = [
  Object.assign(
    Object.assign(
      { id: "GenerateColliders", text: "Generate Colliders", shortcut: "Ctrl+Shift+C" },
      ON_SELECTION,
    ),
    {},
    {
      run: (view) =>
        updateNow(view, selectedTargets(view), "Generate Colliders", { handEdits: "replace" }),
    },
  ),
  {
    id: "ColliderSettings",
    text: "Collider Settings\\u2026",
    canRun: (_ref711) => {
      var layers = _ref711.layers;
      return layers.some((layer) => layer.kind === "tiles" || layer.kind === "objects");
    },
    otherwise: "This map has no tile layer and no object layer. Add one, and paint on it.",
    run: (view) => editSettings(view, targetToEdit(view, view.selection())),
  },
  {
    id: "CutColliders",
    text: "Cut Out of Colliders",
    canRun: (view) => view.layers.some(isGenerated) && view.selection().some(canBeSource),
    otherwise:
      "There is nothing to cut. Run Generate Colliders first. Then select the layer on which you painted or drew the gaps.",
    run: (view) =>
      updateNow(view, cutTargetsFor(view, view.selection()), "Cut Out of Colliders", {
        handEdits: "keep",
      }),
  },
  {
    id: "RebuildColliders",
    text: "Rebuild Colliders",
    canRun: (view) => touchesGenerated(view, view.selection()),
    otherwise: "No generated layer is selected. Select one, or a layer that it is made from.",
    run: (view) =>
      updateNow(view, selectedTargets(view), "Rebuild Colliders", { handEdits: "forget" }),
  },
  {
    id: "UpdateAllColliders",
    text: "Update All Colliders",
    canRun: (_ref712) => {
      var layers = _ref712.layers;
      return layers.some(isGenerated);
    },
    otherwise: "This map has no generated layer. Select a tile layer and run Generate Colliders.",
    run: (view) =>
      updateNow(view, allTargets(view), "Update All Colliders", { handEdits: "replace" }),
  },
];
function registerWithEditor() {
  var actions = [];
  var isRunning = false;
  var updateEnabled = () => {
    if (isRunning) return;
    var view = activeView();
    actions.forEach((action, i) => (action.enabled = view !== void 0 && ACTIONS3[i].canRun(view)));
  };
  ACTIONS3.forEach((spec) => {
    var action = tiled.registerAction(spec.id, () => {
      isRunning = true;
      runAction(spec);
      isRunning = false;
      updateEnabled();
    });
    action.text = spec.text;
    action.iconVisibleInMenu = false;
    if (spec.shortcut) action.shortcut = spec.shortcut;
    actions.push(action);
  });
  watchActiveMap(updateEnabled);
  registerProjectActions();
  var layerItems = [
    { action: "GenerateColliders", before: "LayerProperties" },
    { action: "CutColliders" },
    { action: "RebuildColliders" },
    { action: "ColliderSettings" },
    { separator: true },
  ];
  tiled.extendMenu("Layer", layerItems);
  tiled.extendMenu("LayerView.Layers", layerItems);
  tiled.extendMenu("Map", [
    { action: "UpdateAllColliders", before: "MapProperties" },
    { action: "UpdateProjectColliders" },
    { separator: true },
  ]);
  registerTileActions();
  tiled.assetAboutToBeSaved.connect((asset) => {
    if (asset.isTileMap) refreshBeforeSave(asset);
  });
}
function runAction(_ref713) {
  var canRun = _ref713.canRun,
    otherwise = _ref713.otherwise,
    run = _ref713.run;
  try {
    closeNotice();
    var view = activeView();
    if (!view) showAlert("No map is in front. Open a map, or switch to its tab.");
    else if (canRun(view)) run(view);
    else showAlert(otherwise);
  } catch (error) {
    showAlert(causeOf(error));
  }
}
function selectedTargets(view) {
  return targetsOrDefault(view, view.selection());
}
function activeView() {
  var map = activeMap();
  return map && viewOf(map);
}
function activeMap() {
  var asset = tiled.activeAsset;
  return (asset == null ? void 0 : asset.isTileMap) ? asset : void 0;
}
function watchActiveMap(callback) {
  var watched = [];
  var follow = () => {
    var map = activeMap();
    watched = watched.filter((each) => each.isTileMap);
    if (map && !watched.includes(map)) {
      watched.push(map);
      [map.selectedLayersChanged, map.currentLayerChanged, map.modifiedChanged].forEach((signal) =>
        signal.connect(callback),
      );
    }
    callback();
  };
  tiled.activeAssetChanged.connect(follow);
  follow();
}

// src/tiled/main.ts
if (tiled.mapEditor && !Array.from(tiled.actions).includes("GenerateColliders")) {
  registerWithEditor();
}
`)();
