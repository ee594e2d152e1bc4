// Rows and sidewalks. Their geometry is tested in Rust; this is what a JavaScript caller sees of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { fillRow, generateBlock, planBuilding, populateSidewalk } from "frontage";

await init();

// prettier-ignore
const line = [[0, 0], [40, 12], [80, 0], [120, 9]];
// prettier-ignore
const houseAt = (x) => ({ corners: [[x, 0], [x + 9, 0], [x + 9, 8], [x, 8]], eaveHeight: 6, ridgeHeight: 9 });
const isPlain = (result) => assert.deepEqual(JSON.parse(JSON.stringify(result)), result);

test("a row along a street is plain data, and its houses plan", () => {
  const row = fillRow({ street: line, interpolation: "spline", seed: 4 });
  isPlain(row);
  assert.equal(row.gaps.length, row.houses.length - 1);
  assert.equal(planBuilding(row.houses[0].building).floors.length, row.houses[0].building.storeys);
  assert.deepEqual(fillRow({ street: line, interpolation: "spline", seed: "4" }), row);
  assert.notDeepEqual(fillRow({ street: line, interpolation: "spline", seed: 5 }), row);
});

test("given houses are joined by bays, and moving them moves the result", () => {
  const { gaps, houses } = fillRow({ houses: [houseAt(0), houseAt(15)] });
  assert.deepEqual(gaps[0].front.map(({ a, b, scale }) => [a[0], b[0], scale]).flat(), [9, 12, 1, 12, 15, 1]);
  assert.deepEqual([houses[1].model, houses[1].matrix.slice(12)], [null, [19.5, 0, 0, 1]]);
  const far = fillRow({ houses: [houseAt(650_000), houseAt(650_015)] });
  const bays = (gap, east) => gap.rear.map(({ template, a }) => [template, a[0] - east]);
  assert.deepEqual(bays(far.gaps[0], 650_000), bays(gaps[0], 0));
});

test("a sidewalk is plain data, with a model and a matrix for every piece", () => {
  for (const kit of ["flagstone", "brick", "cobble"]) {
    const sidewalk = populateSidewalk({ path: line, kit });
    isPlain(sidewalk);
    assert.ok(sidewalk.pieces.every(({ model, matrix }) => model.startsWith(kit) && matrix.length === 16));
    assert.deepEqual(new Set(sidewalk.pieces.map((piece) => piece.kind)), new Set(["rect", "pizza", "cut"]));
  }
});

test("a block places a rule's catalogue, and closes the gaps between its models", () => {
  const catalogue = [{ name: "house.glb", size: [6, 9, 8] }];
  const block = generateBlock({
    outline: houseAt(0).corners.map(([x, y]) => [x * 9, y * 7]),
    buildingRules: [{ catalogue }],
  });
  isPlain(block);
  const [left, right] = block.infill[0].between.map((index) => block.lots[index]);
  assert.deepEqual([left.use, left.building, left.model.name], ["building", null, "house.glb"]);
  assert.deepEqual(
    [block.infill[0].front[0].a, block.infill[0].front.at(-1).b],
    [left.model.corners[1], right.model.corners[0]],
  );
});

test("too few points, zero lengths and NaN name their field", () => {
  for (const [call, input, path] of [
    [populateSidewalk, { path: line.slice(0, 1) }, "path"],
    [populateSidewalk, { path: [line[1], line[1]] }, "path"],
    [populateSidewalk, { path: line.with(1, [NaN, 0]) }, "path[1][0]"],
    [populateSidewalk, { path: line, pieceLength: 0 }, "pieceLength"],
    [populateSidewalk, { path: line, widht: 3 }, "widht"],
    [fillRow, { street: line.slice(0, 1) }, "street"],
    [fillRow, { street: [line[1], line[1]] }, "street"],
    [fillRow, { houses: [{ ...houseAt(0), eaveHeight: NaN }] }, "houses[0].eaveHeight"],
    [fillRow, { houses: [houseAt(0), { corners: line.slice(1) }] }, "houses[1].corners"],
  ]) {
    assert.throws(() => call(input), { name: "FrontageError", code: "invalidInput", path });
  }
});
