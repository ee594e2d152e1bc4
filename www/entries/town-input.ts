// The edits of a town's input: its streets, its painted districts, and the blocks that are taken over.
import type { BlockInput, Point, Street, StreetPattern, Town, TownInput } from "frontage";
import { innerPoint, roundPoint, toPoint } from "../editing/geometry.ts";
import { inFull, type WholeTheme } from "./themes.ts";
import { holds, originPoint, radiusOfTown } from "./town.ts";

const listed = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);
const pointIn = ({ outline }: BlockInput): Point => roundPoint(innerPoint(outline.map(toPoint)), 0.1);

export function withoutBlock(town: TownInput, block: BlockInput): TownInput {
  return { ...town, takenOver: [...(town.takenOver ?? []), pointIn(block)] };
}

export function withBlockBack(town: TownInput, block: BlockInput): TownInput {
  return { ...town, takenOver: listed((town.takenOver ?? []).filter((at) => !holds(block, toPoint(at)))) };
}

/** Without a district, the blocks go back to the town's own choice. */
export function withPaint(town: TownInput, blocks: BlockInput[], district: string | undefined): TownInput {
  const others = (town.zones ?? []).filter(({ at }) => !blocks.some((block) => holds(block, toPoint(at))));
  const painted = district === undefined ? [] : blocks.map((block) => ({ at: pointIn(block), district }));
  return { ...town, zones: listed([...others, ...painted]) };
}

/** How the streets of a theme's town grow, where none are drawn. */
export const grownPatternOf = ({ town }: WholeTheme): StreetPattern => town.pattern ?? "organic";

export const patternOf = (town: TownInput): StreetPattern =>
  inFull("towns", town).pattern ?? (town.streets?.length ? "none" : "organic");

/** Several defaults follow from whether streets are given. They are written down, so that the town stays as it is. */
export function withStreets(town: TownInput, streets: Street[]): TownInput {
  const [had, has] = [Boolean(town.streets?.length), streets.length > 0];
  if (had === has) return { ...town, streets: listed(streets) };
  const pattern = patternOf(town);
  const place = has &&
    !town.boundary && {
      center: town.center ?? originPoint(town),
      radius: radiusOfTown(town),
    };
  return { ...town, ...place, pattern, streets: listed(streets) };
}

/**
 * Its grown streets become given ones, and no more grow: a change to one then moves only the blocks beside it. All
 * that followed from growing is written down, so that the town stays as it is.
 */
export function withStreetsFixed(town: TownInput, layout: Town): TownInput {
  const streets = layout.streets.map((street): Street => {
    const { path, course, demoted, rank, width, turningCircle, name, level } = street;
    const { use, surface, pavement, sourceId, extras } = street;
    const kept = { width, turningCircle, name, level: level || undefined, use, surface, pavement, sourceId, extras };
    return { path: course ?? path, rank: demoted ? "main" : rank, ...kept, fixed: true };
  });
  const bounded = town.boundary ? town : withBoundary(town, layout);
  return {
    ...bounded,
    countryside: inFull("towns", town).countryside ?? true,
    pattern: "none",
    streets,
    squares: layout.squarePoints,
  };
}

/** With its natural boundary as a given one, and the origin that it had without, so that it stays as it is. */
export function withBoundary(town: TownInput, { boundary }: Town): TownInput {
  return { ...town, boundary, origin: originPoint(town), radius: undefined };
}
