// The package's entry in Node, which cannot fetch a file and so reads the wasm from disk.
import { readFile } from "node:fs/promises";
import { loadOnce, type WasmSource } from "./init.js";

export * from "./index.js";

/** Loads the generators, by default from the file beside this module. Later calls share the first that succeeds. */
export default function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  return loadOnce(async () => fromDisk((await source) ?? new URL("./core/core_bg.wasm", import.meta.url)));
}

/** A path or a `file:` URL is read; anything else is left to the loader. */
function fromDisk(source: WasmSource): WasmSource | Promise<WasmSource> {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const address = source.toString();
  if (address.startsWith("file:")) return readFile(new URL(address));
  return /^(https?|data|blob):/.test(address) ? source : readFile(address);
}
