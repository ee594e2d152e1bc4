// Takes a lot's set-backs along when the outline of its block changes, so that each stays on its wall.
import type { BlockInput, EdgeInset, Lot, LotEdit, Point, Position, Segment } from "frontage";
import { bearing, cyclic, distance, distanceToRing, distanceToSegment, dot } from "../editing/geometry.ts";
import { edgesOf, innerPoint, leastBy, roundPoint, shortestTurn, subtract, toPoint } from "../editing/geometry.ts";
import { fallsOn } from "../editing/lot-edits.ts";
import { wholeBearing, withFacing } from "./lot-edges.ts";
import { carry, type Motion } from "../editing/outline.ts";

/** Degrees. A street that turns further is another street, and its lots are gone. */
const MOST_TURN = 45;
/** Metres by which rounding may miss a point on the way there and back. */
const ROUNDING = 0.003;
const STILL: Motion = { pivot: [0, 0], turn: 0, shift: [0, 0] };

export function movedInset(inset: EdgeInset, motion: Motion): EdgeInset {
  const facing = inset.facing === undefined ? undefined : wholeBearing(inset.facing + motion.turn);
  return { ...inset, near: carry(motion)(inset.near), facing };
}

/** A block's edits, for its corners `after` a change. `lots` are those that it has with the corners `before`. */
export function editsFollowing({ edits }: BlockInput, lots: Lot[], before: Point[], after: Point[]) {
  const followed = new Map<LotEdit, LotEdit>();
  const lockedLots = lots.filter((lot) => edits?.some((edit) => edit.locked && fallsOn(lot, edit)));
  for (const lot of lots) {
    const own = edits?.filter((edit) => fallsOn(lot, edit)) ?? [];
    const setBack = own.find(({ insets }) => insets?.length);
    // A lock or a footprint holds the building where it is.
    if (!setBack || own.some(({ locked, building }) => locked || building?.footprint)) continue;
    const place = setBack.at ? toPoint(setBack.at) : innerPoint(lot.polygon, lot.holes);
    const motion = cornerMotion(lot, lots, before, after) ?? streetMotion(place, before, after);
    for (const edit of own) {
      const insets = edit.insets?.map((inset) => movedInset(withFacing(inset, lot), motion));
      const at = edit.at && tidied(carry(motion)(edit.at));
      // It would change a locked building, so it stays behind.
      if (lockedLots.some((locked) => fallsOn(locked, { ...edit, at }))) continue;
      followed.set(edit, { ...edit, at, insets: insets?.map((inset) => ({ ...inset, near: tidied(inset.near) })) });
    }
  }
  return edits?.map((edit) => followed.get(edit) ?? edit);
}

/** The lot on a corner that moves has two streets to keep to, so it goes where the corner goes. */
function cornerMotion(lot: Lot, lots: Lot[], before: Point[], after: Point[]): Motion | undefined {
  if (before.length !== after.length) return undefined;
  const isOwn = (corner: Point) => leastBy(lots, ({ polygon }) => distanceToRing(polygon, corner)) === lot;
  const index = before.findIndex((corner, i) => distance(corner, cyclic(after, i)) > 0 && isOwn(corner));
  return index < 0 ? undefined : { ...STILL, shift: subtract(cyclic(after, index), cyclic(before, index)) };
}

/** That of the edge nearest to a point, about the end of it that moves less. */
function streetMotion(at: Point, before: Point[], after: Point[]): Motion {
  const edges = edgesOf(before);
  const edge = leastBy(edges, (each) => distanceToSegment(each, at)) as Segment;
  const later = before.length === after.length ? edgesOf(after)[edges.indexOf(edge)] : successor(edge, at, after);
  if (!later) return STILL;
  const end = distance(edge[0], later[0]) <= distance(edge[1], later[1]) ? 0 : 1;
  const turn = shortestTurn(bearing(subtract(later[1], later[0])) - bearing(subtract(edge[1], edge[0])));
  return Math.abs(turn) > MOST_TURN ? STILL : { pivot: edge[end], turn, shift: subtract(later[end], edge[end]) };
}

/** What has become of an edge beside a point, now that a corner was added or deleted. */
function successor([from, to]: Segment, at: Point, corners: Point[]): Segment | undefined {
  const first = edgesOf(corners).find(([start]) => distance(start, from) === 0);
  const last = edgesOf(corners).find(([, end]) => distance(end, to) === 0);
  if (!first || !last) return first ?? last;
  return dot(subtract(at, first[1]), subtract(to, from)) < 0 ? first : last;
}

/** Edits are made to the decimetre, so one whose street moves back comes back to the very same point. */
function tidied(position: Position): Point {
  const point = toPoint(position);
  const round = roundPoint(point, 0.1);
  return distance(point, round) < ROUNDING ? round : point;
}
