// The gallery's streets of each theme, and the suburban pattern.

// prettier-ignore
const outlineAt = (x, y) => [[x, y], [x + 64, y], [x + 64, y + 48], [x, y + 48]];
const crossroads = [-70, 6].flatMap((x) =>
  [-54, 6].map((y) => ({ theme: "modern", seed: 1 + x * y, outline: outlineAt(x, y) })),
);

export const PAVING_SCENES = {
  "modern-crossroads": {
    doc: { blocks: crossroads },
    camera: { target: [0, 2, 0], distance: 42, azimuth: 84, elevation: 15 },
  },
  "suburban-pattern": {
    doc: { towns: [{ theme: "suburb", seed: 1, radius: 300 }] },
    detail: "massing",
    frame: { azimuth: 20, elevation: 50 },
    zoom: 0.7,
  },
  "mediterranean-square": {
    doc: { towns: [{ theme: "mediterranean", seed: 1, radius: 90, center: [0, 0], squares: [[0, 0]] }] },
    camera: { target: [0, 1, 0], distance: 42, azimuth: 30, elevation: 32 },
  },
};
