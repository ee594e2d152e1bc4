// Which meshes a glTF file places, and where.
import {
  MathUtils,
  Primitive,
  type Accessor,
  type Document,
  type mat4,
  type Node,
  type vec4,
} from "@gltf-transform/core";
import type { InstancedMesh } from "@gltf-transform/extensions";
import { minus, vectorAt, type Vector } from "./vectors.js";

/** The names that Godot and Unreal know collision meshes and coarser copies by. Nobody is meant to see those here. */
const UNSEEN = /-(conv)?colonly$|^(UCX|UBX|USP|UCP)_|_LOD[1-9]$/;

/** Those that hold a mesh. */
export function topNodes(document: Document): Node[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  return tops.filter((node) => meshNodes(node).length > 0);
}

export function primitivesUnder(nodes: Node[]): { node: Node; primitive: Primitive }[] {
  const primitivesOf = (node: Node) => node.getMesh()?.listPrimitives() ?? [];
  return nodes.flatMap(meshNodes).flatMap((node) => primitivesOf(node).map((primitive) => ({ node, primitive })));
}

/** As drawn. */
export function trianglesUnder(nodes: Node[]): number {
  const counts = primitivesUnder(nodes).map(({ node, primitive }) => {
    const corners = (primitive.getIndices() ?? primitive.getAttribute("POSITION"))?.getCount() ?? 0;
    return timesDrawn(node) * (primitive.getMode() === Primitive.Mode.TRIANGLES ? Math.floor(corners / 3) : corners);
  });
  return counts.reduce((sum, count) => sum + count, 0);
}

function meshNodes(node: Node): Node[] {
  if (UNSEEN.test(node.getName())) return [];
  return [...(node.getMesh() ? [node] : []), ...node.listChildren().flatMap(meshNodes)];
}

/** One for each time that a node's mesh is drawn, with `pivot` moved to the origin. */
export function matricesOf(node: Node, pivot: Vector): mat4[] {
  // A skinned mesh lies where its joints do, and is taken in the pose that it was bound in.
  const joint = node.getSkin()?.listJoints()[0];
  const bound = node.getSkin()?.getInverseBindMatrices()?.getElement(0, []) as mat4 | undefined;
  const world = joint && bound ? product(joint.getWorldMatrix(), bound) : node.getWorldMatrix();
  const matrix = [...world.slice(0, 12), ...minus(vectorAt(world, 12), pivot), 1] as mat4;

  const instances = node.getExtension<InstancedMesh>("EXT_mesh_gpu_instancing");
  if (!instances) return [matrix];
  const [moves, turns, scales] = ["TRANSLATION", "ROTATION", "SCALE"].map((name) => instances.getAttribute(name));
  return Array.from({ length: timesDrawn(node) }, (_, i) => {
    const read = (values: Accessor | null | undefined, usual: number[]) => values?.getElement(i, []) ?? usual;
    const [move, scale] = [vectorAt(read(moves, [0, 0, 0]), 0), vectorAt(read(scales, [1, 1, 1]), 0)];
    return product(matrix, MathUtils.compose(move, read(turns, [0, 0, 0, 1]) as vec4, scale, [...matrix]));
  });
}

function timesDrawn(node: Node): number {
  return node.getExtension<InstancedMesh>("EXT_mesh_gpu_instancing")?.listAttributes()[0]?.getCount() ?? 1;
}

function product(a: mat4, b: mat4): mat4 {
  const cell = (row: number, column: number) =>
    [0, 1, 2, 3].reduce((sum, i) => sum + (a[4 * i + row] ?? 0) * (b[4 * column + i] ?? 0), 0);
  return a.map((_, i) => cell(i % 4, Math.floor(i / 4))) as mat4;
}
