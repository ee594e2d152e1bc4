// Every command, once: buttons, menus, shortcuts and the shortcut sheet all come from this table.
import * as icons from "lucide-preact";
import type { Brush, ViewMode } from "frontage";
import { chooseTool, scaffoldTool } from "./construction/site.ts";
import { canBeBuilt, site, togglePlaying, toggleTimeline } from "./construction/timeline.ts";
import { floorRange } from "./editing/levels.ts";
import { editOf } from "./editing/lot-edits.ts";
import { removing, ROUND_TURN, type RoomTool } from "./editing/plan-edits.ts";
import { roomPart } from "./editing/plan-parts.ts";
import { BLOCK } from "./entries/block.ts";
import { BUILDING } from "./entries/building.ts";
import { canBecomeBlock } from "./entries/changes.ts";
import type { EntryType } from "./entries/index.ts";
import { filesOf } from "./entries/library-files.ts";
import { ROW } from "./entries/row.ts";
import { SIDEWALK } from "./entries/sidewalk.ts";
import { isStreet, PLACED_TOWN, STREET, TOWN } from "./entries/town.ts";
import { ROUND_WALL, WALL } from "./entries/wall.ts";
import { CANAL, COAST, isGenerated, isWaterOrIsland, RIVER, WATER } from "./entries/water.ts";
import { openExport } from "./exporting/state.ts";
import { chooseFile, chooseMap, pickHeights } from "./importing/files.ts";
import { saveWithFiles } from "./packs/saving.ts";
import { saveFile } from "./persistence/files.ts";
import { open } from "./persistence/opening.ts";
import { savePicture } from "./persistence/picture.ts";
import { copyEmbedCode, copyLink } from "./persistence/sharing.ts";
import { chooseCamera, frame, leaveWalk, lookInside } from "./showing/cameras.ts";
import * as actions from "./state/actions.ts";
import { canRedo, canUndo, entriesAndWaters, library, redo, undo } from "./state/document.ts";
import { selectedHouse, toggleHouseCleared } from "./state/houses.ts";
import { editedStyle, openLibrary, stopEditingStyle } from "./state/library.ts";
import { mention } from "./state/messages.ts";
import { switchTheme } from "./state/preferences.ts";
import * as rooms from "./state/rooms.ts";
import * as chosen from "./state/selection.ts";
import * as sidewalks from "./state/sidewalks.ts";
import * as terrain from "./state/terrain.ts";
import * as towns from "./state/towns.ts";
import { dialog, isEditingAll, isReadOnly, isSelectingSeveral, mode, showsPresets } from "./state/view.ts";
import * as waters from "./state/waters.ts";
import { draft } from "./tools/draft.ts";
import { finishDrawing, removeLastCorner, startDrawing, stopDrawing } from "./tools/drawing.ts";
import { paintedTown, startPainting, stopPainting, townToPaint } from "./tools/painting.ts";
import { chooseRoomTool, roomTool, startEditingRooms, stopEditingRooms, turnPicked } from "./tools/rooms.ts";
import * as sculpting from "./tools/sculpting.ts";
import { startSelectingSeveral, stopSelectingSeveral } from "./tools/several.ts";
import { startTour, tour } from "./walking/walk.ts";

export interface Command {
  label: string;
  /** For a button with little room. */
  short?: string;
  /** Under its icon, on a phone. */
  tiny?: string;
  icon?: icons.LucideIcon;
  /** As tinykeys reads them. Of the commands that share a key, the first that can run does. */
  keys?: string[];
  run: () => void;
  canRun?: () => boolean;
  isOn?: () => boolean;
}

const isWalking = () => mode.value === "walk";
const isDrawing = () => draft.value !== undefined;
const hasSubject = () => chosen.subject.value.length > 0 && !isDrawing() && !isSculpting();
const hasEntries = () => hasSubject() && !chosen.selectedLot.value && !selectedHouse.value;
/** A street has no seed, and is neither copied nor hidden. The same goes for water, but for a generated one's seed. */
const isOwnThing = () => !actions.subjectEntries().some(isStreet) && !actions.subjectEntries().every(isWaterOrIsland);
/** Nor has a row's house one while it is cleared, or is the user's own model; nor a house that has made way. */
const hasSeed = () =>
  hasSubject() &&
  (isOwnThing() || actions.subjectEntries().every(isGenerated)) &&
  selectedHouse.value?.house.building !== null &&
  !chosen.hasMadeWay.value;
