// The pixels of tiles. They come from the image files, since `Tile.image` needs Tiled 1.11.
import { dictionary } from "../../core/base/lists.ts";
import { Refusal } from "../../core/base/text.ts";
import type { Art } from "../../core/trace/trace.ts";
import { exportTileset } from "../host/exported.ts";

export function readArt(tileset: Tileset, tiles: Tile[]): Art[] {
  const keyed = keyedColor(tileset);
  const images = dictionary<Image>();
  return tiles.map((tile) => {
    const file = tileset.image || tile.imageFileName;
    const image = (images[file] ??= new Image(file));
    if (image.width === 0) {
      throw new Refusal(
        `The image ${file || "of a tile"} cannot be read, so nothing was traced. Restore the file.`,
      );
    }
    const { x, y, width, height } = placeOf(tile, image);
    const pixel = image.pixel.bind(image);
    const isOpaque = (u: number, v: number): boolean => {
      const color = pixel(x + u, y + v);
      return color >>> 24 >= 128 && (color & 0xffffff) !== keyed;
    };
    // A tile can lie beyond an image that has shrunk.
    const isInside = x + width <= image.width && y + height <= image.height;
    return { width, height, isOpaque: isInside ? isOpaque : () => false };
  });
}

/** Tiled 1.8 has no `imageRect`. */
function placeOf(tile: Tile, image: Image): rect {
  const { id, width, height, tileset } = tile;
  if (tile.imageRect) return tile.imageRect;
  if (tileset.image === "") return { x: 0, y: 0, width, height };
  const { margin, tileSpacing: gap } = tileset;
  const columns = Math.max(1, Math.floor((image.width - margin + gap) / (width + gap)));
  const x = margin + (id % columns) * (width + gap);
  return { x, y: margin + Math.floor(id / columns) * (height + gap), width, height };
}

/** The colour that stands for transparent, or -1. Scripts cannot tell none from black. */
function keyedColor(tileset: Tileset): number {
  const color = exportTileset(tileset).transparentcolor;
  return color ? parseInt(color.slice(-6), 16) : -1;
}
