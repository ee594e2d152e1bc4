// node --import=tsx bench/houses.js: the share of a block's houses that a small change in the planner keeps.
import { keptShares, SMALL_CHANGES, WAYS } from "../tests/page/support/small-changes.js";

const SEEDS = 40;

const mean = (shares) => shares.reduce((sum, share) => sum + share, 0) / shares.length;
const rows = Object.entries(SMALL_CHANGES).map(([name, change]) => {
  const cells = Object.entries(WAYS).map(([way, make]) => {
    const shares = keptShares(make, change, SEEDS);
    return [way, `${Math.round(100 * mean(shares))}% (${shares.filter((share) => share < 0.5).length} under half)`];
  });
  return [name, Object.fromEntries(cells)];
});
console.table(Object.fromEntries(rows));
