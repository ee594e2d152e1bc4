import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, decodeLink, districts, encodeLink, generateBlock, generateTown } from "frontage";

await init();

const VILLAGE = { id: "village", seed: "a", radius: 90 };

test("a town's blocks are what generateBlock takes, and its scene builds the same ones", () => {
  const { blocks } = generateTown(VILLAGE);
  const built = blocks.flatMap((block) => generateBlock(block).lots).filter((lot) => lot.building);
  const scene = buildScene({ towns: [VILLAGE] }, { detail: "massing" });
  assert.ok(built.length > 30);
  assert.equal(scene.stats.buildings, built.length);
  const entries = ["streets", ...blocks.map((block) => block.id)].map((id) => `village/${id}`);
  assert.deepEqual(new Set(scene.owners.map((owner) => owner.entry)), new Set(entries));
});

test("every block is in one district of the table", () => {
  const town = generateTown(VILLAGE);
  const ofDryTown = Object.keys(districts()).filter((name) => !["harbour", "farms"].includes(name));
  assert.deepEqual(town.districts.map((district) => district.name).sort(), ofDryTown);
  assert.deepEqual(town.districts.flatMap((it) => it.blocks).sort(), town.blocks.map((block) => block.id).sort());
});

test("a link gives the same town", () => {
  const painted = { ...VILLAGE, zones: [{ at: [30, 30], district: "wealthy" }], districts: { garrison: null } };
  const [opened] = decodeLink(encodeLink({ towns: [painted] })).towns;
  assert.deepEqual(generateTown(opened), generateTown(painted));
});

test("a city past the limit is refused, naming the option", () => {
  assert.throws(() => generateTown({ radius: 4000, blockSize: 30 }), { code: "tooLarge", path: "blockSize" });
});

test("given streets get a countryside when it is asked for", () => {
  const { streets, boundary, center } = generateTown(VILLAGE);
  const fixed = { seed: VILLAGE.seed, streets, boundary, center };
  const width = (town) => {
    const { min, max } = buildScene({ towns: [town] }, { detail: "massing" }).bounds;
    return max[0] - min[0] + max[2] - min[2];
  };
  assert.ok(width({ ...fixed, countryside: true }) > width(fixed) + 50);
});
