// A kind of building and a style of your own, as plain data.
// node examples/custom.js
import init, { buildScene, encodeLink, planBuilding } from "frontage";

await init();

const whitewash = {
  extends: "plaster",
  name: "whitewash",
  walls: [{ material: "plaster", colors: ["#fbf7ee"] }],
  palette: { doors: ["#1f5f8b"], shutters: ["#1f5f8b"] },
  chances: { shutters: 1, flowers: 0.8 },
};

const library = {
  name: "library",
  storeys: 2,
  styles: [whitewash],
  fittings: ["portico", "lanterns"],
  rooms: {
    readingRoom: { floor: "ground", place: "entrance", area: [50, 70], furnishing: "library", heated: true },
    office: { floor: "ground", area: [12, 18], adjoins: ["readingRoom"], privacy: "private" },
    study: { floor: "upper", area: [14, 22], count: [2, 3], furnishing: "library", repeats: true },
  },
};

const building = { kind: library, seed: 3 };
const plan = planBuilding(building);
console.log(`A ${plan.kind} in ${plan.style}`);
plan.floors.forEach(({ rooms }, floor) => console.log(`Floor ${floor}: ${rooms.map(({ name }) => name).join(", ")}`));
console.log(`${buildScene({ buildings: [building] }).stats.triangles} triangles`);
console.log(`To see it, end the planner's address with #${encodeLink({ buildings: [building] })}`);
