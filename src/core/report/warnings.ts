// What a run warns of. Faults in the map come at every run. Advice comes once, when a layer is set
// up, since at every save it would be nagging.
import { canBeSource } from "../config/bookkeeping.ts";
import { hasSameLayers, isWalls, sourceLayers, storedConfigs } from "../config/config.ts";
import { pathOfFigure } from "../geometry/figures.ts";
import { canCollide } from "../geometry/footprint.ts";
import { cellOrigin } from "../geometry/grid.ts";
import { loopsAround } from "../mesh/meshers.ts";
import { isWhole } from "../model/geometry.ts";
import { countOf, isDrawn } from "../model/level.ts";
import type { Level, Piece, SourceLayer } from "../model/level.ts";
import { FAR } from "../model/limits.ts";
import { flatMap, sumOf, unique } from "../model/lists.ts";
import { isTileLayer, pathOf } from "../model/map.ts";
import type { LayerInfo, Warning } from "../model/map.ts";
import { counted, isText, listedNames, quoted } from "../model/text.ts";
import { compose } from "../plan/compose.ts";
import type { Plan } from "../plan/plan.ts";
import { cellsOf, coverage, isBackdrop, isCollisionLayer, isCollisionName } from "../rules/auto.ts";
import type { Guess } from "../rules/auto.ts";
import { ENGINES, isOff } from "../rules/engines.ts";
import type { MarkedPiece } from "../rules/marks.ts";
import { conditionsOf, faultIn, formatCondition, hasTerm, parseRule } from "../rules/rule.ts";
import type { Rule } from "../rules/rule.ts";
import { lookUpKind } from "../rules/words.ts";
import { inDialog } from "../settings/settings.ts";
import type { HowToSet } from "../settings/settings.ts";
import { doublesOf, isSwitchedOff } from "../update/doubles.ts";
import { BY_HAND } from "../update/edits.ts";
import type { Update } from "../update/update.ts";

export function warningsOf(update: Update, howToSet = inDialog): Warning[] {
  const { config, plan, setAside, stranded } = update;
  const aside = `Both the tiles and the colliders were changed without tiled-colliders, as in a merge. The colliders are fresh, and ${counted(setAside, "object")} that did not fit went to the hidden layer "Set Aside". Move back what is yours, and delete that layer.`;
  return [
    ...stranded.map(({ id, name }) => ({
      text: `The tiles under your object ${quoted(name || BY_HAND)} (id ${id}) are gone. It still collides, so delete it if it should not.`,
      object: id,
    })),
    ...(setAside > 0 ? [{ text: aside }] : []),
    ...planWarnings(plan, howToSet),
    ...adviceOn(plan, howToSet),
    ...config.lost.cuts.map((name) => ({
      text: `The layer ${name} is not in this map, so it is no longer cut out of the colliders.`,
    })),
  ];
}

export function warningLines(update: Update): string[] {
  return warningsOf(update).map(({ text }) => `${update.config.name}: ${text}`);
}

