// The edits of a town's input: its streets, its painted districts, and the blocks that are taken over.
import type { BlockInput, Point, Street, Town, TownInput } from "frontage";
import { innerPoint, roundPoint, toPoint } from "../editing/geometry.ts";
import { holds, USUAL_RADIUS } from "./town.ts";

/** Corners of a natural outline that make one of a boundary to reshape. */
const CORNERS_TO_A_HANDLE = 4;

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

/** Several defaults follow from whether streets are given. They are written down, so that the town stays as it is. */
export function withStreets(town: TownInput, streets: Street[]): TownInput {
  const [had, has] = [Boolean(town.streets?.length), streets.length > 0];
  if (had === has) return { ...town, streets: listed(streets) };
  const pattern = town.pattern ?? (had ? "none" : "organic");
  const place = has && !town.boundary && { center: town.center ?? [0, 0], radius: town.radius ?? USUAL_RADIUS };
  return { ...town, ...place, pattern, streets: listed(streets) };
}

/** Its grown streets become given ones, and no more grow: a change to one then moves only the blocks beside it. */
export function withStreetsFixed(town: TownInput, { streets, boundary, center }: Town): TownInput {
  const fixed = streets.map(({ path, rank, name, level }, i): Street => {
    const rounded = path.map((point) => roundPoint(point, 0.1));
    return { path: rounded, rank, width: town.streets?.[i]?.width, name, level: level || undefined };
  });
  const corners = town.boundary ?? boundary.map((corner) => roundPoint(corner, 0.1));
  const countryside = town.countryside ?? true;
  return { ...town, countryside, pattern: "none", streets: fixed, boundary: corners, center, radius: undefined };
}

export function withBoundary(town: TownInput, { boundary }: Town): TownInput {
  const step = boundary.length > 6 * CORNERS_TO_A_HANDLE ? CORNERS_TO_A_HANDLE : 1;
  const corners = boundary.filter((_, i) => i % step === 0).map((corner) => roundPoint(corner, 1));
  return { ...town, boundary: corners, radius: undefined };
}
