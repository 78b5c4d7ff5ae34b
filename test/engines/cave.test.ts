// Runs examples/cave on the built library.
import { join } from "node:path";
import { context } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../tools/tileds.ts";
import { chromiumPath, launchBrowser, openPage } from "../support/browser.ts";
import { totalDepthAt } from "../support/checker.ts";

test.skipIf(!chromiumPath)(
  "a random cave gets convex colliders in the browser, which hold its balls",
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
        const { cave, colliders, world, balls } = window.example;
        for (let i = 0; i < 600; i++) world.step(1 / 60);
        return { cave, colliders, balls: balls.map((ball) => ({ ...ball.getPosition() })) };
      });

    const { cave, colliders, balls } = await play();
    expect(await page.textContent("output")).toContain(`make ${colliders.length} colliders`);
    expect(Math.max(...colliders.map(({ points }) => points.length))).toBeOneOf([5, 6, 7, 8]);
    const depths = cave.map((row, y) =>
      row.map((_, x) => totalDepthAt(colliders, x + 0.3713, y + 0.6181)),
    );
    expect(depths).toEqual(cave.map((row) => row.map(Number)));
    expect(balls.length).toBeGreaterThan(20);
    expect(balls.filter(({ x, y }) => cave[Math.floor(y)]?.[Math.floor(x)] !== false)).toEqual([]);
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });

    await Promise.all([page.waitForURL((url) => url.search !== "?seed=5"), page.click("button")]);
    expect((await play()).cave).not.toEqual(cave);
    expect(complaints).toEqual([]);
  },
);
