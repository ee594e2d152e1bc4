// Jobs on worker threads, which leave the main one free to show progress and to tidy up after Ctrl+C.
import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { Assets } from "../assets.js";
import type { Document, Export, ExportFile, Warning } from "../index.js";
import type { Pack } from "../pack/types.js";
import type { Fault } from "./errors.js";
import type { Job } from "./plan.js";

export interface Shared {
  wasm: object;
  document: Document;
  /** Each only for the format that holds it. */
  pack?: Pack;
  assets?: Assets;
}

export type Answer = Export | { fault: Fault };

/** Gives the warnings in the jobs' order, and stops at the first error. */
export async function runJobs(
  jobs: Job[],
  workerData: Shared,
  threads: number,
  keep: (job: Job, files: ExportFile[]) => Promise<void>,
  onProgress: (job: Job, share: number) => void,
): Promise<Warning[]> {
  const start = () => new Worker(new URL("./worker.js", import.meta.url), { workerData });
  const workers = Array.from({ length: Math.min(threads, jobs.length) }, start);
  const waiting = jobs.entries();
  const warnings: Warning[][] = [];

  const work = async (worker: Worker) => {
    const messages = on(worker, "message");
    const answerTo = async (job: Job): Promise<Answer> => {
      worker.postMessage(job);
      for (;;) {
        const [message] = (await messages.next()).value as [Answer | { share: number }];
        if (!("share" in message)) return message;
        onProgress(job, message.share);
      }
    };
    for (const [i, job] of waiting) {
      const answer = await answerTo(job);
      if ("fault" in answer) throw Object.assign(new Error(), answer.fault, { job: job.label });
      // Seeds change what a warning is about, but tiles only repeat those of their town.
      const prefix = job.seed === undefined ? "" : `${job.label}: `;
      warnings[i] = answer.warnings.map(({ code, message }) => ({ code, message: prefix + message }));
      await keep(job, answer.files);
    }
  };
  try {
    await Promise.all(workers.map(work));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return warnings.flat();
}
