// `frontage/worker` in Node, whose threads are not the web's.
import { Worker } from "node:worker_threads";
import { workerOn } from "./calling.js";
import type { FrontageWorker } from "./types.js";

export type { FrontageWorker, WorkerFunctions } from "./types.js";

/** The thread starts with the first call, and loads the core itself. An idle one keeps no process alive. */
export function createWorker(): FrontageWorker {
  return workerOn((onReply, onCrash) => {
    const worker = new Worker(new URL("./node-thread.js", import.meta.url)).on("message", onReply).on("error", onCrash);
    return {
      post(call) {
        worker.ref();
        worker.postMessage(call);
      },
      rest: () => worker.unref(),
      end: () => void worker.terminate(),
    };
  });
}
