// The edges of a lot as a person counts them, and how far its building stands back from each.
import type { BlockInput, EdgeInset, Lot, Point, Segment } from "frontage";
import {
  bearing,
  clamp,
  cyclic,
  direction,
  distance,
  distanceToSegment,
  dot,
  edgesOf,
  leastBy,
  leftOf,
} from "../editing/geometry.ts";
import { mix, roundPoint, roundTo, rotate, scale, toPoint } from "../editing/geometry.ts";
import { inFull } from "./themes.ts";
import { editOf, withLotEdit } from "../editing/lot-edits.ts";

export interface LotEdge {
  path: Point[];
  length: number;
  middle: Point;
  inward: Point;
  inset: number;
  isMoved: boolean;
  /** What moved it. */
  given?: EdgeInset;
}

/** The cosine of the greatest turn within one edge. It is the core's, which moves such a run as one. */
const ONE_EDGE = 0.985;
/** The cosine of 45°, within which the core takes an edge to look the way that an inset asks for. */
const SAME_WAY = Math.SQRT1_2;
/** Metres. A shorter edge has no wall to move. */
const SHORTEST = 1;
export const INSET_STEP = 0.1;
export const MOST_INSET = 100;

/** Of the edges that have none of their own. A locked lot keeps the one that it was locked with. */
export const usualInset = (block: BlockInput, lot: Lot): number =>
  lot.edgeInset ?? inFull("blocks", block).defaultEdgeInset ?? 0;

/** Whether a theme or a zoning may stand its buildings back by more than the usual inset. */
function hasSetBacks(block: BlockInput): boolean {
  const zonings = [block, ...(block.buildingRules ?? [])].map(({ zoning }) => zoning);
  return !!block.theme || zonings.some((zoning) => zoning?.front ?? zoning?.side ?? zoning?.rear);
}

/** Set-backs vary from lot to lot and give way on small ones, so an edge that nobody has moved is measured. */
function restingInset(block: BlockInput, lot: Lot, run: Segment[]): number {
  const footprint = lot.building?.footprint?.map(toPoint);
  if (!footprint || !hasSetBacks(block)) return usualInset(block, lot);
  const gaps = run.flatMap((piece) => footprint.map((corner) => distanceToSegment(piece, corner)));
  return Math.max(roundTo(Math.min(...gaps), INSET_STEP), usualInset(block, lot));
}

export function lotEdges(block: BlockInput, lot: Lot): LotEdge[] {
  const [runs, { insets = [] }] = [runsOf(lot), editOf(block, lot)];
  const edges = runs.map((run) => {
    const moved = insets.findLast((inset) => run.includes(pickedPiece(runs.flat(), inset)));
    const path = [cyclic(run, 0)[0], ...run.map(([, end]) => end)];
    return {
      path,
      ...halfway(run),
      inset: moved?.distance ?? restingInset(block, lot, run),
      isMoved: !!moved,
      given: moved,
    };
  });
  return edges.filter(({ length, isMoved }) => isMoved || length >= SHORTEST);
}

/** Moves one edge further in by some metres, or with no index all of them. */
export function withEdgesMoved(block: BlockInput, lot: Lot, index: number | undefined, metres: number): BlockInput {
  const insets = lotEdges(block, lot).flatMap((edge, i) => {
    if ((index ?? i) === i) return insetOf(edge, clamp(roundTo(edge.inset + metres, INSET_STEP), 0, MOST_INSET));
    return edge.given ?? [];
  });
  return withLotEdit(block, lot, { insets });
}

/** Gives one edge the usual inset again, or with no index all of them. */
export function withEdgesReset(block: BlockInput, lot: Lot, index: number | undefined): BlockInput {
  const staying = lotEdges(block, lot).filter((_, i) => (index ?? i) !== i);
  return withLotEdit(block, lot, { insets: staying.flatMap(({ given }) => given ?? []) });
}

function insetOf(edge: LotEdge, distance: number): EdgeInset {
  return { near: roundPoint(edge.middle, 0.1), facing: facingOf(edge.inward), distance };
}

/** With the way that its wall looks, which an inset that was written by hand may lack. */
export function withFacing(inset: EdgeInset, lot: Lot): EdgeInset {
  const inward = leftOf(direction(pickedPiece(edgesOf(lot.polygon), inset)));
  return { ...inset, facing: inset.facing ?? facingOf(inward) };
}

/** In whole degrees, from 0 to 359. */
export const wholeBearing = (degrees: number): number => ((Math.round(degrees) % 360) + 360) % 360;

const facingOf = (inward: Point) => wholeBearing(bearing(scale(inward, -1)));

/** As the core picks it: the nearest of those that look its way, or else the one that looks most nearly so. */
function pickedPiece(pieces: Segment[], { near, facing }: EdgeInset): Segment {
  const astray = (piece: Segment) =>
    facing === undefined ? 0 : Math.max(SAME_WAY + dot(rotate([1, 0], facing), leftOf(direction(piece))), 0);
  const least = Math.min(...pieces.map(astray));
  const candidates = pieces.filter((piece) => astray(piece) === least);
  return leastBy(candidates, (piece) => distanceToSegment(piece, toPoint(near))) as Segment;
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
