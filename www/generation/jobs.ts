// The page's end of the worker.
import { wrap, type Remote } from "comlink";
import type { Jobs } from "./worker.ts";

interface Running {
  worker: Worker;
  jobs: Remote<Jobs>;
  /** Rejects the jobs in hand. */
  failures: Set<(error: Error) => void>;
}

let running: Running | undefined;

function start(): Running {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const started: Running = { worker, jobs: wrap<Jobs>(worker), failures: new Set() };
  worker.onerror = () => stop(started, new Error("The generator could not be loaded"));
  return started;
}

function stop(stopped: Running, error: Error): void {
  stopped.worker.terminate();
  if (running === stopped) running = undefined;
  stopped.failures.forEach((fail) => fail(error));
}

export function inWorker<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  const used = (running ??= start());
  return new Promise((resolve, reject) => {
    used.failures.add(reject);
    // After anything but a refused input, the worker's memory cannot be trusted.
    const fail = (error: Error) => (error.name === "FrontageError" ? reject(error) : stop(used, error));
    void job(used.jobs)
      .then(resolve, fail)
      .finally(() => used.failures.delete(reject));
  });
}
