// editPlan: each edit on a plain house, and random sequences of them on generated ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { editPlan, furniture, planBuilding } from "frontage";
import { edgesOf } from "./support/plane.js";
import { areaOf, every, levels, lotBuildings, middleOf } from "./support/plans.js";

await init();

const box = (west, south, east, north) => [[west, south], [east, south], [east, north], [west, north]]; // prettier-ignore
const rooms = [
  { purpose: "parlour", polygon: box(0, 0, 5, 6) },
  { purpose: "bedroom", polygon: box(5, 0, 9, 6) },
];
const house = { seed: 1, layout: { floors: [{ rooms, doors: [{ at: [2, 0] }, { at: [5.02, 3] }] }] } };
const [before] = planBuilding(house).floors;

const edited = (...edits) => edits.reduce(({ layout }, edit) => editPlan({ ...house, layout }, edit), house).floors[0];
const isNear = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 0.1;
const piecesOf = (floor, room) => floor.furniture.filter((piece) => piece.room === room);

test("a wall moves with its door, and the rooms on both sides follow", () => {
  const floor = edited({ action: "moveWall", at: [5, 1], to: [6, 1] });
  const growth = floor.rooms.map((room, index) => Math.round(areaOf(room.polygon) - areaOf(before.rooms[index].polygon))); // prettier-ignore
  assert.deepEqual(growth, [6, -6]);
  assert.ok(isNear(middleOf(floor.doors[1].polygon), [6, 3]));
});

test("a partition in line with an outer wall moves without it", () => {
  const wing = { purpose: "study", polygon: box(0, -4, 3, 0) };
  const layout = { floors: [{ rooms: [rooms[0], wing], doors: [{ at: [2, 6] }, { at: [1.5, 0] }] }] };
  const southEast = ({ floors }) => floors[0].rooms[0].polygon.filter(([x, y]) => x > 4.9 && y < 3);
  for (const y of [0.8, -0.8]) {
    const plan = editPlan({ layout }, { action: "moveWall", at: [1, 0], to: [1, y] });
    assert.deepEqual(southEast(plan), southEast(planBuilding({ layout })));
    assert.ok(isNear(middleOf(plan.floors[0].doors[1].polygon), [1.5, y]));
  }
});

test("a room is split with a door, and joined again", () => {
  const split = { action: "splitRoom", at: [7, 4], to: [8, 4] };
  assert.deepEqual([edited(split).rooms.length, edited(split).doors.length], [3, 3]);
  const joined = edited(split, { action: "joinRooms", room: 2, with: 3 });
  assert.equal(joined.doors.length, 2);
  assert.ok(Math.abs(areaOf(joined.rooms[1].polygon) - areaOf(before.rooms[1].polygon)) < 0.02);
});

test("a new name changes nothing else, and a new purpose brings its furniture", () => {
  const named = edited({ action: "changeRoom", room: 2, name: "<Nursery>" });
  assert.deepEqual([named.rooms[1].name, named.furniture], ["<Nursery>", before.furniture]);
  const kitchen = edited({ action: "changeRoom", room: 2, purpose: "kitchen" });
  assert.ok(piecesOf(kitchen, 2).some((piece) => piece.kind === "oven"));
});

test("doors and windows are added, moved and removed", () => {
  const [window] = before.windows.map(({ polygon }) => middleOf(polygon));
  const removed = { action: "removeWindow", at: window };
  assert.equal(edited(removed).windows.length, before.windows.length - 1);
  assert.equal(edited(removed, { action: "addWindow", at: window, windowKind: "small" }).windows.at(-1).kind, "small");
  const secret = edited({ action: "changeDoor", door: 2, to: [5, 1], secret: true }).doors[1];
  assert.ok(secret.secret && isNear(middleOf(secret.polygon), [5, 1]));
  const swapped = edited({ action: "addDoor", at: [5, 5] }, { action: "removeDoor", door: 2 });
  assert.deepEqual(swapped.doors.map((door) => door.id), [1, 3]); // prettier-ignore
});

test("a door with two leaves is wide enough for them", () => {
  const { polygon } = edited({ action: "changeDoor", door: 2, doorKind: "double" }).doors[1];
  assert.ok(Math.abs(polygon[0][1] - polygon[1][1]) > 1.39);
});

test("an attic takes a dormer and keeps its roof, and a cellar says why it has no window", () => {
  const inn = { kind: "inn", seed: 1, attic: true, cellar: true };
  const { attic, cellar, floors, layout } = planBuilding(inn);
  const at = middleOf(attic.windows.find(({ kind }) => kind === "dormer").polygon.slice(2));
  const without = editPlan(inn, { action: "removeWindow", floor: floors.length, at });
  const again = editPlan({ ...inn, layout: without.layout }, { action: "addWindow", floor: floors.length, at });
  assert.equal(again.attic.windows.at(-1).kind, "dormer");
  const flat = planBuilding({ ...inn, layout, roof: "flat" });
  assert.deepEqual([flat.attic, flat.warnings[0].code], [attic, "layoutDecides"]);
  const belowGround = { action: "addWindow", floor: -1, at: cellar.rooms[0].polygon[0] };
  assert.throws(() => editPlan(inn, belowGround), /under the ground/);
});

