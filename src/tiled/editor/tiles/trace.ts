// Trace Collision Shapes.
import { flatMap } from "../../../core/base/lists.ts";
import { counted, listed, quoted, Refusal } from "../../../core/base/text.ts";
import { prepareJobs } from "../../../core/sync/runs.ts";
import { allTargets } from "../../../core/sync/targets.ts";
import { traceTiles } from "../../../core/trace/trace.ts";
import type { Tracing } from "../../../core/trace/trace.ts";
import { readArt } from "../../read/art.ts";
import { setShapes } from "../../write/tiles.ts";
import { ask } from "../feedback.ts";
import { changeAndFollow } from "./change.ts";
import type { TileChange } from "./change.ts";
import { selectedTiles } from "./selection.ts";
import type { TileGroup } from "./selection.ts";

export const TRACE = "Trace Collision Shapes";

export function traceSelected(): void {
  const groups = selectedTiles();
  const tiles = flatMap(groups, (group) => group.tiles);
  const shaped = tiles.filter(hasShapes).length;
  const replaces =
    shaped > 0 &&
    ask(
      `Replace the collision shapes that ${counted(shaped, "selected tile")} already ${shaped === 1 ? "has" : "have"}?\n\nNo keeps them, and traces only the other tiles.`,
    );
  const { changes, summary } = prepareTracing(groups, replaces);
  changeAndFollow(changes, TRACE, { lines: [summary], warnings: [] }, (view) => ({
    run: prepareJobs(
      allTargets(view).map((target) => ({ target })),
      "keep",
    ),
    notes: [],
  }));
}

export function prepareTracing(
  groups: TileGroup[],
  replaces: boolean,
): { changes: TileChange[]; summary: string } {
  const kinds: (Tracing["kind"] | "kept")[] = [];
  const changes = groups.map(({ tileset, tiles }): TileChange => {
    if (tileset.orientation === Tileset.Isometric) {
      throw new Refusal(
        `${quoted(tileset.name)} is an isometric tileset, whose art does not show where a tile stands. Draw its shapes in the Tile Collision Editor.`,
      );
    }
    // Tiles that keep their shapes are traced too, so that the others meet them as before.
    const tracings = traceTiles(readArt(tileset, tiles));
    const steps: TileChange["steps"] = [];
    tiles.forEach((tile, i) => {
      const { kind, figures } = tracings[i];
      const isKept = hasShapes(tile) && (!replaces || kind === "nothing");
      kinds.push(isKept ? "kept" : kind);
      if (!isKept && kind !== "nothing") steps.push(() => setShapes(tile, figures));
    });
    return { tileset, steps };
  });
  return { changes, summary: summaryOf(kinds) };
}

function hasShapes({ objectGroup }: Tile): boolean {
  return (objectGroup?.objectCount ?? 0) > 0;
}

function summaryOf(kinds: string[]): string {
  const count = (kind: string): number => kinds.filter((each) => each === kind).length;
  const made = ["box", "slope", "polygon"]
    .filter((kind) => count(kind) > 0)
    .map((kind) => counted(count(kind), kind).replace(/boxs$/, "boxes"));
  return [
    `Traced ${listed(made) || "nothing"}.`,
    count("kept") > 0 ? ` Kept the shapes of ${counted(count("kept"), "tile")}.` : "",
    count("nothing") > 0 ? ` Found too little art on ${counted(count("nothing"), "tile")}.` : "",
  ].join("");
}
