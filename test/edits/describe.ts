// Runs in Tiled too.
import { describeFigure } from "../support/checker.ts";

/** As the stories write it. References are left out, as each host has its own kind. */
export const describeObject = ({ name, figure, material }) =>
  (name ? `${name}: ` : "") +
  describeFigure(
    figure,
    material.className,
    material.properties.filter(({ value }) => typeof value !== "object"),
  );
