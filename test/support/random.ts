import fc from "fast-check";

/** Grids of booleans, from sparse to nearly full. */
export const grids = fc
  .record({
    width: fc.integer({ min: 1, max: 14 }),
    height: fc.integer({ min: 1, max: 14 }),
    density: fc.constantFrom(30, 50, 70, 85, 93),
    cells: fc.noBias(fc.array(fc.nat(99), { minLength: 196, maxLength: 196 })),
  })
  .map(({ width, height, density, cells }) =>
    Array.from({ length: height }, (_, y) =>
      cells.slice(14 * y, 14 * y + width).map((n) => n < density),
    ),
  );

export const textOf = (grid) =>
  grid.map((row) => row.map((cell) => (cell ? "#" : ".")).join("")).join("/");

/** Park and Miller's generator, for numbers between 0 and 1. */
export const randomFrom = (seed) => {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
};
