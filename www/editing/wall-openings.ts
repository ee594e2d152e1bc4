// Carries a wall's removal boxes and scaffold edits along when the wall is reshaped.
import type { BrickWallInput, Knot, Point, Removal, Segment } from "frontage";
import { add, bearing, cyclic, direction, distance, distanceToSegment, edgesOf, leastBy, mix } from "./geometry.ts";
import { nearestOn, rotate, roundPoint, roundTo, scale, shortestTurn, subtract, toPoint } from "./geometry.ts";
import { withPlaces } from "./scaffold.ts";

/** A place on the wall before the change, where that is afterwards, and the degrees by which the wall has turned there. */
interface Shift {
  from: Point;
  to: Point;
  turn: number;
}

/** The changed wall, with each box and each edit of its scaffold at the same place on it as before. */
export function withOpeningsCarried(before: BrickWallInput, after: BrickWallInput): BrickWallInput {
  const rise = (after.elevation ?? 0) - (before.elevation ?? 0);
  const shiftAt = (knot: Knot) => shiftOf(before, after, toPoint(knot));
  const carried = (knot: Knot): Knot => {
    const { from, to, turn } = shiftAt(knot);
    if (distance(from, to) < 1e-9 && Math.abs(turn) < 1e-9 && rise === 0) return knot;
    return [...roundPoint(add(to, rotate(subtract(toPoint(knot), from), turn))), roundTo((knot[2] ?? 0) + rise, 0.001)];
  };
  const carriedBox = (removal: Removal): Removal => {
    const turn = roundTo(shiftAt(removal.center).turn, 0.01);
    const turned = turn !== 0 && { rotation: roundTo(((removal.rotation ?? 0) + turn) % 360, 0.01) };
    return { ...removal, center: carried(removal.center), ...turned };
  };
  return { ...after, removals: after.removals?.map(carriedBox), scaffold: withPlaces(after.scaffold, carried) };
}

function shiftOf(before: BrickWallInput, after: BrickWallInput, point: Point): Shift {
  if (before.circle && after.circle) {
    const outwards = direction([toPoint(before.circle.center), point]);
    const onRim = ({ center, radius }: { center: Knot; radius: number }) =>
      add(toPoint(center), scale(outwards, radius));
    return { from: onRim(before.circle), to: onRim(after.circle), turn: 0 };
  }
  const [old, changed] = [stretchesOf(before), stretchesOf(after)];
  const nearest = leastBy(old, (stretch) => distanceToSegment(stretch, point));
  const stays = { from: point, to: point, turn: 0 };
  if (!nearest || changed.some((stretch) => String(stretch) === String(nearest))) return stays;

  // Where corners only move, each stretch becomes its like. Otherwise those that go become those that come.
  const index = old.indexOf(nearest);
  const isSameCount = old.length === changed.length;
  const gone = isSameCount ? [nearest] : without(old, changed);
  const come = isSameCount ? [cyclic(changed, index)] : without(changed, old);
  const from = nearestOn(nearest, point);
  const share = (lengthOf(gone.slice(0, gone.indexOf(nearest))) + distance(nearest[0], from)) / lengthOf(gone);

  let left = share * lengthOf(come);
  const stretch = come.find((each) => (left -= distance(...each)) <= 1e-9);
  if (!stretch) return stays;
  const turn = shortestTurn(bearing(direction(stretch)) - bearing(direction(nearest)));
  return { from, to: mix(...stretch, 1 + left / distance(...stretch)), turn };
}

function stretchesOf({ path = [], closed }: BrickWallInput): Segment[] {
  const edges = edgesOf(path.map(toPoint));
  return (closed ? edges : edges.slice(0, -1)).filter((edge) => distance(...edge) > 0);
}

const lengthOf = (stretches: Segment[]) => stretches.reduce((sum, stretch) => sum + distance(...stretch), 0);

/** In order along the wall, also where they lie on both sides of a loop's first corner. */
function without(stretches: Segment[], others: Segment[]): Segment[] {
  const known = new Set(others.map(String));
  const start = Math.max(
    stretches.findIndex((stretch) => known.has(String(stretch))),
    0,
  );
  return [...stretches.slice(start), ...stretches.slice(0, start)].filter((stretch) => !known.has(String(stretch)));
}
