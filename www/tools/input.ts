// What a pointer's or a key's event asks for.
import type { Point } from "frontage";
import { scale } from "../editing/geometry.ts";

/** Right and away. */
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** A press that strays fewer pixels than this is a click. */
export const CLICK_SLOP = 4;

export const pixelAt = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];

/** The step that an arrow key asks for: one, or `shifted` with Shift. */
export function arrowStep(event: KeyboardEvent, shifted = 10): Point | undefined {
  const step = event.ctrlKey || event.metaKey || event.altKey ? undefined : ARROWS[event.key];
  return step && scale(step, event.shiftKey ? shifted : 1);
}
