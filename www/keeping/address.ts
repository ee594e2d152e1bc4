// The address bar, which holds the document: one entry of the browser's history for each step of undo.
import { effect } from "@preact/signals";
import { decodeLink, encodeLink, type Document } from "frontage";
import { oneAtATime, pause } from "../state/activity.ts";
import { doc, lastChange, replace, work } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { isReadOnly } from "../state/view.ts";
import { inSentence, messageOf } from "../words.ts";
import { currentView, open, withoutView } from "./opening.ts";

/** Characters. Mail and chat programs cut longer links short. */
export const LONGEST_LINK = 8000;
/** Browsers refuse a page that rewrites its address many times a second, as a moving slider would. */
const LEAST_INTERVAL_MS = 150;

interface Visit {
  work: string;
  /** Only where it is too long for the address. */
  whole?: Document;
}

let isNewEntry = false;
/** While the address holds a link that cannot be opened, it stays for the user to mend or to report. */
let isDamaged = false;
let lastWritten = -Infinity;

const pageAddress = () => location.href.split("#")[0];

export const linkTo = (whole: Document): string => `${pageAddress()}#${encodeLink(whole)}`;

const write = oneAtATime(async () => {
  await pause(lastWritten + LEAST_INTERVAL_MS - performance.now());
  if (isDamaged) return;
  const whole = { ...doc.value, view: currentView() };
  const link = linkTo(whole);
  const fits = link.length <= LONGEST_LINK;
  const visit: Visit = { work: work.value.id, whole: fits ? undefined : whole };
  if (!isNewEntry && link === location.href && (history.state as Visit | null)?.work === visit.work) return;
  history[isNewEntry && !isReadOnly.value ? "pushState" : "replaceState"](visit, "", fits ? link : pageAddress());
  [isNewEntry, lastWritten] = [false, performance.now()];
});

/** `otherwise` is for an address that holds no document, or none that can be read. */
export function openAddress(otherwise?: () => void): void {
  const visit = history.state as Visit | null;
  isNewEntry = isDamaged = false;
  try {
    const whole = location.hash ? decodeLink(location.href) : visit?.whole;
    say("opening", undefined);
    if (!whole) otherwise?.();
    // Back and forward within one work leave the camera alone, as undo does.
    else if (visit?.work === work.value.id) replace({ doc: withoutView(whole), work: work.value }, "visited");
    else open(whole, "visited");
  } catch (error) {
    isDamaged = true;
    otherwise?.();
    say("opening", { text: `This link cannot be opened. ${inSentence(messageOf(error))}` });
  }
}

export function keepAddress(): void {
  addEventListener("popstate", () => openAddress());
  lastChange.subscribe(({ cause }) => {
    if (cause === "step" || cause === "opened") [isNewEntry, isDamaged] = [true, false];
  });
  effect(() => {
    void [doc.value, currentView()];
    write();
  });
}
