// Trace Shapes from Art, as an action and as the dialog's button.
import { sourceLayers } from "../../../core/config/config.ts";
import type { Preview } from "../../../core/dialog/session.ts";
import { flatMap, groupBy } from "../../../core/model/lists.ts";
import { counted, quoted, Refusal } from "../../../core/model/text.ts";
import { markOf, mayShapeMeanSolid, shapesFor } from "../../../core/tiles/marking.ts";
import { traceTiles } from "../../../core/tiles/trace.ts";
import { tilesetsOf, tilesIn } from "../../host/quirks.ts";
import { frontMap } from "../../host/tabs.ts";
import { readArt, shapesIn, tileReader } from "../../read/tiles.ts";
import { viewOf } from "../../read/view.ts";
import type { EditorView } from "../../read/view.ts";
import { setTracedShapes } from "../../write/edits.ts";
import { ask } from "../feedback.ts";
import { byTileset, changeAndFollow, selectedTiles, tilesOn } from "./change.ts";
import type { TileChange, TileGroup } from "./change.ts";

export const TRACE = "Trace Shapes from Art";

interface Tracing {
  changes: TileChange[];
  summary: string;
}

export function traceSelected(): void {
  const groups = selectedTiles();
  const tiles = flatMap(groups, (group) => group.tiles);
  const shaped = tiles.filter(hasShapes).length;
  const replaces =
    shaped > 0 &&
    ask(
      `Replace the collision shapes that ${counted(shaped, "selected tile")} already ${shaped === 1 ? "has" : "have"}?\n\nNo keeps them, and traces only the other tiles.`,
    );
  const map = frontMap();
  const view = map && viewOf(map);
  const more = view
    ? othersToTrace(view.map, groups, tilesOn(view, view.layers).concat(tiles))
    : [];
  const { changes, summary } = prepareTracing(tiles, more, replaces);
  changeAndFollow(changes, TRACE, { lines: [summary], warnings: [] });
}

/** For the dialog's button. A layer on which some tiles are scenery keeps those as they are. */
export function traceSources(view: EditorView, { plans }: Preview): Tracing {
  const [{ config, pieces, takes }] = plans;
  const sources = sourceLayers(view, config);
  const scenery = pieces.filter((piece) => !piece.mainMark && !takes(piece));
  const solid = sources.filter(({ id }) => !scenery.some(({ layer }) => layer.id === id));
  const tiles = tilesOn(view, solid);
  const more = othersToTrace(view.map, byTileset(tilesOn(view, sources)), tiles);
  return prepareTracing(tiles, more, false);
}

/** The rest of these tilesets, so that a slope which is painted later is a slope. */
function othersToTrace(map: TileMap, groups: TileGroup[], except: Tile[]): Tile[] {
  const needsMark = tilesetsOf(map).some((tileset) =>
    tilesIn(tileset).map(tileReader(tileset)).some(mayShapeMeanSolid),
  );
  const exceptById = groupBy(except, ({ id }) => id);
  return flatMap(groups, ({ tileset }) => {
    const read = tileReader(tileset);
    return tilesIn(tileset)
      .filter((tile) => !exceptById[tile.id]?.includes(tile) && !hasShapes(tile))
      .filter((tile) => !needsMark || markOf(read(tile)));
  });
}

function prepareTracing(chosen: Tile[], more: Tile[], replaces: boolean): Tracing {
  let sparse = 0;
  const changes = byTileset(chosen.concat(more)).map(({ tileset, tiles }): TileChange => {
    if (tileset.orientation === Tileset.Isometric) {
      throw new Refusal(
        `${quoted(tileset.name)} is an isometric tileset, whose art does not show where a tile stands. Draw its shapes in the Tile Collision Editor.`,
      );
    }
    const read = tileReader(tileset);
    const steps: TileChange["steps"] = [];
    // Tiles that keep their shapes are traced too, so that the others meet them as before.
    traceTiles(readArt(tileset, tiles)).forEach(({ figures }, i) => {
      const tile = tiles[i];
      if (hasShapes(tile) && !replaces) return;
      const mark = markOf(read(tile));
      if (figures.length === 0) sparse += Number(!mark && chosen.includes(tile));
      else steps.push(() => setTracedShapes(tile, shapesFor(mark, figures, tile.size)));
    });
    return { tileset, steps };
  });
  const count = flatMap(changes, ({ steps }) => steps).length;
  const unused = more.length > 0 ? ", unused ones too" : "";
  const left = sparse > 0 ? ` ${sparse} had too little art, and may need a mark.` : "";
  const summary =
    count > 0
      ? `Traced ${counted(count, "tile")}${unused}.${left}`
      : "Traced nothing: these tiles have shapes already, or too little art.";
  return { changes, summary };
}

function hasShapes(tile: Tile): boolean {
  return shapesIn(tile).length > 0;
}
