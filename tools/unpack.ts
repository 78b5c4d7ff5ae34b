// Unpacks Tiled or Godot from Debian's or Ubuntu's packages, with all its libraries, into a plain
// folder. It needs no root and changes nothing outside that folder.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, join } from "node:path";

interface Distribution {
  id: "debian" | "ubuntu";
  codename: string;
}

/** The machine's own release, if it is one that packages Tiled for apt. */
export function distribution(): Distribution | undefined {
  if (!fs.existsSync("/etc/os-release")) return undefined;
  const release = fs.readFileSync("/etc/os-release", "utf8");
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}="?([\\w-]+)`, "m").exec(release)?.[1];
  const id = field("ID");
  const codename = field("VERSION_CODENAME");
  return (id === "debian" || id === "ubuntu") && codename ? { id, codename } : undefined;
}

/** Leaves `tiled` and `tmxrasterizer` in `folder`, from the release called `codename`. */
export function unpackTiled(system: Distribution, codename: string, folder: string): void {
  console.log(`Unpacking Tiled from ${system.id} ${codename} into ${folder}`);
  const root = unpack(system, codename, folder, ["tiled", "libqt5svg5"]);
  const libraries = librariesIn(root);
  fs.writeFileSync(
    join(root, "usr/bin/qt.conf"),
    `[Paths]\nPlugins=../../${libraries}/qt5/plugins\n`,
  );
  const openPlugins = redirectPlugins(root, libraries);
  for (const program of ["tmxrasterizer", "tiled"]) writeLauncher(folder, program, openPlugins);
}

/** Leaves `godot` in `folder`, from the release called `codename`. */
export function unpackGodot(system: Distribution, codename: string, folder: string): void {
  console.log(`Unpacking Godot from ${system.id} ${codename} into ${folder}`);
  unpack(system, codename, folder, ["godot"]);
  writeLauncher(folder, "godot");
}

/** Leaves the `examples` and `tests` folders of Tiled's source in `folder`, for their maps. */
export function unpackTiledMaps(system: Distribution, codename: string, folder: string): void {
  console.log(`Unpacking Tiled's own maps from ${system.id} ${codename} into ${folder}`);
  fs.rmSync(folder, { recursive: true, force: true });
  const apt = join(folder, "apt");
  privateApt(system, codename, apt, "deb-src")("source", "--download-only", "tiled");
  const archive = fs.readdirSync(apt).find((name) => /\.orig\.tar\.\w+$/.test(name)) ?? "";
  const wanted = ["--wildcards", "--no-wildcards-match-slash", "*/examples", "*/tests"];
  run("tar", ["-xf", join(apt, archive), "-C", folder, "--strip-components=1", ...wanted]);
  fs.rmSync(apt, { recursive: true });
}

/** Gives the folder that stands for `/`. */
function unpack(system: Distribution, codename: string, folder: string, names: string[]): string {
  fs.rmSync(folder, { recursive: true, force: true });
  const apt = join(folder, "apt");
  const root = join(folder, "root");
  const aptGet = privateApt(system, codename, apt, "deb");
  aptGet("install", "--download-only", "--no-install-recommends", ...names);
  const archives = join(apt, "archives");
  const packages = fs.readdirSync(archives).filter((name) => name.endsWith(".deb"));
  for (const name of packages) run("dpkg-deb", ["-x", join(archives, name), root]);
  fs.rmSync(apt, { recursive: true });
  return root;
}

