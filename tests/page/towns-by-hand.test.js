// A town stays as it is when it is opened for editing, turns whole, and takes paint everywhere.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { decodeLink, districts, encodeLink, generateTown } from "frontage";
import { diceFor } from "../../soak/dice.js";
import { gap } from "../../soak/plane.js";
import { distance, rotate } from "../../www/editing/geometry.ts";
import { carry } from "../../www/editing/outline.ts";
import { layoutOf } from "../../www/entries/block.ts";
import * as changes from "../../www/entries/changes.ts";
import { findEntry } from "../../www/entries/index.ts";
import { strandedBlocks, withGivenBack } from "../../www/entries/town-edits.ts";
import { withBoundary, withStreetsFixed } from "../../www/entries/town-input.ts";
import { paintableIn, withBlocksPainted } from "../../www/entries/town-paint.ts";
import { blocksIn, TOWN, townOf } from "../../www/entries/town.ts";
import { count } from "./support/blocks.js";

await init();

const SLATE = { id: "t", seed: "slate-7940", radius: 130, wall: true, center: [-77, -3] };
const throughLink = (town) => decodeLink(encodeLink({ towns: [town] })).towns[0];

/** Placed, drawn or grown from a street, with any pattern, and perhaps turned. */
function anyTown(dice) {
  const radius = dice.whole(110, 230);
  const center = [dice.whole(-500, 500), dice.whole(-500, 500)];
  const around = (degrees, share) => carry({ pivot: [0, 0], turn: degrees, shift: center })([radius * share, 0]);
  const boundary = count(6).map((i) => around(60 * i + dice.between(-15, 15), dice.between(0.9, 1.2)));
  const street = { path: [around(10, 0.6), around(170, dice.pick([0.5, 1.4]))], rank: dice.pick(["main", "lane"]) };
  const place = dice.pick([
    { radius, center },
    { radius, center },
    { radius },
    { boundary },
    { radius, streets: [street] },
  ]);
  const pattern = dice.pick(["organic", "organic", "grid", "radial"]);
  const town = { id: "t", seed: dice.whole(0, 1e6), pattern, wall: dice.chance(0.5), ...place };
  const motion = { pivot: center, turn: dice.whole(1, 359), shift: [0, 0] };
  return dice.chance(0.3) ? TOWN.moved(town, motion) : town;
}

test("Edit by hand and Reshape it change nothing in a town, one after the other or alone", () => {
  const slates = [SLATE, ...count(40).map((seed) => ({ ...SLATE, seed }))];
  for (const town of [...slates, ...count(80).map((seed) => anyTown(diceFor(`by hand ${seed}`)))]) {
    const layout = generateTown(town);
    const reshaped = town.boundary ? town : withBoundary(town, layout);
    for (const opened of [withStreetsFixed(town, layout), reshaped, withStreetsFixed(reshaped, layout)])
      assert.deepEqual(generateTown(throughLink(opened)), layout, JSON.stringify(town));
  }
});

test("the lanes that end on a street follow it when it is moved by hand", () => {
  const fixed = { towns: [withStreetsFixed(SLATE, townOf(SLATE))] };
  const moved = changes.withMotion(fixed, ["t/street1"], { pivot: [0, 0], turn: 0, shift: [1, 1] });
  const junctions = (doc) => {
    const [first, ...others] = townOf(doc.towns[0]).streets;
    return first.path.filter((own) => others.some(({ path }) => path.some((at) => distance(at, own) === 0))).length;
  };
  assert.ok(junctions(fixed) > 2);
  assert.equal(junctions(moved), junctions(fixed));
});

function pointsOf({ streets, squares, wall, boundary, center, blocks }) {
  const landmarks = blocks.flatMap(({ edits = [] }) =>
    edits.flatMap((edit) => [edit.at, ...(edit.building.footprint ?? [])]),
  );
  const walls = wall ? [...wall.path, ...wall.towers, ...wall.gates.map(({ at }) => at)] : [];
  const lines = [
    ...streets.map(({ path }) => path),
    ...squares.map(({ polygon }) => polygon),
    ...blocks.map(({ outline }) => outline),
  ];
  return [...lines.flat(), ...landmarks, ...walls, ...boundary, center];
}

test("Rotate turns a town whole: its streets, wall, squares, districts, landmarks and blocks", () => {
  for (const seed of count(50)) {
    const dice = diceFor(`turned town ${seed}`);
    const grown = seed === 0 ? SLATE : anyTown(dice);
    const town = seed % 4 === 3 ? withStreetsFixed(grown, townOf(grown)) : grown;
    const motion = { pivot: [dice.between(-99, 99), 7], turn: dice.whole(1, 359), shift: [dice.whole(-50, 50), 0] };
    const [before, after] = [town, throughLink(TOWN.moved(town, motion))].map(townOf);
    const [expected, found] = [pointsOf(before).map(carry(motion)), pointsOf(after)];
    assert.deepEqual([after.districts, found.length], [before.districts, expected.length], `seed ${seed}`);
    assert.ok(
      expected.every((point, i) => distance(point, found[i]) < 0.005),
      `seed ${seed}`,
    );
    const ways = before.wall?.gates.map(({ direction }) => rotate(direction, motion.turn)) ?? [];
    assert.ok(ways.every((way, i) => distance(way, after.wall.gates[i].direction) < 0.001));
  }
});

