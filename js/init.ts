// Loading the core, and the guard that tells a caller who forgot to.
import { outsideViteCache } from "./address.js";
import instantiate from "./core/core.js";

/** A `WebAssembly.Module`, under a name that needs no types of the DOM. */
type CompiledModule = object;

/** The core's wasm: its address, a response, its bytes or a compiled module. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | CompiledModule;

let loading: Promise<void> | undefined;
let loaded = false;

/** Loads the generators, by default from the file beside this module. Later calls share the first that succeeds. */
export function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  return loadOnce(() => source ?? outsideViteCache(new URL("./core/core_bg.wasm", import.meta.url)));
}

export function loadOnce(open: () => WasmSource | Promise<WasmSource>): Promise<void> {
  loading ??= load(open).catch((cause: unknown) => {
    loading = undefined;
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Frontage could not load core_bg.wasm; init() also takes its URL or bytes. ${reason}`, { cause });
  });
  return loading;
}

async function load(open: () => WasmSource | Promise<WasmSource>): Promise<void> {
  await instantiate({ module_or_path: await open() });
  loaded = true;
}

export function afterInit<Arguments extends unknown[], Result>(
  call: (...args: Arguments) => Result,
): (...args: Arguments) => Result {
  return (...args) => {
    if (!loaded) throw new Error(`Frontage is not loaded yet: \`await init()\` before calling ${call.name}.`);
    return call(...args);
  };
}
