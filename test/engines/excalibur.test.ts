// Loads maps that Tiled saved with Excalibur's own plugin.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { runInEditor, scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { chromiumPath, launchBrowser, openPage } from "../support/browser.ts";
import { ellipse, rect, SLOPE } from "../support/sketch.ts";
import { tileds } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const settings = { engine: "excalibur" };
const level = { rows: "#.../#..s/####", tiles: { s: SLOPE } };
const withShape = (shape) => ({ rows: "../.s", tiles: { s: { shapes: [shape] } }, settings });
const MAPS = {
  fixed: { ...level, settings },
  generic: level,
  ladder: { rows: "H./##", tiles: { H: { className: "ladder" } }, settings },
  circle: withShape(ellipse(2, 2, 12, 12)),
  ellipse: withShape(ellipse(0, 4, 16, 8)),
  turnedEllipse: withShape(ellipse(8, 0, 10, 6, 30)),
  tilted: withShape(rect(8, 0, 10, 4, 30)),
  outline: { rows: "#./##", settings: { ...settings, merge: "outline" } },
};

const PAGE = `
  import { TiledResource } from "@excaliburjs/plugin-tiled";
  import { CircleCollider } from "excalibur";

  const round = (value) => Math.round(value * 10) / 10;

  function describe(collider) {
    if (collider instanceof CircleCollider)
      return "circle " + [collider.center.x, collider.center.y, collider.radius].map(round);
    return collider?.getTransformedPoints().map(({ x, y }) => [x, y].map(round)).sort().join(" ");
  }

  window.loadActors = async (path) => {
    const map = new TiledResource(path);
    await map.load();
    return map.getObjectLayers("Colliders")[0].entities.map(({ body, collider }) => {
      collider.update();
      return { type: body.collisionType, shape: describe(collider.get()) };
    });
  };

  window.ladderTypes = async (path) => {
    const map = new TiledResource(path);
    await map.load();
    return map.getEntitiesByProperty("kind", "ladder").map(({ body }) => body.collisionType);
  };
`;

const corners = (text) => text.split(" ").sort().join(" ");
const fixed = (shape) => ({ type: "Fixed", shape });
const LEVEL_SHAPES = ["0,0 16,0 16,32 0,32", "0,32 64,32 64,48 0,48", "48,32 64,16 64,32"];

describe.skipIf(!chromiumPath || !tileds[0])("Excalibur's Tiled plugin", () => {
  const folder = scratchFolder();
  const fileOf = (name) => join(folder, name, "map.tmx");
  let warnings, browser, page, complaints;

  beforeAll(async () => {
    const generate = (d, maps) => {
      const said = {};
      for (const [name, file] of maps) {
        d.generate(d.open(file), "Ground");
        said[name] = d.heard("warn");
        tiled.trigger("Save");
        d.heard("warn");
      }
      return said;
    };
    const maps = Object.entries(MAPS).map(([name, map]) => [name, writeMap(map, fileOf(name))]);
    warnings = await runInEditor(tileds[0], String(generate), maps);

    browser = await launchBrowser();
    ({ page, complaints } = await openPage(browser, "about:blank"));
    // Playwright answers every request, so there is no server.
    await page.route("**/*", (route) => {
      const { pathname } = new URL(route.request().url());
      const isFile = /\.(tmx|png)$/.test(pathname);
      return route.fulfill(
        isFile ? { path: join(folder, pathname) } : { contentType: "text/html", body: "" },
      );
    });
    await page.goto("http://localhost/");
    const stdin = { contents: PAGE, resolveDir: ROOT };
    const [bundle] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
    await page.addScriptTag({ content: bundle.text });
  });

  afterAll(() => browser?.close());

  async function actorsOf(name) {
    const actors = await page.evaluate((path) => loadActors(path), `/${name}/map.tmx`);
    expect(complaints.splice(0)).toEqual([]);
    return actors;
  }

  test("rectangles and slopes become Fixed colliders", async () => {
    expect(await actorsOf("fixed")).toEqual(LEVEL_SHAPES.map(corners).map(fixed));
    expect(warnings.fixed).toEqual([]);
  });

  test("without the engine setting they stop nothing", async () => {
    const passive = LEVEL_SHAPES.map((shape) => ({ type: "Passive", shape: corners(shape) }));
    expect(await actorsOf("generic")).toEqual(passive);
  });

  test("a sensor is found by its kind, and stops nothing", async () => {
    expect(await page.evaluate(() => ladderTypes("/ladder/map.tmx"))).toEqual(["Passive"]);
  });

  test("a tilted rectangle and a circle arrive as drawn", async () => {
    expect(await actorsOf("tilted")).toEqual([fixed(corners("24,16 32.7,21 30.7,24.5 22,19.5"))]);
    expect(await actorsOf("circle")).toEqual([fixed("circle 24,24,6")]);
  });

  test("an ellipse shrinks to the circle inside it", async () => {
    expect(await actorsOf("ellipse")).toEqual([fixed("circle 24,24,4")]);
  });

  test("a turned ellipse lands where it would be unturned", async () => {
    // Tiled draws its centre at 26.8,21.1.
    expect(await actorsOf("turnedEllipse")).toEqual([fixed("circle 29,19,3")]);
  });

  test("an outline gives no collider, as the warning says", async () => {
    expect(await actorsOf("outline")).toEqual([fixed(undefined)]);
    expect(warnings.outline.join()).toContain("Excalibur makes no collider from a polyline");
  });
});
