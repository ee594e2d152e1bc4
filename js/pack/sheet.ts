// The built-in parts as one GLB file, for an artist to start from.
import { Document, type Material as GltfMaterial, type Primitive } from "@gltf-transform/core";
import type { Batch, Material } from "../core/core.js";
import { buildParts, materials } from "../index.js";
import { toLinear } from "../colors.js";
import { boxOf } from "./geometry.js";
import { PackIO } from "./gltf.js";
import { PNG } from "./images.js";
import { BUILT_IN_MARK } from "./parts.js";
import { pngOf } from "./pixels.js";

/** Metres between parts, and along a row of them. Pivots lie on whole metres. */
const GAP = 1;
const ROW_LENGTH = 60;

/** A sheet with one top node for each part, whose origin is the part's pivot. The core must be loaded. */
export async function exportParts(): Promise<Uint8Array<ArrayBuffer>> {
  const document = new Document();
  document.createBuffer();
  document.getRoot().getAsset().generator = "Frontage";
  const scene = document.createScene("Frontage parts");
  document.getRoot().setDefaultScene(scene);
  const table = materials();
  const made = new Map<string, GltfMaterial>();

  let left = 0;
  let front = 0;
  let back = 0;
  for (const batch of buildParts().batches.filter(({ indices }) => indices.length > 0)) {
    const mesh = document.createMesh(batch.name);
    const ranges = batch.materialRanges ?? [{ first: 0, material: batch.material }];
    for (const [i, { first, material: name }] of ranges.entries()) {
      const material = made.get(name) ?? (await materialOf(document, name, table[name]));
      made.set(name, material);
      const corners = batch.indices.subarray(3 * first, 3 * (ranges[i + 1]?.first ?? Infinity));
      mesh.addPrimitive(primitiveOf(document, batch, corners).setMaterial(material));
    }
    if (left > ROW_LENGTH) [left, front] = [0, back - GAP];
    const [low, high] = boxOf([batch]);
    const x = Math.ceil(left - Math.min(low[0], 0));
    const z = Math.floor(front - Math.max(high[2], 0));
    scene.addChild(document.createNode(batch.name).setMesh(mesh).setTranslation([x, 0, z]));
    left = x + Math.max(high[0], 0) + GAP;
    back = Math.min(back, z + Math.min(low[2], 0));
  }
  return new PackIO().writeBinary(document);
}

function primitiveOf(document: Document, batch: Batch, corners: Uint32Array): Primitive {
  const numbers = new Map([...new Set(corners)].map((vertex, number) => [vertex, number]));
  const vertices = [...numbers.keys()];
  const accessor = () => document.createAccessor().setBuffer(document.getRoot().listBuffers()[0] ?? null);
  const attribute = (size: 2 | 3, valueAt: (index: number) => number) => {
    const values = new Float32Array(size * vertices.length);
    const filled = values.map((_, i) => valueAt(size * (vertices[Math.floor(i / size)] ?? 0) + (i % size)));
    return accessor().setType(`VEC${size}`).setArray(filled);
  };
  // A scene's v runs up a picture, and glTF's down.
  const uvAt = (i: number) => (i % 2 === 0 ? (batch.uvs?.[i] ?? 0) : 1 - (batch.uvs?.[i] ?? 0));
  const attributes = {
    POSITION: attribute(3, (i) => batch.positions[i] ?? 0),
    NORMAL: attribute(3, (i) => batch.normals[i] ?? 0),
    TEXCOORD_0: attribute(2, uvAt),
    COLOR_0: attribute(3, (i) => toLinear(batch.vertexColors?.[i] ?? 255)),
  };
  const indices = accessor().setArray(corners.map((vertex) => numbers.get(vertex) ?? 0));
  const primitive = document.createPrimitive().setIndices(indices);
  for (const [name, values] of Object.entries(attributes)) primitive.setAttribute(name, values);
  return primitive;
}

async function materialOf(document: Document, name: string, source: Material | undefined): Promise<GltfMaterial> {
  const material = document.createMaterial(BUILT_IN_MARK + name).setMetallicFactor(0);
  const { roughness = 1, glow, texture } = source ?? {};
  material.setRoughnessFactor(roughness);
  if (glow) material.setExtras({ glow: `#${glow.map((byte) => byte.toString(16).padStart(2, "0")).join("")}` });
  if (!texture) return material;
  const mapOf = async (map: "color" | "normal") => {
    const data = new Uint8Array(3 * texture.size ** 2).map((_, i) => texture[map][i + Math.floor(i / 3)] ?? 0);
    const png = await pngOf({ width: texture.size, height: texture.size, data });
    return document.createTexture(`${name}-${map}`).setMimeType(PNG).setImage(png);
  };
  return material.setBaseColorTexture(await mapOf("color")).setNormalTexture(await mapOf("normal"));
}
