// Loading the core, and the guard that tells a caller who forgot to.
import instantiate from "./core/core.js";

/** The core's wasm: an address to fetch, a response, its bytes or a compiled module. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;
let loaded = false;

/** Loads the generators, by default from the file beside this module. Later calls share the first that succeeds. */
export function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  loading ??= instantiate(source === undefined ? undefined : { module_or_path: source }).then(
    () => {
      loaded = true;
    },
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

export function afterInit<Arguments extends unknown[], Result>(
  call: (...args: Arguments) => Result,
): (...args: Arguments) => Result {
  return (...args) => {
    if (!loaded) throw new Error(`Frontage is not loaded yet: \`await init()\` before calling ${call.name}.`);
    return call(...args);
  };
}