const isPainting = () => paintedTown.value !== undefined;
const hasLot = () => chosen.selectedLot.value !== undefined;
const lotEdit = () =>
  chosen.selectedLot.value && editOf(chosen.selectedLot.value.entry.input, chosen.selectedLot.value.lot);

function tool(type: EntryType, icon: icons.LucideIcon, key: string): Command {
  const run = () => {
    if (isWalking()) leaveWalk();
    stopPainting();
    startDrawing(type);
  };
  return {
    label: `Draw ${type.noun.toLowerCase()}`,
    short: type.noun,
    icon,
    keys: [key],
    run,
    isOn: () => draft.value?.type === type,
  };
}

function putToolsDown(): void {
  if (isWalking()) leaveWalk();
  stopDrawing();
  stopPainting();
  stopSelectingSeveral();
  sculpting.stopSculpting();
}

const isSculpting = () => sculpting.isSculpting.value;

function sculpt(): void {
  putToolsDown();
  sculpting.startSculpting();
}

function brush(name: Brush, label: string, icon: icons.LucideIcon, key: string): Command {
  const run = () => sculpting.changeBrush({ brush: name });
  return { label, icon, keys: [key], run, canRun: isSculpting, isOn: () => sculpting.settings.value.brush === name };
}

function paintDistricts(): void {
  if (isWalking()) leaveWalk();
  startPainting();
}

function camera(name: ViewMode, label: string, icon: icons.LucideIcon, key: string): Command {
  const run = () => {
    if (name === "walk") stopDrawing();
    chooseCamera(name);
  };
  return { label, icon, keys: [key], run, isOn: () => mode.value === name };
}

function liftBy(step: number): void {
  const plan = chosen.selectedBuilding.value?.plan;
  if (!plan) return;
  const [lowest, highest] = floorRange(plan);
  const floor = Math.max((chosen.liftedFloor.value ?? highest + 1) + step, lowest);
  lookInside(floor <= highest ? floor : undefined);
}

function toggleTour(): void {
  if (tour.value) return void (tour.value = undefined);
  stopDrawing();
  chooseCamera("walk");
  startTour();
}

/** From above, where outlines are easiest to draw. */
function startAfresh(): void {
  open({ view: { mode: "plan" } });
  startDrawing(BLOCK);
}

function toggleCleared(): void {
  if (selectedHouse.value) toggleHouseCleared();
  else actions.toggleLot("cleared");
}

function selectSeveral(): void {
  putToolsDown();
  startSelectingSeveral();
}

function rename(id: string): void {
  const field = document.getElementById(id) as HTMLInputElement | null;
  field?.focus();
  field?.select();
}

const isInRooms = () => rooms.editedFloor.value !== undefined;
const isPicked = (kind: string) => rooms.pickedPart.value?.kind === kind;

function toggleRooms(): void {
  if (isInRooms()) return stopEditingRooms();
  if (!rooms.canEditRooms.value) return mention("A row keeps no rooms for its houses. Those of a block can be edited.");
  putToolsDown();
  startEditingRooms();
}

function forRooms(
  tool: RoomTool | undefined,
  label: string,
  short: string,
  icon: icons.LucideIcon,
  key: string,
): Command {
  return {
    label,
    short,
    icon,
    keys: [key],
    run: () => chooseRoomTool(tool),
    canRun: isInRooms,
    isOn: () => roomTool.value === tool,
  };
}

function removePicked(): void {
  const part = rooms.pickedPart.value;
  if (part && part.kind !== "room") rooms.carryOut(removing(part));
  else mention("Select a door, a window or a piece to remove it, or a wall to join its rooms.");
}

