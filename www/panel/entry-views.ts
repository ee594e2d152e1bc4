// How each type of entry appears in the panel.
import { BrickWall, Castle, Fence, House, Pentagon, Route, Spline, type LucideIcon } from "lucide-preact";
import type { FunctionComponent } from "preact";
import type { Entry, ListName } from "../entries/entry-type.ts";
import { isStreet } from "../entries/town.ts";
import { BlockSettings } from "./block.tsx";
import { BuildingSettings } from "./building.tsx";
import { RowSettings, SidewalkSettings } from "./lines.tsx";
import { StreetSettings, TownSettings } from "./town.tsx";
import { WallSettings } from "./wall.tsx";

interface EntryView {
  Icon: LucideIcon;
  Settings: FunctionComponent<{ entry: Entry }>;
}

const ENTRY_VIEWS: Record<ListName, EntryView> = {
  towns: { Icon: Castle, Settings: TownSettings },
  blocks: { Icon: Pentagon, Settings: BlockSettings },
  buildings: { Icon: House, Settings: BuildingSettings },
  rows: { Icon: Fence, Settings: RowSettings },
  sidewalks: { Icon: Spline, Settings: SidewalkSettings },
  brickWalls: { Icon: BrickWall, Settings: WallSettings },
};

export function viewOf(entry: Entry): EntryView {
  return isStreet(entry) ? { Icon: Route, Settings: StreetSettings } : ENTRY_VIEWS[entry.type.list];
}
