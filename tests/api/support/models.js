// What a GLB holds, for rays to be cast at.
import { NodeIO } from "@gltf-transform/core";
import { Matrix4, Vector3 } from "three";

/** Of some of its nodes, in [east, north, up]. The owner of each is its node's name. */
export async function trianglesIn(bytes, isWanted) {
  const nodes = (await new NodeIO().readBinary(bytes)).getRoot().listNodes();
  return nodes
    .filter((node) => isWanted(node) && node.getMesh())
    .flatMap((node) =>
      node
        .getMesh()
        .listPrimitives()
        .map((primitive) => [node, primitive]),
    ) // prettier-ignore
    .flatMap(([node, primitive]) => {
      const [matrix, indices] = [new Matrix4().fromArray(node.getWorldMatrix()), primitive.getIndices().getArray()];
      const corner = (index) => {
        const { x, y, z } = new Vector3(...primitive.getAttribute("POSITION").getElement(index, [])).applyMatrix4(
          matrix,
        );
        return [x, -z, y];
      };
      return Array.from({ length: indices.length / 3 }, (_, i) => ({
        corners: [...indices.subarray(3 * i, 3 * i + 3)].map(corner),
        owner: node.getName(),
      }));
    });
}
