// A walk along a plan's own walkthrough, at an even pace and looking a little way ahead.
import type { Point3, Waypoint } from "frontage";
import { bearing, clamp, cyclic, distance, mix, shortestTurn, subtract, toPoint } from "../editing/geometry.ts";
import type { Walker } from "./walker.ts";

/** Metres a second, metres, and degrees a second. */
const PACE = 1.5;
const LOOK_AHEAD = 1.2;
const TURN_RATE = 130;
/** Degrees: a little down, where the furniture is. */
const PITCH = -8;

export interface Tour {
  route: Waypoint[];
  /** Metres along it. */
  covered: number;
}

/** The walker and the tour some seconds later; no tour once it has ended. */
export function toured(walker: Walker, { route, covered }: Tour, seconds: number): [Walker, Tour | undefined] {
  const [here, ahead] = [pointAlong(route, covered), pointAlong(route, covered + LOOK_AHEAD)];
  const view = subtract(toPoint(ahead.at), toPoint(here.at));
  const turn = distance(view, [0, 0]) > 0.05 ? shortestTurn(bearing(view) - walker.heading) : 0;
  // It slows to turn, so as not to walk backwards out of a room.
  const next = covered + PACE * seconds * clamp(1 - Math.abs(turn) / 120, 0.15, 1);
  const { at, isPastEnd } = pointAlong(route, next);
  const heading = walker.heading + clamp(turn * Math.min(4 * seconds, 1), -TURN_RATE * seconds, TURN_RATE * seconds);
  return [{ at: toPoint(at), height: at[2], heading, pitch: PITCH }, isPastEnd ? undefined : { route, covered: next }];
}

function pointAlong(route: Waypoint[], metres: number): { at: Point3; isPastEnd: boolean } {
  let left = metres;
  for (const [i, { at: to }] of route.slice(1).entries()) {
    const from = cyclic(route, i).at;
    // The climb counts too, or a ladder would be over in an instant.
    const length = Math.hypot(distance(toPoint(from), toPoint(to)), to[2] - from[2]);
    if (left < length) {
      const share = left / length;
      return { at: [...mix(toPoint(from), toPoint(to), share), from[2] + (to[2] - from[2]) * share], isPastEnd: false };
    }
    left -= length;
  }
  return { at: cyclic(route, -1).at, isPastEnd: true };
}
