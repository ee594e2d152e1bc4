// Where a person can stand indoors and out.
import type { BuildingPlan, Detached, Floor, Point, Ring, Room, Segment, Stair } from "frontage";
import { boundsOf, clamp, contains, cyclic, distance, distanceToRing, distanceToSegment } from "../editing/geometry.ts";
import { leastBy, nearestOn, toPoint } from "../editing/geometry.ts";
import { levelsOf, type Level } from "../editing/levels.ts";
import { remembered } from "../entries/entry-type.ts";
import type { Facet, Solid, Surroundings } from "./surroundings.ts";

export interface Footing {
  height: number;
  plan?: BuildingPlan;
  floor?: number;
  /** Nothing outdoors, in a doorway or on a flight. */
  room?: Room;
  /** Of a stair: its rise for each metre along the ground. */
  slope?: number;
}

/** Metres by which a doorway is grown, to close the crack that rounding leaves between it and a room. */
const SEAM = 0.01;

/** Metres from the ground within which a roadway lies on it. */
const ON_GROUND = 0.12;
/** Metres from one roadway up to another, past which a body fits between them. */
const HEADROOM = 2.2;

const levelsIn = remembered(levelsOf);
const partsOf = remembered((floor: Floor): Detached[] => [floor, ...(floor.detached ?? [])]);
const boxOf = remembered((ring: Ring) => boundsOf(ring));

/** Whether a point is in a ring or within `margin` of it. Each stride asks this thousands of times. */
function isWithin(ring: Ring, point: Point, margin = 0): boolean {
  const box = boxOf(ring);
  if (point[0] < box[0][0] - margin || point[0] > box[1][0] + margin) return false;
  if (point[1] < box[0][1] - margin || point[1] > box[1][1] + margin) return false;
  return contains(ring, point) || (margin > 0 && distanceToRing(ring, point) < margin);
}

/**
 * Every level at which there is free floor at a point: none in a wall or in water, and one for each storey in a house.
 * With a height, storeys that are far from it are left out, which spares most of a tower.
 */
export function footingsAt(around: Surroundings, point: Point, near?: number): Footing[] {
  const { plans, decks = [] } = around;
  const isOnPost = ({ floors }: BuildingPlan) => floors[0]?.posts?.some((post) => isWithin(post, point));
  // Under a roof on posts one walks on the ground, however that slopes.
  const houses = plans.filter(({ floors }) => floors[0]?.doors.length);
  const isNear = ({ floor }: Level) =>
    near === undefined || (near > floor.elevation - HEADROOM && near < floor.elevation + floor.height + HEADROOM);
  const indoors = houses.flatMap((plan) =>
    levelsIn(plan)
      .filter(isNear)
      .flatMap((level) => onFloor(plan, level, point)),
  );
  const grounds = houses.flatMap(({ floors }) => floors.slice(0, 1)).flatMap(partsOf);
  const isUnder = ({ outline, holes }: Detached) =>
    isWithin(outline, point) && !holes.some((hole) => isWithin(hole, point));
  if (grounds.some(isUnder) || plans.some(isOnPost)) return indoors;
  const ground = dryGroundAt(around, point);
  const above = (height: number) => (ground === undefined ? Infinity : Math.abs(height - ground));
  const offGround = heightsOn(decks, point).filter((height) => above(height) > ON_GROUND);
  // A ramp covers the ground, and a trench takes its place.
  const isOpen = ground !== undefined && offGround.every((height) => above(height) >= HEADROOM);
  return [...indoors, ...[...offGround, ...(isOpen ? [ground] : [])].map((height) => ({ height }))];
}

/** The height of the ground, or of a step on it. Nothing where that is under water. */
function dryGroundAt({ surfaces = [], facets = [], steps = [], water = [], landAt }: Surroundings, point: Point) {
  const covers = ({ polygon, holes }: Pick<Solid, "polygon" | "holes">) =>
    isWithin(polygon, point, SEAM) && !holes.some((hole) => isWithin(hole, point));
  const facet = facets.find(({ polygon }) => isWithin(polygon, point, SEAM));
  const laid = facet ? heightOnFacet(facet, point) : surfaces.find(covers)?.elevation;
  const [level] = heightsOn(water, point);
  const land = laid ?? (level === undefined ? (landAt?.(point) ?? 0) : -Infinity);
  const ground = Math.max(land, ...steps.filter(covers).map(({ top }) => top));
  return level === undefined || ground > level ? ground : undefined;
}

function heightsOn(facets: Facet[], point: Point): number[] {
  return facets.filter(({ polygon }) => isWithin(polygon, point, SEAM)).map((facet) => heightOnFacet(facet, point));
}

/** By Newell's normal, which is sound for slivers too. A point in the seam gets no height that the facet lacks. */
function heightOnFacet({ corners }: Facet, [east, north]: Point): number {
  const [x, y, z] = cyclic(corners, 0);
  const normal = { east: 0, north: 0, up: 0 };
  for (const [i, a] of corners.entries()) {
    const b = cyclic(corners, i + 1);
    normal.east += (a[1] - b[1]) * (a[2] + b[2] - 2 * z);
    normal.north += (a[2] - b[2]) * (a[0] + b[0] - 2 * x);
    normal.up += (a[0] - b[0]) * (a[1] + b[1] - 2 * y);
  }
  const heights = corners.map((corner) => corner[2]);
  const height = z - (normal.east * (east - x) + normal.north * (north - y)) / (normal.up || Infinity);
  return clamp(height, Math.min(...heights), Math.max(...heights));
}

function onFloor(plan: BuildingPlan, { number, floor, below }: Level, point: Point): Footing[] {
  if (!partsOf(floor).some(({ outline }) => isWithin(outline, point, SEAM))) return [];
  const holds = ({ polygon }: { polygon: Ring }) => isWithin(polygon, point);
  const here = { height: floor.elevation, plan, floor: number };

  const flight = floor.stairs.find(holds);
  if (flight) return [{ ...here, ...onStair(flight, point) }];
  if (below?.stairs.some(holds) || floor.furniture.some((piece) => piece.solid && holds(piece))) return [];
  const room = floor.rooms.find(holds);
  const isInGate = floor.outsideStair !== undefined && isWithin(floor.outsideStair.gate, point, SEAM);
  return room || isInGate || floor.doors.some(({ polygon }) => isWithin(polygon, point, SEAM))
    ? [{ ...here, room }]
    : [];
}

const stretchesOf = remembered(({ path }: Stair) =>
  path.slice(1).map((to, i) => {
    const from = path[i] ?? to;
    const line: Segment = [toPoint(from), toPoint(to)];
    return { line, bottom: from[2], slope: (to[2] - from[2]) / (distance(...line) || Infinity) };
  }),
);

/** A tread is as high as the walking line is beside it, whichever way the stair turns. */
function onStair(stair: Stair, point: Point): Partial<Footing> {
  const nearest = leastBy(stretchesOf(stair), ({ line }) => distanceToSegment(line, point));
  if (!nearest) return {};
  const { line, bottom, slope } = nearest;
  return { height: bottom + slope * distance(line[0], nearestOn(line, point)), slope };
}
