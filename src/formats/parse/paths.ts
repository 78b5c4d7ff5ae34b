// Paths as Tiled's files have them: with forward slashes, on Windows too.
import { isAbsolute, join, normalize, relative } from "pathe";

function isUrl(reference: string): boolean {
  return /^[a-z][a-z\d+.-]+:/i.test(reference);
}

/** With its last slash, or "" if there is none. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function resolvePath(folder: string, reference: string): string {
  if (isUrl(reference)) return reference;
  return isAbsolute(reference) ? normalize(reference) : join(folder, reference);
}

/** The reference that leads from `folder` to `path`. There is no way to another drive. */
export function relativePath(folder: string, path: string): string {
  return path === "" || isUrl(path) ? path : relative(folder, path) || ".";
}

export function urlOf(path: string): string {
  if (path === "" || isUrl(path)) return path;
  if (path.startsWith("//")) return `file:${path}`;
  return `file://${path.startsWith("/") ? "" : "/"}${path}`;
}
