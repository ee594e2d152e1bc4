// A batch as an instanced mesh.
import { BufferAttribute, BufferGeometry, Color, InstancedBufferAttribute, InstancedMesh, SRGBColorSpace } from "three";
import type { GeometryGroup, Material } from "three";
import type { Batch } from "../core/core.js";
import type { Materials } from "./materials.js";

const LINEAR = Array.from({ length: 256 }, (_, byte) => new Color().setRGB(byte / 255, 0, 0, SRGBColorSpace).r);

export function meshOf(batch: Batch, materials: Materials): InstancedMesh {
  const material = batch.materialRanges?.map((range) => materials.of(range.material, batch));
  const mesh = new InstancedMesh(geometryOf(batch), material ?? materials.of(batch.material, batch), 0);
  mesh.name = batch.name;
  mesh.count = batch.owners.length;
  // Hiding writes to them, and `WebGPURenderer` would not follow to another array.
  mesh.instanceMatrix = new InstancedBufferAttribute(batch.matrices.slice(), 16);
  mesh.instanceColor = new InstancedBufferAttribute(linear(batch.colors), 3);
  const casts = (batch.materialRanges ?? [batch]).map((range) => materials.castsShadow(range.material));
  mesh.castShadow = casts.includes(true);
  if (mesh.castShadow && casts.includes(false)) shadeOnlyWith(mesh, casts);
  mesh.receiveShadow = true;
  if (batch.model) mesh.userData.model = batch.model;
  return mesh;
}

/** three.js has one switch for a whole mesh, and a baked building may have glass among its materials. */
function shadeOnlyWith(mesh: InstancedMesh, casts: boolean[]): void {
  const write = (material: Material, writes: boolean) =>
    Object.assign(material, { depthWrite: writes, colorWrite: writes });
  mesh.onBeforeShadow = (...[, , , , , depthMaterial, group]) => {
    // Its declared type is that of a group of objects.
    const { materialIndex = 0 } = group as unknown as GeometryGroup;
    write(depthMaterial, casts[materialIndex] ?? true);
  };
  mesh.onAfterShadow = (...[, , , , , depthMaterial]) => void write(depthMaterial, true);
}

function geometryOf({ positions, normals, uvs, indices, vertexColors, materialRanges }: Batch): BufferGeometry {
  const geometry = new BufferGeometry();
  geometry.setIndex(new BufferAttribute(indices, 1));
  geometry.setAttribute("position", new BufferAttribute(positions, 3));
  geometry.setAttribute("normal", new BufferAttribute(normals, 3));
  if (uvs) geometry.setAttribute("uv", new BufferAttribute(uvs, 2));
  if (vertexColors) geometry.setAttribute("color", new BufferAttribute(linear(vertexColors), 3));
  materialRanges?.forEach(({ first }, i) => {
    const end = materialRanges[i + 1]?.first ?? indices.length / 3;
    geometry.addGroup(3 * first, 3 * (end - first), i);
  });
  return geometry;
}

function linear(srgb: Uint8Array): Float32Array {
  return new Float32Array(srgb).map((byte) => LINEAR[byte] ?? 0);
}
