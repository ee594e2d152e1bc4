// Over a river: the way that it flows.
import type { Point } from "frontage";
import { add, cyclic, direction, distance, leastBy, rotate, scale, toPoint } from "../editing/geometry.ts";
import { edgePath } from "../editing/outline.ts";
import type { Entry } from "../entries/index.ts";
import { kindOf, laidOf, WATER, type WaterInput } from "../entries/water.ts";
import { metresAcross } from "../stage/stage.ts";
import { Lines, pixelsBetween } from "./marks.tsx";

/** Pixels along each barb of an arrow, and of an edge that leave room for one between the corners' handles. */
const BARB = 9;
const LEAST_EDGE = 40;
/** Degrees from the way ahead to a barb. */
const BARB_TURN = 145;

/** The core turns a river round that is drawn uphill. */
function runsBackwards(water: Entry<WaterInput>, corners: Point[]): boolean {
  const course = laidOf(water)?.course.map(toPoint) ?? [];
  const placeOf = (corner: Point) => leastBy([...course.entries()], ([, at]) => distance(at, corner))?.[0] ?? 0;
  return placeOf(cyclic(corners, 0)) > placeOf(cyclic(corners, -1));
}

export function FlowArrows({ water }: { water: Entry<WaterInput> }) {
  const outline = kindOf(water.input) === "River" ? WATER.outline(water.input) : undefined;
  const way = outline && runsBackwards(water, outline.corners) ? -1 : 1;
  const arrows = outline?.uses.flatMap((_, edge): Point[][] => {
    const path = edgePath(outline, edge);
    const tip = cyclic(path, path.length >> 1);
    const length = metresAcross(BARB, tip);
    if (length === Infinity || pixelsBetween(cyclic(path, 0), cyclic(path, -1)) < LEAST_EDGE) return [];
    const ahead = scale(direction([cyclic(path, (path.length >> 1) - 1), tip]), way * length);
    return [[add(tip, rotate(ahead, BARB_TURN)), tip, add(tip, rotate(ahead, -BARB_TURN))]];
  });
  return <Lines look="outline" paths={arrows ?? []} />;
}
