// The dialog without its widgets: takes the user's changes, and says what to show.
import { dictionary } from "../base/lists.ts";
import { listed } from "../base/text.ts";
import type { Target } from "../sync/targets.ts";
import { handEditWarning } from "./hand-edits.ts";
import { describePreview, previewer } from "./preview.ts";
import type { Preview } from "./preview.ts";
import { setupOf } from "./setup.ts";
import type { Setup } from "./setup.ts";

export interface State {
  /** With the rules that `auto` picked, as far as there is a preview. */
  setup: Setup;
  /** What Apply would do. Nothing while there is a fault. */
  result?: Preview;
  /** The latest that worked, so that the lists stay filled. */
  preview?: Preview;
  /** The inputs whose text is no valid value. */
  faulty: string[];
  lines: string[];
  warnings: string[];
}

export interface Session {
  state: () => State;
  /** If `edit` refuses, that input is at fault until it is changed again. */
  change: (input: string, edit: (setup: Setup) => Setup) => void;
  /** `change` changes the sources' tiles, and says what it did. */
  changeTiles: (change: (preview: Preview) => string) => void;
  /** As slow as a whole run. */
  checkHandEdits: () => void;
}

const UNTAGGED =
  "These tiles have no marks or shapes yet. If there are slopes, press Trace Shapes from Art. If only some tiles are solid, close this, select those in the Tilesets view, right-click, and choose Mark Tiles Solid.";

export function openSession(target: Target, causeOf: (error: unknown) => string): Session {
  let chosen = setupOf(target);
  let previewOf = previewer(target);
  let preview: Preview | undefined;
  let news = target.lost.length > 0 ? `The source ${listed(target.lost)} is not in this map.` : "";
  let handEdits: string[] = [];
  const faults = dictionary<string>();

  const state = (): State => {
    const faulty = Object.keys(faults);
    const problems = faulty.map((input) => faults[input] ?? "");
    let setup = chosen;
    try {
      preview = previewOf(chosen);
      setup = preview.setup;
    } catch (error) {
      problems.push(causeOf(error));
    }
    if (!preview || problems.length > 0) {
      return { setup, preview, faulty, lines: [news], warnings: problems };
    }
    const lines = [describePreview(preview), news || (preview.offers.isUntagged ? UNTAGGED : "")];
    return {
      setup,
      result: preview,
      preview,
      faulty,
      lines,
      warnings: handEdits.concat(preview.warnings),
    };
  };
  return {
    state,
    change: (input, edit) => {
      try {
        chosen = edit(chosen);
        delete faults[input];
      } catch (error) {
        faults[input] = causeOf(error);
      }
    },
    changeTiles: (change) => {
      const { result } = state();
      try {
        if (result) news = change(result);
      } catch (error) {
        news = causeOf(error);
      }
      previewOf = previewer(target);
    },
    checkHandEdits: () => {
      const warning = handEditWarning(target);
      handEdits = warning ? [warning] : [];
    },
  };
}
