// The walker against what is in no plan: infill, brick walls, the town wall and garden walls.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { fillRow, generateBlock, generateTown, planBuilding, resolveWorld } from "frontage";
import { add, direction, distance, distanceToRing, dot, edgesOf } from "../../www/editing/geometry.ts";
import { leftOf, middle, rotate, scale, subtract } from "../../www/editing/geometry.ts";
import { shownEntriesOf } from "../../www/entries/index.ts";
import { surroundingsAt } from "../../www/walking/surroundings.ts";
import { atFrontDoor, footingOf, walked } from "../../www/walking/walker.ts";

await init();

// prettier-ignore
const OUTLINE = [[0, 0], [34, 0], [36, 30], [0, 28]];
const LOW_HOUSES = { outline: OUTLINE, lotWidth: 15, lotDepthOffset: 14, buildingRules: [{ storeys: 1 }] };

/** The surroundings of any point of a document, as the page finds them. */
const worldOf = (doc) => (at) => surroundingsAt(shownEntriesOf(doc), at);

/** Holds one heading, in the steps of a slow frame, for as long as an open way would take. */
function walk(world, from, to, height = 0) {
  const steps = Math.ceil(distance(from, to) / 0.6);
  let walker = { at: from, height, heading: 0, pitch: 0 };
  for (let i = 0; i < steps; i++) walker = walked(world(walker.at), walker, scale(subtract(to, from), 1 / steps));
  return walker.at;
}

/** Walks square at the middle of a line from its right, and returns the metres that it ends past it. */
function across(world, line, metres = 1.5) {
  const [at, way] = [middle(line), leftOf(direction(line))];
  return dot(subtract(walk(world, add(at, scale(way, -metres)), add(at, scale(way, metres))), at), way);
}

const isStopped = (past, thickness = 0) => past < -0.1 - thickness && past > -0.6 - thickness;
const isThrough = (past, metres = 1.5) => Math.abs(past - metres) < 0.01;

test("every bay of a row's infill stops the walker from the street and from the yard, shut doors included", () => {
  // prettier-ignore
  const row = { street: [[0, 0], [30, 6], [60, 0]], spacing: [8, 10], seed: 3 };
  const [world, { gaps }] = [worldOf({ rows: [row] }), fillRow(row)];
  const bays = gaps.flatMap(({ front, rear }) => [...front, ...rear.map((bay) => ({ ...bay, a: bay.b, b: bay.a }))]);
  const whole = bays.filter(({ template }) => template !== "filler");
  assert.ok(["door", "arch", "window"].every((name) => whole.some(({ template }) => template === name)));
  for (const { template, a, b } of whole) assert.ok(across(world, [a, b], 1) < 0.1, `${template} at ${a}`);
});

test("brushing along infill, past its ivy and shutters, never lets the walker in", () => {
  // prettier-ignore
  const row = { street: [[0, 0], [50, 0]], catalogue: [{ name: "house", size: [6, 9, 8] }], spacing: [5, 9], setback: 0 };
  const world = worldOf({ rows: [row] });
  for (const [from, way] of [
    [4, 1],
    [46, -1],
  ]) {
    let walker = { at: [from, -1], height: 0, heading: 0, pitch: 0 };
    for (let step = 0; step < 70; step++) {
      walker = walked(world(walker.at), walker, [0.5 * way, step % 5 === 4 ? -0.3 : 0.4]);
      assert.ok(walker.at[1] < 0.1, `at ${walker.at}`);
    }
    assert.ok(Math.abs(walker.at[0] - from) > 15);
  }
});

