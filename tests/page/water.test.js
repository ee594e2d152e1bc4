// The planner's state with water: a town's setting, drawing and editing water, and what it does to hand edits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink, generateTown, resolveWaters, resolveWorld } from "frontage";
import { seaBeside, seaOf } from "../../www/editing/coast.ts";
import { contains, crossesItself } from "../../www/editing/geometry.ts";
import { drawThrough, openPage, plain, reload, settled } from "./support/page.js";

const TOWN = { id: "t", seed: "ford", center: [30, 10], radius: 110 };
const BLOCK = { id: "b", seed: 1, outline: [[0, 0], [60, 0], [60, 40], [0, 40]] }; // prettier-ignore
const COURSE = [[-150, -20], [-40, 20], [60, 10], [180, 40]]; // prettier-ignore
const RIVER = { path: COURSE, width: 12, interpolation: "spline" };
/** It climbs eastward by one in fifty. */
const SLOPE = { grid: { origin: [-500, 0], cell: 1000, columns: 2, heights: [0, 20] } };

const terrainOf = (page) => plain(page.doc.value).terrain;
const isWet = (page, point) => page.waterAt(page.doc.value, point) !== undefined;
const outlineOf = ({ type, input }) => type.outline(input);
const blocksOf = (page) => page.blocksIn(page.entries.value[0]).map(({ input }) => input.outline);
const move = (page, ids, shift) => page.edit((doc) => page.withMotion(doc, ids, { pivot: [0, 0], turn: 0, shift }));

async function openTownOn(kind, terrain) {
  const page = await openPage({ towns: [TOWN], terrain });
  page.chooseSetting("t", kind);
  return page;
}

test("a town's setting is one step, gives the core's town, and leaves no terrain when it is taken off", async () => {
  const page = await openTownOn("river");
  const terrain = { setting: { kind: "river", seed: "ford", center: [30, 10], radius: 110 } };
  assert.deepEqual(page.doc.value.terrain, terrain);
  assert.deepEqual(
    blocksOf(page),
    generateTown({ ...TOWN, terrain }).blocks.map(({ outline }) => outline),
  );
  page.chooseSetting("t", undefined);
  assert.deepEqual(plain(page.doc.value), plain({ towns: [TOWN] }));
  page.undo();
  page.undo();
  assert.ok(!page.doc.value.terrain && !page.canUndo.value);
});

test("the setting follows its town's place, radius and seed, until it has a seed of its own", async () => {
  const page = await openTownOn("lake");
  move(page, ["t"], [500, -40]);
  page.changeOf(page.entries.value[0])({ radius: 80, seed: "mere" });
  assert.deepEqual(terrainOf(page).setting, { kind: "lake", seed: "mere", center: [530, -30], radius: 80 });

  page.select({ entry: page.waters.value[0].id });
  page.press("R");
  const { setting } = terrainOf(page);
  assert.ok(setting.seed !== "mere" && page.doc.value.towns[0].seed === "mere");
  page.select({ entry: "t" });
  page.press("R");
  assert.deepEqual(terrainOf(page).setting, setting);
});

test("streets that are edited by hand keep their water through a new seed", async () => {
  const page = await openTownOn("river");
  const { terrain } = page.doc.value;
  page.editLaidOut(page.entries.value[0], page.withStreetsFixed);
  page.changeOf(page.entries.value[0])({ seed: "other" });
  assert.equal(page.doc.value.terrain, terrain);
  assert.equal(page.settingOf(page.doc.value, "t").kind, "river");
});

test("a second town's setting leaves the first town its water", async () => {
  const page = await openPage({ towns: [TOWN, { ...TOWN, id: "far", center: [900, 0] }] });
  page.chooseSetting("t", "lake");
  const lakes = page.waters.value.map(({ input }) => input);
  page.chooseSetting("far", "river");
  assert.deepEqual(page.doc.value.terrain.waters, lakes);
  assert.deepEqual(
    ["t", "far"].map((id) => page.settingOf(page.doc.value, id)?.kind),
    [undefined, "river"],
  );
});

