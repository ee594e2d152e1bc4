// What buildings cost to draw in detail, counted in houses: a tower has as many windows as a street of those.
import type { BlockInput, BuildingInput, Library, Point } from "frontage";
import { distance, edgesOf, toPoint } from "../editing/geometry.ts";
import { isBlock } from "../entries/block.ts";
import { BUILDING } from "../entries/building.ts";
import { remembered, type Entry } from "../entries/entry-type.ts";
import { inFull, kindNamed, themeOf } from "../entries/themes.ts";

/** Metres of a tower's wall, summed over its storeys, that take about as many triangles as a house of the old town. */
const WALL_OF_A_HOUSE = 300;
/** The storeys at which `USUAL_FRONTAGE` of a block's outline has about that much wall behind it. */
const STOREYS_OF_A_HOUSE = 12;
/** Metres, for a building that gives only its height. */
const USUAL_STOREY = 3.2;
/** Metres round a building that has no footprint. */
const USUAL_PERIMETER = 50;
/** Metres of a block's outline to a building, more or less. */
const USUAL_FRONTAGE = 12;

const lengthRound = (points: Point[]) => edgesOf(points).reduce((sum, edge) => sum + distance(...edge), 0);

function meanOf(range: number | readonly number[]): number {
  const ends = [range].flat();
  return (Math.min(...ends) + Math.max(...ends)) / 2;
}

function storeysOfKind(kind: BuildingInput["kind"], library?: Library): number {
  const own = typeof kind === "object" ? kind : { extends: kind };
  return meanOf(own?.storeys ?? kindNamed(own?.extends ?? "", library).storeys ?? 1);
}

/** A whole number, at least 1. Nothing is planned for it. */
export const weightOf = remembered((building: BuildingInput): number => {
  const { layout, storeyHeights, height, kind, footprint, library } = building;
  const asked = layout?.floors.length ?? building.storeys ?? storeyHeights?.length;
  const storeys = asked || (height ? height / USUAL_STOREY : storeysOfKind(kind, library));
  const perimeter = footprint ? lengthRound(footprint.map(toPoint)) : USUAL_PERIMETER;
  return Math.max(Math.floor((storeys * perimeter) / WALL_OF_A_HOUSE), 1);
});

/** Without dividing it. */
export const likelyBuildings = remembered(({ type, input }: Entry): number =>
  type === BUILDING ? 1 : lengthRound(type.extent(input)) / USUAL_FRONTAGE,
);

/** The same, with high buildings counted as several. */
export const likelyWeight = remembered((entry: Entry): number => {
  if (entry.type === BUILDING) return weightOf(entry.input);
  const storeys = isBlock(entry) ? likelyStoreys(entry.input) : 1;
  return likelyBuildings(entry) * Math.max(storeys / STOREYS_OF_A_HOUSE, 1);
});

function likelyStoreys(block: BlockInput): number {
  const { buildingRules = [], zoning = {}, library } = inFull("blocks", block);
  const { targetFloorAreaRatio, maxHeight } = zoning;
  const mix: { chance?: number; kind?: BuildingInput["kind"]; storeys?: number | readonly number[] }[] =
    buildingRules.length > 0 ? buildingRules : themeOf(block).kinds;
  let chances = 0;
  let storeys = 0;
  for (const { chance = 1, kind, storeys: asked } of mix) {
    chances += chance;
    storeys += chance * (asked ? meanOf(asked) : storeysOfKind(kind, library));
  }
  // Buildings cover about half of their lots.
  const wanted = targetFloorAreaRatio ? 2 * targetFloorAreaRatio : storeys / (chances || 1);
  return Math.min(wanted, (maxHeight ?? Infinity) / USUAL_STOREY);
}
