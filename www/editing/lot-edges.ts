// The edges of a lot as a person counts them, and how far its building stands back from each.
import type { BlockInput, EdgeInset, Lot, Point, Segment } from "frontage";
import { clamp, cyclic, direction, distance, distanceToSegment, dot, edgesOf, leastBy, leftOf } from "./geometry.ts";
import { mix, roundPoint, roundTo, toPoint } from "./geometry.ts";
import { editOf, withLotEdit } from "./lot-edits.ts";

export interface LotEdge {
  path: Point[];
  length: number;
  middle: Point;
  inward: Point;
  inset: number;
  isMoved: boolean;
}

/** The cosine of the greatest turn within one edge. It is the core's, which moves such a run as one. */
const ONE_EDGE = 0.985;
/** Metres. A shorter edge has no wall to move. */
const SHORTEST = 1;
export const INSET_STEP = 0.1;
export const MOST_INSET = 100;

export function lotEdges(block: BlockInput, lot: Lot): LotEdge[] {
  const [runs, { insets = [] }] = [runsOf(lot), editOf(block, lot)];
  const nearestRun = ({ near }: EdgeInset) =>
    leastBy(runs, (run) => Math.min(...run.map((piece) => distanceToSegment(piece, toPoint(near)))));
  const edges = runs.map((run) => {
    const moved = insets.findLast((inset) => nearestRun(inset) === run);
    const path = [cyclic(run, 0)[0], ...run.map(([, end]) => end)];
    return { path, ...halfway(run), inset: moved?.distance ?? block.defaultEdgeInset ?? 0, isMoved: !!moved };
  });
  return edges.filter(({ length, isMoved }) => isMoved || length >= SHORTEST);
}

/** Moves one edge further in by some metres, or with no index all of them. */
export function withEdgesMoved(block: BlockInput, lot: Lot, index: number | undefined, metres: number): BlockInput {
  const insets = lotEdges(block, lot).flatMap((edge, i) => {
    if ((index ?? i) === i) return insetOf(edge, clamp(roundTo(edge.inset + metres, INSET_STEP), 0, MOST_INSET));
    return edge.isMoved ? insetOf(edge, edge.inset) : [];
  });
  return withLotEdit(block, lot, { insets });
}

/** Gives one edge the block's own inset again, or with no index all of them. */
export function withEdgesReset(block: BlockInput, lot: Lot, index: number | undefined): BlockInput {
  const staying = lotEdges(block, lot).filter((edge, i) => edge.isMoved && (index ?? i) !== i);
  return withLotEdit(block, lot, { insets: staying.map((edge) => insetOf(edge, edge.inset)) });
}

function insetOf(edge: LotEdge, distance: number): EdgeInset {
  return { near: roundPoint(edge.middle, 0.1), distance };
}

function runsOf({ polygon }: Lot): Segment[][] {
  const pieces = edgesOf(polygon);
  const turns = (i: number) => dot(direction(cyclic(pieces, i - 1)), direction(cyclic(pieces, i))) < ONE_EDGE;
  const starts = [...pieces.keys()].filter(turns);
  if (starts.length === 0) return [pieces];
  const twiceRound = [...pieces, ...pieces];
  return starts.map((start, i) => twiceRound.slice(start, starts[i + 1] ?? cyclic(starts, 0) + pieces.length));
}

function halfway(run: Segment[]): Pick<LotEdge, "length" | "middle" | "inward"> {
  const length = run.reduce((sum, piece) => sum + distance(...piece), 0);
  let left = length / 2;
  const piece = run.find((piece) => (left -= distance(...piece)) <= 0) ?? cyclic(run, -1);
  return { length, middle: mix(...piece, 1 + left / distance(...piece)), inward: leftOf(direction(piece)) };
}
