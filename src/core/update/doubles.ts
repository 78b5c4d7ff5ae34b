// Keeps an engine's importer from making colliders of its own from our sources and cuts. That takes
// one property on each such layer, which goes again when our colliders no longer replace the layer's.
import { storedConfigs } from "../config/config.ts";
import { canCollide } from "../geometry/footprint.ts";
import type { SourceLayer } from "../model/level.ts";
import { dictionary, flatMap, groupBy } from "../model/lists.ts";
import { ownText, withContents } from "../model/map.ts";
import type { LayerEdit, LayerInfo, MapView } from "../model/map.ts";
import { findProperty, withColon } from "../model/property.ts";
import type { Property, PropertyEdits, Scalar } from "../model/property.ts";
import { piecesOf } from "../plan/pieces.ts";
import type { Plan } from "../plan/plan.ts";
import { ENGINES, isOff, NO_IMPORT } from "../rules/engines.ts";
import type { MarkedPiece } from "../rules/marks.ts";

/** On a layer of the user's: the name of the property that we added there. */
const ADDED = "colliders_added";

export function isSwitchedOff({ tags }: SourceLayer): boolean {
  return findProperty(tags[0].properties, ADDED) !== undefined;
}

/** `plans` are those of one run. What the map's other generated layers are made from stays as it is. */
export function editsAgainstDoubles(map: MapView, plans: Plan[]): LayerEdit[] {
  const wanted = dictionary<Property>();
  plans.forEach((plan) => doublesOf(plan).forEach(({ layer, off }) => (wanted[layer.id] ??= off)));
  const isOfOthers = (layer: LayerInfo): boolean =>
    storedConfigs(map)
      .filter((other) => !plans.some(({ config }) => config.layer === other.layer))
      .some(({ sources, cuts }) => withContents(map, sources.concat(cuts)).includes(layer));

  return flatMap(map.layers, (layer): LayerEdit[] => {
    const off = wanted[layer.id];
    const added = ownText(layer, withColon(ADDED));
    const edits: PropertyEdits = {};
    if (added !== undefined && added !== off?.name && !isOfOthers(layer)) {
      edits[ADDED] = undefined;
      // A value that the user has changed is theirs.
      if (isOff(findProperty(layer.properties, added))) edits[added] = undefined;
    }
    if (off && !findProperty(layer.properties, off.name)) {
      edits[ADDED] = off.name;
      edits[off.name] = off.value as Scalar;
    }
    const isChanged = Object.keys(edits).length > 0;
    return isChanged ? [{ layer, remove: [], change: [], add: [], properties: () => edits }] : [];
  });
}

/**
 * The layers from which the importer would make colliders too. `off` is the property that stops it,
 * unless the game would lose something by that.
 */
export function doublesOf(plan: Plan): { layer: SourceLayer; off?: Property }[] {
  const { level, settings, takes } = plan;
  const { doubles } = ENGINES[settings.engine];
  if (!doubles) return [];
  const cuts = piecesOf(level, level.cuts);
  const all = groupBy(plan.pieces.concat(cuts), ({ layer }) => layer.id);
  // Beside walls, what is marked as a sensor has colliders on another layer.
  const isReplaced = (piece: MarkedPiece): boolean =>
    takes(piece) ||
    (!settings.sensor &&
      (piece.object ? piece.sensor : (piece.mainMark ?? piece.onlyBy)) !== undefined);

  return flatMap(level.layers.concat(level.cuts), (layer) => {
    const isCut = level.cuts.includes(layer);
    const bridges = plan.bridges.filter((piece) => piece.layer === layer);
    const caught = (all[layer.id] ?? []).filter(doubles.catches);
    const off = doubles.off?.[layer.kind];
    // The tiles of a cut layer are not told apart, so any may have shapes.
    const collides = isCut
      ? caught.length > 0 || (off && layer.patches.length > 0)
      : caught.some(isReplaced) || bridges.some(doubles.catches);
    if (!collides) return [];
    const isAllShapes = layer.objects.every(({ placed, figure }) => !placed && canCollide(figure));
    // Tiles that are painted once the importer is off never had its colliders.
    const staysOff = isCut || (layer.kind === "tiles" && isSwitchedOff(layer));
    const losesNothing =
      (staysOff || caught.every(isReplaced)) && (isAllShapes || off !== NO_IMPORT);
    return [{ layer, off: losesNothing ? off : undefined }];
  });
}
