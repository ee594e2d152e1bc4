// Whether something that stands at a moment of the construction lies between the eye and a place.
import type { Batch, Point3, Scene } from "frontage";

/** Metres short of the place within which nothing hides it, since a plank may lie against its wall. */
const TOUCHING = 0.1;

const minus = (a: Point3, b: Point3): Point3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a: Point3, b: Point3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Point3, b: Point3): Point3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const tripleAt = (numbers: Float32Array, start: number): Point3 => [
  numbers[start] ?? 0,
  numbers[start + 1] ?? 0,
  numbers[start + 2] ?? 0,
];

/** As the viewer draws it: from its order, and up to its until. */
export const isStanding = (order: number, until: number, progress: number): boolean =>
  order <= progress && (until >= 1 || progress < until);

/** Both points are in the scene's coordinates. Scaffolding is too thin to hide anything. */
export function isHidden({ batches }: Scene, progress: number, eye: Point3, place: Point3): boolean {
  const way = minus(place, eye);
  const reach = 1 - TOUCHING / Math.hypot(...way);
  return batches.some((batch) => batch.name !== "scaffold" && blocks(batch, progress, eye, way, reach));
}

/** Whether the batch meets the ray within `reach` lengths of `way`. */
function blocks(batch: Batch, progress: number, eye: Point3, way: Point3, reach: number): boolean {
  const { matrices, positions, orders, untils } = batch;
  const radius = Math.sqrt(3) * positions.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  for (let instance = 0; 16 * instance < matrices.length; instance++) {
    if (!isStanding(orders?.[instance] ?? 0, untils?.[instance] ?? 1, progress)) continue;
    const column = (index: number) => tripleAt(matrices, 16 * instance + 4 * index);
    const [x, y, z] = [column(0), column(1), column(2)];
    // By Cramer's rule, into the mesh's own coordinates.
    const [yz, zx, xy] = [cross(y, z), cross(z, x), cross(x, y)];
    const volume = dot(x, yz);
    const local = (v: Point3): Point3 => [dot(v, yz) / volume, dot(v, zx) / volume, dot(v, xy) / volume];
    const from = local(minus(eye, column(3)));
    const along = local(way);
    const passesNear = Math.hypot(...cross(from, along)) <= radius * Math.hypot(...along);
    if (passesNear && meetsMesh(batch, progress, from, along, reach)) return true;
  }
  return false;
}

/** Möller and Trumbore's test, on each triangle that stands. */
function meetsMesh(batch: Batch, progress: number, from: Point3, way: Point3, reach: number): boolean {
  const { positions, indices, buildColors } = batch;
  for (let first = 0; first < indices.length; first += 3) {
    const vertex = indices[first] ?? 0;
    if (!isStanding(buildColors?.[4 * vertex] ?? 0, buildColors?.[4 * vertex + 3] ?? 1, progress)) continue;
    const corner = (index: number) => tripleAt(positions, 3 * (indices[first + index] ?? 0));
    const [ab, ac] = [minus(corner(1), corner(0)), minus(corner(2), corner(0))];
    const offset = minus(from, corner(0));
    const across = cross(way, ac);
    const along = cross(offset, ab);
    const determinant = dot(ab, across);
    const [u, v] = [dot(offset, across) / determinant, dot(way, along) / determinant];
    const share = dot(ac, along) / determinant;
    if (u >= 0 && v >= 0 && u + v <= 1 && share > 0 && share < reach) return true;
  }
  return false;
}
