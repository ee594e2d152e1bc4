// The names of a town's streets: which there are, which lies at a point, and how one is changed.
import type { Point, Town, TownInput, TownStreet } from "frontage";
import { boundsOf, distanceToBounds, distanceToSegment, leastBy, middle } from "../editing/geometry.ts";
import { distance, edgesOf, roundPoint, toPoint } from "../editing/geometry.ts";
import { remembered } from "./entry-type.ts";

/** Metres beyond its kerb that are still on a street, as in the core's `streetNames`. */
const BESIDE_STREET = 3;

const segmentsOf = remembered(({ path }: TownStreet) => edgesOf(path).slice(0, -1));
const boundsOfStreet = remembered(({ path }: TownStreet) => boundsOf(path));

export const streetNamesOf = remembered(({ streets }: Town): string[] =>
  [...new Set(streets.map(({ name = "" }) => name))].filter((name) => name.trim()).sort((a, b) => a.localeCompare(b)),
);

/** The street whose middle is nearest, of those that run over a point or beside it. */
export function laidStreetAt({ streets }: Town, point: Point): TownStreet | undefined {
  const reach = ({ width }: TownStreet) => width / 2 + BESIDE_STREET;
  const away = (street: TownStreet) =>
    segmentsOf(street).reduce((least, segment) => Math.min(least, distanceToSegment(segment, point)), Infinity);
  const near = streets.filter((street) => distanceToBounds(boundsOfStreet(street), point) <= reach(street));
  return leastBy(
    near.filter((street) => away(street) <= reach(street)),
    away,
  );
}

/** Renames every street that has a name. An empty name takes it away. `layout` is the town as it is laid out now. */
export function withStreetRenamed(town: TownInput, layout: Town, from: string, to: string): TownInput {
  const streets = town.streets?.map((street) => (street.name === from ? { ...street, name: to } : street));
  const earlier = town.streetNames ?? [];
  const isInForce = ({ at, name }: (typeof earlier)[number]) =>
    name === from && laidStreetAt(layout, toPoint(at))?.name === from;
  // A result lists the given streets first. The others take their name from one of those, or from a point.
  const hasOwnName = town.streets?.some(({ name }) => name === from);
  const unpinned = hasOwnName || earlier.some(isInForce) ? undefined : layout.streets.find(({ name }) => name === from);
  const streetNames = [
    ...earlier.map((entry) => (isInForce(entry) ? { ...entry, name: to } : entry)),
    ...(unpinned ? [{ at: pointOn(unpinned, layout), name: to }] : []),
  ];
  return { ...town, streets, streetNames: streetNames.length > 0 ? streetNames : undefined };
}

/** As near its middle as there is a point that lies on no other street. */
function pointOn(street: TownStreet, layout: Town): Point {
  const points = segmentsOf(street).map((segment) => roundPoint(middle(segment), 0.1));
  const centre = middle(boundsOfStreet(street));
  points.sort((a, b) => distance(a, centre) - distance(b, centre));
  const others = { ...layout, streets: layout.streets.filter((other) => other !== street) };
  return points.find((point) => !laidStreetAt(others, point)) ?? points[0] ?? centre;
}
