// The golden hashes, in wasm. crates/core/tests/golden.rs checks the same list natively, and writes the hashes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as frontage from "frontage";

await frontage.default();

const read = (name) => JSON.parse(readFileSync(new URL(`../golden/${name}.json`, import.meta.url), "utf8"));
const hashes = read("hashes");

/** The part of a scene that has the same form in Rust and in JavaScript. */
function geometryOf({ batches, owners, origin }) {
  const arrays = (it) => [it.name, it.positions, it.normals, it.indices, it.matrices, it.colors, it.owners];
  return [batches.map(arrays), owners, origin];
}

const number = Buffer.alloc(8);
const mix = (state, bytes) => bytes.reduce((state, byte) => Math.imul(state ^ byte, 0x01000193) >>> 0, state);

/** FNV-1a over every key and leaf in order, numbers by their 64 bits. Arrays add nothing, so flat and nested agree. */
function hash(state, value) {
  if (typeof value === "number") {
    number.writeDoubleLE(value + 0);
    return mix(state, number);
  }
  if (value === null || typeof value !== "object") return mix(state, Buffer.from(String(value)));
  if (Symbol.iterator in value) return value.reduce(hash, state);
  return Object.entries(value).reduce((state, [key, field]) => hash(hash(state, key), field), state);
}

for (const [name, [call, ...args]] of Object.entries(read("cases"))) {
  test(`${name} matches its golden hash`, () => {
    const result = frontage[call](...args);
    const found = hash(0x811c9dc5, call === "buildScene" ? geometryOf(result) : result);
    assert.equal(found.toString(16).padStart(8, "0"), hashes[name]);
  });
}
