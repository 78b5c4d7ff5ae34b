// Kinds of game, each of which stands for the settings that decide the colliders' form.
import type { Grid } from "../model/grid.ts";
import type { SettingName, Settings } from "../settings/settings.ts";
import type { Preview } from "./preview.ts";

type Form = Pick<Settings, "merge" | "slopes" | "wallThickness">;

export interface Purpose {
  name: string;
  gives: string;
  form: Form;
}

export function purposesFor({ height }: Grid): Purpose[] {
  const purpose = (name: string, gives: string, form: Partial<Form>): Purpose => ({
    name,
    gives,
    form: { merge: "fewest", slopes: "keep", wallThickness: 0, ...form },
  });
  return [
    purpose("Top-down, or any simple game", "the fewest rectangles, and other shapes as drawn", {}),
    purpose("Platformer with physics", "floors, walls and ramps with no seam to snag on", {
      merge: "convex",
    }),
    purpose("Rectangles only", "slopes become stairs, for Phaser Arcade, GameMaker or pygame", {
      slopes: "steps",
    }),
    purpose("Top-down with thin walls", "one slim rectangle along each wall", {
      merge: "walls",
      wallThickness: Math.max(1, Math.round(height / 4)),
    }),
    purpose("Outlines", "hollow loops, for Box2D chains and edge colliders", { merge: "outline" }),
  ];
}

/** Nothing if the settings are a mix of the user's own. Any thickness counts as thin. */
export function purposeOf(settings: Settings, purposes: Purpose[]): Purpose | undefined {
  return purposes.find(
    ({ form }) =>
      form.merge === settings.merge &&
      form.slopes === settings.slopes &&
      form.wallThickness > 0 === settings.wallThickness > 0,
  );
}

/** Why a setting would change nothing here. Nothing if it applies. */
export function whyIdle(name: SettingName, { plans, offers }: Preview): string | undefined {
  const [{ level, settings }] = plans;
  const { hasShapes } = offers;
  const isStaggered = "stagger" in level.grid;
  const hasObjects = level.layers.concat(level.cuts).some(({ objects }) => objects.length > 0);
  const usesShapes = hasObjects || (hasShapes && settings.tileShapes);
  const noShapes = "No collision shapes are in use.";
  const reasons: Partial<Record<SettingName, string | false>> = {
    smooth:
      !["fewest", "rows"].includes(settings.merge) &&
      "Only the fewest rectangles, and rows, have this choice.",
    wallThickness: isStaggered && "This map's cells are not rectangles.",
    wallAnchor: (isStaggered || settings.wallThickness === 0) && "Thin walls are off.",
    tileShapes: !hasShapes && !hasObjects && "No tile on these layers has a collision shape.",
    slopes: !usesShapes && !isStaggered && noShapes,
    snap: !usesShapes && noShapes,
  };
  return reasons[name] || undefined;
}
