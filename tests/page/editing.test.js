// The page's edits, without a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { decodeLink, encodeLink, generateBlock } from "frontage";
import { contains, distanceToRing, innerPoint } from "../../www/editing/geometry.ts";
import * as history from "../../www/editing/history.ts";
import { lotEdges, withEdgesMoved } from "../../www/entries/lot-edges.ts";
import { withBuildingChange, withLotEdit } from "../../www/editing/lot-edits.ts";
import { flattened, withCornerAdded, withCornerDeleted } from "../../www/editing/outline.ts";
import { snap } from "../../www/editing/snapping.ts";
import { BLOCK, layoutOf } from "../../www/entries/block.ts";
import { BUILDING } from "../../www/entries/building.ts";
import { withIds } from "../../www/entries/changes.ts";
import { entriesOf } from "../../www/entries/index.ts";
import { PRESETS } from "../../www/presets.ts";

await init();

// prettier-ignore
const SQUARE = [[0, 0], [40, 0], [40, 40], [0, 40]];
const ALL_SNAPS = { grid: true, angles: true, outlines: true };
const presetBlocks = PRESETS.flatMap(({ doc }) => doc.blocks ?? []);

test("a gesture is one step, starts from before itself, and can be abandoned", () => {
  const drag = {};
  const edited = history.record(history.startHistory("a"), "b");
  const dragged = ["c", "d"].reduce((steps, value) => history.record(steps, value, drag), edited);
  assert.deepEqual([dragged.past, history.startingPoint(dragged, drag)], [["a", "b"], "b"]);
  assert.equal(history.redo(history.undo(dragged)).present, "d");
  assert.deepEqual(history.abandon(dragged, drag), { past: ["a"], present: "b", future: [] });
  assert.deepEqual(history.record(history.undo(dragged), "e", drag).past, ["a", "b"]);
});

test("a corner snaps to a corner, an edge, the far side of a street, an angle or the grid", () => {
  const anchors = [{ at: [60, 60], from: [56, 57] }];
  const snapped = (point, settings) =>
    snap(point, { anchors, outlines: [SQUARE], reach: 1 }, { ...ALL_SNAPS, ...settings }).point;
  assert.deepEqual(snapped([40.5, 39.6]), [40, 40]);
  assert.deepEqual(snapped([40.7, 12.2]), [40, 12]);
  assert.deepEqual(snapped([50.7, 12.2]), [50, 12]);
  assert.deepEqual(snapped([50.7, -10.6]), [50, -10]);
  assert.deepEqual(snapped([54.4, 68.2]), [54, 68], "square to the last edge, a whole number of metres along");
  assert.deepEqual(snapped([40.7, 12.2], { outlines: false }), [41, 12]);
  assert.deepEqual(snapped([81.234, 12.2], { grid: false }), [81.23, 12.2]);
});

test("edges keep their uses as corners come and go, on blocks and buildings alike", () => {
  const block = { outline: [...SQUARE, SQUARE[0]], edges: ["street", "street", "closed"] };
  const grown = BLOCK.withOutline(block, withCornerAdded(BLOCK.outline(block), 0));
  assert.deepEqual(grown.edges, ["street", "street", "street", "closed"]);
  assert.deepEqual(BLOCK.withOutline(grown, withCornerDeleted(BLOCK.outline(grown), 1)).edges, block.edges);

  const building = BUILDING.create(SQUARE.toReversed(), {}, 1);
  const turned = BUILDING.moved(building, { pivot: [0, 0], turn: 150, shift: [5, 5] });
  assert.deepEqual(BUILDING.outline(turned).uses, ["open", "street", "street", "open"]);
});

test("the curve that the page draws is the one that the core divides", () => {
  const block = presetBlocks.find(({ interpolation }) => interpolation === "spline");
  const [{ polygon }] = generateBlock(block).insetOutline;
  assert.ok(flattened(BLOCK.outline(block)).every((point) => distanceToRing(polygon, point) < 0.25));
});

test("each handle of each lot moves its own edge, and reads back what it wrote", () => {
  for (const block of presetBlocks.slice(0, 2)) {
    for (const lot of layoutOf(block).lots.filter(({ building }) => building)) {
      assert.ok(contains(lot.polygon, innerPoint(lot.polygon)));
      lotEdges(block, lot).forEach((edge, index) => {
        const moved = withEdgesMoved(block, lot, index, 1.5);
        assert.deepEqual(
          lotEdges(moved, lot).flatMap(({ isMoved, inset }, i) => (isMoved ? [i, inset] : [])),
          [index, 1.5],
        );
        const footprint = generateBlock(moved).lots.find(({ id }) => id === lot.id).building?.footprint;
        assert.ok(!footprint || distanceToRing(footprint, edge.middle) > 1.4);
      });
    }
  }
});

test("a block with ten hand edits and a view makes a link of under 1,500 characters", (t) => {
  const edits = [
    (block, lot) => withBuildingChange(block, lot, { kind: "inn", style: "timber", storeys: 3, seed: "saffron-1234" }),
    (block, lot) => withEdgesMoved(block, lot, 0, 1.7),
    (block, lot) => withLotEdit(block, lot, { locked: true }),
    (block, lot) => withEdgesMoved(block, lot, undefined, 0.6),
    (block, lot) => withLotEdit(block, lot, { cleared: true }),
  ];
  const lots = layoutOf(presetBlocks[0]).lots.filter(({ building }) => building);
  const block = [...edits, ...edits].reduce(
    (block, edit, i) => edit(BLOCK.remembering(block), lots[i]),
    presetBlocks[0],
  );
  const camera = {
    target: [48.123455, 6.4567814, -33.789124],
    distance: 171.23457,
    azimuth: 28.567892,
    elevation: 30.891235,
    fieldOfView: 33.4,
  };
  const view = { camera, hour: 18.25, floor: 1, building: { entry: "block1", lot: "b12" } };
  const link = `https://example.org/frontage/#${encodeLink({ ...withIds({ blocks: [block] }), view })}`;
  t.diagnostic(`${link.length} characters`);
  assert.equal(block.edits.length, 10);
  assert.ok(link.length < 1500);
});

test("entries that go by their place get ids that no other has", () => {
  const doc = withIds({ blocks: [{ outline: SQUARE }, { outline: SQUARE, id: "block1" }], buildings: [{}] });
  assert.deepEqual(
    entriesOf(doc).map(({ id }) => id),
    ["block2", "block1", "building1"],
  );
});

test("a town is not given an id that another entry's begins with", () => {
  const doc = withIds({ blocks: [{ outline: SQUARE, id: "town1/n3e2" }], towns: [{}] });
  assert.equal(doc.towns[0].id, "town2");
  assert.equal(decodeLink(encodeLink(doc)).blocks[0].id, "town1/n3e2");
});
