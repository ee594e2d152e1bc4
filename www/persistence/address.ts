// The address bar, which holds the document: one entry of the browser's history for each step of undo.
import { effect } from "@preact/signals";
import { decodeLink, encodeLink, type Document } from "frontage";
import { inSentence } from "../phrasing.ts";
import { oneAtATime, pause } from "../state/activity.ts";
import { doc, findStep, lastChange, stepTime, visit, work } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { isReadOnly } from "../state/view.ts";
import { messageOf } from "../words.ts";
import { currentView, open, withoutView, type StepName } from "./opening.ts";

/** Characters. Servers and mail programs refuse or cut a longer address. */
export const LONGEST_LINK = 8000;
/** Browsers refuse a page that rewrites its address many times a second, as a moving slider would. */
const LEAST_INTERVAL_MS = 150;
const SPARE_KEY = "frontage:address";

/** The state of an entry of the browser's history. */
interface Visit extends StepName {
  /** Only where it is too long for the address. */
  whole?: Document;
}

/** What an entry should hold but does not, kept in the tab's own storage so that a reload still finds it. */
interface Spare {
  /** As `entryName` gives it. */
  entry: string;
  visit: Visit;
  link: string;
}

let isNewEntry = false;
/** Whether the entry lacks the document on show. */
let isBehind = false;
/** While the address holds a link that cannot be opened, it stays for the user to mend or to report. */
let isDamaged = false;
let lastWritten = -Infinity;

const pageAddress = () => location.href.split("#")[0];
const currentVisit = (): Visit => ({ work: work.value.id, time: stepTime.value });
const currentWhole = (): Document => ({ ...doc.value, view: currentView() });
const entryName = () => `${(history.state as Visit | null)?.time} ${location.href}`;

export const linkTo = (whole: Document): string => `${pageAddress()}#${encodeLink(whole)}`;

const write = oneAtATime(async () => {
  await pause(lastWritten + LEAST_INTERVAL_MS - performance.now());
  if (isDamaged) return;
  const whole = currentWhole();
  const link = linkTo(whole);
  const fits = link.length <= LONGEST_LINK;
  const isThere = !isNewEntry && entryName() === `${stepTime.value} ${link}`;
  isBehind = !isThere && !writeEntry({ ...currentVisit(), whole: fits ? undefined : whole }, fits ? link : undefined);
  // Without the document an entry still names its step, so Back finds it for as long as the page is open.
  if (isBehind && !fits) writeEntry(currentVisit());
  keepSpare();
});

function catchUp(): void {
  isBehind = true;
  write();
}

/** Says whether the browser took it. Safari refuses once the states of a page add up to 64 MB. */
function writeEntry(visit: Visit, link = pageAddress()): boolean {
  lastWritten = performance.now();
  try {
    history[isNewEntry && !isReadOnly.value ? "pushState" : "replaceState"](visit, "", link);
    isNewEntry = false;
    return true;
  } catch {
    return false;
  }
}

function keepSpare(): void {
  if (isDamaged || isReadOnly.value) return;
  try {
    sessionStorage.removeItem(SPARE_KEY);
    const spare = isBehind && { entry: entryName(), visit: currentVisit(), link: linkTo(currentWhole()) };
    if (spare) sessionStorage.setItem(SPARE_KEY, JSON.stringify(spare satisfies Spare));
  } catch {
    // The autosave still has the work, or else tells the user that it has not.
  }
}

function readSpare(): Spare | undefined {
  try {
    const spare = JSON.parse(sessionStorage.getItem(SPARE_KEY) ?? "null") as Spare | null;
    return spare?.entry === entryName() ? spare : undefined;
  } catch {
    return undefined;
  }
}

/** `otherwise` is for an address that holds no document, or none that can be read. */
export function openAddress(otherwise?: () => void): void {
  const spare = readSpare();
  const entry = spare?.visit ?? (history.state as Visit | null);
  const step = entry?.time === undefined ? undefined : entry;
  isNewEntry = isDamaged = false;
  try {
    const link = spare?.link ?? (location.hash && location.href);
    const whole = (link ? decodeLink(link) : entry?.whole) ?? findStep(step?.time)?.doc;
    say("opening", undefined);
    if (!whole) otherwise?.();
    // Back and forward within one work leave the camera alone, as undo does.
    else if (step?.work === work.value.id) visit({ doc: withoutView(whole), work: work.value, time: step.time });
    else open(whole, "visited", step);
  } catch (error) {
    isDamaged = true;
    otherwise?.();
    say("opening", { text: `This link cannot be opened. ${inSentence(messageOf(error))}` });
  }
}

export function keepAddress(): void {
  addEventListener("popstate", () => {
    openAddress();
    // The entry has the view of its own time, even where it holds the step on show.
    catchUp();
  });
  // A reload may come before the last change has been written.
  addEventListener("pagehide", keepSpare);
  lastChange.subscribe(({ cause }) => {
    if (cause === "step" || cause === "opened") [isNewEntry, isDamaged] = [true, false];
  });
  effect(() => {
    void [currentWhole(), stepTime.value];
    catchUp();
  });
}
