import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, inject } from "vitest";
import { scratchFolder } from "../../../tools/editor.ts";
import { ROOT } from "../../../tools/tileds.ts";

const { godot } = inject("engines");
export const EXAMPLE = join(ROOT, "examples/godot");

/** YATI never frees the nodes of a map that it has imported, which Godot reports as it ends. */
const LEAKS = /^.*(leaked|still in use at exit).*\n( +at: .*\n)?/gm;

/** Gives what Godot printed. It must log no error and no warning. */
export function runGodot(folder, ...args) {
  const home = scratchFolder();
  const env = { PATH: process.env.PATH, HOME: home, GODOT_SILENCE_ROOT_WARNING: "1" };
  const options = { env, encoding: "utf8", timeout: 120_000 };
  const all = ["--headless", "--no-header", "--path", folder, ...args];
  const { status, stdout, stderr } = spawnSync(godot, all, options);
  const [printed, logged] = [stdout, stderr].map((text) =>
    args.includes("--import") ? text.replace(LEAKS, "") : text,
  );
  expect({ status, logged }).toEqual({ status: 0, logged: "" });
  expect(printed.match(/.*(error|warning).*/gi)).toBeNull();
  return stdout;
}