test("a block's infill and its models stop the walker, and without infill the gaps are open", () => {
  const block = { outline: OUTLINE, buildingRules: [{ catalogue: [{ name: "house", size: [5, 9, 8] }] }] };
  const { infill, lots } = generateBlock(block);
  const bays = infill.flatMap(({ front }) => front.map(({ a, b }) => [a, b]));
  // Straight through a bay that cuts a corner, the walker would meet a house.
  const gaps = bays.filter((bay) => distance(...bay) > 2 && distanceToRing(OUTLINE, middle(bay)) < 0.1);
  const world = worldOf({ blocks: [block] });
  assert.ok(gaps.length > 2 && gaps.every((gap) => across(world, gap) < 0.1));
  assert.ok(lots.every(({ model }) => !model || isStopped(across(world, model.corners.slice(0, 2)))));
  const open = worldOf({ blocks: [{ ...block, infill: false }] });
  assert.ok(gaps.every((gap) => isThrough(across(open, gap))));
});

// prettier-ignore
const WALL = { path: [[0, 0], [20, 0]], height: 3 };
// prettier-ignore
const crossingAt = (east) => [[east - 1, 0], [east + 1, 0]];

test("a brick wall lets the walker through a doorway, and not through a window, a hatch or a slit", () => {
  const removals = [
    { center: [4, 0, 1.05], size: [1.1, 2.1, 1] },
    { center: [8, 0, 1.6], size: [1.1, 1.4, 1] },
    { center: [12, 0, 0.6], size: [1.1, 1.2, 1] },
    { center: [16, 0, 1.05], size: [0.3, 2.1, 1] },
  ];
  for (const bake of [false, true]) {
    const world = worldOf({ brickWalls: [{ ...WALL, removals, bake }] });
    assert.ok(isThrough(across(world, crossingAt(4))));
    for (const east of [2, 8, 12, 16]) assert.ok(isStopped(across(world, crossingAt(east))), `at ${east}`);
  }
});

test("the walker slides along a brick wall, passes under a raised one, and is free once it is deleted", () => {
  const world = worldOf({ brickWalls: [WALL] });
  const [east, north] = walk(world, [2, -1], [14, 7]);
  assert.ok(east > 10 && north < -0.3, `${east} ${north}`);
  for (const brickWalls of [[{ ...WALL, elevation: 2 }], undefined]) {
    assert.ok(isThrough(across(worldOf({ brickWalls }), crossingAt(10))));
  }
});

test("a walker that starts inside a wall gets out, and a round one then keeps it out", () => {
  const world = worldOf({ brickWalls: [{ circle: { center: [0, 0], radius: 4 } }] });
  for (let heading = 0; heading < 360; heading += 45) {
    const at = (metres) => rotate([metres, 0], heading);
    assert.ok(distance(walk(world, at(4), at(6)), [0, 0]) > 5.5, `out, at ${heading}°`);
    assert.ok(distance(walk(world, at(6), at(2)), [0, 0]) > 4.3, `in, at ${heading}°`);
  }
});

test("the town wall and its towers stop the walker from both sides, and its gates do not", () => {
  const town = { seed: "harbour", radius: 80, wall: true };
  const [world, { wall }] = [worldOf({ towns: [town] }), generateTown(town)];
  const isClear = (at) => [...wall.towers, ...wall.gates.map(({ at }) => at)].every((it) => distance(it, at) > 12);
  const curtains = edgesOf(wall.path).filter((edge) => isClear(middle(edge)));
  assert.ok(curtains.length > 0 && wall.towers.length > 0 && wall.gates.length > 0);
  for (const line of curtains.flatMap((edge) => [edge, edge.toReversed()])) {
    assert.ok(isStopped(across(world, line, 2.5), 1.3), `at ${line}`);
  }
  for (const at of wall.towers) assert.ok(distance(walk(world, add(at, [6, 0]), at), at) > 4);
  for (const { at, direction: out } of wall.gates) {
    assert.ok(isThrough(across(world, [add(at, leftOf(out)), subtract(at, leftOf(out))], 6), 6));
  }
});

