// Editing a building's rooms, through the page's real state, tools and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { area, boundsOf, distance } from "../../www/editing/geometry.ts";
import { editInSentence } from "../../www/editing/plan-phrasing.ts";
import { HOUSE, HOUSE_OF_STAIRS } from "./support/house.js";
import { openPage, reload, settled } from "./support/page.js";
import { dragPart, partsOn, useTool } from "./support/rooms.js";

async function openHouse(house = HOUSE) {
  const page = await openPage({ buildings: [house], view: { building: "house" } });
  page.press("Shift+R");
  return page;
}

const floorOf = (page) => page.editedFloor.value.floor;
const roomOf = (page, id) => floorOf(page).rooms.find((room) => room.id === id);
const partAt = (page, point) => page.partAt(floorOf(page), point, 0.1);
const pickAt = (page, point) => page.pickPart(partAt(page, point));
const assertNear = (point, expected) => assert.ok(distance(point, expected) < 0.02, `${point} is at ${expected}`);
const arrow = (page, key) => page.onRoomKey({ key, preventDefault: () => undefined });

test("a click picks a piece, a door, a window, a wall or else the room", async () => {
  const page = await openHouse();
  const points = [[2.5, 6], [5, 1], [-0.1, 4], [7, 4.1], [2.5, 3], [20, 20]]; // prettier-ignore
  const kinds = points.map((point) => partAt(page, point)?.kind);
  assert.deepEqual(kinds, ["piece", "door", "window", "wall", "room", undefined]);
});

test("a dragged wall is previewed, then moves in one step of undo, and outlasts a reload", async () => {
  const page = await openHouse();
  const [before, kitchen] = [page.doc.value, area(roomOf(page, 2).polygon)];
  dragPart(page, partAt(page, [7, 4]), [0.3, 1], true);
  assert.equal(page.doc.value, before, "Esc takes the drag back");

  const { plan } = dragPart(page, partAt(page, [7, 4]), [0.3, 1.02]);
  assert.deepEqual(floorOf(page), plan.floors[0]);
  assert.ok(Math.abs(area(roomOf(page, 2).polygon) - kitchen - 5) < 0.1, "it moves by whole steps, and only sideways");
  assert.equal(page.pickedPart.value.kind, "wall");
  page.press("$mod+Z");
  assert.equal(page.doc.value, before);
  page.press("$mod+Shift+Z");
  await settled(page);
  assert.deepEqual((await reload(page)).selectedBuilding.value.plan.floors, plan.floors);
});

test("a wall that is dragged too far says why, and stops at the last place that works", async () => {
  const page = await openHouse();
  const { reason } = dragPart(page, partAt(page, [7, 4]), [0, 3.9]);
  assert.match(reason, /^That would .*“Bedroom”/);
  assert.ok(page.notice.value.startsWith(reason));
  const moved = page.pickedPart.value.at[1] - 4;
  assert.ok(moved > 1.5 && moved < 3.2, `it moves by ${moved}`);
  page.undo();
  assert.ok(dragPart(page, partAt(page, [7, 4]), [0, moved + 0.05]).reason, "it could have gone no further");
});

test("an edit that would cut a room off says so, and changes nothing", async () => {
  const page = await openHouse();
  const before = page.doc.value;
  pickAt(page, [5, 7]);
  page.press("Delete");
  assert.match(page.refusal.value.message, /^“Bedroom” is cut off.*Nothing was changed\.$/);
  assert.equal(page.doc.value, before);
  page.ROOMS.done.run();
  assert.equal(page.refusal.value, undefined);
});

