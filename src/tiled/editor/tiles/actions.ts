// The actions on tiles. Tiled does not signal which tiles are selected, so they are always enabled.
import { causeOf } from "../../host/fault.ts";
import { showAlert } from "../feedback.ts";
import { closeNotice } from "../notice.ts";
import { markSelected } from "./mark.ts";
import { TRACE, traceSelected } from "./trace.ts";

const ACTIONS = [
  { id: "MarkTilesSolid", text: "Mark Tiles Solid", run: () => markSelected("solid") },
  { id: "MarkTilesNotSolid", text: "Mark Tiles Not Solid", run: () => markSelected("open") },
  { id: "MarkTilesOneWay", text: "Mark Tiles One-Way", run: () => markSelected("oneWay") },
  { id: "MarkTilesBridge", text: "Mark Tiles as Bridges", run: () => markSelected("bridge") },
  { id: "MarkTilesSensor", text: "Mark Tiles as Sensors…", run: () => markSelected("sensor") },
  { id: "TraceTileShapes", text: TRACE, run: traceSelected },
];

export function registerTileActions(): void {
  ACTIONS.forEach(({ id, text, run }) => {
    const action = tiled.registerAction(id, () => {
      try {
        closeNotice();
        run();
      } catch (error) {
        showAlert(causeOf(error));
      }
    });
    action.text = text;
    action.iconVisibleInMenu = false;
  });
  const items = ACTIONS.map(({ id }) => ({ action: id }));
  const before = (id: string): MenuItem[] => [
    { ...items[0], before: id },
    ...items.slice(1),
    { separator: true },
  ];
  tiled.extendMenu("Map", before("MapProperties"));
  tiled.extendMenu("Tileset", before("TilesetProperties"));
  tiled.extendMenu("TilesetView.Tiles", [{ separator: true }, ...items]);
}
