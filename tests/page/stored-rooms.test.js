// Layouts in the document: a lock stores one, and no other edit loses or ignores hand-edited rooms in silence.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink } from "frontage";
import { distance } from "../../www/editing/geometry.ts";
import { OUTLINE } from "./support/blocks.js";
import { openPage, plain, reload, settled } from "./support/page.js";
import { partsOn } from "./support/rooms.js";

const BLOCK = { id: "block", outline: OUTLINE, seed: "test", seedsBySide: true };
const INN_BLOCK = { ...BLOCK, lotWidth: 15, lotDepthOffset: 15, buildingRules: [{ kind: "inn", storeys: 2 }] };
const FOOTPRINT = [[0, 0], [12, 0], [12, 9], [0, 9]]; // prettier-ignore

async function openFirstHouse(doc = { blocks: [BLOCK] }) {
  const page = await openPage(doc);
  page.press("N");
  return page;
}

const planOf = (page) => page.selectedBuilding.value.plan;
const editOf = (page) => page.editOf(page.selectedLot.value.entry.input, page.selectedLot.value.lot);
const set = (page, options) => page.editSelectedLot((block, lot) => page.withBuildingChange(block, lot, options));
const hasSnug = (page) => planOf(page).floors[0].rooms.some(({ name }) => name === "Snug");

function renameRoom(page) {
  page.press("Shift+R");
  const [part] = partsOn(page, "room");
  page.pickPart(part);
  page.changePicked({ action: "changeRoom", room: part.room.id, name: "Snug" });
  page.ROOMS.done.run();
}

test("a lock stores the rooms as they are, and unlocking leaves no trace, even after a move and a reload", async () => {
  let page = await openFirstHouse();
  const { floors, layout } = planOf(page);
  page.press("L");
  assert.deepEqual([editOf(page).building.layout, planOf(page).floors], [{ ...layout, generated: true }, floors]);
  assert.ok(!page.EDITS.resetRooms.canRun());
  page.edit((doc) => page.withMotion(doc, ["block"], { pivot: [3, 4], turn: 30, shift: [5, 5] }));
  await settled(page);
  page = await reload(page);
  page.press("L");
  assert.equal(page.doc.value.blocks[0].edits, undefined);
});

test("a locked building's own options still apply, and its new rooms are stored", async () => {
  const page = await openFirstHouse();
  page.press("L");
  set(page, { storeys: 1 });
  assert.deepEqual([planOf(page).floors.length, editOf(page).building.layout.floors.length], [1, 1]);
  const { layout } = editOf(page).building;
  page.press("R");
  assert.notDeepEqual(editOf(page).building.layout, layout);
  assert.equal(page.roomConflict.value, undefined);
});

test("editing rooms locks their lot; they outlast unlocking, and Reset rooms brings the generated ones back", async () => {
  const page = await openFirstHouse();
  const { floors } = planOf(page);
  renameRoom(page);
  assert.ok(editOf(page).locked);
  page.EDITS.resetRooms.run();
  assert.deepEqual([planOf(page).floors, editOf(page).building.layout.generated], [floors, true]);
  page.undo();
  page.press("L");
  assert.ok(!editOf(page).locked && hasSnug(page));
  page.EDITS.resetRooms.run();
  assert.equal(page.doc.value.blocks[0].edits, undefined);
});

test("what contradicts hand-edited rooms leaves them standing, and says so", async () => {
  const page = await openFirstHouse();
  renameRoom(page);
  assert.equal(page.roomConflict.value, undefined);
  const changes = [
    [() => page.press("R"), /new seed/],
    [() => set(page, { kind: "smithy" }), /new kind/],
    [() => set(page, { storeys: 6 }), /“Storeys” has no effect/],
    [() => set(page, { cellar: !planOf(page).cellar }), /“Cellar” has no effect/],
    [() => page.editSelectedLot((block, lot) => page.withEdgesMoved(block, lot, 0, 1)), /new shape/],
  ];
  for (const [change, said] of changes) {
    change();
    assert.match(page.roomConflict.value.text, said);
    assert.ok(hasSnug(page));
    page.undo();
    assert.equal(page.roomConflict.value, undefined);
  }
  set(page, { storeys: 1 });
  page.resetRooms(page.roomConflict.value.kept);
  assert.equal(planOf(page).floors.length, 1);
  assert.match(page.roomConflict.value.text, /gone/);
});

test("a block's new seed and lots leave hand-edited rooms alone, with nothing to say", async () => {
  const page = await openFirstHouse();
  renameRoom(page);
  const { floors } = planOf(page);
  page.editBlock("block", (block) => ({ ...block, seed: "other", lotWidth: [12, 14] }));
  assert.deepEqual([planOf(page).floors, page.roomConflict.value], [floors, undefined]);
});

