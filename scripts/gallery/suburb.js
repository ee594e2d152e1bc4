// The gallery's suburb: a block from the air and from the street, a town, a room, and a sheet of its kinds.
import { planBuilding } from "frontage";

const DEGREES = 180 / Math.PI;
const EYE_HEIGHT = 1.55;
// prettier-ignore
const BLOCK = { blocks: [{ outline: [[0, 0], [90, 0], [90, 56], [0, 56]], theme: "suburb", seed: "suburb" }] };
// The width and the depth of the land that each kind is shown on.
const PLOTS = { house: [14, 10], semiDetached: [19, 10.4], terracedHouse: [23, 9.4], bungalow: [16, 11] };

function onPlot(kind, style) {
  const [width, depth] = PLOTS[kind];
  // prettier-ignore
  const footprint = [[0, 0], [width, 0], [width, depth], [0, depth]];
  return { kind, style, seed: kind, shape: "block", footprint, front: [footprint.slice(0, 2)] };
}

const portrait = ([kind, style]) => ({
  label: `${kind}, ${style}`,
  doc: { buildings: [onPlot(kind, style)] },
  frame: { azimuth: 24, elevation: 11 },
});

/** From just inside the door of a room, towards its middle. */
function viewOf(building, purpose) {
  const { rooms, doors } = planBuilding(building).floors[0];
  const room = rooms.find((each) => each.purpose === purpose);
  const door = doors.find((each) => each.from !== null && [each.from, each.to].includes(room.id));
  const middleOf = (ring) => [0, 1].map((axis) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length);
  const [middle, threshold] = [room.polygon, door.polygon].map(middleOf);
  const [east, north] = threshold.map((value, axis) => 0.85 * (value - middle[axis]));
  const camera = {
    target: [middle[0], EYE_HEIGHT - 0.35, -middle[1]],
    distance: Math.hypot(east, north),
    azimuth: Math.atan2(east, -north) * DEGREES,
    elevation: 9,
    fieldOfView: 70,
  };
  return { doc: { buildings: [building] }, detail: "interior", lamplight: 1, camera };
}

export const SUBURB_SCENES = {
  "suburb-block": { doc: BLOCK, camera: { target: [45, 0, -26], distance: 105, azimuth: 14, elevation: 34 } },
  "suburb-street": { doc: BLOCK, camera: { target: [40, 3, -6], distance: 30, azimuth: 32, elevation: 4 } },
  "suburb-air": {
    doc: { towns: [{ theme: "suburb", seed: "suburb" }] },
    detail: "facades",
    camera: { target: [0, 0, 20], distance: 300, azimuth: 14, elevation: 30 },
    inDocs: true,
  },
  "suburb-room": viewOf(onPlot("house", "siding"), "livingRoom"),
  "suburb-kinds": {
    columns: 3,
    tiles: [
      ["house", "siding"],
      ["semiDetached", "tileHung"],
      ["terracedHouse", "estateBrick"],
      ["bungalow", "siding"],
      ["house", "estateBrick"],
      ["bungalow", "tileHung"],
    ].map(portrait),
  },
};
