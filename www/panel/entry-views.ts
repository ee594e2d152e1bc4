// How each type of entry appears in the panel.
import {
  BrickWall,
  Castle,
  Fence,
  House,
  Pentagon,
  Route,
  Spline,
  TreePalm,
  WavesHorizontal,
  type LucideIcon,
} from "lucide-preact";
import type { FunctionComponent } from "preact";
import type { Entry, EntryType } from "../entries/entry-type.ts";
import { isStreet } from "../entries/town.ts";
import { isIsland } from "../entries/water.ts";
import { BlockSettings } from "./block.tsx";
import { BuildingSettings } from "./building.tsx";
import { RowSettings, SidewalkSettings } from "./lines.tsx";
import { StreetSettings, TownSettings } from "./town.tsx";
import { WallSettings } from "./wall.tsx";
import { IslandSettings, WaterSettings } from "./water.tsx";

interface EntryView {
  Icon: LucideIcon;
  Settings: FunctionComponent<{ entry: Entry }>;
}

const ENTRY_VIEWS: Record<EntryType["list"], EntryView> = {
  towns: { Icon: Castle, Settings: TownSettings },
  blocks: { Icon: Pentagon, Settings: BlockSettings },
  buildings: { Icon: House, Settings: BuildingSettings },
  rows: { Icon: Fence, Settings: RowSettings },
  sidewalks: { Icon: Spline, Settings: SidewalkSettings },
  brickWalls: { Icon: BrickWall, Settings: WallSettings },
  waters: { Icon: WavesHorizontal, Settings: WaterSettings },
};

export function viewOf(entry: Entry): EntryView {
  if (isIsland(entry)) return { Icon: TreePalm, Settings: IslandSettings };
  return isStreet(entry) ? { Icon: Route, Settings: StreetSettings } : ENTRY_VIEWS[entry.type.list];
}
