// The planner's state on a terrain: sculpting, towns that stand on it, and what is measured from the ground.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink, generateTown, groundAt, resolveWorld } from "frontage";
import { distanceToRing } from "../../www/editing/geometry.ts";
import { openPage, plain } from "./support/page.js";

const HILLS = { relief: { seed: "down", height: 50, size: 400 } };
const TOWN = { id: "t", seed: "down", center: [0, 0], radius: 110 };
/** It climbs eastward by one in ten, through 800 m. */
const SLOPE = { grid: { origin: [-200, 0], cell: 400, columns: 2, heights: [780, 820] } };

function sweep(page, [from, ...rest]) {
  const stroke = page.startStroke(from);
  rest.forEach(stroke.extend);
  stroke.end(true);
}

test("a long, shaky stroke is one short mark and one step of undo", async () => {
  const page = await openPage({ terrain: HILLS });
  const before = page.doc.value;
  const trail = Array.from({ length: 400 }, (_, i) => [i * 0.731, 40 * Math.sin(i / 60) + 0.4 * Math.sin(i * 7)]);
  page.press("S");
  sweep(page, trail);

  const [mark, second] = page.doc.value.terrain.marks;
  assert.deepEqual(
    { ...mark, path: [], second },
    { brush: "raise", path: [], radius: 30, height: 4, second: undefined },
  );
  assert.ok(mark.path.length < 14 && mark.path.flat().every(Number.isInteger));
  assert.ok(trail.every((point) => distanceToRing([...mark.path, ...mark.path.toReversed()], point) < 5));
  assert.ok(encodeLink(page.doc.value).length - encodeLink(before).length < 150);
  const [was, is] = [before, page.doc.value].map((doc) => groundAt(doc, [mark.path[1]])[0]);
  assert.ok(Math.abs(is - was - 4) < 0.2);
  page.press("$mod+Z");
  assert.equal(page.doc.value, before);
});

test("the keys choose the brush, its radius and its strength, and edit no entry meanwhile", async () => {
  const page = await openPage({ buildings: [{ kind: "cottage", seed: 1 }] });
  const before = page.doc.value;
  for (const keys of ["S", "R", "L", "]", "]", ",", "C", "Shift+H"]) page.press(keys);
  assert.equal(page.doc.value, before);
  sweep(page, [[40, 0]]);
  assert.deepEqual(page.doc.value.terrain, { marks: [{ brush: "lower", path: [[40, 0]], radius: 50, height: 3 }] });
  page.press("B");
  assert.ok(!page.isSculpting.value);
  page.clearMarks();
  assert.deepEqual(plain(page.doc.value), plain(before));
});

test("a stroke past the limit is refused with the way on, and loses nothing", async () => {
  const marks = Array.from({ length: 1000 }, (_, i) => ({ brush: "raise", path: [[10 * i, 0]], radius: 6 }));
  const page = await openPage({ terrain: { marks } });
  const before = page.doc.value;
  page.press("S");
  sweep(page, [[0, 50], [30, 50]]); // prettier-ignore
  assert.equal(page.doc.value, before);
  assert.match(page.refusal.value.message, /1,?000.*This stroke was not made\. All earlier ones stay/);
});

test("a town has the blocks that the core gives it on the terrain, and sculpting moves none until it is regrown", async () => {
  const page = await openPage({ terrain: HILLS, towns: [TOWN] });
  const outlines = () => page.blocksIn(page.entries.value[0]).map(({ input }) => input.outline);
  const expected = (terrain) => generateTown({ ...TOWN, terrain }).blocks.map(({ outline }) => outline);
  assert.deepEqual(outlines(), expected(HILLS));

  page.press("S");
  page.changeBrush({ radius: 80, strength: 40 });
  sweep(page, [[40, 20]]);
  sweep(page, [[-50, 20]]);
  assert.deepEqual(plain(page.doc.value).towns, plain({ towns: [{ ...TOWN, followsMarks: 0 }] }).towns);
  assert.deepEqual(outlines(), expected(HILLS));

  page.changeOf(page.entries.value[0])({ followsMarks: undefined });
  assert.deepEqual(outlines(), expected(page.doc.value.terrain));
  assert.notDeepEqual(outlines(), expected(HILLS));
});

