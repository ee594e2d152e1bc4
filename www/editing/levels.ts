// A plan's floors as one list, from the cellar to the attic.
import type { BuildingPlan, Floor } from "frontage";

export interface Level {
  /** The ground floor is 0, the cellar -1, and the attic the number of storeys. */
  number: number;
  floor: Floor;
  below?: Floor;
}

export function levelsOf({ cellar, floors, attic }: BuildingPlan): Level[] {
  const all = [cellar ?? [], floors, attic ?? []].flat();
  return all.map((floor, i) => ({ number: cellar ? i - 1 : i, floor, below: all[i - 1] }));
}

export function floorAt(plan: BuildingPlan, number: number): Floor | undefined {
  return levelsOf(plan).find((level) => level.number === number)?.floor;
}

/** The numbers of its lowest and highest floors. */
export function floorRange({ cellar, floors, attic }: BuildingPlan): [lowest: number, highest: number] {
  return [cellar ? -1 : 0, attic ? floors.length : floors.length - 1];
}
