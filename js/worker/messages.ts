// What passes between a worker and the thread that started it.
import type { FrontageError } from "../error.js";

export interface Call {
  name: string;
  args: unknown[];
  /** Where among them the caller gave a function, such as `onProgress`. */
  callbacks: number[];
}

/** A cloned error would lose its name, its code and its path. */
export type Fault = Pick<Error, "name" | "message"> & Partial<Pick<FrontageError, "code" | "path">>;

export type Reply = { result: unknown } | { fault: Fault } | { callback: number; args: unknown[] };
