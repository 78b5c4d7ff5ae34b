// tiled-colliders 0.1.0, MIT licence. Built from TypeScript: edit the source, not this file.
// To install, put this file in Tiled's extensions folder (Edit > Preferences > Plugins).
(() => {
  function _arrayLikeToArray(r, a) {
    (null == a || a > r.length) && (a = r.length);
    for (var e = 0, n = Array(a); e < a; e++) n[e] = r[e];
    return n;
  }
  var __defProp = Object.defineProperty;
  var __defProps = Object.defineProperties;
  var __getOwnPropDescs = Object.getOwnPropertyDescriptors;
  var __getOwnPropSymbols = Object.getOwnPropertySymbols;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __propIsEnum = Object.prototype.propertyIsEnumerable;
  var __defNormalProp = (obj, key, value) =>
    key in obj
      ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value })
      : (obj[key] = value);
  var __spreadValues = (a, b) => {
    for (var prop in b || (b = {}))
      if (__hasOwnProp.call(b, prop)) __defNormalProp(a, prop, b[prop]);
    if (__getOwnPropSymbols)
      for (var prop of __getOwnPropSymbols(b)) {
        if (__propIsEnum.call(b, prop)) __defNormalProp(a, prop, b[prop]);
      }
    return a;
  };
  var __spreadProps = (a, b) => __defProps(a, __getOwnPropDescs(b));

  // src/core/base/lists.ts
  function flatMap(items, expand2) {
    const all = [];
    items.forEach((item) => expand2(item).forEach((part2) => all.push(part2)));
    return all;
  }
  function unique(items) {
    return items.filter((item, index) => items.indexOf(item) === index);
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

  // src/core/base/text.ts
  var Refusal = class extends Error {};
  function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
  }
  function withCommas(count) {
    return String(count).replace(/(\d)(?=(\d{3})+$)/g, "$1,");
  }
  function counted(count, noun) {
    return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
  }
  function plain(text) {
    return text.trim().toLowerCase();
  }
  function quoted(text) {
    return `"${text}"`;
  }
  function listed(items, word) {
    if (word === void 0) {
      word = "and";
    }
    var _a;
    if (items.length < 2) return (_a = items[0]) != null ? _a : "";
    return `${items.slice(0, -1).join(", ")} ${word} ${items[items.length - 1]}`;
  }

  // src/core/model/property.ts
  var PREFIX = "colliders:";
  function withColon(name) {
    return name.replace(/^(\s*colliders)_/i, "$1:");
  }
  function property(name, value) {
    return { name, text: String(value), value };
  }
  function findProperty(properties, name) {
    var _a;
    const wanted = plain(name);
    const isIt = (candidate) => plain(candidate.name) === wanted;
    return (_a = properties.find(isIt)) != null
      ? _a
      : name.includes(".")
        ? withMembers(properties).find(isIt)
        : void 0;
  }
  function withMembers(properties) {
    const expand2 = (owner) => {
      var _a;
      return [owner].concat(
        flatMap((_a = owner.members) != null ? _a : [], (member) =>
          expand2(
            __spreadProps(__spreadValues({}, member), {
              name: `${owner.name}.${member.name}`,
              isInherited: owner.isInherited || member.isInherited,
            }),
          ),
        ),
      );
    };
    const seen = dictionary();
    return flatMap(properties, expand2).filter((each) => {
      var _a, _b;
      return ((_b = seen[(_a = plain(each.name))]) != null ? _b : (seen[_a] = each)) === each;
    });
  }
  function comparable(text) {
    const word = plain(text);
    return word === "" || Number.isNaN(Number(word)) ? word : String(Number(word));
  }
  function tagsKey(_ref) {
    let className = _ref.className,
      properties = _ref.properties;
    return JSON.stringify([
      className,
      withMembers(properties).map((_ref2) => {
        let name = _ref2.name,
          text = _ref2.text;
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
    return map.layers.filter((layer) => withGroups(layer).some((each) => layers.includes(each)));
  }
  function pathOf(layer) {
    const names = withGroups(layer).map((_ref3) => {
      let name = _ref3.name;
      return name;
    });
    return names.reverse().join("/");
  }
  function totalOffset(layer) {
    return withGroups(layer).reduceRight(
      (sum, _ref4) => {
        let offset = _ref4.offset;
        return { x: sum.x + offset.x, y: sum.y + offset.y };
      },
      { x: 0, y: 0 },
    );
  }
  function isTileLayer(_ref5) {
    let kind = _ref5.kind;
    return kind === "tiles";
  }
  function ownText(_ref6, name) {
    let properties = _ref6.properties;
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
      remedy: `${SPLIT}, or pick a solid rule that covers less`,
    },
    patches: { most: 5e5, unit: "separate patches of paint", remedy: SPLIT },
    runs: { most: 2e6, unit: "runs of like tiles", remedy: SPLIT },
    shapes: { most: 5e5, unit: "tile shapes", remedy: `${SPLIT}, or switch tileShapes off` },
    corners: { most: 4e5, unit: "corners", remedy: `${SPLIT}, or use simpler tile shapes` },
    crossings: {
      most: 2e7,
      unit: "crossings of possible cuts",
      remedy: `${SPLIT}, or use merge = rows`,
    },
    strips: { most: 2e6, unit: "strips between slopes", remedy: `${SPLIT}, or raise snap` },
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
      throw new Refusal(`That is more than the limit of ${withCommas(most)} ${unit}. ${remedy}.`);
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
  function isWhole(_ref7) {
    let x = _ref7.x,
      y = _ref7.y;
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
      const b = ring[(i + 1) % ring.length];
      return a.x === b.x || a.y === b.y;
    });
  }
  function signedArea(ring) {
    return (
      ring.reduce((sum, point, i) => sum + turn(ring[0], point, ring[(i + 1) % ring.length]), 0) / 2
    );
  }
  function ringOf(_ref8) {
    let left = _ref8.left,
      top = _ref8.top,
      right = _ref8.right,
      bottom = _ref8.bottom;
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
  function moveBox(_ref9, dx, dy) {
    let left = _ref9.left,
      top = _ref9.top,
      right = _ref9.right,
      bottom = _ref9.bottom;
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
  function boxOf(_ref0) {
    let x = _ref0.x,
      y = _ref0.y,
      width = _ref0.width,
      height = _ref0.height;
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
  function figureKey(figure, cell) {
    const x = figure.x,
      y = figure.y,
      width = figure.width,
      height = figure.height;
    if (isUpright(figure) && x < FAR && x > -FAR && y < FAR && y > -FAR) {
      const _ref1 = [cell.width, cell.height],
        across = _ref1[0],
        down = _ref1[1];
      if (x % across === 0 && y % down === 0 && width % across === 0 && height % down === 0) {
        return [(x / across) | 0, (y / down) | 0, (width / across) | 0, (height / down) | 0].join();
      }
    }
    const pixels2 = numbersOf(figure);
    const cells = pixels2.map((value, i) => value / (i % 2 === 0 ? cell.width : cell.height));
    const isWhole2 = cells.every(Number.isInteger);
    const isPath = figure.points.length > 0;
    return [
      isWhole2 ? "" : IN_PIXELS,
      LETTERS[figure.shape],
      (isWhole2 ? cells : pixels2).map((value) => (isPath && value === 0 ? "" : value)).join(),
      figure.rotation === 0 ? "" : `@${saved(figure.rotation)}`,
    ].join("");
  }
  function numbersOf(_ref10) {
    let x = _ref10.x,
      y = _ref10.y,
      width = _ref10.width,
      height = _ref10.height,
      points = _ref10.points;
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
    return /^~?([eco]?(-?[\d.]+,){3}-?[\d.]+|[pl][-\d.]*,[-\d.,]*)(@-?[\d.]+)?$/.test(text);
  }
  function figureOfKey(key, cell) {
    var _a, _b;
    const _ref11 = (_a = /^(~?)([a-z]?)([^@]*)@?(.*)$/.exec(key)) != null ? _a : [],
      marker = _ref11[1],
      letter = _ref11[2],
      list = _ref11[3],
      degrees = _ref11[4];
    const unit = marker === IN_PIXELS ? PIXEL : cell;
    const numbers = list
      .split(",")
      .map((text, i) => (Number(text) || 0) * (i % 2 === 0 ? unit.width : unit.height));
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
    const isIdentical = a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
    if (isIdentical && isUpright(a) && isUpright(b)) return true;
    return figureKey(a, PIXEL) === figureKey(b, PIXEL);
  }
  function shapeKey(figure) {
    return figureKey(__spreadProps(__spreadValues({}, figure), { x: 0, y: 0 }), PIXEL);
  }
  function slotOf(_ref12) {
    let x = _ref12.x,
      y = _ref12.y;
    return (saved(x) + saved(y) * 65599) & 1073741823;
  }
  function saved(value) {
    const isKept = (value | 0) === value && value < FAR && value > -FAR;
    return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
  }

  // src/core/ownership/looks.ts
  function lookOf(_ref13) {
    let className = _ref13.className,
      properties = _ref13.properties;
    if (className === "" && properties.length === 0) return "";
    const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
    return JSON.stringify([className, ...sorted.map((each) => [each.name, portableText(each)])]);
  }
  function portableText(_ref14) {
    let text = _ref14.text;
    return text.replace(/file:\/\/[^"]*\//g, "");
  }
  function materialOfLook(look) {
    const _ref15 = look === "" ? [""] : JSON.parse(look),
      className = _ref15[0],
      values = _arrayLikeToArray(_ref15).slice(1);
    return {
      className,
      properties: values.map((_ref16) => {
        let name = _ref16[0],
          text = _ref16[1];
        return property(name, text);
      }),
    };
  }
  function usersPart(current, written) {
    const _materialOfLook = materialOfLook(written),
      className = _materialOfLook.className,
      properties = _materialOfLook.properties;
    const isOurs = (each) =>
      properties.some((_ref17) => {
        let name = _ref17.name,
          text = _ref17.text;
        return name === each.name && text === portableText(each);
      });
    return {
      className: current.className === className ? "" : current.className,
      properties: current.properties.filter((each) => !isOurs(each)),
    };
  }
  function isCustomised(current, written) {
    return lookOf(usersPart(current, written)) !== "";
  }
  function restyled(current, written, wanted) {
    if (isSame(current, wanted)) return void 0;
    const users = usersPart(current, written);
    const ours = wanted.properties.filter((_ref18) => {
      let name = _ref18.name;
      return !users.properties.some((own) => own.name === name);
    });
    const merged = {
      className: users.className || wanted.className,
      properties: ours.concat(users.properties),
    };
    return isSame(current, merged) ? void 0 : merged;
  }
  function isSame(a, b) {
    if (a.className !== b.className || a.properties.length !== b.properties.length) return false;
    return a.properties.every((_ref19) => {
      let name = _ref19.name,
        text = _ref19.text,
        value = _ref19.value;
      return b.properties.some(
        (other) =>
          other.name === name && other.text === text && typeof other.value === typeof value,
      );
    });
  }

  // src/core/ownership/ledger.ts
  var SOURCE = `${PREFIX}source`;
  var CUT = `${PREFIX}cut`;
  var VERSION2 = `${PREFIX}version`;
  var OBJECTS = `${PREFIX}objects`;
  var LOOKS = `${PREFIX}looks`;
  var ORIGIN = `${PREFIX}origin`;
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
    const version = textOf(layer, VERSION2);
    if (!(Number(version) <= FORMAT_VERSION)) {
      throw new Refusal(
        `Its ${VERSION2} is ${version}, and this tiled-colliders knows only ${FORMAT_VERSION}. Install the latest tiled-colliders.`,
      );
    }
    const origin = readOrigin(layer);
    const isFormat1 = origin ? !origin.cell : Number(version) < 2;
    const _parseWords = parseWords(textOf(layer, OBJECTS), readLooks(layer)),
      entries = _parseWords.entries,
      holes = _parseWords.holes;
    const lostEntries = Math.max(
      0,
      ((_a = origin == null ? void 0 : origin.count) != null ? _a : 0) -
        entries.length -
        holes.length,
    );
    return { entries, holes, origin, isFormat1, lostEntries };
  }
  function parseWords(text, looks) {
    const entries = [];
    const holes = [];
    const words = text.replace(/[\r\n\t]/g, " ").split(" ");
    words.forEach((word) => {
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
      if (status) entries.push({ id, status, key, look });
    });
    return { entries, holes };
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
  function entriesFor(colliders, ids, cell) {
    return colliders.map((_ref20, i) => {
      let figure = _ref20.figure,
        material = _ref20.material;
      return { id: ids[i], status: "ours", key: figureKey(figure, cell), look: lookOf(material) };
    });
  }
  function ledgerProperties(_ref21) {
    let entries = _ref21.entries,
      holes = _ref21.holes,
      origin = _ref21.origin;
    var _a;
    const looks = [];
    const indexOfLook = dictionary();
    const words = [];
    let line = -1;
    inIdOrder(entries).forEach((_ref22) => {
      let id = _ref22.id,
        status = _ref22.status,
        key = _ref22.key,
        look = _ref22.look;
      var _a2;
      words.push(id >> LINE_BITS === line ? " " : "\n ", id, MARKS[status], key);
      if (look !== "")
        words.push(
          ":",
          (_a2 = indexOfLook[look]) != null ? _a2 : (indexOfLook[look] = looks.push(look) - 1),
        );
      line = id >> LINE_BITS;
    });
    holes.forEach((key) => words.push("\n ", HOLE, key));
    return {
      [SOURCE]: origin.sources
        .map((_ref23) => {
          let id = _ref23[0];
          return id;
        })
        .join(","),
      [CUT]:
        (_a = origin.cuts) == null
          ? void 0
          : _a
              .map((_ref24) => {
                let id = _ref24[0];
                return id;
              })
              .join(","),
      [VERSION2]: FORMAT_VERSION,
      [OBJECTS]: words.join("").trim() || void 0,
      [LOOKS]: looks.length > 0 ? `[${looks.join(",")}]` : void 0,
      [ORIGIN]: JSON.stringify(
        __spreadProps(__spreadValues({}, origin), { count: entries.length + holes.length }),
      ),
    };
  }
  function isSameLedger(stored, next) {
    const ids = (layers) =>
      layers.map((_ref25) => {
        let id = _ref25[0];
        return id;
      });
    const facts = (_ref26, holes) => {
      let layer = _ref26.layer,
        size = _ref26.size,
        sources = _ref26.sources,
        _ref26$cuts = _ref26.cuts,
        cuts = _ref26$cuts === void 0 ? [] : _ref26$cuts,
        noted = _ref26.noted;
      return [layer, size.width, size.height, ids(sources), ids(cuts), noted, holes].join(" ");
    };
    if (!stored.origin || stored.entries.length !== next.entries.length) return false;
    if (facts(stored.origin, stored.holes) !== facts(next.origin, next.holes)) return false;
    return inIdOrder(next.entries).every((_ref27, i) => {
      let id = _ref27.id,
        status = _ref27.status,
        key = _ref27.key,
        look = _ref27.look;
      const old = stored.entries[i];
      return old.id === id && old.status === status && old.key === key && old.look === look;
    });
  }
  function inIdOrder(entries) {
    const isSorted = entries.every((entry2, i) => i === 0 || entries[i - 1].id < entry2.id);
    return isSorted
      ? entries
      : entries.slice().sort((a, b) => a.id - b.id || (a.key < b.key ? -1 : 1));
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
    var _a, _b;
    return findLayers(
      map,
      layer,
      (_a = ownText(layer, SOURCE)) != null ? _a : "",
      (_b = readOrigin(layer)) == null ? void 0 : _b.sources,
    );
  }
  function findCuts(map, layer) {
    var _a, _b;
    const ids = (_a = ownText(layer, CUT)) != null ? _a : "";
    if (["", "none"].includes(plain(ids))) return { cuts: [], lostCuts: [] };
    const _findLayers = findLayers(
        map,
        layer,
        ids,
        (_b = readOrigin(layer)) == null ? void 0 : _b.cuts,
      ),
      sources = _findLayers.sources,
      lost = _findLayers.lost,
      guessed = _findLayers.guessed;
    return {
      cuts: sources.filter((each) => !guessed.some((guess) => guess.layer === each)),
      lostCuts: lost.concat(
        guessed.map((_ref28) => {
          let was = _ref28.was;
          return `"${was}"`;
        }),
      ),
    };
  }
  function findLayers(map, layer, ids, names) {
    if (names === void 0) {
      names = [];
    }
    const origin = readOrigin(layer);
    const namesake = origin
      ? map.layers.find((_ref29) => {
          let id = _ref29.id;
          return id === origin.layer;
        })
      : layer;
    const isSame2 = namesake && ownText(namesake, SOURCE) === ownText(layer, SOURCE);
    const original = isSame2 ? namesake : void 0;
    const candidates = map.layers.filter(canBeSource);
    const result = { sources: [], lost: [], guessed: [] };
    ids.split(",").forEach((text) => {
      var _a, _b, _c;
      const byId = candidates.find((_ref30) => {
        let id = _ref30.id;
        return id === Number(text);
      });
      const name =
        (_a = names.find((_ref31) => {
          let id = _ref31[0];
          return id === Number(text);
        })) == null
          ? void 0
          : _a[1];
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
      else result.lost.push(name === void 0 ? `with the id "${text.trim()}"` : `"${name}"`);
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
      withContents(map, [group]).filter((_ref32) => {
        let kind = _ref32.kind;
        return kind === source.kind;
      });
    const contents = contentsOf(copiedGroup);
    const atSamePlace = contents[contentsOf(groups[level]).indexOf(source)];
    const namesakes = contents.filter((_ref33) => {
      let name = _ref33.name;
      return name === source.name;
    });
    const found = (_a = nearest(copy, atSamePlace, namesakes)) != null ? _a : atSamePlace;
    return found && found.id > original.id ? found : void 0;
  }
  function copiedAlong(map, source, original, copy) {
    var _a;
    const siblings = map.layers.filter((_ref34) => {
      let parent = _ref34.parent;
      return parent === copy.parent;
    });
    const batch = siblings.filter((_ref35, index) => {
      let id = _ref35.id;
      return id > original.id && id + index === copy.id + siblings.indexOf(copy);
    });
    const stem = source.name.replace(/\s*\d+$/, "");
    const twins = batch.filter(
      (layer) => layer !== source && layer.kind === source.kind && layer.name.includes(stem),
    );
    return (_a = twins.find((_ref36) => {
      let name = _ref36.name;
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

  // src/core/shapes/corners.ts
  var FLAT = 1e-4;
  var NEARLY_FLAT = 3e-3;
  function cornersOf(ring) {
    return fromTopLeft(dropStraight(dropStraight(ring, FLAT).map(tidyPoint), FLAT));
  }
  function fromTopLeft(corners) {
    let first = 0;
    corners.forEach((_ref37, i) => {
      let x = _ref37.x,
        y = _ref37.y;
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
    return a.length === b.length && a.every((x, i) => x === b[i]);
  }
  function edgesAbove(region, index) {
    return index > 0 && region[index - 1].bottom === region[index].top
      ? region[index - 1].edges
      : [];
  }
  function stack(bands) {
    const boxes = [];
    let above = [];
    bands.forEach((band) => (above = stackBand(band, above, boxes)));
    return boxes;
  }
  function stackBand(_ref38, above, boxes) {
    let top = _ref38.top,
      bottom = _ref38.bottom,
      edges = _ref38.edges;
    const row = [];
    let j = 0;
    for (let i = 0; i < edges.length; i += 2) {
      const left = edges[i];
      const right = edges[i + 1];
      while (j < above.length && above[j].left < left) j++;
      let box = j < above.length ? above[j] : void 0;
      if ((box == null ? void 0 : box.left) === left && box.right === right && box.bottom === top)
        box.bottom = bottom;
      else boxes.push((box = { left, top, right, bottom }));
      row.push(box);
    }
    return row;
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
  function xAt(_ref39, y) {
    let from = _ref39.from,
      to = _ref39.to;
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
      region.map((_ref40) => {
        let top = _ref40.top,
          bottom = _ref40.bottom,
          edges = _ref40.edges;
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
      if (index === 0 || slabs[index - 1].bottom !== slab.top) {
        heads = linkLevel(slab.top, [], slab.upper, all).heads;
      }
      const touches = index + 1 < slabs.length && slabs[index + 1].top === slab.bottom;
      const level = linkLevel(slab.bottom, slab.lower, touches ? slabs[index + 1].upper : [], all);
      level.feet.forEach((foot, i) => {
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
  function isSturdy(ring, _ref41) {
    let edge = _ref41.edge,
      width = _ref41.width;
    let shortest = Infinity;
    for (let i = 0; i < ring.length; i++) {
      shortest = Math.min(shortest, squaredDistance(ring[i], ring[(i + 1) % ring.length]));
    }
    if (shortest < edge * edge) return false;
    if (shortest > width * width) return isWide(ring, width);
    const survives = (points) => {
      const isApart = (point, i) =>
        points.every((other, j) => j >= i || squaredDistance(point, other) > width * width);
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
  function canBeChain(loop, _ref42) {
    let edge = _ref42.edge;
    if (loop.length !== 3) return loop.length > 3;
    return squaredDistance(...farthestPair(loop)) >= 4 * edge * edge;
  }
  function stripAround(points, _ref43) {
    let width = _ref43.width;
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
    const corners = points.map((_ref44) => {
      let x = _ref44.x,
        y = _ref44.y;
      const corner = { x, y, rank: 0, face: UNLINKED };
      corner.face = edgeFrom(corner, true);
      return corner;
    });
    corners.forEach((_ref45, i) => {
      let face = _ref45.face;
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
  function closes(_ref46, target) {
    let first = _ref46.first,
      last = _ref46.last;
    return (
      turn(first.from, first.next.from, target) >= 0 && turn(first.from, target, last.from) >= 0
    );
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
      const tip = previous.from;
      const afterStart = turn(eye, start, tip);
      const beforeEnd = turn(eye, tip, end);
      if (afterStart <= 0 || beforeEnd <= 0) {
        const onward = afterStart <= 0 ? previous : next;
        if (!onward.isFixed) windows.push({ edge: onward, start, end });
        continue;
      }
      const afterFirst = turn(eye, tip, behind);
      const beforeLast = turn(eye, ahead, tip);
      if (afterFirst > 0 && !next.isFixed) windows.push({ edge: next, start, end: tip });
      if (beforeLast > 0 && !previous.isFixed) windows.push({ edge: previous, start: tip, end });
      if (afterFirst < 0 || beforeLast < 0) continue;
      const room = afterStart < beforeEnd ? afterStart : beforeEnd;
      if (room * room > clearance * clearance * squaredDistance(eye, tip)) targets.push(tip);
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
  function leadsTo(_ref47, target) {
    let from = _ref47.from,
      next = _ref47.next,
      previous = _ref47.previous;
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
    facingPairs(all, byRank, clearance).forEach((_ref48) => {
      let a = _ref48.a,
        b = _ref48.b;
      return pair(a, b);
    });
    all.forEach((concave) => {
      var _a;
      return (_a = concave.pairing) != null ? _a : takePartner(concave);
    });
    all.forEach((_ref49) => {
      let corner = _ref49.corner,
        pairing = _ref49.pairing;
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
        .map((target) => ({
          target,
          merit: merit(target),
          length: squaredDistance(corner, target),
        }))
        .sort((a, b) => b.merit - a.merit || a.length - b.length || a.target.rank - b.target.rank),
      best = _targetsOf$map$sort[0];
    if (!best || !cutBetween(corner, best.target)) makeDelaunay(spokesOf(corner));
  }

  // src/core/shapes/partition/triangulate.ts
  function triangulate(loops) {
    const corners = rankedCorners(loops);
    const diagonals = [];
    const spans = [];
    const isSwept = corners.every((corner) => sweepPast(corner, spans, diagonals));
    const isSound2 =
      isSwept &&
      corners.every((_ref50) => {
        let face = _ref50.face;
        return isTriangle(face);
      }) &&
      diagonals.every(partsTriangles);
    return isSound2 ? { corners, diagonals } : void 0;
  }
  function isTriangle(_ref51) {
    let previous = _ref51.previous,
      from = _ref51.from,
      next = _ref51.next;
    return next.next === previous && turn(previous.from, from, next.from) > 0;
  }
  function partsTriangles(edge) {
    return isTriangle(edge) && edge.twin !== void 0 && isTriangle(edge.twin);
  }
  function rankedCorners(loops) {
    const corners = flatMap(loops, ringOfCorners);
    corners.forEach((corner, i) => (corner.rank = i));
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
    const exits = touching2.map((_ref52) => {
      let face = _ref52.face;
      return face;
    });
    exits
      .map((_ref53) => {
        let previous = _ref53.previous;
        return previous;
      })
      .forEach((entry2) => {
        const sharpness = (exit) => bend(entry2.from, exit.from, exit.next.from);
        const sharpest = exits.reduce((a, b) => (sharpness(b) > sharpness(a) ? b : a));
        link(entry2, exits.splice(exits.indexOf(sharpest), 1)[0]);
      });
  }
  function sweepPast(corner, spans, diagonals) {
    const face = corner.face;
    const entry2 = face.previous;
    const arrivesFromAbove = entry2.from.rank < corner.rank;
    const leavesUpwards = face.next.from.rank < corner.rank;
    const isConcave = turn(entry2.from, corner, face.next.from) < 0;
    const hasSolidOnLeft = arrivesFromAbove === leavesUpwards ? isConcave : arrivesFromAbove;
    let index = countLeftOf(spans, corner);
    const outer = index - 1;
    if (hasSolidOnLeft && outer < 0) return false;
    let lowest = face;
    if (leavesUpwards) {
      while (index < spans.length && spans[index].left !== face) index++;
      if (index === spans.length) return false;
      lowest = clipAhead(face, diagonals);
      if (arrivesFromAbove) spans.splice(index, 1);
      else spans[index] = { left: entry2, lowest };
    } else if (!arrivesFromAbove) {
      const span = { left: entry2, lowest };
      if (isConcave) {
        const bridge = divide(face, spans[outer].lowest);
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
    let low = 0;
    for (let high = spans.length; low < high;) {
      const middle = (low + high) >> 1;
      const left = spans[middle].left;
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
      ring.map((_ref54) => {
        let x = _ref54.x,
          y = _ref54.y;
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
    corners.forEach((_ref55) => {
      let face = _ref55.face;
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
  function leavesTopLeft(_ref56) {
    let previous = _ref56.previous,
      from = _ref56.from,
      next = _ref56.next;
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
    slabs.forEach((_ref57) => {
      let top = _ref57.top,
        bottom = _ref57.bottom,
        upper = _ref57.upper,
        lower = _ref57.lower;
      const row = [];
      for (let i = 0; i < upper.length; i += 2) {
        const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
        const grow = (ring) =>
          [{ x: lower[i], y: bottom }].concat(ring, { x: lower[i + 1], y: bottom });
        let piece = above.find((_ref58) => {
          let ring = _ref58.ring;
          return restsOn(ring, lid) && isConvex(grow(ring));
        });
        if (!piece) pieces.push((piece = { ring: lid }));
        piece.ring = grow(piece.ring);
        row.push(piece);
      }
      above = row;
    });
    return flatMap(pieces, (_ref59) => {
      let ring = _ref59.ring;
      return fan(cornersOf(ring));
    });
  }
  function restsOn(ring, _ref60) {
    let left = _ref60[0],
      right = _ref60[1];
    const sameEnds = ring[0].x === left.x && ring[ring.length - 1].x === right.x;
    return sameEnds && ring[0].y === left.y && left.x < right.x;
  }
  function isConvex(ring) {
    const corners = cornersOf(ring);
    const at = (i) => corners[i % corners.length];
    return corners.every((corner, i) => turn(corner, at(i + 1), at(i + 2)) > 0);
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
    const entries = points
      .map((point, order) => ({ point, row: rowOf(point.y), x: point.x, order }))
      .sort((a, b) => a.row - b.row || a.x - b.x || a.order - b.order);
    const firstFrom = (start, row, x) => {
      let low = start;
      for (let high = entries.length; low < high;) {
        const middle = (low + high) >> 1;
        const entry2 = entries[middle];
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
      while (i < entries.length && entries[i].row <= lastRow) {
        const _entries$i = entries[i++],
          point = _entries$i.point,
          row = _entries$i.row,
          x = _entries$i.x;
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
      loop.map((_ref61) => {
        let x = _ref61.x,
          y = _ref61.y;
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
        const end = ring[(i + 1) % ring.length];
        const path = route(start.anchor, end.anchor, near, tolerance);
        for (let j = 1; j < path.length; j++, parts++) {
          addLink(path[j - 1], { to: path[j], original: [start, end] }, cancelled);
        }
      }),
    );
    const hairs = cancelled
      .filter((each) => isHair(each, tolerance))
      .map((_ref62) => {
        let a = _ref62.a,
          b = _ref62.b;
        return [a, b];
      });
    const hasShrunk = cancelled.length > 0 || nodes.some((node) => !samePoint(node, node.anchor));
    const hasChanged = hasShrunk || parts > count || nodes.some((node) => node.anchor !== node);
    nodes.forEach(
      (node) =>
        (node.exits = node.links.map((_ref63) => {
          let to = _ref63.to;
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
      const _ref64 = from.order < to.order ? [from, to] : [to, from],
        a = _ref64[0],
        b = _ref64[1];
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
  function isHair(_ref65, tolerance) {
    let a = _ref65.a,
      b = _ref65.b,
      thickness = _ref65.thickness;
    const isLoose = a.links.length + b.links.length === 0;
    return (
      thickness > 1e-3 && (isLoose || squaredDistance(a, b) >= (SHORTEST_SPIKE * tolerance) ** 2)
    );
  }
  function depthOf(_ref66, a, b) {
    let _ref66$original = _ref66.original,
      start = _ref66$original[0],
      end = _ref66$original[1];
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
    const straight = given.map(straightened).filter((loop) => loop.length > 0);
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
    const endsAt = groupBy(ends, (_ref67) => {
      let at = _ref67.at;
      return keyOf(at);
    });
    const extend = (line) => {
      var _a, _b;
      for (;;) {
        const meeting = (_a = endsAt[keyOf(lastOf(line))]) != null ? _a : [];
        const next =
          meeting.length === 2 &&
          ((_b = meeting.find((_ref68) => {
            let run = _ref68.run;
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
      let run;
      line.slice(1).forEach((end, i) => {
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
  function keyOf(_ref69) {
    let x = _ref69.x,
      y = _ref69.y;
    return `${x},${y}`;
  }

  // src/core/merge/chords.ts
  function findChords(region) {
    const conflicts = { first: [0], neighbours: [], rightCount: 0 };
    const chords = { rayX: [], rayIsChord: [], raysOfBand: [], conflicts };
    let rays = [];
    let crossings2 = 0;
    region.forEach((band, index) => {
      rays = enterBand(chords, edgesAbove(region, index), band.edges, rays);
      chords.raysOfBand.push(rays);
      checkLimit("crossings", (crossings2 += rays.length));
    });
    conflicts.rightCount = chords.rayX.length;
    keepChordsOnly(conflicts, chords.rayIsChord);
    return chords;
  }
  function enterBand(chords, above, below, arriving) {
    const rayX = chords.rayX,
      rayIsChord = chords.rayIsChord;
    const _chords$conflicts = chords.conflicts,
      first = _chords$conflicts.first,
      neighbours = _chords$conflicts.neighbours;
    const leaving = [];
    let next = 0;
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
      if (belowLeft < left) startRay(chords, left, leaving, isChord);
      while (next < arriving.length && rayX[arriving[next]] < left) next++;
      while (next < arriving.length && rayX[arriving[next]] <= right) {
        const ray = arriving[next++];
        if (isChord) neighbours.push(ray);
        if (rayX[ray] === left || rayX[ray] === right) rayIsChord[ray] = true;
        else leaving.push(ray);
      }
      if (belowRight > right) startRay(chords, right, leaving, isChord);
      if (isChord) first.push(neighbours.length);
    }
    return leaving;
  }
  function startRay(chords, x, leaving, onChord) {
    const ray = chords.rayX.push(x) - 1;
    chords.rayIsChord.push(false);
    leaving.push(ray);
    if (onChord) chords.conflicts.neighbours.push(ray);
  }
  function keepChordsOnly(_ref70, rayIsChord) {
    let first = _ref70.first,
      neighbours = _ref70.neighbours;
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
    let unmatched = graph.first.slice(1).map((_, left) => left);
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
      raysOfBand = _findChords.raysOfBand,
      conflicts = _findChords.conflicts;
    const isChosen = largestIndependentSet(conflicts);
    const isCutOfRay = rayIsChord.map((isChord, ray) => isChord && isChosen(ray));
    const isCut = (ray) => isCutOfRay[ray];
    return stack(region.map((band, i) => cutBand(band, raysOfBand[i].filter(isCut), rayX)));
  }
  function cutBand(band, cuts, rayX) {
    if (cuts.length === 0) return band;
    const top = band.top,
      bottom = band.bottom,
      whole = band.edges;
    const edges = [];
    for (let i = 0, next = 0; i < whole.length; i += 2) {
      let left = whole[i];
      for (; next < cuts.length && rayX[cuts[next]] < whole[i + 1]; next++) {
        const cut = rayX[cuts[next]];
        edges.push(left, cut);
        left = cut;
      }
      edges.push(left, whole[i + 1]);
    }
    return { top, bottom, edges };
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
    return smooth === "floors"
      ? partition2(region)
      : partition2(transpose(region)).map(transposeBox);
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
    return (_ref71, _ref72) => {
      let region = _ref71.region,
        freeforms = _ref71.freeforms;
      let smooth = _ref72.smooth,
        tolerance = _ref72.tolerance;
      return mergeRectangles(region, method, smooth)
        .map(rectangleFigure)
        .concat(onTheirOwn(freeforms, tolerance));
    };
  }
  function fromLoops(figuresOf) {
    return (_ref73, _ref74) => {
      let region = _ref73.region,
        freeforms = _ref73.freeforms;
      let tolerance = _ref74.tolerance;
      const rings = flatMap(freeforms, (_ref75) => {
        let freeform = _ref75.freeform,
          x = _ref75.x,
          y = _ref75.y;
        return freeform.loops.map((loop) => movePoints(loop, x, y));
      });
      const others = freeforms.filter((_ref76) => {
        let freeform = _ref76.freeform;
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
  function onTheirOwn(freeforms, _ref77) {
    let edge = _ref77.edge;
    const figures = [];
    const lines = [];
    const byPlace = dictionary();
    freeforms.forEach((_ref78) => {
      let freeform = _ref78.freeform,
        x = _ref78.x,
        y = _ref78.y;
      return freeform.figures.forEach((each) => {
        var _a, _b;
        const figure = moveFigure(each, x, y);
        const here =
          (_b = byPlace[(_a = `${figure.x},${figure.y}`)]) != null ? _b : (byPlace[_a] = []);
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
  function conditionsOf(_ref79) {
    let clauses = _ref79.clauses;
    return flatMap(clauses, (clause) => clause);
  }
  function parseRule(text) {
    if (plain(text) === "auto") return { kind: "auto" };
    const clauses = [[]];
    let end = text.length;
    operatorsIn(text)
      .reverse()
      .forEach((_ref80) => {
        let at = _ref80.at,
          word = _ref80.word;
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
      ? __spreadProps(__spreadValues({}, ruleOf(clauses)), { whole })
      : ruleOf(clauses);
  }
  function operatorsIn(text) {
    const found = [];
    const pattern = /\s(and|or)(?=\s)/gi;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      found.push({ at: match.index + 1, word: plain(match[1]) });
    }
    return found;
  }
  function parseCondition(text) {
    const parts = /^(not\s+)?(?:(property|class|layer)\s*:)?(.*)$/i.exec(text.trim());
    if (!parts) return void 0;
    const not = Boolean(parts[1]);
    if (!parts[2]) {
      const word = WORDS.find((each) => each === plain(parts[3]));
      return word && { kind: word, not };
    }
    const kind = plain(parts[2]);
    const _ref81 = kind === "class" ? [parts[3]] : parts[3].split("="),
      name = _ref81[0],
      value = _arrayLikeToArray(_ref81).slice(1);
    if (name.trim() === "") return void 0;
    const term = { kind, name: name.trim(), not };
    return value.length > 0 && kind !== "class"
      ? __spreadProps(__spreadValues({}, term), { kind, value: value.join("=").trim() })
      : term;
  }
  function formatRule(rule2) {
    if (rule2.kind === "auto") return "auto";
    if (rule2.whole) return formatCondition(rule2.whole);
    return rule2.clauses.map((clause) => clause.map(formatCondition).join(" and ")).join(" or ");
  }
  function formatCondition(condition) {
    const name = "name" in condition ? `:${condition.name}` : "";
    const value = "value" in condition && condition.value !== void 0 ? `=${condition.value}` : "";
    return `${condition.not ? "not " : ""}${condition.kind}${name}${value}`;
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
    const parts = ` ${text} `.replace(/\s(and|or)(?=\s)/gi, " \n").split("\n");
    const bad = (_a = parts.find((part2) => !parseCondition(part2))) == null ? void 0 : _a.trim();
    if (bad === void 0) return void 0;
    if (bad === "") return parts.length > 1 ? 'A term is missing beside "and" or "or".' : void 0;
    const _bad$replace$split = bad.replace(/^not\s+/i, "").split(/\s+/),
      word = _bad$replace$split[0],
      next = _bad$replace$split[1];
    if (/^(property|class|layer):/i.test(word)) {
      return `A name is missing after "${word.split("=")[0]}".`;
    }
    if (next && parseCondition(word)) return `"and" or "or" is missing before "${next}".`;
    return `"${word}" is no term.`;
  }

  // src/core/rules/match.ts
  function reachesEmpty(rule2) {
    return conditionsOf(rule2).some((_ref82) => {
      let kind = _ref82.kind,
        not = _ref82.not;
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
  function layerProperties(_ref83) {
    let layerTags = _ref83.layerTags;
    return flatMap(layerTags, (_ref84) => {
      let properties = _ref84.properties;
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
    return __spreadValues({ meaning, words: words.split(/\s+/) }, rest);
  }
  function sensor(kind, words, rest) {
    if (rest === void 0) {
      rest = {};
    }
    return entry("sensor", words, __spreadValues({ kind }, rest));
  }
  var VOCABULARY = [
    entry(
      "oneWay",
      `oneway 1way onesided jumpthrough jumpthru dropthrough dropthru fallthrough semisolid unisolid
     toponly solidtop topsolid cloudcollision cloudplatform passthroughplatform`,
    ),
    sensor("trigger", "sensor istrigger", { weight: "firm" }),
    entry(
      "solid",
      `solid solide solido solida blocked blocking blocker impassable impassible obstacle obstaculo
     obstruction barrier`,
      { weight: "firm" },
    ),
    sensor("ladder", "ladder climbable climb vine rope echelle escalera leiter"),
    sensor("spikes", "spike spiky thorn"),
    sensor("lava", "lava acid"),
    sensor(
      "hazard",
      `hazard hazardous deadly death kill killer lethal fatal damage damaging hurt harm harmful
     danger dangerous trap killzone instakill`,
    ),
    sensor("water", "water liquid swim swimmable"),
    sensor("trigger", "trigger"),
    entry(
      "solid",
      `collides collide collidable collideable collidible collision collider collided colliding
     collisionable collison colide colision colisao colisiona kollision`,
      { weight: "firm" },
    ),
    entry(
      "open",
      "passable passible walkable traversable pathable crossable navigable passthrough",
      { weight: "firm" },
    ),
    entry("open", "walk pass stand", { weight: "faint" }),
    entry("solid", "wall block mur pared parede"),
    entry("solid", "platform plateforme plataforma", { weight: "faint" }),
    entry("solid", "slope ramp", { weight: "faint" }),
    entry("solid", "static fixed geometry full", { isKindOnly: true }),
    entry(
      "open",
      "none empty air decor deco decoration decorative background bg scenery sky cloud",
      { isKindOnly: true },
    ),
    sensor("pickup", "pickup coin collectible collectable", { isKindOnly: true }),
    sensor("checkpoint", "checkpoint"),
    sensor("exit", "exit goal finish levelend"),
    entry("bridge", "bridge pier"),
  ];
  var isFiller =
    setOf(`tile layer cell map mask flag enabled on type kind area zone shape box object body terrain
   ground with player movement`);
  var isPosition = setOf("top bottom left right up down mid middle center corner inner outer");
  var isElsewhere =
    setOf(`light sight vision view shadow sound bullet projectile shot camera enemy npc monster ai fly
   flying boat spawn`);
  var namesKinds = setOf(
    "type kind class category group role tag terrain physics body behavior behaviour event ty",
  );
  function setOf(words) {
    const all = words.split(/\s+/);
    return (word) => all.includes(word) || all.includes(word.replace(/s$/, ""));
  }
  var BY_WORD = dictionary();
  VOCABULARY.forEach((each) =>
    each.words.forEach((word) => {
      var _a, _b;
      return (BY_WORD[word] =
        (_b = BY_WORD[(_a = `${word}s`)]) != null ? _b : (BY_WORD[_a] = each));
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
    const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([a-zA-Z])(\d)/g, "$1 $2");
    return (_a = spaced.toLowerCase().match(/[a-z\d]+/g)) != null ? _a : [];
  }
  function senseOf(text, use) {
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
      isFiller(word) || (use === "kind" && (isPosition(word) || /^\d+$/.test(word)));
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
      const bare = phrase.replace(VERB, "");
      const entry2 = (_a = entryFor(phrase)) != null ? _a : entryFor(bare);
      const negated = entryFor(bare.replace(NEGATION, ""));
      if (entry2) return { entry: entry2, length, isNegated: false };
      if (negated) return { entry: negated, length, isNegated: true };
    }
    return void 0;
  }
  function oppositeOf(_ref85) {
    let meaning = _ref85.meaning,
      words = _ref85.words;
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
    const ofLayers = propertyClues(layerProperties(traits), "layer")
      .filter((_ref86) => {
        let meaning = _ref86.meaning;
        return meaning !== "open";
      })
      .map((clue) =>
        clue.rank === "sensor flag"
          ? clue
          : __spreadProps(__spreadValues({}, clue), { rank: "layer" }),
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
    var _a;
    const read = () => {
      const clue = find();
      return clue && canBeWritten(clue.term) ? [clue] : [];
    };
    return (_a = known[key]) != null ? _a : (known[key] = read());
  }
  function classClues(name) {
    return remembered(`class:${name}`, () =>
      kindClue({ kind: "class", name }, senseOf(name, "kind")),
    );
  }
  function propertyClues(properties, kind) {
    return flatMap(withMembers(properties), (each) =>
      remembered(
        `${kind}:${each.name}
${each.text}`,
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
      const isOpen = value.meaning === "open";
      if (value.meaning === "solid" || isOpen) {
        const rank2 = isOpen ? "open flag" : "solid flag";
        return __spreadProps(__spreadValues({}, kindClue(byValue, value)), {
          term: byValue,
          meaning: value.meaning,
          rank: rank2,
        });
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
      const flagged = isSet ? term : __spreadProps(__spreadValues({}, term), { value: "false" });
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
  function rankOf(_ref87) {
    let meaning = _ref87.meaning,
      weight = _ref87.weight;
    if (meaning === "oneWay") return "one-way";
    if (meaning === "sensor") return weight === "firm" ? "sensor flag" : "sensor kind";
    if (weight === "faint" || meaning === "bridge") return "faint";
    return weight === "firm" ? "solid kind" : "likely kind";
  }

  // src/core/rules/materials.ts
  var ONE_WAY = property("oneway", true);
  var SENSOR = property("sensor", true);
  function materialOf(traits, _ref88) {
    let groupBy2 = _ref88.groupBy,
      objectClass = _ref88.objectClass,
      sensor2 = _ref88.sensor;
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
  function classOf(_ref89) {
    let classNames = _ref89.classNames,
      layerTags = _ref89.layerTags;
    var _a, _b, _c;
    return (_c =
      (_b = classNames[0]) != null
        ? _b
        : (_a = layerTags.find((_ref90) => {
              let className = _ref90.className;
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
    const clue = cluesOf(traits).find((_ref91) => {
      let meaning = _ref91.meaning;
      return meaning === "oneWay";
    });
    if (!clue) return [];
    if (clue.rank !== "layer") return [ONE_WAY];
    return optsOutOfOneWay(traits)
      ? []
      : [(_a = oneWayFlag(layerProperties(traits))) != null ? _a : ONE_WAY];
  }
  function optsOutOfOneWay(_ref92) {
    let properties = _ref92.properties;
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
    const kinds = flatMap(cluesOf(traits), (_ref93) => {
      let kind2 = _ref93.kind;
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
  function carries(_ref94, name) {
    let properties = _ref94.properties;
    return ["class", "tile"].includes(plain(name)) || findGrouped(properties, name) !== void 0;
  }
  function materialKey(_ref95) {
    let className = _ref95.className,
      properties = _ref95.properties;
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
    return owners.some((_ref96) => {
      let properties = _ref96.properties;
      return properties.some((p) => p.name === name && p.value === value);
    });
  }
  var ENGINES = {
    // The importers for Unity and Godot make a wall of any object that does not say otherwise.
    generic: {
      sensor: [property("unity:IsTrigger", true), GODOT_AREA],
      doubles: {
        catches: (_ref97) => {
          let tile = _ref97.tile,
            shapes = _ref97.shapes,
            layerTags = _ref97.layerTags,
            object = _ref97.object;
          return has(
            [layerTags[0], ...(object ? [object] : [tile, ...shapes])],
            "collidable",
            true,
          );
        },
        advice:
          'If your game loads the map with STI (L\xD6VE), it also makes a collider of its own for all that is "collidable". Rename that property to "collides".',
      },
    },
    excalibur: {
      wall: [property("collisiontype", "Fixed")],
      sensor: [property("collisiontype", "Passive")],
      doubles: {
        catches: (_ref98) => {
          let layerTags = _ref98.layerTags,
            object = _ref98.object;
          return !object && has([layerTags[0]], "solid", true);
        },
        advice:
          'Excalibur also makes colliders of its own on a tile layer that is "solid". Rename that property to "collides".',
      },
      traps: [
        {
          catches: (_ref99) => {
            let shape = _ref99.shape;
            return shape === "polyline";
          },
          advice:
            "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
        },
        {
          catches: (_ref100) => {
            let shape = _ref100.shape,
              width = _ref100.width,
              height = _ref100.height;
            return shape === "ellipse" && width !== height;
          },
          advice:
            "Excalibur shrinks an ellipse to a circle. Draw a circle or a polygon on the tile.",
        },
      ],
    },
    godot: {
      oneWay: [property("one_way_collision", true)],
      sensor: [GODOT_AREA],
      doubles: {
        catches: (_ref101) => {
          let shapes = _ref101.shapes,
            layerTags = _ref101.layerTags,
            object = _ref101.object;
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
          catches: (_ref102) => {
            let shape = _ref102.shape;
            return shape !== "rectangle";
          },
          advice:
            "GameMaker rooms keep only rectangles. Use merge = fewest, and set slopes to steps or box.",
        },
        {
          catches: (_, _ref103) => {
            let className = _ref103.className;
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
      const added = scale.map((each, i) =>
        __spreadProps(__spreadValues({}, property(each, factors[i])), { isFloat: true }),
      );
      return figure.width > 0 ? withProperties(shared2, added) : shared2;
    };
  }
  function reshaped(name, _ref104, figure, cell) {
    let material = _ref104.material;
    const properties = material.properties.filter((_ref105) => {
      let isFloat = _ref105.isFloat;
      return !isFloat;
    });
    return {
      figure,
      material: forEngine(
        name,
        __spreadProps(__spreadValues({}, material), { properties }),
        cell,
      )(figure),
    };
  }
  function withProperties(_ref106, added) {
    let className = _ref106.className,
      properties = _ref106.properties;
    const missing = added.filter((_ref107) => {
      let name = _ref107.name;
      return !properties.some((own) => own.name === name);
    });
    return { className, properties: properties.concat(missing) };
  }
  function without(_ref108, others) {
    let className = _ref108.className,
      properties = _ref108.properties;
    const kept = properties.filter((_ref109) => {
      let name = _ref109.name;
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
    return flatMap((_a = ENGINES[name].traps) != null ? _a : [], (_ref110) => {
      let catches = _ref110.catches,
        advice = _ref110.advice;
      const count = colliders.filter((_ref111) => {
        let figure = _ref111.figure,
          material = _ref111.material;
        return catches(figure, material);
      }).length;
      return count > 0 ? [`${counted(count, "collider")} will not work. ${advice}`] : [];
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
    return __spreadProps(__spreadValues({}, IDENTITY), { dx, dy });
  }
  function scaling(x, y) {
    return linear(x, 0, 0, y);
  }
  function rotating(degrees) {
    const cos = Math.cos((degrees * Math.PI) / 180);
    const sin = Math.sin((degrees * Math.PI) / 180);
    return linear(cos, -sin, sin, cos);
  }
  function transform(m, _ref112) {
    let x = _ref112.x,
      y = _ref112.y;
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
  function ringOfFrame(_ref113) {
    let shape = _ref113.shape,
      width = _ref113.width,
      height = _ref113.height;
    const frame = ringOf({ left: 0, top: 0, right: width, bottom: height });
    if (shape === "rectangle") return frame;
    const radiusX = (shape === "capsule" ? Math.min(width, height) : width) / 2;
    const radiusY = shape === "capsule" ? radiusX : height / 2;
    const ring = [];
    frame.forEach((corner, quarter) => {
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
    const _ref114 = quarters % 2 === 0 ? sides : sides.reverse(),
      width = _ref114[0],
      height = _ref114[1];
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
      points.map((_ref115) => {
        let x = _ref115.x,
          y = _ref115.y;
        return { left: x, top: y, right: x, bottom: y };
      }),
    );
  }
  function touching(boxes, others) {
    const found = boxes.map(() => []);
    const fromTop = (all) => all.map((_, i) => i).sort((a, b) => all[a].top - all[b].top || a - b);
    const waiting = fromTop(others);
    let next = 0;
    let open = [];
    fromTop(boxes).forEach((index) => {
      const _boxes$index = boxes[index],
        left = _boxes$index.left,
        top = _boxes$index.top,
        right = _boxes$index.right,
        bottom = _boxes$index.bottom;
      while (next < waiting.length && others[waiting[next]].top <= bottom)
        open.push(waiting[next++]);
      open = open.filter((i) => others[i].bottom >= top);
      found[index] = open
        .filter(
          (i) => others[i].top <= bottom && others[i].left <= right && others[i].right >= left,
        )
        .sort((a, b) => a - b);
    });
    return found;
  }

  // src/core/shapes/blocks.ts
  var SLOPES = ["keep", "steps", "box"];
  var STEPS_PER_CELL = 4;
  function blocksOf(_ref116, slopes2, cell) {
    let loops = _ref116.loops,
      figures = _ref116.figures;
    const slabs = loops.length > 0 ? slabsOfUnion(loops) : flatMap(figures, slabsOfFigure);
    const rise = Math.ceil(cell.height / STEPS_PER_CELL);
    const steps = [];
    slabs.forEach((slab) => addSteps(steps, slab, rise));
    if (steps.length === 0) return [];
    const bounds = boundsOf(steps);
    if (slopes2 === "box") return [bounds];
    return steps.map((_ref117) => {
      let left = _ref117.left,
        top = _ref117.top,
        right = _ref117.right,
        bottom = _ref117.bottom;
      return {
        left,
        top: Math.max(bounds.top, Math.floor(top / rise) * rise),
        right,
        bottom: Math.min(bounds.bottom, Math.ceil(bottom / rise) * rise),
      };
    });
  }
  function withSteps(_ref118, cell) {
    let region = _ref118.region,
      freeforms = _ref118.freeforms;
    let count = 0;
    const boxes = flatMap(freeforms, (_ref119) => {
      let freeform = _ref119.freeform,
        x = _ref119.x,
        y = _ref119.y;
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
      const _ref120 = points[i].y < end.y ? [points[i], end] : [end, points[i]],
        a = _ref120[0],
        b = _ref120[1];
      return { top: a.y, bottom: b.y, upper: [a.x, a.x], lower: [b.x, b.x] };
    });
  }
  function addSteps(steps, _ref121, rise) {
    let top = _ref121.top,
      bottom = _ref121.bottom,
      upper = _ref121.upper,
      lower = _ref121.lower;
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
  function choice(choices) {
    const parse = (text) => choices.find((each) => each === plain(text));
    return { kind: "choice", initial: choices[0], expected: choices.join(", "), choices, parse };
  }
  function flag(initial) {
    const parse = (text) => {
      if (["true", "yes", "on", "1"].includes(plain(text))) return true;
      return ["false", "no", "off", "0"].includes(plain(text)) ? false : void 0;
    };
    return { kind: "flag", initial, expected: "true, false", parse };
  }
  function pixels(initial) {
    const parse = (text) => (/^(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : void 0);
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
    const expected = `${keyword}, all, empty, shapes, property:NAME, property:NAME=VALUE, class:NAME, layer:NAME. Join them with "and" and "or"; "not" may come before each`;
    return __spreadProps(__spreadValues({}, free(stored, expected, parse)), { faultIn });
  }
  function parseNames(text) {
    const names = plain(text) === "none" ? [] : text.split(",").map((name) => name.trim());
    return unique(names.filter((name) => name !== ""));
  }
  var SETTINGS = {
    merge: {
      label: "Merge method",
      help: "How solid tiles become colliders",
      field: choice(MERGE_METHODS),
    },
    smooth: {
      label: "No seams on",
      help: "Which faces fewest and rows keep free of seams",
      field: choice(SMOOTH_FACES),
    },
    wallThickness: {
      label: "Wall thickness",
      help: "Shrinks plain tiles to walls this thick",
      field: pixels(0),
    },
    wallAnchor: {
      label: "Walls stand at",
      help: "Where a thin wall stands in its tile",
      field: choice(["bottom", "center"]),
    },
    solid: { label: "Solid tiles", help: "Which tiles collide", field: rule("auto", "auto") },
    bridges: {
      label: "Bridge tiles",
      help: "Which tiles clear what is solid beneath them",
      field: rule("none", ""),
    },
    sensor: { label: "Sensors", help: "Makes triggers instead of walls", field: flag(false) },
    tileShapes: {
      label: "Use tile shapes",
      help: "Takes shapes from the Tile Collision Editor instead of whole cells",
      field: flag(true),
    },
    slopes: {
      label: "Slopes become",
      help: "For engines that know only rectangles: stairs, or a box, for every other shape",
      field: choice(SLOPES),
    },
    snap: {
      label: "Round shapes to",
      help: "Rounds tile shapes, so that freehand ones merge",
      field: pixels(1),
    },
    groupBy: {
      label: "Keep apart by",
      help: "Tiles merge only if these agree, and colliders carry the values",
      field: free([], "none, or property names, class and tile, with commas between", parseNames),
    },
    objectClass: {
      label: "Class of colliders",
      help: "The class of every generated object",
      field: free("", "none, or any text", (text) => (plain(text) === "none" ? "" : text.trim())),
    },
    engine: {
      label: "Engine",
      help: "Adds what that engine's importer needs",
      field: choice(ENGINE_NAMES),
    },
    underscores: {
      label: "Underscores in names",
      help: "Spells the layer's properties colliders_\u2026, as Godot allows no colon",
      field: flag(false),
    },
    onSave: {
      label: "Refresh on save",
      help: "Refreshes the colliders each time the map is saved",
      field: flag(true),
    },
  };
  var SETTING_NAMES = Object.keys(SETTINGS);
  var DEFAULTS = SETTING_NAMES.reduce(
    (all, name) => __spreadProps(__spreadValues({}, all), { [name]: SETTINGS[name].field.initial }),
    {},
  );
  function parseSetting(name, text, label) {
    var _a;
    const field = SETTINGS[name].field;
    const value = field.parse(text);
    if (value === void 0) {
      const fault = (_a = field.faultIn) == null ? void 0 : _a.call(field, text);
      throw new Refusal(
        `${label} cannot be "${text}". ${fault ? `${fault} ` : ""}Valid values: ${field.expected}.`,
      );
    }
    return { [name]: value };
  }
  function scalarOf(settings, name) {
    const value = settings[name];
    return Array.isArray(value) ? value.join(",") : value;
  }
  function rulesOf(_ref122) {
    let solid = _ref122.solid,
      bridges2 = _ref122.bridges;
    var _a;
    const bridgeRule = parseRule(bridges2);
    return {
      solid: (_a = parseRule(solid)) != null ? _a : { kind: "auto" },
      bridges: (bridgeRule == null ? void 0 : bridgeRule.kind) === "clauses" ? bridgeRule : void 0,
    };
  }

  // src/core/settings/stored-settings.ts
  function readSettings(properties, owner) {
    let settings = {};
    const isStrict = properties.some((_ref123) => {
      let name = _ref123.name;
      return settingCalled(name) === "underscores";
    });
    properties.forEach((_ref124) => {
      let name = _ref124.name,
        text = _ref124.text;
      const setting = settingCalled(name);
      if (!setting) {
        if (!plain(isStrict ? withColon(name) : name).startsWith(PREFIX)) return;
        throw new Refusal(
          `The property "${name}" of ${owner} is not a setting. Remove it, or follow "${PREFIX}" with one of: ${SETTING_NAMES.join(", ")}.`,
        );
      }
      settings = __spreadValues(
        __spreadValues({}, parseSetting(setting, text, `The property "${name}" of ${owner}`)),
        settings,
      );
    });
    return settings;
  }
  function settingEdits(properties, stored, wanted) {
    const edits = {};
    SETTING_NAMES.forEach((setting) => {
      const value = scalarOf(wanted, setting);
      if (value === scalarOf(stored, setting)) return;
      properties.forEach((_ref125) => {
        let name = _ref125.name;
        if (settingCalled(name) === setting) edits[name] = void 0;
      });
      if (value !== scalarOf(DEFAULTS, setting)) edits[PREFIX + setting] = value;
    });
    return edits;
  }
  function settingCalled(propertyName) {
    const name = plain(withColon(propertyName)).replace(/:\s+/, ":");
    return SETTING_NAMES.find((setting) => PREFIX + setting.toLowerCase() === name);
  }

  // src/core/sync/targets.ts
  function allTargets(map) {
    return map.layers
      .filter(isGenerated)
      .map((layer) =>
        __spreadValues(
          __spreadValues({ map, layer, name: layer.name, joined: [] }, findSources(map, layer)),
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
      name = `${stem} (${sources[0].name}${n > 1 ? ` ${n}` : ""})`;
    }
    return { map, name, sources, lost: [], guessed: [], joined: [], cuts: [], lostCuts: [] };
  }
  function expand(map, layers) {
    return withContents(map, layers).filter(
      (layer) => isTileLayer(layer) || (layer.kind === "objects" && layers.includes(layer)),
    );
  }
  function layersOf(_ref126) {
    let map = _ref126.map,
      sources = _ref126.sources,
      cuts = _ref126.cuts;
    const holes = withContents(map, cuts);
    return expand(map, sources).filter((layer) => !holes.includes(layer));
  }
  function isSensorLayer(_ref127) {
    let layer = _ref127.layer;
    var _a;
    const isOn = (each) =>
      settingCalled(each.name) === "sensor" && isTrue(each) && plain(each.text) !== "off";
    return (_a = layer == null ? void 0 : layer.properties.some(isOn)) != null ? _a : false;
  }
  function hasSensorLayer(target) {
    const own = layersOf(target);
    return allTargets(target.map).some(
      (other) => isSensorLayer(other) && layersOf(other).some((layer) => own.includes(layer)),
    );
  }

  // src/core/sync/cuts.ts
  function cutTargetsFor(map, selection) {
    var _a;
    const all = allTargets(map);
    const selected = all.filter((_ref128) => {
      let layer = _ref128.layer;
      return selection.some((each) => each === layer);
    });
    const walls2 = all.filter((target) => !isSensorLayer(target));
    const targets =
      (_a = [selected, walls2, all].find((some) => some.length > 0)) != null ? _a : [];
    return withCuts(targets, selection.filter(canBeSource));
  }
  function withCuts(targets, cuts) {
    if (cuts.length === 0) return targets;
    const generated = cuts.find(isGenerated);
    if (generated) {
      throw new Refusal(
        `${quoted(generated.name)} is a generated layer, so it cannot be cut out. Name a layer of your own.`,
      );
    }
    const hasWalls = targets.some((target) => !isSensorLayer(target));
    return targets.map((target) => {
      if (hasWalls && isSensorLayer(target)) return target;
      const changed = __spreadProps(__spreadValues({}, target), {
        sources: target.sources.filter((source) => !cuts.includes(source)),
        cuts: unique(target.cuts.concat(cuts)),
      });
      if (layersOf(changed).length === 0 && layersOf(target).length > 0) {
        throw new Refusal(
          `${quoted(target.name)} is made from ${quoted(layersOf(target)[0].name)}, so cutting that out would leave nothing. Draw the gaps on a layer of their own, and cut that out.`,
        );
      }
      return changed;
    });
  }

  // src/core/sync/selection.ts
  function hasTargets(map, selection) {
    return expand(map, selection).length > 0 || withContents(map, selection).some(isGenerated);
  }
  function targetsFor(map, selection) {
    var _a, _b;
    const selected = withContents(map, selection);
    const chosen = expand(map, selection).filter(canBeSource);
    const inputsOf = (target) => layersOf(target).concat(withContents(map, target.cuts));
    const isSelected = (_ref129) => {
      let layer = _ref129.layer;
      return selected.some((each) => each === layer);
    };
    const targets = allTargets(map).filter(
      (target) => isSelected(target) || inputsOf(target).some((layer) => chosen.includes(layer)),
    );
    const used = flatMap(targets, inputsOf);
    const joined = asSelected(
      map,
      selection,
      chosen.filter((layer) => !used.includes(layer)),
    );
    const likeliest = targets.some(isSelected) ? targets.filter(isSelected) : targets;
    const home =
      (_a = likeliest.find((each) => !isSensorLayer(each))) != null
        ? _a
        : likeliest.find(isSelected);
    if (!home) {
      if (joined.length > 0) return targets.concat(newTarget(map, joined));
      const _ref130 = (_b = targets[0]) != null ? _b : {},
        sources = _ref130.sources,
        cuts = _ref130.cuts;
      return sources
        ? targets.concat(
            __spreadProps(__spreadValues({}, newTarget(map, sources)), { cuts, isOptional: true }),
          )
        : [];
    }
    const isRepair = selection.some((each) => each === home.layer) && chosen.length > 0;
    const sourcesOf = (_ref131) => {
      let sources = _ref131.sources,
        lost = _ref131.lost;
      return String([
        sources.map((_ref132) => {
          let id = _ref132.id;
          return id;
        }),
        lost,
      ]);
    };
    const twins = allTargets(map).filter(
      (each) => isSensorLayer(each) && !isSensorLayer(home) && sourcesOf(each) === sourcesOf(home),
    );
    const absent = twins.filter((_ref133) => {
      let layer = _ref133.layer;
      return !targets.some((each) => each.layer === layer);
    });
    return targets.concat(joined.length > 0 ? absent : []).map((target) => {
      if (
        target !== home &&
        !twins.some((_ref134) => {
          let layer = _ref134.layer;
          return layer === target.layer;
        })
      )
        return target;
      const grown = __spreadProps(__spreadValues({}, target), {
        sources: target.sources.concat(joined),
        joined,
      });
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
      !target.guessed.some((_ref135) => {
        let layer = _ref135.layer;
        return layer === source;
      });
    return __spreadProps(__spreadValues({}, target), {
      sources: target.sources.filter(isSure),
      lost: [],
      guessed: [],
    });
  }

  // src/tiled/host/fault.ts
  function causeOf(error) {
    return error instanceof Refusal ? error.message : reportFault(error);
  }
  function reportFault(error) {
    var _a;
    const versions = `Tiled ${tiled.version}, Qt ${(_a = tiled.qtVersion) != null ? _a : "unknown"}, tiled-colliders ${"0.1.0"}`;
    const fault = `${messageOf(error)} (${versions})`;
    const stack2 = (error instanceof Error && error.stack) || "No stack.";
    tiled.log(`Fault in tiled-colliders: ${fault}
${stack2}`);
    return `tiled-colliders has a fault: ${fault}. Please report it, with the details from Tiled's Console view.`;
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

  // src/tiled/host/exported.ts
  function exportTileset(tileset) {
    return readBackJson((path) => {
      var _a;
      return (_a = tiled.tilesetFormat("json")) == null ? void 0 : _a.write(tileset, path);
    });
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
    const name = `tiled-colliders-${Math.random().toString(36).slice(2)}.tmp`;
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
    return FileInfo.fromNativeSeparators(
      system.getEnv("TMPDIR") || system.getEnv("TEMP") || "/tmp",
    );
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
      const tag = (_a = /<object[\s/>][^>]*/.exec(text)) == null ? void 0 : _a[0];
      const _ref136 = text.trim().startsWith("<") ? {} : JSON.parse(text),
        object = _ref136.object;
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
      (_b = (_a = new RegExp(`\\s${name}="([^"]*)"`).exec(tag)) == null ? void 0 : _a[1]) != null
        ? _b
        : "";
    return value.replace(/&(amp|lt|gt|quot|apos);/g, (_, entity) => ENTITIES[entity]);
  }

  // src/tiled/host/versions.ts
  function projectWithProperties() {
    const _tiled = tiled,
      project = _tiled.project;
    return typeof (project == null ? void 0 : project.properties) === "function" ? project : void 0;
  }
  function polygonOf(points) {
    return tiled.version === "1.10.2"
      ? points.map((_ref137) => {
          let x = _ref137.x,
            y = _ref137.y;
          return Qt.point(x, y);
        })
      : points.slice();
  }

  // src/tiled/host/whole-list.ts
  function wholeList(read) {
    let list;
    do list = Array.prototype.slice.call(read());
    while (list.some((member) => member === null));
    return list;
  }

  // src/core/model/tile.ts
  var PLAIN_TILE = { id: -1, tileset: "", className: "", properties: [] };
  var FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };

  // src/core/region/measure.ts
  function areaOf(region) {
    return region.reduce((sum, _ref138) => {
      let top = _ref138.top,
        bottom = _ref138.bottom,
        edges = _ref138.edges;
      return sum + (bottom - top) * widthOf(edges);
    }, 0);
  }
  function widthOf(edges) {
    let width = 0;
    for (let i = edges.length - 1; i > 0; i -= 2) width += edges[i] - edges[i - 1];
    return width;
  }
  function countSpans(region) {
    return region.reduce((sum, band) => sum + band.edges.length / 2, 0);
  }
  function countCorners(region) {
    return region.reduce(
      (sum, band, index) => sum + 2 * newEdges(edgesAbove(region, index), band.edges),
      0,
    );
  }
  function newEdges(above, edges) {
    let count = 0;
    for (let i = 0, j = 0; i < edges.length; i++) {
      while (j < above.length && above[j] < edges[i]) j++;
      if (above[j] !== edges[i] || (i - j) % 2 !== 0) count++;
    }
    return count;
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
      /<tileset firstgid="(\d+)"(?:[^>]*\/>|[\s\S]*?<\/tileset>)/g,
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

  // src/core/model/property-types.ts
  function withDefaults(set, className, types) {
    var _a, _b;
    const declared =
      (_b =
        (_a = types.find((_ref139) => {
          let name = _ref139.name;
          return name === className;
        })) == null
          ? void 0
          : _a.members) != null
        ? _b
        : [];
    const unset = declared.filter((_ref140) => {
      let name = _ref140.name;
      return !set.some((each) => each.name === name);
    });
    return set.concat(
      unset.map((member) =>
        __spreadProps(__spreadValues({}, propertyOf(member, types)), { isInherited: true }),
      ),
    );
  }
  function propertyOf(_ref141, types) {
    let name = _ref141.name,
      propertyType = _ref141.propertyType,
      value = _ref141.value;
    const type = types.find((each) => each.name === propertyType);
    if ((type == null ? void 0 : type.values) && typeof value === "number") {
      const isChosen = (_, i) => (type.valuesAsFlags ? (value & (1 << i)) !== 0 : i === value);
      return { name, text: type.values.filter(isChosen).join(","), value };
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
        __spreadProps(__spreadValues({}, declared), { name: key, value: values[key] }),
        types,
      );
    });
    const text = JSON.stringify(set.map((each) => [each.name, each.text]));
    return { name, text, value, members: withDefaults(set, propertyType, types) };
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
    const own = ownProperties(object);
    const resolved = listOf(object.resolvedProperties());
    const inherited = resolved.filter((_ref142) => {
      let name = _ref142.name;
      return !own.some((each) => each.name === name);
    });
    return own.concat(
      inherited.map((each) => __spreadProps(__spreadValues({}, each), { isInherited: true })),
    );
  }
  function referencesOf(object) {
    return flatMap(Object.values(object.properties()), referencesIn);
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
    return Object.keys(values).map((name) => {
      const value = values[name];
      const read = { name, text: textOf2(value), value };
      const members = membersOf(value);
      return members ? __spreadProps(__spreadValues({}, read), { members }) : read;
    });
  }
  function membersOf(value) {
    if (typeof value !== "object" || value === null) return void 0;
    const wrapper = value;
    if (typeof wrapper.property === "function") return void 0;
    const inner = wrapper.typeId === void 0 ? value : wrapper.value;
    if (typeof inner !== "object" || inner === null) return void 0;
    if (inner instanceof Array || !hasMembers(inner)) return void 0;
    const set = listOf(inner);
    return withDefaults(
      set,
      wrapper.typeName,
      projectTypes != null ? projectTypes : (projectTypes = readProjectTypes()),
    );
  }
  function readProjectTypes() {
    var _a;
    try {
      const project = JSON.parse(readText(tiled.projectFilePath));
      return (_a = project.propertyTypes) != null ? _a : [];
    } catch (e) {
      return [];
    }
  }
  function textOf2(value) {
    var _a, _b;
    if (typeof value !== "object" || value === null) return String(value);
    const wrapper = value;
    if (typeof wrapper.property === "function") return String(wrapper.id);
    if (wrapper.typeId !== void 0) {
      return typeof wrapper.value === "number" ? enumName(value) : textOf2(wrapper.value);
    }
    if (hasMembers(value)) {
      return JSON.stringify(
        listOf(value).map((_ref143) => {
          let name = _ref143.name,
            text = _ref143.text;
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
  function readObject(object) {
    const material = { className: object.type, properties: ownProperties(object) };
    const figure = readFigure(object);
    if (object.tile) figure.shape = "other";
    return { id: object.id, name: object.name, figure, material };
  }

  // src/tiled/read/tiles.ts
  function readTileset(tileset) {
    return { tileset, name: tileset.name, properties: allProperties(tileset) };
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
  function bareTile(id, _ref144) {
    let name = _ref144.name,
      properties = _ref144.properties;
    return { id, tileset: name, className: "", properties };
  }
  function readTile(tile, owner, grid) {
    var _a;
    const properties = allProperties(tile).concat(owner.properties);
    const info = { id: tile.id, tileset: owner.name, className: tile.type, properties };
    const objectGroup = tile.objectGroup;
    const shapes = objectGroup ? wholeList(() => objectGroup.objects).map(readShape) : [];
    if (shapes.length > 0) {
      const drawing =
        (_a = owner.drawing) != null ? _a : (owner.drawing = readDrawing(owner.tileset, grid));
      info.collision = __spreadValues({ shapes, image: imageSize(tile, grid) }, drawing);
    }
    return info;
  }
  function readShape(object) {
    var _a, _b;
    const className =
      (_b = (_a = object.resolvedClassName) == null ? void 0 : _a.call(object)) != null
        ? _b
        : object.type;
    return __spreadProps(__spreadValues({}, readFigure(object)), {
      className,
      properties: allProperties(object),
    });
  }
  function imageSize(_ref145, grid) {
    let width = _ref145.width,
      height = _ref145.height,
      tileset = _ref145.tileset;
    return {
      width: width || tileset.tileWidth || grid.width,
      height: height || tileset.tileHeight || grid.height,
    };
  }
  function keepsAspect(_ref146) {
    let fillMode = _ref146.fillMode;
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
      isometricGrid: isIsometric
        ? (_a = exportTileset(tileset).grid) != null
          ? _a
          : grid
        : void 0,
    };
  }
  function missingTilesetsOf(map) {
    return wholeList(() => map.tilesets)
      .filter((tileset) => tileset.tileCount === 0 && tileset.image === "")
      .map((tileset) => ({ file: tileset.fileName, tileset }))
      .filter((_ref147) => {
        let file = _ref147.file;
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
    return tileset.tileCount === 0 || wholeList(() => tileset.tiles)[0].width === 0;
  }
  function missingTemplatesOf(tile, _ref148) {
    let collision = _ref148.collision;
    var _a, _b, _c;
    const isBlank = (_ref149) => {
      let shape = _ref149.shape,
        width = _ref149.width,
        height = _ref149.height;
      return shape === "rectangle" && width === 0 && height === 0;
    };
    if (!(collision == null ? void 0 : collision.shapes.some(isBlank))) return [];
    const exported =
      (_a = exportTileset(tile.tileset).tiles) == null
        ? void 0
        : _a.find((_ref150) => {
            let id = _ref150.id;
            return id === tile.id;
          });
    return (
      (_c =
        (_b = exported == null ? void 0 : exported.objectgroup) == null ? void 0 : _b.objects) !=
      null
        ? _c
        : []
    )
      .map((_ref151) => {
        let template = _ref151.template;
        return template ? exportedPath(template) : "";
      })
      .filter((file) => file !== "" && readTemplate(file).isMissing);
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
      missingTemplatesOf(tile, info).forEach((file) => missingTilesets.push(file));
      known2.push({ tile, index });
      return index;
    };
    let broken;
    let finder;
    const ownerAt = (x, y) => {
      const position = () => allLayers(map).indexOf(layer);
      finder != null
        ? finder
        : (finder = tilesetFinder(map, (copy) => allLayers(copy)[position()]));
      if (finder) return finder(x, y);
      throw new Refusal(
        "Several tilesets or their images are missing. Restore them, and reopen the map.",
      );
    };
    const lookUp = (id) => {
      const _ref152 =
          broken != null
            ? broken
            : (broken = {
                missing: missingTilesetsOf(map),
                imageless: usedTilesetsOf(map).filter(lacksImage),
              }),
        missing = _ref152.missing,
        imageless = _ref152.imageless;
      const owners = imageless
        .concat(
          missing.map((_ref153) => {
            let tileset = _ref153.tileset;
            return tileset;
          }),
        )
        .filter((_ref154) => {
          let nextTileId = _ref154.nextTileId;
          return id < nextTileId;
        });
      const enterOf = (owner) => {
        const lost = missing.find((_ref155) => {
          let tileset = _ref155.tileset;
          return tileset === owner;
        });
        if (lost) missingTilesets.push(lost.file);
        return enter(
          owner && !lost
            ? bareTile(id, infoOf(owner))
            : __spreadProps(__spreadValues({}, PLAIN_TILE), { id }),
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
        return (_b = indices[(_a = which + 1)]) != null
          ? _b
          : (indices[_a] = enterOf(owners[which]));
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
  function paintedCells(layer) {
    var _a;
    const isLarge =
      !((_a = layer.map) == null ? void 0 : _a.infinite) &&
      layer.width * layer.height > SMALL_LAYER;
    if (isLarge) checkLimit("patches", estimatePatches(layer));
    const _layer$region = layer.region(),
      rects = _layer$region.rects;
    checkLimit("patches", rects.length);
    const region = [];
    let top = NaN;
    let bottom = NaN;
    rects.forEach((rect) => {
      const x = rect.x,
        y = rect.y;
      if (y !== top) bottom = y + rect.height;
      top = y;
      appendSpan(region, top, bottom, x, x + rect.width);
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
        if (wasEmpty && !isEmpty && (cellAt(x, y - 1).empty || !cellAt(x - 1, y - 1).empty))
          starts++;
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
    const _ref156 = /\.(json|tmj|js)$/i.test(map.fileName) ? missingTilesetsOf(map) : [],
      missing = _ref156[0];
    if (!missing) return;
    throw new Refusal(
      `The tileset ${missing.file} is missing or damaged, so Tiled has not loaded its tiles. Close the map without saving, restore the file, and reopen it.`,
    );
  }
  function allTilesArePlain(map, grid, cells, keyOf2) {
    const tilesets = usedTilesetsOf(map);
    const tileCount = tilesets.reduce((sum, tileset) => sum + tileset.tileCount, 0);
    if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
    const plainKey = keyOf2(PLAIN_TILE);
    const isBare = (_ref157) => {
      let className = _ref157.className,
        properties = _ref157.properties,
        collision = _ref157.collision;
      return className === "" && properties.length === 0 && !collision;
    };
    if (keyOf2(__spreadProps(__spreadValues({}, PLAIN_TILE), { id: 0 })) !== plainKey) return false;
    const isPlain = (tile) => isBare(tile) || keyOf2(tile) === plainKey;
    return tilesets
      .map(readTileset)
      .every(
        (owner) =>
          isPlain(bareTile(0, owner)) &&
          wholeList(() => owner.tileset.tiles).every((tile) =>
            isPlain(readTile(tile, owner, grid)),
          ),
      );
  }
  function sortCells(layer, painted, catalogue, _ref158) {
    let tiles = _ref158.tiles,
      addRun = _ref158.addRun;
    const tileAt = layer.tileAt.bind(layer);
    const flagsAt = layer.flagsAt.bind(layer);
    const cellAt = layer.cellAt.bind(layer);
    const _legacyPosition = legacyPosition(layer, painted),
      dx = _legacyPosition.x,
      dy = _legacyPosition.y;
    const readSpan = (y, left, right) => {
      let previous = null;
      let index = 0;
      let hasShapes = false;
      let start = left;
      let runCode = 0;
      for (let x = left; x < right; x++) {
        const tile = tileAt(x - dx, y - dy);
        if (tile === null || tile !== previous) {
          index = tile
            ? catalogue.indexOf(tile)
            : catalogue.indexOfUnloaded(cellAt(x - dx, y - dy).tileId, x - dx, y - dy);
          hasShapes = tiles[index].collision !== void 0;
          previous = tile;
        }
        const code = (index << 4) | (hasShapes ? flagsAt(x - dx, y - dy) : 0);
        if (code !== runCode && x > start) {
          addRun(runCode, y, start, x);
          start = x;
        }
        runCode = code;
      }
      addRun(runCode, y, start, right);
    };
    painted.forEach((_ref159) => {
      let top = _ref159.top,
        bottom = _ref159.bottom,
        edges = _ref159.edges;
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
    const placedOf = tileReader(grid);
    const missingFiles = [];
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
      const placed = tile ? __spreadProps(__spreadValues({}, placedOf(tile)), { flips }) : void 0;
      return { id, figure, className, properties: allProperties(object), placed };
    });
    return {
      objects,
      missingFiles: unique(missingFiles).concat(lacksTiles ? brokenFiles(map) : []),
    };
  }
  function tileReader(grid) {
    const infoOf = tilesetReader();
    const byId = [];
    const read = (tile) => {
      const tileset = tile.tileset;
      return {
        tile: readTile(tile, infoOf(tileset), grid),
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
    const files = missingTilesetsOf(map).map((_ref160) => {
      let file = _ref160.file;
      return file;
    });
    const all = files.concat(
      images.map((_ref161) => {
        let image = _ref161.image;
        return image;
      }),
    );
    return all.length > 0 ? all : ["that holds the tile of an object"];
  }

  // src/tiled/read/view.ts
  function viewOf(map) {
    forgetProjectTypes();
    const grid = readGrid(map);
    const project = projectWithProperties();
    const handles = allLayers(map);
    const layers = [];
    handles.forEach((layer) => {
      var _a;
      const id = layer.id,
        name = layer.name,
        offset = layer.offset,
        parentLayer = layer.parentLayer;
      layers.push({
        id,
        name,
        className: (_a = layer.className) != null ? _a : "",
        kind: kindOf(layer),
        offset: { x: offset.x, y: offset.y },
        properties: allProperties(layer),
        parent: parentLayer ? layers[handles.indexOf(parentLayer)] : void 0,
      });
    });
    const handleOf = (layer) => handles[layers.indexOf(layer)];
    const objects = [];
    const objectsOf = (layer) => {
      var _a, _b;
      return (_b = objects[(_a = layers.indexOf(layer))]) != null
        ? _b
        : (objects[_a] = layer.kind === "objects" ? wholeList(() => handleOf(layer).objects) : []);
    };
    const originOf = objectOrigins(map);
    return {
      map,
      grid,
      size: { width: map.width, height: map.height },
      isInfinite: map.infinite,
      properties: allProperties(map),
      projectProperties: project ? allProperties(project) : [],
      // Before Tiled 1.10 a script cannot tell.
      hasProject: tiled.projectFilePath !== "",
      layers,
      readCells: (layer, keyOf2) => readCells(map, handleOf(layer), grid, keyOf2),
      readSourceObjects: (layer) => readSourceObjects(map, objectsOf(layer), grid, originOf),
      readObjects: (layer) => objectsOf(layer).map(readObject),
      readObjectIds: (layer) =>
        objectsOf(layer).map((_ref162) => {
          let id = _ref162.id;
          return id;
        }),
      readReferences: () => flatMap([map, ...handles, ...flatMap(layers, objectsOf)], referencesOf),
      selection: () => selectedLayers(map).map((layer) => layers[handles.indexOf(layer)]),
      handleOf,
      objectsOf,
    };
  }
  function kindOf(layer) {
    if (layer.isTileLayer) return "tiles";
    return layer.isObjectLayer ? "objects" : layer.isGroupLayer ? "group" : "image";
  }

  // src/core/ownership/report.ts
  var MAX_LISTED = 10;
  function diffWarnings(changes, _ref163) {
    let replace = _ref163.replace,
      rebuild = _ref163.rebuild;
    const deleted = changes.deleted,
      withheld = changes.withheld;
    const match = `To match the tiles again, ${replace}.`;
    const warnings = [
      ...about(
        changes.edited,
        `was moved or resized by hand, and stays as it is. ${match} To keep it too, first move it to a layer of your own.`,
      ),
      ...about(
        changes.misfits,
        "no longer fits the tiles. It stays because it has your name, class or property, or because a property refers to it: delete it, or move it to a layer of your own.",
      ),
      ...about(
        changes.strays,
        `may be left over from a merge or a copy: no tiles call for it. If it is yours, give it a name. If not, delete it, or ${rebuild}.`,
      ),
      ...about(changes.clashes, "has the same id as another object. Cut and paste one of the two."),
    ];
    const add = (isDue, text) => isDue && warnings.push({ text });
    add(deleted > 0, `Left out ${counted(deleted, "collider")} deleted by hand. ${match}`);
    add(
      withheld > 0,
      `Held back ${counted(withheld, "new collider")} that cannot be fitted around an edit by hand, so some tiles have none. ${match}`,
    );
    add(
      changes.mayFillHoles,
      "Part of this layer's bookkeeping was lost, so colliders that were deleted by hand may be back. Look over the new ones.",
    );
    return warnings;
  }
  function about(objects, problem) {
    const warnings = objects.slice(0, MAX_LISTED).map((_ref164) => {
      let id = _ref164.id,
        name = _ref164.name;
      return { text: `Collider ${id}${name ? ` "${name}"` : ""} ${problem}`, object: id };
    });
    const more = objects.length - MAX_LISTED;
    return more > 0
      ? warnings.concat({ text: `The same goes for ${counted(more, "more collider")}.` })
      : warnings;
  }

  // src/core/model/piece.ts
  function isDrawn(_ref165) {
    let object = _ref165.object;
    return object !== void 0 && !object.placed;
  }
  function oncePerTile(pieces) {
    return pieces.filter((_ref166, i) => {
      let cells = _ref166.cells;
      return i === 0 || cells !== pieces[i - 1].cells;
    });
  }
  function countOf(pieces) {
    return oncePerTile(pieces).reduce((sum, _ref167) => {
      let count = _ref167.count;
      return sum + count;
    }, 0);
  }

  // src/core/region/seams.ts
  function countSeams(boxes) {
    const sideways = boxes.map(transposeBox);
    return {
      floors: floorSeams(boxes),
      ceilings: floorSeams(boxes.map(upsideDown)),
      walls: floorSeams(sideways) + floorSeams(sideways.map(upsideDown)),
    };
  }
  function upsideDown(_ref168) {
    let left = _ref168.left,
      top = _ref168.top,
      right = _ref168.right,
      bottom = _ref168.bottom;
    return { left, top: -bottom, right, bottom: -top };
  }
  function floorSeams(boxes) {
    const region = regionOf(boxes);
    const byTop = groupBy(boxes, (box) => box.top);
    let count = 0;
    region.forEach((band, index) => {
      var _a;
      const above = edgesAbove(region, index);
      const seen = dictionary();
      const visit = (x) => {
        if (seen[x] || solidSides(band.edges, x) < 2 || solidSides(above, x) > 0) return;
        seen[x] = true;
        count++;
      };
      (_a = byTop[band.top]) == null
        ? void 0
        : _a.forEach((box) => {
            visit(box.left);
            visit(box.right);
          });
    });
    return count;
  }
  function solidSides(edges, x) {
    let low = 0;
    for (let high = edges.length; low < high;) {
      const middle = (low + high) >> 1;
      if (edges[middle] < x) low = middle + 1;
      else high = middle;
    }
    return edges[low] === x ? 1 : 2 * (low % 2);
  }

  // src/core/rules/wording.ts
  function describeRule(_ref169) {
    let clauses = _ref169.clauses;
    return clauses.map(describeClause).join(", and ");
  }
  function describeClause(clause) {
    const isEmpty = (_ref170) => {
      let kind = _ref170.kind,
        not = _ref170.not;
      return kind === "empty" && !not;
    };
    const traits = clause
      .filter((each) => !isEmpty(each) && (each.kind !== "all" || each.not))
      .map(describeCondition);
    const noun = clause.some(isEmpty)
      ? "unpainted cells"
      : traits.length > 0
        ? "tiles"
        : "all tiles";
    return `${noun} ${listed(traits)}`.trim();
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
        return `${having} collision shapes`;
      case "class":
        return `${not ? "not " : ""}of class "${condition.name}"`;
      default: {
        const value = condition.value === void 0 ? "" : ` = ${condition.value}`;
        const place = condition.kind === "layer" ? "on a layer " : "";
        return `${place}${having} "${condition.name}"${value}`;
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
      `${describeCounts(plan)} from ${describeSources(plan)} (solid: ${solid})${describeChoice(plan)}`,
    ];
    parts.push(...methodNotes(plan), ...sourceNotes(plan));
    if (cells + objects > 0) {
      plan.unusedNames.forEach((name) => parts.push(`no solid tile has "${name}"`));
    }
    return parts.join("; ");
  }
  function methodNotes(_ref171) {
    let colliders = _ref171.colliders,
      isStaggered = _ref171.isStaggered,
      settings = _ref171.settings;
    const merge = settings.merge,
      slopes2 = settings.slopes,
      wallThickness = settings.wallThickness;
    if (!isStaggered) {
      const hasSlopes = colliders.some((_ref172) => {
        let figure = _ref172.figure,
          material = _ref172.material;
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
    return effects.length > 0 ? [`${cause}, so ${effects.join(" and ")}`] : [];
  }
  function describeSources(_ref173) {
    let _ref173$tally = _ref173.tally,
      cells = _ref173$tally.cells,
      objects = _ref173$tally.objects;
    const tiles = cells > 0 || objects === 0 ? [counted(cells, "tile")] : [];
    return listed(tiles.concat(objects > 0 ? [counted(objects, "object")] : []));
  }
  function describeChoice(_ref174) {
    let level = _ref174.level,
      choice2 = _ref174.choice,
      settings = _ref174.settings;
    const taken =
      choice2.solid.length > 0 && choice2.solid.every(isDrawn) && !settings.sensor
        ? "the shapes as drawn"
        : describeRule(choice2.rule);
    return level.layers.length > 0 ? `: on ${namesOf(level.layers)}, ${taken}` : "";
  }
  function sourceNotes(_ref175) {
    let tally = _ref175.tally,
      level = _ref175.level,
      settings = _ref175.settings;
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
        `whole cells for ${counted(plain2, "tile")} with no collision shape`,
      settings.bridges !== "" && `cleared under ${counted(bridges2, "bridge tile")}`,
      level.cuts.length > 0 && `cut out ${namesOf(level.cuts)}`,
      isPartly && idle.length > 0 && `nothing on ${namesOf(idle)} is solid`,
      isPartly && otherObjects > 0 && `the rule leaves out ${counted(otherObjects, "object")}`,
      skipped > 0 && `skipped ${counted(skipped, "shape")} (points, text or no area)`,
    ].filter((note) => note !== false);
  }
  function namesOf(layers) {
    const names = layers.map((_ref176) => {
      let name = _ref176.name;
      return quoted(name);
    });
    const more = names.length - 3;
    return listed(more > 1 ? names.slice(0, 3).concat(counted(more, "more layer")) : names);
  }
  function describeCounts(_ref177) {
    let colliders = _ref177.colliders;
    const counts = { rectangle: 0, outline: 0, "other shape": 0 };
    colliders.forEach((_ref178) => {
      let figure = _ref178.figure;
      if (isUpright(figure)) counts.rectangle++;
      else counts[isLoop(figure) ? "outline" : "other shape"]++;
    });
    const kinds = Object.entries(counts)
      .filter((_ref179) => {
        let count = _ref179[1];
        return count > 0;
      })
      .map((_ref180) => {
        let noun = _ref180[0],
          count = _ref180[1];
        return counted(count, noun);
      });
    return listed(kinds) || "no colliders";
  }
  function seamsOf(_ref181) {
    let colliders = _ref181.colliders;
    const rectangles = colliders
      .map((_ref182) => {
        let figure = _ref182.figure;
        return figure;
      })
      .filter(isUpright);
    return countSeams(rectangles.map(boxOf));
  }
  function isLoop(_ref183) {
    let shape = _ref183.shape,
      points = _ref183.points;
    return (
      shape === "polyline" && points[points.length - 1].x === 0 && points[points.length - 1].y === 0
    );
  }

  // src/core/rules/verdicts.ts
  function verdictOn(piece) {
    const clues = cluesOf(piece);
    const decider = clues.find((_ref184) => {
      let meaning = _ref184.meaning;
      return meaning !== "bridge" && meaning !== "unclear";
    });
    const isSolid =
      (decider == null ? void 0 : decider.meaning) === "solid" ||
      (decider == null ? void 0 : decider.meaning) === "oneWay";
    const isWall =
      isSolid &&
      !clues.some((_ref185) => {
        let meaning = _ref185.meaning;
        return meaning === "oneWay";
      });
    const sensor2 = isWall
      ? void 0
      : clues.find((_ref186) => {
          let meaning = _ref186.meaning;
          return meaning === "sensor";
        });
    return { piece, clues, decider, isSolid, sensor: sensor2 };
  }
  function solidRule(verdicts, base) {
    const reasons = verdicts.filter((_ref187) => {
      let isSolid = _ref187.isSolid;
      return isSolid;
    });
    const others = verdicts.filter((_ref188) => {
      let isSolid = _ref188.isSolid;
      return !isSolid;
    });
    return coveringRule(
      base,
      reasons,
      (_ref189) => {
        let decider = _ref189.decider;
        return decider;
      },
      others,
    );
  }
  function sensorRule(verdicts) {
    const sensors = verdicts.filter((_ref190) => {
      let sensor2 = _ref190.sensor;
      return sensor2;
    });
    const others = verdicts.filter((_ref191) => {
      let sensor2 = _ref191.sensor;
      return !sensor2;
    });
    return sensors.length > 0
      ? coveringRule(
          void 0,
          sensors,
          (_ref192) => {
            let sensor2 = _ref192.sensor;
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
          .filter((_ref193) => {
            let piece = _ref193.piece;
            return hasTerm(term, piece);
          })
          .map((_ref194) => {
            let decider = _ref194.decider;
            return decider;
          }),
      ).map((each) => __spreadProps(__spreadValues({}, each), { not: true }));
      return term.kind === "all" && exceptions.length > 0 ? exceptions : [term, ...exceptions];
    };
    const rule2 = ruleOf(base ? [clauseFor(base)] : []);
    distinctTerms(wanted.map(reasonOf)).forEach((term) => {
      const isNeeded = wanted.some((_ref195) => {
        let piece = _ref195.piece;
        return hasTerm(term, piece) && !matches(rule2, piece);
      });
      if (isNeeded) rule2.clauses.push(clauseFor(term));
    });
    return rule2;
  }
  function distinctTerms(clues) {
    const terms = [];
    const spellings = [];
    unique(clues).forEach((clue) => {
      const spelling = clue ? formatCondition(clue.term).toLowerCase() : "";
      if (!clue || spellings.includes(spelling)) return;
      spellings.push(spelling);
      terms.push(clue.term);
    });
    return terms;
  }

  // src/core/rules/candidates.ts
  var MAX_VALUES = 12;
  function candidateRules(pieces, first) {
    if (first === void 0) {
      first = [];
    }
    const verdicts = pieces
      .filter((_ref196) => {
        let isEmpty = _ref196.isEmpty;
        return !isEmpty;
      })
      .map(verdictOn);
    const solid = verdicts
      .filter((_ref197) => {
        let isSolid = _ref197.isSolid;
        return isSolid;
      })
      .map((_ref198) => {
        let decider = _ref198.decider;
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
      terms.map((term) => single(__spreadProps(__spreadValues({}, term), { not: true }))),
    );
    const seen = dictionary();
    const candidates = [];
    rules.forEach((rule2) => {
      const takes = pieces.map((piece) => matches(rule2, piece));
      const count = countOf(pieces.filter((_, i) => takes[i]));
      if (count === 0 || seen[takes.join()]) return;
      seen[takes.join()] = true;
      candidates.push({ rule: formatRule(rule2), words: describeRule(rule2), count });
    });
    return candidates;
  }
  function termsOn(pieces) {
    const byName = dictionary();
    const add = (name, value, term) => {
      var _a, _b, _c, _d;
      (_d = (_b = (_a = byName[name]) != null ? _a : (byName[name] = dictionary()))[
        (_c = `=${comparable(value)}`)
      ]) != null
        ? _d
        : (_b[_c] = term);
    };
    pieces.forEach((_ref199) => {
      let classNames = _ref199.classNames,
        properties = _ref199.properties;
      classNames.forEach((name) => add("class", name, { kind: "class", name }));
      withMembers(properties).forEach((each) => {
        const name = each.name,
          text = each.text;
        if (each.members || plain(name).startsWith(PREFIX)) return;
        const isFlag = ["", "true", "false"].includes(plain(text));
        const value = isFlag ? (isTrue(each) ? void 0 : "false") : text.trim();
        add(`property:${plain(name)}`, value != null ? value : "true", {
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
      pieces.map((_ref200) => {
        let cells = _ref200.cells;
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
      flatMap(layers, (_ref201) => {
        let patches = _ref201.patches;
        return patches.map((_ref202) => {
          let cells = _ref202.cells;
          return cells;
        });
      }),
    );
  }
  function extentOf(_ref203) {
    let size = _ref203.size,
      layers = _ref203.layers;
    if (size) return { left: 0, top: 0, right: size.width, bottom: size.height };
    return boundsOf(stack(paintOf(layers)));
  }
  function hemsIn(marked, plain2, level) {
    const walls2 = cellsOf(marked);
    const floor = subtract(cellsOf(plain2), walls2);
    const grown = stack(floor).map((_ref204) => {
      let left = _ref204.left,
        top = _ref204.top,
        right = _ref204.right,
        bottom = _ref204.bottom;
      return { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    });
    const around = regionOf(grown);
    const againstWalls = areaOf(around) - areaOf(subtract(around, walls2));
    const unpainted = subtract(around, paintOf(level.layers));
    const outside = subtract(unpainted, regionOf([extentOf(level)]));
    const isOneRow = extentOf(level).bottom - extentOf(level).top < 2;
    return !isOneRow && areaOf(unpainted) - areaOf(outside) <= againstWalls / 2;
  }
  function buildOf(_ref205) {
    let shapes = _ref205.shapes,
      tile = _ref205.tile;
    var _a, _b;
    const _ref206 = (_b = (_a = tile.collision) == null ? void 0 : _a.image) != null ? _b : {},
      _ref206$width = _ref206.width,
      width = _ref206$width === void 0 ? 0 : _ref206$width,
      _ref206$height = _ref206.height,
      height = _ref206$height === void 0 ? 0 : _ref206$height;
    const _boundsOf = boundsOf(shapes.map(boundsOfFigure)),
      left = _boundsOf.left,
      top = _boundsOf.top,
      right = _boundsOf.right,
      bottom = _boundsOf.bottom;
    if (right - left < 0.9 * width) return "prop";
    const isBox2 = shapes.length === 1 && shapes[0].shape === "rectangle";
    return isBox2 && bottom - top >= 0.9 * height ? "block" : "ground";
  }

  // src/core/rules/auto.ts
  var ALL = { kind: "all" };
  var SHAPES3 = { kind: "shapes" };
  function guessRule(verdicts, level) {
    const reading = readUnmarked(
      verdicts.filter((_ref207) => {
        let piece = _ref207.piece;
        return !isDrawn(piece);
      }),
      level,
    );
    return __spreadProps(__spreadValues({}, reading), { rule: solidRule(verdicts, reading.base) });
  }
  function readUnmarked(verdicts, level) {
    const piecesWith = (test) =>
      verdicts.filter(test).map((_ref208) => {
        let piece = _ref208.piece;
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
      return piecesWith((_ref209) => {
        let clues = _ref209.clues;
        return clues.some((_ref210) => {
          let meaning = _ref210.meaning,
            rank2 = _ref210.rank;
          return meaning === "solid" && ranks.includes(rank2);
        });
      });
    };
    const unmarked = piecesWith((_ref211) => {
      let decider = _ref211.decider;
      return !decider;
    });
    const shaped = unmarked.filter((_ref212) => {
      let shapes = _ref212.shapes;
      return shapes.length > 0;
    });
    const plain2 = unmarked.filter((_ref213) => {
      let shapes = _ref213.shapes;
      return shapes.length === 0;
    });
    const tilesIn = (pieces) => counted(countOf(pieces), "tile");
    if (solidBy("solid flag", "layer").length > 0) {
      const isSplit =
        verdicts.some((_ref214) => {
          let decider = _ref214.decider;
          return decider == null ? void 0 : decider.isPermission;
        }) && unmarked.length > 0;
      if (isSplit) return { doubt: `Left out ${tilesIn(unmarked)} that lack the others' flag.` };
      return countOf(shaped) >= FEW_TILES
        ? { doubt: `Left out ${tilesIn(shaped)} that have collision shapes but no flag.` }
        : {};
    }
    const withShapes = shaped.length > 0 ? SHAPES3 : void 0;
    if (solidBy("solid kind").length > 0) return { base: withShapes };
    if (
      verdicts.some((_ref215) => {
        let decider = _ref215.decider;
        return decider == null ? void 0 : decider.isPermission;
      })
    )
      return { base: ALL };
    if (
      level.layers.every((_ref216) => {
        let name = _ref216.name;
        return isCollisionName(name);
      })
    )
      return { base: ALL };
    const walls2 = solidBy("likely kind", "faint");
    if (plain2.length === 0) return { base: walls2.length > 0 ? withShapes : ALL };
    if (walls2.length + shaped.length === 0) return { base: ALL };
    const marked = piecesWith((_ref217) => {
      let piece = _ref217.piece,
        isSolid = _ref217.isSolid;
      return isSolid || shaped.includes(piece);
    });
    const share = countOf(marked) / (countOf(marked) + countOf(plain2));
    const onlyMarked = { base: withShapes };
    const isPainted = plain2.some((_ref218) => {
      let object = _ref218.object;
      return !object;
    });
    if (countOf(marked) + countOf(plain2) < FEW_TILES) return { base: ALL };
    if (isPainted && hemsIn(marked, plain2, level)) return onlyMarked;
    const lack = shaped.length > 0 ? "no collision shape" : "no sign of being a wall";
    const leftOut = __spreadProps(__spreadValues({}, onlyMarked), {
      doubt: `Left out ${tilesIn(plain2)} with ${lack}.`,
    });
    const filled = { base: ALL, doubt: `Took ${tilesIn(plain2)} with ${lack} for solid.` };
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
  function shapeToImage(shape, _ref219) {
    let image = _ref219.image,
      isometricGrid = _ref219.isometricGrid;
    if (!isometricGrid) return chain(rotating(shape.rotation), moving(shape.x, shape.y));
    const width = isometricGrid.width,
      height = isometricGrid.height;
    const project = linear(width / height / 2, -width / height / 2, 0.5, 0.5);
    const _transform = transform(project, shape),
      x = _transform.x,
      y = _transform.y;
    return chain(
      project,
      rotating(shape.rotation),
      moving(x + width / 2, y + image.height - height),
    );
  }
  function imageToAnchor(_ref220, flips, grid) {
    let image = _ref220.image,
      drawingOffset = _ref220.drawingOffset,
      fit = _ref220.fit;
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
    return snapAll(xs, cell.width).map((x, i) => ({ x, y: snappedYs[i] }));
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
    const placeOf = (shape) => placement(shape, collision, flips, options.grid);
    return stampOfShapes(collision.shapes, placeOf, options);
  }
  function stampOfShapes(shapes, placeOf, options) {
    const stamp = { boxes: [], freeforms: [] };
    shapes.filter(canCollide).forEach((shape) => addShape(stamp, shape, placeOf(shape), options));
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
      const bands = slabsInside(ring).map((_ref221) => {
        let top = _ref221.top,
          bottom = _ref221.bottom,
          upper = _ref221.upper;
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
      const offset = offsetOf(layer, level);
      const ofCells = flatMap(layer.patches, (_ref222) => {
        let cells = _ref222.cells,
          tile = _ref222.tile,
          flips = _ref222.flips;
        const where = { layer, offset, cells, count: areaOf(cells), flips };
        return traitsOf(tile, layer.tags).map((traits) =>
          __spreadValues(__spreadValues({}, traits), where),
        );
      });
      const usable = layer.objects.filter((_ref223) => {
        let figure = _ref223.figure;
        return canCollide(figure);
      });
      const ofObjects = flatMap(usable, (object) => {
        var _a;
        const _ref224 = (_a = object.placed) != null ? _a : {},
          _ref224$tile = _ref224.tile,
          tile = _ref224$tile === void 0 ? PLAIN_TILE : _ref224$tile,
          _ref224$flips = _ref224.flips,
          flips = _ref224$flips === void 0 ? 0 : _ref224$flips;
        const where = { layer, offset, cells: [], count: 1, flips, object };
        return traitsOf(tile, layer.tags, object).map((traits) =>
          __spreadValues(__spreadValues({}, traits), where),
        );
      });
      return ofCells.concat(ofObjects);
    });
  }
  function traitsOf(tile, layerTags, object) {
    var _a, _b;
    const usable =
      (_b = (_a = tile.collision) == null ? void 0 : _a.shapes.filter(canCollide)) != null
        ? _b
        : [];
    const alike = groupBy(usable, tagsKey);
    const sets = unique(
      usable.map((shape) => {
        var _a2;
        return (_a2 = alike[tagsKey(shape)]) != null ? _a2 : [];
      }),
    );
    return (sets.length > 0 ? sets : [[]]).map((shapes) => {
      const owners = shapes.slice(0, 1).concat(object != null ? object : [], tile);
      return {
        classNames: owners
          .map((_ref225) => {
            let className = _ref225.className;
            return className;
          })
          .filter((name) => name !== ""),
        properties: flatMap(owners, (_ref226) => {
          let properties = _ref226.properties;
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
    const layers = level.layers.filter((_ref227) => {
      let kind = _ref227.kind;
      return kind === "tiles";
    });
    if (layers.length === 0) return [];
    const layer = layers[0];
    if (
      layers.some((_ref228) => {
        let offset2 = _ref228.offset;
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
      __spreadProps(__spreadValues({}, traits), {
        isEmpty: true,
        layer,
        offset,
        cells,
        count: areaOf(cells),
        flips: 0,
      }),
    ];
  }
  function offsetOf(_ref229, _ref230) {
    let offset = _ref229.offset;
    let grid = _ref230.grid;
    return transform(screenToObject(grid), offset);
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
    const isDedicated = plan.level.layers.every((_ref231) => {
      let name = _ref231.name;
      return isCollisionName(name);
    });
    const filled = verdicts
      .filter((_ref232) => {
        let piece = _ref232.piece,
          decider = _ref232.decider;
        return (
          (decider == null ? void 0 : decider.meaning) !== "oneWay" && matches(guess.rule, piece)
        );
      })
      .map((_ref233) => {
        let piece = _ref233.piece;
        return piece;
      })
      .filter((_ref234) => {
        let shapes = _ref234.shapes;
        return shapes.length === 0 || !plan.settings.tileShapes;
      });
    const sensors = verdicts
      .filter((_ref235) => {
        let sensor2 = _ref235.sensor;
        return sensor2;
      })
      .map((_ref236) => {
        let piece = _ref236.piece;
        return piece;
      });
    const isByDefault = ((_a = guess.base) == null ? void 0 : _a.kind) === "all";
    const share = coverage(cellsOf(isByDefault ? filled.concat(sensors) : solid), plan.level);
    if (share >= (isByDefault && !isDedicated ? NEARLY_ALL : 1)) {
      const isWhole2 = share === 1 && sensors.length === 0;
      return `${isWhole2 ? "The" : "Nearly the"} whole map came out solid.`;
    }
    const unclear = verdicts.filter((_ref237) => {
      let decider = _ref237.decider;
      return !decider;
    });
    const _termsMeaning = termsMeaning("unclear", unclear),
      puzzle = _termsMeaning[0];
    return (_b = guess.doubt) != null
      ? _b
      : puzzle && `It is not clear what ${puzzle} says about being solid.`;
  }
  function tipsFor(plan) {
    if (plan.settings.sensor || plan.choice.solid.length === 0) return [];
    return flatMap([idleLayers, bridges, slopes, platforms, misnamedWalls], (tips) => tips(plan));
  }
  function idleLayers(_ref238) {
    let choice2 = _ref238.choice,
      level = _ref238.level,
      settings = _ref238.settings,
      tally = _ref238.tally;
    const withSensors = choice2.verdicts
      .filter((_ref239) => {
        let sensor2 = _ref239.sensor;
        return sensor2;
      })
      .map((_ref240) => {
        let piece = _ref240.piece;
        return piece.layer;
      });
    const names = tally.idle
      .filter((layer) => layer.patches.length + layer.objects.length > 0)
      .filter((layer) => !withSensors.includes(layer) && !isBackdrop(layer, level))
      .map((_ref241) => {
        let name = _ref241.name;
        return quoted(name);
      });
    if (names.length === 0) return [];
    return [
      `Nothing on ${listed(names)} is solid under the rule "${settings.solid}". If it should be, give that layer the property "solid" and set solid to auto.`,
    ];
  }
  function bridges(_ref242) {
    let _ref242$choice = _ref242.choice,
      verdicts = _ref242$choice.verdicts,
      rule2 = _ref242$choice.rule,
      level = _ref242.level,
      settings = _ref242.settings;
    const isOver = (_ref243) => {
      let piece = _ref243.piece;
      return piece.layer !== level.layers[0] && !matches(rule2, piece);
    };
    const _ref244 = settings.bridges === "" ? termsMeaning("bridge", verdicts.filter(isOver)) : [],
      term = _ref244[0];
    return term ? [`To let bridges clear what is solid beneath them, set bridges to ${term}.`] : [];
  }
  function solidAs(word, _ref245) {
    let _ref245$choice = _ref245.choice,
      verdicts = _ref245$choice.verdicts,
      rule2 = _ref245$choice.rule;
    return verdicts
      .filter((_ref246) => {
        let piece = _ref246.piece,
          decider = _ref246.decider;
        return (decider == null ? void 0 : decider.word) === word && matches(rule2, piece);
      })
      .map((_ref247) => {
        let piece = _ref247.piece;
        return piece;
      });
  }
  function slopes(plan) {
    const pieces = solidAs("slope", plan).filter((_ref248) => {
      let shapes = _ref248.shapes;
      return shapes.length === 0;
    });
    if (pieces.length === 0 || !plan.settings.tileShapes) return [];
    return [
      `Took whole cells for ${counted(countOf(pieces), "slope tile")}. Draw their shapes in the Tile Collision Editor.`,
    ];
  }
  function platforms(plan) {
    const pieces = solidAs("platform", plan);
    if (pieces.length === 0 || pieces.length >= plan.choice.solid.length) return [];
    return [
      `Took ${counted(countOf(pieces), "platform tile")} for solid on all sides. If one can jump through them, give them the property "oneway".`,
    ];
  }
  function misnamedWalls(_ref249) {
    let _ref249$choice = _ref249.choice,
      verdicts = _ref249$choice.verdicts,
      rule2 = _ref249$choice.rule,
      layers = _ref249.level.layers;
    return flatMap(layers.length > 1 ? layers : [], (layer) => {
      const sense = senseOf(layer.name, "kind");
      const isUnmarkedWall = (_ref250) => {
        let piece = _ref250.piece,
          decider = _ref250.decider;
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
          : `give it the property "${sense.words[0]}" and set solid to auto`;
      return [`The layer ${quoted(layer.name)} became plain walls. If it should not, ${remedy}.`];
    });
  }
  function termsMeaning(meaning, verdicts) {
    const clues = flatMap(verdicts, (each) =>
      each.clues.filter((clue) => clue.meaning === meaning),
    );
    return distinctTerms(clues).map(formatCondition);
  }

  // src/core/plan/relevance.ts
  var identityKey = (tile) => [tile.id, tile.tileset, tagsKey(tile), collisionKey(tile)].join();
  var anyRuleKey = (tile) =>
    traitsOf(tile, [])
      .map((_ref251) => {
        let classNames = _ref251.classNames,
          properties = _ref251.properties,
          shapes = _ref251.shapes;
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
      terms.some((_ref252) => {
        let kind = _ref252.kind;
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
        ? cluesOf(traits).map((_ref253) => {
            let term = _ref253.term;
            return formatCondition(term);
          })
        : [],
      mayBeSolid(traits) && materialKey(materialOf(traits, settings)),
      mayBeSolid(traits) && optsOutOfOneWay(traits),
    ];
    return (tile) => {
      const all = traitsOf(tile, []);
      const hasGeometry = isAuto || (settings.tileShapes && all.some(mayBeSolid));
      return JSON.stringify(all.map(keyOf2)) + (hasGeometry ? collisionKey(tile) : "");
    };
  }
  function collisionKey(_ref254) {
    let collision = _ref254.collision;
    const withoutValues = (name, value) => (name === "value" ? void 0 : value);
    return collision ? JSON.stringify(collision, withoutValues) : "";
  }
  function needsTilesets(_ref255) {
    let solid = _ref255.solid,
      bridges2 = _ref255.bridges,
      groupBy2 = _ref255.groupBy,
      tileShapes = _ref255.tileShapes;
    if (bridges2 !== "") return true;
    return solid !== "empty" && (solid !== "all" || tileShapes || groupBy2.length > 0);
  }

  // src/core/plan/review.ts
  function offerFor(_ref256) {
    let choice2 = _ref256.choice,
      level = _ref256.level,
      settings = _ref256.settings;
    const verdicts = choice2.verdicts,
      stored = choice2.rule;
    if (choice2.guess || settings.solid === "empty") return void 0;
    const rule2 = settings.sensor ? sensorRule(verdicts) : guessRule(verdicts, level).rule;
    if (
      !rule2 ||
      verdicts.every((_ref257) => {
        let piece = _ref257.piece;
        return matches(rule2, piece) === matches(stored, piece);
      })
    ) {
      return void 0;
    }
    const known2 = namesIn(stored);
    return { rule: rule2, news: namesIn(rule2).filter((name) => !known2.includes(name)) };
  }
  function sensorOfferFor(_ref258) {
    let choice2 = _ref258.choice,
      settings = _ref258.settings;
    const verdicts = choice2.verdicts,
      stored = choice2.rule;
    const rule2 = settings.sensor ? void 0 : sensorRule(verdicts);
    const isClash = verdicts.some((_ref259) => {
      let piece = _ref259.piece,
        sensor2 = _ref259.sensor,
        isSolid = _ref259.isSolid;
      return sensor2 && !isSolid && matches(stored, piece);
    });
    return rule2 && !isClash
      ? { rule: rule2, news: namesIn(rule2).map((name) => `sensor ${name}`) }
      : void 0;
  }
  function namesIn(rule2) {
    const nameOf = (condition) =>
      plain(formatCondition(__spreadProps(__spreadValues({}, condition), { not: false }))).replace(
        /=(true|false)$/,
        "",
      );
    return conditionsOf(rule2)
      .filter((condition) => "name" in condition)
      .map(nameOf);
  }

  // src/core/sync/inputs.ts
  function readStored(_ref260) {
    let map = _ref260.map,
      layer = _ref260.layer,
      lost = _ref260.lost;
    const ledger = readLedger(layer);
    if (lost.length > 0) throw lostSources(lost);
    const stored = layer
      ? readSettings(settingProperties(layer), "this layer")
      : __spreadValues(
          __spreadValues({}, readSettings(map.projectProperties, "the project")),
          readSettings(map.properties, "the map"),
        );
    return { ledger, settings: __spreadValues(__spreadValues({}, DEFAULTS), stored) };
  }
  function lostSources(lost) {
    return new Refusal(
      `Its source layer ${lost.join(" and ")} is not in this map. Bring that back; or select this layer together with the right tile layers and run Generate Colliders; or delete this layer.`,
    );
  }
  function refreshesOnSave(_ref261) {
    let layer = _ref261.layer;
    var _a;
    const onSave = settingProperties(layer).filter((_ref262) => {
      let name = _ref262.name;
      return settingCalled(name) === "onSave";
    });
    return (_a = readSettings(onSave, "this layer").onSave) != null ? _a : DEFAULTS.onSave;
  }
  function settingProperties(layer) {
    var _a;
    return ((_a = layer == null ? void 0 : layer.properties) != null ? _a : []).filter(
      (_ref263) => {
        let name = _ref263.name,
          isInherited = _ref263.isInherited;
        return !isInherited && !BOOKKEEPING.includes(withColon(name));
      },
    );
  }
  var NO_CELLS = { patches: [], missingTilesets: [], missingImages: [] };
  var NO_OBJECTS = { objects: [], missingFiles: [] };
  function readLevel(target, keyOf2) {
    const map = target.map,
      layer = target.layer;
    const grid = map.grid;
    if (grid.width < 1 || grid.height < 1) {
      throw new Refusal(
        `The map's tile size is ${grid.width} by ${grid.height}. Set it in Map Properties.`,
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
      return __spreadProps(__spreadValues(__spreadValues({}, cells), objects), {
        name: source.name,
        kind,
        tags: withGroups(source),
        offset,
      });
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
  function checkTilesets(_ref264, settings, ledger) {
    let layers = _ref264.layers,
      cuts = _ref264.cuts;
    const files = unique(flatMap(layers.concat(cuts), (layer) => layer.missingFiles));
    if (files.length > 0) {
      throw new Refusal(
        `The file ${files.join(" and ")} is missing or damaged, and objects that the colliders depend on need it. Restore it, and if the map is open, reopen it.`,
      );
    }
    const missing = unique(flatMap(layers, (layer) => layer.missingTilesets));
    if (missing.length === 0) return;
    const hadOneWay = ledger.entries.some((_ref265) => {
      let look = _ref265.look;
      return oneWayFlag(materialOfLook(look).properties);
    });
    if (!needsTilesets(settings) && !hadOneWay) return;
    throw new Refusal(
      `The tileset ${missing.join(" and ")} is missing or damaged, and the colliders depend on it. Restore the file, and if the map is open, reopen it.`,
    );
  }

  // src/core/sync/advice.ts
  var MAX_CANDIDATES = 3;
  function adviseOn(target, plan, stored, _ref266, reviews) {
    let origin = _ref266.origin;
    var _a;
    const settings = plan.settings,
      choice2 = plan.choice;
    const isNew = !target.layer;
    const noted = (_a = origin == null ? void 0 : origin.noted) != null ? _a : [];
    const review = reviews || isNew ? reviewRule(target, plan, noted) : { advice: [], noted };
    const isRuleSet = isNew || choice2.guess !== void 0 || settings.solid !== stored.solid;
    const isEngineSet = isNew || settings.engine !== stored.engine;
    const advice = [
      ...(isRuleSet ? [] : review.advice),
      ...(choice2.guess ? adviceOnGuess(target, plan) : []),
      ...(choice2.guess || isNew || target.joined.length > 0 ? tipsFor(plan) : []),
      ...(isEngineSet && !settings.sensor ? doublesWarnings(settings.engine, choice2.solid) : []),
      ...target.lostCuts.map(
        (name) =>
          `The layer ${name} is not in this map, so it is no longer cut out of the colliders.`,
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
            `The layer ${quoted(pathOf(likelier))} looks more like what is solid. To use that instead, delete this layer, and generate from that one.`,
          ]
        : []),
      ...(doubt ? [`${doubt} ${otherRules(target, plan)}`] : []),
    ];
  }
  function otherRules(target, _ref267) {
    let choice2 = _ref267.choice,
      settings = _ref267.settings;
    const taken = countOf(choice2.solid);
    const others = candidatesFor(readLevel(target, anyRuleKey))
      .filter((_ref268) => {
        let rule2 = _ref268.rule,
          count = _ref268.count;
        return rule2 !== settings.solid && (count !== taken || rule2 === "empty");
      })
      .slice(0, MAX_CANDIDATES)
      .map((_ref269) => {
        let rule2 = _ref269.rule,
          words = _ref269.words,
          count = _ref269.count;
        return `${rule2} (${words}: ${withCommas(count)})`;
      });
    return others.length > 0
      ? `If that is wrong, set solid to ${listed(others, "or")}.`
      : 'If that is wrong, give the solid tiles the property "collides" and set solid to auto, or use another layer.';
  }
  function likelierSource(target, _ref270) {
    let choice2 = _ref270.choice,
      level = _ref270.level;
    var _a, _b, _c;
    const map = target.map;
    const isMarked = (_ref271) => {
      let name = _ref271.name,
        properties = _ref271.properties;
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
    const isWalls = (_ref272) => {
      let name = _ref272.name;
      var _a2;
      return ((_a2 = senseOf(name, "kind")) == null ? void 0 : _a2.meaning) === "solid";
    };
    const own = layersOf(target);
    const isDeliberate = own.some((each) => isMarked(each) || isWalls(each) || !isTileLayer(each));
    if (
      ((_b = (_a = choice2.guess) == null ? void 0 : _a.base) == null ? void 0 : _b.kind) !==
        "all" ||
      isDeliberate
    )
      return void 0;
    const used = flatMap(allTargets(map).concat(target), (each) =>
      layersOf(each).concat(each.cuts),
    );
    const free2 = map.layers.filter((layer) => isTileLayer(layer) && !used.includes(layer));
    const isScenery = level.layers.every((layer) => isBackdrop(layer, level));
    return (_c = free2.find(isMarked)) != null ? _c : isScenery ? free2.find(isWalls) : void 0;
  }
  function reviewRule(target, plan, noted) {
    var _a, _b;
    const pieces = plan.choice.verdicts.map((_ref273) => {
      let piece = _ref273.piece;
      return piece;
    });
    const describe2 = (_ref274) => {
      let rule2 = _ref274.rule;
      return `${describeRule(rule2)}: ${withCommas(countOf(pieces.filter((piece) => matches(rule2, piece))))}`;
    };
    const isNews = (offer2) => {
      var _a2;
      return (_a2 = offer2 == null ? void 0 : offer2.news.some((name) => !noted.includes(name))) !=
        null
        ? _a2
        : false;
    };
    const _ref275 = [offerFor(plan), sensorOfferFor(plan)],
      offer = _ref275[0],
      sensors = _ref275[1];
    const warnings = [];
    if (isNews(offer)) {
      warnings.push(
        `The tiles have marks that the rule "${plan.settings.solid}" ignores. To follow them, set solid to auto, or to ${formatRule(offer.rule)} (${describe2(offer)}).`,
      );
    } else if (isNews(sensors) && !hasSensorLayer(target)) {
      warnings.push(
        `Some tiles look like things to touch (${describe2(sensors)}). To get a layer of sensors for them, set solid to auto.`,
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
  function summaryOf(update) {
    const target = update.target,
      plan = update.plan,
      changes = update.changes;
    if (makesNoLayer(update)) {
      const names = target.sources
        .map((_ref276) => {
          let name = _ref276.name;
          return `"${name}"`;
        })
        .join(", ");
      const remedy =
        plan.choice.verdicts.length > 0 && plan.choice.solid.length === 0
          ? otherRules(target, plan)
          : "Paint some, or pick another layer or rule.";
      return `Found no solid tiles on ${names} (solid: ${plan.settings.solid}), so no layer was made. ${remedy}`;
    }
    const parts = [`${target.name}: ${describePlan(plan)}`];
    target.joined.forEach((_ref277) => {
      let name = _ref277.name;
      return parts.push(`now made from "${name}" too`);
    });
    if (changes.replaced > 0) {
      parts.push(`replaced ${counted(changes.replaced, "collider")} edited by hand`);
    }
    return parts.join("; ");
  }
  function makesNoLayer(_ref278) {
    let target = _ref278.target,
      plan = _ref278.plan;
    return !target.layer && plan.colliders.length === 0;
  }
  function warningsOf(_ref279, remedies) {
    let plan = _ref279.plan,
      changes = _ref279.changes,
      advice = _ref279.advice;
    const texts = plan.warnings.concat(advice);
    return diffWarnings(changes, remedies).concat(texts.map((text) => ({ text })));
  }
  function failureOf(_ref280, cause) {
    let layer = _ref280.layer,
      name = _ref280.name;
    return `${layer ? `"${name}" was left as it is.` : "No colliders were made."} ${cause}`;
  }
  function slowdownOf(updates) {
    const work = updates.reduce((sum, _ref281) => {
      let edit = _ref281.edit;
      return sum + Math.max(edit.add.length + edit.restyle.length, edit.remove.length);
    }, 0);
    if (work <= MANY_OBJECTS) return void 0;
    return `This changes ${withCommas(work)} objects, which can slow Tiled down for a long time.`;
  }

  // src/core/ownership/lines.ts
  var NEAR = 0.05;
  function roomsOf(colliders) {
    return colliders
      .filter((_ref282) => {
        let figure = _ref282.figure;
        return figure.shape === "polyline";
      })
      .map((_ref283) => {
        let figure = _ref283.figure;
        return toPath(figure);
      })
      .filter((_ref284) => {
        let isOpen = _ref284.isOpen,
          isSolid = _ref284.isSolid;
        return !isOpen && !isSolid;
      })
      .map((_ref285) => {
        let points = _ref285.points;
        return points;
      });
  }
  function linesMeet(first, second, rooms) {
    const _ref286 = [toPath(first), toPath(second)],
      a = _ref286[0],
      b = _ref286[1];
    const _ref287 = [edgesOf2(a), edgesOf2(b)],
      edgesA = _ref287[0],
      edgesB = _ref287[1];
    const eitherWay = a.isOpen || b.isOpen;
    const edgesMeet = touching(edgesA.map(boundsOfPoints), edgesB.map(boundsOfPoints)).some(
      (near, i) =>
        near.some(
          (j) => crosses(edgesA[i], edgesB[j]) || runsAlong(edgesA[i], edgesB[j], eitherWay),
        ),
    );
    return edgesMeet || liesIn(a, b, rooms) || liesIn(b, a, rooms);
  }
  function toPath(figure) {
    const path = pathOfFigure(figure);
    const points = figure.shape === "polyline" ? path : path.concat(path[0]);
    const last = points[points.length - 1];
    const isOpen = last.x !== points[0].x || last.y !== points[0].y;
    return { points, isOpen, isSolid: !isOpen && signedArea(points) > 0 };
  }
  function edgesOf2(_ref288) {
    let points = _ref288.points;
    return points.slice(1).map((to, i) => [points[i], to]);
  }
  function distance(_ref289, point) {
    let from = _ref289[0],
      to = _ref289[1];
    return turn(from, to, point) / lengthOf([from, to]);
  }
  function lengthOf(_ref290) {
    let from = _ref290[0],
      to = _ref290[1];
    return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  }
  function crosses(a, b) {
    const straddles = (edge, _ref291) => {
      let from = _ref291[0],
        to = _ref291[1];
      const ends = [distance(edge, from), distance(edge, to)];
      return Math.min(...ends) < -NEAR && Math.max(...ends) > NEAR;
    };
    return straddles(a, b) && straddles(b, a);
  }
  function runsAlong(a, b, eitherWay) {
    if (!b.every((point) => Math.abs(distance(a, point)) <= NEAR)) return false;
    const from = a[0],
      to = a[1];
    const length = lengthOf(a);
    const _b$map = b.map((_ref292) => {
        let x = _ref292.x,
          y = _ref292.y;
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
  function justRightOf(_ref293) {
    let from = _ref293[0],
      to = _ref293[1];
    const share = NEAR / lengthOf([from, to]);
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
    const isThick = (_ref294) => {
      let left = _ref294.left,
        top = _ref294.top,
        right = _ref294.right,
        bottom = _ref294.bottom;
      return (
        right - left >= Math.min(THIN, box.right - box.left) / 2 &&
        bottom - top >= Math.min(THIN, box.bottom - box.top) / 2
      );
    };
    const common = commonBox(box, hole);
    if (!isThick(common)) return void 0;
    const strips = [
      __spreadProps(__spreadValues({}, box), { bottom: common.top }),
      __spreadProps(__spreadValues({}, common), { left: box.left, right: common.left }),
      __spreadProps(__spreadValues({}, common), { left: common.right, right: box.right }),
      __spreadProps(__spreadValues({}, box), { top: common.bottom }),
    ];
    return { pieces: strips.filter(isThick).map(rectangleFigure), isIncomplete: false };
  }
  function splitByRing(ring, hole) {
    const outside = [];
    let inside = ring;
    hole.forEach((from, i) => {
      const to = hole[(i + 1) % hole.length];
      if (from.x === to.x && from.y === to.y) return;
      outside.push(rightOf(inside, to, from));
      inside = rightOf(inside, from, to);
    });
    return { outside, inside };
  }
  function rightOf(ring, from, to) {
    return flatMap(
      ring.map((a, i) => [a, ring[(i + 1) % ring.length]]),
      (_ref295) => {
        let a = _ref295[0],
          b = _ref295[1];
        const _ref296 = [turn(from, to, a), turn(from, to, b)],
          sideA = _ref296[0],
          sideB = _ref296[1];
        const share = sideA / (sideA - sideB);
        const crossing = { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
        return (sideA >= 0 ? [a] : []).concat(sideA * sideB < 0 ? [crossing] : []);
      },
    );
  }
  function thicknessOf(ring) {
    if (ring.length < 3) return 0;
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
      ring.every((_ref297) => {
        let x = _ref297.x,
          y = _ref297.y;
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
    const isResized = growth.x !== 0 || growth.y !== 0;
    if (ledger.entries.length + ledger.holes.length === 0) return [NO_SHIFT];
    if (!isResized && hasUnmovedObject(state)) return [NO_SHIFT];
    const measure = misfitMeasure(planned, state);
    const misfit = (shift) => measure(shift).area;
    const best = (shifts) => {
      const least = Math.min(...shifts.map(misfit));
      return shifts.filter((shift) => misfit(shift) === least);
    };
    const fitsGrowth = (_ref298) => {
      let x = _ref298.x,
        y = _ref298.y;
      return isWithin(x, growth.x) && isWithin(y, growth.y);
    };
    const votes = byFrequency(objectShifts(state), step);
    if (votes.length > 0) {
      const most = votes[0].length;
      const _best = best(
          votes
            .filter((_ref299) => {
              let length = _ref299.length;
              return length === most;
            })
            .map((_ref300) => {
              let shift = _ref300[0];
              return shift;
            }),
        ),
        likeliest = _best[0];
      const isExplained = isResized && (most > 1 || fitsGrowth(likeliest));
      if (isExplained && (misfit(likeliest) === 0 || misfit(NO_SHIFT) > 0)) return [likeliest];
      return best([NO_SHIFT, likeliest]).slice(0, 1);
    }
    const corners = [NO_SHIFT, growth].concat(cornerShifts(planned, state));
    const byTiles = byFrequency(corners, step).map((_ref301) => {
      let shift = _ref301[0];
      return shift;
    });
    const explained = byTiles.filter(fitsGrowth);
    const exact = [NO_SHIFT, ...explained, ...byTiles].find((shift) => misfit(shift) === 0);
    if (exact) return isResized || exact === NO_SHIFT ? [exact] : [exact, NO_SHIFT];
    return isResized && explained.length > 0 ? best(explained) : [NO_SHIFT];
  }
  function resembles(planned, state) {
    const _misfitMeasure = misfitMeasure(planned, state)(findShifts(planned, state)[0]),
      area = _misfitMeasure.area,
      total = _misfitMeasure.total;
    return 3 * area < total;
  }
  function shiftBetween(from, to) {
    if (shapeKey(from) !== shapeKey(to)) return void 0;
    return { x: tidy(to.x - from.x), y: tidy(to.y - from.y) };
  }
  function hasUnmovedObject(_ref302) {
    let objects = _ref302.objects,
      keys = _ref302.keys,
      ledger = _ref302.ledger;
    const isListed = (i) =>
      ledger.entries.some((_ref303) => {
        let id = _ref303.id,
          key = _ref303.key;
        return id === objects[i].id && key === keys[i];
      });
    return objects.slice(0, SAMPLE).some((_, i) => isListed(i));
  }
  function objectShifts(_ref304) {
    let objects = _ref304.objects,
      ledger = _ref304.ledger,
      cell = _ref304.cell;
    const byId = groupBy(objects, (_ref305) => {
      let id = _ref305.id;
      return id;
    });
    const figureOf2 = (_ref306) => {
      let key = _ref306.key;
      return figureOfKey(key, cell);
    };
    const listed2 = ledger.entries.filter((_ref307) => {
      let id = _ref307.id;
      return byId[id];
    });
    const pairs =
      listed2.length > 0
        ? listed2.slice(0, SAMPLE * SAMPLE).map((entry2) => {
            var _a;
            return [figureOf2(entry2), (_a = byId[entry2.id]) == null ? void 0 : _a[0].figure];
          })
        : flatMap(ledger.entries.slice(0, SAMPLE).map(figureOf2), (from) =>
            objects.slice(0, SAMPLE).map((_ref308) => {
              let figure = _ref308.figure;
              return [from, figure];
            }),
          );
    return flatMap(pairs, (_ref309) => {
      let from = _ref309[0],
        to = _ref309[1];
      const shift = from && to && shiftBetween(from, to);
      return shift ? [{ x: roundedIfNear(shift.x), y: roundedIfNear(shift.y) }] : [];
    });
  }
  function roundedIfNear(value) {
    return Math.abs(value - Math.round(value)) < ROUNDING ? Math.round(value) : value;
  }
  function cornerShifts(planned, state) {
    const now = planned.slice(0, 2 * SAMPLE).map((_ref310) => {
      let figure = _ref310.figure;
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
    const whole = shifts.filter((_ref311) => {
      let x = _ref311.x,
        y = _ref311.y;
      return x % step.width === 0 && y % step.height === 0;
    });
    const groups = Object.values(
      groupBy(whole, (_ref312) => {
        let x = _ref312.x,
          y = _ref312.y;
        return `${x},${y}`;
      }),
    );
    const length = (_ref313) => {
      let _ref313$ = _ref313[0],
        x = _ref313$.x,
        y = _ref313$.y;
      return Math.abs(x) + Math.abs(y);
    };
    return groups
      .sort(
        (a, b) =>
          b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
      )
      .slice(0, MAX_CANDIDATES2);
  }
  function coveredBefore(_ref314) {
    let ledger = _ref314.ledger,
      cell = _ref314.cell;
    const ours = ledger.entries
      .filter((_ref315) => {
        let status = _ref315.status;
        return status === "ours";
      })
      .map((_ref316) => {
        let key = _ref316.key;
        return key;
      });
    return ledger.holes.concat(ours).map((key) => boundsOfFigure(figureOfKey(key, cell)));
  }
  function misfitMeasure(planned, state) {
    const _state$mapSize = state.mapSize,
      width = _state$mapSize.width,
      height = _state$mapSize.height;
    const inMap = (boxes, _ref317) => {
      let x = _ref317.x,
        y = _ref317.y;
      const moved2 = boxes.map((box) => moveBox(box, x, y));
      const kept = state.isInfinite
        ? moved2
        : moved2.map((box) => commonBox(box, { left: 0, top: 0, right: width, bottom: height }));
      return regionOf(
        kept.filter((_ref318) => {
          let left = _ref318.left,
            top = _ref318.top,
            right = _ref318.right,
            bottom = _ref318.bottom;
          return left < right && top < bottom;
        }),
      );
    };
    const before = coveredBefore(state);
    const now = inMap(
      planned.map((_ref319) => {
        let figure = _ref319.figure;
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
      return (_b = known2[(_a = `${shift.x},${shift.y}`)]) != null
        ? _b
        : (known2[_a] = measure(shift));
    };
  }
  function isWithin(shift, growth) {
    return shift >= Math.min(0, growth) && shift <= Math.max(0, growth);
  }

  // src/core/ownership/pairing.ts
  function pairWithEntries(state, entries) {
    const items = state.objects.map((object, index) => ({
      index,
      object,
      key: state.keys[index],
      entry: void 0,
      collider: void 0,
    }));
    let gone = pairUnchanged(items, entries);
    gone = pairBy(
      items,
      gone,
      (_ref320) => {
        let key = _ref320.key;
        return key;
      },
      (_ref321) => {
        let key = _ref321.key;
        return key;
      },
    );
    gone = pairBy(
      items,
      gone,
      (_ref322) => {
        let object = _ref322.object;
        return object.id;
      },
      (_ref323) => {
        let id = _ref323.id;
        return id;
      },
    );
    return { items, gone: state.isCopy ? pairOverlapping(items, gone, state.cell) : gone };
  }
  function pairUnchanged(items, entries) {
    const byId = dictionary();
    items.forEach((item) => {
      var _a, _b;
      return (_b = byId[(_a = item.object.id)]) != null ? _b : (byId[_a] = item);
    });
    return entries.filter((entry2) => {
      const item = byId[entry2.id];
      if (!item || item.entry || item.key !== entry2.key) return true;
      item.entry = entry2;
      return false;
    });
  }
  function pairBy(items, entries, ofItem, ofEntry) {
    if (entries.length === 0) return entries;
    const free2 = groupBy(
      items.filter((_ref324) => {
        let entry2 = _ref324.entry;
        return !entry2;
      }),
      ofItem,
    );
    return entries.filter((entry2) => {
      var _a;
      const item = (_a = free2[ofEntry(entry2)]) == null ? void 0 : _a.shift();
      if (item) item.entry = entry2;
      return !item;
    });
  }
  function pairOverlapping(items, entries, cell) {
    const free2 = items.filter((_ref325) => {
      let entry2 = _ref325.entry;
      return !entry2;
    });
    const places = entries.map((_ref326) => {
      let key = _ref326.key;
      return boundsOfFigure(figureOfKey(key, cell));
    });
    const boxes = free2.map((_ref327) => {
      let object = _ref327.object;
      return boundsOfFigure(object.figure);
    });
    const near = touching(places, boxes);
    return entries.filter((entry2, i) => {
      const found = near[i].find((j) => {
        const _commonBox = commonBox(places[i], boxes[j]),
          left = _commonBox.left,
          top = _commonBox.top,
          right = _commonBox.right,
          bottom = _commonBox.bottom;
        return !free2[j].entry && left < right && top < bottom;
      });
      if (found !== void 0) free2[found].entry = entry2;
      return found === void 0;
    });
  }
  function isChanged(_ref328) {
    let entry2 = _ref328.entry,
      key = _ref328.key;
    return entry2 !== void 0 && entry2.key !== key;
  }
  function excuseMoves(items, _ref329, mapHasMoved) {
    let cell = _ref329.cell,
      mapSize = _ref329.mapSize;
    const shiftOf2 = (_ref330) => {
      let entry2 = _ref330.entry,
        object = _ref330.object;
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
          members.filter((_ref331) => {
            let collider = _ref331.collider;
            return collider;
          }).length >
          members.length ||
          (mapHasMoved &&
            isWholeTurn(shift.x, mapSize.width) &&
            isWholeTurn(shift.y, mapSize.height)));
      members.forEach((item) => {
        if (item.entry && (areAllExcused || item.collider)) {
          item.entry = __spreadProps(__spreadValues({}, item.entry), { key: item.key });
        }
      });
    });
  }

  // src/core/ownership/holes.ts
  function newHoles(items, gone) {
    const changed = flatMap(items.filter(isChanged), (_ref332) => {
      let entry2 = _ref332.entry;
      return entry2 ? [entry2] : [];
    });
    const vacated = gone.concat(changed).filter((_ref333) => {
      let status = _ref333.status;
      return status === "ours";
    });
    if (vacated.length === 0) return [];
    const inUse = groupBy(items, (_ref334) => {
      let key = _ref334.key;
      return key;
    });
    return vacated
      .map((_ref335) => {
        let key = _ref335.key;
        return key;
      })
      .filter((key) => !inUse[key]);
  }
  function liftFilledHoles(holes, items) {
    if (holes.length === 0) return holes;
    const byKey = groupBy(
      items.filter((_ref336) => {
        let entry2 = _ref336.entry;
        return (entry2 == null ? void 0 : entry2.status) !== "ours";
      }),
      (_ref337) => {
        let key = _ref337.key;
        return key;
      },
    );
    return holes.filter((key) => {
      var _a, _b, _c, _d;
      const item = (_a = byKey[key]) == null ? void 0 : _a[0];
      if (!item) return true;
      const look =
        (_d = (_b = item.entry) == null ? void 0 : _b.look) != null
          ? _d
          : lookOf(((_c = item.collider) != null ? _c : item.object).material);
      item.entry = { id: item.object.id, status: "ours", key, look };
      return false;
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
    holes.forEach((key, i) => (indexOfKey[key] = i));
    const isHole = (_ref338) => {
      let figure = _ref338.figure;
      const index = indexOfKey[figureKey(figure, cell)];
      if (index !== void 0) fitted.isHolding[index] = true;
      return index !== void 0;
    };
    const figures = holes.map((key) => figureOfKey(key, cell));
    const others = missing.filter((collider) => !isHole(collider));
    const near = touching(
      others.map((_ref339) => {
        let figure = _ref339.figure;
        return boundsOfFigure(figure);
      }),
      figures.map(boundsOfFigure),
    );
    others.forEach((collider, i) => {
      let pieces = [collider];
      let isIncomplete = false;
      near[i].forEach((hole) => {
        pieces = flatMap(pieces, (piece) => {
          const clipped = clipFigure(piece.figure, figures[hole], rooms);
          if (!clipped) return [piece];
          fitted.isHolding[hole] = true;
          const sturdy = clipped.pieces.filter((_ref340) => {
            let shape = _ref340.shape,
              points = _ref340.points;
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
  function claimsOn(items) {
    const bySlot = groupBy(items, (_ref341) => {
      let object = _ref341.object;
      return slotOf(object.figure);
    });
    return (collider) => {
      const near = bySlot[slotOf(collider.figure)];
      if (!near) return false;
      let best;
      for (let i = 0; i < near.length; i++) {
        const item = near[i];
        if (item.collider || !isSameFigure(item.object.figure, collider.figure)) continue;
        if (!best || rank(item, collider) > rank(best, collider)) best = item;
      }
      if (best) best.collider = collider;
      return best !== void 0;
    };
  }
  function rank(item, _ref342) {
    let material = _ref342.material;
    var _a;
    const entry2 = item.entry,
      object = item.object;
    const isListed = (entry2 == null ? void 0 : entry2.status) === "ours" && !isChanged(item);
    const look =
      (_a = entry2 == null ? void 0 : entry2.look) != null ? _a : lookOf(object.material);
    return 2 * Number(isListed) + Number(look === lookOf(material));
  }

  // src/core/ownership/format-1.ts
  var UPRIGHT = rectangleFigure({ left: 0, top: 0, right: 0, bottom: 0 });
  function upgradeEntries(entries, objects, planned, cell) {
    const byHash = dictionary();
    const byId = groupBy(objects, (_ref343) => {
      let id = _ref343.id;
      return id;
    });
    planned.concat(objects).forEach((_ref344) => {
      let figure = _ref344.figure;
      if (!isUpright(figure)) byHash[hashOf(figure)] = figure;
    });
    return flatMap(entries, (entry2) => {
      var _a;
      const parts = entry2.key.split(",");
      const _parts$map = parts.map(Number),
        x = _parts$map[0],
        y = _parts$map[1],
        width = _parts$map[2],
        height = _parts$map[3];
      const shape =
        parts.length === 4
          ? __spreadProps(__spreadValues({}, UPRIGHT), { width, height })
          : byHash[parts[2]];
      if (shape)
        return [
          __spreadProps(__spreadValues({}, entry2), {
            key: figureKey(__spreadProps(__spreadValues({}, shape), { x, y }), cell),
          }),
        ];
      const edited = (_a = byId[entry2.id]) == null ? void 0 : _a[0];
      return edited
        ? [
            __spreadProps(__spreadValues({}, entry2), {
              status: "edited",
              key: figureKey(edited.figure, cell),
            }),
          ]
        : [];
    });
  }
  function hashOf(_ref345) {
    let shape = _ref345.shape,
      width = _ref345.width,
      height = _ref345.height,
      rotation = _ref345.rotation,
      points = _ref345.points;
    const numbers = points.length > 0 ? [rotation] : [rotation, width, height];
    points.forEach((point) => numbers.push(point.x, point.y));
    const text = shape + numbers.map((value) => Number(value.toPrecision(6))).join();
    let sum = 2166136261;
    for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 16777619);
    return (sum >>> 0).toString(36);
  }

  // src/core/ownership/state.ts
  function readLayerState(map, layer, stored, planned) {
    const _cellSize = cellSize(map.grid),
      width = _cellSize.width,
      height = _cellSize.height;
    const cell = { width, height };
    const objects = layer ? map.readObjects(layer) : [];
    const keys = objects.map((_ref346) => {
      let figure = _ref346.figure;
      return figureKey(figure, cell);
    });
    const others = map.layers.filter((each) => each.kind === "objects" && each !== layer);
    let references;
    return {
      objects,
      keys,
      ledger: withTodaysKeys(stored, objects, keys, planned, cell),
      isCopy:
        stored.origin !== void 0 && stored.origin.layer !== (layer == null ? void 0 : layer.id),
      cell,
      mapSize: { width: map.size.width * width, height: map.size.height * height },
      step: "stagger" in map.grid ? PIXEL : cell,
      isInfinite: map.isInfinite,
      takenIds: objects
        .map((_ref347) => {
          let id = _ref347.id;
          return id;
        })
        .concat(...others.map(map.readObjectIds)),
      isReferredTo: (id) =>
        id in
        (references != null ? references : (references = groupBy(map.readReferences(), Number))),
    };
  }
  function withTodaysKeys(stored, objects, keys, planned, cell) {
    var _a, _b;
    const all = stored.isFormat1
      ? upgradeEntries(stored.entries, objects, planned, cell)
      : stored.entries;
    const entries = all.filter((_ref348, i) => {
      let key = _ref348.key;
      return key === keys[i] || isKey(key);
    });
    const ledger = __spreadProps(__spreadValues({}, stored), {
      entries,
      lostEntries: stored.lostEntries + all.length - entries.length,
    });
    const old = (_b = (_a = stored.origin) == null ? void 0 : _a.cell) != null ? _b : cell;
    if (old.width === cell.width && old.height === cell.height) return ledger;
    return rekeyed(ledger, (key) => figureKey(figureOfKey(key, old), cell));
  }
  function rekeyed(ledger, convert) {
    return __spreadProps(__spreadValues({}, ledger), {
      entries: ledger.entries.map((_ref349) => {
        let id = _ref349.id,
          status = _ref349.status,
          key = _ref349.key,
          look = _ref349.look;
        return { id, status, key: convert(key), look };
      }),
      holes: ledger.holes.map(convert),
    });
  }

  // src/core/ownership/strays.ts
  function findDoubles(unlisted, items) {
    const byKey = groupBy(items, (_ref350) => {
      let key = _ref350.key;
      return key;
    });
    return unlisted.filter((item) => {
      var _a;
      return (_a = byKey[item.key]) == null ? void 0 : _a.some((other) => repeats(item, other));
    });
  }
  function repeats(_ref351, other) {
    let index = _ref351.index,
      object = _ref351.object;
    if (lookOf(other.object.material) !== lookOf(object.material)) return false;
    const isOurs = other.entry !== void 0 || other.collider !== void 0;
    const isSame2 = object.id === other.object.id && object.name === other.object.name;
    return isSame2 ? isOurs || other.index < index : isOurs && object.name === "";
  }
  function findRedundant(unlisted, planned) {
    const suspects = unlisted.filter((_ref352) => {
      let key = _ref352.key;
      return isOnGrid(key);
    });
    if (suspects.length === 0) return [];
    const near = touching(
      suspects.map((_ref353) => {
        let object = _ref353.object;
        return boundsOfFigure(object.figure);
      }),
      planned.map((_ref354) => {
        let figure = _ref354.figure;
        return boundsOfFigure(figure);
      }),
    );
    return suspects.filter((_ref355, i) => {
      let _ref355$object = _ref355.object,
        figure = _ref355$object.figure,
        material = _ref355$object.material;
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
  function judge(items, facts) {
    const verdicts = items.map((item) => verdictOn2(item, facts));
    judgeUnlisted(items, verdicts, facts);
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
    const uses = dictionary();
    facts.state.takenIds.forEach((id) => {
      var _a;
      return (uses[id] = ((_a = uses[id]) != null ? _a : 0) + 1);
    });
    const release = (_ref356) => {
      let id = _ref356.id;
      var _a;
      return (uses[id] = ((_a = uses[id]) != null ? _a : 1) - 1);
    };
    items.forEach((_ref357, i) => {
      let object = _ref357.object;
      return verdicts[i] === "remove" && release(object);
    });
    items.forEach((item, i) => {
      const object = item.object,
        collider = item.collider;
      const verdict = verdicts[i];
      if (verdict === "users") return;
      if (verdict === "remove") {
        result.remove.push(i);
        if (isEdited(item)) result.replaced++;
      } else if (uses[object.id] === 1) {
        keep(item, verdict, facts, result);
      } else if (collider && verdict === "ours" && !hasUsersWork(item)) {
        release(object);
        result.remove.push(i);
        result.add.push(collider);
      } else {
        result.clashes.push(object);
        keep(item, verdict, facts, result);
      }
    });
    return result;
  }
  function verdictOn2(item, _ref358) {
    let state = _ref358.state,
      handEdits = _ref358.handEdits;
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
  function judgeUnlisted(items, verdicts, facts) {
    const planned = facts.planned,
      state = facts.state,
      handEdits = facts.handEdits,
      isDamaged = facts.isDamaged;
    const isFree = (_ref359) => {
      let object = _ref359.object;
      return !state.isReferredTo(object.id);
    };
    const unlisted = items.filter((_ref360, i) => {
      let entry2 = _ref360.entry,
        object = _ref360.object;
      return !entry2 && verdicts[i] === "users" && object.figure.shape !== "other";
    });
    if (unlisted.length === 0 || handEdits === "forget") return;
    const nameless = unlisted.filter((_ref361) => {
      let object = _ref361.object;
      return object.name === "";
    });
    const strays = isDamaged ? nameless : findRedundant(nameless, planned);
    strays.filter(isFree).forEach((_ref362) => {
      let index = _ref362.index;
      return (verdicts[index] = "stray");
    });
    const hasTwinId = (_ref363) => {
      let object = _ref363.object;
      return state.takenIds.indexOf(object.id) !== state.takenIds.lastIndexOf(object.id);
    };
    findDoubles(unlisted, items)
      .filter((item) => isFree(item) || hasTwinId(item))
      .forEach((_ref364) => {
        let index = _ref364.index;
        return (verdicts[index] = "remove");
      });
  }
  function keep(item, status, _ref365, result) {
    let handEdits = _ref365.handEdits;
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
      result[status === "edited" ? "edited" : status === "stray" ? "strays" : "misfits"].push(
        object,
      );
      return;
    }
    const look = lookOf(collider.material);
    const written =
      handEdits === "forget" && object.name === ""
        ? lookOf(object.material)
        : (_b = entry2 == null ? void 0 : entry2.look) != null
          ? _b
          : look;
    const material = restyled(object.material, written, collider.material);
    if (material) result.restyle.push({ index, material });
    result.entries.push({ id: object.id, status, key, look });
    if (!entry2 && handEdits !== "forget") result.adopted++;
  }
  function isEdited(item) {
    var _a;
    const status = (_a = item.entry) == null ? void 0 : _a.status;
    return status === "edited" || (status !== "stray" && isChanged(item));
  }
  function hasUsersWork(_ref366) {
    let object = _ref366.object,
      entry2 = _ref366.entry,
      collider = _ref366.collider;
    var _a;
    const written =
      (_a = entry2 == null ? void 0 : entry2.look) != null
        ? _a
        : collider
          ? lookOf(collider.material)
          : "";
    return object.name !== "" || isCustomised(object.material, written);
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
    const missing = items.length > 0 ? planned.filter((collider) => !claim(collider)) : planned;
    excuseMoves(items, state, hasMoved);
    const old = handEdits === "keep" ? liftFilledHoles(ledger.holes, items) : [];
    const all = handEdits === "keep" ? old.concat(newHoles(items, gone)) : [];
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
    const verdicts = judge(items, { planned, state, handEdits, isDamaged });
    return __spreadProps(__spreadValues({}, verdicts), {
      add: verdicts.add.length > 0 ? add.concat(verdicts.add) : add,
      // A collider that went together with its tiles leaves no hole.
      holes: all.filter((_, i) => i < old.length || isHolding[i]),
      deleted: Math.max(0, isHolding.filter(Boolean).length - verdicts.edited.length),
      withheld,
      mayFillHoles: handEdits === "keep" && add.length > 0 && ledger.lostEntries > verdicts.adopted,
    });
  }
  function movedWithMap(planned, state) {
    const ledger = state.ledger,
      cell = state.cell;
    const shifts = findShifts(planned, state);
    if (
      shifts.every((_ref367) => {
        let x = _ref367.x,
          y = _ref367.y;
        return x === 0 && y === 0;
      })
    )
      return ledger;
    const moved2 = shifts.map((_ref368) => {
      let x = _ref368.x,
        y = _ref368.y;
      return rekeyed(ledger, (key) => figureKey(moveFigure(figureOfKey(key, cell), x, y), cell));
    });
    return __spreadProps(__spreadValues({}, moved2[0]), {
      holes: flatMap(moved2, (_ref369) => {
        let holes = _ref369.holes;
        return holes;
      }),
    });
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
    const isTaken = (_ref370) => {
      let piece = _ref370.piece,
        decider = _ref370.decider,
        isSolid = _ref370.isSolid;
      return matches(rule2, piece) || (isDrawn(piece) && !settings.sensor && (isSolid || !decider));
    };
    const taken = verdicts.filter(isTaken).map((_ref371) => {
      let piece = _ref371.piece;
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
  function groupsOf(pieces, _ref372, settings) {
    let grid = _ref372.grid;
    const groups = [];
    const byKey = dictionary();
    const heightOf = (_ref373) => {
      let cells = _ref373.cells,
        object = _ref373.object,
        offset = _ref373.offset;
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
        const key = isOneWay ? `${kind}${part2.object ? "object" : ""}${heightOf(part2)}` : kind;
        let group = byKey[key];
        if (!group) groups.push((group = byKey[key] = { material, isOneWay, pieces: [] }));
        group.pieces.push(part2);
      });
    });
    return groups;
  }
  function rowsOf(piece) {
    const rows = [];
    piece.cells.forEach((_ref374) => {
      let top = _ref374.top,
        bottom = _ref374.bottom,
        edges = _ref374.edges;
      for (let y = top; y < bottom; y++) {
        rows.push(
          __spreadProps(__spreadValues({}, piece), { cells: [{ top: y, bottom: y + 1, edges }] }),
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
      const from = line[i];
      const at = (share) => ({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
      const stops = [0, ...crossings(from, to, holes), 1];
      let isSameSegment = false;
      stops.slice(1).forEach((stop, j) => {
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
      const _ref375 = [turn(a, b, from), turn(a, b, to)],
        before = _ref375[0],
        after = _ref375[1];
      if (before * after < 0) shares.push(before / (before - after));
    });
    return shares.sort((a, b) => a - b);
  }
  function isInside(_ref376, holes) {
    let x = _ref376.x,
      y = _ref376.y;
    const point = { x: x + NUDGE, y: y + 2 * NUDGE };
    let winding = 0;
    forEachEdge(holes, (a, b) => {
      const down = Number(b.y > point.y) - Number(a.y > point.y);
      if (down * turn(a, b, point) > 0) winding += down;
    });
    return winding > 0;
  }
  function forEachEdge(rings, visit) {
    rings.forEach((ring) => ring.forEach((a, i) => visit(a, ring[(i + 1) % ring.length])));
  }

  // src/core/shapes/cut.ts
  var NOTHING = 0.01;
  function cutterOf(_ref377) {
    let region = _ref377.region,
      freeforms = _ref377.freeforms;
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
      const isUpright2 = slabs.every((_ref378) => {
        let upper = _ref378.upper,
          lower = _ref378.lower;
        return upper.every((x, i) => x === lower[i]);
      });
      if (isUpright2 && hasFigures) boxes.push(...boxesOf(slabs));
      else freeforms.push({ freeform: freeformOf(slabs, hasFigures, tolerance), x: 0, y: 0 });
    };
    const reached = spared === region ? [] : stack(carve(region, spared));
    holesFor(reached, cutter).forEach((holes, i) => {
      const rest = without2([ringOf(reached[i])], holes);
      if (rest) keep2(rest, true);
      else boxes.push(reached[i]);
    });
    const outlines2 = solid.freeforms.map(outlineOf);
    holesFor(outlines2.map(boundsOfLoops), cutter).forEach((holes, i) => {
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
  function holesFor(boxes, _ref379) {
    let region = _ref379.region,
      shapes = _ref379.shapes,
      bounds = _ref379.bounds;
    return touching(boxes, bounds).map((near, i) => {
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
    const widthOf2 = (edges) => edges.reduce((sum, x, i) => (i % 2 === 0 ? sum - x : sum + x), 0);
    return slabs.reduce((sum, _ref380) => {
      let top = _ref380.top,
        bottom = _ref380.bottom,
        upper = _ref380.upper,
        lower = _ref380.lower;
      return sum + ((bottom - top) * (widthOf2(upper) + widthOf2(lower))) / 2;
    }, 0);
  }
  function boxesOf(slabs) {
    return stack(
      slabs.map((_ref381) => {
        let top = _ref381.top,
          bottom = _ref381.bottom,
          upper = _ref381.upper;
        return { top, bottom, edges: upper };
      }),
    )
      .map((box) => moveBox(box, 0, 0))
      .filter((_ref382) => {
        let left = _ref382.left,
          top = _ref382.top,
          right = _ref382.right,
          bottom = _ref382.bottom;
        return left < right && top < bottom;
      });
  }
  function freeformOf(slabs, hasFigures, tolerance) {
    return { loops: traceLoops(slabs), figures: hasFigures ? polygonsOf(slabs, tolerance) : [] };
  }
  function isLine(_ref383) {
    let loops = _ref383.loops,
      figures = _ref383.figures;
    var _a;
    return loops.length === 0 && ((_a = figures[0]) == null ? void 0 : _a.shape) === "polyline";
  }
  function outlineOf(_ref384) {
    let _ref384$freeform = _ref384.freeform,
      loops = _ref384$freeform.loops,
      figures = _ref384$freeform.figures,
      x = _ref384.x,
      y = _ref384.y;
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
  function stampOfObject(_ref385, shapes, options) {
    let figure = _ref385.figure,
      placed = _ref385.placed;
    const toObject = screenToObject(options.grid);
    const turned = chain(rotating(figure.rotation), toObject);
    const exact = __spreadProps(__spreadValues({}, options), { snap: 0 });
    if (!placed) return stampOfShapes([figure], () => chain(inverse(toObject), turned), exact);
    const place = chain(imageToScreen(figure, placed, options.grid), turned);
    const collision = placed.tile.collision;
    if (!collision || shapes.length === 0) {
      const box = __spreadProps(__spreadValues({ x: 0, y: 0 }, placed.image), {
        rotation: 0,
        points: NO_POINTS,
      });
      return stampOfShapes(
        [__spreadProps(__spreadValues({}, box), { shape: "rectangle" })],
        () => place,
        exact,
      );
    }
    const placeOf = (shape) => chain(shapeToImage(shape, collision), place);
    return stampOfShapes(shapes, placeOf, figure.rotation % 90 === 0 ? options : exact);
  }
  function imageToScreen(_ref386, placed, grid) {
    let width = _ref386.width,
      height = _ref386.height;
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
  function anchorOf(_ref387, _ref388) {
    let alignment = _ref387.alignment;
    let orientation = _ref388.orientation;
    const usual = orientation === "isometric" ? "bottom" : "bottomleft";
    const name = alignment === "unspecified" ? usual : alignment;
    const along = (low, high) => (name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5);
    return { x: along("left", "right"), y: along("top", "bottom") };
  }
  function inverse(_ref389) {
    let xx = _ref389.xx,
      xy = _ref389.xy,
      yx = _ref389.yx,
      yy = _ref389.yy;
    const area = xx * yy - xy * yx;
    return linear(yy / area, -xy / area, -yx / area, xx / area);
  }

  // src/core/shapes/staggered.ts
  function staggeredLoops(grid, cells) {
    if (grid.stagger.axis === "y") return loopsOfRows(grid, cells);
    return loopsOfRows(grid, cells.map(transposeBox)).map((ring) =>
      ring
        .map((_ref390) => {
          let x = _ref390.x,
            y = _ref390.y;
          return { x: y, y: x };
        })
        .reverse(),
    );
  }
  function loopsOfRows(grid, cells) {
    const bricks = [];
    cells.forEach((_ref391) => {
      let left = _ref391.left,
        top = _ref391.top,
        right = _ref391.right,
        bottom = _ref391.bottom;
      for (let row = top; row < bottom; row++) {
        const shift = shiftOf(grid.stagger, row);
        bricks.push({
          left: 2 * left + shift,
          top: row,
          right: 2 * right + shift,
          bottom: row + 1,
        });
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
    const options = __spreadProps(__spreadValues({}, settings), { grid });
    if (object) return stampOfObject(object, shapes, options);
    return tile.collision && shapes.length > 0
      ? stampOf(__spreadProps(__spreadValues({}, tile.collision), { shapes }), flips, options)
      : void 0;
  }
  function fillsCell(_ref392, _ref393) {
    let boxes = _ref392.boxes,
      freeforms = _ref392.freeforms;
    let width = _ref393.width,
      height = _ref393.height;
    if (boxes.length !== 1 || freeforms.length > 0) return false;
    const _boxes$ = boxes[0],
      left = _boxes$.left,
      top = _boxes$.top,
      right = _boxes$.right,
      bottom = _boxes$.bottom;
    return left === 0 && top === 0 && right === width && bottom === height;
  }
  function spend(spent, _ref394, times) {
    let boxes = _ref394.boxes,
      freeforms = _ref394.freeforms;
    const corners = freeforms.reduce((sum, _ref395) => {
      let loops = _ref395.loops;
      return sum + (loops.reduce((count, loop) => count + loop.length, 0) || 4);
    }, 0);
    checkLimit("corners", (spent.corners += times * corners));
    checkLimit("shapes", (spent.shapes += times * boxes.length));
  }
  function toPixels(cells, _ref396, offset) {
    let width = _ref396.width,
      height = _ref396.height;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    const scale = Number.isInteger(dx) ? (x) => x * width + dx : (x) => tidy(x * width + dx);
    const region = [];
    cells.forEach((_ref397) => {
      let top = _ref397.top,
        bottom = _ref397.bottom,
        edges = _ref397.edges;
      return appendBand(region, {
        top: tidy(top * height + dy),
        bottom: tidy(bottom * height + dy),
        edges: edges.map(scale),
      });
    });
    return region;
  }
  function forEachOrigin(_ref398, grid, visit) {
    let cells = _ref398.cells,
      offset = _ref398.offset,
      object = _ref398.object;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    if (object) visit(tidy(object.figure.x + dx), tidy(object.figure.y + dy));
    stack(cells).forEach((_ref399) => {
      let left = _ref399.left,
        top = _ref399.top,
        right = _ref399.right,
        bottom = _ref399.bottom;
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
    const narrowed = narrow(region, margins.left, margins.right);
    return transpose(narrow(transpose(narrowed), margins.top, margins.bottom));
  }
  function narrow(region, before, after) {
    return region.map((_ref400) => {
      let top = _ref400.top,
        bottom = _ref400.bottom,
        edges = _ref400.edges;
      return {
        top,
        bottom,
        edges: edges.map((x, i) => tidy(i % 2 === 0 ? x + before : x - after)),
      };
    });
  }

  // src/core/plan/thin-walls.ts
  function thinWalls(all, cell, settings) {
    const margins = wallMargins(cell, settings);
    const thick = unite(
      all.map((_ref401) => {
        let parts = _ref401.parts;
        return parts.filled;
      }),
    );
    const shavings = carve(thick, shrink(thick, margins));
    const hasOneWay = all.some((_ref402) => {
      let isOneWay = _ref402.isOneWay;
      return isOneWay;
    });
    const sides = hasOneWay
      ? carve(
          thick,
          shrink(thick, __spreadProps(__spreadValues({}, margins), { top: 0, bottom: 0 })),
        )
      : [];
    all.forEach((_ref403) => {
      let parts = _ref403.parts,
        isOneWay = _ref403.isOneWay;
      parts.filled = isOneWay
        ? carve(
            shrink(parts.filled, __spreadProps(__spreadValues({}, margins), { left: 0, right: 0 })),
            sides,
          )
        : carve(parts.filled, shavings);
    });
  }
  function wallMargins(cell, _ref404) {
    let wallThickness = _ref404.wallThickness,
      wallAnchor = _ref404.wallAnchor;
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
          each.object ? each : __spreadProps(__spreadValues({}, each), { shapes: [] }),
        );
      const exact = __spreadProps(__spreadValues({}, settings), { slopes: "keep" });
      return cutterOf(solidOf(partsOf(holes, grid, exact, { shapes: 0, corners: 0 })));
    };
    const heights = bridges2.map((_ref405) => {
      let layer = _ref405.layer;
      return layers.indexOf(layer);
    });
    const decks = unique(heights);
    const storeyOf = (_ref406) => {
      let layer = _ref406.layer;
      return decks.filter((height) => height > layers.indexOf(layer)).length;
    };
    const cutters = [];
    const storeys = groups.map((_ref407) => {
      let pieces = _ref407.pieces,
        isOneWay = _ref407.isOneWay;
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
      const cut = ofGroup.map((_ref408) => {
        let parts = _ref408.parts,
          cutter = _ref408.cutter;
        return cutSolid(solidOf(parts), cutter, tolerance);
      });
      return {
        region: unite(
          cut.map((_ref409) => {
            let region = _ref409.region;
            return region;
          }),
        ),
        freeforms: flatMap(cut, (_ref410) => {
          let freeforms = _ref410.freeforms;
          return freeforms;
        }),
      };
    });
    checkCorners(solids, spent.corners);
    return solids;
  }
  function solidOf(_ref411) {
    let filled = _ref411.filled,
      shaped = _ref411.shaped,
      freeforms = _ref411.freeforms;
    return { region: unite([filled, shaped]), freeforms };
  }
  function checkCorners(solids, others) {
    const total = (count) =>
      solids.reduce((sum, _ref412) => {
        let region = _ref412.region;
        return sum + count(region);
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
    const _ref413 = axis === "x" ? [cell.width, cell.height] : [cell.height, cell.width],
      depth = _ref413[0],
      breadth = _ref413[1];
    const other = axis === "x" ? "y" : "x";
    const inset = (point) => (at * depth - point[axis]) * toward[axis];
    const isFreehand = !drawn.every(isWhole);
    const misses = [];
    drawn.forEach((a, i) => {
      const j = (i + 1) % drawn.length;
      const distance2 = Math.max(Math.abs(inset(a)), Math.abs(inset(drawn[j])));
      const isAlong =
        distance2 < FARTHEST * depth && Math.abs(a[other] - drawn[j][other]) >= SHORTEST * breadth;
      const isSlip =
        inset(snapped[i]) !== inset(snapped[j]) || (isFreehand && inset(snapped[i]) > 0);
      if (isAlong && isSlip) misses.push({ toward, distance: distance2 });
    });
    return misses;
  }

  // src/core/plan/gaps.ts
  function gapWarnings(groups, grid, _ref414) {
    let snap = _ref414.snap,
      tileShapes = _ref414.tileShapes;
    if (!tileShapes || snap === 0 || "stagger" in grid) return [];
    let count = 0;
    let farthest = 0;
    groups.forEach((_ref415) => {
      let pieces = _ref415.pieces;
      let all;
      const touching2 = flatMap(pieces, (_ref416) => {
        let cells = _ref416.cells,
          tile = _ref416.tile,
          shapes = _ref416.shapes,
          flips = _ref416.flips;
        const misses =
          tile.collision && cells.length > 0
            ? nearMissesOf(
                __spreadProps(__spreadValues({}, tile.collision), { shapes }),
                flips,
                grid,
                snap,
              )
            : [];
        return misses.map((_ref417) => {
          let toward = _ref417.toward,
            distance2 = _ref417.distance;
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
      `The collision shapes of ${counted(count, "tile")} only nearly meet their neighbours, which leaves gaps or bumps. Set snap to ${remedy} to close them, or redraw the shapes.`,
    ];
  }
  function moved(cells, _ref418) {
    let x = _ref418.x,
      y = _ref418.y;
    return cells.map((_ref419) => {
      let top = _ref419.top,
        bottom = _ref419.bottom,
        edges = _ref419.edges;
      return { top: top + y, bottom: bottom + y, edges: edges.map((edge) => edge + x) };
    });
  }

  // src/core/plan/mesh.ts
  function mesh(groups, solids, grid, settings) {
    const colliders = [];
    const cell = cellSize(grid);
    const options = { smooth: settings.smooth, tolerance: toleranceFor(cell) };
    groups.forEach((_ref420, i) => {
      let material = _ref420.material,
        isOneWay = _ref420.isOneWay;
      const solid = settings.slopes === "keep" ? solids[i] : withSteps(solids[i], cell);
      const materialFor = forEngine(settings.engine, material, cell);
      MESHERS[methodFor(grid, settings, isOneWay)](solid, options).forEach((figure) =>
        colliders.push({ figure, material: materialFor(figure) }),
      );
    });
    checkLimit("objects", colliders.length);
    return colliders;
  }
  function methodFor(grid, _ref421, isOneWay) {
    let merge = _ref421.merge,
      slopes2 = _ref421.slopes;
    if ("stagger" in grid && slopes2 === "keep") return merge === "convex" ? merge : "outline";
    return isOneWay ? "rows" : merge;
  }

  // src/core/plan/tally.ts
  function tallyOf(_ref422, _ref423, _ref424) {
    let solid = _ref422.solid,
      verdicts = _ref422.verdicts,
      bridges2 = _ref422.bridges;
    let layers = _ref423.layers,
      cuts = _ref423.cuts;
    let tileShapes = _ref424.tileShapes;
    const tiles = oncePerTile(solid);
    const cells = tiles.filter((_ref425) => {
      let object = _ref425.object;
      return !object;
    });
    const objects = tiles.length - cells.length;
    const badShapes = tiles.map((_ref426) => {
      let tile = _ref426.tile,
        count = _ref426.count;
      var _a, _b;
      return (
        count *
        ((_b =
          (_a = tile.collision) == null
            ? void 0
            : _a.shapes.filter((s) => !canCollide(s)).length) != null
          ? _b
          : 0)
      );
    });
    const figuresOn = (some) =>
      flatMap(some, (layer) =>
        layer.objects.map((_ref427) => {
          let figure = _ref427.figure;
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
            cells.filter((_ref428) => {
              let shapes = _ref428.shapes;
              return shapes.length > 0;
            }),
          )
        : 0,
      objects,
      otherObjects:
        countOf(
          verdicts
            .map((_ref429) => {
              let piece = _ref429.piece;
              return piece;
            })
            .filter((p) => p.object),
        ) - objects,
      skipped: badObjects.length + (tileShapes ? badShapes.reduce((a, b) => a + b, 0) : 0),
      bridges: countOf(bridges2),
      idle: solid.some((_ref430) => {
        let isEmpty = _ref430.isEmpty;
        return isEmpty;
      })
        ? []
        : layers.filter((layer) => !used.some((piece) => piece.layer === layer)),
    };
  }
  function isOpenLine(_ref431) {
    let shape = _ref431.shape,
      points = _ref431.points;
    const last = points[points.length - 1];
    return shape === "polyline" && (points[0].x !== last.x || points[0].y !== last.y);
  }

  // src/core/plan/warnings.ts
  function planWarnings(_ref432, settings, choice2, colliders) {
    let layers = _ref432.layers;
    const warnings = engineWarnings(settings.engine, colliders);
    unique(flatMap(layers, (layer) => layer.missingImages)).forEach((image) =>
      warnings.push(
        `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
      ),
    );
    if (
      colliders.some((_ref433) => {
        let _ref433$figure = _ref433.figure,
          x = _ref433$figure.x,
          y = _ref433$figure.y;
        return x >= FAR || x <= -FAR || y >= FAR || y <= -FAR;
      })
    ) {
      warnings.push(
        "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
      );
    }
    return warnings.concat(ruleWarnings(settings, choice2));
  }
  function ruleWarnings(settings, _ref434) {
    let solid = _ref434.solid,
      verdicts = _ref434.verdicts,
      bridges2 = _ref434.bridges;
    const pieces = verdicts
      .map((_ref435) => {
        let piece = _ref435.piece;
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
        `No painted tile is solid under the rule "${settings.solid}". ${solidFault != null ? solidFault : "Check its spelling, and the tiles."}`,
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
      `"${text}" is read as one name, which no tile has: ${(_a = faultIn(text)) != null ? _a : ""}`
    );
  }

  // src/core/plan/plan.ts
  function planColliders(level, given) {
    const grid = level.grid;
    const choice2 = classify(piecesOf2(level), level, given);
    const settings = __spreadProps(__spreadValues({}, given), { solid: formatRule(choice2.rule) });
    const groups = groupsOf(choice2.solid, level, settings);
    const solids = compose(groups, choice2.bridges, level, settings);
    const colliders = mesh(groups, solids, grid, settings);
    return {
      colliders,
      settings,
      level,
      choice: choice2,
      tally: tallyOf(choice2, level, settings),
      isStaggered: "stagger" in grid,
      unusedNames: settings.groupBy.filter(
        (name) =>
          !groups.some((_ref436) => {
            let material = _ref436.material;
            return carries(material, name);
          }),
      ),
      warnings: planWarnings(level, settings, choice2, colliders).concat(
        gapWarnings(groups, grid, settings),
      ),
    };
  }

  // src/core/sync/project.ts
  function usesClassDefaults(_ref437) {
    let choice2 = _ref437.choice,
      colliders = _ref437.colliders,
      settings = _ref437.settings;
    const _rulesOf2 = rulesOf(settings),
      bridges2 = _rulesOf2.bridges;
    const conditions = conditionsOf(choice2.rule).concat(bridges2 ? conditionsOf(bridges2) : []);
    const names = flatMap(conditions, (each) =>
      "name" in each && each.kind !== "class" ? [each.name] : [],
    );
    const pieces = choice2.verdicts
      .map((_ref438) => {
        let piece = _ref438.piece;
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
  function checkProject(target, plan, _ref439) {
    let origin = _ref439.origin,
      entries = _ref439.entries;
    if (target.map.hasProject || entries.length === 0) return;
    const losesAll = () =>
      plan.choice.solid.length === 0 &&
      conditionsOf(plan.choice.rule).some((_ref440) => {
        let kind = _ref440.kind;
        return kind === "property";
      }) &&
      readLevel(target, anyRuleKey).layers.some((_ref441) => {
        let patches = _ref441.patches;
        return patches.some((_ref442) => {
          let tile = _ref442.tile;
          return tile.className !== "";
        });
      });
    if (
      (origin == null ? void 0 : origin.needsProject) ||
      (!(origin == null ? void 0 : origin.cell) && losesAll())
    ) {
      throw new Refusal(
        "Its colliders depend on the defaults of classes, and the Tiled project that has them was not found. Open the project, or name it with --project. If it is gone for good, rebuild the layer.",
      );
    }
  }

  // src/core/sync/role.ts
  var WALLS = { className: "collision", color: "#ff8000" };
  var SENSORS = { className: "", color: "#00b4ff" };
  function roleEdits(_ref443, _ref444, wasSensor) {
    let layer = _ref443.layer,
      name = _ref443.name;
    let sensor2 = _ref444.sensor;
    const _ref445 = sensor2 ? [SENSORS, WALLS] : [WALLS, SENSORS],
      look = _ref445[0],
      other = _ref445[1];
    const properties = { collidable: sensor2 ? void 0 : true };
    if (!layer) return { layer: __spreadValues({ kind: "new", name }, look), properties };
    if (sensor2 === wasSensor) return { layer, properties: {} };
    return {
      layer,
      className: layer.className === other.className ? look.className : void 0,
      properties,
    };
  }

  // src/core/sync/spelling.ts
  function respelled(edits, layer, underscores) {
    const spell = (name) => {
      if (!BOOKKEEPING.includes(withColon(name)) && !settingCalled(name)) return name;
      return underscores ? name.trim().replace(/:\s*/, "_") : withColon(name);
    };
    const result = {};
    layer == null
      ? void 0
      : layer.properties.forEach((_ref446) => {
          let name = _ref446.name,
            text = _ref446.text,
            value = _ref446.value,
            isInherited = _ref446.isInherited;
          if (isInherited || spell(name) === name) return;
          result[name] = void 0;
          const first = layer.properties.find((each) => spell(each.name) === spell(name));
          if ((first == null ? void 0 : first.name) !== name) return;
          result[spell(name)] = typeof value === "object" ? text : value;
        });
    const names = Object.keys(edits);
    names.forEach((name) => (result[spell(name)] = void 0));
    names.forEach((name) => {
      var _a, _b;
      return (_b = result[(_a = spell(name))]) != null ? _b : (result[_a] = edits[name]);
    });
    return result;
  }

  // src/core/sync/update.ts
  function prepareUpdate(given, request) {
    var _a, _b;
    const handEdits = request.handEdits,
      overrides = request.overrides;
    const map = given.map,
      layer = given.layer;
    const _readStored = readStored(given),
      ledger = _readStored.ledger,
      stored = _readStored.settings;
    const settings = __spreadValues(__spreadValues({}, stored), overrides);
    const isNewSensors = settings.sensor && !layer;
    const target = isNewSensors
      ? __spreadProps(__spreadValues({}, given), {
          name: newTarget(map, given.sources, "Sensors").name,
        })
      : given;
    const level = readLevel(target, tileKeyFor(settings, request.reviews || !layer));
    checkTilesets(level, settings, ledger);
    const plan = planColliders(level, settings);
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
    const state = readLayerState(map, layer, ledger, plan.colliders);
    if (target.guessed.length > 0 && !resembles(plan.colliders, state)) {
      throw lostSources(
        target.guessed.map((_ref447) => {
          let was = _ref447.was;
          return `"${was}"`;
        }),
      );
    }
    const changes = diffColliders(plan.colliders, state, handEdits, (collider, figure) =>
      reshaped(settings.engine, collider, figure, state.cell),
    );
    const wanted = plan.choice.solid.length > 0 ? plan.settings : settings;
    const newSettings = settingEdits(settingProperties(layer), layer ? stored : DEFAULTS, wanted);
    const ledgerFor = (layerId, addedIds) => ({
      entries: changes.entries.concat(entriesFor(changes.add, addedIds, state.cell)),
      holes: changes.holes,
      origin: {
        layer: layerId,
        size: state.mapSize,
        cell: state.cell,
        sources: namesOf2(target.sources),
        cuts: target.cuts.length > 0 ? namesOf2(target.cuts) : void 0,
        noted: noted.length > 0 ? noted : void 0,
        isSensor: settings.sensor || void 0,
        needsProject: usesClassDefaults(plan) || void 0,
      },
    });
    const role = roleEdits(
      target,
      settings,
      ((_b = ledger.origin) == null ? void 0 : _b.isSensor) === true,
    );
    const changed = __spreadValues(__spreadValues({}, role.properties), newSettings);
    const spelled = (edits) => respelled(edits, layer, settings.underscores);
    const edit = {
      layer: role.layer,
      className: role.className,
      remove: changes.remove,
      restyle: changes.restyle,
      add: changes.add,
      takenIds: state.takenIds,
      properties: (layerId, addedIds) =>
        spelled(
          __spreadValues(
            __spreadValues({}, changed),
            ledgerProperties(ledgerFor(layerId, addedIds)),
          ),
        ),
    };
    const whatItTouches = () => {
      var _a2;
      if (edit.add.length + edit.remove.length + edit.restyle.length > 0) return "objects";
      if (!layer) return "nothing";
      const isRepair = changes.adopted > 0 || state.ledger.lostEntries > 0;
      const isRecut =
        String(
          target.cuts.map((_ref448) => {
            let id = _ref448.id;
            return id;
          }),
        ) !== ((_a2 = ownText(layer, CUT)) != null ? _a2 : "");
      const edits = Object.keys(spelled(changed)).length + target.joined.length;
      if (edits > 0 || isRepair || isRecut) return "settings";
      return isSameLedger(state.ledger, ledgerFor(layer.id, [])) ? "nothing" : "bookkeeping";
    };
    return { target, plan, changes, edit, advice, touches: whatItTouches() };
  }
  function namesOf2(layers) {
    return layers.map((_ref449) => {
      let id = _ref449.id,
        name = _ref449.name;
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
    const isEmpty = !target.layer && plan.colliders.length === 0;
    if (target.isOptional) return offer && !isEmpty ? [update] : [];
    if (!offer || hasSensorLayer(target)) return [update];
    const solid = formatRule(offer.rule);
    const overrides = __spreadProps(
      __spreadValues(__spreadValues({}, DEFAULTS), shared(plan.settings)),
      { sensor: true, solid },
    );
    const sensors = prepareUpdate(
      __spreadProps(__spreadValues({}, newTarget(target.map, target.sources)), {
        cuts: target.cuts,
      }),
      { handEdits: request.handEdits, overrides },
    );
    if (sensors.plan.colliders.length === 0) return [update];
    return isEmpty ? [sensors] : [update, sensors];
  }
  function shared(settings) {
    return SETTING_NAMES.filter((name) => name in settings && !NOT_SHARED.includes(name)).reduce(
      (all, name) => __spreadProps(__spreadValues({}, all), { [name]: settings[name] }),
      {},
    );
  }

  // src/core/sync/runs.ts
  function prepareRun(targets, request) {
    return attemptEach(targets, (target) =>
      prepareWithSensors(target, __spreadProps(__spreadValues({}, request), { reviews: true })),
    );
  }
  function prepareSave(map) {
    return attemptEach(allTargets(map), (target) => {
      if (!refreshesOnSave(target)) return [];
      const update = prepareUpdate(target, { handEdits: "keep" });
      const warning = slowdownOf([update]);
      if (warning) throw new Refusal(`${warning} Run Generate Colliders to go ahead.`);
      return [update];
    });
  }
  function editsOf(_ref450) {
    let updates = _ref450.updates;
    return updates
      .filter((_ref451) => {
        let touches = _ref451.touches;
        return touches !== "nothing";
      })
      .map((_ref452) => {
        let edit = _ref452.edit;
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

  // src/tiled/write/properties.ts
  function replaceProperties(object, properties) {
    const values = {};
    properties.forEach((_ref453) => {
      let name = _ref453.name,
        value = _ref453.value,
        isFloat = _ref453.isFloat;
      values[name] = isFloat ? new Float64Array([Number(value)])[0] : value;
    });
    object.setProperties(values);
  }
  function editProperties(object, edits) {
    Object.entries(edits).forEach((_ref454) => {
      let name = _ref454[0],
        value = _ref454[1];
      if (object.property(name) === value) return;
      if (value === void 0) object.removeProperty(name);
      else object.setProperty(name, value);
    });
  }

  // src/tiled/write/objects.ts
  function createObject(_ref455) {
    let figure = _ref455.figure,
      material = _ref455.material;
    const object = new MapObject();
    if (figure.shape !== "rectangle") object.shape = SHAPES2[figure.shape];
    object.x = figure.x;
    object.y = figure.y;
    object.width = figure.width;
    object.height = figure.height;
    if (figure.rotation !== 0) object.rotation = figure.rotation;
    if (figure.points.length > 0) object.polygon = polygonOf(figure.points);
    if (material.className !== "" || material.properties.length > 0)
      writeMaterial(object, material);
    return object;
  }
  function writeMaterial(object, _ref456) {
    let className = _ref456.className,
      properties = _ref456.properties;
    object.type = className;
    replaceProperties(object, properties);
  }

  // src/tiled/write/apply.ts
  function applyEdits(view, edits, undoText) {
    if (edits.length === 0) return;
    const failures = [];
    view.map.macro(undoText, () => {
      try {
        edits.forEach((edit) => applyEdit(view, edit));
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
  function createLayer(map, _ref457, objects) {
    let name = _ref457.name,
      className = _ref457.className,
      color = _ref457.color;
    const layer = new ObjectGroup(name);
    layer.color = color;
    layer.locked = true;
    if (layer.className !== void 0) layer.className = className;
    addObjects(layer, objects);
    map.addLayer(layer);
    return layer;
  }
  function changeLayer(view, info, _ref458, added) {
    let className = _ref458.className,
      remove = _ref458.remove,
      restyle = _ref458.restyle;
    const layer = view.handleOf(info);
    if (className !== void 0 && layer.className !== void 0) layer.className = className;
    const objects = view.objectsOf(info);
    removeObjects(
      view.map,
      remove.map((index) => objects[index]),
    );
    restyle.forEach((_ref459) => {
      let index = _ref459.index,
        material = _ref459.material;
      return writeMaterial(objects[index], material);
    });
    addObjects(layer, added);
    return layer;
  }
  function freeIds(layer, added, _ref460) {
    let add = _ref460.add,
      takenIds = _ref460.takenIds;
    const ids = added.map((_ref461) => {
      let id = _ref461.id;
      return id;
    });
    if (!takenIds.some((id) => id >= ids[0])) return ids;
    const taken = groupBy(takenIds, Number);
    return added.map((first, i) => {
      let object = first;
      while (taken[object.id]) {
        layer.removeObject(object);
        layer.addObject((object = createObject(add[i])));
      }
      return object.id;
    });
  }
  function addObjects(layer, objects) {
    const addObject = layer.addObject.bind(layer);
    objects.forEach((object) => addObject(object));
  }
  function removeObjects(map, objects) {
    if (objects.length === 0) return;
    const selected = wholeList(() => map.selectedObjects);
    if (selected.length > 0) {
      const leaving = groupBy(objects, (_ref462) => {
        let id = _ref462.id;
        return id;
      });
      map.selectedObjects = selected.filter((_ref463) => {
        let id = _ref463.id;
        return !leaving[id];
      });
    }
    map.removeObjects(objects);
  }

  // src/tiled/editor/feedback.ts
  var TITLE = "Colliders";
  var STATUS_MS = 4e3;
  function literally(text) {
    if (!/<|&lt;/.test(text)) return text;
    const escaped = text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/\n/g, "<br>");
    return `<span>${escaped}</span>`;
  }
  function showAlert(text) {
    tiled.alert(literally(text), TITLE);
  }
  function ask(question) {
    return tiled.confirm(literally(question), TITLE);
  }
  function showSummaries(lines) {
    lines.forEach((line) => tiled.log(line));
    const tool = tiled.mapEditor.selectedTool;
    if (tool && lines.length > 0) holdStatus(tool, literally(lines.join(". ")));
  }
  var releaseStatus;
  function holdStatus(tool, text) {
    releaseStatus == null ? void 0 : releaseStatus();
    const until = Date.now() + STATUS_MS;
    const hold = () => {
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
  function showIssue(map, _ref464, level, _ref465) {
    let layer = _ref464.layer;
    let text = _ref465.text,
      object = _ref465.object;
    const layerId = layer == null ? void 0 : layer.id;
    const file = FileInfo.fileName(map.fileName) || "Untitled map";
    tiled[level](`${file}: ${text}`, () => reveal(map, layerId, object));
  }
  function reveal(map, layerId, objectId) {
    if (!tiled.openAssets.includes(map)) return;
    tiled.activeAsset = map;
    const layer = allLayers(map).find((_ref466) => {
      let id = _ref466.id;
      return id === layerId;
    });
    if (!layer) return;
    map.currentLayer = layer;
    map.selectedLayers = [layer];
    const object = wholeList(() => layer.objects).find((_ref467) => {
      let id = _ref467.id;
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
  var REMEDIES = { replace: "run Generate Colliders", rebuild: "run Rebuild Colliders" };
  function updateNow(view, targets, undoText, request) {
    const run = prepareRun(targets, request);
    const slowdown = slowdownOf(run.updates);
    if (slowdown && !ask(`${slowdown} Go on?`)) return;
    applyEdits(view, editsOf(run), undoText);
    const done = run.updates.filter((update) => !makesNoLayer(update));
    done.forEach((update) => showWarnings(view.map, update));
    showSummaries(done.map(summaryOf));
    const problems = run.failures
      .map(describe)
      .concat(
        run.updates.filter(makesNoLayer).map((each) => [summaryOf(each), ...each.advice].join(" ")),
      );
    if (problems.length > 0) showAlert(problems.join("\n\n"));
  }
  function refreshBeforeSave(map) {
    const view = viewOf(map);
    const run = prepareSave(view);
    applyEdits(view, editsOf(run), "Refresh Colliders");
    run.failures.forEach((each) => showIssue(map, each.target, "error", { text: describe(each) }));
    run.updates.forEach((update) => showWarnings(map, update));
    showSummaries(
      run.updates
        .filter((_ref468) => {
          let touches = _ref468.touches;
          return touches === "objects";
        })
        .map(summaryOf),
    );
  }
  function describe(_ref469) {
    let target = _ref469.target,
      error = _ref469.error;
    return failureOf(target, causeOf(error));
  }
  function showWarnings(map, update) {
    const target = update.target,
      changes = update.changes;
    const warnings = warningsOf(update, REMEDIES);
    if (changes.replaced > 0) {
      warnings.push({
        text: `Replaced ${counted(changes.replaced, "collider")} edited by hand. Undo brings the edits back.`,
      });
    }
    warnings.forEach((_ref470) => {
      let text = _ref470.text,
        object = _ref470.object;
      return showIssue(map, target, "warn", { text: `${target.name}: ${text}`, object });
    });
  }

  // src/core/settings/suggestions.ts
  var MAX_VALUES2 = 12;
  function suggestions(tiles) {
    const classes = distinct(tiles.map((tile) => tile.className).filter((name) => name !== ""));
    const names = distinct(
      flatMap(tiles, (tile) =>
        tile.properties.map((_ref471) => {
          let name = _ref471.name;
          return name;
        }),
      ),
    );
    const classRules = flatMap(classes, (name) => [`class:${name}`, `not class:${name}`]);
    const rules = flatMap(names, (name) => propertyRules(tiles, name)).concat(classRules);
    return {
      solid: ["auto", "all", "empty", "shapes"].concat(rules),
      bridges: ["none"].concat(rules.filter((rule2) => !rule2.startsWith("not "))),
      groupBy: unique(["none", ...names, ...(classes.length > 0 ? ["class"] : []), "tile"]),
      objectClass: ["none"],
    };
  }
  function propertyRules(tiles, name) {
    const found = flatMap(tiles, (tile) => {
      const match = findProperty(tile.properties, name);
      return match ? [match] : [];
    });
    const values = distinct(
      found.map((_ref472) => {
        let text = _ref472.text;
        return text;
      }),
    ).filter((text) => !["", "true", "false"].includes(plain(text)));
    return [
      `property:${name}`,
      `not property:${name}`,
      ...(found.every(isTrue) ? [] : [`not property:${name}=false`]),
      ...(values.length > MAX_VALUES2 ? [] : values.map((value) => `property:${name}=${value}`)),
    ];
  }
  function distinct(texts) {
    const spellings = dictionary();
    texts.forEach((text) => {
      var _a, _b;
      return (_b = spellings[(_a = plain(text))]) != null ? _b : (spellings[_a] = text);
    });
    return Object.keys(spellings)
      .sort()
      .map((key) => {
        var _a;
        return (_a = spellings[key]) != null ? _a : key;
      });
  }

  // src/tiled/editor/dialog.ts
  var TITLE2 = "Collider Settings";
  function editSettings(view, target) {
    if (typeof Dialog === "undefined") {
      showAlert(
        `This dialog needs Tiled 1.9 or later. Instead, run Generate Colliders, select the layer that it makes, and edit its custom properties: for example, add "colliders:merge" with the value "rows". The settings are ${SETTING_NAMES.join(", ")}.`,
      );
      return;
    }
    let chosen;
    try {
      const _readStored2 = readStored(target),
        ledger = _readStored2.ledger,
        settings = _readStored2.settings;
      const level = readLevel(target, identityKey);
      chosen = showDialog(target, settings, level, (trial) => {
        checkTilesets(level, trial, ledger);
        return preview(level, trial);
      });
    } catch (error) {
      showAlert(failureOf(target, causeOf(error)));
    }
    if (chosen) updateNow(view, [target], TITLE2, { handEdits: "replace", overrides: chosen });
  }
  function showDialog(target, current, level, describe2) {
    const dialog = new Dialog(TITLE2);
    dialog.minimumWidth = 520;
    const sources = target.sources
      .map((_ref473) => {
        let name = _ref473.name;
        return `"${name}"`;
      })
      .join(", ");
    dialog.addHeading(literally(`"${target.name}", made from ${sources}`), true);
    const offers = suggestions(
      flatMap(level.layers, (_ref474) => {
        let patches = _ref474.patches;
        return patches.map((_ref475) => {
          let tile = _ref475.tile;
          return tile;
        });
      }),
    );
    const inputs = SETTING_NAMES.map((name) => {
      dialog.addHeading(SETTINGS[name].label).toolTip = `colliders:${name}`;
      const input = addInput(dialog, name, current, offers[name]);
      input.widget.toolTip = SETTINGS[name].help;
      dialog.addNewRow();
      return input;
    });
    dialog.addSeparator();
    const result = dialog.addHeading("", true);
    result.minimumHeight = 120;
    const apply = dialog.addButton("Apply");
    const cancel = dialog.addButton("Cancel");
    let trial;
    let accepted = false;
    const refresh = () => {
      try {
        trial = readInputs(inputs, current);
        result.text = literally(describe2(trial));
      } catch (error) {
        trial = void 0;
        result.text = literally(causeOf(error));
      }
      apply.enabled = trial !== void 0;
    };
    inputs.forEach((_ref476) => {
      let changed = _ref476.changed;
      return changed.connect(refresh);
    });
    refresh();
    apply.default = true;
    apply.clicked.connect(() => {
      accepted = true;
      dialog.accept();
    });
    cancel.clicked.connect(() => dialog.reject());
    dialog.exec();
    return accepted ? trial : void 0;
  }
  function addInput(dialog, name, current, offers) {
    if (offers === void 0) {
      offers = [];
    }
    var _a, _b;
    const field = SETTINGS[name].field;
    const value = scalarOf(current, name);
    if (field.kind === "flag") {
      const box = dialog.addCheckBox("", value === true);
      return { widget: box, read: () => String(box.checked), changed: box.stateChanged };
    }
    if (field.kind === "pixels") {
      const spinner = dialog.addNumberInput("");
      spinner.maximum = Math.max(9999, Number(value));
      spinner.decimals = Math.max(1, ((_a = String(value).split(".")[1]) != null ? _a : "").length);
      spinner.suffix = " px";
      spinner.value = Number(value);
      return { widget: spinner, read: () => String(spinner.value), changed: spinner.valueChanged };
    }
    const shown = String(value) || "none";
    const items = Array.from((_b = field.choices) != null ? _b : offers);
    if (!items.includes(shown)) items.unshift(shown);
    const combo = dialog.addComboBox("", items);
    combo.editable = field.kind === "text";
    combo.currentIndex = items.indexOf(shown);
    return { widget: combo, read: () => combo.currentText, changed: combo.currentTextChanged };
  }
  function readInputs(inputs, current) {
    return SETTING_NAMES.reduce(
      (all, name, i) =>
        __spreadValues(
          __spreadValues({}, all),
          parseSetting(name, inputs[i].read(), `"${SETTINGS[name].label}"`),
        ),
      current,
    );
  }
  function preview(level, settings) {
    const plan = planColliders(level, settings);
    const _Object$values$map = Object.values(seamsOf(plan)).map(withCommas),
      floors = _Object$values$map[0],
      ceilings = _Object$values$map[1],
      walls2 = _Object$values$map[2];
    const seams = `Seams between rectangles: ${floors} on floors, ${ceilings} on ceilings, ${walls2} on walls`;
    return [describePlan(plan), seams].concat(plan.warnings).join("\n");
  }

  // src/tiled/editor/actions.ts
  var ON_SELECTION = {
    canRun: (view) => hasTargets(view, view.selection()),
    otherwise:
      "No tile layer is selected. Select the layer with the solid tiles in the Layers view.",
  };
  var ACTIONS = [
    __spreadProps(
      __spreadValues(
        { id: "GenerateColliders", text: "Generate Colliders", shortcut: "Ctrl+Shift+C" },
        ON_SELECTION,
      ),
      {
        run: (view) =>
          updateNow(view, selectedTargets(view), "Generate Colliders", { handEdits: "replace" }),
      },
    ),
    __spreadProps(
      __spreadValues({ id: "ColliderSettings", text: "Collider Settings\u2026" }, ON_SELECTION),
      { run: (view) => editSettings(view, selectedTargets(view)[0]) },
    ),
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
      canRun: (view) =>
        selectedTargets(view).some((_ref477) => {
          let layer = _ref477.layer;
          return layer;
        }),
      otherwise: "No generated layer is selected. Select one, or a layer that it is made from.",
      run: (view) =>
        updateNow(view, selectedTargets(view), "Rebuild Colliders", { handEdits: "forget" }),
    },
    {
      id: "UpdateAllColliders",
      text: "Update All Colliders",
      canRun: (_ref478) => {
        let layers = _ref478.layers;
        return layers.some(isGenerated);
      },
      otherwise: "This map has no generated layer. Select a tile layer and run Generate Colliders.",
      run: (view) =>
        updateNow(view, allTargets(view), "Update All Colliders", { handEdits: "replace" }),
    },
  ];
  function registerWithEditor() {
    const actions = [];
    const updateEnabled = () => {
      const view = activeView();
      actions.forEach((action, i) => (action.enabled = view !== void 0 && ACTIONS[i].canRun(view)));
    };
    ACTIONS.forEach((spec) => {
      const action = tiled.registerAction(spec.id, () => {
        runAction(spec);
        updateEnabled();
      });
      action.text = spec.text;
      action.iconVisibleInMenu = false;
      if (spec.shortcut) action.shortcut = spec.shortcut;
      actions.push(action);
    });
    watchActiveMap(updateEnabled);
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
      { separator: true },
    ]);
    tiled.assetAboutToBeSaved.connect((asset) => {
      if (asset.isTileMap) refreshBeforeSave(asset);
    });
  }
  function runAction(_ref479) {
    let canRun = _ref479.canRun,
      otherwise = _ref479.otherwise,
      run = _ref479.run;
    try {
      const view = activeView();
      if (!view) showAlert("No map is in front. Open a map, or switch to its tab.");
      else if (canRun(view)) run(view);
      else showAlert(otherwise);
    } catch (error) {
      showAlert(causeOf(error));
    }
  }
  function selectedTargets(view) {
    return targetsFor(view, view.selection());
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
        [map.selectedLayersChanged, map.currentLayerChanged, map.modifiedChanged].forEach(
          (signal) => signal.connect(callback),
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
})();
