// The blocks of a town: naming one by a point, curving them, and the infill between their houses.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, generateBlock, generateTown } from "frontage";
import { gap, stray } from "../../soak/plane.js";

await init();

const TOWN = { seed: "corners", radius: 150, wall: true };
const idsOf = ({ blocks }) => blocks.map(({ id }) => id);

test("the first corner of a block takes that block over, and paints it", () => {
  const whole = generateTown(TOWN);
  for (const { id, outline } of whole.blocks) {
    const town = generateTown({ ...TOWN, takenOver: [outline[0]] });
    assert.deepEqual([idsOf(town), town.warnings], [idsOf(whole).filter((other) => other !== id), []]);
  }
  const zones = whole.blocks.map(({ outline }) => ({ at: outline[0], district: "poor" }));
  const { districts } = generateTown({ ...TOWN, zones });
  assert.deepEqual(districts.find(({ name }) => name === "poor").blocks, idsOf(whole));
});

test("a point on the line between two blocks is reported", () => {
  const { blocks } = generateTown(TOWN);
  const middles = blocks.flatMap(({ outline }) =>
    outline.map(([x, y], i) => [(x + outline.at(i - 1)[0]) / 2, (y + outline.at(i - 1)[1]) / 2]),
  );
  const shared = middles.find((at) => blocks.filter(({ outline }) => gap(at, outline) < 0.0005).length === 2);
  const town = generateTown({ ...TOWN, takenOver: [shared] });
  assert.deepEqual(
    [town.blocks.length, town.warnings.map(({ code }) => code)],
    [blocks.length - 1, ["pointAmbiguous"]],
  );
});

test("a district of splines builds, and a block whose spline would cross itself keeps straight edges", () => {
  const curved = { block: { interpolation: "spline" } };
  const districts = { crafts: curved, poor: curved, market: curved, outskirts: curved };
  const towns = Array.from({ length: 12 }, (_, seed) => ({ seed: `curves ${seed}`, radius: 180, districts }));
  const straightened = towns.filter((input) => {
    const { blocks, warnings } = generateTown(input);
    blocks.forEach((block) => generateBlock(block));
    assert.ok(blocks.some(({ interpolation }) => interpolation === "spline"));
    return warnings.some(
      ({ code, message }) => code === "splineCrossed" && /crafts|poor|market|outskirts/.test(message),
    );
  });
  assert.ok(straightened.length > 0);
  assert.ok(buildScene({ towns: straightened.slice(0, 1) }, { detail: "massing" }).stats.buildings > 100);
});

/** Points under each piece of a gap's roof. */
function pointsUnder({ roof }) {
  const mix = (a, b, share) => [0, 1].map((axis) => a[axis] + (b[axis] - a[axis]) * share);
  const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
  return roof.flatMap(({ polygon }) =>
    shares.flatMap((along) =>
      shares.map((up) => mix(mix(polygon[0], polygon[1], along), mix(polygon.at(-1), polygon[2], along), up)),
    ),
  );
}

function assertInfillClear(input) {
  const { lots, infill } = generateBlock(input);
  const houses = lots.filter(({ building }) => building?.shape === "footprint");
  for (const at of infill.flatMap(pointsUnder)) {
    const entered = houses.find(
      ({ building: { footprint } }) => stray(at, footprint) === 0 && gap(at, footprint) > 0.2,
    );
    assert.equal(entered?.id, undefined, `infill at ${at} of block ${input.id}`);
  }
  return infill.length;
}

test("infill makes do with a yard wall where a house reaches in behind the gap", () => {
  const rectangle = (west, south, east, north) => [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
  const house = (at, footprint) => ({ at, building: { footprint } });
  const pair = [house([4, 3], rectangle(0, 0, 8, 10)), house([20, 3], rectangle(16, 0, 24, 10))];
  const behind = (south) => ({
    outline: rectangle(0, 0, 24, 20),
    lots: [rectangle(0, 0, 12, 12), rectangle(12, 0, 24, 12), rectangle(0, 12, 24, 20)],
    edits: [...pair, house([12, 16], rectangle(9, south, 15, 20))],
  });
  const depthOf = (input) => {
    const { roof } = generateBlock(input).infill.find(({ between }) => String(between) === "0,1");
    return Math.max(...roof.flatMap(({ polygon }) => polygon.map(([, north]) => north)));
  };
  assert.ok(depthOf(behind(12)) > 5);
  assert.equal(depthOf(behind(4)), 0.3);
});

test("no infill of a town enters a house", () => {
  const blocks = [1, 2, 3, 4, 5, 6].flatMap((seed) => generateTown({ seed, radius: 260 }).blocks);
  assert.ok(blocks.map(assertInfillClear).some((gaps) => gaps > 0));
});
