// The MapView of a map in Tiled.
import { flatMap, remembering, unique } from "../../core/model/lists.ts";
import type { Grid, LayerInfo, MapView, Stagger } from "../../core/model/map.ts";
import { ALIGNMENTS, FLIP } from "../../core/model/tile.ts";
import type { PlacedTile, SourceObject, SourceObjects } from "../../core/model/tile.ts";
import { objectOrigins } from "../host/exported.ts";
import type { ObjectOrigins } from "../host/exported.ts";
import { foldersAbove } from "../host/files.ts";
import { allLayers, objectsIn, tilesetsOf, wholeList } from "../host/quirks.ts";
import { isOpen, tabOf } from "../host/tabs.ts";
import { readCells } from "./cells.ts";
import { readFigure, readObjects } from "./objects.ts";
import {
  allProperties,
  clearProjectCache,
  propertiesWithClass,
  readProjectProperties,
  referencesIn,
} from "./properties.ts";
import {
  brokenTilesetFiles,
  imageSize,
  keepsAspect,
  oncePerTile,
  readTile,
  readTileset,
  tilesetReader,
} from "./tiles.ts";

export interface EditorView extends MapView {
  map: TileMap;
  selection: () => LayerInfo[];
  handleOf: (layer: LayerInfo) => Layer;
  /** In the order of `readObjects`. */
  objectsOf: (layer: LayerInfo) => MapObject[];
}

export function viewOf(map: TileMap): EditorView {
  clearProjectCache();
  const grid = readGrid(map);
  const handles = allLayers(map);
  const layers: LayerInfo[] = [];
  handles.forEach((layer) => {
    const { parentLayer } = layer;
    layers.push(readLayer(layer, parentLayer ? layers[handles.indexOf(parentLayer)] : undefined));
  });

  const handleOf = (layer: LayerInfo): Layer => handles[layers.indexOf(layer)];
  const groupOf = (layer: LayerInfo): ObjectGroup => handleOf(layer) as ObjectGroup;
  const objects: (MapObject[] | undefined)[] = [];
  const objectsOf = (layer: LayerInfo): MapObject[] =>
    (objects[layers.indexOf(layer)] ??= layer.kind === "objects" ? objectsIn(groupOf(layer)) : []);
  /** Those of each layer's objects, where they are known. */
  const references: (number[] | undefined)[] = [];
  const originOf = objectOrigins(map);
  return {
    map,
    grid,
    size: { width: map.width, height: map.height },
    isInfinite: map.infinite,
    properties: propertiesWithClass(map, map.className),
    // This reads a file, and a save seldom needs it.
    get projectProperties() {
      return readProjectProperties();
    },
    // Before Tiled 1.10 a script cannot tell.
    hasProject: tiled.projectFilePath !== "",
    layers,
    readLayerDefaults: remembering((className) => {
      const scratch = new ObjectGroup();
      // Layers have no class before Tiled 1.9.
      if (scratch.className !== undefined) scratch.className = className;
      return allProperties(scratch);
    }),
    readCells: (layer, keyOf) => readCells(map, handleOf(layer) as TileLayer, grid, keyOf),
    readSourceObjects: (layer) => readSourceObjects(map, objectsOf(layer), grid, originOf),
    readTerrains: () =>
      flatMap(tilesetsOf(map), (tileset) =>
        flatMap(readTileset(tileset).terrainSets, ({ names }) => names.filter(Boolean)),
      ),
    readObjects: (layer) => readObjects(objectsOf(layer), (references[layers.indexOf(layer)] = [])),
    readObjectIds: (layer) => objectsOf(layer).map(({ id }) => id),
    readReferences: () => {
      const unread = layers.filter((_, i) => !references[i]);
      const owners = [map, ...handles, ...flatMap(unread, objectsOf)] as TiledObject[];
      const values = flatMap(owners, (owner) => Object.values(owner.properties()));
      return flatMap(values, referencesIn).concat(flatMap(references, (known) => known ?? []));
    },
    readFolders: () => foldersAbove(map.fileName),
    memory: isOpen(map) ? tabOf(map).snapshots : undefined,
    selection: () =>
      wholeList(() => map.selectedLayers).map((layer) => layers[handles.indexOf(layer)]),
    handleOf,
    objectsOf,
  };
}

