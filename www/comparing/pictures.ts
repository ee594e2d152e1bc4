// The pictures of a comparison: a small viewer for each option, all with one camera and one sun.
import { effect } from "@preact/signals";
import type { Document } from "frontage";
import { createViewer, type Camera, type Viewer } from "frontage/viewer";
import { LAND } from "../entries/terrain.ts";
import { Composer } from "../generation/composer.ts";
import { inWorker, WORKERS } from "../generation/jobs.ts";
import { focusFrom } from "../showing/scenery.ts";
import { currentCamera, pinnedQuality } from "../stage/stage.ts";
import { dressed } from "../state/art.ts";
import { work } from "../state/document.ts";
import { light } from "../state/sun.ts";

export class Pictures {
  readonly #viewers = new Set<Viewer>();
  #camera = currentCamera();
  /** Whether the camera is to take in every picture, as it is until the user moves it. */
  #isFraming: boolean;

  constructor(isFraming: boolean) {
    this.#isFraming = isFraming;
  }

  /** Draws a document in a container, until `signal` aborts. Resolves once it is on screen. */
  async show(container: HTMLElement, doc: Document, label: string, signal: AbortSignal): Promise<void> {
    const onMove = () => this.lookFrom(viewer.camera, viewer);
    const viewer: Viewer = await createViewer(container, { quality: pinnedQuality(), ripples: false, onMove });
    if (signal.aborted) return viewer.destroy();
    Object.assign(viewer.canvas, { role: "img", ariaLabel: `${label}. Arrow keys turn both pictures.` });
    const stopLighting = effect(() => light(viewer));
    this.#viewers.add(viewer);
    signal.addEventListener("abort", () => {
      stopLighting();
      this.#viewers.delete(viewer);
      viewer.destroy();
    });
    if (this.#camera) viewer.camera = this.#camera;

    const composer: Composer = new Composer({
      workers: WORKERS,
      build: (order, worker) => inWorker((jobs) => jobs.build(order), worker),
      crop: (landscape, boxes) => inWorker((jobs) => jobs.crop(landscape, boxes)),
      show: (name, scene) => !signal.aborted && viewer.setChunk(name, scene && dressed(scene)),
      onReplace: () => !signal.aborted && viewer.hide((owner, chunk) => composer.isReplaced(owner, chunk)),
      onProgress: () => undefined,
    });
    const focus = { ...focusFrom(this.#camera), selected: [], open: [] };
    await composer.compose({ doc, origin: work.peek().origin, focus, isOvertaken: () => signal.aborted });
    if (signal.aborted) return;
    if (this.#isFraming) this.frame();
    await viewer.drawn();
  }

  /** `moved` is the viewer that has this camera already. */
  lookFrom(camera: Camera | undefined, moved?: Viewer): void {
    this.#isFraming = false;
    this.#camera = camera;
    for (const viewer of this.#viewers) if (camera && viewer !== moved) viewer.camera = camera;
  }

  /** From the direction that it has, and from far enough to take in what each option has. */
  frame(): void {
    const cameras = [...this.#viewers].map((viewer) => {
      viewer.frame({ only: ({ entry, part }) => entry !== LAND && part !== "ground" });
      return viewer.camera;
    });
    if (cameras.length > 0) this.lookFrom(cameras.reduce(holdingBoth));
    this.#isFraming = true;
  }
}

/** Each camera is taken to hold a ball round its target, and the result holds the least ball round both. */
function holdingBoth(a: Required<Camera>, b: Required<Camera>): Required<Camera> {
  const gap = Math.hypot(...a.target.map((at, axis) => (b.target[axis] ?? 0) - at));
  // How much farther back a camera must stand to see across that gap.
  const reach = gap / Math.sin((a.fieldOfView * Math.PI) / 360);
  if (reach <= Math.abs(a.distance - b.distance)) return a.distance > b.distance ? a : b;
  const distance = (a.distance + b.distance + reach) / 2;
  const share = (distance - a.distance) / reach;
  const target = a.target.map((at, axis) => at + share * ((b.target[axis] ?? 0) - at)) as Camera["target"];
  return { ...a, target, distance };
}