for (const kind of ["river", "coast", "estuary", "lake", "island"]) {
  test(`the water of the setting "${kind}" is made editable as it is, and has corners to drag`, async () => {
    const page = await openTownOn(kind, { relief: { seed: 2, height: 30 } });
    const [before, blocks] = [page.doc.value, blocksOf(page)];
    const shapes = ({ terrain }) => resolveWaters(terrain).waters.map(({ polygons }) => polygons);
    page.select({ entry: page.waters.value[0].id });
    page.press("Shift+T");
    assert.deepEqual(
      [terrainOf(page).setting, shapes(page.doc.value), blocksOf(page)],
      [undefined, shapes(before), blocks],
    );

    page.undo();
    const entry = page.waters.value.flatMap((water) => [water, ...page.islandsIn(water)]).find(outlineOf);
    const { corners } = outlineOf(entry);
    assert.ok(Math.hypot(...page.centreOf([entry])) < 300, "its middle handle is by the town");
    const corner = [corners[1][0] + 3, corners[1][1] + 2];
    assert.ok(page.editOutline(entry.id, page.withCornerMoved(outlineOf(entry), 1, corner)));
    assert.equal(page.doc.value.terrain.setting, undefined);
    assert.equal(page.waters.value.length, page.watersIn(before).length);
    assert.ok(
      Math.hypot(...outlineOf(page.findEntry(page.doc.value, entry.id)).corners[1].map((at, i) => at - corner[i])) <
        0.01,
    );
  });
}

test("a drawn river is selected, flows downhill, comes back after a reload, and leaves nothing when it is deleted", async () => {
  const page = await openPage({ blocks: [BLOCK], terrain: SLOPE });
  const before = page.doc.value;
  drawThrough(page, "drawRiver", COURSE);
  assert.deepEqual(terrainOf(page).waters[0].path, COURSE.toReversed());
  assert.deepEqual(page.selectedEntries.value.map(page.titleOf), ["River"]);
  page.EDITS.reverse.run();
  assert.deepEqual(terrainOf(page).waters[0].path, COURSE);

  await settled(page);
  const again = await reload(page);
  assert.deepEqual([plain(again.doc.value), again.selectedIds.value], [plain(page.doc.value), page.selectedIds.value]);
  again.press("Delete");
  assert.deepEqual(plain(again.doc.value), plain(before));
});

