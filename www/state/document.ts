// The page's one state, the document, and its history. Only what the generators accept gets in by an edit.
import { batch, computed, signal } from "@preact/signals";
import { encodeLink, type Document, type Point, type Terrain } from "frontage";
import * as steps from "../editing/history.ts";
import { entriesOf, findEntry, listOf, shownEntriesOf, storedInput, type Entry } from "../entries/index.ts";
import { losesNames } from "../entries/library.ts";
import { libraryErrorInWords, refusalInWords } from "../entries/remarks.ts";
import { refusalByRooms } from "../entries/room-conflicts.ts";
import { withLocksStored } from "../entries/stored-rooms.ts";
import { landHeights } from "../entries/terrain.ts";
import { regrowsLargeTown, withStrandedHolding } from "../entries/town-edits.ts";
import { watersIn } from "../entries/water.ts";
import { inSentence } from "../phrasing.ts";
import { messageOf } from "../words.ts";
import { notice } from "./messages.ts";

/** A document from its opening on, through all its edits. */
export interface Work {
  id: string;
  /** Of its scenes. It is fixed, so that no edit moves the camera. */
  origin: Point;
}

interface Step {
  /** Without its view. */
  doc: Document;
  work: Work;
  /** When it was made. It names the step in the browser's history, and puts steps in order even after a reload. */
  time: number;
}

export interface Refusal {
  message: string;
  /** The field at fault. */
  path: string;
  /** The entry as it was asked for; nothing if the land or the library is at fault. */
  entry?: Entry;
}

/** What last changed the document: a new step, more of a gesture, a file or the like, or the address. */
export type Cause = "step" | "gesture" | "opened" | "visited";

const history = signal(steps.startHistory<Step>({ doc: {}, work: { id: "", origin: [0, 0] }, time: 0 }));

export const doc = computed(() => history.value.present.doc);
export const work = computed(() => history.value.present.work);
export const stepTime = computed(() => history.value.present.time);
export const library = computed(() => doc.value.library);
export const entries = computed(() => entriesOf(doc.value));
export const shownEntries = computed(() => shownEntriesOf(doc.value));
export const waters = computed(() => watersIn(doc.value));
/** All that the panel lists. */
export const entriesAndWaters = computed((): Entry[] => [...entries.value, ...waters.value]);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);
export const lastChange = signal<{ cause: Cause }>({ cause: "visited" });
export const lastEdit = signal<{ before: Document; after: Document }>();
export const refusal = signal<Refusal>();
/** What a drag would make of a large town. Laying that out at each move would hold the page up, so it waits. */
export const postponed = signal<{ doc: Document; gesture: object }>();
let isPointerDown = false;
let latestTime = 0;

/**
 * Says whether the change was accepted. Changes that share a `gesture` are one step, and each of them applies to the
 * document as it was before the first. `originals` are the entries that the change copies.
 */
export function edit(change: (doc: Document) => Document, gesture?: object, originals: Entry[] = []): boolean {
  const before = steps.startingPoint(history.value, gesture);
  const asked = change(before.doc);
  postponed.value =
    gesture && isPointerDown && regrowsLargeTown(before.doc, asked) ? { doc: asked, gesture } : undefined;
  if (postponed.peek()) return true;
  const ofWhole = refusalOfLibrary(before.doc, asked) ?? refusalOfTerrain(before.doc, asked);
  if (ofWhole) {
    refusal.value = ofWhole;
    return false;
  }
  const after = withLocksStored(before.doc, withStrandedHolding(pastDocuments(), before.doc, asked));
  refusal.value = refusalByRooms(before.doc, after) ?? firstRefusal(before.doc, after, originals);
  if (refusal.value) return false;

  const cause = steps.continues(history.value, gesture) ? "gesture" : "step";
  const step = { ...before, doc: after, time: cause === "gesture" ? stepTime.value : nextTime() };
  if (!isAlike(before.doc, after)) {
    go(steps.record(history.value, step, gesture), cause);
    lastEdit.value = { before: before.doc, after };
  } else if (gesture) abandon(gesture);
  return true;
}

/** The earlier states of the work on show, the oldest first. */
export function pastDocuments(): Document[] {
  return history.value.past.flatMap((step) => (step.work.id === work.value.id ? step.doc : []));
}

/** A postponed edit is made as the pointer lifts. */
export function watchPointer(): void {
  const lift = () => {
    const waiting = postponed.value;
    isPointerDown = false;
    // What the drag has said was said of this edit.
    const said = notice.value;
    if (waiting && edit(() => waiting.doc, waiting.gesture)) notice.value = said;
  };
  addEventListener("pointerdown", () => (isPointerDown = true), { capture: true });
  addEventListener("pointerup", lift, { capture: true });
  addEventListener("pointercancel", lift, { capture: true });
}

export const abandon = (gesture: object): void => go(steps.abandon(history.value, gesture), "gesture");
export const undo = (): void => go(steps.undo(history.value), "step");
export const redo = (): void => go(steps.redo(history.value), "step");

/** Puts another document in place. The one before it stays within reach of undo. */
export function replace(opened: Omit<Step, "time">, cause: Exclude<Cause, "gesture">): void {
  const step = { ...opened, time: nextTime() };
  go(work.value.id === "" ? steps.startHistory(step) : steps.record(history.value, step), cause);
}

