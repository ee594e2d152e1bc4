// What the status line says: the next step with the tool in hand, or with what is selected.
import { anchor, scaffoldTool, standingMembers } from "../construction/site.ts";
import { site } from "../construction/timeline.ts";
import { FEWEST_CORNERS } from "../editing/outline.ts";
import { BLOCK, isBlock } from "../entries/block.ts";
import { hasNoRooms } from "../entries/building.ts";
import type { Entry } from "../entries/index.ts";
import { isRow, ROW } from "../entries/row.ts";
import { isSidewalk } from "../entries/sidewalk.ts";
import { ownStyleName } from "../entries/styles.ts";
import { isStreet, isTown, PLACED_TOWN } from "../entries/town.ts";
import { isWall, ROUND_WALL } from "../entries/wall.ts";
import { CANAL, COAST, isGenerated, isWaterOrIsland, RIVER, WATER } from "../entries/water.ts";
import { doc, entries, library } from "../state/document.ts";
import { selectedHouse } from "../state/houses.ts";
import {
  currentEntry,
  hasMadeWay,
  liftedFloor,
  selectedBuilding,
  selectedEntries,
  selectedLot,
  selectedPart,
  terrainInTheWay,
} from "../state/selection.ts";
import { editedStyle, styleOfSelected } from "../state/library.ts";
import { canEditRooms, editedFloor, pickedPart } from "../state/rooms.ts";
import { canJoin } from "../state/sidewalks.ts";
import { isEditingAll, isReadOnly, isSelectingSeveral, mode } from "../state/view.ts";
import { draft, type Draft } from "../tools/draft.ts";
import { paintedTown } from "../tools/painting.ts";
import { roomTool } from "../tools/rooms.ts";
import { isSculpting, settings } from "../tools/sculpting.ts";
import { ride, tour } from "../walking/walk.ts";

const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
const CLICK = IS_TOUCH ? "Tap" : "Click";

export function hint(): string {
  if (tour.value) return "Touring every room. Move to take over.";
  if (ride.value)
    return IS_TOUCH ? "Choose a floor to ride the lift." : "Page Up and Page Down ride the lift, or choose a floor.";
  if (mode.value === "walk")
    return IS_TOUCH
      ? "Push the stick to walk, and drag to look."
      : "W A S D or the arrows walk, straight through doors. Drag to look.";
  if (editedFloor.value) return roomsHint();
  if (draft.value?.type === ROUND_WALL)
    return `${CLICK} ${draft.value.corners.length === 0 ? "the middle of the round wall" : "a point on the wall"}.`;
  if (draft.value?.type === PLACED_TOWN) return `${CLICK} the ground where the town's market is to be.`;
  if (isSculpting.value) return sculptingHint();
  if (paintedTown.value) return `Choose a district, then ${IS_TOUCH ? "tap" : "click or drag over"} blocks.`;
  if (isSelectingSeveral.value) return `${selectedEntries.value.length} selected. ${CLICK} to add or leave out.`;
  if (site.value && !draft.value) return siteHint();
  if (editedStyle.value !== undefined && !draft.value) return styleHint();
  if (draft.value?.type.list === "waters") return waterHint(draft.value);
  if (draft.value?.type.isLine && draft.value.corners.length > 0) return lineHint(draft.value);
  if (draft.value) return drawingHint(draft.value.corners.length, draft.value.type.noun.toLowerCase());
  if (entries.value.length === 0 && selectedEntries.value.length === 0)
    return `Nothing ${doc.value.terrain ? "is built " : ""}here yet. Choose Block and click its corners, or Town to place one.`;
  if (isReadOnly.value) return `Drag to look round. ${CLICK} a building to see inside.`;
  const part = selectedPart.value;
  if (part?.kind === "corner") return "Drag the corner to move it.";
  if (part) return part.entry.type.edgeUses.closed ? "No door faces a closed edge." : "Drag the plus to add a corner.";
  if (liftedFloor.value !== undefined && canEditRooms.value)
    return "Choose Edit to change these rooms, or Walk to go in.";
  if (liftedFloor.value !== undefined) return `${CLICK} another building to look into it, or choose Walk to go in.`;
  if (terrainInTheWay.value === "inWater")
    return "This lot's house would stand in water. Move the water to bring it back.";
  if (terrainInTheWay.value === "tooSteep")
    return "The land is too steep here for a house. Flatten it, or give the lot a building by hand.";
  if (hasMadeWay.value) return "This lot's house has made way for what was drawn here. Move that to bring it back.";
  const house = selectedLot.value?.lot.building;
  if (house && !house.hidden && !selectedBuilding.value)
    return "This house has no rooms to look into. Drag a blue handle to set that wall back.";
  if (selectedLot.value)
    return selectedBuilding.value
      ? "Drag a blue handle to set that wall back. Choose a floor to look inside."
      : `This lot has no building to look into. ${CLICK} another, or the street for the whole block.`;
  if (selectedHouse.value)
    return selectedBuilding.value
      ? "Choose a floor to look inside. Re-roll and Clear change only this house."
      : `Clear ${selectedHouse.value.house.cleared ? "again builds this house again" : "takes away only this house"}. ${CLICK} the street for the whole row.`;
  const [entry, second] = selectedEntries.value;
  if (second) return `Drag the middle to move them together.${canJoin() ? " Join makes one sidewalk of them." : ""}`;
  if (entry) return entryHint(entry);
  if (isEditingAll.value) return "Drag a corner to reshape a block, or a blue handle to set a wall back.";
  const view = `Drag to ${mode.value === "orbit" ? "turn" : "move"} the view.`;
  const whole = entries.value.find(isTown) ?? entries.value.find(isBlock) ?? entries.value.find(isRow);
  if (!whole) return `${CLICK} anything to change it. ${view}`;
  return `${CLICK} a building to change it, or a street for its ${whole.type.noun.toLowerCase()}. ${view}`;
}

