// Builds the command and the library into build/. The package has no dependencies: they are bundled.
import { execSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { build } from "esbuild";

const INDEX = "src/library/index.ts";
/** The modules of the library that hold its calls. */
const CALLS = ["collider", "grid", "map", "read", "rectangles", "terrain"];

/** @type {(version: string) => Promise<void>} */
export async function buildPackage(version) {
  /** @type {import("esbuild").BuildOptions} */
  const shared = {
    bundle: true,
    // This picks the libraries' builds that need nothing of Node.
    platform: "neutral",
    mainFields: ["module", "main"],
    target: "es2022",
    define: { VERSION: JSON.stringify(version) },
    banner: { js: "// tiled-colliders, MIT licence. LICENSES.txt covers the bundled libraries." },
  };
  rmSync("build/library", { recursive: true, force: true });
  const [{ metafile }] = await Promise.all([
    build({
      ...shared,
      entryPoints: ["src/cli/main.ts"],
      outfile: "build/cli.js",
      conditions: ["node"],
      external: ["node:*", ...builtinModules],
      metafile: true,
    }),
    // Each call gets files of its own, so that a game's bundler can leave out those of the others.
    build({
      ...shared,
      entryPoints: [
        { in: INDEX, out: "index" },
        ...CALLS.map((name) => ({ in: `src/library/${name}.ts`, out: `library/${name}` })),
      ],
      splitting: true,
      chunkNames: "library/[hash]",
      outdir: "build",
    }),
    build({ ...shared, entryPoints: [INDEX], outfile: "build/index.cjs", format: "cjs" }),
  ]);
  writeFileSync("build/library/package.json", '{ "type": "module", "sideEffects": false }\n');
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  writeFileSync("build/LICENSES.txt", [...new Set(folders)].map(licenceIn).join("\n\n"));
}

/** One file that imports nothing, so that the same text serves `import` and `require`. */
export function buildTypes() {
  const flags = "--rootDir src --noEmit false --declaration --emitDeclarationOnly";
  execSync(`npx --no-install tsc -p src/library ${flags} --outDir build/types`, {
    stdio: "inherit",
  });
  const index = typesOf("index");
  // The modules also export what they share with each other. The index alone says what is public.
  const calls = CALLS.flatMap((name) => typesOf(name).split(/(?<=^[^ ].*;\r?\n)/m)).filter((each) =>
    new RegExp(`\\b${/declare function (\w+)/.exec(each)?.[1]}\\b`).test(index),
  );
  const declarations = [typesOf("types"), ...calls].join("").replace(/^export /gm, "");
  const text = declarations + index.replace(/ from ".*"/g, "");
  for (const file of ["build/index.d.ts", "build/index.d.cts"]) writeFileSync(file, text);
  rmSync("build/types", { recursive: true });
}

/** @type {(module: string) => string} */
function typesOf(module) {
  return readFileSync(`build/types/library/${module}.d.ts`, "utf8");
}

/** @type {(folder: string) => string} */
function licenceIn(folder) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
}
