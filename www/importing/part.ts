// The part of a map that is chosen.
import type { Found } from "frontage";

/** Shares of the whole map, from its south-west corner. */
export interface Part {
  east: [number, number];
  north: [number, number];
}

export const WHOLE: Part = { east: [0, 1], north: [0, 1] };

/** In the file's coordinates. */
export function bboxOf({ east, north }: Part, { bbox: [west, south, right, top] }: Found): number[] {
  // A part that reaches the map's edge reaches past it, to take the streets that run along it.
  const at = (share: number, from: number, to: number) =>
    from + (to - from) * share + (share === 0 ? -1e-6 : share === 1 ? 1e-6 : 0);
  return [at(east[0], west, right), at(north[0], south, top), at(east[1], west, right), at(north[1], south, top)];
}

/** The same land in a map whose extent has changed, or nothing if none of it is in there. */
export function partIn(part: Part, before: Found, { bbox: [west, south, east, north] }: Found): Part | undefined {
  const [left = 0, bottom = 0, right = 0, top = 0] = bboxOf(part, before);
  const shares = (ends: number[], from: number, to: number) =>
    ends.map((at) => Math.min(Math.max((at - from) / (to - from), 0), 1)) as [number, number];
  const moved = { east: shares([left, right], west, east), north: shares([bottom, top], south, north) };
  return Object.values(moved).every(([from, to]) => from < to) ? moved : undefined;
}