/** From a tool to none, from a part to its room, from there to nothing, and then out. */
function stepBack(): void {
  const part = rooms.pickedPart.value;
  if (roomTool.value) chooseRoomTool(undefined);
  else if (part) rooms.pickPart(part.kind === "room" ? undefined : roomPart(part.room));
  else stopEditingRooms();
}

/** While rooms are being edited, these have their keys before any other command. */
// prettier-ignore
export const ROOMS = {
  edit: { label: "Edit rooms", short: "Edit", icon: icons.PencilRuler, keys: ["Shift+R"], run: toggleRooms, canRun: () => !!chosen.selectedBuilding.value && !isReadOnly.value && !isWalking() && !site.value, isOn: isInRooms },
  select: forRooms(undefined, "Select in the rooms", "Select", icons.MousePointer2, "V"),
  split: forRooms("split", "Split a room", "Split", icons.SquareSplitHorizontal, "S"),
  join: forRooms("join", "Join two rooms", "Join", icons.Merge, "J"),
  door: forRooms("door", "Add a door", "Door", icons.DoorOpen, "D"),
  window: forRooms("window", "Add a window", "Window", icons.Grid2x2, "W"),
  furniture: { ...forRooms("furniture", "Add furniture", "Furniture", icons.Armchair, "A"), tiny: "Furnish" },
  rename: { label: "Rename the room", keys: ["F2"], run: () => rename("room-name"), canRun: () => isPicked("room") },
  reroll: { label: "Re-roll the room's furniture", short: "Refurnish", icon: icons.Dices, keys: ["R"], run: rooms.rerollFurniture, canRun: () => !!rooms.pickedPart.value },
  turnLeft: { label: "Turn the piece left", icon: icons.RotateCcw, keys: [","], run: () => turnPicked(ROUND_TURN), canRun: () => isPicked("piece") },
  turnRight: { label: "Turn the piece right", icon: icons.RotateCw, keys: ["."], run: () => turnPicked(-ROUND_TURN), canRun: () => isPicked("piece") },
  quarterTurn: { label: "Give the piece a quarter turn", short: "Turn", icon: icons.RotateCwSquare, keys: ["Q"], run: () => turnPicked(-90), canRun: () => isPicked("piece") },
  remove: { label: "Remove what is selected", short: "Remove", icon: icons.Trash2, keys: ["Delete", "Backspace"], run: removePicked, canRun: isInRooms },
  back: { label: "Put the tool down, deselect, then stop", keys: ["Escape"], run: stepBack, canRun: isInRooms },
  done: { label: "Stop editing rooms", short: "Done", icon: icons.Check, run: stopEditingRooms, canRun: isInRooms },
} satisfies Record<string, Command>;

/** So have these while the land is being sculpted. */
// prettier-ignore
export const SCULPTING = {
  raise: brush("raise", "Raise", icons.ArrowUpFromLine, "R"),
  lower: brush("lower", "Lower", icons.ArrowDownToLine, "L"),
  flatten: brush("flatten", "Flatten", icons.Equal, "A"),
  smooth: brush("smooth", "Smooth", icons.Spline, "S"),
  smaller: { label: "Smaller brush", keys: ["["], run: () => sculpting.stepBrush("radius", -1), canRun: isSculpting },
  larger: { label: "Larger brush", keys: ["]"], run: () => sculpting.stepBrush("radius", 1), canRun: isSculpting },
  weaker: { label: "Weaker brush", keys: [","], run: () => sculpting.stepBrush("strength", -1), canRun: isSculpting },
  stronger: { label: "Stronger brush", keys: ["."], run: () => sculpting.stepBrush("strength", 1), canRun: isSculpting },
  done: { label: "Stop sculpting", short: "Done", icon: icons.Check, keys: ["Escape"], run: sculpting.stopSculpting, canRun: isSculpting },
} satisfies Record<string, Command>;

