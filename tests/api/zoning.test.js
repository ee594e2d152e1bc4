// Zoning: set-backs and limits that buildings keep to, and a target that they fill up to.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, generateBlock, generateTown, measure, planBuilding, themes } from "frontage";
import { edgesOf } from "./support/plane.js";

await init();

// prettier-ignore
const OUTLINES = [
  [[0, 0], [96, 0], [96, 64], [0, 64]],
  [[0, 0], [110, -8], [120, 60], [50, 84], [-6, 58]],
];
const [SQUARE] = OUTLINES;
const THEMES = Object.keys(themes());

const built = (block) => block.lots.filter((lot) => lot.building);
const extent = (ring, axis) => [Math.min, Math.max].map((pick) => pick(...ring.map((point) => point[axis])));

const areaOf = (ring) => edgesOf(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0) / 2;

/** The figures come from the shell, so they are held against the rooms and the roof of the plan. */
function sizeOf(building) {
  const { floors, roof } = planBuilding(building);
  const floor = measure({ buildings: [building] }, { detail: "massing" }).total.grossFloorArea;
  const indoors = floors.map(({ rooms }) => rooms.reduce((sum, it) => sum + (it.outdoors ? 0 : areaOf(it.polygon)), 0));
  assert.ok(indoors.reduce((a, b) => a + b) < floor);
  const tops = roof.faces.flat().map((corner) => corner[2]);
  return { floor, covered: areaOf(building.footprint), height: Math.max(0, ...tops) };
}

/** Two rows of lots of 16 by 32 m, back to back. */
function onGrid(zoning, more) {
  // prettier-ignore
  const lots = [0, 32].flatMap((y) => [0, 16, 32, 48, 64, 80].map((x) => [[x, y], [x + 16, y], [x + 16, y + 32], [x, y + 32]]));
  return generateBlock({ outline: SQUARE, edges: ["street", "closed", "street", "closed"], lots, zoning, ...more });
}

test("a building keeps its front, side and rear set-backs", () => {
  const block = onGrid({ front: 4, side: 2.5, rear: 9, depth: 40 });
  assert.equal(built(block).length, 12);
  for (const { polygon, building } of block.lots) {
    const gaps = [0, 1].flatMap((axis) => {
      const [lot, house] = [polygon, building.footprint].map((ring) => extent(ring, axis));
      return [house[0] - lot[0], lot[1] - house[1]].map((gap) => Math.round(gap * 100) / 100);
    });
    assert.deepEqual(gaps, polygon.some(([, y]) => y === 0) ? [2.5, 2.5, 4, 9] : [2.5, 2.5, 9, 4]);
    assert.equal(building.partyWalls, undefined);
  }
});

test("a building is as deep as its zoning says", () => {
  for (const depth of [6, 22]) {
    for (const { building } of onGrid({ depth }).lots) {
      const [front, back] = extent(building.footprint, 1);
      assert.ok(Math.abs(back - front - depth) < 0.01, `${back - front} m for ${depth}`);
    }
  }
});

test("every building of every theme keeps to limits on height, coverage and floor area", () => {
  const limits = [
    { maxHeight: 11 },
    { maxHeight: 3 },
    { maxCoverage: 0.25 },
    { maxFloorAreaRatio: 0.7 },
    { maxHeight: 16, maxCoverage: 0.5, maxFloorAreaRatio: 1.6, targetFloorAreaRatio: 4, front: 2 },
  ];
  for (const [seed, [theme, zoning]] of THEMES.flatMap((name) => limits.map((it) => [name, it])).entries()) {
    const block = generateBlock({ outline: OUTLINES[seed % 2], seed, theme, zoning });
    const said = JSON.stringify({ seed, theme, zoning });
    assert.ok(
      built(block).length >= 0.8 * built(generateBlock({ outline: OUTLINES[seed % 2], seed, theme })).length,
      said,
    );
    assert.deepEqual(
      block.warnings.filter(({ code }) => code === "pastLimit"),
      [],
      said,
    );
    for (const { building, area } of built(block)) {
      const { floor, covered, height } = sizeOf(building);
      assert.ok(height <= (zoning.maxHeight ?? Infinity) + 0.02, `${height} m in ${said}`);
      assert.ok(covered <= (zoning.maxCoverage ?? 1) * area + 0.1, `${covered} of ${area} m² in ${said}`);
      assert.ok(floor <= (zoning.maxFloorAreaRatio ?? 60) * area + 0.1, `${floor} on ${area} m² in ${said}`);
    }
  }
});