test("a refusal names a door by its rooms, and leaves their names as they are", async () => {
  const page = await openHouse();
  pickAt(page, [2.5, 3]);
  page.changePicked({ action: "changeRoom", room: 1, name: "myDen (door 1)" });
  const said = (message) => editInSentence(message, page.editedFloor.value.plan);
  assert.equal(
    said("to: would leave no wall for door 2"),
    "That would leave no wall for the door between “myDen (door 1)” and “Kitchen”.",
  );
  assert.equal(said("layout.floors[0].doors[3]: door 9 overlaps door 1"), "The new door overlaps the front door.");
  assert.equal(
    said("the wallShelf does not fit in room 1 (myDen (door 1))"),
    "The wall shelf does not fit in “myDen (door 1)”.",
  );
  page.changePicked({ action: "changeDoor", door: 2, width: 9 });
  assert.match(page.refusal.value.message, /^The width must be/);
});

test("a new purpose renames a room, unless the user has named it", async () => {
  const page = await openHouse({ id: "house", kind: "inn", seed: "test" });
  const [first, second] = floorOf(page).rooms;
  page.pickPart(page.roomPart(first));
  page.changePicked({ action: "changeRoom", room: first.id, name: "Snug" });
  for (const { id } of [first, second]) page.changePurpose(roomOf(page, id), "library");
  assert.deepEqual(
    [first, second].map(({ id }) => roomOf(page, id)).map(({ name, purpose }) => [name, purpose]),
    [
      ["Snug", "library"],
      ["Library", "library"],
    ],
  );
});

test("editing looks straight down, and Done gives the camera back unless another was chosen", async () => {
  const page = await openPage({ buildings: [HOUSE], view: { building: "house" } });
  const camera = page.currentCamera();
  page.press("Shift+R");
  assert.equal(page.mode.value, "plan");
  page.ROOMS.done.run();
  assert.deepEqual([page.mode.value, page.currentCamera()], ["orbit", camera]);
  for (const key of ["Shift+R", "3", "Escape"]) page.press(key);
  assert.deepEqual([page.mode.value, page.editedFloor.value], ["southEast", undefined]);
});

test("rooms are split and joined, and renamed with any text", async () => {
  const page = await openHouse();
  useTool(page, "split", [0.5, 3]);
  assert.deepEqual([floorOf(page).rooms.length, page.pickedPart.value.room.id], [4, 4]);
  const name = '<img src=x> "floors[0]"';
  page.changePicked({ action: "changeRoom", room: 3, name });
  pickAt(page, [5, 7]);
  page.press("Delete");
  assert.ok(page.refusal.value.message.includes("<img src=x>") && page.refusal.value.message.includes("floors[0]"));
  useTool(page, "join", [7, 4.4]);
  assert.equal(floorOf(page).rooms.length, 3);
  assert.ok(area(page.pickedPart.value.room.polygon) > 38);
});

test("doors and windows are added, moved, changed and removed, and stay picked meanwhile", async () => {
  const page = await openHouse();
  useTool(page, "door", [7, 4.3]);
  const { id, to } = page.pickedPart.value.door;
  assert.equal(to, 3, "it opens towards the pointer");
  dragPart(page, page.pickedPart.value, [1, -0.2]);
  assertNear(page.pickedPart.value.at, [8, 4]);
  assert.equal(page.pickedPart.value.door.to, 3, "it keeps its swing");
  page.changePicked({ action: "changeDoor", door: id, flip: true, secret: true });
  assert.deepEqual([page.pickedPart.value.door.to, page.pickedPart.value.door.secret], [2, true]);
  page.press("Delete");
  assert.equal(floorOf(page).doors.length, 3);

  useTool(page, "window", [0.4, 1.5]);
  const before = page.doc.value;
  for (let i = 0; i < 5; i++) arrow(page, "ArrowUp");
  assert.ok(Math.abs(page.pickedPart.value.at[1] - 2) < 0.02);
  page.press("$mod+Z");
  assert.equal(page.doc.value, before, "a run of arrows is one step");
});

