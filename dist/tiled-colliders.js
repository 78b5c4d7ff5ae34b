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

  // src/core/base/limits.ts
  var MANY_OBJECTS = 2e4;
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

  // src/core/base/lists.ts
  function flatMap(items, expand) {
    const all = [];
    items.forEach((item) => expand(item).forEach((part) => all.push(part)));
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
      var _a2, _b;
      return ((_b = groups[(_a2 = keyOf2(item))]) != null ? _b : (groups[_a2] = [])).push(item);
    });
    return groups;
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
  function ringOf(_ref) {
    let left = _ref.left,
      top = _ref.top,
      right = _ref.right,
      bottom = _ref.bottom;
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
  function boxOf(_ref2) {
    let x = _ref2.x,
      y = _ref2.y,
      width = _ref2.width,
      height = _ref2.height;
    return { left: x, top: y, right: tidy(x + width), bottom: tidy(y + height) };
  }
  function pathFigure(shape, points) {
    const _points$ = points[0],
      x = _points$.x,
      y = _points$.y;
    return { shape, x, y, width: 0, height: 0, rotation: 0, points: movePoints(points, -x, -y) };
  }

  // src/core/sync/keys.ts
  function keyOf(figure) {
    const shape = figure.shape,
      x = figure.x,
      y = figure.y,
      width = figure.width,
      height = figure.height,
      rotation = figure.rotation,
      points = figure.points;
    if (isUpright(figure)) return [saved(x), saved(y), saved(width), saved(height)].join();
    const numbers = points.length > 0 ? [rotation] : [rotation, width, height];
    points.forEach((point) => numbers.push(point.x, point.y));
    return [saved(x), saved(y), hash(shape + numbers.map(saved).join())].join();
  }
  function isSameFigure(a, b) {
    const isIdentical = a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
    if (isIdentical && isUpright(a) && isUpright(b)) return true;
    return keyOf(a) === keyOf(b);
  }
  function slotOf(_ref3) {
    let x = _ref3.x,
      y = _ref3.y;
    return (saved(x) + saved(y) * 65599) & 1073741823;
  }
  function saved(value) {
    const isKept = (value | 0) === value && value < 1e6 && value > -1e6;
    return isKept ? value : Number(value.toPrecision(6));
  }
  function shiftBetween(from, to) {
    const a = parseKey(from);
    const b = parseKey(to);
    return a.shape === b.shape ? { x: tidy(b.x - a.x), y: tidy(b.y - a.y) } : void 0;
  }
  function shiftKey(key, shift) {
    const _parseKey = parseKey(key),
      x = _parseKey.x,
      y = _parseKey.y,
      shape = _parseKey.shape;
    return `${saved(tidy(x + shift.x))},${saved(tidy(y + shift.y))},${shape}`;
  }
  function parseKey(key) {
    const _key$split = key.split(","),
      x = _key$split[0],
      y = _key$split[1],
      shape = _arrayLikeToArray(_key$split).slice(2);
    return { x: Number(x), y: Number(y), shape: shape.join() };
  }
  function hash(text) {
    let sum = 2166136261;
    for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 16777619);
    return (sum >>> 0).toString(36);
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
  function stackBand(_ref4, above, boxes) {
    let top = _ref4.top,
      bottom = _ref4.bottom,
      edges = _ref4.edges;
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

  // src/core/merge/chords.ts
  function findChords(region) {
    const conflicts = { first: [0], neighbours: [], rightCount: 0 };
    const chords = { rayX: [], rayIsChord: [], raysOfBand: [], conflicts };
    let rays = [];
    let crossings = 0;
    region.forEach((band, index) => {
      rays = enterBand(chords, edgesAbove(region, index), band.edges, rays);
      chords.raysOfBand.push(rays);
      checkLimit("crossings", (crossings += rays.length));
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
  function keepChordsOnly(_ref5, rayIsChord) {
    let first = _ref5.first,
      neighbours = _ref5.neighbours;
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
      var _a2;
      const column = (_a2 = byLeft[box.left]) != null ? _a2 : [];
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
    const partition = method === "fewest" ? fewest : stack;
    return smooth === "floors" ? partition(region) : partition(transpose(region)).map(transposeBox);
  }

  // src/core/model/property.ts
  function property(name, value) {
    return { name, text: String(value), value };
  }
  function findProperty(properties, name) {
    const wanted = plain(name);
    return properties.find((candidate) => plain(candidate.name) === wanted);
  }
  function isTrue(flag2) {
    return flag2 !== void 0 && !["false", "0", "no"].includes(plain(flag2.text));
  }
  function oneWayFlag(properties) {
    return [findProperty(properties, "oneway"), findProperty(properties, "one_way")].find(isTrue);
  }

  // src/core/rules/engines.ts
  var ENGINE_NAMES = ["generic", "excalibur", "godot", "gamemaker"];
  var ENGINES = {
    generic: {},
    excalibur: {
      always: [property("collisiontype", "Fixed")],
      traps: [
        {
          catches: (_ref6) => {
            let shape = _ref6.shape;
            return shape === "polyline";
          },
          advice:
            "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
        },
        {
          catches: (_ref7) => {
            let shape = _ref7.shape,
              width = _ref7.width,
              height = _ref7.height;
            return shape === "ellipse" && width !== height;
          },
          advice:
            "Excalibur shrinks an ellipse to a circle. Draw a circle or a polygon on the tile.",
        },
      ],
    },
    godot: { oneWay: [property("one_way_collision", true)] },
    gamemaker: {
      scale: ["scaleX", "scaleY"],
      traps: [
        {
          catches: (_ref8) => {
            let shape = _ref8.shape;
            return shape !== "rectangle";
          },
          advice:
            "GameMaker rooms keep only rectangles. Use merge = fewest, and switch tileShapes off.",
        },
        {
          catches: (_, _ref9) => {
            let className = _ref9.className;
            return className === "";
          },
          advice:
            "The GameMaker export skips objects without a class. Set objectClass to the name of your wall object.",
        },
      ],
    },
  };
  function forEngine(name, material, cell) {
    const _ENGINES$name = ENGINES[name],
      _ENGINES$name$always = _ENGINES$name.always,
      always = _ENGINES$name$always === void 0 ? [] : _ENGINES$name$always,
      _ENGINES$name$oneWay = _ENGINES$name.oneWay,
      oneWay = _ENGINES$name$oneWay === void 0 ? [] : _ENGINES$name$oneWay,
      scale = _ENGINES$name.scale;
    const shared = withProperties(
      material,
      oneWayFlag(material.properties) ? always.concat(oneWay) : always,
    );
    if (!scale) return () => shared;
    return (figure) => {
      const factors = [figure.width / cell.width, figure.height / cell.height];
      const added = scale.map((each, i) =>
        __spreadProps(__spreadValues({}, property(each, factors[i])), { isFloat: true }),
      );
      return figure.width > 0 ? withProperties(shared, added) : shared;
    };
  }
  function withProperties(_ref0, added) {
    let className = _ref0.className,
      properties = _ref0.properties;
    const missing = added.filter((_ref1) => {
      let name = _ref1.name;
      return !properties.some((own) => own.name === name);
    });
    return { className, properties: properties.concat(missing) };
  }
  function engineWarnings(name, colliders) {
    var _a2;
    return flatMap((_a2 = ENGINES[name].traps) != null ? _a2 : [], (_ref10) => {
      let catches = _ref10.catches,
        advice = _ref10.advice;
      const count = colliders.filter((_ref11) => {
        let figure = _ref11.figure,
          material = _ref11.material;
        return catches(figure, material);
      }).length;
      return count > 0 ? [`${counted(count, "collider")} will not work. ${advice}`] : [];
    });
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
  function transform(m, _ref12) {
    let x = _ref12.x,
      y = _ref12.y;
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

  // src/core/shapes/corners.ts
  var FLAT = 1e-4;
  function cornersOf(ring) {
    const corners = dropStraight(dropStraight(ring).map(tidyPoint));
    let first = 0;
    corners.forEach((_ref13, i) => {
      let x = _ref13.x,
        y = _ref13.y;
      if ((y - corners[first].y || x - corners[first].x) < 0) first = i;
    });
    return corners.slice(first).concat(corners.slice(0, first));
  }
  function dropStraight(ring) {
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
  function isStraight(a, b, c) {
    const bend = turn(a, b, c);
    return bend * bend <= FLAT * FLAT * ((c.x - a.x) * (c.x - a.x) + (c.y - a.y) * (c.y - a.y));
  }

  // src/core/shapes/convex.ts
  var MAX_VERTICES = 8;
  function convexPieces(slabs) {
    const pieces = [];
    let above = [];
    slabs.forEach((_ref14) => {
      let top = _ref14.top,
        bottom = _ref14.bottom,
        upper = _ref14.upper,
        lower = _ref14.lower;
      const row = [];
      for (let i = 0; i < upper.length; i += 2) {
        const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
        const grow = (ring) =>
          [{ x: lower[i], y: bottom }].concat(ring, { x: lower[i + 1], y: bottom });
        let piece = above.find((_ref15) => {
          let ring = _ref15.ring;
          return restsOn(ring, lid) && isConvex(grow(ring));
        });
        if (!piece) pieces.push((piece = { ring: lid }));
        piece.ring = grow(piece.ring);
        row.push(piece);
      }
      above = row;
    });
    return flatMap(pieces, (_ref16) => {
      let ring = _ref16.ring;
      return fan(cornersOf(ring));
    });
  }
  function restsOn(ring, _ref17) {
    let left = _ref17[0],
      right = _ref17[1];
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

  // src/core/shapes/frames.ts
  var POINTS_PER_QUARTER = 4;
  function ringOfFrame(_ref18) {
    let shape = _ref18.shape,
      width = _ref18.width,
      height = _ref18.height;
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
    const _ref19 = quarters % 2 === 0 ? sides : sides.reverse(),
      width = _ref19[0],
      height = _ref19[1];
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

  // src/core/shapes/slabs.ts
  var HAIR = 1e-5;
  function slabsInside(ring) {
    return sweep([ring], (winding) => winding % 2 !== 0);
  }
  function slabsOfUnion(rings) {
    return sweep(rings, (winding) => winding > 0);
  }
  function sweep(rings, isInside) {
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
      slabs.push(slabOf(active, top, bottom, isInside));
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
  function xAt(_ref20, y) {
    let from = _ref20.from,
      to = _ref20.to;
    if (from.x === to.x) return from.x;
    return Math.round((from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) * 1e6) / 1e6;
  }
  function slabOf(edges, top, bottom, isInside) {
    const upper = [];
    const lower = [];
    let winding = 0;
    edges.forEach((edge) => {
      winding += edge.winding;
      if (isInside(winding) === (upper.length % 2 === 1)) return;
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
      region.map((_ref21) => {
        let top = _ref21.top,
          bottom = _ref21.bottom,
          edges = _ref21.edges;
        return { top, bottom, upper: edges, lower: edges };
      }),
    );
  }
  function traceLoops(slabs) {
    const loops = [];
    linkVertices(slabs).forEach((vertex) => {
      if (vertex.exits.length > 0) walk(vertex, loops);
    });
    return loops.filter((loop) => loop.length > 0);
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
        loops.push(cornersOf(loop));
      }
      vertex.step = path.push(vertex) - 1;
      const next = takeExit(previous, vertex);
      previous = vertex;
      vertex = next;
    }
  }
  function takeExit(from, at) {
    if (at.exits.length > 1) {
      const angle = (to) =>
        Math.atan2(
          turn(from, at, to),
          (at.x - from.x) * (to.x - at.x) + (at.y - from.y) * (to.y - at.y),
        );
      at.exits.sort((a, b) => angle(a) - angle(b) || a.x - b.x || a.y - b.y);
    }
    return at.exits.pop();
  }

  // src/core/model/level.ts
  var FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };
  var PLAIN_TILE = { id: -1, tileset: "", className: "", properties: [] };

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
  function shapeToImage(shape, _ref22) {
    let image = _ref22.image,
      isometricGrid = _ref22.isometricGrid;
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
  function imageToAnchor(_ref23, flips, grid) {
    let image = _ref23.image,
      drawingOffset = _ref23.drawingOffset,
      fit = _ref23.fit;
    const box = fit === "none" ? image : grid;
    let scaleX = box.width / image.width;
    let scaleY = box.height / image.height;
    if (fit === "keepAspect") scaleX = scaleY = Math.min(scaleX, scaleY);
    const has = (flip2) => (flips & flip2) !== 0;
    const mirror = scaling(has(FLIP.horizontal) ? -1 : 1, has(FLIP.vertical) ? -1 : 1);
    let flip = mirror;
    if (grid.orientation === "hexagonal") {
      flip = chain(
        mirror,
        rotating((has(FLIP.diagonal) ? 60 : 0) + (has(FLIP.hexagonal120) ? 120 : 0)),
      );
    } else if (has(FLIP.diagonal)) {
      const toCorner = (box.height - box.width) / 2;
      flip = chain(linear(0, 1, 1, 0), mirror, moving(toCorner, toCorner));
    }
    return chain(
      moving(-image.width / 2, -image.height / 2),
      scaling(scaleX, scaleY),
      flip,
      moving(box.width / 2 + drawingOffset.x * scaleX, -box.height / 2 + drawingOffset.y * scaleY),
    );
  }
  function anchorToCell(grid) {
    return grid.orientation === "isometric"
      ? chain(moving(-grid.width / 2, grid.height), screenToObject(grid))
      : chain(screenToObject(grid), moving(0, cellSize(grid).height));
  }

  // src/core/shapes/stamp.ts
  function stampOf(collision, flips, options) {
    const stamp = { boxes: [], rings: [], figures: [] };
    collision.shapes.filter(canCollide).forEach((shape) => {
      addShape(stamp, shape, placement(shape, collision, flips, options.grid), options);
    });
    return stamp;
  }
  function canCollide(figure) {
    if (figure.shape === "other") return false;
    if (figure.shape === "polyline") {
      return figure.points.some((p) => !samePoint(p, figure.points[0]));
    }
    return hasArea(pointsOf(figure).map(tidyPoint));
  }
  function addShape(stamp, shape, place, options) {
    const exact = pointsOf(shape).map((point) => tidyPoint(transform(place, point)));
    const snapped = snapPoints(exact, options.snap);
    if (
      shape.shape === "polyline" &&
      !(samePoint(exact[0], exact[exact.length - 1]) && hasArea(exact))
    ) {
      stamp.figures.push(pathFigure("polyline", withoutRepeats(snapped)));
      return;
    }
    const isRound = shape.shape === "ellipse" || shape.shape === "capsule";
    const ring = isRound || !hasArea(snapped) ? exact : snapped;
    if (isRectilinear(ring)) {
      const bands = slabsInside(ring).map((_ref24) => {
        let top = _ref24.top,
          bottom = _ref24.bottom,
          upper = _ref24.upper;
        return { top, bottom, edges: upper };
      });
      stamp.boxes.push(...stack(bands));
      return;
    }
    const mayRotate =
      options.grid.orientation !== "isometric" && options.grid.orientation !== "oblique";
    const keepsKind = isRound || (shape.shape === "rectangle" && !options.forOutline);
    const frame = keepsKind ? placeFrame(shape, place, mayRotate) : void 0;
    if (frame) {
      stamp.figures.push(frame);
      return;
    }
    const slabs = slabsInside(shape.rotation % 90 === 0 ? ring : exact);
    if (options.forOutline) stamp.rings.push(...traceLoops(slabs));
    else stamp.figures.push(...convexPieces(slabs).map((piece) => pathFigure("polygon", piece)));
  }
  function pointsOf(figure) {
    return figure.shape === "polygon" || figure.shape === "polyline"
      ? figure.points
      : ringOfFrame(figure);
  }
  function snapPoints(points, step) {
    if (step === 0) return points;
    const snapAll = (values) => {
      const rounded = values.map((value) => tidy(Math.round(value / step) * step));
      const vanishes = isConstant(rounded) && !isConstant(values);
      return vanishes ? values : rounded;
    };
    const ys = snapAll(points.map((point) => point.y));
    return snapAll(points.map((point) => point.x)).map((x, i) => ({ x, y: ys[i] }));
  }
  function isConstant(values) {
    return values.every((value) => value === values[0]);
  }
  function withoutRepeats(points) {
    return points.filter((point, i) => i === 0 || !samePoint(point, points[i - 1]));
  }
  function samePoint(a, b) {
    return a.x === b.x && a.y === b.y;
  }
  function hasArea(ring) {
    return slabsInside(ring).some((slab) => slab.upper.length > 0);
  }
  function isRectilinear(ring) {
    return ring.every((a, i) => {
      const b = ring[(i + 1) % ring.length];
      return a.x === b.x || a.y === b.y;
    });
  }

  // src/core/rules/solid.ts
  var SIMPLE_RULES = ["auto", "all", "empty", "shapes"];
  var SOLID_FLAGS = ["collides", "collide", "collidable", "collision", "solid", "blocked"];
  function parseRule(text) {
    if (SIMPLE_RULES.includes(plain(text))) return plain(text);
    const match = parseMatch(text);
    if (!match) return void 0;
    const value = match.value === void 0 ? "" : `=${match.value}`;
    return `${match.not ? "not " : ""}${match.kind}:${match.name}${value}`;
  }
  function parseMatch(text) {
    const parts = /^(not\s+)?(property|class)\s*:(.*)$/i.exec(text.trim());
    if (!parts) return void 0;
    const kind = plain(parts[2]);
    const _ref25 = kind === "class" ? [parts[3]] : parts[3].split("="),
      name = _ref25[0],
      value = _arrayLikeToArray(_ref25).slice(1);
    if (name.trim() === "") return void 0;
    const not = Boolean(parts[1]);
    return {
      not,
      kind,
      name: name.trim(),
      value: value.length > 0 ? value.join("=").trim() : void 0,
    };
  }
  function chooseRule(tiles) {
    const flagOnSome = (test) =>
      SOLID_FLAGS.find((name) => tiles.some((tile) => test(findProperty(tile.properties, name))));
    const trueFlag = flagOnSome(isTrue);
    if (trueFlag) return `property:${trueFlag}`;
    const falseFlag = flagOnSome((flag2) => flag2 !== void 0);
    return falseFlag ? `not property:${falseFlag}=false` : "all";
  }
  function isSolid(tile, rule) {
    const match = parseMatch(rule);
    if (match) return matches(tile, match) !== match.not;
    return rule === "shapes" ? hasShapes(tile) : rule === "all";
  }
  function hasShapes(tile) {
    var _a2, _b;
    return (_b = (_a2 = tile.collision) == null ? void 0 : _a2.shapes.some(canCollide)) != null
      ? _b
      : false;
  }
  function matches(tile, _ref26) {
    let kind = _ref26.kind,
      name = _ref26.name,
      value = _ref26.value;
    if (kind === "class") return plain(tile.className) === plain(name);
    const found = findProperty(tile.properties, name);
    if (!found) return false;
    const wanted = plain(value != null ? value : "true");
    if (wanted === "true" || wanted === "false") return isTrue(found) === (wanted === "true");
    const text = plain(found.text);
    return text === wanted || (text !== "" && wanted !== "" && Number(text) === Number(wanted));
  }

  // src/core/settings/settings.ts
  var PREFIX = "colliders:";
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
  function parseNames(text) {
    const names = plain(text) === "none" ? [] : text.split(",").map((name) => name.trim());
    return unique(names.filter((name) => name !== ""));
  }
  var SETTINGS = {
    merge: {
      label: "Merge method",
      help: "How solid tiles become colliders",
      field: choice([...RECTANGLE_METHODS, "outline"]),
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
    solid: {
      label: "Solid tiles",
      help: "Which tiles collide",
      field: free(
        "auto",
        'auto, all, empty, shapes, property:NAME, property:NAME=VALUE, class:NAME, or one of the last three after "not "',
        parseRule,
      ),
    },
    tileShapes: {
      label: "Use tile shapes",
      help: "Takes shapes from the Tile Collision Editor instead of whole cells",
      field: flag(true),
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
    const _SETTINGS$name$field = SETTINGS[name].field,
      parse = _SETTINGS$name$field.parse,
      expected = _SETTINGS$name$field.expected;
    const value = parse(text);
    if (value === void 0) {
      throw new Refusal(`${label} cannot be "${text}". Valid values: ${expected}.`);
    }
    return { [name]: value };
  }
  function scalarOf(settings, name) {
    const value = settings[name];
    return Array.isArray(value) ? value.join(",") : value;
  }

  // src/core/sync/ledger.ts
  var SOURCE = `${PREFIX}source`;
  var VERSION2 = `${PREFIX}version`;
  var OBJECTS = `${PREFIX}objects`;
  var LOOKS = `${PREFIX}looks`;
  var ORIGIN = `${PREFIX}origin`;
  var BOOKKEEPING = [SOURCE, VERSION2, OBJECTS, LOOKS, ORIGIN];
  var FORMAT_VERSION = 1;
  var LINE_BITS = 4;
  function readLedger(textOf2) {
    if (!(Number(textOf2(VERSION2)) <= FORMAT_VERSION)) {
      throw new Refusal(
        `Its ${VERSION2} is ${textOf2(VERSION2)}, and this tiled-colliders knows only ${FORMAT_VERSION}. Install the latest tiled-colliders.`,
      );
    }
    const stored = parseJson(textOf2(LOOKS));
    const looks = Array.isArray(stored)
      ? stored.map((look) => (isLook(look) ? JSON.stringify(look) : ""))
      : [];
    const entries = [];
    textOf2(OBJECTS)
      .replace(/[\r\n\t]/g, " ")
      .split(" ")
      .forEach((word) => {
        var _a2;
        const keyAt = word.indexOf(":") + 1;
        const lookAt = word.indexOf(":", keyAt) + 1;
        const id = parseInt(word, 10);
        if (keyAt === 0 || !(id > 0)) return;
        const key = word.slice(keyAt, lookAt === 0 ? word.length : lookAt - 1);
        const look =
          lookAt === 0 ? "" : (_a2 = looks[Number(word.slice(lookAt))]) != null ? _a2 : "";
        entries.push({ id, key, look });
      });
    return { entries, origin: readOrigin(textOf2) };
  }
  function readOrigin(textOf2) {
    const origin = parseJson(textOf2(ORIGIN));
    const isWhole =
      (origin == null ? void 0 : origin.size) &&
      Array.isArray(origin.sources) &&
      origin.sources.every(Array.isArray);
    return isWhole ? origin : void 0;
  }
  function ledgerProperties(entries, origin) {
    const looks = [];
    const indexOfLook = dictionary();
    const words = [];
    let line = -1;
    inIdOrder(entries).forEach((_ref27) => {
      let id = _ref27.id,
        key = _ref27.key,
        look = _ref27.look;
      var _a2;
      words.push(id >> LINE_BITS === line ? " " : "\n ", id, ":", key);
      if (look !== "")
        words.push(
          ":",
          (_a2 = indexOfLook[look]) != null ? _a2 : (indexOfLook[look] = looks.push(look) - 1),
        );
      line = id >> LINE_BITS;
    });
    return {
      [SOURCE]: origin.sources
        .map((_ref28) => {
          let id = _ref28[0];
          return id;
        })
        .join(","),
      [VERSION2]: FORMAT_VERSION,
      [OBJECTS]: words.join("").trim() || void 0,
      [LOOKS]: looks.length > 0 ? `[${looks.join(",")}]` : void 0,
      [ORIGIN]: JSON.stringify(origin),
    };
  }
  function isRecorded(ledger, entries, origin) {
    const facts = (_ref29) => {
      let layer = _ref29.layer,
        size = _ref29.size,
        sources = _ref29.sources;
      return [
        layer,
        size.width,
        size.height,
        sources.map((_ref30) => {
          let id = _ref30[0];
          return id;
        }),
      ].join();
    };
    if (!ledger.origin || facts(ledger.origin) !== facts(origin)) return false;
    if (entries.length !== ledger.entries.length) return false;
    return inIdOrder(entries).every((_ref31, i) => {
      let id = _ref31.id,
        key = _ref31.key,
        look = _ref31.look;
      const old = ledger.entries[i];
      return old.id === id && old.key === key && old.look === look;
    });
  }
  function inIdOrder(entries) {
    const isSorted = entries.every((entry, i) => i === 0 || entries[i - 1].id < entry.id);
    return isSorted
      ? entries
      : entries.slice().sort((a, b) => a.id - b.id || (a.key < b.key ? -1 : 1));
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

  // src/core/sync/looks.ts
  function lookOf(_ref32) {
    let className = _ref32.className,
      properties = _ref32.properties;
    if (className === "" && properties.length === 0) return "";
    const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
    return JSON.stringify([className, ...sorted.map((each) => [each.name, portableText(each)])]);
  }
  function portableText(_ref33) {
    let text = _ref33.text;
    return text.replace(/file:\/\/[^"]*\//g, "");
  }
  function materialOfLook(look) {
    const _ref34 = look === "" ? [""] : JSON.parse(look),
      className = _ref34[0],
      values = _arrayLikeToArray(_ref34).slice(1);
    return {
      className,
      properties: values.map((_ref35) => {
        let name = _ref35[0],
          text = _ref35[1];
        return property(name, text);
      }),
    };
  }
  function usersPart(current, written) {
    const _materialOfLook = materialOfLook(written),
      className = _materialOfLook.className,
      properties = _materialOfLook.properties;
    const isOurs = (each) =>
      properties.some((_ref36) => {
        let name = _ref36.name,
          text = _ref36.text;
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
    const ours = wanted.properties.filter((_ref37) => {
      let name = _ref37.name;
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
    return a.properties.every((_ref38) => {
      let name = _ref38.name,
        text = _ref38.text,
        value = _ref38.value;
      return b.properties.some(
        (other) =>
          other.name === name && other.text === text && typeof other.value === typeof value,
      );
    });
  }

  // src/tiled/host/versions.ts
  function projectWithProperties() {
    const _tiled = tiled,
      project = _tiled.project;
    return typeof (project == null ? void 0 : project.properties) === "function" ? project : void 0;
  }
  function polygonOf(points) {
    return tiled.version === "1.10.2"
      ? points.map((_ref39) => {
          let x = _ref39.x,
            y = _ref39.y;
          return Qt.point(x, y);
        })
      : points.slice();
  }

  // src/tiled/host/text-files.ts
  function readText(path) {
    const file = openUtf8(path, TextFile.ReadOnly);
    const text = file.readAll();
    file.close();
    return text;
  }
  function appendLine(path, line) {
    const file = openUtf8(path, TextFile.Append);
    file.writeLine(line);
    file.close();
  }
  function openUtf8(path, mode) {
    const file = new TextFile(path, mode);
    file.codec = "UTF-8";
    return file;
  }

  // src/tiled/host/exported.ts
  function exportTileset(tileset) {
    return readBack((path) => {
      var _a2;
      return (_a2 = tiled.tilesetFormat("json")) == null ? void 0 : _a2.write(tileset, path);
    });
  }
  function fileOfTileset(tileset) {
    if (tileset.fileName !== "" || tiled.mapEditor) return tileset.fileName;
    const map = new TileMap();
    map.addTileset(tileset);
    const _readBack = readBack((path) => {
        var _a2;
        return (_a2 = tiled.mapFormat("json")) == null ? void 0 : _a2.write(map, path);
      }),
      tilesets = _readBack.tilesets;
    const source = tilesets == null ? void 0 : tilesets[0].source;
    if (source === void 0 || FileInfo.isAbsolutePath(source)) return source != null ? source : "";
    return FileInfo.cleanPath(FileInfo.joinPaths(temporaryFolder(), source));
  }
  function readBack(write) {
    const name = `tiled-colliders-${Math.random().toString(36).slice(2)}.json`;
    const path = FileInfo.joinPaths(temporaryFolder(), name);
    try {
      write(path);
      return JSON.parse(readText(path));
    } catch (e) {
      return {};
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

  // src/tiled/read/properties.ts
  var enumNames = dictionary();
  function forgetEnumNames() {
    enumNames = dictionary();
  }
  function ownProperties(object) {
    return listOf(object.properties());
  }
  function allProperties(object) {
    const own = ownProperties(object);
    const resolved = listOf(object.resolvedProperties());
    return own.concat(
      resolved.filter((_ref40) => {
        let name = _ref40.name;
        return !own.some((each) => each.name === name);
      }),
    );
  }
  function propertyText(object, name) {
    var _a2;
    return textOf((_a2 = object.property(name)) != null ? _a2 : "");
  }
  function listOf(values) {
    return Object.keys(values).map((name) => ({
      name,
      text: textOf(values[name]),
      value: values[name],
    }));
  }
  function textOf(value) {
    var _a2, _b;
    if (typeof value !== "object" || value === null) return String(value);
    const wrapper = value;
    if (typeof wrapper.property === "function") return String(wrapper.id);
    if (wrapper.typeId !== void 0) {
      return typeof wrapper.value === "number" ? enumName(value) : textOf(wrapper.value);
    }
    if (hasMembers(value)) {
      return JSON.stringify(
        listOf(value).map((_ref41) => {
          let name = _ref41.name,
            text = _ref41.text;
          return [name, text];
        }),
      );
    }
    const printable = (_b = (_a2 = wrapper.url) != null ? _a2 : wrapper.id) != null ? _b : value;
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
    var _a2;
    const key = JSON.stringify([value.typeId, value.value]);
    const exported = () => {
      var _a3, _b;
      const scratch = new Tileset("enum");
      scratch.setProperty("value", value);
      return textOf(
        (_b = (_a3 = exportTileset(scratch).properties) == null ? void 0 : _a3[0].value) != null
          ? _b
          : value.value,
      );
    };
    return (_a2 = enumNames[key]) != null ? _a2 : (enumNames[key] = exported());
  }
  function replaceProperties(object, properties) {
    const values = {};
    properties.forEach((_ref42) => {
      let name = _ref42.name,
        value = _ref42.value,
        isFloat = _ref42.isFloat;
      values[name] = isFloat ? new Float64Array([Number(value)])[0] : value;
    });
    object.setProperties(values);
  }
  function editProperties(object, edits) {
    Object.entries(edits).forEach((_ref43) => {
      let name = _ref43[0],
        value = _ref43[1];
      if (object.property(name) === value) return;
      if (value === void 0) object.removeProperty(name);
      else object.setProperty(name, value);
    });
  }

  // src/tiled/read/objects.ts
  var SHAPES = {
    rectangle: MapObject.Rectangle,
    polygon: MapObject.Polygon,
    polyline: MapObject.Polyline,
    ellipse: MapObject.Ellipse,
    capsule: MapObject.Capsule,
    other: MapObject.Point,
  };
  var SHAPE_NAMES = Object.keys(SHAPES);
  var SHAPE_NUMBERS = Object.values(SHAPES);
  function readFigure(object) {
    var _a2;
    const tiledShape = object.shape,
      x = object.x,
      y = object.y,
      width = object.width,
      height = object.height,
      rotation = object.rotation;
    const shape = (_a2 = SHAPE_NAMES[SHAPE_NUMBERS.indexOf(tiledShape)]) != null ? _a2 : "other";
    const points = shape === "polygon" || shape === "polyline" ? object.polygon : NO_POINTS;
    return { shape, x, y, width, height, rotation, points };
  }
  function readObject(handle) {
    const material = { className: handle.type, properties: ownProperties(handle) };
    return { handle, id: handle.id, name: handle.name, figure: readFigure(handle), material };
  }
  function createObject(_ref44) {
    let figure = _ref44.figure,
      material = _ref44.material;
    const object = new MapObject();
    if (figure.shape !== "rectangle") object.shape = SHAPES[figure.shape];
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
  function writeMaterial(object, _ref45) {
    let className = _ref45.className,
      properties = _ref45.properties;
    object.type = className;
    replaceProperties(object, properties);
  }

  // src/tiled/host/whole-list.ts
  function wholeList(read) {
    let list;
    do list = Array.prototype.slice.call(read());
    while (list.some((member) => member === null));
    return list;
  }

  // src/tiled/write/apply.ts
  var ORANGE = "#ff8000";
  function applyUpdates(map, updates, undoText) {
    const due = updates.filter((update) => update.touches !== "nothing");
    if (due.length === 0) return;
    const failures = [];
    map.macro(undoText, () => {
      try {
        due.forEach(applyUpdate);
      } catch (error) {
        failures.push(error);
      }
    });
    if (failures.length > 0) throw failures[0];
  }
  function applyUpdate(_ref46) {
    let target = _ref46.target,
      changes = _ref46.changes,
      settingEdits2 = _ref46.settingEdits,
      origin = _ref46.origin;
    var _a2;
    const added = changes.add.map(createObject);
    removeObjects(
      target.map,
      changes.remove.map((_ref47) => {
        let handle = _ref47.handle;
        return handle;
      }),
    );
    changes.restyle.forEach((_ref48) => {
      let object = _ref48.object,
        material = _ref48.material;
      return writeMaterial(object.handle, material);
    });
    if (target.layer) addObjects(target.layer, added);
    const layer = (_a2 = target.layer) != null ? _a2 : createLayer(target, added);
    const entries = changes.add.map((_ref49, i) => {
      let figure = _ref49.figure,
        material = _ref49.material;
      return { id: added[i].id, key: keyOf(figure), look: lookOf(material) };
    });
    const ledger = ledgerProperties(
      changes.entries.concat(entries),
      __spreadProps(__spreadValues({}, origin), { layer: layer.id }),
    );
    editProperties(layer, __spreadValues(__spreadValues({}, settingEdits2), ledger));
  }
  function createLayer(_ref50, objects) {
    let map = _ref50.map,
      name = _ref50.name;
    const layer = new ObjectGroup(name);
    layer.color = ORANGE;
    if (layer.className !== void 0) layer.className = "collision";
    layer.setProperty("collidable", true);
    if (tiled.mapEditor) addObjects(layer, objects);
    map.addLayer(layer);
    if (!tiled.mapEditor) addObjects(layer, objects);
    return layer;
  }
  function addObjects(layer, objects) {
    const addObject = layer.addObject.bind(layer);
    objects.forEach((object) => addObject(object));
  }
  function removeObjects(map, objects) {
    if (objects.length === 0) return;
    const selected = tiled.mapEditor ? wholeList(() => map.selectedObjects) : [];
    if (selected.length > 0) {
      const leaving = groupBy(objects, (_ref51) => {
        let id = _ref51.id;
        return id;
      });
      map.selectedObjects = selected.filter((_ref52) => {
        let id = _ref52.id;
        return !leaving[id];
      });
    }
    map.removeObjects(objects);
  }

  // src/tiled/read/layers.ts
  function withContents(layers) {
    return flatMap(layers, (layer) =>
      layer.isGroupLayer ? [layer].concat(allLayers(layer)) : [layer],
    );
  }
  function allLayers(parent) {
    return withContents(wholeList(() => parent.layers));
  }
  function selectedLayers(map) {
    return wholeList(() => map.selectedLayers);
  }
  function isTileLayer(layer) {
    return layer.isTileLayer;
  }
  function pathOf(layer) {
    return layer.parentLayer ? `${pathOf(layer.parentLayer)}/${layer.name}` : layer.name;
  }
  function totalOffset(layer) {
    if (!layer) return { x: 0, y: 0 };
    const _totalOffset = totalOffset(layer.parentLayer),
      x = _totalOffset.x,
      y = _totalOffset.y;
    return { x: x + layer.offset.x, y: y + layer.offset.y };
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
  function showIssue(_ref53, level, _ref54) {
    let map = _ref53.map,
      layer = _ref53.layer;
    let text = _ref54.text,
      object = _ref54.object;
    const layerId = layer == null ? void 0 : layer.id;
    const file = FileInfo.fileName(map.fileName) || "Untitled map";
    tiled[level](`${file}: ${text}`, () => reveal(map, layerId, object));
  }
  function reveal(map, layerId, objectId) {
    if (!tiled.openAssets.includes(map)) return;
    tiled.activeAsset = map;
    const layer = allLayers(map).find((_ref55) => {
      let id = _ref55.id;
      return id === layerId;
    });
    if (!layer) return;
    map.currentLayer = layer;
    map.selectedLayers = [layer];
    const object = wholeList(() => layer.objects).find((_ref56) => {
      let id = _ref56.id;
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

  // src/core/sync/report.ts
  var MAX_LISTED = 10;
  function changesObjects(_ref57) {
    let add = _ref57.add,
      remove = _ref57.remove,
      restyle = _ref57.restyle;
    return add.length + remove.length + restyle.length > 0;
  }
  function keepsHandEdits(_ref58) {
    let edited = _ref58.edited,
      deleted = _ref58.deleted;
    return edited.length + deleted > 0;
  }
  function diffWarnings(_ref59, override) {
    let edited = _ref59.edited,
      deleted = _ref59.deleted,
      misfits = _ref59.misfits;
    const keep = `To match the tiles again, ${override}. To keep it too, first move it to a layer of your own.`;
    const warnings = [
      ...about(edited, `was moved or resized by hand, and stays as it is. ${keep}`),
      ...about(
        misfits,
        "no longer fits the tiles. It stays because it has your name, class or property: delete it, or move it to a layer of your own.",
      ),
    ];
    if (deleted > 0) {
      const text = `Left out ${counted(deleted, "collider")} deleted by hand. To match the tiles again, ${override}.`;
      warnings.push({ text });
    }
    return warnings;
  }
  function about(objects, problem) {
    const warnings = objects.slice(0, MAX_LISTED).map((_ref60) => {
      let id = _ref60.id,
        name = _ref60.name;
      return { text: `Collider ${id}${name ? ` "${name}"` : ""} ${problem}`, object: id };
    });
    const more = objects.length - MAX_LISTED;
    return more > 0
      ? warnings.concat({ text: `The same goes for ${counted(more, "more collider")}.` })
      : warnings;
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
  function upsideDown(_ref61) {
    let left = _ref61.left,
      top = _ref61.top,
      right = _ref61.right,
      bottom = _ref61.bottom;
    return { left, top: -bottom, right, bottom: -top };
  }
  function floorSeams(boxes) {
    const region = regionOf(boxes);
    const byTop = groupBy(boxes, (box) => box.top);
    let count = 0;
    region.forEach((band, index) => {
      var _a2;
      const above = edgesAbove(region, index);
      const seen = dictionary();
      const visit = (x) => {
        if (seen[x] || solidSides(band.edges, x) < 2 || solidSides(above, x) > 0) return;
        seen[x] = true;
        count++;
      };
      (_a2 = byTop[band.top]) == null
        ? void 0
        : _a2.forEach((box) => {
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

  // src/core/plan/summary.ts
  function describePlan(plan) {
    const _plan$tally = plan.tally,
      cells = _plan$tally.cells,
      shaped = _plan$tally.shaped,
      skipped = _plan$tally.skipped;
    const _plan$settings = plan.settings,
      solid = _plan$settings.solid,
      wallThickness = _plan$settings.wallThickness;
    const parts = [`${describeCounts(plan)} from ${counted(cells, "tile")} (solid: ${solid})`];
    if (plan.isStaggered) {
      const ignored = wallThickness > 0 ? " and wallThickness has no effect" : "";
      parts.push(
        `staggered and hexagonal cells are not rectangles, so they get outlines${ignored}`,
      );
    }
    if (shaped > 0 && shaped < cells) {
      parts.push(
        `filled ${counted(cells - shaped, "shapeless tile")} (solid = shapes leaves them out)`,
      );
    }
    if (skipped > 0) parts.push(`skipped ${counted(skipped, "shape")} (points, text or no area)`);
    if (cells > 0) plan.unusedNames.forEach((name) => parts.push(`no solid tile has "${name}"`));
    return parts.join("; ");
  }
  function describeCounts(_ref62) {
    let colliders = _ref62.colliders;
    const counts = { rectangle: 0, outline: 0, "other shape": 0 };
    colliders.forEach((_ref63) => {
      let figure = _ref63.figure;
      if (isUpright(figure)) counts.rectangle++;
      else counts[isLoop(figure) ? "outline" : "other shape"]++;
    });
    const listed = Object.entries(counts)
      .filter((_ref64) => {
        let count = _ref64[1];
        return count > 0;
      })
      .map((_ref65) => {
        let noun = _ref65[0],
          count = _ref65[1];
        return counted(count, noun);
      });
    return listed.join(", ").replace(/, ([^ ]+ [^,]*)$/, " and $1") || "no colliders";
  }
  function seamsOf(_ref66) {
    let colliders = _ref66.colliders;
    const rectangles = colliders
      .map((_ref67) => {
        let figure = _ref67.figure;
        return figure;
      })
      .filter(isUpright);
    return countSeams(rectangles.map(boxOf));
  }
  function isLoop(_ref68) {
    let shape = _ref68.shape,
      points = _ref68.points;
    return (
      shape === "polyline" && points[points.length - 1].x === 0 && points[points.length - 1].y === 0
    );
  }

  // src/tiled/host/fault.ts
  function reportFault(error) {
    var _a2;
    const versions = `Tiled ${tiled.version}, Qt ${(_a2 = tiled.qtVersion) != null ? _a2 : "unknown"}, tiled-colliders ${"0.1.0"}`;
    const fault = `${messageOf(error)} (${versions})`;
    const stack2 = (error instanceof Error && error.stack) || "No stack.";
    tiled.log(`Fault in tiled-colliders: ${fault}
${stack2}`);
    return `tiled-colliders has a fault: ${fault}. Please report it, with the details from Tiled's Console view.`;
  }

  // src/tiled/messages.ts
  function summaryOf(update) {
    const target = update.target,
      plan = update.plan,
      changes = update.changes;
    if (makesNoLayer(update)) {
      const names = target.sources
        .map((_ref69) => {
          let name = _ref69.name;
          return `"${name}"`;
        })
        .join(", ");
      return `Found no solid tiles on ${names} (solid: ${plan.settings.solid}), so no layer was made. Paint some, or pick another layer or rule.`;
    }
    const parts = [`${target.name}: ${describePlan(plan)}`];
    target.joined.forEach((_ref70) => {
      let name = _ref70.name;
      return parts.push(`now made from "${name}" too`);
    });
    if (changes.replaced > 0) {
      parts.push(`replaced ${counted(changes.replaced, "collider")} edited by hand`);
    }
    return parts.join("; ");
  }
  function makesNoLayer(_ref71) {
    let target = _ref71.target,
      plan = _ref71.plan;
    return !target.layer && plan.colliders.length === 0;
  }
  function warningsOf(_ref72, override) {
    let plan = _ref72.plan,
      changes = _ref72.changes;
    return diffWarnings(changes, override).concat(plan.warnings.map((text) => ({ text })));
  }
  function failureOf(target, error) {
    const outcome = target.layer
      ? `"${target.name}" was left as it is.`
      : "No colliders were made.";
    return `${outcome} ${causeOf(error)}`;
  }
  function causeOf(error) {
    return error instanceof Refusal ? error.message : reportFault(error);
  }

  // src/tiled/targets.ts
  function isGenerated(layer) {
    return layer.isObjectLayer && layer.property(SOURCE) !== void 0;
  }
  function hasTargets(selection) {
    return withContents(selection).some((layer) => isTileLayer(layer) || isGenerated(layer));
  }
  function allTargets(map) {
    const layers = allLayers(map);
    return layers.filter(isGenerated).map((layer) => targetOf(map, layer, layers));
  }
  function targetsFor(map, selection) {
    var _a2;
    const selected = withContents(selection);
    const tileLayers = allLayers(map)
      .filter(isTileLayer)
      .filter((layer) => selected.includes(layer));
    const isSelected = (_ref73) => {
      let layer = _ref73.layer;
      return selected.some((each) => each === layer);
    };
    const targets = allTargets(map).filter(
      (target) =>
        isSelected(target) || target.sources.some((source) => tileLayers.includes(source)),
    );
    const joined = tileLayers.filter(
      (layer) =>
        !targets.some((_ref74) => {
          let sources = _ref74.sources;
          return sources.includes(layer);
        }),
    );
    if (targets.length === 0) {
      return joined.length > 0
        ? [{ map, name: freeName(map, joined[0]), sources: joined, lost: [], joined: [] }]
        : [];
    }
    const home = (_a2 = targets.find(isSelected)) != null ? _a2 : targets[0];
    home.sources.push(...joined);
    home.joined = joined;
    if (selection.some((each) => each === home.layer) && tileLayers.length > 0) home.lost = [];
    return targets;
  }
  function targetOf(map, layer, layers) {
    const tileLayers = layers.filter(isTileLayer);
    const source = propertyText(layer, SOURCE);
    const origin = readOrigin((name) => propertyText(layer, name));
    const isPasted =
      origin !== void 0 &&
      !layers.some(
        (each) =>
          each.id === origin.layer &&
          isGenerated(each) &&
          (each === layer || propertyText(each, SOURCE) === source),
      );
    const target = { map, layer, name: layer.name, sources: [], lost: [], joined: [] };
    source.split(",").forEach((text) => {
      var _a2, _b;
      const id = Number(text);
      const name =
        (_a2 = origin == null ? void 0 : origin.sources.find((known) => known[0] === id)) == null
          ? void 0
          : _a2[1];
      const candidates =
        isPasted && name !== void 0 ? tileLayers.filter((each) => each.name === name) : void 0;
      const found =
        (_b = (candidates != null ? candidates : tileLayers).find((each) => each.id === id)) != null
          ? _b
          : candidates == null
            ? void 0
            : candidates[0];
      if (found) target.sources = unique(target.sources.concat(found));
      else target.lost.push(name === void 0 ? `with the id "${text.trim()}"` : `"${name}"`);
    });
    return target;
  }
  function freeName(map, source) {
    const taken = allLayers(map).map((layer) => layer.name);
    let name = "Colliders";
    for (let n = 1; taken.includes(name); n++) {
      name = `Colliders (${source.name}${n > 1 ? ` ${n}` : ""})`;
    }
    return name;
  }

  // src/core/sync/ownership.ts
  function findOwned(_ref75, pool) {
    let id = _ref75.id,
      objects = _ref75.objects,
      ledger = _ref75.ledger;
    const idsHold = ledger.origin === void 0 || ledger.origin.layer === id;
    const byId = dictionary();
    if (idsHold) ledger.entries.forEach((entry) => (byId[entry.id] = entry));
    const known = objects.map((object) => {
      const entry = byId[object.id];
      byId[object.id] = void 0;
      return entry;
    });
    const unclaimed = ledger.entries.filter((entry) => !idsHold || byId[entry.id] === entry);
    const byKey = groupBy(unclaimed, (entry) => entry.key);
    const adopts = !idsHold || (ledger.origin === void 0 && ledger.entries.length === 0);
    const owned = [];
    objects.forEach((object, i) => {
      var _a2, _b, _c;
      const key = keyOf(object.figure);
      const found = (_b = known[i]) != null ? _b : (_a2 = byKey[key]) == null ? void 0 : _a2.pop();
      const collider =
        found || adopts
          ? pool.takeFigure(
              object.figure,
              (_c = found == null ? void 0 : found.look) != null ? _c : "",
            )
          : void 0;
      const entry =
        found != null ? found : collider && { id: object.id, key, look: lookOf(collider.material) };
      if (entry) owned.push({ object, key, entry, collider, isEdited: key !== entry.key });
    });
    return {
      owned,
      gone: idsHold
        ? unclaimed.filter((entry) => {
            var _a2;
            return (_a2 = byKey[entry.key]) == null ? void 0 : _a2.includes(entry);
          })
        : [],
    };
  }
  function excuseMapShifts(owned, _ref76) {
    let mapSize = _ref76.mapSize,
      ledger = _ref76.ledger;
    var _a2, _b;
    const before = (_b = (_a2 = ledger.origin) == null ? void 0 : _a2.size) != null ? _b : mapSize;
    const shiftOf2 = (_ref77) => {
      let entry = _ref77.entry,
        key = _ref77.key;
      return shiftBetween(entry.key, key);
    };
    const edited = owned.filter((_ref78) => {
      let isEdited = _ref78.isEdited;
      return isEdited;
    });
    const byShift = groupBy(edited, (each) => String(JSON.stringify(shiftOf2(each))));
    let commonest;
    let most = owned.length - edited.length;
    Object.values(byShift).forEach(function (members) {
      if (members === void 0) {
        members = [];
      }
      const shift = shiftOf2(members[0]);
      if (!shift) return;
      const isResize =
        members.length === owned.length &&
        isWithin(shift.x, mapSize.width - before.width) &&
        isWithin(shift.y, mapSize.height - before.height);
      if (
        !isResize &&
        2 *
          members.filter((_ref79) => {
            let collider = _ref79.collider;
            return collider;
          }).length <=
          members.length
      ) {
        return;
      }
      members.forEach((member) => (member.isEdited = false));
      if (members.length > most) {
        var _ref80 = [shift, members.length];
        commonest = _ref80[0];
        most = _ref80[1];
      }
    });
    return commonest;
  }
  function isWithin(shift, growth) {
    return shift >= Math.min(0, growth) && shift <= Math.max(0, growth);
  }

  // src/core/sync/pool.ts
  function poolOf(planned) {
    const isTaken = planned.map(() => false);
    const bySlot = groupBy(
      planned.map((_, index) => index),
      (index) => slotOf(planned[index].figure),
    );
    const take = (at, look, matches2) => {
      var _a2;
      const near = (_a2 = bySlot[slotOf(at)]) != null ? _a2 : [];
      let best = -1;
      for (let i = 0; i < near.length; i++) {
        const _planned$near$i = planned[near[i]],
          figure = _planned$near$i.figure,
          material = _planned$near$i.material;
        if (isTaken[near[i]] || !matches2(figure)) continue;
        if (best < 0 || lookOf(material) === look) best = near[i];
      }
      if (best < 0) return void 0;
      isTaken[best] = true;
      return planned[best];
    };
    return {
      takeFigure: (figure, look) => take(figure, look, (other) => isSameFigure(figure, other)),
      takeKey: (key, look) => take(parseKey(key), look, (other) => keyOf(other) === key),
      rest: () => planned.filter((_, index) => !isTaken[index]),
    };
  }

  // src/core/sync/diff.ts
  function diffColliders(planned, layer, handEdits) {
    const changes = {
      add: planned,
      remove: [],
      restyle: [],
      entries: [],
      misfits: [],
      edited: [],
      deleted: 0,
      replaced: 0,
    };
    if (layer.objects.length === 0 && layer.ledger.entries.length === 0) return changes;
    const pool = poolOf(planned);
    const _findOwned = findOwned(layer, pool),
      owned = _findOwned.owned,
      gone = _findOwned.gone;
    const shift = excuseMapShifts(owned, layer);
    const movedWithMap = (entry) =>
      shift ? __spreadProps(__spreadValues({}, entry), { key: shiftKey(entry.key, shift) }) : entry;
    const withhold = (_ref81) => {
      let key = _ref81.key,
        look = _ref81.look;
      return pool.takeKey(key, look) !== void 0;
    };
    owned.forEach((_ref82) => {
      let object = _ref82.object,
        key = _ref82.key,
        entry = _ref82.entry,
        collider = _ref82.collider,
        isEdited = _ref82.isEdited;
      if (collider) {
        const material = restyled(object.material, entry.look, collider.material);
        if (material) changes.restyle.push({ object, material });
        changes.entries.push({ id: object.id, key, look: lookOf(collider.material) });
      } else if (isEdited && handEdits === "keep") {
        const original = movedWithMap(entry);
        withhold(original);
        changes.entries.push(original);
        changes.edited.push(object);
      } else if (object.name !== "" || isCustomised(object.material, entry.look)) {
        changes.entries.push({ id: object.id, key, look: entry.look });
        changes.misfits.push(object);
      } else {
        changes.remove.push(object);
        if (isEdited) changes.replaced++;
      }
    });
    const deleted = handEdits === "keep" ? gone.map(movedWithMap).filter(withhold) : [];
    return __spreadProps(__spreadValues({}, changes), {
      add: pool.rest(),
      entries: changes.entries.concat(deleted),
      deleted: deleted.length,
    });
  }

  // src/core/region/combine.ts
  var PAST_THE_END = { top: Infinity, bottom: Infinity, edges: [] };
  function subtract(region, holes) {
    return combine(region, holes, (inRegion, inHole) => inRegion && !inHole);
  }
  function unite(regions) {
    var _a2;
    if (regions.length < 2) return (_a2 = regions[0]) != null ? _a2 : [];
    const half = regions.length >> 1;
    const a = unite(regions.slice(0, half));
    const b = unite(regions.slice(half));
    return a.length > 0 && b.length > 0 ? combine(a, b, (inA, inB) => inA || inB) : a.concat(b);
  }
  function combine(first, second, rule) {
    var _a2, _b;
    const result = [];
    let y = -Infinity;
    for (let i = 0, j = 0; i < first.length || j < second.length;) {
      const a = (_a2 = first[i]) != null ? _a2 : PAST_THE_END;
      const b = (_b = second[j]) != null ? _b : PAST_THE_END;
      const top = Math.max(y, Math.min(a.top, b.top));
      y = Math.min(a.top > top ? a.top : a.bottom, b.top > top ? b.top : b.bottom);
      const edges = combineEdges(a.top > top ? [] : a.edges, b.top > top ? [] : b.edges, rule);
      appendBand(result, { top, bottom: y, edges });
      if (a.bottom === y) i++;
      if (b.bottom === y) j++;
    }
    return result;
  }
  function combineEdges(a, b, rule) {
    const edges = [];
    let isInside = false;
    for (let i = 0, j = 0; i < a.length || j < b.length;) {
      const x = j === b.length || a[i] < b[j] ? a[i] : b[j];
      if (a[i] === x) i++;
      if (b[j] === x) j++;
      if (rule(i % 2 === 1, j % 2 === 1) === isInside) continue;
      edges.push(x);
      isInside = !isInside;
    }
    return edges;
  }

  // src/core/region/measure.ts
  function areaOf(region) {
    return region.reduce((sum, _ref83) => {
      let top = _ref83.top,
        bottom = _ref83.bottom,
        edges = _ref83.edges;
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

  // src/core/region/shrink.ts
  function shrink(region, margins) {
    const narrowed = narrow(region, margins.left, margins.right);
    return transpose(narrow(transpose(narrowed), margins.top, margins.bottom));
  }
  function narrow(region, before, after) {
    return region.map((_ref84) => {
      let top = _ref84.top,
        bottom = _ref84.bottom,
        edges = _ref84.edges;
      return {
        top,
        bottom,
        edges: edges.map((x, i) => tidy(i % 2 === 0 ? x + before : x - after)),
      };
    });
  }

  // src/core/rules/materials.ts
  function materialOf(tile, _ref85) {
    let groupBy2 = _ref85.groupBy,
      objectClass = _ref85.objectClass;
    const oneWay = oneWayFlag(tile.properties);
    const grouped = flatMap(groupBy2, (name) => groupValues(tile, name, objectClass));
    const all = oneWay ? grouped.concat(oneWay) : grouped;
    return {
      className: objectClass || (groupBy2.map(plain).includes("class") ? tile.className : ""),
      properties: unique(all),
    };
  }
  function groupValues(tile, name, objectClass) {
    if (plain(name) === "tile") {
      return tile.id < 0 ? [] : [property("tile", tile.id), property("tileset", tile.tileset)];
    }
    if (plain(name) === "class") {
      return objectClass && tile.className ? [property("tileClass", tile.className)] : [];
    }
    const found = findProperty(tile.properties, name);
    return found ? [found] : [];
  }
  function carries(_ref86, name) {
    let properties = _ref86.properties;
    return ["class", "tile"].includes(plain(name)) || findProperty(properties, name) !== void 0;
  }
  function materialKey(_ref87) {
    let className = _ref87.className,
      properties = _ref87.properties;
    const oneWay = oneWayFlag(properties);
    const values = properties.map((each) =>
      each === oneWay ? true : [plain(each.name), each.text],
    );
    return JSON.stringify([className, values]);
  }

  // src/core/shapes/staggered.ts
  function staggeredLoops(grid, cells) {
    if (grid.stagger.axis === "y") return loopsOfRows(grid, cells);
    return loopsOfRows(grid, cells.map(transposeBox)).map((ring) =>
      ring
        .map((_ref88) => {
          let x = _ref88.x,
            y = _ref88.y;
          return { x: y, y: x };
        })
        .reverse(),
    );
  }
  function loopsOfRows(grid, cells) {
    const bricks = [];
    cells.forEach((_ref89) => {
      let left = _ref89.left,
        top = _ref89.top,
        right = _ref89.right,
        bottom = _ref89.bottom;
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
  function partsOf(_ref90, grid, spent) {
    let solids = _ref90.solids;
    const size = cellSize(grid);
    const filled = [];
    const shaped = [];
    const loose = { boxes: [], rings: [], figures: [] };
    solids.forEach((_ref91) => {
      let cells = _ref91.cells,
        offset = _ref91.offset,
        stamp = _ref91.stamp;
      if (stamp && ("stagger" in grid || !fillsCell(stamp, size))) {
        stampCells(loose, stamp, cells, grid, offset, spent);
      } else if ("stagger" in grid) {
        staggeredLoops(grid, stack(cells)).forEach((ring) => {
          checkLimit("corners", (spent.corners += ring.length));
          loose.rings.push(movePoints(ring, offset.x, offset.y));
        });
      } else {
        (stamp ? shaped : filled).push(toPixels(cells, size, offset));
      }
    });
    const boxes = loose.boxes,
      rings = loose.rings,
      figures = loose.figures;
    return {
      filled: unite(filled),
      shaped: unite(shaped.concat([regionOf(boxes)])),
      rings,
      figures,
    };
  }
  function fillsCell(_ref92, _ref93) {
    let boxes = _ref92.boxes,
      rings = _ref92.rings,
      figures = _ref92.figures;
    let width = _ref93.width,
      height = _ref93.height;
    if (boxes.length !== 1 || rings.length + figures.length > 0) return false;
    const _boxes$ = boxes[0],
      left = _boxes$.left,
      top = _boxes$.top,
      right = _boxes$.right,
      bottom = _boxes$.bottom;
    return left === 0 && top === 0 && right === width && bottom === height;
  }
  function toPixels(cells, _ref94, offset) {
    let width = _ref94.width,
      height = _ref94.height;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    const scale = Number.isInteger(dx) ? (x) => x * width + dx : (x) => tidy(x * width + dx);
    const region = [];
    cells.forEach((_ref95) => {
      let top = _ref95.top,
        bottom = _ref95.bottom,
        edges = _ref95.edges;
      return appendBand(region, {
        top: tidy(top * height + dy),
        bottom: tidy(bottom * height + dy),
        edges: edges.map(scale),
      });
    });
    return region;
  }
  function stampCells(into, stamp, cells, grid, offset, spent) {
    const count = areaOf(cells);
    const corners = stamp.rings.reduce((sum, ring) => sum + ring.length, 4 * stamp.figures.length);
    checkLimit("corners", (spent.corners += count * corners));
    checkLimit("shapes", (spent.shapes += count * stamp.boxes.length));
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    stack(cells).forEach((_ref96) => {
      let left = _ref96.left,
        top = _ref96.top,
        right = _ref96.right,
        bottom = _ref96.bottom;
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const origin = cellOrigin(grid, x, y);
          stampAt(into, stamp, origin.x + dx, origin.y + dy);
        }
      }
    });
  }
  function stampAt(into, stamp, dx, dy) {
    stamp.boxes.forEach((box) => into.boxes.push(moveBox(box, dx, dy)));
    stamp.rings.forEach((ring) => into.rings.push(movePoints(ring, dx, dy)));
    stamp.figures.forEach((_ref97) => {
      let shape = _ref97.shape,
        x = _ref97.x,
        y = _ref97.y,
        width = _ref97.width,
        height = _ref97.height,
        rotation = _ref97.rotation,
        points = _ref97.points;
      return into.figures.push({
        shape,
        x: tidy(x + dx),
        y: tidy(y + dy),
        width,
        height,
        rotation,
        points,
      });
    });
  }
  function moveBox(_ref98, dx, dy) {
    let left = _ref98.left,
      top = _ref98.top,
      right = _ref98.right,
      bottom = _ref98.bottom;
    return {
      left: tidy(left + dx),
      top: tidy(top + dy),
      right: tidy(right + dx),
      bottom: tidy(bottom + dy),
    };
  }

  // src/core/plan/solids.ts
  function collectSolids(level, settings) {
    if (settings.solid === "empty") {
      return collectSolids(
        inverted(level),
        __spreadProps(__spreadValues({}, settings), { solid: "all" }),
      );
    }
    const grid = level.grid;
    const tally = { cells: 0, shaped: 0, skipped: 0 };
    const groups = [];
    const byKey = dictionary();
    level.layers.forEach((layer) => {
      const offset = transform(screenToObject(grid), layer.offset);
      layer.patches.forEach((_ref99) => {
        let index = _ref99.tile,
          flips = _ref99.flips,
          cells = _ref99.cells;
        var _a2;
        const tile = level.tiles[index];
        if (!isSolid(tile, settings.solid)) return;
        const material = materialOf(tile, settings);
        const isOneWay = oneWayFlag(material.properties) !== void 0;
        const merge = "stagger" in grid ? "outline" : isOneWay ? "rows" : settings.merge;
        const collision = settings.tileShapes ? tile.collision : void 0;
        const options = { grid, snap: settings.snap, forOutline: merge === "outline" };
        const stamp = collision && hasShapes(tile) ? stampOf(collision, flips, options) : void 0;
        const count = areaOf(cells);
        checkLimit("cells", (tally.cells += count));
        tally.shaped += stamp ? count : 0;
        tally.skipped +=
          count *
          ((_a2 =
            collision == null
              ? void 0
              : collision.shapes.filter((shape) => !canCollide(shape)).length) != null
            ? _a2
            : 0);
        (isOneWay ? rowsOf(cells) : [cells]).forEach((part) => {
          const key = materialKey(material) + (isOneWay ? part[0].top : "");
          let group = byKey[key];
          if (!group) groups.push((group = byKey[key] = { material, merge, solids: [] }));
          group.solids.push({ cells: part, offset, stamp });
        });
      });
    });
    return { groups, tally };
  }
  function rowsOf(cells) {
    const rows = [];
    cells.forEach((_ref100) => {
      let top = _ref100.top,
        bottom = _ref100.bottom,
        edges = _ref100.edges;
      for (let y = top; y < bottom; y++) rows.push([{ top: y, bottom: y + 1, edges }]);
    });
    return rows;
  }
  function inverted(level) {
    const offset = level.layers[0].offset;
    if (level.layers.some((layer) => layer.offset.x !== offset.x || layer.offset.y !== offset.y)) {
      throw new Refusal(
        "With solid = empty, all source layers need the same offset. Align them, or use one.",
      );
    }
    const painted = unite(
      flatMap(level.layers, (_ref101) => {
        let patches = _ref101.patches;
        return patches.map((_ref102) => {
          let cells2 = _ref102.cells;
          return cells2;
        });
      }),
    );
    const size = level.size;
    const bounds = size
      ? { left: 0, top: 0, right: size.width, bottom: size.height }
      : boundsOf(stack(painted));
    const cells = bounds.left < bounds.right ? subtract(regionOf([bounds]), painted) : [];
    return __spreadProps(__spreadValues({}, level), {
      tiles: [PLAIN_TILE],
      layers: [{ offset, patches: [{ tile: 0, flips: 0, cells }] }],
    });
  }

  // src/core/plan/plan.ts
  var FAR = 1e6;
  function planColliders(level, given) {
    const settings =
      given.solid === "auto"
        ? __spreadProps(__spreadValues({}, given), { solid: chooseRule(level.tiles) })
        : given;
    const _collectSolids = collectSolids(level, settings),
      groups = _collectSolids.groups,
      tally = _collectSolids.tally;
    const cell = cellSize(level.grid);
    const spent = { shapes: 0, corners: 0 };
    const allParts = groups.map((group) => partsOf(group, level.grid, spent));
    if (settings.wallThickness > 0) thinWalls(allParts, wallMargins(cell, settings));
    const regions = allParts.map((parts) => unite([parts.filled, parts.shaped]));
    checkCorners(regions, spent.corners);
    const colliders = [];
    groups.forEach((_ref103, i) => {
      let material = _ref103.material,
        merge = _ref103.merge;
      const _allParts$i = allParts[i],
        rings = _allParts$i.rings,
        figures = _allParts$i.figures;
      const merged =
        merge === "outline"
          ? outline(regions[i], rings).map((loop) => pathFigure("polyline", loop.concat(loop[0])))
          : mergeRectangles(regions[i], merge, settings.smooth).map(rectangleFigure);
      const materialFor = forEngine(settings.engine, material, cell);
      merged
        .concat(figures)
        .forEach((figure) => colliders.push({ figure, material: materialFor(figure) }));
    });
    checkLimit("objects", colliders.length);
    const warnings = engineWarnings(settings.engine, colliders).concat(
      levelWarnings(level, colliders),
    );
    if (tally.cells === 0 && settings.solid !== "empty" && level.layers.some(isPainted)) {
      warnings.push(
        `No painted tile is solid under the rule "${settings.solid}". Check its spelling, and the tiles.`,
      );
    }
    const unusedNames = settings.groupBy.filter(
      (name) =>
        !groups.some((_ref104) => {
          let material = _ref104.material;
          return carries(material, name);
        }),
    );
    return {
      colliders,
      settings,
      tally,
      isStaggered: "stagger" in level.grid,
      unusedNames,
      warnings,
    };
  }
  function isPainted(_ref105) {
    let patches = _ref105.patches;
    return patches.some((_ref106) => {
      let cells = _ref106.cells;
      return cells.length > 0;
    });
  }
  function checkCorners(regions, others) {
    const total = (count) => regions.reduce((sum, region) => sum + count(region), others);
    const atMost = total((region) => 4 * countSpans(region));
    if (isOverLimit("corners", atMost)) checkLimit("corners", total(countCorners));
  }
  function levelWarnings(_ref107, colliders) {
    let missingImages = _ref107.missingImages;
    const warnings = missingImages.map(
      (image) =>
        `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
    );
    if (
      colliders.some((_ref108) => {
        let _ref108$figure = _ref108.figure,
          x = _ref108$figure.x,
          y = _ref108$figure.y;
        return x >= FAR || x <= -FAR || y >= FAR || y <= -FAR;
      })
    ) {
      warnings.push(
        "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
      );
    }
    return warnings;
  }
  function wallMargins(cell, _ref109) {
    let wallThickness = _ref109.wallThickness,
      wallAnchor = _ref109.wallAnchor;
    const thickness = Math.max(wallThickness, 0.01);
    const side = Math.max(0, cell.width - thickness) / 2;
    const spare = Math.max(0, cell.height - thickness);
    const bottom = wallAnchor === "bottom" ? 0 : spare / 2;
    return { left: side, top: spare - bottom, right: side, bottom };
  }
  function thinWalls(allParts, margins) {
    const thick = unite(allParts.map((parts) => parts.filled));
    const shavings = subtract(thick, shrink(thick, margins));
    allParts.forEach((parts) => (parts.filled = subtract(parts.filled, shavings)));
  }

  // src/core/plan/relevance.ts
  var identityKey = (_ref110) => {
    let id = _ref110.id,
      tileset = _ref110.tileset,
      className = _ref110.className,
      properties = _ref110.properties,
      collision = _ref110.collision;
    return JSON.stringify([
      id,
      tileset,
      className,
      properties.map((_ref111) => {
        let name = _ref111.name,
          text = _ref111.text;
        return [name, text];
      }),
      collision,
    ]);
  };
  function tileKeyFor(settings) {
    const solid = settings.solid,
      tileShapes = settings.tileShapes;
    return (tile) => {
      if (solid === "empty") return "";
      if (solid !== "auto" && !isSolid(tile, solid)) return "not solid";
      const flags =
        solid === "auto" ? SOLID_FLAGS.map((name) => findProperty(tile.properties, name)) : [];
      const shapes = tileShapes && tile.collision ? JSON.stringify(tile.collision) : "";
      return [
        flags.map((flag2) => flag2 && isTrue(flag2)),
        materialKey(materialOf(tile, settings)),
        shapes,
      ].join();
    };
  }
  function needsTilesets(_ref112) {
    let solid = _ref112.solid,
      groupBy2 = _ref112.groupBy,
      tileShapes = _ref112.tileShapes;
    return solid !== "empty" && (solid !== "all" || tileShapes || groupBy2.length > 0);
  }

  // src/core/settings/stored-settings.ts
  function readSettings(properties, owner) {
    let settings = {};
    properties.forEach((_ref113) => {
      let name = _ref113.name,
        text = _ref113.text;
      if (!plain(name).startsWith(PREFIX)) return;
      const setting = settingCalled(name);
      if (!setting) {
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
      properties.forEach((_ref114) => {
        let name = _ref114.name;
        if (settingCalled(name) === setting) edits[name] = void 0;
      });
      if (value !== scalarOf(DEFAULTS, setting)) edits[PREFIX + setting] = value;
    });
    return edits;
  }
  function settingCalled(propertyName) {
    const name = plain(propertyName).replace(/:\s+/, ":");
    return SETTING_NAMES.find((setting) => PREFIX + setting.toLowerCase() === name);
  }

  // src/tiled/read/tiles.ts
  function readTileset(tileset) {
    return { tileset, name: tileset.name, properties: allProperties(tileset) };
  }
  function bareTile(id, _ref115) {
    let name = _ref115.name,
      properties = _ref115.properties;
    return { id, tileset: name, className: "", properties };
  }
  function readTile(tile, owner, grid) {
    var _a2;
    const properties = allProperties(tile).concat(owner.properties);
    const info = { id: tile.id, tileset: owner.name, className: tile.type, properties };
    const objectGroup = tile.objectGroup;
    const shapes = objectGroup ? wholeList(() => objectGroup.objects).map(readFigure) : [];
    if (shapes.length > 0) {
      const tileset = owner.tileset;
      const image = {
        width: tile.width || tileset.tileWidth || grid.width,
        height: tile.height || tileset.tileHeight || grid.height,
      };
      info.collision = __spreadValues(
        { shapes, image },
        (_a2 = owner.drawing) != null ? _a2 : (owner.drawing = readDrawing(tileset, grid)),
      );
    }
    return info;
  }
  function readDrawing(tileset, grid) {
    var _a2;
    const isFitted = Tileset.GridSize !== void 0 && tileset.tileRenderSize === Tileset.GridSize;
    const fill = tileset.fillMode === Tileset.PreserveAspectFit ? "keepAspect" : "stretch";
    const isIsometric = tileset.orientation === Tileset.Isometric;
    return {
      drawingOffset: { x: tileset.tileOffset.x, y: tileset.tileOffset.y },
      fit: isFitted ? fill : "none",
      isometricGrid: isIsometric
        ? (_a2 = exportTileset(tileset).grid) != null
          ? _a2
          : grid
        : void 0,
    };
  }
  function missingTilesetsOf(map) {
    return wholeList(() => map.tilesets)
      .filter((tileset) => tileset.tileCount === 0 && tileset.image === "")
      .map((tileset) => ({ file: fileOfTileset(tileset), nextTileId: tileset.nextTileId }))
      .filter((_ref116) => {
        let file = _ref116.file;
        return file !== "" && failsToLoad(file);
      });
  }
  function usedTilesetsOf(map) {
    return wholeList(() => map.usedTilesets());
  }
  function failsToLoad(path) {
    var _a2;
    try {
      return !((_a2 = tiled.tilesetFormatForFile(path)) == null ? void 0 : _a2.read(path));
    } catch (e) {
      return true;
    }
  }
  function lacksImage(tileset) {
    return tileset.image !== "" && !File.exists(tileset.image);
  }

  // src/tiled/read/catalogue.ts
  function createCatalogue(map, grid, keyOf2) {
    const tiles = [PLAIN_TILE];
    const missingTilesets = [];
    const missingImages = [];
    const plainKey = keyOf2(PLAIN_TILE);
    const indexOfKey = dictionary();
    indexOfKey[plainKey] = 0;
    const enter = (tile) => {
      var _a2, _b;
      return (_b = indexOfKey[(_a2 = keyOf2(tile))]) != null
        ? _b
        : (indexOfKey[_a2] = tiles.push(tile) - 1);
    };
    const tilesets = [];
    const infoOf = (tileset) => {
      var _a2;
      return (_a2 = tilesets.find((info) => info.tileset === tileset)) != null
        ? _a2
        : tilesets[tilesets.push(readTileset(tileset)) - 1];
    };
    const byId = [];
    const indexOf = (tile) => {
      var _a2, _b;
      const known = (_b = byId[(_a2 = tile.id)]) != null ? _b : (byId[_a2] = []);
      for (let i = 0; i < known.length; i++) if (known[i].tile === tile) return known[i].index;
      const info = readTile(tile, infoOf(tile.tileset), grid);
      const index = enter(info);
      if (tiles[index].collision && tile.width === 0 && tile.tileset.image === "") {
        missingImages.push(tile.imageFileName);
      }
      known.push({ tile, index });
      return index;
    };
    let broken;
    const enterUnloaded = (id) => {
      broken != null
        ? broken
        : (broken = {
            missing: missingTilesetsOf(map),
            imageless: usedTilesetsOf(map).filter(lacksImage),
          });
      const mayHold = (_ref117) => {
        let nextTileId = _ref117.nextTileId;
        return id < nextTileId;
      };
      const owners = broken.imageless.filter(mayHold);
      const suspects = broken.missing.filter(mayHold);
      (suspects.length + owners.length > 0 ? suspects : broken.missing).forEach((_ref118) => {
        let file = _ref118.file;
        if (!missingTilesets.includes(file)) missingTilesets.push(file);
      });
      if (owners.length === 1) return enter(bareTile(id, infoOf(owners[0])));
      owners.forEach((tileset) => {
        const tile = bareTile(id, infoOf(tileset));
        if (tile.properties.length > 0 && keyOf2(tile) !== plainKey)
          missingImages.push(tileset.image);
      });
      return enter(__spreadProps(__spreadValues({}, PLAIN_TILE), { id }));
    };
    const unloaded = dictionary();
    const indexOfUnloaded = (id) => {
      var _a2;
      return (_a2 = unloaded[id]) != null ? _a2 : (unloaded[id] = enterUnloaded(id));
    };
    return { tiles, missingTilesets, missingImages, indexOf, indexOfUnloaded };
  }

  // src/tiled/read/cells.ts
  var SMALL_LAYER = 512 * 512;
  var SAMPLE_EVERY = 61;
  function paintedCells(layer) {
    var _a2;
    const isLarge =
      !((_a2 = layer.map) == null ? void 0 : _a2.infinite) &&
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
  function patchesOf(layer, painted, catalogue) {
    const tileAt = layer.tileAt.bind(layer);
    const flagsAt = layer.flagsAt.bind(layer);
    const cellAt = layer.cellAt.bind(layer);
    const _legacyPosition = legacyPosition(layer, painted),
      dx = _legacyPosition.x,
      dy = _legacyPosition.y;
    const patches = [];
    const byCode = [];
    let runs = 0;
    const addRun = (code, y, left, right) => {
      let patch = byCode[code];
      if (!patch) {
        patches.push((patch = byCode[code] = { tile: code >> 4, flips: code & 15, cells: [] }));
      }
      appendSpan(patch.cells, y, y + 1, left, right);
      runs++;
    };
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
            : catalogue.indexOfUnloaded(cellAt(x - dx, y - dy).tileId);
          hasShapes2 = catalogue.tiles[index].collision !== void 0;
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
    painted.forEach((_ref119) => {
      let top = _ref119.top,
        bottom = _ref119.bottom,
        edges = _ref119.edges;
      for (let y = top; y < bottom; y++) {
        for (let i = 0; i < edges.length; i += 2) readSpan(y, edges[i], edges[i + 1]);
        checkLimit("runs", runs);
      }
    });
    return patches;
  }
  function legacyPosition(layer, painted) {
    if (painted.length === 0) return { x: 0, y: 0 };
    const first = { x: painted[0].edges[0], y: painted[0].top };
    const _painted = painted[painted.length - 1],
      edges = _painted.edges,
      bottom = _painted.bottom;
    const isPainted2 = (x, y) => !layer.cellAt(x, y).empty;
    if (!isPainted2(first.x, first.y) || !isPainted2(edges[edges.length - 1] - 1, bottom - 1)) {
      for (let y = 0; y < layer.height; y++) {
        for (let x = 0; x < layer.width; x++) {
          if (isPainted2(x, y)) return { x: first.x - x, y: first.y - y };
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
    if (width < 1 || height < 1) {
      throw new Refusal(`The map's tile size is ${width} by ${height}. Set it in Map Properties.`);
    }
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

  // src/tiled/read/level.ts
  var CELLS_PER_TILE = 20;
  function readLevel(_ref120, keyOf2) {
    let map = _ref120.map,
      layer = _ref120.layer,
      sources = _ref120.sources;
    var _a2, _b, _c;
    const grid = readGrid(map);
    const painted = sources.map(paintedCells);
    const cells = painted.reduce((sum, region) => sum + areaOf(region), 0);
    checkLimit("cells", cells);
    const catalogue = allTilesArePlain(map, grid, cells, keyOf2)
      ? void 0
      : createCatalogue(map, grid, keyOf2);
    const origin = totalOffset(layer);
    const layers = sources.map((source, i) => {
      const _totalOffset2 = totalOffset(source),
        x = _totalOffset2.x,
        y = _totalOffset2.y;
      const patches = catalogue
        ? patchesOf(source, painted[i], catalogue)
        : [{ tile: 0, flips: 0, cells: painted[i] }];
      return { offset: { x: x - origin.x, y: y - origin.y }, patches };
    });
    return {
      grid,
      size: map.infinite ? void 0 : { width: map.width, height: map.height },
      layers,
      tiles: (_a2 = catalogue == null ? void 0 : catalogue.tiles) != null ? _a2 : [PLAIN_TILE],
      missingTilesets:
        (_b = catalogue == null ? void 0 : catalogue.missingTilesets) != null ? _b : [],
      missingImages: unique(
        (_c = catalogue == null ? void 0 : catalogue.missingImages) != null ? _c : [],
      ),
    };
  }
  function allTilesArePlain(map, grid, cells, keyOf2) {
    const tilesets = usedTilesetsOf(map);
    const tileCount = tilesets.reduce((sum, tileset) => sum + tileset.tileCount, 0);
    if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
    const plainKey = keyOf2(PLAIN_TILE);
    const isBare = (_ref121) => {
      let className = _ref121.className,
        properties = _ref121.properties,
        collision = _ref121.collision;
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

  // src/tiled/update.ts
  function prepareUpdate(target, _ref122) {
    let handEdits = _ref122.handEdits,
      overrides = _ref122.overrides;
    var _a2;
    const map = target.map,
      layer = target.layer;
    const _readStored = readStored(target),
      ledger = _readStored.ledger,
      stored = _readStored.settings;
    const settings = __spreadValues(__spreadValues({}, stored), overrides);
    const level = readLevel(target, tileKeyFor(settings));
    checkTilesets(level, settings, ledger);
    const plan = planColliders(level, settings);
    const cell = cellSize(level.grid);
    const origin = {
      layer: (_a2 = layer == null ? void 0 : layer.id) != null ? _a2 : 0,
      size: { width: map.width * cell.width, height: map.height * cell.height },
      sources: target.sources.map((_ref123) => {
        let id = _ref123.id,
          name = _ref123.name;
        return [id, name];
      }),
    };
    const objects = layer ? wholeList(() => layer.objects).map(readObject) : [];
    const state = { id: origin.layer, mapSize: origin.size, objects, ledger };
    const changes = diffColliders(plan.colliders, state, handEdits);
    const wanted = plan.tally.cells > 0 ? plan.settings : settings;
    const edits = layer
      ? settingEdits(userProperties(layer), stored, wanted)
      : settingEdits([], DEFAULTS, wanted);
    const whatItTouches = () => {
      if (changesObjects(changes)) return "objects";
      if (!layer) return "nothing";
      if (Object.keys(edits).length > 0 || target.joined.length > 0) return "settings";
      return isRecorded(ledger, changes.entries, origin) ? "nothing" : "bookkeeping";
    };
    return { target, plan, changes, settingEdits: edits, origin, touches: whatItTouches() };
  }
  function readStored(_ref124) {
    let map = _ref124.map,
      layer = _ref124.layer,
      lost = _ref124.lost;
    forgetEnumNames();
    const ledger = readLedger((name) => (layer ? propertyText(layer, name) : ""));
    if (lost.length > 0) {
      throw new Refusal(
        `Its source layer ${lost.join(" and ")} is not in this map. Bring that back; or select this layer together with the right tile layers and run Generate Colliders; or delete this layer.`,
      );
    }
    if (layer) {
      return {
        ledger,
        settings: __spreadValues(
          __spreadValues({}, DEFAULTS),
          readSettings(userProperties(layer), "this layer"),
        ),
      };
    }
    const project = projectWithProperties();
    const ofProject = project ? readSettings(allProperties(project), "the project") : {};
    return {
      ledger,
      settings: __spreadValues(
        __spreadValues(__spreadValues({}, DEFAULTS), ofProject),
        readSettings(allProperties(map), "the map"),
      ),
    };
  }
  function refreshesOnSave(_ref125) {
    let layer = _ref125.layer;
    var _a2;
    const properties = layer ? userProperties(layer) : [];
    const onSave = properties.filter((_ref126) => {
      let name = _ref126.name;
      return settingCalled(name) === "onSave";
    });
    return (_a2 = readSettings(onSave, "this layer").onSave) != null ? _a2 : DEFAULTS.onSave;
  }
  function userProperties(layer) {
    return ownProperties(layer).filter((_ref127) => {
      let name = _ref127.name;
      return !BOOKKEEPING.includes(name);
    });
  }
  function checkTilesets(_ref128, settings, ledger) {
    let missingTilesets = _ref128.missingTilesets;
    if (missingTilesets.length === 0) return;
    const hadOneWay = ledger.entries.some((_ref129) => {
      let look = _ref129.look;
      return oneWayFlag(materialOfLook(look).properties);
    });
    if (!needsTilesets(settings) && !hadOneWay) return;
    throw new Refusal(
      `The tileset ${missingTilesets.join(" and ")} is missing or damaged, and the colliders depend on it. Restore the file, and if the map is open, reopen it.`,
    );
  }

  // src/tiled/editor/commands.ts
  function updateNow(targets, undoText, overrides) {
    const problems = [];
    const updates = flatMap(targets, (target) => {
      try {
        const update = prepareUpdate(target, { handEdits: "replace", overrides });
        if (!makesNoLayer(update)) return [update];
        problems.push(summaryOf(update));
      } catch (error) {
        problems.push(failureOf(target, error));
      }
      return [];
    });
    const work = updates.reduce((sum, update) => sum + workOf(update), 0);
    if (work > MANY_OBJECTS && !ask(`${tooMuch(work)} Go on?`)) return;
    applyUpdates(targets[0].map, updates, undoText);
    updates.forEach(showWarnings);
    showSummaries(updates.map(summaryOf));
    if (problems.length > 0) showAlert(problems.join("\n\n"));
  }
  function refreshBeforeSave(map) {
    const updates = flatMap(allTargets(map), (target) => {
      try {
        if (!refreshesOnSave(target)) return [];
        const update = prepareUpdate(target, { handEdits: "keep" });
        if (workOf(update) <= MANY_OBJECTS) return [update];
        throw new Refusal(`${tooMuch(workOf(update))} Run Generate Colliders to go ahead.`);
      } catch (error) {
        showIssue(target, "error", { text: failureOf(target, error) });
        return [];
      }
    });
    applyUpdates(map, updates, "Refresh Colliders");
    updates.forEach(showWarnings);
    showSummaries(
      updates
        .filter((_ref130) => {
          let touches = _ref130.touches;
          return touches === "objects";
        })
        .map(summaryOf),
    );
  }
  function workOf(_ref131) {
    let changes = _ref131.changes;
    return Math.max(changes.add.length + changes.restyle.length, changes.remove.length);
  }
  function tooMuch(work) {
    return `This changes ${withCommas(work)} objects, which can slow Tiled down for a long time.`;
  }
  function showWarnings(update) {
    const target = update.target,
      changes = update.changes;
    const warnings = warningsOf(update, "run Generate Colliders");
    if (changes.replaced > 0) {
      warnings.push({
        text: `Replaced ${counted(changes.replaced, "collider")} edited by hand. Undo brings the edits back.`,
      });
    }
    warnings.forEach((_ref132) => {
      let text = _ref132.text,
        object = _ref132.object;
      return showIssue(target, "warn", { text: `${target.name}: ${text}`, object });
    });
  }

  // src/core/settings/suggestions.ts
  var MAX_VALUES = 12;
  function suggestions(tiles) {
    const classes = distinct(tiles.map((tile) => tile.className).filter((name) => name !== ""));
    const names = distinct(
      flatMap(tiles, (tile) =>
        tile.properties.map((_ref133) => {
          let name = _ref133.name;
          return name;
        }),
      ),
    );
    const classRules = flatMap(classes, (name) => [`class:${name}`, `not class:${name}`]);
    return {
      solid: SIMPLE_RULES.concat(
        flatMap(names, (name) => propertyRules(tiles, name)),
        classRules,
      ),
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
      found.map((_ref134) => {
        let text = _ref134.text;
        return text;
      }),
    ).filter((text) => !["", "true", "false"].includes(plain(text)));
    return [
      `property:${name}`,
      `not property:${name}`,
      ...(found.every(isTrue) ? [] : [`not property:${name}=false`]),
      ...(values.length > MAX_VALUES ? [] : values.map((value) => `property:${name}=${value}`)),
    ];
  }
  function distinct(texts) {
    const spellings = dictionary();
    texts.forEach((text) => {
      var _a2, _b;
      return (_b = spellings[(_a2 = plain(text))]) != null ? _b : (spellings[_a2] = text);
    });
    return Object.keys(spellings)
      .sort()
      .map((key) => {
        var _a2;
        return (_a2 = spellings[key]) != null ? _a2 : key;
      });
  }

  // src/tiled/editor/dialog.ts
  var TITLE2 = "Collider Settings";
  function editSettings(target) {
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
      showAlert(failureOf(target, error));
    }
    if (chosen) updateNow([target], TITLE2, chosen);
  }
  function showDialog(target, current, level, describe) {
    const dialog = new Dialog(TITLE2);
    dialog.minimumWidth = 520;
    const sources = target.sources
      .map((_ref135) => {
        let name = _ref135.name;
        return `"${name}"`;
      })
      .join(", ");
    dialog.addHeading(literally(`"${target.name}", made from ${sources}`), true);
    const offers = suggestions(level.tiles);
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
        result.text = literally(describe(trial));
      } catch (error) {
        trial = void 0;
        result.text = literally(causeOf(error));
      }
      apply.enabled = trial !== void 0;
    };
    inputs.forEach((_ref136) => {
      let changed = _ref136.changed;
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
    var _a2, _b;
    const field = SETTINGS[name].field;
    const value = scalarOf(current, name);
    if (field.kind === "flag") {
      const box = dialog.addCheckBox("", value === true);
      return { widget: box, read: () => String(box.checked), changed: box.stateChanged };
    }
    if (field.kind === "pixels") {
      const spinner = dialog.addNumberInput("");
      spinner.maximum = Math.max(9999, Number(value));
      spinner.decimals = Math.max(
        1,
        ((_a2 = String(value).split(".")[1]) != null ? _a2 : "").length,
      );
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
    canRun: (map) => hasTargets(selectedLayers(map)),
    otherwise:
      "No tile layer is selected. Select the layer with the solid tiles in the Layers view.",
  };
  var ACTIONS = [
    __spreadProps(
      __spreadValues(
        { id: "GenerateColliders", text: "Generate Colliders", shortcut: "Ctrl+Shift+C" },
        ON_SELECTION,
      ),
      { run: (map) => updateNow(targetsFor(map, selectedLayers(map)), "Generate Colliders") },
    ),
    __spreadProps(
      __spreadValues({ id: "ColliderSettings", text: "Collider Settings\u2026" }, ON_SELECTION),
      { run: (map) => editSettings(targetsFor(map, selectedLayers(map))[0]) },
    ),
    {
      id: "UpdateAllColliders",
      text: "Update All Colliders",
      canRun: (map) => allLayers(map).some(isGenerated),
      otherwise: "This map has no generated layer. Select a tile layer and run Generate Colliders.",
      run: (map) => updateNow(allTargets(map), "Update All Colliders"),
    },
  ];
  function registerWithEditor() {
    const actions = [];
    const updateEnabled = () => {
      const map = activeMap();
      actions.forEach((action, i) => (action.enabled = map !== void 0 && ACTIONS[i].canRun(map)));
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
  function runAction(_ref137) {
    let canRun = _ref137.canRun,
      otherwise = _ref137.otherwise,
      run = _ref137.run;
    const map = activeMap();
    try {
      if (!map) showAlert("No map is in front. Open a map, or switch to its tab.");
      else if (canRun(map)) run(map);
      else showAlert(otherwise);
    } catch (error) {
      showAlert(causeOf(error));
    }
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

  // src/tiled/batch.ts
  var UNREADABLE =
    "Tiled cannot read this file: it is cut short, damaged or no map. Open it in Tiled to see why.";
  function runJob(path) {
    const job = JSON.parse(readText(path));
    job.maps.forEach((mapJob) => appendLine(job.resultFile, JSON.stringify(tryMap(job, mapJob))));
  }
  function tryMap(job, mapJob) {
    let map;
    try {
      if (job.project && !tiled.projectFilePath) {
        throw new Refusal(
          `Tiled cannot load the project ${job.project}. Repair it, or name another with --project.`,
        );
      }
      const format = tiled.mapFormatForFile(mapJob.file);
      if (!format) throw new Refusal(UNREADABLE);
      map = readMap(format, mapJob.file);
      const updates = prepareMap(job, map);
      const write = job.command === "generate" && updates.some(isChange);
      if (write) writeMap(format, map, updates, mapJob);
      return { layers: updates.map((update) => resultOf(update, write)), wroteDraft: write };
    } catch (error) {
      return { layers: [], wroteDraft: false, error: causeOf(error) };
    } finally {
      if (map) release(map);
    }
  }
  function readMap(format, file) {
    try {
      return format.read(file);
    } catch (e) {
      throw new Refusal(UNREADABLE);
    }
  }
  function prepareMap(_ref138, map) {
    let layers = _ref138.layers,
      settings = _ref138.settings,
      force = _ref138.force;
    const named = targetsFor(
      map,
      flatMap(layers, (name) => layersCalled(map, name)),
    );
    const others = allTargets(map).filter((_ref139) => {
      let layer = _ref139.layer;
      return !named.some((target) => target.layer === layer);
    });
    const prepare = (target) => {
      const overrides = layers.length === 0 || named.includes(target) ? settings : {};
      try {
        return prepareUpdate(target, { handEdits: force ? "replace" : "keep", overrides });
      } catch (error) {
        throw new Refusal(failureOf(target, error));
      }
    };
    return others.concat(named).map(prepare);
  }
  function layersCalled(map, name) {
    const usable = allLayers(map).filter((layer) => hasTargets([layer]));
    const byPath = usable.filter((layer) => pathOf(layer) === name);
    const found = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
    const list = (layers) => unique(layers.map((layer) => `"${pathOf(layer)}"`)).join(", ");
    if (found.length === 0) {
      const tileLayers = list(allLayers(map).filter(isTileLayer)) || "none";
      throw new Refusal(`There is no tile layer "${name}". This map's tile layers: ${tileLayers}.`);
    }
    if (unique(found.map(pathOf)).length > 1) {
      throw new Refusal(`Several layers are called "${name}". Name one of these: ${list(found)}.`);
    }
    return found;
  }
  function isChange(_ref140) {
    let touches = _ref140.touches;
    return touches === "objects" || touches === "settings";
  }
  function writeMap(format, map, updates, _ref141) {
    let file = _ref141.file,
      draft = _ref141.draft;
    const _missingTilesetsOf = missingTilesetsOf(map),
      missing = _missingTilesetsOf[0];
    if (missing && !/\.(tmx|xml)$/i.test(file)) {
      throw new Refusal(
        `The tileset ${missing.file} is missing or damaged, and saving would lose its tiles. Restore it.`,
      );
    }
    applyUpdates(map, updates, "");
    try {
      format.write(map, draft);
    } catch (error) {
      throw new Refusal(
        `Cannot write in the map's folder: ${messageOf(error)}. Check its permissions and the free space.`,
      );
    }
  }
  function resultOf(update, written) {
    const target = update.target,
      plan = update.plan,
      changes = update.changes,
      touches = update.touches;
    const isStale = keepsHandEdits(changes) || (touches === "objects" && !written);
    const settled = written && isChange(update) ? "updated" : "fresh";
    return {
      name: target.name,
      status: makesNoLayer(update) ? "skipped" : isStale ? "stale" : settled,
      summary: summaryOf(update),
      colliders: plan.colliders.length,
      warnings: warningsOf(update, "run generate --force").map((_ref142) => {
        let text = _ref142.text;
        return text;
      }),
    };
  }
  function release(map) {
    allLayers(map).forEach((layer) => {
      if (isTileLayer(layer)) layer.resize(Qt.size(0, 0), Qt.point(0, 0));
    });
  }

  // src/tiled/main.ts
  var _a;
  if (tiled.mapEditor) {
    if (!Array.from(tiled.actions).includes("GenerateColliders")) registerWithEditor();
  } else {
    const _Array$from = Array.from((_a = tiled.scriptArguments) != null ? _a : []),
      word = _Array$from[0],
      job = _Array$from[1];
    if (word === "tiled-colliders-job") runJob(job);
  }
})();