/** Goes to a step that the browser's history names, as Back does. Undo and redo carry on from there. */
export function visit(step: Step): void {
  latestTime = Math.max(latestTime, step.time);
  go(work.value.id === "" ? steps.startHistory(step) : steps.visit(history.value, step), "visited");
}

export function findStep(time: number | undefined): Step | undefined {
  return steps.stepsOf(history.value).find((step) => step.time === time);
}

export function findWork(id: string): Work | undefined {
  return steps.stepsOf(history.value).find((step) => step.work.id === id)?.work;
}

function nextTime(): number {
  return (latestTime = Math.max(Date.now(), latestTime + 1));
}

function go(next: steps.History<Step>, cause: Cause): void {
  batch(() => {
    refusal.value = postponed.value = undefined;
    if (next === history.value) return;
    history.value = next;
    // What was said of the last change, such as that Undo takes it back, no longer holds.
    notice.value = undefined;
    lastChange.value = { cause };
  });
}

/** An edit leaves all that it does not touch the same object, so only the rest is compared. */
function isAlike(a: Document, b: Document): boolean {
  // These two only follow from other changes.
  const ofNote = (name: string, value: unknown) => (name === "kept" || name === "basis" ? undefined : value);
  const text = (part: unknown) => JSON.stringify(part, ofNote);
  const isSame = (x: unknown, y: unknown): boolean => {
    if (!Array.isArray(x) || !Array.isArray(y)) return x === y || text(x) === text(y);
    return x.length === y.length && x.every((item, i) => isSame(item, y[i]));
  };
  const hasSameParts = <Whole extends object>(x: Whole, y: Whole) =>
    (Object.keys({ ...x, ...y }) as (keyof Whole)[]).every((name) => isSame(x[name], y[name]));
  // A terrain's grid is too large to be written out at each move of the brush.
  if (a.terrain && b.terrain)
    return hasSameParts(a.terrain, b.terrain) && hasSameParts(a, { ...b, terrain: a.terrain });
  return hasSameParts(a, b);
}

function refusalOfLibrary(before: Document, after: Document): Refusal | undefined {
  if (!after.library || after.library === before.library) return undefined;
  // This checks the library, and also that the document can still be saved.
  const error = errorOf(() => encodeLink(after));
  return error && { message: libraryErrorInWords(after.library, messageOf(error)), path: error.path ?? "" };
}

function refusalOfTerrain(before: Document, after: Document): Refusal | undefined {
  if (!after.terrain || after.terrain === before.terrain) return undefined;
  const { grid } = after.terrain;
  const unchecked: Terrain = { ...after.terrain, grid: grid === before.terrain?.grid ? undefined : grid };
  // The land takes an id, which an entry may have had.
  const error = errorOf(() => (before.terrain ? landHeights(unchecked, []) : encodeLink(after)));
  if (!error) return undefined;
  const path = error.path ?? "";
  const entry = watersIn({ terrain: { waters: after.terrain.waters } })[Number(/waters\[(\d+)\]/.exec(path)?.[1])];
  return entry
    ? { message: refusalInWords(entry, messageOf(error)), path: path.replace(/^.*?\]\.?/, ""), entry }
    : { message: inSentence(messageOf(error)), path };
}

function firstRefusal(before: Document, after: Document, originals: Entry[]): Refusal | undefined {
  // A change to the library can break an entry only by taking a name away, or by changing a theme.
  const isLibraryHarmless =
    before.library !== after.library &&
    before.library?.themes === after.library?.themes &&
    !losesNames(before.library, after.library);
  const versionOf = ({ input }: Entry) => (isLibraryHarmless ? storedInput(input) : input);
  const unchanged = new Set(entriesOf(before).map(versionOf));
  const changed = entriesOf(after).filter((entry) => !unchanged.has(versionOf(entry)));
  const isBroken = ({ type, input }: Entry) => errorOf(() => type.check(input)) !== undefined;
  const copiesBroken = originals.some(isBroken);
  for (const entry of changed) {
    const [{ type, input }, earlier] = [entry, findEntry(before, entry.id)];
    // One that came broken may take several edits to mend, and it or its copy need only stay fit for a link.
    const isBeingMended = earlier ? isBroken(earlier) : copiesBroken;
    const error = errorOf(() => (isBeingMended ? encodeLink({ [type.list]: [input] }) : type.check(input)));
    if (error) return refusalOf(error, entry);
  }
  // Past the limits on all entries together, a document could not be saved. A few towns or walls can reach them.
  const growing = changed.find(({ id, type }) => {
    return listOf(after, type).length > 1 && (["towns", "brickWalls"].includes(type.list) || !findEntry(before, id));
  });
  const error = growing && errorOf(() => encodeLink(after));
  return error && refusalOf(error, growing);
}

function refusalOf(error: Error & { path?: string }, entry: Entry): Refusal {
  return { message: inSentence(messageOf(error), entry.type.list), path: error.path ?? "", entry };
}

function errorOf(attempt: () => unknown): (Error & { path?: string }) | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    return error as Error;
  }
}
