// A building's stored layout: moving it, and telling whether two are the same.
import type { PlanLayout } from "frontage";
import { add, rotate, subtract, toPoint } from "./geometry.ts";
import type { Motion } from "./outline.ts";

/** Metres. A footprint is rounded as it turns, and so are the rooms that are generated in it. */
const ROUNDING = 0.011;

/** Its own coordinates stay as they are, so no motion can wear them. */
export function movedLayout(layout: PlanLayout, { pivot, turn, shift }: Motion): PlanLayout {
  const origin = add(add(pivot, shift), rotate(subtract(toPoint(layout.origin ?? [0, 0]), pivot), turn));
  return { ...layout, origin, xAxis: turn === 0 ? layout.xAxis : rotate(toPoint(layout.xAxis ?? [1, 0]), turn) };
}

/** The names that it spells out. Its other rooms are called after their purposes. */
export function namesIn(layout: PlanLayout | undefined): string[] {
  const levels = [layout?.cellar ?? [], layout?.floors ?? [], layout?.attic ?? []].flat();
  return levels.flatMap(({ rooms = [] }) => rooms.flatMap(({ name }) => name ?? []));
}

/** Wherever each of them stands. */
export function isSameLayout(a: PlanLayout, b: PlanLayout): boolean {
  const unplaced = { origin: undefined, xAxis: undefined };
  return isClose({ ...a, ...unplaced }, { ...b, ...unplaced });
}

function isClose(a: unknown, b: unknown): boolean {
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) < ROUNDING;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const [first, second] = [a as Record<string, unknown>, b as Record<string, unknown>];
  return Object.keys({ ...a, ...b }).every((name) => isClose(first[name], second[name]));
}
