// Through real git. test/formats/merge.test.ts has the finer cases.
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { blocksOf, gidsOf } from "../../src/formats/parse/gids.ts";
import { readMap } from "../../src/formats/read/view.ts";
import { scratchFolder } from "../../tools/editor.ts";
import { json, repaint, tmx } from "../formats/samples.ts";
import { cli, read } from "../support/cli.ts";
import { boxesIn, generated, NOWHERE } from "../support/files.ts";
import { repository } from "../support/git.ts";

const [WIDTH, HEIGHT] = [24, 12];
const cellsOf = (rows) =>
  rows
    .replaceAll("/", "")
    .split("")
    .map((letter) => ".#s".indexOf(letter));
const packed = (rows) => deflateSync(Uint32Array.from(cellsOf(rows))).toString("base64");

/** Each takes rows, and gives a map without colliders. */
const FORMATS = {
  tmx: [
    (rows) => tmx(rows),
    (rows) => tmx(rows).replaceAll("\n", "\r\n"),
    (rows) =>
      tmx(rows, {
        data: `<data encoding="base64" compression="zlib">\n   ${packed(rows)}\n  </data>`,
      }),
  ],
  json: [
    (rows) => JSON.stringify(json(rows), null, 2),
    (rows) => JSON.stringify(json(rows), null, 1).replace(/(\d,)\s+(?=\d)/g, "$1 "),
    (rows) =>
      JSON.stringify(
        json(rows, { encoding: "base64", compression: "zlib", data: packed(rows) }),
        null,
        1,
      ),
  ],
};

const stroke = (firstColumn) =>
  fc.record({
    x: fc.integer({ min: firstColumn, max: firstColumn + 5 }),
    y: fc.nat(HEIGHT - 2),
    width: fc.integer({ min: 1, max: 4 }),
    height: fc.integer({ min: 1, max: 2 }),
  });
const scenes = fc.record({
  cells: fc.array(fc.constantFrom(..."....#####s".split("")), {
    minLength: WIDTH * HEIGHT,
    maxLength: WIDTH * HEIGHT,
  }),
  left: stroke(0),
  right: stroke(15),
  merge: fc.constantFrom("fewest", "rows", "walls", "outline", "convex"),
});

/** A stroke paints what is empty, and erases the rest. */
function rowsOf(cells, ...strokes) {
  const isHit = (x, y) =>
    strokes.some((s) => x >= s.x && x < s.x + s.width && y >= s.y && y < s.y + s.height);
  const rowAt = (y) =>
    cells
      .slice(y * WIDTH, (y + 1) * WIDTH)
      .map((cell, x) => (isHit(x, y) ? (cell === "." ? "#" : ".") : cell));
  return Array.from({ length: HEIGHT }, (_, y) => rowAt(y).join("")).join("/");
}

test.each(Object.keys(FORMATS))(
  "200 pairs of distant edits merge cleanly in %s",
  { timeout: 900_000 },
  (ending) => {
    const [base, ours, theirs, wanted] = [{}, {}, {}, {}];
    fc.sample(fc.noBias(scenes), 200).forEach(({ cells, left, right, merge }, i) => {
      const name = `maps/level ${i}.${ending}`;
      const write = FORMATS[ending][i % 3];
      base[name] = generated(write(rowsOf(cells)), ["Ground"], {
        settings: { merge, solid: "all" },
      });
      ours[name] = generated(repaint(base[name], write(rowsOf(cells, left))));
      theirs[name] = generated(repaint(base[name], write(rowsOf(cells, right))));
      wanted[name] = cellsOf(rowsOf(cells, left, right));
    });
    const { folder, merge, run } = repository(base);
    const { status, output } = merge(ours, theirs);
    expect(status, output).toBe(0);
    expect(run("check", "maps").stdout).toContain("200 maps: 200 fresh");
    for (const [name, cells] of Object.entries(wanted)) {
      const { view, fields } = readMap(read(join(folder, name)), NOWHERE);
      const ground = view.layers[1].fields;
      expect(Array.from(gidsOf(ground, blocksOf(ground)[0])), name).toEqual(cells);
      const ids = view.layers.flatMap(view.readObjectIds);
      expect(new Set(ids).size, name).toBe(ids.length);
      expect(Number(fields.nextobjectid)).toBeGreaterThan(Math.max(...ids));
    }
  },
);

const BASE = generated(tmx("##....../......../......##"));
const painted = (rows) => ({ "map.tmx": generated(repaint(BASE, tmx(rows))) });
const [LEFT, RIGHT] = [
  painted(".##...../......../......##"),
  painted("##....../......../.....##."),
];

