import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, decodeLink, encodeLink, generateBlock, materials, planBuilding, styles } from "frontage";

await init();

const house = (style) => buildScene({ buildings: [{ kind: "townhouse", seed: 1, style }] });
const namesIn = (scene) => scene.batches.map((batch) => batch.name);

test("each entry of styles() builds the same house as its name", () => {
  for (const name of ["brick", "plaster", "stone", "timber", "weatherboard"]) assert.equal(styles()[name]?.name, name);
  for (const [name, entry] of Object.entries(styles())) assert.deepEqual(house(entry), house(name));
});

test("a style can be extended, and travels in a link", () => {
  const walls = [{ material: "brick", colors: ["#3060c0"] }];
  const style = { extends: "timber", name: "nogging", walls, chances: { baseStorey: 0 } };
  const scene = house(style);
  assert.ok(namesIn(scene).includes("timber") && !namesIn(house("brick")).includes("timber"));
  const [red, , blue] = scene.batches.find((batch) => batch.material === "brick").vertexColors;
  assert.ok(blue > 3 * red);
  assert.equal(planBuilding({ style }).style, "nogging");
  assert.deepEqual(decodeLink(encodeLink({ buildings: [{ style }] })).buildings[0].style, style);
});

test("a bad style is refused by its path, even in a rule that no lot uses", () => {
  const refusal = (path, message) => ({ name: "FrontageError", code: "invalidInput", path, message });
  assert.throws(() => planBuilding({ style: "gothic" }), refusal("style", /stone, .*timber, weatherboard/));
  const style = { palette: { doors: ["red"] } };
  // prettier-ignore
  const block = { outline: [[0, 0], [40, 0], [40, 30]], buildingRules: [{ chance: 1 }, { chance: 0, style }] };
  assert.throws(() => generateBlock(block), refusal("buildingRules[1].style.palette.doors[0]", /#b8694a/));
});

test("each batch names a material, and has UVs", () => {
  const table = materials();
  for (const { material, uvs, positions } of house("brick").batches) {
    assert.ok(table[material] && uvs.length === (positions.length / 3) * 2, material);
  }
  const { size, color, normal } = table.brick.texture;
  assert.deepEqual([color.length, normal.length], [4 * size * size, 4 * size * size]);
  assert.ok(table.litGlass.glow && !table.glass.glow);
});

test("a baked building keeps its materials", () => {
  const [loose, baked] = [false, true].map((bake) => buildScene({ buildings: [{ style: "brick", bake }] }).batches);
  const { materialRanges } = baked.find((batch) => batch.name === "buildings[0]");
  const own = loose.filter((batch) => batch.name !== "mergedCobbles").map((batch) => batch.material);
  assert.deepEqual(new Set(materialRanges.map((range) => range.material)), new Set(own));
});