function entryHint(entry: Entry): string {
  const noun = entry.type.noun.toLowerCase();
  if (entry.input.hidden) return `This ${noun} is hidden. Choose Hide again to show it.`;
  if (isGenerated(entry)) return "Re-roll gives other water. Drag a corner to reshape it by hand.";
  if (isWaterOrIsland(entry)) return "Drag a corner to reshape it, a plus to add one, or the middle to move it.";
  if (isStreet(entry)) return "Drag a corner to move it, or a plus to add one. The blocks beside it follow.";
  if (isTown(entry)) return `${CLICK} a building or a block to change just that. Drag the middle to move the town.`;
  if (entry.town) return "A change takes this block over from its town, and moves nothing else.";
  const shaping = entry.type.outline(entry.input)
    ? "Drag a corner to reshape it, or the middle to move it."
    : `Drag the middle to move the ${noun}.`;
  if (isSidewalk(entry)) return `${shaping} ${CLICK} a corner to raise it or split there.`;
  if (isWall(entry)) {
    const size = entry.input.circle ? "Drag the square to change the radius, or the middle to move it." : shaping;
    return `${size} A removal box cuts a door.`;
  }
  if (isRow(entry)) return `${shaping} ${CLICK} a house to change just that.`;
  if (hasNoRooms(entry)) return `${shaping} It has no rooms to look into.`;
  return `${shaping} ${isBlock(entry) ? `${CLICK} a building to change just that.` : "Choose a floor to look inside."}`;
}

function sculptingHint(): string {
  const effect = {
    raise: "to raise the land",
    lower: "to lower the land",
    flatten: "to level the land to where you start",
    smooth: "to smooth the land",
  }[settings.value.brush];
  return `Drag ${effect}. ${IS_TOUCH ? "Two fingers move the view." : "Shift-drag moves the view, and Alt-drag turns it."}`;
}

function roomsHint(): string {
  if (roomTool.value) {
    return {
      split: `${CLICK} a room where the new wall is to stand${IS_TOUCH ? "" : ", or drag to give it a direction"}.`,
      join: `${CLICK} the wall to take out.`,
      door: `${CLICK} a wall, on the side to which the door opens.`,
      window: `${CLICK} an outer wall.`,
      furniture: `${CLICK} where it is to stand.`,
    }[roomTool.value];
  }
  const kind = pickedPart.value?.kind;
  if (!kind)
    return IS_TOUCH ? "Tap anything to change it." : "Click a room, or drag a wall, a door, a window or a piece.";
  return kind === "room" ? "Drag a handle to move it." : `Drag ${IS_TOUCH ? "its handle" : `the ${kind}`} to move it.`;
}

function siteHint(): string {
  const tool = scaffoldTool.value;
  if (!tool) {
    const hasHouses = !site.value?.lot && [BLOCK, ROW].some((type) => type === currentEntry.value?.type);
    return `Drag the timeline to build.${hasHouses ? ` ${CLICK} a house to see it built alone.` : ""}`;
  }
  const needsPiece = tool === "remove" || tool === "paint";
  if (needsPiece && standingMembers.value.length === 0)
    return "No scaffolding stands now. Drag the timeline to where it does.";
  if (tool === "remove") return `${CLICK} a piece of scaffolding to remove it.`;
  if (tool === "paint") return "Drag over the scaffolding to give it the slider's order: blue is first, red last.";
  return `${CLICK} the scaffolding or the ground where the ${tool} ${anchor.value ? "ends" : "starts"}.`;
}

function drawingHint(corners: number, noun: string): string {
  if (corners === 0)
    return `${CLICK} the ground for the ${noun}'s first corner.${IS_TOUCH ? "" : " Scroll out for more room."}`;
  if (corners < FEWEST_CORNERS) return `${CLICK} the next corner.${IS_TOUCH ? "" : " Hold Alt not to snap."}`;
  return `${CLICK} the next corner, or the first one to finish.`;
}

function lineHint({ type, corners }: Draft): string {
  const next = corners.length > 1 ? "the next corner, or the last one again to finish" : "the next corner";
  const loop = corners.length < FEWEST_CORNERS ? "" : ` The first closes a ${type === ROW ? "plot" : "loop"}.`;
  return `${CLICK} ${next}.${loop || (type === ROW ? " Houses stand on the left." : "")}`;
}

function waterHint({ type, corners: { length } }: Draft): string {
  if (type === WATER) return length === 0 ? `${CLICK} points round the lake's shore.` : drawingHint(length, "lake");
  if (length === 0 && type === RIVER) return `${CLICK} points along the river, from its source to its mouth.`;
  if (length === 0)
    return `${CLICK} points along the ${type === COAST ? "coast. The sea fills its emptier side" : "canal"}.`;
  const loop =
    length < FEWEST_CORNERS || type === RIVER ? "" : ` The first closes ${type === CANAL ? "a moat" : "an island"}.`;
  return `${CLICK} the next point${length > 1 ? ", or the last one again to finish" : ""}.${loop}`;
}

function styleHint(): string {
  return ownStyleName(library.value, styleOfSelected.value) === editedStyle.value
    ? "The selected building has this style, so each change shows on it."
    : `${CLICK} a building or a block, and then choose what to use this style for.`;
}
