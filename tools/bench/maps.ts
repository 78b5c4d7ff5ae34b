// Seeded maps for the benchmark.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ROOT } from "../tileds.ts";
import type { Input } from "./protocol.ts";

/** A square of `size` by `size` cells: 1 is solid. */
export interface Cells {
  size: number;
  solid: Uint8Array;
}

function cellsOf(size: number, isSolid: (x: number, y: number) => boolean): Cells {
  return {
    size,
    solid: new Uint8Array(size * size).map((_, i) =>
      Number(isSolid(i % size, Math.floor(i / size))),
    ),
  };
}

export function noise(size: number, density: number): Cells {
  let state = 1;
  // Park and Miller's generator.
  return cellsOf(size, () => (state = (state * 48271) % 2147483647) / 2147483647 < density);
}

/** Half-solid noise, smoothed four times: a cell follows the majority of its 3 by 3 block. */
export function caves(size: number): Cells {
  let cells = noise(size, 0.5);
  for (let pass = 0; pass < 4; pass++) {
    const { solid } = cells;
    const at = (x: number, y: number): number =>
      x < 0 || y < 0 || x >= size || y >= size ? 1 : solid[y * size + x];
    const row = (x: number, y: number): number => at(x - 1, y) + at(x, y) + at(x + 1, y);
    cells = cellsOf(size, (x, y) => row(x, y - 1) + row(x, y) + row(x, y + 1) >= 5);
  }
  return cells;
}

export function checkerboard(size: number): Cells {
  return cellsOf(size, (x, y) => (x + y) % 2 === 0);
}

interface MapOptions {
  /** Makes an infinite map, with a second copy of the cells this far right and down. */
  secondIsland?: [number, number];
  /** Gives the tile a `collides` flag, so that every cell must be asked for its tile. */
  flagged?: boolean;
}

export function writeCells(
  folder: string,
  name: string,
  cells: Cells,
  options: MapOptions = {},
): Input {
  const { size, solid } = cells;
  const data = deflateSync(Uint32Array.from(solid)).toString("base64");
  const chunk = ([x, y]: number[]): string =>
    `<chunk x="${x}" y="${y}" width="${size}" height="${size}">${data}</chunk>`;
  const flag =
    '<tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>';
  const file = join(folder, `${name}.tmx`);
  copyFileSync(join(ROOT, "examples/platformer.png"), join(folder, "tiles.png"));
  writeFileSync(
    file,
    `<map orientation="orthogonal" width="${size}" height="${size}" tilewidth="16" tileheight="16" infinite="${options.secondIsland ? 1 : 0}">
      <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>${options.flagged ? flag : ""}</tileset>
      <layer id="1" name="Ground" width="${size}" height="${size}">
        <data encoding="base64" compression="zlib">${options.secondIsland ? chunk([0, 0]) + chunk(options.secondIsland) : data}</data>
      </layer>
    </map>`,
  );
  return { file, layer: "Ground" };
}
