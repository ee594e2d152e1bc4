// Keys, a drag and the thumb stick, turned into the walker's steps for as long as any of them is held.
import { effect, signal } from "@preact/signals";
import type { Point } from "frontage";
import { add, distance, scale } from "../editing/geometry.ts";
import { dialog } from "../state/view.ts";
import { isTyping } from "../typing.ts";
import { advanceTour, ride, rideTo, steer, tour, walker } from "./walk.ts";

/** Metres and degrees a second. */
const PACE = 2.2;
const RUN = 2.2;
const TURN_RATE = 110;
const DEGREES_PER_PIXEL = 0.22;
/** Seconds. A slow frame makes a longer step, but never one that carries the walker across a room. */
const LONGEST_STEP = 0.3;

/** By the key's place, so that any layout has them under the left hand. Right and forwards. */
const MOVES: Record<string, Point> = {
  KeyW: [0, 1],
  ArrowUp: [0, 1],
  KeyS: [0, -1],
  ArrowDown: [0, -1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
};
/** Left and up. */
const TURNS: Record<string, Point> = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], PageUp: [0, 0.5], PageDown: [0, -0.5] };
/** Floors up, for one who stands in a lift. */
const RIDES: Record<string, number> = { PageUp: 1, PageDown: -1, Home: -Infinity, End: Infinity };

/** Right and forwards, within a circle of 1. */
export const stick = signal<Point>();
const held = signal<string[]>([]);
let isRunning = false;

function advance(seconds: number): void {
  const sum = (table: Record<string, Point>) =>
    held.value.map((code) => table[code] ?? ([0, 0] as Point)).reduce(add, [0, 0]);
  if (held.value.length === 0 && !stick.value) return advanceTour(seconds);
  const move = add(sum(MOVES), stick.value ?? [0, 0]);
  const metres = (PACE * (isRunning ? RUN : 1) * seconds) / Math.max(distance(move, [0, 0]), 1);
  steer(scale(move, metres), scale(sum(TURNS), TURN_RATE * seconds));
}

export function listenForSteering(canvas: HTMLCanvasElement): void {
  addEventListener("keydown", (event) => {
    isRunning = event.shiftKey;
    const isFree =
      !isTyping(event.target, event.key) && !dialog.value && !(event.ctrlKey || event.metaKey || event.altKey);
    const floors = RIDES[event.code];
    if (ride.value && isFree && floors) {
      event.preventDefault();
      return rideTo(ride.value.floor + floors);
    }
    if (!walker.value || !isFree || !(event.code in MOVES || event.code in TURNS)) return;
    event.preventDefault();
    if (held.value.includes(event.code)) return;
    held.value = [...held.value, event.code];
    // A press may be over before the next frame.
    advance(1 / 30);
  });
  addEventListener("keyup", (event) => {
    isRunning = event.shiftKey;
    held.value = held.value.filter((code) => code !== event.code);
  });
  addEventListener("blur", () => (held.value = []));

  const pointers = new Map<number, Point>();
  canvas.addEventListener("pointerdown", (event) => pointers.set(event.pointerId, [event.clientX, event.clientY]));
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const last = pointers.get(pointerId);
    if (!last || !walker.value) return;
    pointers.set(pointerId, [clientX, clientY]);
    steer([0, 0], scale([last[0] - clientX, last[1] - clientY], DEGREES_PER_PIXEL));
  });

  let isLooping = false;
  const isMoving = () => held.value.length > 0 || stick.value !== undefined || tour.value !== undefined;
  const loop = (before: number) =>
    requestAnimationFrame(() => {
      const now = performance.now();
      advance(Math.min((now - before) / 1000, LONGEST_STEP));
      if ((isLooping = isMoving())) loop(now);
    });
  effect(() => {
    if (!isMoving() || isLooping) return;
    isLooping = true;
    loop(performance.now());
  });
}
