// How each type of entry appears in the panel.
import { BrickWall, Fence, House, Pentagon, Spline, type LucideIcon } from "lucide-preact";
import type { FunctionComponent } from "preact";
import type { Entry, ListName } from "../entries/entry-type.ts";
import { BlockSettings } from "./block.tsx";
import { BuildingSettings } from "./building.tsx";
import { RowSettings, SidewalkSettings } from "./lines.tsx";
import { WallSettings } from "./wall.tsx";

export const ENTRY_VIEWS: Record<ListName, { Icon: LucideIcon; Settings: FunctionComponent<{ entry: Entry }> }> = {
  blocks: { Icon: Pentagon, Settings: BlockSettings },
  buildings: { Icon: House, Settings: BuildingSettings },
  rows: { Icon: Fence, Settings: RowSettings },
  sidewalks: { Icon: Spline, Settings: SidewalkSettings },
  brickWalls: { Icon: BrickWall, Settings: WallSettings },
};
