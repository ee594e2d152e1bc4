// The shares of a block's rules, and the defaults that new rules start from.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generateBlock } from "frontage";
import { sharesOf } from "../../www/editing/shares.ts";
import { changeDefaults, dropRefusedDefaults } from "../../www/state/defaults.ts";
import { newBuildingDefaults } from "../../www/state/preferences.ts";

await init();

test("a rule has a share only of the lots that its frontage fits", () => {
  assert.deepEqual(sharesOf([{}, { chance: 3 }], []), [0.25, 0.75]);
  assert.deepEqual(sharesOf([{}, { frontage: [50, 60] }], [6, 9]), [1, 0]);
  assert.deepEqual(sharesOf([{ frontage: [0, 8] }, { frontage: [0, 10] }], [6, 9, 20, 20]), [0.125, 0.375]);
});

test("the shares are those that the generator deals", () => {
  const buildingRules = [{ kind: "cottage" }, { kind: "shop", chance: 5, frontage: [0, 8] }];
  // prettier-ignore
  const block = { outline: [[0, 0], [900, 0], [900, 40], [0, 40]], lotWidth: [6, 12], buildingRules };
  const lots = generateBlock(block).lots.filter(({ building }) => building);
  const [, expected] = sharesOf(
    buildingRules,
    lots.map(({ frontage }) => frontage),
  );
  const shops = lots.filter(({ building }) => building.kind === "shop").length / lots.length;
  assert.ok(expected < 0.6 && Math.abs(shops - expected) < 0.06, `${shops} dealt, ${expected} expected`);
});

test("a default that no block would accept is refused, and one that was stored is dropped", () => {
  assert.equal(changeDefaults({ storeys: [2, 3] }), undefined);
  assert.equal(changeDefaults({ storeys: [2, 70] }), "Storeys: must be from 1 to 60, got 70.");
  assert.equal(changeDefaults({ storeys: [2, 2.5] }), "Storeys: must be whole numbers.");
  assert.deepEqual(newBuildingDefaults.value, { storeys: [2, 3] });

  newBuildingDefaults.value = { kind: "inn", storeys: [70, 70] };
  dropRefusedDefaults();
  assert.deepEqual(newBuildingDefaults.value, { kind: "inn" });
});