test.each(["merge", "rebase", "cherry-pick"])(
  "two branches each move one distant platform: %s",
  (how) => {
    const { folder, merge, run } = repository({ "map.tmx": BASE });
    expect(merge(LEFT, RIGHT, how)).toMatchObject({
      status: 0,
      output: expect.not.stringContaining("tiled-colliders:"),
    });
    expect(boxesIn(read(join(folder, "map.tmx")))).toEqual(["16,0,32,16", "80,32,32,16"]);
    expect(run("check", ".").status).toBe(0);
  },
);

test("two tiles in one cell stay a conflict, in that row alone", () => {
  const { folder, merge } = repository({ "map.tmx": BASE });
  expect(
    merge(painted("###...../......../......##"), painted("##s...../......../.....##.")),
  ).toMatchObject({
    status: 1,
    output: expect.stringContaining("run generate"),
  });
  expect(read(join(folder, "map.tmx")).match(/<<<<<<<[^]*>>>>>>> theirs/)[0]).toBe(
    "<<<<<<< ours\n1,1,1,0,0,0,0,0,\n=======\n1,1,2,0,0,0,0,0,\n>>>>>>> theirs",
  );
});

/** Merges either way round. Each result has the merged text as `map`. */
function bothWays(name, base, a, b) {
  return [
    [a, b],
    [b, a],
  ].map(([ours, theirs]) => {
    const { folder, merge, run } = repository({ [name]: base });
    const result = merge({ [name]: ours }, { [name]: theirs });
    if (result.status === 0) expect(run("check", ".").status).toBe(0);
    return { ...result, map: read(join(folder, name)) };
  });
}

function edited(text, change) {
  const map = JSON.parse(text);
  change(map);
  return generated(JSON.stringify(map, null, 1));
}

const JSON_BASE = generated(JSON.stringify(json("##....../......##"), null, 1));
const withObject = (name, properties?) =>
  edited(JSON_BASE, (map) =>
    map.layers[0].objects.push({ id: map.nextobjectid++, name, properties, x: 0, y: 0 }),
  );

test.each([
  ["map.tmj", JSON_BASE, withObject],
  ["map.tmx", BASE, (name) => BASE.replace('y="8"/>', `$&\n  <object id="4" name="${name}"/>`)],
])("each side adds an object to one layer of %s", (name, base, add) => {
  for (const { status, output, map } of bothWays(name, base, add("Key"), add("Door"))) {
    expect(status, output).toBe(0);
    const objects = readMap(map, NOWHERE).view.layers[0].objects;
    expect(objects.map(({ fields }) => fields.name).sort()).toEqual(["Door", "Key", "Start"]);
    expect(objects.map(({ id }) => id)).toEqual([1, 4, 5]);
  }
});

test("with no project, a member of a class still refers to its object", () => {
  const link = [{ name: "link", type: "class", propertytype: "Link", value: { target: 4 } }];
  for (const { status, map } of bothWays(
    "map.tmj",
    JSON_BASE,
    withObject("Key"),
    withObject("Door", link),
  )) {
    expect(status).toBe(0);
    expect(JSON.parse(map).layers[0].objects).toContainEqual(
      expect.objectContaining({ id: 4, name: "Door", properties: link }),
    );
  }
  expect(
    bothWays("map.tmj", JSON_BASE, withObject("Key", link), withObject("Door", link)),
  ).toMatchObject(
    Array(2).fill({ status: 1, output: expect.stringContaining("object with the id 4") }),
  );
});

test.each([
  ["to the right", ".####.../...###../........"],
  ["down", "......../####..../..###..."],
  ["around the edge", "#.....##/###...../........"],
  ["partly off the map", "##....../###...../........"],
])("Offset Map %s is a conflict with an erased cell", (_, rows) => {
  const base = generated(tmx("####..../..###.../........"));
  const [moved, erased] = [rows, "####..../..#.#.../........"].map((each) =>
    generated(repaint(base, tmx(each))),
  );
  expect(bothWays("map.tmx", base, moved, erased)).toMatchObject(
    Array(2).fill({ status: 1, output: expect.stringContaining("moved the tiles") }),
  );
});

/** Each chunk is given by its x, and has one row of four cells. */
const INFINITE = {
  "map.tmx": (chunks) => {
    const tags = Object.entries(chunks).map(
      ([x, row]) =>
        `\n   <chunk x="${x}" y="0" width="4" height="1">\n${cellsOf(row).join()}\n</chunk>`,
    );
    const data = `<data encoding="csv">${tags.join("")}\n  </data>`;
    return tmx("....", { data }).replace('infinite="0"', 'infinite="1"');
  },
  "map.tmj": (rows) => {
    const chunks = Object.entries(rows).map(([x, row]) => ({
      data: cellsOf(row),
      height: 1,
      width: 4,
      x: Number(x),
      y: 0,
    }));
    const layer = { data: undefined, chunks, startx: 0, starty: 0, width: chunks.at(-1).x + 4 };
    return JSON.stringify({ ...json("....", layer), infinite: true }, null, 1);
  },
};

