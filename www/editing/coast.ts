// A sea is an outline like any lake's, but most of its corners lie past the horizon. The rest are its coast.
import type { Point } from "frontage";
import { add, bearing, boundsOf, crossesItself, cyclic, distance, middle, rotate } from "./geometry.ts";
import { roundPoint, subtract } from "./geometry.ts";

/** Metres from a coast to the far corners of its sea: past every horizon. */
const FAR = 17_000;
/** Metres. A corner between two longer edges is a far one, since nobody draws a shore in such strides. */
const LONGEST_DRAWN = 2500;
/** Metres between the corners of a coast that is drawn to be seen from nearby. */
const LONGEST_CLOSE = 200;
/** Degrees between far corners, at most. */
const FAR_STEP = 60;
/** Degrees by which a coast may turn as it runs on, in the order tried, so that it never crosses itself. */
const VEERS = [0, 30, -30, 60, -60, 90, -90, 135, -135];

export interface Sea {
  /** Empty for a sea all round its islands. */
  coast: Point[];
  /** They lead from the end of the coast back to its start. */
  far: Point[];
}

/** Nothing for a lake, or for water with several stretches of coast. */
export function seaOf(ring: Point[]): Sea | undefined {
  const isFar = ring.map((corner, i) =>
    [-1, 1].every((side) => distance(corner, cyclic(ring, i + side)) > LONGEST_DRAWN),
  );
  const starts = [...ring.keys()].filter((i) => !isFar[i] && cyclic(isFar, i - 1));
  if (!isFar.includes(true) || starts.length > 1) return undefined;
  const turned = ring.map((_, i) => cyclic(ring, i + (starts[0] ?? 0)));
  const count = isFar.filter((far) => !far).length;
  return { coast: turned.slice(0, count), far: turned.slice(count) };
}

/** The part of a coast that is drawn closely, without the strides by which it runs on to the horizon. */
export function closePartOf(coast: Point[]): Point[] {
  const isClose = (corner: Point, i: number) =>
    [coast[i - 1], coast[i + 1]].some((next) => next && distance(corner, next) < LONGEST_CLOSE);
  return coast.some(isClose) ? coast.filter(isClose) : coast;
}

/** The outline of the sea on one side of a coast, as seen along it. */
export function seaBeside(coast: Point[], side: "left" | "right"): Point[] {
  const [first, last] = [cyclic(coast, 0), cyclic(coast, -1)];
  const centre = middle([first, last]);
  const reach = Math.max(FAR, ...coast.map((corner) => distance(corner, centre) + 2 * LONGEST_DRAWN));
  const farOff = (degrees: number) => roundPoint(add(centre, rotate([reach, 0], degrees)), 1);
  const wayOn = (path: Point[], ahead: number) =>
    ahead + (VEERS.find((veer) => !crossesItself([...path, farOff(ahead + veer)])) ?? 0);
  const ahead = bearing(subtract(last, first));
  const from = wayOn(coast, ahead);
  const to = wayOn([farOff(from), ...coast.toReversed()], ahead + 180);
  const leftward = (((to - from) % 360) + 360) % 360;
  const sweep = side === "left" ? leftward : leftward - 360;
  const steps = Math.ceil(Math.abs(sweep) / FAR_STEP);
  return [...coast, ...Array.from({ length: steps + 1 }, (_, i) => farOff(from + (sweep * i) / steps))];
}

/** The outline of a sea all round an island. */
export function seaRound(island: Point[]): Point[] {
  const box = boundsOf(island);
  const reach: Point = [FAR + distance(...box) / 2, 0];
  return Array.from({ length: 360 / FAR_STEP }, (_, i) => roundPoint(add(middle(box), rotate(reach, i * FAR_STEP)), 1));
}
