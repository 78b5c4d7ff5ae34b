/** Noise, smoothed by letting each cell follow the majority around it. `true` is rock. */
export function randomCave(width: number, height: number, seed: number): boolean[][] {
  const gridOf = (isRock: (x: number, y: number) => boolean): boolean[][] =>
    Array.from({ length: height }, (_row, y) =>
      Array.from(
        { length: width },
        (_cell, x) => x === 0 || y === 0 || x === width - 1 || y === height - 1 || isRock(x, y),
      ),
    );
  let state = seed;
  // Park and Miller's generator.
  let cave = gridOf(() => (state = (state * 48271) % 2147483647) / 2147483647 < 0.44);
  for (let pass = 0; pass < 4; pass++) {
    const old = cave;
    const rockAround = (x: number, y: number): number =>
      old.slice(y - 1, y + 2).flatMap((row) => row.slice(x - 1, x + 2).filter(Boolean)).length;
    cave = gridOf((x, y) => rockAround(x, y) >= 5);
  }
  return cave;
}