test("furniture is added, turned and removed, and a piece dragged into a wall stands against it", async () => {
  const page = await openHouse();
  const hall = () => floorOf(page).furniture.filter(({ room }) => room === 1);
  dragPart(page, partAt(page, [2.5, 6]), [0, 1.8]);
  const north = () => boundsOf(page.pickedPart.value.shape)[1][1];
  assert.ok(Math.abs(north() - 8) < 0.02);
  const [[west], [east]] = boundsOf(page.pickedPart.value.shape);
  page.press("Q");
  assert.ok(
    Math.abs(north() - 8) < 0.02 && Math.abs(8 - boundsOf(page.pickedPart.value.shape)[0][1] - (east - west)) < 0.02,
  );

  const count = hall().length;
  page.furnitureToAdd.value = "barrel";
  useTool(page, "furniture", [1, 2.5]);
  assert.deepEqual([hall().length, page.pickedPart.value.piece.kind], [count + 1, "barrel"]);
  page.press("Delete");
  page.press("Delete");
  assert.deepEqual([hall().length, page.doc.value.buildings.length], [count, 1], "Delete goes no further");
  page.press("R");
  assert.equal(page.doc.value.buildings[0].seed, "test");
  assert.equal(page.doc.value.buildings[0].layout.floors[0].rooms[0].furniture, undefined, "a re-roll unpins it");
});

test("the keyboard aims a tool, and Esc steps back out", async () => {
  const page = await openHouse();
  pickAt(page, [2.5, 3]);
  page.press("S");
  arrow(page, "ArrowDown");
  assert.equal(page.preview.value.plan.floors[0].rooms.length, 4);
  arrow(page, " ");
  assert.deepEqual([floorOf(page).rooms.length, page.roomTool.value], [4, undefined]);
  page.press("Escape");
  assert.ok(page.editedFloor.value && !page.pickedPart.value);
  page.press("Escape");
  assert.ok(!page.editedFloor.value && page.selectedBuilding.value);
});

test("the floors run from the cellar to the attic, and each can be edited and linked to", async () => {
  const page = await openHouse(HOUSE_OF_STAIRS);
  const floors = ["PageDown", "PageDown", "PageUp", "PageUp", "PageUp", "PageUp"].map((key) => {
    page.press(key);
    const [{ room }] = partsOn(page, "room");
    page.pickPart(page.roomPart(room));
    page.changePicked({ action: "changeRoom", room: room.id, name: key });
    assert.equal(page.pickedPart.value.room.name, key);
    return page.liftedFloor.value;
  });
  assert.deepEqual(floors, [-1, -1, 0, 1, 2, 3]);
  page.press("PageUp");
  assert.deepEqual([page.liftedFloor.value, page.isEditingRooms.value], [undefined, false]);
  page.liftTo(-1);
  await settled(page);
  assert.equal((await reload(page)).liftedFloor.value, -1);
});

test("the window tool makes a dormer under the slope of a roof", async () => {
  const page = await openHouse({ id: "house", kind: "inn", seed: 1, storeys: 2, attic: true });
  page.liftTo(2);
  const dormers = () => partsOn(page, "window").filter(({ window }) => window.kind === "dormer");
  const [[dormer], count] = [dormers(), dormers().length];
  page.pickPart(dormer);
  page.press("Delete");
  assert.equal(dormers().length, count - 1);
  useTool(page, "window", dormer.at);
  assert.deepEqual([dormers().length, page.refusal.value], [count, undefined]);
});

test("removing the front door says which door has become that", async () => {
  const page = await openHouse();
  useTool(page, "door", [9.9, 2]);
  assert.equal(page.notice.value, undefined);
  pickAt(page, [2.5, -0.1]);
  page.press("Delete");
  assert.equal(page.notice.value, "The outer door of “Kitchen” is now the front door.");
});

test("a refusal is put away by another tool or another floor", async () => {
  const page = await openHouse(HOUSE_OF_STAIRS);
  for (const moveOn of [() => page.press("D"), () => page.liftTo(1)]) {
    useTool(page, "window", [6, 0.1]);
    assert.match(page.refusal.value.message, /Nothing was changed/);
    moveOn();
    assert.equal(page.refusal.value, undefined);
  }
});
