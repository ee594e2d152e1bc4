// The golden hashes, in wasm. crates/core/tests/golden.rs checks the same list natively, and writes the hashes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as frontage from "frontage";
import { hashOfCase } from "../support/golden.js";

await frontage.default();

const read = (name) => JSON.parse(readFileSync(new URL(`../golden/${name}.json`, import.meta.url), "utf8"));
const hashes = read("hashes");

for (const [name, call] of Object.entries(read("cases"))) {
  test(`${name} matches its golden hash`, () => assert.equal(hashOfCase(frontage, call), hashes[name]));
}
