// The import of a map, beside the massing of what it gives.
import { buildScene, importOsm } from "frontage";
import { area, box, feature, line, points } from "../tests/api/support/maps.js";
import { elementsOf, osmXml } from "../tests/api/support/osm.js";
import { dice } from "../tests/api/support/rays.js";
import { printTable, quantile, timed } from "./timing.js";

const SIZES = [500, 5000];
const ROUNDS = 3;
/** A block is two terraces of ten houses, back to back. Its size is in metres, from street to street. */
const HOUSES = 20;
const [WIDTH, DEPTH] = [110, 60];
const TAGS = [
  { building: "yes" },
  { building: "house", "building:levels": "2" },
  { building: "apartments", height: "16", "roof:shape": "flat" },
  { building: "yes", height: "11", "roof:shape": "hipped", "building:colour": "tan" },
];

function blockAt(x, y, roll) {
  const house = (_, index) => {
    const [east, depth] = [x + 10 + 9 * (index % 10), 9 + 5 * roll()];
    return area(
      box(east, index < 10 ? y + 8 : y + DEPTH - 8 - depth, 9, depth),
      TAGS[Math.floor(roll() * TAGS.length)],
    );
  };
  return [
    ...Array.from({ length: HOUSES }, house),
    line(points(x, y + DEPTH, x, y, x + WIDTH, y), { highway: "residential" }),
    area(box(x + 10, y + 25, 90, 10), { leisure: "garden" }),
    feature("Point", [x + 50, y + 30], { natural: "tree" }),
  ];
}

/** Each seed gives other footprints, so that no cache answers. */
function mapOf(buildings, seed) {
  const [roll, blocks] = [dice(seed), buildings / HOUSES];
  const across = Math.ceil(Math.sqrt(blocks / 2));
  const block = (_, index) => blockAt(WIDTH * (index % across), DEPTH * Math.floor(index / across), roll);
  return osmXml(elementsOf(Array.from({ length: blocks }, block).flat()));
}

export function maps() {
  importOsm(mapOf(SIZES[0], 0));
  const medians = SIZES.map((size) => {
    const runs = Array.from({ length: ROUNDS }, (_, round) => {
      const text = mapOf(size, size + round);
      let document;
      return [timed(() => ({ document } = importOsm(text))), timed(() => buildScene(document, { detail: "massing" }))];
    });
    return [0, 1].map((step) =>
      quantile(
        runs.map((run) => run[step]),
        0.5,
      ),
    );
  });
  const rows = medians.map(([importing, massing], index) => ({
    buildings: SIZES[index],
    "import ms": importing.toFixed(0),
    "import / massing": (importing / massing).toFixed(2),
    "import / the smallest": (importing / medians[0][0]).toFixed(1),
  }));
  printTable("A map of terraces as OSM XML (medians)", rows);
}