/** An apt-get that keeps all its state, and what it downloads, in the folder `apt`. */
function privateApt(
  system: Distribution,
  codename: string,
  apt: string,
  kind: "deb" | "deb-src",
): (...args: string[]) => string {
  for (const name of ["archives/partial", "lists/partial", "none"]) {
    fs.mkdirSync(join(apt, name), { recursive: true });
  }
  const keyring = `/usr/share/keyrings/${system.id}-archive-keyring.gpg`;
  const components = system.id === "ubuntu" ? "main universe" : "main";
  const source = `${kind} [signed-by=${keyring}] ${mirror(system)} ${codename} ${components}\n`;
  fs.writeFileSync(join(apt, "sources.list"), source);
  // An empty status file makes apt fetch every dependency, down to the C library.
  fs.writeFileSync(join(apt, "status"), "");
  const options = [
    `Dir::Etc::SourceList=${apt}/sources.list`,
    `Dir::Etc::SourceParts=${apt}/none`,
    `Dir::State=${apt}`,
    `Dir::State::Status=${apt}/status`,
    `Dir::Cache=${apt}`,
    "Debug::NoLocking=1",
    "APT::Sandbox::User=root",
    "Acquire::Languages=none",
    "Acquire::Retries=3",
  ].flatMap((option) => ["-o", option]);
  const noHooks = join(apt, "no-hooks.conf");
  const hooks = ["Pre-Invoke", "Post-Invoke", "Post-Invoke-Success"];
  fs.writeFileSync(noHooks, hooks.map((hook) => `#clear APT::Update::${hook};\n`).join(""));
  const aptGet = (...args: string[]): string =>
    run("apt-get", ["-qq", "-c", noHooks, ...options, ...args], apt);
  aptGet("update");
  return aptGet;
}

/** The mirror that this machine gets its own release from. */
function mirror(system: Distribution): string {
  const uris = run("apt-get", ["update", "--print-uris"]);
  const own = new RegExp(`'(\\S*${system.id}\\S*)/dists/${system.codename}/InRelease'`, "g");
  const mirrors = Array.from(uris.matchAll(own), (match) => match[1]);
  // Other vendors' repositories use the same codenames, but seldom have an updates suite.
  const found = mirrors.find((uri) => uris.includes(`${uri}/dists/${system.codename}-updates/`));
  if (mirrors.length === 0) throw new Error(`apt has no source for ${system.codename}.`);
  return found ?? mirrors[0];
}

/** Such as `usr/lib/x86_64-linux-gnu`. */
function librariesIn(root: string): string {
  return `usr/lib/${fs.readdirSync(join(root, "usr/lib")).find((name) => name.includes("-linux-"))}`;
}

/** A script that runs the shell line `first`, and then the program with its own libraries. */
function writeLauncher(folder: string, program: string, first = ""): void {
  const root = join(folder, "root");
  const main = librariesIn(root);
  const libraries = [main, main.replace("usr/", ""), "usr/lib", `${main}/pulseaudio`];
  const loader = libraries
    .map((name) => join(root, name))
    .filter((path) => fs.existsSync(path))
    .flatMap((path) => fs.readdirSync(path).map((name) => join(path, name)))
    .find((path) => basename(path).startsWith("ld-linux"));
  if (!loader) throw new Error(`Found no dynamic loader in ${root}.`);
  // Tiled and Qt look for their plugins relative to the running program, which is the loader.
  fs.copyFileSync(loader, join(root, "usr/bin/loader"));
  const path = libraries.map((name) => `$root/${name}`).join(":");
  const script = [
    "#!/bin/sh",
    'root="$(dirname "$0")/root"',
    first,
    `exec "$root/usr/bin/loader" --library-path "${path}" "$root/usr/bin/${program}" "$@"\n`,
  ];
  fs.writeFileSync(join(folder, program), script.join("\n"), { mode: 0o755 });
}

/**
 * Debian's Tiled 1.8 has the absolute path of its format plugins compiled in. This overwrites that
 * path, in our copy, with one of the same length that leads to an open folder. Returns the shell
 * line that opens it.
 */
function redirectPlugins(root: string, libraries: string): string {
  const library = join(root, libraries, "libtiled.so.1");
  const plugins = `/${libraries}/tiled/plugins/`;
  const bytes = fs.existsSync(library) ? fs.readFileSync(library) : Buffer.alloc(0);
  const at = bytes.indexOf(`${plugins}\0`);
  if (at < 0) return "";
  bytes.write("/proc/self/fd/9".padEnd(plugins.length, "/"), at);
  fs.writeFileSync(library, bytes);
  return `exec 9<"$root${plugins}"`;
}

function run(program: string, args: string[], cwd?: string): string {
  return execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}
