// Keeping the work as an option, and going back to one. Whatever a step would lose is set aside as autosaved work.
import { signal } from "@preact/signals";
import { decodeLink, type Document } from "frontage";
import { fragmentOf, optionsKeyOf, saveAsOwn, setAside } from "../persistence/autosave.ts";
import { deleteOptions, LETTERS, readOption, writeOption, type Letter } from "../persistence/kept-options.ts";
import { withoutView } from "../persistence/opening.ts";
import { doc, replace, work } from "../state/document.ts";
import { stopDrawing } from "../tools/drawing.ts";

export interface Option {
  letter: Letter;
  /** The user's own, which may be empty. */
  name: string;
  title: string;
  /** Nothing if it cannot be read, as one from a later release may not be. */
  doc?: Document;
}

/** Counts the changes to the stored options, so that what shows them follows. */
const changes = signal(0);
/** Each letter's last document, which must stay the same object for its picture and its figures to be kept. */
const decoded = new Map<Letter, { content: string; doc?: Document }>();

const key = () => optionsKeyOf(work.value);

function documentIn(content: string): Document | undefined {
  try {
    return withoutView(decodeLink(content));
  } catch {
    return undefined;
  }
}

/** Of the work on show. It is read from storage each time, since another tab may have changed it. */
export function optionAt(letter: Letter): Option | undefined {
  void changes.value;
  const stored = readOption(key(), letter);
  if (!stored) return undefined;
  const { name, content } = stored;
  if (decoded.get(letter)?.content !== content) decoded.set(letter, { content, doc: documentIn(content) });
  return { letter, name, title: name.trim() || `Option ${letter}`, doc: decoded.get(letter)?.doc };
}

const isSame = (a?: Document, b?: Document) => a !== undefined && b !== undefined && fragmentOf(a) === fragmentOf(b);

export const isOnShow = (option?: Option): boolean => isSame(option?.doc, doc.value);

/** Unless the other option is the same. Says whether it did. */
function setOptionAside(letter: Letter): boolean {
  const option = optionAt(letter);
  const others = LETTERS.filter((other) => other !== letter).map((other) => optionAt(other)?.doc);
  if (!option?.doc || others.some((other) => isSame(other, option.doc))) return false;
  setAside(option.doc, option.title);
  return true;
}

/**
 * Keeps the work on show, and says whether an earlier option was set aside. Like the steps below, it throws where
 * storage is full or blocked, and nothing is then lost.
 */
export function keepOption(letter: Letter): boolean {
  const wasSetAside = !isOnShow(optionAt(letter)) && setOptionAside(letter);
  writeOption(key(), letter, { name: optionAt(letter)?.name ?? "", content: fragmentOf(doc.value) });
  changes.value++;
  saveAsOwn();
  return wasSetAside;
}

export function renameOption(letter: Letter, name = ""): void {
  const stored = readOption(key(), letter);
  if (stored) writeOption(key(), letter, { ...stored, name });
  changes.value++;
}

/** Says whether it was set aside. */
export function removeOption(letter: Letter): boolean {
  const wasSetAside = setOptionAside(letter);
  deleteOptions(key(), [letter]);
  changes.value++;
  saveAsOwn();
  return wasSetAside;
}

/** One step of undo. Undo does not outlast the tab, so work that is neither option is set aside too. Says if it was. */
export function returnTo(letter: Letter): boolean {
  const option = optionAt(letter);
  if (!option?.doc || isOnShow(option)) return false;
  const isUnkept = !LETTERS.some((each) => isOnShow(optionAt(each)));
  if (isUnkept) setAside(doc.value, `before going back to ${option.title}`);
  stopDrawing();
  replace({ doc: option.doc, work: work.value }, "step");
  return isUnkept;
}
