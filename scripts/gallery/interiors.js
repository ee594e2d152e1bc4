// The gallery's views of today's rooms: floors from above, and rooms from eye height.
import { planBuilding } from "frontage";

const DEGREES = 180 / Math.PI;
/** Metres above the floor: of the eye, and of what it looks at. */
const HEIGHTS = [1.6, 1.05];
/** The share of the way from a corner to the middle of the room at which the eye stands. */
const STEP_IN = 0.22;

const mean = (points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The first room with this piece in it, from the corner that faces that piece best and has no door in it. */
export function roomWith(label, building, kind, firstFloor = 0) {
  const floors = planBuilding(building).floors.slice(firstFloor);
  const floor = floors.find(({ furniture }) => furniture.some((piece) => piece.kind === kind));
  const pieces = floor.furniture.filter((piece) => piece.kind === kind);
  const room = floor.rooms.find(({ id }) => id === pieces[0].room);
  const subject = mean(pieces.filter((piece) => piece.room === room.id).flatMap((piece) => piece.polygon));
  const middle = mean(room.polygon);
  const tall = floor.furniture.filter((piece) => piece.room === room.id && piece.solid && piece.height > 1.3);
  const obstacles = [...floor.doors, ...floor.stairs, ...tall].flatMap(({ polygon }) => [mean(polygon), ...polygon]);
  const worth = (at) => distance(at, subject) + 3 * Math.min(1.4, ...obstacles.map((each) => distance(at, each)));
  const stands = room.polygon.map((corner) => corner.map((value, axis) => value + STEP_IN * (middle[axis] - value)));
  const eye = stands.reduce((best, at) => (worth(at) > worth(best) ? at : best));
  const [east, north] = mean([subject, middle]);
  const reach = Math.hypot(eye[0] - east, eye[1] - north, HEIGHTS[0] - HEIGHTS[1]);
  const camera = {
    target: [east, floor.elevation + HEIGHTS[1], -north],
    distance: reach,
    azimuth: Math.atan2(eye[0] - east, north - eye[1]) * DEGREES,
    elevation: Math.asin((HEIGHTS[0] - HEIGHTS[1]) / reach) * DEGREES,
    fieldOfView: 65,
  };
  return { label, doc: { buildings: [building] }, detail: "interior", lamplight: 1, camera };
}

export function fromAbove(label, building, floor) {
  return { label, doc: { buildings: [building] }, detail: "interior", floor, frame: { elevation: 58 }, zoom: 0.85 };
}

const specimen = (kind, storeys) => ({ kind, seed: kind, storeys });

export const INTERIOR_SCENES = {
  "modern-floors": {
    columns: 3,
    tiles: [
      fromAbove("flats", specimen("apartments", 3), 1),
      fromAbove("offices", specimen("office", 3), 1),
      fromAbove("hotel", specimen("hotel", 3), 1),
      fromAbove("school", specimen("school", 2), 0),
      fromAbove("supermarket", specimen("supermarket", 1), 0),
      fromAbove("car park", specimen("carPark", 3), 1),
    ],
  },
  "modern-rooms": {
    columns: 3,
    tiles: [
      roomWith("living room", specimen("apartments", 3), "sofa", 1),
      roomWith("kitchen", specimen("apartments", 3), "cooker", 1),
      roomWith("open office", specimen("office", 3), "deskScreen", 1),
      roomWith("classroom", specimen("school", 2), "pupilsDesk"),
      roomWith("supermarket", specimen("supermarket", 1), "checkout"),
      roomWith("car park", specimen("carPark", 3), "car"),
    ],
  },
};
