// Plays examples/phaser. The tests step the physics themselves, so the machine's speed is no matter.
import { spawn } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { runInEditor, scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { chromiumPath, launchBrowser, openPage } from "../support/browser.ts";
import { describeLayer, figureOfJson, propertiesOf } from "../support/checker.ts";
import { areasOf, seams } from "../support/pieces.ts";
import { generateAndSave, runProgram, tileds } from "../support/tiled.ts";
import { testCourse } from "./course.ts";
import { playInArcadePhysics } from "./players/phaser.ts";
import { testShapes, testSides } from "./sides.ts";

const EXAMPLE = join(ROOT, "examples/phaser");

test.skipIf(!tileds[0])("the example's map is what Tiled exports", async () => {
  const folder = scratchFolder();
  const [tmx, json] = ["tmx", "json"].map((ending) => join(folder, `platformer.${ending}`));
  for (const name of ["platformer.tmx", "platformer.tsx", "platformer.png"]) {
    copyFileSync(join(ROOT, "examples", name), join(folder, name));
  }
  await runInEditor(tileds[0], String(generateAndSave), tmx);
  runProgram(tileds[0], "tiled", ["--export-map", "json", "--embed-tilesets", tmx, json]);

  const contentOf = (where) => {
    const { layers, tilesets } = JSON.parse(readFileSync(join(where, "platformer.json"), "utf8"));
    return {
      layers: layers.map(({ name, data, objects }) => ({
        name,
        data,
        objects: objects && describeLayer({ objects }),
      })),
      images: tilesets.map(({ image }) => readFileSync(join(where, image), "base64")),
    };
  };
  expect(contentOf(join(EXAMPLE, "public"))).toEqual(contentOf(folder));
});

test("the example's ground has no seam, and its ice is a sensor", () => {
  const { layers } = JSON.parse(readFileSync(join(EXAMPLE, "public/platformer.json"), "utf8"));
  const [colliders, sensors] = ["Colliders", "Sensors"].map(
    (name) => layers.find((layer) => layer.name === name).objects,
  );
  expect(seams(areasOf(colliders.map(figureOfJson)))).toEqual([]);
  expect(sensors.map((sensor) => propertiesOf(sensor).kind)).toContain("ice");
});

describe.skipIf(!chromiumPath)("the Phaser example", () => {
  let server, url, browser, page, complaints;

  beforeAll(async () => {
    // This installs the example's packages too. Detached, so that npm's children can be ended.
    server = spawn("npm", ["start"], { cwd: EXAMPLE, detached: true });
    url = await new Promise((resolve, reject) => {
      let log = "";
      for (const stream of [server.stdout, server.stderr]) {
        stream.on("data", (text) => {
          const found = /(http:\/\/127\.0\.0\.1:\d+)\//.exec((log += text).split("Local:")[1]);
          if (found) resolve(found[1]);
        });
      }
      server.on("error", reject).on("close", () => reject(new Error(`npm start ended:\n${log}`)));
    });
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser?.close();
    if (server.exitCode === null) process.kill(-server.pid);
  });

  beforeEach(async () => {
    ({ page, complaints } = await openPage(browser, url));
    // As text, because Vitest would rewrite the import.
    await page.evaluate(`import("./main.js").then(({ game }) => void (window.game = game))`);
    await page.waitForFunction(() => game.scene.scenes[0]?.sys.isActive());
    await page.evaluate(() => {
      window.matter = game.scene.scenes[0].matter;
      window.player = matter.world.getAllBodies().find((body) => !body.isStatic);
      matter.world.autoUpdate = false;
    });
  });

  afterEach(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });

  const nextFrame = () =>
    page.evaluate(() => new Promise((done) => game.events.once("postrender", () => done())));

  /** Runs the physics with a key held. Returns where the player's feet were after each step. */
  async function play(steps, key?) {
    if (key) await page.keyboard.down(key);
    await nextFrame();
    const path = await page.evaluate(
      (length) =>
        Array.from({ length }, () => {
          matter.world.step(1000 / 60);
          return { x: player.position.x, y: player.position.y + 7 };
        }),
      steps,
    );
    if (key) await page.keyboard.up(key);
    return path;
  }

  const rest = async () => (await play(90)).at(-1);
  const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });

  async function dropAt(x, y) {
    await page.evaluate((position) => matter.body.setPosition(player, position), { x, y: y - 10 });
    return rest();
  }

  test("the player lands on the floor and is stopped by the wall", async () => {
    expect(await rest()).toEqual(near(40, 192));
    expect((await play(90, "ArrowLeft")).at(-1)).toEqual(near(21, 192));
  });

  test.each(["ArrowUp", "Space"])("%s jumps up through a one-way platform onto it", async (key) => {
    expect(await dropAt(80, 192)).toEqual(near(80, 192));
    await play(2, key);
    expect(await rest()).toEqual(near(80, 128));
    expect(await rest()).toEqual(near(80, 128));
    await play(40, "ArrowRight");
    expect((await rest()).y).toBeCloseTo(192, 0);
  });

  test("the player walks over the hill and back without a halt", async () => {
    await dropAt(170, 192);
    for (const key of ["ArrowRight", "ArrowLeft"]) {
      const path = await play(100, key);
      const onTop = path.filter(({ x }) => x > 268 && x < 292);
      expect(onTop.length).toBeGreaterThan(0);
      for (const { y } of onTop) expect(Math.abs(y - 160)).toBeLessThan(2);
      const strides = path.slice(1).map(({ x }, i) => Math.abs(x - path[i].x));
      expect(Math.min(...strides.slice(20))).toBeGreaterThan(0.5);
    }
  });

  test("the player stands still on a slope", async () => {
    const { x, y } = await dropAt(246, 164);
    expect(y).toBeGreaterThan(161);
    expect(y).toBeLessThan(175);
    expect(await rest()).toEqual(near(x, y));
  });

  test("the player slides on ice, and not on grass", async () => {
    const slideFrom = async (x) => {
      await dropAt(x, 192);
      const letGo = (await play(20, "ArrowRight")).at(-1);
      return (await rest()).x - letGo.x;
    };
    expect(await slideFrom(40)).toBeLessThan(6);
    expect(await slideFrom(350)).toBeGreaterThan(20);
  });

  test("the player walks through the ladder, and climbs it onto the platform", async () => {
    expect(await dropAt(392, 192)).toEqual(near(392, 192));
    const climb = await play(40, "ArrowUp");
    expect(climb[9].y - climb[29].y).toBeCloseTo(28, 0);
    await play(22, "ArrowUp");
    expect(await rest()).toEqual(near(392, 112));
  });

  test("spikes send the player back to the start", async () => {
    expect(await dropAt(168, 80)).toEqual(near(168, 80));
    expect(await dropAt(200, 70)).toEqual(near(40, 192));
  });

  test("C shows and hides the colliders", async () => {
    expect(await page.innerText("body")).toContain("C show the colliders");
    const colourOfFloor = () =>
      page.evaluate(
        () =>
          new Promise((done) => game.renderer.snapshotPixel(100, 216, ({ rgba }) => done(rgba))),
      );
    const plain = await colourOfFloor();
    await play(0, "c");
    expect(await colourOfFloor()).not.toBe(plain);
    await play(0, "c");
    expect(await colourOfFloor()).toBe(plain);
  });
});

// Phaser itself is one of the example's packages, which the tests above install.
describe.skipIf(!chromiumPath || !tileds[0])("the manual's snippet for Arcade Physics", () => {
  const play = (trials, level?) => playInArcadePhysics(EXAMPLE, trials, level);
  testCourse(play);
  testSides(play);
  testShapes(play);
});
