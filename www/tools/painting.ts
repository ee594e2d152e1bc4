// The brush that gives a town's blocks another district. A stroke shows at once, and is one edit when it ends.
import { batch, computed, signal } from "@preact/signals";
import type { BlockInput, Point } from "frontage";
import { distance, mix } from "../editing/geometry.ts";
import { findEntry, type Entry } from "../entries/index.ts";
import { shownTowns } from "../entries/town-edits.ts";
import { paintableIn } from "../entries/town-paint.ts";
import { holds, isTown, townOf } from "../entries/town.ts";
import { groundAt } from "../stage/stage.ts";
import { doc } from "../state/document.ts";
import { select } from "../state/selection.ts";
import { chosenTown, paintBlocks } from "../state/towns.ts";
import { isReadOnly, mode, showsSettings } from "../state/view.ts";
import { draft } from "./draft.ts";
import { stopDrawing } from "./drawing.ts";

/** Metres between the points of a quick stroke that are looked up. */
const STROKE_STEP = 8;

const askedTown = signal<string>();
/** The district in hand; nothing gives blocks back to the town's own choice. */
export const brush = signal<string>();
export const stroke = signal<ReadonlySet<Entry<BlockInput>>>(new Set());

export const paintedTown = computed(() => {
  const entry = findEntry(doc.value, askedTown.value);
  const isBusy = draft.value || mode.value === "walk" || isReadOnly.value;
  return entry && isTown(entry) && !entry.input.hidden && !isBusy ? entry : undefined;
});

export const townToPaint = () => chosenTown.value ?? shownTowns(doc.value)[0];

export function startPainting(district?: string): void {
  const town = townToPaint();
  if (!town) return;
  batch(() => {
    stopDrawing();
    select({ entry: town.id });
    askedTown.value = town.id;
    brush.value = district ?? townOf(town.input)?.districts[0]?.name;
    showsSettings.value = false;
  });
}

export function stopPainting(): void {
  askedTown.value = undefined;
}

export const paintable = computed(() => (paintedTown.value ? paintableIn(doc.value, paintedTown.value) : []));

function blockAt(point: Point | undefined): Entry<BlockInput> | undefined {
  return point && paintable.value.find(({ input }) => holds(input, point));
}

function paint(blocks: Entry<BlockInput>[]): void {
  const town = paintedTown.value;
  if (town && blocks.length > 0) paintBlocks(town, blocks, brush.value);
}

export const paintAt = (pixel: Point): void => paint([blockAt(groundAt(pixel)) ?? []].flat());

/** A drag from a block paints. A finger's moves the camera, which it could not otherwise reach; it paints by taps. */
export function listenForStrokes(canvas: HTMLCanvasElement): void {
  const groundUnder = ({ clientX, clientY }: PointerEvent) => groundAt([clientX, clientY]);
  const onPress = (press: PointerEvent) => {
    let last = groundUnder(press);
    const first = press.button === 0 && press.pointerType !== "touch" && !press.shiftKey && blockAt(last);
    if (!first) return;
    press.stopImmediatePropagation();
    stroke.value = new Set([first]);
    const listening = new AbortController();
    const { signal } = listening;
    const extend = (event: PointerEvent) => {
      const [from, to] = [last, (last = groundUnder(event))];
      if (!from || !to) return;
      const steps = Math.min(Math.ceil(distance(from, to) / STROKE_STEP), 200);
      const crossed = Array.from({ length: steps }, (_, i) => blockAt(mix(from, to, (i + 1) / steps)) ?? []).flat();
      if (crossed.some((block) => !stroke.value.has(block))) stroke.value = new Set([...stroke.value, ...crossed]);
    };
    const end = (isKept: boolean) => {
      listening.abort();
      if (isKept) paint([...stroke.value]);
      stroke.value = new Set();
    };
    addEventListener("pointermove", extend, { signal });
    addEventListener("pointerup", () => end(true), { signal });
    addEventListener("pointercancel", () => end(false), { signal });
  };
  // Before the viewer's own, which would move the camera.
  canvas.addEventListener("pointerdown", onPress, { capture: true });
}
