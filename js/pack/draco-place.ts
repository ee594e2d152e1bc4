// Where a page finds Draco's wasm. A bundler sees this address, and copies the file beside the page's own.
export const dracoPlace: object = {
  locateFile: () => new URL("draco3dgltf/draco_decoder_gltf.wasm", import.meta.url).href,
};
