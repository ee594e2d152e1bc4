// A whole document, view included, going into the page and coming out of it.
import { batch } from "@preact/signals";
import { buildScene, type Document, type Point, type View } from "frontage";
import type { Camera } from "frontage/viewer";
import { isPlaying } from "../construction/timeline.ts";
import { subtract } from "../editing/geometry.ts";
import { withIds } from "../entries/changes.ts";
import { entriesOf, findEntry, type Address } from "../entries/index.ts";
import { withLibrariesPooled } from "../entries/library.ts";
import { isWaterOrIsland } from "../entries/water.ts";
import { openCamera } from "../showing/cameras.ts";
import { findWork, replace, visit, work, type Work } from "../state/document.ts";
import { mention, say } from "../state/messages.ts";
import { liftedFloor, liftTo, select, selection } from "../state/selection.ts";
import { date, hour, isReadOnly, mode, progress, restingCamera, USUAL_HOUR, utcOffset } from "../state/view.ts";
import { stopDrawing } from "../tools/drawing.ts";
import { releaseNote } from "./release.ts";

/** The origin of the scene that `buildScene` makes of the whole. */
function originOf(whole: Document): Point {
  // A hidden town counts alike, and is not laid out.
  const towns = whole.towns?.map((town) => ({ ...town, hidden: true }));
  return buildScene({ ...whole, towns }, { only: [] }).origin;
}

function moved<Some extends Camera>(camera: Some, [east, north]: Point): Some {
  return { ...camera, target: [camera.target[0] + east, camera.target[1], camera.target[2] - north] };
}

let workInView: Work | undefined;

export function withoutView(whole: Document): Document {
  return withIds(withLibrariesPooled({ ...whole, view: undefined, release: undefined }));
}

export const randomId = (): string => Math.random().toString(36).slice(2);

/** A step of undo, as the browser's history names it. */
export interface StepName {
  work: string;
  time: number;
}

/** Takes a document that has been checked, and its step if it has been open in this tab before. */
export function open(whole: Document, cause: "opened" | "visited" = "opened", step?: StepName): void {
  const [content, view, note] = [withoutView(whole), whole.view ?? {}, releaseNote(whole)];
  batch(() => {
    const id = step?.work ?? randomId();
    workInView = findWork(id) ?? { id, origin: originOf(content) };
    const { origin } = workInView;
    stopDrawing();
    if (step) visit({ doc: content, work: workInView, time: step.time });
    else replace({ doc: content, work: workInView }, cause);
    select(...selectedIn(whole, content));
    liftTo(view.floor);
    hour.value = view.hour ?? USUAL_HOUR;
    date.value = view.date;
    utcOffset.value = view.utcOffset;
    [progress.value, isPlaying.value] = [view.progress, false];
    isReadOnly.value = view.readOnly ?? false;
    openCamera(view.mode, view.camera && moved(view.camera, subtract([0, 0], origin)));
    say("opening", note && !view.readOnly ? { text: note } : undefined);
    // An embedded view is its visitor's to look at, not to dismiss things from.
    if (note && view.readOnly) mention(note);
  });
}

function selectedIn(whole: Document, content: Document): Address[] {
  const { building, floor } = whole.view ?? {};
  const [asGiven, named] = [entriesOf(whole), entriesOf(content)];
  const address =
    typeof building === "string" ? { entry: building } : building && "entry" in building ? building : undefined;
  const isOnlyEntry = !address && floor !== undefined && named.length === 1;
  const entry = named[isOnlyEntry ? 0 : asGiven.findIndex(({ id }) => id === address?.entry)];
  const found = findEntry(content, address?.entry);
  const id = entry?.id ?? (found && (found.town ?? isWaterOrIsland(found)) && address?.entry);
  return id ? [{ entry: id, lot: address?.lot }] : [];
}

/** Undo may go back past an opening, to a document that stands somewhere else. */
export function frameOtherWork(): void {
  work.subscribe((now) => {
    if (now === workInView) return;
    workInView = now;
    openCamera();
  });
}

export function currentView(camera: Camera | undefined = restingCamera.value): View {
  const [address] = selection.value;
  return {
    camera: camera && moved(camera, work.value.origin),
    building: address?.lot === undefined ? address?.entry : address,
    floor: liftedFloor.value,
    mode: mode.value === "orbit" ? undefined : mode.value,
    hour: hour.value === USUAL_HOUR ? undefined : hour.value,
    date: date.value,
    utcOffset: utcOffset.value,
    // The address catches up when the playing stops.
    progress: isPlaying.value ? progress.peek() : progress.value,
    readOnly: isReadOnly.value || undefined,
  };
}