// prettier-ignore
export const TOOLS = {
  select: { label: "Select", icon: icons.MousePointer2, keys: ["V"], run: putToolsDown, isOn: () => !isDrawing() && !isWalking() && !isPainting() && !isSculpting() && !isSelectingSeveral.value },
  selectSeveral: { label: "Select several", icon: icons.CopyCheck, run: selectSeveral, isOn: () => isSelectingSeveral.value },
  drawBlock: tool(BLOCK, icons.Pentagon, "B"),
  drawBuilding: tool(BUILDING, icons.House, "H"),
  placeTown: { ...tool(PLACED_TOWN, icons.Castle, "U"), label: "Place town" },
  drawTown: { ...tool(TOWN, icons.LandPlot, "Shift+U"), label: "Draw town boundary" },
  drawStreet: tool(STREET, icons.Route, "Y"),
  paint: { label: "Paint districts", icon: icons.Paintbrush, keys: ["Shift+P"], run: paintDistricts, canRun: () => townToPaint() !== undefined, isOn: isPainting },
  sculpt: { label: "Sculpt the land", short: "Sculpt", icon: icons.Mountain, keys: ["S"], run: sculpt, isOn: isSculpting },
  drawRiver: tool(RIVER, icons.WavesHorizontal, "W"),
  drawCanal: { ...tool(CANAL, icons.Equal, "Shift+W"), label: "Draw canal or moat" },
  drawLake: tool(WATER, icons.Droplet, "Shift+L"),
  drawCoast: { ...tool(COAST, icons.Sailboat, "Shift+S"), label: "Draw coast or island" },
  drawRow: tool(ROW, icons.Fence, "O"),
  drawSidewalk: tool(SIDEWALK, icons.Spline, "I"),
  drawWall: tool(WALL, icons.BrickWall, "M"),
  drawRoundWall: { ...tool(ROUND_WALL, icons.Circle, "Shift+M"), label: "Draw round wall" },
  editAll: { label: "Edit all: handles on every block", short: "Edit all", icon: icons.VectorSquare, keys: ["E"], run: () => (isEditingAll.value = !isEditingAll.value), isOn: () => isEditingAll.value },
  finish: { label: "Finish the outline or line", short: "Finish", icon: icons.Check, keys: ["Enter"], run: finishDrawing, canRun: () => (draft.value?.corners.length ?? 0) > 0 },
  lastCorner: { label: "Take back the last corner", short: "Back", icon: icons.Undo2, keys: ["Backspace", "Delete", "$mod+Z"], run: removeLastCorner, canRun: () => (draft.value?.corners.length ?? 0) > 0 },
  cancel: { label: "Throw the outline away", short: "Cancel", icon: icons.X, keys: ["Escape"], run: stopDrawing, canRun: isDrawing },
  stopPainting: { label: "Stop painting", short: "Done", icon: icons.Check, keys: ["Escape"], run: stopPainting, canRun: isPainting },
  stopSelectingSeveral: { label: "Stop selecting several", short: "Done", icon: icons.Check, keys: ["Escape"], run: stopSelectingSeveral, canRun: () => isSelectingSeveral.value },
  stopStyling: { label: "Stop editing the style", keys: ["Escape"], run: stopEditingStyle, canRun: () => editedStyle.value !== undefined && !isWalking() },
  putDown: { label: "Put the scaffold tool down", keys: ["Escape"], run: () => chooseTool(undefined), canRun: () => scaffoldTool.value !== undefined },
} satisfies Record<string, Command>;

