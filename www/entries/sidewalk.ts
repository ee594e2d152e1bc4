// A sidewalk as an entry.
import { populateSidewalk, type Knot, type Point, type SidewalkInput } from "frontage";
import { distance, roundTo, toPoint } from "../editing/geometry.ts";
import { carry, readLine } from "../editing/outline.ts";
import { attempted, type Entry, type EntryType } from "./entry-type.ts";

const paving = attempted((input: SidewalkInput) => void populateSidewalk(input));

export const SIDEWALK: EntryType<SidewalkInput> = {
  list: "sidewalks",
  noun: "Sidewalk",
  edgeUses: {},
  isLine: true,

  // What is drawn is paved to its end.
  create: (path, _, seed, isClosed) => ({ path, seed, exitDistance: 0, closed: isClosed || undefined }),
  outline: ({ path, closed = false, interpolation }) => readLine(path, closed, interpolation !== "linear"),
  withOutline: (input, { corners }) => ({ ...input, path: withHeights(corners, input.path) }),
  extent: ({ path }) => path.map(toPoint),
  moved: (input, motion) => ({ ...input, path: input.path.map((knot) => raised(carry(motion)(knot), knot[2])) }),
  remembering: (input) => input,
  check: paving.check,
  buildings: () => [],
};

export function isSidewalk(entry: Entry): entry is Entry<SidewalkInput> {
  return entry.type === SIDEWALK;
}

export const raised = ([east, north]: Point, height = 0): Knot => (height ? [east, north, height] : [east, north]);

/** A corner that has only moved keeps its height, and a new one lies halfway between its neighbours. */
function withHeights(corners: Point[], path: Knot[]): Knot[] {
  const known = corners.map((corner, i) =>
    corners.length === path.length ? path[i] : path.find((knot) => distance(toPoint(knot), corner) === 0),
  );
  const heightOf = (i: number) => known.at(i % known.length)?.[2] ?? 0;
  return corners.map((corner, i) =>
    raised(corner, known[i] ? heightOf(i) : roundTo((heightOf(i - 1) + heightOf(i + 1)) / 2, 0.01)),
  );
}
