// The part of the world round the walker: the plans of its buildings, its ground, and its walls.
import type { BuildingPlan, Point, Point3, Ring, Segment, WorldBuilding, WorldSurface, WorldWall } from "frontage";
import { add, roundPoint, subtract, toPoint } from "../editing/geometry.ts";
import { remembered } from "../entries/entry-type.ts";
import type { Entry } from "../entries/index.ts";
import { entriesNear, worldOf } from "../entries/neighbours.ts";
import { groundIdOf, hasBridges, isTown, townOf } from "../entries/town.ts";
import { decksIn, type Deck } from "./decks.ts";

export type Solid = Pick<WorldWall, "polygon" | "holes" | "bottom" | "top">;

/** A planar part of sloping ground. */
export interface Facet {
  polygon: Ring;
  corners: Point3[];
}

export interface Surroundings {
  plans: BuildingPlan[];
  buildings?: WorldBuilding[];
  /** Those that are level. */
  surfaces?: WorldSurface[];
  facets?: Facet[];
  /** The height of the land where no entry has any ground. By default 0. */
  landAt?: (point: Point) => number;
  /** The streets of towns that have bridges or tunnels. */
  decks?: Deck[];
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
export function surroundingsAt(shown: Entry[], at: Point, landAt?: Surroundings["landAt"]): Surroundings {
  const middle = roundPoint(at, CELL);
  const last = lastAsked(shown);
  if (last.cell === String(middle) && last.found) return last.found;
  const half: Point = [REACH + CELL / 2, REACH + CELL / 2];
  last.cell = String(middle);
  return (last.found = { ...surroundingsIn(shown, [subtract(middle, half), add(middle, half)]), landAt });
}

function surroundingsIn(shown: Entry[], within: Segment): Surroundings {
  // A large town takes seconds to lay out again, and on the flat it has little to add but its wall.
  const matters = (entry: Entry) =>
    !isTown(entry) || entry.input.terrain !== undefined || hasBridges(entry) || townOf(entry.input)?.wall;
  const near = entriesNear(shown, within);
  const worlds = near.flatMap((entry) => {
    const only = [isTown(entry) ? groundIdOf(entry) : entry.id];
    return (matters(entry) && worldOf(shown, entry, { only, within, detail: "interior" })) || [];
  });
  const buildings = worlds.flatMap((world) => world.buildings);
  const walls = worlds.flatMap((world) => world.walls);
  const surfaces = worlds.flatMap((world) => world.surfaces);
  const solidsOf = ({ footprint, input, elevation, height }: WorldBuilding) =>
    footprint.map((land) => ({ ...land, bottom: Math.min(elevation, input.ground ?? 0), top: elevation + height }));
  return {
    buildings,
    plans: buildings.flatMap(({ plan }) => plan ?? []),
    surfaces: surfaces.filter(({ facets }) => !facets),
    facets: surfaces.flatMap(({ facets = [] }) =>
      facets.map((corners) => ({ polygon: corners.map(toPoint), corners })),
    ),
    decks: near.filter(isTown).flatMap((town) => decksIn(town, within)),
    steps: walls.filter(({ kind }) => kind === "step"),
    walls: [...walls.filter(({ kind }) => kind !== "step"), ...buildings.filter(({ plan }) => !plan).flatMap(solidsOf)],
  };
}