test("walls and fences keep the walker out of front gardens, but for the gate that leads to each door", () => {
  const block = { ...LOW_HOUSES, defaultEdgeInset: 2.5, infill: false };
  const world = worldOf({ blocks: [block] });
  const lots = generateBlock(block).lots.filter(({ building }) => building);
  const plans = lots.map(({ building }) => planBuilding(building));
  const doors = plans.flatMap(({ floors }) => floors[0].doors.filter(({ from }) => from === null));
  const stretches = edgesOf(OUTLINE).flatMap(([a, b]) =>
    Array.from({ length: 20 }, (_, i) => [i + 1, i + 2].map((n) => add(a, scale(subtract(b, a), n / 22)))),
  );
  const shut = stretches.filter((line) => doors.every(({ polygon }) => distanceToRing(polygon, middle(line)) > 3.2));
  assert.ok(shut.length > 30);
  for (const line of shut) assert.ok(across(world, line) < 0, `at ${middle(line)}`);
  plans.forEach((plan) => assertEnters(world, plan));
});

test("however far back a house stands, a gate leads to its door", () => {
  // prettier-ignore
  const lot = [[0, 0], [50, 0], [50, 60], [0, 60]];
  const block = { outline: lot, lots: [lot], defaultEdgeInset: 16 };
  const world = worldOf({ blocks: [block] });
  const [{ floors }] = generateBlock(block).lots.map(({ building }) => planBuilding(building));
  const [a, b] = floors[0].doors.find(({ main }) => main).polygon;
  const outward = scale(leftOf(direction([a, b])), -1);
  const [near, street] = [1, 18].map((metres) => add(middle([a, b]), scale(outward, metres)));
  assert.ok(distance(walk(world, street, near), near) < 0.01);
});

/** Backs away from the main door until it is off the block's land, and walks straight in. */
function assertEnters(world, plan) {
  const [a, b] = plan.floors[0].doors.find(({ main }) => main).polygon;
  const { at, heading, height } = atFrontDoor(world(a), plan, 4);
  assert.ok(distance(at, middle([a, b])) > 4, `${plan.kind} at ${a} cannot be backed away from`);
  const inside = walk(world, at, add(middle([a, b]), rotate([0.7, 0], heading)), height);
  const entered = footingOf(world(inside), inside, 0)?.plan;
  assert.deepEqual(entered?.floors[0].outline, plan.floors[0].outline, `${plan.kind} at ${a} cannot be entered`);
}

test("no drawn wall shuts the door of a house between infill, or of one that stands alone", () => {
  // prettier-ignore
  const doc = {
    blocks: [{ ...LOW_HOUSES, defaultEdgeInset: 1.2 }],
    rows: [{ street: [[80, 0], [110, 6]] }],
    buildings: [{ kind: "cottage", at: [-30, 0] }],
  };
  const plans = resolveWorld(doc, { detail: "interior" }).buildings.map(({ plan }) => plan);
  const world = worldOf(doc);
  plans.forEach((plan) => assertEnters(world, plan));
});

test("a building without rooms stops the walker on every side", () => {
  // prettier-ignore
  const footprint = [[0, 0], [8, 0], [8, 6], [0, 6]];
  const sealed = { name: "Sealed", footprint, partyWalls: edgesOf(footprint) };
  const world = worldOf({ buildings: [sealed] });
  for (const wall of edgesOf(footprint)) assert.ok(isStopped(across(world, wall)), `at ${middle(wall)}`);
});

test("the walker climbs the steps of a raised house, and cannot walk through its plinth", () => {
  const house = { kind: "cottage", seed: 3, elevation: 1.5 };
  const world = worldOf({ buildings: [house] });
  const { outline, doors } = planBuilding(house).floors[0];
  const doorway = doors.find(({ main }) => main).polygon.slice(0, 2);
  assert.ok(across(world, doorway, 5) > 0.5);
  const isBlank = (wall) => doors.every(({ polygon }) => distanceToRing(polygon, middle(wall)) > 3);
  const walls = edgesOf(outline).filter((wall) => distance(...wall) > 4 && isBlank(wall));
  assert.ok(walls.length > 0 && walls.every((wall) => isStopped(across(world, wall))));
});
