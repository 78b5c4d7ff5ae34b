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

  // src/core/base/lists.ts
  function flatMap(items, expand) {
    const all = [];
    items.forEach((item) => expand(item).forEach((part2) => all.push(part2)));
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
  function stackBand(_ref8, above, boxes) {
    let top = _ref8.top,
      bottom = _ref8.bottom,
      edges = _ref8.edges;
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
  function upsideDown(_ref9) {
    let left = _ref9.left,
      top = _ref9.top,
      right = _ref9.right,
      bottom = _ref9.bottom;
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
    const solid = plan.settings.solid;
    const parts = [`${describeCounts(plan)} from ${counted(cells, "tile")} (solid: ${solid})`];
    parts.push(...methodNotes(plan));
    if (shaped > 0 && shaped < cells) {
      parts.push(
        `filled ${counted(cells - shaped, "shapeless tile")} (solid = shapes leaves them out)`,
      );
    }
    if (skipped > 0) parts.push(`skipped ${counted(skipped, "shape")} (points, text or no area)`);
    if (cells > 0) plan.unusedNames.forEach((name) => parts.push(`no solid tile has "${name}"`));
    return parts.join("; ");
  }
  function methodNotes(_ref0) {
    let colliders = _ref0.colliders,
      isStaggered = _ref0.isStaggered,
      settings = _ref0.settings;
    const merge = settings.merge,
      slopes = settings.slopes,
      wallThickness = settings.wallThickness;
    if (!isStaggered) {
      const hasSlopes = colliders.some((_ref1) => {
        let figure = _ref1.figure,
          material = _ref1.material;
        return figure.shape === "polygon" && !oneWayFlag(material.properties);
      });
      const isSeamless = merge === "convex" || merge === "outline";
      return hasSlopes && !isSeamless ? ["merge = convex joins the slopes without seams"] : [];
    }
    const effects = [
      merge !== "convex" && slopes === "keep" && "they get outlines (merge = convex fills them)",
      wallThickness > 0 && "wallThickness has no effect",
    ].filter((effect) => effect !== false);
    const cause = "staggered and hexagonal cells are not rectangles";
    return effects.length > 0 ? [`${cause}, so ${effects.join(" and ")}`] : [];
  }
  function describeCounts(_ref10) {
    let colliders = _ref10.colliders;
    const counts = { rectangle: 0, outline: 0, "other shape": 0 };
    colliders.forEach((_ref11) => {
      let figure = _ref11.figure;
      if (isUpright(figure)) counts.rectangle++;
      else counts[isLoop(figure) ? "outline" : "other shape"]++;
    });
    const listed = Object.entries(counts)
      .filter((_ref12) => {
        let count = _ref12[1];
        return count > 0;
      })
      .map((_ref13) => {
        let noun = _ref13[0],
          count = _ref13[1];
        return counted(count, noun);
      });
    return listed.join(", ").replace(/, ([^ ]+ [^,]*)$/, " and $1") || "no colliders";
  }
  function seamsOf(_ref14) {
    let colliders = _ref14.colliders;
    const rectangles = colliders
      .map((_ref15) => {
        let figure = _ref15.figure;
        return figure;
      })
      .filter(isUpright);
    return countSeams(rectangles.map(boxOf));
  }
  function isLoop(_ref16) {
    let shape = _ref16.shape,
      points = _ref16.points;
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
        .map((_ref17) => {
          let name = _ref17.name;
          return `"${name}"`;
        })
        .join(", ");
      return `Found no solid tiles on ${names} (solid: ${plan.settings.solid}), so no layer was made. Paint some, or pick another layer or rule.`;
    }
    const parts = [`${target.name}: ${describePlan(plan)}`];
    target.joined.forEach((_ref18) => {
      let name = _ref18.name;
      return parts.push(`now made from "${name}" too`);
    });
    if (changes.replaced > 0) {
      parts.push(`replaced ${counted(changes.replaced, "collider")} edited by hand`);
    }
    return parts.join("; ");
  }
  function makesNoLayer(_ref19) {
    let target = _ref19.target,
      plan = _ref19.plan;
    return !target.layer && plan.colliders.length === 0;
  }
  function warningsOf(_ref20, remedies) {
    let plan = _ref20.plan,
      changes = _ref20.changes;
    return diffWarnings(changes, remedies).concat(plan.warnings.map((text) => ({ text })));
  }
  function failureOf(_ref21, cause) {
    let layer = _ref21.layer,
      name = _ref21.name;
    return `${layer ? `"${name}" was left as it is.` : "No colliders were made."} ${cause}`;
  }
  function slowdownOf(updates) {
    const work = updates.reduce((sum, _ref22) => {
      let edit = _ref22.edit;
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
  function isWorthWriting(_ref23) {
    let touches = _ref23.touches;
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
    const names = withGroups(layer).map((_ref24) => {
      let name = _ref24.name;
      return name;
    });
    return names.reverse().join("/");
  }
  function totalOffset(layer) {
    return withGroups(layer).reduceRight(
      (sum, _ref25) => {
        let offset = _ref25.offset;
        return { x: sum.x + offset.x, y: sum.y + offset.y };
      },
      { x: 0, y: 0 },
    );
  }
  function isTileLayer(_ref26) {
    let kind = _ref26.kind;
    return kind === "tiles";
  }
  function ownText(_ref27, name) {
    let properties = _ref27.properties;
    var _a2;
    return (_a2 = properties.find((each) => each.name === name && !each.isInherited)) == null
      ? void 0
      : _a2.text;
  }

  // src/core/shapes/corners.ts
  var FLAT = 1e-4;
  var NEARLY_FLAT = 3e-3;
  function cornersOf(ring) {
    return fromTopLeft(dropStraight(dropStraight(ring, FLAT).map(tidyPoint), FLAT));
  }
  function fromTopLeft(corners) {
    let first = 0;
    corners.forEach((_ref28, i) => {
      let x = _ref28.x,
        y = _ref28.y;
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
  function xAt(_ref29, y) {
    let from = _ref29.from,
      to = _ref29.to;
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
      region.map((_ref30) => {
        let top = _ref30.top,
          bottom = _ref30.bottom,
          edges = _ref30.edges;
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
  function isSturdy(ring, _ref31) {
    let edge = _ref31.edge,
      width = _ref31.width;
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
  function canBeChain(loop, _ref32) {
    let edge = _ref32.edge;
    if (loop.length !== 3) return loop.length > 3;
    return squaredDistance(...farthestPair(loop)) >= 4 * edge * edge;
  }
  function stripAround(points, _ref33) {
    let width = _ref33.width;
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
  function ringOfCorners(points) {
    const corners = points.map((_ref34) => {
      let x = _ref34.x,
        y = _ref34.y;
      const corner = { x, y, rank: 0, face: UNLINKED };
      corner.face = edgeFrom(corner, true);
      return corner;
    });
    corners.forEach((_ref35, i) => {
      let face = _ref35.face;
      return link(face, corners[(i + 1) % corners.length].face);
    });
    return corners;
  }
  var UNLINKED = {};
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
  function closes(_ref36, target) {
    let first = _ref36.first,
      last = _ref36.last;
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
  function leadsTo(_ref37, target) {
    let from = _ref37.from,
      next = _ref37.next,
      previous = _ref37.previous;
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
    facingPairs(all, byRank, clearance).forEach((_ref38) => {
      let a = _ref38.a,
        b = _ref38.b;
      return pair(a, b);
    });
    all.forEach((concave) => {
      var _a2;
      return (_a2 = concave.pairing) != null ? _a2 : takePartner(concave);
    });
    all.forEach((_ref39) => {
      let corner = _ref39.corner,
        pairing = _ref39.pairing;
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
      corners.every((_ref40) => {
        let face = _ref40.face;
        return isTriangle(face);
      }) &&
      diagonals.every(partsTriangles);
    return isSound2 ? { corners, diagonals } : void 0;
  }
  function isTriangle(_ref41) {
    let previous = _ref41.previous,
      from = _ref41.from,
      next = _ref41.next;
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
    const exits = touching2.map((_ref42) => {
      let face = _ref42.face;
      return face;
    });
    exits
      .map((_ref43) => {
        let previous = _ref43.previous;
        return previous;
      })
      .forEach((entry) => {
        const sharpness = (exit) => bend(entry.from, exit.from, exit.next.from);
        const sharpest = exits.reduce((a, b) => (sharpness(b) > sharpness(a) ? b : a));
        link(entry, exits.splice(exits.indexOf(sharpest), 1)[0]);
      });
  }
  function sweepPast(corner, spans, diagonals) {
    const face = corner.face;
    const entry = face.previous;
    const arrivesFromAbove = entry.from.rank < corner.rank;
    const leavesUpwards = face.next.from.rank < corner.rank;
    const isConcave = turn(entry.from, corner, face.next.from) < 0;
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
      else spans[index] = { left: entry, lowest };
    } else if (!arrivesFromAbove) {
      const span = { left: entry, lowest };
      if (isConcave) {
        const bridge = divide(face, spans[outer].lowest);
        diagonals.push(bridge);
        span.lowest = clipAhead(bridge, diagonals);
      }
      while (index < spans.length && startsLeftOf(spans[index].left, entry)) index++;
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
      ring.map((_ref44) => {
        let x = _ref44.x,
          y = _ref44.y;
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
    corners.forEach((_ref45) => {
      let face = _ref45.face;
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
  function leavesTopLeft(_ref46) {
    let previous = _ref46.previous,
      from = _ref46.from,
      next = _ref46.next;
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
    slabs.forEach((_ref47) => {
      let top = _ref47.top,
        bottom = _ref47.bottom,
        upper = _ref47.upper,
        lower = _ref47.lower;
      const row = [];
      for (let i = 0; i < upper.length; i += 2) {
        const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
        const grow = (ring) =>
          [{ x: lower[i], y: bottom }].concat(ring, { x: lower[i + 1], y: bottom });
        let piece = above.find((_ref48) => {
          let ring = _ref48.ring;
          return restsOn(ring, lid) && isConvex(grow(ring));
        });
        if (!piece) pieces.push((piece = { ring: lid }));
        piece.ring = grow(piece.ring);
        row.push(piece);
      }
      above = row;
    });
    return flatMap(pieces, (_ref49) => {
      let ring = _ref49.ring;
      return fan(cornersOf(ring));
    });
  }
  function restsOn(ring, _ref50) {
    let left = _ref50[0],
      right = _ref50[1];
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
        const entry = entries[middle];
        if (entry.row < row || (entry.row === row && entry.x < x)) low = middle + 1;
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
      loop.map((_ref51) => {
        let x = _ref51.x,
          y = _ref51.y;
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
      .map((_ref52) => {
        let a = _ref52.a,
          b = _ref52.b;
        return [a, b];
      });
    const hasShrunk = cancelled.length > 0 || nodes.some((node) => !samePoint(node, node.anchor));
    const hasChanged = hasShrunk || parts > count || nodes.some((node) => node.anchor !== node);
    nodes.forEach(
      (node) =>
        (node.exits = node.links.map((_ref53) => {
          let to = _ref53.to;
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
      const _ref54 = from.order < to.order ? [from, to] : [to, from],
        a = _ref54[0],
        b = _ref54[1];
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
  function isHair(_ref55, tolerance) {
    let a = _ref55.a,
      b = _ref55.b,
      thickness = _ref55.thickness;
    const isLoose = a.links.length + b.links.length === 0;
    return (
      thickness > 1e-3 && (isLoose || squaredDistance(a, b) >= (SHORTEST_SPIKE * tolerance) ** 2)
    );
  }
  function depthOf(_ref56, a, b) {
    let _ref56$original = _ref56.original,
      start = _ref56$original[0],
      end = _ref56$original[1];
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
    const endsAt = groupBy(ends, (_ref57) => {
      let at = _ref57.at;
      return keyOf(at);
    });
    const extend = (line) => {
      var _a2, _b;
      for (;;) {
        const meeting = (_a2 = endsAt[keyOf(lastOf(line))]) != null ? _a2 : [];
        const next =
          meeting.length === 2 &&
          ((_b = meeting.find((_ref58) => {
            let run = _ref58.run;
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
  function keyOf(_ref59) {
    let x = _ref59.x,
      y = _ref59.y;
    return `${x},${y}`;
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
  function keepChordsOnly(_ref60, rayIsChord) {
    let first = _ref60.first,
      neighbours = _ref60.neighbours;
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
    return (_ref61, _ref62) => {
      let region = _ref61.region,
        freeforms = _ref61.freeforms;
      let smooth = _ref62.smooth,
        tolerance = _ref62.tolerance;
      return mergeRectangles(region, method, smooth)
        .map(rectangleFigure)
        .concat(onTheirOwn(freeforms, tolerance));
    };
  }
  function fromLoops(figuresOf) {
    return (_ref63, _ref64) => {
      let region = _ref63.region,
        freeforms = _ref63.freeforms;
      let tolerance = _ref64.tolerance;
      const rings = flatMap(freeforms, (_ref65) => {
        let freeform = _ref65.freeform,
          x = _ref65.x,
          y = _ref65.y;
        return freeform.loops.map((loop) => movePoints(loop, x, y));
      });
      const others = freeforms.filter((_ref66) => {
        let freeform = _ref66.freeform;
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
  function onTheirOwn(freeforms, _ref67) {
    let edge = _ref67.edge;
    const figures = [];
    const lines = [];
    const byPlace = dictionary();
    freeforms.forEach((_ref68) => {
      let freeform = _ref68.freeform,
        x = _ref68.x,
        y = _ref68.y;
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
  var ENGINES = {
    generic: {},
    excalibur: {
      always: [property("collisiontype", "Fixed")],
      traps: [
        {
          catches: (_ref69) => {
            let shape = _ref69.shape;
            return shape === "polyline";
          },
          advice:
            "Excalibur makes no collider from a polyline. Use merge = fewest and closed tile shapes.",
        },
        {
          catches: (_ref70) => {
            let shape = _ref70.shape,
              width = _ref70.width,
              height = _ref70.height;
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
          catches: (_ref71) => {
            let shape = _ref71.shape;
            return shape !== "rectangle";
          },
          advice:
            "GameMaker rooms keep only rectangles. Use merge = fewest, and set slopes to steps or box.",
        },
        {
          catches: (_, _ref72) => {
            let className = _ref72.className;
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
  function reshaped(name, _ref73, figure, cell) {
    let material = _ref73.material;
    const properties = material.properties.filter((_ref74) => {
      let isFloat = _ref74.isFloat;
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
  function withProperties(_ref75, added) {
    let className = _ref75.className,
      properties = _ref75.properties;
    const missing = added.filter((_ref76) => {
      let name = _ref76.name;
      return !properties.some((own) => own.name === name);
    });
    return { className, properties: properties.concat(missing) };
  }
  function engineWarnings(name, colliders) {
    var _a2;
    return flatMap((_a2 = ENGINES[name].traps) != null ? _a2 : [], (_ref77) => {
      let catches = _ref77.catches,
        advice = _ref77.advice;
      const count = colliders.filter((_ref78) => {
        let figure = _ref78.figure,
          material = _ref78.material;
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
  function transform(m, _ref79) {
    let x = _ref79.x,
      y = _ref79.y;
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

  // src/core/shapes/frames.ts
  var POINTS_PER_QUARTER = 4;
  function ringOfFrame(_ref80) {
    let shape = _ref80.shape,
      width = _ref80.width,
      height = _ref80.height;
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
    const _ref81 = quarters % 2 === 0 ? sides : sides.reverse(),
      width = _ref81[0],
      height = _ref81[1];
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

  // src/core/shapes/blocks.ts
  var SLOPES = ["keep", "steps", "box"];
  var STEPS_PER_CELL = 4;
  function blocksOf(_ref82, slopes, cell) {
    let loops = _ref82.loops,
      figures = _ref82.figures;
    const slabs = loops.length > 0 ? slabsOfUnion(loops) : flatMap(figures, slabsOfFigure);
    const rise = Math.ceil(cell.height / STEPS_PER_CELL);
    const steps = [];
    slabs.forEach((slab) => addSteps(steps, slab, rise));
    if (steps.length === 0) return [];
    const bounds = boundsOf(steps);
    if (slopes === "box") return [bounds];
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
    const place = chain(rotating(figure.rotation), moving(figure.x, figure.y));
    const placed = (point) => transform(place, point);
    if (figure.shape !== "polyline") return slabsInside(ringOfFrame(figure).map(placed));
    const points = figure.points.map(placed);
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

  // src/core/model/tile.ts
  var PLAIN_TILE = { id: -1, tileset: "", className: "", properties: [] };
  var FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };

  // src/core/shapes/placement.ts
  function placement(shape, collision, flips, grid) {
    return chain(
      shapeToImage(shape, collision),
      imageToAnchor(collision, flips, grid),
      anchorToCell(grid),
    );
  }
  function shapeToImage(shape, _ref88) {
    let image = _ref88.image,
      isometricGrid = _ref88.isometricGrid;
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
  function imageToAnchor(_ref89, flips, grid) {
    let image = _ref89.image,
      drawingOffset = _ref89.drawingOffset,
      fit = _ref89.fit;
    const box = fit === "none" ? image : grid;
    let scaleX = box.width / image.width;
    let scaleY = box.height / image.height;
    if (fit === "keepAspect") scaleX = scaleY = Math.min(scaleX, scaleY);
    const has = (flip3) => (flips & flip3) !== 0;
    const mirror = scaling(has(FLIP.horizontal) ? -1 : 1, has(FLIP.vertical) ? -1 : 1);
    let flip2 = mirror;
    if (grid.orientation === "hexagonal") {
      flip2 = chain(
        mirror,
        rotating((has(FLIP.diagonal) ? 60 : 0) + (has(FLIP.hexagonal120) ? 120 : 0)),
      );
    } else if (has(FLIP.diagonal)) {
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
    const stamp = { boxes: [], freeforms: [] };
    collision.shapes.filter(canCollide).forEach((shape) => {
      addShape(stamp, shape, placement(shape, collision, flips, options.grid), options);
    });
    const slopes = options.slopes,
      grid = options.grid;
    if (slopes === "keep") return stamp;
    const blocks = flatMap(stamp.freeforms, (each) => blocksOf(each, slopes, cellSize(grid)));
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
      const bands = slabsInside(ring).map((_ref90) => {
        let top = _ref90.top,
          bottom = _ref90.bottom,
          upper = _ref90.upper;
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
    const _ref91 = kind === "class" ? [parts[3]] : parts[3].split("="),
      name = _ref91[0],
      value = _arrayLikeToArray(_ref91).slice(1);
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
  function matches(tile, _ref92) {
    let kind = _ref92.kind,
      name = _ref92.name,
      value = _ref92.value;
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
      const _ref93 = [cell.width, cell.height],
        across = _ref93[0],
        down = _ref93[1];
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
  function numbersOf(_ref94) {
    let x = _ref94.x,
      y = _ref94.y,
      width = _ref94.width,
      height = _ref94.height,
      points = _ref94.points;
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
    const _ref95 = (_a2 = /^(~?)([a-z]?)([^@]*)@?(.*)$/.exec(key)) != null ? _a2 : [],
      marker = _ref95[1],
      letter = _ref95[2],
      list = _ref95[3],
      degrees = _ref95[4];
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
  function slotOf(_ref96) {
    let x = _ref96.x,
      y = _ref96.y;
    return (saved(x) + saved(y) * 65599) & 1073741823;
  }
  function saved(value) {
    const isKept = (value | 0) === value && value < FAR && value > -FAR;
    return isKept ? value | 0 : tidy(Number(value.toPrecision(6)));
  }

  // src/core/ownership/looks.ts
  function lookOf(_ref97) {
    let className = _ref97.className,
      properties = _ref97.properties;
    if (className === "" && properties.length === 0) return "";
    const sorted = properties.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
    return JSON.stringify([className, ...sorted.map((each) => [each.name, portableText(each)])]);
  }
  function portableText(_ref98) {
    let text = _ref98.text;
    return text.replace(/file:\/\/[^"]*\//g, "");
  }
  function materialOfLook(look) {
    const _ref99 = look === "" ? [""] : JSON.parse(look),
      className = _ref99[0],
      values = _arrayLikeToArray(_ref99).slice(1);
    return {
      className,
      properties: values.map((_ref100) => {
        let name = _ref100[0],
          text = _ref100[1];
        return property(name, text);
      }),
    };
  }
  function usersPart(current, written) {
    const _materialOfLook = materialOfLook(written),
      className = _materialOfLook.className,
      properties = _materialOfLook.properties;
    const isOurs = (each) =>
      properties.some((_ref101) => {
        let name = _ref101.name,
          text = _ref101.text;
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
    const ours = wanted.properties.filter((_ref102) => {
      let name = _ref102.name;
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
    return a.properties.every((_ref103) => {
      let name = _ref103.name,
        text = _ref103.text,
        value = _ref103.value;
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
    const isWhole2 =
      (origin == null ? void 0 : origin.size) &&
      (!origin.cell || (origin.cell.width > 0 && origin.cell.height > 0)) &&
      Array.isArray(origin.sources) &&
      origin.sources.every(Array.isArray);
    return isWhole2 ? origin : void 0;
  }
  function entriesFor(colliders, ids, cell) {
    return colliders.map((_ref104, i) => {
      let figure = _ref104.figure,
        material = _ref104.material;
      return { id: ids[i], status: "ours", key: figureKey(figure, cell), look: lookOf(material) };
    });
  }
  function ledgerProperties(_ref105) {
    let entries = _ref105.entries,
      holes = _ref105.holes,
      origin = _ref105.origin;
    const looks = [];
    const indexOfLook = dictionary();
    const words = [];
    let line = -1;
    inIdOrder(entries).forEach((_ref106) => {
      let id = _ref106.id,
        status = _ref106.status,
        key = _ref106.key,
        look = _ref106.look;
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
        .map((_ref107) => {
          let id = _ref107[0];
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
    const facts = (_ref108, holes) => {
      let layer = _ref108.layer,
        size = _ref108.size,
        sources = _ref108.sources;
      return [
        layer,
        size.width,
        size.height,
        sources.map((_ref109) => {
          let id = _ref109[0];
          return id;
        }),
        holes,
      ].join(" ");
    };
    if (!stored.origin || stored.entries.length !== next.entries.length) return false;
    if (facts(stored.origin, stored.holes) !== facts(next.origin, next.holes)) return false;
    return inIdOrder(next.entries).every((_ref110, i) => {
      let id = _ref110.id,
        status = _ref110.status,
        key = _ref110.key,
        look = _ref110.look;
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
      return text === "" ? void 0 : JSON.parse(text);
    } catch (e) {
      return void 0;
    }
  }

  // src/core/rules/materials.ts
  function materialOf(tile, _ref111) {
    let groupBy2 = _ref111.groupBy,
      objectClass = _ref111.objectClass;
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
  function carries(_ref112, name) {
    let properties = _ref112.properties;
    return ["class", "tile"].includes(plain(name)) || findProperty(properties, name) !== void 0;
  }
  function materialKey(_ref113) {
    let className = _ref113.className,
      properties = _ref113.properties;
    const oneWay = oneWayFlag(properties);
    const values = properties.map((each) =>
      each === oneWay ? true : [plain(each.name), each.text],
    );
    return JSON.stringify([className, values]);
  }

  // src/core/plan/relevance.ts
  var identityKey = (_ref114) => {
    let id = _ref114.id,
      tileset = _ref114.tileset,
      className = _ref114.className,
      properties = _ref114.properties,
      collision = _ref114.collision;
    return JSON.stringify([
      id,
      tileset,
      className,
      properties.map((_ref115) => {
        let name = _ref115.name,
          text = _ref115.text;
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
  function needsTilesets(_ref116) {
    let solid = _ref116.solid,
      groupBy2 = _ref116.groupBy,
      tileShapes = _ref116.tileShapes;
    return solid !== "empty" && (solid !== "all" || tileShapes || groupBy2.length > 0);
  }

  // src/core/region/measure.ts
  function areaOf(region) {
    return region.reduce((sum, _ref117) => {
      let top = _ref117.top,
        bottom = _ref117.bottom,
        edges = _ref117.edges;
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
    properties.forEach((_ref118) => {
      let name = _ref118.name,
        text = _ref118.text;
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
      properties.forEach((_ref119) => {
        let name = _ref119.name;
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
  function readStored(_ref120) {
    let map = _ref120.map,
      layer = _ref120.layer,
      lost = _ref120.lost;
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
  function refreshesOnSave(_ref121) {
    let layer = _ref121.layer;
    var _a2;
    const onSave = settingProperties(layer).filter((_ref122) => {
      let name = _ref122.name;
      return settingCalled(name) === "onSave";
    });
    return (_a2 = readSettings(onSave, "this layer").onSave) != null ? _a2 : DEFAULTS.onSave;
  }
  function settingProperties(layer) {
    var _a2;
    return ((_a2 = layer == null ? void 0 : layer.properties) != null ? _a2 : []).filter(
      (_ref123) => {
        let name = _ref123.name,
          isInherited = _ref123.isInherited;
        return !isInherited && !BOOKKEEPING.includes(name);
      },
    );
  }
  function readLevel(_ref124, keyOf2) {
    let map = _ref124.map,
      layer = _ref124.layer,
      sources = _ref124.sources;
    const grid = map.grid;
    if (grid.width < 1 || grid.height < 1) {
      throw new Refusal(
        `The map's tile size is ${grid.width} by ${grid.height}. Set it in Map Properties.`,
      );
    }
    const origin = totalOffset(layer);
    let painted = 0;
    const layers = sources.map((source) => {
      const read = map.readCells(source, keyOf2);
      read.patches.forEach((_ref125) => {
        let cells = _ref125.cells;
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
  function checkTilesets(_ref126, settings, ledger) {
    let layers = _ref126.layers;
    const missing = unique(flatMap(layers, (layer) => layer.missingTilesets));
    if (missing.length === 0) return;
    const hadOneWay = ledger.entries.some((_ref127) => {
      let look = _ref127.look;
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
      ? map.layers.find((_ref128) => {
          let id = _ref128.id;
          return id === origin.layer;
        })
      : layer;
    const original = namesake && ownText(namesake, SOURCE) === ids ? namesake : void 0;
    const candidates = map.layers.filter(isTileLayer);
    const result = { sources: [], lost: [], guessed: [] };
    ids.split(",").forEach((text) => {
      var _a3, _b, _c;
      const byId = candidates.find((_ref129) => {
        let id = _ref129.id;
        return id === Number(text);
      });
      const name =
        (_a3 =
          origin == null
            ? void 0
            : origin.sources.find((_ref130) => {
                let id = _ref130[0];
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
      withContents(map, [group]).filter((_ref131) => {
        let kind = _ref131.kind;
        return kind === source.kind;
      });
    const contents = contentsOf(copiedGroup);
    const atSamePlace = contents[contentsOf(groups[level]).indexOf(source)];
    const namesakes = contents.filter((_ref132) => {
      let name = _ref132.name;
      return name === source.name;
    });
    const found = (_a2 = nearest(copy, atSamePlace, namesakes)) != null ? _a2 : atSamePlace;
    return found && found.id > original.id ? found : void 0;
  }
  function copiedAlong(map, source, original, copy) {
    var _a2;
    const siblings = map.layers.filter((_ref133) => {
      let parent = _ref133.parent;
      return parent === copy.parent;
    });
    const batch = siblings.filter((_ref134, index) => {
      let id = _ref134.id;
      return id > original.id && id + index === copy.id + siblings.indexOf(copy);
    });
    const stem = source.name.replace(/\s*\d+$/, "");
    const twins = batch.filter(
      (layer) => layer !== source && layer.kind === source.kind && layer.name.includes(stem),
    );
    return (_a2 = twins.find((_ref135) => {
      let name = _ref135.name;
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
    const isSelected = (_ref136) => {
      let layer = _ref136.layer;
      return selected.some((each) => each === layer);
    };
    const targets = allTargets(map).filter(
      (target) =>
        isSelected(target) || target.sources.some((source) => tileLayers.includes(source)),
    );
    const joined = tileLayers.filter(
      (layer) =>
        !targets.some((_ref137) => {
          let sources = _ref137.sources;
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
      points.map((_ref138) => {
        let x = _ref138.x,
          y = _ref138.y;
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
      .filter((_ref139) => {
        let figure = _ref139.figure;
        return figure.shape === "polyline";
      })
      .map((_ref140) => {
        let figure = _ref140.figure;
        return toPath(figure);
      })
      .filter((_ref141) => {
        let isOpen = _ref141.isOpen,
          isSolid2 = _ref141.isSolid;
        return !isOpen && !isSolid2;
      })
      .map((_ref142) => {
        let points = _ref142.points;
        return points;
      });
  }
  function linesMeet(first, second, rooms) {
    const _ref143 = [toPath(first), toPath(second)],
      a = _ref143[0],
      b = _ref143[1];
    const _ref144 = [edgesOf2(a), edgesOf2(b)],
      edgesA = _ref144[0],
      edgesB = _ref144[1];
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
  function edgesOf2(_ref145) {
    let points = _ref145.points;
    return points.slice(1).map((to, i) => [points[i], to]);
  }
  function distance(_ref146, point) {
    let from = _ref146[0],
      to = _ref146[1];
    return turn(from, to, point) / lengthOf([from, to]);
  }
  function lengthOf(_ref147) {
    let from = _ref147[0],
      to = _ref147[1];
    return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  }
  function crosses(a, b) {
    const straddles = (edge, _ref148) => {
      let from = _ref148[0],
        to = _ref148[1];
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
    const _b$map = b.map((_ref149) => {
        let x = _ref149.x,
          y = _ref149.y;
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
  function justRightOf(_ref150) {
    let from = _ref150[0],
      to = _ref150[1];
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
    const isThick = (_ref151) => {
      let left = _ref151.left,
        top = _ref151.top,
        right = _ref151.right,
        bottom = _ref151.bottom;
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
      (_ref152) => {
        let a = _ref152[0],
          b = _ref152[1];
        const _ref153 = [turn(from, to, a), turn(from, to, b)],
          sideA = _ref153[0],
          sideB = _ref153[1];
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
    const isBox2 =
      ring.length === 4 &&
      ring.every((_ref154) => {
        let x = _ref154.x,
          y = _ref154.y;
        return (x === box.left || x === box.right) && (y === box.top || y === box.bottom);
      });
    return isBox2 ? rectangleFigure(box) : pathFigure("polygon", ring);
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
    const isResized = growth.x !== 0 || growth.y !== 0;
    if (ledger.entries.length + ledger.holes.length === 0) return [NO_SHIFT];
    if (!isResized && hasUnmovedObject(state)) return [NO_SHIFT];
    const measure = misfitMeasure(planned, state);
    const misfit = (shift) => measure(shift).area;
    const best = (shifts) => {
      const least = Math.min(...shifts.map(misfit));
      return shifts.filter((shift) => misfit(shift) === least);
    };
    const fitsGrowth = (_ref155) => {
      let x = _ref155.x,
        y = _ref155.y;
      return isWithin(x, growth.x) && isWithin(y, growth.y);
    };
    const votes = byFrequency(objectShifts(state), step);
    if (votes.length > 0) {
      const most = votes[0].length;
      const _best = best(
          votes
            .filter((_ref156) => {
              let length = _ref156.length;
              return length === most;
            })
            .map((_ref157) => {
              let shift = _ref157[0];
              return shift;
            }),
        ),
        likeliest = _best[0];
      const isExplained = isResized && (most > 1 || fitsGrowth(likeliest));
      if (isExplained && (misfit(likeliest) === 0 || misfit(NO_SHIFT) > 0)) return [likeliest];
      return best([NO_SHIFT, likeliest]).slice(0, 1);
    }
    const corners = [NO_SHIFT, growth].concat(cornerShifts(planned, state));
    const byTiles = byFrequency(corners, step).map((_ref158) => {
      let shift = _ref158[0];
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
  function hasUnmovedObject(_ref159) {
    let objects = _ref159.objects,
      keys = _ref159.keys,
      ledger = _ref159.ledger;
    const isListed = (i) =>
      ledger.entries.some((_ref160) => {
        let id = _ref160.id,
          key = _ref160.key;
        return id === objects[i].id && key === keys[i];
      });
    return objects.slice(0, SAMPLE).some((_, i) => isListed(i));
  }
  function objectShifts(_ref161) {
    let objects = _ref161.objects,
      ledger = _ref161.ledger,
      cell = _ref161.cell;
    const byId = groupBy(objects, (_ref162) => {
      let id = _ref162.id;
      return id;
    });
    const figureOf2 = (_ref163) => {
      let key = _ref163.key;
      return figureOfKey(key, cell);
    };
    const listed = ledger.entries.filter((_ref164) => {
      let id = _ref164.id;
      return byId[id];
    });
    const pairs =
      listed.length > 0
        ? listed.slice(0, SAMPLE * SAMPLE).map((entry) => {
            var _a2;
            return [figureOf2(entry), (_a2 = byId[entry.id]) == null ? void 0 : _a2[0].figure];
          })
        : flatMap(ledger.entries.slice(0, SAMPLE).map(figureOf2), (from) =>
            objects.slice(0, SAMPLE).map((_ref165) => {
              let figure = _ref165.figure;
              return [from, figure];
            }),
          );
    return flatMap(pairs, (_ref166) => {
      let from = _ref166[0],
        to = _ref166[1];
      const shift = from && to && shiftBetween(from, to);
      return shift ? [{ x: roundedIfNear(shift.x), y: roundedIfNear(shift.y) }] : [];
    });
  }
  function roundedIfNear(value) {
    return Math.abs(value - Math.round(value)) < ROUNDING ? Math.round(value) : value;
  }
  function cornerShifts(planned, state) {
    const now = planned.slice(0, 2 * SAMPLE).map((_ref167) => {
      let figure = _ref167.figure;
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
    const whole = shifts.filter((_ref168) => {
      let x = _ref168.x,
        y = _ref168.y;
      return x % step.width === 0 && y % step.height === 0;
    });
    const groups = Object.values(
      groupBy(whole, (_ref169) => {
        let x = _ref169.x,
          y = _ref169.y;
        return `${x},${y}`;
      }),
    );
    const length = (_ref170) => {
      let _ref170$ = _ref170[0],
        x = _ref170$.x,
        y = _ref170$.y;
      return Math.abs(x) + Math.abs(y);
    };
    return groups
      .sort(
        (a, b) =>
          b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
      )
      .slice(0, MAX_CANDIDATES);
  }
  function coveredBefore(_ref171) {
    let ledger = _ref171.ledger,
      cell = _ref171.cell;
    const ours = ledger.entries
      .filter((_ref172) => {
        let status = _ref172.status;
        return status === "ours";
      })
      .map((_ref173) => {
        let key = _ref173.key;
        return key;
      });
    return ledger.holes.concat(ours).map((key) => boundsOfFigure(figureOfKey(key, cell)));
  }
  function misfitMeasure(planned, state) {
    const _state$mapSize = state.mapSize,
      width = _state$mapSize.width,
      height = _state$mapSize.height;
    const inMap = (boxes, _ref174) => {
      let x = _ref174.x,
        y = _ref174.y;
      const moved2 = boxes.map((box) => moveBox(box, x, y));
      const kept = state.isInfinite
        ? moved2
        : moved2.map((box) => commonBox(box, { left: 0, top: 0, right: width, bottom: height }));
      return regionOf(
        kept.filter((_ref175) => {
          let left = _ref175.left,
            top = _ref175.top,
            right = _ref175.right,
            bottom = _ref175.bottom;
          return left < right && top < bottom;
        }),
      );
    };
    const before = coveredBefore(state);
    const now = inMap(
      planned.map((_ref176) => {
        let figure = _ref176.figure;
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
      (_ref177) => {
        let key = _ref177.key;
        return key;
      },
      (_ref178) => {
        let key = _ref178.key;
        return key;
      },
    );
    gone = pairBy(
      items,
      gone,
      (_ref179) => {
        let object = _ref179.object;
        return object.id;
      },
      (_ref180) => {
        let id = _ref180.id;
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
      items.filter((_ref181) => {
        let entry = _ref181.entry;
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
    const free2 = items.filter((_ref182) => {
      let entry = _ref182.entry;
      return !entry;
    });
    const places = entries.map((_ref183) => {
      let key = _ref183.key;
      return boundsOfFigure(figureOfKey(key, cell));
    });
    const boxes = free2.map((_ref184) => {
      let object = _ref184.object;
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
        return !free2[j].entry && left < right && top < bottom;
      });
      if (found !== void 0) free2[found].entry = entry;
      return found === void 0;
    });
  }
  function isChanged(_ref185) {
    let entry = _ref185.entry,
      key = _ref185.key;
    return entry !== void 0 && entry.key !== key;
  }
  function excuseMoves(items, _ref186, mapHasMoved) {
    let cell = _ref186.cell,
      mapSize = _ref186.mapSize;
    const shiftOf2 = (_ref187) => {
      let entry = _ref187.entry,
        object = _ref187.object;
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
          members.filter((_ref188) => {
            let collider = _ref188.collider;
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
    const changed = flatMap(items.filter(isChanged), (_ref189) => {
      let entry = _ref189.entry;
      return entry ? [entry] : [];
    });
    const vacated = gone.concat(changed).filter((_ref190) => {
      let status = _ref190.status;
      return status === "ours";
    });
    if (vacated.length === 0) return [];
    const inUse = groupBy(items, (_ref191) => {
      let key = _ref191.key;
      return key;
    });
    return vacated
      .map((_ref192) => {
        let key = _ref192.key;
        return key;
      })
      .filter((key) => !inUse[key]);
  }
  function liftFilledHoles(holes, items) {
    if (holes.length === 0) return holes;
    const byKey = groupBy(
      items.filter((_ref193) => {
        let entry = _ref193.entry;
        return (entry == null ? void 0 : entry.status) !== "ours";
      }),
      (_ref194) => {
        let key = _ref194.key;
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
    const isHole = (_ref195) => {
      let figure = _ref195.figure;
      const index = indexOfKey[figureKey(figure, cell)];
      if (index !== void 0) fitted.isHolding[index] = true;
      return index !== void 0;
    };
    const figures = holes.map((key) => figureOfKey(key, cell));
    const others = missing.filter((collider) => !isHole(collider));
    const near = touching(
      others.map((_ref196) => {
        let figure = _ref196.figure;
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
    const bySlot = groupBy(items, (_ref197) => {
      let object = _ref197.object;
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
  function rank(item, _ref198) {
    let material = _ref198.material;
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
    const byId = groupBy(objects, (_ref199) => {
      let id = _ref199.id;
      return id;
    });
    planned.concat(objects).forEach((_ref200) => {
      let figure = _ref200.figure;
      if (!isUpright(figure)) byHash[hashOf(figure)] = figure;
    });
    return flatMap(entries, (entry) => {
      var _a2;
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
        return [
          __spreadProps(__spreadValues({}, entry), {
            key: figureKey(__spreadProps(__spreadValues({}, shape), { x, y }), cell),
          }),
        ];
      const edited = (_a2 = byId[entry.id]) == null ? void 0 : _a2[0];
      return edited
        ? [
            __spreadProps(__spreadValues({}, entry), {
              status: "edited",
              key: figureKey(edited.figure, cell),
            }),
          ]
        : [];
    });
  }
  function hashOf(_ref201) {
    let shape = _ref201.shape,
      width = _ref201.width,
      height = _ref201.height,
      rotation = _ref201.rotation,
      points = _ref201.points;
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
    const keys = objects.map((_ref202) => {
      let figure = _ref202.figure;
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
        .map((_ref203) => {
          let id = _ref203.id;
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
    const entries = all.filter((_ref204, i) => {
      let key = _ref204.key;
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
      entries: ledger.entries.map((_ref205) => {
        let id = _ref205.id,
          status = _ref205.status,
          key = _ref205.key,
          look = _ref205.look;
        return { id, status, key: convert(key), look };
      }),
      holes: ledger.holes.map(convert),
    });
  }

  // src/core/ownership/strays.ts
  function findDoubles(unlisted, items) {
    const byKey = groupBy(items, (_ref206) => {
      let key = _ref206.key;
      return key;
    });
    return unlisted.filter((item) => {
      var _a2;
      return (_a2 = byKey[item.key]) == null ? void 0 : _a2.some((other) => repeats(item, other));
    });
  }
  function repeats(_ref207, other) {
    let index = _ref207.index,
      object = _ref207.object;
    if (lookOf(other.object.material) !== lookOf(object.material)) return false;
    const isOurs = other.entry !== void 0 || other.collider !== void 0;
    const isSame2 = object.id === other.object.id && object.name === other.object.name;
    return isSame2 ? isOurs || other.index < index : isOurs && object.name === "";
  }
  function findRedundant(unlisted, planned) {
    const suspects = unlisted.filter((_ref208) => {
      let key = _ref208.key;
      return isOnGrid(key);
    });
    if (suspects.length === 0) return [];
    const near = touching(
      suspects.map((_ref209) => {
        let object = _ref209.object;
        return boundsOfFigure(object.figure);
      }),
      planned.map((_ref210) => {
        let figure = _ref210.figure;
        return boundsOfFigure(figure);
      }),
    );
    return suspects.filter((_ref211, i) => {
      let _ref211$object = _ref211.object,
        figure = _ref211$object.figure,
        material = _ref211$object.material;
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
    const release2 = (_ref212) => {
      let id = _ref212.id;
      var _a2;
      return (uses[id] = ((_a2 = uses[id]) != null ? _a2 : 1) - 1);
    };
    items.forEach((_ref213, i) => {
      let object = _ref213.object;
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
  function verdictOn(item, _ref214) {
    let state = _ref214.state,
      handEdits = _ref214.handEdits;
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
      handEdits = facts.handEdits,
      isDamaged = facts.isDamaged;
    const isFree = (_ref215) => {
      let object = _ref215.object;
      return !state.isReferredTo(object.id);
    };
    const unlisted = items.filter((_ref216, i) => {
      let entry = _ref216.entry,
        object = _ref216.object;
      return !entry && verdicts[i] === "users" && object.figure.shape !== "other";
    });
    if (unlisted.length === 0 || handEdits === "forget") return;
    const nameless = unlisted.filter((_ref217) => {
      let object = _ref217.object;
      return object.name === "";
    });
    const strays = isDamaged ? nameless : findRedundant(nameless, planned);
    strays.filter(isFree).forEach((_ref218) => {
      let index = _ref218.index;
      return (verdicts[index] = "stray");
    });
    const hasTwinId = (_ref219) => {
      let object = _ref219.object;
      return state.takenIds.indexOf(object.id) !== state.takenIds.lastIndexOf(object.id);
    };
    findDoubles(unlisted, items)
      .filter((item) => isFree(item) || hasTwinId(item))
      .forEach((_ref220) => {
        let index = _ref220.index;
        return (verdicts[index] = "remove");
      });
  }
  function keep(item, status, _ref221, result) {
    let handEdits = _ref221.handEdits;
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
  function hasUsersWork(_ref222) {
    let object = _ref222.object,
      entry = _ref222.entry,
      collider = _ref222.collider;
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
      shifts.every((_ref223) => {
        let x = _ref223.x,
          y = _ref223.y;
        return x === 0 && y === 0;
      })
    )
      return ledger;
    const moved2 = shifts.map((_ref224) => {
      let x = _ref224.x,
        y = _ref224.y;
      return rekeyed(ledger, (key) => figureKey(moveFigure(figureOfKey(key, cell), x, y), cell));
    });
    return __spreadProps(__spreadValues({}, moved2[0]), {
      holes: flatMap(moved2, (_ref225) => {
        let holes = _ref225.holes;
        return holes;
      }),
    });
  }

  // src/core/plan/classify.ts
  function classify(pieces, given) {
    const solid =
      given.solid === "auto"
        ? chooseRule(
            pieces.map((_ref226) => {
              let tile = _ref226.tile;
              return tile;
            }),
          )
        : given.solid;
    const settings = __spreadProps(__spreadValues({}, given), { solid });
    const chosen =
      solid === "empty"
        ? pieces
        : pieces.filter((_ref227) => {
            let tile = _ref227.tile;
            return isSolid(tile, solid);
          });
    const tally = tallyOf(chosen, settings);
    checkLimit("cells", tally.cells);
    return { groups: groupsOf(chosen, settings), settings, tally };
  }
  function tallyOf(pieces, _ref228) {
    let tileShapes = _ref228.tileShapes;
    const tally = { cells: 0, shaped: 0, skipped: 0 };
    pieces.forEach((_ref229) => {
      let cells = _ref229.cells,
        tile = _ref229.tile;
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
      (isOneWay ? rowsOf(piece) : [piece]).forEach((part2) => {
        const key = materialKey(material) + (isOneWay ? part2.cells[0].top : "");
        let group = byKey[key];
        if (!group) groups.push((group = byKey[key] = { material, isOneWay, pieces: [] }));
        group.pieces.push(part2);
      });
    });
    return groups;
  }
  function rowsOf(piece) {
    const rows = [];
    piece.cells.forEach((_ref230) => {
      let top = _ref230.top,
        bottom = _ref230.bottom,
        edges = _ref230.edges;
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
    return region.map((_ref231) => {
      let top = _ref231.top,
        bottom = _ref231.bottom,
        edges = _ref231.edges;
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
        .map((_ref232) => {
          let x = _ref232.x,
            y = _ref232.y;
          return { x: y, y: x };
        })
        .reverse(),
    );
  }
  function loopsOfRows(grid, cells) {
    const bricks = [];
    cells.forEach((_ref233) => {
      let left = _ref233.left,
        top = _ref233.top,
        right = _ref233.right,
        bottom = _ref233.bottom;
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
      const stamp =
        collision &&
        stampOf(collision, flips, { grid, snap: settings.snap, slopes: settings.slopes });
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
  function fillsCell(_ref234, _ref235) {
    let boxes = _ref234.boxes,
      freeforms = _ref234.freeforms;
    let width = _ref235.width,
      height = _ref235.height;
    if (boxes.length !== 1 || freeforms.length > 0) return false;
    const _boxes$ = boxes[0],
      left = _boxes$.left,
      top = _boxes$.top,
      right = _boxes$.right,
      bottom = _boxes$.bottom;
    return left === 0 && top === 0 && right === width && bottom === height;
  }
  function spend(spent, _ref236, times) {
    let boxes = _ref236.boxes,
      freeforms = _ref236.freeforms;
    const corners = freeforms.reduce((sum, _ref237) => {
      let loops = _ref237.loops;
      return sum + (loops.reduce((count, loop) => count + loop.length, 0) || 4);
    }, 0);
    checkLimit("corners", (spent.corners += times * corners));
    checkLimit("shapes", (spent.shapes += times * boxes.length));
  }
  function toPixels(cells, _ref238, offset) {
    let width = _ref238.width,
      height = _ref238.height;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    const scale = Number.isInteger(dx) ? (x) => x * width + dx : (x) => tidy(x * width + dx);
    const region = [];
    cells.forEach((_ref239) => {
      let top = _ref239.top,
        bottom = _ref239.bottom,
        edges = _ref239.edges;
      return appendBand(region, {
        top: tidy(top * height + dy),
        bottom: tidy(bottom * height + dy),
        edges: edges.map(scale),
      });
    });
    return region;
  }
  function forEachOrigin(_ref240, grid, visit) {
    let cells = _ref240.cells,
      offset = _ref240.offset;
    const dx = tidy(offset.x);
    const dy = tidy(offset.y);
    stack(cells).forEach((_ref241) => {
      let left = _ref241.left,
        top = _ref241.top,
        right = _ref241.right,
        bottom = _ref241.bottom;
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
    const allParts = groups.map((_ref242) => {
      let pieces = _ref242.pieces;
      return partsOf(pieces, grid, settings, spent);
    });
    if (settings.wallThickness > 0) thinWalls(allParts, wallMargins(cellSize(grid), settings));
    const solids = allParts.map((_ref243) => {
      let filled = _ref243.filled,
        shaped = _ref243.shaped,
        freeforms = _ref243.freeforms;
      return { region: unite([filled, shaped]), freeforms };
    });
    checkCorners(solids, spent.corners);
    return solids;
  }
  function wallMargins(cell, _ref244) {
    let wallThickness = _ref244.wallThickness,
      wallAnchor = _ref244.wallAnchor;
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
      solids.reduce((sum, _ref245) => {
        let region = _ref245.region;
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
    const _ref246 = axis === "x" ? [cell.width, cell.height] : [cell.height, cell.width],
      depth = _ref246[0],
      breadth = _ref246[1];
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
  function gapWarnings(groups, grid, _ref247) {
    let snap = _ref247.snap,
      tileShapes = _ref247.tileShapes;
    if (!tileShapes || snap === 0 || "stagger" in grid) return [];
    let count = 0;
    let farthest = 0;
    groups.forEach((_ref248) => {
      let pieces = _ref248.pieces;
      let all;
      const touching2 = flatMap(pieces, (_ref249) => {
        let cells = _ref249.cells,
          tile = _ref249.tile,
          flips = _ref249.flips;
        const misses = tile.collision ? nearMissesOf(tile.collision, flips, grid, snap) : [];
        return misses.map((_ref250) => {
          let toward = _ref250.toward,
            distance2 = _ref250.distance;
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
  function moved(cells, _ref251) {
    let x = _ref251.x,
      y = _ref251.y;
    return cells.map((_ref252) => {
      let top = _ref252.top,
        bottom = _ref252.bottom,
        edges = _ref252.edges;
      return { top: top + y, bottom: bottom + y, edges: edges.map((edge) => edge + x) };
    });
  }

  // src/core/plan/mesh.ts
  function mesh(groups, solids, grid, settings) {
    const colliders = [];
    const cell = cellSize(grid);
    const options = { smooth: settings.smooth, tolerance: toleranceFor(cell) };
    groups.forEach((_ref253, i) => {
      let material = _ref253.material,
        isOneWay = _ref253.isOneWay;
      const solid = settings.slopes === "keep" ? solids[i] : withSteps(solids[i], cell);
      const materialFor = forEngine(settings.engine, material, cell);
      MESHERS[methodFor(grid, settings, isOneWay)](solid, options).forEach((figure) =>
        colliders.push({ figure, material: materialFor(figure) }),
      );
    });
    checkLimit("objects", colliders.length);
    return colliders;
  }
  function methodFor(grid, _ref254, isOneWay) {
    let merge = _ref254.merge,
      slopes = _ref254.slopes;
    if ("stagger" in grid && slopes === "keep") return merge === "convex" ? merge : "outline";
    return isOneWay ? "rows" : merge;
  }

  // src/core/plan/pieces.ts
  function piecesOf2(level, _ref255) {
    let solid = _ref255.solid;
    const toObjectSpace = screenToObject(level.grid);
    return flatMap(solid === "empty" ? [unpainted(level)] : level.layers, (layer) => {
      const offset = transform(toObjectSpace, layer.offset);
      return layer.patches.map((_ref256) => {
        let cells = _ref256.cells,
          tile = _ref256.tile,
          flips = _ref256.flips;
        return { cells, tile, flips, offset };
      });
    });
  }
  function unpainted(_ref257) {
    let layers = _ref257.layers,
      size = _ref257.size;
    const offset = layers[0].offset;
    if (layers.some((layer) => layer.offset.x !== offset.x || layer.offset.y !== offset.y)) {
      throw new Refusal(
        "With solid = empty, all source layers need the same offset. Align them, or use one.",
      );
    }
    const painted = unite(
      flatMap(layers, (_ref258) => {
        let patches = _ref258.patches;
        return patches.map((_ref259) => {
          let cells2 = _ref259.cells;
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
  function planWarnings(_ref260, _ref261, tally, colliders) {
    let layers = _ref260.layers;
    let engine = _ref261.engine,
      solid = _ref261.solid;
    const warnings = engineWarnings(engine, colliders);
    unique(flatMap(layers, (layer) => layer.missingImages)).forEach((image) =>
      warnings.push(
        `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
      ),
    );
    if (
      colliders.some((_ref262) => {
        let _ref262$figure = _ref262.figure,
          x = _ref262$figure.x,
          y = _ref262$figure.y;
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
      layers.some((_ref263) => {
        let patches = _ref263.patches;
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
    const pieces = piecesOf2(level, given);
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
          !groups.some((_ref264) => {
            let material = _ref264.material;
            return carries(material, name);
          }),
      ),
      warnings: planWarnings(level, settings, tally, colliders).concat(
        gapWarnings(groups, grid, settings),
      ),
    };
  }

  // src/core/sync/update.ts
  var NEW_LAYER = { kind: "new", className: "collision", color: "#ff8000" };
  function prepareUpdate(target, _ref265) {
    let handEdits = _ref265.handEdits,
      overrides = _ref265.overrides;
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
        target.guessed.map((_ref266) => {
          let was = _ref266.was;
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
    const others = allTargets(map).filter((_ref267) => {
      let layer = _ref267.layer;
      return !named.some((each) => each.layer === layer);
    });
    const handEdits = request.handEdits === "forget" ? "keep" : request.handEdits;
    return attemptEach(others.concat(named), (target) =>
      prepareUpdate(target, names.length === 0 || named.includes(target) ? request : { handEdits }),
    );
  }
  function editsOf(_ref268) {
    let updates = _ref268.updates;
    return updates
      .filter((_ref269) => {
        let touches = _ref269.touches;
        return touches !== "nothing";
      })
      .map((_ref270) => {
        let edit = _ref270.edit;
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
    const inherited = resolved.filter((_ref271) => {
      let name = _ref271.name;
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
        listOf(value).map((_ref272) => {
          let name = _ref272.name,
            text = _ref272.text;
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
  function bareTile(id, _ref273) {
    let name = _ref273.name,
      properties = _ref273.properties;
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
      .filter((_ref274) => {
        let file = _ref274.file;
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
      ? points.map((_ref275) => {
          let x = _ref275.x,
            y = _ref275.y;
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
      const mayHold = (_ref276) => {
        let nextTileId = _ref276.nextTileId;
        return id < nextTileId;
      };
      const owners = broken.imageless.filter(mayHold);
      const suspects = broken.missing.filter(mayHold);
      (suspects.length + owners.length > 0 ? suspects : broken.missing).forEach((_ref277) => {
        let file = _ref277.file;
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
    const isBare = (_ref278) => {
      let className = _ref278.className,
        properties = _ref278.properties,
        collision = _ref278.collision;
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
  function sortCells(layer, painted, catalogue, _ref279) {
    let tiles = _ref279.tiles,
      addRun = _ref279.addRun;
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
    painted.forEach((_ref280) => {
      let top = _ref280.top,
        bottom = _ref280.bottom,
        edges = _ref280.edges;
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
      readCells: (layer, keyOf2) => readCells(map, handleOf(layer), grid, keyOf2),
      readObjects: (layer) => objectsOf(layer).map(readObject),
      readObjectIds: (layer) =>
        objectsOf(layer).map((_ref281) => {
          let id = _ref281.id;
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
    properties.forEach((_ref282) => {
      let name = _ref282.name,
        value = _ref282.value,
        isFloat = _ref282.isFloat;
      values[name] = isFloat ? new Float64Array([Number(value)])[0] : value;
    });
    object.setProperties(values);
  }
  function editProperties(object, edits) {
    Object.entries(edits).forEach((_ref283) => {
      let name = _ref283[0],
        value = _ref283[1];
      if (object.property(name) === value) return;
      if (value === void 0) object.removeProperty(name);
      else object.setProperty(name, value);
    });
  }

  // src/tiled/write/objects.ts
  function createObject(_ref284) {
    let figure = _ref284.figure,
      material = _ref284.material;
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
  function writeMaterial(object, _ref285) {
    let className = _ref285.className,
      properties = _ref285.properties;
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
  function createLayer(map, _ref286, objects) {
    let name = _ref286.name,
      className = _ref286.className,
      color = _ref286.color;
    const layer = new ObjectGroup(name);
    layer.color = color;
    layer.locked = true;
    if (layer.className !== void 0) layer.className = className;
    if (tiled.mapEditor) addObjects(layer, objects);
    map.addLayer(layer);
    if (!tiled.mapEditor) addObjects(layer, objects);
    return layer;
  }
  function changeLayer(view, info, _ref287, added) {
    let remove = _ref287.remove,
      restyle = _ref287.restyle;
    const layer = view.handleOf(info);
    const objects = view.objectsOf(info);
    removeObjects(
      view.map,
      remove.map((index) => objects[index]),
    );
    restyle.forEach((_ref288) => {
      let index = _ref288.index,
        material = _ref288.material;
      return writeMaterial(objects[index], material);
    });
    addObjects(layer, added);
    return layer;
  }
  function freeIds(layer, added, _ref289) {
    let add = _ref289.add,
      takenIds = _ref289.takenIds;
    const ids = added.map((_ref290) => {
      let id = _ref290.id;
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
      const leaving = groupBy(objects, (_ref291) => {
        let id = _ref291.id;
        return id;
      });
      map.selectedObjects = selected.filter((_ref292) => {
        let id = _ref292.id;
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
      failures.forEach((_ref293) => {
        let target = _ref293.target,
          error = _ref293.error;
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
  function writeMap(format, view, run, _ref294) {
    let file = _ref294.file,
      draft = _ref294.draft;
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
      warnings: warningsOf(update, remedies).map((_ref295) => {
        let text = _ref295.text;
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
  function showIssue(map, _ref296, level, _ref297) {
    let layer = _ref296.layer;
    let text = _ref297.text,
      object = _ref297.object;
    const layerId = layer == null ? void 0 : layer.id;
    const file = FileInfo.fileName(map.fileName) || "Untitled map";
    tiled[level](`${file}: ${text}`, () => reveal(map, layerId, object));
  }
  function reveal(map, layerId, objectId) {
    if (!tiled.openAssets.includes(map)) return;
    tiled.activeAsset = map;
    const layer = allLayers(map).find((_ref298) => {
      let id = _ref298.id;
      return id === layerId;
    });
    if (!layer) return;
    map.currentLayer = layer;
    map.selectedLayers = [layer];
    const object = wholeList(() => layer.objects).find((_ref299) => {
      let id = _ref299.id;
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
        .filter((_ref300) => {
          let touches = _ref300.touches;
          return touches === "objects";
        })
        .map(summaryOf),
    );
  }
  function describe(_ref301) {
    let target = _ref301.target,
      error = _ref301.error;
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
    warnings.forEach((_ref302) => {
      let text = _ref302.text,
        object = _ref302.object;
      return showIssue(map, target, "warn", { text: `${target.name}: ${text}`, object });
    });
  }

  // src/core/settings/suggestions.ts
  var MAX_VALUES = 12;
  function suggestions(tiles) {
    const classes = distinct(tiles.map((tile) => tile.className).filter((name) => name !== ""));
    const names = distinct(
      flatMap(tiles, (tile) =>
        tile.properties.map((_ref303) => {
          let name = _ref303.name;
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
      found.map((_ref304) => {
        let text = _ref304.text;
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
      .map((_ref305) => {
        let name = _ref305.name;
        return `"${name}"`;
      })
      .join(", ");
    dialog.addHeading(literally(`"${target.name}", made from ${sources}`), true);
    const offers = suggestions(
      flatMap(level.layers, (_ref306) => {
        let patches = _ref306.patches;
        return patches.map((_ref307) => {
          let tile = _ref307.tile;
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
    inputs.forEach((_ref308) => {
      let changed = _ref308.changed;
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
        selectedTargets(view).some((_ref309) => {
          let layer = _ref309.layer;
          return layer;
        }),
      otherwise: "No generated layer is selected. Select one, or a layer that it is made from.",
      run: (view) =>
        updateNow(view, selectedTargets(view), "Rebuild Colliders", { handEdits: "forget" }),
    },
    {
      id: "UpdateAllColliders",
      text: "Update All Colliders",
      canRun: (_ref310) => {
        let layers = _ref310.layers;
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
  function runAction(_ref311) {
    let canRun = _ref311.canRun,
      otherwise = _ref311.otherwise,
      run = _ref311.run;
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
