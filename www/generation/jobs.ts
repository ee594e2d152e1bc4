// The page's end of its workers. Each starts when it is first used, and again after it has died.
import { wrap, type Remote } from "comlink";
import type { Jobs } from "./worker.ts";

interface Running {
  worker: Worker;
  jobs: Remote<Jobs>;
  /** Rejects the jobs in hand. */
  failures: Set<(error: Error) => void>;
}

const MOST_WORKERS = 8;

/** One core is left to the page. `?workers=` in the address pins the number. */
export const WORKERS = Math.min(
  Math.max(
    Math.floor(Number(new URLSearchParams(location.search).get("workers"))) || navigator.hardwareConcurrency - 1,
    1,
  ),
  MOST_WORKERS,
);

const pool = new Map<number, Running>();

function start(place: number): Running {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const started: Running = { worker, jobs: wrap<Jobs>(worker), failures: new Set() };
  worker.onerror = (event) => {
    event.preventDefault();
    stop(place, started, new Error(event.message || "The generator could not be loaded"));
  };
  pool.set(place, started);
  return started;
}

function stop(place: number, stopped: Running, error: Error): void {
  stopped.worker.terminate();
  if (pool.get(place) === stopped) pool.delete(place);
  stopped.failures.forEach((fail) => fail(error));
}

const isRefusal = (error: Error) => error.name === "FrontageError";

function attempt<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, place: number): Promise<Result> {
  const used = pool.get(place) ?? start(place);
  return new Promise((resolve, reject) => {
    used.failures.add(reject);
    // After anything but a refused input, the worker's memory cannot be trusted.
    const fail = (error: Error) => (isRefusal(error) ? reject(error) : stop(place, used, error));
    void job(used.jobs)
      .then(resolve, fail)
      .finally(() => used.failures.delete(reject));
  });
}

/** A job whose worker dies under it gets one more try, in a new one. */
export function inWorker<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>, place = 0): Promise<Result> {
  return attempt(job, place).catch((error: Error) => (isRefusal(error) ? Promise.reject(error) : attempt(job, place)));
}
