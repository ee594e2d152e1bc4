// In Node, Draco finds its wasm by itself.
export const dracoPlace: object = {};
