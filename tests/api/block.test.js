import assert from "node:assert/strict";
import { test } from "node:test";
import init, { decodeLink, encodeLink, generateBlock } from "frontage";
import { alongAndLeft, distance } from "./support/plane.js";

await init();

// prettier-ignore
const outline = [[0, 0], [90, 0], [90, 55], [0, 60]];

const area = (ring) =>
  ring.reduce((sum, [x, y], i) => sum + x * ring[(i + 1) % ring.length][1] - y * ring[(i + 1) % ring.length][0], 0) / 2;
const buildings = (block) => block.lots.filter((lot) => lot.building);

test("an outline alone gives anticlockwise lots that tile it, as plain data", () => {
  for (const method of [undefined, "perimeter", "split"]) {
    const block = generateBlock({ outline: outline.toReversed(), method });
    assert.deepEqual(JSON.parse(JSON.stringify(block)), block);
    assert.ok(block.lots.every((lot) => Math.abs(area(lot.polygon) - lot.area) < 0.01));
    assert.ok(Math.abs(block.lots.reduce((sum, lot) => sum + lot.area, 0) - area(outline)) < 0.1);
    assert.ok(block.lots.every((lot) => lot.use === (lot.building === null ? "yard" : "building")));
    assert.ok(buildings(block).length >= 15);
    assert.ok(block.dividers.length > 0 && block.dividerPoints.length > 0);
    assert.deepEqual(block.warnings, []);
  }
});

test("split divides a turned rectangle parallel to its sides", () => {
  const [cos, sin] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];
  // prettier-ignore
  const turned = [[0, 0], [90, 0], [90, 50], [0, 50]].map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
  for (const seed of [1, 2, 3]) {
    const ways = generateBlock({ outline: turned, method: "split", seed }).dividers.map((divider) => {
      const [a, b] = divider.map((end) => alongAndLeft(turned, end));
      return Math.abs(a[0] - b[0]) < 0.01 ? "across" : Math.abs(a[1] - b[1]) < 0.01 ? "along" : "askew";
    });
    assert.deepEqual(new Set(ways), new Set(["across", "along"]));
  }
});

test("perimeter gives each outer corner of an L to one lot, whose building fronts both streets", () => {
  // prettier-ignore
  const elbow = [[0, 0], [120, 0], [120, 60], [60, 60], [60, 120], [0, 120]];
  for (const seed of [1, 2, 3]) {
    const { lots } = generateBlock({ outline: elbow, method: "perimeter", seed });
    for (const i of [0, 1, 2, 4, 5]) {
      const there = lots.filter(({ polygon }) => polygon.some((corner) => distance(corner, elbow[i]) < 0.01));
      assert.equal(there.length, 1, `corner ${i} of seed ${seed}`);
      for (const street of [elbow.at(i - 1), elbow[(i + 1) % 6]].map((end) => [elbow[i], end])) {
        const isOnStreet = (front) => front.every((end) => Math.abs(alongAndLeft(street, end)[1]) < 0.01);
        assert.ok(there[0].building.front.some((front) => isOnStreet(front) && distance(...front) > 4));
      }
    }
  }
});

test("each building has a kind, a seed of its own, a footprint and a front", () => {
  const all = buildings(generateBlock({ outline })).map((lot) => lot.building);
  assert.equal(new Set(all.map((building) => building.seed)).size, all.length);
  for (const { kind, shape, footprint, front, partyWalls } of all) {
    assert.ok(typeof kind === "string" && shape === "footprint");
    assert.ok(area(footprint) > 9 && front.length > 0 && partyWalls.length > 0);
  }
});

test("untidy input gives the tidy result", () => {
  const tidy = generateBlock({ outline, seed: 42, lotWidth: [9, 9] });
  const untidy = [...outline, outline[0]].flatMap((point) => [point, [...point, 12]]);
  assert.deepEqual(generateBlock({ outline: untidy, seed: "42", lotWidth: 9 }), tidy);
});

test("null turns a setting off, and leaving it out does not", () => {
  const points = (options) => generateBlock({ outline, lotWidth: 10, lotDepthOffset: 22, ...options }).dividerPoints;
  assert.deepEqual(points({ guideBoundaryProximity: undefined }), points({}));
  assert.notDeepEqual(points({ guideBoundaryProximity: null }), points({}));
});

test("kept and edits travel in a link, and a locked building outlasts a new seed", () => {
  const edits = [{ at: [45, 3], building: { kind: "inn" }, locked: true }];
  const first = generateBlock({ outline, edits });
  const input = { outline, edits, seed: "another", kept: first.kept };
  const later = generateBlock(decodeLink(encodeLink({ blocks: [input] })).blocks[0]);
  assert.deepEqual(later, generateBlock(input));

  const seeds = new Set(buildings(first).map((lot) => lot.building.seed));
  const [survivor, ...others] = buildings(later).filter((lot) => seeds.has(lot.building.seed));
  assert.deepEqual([survivor.building.kind, others], ["inn", []]);
  assert.deepEqual(survivor.polygon, first.lots.find((lot) => lot.id === survivor.id).polygon);
});

test("bad input throws a FrontageError, and the module works on", () => {
  const before = generateBlock({ outline });
  const cases = [
    [{ overallInset: NaN }, "invalidInput", "overallInset"],
    [{ maxCollisionIncidence: NaN }, "invalidInput", "maxCollisionIncidence"],
    [{ lotWidht: 9 }, "invalidInput", "lotWidht"],
    [{ kept: before.kept.slice(0, -3) }, "invalidInput", "kept"],
    [{ raySampleCount: 1e9 }, "tooLarge", "raySampleCount"],
    [{ outline: Array(5001).fill([0, 0]) }, "tooLarge", "outline"],
  ];
  for (const [change, code, path] of cases) {
    assert.throws(() => generateBlock({ outline, ...change }), { name: "FrontageError", code, path });
  }
  assert.deepEqual(generateBlock({ outline }), before);
});
