// Plays the trials of course.ts with the manual's snippet for Arcade Physics.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../../../tools/tileds.ts";
import { launchBrowser, openPage } from "../../support/browser.ts";
import { settingsFor, snippet, writeLevel } from "../course.ts";

/** Runs in the page, where `addColliders` is the snippet. */
function play([level, { x, y, vx, vy, steps }]) {
  return new Promise((resolve) => {
    function create() {
      this.cache.tilemap.add("level", { format: Phaser.Tilemaps.Formats.TILED_JSON, data: level });
      this.make.tilemap({ key: "level" });
      const player = this.physics.add.existing(this.add.zone(x, y - 7, 12, 14));
      const kinds = [];
      window.onSensor = (kind) => kinds.push(kind);
      addColliders(this, readColliders(this.cache.tilemap.get("level").data), player);
      player.body.setVelocityY(vy);
      const path = Array.from({ length: steps }, () => {
        player.body.setVelocityX(vx);
        this.physics.world.singleStep();
        return [player.body.center.x, player.body.bottom];
      });
      this.game.destroy(true);
      resolve({ path, kinds });
    }
    const physics = { default: "arcade", arcade: { gravity: { y: 600 } } };
    const audio = { noAudio: true };
    window.game = new Phaser.Game({ type: Phaser.HEADLESS, physics, audio, scene: { create } });
  });
}

export async function playInArcadePhysics(example, trials, sketch?) {
  const folder = await writeLevel("phaser.md", settingsFor("phaser.md", "Arcade Physics"), sketch);
  const level = JSON.parse(readFileSync(join(folder, "level.json"), "utf8"));
  const browser = await launchBrowser();
  try {
    const { page } = await openPage(browser, "about:blank");
    await page.addScriptTag({ path: join(example, "node_modules/phaser/dist/phaser.min.js") });
    const code = snippet("phaser.md", "Arcade Physics");
    const contents = `${code}
      import { readColliders } from "tiled-colliders";
      Object.assign(window, { addColliders, readColliders });`;
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: ROOT },
      bundle: true,
      write: false,
    });
    await page.addScriptTag({ content: outputFiles[0].text });
    const runs = [];
    for (const trial of trials) runs.push(await page.evaluate(play, [level, trial]));
    return runs;
  } finally {
    await browser.close();
  }
}