test("a turned town has the same houses on the same lots", () => {
  const housesOf = (block, move) =>
    layoutOf(block).lots.flatMap(({ building }) => {
      if (!building) return [];
      return { what: JSON.stringify([building.seed, building.kind, building.style]), at: building.footprint.map(move) };
    });
  const motion = { pivot: [0, 0], turn: 37, shift: [0, 0] };
  let [kept, all] = [0, 0];
  for (const town of [SLATE, ...count(8).map((seed) => anyTown(diceFor(`turned houses ${seed}`)))]) {
    const turned = townOf(TOWN.moved(town, motion)).blocks;
    for (const [i, block] of townOf(town).blocks.entries()) {
      const found = housesOf(turned[i], (at) => at);
      const stands = ({ what, at }) => found.some((it) => it.what === what && at.every((own) => gap(own, it.at) < 0.2));
      const expected = housesOf(block, carry(motion));
      kept += expected.filter(stands).length;
      all += expected.length;
    }
  }
  // Rounding to the grid can tip a choice between two equal sides or lots.
  assert.ok(kept > 0.97 * all, `${kept} of ${all}`);
});

function withOneTaken() {
  const doc = { towns: [SLATE] };
  const block = blocksIn(findEntry(doc, "t")).find(({ input }) => !input.edits && !input.defaultEdgeInset);
  const lot = layoutOf(block.input).lots.find(({ building }) => building).id;
  const taken = changes.withSeed(doc, { entry: block.id, lot }, "mine");
  return { doc: changes.withChange(taken, [block.id], ({ input }) => ({ ...input, raySampleCount: 3 })), id: block.id };
}

const painting = (doc, id, district) => withBlocksPainted(doc, findEntry(doc, "t"), [findEntry(doc, id)], district);

test("a block that was taken over turns with its town, and still has its place there", () => {
  const { doc, id } = withOneTaken();
  const turned = changes.withMotion(doc, ["t"], { pivot: [10, 20], turn: 75, shift: [0, 0] });
  const ids = (doc) => blocksIn(findEntry(doc, "t")).map(({ id }) => id);
  assert.deepEqual([ids(turned), strandedBlocks(turned)], [ids(doc), []]);
  const [own, given] = [turned, withGivenBack(turned, findEntry(turned, id))].map((it) => findEntry(it, id).input);
  assert.ok(own.outline.every((corner, i) => distance(corner, given.outline[i]) < 0.005));
});

test("paint gives a block that was taken over the district's houses, keeps its hand edits, and comes off", () => {
  const { doc, id } = withOneTaken();
  assert.ok(paintableIn(doc, findEntry(doc, "t")).includes(findEntry(doc, id)));
  const painted = painting(doc, id, "warehouses");
  const [before, after] = [doc, painted].map((it) => findEntry(it, id).input);
  const kinds = districts().warehouses.block.buildingRules.map(({ kind }) => kind);
  const built = layoutOf(after).lots.flatMap(({ building }) => building?.kind ?? []);
  assert.ok(built.includes("warehouse") && built.every((kind) => kinds.includes(kind)), String(built));
  assert.deepEqual([after.edits, after.outline, after.raySampleCount], [before.edits, before.outline, 3]);

  const given = withGivenBack(painted, findEntry(painted, id));
  assert.deepEqual(findEntry(given, id).input.buildingRules, after.buildingRules);
  const unpainted = painting(painted, id, undefined);
  assert.deepEqual(
    [layoutOf(findEntry(unpainted, id).input).lots, unpainted.towns[0].zones],
    [layoutOf(before).lots, undefined],
  );
});

test("a block whose town has moved its streets still takes paint", () => {
  const { doc } = withOneTaken();
  const regrown = changes.withChange(doc, ["t"], ({ input }) => ({ ...input, pattern: "grid", blockSize: 90 }));
  const [{ id }] = strandedBlocks(regrown);
  const painted = painting(regrown, id, "warehouses");
  assert.deepEqual(findEntry(painted, id).input.lotWidth, districts().warehouses.block.lotWidth);
  assert.deepEqual(painted.towns[0].zones, undefined);
});

test("the page and the core leave out the same block for a point on its corner", () => {
  for (const { outline } of townOf(SLATE).blocks) {
    for (const corner of outline.slice(0, 2)) {
      const town = { ...SLATE, takenOver: [corner] };
      const shown = blocksIn(findEntry({ towns: [town] }, "t")).map(({ input }) => input);
      assert.deepEqual(shown, generateTown(town).blocks);
    }
  }
});
