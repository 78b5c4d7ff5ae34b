// What Tiled has and @mapeditor/tiled-api does not declare.

declare function gc(): void;

declare namespace Qt {
  function callLater(callback: () => void): void;
  function createQmlObject(qml: string, parent: object): QmlTimer;

  interface QmlTimer {
    readonly triggered: Signal<void>;
    restart(): void;
  }

  interface QWidget {
    readonly focus: boolean;
    readonly isActiveWindow: boolean;
    readonly x: number;
    readonly y: number;
    readonly height: number;
    pos: point;
    maximumWidth: number;
    maximumHeight: number;
    focusPolicy: number;
    statusTip: string;
    setFocus(): void;
  }

  interface QPushButton {
    default: boolean;
    autoDefault: boolean;
    shortcut: string;
    animateClick(): void;
  }

  interface QCheckBox {
    /** Unlike `stateChanged`, not when a script sets it. */
    readonly clicked: Signal<boolean>;
  }

  interface QComboBox {
    editable: boolean;
    /** 0: Enter does not add the typed text to the items. */
    insertPolicy: number;
    currentText: string;
    minimumContentsLength: number;
    sizeAdjustPolicy: number;
    maxVisibleItems: number;
  }

  interface QDoubleSpinBox {
    specialValueText: string;
  }

  interface QLabel {
    wordWrap: boolean;
    /** Bits: 0x01 left, 0x02 right, 0x20 top, 0x80 halfway down. */
    alignment: number;
  }
}

interface MapView extends Qt.QWidget {}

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