function readLayer(layer: Layer, parent?: LayerInfo): LayerInfo {
  // Layers have no class before Tiled 1.9.
  const [id, name, className] = [layer.id, layer.name, layer.className ?? ""];
  // Tiled's points are live, so they are copied.
  const [offset, parallax] = [layer.offset, layer.parallaxFactor].map(({ x, y }) => ({ x, y }));
  const properties = propertiesWithClass(layer, className);
  return { id, name, className, kind: kindOf(layer), parent, offset, parallax, properties };
}

function kindOf(layer: Layer): LayerInfo["kind"] {
  if (layer.isTileLayer) return "tiles";
  return layer.isObjectLayer ? "objects" : layer.isGroupLayer ? "group" : "image";
}

function readGrid(map: TileMap): Grid {
  const { tileWidth: width, tileHeight: height, orientation } = map;
  if (orientation === TileMap.Isometric) return { width, height, orientation: "isometric" };
  if (orientation === TileMap.Oblique) {
    return { width, height, orientation: "oblique", skew: { x: map.skewX, y: map.skewY } };
  }
  if (orientation === TileMap.Staggered) {
    return { width, height, orientation: "staggered", stagger: readStagger(map, 0) };
  }
  if (orientation === TileMap.Hexagonal) {
    const stagger = readStagger(map, map.hexSideLength);
    return { width, height, orientation: "hexagonal", stagger };
  }
  return { width, height, orientation: "orthogonal" };
}

function readStagger(map: TileMap, sideLength: number): Stagger {
  const axis = map.staggerAxis === TileMap.StaggerX ? "x" : "y";
  const shifted = map.staggerIndex === TileMap.StaggerEven ? "even" : "odd";
  // Asked, not worked out, because versions round odd sizes differently.
  const step = map.tileToScreen(1, 1)[axis] - map.tileToScreen(0, 0)[axis];
  return { axis, shifted, sideLength, step };
}

/** The objects of a source layer, with their tiles and what their templates give them. */
function readSourceObjects(
  map: TileMap,
  handles: MapObject[],
  grid: Grid,
  originOf: ObjectOrigins,
): SourceObjects {
  const missingFiles: string[] = [];
  const infoOf = tilesetReader();
  const placedOf = oncePerTile((tile): Omit<PlacedTile, "flips"> => {
    const { tileset } = tile;
    return {
      tile: readTile(tile, infoOf(tileset), grid, missingFiles),
      alignment: ALIGNMENTS[Number(tileset.objectAlignment)],
      image: imageSize(tile, grid),
      drawingOffset: { x: tileset.tileOffset.x, y: tileset.tileOffset.y },
      keepsAspect: keepsAspect(tileset),
    };
  });
  let lacksTiles = false;
  const objects = handles.map((object): SourceObject => {
    const { id, tile } = object;
    const figure = readFigure(object);
    // That is how an object looks whose template or tile failed to load.
    if (!tile && figure.shape === "rectangle") {
      const { template, hasTile } = originOf(id);
      if (template?.isMissing) missingFiles.push(template.file);
      lacksTiles ||= hasTile;
    }
    // Tiled resolves the class for scripts from 1.12 on.
    const className = object.resolvedClassName
      ? object.resolvedClassName()
      : object.type || originOf(id).template?.className || (tile?.type ?? "");
    const flips =
      (object.tileFlippedHorizontally ? FLIP.horizontal : 0) |
      (object.tileFlippedVertically ? FLIP.vertical : 0);
    const placed = tile ? { ...placedOf(tile), flips } : undefined;
    return { id, name: object.name, figure, className, properties: allProperties(object), placed };
  });
  // An object does not name its tileset, so this names all that could be meant.
  const broken = lacksTiles ? brokenTilesetFiles(map) : [];
  if (lacksTiles && broken.length === 0) broken.push("that holds the tile of an object");
  return { objects, missingFiles: unique(missingFiles).concat(broken) };
}
