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
  const all = [];
  for (let i = 0; i < items.length; i++) {
    const parts = expand2(items[i]);
    for (let j = 0; j < parts.length; j++) all.push(parts[j]);
  }
  return all;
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
  items.forEach((item) => {
    var _a, _b;
    return ((_b = groups[(_a = keyOf2(item))]) != null ? _b : (groups[_a] = [])).push(item);
  });
  return groups;
}
function remembering(read) {
  const known2 = dictionary();
  return (text) => {
    var _a;
    return ((_a = known2[text]) != null ? _a : (known2[text] = { result: read(text) })).result;
  };
}
function rememberingLast(read) {
  let last;
  return (item) => {
    if ((last == null ? void 0 : last.item) !== item) last = { item, result: read(item) };
    return last.result;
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
  const expand2 = (owner) => {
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
  const all = properties.some((_ref) => {
    let members = _ref.members;
    return members;
  })
    ? flatMap(properties, expand2)
    : properties;
  const names = all.map((_ref2) => {
    let name = _ref2.name;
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
function tagsKey(_ref3) {
  let className = _ref3.className,
    properties = _ref3.properties;
  return JSON.stringify([
    className,
    withMembers(properties).map((_ref4) => {
      let name = _ref4.name,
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
  const chain2 = [];
  for (let each = layer; each; each = each.parent) chain2.push(each);
  return chain2;
}
function withContents(map, layers) {
  const isWithin2 = (layer) =>
    layer !== void 0 && (layers.includes(layer) || isWithin2(layer.parent));
  return map.layers.filter(isWithin2);
}
function pathOf(layer) {
  const names = withGroups(layer).map((_ref5) => {
    let name = _ref5.name;
    return name;
  });
  return names.reverse().join("/");
}
function totalOffset(layer) {
  return withGroups(layer).reduceRight(
    (sum2, _ref6) => {
      let offset = _ref6.offset;
      return { x: sum2.x + offset.x, y: sum2.y + offset.y };
    },
    { x: 0, y: 0 },
  );
}
function isTileLayer(_ref7) {
  let kind = _ref7.kind;
  return kind === "tiles";
}
function ownText(_ref8, name) {
  let properties = _ref8.properties;
  for (let i = 0; i < properties.length; i++) {
    const each = properties[i];
    if (withColon(each.name) === name && !each.isInherited) return each.text;
  }
  return void 0;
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
  const _LIMITS$limit = LIMITS[limit],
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
  const across = turn(a, b, c);
  const along = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
  const size = 1 - along / (Math.abs(along) + Math.abs(across));
  return across < 0 ? -size : size;
}
function isWhole(_ref9) {
  let x = _ref9.x,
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
    if (i === (i | 0)) i |= 0;
    const b = ring[(i + 1) % ring.length];
    return a.x === b.x || a.y === b.y;
  });
}
function signedArea(ring) {
  return (
    ring.reduce((sum2, point, i) => {
      if (i === (i | 0)) i |= 0;
      return sum2 + turn(ring[0], point, ring[(i + 1) % ring.length]);
    }, 0) / 2
  );
}
function ringOf(_ref0) {
  let left = _ref0.left,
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
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  boxes.forEach((box) => {
    bounds.left = Math.min(bounds.left, box.left);
    bounds.top = Math.min(bounds.top, box.top);
    bounds.right = Math.max(bounds.right, box.right);
    bounds.bottom = Math.max(bounds.bottom, box.bottom);
  });
  return bounds;
}
function moveBox(_ref1, dx, dy) {
  let left = _ref1.left,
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
function isIdentical(a, b) {
  if (a === b) return true;
  if (a.x !== b.x || a.y !== b.y || a.width !== b.width || a.height !== b.height) return false;
  if (a.shape !== b.shape || a.rotation !== b.rotation) return false;
  return a.points === b.points || samePoints(a.points, b.points);
}
function samePoints(a, b) {
  return (
    a.length === b.length &&
    a.every((point, i) => {
      if (i === (i | 0)) i |= 0;
      return samePoint(point, b[i]);
    })
  );
}
function boxOf(_ref10) {
  let x = _ref10.x,
    y = _ref10.y,
    width = _ref10.width,
    height = _ref10.height;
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
var digits = spelling("");
var withComma = spelling(",");
function figureKey(figure, cell) {
  const x = figure.x,
    y = figure.y,
    width = figure.width,
    height = figure.height;
  if (isUpright(figure) && x < FAR && x > -FAR && y < FAR && y > -FAR) {
    const across = cell.width,
      down = cell.height;
    if (x % across === 0 && y % down === 0 && width % across === 0 && height % down === 0) {
      return (
        withComma(x / across) +
        withComma(y / down) +
        withComma(width / across) +
        digits(height / down)
      );
    }
  }
  const pixels2 = numbersOf(figure);
  const cells = pixels2.map((value, i) => {
    if (i === (i | 0)) i |= 0;
    return value / (i % 2 === 0 ? cell.width : cell.height);
  });
  const isWhole2 = cells.every(Number.isInteger);
  const isPath = figure.points.length > 0;
  return [
    isWhole2 ? "" : IN_PIXELS,
    LETTERS[figure.shape],
    (isWhole2 ? cells : pixels2).map((value) => (isPath && value === 0 ? "" : value)).join(),
    figure.rotation === 0 ? "" : \`@\${saved(figure.rotation)}\`,
  ].join("");
}
function spelling(end) {
  const known2 = [];
  return (value) => {
    var _a;
    const whole = value | 0;
    return whole >= 0 && whole < 4096
      ? (_a = known2[whole]) != null
        ? _a
        : (known2[whole] = whole + end)
      : whole + end;
  };
}
function numbersOf(_ref11) {
  let x = _ref11.x,
    y = _ref11.y,
    width = _ref11.width,
    height = _ref11.height,
    points = _ref11.points;
  if (points.length === 0) return [saved(x), saved(y), saved(width), saved(height)];
  const numbers = [];
  let fromX = -saved(x);
  let fromY = -saved(y);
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
  const _ref12 = (_a = /^(~?)([a-z]?)([^@]*)@?(.*)$/.exec(key)) != null ? _a : [],
    marker = _ref12[1],
    letter = _ref12[2],
    list = _ref12[3],
    degrees = _ref12[4];
  const unit = marker === IN_PIXELS ? PIXEL : cell;
  const numbers = list.split(",").map((text, i) => {
    if (i === (i | 0)) i |= 0;
    return (Number(text) || 0) * (i % 2 === 0 ? unit.width : unit.height);
  });
  const shape = (_b = SHAPES.find((each) => LETTERS[each] === letter)) != null ? _b : "other";
  const x = numbers[0],
    y = numbers[1],
    width = numbers[2],
    height = numbers[3];
  const rotation = Number(degrees) || 0;
  if (shape !== "polygon" && shape !== "polyline") {
    return { shape, x, y, width, height, rotation, points: NO_POINTS };
  }
  const points = [{ x: 0, y: 0 }];
  for (let i = 3; i < numbers.length; i += 2) {
    const last = points[points.length - 1];
    points.push({ x: tidy(last.x + numbers[i - 1]), y: tidy(last.y + numbers[i]) });
  }
  return { shape, x, y, width: 0, height: 0, rotation, points };
}
function isOnGrid(key) {
  return !key.startsWith(IN_PIXELS);
}
function isSameFigure(a, b) {
  return isIdentical(a, b) || figureKey(a, PIXEL) === figureKey(b, PIXEL);
}
function shapeKey(figure) {
  return figureKey(Object.assign(Object.assign({}, figure), {}, { x: 0, y: 0 }), PIXEL);
}
function slotOf(_ref13) {
  let x = _ref13.x,
    y = _ref13.y;
  return (saved(x) + saved(y) * 65599) & 1073741823;
}
function saved(value) {
  const isKept = (value | 0) === value && value < FAR && value > -FAR;
  return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
}

// src/core/ownership/looks.ts
var lookOf = rememberingLast(spell);
function spell(_ref14) {
  let className = _ref14.className,
    properties = _ref14.properties;
  if (className === "" && properties.length === 0) return "";
  const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
  return JSON.stringify([className, ...sorted.map((each) => [each.name, portableText(each)])]);
}
function portableText(_ref15) {
  let text = _ref15.text;
  return text.replace(/file:\\/\\/[^"]*\\//g, "");
}
function materialOfLook(look) {
  const _ref16 = look === "" ? [""] : JSON.parse(look),
    className = _ref16[0],
    values = _arrayLikeToArray(_ref16).slice(1);
  return {
    className,
    properties: values.map((_ref17) => {
      let name = _ref17[0],
        text = _ref17[1];
      return property(name, text);
    }),
  };
}
function usersPart(current, written3) {
  const _materialOfLook = materialOfLook(written3),
    className = _materialOfLook.className,
    properties = _materialOfLook.properties;
  const isOurs2 = (each) =>
    properties.some((_ref18) => {
      let name = _ref18.name,
        text = _ref18.text;
      return name === each.name && text === portableText(each);
    });
  return {
    className: current.className === className ? "" : current.className,
    properties: current.properties.filter((each) => !isOurs2(each)),
  };
}
function isCustomised(current, written3) {
  return lookOf(usersPart(current, written3)) !== "";
}
function restyled(current, written3, wanted) {
  if (isSame(current, wanted)) return void 0;
  const users = usersPart(current, written3);
  const ours2 = wanted.properties.filter((_ref19) => {
    let name = _ref19.name;
    return !users.properties.some((own) => own.name === name);
  });
  const merged = {
    className: users.className || wanted.className,
    properties: ours2.concat(users.properties),
  };
  return isSame(current, merged) ? void 0 : merged;
}
function isSame(a, b) {
  if (a.className !== b.className || a.properties.length !== b.properties.length) return false;
  return a.properties.every((_ref20) => {
    let name = _ref20.name,
      text = _ref20.text,
      value = _ref20.value;
    return b.properties.some(
      (other) => other.name === name && other.text === text && typeof other.value === typeof value,
    );
  });
}

// src/core/ownership/entries.ts
var LINE_BITS = 4;
var NEW_LINE = "\\n ";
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
function entriesFor(colliders, ids, cell) {
  return colliders.map((_ref21, i) => {
    if (i === (i | 0)) i |= 0;
    let figure = _ref21.figure,
      material = _ref21.material;
    return { id: ids[i], status: "ours", key: figureKey(figure, cell), look: lookOf(material) };
  });
}
function lengthOf(_ref22) {
  let entries2 = _ref22.entries,
    holes = _ref22.holes;
  return entries2.length + holes.length;
}
function hasEntries(_ref23) {
  let words = _ref23.words;
  return /(^|\\s)[1-9]/.test(words);
}
function parseList(_ref24) {
  let words = _ref24.words,
    looks = _ref24.looks;
  const entries2 = [];
  const holes = [];
  const all = words.replace(/[\\r\\n\\t]/g, " ").split(" ");
  all.forEach((word) => {
    var _a;
    const id = parseInt(word, 10);
    if (!(id > 0)) {
      if (word.startsWith(HOLE) && isKey(word.slice(1))) holes.push(word.slice(1));
      return;
    }
    const keyAt = String(id).length + 1;
    const status = word.length > keyAt && STATUSES[MARK_LIST.indexOf(word[keyAt - 1])];
    const lookAt = word.indexOf(":", keyAt) + 1;
    const key = word.slice(keyAt, lookAt === 0 ? word.length : lookAt - 1);
    const look = lookAt === 0 ? "" : (_a = looks[Number(word.slice(lookAt))]) != null ? _a : "";
    if (status) entries2.push({ id, status, key, look });
  });
  return { entries: entries2, holes };
}
function printList(_ref25) {
  let entries2 = _ref25.entries,
    holes = _ref25.holes;
  const looks = [];
  const indexOfLook = dictionary();
  const words = [];
  let line = -1;
  inIdOrder(entries2).forEach((_ref26) => {
    let id = _ref26.id,
      status = _ref26.status,
      key = _ref26.key,
      look = _ref26.look;
    var _a;
    words.push(id >> LINE_BITS === line ? " " : NEW_LINE, id, MARKS[status], key);
    if (look !== "")
      words.push(
        ":",
        (_a = indexOfLook[look]) != null ? _a : (indexOfLook[look] = looks.push(look) - 1),
      );
    line = id >> LINE_BITS;
  });
  holes.forEach((key) => words.push(NEW_LINE, HOLE, key));
  return { words: words.join("").trim(), looks };
}
function reprintList(text, old, next) {
  const isOld = groupBy(old, (_ref27) => {
    let id = _ref27.id;
    return id;
  });
  const reprint = (words2) => {
    const _parseList = parseList({ words: words2, looks: text.looks }),
      entries2 = _parseList.entries;
    const others = entries2.filter((_ref28) => {
      let id = _ref28.id;
      return !isOld[id];
    });
    return printList({ entries: others.concat(next.entries), holes: next.holes });
  };
  const lines = linesOf(text.words);
  const touched = Object.keys(
    groupBy(old.concat(next.entries), (_ref29) => {
      let id = _ref29.id;
      return id >> LINE_BITS;
    }),
  );
  const _reprint = reprint(touched.map((line) => lines[line]).join(NEW_LINE)),
    words = _reprint.words,
    looks = _reprint.looks;
  if (next.holes.length > 0 || String(looks) !== String(text.looks)) return reprint(text.words);
  touched.forEach((line) => (lines[line] = void 0));
  const all = Object.values(Object.assign(lines, linesOf(words)));
  return { words: all.filter(Boolean).join(NEW_LINE), looks };
}
function linesOf(words) {
  const lines = dictionary();
  words.split(NEW_LINE).forEach((line) => line && (lines[parseInt(line, 10) >> LINE_BITS] = line));
  return lines;
}
function inIdOrder(entries2) {
  let end = 1;
  while (end < entries2.length && entries2[end - 1].id < entries2[end].id) end++;
  if (end >= entries2.length) return entries2;
  const order = (a, b) => a.id - b.id || (a.key < b.key ? -1 : 1);
  const merged = [];
  let i = 0;
  entries2
    .slice(end)
    .sort(order)
    .forEach((entry2) => {
      while (i < end && order(entries2[i], entry2) < 0) merged.push(entries2[i++]);
      merged.push(entry2);
    });
  return merged.concat(entries2.slice(i, end));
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
function readLedger(layer) {
  const version = textOf(layer, VERSION2);
  if (!(Number(version) <= FORMAT_VERSION)) {
    throw new Refusal(
      \`Its \${VERSION2} is \${version}, and this tiled-colliders knows only \${FORMAT_VERSION}. Install the latest tiled-colliders.\`,
    );
  }
  const origin = readOrigin(layer);
  const isFormat1 = origin ? !origin.cell : Number(version) < 2;
  return { words: textOf(layer, OBJECTS), looks: readLooks(layer), origin, isFormat1 };
}
function parseLedger(stored) {
  var _a;
  const origin = stored.origin,
    isFormat1 = stored.isFormat1;
  const list = parseList(stored);
  const lostEntries = Math.max(
    0,
    ((_a = origin == null ? void 0 : origin.count) != null ? _a : 0) - lengthOf(list),
  );
  return Object.assign(Object.assign({}, list), {}, { origin, isFormat1, lostEntries });
}
function readLooks(layer) {
  const stored = parseJson(textOf(layer, LOOKS));
  return Array.isArray(stored)
    ? stored.map((look) => (isLook(look) ? JSON.stringify(look) : ""))
    : [];
}
function readOrigin(layer) {
  var _a, _b, _c;
  const origin = parseJson(textOf(layer, ORIGIN));
  const isWhole2 =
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
function ledgerProperties(_ref30, origin) {
  let words = _ref30.words,
    looks = _ref30.looks;
  var _a;
  return {
    [SOURCE]: origin.sources
      .map((_ref31) => {
        let id = _ref31[0];
        return id;
      })
      .join(","),
    [CUT]:
      (_a = origin.cuts) == null
        ? void 0
        : _a
            .map((_ref32) => {
              let id = _ref32[0];
              return id;
            })
            .join(","),
    [VERSION2]: FORMAT_VERSION,
    [OBJECTS]: words || void 0,
    [LOOKS]: looks.length > 0 ? \`[\${looks.join(",")}]\` : void 0,
    [ORIGIN]: JSON.stringify(origin),
  };
}
function isSameLedger(stored, next, origin) {
  const ids = (layers) =>
    layers.map((_ref33) => {
      let id = _ref33[0];
      return id;
    });
  const facts = (_ref34, holes) => {
    let layer = _ref34.layer,
      size = _ref34.size,
      sources = _ref34.sources,
      _ref34$cuts = _ref34.cuts,
      cuts = _ref34$cuts === void 0 ? [] : _ref34$cuts,
      noted = _ref34.noted;
    return [layer, size.width, size.height, ids(sources), ids(cuts), noted, holes].join(" ");
  };
  if (!stored.origin || stored.entries.length !== next.entries.length) return false;
  if (facts(stored.origin, stored.holes) !== facts(origin, next.holes)) return false;
  return inIdOrder(next.entries).every((_ref35, i) => {
    if (i === (i | 0)) i |= 0;
    let id = _ref35.id,
      status = _ref35.status,
      key = _ref35.key,
      look = _ref35.look;
    const old = stored.entries[i];
    return old.id === id && old.status === status && old.key === key && old.look === look;
  });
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
  const ids = (_a = ownText(layer, CUT)) != null ? _a : "";
  if (["", "none"].includes(plain(ids))) return { cuts: [], lostCuts: [] };
  const _findLayers = findLayers(map, layer, ids, "cuts"),
    sources = _findLayers.sources,
    lost = _findLayers.lost,
    guessed = _findLayers.guessed;
  return {
    cuts: sources.filter((each) => !guessed.some((guess) => guess.layer === each)),
    lostCuts: lost.concat(
      guessed.map((_ref36) => {
        let was = _ref36.was;
        return \`"\${was}"\`;
      }),
    ),
  };
}
function findLayers(map, layer, ids, role) {
  var _a;
  const origin = readOrigin(layer);
  const names = (_a = origin == null ? void 0 : origin[role]) != null ? _a : [];
  const namesake = origin
    ? map.layers.find((_ref37) => {
        let id = _ref37.id;
        return id === origin.layer;
      })
    : layer;
  const isSame2 = namesake && ownText(namesake, SOURCE) === ownText(layer, SOURCE);
  const original = isSame2 ? namesake : void 0;
  const candidates = map.layers.filter(canBeSource);
  const result = { sources: [], lost: [], guessed: [] };
  ids.split(",").forEach((text) => {
    var _a2, _b, _c;
    const byId = candidates.find((_ref38) => {
      let id = _ref38.id;
      return id === Number(text);
    });
    const name =
      (_a2 = names.find((_ref39) => {
        let id = _ref39[0];
        return id === Number(text);
      })) == null
        ? void 0
        : _a2[1];
    let found = byId;
    if (original && original !== layer && byId) {
      found =
        (_c =
          (_b = inCopiedGroup(map, byId, original, layer)) != null
            ? _b
            : copiedAlong(map, byId, original, layer)) != null
          ? _c
          : byId;
    } else if (!original && name !== void 0) {
      const namesakes = candidates.filter((each) => each.name === name);
      const tiles = namesakes.filter((each) => isTileLayer(each) || each === byId);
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
  const groups = withGroups(original.parent);
  const level = groups.findIndex((group) => withGroups(source).includes(group));
  const copiedGroup = withGroups(copy.parent)[level];
  if (!copiedGroup || copiedGroup === groups[level]) return void 0;
  const contentsOf = (group) =>
    withContents(map, [group]).filter((_ref40) => {
      let kind = _ref40.kind;
      return kind === source.kind;
    });
  const contents = contentsOf(copiedGroup);
  const atSamePlace = contents[contentsOf(groups[level]).indexOf(source)];
  const namesakes = contents.filter((_ref41) => {
    let name = _ref41.name;
    return name === source.name;
  });
  const found = (_a = nearest(copy, atSamePlace, namesakes)) != null ? _a : atSamePlace;
  return found && found.id > original.id ? found : void 0;
}
function copiedAlong(map, source, original, copy) {
  var _a;
  const siblings = map.layers.filter((_ref42) => {
    let parent = _ref42.parent;
    return parent === copy.parent;
  });
  const batch = siblings.filter((_ref43, index) => {
    if (index === (index | 0)) index |= 0;
    let id = _ref43.id;
    return id > original.id && id + index === copy.id + siblings.indexOf(copy);
  });
  const stem = source.name.replace(/\\s*\\d+$/, "");
  const twins = batch.filter(
    (layer) => layer !== source && layer.kind === source.kind && layer.name.includes(stem),
  );
  return (_a = twins.find((_ref44) => {
    let name = _ref44.name;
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

// src/core/model/property-types.ts
function withDefaults(set, className, types) {
  var _a, _b;
  const declared =
    (_b =
      (_a = types.find((_ref45) => {
        let name = _ref45.name;
        return name === className;
      })) == null
        ? void 0
        : _a.members) != null
      ? _b
      : [];
  const unset = declared.filter((_ref46) => {
    let name = _ref46.name;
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
function namesOf(_ref47) {
  let type = _ref47.type,
    number = _ref47.number;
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
function propertyOf(_ref48, types) {
  let name = _ref48.name,
    propertyType = _ref48.propertyType,
    value = _ref48.value;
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

// src/core/shapes/corners.ts
var FLAT = 1e-4;
var NEARLY_FLAT = 3e-3;
function cornersOf(ring) {
  const corners = dropStraight(ring, FLAT);
  const tidied = corners.map(tidyPoint);
  return fromTopLeft(corners.every(isWhole) ? tidied : dropStraight(tidied, FLAT));
}
function fromTopLeft(corners) {
  let first = 0;
  corners.forEach((_ref49, i) => {
    if (i === (i | 0)) i |= 0;
    let x = _ref49.x,
      y = _ref49.y;
    if ((y - corners[first].y || x - corners[first].x) < 0) first = i;
  });
  return corners.slice(first).concat(corners.slice(0, first));
}
function straightened(ring) {
  return dropStraight(ring, NEARLY_FLAT);
}
function dropStraight(ring, flat) {
  const isStraight = (a, b, c) => {
    const bend2 = turn(a, b, c);
    return bend2 * bend2 <= flat * flat * squaredDistance(a, c);
  };
  const kept = [];
  let count = 0;
  ring.forEach((point) => {
    while (count >= 2 && isStraight(kept[count - 2], kept[count - 1], point)) count--;
    kept[count++] = point;
  });
  let start = 0;
  while (count - start >= 3) {
    if (isStraight(kept[count - 2], kept[count - 1], kept[start])) count--;
    else if (isStraight(kept[count - 1], kept[start], kept[start + 1])) start++;
    else return kept.slice(start, count);
  }
  return [];
}

// src/core/region/region.ts
function regionOf(unordered) {
  const boxes = inReadingOrder(unordered);
  const region = [];
  let active = [];
  let next = 0;
  let y = 0;
  while (next < boxes.length || active.length > 0) {
    const first = next;
    if (active.length === 0) y = boxes[next].top;
    while (next < boxes.length && boxes[next].top === y) next++;
    active = mergeByLeft(active, boxes.slice(first, next), y);
    if (active.length === 0) continue;
    const band = bandOf(active, y, next < boxes.length ? boxes[next].top : Infinity);
    appendBand(region, band);
    y = band.bottom;
  }
  return region;
}
function byTopThenLeft(a, b) {
  return a.top - b.top || a.left - b.left;
}
function inReadingOrder(boxes) {
  for (let i = 1; i < boxes.length; i++) {
    if (byTopThenLeft(boxes[i - 1], boxes[i]) > 0) return boxes.slice().sort(byTopThenLeft);
  }
  return boxes;
}
function mergeByLeft(old, added, y) {
  const merged = [];
  let j = 0;
  for (let i = 0; i < old.length; i++) {
    const box = old[i];
    if (box.bottom <= y) continue;
    while (j < added.length && added[j].left < box.left) merged.push(added[j++]);
    merged.push(box);
  }
  return merged.length === 0 ? added : merged.concat(added.slice(j));
}
function bandOf(boxes, top, limit) {
  const edges = [];
  let bottom = limit;
  let last = -1;
  for (let i = 0; i < boxes.length; i++) {
    const box = boxes[i];
    if (box.bottom < bottom) bottom = box.bottom;
    if (last < 0 || box.left > edges[last]) {
      edges[++last] = box.left;
      edges[++last] = box.right;
    } else if (box.right > edges[last]) {
      edges[last] = box.right;
    }
  }
  return { top, bottom, edges };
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
function sameEdges(a, b) {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
function edgesAbove(region, index) {
  return index > 0 && region[index - 1].bottom === region[index].top ? region[index - 1].edges : [];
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
function stackBand(_ref50, cuts, above, row, boxes) {
  let top = _ref50.top,
    bottom = _ref50.bottom,
    edges = _ref50.edges;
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
  const edges = edgesOf(rings).sort((a, b) => a.from.y - b.from.y || a.from.x - b.from.x);
  const slabs = [];
  let active = [];
  let next = 0;
  let top = 0;
  let strips = 0;
  while (next < edges.length || active.length > 0) {
    if (active.length === 0) top = edges[next].from.y;
    while (next < edges.length && edges[next].from.y === top) active.push(edges[next++]);
    const bottom = orderEdges(active, top, next < edges.length ? edges[next].from.y : Infinity);
    slabs.push(slabOf(active, top, bottom, isInside2));
    checkLimit("strips", (strips += active.length / 2));
    active = active.filter((edge) => edge.to.y > bottom);
    top = bottom;
  }
  return slabs;
}
function edgesOf(rings) {
  const edges = [];
  rings.forEach((ring) =>
    ring.forEach((a, i) => {
      if (i === (i | 0)) i |= 0;
      const b = ring[(i + 1) % ring.length];
      if (a.y < b.y) edges.push({ from: a, to: b, winding: -1, upper: 0, lower: 0 });
      if (a.y > b.y) edges.push({ from: b, to: a, winding: 1, upper: 0, lower: 0 });
    }),
  );
  return edges;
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
    if (overshoot <= HAIR) continue;
    const crossing = top + ((end - top) * gap) / (gap + overshoot);
    bottom = Math.min(bottom, Math.max(crossing, top + HAIR));
  }
  return bottom;
}
function xAt(_ref51, y) {
  let from = _ref51.from,
    to = _ref51.to;
  if (from.x === to.x) return from.x;
  return Math.round((from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) * 1e6) / 1e6;
}
function slabOf(edges, top, bottom, isInside2) {
  const upper = [];
  const lower = [];
  let winding = 0;
  edges.forEach((edge) => {
    winding += edge.winding;
    if (isInside2(winding) === (upper.length % 2 === 1)) return;
    const last = upper.length - 1;
    const x = last < 0 ? xAt(edge, bottom) : Math.max(xAt(edge, bottom), lower[last]);
    if (last >= 0 && edge.upper - upper[last] <= HAIR && x - lower[last] <= HAIR) {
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
    region.map((_ref52) => {
      let top = _ref52.top,
        bottom = _ref52.bottom,
        edges = _ref52.edges;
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
  const loops = [];
  vertices.forEach((vertex) => {
    if (vertex.exits.length > 0) walk(vertex, loops);
  });
  return loops;
}
function linkVertices(slabs) {
  const all = [];
  let heads = [];
  slabs.forEach((slab, index) => {
    if (index === (index | 0)) index |= 0;
    if (index === 0 || slabs[index - 1].bottom !== slab.top) {
      heads = linkLevel(slab.top, [], slab.upper, all).heads;
    }
    const touches = index + 1 < slabs.length && slabs[index + 1].top === slab.bottom;
    const level = linkLevel(slab.bottom, slab.lower, touches ? slabs[index + 1].upper : [], all);
    level.feet.forEach((foot, i) => {
      if (i === (i | 0)) i |= 0;
      if (i % 2 === 0) foot.exits.push(heads[i]);
      else heads[i].exits.push(foot);
    });
    heads = level.heads;
  });
  return all;
}
function linkLevel(y, above, below, all) {
  const feet = [];
  const heads = [];
  let a = 0;
  let b = 0;
  while (a < above.length || b < below.length) {
    const x = b === below.length || above[a] < below[b] ? above[a] : below[b];
    const vertex = { x, y, exits: [], step: -1 };
    if (b % 2 > a % 2) all[all.length - 1].exits.push(vertex);
    if (a % 2 > b % 2) vertex.exits.push(all[all.length - 1]);
    all.push(vertex);
    while (above[a] === x) feet[a++] = vertex;
    while (below[b] === x) heads[b++] = vertex;
  }
  return { feet, heads };
}
function walk(start, loops) {
  const path = [];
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

// src/core/shapes/sturdy.ts
var MAX_VERTICES = 8;
function toleranceFor(tile) {
  const metre = Math.max(tile.width, tile.height);
  return { edge: metre / 128, width: metre * 0.0205 };
}
function isSturdy(ring, _ref53) {
  let edge = _ref53.edge,
    width = _ref53.width;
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
  return survives(ring) && survives(ring.slice().reverse());
}
function isWide(ring, width) {
  const needed = ring.length === 3 ? width / 2 : width;
  const _farthestPair = farthestPair(ring),
    a = _farthestPair[0],
    b = _farthestPair[1];
  const least = needed * Math.sqrt(squaredDistance(a, b));
  return ring.some((point) => Math.abs(turn(a, b, point)) > least);
}
function canBeChain(loop, _ref54) {
  let edge = _ref54.edge;
  if (loop.length !== 3) return loop.length > 3;
  return squaredDistance(...farthestPair(loop)) >= 4 * edge * edge;
}
function stripAround(points, _ref55) {
  let width = _ref55.width;
  const _farthestPair2 = farthestPair(points),
    a = _farthestPair2[0],
    b = _farthestPair2[1];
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
  const _farthestPair3 = farthestPair(loop),
    a = _farthestPair3[0],
    b = _farthestPair3[1];
  const middle = tidyPoint({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const after = a === loop[0] && b === loop[2] ? 3 : loop.indexOf(b);
  return loop.slice(0, after).concat(middle, loop.slice(after));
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

// src/core/shapes/partition/half-edges.ts
var UNLINKED = {};
function ringOfCorners(points) {
  const corners = points.map((_ref56) => {
    let x = _ref56.x,
      y = _ref56.y;
    const corner = { x, y, rank: 0, face: UNLINKED };
    corner.face = edgeFrom(corner, true);
    return corner;
  });
  corners.forEach((_ref57, i) => {
    if (i === (i | 0)) i |= 0;
    let face = _ref57.face;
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
  for (let edge = corner.face; edge; edge = edge.previous.twin) spokes.push(edge);
  return spokes;
}

// src/core/shapes/partition/delaunay.ts
var FLIPS = { each: 10, spare: 2e5 };
function makeDelaunay(diagonals) {
  const doubtful = diagonals.slice();
  let flipsLeft = FLIPS.each * diagonals.length + FLIPS.spare;
  for (let edge = doubtful.pop(); edge && flipsLeft > 0; edge = doubtful.pop()) {
    const _edge = edge,
      twin = _edge.twin;
    if (!twin || edge.isFixed || !isTooLong(edge, twin)) continue;
    doubtful.push(edge.next, edge.previous, twin.next, twin.previous);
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

// src/core/shapes/partition/sight.ts
var REACH = 10;
function gapAt(corner) {
  let first = corner.face;
  for (let edge = first; edge; edge = edge.previous.twin) {
    if (edge.isFixed) first = edge;
    const last = edge.previous;
    if (last.isFixed && turn(last.from, corner, first.next.from) < 0) return { first, last };
  }
  return void 0;
}
function closes(_ref58, target) {
  let first = _ref58.first,
    last = _ref58.last;
  return turn(first.from, first.next.from, target) >= 0 && turn(first.from, target, last.from) >= 0;
}
function targetsOf(gap, clearance) {
  const eye = gap.first.from;
  const ahead = gap.first.next.from;
  const behind = gap.last.from;
  const targets = [];
  const windows = [];
  for (let spoke = gap.first; turn(eye, ahead, spoke.next.from) >= 0;) {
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
  if (spoke.next.from === to) return fix(spoke);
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
    if (a === 0 && b === 0) return fix(edge);
    if (a * b < 0) crossed.push(edge);
  }
  return void 0;
}
function leadsTo(_ref59, target) {
  let from = _ref59.from,
    next = _ref59.next,
    previous = _ref59.previous;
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
  const byRank = corners.map((corner) => {
    const gap = gapAt(corner);
    return gap && { corner, gap, partners: [], pairing: void 0 };
  });
  const all = byRank.filter((concave) => concave !== void 0);
  facingPairs(all, byRank, clearance).forEach((_ref60) => {
    let a = _ref60.a,
      b = _ref60.b;
    return pair(a, b);
  });
  all.forEach((concave) => {
    var _a;
    return (_a = concave.pairing) != null ? _a : takePartner(concave);
  });
  all.forEach((_ref61) => {
    let corner = _ref61.corner,
      pairing = _ref61.pairing;
    return pairing != null ? pairing : cutAlone(corner, byRank, clearance);
  });
}
function facingPairs(all, byRank, clearance) {
  const pairs = [];
  all.forEach((a) =>
    targetsOf(a.gap, clearance).forEach((target) => {
      const b = byRank[target.rank];
      if (!b || !closes(b.gap, a.corner) || b.partners.includes(a)) return;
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
function part(a) {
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
    part(partner);
    if (pair(single, partner) && mate.partners.some((other) => pair(mate, other))) return true;
    part(single);
    pair(partner, mate);
    return false;
  });
}
function cutAlone(corner, byRank, clearance) {
  const gap = gapAt(corner);
  if (!gap) return;
  const merit = (target) => {
    const concave = byRank[target.rank];
    if (!concave) return 0;
    const theirs = concave.pairing ? void 0 : gapAt(target);
    if (!theirs) return 1;
    return closes(theirs, corner) ? 3 : 2;
  };
  const _targetsOf$map$sort = targetsOf(gap, clearance)
      .map((target) => ({ target, merit: merit(target), length: squaredDistance(corner, target) }))
      .sort((a, b) => b.merit - a.merit || a.length - b.length || a.target.rank - b.target.rank),
    best = _targetsOf$map$sort[0];
  if (!best || !cutBetween(corner, best.target)) makeDelaunay(spokesOf(corner));
}

// src/core/shapes/partition/triangulate.ts
function triangulate(loops) {
  const corners = rankedCorners(loops);
  const diagonals = [];
  const spans2 = [];
  const isSwept = corners.every((corner) => sweepPast(corner, spans2, diagonals));
  const isSound2 =
    isSwept &&
    corners.every((_ref62) => {
      let face = _ref62.face;
      return isTriangle(face);
    }) &&
    diagonals.every(partsTriangles);
  return isSound2 ? { corners, diagonals } : void 0;
}
function isTriangle(_ref63) {
  let previous = _ref63.previous,
    from = _ref63.from,
    next = _ref63.next;
  return next.next === previous && turn(previous.from, from, next.from) > 0;
}
function partsTriangles(edge) {
  return isTriangle(edge) && edge.twin !== void 0 && isTriangle(edge.twin);
}
function rankedCorners(loops) {
  const corners = flatMap(loops, ringOfCorners);
  corners.forEach((corner, i) => {
    if (i === (i | 0)) i |= 0;
    return (corner.rank = i);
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
  const exits = touching2.map((_ref64) => {
    let face = _ref64.face;
    return face;
  });
  exits
    .map((_ref65) => {
      let previous = _ref65.previous;
      return previous;
    })
    .forEach((entry2) => {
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

// src/core/shapes/partition/partition.ts
function partition(loops, clearance) {
  if (loops.every((loop) => loop.every(isWhole))) return partitionWhole(loops, clearance);
  const inThousandths = mapPoints(loops, (value) => Math.round(value * 1e3));
  const pieces = partitionWhole(inThousandths, clearance * 1e3);
  return pieces && mapPoints(pieces, (value) => value / 1e3);
}
function mapPoints(rings, convert) {
  return rings.map((ring) =>
    ring.map((_ref66) => {
      let x = _ref66.x,
        y = _ref66.y;
      return { x: convert(x), y: convert(y) };
    }),
  );
}
function partitionWhole(loops, clearance) {
  const triangulation = triangulate(loops);
  if (!triangulation) return void 0;
  const corners = triangulation.corners,
    diagonals = triangulation.diagonals;
  makeDelaunay(diagonals);
  chooseCuts(corners, clearance);
  diagonals.filter((edge) => edge.isFixed || !dissolveIfConvex(edge)).forEach(dissolveIfConvex);
  const pieces = [];
  corners.forEach((_ref67) => {
    let face = _ref67.face;
    for (let edge = face; edge; edge = edge.previous.twin) {
      if (leavesTopLeft(edge)) pieces.push(cellOf(edge));
    }
  });
  return flatMap(pieces, withFewVertices);
}
function dissolveIfConvex(edge) {
  const twin = edge.twin;
  const staysConvex =
    turn(edge.previous.from, edge.from, twin.next.next.from) >= 0 &&
    turn(twin.previous.from, twin.from, edge.next.next.from) >= 0;
  if (staysConvex) dissolve(edge, twin);
  return staysConvex;
}
function leavesTopLeft(_ref68) {
  let previous = _ref68.previous,
    from = _ref68.from,
    next = _ref68.next;
  return from.rank < previous.from.rank && from.rank < next.from.rank;
}
function cellOf(first) {
  const ring = [];
  let edge = first;
  do {
    const _edge2 = edge,
      previous = _edge2.previous,
      from = _edge2.from,
      next = _edge2.next;
    if (turn(previous.from, from, next.from) > 0) ring.push(from);
    edge = next;
  } while (edge !== first);
  return ring;
}
function withFewVertices(convex) {
  const triangles = convex.length - 2;
  const count = Math.ceil(triangles / (MAX_VERTICES - 2));
  if (count === 1) return [convex];
  const start = (part2) => 1 + Math.floor((part2 * triangles) / count);
  return Array.from({ length: count }, (_, part2) =>
    [convex[0]].concat(convex.slice(start(part2), start(part2 + 1) + 1)),
  );
}

// src/core/shapes/trapezoids.ts
function stackedTrapezoids(slabs) {
  const pieces = [];
  let above = [];
  slabs.forEach((_ref69) => {
    let top = _ref69.top,
      bottom = _ref69.bottom,
      upper = _ref69.upper,
      lower = _ref69.lower;
    const row = [];
    for (let i = 0; i < upper.length; i += 2) {
      const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
      const grow = (ring) =>
        [{ x: lower[i], y: bottom }].concat(ring, { x: lower[i + 1], y: bottom });
      let piece = above.find((_ref70) => {
        let ring = _ref70.ring;
        return restsOn(ring, lid) && isConvex(grow(ring));
      });
      if (!piece) pieces.push((piece = { ring: lid }));
      piece.ring = grow(piece.ring);
      row.push(piece);
    }
    above = row;
  });
  return flatMap(pieces, (_ref71) => {
    let ring = _ref71.ring;
    return fan(cornersOf(ring));
  });
}
function restsOn(ring, _ref72) {
  let left = _ref72[0],
    right = _ref72[1];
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

// src/core/shapes/nearby.ts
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

// src/core/shapes/weld.ts
var SHORTEST_SPIKE = 16;
var ROW_HEIGHT = 256;
var ROUNDS = 4;
function weld(loops, tolerance) {
  if (tolerance <= 1 && loops.every(followsPixels)) return { loops, hairs: [] };
  let result = weldOnce(loops, tolerance);
  if (!result.hasChanged) return { loops, hairs: [] };
  let _result = result,
    hairs = _result.hairs;
  for (let round = 1; round < ROUNDS && result.hasShrunk; round++) {
    result = weldOnce(result.loops.map(straightened), tolerance);
    hairs = hairs.concat(result.hairs);
  }
  return { loops: result.loops, hairs };
}
function followsPixels(loop) {
  return loop.every(isWhole) && isRectilinear(loop);
}
function weldOnce(loops, tolerance) {
  let count = 0;
  const rings = loops.map((loop) =>
    loop.map((_ref73) => {
      let x = _ref73.x,
        y = _ref73.y;
      return { x, y, exits: [], step: -1, order: count++, anchor: void 0, links: [] };
    }),
  );
  const nodes = flatMap(rings, (ring) => ring);
  const near = finderOf(nodes, ROW_HEIGHT * tolerance);
  anchorAll(nodes, near, tolerance);
  const cancelled = [];
  let parts = 0;
  rings.forEach((ring) =>
    ring.forEach((start, i) => {
      if (i === (i | 0)) i |= 0;
      const end = ring[(i + 1) % ring.length];
      const path = route(start.anchor, end.anchor, near, tolerance);
      for (let j = 1; j < path.length; j++, parts++) {
        addLink(path[j - 1], { to: path[j], original: [start, end] }, cancelled);
      }
    }),
  );
  const hairs = cancelled
    .filter((each) => isHair(each, tolerance))
    .map((_ref74) => {
      let a = _ref74.a,
        b = _ref74.b;
      return [a, b];
    });
  const hasShrunk = cancelled.length > 0 || nodes.some((node) => !samePoint(node, node.anchor));
  const hasChanged = hasShrunk || parts > count || nodes.some((node) => node.anchor !== node);
  nodes.forEach(
    (node) =>
      (node.exits = node.links.map((_ref75) => {
        let to = _ref75.to;
        return to;
      })),
  );
  return { loops: walkLoops(nodes), hairs, hasShrunk, hasChanged };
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
    const _ref76 = from.order < to.order ? [from, to] : [to, from],
      a = _ref76[0],
      b = _ref76[1];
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
function isHair(_ref77, tolerance) {
  let a = _ref77.a,
    b = _ref77.b,
    thickness = _ref77.thickness;
  const isLoose = a.links.length + b.links.length === 0;
  return (
    thickness > 1e-3 && (isLoose || squaredDistance(a, b) >= (SHORTEST_SPIKE * tolerance) ** 2)
  );
}
function depthOf(_ref78, a, b) {
  let _ref78$original = _ref78.original,
    start = _ref78$original[0],
    end = _ref78$original[1];
  return (turn(start, end, a) + turn(start, end, b)) / 2 / Math.sqrt(squaredDistance(start, end));
}

// src/core/shapes/convex.ts
var RETRIES = 2;
function polygonsOf(slabs, tolerance) {
  const pieces = stackedTrapezoids(slabs);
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
  const straight = given
    .map((loop) => (loop.every(isWhole) ? loop : straightened(loop)))
    .filter((loop) => loop.length > 0);
  const _weld = weld(straight, tolerance.edge),
    loops = _weld.loops,
    hairs = _weld.hairs;
  const pieces = partition(loops, tolerance.width);
  if (pieces) return pieces.concat(hairs);
  const slabs = slabsOfUnion(loops);
  return hairs.concat(
    retries > 0 ? piecesOf(traceLoops(slabs), tolerance, retries - 1) : stackedTrapezoids(slabs),
  );
}
function isBox(convex) {
  return convex.length === 4 && isRectilinear(convex);
}
function figureOf(convex) {
  if (!isBox(convex)) return pathFigure("polygon", convex);
  const _fromTopLeft = fromTopLeft(convex),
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
  const runs = withoutRepeats(lines).map((points) => ({ points, isUsed: false }));
  const ends = flatMap(runs, (run) =>
    [run.points[0], lastOf(run.points)].map((at) => ({ run, at })),
  );
  const endsAt = groupBy(ends, (_ref79) => {
    let at = _ref79.at;
    return keyOf(at);
  });
  const extend = (line) => {
    var _a, _b;
    for (;;) {
      const meeting = (_a = endsAt[keyOf(lastOf(line))]) != null ? _a : [];
      const next =
        meeting.length === 2 &&
        ((_b = meeting.find((_ref80) => {
          let run = _ref80.run;
          return !run.isUsed;
        })) == null
          ? void 0
          : _b.run);
      if (!next) return line;
      next.isUsed = true;
      const points = next.points;
      append(line, samePoint(points[0], lastOf(line)) ? points : points.slice().reverse());
    }
  };
  return flatMap(runs, (run) => {
    if (run.isUsed) return [];
    run.isUsed = true;
    const line = extend(extend(run.points).reverse()).reverse();
    return [withoutSpecks(line, shortest)].filter((points) => points.length > 1);
  });
}
function withoutRepeats(lines) {
  const firstLine = dictionary();
  const runs = [];
  lines.forEach((line, index) => {
    if (index === (index | 0)) index |= 0;
    let run;
    line.slice(1).forEach((end, i) => {
      if (i === (i | 0)) i |= 0;
      var _a;
      const key = [keyOf(line[i]), keyOf(end)].sort().join(" ");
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
  const isApart = (a, b) => squaredDistance(a, b) >= shortest * shortest;
  const kept = [line[0]];
  line.slice(1, -1).forEach((point) => isApart(lastOf(kept), point) && kept.push(point));
  while (kept.length > 0 && !isApart(lastOf(kept), lastOf(line))) kept.pop();
  return kept.concat(lastOf(line));
}
function lastOf(points) {
  return points[points.length - 1];
}
function keyOf(_ref81) {
  let x = _ref81.x,
    y = _ref81.y;
  return \`\${x},\${y}\`;
}

// src/core/merge/chords.ts
function findChords(region) {
  const conflicts = { first: [0], neighbours: [], rightCount: 0 };
  const chords = { rayX: [], rayIsChord: [], passing: [], firstPassing: [0], conflicts };
  region.forEach((_ref82, band) => {
    if (band === (band | 0)) band |= 0;
    let edges = _ref82.edges;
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
function keepChordsOnly(_ref83, rayIsChord) {
  let first = _ref83.first,
    neighbours = _ref83.neighbours;
  let kept = 0;
  for (let chord = 1, i = 0; chord < first.length; chord++) {
    for (const end = first[chord]; i < end; i++) {
      if (rayIsChord[neighbours[i]]) neighbours[kept++] = neighbours[i];
    }
    first[chord] = kept;
  }
  neighbours.length = kept;
}

// src/core/merge/matching.ts
var NONE = -1;
function largestIndependentSet(graph) {
  const leftCount = graph.first.length - 1;
  const partner = new Int32Array(graph.rightCount).fill(NONE);
  const reached = new Int32Array(leftCount);
  const search = {
    graph,
    round: 0,
    partner,
    reached,
    lookahead: new Int32Array(graph.first),
    path: new Int32Array(leftCount),
    cursor: new Int32Array(leftCount),
  };
  let unmatched = graph.first.slice(1).map((_, left) => {
    if (left === (left | 0)) left |= 0;
    return left;
  });
  for (let before = Infinity; unmatched.length < before;) {
    before = unmatched.length;
    search.round++;
    unmatched = unmatched.filter((left) => !augment(search, left));
  }
  return (right) => partner[right] === NONE || reached[partner[right]] !== search.round;
}
function augment(search, start) {
  const round = search.round,
    partner = search.partner,
    reached = search.reached,
    lookahead = search.lookahead,
    path = search.path,
    cursor = search.cursor;
  const _search$graph = search.graph,
    first = _search$graph.first,
    neighbours = _search$graph.neighbours;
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
}

// src/core/merge/fewest.ts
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

// src/core/merge/walls.ts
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

// src/core/merge/rectangles.ts
var RECTANGLE_METHODS = ["fewest", "rows", "walls"];
var SMOOTH_FACES = ["floors", "walls"];
function mergeRectangles(region, method, smooth) {
  if (method === "walls") return walls(region);
  const partition2 = method === "fewest" ? fewest : stack;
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
  return (_ref84, _ref85) => {
    let region = _ref84.region,
      freeforms = _ref84.freeforms;
    let smooth = _ref85.smooth,
      tolerance = _ref85.tolerance;
    return mergeRectangles(region, method, smooth)
      .map(rectangleFigure)
      .concat(onTheirOwn(freeforms, tolerance));
  };
}
function fromLoops(figuresOf) {
  return (_ref86, _ref87) => {
    let region = _ref86.region,
      freeforms = _ref86.freeforms;
    let tolerance = _ref87.tolerance;
    const rings = flatMap(freeforms, (_ref88) => {
      let freeform = _ref88.freeform,
        x = _ref88.x,
        y = _ref88.y;
      return freeform.loops.map((loop) => movePoints(loop, x, y));
    });
    const others = freeforms.filter((_ref89) => {
      let freeform = _ref89.freeform;
      return freeform.loops.length === 0;
    });
    return figuresOf(outline(region, rings), tolerance).concat(onTheirOwn(others, tolerance));
  };
}
function outlines(given, tolerance) {
  const sturdy = flatMap(given, (loop) => {
    const _weld2 = weld([loop], tolerance.edge),
      loops = _weld2.loops,
      hairs = _weld2.hairs;
    if (loops[0] === loop) return loops;
    const strips = hairs.map((hair) => stripAround(hair, tolerance));
    return loops.concat(strips).map(cornersOf);
  });
  return sturdy.filter((loop) => canBeChain(loop, tolerance)).map(loopFigure);
}
function loopFigure(loop) {
  return pathFigure("polyline", withFourPoints(loop).concat(loop[0]));
}
function onTheirOwn(freeforms, _ref90) {
  let edge = _ref90.edge;
  const figures = [];
  const lines = [];
  const byPlace = dictionary();
  freeforms.forEach((_ref91) => {
    let freeform = _ref91.freeform,
      x = _ref91.x,
      y = _ref91.y;
    return freeform.figures.forEach((each) => {
      var _a, _b;
      const figure = moveFigure(each, x, y);
      const here =
        (_b = byPlace[(_a = \`\${figure.x},\${figure.y}\`)]) != null ? _b : (byPlace[_a] = []);
      if (here.some((other) => JSON.stringify(other) === JSON.stringify(figure))) return;
      here.push(figure);
      if (figure.shape === "polyline") lines.push(movePoints(figure.points, figure.x, figure.y));
      else figures.push(figure);
    });
  });
  return figures.concat(joinLines(lines, edge).map(lineFigure));
}
function lineFigure(line) {
  const isLoop2 = line.length > 3 && samePoint(line[0], line[line.length - 1]);
  return isLoop2 ? loopFigure(line.slice(0, -1)) : pathFigure("polyline", line);
}

// src/core/rules/rule.ts
var WORDS = ["all", "empty", "shapes"];
function ruleOf(clauses) {
  return { kind: "clauses", clauses };
}
function conditionsOf(_ref92) {
  let clauses = _ref92.clauses;
  return flatMap(clauses, (clause) => clause);
}
var parseRule = remembering(readRule);
function readRule(text) {
  if (plain(text) === "auto") return { kind: "auto" };
  const clauses = [[]];
  let end = text.length;
  operatorsIn(text)
    .reverse()
    .forEach((_ref93) => {
      let at = _ref93.at,
        word = _ref93.word;
      const condition = parseCondition(text.slice(at + word.length, end));
      if (!condition) return;
      clauses[0].unshift(condition);
      if (word === "or") clauses.unshift([]);
      end = at;
    });
  const first = parseCondition(text.slice(0, end));
  const whole = parseCondition(text);
  if (!first) return whole && ruleOf([[whole]]);
  clauses[0].unshift(first);
  return end < text.length && whole
    ? Object.assign(Object.assign({}, ruleOf(clauses)), {}, { whole })
    : ruleOf(clauses);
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
  const parts = /^(not\\s+)?(?:(property|class|layer)\\s*:)?(.*)$/i.exec(text.trim());
  if (!parts) return void 0;
  const not = Boolean(parts[1]);
  if (!parts[2]) {
    const word = WORDS.find((each) => each === plain(parts[3]));
    return word && { kind: word, not };
  }
  const kind = plain(parts[2]);
  const _ref94 = kind === "class" ? [parts[3]] : parts[3].split("="),
    name = _ref94[0],
    value = _arrayLikeToArray(_ref94).slice(1);
  if (name.trim() === "") return void 0;
  const term = { kind, name: name.trim(), not };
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
  const name = "name" in condition ? \`:\${condition.name}\` : "";
  const value = "value" in condition && condition.value !== void 0 ? \`=\${condition.value}\` : "";
  return \`\${condition.not ? "not " : ""}\${condition.kind}\${name}\${value}\`;
}
function canBeWritten(term) {
  const parsed = parseRule(formatCondition(term));
  if ((parsed == null ? void 0 : parsed.kind) !== "clauses" || parsed.whole) return false;
  const _parsed$clauses = parsed.clauses,
    _parsed$clauses$ = _parsed$clauses[0],
    read = _parsed$clauses$[0];
  return !("name" in read && "name" in term) || read.name === term.name.trim();
}
function faultIn(text) {
  var _a;
  const parts = \` \${text} \`.replace(/\\s(and|or)(?=\\s)/gi, " \\n").split("\\n");
  const bad = (_a = parts.find((part2) => !parseCondition(part2))) == null ? void 0 : _a.trim();
  if (bad === void 0) return void 0;
  if (bad === "") return parts.length > 1 ? 'A term is missing beside "and" or "or".' : void 0;
  const _bad$replace$split = bad.replace(/^not\\s+/i, "").split(/\\s+/),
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
  return conditionsOf(rule2).some((_ref95) => {
    let kind = _ref95.kind,
      not = _ref95.not;
    return kind === (not ? "all" : "empty");
  });
}
function matches(rule2, traits) {
  const clauses = rule2.clauses,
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
function layerProperties(_ref96) {
  let layerTags = _ref96.layerTags;
  return flatMap(layerTags, (_ref97) => {
    let properties = _ref97.properties;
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
  const all = words.split(/\\s+/);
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
var SENSES = {
  flag: remembering((text) => readSense(text, "flag")),
  kind: remembering((text) => readSense(text, "kind")),
};
function wordsOf(text) {
  var _a;
  const spaced = text.replace(/([a-z\\d])([A-Z])/g, "$1 $2").replace(/([a-zA-Z])(\\d)/g, "$1 $2");
  return (_a = spaced.toLowerCase().match(/[a-z\\d]+/g)) != null ? _a : [];
}
function senseOf(text, use) {
  return SENSES[use](text);
}
function readSense(text, use) {
  const words = wordsOf(text);
  if (words.some(isElsewhere)) return void 0;
  let sense = senseAtEnd(words, use);
  for (let end = words.length - 1; !sense && use === "kind" && end > 0; end--) {
    const inner = senseAtEnd(words.slice(0, end), use);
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
  const isPadding = (word) =>
    isFiller(word) || (use === "kind" && (isPosition(word) || /^\\d+$/.test(word)));
  let best;
  let end = words.length;
  while (end > 0) {
    const found = phraseBefore(words, end);
    if (!found && !isPadding(words[end - 1])) break;
    end -= (_a = found == null ? void 0 : found.length) != null ? _a : 1;
    if (!found || (use === "flag" && found.entry.isKindOnly)) continue;
    const isWorded = end > 0 && words[end - 1].replace(NEGATION, "") === "";
    if (found.isNegated || isWorded) return oppositeOf(found.entry);
    if (!best || VOCABULARY.indexOf(found.entry) < VOCABULARY.indexOf(best)) best = found.entry;
  }
  return best;
}
function mentionsSolidity(text) {
  const words = wordsOf(text);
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
function oppositeOf(_ref98) {
  let meaning = _ref98.meaning,
    words = _ref98.words;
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
var cluesOf = rememberingLast(readClues);
function readClues(traits) {
  const ofLayers = propertyClues(layerProperties(traits), "layer")
    .filter((_ref99) => {
      let meaning = _ref99.meaning;
      return meaning !== "open";
    })
    .map((clue) =>
      clue.rank === "sensor flag"
        ? clue
        : Object.assign(Object.assign({}, clue), {}, { rank: "layer" }),
    );
  const all = propertyClues(traits.properties, "property").concat(
    flatMap(traits.classNames, classClues),
    ofLayers,
  );
  if (all.length < 2) return all;
  return flatMap(RANKS, (rank2) => all.filter((clue) => clue.rank === rank2));
}
var known = dictionary();
function remembered(key, find) {
  const clues = known[key];
  if (clues) return clues;
  const clue = find();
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
  const name = property2.name,
    text = property2.text,
    members = property2.members;
  if (members || plain(name).startsWith(PREFIX)) return void 0;
  const flag2 = senseOf(name, "flag");
  const byValue = { kind, name, value: text.trim() };
  const value = senseOf(text, "kind");
  if ((flag2 == null ? void 0 : flag2.meaning) === "solid" && value) {
    const isOpen2 = value.meaning === "open";
    if (value.meaning === "solid" || isOpen2) {
      const rank2 = isOpen2 ? "open flag" : "solid flag";
      return Object.assign(
        Object.assign({}, kindClue(byValue, value)),
        {},
        { term: byValue, meaning: value.meaning, rank: rank2 },
      );
    }
    return kindClue(byValue, value);
  }
  if (flag2) return flagClue({ kind, name }, flag2, isTrue(property2));
  const isKind = namesKinds((_a = wordsOf(name).pop()) != null ? _a : "") || /type$/i.test(name);
  if (value && (isKind || value.meaning === "oneWay")) return kindClue(byValue, value);
  const isUnclear = isTrue(property2) && mentionsSolidity(name);
  return isUnclear ? { term: { kind, name }, meaning: "unclear", rank: "faint" } : void 0;
}
function flagClue(term, entry2, isSet) {
  const meaning = entry2.meaning,
    weight = entry2.weight;
  if (meaning === "open" || (meaning === "solid" && weight !== "faint")) {
    const flagged = isSet ? term : Object.assign(Object.assign({}, term), {}, { value: "false" });
    return (meaning === "solid") === isSet
      ? { term: flagged, meaning: "solid", rank: "solid flag" }
      : { term: flagged, meaning: "open", rank: "open flag", isPermission: isSet };
  }
  return isSet ? kindClue(term, entry2) : void 0;
}
function kindClue(term, entry2) {
  if (!entry2) return void 0;
  const meaning = entry2.meaning,
    kind = entry2.kind,
    words = entry2.words;
  return { term, meaning, kind, rank: rankOf(entry2), word: words[0] };
}
function rankOf(_ref100) {
  let meaning = _ref100.meaning,
    weight = _ref100.weight;
  if (meaning === "oneWay") return "one-way";
  if (meaning === "sensor") return weight === "firm" ? "sensor flag" : "sensor kind";
  if (weight === "faint" || meaning === "bridge") return "faint";
  return weight === "firm" ? "solid kind" : "likely kind";
}

// src/core/rules/materials.ts
var ONE_WAY = property("oneway", true);
var SENSOR = property("sensor", true);
function materialOf(traits, _ref101) {
  let groupBy2 = _ref101.groupBy,
    objectClass = _ref101.objectClass,
    sensor2 = _ref101.sensor;
  const grouped = flatMap(groupBy2, (name) => groupValues(traits, name, objectClass));
  const added = sensor2 ? sensorProperties(traits, grouped) : oneWayProperties(traits);
  return {
    className: objectClass || (groupBy2.map(plain).includes("class") ? classOf(traits) : ""),
    properties: unique(
      grouped
        .filter((own) => added.every((each) => each === own || each.name !== own.name))
        .concat(added),
    ),
  };
}
function classOf(_ref102) {
  let classNames = _ref102.classNames,
    layerTags = _ref102.layerTags;
  var _a, _b, _c;
  return (_c =
    (_b = classNames[0]) != null
      ? _b
      : (_a = layerTags.find((_ref103) => {
            let className = _ref103.className;
            return className;
          })) == null
        ? void 0
        : _a.className) != null
    ? _c
    : "";
}
function groupValues(traits, name, objectClass) {
  const tile = traits.tile;
  if (plain(name) === "tile") {
    return tile.id < 0 ? [] : [property("tile", tile.id), property("tileset", tile.tileset)];
  }
  if (plain(name) === "class") {
    return objectClass && classOf(traits) ? [property("tileClass", classOf(traits))] : [];
  }
  const found = findGrouped(traits.properties.concat(layerProperties(traits)), name);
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
  const own = oneWayFlag(traits.properties);
  if (own) return [own];
  const clue = cluesOf(traits).find((_ref104) => {
    let meaning = _ref104.meaning;
    return meaning === "oneWay";
  });
  if (!clue) return [];
  if (clue.rank !== "layer") return [ONE_WAY];
  return optsOutOfOneWay(traits)
    ? []
    : [(_a = oneWayFlag(layerProperties(traits))) != null ? _a : ONE_WAY];
}
function optsOutOfOneWay(_ref105) {
  let properties = _ref105.properties;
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
  const kinds = flatMap(cluesOf(traits), (_ref106) => {
    let kind2 = _ref106.kind;
    return kind2 ? [kind2] : [];
  });
  if (kinds.length === 0 || findProperty(grouped, "kind")) return [SENSOR];
  const className = traits.classNames.find((name) => {
    var _a2;
    return ((_a2 = senseOf(name, "kind")) == null ? void 0 : _a2.kind) !== "trigger";
  });
  const kind =
    (_b = (_a = kinds.find((each) => each !== "trigger")) != null ? _a : className) != null
      ? _b
      : "trigger";
  return [property("kind", kind), SENSOR];
}
function carries(_ref107, name) {
  let properties = _ref107.properties;
  return ["class", "tile"].includes(plain(name)) || findGrouped(properties, name) !== void 0;
}
function materialKey(_ref108) {
  let className = _ref108.className,
    properties = _ref108.properties;
  const oneWay = oneWayFlag(properties);
  const values = properties.map((each) =>
    each === oneWay ? true : [plain(each.name), comparable(each.text)],
  );
  return JSON.stringify([plain(className), values]);
}

// src/core/rules/engines.ts
var ENGINE_NAMES = ["generic", "excalibur", "godot", "gamemaker"];
var GODOT_AREA = property("godot_node_type", "area");
function has(owners, name, value) {
  return owners.some((_ref109) => {
    let properties = _ref109.properties;
    return properties.some((p) => p.name === name && p.value === value);
  });
}
var ENGINES = {
  // The importers for Unity and Godot make a wall of any object that does not say otherwise.
  generic: {
    sensor: [property("unity:IsTrigger", true), GODOT_AREA],
    doubles: {
      catches: (_ref110) => {
        let tile = _ref110.tile,
          shapes = _ref110.shapes,
          layerTags = _ref110.layerTags,
          object = _ref110.object;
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
      catches: (_ref111) => {
        let layerTags = _ref111.layerTags,
          object = _ref111.object;
        return !object && has([layerTags[0]], "solid", true);
      },
      advice:
        'Excalibur also makes colliders of its own on a tile layer that is "solid". Rename that property to "collides".',
    },
    traps: [
      {
        catches: (_ref112) => {
          let shape = _ref112.shape;
          return shape === "polyline";
        },
        advice:
          "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
      },
      {
        catches: (_ref113) => {
          let shape = _ref113.shape,
            width = _ref113.width,
            height = _ref113.height;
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
      catches: (_ref114) => {
        let shapes = _ref114.shapes,
          layerTags = _ref114.layerTags,
          object = _ref114.object;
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
        catches: (_ref115) => {
          let shape = _ref115.shape;
          return shape !== "rectangle";
        },
        advice:
          "GameMaker rooms keep only rectangles. Use merge = fewest, and set slopes to steps or box.",
      },
      {
        catches: (_, _ref116) => {
          let className = _ref116.className;
          return className === "";
        },
        advice:
          "The GameMaker export skips objects without a class. Set objectClass to the name of your wall object, or of the one for these sensors.",
      },
    ],
  },
};
function forEngine(name, material, cell) {
  const _ENGINES$name = ENGINES[name],
    _ENGINES$name$wall = _ENGINES$name.wall,
    wall = _ENGINES$name$wall === void 0 ? [] : _ENGINES$name$wall,
    _ENGINES$name$sensor = _ENGINES$name.sensor,
    sensor2 = _ENGINES$name$sensor === void 0 ? [] : _ENGINES$name$sensor,
    _ENGINES$name$oneWay = _ENGINES$name.oneWay,
    oneWay = _ENGINES$name$oneWay === void 0 ? [] : _ENGINES$name$oneWay,
    scale = _ENGINES$name.scale;
  const shared2 = material.properties.includes(SENSOR)
    ? withProperties(without(material, sensor2), sensor2)
    : withProperties(material, oneWayFlag(material.properties) ? wall.concat(oneWay) : wall);
  if (!scale) return () => shared2;
  return (figure) => {
    const factors = [figure.width / cell.width, figure.height / cell.height];
    const added = scale.map((each, i) => {
      if (i === (i | 0)) i |= 0;
      return Object.assign(Object.assign({}, property(each, factors[i])), {}, { isFloat: true });
    });
    return figure.width > 0 ? withProperties(shared2, added) : shared2;
  };
}
function reshaped(name, _ref117, figure, cell) {
  let material = _ref117.material;
  const properties = material.properties.filter((_ref118) => {
    let isFloat = _ref118.isFloat;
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
function withProperties(_ref119, added) {
  let className = _ref119.className,
    properties = _ref119.properties;
  const missing = added.filter((_ref120) => {
    let name = _ref120.name;
    return !properties.some((own) => own.name === name);
  });
  return { className, properties: properties.concat(missing) };
}
function without(_ref121, others) {
  let className = _ref121.className,
    properties = _ref121.properties;
  const kept = properties.filter((_ref122) => {
    let name = _ref122.name;
    return !others.some((other) => other.name === name);
  });
  return { className, properties: kept };
}
function doublesWarnings(name, pieces) {
  const doubles = ENGINES[name].doubles;
  return doubles && pieces.some(doubles.catches) ? [doubles.advice] : [];
}
function engineWarnings(name, colliders) {
  var _a;
  return flatMap((_a = ENGINES[name].traps) != null ? _a : [], (_ref123) => {
    let catches = _ref123.catches,
      advice = _ref123.advice;
    const count = colliders.filter((_ref124) => {
      let figure = _ref124.figure,
        material = _ref124.material;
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
  const half = regions.length >> 1;
  const a = unite(regions.slice(0, half));
  const b = unite(regions.slice(half));
  return a.length > 0 && b.length > 0 ? combine(a, b, (inA, inB) => inA || inB) : a.concat(b);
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
function combineEdges(a, b, rule2) {
  if (b.length === 0) return rule2(true, false) ? a : b;
  if (a.length === 0) return rule2(false, true) ? b : a;
  const edges = [];
  let isInside2 = false;
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const x = j === b.length || a[i] < b[j] ? a[i] : b[j];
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
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return linear(cos, -sin, sin, cos);
}
function transform(m, _ref125) {
  let x = _ref125.x,
    y = _ref125.y;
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
function ringOfFrame(_ref126) {
  let shape = _ref126.shape,
    width = _ref126.width,
    height = _ref126.height;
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
  const _ref127 = quarters % 2 === 0 ? sides : sides.reverse(),
    width = _ref127[0],
    height = _ref127[1];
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

// src/core/shapes/bounds.ts
function pathOfFigure(figure) {
  const place = chain(rotating(figure.rotation), moving(figure.x, figure.y));
  const points = figure.points.length > 0 ? figure.points : ringOfFrame(figure);
  return points.map((point) => tidyPoint(transform(place, point)));
}
function boundsOfFigure(figure) {
  return isUpright(figure) ? boxOf(figure) : boundsOfPoints(pathOfFigure(figure));
}
function boundsOfPoints(points) {
  return boundsOf(
    points.map((_ref128) => {
      let x = _ref128.x,
        y = _ref128.y;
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
  let open2 = [];
  fromTop(boxes).forEach((index) => {
    const _boxes$index = boxes[index],
      left = _boxes$index.left,
      top = _boxes$index.top,
      right = _boxes$index.right,
      bottom = _boxes$index.bottom;
    while (next < waiting.length && others[waiting[next]].top <= top) open2.push(waiting[next++]);
    open2 = open2.filter((i) => others[i].bottom >= top);
    let end = next;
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
function blocksOf(_ref129, slopes2, cell) {
  let loops = _ref129.loops,
    figures = _ref129.figures;
  const slabs = loops.length > 0 ? slabsOfUnion(loops) : flatMap(figures, slabsOfFigure);
  const rise = Math.ceil(cell.height / STEPS_PER_CELL);
  const steps = [];
  slabs.forEach((slab) => addSteps(steps, slab, rise));
  if (steps.length === 0) return [];
  const bounds = boundsOf(steps);
  if (slopes2 === "box") return [bounds];
  return steps.map((_ref130) => {
    let left = _ref130.left,
      top = _ref130.top,
      right = _ref130.right,
      bottom = _ref130.bottom;
    return {
      left,
      top: Math.max(bounds.top, Math.floor(top / rise) * rise),
      right,
      bottom: Math.min(bounds.bottom, Math.ceil(bottom / rise) * rise),
    };
  });
}
function withSteps(_ref131, cell) {
  let region = _ref131.region,
    freeforms = _ref131.freeforms;
  let count = 0;
  const boxes = flatMap(freeforms, (_ref132) => {
    let freeform = _ref132.freeform,
      x = _ref132.x,
      y = _ref132.y;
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
    const _ref133 = points[i].y < end.y ? [points[i], end] : [end, points[i]],
      a = _ref133[0],
      b = _ref133[1];
    return { top: a.y, bottom: b.y, upper: [a.x, a.x], lower: [b.x, b.x] };
  });
}
function addSteps(steps, _ref134, rise) {
  let top = _ref134.top,
    bottom = _ref134.bottom,
    upper = _ref134.upper,
    lower = _ref134.lower;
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

// src/core/settings/settings.ts
function choice(choices, words) {
  const parse = (text) => choices.find((each) => each === plain(text));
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
function free(initial, expected, parse) {
  return { kind: "text", initial, expected, parse };
}
function rule(keyword, stored) {
  const parse = (text) => {
    if ([keyword, stored].includes(plain(text))) return stored;
    const parsed = parseRule(text);
    return (parsed == null ? void 0 : parsed.kind) === "clauses" ? formatRule(parsed) : void 0;
  };
  const expected = \`\${keyword}, all, empty, shapes, property:NAME, property:NAME=VALUE, class:NAME, layer:NAME. Join them with "and" and "or"; "not" may come before each\`;
  return Object.assign(Object.assign({}, free(stored, expected, parse)), {}, { faultIn });
}
function parseNames(text) {
  const names = plain(text) === "none" ? [] : text.split(",").map((name) => name.trim());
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
  const field = SETTINGS[name].field;
  const value = field.parse(text);
  if (value === void 0) {
    const fault = (_a = field.faultIn) == null ? void 0 : _a.call(field, text);
    throw new Refusal(
      \`\${label} cannot be "\${text}". \${fault ? \`\${fault} \` : ""}Valid values: \${field.expected}.\`,
    );
  }
  return { [name]: value };
}
function scalarOf(settings, name) {
  const value = settings[name];
  return Array.isArray(value) ? value.join(",") : value;
}
function rulesOf(_ref135) {
  let solid = _ref135.solid,
    bridges2 = _ref135.bridges;
  var _a;
  const bridgeRule = parseRule(bridges2);
  return {
    solid: (_a = parseRule(solid)) != null ? _a : { kind: "auto" },
    bridges: (bridgeRule == null ? void 0 : bridgeRule.kind) === "clauses" ? bridgeRule : void 0,
  };
}

// src/core/settings/stored-settings.ts
var PLAIN_NAMES = SETTING_NAMES.map(plain);
function readSettings(properties, owner) {
  let settings = {};
  const isStrict = properties.some((_ref136) => {
    let name = _ref136.name;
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
function settingText(_ref137) {
  let text = _ref137.text,
    type = _ref137.enumType;
  const isNumber = type && /^\\d+$/.test(text) && !type.values.includes(text);
  return isNumber ? namesOf({ type, number: Number(text) }) : text;
}
function settingEdits(properties, wanted, models) {
  if (models === void 0) {
    models = [];
  }
  const stored = Object.assign(Object.assign({}, DEFAULTS), readSettings(properties, "this layer"));
  const edits = {};
  SETTING_NAMES.forEach((setting) => {
    var _a, _b, _c, _d, _e;
    const value = scalarOf(wanted, setting);
    if (value === scalarOf(stored, setting)) return;
    const isIt = (_ref138) => {
      let name = _ref138.name;
      return settingCalled(name) === setting;
    };
    const own = properties.filter((each) => isIt(each) && !each.isInherited);
    const inherited = properties.filter((each) => isIt(each) && each.isInherited);
    own.forEach((_ref139) => {
      let name = _ref139.name;
      return (edits[name] = void 0);
    });
    const fallback = Object.assign(
      Object.assign({}, DEFAULTS),
      readSettings(inherited, "this layer"),
    );
    if (value === scalarOf(fallback, setting) && !((_a = own[0]) == null ? void 0 : _a.enumType))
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
  const inherited = readSettings(
    properties.filter((_ref140) => {
      let isInherited = _ref140.isInherited;
      return isInherited;
    }),
    "this layer",
  );
  const given = Object.assign(Object.assign({}, DEFAULTS), inherited);
  return SETTING_NAMES.some(
    (name) =>
      name in inherited &&
      scalarOf(given, name) === scalarOf(wanted, name) &&
      scalarOf(given, name) !== scalarOf(DEFAULTS, name),
  );
}
function settingCalled(propertyName) {
  const name = withColon(propertyName);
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
  const taken = map.layers.map((layer) => layer.name);
  let name = stem;
  for (let n = 1; taken.includes(name); n++) {
    name = \`\${stem} (\${sources[0].name}\${n > 1 ? \` \${n}\` : ""})\`;
  }
  return { map, name, sources, lost: [], guessed: [], joined: [], cuts: [], lostCuts: [] };
}
function expand(map, layers) {
  return withContents(map, layers).filter(
    (layer) => isTileLayer(layer) || (layer.kind === "objects" && layers.includes(layer)),
  );
}
function layersOf(_ref141) {
  let map = _ref141.map,
    sources = _ref141.sources,
    cuts = _ref141.cuts;
  const holes = withContents(map, cuts);
  return expand(map, sources).filter((layer) => !holes.includes(layer));
}
function isSensorLayer(_ref142) {
  let layer = _ref142.layer;
  var _a;
  const isOn = (each) =>
    settingCalled(each.name) === "sensor" && isTrue(each) && plain(each.text) !== "off";
  return (_a = layer == null ? void 0 : layer.properties.some(isOn)) != null ? _a : false;
}
function hasSensorLayer(target) {
  if (target.getsSensors) return true;
  const own = layersOf(target);
  return allTargets(target.map).some(
    (other) => isSensorLayer(other) && layersOf(other).some((layer) => own.includes(layer)),
  );
}

// src/core/sync/cuts.ts
function cutTargetsFor(map, selection) {
  var _a;
  const all = allTargets(map);
  const selected = all.filter((_ref143) => {
    let layer = _ref143.layer;
    return selection.some((each) => each === layer);
  });
  const walls2 = all.filter((target) => !isSensorLayer(target));
  const targets = (_a = [selected, walls2, all].find((some) => some.length > 0)) != null ? _a : [];
  return withCuts(targets, selection.filter(canBeSource));
}
function withCuts(targets, cuts) {
  if (cuts.length === 0) return targets;
  const generated = cuts.find(isGenerated);
  if (generated) {
    throw new Refusal(
      \`\${quoted(generated.name)} is a generated layer, so it cannot be cut out. Name a layer of your own.\`,
    );
  }
  const hasWalls = targets.some((target) => !isSensorLayer(target));
  return targets.map((target) => {
    if (hasWalls && isSensorLayer(target)) return target;
    const changed = Object.assign(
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
  const keys = unique(
    ours(map.properties.concat(map.projectProperties)).map((_ref144) => {
      let layer = _ref144.layer;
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
function defaultProperties(_ref145) {
  let walls2 = _ref145.walls,
    sensors = _ref145.sensors;
  const values = { [NOTICE]: true };
  if (walls2.name !== WALLS_NAME) values[PREFIX + NAME] = walls2.name;
  [walls2, ...sensors].forEach((recipe) => {
    const start = recipe === walls2 ? PREFIX : \`\${PREFIX}\${recipe.name}/\`;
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
  const settingsOf = (properties, owner) => {
    const settings = flatMap(ours(properties), (each) =>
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
  const all = ours(map.properties.concat(map.projectProperties));
  const found = all.find((each) => each.layer === layer && plain(each.key) === plain(key));
  return (_a = found == null ? void 0 : found.property.text.trim()) != null ? _a : "";
}
function ours(properties) {
  return properties
    .filter((_ref146) => {
      let name = _ref146.name;
      return isOurs(name) && name !== NOTICE;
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
  return names.map((name) => (isPlain2(name) ? name : \`"\${name.replace(/"/g, '""')}"\`)).join(", ");
}
function namesIn(text) {
  var _a;
  if (plain(text) === "none") return [];
  const items = (_a = text.match(/"(?:[^"]|"")*"|[^,\\s][^,]*/g)) != null ? _a : [];
  return items.map((item) =>
    /^".*"$/.test(item) ? item.slice(1, -1).replace(/""/g, '"') : item.trim(),
  );
}

// src/core/model/tile.ts
var PLAIN_TILE = { id: -1, tileset: "", className: "", properties: [] };
function hasDefaults(_ref147) {
  let properties = _ref147.properties;
  return properties.some((_ref148) => {
    let isInherited = _ref148.isInherited;
    return isInherited;
  });
}
var FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };

// src/core/region/measure.ts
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
function countSpans(region) {
  return region.reduce((sum2, band) => sum2 + band.edges.length / 2, 0);
}
function countCorners(region) {
  return region.reduce((sum2, band, index) => {
    if (index === (index | 0)) index |= 0;
    return sum2 + 2 * newEdges(edgesAbove(region, index), band.edges);
  }, 0);
}
function newEdges(above, edges) {
  let count = 0;
  for (let i = 0, j = 0; i < edges.length; i++) {
    while (j < above.length && above[j] < edges[i]) j++;
    if (above[j] !== edges[i] || (i - j) % 2 !== 0) count++;
  }
  return count;
}

// src/core/rules/usage.ts
var FEW_TILES = 6;
function isCollisionName(name) {
  const sense = senseOf(name, "kind");
  return (sense == null ? void 0 : sense.meaning) === "solid" && sense.weight === "firm";
}
function isBackdrop(layer, level) {
  var _a;
  const meaning = (_a = senseOf(layer.name, "kind")) == null ? void 0 : _a.meaning;
  if (meaning === "solid") return false;
  return (
    meaning === "open" || /floor/i.test(layer.name) || coverage(paintOf([layer]), level) >= 0.5
  );
}
function cellsOf(pieces) {
  return unite(
    pieces.map((_ref149) => {
      let cells = _ref149.cells;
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
    flatMap(layers, (_ref150) => {
      let patches = _ref150.patches;
      return patches.map((_ref151) => {
        let cells = _ref151.cells;
        return cells;
      });
    }),
  );
}
function extentOf(_ref152) {
  let size = _ref152.size,
    layers = _ref152.layers;
  if (size) return { left: 0, top: 0, right: size.width, bottom: size.height };
  return boundsOf(stack(paintOf(layers)));
}
function hemsIn(marked, plain2, level) {
  const walls2 = cellsOf(marked);
  const floor = subtract(cellsOf(plain2), walls2);
  const grown = stack(floor).map((_ref153) => {
    let left = _ref153.left,
      top = _ref153.top,
      right = _ref153.right,
      bottom = _ref153.bottom;
    return { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
  });
  const around = regionOf(grown);
  const againstWalls = areaOf(around) - areaOf(subtract(around, walls2));
  const unpainted = subtract(around, paintOf(level.layers));
  const outside = subtract(unpainted, regionOf([extentOf(level)]));
  const isOneRow = extentOf(level).bottom - extentOf(level).top < 2;
  return !isOneRow && areaOf(unpainted) - areaOf(outside) <= againstWalls / 2;
}
function buildOf(_ref154) {
  let shapes = _ref154.shapes,
    tile = _ref154.tile;
  var _a, _b;
  const _ref155 = (_b = (_a = tile.collision) == null ? void 0 : _a.image) != null ? _b : {},
    _ref155$width = _ref155.width,
    width = _ref155$width === void 0 ? 0 : _ref155$width,
    _ref155$height = _ref155.height,
    height = _ref155$height === void 0 ? 0 : _ref155$height;
  const _boundsOf = boundsOf(shapes.map(boundsOfFigure)),
    left = _boundsOf.left,
    top = _boundsOf.top,
    right = _boundsOf.right,
    bottom = _boundsOf.bottom;
  if (right - left < 0.9 * width) return "prop";
  const isBox2 = shapes.length === 1 && shapes[0].shape === "rectangle";
  return isBox2 && bottom - top >= 0.9 * height ? "block" : "ground";
}

// src/core/shapes/grid.ts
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
  const shearX = grid.skew.x / grid.height;
  const shearY = grid.skew.y / grid.width;
  const area = 1 - shearX * shearY;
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
function shapeToImage(shape, _ref156) {
  let image = _ref156.image,
    isometricGrid = _ref156.isometricGrid;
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
function imageToAnchor(_ref157, flips, grid) {
  let image = _ref157.image,
    drawingOffset = _ref157.drawingOffset,
    fit = _ref157.fit;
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

// src/core/shapes/snap.ts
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

// src/core/shapes/stamp.ts
function stampOf(collision, flips, options) {
  const placeOf2 = (shape) => placement(shape, collision, flips, options.grid);
  return stampOfShapes(collision.shapes, placeOf2, options);
}
function stampOfShapes(shapes, placeOf2, options) {
  const stamp = { boxes: [], freeforms: [] };
  shapes.filter(canCollide).forEach((shape) => addShape(stamp, shape, placeOf2(shape), options));
  const slopes2 = options.slopes,
    grid = options.grid;
  if (slopes2 === "keep") return stamp;
  const blocks = flatMap(stamp.freeforms, (each) => blocksOf(each, slopes2, cellSize(grid)));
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
  const cell = cellSize(options.grid);
  const exact = pointsOf(shape).map((point) => tidyPoint(transform(place, point)));
  const snapped = snapPoints(exact, options.snap, cell);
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
  const isRound = shape.shape === "ellipse" || shape.shape === "capsule";
  const ring = isRound || !hasArea(snapped) ? exact : snapped;
  if (isRectilinear(ring)) {
    const bands = slabsInside(ring).map((_ref158) => {
      let top = _ref158.top,
        bottom = _ref158.bottom,
        upper = _ref158.upper;
      return { top, bottom, edges: upper };
    });
    stamp.boxes.push(...stack(bands));
    return;
  }
  const mayRotate =
    options.grid.orientation !== "isometric" && options.grid.orientation !== "oblique";
  const keepsKind = isRound || shape.shape === "rectangle";
  const frame = keepsKind ? placeFrame(shape, place, mayRotate) : void 0;
  const slabs = slabsInside(shape.rotation % 90 === 0 ? ring : exact);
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
  return points.filter((point, i) => {
    if (i === (i | 0)) i |= 0;
    return i === 0 || !samePoint(point, points[i - 1]);
  });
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
    const offset = offsetOf(layer, level);
    const ofCells = flatMap(layer.patches, (_ref159) => {
      let cells = _ref159.cells,
        tile = _ref159.tile,
        flips = _ref159.flips;
      const where = { layer, offset, cells, count: areaOf(cells), flips };
      return traitsOf(tile, layer.tags).map((traits) =>
        Object.assign(Object.assign({}, traits), where),
      );
    });
    const usable = layer.objects.filter((_ref160) => {
      let figure = _ref160.figure;
      return canCollide(figure);
    });
    const ofObjects = flatMap(usable, (object) => {
      var _a;
      const _ref161 = (_a = object.placed) != null ? _a : {},
        _ref161$tile = _ref161.tile,
        tile = _ref161$tile === void 0 ? PLAIN_TILE : _ref161$tile,
        _ref161$flips = _ref161.flips,
        flips = _ref161$flips === void 0 ? 0 : _ref161$flips;
      const where = { layer, offset, cells: [], count: 1, flips, object };
      return traitsOf(tile, layer.tags, object).map((traits) =>
        Object.assign(Object.assign({}, traits), where),
      );
    });
    return ofCells.concat(ofObjects);
  });
}
function traitsOf(tile, layerTags, object) {
  var _a, _b;
  const usable =
    (_b = (_a = tile.collision) == null ? void 0 : _a.shapes.filter(canCollide)) != null ? _b : [];
  return (usable.length > 0 ? alikeAmong(usable) : [[]]).map((shapes) => {
    const owners = shapes.slice(0, 1).concat(object != null ? object : [], tile);
    return {
      classNames: owners
        .map((_ref162) => {
          let className = _ref162.className;
          return className;
        })
        .filter((name) => name !== ""),
      properties: flatMap(owners, (_ref163) => {
        let properties = _ref163.properties;
        return properties;
      }),
      layerTags,
      tile,
      shapes,
    };
  });
}
function alikeAmong(shapes) {
  const alike = groupBy(shapes, tagsKey);
  return unique(
    shapes.map((shape) => {
      var _a;
      return (_a = alike[tagsKey(shape)]) != null ? _a : [];
    }),
  );
}
function unpaintedPieces(level, isOptional) {
  if (isOptional === void 0) {
    isOptional = false;
  }
  const layers = level.layers.filter((_ref164) => {
    let kind = _ref164.kind;
    return kind === "tiles";
  });
  if (layers.length === 0) return [];
  const layer = layers[0];
  if (
    layers.some((_ref165) => {
      let offset2 = _ref165.offset;
      return offset2.x !== layer.offset.x || offset2.y !== layer.offset.y;
    })
  ) {
    if (isOptional) return [];
    throw new Refusal(
      "With solid = empty, all source layers need the same offset. Align them, or use one.",
    );
  }
  const bounds = extentOf(level);
  const cells = bounds.left < bounds.right ? subtract(regionOf([bounds]), paintOf(layers)) : [];
  const _traitsOf = traitsOf(PLAIN_TILE, layer.tags),
    traits = _traitsOf[0];
  const offset = offsetOf(layer, level);
  return [
    Object.assign(
      Object.assign({}, traits),
      {},
      { isEmpty: true, layer, offset, cells, count: areaOf(cells), flips: 0 },
    ),
  ];
}
function offsetOf(_ref166, _ref167) {
  let offset = _ref166.offset;
  let grid = _ref167.grid;
  return transform(screenToObject(grid), offset);
}

// src/core/plan/relevance.ts
var identityKey = (tile) => [tile.id, tile.tileset, tagsKey(tile), collisionKey(tile)].join();
var anyRuleKey = (tile) =>
  traitsOf(tile, [])
    .map((_ref168) => {
      let classNames = _ref168.classNames,
        properties = _ref168.properties,
        shapes = _ref168.shapes;
      return [classNames, tagsKey({ className: "", properties }), shapes.length > 0].join();
    })
    .join();
function tileKeyFor(settings, withClues) {
  if (withClues === void 0) {
    withClues = false;
  }
  const _rulesOf = rulesOf(settings),
    solid = _rulesOf.solid,
    bridges2 = _rulesOf.bridges;
  const isAuto = solid.kind === "auto";
  const rules = flatMap([solid, bridges2], (rule2) =>
    (rule2 == null ? void 0 : rule2.kind) === "clauses" ? [rule2] : [],
  );
  const terms = flatMap(rules, (rule2) => {
    var _a;
    return conditionsOf(rule2).concat((_a = rule2.whole) != null ? _a : []);
  });
  const mayBeSolid = (traits) =>
    isAuto ||
    terms.some((_ref169) => {
      let kind = _ref169.kind;
      return kind === "layer";
    }) ||
    matches(solid, traits);
  const keyOf2 = (traits) => [
    terms.map((term) => hasTerm(term, traits)),
    terms.map((term) => {
      var _a;
      return (
        "name" in term &&
        ((_a = findProperty(traits.properties, term.name)) == null ? void 0 : _a.isInherited)
      );
    }),
    isAuto || withClues
      ? cluesOf(traits).map((_ref170) => {
          let term = _ref170.term;
          return formatCondition(term);
        })
      : [],
    mayBeSolid(traits) && materialKey(materialOf(traits, settings)),
    mayBeSolid(traits) && optsOutOfOneWay(traits),
  ];
  const keyOfTile = (tile) => {
    const all = traitsOf(tile, []);
    const hasGeometry = isAuto || (settings.tileShapes && all.some(mayBeSolid));
    const inherits = hasDefaults(tile) && all.some(mayBeSolid) ? "+" : "";
    return JSON.stringify(all.map(keyOf2)) + inherits + (hasGeometry ? collisionKey(tile) : "");
  };
  if (settings.groupBy.some((name) => plain(name) === "tile")) return keyOfTile;
  const known2 = dictionary();
  const brief = (_ref171) => {
    let name = _ref171.name,
      text = _ref171.text,
      isInherited = _ref171.isInherited,
      members = _ref171.members;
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
function collisionKey(_ref172) {
  let collision = _ref172.collision;
  const withoutValues = (name, value) => (name === "value" ? void 0 : value);
  return collision ? JSON.stringify(collision, withoutValues) : "";
}
function needsTilesets(_ref173) {
  let solid = _ref173.solid,
    bridges2 = _ref173.bridges,
    groupBy2 = _ref173.groupBy,
    tileShapes = _ref173.tileShapes;
  if (bridges2 !== "") return true;
  return solid !== "empty" && (solid !== "all" || tileShapes || groupBy2.length > 0);
}

// src/core/sync/role.ts
var WALLS = { className: "collision", color: "#ff8000" };
var SENSORS = { className: "", color: "#00b4ff" };
function roleEdits(_ref174, _ref175, wasSensor) {
  let layer = _ref174.layer,
    name = _ref174.name;
  let sensor2 = _ref175.sensor;
  const _ref176 = sensor2 ? [SENSORS, WALLS] : [WALLS, SENSORS],
    look = _ref176[0],
    other = _ref176[1];
  const properties = { collidable: sensor2 ? void 0 : true };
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
  const map = target.map,
    layer = target.layer,
    lost = target.lost,
    preset = target.preset;
  const ledger = readLedger(layer);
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
  const _ref177 = preset != null ? preset : readDefaults(map).walls,
    settings = _ref177.settings;
  const className =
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
function refreshesOnSave(_ref178) {
  let layer = _ref178.layer;
  var _a;
  const onSave = settingProperties(layer).filter((_ref179) => {
    let name = _ref179.name;
    return settingCalled(name) === "onSave";
  });
  return (_a = readSettings(onSave, "this layer").onSave) != null ? _a : DEFAULTS.onSave;
}
function settingProperties(layer) {
  var _a;
  return ((_a = layer == null ? void 0 : layer.properties) != null ? _a : []).filter((_ref180) => {
    let name = _ref180.name;
    return !BOOKKEEPING.includes(withColon(name));
  });
}
function settingsWithClass(_ref181, className) {
  let map = _ref181.map,
    layer = _ref181.layer;
  const own = settingProperties(layer).filter((_ref182) => {
    let isInherited = _ref182.isInherited;
    return !isInherited;
  });
  return own.concat(classSettings(map, className));
}
function classSettings(map, className) {
  const defaults = className === "" ? [] : map.readLayerDefaults(className);
  return defaults.filter((_ref183) => {
    let name = _ref183.name;
    return !BOOKKEEPING.includes(withColon(name));
  });
}
var NO_CELLS = { patches: [], missingTilesets: [], missingImages: [] };
var NO_OBJECTS = { objects: [], missingFiles: [] };
function readLevel(target, keyOf2) {
  const map = target.map,
    layer = target.layer;
  const grid = map.grid;
  if (grid.width < 1 || grid.height < 1) {
    throw new Refusal(
      \`The map's tile size is \${grid.width} by \${grid.height}. Set it in Map Properties.\`,
    );
  }
  const origin = totalOffset(layer);
  let painted = 0;
  const read = (source, key) => {
    const kind = isTileLayer(source) ? "tiles" : "objects";
    const cells = kind === "tiles" ? map.readCells(source, key) : NO_CELLS;
    const objects = kind === "objects" ? map.readSourceObjects(source) : NO_OBJECTS;
    cells.patches.forEach((patch) => checkLimit("cells", (painted += areaOf(patch.cells))));
    const _totalOffset = totalOffset(source),
      x = _totalOffset.x,
      y = _totalOffset.y;
    const offset = { x: x - origin.x, y: y - origin.y };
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
function checkTilesets(_ref184, settings, ledger) {
  let layers = _ref184.layers,
    cuts = _ref184.cuts;
  const files = unique(flatMap(layers.concat(cuts), (layer) => layer.missingFiles));
  if (files.length > 0) {
    throw new Refusal(
      \`The file \${files.join(" and ")} is missing or damaged, and objects that the colliders depend on need it. Restore it, and if the map is open, reopen it.\`,
    );
  }
  const missing = unique(flatMap(layers, (layer) => layer.missingTilesets));
  if (missing.length === 0) return;
  const hadOneWay = ledger.looks.some((look) => oneWayFlag(materialOfLook(look).properties));
  if (!needsTilesets(settings) && !hadOneWay) return;
  throw new Refusal(
    \`The file \${missing.join(" and ")} is missing or damaged, and the colliders depend on it. Restore it, and if the map is open, reopen it.\`,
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
  const selected = withContents(map, selection);
  const chosen = expand(map, selection);
  return (target) =>
    selected.some((each) => each === target.layer) ||
    inputsOf(target).some((layer) => chosen.includes(layer) && canBeSource(layer));
}
function inputsOf(target) {
  return layersOf(target).concat(withContents(target.map, target.cuts));
}
function targetsFor(map, selection) {
  var _a, _b;
  const selected = withContents(map, selection);
  const chosen = expand(map, selection).filter(canBeSource);
  const isSelected = (_ref185) => {
    let layer = _ref185.layer;
    return selected.some((each) => each === layer);
  };
  const all = allTargets(map);
  const targets = all.filter(touchedBy(map, selection));
  const used = flatMap(targets, inputsOf);
  const joined2 = asSelected(
    map,
    selection,
    chosen.filter((layer) => !used.includes(layer)),
  );
  const likeliest = targets.some(isSelected) ? targets.filter(isSelected) : targets;
  const home =
    (_a = likeliest.find((each) => !isSensorLayer(each))) != null ? _a : likeliest.find(isSelected);
  if (!home) {
    if (joined2.length > 0) return targets.concat(newTarget(map, joined2));
    const _ref186 = (_b = targets[0]) != null ? _b : {},
      sources = _ref186.sources,
      cuts = _ref186.cuts;
    return sources
      ? targets.concat(
          Object.assign(Object.assign({}, newTarget(map, sources)), {}, { cuts, isOptional: true }),
        )
      : [];
  }
  const isRepair = selection.some((each) => each === home.layer) && chosen.length > 0;
  const sourcesOf = (_ref187) => {
    let sources = _ref187.sources,
      lost = _ref187.lost;
    return String([
      sources.map((_ref188) => {
        let id = _ref188.id;
        return id;
      }),
      lost,
    ]);
  };
  const twins = all.filter(
    (each) => isSensorLayer(each) && !isSensorLayer(home) && sourcesOf(each) === sourcesOf(home),
  );
  const absent = twins.filter((_ref189) => {
    let layer = _ref189.layer;
    return !targets.some((each) => each.layer === layer);
  });
  return targets.concat(joined2.length > 0 ? absent : []).map((target) => {
    if (
      target !== home &&
      !twins.some((_ref190) => {
        let layer = _ref190.layer;
        return layer === target.layer;
      })
    )
      return target;
    const grown = Object.assign(
      Object.assign({}, target),
      {},
      { sources: target.sources.concat(joined2), joined: joined2 },
    );
    return isRepair ? repaired(grown, selected) : grown;
  });
}
function asSelected(map, selection, layers) {
  const isWhole2 = (group) =>
    selection.includes(group) && expand(map, [group]).every((layer) => layers.includes(layer));
  const outermost = (layer) =>
    (isTileLayer(layer) && withGroups(layer.parent).filter(isWhole2).pop()) || layer;
  return unique(layers.map(outermost));
}
function repaired(target, selected) {
  const isSure = (source) =>
    selected.includes(source) ||
    !target.guessed.some((_ref191) => {
      let layer = _ref191.layer;
      return layer === source;
    });
  return Object.assign(
    Object.assign({}, target),
    {},
    { sources: target.sources.filter(isSure), lost: [], guessed: [] },
  );
}
function layersCalled(map, name) {
  const usable = map.layers.filter((layer) => hasTargets(map, [layer]));
  const byPath = usable.filter((layer) => pathOf(layer) === name);
  const namesakes = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
  const likelier = namesakes.filter((layer) => layer.kind !== "objects" || isGenerated(layer));
  const found = likelier.length > 0 ? likelier : namesakes;
  const list = (layers) => unique(layers.map((layer) => \`"\${pathOf(layer)}"\`)).join(", ");
  if (found.length === 0) {
    const tileLayers = list(map.layers.filter(isTileLayer)) || "none";
    const objects = list(usable.filter((layer) => layer.kind === "objects" && canBeSource(layer)));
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
function targetsWithDefaults(map, _ref192) {
  let adds = _ref192.adds,
    applies = _ref192.applies;
  const existing = allTargets(map);
  if (!applies && !(adds && namesSources(map))) return existing;
  const _readDefaults = readDefaults(map),
    walls2 = _readDefaults.walls,
    sensors = _readDefaults.sensors;
  const targets = existing.slice();
  const free2 = existing.slice();
  [walls2, ...sensors].forEach((recipe) => {
    const homes = homesOf(map, recipe, free2, sensors);
    homes.forEach((home) => {
      free2.splice(free2.indexOf(home), 1);
      if (applies) targets[targets.indexOf(home)] = following(home, recipe);
    });
    const sources = layersNamed(map, recipe.sources);
    if (adds && homes.length === 0 && sources.length > 0 && walls2.sources.length > 0) {
      targets.push(madeFrom(map, recipe, sources));
    }
  });
  const getsSensors = targets.some((_ref193) => {
    let preset = _ref193.preset;
    return preset == null ? void 0 : preset.settings.sensor;
  });
  return targets.map((target) => Object.assign(Object.assign({}, target), {}, { getsSensors }));
}
function targetsOrDefault(map, selection) {
  const isFirst = !map.layers.some(isGenerated);
  const targets = isFirst ? targetsWithDefaults(map, { adds: true, applies: false }) : [];
  const first = targets[0];
  if (!(first == null ? void 0 : first.preset)) {
    if (!isFirst || hasTargets(map, selection) || !namesSources(map)) {
      return targetsFor(map, selection);
    }
    throw new Refusal(\`\${lackOfSources(map)} Select the layer with the solid tiles.\`);
  }
  const used = flatMap(targets, (each) => layersOf(each).concat(expand(map, each.cuts)));
  const others = expand(map, selection).filter((layer) => !used.includes(layer));
  if (expand(map, selection).some((layer) => layersOf(first).includes(layer))) {
    first.sources = first.sources.concat(others);
  } else if (others.length > 0) {
    const names = listed(
      others.map((_ref194) => {
        let name = _ref194.name;
        return quoted(name);
      }),
    );
    first.preset.notes.push(\`as the project's default says, and not from \${names}\`);
  }
  return targets;
}
function lackOfSources(map) {
  const names = readDefaults(map).walls.sources.map(quoted);
  return \`This map has no layer \${listed(names, "or")}, which the project's default names.\`;
}
function hasTargetsOrDefault(map, selection) {
  return hasTargets(map, selection) || (namesSources(map) && !map.layers.some(isGenerated));
}
function homesOf(map, recipe, free2, sensors) {
  var _a, _b;
  const kin = free2.filter((each) => {
    var _a2;
    return isSensorLayer(each) === ((_a2 = recipe.settings.sensor) != null ? _a2 : false);
  });
  if (recipe.sources.length === 0 && !sensors.includes(recipe)) return kin;
  const layers = expand(map, layersNamed(map, recipe.sources));
  const isNamesake = (each, _ref195) => {
    let name = _ref195.name;
    return plain(each.name) === plain(name);
  };
  const related = kin.filter((each) => layersOf(each).some((layer) => layers.includes(layer)));
  const home =
    (_b =
      (_a = related.find((each) => isNamesake(each, recipe))) != null
        ? _a
        : related.find((each) => !sensors.some((other) => isNamesake(each, other)))) != null
      ? _b
      : kin.find((each) => isNamesake(each, recipe));
  return home ? [home] : [];
}
function madeFrom(map, recipe, sources) {
  const absent = recipe.sources.filter((name) => layersNamed(map, [name]).length === 0);
  const notes = absent.map((name) => \`this map has no layer \${quoted(name)}\`);
  return Object.assign(
    Object.assign({}, newTarget(map, sources, recipe.name)),
    {},
    { cuts: layersNamed(map, recipe.cuts), preset: { settings: recipe.settings, notes } },
  );
}
function following(target, recipe) {
  const _recipe$settings$soli = recipe.settings.solid,
    solid = _recipe$settings$soli === void 0 ? DEFAULTS.solid : _recipe$settings$soli;
  const own = () =>
    readStored(Object.assign(Object.assign({}, target), {}, { lost: [] })).settings.solid;
  const settings = Object.assign(
    Object.assign({}, recipe.settings),
    {},
    { solid: solid === DEFAULTS.solid ? own() : solid },
  );
  const sources = layersNamed(target.map, recipe.sources);
  if (sources.length === 0)
    return Object.assign(Object.assign({}, target), {}, { preset: { settings, notes: [] } });
  const cuts = layersNamed(target.map, recipe.cuts);
  const only = (some, rest) => some.filter((layer) => !rest.includes(layer));
  const notes = [
    ...only(target.sources, sources).map((_ref196) => {
      let name = _ref196.name;
      return \`no longer made from \${quoted(name)}\`;
    }),
    ...only(target.cuts, cuts).map((_ref197) => {
      let name = _ref197.name;
      return \`\${quoted(name)} is no longer cut out\`;
    }),
    ...only(cuts, target.cuts).map((_ref198) => {
      let name = _ref198.name;
      return \`\${quoted(name)} is now cut out\`;
    }),
  ];
  const joined2 = only(sources, target.sources);
  const found = { lost: [], guessed: [], lostCuts: [] };
  return Object.assign(
    Object.assign(Object.assign({}, target), found),
    {},
    { sources, joined: joined2, cuts, preset: { settings, notes } },
  );
}
function layersNamed(map, names) {
  const usable = map.layers.filter((layer) => canBeSource(layer) && hasTargets(map, [layer]));
  const spellings = flatMap(usable, (layer) => [pathOf(layer), layer.name]);
  const layers = flatMap(names, (name) => {
    const spelling2 = spellings.includes(name)
      ? name
      : spellings.find((each) => plain(each) === plain(name));
    return spelling2 === void 0 ? [] : layersCalled(map, spelling2).filter(canBeSource);
  });
  return unique(layers);
}

// src/core/model/piece.ts
function isDrawn(_ref199) {
  let object = _ref199.object;
  return object !== void 0 && !object.placed;
}
function oncePerTile(pieces) {
  return pieces.filter((_ref200, i) => {
    if (i === (i | 0)) i |= 0;
    let cells = _ref200.cells;
    return i === 0 || cells !== pieces[i - 1].cells;
  });
}
function countOf(pieces) {
  return oncePerTile(pieces).reduce((sum2, _ref201) => {
    let count = _ref201.count;
    return sum2 + count;
  }, 0);
}

// src/core/rules/verdicts.ts
function verdictOn(piece) {
  const clues = cluesOf(piece);
  const decider = clues.find((_ref202) => {
    let meaning = _ref202.meaning;
    return meaning !== "bridge" && meaning !== "unclear";
  });
  const isSolid =
    (decider == null ? void 0 : decider.meaning) === "solid" ||
    (decider == null ? void 0 : decider.meaning) === "oneWay";
  const isWall =
    isSolid &&
    !clues.some((_ref203) => {
      let meaning = _ref203.meaning;
      return meaning === "oneWay";
    });
  const sensor2 = isWall
    ? void 0
    : clues.find((_ref204) => {
        let meaning = _ref204.meaning;
        return meaning === "sensor";
      });
  return { piece, clues, decider, isSolid, sensor: sensor2 };
}
function solidRule(verdicts, base) {
  const reasons = verdicts.filter((_ref205) => {
    let isSolid = _ref205.isSolid;
    return isSolid;
  });
  const others = verdicts.filter((_ref206) => {
    let isSolid = _ref206.isSolid;
    return !isSolid;
  });
  return coveringRule(
    base,
    reasons,
    (_ref207) => {
      let decider = _ref207.decider;
      return decider;
    },
    others,
  );
}
function sensorRule(verdicts) {
  const sensors = verdicts.filter((_ref208) => {
    let sensor2 = _ref208.sensor;
    return sensor2;
  });
  const others = verdicts.filter((_ref209) => {
    let sensor2 = _ref209.sensor;
    return !sensor2;
  });
  return sensors.length > 0
    ? coveringRule(
        void 0,
        sensors,
        (_ref210) => {
          let sensor2 = _ref210.sensor;
          return sensor2;
        },
        others,
      )
    : void 0;
}
function coveringRule(base, wanted, reasonOf, others) {
  const clauseFor = (term) => {
    const exceptions = distinctTerms(
      others
        .filter((_ref211) => {
          let piece = _ref211.piece;
          return hasTerm(term, piece);
        })
        .map((_ref212) => {
          let decider = _ref212.decider;
          return decider;
        }),
    ).map((each) => Object.assign(Object.assign({}, each), {}, { not: true }));
    return term.kind === "all" && exceptions.length > 0 ? exceptions : [term, ...exceptions];
  };
  const rule2 = ruleOf(base ? [clauseFor(base)] : []);
  distinctTerms(wanted.map(reasonOf)).forEach((term) => {
    const isNeeded = wanted.some((_ref213) => {
      let piece = _ref213.piece;
      return hasTerm(term, piece) && !matches(rule2, piece);
    });
    if (isNeeded) rule2.clauses.push(clauseFor(term));
  });
  return rule2;
}
function distinctTerms(clues) {
  const terms = [];
  const spellings = [];
  clues.forEach((clue) => {
    const spelling2 = clue ? formatCondition(clue.term).toLowerCase() : "";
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
  const reading = readUnmarked(
    verdicts.filter((_ref214) => {
      let piece = _ref214.piece;
      return !isDrawn(piece);
    }),
    level,
  );
  return Object.assign(Object.assign({}, reading), {}, { rule: solidRule(verdicts, reading.base) });
}
function readUnmarked(verdicts, level) {
  const piecesWith = (test) =>
    verdicts.filter(test).map((_ref215) => {
      let piece = _ref215.piece;
      return piece;
    });
  const solidBy = function () {
    for (
      var _len2 = arguments.length, ranks = new Array(_len2), _key2 = 0;
      _key2 < _len2;
      _key2++
    ) {
      ranks[_key2] = arguments[_key2];
    }
    return piecesWith((_ref216) => {
      let clues = _ref216.clues;
      return clues.some((_ref217) => {
        let meaning = _ref217.meaning,
          rank2 = _ref217.rank;
        return meaning === "solid" && ranks.includes(rank2);
      });
    });
  };
  const unmarked = piecesWith((_ref218) => {
    let decider = _ref218.decider;
    return !decider;
  });
  const shaped = unmarked.filter((_ref219) => {
    let shapes = _ref219.shapes;
    return shapes.length > 0;
  });
  const plain2 = unmarked.filter((_ref220) => {
    let shapes = _ref220.shapes;
    return shapes.length === 0;
  });
  const tilesIn2 = (pieces) => counted(countOf(pieces), "tile");
  if (solidBy("solid flag", "layer").length > 0) {
    const isSplit =
      verdicts.some((_ref221) => {
        let decider = _ref221.decider;
        return decider == null ? void 0 : decider.isPermission;
      }) && unmarked.length > 0;
    if (isSplit) return { doubt: \`Left out \${tilesIn2(unmarked)} that lack the others' flag.\` };
    return countOf(shaped) >= FEW_TILES
      ? { doubt: \`Left out \${tilesIn2(shaped)} that have collision shapes but no flag.\` }
      : {};
  }
  const withShapes = shaped.length > 0 ? SHAPES2 : void 0;
  if (solidBy("solid kind").length > 0) return { base: withShapes };
  if (
    verdicts.some((_ref222) => {
      let decider = _ref222.decider;
      return decider == null ? void 0 : decider.isPermission;
    })
  )
    return { base: ALL };
  if (
    level.layers.every((_ref223) => {
      let name = _ref223.name;
      return isCollisionName(name);
    })
  )
    return { base: ALL };
  const walls2 = solidBy("likely kind", "faint");
  if (plain2.length === 0) return { base: walls2.length > 0 ? withShapes : ALL };
  if (walls2.length + shaped.length === 0) return { base: ALL };
  const marked = piecesWith((_ref224) => {
    let piece = _ref224.piece,
      decider = _ref224.decider,
      isSolid = _ref224.isSolid;
    return decider ? isSolid : piece.shapes.length > 0;
  });
  const share = countOf(marked) / (countOf(marked) + countOf(plain2));
  const onlyMarked = { base: withShapes };
  const isPainted = plain2.some((_ref225) => {
    let object = _ref225.object;
    return !object;
  });
  if (countOf(marked) + countOf(plain2) < FEW_TILES) return { base: ALL };
  if (isPainted && hemsIn(marked, plain2, level)) return onlyMarked;
  const lack = shaped.length > 0 ? "no collision shape" : "no sign of being a wall";
  const leftOut = Object.assign(
    Object.assign({}, onlyMarked),
    {},
    { doubt: \`Left out \${tilesIn2(plain2)} with \${lack}.\` },
  );
  const filled = { base: ALL, doubt: \`Took \${tilesIn2(plain2)} with \${lack} for solid.\` };
  if (shaped.length === 0) {
    if (share >= 0.5) return leftOut;
    return solidBy("likely kind").length > 0 && share >= 0.1 ? filled : { base: ALL };
  }
  const countBuilt = (build) =>
    countOf(shaped.filter((piece) => !piece.object && buildOf(piece) === build));
  const areExceptions = countBuilt("block") === 0 && countBuilt("ground") >= countBuilt("prop");
  if (areExceptions && isPainted && share <= 0.8) return share <= 0.5 ? { base: ALL } : filled;
  return share < 0.2 ? filled : leftOut;
}

// src/core/plan/review.ts
function offerFor(_ref226) {
  let choice2 = _ref226.choice,
    level = _ref226.level,
    settings = _ref226.settings;
  const verdicts = choice2.verdicts,
    stored = choice2.rule;
  if (choice2.guess || settings.solid === "empty") return void 0;
  const rule2 = settings.sensor ? sensorRule(verdicts) : guessRule(verdicts, level).rule;
  if (!rule2) return void 0;
  const moved2 = verdicts.filter((_ref227) => {
    let piece = _ref227.piece;
    return matches(rule2, piece) !== matches(stored, piece);
  });
  if (moved2.length === 0) return void 0;
  const isDecisive = (_ref228) => {
    let meaning = _ref228.meaning,
      rank2 = _ref228.rank;
    return meaning === "solid" && rank2 !== "faint" && rank2 !== "likely kind";
  };
  const causes = flatMap(moved2, (_ref229) => {
    let clues = _ref229.clues;
    return clues;
  }).concat(
    flatMap(verdicts, (_ref230) => {
      let clues = _ref230.clues;
      return clues.filter(isDecisive);
    }),
  );
  const known2 = namesIn2(stored);
  const news = namesIn2(ruleOf([distinctTerms(causes)])).filter((name) => !known2.includes(name));
  return { rule: rule2, news: namesIn2(rule2).filter((name) => news.includes(name)) };
}
function sensorOfferFor(_ref231) {
  let choice2 = _ref231.choice,
    settings = _ref231.settings;
  const verdicts = choice2.verdicts,
    stored = choice2.rule;
  const rule2 = settings.sensor ? void 0 : sensorRule(verdicts);
  const isClash = verdicts.some((_ref232) => {
    let piece = _ref232.piece,
      sensor2 = _ref232.sensor,
      isSolid = _ref232.isSolid;
    return sensor2 && !isSolid && matches(stored, piece);
  });
  return rule2 && !isClash
    ? { rule: rule2, news: namesIn2(rule2).map((name) => \`sensor \${name}\`) }
    : void 0;
}
function namesIn2(rule2) {
  const nameOf = (condition) =>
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
function diffWarnings(changes, _ref233) {
  let replace = _ref233.replace,
    rebuild = _ref233.rebuild;
  const deleted = changes.deleted,
    withheld = changes.withheld;
  const match = \`To match the tiles again, \${replace}.\`;
  const warnings = [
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
      \`may be left over from a merge or a copy: the tiles need no such collider. If it is yours, give it a name. If not, delete it, or \${rebuild}.\`,
    ),
    ...about(changes.clashes, "has the same id as another object. Cut and paste one of the two."),
  ];
  const add = (isDue, text) => isDue && warnings.push({ text });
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
  const warnings = objects.slice(0, MAX_LISTED).map((_ref234) => {
    let id = _ref234.id,
      name = _ref234.name;
    return { text: \`Collider \${id}\${name ? \` "\${name}"\` : ""} \${problem}\`, object: id };
  });
  const more = objects.length - MAX_LISTED;
  return more > 0
    ? warnings.concat({ text: \`The same goes for \${counted(more, "more collider")}.\` })
    : warnings;
}

// src/core/rules/wording.ts
function describeRule(_ref235) {
  let clauses = _ref235.clauses;
  return clauses.map(describeClause).join(", and ");
}
function describeClause(clause) {
  const isEmpty = (_ref236) => {
    let kind = _ref236.kind,
      not = _ref236.not;
    return kind === "empty" && !not;
  };
  const traits = clause
    .filter((each) => !isEmpty(each) && (each.kind !== "all" || each.not))
    .map(describeCondition);
  const noun = clause.some(isEmpty) ? "unpainted cells" : traits.length > 0 ? "tiles" : "all tiles";
  return \`\${noun} \${listed(traits)}\`.trim();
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
      return \`\${having} collision shapes\`;
    case "class":
      return \`\${not ? "not " : ""}of class "\${condition.name}"\`;
    default: {
      const value = condition.value === void 0 ? "" : \` = \${condition.value}\`;
      const place = condition.kind === "layer" ? "on a layer " : "";
      return \`\${place}\${having} "\${condition.name}"\${value}\`;
    }
  }
}

// src/core/plan/summary.ts
function describePlan(plan) {
  const _plan$tally = plan.tally,
    cells = _plan$tally.cells,
    objects = _plan$tally.objects;
  const solid = plan.settings.solid;
  const parts = [
    \`\${describeCounts(plan)} from \${describeSources(plan)} (solid: \${solid})\${describeChoice(plan)}\`,
  ];
  parts.push(...methodNotes(plan), ...sourceNotes(plan));
  if (cells + objects > 0) {
    plan.unusedNames.forEach((name) => parts.push(\`no solid tile has "\${name}"\`));
  }
  return parts.join("; ");
}
function methodNotes(_ref237) {
  let colliders = _ref237.colliders,
    census = _ref237.census,
    isStaggered = _ref237.isStaggered,
    settings = _ref237.settings;
  const merge = settings.merge,
    slopes2 = settings.slopes,
    wallThickness = settings.wallThickness;
  if (!isStaggered) {
    const hasSlopes =
      census.others > 0 &&
      colliders.some((_ref238) => {
        let figure = _ref238.figure,
          material = _ref238.material;
        return figure.shape === "polygon" && !oneWayFlag(material.properties);
      });
    const isSeamless = merge === "convex" || merge === "outline";
    return hasSlopes && !isSeamless ? ["merge = convex joins the slopes without seams"] : [];
  }
  const effects = [
    merge !== "convex" && slopes2 === "keep" && "they get outlines (merge = convex fills them)",
    wallThickness > 0 && "wallThickness has no effect",
  ].filter((effect) => effect !== false);
  const cause = "staggered and hexagonal cells are not rectangles";
  return effects.length > 0 ? [\`\${cause}, so \${effects.join(" and ")}\`] : [];
}
function describeSources(_ref239) {
  let _ref239$tally = _ref239.tally,
    cells = _ref239$tally.cells,
    objects = _ref239$tally.objects;
  const tiles = cells > 0 || objects === 0 ? [counted(cells, "tile")] : [];
  return listed(tiles.concat(objects > 0 ? [counted(objects, "object")] : []));
}
function describeChoice(_ref240) {
  let level = _ref240.level,
    choice2 = _ref240.choice,
    settings = _ref240.settings;
  const taken =
    choice2.solid.length > 0 && choice2.solid.every(isDrawn) && !settings.sensor
      ? "the shapes as drawn"
      : describeRule(choice2.rule);
  return level.layers.length > 0 ? \`: on \${namesOf2(level.layers)}, \${taken}\` : "";
}
function sourceNotes(_ref241) {
  let tally = _ref241.tally,
    level = _ref241.level,
    settings = _ref241.settings;
  const cells = tally.cells,
    shaped = tally.shaped,
    otherObjects = tally.otherObjects,
    skipped = tally.skipped,
    bridges2 = tally.bridges,
    idle = tally.idle;
  const plain2 = cells - shaped;
  const isPartly = !settings.sensor && idle.length < level.layers.length;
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
  const names = layers.map((_ref242) => {
    let name = _ref242.name;
    return quoted(name);
  });
  const more = names.length - 3;
  return listed(more > 1 ? names.slice(0, 3).concat(counted(more, "more layer")) : names);
}
function describeCounts(_ref243) {
  let census = _ref243.census;
  const counts = {
    rectangle: census.rectangles,
    outline: census.outlines,
    "other shape": census.others,
  };
  const kinds = Object.entries(counts)
    .filter((_ref244) => {
      let count = _ref244[1];
      return count > 0;
    })
    .map((_ref245) => {
      let noun = _ref245[0],
        count = _ref245[1];
      return counted(count, noun);
    });
  return listed(kinds) || "no colliders";
}

// src/core/rules/candidates.ts
var MAX_VALUES = 12;
function candidateRules(pieces, first) {
  if (first === void 0) {
    first = [];
  }
  const verdicts = pieces
    .filter((_ref246) => {
      let isEmpty = _ref246.isEmpty;
      return !isEmpty;
    })
    .map(verdictOn);
  const solid = verdicts
    .filter((_ref247) => {
      let isSolid = _ref247.isSolid;
      return isSolid;
    })
    .map((_ref248) => {
      let decider = _ref248.decider;
      return decider;
    });
  const terms = termsOn(pieces);
  const single = (condition) => ruleOf([[condition]]);
  const rules = first.concat(
    [void 0, { kind: "shapes" }, { kind: "all" }].map((base) => solidRule(verdicts, base)),
    distinctTerms(solid).map(single),
    terms.filter((term) => mentionsSolidity(formatCondition(term))).map(single),
    [single({ kind: "shapes" }), single({ kind: "all" })],
    terms.map(single),
    [single({ kind: "empty" })],
    terms.map((term) => single(Object.assign(Object.assign({}, term), {}, { not: true }))),
  );
  const seen = dictionary();
  const candidates = [];
  rules.forEach((rule2) => {
    const takes2 = pieces.map((piece) => matches(rule2, piece));
    const count = countOf(
      pieces.filter((_, i) => {
        if (i === (i | 0)) i |= 0;
        return takes2[i];
      }),
    );
    if (count === 0 || seen[takes2.join()]) return;
    seen[takes2.join()] = true;
    candidates.push({ rule: formatRule(rule2), words: describeRule(rule2), count });
  });
  return candidates;
}
function termsOn(pieces) {
  const byName = dictionary();
  const add = (name, value, term) => {
    var _a, _b, _c, _d;
    (_d = (_b = (_a = byName[name]) != null ? _a : (byName[name] = dictionary()))[
      (_c = \`=\${comparable(value)}\`)
    ]) != null
      ? _d
      : (_b[_c] = term);
  };
  pieces.forEach((_ref249) => {
    let classNames = _ref249.classNames,
      properties = _ref249.properties;
    classNames.forEach((name) => add("class", name, { kind: "class", name }));
    withMembers(properties).forEach((each) => {
      const name = each.name,
        text = each.text;
      if (each.members || plain(name).startsWith(PREFIX)) return;
      const isFlag2 = ["", "true", "false"].includes(plain(text));
      const value = isFlag2 ? (isTrue(each) ? void 0 : "false") : text.trim();
      add(\`property:\${plain(name)}\`, value != null ? value : "true", {
        kind: "property",
        name,
        value,
      });
    });
  });
  const terms = [];
  Object.keys(byName)
    .sort()
    .forEach((name) => {
      var _a;
      const found = Object.values((_a = byName[name]) != null ? _a : {});
      if (found.length <= MAX_VALUES || name === "class") terms.push(...found.slice(0, 50));
    });
  return terms.filter(canBeWritten);
}

// src/core/plan/advice.ts
var NEARLY_ALL = 0.95;
function candidatesFor(level) {
  const pieces = piecesOf2(level);
  const _guessRule = guessRule(pieces.map(verdictOn), level),
    rule2 = _guessRule.rule;
  return candidateRules(pieces.concat(unpaintedPieces(level, true)), [rule2]);
}
function doubtAbout(plan) {
  var _a, _b;
  const _plan$choice = plan.choice,
    guess = _plan$choice.guess,
    verdicts = _plan$choice.verdicts,
    solid = _plan$choice.solid;
  if (!guess || plan.settings.sensor || solid.length === 0) return void 0;
  const isDedicated = plan.level.layers.every((_ref250) => {
    let name = _ref250.name;
    return isCollisionName(name);
  });
  const filled = verdicts
    .filter((_ref251) => {
      let piece = _ref251.piece,
        decider = _ref251.decider;
      return (
        (decider == null ? void 0 : decider.meaning) !== "oneWay" && matches(guess.rule, piece)
      );
    })
    .map((_ref252) => {
      let piece = _ref252.piece;
      return piece;
    })
    .filter((_ref253) => {
      let shapes = _ref253.shapes;
      return shapes.length === 0 || !plan.settings.tileShapes;
    });
  const sensors = verdicts
    .filter((_ref254) => {
      let sensor2 = _ref254.sensor;
      return sensor2;
    })
    .map((_ref255) => {
      let piece = _ref255.piece;
      return piece;
    });
  const isByDefault = ((_a = guess.base) == null ? void 0 : _a.kind) === "all";
  const share = coverage(cellsOf(isByDefault ? filled.concat(sensors) : solid), plan.level);
  if (share >= (isByDefault && !isDedicated ? NEARLY_ALL : 1)) {
    const isWhole2 = share === 1 && sensors.length === 0;
    return \`\${isWhole2 ? "The" : "Nearly the"} whole map came out solid.\`;
  }
  const unclear = verdicts.filter((_ref256) => {
    let decider = _ref256.decider;
    return !decider;
  });
  const _termsMeaning = termsMeaning("unclear", unclear),
    puzzle = _termsMeaning[0];
  return (_b = guess.doubt) != null
    ? _b
    : puzzle && \`It is not clear what \${puzzle} says about being solid.\`;
}
function tipsFor(plan) {
  if (plan.settings.sensor || plan.choice.solid.length === 0) return [];
  return flatMap([idleLayers, bridges, slopes, platforms, misnamedWalls], (tips) => tips(plan));
}
function idleLayers(_ref257) {
  let choice2 = _ref257.choice,
    level = _ref257.level,
    settings = _ref257.settings,
    tally = _ref257.tally;
  const ofOtherUse = choice2.verdicts
    .filter((_ref258) => {
      let sensor2 = _ref258.sensor,
        clues = _ref258.clues;
      return (
        sensor2 ||
        clues.some((_ref259) => {
          let meaning = _ref259.meaning;
          return meaning === "bridge";
        })
      );
    })
    .map((_ref260) => {
      let piece = _ref260.piece;
      return piece.layer;
    });
  const names = tally.idle
    .filter((layer) => layer.patches.length + layer.objects.length > 0)
    .filter((layer) => !ofOtherUse.includes(layer) && !isBackdrop(layer, level))
    .map((_ref261) => {
      let name = _ref261.name;
      return quoted(name);
    });
  if (names.length === 0) return [];
  return [
    \`Nothing on \${listed(names)} is solid under the rule "\${settings.solid}". If it should be, give that layer the property "solid" and set solid to auto.\`,
  ];
}
function bridges(_ref262) {
  let _ref262$choice = _ref262.choice,
    verdicts = _ref262$choice.verdicts,
    rule2 = _ref262$choice.rule,
    level = _ref262.level,
    settings = _ref262.settings;
  const isOver = (_ref263) => {
    let piece = _ref263.piece;
    return piece.layer !== level.layers[0] && !matches(rule2, piece);
  };
  const _ref264 = settings.bridges === "" ? termsMeaning("bridge", verdicts.filter(isOver)) : [],
    term = _ref264[0];
  return term ? [\`To let bridges clear what is solid beneath them, set bridges to \${term}.\`] : [];
}
function solidAs(word, _ref265) {
  let _ref265$choice = _ref265.choice,
    verdicts = _ref265$choice.verdicts,
    rule2 = _ref265$choice.rule;
  return verdicts
    .filter((_ref266) => {
      let piece = _ref266.piece,
        decider = _ref266.decider;
      return (decider == null ? void 0 : decider.word) === word && matches(rule2, piece);
    })
    .map((_ref267) => {
      let piece = _ref267.piece;
      return piece;
    });
}
function slopes(plan) {
  const pieces = solidAs("slope", plan).filter((_ref268) => {
    let shapes = _ref268.shapes;
    return shapes.length === 0;
  });
  if (pieces.length === 0 || !plan.settings.tileShapes) return [];
  return [
    \`Took whole cells for \${counted(countOf(pieces), "slope tile")}. Draw their shapes in the Tile Collision Editor.\`,
  ];
}
function platforms(plan) {
  const pieces = solidAs("platform", plan);
  if (pieces.length === 0 || pieces.length >= plan.choice.solid.length) return [];
  return [
    \`Took \${counted(countOf(pieces), "platform tile")} for solid on all sides. If one can jump through them, give them the property "oneway".\`,
  ];
}
function misnamedWalls(_ref269) {
  let _ref269$choice = _ref269.choice,
    verdicts = _ref269$choice.verdicts,
    rule2 = _ref269$choice.rule,
    layers = _ref269.level.layers;
  return flatMap(layers.length > 1 ? layers : [], (layer) => {
    const sense = senseOf(layer.name, "kind");
    const isUnmarkedWall = (_ref270) => {
      let piece = _ref270.piece,
        decider = _ref270.decider;
      return (
        piece.layer === layer &&
        !decider &&
        piece.shapes.length === 0 &&
        (isDrawn(piece) || matches(rule2, piece))
      );
    };
    const isFitting =
      !sense || ["solid", "bridge"].includes(sense.meaning) || sense.kind === "water";
    if (isFitting || !verdicts.some(isUnmarkedWall)) return [];
    const remedy =
      sense.meaning === "open"
        ? "delete this layer, and generate without that one"
        : \`give it the property "\${sense.words[0]}" and set solid to auto\`;
    return [\`The layer \${quoted(layer.name)} became plain walls. If it should not, \${remedy}.\`];
  });
}
function termsMeaning(meaning, verdicts) {
  const clues = flatMap(verdicts, (each) => each.clues.filter((clue) => clue.meaning === meaning));
  return distinctTerms(clues).map(formatCondition);
}

// src/core/sync/advice.ts
var MAX_CANDIDATES = 3;
function adviseOn(target, plan, stored, _ref271, reviews) {
  let origin = _ref271.origin;
  var _a;
  const settings = plan.settings,
    choice2 = plan.choice;
  const isNew = !target.layer;
  const noted = (_a = origin == null ? void 0 : origin.noted) != null ? _a : [];
  const review = reviews || isNew ? reviewRule(target, plan, noted) : { advice: [], noted };
  const isRuleSet =
    choice2.guess !== void 0 || (!target.preset && (isNew || settings.solid !== stored.solid));
  const isEngineSet = isNew || target.preset !== void 0 || settings.engine !== stored.engine;
  const advice = [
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
  const likelier = target.layer || plan.settings.sensor ? void 0 : likelierSource(target, plan);
  const doubt = doubtAbout(plan);
  return [
    ...(likelier
      ? [
          \`The layer \${quoted(pathOf(likelier))} looks more like what is solid. To use that instead, delete this layer, and generate from that one.\`,
        ]
      : []),
    ...(doubt ? [\`\${doubt} \${otherRules(target, plan)}\`] : []),
  ];
}
function otherRules(target, _ref272) {
  let choice2 = _ref272.choice,
    settings = _ref272.settings;
  const taken = countOf(choice2.solid);
  const others = candidatesFor(readLevel(target, anyRuleKey))
    .filter((_ref273) => {
      let rule2 = _ref273.rule,
        count = _ref273.count;
      return rule2 !== settings.solid && (count !== taken || rule2 === "empty");
    })
    .slice(0, MAX_CANDIDATES)
    .map((_ref274) => {
      let rule2 = _ref274.rule,
        words = _ref274.words,
        count = _ref274.count;
      return \`\${rule2} (\${words}: \${withCommas(count)})\`;
    });
  return others.length > 0
    ? \`If that is wrong, set solid to \${listed(others, "or")}.\`
    : 'If that is wrong, give the solid tiles the property "collides" and set solid to auto, or use another layer.';
}
function likelierSource(target, _ref275) {
  let choice2 = _ref275.choice,
    level = _ref275.level;
  var _a, _b, _c;
  const map = target.map;
  const isMarked = (_ref276) => {
    let name = _ref276.name,
      properties = _ref276.properties;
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
  const isWalls = (_ref277) => {
    let name = _ref277.name;
    var _a2;
    return ((_a2 = senseOf(name, "kind")) == null ? void 0 : _a2.meaning) === "solid";
  };
  const own = layersOf(target);
  const isDeliberate = own.some((each) => isMarked(each) || isWalls(each) || !isTileLayer(each));
  if (
    ((_b = (_a = choice2.guess) == null ? void 0 : _a.base) == null ? void 0 : _b.kind) !== "all" ||
    isDeliberate
  )
    return void 0;
  const used = flatMap(allTargets(map).concat(target), (each) => layersOf(each).concat(each.cuts));
  const free2 = map.layers.filter((layer) => isTileLayer(layer) && !used.includes(layer));
  const isScenery = level.layers.every((layer) => isBackdrop(layer, level));
  return (_c = free2.find(isMarked)) != null ? _c : isScenery ? free2.find(isWalls) : void 0;
}
function reviewRule(target, plan, noted) {
  var _a, _b;
  const pieces = plan.choice.verdicts.map((_ref278) => {
    let piece = _ref278.piece;
    return piece;
  });
  const describe3 = (_ref279) => {
    let rule2 = _ref279.rule;
    return \`\${describeRule(rule2)}: \${withCommas(countOf(pieces.filter((piece) => matches(rule2, piece))))}\`;
  };
  const isNews = (offer2) => {
    var _a2;
    return (_a2 = offer2 == null ? void 0 : offer2.news.some((name) => !noted.includes(name))) !=
      null
      ? _a2
      : false;
  };
  const _ref280 = [offerFor(plan), sensorOfferFor(plan)],
    offer = _ref280[0],
    sensors = _ref280[1];
  const warnings = [];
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
  const target = update.target,
    plan = update.plan,
    changes = update.changes;
  if (makesNoLayer(update)) {
    const names = target.sources
      .map((_ref281) => {
        let name = _ref281.name;
        return \`"\${name}"\`;
      })
      .join(", ");
    const remedy =
      plan.choice.verdicts.length > 0 && plan.choice.solid.length === 0
        ? otherRules(target, plan)
        : "Paint some, or pick another layer or rule.";
    return \`Found no solid tiles on \${names} (solid: \${plan.settings.solid}), so no layer was made. \${remedy}\`;
  }
  const parts = [\`\${target.name}: \${describePlan(plan)}\`];
  const too = target.sources.length > target.joined.length ? " too" : "";
  target.joined.forEach((_ref282) => {
    let name = _ref282.name;
    return parts.push(\`now made from "\${name}"\${too}\`);
  });
  parts.push(...((_b = (_a = target.preset) == null ? void 0 : _a.notes) != null ? _b : []));
  if (changes.edited.length + changes.deleted > 0) parts.push("counted without the edits by hand");
  if (changes.replaced > 0) {
    parts.push(\`replaced \${counted(changes.replaced, "collider")} edited by hand\`);
  }
  return parts.join("; ");
}
function makesNoLayer(_ref283) {
  let target = _ref283.target,
    plan = _ref283.plan;
  return !target.layer && !target.preset && plan.colliders.length === 0;
}
function warningsOf(_ref284, remedies) {
  let plan = _ref284.plan,
    changes = _ref284.changes,
    advice = _ref284.advice;
  const texts = plan.warnings.concat(advice);
  return diffWarnings(changes, remedies).concat(texts.map((text) => ({ text })));
}
function failureOf(_ref285, cause) {
  let layer = _ref285.layer,
    name = _ref285.name;
  return \`\${layer ? \`"\${name}" was left as it is.\` : "No colliders were made."} \${cause}\`;
}
function slowdownOf(updates) {
  const work = updates.reduce((sum2, _ref286) => {
    let edit = _ref286.edit;
    return sum2 + Math.max(edit.add.length + edit.restyle.length, edit.remove.length);
  }, 0);
  if (work <= MANY_OBJECTS) return void 0;
  return \`This changes \${withCommas(work)} objects, which can slow Tiled down for a long time.\`;
}
function isWorthWriting(_ref287) {
  let touches = _ref287.touches;
  return touches === "objects" || touches === "settings";
}

// src/core/ownership/memory.ts
var MAX_LAYERS = 4;
function recall(layers, _ref288) {
  let words = _ref288.words,
    looks = _ref288.looks;
  return layers.find((_ref289) => {
    let text = _ref289.text;
    return text.words === words && String(text.looks) === String(looks);
  });
}
function remember(layers, before, written3) {
  const outdated = [recall(layers, before), recall(layers, written3.text)];
  const others = layers.filter((each) => !outdated.includes(each));
  layers.splice(0, layers.length, written3, ...others.slice(0, MAX_LAYERS - 1));
}
function plainIds(planned, _ref290, addedIds) {
  let found = _ref290.found,
    add = _ref290.add,
    entries2 = _ref290.entries,
    holes = _ref290.holes;
  const kept = found.filter(Boolean).length;
  const isPlain2 =
    holes.length === 0 &&
    kept === entries2.length &&
    kept + add.length === planned.length &&
    entries2.every((_ref291) => {
      let status = _ref291.status;
      return status === "ours";
    });
  if (!isPlain2) return void 0;
  let added = 0;
  return kept === 0
    ? addedIds
    : found.map((item) => {
        var _a;
        return (_a = item == null ? void 0 : item.object.id) != null ? _a : addedIds[added++];
      });
}

// src/core/ownership/lines.ts
var NEAR = 0.05;
function roomsOf(colliders) {
  return colliders
    .filter((_ref292) => {
      let figure = _ref292.figure;
      return figure.shape === "polyline";
    })
    .map((_ref293) => {
      let figure = _ref293.figure;
      return toPath(figure);
    })
    .filter((_ref294) => {
      let isOpen2 = _ref294.isOpen,
        isSolid = _ref294.isSolid;
      return !isOpen2 && !isSolid;
    })
    .map((_ref295) => {
      let points = _ref295.points;
      return points;
    });
}
function linesMeet(first, second, rooms) {
  const _ref296 = [toPath(first), toPath(second)],
    a = _ref296[0],
    b = _ref296[1];
  const _ref297 = [edgesOf2(a), edgesOf2(b)],
    edgesA = _ref297[0],
    edgesB = _ref297[1];
  const eitherWay = a.isOpen || b.isOpen;
  const edgesMeet = touching(edgesA.map(boundsOfPoints), edgesB.map(boundsOfPoints)).some(
    (near, i) => {
      if (i === (i | 0)) i |= 0;
      return near.some(
        (j) => crosses(edgesA[i], edgesB[j]) || runsAlong(edgesA[i], edgesB[j], eitherWay),
      );
    },
  );
  return edgesMeet || liesIn(a, b, rooms) || liesIn(b, a, rooms);
}
function toPath(figure) {
  const path = pathOfFigure(figure);
  const points = figure.shape === "polyline" ? path : path.concat(path[0]);
  const last = points[points.length - 1];
  const isOpen2 = last.x !== points[0].x || last.y !== points[0].y;
  return { points, isOpen: isOpen2, isSolid: !isOpen2 && signedArea(points) > 0 };
}
function edgesOf2(_ref298) {
  let points = _ref298.points;
  return points.slice(1).map((to, i) => {
    if (i === (i | 0)) i |= 0;
    return [points[i], to];
  });
}
function distance(_ref299, point) {
  let from = _ref299[0],
    to = _ref299[1];
  return turn(from, to, point) / lengthOf2([from, to]);
}
function lengthOf2(_ref300) {
  let from = _ref300[0],
    to = _ref300[1];
  return Math.sqrt(squaredDistance(from, to));
}
function crosses(a, b) {
  const straddles = (edge, _ref301) => {
    let from = _ref301[0],
      to = _ref301[1];
    const ends = [distance(edge, from), distance(edge, to)];
    return Math.min(...ends) < -NEAR && Math.max(...ends) > NEAR;
  };
  return straddles(a, b) && straddles(b, a);
}
function runsAlong(a, b, eitherWay) {
  if (!b.every((point) => Math.abs(distance(a, point)) <= NEAR)) return false;
  const from = a[0],
    to = a[1];
  const length = lengthOf2(a);
  const _b$map = b.map((_ref302) => {
      let x = _ref302.x,
        y = _ref302.y;
      return ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length;
    }),
    start = _b$map[0],
    end = _b$map[1];
  const shared2 = Math.min(length, Math.max(start, end)) - Math.max(0, Math.min(start, end));
  return shared2 > NEAR && (eitherWay || start < end);
}
function liesIn(inner, outer, rooms) {
  if (!outer.isSolid || !(inner.isSolid || inner.isOpen) || inner.points.length < 2) return false;
  const point = justRightOf(inner.points);
  const isBetween = (room) => encloses(room, point) && encloses(outer.points, justRightOf(room));
  return encloses(outer.points, point) && !rooms.some(isBetween);
}
function justRightOf(_ref303) {
  let from = _ref303[0],
    to = _ref303[1];
  const share = NEAR / lengthOf2([from, to]);
  return {
    x: (from.x + to.x) / 2 - (to.y - from.y) * share,
    y: (from.y + to.y) / 2 + (to.x - from.x) * share,
  };
}
function encloses(ring, point) {
  const isPassed = (a, i) => {
    const b = ring[(i + 1) % ring.length];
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
  const _splitByRing = splitByRing(pathOfFigure(figure), pathOfFigure(hole)),
    outside = _splitByRing.outside,
    inside = _splitByRing.inside;
  if (thicknessOf(inside) < THIN / 2) return void 0;
  const isRound = figure.shape === "ellipse" || figure.shape === "capsule";
  const wanted = outside.map(cornersOf).filter((ring) => thicknessOf(ring) >= THIN / 2);
  const sound = isRound ? [] : wanted.filter(isSound);
  return { pieces: sound.map(figureOfRing), isIncomplete: sound.length < wanted.length };
}
function clipBox(box, hole) {
  const isThick = (_ref304) => {
    let left = _ref304.left,
      top = _ref304.top,
      right = _ref304.right,
      bottom = _ref304.bottom;
    return (
      right - left >= Math.min(THIN, box.right - box.left) / 2 &&
      bottom - top >= Math.min(THIN, box.bottom - box.top) / 2
    );
  };
  const common = commonBox(box, hole);
  if (!isThick(common)) return void 0;
  const strips = [
    Object.assign(Object.assign({}, box), {}, { bottom: common.top }),
    Object.assign(Object.assign({}, common), {}, { left: box.left, right: common.left }),
    Object.assign(Object.assign({}, common), {}, { left: common.right, right: box.right }),
    Object.assign(Object.assign({}, box), {}, { top: common.bottom }),
  ];
  return { pieces: strips.filter(isThick).map(rectangleFigure), isIncomplete: false };
}
function splitByRing(ring, hole) {
  const outside = [];
  let inside = ring;
  hole.forEach((from, i) => {
    if (i === (i | 0)) i |= 0;
    const to = hole[(i + 1) % hole.length];
    if (from.x === to.x && from.y === to.y) return;
    outside.push(rightOf(inside, to, from));
    inside = rightOf(inside, from, to);
  });
  return { outside, inside };
}
function rightOf(ring, from, to) {
  return flatMap(
    ring.map((a, i) => {
      if (i === (i | 0)) i |= 0;
      return [a, ring[(i + 1) % ring.length]];
    }),
    (_ref305) => {
      let a = _ref305[0],
        b = _ref305[1];
      const _ref306 = [turn(from, to, a), turn(from, to, b)],
        sideA = _ref306[0],
        sideB = _ref306[1];
      const share = sideA / (sideA - sideB);
      const crossing = { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
      return (sideA >= 0 ? [a] : []).concat(sideA * sideB < 0 ? [crossing] : []);
    },
  );
}
function thicknessOf(ring) {
  const _boundsOfPoints = boundsOfPoints(ring),
    left = _boundsOfPoints.left,
    top = _boundsOfPoints.top,
    right = _boundsOfPoints.right,
    bottom = _boundsOfPoints.bottom;
  const width = right - left,
    height = bottom - top;
  return signedArea(ring) / (Math.sqrt(width * width + height * height) || 1);
}
function isSound(ring) {
  const isCorner = (a, i) => {
    const b = ring[(i + 1) % ring.length];
    const length = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
    return length >= 4 * THIN && turn(a, b, ring[(i + 2) % ring.length]) > length;
  };
  return ring.length <= MAX_VERTICES && thicknessOf(ring) >= 2 * THIN && ring.every(isCorner);
}
function figureOfRing(ring) {
  const box = boundsOfPoints(ring);
  const isBox2 =
    ring.length === 4 &&
    ring.every((_ref307) => {
      let x = _ref307.x,
        y = _ref307.y;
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
  const ledger = state.ledger,
    mapSize = state.mapSize,
    step = state.step;
  const before = (_b = (_a = ledger.origin) == null ? void 0 : _a.size) != null ? _b : mapSize;
  const growth = { x: mapSize.width - before.width, y: mapSize.height - before.height };
  const isResized = isMove(growth);
  if (ledger.entries.length + ledger.holes.length === 0) return [NO_SHIFT];
  if (!isResized && hasUnmovedObject(state)) return [NO_SHIFT];
  const measure = misfitMeasure(planned, state);
  const misfit = (shift) => measure(shift).area;
  const best = (shifts) => {
    const least = Math.min(...shifts.map(misfit));
    return shifts.filter((shift) => misfit(shift) === least);
  };
  const fitsGrowth = (_ref308) => {
    let x = _ref308.x,
      y = _ref308.y;
    return isWithin(x, growth.x) && isWithin(y, growth.y);
  };
  const votes = byFrequency(objectShifts(state), step);
  if (votes.length > 0) {
    const most = votes[0].length;
    const _best = best(
        votes
          .filter((_ref309) => {
            let length = _ref309.length;
            return length === most;
          })
          .map((_ref310) => {
            let shift = _ref310[0];
            return shift;
          }),
      ),
      likeliest = _best[0];
    const isExplained = isResized && (most > 1 || fitsGrowth(likeliest));
    if (isExplained && (misfit(likeliest) === 0 || misfit(NO_SHIFT) > 0)) return [likeliest];
    return best([NO_SHIFT, likeliest]).slice(0, 1);
  }
  const corners = [growth].concat(cornerShifts(planned, state));
  const byTiles = byFrequency(corners.filter(isMove), step).map((_ref311) => {
    let shift = _ref311[0];
    return shift;
  });
  const explained = [NO_SHIFT].concat(byTiles.filter(fitsGrowth));
  const exact = explained.concat(byTiles).find((shift) => misfit(shift) === 0);
  if (!exact) return best(explained);
  return isResized ? [exact] : [exact, NO_SHIFT];
}
function resembles(planned, state) {
  const _misfitMeasure = misfitMeasure(planned, state)(findShifts(planned, state)[0]),
    area = _misfitMeasure.area,
    total = _misfitMeasure.total;
  return 3 * area < total;
}
function isMove(_ref312) {
  let x = _ref312.x,
    y = _ref312.y;
  return x !== 0 || y !== 0;
}
function shiftBetween(from, to) {
  if (shapeKey(from) !== shapeKey(to)) return void 0;
  return { x: tidy(to.x - from.x), y: tidy(to.y - from.y) };
}
function hasUnmovedObject(_ref313) {
  let objects = _ref313.objects,
    keys = _ref313.keys,
    ledger = _ref313.ledger;
  const isListed = (i) =>
    ledger.entries.some((_ref314) => {
      let id = _ref314.id,
        key = _ref314.key;
      return id === objects[i].id && key === keys[i];
    });
  return objects.slice(0, SAMPLE).some((_, i) => {
    if (i === (i | 0)) i |= 0;
    return isListed(i);
  });
}
function objectShifts(_ref315) {
  let objects = _ref315.objects,
    ledger = _ref315.ledger,
    cell = _ref315.cell;
  const byId = groupBy(objects, (_ref316) => {
    let id = _ref316.id;
    return id;
  });
  const figureOf3 = (_ref317) => {
    let key = _ref317.key;
    return figureOfKey(key, cell);
  };
  const listed2 = ledger.entries.filter((_ref318) => {
    let id = _ref318.id;
    return byId[id];
  });
  const pairs =
    listed2.length > 0
      ? listed2.slice(0, SAMPLE * SAMPLE).map((entry2) => {
          var _a;
          return [figureOf3(entry2), (_a = byId[entry2.id]) == null ? void 0 : _a[0].figure];
        })
      : flatMap(ledger.entries.slice(0, SAMPLE).map(figureOf3), (from) =>
          objects.slice(0, SAMPLE).map((_ref319) => {
            let figure = _ref319.figure;
            return [from, figure];
          }),
        );
  return flatMap(pairs, (_ref320) => {
    let from = _ref320[0],
      to = _ref320[1];
    const shift = from && to && shiftBetween(from, to);
    return shift ? [{ x: roundedIfNear(shift.x), y: roundedIfNear(shift.y) }] : [];
  });
}
function roundedIfNear(value) {
  return Math.abs(value - Math.round(value)) < ROUNDING ? Math.round(value) : value;
}
function cornerShifts(planned, state) {
  const now = planned.slice(0, 2 * SAMPLE).map((_ref321) => {
    let figure = _ref321.figure;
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
  const whole = shifts.filter((_ref322) => {
    let x = _ref322.x,
      y = _ref322.y;
    return x % step.width === 0 && y % step.height === 0;
  });
  const groups = Object.values(
    groupBy(whole, (_ref323) => {
      let x = _ref323.x,
        y = _ref323.y;
      return \`\${x},\${y}\`;
    }),
  );
  const length = (_ref324) => {
    let _ref324$ = _ref324[0],
      x = _ref324$.x,
      y = _ref324$.y;
    return Math.abs(x) + Math.abs(y);
  };
  return groups
    .sort(
      (a, b) => b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
    )
    .slice(0, MAX_CANDIDATES2);
}
function coveredBefore(_ref325) {
  let ledger = _ref325.ledger,
    cell = _ref325.cell;
  const ours2 = ledger.entries
    .filter((_ref326) => {
      let status = _ref326.status;
      return status === "ours";
    })
    .map((_ref327) => {
      let key = _ref327.key;
      return key;
    });
  return ledger.holes.concat(ours2).map((key) => boundsOfFigure(figureOfKey(key, cell)));
}
function misfitMeasure(planned, state) {
  const _state$mapSize = state.mapSize,
    width = _state$mapSize.width,
    height = _state$mapSize.height;
  const inMap = (boxes, _ref328) => {
    let x = _ref328.x,
      y = _ref328.y;
    const moved2 = boxes.map((box) => moveBox(box, x, y));
    const kept = state.isInfinite
      ? moved2
      : moved2.map((box) => commonBox(box, { left: 0, top: 0, right: width, bottom: height }));
    return regionOf(
      kept.filter((_ref329) => {
        let left = _ref329.left,
          top = _ref329.top,
          right = _ref329.right,
          bottom = _ref329.bottom;
        return left < right && top < bottom;
      }),
    );
  };
  const before = coveredBefore(state);
  const now = inMap(
    planned.map((_ref330) => {
      let figure = _ref330.figure;
      return boundsOfFigure(figure);
    }),
    NO_SHIFT,
  );
  const known2 = dictionary();
  const measure = (shift) => {
    const old = inMap(before, shift);
    const lost = areaOf(subtract(old, now));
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
  const items = state.objects.map((object, i) => {
    if (i === (i | 0)) i |= 0;
    var _a, _b;
    return {
      index: (_b = (_a = state.indices) == null ? void 0 : _a[i]) != null ? _b : i,
      object,
      key: state.keys[i],
      entry: void 0,
      collider: void 0,
    };
  });
  let gone = pairUnchanged(items, entries2);
  gone = pairBy(
    items,
    gone,
    (_ref331) => {
      let key = _ref331.key;
      return key;
    },
    (_ref332) => {
      let key = _ref332.key;
      return key;
    },
  );
  gone = pairBy(
    items,
    gone,
    (_ref333) => {
      let object = _ref333.object;
      return object.id;
    },
    (_ref334) => {
      let id = _ref334.id;
      return id;
    },
  );
  return { items, gone: state.isCopy ? pairOverlapping(items, gone, state.cell) : gone };
}
function pairUnchanged(items, entries2) {
  const byId = dictionary();
  items.forEach((item) => {
    var _a, _b;
    return (_b = byId[(_a = item.object.id)]) != null ? _b : (byId[_a] = item);
  });
  return entries2.filter((entry2) => {
    const item = byId[entry2.id];
    if (!item || item.entry || item.key !== entry2.key) return true;
    item.entry = entry2;
    return false;
  });
}
function pairBy(items, entries2, ofItem, ofEntry) {
  if (entries2.length === 0) return entries2;
  const free2 = groupBy(
    items.filter((_ref335) => {
      let entry2 = _ref335.entry;
      return !entry2;
    }),
    ofItem,
  );
  return entries2.filter((entry2) => {
    var _a;
    const item = (_a = free2[ofEntry(entry2)]) == null ? void 0 : _a.shift();
    if (item) item.entry = entry2;
    return !item;
  });
}
function pairOverlapping(items, entries2, cell) {
  const free2 = items.filter((_ref336) => {
    let entry2 = _ref336.entry;
    return !entry2;
  });
  const figures = entries2.map((_ref337) => {
    let key = _ref337.key;
    return figureOfKey(key, cell);
  });
  const places = figures.map(boundsOfFigure);
  const boxes = free2.map((_ref338) => {
    let object = _ref338.object;
    return boundsOfFigure(object.figure);
  });
  const near = touching(places, boxes);
  return entries2.filter((entry2, i) => {
    if (i === (i | 0)) i |= 0;
    const found = near[i].find((j) => {
      const _commonBox = commonBox(places[i], boxes[j]),
        left = _commonBox.left,
        top = _commonBox.top,
        right = _commonBox.right,
        bottom = _commonBox.bottom;
      const isSameKind = free2[j].object.figure.shape === figures[i].shape;
      return !free2[j].entry && isSameKind && left < right && top < bottom;
    });
    if (found !== void 0) free2[found].entry = entry2;
    return found === void 0;
  });
}
function isChanged(_ref339) {
  let entry2 = _ref339.entry,
    key = _ref339.key;
  return entry2 !== void 0 && entry2.key !== key;
}
function excuseMoves(items, _ref340, mapHasMoved) {
  let cell = _ref340.cell,
    mapSize = _ref340.mapSize;
  const shiftOf2 = (_ref341) => {
    let entry2 = _ref341.entry,
      object = _ref341.object;
    return entry2 && shiftBetween(figureOfKey(entry2.key, cell), object.figure);
  };
  const isWholeTurn = (value, turn2) =>
    [0, turn2].some((size) => Math.abs(Math.abs(value) - size) < ROUNDING);
  const byShift = groupBy(items.filter(isChanged), (item) =>
    String(JSON.stringify(shiftOf2(item))),
  );
  Object.values(byShift).forEach(function (members) {
    if (members === void 0) {
      members = [];
    }
    const shift = shiftOf2(members[0]);
    const areAllExcused =
      shift !== void 0 &&
      (2 *
        members.filter((_ref342) => {
          let collider = _ref342.collider;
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
  const changed = flatMap(open2.filter(isChanged), (_ref343) => {
    let entry2 = _ref343.entry;
    return entry2 ? [entry2] : [];
  });
  const vacated = gone.concat(changed).filter((_ref344) => {
    let status = _ref344.status;
    return status === "ours";
  });
  if (vacated.length === 0) return [];
  const byKey = groupBy(items, (_ref345) => {
    let key = _ref345.key;
    return key;
  });
  return vacated
    .filter((_ref346) => {
      let key = _ref346.key,
        look = _ref346.look;
      var _a;
      return !((_a = byKey[key]) == null
        ? void 0
        : _a.some((_ref347) => {
            let entry2 = _ref347.entry;
            return (entry2 == null ? void 0 : entry2.look) === look;
          }));
    })
    .map((_ref348) => {
      let key = _ref348.key;
      return key;
    });
}
function liftFilledHoles(holes, items) {
  if (holes.length === 0) return holes;
  const byKey = groupBy(
    items.filter((_ref349) => {
      let entry2 = _ref349.entry,
        collider = _ref349.collider;
      return (
        (entry2 == null ? void 0 : entry2.status) === "edited" ||
        (collider && (entry2 == null ? void 0 : entry2.status) !== "ours")
      );
    }),
    (_ref350) => {
      let key = _ref350.key;
      return key;
    },
  );
  return holes.filter((key) => {
    var _a;
    const item = (_a = byKey[key]) == null ? void 0 : _a[0];
    if (item == null ? void 0 : item.entry)
      item.entry = Object.assign(Object.assign({}, item.entry), {}, { status: "ours", key });
    return !item;
  });
}
function fitAroundHoles(missing, holes, fitting) {
  const cell = fitting.cell,
    rooms = fitting.rooms,
    claim = fitting.claim,
    reshape = fitting.reshape;
  if (holes.length === 0) return { add: missing, isHolding: [], withheld: 0 };
  const fitted = { add: [], isHolding: holes.map(() => false), withheld: 0 };
  const indexOfKey = dictionary();
  holes.forEach((key, i) => {
    if (i === (i | 0)) i |= 0;
    return (indexOfKey[key] = i);
  });
  const isHole = (_ref351) => {
    let figure = _ref351.figure;
    const index = indexOfKey[figureKey(figure, cell)];
    if (index !== void 0) fitted.isHolding[index] = true;
    return index !== void 0;
  };
  const figures = holes.map((key) => figureOfKey(key, cell));
  const others = missing.filter((collider) => !isHole(collider));
  const near = touching(
    others.map((_ref352) => {
      let figure = _ref352.figure;
      return boundsOfFigure(figure);
    }),
    figures.map(boundsOfFigure),
  );
  others.forEach((collider, i) => {
    if (i === (i | 0)) i |= 0;
    let pieces = [collider];
    let isIncomplete = false;
    near[i].forEach((hole) => {
      pieces = flatMap(pieces, (piece) => {
        const clipped = clipFigure(piece.figure, figures[hole], rooms);
        if (!clipped) return [piece];
        fitted.isHolding[hole] = true;
        const sturdy = clipped.pieces.filter((_ref353) => {
          let shape = _ref353.shape,
            points = _ref353.points;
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
function claimEach(planned, claim) {
  return planned
    .map((collider) => claim(collider, lookOf(collider.material)))
    .map((item, i) => {
      if (i === (i | 0)) i |= 0;
      return item != null ? item : claim(planned[i]);
    });
}
function claimsOn(items) {
  var _a;
  const firstInSlot = dictionary();
  const next = new Int32Array(items.length);
  for (let i = items.length - 1; i >= 0; i--) {
    const slot = slotOf(items[i].object.figure);
    next[i] = (_a = firstInSlot[slot]) != null ? _a : -1;
    firstInSlot[slot] = i;
  }
  return (collider, look) => {
    var _a2, _b;
    let best;
    for (
      let i = (_a2 = firstInSlot[slotOf(collider.figure)]) != null ? _a2 : -1;
      i >= 0;
      i = next[i]
    ) {
      const item = items[i];
      if (
        item.collider ||
        (look !== void 0 && ((_b = item.entry) == null ? void 0 : _b.look) !== look)
      )
        continue;
      if (!isSameFigure(item.object.figure, collider.figure)) continue;
      if (!best || rank(item, collider) > rank(best, collider)) best = item;
    }
    if (best) best.collider = collider;
    return best;
  };
}
function rank(item, _ref354) {
  let material = _ref354.material;
  var _a;
  const entry2 = item.entry,
    object = item.object;
  const isListed = (entry2 == null ? void 0 : entry2.status) === "ours" && !isChanged(item);
  const look = (_a = entry2 == null ? void 0 : entry2.look) != null ? _a : lookOf(object.material);
  return 2 * Number(isListed) + Number(look === lookOf(material));
}

// src/core/ownership/settled.ts
function splitSettled(items, _ref355) {
  let usesOfId = _ref355.usesOfId;
  const settled = [];
  const open2 = items.filter((_ref356) => {
    let object = _ref356.object,
      key = _ref356.key,
      entry2 = _ref356.entry,
      collider = _ref356.collider;
    if (!collider || (entry2 == null ? void 0 : entry2.status) !== "ours" || entry2.key !== key)
      return true;
    const id = entry2.id,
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
  const byHash = dictionary();
  const byId = groupBy(objects, (_ref357) => {
    let id = _ref357.id;
    return id;
  });
  planned.concat(objects).forEach((_ref358) => {
    let figure = _ref358.figure;
    if (!isUpright(figure)) byHash[hashOf(figure)] = figure;
  });
  return entries2.map((entry2) => {
    var _a, _b;
    const parts = entry2.key.split(",");
    const _parts$map = parts.map(Number),
      x = _parts$map[0],
      y = _parts$map[1],
      width = _parts$map[2],
      height = _parts$map[3];
    const shape =
      parts.length === 4
        ? Object.assign(Object.assign({}, UPRIGHT), {}, { width, height })
        : byHash[parts[2]];
    if (shape)
      return Object.assign(
        Object.assign({}, entry2),
        {},
        { key: figureKey(Object.assign(Object.assign({}, shape), {}, { x, y }), cell) },
      );
    const edited2 =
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
function hashOf(_ref359) {
  let shape = _ref359.shape,
    width = _ref359.width,
    height = _ref359.height,
    rotation = _ref359.rotation,
    points = _ref359.points;
  const numbers = points.length > 0 ? [rotation] : [rotation, width, height];
  points.forEach((point) => numbers.push(point.x, point.y));
  const text = shape + numbers.map((value) => Number(value.toPrecision(6))).join();
  let sum2 = 2166136261;
  for (let i = 0; i < text.length; i++) sum2 = Math.imul(sum2 ^ text.charCodeAt(i), 16777619);
  return (sum2 >>> 0).toString(36);
}

// src/core/ownership/state.ts
function readLayerState(map, layer, scope) {
  const planned = scope.planned,
    objects = scope.objects,
    indices = scope.indices,
    stored = scope.ledger,
    otherIds = scope.otherIds;
  const _cellSize = cellSize(map.grid),
    width = _cellSize.width,
    height = _cellSize.height;
  const cell = { width, height };
  const keys = objects.map((_ref360) => {
    let figure = _ref360.figure;
    return figureKey(figure, cell);
  });
  const takenIds = objects
    .map((_ref361) => {
      let id = _ref361.id;
      return id;
    })
    .concat(otherIds);
  const usesOfId = dictionary();
  takenIds.forEach((id) => {
    var _a;
    return (usesOfId[id] = ((_a = usesOfId[id]) != null ? _a : 0) + 1);
  });
  let references;
  return {
    objects,
    indices,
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
      (references != null
        ? references
        : (references = groupBy(map.readReferences(), (each) => each))),
  };
}
function withTodaysKeys(stored, objects, keys, planned, cell) {
  var _a, _b;
  const all = stored.isFormat1
    ? upgradeEntries(stored.entries, objects, planned, cell)
    : stored.entries;
  const entries2 = all.filter((_ref362, i) => {
    if (i === (i | 0)) i |= 0;
    let key = _ref362.key;
    return key === keys[i] || isKey(key);
  });
  const ledger = Object.assign(
    Object.assign({}, stored),
    {},
    { entries: entries2, lostEntries: stored.lostEntries + all.length - entries2.length },
  );
  const old = (_b = (_a = stored.origin) == null ? void 0 : _a.cell) != null ? _b : cell;
  if (old.width === cell.width && old.height === cell.height) return ledger;
  return rekeyed(ledger, (key) => figureKey(figureOfKey(key, old), cell));
}
function rekeyed(ledger, convert) {
  return Object.assign(
    Object.assign({}, ledger),
    {},
    {
      entries: ledger.entries.map((_ref363) => {
        let id = _ref363.id,
          status = _ref363.status,
          key = _ref363.key,
          look = _ref363.look;
        return { id, status, key: convert(key), look };
      }),
      holes: ledger.holes.map(convert),
    },
  );
}

// src/core/ownership/strays.ts
function findDoubles(unlisted, items) {
  const byKey = groupBy(items, (_ref364) => {
    let key = _ref364.key;
    return key;
  });
  return unlisted.filter((item) => {
    var _a;
    return (_a = byKey[item.key]) == null ? void 0 : _a.some((other) => repeats(item, other));
  });
}
function repeats(_ref365, other) {
  let index = _ref365.index,
    object = _ref365.object;
  if (lookOf(other.object.material) !== lookOf(object.material)) return false;
  const isOurs2 = other.entry !== void 0 || other.collider !== void 0;
  const isSame2 = object.id === other.object.id && object.name === other.object.name;
  return isSame2 ? isOurs2 || other.index < index : isOurs2 && object.name === "";
}
function findRedundant(unlisted, planned) {
  const suspects = unlisted.filter((_ref366) => {
    let key = _ref366.key;
    return isOnGrid(key);
  });
  if (suspects.length === 0) return [];
  const near = touching(
    suspects.map((_ref367) => {
      let object = _ref367.object;
      return boundsOfFigure(object.figure);
    }),
    planned.map((_ref368) => {
      let figure = _ref368.figure;
      return boundsOfFigure(figure);
    }),
  );
  return suspects.filter((_ref369, i) => {
    if (i === (i | 0)) i |= 0;
    let _ref369$object = _ref369.object,
      figure = _ref369$object.figure,
      material = _ref369$object.material;
    const covers = near[i]
      .map((j) => planned[j])
      .filter(
        (each) => each.figure.shape !== "polyline" && lookOf(each.material) === lookOf(material),
      );
    let isCovered = figure.shape !== "polyline";
    let rest = [figure];
    covers.forEach((cover) => {
      rest = flatMap(rest, (piece) => {
        var _a;
        const clipped = clipFigure(piece, cover.figure, []);
        if (clipped == null ? void 0 : clipped.isIncomplete) isCovered = false;
        return (_a = clipped == null ? void 0 : clipped.pieces) != null ? _a : [piece];
      });
    });
    return isCovered && rest.length === 0;
  });
}

// src/core/ownership/verdicts.ts
function judge(open2, facts) {
  const verdicts = dictionary();
  open2.forEach((item) => (verdicts[item.index] = verdictOn2(item, facts)));
  judgeUnlisted(open2, verdicts, facts);
  const result = {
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
  const released = dictionary();
  const release = (_ref370) => {
    let id = _ref370.id;
    var _a;
    return (released[id] = ((_a = released[id]) != null ? _a : 0) + 1);
  };
  const hasOwnId = (_ref371) => {
    let id = _ref371.id;
    var _a;
    return facts.state.usesOfId[id] === ((_a = released[id]) != null ? _a : 0) + 1;
  };
  open2.forEach((_ref372) => {
    let object = _ref372.object,
      index = _ref372.index;
    return verdicts[index] === "remove" && release(object);
  });
  open2.forEach((item) => {
    var _a;
    const object = item.object,
      collider = item.collider,
      index = item.index;
    const verdict = (_a = verdicts[index]) != null ? _a : "users";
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
function verdictOn2(item, _ref373) {
  let state = _ref373.state,
    handEdits = _ref373.handEdits;
  const object = item.object,
    entry2 = item.entry,
    collider = item.collider;
  if (handEdits === "keep" && isEdited(item)) return "edited";
  if (collider) return "ours";
  if (!entry2 && handEdits !== "forget") return "users";
  const isClaimed = object.name !== "" || state.isReferredTo(object.id);
  if (!entry2) return isClaimed ? "users" : "remove";
  if (entry2.status === "stray") return isClaimed ? "users" : "stray";
  return isClaimed || hasUsersWork(item) ? "misfit" : "remove";
}
function judgeUnlisted(open2, verdicts, facts) {
  const items = facts.items,
    planned = facts.planned,
    state = facts.state,
    isDamaged = facts.isDamaged;
  const isFree = (_ref374) => {
    let object = _ref374.object;
    return !state.isReferredTo(object.id);
  };
  const unlisted = open2.filter((_ref375) => {
    let entry2 = _ref375.entry,
      object = _ref375.object,
      index = _ref375.index;
    return !entry2 && verdicts[index] === "users" && object.figure.shape !== "other";
  });
  if (unlisted.length === 0) return;
  const nameless = unlisted.filter((_ref376) => {
    let object = _ref376.object;
    return object.name === "";
  });
  const strays = isDamaged ? nameless : findRedundant(nameless, planned);
  strays.filter(isFree).forEach((_ref377) => {
    let index = _ref377.index;
    return (verdicts[index] = "stray");
  });
  const hasTwinId = (_ref378) => {
    let object = _ref378.object;
    return state.usesOfId[object.id] !== 1;
  };
  findDoubles(unlisted, items)
    .filter((item) => isFree(item) || hasTwinId(item))
    .forEach((_ref379) => {
      let index = _ref379.index;
      return (verdicts[index] = "remove");
    });
}
function keep(item, status, _ref380, result) {
  let handEdits = _ref380.handEdits;
  var _a, _b;
  const index = item.index,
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
  const look = lookOf(collider.material);
  const written3 =
    handEdits === "forget" && object.name === ""
      ? lookOf(object.material)
      : (_b = entry2 == null ? void 0 : entry2.look) != null
        ? _b
        : look;
  const material = (written3 || look) && restyled(object.material, written3, collider.material);
  if (material) result.restyle.push({ index, material });
  result.entries.push({ id: object.id, status, key, look });
  if (!entry2 && handEdits !== "forget") result.adopted++;
}
function isEdited(item) {
  var _a;
  const status = (_a = item.entry) == null ? void 0 : _a.status;
  return status === "edited" || (status !== "stray" && isChanged(item));
}
function hasUsersWork(_ref381) {
  let object = _ref381.object,
    entry2 = _ref381.entry,
    collider = _ref381.collider;
  var _a;
  const written3 =
    (_a = entry2 == null ? void 0 : entry2.look) != null
      ? _a
      : collider
        ? lookOf(collider.material)
        : "";
  return object.name !== "" || isCustomised(object.material, written3);
}

// src/core/ownership/diff.ts
function diffColliders(planned, state, handEdits, reshape) {
  const cell = state.cell;
  const ledger = movedWithMap(planned, state);
  const hasMoved = ledger !== state.ledger;
  const _pairWithEntries = pairWithEntries(state, handEdits === "forget" ? [] : ledger.entries),
    items = _pairWithEntries.items,
    gone = _pairWithEntries.gone;
  const claim = claimsOn(items);
  const found = items.length > 0 ? claimEach(planned, claim) : [];
  const missing =
    items.length > 0
      ? planned.filter((_, i) => {
          if (i === (i | 0)) i |= 0;
          return !found[i];
        })
      : planned;
  const _splitSettled = splitSettled(items, state),
    settled = _splitSettled.settled,
    open2 = _splitSettled.open;
  excuseMoves(open2, state, hasMoved);
  const old = liftFilledHoles(ledger.holes, open2);
  const all = handEdits === "keep" ? old.concat(newHoles(open2, gone, items)) : [];
  const rooms = all.length > 0 ? roomsOf(planned) : [];
  const _fitAroundHoles = fitAroundHoles(missing, all, { cell, rooms, claim, reshape }),
    add = _fitAroundHoles.add,
    isHolding = _fitAroundHoles.isHolding,
    withheld = _fitAroundHoles.withheld;
  const isDamaged =
    !ledger.origin ||
    ledger.lostEntries > 0 ||
    (ledger.isFormat1 && ledger.entries.length === 0) ||
    (state.isCopy && gone.length > 0);
  const verdicts = judge(open2, { items, planned, state, handEdits, isDamaged });
  return Object.assign(
    Object.assign({}, verdicts),
    {},
    {
      entries: settled.concat(verdicts.entries),
      replaced:
        handEdits === "forget" ? countUnknown(verdicts.remove, state, ledger) : verdicts.replaced,
      add: add.concat(verdicts.add),
      // A collider that went together with its tiles leaves no hole.
      holes: all.filter((_, i) => {
        if (i === (i | 0)) i |= 0;
        return i < old.length || isHolding[i];
      }),
      deleted: Math.max(0, isHolding.filter(Boolean).length - verdicts.edited.length),
      withheld,
      found,
      mayFillHoles: handEdits === "keep" && add.length > 0 && ledger.lostEntries > verdicts.adopted,
    },
  );
}
function countUnknown(indices, _ref382, _ref383) {
  let keys = _ref382.keys;
  let entries2 = _ref383.entries;
  const byKey = groupBy(
    entries2.filter((_ref384) => {
      let status = _ref384.status;
      return status === "ours";
    }),
    (_ref385) => {
      let key = _ref385.key;
      return key;
    },
  );
  return indices.filter((index) => !byKey[keys[index]]).length;
}
function movedWithMap(planned, state) {
  const ledger = state.ledger,
    cell = state.cell;
  const shifts = findShifts(planned, state);
  if (!shifts.some(isMove)) return ledger;
  const moved2 = shifts.map((_ref386) => {
    let x = _ref386.x,
      y = _ref386.y;
    return rekeyed(ledger, (key) => figureKey(moveFigure(figureOfKey(key, cell), x, y), cell));
  });
  return Object.assign(
    Object.assign({}, moved2[0]),
    {},
    {
      holes: flatMap(moved2, (_ref387) => {
        let holes = _ref387.holes;
        return holes;
      }),
    },
  );
}

// src/core/ownership/align.ts
var UNMATCHED = -1;
function align(old, next) {
  const matches2 = new Int32Array(next.length).fill(UNMATCHED);
  for (let i = 0, j = 0; i < old.length && j < next.length;) {
    if (isIdentical(old[i], next[j])) matches2[j++] = i++;
    else {
      var _nextMatch = nextMatch(old, next, i, j);
      i = _nextMatch[0];
      j = _nextMatch[1];
    }
  }
  return matches2;
}
function nextMatch(old, next, i, j) {
  const oldInSlot = dictionary();
  const nextInSlot = dictionary();
  const isMatch = (a, b) => isIdentical(old[a], next[b]);
  for (; i < old.length || j < next.length; i++, j++) {
    if (i < old.length) {
      const slot = slotOf(old[i]);
      const b = nextInSlot[slot];
      if (b !== void 0 && isMatch(i, b)) return [i, b];
      oldInSlot[slot] = i;
    }
    if (j < next.length) {
      const slot = slotOf(next[j]);
      const a = oldInSlot[slot];
      if (a !== void 0 && isMatch(a, j)) return [a, j];
      nextInSlot[slot] = j;
    }
  }
  return [i, j];
}

// src/core/ownership/narrow.ts
function narrowScope(known2, _ref388) {
  let planned = _ref388.planned,
    figures = _ref388.figures,
    looks = _ref388.looks;
  const map = known2.map,
    layer = known2.layer,
    origin = known2.origin,
    written3 = known2.written,
    otherIds = known2.otherIds;
  const places = hasSameOrigin(known2) && placesOf(known2);
  if (!places) return void 0;
  const firstIds = dictionary();
  const keepsLook = (old, look, _ref389) => {
    let material = _ref389.material;
    var _a;
    const isFirst = written3.ids[old] < ((_a = firstIds[look]) != null ? _a : Infinity);
    if (isFirst) firstIds[look] = written3.ids[old];
    return !isFirst && !restyled(map.readObjects(layer, [places[old]])[0].material, look, material);
  };
  const matches2 = align(written3.figures, figures);
  const isAside = new Uint8Array(written3.ids.length);
  const asideIds = looks.map((look, i) => {
    if (i === (i | 0)) i |= 0;
    const old = matches2[i];
    if (old === UNMATCHED || look !== written3.looks[old]) return 0;
    if (look !== "" && !keepsLook(old, look, planned[i])) return 0;
    isAside[old] = 1;
    return written3.ids[old];
  });
  const entries2 = [];
  const indices = [];
  written3.ids.forEach((id, old) => {
    if (old === (old | 0)) old |= 0;
    if (isAside[old] === 1) return;
    const key = figureKey(written3.figures[old], written3.cell);
    entries2.push({ id, status: "ours", key, look: written3.looks[old] });
    indices.push(places[old]);
  });
  indices.sort((a, b) => a - b);
  return {
    planned: planned.filter((_, i) => {
      if (i === (i | 0)) i |= 0;
      return asideIds[i] === 0;
    }),
    objects: map.readObjects(layer, indices),
    indices,
    ledger: {
      entries: inIdOrder(entries2).slice(),
      holes: [],
      origin,
      isFormat1: false,
      lostEntries: 0,
    },
    otherIds,
    asideIds,
  };
}
function hasSameOrigin(_ref390) {
  let map = _ref390.map,
    origin = _ref390.origin,
    written3 = _ref390.written;
  const _cellSize2 = cellSize(map.grid),
    width = _cellSize2.width,
    height = _cellSize2.height;
  const isCell = (size) => (size == null ? void 0 : size.width) === width && size.height === height;
  return (
    (origin == null ? void 0 : origin.count) === written3.ids.length &&
    isCell(origin.cell) &&
    isCell(written3.cell)
  );
}
function placesOf(_ref391) {
  let map = _ref391.map,
    layer = _ref391.layer,
    written3 = _ref391.written,
    otherIds = _ref391.otherIds;
  var _a;
  const ids = written3.ids,
    figures = written3.figures;
  const unseen = dictionary();
  ids.forEach((id, i) => {
    if (i === (i | 0)) i |= 0;
    return (unseen[id] = i);
  });
  if (otherIds.some((id) => id in unseen)) return void 0;
  const places = new Int32Array(ids.length);
  let seen = 0;
  const isAsWritten =
    (_a = map.memory) == null
      ? void 0
      : _a.hasFigures(layer, (id) => {
          const i = unseen[id];
          if (i === void 0) return void 0;
          unseen[id] = void 0;
          places[i] = seen++;
          return figures[i];
        });
  return isAsWritten && seen === ids.length ? places : void 0;
}

// src/core/ownership/reconcile.ts
function reconcile(task) {
  var _a;
  const map = task.map,
    layer = task.layer,
    stored = task.stored,
    plan = task.plan,
    handEdits = task.handEdits,
    ifUnlike = task.ifUnlike;
  const planned = plan.colliders;
  const others = map.layers.filter((each) => each.kind === "objects" && each !== layer);
  const otherIds = [].concat(...others.map(map.readObjectIds));
  const wanted = map.memory && wantedOf(planned);
  const written3 = handEdits === "forget" || ifUnlike ? void 0 : task.written;
  const narrowed2 =
    layer &&
    written3 &&
    wanted &&
    narrowScope({ map, layer, origin: stored.origin, written: written3, otherIds }, wanted);
  const scope =
    narrowed2 != null
      ? narrowed2
      : {
          planned,
          objects: layer ? map.readObjects(layer) : [],
          ledger: parseLedger(stored),
          otherIds,
        };
  const state = readLayerState(map, layer, scope);
  if (ifUnlike && !resembles(planned, state)) throw ifUnlike;
  const changes = diffColliders(scope.planned, state, handEdits, task.reshape);
  const cell = state.cell,
    size = state.mapSize;
  const listWith = (addedIds) => ({
    entries: changes.entries.concat(entriesFor(changes.add, addedIds, cell)),
    holes: changes.holes,
  });
  const keep2 = (text, addedIds) => {
    var _a2;
    const inScope = wanted && plainIds(scope.planned, changes, addedIds);
    if (!map.memory || !inScope) return;
    let next = 0;
    const ids =
      (_a2 = narrowed2 == null ? void 0 : narrowed2.asideIds.map((id) => id || inScope[next++])) !=
      null
        ? _a2
        : inScope;
    const figures = wanted.figures,
      looks = wanted.looks;
    remember(map.memory.layers, stored, { text, cell, ids, figures, looks, meshes: plan.meshes });
  };
  const print = (facts, layerId, addedIds) => {
    const list = listWith(addedIds);
    const text = narrowed2 ? reprintList(stored, scope.ledger.entries, list) : printList(list);
    const count = planned.length - scope.planned.length + lengthOf(list);
    keep2(text, addedIds);
    return ledgerProperties(
      text,
      Object.assign(Object.assign({ layer: layerId, size, cell }, facts), {}, { count }),
    );
  };
  return {
    changes,
    takenIds: state.takenIds.concat(
      (_a = narrowed2 == null ? void 0 : narrowed2.asideIds) != null ? _a : [],
    ),
    lostEntries: state.ledger.lostEntries,
    print,
    isNoNews: (facts, layerId) =>
      isSameLedger(
        state.ledger,
        listWith([]),
        Object.assign({ layer: layerId, size, cell }, facts),
      ),
  };
}
function wantedOf(planned) {
  return {
    planned,
    figures: planned.map((_ref392) => {
      let figure = _ref392.figure;
      return figure;
    }),
    looks: planned.map((_ref393) => {
      let material = _ref393.material;
      return lookOf(material);
    }),
  };
}

// src/core/plan/census.ts
function censusOf(colliders) {
  let rectangles = 0;
  let outlines2 = 0;
  let isFar = false;
  for (let i = 0, count = colliders.length; i < count; i++) {
    const figure = colliders[i].figure;
    const x = figure.x,
      y = figure.y;
    if (isUpright(figure)) rectangles++;
    else if (isLoop(figure)) outlines2++;
    if (x >= FAR || x <= -FAR || y >= FAR || y <= -FAR) isFar = true;
  }
  return {
    rectangles,
    outlines: outlines2,
    others: colliders.length - rectangles - outlines2,
    isFar,
  };
}
function isLoop(_ref394) {
  let shape = _ref394.shape,
    points = _ref394.points;
  return (
    shape === "polyline" && points[points.length - 1].x === 0 && points[points.length - 1].y === 0
  );
}

// src/core/plan/classify.ts
function classify(pieces, level, settings) {
  var _a;
  const rules = rulesOf(settings);
  const isBridge = (piece) => rules.bridges !== void 0 && matches(rules.bridges, piece);
  const verdicts = pieces.filter((piece) => !isBridge(piece)).map(verdictOn);
  const guess =
    rules.solid.kind !== "auto"
      ? { rule: rules.solid }
      : settings.sensor
        ? { rule: (_a = sensorRule(verdicts)) != null ? _a : ruleOf([[{ kind: "all" }]]) }
        : guessRule(verdicts, level);
  const rule2 = guess.rule;
  const isTaken = (_ref395) => {
    let piece = _ref395.piece,
      decider = _ref395.decider,
      isSolid = _ref395.isSolid;
    return matches(rule2, piece) || (isDrawn(piece) && !settings.sensor && (isSolid || !decider));
  };
  const taken = verdicts.filter(isTaken).map((_ref396) => {
    let piece = _ref396.piece;
    return piece;
  });
  const empty = reachesEmpty(rule2)
    ? unpaintedPieces(level).filter((piece) => matches(rule2, piece))
    : [];
  const solid = (settings.tileShapes ? taken : oncePerTile(taken)).concat(empty);
  checkLimit("cells", countOf(solid));
  return {
    rule: rule2,
    guess: rules.solid.kind === "auto" ? guess : void 0,
    verdicts,
    solid,
    bridges: pieces.filter(isBridge),
  };
}
function groupsOf(pieces, _ref397, settings) {
  let grid = _ref397.grid;
  const groups = [];
  const byKey = dictionary();
  const heightOf = (_ref398) => {
    let cells = _ref398.cells,
      object = _ref398.object,
      offset = _ref398.offset;
    var _a;
    return tidy(
      offset.y +
        ((_a = object == null ? void 0 : object.figure.y) != null
          ? _a
          : cellOrigin(grid, 0, cells[0].top).y),
    );
  };
  pieces.forEach((piece) => {
    const material = materialOf(piece, settings);
    const isOneWay = oneWayFlag(material.properties) !== void 0;
    const kind = materialKey(material);
    (isOneWay && !piece.object ? rowsOf(piece) : [piece]).forEach((part2) => {
      const key = isOneWay ? \`\${kind}\${part2.object ? "object" : ""}\${heightOf(part2)}\` : kind;
      let group = byKey[key];
      if (!group) groups.push((group = byKey[key] = { material, isOneWay, pieces: [] }));
      group.pieces.push(part2);
    });
  });
  return groups;
}
function rowsOf(piece) {
  const rows = [];
  piece.cells.forEach((_ref399) => {
    let top = _ref399.top,
      bottom = _ref399.bottom,
      edges = _ref399.edges;
    for (let y = top; y < bottom; y++) {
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
  const near = bandsBetween(holes, region[0].top, region[region.length - 1].bottom);
  return near.length > 0 ? subtract(region, near) : region;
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

// src/core/shapes/cut-line.ts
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
    const _ref400 = [turn(a, b, from), turn(a, b, to)],
      before = _ref400[0],
      after = _ref400[1];
    if (before * after < 0) shares.push(before / (before - after));
  });
  return shares.sort((a, b) => a - b);
}
function isInside(_ref401, holes) {
  let x = _ref401.x,
    y = _ref401.y;
  const point = { x: x + NUDGE, y: y + 2 * NUDGE };
  let winding = 0;
  forEachEdge(holes, (a, b) => {
    const down = Number(b.y > point.y) - Number(a.y > point.y);
    if (down * turn(a, b, point) > 0) winding += down;
  });
  return winding > 0;
}
function forEachEdge(rings, visit) {
  rings.forEach((ring) =>
    ring.forEach((a, i) => {
      if (i === (i | 0)) i |= 0;
      return visit(a, ring[(i + 1) % ring.length]);
    }),
  );
}

// src/core/shapes/cut.ts
var NOTHING = 0.01;
function cutterOf(_ref402) {
  let region = _ref402.region,
    freeforms = _ref402.freeforms;
  const shapes = freeforms.map(loopsOf).filter((loops) => loops.length > 0);
  const bounds = shapes.map(boundsOfLoops);
  return { region, shapes, bounds, reach: regionOf(bounds) };
}
function cutSolid(solid, cutter, tolerance) {
  if (cutter.region.length + cutter.shapes.length === 0) return solid;
  const region = carve(solid.region, cutter.region);
  const spared = carve(region, cutter.reach);
  const boxes = [];
  const freeforms = [];
  const keep2 = (slabs, hasFigures) => {
    const isUpright2 = slabs.every((_ref403) => {
      let upper = _ref403.upper,
        lower = _ref403.lower;
      return upper.every((x, i) => {
        if (i === (i | 0)) i |= 0;
        return x === lower[i];
      });
    });
    if (isUpright2 && hasFigures) boxes.push(...boxesOf(slabs));
    else freeforms.push({ freeform: freeformOf(slabs, hasFigures, tolerance), x: 0, y: 0 });
  };
  const reached = spared === region ? [] : stack(carve(region, spared));
  holesFor(reached, cutter).forEach((holes, i) => {
    if (i === (i | 0)) i |= 0;
    const rest = without2([ringOf(reached[i])], holes);
    if (rest) keep2(rest, true);
    else boxes.push(reached[i]);
  });
  const outlines2 = solid.freeforms.map(outlineOf);
  holesFor(outlines2.map(boundsOfLoops), cutter).forEach((holes, i) => {
    if (i === (i | 0)) i |= 0;
    const placed = solid.freeforms[i];
    if (holes.length > 0 && isLine(placed.freeform)) {
      const figures = cutLine(outlines2[i][0], holes).map((line) => pathFigure("polyline", line));
      freeforms.push({ freeform: { loops: [], figures }, x: 0, y: 0 });
      return;
    }
    const rest = without2(outlines2[i], holes);
    if (rest) keep2(rest, placed.freeform.figures.length > 0);
    else freeforms.push(placed);
  });
  return { region: unite([spared, regionOf(boxes)]), freeforms };
}
function holesFor(boxes, _ref404) {
  let region = _ref404.region,
    shapes = _ref404.shapes,
    bounds = _ref404.bounds;
  return touching(boxes, bounds).map((near, i) => {
    if (i === (i | 0)) i |= 0;
    const _boxes$i = boxes[i],
      left = _boxes$i.left,
      top = _boxes$i.top,
      right = _boxes$i.right,
      bottom = _boxes$i.bottom;
    const around = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    const upright = stack(bandsBetween(region, around.top, around.bottom))
      .map((box) => commonBox(box, around))
      .filter((box) => box.left < box.right);
    return upright.map(ringOf).concat(flatMap(near, (index) => shapes[index]));
  });
}
function without2(loops, holes) {
  if (holes.length === 0) return void 0;
  const rest = slabsOfUnion(loops.concat(holes.map((hole) => hole.slice().reverse())));
  return areaOf2(slabsOfUnion(loops)) - areaOf2(rest) < NOTHING ? void 0 : rest;
}
function areaOf2(slabs) {
  const widthOf = (edges) =>
    edges.reduce((sum2, x, i) => {
      if (i === (i | 0)) i |= 0;
      return i % 2 === 0 ? sum2 - x : sum2 + x;
    }, 0);
  return slabs.reduce((sum2, _ref405) => {
    let top = _ref405.top,
      bottom = _ref405.bottom,
      upper = _ref405.upper,
      lower = _ref405.lower;
    return sum2 + ((bottom - top) * (widthOf(upper) + widthOf(lower))) / 2;
  }, 0);
}
function boxesOf(slabs) {
  return stack(
    slabs.map((_ref406) => {
      let top = _ref406.top,
        bottom = _ref406.bottom,
        upper = _ref406.upper;
      return { top, bottom, edges: upper };
    }),
  )
    .map((box) => moveBox(box, 0, 0))
    .filter((_ref407) => {
      let left = _ref407.left,
        top = _ref407.top,
        right = _ref407.right,
        bottom = _ref407.bottom;
      return left < right && top < bottom;
    });
}
function freeformOf(slabs, hasFigures, tolerance) {
  return { loops: traceLoops(slabs), figures: hasFigures ? polygonsOf(slabs, tolerance) : [] };
}
function isLine(_ref408) {
  let loops = _ref408.loops,
    figures = _ref408.figures;
  var _a;
  return loops.length === 0 && ((_a = figures[0]) == null ? void 0 : _a.shape) === "polyline";
}
function outlineOf(_ref409) {
  let _ref409$freeform = _ref409.freeform,
    loops = _ref409$freeform.loops,
    figures = _ref409$freeform.figures,
    x = _ref409.x,
    y = _ref409.y;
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
function stampOfObject(_ref410, shapes, options) {
  let figure = _ref410.figure,
    placed = _ref410.placed;
  const toObject = screenToObject(options.grid);
  const turned = chain(rotating(figure.rotation), toObject);
  const exact = Object.assign(Object.assign({}, options), {}, { snap: 0 });
  if (!placed) return stampOfShapes([figure], () => chain(inverse(toObject), turned), exact);
  const place = chain(imageToScreen(figure, placed, options.grid), turned);
  const collision = placed.tile.collision;
  if (!collision || shapes.length === 0) {
    const box = Object.assign(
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
  const placeOf2 = (shape) => chain(shapeToImage(shape, collision), place);
  return stampOfShapes(shapes, placeOf2, figure.rotation % 90 === 0 ? options : exact);
}
function imageToScreen(_ref411, placed, grid) {
  let width = _ref411.width,
    height = _ref411.height;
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
function anchorOf(_ref412, _ref413) {
  let alignment = _ref412.alignment;
  let orientation = _ref413.orientation;
  const usual = orientation === "isometric" ? "bottom" : "bottomleft";
  const name = alignment === "unspecified" ? usual : alignment;
  const along = (low, high) => (name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5);
  return { x: along("left", "right"), y: along("top", "bottom") };
}
function inverse(_ref414) {
  let xx = _ref414.xx,
    xy = _ref414.xy,
    yx = _ref414.yx,
    yy = _ref414.yy;
  const area = xx * yy - xy * yx;
  return linear(yy / area, -xy / area, -yx / area, xx / area);
}

// src/core/shapes/staggered.ts
function staggeredLoops(grid, cells) {
  if (grid.stagger.axis === "y") return loopsOfRows(grid, cells);
  return loopsOfRows(grid, cells.map(transposeBox)).map((ring) =>
    ring
      .map((_ref415) => {
        let x = _ref415.x,
          y = _ref415.y;
        return { x: y, y: x };
      })
      .reverse(),
  );
}
function loopsOfRows(grid, cells) {
  const bricks = [];
  cells.forEach((_ref416) => {
    let left = _ref416.left,
      top = _ref416.top,
      right = _ref416.right,
      bottom = _ref416.bottom;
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

// src/core/plan/parts.ts
function partsOf(pieces, grid, settings, spent) {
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
    const stamp = stampFor(piece, grid, settings);
    if (stamp && (object || "stagger" in grid || !fillsCell(stamp, size))) {
      spend(spent, stamp, areaOf(cells) || count);
      forEachOrigin(piece, grid, (x, y) => {
        stamp.boxes.forEach((box) => boxes.push(moveBox(box, x, y)));
        stamp.freeforms.forEach((freeform) => freeforms.push({ freeform, x, y }));
      });
    } else if ("stagger" in grid) {
      const freeform = { loops: staggeredLoops(grid, stack(cells)), figures: [] };
      spend(spent, { boxes: [], freeforms: [freeform] }, 1);
      freeforms.push({ freeform, x: offset.x, y: offset.y });
    } else {
      (stamp ? shaped : filled).push(toPixels(cells, size, offset));
    }
  });
  return { filled: unite(filled), shaped: unite(shaped.concat([regionOf(boxes)])), freeforms };
}
function stampFor(piece, grid, settings) {
  const tile = piece.tile,
    object = piece.object,
    flips = piece.flips;
  const shapes = settings.tileShapes ? piece.shapes : [];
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
function fillsCell(_ref417, _ref418) {
  let boxes = _ref417.boxes,
    freeforms = _ref417.freeforms;
  let width = _ref418.width,
    height = _ref418.height;
  if (boxes.length !== 1 || freeforms.length > 0) return false;
  const _boxes$ = boxes[0],
    left = _boxes$.left,
    top = _boxes$.top,
    right = _boxes$.right,
    bottom = _boxes$.bottom;
  return left === 0 && top === 0 && right === width && bottom === height;
}
function spend(spent, _ref419, times) {
  let boxes = _ref419.boxes,
    freeforms = _ref419.freeforms;
  const corners = freeforms.reduce((sum2, _ref420) => {
    let loops = _ref420.loops;
    return sum2 + (loops.reduce((count, loop) => count + loop.length, 0) || 4);
  }, 0);
  checkLimit("corners", (spent.corners += times * corners));
  checkLimit("shapes", (spent.shapes += times * boxes.length));
}
function toPixels(cells, _ref421, offset) {
  let width = _ref421.width,
    height = _ref421.height;
  const dx = tidy(offset.x);
  const dy = tidy(offset.y);
  const scale = Number.isInteger(dx) ? (x) => x * width + dx : (x) => tidy(x * width + dx);
  const region = [];
  cells.forEach((_ref422) => {
    let top = _ref422.top,
      bottom = _ref422.bottom,
      edges = _ref422.edges;
    return appendBand(region, {
      top: tidy(top * height + dy),
      bottom: tidy(bottom * height + dy),
      edges: edges.map(scale),
    });
  });
  return region;
}
function forEachOrigin(_ref423, grid, visit) {
  let cells = _ref423.cells,
    offset = _ref423.offset,
    object = _ref423.object;
  const dx = tidy(offset.x);
  const dy = tidy(offset.y);
  if (object) visit(tidy(object.figure.x + dx), tidy(object.figure.y + dy));
  stack(cells).forEach((_ref424) => {
    let left = _ref424.left,
      top = _ref424.top,
      right = _ref424.right,
      bottom = _ref424.bottom;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const origin = cellOrigin(grid, x, y);
        visit(origin.x + dx, origin.y + dy);
      }
    }
  });
}

// src/core/region/shrink.ts
function shrink(region, margins) {
  const narrowed2 = narrow(region, margins.left, margins.right);
  return transpose(narrow(transpose(narrowed2), margins.top, margins.bottom));
}
function narrow(region, before, after) {
  return region.map((_ref425) => {
    let top = _ref425.top,
      bottom = _ref425.bottom,
      edges = _ref425.edges;
    return {
      top,
      bottom,
      edges: edges.map((x, i) => {
        if (i === (i | 0)) i |= 0;
        return tidy(i % 2 === 0 ? x + before : x - after);
      }),
    };
  });
}

// src/core/plan/thin-walls.ts
function thinWalls(all, cell, settings) {
  const margins = wallMargins(cell, settings);
  const thick = unite(
    all.map((_ref426) => {
      let parts = _ref426.parts;
      return parts.filled;
    }),
  );
  const shavings = carve(thick, shrink(thick, margins));
  const hasOneWay = all.some((_ref427) => {
    let isOneWay = _ref427.isOneWay;
    return isOneWay;
  });
  const sides = hasOneWay
    ? carve(
        thick,
        shrink(thick, Object.assign(Object.assign({}, margins), {}, { top: 0, bottom: 0 })),
      )
    : [];
  all.forEach((_ref428) => {
    let parts = _ref428.parts,
      isOneWay = _ref428.isOneWay;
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
function wallMargins(cell, _ref429) {
  let wallThickness = _ref429.wallThickness,
    wallAnchor = _ref429.wallAnchor;
  const thickness = Math.max(wallThickness, 0.01);
  const side = Math.max(0, cell.width - thickness) / 2;
  const spare = Math.max(0, cell.height - thickness);
  const bottom = wallAnchor === "bottom" ? 0 : spare / 2;
  return { left: side, top: spare - bottom, right: side, bottom };
}

// src/core/plan/compose.ts
function compose(groups, bridges2, level, settings) {
  const grid = level.grid,
    layers = level.layers;
  const spent = { shapes: 0, corners: 0 };
  const cuts = piecesOf2(level, level.cuts);
  const cutterFor = (covers) => {
    const holes = cuts
      .concat(covers)
      .map((each) =>
        each.object ? each : Object.assign(Object.assign({}, each), {}, { shapes: [] }),
      );
    const exact = Object.assign(Object.assign({}, settings), {}, { slopes: "keep" });
    return cutterOf(solidOf(partsOf(holes, grid, exact, { shapes: 0, corners: 0 })));
  };
  const heights = bridges2.map((_ref430) => {
    let layer = _ref430.layer;
    return layers.indexOf(layer);
  });
  const decks = unique(heights);
  const storeyOf = (_ref431) => {
    let layer = _ref431.layer;
    return decks.filter((height) => height > layers.indexOf(layer)).length;
  };
  const cutters = [];
  const storeys = groups.map((_ref432) => {
    let pieces = _ref432.pieces,
      isOneWay = _ref432.isOneWay;
    return unique(pieces.map(storeyOf)).map((storey) => {
      var _a;
      const own = pieces.filter((piece) => storeyOf(piece) === storey);
      const isAbove = (_, i) => heights[i] > layers.indexOf(own[0].layer);
      const cutter =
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
  const tolerance = toleranceFor(cellSize(grid));
  const solids = storeys.map((ofGroup) => {
    const cut = ofGroup.map((_ref433) => {
      let parts = _ref433.parts,
        cutter = _ref433.cutter;
      return cutSolid(solidOf(parts), cutter, tolerance);
    });
    return {
      region: unite(
        cut.map((_ref434) => {
          let region = _ref434.region;
          return region;
        }),
      ),
      freeforms: flatMap(cut, (_ref435) => {
        let freeforms = _ref435.freeforms;
        return freeforms;
      }),
    };
  });
  checkCorners(solids, spent.corners);
  return solids;
}
function solidOf(_ref436) {
  let filled = _ref436.filled,
    shaped = _ref436.shaped,
    freeforms = _ref436.freeforms;
  return { region: unite([filled, shaped]), freeforms };
}
function checkCorners(solids, others) {
  const total = (count) =>
    solids.reduce((sum2, _ref437) => {
      let region = _ref437.region;
      return sum2 + count(region);
    }, others);
  const atMost = total((region) => 4 * countSpans(region));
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
  const cell = cellSize(grid);
  return flatMap(collision.shapes, (shape) => {
    const isCornered = shape.shape === "polygon" || shape.shape === "rectangle";
    if (!isCornered || shape.rotation % 90 !== 0) return [];
    const place = placement(shape, collision, flips, grid);
    const own = shape.shape === "polygon" ? shape.points : ringOfFrame(shape);
    const drawn = own.map((point) => tidyPoint(transform(place, point)));
    const snapped = snapPoints(drawn, snap, cell);
    return flatMap(SIDES, (side) => missesOfSide(drawn, snapped, side, cell));
  });
}
function missesOfSide(drawn, snapped, side, cell) {
  const axis = side.axis,
    at = side.at,
    toward = side.toward;
  const _ref438 = axis === "x" ? [cell.width, cell.height] : [cell.height, cell.width],
    depth = _ref438[0],
    breadth = _ref438[1];
  const other = axis === "x" ? "y" : "x";
  const inset = (point) => (at * depth - point[axis]) * toward[axis];
  const isFreehand = !drawn.every(isWhole);
  const misses = [];
  drawn.forEach((a, i) => {
    if (i === (i | 0)) i |= 0;
    const j = (i + 1) % drawn.length;
    const distance2 = Math.max(Math.abs(inset(a)), Math.abs(inset(drawn[j])));
    const isAlong =
      distance2 < FARTHEST * depth && Math.abs(a[other] - drawn[j][other]) >= SHORTEST * breadth;
    const isSlip = inset(snapped[i]) !== inset(snapped[j]) || (isFreehand && inset(snapped[i]) > 0);
    if (isAlong && isSlip) misses.push({ toward, distance: distance2 });
  });
  return misses;
}

// src/core/plan/gaps.ts
function gapWarnings(groups, grid, _ref439) {
  let snap = _ref439.snap,
    tileShapes = _ref439.tileShapes;
  if (!tileShapes || snap === 0 || "stagger" in grid) return [];
  let count = 0;
  let farthest = 0;
  groups.forEach((_ref440) => {
    let pieces = _ref440.pieces;
    let all;
    const touching2 = flatMap(pieces, (_ref441) => {
      let cells = _ref441.cells,
        tile = _ref441.tile,
        shapes = _ref441.shapes,
        flips = _ref441.flips;
      const misses =
        tile.collision && cells.length > 0
          ? nearMissesOf(
              Object.assign(Object.assign({}, tile.collision), {}, { shapes }),
              flips,
              grid,
              snap,
            )
          : [];
      return misses.map((_ref442) => {
        let toward = _ref442.toward,
          distance2 = _ref442.distance;
        all != null ? all : (all = unite(pieces.map((piece) => piece.cells)));
        farthest = Math.max(farthest, distance2);
        const beside = moved(cells, toward);
        return moved(subtract(beside, subtract(beside, all)), { x: -toward.x, y: -toward.y });
      });
    });
    count += areaOf(unite(touching2));
  });
  if (count === 0) return [];
  let remedy = 1;
  while (remedy <= 2 * farthest) remedy *= 2;
  return [
    \`The collision shapes of \${counted(count, "tile")} only nearly meet their neighbours, which leaves gaps or bumps. Set snap to \${remedy} to close them, or redraw the shapes.\`,
  ];
}
function moved(cells, _ref443) {
  let x = _ref443.x,
    y = _ref443.y;
  return cells.map((_ref444) => {
    let top = _ref444.top,
      bottom = _ref444.bottom,
      edges = _ref444.edges;
    return { top: top + y, bottom: bottom + y, edges: edges.map((edge) => edge + x) };
  });
}

// src/core/region/changes.ts
function difference(old, next) {
  const gone = bandsNotIn(next, old);
  const added = bandsNotIn(old, next);
  if (2 * (gone.length + added.length) > old.length + next.length) return void 0;
  return unite([subtract(gone, added), subtract(added, gone)]);
}
function bandsNotIn(other, region) {
  let i = 0;
  return region.filter((_ref445) => {
    let top = _ref445.top,
      bottom = _ref445.bottom,
      edges = _ref445.edges;
    while (i < other.length && other[i].top < top) i++;
    const twin = other[i];
    return (
      (twin == null ? void 0 : twin.top) !== top ||
      twin.bottom !== bottom ||
      !sameEdges(twin.edges, edges)
    );
  });
}
function islandsTouching(region, seeds) {
  let edgeCount = 0;
  const firstEdge = region.map((_ref446) => {
    let edges = _ref446.edges;
    return (edgeCount += edges.length) - edges.length;
  });
  const isTaken = new Uint8Array(edgeCount);
  const queue = [];
  const take2 = (band, left, right, ifTouching) => {
    const edges = region[band].edges;
    for (let i = firstSpanReaching(edges, left); i < edges.length && edges[i] <= right; i += 2) {
      if (isTaken[firstEdge[band] + i] === 1) continue;
      if (!ifTouching && (edges[i] === right || edges[i + 1] === left)) continue;
      isTaken[firstEdge[band] + i] = 1;
      queue.push(band, i);
    }
  };
  let first = 0;
  seeds.forEach((_ref447) => {
    let top = _ref447.top,
      bottom = _ref447.bottom,
      edges = _ref447.edges;
    while (first < region.length && region[first].bottom < top) first++;
    for (let band = first; band < region.length && region[band].top <= bottom; band++) {
      for (let i = 0; i < edges.length; i += 2) take2(band, edges[i], edges[i + 1], true);
    }
  });
  for (let i = 0; i < queue.length; i += 2) {
    if (2 * queue.length > edgeCount) return void 0;
    const band = queue[i];
    const _region$band2 = region[band],
      top = _region$band2.top,
      bottom = _region$band2.bottom,
      edges = _region$band2.edges;
    const left = edges[queue[i + 1]];
    const right = edges[queue[i + 1] + 1];
    if (band > 0 && region[band - 1].bottom === top) take2(band - 1, left, right, false);
    if (band + 1 < region.length && region[band + 1].top === bottom) {
      take2(band + 1, left, right, false);
    }
  }
  return withSpans(region, isTaken);
}
function firstSpanReaching(edges, x) {
  let low = 0;
  for (let high = edges.length >> 1; low < high;) {
    const middle = (low + high) >> 1;
    if (edges[2 * middle + 1] < x) low = middle + 1;
    else high = middle;
  }
  return 2 * low;
}
function withSpans(region, isTaken) {
  const result = [];
  const kept = [];
  let first = 0;
  region.forEach((_ref448) => {
    let top = _ref448.top,
      bottom = _ref448.bottom,
      edges = _ref448.edges;
    kept.length = 0;
    const count = edges.length;
    for (let i = 0, at = first; i < count; i += 2, at += 2) {
      if (isTaken[at] === 1) kept.push(edges[i], edges[i + 1]);
    }
    first += count;
    appendBand(result, { top, bottom, edges: kept.concat() });
  });
  return result;
}

// src/core/merge/remesh.ts
function remesh(method, solid, options, earlier) {
  const mesher = MESHERS[method];
  const isByIsland = (method === "fewest" || method === "rows") && options.smooth === "floors";
  if (!isByIsland) return { figures: mesher(solid, options) };
  const region = solid.region,
    freeforms = solid.freeforms;
  const cut = (part2) => mesher({ region: part2, freeforms: [] }, options);
  const rectangles =
    ((earlier == null ? void 0 : earlier.method) === method && patched(earlier, region, cut)) ||
    cut(region);
  return {
    figures: rectangles.concat(mesher({ region: [], freeforms }, options)),
    mesh: { method, region, rectangles },
  };
}
function patched(earlier, region, cut) {
  const changed = difference(earlier.region, region);
  const islands = changed && islandsTouching(region, changed);
  return islands && replaced(earlier.rectangles, unite([islands, changed]), cut(islands));
}
function replaced(old, region, fresh) {
  const all = [];
  const bands = region.concat(PAST_THE_END);
  let next = 0;
  let waiting = fresh[0];
  let edges = [];
  for (let i = 0, count = old.length, band = 0, row = NaN, edge = 0; i < count; i++) {
    const figure = old[i];
    const x = figure.x,
      y = figure.y;
    if (y !== row) {
      while (bands[band].bottom <= y) band++;
      edges = bands[band].top <= y ? bands[band].edges : [];
      row = y;
      edge = 0;
    }
    while (edge < edges.length && edges[edge] <= x) edge++;
    if ((edge & 1) === 1) continue;
    while (waiting && (waiting.y < y || (waiting.y === y && waiting.x < x))) {
      all.push(waiting);
      waiting = fresh[++next];
    }
    all.push(figure);
  }
  return all.concat(fresh.slice(next));
}

// src/core/plan/mesh.ts
function mesh(groups, solids, grid, settings, earlier) {
  const colliders = [];
  const cell = cellSize(grid);
  const options = { smooth: settings.smooth, tolerance: toleranceFor(cell) };
  const meshes = groups.map((_ref449, i) => {
    if (i === (i | 0)) i |= 0;
    let material = _ref449.material,
      isOneWay = _ref449.isOneWay;
    const solid = settings.slopes === "keep" ? solids[i] : withSteps(solids[i], cell);
    const materialFor = forEngine(settings.engine, material, cell);
    const made = remesh(methodFor(grid, settings, isOneWay), solid, options, earlier[i]);
    made.figures.forEach((figure) => colliders.push({ figure, material: materialFor(figure) }));
    return made.mesh;
  });
  checkLimit("objects", colliders.length);
  return { colliders, meshes };
}
function methodFor(grid, _ref450, isOneWay) {
  let merge = _ref450.merge,
    slopes2 = _ref450.slopes;
  if ("stagger" in grid && slopes2 === "keep") return merge === "convex" ? merge : "outline";
  return isOneWay ? "rows" : merge;
}

// src/core/plan/tally.ts
function tallyOf(_ref451, _ref452, _ref453) {
  let solid = _ref451.solid,
    verdicts = _ref451.verdicts,
    bridges2 = _ref451.bridges;
  let layers = _ref452.layers,
    cuts = _ref452.cuts;
  let tileShapes = _ref453.tileShapes;
  const tiles = oncePerTile(solid);
  const cells = tiles.filter((_ref454) => {
    let object = _ref454.object;
    return !object;
  });
  const objects = tiles.length - cells.length;
  const badShapes = tiles.map((_ref455) => {
    let tile = _ref455.tile,
      count = _ref455.count;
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
  const figuresOn = (some) =>
    flatMap(some, (layer) =>
      layer.objects.map((_ref456) => {
        let figure = _ref456.figure;
        return figure;
      }),
    );
  const badObjects = figuresOn(layers)
    .filter((figure) => !canCollide(figure))
    .concat(figuresOn(cuts).filter((figure) => !canCollide(figure) || isOpenLine(figure)));
  const used = tiles.concat(bridges2);
  return {
    cells: countOf(cells),
    shaped: tileShapes
      ? countOf(
          cells.filter((_ref457) => {
            let shapes = _ref457.shapes;
            return shapes.length > 0;
          }),
        )
      : 0,
    objects,
    otherObjects:
      countOf(
        verdicts
          .map((_ref458) => {
            let piece = _ref458.piece;
            return piece;
          })
          .filter((p) => p.object),
      ) - objects,
    skipped: badObjects.length + (tileShapes ? badShapes.reduce((a, b) => a + b, 0) : 0),
    bridges: countOf(bridges2),
    idle: solid.some((_ref459) => {
      let isEmpty = _ref459.isEmpty;
      return isEmpty;
    })
      ? []
      : layers.filter((layer) => !used.some((piece) => piece.layer === layer)),
  };
}
function isOpenLine(_ref460) {
  let shape = _ref460.shape,
    points = _ref460.points;
  const last = points[points.length - 1];
  return shape === "polyline" && (points[0].x !== last.x || points[0].y !== last.y);
}

// src/core/plan/warnings.ts
function planWarnings(_ref461, settings, choice2, colliders, _ref462) {
  let layers = _ref461.layers;
  let isFar = _ref462.isFar;
  const warnings = engineWarnings(settings.engine, colliders);
  unique(flatMap(layers, (layer) => layer.missingImages)).forEach((image) =>
    warnings.push(
      \`The image \${image} is missing, so the colliders of its tiles are a guess. Restore it.\`,
    ),
  );
  if (isFar) {
    warnings.push(
      "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
    );
  }
  return warnings.concat(ruleWarnings(settings, choice2));
}
function ruleWarnings(settings, _ref463) {
  let solid = _ref463.solid,
    verdicts = _ref463.verdicts,
    bridges2 = _ref463.bridges;
  const pieces = verdicts
    .map((_ref464) => {
      let piece = _ref464.piece;
      return piece;
    })
    .concat(bridges2);
  if (pieces.length === 0) return [];
  const rules = rulesOf(settings);
  const _map = [rules.solid, rules.bridges].map((rule2) =>
      (rule2 == null ? void 0 : rule2.kind) === "clauses" ? misreading(rule2, pieces) : void 0,
    ),
    solidFault = _map[0],
    bridgeFault = _map[1];
  const warnings = [];
  const isEmpty = solid.length === 0 && settings.solid !== "empty";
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
  const texts = conditionsOf(rule2)
    .filter((term) => !pieces.some((piece) => hasTerm(term, piece)))
    .map(formatCondition);
  const text = texts.find(faultIn);
  return (
    text &&
    \`"\${text}" is read as one name, which no tile has: \${(_a = faultIn(text)) != null ? _a : ""}\`
  );
}

// src/core/plan/plan.ts
function planColliders(level, given, earlier) {
  if (earlier === void 0) {
    earlier = [];
  }
  const grid = level.grid;
  const choice2 = classify(piecesOf2(level), level, given);
  const settings = Object.assign(Object.assign({}, given), {}, { solid: formatRule(choice2.rule) });
  const groups = groupsOf(choice2.solid, level, settings);
  const solids = compose(groups, choice2.bridges, level, settings);
  const _mesh = mesh(groups, solids, grid, settings, earlier),
    colliders = _mesh.colliders,
    meshes = _mesh.meshes;
  const census = censusOf(colliders);
  return {
    colliders,
    census,
    meshes,
    settings,
    level,
    choice: choice2,
    tally: tallyOf(choice2, level, settings),
    isStaggered: "stagger" in grid,
    unusedNames: settings.groupBy.filter(
      (name) =>
        !groups.some((_ref465) => {
          let material = _ref465.material;
          return carries(material, name);
        }),
    ),
    warnings: planWarnings(level, settings, choice2, colliders, census).concat(
      gapWarnings(groups, grid, settings),
    ),
  };
}

// src/core/sync/project.ts
function usesClassDefaults(_ref466) {
  let choice2 = _ref466.choice,
    colliders = _ref466.colliders,
    settings = _ref466.settings;
  const _rulesOf2 = rulesOf(settings),
    bridges2 = _rulesOf2.bridges;
  const conditions = conditionsOf(choice2.rule).concat(bridges2 ? conditionsOf(bridges2) : []);
  const names = flatMap(conditions, (each) =>
    "name" in each && each.kind !== "class" ? [each.name] : [],
  );
  const pieces = choice2.verdicts
    .map((_ref467) => {
      let piece = _ref467.piece;
      return piece;
    })
    .concat(choice2.bridges);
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
function checkProject(target, plan, ledger) {
  var _a, _b, _c;
  if (!hasEntries(ledger)) return;
  const classedTiles = () =>
    flatMap(readLevel(target, anyRuleKey).layers, (_ref468) => {
      let patches = _ref468.patches;
      return patches;
    })
      .map((_ref469) => {
        let tile = _ref469.tile;
        return tile;
      })
      .filter((_ref470) => {
        let className = _ref470.className;
        return className !== "";
      });
  const losesAll = () =>
    plan.choice.solid.length === 0 &&
    conditionsOf(plan.choice.rule).some((_ref471) => {
      let kind = _ref471.kind;
      return kind === "property";
    }) &&
    classedTiles().length > 0;
  const isAnotherProject = () => {
    const tiles = usesClassDefaults(plan) ? [] : classedTiles();
    return tiles.length > 0 && !tiles.some(hasDefaults);
  };
  const isMissing = target.map.hasProject
    ? ((_a = ledger.origin) == null ? void 0 : _a.needsProject) && isAnotherProject()
    : ((_b = ledger.origin) == null ? void 0 : _b.needsProject) ||
      (!((_c = ledger.origin) == null ? void 0 : _c.cell) && losesAll());
  if (isMissing) {
    throw new Refusal(
      "Its colliders depend on the defaults of classes, and the Tiled project that has them was not found. Open the project in Tiled, or on the command line name it with --project. If it is gone for good, rebuild the layer.",
    );
  }
}

// src/core/sync/spelling.ts
function respelled(edits, layer, underscores) {
  var _a;
  const spell2 = (name) => {
    if (!BOOKKEEPING.includes(withColon(name)) && !settingCalled(name)) return name;
    return underscores ? name.trim().replace(/:\\s*/, "_") : withColon(name);
  };
  const result = {};
  const own = ((_a = layer == null ? void 0 : layer.properties) != null ? _a : []).filter(
    (_ref472) => {
      let isInherited = _ref472.isInherited;
      return !isInherited;
    },
  );
  own.forEach((each) => {
    const name = each.name;
    if (spell2(name) === name) return;
    result[name] = void 0;
    const first = own.find((other) => spell2(other.name) === spell2(name));
    if (first === each) result[spell2(name)] = valueOf(each);
  });
  const names = Object.keys(edits);
  names.forEach((name) => (result[spell2(name)] = void 0));
  names.forEach((name) => {
    var _a2, _b;
    return (_b = result[(_a2 = spell2(name))]) != null ? _b : (result[_a2] = edits[name]);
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

// src/core/sync/update.ts
function prepareUpdate(given, request) {
  var _a, _b, _c;
  const handEdits = request.handEdits,
    overrides = request.overrides;
  const map = given.map,
    layer = given.layer;
  const _readStored = readStored(given),
    ledger = _readStored.ledger,
    stored = _readStored.settings;
  const settings = Object.assign(Object.assign({}, stored), overrides);
  const isNewSensors = settings.sensor && !layer && !given.preset;
  const target = isNewSensors
    ? Object.assign(
        Object.assign({}, given),
        {},
        { name: newTarget(map, given.sources, "Sensors").name },
      )
    : given;
  const level = readLevel(target, tileKeyFor(settings, request.reviews || !layer));
  checkTilesets(level, settings, ledger);
  const written3 = map.memory && recall(map.memory.layers, ledger);
  const plan = planColliders(level, settings, written3 == null ? void 0 : written3.meshes);
  if (handEdits !== "forget") checkProject(target, plan, ledger);
  const _adviseOn = adviseOn(
      target,
      plan,
      stored,
      ledger,
      (_a = request.reviews) != null ? _a : false,
    ),
    advice = _adviseOn.advice,
    noted = _adviseOn.noted;
  const guessed = target.guessed.map((_ref473) => {
    let was = _ref473.was;
    return \`"\${was}"\`;
  });
  const _reconcile = reconcile({
      map,
      layer,
      stored: ledger,
      written: written3,
      plan,
      handEdits,
      reshape: (collider, figure) =>
        reshaped(settings.engine, collider, figure, cellSize(map.grid)),
      ifUnlike: guessed.length > 0 ? lostSources(guessed) : void 0,
    }),
    changes = _reconcile.changes,
    takenIds = _reconcile.takenIds,
    lostEntries = _reconcile.lostEntries,
    print = _reconcile.print,
    isNoNews = _reconcile.isNoNews;
  const wanted = plan.choice.solid.length > 0 ? plan.settings : settings;
  const role = roleEdits(
    target,
    settings,
    ((_b = ledger.origin) == null ? void 0 : _b.isSensor) === true,
  );
  const properties = settingsWithClass(
    target,
    (_c = role.className) != null ? _c : role.layer.className,
  );
  const newSettings = settingEdits(
    properties,
    wanted,
    map.properties.concat(map.projectProperties),
  );
  const facts = {
    sources: namesOf3(target.sources),
    cuts: target.cuts.length > 0 ? namesOf3(target.cuts) : void 0,
    noted: noted.length > 0 ? noted : void 0,
    isSensor: settings.sensor || void 0,
    needsProject: usesClassDefaults(plan) || needsClass(properties, wanted) || void 0,
  };
  const changed = Object.assign(Object.assign({}, role.properties), newSettings);
  const spelled = (edits) => respelled(edits, layer, settings.underscores);
  const edit = {
    layer: role.layer,
    className: role.className,
    remove: changes.remove,
    restyle: changes.restyle,
    add: changes.add,
    takenIds,
    properties: (layerId, addedIds) =>
      spelled(Object.assign(Object.assign({}, changed), print(facts, layerId, addedIds))),
  };
  const whatItTouches = () => {
    var _a2, _b2;
    if (edit.add.length + edit.remove.length + edit.restyle.length > 0) return "objects";
    if (!layer) return target.preset ? "settings" : "nothing";
    const isRepair = changes.adopted > 0 || lostEntries > 0;
    const isRecut =
      String(
        target.cuts.map((_ref474) => {
          let id = _ref474.id;
          return id;
        }),
      ) !== ((_a2 = ownText(layer, CUT)) != null ? _a2 : "");
    const edits = Object.keys(spelled(changed)).length + target.joined.length;
    if (
      edits > 0 ||
      isRepair ||
      isRecut ||
      ((_b2 = target.preset) == null ? void 0 : _b2.notes.length)
    )
      return "settings";
    return isNoNews(facts, layer.id) ? "nothing" : "bookkeeping";
  };
  const touches = whatItTouches();
  if (touches === "nothing" && layer && map.memory && !written3) print(facts, layer.id, []);
  return { target, plan, changes, edit, advice, touches };
}
function namesOf3(layers) {
  return layers.map((_ref475) => {
    let id = _ref475.id,
      name = _ref475.name;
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
  const update = prepareUpdate(target, request);
  const plan = update.plan;
  const offer = !target.layer || plan.choice.guess ? sensorOfferFor(plan) : void 0;
  const isEmpty = makesNoLayer(update);
  if (target.isOptional) return offer && !isEmpty ? [update] : [];
  if (!offer || hasSensorLayer(target)) return [update];
  const job = newSensorJob(target, plan.settings, formatRule(offer.rule));
  const sensors = prepareUpdate(job.target, {
    handEdits: request.handEdits,
    overrides: job.overrides,
  });
  if (sensors.plan.colliders.length === 0) return [update];
  return isEmpty ? [sensors] : [update, sensors];
}
function newSensorJob(_ref476, walls2, solid) {
  let map = _ref476.map,
    sources = _ref476.sources,
    cuts = _ref476.cuts;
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
  const changed = SETTING_NAMES.filter((name) => scalarOf(before, name) !== scalarOf(after, name));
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
  const all = allTargets(map);
  const walls2 = all.filter((each) => !isSensorLayer(each));
  const chosen = expand(map, selection);
  const existing =
    (_b =
      (_a = all.find((_ref477) => {
        let layer = _ref477.layer;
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
  const usual = targetsWithDefaults(map, { adds: true, applies: false }).find((_ref478) => {
    let preset = _ref478.preset;
    return preset && !preset.settings.sensor;
  });
  if (usual)
    return Object.assign(
      Object.assign({}, newTarget(map, usual.sources)),
      {},
      { name: usual.name, cuts: usual.cuts },
    );
  const sources = selection.filter(
    (layer) => canBeSource(layer) && expand(map, [layer]).length > 0,
  );
  const fallback = map.layers
    .filter(isTileLayer)
    .concat(map.layers.filter(canBeSource), map.layers);
  return newTarget(map, sources.length > 0 ? sources : fallback.slice(0, 1));
}
function setupOf(target) {
  const sensors = sensorLayerOf(target);
  return {
    sources: target.sources,
    cuts: target.cuts,
    settings: storedSettings(target),
    sensors: sensors ? storedSettings(sensors).solid : target.layer ? "" : usualSensors(target),
  };
}
function roleOf(_ref479, layer) {
  let sources = _ref479.sources,
    cuts = _ref479.cuts;
  return cuts.includes(layer) ? "cut" : sources.includes(layer) ? "source" : "unused";
}
function withRole(setup, layer, role) {
  const update = (layers, isIn) =>
    layers.filter((each) => each !== layer).concat(isIn ? [layer] : []);
  return Object.assign(
    Object.assign({}, setup),
    {},
    { sources: update(setup.sources, role === "source"), cuts: update(setup.cuts, role === "cut") },
  );
}
function sensorLayerOf(target) {
  const own = layersOf(target);
  const isBeside = (other) =>
    isSensorLayer(other) && layersOf(other).some((layer) => own.includes(layer));
  return isSensorLayer(target) ? void 0 : allTargets(target.map).find(isBeside);
}
function jobsFor(target, setup) {
  const settings = setup.settings,
    solid = setup.sensors;
  const main = { target: madeFrom2(target, setup), overrides: settings };
  if (solid === "" || settings.sensor) return [main];
  const sensors = sensorLayerOf(target);
  if (!sensors) return [main, newSensorJob(main.target, settings, solid)];
  const idsOf = (_ref480) => {
    let sources = _ref480.sources,
      cuts = _ref480.cuts;
    return [sources, cuts]
      .map((layers) =>
        layers
          .map((_ref481) => {
            let id = _ref481.id;
            return id;
          })
          .sort((a, b) => a - b),
      )
      .join(";");
  };
  const overrides = Object.assign(
    Object.assign(
      Object.assign({}, storedSettings(sensors)),
      sharedChanges(storedSettings(target), settings),
    ),
    {},
    { solid },
  );
  const isTwin = idsOf(sensors) === idsOf(target);
  return [main, { target: isTwin ? madeFrom2(sensors, setup) : sensors, overrides }];
}
function madeFrom2(target, _ref482) {
  let sources = _ref482.sources,
    cuts = _ref482.cuts;
  const joined2 = target.layer ? sources.filter((each) => !target.sources.includes(each)) : [];
  return Object.assign(
    Object.assign({}, target),
    {},
    { sources, cuts, joined: joined2, lost: [], guessed: [], lostCuts: [] },
  );
}
function usualSensors(_ref483) {
  let map = _ref483.map;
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
  const versions = \`Tiled \${tiled.version}, Qt \${(_a = tiled.qtVersion) != null ? _a : "unknown"}, tiled-colliders \${"0.2.0"}\`;
  const fault = \`\${messageOf(error)} (\${versions})\`;
  const stack2 = (error instanceof Error && error.stack) || "No stack.";
  tiled.log(\`Fault in tiled-colliders: \${fault}
\${stack2}\`);
  return \`tiled-colliders has a fault: \${fault}. Please report it, with the details from Tiled's Console view.\`;
}

// src/tiled/host/text-files.ts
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
  const name = \`tiled-colliders-\${Math.random().toString(36).slice(2)}.tmp\`;
  const path = FileInfo.joinPaths(temporaryFolder(), name);
  try {
    return use(path);
  } catch (e) {
    return void 0;
  } finally {
    File.remove(path);
  }
}
function temporaryFolder() {
  const system = new Process();
  return FileInfo.fromNativeSeparators(system.getEnv("TMPDIR") || system.getEnv("TEMP") || "/tmp");
}

// src/tiled/host/object-origins.ts
function objectOrigins(map) {
  const templates = dictionary();
  let tags;
  return (id) => {
    var _a, _b;
    const tag =
      (_a = (tags != null ? tags : (tags = objectTags(exportMap(map))))[id]) != null ? _a : "";
    const path = attribute(tag, "template");
    const template = path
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
  const tags = dictionary();
  ((_a = xml.match(/<object [^>]*>/g)) != null ? _a : []).forEach(
    (tag) => (tags[attribute(tag, "id")] = tag),
  );
  return tags;
}
function readTemplate(file) {
  var _a;
  try {
    const text = readText(file);
    const tag = (_a = /<object[\\s/>][^>]*/.exec(text)) == null ? void 0 : _a[0];
    const _ref484 = text.trim().startsWith("<") ? {} : JSON.parse(text),
      object = _ref484.object;
    const field = (name) => {
      var _a2;
      return tag ? attribute(tag, name) : (_a2 = object[name]) != null ? _a2 : "";
    };
    const className = field("type") || field("class");
    return { file, isMissing: false, className, hasTile: field("gid") !== "" };
  } catch (e) {
    return { file, isMissing: true, className: "", hasTile: false };
  }
}
var ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
function attribute(tag, name) {
  var _a, _b;
  const value =
    (_b = (_a = new RegExp(\`\\\\s\${name}="([^"]*)"\`).exec(tag)) == null ? void 0 : _a[1]) != null
      ? _b
      : "";
  return value.replace(/&(amp|lt|gt|quot|apos);/g, (_, entity) => ENTITIES[entity]);
}

// src/tiled/host/whole-list.ts
function wholeList(read) {
  let list;
  do list = Array.prototype.slice.call(read());
  while (list.includes(null));
  return list;
}
function objectsIn(layer) {
  const objectAt = layer.objectAt.bind(layer);
  const objects = [];
  for (let i = 0, count = layer.objectCount; i < count; i++) objects.push(objectAt(i));
  return objects;
}
function tilesIn(tileset) {
  const tileCount = tileset.tileCount,
    nextTileId = tileset.nextTileId;
  if (tileCount !== nextTileId) return wholeList(() => tileset.tiles);
  const tiles = [];
  for (let id = 0; id < tileCount; id++) tiles.push(tileset.tile(id));
  return tiles;
}

// src/core/region/patches.ts
function createPatchSorter(keyOf2) {
  const tiles = [PLAIN_TILE];
  const indexOfKey = dictionary();
  indexOfKey[keyOf2(PLAIN_TILE)] = 0;
  const patches = [];
  const byCode = [];
  let runs = 0;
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

// src/tiled/host/cell-tilesets.ts
var ONE_TILESET = '<tileset firstgid="1" name="all" tilewidth="1" tileheight="1"/>';
function tilesetFinder(map, findLayer) {
  const firsts = [];
  const text = exportMap(map).replace(
    /<tileset firstgid="(\\d+)"(?:[^>]*\\/>|[\\s\\S]*?<\\/tileset>)/g,
    (_, first) => (firsts.push(Number(first)) === 1 ? ONE_TILESET : ""),
  );
  const copy = importMap(text);
  const layer = copy && findLayer(copy);
  if (!copy || !layer) return void 0;
  const tilesets = wholeList(() => map.tilesets);
  const cellAt = layer.cellAt.bind(layer);
  const held = { copy, cellAt };
  return (x, y) => {
    const number = held.cellAt(x, y).tileId + 1;
    let index = firsts.length - 1;
    while (index > 0 && firsts[index] > number) index--;
    return tilesets[index];
  };
}

// src/tiled/host/project-file.ts
var wasUnreadable = false;
function readProjectFile() {
  const path = tiled.projectFilePath;
  try {
    const project2 = path ? JSON.parse(readText(path).trim()) : {};
    wasUnreadable = false;
    return project2;
  } catch (e) {
    if (!wasUnreadable) {
      tiled.warn(
        \`\${FileInfo.fileName(path)} is missing or damaged, so colliders get neither the project's default nor the defaults of class members. Restore it.\`,
        () => void 0,
      );
    }
    wasUnreadable = true;
    return {};
  }
}

// src/tiled/read/properties.ts
var enumNames = dictionary();
var project;
function forgetProject() {
  enumNames = dictionary();
  project = void 0;
}
function readProjectProperties() {
  var _a;
  project != null ? project : (project = readProjectFile());
  return ((_a = project.properties) != null ? _a : []).map((_ref485) => {
    let name = _ref485.name,
      value = _ref485.value,
      propertytype = _ref485.propertytype;
    return {
      name,
      text: typeof value === "object" ? JSON.stringify(value) : textOf3(value),
      value,
      enumType: enumCalled(propertytype),
    };
  });
}
function projectTypes() {
  var _a;
  project != null ? project : (project = readProjectFile());
  return (_a = project.propertyTypes) != null ? _a : [];
}
function ownProperties(object) {
  return listOf(object.properties());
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
function addReferences(owner, ids) {
  const values = Object.values(owner.properties());
  if (values.length > 0) ids.push(...flatMap(values, referencesIn));
}
function referencesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  const wrapper = value;
  if (typeof wrapper.property !== "function") {
    if (wrapper.typeId !== void 0) return referencesIn(wrapper.value);
    const members = value;
    if (hasMembers(value)) {
      return flatMap(Object.keys(value), (name) => referencesIn(members[name]));
    }
  }
  return wrapper.id ? [wrapper.id] : [];
}
function listOf(values) {
  return Object.keys(values).map((name) => propertyOf2(name, values[name]));
}
function propertyOf2(name, value) {
  const read = { name, text: textOf3(value), value };
  if (typeof value !== "object" || value === null) return read;
  const enumType = enumCalled(value.typeName);
  if (enumType) return Object.assign(Object.assign({}, read), {}, { enumType });
  const members = membersOf(value);
  return members ? Object.assign(Object.assign({}, read), {}, { members }) : read;
}
function enumCalled(typeName) {
  return typeName
    ? enumTypeOf(
        projectTypes().find((_ref486) => {
          let name = _ref486.name;
          return name === typeName;
        }),
      )
    : void 0;
}
function membersOf(value) {
  const wrapper = value;
  if (typeof wrapper.property === "function") return void 0;
  const inner = wrapper.typeId === void 0 ? value : wrapper.value;
  if (typeof inner !== "object" || inner === null) return void 0;
  if (inner instanceof Array || !hasMembers(inner)) return void 0;
  const set = listOf(inner);
  return withDefaults(set, wrapper.typeName, projectTypes());
}
function textOf3(value) {
  var _a, _b;
  if (typeof value !== "object" || value === null) return String(value);
  const wrapper = value;
  if (typeof wrapper.property === "function") return String(wrapper.id);
  if (wrapper.typeId !== void 0) {
    return typeof wrapper.value === "number" ? enumName(value) : textOf3(wrapper.value);
  }
  if (hasMembers(value)) {
    return JSON.stringify(
      listOf(value).map((_ref487) => {
        let name = _ref487.name,
          text = _ref487.text;
        return [name, text];
      }),
    );
  }
  const printable = (_b = (_a = wrapper.url) != null ? _a : wrapper.id) != null ? _b : value;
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
  const key = JSON.stringify([value.typeId, value.value]);
  const exported = () => {
    var _a2, _b;
    const scratch = new Tileset("enum");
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
    const _this$layer$offset = this.layer.offset,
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
  const byTile = {};
  if (!mayUseTemplates(tileset)) return byTile;
  const known2 = dictionary();
  ((_a = exportTileset(tileset).tiles) != null ? _a : []).forEach((_ref488) => {
    let id = _ref488.id,
      objectgroup = _ref488.objectgroup;
    byTile[id] =
      objectgroup == null
        ? void 0
        : objectgroup.objects.map((_ref489) => {
            let template = _ref489.template;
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
function mayUseTemplates(_ref490) {
  let fileName = _ref490.fileName,
    modified = _ref490.modified;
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
  const known2 = [];
  return (tileset) => {
    var _a;
    return (_a = known2.find((info) => info.tileset === tileset)) != null
      ? _a
      : known2[known2.push(readTileset(tileset)) - 1];
  };
}
function bareTile(id, _ref491) {
  let name = _ref491.name,
    properties = _ref491.properties;
  return { id, tileset: name, className: "", properties };
}
function readTile(tile, owner, grid) {
  var _a, _b, _c;
  const className = tile.type;
  const properties = propertiesWithClass(tile, className).concat(owner.properties);
  const info = { id: tile.id, tileset: owner.name, className, properties };
  const objectGroup = tile.objectGroup;
  const shapes = objectGroup ? objectsIn(objectGroup).map(readShape) : [];
  if (shapes.length > 0) {
    (_b = (
      (_a = owner.templates) != null ? _a : (owner.templates = shapeTemplatesOf(owner.tileset))
    )[tile.id]) == null
      ? void 0
      : _b.forEach((template, i) => {
          if (i === (i | 0)) i |= 0;
          var _a2;
          if (template) (_a2 = shapes[i]).className || (_a2.className = template.className);
        });
    const drawing =
      (_c = owner.drawing) != null ? _c : (owner.drawing = readDrawing(owner.tileset, grid));
    info.collision = Object.assign({ shapes, image: imageSize(tile, grid) }, drawing);
  }
  return info;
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
function imageSize(_ref492, grid) {
  let width = _ref492.width,
    height = _ref492.height,
    tileset = _ref492.tileset;
  return {
    width: width || tileset.tileWidth || grid.width,
    height: height || tileset.tileHeight || grid.height,
  };
}
function keepsAspect(_ref493) {
  let fillMode = _ref493.fillMode;
  return fillMode !== void 0 && fillMode === Tileset.PreserveAspectFit;
}
function readDrawing(tileset, grid) {
  var _a;
  const isFitted = Tileset.GridSize !== void 0 && tileset.tileRenderSize === Tileset.GridSize;
  const fill = keepsAspect(tileset) ? "keepAspect" : "stretch";
  const isIsometric = tileset.orientation === Tileset.Isometric;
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
    .filter((_ref494) => {
      let file = _ref494.file;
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
function missingTemplatesOf(tile, _ref495) {
  let templates = _ref495.templates;
  var _a;
  return flatMap((_a = templates == null ? void 0 : templates[tile.id]) != null ? _a : [], (each) =>
    (each == null ? void 0 : each.isMissing) ? [each.file] : [],
  );
}

// src/tiled/read/catalogue.ts
function createCatalogue(map, layer, grid, keyOf2, sorter) {
  const tiles = sorter.tiles,
    enter = sorter.indexOf;
  const missingTilesets = [];
  const missingImages = [];
  const infoOf = tilesetReader();
  const byId = [];
  const indexOf = (tile) => {
    var _a, _b;
    const known2 = (_b = byId[(_a = tile.id)]) != null ? _b : (byId[_a] = []);
    for (let i = 0; i < known2.length; i++) if (known2[i].tile === tile) return known2[i].index;
    const info = readTile(tile, infoOf(tile.tileset), grid);
    const index = enter(info);
    if (tiles[index].collision && tile.width === 0 && tile.tileset.image === "") {
      missingImages.push(tile.imageFileName);
    }
    missingTemplatesOf(tile, infoOf(tile.tileset)).forEach((file) => missingTilesets.push(file));
    known2.push({ tile, index });
    return index;
  };
  let broken;
  let finder;
  const ownerAt = (x, y) => {
    const position = () => allLayers(map).indexOf(layer);
    finder != null ? finder : (finder = tilesetFinder(map, (copy) => allLayers(copy)[position()]));
    if (finder) return finder(x, y);
    throw new Refusal(
      "Several tilesets or their images are missing. Restore them, and reopen the map.",
    );
  };
  const lookUp = (id) => {
    const _ref496 =
        broken != null
          ? broken
          : (broken = {
              missing: missingTilesetsOf(map),
              imageless: usedTilesetsOf(map).filter(lacksImage),
            }),
      missing = _ref496.missing,
      imageless = _ref496.imageless;
    const owners = imageless
      .concat(
        missing.map((_ref497) => {
          let tileset = _ref497.tileset;
          return tileset;
        }),
      )
      .filter((_ref498) => {
        let nextTileId = _ref498.nextTileId;
        return id < nextTileId;
      });
    const enterOf = (owner) => {
      const lost = missing.find((_ref499) => {
        let tileset = _ref499.tileset;
        return tileset === owner;
      });
      if (lost) missingTilesets.push(lost.file);
      return enter(
        owner && !lost
          ? bareTile(id, infoOf(owner))
          : Object.assign(Object.assign({}, PLAIN_TILE), {}, { id }),
      );
    };
    const keys = owners.map((owner) =>
      imageless.includes(owner) ? keyOf2(bareTile(id, infoOf(owner))) : owner,
    );
    const isClear = unique(keys).length < 2;
    const indices = [];
    return (x, y) => {
      var _a, _b;
      const which = isClear ? 0 : owners.indexOf(ownerAt(x, y));
      return (_b = indices[(_a = which + 1)]) != null ? _b : (indices[_a] = enterOf(owners[which]));
    };
  };
  const unloaded = dictionary();
  const indexOfUnloaded = (id, x, y) => {
    var _a;
    return ((_a = unloaded[id]) != null ? _a : (unloaded[id] = lookUp(id)))(x, y);
  };
  return { missingTilesets, missingImages, indexOf, indexOfUnloaded };
}

// src/tiled/read/painted.ts
var SMALL_LAYER = 512 * 512;
var SAMPLE_EVERY = 61;
var MANY_PATCHES = 1e3;
var MAX_READINGS = 8;
var readings = [];
function paintedCells(layer) {
  var _a;
  const isLarge =
    !((_a = layer.map) == null ? void 0 : _a.infinite) && layer.width * layer.height > SMALL_LAYER;
  if (isLarge) checkLimit("patches", estimatePatches(layer));
  const painted = layer.region();
  const last = readings.find((each) => each.layer === layer);
  const cells = last ? updated(last, painted) : cellsIn(painted);
  const patches = countSpans(cells);
  checkLimit("patches", patches);
  if (patches >= MANY_PATCHES) {
    const others = readings.filter((each) => each !== last);
    readings = [{ layer, painted, cells }, ...others.slice(0, MAX_READINGS - 1)];
  }
  return cells;
}
function updated(last, painted) {
  const erased = cellsIn(minus(last.painted, painted));
  const added = cellsIn(minus(painted, last.painted));
  return unite([subtract(last.cells, erased), added]);
}
function minus(a, b) {
  const rest = new TileLayer().region();
  rest.add(a);
  rest.subtract(b);
  return rest;
}
function cellsIn(_ref500) {
  let rects = _ref500.rects;
  checkLimit("patches", rects.length);
  const region = [];
  const edges = [];
  for (let i = 0, count = rects.length; i < count;) {
    const _rects$i = rects[i],
      top = _rects$i.y,
      height = _rects$i.height;
    edges.length = 0;
    let right = NaN;
    for (let rect = rects[i]; i < count && rect.y === top; rect = rects[++i]) {
      const _rect = rect,
        x = _rect.x;
      if (x === right) edges.pop();
      else edges.push(x);
      edges.push((right = x + rect.width));
    }
    region.push({ top, bottom: top + height, edges: edges.concat() });
  }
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
  const catalogue = createCatalogue(map, layer, grid, keyOf2, sorter);
  sortCells(layer, painted, catalogue, sorter);
  const missingTilesets = catalogue.missingTilesets,
    missingImages = catalogue.missingImages;
  return { patches: sorter.patches, missingTilesets, missingImages };
}
function checkTilesLoaded(map) {
  const _ref501 = /\\.(json|tmj|js)$/i.test(map.fileName) ? missingTilesetsOf(map) : [],
    missing = _ref501[0];
  if (!missing) return;
  throw new Refusal(
    \`The tileset \${missing.file} is missing or damaged, so Tiled has not loaded its tiles. Close the map without saving, restore the file, and reopen it.\`,
  );
}
function allTilesArePlain(map, grid, cells, keyOf2) {
  const tilesets = usedTilesetsOf(map);
  const tileCount = tilesets.reduce((sum2, tileset) => sum2 + tileset.tileCount, 0);
  if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
  const plainKey = keyOf2(PLAIN_TILE);
  if (keyOf2(Object.assign(Object.assign({}, PLAIN_TILE), {}, { id: 0 })) !== plainKey)
    return false;
  return tilesets.every((tileset) => isPlain(readTileset(tileset), grid, keyOf2, plainKey));
}
function isPlain(owner, grid, keyOf2, plainKey) {
  const shared2 = owner.properties.length;
  if (shared2 > 0 && keyOf2(bareTile(0, owner)) !== plainKey) return false;
  const tiles = tilesIn(owner.tileset);
  for (let i = 0; i < tiles.length; i++) {
    const tile = readTile(tiles[i], owner, grid);
    const isBare = tile.className === "" && tile.properties.length === shared2 && !tile.collision;
    if (!isBare && keyOf2(tile) !== plainKey) return false;
  }
  return true;
}
function sortCells(layer, painted, catalogue, _ref502) {
  let tiles = _ref502.tiles,
    addRun = _ref502.addRun;
  const tileAt = layer.tileAt.bind(layer);
  const flagsAt = layer.flagsAt.bind(layer);
  const cellAt = layer.cellAt.bind(layer);
  const _legacyPosition = legacyPosition(layer, painted),
    dx = _legacyPosition.x,
    dy = _legacyPosition.y;
  const readSpan = (y, left, right) => {
    let previous = null;
    let index = 0;
    let hasShapes2 = false;
    let start = left;
    let runCode = 0;
    for (let x = left; x < right; x++) {
      const tile = tileAt(x - dx, y - dy);
      if (tile === null || tile !== previous) {
        index = tile
          ? catalogue.indexOf(tile)
          : catalogue.indexOfUnloaded(cellAt(x - dx, y - dy).tileId, x - dx, y - dy);
        hasShapes2 = tiles[index].collision !== void 0;
        previous = tile;
      }
      const code = (index << 4) | (hasShapes2 ? flagsAt(x - dx, y - dy) : 0);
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

// src/tiled/read/grid.ts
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
  const axis = map.staggerAxis === TileMap.StaggerX ? "x" : "y";
  const shifted = map.staggerIndex === TileMap.StaggerEven ? "even" : "odd";
  const step = map.tileToScreen(1, 1)[axis] - map.tileToScreen(0, 0)[axis];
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
  const missingFiles = [];
  const placedOf = tileReader(grid, missingFiles);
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
    return { id, figure, className, properties: allProperties(object), placed };
  });
  return { objects, missingFiles: unique(missingFiles).concat(lacksTiles ? brokenFiles(map) : []) };
}
function tileReader(grid, missingFiles) {
  const infoOf = tilesetReader();
  const byId = [];
  const read = (tile) => {
    const tileset = tile.tileset;
    const info = readTile(tile, infoOf(tileset), grid);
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
    const known2 = (_b = byId[(_a = tile.id)]) != null ? _b : (byId[_a] = []);
    const found = known2.find((each) => each.tile === tile);
    return (found != null ? found : known2[known2.push({ tile, placed: read(tile) }) - 1]).placed;
  };
}
function brokenFiles(map) {
  const images = wholeList(() => map.tilesets).filter(lacksImage);
  const files = missingTilesetsOf(map).map((_ref504) => {
    let file = _ref504.file;
    return file;
  });
  const all = files.concat(
    images.map((_ref505) => {
      let image = _ref505.image;
      return image;
    }),
  );
  return all.length > 0 ? all : ["that holds the tile of an object"];
}

// src/tiled/read/unchanged.ts
function referencesIfUnchanged(layer, figureOf3) {
  const objectAt = layer.objectAt.bind(layer);
  const references = [];
  for (let i = 0, count = layer.objectCount; i < count; i++) {
    const object = objectAt(i);
    const figure = figureOf3(object.id);
    if (!figure || object.tile) return void 0;
    if (!isRectangle(object, figure) && !isSameFigure(readFigure(object), figure)) return void 0;
    addReferences(object, references);
  }
  return references;
}
function isRectangle(object, _ref506) {
  let shape = _ref506.shape,
    x = _ref506.x,
    y = _ref506.y,
    width = _ref506.width,
    height = _ref506.height,
    rotation = _ref506.rotation;
  if (shape !== "rectangle" || object.shape !== SHAPES3.rectangle) return false;
  if (object.x !== x || object.y !== y || object.rotation !== rotation) return false;
  return object.width === width && object.height === height;
}

// src/tiled/read/view.ts
var written = [];
function viewOf(map) {
  forgetProject();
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
    // A view is made at each change of selection, and this reads a file.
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
    readObjects: (layer, indices) => {
      var _a;
      return (
        (_a = indices == null ? void 0 : indices.map((index) => groupOf(layer).objectAt(index))) !=
        null
          ? _a
          : objectsOf(layer)
      ).map(readObject);
    },
    readObjectIds: (layer) =>
      objectsOf(layer).map((_ref507) => {
        let id = _ref507.id;
        return id;
      }),
    readReferences: () => {
      const ids = flatMap(references, (known2) => (known2 != null ? known2 : []));
      const unread = layers
        .filter((_, i) => {
          if (i === (i | 0)) i |= 0;
          return !references[i];
        })
        .map(objectsOf);
      [[map], handles, ...unread].forEach((owners) =>
        owners.forEach((owner) => addReferences(owner, ids)),
      );
      return ids;
    },
    memory: {
      layers: written,
      hasFigures: (layer, figureOf3) => {
        references[layers.indexOf(layer)] = referencesIfUnchanged(groupOf(layer), figureOf3);
        return references[layers.indexOf(layer)] !== void 0;
      },
    },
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
  const targets = jobs.map((_ref508) => {
    let target = _ref508.target;
    return target;
  });
  return attemptEach(targets, (target) => [
    prepareUpdate(target, { handEdits, overrides: jobs[targets.indexOf(target)].overrides }),
  ]);
}
function prepareSave(map) {
  return attemptEach(allTargets(map), (target) => {
    if (!refreshesOnSave(target)) return [];
    const update = prepareUpdate(target, { handEdits: "keep" });
    const warning = slowdownOf([update]);
    if (warning) throw new Refusal(\`\${warning} Run Generate Colliders to go ahead.\`);
    return [update];
  });
}
function editsOf(_ref509) {
  let updates = _ref509.updates;
  return updates
    .filter((_ref510) => {
      let touches = _ref510.touches;
      return touches !== "nothing";
    })
    .map((_ref511) => {
      let edit = _ref511.edit;
      return edit;
    });
}
function attemptEach(targets, prepare) {
  const run = { updates: [], failures: [] };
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
  return wholeList(() => tiled.openAssets).filter((_ref512) => {
    let isTileMap = _ref512.isTileMap;
    return isTileMap;
  });
}
function isOpen(map) {
  return openMaps().includes(map);
}

// src/tiled/host/versions.ts
function polygonOf(points) {
  return tiled.version === "1.10.2"
    ? points.map((_ref513) => {
        let x = _ref513.x,
          y = _ref513.y;
        return Qt.point(x, y);
      })
    : points.slice();
}
function keepsIdsOutOfMap() {
  return typeof tiled.versionLessThan === "function" && !tiled.versionLessThan("1.11");
}

// src/tiled/write/properties.ts
function replaceProperties(object, properties) {
  const values = {};
  properties.forEach((_ref514) => {
    let name = _ref514.name,
      value = _ref514.value,
      isFloat = _ref514.isFloat;
    values[name] = isFloat ? new Float64Array([Number(value)])[0] : value;
  });
  object.setProperties(values);
}
function editProperties(object, edits) {
  Object.entries(edits).forEach((_ref515) => {
    let name = _ref515[0],
      value = _ref515[1];
    if (object.property(name) === value) return;
    if (value === void 0) object.removeProperty(name);
    else if (typeof value !== "object") object.setProperty(name, value);
    else object.setProperty(name, tiled.propertyValue(value.type.name, value.number));
  });
}

// src/tiled/write/objects.ts
function createObject(_ref516) {
  let figure = _ref516.figure,
    material = _ref516.material;
  const object = new MapObject();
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
function writeMaterial(object, _ref517) {
  let className = _ref517.className,
    properties = _ref517.properties;
  object.type = className;
  replaceProperties(object, properties);
}

// src/tiled/write/replace.ts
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
  addObjects(layer, add);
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
  const layers = selectedLayers(map);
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

// src/tiled/write/apply.ts
function applyEdits(view, edits, undoText) {
  if (edits.length > 0) {
    inOneStep(view.map, undoText, () => edits.forEach((edit) => applyEdit(view, edit)));
  }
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
function applyEdit(view, edit) {
  const added = edit.add.map(createObject);
  const layer =
    edit.layer.kind === "new"
      ? createLayer(view.map, edit.layer, added)
      : changeLayer(view, edit.layer, edit, added);
  editProperties(layer, edit.properties(layer.id, freeIds(layer, added, edit)));
}
function createLayer(map, _ref522, objects) {
  let name = _ref522.name,
    className = _ref522.className,
    color = _ref522.color;
  const layer = new ObjectGroup(name);
  layer.color = color;
  layer.locked = true;
  if (layer.className !== void 0) layer.className = className;
  if (isOpen(map)) addObjects(layer, objects);
  map.addLayer(layer);
  if (!isOpen(map)) addObjects(layer, objects);
  return layer;
}
function changeLayer(view, info, _ref523, added) {
  let className = _ref523.className,
    remove = _ref523.remove,
    restyle = _ref523.restyle;
  const layer = view.handleOf(info);
  if (className !== void 0 && layer.className !== void 0) layer.className = className;
  restyle.forEach((_ref524) => {
    let index = _ref524.index,
      material = _ref524.material;
    return writeMaterial(layer.objectAt(index), material);
  });
  replaceObjects(view.map, layer, remove, added);
  return layer;
}
function freeIds(layer, added, _ref525) {
  let add = _ref525.add,
    takenIds = _ref525.takenIds;
  const ids = added.map((_ref526) => {
    let id = _ref526.id;
    return id;
  });
  if (!takenIds.some((id) => id >= ids[0])) return ids;
  const taken = groupBy(takenIds, (id) => id);
  return added.map((first, i) => {
    if (i === (i | 0)) i |= 0;
    let object = first;
    while (taken[object.id]) {
      layer.removeObject(object);
      layer.addObject((object = createObject(add[i])));
    }
    return object.id;
  });
}

// src/tiled/host/timer.ts
function delayed(dialog, callback) {
  const button = dialog.addButton("");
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
  const cancel = () => void (closeCurrent = void 0);
  closeCurrent = cancel;
  Qt.callLater(() => closeCurrent === cancel && open(notice));
}
function open(_ref527) {
  let text = _ref527.text,
    _ref527$seconds = _ref527.seconds,
    seconds = _ref527$seconds === void 0 ? Infinity : _ref527$seconds,
    undo = _ref527.undo;
  var _a;
  const dialog = new Dialog("Colliders");
  dialog.minimumWidth = 520;
  const label = dialog.addHeading(text, true);
  label.alignment = 33;
  label.minimumHeight = 18 * text.split("<br>").reduce((sum2, line) => sum2 + linesOf2(line), 0);
  const close = () => dialog.reject();
  const addButton = (name, shortcut, then) => {
    const button = dialog.addButton(name);
    button.autoDefault = false;
    button.shortcut = shortcut;
    button.clicked.connect(() => {
      close();
      Qt.callLater(then);
    });
    return button;
  };
  Object.entries(SHORTCUTS).forEach((_ref528) => {
    let action = _ref528[0],
      shortcut = _ref528[1];
    if (undo && action === "Undo") return;
    const button = addButton("", shortcut, () => tiled.trigger(action));
    button.maximumWidth = button.maximumHeight = button.focusPolicy = 0;
  });
  dialog.addLabel("").minimumWidth = 260;
  if (undo) addButton("Undo", SHORTCUTS.Undo, undo).toolTip = SHORTCUTS.Undo;
  const ok = addButton("Close", "", () => void 0);
  ok.default = true;
  const until = Date.now() + 1e3 * seconds;
  let hadFocus = false;
  const watch = delayed(dialog, () => {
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
  const room = ((_a = tiled.activeAsset) == null ? void 0 : _a.isTileMap)
    ? tiled.mapEditor.currentMapView.height
    : 500;
  dialog.pos = Qt.point(dialog.x, dialog.y + Math.max(0, (room - dialog.height) / 2));
  watch();
}
function linesOf2(html) {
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
  const shown = warnings.slice(0, MAX_WARNINGS);
  const more = warnings.length - shown.length;
  const sign = '<span style="background: #ffcc00; color: black">&nbsp;<b>!</b>&nbsp;</span>';
  const _lines$map = lines.map(escaped),
    first = _lines$map[0],
    rest = _arrayLikeToArray(_lines$map).slice(1);
  const all = [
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
function showResult(_ref529) {
  let lines = _ref529.lines,
    warnings = _ref529.warnings,
    stays = _ref529.stays,
    undo = _ref529.undo;
  var _a;
  lines.forEach((line) => tiled.log(line));
  if (lines.length + warnings.length === 0) return;
  const hasStatus =
    ((_a = tiled.activeAsset) == null ? void 0 : _a.isTileMap) && tiled.mapEditor.selectedTool;
  if (typeof Dialog !== "undefined" && (stays || !hasStatus)) {
    const seconds = stays || warnings.length > 0 ? void 0 : NOTICE_SECONDS;
    releaseStatus == null ? void 0 : releaseStatus();
    showNotice({ text: asHtml(lines, warnings), seconds, undo });
  } else {
    const count =
      warnings.length > 0 ? [\`\${counted(warnings.length, "warning")} in the Issues view\`] : [];
    showStatus(count.concat(lines));
  }
}
function showQuietly(lines, problems) {
  if (problems === void 0) {
    problems = [];
  }
  lines.forEach((line) => tiled.log(line));
  if (tiled.mapEditor.selectedTool) showStatus(problems.concat(lines));
  else releaseStatus == null ? void 0 : releaseStatus();
}
function showStatus(lines) {
  var _a;
  if (lines.length === 0) return;
  const text = lines.map((line) => line.replace(/\\.$/, "")).join(". ");
  const _tiled$mapEditor = tiled.mapEditor,
    tool = _tiled$mapEditor.selectedTool,
    view = _tiled$mapEditor.currentMapView;
  if (tool) holdStatus(tool, literally(text));
  else if (view && ((_a = tiled.activeAsset) == null ? void 0 : _a.isTileMap)) {
    showAsTip(tiled.activeAsset, view, text);
  }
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
function showIssue(map, _ref530, level, _ref531) {
  let layer = _ref530.layer;
  let text = _ref531.text,
    object = _ref531.object;
  const layerId = layer == null ? void 0 : layer.id;
  const file = FileInfo.fileName(map.fileName) || "Untitled map";
  tiled[level](\`\${file}: \${text}\`, () => reveal(map, layerId, object));
}
function reveal(map, layerId, objectId) {
  if (!tiled.openAssets.includes(map)) return;
  tiled.activeAsset = map;
  const layer = allLayers(map).find((_ref532) => {
    let id = _ref532.id;
    return id === layerId;
  });
  if (!layer) return;
  map.currentLayer = layer;
  map.selectedLayers = [layer];
  const object = objectsIn(layer).find((_ref533) => {
    let id = _ref533.id;
    return id === objectId;
  });
  if (!object) return;
  map.selectedObjects = [object];
  const _map$pixelToScreen = map.pixelToScreen(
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
  const outcome = applyRun(view, run, undoText);
  if (!outcome) return false;
  const summaries = outcome.summaries,
    warnings = outcome.warnings,
    failures = outcome.failures;
  const stays = more.length > 0 || run.updates.some(makesNoLayer);
  if (failures.length > 0) showAlert(failures.join("\\n\\n"));
  showResult({ lines: summaries.concat(more), warnings, stays });
  return failures.length === 0;
}
function applyRun(view, run, undoText) {
  const slowdown = slowdownOf(run.updates);
  if (slowdown && !ask(\`\${slowdown} Go on?\`)) return void 0;
  applyEdits(view, editsOf(run), undoText);
  return {
    summaries: run.updates.filter((update) => !makesNoLayer(update)).map(summaryOf),
    warnings: flatMap(run.updates, (update) => showWarnings(view.map, update)),
    failures: run.failures.map(describe),
  };
}
function refreshBeforeSave(map) {
  const view = viewOf(map);
  refreshQuietly(view, prepareSave(view));
}
function refreshQuietly(view, run) {
  const map = view.map;
  applyEdits(view, editsOf(run), "Refresh Colliders");
  run.failures.forEach((each) => showIssue(map, each.target, "error", { text: describe(each) }));
  run.updates.forEach((update) => showWarnings(map, update));
  showQuietly(
    run.updates
      .filter((_ref534) => {
        let touches = _ref534.touches;
        return touches === "objects";
      })
      .map(summaryOf),
    run.failures.map((_ref535) => {
      let target = _ref535.target;
      return failureOf(target, "The Issues view says why.");
    }),
  );
}
function describe(_ref536) {
  let target = _ref536.target,
    error = _ref536.error;
  return failureOf(target, causeOf(error));
}
function showWarnings(map, update) {
  const target = update.target,
    changes = update.changes;
  if (makesNoLayer(update)) {
    const text = [summaryOf(update), ...update.advice].join(" ");
    showIssue(map, target, "warn", { text });
    return [text];
  }
  const warnings = warningsOf(update, EDITOR_REMEDIES);
  if (changes.replaced > 0) {
    warnings.push({
      text: \`Replaced \${counted(changes.replaced, "collider")} edited by hand. Undo brings the edits back.\`,
    });
  }
  warnings.forEach((_ref537) => {
    let text = _ref537.text,
      object = _ref537.object;
    return showIssue(map, target, "warn", { text: \`\${target.name}: \${text}\`, object });
  });
  return warnings.map((_ref538) => {
    let text = _ref538.text;
    return text;
  });
}

// src/core/sync/default-from-map.ts
function defaultsFrom(map, preferred) {
  var _a;
  const targets = allTargets(map);
  const allWalls = targets.filter((target) => !isSensorLayer(target));
  const walls2 =
    (_a = allWalls.find((_ref539) => {
      let name = _ref539.name;
      return name === preferred;
    })) != null
      ? _a
      : allWalls.shift();
  if (!walls2) {
    throw new Refusal("This map has no generated layer of walls yet, and a default needs one.");
  }
  const nameOf = (layer) =>
    map.layers.some((each) => each !== layer && each.name === layer.name && canBeSource(each))
      ? pathOf(layer)
      : layer.name;
  const recipeOf = (target) => ({
    name: target.name,
    sources: unique(target.sources.map(nameOf)),
    cuts: unique(target.cuts.map(nameOf)),
    settings: unusualSettings(target),
  });
  const sensors = targets.filter(isSensorLayer).map(recipeOf);
  const names = sensors.map((_ref540) => {
    let name = _ref540.name;
    return name;
  });
  if (unique(names.concat("")).length <= names.length) {
    throw new Refusal("Each layer of sensors needs a name of its own. Rename them, and try again.");
  }
  return { walls: recipeOf(walls2), sensors };
}
function unusualSettings(target) {
  const _readStored2 = readStored(target),
    settings = _readStored2.settings;
  const base = baseSettings(target.map, settings.sensor ? "" : WALLS.className);
  return SETTING_NAMES.filter((name) => scalarOf(settings, name) !== scalarOf(base, name)).reduce(
    (all, name) => Object.assign(Object.assign({}, all), {}, { [name]: settings[name] }),
    {},
  );
}

// src/tiled/editor/project/default.ts
function addDefaultButton(dialog, accept) {
  const button = dialog.addButton("Save as the Project's &Default");
  button.toolTip =
    "<p>Applies, and stores the settings and the names of the source, cut and sensor layers in the project, for its other maps.</p>";
  button.autoDefault = false;
  button.clicked.connect(() => {
    const obstacle = defaultObstacle();
    if (obstacle) showAlert(obstacle);
    else accept();
  });
  return button;
}
function defaultObstacle() {
  if (/^1\\.([89]\\.|10\\.[01]$)/.test(tiled.version)) {
    return \`A project's default needs Tiled 1.10.2 or later, and this is \${tiled.version}.\`;
  }
  if (!tiled.projectFilePath) {
    return "No project is open. Make one with File > New > New Project.";
  }
  if (!isWritable(tiled.projectFilePath)) {
    return "The project's file is read-only. Make it writable.";
  }
  return void 0;
}
function saveAsDefault(map, name, more) {
  const obstacle = defaultObstacle();
  if (obstacle) throw new Refusal(obstacle);
  const _tiled = tiled,
    project2 = _tiled.project;
  const edits = {};
  Object.keys(project2.properties())
    .filter(isOurs)
    .forEach((old) => (edits[old] = void 0));
  editProperties(
    project2,
    Object.assign(Object.assign({}, edits), defaultProperties(defaultsFrom(viewOf(map), name))),
  );
  const lines = [
    "Saved as the project's default. In a new map, Generate Colliders now follows it.",
    "To bring it to the maps that you have, choose File > Update Colliders in All Maps\\u2026",
  ];
  showResult({
    lines: lines.concat(more),
    warnings: [
      "Restart Tiled before you open Project > Project Properties, or a fault in Tiled makes it crash afterwards.",
    ],
    stays: true,
  });
}

// src/core/marks/ledges.ts
function ledgeWarnings(_ref541) {
  let target = _ref541.target,
    plan = _ref541.plan;
  const boxes = plan.colliders
    .filter((_ref542) => {
      let material = _ref542.material;
      return oneWayFlag(material.properties);
    })
    .map((_ref543) => {
      let figure = _ref543.figure;
      return boundsOfFigure(figure);
    });
  const low = boxes.filter((_ref544) => {
    let top2 = _ref544.top;
    return top2 % plan.level.grid.height !== 0;
  });
  const neighbours = touching(low, boxes);
  const ledges = low.filter((_ref545, i) => {
    if (i === (i | 0)) i |= 0;
    let left2 = _ref545.left,
      top2 = _ref545.top,
      right = _ref545.right;
    return neighbours[i].some(
      (k) => boxes[k].top < top2 && boxes[k].left < right && left2 < boxes[k].right,
    );
  });
  if (ledges.length === 0) return [];
  const _ledges$ = ledges[0],
    left = _ledges$.left,
    top = _ledges$.top;
  return [
    \`\${quoted(target.name)} has \${counted(ledges.length, "one-way ledge")} hidden under the walking surface, as at \${left}, \${top}. In the Tile Collision Editor, give each one-way tile one rectangle, all of the same height.\`,
  ];
}

// src/core/sync/staleness.ts
function prepareFollowing(map) {
  const _prepareSave = prepareSave(map),
    updates = _prepareSave.updates,
    failures = _prepareSave.failures;
  return {
    updates: updates.filter((_ref546) => {
      let touches = _ref546.touches;
      return touches === "objects";
    }),
    failures,
  };
}
function prepareRefresh(map) {
  return prepareRun(allTargets(map), { handEdits: "keep", reviews: false });
}
function staleNoticeOf(map) {
  const stale = prepareRefresh(map).updates.filter((_ref547) => {
    let touches = _ref547.touches;
    return touches === "objects";
  });
  if (stale.length === 0) return void 0;
  const names = listed(
    stale.map((_ref548) => {
      let target = _ref548.target;
      return quoted(target.name);
    }),
  );
  const isOnSave = stale.every((_ref549) => {
    let plan = _ref549.plan;
    return plan.settings.onSave;
  });
  const remedy = isOnSave ? "Save the map to refresh it." : "Run Map > Update All Colliders.";
  return {
    target: stale[0].target,
    text: \`\${names} \${stale.length > 1 ? "are" : "is"} stale: the tiles or a tileset have changed. \${remedy}\`,
  };
}
function doubtBeforeExport(_ref550) {
  let updates = _ref550.updates,
    failures = _ref550.failures;
  const lacking = flatMap(updates, (_ref551) => {
    let target = _ref551.target,
      changes = _ref551.changes;
    return changes.withheld > 0 ? [target] : [];
  });
  const names = failures
    .map((_ref552) => {
      let target = _ref552.target;
      return target;
    })
    .concat(lacking)
    .map((_ref553) => {
      let name = _ref553.name;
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
  const notice = isOpen(map) ? staleNoticeOf(viewOf(map)) : void 0;
  if (!notice) return;
  showIssue(map, notice.target, "warn", { text: notice.text });
  if (map === tiled.activeAsset) showQuietly([notice.text]);
}

// src/tiled/editor/project/tileset-edits.ts
var due = [];
var isPaused = false;
function watchTilesets() {
  var _a;
  let watched = [];
  let front = null;
  const follow = () => {
    if ((front == null ? void 0 : front.isTileset) && front.modified) noteTilesetEdit(front);
    const asset = (front = tiled.activeAsset);
    if (asset == null ? void 0 : asset.isTileMap) refreshIfDue(asset);
    if (!(asset == null ? void 0 : asset.isTileset) || watched.includes(asset)) return;
    watched = watched
      .filter((_ref554) => {
        let isTileset = _ref554.isTileset;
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
        const shown = usersOf(asset).find((map) => map === tiled.activeAsset);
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
  const users = usersOf(tileset);
  due = due.filter((map) => isOpen(map) && !users.includes(map)).concat(users);
}
function usersOf(tileset) {
  return openMaps().filter((map) => wholeList(() => map.tilesets).includes(tileset));
}
function refreshIfDue(map) {
  if (isPaused || !due.includes(map)) return;
  due = due.filter((each) => each !== map);
  const view = viewOf(map);
  refreshQuietly(view, prepareFollowing(view));
}

// src/tiled/editor/tiles/change.ts
function changeTiles(changes, undoText) {
  const due2 = changes.filter((_ref555) => {
    let steps = _ref555.steps;
    return steps.length > 0;
  });
  due2.forEach((_ref556) => {
    let tileset = _ref556.tileset,
      steps = _ref556.steps;
    return inOneStep(tileset, undoText, () => steps.forEach((step) => step()));
  });
  return due2.map((_ref557) => {
    let tileset = _ref557.tileset;
    return tileset;
  });
}
function keepInTabs(tilesets) {
  const front = tiled.activeAsset;
  const files = tilesets.filter((each) => each.fileName !== "" && each !== front);
  withoutFollowing(() => {
    files.forEach((each) => tiled.openAssets.includes(each) || tiled.open(each.fileName));
    if (front && tiled.activeAsset !== front) tiled.activeAsset = front;
  });
  const names = listed(
    files.map((_ref558) => {
      let fileName = _ref558.fileName;
      return quoted(FileInfo.fileName(fileName));
    }),
  );
  return files.length > 0 ? [\`This changed \${names}. File > Save All saves it with the map.\`] : [];
}
function changeAndFollow(changes, undoText, report2, follow) {
  const front = tiled.activeAsset;
  const changed = changeTiles(changes, undoText);
  const edited2 = changed.slice();
  const _ref559 = [report2.lines.slice(), report2.warnings.slice()],
    lines = _ref559[0],
    warnings = _ref559[1];
  const reminders = keepInTabs(changed);
  mapsUsing(changes).forEach((map) => {
    var _a, _b, _c;
    const view = viewOf(map);
    const _attempt = attempt(() => follow(view, map === front)),
      run = _attempt.run,
      notes = _attempt.notes;
    const outcome = applyRun(view, run, "Refresh Colliders");
    if (outcome && editsOf(run).length > 0) edited2.push(map);
    const where = map === front ? "" : \`\${FileInfo.fileName(map.fileName)}: \`;
    lines.push(
      ...((_a = outcome == null ? void 0 : outcome.summaries) != null ? _a : []).map(
        (line) => where + line,
      ),
    );
    const ledges = flatMap(run.updates, (update) => {
      const texts = ledgeWarnings(update);
      texts.forEach((text) => showIssue(map, update.target, "warn", { text }));
      return texts;
    });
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
  const undo = () => edited2.reverse().forEach((asset) => asset.undo());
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
    const notes = [\`The colliders were left as they are. \${causeOf(error)}\`];
    return { run: { updates: [], failures: [] }, notes };
  }
}
function mapsUsing(changes) {
  return openMaps().filter((map) =>
    wholeList(() => map.tilesets).some((each) =>
      changes.some((_ref560) => {
        let tileset = _ref560.tileset;
        return tileset === each;
      }),
    ),
  );
}

// src/tiled/editor/tiles/selection.ts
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
  const boxes = view.map.selectedArea.get().rects.map((_ref561) => {
    let x = _ref561.x,
      y = _ref561.y,
      width = _ref561.width,
      height = _ref561.height;
    return { left: x, top: y, right: x + width, bottom: y + height };
  });
  if (boxes.length === 0) return listed2;
  const selection = view.selection();
  const own = withContents(view, selection).filter((_ref562) => {
    let kind = _ref562.kind;
    return kind === "tiles";
  });
  const layers = own.length > 0 ? own : flatMap(targetsFor(view, selection), layersOf);
  const painted = tilesOn(view, layers, regionOf(boxes));
  if (listed2.length === 0 || painted.length === 0) return listed2.concat(painted);
  const meansCells =
    tiled.mapEditor.currentMapView.focus ||
    ask(
      "Use the cells that are selected on the map?\\n\\nNo uses the tiles that are selected in the Tilesets view.",
    );
  return meansCells ? painted : listed2;
}
function tilesOn(view, layers, area) {
  const byId = dictionary();
  const tiles = [];
  const add = (tile) => {
    var _a, _b, _c;
    if (!tile || ((_a = byId[tile.id]) == null ? void 0 : _a.includes(tile))) return;
    ((_c = byId[(_b = tile.id)]) != null ? _c : (byId[_b] = [])).push(tile);
    tiles.push(tile);
  };
  layers.forEach((info) => {
    if (info.kind !== "tiles")
      return view.objectsOf(info).forEach((_ref563) => {
        let tile = _ref563.tile;
        return area || add(tile);
      });
    const layer = view.handleOf(info);
    const tileAt = layer.tileAt.bind(layer);
    const painted = paintedCells(layer);
    stack(area ? subtract(painted, subtract(painted, area)) : painted).forEach((box) => {
      for (let y = box.top; y < box.bottom; y++) {
        for (let x = box.left; x < box.right; x++) add(tileAt(x, y));
      }
    });
  });
  return tiles;
}
function byTileset(tiles) {
  return unique(
    tiles.map((_ref564) => {
      let tileset = _ref564.tileset;
      return tileset;
    }),
  ).map((tileset) => ({ tileset, tiles: tiles.filter((tile) => tile.tileset === tileset) }));
}

// src/core/trace/align.ts
var NEAR_EDGE = 0.22;
var NEAR2 = 0.08;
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
  const moved2 = xs.map((x, i) => {
    if (i === (i | 0)) i |= 0;
    return { x, y: ys[i] };
  });
  return signedArea(moved2) > 0 ? moved2 : ring;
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
      return Math.abs(median - 0.5) <= NEAR2 ? 0.5 : median;
    };
  };
  const newX = agreeOn(
    points
      .filter((_ref565) => {
        let y = _ref565.y;
        return isEdge(y);
      })
      .map((_ref566) => {
        let x = _ref566.x;
        return x;
      }),
  );
  const newY = agreeOn(
    points
      .filter((_ref567) => {
        let x = _ref567.x;
        return isEdge(x);
      })
      .map((_ref568) => {
        let y = _ref568.y;
        return y;
      }),
  );
  return (_ref569) => {
    let x = _ref569.x,
      y = _ref569.y;
    return { x: newX(x), y: newY(y) };
  };
}
function runsOf(values) {
  const open2 = values.length > 0 ? [values.slice().sort((a, b) => a - b)] : [];
  const runs = [];
  for (let run = open2.pop(); run; run = open2.pop()) {
    const sorted = run;
    const gaps = sorted.slice(1).map((value, i) => {
      if (i === (i | 0)) i |= 0;
      return value - sorted[i];
    });
    const at = gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b), 0)) + 1;
    if (sorted[sorted.length - 1] - sorted[0] <= NEAR2) runs.push(sorted);
    else open2.push(sorted.slice(0, at), sorted.slice(at));
  }
  return runs;
}

// src/core/trace/mask.ts
function maskOf(size, isOpaque) {
  const width = size.width,
    height = size.height;
  const bits = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bits.push(isOpaque(x, y) ? 1 : 0);
  }
  return { width, height, bits };
}
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
function rowsOf2(_ref570) {
  let width = _ref570.width,
    height = _ref570.height,
    bits = _ref570.bits;
  const rows = [];
  for (let y = 0; y < height; y++) rows.push(bits.slice(y * width, (y + 1) * width));
  return rows;
}
function columnsOf(_ref571) {
  let width = _ref571.width,
    height = _ref571.height,
    bits = _ref571.bits;
  return rowsOf2(maskOf({ width: height, height: width }, (y, x) => bits[y * width + x] === 1));
}
function runsIn(mask) {
  const runs = [];
  rowsOf2(mask).forEach((row, top) => {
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
function inFractions(ring, _ref572) {
  let width = _ref572.width,
    height = _ref572.height;
  return ring.map((_ref573) => {
    let x = _ref573.x,
      y = _ref573.y;
    return { x: x / width, y: y / height };
  });
}
function withoutHoles(mask) {
  const spanOf = (line) => [line.indexOf(1), line.lastIndexOf(1)];
  const rows = rowsOf2(mask).map(spanOf);
  const columns = columnsOf(mask).map(spanOf);
  const isIn = (span, at) => span[0] <= at && at <= span[1];
  return maskOf(mask, (x, y) => isIn(rows[y], x) && isIn(columns[x], y));
}
function withoutTufts(mask, radius) {
  return spread(spread(mask, radius, 0), radius, 1);
}
function spread(_ref574, radius, bit) {
  let width = _ref574.width,
    height = _ref574.height,
    bits = _ref574.bits;
  return maskOf({ width, height }, (x, y) => {
    const right = Math.min(width - 1, x + radius);
    const bottom = Math.min(height - 1, y + radius);
    for (let v = Math.max(0, y - radius); v <= bottom; v++) {
      for (let u = Math.max(0, x - radius); u <= right; u++) {
        if (bits[v * width + u] === bit) return bit === 1;
      }
    }
    return bit === 0;
  });
}
function edgesReached(mask) {
  const rows = rowsOf2(mask);
  const columns = columnsOf(mask);
  const edges = [rows[0], rows[mask.height - 1], columns[0], columns[mask.width - 1]];
  return edges.filter((edge) => edge.includes(1)).length;
}

// src/core/trace/fits.ts
function fitBox(mask) {
  const bits = mask.bits;
  const extentOf3 = (lines) => {
    const counts = lines.map(sum);
    const most = Math.max(...counts);
    const isFull = counts.map((count) => 2 * count >= most);
    return [isFull.indexOf(true), isFull.lastIndexOf(true) + 1];
  };
  const rows = rowsOf2(mask);
  const _extentOf2 = extentOf3(rows),
    top = _extentOf2[0],
    bottom = _extentOf2[1];
  const _extentOf3 = extentOf3(columnsOf(mask)),
    left = _extentOf3[0],
    right = _extentOf3[1];
  const inside = sum(rows.slice(top, bottom).map((row) => sum(row.slice(left, right))));
  const wrong = (right - left) * (bottom - top) - inside + (sum(bits) - inside);
  return {
    ring: inFractions(ringOf({ left, top, right, bottom }), mask),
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
  const reversed = (lines) => lines.map((line) => line.slice().reverse());
  const columns = columnsOf(mask);
  const rows = rowsOf2(mask);
  const fits = [
    fitRamp(reversed(columns), (along, up) => ({ x: along, y: 1 - up })),
    fitRamp(columns, (along, up) => ({ x: along, y: up })),
    fitRamp(rows, (along, up) => ({ x: up, y: along })),
    fitRamp(reversed(rows), (along, up) => ({ x: 1 - up, y: along })),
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
  RAMPS.forEach((_ref575) => {
    let from = _ref575.from,
      to = _ref575.to,
      run = _ref575.run;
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

// src/core/trace/planks.ts
var SHORTEST_TOP = 1 / 2;
var THICKEST = 1 / 3;
var SHORTEST_BARE = 0.15;
function planksIn(mask) {
  const columns = columnsOf(mask).map((column) => column.concat(0));
  const runs = runsIn(mask);
  return flatMap(runs, (_ref576) => {
    let left = _ref576.left,
      top = _ref576.top,
      right = _ref576.right;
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
    planks.some((_ref577) => {
      let left = _ref577.left,
        top = _ref577.top,
        right = _ref577.right,
        bottom = _ref577.bottom;
      return left <= x && x < right && top <= y && y < bottom;
    });
  return maskOf(mask, (x, y) => mask.bits[y * mask.width + x] === 1 && !isPlank(x, y));
}

// src/core/trace/polygons.ts
var MAX_CORNERS = 8;
var SMALLEST_PART = 1 / 25;
var SMALLEST_CORNER = 1 / 60;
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
var OVERHANG = 1 / 16;
function traceTiles(tiles) {
  const drafts = tiles.map((art) => draftOf(withoutHoles(sample(art))));
  const share = sharedCrossings(
    flatMap(drafts, (_ref578) => {
      let kind = _ref578.kind,
        rings = _ref578.rings;
      return kind === "slope" ? [] : rings;
    }),
  );
  return drafts.map((_ref579, i) => {
    if (i === (i | 0)) i |= 0;
    let kind = _ref579.kind,
      rings = _ref579.rings;
    const _tiles$i = tiles[i],
      width = _tiles$i.width,
      height = _tiles$i.height;
    const inPixels = (ring) =>
      cornersOf(
        ring.map((_ref580) => {
          let x = _ref580.x,
            y = _ref580.y;
          return { x: Math.round(x * width), y: Math.round(y * height) };
        }),
      );
    const figures = rings
      .map((ring) => {
        const shared2 = kind === "slope" ? [] : inPixels(ring.map(share));
        return shared2.length > 0 ? shared2 : inPixels(ring);
      })
      .filter((ring) => ring.length > 0)
      .map(figureOf2);
    return { kind: figures.length > 0 ? kind : "nothing", figures };
  });
}
function sample(_ref581) {
  let width = _ref581.width,
    height = _ref581.height,
    isOpaque = _ref581.isOpaque;
  const size = { width: Math.min(width, SAMPLES), height: Math.min(height, SAMPLES) };
  const at = (index, of, length) => Math.floor(((index + 0.5) * length) / of);
  return maskOf(size, (x, y) => isOpaque(at(x, size.width, width), at(y, size.height, height)));
}
function draftOf(mask) {
  const opaque = sum(mask.bits) / mask.bits.length;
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
    other.every((_ref582) => {
      let x = _ref582.x;
      return left - OVERHANG <= x && x <= right + OVERHANG;
    }),
  );
}
function figureOf2(ring) {
  const xs = ring.map((_ref583) => {
    let x = _ref583.x;
    return x;
  });
  const ys = ring.map((_ref584) => {
    let y = _ref584.y;
    return y;
  });
  const _ref585 = [Math.min(...xs), Math.max(...xs)],
    left = _ref585[0],
    right = _ref585[1];
  const _ref586 = [Math.min(...ys), Math.max(...ys)],
    top = _ref586[0],
    bottom = _ref586[1];
  return Math.abs(signedArea(ring)) === (right - left) * (bottom - top)
    ? rectangleFigure({ left, top, right, bottom })
    : pathFigure("polygon", ring);
}

// src/tiled/read/art.ts
function readArt(tileset, tiles) {
  const keyed = keyedColor(tileset);
  const images = dictionary();
  return tiles.map((tile) => {
    var _a;
    const file = tileset.image || tile.imageFileName;
    const image = (_a = images[file]) != null ? _a : (images[file] = new Image(file));
    if (image.width === 0) {
      throw new Refusal(
        \`The image \${file || "of a tile"} cannot be read, so nothing was traced. Restore the file.\`,
      );
    }
    const _placeOf = placeOf(tile, image),
      x = _placeOf.x,
      y = _placeOf.y,
      width = _placeOf.width,
      height = _placeOf.height;
    const pixel = image.pixel.bind(image);
    const isOpaque = (u, v) => {
      const color = pixel(x + u, y + v);
      return color >>> 24 >= 128 && (color & 16777215) !== keyed;
    };
    const isInside2 = x + width <= image.width && y + height <= image.height;
    return { width, height, isOpaque: isInside2 ? isOpaque : () => false };
  });
}
function placeOf(tile, image) {
  const id = tile.id,
    width = tile.width,
    height = tile.height,
    tileset = tile.tileset;
  if (tile.imageRect) return tile.imageRect;
  if (tileset.image === "") return { x: 0, y: 0, width, height };
  const margin = tileset.margin,
    gap = tileset.tileSpacing;
  const columns = Math.max(1, Math.floor((image.width - margin + gap) / (width + gap)));
  const x = margin + (id % columns) * (width + gap);
  return { x, y: margin + Math.floor(id / columns) * (height + gap), width, height };
}
function keyedColor(tileset) {
  const color = exportTileset(tileset).transparentcolor;
  return color ? parseInt(color.slice(-6), 16) : -1;
}

// src/tiled/write/tiles.ts
function editTile(tile, _ref587) {
  let className = _ref587.className,
    remove = _ref587.remove,
    set = _ref587.set;
  if (tile.type !== className) tile.type = className;
  remove.forEach((name) => tile.removeProperty(name));
  set.forEach((_ref588) => {
    let name = _ref588.name,
      value = _ref588.value;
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
  const _ref589 = whole != null ? whole : {},
    typeName = _ref589.typeName,
    _ref589$value = _ref589.value,
    inner = _ref589$value === void 0 ? (whole != null ? whole : {}) : _ref589$value;
  const old = inner;
  const members = {};
  Object.keys(old).forEach((name) => (members[name] = old[name]));
  members[path[0]] = withMember(old[path[0]], path.slice(1), value);
  return typeName ? tiled.propertyValue(typeName, members) : members;
}
function setShapes(tile, figures) {
  const group = new ObjectGroup();
  group.drawOrder = ObjectGroup.IndexOrder;
  figures.forEach((figure) =>
    group.addObject(createObject({ figure, material: { className: "", properties: [] } })),
  );
  tile.objectGroup = group;
}

// src/tiled/editor/tiles/trace.ts
var TRACE = "Trace Collision Shapes";
function traceSelected() {
  const groups = selectedTiles();
  const tiles = flatMap(groups, (group) => group.tiles);
  const shaped = tiles.filter(hasShapes).length;
  const replaces =
    shaped > 0 &&
    ask(\`Replace the collision shapes that \${counted(shaped, "selected tile")} already \${shaped === 1 ? "has" : "have"}?

No keeps them, and traces only the other tiles.\`);
  const _prepareTracing = prepareTracing(groups, replaces),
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
  const kinds = [];
  const changes = groups.map((_ref590) => {
    let tileset = _ref590.tileset,
      tiles = _ref590.tiles;
    if (tileset.orientation === Tileset.Isometric) {
      throw new Refusal(
        \`\${quoted(tileset.name)} is an isometric tileset, whose art does not show where a tile stands. Draw its shapes in the Tile Collision Editor.\`,
      );
    }
    const tracings = traceTiles(readArt(tileset, tiles));
    const steps = [];
    tiles.forEach((tile, i) => {
      if (i === (i | 0)) i |= 0;
      const _tracings$i = tracings[i],
        kind = _tracings$i.kind,
        figures = _tracings$i.figures;
      const isKept = hasShapes(tile) && (!replaces || kind === "nothing");
      kinds.push(isKept ? "kept" : kind);
      if (!isKept && kind !== "nothing") steps.push(() => setShapes(tile, figures));
    });
    return { tileset, steps };
  });
  return { changes, summary: summaryOf2(kinds) };
}
function hasShapes(_ref591) {
  let objectGroup = _ref591.objectGroup;
  var _a;
  return ((_a = objectGroup == null ? void 0 : objectGroup.objectCount) != null ? _a : 0) > 0;
}
function summaryOf2(kinds) {
  const count = (kind) => kinds.filter((each) => each === kind).length;
  const made = ["box", "slope", "polygon"]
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
  const targets = [target]
    .concat((_a = sensorLayerOf(target)) != null ? _a : [])
    .filter((_ref592) => {
      let layer = _ref592.layer;
      return layer;
    });
  const changes = prepareRun(targets, { handEdits: "keep" }).updates.map((each) => each.changes);
  const edited2 = changes.reduce((sum2, each) => sum2 + each.edited.length, 0);
  const deleted = changes.reduce((sum2, each) => sum2 + each.deleted, 0);
  const losses = [
    ...(edited2 > 0 ? [\`replaces \${counted(edited2, "collider")} that you moved or resized\`] : []),
    ...(deleted > 0 ? [\`brings back \${counted(deleted, "collider")} that you deleted\`] : []),
  ];
  return losses.length > 0 ? \`Apply \${listed(losses)}.\` : void 0;
}

// src/core/setup/options.ts
function offersFor(level) {
  const pieces = piecesOf2(level);
  const everything = pieces.concat(unpaintedPieces(level, true));
  const known2 = dictionary();
  const options = (likely) => (current) =>
    unique(likely.concat(current)).map((rule2) => {
      var _a;
      return (_a = known2[rule2]) != null ? _a : (known2[rule2] = optionFor(rule2, everything));
    });
  const verdicts = pieces.map(verdictOn);
  const clues = flatMap(verdicts, (each) => each.clues);
  const termsMeaning2 = (meaning) =>
    distinctTerms(clues.filter((clue) => clue.meaning === meaning)).map(formatCondition);
  const meant = distinctTerms(clues).map(formatCondition);
  const others = termsOn(pieces)
    .map(formatCondition)
    .filter((term) => !meant.includes(term) && !term.endsWith("=false"));
  const sensors = sensorRule(verdicts);
  const names = flatMap(pieces, (_ref593) => {
    let properties = _ref593.properties;
    return withMembers(properties).map((_ref594) => {
      let name = _ref594.name;
      return name;
    });
  });
  const hasClasses = pieces.some((_ref595) => {
    let classNames = _ref595.classNames;
    return classNames.length > 0;
  });
  return {
    solid: options(
      candidatesFor(level).map((_ref596) => {
        let rule2 = _ref596.rule;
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
    hasShapes: pieces.some((_ref597) => {
      let tile = _ref597.tile;
      return tile.collision;
    }),
    isUntagged:
      !level.layers.every((_ref598) => {
        let name = _ref598.name;
        return isCollisionName(name);
      }) &&
      !hasClasses &&
      names.length === 0 &&
      pieces.every((_ref599) => {
        let shapes = _ref599.shapes,
          object = _ref599.object;
        return shapes.length === 0 && !object;
      }),
  };
}
function optionFor(value, pieces) {
  const rule2 = parseRule(value);
  if ((rule2 == null ? void 0 : rule2.kind) !== "clauses")
    return { value, text: value === "" ? "None" : "Automatic" };
  const mentionsEmpty = /\\bempty\\b/.test(value);
  const taken = pieces.filter(
    (piece) => (mentionsEmpty || !piece.isEmpty) && matches(rule2, piece),
  );
  const objects = countOf(
    taken.filter((_ref600) => {
      let object = _ref600.object;
      return object;
    }),
  );
  const cells = countOf(taken) - objects;
  const counts = [
    ...(cells > 0 || objects === 0 ? [counted(cells, "tile")] : []),
    ...(objects > 0 ? [counted(objects, "object")] : []),
  ];
  const words = describeRule(rule2);
  return { value, text: \`\${words[0].toUpperCase()}\${words.slice(1)}  (\${listed(counts)})\` };
}

// src/core/setup/reading.ts
function readingOnce(map, finest) {
  const cells = dictionary();
  const merged = dictionary();
  const objects = dictionary();
  return Object.assign(
    Object.assign({}, map),
    {},
    {
      readCells: (layer, keyOf2) => {
        var _a, _b, _c;
        const index = map.layers.indexOf(layer);
        const read =
          (_a = cells[index]) != null ? _a : (cells[index] = map.readCells(layer, finest));
        const firstOf = dictionary();
        const leaders = read.patches.map((_ref601, i) => {
          if (i === (i | 0)) i |= 0;
          let tile = _ref601.tile,
            flips = _ref601.flips;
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
  const followers = groupBy(
    leaders.map((_, i) => {
      if (i === (i | 0)) i |= 0;
      return i;
    }),
    (i) => leaders[i],
  );
  return leaders
    .filter((leader, i) => {
      if (i === (i | 0)) i |= 0;
      return leader === i;
    })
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
  const _readStored3 = readStored(Object.assign(Object.assign({}, target), {}, { lost: [] })),
    ledger = _readStored3.ledger;
  const views = [anonymousKey, identityKey].map((keyOf3) => readingOnce(target.map, keyOf3));
  const plans = dictionary();
  const offers = dictionary();
  const guesses = dictionary();
  const keyOf2 = (_ref602) => {
    let layer = _ref602.layer,
      sources = _ref602.sources,
      cuts = _ref602.cuts;
    return JSON.stringify([
      layer == null ? void 0 : layer.id,
      sources.map((_ref603) => {
        let id = _ref603.id;
        return id;
      }),
      cuts.map((_ref604) => {
        let id = _ref604.id;
        return id;
      }),
    ]);
  };
  const planOf = (_ref605) => {
    let of = _ref605.target,
      overrides = _ref605.overrides;
    var _a, _b;
    const make = () => {
      const map = views[Number(overrides.groupBy.map(plain).includes("tile"))];
      const level = readLevel(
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
  const guessFor = (job) => {
    var _a, _b;
    const _job$overrides = job.overrides,
      solid = _job$overrides.solid,
      bridges2 = _job$overrides.bridges,
      sensor2 = _job$overrides.sensor;
    if (solid !== "auto") return { solid, doubts: [] };
    const guess = () => {
      var _a2;
      const plan = planOf(job);
      plans[keyOf2(job.target) + JSON.stringify(plan.settings)] = plan;
      const likelier = job.target.layer || sensor2 ? void 0 : likelierSource(job.target, plan);
      const hint = likelier && \`The layer \${quoted(likelier.name)} looks more like what is solid.\`;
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
    const _jobsFor = jobsFor(target, Object.assign(Object.assign({}, given), {}, { sensors: "" })),
      main = _jobsFor[0];
    if (layersOf(main.target).length === 0) {
      throw new Refusal("No layer is a source. Choose the layers that hold the solid tiles.");
    }
    const _guessFor = guessFor(main),
      solid = _guessFor.solid,
      doubts = _guessFor.doubts;
    const settings = Object.assign(Object.assign({}, given.settings), {}, { solid });
    const plan = planOf(Object.assign(Object.assign({}, main), {}, { overrides: settings }));
    const offer = given.sensors === "auto" ? sensorOfferFor(plan) : void 0;
    const sensors = given.sensors !== "auto" ? given.sensors : offer ? formatRule(offer.rule) : "";
    const setup = Object.assign(Object.assign({}, given), {}, { settings, sensors });
    const jobs = jobsFor(target, setup);
    const all = jobs.map(planOf);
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
function describePreview(_ref606) {
  let jobs = _ref606.jobs,
    plans = _ref606.plans;
  const describe3 = (plan, i) =>
    \`\${jobs[i].target.name}: \${describeCounts(plan)} from \${describeSources(plan)}.\`;
  return plans.map(describe3).join(" ");
}
function anonymousKey(tile) {
  return identityKey(Object.assign(Object.assign({}, tile), {}, { id: 0, tileset: "" }));
}
function warningsOn(plans) {
  const _plans$ = plans[0],
    choice2 = _plans$.choice,
    settings = _plans$.settings,
    tally = _plans$.tally,
    unusedNames = _plans$.unusedNames;
  const sensors = plans[1];
  const both = sensors
    ? choice2.verdicts
        .filter((_ref607) => {
          let piece = _ref607.piece,
            sensor2 = _ref607.sensor,
            isSolid = _ref607.isSolid;
          return sensor2 && !isSolid && choice2.solid.includes(piece);
        })
        .map((_ref608) => {
          let piece = _ref608.piece;
          return piece;
        })
        .filter((piece) => matches(sensors.choice.rule, piece))
    : [];
  const idle = tally.idle.filter(
    (layer) =>
      !sensors ||
      sensors.tally.idle.some((_ref609) => {
        let name = _ref609.name;
        return name === layer.name;
      }),
  );
  return [
    both.length > 0 &&
      \`\${counted(countOf(both), "sensor tile")} would be solid too. Pick a rule that leaves them out.\`,
    ...idle.map((_ref610) => {
      let name = _ref610.name;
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
  let chosen = setupOf(target);
  let previewOf = previewer(target);
  let preview;
  let news = target.lost.length > 0 ? \`The source \${listed(target.lost)} is not in this map.\` : "";
  let handEdits = [];
  const faults = dictionary();
  const state = () => {
    const faulty = Object.keys(faults);
    const problems = faulty.map((input) => {
      var _a;
      return (_a = faults[input]) != null ? _a : "";
    });
    let setup = chosen;
    try {
      preview = previewOf(chosen);
      setup = preview.setup;
    } catch (error) {
      problems.push(causeOf2(error));
    }
    if (!preview || problems.length > 0) {
      return { setup, preview, faulty, lines: [news], warnings: problems };
    }
    const lines = [describePreview(preview), news || (preview.offers.isUntagged ? UNTAGGED : "")];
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
      const _state = state(),
        result = _state.result;
      try {
        if (result) news = change(result);
      } catch (error) {
        news = causeOf2(error);
      }
      previewOf = previewer(target);
    },
    checkHandEdits: () => {
      const warning = handEditWarning(target);
      handEdits = warning ? [warning] : [];
    },
  };
}

// src/core/setup/purposes.ts
function purposesFor(_ref611) {
  let height = _ref611.height;
  const purpose = (name, gives, form) => ({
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
  return purposes.find((_ref612) => {
    let form = _ref612.form;
    return (
      form.merge === settings.merge &&
      form.slopes === settings.slopes &&
      form.wallThickness > 0 === settings.wallThickness > 0
    );
  });
}
function whyIdle(name, _ref613) {
  let plans = _ref613.plans,
    offers = _ref613.offers;
  const _plans$2 = plans[0],
    level = _plans$2.level,
    settings = _plans$2.settings;
  const hasShapes2 = offers.hasShapes;
  const isStaggered = "stagger" in level.grid;
  const hasObjects = level.layers.concat(level.cuts).some((_ref614) => {
    let objects = _ref614.objects;
    return objects.length > 0;
  });
  const usesShapes = hasObjects || (hasShapes2 && settings.tileShapes);
  const noShapes = "No collision shapes are in use.";
  const reasons = {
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
function addLabel(_ref615, text, help) {
  let dialog = _ref615.dialog,
    add = _ref615.add;
  const label = add(dialog.addHeading(text));
  label.minimumWidth = LABEL_WIDTH;
  label.toolTip = tip(help);
  return label;
}
function tip(text) {
  return \`<span>\${escaped(text)}</span>\`;
}
function addList(form, list, isShown) {
  let shown = list.options(form.first);
  const textsOf = (options) =>
    options.map((_ref616) => {
      let text = _ref616.text;
      return text;
    });
  const combo = form.add(form.dialog.addComboBox("", textsOf(shown)), isShown);
  keepNarrow(combo);
  form.watch((state) => {
    const options = list.options(state);
    if (String(textsOf(options)) === String(textsOf(shown)) || setItems(combo, textsOf(options))) {
      shown = options;
    }
    combo.currentIndex = shown.findIndex((_ref617) => {
      let value = _ref617.value;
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
function addLayers(form, _ref618) {
  let map = _ref618.map,
    sources = _ref618.sources,
    cuts = _ref618.cuts;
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
    if (slot % COLUMNS === 0) addLabel(form, slot === 0 ? "Layers" : "", HELP);
    const label = add(dialog.addLabel(""));
    label.minimumWidth = label.maximumWidth = 104;
    label.alignment = 130;
    const combo = addList(
      form,
      {
        name: "layers",
        options: (_ref619) => {
          let setup = _ref619.setup;
          return rolesFor(setup, layer());
        },
        current: (_ref620) => {
          let setup = _ref620.setup;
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
    watch((_ref621) => {
      let setup = _ref621.setup;
      const shown = layer();
      const name = shown
        ? escaped(shortened(shown.name) + (shown.kind === "group" ? "/" : ""))
        : "";
      label.text =
        shown && roleOf(setup, shown) !== "unused" ? \`<b>\${name}</b>\` : \`<span>\${name}</span>\`;
      label.toolTip = combo.toolTip = shown
        ? tip(\`\${pathOf(shown)}: \${KINDS[shown.kind]}
\${HELP}\`)
        : "";
    });
    if (slot % COLUMNS === COLUMNS - 1) dialog.addNewRow();
  };
  for (let slot = 0; slot < slots; slot++) addSlot(slot);
  if (pages < 2) return;
  const more = add(dialog.addButton(""));
  more.autoDefault = false;
  more.clicked.connect(() => {
    page = (page + 1) % pages;
    form.change("layers", (setup) => setup);
  });
  watch(() => (more.text = \`More Layers (page \${page + 1} of \${withCommas(pages)})\`));
  dialog.addNewRow();
}
function rolesFor(setup, layer) {
  const isGiven = (group) =>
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
  const half = LONGEST_NAME >> 1;
  if (name.length <= LONGEST_NAME) return name || "(no name)";
  return \`\${name.slice(0, half)}\\u2026\${name.slice(-half + 1)}\`;
}

// src/tiled/editor/dialog/settings.ts
var RULES = ["solid", "bridges"];
var UNTYPED = "\\u200B";
function addMoreSettings(form) {
  const paired = SETTING_NAMES.filter((name) => name !== "engine" && !RULES.includes(name));
  paired.forEach((name, i) => {
    if (i === (i | 0)) i |= 0;
    const input = addSetting(form, name, i % 2 === 0);
    input.minimumWidth = input.maximumWidth = 236;
    if (i % 2 === 1) form.dialog.addNewRow();
  });
  if (paired.length % 2 === 1) form.add(form.dialog.addLabel(""));
  RULES.forEach((name) => addSetting(form, name, true));
  form.dialog.addNewRow();
}
function addSetting(form, name, startsRow) {
  const _SETTINGS$name = SETTINGS[name],
    text = _SETTINGS$name.label,
    help = _SETTINGS$name.help;
  const label = startsRow ? addLabel(form, text, help) : form.add(form.dialog.addLabel(text));
  if (!startsRow) label.alignment = 130;
  const input = addInput(form, name);
  form.watch((_ref622) => {
    let preview = _ref622.preview;
    const reason = preview && whyIdle(name, preview);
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
  const dialog = form.dialog,
    add = form.add,
    watch = form.watch;
  const _SETTINGS$name2 = SETTINGS[name],
    field = _SETTINGS$name2.field,
    label = _SETTINGS$name2.label;
  const current = (_ref623) => {
    let setup = _ref623.setup;
    return String(scalarOf(setup.settings, name));
  };
  const pick = (setup, text) =>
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
  const change = (value) => form.change(name, (setup) => pick(setup, String(value)));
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
  const items = (state) => offersFor2(name, state).map((text) => UNTYPED + text);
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
function offersFor2(name, _ref624) {
  let preview = _ref624.preview,
    setup = _ref624.setup;
  var _a, _b;
  if (name === "groupBy")
    return (_a = preview == null ? void 0 : preview.offers.groupings) != null ? _a : [];
  if (name !== "solid" && name !== "bridges") return ["none"];
  const rules =
    (_b = preview == null ? void 0 : preview.offers[name](setup.settings[name])) != null ? _b : [];
  return rules
    .map((_ref625) => {
      let value = _ref625.value;
      return value || "none";
    })
    .concat(name === "solid" ? "auto" : []);
}

// src/tiled/editor/dialog/basics.ts
var SENSORS_HELP =
  "Tiles that are touched and not stood on, such as ladders, spikes or ice. They get a layer of their own. To be rid of it, delete that layer.";
function addBasics(form, target, trace) {
  const dialog = form.dialog,
    add = form.add,
    watch = form.watch;
  const isSensor = isSensorLayer(target);
  add(dialog.addHeading(\`<b>What is \${isSensor ? "a sensor" : "solid"}?</b>\`, true));
  addLayers(form, target);
  addRule(
    form,
    "solid",
    isSensor ? "Sensor tiles" : SETTINGS.solid.label,
    SETTINGS.solid.help,
  ).setFocus();
  const button = add(dialog.addButton("&Trace Shapes from Art"));
  button.autoDefault = false;
  button.maximumWidth = 170;
  button.toolTip = tip(
    "Gives slopes, ledges and other tiles on the source layers collision shapes from their transparency. Tiles that have shapes keep them. Cancel takes it back.",
  );
  button.clicked.connect(trace);
  watch((_ref626) => {
    let result = _ref626.result;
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
  const current = (_ref627) => {
    let setup = _ref627.setup;
    return name === "sensors" ? setup.sensors : setup.settings[name];
  };
  const options = (state) => {
    var _a, _b;
    const all =
      (_b = (_a = state.preview) == null ? void 0 : _a.offers[name](current(state))) != null
        ? _b
        : [];
    const isBare = all.length === 1 && all[0].value === "";
    if (isBare) {
      return [{ value: "", text: \`None: no tiles on these layers are marked as \${name}\` }];
    }
    return all.filter((_ref628) => {
      let value = _ref628.value;
      return value !== "" || !isRequired;
    });
  };
  const pick = (setup, rule2) =>
    name === "sensors"
      ? Object.assign(Object.assign({}, setup), {}, { sensors: rule2 })
      : Object.assign(
          Object.assign({}, setup),
          {},
          { settings: Object.assign(Object.assign({}, setup.settings), {}, { [name]: rule2 }) },
        );
  const label = addLabel(form, text, help);
  const combo = addList(form, { name, options, current, pick });
  combo.toolTip = tip(help);
  form.watch(
    (state) =>
      (label.enabled = combo.enabled = options(state).some((_ref629) => {
        let value = _ref629.value;
        return value !== "";
      })),
  );
  return combo;
}
function addPurpose(form, purposes) {
  const help = "Sets the form of the colliders. More Settings has the details.";
  const current = (_ref630) => {
    let setup = _ref630.setup;
    return purposeOf(setup.settings, purposes);
  };
  const known2 = purposes.map((each) => ({ value: each, text: \`\${each.name}: \${each.gives}\` }));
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
  const dialog = base.dialog,
    watch = base.watch;
  const widgets = [];
  const names = Object.keys(pages);
  let front = names[0];
  let latest;
  const tabs = names.map((name) => dialog.addButton(name));
  const show = (state) => {
    latest = state;
    const isVisible = (_ref631) => {
      let page = _ref631.page,
        isShown = _ref631.isShown;
      var _a;
      return (
        page === front && ((_a = isShown == null ? void 0 : isShown(state)) != null ? _a : true)
      );
    };
    widgets.forEach((each) => isVisible(each) || (each.widget.visible = false));
    widgets.forEach((each) => isVisible(each) && (each.widget.visible = true));
    tabs.forEach((tab, i) => {
      if (i === (i | 0)) i |= 0;
      return (tab.checked = names[i] === front);
    });
  };
  tabs.forEach((tab, i) => {
    if (i === (i | 0)) i |= 0;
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
function blankCanvas(_ref632) {
  let width = _ref632.width,
    height = _ref632.height;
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
function tint(_ref633, ring, color) {
  let width = _ref633.width,
    height = _ref633.height,
    pixels2 = _ref633.pixels;
  const share = ((color >> 2) & 4144959) + ((color >> 3) & 2039583);
  const ys = ring.map((_ref634) => {
    let y = _ref634.y;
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
  if (xs.length !== 2) return xs.sort((a, b) => a - b);
  return xs[0] <= xs[1] ? xs : [xs[1], xs[0]];
}
function drawLine(_ref635, a, b, color) {
  let width = _ref635.width,
    height = _ref635.height,
    pixels2 = _ref635.pixels;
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

// src/core/setup/legend.ts
var ONE_WAY2 = "one-way";
var ONE_WAY_COLOR = 3203168;
var SOLID_COLORS = [16744448, 16769024, 16728128];
var SENSOR_COLORS = [51455, 16732384, 10518783, 16777215];
var MAX_KINDS = 4;
function kindsOf(plans) {
  return flatMap(plans, (plan) => {
    const colliders = plan.colliders,
      settings = plan.settings;
    const plainName = settings.sensor ? "sensor" : "solid";
    const detailOf = (_ref636) => {
      let className = _ref636.className,
        properties = _ref636.properties;
      const values = flatMap(["kind", "tile", ...settings.groupBy], (name) => {
        var _a;
        const text = (_a = findProperty(properties, name)) == null ? void 0 : _a.text;
        return text === void 0 || text === "false" ? [] : [text === "true" ? name : text];
      });
      return unique(values.concat(settings.objectClass ? [] : className || [])).join(" ");
    };
    const grouped = (nameOf) => {
      let last;
      let name = "";
      return groupBy(colliders, (_ref637) => {
        let material = _ref637.material;
        if (material !== last) name = oneWayFlag(material.properties) ? ONE_WAY2 : nameOf(material);
        last = material;
        return name;
      });
    };
    const detailed = grouped((material) => detailOf(material) || plainName);
    const byName = Object.keys(detailed).length > MAX_KINDS ? grouped(() => plainName) : detailed;
    const names = Object.keys(byName).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    const colors = settings.sensor ? SENSOR_COLORS : SOLID_COLORS;
    const others = names.filter((name) => name !== ONE_WAY2);
    return names.map((name) => {
      var _a;
      return {
        name,
        color: name === ONE_WAY2 ? ONE_WAY_COLOR : colors[others.indexOf(name) % colors.length],
        figures: ((_a = byName[name]) != null ? _a : []).map((_ref638) => {
          let figure = _ref638.figure;
          return figure;
        }),
        plan: plans.indexOf(plan),
      };
    });
  });
}

// src/tiled/editor/dialog/backdrop.ts
var MAX_PIXELS = 12e6;
function backdropOf(view, _ref639, part2, size) {
  let frame = _ref639.frame,
    whole = _ref639.whole;
  const _sizeOf = sizeOf(whole),
    width = _sizeOf.width,
    height = _sizeOf.height;
  const scale = Math.min(
    size.width / sizeOf(part2).width,
    size.height / sizeOf(part2).height,
    Math.sqrt(MAX_PIXELS / (width * height)),
  );
  const full = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const x = Math.round(((part2.left + part2.right) / 2 - whole.left) * scale - size.width / 2);
  const y = Math.round(((part2.top + part2.bottom) / 2 - whole.top) * scale - size.height / 2);
  const backdrop = {
    place: chain(moving(-whole.left, -whole.top), scaling(scale, scale), moving(-x, -y)),
    canvas: blankCanvas(size),
    render: () => {
      var _a, _b;
      const file =
        (_a = render(view, frame, full)) == null
          ? void 0
          : _a.copy(x, y, size.width, size.height).saveToData("PPM");
      const start =
        ((_b = file == null ? void 0 : file.byteLength) != null ? _b : 0) -
        3 * size.width * size.height;
      if (file && start > 0) backdrop.canvas = fadedCanvas(size, new Uint8Array(file, start));
    },
  };
  return backdrop;
}
function sizeOf(_ref640) {
  let left = _ref640.left,
    top = _ref640.top,
    right = _ref640.right,
    bottom = _ref640.bottom;
  return { width: right - left, height: bottom - top };
}
function render(view, frame, _ref641) {
  let width = _ref641.width,
    height = _ref641.height;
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
  [Qt.point(frame.left, frame.top), Qt.point(frame.right - 1, frame.bottom - 1)].forEach(
    (corner) => {
      const pin = new ImageLayer();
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
  const withOffsets = (box) => ({
    left: box.left + Math.floor(offsets.left),
    top: box.top + Math.floor(offsets.top),
    right: box.right + Math.ceil(offsets.right),
    bottom: box.bottom + Math.ceil(offsets.bottom),
  });
  const hasObjects = layers.some((layer) => !isGenerated(layer) && handleOf(layer).objectCount > 0);
  const isAllUsed = painted.length === 0 || (hasObjects && !isInfinite);
  const used = withOffsets(isAllUsed ? frame : onScreen(view, boundsOf(painted)));
  return { frame, whole: withOffsets(frame), used };
}
function onScreen(_ref642, _ref643) {
  let map = _ref642.map,
    grid = _ref642.grid;
  let left = _ref643.left,
    top = _ref643.top,
    right = _ref643.right,
    bottom = _ref643.bottom;
  const corners = boundsOfPoints(
    flatMap([left, right], (x) => [top, bottom].map((y) => map.tileToScreen(x, y))),
  );
  const pad = "stagger" in grid ? Math.max(grid.width, grid.height) : grid.height / 2;
  return {
    left: Math.floor(corners.left - pad),
    top: Math.floor(corners.top - pad),
    right: Math.ceil(corners.right + pad),
    bottom: Math.ceil(corners.bottom + pad),
  };
}
function paintedBoxes(_ref644) {
  let layers = _ref644.layers,
    handleOf = _ref644.handleOf;
  return layers
    .filter(isTileLayer)
    .map((layer) => handleOf(layer).region().boundingRect)
    .filter((_ref645) => {
      let width = _ref645.width;
      return width > 0;
    })
    .map((_ref646) => {
      let x = _ref646.x,
        y = _ref646.y,
        width = _ref646.width,
        height = _ref646.height;
      return { left: x, top: y, right: x + width, bottom: y + height };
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

// src/tiled/editor/dialog/picture.ts
var SIZE = { width: 616, height: 256 };
var CLOSE_CELL = 12;
function addPicture(dialog, view) {
  const extent = extentOf2(view);
  const whole = backdropOf(view, extent, extent.used, SIZE);
  const legend = dialog.addHeading("");
  legend.minimumWidth = legend.maximumWidth = 120;
  legend.wordWrap = true;
  legend.minimumHeight = SIZE.height;
  legend.alignment = 33;
  const widget = dialog.addImage("", imageOf(whole.canvas));
  dialog.addNewRow();
  const toScreen = objectToScreen(view.map);
  let backdrop = whole;
  let shown;
  const draw = () => {
    var _a;
    const pixels2 = new Int32Array(backdrop.canvas.pixels.buffer.slice(0));
    const canvas = Object.assign(Object.assign({}, SIZE), {}, { pixels: pixels2 });
    const kinds = kindsOf((_a = shown == null ? void 0 : shown.plans) != null ? _a : []);
    kinds.forEach((_ref647) => {
      let figures = _ref647.figures,
        color = _ref647.color,
        plan = _ref647.plan;
      const _totalOffset2 = totalOffset(shown == null ? void 0 : shown.jobs[plan].target.layer),
        x = _totalOffset2.x,
        y = _totalOffset2.y;
      drawFigures(canvas, figures, color, chain(toScreen, moving(x, y), backdrop.place));
    });
    widget.image = imageOf(canvas);
    legend.text = kinds.map(legendOf).join("<br>");
  };
  let closeUp;
  const zoom = (isClose) => {
    if (isClose && !closeUp) {
      (closeUp = backdropOf(view, extent, closePart(view, extent), SIZE)).render();
    }
    backdrop = (isClose && closeUp) || whole;
    draw();
  };
  return {
    show: (preview) => {
      const isSame2 =
        (preview == null ? void 0 : preview.plans.length) ===
          (shown == null ? void 0 : shown.plans.length) &&
        (preview == null
          ? void 0
          : preview.plans.every((plan, i) => {
              if (i === (i | 0)) i |= 0;
              return plan === (shown == null ? void 0 : shown.plans[i]);
            }));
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
function closePart(_ref648, _ref649) {
  let grid = _ref648.grid;
  let used = _ref649.used;
  var _a;
  const middle = { x: (used.left + used.right) / 2, y: (used.top + used.bottom) / 2 };
  const _ref650 = (_a = tiled.mapEditor.currentMapView.center) != null ? _a : middle,
    x = _ref650.x,
    y = _ref650.y;
  const reach = grid.width / CLOSE_CELL / 2;
  const dx = SIZE.width * reach,
    dy = SIZE.height * reach;
  return { left: x - dx, top: y - dy, right: x + dx, bottom: y + dy };
}
function imageOf(_ref651) {
  let pixels2 = _ref651.pixels,
    width = _ref651.width,
    height = _ref651.height;
  const format = Number(Image.Format_RGB32);
  return new Image(pixels2.buffer, width, height, format).copy(0, 0, width, height);
}
function legendOf(_ref652) {
  let name = _ref652.name,
    color = _ref652.color,
    figures = _ref652.figures;
  const swatch = \`<span style="background: #\${(16777216 + color).toString(16).slice(1)}">&nbsp;&nbsp;&nbsp;&nbsp;</span>\`;
  return \`\${swatch} \${withCommas(figures.length)} \${escaped(name)}\`;
}
function objectToScreen(map) {
  const _ref653 = [map.pixelToScreen(0, 0), map.pixelToScreen(1, 0), map.pixelToScreen(0, 1)],
    origin = _ref653[0],
    across = _ref653[1],
    down = _ref653[2];
  const dx = origin.x,
    dy = origin.y;
  return { xx: across.x - dx, xy: down.x - dx, yx: across.y - dy, yy: down.y - dy, dx, dy };
}

// src/tiled/editor/dialog/window.ts
var TITLE2 = "Collider Settings";
function showDialog(view, target, trace) {
  const session = openSession(target, causeOf);
  const dialog = new Dialog(\`\${TITLE2}: \${quoted(target.name)}\`);
  dialog.newRowMode = Dialog.ManualRows;
  const watchers = [];
  let isShowing = false;
  let onChange = () => void 0;
  const show = () => {
    const state = session.state();
    isShowing = true;
    watchers.forEach((watcher) => watcher(state));
    isShowing = false;
    return state;
  };
  const showSoon = delayed(dialog, show);
  dialog.addNewRow();
  const base = {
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
  const traceSources = () => {
    session.changeTiles(trace);
    show();
  };
  addPages(base, {
    "&Basics": (form) => addBasics(form, target, traceSources),
    "&More Settings": addMoreSettings,
  });
  dialog.addSeparator();
  const picture = addPicture(dialog, view);
  const verdict = dialog.addHeading("", true);
  verdict.minimumHeight = verdict.maximumHeight = 72;
  verdict.alignment = 33;
  const closeUp = dialog.addCheckBox("&Close-up", false);
  closeUp.toolTip = "Shows the part that is in the middle of the map's view.";
  closeUp.minimumWidth = 120;
  closeUp.enabled = picture.zoom !== void 0;
  closeUp.stateChanged.connect(() => {
    var _a;
    return (_a = picture.zoom) == null ? void 0 : _a.call(picture, closeUp.checked);
  });
  let chosen;
  const accepts = (isDefault) => {
    const _show = show(),
      result = _show.result;
    chosen = result && Object.assign(Object.assign({}, result), {}, { isDefault });
    return chosen !== void 0;
  };
  const asDefault = addDefaultButton(dialog, () => accepts(true) && dialog.accept());
  const apply = addButtons(dialog, () => accepts(false));
  onChange = () => void (apply.enabled = asDefault.enabled = true);
  base.watch((_ref654) => {
    let result = _ref654.result,
      lines = _ref654.lines,
      warnings = _ref654.warnings;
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
  const apply = dialog.addButton("Apply");
  apply.default = true;
  apply.clicked.connect(() => accepts() && dialog.accept());
  const cancel = dialog.addButton("Cancel");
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
  const traced = [];
  const trace = (_ref655) => {
    let jobs = _ref655.jobs;
    const tiles = tilesOn(view, layersOf(jobs[0].target));
    const _prepareTracing2 = prepareTracing(byTileset(tiles), false),
      changes = _prepareTracing2.changes,
      summary = _prepareTracing2.summary;
    traced.push(...changeTiles(changes, TRACE));
    return summary;
  };
  let chosen;
  try {
    chosen = showDialog(view, target, trace);
  } catch (error) {
    showAlert(failureOf(target, causeOf(error)));
  }
  if (!chosen) return traced.forEach((tileset) => tileset.undo());
  const reminders = keepInTabs(unique(traced));
  const isDone = finishRun(view, prepareJobs(chosen.jobs, "replace"), TITLE2, reminders);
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
  const run = prepareRun(targetsWithDefaults(map.view, use), { handEdits: "keep", reviews: false });
  run.failures.forEach((_ref656) => {
    let target = _ref656.target,
      error = _ref656.error;
    throw error instanceof Refusal ? new Refusal(failureOf(target, error.message)) : error;
  });
  const warnings = flatMap(run.updates, (update) =>
    warningsOf(update, EDITOR_REMEDIES).map((_ref657) => {
      let text = _ref657.text;
      return \`\${update.target.name}: \${text}\`;
    }),
  );
  const details = run.updates.filter(isWorthWriting).map(describe2);
  if (run.updates.length === 0) {
    const isAsked = use.adds && namesSources(map.view);
    return { status: "bare", details: isAsked ? [lackOfSources(map.view)] : [], warnings };
  }
  if (details.length === 0) {
    return map.state === "unsaved"
      ? { status: "freshInTab", details: [UNSAVED], warnings }
      : { status: "fresh", details, warnings };
  }
  const slowdown = map.state === "closed" ? void 0 : slowdownOf(run.updates);
  if (slowdown) throw new Refusal(\`\${slowdown} Close the map first.\`);
  const saves = map.state !== "unsaved";
  if (saves) map.checkSaving();
  if (!isTrial) map.apply(editsOf(run));
  if (!isTrial && saves) map.save();
  return saves
    ? { status: "saved", details, warnings }
    : { status: "unsaved", details: [UNSAVED, ...details], warnings };
}
function changesMap(_ref658) {
  let status = _ref658.status;
  return status === "saved" || status === "unsaved";
}
function totalsOf(outcomes, isTrial) {
  const parts = flatMap(Object.entries(STATUSES2), (_ref659) => {
    let name = _ref659[0],
      words = _ref659[1];
    const count = outcomes.filter((_ref660) => {
      let status = _ref660.status;
      return status === name;
    }).length;
    return count > 0 ? [\`\${withCommas(count)} \${words[isTrial ? 0 : 1]}\`] : [];
  });
  const warned = outcomes.filter((_ref661) => {
    let warnings = _ref661.warnings;
    return warnings.length > 0;
  }).length;
  const more = warned > 0 ? \` There are warnings for \${counted(warned, "map")}.\` : "";
  return \`\${counted(outcomes.length, "map")}: \${parts.join(", ")}.\${more}\`;
}
function describe2(_ref662) {
  let target = _ref662.target,
    plan = _ref662.plan,
    edit = _ref662.edit;
  var _a, _b;
  const notes = (_b = (_a = target.preset) == null ? void 0 : _a.notes) != null ? _b : [];
  if (!target.layer) {
    const made = \`\${counted(plan.colliders.length, "collider")} from \${namesOf4(target.sources)}\`;
    const cuts = target.cuts.length > 0 ? \`, without \${namesOf4(target.cuts)}\` : "";
    return [\`New layer \${quoted(target.name)}: \${made}\${cuts}\`, ...notes].join("; ");
  }
  const counts = { added: edit.add, removed: edit.remove, changed: edit.restyle };
  const objects = flatMap(Object.entries(counts), (_ref663) => {
    let verb = _ref663[0],
      length = _ref663[1].length;
    return length > 0 ? [\`\${counted(length, "collider")} \${verb}\`] : [];
  });
  const before = readStored(
    Object.assign(Object.assign({}, target), {}, { preset: void 0 }),
  ).settings;
  const settings = flatMap(SETTING_NAMES, (name) => {
    const _map2 = [before, plan.settings].map((each) => String(scalarOf(each, name)) || "none"),
      from = _map2[0],
      to = _map2[1];
    return from === to ? [] : [\`\${name} from \${from} to \${to}\`];
  });
  const joined2 = target.joined.length > 0 ? [\`now made from \${namesOf4(target.joined)}\`] : [];
  const parts = [objects.join(", ") || "the same colliders", ...settings, ...joined2, ...notes];
  return \`\${quoted(target.name)}: \${parts.join("; ")}\`;
}
function namesOf4(layers) {
  return listed(
    layers.map((_ref664) => {
      let name = _ref664.name;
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
  const written3 =
    (_b =
      (_a = /\\btiledversion"?\\s*[=:]\\s*["'](\\d+\\.\\d+[^"']*)/.exec(text)) == null
        ? void 0
        : _a[1]) != null
      ? _b
      : "0.0";
  const _map3 = [written3, running].map((version) => version.split(".").map(Number)),
    theirs = _map3[0],
    ours2 = _map3[1];
  if (theirs[0] > 2e3 || (theirs[0] - ours2[0] || theirs[1] - ours2[1]) <= 0) return void 0;
  return \`It was saved by Tiled \${written3}, and Tiled \${running} would drop what it does not know.\`;
}
function lossIn(original, rewritten) {
  if (isXml(original) && original.includes("<!--")) return "Tiled would drop its XML comments.";
  const kept = dictionary();
  fieldsOf(rewritten).forEach((_ref665) => {
    let name = _ref665.name,
      value = _ref665.value;
    kept[name] = kept[\`\${name}=\${value}\`] = true;
    longNumbersIn(value).forEach((number) => (kept[number] = true));
  });
  const lossOf = (_ref666) => {
    let name = _ref666.name,
      value = _ref666.value;
    const key = name.slice(name.indexOf(".") + 1);
    const change = CHANGES.find((each) => each.key === key);
    if (change && value !== "0" && !kept[\`\${name}=\${value}\`]) return [change.harm];
    if (!kept[name]) {
      return DEFAULT_VALUE.test(\`\${name}=\${value}\`) || NO_LOSS.test(name) ? [] : [\`drop "\${key}"\`];
    }
    const numbers = longNumbersIn(value).filter((number) => !kept[number]);
    return numbers.map((number) => \`change the number \${number}\`);
  };
  const losses = flatMap(fieldsOf(original), lossOf);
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
    if (content) fields.push({ name: \`text.\${tag}\`, value: "text" });
    if (attribute2 && tag)
      fields.push({ name: \`\${tag}.\${attribute2}\`, value: value != null ? value : quoted2 });
  }
  return fields;
}
function jsonFields(json, owner) {
  if (typeof json !== "object" || json === null) return [{ name: owner, value: String(json) }];
  if (Array.isArray(json)) return flatMap(json, (item) => jsonFields(item, owner));
  const holder = owner.slice(owner.indexOf(".") + 1);
  const members = flatMap(Object.entries(json), (_ref667) => {
    let key = _ref667[0],
      value = _ref667[1];
    return jsonFields(value, \`\${holder}.\${key}\`);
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

// src/core/sync/map-files.ts
function isJsonMap(json) {
  const _ref668 = json != null ? json : {},
    layers = _ref668.layers,
    type = _ref668.type,
    orientation = _ref668.orientation;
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
  const _ref669 = world != null ? world : {},
    maps = _ref669.maps,
    patterns = _ref669.patterns;
  const names = neighbours.filter((name) => !isIgnoredName(name)).sort();
  const matched = flatMap(textsIn(patterns, "regexp"), (source) => {
    const pattern = new RegExp(source);
    return names.filter((name) => pattern.test(name));
  });
  return textsIn(maps, "fileName").concat(matched);
}
function textsIn(list, key) {
  const items = Array.isArray(list) ? list : [];
  return items
    .map((item) => (item == null ? void 0 : item[key]))
    .filter((text) => typeof text === "string");
}

// src/tiled/host/find-maps.ts
function mapsInFolders(folders) {
  return distinct(flatMap(folders, mapsInFolder));
}
function mapsInWorld(path) {
  const folder = FileInfo.path(path);
  try {
    const names = mapsOfWorld(JSON.parse(readText(path).trim()), entries(folder, File.Files));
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
  const pathsOf = (filter) => entries(folder, filter).map((name) => \`\${folder}/\${name}\`);
  return pathsOf(File.Files)
    .filter(isMap)
    .concat(flatMap(pathsOf(File.Dirs | File.NoSymLinks), mapsInFolder));
}
function entries(folder, filter) {
  const names = wholeList(() => File.directoryEntries(folder, filter));
  return names.filter((name) => !isIgnoredName(name)).sort();
}
function isMap(path) {
  const answer = isMapName(path);
  try {
    return answer === "maybe" ? looksLikeJsonMap(withoutCells(readText(path))) : answer === "yes";
  } catch (e) {
    return true;
  }
}
function distinct(paths) {
  const seen = dictionary();
  return paths.map(realPath).filter((path) => !seen[path] && (seen[path] = true));
}

// src/tiled/host/line-ends.ts
var LF = 10,
  CR = 13;
var FIRST_BYTES = 4096;
function keepingLineEnds(path, write) {
  const hadCrlf = hasCrlf(path);
  write();
  if (hasCrlf(path) === hadCrlf) return;
  const bytes = readBytes(path);
  const length = bytes.length;
  const converted = new Uint8Array(2 * length);
  let end = 0;
  for (let i = 0; i < length; i++) {
    if (bytes[i] === LF && hadCrlf) converted[end++] = CR;
    if (bytes[i] !== CR || bytes[i + 1] !== LF) converted[end++] = bytes[i];
  }
  const file = new BinaryFile(path, BinaryFile.WriteOnly);
  file.write(converted.buffer.slice(0, end));
  file.commit();
}
function hasCrlf(path) {
  const bytes = readBytes(path, FIRST_BYTES);
  return bytes[bytes.indexOf(LF) - 1] === CR;
}
function readBytes(path, most) {
  const file = new BinaryFile(path, BinaryFile.ReadOnly);
  const bytes = new Uint8Array(most ? file.read(most) : file.readAll());
  file.close();
  return bytes;
}

// src/tiled/editor/project/saving.ts
var BY_SPLICING = "The command line can update it and change nothing else.";
function checkSaving(map, path, format, text) {
  if (!isWritable(path)) throw new Refusal("The file is read-only. Make it writable.");
  const newer = newerWriterOf(text, tiled.version);
  if (newer) throw new Refusal(\`\${newer} Update Tiled.\`);
  const missing = missingFilesOf(map);
  if (missing.length > 0) {
    throw new Refusal(
      \`The file \${missing[0]} is missing or damaged, and without it Tiled would damage the map by saving. Restore it.\`,
    );
  }
  const rewritten = readBack((draft) => format.write(map, draft));
  if (rewritten === void 0) {
    throw new Refusal("Tiled cannot write a trial copy in the temporary folder. Free some space.");
  }
  const loss = lossIn(text, rewritten);
  if (loss) throw new Refusal(\`By saving it, \${loss} \${BY_SPLICING}\`);
}
function missingFilesOf(map) {
  const files = missingTilesetsOf(map).map((_ref670) => {
    let file = _ref670.file;
    return file;
  });
  wholeList(() => map.tilesets).forEach((tileset) => {
    if (lacksImage(tileset)) files.push(tileset.image);
    const tiles = tileset.image === "" ? tilesIn(tileset) : [];
    const blank = tiles.find((_ref671) => {
      let width = _ref671.width,
        imageFileName = _ref671.imageFileName;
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

// src/tiled/editor/project/map-file.ts
var UNDO_TEXT = "Update Colliders";
var UNREADABLE =
  "Tiled cannot read this file: it is missing, cut short, damaged or no map. Open it to see why.";
var EXPORT_TARGET = /<export\\s[^>]*target=|"export"\\s*:\\s*\\{[^}]*"target"/;
var EXPORTED = 'Its export follows only if "Repeat last export on save" is on in the preferences.';
function updateMapFile(path, use, isTrial) {
  try {
    const _load = load(path),
      format = _load.format,
      text = _load.text,
      map = _load.map;
    const outcomeOf = (each, trial) => updateHosted(hosted(each, path, format, text), use, trial);
    if (!EXPORT_TARGET.test(text)) return outcomeOf(map, isTrial);
    let outcome = outcomeOf(map, isTrial || !isOpen(map));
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
  const open2 = openMaps().find((_ref672) => {
    let fileName = _ref672.fileName;
    return realPath(fileName) === path;
  });
  const format = tiled.mapFormatForFile(path);
  try {
    if (format)
      return { format, text: readText(path), map: open2 != null ? open2 : format.read(path) };
  } catch (e) {}
  throw new Refusal(UNREADABLE);
}
function hosted(map, path, format, text) {
  const view = viewOf(map);
  const edited2 = wholeList(() => map.tilesets).find((_ref673) => {
    let modified = _ref673.modified;
    return modified;
  });
  if (edited2 && !isOpen(map)) {
    throw new Refusal(\`Its tileset "\${edited2.name}" has unsaved changes. Save that first.\`);
  }
  const write = () => {
    if (readText(path) !== text) throw new Refusal("The file changed meanwhile. Try again.");
    try {
      keepingLineEnds(path, () => format.write(map, path));
    } catch (error) {
      throw new Refusal(\`It cannot be saved: \${messageOf(error)}. Check its folder's permissions.\`);
    }
  };
  const saveTab = () => {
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
  const front = tiled.activeAsset;
  const map = tiled.open(path);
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
  const list = dialog.addTextEdit("");
  list.readOnly = true;
  list.minimumWidth = 600;
  list.minimumHeight = 300;
  dialog.addNewRow();
  return list;
}
function listOf2(rows, isTrial) {
  const item = (_ref674) => {
    let name = _ref674.name,
      _ref674$outcome = _ref674.outcome,
      details = _ref674$outcome.details,
      warnings = _ref674$outcome.warnings;
    const lines = details.concat(warnings.map((text) => \`\\u26A0 \${text}\`)).map(escaped);
    const below = lines.map((line) => \`<div style="margin-left: 16px">\${line}</div>\`);
    return \`<div><b>\${escaped(name)}</b></div>\${below.join("")}\`;
  };
  const sections = flatMap(Object.entries(STATUSES2), (_ref675) => {
    let status = _ref675[0],
      words = _ref675[1];
    const items = withStatus(rows, status).map(item);
    const heading = words[isTrial ? 0 : 1].replace(/^./, (letter) => letter.toUpperCase());
    return items.length > 0 ? [\`<h3>\${heading}</h3>\`, ...items] : [];
  });
  return sections.join("");
}
function showReport(rows) {
  var _a;
  (_a = report == null ? void 0 : report.reject) == null ? void 0 : _a.call(report);
  const dialog = (report = new Dialog("Colliders in All Maps: Report"));
  const totals = totalsOf(
    rows.map((_ref676) => {
      let outcome = _ref676.outcome;
      return outcome;
    }),
    false,
  );
  dialog.addHeading(totals, true);
  addList2(dialog).html = listOf2(rows, false);
  const ordered = flatMap(Object.keys(STATUSES2), (status) => withStatus(rows, status));
  const choice2 = dialog.addComboBox(
    "&Map",
    ordered.map((_ref677) => {
      let name = _ref677.name;
      return name;
    }),
  );
  choice2.minimumWidth = 340;
  const open2 = dialog.addButton("&Open Map");
  open2.clicked.connect(() => tiled.open(ordered[choice2.currentIndex].path));
  const close = dialog.addButton("Close");
  close.clicked.connect(() => dialog.accept());
  close.default = true;
  dialog.show();
  tiled.log(totals);
}
function withStatus(rows, status) {
  const found = rows.filter((_ref678) => {
    let outcome = _ref678.outcome;
    return outcome.status === status;
  });
  const isWarned = (_ref679) => {
    let outcome = _ref679.outcome;
    return outcome.warnings.length > 0;
  };
  return found.filter(isWarned).concat(found.filter((row) => !isWarned(row)));
}

// src/tiled/editor/project/scopes.ts
function availableScopes() {
  var _a;
  const scopes = wholeList(() => tiled.worlds).map((_ref680) => {
    let fileName = _ref680.fileName;
    return scopeOf("the world", fileName, () => mapsInWorld(fileName));
  });
  const folders = ((_a = readProjectFile().folders) != null ? _a : []).map((folder) =>
    FileInfo.isAbsolutePath(folder) ? folder : \`\${FileInfo.path(tiled.projectFilePath)}/\${folder}\`,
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
  forgetProject();
  const projectProperties = readProjectProperties();
  return {
    adds: namesSources({ properties: [], projectProperties }),
    applies: projectProperties.some((_ref681) => {
      let name = _ref681.name;
      return isOurs(name);
    }),
  };
}
function scopeOf(kind, file, find) {
  const folder = realPath(FileInfo.path(file));
  const label = \`\${kind} \${FileInfo.fileName(file)}\`;
  const findMaps = () => {
    const paths = find();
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
  const scopes = availableScopes();
  const dialog = new Dialog(TITLE3);
  dialog.addHeading("Maps in");
  const scope = dialog.addComboBox(
    "",
    scopes.map((_ref682) => {
      let label = _ref682.label;
      return label;
    }),
  );
  const _addChoices = addChoices(dialog),
    adds = _addChoices.adds,
    applies = _addChoices.applies;
  const status = dialog.addHeading("", true);
  const list = addList2(dialog);
  const update = dialog.addButton("&Update");
  const cancel = dialog.addButton("Cancel");
  let rows = [];
  let isTrial = true;
  let stop = () => {};
  const start = (todo, finish) => {
    const use = { adds: adds.checked, applies: applies.checked };
    update.enabled = false;
    stop = oneByOne(todo, finish, (row, index) => {
      row.outcome = updateMapFile(row.path, use, isTrial);
      const verb = isTrial ? "Looking at" : "Updating";
      status.text = literally(\`\${verb} the maps: \${index + 1} of \${todo.length}, \${row.name}\`);
    });
  };
  const survey = () => {
    stop();
    list.html = "";
    update.enabled = false;
    try {
      const found = scopes[scope.currentIndex].findMaps();
      rows = found.map((map) => Object.assign(Object.assign({}, map), {}, { outcome: UNREACHED }));
    } catch (error) {
      status.text = literally(causeOf(error));
      return;
    }
    start(rows, () => {
      const outcomes = rows.map((_ref683) => {
        let outcome = _ref683.outcome;
        return outcome;
      });
      const count = outcomes.filter(changesMap).length;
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
    const todo = rows.filter((_ref684) => {
      let outcome = _ref684.outcome;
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
  const offered = useOffered();
  dialog.addHeading("The project's default");
  const adds = dialog.addCheckBox("&Add its layers to maps that lack them", offered.adds);
  dialog.addNewRow();
  const applies = dialog.addCheckBox("&Give existing layers its settings, sources and cuts", false);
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
  let isStopped = false;
  let index = 0;
  const step = () => {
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
  const asset = tiled.activeAsset;
  if (!asset) throw new Refusal("No map is in front. Open a map, or switch to its tab.");
  if (!asset.isTileMap || refresh(asset)) tiled.trigger("Export");
}
function refresh(map) {
  const view = viewOf(map);
  const run = prepareRefresh(view);
  const slowdown = slowdownOf(run.updates);
  if (slowdown && !ask(\`\${slowdown} Go on?\`)) return false;
  refreshQuietly(view, run);
  const doubt = doubtBeforeExport(run);
  return doubt === void 0 || ask(doubt);
}

// src/tiled/editor/project/actions.ts
var ACTIONS = [
  { id: "UpdateProjectColliders", text: "Update Colliders in All Maps\\u2026", run: updateAllMaps },
  { id: "ExportWithColliders", text: "Refresh Colliders and Export", run: exportWithColliders },
];
function registerProjectActions() {
  ACTIONS.forEach((_ref685) => {
    let id = _ref685.id,
      text = _ref685.text,
      run = _ref685.run;
    const action = tiled.registerAction(id, () => {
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
  flatMap(VOCABULARY, (_ref686) => {
    let kind = _ref686.kind,
      weight = _ref686.weight;
    return kind && !weight ? [kind] : [];
  }),
);
function describeMark(_ref687) {
  let meaning = _ref687.meaning,
    kind = _ref687.kind;
  const words = { solid: "solid", open: "not solid", oneWay: "one-way", bridge: "as bridge" };
  return meaning === "sensor" ? \`as \${kind}\` : words[meaning];
}
function clueFor(traits, _ref688) {
  let meaning = _ref688.meaning,
    kind = _ref688.kind;
  const _verdictOn = verdictOn(traits),
    clues = _verdictOn.clues,
    decider = _verdictOn.decider,
    isSolid = _verdictOn.isSolid,
    sensor2 = _verdictOn.sensor;
  const first = (wanted) => clues.find((clue) => clue.meaning === wanted);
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
function contradicts(clue, _ref689) {
  let meaning = _ref689.meaning,
    kind = _ref689.kind;
  if (clue.meaning === "unclear") return false;
  if (clue.meaning === "open") return meaning === "solid" || meaning === "oneWay";
  if (clue.meaning === "solid") return meaning !== "solid" && meaning !== "oneWay";
  if (clue.meaning !== "sensor") return clue.meaning !== meaning;
  return meaning === "oneWay" ? clue.kind !== "ladder" : clue.kind !== kind;
}

// src/core/marks/convention.ts
function spellingOf(mark, tiles) {
  const usual = (wanted) => commonest(wanted, tiles);
  const flagsOf = (wanted) => {
    var _a, _b;
    return ((_b = (_a = usual(wanted)) == null ? void 0 : _a.properties) != null ? _b : []).filter(
      isFlag,
    );
  };
  const known2 = usual(mark);
  if (known2) return known2;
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
function plainFlag(_ref690) {
  let meaning = _ref690.meaning,
    _ref690$kind = _ref690.kind,
    kind = _ref690$kind === void 0 ? "" : _ref690$kind;
  var _a;
  if ((_a = entryFor(kind)) == null ? void 0 : _a.isKindOnly) return property("tileKind", kind);
  const names = { solid: "collides", open: "collides", oneWay: "oneway", bridge: "bridge" };
  return property(meaning === "sensor" ? kind : names[meaning], meaning !== "open");
}
function isFlag(_ref691) {
  let text = _ref691.text;
  return /^(true|false|yes|no|1|0|)$/i.test(text.trim());
}
function flipped(flag2) {
  const value = !isTrue(flag2);
  if (typeof flag2.value === "number") return property(flag2.name, Number(value));
  return property(flag2.name, typeof flag2.value === "string" ? String(value) : value);
}
function commonest(mark, tiles) {
  const isTelling = (clue) =>
    (clue.rank !== "faint" || clue.meaning === "bridge") &&
    (clue.meaning === mark.meaning || (clue.meaning !== "sensor" && !contradicts(clue, mark)));
  const spellings = tiles
    .filter((tile) => clueFor(tile, mark))
    .map((tile) => written2(cluesOf(tile).filter(isTelling), tile))
    .filter((_ref692) => {
      let className = _ref692.className,
        properties = _ref692.properties;
      return className !== "" || properties.length > 0;
    });
  const alike = groupBy(spellings, tagsKey);
  const counts = spellings.map((each) => {
    var _a, _b;
    return (_b = (_a = alike[tagsKey(each)]) == null ? void 0 : _a.length) != null ? _b : 0;
  });
  return spellings[counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0))];
}
function written2(clues, _ref693) {
  let properties = _ref693.properties;
  var _a;
  const found = flatMap(clues, (_ref694) => {
    let term = _ref694.term;
    if (term.kind !== "property") return [];
    const whole = properties.find((_ref695) => {
      let name = _ref695.name;
      return name === term.name;
    });
    const owner = whole != null ? whole : findProperty(properties, term.name.split(".")[0]);
    return owner ? [Object.assign(Object.assign({}, owner), {}, { isInherited: false })] : [];
  });
  const classes = flatMap(clues, (_ref696) => {
    let term = _ref696.term;
    return term.kind === "class" ? [term.name] : [];
  });
  const needsClass2 = found.length === 0 || clues[0].term.kind === "class";
  return { className: needsClass2 ? ((_a = classes[0]) != null ? _a : "") : "", properties: found };
}

// src/core/marks/edits.ts
var NOTHING2 = { className: "", properties: [] };
function markTiles(tiles, mark, tileset) {
  const all = tileset
    .filter((tile) => tile.className !== "" || tile.properties.length > 0)
    .map(bare);
  const spelling2 = isUnmarkedRight(tiles, mark, all) ? NOTHING2 : spellingOf(mark, all);
  const edits = tiles.map((each) => editFor(each, mark, spelling2));
  const isOverruled = (_ref697, i) => {
    let tile = _ref697.tile;
    return traitsOf(edited(tile, edits[i]), []).some(
      (traits) => !clueFor(traits, mark) && cluesOf(traits).some((clue) => contradicts(clue, mark)),
    );
  };
  return {
    edits: edits.map((edit, i) => {
      if (i === (i | 0)) i |= 0;
      return changesNothing(edit, tiles[i]) ? void 0 : edit;
    }),
    spelling: spelling2,
    overruled: tiles.filter(isOverruled).length,
  };
}
function isUnmarkedRight(tiles, mark, all) {
  const meaning = mark.meaning;
  if ((meaning !== "solid" && meaning !== "open") || all.some((each) => clueFor(each, mark))) {
    return false;
  }
  const losses = tiles.map((_ref698) => {
    let tile = _ref698.tile;
    return cluesOf(bare(tile)).filter((each) => contradicts(each, mark));
  });
  if (meaning === "solid") return losses.some((clues) => clues.length > 0);
  const hasSolidKind = (clues) =>
    clues.length > 0 &&
    clues.every((_ref699) => {
      let rank2 = _ref699.rank;
      return rank2 === "solid kind" || rank2 === "likely kind";
    });
  return (
    losses.every(hasSolidKind) &&
    tiles.every((_ref700) => {
      let tile = _ref700.tile;
      return !tile.collision;
    })
  );
}
function editFor(_ref701, mark, spelling2) {
  let tile = _ref701.tile,
    own = _ref701.own;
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
  const hasMark = () => clueFor(bare(edited(tile, edit)), mark) !== void 0;
  const isOutranked = mark.meaning === "solid" && spelling2.properties.some(isFlag);
  cluesOf(bare(tile)).forEach((clue) => {
    const term = clue.term;
    if (!contradicts(clue, mark) || !("name" in term)) return;
    const found = findProperty(tile.properties, term.name);
    if (term.kind === "class") {
      if (!isOutranked || clue.rank !== "sensor kind") edit.className = "";
    } else if (
      own.some((_ref702) => {
        let name = _ref702.name;
        return name === term.name;
      })
    )
      edit.remove.push(term.name);
    else if (found) set(isFlag(found) ? flipped(found) : property(found.name, "none"));
  });
  if (spelling2 === NOTHING2 || hasMark()) return edit;
  const isMarkClass = cluesOf(
    bare(Object.assign(Object.assign({}, tile), {}, { properties: [] })),
  ).some((_ref703) => {
    let meaning = _ref703.meaning;
    return meaning === "solid";
  });
  if (spelling2.className !== "" && (edit.className === "" || isMarkClass)) {
    edit.className = spelling2.className;
  }
  spelling2.properties.forEach((each) => {
    if (!each.members || !findProperty(tile.properties, each.name)) return set(each);
    const isTelling = (member) =>
      clueFor(
        bare(Object.assign(Object.assign({}, tile), {}, { className: "", properties: [member] })),
        mark,
      ) !== void 0;
    withMembers([each]).slice(1).filter(isTelling).forEach(set);
  });
  if (!hasMark()) set(plainFlag(mark));
  return edit;
}
function edited(tile, _ref704) {
  let className = _ref704.className,
    remove = _ref704.remove,
    set = _ref704.set;
  const stays = (_ref705) => {
    let name = _ref705.name,
      isInherited = _ref705.isInherited;
    return !remove.includes(name) && (className === tile.className || !isInherited);
  };
  return Object.assign(
    Object.assign({}, tile),
    {},
    { className, properties: set.concat(tile.properties.filter(stays)) },
  );
}
function changesNothing(edit, _ref706) {
  let tile = _ref706.tile;
  const isThere = (_ref707) => {
    let name = _ref707.name,
      text = _ref707.text;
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
  const rule2 = text === "" ? ruleOf([]) : parseRule(text);
  return (rule2 == null ? void 0 : rule2.kind) === "clauses" ? rule2 : void 0;
}
function takes(text, piece) {
  const rule2 = ruleIn(text);
  return rule2 ? matches(rule2, piece) : verdictOn(piece).isSolid;
}
function widened2(text, pieces, mark) {
  const rule2 = ruleIn(text);
  if (!rule2) return text;
  const missed = pieces.filter((piece) => !matches(rule2, piece));
  const terms = distinctTerms(missed.map((piece) => clueFor(piece, mark)));
  return terms.length > 0
    ? formatRule(ruleOf(rule2.clauses.concat(terms.map((term) => [term]))))
    : text;
}
function narrowed(text, pieces) {
  const rule2 = ruleIn(text);
  if (!rule2 || !pieces.some((piece) => matches(rule2, piece))) return text;
  const clauses = rule2.clauses.map((clause) => {
    const wrong = pieces.filter((piece) => matches(ruleOf([clause]), piece)).map(verdictOn);
    const reasons = distinctTerms(
      wrong.map((_ref708) => {
        let isSolid = _ref708.isSolid,
          decider = _ref708.decider;
        return isSolid ? void 0 : decider;
      }),
    );
    const exceptions = reasons.map((term) =>
      Object.assign(Object.assign({}, term), {}, { not: true }),
    );
    const kept = clause.filter((_ref709) => {
      let kind = _ref709.kind,
        not = _ref709.not;
      return kind !== "all" || not || reasons.length === 0;
    });
    return kept.concat(exceptions);
  });
  return formatRule(ruleOf(clauses));
}

// src/core/marks/survey.ts
function surveyOf(map, isMarked) {
  const used = flatMap(allTargets(map), layersOf);
  const hasMark = (tile) =>
    isMarked(tile) || traitsOf(tile, []).some((traits) => cluesOf(traits).length > 0);
  const holdsMarked = (layer) =>
    layer.kind === "objects" &&
    canBeSource(layer) &&
    map.readSourceObjects(layer).objects.some((_ref710) => {
      let placed = _ref710.placed;
      return placed && hasMark(placed.tile);
    });
  const layers = map.layers.filter(
    (layer) => isTileLayer(layer) || used.includes(layer) || holdsMarked(layer),
  );
  const keyOf2 = (tile) => \`\${isMarked(tile)}\${anyRuleKey(tile)}\`;
  const pieces = layers.map((layer) => piecesOf2(readLevel(newTarget(map, [layer]), keyOf2)));
  const piecesOn = (some) => flatMap(some, (layer) => pieces[layers.indexOf(layer)]);
  return {
    layers,
    piecesOn,
    markedOn: (some) =>
      piecesOn(some).filter((_ref711) => {
        let tile = _ref711.tile;
        return isMarked(tile);
      }),
    having: (meaning) => piecesOn(layers).filter((piece) => clueFor(piece, { meaning })),
  };
}

// src/core/marks/follow.ts
function followMark(map, mark, isMarked, mayCreate) {
  var _a, _b;
  const survey = surveyOf(map, isMarked);
  const jobFor = (target) => ({ target, overrides: readStored(target).settings });
  const jobs = allTargets(map).map(jobFor);
  const sensors = jobs.filter((_ref712) => {
    let target = _ref712.target;
    return isSensorLayer(target);
  });
  const holders = survey.layers.filter(
    (layer) => survey.markedOn([layer]).length > 0 && !survey.piecesOn([layer]).some(isDrawn),
  );
  const isFirst = mayCreate && mark.meaning === "solid" && jobs.length === sensors.length;
  if (isFirst && holders.length > 0) jobs.push(jobFor(newTarget(map, holders)));
  const walls2 = jobs.filter((job) => !sensors.includes(job));
  if (walls2.length === 0) return { jobs, notes: [] };
  const holds = (_ref713) => {
    let target = _ref713.target;
    return survey.markedOn(layersOf(target)).length > 0;
  };
  const home = (_a = walls2.find(holds)) != null ? _a : walls2[0];
  const notes = [];
  if (mark.meaning === "bridge") notes.push(...addBridges(home, survey));
  else if (isFirst) {
    notes.push(...takeAllMarks(home, survey));
    if (sensors.length === 0) notes.push(...addFirstSensors(jobs, home, survey));
  } else if (mark.meaning === "solid" || mark.meaning === "oneWay") {
    const meansOnly = mark.meaning === "solid" && home.overrides.solid === "all" && holds(home);
    if (meansOnly) takeOnlyMarks(home, survey);
    notes.push(...take(home, leftOutOf(walls2, survey), mark, survey));
    if (meansOnly) notes.push(...addBridges(home, survey));
    else if (mark.meaning === "solid") notes.push(...idleBridges(home, survey));
  } else notes.push(...flatMap(walls2, (job) => leaveOut(job, survey)));
  const unsensed = mark.meaning === "sensor" ? leftOutOf(sensors, survey) : [];
  if (unsensed.length > 0) {
    const job = (_b = sensors[0]) != null ? _b : newSensorJob(home.target, home.overrides, "");
    if (sensors.length === 0) jobs.push(job);
    notes.push(...take(job, unsensed, mark, survey));
  }
  return { jobs, notes: unique(notes) };
}
function leftOutOf(jobs, _ref714) {
  let layers = _ref714.layers,
    piecesOn = _ref714.piecesOn,
    markedOn = _ref714.markedOn;
  const taken = flatMap(jobs, (_ref715) => {
    let target = _ref715.target,
      overrides = _ref715.overrides;
    return piecesOn(layersOf(target)).filter((piece) => takes(overrides.solid, piece));
  });
  return markedOn(layers).filter((piece) => !taken.includes(piece));
}
function take(job, pieces, mark, survey) {
  job.overrides.solid = widened2(job.overrides.solid, pieces, mark);
  return addSources(job, pieces, survey);
}
function takeOnlyMarks(job, survey) {
  const pieces = survey.piecesOn(survey.layers);
  const solid = widened2("", pieces, { meaning: "solid" });
  if (solid !== "") job.overrides.solid = widened2(solid, pieces, { meaning: "oneWay" });
}
function takeAllMarks(job, survey) {
  takeOnlyMarks(job, survey);
  const pieces = survey.having("solid").concat(survey.having("oneWay"));
  return addSources(job, pieces, survey).concat(addBridges(job, survey));
}
function addFirstSensors(jobs, walls2, survey) {
  const rule2 = sensorRule(survey.piecesOn(survey.layers).map(verdictOn));
  if (!rule2) return [];
  const job = newSensorJob(walls2.target, walls2.overrides, formatRule(rule2));
  jobs.push(job);
  return addSources(job, survey.having("sensor"), survey);
}
function addBridges(job, survey) {
  const bridges2 = survey.having("bridge");
  job.overrides.bridges = widened2(job.overrides.bridges, bridges2, { meaning: "bridge" });
  return addSources(job, bridges2, survey);
}
function idleBridges(_ref716, _ref717) {
  let target = _ref716.target,
    overrides = _ref716.overrides;
  let layers = _ref717.layers,
    piecesOn = _ref717.piecesOn,
    having = _ref717.having;
  const heeded = piecesOn(layersOf(target)).filter(
    (piece) => takes(overrides.bridges, piece) || takes(overrides.solid, piece),
  );
  const idle = having("bridge").filter((piece) => !heeded.includes(piece));
  const names = layers
    .filter((layer) => piecesOn([layer]).some((piece) => idle.includes(piece)))
    .map((_ref718) => {
      let name = _ref718.name;
      return quoted(name);
    });
  return names.length > 0
    ? [
        \`The bridges on \${listed(names)} clear nothing in \${quoted(target.name)}. If they should, open Collider Settings, use them as a source and pick Bridge tiles.\`,
      ]
    : [];
}
function leaveOut(_ref719, _ref720) {
  let target = _ref719.target,
    overrides = _ref719.overrides;
  let markedOn = _ref720.markedOn;
  const marked = markedOn(layersOf(target));
  overrides.solid = narrowed(overrides.solid, marked);
  return marked.some((piece) => takes(overrides.solid, piece))
    ? [
        \`The rule of \${quoted(target.name)} still takes these tiles. Pick another in Collider Settings.\`,
      ]
    : [];
}
function addSources(job, wanted, _ref721) {
  let layers = _ref721.layers,
    piecesOn = _ref721.piecesOn;
  const target = job.target,
    overrides = job.overrides;
  const used = layersOf(target).concat(withContents(target.map, target.cuts));
  const isWanted = (piece) => wanted.includes(piece);
  const holders = layers.filter(
    (layer) => !used.includes(layer) && piecesOn([layer]).some(isWanted),
  );
  const added = holders.filter((layer) =>
    piecesOn([layer]).every(
      (piece) => isWanted(piece) || !(isDrawn(piece) || takes(overrides.solid, piece)),
    ),
  );
  job.target = Object.assign(
    Object.assign({}, target),
    {},
    { sources: target.sources.concat(added), joined: target.joined.concat(added) },
  );
  const names = holders
    .filter((layer) => !added.includes(layer))
    .map((_ref722) => {
      let name = _ref722.name;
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
  const groups = selectedTiles();
  const kind = meaning === "sensor" ? askForKind() : void 0;
  if (kind === "") return;
  const mark = { meaning, kind };
  forgetProject();
  const markings = groups.map((group) => markingOf(group, mark));
  const changes = groups.map((_ref723, i) => {
    if (i === (i | 0)) i |= 0;
    let tileset = _ref723.tileset,
      tiles = _ref723.tiles;
    return {
      tileset,
      steps: flatMap(
        tiles.map((tile, k) => {
          if (k === (k | 0)) k |= 0;
          return { tile, edit: markings[i].edits[k] };
        }),
        (_ref724) => {
          let tile = _ref724.tile,
            edit = _ref724.edit;
          return edit ? [() => editTile(tile, edit)] : [];
        },
      ),
    };
  });
  const marked = dictionary();
  groups.forEach((_ref725) => {
    let tileset = _ref725.tileset,
      tiles = _ref725.tiles;
    return tiles.forEach((_ref726) => {
      let id = _ref726.id;
      return (marked[\`\${id} \${tileset.name}\`] = true);
    });
  });
  const isMarked = (_ref727) => {
    let id = _ref727.id,
      tileset = _ref727.tileset;
    return marked[\`\${id} \${tileset}\`] === true;
  };
  changeAndFollow(changes, "Mark Tiles", reportOn(markings, mark), (view, isInFront) => {
    const _followMark = followMark(view, mark, isMarked, isInFront),
      jobs = _followMark.jobs,
      notes = _followMark.notes;
    return { run: prepareJobs(jobs, "keep"), notes };
  });
}
function markingOf(_ref728, mark) {
  let tileset = _ref728.tileset,
    tiles = _ref728.tiles;
  const owner = readTileset(tileset);
  const grid = { width: tileset.tileWidth, height: tileset.tileHeight, orientation: "orthogonal" };
  const read = (tile) => readTile(tile, owner, grid);
  const owned = tiles.map((tile) => ({ tile: read(tile), own: ownProperties(tile) }));
  return markTiles(owned, mark, tilesIn(tileset).map(read));
}
function reportOn(markings, mark) {
  const edits = flatMap(markings, (each) => each.edits);
  const written3 = unique(
    flatMap(
      flatMap(edits, (edit) => (edit ? [edit] : [])),
      (_ref729) => {
        let set = _ref729.set,
          className = _ref729.className;
        return [
          ...set.map((_ref730) => {
            let name = _ref730.name,
              text = _ref730.text,
              members = _ref730.members;
            return members ? name : \`\${name} = \${text}\`;
          }),
          ...(className &&
          markings.some((_ref731) => {
            let spelling2 = _ref731.spelling;
            return spelling2.className === className;
          })
            ? [\`class \${quoted(className)}\`]
            : []),
        ];
      },
    ),
  );
  const overruled = markings.reduce((sum2, each) => sum2 + each.overruled, 0);
  const how = written3.length > 0 ? \` (\${listed(written3)})\` : "";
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
  const title = "Mark Tiles as Sensors";
  if (typeof Dialog === "undefined") {
    const kind = plain(
      tiled.prompt(\`Which kind: \${listed(SENSOR_KINDS, "or")}?\`, SENSOR_KINDS[0], title),
    );
    if (kind === "" || SENSOR_KINDS.includes(kind)) return kind;
    throw new Refusal(
      \`There is no kind of sensor \${quoted(kind)}. Type \${listed(SENSOR_KINDS, "or")}.\`,
    );
  }
  let chosen = "";
  const dialog = new Dialog(title);
  dialog.addHeading("A sensor is touched, not stood on. Which kind are these?", true);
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
  ACTIONS2.forEach((_ref732) => {
    let id = _ref732.id,
      text = _ref732.text,
      run = _ref732.run;
    const action = tiled.registerAction(id, () => {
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
  const items = ACTIONS2.map((_ref733) => {
    let id = _ref733.id;
    return { action: id };
  });
  const before = (id) => [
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
    canRun: (_ref734) => {
      let layers = _ref734.layers;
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
    canRun: (_ref735) => {
      let layers = _ref735.layers;
      return layers.some(isGenerated);
    },
    otherwise: "This map has no generated layer. Select a tile layer and run Generate Colliders.",
    run: (view) =>
      updateNow(view, allTargets(view), "Update All Colliders", { handEdits: "replace" }),
  },
];
function registerWithEditor() {
  const actions = [];
  let isRunning = false;
  const updateEnabled = () => {
    if (isRunning) return;
    const view = activeView();
    actions.forEach((action, i) => {
      if (i === (i | 0)) i |= 0;
      return (action.enabled = view !== void 0 && ACTIONS3[i].canRun(view));
    });
  };
  ACTIONS3.forEach((spec) => {
    const action = tiled.registerAction(spec.id, () => {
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
  const layerItems = [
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
function runAction(_ref736) {
  let canRun = _ref736.canRun,
    otherwise = _ref736.otherwise,
    run = _ref736.run;
  try {
    closeNotice();
    const view = activeView();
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
  const map = activeMap();
  return map && viewOf(map);
}
function activeMap() {
  const asset = tiled.activeAsset;
  return (asset == null ? void 0 : asset.isTileMap) ? asset : void 0;
}
function watchActiveMap(callback) {
  let watched = [];
  const follow = () => {
    const map = activeMap();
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
if (tiled.mapEditor && !wholeList(() => tiled.actions).includes("GenerateColliders")) {
  registerWithEditor();
}
`)();
