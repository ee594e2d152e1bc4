import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generateBlock, kinds, planBuilding } from "frontage";

await init();

const square = (side) => [
  [0, 0],
  [side, 0],
  [side, side],
  [0, side],
];

test("a plan is plain data, and the same every time", () => {
  const plan = planBuilding({ kind: "inn", seed: 7 });
  assert.deepEqual(JSON.parse(JSON.stringify(plan)), plan);
  assert.deepEqual(planBuilding({ kind: "inn", seed: "7" }), plan);
  assert.equal(plan.floors[0].doors.find((door) => door.main).from, null);
});

test("each entry of kinds() plans as its name does", () => {
  const table = kinds();
  const promised =
    "cottage townhouse tenement manor inn shop bakery smithy warehouse bank temple guildhall barracks keep";
  for (const name of promised.split(" ")) assert.equal(table[name]?.name, name);
  for (const [name, entry] of Object.entries(table)) {
    assert.deepEqual(planBuilding({ kind: entry, seed: 3 }), planBuilding({ kind: name, seed: 3 }), name);
  }
});

test("at, rotation and elevation move a building without changing it", () => {
  const here = planBuilding({ kind: "cottage" });
  const there = planBuilding({ kind: "cottage", at: [650000, 6860000], rotation: 90, elevation: 12 });
  assert.equal(there.floors[0].elevation, 12);
  here.floors[0].outline.forEach(([east, north], index) => {
    const [x, y] = there.floors[0].outline[index];
    assert.ok(Math.hypot(x - 650000 + north, y - 6860000 - east) < 0.001);
  });
});

test("every building of a block plans", () => {
  const outline = [
    [0, 0],
    [90, 4],
    [96, 50],
    [50, 44],
    [38, 80],
    [-6, 66],
  ];
  for (const method of ["rays", "perimeter", "split"]) {
    const buildings = generateBlock({ outline, method }).lots.flatMap((lot) => lot.building ?? []);
    assert.ok(buildings.length > 10);
    for (const building of buildings) assert.ok(planBuilding(building).walkthrough.length > 1);
  }
});

test("what cannot be planned is refused by name", () => {
  const refusals = [
    [{ kind: "tavren" }, "invalidInput", "kind", /cottage, .*guildhall/],
    [{ storeys: 0 }, "invalidInput", "storeys", /from 1 to 60/],
    [{ storeys: 1e6 }, "tooLarge", "storeys", /from 1 to 60/],
    [{ footprint: square(1) }, "doesNotFit", "footprint", /one room/],
    [{ footprint: square(2.9), storeys: 3 }, "doesNotFit", "storeys", /stair/],
    [{ footprint: square(200) }, "tooLarge", "footprint", /limit/],
    [{ footprint: square(9), at: [1, 1] }, "invalidInput", "at", /without a footprint/],
    [{ kind: { extends: "in" } }, "invalidInput", "kind.extends", /inn/],
    [{ kind: { extends: "inn", rooms: { taproom: { aera: 9 } } } }, "invalidInput", "kind.rooms.taproom.aera", /area/],
    [{ kind: { extends: "inn", rooms: { lab: {} } } }, "invalidInput", "kind.rooms.lab.furnishing", /workshop/],
  ];
  for (const [input, code, path, message] of refusals) {
    assert.throws(() => planBuilding(input), { name: "FrontageError", code, path, message });
  }
});

test("no room's wall runs out and straight back", () => {
  for (const { polygon } of planBuilding({ kind: "manor", seed: 538 }).floors.flatMap((floor) => floor.rooms)) {
    const headings = polygon.map(([x, y], i) => Math.atan2(y - polygon.at(i - 1)[1], x - polygon.at(i - 1)[0]));
    assert.ok(headings.every((heading, i) => Math.cos(heading - headings.at(i - 1)) > -0.999));
  }
});
