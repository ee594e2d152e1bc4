// Points and rings on the ground, in metres: [east, north].
import type { Point, Position, Ring, Segment } from "frontage";

export const toPoint = ([east = 0, north = 0]: Position): Point => [east, north];
export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const mix = (a: Point, b: Point, share: number): Point => add(a, scale(subtract(b, a), share));
export const middle = ([a, b]: Segment): Point => mix(a, b, 0.5);
export const direction = ([a, b]: Segment): Point => scale(subtract(b, a), 1 / (distance(a, b) || 1));
export const leftOf = ([east, north]: Point): Point => [-north, east];
export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** Degrees anticlockwise from east. */
export const bearing = ([east, north]: Point): number => (Math.atan2(north, east) * 180) / Math.PI;

/** The same turn, between -180° and 180°. */
export const shortestTurn = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

export function rotate([east, north]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [east * cos - north * sin, east * sin + north * cos];
}

/** To a multiple of `step` that prints short, since every digit goes into a link. */
export function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toFixed(6)) + 0;
}

export const roundPoint = (point: Point, step = 0.001): Point => [roundTo(point[0], step), roundTo(point[1], step)];

/** The item at an index that wraps round. */
export function cyclic<Item>(items: readonly Item[], index: number): Item {
  return items.at(index % items.length) as Item;
}

export function leastBy<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(costs.reduce((least, each) => Math.min(least, each), Infinity))];
}

export const edgesOf = (ring: Ring): Segment[] => ring.map((point, i) => [point, cyclic(ring, i + 1)]);

export function nearestOn([a, b]: Segment, point: Point): Point {
  const along = subtract(b, a);
  return mix(a, b, clamp(dot(subtract(point, a), along) / (dot(along, along) || 1), 0, 1));
}

export const distanceToSegment = (segment: Segment, point: Point): number => distance(point, nearestOn(segment, point));

export function distanceToRing(ring: Ring, point: Point): number {
  return edgesOf(ring).reduce((least, edge) => Math.min(least, distanceToSegment(edge, point)), Infinity);
}

/** Positive for an anticlockwise ring. */
export function signedArea(ring: Ring): number {
  const origin = cyclic(ring, 0);
  return edgesOf(ring).reduce((sum, [a, b]) => sum + cross(subtract(a, origin), subtract(b, origin)) / 2, 0);
}

export function area(ring: Ring, holes: Ring[] = []): number {
  return holes.reduce((left, hole) => left - area(hole), Math.abs(signedArea(ring)));
}

/** The eastings at which a ring crosses a line of one northing. */
function crossings(ring: Ring, north: number): number[] {
  const eastings = [];
  let a = cyclic(ring, -1);
  for (const b of ring) {
    if (a[1] > north !== b[1] > north) eastings.push(a[0] + ((b[0] - a[0]) * (north - a[1])) / (b[1] - a[1]));
    a = b;
  }
  return eastings;
}

export function contains(ring: Ring, point: Point, holes: Ring[] = []): boolean {
  const isInside = crossings(ring, point[1]).filter((east) => east > point[0]).length % 2 === 1;
  return isInside && !holes.some((hole) => contains(hole, point));
}

/** The south-west and north-east corners of the box round some points. */
export function boundsOf(points: Point[]): Segment {
  const extreme = (pick: typeof Math.min) => points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
  return [extreme(Math.min), extreme(Math.max)];
}

export const grown = ([low, high]: Segment, metres: number): Segment => [
  subtract(low, [metres, metres]),
  add(high, [metres, metres]),
];

/** Whether two boxes overlap or touch. */
export const meet = (a: Segment, b: Segment): boolean =>
  a[0][0] <= b[1][0] && b[0][0] <= a[1][0] && a[0][1] <= b[1][1] && b[0][1] <= a[1][1];

/** The box that two share, if they do. */
export function overlapOf(a: Segment, b: Segment): Segment | undefined {
  const low: Point = [Math.max(a[0][0], b[0][0]), Math.max(a[0][1], b[0][1])];
  const high: Point = [Math.min(a[1][0], b[1][0]), Math.min(a[1][1], b[1][1])];
  return low[0] < high[0] && low[1] < high[1] ? [low, high] : undefined;
}

export function distanceToBounds([low, high]: Segment, point: Point): number {
  return distance(point, [clamp(point[0], low[0], high[0]), clamp(point[1], low[1], high[1])]);
}

/** A point well inside a shape, concave or not: the middle of its widest stretch halfway up. */
export function innerPoint(ring: Ring, holes: Ring[] = []): Point {
  const [, north] = middle(boundsOf(ring));
  const eastings = [ring, ...holes].flatMap((each) => crossings(each, north)).sort((a, b) => a - b);
  const spans = eastings.flatMap((east, i): Point[] => (i % 2 === 0 ? [[east, cyclic(eastings, i + 1)]] : []));
  const [from, to] = leastBy(spans, ([from, to]) => from - to) ?? [0, 0];
  return [(from + to) / 2, north];
}

/** Where the lines through two segments meet; nothing if they are parallel. */
export function meeting([a, b]: Segment, [c, d]: Segment): Point | undefined {
  const slant = cross(subtract(b, a), subtract(d, c));
  return Math.abs(slant) < 1e-9 ? undefined : mix(a, b, cross(subtract(c, a), subtract(d, c)) / slant);
}

/** Whether two edges of an open path pass through one another. */
export function crossesItself(path: Point[]): boolean {
  const parts = ([a, b]: Segment, [c, d]: Segment) =>
    cross(subtract(b, a), subtract(c, a)) * cross(subtract(b, a), subtract(d, a)) < 0;
  const edges = edgesOf(path).slice(0, -1);
  return edges.some((edge, i) => edges.slice(i + 2).some((other) => parts(edge, other) && parts(other, edge)));
}
