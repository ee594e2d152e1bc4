// The part of the world round the walker: the plans of its buildings, its ground, and its walls.
import type { BuildingPlan, Point, Segment, WorldBuilding, WorldSurface, WorldWall } from "frontage";
import { add, roundPoint, subtract } from "../editing/geometry.ts";
import { remembered } from "../entries/entry-type.ts";
import type { Entry } from "../entries/index.ts";
import { entriesNear, worldOf } from "../entries/neighbours.ts";
import { groundIdOf, isTown, townOf } from "../entries/town.ts";

export type Solid = Pick<WorldWall, "polygon" | "holes" | "bottom" | "top">;

export interface Surroundings {
  plans: BuildingPlan[];
  buildings?: WorldBuilding[];
  surfaces?: WorldSurface[];
  /** What can be climbed. */
  steps?: Solid[];
  /** What stops a body, and is in no plan. */
  walls?: Solid[];
}

/** Metres that the walker goes before the world is asked again. */
const CELL = 4;
/** Metres round the walker within which the world is known. No one move is longer, the body's width included. */
export const REACH = 7;

const lastAsked = remembered<Entry[], { cell?: string; found?: Surroundings }>(() => ({}));

/** `shown` are all the entries of a document. */
export function surroundingsAt(shown: Entry[], at: Point): Surroundings {
  const middle = roundPoint(at, CELL);
  const last = lastAsked(shown);
  if (last.cell === String(middle) && last.found) return last.found;
  const half: Point = [REACH + CELL / 2, REACH + CELL / 2];
  last.cell = String(middle);
  return (last.found = surroundingsIn(shown, [subtract(middle, half), add(middle, half)]));
}

function surroundingsIn(shown: Entry[], within: Segment): Surroundings {
  // A large town takes seconds to lay out again, and without a wall it has only level ground to add.
  const matters = (entry: Entry) => !isTown(entry) || townOf(entry.input)?.wall;
  const worlds = entriesNear(shown, within).flatMap((entry) => {
    const only = [isTown(entry) ? groundIdOf(entry) : entry.id];
    return (matters(entry) && worldOf(shown, entry, { only, within, detail: "interior" })) || [];
  });
  const buildings = worlds.flatMap((world) => world.buildings);
  const walls = worlds.flatMap((world) => world.walls);
  const solidsOf = ({ footprint, elevation, height }: WorldBuilding) =>
    footprint.map((land) => ({ ...land, bottom: Math.min(elevation, 0), top: elevation + height }));
  return {
    buildings,
    plans: buildings.flatMap(({ plan }) => plan ?? []),
    surfaces: worlds.flatMap((world) => world.surfaces),
    steps: walls.filter(({ kind }) => kind === "step"),
    walls: [...walls.filter(({ kind }) => kind !== "step"), ...buildings.filter(({ plan }) => !plan).flatMap(solidsOf)],
  };
}
