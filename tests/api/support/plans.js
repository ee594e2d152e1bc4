// Reads plans for the tests of their rooms, layouts and edits.
import { generateBlock } from "frontage";
import { edgesOf } from "./plane.js";

export const levels = ({ cellar, floors, attic }) => [cellar, ...floors, attic].filter(Boolean);

export const every = (plan, list) => levels(plan).flatMap((floor) => floor[list]);

export const withPurpose = (plan, ...purposes) => every(plan, "rooms").filter((it) => purposes.includes(it.purpose));

export const middleOf = (ring) => [0, 1].map((axis) => ring.reduce((sum, at) => sum + at[axis], 0) / ring.length);

export const areaOf = (ring) => edgesOf(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0) / 2;

/** The rooms that a door joins to this one. */
export function neighboursOf(plan, room) {
  const ids = every(plan, "doors").flatMap(({ from, to }) => (from === room.id ? to : to === room.id ? from : []));
  return every(plan, "rooms").filter(({ id }) => ids.includes(id));
}

// prettier-ignore
const CROOKED_BLOCK = [[0, 0], [60, 3], [64, 34], [34, 30], [26, 54], [-4, 44]];

/** The inputs of the buildings of a crooked block. */
export const lotBuildings = (options) =>
  generateBlock({ outline: CROOKED_BLOCK, ...options }).lots.flatMap((lot) => lot.building ?? []);
