// The gallery's list. `inDocs` pictures are also saved, smaller, into docs/images/.
import { generateBlock, kinds, planBuilding } from "frontage";
import { HILL_SCENES } from "./hills.js";
import { MASS_SCENES } from "./masses.js";
import { MODERN_SCENES } from "./modern.js";
import { MEDITERRANEAN_SCENES } from "./mediterranean.js";
import { PACK_SCENES } from "./pack.js";
import { CORE_SCENES } from "./cores.js";
import { INTERIOR_SCENES } from "./interiors.js";
import { ROOF_SCENES } from "./roofs.js";
import { WATER_SCENES } from "./water.js";
import { ROOM_SCENES } from "./rooms.js";
import { STREET_SCENES } from "./streets.js";
import { PAVING_SCENES } from "./paving.js";
import { SUBURB_SCENES } from "./suburb.js";
import { TOWN_SCENES } from "./towns.js";

// prettier-ignore
const QUARTER = { blocks: [
  { outline: [[0, 0], [62, -3], [66, 40], [-3, 44]], seed: "a" },
  { outline: [[74, -4], [128, 2], [124, 44], [78, 40]], seed: "b" },
  { outline: [[-4, 56], [67, 52], [70, 96], [4, 102]], seed: "c", edits: [{ at: [58, 60], building: { kind: "temple" } }] },
  { outline: [[79, 52], [124, 56], [118, 98], [82, 96]], seed: "d" },
] };
// prettier-ignore
const BLOCK = { outline: [[0, 0], [80, 0], [80, 48], [0, 48]], seed: "quay" };
const STREET = { target: [72, 6, -40], distance: 49, azimuth: -4, elevation: -4, fieldOfView: 46 };

const DESKTOP = { viewport: { width: 1280, height: 760 } };
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** A building alone, turned so that its main door looks south. */
function facingSouth(building) {
  const [[ax, ay], [bx, by]] = planBuilding(building).floors[0].doors.find((door) => door.main).polygon;
  const turn = Math.round(Math.atan2(by - ay, bx - ax) / (Math.PI / 2));
  return { buildings: [{ ...building, rotation: -90 * turn }] };
}

function largestOnTheStreet(block) {
  const lots = generateBlock(block).lots.filter((lot) => lot.building && lot.polygon.some(([, y]) => y < 1));
  return { entry: "blocks[0]", lot: lots.reduce((a, b) => (a.area > b.area ? a : b)).id };
}

const portrait = (label, building) => ({ label, doc: facingSouth(building), frame: { azimuth: 24, elevation: 7 } });

// The other themes have sheets of their own.
const OLD_STYLES = ["brick", "plaster", "stone", "timber", "weatherboard"];
const OLD_KINDS = Object.keys(kinds()).filter((kind) => kinds()[kind].styles.some((it) => OLD_STYLES.includes(it)));
const SPECIMENS = { townhouse: { seed: 2 }, bakery: { seed: 2 } };
// prettier-ignore
const NARROW_LOT = [[0, 0], [9, 0], [9, 10], [0, 10]];
const townhouse = (style, seed) => ({
  ...portrait(style, {}),
  doc: {
    buildings: [
      {
        kind: "townhouse",
        style,
        seed,
        storeys: 3,
        roof: "gable",
        footprint: NARROW_LOT,
        front: [NARROW_LOT.slice(0, 2)],
      },
    ],
  },
});
const RISING_HOUSE = { ...portrait("", { kind: "shop", style: "timber", seed: "shop" }), detail: "bricks" };
const RISING_STREET = {
  // prettier-ignore
  doc: { blocks: [{ outline: [[0, 0], [44, 0], [44, 13], [0, 13]], seed: "mason", lotWidth: [7, 9] }] },
  detail: "bricks",
  frame: { azimuth: -18, elevation: 20 },
};
// prettier-ignore
const WALLS = { brickWalls: [
  { path: [[0, 5], [0, 0], [9, 0]], height: 4.4, removals: [
    { center: [2.5, 0, 1.05], size: [1.1, 2.1, 1] }, { center: [6, 0, 1.7], size: [1, 1, 1], roll: 45 },
  ], scaffold: { automatic: false } },
  { circle: { center: [15, 3], radius: 2.6 }, height: 7, colors: ["#e0d2b4", "#c8bca6"] },
] };

/** Through the viewer alone: a document, and a `camera` or a `frame` and `zoom`. `tiles` makes a sheet of several. */
export const SCENES = {
  aerial: { doc: QUARTER, camera: { target: [64, 9, -42], distance: 128, azimuth: 14, elevation: 15 } },
  street: { doc: QUARTER, camera: STREET },
  dusk: {
    doc: QUARTER,
    camera: { ...STREET, target: [63, 9, -40], distance: 44, azimuth: 13, elevation: -9 },
    hour: 19.6,
    inDocs: true,
  },
  facade: { doc: { blocks: [BLOCK] }, camera: { target: [24, 6, 0], distance: 29, azimuth: 16, elevation: 6 } },
  yards: { doc: { blocks: [BLOCK] }, camera: { target: [40, 3, -29], distance: 58, azimuth: -10, elevation: 42 } },
  massing: { doc: QUARTER, detail: "massing", frame: { azimuth: 14, elevation: 22 }, zoom: 0.74 },
  facades: { doc: QUARTER, detail: "facades", frame: { azimuth: 14, elevation: 22 }, zoom: 0.74 },
  cutaway: { doc: facingSouth({ kind: "inn", seed: 3 }), detail: "interior", floor: 0, frame: { elevation: 52 } },
  ...ROOM_SCENES,
  ...INTERIOR_SCENES,
  ...STREET_SCENES,
  ...TOWN_SCENES,
  ...SUBURB_SCENES,
  ...PAVING_SCENES,
  ...HILL_SCENES,
  ...WATER_SCENES,
  ...MEDITERRANEAN_SCENES,
  kinds: {
    columns: 4,
    tiles: OLD_KINDS.map((kind) => portrait(kind, { kind, seed: kind, ...SPECIMENS[kind] })),
    inDocs: true,
  },
  styles: {
    columns: 3,
    tiles: OLD_STYLES.map(townhouse),
    inDocs: true,
  },
  ...PACK_SCENES,
  ...ROOF_SCENES,
  ...CORE_SCENES,
  ...MASS_SCENES,
  ...MODERN_SCENES,
  stages: {
    columns: 3,
    tiles: [0.14, 0.4, 0.58, 0.72, 0.83, 1].map((progress) => ({ ...RISING_HOUSE, label: progress, progress })),
    inDocs: true,
  },
  site: { ...RISING_STREET, progress: 0.45 },
  walls: { doc: WALLS, detail: "bricks", progress: 0.6, frame: { azimuth: -20, elevation: 20 } },
};

/** Saved into docs/images/ as GIFs. */
export const FILMS = { construction: { ...RISING_STREET, frames: 36 } };

const inside = { blocks: [BLOCK], view: { building: largestOnTheStreet(BLOCK), floor: 0 } };

/** Through the page: a document (by default the page's first) and a device. */
export const PAGES = {
  page: { device: DESKTOP, inDocs: true },
  inside: { doc: inside, device: DESKTOP },
  dark: { device: { ...DESKTOP, colorScheme: "dark" } },
  phone: { device: PHONE },
  "phone-inside": { doc: inside, device: PHONE },
};
