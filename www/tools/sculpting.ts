// The brush that sculpts the land. A stroke is one mark and one step of undo, and the scene follows it as it grows.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Point, Terrain } from "frontage";
import { add, cyclic, distance, mix, roundPoint, scale, toPoint } from "../editing/geometry.ts";
import { markOf, type BrushSettings } from "../editing/strokes.ts";
import { landHeights, withMark } from "../entries/terrain.ts";
import { fromScene, groundAt, heightOf, viewer } from "../stage/stage.ts";
import { abandon, doc, edit, refusal, work } from "../state/document.ts";
import { select, selection } from "../state/selection.ts";
import { isReadOnly, isSelectingSeveral, mode, progress, showsSettings } from "../state/view.ts";
import { draft } from "./draft.ts";
import { isDragging } from "./dragging.ts";
import { alongScreen } from "./drawing.ts";
import { arrowStep, pixelAt } from "./input.ts";

/** Metres, as the sliders and the keys step through them. A smaller brush would fall between the ground's nodes. */
export const STOPS = {
  radius: [6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 60, 80, 100, 130, 160, 200, 300],
  strength: [0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40],
};
/** The shares of the radius that the pointer goes before the stroke grows, and that an arrow key moves the brush. */
const TRAIL_STEP = 0.15;
const KEY_STEP = 0.25;
/** Metres above and below the drawn ground at which the land before a stroke is looked for, from the top down. */
const LOOKS = Array.from({ length: 61 }, (_, i) => 60 - 2 * i);
/** Metres along the ground. A ray that is nearly level would be followed for miles. */
const FARTHEST_LOOK = 1000;

const isAsked = signal(false);
export const settings = signal<BrushSettings>({ brush: "raise", radius: 30, strength: 4 });
/** The middle of the brush; nothing while the pointer is off the land. */
export const brushAt = signal<Point>();
/** Where the brush has been, in the stroke that is being made. */
export const trail = signal<Point[]>([]);

export const isSculpting = computed(() => isAsked.value && !isReadOnly.value);

export function startSculpting(): void {
  batch(() => {
    select();
    progress.value = brushAt.value = undefined;
    showsSettings.value = false;
    isAsked.value = true;
  });
  viewer?.canvas.focus({ preventScroll: true });
}

export function stopSculpting(): void {
  isAsked.value = false;
}

// Any other tool puts this one down, and so do a selection and other work.
work.subscribe(stopSculpting);
effect(() => {
  const isBusy = draft.value ?? progress.value ?? selection.value[0];
  if (isBusy !== undefined || isSelectingSeveral.value || mode.value === "walk") stopSculpting();
});

export function changeBrush(change: Partial<BrushSettings>): void {
  settings.value = { ...settings.value, ...change };
}

export function stepBrush(name: keyof typeof STOPS, step: number): void {
  const stops = STOPS[name];
  changeBrush({ [name]: stops[stops.indexOf(settings.value[name]) + step] ?? settings.value[name] });
}

export interface Stroke {
  extend(to: Point): void;
  end(isKept: boolean): void;
}

/** A stroke that passes a limit stays as far as it was accepted. */
export function startStroke(from: Point): Stroke {
  const [brush, gesture] = [settings.value, {}];
  let isMade = false;
  const grow = (points: Point[]) => {
    if (!edit((doc) => withMark(doc, markOf(brush, points)), gesture)) return;
    trail.value = points;
    isMade = true;
  };
  batch(() => {
    isDragging.value = true;
    grow([from]);
  });
  return {
    extend(to) {
      if (isMade && distance(cyclic(trail.value, -1), to) >= TRAIL_STEP * brush.radius) grow([...trail.value, to]);
    },
    end: (isKept) =>
      batch(() => {
        if (!isKept) abandon(gesture);
        if (refusal.value) refusal.value = { ...refusal.value, message: withWayOn(refusal.value.message, isMade) };
        trail.value = [];
        isDragging.value = false;
      }),
  };
}

function withWayOn(reason: string, isMade: boolean): string {
  const outcome = isMade ? "The stroke ends where it reached that." : "This stroke was not made.";
  return `${reason} ${outcome} All earlier ones stay; undo some, or clear them, to sculpt more.`;
}

/** A drag sculpts. With Shift, Alt, another button or a second finger, it moves the camera instead. */
export function listenForSculpting(canvas: HTMLCanvasElement): void {
  canvas.addEventListener("pointermove", (event) => {
    if (isSculpting.value && !isDragging.value) brushAt.value = groundAt(pixelAt(event));
  });
  canvas.addEventListener("pointerleave", () => (brushAt.value = undefined));
  canvas.addEventListener("pointerdown", (press) => {
    const isPlain = press.button === 0 && press.isPrimary && !press.shiftKey && !press.altKey;
    const from = isSculpting.value && isPlain && !isDragging.value && groundAt(pixelAt(press));
    if (from) followPointer(press, from);
  });
  // Before the viewer's own keys, which would move the camera.
  canvas.addEventListener("keydown", onKey, { capture: true });
}

function followPointer(press: PointerEvent, from: Point): void {
  if (!viewer) return;
  const [view, { dragging }, listening] = [viewer, viewer, new AbortController()];
  const options = { signal: listening.signal, capture: true };
  // The viewer still counts the pointer, so that a second finger can take over.
  view.dragging = "none";
  brushAt.value = from;
  const { terrain } = doc.value;
  const stroke = startStroke(from);
  const end = (isKept: boolean) => {
    listening.abort();
    view.dragging = dragging;
    stroke.end(isKept);
  };
  const on = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), options);
  on("pointermove", (event) => {
    brushAt.value = landUnder(pixelAt(event), terrain);
    if (brushAt.value) stroke.extend(brushAt.value);
  });
  on("pointerup", () => end(true));
  on("pointercancel", () => end(false));
  addEventListener("pointerdown", () => end(false), options);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") end(false);
    // No shortcut may change the document under a stroke.
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", onKeyDown, options);
}

/** Where a pixel's ray meets an earlier land. The ground that a stroke lifts would pull the brush towards the eye. */
function landUnder(pixel: Point, terrain: Terrain | undefined): Point | undefined {
  const drawn = groundAt(pixel);
  if (!drawn) return undefined;
  const levels = LOOKS.map((above) => heightOf(drawn) + above);
  const ray = levels.map((level) => ({ level, at: groundAt(pixel, level) ?? drawn }));
  const near = ray.filter(({ at }) => at !== drawn && distance(at, drawn) < FARTHEST_LOOK);
  const heights = landHeights(
    terrain,
    near.map(({ at }) => at),
  );
  const gaps = near.map(({ level }, i) => level - (heights[i] ?? 0));
  const first = gaps.findIndex((gap) => gap <= 0);
  if (first < 1) return drawn;
  const [over, under] = [cyclic(gaps, first - 1), cyclic(gaps, first)];
  return mix(cyclic(near, first - 1).at, cyclic(near, first).at, over / (over - under));
}

/** The arrows move the brush, and Space presses it once. */
function onKey(event: KeyboardEvent): void {
  const step = arrowStep(event, 1 / KEY_STEP);
  if (!isSculpting.value || !viewer || !(step || event.key === " ")) return;
  event.preventDefault();
  const at = brushAt.value ?? roundPoint(toPoint(fromScene(viewer.camera.target)), 1);
  brushAt.value = step ? add(at, alongScreen(scale(step, KEY_STEP * settings.value.radius))) : at;
  if (!step && !event.repeat) startStroke(at).end(true);
}
