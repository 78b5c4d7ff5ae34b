export function readText(path: string): string {
  const file = new TextFile(path, TextFile.ReadOnly);
  // On Qt 5 the default is the machine's own encoding.
  file.codec = "UTF-8";
  const text = file.readAll();
  file.close();
  return text;
}
