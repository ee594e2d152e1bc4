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
import { hasOptions } from "./kept-options.ts";
import { currentView, randomId, withoutView } from "./opening.ts";

const DELAY_MS = 150;
/** Examples that are only looked at share one slot, since nothing is lost when one replaces another. */
const EXAMPLE_SLOT = "example";
/** Starts the slot of a state that was set aside, which no work ever carries on in. */
const ASIDE = "aside-";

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
const optionsKeys = new Map<Work, string>();
const unsaved = new Map<Work, Change>();
let lastSavedAt = 0;
let isFailing = false;
let hasAskedToPersist = false;

export const fragmentOf = remembered((content: Document) => encodeLink(content));
const examples = remembered((presets: typeof PRESETS) =>
  [{}, ...presets.map(({ doc }) => doc)].map((example) => encodeLink(withoutView(example))),
);
const isExample = (content: Document) => examples(PRESETS).includes(fragmentOf(content));

const isDraftOf = (draft: Draft, content: Document) =>
  !draft.slot.startsWith(ASIDE) && draft.content === fragmentOf(content);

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

/** A work's options go by its own id, unless it began as an autosaved state of one that has some. */
export const optionsKeyOf = (work: Work): string => optionsKeys.get(work) ?? work.id;

function inheritOptions(work: Work, content: Document): void {
  if (hasOptions(work.id)) return;
  const key = listDrafts().find((draft) => draft.options && draft.content === fragmentOf(content))?.options;
  if (key) optionsKeys.set(work, key);
}

/** Two works may be saved within a millisecond, and the later must still be the one to come back to. */
const nextSavingTime = () => (lastSavedAt = Math.max(Date.now(), lastSavedAt + 1));

function save(work: Work, { content, view }: Change): void {
  const slots = slotsOf(work);
  const slot = chooseSlot(slots, content, made.get(work) === content);
  // Another work's draft that is only marked as the latest stays the way to that work's options.
  const earlier = slot === slots.own ? undefined : listDrafts().find((draft) => draft.slot === slot)?.options;
  const options = [earlier, optionsKeyOf(work)].find((key) => key && slot !== EXAMPLE_SLOT && hasOptions(key));
  writeDraft({ slot, ...captionOf(content), savedAt: nextSavingTime(), content: fragmentOf(content), view, options });
  if (slots.visited && slot !== slots.visited) deleteDraft({ slot: slots.visited });
}

/** Saves the work on show at once in a slot of its own, even an untouched example, so that its options can be found. */
export function saveAsOwn(): void {
  const slots = slotsOf(work.value);
  // A state that was reached with Back must not take the place of the latest.
  if (!slots.own) made.set(work.value, doc.value);
  slots.own ??= newSlot();
  unsaved.set(work.value, { content: doc.value, view: currentView() });
  flush();
}

/** Saves a state of the work on show as a draft apart, with a word on what it is. Throws where storage refuses it. */
export function setAside(content: Document, label: string): void {
  const caption = captionOf(content);
  const title = `${caption.title} (${label})`;
  const options = optionsKeyOf(work.value);
  const draft = { ...caption, title, content: fragmentOf(content), view: currentView(), options };
  const same = listDrafts().find((it) => it.title === title && it.content === draft.content && it.options === options);
  writeDraft({ ...draft, slot: same?.slot ?? ASIDE + randomId(), savedAt: nextSavingTime() });
}

function chooseSlot(slots: Slots, content: Document, isMade: boolean): string {
  if (isMade && slots.own) return slots.own;
  // What is saved already is only marked as the latest, whichever page saved it.
  const same = listDrafts().find((draft) => isDraftOf(draft, content));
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
  const isSame = (draft: Draft) => draft.slot !== EXAMPLE_SLOT && isDraftOf(draft, content);
  for (const { slot } of listDrafts().filter(isSame)) {
    const isFree = await claimSlot(slot);
    if (isFree && !slots.own) return void (slots.own = slot);
  }
}

function noteChange(cause: Cause): void {
  if (!slotsByWork.has(work.value)) {
    inheritOptions(work.value, doc.value);
    void track(carryOn(slotsOf(work.value), doc.value));
  }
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
