// Learns from colliders that were drawn by hand which tiles are solid, and on which layers. It looks
// for the best agreement: the area that is both drawn and solid, over the area that is either.
import { canBeSource } from "../config/bookkeeping.ts";
import { isWalls, newConfig, NOTHING_LOST, sourceLayers, storedConfigs } from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import { usualConfig } from "../config/defaults.ts";
import { uniteSolids } from "../geometry/cut.ts";
import { cellSize } from "../geometry/grid.ts";
import { areaOf, intersect, moveRegion, subtract, unite } from "../geometry/region.ts";
import { withSteps } from "../geometry/steps.ts";
import { moveFigure } from "../model/geometry.ts";
import type { Figure, Region, Solid } from "../model/geometry.ts";
import { isDrawn } from "../model/level.ts";
import type { Level, Piece } from "../model/level.ts";
import { flatMap, groupBy } from "../model/lists.ts";
import type { Dictionary } from "../model/lists.ts";
import { isTileLayer, slidingAmong } from "../model/map.ts";
import type { LayerInfo, MapView } from "../model/map.ts";
import { property } from "../model/property.ts";
import { listedNames, Refusal } from "../model/text.ts";
import { PLAIN_TILE } from "../model/tile.ts";
import type { TileInfo } from "../model/tile.ts";
import { compose } from "../plan/compose.ts";
import { checkFiles, offsetBetween, readLevel } from "../plan/level.ts";
import { identityKey, piecesOf } from "../plan/pieces.ts";
import { plan } from "../plan/plan.ts";
import type { MarkedPiece } from "../rules/marks.ts";
import { DEFAULTS } from "../settings/settings.ts";

/** What would come of marking the tiles. Its figures are in the map's object space. */
export interface Learned {
  /** The layer of colliders. Marking tiles outdates a view, so this takes the one that is current. */
  configIn: (map: MapView) => LayerConfig;
  /** Whether to mark this tile solid. A tile that has a mark already keeps it. */
  isLearned: (tile: TileId) => boolean;
  /** From 0 to 1. */
  agreement: number;
  drawn: Figure[];
  generated: Figure[];
  onlyDrawn: Region;
  onlyGenerated: Region;
}

type TileId = Pick<TileInfo, "id" | "tileset">;

/** Where one tile, or some of its shapes, would be solid on one layer. */
interface TileArea {
  layer: LayerInfo;
  piece: MarkedPiece;
  area: Region;
}

/** Some layers as sources, and what is best made solid on them. */
interface Choice {
  sources: LayerInfo[];
  solid: TileArea[];
  agreement: number;
}

/** A layer that adds less agreement than this lies under the drawing by chance. */
const LEAST_GAIN = 0.002;

/** Changes nothing. The map's first layer of walls is set up anew, or else a new one. */
export function learnFrom(map: MapView, selection: readonly LayerInfo[]): Learned {
  const drawing = selection.filter((layer) => layer.kind === "objects" && canBeSource(layer));
  const { figures, area: drawn } = readDrawing(map, drawing);
  const home = storedConfigs(map).find(isWalls);
  const { sources, solid } = bestChoice(map, drawn, home ? sourceLayers(map, home) : []);
  if (solid.length === 0) {
    throw new Refusal(
      `No tile lies mostly under the shapes of ${listedNames(drawing)}. Select an object layer whose shapes cover the solid tiles.`,
    );
  }
  const unmarked = byTile(solid.filter(({ piece }) => !piece.mainMark));
  const isLearned = (tile: TileId): boolean => unmarked[tileName(tile)] !== undefined;
  const configIn = (view: MapView): LayerConfig => {
    const same = (layer: LayerInfo): LayerInfo => view.layers[map.layers.indexOf(layer)];
    return configFor(view, sources.map(same), drawing.map(same));
  };
  const config = configIn(map);

  const { colliders, solids, level } = plan(asMarked(map, isLearned), config);
  const { x, y } = offsetBetween(map.grid, config.layer);
  const generated = moveRegion(regionOfAll(solids, level), x, y);
  return {
    configIn,
    isLearned,
    agreement: agreementOf(generated, drawn),
    drawn: figures,
    generated: colliders.map(({ figure }) => moveFigure(figure, x, y)),
    onlyDrawn: subtract(drawn, generated),
    onlyGenerated: subtract(generated, drawn),
  };
}

/** Without the objects that say that they are no walls, such as ladders. */
function readDrawing(map: MapView, layers: LayerInfo[]): { figures: Figure[]; area: Region } {
  const { level, pieces } = piecesOn(map, layers);
  const walls = pieces.filter((piece) => isDrawn(piece) && (piece.isSolid || !piece.mainMark));
  const area = areaUnder(walls, level);
  if (area.length === 0) {
    throw new Refusal(
      "No drawn colliders are selected. In the Layers view, select the object layer on which you drew them by hand.",
    );
  }
  const figures = flatMap(walls, ({ object, offset }) =>
    object ? [moveFigure(object.figure, offset.x, offset.y)] : [],
  );
  return { figures, area };
}

