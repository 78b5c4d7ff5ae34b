export function readText(path: string): string {
  const file = openUtf8(path, TextFile.ReadOnly);
  const text = file.readAll();
  file.close();
  return text;
}

export function writeText(path: string, text: string): void {
  const file = openUtf8(path, TextFile.WriteOnly);
  file.write(text);
  file.commit();
}

/** On Qt 5 the default is the machine's own encoding. */
function openUtf8(path: string, mode: ConstructorParameters<typeof TextFile>[1]): TextFile {
  const file = new TextFile(path, mode);
  file.codec = "UTF-8";
  return file;
}

/** For a file that exists. */
export function isWritable(path: string): boolean {
  try {
    new BinaryFile(path, BinaryFile.ReadWrite).close();
    return true;
  } catch {
    return false;
  }
}
