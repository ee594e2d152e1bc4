// Tells a terrain's land from the entries that stand on it.
import type { Owner } from "./core/core.js";

const LAND = "terrain";

/** For each owner, whether it is the land. A document without terrain may give that name to an entry of its own. */
export function landAmong(owners: readonly Owner[]): boolean[] {
  const isEntry = owners.some(({ entry, lot, floor }) => entry === LAND && (lot !== null || floor !== null));
  return owners.map(({ entry }) => entry === LAND && !isEntry);
}
