// The timeline of whatever is selected. Its progress reaches only the viewer, so moving it generates nothing.
import { batch, computed, effect, signal } from "@preact/signals";
import { untakenId } from "../entries/town.ts";
import { awaitFrame, viewer } from "../stage/stage.ts";
import { lastChange } from "../state/document.ts";
import { currentEntry, liftTo, subject } from "../state/selection.ts";
import { mode, progress } from "../state/view.ts";

/** Milliseconds from bare ground to the finished roof. */
const DURATION = 16_000;
/** For those who prefer less motion, playing shows this many still pictures. */
const STILLS = 8;
const UNTIMED: unknown[] = ["sidewalks", "towns", "waters"];

export const isPlaying = signal(false);
export const showsOrder = signal(false);

const isOpen = computed(() => progress.value !== undefined);
export const canBeBuilt = computed(
  () => subject.value.length === 1 && !UNTIMED.includes(currentEntry.value?.type.list) && mode.value !== "walk",
);
/** What is shown under construction. */
export const site = computed(() => (isOpen.value && canBeBuilt.value ? subject.value[0] : undefined));

const prefersStills = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function toggleTimeline(): void {
  batch(() => {
    const opens = !isOpen.value;
    liftTo(undefined);
    progress.value = opens ? (prefersStills() ? 0.4 : 0) : undefined;
    isPlaying.value = opens && !prefersStills();
  });
}

export function scrubTo(share: number): void {
  batch(() => {
    isPlaying.value = false;
    progress.value = share;
  });
}

export function togglePlaying(): void {
  batch(() => {
    if (!isPlaying.value && progress.value === 1) progress.value = 0;
    isPlaying.value = !isPlaying.value;
  });
}

/** Returns the means to stop. */
function play(): () => void {
  const [from, steps] = [progress.peek() ?? 0, prefersStills() ? STILLS : 1000];
  let [started, request] = [performance.now(), 0];
  const advance = (now: number) => {
    started = Math.min(started, now);
    const share = Math.min(from + (now - started) / DURATION, 1);
    progress.value = Math.max(Math.floor(share * steps) / steps, from);
    if (share < 1) request = requestAnimationFrame(advance);
    else isPlaying.value = false;
  };
  request = requestAnimationFrame(advance);
  return () => cancelAnimationFrame(request);
}

/** The timeline belongs to the entry that it was opened on, by its button or by a link. It closes when that is left. */
function closeWhenLeft(): void {
  let owner: string | undefined;
  let seenChange: object | undefined;
  effect(() => {
    const change = lastChange.value;
    const isNewWork = change !== seenChange && (change.cause === "opened" || change.cause === "visited");
    seenChange = change;
    // A town's block is the same one after it is taken over.
    const entry = isOpen.value && site.value ? untakenId(site.value.entry) : undefined;
    owner = isNewWork ? entry : (owner ?? entry);
    if (entry !== undefined && entry === owner) return;
    progress.value = owner = undefined;
    isPlaying.value = showsOrder.value = false;
  });
}

export function keepTimeline(): void {
  closeWhenLeft();
  effect(() => (isPlaying.value && site.value ? play() : undefined));
  effect(() => {
    viewer?.setProgress(progress.value ?? 1, { showOrder: showsOrder.value });
    if (!isPlaying.value) awaitFrame();
  });
}
