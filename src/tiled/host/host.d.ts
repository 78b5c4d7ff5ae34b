// What Tiled has and @mapeditor/tiled-api does not declare.

declare namespace Qt {
  function callLater(callback: () => void): void;

  interface QPushButton {
    default: boolean;
  }

  interface QComboBox {
    editable: boolean;
    currentText: string;
  }

  interface QLabel {
    wordWrap: boolean;
  }
}

interface Tool {
  readonly statusInfoChanged: Signal<string>;
}

interface TileMap {
  /** Tiled 1.12 and later. */
  readonly skewX: number;
  readonly skewY: number;
}

declare namespace TileMap {
  /** Tiled 1.12 and later. */
  const Oblique: unknown;
}

interface MapObject {
  /** Tiled 1.12 and later. */
  resolvedClassName?(): string;
}

declare namespace MapObject {
  /** Tiled 1.12 and later. */
  const Capsule: MapObjectShape;
}
