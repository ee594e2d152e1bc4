// Makes one export for each job that it is sent.
import { parentPort, workerData } from "node:worker_threads";
import init from "../node.js";
import { withSeed } from "./entries.js";
import type { Fault } from "./errors.js";
import { exporterOf, exportPack, PACK } from "./formats.js";
import type { Job } from "./plan.js";
import type { Answer, Shared } from "./pool.js";

const { wasm, document, pack, assets } = workerData as Shared;
await init(wasm);

async function answer({ format, seed, options }: Job): Promise<Answer> {
  try {
    const seeded = withSeed(document, seed);
    if (format === PACK) return await exportPack(seeded, pack);
    return exporterOf(format)(seeded, { ...options, assets }, (share) => parentPort?.postMessage({ share }));
  } catch (error) {
    // An Error would lose its own fields on the way.
    const { name, message, code, path } = error as Fault;
    return { fault: { name, message, code, path } };
  }
}

parentPort?.on("message", (job: Job) => {
  void answer(job).then((made) => {
    parentPort?.postMessage(made, "files" in made ? made.files.map(({ bytes }) => bytes.buffer) : []);
  });
});
