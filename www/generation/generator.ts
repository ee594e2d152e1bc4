// The page's end of the worker. It takes one request at a time.
import type { Document } from "frontage";
import type { Reply } from "./worker.ts";

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export class Generator {
  #worker: Worker | undefined;

  async generate(doc: Document): Promise<Reply> {
    const worker = (this.#worker ??= startWorker());
    const reply = await new Promise<Reply>((answer) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => answer(data);
      worker.onerror = () => answer({ failure: { message: "The generator could not be loaded." } });
      worker.postMessage(doc);
    });
    // After anything but a refused input, the worker's memory cannot be trusted.
    if ("failure" in reply && reply.failure.path === undefined) {
      worker.terminate();
      this.#worker = undefined;
    }
    return reply;
  }
}
