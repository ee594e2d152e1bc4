// Autosaved work in the browser's storage, one item for each.
import { decodeLink, type Document, type View } from "frontage";
import type { Caption } from "./caption.ts";

export interface Draft extends Caption {
  slot: string;
  savedAt: number;
  /** The document without its view, as a link's fragment: compressed, and readable by every later release. */
  content: string;
  view?: View;
  /** The key of the options that were kept of this work, if any were. */
  options?: string;
}

const PREFIX = "frontage:draft:";

/** The newest first; none where storage is blocked. */
export function listDrafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(readDraft).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

function readDraft(key: string): Draft[] {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "") as Draft;
    const { title, summary, sketch, savedAt, content, view, options } = stored;
    const isWhole = typeof title === "string" && typeof savedAt === "number" && typeof content === "string";
    return isWhole ? [{ slot: key.slice(PREFIX.length), title, summary, sketch, savedAt, content, view, options }] : [];
  } catch {
    return [];
  }
}

/** Throws where storage is full or blocked. Nothing is ever deleted to make room. */
export function writeDraft({ slot, ...draft }: Draft): void {
  localStorage.setItem(PREFIX + slot, JSON.stringify(draft));
}

export function deleteDraft({ slot }: Pick<Draft, "slot">): void {
  localStorage.removeItem(PREFIX + slot);
}

export function documentOf({ content, view }: Draft): Document {
  return { ...decodeLink(content), view };
}

/** Takes a slot for as long as this page lives, unless another has it. Without locks, none can be known to be free. */
export function claimSlot(slot: string): Promise<boolean> {
  return new Promise((answer) => {
    if (!navigator.locks) return answer(false);
    const hold = async (lock: Lock | null) => {
      answer(lock !== null);
      if (lock) await new Promise(() => undefined);
    };
    navigator.locks.request(PREFIX + slot, { ifAvailable: true }, hold).catch(() => answer(false));
  });
}
