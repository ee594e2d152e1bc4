// The page's edits of towns, without a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, generateTown } from "frontage";
import { innerPoint } from "../../www/editing/geometry.ts";
import { withPaint, withStreetsFixed } from "../../www/entries/town-input.ts";
import { layoutOf } from "../../www/entries/block.ts";
import * as changes from "../../www/entries/changes.ts";
import * as all from "../../www/entries/index.ts";
import {
  regrowsLargeTown,
  strandedBlocks,
  streetAt,
  withAllGivenBack,
  withGivenBack,
  withStreet,
} from "../../www/entries/town-edits.ts";
import { blocksIn, STREET, townOf } from "../../www/entries/town.ts";

await init();

const TOWN = { id: "t", seed: "ford", center: [0, 0], radius: 200 };
const DOC = { towns: [TOWN] };
const plain = (value) => JSON.parse(JSON.stringify(value));
const blocksOf = (doc) => blocksIn(all.findEntry(doc, "t"));
const inputsOf = (doc) => blocksOf(doc).map(({ input }) => input);

test("an edit to a lot takes its block over and moves nothing else, and the block can be given back", () => {
  const [block, ...others] = blocksOf(DOC);
  const lot = layoutOf(block.input).lots.find(({ building }) => building).id;
  const edited = changes.withSeed(DOC, { entry: block.id, lot }, "mine");
  const taken = all.findEntry(edited, block.id);
  assert.deepEqual([edited.blocks, taken.town], [[taken.input], undefined]);
  assert.equal(all.findEntry(DOC, taken.id), block, "undo finds it by its new id");

  const expected = others.map(({ input }) => input);
  assert.deepEqual([inputsOf(edited), generateTown(edited.towns[0]).blocks], [expected, expected]);
  const neighbours = ({ input }) => layoutOf(input).lots.filter(({ id }) => id !== lot);
  assert.deepEqual(neighbours(taken), neighbours(block));
  const [before, after] = [DOC, edited].map((doc) => buildScene(doc, { detail: "massing" }).stats.buildings);
  assert.equal(after, before);
  assert.deepEqual(plain(withGivenBack(edited, taken)), DOC);
});

test("blocks are deleted from a town, move with it once taken over, are stranded by new streets, and are all given back", () => {
  const [first, second] = blocksOf(DOC);
  const edited = changes.withoutEntries(changes.withLabels(DOC, [first.id], { name: "Mine" }), [second.id]);
  assert.equal(generateTown(edited.towns[0]).blocks.length, blocksOf(DOC).length - 2);

  const moved = changes.withMotion(edited, ["t"], { pivot: [0, 0], turn: 0, shift: [500, 0] });
  const ids = (doc) => blocksOf(doc).map(({ id }) => id);
  assert.deepEqual(ids(moved), ids(edited));
  assert.ok(Math.abs(moved.blocks[0].outline[0][0] - first.input.outline[0][0] - 500) < 0.01);
  const regrown = changes.withChange(edited, ["t"], ({ input }) => ({ ...input, pattern: "grid", blockSize: 150 }));
  assert.deepEqual(
    [moved, regrown].map((doc) => strandedBlocks(doc).length),
    [0, 1],
  );
  assert.deepEqual(plain(withAllGivenBack(edited, all.findEntry(edited, "t"))), DOC);
});

test("paint changes only its blocks, keeps one point for each, and comes off", () => {
  const { blocks } = townOf(TOWN);
  const painted = withPaint(withPaint(TOWN, blocks.slice(0, 3), "poor"), blocks.slice(0, 2), "warehouses");
  const after = generateTown(painted);
  const districtOf = ({ id }) => after.districts.find(({ blocks }) => blocks.includes(id)).name;
  assert.deepEqual(blocks.slice(0, 3).map(districtOf), ["warehouses", "warehouses", "poor"]);
  assert.deepEqual([painted.zones.length, after.blocks.slice(3)], [3, blocks.slice(3)]);
  assert.deepEqual(plain(withPaint(painted, blocks, undefined)), TOWN);
});

test("a street joins the town that it runs through, which goes on growing, or starts one of its own", () => {
  const line = (north) => [-60, 60].map((east) => [east, north]);
  const [near, far] = [40, 900].map((north) =>
    withStreet(DOC, STREET.create(line(north)), (streets) => ({ seed: "seed", streets })),
  );
  assert.deepEqual([near.towns.length, far.towns.length, far.towns[0]], [1, 2, TOWN]);
  assert.deepEqual(townOf(near.towns[0]).boundary, townOf(TOWN).boundary);
  assert.ok(blocksOf(near).length > 0.8 * blocksOf(DOC).length && townOf(far.towns[1]).blocks.length > 0);

  const street = streetAt(all.findEntry(near, "t"), [10, 42]);
  assert.equal(streetAt(all.findEntry(near, "t"), [10, 52]), undefined);
  const widened = changes.withChange(near, [street.id], ({ input }) => ({ ...input, width: 12 }));
  assert.equal(townOf(widened.towns[0]).streets[0].width, 12);
  assert.deepEqual(inputsOf(changes.withoutEntries(widened, [street.id])), inputsOf(DOC));
});

test("grown streets are fixed where they lie, and deleting one then leaves most blocks alone", () => {
  const fixed = { towns: [withStreetsFixed(TOWN, townOf(TOWN))] };
  const places = (doc) => inputsOf(doc).map(({ outline }) => String(innerPoint(outline).map(Math.round)));
  assert.equal(townOf(fixed.towns[0]).streets.length, townOf(TOWN).streets.length);
  const lane = fixed.towns[0].streets.findLastIndex(({ rank }) => rank !== "main");
  const kept = places(changes.withoutEntries(fixed, [`t/street${lane + 1}`])).filter((it) =>
    places(fixed).includes(it),
  );
  assert.ok(kept.length < places(fixed).length && kept.length > 0.7 * places(fixed).length);
});

test("a drag waits for its end only if it lays out a town that is large, or would become so", () => {
  const waits = (town, change) => regrowsLargeTown({ towns: [town] }, { towns: [{ ...town, ...change }] });
  const [small, large] = [100, 450].map((radius) => ({ ...TOWN, radius }));
  assert.deepEqual([waits(small, { radius: 110 }), waits(small, { radius: 900 })], [false, true]);
  assert.deepEqual([waits(large, { takenOver: [[50, 50]] }), waits(large, { blockSize: 70 })], [false, true]);
});
