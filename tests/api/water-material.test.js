// Water as other renderers get it, in a GLB file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { validateBytes } from "gltf-validator";
import init, { exportGlb } from "frontage";
import { jsonOf } from "./support/glb.js";

await init();

// prettier-ignore
const lakeside = {
  buildings: [{ kind: "cottage", at: [0, 20] }],
  terrain: { waters: [{ outline: [[-30, -40], [30, -40], [30, 0], [-30, 0]] }], horizon: 80 },
};

for (const textures of [true, false]) {
  test(`a GLB ${textures ? "with" : "without"} textures has valid water that is glossy and coloured`, async () => {
    const { bytes } = exportGlb(lakeside, { textures, detail: "massing" }).files[0];
    const { issues } = await validateBytes(bytes);
    assert.deepEqual([issues.numErrors, issues.numWarnings], [0, 0]);

    const { materials, meshes } = jsonOf(bytes);
    const water = materials.findIndex(({ name }) => name === "water");
    const { pbrMetallicRoughness: pbr, normalTexture } = materials[water];
    assert.ok(pbr.roughnessFactor < 0.25 && pbr.metallicFactor === 0);
    assert.equal(normalTexture !== undefined, textures);
    const surfaces = meshes.flatMap(({ primitives }) => primitives).filter(({ material }) => material === water);
    assert.ok(surfaces.length > 0 && surfaces.every(({ attributes }) => "COLOR_0" in attributes));
  });
}
