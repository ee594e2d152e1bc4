// A sidewalk as an entry.
import { populateSidewalk, type Knot, type Point, type SidewalkInput } from "frontage";
import { area, cyclic, distance, roundTo, toPoint } from "../editing/geometry.ts";
import { pointAt, stationsWith } from "../editing/curves.ts";
import { carry, readLine, type Outline } from "../editing/outline.ts";
import { knotsOf, split } from "../editing/paths.ts";
import { attempted, type Entry, type EntryType } from "./entry-type.ts";

const paving = attempted((input: SidewalkInput) => {
  const { pieces } = populateSidewalk(input);
  return { pieces: pieces.length, area: pieces.reduce((sum, { corners }) => sum + area(corners.map(toPoint)), 0) };
});

/** How many pieces it is paved with, and the square metres that they cover. */
export const pavingOf = paving.result;

export const SIDEWALK: EntryType<SidewalkInput> = {
  list: "sidewalks",
  noun: "Sidewalk",
  edgeUses: {},
  isLine: true,

  // What is drawn is paved to its end.
  create: (path, _, seed, isClosed) => ({ path, seed, exitDistance: 0, closed: isClosed || undefined }),
  outline: ({ path, closed = false, interpolation, leadIn = [], leadOut = [] }) => {
    const [before, after] = [leadIn.at(-1), leadOut.at(0)].map((knot) => knot && toPoint(knot));
    return { ...readLine(path, closed, interpolation !== "linear"), leads: [before, after] };
  },
  withOutline(input, { corners }) {
    // An end that is moved no longer meets what it was split from.
    const stays = (end: number) => distance(cyclic(corners, end), toPoint(cyclic(input.path, end))) === 0;
    const leads = { leadIn: stays(0) ? input.leadIn : undefined, leadOut: stays(-1) ? input.leadOut : undefined };
    return { ...input, path: withHeights(corners, input.path), ...leads };
  },
  extent: ({ path }) => path.map(toPoint),
  moved(input, motion) {
    const move = (knot: Knot) => raised(carry(motion)(knot), knot[2]);
    return { ...input, path: input.path.map(move), leadIn: input.leadIn?.map(move), leadOut: input.leadOut?.map(move) };
  },
  remembering: (input) => input,
  check: paving.check,
  buildings: () => [],
};

export function isSidewalk(entry: Entry): entry is Entry<SidewalkInput> {
  return entry.type === SIDEWALK;
}

export const raised = ([east, north]: Point, height = 0): Knot => (height ? [east, north, height] : [east, north]);

/** The parts of a sidewalk that is split halfway along an edge. */
export function splitAlong(input: SidewalkInput, edge: number): SidewalkInput[] | undefined {
  const outline = SIDEWALK.outline(input) as Outline;
  const knots = knotsOf(input);
  const heightAt = (station: number) => {
    const [from = 0, to = 0] = [Math.floor(station), Math.ceil(station)].map((index) => cyclic(knots, index)[2]);
    return roundTo(from + (to - from) * (station % 1), 0.001);
  };
  const stations = stationsWith(outline, edge);
  const path = stations.map((station) => raised(pointAt(outline, station), heightAt(station)));
  return split({ ...input, path }, stations.indexOf(edge + 0.5));
}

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
