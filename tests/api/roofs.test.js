// The twelve roofs and their options, as plans, scenes and blocks give them.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, documentSchema, generateBlock, planBuilding } from "frontage";
import { box } from "./support/house.js";
import { isInside } from "./support/plane.js";
import { dice, rayCaster, trianglesOf } from "./support/rays.js";

await init();

const FORMS = documentSchema().$defs.RoofForm.enum;
const PLOT = box(0, 0, 11, 8);
// prettier-ignore
const ELL = [[0, 0], [17, 0], [17, 7], [7, 7], [7, 16], [0, 16]];
const SITES = {
  rectangle: { footprint: PLOT },
  ell: { footprint: ELL },
  courtyard: { footprint: box(0, 0, 22, 22), holes: [box(7, 7, 15, 15)] },
  terrace: { footprint: PLOT, partyWalls: [PLOT.slice(1, 3), [PLOT[3], PLOT[0]]] },
};
const USUAL = { kind: "townhouse", style: "timber", seed: 4, storeys: 2, front: [PLOT.slice(0, 2)] };
const house = (options) => ({ ...USUAL, footprint: PLOT, ...options });

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const cornersOf = (plan) => plan.roof.faces.flat();
const topOf = (plan) => Math.max(...cornersOf(plan).map(([, , up]) => up));
const summitsOf = (plan) => cornersOf(plan).filter(([, , up]) => up > topOf(plan) - 0.002);
const eavesOf = ({ floors }) => floors.at(-1).elevation + floors.at(-1).height;
const spread = (points, axis) => Math.max(...points.map((at) => at[axis])) - Math.min(...points.map((at) => at[axis]));

for (const roof of FORMS) {
  test(`no rain comes through the roof ${roof}, and its layout gives it again`, () => {
    for (const [name, site] of Object.entries(SITES)) {
      const input = house({ ...site, roof, attic: true });
      const plan = planBuilding(input);
      assert.deepEqual(planBuilding({ ...input, roof: undefined, layout: plan.layout }).roof, plan.roof, name);
      const hitsAt = rayCaster(trianglesOf(buildScene({ buildings: [input] }, { detail: "interior" })));
      const next = dice(1);
      for (let drop = 0; drop < 600; drop++) {
        const at = [22 * next(), 22 * next()];
        const { outline, holes } = plan.floors.at(-1);
        if (!isInside(outline, at) || holes.some((hole) => isInside(hole, at))) continue;
        assert.equal(hitsAt(at)[0].owner.part, "roof", `${name} at ${at}`);
      }
    }
  });

  test(`the roof ${roof} stops at its party walls, and can be built in bricks`, () => {
    const input = house({ ...SITES.terrace, roof, roofFlare: 0.5 });
    assert.ok(cornersOf(planBuilding(input)).every(([east]) => east > -0.002 && east < 11.002));
    const { batches } = buildScene({ buildings: [input] }, { detail: "bricks" });
    assert.ok(batches.every(({ positions, normals }) => [...positions, ...normals].every(Number.isFinite)));
  });
}

test("a form that makes no sense on an outline gives way to the nearest, which a warning names", () => {
  for (const roof of FORMS) assert.ok(!codesOf(planBuilding(house({ roof }))).includes("roofChanged"), roof);
  const plan = planBuilding(house({ footprint: ELL, roof: "pyramid" }));
  assert.match(plan.warnings.find(({ code }) => code === "roofChanged").message, /`hip` in place of `pyramid`/);
});

test("a pyramid, a dome and an onion rise to one point", () => {
  for (const roof of ["pyramid", "dome", "onion"]) {
    const summits = summitsOf(planBuilding(house({ roof })));
    assert.ok(spread(summits, 0) + spread(summits, 1) < 0.01, roof);
  }
});

