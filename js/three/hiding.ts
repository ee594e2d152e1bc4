// Hides the parts of some owners. They shrink to nothing and keep their places, so ids and material groups still hold.
import type { InstancedMesh } from "three";
import type { Batch } from "../core/core.js";

/** `isHidden` has an answer for each owner of the scene. The batch's own arrays are never written to. */
export function hideIn(mesh: InstancedMesh, batch: Batch, isHidden: boolean[], wasHidden: boolean[]): void {
  const owners = batch.ownerRanges?.filter((_, i) => i % 2 === 1) ?? batch.owners;
  if (owners.every((owner) => isHidden[owner] === (wasHidden[owner] ?? false))) return;
  if (batch.ownerRanges) hideTriangles(mesh, batch.indices, batch.ownerRanges, isHidden);
  else hideInstances(mesh, batch, isHidden);
}

function hideTriangles(
  { geometry }: InstancedMesh,
  whole: Uint32Array,
  ranges: Uint32Array,
  isHidden: boolean[],
): void {
  if (!geometry.index) return;
  const indices = whole.slice();
  for (let i = 0; i < ranges.length; i += 2) {
    const [first = 0, owner = 0, end = whole.length / 3] = ranges.subarray(i, i + 3);
    if (isHidden[owner]) indices.fill(0, 3 * first, 3 * end);
  }
  geometry.index.array = indices;
  geometry.index.needsUpdate = true;
}

function hideInstances(mesh: InstancedMesh, { matrices, owners }: Batch, isHidden: boolean[]): void {
  const { array } = mesh.instanceMatrix;
  array.set(matrices);
  // The last column stays, which holds its position.
  owners.forEach((owner, i) => isHidden[owner] && array.fill(0, 16 * i, 16 * i + 12));
  mesh.instanceMatrix.needsUpdate = true;
  mesh.boundingBox = mesh.boundingSphere = null;
}