test("a block fills up to its target ratio", () => {
  for (const [seed, [theme, target]] of [
    ["oldTown", 0.8],
    ["oldTown", 3],
    ["modern", 1.5],
    ["modern", 6],
    ["suburb", 0.5],
  ].entries()) {
    const block = generateBlock({ outline: OUTLINES[seed % 2], seed, theme, zoning: { targetFloorAreaRatio: target } });
    const floor = built(block).reduce((sum, lot) => sum + sizeOf(lot.building).floor, 0);
    const ratio = floor / block.lots.reduce((sum, lot) => sum + lot.area, 0);
    assert.ok(ratio > 0.92 * target && ratio < 1.01 * target, `${ratio} for ${target} in ${theme}`);
  }
});

test("under a height limit, a target is reached by building deeper", () => {
  const { lots } = onGrid(
    { targetFloorAreaRatio: 1.4, maxHeight: 14 },
    { buildingRules: [{ kind: "warehouse", roof: "flat" }] },
  );
  for (const { building, area } of lots) assert.ok(sizeOf(building).floor > 1.3 * area);
});

test("a height limit takes the dome off a church", () => {
  // prettier-ignore
  const outline = [[0, 0], [16, 0], [16, 26], [0, 26]];
  const top = (maxHeight) => {
    const block = { outline, lots: [outline], theme: "mediterranean", buildingRules: [{ kind: "church" }] };
    const { building } = generateBlock({ ...block, zoning: { depth: 24, maxHeight } }).lots[0];
    return buildScene({ buildings: [building] }, { detail: "massing" }).bounds.max[1];
  };
  assert.ok(top(undefined) > 15);
  assert.ok(top(12) <= 12);
});

test("a rule's zoning goes before the block's, field by field", () => {
  const { lots } = onGrid({ front: 3, depth: 10 }, { buildingRules: [{ zoning: { front: 7 } }] });
  assert.deepEqual(extent(lots[0].building.footprint, 1), [7, 17]);
});

test("a district's zoning holds in its blocks", () => {
  const zoning = { maxHeight: 7 };
  const town = generateTown({ seed: 3, radius: 260, districts: { market: { block: { zoning } } } });
  const ids = town.districts.find(({ name }) => name === "market").blocks;
  const block = town.blocks.find(({ id, edits }) => ids.includes(id) && !edits);
  for (const { building } of built(generateBlock(block))) assert.ok(sizeOf(building).height <= 7.02);
});

test("limits that leave no building are a warning that names them", () => {
  for (const [zoning, named] of [
    [{ side: 7.5, front: 1 }, "`side`"],
    [{ maxHeight: 2, rear: 2 }, "`maxHeight`"],
    [{ maxCoverage: 0.01 }, "`maxCoverage`"],
    [{ maxFloorAreaRatio: 0 }, "`maxFloorAreaRatio`"],
    [{ front: 15, rear: 15 }, "`front` and `rear`"],
  ]) {
    const block = onGrid(zoning);
    assert.equal(built(block).length, 0);
    assert.equal(block.warnings.length, 12);
    assert.equal(block.warnings[0].code, "zonedOut");
    assert.ok(block.warnings[0].message.includes(`zoning's ${named},`), block.warnings[0].message);
  }
});

test("storeys that are set by hand stay, with a warning that names the limit", () => {
  const { lots, warnings } = onGrid({ maxHeight: 9 }, { edits: [{ at: [20, 5], building: { storeys: 6 } }] });
  assert.equal(lots[1].building.storeys, 6);
  assert.deepEqual(
    warnings.map(({ code, lot }) => [code, lot]),
    [["pastLimit", lots[1].id]],
  );
  assert.match(warnings[0].message, /maxHeight/);
});

test("a locked building stays through another theme and other limits", () => {
  const edits = [{ at: [40, 12], locked: true }];
  for (const theme of THEMES) {
    const first = generateBlock({
      outline: SQUARE,
      theme,
      overallInset: 0,
      edits,
      zoning: { front: 2, targetFloorAreaRatio: 1.2 },
    });
    const later = generateBlock({ outline: SQUARE, seed: 9, edits, kept: first.kept, zoning: { maxHeight: 4 } });
    const locked = (block) => block.lots.find((lot) => lot.edgeInset !== undefined).building;
    assert.deepEqual(locked(later), locked(first), theme);
  }
});

test("a limit out of its range is refused by its path", () => {
  assert.throws(() => onGrid({ maxCoverage: 40 }), { path: "zoning.maxCoverage", message: /0 to 1/ });
  assert.throws(() => onGrid({}, { buildingRules: [{ zoning: { height: 4 } }] }), {
    path: "buildingRules[0].zoning.height",
  });
});
