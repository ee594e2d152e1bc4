// What the pointer and the keys do on the canvas itself, besides moving the camera.
import type { Owner, Point } from "frontage";
import { distance } from "../editing/geometry.ts";
import { BLOCK } from "../entries/block.ts";
import { LAND } from "../entries/terrain.ts";
import { shownTowns, streetAt } from "../entries/town-edits.ts";
import { groundIdOf } from "../entries/town.ts";
import { waterAt } from "../entries/water.ts";
import { frame } from "../showing/cameras.ts";
import { groundAt } from "../stage/stage.ts";
import { doc } from "../state/document.ts";
import { editedFloor } from "../state/rooms.ts";
import { select, selection, toggleSelected } from "../state/selection.ts";
import { isReadOnly, isSelectingSeveral, mode, showsPresets } from "../state/view.ts";
import { draft } from "./draft.ts";
import { aim, finishDrawing, nudge, placeCorner, startDrawing } from "./drawing.ts";
import { arrowStep, CLICK_SLOP, pixelAt } from "./input.ts";
import { listenForStrokes, paintAt, paintedTown } from "./painting.ts";
import { listenForRoomEdits, pickInRooms } from "./rooms.ts";
import { isSculpting, listenForSculpting } from "./sculpting.ts";

function aimAt(event: MouseEvent): boolean {
  const ground = groundAt(pixelAt(event));
  if (ground) aim(ground, event.altKey);
  return ground !== undefined;
}

let lastClick: Point = [0, 0];
/** Whether each of the last two clicks was part of a drawing. */
let lastClicksDrew: boolean[] = [];

export function onPick(owner: Owner | undefined, event: PointerEvent): void {
  if (mode.value === "walk") return;
  showsPresets.value = false;
  if (editedFloor.value) return pickInRooms(event);
  if (isSculpting.value) return;
  if (paintedTown.value) return paintAt(pixelAt(event));
  if (event.shiftKey && !draft.value && !isReadOnly.value) startDrawing(BLOCK);
  // The second click of a double-click might snap elsewhere, and must not make a corner of its own.
  const isRepeat = draft.value?.corners.length && distance(lastClick, pixelAt(event)) < CLICK_SLOP;
  lastClick = pixelAt(event);
  lastClicksDrew = [...lastClicksDrew.slice(-1), draft.value !== undefined];
  if (isRepeat) return draft.value?.type.isLine ? finishDrawing() : undefined;
  if (draft.value) return aimAt(event) ? placeCorner() : undefined;
  const entry = owner && entryOf(owner, event);
  if (isSelectingSeveral.value || event.ctrlKey || event.metaKey) return entry ? toggleSelected(entry) : undefined;
  if (entry) select({ entry, lot: owner?.lot ?? undefined });
  else select();
}

/** On a town's own ground, the given street under the pointer, or else the town. Nothing for dry land. */
function entryOf({ entry, part }: Owner, event: MouseEvent): string | undefined {
  const water = part === "water" ? waterUnder(pixelAt(event)) : undefined;
  if (water || (entry === LAND && doc.value.terrain)) return water;
  const [town, ground] = [shownTowns(doc.value).find((town) => groundIdOf(town) === entry), groundAt(pixelAt(event))];
  return town ? ((ground && streetAt(town, ground)) ?? town).id : entry;
}

function waterUnder(pixel: Point): string | undefined {
  const point = groundAt(pixel);
  return point && waterAt(doc.value, point)?.id;
}

export function listenToCanvas(canvas: HTMLCanvasElement): void {
  listenForStrokes(canvas);
  listenForSculpting(canvas);
  listenForRoomEdits(canvas);
  let pressedAt: Point = [0, 0];
  canvas.addEventListener("pointerdown", (event) => (pressedAt = pixelAt(event)));
  canvas.addEventListener("pointerup", (event) => {
    if (event.button === 2 && distance(pressedAt, pixelAt(event)) < CLICK_SLOP) finishDrawing();
  });
  canvas.addEventListener("pointermove", (event) => draft.value && event.buttons === 0 && aimAt(event));
  canvas.addEventListener("dblclick", () => {
    if (draft.value) finishDrawing();
    else if (
      selection.value.length > 0 &&
      !isSelectingSeveral.value &&
      !paintedTown.value &&
      !editedFloor.value &&
      !lastClicksDrew.includes(true)
    )
      frame();
  });

  const onKey = (event: KeyboardEvent) => {
    const step = arrowStep(event);
    if (!draft.value || !(step || event.key === " ")) return;
    event.preventDefault();
    if (step) nudge(step);
    else placeCorner();
  };
  // Before the viewer's own keys, which would move the camera.
  canvas.addEventListener("keydown", onKey, { capture: true });
}
