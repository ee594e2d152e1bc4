import type { ErrorCode } from "./core/core.js";

/** What bad input throws. Tell it from other errors by its `name`. */
export interface FrontageError extends Error {
  name: "FrontageError";
  code: ErrorCode;
  /** The field at fault, such as `"blocks[0].outline"`. */
  path: string;
}
