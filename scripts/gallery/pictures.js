// The gallery's list. `inDocs` pictures are also saved, smaller, into docs/images/.
import { generateBlock, kinds, planBuilding, styles } from "frontage";
import { STREET_SCENES } from "./streets.js";

// prettier-ignore
const QUARTER = { blocks: [
  { outline: [[0, 0], [62, -3], [66, 40], [-3, 44]], seed: "quay" },
  { outline: [[77, -4], [128, 2], [124, 44], [81, 40]], seed: "market" },
  { outline: [[-4, 59], [67, 55], [70, 100], [4, 106]], seed: "close", edits: [{ at: [60, 62], building: { kind: "temple" } }] },
  { outline: [[82, 55], [124, 59], [118, 102], [85, 100]], seed: "hill" },
] };
// prettier-ignore
const BLOCK = { outline: [[0, 0], [80, 0], [80, 48], [0, 48]], seed: "quay" };
const STREET = { target: [73, 6, -40], distance: 52, azimuth: -6, elevation: -4.5 };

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

const portrait = (label, building) => ({ label, doc: facingSouth(building), frame: { azimuth: 24, elevation: 12 } });

/** Through the viewer alone: a document, and a `camera` or a `frame` and `zoom`. `tiles` makes a sheet of several. */
export const SCENES = {
  aerial: { doc: QUARTER, frame: { azimuth: 14, elevation: 22 }, zoom: 0.74, inDocs: true },
  street: { doc: QUARTER, camera: STREET, inDocs: true },
  dusk: { doc: QUARTER, camera: STREET, hour: 19.8, inDocs: true },
  facade: { doc: { blocks: [BLOCK] }, camera: { target: [24, 6, 0], distance: 29, azimuth: 16, elevation: 6 } },
  yards: { doc: { blocks: [BLOCK] }, camera: { target: [40, 3, -29], distance: 58, azimuth: -10, elevation: 42 } },
  massing: { doc: QUARTER, detail: "massing", frame: { azimuth: 14, elevation: 22 }, zoom: 0.74 },
  cutaway: { doc: facingSouth({ kind: "inn", seed: 3 }), detail: "interior", floor: 0, frame: { elevation: 52 } },
  ...STREET_SCENES,
  kinds: { columns: 4, tiles: Object.keys(kinds()).map((kind) => portrait(kind, { kind, seed: kind })), inDocs: true },
  styles: {
    columns: 3,
    tiles: Object.keys(styles()).map((style) => portrait(style, { kind: "townhouse", style, storeys: 3, seed: 5 })),
    inDocs: true,
  },
};

const inside = { blocks: [BLOCK], view: { building: largestOnTheStreet(BLOCK), floor: 0 } };

/** Through the page: a document (by default the page's first) and a device. */
export const PAGES = {
  page: { device: DESKTOP, inDocs: true },
  inside: { doc: inside, device: DESKTOP, inDocs: true },
  dark: { device: { ...DESKTOP, colorScheme: "dark" } },
  phone: { device: PHONE },
  "phone-inside": { doc: inside, device: PHONE },
};
