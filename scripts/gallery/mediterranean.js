// The gallery's pictures of the Mediterranean theme.
import { generateTown, planBuilding, resolveWorld } from "frontage";

const DEGREES = 180 / Math.PI;
const TOWN = { theme: "mediterranean", seed: "cove", radius: 140 };
const VILLAGE = {
  towns: [TOWN],
  terrain: { relief: { seed: "cove", height: 90 }, setting: { kind: "coast", seed: "cove", radius: 140 } },
};
// prettier-ignore
const BLOCK = { theme: "mediterranean", outline: [[0, 0], [90, 0], [90, 56], [0, 56]] };

/** `eye` and `target` are in [east, north, up]. */
function cameraAt(eye, target, fieldOfView) {
  const [east, north, up] = eye.map((value, axis) => value - target[axis]);
  const distance = Math.hypot(east, north, up);
  const [azimuth, elevation] = [Math.atan2(east, -north) * DEGREES, Math.asin(up / distance) * DEGREES];
  return { target: [target[0], target[2], -target[1]], distance, azimuth, elevation, fieldOfView };
}

const middleOf = (ring) => [0, 1].map((axis) => ring.reduce((sum, corner) => sum + corner[axis], 0) / ring.length);

/** Along the lane that leads under the arch nearest to the market. */
function underArch(doc) {
  const { center } = generateTown({ ...doc.towns[0], terrain: doc.terrain });
  const { walls } = resolveWorld(doc, { only: ["towns[0]/streets"], detail: "massing" });
  const span = ({ polygon: [a, b] }) => Math.hypot(b[0] - a[0], b[1] - a[1]);
  const away = ({ polygon }) => Math.hypot(...middleOf(polygon).map((at, axis) => at - center[axis]));
  const arches = walls.filter((wall) => wall.kind === "infill" && span(wall) > 2);
  const [arch] = arches.sort((a, b) => away(a) - away(b));
  const [[ax, ay], [bx, by]] = arch.polygon;
  const [x, y] = middleOf(arch.polygon);
  const [east, north] = [(by - ay) / span(arch), (ax - bx) / span(arch)];
  const back = north < 0 ? 13 : -13;
  return {
    doc,
    camera: cameraAt([x + east * back, y + north * back, arch.bottom - 0.6], [x, y, arch.bottom - 0.4], 58),
  };
}

/** From inside its door, across the first room with this furnishing. */
function inside(building, furnishing) {
  const floor = planBuilding(building).floors.find(({ rooms }) => rooms.some((it) => it.furnishing === furnishing));
  const room = floor.rooms.find((it) => it.furnishing === furnishing);
  const middle = middleOf(room.polygon);
  const door = middleOf(floor.doors.find((it) => it.to === room.id).polygon);
  const eye = door.map((at, axis) => at + 0.16 * (middle[axis] - at));
  const camera = cameraAt([...eye, floor.elevation + 1.65], [...middle, floor.elevation + 1.15], 72);
  return { label: room.name, doc: { buildings: [building] }, detail: "interior", lamplight: 1, camera };
}

/** Turned so that its main door looks south. */
function portrait(label, building, elevation = 14) {
  const [[ax, ay], [bx, by]] = planBuilding(building).floors[0].doors.find((door) => door.main).polygon;
  const rotation = -90 * Math.round(Math.atan2(by - ay, bx - ax) / (Math.PI / 2));
  return { label, doc: { buildings: [{ ...building, rotation }] }, frame: { azimuth: 24, elevation } };
}

const withStair = { extends: "villageHouse", outsideStairChance: 1 };

export const MEDITERRANEAN_SCENES = {
  "mediterranean-air": {
    doc: VILLAGE,
    camera: { target: [10, 16, 45], distance: 215, azimuth: -9, elevation: 11, fieldOfView: 35 },
    inDocs: true,
  },
  "mediterranean-block": { doc: { blocks: [BLOCK] }, frame: { azimuth: 24, elevation: 28 }, zoom: 0.85 },
  "mediterranean-lane": underArch(VILLAGE),
  "mediterranean-rooms": {
    columns: 2,
    tiles: [
      inside({ kind: "courtyardHouse" }, "villageLiving"),
      inside({ kind: "taverna" }, "taverna"),
      inside({ kind: "courtyardHouse" }, "villageKitchen"),
      inside({ kind: "church" }, "villageNave"),
    ],
  },
  "mediterranean-kinds": {
    columns: 3,
    tiles: [
      portrait("villageHouse", { kind: withStair, storeys: 2, style: "whitewash" }),
      portrait("villageHouse, ochre", { kind: "villageHouse", seed: 1, storeys: 3, style: "ochre", roof: "hip" }),
      portrait("courtyardHouse", { kind: "courtyardHouse", storeys: 1 }, 48),
      portrait("taverna", { kind: "taverna" }),
      portrait("church", { kind: "church" }),
      portrait("bellTower", { kind: "bellTower" }),
    ],
    inDocs: true,
  },
};
