// Makes one export for each job that it is sent.
import { parentPort, workerData } from "node:worker_threads";
import init from "../node.js";
import { withSeed } from "./entries.js";
import type { Fault } from "./errors.js";
import { exporterOf } from "./formats.js";
import type { Job } from "./plan.js";
import type { Answer, Shared } from "./pool.js";

const { wasm, document } = workerData as Shared;
await init(wasm);

function answer({ format, seed, options }: Job): Answer {
  try {
    return exporterOf(format)(withSeed(document, seed), options);
  } catch (error) {
    // An Error would lose its own fields on the way.
    const { name, message, code, path } = error as Fault;
    return { fault: { name, message, code, path } };
  }
}

parentPort?.on("message", (job: Job) => {
  const made = answer(job);
  parentPort?.postMessage(made, "files" in made ? made.files.map(({ bytes }) => bytes.buffer) : []);
});
