// Towns on hills, beside the same towns on the flat.
import { buildScene } from "frontage";
import { printTable, quantile, timed } from "./timing.js";

/** The detail, the radius in metres, and how many towns are timed. */
const TOWNS = [
  ["massing", 250, 9],
  ["massing", 600, 5],
  ["exterior", 250, 3],
];

function timePerBuilding(document, detail) {
  let buildings;
  return timed(() => ({ buildings } = buildScene(document, { detail }).stats)) / buildings;
}

/** Each seed is new, so that no cache answers. The first town of a row only warms up. */
export function hills() {
  const rows = TOWNS.map(([detail, radius, count]) => {
    const runs = Array.from({ length: count + 1 }, (_, index) => {
      const [flat, town, land] = [undefined, 0, 4000].map((horizon) => {
        const terrain = horizon === undefined ? undefined : { relief: { seed: index }, horizon };
        return timePerBuilding({ towns: [{ seed: `${detail} ${index} ${horizon}`, radius }], terrain }, detail);
      });
      return { flat, town: town / flat, land: land / flat };
    }).slice(1);
    const median = (name) =>
      quantile(
        runs.map((run) => run[name]),
        0.5,
      ).toFixed(2);
    return {
      "": detail,
      "radius m": radius,
      "flat, ms a building": median("flat"),
      "on hills, times as long": median("town"),
      "with land to the horizon": median("land"),
    };
  });
  printTable("A town on hills (medians)", rows);
}
