// The gallery's pictures of the modern theme.
import { planBuilding } from "frontage";
import { cameraAt } from "./rooms.js";

// prettier-ignore
const box = (west, south, east, north) => [[west, south], [east, south], [east, north], [west, north]];

const TOWN = { towns: [{ theme: "modern", seed: "modern" }] };
const BLOCKS = {
  blocks: [
    { theme: "modern", seed: "north", outline: box(0, 6, 90, 62) },
    { theme: "modern", seed: "south", outline: box(0, -62, 90, -6) },
    { theme: "modern", seed: "east", outline: box(102, -28, 158, 62) },
  ],
};

function specimen(kind, width, depth, options = {}) {
  const footprint = box(0, 0, width, depth);
  return { kind, seed: kind, shape: "footprint", footprint, front: [footprint.slice(0, 2)], ...options };
}

const SPECIMENS = [
  specimen("apartments", 28, 14, { storeys: 6 }),
  specimen("shopsAndFlats", 28, 14, { storeys: 4 }),
  specimen("office", 26, 20, { storeys: 7 }),
  specimen("hotel", 30, 16, { storeys: 6 }),
  specimen("school", 40, 17),
  specimen("supermarket", 36, 28),
  specimen("carPark", 42, 33, { storeys: 4 }),
  specimen("apartments", 30, 28, { storeys: 16, podium: 2 }),
  specimen("office", 34, 34, { storeys: 24, podium: 3 }),
];

const portrait = (building) => ({
  label: building.podium ? `${building.kind}, on a podium` : building.kind,
  doc: { buildings: [building] },
  frame: { azimuth: 28, elevation: 14 },
});

/** From a corner of the largest room on a building's first floor, towards its middle. */
function inLargestRoom(building) {
  const { rooms, elevation } = planBuilding(building).floors[1];
  const span = ({ polygon }, axis) => [Math.min, Math.max].map((end) => end(...polygon.map((at) => at[axis])));
  const narrowest = (room) => Math.min(...[0, 1].map((axis) => span(room, axis)[1] - span(room, axis)[0]));
  const room = rooms.reduce((a, b) => (narrowest(b) > narrowest(a) ? b : a));
  const [west, east] = span(room, 0);
  const [south, north] = span(room, 1);
  const camera = cameraAt([west + 0.5, north - 0.5, elevation + 1.6], [east, south, elevation + 0.9]);
  return { doc: { buildings: [building] }, detail: "interior", lamplight: 1, camera };
}

export const MODERN_SCENES = {
  "modern-air": { doc: TOWN, detail: "facades", frame: { azimuth: 30, elevation: 16 }, zoom: 0.95, inDocs: true },
  "modern-dusk": { doc: TOWN, detail: "massing", hour: 19.6, frame: { azimuth: -50, elevation: 12 }, zoom: 0.6 },
  "modern-blocks": { doc: BLOCKS, frame: { azimuth: 24, elevation: 26 }, zoom: 0.8 },
  "modern-street": { doc: BLOCKS, camera: { ...cameraAt([-4, -4, 1.8], [44, 8, 8]), fieldOfView: 58 } },
  "modern-room": inLargestRoom(SPECIMENS[0]),
  "modern-kinds": { columns: 3, tiles: SPECIMENS.map(portrait), inDocs: true },
};
