// Saves each change of the document or the view. A page writes only to slots of its own, so neither a link nor a
// second tab overwrites anything.
import { effect } from "@preact/signals";
import { encodeLink, type Document, type View } from "frontage";
import { remembered } from "../entries/entry-type.ts";
import { inSentence } from "../phrasing.ts";
import { PRESETS } from "../presets.ts";
import { oneAtATime, pause, track } from "../state/activity.ts";
import { doc, lastChange, work, type Cause, type Work } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { dialog, isReadOnly, showsPresets } from "../state/view.ts";
import { messageOf } from "../words.ts";
import { captionOf } from "./caption.ts";
import { claimSlot, deleteDraft, listDrafts, writeDraft, type Draft } from "./drafts.ts";
import { saveFile } from "./files.ts";
import { currentView, randomId, withoutView } from "./opening.ts";

const DELAY_MS = 150;
/** Examples that are only looked at share one slot, since nothing is lost when one replaces another. */
const EXAMPLE_SLOT = "example";

/** Where a work is saved. */
interface Slots {
  own?: string;
  /** For a state that was reached with Back, which is often just the way out of the page. `own` keeps the latest. */
  visited?: string;
}

interface Change {
  content: Document;
  view: View;
}

const slotsByWork = new Map<Work, Slots>();
/** The last state of each work that the user made or brought in, as against reached by the address. */
const made = new Map<Work, Document>();
const unsaved = new Map<Work, Change>();
let lastSavedAt = 0;
let isFailing = false;
let hasAskedToPersist = false;

const fragmentOf = remembered((content: Document) => encodeLink(content));
const examples = remembered((presets: typeof PRESETS) =>
  [{}, ...presets.map(({ doc }) => doc)].map((example) => encodeLink(withoutView(example))),
);
const isExample = (content: Document) => examples(PRESETS).includes(fragmentOf(content));

function slotsOf(work: Work): Slots {
  const slots = slotsByWork.get(work) ?? {};
  slotsByWork.set(work, slots);
  return slots;
}

function newSlot(): string {
  const slot = randomId();
  void claimSlot(slot);
  return slot;
}

function save(work: Work, { content, view }: Change): void {
  const slots = slotsOf(work);
  const slot = chooseSlot(slots, content, made.get(work) === content);
  // Two works may be saved within a millisecond, and the later must still be the one to come back to.
  lastSavedAt = Math.max(Date.now(), lastSavedAt + 1);
  writeDraft({ slot, ...captionOf(content), savedAt: lastSavedAt, content: fragmentOf(content), view });
  if (slots.visited && slot !== slots.visited) deleteDraft({ slot: slots.visited });
}

function chooseSlot(slots: Slots, content: Document, isMade: boolean): string {
  if (isMade && slots.own) return slots.own;
  // What is saved already is only marked as the latest, whichever page saved it.
  const same = listDrafts().find((draft) => draft.content === fragmentOf(content));
  if (same) return same.slot;
  if (slots.own) return (slots.visited ??= newSlot());
  return isExample(content) ? EXAMPLE_SLOT : (slots.own = newSlot());
}

function flush(): void {
  let failure: unknown;
  for (const [work, change] of unsaved) {
    try {
      save(work, change);
      unsaved.delete(work);
    } catch (error) {
      // A link that was only looked at is still in the address.
      if (made.has(work)) failure = error;
      else unsaved.delete(work);
    }
  }
  if (!failure) say("storage", undefined);
  else if (!isFailing) reportFailure(failure);
  isFailing = failure !== undefined;
}

function reportFailure(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause =
    error instanceof DOMException
      ? `, because this browser's storage is ${isFull ? "full" : "blocked"}.`
      : `. ${inSentence(messageOf(error))}`;
  say("storage", {
    text: `Your work is not being autosaved${cause}`,
    actions: { "Save as a file": saveFile, ...(isFull && { "Make room": () => (dialog.value = "recent") }) },
  });
}

/** A document that is exactly a saved one carries on in that slot, if no other page is using it. */
async function carryOn(slots: Slots, content: Document): Promise<void> {
  const isSame = (draft: Draft) => draft.slot !== EXAMPLE_SLOT && draft.content === fragmentOf(content);
  for (const { slot } of listDrafts().filter(isSame)) {
    const isFree = await claimSlot(slot);
    if (isFree && !slots.own) return void (slots.own = slot);
  }
}

function noteChange(cause: Cause): void {
  if (!slotsByWork.has(work.value)) void track(carryOn(slotsOf(work.value), doc.value));
  if (cause === "visited" || isReadOnly.value || (cause === "opened" && isExample(doc.value))) return;
  made.set(work.value, doc.value);
  // Otherwise a browser that is short of space may clear the storage. Firefox asks the user, so this waits for work.
  if (!hasAskedToPersist) void navigator.storage?.persist().catch(() => false);
  hasAskedToPersist = true;
}

export function keepAutosave(): void {
  const saveSoon = oneAtATime(() => pause(DELAY_MS).then(flush));
  // The example that greets a first visit is not saved until it changes.
  const greeting = showsPresets.value ? lastChange.value : undefined;
  lastChange.subscribe(({ cause }) => noteChange(cause));
  effect(() => {
    const change = { content: doc.value, view: currentView() };
    if (isReadOnly.value || lastChange.value === greeting) return;
    // Back must not take the place of an edit that is still waiting.
    const waiting = unsaved.get(work.value)?.content;
    if (lastChange.value.cause === "visited" && waiting && waiting !== change.content) flush();
    // The newest is saved last.
    unsaved.delete(work.value);
    unsaved.set(work.value, change);
    saveSoon();
  });
  addEventListener("pagehide", flush);
  // A phone may end a page in the background without any other event.
  addEventListener("visibilitychange", flush);
  addEventListener("beforeunload", (event) => {
    flush();
    if (isFailing) event.preventDefault();
  });
}