test("an edit that would cut a room off is refused with the reason", () => {
  const refusal = { code: "doesNotFit", message: /room 2 \(Bedroom\) is cut off/ };
  assert.throws(() => edited({ action: "removeDoor", door: 2 }), refusal);
  assert.throws(() => edited({ action: "moveWall", at: [5, 1], to: [8.6, 1] }), /room 2 \(Bedroom\) under 0.9 m wide/);
  assert.throws(() => edited({ action: "moveWall", at: [7, 0], to: [7, 1] }), /outer wall/);
});

test("moving one piece leaves the rest, and a re-roll changes one room only", () => {
  const piece = before.furniture.findIndex(({ kind }) => kind === "bed");
  const without = edited({ action: "removeFurniture", piece });
  const places = (pieces) => pieces.map(({ kind, polygon }) => `${kind} ${middleOf(polygon).map(Math.round)}`);
  assert.deepEqual(places(without.furniture), places(before.furniture.toSpliced(piece, 1)));
  const add = { action: "addFurniture", furniture: "stool", at: middleOf(before.furniture[piece].polygon) };
  assert.equal(edited({ action: "removeFurniture", piece }, add).furniture.length, before.furniture.length);
  const rerolled = edited({ action: "rerollFurniture", room: 2 });
  assert.deepEqual(piecesOf(rerolled, 1), piecesOf(before, 1));
  assert.notDeepEqual(piecesOf(rerolled, 2), piecesOf(before, 2));
});

/** A function that gives the same numbers from 0 to 1 for the same seed. */
function randomFrom(seed) {
  let state = 1 + seed * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function randomEdit(plan, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const index = Math.floor(random() * levels(plan).length);
  const { rooms, doors, windows, furniture: pieces } = levels(plan)[index];
  const [floor, room, door] = [index - (plan.cellar ? 1 : 0), pick(rooms), pick(doors) ?? { id: 1, to: 1 }];
  const near = (at) => at.map((value) => value + 1.6 * random() - 0.8);
  const [onWall, inside] = [middleOf(pick(edgesOf(room.polygon))), near(middleOf(room.polygon))];
  const [window, piece] = [middleOf((pick(windows) ?? room).polygon), Math.floor(random() * pieces.length)];
  return pick([
    { action: "moveWall", floor, at: onWall, to: near(onWall) },
    { action: "moveWall", floor, at: middleOf(door.polygon ?? room.polygon), to: near(middleOf(door.polygon ?? room.polygon)) },
    { action: "splitRoom", floor, at: inside },
    { action: "joinRooms", room: door.to, with: door.from ?? room.id },
    { action: "changeRoom", room: room.id, purpose: pick(["kitchen", "bedroom", "privy", "forge", "aviary"]) },
    { action: "addDoor", floor, at: onWall },
    { action: "changeDoor", door: door.id, to: near(middleOf(door.polygon ?? room.polygon)) },
    { action: "removeDoor", door: door.id },
    { action: "addWindow", floor, at: onWall },
    { action: "changeWindow", floor, at: window, to: near(window) },
    { action: "removeWindow", floor, at: window },
    { action: "addFurniture", floor, at: inside, furniture: pick(Object.keys(furniture().kinds)) },
    { action: "moveFurniture", floor, piece, to: inside, turn: 90 },
    { action: "removeFurniture", floor, piece },
    { action: "rerollFurniture", room: room.id },
  ]); // prettier-ignore
}

test("any sequence of edits is refused, or gives a plan that is walked and comes back from its layout", () => {
  const kinds = ["inn", "keep", "cottage", "tenement", "manor", "bakery"];
  const inputs = [...kinds.map((kind) => ({ kind, rotation: 25 })), ...lotBuildings({ seed: 4 }).slice(0, 6)];
  const done = new Set();
  inputs.forEach((input, seed) => {
    const random = randomFrom(seed);
    let plan = planBuilding(input);
    for (let step = 0; step < 30; step++) {
      const edit = randomEdit(plan, random);
      const call = JSON.stringify({ seed, step, edit });
      const roomsBefore = levels(plan).map((floor) => floor.rooms);
      try {
        plan = editPlan({ ...input, layout: plan.layout }, edit);
      } catch (error) {
        assert.equal(error.name, "FrontageError", call);
        continue;
      }
      done.add(edit.action);
      assert.deepEqual(levels(planBuilding({ ...input, layout: plan.layout })), levels(plan), call);
      assert.ok(
        every(plan, "rooms").every(({ id }) => plan.walkthrough.some(({ room }) => room === id)),
        call,
      );
      const changed = levels(plan).filter(
        (floor, at) => JSON.stringify(floor.rooms) !== JSON.stringify(roomsBefore[at]),
      );
      assert.ok(changed.length <= 1, call);
    }
  });
  assert.equal(done.size, 14);
});
