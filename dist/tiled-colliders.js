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
  var __objRest = (source, exclude) => {
    var target = {};
    for (var prop in source)
      if (__hasOwnProp.call(source, prop) && exclude.indexOf(prop) < 0) target[prop] = source[prop];
    if (source != null && __getOwnPropSymbols)
      for (var prop of __getOwnPropSymbols(source)) {
        if (exclude.indexOf(prop) < 0 && __propIsEnum.call(source, prop))
          target[prop] = source[prop];
      }
    return target;
  };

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
    var _a2;
    if (items.length < 2) return (_a2 = items[0]) != null ? _a2 : "";
    return `${items.slice(0, -1).join(", ")} ${word} ${items[items.length - 1]}`;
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

  // src/core/ownership/report.ts
  var MAX_LISTED = 10;
  function staysStale(_ref) {
    let edited = _ref.edited,
      deleted = _ref.deleted,
      withheld = _ref.withheld,
      strays = _ref.strays,
      clashes = _ref.clashes;
    return edited.length + deleted + withheld + strays.length + clashes.length > 0;
  }
  function diffWarnings(changes, _ref2) {
    let replace = _ref2.replace,
      rebuild = _ref2.rebuild;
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
    const warnings = objects.slice(0, MAX_LISTED).map((_ref3) => {
      let id = _ref3.id,
        name = _ref3.name;
      return { text: `Collider ${id}${name ? ` "${name}"` : ""} ${problem}`, object: id };
    });
    const more = objects.length - MAX_LISTED;
    return more > 0
      ? warnings.concat({ text: `The same goes for ${counted(more, "more collider")}.` })
      : warnings;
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
  function signedArea(ring) {
    return (
      ring.reduce((sum, point, i) => sum + turn(ring[0], point, ring[(i + 1) % ring.length]), 0) / 2
    );
  }
  function ringOf(_ref4) {
    let left = _ref4.left,
      top = _ref4.top,
      right = _ref4.right,
      bottom = _ref4.bottom;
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
  function moveBox(_ref5, dx, dy) {
    let left = _ref5.left,
      top = _ref5.top,
      right = _ref5.right,
      bottom = _ref5.bottom;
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
  function boxOf(_ref6) {
    let x = _ref6.x,
      y = _ref6.y,
      width = _ref6.width,
      height = _ref6.height;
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

  // src/core/model/piece.ts
  function isDrawn(_ref7) {
    let object = _ref7.object;
    return object !== void 0 && !object.placed;
  }
  function oncePerTile(pieces) {
    return pieces.filter((_ref8, i) => {
      let cells = _ref8.cells;
      return i === 0 || cells !== pieces[i - 1].cells;
    });
  }
  function countOf(pieces) {
    return oncePerTile(pieces).reduce((sum, _ref9) => {
      let count = _ref9.count;
      return sum + count;
    }, 0);
  }

  // src/core/base/lists.ts
  function flatMap(items, expand2) {
    const all = [];
    items.forEach((item) => expand2(item).forEach((part) => all.push(part)));
    return all;
  }
  function unique(items) {
    return items.filter((item, index) => items.indexOf(item) === index);
  }
  function dictionary() {
    return /* @__PURE__ */ Object.create(null);
  }
  function groupBy(items, keyOf) {
    const groups = dictionary();
    items.forEach((item) => {
      var _a2, _b;
      return ((_b = groups[(_a2 = keyOf(item))]) != null ? _b : (groups[_a2] = [])).push(item);
    });
    return groups;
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
  function stackBand(_ref0, above, boxes) {
    let top = _ref0.top,
      bottom = _ref0.bottom,
      edges = _ref0.edges;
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

  // src/core/region/seams.ts
  function countSeams(boxes) {
    const sideways = boxes.map(transposeBox);
    return {
      floors: floorSeams(boxes),
      ceilings: floorSeams(boxes.map(upsideDown)),
      walls: floorSeams(sideways) + floorSeams(sideways.map(upsideDown)),
    };
  }
  function upsideDown(_ref1) {
    let left = _ref1.left,
      top = _ref1.top,
      right = _ref1.right,
      bottom = _ref1.bottom;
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

  // src/core/rules/wording.ts
  function describeRule(_ref10) {
    let clauses = _ref10.clauses;
    return clauses.map(describeClause).join(", and ");
  }
  function describeClause(clause) {
    const isEmpty = (_ref11) => {
      let kind = _ref11.kind,
        not = _ref11.not;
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
    const _plan$settings = plan.settings,
      solid = _plan$settings.solid,
      wallThickness = _plan$settings.wallThickness;
    const parts = [
      `${describeCounts(plan)} from ${describeSources(plan)} (solid: ${solid})${describeChoice(plan)}`,
    ];
    if (plan.isStaggered) {
      const ignored = wallThickness > 0 ? " and wallThickness has no effect" : "";
      parts.push(
        `staggered and hexagonal cells are not rectangles, so they get outlines${ignored}`,
      );
    }
    parts.push(...sourceNotes(plan));
    if (cells + objects > 0) {
      plan.unusedNames.forEach((name) => parts.push(`no solid tile has "${name}"`));
    }
    return parts.join("; ");
  }
  function describeSources(_ref12) {
    let _ref12$tally = _ref12.tally,
      cells = _ref12$tally.cells,
      objects = _ref12$tally.objects;
    const tiles = cells > 0 || objects === 0 ? [counted(cells, "tile")] : [];
    return listed(tiles.concat(objects > 0 ? [counted(objects, "object")] : []));
  }
  function describeChoice(_ref13) {
    let level = _ref13.level,
      choice2 = _ref13.choice,
      settings = _ref13.settings;
    const taken =
      choice2.solid.length > 0 && choice2.solid.every(isDrawn) && !settings.sensor
        ? "the shapes as drawn"
        : describeRule(choice2.rule);
    return level.layers.length > 0 ? `: on ${namesOf(level.layers)}, ${taken}` : "";
  }
  function sourceNotes(_ref14) {
    let tally = _ref14.tally,
      level = _ref14.level,
      settings = _ref14.settings;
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
    const names = layers.map((_ref15) => {
      let name = _ref15.name;
      return quoted(name);
    });
    const more = names.length - 3;
    return listed(more > 1 ? names.slice(0, 3).concat(counted(more, "more layer")) : names);
  }
  function describeCounts(_ref16) {
    let colliders = _ref16.colliders;
    const counts = { rectangle: 0, outline: 0, "other shape": 0 };
    colliders.forEach((_ref17) => {
      let figure = _ref17.figure;
      if (isUpright(figure)) counts.rectangle++;
      else counts[isLoop(figure) ? "outline" : "other shape"]++;
    });
    const kinds = Object.entries(counts)
      .filter((_ref18) => {
        let count = _ref18[1];
        return count > 0;
      })
      .map((_ref19) => {
        let noun = _ref19[0],
          count = _ref19[1];
        return counted(count, noun);
      });
    return listed(kinds) || "no colliders";
  }
  function seamsOf(_ref20) {
    let colliders = _ref20.colliders;
    const rectangles = colliders
      .map((_ref21) => {
        let figure = _ref21.figure;
        return figure;
      })
      .filter(isUpright);
    return countSeams(rectangles.map(boxOf));
  }
  function isLoop(_ref22) {
    let shape = _ref22.shape,
      points = _ref22.points;
    return (
      shape === "polyline" && points[points.length - 1].x === 0 && points[points.length - 1].y === 0
    );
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
    const names = withGroups(layer).map((_ref23) => {
      let name = _ref23.name;
      return name;
    });
    return names.reverse().join("/");
  }
  function totalOffset(layer) {
    return withGroups(layer).reduceRight(
      (sum, _ref24) => {
        let offset = _ref24.offset;
        return { x: sum.x + offset.x, y: sum.y + offset.y };
      },
      { x: 0, y: 0 },
    );
  }
  function isTileLayer(_ref25) {
    let kind = _ref25.kind;
    return kind === "tiles";
  }
  function ownText(_ref26, name) {
    let properties = _ref26.properties;
    var _a2;
    return (_a2 = properties.find((each) => each.name === name && !each.isInherited)) == null
      ? void 0
      : _a2.text;
  }

  // src/core/model/property.ts
  var PREFIX = "colliders:";
  function property(name, value) {
    return { name, text: String(value), value };
  }
  function findProperty(properties, name) {
    var _a2;
    const wanted = plain(name);
    const isIt = (candidate) => plain(candidate.name) === wanted;
    return (_a2 = properties.find(isIt)) != null
      ? _a2
      : name.includes(".")
        ? withMembers(properties).find(isIt)
        : void 0;
  }
  function withMembers(properties) {
    const expand2 = (owner) => {
      var _a2;
      return [owner].concat(
        flatMap((_a2 = owner.members) != null ? _a2 : [], (member) =>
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
      var _a2, _b;
      return ((_b = seen[(_a2 = plain(each.name))]) != null ? _b : (seen[_a2] = each)) === each;
    });
  }
  function comparable(text) {
    const word = plain(text);
    return word === "" || Number.isNaN(Number(word)) ? word : String(Number(word));
  }
  function tagsKey(_ref27) {
    let className = _ref27.className,
      properties = _ref27.properties;
    return JSON.stringify([
      className,
      withMembers(properties).map((_ref28) => {
        let name = _ref28.name,
          text = _ref28.text;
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

  // src/core/rules/rule.ts
  var WORDS = ["all", "empty", "shapes"];
  function ruleOf(clauses) {
    return { kind: "clauses", clauses };
  }
  function conditionsOf(_ref29) {
    let clauses = _ref29.clauses;
    return flatMap(clauses, (clause) => clause);
  }
  function parseRule(text) {
    if (plain(text) === "auto") return { kind: "auto" };
    const clauses = [[]];
    let end = text.length;
    operatorsIn(text)
      .reverse()
      .forEach((_ref30) => {
        let at = _ref30.at,
          word = _ref30.word;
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
    const _ref31 = kind === "class" ? [parts[3]] : parts[3].split("="),
      name = _ref31[0],
      value = _arrayLikeToArray(_ref31).slice(1);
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
    var _a2;
    const parts = ` ${text} `.replace(/\s(and|or)(?=\s)/gi, " \n").split("\n");
    const bad = (_a2 = parts.find((part) => !parseCondition(part))) == null ? void 0 : _a2.trim();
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
    return conditionsOf(rule2).some((_ref32) => {
      let kind = _ref32.kind,
        not = _ref32.not;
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
  function layerProperties(_ref33) {
    let layerTags = _ref33.layerTags;
    return flatMap(layerTags, (_ref34) => {
      let properties = _ref34.properties;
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
      `oneway 1way onesided jumpthrough jumpthru dropthrough dropthru fallthrough semisolid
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
      var _a2, _b;
      return (BY_WORD[word] =
        (_b = BY_WORD[(_a2 = `${word}s`)]) != null ? _b : (BY_WORD[_a2] = each));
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
    var _a2;
    const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([a-zA-Z])(\d)/g, "$1 $2");
    return (_a2 = spaced.toLowerCase().match(/[a-z\d]+/g)) != null ? _a2 : [];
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
    var _a2;
    const isPadding = (word) =>
      isFiller(word) || (use === "kind" && (isPosition(word) || /^\d+$/.test(word)));
    let best;
    let end = words.length;
    while (end > 0) {
      const found = phraseBefore(words, end);
      if (!found && !isPadding(words[end - 1])) break;
      end -= (_a2 = found == null ? void 0 : found.length) != null ? _a2 : 1;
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
        var _a2;
        return ((_a2 = entryFor(word)) == null ? void 0 : _a2.weight) === "firm";
      })
    );
  }
  function phraseBefore(words, end) {
    var _a2;
    for (let length = Math.min(LONGEST, end); length > 0; length--) {
      const phrase = words.slice(end - length, end).join("");
      const bare = phrase.replace(VERB, "");
      const entry2 = (_a2 = entryFor(phrase)) != null ? _a2 : entryFor(bare);
      const negated = entryFor(bare.replace(NEGATION, ""));
      if (entry2) return { entry: entry2, length, isNegated: false };
      if (negated) return { entry: negated, length, isNegated: true };
    }
    return void 0;
  }
  function oppositeOf(_ref35) {
    let meaning = _ref35.meaning,
      words = _ref35.words;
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
      .filter((_ref36) => {
        let meaning = _ref36.meaning;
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
    var _a2;
    const read = () => {
      const clue = find();
      return clue && canBeWritten(clue.term) ? [clue] : [];
    };
    return (_a2 = known[key]) != null ? _a2 : (known[key] = read());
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
    var _a2;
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
        return __spreadProps(__spreadValues({}, kindClue(byValue, value)), {
          term: byValue,
          meaning: value.meaning,
          rank: rank2,
        });
      }
      return kindClue(byValue, value);
    }
    if (flag2) return flagClue({ kind, name }, flag2, isTrue(property2));
    const isKind =
      namesKinds((_a2 = wordsOf(name).pop()) != null ? _a2 : "") || /type$/i.test(name);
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
    return { term, meaning, kind, rank: rankOf(entry2), isPlatform: words[0] === "platform" };
  }
  function rankOf(_ref37) {
    let meaning = _ref37.meaning,
      weight = _ref37.weight;
    if (meaning === "oneWay") return "one-way";
    if (meaning === "sensor") return weight === "firm" ? "sensor flag" : "sensor kind";
    if (weight === "faint" || meaning === "bridge") return "faint";
    return weight === "firm" ? "solid kind" : "likely kind";
  }

  // src/core/rules/verdicts.ts
  function verdictOn(piece) {
    const clues = cluesOf(piece);
    const decider = clues.find((_ref38) => {
      let meaning = _ref38.meaning;
      return meaning !== "bridge" && meaning !== "unclear";
    });
    const isSolid =
      (decider == null ? void 0 : decider.meaning) === "solid" ||
      (decider == null ? void 0 : decider.meaning) === "oneWay";
    const isWall =
      isSolid &&
      !clues.some((_ref39) => {
        let meaning = _ref39.meaning;
        return meaning === "oneWay";
      });
    const sensor2 = isWall
      ? void 0
      : clues.find((_ref40) => {
          let meaning = _ref40.meaning;
          return meaning === "sensor";
        });
    return { piece, clues, decider, isSolid, sensor: sensor2 };
  }
  function solidRule(verdicts, base) {
    const reasons = verdicts.filter((_ref41) => {
      let isSolid = _ref41.isSolid;
      return isSolid;
    });
    const others = verdicts.filter((_ref42) => {
      let isSolid = _ref42.isSolid;
      return !isSolid;
    });
    return coveringRule(
      base,
      reasons,
      (_ref43) => {
        let decider = _ref43.decider;
        return decider;
      },
      others,
    );
  }
  function sensorRule(verdicts) {
    const sensors = verdicts.filter((_ref44) => {
      let sensor2 = _ref44.sensor;
      return sensor2;
    });
    const others = verdicts.filter((_ref45) => {
      let sensor2 = _ref45.sensor;
      return !sensor2;
    });
    return sensors.length > 0
      ? coveringRule(
          void 0,
          sensors,
          (_ref46) => {
            let sensor2 = _ref46.sensor;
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
          .filter((_ref47) => {
            let piece = _ref47.piece;
            return hasTerm(term, piece);
          })
          .map((_ref48) => {
            let decider = _ref48.decider;
            return decider;
          }),
      ).map((each) => __spreadProps(__spreadValues({}, each), { not: true }));
      return term.kind === "all" && exceptions.length > 0 ? exceptions : [term, ...exceptions];
    };
    const rule2 = ruleOf(base ? [clauseFor(base)] : []);
    distinctTerms(wanted.map(reasonOf)).forEach((term) => {
      const isNeeded = wanted.some((_ref49) => {
        let piece = _ref49.piece;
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
      .filter((_ref50) => {
        let isEmpty = _ref50.isEmpty;
        return !isEmpty;
      })
      .map(verdictOn);
    const solid = verdicts
      .filter((_ref51) => {
        let isSolid = _ref51.isSolid;
        return isSolid;
      })
      .map((_ref52) => {
        let decider = _ref52.decider;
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
      var _a2, _b, _c, _d;
      (_d = (_b = (_a2 = byName[name]) != null ? _a2 : (byName[name] = dictionary()))[
        (_c = `=${comparable(value)}`)
      ]) != null
        ? _d
        : (_b[_c] = term);
    };
    pieces.forEach((_ref53) => {
      let classNames = _ref53.classNames,
        properties = _ref53.properties;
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
        var _a2;
        const found = Object.values((_a2 = byName[name]) != null ? _a2 : {});
        if (found.length <= MAX_VALUES || name === "class") terms.push(...found.slice(0, 50));
      });
    return terms.filter(canBeWritten);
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
  function combine(first, second, rule2) {
    var _a2, _b;
    const result = [];
    let y = -Infinity;
    for (let i = 0, j = 0; i < first.length || j < second.length;) {
      const a = (_a2 = first[i]) != null ? _a2 : PAST_THE_END;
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

  // src/core/region/measure.ts
  function areaOf(region) {
    return region.reduce((sum, _ref54) => {
      let top = _ref54.top,
        bottom = _ref54.bottom,
        edges = _ref54.edges;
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
  function transform(m, _ref55) {
    let x = _ref55.x,
      y = _ref55.y;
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
  function ringOfFrame(_ref56) {
    let shape = _ref56.shape,
      width = _ref56.width,
      height = _ref56.height;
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
    const _ref57 = quarters % 2 === 0 ? sides : sides.reverse(),
      width = _ref57[0],
      height = _ref57[1];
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
      points.map((_ref58) => {
        let x = _ref58.x,
          y = _ref58.y;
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

  // src/core/rules/usage.ts
  var FEW_TILES = 6;
  function isCollisionName(name) {
    const sense = senseOf(name, "kind");
    return (sense == null ? void 0 : sense.meaning) === "solid" && sense.weight === "firm";
  }
  function isBackdrop(layer, level) {
    var _a2;
    const meaning = (_a2 = senseOf(layer.name, "kind")) == null ? void 0 : _a2.meaning;
    if (meaning === "solid") return false;
    return (
      meaning === "open" || /floor/i.test(layer.name) || coverage(paintOf([layer]), level) >= 0.5
    );
  }
  function cellsOf(pieces) {
    return unite(
      pieces.map((_ref59) => {
        let cells = _ref59.cells;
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
      flatMap(layers, (_ref60) => {
        let patches = _ref60.patches;
        return patches.map((_ref61) => {
          let cells = _ref61.cells;
          return cells;
        });
      }),
    );
  }
  function extentOf(_ref62) {
    let size = _ref62.size,
      layers = _ref62.layers;
    if (size) return { left: 0, top: 0, right: size.width, bottom: size.height };
    return boundsOf(stack(paintOf(layers)));
  }
  function hemsIn(marked, plain2, level) {
    const walls2 = cellsOf(marked);
    const floor = subtract(cellsOf(plain2), walls2);
    const grown = stack(floor).map((_ref63) => {
      let left = _ref63.left,
        top = _ref63.top,
        right = _ref63.right,
        bottom = _ref63.bottom;
      return { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    });
    const around = regionOf(grown);
    const againstWalls = areaOf(around) - areaOf(subtract(around, walls2));
    const unpainted = subtract(around, paintOf(level.layers));
    const outside = subtract(unpainted, regionOf([extentOf(level)]));
    const isOneRow = extentOf(level).bottom - extentOf(level).top < 2;
    return !isOneRow && areaOf(unpainted) - areaOf(outside) <= againstWalls / 2;
  }
  function buildOf(_ref64) {
    let shapes = _ref64.shapes,
      tile = _ref64.tile;
    var _a2, _b;
    const _ref65 = (_b = (_a2 = tile.collision) == null ? void 0 : _a2.image) != null ? _b : {},
      _ref65$width = _ref65.width,
      width = _ref65$width === void 0 ? 0 : _ref65$width,
      _ref65$height = _ref65.height,
      height = _ref65$height === void 0 ? 0 : _ref65$height;
    const _boundsOf = boundsOf(shapes.map(boundsOfFigure)),
      left = _boundsOf.left,
      top = _boundsOf.top,
      right = _boundsOf.right,
      bottom = _boundsOf.bottom;
    if (right - left < 0.9 * width) return "prop";
    const isBox = shapes.length === 1 && shapes[0].shape === "rectangle";
    return isBox && bottom - top >= 0.9 * height ? "block" : "ground";
  }

  // src/core/rules/auto.ts
  var ALL = { kind: "all" };
  var SHAPES = { kind: "shapes" };
  function guessRule(verdicts, level) {
    const reading = readUnmarked(
      verdicts.filter((_ref66) => {
        let piece = _ref66.piece;
        return !isDrawn(piece);
      }),
      level,
    );
    return __spreadProps(__spreadValues({}, reading), { rule: solidRule(verdicts, reading.base) });
  }
  function readUnmarked(verdicts, level) {
    const piecesWith = (test) =>
      verdicts.filter(test).map((_ref67) => {
        let piece = _ref67.piece;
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
      return piecesWith((_ref68) => {
        let clues = _ref68.clues;
        return clues.some((_ref69) => {
          let meaning = _ref69.meaning,
            rank2 = _ref69.rank;
          return meaning === "solid" && ranks.includes(rank2);
        });
      });
    };
    const unmarked = piecesWith((_ref70) => {
      let decider = _ref70.decider;
      return !decider;
    });
    const shaped = unmarked.filter((_ref71) => {
      let shapes = _ref71.shapes;
      return shapes.length > 0;
    });
    const plain2 = unmarked.filter((_ref72) => {
      let shapes = _ref72.shapes;
      return shapes.length === 0;
    });
    const tilesIn = (pieces) => counted(countOf(pieces), "tile");
    if (solidBy("solid flag", "layer").length > 0) {
      const isSplit =
        verdicts.some((_ref73) => {
          let decider = _ref73.decider;
          return decider == null ? void 0 : decider.isPermission;
        }) && unmarked.length > 0;
      if (isSplit) return { doubt: `Left out ${tilesIn(unmarked)} that lack the others' flag.` };
      return countOf(shaped) >= FEW_TILES
        ? { doubt: `Left out ${tilesIn(shaped)} that have collision shapes but no flag.` }
        : {};
    }
    const withShapes = shaped.length > 0 ? SHAPES : void 0;
    if (solidBy("solid kind").length > 0) return { base: withShapes };
    if (
      verdicts.some((_ref74) => {
        let decider = _ref74.decider;
        return decider == null ? void 0 : decider.isPermission;
      })
    )
      return { base: ALL };
    if (
      level.layers.every((_ref75) => {
        let name = _ref75.name;
        return isCollisionName(name);
      })
    )
      return { base: ALL };
    const walls2 = solidBy("likely kind", "faint");
    if (plain2.length === 0) return { base: walls2.length > 0 ? withShapes : ALL };
    if (walls2.length + shaped.length === 0) return { base: ALL };
    const marked = piecesWith((_ref76) => {
      let piece = _ref76.piece,
        isSolid = _ref76.isSolid;
      return isSolid || shaped.includes(piece);
    });
    const share = countOf(marked) / (countOf(marked) + countOf(plain2));
    const onlyMarked = { base: withShapes };
    const isPainted = plain2.some((_ref77) => {
      let object = _ref77.object;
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
    if (areExceptions && isPainted) return share <= 0.5 ? { base: ALL } : filled;
    return share < 0.2 ? filled : leftOut;
  }

  // src/core/model/tile.ts
  var PLAIN_TILE = { id: -1, tileset: "", className: "", properties: [] };
  var FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };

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

  // src/core/shapes/corners.ts
  var FLAT = 1e-4;
  function cornersOf(ring) {
    const corners = dropStraight(dropStraight(ring).map(tidyPoint));
    let first = 0;
    corners.forEach((_ref78, i) => {
      let x = _ref78.x,
        y = _ref78.y;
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
    slabs.forEach((_ref79) => {
      let top = _ref79.top,
        bottom = _ref79.bottom,
        upper = _ref79.upper,
        lower = _ref79.lower;
      const row = [];
      for (let i = 0; i < upper.length; i += 2) {
        const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
        const grow = (ring) =>
          [{ x: lower[i], y: bottom }].concat(ring, { x: lower[i + 1], y: bottom });
        let piece = above.find((_ref80) => {
          let ring = _ref80.ring;
          return restsOn(ring, lid) && isConvex(grow(ring));
        });
        if (!piece) pieces.push((piece = { ring: lid }));
        piece.ring = grow(piece.ring);
        row.push(piece);
      }
      above = row;
    });
    return flatMap(pieces, (_ref81) => {
      let ring = _ref81.ring;
      return fan(cornersOf(ring));
    });
  }
  function restsOn(ring, _ref82) {
    let left = _ref82[0],
      right = _ref82[1];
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
  function xAt(_ref83, y) {
    let from = _ref83.from,
      to = _ref83.to;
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
      region.map((_ref84) => {
        let top = _ref84.top,
          bottom = _ref84.bottom,
          edges = _ref84.edges;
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

  // src/core/shapes/placement.ts
  function placement(shape, collision, flips, grid) {
    return chain(
      shapeToImage(shape, collision),
      imageToAnchor(collision, flips, grid),
      anchorToCell(grid),
    );
  }
  function shapeToImage(shape, _ref85) {
    let image = _ref85.image,
      isometricGrid = _ref85.isometricGrid;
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
  function imageToAnchor(_ref86, flips, grid) {
    let image = _ref86.image,
      drawingOffset = _ref86.drawingOffset,
      fit = _ref86.fit;
    const box = fit === "none" ? image : grid;
    let scaleX = box.width / image.width;
    let scaleY = box.height / image.height;
    if (fit === "keepAspect") scaleX = scaleY = Math.min(scaleX, scaleY);
    const has2 = (flip2) => (flips & flip2) !== 0;
    const mirror = scaling(has2(FLIP.horizontal) ? -1 : 1, has2(FLIP.vertical) ? -1 : 1);
    let flip = mirror;
    if (grid.orientation === "hexagonal") {
      flip = chain(
        mirror,
        rotating((has2(FLIP.diagonal) ? 60 : 0) + (has2(FLIP.hexagonal120) ? 120 : 0)),
      );
    } else if (has2(FLIP.diagonal)) {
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
    const placeOf = (shape) => placement(shape, collision, flips, options.grid);
    return stampOfShapes(collision.shapes, placeOf, options);
  }
  function stampOfShapes(shapes, placeOf, options) {
    const stamp = { boxes: [], freeforms: [] };
    shapes.filter(canCollide).forEach((shape) => addShape(stamp, shape, placeOf(shape), options));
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
      stamp.freeforms.push({
        loops: [],
        figures: [pathFigure("polyline", withoutRepeats(snapped))],
      });
      return;
    }
    const isRound = shape.shape === "ellipse" || shape.shape === "capsule";
    const ring = isRound || !hasArea(snapped) ? exact : snapped;
    if (isRectilinear(ring)) {
      const bands = slabsInside(ring).map((_ref87) => {
        let top = _ref87.top,
          bottom = _ref87.bottom,
          upper = _ref87.upper;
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
      figures: frame ? [frame] : convexPieces(slabs).map((piece) => pathFigure("polygon", piece)),
    });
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

  // src/core/plan/pieces.ts
  function piecesOf(level, layers) {
    if (layers === void 0) {
      layers = level.layers;
    }
    return flatMap(layers, (layer) => {
      const offset = offsetOf(layer, level);
      const ofCells = flatMap(layer.patches, (_ref88) => {
        let cells = _ref88.cells,
          tile = _ref88.tile,
          flips = _ref88.flips;
        const where = { layer, offset, cells, count: areaOf(cells), flips };
        return traitsOf(tile, layer.tags).map((traits) =>
          __spreadValues(__spreadValues({}, traits), where),
        );
      });
      const usable = layer.objects.filter((_ref89) => {
        let figure = _ref89.figure;
        return canCollide(figure);
      });
      const ofObjects = flatMap(usable, (object) => {
        var _a2;
        const _ref90 = (_a2 = object.placed) != null ? _a2 : {},
          _ref90$tile = _ref90.tile,
          tile = _ref90$tile === void 0 ? PLAIN_TILE : _ref90$tile,
          _ref90$flips = _ref90.flips,
          flips = _ref90$flips === void 0 ? 0 : _ref90$flips;
        const where = { layer, offset, cells: [], count: 1, flips, object };
        return traitsOf(tile, layer.tags, object).map((traits) =>
          __spreadValues(__spreadValues({}, traits), where),
        );
      });
      return ofCells.concat(ofObjects);
    });
  }
  function traitsOf(tile, layerTags, object) {
    var _a2, _b;
    const usable =
      (_b = (_a2 = tile.collision) == null ? void 0 : _a2.shapes.filter(canCollide)) != null
        ? _b
        : [];
    const alike = groupBy(usable, tagsKey);
    const sets = unique(
      usable.map((shape) => {
        var _a3;
        return (_a3 = alike[tagsKey(shape)]) != null ? _a3 : [];
      }),
    );
    return (sets.length > 0 ? sets : [[]]).map((shapes) => {
      const owners = shapes.slice(0, 1).concat(object != null ? object : [], tile);
      return {
        classNames: owners
          .map((_ref91) => {
            let className = _ref91.className;
            return className;
          })
          .filter((name) => name !== ""),
        properties: flatMap(owners, (_ref92) => {
          let properties = _ref92.properties;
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
    const layers = level.layers.filter((_ref93) => {
      let kind = _ref93.kind;
      return kind === "tiles";
    });
    if (layers.length === 0) return [];
    const layer = layers[0];
    if (
      layers.some((_ref94) => {
        let offset2 = _ref94.offset;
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
  function offsetOf(_ref95, _ref96) {
    let offset = _ref95.offset;
    let grid = _ref96.grid;
    return transform(screenToObject(grid), offset);
  }

  // src/core/plan/advice.ts
  var NEARLY_ALL = 0.95;
  function candidatesFor(level) {
    const pieces = piecesOf(level);
    const _guessRule = guessRule(pieces.map(verdictOn), level),
      rule2 = _guessRule.rule;
    return candidateRules(pieces.concat(unpaintedPieces(level, true)), [rule2]);
  }
  function doubtAbout(plan) {
    var _a2, _b;
    const _plan$choice = plan.choice,
      guess = _plan$choice.guess,
      verdicts = _plan$choice.verdicts,
      solid = _plan$choice.solid;
    if (!guess || plan.settings.sensor || solid.length === 0) return void 0;
    const isDedicated = plan.level.layers.every((_ref97) => {
      let name = _ref97.name;
      return isCollisionName(name);
    });
    const filled = verdicts
      .filter((_ref98) => {
        let piece = _ref98.piece,
          decider = _ref98.decider;
        return (
          (decider == null ? void 0 : decider.meaning) !== "oneWay" && matches(guess.rule, piece)
        );
      })
      .map((_ref99) => {
        let piece = _ref99.piece;
        return piece;
      })
      .filter((_ref100) => {
        let shapes = _ref100.shapes;
        return shapes.length === 0 || !plan.settings.tileShapes;
      });
    const sensors = verdicts
      .filter((_ref101) => {
        let sensor2 = _ref101.sensor;
        return sensor2;
      })
      .map((_ref102) => {
        let piece = _ref102.piece;
        return piece;
      });
    const isByDefault = ((_a2 = guess.base) == null ? void 0 : _a2.kind) === "all";
    const share = coverage(cellsOf(isByDefault ? filled.concat(sensors) : solid), plan.level);
    if (share >= (isByDefault && !isDedicated ? NEARLY_ALL : 1)) {
      const isWhole = share === 1 && sensors.length === 0;
      return `${isWhole ? "The" : "Nearly the"} whole map came out solid.`;
    }
    const unclear = verdicts.filter((_ref103) => {
      let decider = _ref103.decider;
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
    return flatMap([idleLayers, bridges, platforms, misnamedWalls], (tips) => tips(plan));
  }
  function idleLayers(_ref104) {
    let choice2 = _ref104.choice,
      level = _ref104.level,
      settings = _ref104.settings,
      tally = _ref104.tally;
    const withSensors = choice2.verdicts
      .filter((_ref105) => {
        let sensor2 = _ref105.sensor;
        return sensor2;
      })
      .map((_ref106) => {
        let piece = _ref106.piece;
        return piece.layer;
      });
    const names = tally.idle
      .filter((layer) => layer.patches.length + layer.objects.length > 0)
      .filter((layer) => !withSensors.includes(layer) && !isBackdrop(layer, level))
      .map((_ref107) => {
        let name = _ref107.name;
        return quoted(name);
      });
    if (names.length === 0) return [];
    return [
      `Nothing on ${listed(names)} is solid under the rule "${settings.solid}". If it should be, give that layer the property "solid" and set solid to auto.`,
    ];
  }
  function bridges(_ref108) {
    let _ref108$choice = _ref108.choice,
      verdicts = _ref108$choice.verdicts,
      rule2 = _ref108$choice.rule,
      level = _ref108.level,
      settings = _ref108.settings;
    const isOver = (_ref109) => {
      let piece = _ref109.piece;
      return piece.layer !== level.layers[0] && !matches(rule2, piece);
    };
    const _ref110 = settings.bridges === "" ? termsMeaning("bridge", verdicts.filter(isOver)) : [],
      term = _ref110[0];
    return term ? [`To let bridges clear what is solid beneath them, set bridges to ${term}.`] : [];
  }
  function platforms(_ref111) {
    let _ref111$choice = _ref111.choice,
      verdicts = _ref111$choice.verdicts,
      rule2 = _ref111$choice.rule,
      solid = _ref111$choice.solid;
    const pieces = verdicts
      .filter((_ref112) => {
        let piece = _ref112.piece,
          decider = _ref112.decider;
        return (decider == null ? void 0 : decider.isPlatform) && matches(rule2, piece);
      })
      .map((_ref113) => {
        let piece = _ref113.piece;
        return piece;
      });
    if (pieces.length === 0 || pieces.length >= solid.length) return [];
    return [
      `Took ${counted(countOf(pieces), "platform tile")} for solid on all sides. If one can jump through them, give them the property "oneway".`,
    ];
  }
  function misnamedWalls(_ref114) {
    let _ref114$choice = _ref114.choice,
      verdicts = _ref114$choice.verdicts,
      rule2 = _ref114$choice.rule,
      layers = _ref114.level.layers;
    return flatMap(layers.length > 1 ? layers : [], (layer) => {
      const sense = senseOf(layer.name, "kind");
      const isUnmarkedWall = (_ref115) => {
        let piece = _ref115.piece,
          decider = _ref115.decider;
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

  // src/core/rules/materials.ts
  var ONE_WAY = property("oneway", true);
  var SENSOR = property("sensor", true);
  function materialOf(traits, _ref116) {
    let groupBy2 = _ref116.groupBy,
      objectClass = _ref116.objectClass,
      sensor2 = _ref116.sensor;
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
  function classOf(_ref117) {
    let classNames = _ref117.classNames,
      layerTags = _ref117.layerTags;
    var _a2, _b, _c;
    return (_c =
      (_b = classNames[0]) != null
        ? _b
        : (_a2 = layerTags.find((_ref118) => {
              let className = _ref118.className;
              return className;
            })) == null
          ? void 0
          : _a2.className) != null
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
    var _a2;
    return (_a2 = findProperty(properties, name)) != null
      ? _a2
      : findProperty(properties, name.replace(/^property:/i, ""));
  }
  function oneWayProperties(traits) {
    var _a2;
    const own = oneWayFlag(traits.properties);
    if (own) return [own];
    const clue = cluesOf(traits).find((_ref119) => {
      let meaning = _ref119.meaning;
      return meaning === "oneWay";
    });
    if (!clue) return [];
    if (clue.rank !== "layer") return [ONE_WAY];
    return optsOutOfOneWay(traits)
      ? []
      : [(_a2 = oneWayFlag(layerProperties(traits))) != null ? _a2 : ONE_WAY];
  }
  function optsOutOfOneWay(_ref120) {
    let properties = _ref120.properties;
    return properties.some((each) => {
      var _a2;
      return (
        !isTrue(each) &&
        ((_a2 = senseOf(each.name, "flag")) == null ? void 0 : _a2.meaning) === "oneWay"
      );
    });
  }
  function sensorProperties(traits, grouped) {
    var _a2, _b;
    const kinds = flatMap(cluesOf(traits), (_ref121) => {
      let kind2 = _ref121.kind;
      return kind2 ? [kind2] : [];
    });
    if (kinds.length === 0 || findProperty(grouped, "kind")) return [SENSOR];
    const className = traits.classNames.find((name) => {
      var _a3;
      return ((_a3 = senseOf(name, "kind")) == null ? void 0 : _a3.kind) !== "trigger";
    });
    const kind =
      (_b = (_a2 = kinds.find((each) => each !== "trigger")) != null ? _a2 : className) != null
        ? _b
        : "trigger";
    return [property("kind", kind), SENSOR];
  }
  function carries(_ref122, name) {
    let properties = _ref122.properties;
    return ["class", "tile"].includes(plain(name)) || findGrouped(properties, name) !== void 0;
  }
  function materialKey(_ref123) {
    let className = _ref123.className,
      properties = _ref123.properties;
    const oneWay = oneWayFlag(properties);
    const values = properties.map((each) =>
      each === oneWay ? true : [plain(each.name), comparable(each.text)],
    );
    return JSON.stringify([plain(className), values]);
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
  function keepChordsOnly(_ref124, rayIsChord) {
    let first = _ref124.first,
      neighbours = _ref124.neighbours;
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

  // src/core/merge/meshers.ts
  var MERGE_METHODS = [...RECTANGLE_METHODS, "outline"];
  var MESHERS = {
    fewest: rectanglesBy("fewest"),
    rows: rectanglesBy("rows"),
    walls: rectanglesBy("walls"),
    outline: outlines,
  };
  function rectanglesBy(method) {
    return (_ref125, _ref126) => {
      let region = _ref125.region,
        freeforms = _ref125.freeforms;
      let smooth = _ref126.smooth;
      return mergeRectangles(region, method, smooth)
        .map(rectangleFigure)
        .concat(onTheirOwn(freeforms));
    };
  }
  function outlines(_ref127) {
    let region = _ref127.region,
      freeforms = _ref127.freeforms;
    const rings = flatMap(freeforms, (_ref128) => {
      let freeform = _ref128.freeform,
        x = _ref128.x,
        y = _ref128.y;
      return freeform.loops.map((loop) => movePoints(loop, x, y));
    });
    return outline(region, rings)
      .map((loop) => pathFigure("polyline", loop.concat(loop[0])))
      .concat(
        onTheirOwn(
          freeforms.filter((_ref129) => {
            let freeform = _ref129.freeform;
            return freeform.loops.length === 0;
          }),
        ),
      );
  }
  function onTheirOwn(freeforms) {
    return flatMap(freeforms, (_ref130) => {
      let freeform = _ref130.freeform,
        x = _ref130.x,
        y = _ref130.y;
      return freeform.figures.map((figure) => moveFigure(figure, x, y));
    });
  }

  // src/core/rules/engines.ts
  var ENGINE_NAMES = ["generic", "excalibur", "godot", "gamemaker"];
  var GODOT_AREA = property("godot_node_type", "area");
  function has(owners, name, value) {
    return owners.some((_ref131) => {
      let properties = _ref131.properties;
      return properties.some((p) => p.name === name && p.value === value);
    });
  }
  var ENGINES = {
    // The importers for Unity and Godot make a wall of any object that does not say otherwise.
    generic: {
      sensor: [property("unity:IsTrigger", true), GODOT_AREA],
      doubles: {
        catches: (_ref132) => {
          let tile = _ref132.tile,
            shapes = _ref132.shapes,
            layerTags = _ref132.layerTags,
            object = _ref132.object;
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
        catches: (_ref133) => {
          let layerTags = _ref133.layerTags,
            object = _ref133.object;
          return !object && has([layerTags[0]], "solid", true);
        },
        advice:
          'Excalibur also makes colliders of its own on a tile layer that is "solid". Rename that property to "collides".',
      },
      traps: [
        {
          catches: (_ref134) => {
            let shape = _ref134.shape;
            return shape === "polyline";
          },
          advice:
            "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
        },
        {
          catches: (_ref135) => {
            let shape = _ref135.shape,
              width = _ref135.width,
              height = _ref135.height;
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
        catches: (_ref136) => {
          let shapes = _ref136.shapes,
            layerTags = _ref136.layerTags,
            object = _ref136.object;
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
          catches: (_ref137) => {
            let shape = _ref137.shape;
            return shape !== "rectangle";
          },
          advice:
            "GameMaker rooms keep only rectangles. Use merge = fewest, and switch tileShapes off.",
        },
        {
          catches: (_, _ref138) => {
            let className = _ref138.className;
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
  function reshaped(name, _ref139, figure, cell) {
    let material = _ref139.material;
    const properties = material.properties.filter((_ref140) => {
      let isFloat = _ref140.isFloat;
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
  function withProperties(_ref141, added) {
    let className = _ref141.className,
      properties = _ref141.properties;
    const missing = added.filter((_ref142) => {
      let name = _ref142.name;
      return !properties.some((own) => own.name === name);
    });
    return { className, properties: properties.concat(missing) };
  }
  function without(_ref143, others) {
    let className = _ref143.className,
      properties = _ref143.properties;
    const kept = properties.filter((_ref144) => {
      let name = _ref144.name;
      return !others.some((other) => other.name === name);
    });
    return { className, properties: kept };
  }
  function doublesWarnings(name, pieces) {
    const doubles = ENGINES[name].doubles;
    return doubles && pieces.some(doubles.catches) ? [doubles.advice] : [];
  }
  function engineWarnings(name, colliders) {
    var _a2;
    return flatMap((_a2 = ENGINES[name].traps) != null ? _a2 : [], (_ref145) => {
      let catches = _ref145.catches,
        advice = _ref145.advice;
      const count = colliders.filter((_ref146) => {
        let figure = _ref146.figure,
          material = _ref146.material;
        return catches(figure, material);
      }).length;
      return count > 0 ? [`${counted(count, "collider")} will not work. ${advice}`] : [];
    });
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
    var _a2;
    const field = SETTINGS[name].field;
    const value = field.parse(text);
    if (value === void 0) {
      const fault = (_a2 = field.faultIn) == null ? void 0 : _a2.call(field, text);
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
  function rulesOf(_ref147) {
    let solid = _ref147.solid,
      bridges2 = _ref147.bridges;
    var _a2;
    const bridgeRule = parseRule(bridges2);
    return {
      solid: (_a2 = parseRule(solid)) != null ? _a2 : { kind: "auto" },
      bridges: (bridgeRule == null ? void 0 : bridgeRule.kind) === "clauses" ? bridgeRule : void 0,
    };
  }

  // src/core/plan/relevance.ts
  var identityKey = (tile) => [tile.id, tile.tileset, tagsKey(tile), collisionKey(tile)].join();
  var anyRuleKey = (tile) =>
    traitsOf(tile, [])
      .map((_ref148) => {
        let classNames = _ref148.classNames,
          properties = _ref148.properties,
          shapes = _ref148.shapes;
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
      var _a2;
      return conditionsOf(rule2).concat((_a2 = rule2.whole) != null ? _a2 : []);
    });
    const mayBeSolid = (traits) =>
      isAuto ||
      terms.some((_ref149) => {
        let kind = _ref149.kind;
        return kind === "layer";
      }) ||
      matches(solid, traits);
    const keyOf = (traits) => [
      terms.map((term) => hasTerm(term, traits)),
      terms.map((term) => {
        var _a2;
        return (
          "name" in term &&
          ((_a2 = findProperty(traits.properties, term.name)) == null ? void 0 : _a2.isInherited)
        );
      }),
      isAuto || withClues
        ? cluesOf(traits).map((_ref150) => {
            let term = _ref150.term;
            return formatCondition(term);
          })
        : [],
      mayBeSolid(traits) && materialKey(materialOf(traits, settings)),
      mayBeSolid(traits) && optsOutOfOneWay(traits),
    ];
    return (tile) => {
      const all = traitsOf(tile, []);
      const hasGeometry = isAuto || (settings.tileShapes && all.some(mayBeSolid));
      return JSON.stringify(all.map(keyOf)) + (hasGeometry ? collisionKey(tile) : "");
    };
  }
  function collisionKey(_ref151) {
    let collision = _ref151.collision;
    const withoutValues = (name, value) => (name === "value" ? void 0 : value);
    return collision ? JSON.stringify(collision, withoutValues) : "";
  }
  function needsTilesets(_ref152) {
    let solid = _ref152.solid,
      bridges2 = _ref152.bridges,
      groupBy2 = _ref152.groupBy,
      tileShapes = _ref152.tileShapes;
    if (bridges2 !== "") return true;
    return solid !== "empty" && (solid !== "all" || tileShapes || groupBy2.length > 0);
  }

  // src/core/plan/review.ts
  function offerFor(_ref153) {
    let choice2 = _ref153.choice,
      level = _ref153.level,
      settings = _ref153.settings;
    const verdicts = choice2.verdicts,
      stored = choice2.rule;
    if (choice2.guess || settings.solid === "empty") return void 0;
    const rule2 = settings.sensor ? sensorRule(verdicts) : guessRule(verdicts, level).rule;
    if (
      !rule2 ||
      verdicts.every((_ref154) => {
        let piece = _ref154.piece;
        return matches(rule2, piece) === matches(stored, piece);
      })
    ) {
      return void 0;
    }
    const known2 = namesIn(stored);
    return { rule: rule2, news: namesIn(rule2).filter((name) => !known2.includes(name)) };
  }
  function sensorOfferFor(_ref155) {
    let choice2 = _ref155.choice,
      settings = _ref155.settings;
    const verdicts = choice2.verdicts,
      stored = choice2.rule;
    const rule2 = settings.sensor ? void 0 : sensorRule(verdicts);
    const isClash = verdicts.some((_ref156) => {
      let piece = _ref156.piece,
        sensor2 = _ref156.sensor,
        isSolid = _ref156.isSolid;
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

  // src/core/ownership/keys.ts
  var LETTERS = {
    rectangle: "",
    polygon: "p",
    polyline: "l",
    ellipse: "e",
    capsule: "c",
    other: "o",
  };
  var SHAPES2 = Object.keys(LETTERS);
  var IN_PIXELS = "~";
  var ROUNDING = 0.06;
  var PIXEL = { width: 1, height: 1 };
  function figureKey(figure, cell) {
    const x = figure.x,
      y = figure.y,
      width = figure.width,
      height = figure.height;
    if (isUpright(figure) && x < FAR && x > -FAR && y < FAR && y > -FAR) {
      const _ref157 = [cell.width, cell.height],
        across = _ref157[0],
        down = _ref157[1];
      if (x % across === 0 && y % down === 0 && width % across === 0 && height % down === 0) {
        return [(x / across) | 0, (y / down) | 0, (width / across) | 0, (height / down) | 0].join();
      }
    }
    const pixels2 = numbersOf(figure);
    const cells = pixels2.map((value, i) => value / (i % 2 === 0 ? cell.width : cell.height));
    const isWhole = cells.every(Number.isInteger);
    const isPath = figure.points.length > 0;
    return [
      isWhole ? "" : IN_PIXELS,
      LETTERS[figure.shape],
      (isWhole ? cells : pixels2).map((value) => (isPath && value === 0 ? "" : value)).join(),
      figure.rotation === 0 ? "" : `@${saved(figure.rotation)}`,
    ].join("");
  }
  function numbersOf(_ref158) {
    let x = _ref158.x,
      y = _ref158.y,
      width = _ref158.width,
      height = _ref158.height,
      points = _ref158.points;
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
    var _a2, _b;
    const _ref159 = (_a2 = /^(~?)([a-z]?)([^@]*)@?(.*)$/.exec(key)) != null ? _a2 : [],
      marker = _ref159[1],
      letter = _ref159[2],
      list = _ref159[3],
      degrees = _ref159[4];
    const unit = marker === IN_PIXELS ? PIXEL : cell;
    const numbers = list
      .split(",")
      .map((text, i) => (Number(text) || 0) * (i % 2 === 0 ? unit.width : unit.height));
    const shape = (_b = SHAPES2.find((each) => LETTERS[each] === letter)) != null ? _b : "other";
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
  function slotOf(_ref160) {
    let x = _ref160.x,
      y = _ref160.y;
    return (saved(x) + saved(y) * 65599) & 1073741823;
  }
  function saved(value) {
    const isKept = (value | 0) === value && value < FAR && value > -FAR;
    return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
  }

  // src/core/ownership/looks.ts
  function lookOf(_ref161) {
    let className = _ref161.className,
      properties = _ref161.properties;
    if (className === "" && properties.length === 0) return "";
    const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
    return JSON.stringify([className, ...sorted.map((each) => [each.name, portableText(each)])]);
  }
  function portableText(_ref162) {
    let text = _ref162.text;
    return text.replace(/file:\/\/[^"]*\//g, "");
  }
  function materialOfLook(look) {
    const _ref163 = look === "" ? [""] : JSON.parse(look),
      className = _ref163[0],
      values = _arrayLikeToArray(_ref163).slice(1);
    return {
      className,
      properties: values.map((_ref164) => {
        let name = _ref164[0],
          text = _ref164[1];
        return property(name, text);
      }),
    };
  }
  function usersPart(current, written) {
    const _materialOfLook = materialOfLook(written),
      className = _materialOfLook.className,
      properties = _materialOfLook.properties;
    const isOurs2 = (each) =>
      properties.some((_ref165) => {
        let name = _ref165.name,
          text = _ref165.text;
        return name === each.name && text === portableText(each);
      });
    return {
      className: current.className === className ? "" : current.className,
      properties: current.properties.filter((each) => !isOurs2(each)),
    };
  }
  function isCustomised(current, written) {
    return lookOf(usersPart(current, written)) !== "";
  }
  function restyled(current, written, wanted) {
    if (isSame(current, wanted)) return void 0;
    const users = usersPart(current, written);
    const ours2 = wanted.properties.filter((_ref166) => {
      let name = _ref166.name;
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
    return a.properties.every((_ref167) => {
      let name = _ref167.name,
        text = _ref167.text,
        value = _ref167.value;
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
    var _a2;
    const version = textOf(layer, VERSION2);
    if (!(Number(version) <= FORMAT_VERSION)) {
      throw new Refusal(
        `Its ${VERSION2} is ${version}, and this tiled-colliders knows only ${FORMAT_VERSION}. Install the latest tiled-colliders.`,
      );
    }
    const origin = readOrigin(layer);
    const isFormat1 = origin ? !origin.cell : Number(version) < 2;
    const _parseWords = parseWords(textOf(layer, OBJECTS), readLooks(layer)),
      entries2 = _parseWords.entries,
      holes = _parseWords.holes;
    const lostEntries = Math.max(
      0,
      ((_a2 = origin == null ? void 0 : origin.count) != null ? _a2 : 0) -
        entries2.length -
        holes.length,
    );
    return { entries: entries2, holes, origin, isFormat1, lostEntries };
  }
  function parseWords(text, looks) {
    const entries2 = [];
    const holes = [];
    const words = text.replace(/[\r\n\t]/g, " ").split(" ");
    words.forEach((word) => {
      var _a2;
      const id = parseInt(word, 10);
      if (!(id > 0)) {
        if (word.startsWith(HOLE) && isKey(word.slice(1))) holes.push(word.slice(1));
        return;
      }
      const keyAt = String(id).length + 1;
      const status = word.length > keyAt && STATUSES[MARK_LIST.indexOf(word[keyAt - 1])];
      const lookAt = word.indexOf(":", keyAt) + 1;
      const key = word.slice(keyAt, lookAt === 0 ? word.length : lookAt - 1);
      const look = lookAt === 0 ? "" : (_a2 = looks[Number(word.slice(lookAt))]) != null ? _a2 : "";
      if (status) entries2.push({ id, status, key, look });
    });
    return { entries: entries2, holes };
  }
  function readLooks(layer) {
    const stored = parseJson(textOf(layer, LOOKS));
    return Array.isArray(stored)
      ? stored.map((look) => (isLook(look) ? JSON.stringify(look) : ""))
      : [];
  }
  function readOrigin(layer) {
    var _a2, _b, _c;
    const origin = parseJson(textOf(layer, ORIGIN));
    const isWhole =
      (origin == null ? void 0 : origin.size) &&
      (!origin.cell || (origin.cell.width > 0 && origin.cell.height > 0)) &&
      Array.isArray(origin.sources) &&
      origin.sources.every(Array.isArray) &&
      [(_a2 = origin.cuts) != null ? _a2 : [], (_b = origin.noted) != null ? _b : []].every(
        Array.isArray,
      ) &&
      ((_c = origin.cuts) != null ? _c : []).every(Array.isArray);
    return isWhole ? origin : void 0;
  }
  function entriesFor(colliders, ids, cell) {
    return colliders.map((_ref168, i) => {
      let figure = _ref168.figure,
        material = _ref168.material;
      return { id: ids[i], status: "ours", key: figureKey(figure, cell), look: lookOf(material) };
    });
  }
  function ledgerProperties(_ref169) {
    let entries2 = _ref169.entries,
      holes = _ref169.holes,
      origin = _ref169.origin;
    var _a2;
    const looks = [];
    const indexOfLook = dictionary();
    const words = [];
    let line = -1;
    inIdOrder(entries2).forEach((_ref170) => {
      let id = _ref170.id,
        status = _ref170.status,
        key = _ref170.key,
        look = _ref170.look;
      var _a3;
      words.push(id >> LINE_BITS === line ? " " : "\n ", id, MARKS[status], key);
      if (look !== "")
        words.push(
          ":",
          (_a3 = indexOfLook[look]) != null ? _a3 : (indexOfLook[look] = looks.push(look) - 1),
        );
      line = id >> LINE_BITS;
    });
    holes.forEach((key) => words.push("\n ", HOLE, key));
    return {
      [SOURCE]: origin.sources
        .map((_ref171) => {
          let id = _ref171[0];
          return id;
        })
        .join(","),
      [CUT]:
        (_a2 = origin.cuts) == null
          ? void 0
          : _a2
              .map((_ref172) => {
                let id = _ref172[0];
                return id;
              })
              .join(","),
      [VERSION2]: FORMAT_VERSION,
      [OBJECTS]: words.join("").trim() || void 0,
      [LOOKS]: looks.length > 0 ? `[${looks.join(",")}]` : void 0,
      [ORIGIN]: JSON.stringify(
        __spreadProps(__spreadValues({}, origin), { count: entries2.length + holes.length }),
      ),
    };
  }
  function isSameLedger(stored, next) {
    const ids = (layers) =>
      layers.map((_ref173) => {
        let id = _ref173[0];
        return id;
      });
    const facts = (_ref174, holes) => {
      let layer = _ref174.layer,
        size = _ref174.size,
        sources = _ref174.sources,
        _ref174$cuts = _ref174.cuts,
        cuts = _ref174$cuts === void 0 ? [] : _ref174$cuts,
        noted = _ref174.noted;
      return [layer, size.width, size.height, ids(sources), ids(cuts), noted, holes].join(" ");
    };
    if (!stored.origin || stored.entries.length !== next.entries.length) return false;
    if (facts(stored.origin, stored.holes) !== facts(next.origin, next.holes)) return false;
    return inIdOrder(next.entries).every((_ref175, i) => {
      let id = _ref175.id,
        status = _ref175.status,
        key = _ref175.key,
        look = _ref175.look;
      const old = stored.entries[i];
      return old.id === id && old.status === status && old.key === key && old.look === look;
    });
  }
  function inIdOrder(entries2) {
    const isSorted = entries2.every((entry2, i) => i === 0 || entries2[i - 1].id < entry2.id);
    return isSorted
      ? entries2
      : entries2.slice().sort((a, b) => a.id - b.id || (a.key < b.key ? -1 : 1));
  }
  function textOf(layer, name) {
    var _a2;
    return (_a2 = layer && ownText(layer, name)) != null ? _a2 : "";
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

  // src/core/settings/stored-settings.ts
  function readSettings(properties, owner) {
    let settings = {};
    properties.forEach((_ref176) => {
      let name = _ref176.name,
        text = _ref176.text;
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
      properties.forEach((_ref177) => {
        let name = _ref177.name;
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

  // src/core/sync/defaults.ts
  var WALLS_NAME = "Colliders";
  var NAME = "layerName",
    SOURCES = "sourceLayers",
    CUTS = "cutLayers";
  var NOTICE = `${PREFIX} needs tiled-colliders 0.2 or later`;
  function readDefaults(map) {
    const keys = unique(
      ours(map.properties.concat(map.projectProperties)).map((_ref178) => {
        let layer = _ref178.layer;
        return layer;
      }),
    );
    return {
      walls: readRecipe(map, ""),
      sensors: keys.filter((key) => key !== "").map((key) => readRecipe(map, key)),
    };
  }
  function namesSources(map) {
    return namesIn2(textOf2(map, "", SOURCES)).length > 0;
  }
  function isOurs(name) {
    return plain(name).startsWith(PREFIX);
  }
  function readRecipe(map, layer) {
    const settingsOf = (properties, owner) => {
      const settings = flatMap(ours(properties), (each) =>
        each.layer === layer && ![NAME, SOURCES, CUTS].map(plain).includes(plain(each.key))
          ? [__spreadProps(__spreadValues({}, each.property), { name: PREFIX + each.key })]
          : [],
      );
      return readSettings(settings, layer ? `${owner}, for "${layer}",` : owner);
    };
    return {
      name: layer || textOf2(map, "", NAME) || WALLS_NAME,
      sources: namesIn2(textOf2(map, layer, SOURCES)),
      cuts: namesIn2(textOf2(map, layer, CUTS)),
      settings: __spreadValues(
        __spreadValues(
          __spreadValues({}, settingsOf(map.projectProperties, "the project")),
          settingsOf(map.properties, "the map"),
        ),
        layer ? { sensor: true } : {},
      ),
    };
  }
  function textOf2(map, layer, key) {
    var _a2;
    const all = ours(map.properties.concat(map.projectProperties));
    const found = all.find((each) => each.layer === layer && plain(each.key) === plain(key));
    return (_a2 = found == null ? void 0 : found.property.text.trim()) != null ? _a2 : "";
  }
  function ours(properties) {
    return properties
      .filter((_ref179) => {
        let name = _ref179.name;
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
  function namesIn2(text) {
    var _a2;
    if (plain(text) === "none") return [];
    const items = (_a2 = text.match(/"(?:[^"]|"")*"|[^,\s][^,]*/g)) != null ? _a2 : [];
    return items.map((item) =>
      /^".*"$/.test(item) ? item.slice(1, -1).replace(/""/g, '"') : item.trim(),
    );
  }

  // src/core/sync/sources.ts
  function isGenerated(layer) {
    return layer.kind === "objects" && ownText(layer, SOURCE) !== void 0;
  }
  function canBeSource(layer) {
    return layer.kind !== "image" && !isGenerated(layer);
  }
  function findSources(map, layer) {
    var _a2, _b;
    return findLayers(
      map,
      layer,
      (_a2 = ownText(layer, SOURCE)) != null ? _a2 : "",
      (_b = readOrigin(layer)) == null ? void 0 : _b.sources,
    );
  }
  function findCuts(map, layer) {
    var _a2, _b;
    const ids = (_a2 = ownText(layer, CUT)) != null ? _a2 : "";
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
        guessed.map((_ref180) => {
          let was = _ref180.was;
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
      ? map.layers.find((_ref181) => {
          let id = _ref181.id;
          return id === origin.layer;
        })
      : layer;
    const isSame2 = namesake && ownText(namesake, SOURCE) === ownText(layer, SOURCE);
    const original = isSame2 ? namesake : void 0;
    const candidates = map.layers.filter(canBeSource);
    const result = { sources: [], lost: [], guessed: [] };
    ids.split(",").forEach((text) => {
      var _a2, _b, _c;
      const byId = candidates.find((_ref182) => {
        let id = _ref182.id;
        return id === Number(text);
      });
      const name =
        (_a2 = names.find((_ref183) => {
          let id = _ref183[0];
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
      else result.lost.push(name === void 0 ? `with the id "${text.trim()}"` : `"${name}"`);
    });
    return result;
  }
  function inCopiedGroup(map, source, original, copy) {
    var _a2;
    const groups = withGroups(original.parent);
    const level = groups.findIndex((group) => withGroups(source).includes(group));
    const copiedGroup = withGroups(copy.parent)[level];
    if (!copiedGroup || copiedGroup === groups[level]) return void 0;
    const contentsOf = (group) =>
      withContents(map, [group]).filter((_ref184) => {
        let kind = _ref184.kind;
        return kind === source.kind;
      });
    const contents = contentsOf(copiedGroup);
    const atSamePlace = contents[contentsOf(groups[level]).indexOf(source)];
    const namesakes = contents.filter((_ref185) => {
      let name = _ref185.name;
      return name === source.name;
    });
    const found = (_a2 = nearest(copy, atSamePlace, namesakes)) != null ? _a2 : atSamePlace;
    return found && found.id > original.id ? found : void 0;
  }
  function copiedAlong(map, source, original, copy) {
    var _a2;
    const siblings = map.layers.filter((_ref186) => {
      let parent = _ref186.parent;
      return parent === copy.parent;
    });
    const batch = siblings.filter((_ref187, index) => {
      let id = _ref187.id;
      return id > original.id && id + index === copy.id + siblings.indexOf(copy);
    });
    const stem = source.name.replace(/\s*\d+$/, "");
    const twins = batch.filter(
      (layer) => layer !== source && layer.kind === source.kind && layer.name.includes(stem),
    );
    return (_a2 = twins.find((_ref188) => {
      let name = _ref188.name;
      return name.includes(source.name);
    })) != null
      ? _a2
      : twins[0];
  }
  function nearest(layer, favourite, candidates) {
    const groups = withGroups(layer);
    const score = (each) =>
      2 * withGroups(each).filter((group) => groups.includes(group)).length +
      Number(each === favourite);
    return candidates.find((each) => candidates.every((other) => score(other) <= score(each)));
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
  function layersOf(_ref189) {
    let map = _ref189.map,
      sources = _ref189.sources,
      cuts = _ref189.cuts;
    const holes = withContents(map, cuts);
    return expand(map, sources).filter((layer) => !holes.includes(layer));
  }
  function isSensorLayer(_ref190) {
    let layer = _ref190.layer;
    var _a2;
    const isOn = (each) =>
      settingCalled(each.name) === "sensor" && isTrue(each) && plain(each.text) !== "off";
    return (_a2 = layer == null ? void 0 : layer.properties.some(isOn)) != null ? _a2 : false;
  }
  function hasSensorLayer(target) {
    if (target.getsSensors) return true;
    const own = layersOf(target);
    return allTargets(target.map).some(
      (other) => isSensorLayer(other) && layersOf(other).some((layer) => own.includes(layer)),
    );
  }

  // src/core/sync/inputs.ts
  function readStored(target) {
    const map = target.map,
      layer = target.layer,
      lost = target.lost,
      preset = target.preset;
    const ledger = readLedger(layer);
    if (lost.length > 0) throw lostSources(lost);
    const stored = layer
      ? readSettings(settingProperties(layer), "this layer")
      : (preset != null ? preset : readDefaults(map).walls).settings;
    return { ledger, settings: __spreadValues(__spreadValues({}, DEFAULTS), stored) };
  }
  function lostSources(lost) {
    return new Refusal(
      `Its source layer ${lost.join(" and ")} is not in this map. Bring that back; or select this layer together with the right tile layers and run Generate Colliders; or delete this layer.`,
    );
  }
  function refreshesOnSave(_ref191) {
    let layer = _ref191.layer;
    var _a2;
    const onSave = settingProperties(layer).filter((_ref192) => {
      let name = _ref192.name;
      return settingCalled(name) === "onSave";
    });
    return (_a2 = readSettings(onSave, "this layer").onSave) != null ? _a2 : DEFAULTS.onSave;
  }
  function settingProperties(layer) {
    var _a2;
    return ((_a2 = layer == null ? void 0 : layer.properties) != null ? _a2 : []).filter(
      (_ref193) => {
        let name = _ref193.name,
          isInherited = _ref193.isInherited;
        return !isInherited && !BOOKKEEPING.includes(name);
      },
    );
  }
  var NO_CELLS = { patches: [], missingTilesets: [], missingImages: [] };
  var NO_OBJECTS = { objects: [], missingFiles: [] };
  function readLevel(target, keyOf) {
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
      layers: layersOf(target).map((source) => read(source, keyOf)),
      cuts: withContents(map, target.cuts)
        .filter((cut) => cut.kind !== "group" && canBeSource(cut))
        .map((cut) => read(cut, () => "")),
    };
  }
  function checkTilesets(_ref194, settings, ledger) {
    let layers = _ref194.layers,
      cuts = _ref194.cuts;
    const files = unique(flatMap(layers.concat(cuts), (layer) => layer.missingFiles));
    if (files.length > 0) {
      throw new Refusal(
        `The file ${files.join(" and ")} is missing or damaged, and objects that the colliders depend on need it. Restore it, and if the map is open, reopen it.`,
      );
    }
    const missing = unique(flatMap(layers, (layer) => layer.missingTilesets));
    if (missing.length === 0) return;
    const hadOneWay = ledger.entries.some((_ref195) => {
      let look = _ref195.look;
      return oneWayFlag(materialOfLook(look).properties);
    });
    if (!needsTilesets(settings) && !hadOneWay) return;
    throw new Refusal(
      `The tileset ${missing.join(" and ")} is missing or damaged, and the colliders depend on it. Restore the file, and if the map is open, reopen it.`,
    );
  }

  // src/core/sync/advice.ts
  var MAX_CANDIDATES = 3;
  function adviseOn(target, plan, stored, _ref196, reviews) {
    let origin = _ref196.origin;
    var _a2;
    const settings = plan.settings,
      choice2 = plan.choice;
    const isNew = !target.layer;
    const noted = (_a2 = origin == null ? void 0 : origin.noted) != null ? _a2 : [];
    const review = reviews || isNew ? reviewRule(target, plan, noted) : { advice: [], noted };
    const isRuleSet =
      choice2.guess !== void 0 || (!target.preset && (isNew || settings.solid !== stored.solid));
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
  function otherRules(target, _ref197) {
    let choice2 = _ref197.choice,
      settings = _ref197.settings;
    const taken = countOf(choice2.solid);
    const others = candidatesFor(readLevel(target, anyRuleKey))
      .filter((_ref198) => {
        let rule2 = _ref198.rule,
          count = _ref198.count;
        return rule2 !== settings.solid && (count !== taken || rule2 === "empty");
      })
      .slice(0, MAX_CANDIDATES)
      .map((_ref199) => {
        let rule2 = _ref199.rule,
          words = _ref199.words,
          count = _ref199.count;
        return `${rule2} (${words}: ${withCommas(count)})`;
      });
    return others.length > 0
      ? `If that is wrong, set solid to ${listed(others, "or")}.`
      : 'If that is wrong, give the solid tiles the property "collides" and set solid to auto, or use another layer.';
  }
  function likelierSource(target, _ref200) {
    let choice2 = _ref200.choice,
      level = _ref200.level;
    var _a2, _b, _c;
    const map = target.map;
    const isMarked = (_ref201) => {
      let name = _ref201.name,
        properties = _ref201.properties;
      return (
        isCollisionName(name) ||
        properties.some((each) => {
          var _a3;
          return (
            isTrue(each) &&
            ((_a3 = senseOf(each.name, "flag")) == null ? void 0 : _a3.meaning) === "solid"
          );
        })
      );
    };
    const isWalls = (_ref202) => {
      let name = _ref202.name;
      var _a3;
      return ((_a3 = senseOf(name, "kind")) == null ? void 0 : _a3.meaning) === "solid";
    };
    const own = layersOf(target);
    const isDeliberate = own.some((each) => isMarked(each) || isWalls(each) || !isTileLayer(each));
    if (
      ((_b = (_a2 = choice2.guess) == null ? void 0 : _a2.base) == null ? void 0 : _b.kind) !==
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
    var _a2, _b;
    const pieces = plan.choice.verdicts.map((_ref203) => {
      let piece = _ref203.piece;
      return piece;
    });
    const describe3 = (_ref204) => {
      let rule2 = _ref204.rule;
      return `${describeRule(rule2)}: ${withCommas(countOf(pieces.filter((piece) => matches(rule2, piece))))}`;
    };
    const isNews = (offer2) => {
      var _a3;
      return (_a3 = offer2 == null ? void 0 : offer2.news.some((name) => !noted.includes(name))) !=
        null
        ? _a3
        : false;
    };
    const _ref205 = [offerFor(plan), sensorOfferFor(plan)],
      offer = _ref205[0],
      sensors = _ref205[1];
    const warnings = [];
    if (isNews(offer)) {
      warnings.push(
        `The tiles have marks that the rule "${plan.settings.solid}" ignores. To follow them, set solid to auto, or to ${formatRule(offer.rule)} (${describe3(offer)}).`,
      );
    } else if (isNews(sensors) && !hasSensorLayer(target)) {
      warnings.push(
        `Some tiles look like things to touch (${describe3(sensors)}). To get a layer of sensors for them, set solid to auto.`,
      );
    }
    return {
      advice: warnings,
      noted: unique(
        noted.concat(
          (_a2 = offer == null ? void 0 : offer.news) != null ? _a2 : [],
          (_b = sensors == null ? void 0 : sensors.news) != null ? _b : [],
        ),
      ),
    };
  }

  // src/core/sync/messages.ts
  function summaryOf(update) {
    var _a2, _b;
    const target = update.target,
      plan = update.plan,
      changes = update.changes;
    if (makesNoLayer(update)) {
      const names = target.sources
        .map((_ref206) => {
          let name = _ref206.name;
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
    target.joined.forEach((_ref207) => {
      let name = _ref207.name;
      return parts.push(`now made from "${name}" too`);
    });
    parts.push(...((_b = (_a2 = target.preset) == null ? void 0 : _a2.notes) != null ? _b : []));
    if (changes.replaced > 0) {
      parts.push(`replaced ${counted(changes.replaced, "collider")} edited by hand`);
    }
    return parts.join("; ");
  }
  function makesNoLayer(_ref208) {
    let target = _ref208.target,
      plan = _ref208.plan;
    return !target.layer && !target.preset && plan.colliders.length === 0;
  }
  function warningsOf(_ref209, remedies) {
    let plan = _ref209.plan,
      changes = _ref209.changes,
      advice = _ref209.advice;
    const texts = plan.warnings.concat(advice);
    return diffWarnings(changes, remedies).concat(texts.map((text) => ({ text })));
  }
  function failureOf(_ref210, cause) {
    let layer = _ref210.layer,
      name = _ref210.name;
    return `${layer ? `"${name}" was left as it is.` : "No colliders were made."} ${cause}`;
  }
  function slowdownOf(updates) {
    const work = updates.reduce((sum, _ref211) => {
      let edit = _ref211.edit;
      return sum + Math.max(edit.add.length + edit.restyle.length, edit.remove.length);
    }, 0);
    if (work <= MANY_OBJECTS) return void 0;
    return `This changes ${withCommas(work)} objects, which can slow Tiled down for a long time.`;
  }
  function statusOf(update, isWritten) {
    if (makesNoLayer(update)) return "skipped";
    if (staysStale(update.changes) || (update.touches === "objects" && !isWritten)) return "stale";
    return isWritten && isWorthWriting(update) ? "updated" : "fresh";
  }
  function isWorthWriting(_ref212) {
    let touches = _ref212.touches;
    return touches === "objects" || touches === "settings";
  }

  // src/core/sync/cuts.ts
  function cutTargetsFor(map, selection) {
    var _a2;
    const all = allTargets(map);
    const selected = all.filter((_ref213) => {
      let layer = _ref213.layer;
      return selection.some((each) => each === layer);
    });
    const walls2 = all.filter((target) => !isSensorLayer(target));
    const targets =
      (_a2 = [selected, walls2, all].find((some) => some.length > 0)) != null ? _a2 : [];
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
    var _a2, _b;
    const selected = withContents(map, selection);
    const chosen = expand(map, selection).filter(canBeSource);
    const inputsOf = (target) => layersOf(target).concat(withContents(map, target.cuts));
    const isSelected = (_ref214) => {
      let layer = _ref214.layer;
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
      (_a2 = likeliest.find((each) => !isSensorLayer(each))) != null
        ? _a2
        : likeliest.find(isSelected);
    if (!home) {
      if (joined.length > 0) return targets.concat(newTarget(map, joined));
      const _ref215 = (_b = targets[0]) != null ? _b : {},
        sources = _ref215.sources,
        cuts = _ref215.cuts;
      return sources
        ? targets.concat(
            __spreadProps(__spreadValues({}, newTarget(map, sources)), { cuts, isOptional: true }),
          )
        : [];
    }
    const isRepair = selection.some((each) => each === home.layer) && chosen.length > 0;
    const sourcesOf = (_ref216) => {
      let sources = _ref216.sources,
        lost = _ref216.lost;
      return String([
        sources.map((_ref217) => {
          let id = _ref217.id;
          return id;
        }),
        lost,
      ]);
    };
    const twins = allTargets(map).filter(
      (each) => isSensorLayer(each) && !isSensorLayer(home) && sourcesOf(each) === sourcesOf(home),
    );
    const absent = twins.filter((_ref218) => {
      let layer = _ref218.layer;
      return !targets.some((each) => each.layer === layer);
    });
    return targets.concat(joined.length > 0 ? absent : []).map((target) => {
      if (
        target !== home &&
        !twins.some((_ref219) => {
          let layer = _ref219.layer;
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
  function sensorTargetsFor(map, selection) {
    const targets = targetsFor(map, selection).filter(
      (target) => isSensorLayer(target) || selection.some((each) => each === target.layer),
    );
    const fed = flatMap(targets, layersOf);
    const others = expand(map, selection).filter(
      (each) => canBeSource(each) && !fed.includes(each),
    );
    return others.length > 0
      ? targets.concat(newTarget(map, asSelected(map, selection, others)))
      : targets;
  }
  function asSelected(map, selection, layers) {
    const isWhole = (group) =>
      selection.includes(group) && expand(map, [group]).every((layer) => layers.includes(layer));
    const outermost = (layer) =>
      (isTileLayer(layer) && withGroups(layer.parent).filter(isWhole).pop()) || layer;
    return unique(layers.map(outermost));
  }
  function repaired(target, selected) {
    const isSure = (source) =>
      selected.includes(source) ||
      !target.guessed.some((_ref220) => {
        let layer = _ref220.layer;
        return layer === source;
      });
    return __spreadProps(__spreadValues({}, target), {
      sources: target.sources.filter(isSure),
      lost: [],
      guessed: [],
    });
  }
  function layersCalled(map, name) {
    const usable = map.layers.filter((layer) => hasTargets(map, [layer]));
    const byPath = usable.filter((layer) => pathOf(layer) === name);
    const namesakes = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
    const likelier = namesakes.filter((layer) => layer.kind !== "objects" || isGenerated(layer));
    const found = likelier.length > 0 ? likelier : namesakes;
    const list = (layers) => unique(layers.map((layer) => `"${pathOf(layer)}"`)).join(", ");
    if (found.length === 0) {
      const tileLayers = list(map.layers.filter(isTileLayer)) || "none";
      const objects = list(
        usable.filter((layer) => layer.kind === "objects" && canBeSource(layer)),
      );
      throw new Refusal(
        `There is no tile layer "${name}". This map's tile layers: ${tileLayers}.${objects && ` Its object layers: ${objects}.`}`,
      );
    }
    if (unique(found.map(pathOf)).length > 1) {
      throw new Refusal(`Several layers are called "${name}". Name one of these: ${list(found)}.`);
    }
    return found;
  }

  // src/core/sync/default-targets.ts
  function targetsWithDefaults(map, _ref221) {
    let adds = _ref221.adds,
      applies = _ref221.applies;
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
    const getsSensors = targets.some((_ref222) => {
      let preset = _ref222.preset;
      return preset == null ? void 0 : preset.settings.sensor;
    });
    return targets.map((target) => __spreadProps(__spreadValues({}, target), { getsSensors }));
  }
  function targetsOrDefault(map, selection) {
    const isFirst = !map.layers.some(isGenerated);
    const targets = isFirst ? targetsWithDefaults(map, { adds: true, applies: false }) : [];
    const first = targets[0];
    if (!(first == null ? void 0 : first.preset)) return targetsFor(map, selection);
    const used = flatMap(targets, (each) => layersOf(each).concat(expand(map, each.cuts)));
    const others = expand(map, selection).filter((layer) => !used.includes(layer));
    if (expand(map, selection).some((layer) => layersOf(first).includes(layer))) {
      first.sources = first.sources.concat(others);
    } else if (others.length > 0) {
      const names = listed(
        others.map((_ref223) => {
          let name = _ref223.name;
          return quoted(name);
        }),
      );
      first.preset.notes.push(`as the project's default says, and not from ${names}`);
    }
    return targets;
  }
  function hasTargetsOrDefault(map, selection) {
    return hasTargets(map, selection) || (namesSources(map) && !map.layers.some(isGenerated));
  }
  function homesOf(map, recipe, free2, sensors) {
    var _a2, _b;
    const kin = free2.filter((each) => {
      var _a3;
      return isSensorLayer(each) === ((_a3 = recipe.settings.sensor) != null ? _a3 : false);
    });
    if (recipe.sources.length === 0 && !sensors.includes(recipe)) return kin;
    const layers = expand(map, layersNamed(map, recipe.sources));
    const isNamesake = (each, _ref224) => {
      let name = _ref224.name;
      return plain(each.name) === plain(name);
    };
    const related = kin.filter((each) => layersOf(each).some((layer) => layers.includes(layer)));
    const home =
      (_b =
        (_a2 = related.find((each) => isNamesake(each, recipe))) != null
          ? _a2
          : related.find((each) => !sensors.some((other) => isNamesake(each, other)))) != null
        ? _b
        : kin.find((each) => isNamesake(each, recipe));
    return home ? [home] : [];
  }
  function madeFrom(map, recipe, sources) {
    const absent = recipe.sources.filter((name) => layersNamed(map, [name]).length === 0);
    const notes = absent.map((name) => `this map has no layer ${quoted(name)}`);
    return __spreadProps(__spreadValues({}, newTarget(map, sources, recipe.name)), {
      cuts: layersNamed(map, recipe.cuts),
      preset: { settings: __spreadValues(__spreadValues({}, DEFAULTS), recipe.settings), notes },
    });
  }
  function following(target, recipe) {
    const _a2 = __spreadValues(__spreadValues({}, DEFAULTS), recipe.settings),
      solid = _a2.solid,
      others = __objRest(_a2, ["solid"]);
    const settings =
      solid === DEFAULTS.solid ? others : __spreadProps(__spreadValues({}, others), { solid });
    const sources = layersNamed(target.map, recipe.sources);
    if (sources.length === 0)
      return __spreadProps(__spreadValues({}, target), { preset: { settings, notes: [] } });
    const cuts = layersNamed(target.map, recipe.cuts);
    const only = (some, rest) => some.filter((layer) => !rest.includes(layer));
    const notes = [
      ...only(target.sources, sources).map((_ref225) => {
        let name = _ref225.name;
        return `no longer made from ${quoted(name)}`;
      }),
      ...only(target.cuts, cuts).map((_ref226) => {
        let name = _ref226.name;
        return `${quoted(name)} is no longer cut out`;
      }),
      ...only(cuts, target.cuts).map((_ref227) => {
        let name = _ref227.name;
        return `${quoted(name)} is now cut out`;
      }),
    ];
    const joined = only(sources, target.sources);
    const found = { lost: [], guessed: [], lostCuts: [] };
    return __spreadProps(__spreadValues(__spreadValues({}, target), found), {
      sources,
      joined,
      cuts,
      preset: { settings, notes },
    });
  }
  function layersNamed(map, names) {
    const usable = map.layers.filter((layer) => canBeSource(layer) && hasTargets(map, [layer]));
    const spellings = flatMap(usable, (layer) => [pathOf(layer), layer.name]);
    const layers = flatMap(names, (name) => {
      const spelling = spellings.includes(name)
        ? name
        : spellings.find((each) => plain(each) === plain(name));
      return spelling === void 0 ? [] : layersCalled(map, spelling).filter(canBeSource);
    });
    return unique(layers);
  }

  // src/core/ownership/lines.ts
  var NEAR = 0.05;
  function roomsOf(colliders) {
    return colliders
      .filter((_ref228) => {
        let figure = _ref228.figure;
        return figure.shape === "polyline";
      })
      .map((_ref229) => {
        let figure = _ref229.figure;
        return toPath(figure);
      })
      .filter((_ref230) => {
        let isOpen2 = _ref230.isOpen,
          isSolid = _ref230.isSolid;
        return !isOpen2 && !isSolid;
      })
      .map((_ref231) => {
        let points = _ref231.points;
        return points;
      });
  }
  function linesMeet(first, second, rooms) {
    const _ref232 = [toPath(first), toPath(second)],
      a = _ref232[0],
      b = _ref232[1];
    const _ref233 = [edgesOf2(a), edgesOf2(b)],
      edgesA = _ref233[0],
      edgesB = _ref233[1];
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
    const isOpen2 = last.x !== points[0].x || last.y !== points[0].y;
    return { points, isOpen: isOpen2, isSolid: !isOpen2 && signedArea(points) > 0 };
  }
  function edgesOf2(_ref234) {
    let points = _ref234.points;
    return points.slice(1).map((to, i) => [points[i], to]);
  }
  function distance(_ref235, point) {
    let from = _ref235[0],
      to = _ref235[1];
    return turn(from, to, point) / lengthOf([from, to]);
  }
  function lengthOf(_ref236) {
    let from = _ref236[0],
      to = _ref236[1];
    return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  }
  function crosses(a, b) {
    const straddles = (edge, _ref237) => {
      let from = _ref237[0],
        to = _ref237[1];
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
    const _b$map = b.map((_ref238) => {
        let x = _ref238.x,
          y = _ref238.y;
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
  function justRightOf(_ref239) {
    let from = _ref239[0],
      to = _ref239[1];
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
  var MAX_VERTICES2 = 8;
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
    const isThick = (_ref240) => {
      let left = _ref240.left,
        top = _ref240.top,
        right = _ref240.right,
        bottom = _ref240.bottom;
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
      (_ref241) => {
        let a = _ref241[0],
          b = _ref241[1];
        const _ref242 = [turn(from, to, a), turn(from, to, b)],
          sideA = _ref242[0],
          sideB = _ref242[1];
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
    return ring.length <= MAX_VERTICES2 && thicknessOf(ring) >= 2 * THIN && ring.every(isCorner);
  }
  function figureOfRing(ring) {
    const box = boundsOfPoints(ring);
    const isBox =
      ring.length === 4 &&
      ring.every((_ref243) => {
        let x = _ref243.x,
          y = _ref243.y;
        return (x === box.left || x === box.right) && (y === box.top || y === box.bottom);
      });
    return isBox ? rectangleFigure(box) : pathFigure("polygon", ring);
  }

  // src/core/ownership/shift.ts
  var NO_SHIFT = { x: 0, y: 0 };
  var SAMPLE = 16;
  var MAX_CANDIDATES2 = 24;
  function findShifts(planned, state) {
    var _a2, _b;
    const ledger = state.ledger,
      mapSize = state.mapSize,
      step = state.step;
    const before = (_b = (_a2 = ledger.origin) == null ? void 0 : _a2.size) != null ? _b : mapSize;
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
    const fitsGrowth = (_ref244) => {
      let x = _ref244.x,
        y = _ref244.y;
      return isWithin(x, growth.x) && isWithin(y, growth.y);
    };
    const votes = byFrequency(objectShifts(state), step);
    if (votes.length > 0) {
      const most = votes[0].length;
      const _best = best(
          votes
            .filter((_ref245) => {
              let length = _ref245.length;
              return length === most;
            })
            .map((_ref246) => {
              let shift = _ref246[0];
              return shift;
            }),
        ),
        likeliest = _best[0];
      const isExplained = isResized && (most > 1 || fitsGrowth(likeliest));
      if (isExplained && (misfit(likeliest) === 0 || misfit(NO_SHIFT) > 0)) return [likeliest];
      return best([NO_SHIFT, likeliest]).slice(0, 1);
    }
    const corners = [NO_SHIFT, growth].concat(cornerShifts(planned, state));
    const byTiles = byFrequency(corners, step).map((_ref247) => {
      let shift = _ref247[0];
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
  function hasUnmovedObject(_ref248) {
    let objects = _ref248.objects,
      keys = _ref248.keys,
      ledger = _ref248.ledger;
    const isListed = (i) =>
      ledger.entries.some((_ref249) => {
        let id = _ref249.id,
          key = _ref249.key;
        return id === objects[i].id && key === keys[i];
      });
    return objects.slice(0, SAMPLE).some((_, i) => isListed(i));
  }
  function objectShifts(_ref250) {
    let objects = _ref250.objects,
      ledger = _ref250.ledger,
      cell = _ref250.cell;
    const byId = groupBy(objects, (_ref251) => {
      let id = _ref251.id;
      return id;
    });
    const figureOf = (_ref252) => {
      let key = _ref252.key;
      return figureOfKey(key, cell);
    };
    const listed2 = ledger.entries.filter((_ref253) => {
      let id = _ref253.id;
      return byId[id];
    });
    const pairs =
      listed2.length > 0
        ? listed2.slice(0, SAMPLE * SAMPLE).map((entry2) => {
            var _a2;
            return [figureOf(entry2), (_a2 = byId[entry2.id]) == null ? void 0 : _a2[0].figure];
          })
        : flatMap(ledger.entries.slice(0, SAMPLE).map(figureOf), (from) =>
            objects.slice(0, SAMPLE).map((_ref254) => {
              let figure = _ref254.figure;
              return [from, figure];
            }),
          );
    return flatMap(pairs, (_ref255) => {
      let from = _ref255[0],
        to = _ref255[1];
      const shift = from && to && shiftBetween(from, to);
      return shift ? [{ x: roundedIfNear(shift.x), y: roundedIfNear(shift.y) }] : [];
    });
  }
  function roundedIfNear(value) {
    return Math.abs(value - Math.round(value)) < ROUNDING ? Math.round(value) : value;
  }
  function cornerShifts(planned, state) {
    const now = planned.slice(0, 2 * SAMPLE).map((_ref256) => {
      let figure = _ref256.figure;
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
    const whole = shifts.filter((_ref257) => {
      let x = _ref257.x,
        y = _ref257.y;
      return x % step.width === 0 && y % step.height === 0;
    });
    const groups = Object.values(
      groupBy(whole, (_ref258) => {
        let x = _ref258.x,
          y = _ref258.y;
        return `${x},${y}`;
      }),
    );
    const length = (_ref259) => {
      let _ref259$ = _ref259[0],
        x = _ref259$.x,
        y = _ref259$.y;
      return Math.abs(x) + Math.abs(y);
    };
    return groups
      .sort(
        (a, b) =>
          b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
      )
      .slice(0, MAX_CANDIDATES2);
  }
  function coveredBefore(_ref260) {
    let ledger = _ref260.ledger,
      cell = _ref260.cell;
    const ours2 = ledger.entries
      .filter((_ref261) => {
        let status = _ref261.status;
        return status === "ours";
      })
      .map((_ref262) => {
        let key = _ref262.key;
        return key;
      });
    return ledger.holes.concat(ours2).map((key) => boundsOfFigure(figureOfKey(key, cell)));
  }
  function misfitMeasure(planned, state) {
    const _state$mapSize = state.mapSize,
      width = _state$mapSize.width,
      height = _state$mapSize.height;
    const inMap = (boxes, _ref263) => {
      let x = _ref263.x,
        y = _ref263.y;
      const moved = boxes.map((box) => moveBox(box, x, y));
      const kept = state.isInfinite
        ? moved
        : moved.map((box) => commonBox(box, { left: 0, top: 0, right: width, bottom: height }));
      return regionOf(
        kept.filter((_ref264) => {
          let left = _ref264.left,
            top = _ref264.top,
            right = _ref264.right,
            bottom = _ref264.bottom;
          return left < right && top < bottom;
        }),
      );
    };
    const before = coveredBefore(state);
    const now = inMap(
      planned.map((_ref265) => {
        let figure = _ref265.figure;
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
      var _a2, _b;
      return (_b = known2[(_a2 = `${shift.x},${shift.y}`)]) != null
        ? _b
        : (known2[_a2] = measure(shift));
    };
  }
  function isWithin(shift, growth) {
    return shift >= Math.min(0, growth) && shift <= Math.max(0, growth);
  }

  // src/core/ownership/pairing.ts
  function pairWithEntries(state, entries2) {
    const items = state.objects.map((object, index) => ({
      index,
      object,
      key: state.keys[index],
      entry: void 0,
      collider: void 0,
    }));
    let gone = pairUnchanged(items, entries2);
    gone = pairBy(
      items,
      gone,
      (_ref266) => {
        let key = _ref266.key;
        return key;
      },
      (_ref267) => {
        let key = _ref267.key;
        return key;
      },
    );
    gone = pairBy(
      items,
      gone,
      (_ref268) => {
        let object = _ref268.object;
        return object.id;
      },
      (_ref269) => {
        let id = _ref269.id;
        return id;
      },
    );
    return { items, gone: state.isCopy ? pairOverlapping(items, gone, state.cell) : gone };
  }
  function pairUnchanged(items, entries2) {
    const byId = dictionary();
    items.forEach((item) => {
      var _a2, _b;
      return (_b = byId[(_a2 = item.object.id)]) != null ? _b : (byId[_a2] = item);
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
      items.filter((_ref270) => {
        let entry2 = _ref270.entry;
        return !entry2;
      }),
      ofItem,
    );
    return entries2.filter((entry2) => {
      var _a2;
      const item = (_a2 = free2[ofEntry(entry2)]) == null ? void 0 : _a2.shift();
      if (item) item.entry = entry2;
      return !item;
    });
  }
  function pairOverlapping(items, entries2, cell) {
    const free2 = items.filter((_ref271) => {
      let entry2 = _ref271.entry;
      return !entry2;
    });
    const places = entries2.map((_ref272) => {
      let key = _ref272.key;
      return boundsOfFigure(figureOfKey(key, cell));
    });
    const boxes = free2.map((_ref273) => {
      let object = _ref273.object;
      return boundsOfFigure(object.figure);
    });
    const near = touching(places, boxes);
    return entries2.filter((entry2, i) => {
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
  function isChanged(_ref274) {
    let entry2 = _ref274.entry,
      key = _ref274.key;
    return entry2 !== void 0 && entry2.key !== key;
  }
  function excuseMoves(items, _ref275, mapHasMoved) {
    let cell = _ref275.cell,
      mapSize = _ref275.mapSize;
    const shiftOf2 = (_ref276) => {
      let entry2 = _ref276.entry,
        object = _ref276.object;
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
          members.filter((_ref277) => {
            let collider = _ref277.collider;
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
    const changed = flatMap(items.filter(isChanged), (_ref278) => {
      let entry2 = _ref278.entry;
      return entry2 ? [entry2] : [];
    });
    const vacated = gone.concat(changed).filter((_ref279) => {
      let status = _ref279.status;
      return status === "ours";
    });
    if (vacated.length === 0) return [];
    const inUse = groupBy(items, (_ref280) => {
      let key = _ref280.key;
      return key;
    });
    return vacated
      .map((_ref281) => {
        let key = _ref281.key;
        return key;
      })
      .filter((key) => !inUse[key]);
  }
  function liftFilledHoles(holes, items) {
    if (holes.length === 0) return holes;
    const byKey = groupBy(
      items.filter((_ref282) => {
        let entry2 = _ref282.entry;
        return (entry2 == null ? void 0 : entry2.status) !== "ours";
      }),
      (_ref283) => {
        let key = _ref283.key;
        return key;
      },
    );
    return holes.filter((key) => {
      var _a2, _b, _c, _d;
      const item = (_a2 = byKey[key]) == null ? void 0 : _a2[0];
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
    const isHole = (_ref284) => {
      let figure = _ref284.figure;
      const index = indexOfKey[figureKey(figure, cell)];
      if (index !== void 0) fitted.isHolding[index] = true;
      return index !== void 0;
    };
    const figures = holes.map((key) => figureOfKey(key, cell));
    const others = missing.filter((collider) => !isHole(collider));
    const near = touching(
      others.map((_ref285) => {
        let figure = _ref285.figure;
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
          isIncomplete || (isIncomplete = clipped.isIncomplete);
          return clipped.pieces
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
    const bySlot = groupBy(items, (_ref286) => {
      let object = _ref286.object;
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
  function rank(item, _ref287) {
    let material = _ref287.material;
    var _a2;
    const entry2 = item.entry,
      object = item.object;
    const isListed = (entry2 == null ? void 0 : entry2.status) === "ours" && !isChanged(item);
    const look =
      (_a2 = entry2 == null ? void 0 : entry2.look) != null ? _a2 : lookOf(object.material);
    return 2 * Number(isListed) + Number(look === lookOf(material));
  }

  // src/core/ownership/format-1.ts
  var UPRIGHT = rectangleFigure({ left: 0, top: 0, right: 0, bottom: 0 });
  function upgradeEntries(entries2, objects, planned, cell) {
    const byHash = dictionary();
    const byId = groupBy(objects, (_ref288) => {
      let id = _ref288.id;
      return id;
    });
    planned.concat(objects).forEach((_ref289) => {
      let figure = _ref289.figure;
      if (!isUpright(figure)) byHash[hashOf(figure)] = figure;
    });
    return flatMap(entries2, (entry2) => {
      var _a2;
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
      const edited = (_a2 = byId[entry2.id]) == null ? void 0 : _a2[0];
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
  function hashOf(_ref290) {
    let shape = _ref290.shape,
      width = _ref290.width,
      height = _ref290.height,
      rotation = _ref290.rotation,
      points = _ref290.points;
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
    const keys = objects.map((_ref291) => {
      let figure = _ref291.figure;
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
        .map((_ref292) => {
          let id = _ref292.id;
          return id;
        })
        .concat(...others.map(map.readObjectIds)),
      isReferredTo: (id) =>
        id in
        (references != null ? references : (references = groupBy(map.readReferences(), Number))),
    };
  }
  function withTodaysKeys(stored, objects, keys, planned, cell) {
    var _a2, _b;
    const all = stored.isFormat1
      ? upgradeEntries(stored.entries, objects, planned, cell)
      : stored.entries;
    const entries2 = all.filter((_ref293, i) => {
      let key = _ref293.key;
      return key === keys[i] || isKey(key);
    });
    const ledger = __spreadProps(__spreadValues({}, stored), {
      entries: entries2,
      lostEntries: stored.lostEntries + all.length - entries2.length,
    });
    const old = (_b = (_a2 = stored.origin) == null ? void 0 : _a2.cell) != null ? _b : cell;
    if (old.width === cell.width && old.height === cell.height) return ledger;
    return rekeyed(ledger, (key) => figureKey(figureOfKey(key, old), cell));
  }
  function rekeyed(ledger, convert) {
    return __spreadProps(__spreadValues({}, ledger), {
      entries: ledger.entries.map((_ref294) => {
        let id = _ref294.id,
          status = _ref294.status,
          key = _ref294.key,
          look = _ref294.look;
        return { id, status, key: convert(key), look };
      }),
      holes: ledger.holes.map(convert),
    });
  }

  // src/core/ownership/strays.ts
  function findDoubles(unlisted, items) {
    const byKey = groupBy(items, (_ref295) => {
      let key = _ref295.key;
      return key;
    });
    return unlisted.filter((item) => {
      var _a2;
      return (_a2 = byKey[item.key]) == null ? void 0 : _a2.some((other) => repeats(item, other));
    });
  }
  function repeats(_ref296, other) {
    let index = _ref296.index,
      object = _ref296.object;
    if (lookOf(other.object.material) !== lookOf(object.material)) return false;
    const isOurs2 = other.entry !== void 0 || other.collider !== void 0;
    const isSame2 = object.id === other.object.id && object.name === other.object.name;
    return isSame2 ? isOurs2 || other.index < index : isOurs2 && object.name === "";
  }
  function findRedundant(unlisted, planned) {
    const suspects = unlisted.filter((_ref297) => {
      let key = _ref297.key;
      return isOnGrid(key);
    });
    if (suspects.length === 0) return [];
    const near = touching(
      suspects.map((_ref298) => {
        let object = _ref298.object;
        return boundsOfFigure(object.figure);
      }),
      planned.map((_ref299) => {
        let figure = _ref299.figure;
        return boundsOfFigure(figure);
      }),
    );
    return suspects.filter((_ref300, i) => {
      let _ref300$object = _ref300.object,
        figure = _ref300$object.figure,
        material = _ref300$object.material;
      const covers = near[i]
        .map((j) => planned[j])
        .filter(
          (each) => each.figure.shape !== "polyline" && lookOf(each.material) === lookOf(material),
        );
      let isCovered = figure.shape !== "polyline";
      let rest = [figure];
      covers.forEach((cover) => {
        rest = flatMap(rest, (piece) => {
          var _a2;
          const clipped = clipFigure(piece, cover.figure, []);
          if (clipped == null ? void 0 : clipped.isIncomplete) isCovered = false;
          return (_a2 = clipped == null ? void 0 : clipped.pieces) != null ? _a2 : [piece];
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
      var _a2;
      return (uses[id] = ((_a2 = uses[id]) != null ? _a2 : 0) + 1);
    });
    const release2 = (_ref301) => {
      let id = _ref301.id;
      var _a2;
      return (uses[id] = ((_a2 = uses[id]) != null ? _a2 : 1) - 1);
    };
    items.forEach((_ref302, i) => {
      let object = _ref302.object;
      return verdicts[i] === "remove" && release2(object);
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
        release2(object);
        result.remove.push(i);
        result.add.push(collider);
      } else {
        result.clashes.push(object);
        keep(item, verdict, facts, result);
      }
    });
    return result;
  }
  function verdictOn2(item, _ref303) {
    let state = _ref303.state,
      handEdits = _ref303.handEdits;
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
    const isFree = (_ref304) => {
      let object = _ref304.object;
      return !state.isReferredTo(object.id);
    };
    const unlisted = items.filter((_ref305, i) => {
      let entry2 = _ref305.entry,
        object = _ref305.object;
      return !entry2 && verdicts[i] === "users" && object.figure.shape !== "other";
    });
    if (unlisted.length === 0 || handEdits === "forget") return;
    const nameless = unlisted.filter((_ref306) => {
      let object = _ref306.object;
      return object.name === "";
    });
    const strays = isDamaged ? nameless : findRedundant(nameless, planned);
    strays.filter(isFree).forEach((_ref307) => {
      let index = _ref307.index;
      return (verdicts[index] = "stray");
    });
    const hasTwinId = (_ref308) => {
      let object = _ref308.object;
      return state.takenIds.indexOf(object.id) !== state.takenIds.lastIndexOf(object.id);
    };
    findDoubles(unlisted, items)
      .filter((item) => isFree(item) || hasTwinId(item))
      .forEach((_ref309) => {
        let index = _ref309.index;
        return (verdicts[index] = "remove");
      });
  }
  function keep(item, status, _ref310, result) {
    let handEdits = _ref310.handEdits;
    var _a2, _b;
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
        look: (_a2 = entry2 == null ? void 0 : entry2.look) != null ? _a2 : "",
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
    var _a2;
    const status = (_a2 = item.entry) == null ? void 0 : _a2.status;
    return status === "edited" || (status !== "stray" && isChanged(item));
  }
  function hasUsersWork(_ref311) {
    let object = _ref311.object,
      entry2 = _ref311.entry,
      collider = _ref311.collider;
    var _a2;
    const written =
      (_a2 = entry2 == null ? void 0 : entry2.look) != null
        ? _a2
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
      shifts.every((_ref312) => {
        let x = _ref312.x,
          y = _ref312.y;
        return x === 0 && y === 0;
      })
    )
      return ledger;
    const moved = shifts.map((_ref313) => {
      let x = _ref313.x,
        y = _ref313.y;
      return rekeyed(ledger, (key) => figureKey(moveFigure(figureOfKey(key, cell), x, y), cell));
    });
    return __spreadProps(__spreadValues({}, moved[0]), {
      holes: flatMap(moved, (_ref314) => {
        let holes = _ref314.holes;
        return holes;
      }),
    });
  }

  // src/core/plan/classify.ts
  function classify(pieces, level, settings) {
    var _a2;
    const rules = rulesOf(settings);
    const isBridge = (piece) => rules.bridges !== void 0 && matches(rules.bridges, piece);
    const verdicts = pieces.filter((piece) => !isBridge(piece)).map(verdictOn);
    const guess =
      rules.solid.kind !== "auto"
        ? { rule: rules.solid }
        : settings.sensor
          ? { rule: (_a2 = sensorRule(verdicts)) != null ? _a2 : ruleOf([[{ kind: "all" }]]) }
          : guessRule(verdicts, level);
    const rule2 = guess.rule;
    const isTaken = (_ref315) => {
      let piece = _ref315.piece,
        decider = _ref315.decider,
        isSolid = _ref315.isSolid;
      return matches(rule2, piece) || (isDrawn(piece) && !settings.sensor && (isSolid || !decider));
    };
    const taken = verdicts.filter(isTaken).map((_ref316) => {
      let piece = _ref316.piece;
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
  function groupsOf(pieces, _ref317, settings) {
    let grid = _ref317.grid;
    const groups = [];
    const byKey = dictionary();
    const heightOf = (_ref318) => {
      let cells = _ref318.cells,
        object = _ref318.object,
        offset = _ref318.offset;
      var _a2;
      return tidy(
        offset.y +
          ((_a2 = object == null ? void 0 : object.figure.y) != null
            ? _a2
            : cellOrigin(grid, 0, cells[0].top).y),
      );
    };
    pieces.forEach((piece) => {
      const material = materialOf(piece, settings);
      const isOneWay = oneWayFlag(material.properties) !== void 0;
      const kind = materialKey(material);
      (isOneWay && !piece.object ? rowsOf(piece) : [piece]).forEach((part) => {
        const key = isOneWay ? `${kind}${part.object ? "object" : ""}${heightOf(part)}` : kind;
        let group = byKey[key];
        if (!group) groups.push((group = byKey[key] = { material, isOneWay, pieces: [] }));
        group.pieces.push(part);
      });
    });
    return groups;
  }
  function rowsOf(piece) {
    const rows = [];
    piece.cells.forEach((_ref319) => {
      let top = _ref319.top,
        bottom = _ref319.bottom,
        edges = _ref319.edges;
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
      const _ref320 = [turn(a, b, from), turn(a, b, to)],
        before = _ref320[0],
        after = _ref320[1];
      if (before * after < 0) shares.push(before / (before - after));
    });
    return shares.sort((a, b) => a - b);
  }
  function isInside(_ref321, holes) {
    let x = _ref321.x,
      y = _ref321.y;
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
  function cutterOf(_ref322) {
    let region = _ref322.region,
      freeforms = _ref322.freeforms;
    const shapes = freeforms.map(loopsOf).filter((loops) => loops.length > 0);
    const bounds = shapes.map(boundsOfLoops);
    return { region, shapes, bounds, reach: regionOf(bounds) };
  }
  function cutSolid(solid, cutter) {
    if (cutter.region.length + cutter.shapes.length === 0) return solid;
    const region = carve(solid.region, cutter.region);
    const spared = carve(region, cutter.reach);
    const boxes = [];
    const freeforms = [];
    const keep2 = (slabs, hasFigures) => {
      const isUpright2 = slabs.every((_ref323) => {
        let upper = _ref323.upper,
          lower = _ref323.lower;
        return upper.every((x, i) => x === lower[i]);
      });
      if (isUpright2 && hasFigures) boxes.push(...boxesOf(slabs));
      else freeforms.push({ freeform: freeformOf(slabs, hasFigures), x: 0, y: 0 });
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
  function holesFor(boxes, _ref324) {
    let region = _ref324.region,
      shapes = _ref324.shapes,
      bounds = _ref324.bounds;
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
    return slabs.reduce((sum, _ref325) => {
      let top = _ref325.top,
        bottom = _ref325.bottom,
        upper = _ref325.upper,
        lower = _ref325.lower;
      return sum + ((bottom - top) * (widthOf2(upper) + widthOf2(lower))) / 2;
    }, 0);
  }
  function boxesOf(slabs) {
    return stack(
      slabs.map((_ref326) => {
        let top = _ref326.top,
          bottom = _ref326.bottom,
          upper = _ref326.upper;
        return { top, bottom, edges: upper };
      }),
    )
      .map((box) => moveBox(box, 0, 0))
      .filter((_ref327) => {
        let left = _ref327.left,
          top = _ref327.top,
          right = _ref327.right,
          bottom = _ref327.bottom;
        return left < right && top < bottom;
      });
  }
  function freeformOf(slabs, hasFigures) {
    const pieces = hasFigures ? convexPieces(slabs) : [];
    return { loops: traceLoops(slabs), figures: pieces.map((ring) => pathFigure("polygon", ring)) };
  }
  function isLine(_ref328) {
    let loops = _ref328.loops,
      figures = _ref328.figures;
    var _a2;
    return loops.length === 0 && ((_a2 = figures[0]) == null ? void 0 : _a2.shape) === "polyline";
  }
  function outlineOf(_ref329) {
    let _ref329$freeform = _ref329.freeform,
      loops = _ref329$freeform.loops,
      figures = _ref329$freeform.figures,
      x = _ref329.x,
      y = _ref329.y;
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
  function stampOfObject(_ref330, shapes, options) {
    let figure = _ref330.figure,
      placed = _ref330.placed;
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
  function imageToScreen(_ref331, placed, grid) {
    let width = _ref331.width,
      height = _ref331.height;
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
  function anchorOf(_ref332, _ref333) {
    let alignment = _ref332.alignment;
    let orientation = _ref333.orientation;
    const usual = orientation === "isometric" ? "bottom" : "bottomleft";
    const name = alignment === "unspecified" ? usual : alignment;
    const along = (low, high) => (name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5);
    return { x: along("left", "right"), y: along("top", "bottom") };
  }
  function inverse(_ref334) {
    let xx = _ref334.xx,
      xy = _ref334.xy,
      yx = _ref334.yx,
      yy = _ref334.yy;
    const area = xx * yy - xy * yx;
    return linear(yy / area, -xy / area, -yx / area, xx / area);
  }

  // src/core/shapes/staggered.ts
  function staggeredLoops(grid, cells) {
    if (grid.stagger.axis === "y") return loopsOfRows(grid, cells);
    return loopsOfRows(grid, cells.map(transposeBox)).map((ring) =>
      ring
        .map((_ref335) => {
          let x = _ref335.x,
            y = _ref335.y;
          return { x: y, y: x };
        })
        .reverse(),
    );
  }
  function loopsOfRows(grid, cells) {
    const bricks = [];
    cells.forEach((_ref336) => {
      let left = _ref336.left,
        top = _ref336.top,
        right = _ref336.right,
        bottom = _ref336.bottom;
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
  function fillsCell(_ref337, _ref338) {
    let boxes = _ref337.boxes,
      freeforms = _ref337.freeforms;
    let width = _ref338.width,
      height = _ref338.height;
    if (boxes.length !== 1 || freeforms.length > 0) return false;
    const _boxes$ = boxes[0],
      left = _boxes$.left,
      top = _boxes$.top,
      right = _boxes$.right,
      bottom = _boxes$.bottom;
    return left === 0 && top === 0 && right === width && bottom === height;
  }
  function spend(spent, _ref339, times) {
    let boxes = _ref339.boxes,
      freeforms = _ref339.freeforms;
    const corners = freeforms.reduce((sum, _ref340) => {
      let loops = _ref340.loops;
      return sum + (loops.reduce((count, loop) => count + loop.length, 0) || 4);
    }, 0);
    checkLimit("corners", (spent.corners += times * corners));
    checkLimit("shapes", (spent.shapes += times * boxes.length));
  }
  function toPixels(cells, _ref341, offset) {
    let width = _ref341.width,
      height = _ref341.height;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    const scale = Number.isInteger(dx) ? (x) => x * width + dx : (x) => tidy(x * width + dx);
    const region = [];
    cells.forEach((_ref342) => {
      let top = _ref342.top,
        bottom = _ref342.bottom,
        edges = _ref342.edges;
      return appendBand(region, {
        top: tidy(top * height + dy),
        bottom: tidy(bottom * height + dy),
        edges: edges.map(scale),
      });
    });
    return region;
  }
  function forEachOrigin(_ref343, grid, visit) {
    let cells = _ref343.cells,
      offset = _ref343.offset,
      object = _ref343.object;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    if (object) visit(tidy(object.figure.x + dx), tidy(object.figure.y + dy));
    stack(cells).forEach((_ref344) => {
      let left = _ref344.left,
        top = _ref344.top,
        right = _ref344.right,
        bottom = _ref344.bottom;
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
    return region.map((_ref345) => {
      let top = _ref345.top,
        bottom = _ref345.bottom,
        edges = _ref345.edges;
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
      all.map((_ref346) => {
        let parts = _ref346.parts;
        return parts.filled;
      }),
    );
    const shavings = carve(thick, shrink(thick, margins));
    const hasOneWay = all.some((_ref347) => {
      let isOneWay = _ref347.isOneWay;
      return isOneWay;
    });
    const sides = hasOneWay
      ? carve(
          thick,
          shrink(thick, __spreadProps(__spreadValues({}, margins), { top: 0, bottom: 0 })),
        )
      : [];
    all.forEach((_ref348) => {
      let parts = _ref348.parts,
        isOneWay = _ref348.isOneWay;
      parts.filled = isOneWay
        ? carve(
            shrink(parts.filled, __spreadProps(__spreadValues({}, margins), { left: 0, right: 0 })),
            sides,
          )
        : carve(parts.filled, shavings);
    });
  }
  function wallMargins(cell, _ref349) {
    let wallThickness = _ref349.wallThickness,
      wallAnchor = _ref349.wallAnchor;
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
    const cuts = piecesOf(level, level.cuts);
    const cutterFor = (covers) => {
      const holes = cuts
        .concat(covers)
        .map((each) =>
          each.object ? each : __spreadProps(__spreadValues({}, each), { shapes: [] }),
        );
      return cutterOf(solidOf(partsOf(holes, grid, settings, { shapes: 0, corners: 0 })));
    };
    const heights = bridges2.map((_ref350) => {
      let layer = _ref350.layer;
      return layers.indexOf(layer);
    });
    const decks = unique(heights);
    const storeyOf = (_ref351) => {
      let layer = _ref351.layer;
      return decks.filter((height) => height > layers.indexOf(layer)).length;
    };
    const cutters = [];
    const storeys = groups.map((_ref352) => {
      let pieces = _ref352.pieces,
        isOneWay = _ref352.isOneWay;
      return unique(pieces.map(storeyOf)).map((storey) => {
        var _a2;
        const own = pieces.filter((piece) => storeyOf(piece) === storey);
        const isAbove = (_, i) => heights[i] > layers.indexOf(own[0].layer);
        const cutter =
          (_a2 = cutters[storey]) != null
            ? _a2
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
    const solids = storeys.map((ofGroup) => {
      const cut = ofGroup.map((_ref353) => {
        let parts = _ref353.parts,
          cutter = _ref353.cutter;
        return cutSolid(solidOf(parts), cutter);
      });
      return {
        region: unite(
          cut.map((_ref354) => {
            let region = _ref354.region;
            return region;
          }),
        ),
        freeforms: flatMap(cut, (_ref355) => {
          let freeforms = _ref355.freeforms;
          return freeforms;
        }),
      };
    });
    checkCorners(solids, spent.corners);
    return solids;
  }
  function solidOf(_ref356) {
    let filled = _ref356.filled,
      shaped = _ref356.shaped,
      freeforms = _ref356.freeforms;
    return { region: unite([filled, shaped]), freeforms };
  }
  function checkCorners(solids, others) {
    const total = (count) =>
      solids.reduce((sum, _ref357) => {
        let region = _ref357.region;
        return sum + count(region);
      }, others);
    const atMost = total((region) => 4 * countSpans(region));
    if (isOverLimit("corners", atMost)) checkLimit("corners", total(countCorners));
  }

  // src/core/plan/mesh.ts
  function mesh(groups, solids, grid, settings) {
    const colliders = [];
    groups.forEach((_ref358, i) => {
      let material = _ref358.material,
        isOneWay = _ref358.isOneWay;
      const method = "stagger" in grid ? "outline" : isOneWay ? "rows" : settings.merge;
      const materialFor = forEngine(settings.engine, material, cellSize(grid));
      MESHERS[method](solids[i], settings).forEach((figure) =>
        colliders.push({ figure, material: materialFor(figure) }),
      );
    });
    checkLimit("objects", colliders.length);
    return colliders;
  }

  // src/core/plan/tally.ts
  function tallyOf(_ref359, _ref360, _ref361) {
    let solid = _ref359.solid,
      verdicts = _ref359.verdicts,
      bridges2 = _ref359.bridges;
    let layers = _ref360.layers,
      cuts = _ref360.cuts;
    let tileShapes = _ref361.tileShapes;
    const tiles = oncePerTile(solid);
    const cells = tiles.filter((_ref362) => {
      let object = _ref362.object;
      return !object;
    });
    const objects = tiles.length - cells.length;
    const badShapes = tiles.map((_ref363) => {
      let tile = _ref363.tile,
        count = _ref363.count;
      var _a2, _b;
      return (
        count *
        ((_b =
          (_a2 = tile.collision) == null
            ? void 0
            : _a2.shapes.filter((s) => !canCollide(s)).length) != null
          ? _b
          : 0)
      );
    });
    const figuresOn = (some) =>
      flatMap(some, (layer) =>
        layer.objects.map((_ref364) => {
          let figure = _ref364.figure;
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
            cells.filter((_ref365) => {
              let shapes = _ref365.shapes;
              return shapes.length > 0;
            }),
          )
        : 0,
      objects,
      otherObjects:
        countOf(
          verdicts
            .map((_ref366) => {
              let piece = _ref366.piece;
              return piece;
            })
            .filter((p) => p.object),
        ) - objects,
      skipped: badObjects.length + (tileShapes ? badShapes.reduce((a, b) => a + b, 0) : 0),
      bridges: countOf(bridges2),
      idle: solid.some((_ref367) => {
        let isEmpty = _ref367.isEmpty;
        return isEmpty;
      })
        ? []
        : layers.filter((layer) => !used.some((piece) => piece.layer === layer)),
    };
  }
  function isOpenLine(_ref368) {
    let shape = _ref368.shape,
      points = _ref368.points;
    const last = points[points.length - 1];
    return shape === "polyline" && (points[0].x !== last.x || points[0].y !== last.y);
  }

  // src/core/plan/warnings.ts
  function planWarnings(_ref369, settings, choice2, colliders) {
    let layers = _ref369.layers;
    const warnings = engineWarnings(settings.engine, colliders);
    unique(flatMap(layers, (layer) => layer.missingImages)).forEach((image) =>
      warnings.push(
        `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
      ),
    );
    if (
      colliders.some((_ref370) => {
        let _ref370$figure = _ref370.figure,
          x = _ref370$figure.x,
          y = _ref370$figure.y;
        return x >= FAR || x <= -FAR || y >= FAR || y <= -FAR;
      })
    ) {
      warnings.push(
        "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
      );
    }
    return warnings.concat(ruleWarnings(settings, choice2));
  }
  function ruleWarnings(settings, _ref371) {
    let solid = _ref371.solid,
      verdicts = _ref371.verdicts,
      bridges2 = _ref371.bridges;
    const pieces = verdicts
      .map((_ref372) => {
        let piece = _ref372.piece;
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
    var _a2;
    const texts = conditionsOf(rule2)
      .filter((term) => !pieces.some((piece) => hasTerm(term, piece)))
      .map(formatCondition);
    const text = texts.find(faultIn);
    return (
      text &&
      `"${text}" is read as one name, which no tile has: ${(_a2 = faultIn(text)) != null ? _a2 : ""}`
    );
  }

  // src/core/plan/plan.ts
  function planColliders(level, given) {
    const grid = level.grid;
    const choice2 = classify(piecesOf(level), level, given);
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
          !groups.some((_ref373) => {
            let material = _ref373.material;
            return carries(material, name);
          }),
      ),
      warnings: planWarnings(level, settings, choice2, colliders),
    };
  }

  // src/core/sync/project.ts
  function usesClassDefaults(_ref374) {
    let choice2 = _ref374.choice,
      colliders = _ref374.colliders,
      settings = _ref374.settings;
    const _rulesOf2 = rulesOf(settings),
      bridges2 = _rulesOf2.bridges;
    const conditions = conditionsOf(choice2.rule).concat(bridges2 ? conditionsOf(bridges2) : []);
    const names = flatMap(conditions, (each) =>
      "name" in each && each.kind !== "class" ? [each.name] : [],
    );
    const pieces = choice2.verdicts
      .map((_ref375) => {
        let piece = _ref375.piece;
        return piece;
      })
      .concat(choice2.bridges);
    const ofTiles = flatMap(pieces, (piece) => [piece.tile.properties, layerProperties(piece)]);
    return ofTiles.some((properties) =>
      names
        .concat(settings.groupBy, colliders.length > 0 ? ["oneway", "one_way"] : [])
        .some((name) => {
          var _a2;
          return (_a2 = findProperty(properties, name)) == null ? void 0 : _a2.isInherited;
        }),
    );
  }
  function checkProject(target, plan, _ref376) {
    let origin = _ref376.origin,
      entries2 = _ref376.entries;
    if (target.map.hasProject || entries2.length === 0) return;
    const losesAll = () =>
      plan.choice.solid.length === 0 &&
      conditionsOf(plan.choice.rule).some((_ref377) => {
        let kind = _ref377.kind;
        return kind === "property";
      }) &&
      readLevel(target, anyRuleKey).layers.some((_ref378) => {
        let patches = _ref378.patches;
        return patches.some((_ref379) => {
          let tile = _ref379.tile;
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
  function roleEdits(_ref380, _ref381, wasSensor) {
    let layer = _ref380.layer,
      name = _ref380.name;
    let sensor2 = _ref381.sensor;
    const _ref382 = sensor2 ? [SENSORS, WALLS] : [WALLS, SENSORS],
      look = _ref382[0],
      other = _ref382[1];
    const properties = { collidable: sensor2 ? void 0 : true };
    if (!layer) return { layer: __spreadValues({ kind: "new", name }, look), properties };
    if (sensor2 === wasSensor) return { layer, properties: {} };
    return {
      layer,
      className: layer.className === other.className ? look.className : void 0,
      properties,
    };
  }

  // src/core/sync/update.ts
  function prepareUpdate(given, request) {
    var _a2, _b, _c;
    const handEdits = request.handEdits,
      overrides = request.overrides;
    const map = given.map,
      layer = given.layer;
    const _readStored = readStored(given),
      ledger = _readStored.ledger,
      stored = _readStored.settings;
    const settings = __spreadValues(
      __spreadValues(
        __spreadValues({}, stored),
        (_a2 = given.preset) == null ? void 0 : _a2.settings,
      ),
      overrides,
    );
    const isNewSensors = settings.sensor && !layer && !given.preset;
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
        (_b = request.reviews) != null ? _b : false,
      ),
      advice = _adviseOn.advice,
      noted = _adviseOn.noted;
    const state = readLayerState(map, layer, ledger, plan.colliders);
    if (target.guessed.length > 0 && !resembles(plan.colliders, state)) {
      throw lostSources(
        target.guessed.map((_ref383) => {
          let was = _ref383.was;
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
      ((_c = ledger.origin) == null ? void 0 : _c.isSensor) === true,
    );
    const edit = {
      layer: role.layer,
      className: role.className,
      remove: changes.remove,
      restyle: changes.restyle,
      add: changes.add,
      takenIds: state.takenIds,
      properties: (layerId, addedIds) =>
        __spreadValues(
          __spreadValues(__spreadValues({}, role.properties), newSettings),
          ledgerProperties(ledgerFor(layerId, addedIds)),
        ),
    };
    const whatItTouches = () => {
      var _a3, _b2;
      if (edit.add.length + edit.remove.length + edit.restyle.length > 0) return "objects";
      if (!layer) return target.preset ? "settings" : "nothing";
      const isRepair = changes.adopted > 0 || state.ledger.lostEntries > 0;
      const isRecut =
        String(
          target.cuts.map((_ref384) => {
            let id = _ref384.id;
            return id;
          }),
        ) !== ((_a3 = ownText(layer, CUT)) != null ? _a3 : "");
      const edits =
        Object.keys(__spreadValues(__spreadValues({}, newSettings), role.properties)).length +
        target.joined.length;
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
  function namesOf2(layers) {
    return layers.map((_ref385) => {
      let id = _ref385.id,
        name = _ref385.name;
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
  function overridesFor(target, all, overrides) {
    if (overrides === void 0) {
      overrides = {};
    }
    const isMixed = all.some((each) => !isSensorLayer(each) && !each.isOptional);
    return isMixed && isSensorLayer(target) ? shared(overrides) : overrides;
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
      prepareWithSensors(target, __spreadValues({ reviews: true }, request)),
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
  function prepareNamed(map, names, request) {
    var _a2, _b, _c;
    const called = (some) => flatMap(some, (name) => layersCalled(map, name));
    const select = ((_a2 = request.overrides) == null ? void 0 : _a2.sensor)
      ? sensorTargetsFor
      : targetsFor;
    const _ref386 = names.length === 0 ? ((_b = request.defaults) != null ? _b : {}) : {},
      _ref386$adds = _ref386.adds,
      adds = _ref386$adds === void 0 ? false : _ref386$adds,
      _ref386$applies = _ref386.applies,
      applies = _ref386$applies === void 0 ? false : _ref386$applies;
    const unnamed = targetsWithDefaults(map, {
      adds: adds && !map.layers.some(isGenerated),
      applies,
    });
    const chosen = names.length > 0 ? select(map, called(names)) : unnamed;
    const named = withCuts(chosen, called((_c = request.cut) != null ? _c : []));
    const others = allTargets(map).filter((_ref387) => {
      let layer = _ref387.layer;
      return !named.some((each) => each.layer === layer);
    });
    const handEdits = request.handEdits === "forget" ? "keep" : request.handEdits;
    return attemptEach(others.concat(named), (target) => {
      if (!named.includes(target)) return [prepareUpdate(target, { handEdits })];
      const overrides = overridesFor(target, named, request.overrides);
      return prepareWithSensors(
        target,
        __spreadProps(__spreadValues({}, request), { overrides, reviews: names.length > 0 }),
      );
    });
  }
  function editsOf(_ref388) {
    let updates = _ref388.updates;
    return updates
      .filter((_ref389) => {
        let touches = _ref389.touches;
        return touches !== "nothing";
      })
      .map((_ref390) => {
        let edit = _ref390.edit;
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

  // src/tiled/host/fault.ts
  function causeOf(error) {
    return error instanceof Refusal ? error.message : reportFault(error);
  }
  function reportFault(error) {
    var _a2;
    const versions = `Tiled ${tiled.version}, Qt ${(_a2 = tiled.qtVersion) != null ? _a2 : "unknown"}, tiled-colliders ${"0.1.0"}`;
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
  function isWritable(path) {
    try {
      new BinaryFile(path, BinaryFile.ReadWrite).close();
      return true;
    } catch (e) {
      return false;
    }
  }

  // src/tiled/host/whole-list.ts
  function wholeList(read) {
    let list;
    do list = Array.prototype.slice.call(read());
    while (list.some((member) => member === null));
    return list;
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

  // src/tiled/host/exported.ts
  function exportTileset(tileset) {
    return readBackJson((path) => {
      var _a2;
      return (_a2 = tiled.tilesetFormat("json")) == null ? void 0 : _a2.write(tileset, path);
    });
  }
  function fileOfTileset(tileset) {
    if (tileset.fileName !== "") return tileset.fileName;
    const map = new TileMap();
    map.addTileset(tileset);
    const _readBackJson = readBackJson((path) => {
        var _a2;
        return (_a2 = tiled.mapFormat("json")) == null ? void 0 : _a2.write(map, path);
      }),
      tilesets = _readBackJson.tilesets;
    const source = tilesets == null ? void 0 : tilesets[0].source;
    return source === void 0 ? "" : exportedPath(source);
  }
  function exportMap(map) {
    var _a2;
    return (_a2 = readBack((path) => {
      var _a3;
      return (_a3 = tiled.mapFormat("tmx")) == null ? void 0 : _a3.write(map, path);
    })) != null
      ? _a2
      : "";
  }
  function exportedPath(path) {
    if (FileInfo.isAbsolutePath(path)) return path;
    return FileInfo.cleanPath(FileInfo.joinPaths(temporaryFolder(), path));
  }
  function readBackJson(write) {
    var _a2;
    return JSON.parse((_a2 = readBack(write)) != null ? _a2 : "{}");
  }
  function readBack(write) {
    const name = `tiled-colliders-${Math.random().toString(36).slice(2)}.tmp`;
    const path = FileInfo.joinPaths(temporaryFolder(), name);
    try {
      write(path);
      return readText(path);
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

  // src/core/model/property-types.ts
  function withDefaults(set, className, types) {
    var _a2, _b;
    const declared =
      (_b =
        (_a2 = types.find((_ref391) => {
          let name = _ref391.name;
          return name === className;
        })) == null
          ? void 0
          : _a2.members) != null
        ? _b
        : [];
    const unset = declared.filter((_ref392) => {
      let name = _ref392.name;
      return !set.some((each) => each.name === name);
    });
    return set.concat(
      unset.map((member) =>
        __spreadProps(__spreadValues({}, propertyOf(member, types)), { isInherited: true }),
      ),
    );
  }
  function propertyOf(_ref393, types) {
    let name = _ref393.name,
      propertyType = _ref393.propertyType,
      value = _ref393.value;
    const type = types.find((each) => each.name === propertyType);
    if ((type == null ? void 0 : type.values) && typeof value === "number") {
      const isChosen = (_, i) => (type.valuesAsFlags ? (value & (1 << i)) !== 0 : i === value);
      return { name, text: type.values.filter(isChosen).join(","), value };
    }
    if (typeof value !== "object" || value === null) return { name, text: String(value), value };
    const values = value;
    const set = Object.keys(values).map((key) => {
      var _a2;
      const declared =
        (_a2 = type == null ? void 0 : type.members) == null
          ? void 0
          : _a2.find((each) => each.name === key);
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
    const inherited = resolved.filter((_ref394) => {
      let name = _ref394.name;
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
      const read = { name, text: textOf3(value), value };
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
    var _a2;
    try {
      const project = JSON.parse(readText(tiled.projectFilePath));
      return (_a2 = project.propertyTypes) != null ? _a2 : [];
    } catch (e) {
      return [];
    }
  }
  function textOf3(value) {
    var _a2, _b;
    if (typeof value !== "object" || value === null) return String(value);
    const wrapper = value;
    if (typeof wrapper.property === "function") return String(wrapper.id);
    if (wrapper.typeId !== void 0) {
      return typeof wrapper.value === "number" ? enumName(value) : textOf3(wrapper.value);
    }
    if (hasMembers(value)) {
      return JSON.stringify(
        listOf(value).map((_ref395) => {
          let name = _ref395.name,
            text = _ref395.text;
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
      return textOf3(
        (_b = (_a3 = exportTileset(scratch).properties) == null ? void 0 : _a3[0].value) != null
          ? _b
          : value.value,
      );
    };
    return (_a2 = enumNames[key]) != null ? _a2 : (enumNames[key] = exported());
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
      var _a2;
      return (_a2 = known2.find((info) => info.tileset === tileset)) != null
        ? _a2
        : known2[known2.push(readTileset(tileset)) - 1];
    };
  }
  function bareTile(id, _ref396) {
    let name = _ref396.name,
      properties = _ref396.properties;
    return { id, tileset: name, className: "", properties };
  }
  function readTile(tile, owner, grid) {
    var _a2;
    const properties = allProperties(tile).concat(owner.properties);
    const info = { id: tile.id, tileset: owner.name, className: tile.type, properties };
    const objectGroup = tile.objectGroup;
    const shapes = objectGroup ? wholeList(() => objectGroup.objects).map(readShape) : [];
    if (shapes.length > 0) {
      const drawing =
        (_a2 = owner.drawing) != null ? _a2 : (owner.drawing = readDrawing(owner.tileset, grid));
      info.collision = __spreadValues({ shapes, image: imageSize(tile, grid) }, drawing);
    }
    return info;
  }
  function readShape(object) {
    var _a2, _b;
    const className =
      (_b = (_a2 = object.resolvedClassName) == null ? void 0 : _a2.call(object)) != null
        ? _b
        : object.type;
    return __spreadProps(__spreadValues({}, readFigure(object)), {
      className,
      properties: allProperties(object),
    });
  }
  function imageSize(_ref397, grid) {
    let width = _ref397.width,
      height = _ref397.height,
      tileset = _ref397.tileset;
    return {
      width: width || tileset.tileWidth || grid.width,
      height: height || tileset.tileHeight || grid.height,
    };
  }
  function keepsAspect(_ref398) {
    let fillMode = _ref398.fillMode;
    return fillMode !== void 0 && fillMode === Tileset.PreserveAspectFit;
  }
  function readDrawing(tileset, grid) {
    var _a2;
    const isFitted = Tileset.GridSize !== void 0 && tileset.tileRenderSize === Tileset.GridSize;
    const fill = keepsAspect(tileset) ? "keepAspect" : "stretch";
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
      .filter((_ref399) => {
        let file = _ref399.file;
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

  // src/tiled/host/object-origins.ts
  function objectOrigins(map) {
    const templates = dictionary();
    let tags;
    return (id) => {
      var _a2, _b;
      const tag =
        (_a2 = (tags != null ? tags : (tags = objectTags(exportMap(map))))[id]) != null ? _a2 : "";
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
    var _a2;
    const tags = dictionary();
    ((_a2 = xml.match(/<object [^>]*>/g)) != null ? _a2 : []).forEach(
      (tag) => (tags[attribute(tag, "id")] = tag),
    );
    return tags;
  }
  function readTemplate(file) {
    var _a2;
    try {
      const text = readText(file);
      const tag = (_a2 = /<object[\s/>][^>]*/.exec(text)) == null ? void 0 : _a2[0];
      const _ref400 = text.trim().startsWith("<") ? {} : JSON.parse(text),
        object = _ref400.object;
      const field = (name) => {
        var _a3;
        return tag ? attribute(tag, name) : (_a3 = object[name]) != null ? _a3 : "";
      };
      const className = field("type") || field("class");
      return { file, isMissing: false, className, hasTile: field("gid") !== "" };
    } catch (e) {
      return { file, isMissing: true, className: "", hasTile: false };
    }
  }
  var ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
  function attribute(tag, name) {
    var _a2, _b;
    const value =
      (_b = (_a2 = new RegExp(`\\s${name}="([^"]*)"`).exec(tag)) == null ? void 0 : _a2[1]) != null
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
      ? points.map((_ref401) => {
          let x = _ref401.x,
            y = _ref401.y;
          return Qt.point(x, y);
        })
      : points.slice();
  }

  // src/core/region/patches.ts
  function createPatchSorter(keyOf) {
    const tiles = [PLAIN_TILE];
    const indexOfKey = dictionary();
    indexOfKey[keyOf(PLAIN_TILE)] = 0;
    const patches = [];
    const byCode = [];
    let runs = 0;
    return {
      tiles,
      patches,
      indexOf: (tile) => {
        var _a2, _b;
        return (_b = indexOfKey[(_a2 = keyOf(tile))]) != null
          ? _b
          : (indexOfKey[_a2] = tiles.push(tile) - 1);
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

  // src/tiled/read/catalogue.ts
  function createCatalogue(map, grid, keyOf, sorter) {
    const tiles = sorter.tiles,
      enter = sorter.indexOf;
    const missingTilesets = [];
    const missingImages = [];
    const plainKey = keyOf(PLAIN_TILE);
    const infoOf = tilesetReader();
    const byId = [];
    const indexOf = (tile) => {
      var _a2, _b;
      const known2 = (_b = byId[(_a2 = tile.id)]) != null ? _b : (byId[_a2] = []);
      for (let i = 0; i < known2.length; i++) if (known2[i].tile === tile) return known2[i].index;
      const info = readTile(tile, infoOf(tile.tileset), grid);
      const index = enter(info);
      if (tiles[index].collision && tile.width === 0 && tile.tileset.image === "") {
        missingImages.push(tile.imageFileName);
      }
      known2.push({ tile, index });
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
      const mayHold = (_ref402) => {
        let nextTileId = _ref402.nextTileId;
        return id < nextTileId;
      };
      const owners = broken.imageless.filter(mayHold);
      const suspects = broken.missing.filter(mayHold);
      (suspects.length + owners.length > 0 ? suspects : broken.missing).forEach((_ref403) => {
        let file = _ref403.file;
        if (!missingTilesets.includes(file)) missingTilesets.push(file);
      });
      if (owners.length === 1) return enter(bareTile(id, infoOf(owners[0])));
      owners.forEach((tileset) => {
        const tile = bareTile(id, infoOf(tileset));
        if (tile.properties.length > 0 && keyOf(tile) !== plainKey)
          missingImages.push(tileset.image);
      });
      return enter(__spreadProps(__spreadValues({}, PLAIN_TILE), { id }));
    };
    const unloaded = dictionary();
    const indexOfUnloaded = (id) => {
      var _a2;
      return (_a2 = unloaded[id]) != null ? _a2 : (unloaded[id] = enterUnloaded(id));
    };
    return { missingTilesets, missingImages, indexOf, indexOfUnloaded };
  }

  // src/tiled/read/painted.ts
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

  // src/tiled/read/cells.ts
  var CELLS_PER_TILE = 20;
  function readCells(map, layer, grid, keyOf) {
    const painted = paintedCells(layer);
    const count = areaOf(painted);
    checkLimit("cells", count);
    if (count === 0 || allTilesArePlain(map, grid, count, keyOf)) {
      const patches = count > 0 ? [{ tile: PLAIN_TILE, flips: 0, cells: painted }] : [];
      return { patches, missingTilesets: [], missingImages: [] };
    }
    const sorter = createPatchSorter(keyOf);
    const catalogue = createCatalogue(map, grid, keyOf, sorter);
    sortCells(layer, painted, catalogue, sorter);
    const missingTilesets = catalogue.missingTilesets,
      missingImages = catalogue.missingImages;
    return { patches: sorter.patches, missingTilesets, missingImages };
  }
  function allTilesArePlain(map, grid, cells, keyOf) {
    const tilesets = usedTilesetsOf(map);
    const tileCount = tilesets.reduce((sum, tileset) => sum + tileset.tileCount, 0);
    if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
    const plainKey = keyOf(PLAIN_TILE);
    const isBare = (_ref404) => {
      let className = _ref404.className,
        properties = _ref404.properties,
        collision = _ref404.collision;
      return className === "" && properties.length === 0 && !collision;
    };
    if (keyOf(__spreadProps(__spreadValues({}, PLAIN_TILE), { id: 0 })) !== plainKey) return false;
    const isPlain = (tile) => isBare(tile) || keyOf(tile) === plainKey;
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
  function sortCells(layer, painted, catalogue, _ref405) {
    let tiles = _ref405.tiles,
      addRun = _ref405.addRun;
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
            : catalogue.indexOfUnloaded(cellAt(x - dx, y - dy).tileId);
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
    painted.forEach((_ref406) => {
      let top = _ref406.top,
        bottom = _ref406.bottom,
        edges = _ref406.edges;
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
      var _a2, _b;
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
          ((_a2 = originOf(id).template) == null ? void 0 : _a2.className) ||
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
      var _a2, _b;
      const known2 = (_b = byId[(_a2 = tile.id)]) != null ? _b : (byId[_a2] = []);
      const found = known2.find((each) => each.tile === tile);
      return (found != null ? found : known2[known2.push({ tile, placed: read(tile) }) - 1]).placed;
    };
  }
  function brokenFiles(map) {
    const images = usedTilesetsOf(map).filter(lacksImage);
    const files = missingTilesetsOf(map).map((_ref407) => {
      let file = _ref407.file;
      return file;
    });
    const all = files.concat(
      images.map((_ref408) => {
        let image = _ref408.image;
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
      var _a2;
      const id = layer.id,
        name = layer.name,
        offset = layer.offset,
        parentLayer = layer.parentLayer;
      layers.push({
        id,
        name,
        className: (_a2 = layer.className) != null ? _a2 : "",
        kind: kindOf(layer),
        offset: { x: offset.x, y: offset.y },
        properties: allProperties(layer),
        parent: parentLayer ? layers[handles.indexOf(parentLayer)] : void 0,
      });
    });
    const handleOf = (layer) => handles[layers.indexOf(layer)];
    const objects = [];
    const objectsOf = (layer) => {
      var _a2, _b;
      return (_b = objects[(_a2 = layers.indexOf(layer))]) != null
        ? _b
        : (objects[_a2] = layer.kind === "objects" ? wholeList(() => handleOf(layer).objects) : []);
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
      readCells: (layer, keyOf) => readCells(map, handleOf(layer), grid, keyOf),
      readSourceObjects: (layer) => readSourceObjects(map, objectsOf(layer), grid, originOf),
      readObjects: (layer) => objectsOf(layer).map(readObject),
      readObjectIds: (layer) =>
        objectsOf(layer).map((_ref409) => {
          let id = _ref409.id;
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

  // src/tiled/read/assets.ts
  function openMaps() {
    return wholeList(() => tiled.openAssets).filter((_ref410) => {
      let isTileMap = _ref410.isTileMap;
      return isTileMap;
    });
  }
  function isOpen(map) {
    return openMaps().includes(map);
  }

  // src/tiled/write/properties.ts
  function replaceProperties(object, properties) {
    const values = {};
    properties.forEach((_ref411) => {
      let name = _ref411.name,
        value = _ref411.value,
        isFloat = _ref411.isFloat;
      values[name] = isFloat ? new Float64Array([Number(value)])[0] : value;
    });
    object.setProperties(values);
  }
  function editProperties(object, edits) {
    Object.entries(edits).forEach((_ref412) => {
      let name = _ref412[0],
        value = _ref412[1];
      if (object.property(name) === value) return;
      if (value === void 0) object.removeProperty(name);
      else object.setProperty(name, value);
    });
  }

  // src/tiled/write/objects.ts
  function createObject(_ref413) {
    let figure = _ref413.figure,
      material = _ref413.material;
    const object = new MapObject();
    if (figure.shape !== "rectangle") object.shape = SHAPES3[figure.shape];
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
  function writeMaterial(object, _ref414) {
    let className = _ref414.className,
      properties = _ref414.properties;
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
  function createLayer(map, _ref415, objects) {
    let name = _ref415.name,
      className = _ref415.className,
      color = _ref415.color;
    const layer = new ObjectGroup(name);
    layer.color = color;
    layer.locked = true;
    if (layer.className !== void 0) layer.className = className;
    if (isOpen(map)) addObjects(layer, objects);
    map.addLayer(layer);
    if (!isOpen(map)) addObjects(layer, objects);
    return layer;
  }
  function changeLayer(view, info, _ref416, added) {
    let className = _ref416.className,
      remove = _ref416.remove,
      restyle = _ref416.restyle;
    const layer = view.handleOf(info);
    if (className !== void 0 && layer.className !== void 0) layer.className = className;
    const objects = view.objectsOf(info);
    removeObjects(
      view.map,
      remove.map((index) => objects[index]),
    );
    restyle.forEach((_ref417) => {
      let index = _ref417.index,
        material = _ref417.material;
      return writeMaterial(objects[index], material);
    });
    addObjects(layer, added);
    return layer;
  }
  function freeIds(layer, added, _ref418) {
    let add = _ref418.add,
      takenIds = _ref418.takenIds;
    const ids = added.map((_ref419) => {
      let id = _ref419.id;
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
    const selected = isOpen(map) ? wholeList(() => map.selectedObjects) : [];
    if (selected.length > 0) {
      const leaving = groupBy(objects, (_ref420) => {
        let id = _ref420.id;
        return id;
      });
      map.selectedObjects = selected.filter((_ref421) => {
        let id = _ref421.id;
        return !leaving[id];
      });
    }
    map.removeObjects(objects);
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
      const view = viewOf(map);
      const run = prepareNamed(view, job.layers, {
        handEdits: job.handEdits,
        overrides: job.settings,
        cut: job.cut,
      });
      const updates = run.updates,
        failures = run.failures;
      failures.forEach((_ref422) => {
        let target = _ref422.target,
          error = _ref422.error;
        throw new Refusal(failureOf(target, causeOf(error)));
      });
      const write = job.command === "generate" && updates.some(isWorthWriting);
      if (write) writeMap(format, view, run, mapJob);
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
  function writeMap(format, view, run, _ref423) {
    let file = _ref423.file,
      draft = _ref423.draft;
    const map = view.map;
    const _missingTilesetsOf = missingTilesetsOf(map),
      missing = _missingTilesetsOf[0];
    if (missing && !/\.(tmx|xml)$/i.test(file)) {
      throw new Refusal(
        `The tileset ${missing.file} is missing or damaged, and saving would lose its tiles. Restore it.`,
      );
    }
    applyEdits(view, editsOf(run), "");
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
      plan = update.plan;
    const remedies = { replace: "run generate --force", rebuild: "run generate --rebuild" };
    return {
      name: target.name,
      status: statusOf(update, written),
      summary: summaryOf(update),
      colliders: plan.colliders.length,
      warnings: warningsOf(update, remedies).map((_ref424) => {
        let text = _ref424.text;
        return text;
      }),
    };
  }
  function release(map) {
    allLayers(map).forEach((layer) => {
      if (layer.isTileLayer) layer.resize(Qt.size(0, 0), Qt.point(0, 0));
    });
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
  function showIssue(map, _ref425, level, _ref426) {
    let layer = _ref425.layer;
    let text = _ref426.text,
      object = _ref426.object;
    const layerId = layer == null ? void 0 : layer.id;
    const file = FileInfo.fileName(map.fileName) || "Untitled map";
    tiled[level](`${file}: ${text}`, () => reveal(map, layerId, object));
  }
  function reveal(map, layerId, objectId) {
    if (!tiled.openAssets.includes(map)) return;
    tiled.activeAsset = map;
    const layer = allLayers(map).find((_ref427) => {
      let id = _ref427.id;
      return id === layerId;
    });
    if (!layer) return;
    map.currentLayer = layer;
    map.selectedLayers = [layer];
    const object = wholeList(() => layer.objects).find((_ref428) => {
      let id = _ref428.id;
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
    refreshQuietly(view, prepareSave(view));
  }
  function refreshQuietly(view, run) {
    const map = view.map;
    applyEdits(view, editsOf(run), "Refresh Colliders");
    run.failures.forEach((each) => showIssue(map, each.target, "error", { text: describe(each) }));
    run.updates.forEach((update) => showWarnings(map, update));
    showSummaries(
      run.updates
        .filter((_ref429) => {
          let touches = _ref429.touches;
          return touches === "objects";
        })
        .map(summaryOf),
    );
  }
  function describe(_ref430) {
    let target = _ref430.target,
      error = _ref430.error;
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
    warnings.forEach((_ref431) => {
      let text = _ref431.text,
        object = _ref431.object;
      return showIssue(map, target, "warn", { text: `${target.name}: ${text}`, object });
    });
  }

  // src/core/settings/suggestions.ts
  var MAX_VALUES2 = 12;
  function suggestions(tiles) {
    const classes = distinct(tiles.map((tile) => tile.className).filter((name) => name !== ""));
    const names = distinct(
      flatMap(tiles, (tile) =>
        tile.properties.map((_ref432) => {
          let name = _ref432.name;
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
      found.map((_ref433) => {
        let text = _ref433.text;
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
  function showDialog(target, current, level, describe3) {
    const dialog = new Dialog(TITLE2);
    dialog.minimumWidth = 520;
    const sources = target.sources
      .map((_ref434) => {
        let name = _ref434.name;
        return `"${name}"`;
      })
      .join(", ");
    dialog.addHeading(literally(`"${target.name}", made from ${sources}`), true);
    const offers = suggestions(
      flatMap(level.layers, (_ref435) => {
        let patches = _ref435.patches;
        return patches.map((_ref436) => {
          let tile = _ref436.tile;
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
    const refresh2 = () => {
      try {
        trial = readInputs(inputs, current);
        result.text = literally(describe3(trial));
      } catch (error) {
        trial = void 0;
        result.text = literally(causeOf(error));
      }
      apply.enabled = trial !== void 0;
    };
    inputs.forEach((_ref437) => {
      let changed = _ref437.changed;
      return changed.connect(refresh2);
    });
    refresh2();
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

  // src/core/sync/all-maps.ts
  var STATUSES2 = {
    skipped: ["to skip", "skipped"],
    unsaved: ["to update, but not to save", "updated, but not saved"],
    saved: ["to update and save", "updated and saved"],
    unreached: ["not looked at", "not reached"],
    fresh: ["up to date", "up to date"],
    bare: ["without colliders", "without colliders"],
  };
  var REMEDIES2 = { replace: "run Generate Colliders", rebuild: "run Rebuild Colliders" };
  var UNSAVED = "It or one of its tilesets has unsaved changes, so saving is left to you.";
  function updateHosted(map, use, isTrial) {
    const run = prepareRun(targetsWithDefaults(map.view, use), {
      handEdits: "keep",
      reviews: false,
    });
    run.failures.forEach((_ref438) => {
      let target = _ref438.target,
        error = _ref438.error;
      throw error instanceof Refusal ? new Refusal(failureOf(target, error.message)) : error;
    });
    const warnings = flatMap(run.updates, (update) =>
      warningsOf(update, REMEDIES2).map((_ref439) => {
        let text = _ref439.text;
        return `${update.target.name}: ${text}`;
      }),
    );
    const details = run.updates.filter(isWorthWriting).map(describe2);
    if (details.length === 0) {
      return { status: run.updates.length > 0 ? "fresh" : "bare", details, warnings };
    }
    const slowdown = map.state === "closed" ? void 0 : slowdownOf(run.updates);
    if (slowdown) throw new Refusal(`${slowdown} Close the map first.`);
    const saves = map.state !== "unsaved";
    if (saves) map.checkSaving();
    if (!isTrial) map.apply(editsOf(run));
    if (!isTrial && saves) map.save();
    return saves
      ? { status: "saved", details, warnings }
      : { status: "unsaved", details: [UNSAVED, ...details], warnings };
  }
  function changesMap(_ref440) {
    let status = _ref440.status;
    return status === "saved" || status === "unsaved";
  }
  function totalsOf(outcomes, isTrial) {
    const parts = flatMap(Object.entries(STATUSES2), (_ref441) => {
      let name = _ref441[0],
        words = _ref441[1];
      const count = outcomes.filter((_ref442) => {
        let status = _ref442.status;
        return status === name;
      }).length;
      return count > 0 ? [`${withCommas(count)} ${words[isTrial ? 0 : 1]}`] : [];
    });
    const warned = outcomes.filter((_ref443) => {
      let warnings = _ref443.warnings;
      return warnings.length > 0;
    }).length;
    const more = warned > 0 ? ` There are warnings for ${counted(warned, "map")}.` : "";
    return `${counted(outcomes.length, "map")}: ${parts.join(", ")}.${more}`;
  }
  function describe2(update) {
    const target = update.target,
      plan = update.plan;
    if (!target.layer) return `New layer ${summaryOf(update)}`;
    const before = readStored(target).settings;
    const changes = flatMap(SETTING_NAMES, (name) => {
      const _map2 = [before, plan.settings].map((each) => String(scalarOf(each, name)) || "none"),
        from = _map2[0],
        to = _map2[1];
      return from === to ? [] : [`${name} changes from ${from} to ${to}`];
    });
    return [summaryOf(update), ...changes].join("; ");
  }

  // src/core/sync/damage.ts
  var DEFAULT_VALUE = /^(|0|-?1|true|false|null|topdown|right-down|csv|normal|unspecified)$/;
  var NO_LOSS =
    /\.(class|type|stagger\w+|hexsidelength)$|terrain|^(objectgroup|imagelayer)\.(width|height)$/;
  var CHANGES = [
    { key: "propertytype", harm: "forget a custom type that the open project does not have" },
    { key: "columns", harm: "shift the tiles of a tileset whose image has changed its width" },
  ];
  function newerWriterOf(text, running) {
    var _a2, _b;
    const written =
      (_b =
        (_a2 = /\btiledversion"?\s*[=:]\s*["'](\d+\.\d+[^"']*)/.exec(text)) == null
          ? void 0
          : _a2[1]) != null
        ? _b
        : "0.0";
    const _map3 = [written, running].map((version) => version.split(".").map(Number)),
      theirs = _map3[0],
      ours2 = _map3[1];
    if (theirs[0] > 2e3 || (theirs[0] - ours2[0] || theirs[1] - ours2[1]) <= 0) return void 0;
    return `It was saved by Tiled ${written}, and Tiled ${running} would drop what it does not know.`;
  }
  function lossIn(original, rewritten) {
    if (isXml(original) && original.includes("<!--")) return "Tiled would drop its XML comments.";
    const kept = dictionary();
    fieldsOf(rewritten).forEach((_ref444) => {
      let name = _ref444.name,
        value = _ref444.value;
      kept[name] = kept[`${name}=${value}`] = true;
      longNumbersIn(value).forEach((number) => (kept[number] = true));
    });
    const lossOf = (_ref445) => {
      let name = _ref445.name,
        value = _ref445.value;
      const key = name.slice(name.indexOf(".") + 1);
      const change = CHANGES.find((each) => each.key === key);
      if (change && value !== "0" && !kept[`${name}=${value}`]) return [change.harm];
      if (!kept[name])
        return DEFAULT_VALUE.test(value) || NO_LOSS.test(name) ? [] : [`drop "${key}"`];
      const numbers = longNumbersIn(value).filter((number) => !kept[number]);
      return numbers.map((number) => `change the number ${number}`);
    };
    const losses = flatMap(fieldsOf(original), lossOf);
    return losses.length > 0 ? `Tiled would ${losses[0]}.` : void 0;
  }
  function withoutCells(json) {
    return json.replace(/"data"\s*:\s*("[^"\\]*"|\[[\d\s,]*\])/g, '"data":0');
  }
  function isXml(text) {
    return /^\s*</.test(text);
  }
  function fieldsOf(text) {
    return isXml(text) ? xmlFields(text) : jsonFields(JSON.parse(withoutCells(text).trim()), "map");
  }
  function xmlFields(text) {
    var _a2;
    const fields = [];
    const token = /<([\w:.-]+)|\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
    let tag = "";
    for (let match = token.exec(text); match; match = token.exec(text)) {
      if (match[1]) tag = match[1];
      else if (tag)
        fields.push({
          name: `${tag}.${match[2]}`,
          value: (_a2 = match[3]) != null ? _a2 : match[4],
        });
    }
    return fields;
  }
  function jsonFields(json, owner) {
    if (typeof json !== "object" || json === null) return [{ name: owner, value: String(json) }];
    if (Array.isArray(json)) return flatMap(json, (item) => jsonFields(item, owner));
    const holder = owner.slice(owner.indexOf(".") + 1);
    return flatMap(Object.entries(json), (_ref446) => {
      let key = _ref446[0],
        value = _ref446[1];
      return jsonFields(value, `${holder}.${key}`);
    });
  }
  function longNumbersIn(value) {
    if (value.length < 7 || !/^[-\d.,\s]+$/.test(value)) return [];
    const numbers = value.split(/[,\s]+/).map(Number);
    return numbers.filter(
      (number) => Math.abs(number) > 0 && Number(number.toPrecision(6)) !== number,
    );
  }

  // src/core/sync/map-files.ts
  function isJsonMap(json) {
    const _ref447 = json != null ? json : {},
      layers = _ref447.layers,
      type = _ref447.type,
      orientation = _ref447.orientation;
    return Array.isArray(layers) && (type === "map" || typeof orientation === "string");
  }
  function looksLikeJsonMap(text) {
    if (!/"(orientation|compressionlevel|nextlayerid|infinite|tilesets|layers)"/.test(text)) {
      return false;
    }
    try {
      return isJsonMap(JSON.parse(text.trim()));
    } catch (e) {
      return /"(compressionlevel|nextlayerid|infinite|tilesets)"\s*:/.test(text);
    }
  }
  function isMapName(name) {
    return /\.tm[xj]$/i.test(name) ? "yes" : /\.json$/i.test(name) ? "maybe" : "no";
  }
  function isIgnoredName(name) {
    return name.startsWith(".") || name === "node_modules";
  }
  function mapsOfWorld(world, neighbours) {
    const _ref448 = world != null ? world : {},
      maps = _ref448.maps,
      patterns = _ref448.patterns;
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
    return distinct2(flatMap(folders, mapsInFolder));
  }
  function mapsInWorld(path) {
    const folder = FileInfo.path(path);
    try {
      const names = mapsOfWorld(JSON.parse(readText(path).trim()), entries(folder, File.Files));
      return distinct2(
        names.map((name) => (FileInfo.isAbsolutePath(name) ? name : `${folder}/${name}`)),
      );
    } catch (error) {
      throw new Refusal(`The world ${path} cannot be read: ${messageOf(error)}. Repair it.`);
    }
  }
  function realPath(path) {
    return FileInfo.canonicalPath(path) || path;
  }
  function mapsInFolder(folder) {
    const pathsOf = (filter) => entries(folder, filter).map((name) => `${folder}/${name}`);
    return pathsOf(File.Files)
      .filter(isMap)
      .concat(flatMap(pathsOf(File.Dirs | File.NoSymLinks), mapsInFolder));
  }
  function entries(folder, filter) {
    const names = Array.from(File.directoryEntries(folder, filter));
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
  function distinct2(paths) {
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
    if (newer) throw new Refusal(`${newer} Update Tiled.`);
    const missing = missingFilesOf(map);
    if (missing.length > 0) {
      throw new Refusal(
        `The file ${missing[0]} is missing or damaged, and without it Tiled would damage the map by saving. Restore it.`,
      );
    }
    const rewritten = readBack((draft) => format.write(map, draft));
    if (rewritten === void 0) {
      throw new Refusal(
        "Tiled cannot write a trial copy in the temporary folder. Free some space.",
      );
    }
    const loss = lossIn(text, rewritten);
    if (loss) throw new Refusal(`By saving it, ${loss} ${BY_SPLICING}`);
  }
  function missingFilesOf(map) {
    const files = missingTilesetsOf(map).map((_ref449) => {
      let file = _ref449.file;
      return file;
    });
    wholeList(() => map.tilesets).forEach((tileset) => {
      if (lacksImage(tileset)) files.push(tileset.image);
      const tiles = tileset.image === "" ? wholeList(() => tileset.tiles) : [];
      const blank = tiles.find((_ref450) => {
        let width = _ref450.width,
          imageFileName = _ref450.imageFileName;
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
  var UNREADABLE2 =
    "Tiled cannot read this file: it is missing, cut short, damaged or no map. Open it to see why.";
  var EXPORT_TARGET = /<export\s[^>]*target=|"export"\s*:\s*\{[^}]*"target"/;
  var EXPORTED =
    'Its export follows only if "Repeat last export on save" is on in the preferences.';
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
      if (!isTrial && !isOpen(map)) outcome = inTab(path, (opened) => outcomeOf(opened, false));
      return __spreadProps(__spreadValues({}, outcome), {
        details: outcome.details.concat(EXPORTED),
      });
    } catch (error) {
      return { status: "skipped", details: [causeOf(error)], warnings: [] };
    }
  }
  function load(path) {
    const open = openMaps().find((_ref451) => {
      let fileName = _ref451.fileName;
      return realPath(fileName) === path;
    });
    const format = tiled.mapFormatForFile(path);
    try {
      if (format)
        return { format, text: readText(path), map: open != null ? open : format.read(path) };
    } catch (e) {}
    throw new Refusal(UNREADABLE2);
  }
  function hosted(map, path, format, text) {
    const view = viewOf(map);
    const edited = wholeList(() => map.tilesets).find((_ref452) => {
      let modified = _ref452.modified;
      return modified;
    });
    if (edited && !isOpen(map)) {
      throw new Refusal(`Its tileset "${edited.name}" has unsaved changes. Save that first.`);
    }
    const write = () => {
      if (readText(path) !== text) throw new Refusal("The file changed meanwhile. Try again.");
      try {
        keepingLineEnds(path, () => format.write(map, path));
      } catch (error) {
        throw new Refusal(
          `It cannot be saved: ${messageOf(error)}. Check its folder's permissions.`,
        );
      }
    };
    const saveTab = () => {
      if (!map.save()) throw new Refusal("Its tab has the new colliders, but cannot be saved.");
    };
    return {
      view,
      state: !isOpen(map) ? "closed" : map.modified || edited ? "unsaved" : "open",
      checkSaving: () => checkSaving(map, path, format, text),
      apply: (edits) => applyEdits(view, edits, UNDO_TEXT),
      save: isOpen(map) ? saveTab : write,
    };
  }
  function inTab(path, work) {
    const front = tiled.activeAsset;
    const map = tiled.open(path);
    if (!map) throw new Refusal(UNREADABLE2);
    try {
      return work(map);
    } finally {
      if (!map.modified) tiled.close(map);
      if (front) tiled.activeAsset = front;
    }
  }

  // src/tiled/editor/project/report.ts
  var report;
  function addList(dialog) {
    dialog.newRowMode = Dialog.ManualRows;
    const list = dialog.addTextEdit("");
    list.readOnly = true;
    list.minimumWidth = 600;
    list.minimumHeight = 300;
    dialog.addNewRow();
    return list;
  }
  function listOf2(rows, isTrial) {
    const item = (_ref453) => {
      let name = _ref453.name,
        _ref453$outcome = _ref453.outcome,
        details = _ref453$outcome.details,
        warnings = _ref453$outcome.warnings;
      const lines = details.concat(warnings.map((text) => `\u26A0 ${text}`)).map(escape);
      const below = lines.map((line) => `<div style="margin-left: 16px">${line}</div>`);
      return `<div><b>${escape(name)}</b></div>${below.join("")}`;
    };
    const sections = flatMap(Object.entries(STATUSES2), (_ref454) => {
      let status = _ref454[0],
        words = _ref454[1];
      const items = withStatus(rows, status).map(item);
      const heading = words[isTrial ? 0 : 1].replace(/^./, (letter) => letter.toUpperCase());
      return items.length > 0 ? [`<h3>${heading}</h3>`, ...items] : [];
    });
    return sections.join("");
  }
  function showReport(rows) {
    var _a2;
    (_a2 = report == null ? void 0 : report.reject) == null ? void 0 : _a2.call(report);
    const dialog = (report = new Dialog("Colliders in All Maps: Report"));
    const totals = totalsOf(
      rows.map((_ref455) => {
        let outcome = _ref455.outcome;
        return outcome;
      }),
      false,
    );
    dialog.addHeading(totals, true);
    addList(dialog).html = listOf2(rows, false);
    const ordered = flatMap(Object.keys(STATUSES2), (status) => withStatus(rows, status));
    const choice2 = dialog.addComboBox(
      "",
      ordered.map((_ref456) => {
        let name = _ref456.name;
        return name;
      }),
    );
    const open = dialog.addButton("Open Map");
    open.clicked.connect(() => tiled.open(ordered[choice2.currentIndex].path));
    const close = dialog.addButton("Close");
    close.clicked.connect(() => dialog.accept());
    close.default = true;
    dialog.show();
    tiled.log(totals);
  }
  function withStatus(rows, status) {
    const found = rows.filter((_ref457) => {
      let outcome = _ref457.outcome;
      return outcome.status === status;
    });
    const isWarned = (_ref458) => {
      let outcome = _ref458.outcome;
      return outcome.warnings.length > 0;
    };
    return found.filter(isWarned).concat(found.filter((row) => !isWarned(row)));
  }
  function escape(text) {
    return text.replace(/&/g, "&amp;").replace(/</g, "&lt;");
  }

  // src/tiled/editor/project/scopes.ts
  function availableScopes() {
    var _a2, _b;
    const scopes = Array.from(tiled.worlds).map((_ref459) => {
      let fileName = _ref459.fileName;
      return scopeOf("the world", fileName, () => mapsInWorld(fileName));
    });
    const folders = Array.from(
      (_b = (_a2 = tiled.project) == null ? void 0 : _a2.folders) != null ? _b : [],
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
    const project = projectWithProperties();
    const projectProperties = project ? allProperties(project) : [];
    return {
      adds: namesSources({ properties: [], projectProperties }),
      applies: projectProperties.some((_ref460) => {
        let name = _ref460.name;
        return isOurs(name);
      }),
    };
  }
  function scopeOf(kind, file, find) {
    const folder = realPath(FileInfo.path(file));
    const label = `${kind} ${FileInfo.fileName(file)}`;
    const findMaps = () => {
      const paths = find();
      if (paths.length === 0) throw new Refusal(`There is no TMX or JSON map in ${label}.`);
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
        `This needs Tiled 1.11 or later, and this is ${tiled.version}. Instead, open and save each map, or run "tiled-colliders generate" on their folder.`,
      );
    }
    const scopes = availableScopes();
    const dialog = new Dialog(TITLE3);
    dialog.addHeading("Maps in");
    const scope = dialog.addComboBox(
      "",
      scopes.map((_ref461) => {
        let label = _ref461.label;
        return label;
      }),
    );
    const _addChoices = addChoices(dialog),
      adds = _addChoices.adds,
      applies = _addChoices.applies;
    const status = dialog.addHeading("", true);
    const list = addList(dialog);
    const update = dialog.addButton("Update");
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
        status.text = literally(`${verb} the maps: ${index + 1} of ${todo.length}, ${row.name}`);
      });
    };
    const survey = () => {
      stop();
      list.html = "";
      update.enabled = false;
      try {
        const found = scopes[scope.currentIndex].findMaps();
        rows = found.map((map) => __spreadProps(__spreadValues({}, map), { outcome: UNREACHED }));
      } catch (error) {
        status.text = literally(causeOf(error));
        return;
      }
      start(rows, () => {
        const outcomes = rows.map((_ref462) => {
          let outcome = _ref462.outcome;
          return outcome;
        });
        const count = outcomes.filter(changesMap).length;
        status.text = totalsOf(outcomes, true);
        list.html = listOf2(rows, true);
        update.text = count > 0 ? `Update ${counted(count, "Map")}` : "Nothing to Update";
        update.enabled = count > 0;
        update.default = true;
      });
    };
    update.clicked.connect(() => {
      isTrial = false;
      [scope, adds, applies].forEach((widget) => (widget.enabled = false));
      const todo = rows.filter((_ref463) => {
        let outcome = _ref463.outcome;
        return changesMap(outcome);
      });
      todo.forEach((row) => (row.outcome = UNREACHED));
      start(todo, () => dialog.accept());
    });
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
    const adds = dialog.addCheckBox("Add its layers to maps that lack them", offered.adds);
    dialog.addNewRow();
    const applies = dialog.addCheckBox(
      "Give existing layers its settings, sources and cuts",
      false,
    );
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
      Qt.callLater(step);
    };
    Qt.callLater(step);
    return () => (isStopped = true);
  }

  // src/core/sync/staleness.ts
  function prepareFollowing(map) {
    const _prepareSave = prepareSave(map),
      updates = _prepareSave.updates,
      failures = _prepareSave.failures;
    return {
      updates: updates.filter((_ref464) => {
        let touches = _ref464.touches;
        return touches === "objects";
      }),
      failures,
    };
  }
  function prepareRefresh(map) {
    return prepareRun(allTargets(map), { handEdits: "keep", reviews: false });
  }
  function staleNoticeOf(map) {
    const stale = prepareRefresh(map).updates.filter((_ref465) => {
      let touches = _ref465.touches;
      return touches === "objects";
    });
    if (stale.length === 0) return void 0;
    const names = listed(
      stale.map((_ref466) => {
        let target = _ref466.target;
        return quoted(target.name);
      }),
    );
    return {
      target: stale[0].target,
      text: `${names} ${stale.length > 1 ? "are" : "is"} stale: the tiles or a tileset have changed. Run Map > Update All Colliders.`,
    };
  }
  function doubtBeforeExport(_ref467) {
    let updates = _ref467.updates,
      failures = _ref467.failures;
    const lacking = flatMap(updates, (_ref468) => {
      let target = _ref468.target,
        changes = _ref468.changes;
      return changes.withheld > 0 ? [target] : [];
    });
    const names = failures
      .map((_ref469) => {
        let target = _ref469.target;
        return target;
      })
      .concat(lacking)
      .map((_ref470) => {
        let name = _ref470.name;
        return quoted(name);
      });
    if (names.length === 0) return void 0;
    return `${listed(names)} could not be brought up to date. The Issues view says why. Export all the same?`;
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
    if (slowdown && !ask(`${slowdown} Go on?`)) return false;
    refreshQuietly(view, run);
    const doubt = doubtBeforeExport(run);
    return doubt === void 0 || ask(doubt);
  }

  // src/tiled/editor/project/stale-notice.ts
  function watchOpenedMaps() {
    tiled.assetOpened.connect((asset) => Qt.callLater(() => sayIfStale(asset)));
  }
  function sayIfStale(map) {
    const notice = isOpen(map) ? staleNoticeOf(viewOf(map)) : void 0;
    if (!notice) return;
    showIssue(map, notice.target, "warn", { text: notice.text });
    if (map === tiled.activeAsset) showSummaries([notice.text]);
  }

  // src/tiled/editor/project/tileset-edits.ts
  var due = [];
  function watchTilesets() {
    var _a2;
    let watched = [];
    let front = null;
    const follow = () => {
      if ((front == null ? void 0 : front.isTileset) && front.modified) noteTilesetEdit(front);
      const asset = (front = tiled.activeAsset);
      if (asset == null ? void 0 : asset.isTileMap) refreshIfDue(asset);
      if (!(asset == null ? void 0 : asset.isTileset) || watched.includes(asset)) return;
      watched = watched
        .filter((_ref471) => {
          let isTileset = _ref471.isTileset;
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
    (_a2 = tiled.assetReloaded) == null
      ? void 0
      : _a2.connect((asset) => {
          if (!asset.isTileset) return;
          noteTilesetEdit(asset);
          const shown = usersOf(asset).find((map) => map === tiled.activeAsset);
          if (shown) Qt.callLater(() => sayIfStale(shown));
        });
  }
  function noteTilesetEdit(tileset) {
    const users = usersOf(tileset);
    due = due.filter((map) => isOpen(map) && !users.includes(map)).concat(users);
  }
  function usersOf(tileset) {
    return openMaps().filter((map) => wholeList(() => map.tilesets).includes(tileset));
  }
  function refreshIfDue(map) {
    if (!due.includes(map)) return;
    due = due.filter((each) => each !== map);
    const view = viewOf(map);
    refreshQuietly(view, prepareFollowing(view));
  }

  // src/tiled/editor/project/actions.ts
  var ACTIONS = [
    {
      id: "UpdateProjectColliders",
      text: "Update Colliders in All Maps\u2026",
      run: updateAllMaps,
    },
    { id: "ExportWithColliders", text: "Refresh Colliders and Export", run: exportWithColliders },
  ];
  function registerProjectActions() {
    ACTIONS.forEach((_ref472) => {
      let id = _ref472.id,
        text = _ref472.text,
        run = _ref472.run;
      const action = tiled.registerAction(id, () => {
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

  // src/tiled/editor/actions.ts
  var ON_SELECTION = {
    canRun: (view) => hasTargetsOrDefault(view, view.selection()),
    otherwise:
      "No tile layer is selected. Select the layer with the solid tiles in the Layers view.",
  };
  var ACTIONS2 = [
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
        targetsFor(view, view.selection()).some((_ref473) => {
          let layer = _ref473.layer;
          return layer;
        }),
      otherwise: "No generated layer is selected. Select one, or a layer that it is made from.",
      run: (view) =>
        updateNow(view, selectedTargets(view), "Rebuild Colliders", { handEdits: "forget" }),
    },
    {
      id: "UpdateAllColliders",
      text: "Update All Colliders",
      canRun: (_ref474) => {
        let layers = _ref474.layers;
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
      actions.forEach(
        (action, i) => (action.enabled = view !== void 0 && ACTIONS2[i].canRun(view)),
      );
    };
    ACTIONS2.forEach((spec) => {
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
    tiled.assetAboutToBeSaved.connect((asset) => {
      if (asset.isTileMap) refreshBeforeSave(asset);
    });
  }
  function runAction(_ref475) {
    let canRun = _ref475.canRun,
      otherwise = _ref475.otherwise,
      run = _ref475.run;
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
