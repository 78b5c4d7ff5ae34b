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
  function stackBand(_ref7, above, boxes) {
    let top = _ref7.top,
      bottom = _ref7.bottom,
      edges = _ref7.edges;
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
  function upsideDown(_ref8) {
    let left = _ref8.left,
      top = _ref8.top,
      right = _ref8.right,
      bottom = _ref8.bottom;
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
  function describeCounts(_ref9) {
    let colliders = _ref9.colliders;
    const counts = { rectangle: 0, outline: 0, "other shape": 0 };
    colliders.forEach((_ref0) => {
      let figure = _ref0.figure;
      if (isUpright(figure)) counts.rectangle++;
      else counts[isLoop(figure) ? "outline" : "other shape"]++;
    });
    const listed = Object.entries(counts)
      .filter((_ref1) => {
        let count = _ref1[1];
        return count > 0;
      })
      .map((_ref10) => {
        let noun = _ref10[0],
          count = _ref10[1];
        return counted(count, noun);
      });
    return listed.join(", ").replace(/, ([^ ]+ [^,]*)$/, " and $1") || "no colliders";
  }
  function seamsOf(_ref11) {
    let colliders = _ref11.colliders;
    const rectangles = colliders
      .map((_ref12) => {
        let figure = _ref12.figure;
        return figure;
      })
      .filter(isUpright);
    return countSeams(rectangles.map(boxOf));
  }
  function isLoop(_ref13) {
    let shape = _ref13.shape,
      points = _ref13.points;
    return (
      shape === "polyline" && points[points.length - 1].x === 0 && points[points.length - 1].y === 0
    );
  }

  // src/core/sync/messages.ts
  function summaryOf(update) {
    const target = update.target,
      plan = update.plan,
      changes = update.changes;
    if (makesNoLayer(update)) {
      const names = target.sources
        .map((_ref14) => {
          let name = _ref14.name;
          return `"${name}"`;
        })
        .join(", ");
      return `Found no solid tiles on ${names} (solid: ${plan.settings.solid}), so no layer was made. Paint some, or pick another layer or rule.`;
    }
    const parts = [`${target.name}: ${describePlan(plan)}`];
    target.joined.forEach((_ref15) => {
      let name = _ref15.name;
      return parts.push(`now made from "${name}" too`);
    });
    if (changes.replaced > 0) {
      parts.push(`replaced ${counted(changes.replaced, "collider")} edited by hand`);
    }
    return parts.join("; ");
  }
  function makesNoLayer(_ref16) {
    let target = _ref16.target,
      plan = _ref16.plan;
    return !target.layer && plan.colliders.length === 0;
  }
  function warningsOf(_ref17, remedies) {
    let plan = _ref17.plan,
      changes = _ref17.changes;
    return diffWarnings(changes, remedies).concat(plan.warnings.map((text) => ({ text })));
  }
  function failureOf(_ref18, cause) {
    let layer = _ref18.layer,
      name = _ref18.name;
    return `${layer ? `"${name}" was left as it is.` : "No colliders were made."} ${cause}`;
  }
  function slowdownOf(updates) {
    const work = updates.reduce((sum, _ref19) => {
      let edit = _ref19.edit;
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
  function isWorthWriting(_ref20) {
    let touches = _ref20.touches;
    return touches === "objects" || touches === "settings";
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
    const names = withGroups(layer).map((_ref21) => {
      let name = _ref21.name;
      return name;
    });
    return names.reverse().join("/");
  }
  function totalOffset(layer) {
    return withGroups(layer).reduceRight(
      (sum, _ref22) => {
        let offset = _ref22.offset;
        return { x: sum.x + offset.x, y: sum.y + offset.y };
      },
      { x: 0, y: 0 },
    );
  }
  function isTileLayer(_ref23) {
    let kind = _ref23.kind;
    return kind === "tiles";
  }
  function ownText(_ref24, name) {
    let properties = _ref24.properties;
    var _a2;
    return (_a2 = properties.find((each) => each.name === name && !each.isInherited)) == null
      ? void 0
      : _a2.text;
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

  // src/core/shapes/corners.ts
  var FLAT = 1e-4;
  function cornersOf(ring) {
    const corners = dropStraight(dropStraight(ring).map(tidyPoint));
    let first = 0;
    corners.forEach((_ref25, i) => {
      let x = _ref25.x,
        y = _ref25.y;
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
  function xAt(_ref26, y) {
    let from = _ref26.from,
      to = _ref26.to;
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
      region.map((_ref27) => {
        let top = _ref27.top,
          bottom = _ref27.bottom,
          edges = _ref27.edges;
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
  function keepChordsOnly(_ref28, rayIsChord) {
    let first = _ref28.first,
      neighbours = _ref28.neighbours;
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
    return (_ref29, _ref30) => {
      let region = _ref29.region,
        freeforms = _ref29.freeforms;
      let smooth = _ref30.smooth;
      return mergeRectangles(region, method, smooth)
        .map(rectangleFigure)
        .concat(onTheirOwn(freeforms));
    };
  }
  function outlines(_ref31) {
    let region = _ref31.region,
      freeforms = _ref31.freeforms;
    const rings = flatMap(freeforms, (_ref32) => {
      let freeform = _ref32.freeform,
        x = _ref32.x,
        y = _ref32.y;
      return freeform.loops.map((loop) => movePoints(loop, x, y));
    });
    return outline(region, rings)
      .map((loop) => pathFigure("polyline", loop.concat(loop[0])))
      .concat(
        onTheirOwn(
          freeforms.filter((_ref33) => {
            let freeform = _ref33.freeform;
            return freeform.loops.length === 0;
          }),
        ),
      );
  }
  function onTheirOwn(freeforms) {
    return flatMap(freeforms, (_ref34) => {
      let freeform = _ref34.freeform,
        x = _ref34.x,
        y = _ref34.y;
      return freeform.figures.map((figure) => moveFigure(figure, x, y));
    });
  }

  // src/core/rules/engines.ts
  var ENGINE_NAMES = ["generic", "excalibur", "godot", "gamemaker"];
  var ENGINES = {
    generic: {},
    excalibur: {
      always: [property("collisiontype", "Fixed")],
      traps: [
        {
          catches: (_ref35) => {
            let shape = _ref35.shape;
            return shape === "polyline";
          },
          advice:
            "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
        },
        {
          catches: (_ref36) => {
            let shape = _ref36.shape,
              width = _ref36.width,
              height = _ref36.height;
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
          catches: (_ref37) => {
            let shape = _ref37.shape;
            return shape !== "rectangle";
          },
          advice:
            "GameMaker rooms keep only rectangles. Use merge = fewest, and switch tileShapes off.",
        },
        {
          catches: (_, _ref38) => {
            let className = _ref38.className;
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
  function reshaped(name, _ref39, figure, cell) {
    let material = _ref39.material;
    const properties = material.properties.filter((_ref40) => {
      let isFloat = _ref40.isFloat;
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
  function withProperties(_ref41, added) {
    let className = _ref41.className,
      properties = _ref41.properties;
    const missing = added.filter((_ref42) => {
      let name = _ref42.name;
      return !properties.some((own) => own.name === name);
    });
    return { className, properties: properties.concat(missing) };
  }
  function engineWarnings(name, colliders) {
    var _a2;
    return flatMap((_a2 = ENGINES[name].traps) != null ? _a2 : [], (_ref43) => {
      let catches = _ref43.catches,
        advice = _ref43.advice;
      const count = colliders.filter((_ref44) => {
        let figure = _ref44.figure,
          material = _ref44.material;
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
  function transform(m, _ref45) {
    let x = _ref45.x,
      y = _ref45.y;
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

  // src/core/shapes/convex.ts
  var MAX_VERTICES = 8;
  function convexPieces(slabs) {
    const pieces = [];
    let above = [];
    slabs.forEach((_ref46) => {
      let top = _ref46.top,
        bottom = _ref46.bottom,
        upper = _ref46.upper,
        lower = _ref46.lower;
      const row = [];
      for (let i = 0; i < upper.length; i += 2) {
        const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
        const grow = (ring) =>
          [{ x: lower[i], y: bottom }].concat(ring, { x: lower[i + 1], y: bottom });
        let piece = above.find((_ref47) => {
          let ring = _ref47.ring;
          return restsOn(ring, lid) && isConvex(grow(ring));
        });
        if (!piece) pieces.push((piece = { ring: lid }));
        piece.ring = grow(piece.ring);
        row.push(piece);
      }
      above = row;
    });
    return flatMap(pieces, (_ref48) => {
      let ring = _ref48.ring;
      return fan(cornersOf(ring));
    });
  }
  function restsOn(ring, _ref49) {
    let left = _ref49[0],
      right = _ref49[1];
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
  function ringOfFrame(_ref50) {
    let shape = _ref50.shape,
      width = _ref50.width,
      height = _ref50.height;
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
    const _ref51 = quarters % 2 === 0 ? sides : sides.reverse(),
      width = _ref51[0],
      height = _ref51[1];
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

  // src/core/shapes/placement.ts
  function placement(shape, collision, flips, grid) {
    return chain(
      shapeToImage(shape, collision),
      imageToAnchor(collision, flips, grid),
      anchorToCell(grid),
    );
  }
  function shapeToImage(shape, _ref52) {
    let image = _ref52.image,
      isometricGrid = _ref52.isometricGrid;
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
  function imageToAnchor(_ref53, flips, grid) {
    let image = _ref53.image,
      drawingOffset = _ref53.drawingOffset,
      fit = _ref53.fit;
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
    const stamp = { boxes: [], freeforms: [] };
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
      stamp.freeforms.push({
        loops: [],
        figures: [pathFigure("polyline", withoutRepeats(snapped))],
      });
      return;
    }
    const isRound = shape.shape === "ellipse" || shape.shape === "capsule";
    const ring = isRound || !hasArea(snapped) ? exact : snapped;
    if (isRectilinear(ring)) {
      const bands = slabsInside(ring).map((_ref54) => {
        let top = _ref54.top,
          bottom = _ref54.bottom,
          upper = _ref54.upper;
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
    const _ref55 = kind === "class" ? [parts[3]] : parts[3].split("="),
      name = _ref55[0],
      value = _arrayLikeToArray(_ref55).slice(1);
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
  function matches(tile, _ref56) {
    let kind = _ref56.kind,
      name = _ref56.name,
      value = _ref56.value;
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
      const _ref57 = [cell.width, cell.height],
        across = _ref57[0],
        down = _ref57[1];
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
  function numbersOf(_ref58) {
    let x = _ref58.x,
      y = _ref58.y,
      width = _ref58.width,
      height = _ref58.height,
      points = _ref58.points;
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
    const _ref59 = (_a2 = /^(~?)([a-z]?)([^@]*)@?(.*)$/.exec(key)) != null ? _a2 : [],
      marker = _ref59[1],
      letter = _ref59[2],
      list = _ref59[3],
      degrees = _ref59[4];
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
  function slotOf(_ref60) {
    let x = _ref60.x,
      y = _ref60.y;
    return (saved(x) + saved(y) * 65599) & 1073741823;
  }
  function saved(value) {
    const isKept = (value | 0) === value && value < FAR && value > -FAR;
    return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
  }

  // src/core/ownership/looks.ts
  function lookOf(_ref61) {
    let className = _ref61.className,
      properties = _ref61.properties;
    if (className === "" && properties.length === 0) return "";
    const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
    return JSON.stringify([className, ...sorted.map((each) => [each.name, portableText(each)])]);
  }
  function portableText(_ref62) {
    let text = _ref62.text;
    return text.replace(/file:\/\/[^"]*\//g, "");
  }
  function materialOfLook(look) {
    const _ref63 = look === "" ? [""] : JSON.parse(look),
      className = _ref63[0],
      values = _arrayLikeToArray(_ref63).slice(1);
    return {
      className,
      properties: values.map((_ref64) => {
        let name = _ref64[0],
          text = _ref64[1];
        return property(name, text);
      }),
    };
  }
  function usersPart(current, written) {
    const _materialOfLook = materialOfLook(written),
      className = _materialOfLook.className,
      properties = _materialOfLook.properties;
    const isOurs = (each) =>
      properties.some((_ref65) => {
        let name = _ref65.name,
          text = _ref65.text;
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
    const ours = wanted.properties.filter((_ref66) => {
      let name = _ref66.name;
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
    return a.properties.every((_ref67) => {
      let name = _ref67.name,
        text = _ref67.text,
        value = _ref67.value;
      return b.properties.some(
        (other) =>
          other.name === name && other.text === text && typeof other.value === typeof value,
      );
    });
  }

  // src/core/ownership/ledger.ts
  var SOURCE = `${PREFIX}source`;
  var VERSION2 = `${PREFIX}version`;
  var OBJECTS = `${PREFIX}objects`;
  var LOOKS = `${PREFIX}looks`;
  var ORIGIN = `${PREFIX}origin`;
  var BOOKKEEPING = [SOURCE, VERSION2, OBJECTS, LOOKS, ORIGIN];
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
    const origin = parseJson(textOf(layer, ORIGIN));
    const isWhole =
      (origin == null ? void 0 : origin.size) &&
      (!origin.cell || (origin.cell.width > 0 && origin.cell.height > 0)) &&
      Array.isArray(origin.sources) &&
      origin.sources.every(Array.isArray);
    return isWhole ? origin : void 0;
  }
  function entriesFor(colliders, ids, cell) {
    return colliders.map((_ref68, i) => {
      let figure = _ref68.figure,
        material = _ref68.material;
      return { id: ids[i], status: "ours", key: figureKey(figure, cell), look: lookOf(material) };
    });
  }
  function ledgerProperties(_ref69) {
    let entries = _ref69.entries,
      holes = _ref69.holes,
      origin = _ref69.origin;
    const looks = [];
    const indexOfLook = dictionary();
    const words = [];
    let line = -1;
    inIdOrder(entries).forEach((_ref70) => {
      let id = _ref70.id,
        status = _ref70.status,
        key = _ref70.key,
        look = _ref70.look;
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
        .map((_ref71) => {
          let id = _ref71[0];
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
    const facts = (_ref72, holes) => {
      let layer = _ref72.layer,
        size = _ref72.size,
        sources = _ref72.sources;
      return [
        layer,
        size.width,
        size.height,
        sources.map((_ref73) => {
          let id = _ref73[0];
          return id;
        }),
        holes,
      ].join(" ");
    };
    if (!stored.origin || stored.entries.length !== next.entries.length) return false;
    if (facts(stored.origin, stored.holes) !== facts(next.origin, next.holes)) return false;
    return inIdOrder(next.entries).every((_ref74, i) => {
      let id = _ref74.id,
        status = _ref74.status,
        key = _ref74.key,
        look = _ref74.look;
      const old = stored.entries[i];
      return old.id === id && old.status === status && old.key === key && old.look === look;
    });
  }
  function inIdOrder(entries) {
    const isSorted = entries.every((entry, i) => i === 0 || entries[i - 1].id < entry.id);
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
      return JSON.parse(text);
    } catch (e) {
      return void 0;
    }
  }

  // src/core/rules/materials.ts
  function materialOf(tile, _ref75) {
    let groupBy2 = _ref75.groupBy,
      objectClass = _ref75.objectClass;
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
  function carries(_ref76, name) {
    let properties = _ref76.properties;
    return ["class", "tile"].includes(plain(name)) || findProperty(properties, name) !== void 0;
  }
  function materialKey(_ref77) {
    let className = _ref77.className,
      properties = _ref77.properties;
    const oneWay = oneWayFlag(properties);
    const values = properties.map((each) =>
      each === oneWay ? true : [plain(each.name), each.text],
    );
    return JSON.stringify([className, values]);
  }

  // src/core/plan/relevance.ts
  var identityKey = (_ref78) => {
    let id = _ref78.id,
      tileset = _ref78.tileset,
      className = _ref78.className,
      properties = _ref78.properties,
      collision = _ref78.collision;
    return JSON.stringify([
      id,
      tileset,
      className,
      properties.map((_ref79) => {
        let name = _ref79.name,
          text = _ref79.text;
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
  function needsTilesets(_ref80) {
    let solid = _ref80.solid,
      groupBy2 = _ref80.groupBy,
      tileShapes = _ref80.tileShapes;
    return solid !== "empty" && (solid !== "all" || tileShapes || groupBy2.length > 0);
  }

  // src/core/region/measure.ts
  function areaOf(region) {
    return region.reduce((sum, _ref81) => {
      let top = _ref81.top,
        bottom = _ref81.bottom,
        edges = _ref81.edges;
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

  // src/core/settings/stored-settings.ts
  function readSettings(properties, owner) {
    let settings = {};
    properties.forEach((_ref82) => {
      let name = _ref82.name,
        text = _ref82.text;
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
      properties.forEach((_ref83) => {
        let name = _ref83.name;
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

  // src/core/sync/inputs.ts
  function readStored(_ref84) {
    let map = _ref84.map,
      layer = _ref84.layer,
      lost = _ref84.lost;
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
  function refreshesOnSave(_ref85) {
    let layer = _ref85.layer;
    var _a2;
    const onSave = settingProperties(layer).filter((_ref86) => {
      let name = _ref86.name;
      return settingCalled(name) === "onSave";
    });
    return (_a2 = readSettings(onSave, "this layer").onSave) != null ? _a2 : DEFAULTS.onSave;
  }
  function settingProperties(layer) {
    var _a2;
    return ((_a2 = layer == null ? void 0 : layer.properties) != null ? _a2 : []).filter(
      (_ref87) => {
        let name = _ref87.name,
          isInherited = _ref87.isInherited;
        return !isInherited && !BOOKKEEPING.includes(name);
      },
    );
  }
  function readLevel(_ref88, keyOf) {
    let map = _ref88.map,
      layer = _ref88.layer,
      sources = _ref88.sources;
    const grid = map.grid;
    if (grid.width < 1 || grid.height < 1) {
      throw new Refusal(
        `The map's tile size is ${grid.width} by ${grid.height}. Set it in Map Properties.`,
      );
    }
    const origin = totalOffset(layer);
    let painted = 0;
    const layers = sources.map((source) => {
      const read = map.readCells(source, keyOf);
      read.patches.forEach((_ref89) => {
        let cells = _ref89.cells;
        return checkLimit("cells", (painted += areaOf(cells)));
      });
      const _totalOffset = totalOffset(source),
        x = _totalOffset.x,
        y = _totalOffset.y;
      return __spreadProps(__spreadValues({}, read), {
        offset: { x: x - origin.x, y: y - origin.y },
      });
    });
    return { grid, size: map.isInfinite ? void 0 : map.size, layers };
  }
  function checkTilesets(_ref90, settings, ledger) {
    let layers = _ref90.layers;
    const missing = unique(flatMap(layers, (layer) => layer.missingTilesets));
    if (missing.length === 0) return;
    const hadOneWay = ledger.entries.some((_ref91) => {
      let look = _ref91.look;
      return oneWayFlag(materialOfLook(look).properties);
    });
    if (!needsTilesets(settings) && !hadOneWay) return;
    throw new Refusal(
      `The tileset ${missing.join(" and ")} is missing or damaged, and the colliders depend on it. Restore the file, and if the map is open, reopen it.`,
    );
  }

  // src/core/sync/sources.ts
  function isGenerated(layer) {
    return layer.kind === "objects" && ownText(layer, SOURCE) !== void 0;
  }
  function findSources(map, layer) {
    var _a2;
    const ids = (_a2 = ownText(layer, SOURCE)) != null ? _a2 : "";
    const origin = readOrigin(layer);
    const namesake = origin
      ? map.layers.find((_ref92) => {
          let id = _ref92.id;
          return id === origin.layer;
        })
      : layer;
    const original = namesake && ownText(namesake, SOURCE) === ids ? namesake : void 0;
    const candidates = map.layers.filter(isTileLayer);
    const result = { sources: [], lost: [], guessed: [] };
    ids.split(",").forEach((text) => {
      var _a3, _b, _c;
      const byId = candidates.find((_ref93) => {
        let id = _ref93.id;
        return id === Number(text);
      });
      const name =
        (_a3 =
          origin == null
            ? void 0
            : origin.sources.find((_ref94) => {
                let id = _ref94[0];
                return id === Number(text);
              })) == null
          ? void 0
          : _a3[1];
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
        found = nearest(
          layer,
          byId,
          candidates.filter((each) => each.name === name),
        );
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
      withContents(map, [group]).filter((_ref95) => {
        let kind = _ref95.kind;
        return kind === source.kind;
      });
    const contents = contentsOf(copiedGroup);
    const atSamePlace = contents[contentsOf(groups[level]).indexOf(source)];
    const namesakes = contents.filter((_ref96) => {
      let name = _ref96.name;
      return name === source.name;
    });
    const found = (_a2 = nearest(copy, atSamePlace, namesakes)) != null ? _a2 : atSamePlace;
    return found && found.id > original.id ? found : void 0;
  }
  function copiedAlong(map, source, original, copy) {
    var _a2;
    const siblings = map.layers.filter((_ref97) => {
      let parent = _ref97.parent;
      return parent === copy.parent;
    });
    const batch = siblings.filter((_ref98, index) => {
      let id = _ref98.id;
      return id > original.id && id + index === copy.id + siblings.indexOf(copy);
    });
    const stem = source.name.replace(/\s*\d+$/, "");
    const twins = batch.filter(
      (layer) => layer !== source && layer.kind === source.kind && layer.name.includes(stem),
    );
    return (_a2 = twins.find((_ref99) => {
      let name = _ref99.name;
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
  function hasTargets(map, selection) {
    return withContents(map, selection).some((layer) => isTileLayer(layer) || isGenerated(layer));
  }
  function allTargets(map) {
    return map.layers
      .filter(isGenerated)
      .map((layer) =>
        __spreadValues({ map, layer, name: layer.name, joined: [] }, findSources(map, layer)),
      );
  }
  function targetsFor(map, selection) {
    var _a2;
    const selected = withContents(map, selection);
    const tileLayers = selected.filter(isTileLayer);
    const isSelected = (_ref100) => {
      let layer = _ref100.layer;
      return selected.some((each) => each === layer);
    };
    const targets = allTargets(map).filter(
      (target) =>
        isSelected(target) || target.sources.some((source) => tileLayers.includes(source)),
    );
    const joined = tileLayers.filter(
      (layer) =>
        !targets.some((_ref101) => {
          let sources = _ref101.sources;
          return sources.includes(layer);
        }),
    );
    if (targets.length === 0) {
      if (joined.length === 0) return [];
      const name = freeName(map, joined[0]);
      return [{ map, name, sources: joined, lost: [], guessed: [], joined: [] }];
    }
    const home = (_a2 = targets.find(isSelected)) != null ? _a2 : targets[0];
    home.sources.push(...joined);
    home.joined = joined;
    if (selection.some((each) => each === home.layer) && tileLayers.length > 0) {
      home.sources = home.sources.filter(
        (source) =>
          tileLayers.includes(source) || !home.guessed.some((guess) => guess.layer === source),
      );
      home.lost = [];
      home.guessed = [];
    }
    return targets;
  }
  function layersCalled(map, name) {
    const usable = map.layers.filter((layer) => hasTargets(map, [layer]));
    const byPath = usable.filter((layer) => pathOf(layer) === name);
    const found = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
    const list = (layers) => unique(layers.map((layer) => `"${pathOf(layer)}"`)).join(", ");
    if (found.length === 0) {
      const tileLayers = list(map.layers.filter(isTileLayer)) || "none";
      throw new Refusal(`There is no tile layer "${name}". This map's tile layers: ${tileLayers}.`);
    }
    if (unique(found.map(pathOf)).length > 1) {
      throw new Refusal(`Several layers are called "${name}". Name one of these: ${list(found)}.`);
    }
    return found;
  }
  function freeName(map, source) {
    const taken = map.layers.map((layer) => layer.name);
    let name = "Colliders";
    for (let n = 1; taken.includes(name); n++) {
      name = `Colliders (${source.name}${n > 1 ? ` ${n}` : ""})`;
    }
    return name;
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
      points.map((_ref102) => {
        let x = _ref102.x,
          y = _ref102.y;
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

  // src/core/ownership/lines.ts
  var NEAR = 0.05;
  function roomsOf(colliders) {
    return colliders
      .filter((_ref103) => {
        let figure = _ref103.figure;
        return figure.shape === "polyline";
      })
      .map((_ref104) => {
        let figure = _ref104.figure;
        return toPath(figure);
      })
      .filter((_ref105) => {
        let isOpen = _ref105.isOpen,
          isSolid2 = _ref105.isSolid;
        return !isOpen && !isSolid2;
      })
      .map((_ref106) => {
        let points = _ref106.points;
        return points;
      });
  }
  function linesMeet(first, second, rooms) {
    const _ref107 = [toPath(first), toPath(second)],
      a = _ref107[0],
      b = _ref107[1];
    const _ref108 = [edgesOf2(a), edgesOf2(b)],
      edgesA = _ref108[0],
      edgesB = _ref108[1];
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
  function edgesOf2(_ref109) {
    let points = _ref109.points;
    return points.slice(1).map((to, i) => [points[i], to]);
  }
  function distance(_ref110, point) {
    let from = _ref110[0],
      to = _ref110[1];
    return turn(from, to, point) / lengthOf([from, to]);
  }
  function lengthOf(_ref111) {
    let from = _ref111[0],
      to = _ref111[1];
    return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  }
  function crosses(a, b) {
    const straddles = (edge, _ref112) => {
      let from = _ref112[0],
        to = _ref112[1];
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
    const _b$map = b.map((_ref113) => {
        let x = _ref113.x,
          y = _ref113.y;
        return ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length;
      }),
      start = _b$map[0],
      end = _b$map[1];
    const shared = Math.min(length, Math.max(start, end)) - Math.max(0, Math.min(start, end));
    return shared > NEAR && (eitherWay || start < end);
  }
  function liesIn(inner, outer, rooms) {
    if (!outer.isSolid || !(inner.isSolid || inner.isOpen) || inner.points.length < 2) return false;
    const point = justRightOf(inner.points);
    const isBetween = (room) => encloses(room, point) && encloses(outer.points, justRightOf(room));
    return encloses(outer.points, point) && !rooms.some(isBetween);
  }
  function justRightOf(_ref114) {
    let from = _ref114[0],
      to = _ref114[1];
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
    const isThick = (_ref115) => {
      let left = _ref115.left,
        top = _ref115.top,
        right = _ref115.right,
        bottom = _ref115.bottom;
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
      (_ref116) => {
        let a = _ref116[0],
          b = _ref116[1];
        const _ref117 = [turn(from, to, a), turn(from, to, b)],
          sideA = _ref117[0],
          sideB = _ref117[1];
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
    return ring.length <= MAX_VERTICES2 && thicknessOf(ring) >= 2 * THIN && ring.every(isCorner);
  }
  function figureOfRing(ring) {
    const box = boundsOfPoints(ring);
    const isBox =
      ring.length === 4 &&
      ring.every((_ref118) => {
        let x = _ref118.x,
          y = _ref118.y;
        return (x === box.left || x === box.right) && (y === box.top || y === box.bottom);
      });
    return isBox ? rectangleFigure(box) : pathFigure("polygon", ring);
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

  // src/core/ownership/shift.ts
  var NO_SHIFT = { x: 0, y: 0 };
  var SAMPLE = 16;
  var MAX_CANDIDATES = 24;
  function findShifts(planned, state) {
    var _a2, _b;
    const ledger = state.ledger,
      mapSize = state.mapSize,
      step = state.step;
    const before = (_b = (_a2 = ledger.origin) == null ? void 0 : _a2.size) != null ? _b : mapSize;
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
    const fitsGrowth = (_ref119) => {
      let x = _ref119.x,
        y = _ref119.y;
      return isWithin(x, growth.x) && isWithin(y, growth.y);
    };
    const votes = byFrequency(objectShifts(state), step);
    if (votes.length > 0) {
      const most = votes[0].length;
      const _best = best(
          votes
            .filter((_ref120) => {
              let length = _ref120.length;
              return length === most;
            })
            .map((_ref121) => {
              let shift = _ref121[0];
              return shift;
            }),
        ),
        likeliest = _best[0];
      const isExplained = isResized && (most > 1 || fitsGrowth(likeliest));
      if (isExplained && (misfit(likeliest) === 0 || misfit(NO_SHIFT) > 0)) return [likeliest];
      return best([NO_SHIFT, likeliest]).slice(0, 1);
    }
    const corners = [growth].concat(cornerShifts(planned, state));
    const byTiles = byFrequency(corners.filter(isMove), step).map((_ref122) => {
      let shift = _ref122[0];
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
  function isMove(_ref123) {
    let x = _ref123.x,
      y = _ref123.y;
    return x !== 0 || y !== 0;
  }
  function shiftBetween(from, to) {
    if (shapeKey(from) !== shapeKey(to)) return void 0;
    return { x: tidy(to.x - from.x), y: tidy(to.y - from.y) };
  }
  function hasUnmovedObject(_ref124) {
    let objects = _ref124.objects,
      keys = _ref124.keys,
      ledger = _ref124.ledger;
    const isListed = (i) =>
      ledger.entries.some((_ref125) => {
        let id = _ref125.id,
          key = _ref125.key;
        return id === objects[i].id && key === keys[i];
      });
    return objects.slice(0, SAMPLE).some((_, i) => isListed(i));
  }
  function objectShifts(_ref126) {
    let objects = _ref126.objects,
      ledger = _ref126.ledger,
      cell = _ref126.cell;
    const byId = groupBy(objects, (_ref127) => {
      let id = _ref127.id;
      return id;
    });
    const figureOf = (_ref128) => {
      let key = _ref128.key;
      return figureOfKey(key, cell);
    };
    const listed = ledger.entries.filter((_ref129) => {
      let id = _ref129.id;
      return byId[id];
    });
    const pairs =
      listed.length > 0
        ? listed.slice(0, SAMPLE * SAMPLE).map((entry) => {
            var _a2;
            return [figureOf(entry), (_a2 = byId[entry.id]) == null ? void 0 : _a2[0].figure];
          })
        : flatMap(ledger.entries.slice(0, SAMPLE).map(figureOf), (from) =>
            objects.slice(0, SAMPLE).map((_ref130) => {
              let figure = _ref130.figure;
              return [from, figure];
            }),
          );
    return flatMap(pairs, (_ref131) => {
      let from = _ref131[0],
        to = _ref131[1];
      const shift = from && to && shiftBetween(from, to);
      return shift ? [{ x: roundedIfNear(shift.x), y: roundedIfNear(shift.y) }] : [];
    });
  }
  function roundedIfNear(value) {
    return Math.abs(value - Math.round(value)) < ROUNDING ? Math.round(value) : value;
  }
  function cornerShifts(planned, state) {
    const now = planned.slice(0, 2 * SAMPLE).map((_ref132) => {
      let figure = _ref132.figure;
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
    const whole = shifts.filter((_ref133) => {
      let x = _ref133.x,
        y = _ref133.y;
      return x % step.width === 0 && y % step.height === 0;
    });
    const groups = Object.values(
      groupBy(whole, (_ref134) => {
        let x = _ref134.x,
          y = _ref134.y;
        return `${x},${y}`;
      }),
    );
    const length = (_ref135) => {
      let _ref135$ = _ref135[0],
        x = _ref135$.x,
        y = _ref135$.y;
      return Math.abs(x) + Math.abs(y);
    };
    return groups
      .sort(
        (a, b) =>
          b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
      )
      .slice(0, MAX_CANDIDATES);
  }
  function coveredBefore(_ref136) {
    let ledger = _ref136.ledger,
      cell = _ref136.cell;
    const ours = ledger.entries
      .filter((_ref137) => {
        let status = _ref137.status;
        return status === "ours";
      })
      .map((_ref138) => {
        let key = _ref138.key;
        return key;
      });
    return ledger.holes.concat(ours).map((key) => boundsOfFigure(figureOfKey(key, cell)));
  }
  function misfitMeasure(planned, state) {
    const _state$mapSize = state.mapSize,
      width = _state$mapSize.width,
      height = _state$mapSize.height;
    const inMap = (boxes, _ref139) => {
      let x = _ref139.x,
        y = _ref139.y;
      const moved = boxes.map((box) => moveBox(box, x, y));
      const kept = state.isInfinite
        ? moved
        : moved.map((box) => commonBox(box, { left: 0, top: 0, right: width, bottom: height }));
      return regionOf(
        kept.filter((_ref140) => {
          let left = _ref140.left,
            top = _ref140.top,
            right = _ref140.right,
            bottom = _ref140.bottom;
          return left < right && top < bottom;
        }),
      );
    };
    const before = coveredBefore(state);
    const now = inMap(
      planned.map((_ref141) => {
        let figure = _ref141.figure;
        return boundsOfFigure(figure);
      }),
      NO_SHIFT,
    );
    const known = dictionary();
    const measure = (shift) => {
      const old = inMap(before, shift);
      const lost = areaOf(subtract(old, now));
      return { area: lost + areaOf(subtract(now, old)), total: lost + areaOf(now) };
    };
    return (shift) => {
      var _a2, _b;
      return (_b = known[(_a2 = `${shift.x},${shift.y}`)]) != null
        ? _b
        : (known[_a2] = measure(shift));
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
      (_ref142) => {
        let key = _ref142.key;
        return key;
      },
      (_ref143) => {
        let key = _ref143.key;
        return key;
      },
    );
    gone = pairBy(
      items,
      gone,
      (_ref144) => {
        let object = _ref144.object;
        return object.id;
      },
      (_ref145) => {
        let id = _ref145.id;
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
    return entries.filter((entry) => {
      const item = byId[entry.id];
      if (!item || item.entry || item.key !== entry.key) return true;
      item.entry = entry;
      return false;
    });
  }
  function pairBy(items, entries, ofItem, ofEntry) {
    if (entries.length === 0) return entries;
    const free2 = groupBy(
      items.filter((_ref146) => {
        let entry = _ref146.entry;
        return !entry;
      }),
      ofItem,
    );
    return entries.filter((entry) => {
      var _a2;
      const item = (_a2 = free2[ofEntry(entry)]) == null ? void 0 : _a2.shift();
      if (item) item.entry = entry;
      return !item;
    });
  }
  function pairOverlapping(items, entries, cell) {
    const free2 = items.filter((_ref147) => {
      let entry = _ref147.entry;
      return !entry;
    });
    const figures = entries.map((_ref148) => {
      let key = _ref148.key;
      return figureOfKey(key, cell);
    });
    const places = figures.map(boundsOfFigure);
    const boxes = free2.map((_ref149) => {
      let object = _ref149.object;
      return boundsOfFigure(object.figure);
    });
    const near = touching(places, boxes);
    return entries.filter((entry, i) => {
      const found = near[i].find((j) => {
        const _commonBox = commonBox(places[i], boxes[j]),
          left = _commonBox.left,
          top = _commonBox.top,
          right = _commonBox.right,
          bottom = _commonBox.bottom;
        const isSameKind = free2[j].object.figure.shape === figures[i].shape;
        return !free2[j].entry && isSameKind && left < right && top < bottom;
      });
      if (found !== void 0) free2[found].entry = entry;
      return found === void 0;
    });
  }
  function isChanged(_ref150) {
    let entry = _ref150.entry,
      key = _ref150.key;
    return entry !== void 0 && entry.key !== key;
  }
  function excuseMoves(items, _ref151, mapHasMoved) {
    let cell = _ref151.cell,
      mapSize = _ref151.mapSize;
    const shiftOf2 = (_ref152) => {
      let entry = _ref152.entry,
        object = _ref152.object;
      return entry && shiftBetween(figureOfKey(entry.key, cell), object.figure);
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
          members.filter((_ref153) => {
            let collider = _ref153.collider;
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
    const changed = flatMap(items.filter(isChanged), (_ref154) => {
      let entry = _ref154.entry;
      return entry ? [entry] : [];
    });
    const vacated = gone.concat(changed).filter((_ref155) => {
      let status = _ref155.status;
      return status === "ours";
    });
    if (vacated.length === 0) return [];
    const byKey = groupBy(items, (_ref156) => {
      let key = _ref156.key;
      return key;
    });
    return vacated
      .filter((_ref157) => {
        let key = _ref157.key,
          look = _ref157.look;
        var _a2;
        return !((_a2 = byKey[key]) == null
          ? void 0
          : _a2.some((_ref158) => {
              let entry = _ref158.entry;
              return (entry == null ? void 0 : entry.look) === look;
            }));
      })
      .map((_ref159) => {
        let key = _ref159.key;
        return key;
      });
  }
  function liftFilledHoles(holes, items) {
    if (holes.length === 0) return holes;
    const byKey = groupBy(
      items.filter((_ref160) => {
        let entry = _ref160.entry,
          collider = _ref160.collider;
        return (
          (entry == null ? void 0 : entry.status) === "edited" ||
          (collider && (entry == null ? void 0 : entry.status) !== "ours")
        );
      }),
      (_ref161) => {
        let key = _ref161.key;
        return key;
      },
    );
    return holes.filter((key) => {
      var _a2;
      const item = (_a2 = byKey[key]) == null ? void 0 : _a2[0];
      if (item == null ? void 0 : item.entry)
        item.entry = __spreadProps(__spreadValues({}, item.entry), { status: "ours", key });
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
    holes.forEach((key, i) => (indexOfKey[key] = i));
    const isHole = (_ref162) => {
      let figure = _ref162.figure;
      const index = indexOfKey[figureKey(figure, cell)];
      if (index !== void 0) fitted.isHolding[index] = true;
      return index !== void 0;
    };
    const figures = holes.map((key) => figureOfKey(key, cell));
    const others = missing.filter((collider) => !isHole(collider));
    const near = touching(
      others.map((_ref163) => {
        let figure = _ref163.figure;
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
  function unclaimed(planned, claim) {
    return planned
      .filter((collider) => !claim(collider, lookOf(collider.material)))
      .filter((collider) => !claim(collider));
  }
  function claimsOn(items) {
    const bySlot = groupBy(items, (_ref164) => {
      let object = _ref164.object;
      return slotOf(object.figure);
    });
    return (collider, look) => {
      var _a2;
      const near = bySlot[slotOf(collider.figure)];
      if (!near) return false;
      let best;
      for (let i = 0; i < near.length; i++) {
        const item = near[i];
        if (
          item.collider ||
          (look !== void 0 && ((_a2 = item.entry) == null ? void 0 : _a2.look) !== look)
        )
          continue;
        if (!isSameFigure(item.object.figure, collider.figure)) continue;
        if (!best || rank(item, collider) > rank(best, collider)) best = item;
      }
      if (best) best.collider = collider;
      return best !== void 0;
    };
  }
  function rank(item, _ref165) {
    let material = _ref165.material;
    var _a2;
    const entry = item.entry,
      object = item.object;
    const isListed = (entry == null ? void 0 : entry.status) === "ours" && !isChanged(item);
    const look =
      (_a2 = entry == null ? void 0 : entry.look) != null ? _a2 : lookOf(object.material);
    return 2 * Number(isListed) + Number(look === lookOf(material));
  }

  // src/core/ownership/format-1.ts
  var UPRIGHT = rectangleFigure({ left: 0, top: 0, right: 0, bottom: 0 });
  function upgradeEntries(entries, objects, planned, cell) {
    const byHash = dictionary();
    const byId = groupBy(objects, (_ref166) => {
      let id = _ref166.id;
      return id;
    });
    planned.concat(objects).forEach((_ref167) => {
      let figure = _ref167.figure;
      if (!isUpright(figure)) byHash[hashOf(figure)] = figure;
    });
    return entries.map((entry) => {
      var _a2, _b;
      const parts = entry.key.split(",");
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
        return __spreadProps(__spreadValues({}, entry), {
          key: figureKey(__spreadProps(__spreadValues({}, shape), { x, y }), cell),
        });
      const edited =
        (_b = (_a2 = byId[entry.id]) == null ? void 0 : _a2[0].figure) != null
          ? _b
          : __spreadProps(__spreadValues({}, UPRIGHT), { x, y });
      return __spreadProps(__spreadValues({}, entry), {
        status: "edited",
        key: figureKey(edited, cell),
      });
    });
  }
  function hashOf(_ref168) {
    let shape = _ref168.shape,
      width = _ref168.width,
      height = _ref168.height,
      rotation = _ref168.rotation,
      points = _ref168.points;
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
    const keys = objects.map((_ref169) => {
      let figure = _ref169.figure;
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
        .map((_ref170) => {
          let id = _ref170.id;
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
    const entries = all.filter((_ref171, i) => {
      let key = _ref171.key;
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
      entries: ledger.entries.map((_ref172) => {
        let id = _ref172.id,
          status = _ref172.status,
          key = _ref172.key,
          look = _ref172.look;
        return { id, status, key: convert(key), look };
      }),
      holes: ledger.holes.map(convert),
    });
  }

  // src/core/ownership/strays.ts
  function findDoubles(unlisted, items) {
    const byKey = groupBy(items, (_ref173) => {
      let key = _ref173.key;
      return key;
    });
    return unlisted.filter((item) => {
      var _a2;
      return (_a2 = byKey[item.key]) == null ? void 0 : _a2.some((other) => repeats(item, other));
    });
  }
  function repeats(_ref174, other) {
    let index = _ref174.index,
      object = _ref174.object;
    if (lookOf(other.object.material) !== lookOf(object.material)) return false;
    const isOurs = other.entry !== void 0 || other.collider !== void 0;
    const isSame2 = object.id === other.object.id && object.name === other.object.name;
    return isSame2 ? isOurs || other.index < index : isOurs && object.name === "";
  }
  function findRedundant(unlisted, planned) {
    const suspects = unlisted.filter((_ref175) => {
      let key = _ref175.key;
      return isOnGrid(key);
    });
    if (suspects.length === 0) return [];
    const near = touching(
      suspects.map((_ref176) => {
        let object = _ref176.object;
        return boundsOfFigure(object.figure);
      }),
      planned.map((_ref177) => {
        let figure = _ref177.figure;
        return boundsOfFigure(figure);
      }),
    );
    return suspects.filter((_ref178, i) => {
      let _ref178$object = _ref178.object,
        figure = _ref178$object.figure,
        material = _ref178$object.material;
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
    const verdicts = items.map((item) => verdictOn(item, facts));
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
    const release2 = (_ref179) => {
      let id = _ref179.id;
      var _a2;
      return (uses[id] = ((_a2 = uses[id]) != null ? _a2 : 1) - 1);
    };
    items.forEach((_ref180, i) => {
      let object = _ref180.object;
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
      } else if (collider && !hasUsersWork(item) && !facts.state.isReferredTo(object.id)) {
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
  function verdictOn(item, _ref181) {
    let state = _ref181.state,
      handEdits = _ref181.handEdits;
    const object = item.object,
      entry = item.entry,
      collider = item.collider;
    if (handEdits === "keep" && isEdited(item)) return "edited";
    if (collider) return "ours";
    if (!entry && handEdits !== "forget") return "users";
    const isClaimed = object.name !== "" || state.isReferredTo(object.id);
    if (!entry) return isClaimed ? "users" : "remove";
    if (entry.status === "stray") return isClaimed ? "users" : "stray";
    return isClaimed || hasUsersWork(item) ? "misfit" : "remove";
  }
  function judgeUnlisted(items, verdicts, facts) {
    const planned = facts.planned,
      state = facts.state,
      isDamaged = facts.isDamaged;
    const isFree = (_ref182) => {
      let object = _ref182.object;
      return !state.isReferredTo(object.id);
    };
    const unlisted = items.filter((_ref183, i) => {
      let entry = _ref183.entry,
        object = _ref183.object;
      return !entry && verdicts[i] === "users" && object.figure.shape !== "other";
    });
    if (unlisted.length === 0) return;
    const nameless = unlisted.filter((_ref184) => {
      let object = _ref184.object;
      return object.name === "";
    });
    const strays = isDamaged ? nameless : findRedundant(nameless, planned);
    strays.filter(isFree).forEach((_ref185) => {
      let index = _ref185.index;
      return (verdicts[index] = "stray");
    });
    const hasTwinId = (_ref186) => {
      let object = _ref186.object;
      return state.takenIds.indexOf(object.id) !== state.takenIds.lastIndexOf(object.id);
    };
    findDoubles(unlisted, items)
      .filter((item) => isFree(item) || hasTwinId(item))
      .forEach((_ref187) => {
        let index = _ref187.index;
        return (verdicts[index] = "remove");
      });
  }
  function keep(item, status, _ref188, result) {
    let handEdits = _ref188.handEdits;
    var _a2, _b;
    const index = item.index,
      object = item.object,
      key = item.key,
      entry = item.entry,
      collider = item.collider;
    if (!collider) {
      result.entries.push({
        id: object.id,
        status,
        key,
        look: (_a2 = entry == null ? void 0 : entry.look) != null ? _a2 : "",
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
        : (_b = entry == null ? void 0 : entry.look) != null
          ? _b
          : look;
    const material = restyled(object.material, written, collider.material);
    if (material) result.restyle.push({ index, material });
    result.entries.push({ id: object.id, status, key, look });
    if (!entry && handEdits !== "forget") result.adopted++;
  }
  function isEdited(item) {
    var _a2;
    const status = (_a2 = item.entry) == null ? void 0 : _a2.status;
    return status === "edited" || (status !== "stray" && isChanged(item));
  }
  function hasUsersWork(_ref189) {
    let object = _ref189.object,
      entry = _ref189.entry,
      collider = _ref189.collider;
    var _a2;
    const written =
      (_a2 = entry == null ? void 0 : entry.look) != null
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
    const missing = items.length > 0 ? unclaimed(planned, claim) : planned;
    excuseMoves(items, state, hasMoved);
    const old = liftFilledHoles(ledger.holes, items);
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
      add: add.concat(verdicts.add),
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
    if (!shifts.some(isMove)) return ledger;
    const moved = shifts.map((_ref190) => {
      let x = _ref190.x,
        y = _ref190.y;
      return rekeyed(ledger, (key) => figureKey(moveFigure(figureOfKey(key, cell), x, y), cell));
    });
    return __spreadProps(__spreadValues({}, moved[0]), {
      holes: flatMap(moved, (_ref191) => {
        let holes = _ref191.holes;
        return holes;
      }),
    });
  }

  // src/core/plan/classify.ts
  function classify(pieces, given) {
    const solid =
      given.solid === "auto"
        ? chooseRule(
            pieces.map((_ref192) => {
              let tile = _ref192.tile;
              return tile;
            }),
          )
        : given.solid;
    const settings = __spreadProps(__spreadValues({}, given), { solid });
    const chosen =
      solid === "empty"
        ? pieces
        : pieces.filter((_ref193) => {
            let tile = _ref193.tile;
            return isSolid(tile, solid);
          });
    const tally = tallyOf(chosen, settings);
    checkLimit("cells", tally.cells);
    return { groups: groupsOf(chosen, settings), settings, tally };
  }
  function tallyOf(pieces, _ref194) {
    let tileShapes = _ref194.tileShapes;
    const tally = { cells: 0, shaped: 0, skipped: 0 };
    pieces.forEach((_ref195) => {
      let cells = _ref195.cells,
        tile = _ref195.tile;
      const count = areaOf(cells);
      const shapes = tileShapes && tile.collision ? tile.collision.shapes : [];
      const usable = shapes.filter(canCollide).length;
      tally.cells += count;
      tally.shaped += usable > 0 ? count : 0;
      tally.skipped += count * (shapes.length - usable);
    });
    return tally;
  }
  function groupsOf(pieces, settings) {
    const groups = [];
    const byKey = dictionary();
    pieces.forEach((piece) => {
      const material = materialOf(piece.tile, settings);
      const isOneWay = oneWayFlag(material.properties) !== void 0;
      (isOneWay ? rowsOf(piece) : [piece]).forEach((part) => {
        const key = materialKey(material) + (isOneWay ? part.cells[0].top : "");
        let group = byKey[key];
        if (!group) groups.push((group = byKey[key] = { material, isOneWay, pieces: [] }));
        group.pieces.push(part);
      });
    });
    return groups;
  }
  function rowsOf(piece) {
    const rows = [];
    piece.cells.forEach((_ref196) => {
      let top = _ref196.top,
        bottom = _ref196.bottom,
        edges = _ref196.edges;
      for (let y = top; y < bottom; y++) {
        rows.push(
          __spreadProps(__spreadValues({}, piece), { cells: [{ top: y, bottom: y + 1, edges }] }),
        );
      }
    });
    return rows;
  }

  // src/core/region/shrink.ts
  function shrink(region, margins) {
    const narrowed = narrow(region, margins.left, margins.right);
    return transpose(narrow(transpose(narrowed), margins.top, margins.bottom));
  }
  function narrow(region, before, after) {
    return region.map((_ref197) => {
      let top = _ref197.top,
        bottom = _ref197.bottom,
        edges = _ref197.edges;
      return {
        top,
        bottom,
        edges: edges.map((x, i) => tidy(i % 2 === 0 ? x + before : x - after)),
      };
    });
  }

  // src/core/shapes/staggered.ts
  function staggeredLoops(grid, cells) {
    if (grid.stagger.axis === "y") return loopsOfRows(grid, cells);
    return loopsOfRows(grid, cells.map(transposeBox)).map((ring) =>
      ring
        .map((_ref198) => {
          let x = _ref198.x,
            y = _ref198.y;
          return { x: y, y: x };
        })
        .reverse(),
    );
  }
  function loopsOfRows(grid, cells) {
    const bricks = [];
    cells.forEach((_ref199) => {
      let left = _ref199.left,
        top = _ref199.top,
        right = _ref199.right,
        bottom = _ref199.bottom;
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
        tile = piece.tile,
        flips = piece.flips;
      const collision = settings.tileShapes && hasShapes(tile) ? tile.collision : void 0;
      const stamp = collision && stampOf(collision, flips, { grid, snap: settings.snap });
      if (stamp && ("stagger" in grid || !fillsCell(stamp, size))) {
        spend(spent, stamp, areaOf(cells));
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
  function fillsCell(_ref200, _ref201) {
    let boxes = _ref200.boxes,
      freeforms = _ref200.freeforms;
    let width = _ref201.width,
      height = _ref201.height;
    if (boxes.length !== 1 || freeforms.length > 0) return false;
    const _boxes$ = boxes[0],
      left = _boxes$.left,
      top = _boxes$.top,
      right = _boxes$.right,
      bottom = _boxes$.bottom;
    return left === 0 && top === 0 && right === width && bottom === height;
  }
  function spend(spent, _ref202, times) {
    let boxes = _ref202.boxes,
      freeforms = _ref202.freeforms;
    const corners = freeforms.reduce((sum, _ref203) => {
      let loops = _ref203.loops;
      return sum + (loops.reduce((count, loop) => count + loop.length, 0) || 4);
    }, 0);
    checkLimit("corners", (spent.corners += times * corners));
    checkLimit("shapes", (spent.shapes += times * boxes.length));
  }
  function toPixels(cells, _ref204, offset) {
    let width = _ref204.width,
      height = _ref204.height;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    const scale = Number.isInteger(dx) ? (x) => x * width + dx : (x) => tidy(x * width + dx);
    const region = [];
    cells.forEach((_ref205) => {
      let top = _ref205.top,
        bottom = _ref205.bottom,
        edges = _ref205.edges;
      return appendBand(region, {
        top: tidy(top * height + dy),
        bottom: tidy(bottom * height + dy),
        edges: edges.map(scale),
      });
    });
    return region;
  }
  function forEachOrigin(_ref206, grid, visit) {
    let cells = _ref206.cells,
      offset = _ref206.offset;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    stack(cells).forEach((_ref207) => {
      let left = _ref207.left,
        top = _ref207.top,
        right = _ref207.right,
        bottom = _ref207.bottom;
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const origin = cellOrigin(grid, x, y);
          visit(origin.x + dx, origin.y + dy);
        }
      }
    });
  }

  // src/core/plan/compose.ts
  function compose(groups, grid, settings) {
    const spent = { shapes: 0, corners: 0 };
    const allParts = groups.map((_ref208) => {
      let pieces = _ref208.pieces;
      return partsOf(pieces, grid, settings, spent);
    });
    if (settings.wallThickness > 0) thinWalls(allParts, wallMargins(cellSize(grid), settings));
    const solids = allParts.map((_ref209) => {
      let filled = _ref209.filled,
        shaped = _ref209.shaped,
        freeforms = _ref209.freeforms;
      return { region: unite([filled, shaped]), freeforms };
    });
    checkCorners(solids, spent.corners);
    return solids;
  }
  function wallMargins(cell, _ref210) {
    let wallThickness = _ref210.wallThickness,
      wallAnchor = _ref210.wallAnchor;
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
  function checkCorners(solids, others) {
    const total = (count) =>
      solids.reduce((sum, _ref211) => {
        let region = _ref211.region;
        return sum + count(region);
      }, others);
    const atMost = total((region) => 4 * countSpans(region));
    if (isOverLimit("corners", atMost)) checkLimit("corners", total(countCorners));
  }

  // src/core/plan/mesh.ts
  function mesh(groups, solids, grid, settings) {
    const colliders = [];
    groups.forEach((_ref212, i) => {
      let material = _ref212.material,
        isOneWay = _ref212.isOneWay;
      const method = "stagger" in grid ? "outline" : isOneWay ? "rows" : settings.merge;
      const materialFor = forEngine(settings.engine, material, cellSize(grid));
      MESHERS[method](solids[i], settings).forEach((figure) =>
        colliders.push({ figure, material: materialFor(figure) }),
      );
    });
    checkLimit("objects", colliders.length);
    return colliders;
  }

  // src/core/plan/pieces.ts
  function piecesOf(level, _ref213) {
    let solid = _ref213.solid;
    const toObjectSpace = screenToObject(level.grid);
    return flatMap(solid === "empty" ? [unpainted(level)] : level.layers, (layer) => {
      const offset = transform(toObjectSpace, layer.offset);
      return layer.patches.map((_ref214) => {
        let cells = _ref214.cells,
          tile = _ref214.tile,
          flips = _ref214.flips;
        return { cells, tile, flips, offset };
      });
    });
  }
  function unpainted(_ref215) {
    let layers = _ref215.layers,
      size = _ref215.size;
    const offset = layers[0].offset;
    if (layers.some((layer) => layer.offset.x !== offset.x || layer.offset.y !== offset.y)) {
      throw new Refusal(
        "With solid = empty, all source layers need the same offset. Align them, or use one.",
      );
    }
    const painted = unite(
      flatMap(layers, (_ref216) => {
        let patches = _ref216.patches;
        return patches.map((_ref217) => {
          let cells2 = _ref217.cells;
          return cells2;
        });
      }),
    );
    const bounds = size
      ? { left: 0, top: 0, right: size.width, bottom: size.height }
      : boundsOf(stack(painted));
    const cells = bounds.left < bounds.right ? subtract(regionOf([bounds]), painted) : [];
    return __spreadProps(__spreadValues({}, layers[0]), {
      patches: [{ tile: PLAIN_TILE, flips: 0, cells }],
    });
  }

  // src/core/plan/warnings.ts
  function planWarnings(_ref218, _ref219, tally, colliders) {
    let layers = _ref218.layers;
    let engine = _ref219.engine,
      solid = _ref219.solid;
    const warnings = engineWarnings(engine, colliders);
    unique(flatMap(layers, (layer) => layer.missingImages)).forEach((image) =>
      warnings.push(
        `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
      ),
    );
    if (
      colliders.some((_ref220) => {
        let _ref220$figure = _ref220.figure,
          x = _ref220$figure.x,
          y = _ref220$figure.y;
        return x >= FAR || x <= -FAR || y >= FAR || y <= -FAR;
      })
    ) {
      warnings.push(
        "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
      );
    }
    if (
      tally.cells === 0 &&
      solid !== "empty" &&
      layers.some((_ref221) => {
        let patches = _ref221.patches;
        return patches.length > 0;
      })
    ) {
      warnings.push(
        `No painted tile is solid under the rule "${solid}". Check its spelling, and the tiles.`,
      );
    }
    return warnings;
  }

  // src/core/plan/plan.ts
  function planColliders(level, given) {
    const grid = level.grid;
    const pieces = piecesOf(level, given);
    const _classify = classify(pieces, given),
      groups = _classify.groups,
      settings = _classify.settings,
      tally = _classify.tally;
    const solids = compose(groups, grid, settings);
    const colliders = mesh(groups, solids, grid, settings);
    return {
      colliders,
      settings,
      tally,
      isStaggered: "stagger" in grid,
      unusedNames: settings.groupBy.filter(
        (name) =>
          !groups.some((_ref222) => {
            let material = _ref222.material;
            return carries(material, name);
          }),
      ),
      warnings: planWarnings(level, settings, tally, colliders),
    };
  }

  // src/core/sync/update.ts
  var NEW_LAYER = { kind: "new", className: "collision", color: "#ff8000" };
  function prepareUpdate(target, _ref223) {
    let handEdits = _ref223.handEdits,
      overrides = _ref223.overrides;
    const map = target.map,
      layer = target.layer,
      name = target.name;
    const _readStored = readStored(target),
      ledger = _readStored.ledger,
      stored = _readStored.settings;
    const settings = __spreadValues(__spreadValues({}, stored), overrides);
    const level = readLevel(target, tileKeyFor(settings));
    checkTilesets(level, settings, ledger);
    const plan = planColliders(level, settings);
    const state = readLayerState(map, layer, ledger, plan.colliders);
    if (target.guessed.length > 0 && !resembles(plan.colliders, state)) {
      throw lostSources(
        target.guessed.map((_ref224) => {
          let was = _ref224.was;
          return `"${was}"`;
        }),
      );
    }
    const changes = diffColliders(plan.colliders, state, handEdits, (collider, figure) =>
      reshaped(settings.engine, collider, figure, state.cell),
    );
    const wanted = plan.tally.cells > 0 ? plan.settings : settings;
    const newSettings = settingEdits(settingProperties(layer), layer ? stored : DEFAULTS, wanted);
    const ledgerFor = (layerId, addedIds) => ({
      entries: changes.entries.concat(entriesFor(changes.add, addedIds, state.cell)),
      holes: changes.holes,
      origin: {
        layer: layerId,
        size: state.mapSize,
        cell: state.cell,
        sources: target.sources.map((source) => [source.id, source.name]),
      },
    });
    const edit = {
      layer: layer != null ? layer : __spreadProps(__spreadValues({}, NEW_LAYER), { name }),
      remove: changes.remove,
      restyle: changes.restyle,
      add: changes.add,
      takenIds: state.takenIds,
      properties: (layerId, addedIds) =>
        __spreadValues(
          __spreadValues(__spreadValues({}, layer ? {} : { collidable: true }), newSettings),
          ledgerProperties(ledgerFor(layerId, addedIds)),
        ),
    };
    const whatItTouches = () => {
      if (edit.add.length + edit.remove.length + edit.restyle.length > 0) return "objects";
      if (!layer) return "nothing";
      const isRepair = changes.adopted > 0 || state.ledger.lostEntries > 0;
      if (Object.keys(newSettings).length + target.joined.length > 0 || isRepair) return "settings";
      return isSameLedger(state.ledger, ledgerFor(layer.id, [])) ? "nothing" : "bookkeeping";
    };
    return { target, plan, changes, edit, touches: whatItTouches() };
  }

  // src/core/sync/runs.ts
  function prepareRun(targets, request) {
    return attemptEach(targets, (target) => prepareUpdate(target, request));
  }
  function prepareSave(map) {
    return attemptEach(allTargets(map), (target) => {
      if (!refreshesOnSave(target)) return void 0;
      const update = prepareUpdate(target, { handEdits: "keep" });
      const warning = slowdownOf([update]);
      if (warning) throw new Refusal(`${warning} Run Generate Colliders to go ahead.`);
      return update;
    });
  }
  function prepareNamed(map, names, request) {
    const named = targetsFor(
      map,
      flatMap(names, (name) => layersCalled(map, name)),
    );
    const others = allTargets(map).filter((_ref225) => {
      let layer = _ref225.layer;
      return !named.some((each) => each.layer === layer);
    });
    const handEdits = request.handEdits === "forget" ? "keep" : request.handEdits;
    return attemptEach(others.concat(named), (target) =>
      prepareUpdate(target, names.length === 0 || named.includes(target) ? request : { handEdits }),
    );
  }
  function editsOf(_ref226) {
    let updates = _ref226.updates;
    return updates
      .filter((_ref227) => {
        let touches = _ref227.touches;
        return touches !== "nothing";
      })
      .map((_ref228) => {
        let edit = _ref228.edit;
        return edit;
      });
  }
  function attemptEach(targets, prepare) {
    const run = { updates: [], failures: [] };
    targets.forEach((target) => {
      try {
        const update = prepare(target);
        if (update) run.updates.push(update);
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
    const inherited = resolved.filter((_ref229) => {
      let name = _ref229.name;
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
    return Object.keys(values).map((name) => ({
      name,
      text: textOf2(values[name]),
      value: values[name],
    }));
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
        listOf(value).map((_ref230) => {
          let name = _ref230.name,
            text = _ref230.text;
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
  function bareTile(id, _ref231) {
    let name = _ref231.name,
      properties = _ref231.properties;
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
      .filter((_ref232) => {
        let file = _ref232.file;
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

  // src/tiled/host/versions.ts
  function projectWithProperties() {
    const _tiled = tiled,
      project = _tiled.project;
    return typeof (project == null ? void 0 : project.properties) === "function" ? project : void 0;
  }
  function polygonOf(points) {
    return tiled.version === "1.10.2"
      ? points.map((_ref233) => {
          let x = _ref233.x,
            y = _ref233.y;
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
      const mayHold = (_ref234) => {
        let nextTileId = _ref234.nextTileId;
        return id < nextTileId;
      };
      const owners = broken.imageless.filter(mayHold);
      const suspects = broken.missing.filter(mayHold);
      (suspects.length + owners.length > 0 ? suspects : broken.missing).forEach((_ref235) => {
        let file = _ref235.file;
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
    const isBare = (_ref236) => {
      let className = _ref236.className,
        properties = _ref236.properties,
        collision = _ref236.collision;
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
  function sortCells(layer, painted, catalogue, _ref237) {
    let tiles = _ref237.tiles,
      addRun = _ref237.addRun;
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
            : catalogue.indexOfUnloaded(cellAt(x - dx, y - dy).tileId);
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
    painted.forEach((_ref238) => {
      let top = _ref238.top,
        bottom = _ref238.bottom,
        edges = _ref238.edges;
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

  // src/tiled/read/view.ts
  function viewOf(map) {
    forgetEnumNames();
    const grid = readGrid(map);
    const project = projectWithProperties();
    const handles = allLayers(map);
    const layers = [];
    handles.forEach((layer) => {
      const id = layer.id,
        name = layer.name,
        offset = layer.offset,
        parentLayer = layer.parentLayer;
      layers.push({
        id,
        name,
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
    return {
      map,
      grid,
      size: { width: map.width, height: map.height },
      isInfinite: map.infinite,
      properties: allProperties(map),
      projectProperties: project ? allProperties(project) : [],
      layers,
      readCells: (layer, keyOf) => readCells(map, handleOf(layer), grid, keyOf),
      readObjects: (layer) => objectsOf(layer).map(readObject),
      readObjectIds: (layer) =>
        objectsOf(layer).map((_ref239) => {
          let id = _ref239.id;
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
    properties.forEach((_ref240) => {
      let name = _ref240.name,
        value = _ref240.value,
        isFloat = _ref240.isFloat;
      values[name] = isFloat ? new Float64Array([Number(value)])[0] : value;
    });
    object.setProperties(values);
  }
  function editProperties(object, edits) {
    Object.entries(edits).forEach((_ref241) => {
      let name = _ref241[0],
        value = _ref241[1];
      if (object.property(name) === value) return;
      if (value === void 0) object.removeProperty(name);
      else object.setProperty(name, value);
    });
  }

  // src/tiled/write/objects.ts
  function createObject(_ref242) {
    let figure = _ref242.figure,
      material = _ref242.material;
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
  function writeMaterial(object, _ref243) {
    let className = _ref243.className,
      properties = _ref243.properties;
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
  function createLayer(map, _ref244, objects) {
    let name = _ref244.name,
      className = _ref244.className,
      color = _ref244.color;
    const layer = new ObjectGroup(name);
    layer.color = color;
    layer.locked = true;
    if (layer.className !== void 0) layer.className = className;
    if (tiled.mapEditor) addObjects(layer, objects);
    map.addLayer(layer);
    if (!tiled.mapEditor) addObjects(layer, objects);
    return layer;
  }
  function changeLayer(view, info, _ref245, added) {
    let remove = _ref245.remove,
      restyle = _ref245.restyle;
    const layer = view.handleOf(info);
    const objects = view.objectsOf(info);
    removeObjects(
      view.map,
      remove.map((index) => objects[index]),
    );
    restyle.forEach((_ref246) => {
      let index = _ref246.index,
        material = _ref246.material;
      return writeMaterial(objects[index], material);
    });
    addObjects(layer, added);
    return layer;
  }
  function freeIds(layer, added, _ref247) {
    let add = _ref247.add,
      takenIds = _ref247.takenIds;
    const ids = added.map((_ref248) => {
      let id = _ref248.id;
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
      const leaving = groupBy(objects, (_ref249) => {
        let id = _ref249.id;
        return id;
      });
      map.selectedObjects = selected.filter((_ref250) => {
        let id = _ref250.id;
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
      });
      const updates = run.updates,
        failures = run.failures;
      failures.forEach((_ref251) => {
        let target = _ref251.target,
          error = _ref251.error;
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
  function writeMap(format, view, run, _ref252) {
    let file = _ref252.file,
      draft = _ref252.draft;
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
      warnings: warningsOf(update, remedies).map((_ref253) => {
        let text = _ref253.text;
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
  function showIssue(map, _ref254, level, _ref255) {
    let layer = _ref254.layer;
    let text = _ref255.text,
      object = _ref255.object;
    const layerId = layer == null ? void 0 : layer.id;
    const file = FileInfo.fileName(map.fileName) || "Untitled map";
    tiled[level](`${file}: ${text}`, () => reveal(map, layerId, object));
  }
  function reveal(map, layerId, objectId) {
    if (!tiled.openAssets.includes(map)) return;
    tiled.activeAsset = map;
    const layer = allLayers(map).find((_ref256) => {
      let id = _ref256.id;
      return id === layerId;
    });
    if (!layer) return;
    map.currentLayer = layer;
    map.selectedLayers = [layer];
    const object = wholeList(() => layer.objects).find((_ref257) => {
      let id = _ref257.id;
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
      .concat(run.updates.filter(makesNoLayer).map(summaryOf));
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
        .filter((_ref258) => {
          let touches = _ref258.touches;
          return touches === "objects";
        })
        .map(summaryOf),
    );
  }
  function describe(_ref259) {
    let target = _ref259.target,
      error = _ref259.error;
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
    warnings.forEach((_ref260) => {
      let text = _ref260.text,
        object = _ref260.object;
      return showIssue(map, target, "warn", { text: `${target.name}: ${text}`, object });
    });
  }

  // src/core/settings/suggestions.ts
  var MAX_VALUES = 12;
  function suggestions(tiles) {
    const classes = distinct(tiles.map((tile) => tile.className).filter((name) => name !== ""));
    const names = distinct(
      flatMap(tiles, (tile) =>
        tile.properties.map((_ref261) => {
          let name = _ref261.name;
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
      found.map((_ref262) => {
        let text = _ref262.text;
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
      .map((_ref263) => {
        let name = _ref263.name;
        return `"${name}"`;
      })
      .join(", ");
    dialog.addHeading(literally(`"${target.name}", made from ${sources}`), true);
    const offers = suggestions(
      flatMap(level.layers, (_ref264) => {
        let patches = _ref264.patches;
        return patches.map((_ref265) => {
          let tile = _ref265.tile;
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
    inputs.forEach((_ref266) => {
      let changed = _ref266.changed;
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
      id: "RebuildColliders",
      text: "Rebuild Colliders",
      canRun: (view) =>
        selectedTargets(view).some((_ref267) => {
          let layer = _ref267.layer;
          return layer;
        }),
      otherwise: "No generated layer is selected. Select one, or a layer that it is made from.",
      run: (view) =>
        updateNow(view, selectedTargets(view), "Rebuild Colliders", { handEdits: "forget" }),
    },
    {
      id: "UpdateAllColliders",
      text: "Update All Colliders",
      canRun: (_ref268) => {
        let layers = _ref268.layers;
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
  function runAction(_ref269) {
    let canRun = _ref269.canRun,
      otherwise = _ref269.otherwise,
      run = _ref269.run;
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
