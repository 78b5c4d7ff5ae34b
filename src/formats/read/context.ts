import type { Files } from "./files.ts";
import type { Project } from "./project.ts";

/** Where a file's references start from, and what they can reach. */
export interface Context {
  /** As `folderOf` gives it. */
  folder: string;
  files: Files;
  project?: Project;
}
