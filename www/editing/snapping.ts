// Pulls a corner onto other outlines, onto round angles from its neighbours, or onto the grid, in that order.
import type { Point, Ring, Segment } from "frontage";
import { add, bearing, cross, direction, distance, distanceToSegment, edgesOf, leastBy, leftOf } from "./geometry.ts";
import { meeting, mix, nearestOn, rotate, roundPoint, roundTo, scale, signedArea, subtract } from "./geometry.ts";

export interface SnapSettings {
  grid: boolean;
  angles: boolean;
  outlines: boolean;
}

/** A corner that the snapped one will be joined to, and that corner's other neighbour. */
export interface Anchor {
  at: Point;
  from?: Point;
}

export interface Surroundings {
  anchors: Anchor[];
  outlines: Ring[];
  /** Metres from which a guide pulls. */
  reach: number;
}

export interface Snap {
  point: Point;
  /** What it was pulled onto, to show. */
  guides: Segment[];
}

/** Metres. */
export const GRID = 1;
/** Metres between two blocks that share a street: its width and two pavements. */
export const STREET_WIDTH = 10;
const ANGLE_STEP = 45;
/** The sine of the least angle at which two guides give a corner. */
const LEAST_SLANT = 0.3;

export function snap(point: Point, { anchors, outlines, reach }: Surroundings, settings: SnapSettings): Snap {
  const rings = settings.outlines ? outlines : [];
  const corner = leastBy(rings.flat(), (each) => distance(each, point));
  if (corner && distance(corner, point) <= reach) return { point: corner, guides: [[corner, corner]] };

  const inReach = (guides: Segment[]) =>
    guides
      .filter((guide) => distanceToSegment(guide, point) <= reach)
      .sort((a, b) => distanceToSegment(a, point) - distanceToSegment(b, point));
  const [first, ...others] = [
    ...inReach(rings.flatMap(edgesOf)),
    ...inReach(rings.flatMap(acrossTheStreet)),
    ...inReach(settings.angles ? anchors.flatMap((anchor) => rays(anchor, point, reach)) : []),
  ];
  if (!first) return { point: roundPoint(point, settings.grid ? GRID : 0.01), guides: [] };

  for (const second of others) {
    const met = Math.abs(cross(direction(first), direction(second))) > LEAST_SLANT && meeting(first, second);
    if (met && distance(met, point) <= 2 * reach) return { point: roundPoint(met), guides: [first, second] };
  }
  const length = roundTo(distance(first[0], nearestOn(first, point)), settings.grid ? GRID : 0.01);
  return { point: roundPoint(mix(...first, length / distance(...first))), guides: [first] };
}

/** The lines on which a block would face this ring across a street. */
function acrossTheStreet(ring: Ring): Segment[] {
  const outwards = -Math.sign(signedArea(ring)) * STREET_WIDTH;
  return edgesOf(ring).map((edge) => {
    const [shift, beyond] = [scale(leftOf(direction(edge)), outwards), scale(direction(edge), STREET_WIDTH)];
    return [subtract(add(edge[0], shift), beyond), add(add(edge[1], shift), beyond)];
  });
}

/** Towards the point, at the nearest round angle to the anchor's other edge, and to north. */
function rays({ at, from }: Anchor, point: Point, reach: number): Segment[] {
  const bases = from ? [bearing(subtract(at, from)), 0] : [0];
  return bases.map((base) => {
    const angle = base + roundTo(bearing(subtract(point, at)) - base, ANGLE_STEP);
    return [at, add(at, rotate([distance(at, point) + 4 * reach, 0], angle))];
  });
}
