// Hand edits to a scaffold, as changes to its options.
import type { Knot, Point3, Scaffold, ScaffoldKind, Scene } from "frontage";
import { roundTo, toPoint } from "./geometry.ts";
import { carry, type Motion } from "./outline.ts";

/** A pole, a plank or a rung. */
export interface Member {
  from: Point3;
  middle: Point3;
  to: Point3;
  order: number;
  /** The progress at which it is taken down. */
  until: number;
}

/** Metres round the brush. */
const BRUSH_RADIUS = 1.2;
/** Metres from the line of an added piece to the middles of its members: a ladder's stiles are the farthest. */
const PART_OF = 0.25;

const rounded = (place: number[]) => place.map((metres) => roundTo(metres, 0.01)) as Point3;
const between = (a: Knot, b: Knot) => Math.hypot(...[0, 1, 2].map((axis) => (a[axis] ?? 0) - (b[axis] ?? 0)));

export function membersOf({ batches, origin }: Scene): Member[] {
  const batch = batches.find(({ name }) => name === "scaffold");
  return [...(batch?.orders ?? [])].map((order, i) => {
    const matrix = batch?.matrices.subarray(16 * i, 16 * i + 16) ?? [];
    const at = (share: number) => {
      const [x = 0, y = 0, z = 0] = [0, 1, 2].map((axis) => (matrix[12 + axis] ?? 0) + share * (matrix[axis] ?? 0));
      return rounded([x + origin[0], origin[1] - z, y]);
    };
    return { from: at(-0.5), middle: at(0), to: at(0.5), order, until: batch?.untils?.[i] ?? 1 };
  });
}

export function withPiece(scaffold: Scaffold, kind: ScaffoldKind, from: Point3, to: Point3): Scaffold {
  return { ...scaffold, added: [...(scaffold.added ?? []), { kind, from: rounded(from), to: rounded(to) }] };
}

/** A piece that was added goes from that list; any other is listed as removed. */
export function withoutMember(scaffold: Scaffold, { middle }: Pick<Member, "middle">): Scaffold {
  const { added = [], removed = [] } = scaffold;
  const index = added.findLastIndex(({ from, to }) => {
    const [length, a, b] = [between(from, to), between(from, middle), between(middle, to)];
    const along = (a * a - b * b + length * length) / (2 * length);
    return along > 0 && along < length && a * a - along * along < PART_OF * PART_OF;
  });
  return index < 0 ? { ...scaffold, removed: [...removed, middle] } : { ...scaffold, added: added.toSpliced(index, 1) };
}

/** An earlier dab in nearly the same place would only be covered. */
export function withDab(scaffold: Scaffold, at: Point3, order: number): Scaffold {
  const others = (scaffold.painted ?? []).filter((dab) => between(dab.at, at) > 0.05);
  return { ...scaffold, painted: [...others, { at, radius: BRUSH_RADIUS, order }] };
}

export const movedKnot = (knot: Knot, motion: Motion): Knot => [...carry(motion)(toPoint(knot)), knot[2] ?? 0];

export function movedScaffold(scaffold: Scaffold | undefined, motion: Motion): Scaffold | undefined {
  return withPlaces(scaffold, (knot) => movedKnot(knot, motion));
}

/** With each place that its edits name moved. */
export function withPlaces(scaffold: Scaffold | undefined, move: (knot: Knot) => Knot): Scaffold | undefined {
  return (
    scaffold && {
      ...scaffold,
      added: scaffold.added?.map((piece) => ({ ...piece, from: move(piece.from), to: move(piece.to) })),
      removed: scaffold.removed?.map(move),
      painted: scaffold.painted?.map((dab) => ({ ...dab, at: move(dab.at) })),
    }
  );
}
