// A worker that reads some files, for as long as their dialog is open.
import { wrap, type Remote } from "comlink";
import type { Importer } from "./worker.ts";

export interface Reader<Files> {
  files: Files;
  /** One question at a time. Its answer is refused if the reader is stopped first. */
  ask: <Answer>(question: (importer: Remote<Importer>) => Promise<Answer>) => Promise<Answer>;
  stop: () => void;
}

export function startReader<Files>(files: Files): Reader<Files> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const importer = wrap<Importer>(worker);
  let fail: (error: Error) => void = () => {};
  worker.onerror = () => fail(new Error("The importer could not be loaded"));
  const ask: Reader<Files>["ask"] = (question) =>
    new Promise((resolve, reject) => {
      fail = reject;
      question(importer).then(resolve, reject);
    });
  const stop = () => {
    worker.terminate();
    fail(new Error("The import was cancelled"));
  };
  return { files, ask, stop };
}
