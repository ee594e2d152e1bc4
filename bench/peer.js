// buildScene beside three.js's CityGenerator, in one process. Its buildings are towers and ours are houses.
import { buildScene } from "frontage";
import { CityGenerator } from "three/addons/generators/CityGenerator.js";
import { mean, measure, printTable, reseeded } from "./timing.js";

const CITIES = 3;

const bytesOf = (arrays) => [...new Set(arrays)].reduce((sum, array) => sum + array.byteLength, 0);

function ours(blocks) {
  const figure = ({ stats, batches }) => ({
    buildings: stats.buildings,
    bytes: bytesOf(batches.flatMap(Object.values).filter(ArrayBuffer.isView)),
  });
  return measure(blocks, (block) => buildScene({ blocks: [reseeded(block)] }, { detail: "exterior" }), figure);
}

function theirs() {
  const build = (seed) => {
    const city = new CityGenerator({ seed });
    return { group: city.build(), buildings: city.towers.length };
  };
  const figure = ({ group, buildings }) => {
    const attributes = [];
    group.traverse(({ geometry, instanceMatrix, instanceColor }) => {
      attributes.push(...Object.values(geometry?.attributes ?? {}), geometry?.index, instanceMatrix, instanceColor);
    });
    return { buildings, bytes: bytesOf(attributes.flatMap((attribute) => (attribute ? [attribute.array] : []))) };
  };
  const seeds = Array.from({ length: CITIES }, (_, seed) => seed + 1);
  return measure(seeds, build, figure);
}

/** Totals over totals, streets and street furniture included on both sides. */
function perBuilding(runs) {
  const answered = runs.filter((run) => run.figure);
  const buildings = mean(answered.map((run) => run.figure.buildings));
  return {
    perSecond: (1000 * buildings) / mean(answered.map((run) => run.time)),
    kB: mean(answered.map((run) => run.figure.bytes)) / buildings / 1000,
  };
}

export function comparePeer(blocks) {
  const [frontage, peer] = [ours(blocks), theirs()].map(perBuilding);
  const line = (name, perSecond, kB) => ({
    "": name,
    "buildings a second": perSecond.toFixed(1),
    "kB a building": kB.toFixed(1),
  });
  printTable("buildScene at exterior, beside three.js's CityGenerator", [
    line("Frontage", frontage.perSecond, frontage.kB),
    line("CityGenerator", peer.perSecond, peer.kB),
    line("times better", frontage.perSecond / peer.perSecond, peer.kB / frontage.kB),
  ]);
}
