// The gallery's rows and sidewalks.

// prettier-ignore
const ROW = { street: [[0, 0], [45, -12], [90, 2], [130, 34]], interpolation: "spline", seed: 3 };
const BEFORE_ROW = { target: [50, 6, 6], distance: 58, azimuth: -20, elevation: 9 };
const BEHIND_ROW = { target: [-52, 4, 0], distance: 78, azimuth: 4, elevation: 26 };
// prettier-ignore
const SIDEWALKS = {
  "S-bend": { path: [[0, 0], [8, 5], [16, -2], [25, 3]] },
  hairpin: { path: [[2, -1], [16, -2], [20, 2], [16, 5], [2, 7]], kit: "brick" },
  corners: { path: [[0, 0], [10, -2], [10, 4], [20, -2], [24, 4]], kit: "cobble", interpolation: "linear" },
  hill: { path: [[0, 0, 0], [20, 0, 1.5], [26, 5, 2.3], [20, 10, 3], [8, 9, 4], [6, -8, 5]] },
};
// prettier-ignore
const INSET_BLOCK = { outline: [[0, 0], [80, 0], [80, 48], [0, 48]], seed: "quay", overallInset: 3, defaultEdgeInset: 0.8 };

function bothSides(infill) {
  const words = infill ? "with infill" : "without infill";
  // Turned round, so that the sun is on its yards.
  const turned = { ...ROW, street: ROW.street.map(([east, north]) => [-east, -north]) };
  return [
    { label: `street, ${words}`, doc: { rows: [{ ...ROW, infill }] }, camera: { ...BEFORE_ROW, distance: 76 } },
    { label: `yard, ${words}`, doc: { rows: [{ ...turned, infill }] }, camera: BEHIND_ROW },
  ];
}

function paved([label, sidewalk]) {
  const [height, distance] = label === "hill" ? [2, 46] : [0, 36];
  const camera = { target: [label === "hill" ? 14 : 12, height, -2], distance, azimuth: 16, elevation: 40 };
  return { label, doc: { sidewalks: [sidewalk] }, camera };
}

export const STREET_SCENES = {
  row: { doc: { rows: [ROW] }, camera: BEFORE_ROW },
  infill: { columns: 2, tiles: [false, true].flatMap(bothSides), inDocs: true },
  sidewalks: { columns: 2, tiles: Object.entries(SIDEWALKS).map(paved), inDocs: true },
  margin: {
    doc: { blocks: [INSET_BLOCK] },
    camera: { target: [20, 5, -4], distance: 46, azimuth: -32, elevation: 14 },
  },
};
