// Which rooms Recast reaches over the collision meshes of a GLB, as an engine's own bake would.
import { init, NavMeshQuery } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import { Vector3 } from "three";
import { isInside } from "./plane.js";

await init();

const CELL_HEIGHT = 0.05;

/** The corners of the triangles of a node's meshes, in the scene. */
export function cornersOf(node) {
  const meshes = node.isMesh ? [node] : node.children.filter((child) => child.isMesh && !child.userData.name);
  return meshes.flatMap(({ geometry, matrixWorld }) =>
    Array.from(geometry.index.array, (index) =>
      new Vector3().fromBufferAttribute(geometry.attributes.position, index).applyMatrix4(matrixWorld),
    ),
  );
}

/** Points spread over the floor of the room that a marker stands in. */
export function floorOf(marker, spacing = 0.2) {
  const { outline } = marker.userData;
  const [xs, zs] = [0, 1].map((axis) => outline.map((corner) => corner[axis]));
  const points = [];
  for (let x = Math.min(...xs) + spacing / 2; x < Math.max(...xs); x += spacing) {
    for (let z = Math.min(...zs) + spacing / 2; z < Math.max(...zs); z += spacing) {
      if (isInside(outline, [x, z])) points.push(marker.localToWorld(new Vector3(x, 0, z)));
    }
  }
  return points;
}

/** The markers of the rooms to which no path leads from `start`. */
export function unreachedRooms(nodes, start, { radius, cell = 0.025 }) {
  const solids = nodes.filter(({ userData }) => userData.collision && !("door" in userData));
  const positions = solids.flatMap(cornersOf).flatMap((corner) => corner.toArray());
  const indices = Array.from({ length: positions.length / 3 }, (_, index) => index);
  const { navMesh, error } = generateSoloNavMesh(positions, indices, {
    cs: cell,
    ch: CELL_HEIGHT,
    walkableRadius: Math.ceil(radius / cell - 1e-6),
    walkableHeight: 1.8 / CELL_HEIGHT,
    walkableClimb: 0.4 / CELL_HEIGHT,
    walkableSlopeAngle: 50,
    maxEdgeLen: 0,
  });
  if (!navMesh) throw new Error(error);
  const query = new NavMeshQuery(navMesh, { maxNodes: 65535 });
  const from = query.findNearestPoly(start, { halfExtents: { x: 1, y: 1, z: 1 } }).nearestRef;
  const reached = new Set(query.findPolysAroundCircle(from, start, 1e4, { maxPolys: 65535 }).resultRefs);
  const isReached = (point) =>
    reached.has(query.findNearestPoly(point, { halfExtents: { x: 0.05, y: 0.6, z: 0.05 } }).nearestRef);
  const unreached = nodes.filter((node) => node.userData.marker === "room" && !floorOf(node).some(isReached));
  query.destroy();
  navMesh.destroy();
  return unreached;
}
