// `frontage/worker`: the package's functions on a thread of their own.
import { workerOn } from "./calling.js";
import type { Reply } from "./messages.js";
import type { FrontageWorker } from "./types.js";

export type { FrontageWorker, WorkerFunctions } from "./types.js";

/** The thread starts with the first call, and loads the core itself. */
export function createWorker(): FrontageWorker {
  return workerOn((onReply, onCrash) => {
    // Bundlers find a worker's script only by this very form.
    const worker = new Worker(new URL("./thread.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
    worker.onerror = ({ message }) =>
      onCrash(new Error(`Frontage's worker failed: ${message ?? "its script did not load"}`));
    return { post: (call) => worker.postMessage(call), end: () => worker.terminate() };
  });
}
