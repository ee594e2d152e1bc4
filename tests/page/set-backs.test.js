// A set-back stays on its wall while its block changes.
import assert from "node:assert/strict";
import { test } from "node:test";
import init from "frontage";
import { diceFor } from "../../soak/dice.js";
import { gap } from "../../soak/plane.js";
import { dot, edgesOf, leastBy, middle } from "../../www/editing/geometry.ts";
import { lotEdges, withEdgesMoved } from "../../www/entries/lot-edges.ts";
import { withCornerAdded } from "../../www/editing/outline.ts";
import { BLOCK, layoutOf } from "../../www/entries/block.ts";
import { anyBlock, count, edited, lotAt, OUTLINE, reshaped, withCornerShifted } from "./support/blocks.js";

await init();

/** Sets back the wall of a lot that has the lot on this side of it. */
function setBack(block, lot, inward, metres) {
  const edges = lotEdges(block, lot);
  const index = edges.indexOf(leastBy(edges, (edge) => -dot(edge.inward, inward)));
  return edited(block, (it) => withEdgesMoved(it, lot, index, metres));
}

/** The edge that the page shows as moved, and how far the building really stands from it. */
function movedEdge(block) {
  const lot = lotAt(block, block.edits[0].at);
  const edge = lot?.building && lotEdges(block, lot).find(({ isMoved }) => isMoved);
  const gaps = edge && lot.building.footprint.map((corner) => gap(corner, [...edge.path, ...edge.path.toReversed()]));
  return edge && { ...edge, clear: Math.min(...gaps) };
}

function assertOnStreet(block, street, message) {
  const edge = movedEdge(block);
  assert.ok(edge && gap(edge.middle, edgesOf(block.outline)[street]) < 0.01, message);
  assert.ok(edge.clear > 1.99 && edge.clear < 2.2, `${message}: ${edge.clear} m`);
}

test("a south facade stays set back when a south corner moves by 10 m, and its edit comes back with the corner", () => {
  for (const seed of count(40)) {
    const plain = { outline: OUTLINE, seed };
    for (const east of [-20, 0, 20]) {
      const block = setBack(plain, lotAt(plain, [east, 9]), [0, 1], 2);
      for (const [corner, north] of [2, 3].flatMap((corner) => [-10, 10].map((north) => [corner, north]))) {
        const moved = withCornerShifted(block, corner, [0, north]);
        assertOnStreet(moved, 2, `seed ${seed}, the house at ${east}, corner ${corner} by ${north}`);
        assert.deepEqual(withCornerShifted(moved, corner, [0, -north]).edits, block.edits);
      }
    }
  }
});

test("a set-back without a facing gets one when the outline changes, and follows a street that gains a corner", () => {
  const block = { outline: OUTLINE, edits: [{ at: [-20, 13], insets: [{ near: [-20, 7], distance: 2 }] }] };
  const bent = reshaped(block, (outline) => withCornerAdded(outline, 2, [0, -3]));
  assertOnStreet(bent, 3, "the western half");
  assert.equal(bent.edits[0].insets[0].facing, 256);
});

test("a side wall's set-back stays on that side through new seeds, and turns with the block", () => {
  const plain = { outline: OUTLINE, seed: 1 };
  const block = setBack(plain, lotAt(plain, [0, 9]), [1, 0], 1);
  for (const seed of count(40)) {
    const { inward, clear } = movedEdge(edited(block, (it) => ({ ...it, seed })));
    assert.ok(inward[0] > 0.9 && clear > 0.99, `seed ${seed}`);
  }
  const turned = edited(block, (it) => BLOCK.moved(it, { pivot: [0, 0], turn: 90, shift: [0, 0] }));
  assert.ok(movedEdge(turned).inward[1] > 0.9);
});

test("on any block, a facade stays set back when any corner moves", () => {
  for (const seed of count(200)) {
    const dice = diceFor(`set-backs ${seed}`);
    const plain = { ...anyBlock(dice), overallInset: 0, defaultEdgeInset: 0 };
    const street = dice.whole(0, plain.outline.length - 1);
    const at = middle(edgesOf(plain.outline)[street]);
    const lot = leastBy(layoutOf(plain).lots, ({ polygon }) => gap(at, polygon));
    const facade = leastBy(lotEdges(plain, lot), ({ path }) => gap(at, [...path, ...path.toReversed()]));
    // A lot that runs through the block may have its house on the other street.
    if (gap(facade.middle, lot.building.footprint) > 1) continue;
    const block = setBack(plain, lot, facade.inward, 2);
    const shift = [dice.whole(-8, 8), dice.whole(-8, 8)];
    assertOnStreet(withCornerShifted(block, dice.whole(0, plain.outline.length - 1), shift), street, `seed ${seed}`);
  }
});
