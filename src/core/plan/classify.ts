// The second stage: applies the rules, and sorts the solid pieces into groups by material.
import { checkLimit } from "../base/limits.ts";
import { dictionary } from "../base/lists.ts";
import type { Material } from "../model/collider.ts";
import { oneWayFlag } from "../model/property.ts";
import { areaOf } from "../region/measure.ts";
import { materialKey, materialOf } from "../rules/materials.ts";
import { chooseRule, isSolid } from "../rules/solid.ts";
import type { Settings } from "../settings/settings.ts";
import { canCollide } from "../shapes/stamp.ts";
import type { Piece } from "./pieces.ts";

/** Pieces that may merge with each other. */
export interface Group {
  material: Material;
  isOneWay: boolean;
  pieces: Piece[];
}

export interface Tally {
  /** Solid cells. */
  cells: number;
  /** Those that have collision shapes. */
  shaped: number;
  /** Shapes in those cells that cannot be colliders. */
  skipped: number;
}

interface Classified {
  groups: Group[];
  /** With the rule that `auto` picked. */
  settings: Settings;
  tally: Tally;
}

export function classify(pieces: Piece[], given: Settings): Classified {
  const solid = given.solid === "auto" ? chooseRule(pieces.map(({ tile }) => tile)) : given.solid;
  const settings = { ...given, solid };
  const chosen = solid === "empty" ? pieces : pieces.filter(({ tile }) => isSolid(tile, solid));
  const tally = tallyOf(chosen, settings);
  checkLimit("cells", tally.cells);
  return { groups: groupsOf(chosen, settings), settings, tally };
}

function tallyOf(pieces: Piece[], { tileShapes }: Settings): Tally {
  const tally = { cells: 0, shaped: 0, skipped: 0 };
  pieces.forEach(({ cells, tile }) => {
    const count = areaOf(cells);
    const shapes = tileShapes && tile.collision ? tile.collision.shapes : [];
    const usable = shapes.filter(canCollide).length;
    tally.cells += count;
    tally.shaped += usable > 0 ? count : 0;
    tally.skipped += count * (shapes.length - usable);
  });
  return tally;
}

function groupsOf(pieces: Piece[], settings: Settings): Group[] {
  const groups: Group[] = [];
  const byKey = dictionary<Group>();
  pieces.forEach((piece) => {
    const material = materialOf(piece.tile, settings);
    const isOneWay = oneWayFlag(material.properties) !== undefined;
    // Each row of one-way platforms is a group of its own, so that each keeps its top.
    (isOneWay ? rowsOf(piece) : [piece]).forEach((part) => {
      const key = materialKey(material) + (isOneWay ? part.cells[0].top : "");
      let group = byKey[key];
      if (!group) groups.push((group = byKey[key] = { material, isOneWay, pieces: [] }));
      group.pieces.push(part);
    });
  });
  return groups;
}

function rowsOf(piece: Piece): Piece[] {
  const rows: Piece[] = [];
  piece.cells.forEach(({ top, bottom, edges }) => {
    for (let y = top; y < bottom; y++) {
      rows.push({ ...piece, cells: [{ top: y, bottom: y + 1, edges }] });
    }
  });
  return rows;
}