// prettier-ignore
export const EDITS = {
  undo: { label: "Undo", icon: icons.Undo2, keys: ["$mod+Z"], run: () => rooms.travel(undo, "Undid"), canRun: () => canUndo.value },
  redo: { label: "Redo", icon: icons.Redo2, keys: ["$mod+Shift+Z", "$mod+Y"], run: () => rooms.travel(redo, "Redid"), canRun: () => canRedo.value },
  reroll: { label: "Re-roll", icon: icons.Dices, keys: ["R"], run: actions.reroll, canRun: hasSeed },
  seeds: { label: "Other seeds", icon: icons.LayoutGrid, keys: ["C"], run: () => (dialog.value = "seeds"), canRun: () => hasSeed() && isOwnThing() && chosen.subject.value.length === 1 },
  lock: { label: "Lock", icon: icons.Lock, keys: ["L"], run: () => actions.toggleLot("locked"), canRun: hasLot, isOn: () => lotEdit()?.locked === true },
  clear: { label: "Clear", icon: icons.Eraser, keys: ["X"], run: toggleCleared, canRun: () => hasLot() || !!selectedHouse.value, isOn: () => (selectedHouse.value?.house ?? lotEdit())?.cleared === true },
  resetRooms: { label: "Reset rooms", icon: icons.RotateCcw, run: () => rooms.resetRooms(), canRun: () => rooms.withOwnRooms.value.length > 0 },
  rename: { label: "Rename", keys: ["F2"], run: () => rename("name"), canRun: hasSubject },
  duplicate: { label: "Duplicate", icon: icons.Copy, keys: ["$mod+D"], run: actions.duplicate, canRun: () => hasEntries() && isOwnThing() },
  hide: { label: "Hide", icon: icons.EyeOff, keys: ["Shift+H"], run: () => actions.toggleHidden(), canRun: () => hasEntries() && isOwnThing(), isOn: () => actions.subjectEntries().every(({ input }) => input.hidden) },
  toBlocks: { label: "Turn into a block", icon: icons.Pentagon, keys: ["Shift+B"], run: actions.turnIntoBlocks, canRun: () => hasEntries() && actions.subjectEntries().some(canBecomeBlock) },
  takeOver: { label: "Take over from the town", icon: icons.Hand, keys: ["Shift+T"], run: towns.takeOver, canRun: () => hasEntries() && towns.blocksToTake().length > 0 },
  giveBack: { label: "Give back to the town", icon: icons.Castle, keys: ["Shift+T"], run: towns.giveBack, canRun: () => hasEntries() && towns.blocksToGiveBack().length > 0 },
  split: { label: "Split the sidewalk here", short: "Split", icon: icons.Scissors, keys: ["Shift+X"], run: sidewalks.splitSidewalk, canRun: () => sidewalks.splitParts() !== undefined },
  join: { label: "Join sidewalks", icon: icons.Merge, keys: ["J"], run: sidewalks.joinSidewalks, canRun: () => hasEntries() && sidewalks.canJoin() },
  selectToJoin: { label: "Select others to join", icon: icons.Merge, run: () => startSelectingSeveral(chosen.subject.value.map(({ entry }) => entry)), canRun: () => hasEntries() && sidewalks.hasOneToJoin() },
  copyProfile: { label: "Copy profile", icon: icons.ClipboardCopy, keys: ["Shift+C"], run: sidewalks.copyProfile, canRun: () => hasEntries() && sidewalks.chosenSidewalks().length === 1 },
  pasteProfile: { label: "Paste profile", icon: icons.ClipboardPaste, keys: ["Shift+V"], run: sidewalks.pasteProfile, canRun: () => hasEntries() && !!sidewalks.copiedProfile.value && sidewalks.chosenSidewalks().length > 0 },
  reverse: { label: "Reverse the flow", icon: icons.ArrowLeftRight, run: waters.reverseFlow, canRun: () => hasEntries() && waters.canReverse() },
  swapSides: { label: "Swap land and sea", icon: icons.ArrowLeftRight, run: waters.swapSides, canRun: () => hasEntries() && waters.canSwapSides() },
  makeEditable: { label: "Make editable", icon: icons.Hand, keys: ["Shift+T"], run: waters.makeEditable, canRun: () => hasEntries() && waters.canMakeEditable() },
  clearMarks: { label: "Clear the sculpting", short: "Clear", icon: icons.Eraser, run: terrain.clearMarks, canRun: () => terrain.markCount.value > 0 },
  delete: { label: "Delete", icon: icons.Trash2, run: actions.deleteEntries, canRun: hasEntries },
  deleteSelected: { label: "Delete the selection", keys: ["Delete", "Backspace"], run: actions.deleteSelected, canRun: () => chosen.selection.value.length > 0 && !isWalking() },
  selectAll: { label: "Select everything", keys: ["$mod+A"], run: () => chosen.select(...entriesAndWaters.value.map(({ id }) => ({ entry: id }))), canRun: () => !isDrawing() },
} satisfies Record<string, Command>;

