import Phaser from "phaser";
import { Level } from "./level.ts";

export const game = new Phaser.Game({
  width: 512,
  height: 224,
  backgroundColor: "#c9e6f5",
  pixelArt: true,
  physics: { default: "matter", matter: { gravity: { x: 0, y: 0.9 } } },
  scene: Level,
});