/** The faults that last until the map or its settings change. */
export function planWarnings(plan: Plan, howToSet = inDialog): Warning[] {
  const { level, colliders, config } = plan;
  if (plan.settings.walkable) {
    const isEmptied = config.layer && colliders.length === 0;
    return isEmptied ? [{ text: nothingWalkable(plan, howToSet) }] : [];
  }
  const images = unique(flatMap(level.layers, (layer) => layer.missingImages));
  const far = colliders.find(
    ({ figure: { x, y } }) => x >= FAR || x <= -FAR || y >= FAR || y <= -FAR,
  );
  return [
    lostInEngine(plan, howToSet),
    ...images.map((image) => ({
      text: `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
      layer: level.layers.find(({ missingImages }) => missingImages.includes(image))?.id,
    })),
    far && {
      text: "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
      place: { x: far.figure.x, y: far.figure.y },
    },
    ...ruleWarnings(plan, howToSet)
      .filter(isText)
      .map((text) => ({ text })),
  ].filter((warning) => warning !== undefined);
}

function lostInEngine({ settings, colliders }: Plan, howToSet: HowToSet): Warning | undefined {
  const { loses } = ENGINES[settings.engine];
  const lost = loses ? colliders.filter(loses) : [];
  if (lost.length === 0) return undefined;
  const advice =
    settings.engine === "gamemaker"
      ? `The GameMaker export skips objects without a class. To fix that, ${howToSet("objectClass", "YOUR_OBJECT")}.`
      : "Excalibur makes no collider from a line. Close the lines on the tiles.";
  const { x, y } = lost[0].figure;
  return { text: `${counted(lost.length, "collider")} will not work. ${advice}`, place: { x, y } };
}

function ruleWarnings(plan: Plan, howToSet: HowToSet): (string | undefined)[] {
  const { settings, solid } = plan;
  const pieces = plan.bridges.concat(plan.pieces);
  if (pieces.length === 0) return [];
  const [solidFault, bridgeFault] = [settings.solid, settings.bridges]
    .map(parseRule)
    .map((rule) => rule && misreading(rule, pieces));
  // Sensors come and go as a level is painted, and a layer without any is no mistake.
  const isEmpty =
    solid.length === 0 &&
    !["empty", "auto"].includes(settings.solid) &&
    (!settings.sensor || solidFault);
  const nothing = `No painted tile is solid under the rule "${settings.solid}". ${solidFault ?? `Check its spelling, or ${howToSet("solid", "auto")}.`}`;
  return [isEmpty ? nothing : solidFault, bridgeFault];
}

/** A mistyped term after "or" is read as part of the name before it, which then matches nothing. */
function misreading(rule: Rule, pieces: Piece[]): string | undefined {
  const texts = conditionsOf(rule)
    .filter((term) => !pieces.some((piece) => hasTerm(term, piece)))
    .map(formatCondition);
  const text = texts.find(faultIn);
  return text && `"${text}" is read as one name, which no tile has: ${faultIn(text) ?? ""}`;
}

export function nothingWalkable({ settings: { clearance } }: Plan, howToSet: HowToSet): string {
  if (clearance === 0) return "Nothing is walkable: the colliders cover the whole map.";
  return `Nothing is walkable with a clearance of ${clearance}. To get some room, ${howToSet("clearance", "less")}.`;
}

/** A layer that covers this much of the map is a floor or a backdrop, unless it is named otherwise. */
const NEARLY_ALL = 0.95;

export function adviceOn(plan: Plan, howToSet = inDialog): Warning[] {
  const { config } = plan;
  const { stored } = config;
  if (!isWalls(config)) return [];
  const likelier = likelierSource(plan);
  const doubt = doubtAbout(plan);
  const hasNewSources = config.sources.some((layer) => !stored?.sources.includes(layer));
  const isNew = newGuesses(plan).length > 0 || hasNewSources;
  const layer = plan.solid[0]?.layer.id;
  const snap = isNew && snapAdvice(plan, howToSet);
  const warnings = [
    likelier && {
      text: `The layer ${quoted(pathOf(likelier))} looks more like what is solid. To use it instead, delete the new colliders, select it, and run Generate Colliders.`,
      layer: likelier.id,
    },
    doubt && { text: `${doubt} ${offerToLearn(plan) ?? ifWrong(plan, howToSet)}`, layer },
    ...(isNew && plan.solid.length > 0 ? tipsFor(plan, howToSet) : []),
    snap && { text: snap, layer },
    ...doublesWarnings(plan),
  ];
  return flatMap(warnings, (warning) => (warning ? [warning] : []));
}

/** For the layers on which the engine's own colliders cannot be switched off. */
function doublesWarnings(plan: Plan): Warning[] {
  const { config, settings } = plan;
  const { doubles } = ENGINES[settings.engine];
  const { stored } = config;
  const isNews = stored?.settings.engine !== settings.engine || !hasSameLayers(config, stored);
  // With no engine chosen, nothing says that the game has that importer.
  if (!doubles || (settings.engine === "auto" && config.layer)) return [];
  const { askedBy } = doubles;
  const hasOff = ({ tags }: SourceLayer): boolean => tags[0].properties.some(isOff);
  const advice = askedBy
    ? `${askedBy.importer} also makes colliders of its own for what is ${quoted(askedBy.name)}. If your game uses it, rename that property to "collides".`
    : "The engine's importer also makes colliders of its own there. Move all that gives no collider to another layer.";
  return doublesOf(plan)
    .filter(({ layer, off }) => !off && (isSwitchedOff(layer) || (isNews && !hasOff(layer))))
    .slice(0, 1)
    .map(({ layer }) => ({ text: `On ${quoted(layer.name)}: ${advice}`, layer: layer.id }));
}

/** How to make other tiles solid, as a sentence. */
export function ifWrong({ rule, pieces, takes }: Plan, howToSet: HowToSet): string {
  if (rule) return `If that is wrong, change the rule, or ${howToSet("solid", "auto")}.`;
  const leavesOut = pieces.some((piece) => !piece.mainMark && !takes(piece));
  const mark = "If that is wrong, select the tiles that should block, and run Mark Tiles Solid";
  return leavesOut ? `${mark}, or ${howToSet("unmarked", "solid")}.` : `${mark}.`;
}

/** For a first run that took all tiles for solid, on a map whose colliders were drawn by hand. */
function offerToLearn(plan: Plan): string | undefined {
  const drawing = !plan.config.layer && guessesAllSolid(plan) ? unusedDrawing(plan) : undefined;
  return (
    drawing &&
    `To follow your drawing, select ${quoted(drawing.name)} and choose Layer > Mark Tiles from Colliders.`
  );
}

/** An object layer that looks like colliders drawn by hand, and that this layer does not use. */
function unusedDrawing({ map, config }: Plan): LayerInfo | undefined {
  return map.layers.find(
    (layer) =>
      layer.kind === "objects" &&
      canBeSource(layer) &&
      !config.sources.concat(config.cuts).includes(layer) &&
      [layer.name, layer.className].some((name) => lookUpKind(name)?.meaning === "solid") &&
      map.readSourceObjects(layer).objects.some((each) => !each.placed && canCollide(each.figure)),
  );
}

/** The sources that give nothing. */
export function idleLayers({ solid, bridges, level }: Plan): SourceLayer[] {
  if (solid.some(({ isEmpty }) => isEmpty)) return [];
  const used = solid.concat(bridges);
  return level.layers.filter((layer) => !used.some((piece) => piece.layer === layer));
}

function newGuesses({ guesses, config }: Plan): Guess[] {
  const all = Object.values(guesses).filter((guess) => guess !== undefined);
  return all.filter((guess) => !Object.values(config.guesses).includes(guess));
}

/** Whether it has just guessed that all unmarked tiles are solid. */
function guessesAllSolid(plan: Plan): boolean {
  const guesses = newGuesses(plan);
  return guesses.length > 0 && guesses.every(({ unmarked }) => unmarked === "solid");
}

/** Another layer that looks meant for collisions, if nothing marks the sources or their tiles as solid. */
export function likelierSource(plan: Plan): LayerInfo | undefined {
  const { map, config, level } = plan;
  if (config.layer || !isWalls(config)) return undefined;
  const isNamedWalls = ({ name }: LayerInfo): boolean => lookUpKind(name)?.meaning === "solid";
  const own = sourceLayers(map, config);
  const isDeliberate = own.some(
    (each) => isCollisionLayer(each) || isNamedWalls(each) || !isTileLayer(each),
  );
  if (!guessesAllSolid(plan) || isDeliberate) return undefined;
  const used = flatMap(storedConfigs(map).concat(config), (each) =>
    sourceLayers(map, each).concat(each.cuts),
  );
  const free = map.layers.filter((layer) => isTileLayer(layer) && !used.includes(layer));
  const isScenery = level.layers.every((layer) => isBackdrop(layer, level));
  return free.find(isCollisionLayer) ?? (isScenery ? free.find(isNamedWalls) : undefined);
}

/** Why a new guess may be wrong. */
export function doubtAbout(plan: Plan): string | undefined {
  const { pieces, solid, takes } = plan;
  const guesses = newGuesses(plan);
  if (guesses.length === 0 || plan.settings.sensor || solid.length === 0) return undefined;
  const isDedicated = plan.level.layers.every(({ name }) => isCollisionName(name));
  const filled = pieces
    .filter((piece) => piece.mainMark?.meaning !== "oneWay" && takes(piece) && !isDrawn(piece))
    .filter(({ shapes }) => shapes.length === 0 || !plan.settings.tileShapes);
  // Sensors count too: with water in a floor, all that is not water comes out solid.
  const sensors = pieces.filter(({ sensor }) => sensor);
  const isByDefault = guessesAllSolid(plan);
  const share = coverage(cellsOf(isByDefault ? filled.concat(sensors) : solid), plan.level);
  if (share >= (isByDefault && !isDedicated ? NEARLY_ALL : 1)) {
    const isWhole = share === 1 && sensors.length === 0;
    return `${isWhole ? "The" : "Nearly the"} whole map came out solid.`;
  }
  const unclear = flatMap(pieces, ({ mainMark, marks }) => (mainMark ? [] : marks)).find(
    ({ meaning }) => meaning === "unclear",
  )?.term;
  return (
    guesses.find(({ doubt }) => doubt)?.doubt ??
    (unclear && "name" in unclear
      ? `It is not clear whether tiles with ${quoted(unclear.name)} are solid.`
      : undefined)
  );
}

/** Freehand shapes just miss each other if a coarser `snap` joins them, or halves their corners. */
export function snapAdvice(plan: Plan, howToSet: HowToSet): string | undefined {
  const { groups, level, settings, solid } = plan;
  // A shape on whole pixels within its tile stands back from its neighbours on purpose.
  const isFreehand = ({ shapes }: Piece): boolean =>
    flatMap(shapes, pathOfFigure).some((point) => !isWhole(point) || point.x < 0 || point.y < 0);
  // With `snap` off, the user has asked for the shapes as they are.
  if (settings.snap === 0 || !solid.some(isFreehand)) return undefined;
  // Powers of two divide most tile sizes, and so leave half tiles as they are.
  const coarser = [2, 4, 8, 16].filter((px) => px > settings.snap && 4 * px <= level.grid.height);
  const doubtful = groups.map(({ pieces, fixed }) => {
    return { fixed, pieces: pieces.filter((each) => each.shapes.length === 0 || isFreehand(each)) };
  });
  const results = [settings.snap, ...coarser].map((snap) => {
    const loops = flatMap(compose(doubtful, level, { ...settings, snap }), loopsAround);
    return { snap, parts: loops.length, corners: sumOf(loops, ({ length }) => length) };
  });
  const [now, last] = [results[0], results[coarser.length]];
  if (last.parts >= now.parts && 2 * last.corners >= now.corners) return undefined;
  const best = results.find(({ corners }, i) => i > 0 && corners <= 1.1 * last.corners)?.snap;
  return `Some collision shapes only nearly meet their neighbours, which leaves gaps or bumps. Redraw them, or ${howToSet("snap", String(best))}.`;
}

/** What the marks leave open. Each tip leads to the first tile that it is about. */
function tipsFor(plan: Plan, howToSet: HowToSet): Warning[] {
  const { pieces, solid, takes, level, settings } = plan;
  const tip = (about: Piece[], say: (tiles: string) => string): Warning[] =>
    about.slice(0, 1).map((piece) => ({
      text: say(counted(countOf(about), "tile")),
      ...whereIs(piece, level),
    }));

  const isOfOtherUse = ({ sensor, marks }: MarkedPiece): boolean =>
    sensor !== undefined || marks.some(({ meaning }) => meaning === "bridge");
  const idle = idleLayers(plan).filter((layer) => {
    const own = pieces.filter((piece) => piece.layer === layer);
    return (
      own.some(({ mainMark }) => !mainMark) && !own.some(isOfOtherUse) && !isBackdrop(layer, level)
    );
  });
  const taken = pieces.filter(takes);
  // Games that give a tile both marks mean a wall as often as a trap. Solid water is usual.
  const trapOf = ({ marks }: MarkedPiece): string | undefined =>
    marks.find(({ kind }) => kind && kind !== "water")?.kind;
  const traps = plan.rule ? [] : taken.filter((piece) => !piece.sensor && trapOf(piece));
  const called = (word: string): Piece[] => taken.filter(({ mainMark }) => mainMark?.word === word);
  const slopes = called("slope").filter(({ shapes }) => settings.tileShapes && !shapes.length);
  // If all that is solid is called a platform, the word means no more than that.
  const platforms = called("platform").length < solid.length ? called("platform") : [];
  return [
    ...idle.slice(0, 1).map(({ id }) => ({
      text: `Nothing on ${listedNames(idle)} is solid. ${ifWrong(plan, howToSet)}`,
      layer: id,
    })),
    ...tip(
      traps,
      (tiles) =>
        `Made walls of ${tiles} marked both as solid and as ${trapOf(traps[0])}. If they should not block, select them and run Mark Tiles as Sensors.`,
    ),
    ...tip(
      slopes,
      (tiles) =>
        `Made full blocks of ${tiles} marked as slopes, which have no shapes. Select them and run Trace Shapes from Art, or draw the shapes.`,
    ),
    ...tip(
      platforms,
      (tiles) =>
        `Made ${tiles} marked as platforms solid on all sides. If one can jump through them, select them and run Mark Tiles One-Way.`,
    ),
    ...misnamedWalls(plan),
  ];
}

/** A layer's name is no mark, but the user may have meant it as one. */
function misnamedWalls({ pieces, takes, level: { layers } }: Plan): Warning[] {
  return flatMap(layers.length > 1 ? layers : [], (layer) => {
    const entry = lookUpKind(layer.name);
    const isUnmarkedWall = (piece: MarkedPiece): boolean =>
      piece.layer === layer && !piece.mainMark && piece.shapes.length === 0 && takes(piece);
    // Water is as often a wall as a sensor.
    const isFitting =
      !entry || ["solid", "bridge"].includes(entry.meaning) || entry.kind === "water";
    if (isFitting || !pieces.some(isUnmarkedWall)) return [];
    const action =
      { open: "Not Solid", oneWay: "One-Way" }[entry.meaning as string] ?? "as Sensors";
    const text = `The layer ${quoted(layer.name)} became plain walls. If it should not, select its tiles and run Mark Tiles ${action}.`;
    return [{ text, layer: layer.id }];
  });
}

function whereIs({ layer, object, cells, offset }: Piece, { grid }: Level): Omit<Warning, "text"> {
  if (object) return { layer: layer.id, object: object.id };
  const { x, y } = cellOrigin(grid, cells[0].edges[0], cells[0].top);
  return { layer: layer.id, place: { x: x + offset.x, y: y + offset.y } };
}
