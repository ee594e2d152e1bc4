// A drag of a handle over the ground. It is one step of the history, and Esc takes it back.
import { batch, signal } from "@preact/signals";
import type { Point } from "frontage";
import { distance } from "../editing/geometry.ts";
import { groundAt } from "../stage/stage.ts";
import { abandon, refusal } from "../state/document.ts";
import { mention } from "../state/messages.ts";
import { CLICK_SLOP, pixelAt } from "./input.ts";
import { guides } from "./snap.ts";

export interface Drag {
  from: Point;
  to: Point;
  event: PointerEvent;
  gesture: object;
}

interface DragOptions {
  /** Of the level that the pointer moves over. */
  height?: number;
  /** For a drag that makes its edit only when it is dropped. */
  onEnd?: (isDropped: boolean) => void;
}

/** A figure to show beside the pointer. */
export const readout = signal<{ pixel: Point; text: string }>();
export const isDragging = signal(false);

/** `onDrag` may return the readout's text. */
export function startDrag(
  press: PointerEvent,
  onDrag: (drag: Drag) => string | void,
  onClick?: () => void,
  { height, onEnd }: DragOptions = {},
): void {
  const [from, gesture, listening] = [groundAt(pixelAt(press), height), {}, new AbortController()];
  if (press.button !== 0 || !from || isDragging.value) return;
  const { signal } = listening;

  const end = (isDropped: boolean) => {
    listening.abort();
    if (!isDragging.value) return;
    if (refusal.value) mention(`${refusal.value.message} The last good one stays.`);
    batch(() => {
      readout.value = refusal.value = undefined;
      isDragging.value = false;
      guides.value = [];
      onEnd?.(isDropped);
    });
  };
  const cancel = () => {
    abandon(gesture);
    end(false);
  };
  // On the window, since the handle itself may be redrawn or go while it is dragged.
  const on = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), { signal });

  on("pointermove", (event) => {
    const to = groundAt(pixelAt(event), height);
    if (!to || (!isDragging.value && distance(pixelAt(event), pixelAt(press)) < CLICK_SLOP)) return;
    batch(() => {
      isDragging.value = true;
      const text = onDrag({ from, to, event, gesture });
      readout.value = text ? { pixel: pixelAt(event), text } : undefined;
    });
  });
  on("pointerup", () => {
    if (!isDragging.value) onClick?.();
    end(true);
  });
  on("pointercancel", cancel);
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Escape") cancel();
    // No shortcut may change the document under a drag.
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", onKey, { capture: true, signal });
}
