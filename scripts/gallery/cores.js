// The gallery's views of buildings with a core: a floor of each kind from above, and a lift and a balcony from eye height.
import { planBuilding } from "frontage";
import { cameraAt } from "./rooms.js";

const EYE = 1.6;
const FLOORS = [
  ["flats in a slab", { kind: "apartments", shape: "block", storeys: 4 }, 2],
  ["flats in a tower", { kind: "apartments", storeys: 13 }, 1],
  ["shops", { kind: "shopsAndFlats", storeys: 3 }, 0],
  ["offices in a tower", { kind: "office", storeys: 13 }, 1],
  ["hotel rooms", { kind: "hotel", storeys: 4 }, 1],
  ["hotel, ground floor", { kind: "hotel", storeys: 4 }, 0],
];

const inside = (building) => ({ doc: { buildings: [{ ...building, seed: "core" }] }, detail: "interior" });

/** The point so many metres along the first side of a rectangle, and into it. */
function within([a, b, , d], along, deep, height) {
  const step = (to, metres, axis) => ((to[axis] - a[axis]) * metres) / Math.hypot(to[0] - a[0], to[1] - a[1]);
  return [...[0, 1].map((axis) => a[axis] + step(b, along, axis) + step(d, deep, axis)), height];
}

function views() {
  const flats = inside(FLOORS[0][1]);
  const { lifts, balconies, elevation } = planBuilding(flats.doc.buildings[0]).floors[2];
  const view = (label, { polygon }, eye, target) => {
    const camera = cameraAt(within(polygon, ...eye, elevation + EYE), within(polygon, ...target, elevation + 1.2));
    return { ...flats, label, lamplight: 1, camera };
  };
  return [view("lift", lifts[0], [0.5, -3], [1, 1]), view("balcony", balconies[0], [-2, 4.5], [2, 0])];
}

export const CORE_SCENES = {
  cores: {
    columns: 3,
    tiles: FLOORS.map(([label, building, floor]) => ({ ...inside(building), label, floor, frame: { elevation: 55 } })),
  },
  lifts: { columns: 2, tiles: views() },
};
