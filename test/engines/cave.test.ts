// Runs examples/cave on the built library.
import { join } from "node:path";
import { context } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../tools/tileds.ts";
import { chromiumPath, launchBrowser, openPage } from "../support/browser.ts";
import { totalDepthAt } from "../support/checker.ts";

test.skipIf(!chromiumPath)(
  "a random cave holds its balls in the browser, and they fall through what is dug",
  async () => {
    const servedir = join(ROOT, "examples/cave/public");
    const server = await context({
      entryPoints: [join(ROOT, "examples/cave/src/main.ts")],
      alias: { "tiled-colliders": join(ROOT, "build/index.js") },
      bundle: true,
      format: "esm",
      outdir: servedir,
      write: false,
    });
    const browser = await launchBrowser();
    onTestFinished(() => Promise.all([browser.close(), server.dispose()]));
    const { port } = await server.serve({ servedir, host: "127.0.0.1", port: 0 });
    const { page, complaints } = await openPage(browser, `http://127.0.0.1:${port}/?seed=5`);
    const play = () =>
      page.evaluate(() => {
        const { cave, terrain, world, balls } = window.example;
        const { colliders } = terrain;
        for (let i = 0; i < 600; i++) world.step(1 / 60);
        return { cave, colliders, balls: balls.map((ball) => ({ ...ball.getPosition() })) };
      });

    const playAndCheck = async () => {
      const { cave, colliders, balls } = await play();
      expect(await page.textContent("output")).toContain(`make ${colliders.length} colliders`);
      expect(Math.max(...colliders.map(({ points }) => points.length))).toBeOneOf([5, 6, 7, 8]);
      const depths = cave.map((row, y) =>
        row.map((_, x) => totalDepthAt(colliders, x + 0.3713, y + 0.6181)),
      );
      expect(depths).toEqual(cave.map((row) => row.map(Number)));
      expect(balls.length).toBeGreaterThan(20);
      expect(balls.filter(({ x, y }) => cave[Math.floor(y)]?.[Math.floor(x)] !== false)).toEqual(
        [],
      );
      return { cave, balls };
    };
    const { cave } = await playAndCheck();

    // A shaft, three cells wide, from the highest ball down to the rim. The ball has come to rest.
    const { index, x, y } = await page.evaluate(() => {
      const { balls, world } = window.example;
      for (const ball of balls) ball.setAngularDamping(5);
      for (let i = 0; i < 1200; i++) world.step(1 / 60);
      const [ball] = balls.toSorted((a, b) => a.getPosition().y - b.getPosition().y);
      return { index: balls.indexOf(ball), ...ball.getPosition() };
    });
    const { x: left, y: top, width } = await page.locator("canvas").boundingBox();
    const at = (column, row) =>
      [left, top].map((start, i) => start + ([column, row][i] * width) / 60);
    for (const column of [x - 1, x + 1, x]) {
      await page.mouse.move(...at(column, 34.5));
      await page.mouse.down();
      await page.mouse.move(...at(column, y), { steps: 40 });
      await page.mouse.up();
    }
    expect(y).toBeLessThan(18);
    expect((await playAndCheck()).balls[index].y).toBeGreaterThan(25);
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });

    await Promise.all([page.waitForURL((url) => url.search !== "?seed=5"), page.click("button")]);
    expect((await play()).cave).not.toEqual(cave);
    expect(complaints).toEqual([]);
  },
);
