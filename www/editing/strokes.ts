// A stroke of the terrain's brush as a mark, with few and short numbers, since each of them goes into a link.
import type { Brush, Mark, Point } from "frontage";
import { cyclic, distance, distanceToSegment, leastBy, roundPoint } from "./geometry.ts";

export interface BrushSettings {
  brush: Brush;
  /** Metres. */
  radius: number;
  /** Metres by which a stroke raises or lowers the land. */
  strength: number;
}

/** The share of the radius by which a mark may stray from the pointer's path. Its soft edge hides that. */
const STRAY = 0.08;
/** Metres of radius from which points are whole metres, and not halves. */
const WIDE = 12;

export const hasStrength = (brush: Brush): boolean => brush === "raise" || brush === "lower";

/** `flatten` gets no height, so that it goes up and down with the land if the hills are changed later. */
export function markOf({ brush, radius, strength }: BrushSettings, trail: Point[]): Mark {
  const rounded = simplified(trail, STRAY * radius).map((point) => roundPoint(point, radius < WIDE ? 0.5 : 1));
  const path = rounded.filter((point, i) => i === 0 || distance(point, cyclic(rounded, i - 1)) > 0);
  return hasStrength(brush) ? { brush, path, radius, height: strength } : { brush, path, radius };
}

/** Douglas and Peucker's method. */
function simplified(path: Point[], stray: number): Point[] {
  if (path.length < 3) return path;
  const chord: [Point, Point] = [cyclic(path, 0), cyclic(path, -1)];
  const farthest = leastBy(path, (point) => -distanceToSegment(chord, point)) as Point;
  if (distanceToSegment(chord, farthest) <= stray) return chord;
  const cut = path.indexOf(farthest);
  return [...simplified(path.slice(0, cut + 1), stray), ...simplified(path.slice(cut), stray).slice(1)];
}
