// Over a river: the way that it flows.
import type { Point } from "frontage";
import { add, cyclic, direction, rotate, scale } from "../editing/geometry.ts";
import { edgePath } from "../editing/outline.ts";
import type { Entry } from "../entries/index.ts";
import { kindOf, WATER, type WaterInput } from "../entries/water.ts";
import { metresAcross } from "../stage/stage.ts";
import { Lines, pixelsBetween } from "./marks.tsx";

/** Pixels along each barb of an arrow, and of an edge that leave room for one between the corners' handles. */
const BARB = 9;
const LEAST_EDGE = 40;
/** Degrees from the way ahead to a barb. */
const BARB_TURN = 145;

export function FlowArrows({ water: { input } }: { water: Entry<WaterInput> }) {
  const outline = kindOf(input) === "River" ? WATER.outline(input) : undefined;
  const arrows = outline?.uses.flatMap((_, edge): Point[][] => {
    const path = edgePath(outline, edge);
    const tip = cyclic(path, path.length >> 1);
    const length = metresAcross(BARB, tip);
    if (length === Infinity || pixelsBetween(cyclic(path, 0), cyclic(path, -1)) < LEAST_EDGE) return [];
    const ahead = scale(direction([cyclic(path, (path.length >> 1) - 1), tip]), length);
    return [[add(tip, rotate(ahead, BARB_TURN)), tip, add(tip, rotate(ahead, -BARB_TURN))]];
  });
  return <Lines look="outline" paths={arrows ?? []} />;
}
