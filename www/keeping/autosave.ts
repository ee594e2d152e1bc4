// Saves each edit. A page writes only to a slot of its own, so neither a link nor a second tab overwrites anything.
import { encodeLink, type Document, type View } from "frontage";
import { entriesOf, titleOf } from "../entries/index.ts";
import { oneAtATime, pause, track } from "../state/activity.ts";
import { doc, lastChange, work, type Work } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { dialog } from "../state/view.ts";
import { inSentence, messageOf } from "../words.ts";
import { claimSlot, listDrafts, writeDraft } from "./drafts.ts";
import { saveFile } from "./files.ts";
import { currentView } from "./opening.ts";

const DELAY_MS = 150;

const slots = new Map<Work, string>();
const unsaved = new Map<Work, { content: Document; view: View }>();
let isFailing = false;

function flush(): void {
  for (const [work, { content, view }] of unsaved) {
    if (!slots.has(work)) void claimSlot(work.id);
    const slot = slots.get(work) ?? work.id;
    slots.set(work, slot);
    const title = entriesOf(content).slice(0, 4).map(titleOf).join(", ").slice(0, 100) || "Empty";
    try {
      writeDraft({ slot, title, savedAt: Date.now(), content: encodeLink(content), view });
      unsaved.delete(work);
    } catch (error) {
      if (!isFailing) reportFailure(error);
    }
  }
  isFailing = unsaved.size > 0;
  if (!isFailing) say("storage", undefined);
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
async function carryOn(opened: Work, content: Document): Promise<void> {
  const text = encodeLink(content);
  for (const { slot } of listDrafts().filter((draft) => draft.content === text)) {
    const isFree = await claimSlot(slot);
    if (isFree && !slots.has(opened)) return void slots.set(opened, slot);
  }
}

export function keepAutosave(): void {
  const save = oneAtATime(() => pause(DELAY_MS).then(flush));
  let lastWork: Work | undefined;
  lastChange.subscribe(({ cause }) => {
    const isSameWork = lastWork === work.value;
    lastWork = work.value;
    // Only edits are saved: going back through the browser's history is often just the way out of the page.
    if (isSameWork && (cause === "step" || cause === "gesture")) {
      unsaved.set(work.value, { content: doc.value, view: currentView() });
      save();
    } else if (!isSameWork && !slots.has(work.value)) {
      void track(carryOn(work.value, doc.value));
    }
  });
  addEventListener("pagehide", flush);
  addEventListener("beforeunload", (event) => {
    flush();
    if (isFailing) event.preventDefault();
  });
}
