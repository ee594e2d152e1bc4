// The limits of docs/limits.md, each from just past it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { decodeLink, encodeLink, generateBlock } from "frontage";
import { attempt, EXCESSES } from "./support/excesses.js";
import { box } from "./support/maps.js";

await init();
const page = readFileSync(new URL("../../docs/limits.md", import.meta.url), "utf8");

for (const [name, figure, make] of EXCESSES) {
  test(`${name} past ${figure} is refused, as the page of limits says`, () => {
    assert.throws(() => attempt(make()), { code: "tooLarge", message: new RegExp(`\\b${figure}\\b`) });
    assert.match(page, new RegExp(` (${figure.toLocaleString("en")}|${figure / 1000} km)\\b`));
  });
}

test("a long list is refused before any of it is read", () => {
  const outline = new Proxy(Array(200_000), {
    get: (list, key) => (key === "length" ? list.length : assert.fail(key)),
  });
  assert.throws(() => generateBlock({ outline }), { code: "tooLarge", path: "outline" });
});

test("a document of as many ordinary entries as it may hold fits a link", () => {
  const path = box(0, 0, 150, 100);
  const whole = { blocks: Array(2000).fill({ outline: path }), sidewalks: Array(4000).fill({ path }) };
  assert.equal(decodeLink(encodeLink(whole)).blocks.length, 2000);
});