/** These are all that a read-only page has. */
// prettier-ignore
export const VIEWS = {
  orbit: camera("orbit", "Orbit", icons.Orbit, "1"),
  plan: camera("plan", "Plan", icons.Map, "2"),
  southEast: { ...camera("southEast", "South-east", icons.Box, "3"), tiny: "SE" },
  walk: camera("walk", "Walk", icons.Footprints, "4"),
  tour: { label: "Tour", icon: icons.Play, keys: ["T"], run: toggleTour, isOn: () => tour.value !== undefined },
  leave: { label: "Stop walking", short: "Leave", icon: icons.LogOut, keys: ["Escape"], run: leaveWalk, canRun: isWalking },
  frame: { label: "Frame the view", icon: icons.Scan, keys: ["F"], run: () => frame(), canRun: () => !isWalking() },
  build: { label: "Watch it being built", short: "Build", icon: icons.Hammer, keys: ["G"], run: toggleTimeline, canRun: () => canBeBuilt.value && !isDrawing(), isOn: () => site.value !== undefined },
  play: { label: "Play or pause the construction", keys: ["Shift+G"], run: togglePlaying, canRun: () => site.value !== undefined },
  next: { label: "Select the next building", icon: icons.ChevronRight, keys: ["N"], run: () => chosen.selectNext(1), canRun: () => !isDrawing() },
  previous: { label: "Select the previous building", icon: icons.ChevronLeft, keys: ["Shift+N"], run: () => chosen.selectNext(-1), canRun: () => !isDrawing() },
  wider: { label: "Select its block, its town, then nothing", keys: ["Escape"], run: chosen.selectWider },
  down: { label: "Lift off the roof, or a floor", keys: ["PageDown"], run: () => liftBy(-1), canRun: () => !isWalking() && !!chosen.selectedBuilding.value },
  up: { label: "Put a floor back", keys: ["PageUp"], run: () => liftBy(1), canRun: () => !isWalking() && !!chosen.selectedBuilding.value },
  sun: { label: "Date and place…", icon: icons.CalendarClock, run: () => (dialog.value = "sun") },
  theme: { label: "Switch between light and dark",  icon: icons.SunMoon, run: switchTheme },
  shortcuts: { label: "Shortcuts", icon: icons.Keyboard, keys: ["?", "Shift+?"], run: () => (dialog.value = "shortcuts") },
} satisfies Record<string, Command>;

// prettier-ignore
export const FILES = {
  copyLink: { label: "Copy link", tiny: "Link", icon: icons.Link, keys: ["K"], run: copyLink },
  startAfresh: { label: "New, empty plan",  icon: icons.FilePlus, run: startAfresh },
  presets: { label: "Examples", icon: icons.Images, run: () => (showsPresets.value = !showsPresets.value) },
  recent: { label: "Autosaved work…", icon: icons.History, run: () => (dialog.value = "recent") },
  compare: { label: "Compare options…", icon: icons.Columns2, keys: ["Shift+O"], run: () => (dialog.value = "compare") },
  open: { label: "Open a file…", icon: icons.FolderOpen, keys: ["$mod+O"], run: chooseFile },
  importMap: { label: "Import a map…", icon: icons.MapPinned, run: chooseMap },
  importHeights: { label: "Import heights…", icon: icons.Mountain, run: pickHeights },
  credit: { label: "Credit line…", icon: icons.Copyright, run: () => (dialog.value = "credit") },
  save: { label: "Save as a file", icon: icons.Download, keys: ["$mod+S"], run: saveFile },
  saveWithFiles: { label: "Save with its files", icon: icons.Package, run: saveWithFiles, canRun: () => filesOf(library.value).length > 0 },
  library: { label: "Styles and parts", icon: icons.SwatchBook, run: openLibrary, canRun: () => !isWalking() && !isDrawing() && !isSculpting() },
  export: { label: "Export…", short: "Export", icon: icons.FileOutput, keys: ["Shift+E"], run: openExport },
  picture: { label: "Save a picture", icon: icons.Camera, keys: ["P"], run: () => void savePicture() },
  embed: { label: "Copy embed code", icon: icons.Code, run: copyEmbedCode },
} satisfies Record<string, Command>;