test("a block that is taken over keeps its houses and their floors, and brings no terrain into the document", async () => {
  const page = await openPage({ terrain: HILLS, towns: [TOWN] });
  const floorsOf = (id) =>
    resolveWorld(page.doc.value, { only: [id], detail: "massing" }).buildings.map((it) => [it.lot, it.elevation]);
  const { id } = page.blocksIn(page.entries.value[0])[1];
  const before = floorsOf(id);
  page.select({ entry: id });
  page.press("Shift+T");
  const { towns, blocks } = plain(page.doc.value);
  assert.ok(before.length > 0 && !("terrain" in towns[0]) && !("terrain" in blocks[0]));
  assert.deepEqual(floorsOf(blocks[0].id), before);
});

test("the selected building stands where the whole document has it, and its rooms are edited there", async () => {
  const page = await openPage({ terrain: SLOPE, buildings: [{ id: "inn", kind: "inn", seed: 1, at: [50, 0] }] });
  page.select({ entry: "inn" });
  page.press("Shift+R");
  const { floor, input } = page.editedFloor.value;
  assert.equal(floor.elevation, resolveWorld(page.doc.value, { only: ["inn"] }).buildings[0].elevation);
  assert.ok(Math.abs(input.ground - 805) < 2);
  assert.ok(page.carryOut({ edit: { action: "changeRoom", room: floor.rooms[0].id, name: "Snug" }, at: [0, 0] }));
  assert.equal(page.editedFloor.value.floor.elevation, floor.elevation);
  assert.equal(page.doc.value.buildings[0].ground, undefined);
});

// prettier-ignore
for (const [name, entries, address] of [
  ["a building", { buildings: [{ id: "it", kind: "cottage", seed: 1 }] }, {}],
  ["a house of a block", { blocks: [{ id: "it", outline: [[0, 0], [24, 0], [24, 24], [0, 24]] }] }, { lot: 0 }],
  ["a wall", { brickWalls: [{ id: "it", path: [[0, 0], [9, 0]], height: 4 }] }, {}],
]) {
  test(`on a slope, the scaffold's tools remove and add the very piece that is meant, for ${name}`, async () => {
    const page = await openPage({ terrain: SLOPE, ...entries });
    const [entry] = page.entries.value;
    page.select({ entry: "it", lot: entry.type.buildings(entry.input)[address.lot]?.lot });
    page.progress.value = 0.5;
    page.chooseTool("remove");
    const middles = () => page.standingMembers.value.map(({ middle }) => middle);
    const has = (place) => middles().some((middle) => Math.hypot(...middle.map((at, i) => at - place[i])) < 0.05);
    const member = page.standingMembers.value[2];
    assert.ok(member.middle[2] > 799 && member.middle[2] < 820);
    page.setScaffold(page.withoutMember(page.scaffold.value, { middle: page.middleFromGround(member) }));
    assert.ok(!has(member.middle));

    const ends = [[3, -4, 800.5], [5, -4, 801.5]];
    page.setScaffold(page.withPiece(page.scaffold.value, "pole", ...ends.map(page.fromGround)));
    assert.ok(has([4, -4, 801]));
  });
}

test("the first stroke on flat ground leaves a town's blocks where they were", async () => {
  const page = await openPage({ towns: [TOWN] });
  const outlines = () => page.blocksIn(page.entries.value[0]).map(({ input }) => input.outline);
  const before = outlines();
  page.press("S");
  sweep(page, [[40, 20]]);
  assert.deepEqual(outlines(), before);
});

test("a typed horizon leaves land round the entries", async () => {
  const page = await openPage({ terrain: HILLS });
  page.changeHorizon({ horizon: 0 });
  assert.deepEqual([page.doc.value.terrain.horizon, page.notice.value], [200, "The land runs on for at least 200 m."]);
});

test("heights take with them the place on the map that they brought, and leave one that the plan had", async () => {
  const [geo, buildings] = [{ lon: 8, lat: 47 }, [{ kind: "cottage" }]];
  for (const [start, left] of [
    [{ buildings }, undefined],
    [{ geo, terrain: SLOPE }, undefined],
    [{ buildings, geo }, geo],
  ]) {
    // prettier-ignore
    const page = await openPage(start);
    page.edit((doc) => ({ ...doc, geo, terrain: SLOPE }));
    page.removeGrid();
    assert.deepEqual([page.doc.value.terrain, page.doc.value.geo], [undefined, left]);
  }
});

test("what was said of an edit goes when that is undone", async () => {
  const page = await openPage({ terrain: SLOPE });
  page.removeGrid();
  assert.match(page.notice.value, /Removed the imported heights/);
  page.press("$mod+Z");
  assert.equal(page.notice.value, undefined);
});
