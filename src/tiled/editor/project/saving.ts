// Whether Tiled can save a map without harm.
import { Refusal } from "../../../core/base/text.ts";
import { lossIn, newerWriterOf } from "../../../core/sync/damage.ts";
import { fileOfTileset, readBack } from "../../host/exported.ts";
import { isWritable } from "../../host/text-files.ts";
import { wholeList } from "../../host/whole-list.ts";
import { allLayers } from "../../read/layers.ts";
import { lacksImage, missingTilesetsOf } from "../../read/tiles.ts";

const BY_SPLICING = "The command line can update it and change nothing else.";

/** `text` is what the file holds now. */
export function checkSaving(map: TileMap, path: string, format: MapFormat, text: string): void {
  if (!isWritable(path)) throw new Refusal("The file is read-only. Make it writable.");
  const newer = newerWriterOf(text, tiled.version);
  if (newer) throw new Refusal(`${newer} Update Tiled.`);
  const missing = missingFilesOf(map);
  if (missing.length > 0) {
    throw new Refusal(
      `The file ${missing[0]} is missing or damaged, and without it Tiled would damage the map by saving. Restore it.`,
    );
  }
  const rewritten = readBack((draft) => format.write(map, draft));
  if (rewritten === undefined) {
    throw new Refusal("Tiled cannot write a trial copy in the temporary folder. Free some space.");
  }
  const loss = lossIn(text, rewritten);
  if (loss) throw new Refusal(`By saving it, ${loss} ${BY_SPLICING}`);
}

function missingFilesOf(map: TileMap): string[] {
  const files = missingTilesetsOf(map).map(({ file }) => file);
  wholeList(() => map.tilesets).forEach((tileset) => {
    if (lacksImage(tileset)) files.push(tileset.image);
    // The map holds the sizes of an embedded collection's images.
    const tiles = tileset.image === "" ? wholeList(() => tileset.tiles) : [];
    const blank = tiles.find(({ width, imageFileName }) => width === 0 && imageFileName !== "");
    if (blank && fileOfTileset(tileset) === "") files.push(blank.imageFileName);
  });
  allLayers(map).forEach((layer) => {
    const image = layer.isImageLayer ? (layer as ImageLayer).imageFileName : "";
    if (image !== "" && !File.exists(image)) files.push(image);
  });
  return files;
}
