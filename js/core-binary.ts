/** Where the core's wasm lies, in a form that bundlers recognise as an asset. */
export function coreBinary(): URL {
  return new URL("./core/core_bg.wasm", import.meta.url);
}
