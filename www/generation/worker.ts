// Answers each document with what the page shows of it, off the main thread.
import init, { type Document } from "frontage";
import { messageOf } from "../words.ts";
import { generate, type Outcome } from "./generate.ts";

export interface Failure {
  message: string;
  /** The field at fault. Without one, the fault is not the document's. */
  path?: string;
}

export type Reply = { outcome: Outcome } | { failure: Failure };

onmessage = async ({ data }: MessageEvent<Document>) => {
  try {
    await init();
    const outcome = generate(data);
    const arrays = outcome.scene.batches.flatMap((batch): unknown[] => Object.values(batch));
    const transfer = arrays.filter((array) => ArrayBuffer.isView(array)).map((array) => array.buffer);
    postMessage({ outcome } satisfies Reply, { transfer });
  } catch (error) {
    postMessage({ failure: { message: messageOf(error), path: (error as Failure).path } } satisfies Reply);
  }
};
