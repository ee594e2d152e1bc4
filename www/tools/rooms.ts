// The tools for rooms: what a click, a drag and the arrows do on the floor that is being edited.
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Floor, Point } from "frontage";
import {
  add,
  bearing,
  distance,
  dot,
  middle,
  rotate,
  roundTo,
  scale,
  shortestTurn,
  subtract,
} from "../editing/geometry.ts";
import { FINE_STEP, moving, placing, ROUND_TURN, splitting, trackOf, turning } from "../editing/plan-edits.ts";
import type { RoomTool, Wish } from "../editing/plan-edits.ts";
import { partAt, roomPart, type Part } from "../editing/plan-parts.ts";
import { frameRooms, lookDownOnRooms, lookUpFromRooms } from "../showing/cameras.ts";
import { groundAt, metresAcross, viewer } from "../stage/stage.ts";
import { doc, refusal } from "../state/document.ts";
import { mention, notice } from "../state/messages.ts";
import {
  attempt,
  carryOut,
  editedBuilding,
  editedFloor,
  editedPlace,
  pickedPart,
  pickPart,
  type Attempt,
} from "../state/rooms.ts";
import { isEditingRooms, isSelectingSeveral, progress, showsSettings } from "../state/view.ts";
import { draft } from "./draft.ts";
import { isDragging, startDrag, type Drag } from "./dragging.ts";
import { alongScreen } from "./drawing.ts";
import { arrowStep, pixelAt } from "./input.ts";
import { paintedTown } from "./painting.ts";

/** Pixels from which a thin part can be picked. */
const REACH = matchMedia("(pointer: coarse)").matches ? 14 : 6;
/** Metres for an arrow key, and how many times that with Shift. */
const [KEY_STEP, CURSOR_STEP, SHIFTED] = [2 * FINE_STEP, 0.25, 5];
const MISSES: Record<RoomTool, string> = {
  split: "Choose a point inside a room.",
  join: "Choose a wall between two rooms.",
  door: "Choose a point on a wall.",
  window: "Choose a point on an outer wall.",
  furniture: "Choose a point inside a room.",
};

export const roomTool = signal<RoomTool>();
export const furnitureToAdd = signal("table");
/** Where the tool in hand is aimed. */
export const cursor = signal<Point>();
export const hoveredPart = signal<Part>();
/** What the drag or the tool would do. The document changes only when it is done. */
export const preview = signal<Attempt>();
/** Where a dragged wall could last stand. It stays there when it is dragged too far, as a block's corner does. */
export const lastGood = signal<Attempt>();

export function startEditingRooms(): void {
  batch(() => {
    lookDownOnRooms();
    isEditingRooms.value = true;
    showsSettings.value = false;
  });
}

export function stopEditingRooms(): void {
  if (!isEditingRooms.peek()) return;
  isEditingRooms.value = false;
  refusal.value = undefined;
  untracked(lookUpFromRooms);
}

export function chooseRoomTool(tool: RoomTool | undefined): void {
  batch(() => {
    roomTool.value = tool;
    cursor.value = preview.value = hoveredPart.value = undefined;
    if (tool) refusal.value = undefined;
  });
  // The arrows and Space then work at once.
  if (tool) viewer?.canvas.focus();
}

const heightOfFloor = () => editedFloor.value?.floor.elevation ?? 0;
const floorUnder = (event: MouseEvent) => groundAt(pixelAt(event), heightOfFloor());

function partUnder(event: MouseEvent): Part | undefined {
  const [floor, point] = [editedFloor.value?.floor, floorUnder(event)];
  return floor && point && partAt(floor, point, metresAcross(REACH, point, floor.elevation));
}

/** The pointer moves far more often than by a whole step, and each attempt plans the building. */
function show(wish: Wish | undefined): void {
  if (JSON.stringify(wish?.edit) !== JSON.stringify(preview.value?.edit)) preview.value = wish && attempt(wish);
}

function wishAt(point: Point | undefined): Wish | undefined {
  const [floor, tool] = [editedFloor.value?.floor, roomTool.value];
  return floor && tool && point && placing(floor, tool, point, furnitureToAdd.value);
}

function aim(point: Point | undefined): void {
  cursor.value = point;
  show(wishAt(point));
}

/** A tool that has done its work is put down, so that what it made can be adjusted. */
export function useToolAt(point: Point | undefined): void {
  const wish = wishAt(point);
  if (!wish && roomTool.value) mention(MISSES[roomTool.value]);
  else if (carryOut(wish)) chooseRoomTool(undefined);
}

export function pickInRooms(event: MouseEvent): void {
  if (roomTool.value) useToolAt(floorUnder(event));
  else pickPart(partUnder(event));
}

function dragWish(press: PointerEvent, onDrag: (drag: Drag) => void, onClick?: () => void): void {
  const onEnd = (isDropped: boolean) => {
    const [asked, good] = [preview.value, lastGood.value];
    preview.value = lastGood.value = undefined;
    if (!isDropped) return;
    if (carryOut(good ?? asked)) chooseRoomTool(undefined);
    // What the edit itself has to say, such as that a window has gone, matters more.
    if (good && asked?.reason && !notice.value) mention(`${asked.reason} The wall stops short of that.`);
  };
  startDrag(press, onDrag, onClick, { height: heightOfFloor(), onEnd });
}

