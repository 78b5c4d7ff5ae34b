// Tiled writes the line ends of the system that it runs on, whatever the file had.

const [LF, CR] = [10, 13];
/** A line that ends later than this is no map's first. */
const FIRST_BYTES = 4096;

export function keepingLineEnds(path: string, write: () => void): void {
  const hadCrlf = hasCrlf(path);
  write();
  if (hasCrlf(path) === hadCrlf) return;
  const bytes = readBytes(path);
  const { length } = bytes;
  const converted = new Uint8Array(2 * length);
  let end = 0;
  for (let i = 0; i < length; i++) {
    if (bytes[i] === LF && hadCrlf) converted[end++] = CR;
    if (bytes[i] !== CR || bytes[i + 1] !== LF) converted[end++] = bytes[i];
  }
  const file = new BinaryFile(path, BinaryFile.WriteOnly);
  file.write(converted.buffer.slice(0, end));
  file.commit();
}

function hasCrlf(path: string): boolean {
  const bytes = readBytes(path, FIRST_BYTES);
  return bytes[bytes.indexOf(LF) - 1] === CR;
}

function readBytes(path: string, most?: number): Uint8Array {
  const file = new BinaryFile(path, BinaryFile.ReadOnly);
  const bytes = new Uint8Array(most ? file.read(most) : file.readAll());
  file.close();
  return bytes;
}
