import assert from "node:assert/strict";
import { test } from "node:test";
import init, { decodeLink, documentSchema, encodeLink, generateBlock, kinds, planBuilding } from "frontage";

await init();

/** A value comes back through a link's `extras`, the one place where a caller chooses a result's shape. */
const echo = (extras) => decodeLink(encodeLink({ buildings: [{ extras }] })).buildings[0].extras;

function assertLikeJson(value, expected = value) {
  const text = JSON.stringify(expected, (_, it) => (Object.is(it, -0) ? "<-0>" : it)).replaceAll('"<-0>"', "-0");
  assert.deepEqual(value, JSON.parse(text));
  assert.equal(JSON.stringify(value), JSON.stringify(expected), "keys keep their order");
}

test("any JSON value comes back as JSON.parse would make it", () => {
  const values = JSON.parse(String.raw`{
    "scalars": [null, true, false, 0, -7, 9007199254740991, 0.1, -2.5e-300, 1e300],
    "text": ["", "null", "1", "a,b", "\"quoted\" \\ \n\u0000", "\ufeffmark", "Löwe 獅 🦁", "text"],
    "short": [[], [0.5], [0.5, 1.5], [0.5, 1.5, 2.5], [0.5, 1.5, 2.5, 3.5], [0.5, 1], [0.5, "a", 1.5, 2.5]],
    "nested": [[[]], [[0.5], 1.5], [[0.5, 1.5], 2.5, 3.5], [{}, 0.5, 1.5], [{ "a": 0.5 }, 1.5], { "a": {} }],
    "keys": { "z": 0.5, "": 1.5, "2": 2.5, "a\"b": 3.5, "constructor": 4.5, "toString": 5.5 }
  }`);
  assertLikeJson(echo(values), values);
  for (const value of Object.values(values).flat()) assertLikeJson(echo({ value }), { value });
});

test("a key named __proto__ stays an own property", () => {
  const extras = JSON.parse('{ "__proto__": { "polluted": true } }');
  assertLikeJson(echo(extras), extras);
  assert.equal(echo(extras).polluted, undefined);
});

test("results are plain JSON data, and share no object with each other", () => {
  // prettier-ignore
  const outline = [[0, 0], [90, 0], [90, 55], [0, 60]];
  const plans = Object.keys(kinds()).map((kind) => planBuilding({ kind, seed: 1 }));
  const results = [generateBlock({ outline }), kinds(), documentSchema(), ...plans];
  results.forEach((result) => assertLikeJson(result));

  const objects = (value) =>
    value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objects)] : [];
  const all = objects(results);
  assert.equal(new Set(all).size, all.length);
});
