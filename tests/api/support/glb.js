// A GLB as three.js loads it.
import assert from "node:assert/strict";
import { validateBytes } from "gltf-validator";
import { MeshoptDecoder } from "meshoptimizer";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

export { jsonOf } from "../../support/art.js";

/** All its objects, once Khronos's validator has passed it. Node decodes no images, so they have no textures. */
export async function nodesOf(bytes) {
  const { issues } = await validateBytes(bytes);
  assert.equal(issues.numErrors, 0, JSON.stringify(issues.messages.find(({ severity }) => severity === 0)));
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  loader.register(() => ({ name: "no textures", loadTexture: async () => null }));
  const { scene } = await loader.parseAsync(bytes.buffer, "");
  scene.updateMatrixWorld();
  const nodes = [];
  scene.traverse((node) => nodes.push(node));
  return nodes;
}
