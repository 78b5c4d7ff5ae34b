/** The baseline, which is what scripts do today: ask every cell, grow right, grow down, add a layer. */
export function greedy(map: TileMap, source: TileLayer): void {
  const { width, height } = source;
  const { tileWidth, tileHeight } = map;
  const open = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) open[y * width + x] = source.tileAt(x, y) ? 1 : 0;
  }
  const isOpen = (start: number, length: number): boolean => {
    for (let i = start; i < start + length; i++) if (!open[i]) return false;
    return true;
  };

  const layer = new ObjectGroup("Colliders");
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = y * width + x;
      if (!open[start]) continue;
      let across = 1;
      while (x + across < width && open[start + across]) across++;
      let down = 1;
      while (y + down < height && isOpen(start + down * width, across)) down++;
      for (let row = 0; row < down; row++) {
        open.fill(0, start + row * width, start + row * width + across);
      }
      const object = new MapObject();
      object.x = x * tileWidth;
      object.y = y * tileHeight;
      object.width = across * tileWidth;
      object.height = down * tileHeight;
      layer.addObject(object);
    }
  }
  map.addLayer(layer);
}
