// The gallery's views of the parts of a plan: each level from above, and the rooms from eye height.
import { house } from "../../tests/api/support/house.js";

const DEGREES = 180 / Math.PI;
const LEVELS = { cellar: -1, "ground floor": 0, "first floor": 1, attic: 2 };

// Each has an eye and what it looks at, in [east, north, up].
// prettier-ignore
const VIEWS = {
  "cellar and spiral": [[7, 4.5, -1], [4.3, 8.6, -1.2]],
  "dog-leg": [[8.6, 2.6, 1.6], [6.6, 8, 1.5]],
  "tall hall": [[14.6, 0.9, 1.6], [12, 7, 2.8]],
  "ladder and oriel": [[7.6, 5.9, 4.8], [4.8, 2, 4.6]],
  bathroom: [[10.6, 8.3, 4.7], [15, 8.3, 3.9]],
  attic: [[14.5, 6, 7.7], [11, 1, 7.4]],
};

const inside = { doc: { buildings: [house] }, detail: "interior" };

export function cameraAt(eye, target) {
  const [east, north, up] = eye.map((value, axis) => value - target[axis]);
  const distance = Math.hypot(east, north, up);
  return {
    target: [target[0], target[2], -target[1]],
    distance,
    azimuth: Math.atan2(east, -north) * DEGREES,
    elevation: Math.asin(up / distance) * DEGREES,
    fieldOfView: 70,
  };
}

export const ROOM_SCENES = {
  levels: {
    columns: 2,
    tiles: Object.entries(LEVELS).map(([label, floor]) => ({ ...inside, label, floor, frame: { elevation: 50 } })),
  },
  rooms: {
    columns: 3,
    tiles: Object.entries(VIEWS).map(([label, view]) => ({
      ...inside,
      label,
      lamplight: 1,
      camera: cameraAt(...view),
    })),
  },
};
