// The example pack, which dresses a whole town in nothing of ours.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, { buildScene, library, materials } from "frontage";
import { loadAssets, packFromFiles, withAssets } from "frontage/pack";

await init();

const FOLDER = new URL("../../examples/pack/", import.meta.url);
const files = Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER))]));
const { pack, warnings } = await packFromFiles(files);
const assets = await loadAssets(pack);

test("the example pack opens whole", () => assert.deepEqual([warnings, assets.missing], [[], []]));

for (const [place, entries, detail] of [
  ["a town", { towns: [{ radius: 90, seed: "liner", wall: true }] }, "exterior"],
  ["a town from afar", { towns: [{ radius: 90, seed: "liner" }] }, "facades"],
  // prettier-ignore
  ["a row and its rooms", { rows: [{ street: [[0, 0], [50, 8]] }] }, "interior"],
]) {
  test(`no built-in part or material is left in ${place}`, () => {
    const scene = buildScene({ ...entries, library: pack.library }, { detail });
    const parts = scene.batches.filter((batch) => !batch.ownerRanges).map((batch) => batch.name);
    assert.ok(parts.length > 5 && scene.stats.buildings > 3);
    assert.deepEqual(
      parts.filter((name) => name in library().parts || !pack.library.parts[name]?.file),
      [],
    );
    const builtIn = materials();
    const dressed = withAssets(scene, assets).batches.map((batch) => batch.material);
    assert.deepEqual(
      dressed.filter((name) => name in builtIn),
      [],
    );
  });
}
