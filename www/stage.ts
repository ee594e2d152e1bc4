// The 3D view. The camera frames each new subject, and keeps it framed until the user moves it.
import type { Document, Owner } from "frontage";
import { createViewer, type FrameOptions, type Viewer } from "frontage/viewer";
import { byId } from "./dom.ts";
import { isSameSelection, selectionOf, type Selection } from "./documents.ts";
import type { Outcome } from "./generation/generate.ts";
import type { OverlayName } from "./generation/overlays.ts";
import { clearMessage, showError } from "./messages.ts";
import { messageOf } from "./words.ts";

const FROM_SOUTH_EAST = { azimuth: 28, elevation: 30 };
/** Degrees: steep enough to see over walls into rooms. */
const INTO_ROOMS = 60;
/** Degrees off a building's front. More would put its neighbour in the way. */
const OFF_FRONT = 8;

export class Stage {
  readonly #viewer: Viewer;
  readonly #overlays = new Set<OverlayName>();
  #shown: Outcome | undefined;
  #isFollowing = true;

  /** Nothing, after saying why, if the browser cannot draw. */
  static async create(select: (building: Selection | undefined) => void): Promise<Stage | undefined> {
    try {
      const stage: Stage = new Stage(
        await createViewer(byId("stage"), {
          onPick: (owner) => select(owner && buildingOf(owner)),
          onMove: () => (stage.#isFollowing = false),
          onContextChange(state) {
            if (state === "restored") clearMessage("viewer");
            else showError("viewer", "The browser paused the 3D view. It returns by itself; if not, reload the page.");
          },
        }),
      );
      return stage;
    } catch (error) {
      showError("viewer", messageOf(error));
      return undefined;
    }
  }

  private constructor(viewer: Viewer) {
    this.#viewer = viewer;
    viewer.canvas.role = "img";
    viewer.canvas.ariaLabel = "3D view. Arrow keys turn it, Shift and arrows move it, plus and minus zoom.";
    new ResizeObserver(() => (this.#isFollowing ? this.frame(false) : this.#clearPanels())).observe(byId("over-stage"));
  }

  show(outcome: Outcome): void {
    const [before, { doc, scene, inspection }] = [this.#shown, outcome];
    this.#shown = outcome;
    if (scene !== before?.scene) this.#viewer.setScene(scene);
    const floor = doc.view?.floor ?? Infinity;
    this.#viewer.hide((owner) => this.#isSelected(owner) && (owner.floor ?? 0) > floor);
    this.#viewer.setLamplight(floor === Infinity ? 0 : 1);
    this.#showOverlays();
    this.#clearPanels();

    const isNewSubject = !before || subjectOf(before.doc) !== subjectOf(doc);
    if (isNewSubject && doc.view?.camera) {
      this.#viewer.camera = doc.view.camera;
      this.#isFollowing = false;
    } else if (isNewSubject || (inspection && this.#isFollowing)) {
      this.frame(String(before?.scene.origin) === String(scene.origin));
    }
  }

  frame(animate = true): void {
    this.#isFollowing = true;
    this.#clearPanels();
    const only = (owner: Owner) => (this.#shown?.inspection ? this.#isSelected(owner) : owner.part !== "ground");
    this.#viewer.frame({ ...this.#direction(), only, animate });
  }

  setOverlay(name: OverlayName, isOn: boolean): void {
    if (isOn) this.#overlays.add(name);
    else this.#overlays.delete(name);
    this.#showOverlays();
  }

  drawn(): Promise<void> {
    return this.#viewer.drawn();
  }

  #direction(): FrameOptions {
    const { inspection, doc } = this.#shown ?? {};
    return {
      azimuth: inspection?.isInBlock ? inspection.frontAzimuth + OFF_FRONT : FROM_SOUTH_EAST.azimuth,
      elevation: doc?.view?.floor === undefined ? FROM_SOUTH_EAST.elevation : INTO_ROOMS,
    };
  }

  #isSelected(owner: Owner): boolean {
    const building = buildingOf(owner);
    return building !== undefined && isSameSelection(building, this.#shown?.inspection?.selection);
  }

  #showOverlays(): void {
    if (!this.#shown) return;
    const { overlays, doc } = this.#shown;
    const marker = doc.view?.floor === undefined ? overlays.selection : [];
    this.#viewer.setOverlays([...[...this.#overlays].flatMap((name) => overlays[name]), ...marker]);
  }

  #clearPanels(): void {
    const { left, right, bottom } = byId("over-stage").getBoundingClientRect();
    const { clientWidth, clientHeight } = this.#viewer.canvas;
    const covered = byId("inspector").offsetHeight + byId("status").offsetHeight;
    this.#viewer.setInsets({ left, right: clientWidth - right, bottom: clientHeight - bottom + covered });
  }
}

function buildingOf({ entry, lot, floor }: Owner): Selection | undefined {
  return floor === null ? undefined : { entry, lot: lot ?? undefined };
}

function subjectOf(doc: Document): string {
  const outlines = doc.blocks?.map((block) => block.outline);
  const buildings = doc.buildings?.map(({ kind, shape, footprint }) => [kind, shape, footprint]);
  return JSON.stringify([outlines, buildings, selectionOf(doc), doc.view?.camera]);
}
