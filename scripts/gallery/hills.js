// The gallery's pictures of terrain.
import { generateTown, groundAt } from "frontage";

const HILL_TOWN = {
  towns: [{ seed: "tor", radius: 190, wall: true }],
  terrain: { relief: { seed: "tor", height: 70, size: 500 } },
};
const STEEP_TOWN = { towns: [{ seed: 2, radius: 160 }], terrain: { relief: { seed: 2, height: 90 } } };
// prettier-ignore
const HILLSIDE = { terrain: { relief: { seed: "brae", height: 60, size: 400 } }, blocks: [
  { seed: "wynd", outline: [[-55, 5], [0, 5], [52, 12], [48, 44], [-55, 38]] },
  { seed: "close", outline: [[-55, -38], [56, -30], [53, 2], [1, -5], [-55, -5]] },
] };
/** Metres above the ground. */
const EYE = 1.7;

/** Stands at one point, and looks at another. */
function standing(doc, from, to) {
  const [low, high] = groundAt(doc, [from, to]);
  const [east, up, south] = [from[0] - to[0], low - high, to[1] - from[1]];
  const distance = Math.hypot(east, up, south);
  const [azimuth, elevation] = [Math.atan2(east, south), Math.asin(up / distance)].map((it) => (it * 180) / Math.PI);
  return { doc, camera: { target: [to[0], high + EYE, -to[1]], distance, azimuth, elevation, fieldOfView: 58 } };
}

/** From the foot of the flight that is nearest to the market. */
function upTheSteps(doc) {
  const { streets, center } = generateTown({ ...doc.towns[0], terrain: doc.terrain });
  const flights = streets.flatMap(({ path, heights, stepped }) =>
    stepped.flatMap((is, i) =>
      is ? [heights[i] < heights[i + 1] ? [path[i], path[i + 1]] : [path[i + 1], path[i]]] : [],
    ),
  );
  const away = ([[east, north]]) => Math.hypot(east - center[0], north - center[1]);
  const [foot, top] = flights.reduce((nearest, flight) => (away(flight) < away(nearest) ? flight : nearest));
  const before = foot.map((at, axis) => at - 0.5 * (top[axis] - at));
  return standing(doc, before, top);
}

export const HILL_SCENES = {
  "hill-town": { doc: HILL_TOWN, frame: { azimuth: 20, elevation: 12 }, zoom: 0.85, inDocs: true },
  "hillside-street": { doc: HILLSIDE, frame: { azimuth: 10, elevation: 12 }, zoom: 0.9, inDocs: true },
  "stepped-lane": upTheSteps(STEEP_TOWN),
};
