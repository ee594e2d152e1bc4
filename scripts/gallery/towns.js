// The gallery's towns.

const fromTheAir = (town, elevation) => ({ doc: { towns: [town] }, frame: { azimuth: 20, elevation }, zoom: 0.68 });

export const TOWN_SCENES = {
  village: fromTheAir({ seed: "a", radius: 125 }, 24),
  "walled-town": {
    doc: { towns: [{ seed: 5, wall: true, radius: 170 }] },
    camera: { target: [0, 2, 45], distance: 235, azimuth: 30, elevation: 19 },
    inDocs: true,
  },
  "grid-town": fromTheAir({ seed: 3, pattern: "grid", radius: 200 }, 30),
  city: { ...fromTheAir({ seed: 3, pattern: "radial", radius: 420, wall: true }, 36), detail: "massing" },
};
