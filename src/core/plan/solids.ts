// Decides for each distinct tile what it is, and sorts the cells into groups by material.
import { areaOf, boundsOf } from "../geometry.ts";
import type { Box, Point } from "../geometry.ts";
import { PLAIN_TILE } from "../level.ts";
import type { Block, Level, TileInfo } from "../level.ts";
import { checkLimit } from "../limits.ts";
import { dictionary, flatMap } from "../lists.ts";
import { regionOf, stack } from "../merge/region.ts";
import { subtract } from "../merge/subtract.ts";
import { materialKey, materialOf } from "../rules/materials.ts";
import type { Material } from "../rules/materials.ts";
import { oneWayFlag } from "../rules/properties.ts";
import type { Settings } from "../rules/settings.ts";
import { hasShapes, isSolid } from "../rules/solid.ts";
import { transform } from "../shapes/affine.ts";
import { screenToObject } from "../shapes/grid.ts";
import { canCollide, stampOf } from "../shapes/stamp.ts";
import type { Stamp } from "../shapes/stamp.ts";
import { Refusal } from "../text.ts";

/** Solids that may merge with each other. */
export interface Group {
  material: Material;
  merge: Settings["merge"];
  /** One for each source layer that has some. */
  sheets: Sheet[];
}

/** Boxes here are in cells. */
export interface Sheet {
  /** The layer's offset, in object space. */
  offset: Point;
  plain: Box[];
  shaped: { cells: Box; stamp: Stamp }[];
}

export interface Tally {
  /** Solid cells. */
  cells: number;
  /** Those that have collision shapes. */
  shaped: number;
  /** Shapes in those cells that cannot be colliders. */
  skipped: number;
}

/** What holds for a tile wherever it is. */
interface Kind {
  material: Material;
  key: string;
  isOneWay: boolean;
  merge: Settings["merge"];
  skipped: number;
  /** By flips. Absent if the tile fills its cell. */
  stamp?: (flips: number) => Stamp;
}

/** `settings.solid` must not be `auto`. */
export function collectSolids(level: Level, settings: Settings): { groups: Group[]; tally: Tally } {
  if (settings.solid === "empty")
    return collectSolids(inverted(level), { ...settings, solid: "all" });
  const kinds = level.tiles.map((tile) => kindOf(tile, level, settings));
  const tally: Tally = { cells: 0, shaped: 0, skipped: 0 };
  const groups: Group[] = [];
  const byKey = dictionary<Group>();

  level.layers.forEach((layer) => {
    const offset = transform(screenToObject(level.grid), layer.offset);
    const sheetFor = ({ material, merge }: Kind, key: string): Sheet => {
      let group = byKey[key];
      if (!group) groups.push((group = byKey[key] = { material, merge, sheets: [] }));
      let sheet = group.sheets.find((each) => each.offset === offset);
      if (!sheet) group.sheets.push((sheet = { offset, plain: [], shaped: [] }));
      return sheet;
    };
    const sheetOfTile: (Sheet | undefined)[] = kinds.map(() => undefined);

    layer.blocks.forEach((block) => {
      const kind = kinds[block.tile];
      if (!kind) return;
      const cells = areaOf(block);
      tally.cells += cells;
      tally.skipped += cells * kind.skipped;
      if (kind.stamp) tally.shaped += cells;
      if (!kind.isOneWay) {
        addBlock((sheetOfTile[block.tile] ??= sheetFor(kind, kind.key)), block, kind);
        return;
      }
      // Each row of one-way platforms is a group of its own, so that each keeps its top.
      for (let top = block.top; top < block.bottom; top++) {
        addBlock(sheetFor(kind, kind.key + top), { ...block, top, bottom: top + 1 }, kind);
      }
    });
  });
  checkLimit("cells", tally.cells);
  return { groups, tally };
}

function addBlock(sheet: Sheet, block: Block, { stamp }: Kind): void {
  if (stamp) sheet.shaped.push({ cells: block, stamp: stamp(block.flips) });
  else sheet.plain.push(block);
}

function kindOf(tile: TileInfo, { grid }: Level, settings: Settings): Kind | undefined {
  if (!isSolid(tile, settings.solid)) return undefined;
  const material = materialOf(tile, settings);
  const isOneWay = oneWayFlag(material.properties) !== undefined;
  const method = isOneWay ? "rows" : settings.merge;
  const merge = "stagger" in grid ? "outline" : method;
  const kind: Kind = { material, key: materialKey(material), isOneWay, merge, skipped: 0 };

  const { collision } = tile;
  if (!collision || !settings.tileShapes) return kind;
  kind.skipped = collision.shapes.filter((shape) => !canCollide(shape)).length;
  const stamps: (Stamp | undefined)[] = [];
  const options = { grid, snap: settings.snap, forOutline: merge === "outline" };
  if (hasShapes(tile))
    kind.stamp = (flips) => (stamps[flips] ??= stampOf(collision, flips, options));
  return kind;
}

/** The level whose painted cells are the ones that no layer of this one paints. */
function inverted(level: Level): Level {
  const { offset } = level.layers[0];
  if (level.layers.some((layer) => layer.offset.x !== offset.x || layer.offset.y !== offset.y)) {
    throw new Refusal(
      "With solid = empty, all source layers need the same offset. Align them, or use one.",
    );
  }
  const painted = flatMap(level.layers, (layer) => layer.blocks);
  const { size } = level;
  const bounds = size
    ? { left: 0, top: 0, right: size.width, bottom: size.height }
    : boundsOf(painted);
  const gaps =
    bounds.left < bounds.right ? stack(subtract(regionOf([bounds]), regionOf(painted))) : [];
  const blocks = gaps.map(({ left, top, right, bottom }) => ({
    left,
    top,
    right,
    bottom,
    tile: 0,
    flips: 0,
  }));
  return { ...level, tiles: [PLAIN_TILE], layers: [{ offset, blocks }] };
}
