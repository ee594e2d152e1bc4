// The part of the world round the walker: the plans of its buildings, its ground, and its walls.
import { resolveWorld } from "frontage";
import type { BuildingPlan, Point, Point3, Ring, Segment, Selector, Terrain } from "frontage";
import type { WorldBuilding, WorldDescription, WorldSurface, WorldWall } from "frontage";
import { add, grown, roundPoint, subtract, toPoint } from "../editing/geometry.ts";
import { remembered } from "../entries/entry-type.ts";
import type { Entry } from "../entries/index.ts";
import { entriesNear, landscapeOf, landShapers, worldOf } from "../entries/neighbours.ts";
import { LAND } from "../entries/terrain.ts";
import { groundIdOf, hasBridges, isTown, townOf } from "../entries/town.ts";
import { hasWaterIn } from "../entries/water.ts";

export type Solid = Pick<WorldWall, "polygon" | "holes" | "bottom" | "top">;

/** A planar part of sloping ground, of a deck or of the surface of water. */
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
  /** The tops of bridges, piers, ramps and the roadways of tunnels. */
  decks?: Facet[];
  water?: Facet[];
  /** What can be climbed. */
  steps?: Solid[];
  /** What stops a body, and is in no plan. */
  walls?: Solid[];
}

/** Metres that the walker goes before the world is asked again. */
const CELL = 4;
/** Metres round the walker within which the world is known. No one move is longer, the body's width included. */
export const REACH = 7;
/** Metres from its middle that a span or a stage can reach. It is given with the box that holds that middle. */
const WIDEST_SPAN = 8;

const lastAsked = remembered<Entry[], { cell?: string; found?: Surroundings }>(() => ({}));

/** `shown` are all the entries of a document. */
export function surroundingsAt(
  shown: Entry[],
  at: Point,
  landAt?: Surroundings["landAt"],
  terrain = shown[0]?.terrain,
): Surroundings {
  const middle = roundPoint(at, CELL);
  const last = lastAsked(shown);
  if (last.cell === String(middle) && last.found) return last.found;
  const half: Point = [REACH + CELL / 2, REACH + CELL / 2];
  last.cell = String(middle);
  return (last.found = { ...surroundingsIn(shown, [subtract(middle, half), add(middle, half)], terrain), landAt });
}

const facetOf = (corners: Point3[]): Facet => ({ polygon: corners.map(toPoint), corners });
const facetsOf = ({ facets = [] }: WorldSurface): Facet[] => facets.map(facetOf);

/** They are asked for together, since each call lays the towns out. */
function landAndTowns(shown: Entry[], terrain: Terrain, towns: Entry[], within: Segment): WorldDescription[] {
  const isByWater = hasWaterIn(terrain, within);
  const only: Selector[] = towns
    .filter((town) => landShapers(shown).includes(town))
    .map((town) => ({ entry: groundIdOf(town), within: isByWater ? grown(within, WIDEST_SPAN) : within }));
  // Dry land has the height at which it is drawn, so the world is asked for the land only by the water.
  if (isByWater) only.push({ entry: LAND, within });
  return only.length > 0 ? [resolveWorld(landscapeOf(shown, terrain), { only, within, detail: "interior" })] : [];
}

function surroundingsIn(shown: Entry[], within: Segment, terrain?: Terrain): Surroundings {
  // A large town takes seconds to lay out again, and on the flat it has little to add but its wall.
  const matters = (entry: Entry) =>
    !isTown(entry) || entry.input.terrain !== undefined || hasBridges(entry) || townOf(entry.input)?.wall;
  const near = entriesNear(shown, within);
  const onLand = near.filter((entry) => terrain && isTown(entry));
  const worlds = near.flatMap((entry) => {
    const only = [isTown(entry) ? groundIdOf(entry) : entry.id];
    const isAsked = matters(entry) && !onLand.includes(entry);
    return (isAsked && worldOf(shown, entry, { only, within, detail: "interior" })) || [];
  });
  if (terrain) worlds.push(...landAndTowns(shown, terrain, onLand, within));
  const buildings = worlds.flatMap((world) => world.buildings);
  const walls = worlds.flatMap((world) => world.walls);
  const laid = worlds.flatMap((world) => world.surfaces);
  const surfaces = laid.filter(({ cover }) => cover !== "water");
  const solidsOf = ({ footprint, input, elevation, height }: WorldBuilding) =>
    footprint.map((land) => ({ ...land, bottom: Math.min(elevation, input.ground ?? 0), top: elevation + height }));
  return {
    buildings,
    plans: buildings.flatMap(({ plan }) => plan ?? []),
    surfaces: surfaces.filter(({ facets }) => !facets),
    facets: surfaces.flatMap(facetsOf),
    decks: worlds.flatMap(({ decks }) => decks.map(({ corners }) => facetOf(corners))),
    water: laid.filter(({ cover }) => cover === "water").flatMap(facetsOf),
    // The wall of a quay stands in the water, between the street and the stairs that lead down from it.
    steps: walls.filter(({ kind }) => kind === "step" || kind === "quay"),
    walls: [...walls.filter(({ kind }) => kind !== "step"), ...buildings.filter(({ plan }) => !plan).flatMap(solidsOf)],
  };
}
