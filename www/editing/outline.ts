// The corners and edges by which any entry is drawn and reshaped, whatever its input calls them.
import type { Point, Position } from "frontage";
import { add, cyclic, distance, edgesOf, mix, rotate, roundPoint, scale, subtract, toPoint } from "./geometry.ts";

export interface Outline {
  corners: Point[];
  /** What lies along each edge, from corner `i` to the next, in the entry's own words. */
  uses: string[];
  isCurved: boolean;
  /** No edge leads from the last corner back to the first, so there is one use fewer. */
  isOpen?: boolean;
  /** Points before the start and past the end of an open line, towards which its curve bends. */
  leads?: [before: Point | undefined, after: Point | undefined];
}

export const FEWEST_CORNERS = 3;
/** An even number, so that a curved edge has a point at its middle. */
const CURVE_PIECES = 12;

/** What to say if so many corners are too few. */
export function lackOfCorners(count: number, isOpen = false): string | undefined {
  if (isOpen) return count < 2 ? "A line needs at least two corners." : undefined;
  return count < FEWEST_CORNERS ? "An outline needs at least three corners." : undefined;
}

/** A ring as the core accepts it, without its repeated points. `useOf` takes the index of an edge as given. */
export function readOutline(ring: Position[], useOf: (edge: number) => string, isCurved = false): Outline {
  const edges = edgesOf(ring.map(toPoint)).map(([corner, next], i) => ({ corner, next, use: useOf(i) }));
  const real = edges.filter(({ corner, next }) => distance(corner, next) > 0);
  return { corners: real.map(({ corner }) => corner), uses: real.map(({ use }) => use), isCurved };
}

/** The line of a row or a sidewalk, whose edges are all alike. */
export function readLine(points: Position[], isClosed: boolean, isCurved: boolean): Outline {
  if (isClosed) return readOutline(points, () => "street", isCurved);
  const corners = points.map(toPoint).filter((point, i, all) => i === 0 || distance(point, cyclic(all, i - 1)) > 0);
  return { corners, uses: corners.slice(1).map(() => "street"), isCurved, isOpen: true };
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
export function edgePath({ corners, isCurved, isOpen, leads }: Outline, edge: number, pieces = CURVE_PIECES): Point[] {
  const [from, to] = [cyclic(corners, edge), cyclic(corners, edge + 1)];
  if (!isCurved) return [from, mix(from, to, 0.5), to];
  // An open line without leads carries straight on past its ends.
  const before = isOpen && edge === 0 ? (leads?.[0] ?? mix(to, from, 2)) : cyclic(corners, edge - 1);
  const after = isOpen && edge + 2 === corners.length ? (leads?.[1] ?? mix(from, to, 2)) : cyclic(corners, edge + 2);
  const [b, c] = [control(before, from, to), control(after, to, from)];
  return Array.from({ length: pieces + 1 }, (_, i) => {
    const share = i / pieces;
    const between = mix(b, c, share);
    return mix(mix(mix(from, b, share), between, share), mix(between, mix(c, to, share), share), share);
  });
}

export function edgeMiddle(outline: Outline, edge: number): Point {
  const path = edgePath(outline, edge);
  return cyclic(path, path.length >> 1);
}

/** The whole outline as a ring of straight pieces. An open one runs there and back. */
export function flattened(outline: Outline): Point[] {
  const { corners, uses, isCurved, isOpen } = outline;
  const starts = isCurved
    ? uses.flatMap((_, edge) => edgePath(outline, edge).slice(0, -1))
    : corners.slice(0, uses.length);
  return isOpen ? [...starts, ...corners.slice(-1), ...starts.slice(1).reverse()] : starts;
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
