// The hash of a golden case, as crates/core/tests/golden.rs makes it. It runs in Node and in browsers.

/** The part of a scene that has the same form in Rust and in JavaScript. */
function geometryOf({ batches, owners, origin }) {
  const arrays = (it) => [it.name, it.positions, it.normals, it.indices, it.matrices, it.colors, it.owners];
  return [batches.map(arrays), owners, origin];
}

const number = new Float64Array(1);
const numberBytes = new Uint8Array(number.buffer);
const utf8 = new TextEncoder();
const mix = (state, bytes) => bytes.reduce((state, byte) => Math.imul(state ^ byte, 0x01000193) >>> 0, state);

/** FNV-1a over every key and leaf in order, numbers by their 64 bits. Arrays add nothing, so flat and nested agree. */
function hash(state, value) {
  if (typeof value === "number") {
    number[0] = value + 0;
    return mix(state, numberBytes);
  }
  if (value === null || typeof value !== "object") return mix(state, utf8.encode(String(value)));
  if (Symbol.iterator in value) return value.reduce(hash, state);
  return Object.entries(value).reduce((state, [key, field]) => hash(hash(state, key), field), state);
}

export function hashOfCase(frontage, [call, ...args]) {
  const result = frontage[call](...args);
  const found = hash(0x811c9dc5, call === "buildScene" ? geometryOf(result) : result);
  return found.toString(16).padStart(8, "0");
}
