import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generateBlock } from "frontage";

await init();

// prettier-ignore
const block = { outline: [[100, 0], [170, 0], [166, 45], [100, 50]], seed: 3 };
const lotOf = ({ lots }, id) => lots.find((lot) => lot.id === id);

test("an edit changes the lot that has its id, however the block comes by its ids", () => {
  const kept = generateBlock({ ...block, lotWidth: 12 }).kept;
  for (const options of [{}, { seedsBySide: true }, { kept }, { basis: { lotWidth: 12 } }, { method: "perimeter" }]) {
    const input = { ...block, ...options };
    const before = generateBlock(input).lots;
    for (const { id } of before.filter(({ building }) => building)) {
      const { lots, warnings } = generateBlock({ ...input, edits: [{ lot: id, cleared: true }] });
      assert.deepEqual(
        lots.map((lot) => [lot.id, lot.use]),
        before.map((lot) => [lot.id, lot.id === id ? "yard" : lot.use]),
      );
      assert.ok(!warnings.some(({ code }) => code.startsWith("edit")));
    }
  }
});

test("a lock by id holds its building through new seeds and settings", () => {
  const edits = [
    { lot: "b3", locked: true },
    { lot: "b3", building: { name: "Held" } },
  ];
  let result = generateBlock({ ...block, edits });
  const { polygon, building } = lotOf(result, "b3");
  for (const change of [{ seed: 4 }, { seed: 5, lotWidth: 14 }, { seed: 6, method: "perimeter" }]) {
    result = generateBlock({ ...block, ...change, edits, kept: result.kept });
    assert.deepEqual(lotOf(result, "b3").polygon, polygon);
    assert.deepEqual(lotOf(result, "b3").building, building);
  }
});

test("a lock by id that comes with a new seed keeps the building that had the id", () => {
  const before = generateBlock(block);
  const after = generateBlock({ ...block, seed: 9, kept: before.kept, edits: [{ lot: "b5", locked: true }] });
  assert.equal(lotOf(after, "b5").building.seed, lotOf(before, "b5").building.seed);
});

test("an unknown id has a warning, and changes nothing", () => {
  const { lots, warnings } = generateBlock({ ...block, edits: [{ lot: "b999", cleared: true, locked: true }] });
  assert.deepEqual(lots, generateBlock(block).lots);
  const { lot, message } = warnings.find(({ code }) => code === "editUnmatched");
  assert.equal(lot, "b999");
  assert.match(message, /edits\[0\], for "b999", names no lot/);
});

test("an edit needs a point or an id, and not both", () => {
  const withEdit = (edit) => () => generateBlock({ ...block, edits: [edit] });
  assert.throws(withEdit({ cleared: true }), { path: "edits[0].at", message: /`lot`/ });
  assert.throws(withEdit({ at: [105, 5], lot: "b1" }), { path: "edits[0].lot", message: /`at`/ });
});
