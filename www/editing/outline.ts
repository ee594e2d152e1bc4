// The corners and edges by which any entry is drawn and reshaped, whatever its input calls them.
import type { Point, Position } from "frontage";
import { add, cyclic, distance, edgesOf, mix, rotate, roundPoint, scale, subtract, toPoint } from "./geometry.ts";

export interface Outline {
  corners: Point[];
  /** What lies along each edge, from corner `i` to the next, in the entry's own words. */
  uses: string[];
  isCurved: boolean;
}

export const FEWEST_CORNERS = 3;
/** An even number, so that a curved edge has a point at its middle. */
const CURVE_PIECES = 12;

/** A ring as the core accepts it, without its repeated points. `useOf` takes the index of an edge as given. */
export function readOutline(ring: Position[], useOf: (edge: number) => string, isCurved = false): Outline {
  const edges = edgesOf(ring.map(toPoint)).map(([corner, next], i) => ({ corner, next, use: useOf(i) }));
  const real = edges.filter(({ corner, next }) => distance(corner, next) > 0);
  return { corners: real.map(({ corner }) => corner), uses: real.map(({ use }) => use), isCurved };
}

export function withCornerMoved(outline: Outline, corner: number, to: Point): Outline {
  return { ...outline, corners: outline.corners.with(corner, roundPoint(to)) };
}

/** Both halves of the edge keep its use. The new corner's index is `edge + 1`. */
export function withCornerAdded(outline: Outline, edge: number, at = edgeMiddle(outline, edge)): Outline {
  const corners = outline.corners.toSpliced(edge + 1, 0, roundPoint(at));
  return { ...outline, corners, uses: outline.uses.toSpliced(edge, 0, cyclic(outline.uses, edge)) };
}

export function withCornerDeleted(outline: Outline, corner: number): Outline {
  return { ...outline, corners: outline.corners.toSpliced(corner, 1), uses: outline.uses.toSpliced(corner, 1) };
}

export function withEdgeUse(outline: Outline, edge: number, use: string): Outline {
  return { ...outline, uses: outline.uses.with(edge, use) };
}

/** The points along an edge, ends included. A curve is the core's: a centripetal Catmull-Rom spline. */
export function edgePath({ corners, isCurved }: Outline, edge: number): Point[] {
  const [from, to] = [cyclic(corners, edge), cyclic(corners, edge + 1)];
  if (!isCurved) return [from, mix(from, to, 0.5), to];
  const [b, c] = [control(cyclic(corners, edge - 1), from, to), control(cyclic(corners, edge + 2), to, from)];
  return Array.from({ length: CURVE_PIECES + 1 }, (_, i) => {
    const share = i / CURVE_PIECES;
    const between = mix(b, c, share);
    return mix(mix(mix(from, b, share), between, share), mix(between, mix(c, to, share), share), share);
  });
}

export function edgeMiddle(outline: Outline, edge: number): Point {
  const path = edgePath(outline, edge);
  return cyclic(path, path.length >> 1);
}

/** The whole outline as straight pieces. */
export function flattened(outline: Outline): Point[] {
  return outline.isCurved
    ? outline.corners.flatMap((_, edge) => edgePath(outline, edge).slice(0, -1))
    : outline.corners;
}

/** The Bézier control point that leaves `here` for `next`. */
function control(before: Point, here: Point, next: Point): Point {
  const [back, forward] = [Math.sqrt(distance(before, here)) || 1, Math.sqrt(distance(here, next)) || 1];
  const tangent = add(scale(subtract(here, before), forward / back), scale(subtract(next, here), back / forward));
  return add(here, scale(tangent, forward / (3 * (back + forward))));
}

/** A turn about a pivot, in degrees anticlockwise, and then a shift. */
export interface Motion {
  pivot: Point;
  turn: number;
  shift: Point;
}

export function carry({ pivot, turn, shift }: Motion): (position: Position) => Point {
  return (position) => roundPoint(add(add(pivot, rotate(subtract(toPoint(position), pivot), turn)), shift));
}
