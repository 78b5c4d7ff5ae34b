import { collidersFromGrid } from "tiled-colliders";
import { randomCave } from "./cave.ts";
import { BALL_RADIUS, cornersOf, dropBall, worldOf } from "./physics.ts";

const [WIDTH, HEIGHT, PIXELS] = [60, 36, 16];
const STEP = 1 / 60;

const seed = Number(new URLSearchParams(location.search).get("seed")) || Date.now() % 1e9;
const cave = randomCave(WIDTH, HEIGHT, seed);
const colliders = collidersFromGrid(cave, { merge: "convex" });
const world = worldOf(colliders);
const balls = cave
  .flatMap((row, y) => row.flatMap((isRock, x) => (isRock ? [] : [{ x, y }])))
  .filter((_, index) => index % 37 === 0)
  .map(({ x, y }) => dropBall(world, x + 0.5, y + 0.5));

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
[canvas.width, canvas.height] = [WIDTH * PIXELS, HEIGHT * PIXELS];
pen.scale(PIXELS, PIXELS);
pen.lineWidth = 1 / PIXELS;
pen.strokeStyle = "#ff8000";

function draw(): void {
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "#454c60";
  for (const collider of colliders) {
    pen.beginPath();
    for (const { x, y } of cornersOf(collider)) pen.lineTo(x, y);
    pen.closePath();
    pen.fill();
    pen.stroke();
  }
  pen.fillStyle = "#7fd6ff";
  for (const { x, y } of balls.map((ball) => ball.getPosition())) {
    pen.beginPath();
    pen.arc(x, y, BALL_RADIUS, 0, 2 * Math.PI);
    pen.fill();
  }
}

let simulated = 0;
function frame(milliseconds: number): void {
  // A hidden tab gets no frames, and does not catch up on them.
  simulated = Math.max(simulated, milliseconds / 1000 - 0.1);
  for (; simulated < milliseconds / 1000; simulated += STEP) world.step(STEP);
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const [x, y] = [offsetX, offsetY].map((offset) => (offset * WIDTH) / canvas.clientWidth);
  if (cave[Math.floor(y)]?.[Math.floor(x)] === false) balls.push(dropBall(world, x, y));
});
document.querySelector("button")?.addEventListener("click", () => {
  location.search = `seed=${1 + Math.floor(Math.random() * 1e9)}`;
});
const rock = cave.flat().filter(Boolean).length;
document
  .querySelector("output")
  ?.append(`${rock} cells of rock make ${colliders.length} colliders.`);

// For the browser's console, and for tests.
Object.assign(window, { example: { cave, colliders, world, balls } });
