import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, encodeLink, exportSvg, generateBlock, planBuilding } from "frontage";

await init();

// prettier-ignore
const outline = [[0, 0], [90, 0], [90, 55], [0, 60]];
const before = generateBlock({ outline });

/** Also checks that the module still works. */
function refuses(call, code, path, message) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error);
    assert.deepEqual([error.name, error.code], ["FrontageError", code], error.message);
    if (path !== undefined) assert.equal(error.path, path);
    assert.ok(error.message.startsWith(error.path || "input"), error.message);
    assert.match(error.message, message);
    return true;
  });
  assert.deepEqual(generateBlock({ outline }), before);
}

test("a missing or mistyped input says what is expected", () => {
  refuses(() => generateBlock({}), "invalidInput", "outline", /is required/);
  refuses(() => generateBlock({ outline, lotWidth: "9" }), "invalidInput", "lotWidth", /a number or \[min, max\]/);
  for (const call of [generateBlock, planBuilding, buildScene, exportSvg, encodeLink]) {
    for (const input of [undefined, null, 3, "{}", [], [outline], () => {}]) {
      refuses(() => call(input), "invalidInput", "", /object/);
    }
  }
});

test("NaN and Infinity are refused where null would be accepted", () => {
  for (const number of [NaN, Infinity]) {
    const input = { outline, guideBoundaryProximity: number };
    refuses(() => generateBlock(input), "invalidInput", "guideBoundaryProximity", /finite/);
  }
  const blocks = [{ outline }, { outline: outline.with(2, [90, NaN]) }];
  refuses(() => buildScene({ blocks }), "invalidInput", "blocks[1].outline[2][1]", /finite/);
});

test("a misspelt option is refused, with the right spelling", () => {
  refuses(() => generateBlock({ outline, lotWidht: 9 }), "invalidInput", "lotWidht", /lotWidth/);
  refuses(() => exportSvg({}, { scael: 50 }), "invalidInput", "scael", /scale/);
  refuses(() => planBuilding({ kind: "tavren" }), "invalidInput", "kind", /inn/);
});

test("an outline in degrees or across itself is refused, at its entry", () => {
  const degrees = outline.map(([x, y]) => [2.35 + x / 1e5, 48.85 + y / 1e5]);
  const crossed = [0, 2, 1, 3].map((i) => outline[i]);
  for (const call of [buildScene, exportSvg]) {
    refuses(() => call({ blocks: [{ outline: degrees }] }), "invalidInput", "blocks[0].outline", /metres/);
    refuses(() => call({ blocks: [{ outline: crossed }] }), "invalidInput", "blocks[0].outline", /crosses itself/);
  }
});

test("an input that holds itself is refused", () => {
  const input = { outline };
  input.extras = { input };
  refuses(() => generateBlock(input), "tooLarge", undefined, /holds itself/);
});

test("a count past its limit is too large", () => {
  refuses(() => generateBlock({ outline, raySampleCount: 1e9 }), "tooLarge", "raySampleCount", /from 1 to/);
  refuses(() => buildScene({ blocks: Array(2001).fill({ outline }) }), "tooLarge", "blocks", /limit is 2000/);
});

test("a footprint too small for a room does not fit", () => {
  const footprint = outline.map(([x, y]) => [x / 60, y / 60]);
  refuses(() => planBuilding({ kind: "inn", footprint }), "doesNotFit", "footprint", /footprint/);
});

test("another version is reported first, wherever a document is read", () => {
  for (const call of [buildScene, exportSvg, encodeLink]) {
    refuses(() => call({ harbours: [], version: 2 }), "unsupportedVersion", "version", /only version 1/);
  }
});

test("a Map is refused, not read as empty", () => {
  refuses(() => generateBlock({ outline, extras: new Map([["owner", "guild"]]) }), "invalidInput", "extras", /plain/);
});

test("an id that could be one of a town's blocks is refused", () => {
  const document = { towns: [{ id: "ghent" }], blocks: [{ id: "ghent/b3", outline }] };
  refuses(() => encodeLink(document), "invalidInput", "blocks[0].id", /kept for the parts of towns\[0\]/);
});
