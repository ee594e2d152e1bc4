/** Before version 8, Vite's development server moves a package's modules to its cache, and leaves their wasm behind. */
export function outsideViteCache(wasm: URL): URL {
  return new URL(wasm.href.replace(/\/node_modules\/\.vite\/(deps\/)?/, "/node_modules/frontage/pkg/"));
}
