// Reads a GLB file as one mesh with a colour at each corner, and measures it.
import { WebIO, type mat4, type Node, type Primitive, type Texture } from "@gltf-transform/core";
import type { Model } from "frontage";
import { roundTo } from "../editing/geometry.ts";
import type { OwnMesh } from "../stage/meshes.ts";

type Vector = [number, number, number];

interface Corner {
  position: Vector;
  color: number[];
}

const TRIANGLES = 4;
/** Pixels across a texture as it is sampled. */
const SAMPLED = 128;
/** Metres: the least size of a flat mesh. */
const THINNEST = 0.01;

export async function readGlb(bytes: Uint8Array): Promise<{ mesh: OwnMesh } & Pick<Model, "size" | "anchor">> {
  const root = (await new WebIO().readBinary(bytes)).getRoot();
  const nodes: Node[] = [];
  (root.getDefaultScene() ?? root.listScenes()[0])?.traverse((node) => nodes.push(node));
  const parts = nodes.flatMap((node) =>
    (node.getMesh()?.listPrimitives() ?? [])
      .filter((primitive) => primitive.getMode() === TRIANGLES)
      .map((primitive) => cornersOf(primitive, node.getWorldMatrix())),
  );
  const corners = (await Promise.all(parts)).flat();
  if (corners.length === 0) throw new Error("It holds no triangles.");

  const positions = corners.map(({ position }) => position);
  const extreme = (pick: typeof Math.min) => positions.reduce((a, b) => zipped(a, b, pick));
  const [low, high] = [extreme(Math.min), extreme(Math.max)];
  const mesh = {
    positions: new Float32Array(positions.flat()),
    normals: new Float32Array(positions.flatMap((_, i) => normalOf(positions.slice(i - (i % 3), i - (i % 3) + 3)))),
    indices: Uint32Array.from(positions, (_, i) => i),
    vertexColors: new Uint8Array(corners.flatMap(({ color }) => color)),
  };
  const size = zipped(high, low, (to, from) => roundTo(Math.max(to - from, THINNEST), 0.001));
  // A flat mesh's box lies under it, so that its face is the top of the piece.
  const anchor = [(low[0] + high[0]) / 2, high[1] - size[1], high[2]].map((metres) => roundTo(metres, 0.001));
  return { mesh, size, anchor: anchor.some(Boolean) ? anchor : undefined };
}

/** Three for each triangle. */
async function cornersOf(primitive: Primitive, matrix: mat4): Promise<Corner[]> {
  const [positions, colors, uvs] = ["POSITION", "COLOR_0", "TEXCOORD_0"].map((name) => primitive.getAttribute(name));
  const [material, indices] = [primitive.getMaterial(), primitive.getIndices()];
  const [factor, texel] = [material?.getBaseColorFactor(), await samplerOf(material?.getBaseColorTexture())];
  const place = new DOMMatrix(matrix);
  const corner = (index: number): Corner => {
    const { x, y, z } = place.transformPoint(new DOMPoint(...(positions?.getElement(index, [0, 0, 0]) ?? [])));
    const [own, painted] = [colors?.getElement(index, [0, 0, 0]), uvs && texel?.(uvs.getElement(index, [0, 0]))];
    const color = [0, 1, 2].map((i) => ((factor?.[i] ?? 1) * (own?.[i] ?? 1)) ** (1 / 2.2) * (painted?.[i] ?? 255));
    return { position: [x, y, z], color };
  };
  const count = 3 * Math.floor(((indices ?? positions)?.getCount() ?? 0) / 3);
  const corners = Array.from({ length: count }, (_, i) => corner(indices?.getScalar(i) ?? i));
  const column = (first: number) => matrix.slice(first, first + 3) as Vector;
  const volume = zipped(cross(column(0), column(4)), column(8), (a, b) => a * b).reduce((a, b) => a + b);
  // A node that mirrors turns its triangles over.
  return volume < 0 ? corners.reverse() : corners;
}

async function samplerOf(texture: Texture | null | undefined) {
  const image = texture?.getImage();
  const context = image && new OffscreenCanvas(SAMPLED, SAMPLED).getContext("2d");
  if (!context) return undefined;
  context.drawImage(await createImageBitmap(new Blob([image.slice()])), 0, 0, SAMPLED, SAMPLED);
  const { data } = context.getImageData(0, 0, SAMPLED, SAMPLED);
  const pixel = (share: number) => Math.floor((share - Math.floor(share)) * SAMPLED);
  return ([u = 0, v = 0]: number[]) => data.subarray(4 * (pixel(v) * SAMPLED + pixel(u)));
}

function normalOf([a = [0, 0, 0], b = a, c = a]: Vector[]): Vector {
  const from = (to: Vector) => zipped(to, a, (end, start) => end - start);
  const normal = cross(from(b), from(c));
  const length = Math.hypot(...normal);
  return length > 0 ? zipped(normal, normal, (part) => part / length) : [0, 1, 0];
}

function zipped(a: Vector, b: Vector, join: (a: number, b: number) => number): Vector {
  return [join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2])];
}

function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}
