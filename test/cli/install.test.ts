import { join } from "node:path";
import { expect, test } from "vitest";
import { extensionsFolder } from "../../src/cli/install.ts";
import { BUNDLE, scratchFolder } from "../../tools/editor.ts";
import { cli, read } from "../support/cli.ts";
import { writeProject } from "../support/project.ts";

test.skipIf(process.platform !== "linux")(
  "install copies the bundle for the user or for a project",
  () => {
    const folder = scratchFolder();
    writeProject(join(folder, "map.tmx"));
    const env = { XDG_CONFIG_HOME: folder, TILED: "/no/such/tiled" };
    expect(JSON.parse(cli(["install", "--json"], { env }).stdout)).toEqual({
      installed: join(folder, "tiled/extensions/tiled-colliders.js"),
    });
    expect(cli(["install", "--project", folder]).status).toBe(0);
    for (const place of ["tiled/extensions", "extensions"]) {
      expect(read(join(folder, place, "tiled-colliders.js"))).toBe(read(BUNDLE));
    }
    expect(cli(["install", "--project", scratchFolder()])).toMatchObject({
      status: 2,
      output: expect.stringContaining("no Tiled project"),
    });
  },
);

const WINDOWS = { LOCALAPPDATA: "C:\\Users\\a\\AppData\\Local", PATH: "C:\\bin;D:\\Tiled" };
const FLATPAK = "flatpak/exports/bin/org.mapeditor.Tiled";

// A file is its path, or a link and where it leads.
test.each([
  ["linux", {}, [], "/h/.config/tiled/extensions"],
  ["linux", { XDG_CONFIG_HOME: "/c" }, [], "/c/tiled/extensions"],
  [
    "linux",
    {},
    [["/snap/bin/tiled", "/usr/bin/snap"]],
    "/h/snap/tiled/current/.config/tiled/extensions",
  ],
  [
    "linux",
    { PATH: "/usr/bin" },
    ["/usr/bin/tiled", "/snap/bin/tiled"],
    "/h/.config/tiled/extensions",
  ],
  ["linux", {}, [`/var/lib/${FLATPAK}`], "/h/.var/app/org.mapeditor.Tiled/config/tiled/extensions"],
  [
    "linux",
    {},
    [`/h/.local/share/${FLATPAK}`],
    "/h/.var/app/org.mapeditor.Tiled/config/tiled/extensions",
  ],
  ["linux", { TILED: "/bin/t" }, [["/bin/t", "/usb/tiled"], "/usb/tiled.ini"], "/usb/extensions"],
  ["darwin", {}, [], "/h/Library/Preferences/Tiled/extensions"],
  ["win32", WINDOWS, ["D:\\Tiled\\tiled.exe"], "C:\\Users\\a\\AppData\\Local\\Tiled\\extensions"],
  ["win32", WINDOWS, ["D:\\Tiled\\tiled.exe", "D:\\Tiled\\tiled.ini"], "D:\\Tiled\\extensions"],
])("on %s with %j and the files %j, extensions go to %s", (platform, env, files, expected) => {
  const real = new Map(files.map((file) => (Array.isArray(file) ? file : [file, file])));
  const realFile = (path) => real.get(path);
  expect(extensionsFolder({ platform, env, home: "/h", realFile })).toBe(expected);
});
