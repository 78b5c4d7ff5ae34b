// Paths as Tiled's files have them: with forward slashes, on Windows too.

/** "/", "C:/", or the "//" of a network share. */
const ROOT = /^(\/\/(?=[^/])|\/|[a-z]:\/)/i;

export function isUrl(reference: string): boolean {
  return /^[a-z][a-z\d+.-]+:/i.test(reference);
}

/** With its last slash, or "" if there is none. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function resolvePath(folder: string, reference: string): string {
  if (isUrl(reference)) return reference;
  const slashed = reference.replaceAll("\\", "/");
  const whole = ROOT.test(slashed) ? slashed : folder + slashed;
  const root = ROOT.exec(whole)?.[0] ?? "";
  const names: string[] = [];
  for (const name of whole.slice(root.length).split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return root + names.join("/");
}

/** The reference that leads from `folder` to `path`. There is no way to another drive. */
export function relativePath(folder: string, path: string): string {
  const rootOf = (each: string): string => ROOT.exec(each)?.[0].toLowerCase() ?? "";
  if (path === "" || isUrl(path) || rootOf(folder) !== rootOf(path)) return path;
  const from = folder.slice(rootOf(folder).length).split("/").slice(0, -1);
  const to = path.slice(rootOf(path).length).split("/");
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return "../".repeat(from.length - shared) + to.slice(shared).join("/") || ".";
}

export function urlOf(path: string): string {
  if (path === "" || isUrl(path)) return path;
  if (path.startsWith("//")) return `file:${path}`;
  return `file://${path.startsWith("/") ? "" : "/"}${path}`;
}
