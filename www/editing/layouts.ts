// A building's stored layout: moving it, and reading its names.
import type { PlanLayout } from "frontage";
import { add, rotate, subtract, toPoint } from "./geometry.ts";
import type { Motion } from "./outline.ts";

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
