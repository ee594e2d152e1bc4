// What is timed. Each suite takes the inputs of blocks, and prints a table.
import { buildScene, generateBlock, kinds, planBuilding } from "frontage";
import { comparePeer } from "./peer.js";
import { mean, measure, printTable, quantile, reseeded, row, timed } from "./timing.js";

export { bricks } from "./bricks.js";
export { hills } from "./hills.js";
export { maps } from "./maps.js";
export { models } from "./models.js";
export { tabletop } from "./tabletop.js";
export { water } from "./water.js";
export { towers } from "./towers.js";
export { towns } from "./towns.js";

const SEEDS_PER_KIND = 100;
const LOTS_PLANNED = 2000;
const SCENES = { massing: 100, facades: 30, exterior: 30, interior: 15 };

/** At most `count` items, evenly spread. */
function sample(items, count) {
  const taken = Math.min(count, items.length);
  return Array.from({ length: taken }, (_, i) => items[Math.floor((i * items.length) / taken)]);
}

export function blocks(inputs) {
  const rows = ["rays", "perimeter", "split"].map((method) => {
    const withMethod = inputs.map((input) => ({ ...input, method }));
    const runs = measure(withMethod, generateBlock, (block) => block.lots.length);
    return row(method, runs, (lots) => ({ "median lots": quantile(lots, 0.5) }));
  });
  printTable("generateBlock", rows);
}

export function plans(inputs) {
  const time = (buildings) => measure(buildings, planBuilding, (plan) => plan.attempts);
  const attempts = (counts) => ({ "mean attempts": mean(counts).toFixed(2), "most attempts": quantile(counts, 1) });
  const seeded = (kind) => Array.from({ length: SEEDS_PER_KIND }, (_, seed) => ({ id: `${kind} ${seed}`, kind, seed }));

  const names = Object.keys(kinds());
  const free = time(names.flatMap(seeded));
  const ofKind = (kind) => free.filter((run) => run.input.kind === kind);
  const onLots = measure(sample(inputs, 200), generateBlock, (block) => block.lots).flatMap(({ input, figure = [] }) =>
    figure.filter((lot) => lot.building).map((lot) => ({ ...lot.building, id: `${input.id} ${lot.id}` })),
  );
  printTable("planBuilding, furnished", [
    ...names.map((kind) => row(kind, ofKind(kind), attempts)),
    row("all kinds", free, attempts),
    row("on lots", time(sample(onLots, LOTS_PLANNED)), attempts),
  ]);
}

export function scenes(inputs) {
  const figures = ({ stats, batches }) => {
    const arrays = batches.flatMap(Object.values).filter(ArrayBuffer.isView);
    return {
      ...stats,
      batches: batches.length,
      kB: Math.round(arrays.reduce((sum, it) => sum + it.byteLength, 0) / 1000),
    };
  };
  const medians = (all) => {
    const median = (name) =>
      quantile(
        all.map((figure) => figure[name]),
        0.5,
      );
    return Object.fromEntries(["buildings", "batches", "triangles", "kB"].map((name) => [name, median(name)]));
  };
  const rows = Object.entries(SCENES).map(([detail, count]) => {
    const build = (block) => buildScene({ blocks: [reseeded(block)] }, { detail });
    return row(detail, measure(sample(inputs, count), build, figures), medians);
  });
  printTable("buildScene, one block (counts are medians)", rows);
  comparePeer(sample(inputs, SCENES.exterior));
}

/** Each block is built once with a fresh seed, and then again with one house re-rolled. */
export function edits(inputs) {
  const shares = (detail) =>
    sample(inputs, SCENES[detail]).flatMap((input) => {
      const block = reseeded(input);
      const house = generateBlock(block).lots.find((lot) => lot.building)?.building;
      if (!house) return [];
      const at = [0, 1].map((axis) => mean(house.footprint.map((corner) => corner[axis])));
      const rerolled = { ...block, edits: [{ at, building: { seed: block.seed } }] };
      const [first, second] = [block, rerolled].map((each) => timed(() => buildScene({ blocks: [each] }, { detail })));
      return second / first;
    });
  const rows = ["exterior", "interior"].map((detail) => {
    const all = shares(detail);
    return {
      "": detail,
      blocks: all.length,
      median: quantile(all, 0.5).toFixed(2),
      "90%": quantile(all, 0.9).toFixed(2),
    };
  });
  printTable("Re-rolling one house, as a share of its block's first time", rows);
}