test("a river that crosses itself or has no width is refused in plain words, and the last good one stays", async () => {
  const page = await openPage({ terrain: { waters: [RIVER] } });
  const [before, [river]] = [page.doc.value, page.waters.value];
  assert.ok(
    !page.editOutline(river.id, {
      ...outlineOf(river),
      corners: [
        [0, 0],
        [100, 0],
        [50, 60],
        [50, -60],
      ],
    }),
  );
  assert.match(page.refusal.value.message, /^The river crosses itself/);
  assert.ok(!page.changeOf(river)({ width: 0 }));
  assert.match(page.refusal.value.message, /^The river's width /);
  assert.equal(page.doc.value, before);
});

test("widths that are given for each point stay with their points", async () => {
  const page = await openPage({ terrain: { waters: [{ ...RIVER, width: [8, 10, 14, 20] }] } });
  const id = page.waters.value[0].id;
  page.editOutline(id, page.withCornerAdded(outlineOf(page.waters.value[0]), 1));
  assert.deepEqual(terrainOf(page).waters[0].width, [8, 10, 12, 14, 20]);
  page.deleteCorner(id, outlineOf(page.waters.value[0]), 0);
  assert.deepEqual(terrainOf(page).waters[0].width, [10, 12, 14, 20]);
});

test("a coast puts the sea on its emptier side, out to the horizon, and the sides can be swapped", async () => {
  for (const coast of [
    [
      [-100, -30],
      [20, -50],
      [150, -30],
    ],
    [
      [150, -30],
      [20, -50],
      [-100, -30],
    ],
  ]) {
    // prettier-ignore
    const page = await openPage({ blocks: [BLOCK] });
    drawThrough(page, "drawCoast", coast);
    const wetness = () => [[0, -80], [0, -4000], [3500, -1000], [30, 20], [0, 4000]].map((point) => isWet(page, point)); // prettier-ignore
    assert.deepEqual(wetness(), [true, true, true, false, false]);
    assert.deepEqual(outlineOf(page.selectedEntries.value[0]).corners, coast);
    page.EDITS.swapSides.run();
    assert.deepEqual(wetness(), [false, false, false, true, true]);
  }
});

test("the sea beside a hooked coast has an outline that does not cross itself", () => {
  const hook = [[0, 0], [300, 0], [300, 200], [100, 200], [100, 80]]; // prettier-ignore
  const bay = [[-50, 0], [-200, 100], [-300, 300], [200, 300], [50, 0]]; // prettier-ignore
  for (const coast of [hook, bay]) {
    const [left, right] = ["left", "right"].map((side) => seaBeside(coast, side));
    for (const ring of [left, right]) {
      assert.ok(!crossesItself([...ring, ring[0]]));
      assert.deepEqual(seaOf(ring).coast, coast);
    }
    for (const point of [[150, 40], [3000, 2000], [-3000, -900]]) assert.notEqual(contains(left, point), contains(right, point)); // prettier-ignore
  }
});

test("a closed coast is an island, in the water round it or in a new sea, which goes with its last island", async () => {
  const page = await openPage({ blocks: [BLOCK] });
  const ring = (east, size) => [[0, 0], [size, 0], [size, size], [0, size], [0, 0]].map(([x, y]) => [east + x, y - 40]); // prettier-ignore
  drawThrough(page, "drawCoast", ring(-30, 120));
  drawThrough(page, "drawCoast", ring(300, 60));
  assert.deepEqual(page.selectedEntries.value.map(page.titleOf), ["Island 2"]);
  assert.deepEqual([[30, 20], [200, 0], [330, -10], [0, 4000]].map((point) => isWet(page, point)), [false, true, false, true]); // prettier-ignore
  page.press("Delete");
  page.select({ entry: page.islandsIn(page.waters.value[0])[0].id });
  page.press("Delete");
  assert.equal(page.doc.value.terrain, undefined);
});

test("a canal that ends where it starts is a moat, and stays closed when its first corner moves", async () => {
  const page = await openPage({ blocks: [BLOCK] });
  drawThrough(page, "drawCanal", [[-30, -30], [90, -30], [90, 70], [-30, 70], [-30, -30]]); // prettier-ignore
  const [moat] = page.selectedEntries.value;
  page.editOutline(moat.id, page.withCornerMoved(outlineOf(moat), 0, [-40, -40]));
  const { path } = terrainOf(page).waters[0];
  assert.deepEqual([page.titleOf(page.waters.value[0]), path[0], path.at(-1)], ["Moat", [-40, -40], [-40, -40]]);
});

test("a river through a town keeps every hand edit, says what is in water, and leaves no trace when it goes", async () => {
  const page = await openPage({ towns: [TOWN] });
  const [taken, painted] = page.blocksIn(page.entries.value[0]);
  page.paintBlocks(page.entries.value[0], [painted], "temple");
  page.select({ entry: taken.id });
  page.press("Shift+T");
  const [before, blocks, [east, north]] = [page.doc.value, blocksOf(page), page.centreOf([taken])];
  drawThrough(page, "drawRiver", [[east - 200, north], [east, north], [east + 200, north]]); // prettier-ignore
  assert.match(page.notice.value, /laid out anew/);
  assert.deepEqual({ ...plain(page.doc.value), terrain: undefined }, { ...plain(before), terrain: undefined });

  const entry = page.entries.value[1].id;
  const { lot } = resolveWorld(page.doc.value, { only: [entry], detail: "massing" }).warnings.find(
    ({ code }) => code === "inWater",
  );
  page.select({ entry, lot });
  assert.match(page.hint(), /would stand in water/);
  page.select({ entry: page.waters.value[0].id });
  page.press("Delete");
  assert.deepEqual([plain(page.doc.value), blocksOf(page)], [plain(before), blocks]);
});

test("hills and heights come and go, and the water stays", async () => {
  const page = await openPage({ terrain: { ...SLOPE, waters: [RIVER] } });
  const link = encodeLink({ terrain: { waters: [RIVER] } });
  page.switchHills(true);
  page.removeGrid();
  page.switchHills(false);
  assert.equal(encodeLink(page.doc.value), link);
});

test("a walker whom a link puts in a river stands on its bank", async () => {
  const camera = { target: [-40, 0, -20], distance: 0.5, azimuth: 0, elevation: 0 };
  const page = await openPage({ blocks: [BLOCK], terrain: { waters: [RIVER] }, view: { mode: "walk", camera } });
  const { at } = page.walker.value;
  assert.ok(!isWet(page, at) && Math.hypot(at[0] + 40, at[1] - 20) < 9);
});
