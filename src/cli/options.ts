import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { messageOf, Refusal } from "../core/base/text.ts";
import type { HandEdits } from "../core/ownership/verdicts.ts";
import {
  DEFAULTS,
  parseSetting,
  scalarOf,
  SETTING_NAMES,
  SETTINGS,
} from "../core/settings/settings.ts";
import type { SettingName, Settings } from "../core/settings/settings.ts";

export interface Options {
  command: "install" | "generate" | "check" | "help" | "version";
  paths: string[];
  layers: string[];
  cut: string[];
  settings: Partial<Settings>;
  project?: string;
  handEdits: HandEdits;
  json: boolean;
}

const flagOf = (name: SettingName): string => name.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);

const FLAGS = {
  ...Object.fromEntries(SETTING_NAMES.map((name) => [flagOf(name), { type: "string" } as const])),
  layer: { type: "string", multiple: true },
  cut: { type: "string", multiple: true },
  project: { type: "string" },
  force: { type: "boolean" },
  rebuild: { type: "boolean" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

const FLAGS_OF_COMMAND = {
  install: ["project", "json"],
  check: ["project", "json"],
  generate: Object.keys(FLAGS),
};

const SEE_HELP = "Run tiled-colliders --help for the usage.";

export const HELP = `Usage:
  tiled-colliders install [--project DIR]
      Copies the extension to where Tiled loads it: for you, or for one project.
  tiled-colliders generate <maps, folders, worlds>... [--layer NAME]... [settings]
      Updates each map's generated layers. Maps that need no change are not rewritten.
  tiled-colliders check <maps, folders, worlds>...
      Says whether each generated layer matches its tiles. Writes nothing.

Options:
  --layer NAME     Makes colliders from this layer or group (Group/Layer for a nested one).
                   Give it several times to unite layers.
  --cut NAME       Takes what is painted or drawn on this layer out of the colliders, from now on.
  --project PATH   The Tiled project, or its folder. Default: the nearest one above each map.
  --force          Also replaces colliders that were moved, resized or deleted by hand.
  --rebuild        Starts the layers afresh: removes all their objects but the named ones.
  --json           Prints one JSON document instead of a line for each map.
  --help, --version

Settings, which are stored on the layer:
${SETTING_NAMES.map(settingHelp).join("\n")}

Exit codes: 0 done or fresh, 1 stale, 2 error.
generate and check need Tiled 1.11 or later: in TILED, on PATH, or in its usual place.`;

function settingHelp(name: SettingName): string {
  const { help, field } = SETTINGS[name];
  const initial = String(scalarOf(DEFAULTS, name)) || "none";
  const values = field.expected.replace(/(.{1,76})(?: |$)/g, `\n${" ".repeat(21)}$1`);
  return `  --${flagOf(name).padEnd(16)} ${help}. Default: ${initial}.${values}`;
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseFlags(args);
  const [word, ...paths] = positionals;
  const given: Record<string, unknown> = values;
  const settings = SETTING_NAMES.map((name) => {
    const text = given[flagOf(name)];
    return typeof text === "string" ? parseSetting(name, text, `--${flagOf(name)}`) : {};
  });
  const options = {
    paths,
    layers: values.layer ?? [],
    cut: values.cut ?? [],
    settings: settings.reduce((all, one) => ({ ...all, ...one })),
    project: values.project,
    handEdits: (values.rebuild ? "forget" : values.force ? "replace" : "keep") as HandEdits,
    json: values.json ?? false,
  };
  if (values.help || word === "help") return { ...options, command: "help" };
  if (values.version) return { ...options, command: "version" };

  if (word !== "install" && word !== "generate" && word !== "check") {
    const problem = word === undefined ? "No command was given" : `"${word}" is no command`;
    throw new Refusal(`${problem}: use install, generate or check. ${SEE_HELP}`);
  }
  const stray = Object.keys(values).find((flag) => !FLAGS_OF_COMMAND[word].includes(flag));
  if (stray) throw new Refusal(`${word} does not take --${stray}. ${SEE_HELP}`);
  if ((word === "install") !== (paths.length === 0)) {
    const need =
      word === "install"
        ? "takes no path, except after --project"
        : "needs a map, a folder or a world";
    throw new Refusal(`${word} ${need}. ${SEE_HELP}`);
  }
  return { ...options, command: word };
}

function parseFlags(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>> {
  const isDashedPath = (arg: string): boolean =>
    arg.startsWith("-") && !(arg.slice(2) in FLAGS) && existsSync(arg);
  try {
    const safe = args.map((arg) => (isDashedPath(arg) ? `./${arg}` : arg));
    return parseArgs({ args: safe, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new Refusal(`${messageOf(error).split(". To specify")[0]}. ${SEE_HELP}`);
  }
}
