// The slow work, off the main thread and through the public API alone.
import { expose, transfer } from "comlink";
import init, { buildScene, contourLines, cropTerrain, type Document, type Scene, type Segment } from "frontage";
import type { Address } from "../entries/index.ts";
import { LAND } from "../entries/terrain.ts";
import { build, type Order } from "./building.ts";
import { survey, type Part } from "./figures.ts";
import { sheetsOf } from "./sheets.ts";

/** Milliseconds of measuring, after which a waiting scene gets its turn. */
const SLICE_MS = 30;

/** The steps of the latest survey of each name. */
const newestSurveys = new Map<string, object>();

function buffersOf(scene: Scene): Transferable[] {
  const fields = scene.batches.flatMap((batch): unknown[] => Object.values(batch));
  return fields.filter((field) => ArrayBuffer.isView(field)).map(({ buffer }) => buffer);
}

const jobs = {
  async build(order: Order) {
    await init();
    const built = build(order);
    return transfer(built, buffersOf(built.scene));
  },

  async crop(landscape: Document, boxes: Segment[]) {
    await init();
    return cropTerrain(landscape, boxes);
  },

  async contours(landscape: Document, within: Segment) {
    await init();
    return contourLines(landscape, { within });
  },

  /** Nothing if a later call with the same name has overtaken this one. */
  async survey(name: string, parts: Part[], withRooms: boolean) {
    const steps = survey(parts, withRooms);
    newestSurveys.set(name, steps);
    await init();
    for (let deadline = performance.now() + SLICE_MS; newestSurveys.get(name) === steps;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() < deadline) continue;
      await new Promise((resume) => setTimeout(resume));
      deadline = performance.now() + SLICE_MS;
    }
    return undefined;
  },

  async floorPlans(doc: Document, building: Address) {
    await init();
    return sheetsOf(doc, building);
  },

  async preview(doc: Document, subject: Address) {
    await init();
    // A lot by itself would leave a hole in the land where the rest of its block belongs.
    const only = doc.terrain ? [subject.entry, LAND] : [subject];
    const scene = buildScene(doc, { only, detail: doc.towns ? "massing" : "exterior" });
    return transfer(scene, buffersOf(scene));
  },
};

export type Jobs = typeof jobs;

expose(jobs);
