// The package's entry in Node, which cannot fetch a file and so reads the wasm from disk.
import { readFile } from "node:fs/promises";
import { init as initFrom, type WasmSource } from "./init.js";

export * from "./index.js";

/** Loads the generators, by default from the file beside this module. Later calls share the first that succeeds. */
export default function init(source: WasmSource = new URL("./core/core_bg.wasm", import.meta.url)): Promise<void> {
  return initFrom(source instanceof URL && source.protocol === "file:" ? readFile(source) : source);
}
