// The objects of a source layer, with their tiles.
import type { Size } from "../../core/model/geometry.ts";
import type { SourceObject, SourceObjects } from "../../core/model/source-object.ts";
import { FLIP } from "../../core/model/tile.ts";
import type { Context } from "./context.ts";
import type { Entity } from "./layers.ts";
import { resolveObject } from "./objects.ts";
import { placementOf, readTile } from "./tiles.ts";
import type { Tile } from "./tiles.ts";
import { flipsOf } from "./tilesets.ts";
import type { TileRef } from "./tilesets.ts";

export function readSourceObjects(
  entities: Entity[],
  findTile: (gid: number) => TileRef,
  cell: Size,
  context: Context,
): SourceObjects {
  const missing = new Set<string | undefined>();
  // By where the number comes from, so that each tile is read only once.
  const known = new Map<string, { ref: TileRef; tile: Tile }>();
  const objects = entities.map(({ id, fields }): SourceObject => {
    const object = resolveObject(fields, context);
    const { figure, gid } = object;
    missing.add(object.missingTemplate);
    if (gid === 0) return { id, figure, ...object.taggedWith() };

    const key = JSON.stringify([gid, object.findTile && fields.template]);
    const ref = known.get(key)?.ref ?? (object.findTile ?? findTile)(gid);
    const tile = known.get(key)?.tile ?? readTile(ref, cell);
    known.set(key, { ref, tile });
    for (const file of [ref.tileset.missing, ...tile.missingFiles]) missing.add(file);
    const placement = placementOf(ref, cell);
    const { width, height } = placement.image;
    const flips = flipsOf(gid) & (FLIP.horizontal | FLIP.vertical);
    return {
      id,
      // Old maps leave the size to the tile.
      figure: { ...figure, width: figure.width || width, height: figure.height || height },
      ...object.taggedWith({ className: tile.info.className, properties: tile.own }),
      placed: { ...placement, tile: tile.info, flips },
    };
  });
  return { objects, missingFiles: Array.from(missing).filter((file) => file !== undefined) };
}
