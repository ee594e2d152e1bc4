// Gathers placed glTF primitives into the arrays of a batch.
import { Primitive, type mat4 } from "@gltf-transform/core";
import type { AssetMesh, AssetPrimitive } from "../assets.js";
import { toSrgbByte } from "../colors.js";
import type { Mapping } from "./surfaces.js";
import { along, cross, dot, minus, plus, times, unit, vectorAt, type Vector } from "./vectors.js";

/** Metres: the least size of a flat mesh. */
const THINNEST = 0.001;
/** Measures are rounded to a tenth of a millimetre, as the core's are. */
const STEPS_PER_METRE = 10_000;

export class Geometry {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #uvs: number[] = [];
  readonly #colors: number[] = [];
  readonly #indices: number[] = [];

  /** `corners` are those of `cornersOf`. */
  add(primitive: Primitive, corners: ArrayLike<number>, matrix: mat4, mapping: Mapping): void {
    const names = ["POSITION", "NORMAL", `TEXCOORD_${mapping.texCoord}`, "COLOR_0"];
    const [positions, normals, uvs, colors] = names.map((name) => primitive.getAttribute(name));
    const axes = [vectorAt(matrix, 0), vectorAt(matrix, 4), vectorAt(matrix, 8)] as const;
    const [x, y, z] = axes;
    const cofactors = [cross(y, z), cross(z, x), cross(x, y)] as const;
    const handedness = Math.sign(dot(x, cofactors[0])) || 1;
    const count = positions?.getCount() ?? 0;
    const placed = (index: number) => {
      if (!(index < count)) throw new Error(`a triangle names vertex ${index} of ${count}`);
      const position = plus(along(axes, vectorAt(positions?.getElement(index, []) ?? [], 0)), vectorAt(matrix, 12));
      if (!Number.isFinite(Math.fround(dot(position, position)))) throw new Error("a position is not a number");
      return position;
    };
    const addVertex = (index: number, position: Vector, normal: Vector) => {
      this.#normals.push(...normal);
      this.#uvs.push(...(uvs ? mapped(uvs.getElement(index, []), mapping) : projected(position, normal)));
      this.#colors.push(...vectorAt(colors?.getElement(index, []) ?? [1, 1, 1], 0).map(toSrgbByte));
      return this.#positions.push(...position) / 3 - 1;
    };

    const numbers = new Int32Array(count).fill(-1);
    for (let first = 0; first < corners.length; first += 3) {
      // A node that mirrors turns its triangles over.
      const triangle = handedness > 0 ? vectorAt(corners, first) : vectorAt(corners, first).reverse();
      if (!normals) {
        const [a, b, c] = triangle.map(placed) as [Vector, Vector, Vector];
        const flat = unit(cross(minus(b, a), minus(c, a)));
        this.#indices.push(...[a, b, c].map((position, i) => addVertex(triangle[i] ?? 0, position, flat)));
        continue;
      }
      for (const index of triangle) {
        if ((numbers[index] ?? -1) < 0) {
          const normal = unit(times(along(cofactors, vectorAt(normals.getElement(index, []), 0)), handedness));
          numbers[index] = addVertex(index, placed(index), normal);
        }
        this.#indices.push(numbers[index] ?? 0);
      }
    }
  }

  finish(material: string): AssetPrimitive {
    return {
      material,
      positions: new Float32Array(this.#positions),
      normals: new Float32Array(this.#normals),
      uvs: new Float32Array(this.#uvs),
      indices: new Uint32Array(this.#indices),
      ...(this.#colors.some((byte) => byte !== 255) && { vertexColors: new Uint8Array(this.#colors) }),
    };
  }
}

/** Three for each triangle. Points and lines have none. */
export function cornersOf(primitive: Primitive): Uint32Array {
  const count = primitive.getAttribute("POSITION")?.getCount() ?? 0;
  const given = (count > 0 ? primitive.getIndices()?.getArray() : undefined) as ArrayLike<number> | undefined;
  const indices = given ? Uint32Array.from(given) : new Uint32Array(count).map((_, i) => i);
  const chained = (place: (triangle: number, corner: number) => number) =>
    new Uint32Array(3 * Math.max(indices.length - 2, 0)).map((_, i) => indices[place(Math.floor(i / 3), i % 3)] ?? 0);
  switch (primitive.getMode()) {
    case Primitive.Mode.TRIANGLES:
      return indices.subarray(0, indices.length - (indices.length % 3));
    case Primitive.Mode.TRIANGLE_STRIP:
      return chained((triangle, corner) => triangle + (triangle % 2 === 0 ? corner : 2 - corner));
    case Primitive.Mode.TRIANGLE_FAN:
      return chained((triangle, corner) => (corner === 0 ? 0 : triangle + corner));
    default:
      return new Uint32Array();
  }
}

/** The lowest and the highest corner. */
export function boxOf(primitives: readonly Pick<AssetPrimitive, "positions">[]): [Vector, Vector] {
  const extreme = (pick: (a: number, b: number) => number, start: number) =>
    [0, 1, 2].map((axis) => {
      let found = start;
      for (const { positions } of primitives) {
        for (let i = axis; i < positions.length; i += 3) found = pick(found, positions[i] ?? 0);
      }
      return found;
    }) as Vector;
  return [extreme(Math.min, Infinity), extreme(Math.max, -Infinity)];
}

export function measured(primitives: AssetPrimitive[]): AssetMesh {
  const rounded = (metres: number) => Math.round(metres * STEPS_PER_METRE) / STEPS_PER_METRE + 0;
  const [low, high] = boxOf(primitives);
  const size = minus(high, low).map((metres) => rounded(Math.max(metres, THINNEST))) as Vector;
  // A flat mesh's box lies under it, so that its face is the top of the piece.
  const anchor = [(low[0] + high[0]) / 2, Math.min(low[1], high[1] - THINNEST), high[2]].map(rounded) as Vector;
  return { size, anchor, primitives };
}

/** glTF's v runs down a picture, and a scene's up. */
function mapped([u = 0, v = 0]: number[], { offset, rotation, scale }: Mapping): [number, number] {
  const [across, down] = [u * scale[0], v * scale[1]];
  const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
  return [offset[0] + cosine * across + sine * down || 0, 1 - (offset[1] - sine * across + cosine * down) || 0];
}

/** In metres, as seen along the axis that a face is most turned to. */
function projected([x, y, z]: Vector, normal: Vector): [number, number] {
  const [sideways, upward, forward] = normal.map(Math.abs) as Vector;
  if (upward > Math.max(sideways, forward)) return [x, -z * Math.sign(normal[1])];
  return sideways > forward ? [-z * Math.sign(normal[0]), y] : [x * Math.sign(normal[2]), y];
}
