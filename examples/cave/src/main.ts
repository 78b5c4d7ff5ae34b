import { createTerrain, pathsOf } from "tiled-colliders";
import { randomCave } from "./cave.ts";
import { BALL_RADIUS, changeRock, dropBall, world } from "./physics.ts";

const [WIDTH, HEIGHT, PIXELS] = [60, 36, 16];
const STEP = 1 / 60;

const seed = Number(new URLSearchParams(location.search).get("seed")) || Date.now() % 1e9;
const cave = randomCave(WIDTH, HEIGHT, seed);
const terrain = createTerrain(cave);
changeRock({ added: terrain.colliders, removed: [] });
const balls = cave
  .flatMap((row, y) => row.flatMap((isRock, x) => (isRock ? [] : [{ x, y }])))
  .filter((_, index) => index % 37 === 0)
  .map(({ x, y }) => dropBall(x + 0.5, y + 0.5));

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
[canvas.width, canvas.height] = [WIDTH * PIXELS, HEIGHT * PIXELS];
pen.scale(PIXELS, PIXELS);
pen.lineWidth = 1 / PIXELS;
pen.strokeStyle = "#ff8000";

function draw(): void {
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "#454c60";
  for (const corners of terrain.colliders.flatMap(pathsOf)) {
    pen.beginPath();
    for (const { x, y } of corners) pen.lineTo(x, y);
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

const output = document.querySelector("output") as HTMLOutputElement;
function report(): void {
  const rock = cave.flat().filter(Boolean).length;
  output.value = `${rock} cells of rock make ${terrain.colliders.length} colliders.`;
}
report();

/** Digs the cell under the pointer, or with Shift fills it. The cave's rim stays. */
function dig({ offsetX, offsetY, buttons, shiftKey }: PointerEvent): void {
  const [x, y] = [offsetX, offsetY].map((at) => Math.floor((at * WIDTH) / canvas.clientWidth));
  if (buttons !== 1 || x < 1 || y < 1 || x >= WIDTH - 1 || y >= HEIGHT - 1) return;
  cave[y][x] = shiftKey;
  changeRock(terrain.set([{ x, y, value: shiftKey }]));
  report();
}
canvas.addEventListener("pointerdown", dig);
canvas.addEventListener("pointermove", dig);
document.querySelector("button")?.addEventListener("click", () => {
  location.search = `seed=${1 + Math.floor(Math.random() * 1e9)}`;
});

// For the browser's console, and for tests.
Object.assign(window, { example: { cave, terrain, world, balls } });
