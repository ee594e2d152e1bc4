// Upright rays through the triangles of a scene or a GLB, in [east, north, up].
import { Matrix4, Vector3 } from "three";

/** Metres across a cell of the index. */
const CELL = 4;

/** Finds the level and sloping faces over a point. Each triangle is `{ corners, owner }`. */
export function rayCaster(triangles) {
  const cells = new Map();
  for (const triangle of triangles) {
    const [columns, rows] = [0, 1].map((axis) => triangle.corners.map((corner) => Math.floor(corner[axis] / CELL)));
    for (let x = Math.min(...columns); x <= Math.max(...columns); x++) {
      for (let y = Math.min(...rows); y <= Math.max(...rows); y++) {
        if (!cells.get(`${x} ${y}`)?.push(triangle)) cells.set(`${x} ${y}`, [triangle]);
      }
    }
  }
  /** Those that look up, the highest first. */
  return ([east, north]) => {
    const hits = (cells.get(`${Math.floor(east / CELL)} ${Math.floor(north / CELL)}`) ?? []).flatMap(
      ({ corners, owner }) => {
        const areas = [1, 2, 0].map((from) => {
          const [a, b] = [corners[from], corners[(from + 1) % 3]];
          return (b[0] - a[0]) * (north - a[1]) - (b[1] - a[1]) * (east - a[0]);
        });
        if (!areas.every((area) => area > 0)) return [];
        const up = areas.reduce((sum, area, i) => sum + area * corners[i][2], 0) / (areas[0] + areas[1] + areas[2]);
        return { up, owner };
      },
    );
    return hits.sort((a, b) => b.up - a.up);
  };
}

/** The triangles of its merged meshes and of stand-ins. */
export function trianglesOf({ batches, owners, origin }) {
  return batches
    .filter(({ ownerRanges, model }) => ownerRanges || model)
    .flatMap(({ positions, indices, matrices, owners: ownerOf, ownerRanges }) =>
      [...ownerOf].flatMap((owner, instance) => {
        const matrix = new Matrix4().fromArray(matrices, 16 * instance);
        const corner = (index) => {
          const { x, y, z } = new Vector3().fromArray(positions, 3 * index).applyMatrix4(matrix);
          return [x + origin[0], origin[1] - z, y];
        };
        let range = 0;
        return Array.from({ length: indices.length / 3 }, (_, i) => {
          while (ownerRanges?.[range + 2] <= i) range += 2;
          const corners = [...indices.subarray(3 * i, 3 * i + 3)].map(corner);
          return { corners, owner: owners[ownerRanges?.[range + 1] ?? owner] };
        });
      }),
    );
}

/** Numbers from 0 to 1 that follow from a seed. */
export function dice(seed) {
  let state = 7919 * seed + 1;
  return () => (state = (48271 * state) % 2147483647) / 2147483647;
}
