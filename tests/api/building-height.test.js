// A building's `height` and `storeyHeights`, in plans, scenes and exports.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, documentSchema, exportGeoJson, generateBlock, kinds, planBuilding } from "frontage";
import { box } from "./support/house.js";
import { isInside } from "./support/plane.js";
import { trianglesOf } from "./support/rays.js";

await init();

const FORMS = documentSchema().$defs.RoofForm.enum;
const HOUSE = { kind: "townhouse", seed: 4, footprint: box(0, 0, 11, 8) };

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const highest = (points) => points.reduce((top, [, , up]) => Math.max(top, up), -Infinity);
const topOf = (plan) => highest(plan.roof.faces.flat()) - plan.floors[0].elevation;
const heightsOf = ({ floors }) => floors.map(({ height }) => height);
const assertNear = (got, wanted, slack, what) => assert.ok(Math.abs(got - wanted) < slack, `${what}: ${got}`);

test("every roof ends at the height, in the plan, the scene and the map", () => {
  for (const [index, roof] of FORMS.entries()) {
    const height = 9 + 0.7 * index;
    const input = { ...HOUSE, roof, height, style: index % 2 ? "timber" : "stone" };
    assertNear(topOf(planBuilding(input)), height, 0.01, roof);

    const doc = { buildings: [input] };
    // A flat roof has a parapet round it, which stands higher.
    const isCovering = ({ owner, corners }) =>
      owner.part === "roof" && (roof !== "flat" || corners.every(([, , up]) => up < height + 0.3));
    const covering = trianglesOf(buildScene(doc, { detail: "massing" })).filter(isCovering);
    assertNear(highest(covering.flatMap(({ corners }) => corners)), height, 0.05, `${roof} in the scene`);

    const { features } = JSON.parse(new TextDecoder().decode(exportGeoJson(doc).files[0].bytes));
    const { properties } = features.find(({ properties }) => properties.layer === "buildings");
    assertNear(properties.height, height, 0.011, `${roof} on the map`);
  }
});

test("every kind takes a height, with storeys that people can use", () => {
  for (const [index, kind] of Object.keys(kinds()).entries()) {
    const height = 6 + ((index * 5) % 13);
    const plan = planBuilding({ kind, seed: index, height });
    assertNear(topOf(plan), height, 0.01, kind);
    assert.ok(Math.min(...heightsOf(plan)) >= 2.4, kind);
  }
});

test("a taller building has more storeys, unless they are given", () => {
  const plans = [4.5, 10, 16, 25].map((height) => planBuilding({ ...HOUSE, roof: "gable", height }));
  const counts = plans.map(({ floors }) => floors.length);
  assert.ok(counts[0] === 1 && counts.every((count, i) => i === 0 || count > counts[i - 1]), `${counts}`);
  assert.deepEqual(
    heightsOf(planBuilding({ ...HOUSE, height: 12, storeys: 2, roof: "hip", roofHeight: 3 })),
    [4.5, 4.5],
  );
});

test("stairs, windows and the attic follow each storey's own height", () => {
  const plan = planBuilding({ ...HOUSE, storeyHeights: [2.5, 4.6, 2.7], roof: "gable", attic: true });
  assert.deepEqual(heightsOf(plan), [2.5, 4.6, 2.7]);
  assert.equal(plan.attic.elevation, 9.8);
  for (const { height, windows, stairs } of plan.floors) {
    assert.ok(windows.every((window) => window.sill + window.height < height));
    assert.ok(stairs.length > 0);
  }
  const tallest = plan.floors.map(({ windows }) => Math.max(...windows.map(({ height }) => height)));
  assert.ok(tallest[1] > tallest[2]);
  assert.deepEqual(heightsOf(planBuilding({ ...HOUSE, storeyHeights: [4, 2.8], storeys: 4 })), [4, 2.8, 2.8, 2.8]);
});

test("a height that cannot be met has a warning, and a storey that cannot be built an error", () => {
  const warned = (options) => codesOf(planBuilding({ ...HOUSE, roof: "gable", ...options }));
  assert.ok(warned({ height: 6, storeys: 4 }).includes("heightMissed"));
  assert.ok(warned({ height: 9, storeyHeights: [3, 3], roof: "flat" }).includes("heightMissed"));
  assert.ok(warned({ height: 9, storeyHeights: [3, 3], roofPitch: 60 }).includes("heightDecides"));
  assert.ok(!warned({ height: 13, roofPitch: 30 }).some((code) => code.startsWith("height")));
  assert.throws(() => planBuilding({ ...HOUSE, storeyHeights: [3, 1] }), { path: "storeyHeights[1]" });
});

test("an edit's height takes the place of the storeys of its lot's rule", () => {
  const edits = [{ at: [25, 3], building: { height: 19 } }];
  const { lots } = generateBlock({ outline: box(0, 0, 50, 30), seed: 2, buildingRules: [{ storeys: 2 }], edits });
  const plan = planBuilding(lots.find(({ polygon }) => isInside(polygon, [25, 3])).building);
  assertNear(topOf(plan), 19, 0.01, "the edited house");
  assert.ok(plan.floors.length > 3);
});
