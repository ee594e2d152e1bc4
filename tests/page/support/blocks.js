// Blocks to edit as the page does, and the ways to change their outlines.
import { contains, roundPoint, rotate } from "../../../www/editing/geometry.ts";
import { withCornerMoved } from "../../../www/editing/outline.ts";
import { BLOCK, layoutOf } from "../../../www/entries/block.ts";
import { withChange } from "../../../www/entries/changes.ts";

/** Clockwise from the north-west. */
export const OUTLINE = [
  [-40, 45],
  [35, 45],
  [35, 7],
  [-40, 7],
];

export const count = (length) => [...Array(length).keys()];

/** As an edit in the page would leave it. */
export function edited(block, change) {
  return withChange({ blocks: [{ ...block, id: "b" }] }, ["b"], ({ input }) => change(input)).blocks[0];
}

export const reshaped = (block, change) => edited(block, (it) => BLOCK.withOutline(it, change(BLOCK.outline(it))));

export function withCornerShifted(block, index, [east, north]) {
  const [x, y] = block.outline[index];
  return reshaped(block, (outline) => withCornerMoved(outline, index, [x + east, y + north]));
}

export const lotAt = (block, point) =>
  layoutOf(block).lots.find(({ polygon, holes }) => contains(polygon, point, holes));

/** Four to six corners round an oval, either way round, with any method and some insets. */
export function anyBlock(dice) {
  const [corners, turn, winding] = [dice.whole(4, 6), dice.between(0, 360), dice.pick([1, -1])];
  const [long, short] = [dice.between(50, 70), dice.between(32, 45)];
  const corner = (i) => {
    const [x, y] = rotate([1, 0], (winding * 360 * (i + dice.between(0.35, 0.65))) / corners);
    return roundPoint(rotate([long * x, short * y], turn), 0.1);
  };
  return {
    outline: count(corners).map(corner),
    seed: dice.whole(0, 1e6),
    method: dice.pick(["rays", "rays", "perimeter", "split"]),
    overallInset: dice.pick([0, 0, 2]),
    defaultEdgeInset: dice.pick([0, 0, 0.5, 1.5]),
  };
}
