// Small changes to a block, and the share of its houses that each keeps.
import init, { generateBlock } from "frontage";
import { distance } from "../../../www/editing/geometry.ts";
import { withCornerAdded, withCornerMoved } from "../../../www/editing/outline.ts";
import { BLOCK } from "../../../www/entries/block.ts";
import { withChange } from "../../../www/entries/changes.ts";

await init();

/** Metres that a house may move and still count as kept: about half a lot's width, and the corner's own move. */
const SAME_PLACE = 6;

// prettier-ignore
const OUTLINES = [
  [[-40, 45], [35, 45], [35, 7], [-40, 7]],
  [[0, 0], [90, 0], [90, 55], [0, 60]],
  [[0, 0], [120, 0], [120, 40], [60, 45], [60, 90], [0, 90]],
];

/** The seed picks the corner and the direction. */
const movingCorner =
  (metres, isNew = false) =>
  (block) => {
    const [given, index] = [BLOCK.outline(block), block.seed % block.outline.length];
    const [outline, corner] = isNew ? [withCornerAdded(given, index), index + 1] : [given, index];
    const [east, north] = outline.corners[corner];
    const to = [east + metres * Math.cos(block.seed), north + metres * Math.sin(block.seed)];
    return BLOCK.withOutline(block, withCornerMoved(outline, corner, to));
  };

export const SMALL_CHANGES = {
  "a corner by 1 m": movingCorner(1),
  "a corner by 4 m": movingCorner(4),
  "a new corner, by 4 m": movingCorner(4, true),
  "lot width by 1 m": (block) => ({ ...block, lotWidth: [7, 13] }),
  "lot depth by 2 m": (block) => ({ ...block, lotDepthOffset: [18, 26] }),
  "overall inset by 1 m": (block) => ({ ...block, overallInset: 1 }),
  "edge inset by 0.5 m": (block) => ({ ...block, defaultEdgeInset: 0.5 }),
};

export function changedInPlanner(block, change) {
  return withChange({ blocks: [{ ...block, id: "a" }] }, ["a"], ({ input }) => change(input)).blocks[0];
}

/** Each gives a block before and after a change. */
export const WAYS = {
  "drawn in the planner": (block, change) => WAYS["opened in the planner"]({ ...block, seedsBySide: true }, change),
  "opened in the planner": (block, change) => [block, changedInPlanner(block, change)],
  "passing kept back": (block, change) => [block, { ...change(block), kept: generateBlock(block).kept }],
  "nothing passed back": (block, change) => [block, change(block)],
};

function housesOf(block) {
  const buildings = generateBlock(block).lots.flatMap(({ building }) => building ?? []);
  return buildings.map(({ seed, kind, footprint }) => {
    const mean = (axis) => footprint.reduce((sum, corner) => sum + corner[axis], 0) / footprint.length;
    return { seed, kind, at: [mean(0), mean(1)] };
  });
}

/** For each outline and seed, the share of houses that still stand near their place with their seed and kind. */
export function keptShares(way, change, seeds) {
  const blocks = OUTLINES.flatMap((outline) => Array.from({ length: seeds }, (_, seed) => ({ outline, seed })));
  return blocks.map((block) => {
    const [before, after] = way(block, change).map(housesOf);
    const isKept = ({ seed, kind, at }) =>
      after.some((house) => house.seed === seed && house.kind === kind && distance(house.at, at) < SAME_PLACE);
    return before.filter(isKept).length / before.length;
  });
}
