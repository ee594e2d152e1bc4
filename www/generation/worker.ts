// The slow work, off the main thread and through the public API alone.
import { expose, transfer } from "comlink";
import init, { buildScene, type Document, type Scene } from "frontage";
import type { Address } from "../entries/index.ts";
import { build, type Order } from "./building.ts";
import { measure } from "./figures.ts";
import { sheetsOf } from "./sheets.ts";

/** Milliseconds of measuring, after which a waiting scene gets its turn. */
const SLICE_MS = 30;

let newestMeasure = 0;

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

  /** Nothing if a later call has overtaken this one. */
  async measure(doc: Document, selection: Address[]) {
    const ticket = ++newestMeasure;
    await init();
    const steps = measure(doc, selection);
    for (let deadline = performance.now() + SLICE_MS; ticket === newestMeasure;) {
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
    const scene = buildScene(doc, { only: [subject], detail: doc.towns ? "massing" : "exterior" });
    return transfer(scene, buffersOf(scene));
  },
};

export type Jobs = typeof jobs;

expose(jobs);
