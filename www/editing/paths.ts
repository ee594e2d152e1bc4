// Splitting and joining sidewalks, and the profile that passes from one to another.
import type { Knot, SidewalkInput } from "frontage";
import { cyclic, distance, leastBy, toPoint } from "./geometry.ts";

/** All that a sidewalk is, but for where it runs and what it is called. */
export type Profile = Partial<SidewalkInput>;

const OWN = ["path", "closed", "seed", "id", "name", "hidden", "extras"];
/** Metres. Ends that lie nearer than this become one point. */
const SAME_END = 0.5;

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

/** A loop opens at the point, and an open path parts there in two, with no gap between them. Nothing at an end. */
export function split(input: SidewalkInput, index: number): SidewalkInput[] | undefined {
  const knots = knotsOf(input);
  const [before, after] = [knots.slice(0, index + 1), knots.slice(index)];
  if (input.closed) return [{ ...input, path: [...after, ...before], closed: undefined }];
  if (before.length < 2 || after.length < 2) return undefined;
  return [
    { ...input, path: before, exitDistance: 0 },
    { ...input, path: after, id: undefined, name: undefined },
  ];
}

/** By their nearest ends. The first keeps its direction and its profile; if the far ends meet too, it is a loop. */
export function joined(first: SidewalkInput, second: SidewalkInput): SidewalkInput {
  const gap = (from: Knot[], to: Knot[]) => distance(toPoint(cyclic(from, -1)), toPoint(cyclic(to, 0)));
  const orders = [second.path, second.path.toReversed()].flatMap((other): [Knot[], Knot[]][] => [
    [first.path, other],
    [other, first.path],
  ]);
  const [head, tail] = leastBy(orders, (order) => gap(...order)) ?? cyclic(orders, 0);
  const path = [...head, ...tail.slice(gap(head, tail) < SAME_END ? 1 : 0)];
  if (path.length > 3 && gap(path, path) < SAME_END) return { ...first, path: path.slice(0, -1), closed: true };
  return { ...first, path, exitDistance: head === first.path ? second.exitDistance : first.exitDistance };
}
