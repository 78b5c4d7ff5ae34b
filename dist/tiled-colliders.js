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
  function bend(a, b, c) {
    const across = turn(a, b, c);
    const along = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
    const size = 1 - along / (Math.abs(along) + Math.abs(across));
    return across < 0 ? -size : size;
  }
  function isWhole(_ref4) {
    let x = _ref4.x,
      y = _ref4.y;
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
  function ringOf(_ref5) {
    let left = _ref5.left,
      top = _ref5.top,
      right = _ref5.right,
      bottom = _ref5.bottom;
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
  function moveBox(_ref6, dx, dy) {
    let left = _ref6.left,
      top = _ref6.top,
      right = _ref6.right,
      bottom = _ref6.bottom;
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
  function boxOf(_ref7) {
    let x = _ref7.x,
      y = _ref7.y,
      width = _ref7.width,
      height = _ref7.height;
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
  function isDrawn(_ref8) {
    let object = _ref8.object;
    return object !== void 0 && !object.placed;
  }
  function oncePerTile(pieces) {
    return pieces.filter((_ref9, i) => {
      let cells = _ref9.cells;
      return i === 0 || cells !== pieces[i - 1].cells;
    });
  }
  function countOf(pieces) {
    return oncePerTile(pieces).reduce((sum, _ref0) => {
      let count = _ref0.count;
      return sum + count;
    }, 0);
  }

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
      var _a2, _b;
      return ((_b = groups[(_a2 = keyOf2(item))]) != null ? _b : (groups[_a2] = [])).push(item);
    });
    return groups;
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
  function tagsKey(_ref1) {
    let className = _ref1.className,
      properties = _ref1.properties;
    return JSON.stringify([
      className,
      withMembers(properties).map((_ref10) => {
        let name = _ref10.name,
          text = _ref10.text;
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
  function stackBand(_ref11, above, boxes) {
    let top = _ref11.top,
      bottom = _ref11.bottom,
      edges = _ref11.edges;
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
  function upsideDown(_ref12) {
    let left = _ref12.left,
      top = _ref12.top,
      right = _ref12.right,
      bottom = _ref12.bottom;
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
  function describeRule(_ref13) {
    let clauses = _ref13.clauses;
    return clauses.map(describeClause).join(", and ");
  }
  function describeClause(clause) {
    const isEmpty = (_ref14) => {
      let kind = _ref14.kind,
        not = _ref14.not;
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
  function methodNotes(_ref15) {
    let colliders = _ref15.colliders,
      isStaggered = _ref15.isStaggered,
      settings = _ref15.settings;
    const merge = settings.merge,
      slopes2 = settings.slopes,
      wallThickness = settings.wallThickness;
    if (!isStaggered) {
      const hasSlopes = colliders.some((_ref16) => {
        let figure = _ref16.figure,
          material = _ref16.material;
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
  function describeSources(_ref17) {
    let _ref17$tally = _ref17.tally,
      cells = _ref17$tally.cells,
      objects = _ref17$tally.objects;
    const tiles = cells > 0 || objects === 0 ? [counted(cells, "tile")] : [];
    return listed(tiles.concat(objects > 0 ? [counted(objects, "object")] : []));
  }
  function describeChoice(_ref18) {
    let level = _ref18.level,
      choice2 = _ref18.choice,
      settings = _ref18.settings;
    const taken =
      choice2.solid.length > 0 && choice2.solid.every(isDrawn) && !settings.sensor
        ? "the shapes as drawn"
        : describeRule(choice2.rule);
    return level.layers.length > 0 ? `: on ${namesOf(level.layers)}, ${taken}` : "";
  }
  function sourceNotes(_ref19) {
    let tally = _ref19.tally,
      level = _ref19.level,
      settings = _ref19.settings;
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
    const names = layers.map((_ref20) => {
      let name = _ref20.name;
      return quoted(name);
    });
    const more = names.length - 3;
    return listed(more > 1 ? names.slice(0, 3).concat(counted(more, "more layer")) : names);
  }
  function describeCounts(_ref21) {
    let colliders = _ref21.colliders;
    const counts = { rectangle: 0, outline: 0, "other shape": 0 };
    colliders.forEach((_ref22) => {
      let figure = _ref22.figure;
      if (isUpright(figure)) counts.rectangle++;
      else counts[isLoop(figure) ? "outline" : "other shape"]++;
    });
    const kinds = Object.entries(counts)
      .filter((_ref23) => {
        let count = _ref23[1];
        return count > 0;
      })
      .map((_ref24) => {
        let noun = _ref24[0],
          count = _ref24[1];
        return counted(count, noun);
      });
    return listed(kinds) || "no colliders";
  }
  function seamsOf(_ref25) {
    let colliders = _ref25.colliders;
    const rectangles = colliders
      .map((_ref26) => {
        let figure = _ref26.figure;
        return figure;
      })
      .filter(isUpright);
    return countSeams(rectangles.map(boxOf));
  }
  function isLoop(_ref27) {
    let shape = _ref27.shape,
      points = _ref27.points;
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
    const names = withGroups(layer).map((_ref28) => {
      let name = _ref28.name;
      return name;
    });
    return names.reverse().join("/");
  }
  function totalOffset(layer) {
    return withGroups(layer).reduceRight(
      (sum, _ref29) => {
        let offset = _ref29.offset;
        return { x: sum.x + offset.x, y: sum.y + offset.y };
      },
      { x: 0, y: 0 },
    );
  }
  function isTileLayer(_ref30) {
    let kind = _ref30.kind;
    return kind === "tiles";
  }
  function ownText(_ref31, name) {
    let properties = _ref31.properties;
    var _a2;
    return (_a2 = properties.find((each) => each.name === name && !each.isInherited)) == null
      ? void 0
      : _a2.text;
  }

  // src/core/rules/rule.ts
  var WORDS = ["all", "empty", "shapes"];
  function ruleOf(clauses) {
    return { kind: "clauses", clauses };
  }
  function conditionsOf(_ref32) {
    let clauses = _ref32.clauses;
    return flatMap(clauses, (clause) => clause);
  }
  function parseRule(text) {
    if (plain(text) === "auto") return { kind: "auto" };
    const clauses = [[]];
    let end = text.length;
    operatorsIn(text)
      .reverse()
      .forEach((_ref33) => {
        let at = _ref33.at,
          word = _ref33.word;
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
    const _ref34 = kind === "class" ? [parts[3]] : parts[3].split("="),
      name = _ref34[0],
      value = _arrayLikeToArray(_ref34).slice(1);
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
    const bad = (_a2 = parts.find((part2) => !parseCondition(part2))) == null ? void 0 : _a2.trim();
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
    return conditionsOf(rule2).some((_ref35) => {
      let kind = _ref35.kind,
        not = _ref35.not;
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
  function layerProperties(_ref36) {
    let layerTags = _ref36.layerTags;
    return flatMap(layerTags, (_ref37) => {
      let properties = _ref37.properties;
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
  function oppositeOf(_ref38) {
    let meaning = _ref38.meaning,
      words = _ref38.words;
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
      .filter((_ref39) => {
        let meaning = _ref39.meaning;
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
    return { term, meaning, kind, rank: rankOf(entry2), word: words[0] };
  }
  function rankOf(_ref40) {
    let meaning = _ref40.meaning,
      weight = _ref40.weight;
    if (meaning === "oneWay") return "one-way";
    if (meaning === "sensor") return weight === "firm" ? "sensor flag" : "sensor kind";
    if (weight === "faint" || meaning === "bridge") return "faint";
    return weight === "firm" ? "solid kind" : "likely kind";
  }

  // src/core/rules/verdicts.ts
  function verdictOn(piece) {
    const clues = cluesOf(piece);
    const decider = clues.find((_ref41) => {
      let meaning = _ref41.meaning;
      return meaning !== "bridge" && meaning !== "unclear";
    });
    const isSolid =
      (decider == null ? void 0 : decider.meaning) === "solid" ||
      (decider == null ? void 0 : decider.meaning) === "oneWay";
    const isWall =
      isSolid &&
      !clues.some((_ref42) => {
        let meaning = _ref42.meaning;
        return meaning === "oneWay";
      });
    const sensor2 = isWall
      ? void 0
      : clues.find((_ref43) => {
          let meaning = _ref43.meaning;
          return meaning === "sensor";
        });
    return { piece, clues, decider, isSolid, sensor: sensor2 };
  }
  function solidRule(verdicts, base) {
    const reasons = verdicts.filter((_ref44) => {
      let isSolid = _ref44.isSolid;
      return isSolid;
    });
    const others = verdicts.filter((_ref45) => {
      let isSolid = _ref45.isSolid;
      return !isSolid;
    });
    return coveringRule(
      base,
      reasons,
      (_ref46) => {
        let decider = _ref46.decider;
        return decider;
      },
      others,
    );
  }
  function sensorRule(verdicts) {
    const sensors = verdicts.filter((_ref47) => {
      let sensor2 = _ref47.sensor;
      return sensor2;
    });
    const others = verdicts.filter((_ref48) => {
      let sensor2 = _ref48.sensor;
      return !sensor2;
    });
    return sensors.length > 0
      ? coveringRule(
          void 0,
          sensors,
          (_ref49) => {
            let sensor2 = _ref49.sensor;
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
          .filter((_ref50) => {
            let piece = _ref50.piece;
            return hasTerm(term, piece);
          })
          .map((_ref51) => {
            let decider = _ref51.decider;
            return decider;
          }),
      ).map((each) => __spreadProps(__spreadValues({}, each), { not: true }));
      return term.kind === "all" && exceptions.length > 0 ? exceptions : [term, ...exceptions];
    };
    const rule2 = ruleOf(base ? [clauseFor(base)] : []);
    distinctTerms(wanted.map(reasonOf)).forEach((term) => {
      const isNeeded = wanted.some((_ref52) => {
        let piece = _ref52.piece;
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
      .filter((_ref53) => {
        let isEmpty = _ref53.isEmpty;
        return !isEmpty;
      })
      .map(verdictOn);
    const solid = verdicts
      .filter((_ref54) => {
        let isSolid = _ref54.isSolid;
        return isSolid;
      })
      .map((_ref55) => {
        let decider = _ref55.decider;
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
    pieces.forEach((_ref56) => {
      let classNames = _ref56.classNames,
        properties = _ref56.properties;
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
    return region.reduce((sum, _ref57) => {
      let top = _ref57.top,
        bottom = _ref57.bottom,
        edges = _ref57.edges;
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
  function transform(m, _ref58) {
    let x = _ref58.x,
      y = _ref58.y;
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
  function ringOfFrame(_ref59) {
    let shape = _ref59.shape,
      width = _ref59.width,
      height = _ref59.height;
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
    const _ref60 = quarters % 2 === 0 ? sides : sides.reverse(),
      width = _ref60[0],
      height = _ref60[1];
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
      points.map((_ref61) => {
        let x = _ref61.x,
          y = _ref61.y;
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
      pieces.map((_ref62) => {
        let cells = _ref62.cells;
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
      flatMap(layers, (_ref63) => {
        let patches = _ref63.patches;
        return patches.map((_ref64) => {
          let cells = _ref64.cells;
          return cells;
        });
      }),
    );
  }
  function extentOf(_ref65) {
    let size = _ref65.size,
      layers = _ref65.layers;
    if (size) return { left: 0, top: 0, right: size.width, bottom: size.height };
    return boundsOf(stack(paintOf(layers)));
  }
  function hemsIn(marked, plain2, level) {
    const walls2 = cellsOf(marked);
    const floor = subtract(cellsOf(plain2), walls2);
    const grown = stack(floor).map((_ref66) => {
      let left = _ref66.left,
        top = _ref66.top,
        right = _ref66.right,
        bottom = _ref66.bottom;
      return { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    });
    const around = regionOf(grown);
    const againstWalls = areaOf(around) - areaOf(subtract(around, walls2));
    const unpainted = subtract(around, paintOf(level.layers));
    const outside = subtract(unpainted, regionOf([extentOf(level)]));
    const isOneRow = extentOf(level).bottom - extentOf(level).top < 2;
    return !isOneRow && areaOf(unpainted) - areaOf(outside) <= againstWalls / 2;
  }
  function buildOf(_ref67) {
    let shapes = _ref67.shapes,
      tile = _ref67.tile;
    var _a2, _b;
    const _ref68 = (_b = (_a2 = tile.collision) == null ? void 0 : _a2.image) != null ? _b : {},
      _ref68$width = _ref68.width,
      width = _ref68$width === void 0 ? 0 : _ref68$width,
      _ref68$height = _ref68.height,
      height = _ref68$height === void 0 ? 0 : _ref68$height;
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
  var SHAPES = { kind: "shapes" };
  function guessRule(verdicts, level) {
    const reading = readUnmarked(
      verdicts.filter((_ref69) => {
        let piece = _ref69.piece;
        return !isDrawn(piece);
      }),
      level,
    );
    return __spreadProps(__spreadValues({}, reading), { rule: solidRule(verdicts, reading.base) });
  }
  function readUnmarked(verdicts, level) {
    const piecesWith = (test) =>
      verdicts.filter(test).map((_ref70) => {
        let piece = _ref70.piece;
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
      return piecesWith((_ref71) => {
        let clues = _ref71.clues;
        return clues.some((_ref72) => {
          let meaning = _ref72.meaning,
            rank2 = _ref72.rank;
          return meaning === "solid" && ranks.includes(rank2);
        });
      });
    };
    const unmarked = piecesWith((_ref73) => {
      let decider = _ref73.decider;
      return !decider;
    });
    const shaped = unmarked.filter((_ref74) => {
      let shapes = _ref74.shapes;
      return shapes.length > 0;
    });
    const plain2 = unmarked.filter((_ref75) => {
      let shapes = _ref75.shapes;
      return shapes.length === 0;
    });
    const tilesIn = (pieces) => counted(countOf(pieces), "tile");
    if (solidBy("solid flag", "layer").length > 0) {
      const isSplit =
        verdicts.some((_ref76) => {
          let decider = _ref76.decider;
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
      verdicts.some((_ref77) => {
        let decider = _ref77.decider;
        return decider == null ? void 0 : decider.isPermission;
      })
    )
      return { base: ALL };
    if (
      level.layers.every((_ref78) => {
        let name = _ref78.name;
        return isCollisionName(name);
      })
    )
      return { base: ALL };
    const walls2 = solidBy("likely kind", "faint");
    if (plain2.length === 0) return { base: walls2.length > 0 ? withShapes : ALL };
    if (walls2.length + shaped.length === 0) return { base: ALL };
    const marked = piecesWith((_ref79) => {
      let piece = _ref79.piece,
        isSolid = _ref79.isSolid;
      return isSolid || shaped.includes(piece);
    });
    const share = countOf(marked) / (countOf(marked) + countOf(plain2));
    const onlyMarked = { base: withShapes };
    const isPainted = plain2.some((_ref80) => {
      let object = _ref80.object;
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
  function xAt(_ref81, y) {
    let from = _ref81.from,
      to = _ref81.to;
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

  // src/core/shapes/blocks.ts
  var SLOPES = ["keep", "steps", "box"];
  var STEPS_PER_CELL = 4;
  function blocksOf(_ref82, slopes2, cell) {
    let loops = _ref82.loops,
      figures = _ref82.figures;
    const slabs = loops.length > 0 ? slabsOfUnion(loops) : flatMap(figures, slabsOfFigure);
    const rise = Math.ceil(cell.height / STEPS_PER_CELL);
    const steps = [];
    slabs.forEach((slab) => addSteps(steps, slab, rise));
    if (steps.length === 0) return [];
    const bounds = boundsOf(steps);
    if (slopes2 === "box") return [bounds];
    return steps.map((_ref83) => {
      let left = _ref83.left,
        top = _ref83.top,
        right = _ref83.right,
        bottom = _ref83.bottom;
      return {
        left,
        top: Math.max(bounds.top, Math.floor(top / rise) * rise),
        right,
        bottom: Math.min(bounds.bottom, Math.ceil(bottom / rise) * rise),
      };
    });
  }
  function withSteps(_ref84, cell) {
    let region = _ref84.region,
      freeforms = _ref84.freeforms;
    let count = 0;
    const boxes = flatMap(freeforms, (_ref85) => {
      let freeform = _ref85.freeform,
        x = _ref85.x,
        y = _ref85.y;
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
      const _ref86 = points[i].y < end.y ? [points[i], end] : [end, points[i]],
        a = _ref86[0],
        b = _ref86[1];
      return { top: a.y, bottom: b.y, upper: [a.x, a.x], lower: [b.x, b.x] };
    });
  }
  function addSteps(steps, _ref87, rise) {
    let top = _ref87.top,
      bottom = _ref87.bottom,
      upper = _ref87.upper,
      lower = _ref87.lower;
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

  // src/core/shapes/corners.ts
  var FLAT = 1e-4;
  var NEARLY_FLAT = 3e-3;
  function cornersOf(ring) {
    return fromTopLeft(dropStraight(dropStraight(ring, FLAT).map(tidyPoint), FLAT));
  }
  function fromTopLeft(corners) {
    let first = 0;
    corners.forEach((_ref88, i) => {
      let x = _ref88.x,
        y = _ref88.y;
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

  // src/core/shapes/outline.ts
  function outline(region, rings) {
    if (rings === void 0) {
      rings = [];
    }
    if (rings.length > 0) return traceLoops(slabsOfUnion(stack(region).map(ringOf).concat(rings)));
    return traceLoops(
      region.map((_ref89) => {
        let top = _ref89.top,
          bottom = _ref89.bottom,
          edges = _ref89.edges;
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
  function isSturdy(ring, _ref90) {
    let edge = _ref90.edge,
      width = _ref90.width;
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
  function canBeChain(loop, _ref91) {
    let edge = _ref91.edge;
    if (loop.length !== 3) return loop.length > 3;
    return squaredDistance(...farthestPair(loop)) >= 4 * edge * edge;
  }
  function stripAround(points, _ref92) {
    let width = _ref92.width;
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
    const corners = points.map((_ref93) => {
      let x = _ref93.x,
        y = _ref93.y;
      const corner = { x, y, rank: 0, face: UNLINKED };
      corner.face = edgeFrom(corner, true);
      return corner;
    });
    corners.forEach((_ref94, i) => {
      let face = _ref94.face;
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
  function closes(_ref95, target) {
    let first = _ref95.first,
      last = _ref95.last;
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
  function leadsTo(_ref96, target) {
    let from = _ref96.from,
      next = _ref96.next,
      previous = _ref96.previous;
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
    facingPairs(all, byRank, clearance).forEach((_ref97) => {
      let a = _ref97.a,
        b = _ref97.b;
      return pair(a, b);
    });
    all.forEach((concave) => {
      var _a2;
      return (_a2 = concave.pairing) != null ? _a2 : takePartner(concave);
    });
    all.forEach((_ref98) => {
      let corner = _ref98.corner,
        pairing = _ref98.pairing;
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
      var _a2;
      const mate = (_a2 = partner.pairing) == null ? void 0 : _a2.mate;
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
      corners.every((_ref99) => {
        let face = _ref99.face;
        return isTriangle(face);
      }) &&
      diagonals.every(partsTriangles);
    return isSound2 ? { corners, diagonals } : void 0;
  }
  function isTriangle(_ref100) {
    let previous = _ref100.previous,
      from = _ref100.from,
      next = _ref100.next;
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
    const exits = touching2.map((_ref101) => {
      let face = _ref101.face;
      return face;
    });
    exits
      .map((_ref102) => {
        let previous = _ref102.previous;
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
      ring.map((_ref103) => {
        let x = _ref103.x,
          y = _ref103.y;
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
    corners.forEach((_ref104) => {
      let face = _ref104.face;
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
  function leavesTopLeft(_ref105) {
    let previous = _ref105.previous,
      from = _ref105.from,
      next = _ref105.next;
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
    slabs.forEach((_ref106) => {
      let top = _ref106.top,
        bottom = _ref106.bottom,
        upper = _ref106.upper,
        lower = _ref106.lower;
      const row = [];
      for (let i = 0; i < upper.length; i += 2) {
        const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
        const grow = (ring) =>
          [{ x: lower[i], y: bottom }].concat(ring, { x: lower[i + 1], y: bottom });
        let piece = above.find((_ref107) => {
          let ring = _ref107.ring;
          return restsOn(ring, lid) && isConvex(grow(ring));
        });
        if (!piece) pieces.push((piece = { ring: lid }));
        piece.ring = grow(piece.ring);
        row.push(piece);
      }
      above = row;
    });
    return flatMap(pieces, (_ref108) => {
      let ring = _ref108.ring;
      return fan(cornersOf(ring));
    });
  }
  function restsOn(ring, _ref109) {
    let left = _ref109[0],
      right = _ref109[1];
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
      loop.map((_ref110) => {
        let x = _ref110.x,
          y = _ref110.y;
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
      .map((_ref111) => {
        let a = _ref111.a,
          b = _ref111.b;
        return [a, b];
      });
    const hasShrunk = cancelled.length > 0 || nodes.some((node) => !samePoint(node, node.anchor));
    const hasChanged = hasShrunk || parts > count || nodes.some((node) => node.anchor !== node);
    nodes.forEach(
      (node) =>
        (node.exits = node.links.map((_ref112) => {
          let to = _ref112.to;
          return to;
        })),
    );
    return { loops: walkLoops(nodes), hairs, hasShrunk, hasChanged };
  }
  function anchorAll(nodes, near, tolerance) {
    const gather = (node) => {
      if (node.anchor) return;
      near(node, node, tolerance).forEach((other) => {
        var _a2;
        if (squaredDistance(node, other) < tolerance * tolerance)
          (_a2 = other.anchor) != null ? _a2 : (other.anchor = node);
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
      const _ref113 = from.order < to.order ? [from, to] : [to, from],
        a = _ref113[0],
        b = _ref113[1];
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
  function isHair(_ref114, tolerance) {
    let a = _ref114.a,
      b = _ref114.b,
      thickness = _ref114.thickness;
    const isLoose = a.links.length + b.links.length === 0;
    return (
      thickness > 1e-3 && (isLoose || squaredDistance(a, b) >= (SHORTEST_SPIKE * tolerance) ** 2)
    );
  }
  function depthOf(_ref115, a, b) {
    let _ref115$original = _ref115.original,
      start = _ref115$original[0],
      end = _ref115$original[1];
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

  // src/core/shapes/placement.ts
  function placement(shape, collision, flips, grid) {
    return chain(
      shapeToImage(shape, collision),
      imageToAnchor(collision, flips, grid),
      anchorToCell(grid),
    );
  }
  function shapeToImage(shape, _ref116) {
    let image = _ref116.image,
      isometricGrid = _ref116.isometricGrid;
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
  function imageToAnchor(_ref117, flips, grid) {
    let image = _ref117.image,
      drawingOffset = _ref117.drawingOffset,
      fit = _ref117.fit;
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
        figures: [pathFigure("polyline", withoutRepeats(snapped))],
      });
      return;
    }
    const isRound = shape.shape === "ellipse" || shape.shape === "capsule";
    const ring = isRound || !hasArea(snapped) ? exact : snapped;
    if (isRectilinear(ring)) {
      const bands = slabsInside(ring).map((_ref118) => {
        let top = _ref118.top,
          bottom = _ref118.bottom,
          upper = _ref118.upper;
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
  function withoutRepeats(points) {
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
      const ofCells = flatMap(layer.patches, (_ref119) => {
        let cells = _ref119.cells,
          tile = _ref119.tile,
          flips = _ref119.flips;
        const where = { layer, offset, cells, count: areaOf(cells), flips };
        return traitsOf(tile, layer.tags).map((traits) =>
          __spreadValues(__spreadValues({}, traits), where),
        );
      });
      const usable = layer.objects.filter((_ref120) => {
        let figure = _ref120.figure;
        return canCollide(figure);
      });
      const ofObjects = flatMap(usable, (object) => {
        var _a2;
        const _ref121 = (_a2 = object.placed) != null ? _a2 : {},
          _ref121$tile = _ref121.tile,
          tile = _ref121$tile === void 0 ? PLAIN_TILE : _ref121$tile,
          _ref121$flips = _ref121.flips,
          flips = _ref121$flips === void 0 ? 0 : _ref121$flips;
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
          .map((_ref122) => {
            let className = _ref122.className;
            return className;
          })
          .filter((name) => name !== ""),
        properties: flatMap(owners, (_ref123) => {
          let properties = _ref123.properties;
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
    const layers = level.layers.filter((_ref124) => {
      let kind = _ref124.kind;
      return kind === "tiles";
    });
    if (layers.length === 0) return [];
    const layer = layers[0];
    if (
      layers.some((_ref125) => {
        let offset2 = _ref125.offset;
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
  function offsetOf(_ref126, _ref127) {
    let offset = _ref126.offset;
    let grid = _ref127.grid;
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
    var _a2, _b;
    const _plan$choice = plan.choice,
      guess = _plan$choice.guess,
      verdicts = _plan$choice.verdicts,
      solid = _plan$choice.solid;
    if (!guess || plan.settings.sensor || solid.length === 0) return void 0;
    const isDedicated = plan.level.layers.every((_ref128) => {
      let name = _ref128.name;
      return isCollisionName(name);
    });
    const filled = verdicts
      .filter((_ref129) => {
        let piece = _ref129.piece,
          decider = _ref129.decider;
        return (
          (decider == null ? void 0 : decider.meaning) !== "oneWay" && matches(guess.rule, piece)
        );
      })
      .map((_ref130) => {
        let piece = _ref130.piece;
        return piece;
      })
      .filter((_ref131) => {
        let shapes = _ref131.shapes;
        return shapes.length === 0 || !plan.settings.tileShapes;
      });
    const sensors = verdicts
      .filter((_ref132) => {
        let sensor2 = _ref132.sensor;
        return sensor2;
      })
      .map((_ref133) => {
        let piece = _ref133.piece;
        return piece;
      });
    const isByDefault = ((_a2 = guess.base) == null ? void 0 : _a2.kind) === "all";
    const share = coverage(cellsOf(isByDefault ? filled.concat(sensors) : solid), plan.level);
    if (share >= (isByDefault && !isDedicated ? NEARLY_ALL : 1)) {
      const isWhole2 = share === 1 && sensors.length === 0;
      return `${isWhole2 ? "The" : "Nearly the"} whole map came out solid.`;
    }
    const unclear = verdicts.filter((_ref134) => {
      let decider = _ref134.decider;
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
  function idleLayers(_ref135) {
    let choice2 = _ref135.choice,
      level = _ref135.level,
      settings = _ref135.settings,
      tally = _ref135.tally;
    const withSensors = choice2.verdicts
      .filter((_ref136) => {
        let sensor2 = _ref136.sensor;
        return sensor2;
      })
      .map((_ref137) => {
        let piece = _ref137.piece;
        return piece.layer;
      });
    const names = tally.idle
      .filter((layer) => layer.patches.length + layer.objects.length > 0)
      .filter((layer) => !withSensors.includes(layer) && !isBackdrop(layer, level))
      .map((_ref138) => {
        let name = _ref138.name;
        return quoted(name);
      });
    if (names.length === 0) return [];
    return [
      `Nothing on ${listed(names)} is solid under the rule "${settings.solid}". If it should be, give that layer the property "solid" and set solid to auto.`,
    ];
  }
  function bridges(_ref139) {
    let _ref139$choice = _ref139.choice,
      verdicts = _ref139$choice.verdicts,
      rule2 = _ref139$choice.rule,
      level = _ref139.level,
      settings = _ref139.settings;
    const isOver = (_ref140) => {
      let piece = _ref140.piece;
      return piece.layer !== level.layers[0] && !matches(rule2, piece);
    };
    const _ref141 = settings.bridges === "" ? termsMeaning("bridge", verdicts.filter(isOver)) : [],
      term = _ref141[0];
    return term ? [`To let bridges clear what is solid beneath them, set bridges to ${term}.`] : [];
  }
  function solidAs(word, _ref142) {
    let _ref142$choice = _ref142.choice,
      verdicts = _ref142$choice.verdicts,
      rule2 = _ref142$choice.rule;
    return verdicts
      .filter((_ref143) => {
        let piece = _ref143.piece,
          decider = _ref143.decider;
        return (decider == null ? void 0 : decider.word) === word && matches(rule2, piece);
      })
      .map((_ref144) => {
        let piece = _ref144.piece;
        return piece;
      });
  }
  function slopes(plan) {
    const pieces = solidAs("slope", plan).filter((_ref145) => {
      let shapes = _ref145.shapes;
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
  function misnamedWalls(_ref146) {
    let _ref146$choice = _ref146.choice,
      verdicts = _ref146$choice.verdicts,
      rule2 = _ref146$choice.rule,
      layers = _ref146.level.layers;
    return flatMap(layers.length > 1 ? layers : [], (layer) => {
      const sense = senseOf(layer.name, "kind");
      const isUnmarkedWall = (_ref147) => {
        let piece = _ref147.piece,
          decider = _ref147.decider;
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
  function materialOf(traits, _ref148) {
    let groupBy2 = _ref148.groupBy,
      objectClass = _ref148.objectClass,
      sensor2 = _ref148.sensor;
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
  function classOf(_ref149) {
    let classNames = _ref149.classNames,
      layerTags = _ref149.layerTags;
    var _a2, _b, _c;
    return (_c =
      (_b = classNames[0]) != null
        ? _b
        : (_a2 = layerTags.find((_ref150) => {
              let className = _ref150.className;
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
    const clue = cluesOf(traits).find((_ref151) => {
      let meaning = _ref151.meaning;
      return meaning === "oneWay";
    });
    if (!clue) return [];
    if (clue.rank !== "layer") return [ONE_WAY];
    return optsOutOfOneWay(traits)
      ? []
      : [(_a2 = oneWayFlag(layerProperties(traits))) != null ? _a2 : ONE_WAY];
  }
  function optsOutOfOneWay(_ref152) {
    let properties = _ref152.properties;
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
    const kinds = flatMap(cluesOf(traits), (_ref153) => {
      let kind2 = _ref153.kind;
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
  function carries(_ref154, name) {
    let properties = _ref154.properties;
    return ["class", "tile"].includes(plain(name)) || findGrouped(properties, name) !== void 0;
  }
  function materialKey(_ref155) {
    let className = _ref155.className,
      properties = _ref155.properties;
    const oneWay = oneWayFlag(properties);
    const values = properties.map((each) =>
      each === oneWay ? true : [plain(each.name), comparable(each.text)],
    );
    return JSON.stringify([plain(className), values]);
  }

  // src/core/merge/lines.ts
  var STRAIGHT = 1e-3;
  function joinLines(lines, shortest) {
    const runs = withoutRepeats2(lines).map((points) => ({ points, isUsed: false }));
    const ends = flatMap(runs, (run) =>
      [run.points[0], lastOf(run.points)].map((at) => ({ run, at })),
    );
    const endsAt = groupBy(ends, (_ref156) => {
      let at = _ref156.at;
      return keyOf(at);
    });
    const extend = (line) => {
      var _a2, _b;
      for (;;) {
        const meeting = (_a2 = endsAt[keyOf(lastOf(line))]) != null ? _a2 : [];
        const next =
          meeting.length === 2 &&
          ((_b = meeting.find((_ref157) => {
            let run = _ref157.run;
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
  function withoutRepeats2(lines) {
    const firstLine = dictionary();
    const runs = [];
    lines.forEach((line, index) => {
      let run;
      line.slice(1).forEach((end, i) => {
        var _a2;
        const key = [keyOf(line[i]), keyOf(end)].sort().join(" ");
        if (((_a2 = firstLine[key]) != null ? _a2 : (firstLine[key] = index)) !== index)
          run = void 0;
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
  function keyOf(_ref158) {
    let x = _ref158.x,
      y = _ref158.y;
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
  function keepChordsOnly(_ref159, rayIsChord) {
    let first = _ref159.first,
      neighbours = _ref159.neighbours;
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
    return (_ref160, _ref161) => {
      let region = _ref160.region,
        freeforms = _ref160.freeforms;
      let smooth = _ref161.smooth,
        tolerance = _ref161.tolerance;
      return mergeRectangles(region, method, smooth)
        .map(rectangleFigure)
        .concat(onTheirOwn(freeforms, tolerance));
    };
  }
  function fromLoops(figuresOf) {
    return (_ref162, _ref163) => {
      let region = _ref162.region,
        freeforms = _ref162.freeforms;
      let tolerance = _ref163.tolerance;
      const rings = flatMap(freeforms, (_ref164) => {
        let freeform = _ref164.freeform,
          x = _ref164.x,
          y = _ref164.y;
        return freeform.loops.map((loop) => movePoints(loop, x, y));
      });
      const others = freeforms.filter((_ref165) => {
        let freeform = _ref165.freeform;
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
  function onTheirOwn(freeforms, _ref166) {
    let edge = _ref166.edge;
    const figures = [];
    const lines = [];
    const byPlace = dictionary();
    freeforms.forEach((_ref167) => {
      let freeform = _ref167.freeform,
        x = _ref167.x,
        y = _ref167.y;
      return freeform.figures.forEach((each) => {
        var _a2, _b;
        const figure = moveFigure(each, x, y);
        const here =
          (_b = byPlace[(_a2 = `${figure.x},${figure.y}`)]) != null ? _b : (byPlace[_a2] = []);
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

  // src/core/rules/engines.ts
  var ENGINE_NAMES = ["generic", "excalibur", "godot", "gamemaker"];
  var GODOT_AREA = property("godot_node_type", "area");
  function has(owners, name, value) {
    return owners.some((_ref168) => {
      let properties = _ref168.properties;
      return properties.some((p) => p.name === name && p.value === value);
    });
  }
  var ENGINES = {
    // The importers for Unity and Godot make a wall of any object that does not say otherwise.
    generic: {
      sensor: [property("unity:IsTrigger", true), GODOT_AREA],
      doubles: {
        catches: (_ref169) => {
          let tile = _ref169.tile,
            shapes = _ref169.shapes,
            layerTags = _ref169.layerTags,
            object = _ref169.object;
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
        catches: (_ref170) => {
          let layerTags = _ref170.layerTags,
            object = _ref170.object;
          return !object && has([layerTags[0]], "solid", true);
        },
        advice:
          'Excalibur also makes colliders of its own on a tile layer that is "solid". Rename that property to "collides".',
      },
      traps: [
        {
          catches: (_ref171) => {
            let shape = _ref171.shape;
            return shape === "polyline";
          },
          advice:
            "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
        },
        {
          catches: (_ref172) => {
            let shape = _ref172.shape,
              width = _ref172.width,
              height = _ref172.height;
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
        catches: (_ref173) => {
          let shapes = _ref173.shapes,
            layerTags = _ref173.layerTags,
            object = _ref173.object;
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
          catches: (_ref174) => {
            let shape = _ref174.shape;
            return shape !== "rectangle";
          },
          advice:
            "GameMaker rooms keep only rectangles. Use merge = fewest, and set slopes to steps or box.",
        },
        {
          catches: (_, _ref175) => {
            let className = _ref175.className;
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
  function reshaped(name, _ref176, figure, cell) {
    let material = _ref176.material;
    const properties = material.properties.filter((_ref177) => {
      let isFloat = _ref177.isFloat;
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
  function withProperties(_ref178, added) {
    let className = _ref178.className,
      properties = _ref178.properties;
    const missing = added.filter((_ref179) => {
      let name = _ref179.name;
      return !properties.some((own) => own.name === name);
    });
    return { className, properties: properties.concat(missing) };
  }
  function without(_ref180, others) {
    let className = _ref180.className,
      properties = _ref180.properties;
    const kept = properties.filter((_ref181) => {
      let name = _ref181.name;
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
    return flatMap((_a2 = ENGINES[name].traps) != null ? _a2 : [], (_ref182) => {
      let catches = _ref182.catches,
        advice = _ref182.advice;
      const count = colliders.filter((_ref183) => {
        let figure = _ref183.figure,
          material = _ref183.material;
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
  function rulesOf(_ref184) {
    let solid = _ref184.solid,
      bridges2 = _ref184.bridges;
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
      .map((_ref185) => {
        let classNames = _ref185.classNames,
          properties = _ref185.properties,
          shapes = _ref185.shapes;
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
      terms.some((_ref186) => {
        let kind = _ref186.kind;
        return kind === "layer";
      }) ||
      matches(solid, traits);
    const keyOf2 = (traits) => [
      terms.map((term) => hasTerm(term, traits)),
      terms.map((term) => {
        var _a2;
        return (
          "name" in term &&
          ((_a2 = findProperty(traits.properties, term.name)) == null ? void 0 : _a2.isInherited)
        );
      }),
      isAuto || withClues
        ? cluesOf(traits).map((_ref187) => {
            let term = _ref187.term;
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
  function collisionKey(_ref188) {
    let collision = _ref188.collision;
    const withoutValues = (name, value) => (name === "value" ? void 0 : value);
    return collision ? JSON.stringify(collision, withoutValues) : "";
  }
  function needsTilesets(_ref189) {
    let solid = _ref189.solid,
      bridges2 = _ref189.bridges,
      groupBy2 = _ref189.groupBy,
      tileShapes = _ref189.tileShapes;
    if (bridges2 !== "") return true;
    return solid !== "empty" && (solid !== "all" || tileShapes || groupBy2.length > 0);
  }

  // src/core/plan/review.ts
  function offerFor(_ref190) {
    let choice2 = _ref190.choice,
      level = _ref190.level,
      settings = _ref190.settings;
    const verdicts = choice2.verdicts,
      stored = choice2.rule;
    if (choice2.guess || settings.solid === "empty") return void 0;
    const rule2 = settings.sensor ? sensorRule(verdicts) : guessRule(verdicts, level).rule;
    if (
      !rule2 ||
      verdicts.every((_ref191) => {
        let piece = _ref191.piece;
        return matches(rule2, piece) === matches(stored, piece);
      })
    ) {
      return void 0;
    }
    const known2 = namesIn(stored);
    return { rule: rule2, news: namesIn(rule2).filter((name) => !known2.includes(name)) };
  }
  function sensorOfferFor(_ref192) {
    let choice2 = _ref192.choice,
      settings = _ref192.settings;
    const verdicts = choice2.verdicts,
      stored = choice2.rule;
    const rule2 = settings.sensor ? void 0 : sensorRule(verdicts);
    const isClash = verdicts.some((_ref193) => {
      let piece = _ref193.piece,
        sensor2 = _ref193.sensor,
        isSolid = _ref193.isSolid;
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
      const _ref194 = [cell.width, cell.height],
        across = _ref194[0],
        down = _ref194[1];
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
  function numbersOf(_ref195) {
    let x = _ref195.x,
      y = _ref195.y,
      width = _ref195.width,
      height = _ref195.height,
      points = _ref195.points;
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
    const _ref196 = (_a2 = /^(~?)([a-z]?)([^@]*)@?(.*)$/.exec(key)) != null ? _a2 : [],
      marker = _ref196[1],
      letter = _ref196[2],
      list = _ref196[3],
      degrees = _ref196[4];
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
  function slotOf(_ref197) {
    let x = _ref197.x,
      y = _ref197.y;
    return (saved(x) + saved(y) * 65599) & 1073741823;
  }
  function saved(value) {
    const isKept = (value | 0) === value && value < FAR && value > -FAR;
    return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
  }

  // src/core/ownership/looks.ts
  function lookOf(_ref198) {
    let className = _ref198.className,
      properties = _ref198.properties;
    if (className === "" && properties.length === 0) return "";
    const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
    return JSON.stringify([className, ...sorted.map((each) => [each.name, portableText(each)])]);
  }
  function portableText(_ref199) {
    let text = _ref199.text;
    return text.replace(/file:\/\/[^"]*\//g, "");
  }
  function materialOfLook(look) {
    const _ref200 = look === "" ? [""] : JSON.parse(look),
      className = _ref200[0],
      values = _arrayLikeToArray(_ref200).slice(1);
    return {
      className,
      properties: values.map((_ref201) => {
        let name = _ref201[0],
          text = _ref201[1];
        return property(name, text);
      }),
    };
  }
  function usersPart(current, written) {
    const _materialOfLook = materialOfLook(written),
      className = _materialOfLook.className,
      properties = _materialOfLook.properties;
    const isOurs = (each) =>
      properties.some((_ref202) => {
        let name = _ref202.name,
          text = _ref202.text;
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
    const ours = wanted.properties.filter((_ref203) => {
      let name = _ref203.name;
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
    return a.properties.every((_ref204) => {
      let name = _ref204.name,
        text = _ref204.text,
        value = _ref204.value;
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
      entries = _parseWords.entries,
      holes = _parseWords.holes;
    const lostEntries = Math.max(
      0,
      ((_a2 = origin == null ? void 0 : origin.count) != null ? _a2 : 0) -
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
    var _a2, _b, _c;
    const origin = parseJson(textOf(layer, ORIGIN));
    const isWhole2 =
      (origin == null ? void 0 : origin.size) &&
      (!origin.cell || (origin.cell.width > 0 && origin.cell.height > 0)) &&
      Array.isArray(origin.sources) &&
      origin.sources.every(Array.isArray) &&
      [(_a2 = origin.cuts) != null ? _a2 : [], (_b = origin.noted) != null ? _b : []].every(
        Array.isArray,
      ) &&
      ((_c = origin.cuts) != null ? _c : []).every(Array.isArray);
    return isWhole2 ? origin : void 0;
  }
  function entriesFor(colliders, ids, cell) {
    return colliders.map((_ref205, i) => {
      let figure = _ref205.figure,
        material = _ref205.material;
      return { id: ids[i], status: "ours", key: figureKey(figure, cell), look: lookOf(material) };
    });
  }
  function ledgerProperties(_ref206) {
    let entries = _ref206.entries,
      holes = _ref206.holes,
      origin = _ref206.origin;
    var _a2;
    const looks = [];
    const indexOfLook = dictionary();
    const words = [];
    let line = -1;
    inIdOrder(entries).forEach((_ref207) => {
      let id = _ref207.id,
        status = _ref207.status,
        key = _ref207.key,
        look = _ref207.look;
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
        .map((_ref208) => {
          let id = _ref208[0];
          return id;
        })
        .join(","),
      [CUT]:
        (_a2 = origin.cuts) == null
          ? void 0
          : _a2
              .map((_ref209) => {
                let id = _ref209[0];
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
      layers.map((_ref210) => {
        let id = _ref210[0];
        return id;
      });
    const facts = (_ref211, holes) => {
      let layer = _ref211.layer,
        size = _ref211.size,
        sources = _ref211.sources,
        _ref211$cuts = _ref211.cuts,
        cuts = _ref211$cuts === void 0 ? [] : _ref211$cuts,
        noted = _ref211.noted;
      return [layer, size.width, size.height, ids(sources), ids(cuts), noted, holes].join(" ");
    };
    if (!stored.origin || stored.entries.length !== next.entries.length) return false;
    if (facts(stored.origin, stored.holes) !== facts(next.origin, next.holes)) return false;
    return inIdOrder(next.entries).every((_ref212, i) => {
      let id = _ref212.id,
        status = _ref212.status,
        key = _ref212.key,
        look = _ref212.look;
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
    properties.forEach((_ref213) => {
      let name = _ref213.name,
        text = _ref213.text;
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
      properties.forEach((_ref214) => {
        let name = _ref214.name;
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
        guessed.map((_ref215) => {
          let was = _ref215.was;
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
      ? map.layers.find((_ref216) => {
          let id = _ref216.id;
          return id === origin.layer;
        })
      : layer;
    const isSame2 = namesake && ownText(namesake, SOURCE) === ownText(layer, SOURCE);
    const original = isSame2 ? namesake : void 0;
    const candidates = map.layers.filter(canBeSource);
    const result = { sources: [], lost: [], guessed: [] };
    ids.split(",").forEach((text) => {
      var _a2, _b, _c;
      const byId = candidates.find((_ref217) => {
        let id = _ref217.id;
        return id === Number(text);
      });
      const name =
        (_a2 = names.find((_ref218) => {
          let id = _ref218[0];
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
      withContents(map, [group]).filter((_ref219) => {
        let kind = _ref219.kind;
        return kind === source.kind;
      });
    const contents = contentsOf(copiedGroup);
    const atSamePlace = contents[contentsOf(groups[level]).indexOf(source)];
    const namesakes = contents.filter((_ref220) => {
      let name = _ref220.name;
      return name === source.name;
    });
    const found = (_a2 = nearest(copy, atSamePlace, namesakes)) != null ? _a2 : atSamePlace;
    return found && found.id > original.id ? found : void 0;
  }
  function copiedAlong(map, source, original, copy) {
    var _a2;
    const siblings = map.layers.filter((_ref221) => {
      let parent = _ref221.parent;
      return parent === copy.parent;
    });
    const batch = siblings.filter((_ref222, index) => {
      let id = _ref222.id;
      return id > original.id && id + index === copy.id + siblings.indexOf(copy);
    });
    const stem = source.name.replace(/\s*\d+$/, "");
    const twins = batch.filter(
      (layer) => layer !== source && layer.kind === source.kind && layer.name.includes(stem),
    );
    return (_a2 = twins.find((_ref223) => {
      let name = _ref223.name;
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
  function layersOf(_ref224) {
    let map = _ref224.map,
      sources = _ref224.sources,
      cuts = _ref224.cuts;
    const holes = withContents(map, cuts);
    return expand(map, sources).filter((layer) => !holes.includes(layer));
  }
  function isSensorLayer(_ref225) {
    let layer = _ref225.layer;
    var _a2;
    const isOn = (each) =>
      settingCalled(each.name) === "sensor" && isTrue(each) && plain(each.text) !== "off";
    return (_a2 = layer == null ? void 0 : layer.properties.some(isOn)) != null ? _a2 : false;
  }
  function hasSensorLayer(target) {
    const own = layersOf(target);
    return allTargets(target.map).some(
      (other) => isSensorLayer(other) && layersOf(other).some((layer) => own.includes(layer)),
    );
  }

  // src/core/sync/inputs.ts
  function readStored(_ref226) {
    let map = _ref226.map,
      layer = _ref226.layer,
      lost = _ref226.lost;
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
  function refreshesOnSave(_ref227) {
    let layer = _ref227.layer;
    var _a2;
    const onSave = settingProperties(layer).filter((_ref228) => {
      let name = _ref228.name;
      return settingCalled(name) === "onSave";
    });
    return (_a2 = readSettings(onSave, "this layer").onSave) != null ? _a2 : DEFAULTS.onSave;
  }
  function settingProperties(layer) {
    var _a2;
    return ((_a2 = layer == null ? void 0 : layer.properties) != null ? _a2 : []).filter(
      (_ref229) => {
        let name = _ref229.name,
          isInherited = _ref229.isInherited;
        return !isInherited && !BOOKKEEPING.includes(name);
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
  function checkTilesets(_ref230, settings, ledger) {
    let layers = _ref230.layers,
      cuts = _ref230.cuts;
    const files = unique(flatMap(layers.concat(cuts), (layer) => layer.missingFiles));
    if (files.length > 0) {
      throw new Refusal(
        `The file ${files.join(" and ")} is missing or damaged, and objects that the colliders depend on need it. Restore it, and if the map is open, reopen it.`,
      );
    }
    const missing = unique(flatMap(layers, (layer) => layer.missingTilesets));
    if (missing.length === 0) return;
    const hadOneWay = ledger.entries.some((_ref231) => {
      let look = _ref231.look;
      return oneWayFlag(materialOfLook(look).properties);
    });
    if (!needsTilesets(settings) && !hadOneWay) return;
    throw new Refusal(
      `The tileset ${missing.join(" and ")} is missing or damaged, and the colliders depend on it. Restore the file, and if the map is open, reopen it.`,
    );
  }

  // src/core/sync/advice.ts
  var MAX_CANDIDATES = 3;
  function adviseOn(target, plan, stored, _ref232, reviews) {
    let origin = _ref232.origin;
    var _a2;
    const settings = plan.settings,
      choice2 = plan.choice;
    const isNew = !target.layer;
    const noted = (_a2 = origin == null ? void 0 : origin.noted) != null ? _a2 : [];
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
  function otherRules(target, _ref233) {
    let choice2 = _ref233.choice,
      settings = _ref233.settings;
    const taken = countOf(choice2.solid);
    const others = candidatesFor(readLevel(target, anyRuleKey))
      .filter((_ref234) => {
        let rule2 = _ref234.rule,
          count = _ref234.count;
        return rule2 !== settings.solid && (count !== taken || rule2 === "empty");
      })
      .slice(0, MAX_CANDIDATES)
      .map((_ref235) => {
        let rule2 = _ref235.rule,
          words = _ref235.words,
          count = _ref235.count;
        return `${rule2} (${words}: ${withCommas(count)})`;
      });
    return others.length > 0
      ? `If that is wrong, set solid to ${listed(others, "or")}.`
      : 'If that is wrong, give the solid tiles the property "collides" and set solid to auto, or use another layer.';
  }
  function likelierSource(target, _ref236) {
    let choice2 = _ref236.choice,
      level = _ref236.level;
    var _a2, _b, _c;
    const map = target.map;
    const isMarked = (_ref237) => {
      let name = _ref237.name,
        properties = _ref237.properties;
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
    const isWalls = (_ref238) => {
      let name = _ref238.name;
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
    const pieces = plan.choice.verdicts.map((_ref239) => {
      let piece = _ref239.piece;
      return piece;
    });
    const describe2 = (_ref240) => {
      let rule2 = _ref240.rule;
      return `${describeRule(rule2)}: ${withCommas(countOf(pieces.filter((piece) => matches(rule2, piece))))}`;
    };
    const isNews = (offer2) => {
      var _a3;
      return (_a3 = offer2 == null ? void 0 : offer2.news.some((name) => !noted.includes(name))) !=
        null
        ? _a3
        : false;
    };
    const _ref241 = [offerFor(plan), sensorOfferFor(plan)],
      offer = _ref241[0],
      sensors = _ref241[1];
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
          (_a2 = offer == null ? void 0 : offer.news) != null ? _a2 : [],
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
        .map((_ref242) => {
          let name = _ref242.name;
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
    target.joined.forEach((_ref243) => {
      let name = _ref243.name;
      return parts.push(`now made from "${name}" too`);
    });
    if (changes.replaced > 0) {
      parts.push(`replaced ${counted(changes.replaced, "collider")} edited by hand`);
    }
    return parts.join("; ");
  }
  function makesNoLayer(_ref244) {
    let target = _ref244.target,
      plan = _ref244.plan;
    return !target.layer && plan.colliders.length === 0;
  }
  function warningsOf(_ref245, remedies) {
    let plan = _ref245.plan,
      changes = _ref245.changes,
      advice = _ref245.advice;
    const texts = plan.warnings.concat(advice);
    return diffWarnings(changes, remedies).concat(texts.map((text) => ({ text })));
  }
  function failureOf(_ref246, cause) {
    let layer = _ref246.layer,
      name = _ref246.name;
    return `${layer ? `"${name}" was left as it is.` : "No colliders were made."} ${cause}`;
  }
  function slowdownOf(updates) {
    const work = updates.reduce((sum, _ref247) => {
      let edit = _ref247.edit;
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
  function isWorthWriting(_ref248) {
    let touches = _ref248.touches;
    return touches === "objects" || touches === "settings";
  }

  // src/core/sync/cuts.ts
  function cutTargetsFor(map, selection) {
    var _a2;
    const all = allTargets(map);
    const selected = all.filter((_ref249) => {
      let layer = _ref249.layer;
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
    const isSelected = (_ref250) => {
      let layer = _ref250.layer;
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
      const _ref251 = (_b = targets[0]) != null ? _b : {},
        sources = _ref251.sources,
        cuts = _ref251.cuts;
      return sources
        ? targets.concat(
            __spreadProps(__spreadValues({}, newTarget(map, sources)), { cuts, isOptional: true }),
          )
        : [];
    }
    const isRepair = selection.some((each) => each === home.layer) && chosen.length > 0;
    const sourcesOf = (_ref252) => {
      let sources = _ref252.sources,
        lost = _ref252.lost;
      return String([
        sources.map((_ref253) => {
          let id = _ref253.id;
          return id;
        }),
        lost,
      ]);
    };
    const twins = allTargets(map).filter(
      (each) => isSensorLayer(each) && !isSensorLayer(home) && sourcesOf(each) === sourcesOf(home),
    );
    const absent = twins.filter((_ref254) => {
      let layer = _ref254.layer;
      return !targets.some((each) => each.layer === layer);
    });
    return targets.concat(joined.length > 0 ? absent : []).map((target) => {
      if (
        target !== home &&
        !twins.some((_ref255) => {
          let layer = _ref255.layer;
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
    const isWhole2 = (group) =>
      selection.includes(group) && expand(map, [group]).every((layer) => layers.includes(layer));
    const outermost = (layer) =>
      (isTileLayer(layer) && withGroups(layer.parent).filter(isWhole2).pop()) || layer;
    return unique(layers.map(outermost));
  }
  function repaired(target, selected) {
    const isSure = (source) =>
      selected.includes(source) ||
      !target.guessed.some((_ref256) => {
        let layer = _ref256.layer;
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

  // src/core/ownership/lines.ts
  var NEAR = 0.05;
  function roomsOf(colliders) {
    return colliders
      .filter((_ref257) => {
        let figure = _ref257.figure;
        return figure.shape === "polyline";
      })
      .map((_ref258) => {
        let figure = _ref258.figure;
        return toPath(figure);
      })
      .filter((_ref259) => {
        let isOpen = _ref259.isOpen,
          isSolid = _ref259.isSolid;
        return !isOpen && !isSolid;
      })
      .map((_ref260) => {
        let points = _ref260.points;
        return points;
      });
  }
  function linesMeet(first, second, rooms) {
    const _ref261 = [toPath(first), toPath(second)],
      a = _ref261[0],
      b = _ref261[1];
    const _ref262 = [edgesOf2(a), edgesOf2(b)],
      edgesA = _ref262[0],
      edgesB = _ref262[1];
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
  function edgesOf2(_ref263) {
    let points = _ref263.points;
    return points.slice(1).map((to, i) => [points[i], to]);
  }
  function distance(_ref264, point) {
    let from = _ref264[0],
      to = _ref264[1];
    return turn(from, to, point) / lengthOf([from, to]);
  }
  function lengthOf(_ref265) {
    let from = _ref265[0],
      to = _ref265[1];
    return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  }
  function crosses(a, b) {
    const straddles = (edge, _ref266) => {
      let from = _ref266[0],
        to = _ref266[1];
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
    const _b$map = b.map((_ref267) => {
        let x = _ref267.x,
          y = _ref267.y;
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
  function justRightOf(_ref268) {
    let from = _ref268[0],
      to = _ref268[1];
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
    const isThick = (_ref269) => {
      let left = _ref269.left,
        top = _ref269.top,
        right = _ref269.right,
        bottom = _ref269.bottom;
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
      (_ref270) => {
        let a = _ref270[0],
          b = _ref270[1];
        const _ref271 = [turn(from, to, a), turn(from, to, b)],
          sideA = _ref271[0],
          sideB = _ref271[1];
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
      ring.every((_ref272) => {
        let x = _ref272.x,
          y = _ref272.y;
        return (x === box.left || x === box.right) && (y === box.top || y === box.bottom);
      });
    return isBox2 ? rectangleFigure(box) : pathFigure("polygon", ring);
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
    const fitsGrowth = (_ref273) => {
      let x = _ref273.x,
        y = _ref273.y;
      return isWithin(x, growth.x) && isWithin(y, growth.y);
    };
    const votes = byFrequency(objectShifts(state), step);
    if (votes.length > 0) {
      const most = votes[0].length;
      const _best = best(
          votes
            .filter((_ref274) => {
              let length = _ref274.length;
              return length === most;
            })
            .map((_ref275) => {
              let shift = _ref275[0];
              return shift;
            }),
        ),
        likeliest = _best[0];
      const isExplained = isResized && (most > 1 || fitsGrowth(likeliest));
      if (isExplained && (misfit(likeliest) === 0 || misfit(NO_SHIFT) > 0)) return [likeliest];
      return best([NO_SHIFT, likeliest]).slice(0, 1);
    }
    const corners = [NO_SHIFT, growth].concat(cornerShifts(planned, state));
    const byTiles = byFrequency(corners, step).map((_ref276) => {
      let shift = _ref276[0];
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
  function hasUnmovedObject(_ref277) {
    let objects = _ref277.objects,
      keys = _ref277.keys,
      ledger = _ref277.ledger;
    const isListed = (i) =>
      ledger.entries.some((_ref278) => {
        let id = _ref278.id,
          key = _ref278.key;
        return id === objects[i].id && key === keys[i];
      });
    return objects.slice(0, SAMPLE).some((_, i) => isListed(i));
  }
  function objectShifts(_ref279) {
    let objects = _ref279.objects,
      ledger = _ref279.ledger,
      cell = _ref279.cell;
    const byId = groupBy(objects, (_ref280) => {
      let id = _ref280.id;
      return id;
    });
    const figureOf2 = (_ref281) => {
      let key = _ref281.key;
      return figureOfKey(key, cell);
    };
    const listed2 = ledger.entries.filter((_ref282) => {
      let id = _ref282.id;
      return byId[id];
    });
    const pairs =
      listed2.length > 0
        ? listed2.slice(0, SAMPLE * SAMPLE).map((entry2) => {
            var _a2;
            return [figureOf2(entry2), (_a2 = byId[entry2.id]) == null ? void 0 : _a2[0].figure];
          })
        : flatMap(ledger.entries.slice(0, SAMPLE).map(figureOf2), (from) =>
            objects.slice(0, SAMPLE).map((_ref283) => {
              let figure = _ref283.figure;
              return [from, figure];
            }),
          );
    return flatMap(pairs, (_ref284) => {
      let from = _ref284[0],
        to = _ref284[1];
      const shift = from && to && shiftBetween(from, to);
      return shift ? [{ x: roundedIfNear(shift.x), y: roundedIfNear(shift.y) }] : [];
    });
  }
  function roundedIfNear(value) {
    return Math.abs(value - Math.round(value)) < ROUNDING ? Math.round(value) : value;
  }
  function cornerShifts(planned, state) {
    const now = planned.slice(0, 2 * SAMPLE).map((_ref285) => {
      let figure = _ref285.figure;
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
    const whole = shifts.filter((_ref286) => {
      let x = _ref286.x,
        y = _ref286.y;
      return x % step.width === 0 && y % step.height === 0;
    });
    const groups = Object.values(
      groupBy(whole, (_ref287) => {
        let x = _ref287.x,
          y = _ref287.y;
        return `${x},${y}`;
      }),
    );
    const length = (_ref288) => {
      let _ref288$ = _ref288[0],
        x = _ref288$.x,
        y = _ref288$.y;
      return Math.abs(x) + Math.abs(y);
    };
    return groups
      .sort(
        (a, b) =>
          b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
      )
      .slice(0, MAX_CANDIDATES2);
  }
  function coveredBefore(_ref289) {
    let ledger = _ref289.ledger,
      cell = _ref289.cell;
    const ours = ledger.entries
      .filter((_ref290) => {
        let status = _ref290.status;
        return status === "ours";
      })
      .map((_ref291) => {
        let key = _ref291.key;
        return key;
      });
    return ledger.holes.concat(ours).map((key) => boundsOfFigure(figureOfKey(key, cell)));
  }
  function misfitMeasure(planned, state) {
    const _state$mapSize = state.mapSize,
      width = _state$mapSize.width,
      height = _state$mapSize.height;
    const inMap = (boxes, _ref292) => {
      let x = _ref292.x,
        y = _ref292.y;
      const moved2 = boxes.map((box) => moveBox(box, x, y));
      const kept = state.isInfinite
        ? moved2
        : moved2.map((box) => commonBox(box, { left: 0, top: 0, right: width, bottom: height }));
      return regionOf(
        kept.filter((_ref293) => {
          let left = _ref293.left,
            top = _ref293.top,
            right = _ref293.right,
            bottom = _ref293.bottom;
          return left < right && top < bottom;
        }),
      );
    };
    const before = coveredBefore(state);
    const now = inMap(
      planned.map((_ref294) => {
        let figure = _ref294.figure;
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
      (_ref295) => {
        let key = _ref295.key;
        return key;
      },
      (_ref296) => {
        let key = _ref296.key;
        return key;
      },
    );
    gone = pairBy(
      items,
      gone,
      (_ref297) => {
        let object = _ref297.object;
        return object.id;
      },
      (_ref298) => {
        let id = _ref298.id;
        return id;
      },
    );
    return { items, gone: state.isCopy ? pairOverlapping(items, gone, state.cell) : gone };
  }
  function pairUnchanged(items, entries) {
    const byId = dictionary();
    items.forEach((item) => {
      var _a2, _b;
      return (_b = byId[(_a2 = item.object.id)]) != null ? _b : (byId[_a2] = item);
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
      items.filter((_ref299) => {
        let entry2 = _ref299.entry;
        return !entry2;
      }),
      ofItem,
    );
    return entries.filter((entry2) => {
      var _a2;
      const item = (_a2 = free2[ofEntry(entry2)]) == null ? void 0 : _a2.shift();
      if (item) item.entry = entry2;
      return !item;
    });
  }
  function pairOverlapping(items, entries, cell) {
    const free2 = items.filter((_ref300) => {
      let entry2 = _ref300.entry;
      return !entry2;
    });
    const places = entries.map((_ref301) => {
      let key = _ref301.key;
      return boundsOfFigure(figureOfKey(key, cell));
    });
    const boxes = free2.map((_ref302) => {
      let object = _ref302.object;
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
  function isChanged(_ref303) {
    let entry2 = _ref303.entry,
      key = _ref303.key;
    return entry2 !== void 0 && entry2.key !== key;
  }
  function excuseMoves(items, _ref304, mapHasMoved) {
    let cell = _ref304.cell,
      mapSize = _ref304.mapSize;
    const shiftOf2 = (_ref305) => {
      let entry2 = _ref305.entry,
        object = _ref305.object;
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
          members.filter((_ref306) => {
            let collider = _ref306.collider;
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
    const changed = flatMap(items.filter(isChanged), (_ref307) => {
      let entry2 = _ref307.entry;
      return entry2 ? [entry2] : [];
    });
    const vacated = gone.concat(changed).filter((_ref308) => {
      let status = _ref308.status;
      return status === "ours";
    });
    if (vacated.length === 0) return [];
    const inUse = groupBy(items, (_ref309) => {
      let key = _ref309.key;
      return key;
    });
    return vacated
      .map((_ref310) => {
        let key = _ref310.key;
        return key;
      })
      .filter((key) => !inUse[key]);
  }
  function liftFilledHoles(holes, items) {
    if (holes.length === 0) return holes;
    const byKey = groupBy(
      items.filter((_ref311) => {
        let entry2 = _ref311.entry;
        return (entry2 == null ? void 0 : entry2.status) !== "ours";
      }),
      (_ref312) => {
        let key = _ref312.key;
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
    const isHole = (_ref313) => {
      let figure = _ref313.figure;
      const index = indexOfKey[figureKey(figure, cell)];
      if (index !== void 0) fitted.isHolding[index] = true;
      return index !== void 0;
    };
    const figures = holes.map((key) => figureOfKey(key, cell));
    const others = missing.filter((collider) => !isHole(collider));
    const near = touching(
      others.map((_ref314) => {
        let figure = _ref314.figure;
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
          const sturdy = clipped.pieces.filter((_ref315) => {
            let shape = _ref315.shape,
              points = _ref315.points;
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
    const bySlot = groupBy(items, (_ref316) => {
      let object = _ref316.object;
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
  function rank(item, _ref317) {
    let material = _ref317.material;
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
  function upgradeEntries(entries, objects, planned, cell) {
    const byHash = dictionary();
    const byId = groupBy(objects, (_ref318) => {
      let id = _ref318.id;
      return id;
    });
    planned.concat(objects).forEach((_ref319) => {
      let figure = _ref319.figure;
      if (!isUpright(figure)) byHash[hashOf(figure)] = figure;
    });
    return flatMap(entries, (entry2) => {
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
  function hashOf(_ref320) {
    let shape = _ref320.shape,
      width = _ref320.width,
      height = _ref320.height,
      rotation = _ref320.rotation,
      points = _ref320.points;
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
    const keys = objects.map((_ref321) => {
      let figure = _ref321.figure;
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
        .map((_ref322) => {
          let id = _ref322.id;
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
    const entries = all.filter((_ref323, i) => {
      let key = _ref323.key;
      return key === keys[i] || isKey(key);
    });
    const ledger = __spreadProps(__spreadValues({}, stored), {
      entries,
      lostEntries: stored.lostEntries + all.length - entries.length,
    });
    const old = (_b = (_a2 = stored.origin) == null ? void 0 : _a2.cell) != null ? _b : cell;
    if (old.width === cell.width && old.height === cell.height) return ledger;
    return rekeyed(ledger, (key) => figureKey(figureOfKey(key, old), cell));
  }
  function rekeyed(ledger, convert) {
    return __spreadProps(__spreadValues({}, ledger), {
      entries: ledger.entries.map((_ref324) => {
        let id = _ref324.id,
          status = _ref324.status,
          key = _ref324.key,
          look = _ref324.look;
        return { id, status, key: convert(key), look };
      }),
      holes: ledger.holes.map(convert),
    });
  }

  // src/core/ownership/strays.ts
  function findDoubles(unlisted, items) {
    const byKey = groupBy(items, (_ref325) => {
      let key = _ref325.key;
      return key;
    });
    return unlisted.filter((item) => {
      var _a2;
      return (_a2 = byKey[item.key]) == null ? void 0 : _a2.some((other) => repeats(item, other));
    });
  }
  function repeats(_ref326, other) {
    let index = _ref326.index,
      object = _ref326.object;
    if (lookOf(other.object.material) !== lookOf(object.material)) return false;
    const isOurs = other.entry !== void 0 || other.collider !== void 0;
    const isSame2 = object.id === other.object.id && object.name === other.object.name;
    return isSame2 ? isOurs || other.index < index : isOurs && object.name === "";
  }
  function findRedundant(unlisted, planned) {
    const suspects = unlisted.filter((_ref327) => {
      let key = _ref327.key;
      return isOnGrid(key);
    });
    if (suspects.length === 0) return [];
    const near = touching(
      suspects.map((_ref328) => {
        let object = _ref328.object;
        return boundsOfFigure(object.figure);
      }),
      planned.map((_ref329) => {
        let figure = _ref329.figure;
        return boundsOfFigure(figure);
      }),
    );
    return suspects.filter((_ref330, i) => {
      let _ref330$object = _ref330.object,
        figure = _ref330$object.figure,
        material = _ref330$object.material;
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
    const release2 = (_ref331) => {
      let id = _ref331.id;
      var _a2;
      return (uses[id] = ((_a2 = uses[id]) != null ? _a2 : 1) - 1);
    };
    items.forEach((_ref332, i) => {
      let object = _ref332.object;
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
  function verdictOn2(item, _ref333) {
    let state = _ref333.state,
      handEdits = _ref333.handEdits;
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
    const isFree = (_ref334) => {
      let object = _ref334.object;
      return !state.isReferredTo(object.id);
    };
    const unlisted = items.filter((_ref335, i) => {
      let entry2 = _ref335.entry,
        object = _ref335.object;
      return !entry2 && verdicts[i] === "users" && object.figure.shape !== "other";
    });
    if (unlisted.length === 0 || handEdits === "forget") return;
    const nameless = unlisted.filter((_ref336) => {
      let object = _ref336.object;
      return object.name === "";
    });
    const strays = isDamaged ? nameless : findRedundant(nameless, planned);
    strays.filter(isFree).forEach((_ref337) => {
      let index = _ref337.index;
      return (verdicts[index] = "stray");
    });
    const hasTwinId = (_ref338) => {
      let object = _ref338.object;
      return state.takenIds.indexOf(object.id) !== state.takenIds.lastIndexOf(object.id);
    };
    findDoubles(unlisted, items)
      .filter((item) => isFree(item) || hasTwinId(item))
      .forEach((_ref339) => {
        let index = _ref339.index;
        return (verdicts[index] = "remove");
      });
  }
  function keep(item, status, _ref340, result) {
    let handEdits = _ref340.handEdits;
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
  function hasUsersWork(_ref341) {
    let object = _ref341.object,
      entry2 = _ref341.entry,
      collider = _ref341.collider;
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
      shifts.every((_ref342) => {
        let x = _ref342.x,
          y = _ref342.y;
        return x === 0 && y === 0;
      })
    )
      return ledger;
    const moved2 = shifts.map((_ref343) => {
      let x = _ref343.x,
        y = _ref343.y;
      return rekeyed(ledger, (key) => figureKey(moveFigure(figureOfKey(key, cell), x, y), cell));
    });
    return __spreadProps(__spreadValues({}, moved2[0]), {
      holes: flatMap(moved2, (_ref344) => {
        let holes = _ref344.holes;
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
    const isTaken = (_ref345) => {
      let piece = _ref345.piece,
        decider = _ref345.decider,
        isSolid = _ref345.isSolid;
      return matches(rule2, piece) || (isDrawn(piece) && !settings.sensor && (isSolid || !decider));
    };
    const taken = verdicts.filter(isTaken).map((_ref346) => {
      let piece = _ref346.piece;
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
  function groupsOf(pieces, _ref347, settings) {
    let grid = _ref347.grid;
    const groups = [];
    const byKey = dictionary();
    const heightOf = (_ref348) => {
      let cells = _ref348.cells,
        object = _ref348.object,
        offset = _ref348.offset;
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
    piece.cells.forEach((_ref349) => {
      let top = _ref349.top,
        bottom = _ref349.bottom,
        edges = _ref349.edges;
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
      const _ref350 = [turn(a, b, from), turn(a, b, to)],
        before = _ref350[0],
        after = _ref350[1];
      if (before * after < 0) shares.push(before / (before - after));
    });
    return shares.sort((a, b) => a - b);
  }
  function isInside(_ref351, holes) {
    let x = _ref351.x,
      y = _ref351.y;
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
  function cutterOf(_ref352) {
    let region = _ref352.region,
      freeforms = _ref352.freeforms;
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
      const isUpright2 = slabs.every((_ref353) => {
        let upper = _ref353.upper,
          lower = _ref353.lower;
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
  function holesFor(boxes, _ref354) {
    let region = _ref354.region,
      shapes = _ref354.shapes,
      bounds = _ref354.bounds;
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
    return slabs.reduce((sum, _ref355) => {
      let top = _ref355.top,
        bottom = _ref355.bottom,
        upper = _ref355.upper,
        lower = _ref355.lower;
      return sum + ((bottom - top) * (widthOf2(upper) + widthOf2(lower))) / 2;
    }, 0);
  }
  function boxesOf(slabs) {
    return stack(
      slabs.map((_ref356) => {
        let top = _ref356.top,
          bottom = _ref356.bottom,
          upper = _ref356.upper;
        return { top, bottom, edges: upper };
      }),
    )
      .map((box) => moveBox(box, 0, 0))
      .filter((_ref357) => {
        let left = _ref357.left,
          top = _ref357.top,
          right = _ref357.right,
          bottom = _ref357.bottom;
        return left < right && top < bottom;
      });
  }
  function freeformOf(slabs, hasFigures, tolerance) {
    return { loops: traceLoops(slabs), figures: hasFigures ? polygonsOf(slabs, tolerance) : [] };
  }
  function isLine(_ref358) {
    let loops = _ref358.loops,
      figures = _ref358.figures;
    var _a2;
    return loops.length === 0 && ((_a2 = figures[0]) == null ? void 0 : _a2.shape) === "polyline";
  }
  function outlineOf(_ref359) {
    let _ref359$freeform = _ref359.freeform,
      loops = _ref359$freeform.loops,
      figures = _ref359$freeform.figures,
      x = _ref359.x,
      y = _ref359.y;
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
  function stampOfObject(_ref360, shapes, options) {
    let figure = _ref360.figure,
      placed = _ref360.placed;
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
  function imageToScreen(_ref361, placed, grid) {
    let width = _ref361.width,
      height = _ref361.height;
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
  function anchorOf(_ref362, _ref363) {
    let alignment = _ref362.alignment;
    let orientation = _ref363.orientation;
    const usual = orientation === "isometric" ? "bottom" : "bottomleft";
    const name = alignment === "unspecified" ? usual : alignment;
    const along = (low, high) => (name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5);
    return { x: along("left", "right"), y: along("top", "bottom") };
  }
  function inverse(_ref364) {
    let xx = _ref364.xx,
      xy = _ref364.xy,
      yx = _ref364.yx,
      yy = _ref364.yy;
    const area = xx * yy - xy * yx;
    return linear(yy / area, -xy / area, -yx / area, xx / area);
  }

  // src/core/shapes/staggered.ts
  function staggeredLoops(grid, cells) {
    if (grid.stagger.axis === "y") return loopsOfRows(grid, cells);
    return loopsOfRows(grid, cells.map(transposeBox)).map((ring) =>
      ring
        .map((_ref365) => {
          let x = _ref365.x,
            y = _ref365.y;
          return { x: y, y: x };
        })
        .reverse(),
    );
  }
  function loopsOfRows(grid, cells) {
    const bricks = [];
    cells.forEach((_ref366) => {
      let left = _ref366.left,
        top = _ref366.top,
        right = _ref366.right,
        bottom = _ref366.bottom;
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
  function fillsCell(_ref367, _ref368) {
    let boxes = _ref367.boxes,
      freeforms = _ref367.freeforms;
    let width = _ref368.width,
      height = _ref368.height;
    if (boxes.length !== 1 || freeforms.length > 0) return false;
    const _boxes$ = boxes[0],
      left = _boxes$.left,
      top = _boxes$.top,
      right = _boxes$.right,
      bottom = _boxes$.bottom;
    return left === 0 && top === 0 && right === width && bottom === height;
  }
  function spend(spent, _ref369, times) {
    let boxes = _ref369.boxes,
      freeforms = _ref369.freeforms;
    const corners = freeforms.reduce((sum, _ref370) => {
      let loops = _ref370.loops;
      return sum + (loops.reduce((count, loop) => count + loop.length, 0) || 4);
    }, 0);
    checkLimit("corners", (spent.corners += times * corners));
    checkLimit("shapes", (spent.shapes += times * boxes.length));
  }
  function toPixels(cells, _ref371, offset) {
    let width = _ref371.width,
      height = _ref371.height;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    const scale = Number.isInteger(dx) ? (x) => x * width + dx : (x) => tidy(x * width + dx);
    const region = [];
    cells.forEach((_ref372) => {
      let top = _ref372.top,
        bottom = _ref372.bottom,
        edges = _ref372.edges;
      return appendBand(region, {
        top: tidy(top * height + dy),
        bottom: tidy(bottom * height + dy),
        edges: edges.map(scale),
      });
    });
    return region;
  }
  function forEachOrigin(_ref373, grid, visit) {
    let cells = _ref373.cells,
      offset = _ref373.offset,
      object = _ref373.object;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    if (object) visit(tidy(object.figure.x + dx), tidy(object.figure.y + dy));
    stack(cells).forEach((_ref374) => {
      let left = _ref374.left,
        top = _ref374.top,
        right = _ref374.right,
        bottom = _ref374.bottom;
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
    return region.map((_ref375) => {
      let top = _ref375.top,
        bottom = _ref375.bottom,
        edges = _ref375.edges;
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
      all.map((_ref376) => {
        let parts = _ref376.parts;
        return parts.filled;
      }),
    );
    const shavings = carve(thick, shrink(thick, margins));
    const hasOneWay = all.some((_ref377) => {
      let isOneWay = _ref377.isOneWay;
      return isOneWay;
    });
    const sides = hasOneWay
      ? carve(
          thick,
          shrink(thick, __spreadProps(__spreadValues({}, margins), { top: 0, bottom: 0 })),
        )
      : [];
    all.forEach((_ref378) => {
      let parts = _ref378.parts,
        isOneWay = _ref378.isOneWay;
      parts.filled = isOneWay
        ? carve(
            shrink(parts.filled, __spreadProps(__spreadValues({}, margins), { left: 0, right: 0 })),
            sides,
          )
        : carve(parts.filled, shavings);
    });
  }
  function wallMargins(cell, _ref379) {
    let wallThickness = _ref379.wallThickness,
      wallAnchor = _ref379.wallAnchor;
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
    const heights = bridges2.map((_ref380) => {
      let layer = _ref380.layer;
      return layers.indexOf(layer);
    });
    const decks = unique(heights);
    const storeyOf = (_ref381) => {
      let layer = _ref381.layer;
      return decks.filter((height) => height > layers.indexOf(layer)).length;
    };
    const cutters = [];
    const storeys = groups.map((_ref382) => {
      let pieces = _ref382.pieces,
        isOneWay = _ref382.isOneWay;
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
    const tolerance = toleranceFor(cellSize(grid));
    const solids = storeys.map((ofGroup) => {
      const cut = ofGroup.map((_ref383) => {
        let parts = _ref383.parts,
          cutter = _ref383.cutter;
        return cutSolid(solidOf(parts), cutter, tolerance);
      });
      return {
        region: unite(
          cut.map((_ref384) => {
            let region = _ref384.region;
            return region;
          }),
        ),
        freeforms: flatMap(cut, (_ref385) => {
          let freeforms = _ref385.freeforms;
          return freeforms;
        }),
      };
    });
    checkCorners(solids, spent.corners);
    return solids;
  }
  function solidOf(_ref386) {
    let filled = _ref386.filled,
      shaped = _ref386.shaped,
      freeforms = _ref386.freeforms;
    return { region: unite([filled, shaped]), freeforms };
  }
  function checkCorners(solids, others) {
    const total = (count) =>
      solids.reduce((sum, _ref387) => {
        let region = _ref387.region;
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
    const _ref388 = axis === "x" ? [cell.width, cell.height] : [cell.height, cell.width],
      depth = _ref388[0],
      breadth = _ref388[1];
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
  function gapWarnings(groups, grid, _ref389) {
    let snap = _ref389.snap,
      tileShapes = _ref389.tileShapes;
    if (!tileShapes || snap === 0 || "stagger" in grid) return [];
    let count = 0;
    let farthest = 0;
    groups.forEach((_ref390) => {
      let pieces = _ref390.pieces;
      let all;
      const touching2 = flatMap(pieces, (_ref391) => {
        let cells = _ref391.cells,
          tile = _ref391.tile,
          shapes = _ref391.shapes,
          flips = _ref391.flips;
        const misses =
          tile.collision && cells.length > 0
            ? nearMissesOf(
                __spreadProps(__spreadValues({}, tile.collision), { shapes }),
                flips,
                grid,
                snap,
              )
            : [];
        return misses.map((_ref392) => {
          let toward = _ref392.toward,
            distance2 = _ref392.distance;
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
  function moved(cells, _ref393) {
    let x = _ref393.x,
      y = _ref393.y;
    return cells.map((_ref394) => {
      let top = _ref394.top,
        bottom = _ref394.bottom,
        edges = _ref394.edges;
      return { top: top + y, bottom: bottom + y, edges: edges.map((edge) => edge + x) };
    });
  }

  // src/core/plan/mesh.ts
  function mesh(groups, solids, grid, settings) {
    const colliders = [];
    const cell = cellSize(grid);
    const options = { smooth: settings.smooth, tolerance: toleranceFor(cell) };
    groups.forEach((_ref395, i) => {
      let material = _ref395.material,
        isOneWay = _ref395.isOneWay;
      const solid = settings.slopes === "keep" ? solids[i] : withSteps(solids[i], cell);
      const materialFor = forEngine(settings.engine, material, cell);
      MESHERS[methodFor(grid, settings, isOneWay)](solid, options).forEach((figure) =>
        colliders.push({ figure, material: materialFor(figure) }),
      );
    });
    checkLimit("objects", colliders.length);
    return colliders;
  }
  function methodFor(grid, _ref396, isOneWay) {
    let merge = _ref396.merge,
      slopes2 = _ref396.slopes;
    if ("stagger" in grid && slopes2 === "keep") return merge === "convex" ? merge : "outline";
    return isOneWay ? "rows" : merge;
  }

  // src/core/plan/tally.ts
  function tallyOf(_ref397, _ref398, _ref399) {
    let solid = _ref397.solid,
      verdicts = _ref397.verdicts,
      bridges2 = _ref397.bridges;
    let layers = _ref398.layers,
      cuts = _ref398.cuts;
    let tileShapes = _ref399.tileShapes;
    const tiles = oncePerTile(solid);
    const cells = tiles.filter((_ref400) => {
      let object = _ref400.object;
      return !object;
    });
    const objects = tiles.length - cells.length;
    const badShapes = tiles.map((_ref401) => {
      let tile = _ref401.tile,
        count = _ref401.count;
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
        layer.objects.map((_ref402) => {
          let figure = _ref402.figure;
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
            cells.filter((_ref403) => {
              let shapes = _ref403.shapes;
              return shapes.length > 0;
            }),
          )
        : 0,
      objects,
      otherObjects:
        countOf(
          verdicts
            .map((_ref404) => {
              let piece = _ref404.piece;
              return piece;
            })
            .filter((p) => p.object),
        ) - objects,
      skipped: badObjects.length + (tileShapes ? badShapes.reduce((a, b) => a + b, 0) : 0),
      bridges: countOf(bridges2),
      idle: solid.some((_ref405) => {
        let isEmpty = _ref405.isEmpty;
        return isEmpty;
      })
        ? []
        : layers.filter((layer) => !used.some((piece) => piece.layer === layer)),
    };
  }
  function isOpenLine(_ref406) {
    let shape = _ref406.shape,
      points = _ref406.points;
    const last = points[points.length - 1];
    return shape === "polyline" && (points[0].x !== last.x || points[0].y !== last.y);
  }

  // src/core/plan/warnings.ts
  function planWarnings(_ref407, settings, choice2, colliders) {
    let layers = _ref407.layers;
    const warnings = engineWarnings(settings.engine, colliders);
    unique(flatMap(layers, (layer) => layer.missingImages)).forEach((image) =>
      warnings.push(
        `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
      ),
    );
    if (
      colliders.some((_ref408) => {
        let _ref408$figure = _ref408.figure,
          x = _ref408$figure.x,
          y = _ref408$figure.y;
        return x >= FAR || x <= -FAR || y >= FAR || y <= -FAR;
      })
    ) {
      warnings.push(
        "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
      );
    }
    return warnings.concat(ruleWarnings(settings, choice2));
  }
  function ruleWarnings(settings, _ref409) {
    let solid = _ref409.solid,
      verdicts = _ref409.verdicts,
      bridges2 = _ref409.bridges;
    const pieces = verdicts
      .map((_ref410) => {
        let piece = _ref410.piece;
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
          !groups.some((_ref411) => {
            let material = _ref411.material;
            return carries(material, name);
          }),
      ),
      warnings: planWarnings(level, settings, choice2, colliders).concat(
        gapWarnings(groups, grid, settings),
      ),
    };
  }

  // src/core/sync/project.ts
  function usesClassDefaults(_ref412) {
    let choice2 = _ref412.choice,
      colliders = _ref412.colliders,
      settings = _ref412.settings;
    const _rulesOf2 = rulesOf(settings),
      bridges2 = _rulesOf2.bridges;
    const conditions = conditionsOf(choice2.rule).concat(bridges2 ? conditionsOf(bridges2) : []);
    const names = flatMap(conditions, (each) =>
      "name" in each && each.kind !== "class" ? [each.name] : [],
    );
    const pieces = choice2.verdicts
      .map((_ref413) => {
        let piece = _ref413.piece;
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
  function checkProject(target, plan, _ref414) {
    let origin = _ref414.origin,
      entries = _ref414.entries;
    if (target.map.hasProject || entries.length === 0) return;
    const losesAll = () =>
      plan.choice.solid.length === 0 &&
      conditionsOf(plan.choice.rule).some((_ref415) => {
        let kind = _ref415.kind;
        return kind === "property";
      }) &&
      readLevel(target, anyRuleKey).layers.some((_ref416) => {
        let patches = _ref416.patches;
        return patches.some((_ref417) => {
          let tile = _ref417.tile;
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
  function roleEdits(_ref418, _ref419, wasSensor) {
    let layer = _ref418.layer,
      name = _ref418.name;
    let sensor2 = _ref419.sensor;
    const _ref420 = sensor2 ? [SENSORS, WALLS] : [WALLS, SENSORS],
      look = _ref420[0],
      other = _ref420[1];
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
    var _a2, _b;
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
        (_a2 = request.reviews) != null ? _a2 : false,
      ),
      advice = _adviseOn.advice,
      noted = _adviseOn.noted;
    const state = readLayerState(map, layer, ledger, plan.colliders);
    if (target.guessed.length > 0 && !resembles(plan.colliders, state)) {
      throw lostSources(
        target.guessed.map((_ref421) => {
          let was = _ref421.was;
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
      var _a3;
      if (edit.add.length + edit.remove.length + edit.restyle.length > 0) return "objects";
      if (!layer) return "nothing";
      const isRepair = changes.adopted > 0 || state.ledger.lostEntries > 0;
      const isRecut =
        String(
          target.cuts.map((_ref422) => {
            let id = _ref422.id;
            return id;
          }),
        ) !== ((_a3 = ownText(layer, CUT)) != null ? _a3 : "");
      const edits =
        Object.keys(__spreadValues(__spreadValues({}, newSettings), role.properties)).length +
        target.joined.length;
      if (edits > 0 || isRepair || isRecut) return "settings";
      return isSameLedger(state.ledger, ledgerFor(layer.id, [])) ? "nothing" : "bookkeeping";
    };
    return { target, plan, changes, edit, advice, touches: whatItTouches() };
  }
  function namesOf2(layers) {
    return layers.map((_ref423) => {
      let id = _ref423.id,
        name = _ref423.name;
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
  function prepareNamed(map, names, request) {
    var _a2, _b;
    const called = (some) => flatMap(some, (name) => layersCalled(map, name));
    const select = ((_a2 = request.overrides) == null ? void 0 : _a2.sensor)
      ? sensorTargetsFor
      : targetsFor;
    const chosen = names.length > 0 ? select(map, called(names)) : allTargets(map);
    const named = withCuts(chosen, called((_b = request.cut) != null ? _b : []));
    const others = allTargets(map).filter((_ref424) => {
      let layer = _ref424.layer;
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
  function editsOf(_ref425) {
    let updates = _ref425.updates;
    return updates
      .filter((_ref426) => {
        let touches = _ref426.touches;
        return touches !== "nothing";
      })
      .map((_ref427) => {
        let edit = _ref427.edit;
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
    if (tileset.fileName !== "" || tiled.mapEditor) return tileset.fileName;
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
        (_a2 = types.find((_ref428) => {
          let name = _ref428.name;
          return name === className;
        })) == null
          ? void 0
          : _a2.members) != null
        ? _b
        : [];
    const unset = declared.filter((_ref429) => {
      let name = _ref429.name;
      return !set.some((each) => each.name === name);
    });
    return set.concat(
      unset.map((member) =>
        __spreadProps(__spreadValues({}, propertyOf(member, types)), { isInherited: true }),
      ),
    );
  }
  function propertyOf(_ref430, types) {
    let name = _ref430.name,
      propertyType = _ref430.propertyType,
      value = _ref430.value;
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
    const inherited = resolved.filter((_ref431) => {
      let name = _ref431.name;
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
    var _a2;
    try {
      const project = JSON.parse(readText(tiled.projectFilePath));
      return (_a2 = project.propertyTypes) != null ? _a2 : [];
    } catch (e) {
      return [];
    }
  }
  function textOf2(value) {
    var _a2, _b;
    if (typeof value !== "object" || value === null) return String(value);
    const wrapper = value;
    if (typeof wrapper.property === "function") return String(wrapper.id);
    if (wrapper.typeId !== void 0) {
      return typeof wrapper.value === "number" ? enumName(value) : textOf2(wrapper.value);
    }
    if (hasMembers(value)) {
      return JSON.stringify(
        listOf(value).map((_ref432) => {
          let name = _ref432.name,
            text = _ref432.text;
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
      return textOf2(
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
  function bareTile(id, _ref433) {
    let name = _ref433.name,
      properties = _ref433.properties;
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
  function imageSize(_ref434, grid) {
    let width = _ref434.width,
      height = _ref434.height,
      tileset = _ref434.tileset;
    return {
      width: width || tileset.tileWidth || grid.width,
      height: height || tileset.tileHeight || grid.height,
    };
  }
  function keepsAspect(_ref435) {
    let fillMode = _ref435.fillMode;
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
      .filter((_ref436) => {
        let file = _ref436.file;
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
      const _ref437 = text.trim().startsWith("<") ? {} : JSON.parse(text),
        object = _ref437.object;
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
      ? points.map((_ref438) => {
          let x = _ref438.x,
            y = _ref438.y;
          return Qt.point(x, y);
        })
      : points.slice();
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
        var _a2, _b;
        return (_b = indexOfKey[(_a2 = keyOf2(tile))]) != null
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
  function createCatalogue(map, grid, keyOf2, sorter) {
    const tiles = sorter.tiles,
      enter = sorter.indexOf;
    const missingTilesets = [];
    const missingImages = [];
    const plainKey = keyOf2(PLAIN_TILE);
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
      const mayHold = (_ref439) => {
        let nextTileId = _ref439.nextTileId;
        return id < nextTileId;
      };
      const owners = broken.imageless.filter(mayHold);
      const suspects = broken.missing.filter(mayHold);
      (suspects.length + owners.length > 0 ? suspects : broken.missing).forEach((_ref440) => {
        let file = _ref440.file;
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
  function readCells(map, layer, grid, keyOf2) {
    const painted = paintedCells(layer);
    const count = areaOf(painted);
    checkLimit("cells", count);
    if (count === 0 || allTilesArePlain(map, grid, count, keyOf2)) {
      const patches = count > 0 ? [{ tile: PLAIN_TILE, flips: 0, cells: painted }] : [];
      return { patches, missingTilesets: [], missingImages: [] };
    }
    const sorter = createPatchSorter(keyOf2);
    const catalogue = createCatalogue(map, grid, keyOf2, sorter);
    sortCells(layer, painted, catalogue, sorter);
    const missingTilesets = catalogue.missingTilesets,
      missingImages = catalogue.missingImages;
    return { patches: sorter.patches, missingTilesets, missingImages };
  }
  function allTilesArePlain(map, grid, cells, keyOf2) {
    const tilesets = usedTilesetsOf(map);
    const tileCount = tilesets.reduce((sum, tileset) => sum + tileset.tileCount, 0);
    if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
    const plainKey = keyOf2(PLAIN_TILE);
    const isBare = (_ref441) => {
      let className = _ref441.className,
        properties = _ref441.properties,
        collision = _ref441.collision;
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
  function sortCells(layer, painted, catalogue, _ref442) {
    let tiles = _ref442.tiles,
      addRun = _ref442.addRun;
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
    painted.forEach((_ref443) => {
      let top = _ref443.top,
        bottom = _ref443.bottom,
        edges = _ref443.edges;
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
    const images = wholeList(() => map.tilesets).filter(lacksImage);
    const files = missingTilesetsOf(map).map((_ref444) => {
      let file = _ref444.file;
      return file;
    });
    const all = files.concat(
      images.map((_ref445) => {
        let image = _ref445.image;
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
      readCells: (layer, keyOf2) => readCells(map, handleOf(layer), grid, keyOf2),
      readSourceObjects: (layer) => readSourceObjects(map, objectsOf(layer), grid, originOf),
      readObjects: (layer) => objectsOf(layer).map(readObject),
      readObjectIds: (layer) =>
        objectsOf(layer).map((_ref446) => {
          let id = _ref446.id;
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

  // src/tiled/write/properties.ts
  function replaceProperties(object, properties) {
    const values = {};
    properties.forEach((_ref447) => {
      let name = _ref447.name,
        value = _ref447.value,
        isFloat = _ref447.isFloat;
      values[name] = isFloat ? new Float64Array([Number(value)])[0] : value;
    });
    object.setProperties(values);
  }
  function editProperties(object, edits) {
    Object.entries(edits).forEach((_ref448) => {
      let name = _ref448[0],
        value = _ref448[1];
      if (object.property(name) === value) return;
      if (value === void 0) object.removeProperty(name);
      else object.setProperty(name, value);
    });
  }

  // src/tiled/write/objects.ts
  function createObject(_ref449) {
    let figure = _ref449.figure,
      material = _ref449.material;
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
  function writeMaterial(object, _ref450) {
    let className = _ref450.className,
      properties = _ref450.properties;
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
  function createLayer(map, _ref451, objects) {
    let name = _ref451.name,
      className = _ref451.className,
      color = _ref451.color;
    const layer = new ObjectGroup(name);
    layer.color = color;
    layer.locked = true;
    if (layer.className !== void 0) layer.className = className;
    if (tiled.mapEditor) addObjects(layer, objects);
    map.addLayer(layer);
    if (!tiled.mapEditor) addObjects(layer, objects);
    return layer;
  }
  function changeLayer(view, info, _ref452, added) {
    let className = _ref452.className,
      remove = _ref452.remove,
      restyle = _ref452.restyle;
    const layer = view.handleOf(info);
    if (className !== void 0 && layer.className !== void 0) layer.className = className;
    const objects = view.objectsOf(info);
    removeObjects(
      view.map,
      remove.map((index) => objects[index]),
    );
    restyle.forEach((_ref453) => {
      let index = _ref453.index,
        material = _ref453.material;
      return writeMaterial(objects[index], material);
    });
    addObjects(layer, added);
    return layer;
  }
  function freeIds(layer, added, _ref454) {
    let add = _ref454.add,
      takenIds = _ref454.takenIds;
    const ids = added.map((_ref455) => {
      let id = _ref455.id;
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
    const selected = tiled.mapEditor ? wholeList(() => map.selectedObjects) : [];
    if (selected.length > 0) {
      const leaving = groupBy(objects, (_ref456) => {
        let id = _ref456.id;
        return id;
      });
      map.selectedObjects = selected.filter((_ref457) => {
        let id = _ref457.id;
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
      failures.forEach((_ref458) => {
        let target = _ref458.target,
          error = _ref458.error;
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
  function writeMap(format, view, run, _ref459) {
    let file = _ref459.file,
      draft = _ref459.draft;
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
      warnings: warningsOf(update, remedies).map((_ref460) => {
        let text = _ref460.text;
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
  function showIssue(map, _ref461, level, _ref462) {
    let layer = _ref461.layer;
    let text = _ref462.text,
      object = _ref462.object;
    const layerId = layer == null ? void 0 : layer.id;
    const file = FileInfo.fileName(map.fileName) || "Untitled map";
    tiled[level](`${file}: ${text}`, () => reveal(map, layerId, object));
  }
  function reveal(map, layerId, objectId) {
    if (!tiled.openAssets.includes(map)) return;
    tiled.activeAsset = map;
    const layer = allLayers(map).find((_ref463) => {
      let id = _ref463.id;
      return id === layerId;
    });
    if (!layer) return;
    map.currentLayer = layer;
    map.selectedLayers = [layer];
    const object = wholeList(() => layer.objects).find((_ref464) => {
      let id = _ref464.id;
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
        .filter((_ref465) => {
          let touches = _ref465.touches;
          return touches === "objects";
        })
        .map(summaryOf),
    );
  }
  function describe(_ref466) {
    let target = _ref466.target,
      error = _ref466.error;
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
    warnings.forEach((_ref467) => {
      let text = _ref467.text,
        object = _ref467.object;
      return showIssue(map, target, "warn", { text: `${target.name}: ${text}`, object });
    });
  }

  // src/core/settings/suggestions.ts
  var MAX_VALUES2 = 12;
  function suggestions(tiles) {
    const classes = distinct(tiles.map((tile) => tile.className).filter((name) => name !== ""));
    const names = distinct(
      flatMap(tiles, (tile) =>
        tile.properties.map((_ref468) => {
          let name = _ref468.name;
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
      found.map((_ref469) => {
        let text = _ref469.text;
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
  function showDialog(target, current, level, describe2) {
    const dialog = new Dialog(TITLE2);
    dialog.minimumWidth = 520;
    const sources = target.sources
      .map((_ref470) => {
        let name = _ref470.name;
        return `"${name}"`;
      })
      .join(", ");
    dialog.addHeading(literally(`"${target.name}", made from ${sources}`), true);
    const offers = suggestions(
      flatMap(level.layers, (_ref471) => {
        let patches = _ref471.patches;
        return patches.map((_ref472) => {
          let tile = _ref472.tile;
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
    inputs.forEach((_ref473) => {
      let changed = _ref473.changed;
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
        selectedTargets(view).some((_ref474) => {
          let layer = _ref474.layer;
          return layer;
        }),
      otherwise: "No generated layer is selected. Select one, or a layer that it is made from.",
      run: (view) =>
        updateNow(view, selectedTargets(view), "Rebuild Colliders", { handEdits: "forget" }),
    },
    {
      id: "UpdateAllColliders",
      text: "Update All Colliders",
      canRun: (_ref475) => {
        let layers = _ref475.layers;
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
  function runAction(_ref476) {
    let canRun = _ref476.canRun,
      otherwise = _ref476.otherwise,
      run = _ref476.run;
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
