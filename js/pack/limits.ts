// How large a pack may be, and the error for a file that is refused.
import type { ErrorCode } from "../core/core.js";
import type { FrontageError } from "../error.js";

export const PACK_LIMITS = Object.freeze({
  files: 2000,
  /** Of one file. */
  fileBytes: 100_000_000,
  /** Of all files, unzipped. */
  bytes: 400_000_000,
  /** In one file, counting a mesh once for each time that it is placed. */
  fileTriangles: 1_000_000,
  /** In all files. */
  triangles: 4_000_000,
  /** Along either side of an image. */
  imageSide: 8192,
  /** In all images, which is about 2 GB on a GPU. */
  pixels: 400_000_000,
});

export function refusal(file: string, reason: string, code: ErrorCode = "invalidInput"): FrontageError {
  return Object.assign(new Error(`${file}: ${reason}`), { name: "FrontageError" as const, code, path: file });
}

/** For what a library throws at a file. Our own errors pass as they are. */
export function refusalFor(file: string, what: string, cause: unknown): Error {
  if (cause instanceof Error && cause.name === "FrontageError") return cause;
  return refusal(file, `${what} (${cause instanceof Error ? cause.message : String(cause)})`);
}

/** Throws unless `count` is within `most`. `verb` and `unit` go round the count: "has", "triangles". */
export function checkLimit(file: string, verb: string, count: number, unit: string, most: number): void {
  if (count <= most) return;
  const [found, limit] = [count, most].map((number) => number.toLocaleString("en"));
  throw refusal(file, `${verb} ${found} ${unit}, over the limit of ${limit}`, "tooLarge");
}

export function checkSizes(files: Iterable<readonly [name: string, bytes: number]>): void {
  let count = 0;
  let total = 0;
  for (const [name, bytes] of files) {
    checkLimit(name, "has", bytes, "bytes", PACK_LIMITS.fileBytes);
    checkLimit(name, "brings the pack to", (total += bytes), "bytes", PACK_LIMITS.bytes);
    checkLimit(name, "brings the pack to", ++count, "files", PACK_LIMITS.files);
  }
}