test.each(Object.keys(INFINITE))("each side paints in chunks that are new to %s", (name) => {
  const [base, a, b] = [{}, { 4: "#...", 8: ".#.." }, { 4: "..#.", 12: "...#" }].map((chunks) =>
    generated(INFINITE[name]({ 0: "##..", ...chunks })),
  );
  for (const { status, output, map } of bothWays(name, base, a, b)) {
    expect(status, output).toBe(0);
    const boxes = ["0,0,32,16", ...[4, 6, 9, 15].map((x) => `${16 * x},0,16,16`)];
    expect(boxesIn(map).sort()).toEqual(boxes.sort());
    if (name === "map.tmj") expect(JSON.parse(map).layers[1].width).toBe(16);
  }
});

test("each side deletes a collider of a JSON map", () => {
  const [a, b] = [0, 1].map((index) =>
    edited(JSON_BASE, (map) => map.layers[2].objects.splice(index, 1)),
  );
  for (const { status, output, map } of bothWays("map.tmj", JSON_BASE, a, b)) {
    expect(status, output).toBe(0);
    expect(JSON.parse(map).layers.slice(2)).toMatchObject([
      { name: "Colliders", objects: [] },
      { name: "Gaps", objects: [{ name: "gap" }, { name: "gap" }] },
    ]);
  }
});

test("a tileset that only they have changed counts, though git has not written it yet", () => {
  const [tileset] = BASE.match(/<tileset[^]*<\/tileset>/);
  const external = (text) =>
    text.replace(/<tileset[^]*<\/tileset>/, '<tileset firstgid="1" source="tiles.tsx"/>');
  const half =
    '<tile id="0"><objectgroup><object y="8" width="16" height="8"/></objectgroup></tile><tile';
  const { folder, merge, run } = repository({ "map.tmx": external(BASE), "tiles.tsx": tileset });
  const theirs = {
    "map.tmx": external(generated(BASE.replace("<tile ", `${half} `))),
    "tiles.tsx": tileset.replace("<tile ", `${half} `),
  };
  expect(merge({ "map.tmx": external(LEFT["map.tmx"]) }, theirs).status).toBe(0);
  expect(boxesIn(read(join(folder, "map.tmx")))).toEqual(["16,8,32,8", "96,40,32,8"]);
  expect(run("check", ".").status).toBe(0);
});

test("a file that cannot be read as a map is merged as git would", () => {
  const { folder, merge } = repository({ "map.tmx": "a\nb\nc\nd\n" });
  expect(merge({ "map.tmx": "A\nb\nc\nd\n" }, { "map.tmx": "a\nb\nc\nD\n" })).toMatchObject({
    status: 0,
    output: expect.stringContaining("Merged as plain text"),
  });
  expect(read(join(folder, "map.tmx"))).toBe("A\nb\nc\nD\n");
});

test("once the package is gone, git marks its conflicts as ever", () => {
  const { folder, merge, git } = repository({ "map.tmx": BASE });
  const key = "merge.tiled-colliders.driver";
  git("config", key, git("config", key).output.replaceAll("cli.js", "gone.js"));
  expect(merge(LEFT, RIGHT)).toMatchObject({
    status: 1,
    output: expect.stringContaining("install --git again"),
  });
  expect(read(join(folder, "map.tmx"))).toContain("<<<<<<< ours");
});

test("install --git adds to .gitattributes once, in its line ends, and needs a repository", () => {
  const files = {
    ".gitattributes": "a binary\r\nb binary",
    "a [1].json": JSON.stringify(json("#")),
    "package.json": "{}",
  };
  const { folder, run, git } = repository(files);
  expect(run("install", "--git").status).toBe(0);
  expect(read(join(folder, ".gitattributes"))).toBe(
    `a binary\r\nb binary\r\n${["*.tmx", "*.tmj", "/a?\\[1].json"].map((each) => `${each} merge=tiled-colliders\r\n`).join("")}`,
  );
  expect(git("check-attr", "merge", "a [1].json").output).toContain("tiled-colliders");
  expect(
    cli(["install", "--git"], { cwd: scratchFolder(), env: { PATH: process.env.PATH } }),
  ).toMatchObject({
    status: 2,
    output: expect.stringContaining("no git repository"),
  });
});
