import { readFile } from "node:fs/promises";

/** The core's wasm, read from disk: Node cannot fetch a file. */
export function coreBinary(): Promise<BufferSource> {
  return readFile(new URL("./core/core_bg.wasm", import.meta.url));
}
