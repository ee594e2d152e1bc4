// Where a person can stand indoors and out.
import type { BuildingPlan, Floor, Point, Ring, Room, Stair } from "frontage";
import { boundsOf, contains, distanceToRing, dot, middle, subtract } from "../editing/geometry.ts";
import { remembered } from "../entries/entry-type.ts";
import type { Solid, Surroundings } from "./surroundings.ts";

export interface Footing {
  height: number;
  plan?: BuildingPlan;
  floor?: number;
  /** Nothing outdoors, in a doorway or on a flight. */
  room?: Room;
}

/** Metres by which a doorway is grown, to close the crack that rounding leaves between it and a room. */
const SEAM = 0.01;

const boxOf = remembered((ring: Ring) => boundsOf(ring));

/** Whether a point is in a ring or within `margin` of it. Each stride asks this thousands of times. */
function isWithin(ring: Ring, point: Point, margin = 0): boolean {
  const box = boxOf(ring);
  if (point[0] < box[0][0] - margin || point[0] > box[1][0] + margin) return false;
  if (point[1] < box[0][1] - margin || point[1] > box[1][1] + margin) return false;
  return contains(ring, point) || (margin > 0 && distanceToRing(ring, point) < margin);
}

/** Every level at which there is free floor at a point: none in a wall, and one for each storey in a house. */
export function footingsAt({ plans, surfaces = [], steps = [] }: Surroundings, point: Point): Footing[] {
  const indoors = plans.flatMap((plan) => plan.floors.flatMap((_, floor) => onFloor(plan, floor, point)));
  const grounds = plans.flatMap(({ floors }) => floors.slice(0, 1));
  const isUnder = ({ outline, holes }: Floor) =>
    isWithin(outline, point) && !holes.some((hole) => isWithin(hole, point));
  if (grounds.some(isUnder)) return indoors;
  const covers = ({ polygon, holes }: Pick<Solid, "polygon" | "holes">) =>
    isWithin(polygon, point, SEAM) && !holes.some((hole) => isWithin(hole, point));
  const ground = surfaces.find(covers)?.elevation ?? 0;
  return [...indoors, { height: Math.max(ground, ...steps.filter(covers).map(({ top }) => top)) }];
}

function onFloor(plan: BuildingPlan, index: number, point: Point): Footing[] {
  const [below, floor, above] = [plan.floors[index - 1], plan.floors[index] as Floor, plan.floors[index + 1]];
  if (!isWithin(floor.outline, point, SEAM)) return [];
  const holds = ({ polygon }: { polygon: Ring }) => isWithin(polygon, point);
  const here = { height: floor.elevation, plan, floor: index };

  const flight = floor.stairs.find(holds);
  if (flight && above) {
    return [{ ...here, height: floor.elevation + climbed(flight, point) * (above.elevation - floor.elevation) }];
  }
  if (below?.stairs.some(holds) || floor.furniture.some((piece) => piece.solid && holds(piece))) return [];
  const room = floor.rooms.find(holds);
  return room || floor.doors.some(({ polygon }) => isWithin(polygon, point, SEAM)) ? [{ ...here, room }] : [];
}

/** The share of a flight that lies below a point. Its first side is the bottom step. */
function climbed({ polygon: [a, b, c, d] }: Stair, point: Point): number {
  const run = subtract(middle([c, d]), middle([a, b]));
  return dot(subtract(point, a), run) / dot(run, run);
}
