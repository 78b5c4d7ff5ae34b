// A real Tiled window on a display of its own, driven by real key presses.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, vi } from "vitest";
import { BUNDLE, createProfile, projectArgument, scratchFolder } from "../../tools/editor.ts";

const PATIENCE = { timeout: 60_000, interval: 100 };

// Tells the test what has happened, so that it never has to guess how long a step takes.
const REPORTER = `
  tiled.assetOpened.connect(function (map) {
    map.modifiedChanged.connect(function () { console.log("EVENT modified " + map.modified); });
    Qt.callLater(function () { console.log("EVENT opened"); });
  });
  tiled.assetSaved.connect(function () { console.log("EVENT saved"); });
  if (tiled.assetReloaded) tiled.assetReloaded.connect(function () { console.log("EVENT reloaded"); });
  tiled.registerAction("OpenOffsetMap", function () { tiled.trigger("OffsetMap"); }).shortcut = "F9";
  tiled.extendMenu("Map", [{ action: "OpenOffsetMap" }]);`;

/** `script` is run as one more extension. */
export async function inWindow(tiled, file, drive, script = "", { project, preferences } = {}) {
  const { env, extensions } = createProfile(scratchFolder(), preferences);
  copyFileSync(BUNDLE, join(extensions, "tiled-colliders.js"));
  writeFileSync(join(extensions, "reporter.js"), REPORTER + script);
  const started = [];
  const start = (program, args, stdio) =>
    started[started.push(spawn(program, args, { env, stdio })) - 1];

  try {
    // A server that resets when its last client leaves can shut out openbox after our first poll.
    const screen = ["-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
    const server = start("Xvfb", ["-displayfd", "1", ...screen], ["ignore", "pipe", "ignore"]);
    const [display] = await once(server.stdout, "data");
    Object.assign(env, {
      DISPLAY: `:${String(display).trim()}`,
      QT_QPA_PLATFORM: "xcb",
      QT_FORCE_STDERR_LOGGING: "1",
    });
    const xdotool = (...args) =>
      execFileSync("xdotool", args, {
        env,
        encoding: "utf8",
        stdio: "pipe",
        timeout: 30_000,
      }).trim();
    start("openbox", [], "ignore");
    await vi.waitFor(() => xdotool("get_desktop"), PATIENCE);

    let log = "";
    const editor = start(
      tiled.path,
      ["--new-instance", ...(project ? [projectArgument(project)] : []), file],
      ["ignore", "ignore", "pipe"],
    );
    editor.stderr.on("data", (text) => (log += text));
    const window = {
      env,
      xdotool,
      /** Waits for the next such line from the reporter. */
      event: (name) =>
        vi.waitFor(() => {
          const at = log.indexOf(`EVENT ${name}`);
          if (at < 0) throw new Error(`Tiled did not report "${name}":\n${log}`);
          log = log.slice(at + 1);
        }, PATIENCE),
      focus: async (title) => {
        await vi.waitFor(() => {
          const [id] = xdotool("search", "--onlyvisible", "--name", title).split("\n");
          xdotool("windowactivate", "--sync", id);
        }, PATIENCE);
        await sleep(500);
      },
      gone: (title) =>
        vi.waitFor(
          () => expect(() => xdotool("search", "--onlyvisible", "--name", title)).toThrow(),
          PATIENCE,
        ),
      keys: (...keys) => xdotool("key", "--delay", "80", ...keys),
      /** In the middle of the window, which is on the map. A tool must see the mouse move first. */
      click: () => {
        const id = xdotool("getactivewindow");
        const [, width, height] = xdotool("getwindowgeometry", id).match(/(\d+)x(\d+)/);
        const moveBy = (dx) => ["mousemove", "--window", id, `${width / 2 + dx}`, `${height / 2}`];
        xdotool(...moveBy(8), ...moveBy(0), "click", "1");
      },
      type: (text) => xdotool("type", "--delay", "30", text),
    };
    await window.event("opened");
    await window.focus("tmx");
    return await drive(window);
  } finally {
    for (const child of started.reverse()) {
      const ended = child.exitCode ?? child.signalCode ?? once(child, "exit");
      child.kill();
      await ended;
    }
  }
}
