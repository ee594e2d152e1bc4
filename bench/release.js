// Times this build beside the package of a release, in one process.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as ours from "frontage";
import { mean, printTable, quantile, timed } from "./timing.js";

const SEEDS_PER_KIND = 30;
const BLOCKS = 20;
const ROUNDS = 3;

async function load(tarball) {
  const folder = mkdtempSync(join(tmpdir(), "frontage-"));
  try {
    execFileSync("tar", ["-xzf", tarball, "-C", folder]);
    const release = await import(pathToFileURL(join(folder, "package", "pkg", "node.js")));
    await release.default();
    return release;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const roomsOf = ({ cellar, floors, attic }) => [cellar, ...floors, attic].flatMap((floor) => floor?.rooms ?? []);

/** The two take turns at each input, so that whatever slows the machine slows both. */
function compare(name, release, inputs, call) {
  const sides = [release, ours].map((module) => ({ module, times: inputs.map(() => []), rooms: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    inputs.forEach((input, index) => {
      for (const { module, times, rooms } of sides) {
        let result;
        times[index].push(timed(() => (result = call(module, input, `round ${round}, input ${index}`))));
        if (result.floors) rooms.push(roomsOf(result).length);
      }
    });
  }
  const [before, now] = sides.map(({ times, rooms }) => ({ times: times.map((each) => quantile(each, 0.5)), rooms }));
  const ratio = (figure) => (figure(before.times) / figure(now.times)).toFixed(2);
  const rooms = (side) => (side.rooms.length > 0 ? mean(side.rooms).toFixed(1) : "");
  return {
    "": name,
    "times faster, median": ratio((times) => quantile(times, 0.5)),
    "times faster, mean": ratio(mean),
    "rooms then": rooms(before),
    "rooms now": rooms(now),
  };
}

/** Every call has a seed of its own, so that no cache answers. */
export async function beside(tarball, blocks) {
  const release = await load(tarball);
  const outlines = blocks.slice(0, BLOCKS).map(({ outline, holes }) => ({ outline, holes }));
  const free = Object.keys(release.kinds()).flatMap((kind) => Array(SEEDS_PER_KIND).fill({ kind }));
  const onLots = outlines.flatMap((block) => release.generateBlock(block).lots.flatMap((lot) => lot.building ?? []));
  const plan = (module, building, seed) => module.planBuilding({ ...building, seed });
  const scene = (detail) => (module, block, seed) => module.buildScene({ blocks: [{ ...block, seed }] }, { detail });
  printTable("Beside the release", [
    compare("a furnished plan, standing free", release, free, plan),
    compare("a furnished plan, on a lot", release, onLots, plan),
    compare("a block's exterior", release, outlines, scene("exterior")),
    compare("a block's massing", release, outlines, scene("massing")),
  ]);
}
