// The gallery's pictures of water.
import { generateTown } from "frontage";

const beside = (kind, town, height) => ({
  towns: [town],
  terrain: { relief: { seed: town.seed, height }, setting: { kind, seed: town.seed, radius: town.radius } },
});
const HARBOUR = beside("coast", { seed: "cove", radius: 150, density: 0.8 }, 90);
const RIVER = beside("river", { seed: "ford", radius: 190, wall: true, density: 0.6 }, 35);

/** From over the water, a little upstream or downstream of the first bridge. */
function towardsBridge(doc) {
  const { path } = generateTown({ ...doc.towns[0], terrain: doc.terrain }).bridges[0];
  const [[west, south], [x, y, z], [east, north]] = [path[0], path[path.length >> 1], path.at(-1)];
  const azimuth = (Math.atan2(south - north, west - east) * 180) / Math.PI;
  return { doc, camera: { target: [x, z + 3, -y], distance: 38, azimuth, elevation: 1, fieldOfView: 50 } };
}

export const WATER_SCENES = {
  "harbour-town": {
    doc: HARBOUR,
    camera: { target: [20, 18, 60], distance: 205, azimuth: -9, elevation: 5, fieldOfView: 35 },
    inDocs: true,
  },
  "river-town": {
    doc: RIVER,
    camera: { target: [0, 4, 30], distance: 330, azimuth: -100, elevation: 32, fieldOfView: 35 },
  },
  bridge: { ...towardsBridge(RIVER), inDocs: true },
  island: { doc: beside("island", { seed: 1, radius: 100, density: 1 }, 40), frame: { elevation: 16 }, zoom: 1.2 },
  village: { doc: beside("river", { seed: 1, radius: 130, density: 0 }, 15), frame: { elevation: 26 }, zoom: 0.8 },
};
