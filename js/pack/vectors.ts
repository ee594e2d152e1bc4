// The little algebra that placing a mesh needs.
export type Vector = [number, number, number];

export const vectorAt = (values: ArrayLike<number>, first: number): Vector => [
  values[first] ?? 0,
  values[first + 1] ?? 0,
  values[first + 2] ?? 0,
];

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** A vector without a direction points up. */
export function unit(a: Vector): Vector {
  const length = Math.sqrt(dot(a, a));
  return length > 0 && length < Infinity ? times(a, 1 / length) : [0, 1, 0];
}

/** So much of each axis. */
export const along = ([x, y, z]: readonly [Vector, Vector, Vector], a: Vector): Vector =>
  plus(plus(times(x, a[0]), times(y, a[1])), times(z, a[2]));
