// Keeps the viewer's scene in step with the document, the camera and what can be seen of interiors.
import { computed, effect, signal } from "@preact/signals";
import type { Document, Owner, Point3, Warning } from "frontage";
import type { Camera } from "frontage/viewer";
import { site } from "../construction/timeline.ts";
import { distance, middle, mix, toPoint } from "../editing/geometry.ts";
import { extentOf, isSameAddress } from "../entries/index.ts";
import { Composer } from "../generation/composer.ts";
import type { Focus } from "../generation/detail.ts";
import { inWorker, WORKERS } from "../generation/jobs.ts";
import { inSentence } from "../phrasing.ts";
import { awaitFrame, eyeOf, fromScene, hasSlopes, spread, viewer } from "../stage/stage.ts";
import { oneAtATime } from "../state/activity.ts";
import { art, dressed, isReadingArt } from "../state/art.ts";
import { doc, entries, work } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { liftedFloor, selectedBuilding, selectedIds } from "../state/selection.ts";
import { mode, restingCamera } from "../state/view.ts";
import { buildingsInReach, settleWalker } from "../walking/walk.ts";
import { messageOf } from "../words.ts";
import { followLand, frameOpened, isFramedByGround, LENSES } from "./cameras.ts";

export const sceneWarnings = signal<Warning[]>([]);
/** Of a large document, while it is being built or after the user has stopped that. */
export const growth = signal<{ done: number; all: number }>();
const stoppedAt = signal<Document>();

export const isGrowthStopped = computed(() => stoppedAt.value === doc.value);
export const stopGrowth = (): void => void (stoppedAt.value = doc.value);
export const resumeGrowth = (): void => void (stoppedAt.value = undefined);

/** Detail is chosen for a picture of this many pixels, so that a link shows the same on any screen. */
const NOMINAL_HEIGHT = 900;
/** The share of the view's height by which detail gathers before its middle, where things are larger. */
const FOREGROUND = 0.3;

const cutaway = computed(() => {
  const [address, floor] = [selectedBuilding.value?.address, liftedFloor.value];
  return address && floor !== undefined && mode.value !== "walk" ? { address, floor } : undefined;
});

const extent = computed(() => extentOf(entries.value));

/** Where detail is wanted, for a camera. */
export function focusFrom(camera: Camera | undefined): Pick<Focus, "eye" | "spot" | "sharpness"> {
  // Until it is framed, a document is taken to be seen from about where it will be.
  const eye: Point3 = camera ? eyeOf(camera) : [...middle(extent.value), 1.5 * distance(...extent.value)];
  // The camera's target keeps to the ground, wherever that is.
  if (camera && hasSlopes.value) eye[2] -= camera.target[1];
  const lens = spread(camera?.fieldOfView ?? LENSES.orbit.fieldOfView);
  return {
    eye,
    spot: mix(toPoint(camera ? fromScene(camera.target) : eye), toPoint(eye), FOREGROUND * lens),
    sharpness: NOMINAL_HEIGHT / lens,
  };
}

const focus = computed((): Focus => {
  const open = cutaway.value ? [cutaway.value.address] : buildingsInReach.value;
  const selected = [...selectedIds.value, ...open.map(({ entry }) => entry)];
  return { ...focusFrom(restingCamera.value), selected, open, site: site.value };
});

/** The chunks that show the user's own meshes or materials. */
const withArt = new Set<string>();
let shownCutaway: typeof cutaway.value;
/** What is being composed, until its first chunk shows. */
let landInHand: Parameters<typeof followLand>[0] | undefined;
let wishes = 0;

const composer = new Composer({
  workers: WORKERS,
  build: (order, worker) => inWorker((jobs) => jobs.build(order), worker),
  crop: (landscape, boxes) => inWorker((jobs) => jobs.crop(landscape, boxes)),
  show(name, scene) {
    if (landInHand) followLand(landInHand);
    landInHand = undefined;
    const hasArt = Object.keys(scene?.materials ?? {}).length > 0 || scene?.batches.some(({ model }) => model);
    withArt[hasArt ? "add" : "delete"](name);
    viewer?.setChunk(name, scene && dressed(scene));
  },
  onReplace: hide,
  onProgress: (done, all) => (growth.value = { done, all }),
});

function hide(): void {
  const isLifted = ({ entry, lot, floor }: Owner, cut = shownCutaway) =>
    cut !== undefined && (floor ?? 0) > cut.floor && isSameAddress(cut.address, { entry, lot: lot ?? undefined });
  viewer?.hide((owner, chunk) => composer.isReplaced(owner, chunk) || isLifted(owner));
}

const catchUp = oneAtATime(async () => {
  // Stand-ins would show for a moment, and everything would be built twice.
  if (isReadingArt.value) return;
  if (!restingCamera.value && !cutaway.value && isFramedByGround()) frameOpened();
  const [wish, askedWork, cut, isStopped] = [wishes, work.value, cutaway.value, isGrowthStopped.value];
  const isOvertaken = () => wish !== wishes;
  landInHand = { work: askedWork, terrain: doc.value.terrain };
  try {
    await composer.compose({ doc: doc.value, origin: askedWork.origin, focus: focus.value, isStopped, isOvertaken });
    say("generator", undefined);
  } catch (error) {
    const text = `The view could not be updated. ${inSentence(messageOf(error))}`;
    say("generator", { text, actions: { "Try again": refresh } });
  }
  if (!isStopped && !isOvertaken()) growth.value = undefined;
  if (JSON.stringify(composer.warnings) !== JSON.stringify(sceneWarnings.value))
    sceneWarnings.value = composer.warnings;
  if (JSON.stringify(shownCutaway) !== JSON.stringify(cut)) {
    shownCutaway = cut;
    hide();
  }
  if (!restingCamera.value && askedWork === work.value) frameOpened();
  if (hasSlopes.value) settleWalker();
  awaitFrame();
});

function refresh(): void {
  wishes++;
  catchUp();
}

export function keepScenery(): void {
  hide();
  effect(() => {
    void [doc.value, focus.value, cutaway.value, isGrowthStopped.value, isReadingArt.value];
    refresh();
  });
  art.subscribe(() => {
    composer.forget(withArt);
    refresh();
  });
  const isIndoors = computed(() => cutaway.value !== undefined || mode.value === "walk");
  effect(() => viewer?.setLamplight(isIndoors.value ? 1 : 0));
}
