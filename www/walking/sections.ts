// Level cuts through a solid, in the scene's own coordinates: [x, z] at some heights of y.
import type { Point, Point3, Segment } from "frontage";
import { cyclic, mix } from "../editing/geometry.ts";
import { remembered } from "../entries/entry-type.ts";
import type { Solid } from "./solids.ts";

export interface Cut {
  around: Point;
  /** Metres along either axis. */
  reach: number;
  heights: number[];
}

const AXES = [0, 1, 2] as const;

/** The farthest that a mesh reaches from its own origin, along any axis. */
const extentOf = remembered((positions: Float32Array) =>
  positions.reduce((most, at) => Math.max(most, Math.abs(at)), 0),
);

/** Each instance that counts, with its first triangle and the one after its last. */
function* runsOf({ indices, owners, ownerRanges, stops }: Solid): Generator<[number, number, number]> {
  const all = indices.length / 3;
  if (!ownerRanges) {
    for (let i = 0; i < owners.length; i++) if (stops[owners[i] as number]) yield [i, 0, all];
    return;
  }
  for (let i = 0; i < ownerRanges.length; i += 2) {
    if (stops[ownerRanges[i + 1] as number]) yield [0, ownerRanges[i] as number, ownerRanges[i + 2] ?? all];
  }
}

/** Where its triangles cross the heights. Each line runs anticlockwise round the solid, seen from above. */
export function sectionsOf(solid: Solid, { around, reach, heights }: Cut): Segment[] {
  const { positions, matrices } = solid;
  const low: Point3 = [around[0] - reach, Math.min(...heights), around[1] - reach];
  const high: Point3 = [around[0] + reach, Math.max(...heights), around[1] + reach];
  const [extent, sections] = [extentOf(positions), [] as Segment[]];
  for (const [instance, from, to] of runsOf(solid)) {
    const matrix = 16 * instance;
    const mayReach = AXES.every((axis) => {
      let half = 0;
      for (let cell = axis; cell < 12; cell += 4) half += extent * Math.abs(matrices[matrix + cell] as number);
      const middle = matrices[matrix + 12 + axis] as number;
      return middle - half <= high[axis] && middle + half >= low[axis];
    });
    for (let first = 3 * from; mayReach && first < 3 * to; first += 3) {
      const isNear = AXES.every((axis) => {
        const a = coordinateOf(solid, matrix, first, axis);
        const b = coordinateOf(solid, matrix, first + 1, axis);
        const c = coordinateOf(solid, matrix, first + 2, axis);
        return Math.min(a, b, c) <= high[axis] && Math.max(a, b, c) >= low[axis];
      });
      if (!isNear) continue;
      const corners = [0, 1, 2].map((i) => AXES.map((axis) => coordinateOf(solid, matrix, first + i, axis)) as Point3);
      for (const height of heights) {
        const section = sectionOf(corners, height);
        if (section) sections.push(section);
      }
    }
  }
  return sections;
}

/** `matrix` is where an instance's starts among the matrices, and `corner` is a place among the indices. */
function coordinateOf({ positions, indices, matrices }: Solid, matrix: number, corner: number, axis: number): number {
  const vertex = 3 * (indices[corner] as number);
  let sum = matrices[matrix + 12 + axis] as number;
  for (let i = 0; i < 3; i++) sum += (matrices[matrix + 4 * i + axis] as number) * (positions[vertex + i] as number);
  return sum;
}

/** From where a triangle's edge goes down through a height to where it comes up again. */
function sectionOf(corners: Point3[], height: number): Segment | undefined {
  let [down, up]: (Point | undefined)[] = [];
  for (const [i, a] of corners.entries()) {
    const b = cyclic(corners, i + 1);
    if (a[1] > height === b[1] > height) continue;
    const at = mix([a[0], a[2]], [b[0], b[2]], (height - a[1]) / (b[1] - a[1]));
    if (a[1] > height) down = at;
    else up = at;
  }
  return down && up && [down, up];
}
