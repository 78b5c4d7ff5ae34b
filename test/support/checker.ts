// An independent judge of results. It shares no code with the core, and prefers plain to quick.

/** Rows of booleans from "#./##". */
export const gridOf = (text) =>
  text.split("/").map((row) => row.split("").map((cell) => cell !== "."));

/** How many of the rectangles cover each cell, with a margin of one cell all round. */
export function coverage(rectangles, width, height) {
  const counts = Array.from({ length: height + 2 }, () => Array(width + 2).fill(0));
  for (const { x, y, width: w, height: h } of rectangles) {
    if (!(w > 0 && h > 0)) throw new Error("An empty rectangle");
    for (let j = y; j < y + h; j++) for (let i = x; i < x + w; i++) counts[j + 1][i + 1]++;
  }
  return counts;
}

export const withMargin = (grid) => {
  const blank = Array(grid[0].length + 2).fill(0);
  return [blank, ...grid.map((row) => [0, ...row.map(Number), 0]), blank];
};

/** Counts the places where two cells of one flat, exposed face belong to different rectangles. */
export function seamsOf(rectangles, grid) {
  const owners = (x, y) =>
    rectangles.map((r) => x >= r.x && x < r.x + r.width && y >= r.y && y < r.y + r.height).join();
  const solid = (x, y) => Boolean(grid[y]?.[x]);
  const seams = { floors: 0, ceilings: 0, walls: 0 };
  const isSeam = (x, y, dx, dy, ox, oy) =>
    solid(x, y) &&
    solid(x + dx, y + dy) &&
    !solid(x + ox, y + oy) &&
    !solid(x + dx + ox, y + dy + oy) &&
    owners(x, y) !== owners(x + dx, y + dy);
  grid.forEach((row, y) =>
    row.forEach((_, x) => {
      seams.floors += +isSeam(x, y, 1, 0, 0, -1);
      seams.ceilings += +isSeam(x, y, 1, 0, 0, 1);
      seams.walls += +isSeam(x, y, 0, 1, -1, 0) + +isSeam(x, y, 0, 1, 1, 0);
    }),
  );
  return seams;
}

/** Positive for a ring that runs clockwise on screen. */
export const signedArea = (ring) =>
  ring.reduce(
    (sum, a, i) => sum + a.x * ring[(i + 1) % ring.length].y - a.y * ring[(i + 1) % ring.length].x,
    0,
  ) / 2;

function windingAt(ring, x, y) {
  return ring.reduce((sum, a, i) => {
    const b = ring[(i + 1) % ring.length];
    const crosses = a.y <= y !== b.y <= y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
    return crosses ? sum + Math.sign(b.y - a.y) : sum;
  }, 0);
}

/** 1 inside a figure, and for a polyline its winding number, which is -1 in a hole. */
export function depthAt(figure, px, py) {
  const { shape = "rectangle", width = 0, height = 0, rotation = 0 } = figure;
  const angle = (-rotation * Math.PI) / 180;
  const x = (px - figure.x) * Math.cos(angle) - (py - figure.y) * Math.sin(angle);
  const y = (px - figure.x) * Math.sin(angle) + (py - figure.y) * Math.cos(angle);
  if (shape === "polyline") return windingAt(figure.points, x, y);
  if (shape === "polygon") return Math.abs(windingAt(figure.points, x, y)) % 2;
  if (shape === "ellipse") return +(((2 * x) / width - 1) ** 2 + ((2 * y) / height - 1) ** 2 < 1);
  if (shape === "rectangle") return +(x > 0 && x < width && y > 0 && y < height);
  const r = Math.min(width, height) / 2;
  return +(Math.hypot(Math.max(r - x, 0, x - width + r), Math.max(r - y, 0, y - height + r)) < r);
}

export const totalDepthAt = (figures, x, y) =>
  figures.reduce((sum, each) => sum + depthAt(each, x, y), 0);

export const cross = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** A figure as the cases write it: "0,0,16,16", "ellipse 0,0,8,8 @30", "polygon 0,0 4,0 4,4 {a=1}". */
export function describeFigure(
  { shape, x, y, width, height, rotation, points },
  className,
  values,
) {
  const round = (value) => Math.round(value * 100) / 100 + 0;
  const geometry = points?.length
    ? points.map((p) => `${round(x + p.x)},${round(y + p.y)}`).join(" ")
    : [x, y, width, height].map(round).join();
  const properties = values.map(({ name, value }) => `${name}=${JSON.stringify(value)}`).sort();
  return [
    shape !== "rectangle" && shape,
    geometry,
    rotation && `@${round(rotation)}`,
    className && `<${className}>`,
    properties.length > 0 && `{${properties.join(" ")}}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** An object of Tiled's JSON as a figure. */
export function figureOfJson(object) {
  const shape =
    ["polygon", "polyline", "ellipse", "capsule"].find((name) => object[name]) ?? "rectangle";
  return { ...object, shape, points: object.polygon ?? object.polyline };
}

export const describeLayer = (layer) =>
  layer.objects
    .map((o) => describeFigure(figureOfJson(o), o.type ?? o.class, o.properties ?? []))
    .sort();

export const propertiesOf = (owner) =>
  Object.fromEntries((owner.properties ?? []).map(({ name, value }) => [name, value]));
