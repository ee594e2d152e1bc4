// Battle maps, beside a furnished scene of the block that they show.
import { buildScene, exportVtt, generateBlock } from "frontage";
import { printTable, quantile, reseeded, timed } from "./timing.js";

const BLOCK = { id: "quay", outline: [[0, 0], [50, 0], [46, 35], [0, 40]] }; // prettier-ignore
const RUNS = 5;

const firstHouse = (block) => ({ entry: block.id, lot: generateBlock(block).lots.find((lot) => lot.building).id });
const CASES = {
  "one floor of one house": (block) => ({ only: [firstHouse(block)], floor: 0 }),
  "every floor of every house": () => ({}),
  "an area of 30 by 30 squares": () => ({ center: [25, 20] }),
};

function megapixelsOf({ bytes }) {
  const { map_size, pixels_per_grid } = JSON.parse(new TextDecoder().decode(bytes)).resolution;
  return (map_size.x * map_size.y * pixels_per_grid ** 2) / 1e6;
}

/** Each seed is new, so that no cache answers. The first run of a row only warms up. */
export function tabletop() {
  const rows = Object.entries(CASES).map(([name, optionsFor]) => {
    const runs = Array.from({ length: RUNS + 1 }, () => {
      const scene = timed(() => buildScene({ blocks: [reseeded(BLOCK)] }, { detail: "interior" }));
      const block = reseeded(BLOCK);
      const options = optionsFor(block);
      let files;
      const time = timed(() => ({ files } = exportVtt({ blocks: [block] }, options)));
      return { scene, time, maps: files.length, megapixels: files.reduce((sum, file) => sum + megapixelsOf(file), 0) };
    }).slice(1);
    const median = (figure) => quantile(runs.map(figure), 0.5);
    return {
      "": name,
      maps: median((run) => run.maps),
      megapixels: median((run) => run.megapixels).toFixed(1),
      ms: median((run) => run.time).toFixed(0),
      "times the scene": median((run) => run.time / run.scene).toFixed(1),
    };
  });
  printTable("Battle maps of a block of 50 by 40 m (medians), beside its scene at interior", rows);
}