test("hand-edited rooms move, turn and are copied with their building, however it is placed", async () => {
  const house = { id: "house", kind: "cottage" };
  const docs = [{ buildings: [house] }, { buildings: [{ ...house, footprint: FOOTPRINT }] }, { blocks: [BLOCK] }];
  for (const doc of docs) {
    const page = await openFirstHouse(doc);
    renameRoom(page);
    const corners = () => planOf(page).floors[0].rooms.flatMap(({ polygon }) => polygon);
    const [{ address }, before] = [page.selectedBuilding.value, corners()];
    const motion = { pivot: [3, 4], turn: 37, shift: [100, -20] };
    page.edit((doc) => page.withMotion(doc, [address.entry], motion));
    assert.ok(corners().every((corner, i) => distance(corner, page.carry(motion)(before[i])) < 0.005));
    assert.deepEqual(
      [page.roomConflict.value, planOf(page).warnings.filter(({ code }) => /^layout/.test(code))],
      [undefined, []],
    );

    const moved = corners();
    page.duplicate();
    page.select({ ...address, entry: page.selectedIds.value[0] });
    const east = corners()[0][0] - moved[0][0];
    assert.ok(east > 10 && corners().every((corner, i) => distance(corner, [moved[i][0] + east, moved[i][1]]) < 0.005));
  }
});

test("a town's block is taken over by an edit of rooms, and giving it back says that they are gone", async () => {
  const page = await openFirstHouse({ towns: [{ seed: "test", radius: 60 }] });
  renameRoom(page);
  assert.ok(hasSnug(page) && page.doc.value.blocks.length === 1);
  page.selectWider();
  page.EDITS.giveBack.run();
  assert.match(page.roomConflict.value.text, /gone/);
});

test("a link holds several locks", async () => {
  const page = await openFirstHouse();
  for (let locks = 0; locks < 5; locks++) for (const key of ["L", "N"]) page.press(key);
  assert.equal(plain(page.doc.value).blocks[0].edits.filter(({ building }) => building.layout).length, 5);
  assert.ok(encodeLink(page.doc.value).length < 8000);
});

test("a roof or a clearance that hand-edited rooms cannot take is refused, on a lot as on its own", async () => {
  const options = { kind: "inn", storeys: 2, attic: true, roof: "gable" };
  const docs = [{ buildings: [{ ...options, seed: 1 }] }, { blocks: [INN_BLOCK] }];
  for (const doc of docs) {
    const page = await openFirstHouse(doc);
    const change = (options) =>
      doc.blocks ? set(page, options) : page.changeOf(page.selectedEntries.value[0])(options);
    change(options);
    renameRoom(page);
    const before = page.doc.value;
    change({ roof: "flat" });
    assert.match(page.refusal.value.message, /“Roof” is not changed.*The attic needs/);
    change({ clearance: 1.2 });
    assert.match(page.refusal.value.message, /“Clearance” is not changed.* door .*narrower/);
    assert.ok(page.doc.value === before && hasSnug(page));
    page.EDITS.resetRooms.run();
    change({ roof: "flat" });
    assert.equal(page.selectedBuilding.value.input.roof, "flat");
  }
});

test("a conflict names its building, and blames a new kind rather than the land that it takes", async () => {
  const outline = [[0, 0], [44, 0], [44, 30], [0, 30]]; // prettier-ignore
  const page = await openFirstHouse({ blocks: [{ ...INN_BLOCK, seed: "gm", outline }] });
  page.select({ entry: "block", lot: "b102" });
  renameRoom(page);
  page.press("L");
  const { footprint } = page.selectedBuilding.value.input;
  set(page, { kind: "manor" });
  assert.notDeepEqual(page.selectedBuilding.value.input.footprint, footprint);
  assert.match(page.roomConflict.value.text, /^The south manor: .*new kind/);
});

test("undo and redo say where they changed rooms, unless that floor is on show", async () => {
  const page = await openFirstHouse({ blocks: [INN_BLOCK] });
  renameRoom(page);
  const saidOn = (keys) => {
    page.notice.value = undefined;
    page.press(keys);
    return page.notice.value;
  };
  assert.deepEqual(["$mod+Z", "$mod+Y"].map(saidOn), [undefined, undefined]);
  page.liftTo(1);
  assert.match(saidOn("$mod+Z"), /^Undid a change to the rooms of the [\w-]+ inn \(Ground floor\)\.$/);
  page.press("N");
  page.liftTo(0);
  assert.match(saidOn("$mod+Y"), /^Redid .*\(Ground floor\)/);
  page.edit((doc) => page.withMotion(doc, ["block"], { pivot: [3, 4], turn: 30, shift: [5, 5] }));
  assert.equal(saidOn("$mod+Z"), undefined);
});

test("the camera follows the editing to the next building, but no edit or change of floor moves it", async () => {
  const page = await openFirstHouse({ blocks: [INN_BLOCK] });
  const framed = [];
  page.press("Shift+R");
  page.viewer.frame = ({ points }) => framed.push(points.map(([east, , south]) => [east, -south]));
  page.pickPart(partsOn(page, "room")[0]);
  page.rerollFurniture();
  page.liftTo(1);
  assert.equal(framed.length, 0);
  page.selectNext(1);
  const corners = planOf(page).floors[0].outline;
  assert.ok(corners.every((corner) => framed[0].some((point) => distance(point, corner) < 0.6)));
});