export function dragPart(press: PointerEvent, part: Part): void {
  const floor = editedFloor.value?.floor;
  if (!floor || press.button !== 0) return;
  // The arrows then move the part, whether it was pressed by its handle or by its outline.
  viewer?.canvas.focus();
  pickAfresh(part);
  dragWish(press, ({ from, to, event }) => {
    const wasRefused = preview.value?.reason !== undefined;
    const wish = moving(floor, part, subtract(to, from), !event.altKey);
    // A drag that ends where it began is no edit, and must not store the rooms or pin their furniture.
    show(wish && distance(wish.at, part.at) > FINE_STEP / 10 ? wish : undefined);
    if (part.kind !== "wall") return;
    const tried = preview.value;
    if (!tried?.reason) lastGood.value = tried;
    else if (!wasRefused) lastGood.value = furthestMove(floor, part, lastGood.value, tried.at);
  });
}

/** A quick drag leaps past the last place where a wall can stand. This finds that place, by halving the leap. */
function furthestMove(floor: Floor, wall: Part, good: Attempt | undefined, refused: Point): Attempt | undefined {
  const from = good?.at ?? wall.at;
  if (distance(from, refused) < 1.5 * FINE_STEP) return good;
  const halfway = moving(floor, wall, subtract(middle([from, refused]), wall.at), true);
  const tried = halfway && attempt(halfway);
  if (!tried) return good;
  return tried.plan ? furthestMove(floor, wall, tried, refused) : furthestMove(floor, wall, good, tried.at);
}

export function dragRound(press: PointerEvent, part: Part): void {
  const floor = editedFloor.value?.floor;
  if (!floor) return;
  dragWish(press, ({ from, to, event }) => {
    const swept = shortestTurn(bearing(subtract(to, part.at)) - bearing(subtract(from, part.at)));
    const degrees = roundTo(swept, event.altKey ? 1 : ROUND_TURN);
    show(degrees === 0 ? undefined : turning(floor, part, degrees));
  });
}

let keyGesture = {};

/** Keys that are pressed one after another on one part make one step of undo. */
export function pickAfresh(part: Part): void {
  keyGesture = {};
  pickPart(part);
}

export function turnPicked(degrees: number): void {
  const [floor, part] = [editedFloor.value?.floor, pickedPart.value];
  if (floor && part) carryOut(turning(floor, part, degrees));
}

/** An arrow goes along whichever of the part's own directions is nearest to it on the screen. */
function nudgePicked(step: Point): void {
  const [floor, part] = [editedFloor.value?.floor, pickedPart.value];
  if (!floor || !part) return;
  const [asked, track] = [scale(alongScreen(step), KEY_STEP), trackOf(part)];
  const axis = track ?? subtract(part.shape[1] ?? part.at, part.shape[0] ?? part.at);
  const ways = (track ? [0, 180] : [0, 90, 180, 270]).map((turn) => rotate([1, 0], bearing(axis) + turn));
  const way = ways.reduce((best, each) => (dot(each, asked) > dot(best, asked) ? each : best));
  const length = distance(asked, [0, 0]);
  if (dot(way, asked) > length / 4) carryOut(moving(floor, part, scale(way, length), false), keyGesture);
}

/** The arrows move the tool's cursor or the picked part, and Space uses the tool. */
export function onRoomKey(event: KeyboardEvent): void {
  const [floor, part, step] = [editedFloor.value?.floor, pickedPart.value, arrowStep(event, SHIFTED)];
  const start = cursor.value ?? (part ?? floor?.rooms.slice(0, 1).map(roomPart)[0])?.at;
  if (roomTool.value && start && step) aim(add(start, scale(alongScreen(step), CURSOR_STEP)));
  else if (roomTool.value && event.key === " ") useToolAt(start);
  else if (step && part && part.kind !== "room") nudgePicked(step);
  else return;
  event.preventDefault();
}

/** A finger's drag moves the camera, which it could not otherwise reach in a furnished room. It drags by handles. */
export function listenForRoomEdits(canvas: HTMLCanvasElement): void {
  const onPress = (press: PointerEvent) => {
    // A width that is being typed must reach its own door, before the press picks another.
    if (editedFloor.value) canvas.focus();
    const floor = editedFloor.value?.floor;
    keyGesture = {};
    if (!floor || press.button !== 0 || press.pointerType === "touch" || press.shiftKey) return;
    const part = partUnder(press);
    if (roomTool.value === "split" && part)
      dragWish(
        press,
        ({ from, to }) => show(splitting(floor, from, to)),
        () => pickInRooms(press),
      );
    else if (!roomTool.value && part && part.kind !== "room") dragPart(press, part);
    else return;
    press.stopImmediatePropagation();
  };
  const onHover = (event: PointerEvent) => {
    if (!editedFloor.value || event.buttons !== 0 || isDragging.value) return;
    if (roomTool.value) aim(floorUnder(event));
    else hoveredPart.value = partUnder(event);
  };
  // Before the viewer's own, which would move the camera.
  canvas.addEventListener("pointerdown", onPress, { capture: true });
  canvas.addEventListener("keydown", onRoomKey, { capture: true });
  canvas.addEventListener("pointermove", onHover);
  canvas.addEventListener("pointerleave", () => {
    hoveredPart.value = undefined;
    if (!isDragging.value) aim(undefined);
  });
}

// Any other tool ends the editing, and so does putting the roof back.
effect(() => {
  const isBusy = (draft.value ?? paintedTown.value ?? progress.value) !== undefined || isSelectingSeveral.value;
  if (isBusy || editedPlace.value === undefined) stopEditingRooms();
});
// Next and Previous carry the editing to another building, whose plan may lie off the screen.
let lastBuilding: string | undefined;
editedBuilding.subscribe((building) => {
  if (building && lastBuilding) frameRooms();
  lastBuilding = building;
});
editedPlace.subscribe(() => {
  chooseRoomTool(undefined);
  // An old refusal would lie over the far wall of the plan, and take the clicks that are meant for that.
  refusal.value = undefined;
});
// Both were of the plan as it was.
doc.subscribe(() => (preview.value = lastGood.value = hoveredPart.value = undefined));
