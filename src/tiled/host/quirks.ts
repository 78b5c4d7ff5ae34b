// Work-arounds for the faults and gaps of Tiled's scripting interface.
import type { Point } from "../../core/model/geometry.ts";
import { flatMap } from "../../core/model/lists.ts";
import { messageOf, Refusal, tried } from "../../core/model/text.ts";

/**
 * Reads one of Tiled's lists. Up to 1.10, a garbage collection while Tiled builds a list of objects
 * turns members into null. Reading again fills the gaps, and holding on to the last try keeps its
 * members alive.
 *
 * Qt 6.10 builds such a list anew for each member that is read, so this is for short ones.
 */
export function wholeList<T>(read: () => readonly T[]): T[] {
  let list: T[];
  // Some of the lists are no real arrays, and on Qt 5.15.8 iterating over those can crash Tiled.
  do list = Array.prototype.slice.call(read()) as T[];
  while ((list as unknown[]).includes(null));
  return list;
}

/** Each layer, followed by what it holds if it is a group. */
export function allLayers(parent: TileMap | GroupLayer): Layer[] {
  const layers = wholeList(() => parent.layers);
  return flatMap(layers, (layer) =>
    layer.isGroupLayer ? [layer].concat(allLayers(layer as GroupLayer)) : [layer],
  );
}

export function objectsIn(layer: ObjectGroup): MapObject[] {
  const objectAt = layer.objectAt.bind(layer);
  const objects: MapObject[] = [];
  for (let i = 0, count = layer.objectCount; i < count; i++) objects.push(objectAt(i));
  return objects;
}

export function tilesetsOf(map: TileMap): Tileset[] {
  return wholeList(() => map.tilesets);
}

export function tilesIn(tileset: Tileset): Tile[] {
  const { tileCount, nextTileId } = tileset;
  // A collection may have gaps between its ids.
  if (tileCount !== nextTileId) return wholeList(() => tileset.tiles);
  const tiles: Tile[] = [];
  for (let id = 0; id < tileCount; id++) tiles.push(tileset.tile(id));
  return tiles;
}

/** A value for `MapObject.polygon`. Tiled 1.10.2 on Qt 6 reads each plain `{ x, y }` as 0,0. */
export function polygonOf(points: readonly Point[]): point[] {
  return tiled.version === "1.10.2" ? points.map(({ x, y }) => Qt.point(x, y)) : points.slice();
}

/** Whether a layer that is taken out and put back keeps its ids. Tiled 1.8 gives it new ones. */
export function keepsIdsOutOfMap(): boolean {
  return typeof tiled.versionLessThan === "function" && !tiled.versionLessThan("1.11");
}

/** Enter does not press it, unless it is made the dialog's `default`. */
export function addButton(dialog: Dialog, text: string, onClick: () => void): Qt.QPushButton {
  const button = dialog.addButton(text);
  button.autoDefault = false;
  button.clicked.connect(onClick);
  return button;
}

/** Held here, or the garbage collector would end its timers. */
let unseen: Dialog | undefined;

/**
 * Gives a function that has `callback` called a tenth of a second after the last call to it.
 * Scripts have no timers, but a button's animated click is one. It ends with its `owner`, if any.
 */
export function createTimer(callback: () => void, owner?: Dialog): () => void {
  if (typeof Dialog !== "undefined") {
    const button = addButton(owner ?? (unseen ??= new Dialog()), "", callback);
    button.visible = false;
    return () => button.animateClick();
  }
  // Tiled 1.8 has no dialogs, but its Qt 5 has QML's timer, which later builds lack.
  const qml = "import QtQml 2.0; Timer { interval: 100 }";
  const timer = tried(() => Qt.createQmlObject(qml, tiled.mapEditor));
  timer?.triggered.connect(callback);
  return () => timer?.restart();
}

/** The message for an error. If it is our own fault, its stack goes to Tiled's console. */
export function causeOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  // Tiled tells its Qt from 1.8.5 on.
  const versions = `Tiled ${tiled.version}, Qt ${tiled.qtVersion ?? "unknown"}, tiled-colliders ${VERSION}`;
  const fault = `${messageOf(error)} (${versions})`;
  const stack = (error instanceof Error && error.stack) || "No stack.";
  tiled.log(`Fault in tiled-colliders: ${fault}\n${stack}`);
  return `tiled-colliders has a fault: ${fault}. Please report it, with the details from Tiled's Console view.`;
}
