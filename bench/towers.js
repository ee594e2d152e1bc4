// A tower of 40 storeys against its twin of four: the same kind, seed and footprint.
import { buildScene, planBuilding } from "frontage";
import { measure, printTable, quantile, reseeded } from "./timing.js";

const KINDS = ["apartments", "office", "hotel"];
const SEEDS = 10;
const [LOW, TALL] = [4, 40];
const DETAILS = ["facades", "exterior", "interior"];

function building(kind, storeys, seed, podium) {
  const side = 24 + (seed % 7) + (podium ? 6 : 0);
  // prettier-ignore
  const footprint = [[0, 0], [side, 0], [side, side], [0, side]];
  return { kind, storeys, seed, footprint, podium };
}

function planning(kind, podium) {
  // The twins take turns, so that a busy spell of the machine slows both.
  const inputs = Array.from({ length: SEEDS }, (_, seed) => [LOW, TALL].map((it) => building(kind, it, seed, podium)));
  const runs = measure(inputs.flat(), planBuilding, () => undefined);
  const [low, tall] = [LOW, TALL].map((it) => runs.filter(({ input }) => input.storeys === it).map(({ time }) => time));
  const ratios = tall.map((time, index) => time / low[index]);
  return {
    "": podium ? `${kind} on a podium` : kind,
    [`${LOW} storeys, ms`]: quantile(low, 0.5).toFixed(1),
    [`${TALL} storeys, ms`]: quantile(tall, 0.5).toFixed(1),
    "median ratio": quantile(ratios, 0.5).toFixed(2),
    "worst ratio": quantile(ratios, 1).toFixed(2),
  };
}

function scene(kind, detail) {
  const build = (input) => buildScene({ buildings: [reseeded(input)] }, { detail });
  const [{ time, figure }] = measure([building(kind, TALL, 3)], build, ({ stats }) => stats);
  return { "": `${kind}, ${detail}`, ms: time.toFixed(0), triangles: figure.triangles };
}

export function towers() {
  const rows = [0, 2].flatMap((podium) => KINDS.map((kind) => planning(kind, podium)));
  printTable("planBuilding, furnished: a tower and its twin", rows);
  const scenes = KINDS.flatMap((kind) => DETAILS.map((detail) => scene(kind, detail)));
  printTable(`buildScene, one tower of ${TALL} storeys`, scenes);
}
