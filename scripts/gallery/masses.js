// The gallery's sheet of masses that stand on one another.

// prettier-ignore
const box = (west, south, east, north) => [[west, south], [east, south], [east, north], [west, north]];

function building(label, [width, depth], options, frame = {}) {
  const footprint = box(0, 0, width, depth);
  const doc = { buildings: [{ seed: label, footprint, front: [footprint.slice(0, 2)], ...options }] };
  return { label, doc, frame: { azimuth: 32, elevation: 12, ...frame } };
}

const NAVE_AND_AISLES = [
  { to: 1, roof: "shed", roofHeight: 1.6, outline: box(0, 0, 16, 20) },
  { to: 2, roof: "gable", outline: box(4, 0, 12, 20) },
  { to: 5, roof: "pyramid", outline: box(4, 0, 12, 7) },
];

const tiles = [
  building("podium", [26, 22], {
    kind: "tenement",
    style: "brick",
    storeys: 8,
    podium: 2,
    podiumInset: 4,
    roof: "flat",
  }),
  building("setBack", [14, 12], { kind: "tenement", style: "plaster", storeys: 4, setBack: 2.6 }, { elevation: 24 }),
  building("arcade", [15, 12], { kind: "shop", style: "stone", storeys: 3, arcade: 3 }),
  building(
    "passage",
    [19, 9],
    { kind: "tenement", style: "brick", storeys: 3, passage: 3 },
    { azimuth: 10, elevation: 6 },
  ),
  building("open", [15, 9], { kind: "guildhall", style: "timber", storeys: 2, open: true }),
  building("masses", [16, 20], { kind: "guildhall", style: "stone", masses: NAVE_AND_AISLES }, { azimuth: 55 }),
];

export const MASS_SCENES = { masses: { columns: 3, tiles, inDocs: true } };