test("a ridge runs as `ridge` or `roofDirection` says", () => {
  const runsEast = (options) => spread(summitsOf(planBuilding(house({ roof: "gable", ...options }))), 0) > 5;
  for (const options of [{ ridge: "along" }, { ridge: "eavesToStreet" }, { roofDirection: 250, ridge: "across" }]) {
    assert.ok(runsEast(options), JSON.stringify(options));
  }
  for (const options of [{ ridge: "across" }, { ridge: "gableToStreet" }, { roofDirection: 10 }]) {
    assert.ok(!runsEast(options), JSON.stringify(options));
  }
  const fallingNorth = planBuilding(house({ roof: "shed", roofDirection: 90 }));
  assert.ok(summitsOf(fallingNorth).every(([, north]) => north <= 0));
});

test("a roof has the pitch or the height that is asked for", () => {
  const wide = planBuilding({ kind: "barn", seed: 1, footprint: box(0, 0, 30, 20), roof: "hip", roofPitch: 45 });
  assert.ok(Math.abs(topOf(wide) - eavesOf(wide) - 10) < 0.01);
  for (const roof of FORMS.filter((form) => form !== "flat")) {
    const plan = planBuilding(house({ roof, roofHeight: 4.2, roofPitch: 20 }));
    assert.ok(Math.abs(topOf(plan) - eavesOf(plan) - 4.2) < 0.01, roof);
  }
  assert.ok(codesOf(planBuilding(house({ roof: "gable", roofHeight: 0.5 }))).includes("roofHeightMissed"));
});

test("a roof with room in it has an attic, lit by dormers where it is steep", () => {
  for (const roof of ["mansard", "gambrel", "halfHip", "barrel", "pyramid", "saltbox", "dome"]) {
    assert.ok(planBuilding(house({ roof, attic: true })).attic, roof);
  }
  const { attic } = planBuilding(house({ roof: "mansard", attic: true }));
  assert.ok(attic.windows.some(({ kind }) => kind === "dormer"));
  assert.ok(codesOf(planBuilding(house({ roof: "onion", attic: true }))).includes("noAttic"));
});

test("a barrel is shaded as one curve, and its tiles run on from band to band", () => {
  const style = { extends: "stone", roofs: [{ material: "slates", colors: ["#888888"] }] };
  const { batches } = buildScene({ buildings: [house({ roof: "barrel", style })] }, { detail: "massing" });
  const { positions, normals, uvs } = batches.find(({ material }) => material === "slates");
  const seen = new Map();
  let shared = 0;
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const [, up, south] = positions.subarray(3 * vertex);
    const own = [...normals.subarray(3 * vertex, 3 * vertex + 3), uvs[2 * vertex + 1]];
    const place = `${up.toFixed(2)} ${south.toFixed(2)}`;
    // Only the bands over the building are one curve; the eaves kick out from it.
    const other = up > 7.5 ? seen.get(place) : undefined;
    shared += Number(other !== undefined);
    assert.ok(!other || own.every((value, i) => Math.abs(value - other[i]) < 0.01), place);
    seen.set(place, own);
  }
  assert.ok(shared > 20);
});

test("kinds, styles and the rules of a block shape roofs too, and a locked lot keeps its roof", () => {
  const roofOf = (options) => planBuilding(house(options)).roof;
  const kind = { extends: "townhouse", roofs: ["gambrel"], ridge: "across" };
  assert.deepEqual(roofOf({ kind }), roofOf({ roof: "gambrel", ridge: "across" }));
  assert.deepEqual(roofOf({ style: { extends: "timber", roofFlare: 1 } }), roofOf({ roofFlare: 1 }));

  const rule = { roof: "gable", ridge: "gableToStreet", roofHeight: 4, roofFlare: 0.4 };
  const block = { outline: box(0, 0, 50, 30), seed: 2, buildingRules: [rule], edits: [{ at: [25, 3], locked: true }] };
  const lockedOf = ({ lots }) => lots.find(({ polygon }) => isInside(polygon, [25, 3])).building;
  const first = generateBlock(block);
  assert.deepEqual(lockedOf(first), { ...lockedOf(first), ...rule });
  assert.deepEqual(lockedOf(generateBlock({ ...block, buildingRules: [], kept: first.kept })), lockedOf(first));
});
