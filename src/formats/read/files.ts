import type { Size } from "../../core/model/geometry.ts";
import type { Fields } from "../parse/fields.ts";

/** How the host gets at what a map refers to. Each gives nothing for a missing or damaged file. */
export interface Files {
  /** A tileset, a template or a list of object types. */
  document: (path: string) => Fields | undefined;
  imageSize: (path: string) => Size | undefined;
}
