// Keeps the viewer's scene in step with the document, the camera and what can be seen of interiors.
import { computed, effect, signal } from "@preact/signals";
import type { Owner, Point3 } from "frontage";
import { site } from "../construction/timeline.ts";
import { distance, middle } from "../editing/geometry.ts";
import { extentOf, isSameAddress } from "../entries/index.ts";
import type { Remark } from "../generation/composer.ts";
import type { Focus } from "../generation/detail.ts";
import { inWorker } from "../generation/jobs.ts";
import type { Merged } from "../generation/merge.ts";
import { oneAtATime } from "../state/activity.ts";
import { doc, entries, work } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { liftedFloor, selectedBuilding, selectedIds } from "../state/selection.ts";
import { mode, restingCamera } from "../state/view.ts";
import { buildingsInReach } from "../walking/walk.ts";
import { inSentence, messageOf } from "../words.ts";
import { frameOpened, LENSES } from "./cameras.ts";
import { ownMeshes, withOwnMeshes } from "./meshes.ts";
import { awaitFrame, eyeOf, spread, viewer } from "./stage.ts";

export const remarks = signal<Remark[]>([]);

/** Detail is chosen for a picture of this many pixels, so that a link shows the same on any screen. */
const NOMINAL_HEIGHT = 900;

const cutaway = computed(() => {
  const [address, floor] = [selectedBuilding.value?.address, liftedFloor.value];
  return address && floor !== undefined && mode.value !== "walk" ? { address, floor } : undefined;
});

const focus = computed((): Focus => {
  const [camera, extent] = [restingCamera.value, extentOf(entries.value)];
  const open = cutaway.value ? [cutaway.value.address] : buildingsInReach.value;
  // Until it is framed, a document is taken to be seen from about where it will be.
  const eye: Point3 = camera ? eyeOf(camera) : [...middle(extent), 1.5 * distance(...extent)];
  const sharpness = NOMINAL_HEIGHT / spread(camera?.fieldOfView ?? LENSES.orbit.fieldOfView);
  return {
    eye,
    sharpness,
    selected: [...selectedIds.value, ...open.map(({ entry }) => entry)],
    open,
    site: site.value,
  };
});

let replaced: Set<Owner> | undefined;
let lastShown: Merged | undefined;
let shownCutaway: string | undefined;

const refresh = oneAtATime(async () => {
  const [asked, askedWork, cut] = [doc.value, work.value, cutaway.value];
  try {
    const { merged, remarks: made } = await inWorker((jobs) => jobs.compose(asked, askedWork.origin, focus.value));
    say("generator", undefined);
    if (JSON.stringify(made) !== JSON.stringify(remarks.value)) remarks.value = made;
    if (merged) show(merged);
    if (merged || shownCutaway !== JSON.stringify(cut)) hideAbove(cut);
    if (!restingCamera.value && askedWork === work.value) frameOpened();
    awaitFrame();
  } catch (error) {
    const text = `The view could not be updated. ${inSentence(messageOf(error))}`;
    say("generator", { text, actions: { "Try again": refresh } });
  }
});

function show(merged: Merged): void {
  if (!viewer) return;
  const { camera } = viewer;
  lastShown = merged;
  viewer.setScene(withOwnMeshes(merged.scene));
  // The viewer frames its first scene, which a link's own camera must outlast.
  if (!replaced) viewer.camera = camera;
  replaced = new Set(merged.replaced);
}

function hideAbove(cut: typeof cutaway.value): void {
  const isLifted = ({ entry, lot, floor }: Owner) =>
    cut !== undefined && (floor ?? 0) > cut.floor && isSameAddress(cut.address, { entry, lot: lot ?? undefined });
  viewer?.hide((owner) => replaced?.has(owner) || isLifted(owner));
  shownCutaway = JSON.stringify(cut);
}

export function keepScenery(): void {
  effect(() => {
    void [doc.value, focus.value, cutaway.value];
    refresh();
  });
  ownMeshes.subscribe(() => {
    if (!lastShown) return;
    show(lastShown);
    hideAbove(cutaway.value);
    awaitFrame();
  });
  const isIndoors = computed(() => cutaway.value !== undefined || mode.value === "walk");
  effect(() => viewer?.setLamplight(isIndoors.value ? 1 : 0));
}
