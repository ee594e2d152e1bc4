// Splitting and joining sidewalks, and the profile that passes from one to another.
import type { Knot, SidewalkInput } from "frontage";
import { cyclic, distance, leastBy, toPoint } from "./geometry.ts";

/** All that a sidewalk is, but for where it runs and what it is called. */
export type Profile = Partial<SidewalkInput>;

const OWN = ["path", "leadIn", "leadOut", "closed", "seed", "id", "name", "hidden", "extras"];
/** Metres. Ends that lie nearer than this become one point. */
const SAME_END = 0.5;
/** Points of a neighbour that decide the curve of its nearest stretch. */
const LEAD = 2;

const picked = (input: SidewalkInput, isOwn: boolean): Profile =>
  Object.fromEntries(Object.entries(input).filter(([name]) => OWN.includes(name) === isOwn));

export const profileOf = (input: SidewalkInput): Profile => picked(input, false);

export function withProfile(input: SidewalkInput, profile: Profile): SidewalkInput {
  return { path: input.path, ...picked(input, true), ...profile };
}

/** Without the repeated points that a link may hold, so that an index here is that of a handle. */
export function knotsOf({ path, closed }: SidewalkInput): Knot[] {
  const isLast = (i: number) => !closed && i === path.length - 1;
  return path.filter((knot, i) => isLast(i) || distance(toPoint(knot), toPoint(cyclic(path, i + 1))) > 0);
}

/**
 * A loop opens at the point, and an open path parts there in two. Nothing at an end. Each new end has the points beyond
 * it as its lead, so the paving covers the same ground as before.
 */
export function split(input: SidewalkInput, index: number): SidewalkInput[] | undefined {
  const knots = knotsOf(input);
  const [before, after] = [knots.slice(0, index + 1), knots.slice(index)];
  if (input.closed) {
    const path = [...after, ...before];
    const leads = { leadIn: path.slice(-LEAD - 1, -1), leadOut: path.slice(1, LEAD + 1) };
    return [{ ...input, path, ...leads, closed: undefined, exitDistance: 0 }];
  }
  if (before.length < 2 || after.length < 2) return undefined;
  const leadIn = [...(input.leadIn ?? []), ...before].slice(-LEAD - 1, -1);
  const leadOut = [...after, ...(input.leadOut ?? [])].slice(1, LEAD + 1);
  return [
    { ...input, path: before, leadOut, exitDistance: 0 },
    { ...input, path: after, leadIn, id: undefined, name: undefined },
  ];
}

/** A sidewalk, or several end to end, in one of its two directions. */
type Run = Pick<SidewalkInput, "path" | "leadIn" | "leadOut" | "exitDistance">;

function reversed({ path, leadIn, leadOut, exitDistance }: Run): Run {
  return { path: path.toReversed(), leadIn: leadOut?.toReversed(), leadOut: leadIn?.toReversed(), exitDistance };
}

const gap = (from: Run, to: Run) => distance(toPoint(cyclic(from.path, -1)), toPoint(cyclic(to.path, 0)));

/**
 * Whichever two ends lie nearest are joined first, so the order of the others does not matter. The first keeps its
 * direction and its profile. If the far ends meet too, it is a loop.
 */
export function joined(first: SidewalkInput, ...others: SidewalkInput[]): SidewalkInput {
  const runs: Run[] = [first, ...others];
  while (runs.length > 1) {
    // Only the later of two is ever turned round.
    const ways = runs.flatMap((run, earlier) =>
      runs.flatMap((other, later) =>
        (later > earlier ? [other, reversed(other)] : []).flatMap((turned) => [
          { earlier, later, head: run, tail: turned },
          { earlier, later, head: turned, tail: run },
        ]),
      ),
    );
    const { earlier, later, head, tail } = leastBy(ways, ({ head, tail }) => gap(head, tail)) ?? cyclic(ways, 0);
    const path = [...head.path, ...tail.path.slice(gap(head, tail) < SAME_END ? 1 : 0)];
    runs[earlier] = { path, leadIn: head.leadIn, leadOut: tail.leadOut, exitDistance: tail.exitDistance };
    runs.splice(later, 1);
  }
  const whole = cyclic(runs, 0);
  const isLoop = whole.path.length > 3 && gap(whole, whole) < SAME_END;
  const loop = { path: whole.path.slice(0, -1), closed: true, leadIn: undefined, leadOut: undefined };
  return { ...first, ...(isLoop ? loop : whole) };
}
