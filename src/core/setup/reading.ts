// Asking Tiled for each cell's tile is slow, so the dialog does that once for all settings.
import { dictionary, groupBy } from "../base/lists.ts";
import type { Cells, MapView } from "../model/map-view.ts";
import type { SourceObjects } from "../model/source-object.ts";
import type { Patch, TileKey } from "../model/tile.ts";
import { unite } from "../region/combine.ts";

/** `finest` must tell apart all tiles that any key which the view is asked with does. */
export function readingOnce(map: MapView, finest: TileKey): MapView {
  const cells = dictionary<Cells>();
  const merged = dictionary<Patch[]>();
  const objects = dictionary<SourceObjects>();
  return {
    ...map,
    readCells: (layer, keyOf) => {
      const index = map.layers.indexOf(layer);
      const read = (cells[index] ??= map.readCells(layer, finest));
      const firstOf = dictionary<number>();
      const leaders = read.patches.map(
        ({ tile, flips }, i) => (firstOf[`${flips} ${keyOf(tile)}`] ??= i),
      );
      // Planning is far quicker with a few large patches than with many small ones.
      return {
        ...read,
        patches: (merged[`${index}:${leaders.join()}`] ??= joined(read.patches, leaders)),
      };
    },
    readSourceObjects: (layer) =>
      (objects[map.layers.indexOf(layer)] ??= map.readSourceObjects(layer)),
  };
}

/** Adds each patch to the one at the index that `leaders` gives for it. */
function joined(patches: Patch[], leaders: number[]): Patch[] {
  const followers = groupBy(
    leaders.map((_, i) => i),
    (i) => leaders[i],
  );
  return leaders
    .filter((leader, i) => leader === i)
    .map((i) => ({
      ...patches[i],
      cells: unite((followers[i] ?? []).map((k) => patches[k].cells)),
    }));
}
