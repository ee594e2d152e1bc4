// A plan's layout, given back or written by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, decodeLink, encodeLink, generateBlock, kinds, planBuilding } from "frontage";
import { every, lotBuildings, middleOf } from "./support/plans.js";

await init();

const box = (west, south, east, north) => [[west, south], [east, south], [east, north], [west, north]]; // prettier-ignore

const twoRooms = () => ({
  floors: [
    {
      rooms: [
        { purpose: "kitchen", polygon: box(0, 0, 4, 5) },
        { purpose: "bedroom", name: "Box bed", polygon: box(4, 0, 8, 5) },
      ],
      doors: [{ at: [2, 0] }, { at: [4, 2.5] }],
    },
  ],
});

function refusalOf(change) {
  const layout = twoRooms();
  change(layout.floors[0], layout);
  try {
    planBuilding({ layout });
  } catch ({ path, message }) {
    return `${path} | ${message}`;
  }
}

test("a layout that is given back gives the same plan", () => {
  const free = Object.keys(kinds()).flatMap((kind) => [1, 2].map((seed) => ({ kind, seed, rotation: 20 * seed })));
  for (const input of [...free, ...lotBuildings({ seed: 1 }), ...lotBuildings({ method: "perimeter" })]) {
    const plan = planBuilding(input);
    const again = planBuilding({ ...input, layout: JSON.parse(JSON.stringify(plan.layout)) });
    assert.deepEqual({ ...again, attempts: 0, warnings: [] }, { ...plan, attempts: 0, warnings: [] });
  }
});

test("a layout keeps its rooms under another seed and kind, and a changed one gives the changed plan", () => {
  const plan = planBuilding({ kind: "inn", seed: 4 });
  assert.deepEqual(every(planBuilding({ kind: "manor", seed: 9, layout: plan.layout }), "rooms"), every(plan, "rooms"));
  const layout = structuredClone(plan.layout);
  const room = layout.floors[1].rooms.find(({ purpose }) => purpose === "guestRoom");
  Object.assign(room, { purpose: "library", name: "Reading room" });
  const changed = planBuilding({ kind: "inn", seed: 4, layout });
  assert.equal(every(changed, "rooms").find(({ id }) => id === room.id).name, "Reading room");
  assert.ok(every(changed, "furniture").some((piece) => piece.room === room.id && piece.kind === "bookcase"));
  assert.deepEqual(changed.floors[0], plan.floors[0]);
});

test("a few lines make a house, with walls, windows, a chimney, a roof and furniture", () => {
  const { floors, chimneys, roof, walkthrough } = planBuilding({ layout: twoRooms() });
  const [{ rooms, doors, windows, furniture }] = floors;
  assert.deepEqual(rooms.map((room) => room.name), ["Kitchen", "Box bed"]); // prettier-ignore
  assert.deepEqual(doors.map(({ from, main }) => [from === null, main]), [[true, true], [false, false]]); // prettier-ignore
  assert.ok(rooms.every(({ id }) => windows.some((it) => it.room === id) && walkthrough.some((it) => it.room === id)));
  assert.ok(["oven", "bed"].every((kind) => furniture.some((piece) => piece.kind === kind)));
  assert.ok(chimneys.length === 1 && roof.faces.length > 1);
});

test("the way round that a room is written, and a repeated last point, make no difference", () => {
  const layout = twoRooms();
  for (const room of layout.floors[0].rooms) room.polygon = [...room.polygon, room.polygon[0]].reverse();
  const sizes = (plan) => plan.floors[0].rooms.map((room) => room.polygon.map(String).sort());
  assert.deepEqual(sizes(planBuilding({ layout })), sizes(planBuilding({ layout: twoRooms() })));
});

test("a layout that cannot work gets an error that names the room or the door", () => {
  const cases = [
    [(floor) => floor.doors.pop(), /^layout\.floors\[0\]\.rooms\[1\] .*room 2 \(Box bed\) is cut off/],
    [(floor) => (floor.doors[1].at = [6, 2.5]), /^layout\.floors\[0\]\.doors\[1\] .*door 2 is not near a wall/],
    [(floor) => (floor.doors[1].width = 6), /door 2 is wider than its wall/],
    [(floor) => floor.doors.push({ at: [4, 2.7] }), /door 3 overlaps door 2/],
    [(floor) => (floor.rooms[1].polygon = box(2, 0, 8, 5)), /room 2 \(Box bed\) overlaps room 1 \(Kitchen\)/],
    [(floor) => floor.rooms.forEach((room) => (room.id = 7)), /rooms\[1\]\.id /],
    [(floor) => (floor.rooms[1].furniture = [{ kind: "bed", at: [4.2, 1] }]), /bed would not be inside room 2/],
    [(floor, layout) => layout.floors.push({ rooms: floor.rooms }), /floors\[1\].* is cut off/],
    [(floor, layout) => (layout.floors = []), /^layout\.floors /],
  ];
  for (const [change, expected] of cases) assert.match(refusalOf(change), expected);
});

test("a layout is saved in a link, and a lot's building is drawn by it", () => {
  const block = { id: "block", outline: box(0, 0, 50, 36), seed: 3 };
  const lot = generateBlock(block).lots.find(({ building }) => building);
  const { layout } = planBuilding({ ...lot.building, seed: "another", storeys: 1, attic: false });
  const edits = [{ at: middleOf(lot.polygon), building: { layout } }];
  const doc = decodeLink(encodeLink({ blocks: [{ ...block, edits }] }));
  const edited = generateBlock(doc.blocks[0]).lots.find(({ id }) => id === lot.id);
  assert.deepEqual(planBuilding(edited.building).layout, layout);
  const triangles = (blocks) => buildScene({ blocks }, { only: [{ entry: "block", lot: lot.id }] }).stats.triangles;
  assert.ok(triangles(doc.blocks) < triangles([block]));
});
