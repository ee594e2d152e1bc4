// A body that walks on footings: it climbs stairs, stops at walls and furniture, and slides along them.
import type { BuildingPlan, Point, Segment } from "frontage";
import { add, bearing, cross, cyclic, distance, distanceToSegment, leastBy } from "../editing/geometry.ts";
import { edgesOf, rotate, scale, subtract } from "../editing/geometry.ts";
import { remembered } from "../entries/entry-type.ts";
import { footingsAt, type Footing } from "./footing.ts";
import type { Solid, Surroundings } from "./surroundings.ts";

export interface Walker {
  at: Point;
  /** Of the feet. */
  height: number;
  /** Degrees anticlockwise from east. */
  heading: number;
  /** Degrees above the horizon. */
  pitch: number;
}

/** Metres. A plan lets a body of 0.3 through everywhere; this one is slimmer, so that doors need no aiming. */
const RADIUS = 0.22;
/** Metres of a stair's run that may lie under the body to one side of its middle. */
const LEAN = RADIUS + 0.03;
/** Metres. A face this near is already inside the body, as when a link starts it in a wall, and lets it go. */
const SUNK = 0.15;
/** Metres above the feet: what the body steps over, and what it passes under. */
const HIGHEST_STEP = 0.4;
const HEAD = 1.7;
/** Metres, less than the thinnest wall. */
const STRIDE = 0.05;
/** Metres at a time by which the body backs away from a door. */
const BACK_STEP = 0.25;
const RIM = Array.from({ length: 12 }, (_, i) => rotate([RADIUS, 0], i * 30));
/** Degrees by which a blocked stride is turned aside, in the order tried. */
const SWERVES = [0, 20, -20, 45, -45, 70, -70];

/** Each has its solid on the left. */
const facesOf = remembered(({ polygon, holes }: Solid) =>
  [polygon, ...holes.map((hole) => hole.toReversed())].flatMap(edgesOf),
);

export function footingOf(around: Surroundings, at: Point, height: number): Footing | undefined {
  const nearest = leastBy(footingsAt(around, at, height), (footing) => Math.abs(footing.height - height));
  return nearest && Math.abs(nearest.height - height) <= HIGHEST_STEP ? nearest : undefined;
}

/** Goes as far along `move` as the way is clear. */
export function walked(around: Surroundings, walker: Walker, move: Point): Walker {
  const length = distance([0, 0], move);
  const strides = Math.ceil(length / STRIDE);
  const isInReach = (face: Segment) => distanceToSegment(face, walker.at) < length + RADIUS;
  const walls = (around.walls ?? []).map((wall) => ({ ...wall, faces: facesOf(wall).filter(isInReach) }));
  const near = walls.filter(({ faces }) => faces.length > 0);
  let now = walker;
  // On a slope, what the body meets changes from one stride to the next.
  const meetsBody = ({ bottom, top }: Solid) => top > now.height + HIGHEST_STEP && bottom < now.height + HEAD;
  for (let i = 0; i < strides; i++) {
    const faces = near.filter(meetsBody).flatMap(({ faces }) => faces);
    now = strode(around, faces, now, scale(move, 1 / strides));
  }
  return now;
}

/** On the nearest footing, if the ground has moved from under its feet or over its head. */
export function settled(around: Surroundings, walker: Walker): Walker {
  if (footingOf(around, walker.at, walker.height)) return walker;
  const nearest = leastBy(footingsAt(around, walker.at), ({ height }) => Math.abs(height - walker.height));
  return nearest ? { ...walker, height: nearest.height } : walker;
}

function strode(around: Surroundings, faces: Segment[], walker: Walker, stride: Point): Walker {
  // A link or a tour may leave the body touching something. It can then move in any way that is no worse.
  let touching: number | undefined;
  const isEmbedded = !footingOf(around, walker.at, walker.height);
  for (const swerve of SWERVES) {
    const at = add(walker.at, scale(rotate(stride, swerve), Math.cos((swerve * Math.PI) / 180)));
    const height = footingOf(around, at, walker.height)?.height;
    if (isEmbedded) return { ...walker, at, height: height ?? walker.height };
    if (height === undefined || faces.some((face) => runsInto(face, walker.at, at))) continue;
    const there = contacts(around, at, height);
    if (there === 0 || there <= (touching ??= contacts(around, walker.at, walker.height)))
      return { ...walker, at, height };
  }
  return walker;
}

/** A face stops only from its front, so that nothing hollow can shut the body in. */
function runsInto(face: Segment, from: Point, to: Point): boolean {
  const isBefore = cross(subtract(face[1], face[0]), subtract(from, face[0])) < 0;
  const clearance = distanceToSegment(face, from);
  return isBefore && clearance > SUNK && distanceToSegment(face, to) < Math.min(RADIUS, clearance);
}

function contacts(around: Surroundings, at: Point, height: number): number {
  const own = footingOf(around, at, height)?.slope ?? 0;
  // On a ladder, the rungs that the body spans are more than a step apart.
  const bears = ({ height: there, slope = 0 }: Footing) =>
    Math.abs(there - height) <= Math.max(HIGHEST_STEP, LEAN * Math.max(own, slope));
  return RIM.filter((offset) => !footingsAt(around, add(at, offset), height).some(bears)).length;
}

/** Before a building's main door and facing it, up to `distanceBack` metres further out than its walkthrough starts. */
export function atFrontDoor(around: Surroundings, plan: BuildingPlan, distanceBack: number): Walker {
  const [east, north, height] = cyclic(plan.walkthrough, 0).at;
  const door = plan.floors[0]?.doors.find(({ main }) => main)?.polygon;
  const heading = door ? bearing(subtract(door[3], door[0])) : 90;
  let walker: Walker = { at: [east, north], height, heading, pitch: 0 };
  for (let back = 0; back < distanceBack; back += BACK_STEP) {
    const next = walked(around, walker, rotate([-Math.min(BACK_STEP, distanceBack - back), 0], heading));
    // Across a lane, it would back in through the door opposite.
    if (footingOf(around, next.at, next.height)?.plan) break;
    walker = next;
  }
  return walker;
}
