// The scene: draws the map, and connects the keys to the player.
import Phaser from "phaser";
import { readColliders } from "tiled-colliders";
import { addColliders } from "./colliders.ts";
import { Player } from "./player.ts";

export class Level extends Phaser.Scene {
  preload(): void {
    this.load.tilemapTiledJSON("map", "platformer.json");
    this.load.image("platformer", "platformer.png");
  }

  create(): void {
    const map = this.make.tilemap({ key: "map" });
    const tileset = map.addTilesetImage("platformer");
    const { keyboard } = this.input;
    if (!tileset) throw new Error("Export the map with its tileset embedded.");
    if (!keyboard) throw new Error("The game needs keyboard input.");

    map.createLayer("Ground", tileset);
    const { data } = this.cache.tilemap.get("map") as { data: object };
    const colliders = addColliders(this, readColliders(data));
    // Reaches above the map, where a jump from the top ledge would clear the wall.
    this.matter.world.setBounds(0, -100, map.widthInPixels, map.heightInPixels + 100);
    const player = new Player(this, 40, 150, colliders);

    const { left, right, up, space } = keyboard.createCursorKeys();
    this.matter.world.on("beforeupdate", () => {
      player.step(Number(right.isDown) - Number(left.isDown), up.isDown, space.isDown);
    });

    const overlay = this.add.graphics().setVisible(false);
    for (const { body } of colliders) {
      const colour = body.isSensor ? 0x00b4ff : 0xff8000;
      overlay.fillStyle(colour, 0.4).lineStyle(1, colour);
      const corners = (body.vertices ?? []).map((vertex) => new Phaser.Math.Vector2(vertex));
      overlay.fillPoints(corners, true).strokePoints(corners, true);
    }
    keyboard.addKey("C", false).on("down", () => overlay.setVisible(!overlay.visible));
  }
}
