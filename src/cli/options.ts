import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import type { ProgramIntent } from "../core/config/configure.ts";
import { messageOf, Refusal } from "../core/model/text.ts";
import {
  DEFAULTS,
  parseSetting,
  scalarOf,
  SETTING_NAMES,
  SETTINGS,
} from "../core/settings/settings.ts";
import type { HowToSet, SettingName } from "../core/settings/settings.ts";

export interface Options {
  command: keyof typeof COMMANDS | "help" | "version";
  paths: string[];
  intent: ProgramIntent;
  project?: string;
  git: boolean;
  json: boolean;
}

const flagOf = (name: SettingName): string => name.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);

export const withFlag: HowToSet = (name, value) => `use --${flagOf(name)} ${value}`;

const FLAGS = {
  ...Object.fromEntries(SETTING_NAMES.map((name) => [flagOf(name), { type: "string" } as const])),
  layer: { type: "string", multiple: true },
  cut: { type: "string", multiple: true },
  project: { type: "string" },
  force: { type: "boolean" },
  rebuild: { type: "boolean" },
  defaults: { type: "boolean" },
  git: { type: "boolean" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

const SOME_MAPS = { fits: (paths: number) => paths > 0, need: "needs a map, a folder or a world" };

const COMMANDS = {
  install: {
    flags: ["project", "git", "json"],
    fits: (paths: number) => paths === 0,
    need: "takes no path, except after --project",
  },
  generate: { flags: Object.keys(FLAGS).filter((flag) => flag !== "git"), ...SOME_MAPS },
  check: { flags: ["project", "json"], ...SOME_MAPS },
  merge: {
    flags: ["project"],
    fits: (paths: number) => paths === 4,
    need: "needs BASE, OURS, THEIRS and PATH",
  },
};

const SEE_HELP = "Run tiled-colliders --help for the usage.";

export const HELP = `Usage:
  tiled-colliders install [--project DIR]
      Copies the extension to where Tiled loads it: for you, or for one project.
  tiled-colliders generate <maps, folders, worlds>... [--layer NAME]... [settings]
      Updates each map's generated layers. A map that has none gets the project's default ones.
      Maps that need no change are not rewritten.
  tiled-colliders check <maps, folders, worlds>...
      Says whether each generated layer matches its tiles. Writes nothing.
  tiled-colliders install --git
      Makes git merge this repository's maps with the next command.
  tiled-colliders merge BASE OURS THEIRS PATH
      Merges all but the generated colliders into OURS, and then generates those again.

Options:
  --layer NAME     Makes colliders from this layer or group (Group/Layer for a nested one).
                   Give it several times to unite layers.
  --cut NAME       Takes what is painted or drawn on this layer out of the colliders, from now on.
  --project PATH   The Tiled project, or its folder. Default: the nearest one above each map.
  --defaults       Gives existing layers the settings, sources and cuts of the project's default.
  --force          Discards the edits by hand: the gaps, and the objects named "by hand".
  --rebuild        The same, but only for the layers of --layer, and even if a project is missing.
  --json           Prints one JSON document instead of a line for each map.
  --help, --version

Settings, which are stored on the layer:
${SETTING_NAMES.map(settingHelp).join("\n")}

Exit codes: 0 done or fresh, 1 stale or in conflict, 2 error.`;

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
  const options: Omit<Options, "command"> = {
    paths,
    intent: {
      kind: "program",
      layers: values.layer,
      cut: values.cut,
      settings: settings.reduce((all, one) => ({ ...all, ...one })),
      defaults: values.defaults ? { adds: true, applies: true } : undefined,
      discards: values.rebuild ? "all" : values.force ? "edits" : undefined,
    },
    project: values.project,
    git: values.git ?? false,
    json: values.json ?? false,
  };
  if (values.help || word === "help") return { ...options, command: "help" };
  if (values.version) return { ...options, command: "version" };

  const command = word as keyof typeof COMMANDS;
  if (!Object.hasOwn(COMMANDS, command)) {
    const problem = word === undefined ? "No command was given" : `"${word}" is no command`;
    throw new Refusal(`${problem}: use install, generate, check or merge. ${SEE_HELP}`);
  }
  const { flags, fits, need } = COMMANDS[command];
  const stray = Object.keys(values).find((flag) => !flags.includes(flag));
  if (stray) throw new Refusal(`${command} does not take --${stray}. ${SEE_HELP}`);
  if (values.defaults && values.layer) {
    throw new Refusal(
      "--defaults takes the layers from the project's default, so leave out --layer.",
    );
  }
  if (!fits(paths.length)) throw new Refusal(`${command} ${need}. ${SEE_HELP}`);
  return { ...options, command };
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
