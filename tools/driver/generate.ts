// The half of tools/corpus-colliders.ts inside Tiled.
import { objectsIn } from "../../src/tiled/host/quirks.ts";
import { readFigure } from "../../src/tiled/read/objects.ts";
import type { Input, Settings, Variants } from "../bench/protocol.ts";
import type { Driver } from "./driver.ts";

/** The results are JSON text, which costs the garbage collector nothing. */
export function generate(
  driver: Driver,
  task: { inputs: Input[]; variants: Settings[] },
): string[] {
  return task.inputs.map(({ file, layer }) => {
    let tile = 0;
    const results = task.variants.map((settings) => {
      const map = driver.open(file);
      tile =
        map.orientation === TileMap.Isometric
          ? map.tileHeight
          : Math.max(map.tileWidth, map.tileHeight);
      Object.keys(settings).forEach((name) => map.setProperty(`colliders:${name}`, settings[name]));
      driver.generate(map, layer);
      const generated = driver.layer(map, "Colliders") as ObjectGroup;
      const figures = objectsIn(generated).map(readFigure);
      tiled.close(map);
      return figures;
    });
    return JSON.stringify({ tile, results } satisfies Variants);
  });
}
