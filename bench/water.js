// Towns on a river and on a coast, beside the same towns on dry land.
import { buildScene } from "frontage";
import { printTable, quantile, timed } from "./timing.js";

/** The detail, the radius in metres, and how many towns are timed. */
const TOWNS = [
  ["massing", 250, 7],
  ["exterior", 250, 3],
];
/** Metres of land round the town: none, and the default. */
const HORIZONS = [0, 4000];

function cost(document, detail) {
  let buildings;
  const time = timed(() => ({ buildings } = buildScene(document, { detail }).stats));
  return { time, each: time / buildings };
}

/** Each seed is new, so that no cache answers. The first town of a row only warms up. */
export function water() {
  const cases = TOWNS.flatMap((town) => HORIZONS.map((horizon) => [...town, horizon]));
  const rows = cases.map(([detail, radius, count, horizon]) => {
    const runs = Array.from({ length: count + 1 }, (_, seed) => {
      const on = (kind) => {
        const terrain = { relief: { seed }, horizon, setting: kind && { kind, seed, radius } };
        return cost({ towns: [{ seed: `water ${detail} ${horizon} ${seed} ${kind}`, radius }], terrain }, detail);
      };
      return { dry: on(undefined), river: on("river"), harbour: on("coast") };
    }).slice(1);
    const median = (figure) => quantile(runs.map(figure), 0.5).toFixed(2);
    // Water takes land from a town, so it has fewer houses. Both ratios are needed to tell what the water costs.
    const ratios = (name) => ["time", "each"].map((it) => median((run) => run[name][it] / run.dry[it])).join(" / ");
    return {
      "": detail,
      "radius m": radius,
      "horizon m": horizon,
      "dry, ms a building": median((run) => run.dry.each),
      "river town": ratios("river"),
      "harbour town": ratios("harbour"),
    };
  });
  printTable("A town by water (medians; times as long as on dry hills, in all / for each building)", rows);
}
