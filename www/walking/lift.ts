// Riding a lift: the floors that it stops at, and the walker at another of them.
import type { BuildingPlan } from "frontage";
import { clamp } from "../editing/geometry.ts";
import { levelsOf } from "../editing/levels.ts";
import type { Surroundings } from "./surroundings.ts";
import { footingOf, type Walker } from "./walker.ts";

export interface Ride {
  plan: BuildingPlan;
  /** The number of the floor that the car is at. */
  floor: number;
  /** From the lowest up. */
  stops: { floor: number; height: number }[];
}

/** The lift that the walker stands in, if it goes anywhere. */
export function rideOf(around: Surroundings, { at, height }: Walker): Ride | undefined {
  const { plan, floor, room } = footingOf(around, at, height) ?? {};
  if (!plan || !room || floor === undefined) return undefined;
  const levels = levelsOf(plan);
  const lift = levels.find(({ number }) => number === floor)?.floor.lifts?.find((it) => it.room === room.id);
  const served = levels.filter((level) => level.floor.lifts?.some(({ id }) => id === lift?.id));
  const stops = served.map((level) => ({ floor: level.number, height: level.floor.elevation }));
  return stops.length > 1 ? { plan, floor, stops } : undefined;
}

/** At the stop that is nearest to a floor. */
export function ridden(walker: Walker, { stops }: Ride, floor: number): Walker {
  const stop = stops[clamp(floor - (stops[0]?.floor ?? 0), 0, stops.length - 1)];
  return stop ? { ...walker, height: stop.height } : walker;
}
