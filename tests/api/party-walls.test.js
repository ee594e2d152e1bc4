// An edit's party walls replace those that a lot's neighbours would give.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { decodeLink, encodeLink, generateBlock } from "frontage";
import { stray } from "../../soak/plane.js";

await init();

const AT = [30, 4];
const OUTLINE = [
  [0, 0],
  [70, 0],
  [70, 44],
  [0, 44],
];
const lotOf = ({ lots }) => lots.find(({ polygon }) => stray(AT, polygon) === 0);

test("an empty list of party walls leaves none, with or without infill beside the house, and through a link", () => {
  for (const defaultEdgeInset of [0, 1.5]) {
    const plain = { outline: OUTLINE, defaultEdgeInset };
    const link = encodeLink({ blocks: [{ ...plain, edits: [{ at: AT, building: { partyWalls: [] } }] }] });
    const [before, after] = [plain, decodeLink(link).blocks[0]].map((input) => generateBlock(input));
    assert.equal(lotOf(before).building.partyWalls.length, 2);
    assert.deepEqual(lotOf(after).building, { ...lotOf(before).building, partyWalls: [] });
    const index = after.lots.indexOf(lotOf(after));
    assert.ok(after.infill.every(({ between }) => !between.includes(index)));
  }
});