/** Adds the layer that helps most, for as long as one does. */
function bestChoice(map: MapView, drawn: Region, oldSources: LayerInfo[]): Choice {
  const tileLayers = map.layers.filter(isTileLayer);
  const sliding = slidingAmong(tileLayers);
  const layers = tileLayers.filter((layer) => !sliding.includes(layer));
  const all = flatMap(layers, (layer) => tileAreasOn(map, layer));
  // A source stays if it has marked tiles, or its ladders and bridges would be lost.
  const kept = oldSources.filter((old) =>
    all.some(({ layer, piece }) => layer === old && piece.marks.length > 0),
  );
  let best = chooseTiles(kept, all, drawn);
  for (;;) {
    const { sources, agreement } = best;
    const next = layers
      .filter((layer) => !sources.includes(layer))
      .map((added) => layers.filter((layer) => layer === added || sources.includes(layer)))
      .map((more) => chooseTiles(more, all, drawn))
      .reduce((a, b) => (b.agreement > a.agreement ? b : a), best);
    if (next.agreement < agreement + LEAST_GAIN) return best;
    best = next;
  }
}

/**
 * Takes a tile if at least half of the area that it adds is drawn. The surest tiles go first, so that
 * a floor gets no credit for the walls that stand on it.
 */
function chooseTiles(sources: LayerInfo[], all: TileArea[], drawn: Region): Choice {
  const parts = all.filter(({ layer }) => sources.includes(layer));
  const solid = parts.filter(({ piece }) => piece.isSolid);
  const open = byTile(parts.filter(({ piece }) => !piece.mainMark && !piece.onlyBy));
  const drawnShare = (area: Region): number => 1 - areaOf(subtract(area, drawn)) / areaOf(area);
  let covered = unite(solid.map(({ area }) => area));
  Object.entries(open)
    .map(([name, own = []]) => {
      const area = unite(own.map((part) => part.area));
      return { name, own, area, share: drawnShare(area) };
    })
    .filter(({ share }) => share >= 0.5)
    .sort((a, b) => b.share - a.share || (a.name < b.name ? -1 : 1))
    .forEach(({ own, area }) => {
      const added = subtract(area, covered);
      if (added.length > 0 && drawnShare(added) < 0.5) return;
      covered = unite([covered, added]);
      solid.push(...own);
    });
  return { sources, solid, agreement: agreementOf(covered, drawn) };
}

/** Without the cells whose tile cannot be read, since that cannot be marked either. */
function tileAreasOn(map: MapView, layer: LayerInfo): TileArea[] {
  const { level, pieces } = piecesOn(map, [layer]);
  const known = pieces.filter(({ tile }) => tile.id !== PLAIN_TILE.id);
  return known.map((piece) => ({ layer, piece, area: areaUnder([piece], level) }));
}

function piecesOn(map: MapView, layers: LayerInfo[]): { level: Level; pieces: MarkedPiece[] } {
  const config = newConfig(map, layers, DEFAULTS);
  const level = readLevel(map, config, identityKey);
  checkFiles(map, level, config);
  return { level, pieces: piecesOf(level) };
}

/** On these sources only the marked tiles are solid, whatever the layer made of them before. */
function configFor(map: MapView, sources: LayerInfo[], drawing: LayerInfo[]): LayerConfig {
  const old = storedConfigs(map).find(isWalls) ?? usualConfig(map, sources);
  const guesses = { ...old.guesses };
  sources.forEach(({ id }) => (guesses[id] = { unmarked: "free" }));
  // Its other object layers, such as one of gates, are not in question.
  const others = old.sources.filter((each) => each.kind === "objects" && !drawing.includes(each));
  const cuts = old.cuts.filter((cut) => !sources.includes(cut) && !drawing.includes(cut));
  const settings = { ...old.settings, solid: "auto", unmarked: "auto" } as const;
  return { ...old, sources: sources.concat(others), cuts, guesses, settings, ...NOTHING_LOST };
}

/** The map as it will be once these tiles are marked solid. */
function asMarked(map: MapView, isLearned: Learned["isLearned"]): MapView {
  const flag = property("collides", true);
  const marked = (tile: TileInfo): TileInfo =>
    isLearned(tile) ? { ...tile, properties: [flag, ...tile.properties] } : tile;
  const readCells: MapView["readCells"] = (layer, keyOf) => {
    const cells = map.readCells(layer, (tile) => keyOf(marked(tile)));
    const patches = cells.patches.map((each) => ({ ...each, tile: marked(each.tile) }));
    return { ...cells, patches };
  };
  return { ...map, readCells };
}

function byTile(parts: TileArea[]): Dictionary<TileArea[]> {
  return groupBy(parts, ({ piece }) => tileName(piece.tile));
}

function tileName({ id, tileset }: TileId): string {
  return `${id} ${tileset}`;
}

function areaUnder(pieces: Piece[], level: Level): Region {
  return regionOfAll(compose([{ pieces, fixed: [] }], level, DEFAULTS), level);
}

/** Slopes and round shapes are measured as stairs. */
function regionOfAll(solids: Solid[], { grid }: Level): Region {
  return withSteps(uniteSolids(solids), cellSize(grid)).region;
}

function agreementOf(a: Region, b: Region): number {
  return areaOf(intersect(a, b)) / areaOf(unite([a, b]));
}
