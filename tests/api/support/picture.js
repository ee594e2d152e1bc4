// A tiny renderer, to tell whether two sets of meshes look the same.
import { Box3, Matrix4, Vector3 } from "three";

/** What is drawn: no collision mesh, and one level of detail. Doors and gardens belong to every level. */
export function drawnOf(nodes, level = 0) {
  // The primitives of a mesh are children that have no name of their own.
  const levelOf = (node) => /_LOD(\d)$/.exec(node.userData.name ?? node.parent.userData.name)?.[1];
  const isSeen = (node) => node.isMesh && !node.userData.collision && !node.userData.navmesh;
  return nodes.filter((node) => isSeen(node) && Number(levelOf(node) ?? level) === level);
}

export const boxOf = (meshes) => meshes.reduce((box, mesh) => box.expandByObject(mesh), new Box3());

export const trianglesIn = (meshes) =>
  meshes.reduce((sum, { geometry, count = 1 }) => sum + (count * geometry.index.count) / 3, 0);

/** For each pixel, the depth of the nearest front face and what `readAt(mesh, vertex, instance)` says of it. */
export function picture(meshes, box, from, { size = 300, readAt = () => null } = {}) {
  const [middle, radius] = [box.getCenter(new Vector3()), box.getSize(new Vector3()).length() / 2];
  const view = new Matrix4()
    .lookAt(new Vector3(...from), new Vector3(), new Vector3(0, 1, 0))
    .setPosition(middle)
    .invert();
  const depths = new Float32Array(size * size).fill(-Infinity);
  const values = Array(size * size).fill(null);
  const fill = ([a, b, c], value) => {
    const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    const span = (axis) => [
      Math.max(0, Math.ceil(Math.min(a[axis], b[axis], c[axis]))),
      Math.min(size - 1, Math.max(a[axis], b[axis], c[axis])),
    ];
    const [[left, right], [bottom, top]] = [span("x"), span("y")];
    for (let y = bottom; area > 0 && y <= top; y++) {
      for (let x = left; x <= right; x++) {
        const u = ((x - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) / area;
        const v = ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / area;
        const depth = a.z + u * (b.z - a.z) + v * (c.z - a.z);
        if (u < 0 || v < 0 || u + v > 1 || depth <= depths[y * size + x]) continue;
        depths[y * size + x] = depth;
        values[y * size + x] = value();
      }
    }
  };
  for (const mesh of meshes) {
    const { index, attributes } = mesh.geometry;
    for (let instance = 0; instance < (mesh.isInstancedMesh ? mesh.count : 1); instance++) {
      const own = new Matrix4();
      if (mesh.isInstancedMesh) mesh.getMatrixAt(instance, own);
      const matrix = view.clone().multiply(mesh.matrixWorld).multiply(own);
      const points = Array.from({ length: attributes.position.count }, (_, vertex) => {
        const { x, y, z } = new Vector3().fromBufferAttribute(attributes.position, vertex).applyMatrix4(matrix);
        return { x: ((x / radius + 1) * size) / 2, y: ((y / radius + 1) * size) / 2, z };
      });
      for (let first = 0; first < index.count; first += 3) {
        const corners = [0, 1, 2].map((corner) => index.getX(first + corner));
        fill(
          corners.map((vertex) => points[vertex]),
          () => corners.map((vertex) => readAt(mesh, vertex, instance)),
        );
      }
    }
  }
  return { depths, values };
}

/** The share of the pixels that show something in `a` for which `differs(index)` holds. */
export function shareOf({ depths }, differs) {
  const shown = [...depths.keys()].filter((index) => depths[index] > -Infinity);
  return shown.filter(differs).length / shown.length;
}
