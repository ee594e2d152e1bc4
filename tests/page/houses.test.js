// A block's houses follow from its settings, and not from the way to them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, encodeLink, generateBlock, generateTown } from "frontage";
import { withLotEdit } from "../../www/editing/lot-edits.ts";
import { BLOCK } from "../../www/entries/block.ts";
import { changedInPlanner, keptShares, SMALL_CHANGES, WAYS } from "./support/small-changes.js";

// prettier-ignore
const OUTLINE = [[-40, 45], [35, 45], [35, 7], [-40, 7]];
const OPENED = { id: "a", outline: OUTLINE, seed: "harbour" };
/** Its `kept` gives it other houses than its settings alone would. */
const SAVED = { ...OPENED, kept: generateBlock({ ...OPENED, method: "split", lotWidth: [5, 8] }).kept };
const DRAWN = { ...BLOCK.create(OUTLINE, {}, "harbour"), id: "a" };

const lotsOf = (block) => generateBlock(block).lots;
const throughLink = (block) => decodeLink(encodeLink({ blocks: [block] })).blocks[0];
/** With a reload after each change. */
const after = (block, ...changes) =>
  changes.reduce((block, change) => throughLink(changedInPlanner(block, (input) => ({ ...input, ...change }))), block);

for (const [name, block] of Object.entries({ opened: OPENED, saved: SAVED, drawn: DRAWN })) {
  test(`a block that was ${name} is the same whichever way its settings were reached`, () => {
    const methods = ["perimeter", "split", "rays"].map((method) => ({ method }));
    assert.deepEqual(after(block, ...methods), throughLink(block));
    assert.deepEqual(after(block, { guideBoundaryProximity: null }, { guideBoundaryProximity: 6 }), throughLink(block));

    const [wider, reseeded] = [{ lotWidth: [9, 14] }, { seed: "quay" }];
    assert.deepEqual(after(block, wider, reseeded, { seed: "harbour" }), after(block, wider));
    assert.deepEqual(after(block, wider, reseeded), after(block, reseeded, wider));
    const corner = (east) => ({ outline: OUTLINE.with(0, [east, 45]) });
    assert.deepEqual(after(block, corner(-70), corner(0), corner(-44)), after(block, corner(-44)));
  });

  test(`a block that was ${name} keeps its houses through a change that moves no lot, and through a lock`, () => {
    assert.deepEqual(lotsOf(after(block, { streetWidth: 9 })), lotsOf(block));
    const houses = (block) => lotsOf(block).map(({ id, building }) => [id, building]);
    for (const lot of lotsOf(block).filter(({ building }) => building)) {
      const locked = changedInPlanner(block, (input) => withLotEdit(input, lot, { locked: true }));
      assert.deepEqual(houses(after(locked, { streetWidth: 9 })), houses(block));

      const changed = after(locked, { lotWidth: [5, 7] });
      const seeds = lotsOf(changed).flatMap(({ building }) => building?.seed ?? []);
      assert.deepEqual(seeds, [...new Set(seeds)], "the locked house stands once");
      const reseeded = lotsOf(after(changed, { seed: "quay" })).find(({ id }) => id === lot.id);
      assert.deepEqual([reseeded.polygon, reseeded.building.seed], [lot.polygon, lot.building.seed]);
      assert.deepEqual(after(changed, { edits: undefined }, { lotWidth: undefined }), throughLink(block));
    }
  });
}

test("a lock reshapes no other lot, though an earlier lock has made the lots what they are", () => {
  const shapes = (block) => lotsOf(block).map(({ id, polygon, building }) => [id, polygon, building]);
  const locking = (block, lot) => changedInPlanner(block, (input) => withLotEdit(input, lot, { locked: true }));
  for (const seed of ["alder", "beacon", "cider"]) {
    const block = after(locking(OPENED, lotsOf(OPENED)[2]), { seed });
    for (const lot of lotsOf(block).filter(({ building }) => building)) {
      assert.deepEqual(shapes(after(locking(block, lot), { streetWidth: 9 })), shapes(block));
    }
  }
});

test("a new seed alone gives the block that a link with that seed does", () => {
  assert.deepEqual(after(OPENED, { seed: "quay" }), { ...OPENED, seed: "quay" });
});

test("a block that is drawn and then reshaped is the block that is drawn in that shape", () => {
  const outline = OUTLINE.with(2, [50, -5]);
  assert.deepEqual(after(DRAWN, { outline }), throughLink({ ...BLOCK.create(outline, {}, "harbour"), id: "a" }));
});

test("the blocks of a town keep their houses when they are taken over", () => {
  for (const block of generateTown({ seed: 3, radius: 110, wall: true }).blocks) {
    assert.deepEqual(lotsOf(after(block, { streetWidth: 1 })), lotsOf(block));
  }
});

test("a small change keeps three houses in four", () => {
  for (const way of ["drawn in the planner", "opened in the planner"]) {
    for (const [name, change] of Object.entries(SMALL_CHANGES)) {
      const shares = keptShares(WAYS[way], change, 6);
      const mean = shares.reduce((sum, share) => sum + share) / shares.length;
      assert.ok(mean > 0.75, `${name}, ${way}: ${mean}`);
    }
  }
});

test("a basis is checked like any other input, and counts towards the limits", () => {
  const pathOf = (basis) => ({ path: `basis.${basis}` });
  assert.throws(() => generateBlock({ ...OPENED, basis: { lotWidth: 1 } }), pathOf("lotWidth"));
  assert.throws(() => generateBlock({ ...OPENED, basis: { outline: [] } }), pathOf("outline"));
  assert.throws(() => generateBlock({ ...OPENED, basis: { basis: { method: "split" } } }), pathOf("basis"));
  const basis = { outline: OUTLINE.map((corner) => corner.map((metres) => 100 * metres)) };
  const blocks = Array.from({ length: 500 }, () => ({ outline: OUTLINE, basis }));
  assert.throws(() => encodeLink({ blocks }), { code: "tooLarge" });
});
