// Mouse, touch and keyboard, reduced to four moves. Points are CSS pixels on the canvas.
import type { Dragging } from "./types.js";

export interface Moves {
  dragging(): Dragging;
  turn(right: number, down: number): void;
  pan(from: Point, to: Point): void;
  zoom(factor: number, at: Point): void;
  tap(at: Point, event: PointerEvent): void;
}

interface Point {
  x: number;
  y: number;
}

/** A press that strays fewer pixels than this is a tap. */
const TAP_SLOP = 5;
/** The natural logarithm of the zoom for one pixel, line or page of a wheel. */
const WHEEL_RATES = [0.0015, 0.05, 0.5];
/** A trackpad's pinch arrives as a small wheel movement with the control key. */
const PINCH_GAIN = 6;
const KEY_PIXELS = 30;
const KEY_ZOOMS: Record<string, number> = { "+": 0.8, "=": 0.8, "-": 1.25 };
const KEY_DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export function listenForGestures(canvas: HTMLCanvasElement, moves: Moves, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let tapStart: Point | undefined;

  const on = <Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) =>
    canvas.addEventListener(type, handle, { signal, passive: false });
  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    tapStart = pointers.size === 1 && event.button === 0 ? pointOf(event) : undefined;
  });

  on("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || (tapStart && distance(tapStart, to) < TAP_SLOP)) return;
    tapStart = undefined;
    pointers.set(event.pointerId, to);
    if (moves.dragging() === "none") return;
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) {
      moves.pan(middle(from, other), middle(to, other));
      moves.zoom(Math.max(distance(from, other), 1) / Math.max(distance(to, other), 1), middle(to, other));
    } else if (event.buttons > 1 || event.shiftKey || moves.dragging() === "pan") {
      moves.pan(from, to);
    } else {
      moves.turn(to.x - from.x, to.y - from.y);
    }
  });

  on("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && tapStart) moves.tap(tapStart, event);
  });
  on("pointercancel", (event) => pointers.delete(event.pointerId));
  on("contextmenu", (event) => event.preventDefault());

  on("wheel", (event) => {
    event.preventDefault();
    if (moves.dragging() === "none") return;
    const step = event.deltaY * (WHEEL_RATES[event.deltaMode] ?? 0) * (event.ctrlKey ? PINCH_GAIN : 1);
    moves.zoom(Math.exp(step), pointOf(event));
  });

  on("keydown", (event) => {
    const [direction, zoom] = [KEY_DIRECTIONS[event.key], KEY_ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(direction ?? zoom)) return;
    if (event.defaultPrevented || moves.dragging() === "none") return;
    event.preventDefault();
    const center = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
    if (zoom) moves.zoom(zoom, center);
    if (!direction) return;
    const [right, down] = [direction.x * KEY_PIXELS, direction.y * KEY_PIXELS];
    if (event.shiftKey || moves.dragging() === "pan") moves.pan(center, { x: center.x + right, y: center.y + down });
    else moves.turn(right, down);
  });
}
