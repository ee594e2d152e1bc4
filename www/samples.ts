// Outlines to start from, in metres.

export interface Sample {
  name: string;
  outline: [number, number][];
  interpolation?: "spline";
}

// prettier-ignore
export const FIRST_SAMPLE: Sample = {
  name: "Many-sided",
  outline: [[0, 14], [26, 0], [70, 3], [96, 20], [92, 52], [60, 70], [22, 64], [4, 44]],
};

// prettier-ignore
export const SAMPLES: Sample[] = [
  FIRST_SAMPLE,
  { name: "Rectangle", outline: [[0, 0], [90, 0], [90, 56], [0, 56]] },
  { name: "Triangle", outline: [[0, 0], [112, 0], [34, 78]] },
  { name: "L", outline: [[0, 0], [104, 0], [104, 88], [60, 88], [60, 42], [0, 42]] },
  {
    name: "Curved",
    interpolation: "spline",
    outline: [[0, 22], [20, 0], [56, 6], [94, 0], [112, 26], [90, 56], [54, 64], [18, 52]],
  },
];
