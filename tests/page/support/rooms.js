// Editing rooms through the page's own tools, as a pointer would.
import { SCALE } from "./page.js";

/** The parts of one kind on the floor that is being edited. A wall or a door comes once for each of its rooms. */
export function partsOn(page, kind) {
  const { floor } = page.editedFloor.value;
  const parts = floor.rooms.flatMap((room) => [page.roomPart(room), ...page.partsOf(floor, room)]);
  return parts.filter((part) => part.kind === kind);
}

/** Drags a part by some metres, and ends by lifting or with Esc. Gives the plan and the refusal on show before that. */
export function dragPart(page, part, shift, isCancelled = false) {
  const pointer = ([east, north]) => ({ button: 0, pointerId: 1, clientX: east * SCALE, clientY: -north * SCALE });
  page.dragPart(page.tab.dispatch("pointerdown", pointer([0, 0])), part);
  // A short move alone would be a click.
  for (const step of [[1, 1], shift]) page.tab.dispatch("pointermove", pointer(step));
  const previewed = page.preview.value;
  const shown = page.lastGood.value ?? previewed;
  if (isCancelled) page.press("Escape");
  page.tab.dispatch("pointerup", pointer(shift));
  return { plan: shown?.plan, reason: previewed?.reason };
}

/** Takes up a tool by its key, and clicks a point of the floor. */
export function useTool(page, name, at) {
  page.press(page.ROOMS[name].keys[0]);
  page.useToolAt(at);
  page.chooseRoomTool(undefined);
}
