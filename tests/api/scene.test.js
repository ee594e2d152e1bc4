import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, generateBlock } from "frontage";

await init();

// prettier-ignore
const block = { outline: [[0, 0], [60, 0], [56, 40], [0, 44]], seed: "quay" };
const massing = { detail: "massing" };
const partsOf = (scene) => new Set(scene.owners.map((owner) => owner.part));
const refusal = (code, path) => ({ name: "FrontageError", code, path });

test("batches are typed arrays that agree with each other and with the stats", () => {
  const { batches, owners, stats } = buildScene({ blocks: [block] });
  let [instances, triangles] = [0, 0];
  for (const batch of batches) {
    assert.ok([batch.positions, batch.normals, batch.matrices].every((array) => array instanceof Float32Array));
    assert.ok(batch.indices instanceof Uint32Array && batch.colors instanceof Uint8Array);
    assert.equal(batch.normals.length, batch.positions.length);
    assert.equal((batch.vertexColors ?? batch.positions).length, batch.positions.length);
    assert.equal(batch.matrices.length, 16 * batch.owners.length);
    assert.equal(batch.colors.length, 3 * batch.owners.length);
    assert.ok(batch.indices.every((index) => 3 * index < batch.positions.length));
    assert.ok(batch.owners.every((index) => index < owners.length));
    instances += batch.owners.length;
    triangles += (batch.owners.length * batch.indices.length) / 3;
  }
  const buildings = generateBlock(block).lots.filter((lot) => lot.building).length;
  assert.deepEqual(stats, { buildings, instances, triangles });
});

test("a scene owns its arrays: they can be transferred, and the next scene is the same", () => {
  const first = buildScene({ blocks: [block] }, massing);
  const transfer = first.batches.flatMap(Object.values).flatMap((array) => array.buffer ?? []);
  assert.deepEqual(structuredClone(first, { transfer }), buildScene({ blocks: [block] }, massing));
});

test("owners name the entry, lot, floor and part, with null for what does not apply", () => {
  const { owners } = buildScene({ blocks: [block], buildings: [{ id: "hut", storeys: 1, at: [90, 0] }] }, massing);
  assert.deepEqual(owners[0], { entry: "blocks[0]", lot: null, floor: null, part: "ground" });
  const roof = owners.findLast((owner) => owner.part === "roof");
  assert.deepEqual(roof, { entry: "hut", lot: null, floor: 1, part: "roof" });
  const lots = new Set(owners.flatMap((owner) => owner.lot ?? []));
  assert.deepEqual(lots, new Set(generateBlock(block).lots.map((lot) => lot.id)));
});

test("each detail adds parts, and a building's own detail wins", () => {
  const inn = (own, detail) => partsOf(buildScene({ buildings: [{ kind: "inn", detail: own }] }, { detail }));
  assert.ok(inn(undefined, "massing").has("roof") && !inn(undefined, "massing").has("window"));
  assert.ok(inn().has("window") && inn().has("door") && !inn().has("furniture"));
  assert.ok(["floor", "stair", "furniture"].every((part) => inn("interior", "massing").has(part)));
});

test("the bake strategy overrides each building's own setting", () => {
  const baked = (meshBakeStrategy, bake) => {
    const blocks = [{ ...block, meshBakeStrategy, edits: [{ at: [2, 2], building: { bake } }] }];
    const { batches, stats } = buildScene({ blocks }, massing);
    const count = batches.filter((batch) => batch.name.startsWith("blocks[0] ")).length;
    return count === stats.buildings ? "all" : count;
  };
  assert.deepEqual([baked("perBuilding", true), baked("dontBake", true), baked("forceBakeAll", false)], [1, 0, "all"]);
});

test("hidden entries are skipped, and only keeps to the lots that it names", () => {
  assert.deepEqual(buildScene({ blocks: [{ ...block, hidden: true }] }).batches, []);
  const { id } = generateBlock(block).lots.find((lot) => lot.building);
  const scene = buildScene({ blocks: [block], buildings: [{}] }, { only: [{ entry: "blocks[0]", lot: id }] });
  assert.equal(scene.stats.buildings, 1);
  assert.ok(scene.owners.every((owner) => owner.lot === id));
});

test("the origin is subtracted, north is -z, and far parts are warned of", () => {
  const document = { buildings: [{ kind: "cottage", at: [500_100, 200_050] }] };
  const { origin, bounds } = buildScene(document, massing);
  assert.deepEqual(origin, [500_000, 200_000]);
  assert.ok(bounds.min[0] < 100 && bounds.max[0] > 100 && bounds.min[2] < -50 && bounds.max[2] > -50);
  const far = buildScene(document, { ...massing, origin: [0, 0] });
  assert.equal(far.warnings.at(-1).code, "farFromOrigin");
});

test("errors carry the path of the entry or option", () => {
  assert.throws(() => buildScene({ buildings: [{}, { kind: "kiln" }] }), refusal("invalidInput", "buildings[1].kind"));
  assert.throws(() => buildScene({ blocks: [{ outline: [] }] }), refusal("invalidInput", "blocks[0].outline"));
  assert.throws(() => buildScene({}, { detail: "all" }), refusal("invalidInput", "detail"));
  assert.throws(
    () => buildScene({ buildings: Array(5001).fill({}) }, { detail: "exterior" }),
    refusal("tooLarge", "detail"),
  );
});
