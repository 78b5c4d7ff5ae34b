// One piece of work for each feature, at a usual size and at ten times that.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tileds.ts";
import { caves } from "./maps.ts";
import type { Input, Task } from "./protocol.ts";

interface Workload extends Pick<Task, "kind" | "settings"> {
  name: string;
  write: (folder: string, times: number) => Input;
}

const TILE = { none: 0, plain: 1, slope: 2, oneWay: 3, ladder: 4, bridge: 5 };
const flagged = (gid: number, name: string): string =>
  `<tile id="${gid - 1}"><properties><property name="${name}" type="bool" value="true"/></properties></tile>`;
const TILESET = `<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>
  <tile id="${TILE.slope - 1}"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
  ${flagged(TILE.oneWay, "oneway")}${flagged(TILE.ladder, "ladder")}${flagged(TILE.bridge, "bridge")}</tileset>`;

type Paint = (x: number, y: number) => number;

function tileLayer(name: string, width: number, height: number, paint: Paint): string {
  const gids = Array.from({ length: width * height }, (_, i) =>
    paint(i % width, Math.floor(i / width)),
  );
  return `<layer name="${name}" width="${width}" height="${height}"><data encoding="csv">${gids.join()}</data></layer>`;
}

function writeLayers(folder: string, width: number, height: number, layers: string[]): Input {
  const file = join(folder, `workload-${height}.tmx`);
  copyFileSync(join(ROOT, "examples/platformer.png"), join(folder, "tiles.png"));
  writeFileSync(
    file,
    `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="16" tileheight="16">${TILESET}${layers.join("")}</map>`,
  );
  return { file, layer: "Ground", other: layers.length > 1 ? "Other" : undefined };
}

interface Extras {
  /** The tile for the open cell in each corner between a floor and a wall on its right. */
  corner?: number;
  /** A second layer has this tile, or this object, in every 41st cell. */
  tile?: number;
  object?: string;
}

/** Caves of 162² cells, which have about 1,500 rectangles. */
function cavesWith({ corner = TILE.none, tile, object }: Extras = {}): Workload["write"] {
  return (folder, times) => {
    const { size, solid } = caves(Math.round(162 * Math.sqrt(times)));
    const at: Paint = (x, y) => solid[y * size + x] ?? 0;
    const ground: Paint = (x, y) => at(x, y) || (at(x + 1, y) && at(x, y + 1) ? corner : TILE.none);
    const layers = [tileLayer("Ground", size, size, ground)];
    if (tile) {
      layers.push(tileLayer("Other", size, size, (x, y) => ((y * size + x) % 41 ? 0 : tile)));
    }
    if (object) {
      const places = Array.from({ length: (size * size) / 41 }, (_, i) => 41 * i);
      const objects = places.map(
        (i) =>
          `<object ${object} x="${16 * (i % size) + 3}" y="${16 * Math.floor(i / size) + 5}" width="20" height="20"/>`,
      );
      layers.push(`<objectgroup name="Other">${objects.join("")}</objectgroup>`);
    }
    return writeLayers(folder, size, size, layers);
  };
}

/** 20 cells wide and 200 high, with a one-way platform in every row. */
function tower(folder: string, times: number): Input {
  const paint: Paint = (x, y) =>
    x % 19 === 0 ? TILE.plain : (x + 7 * y) % 18 < 4 ? TILE.oneWay : 0;
  return writeLayers(folder, 20, 200 * times, [tileLayer("Ground", 20, 200 * times, paint)]);
}

const ALL = { solid: "all" };
export const SLOPES = cavesWith({ corner: TILE.slope });
const CONVEX = { ...ALL, merge: "convex" };

export const WORKLOADS: Workload[] = [
  { name: "`fewest`", kind: "action", settings: ALL, write: cavesWith() },
  { name: "`convex`, with slopes", kind: "action", settings: CONVEX, write: SLOPES },
  {
    name: "`slopes` = `steps`",
    kind: "action",
    settings: { ...ALL, slopes: "steps" },
    write: SLOPES,
  },
  {
    name: "`auto`, with sensors",
    kind: "action",
    settings: {},
    write: cavesWith({ corner: TILE.ladder }),
  },
  {
    name: "bridges",
    kind: "action",
    settings: { ...ALL, bridges: "property:bridge" },
    write: cavesWith({ tile: TILE.bridge }),
  },
  {
    name: "tile objects",
    kind: "action",
    settings: ALL,
    write: cavesWith({ object: `gid="${TILE.plain}"` }),
  },
  {
    name: "cuts by tilted objects, on slopes",
    kind: "cut",
    settings: ALL,
    write: cavesWith({ corner: TILE.slope, object: 'rotation="30"' }),
  },
  {
    name: "thin walls in a tower of one-way rows",
    kind: "action",
    settings: { ...ALL, wallThickness: "8" },
    write: tower,
  },
  {
    name: "a save after offsetting the source",
    kind: "offsetSave",
    settings: ALL,
    write: cavesWith(),
  },
  { name: "the same, around edits by hand", kind: "gapsSave", settings: ALL, write: cavesWith() },
];
