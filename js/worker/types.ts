import type * as frontage from "../index.js";

type Functions = Omit<typeof frontage, "default">;

/** Each function of `frontage`, giving a promise of its result or of `Otherwise`. */
export type WorkerFunctions<Otherwise = never> = {
  readonly [Name in keyof Functions]: (
    ...args: Parameters<Functions[Name]>
  ) => Promise<ReturnType<Functions[Name]> | Otherwise>;
};

/** Calls are answered one at a time, in the order in which they were made. */
export interface FrontageWorker extends WorkerFunctions {
  /** The same functions, for a slider: a call that is still waiting when the next of its name comes gives `undefined`. */
  readonly latest: WorkerFunctions<undefined>;
  /** Ends the thread, even in the middle of a call. Open calls reject with an `AbortError`; a later one starts it again. */
  stop(): void;
}
