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
