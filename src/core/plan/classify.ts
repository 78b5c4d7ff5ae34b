// The second stage: says which pieces are solid and which are bridges, by their marks or by the rules.
import type { LayerConfig } from "../config/config.ts";
import { countOf, isDrawn, oncePerTile } from "../model/level.ts";
import type { Level, Piece } from "../model/level.ts";
import { checkLimit } from "../model/limits.ts";
import { flatMap } from "../model/lists.ts";
import type { Dictionary } from "../model/lists.ts";
import { guessSources } from "../rules/auto.ts";
import type { Guess } from "../rules/auto.ts";
import { isOff } from "../rules/engines.ts";
import { denialsOf } from "../rules/marks.ts";
import type { MarkedPiece } from "../rules/marks.ts";
import { conditionsOf, follows, matches, parseRule, reachesEmpty } from "../rules/rule.ts";
import type { Rule } from "../rules/rule.ts";
import { readsMarks } from "../settings/settings.ts";
import { unpaintedPieces } from "./pieces.ts";

export interface Classification {
  /** The one that the user typed. Without it, the marks decide. */
  rule?: Rule;
  /** What the unmarked tiles of each source are, as far as that is guessed. */
  guesses: Dictionary<Guess>;
  /** All but the bridges. */
  pieces: MarkedPiece[];
  /** Whether one of those gives colliders. */
  takes: (piece: MarkedPiece) => boolean;
  solid: Piece[];
  bridges: Piece[];
}

export function classify(all: MarkedPiece[], level: Level, config: LayerConfig): Classification {
  const { settings } = config;
  const rule = parseRule(settings.solid);
  const unbridged = all.filter((piece) => !follows(settings.bridges, piece));
  const on = rule ? unbridged : withoutLayersOff(unbridged, level);
  const guesses = rule || settings.unmarked !== "auto" ? {} : guessesFor(on, level, config);
  const unmarkedOf = ({ layer }: Piece): string => guesses[layer.id]?.unmarked ?? settings.unmarked;

  // A tile of the class `Bridge` may be a platform, so where tiles are solid unmarked it takes a flag.
  const isMarkedBridge = (piece: MarkedPiece): boolean =>
    !piece.isSolid &&
    piece.marks.some(
      ({ meaning, term }) =>
        meaning === "bridge" &&
        (unmarkedOf(piece) !== "solid" || (term.kind === "property" && !term.value)),
    );
  const isBridge = (piece: MarkedPiece): boolean =>
    follows(settings.bridges, piece) || (readsMarks(settings) && isMarkedBridge(piece));

  const byMarks = (piece: MarkedPiece): boolean => {
    // To a layer of sensors, a tile with any other mark is as good as unmarked.
    if (settings.sensor ? piece.sensor : piece.mainMark) return settings.sensor || piece.isSolid;
    const unmarked = unmarkedOf(piece);
    return (
      !piece.onlyBy && (unmarked === "solid" || (unmarked === "shapes" && piece.shapes.length > 0))
    );
  };
  // A drawn shape needs no mark to be solid, unless a rule asks for classes or properties.
  const judgesDrawn =
    !config.isFromFormat2 &&
    rule &&
    conditionsOf(rule).some(({ kind }) => kind === "class" || kind === "property");
  const isWallAsDrawn = (piece: MarkedPiece): boolean =>
    isDrawn(piece) &&
    !piece.onlyBy &&
    !settings.sensor &&
    !judgesDrawn &&
    (piece.isSolid || !piece.mainMark);
  const takes = (piece: MarkedPiece): boolean =>
    (rule ? matches(rule, piece) : byMarks(piece)) || isWallAsDrawn(piece);

  const pieces = on.filter((piece) => !isBridge(piece));
  const taken: Piece[] = pieces.filter(takes);
  const empty =
    rule && reachesEmpty(rule)
      ? unpaintedPieces(level).filter((piece) => matches(rule, piece))
      : [];
  // Without its shapes a tile is one piece, and the first that is solid speaks for it.
  const solid = (settings.tileShapes ? taken : oncePerTile(taken)).concat(empty);
  checkLimit("cells", countOf(solid));
  return { rule, guesses, pieces, takes, solid, bridges: all.filter(isBridge) };
}

/** A source with `collidable` = false gives nothing. If all have it, it is there to keep a loader off. */
function withoutLayersOff(pieces: MarkedPiece[], { layers }: Level): MarkedPiece[] {
  const off = layers.filter(({ tags }) => {
    const properties = flatMap(tags, (each) => each.properties).filter((each) => !isOff(each));
    return denialsOf({ properties }).some(({ meaning }) => meaning === "solid");
  });
  return off.length < layers.length ? pieces.filter(({ layer }) => !off.includes(layer)) : pieces;
}

/** On a layer of sensors, all tiles count if none is marked as a sensor when it is set up. */
function guessesFor(pieces: MarkedPiece[], level: Level, config: LayerConfig): Dictionary<Guess> {
  if (!config.settings.sensor) return guessSources(pieces, level, config.guesses);
  const hadRule = config.stored?.settings.sensor && config.stored.settings.solid !== "auto";
  const unmarked = hadRule || pieces.some(({ sensor }) => sensor) ? "free" : "solid";
  const guesses = { ...config.guesses };
  pieces.forEach(({ layer }) => (guesses[layer.id] ??= { unmarked }));
  return guesses;
}
