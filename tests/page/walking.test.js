// The walker's body, against real plans.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generateBlock, planBuilding, resolveWorld } from "frontage";
import { contains, distance, rotate, scale, subtract } from "../../www/editing/geometry.ts";
import { levelsOf } from "../../www/editing/levels.ts";
import { shownEntriesOf } from "../../www/entries/index.ts";
import { footingsAt } from "../../www/walking/footing.ts";
import { surroundingsAt } from "../../www/walking/surroundings.ts";
import { toured } from "../../www/walking/tour.ts";
import { atFrontDoor, footingOf, walked } from "../../www/walking/walker.ts";
import { HOUSE_OF_STAIRS, HOUSE_WITH_TALL_HALL } from "./support/house.js";

await init();

/** Steers at each waypoint in turn, and returns the rooms that it stood in. */
function follow(plans, plan) {
  let walker = atFrontDoor({ plans }, plan, 4);
  const visited = new Set();
  for (const [i, { at }] of plan.walkthrough.entries()) {
    const goal = at.slice(0, 2);
    for (let tries = 0; tries < 200 && distance(walker.at, goal) > 0.03; tries++) {
      walker = walked(
        { plans },
        walker,
        scale(subtract(goal, walker.at), Math.min(0.3 / distance(walker.at, goal), 1)),
      );
    }
    assert.ok(
      distance(walker.at, goal) < 0.1 && Math.abs(walker.height - at[2]) < 0.4,
      `${plan.kind} stops before waypoint ${i}`,
    );
    visited.add(footingOf({ plans }, walker.at, walker.height).room?.purpose);
  }
  return visited;
}

test("from the pavement, the body gets through every room, upstairs and onto terraces", () => {
  const plans = ["cottage", "inn", "shop", "temple", "keep"].map((kind) => planBuilding({ kind, seed: "walk" }));
  plans.forEach((plan) => follow([plan], plan));

  const hasTerrace = ({ floors }) =>
    floors.slice(1).some(({ rooms }) => rooms.some(({ purpose }) => purpose === "terrace"));
  const terraced = Array.from({ length: 30 }, (_, seed) => planBuilding({ kind: "townhouse", seed })).find(hasTerrace);
  assert.ok(follow([terraced], terraced).has("terrace"));
});

test("the body walks under an arcade and through a passage, and stops at a post", () => {
  // prettier-ignore
  const footprint = [[0, 0], [20, 0], [20, 12], [0, 12]];
  const plot = { kind: "tenement", seed: 1, footprint, front: [footprint.slice(0, 2)] };
  const plan = planBuilding({ ...plot, storeys: 3, arcade: 3, passage: 3, setBack: 2.5 });
  assert.ok(follow([plan], plan).has("terrace"));
  const isFree = (plan, point) => footingsAt({ plans: [plan] }, point).some(({ height }) => height === 0);
  for (let north = 0.3; north < 13; north++) assert.ok(isFree(plan, [10, north]));
  assert.ok(isFree(plan, [2, 1.5]) && !isFree(plan, [0.3, 0.3]) && !isFree(plan, [2, 11.9]));

  const canopy = planBuilding({ ...plot, open: true });
  assert.ok(isFree(canopy, [10, 3]) && !isFree(canopy, [0.3, 0.3]));
});

test("the body climbs every kind of stair, from the cellar to the attic", () => {
  const plan = planBuilding(HOUSE_OF_STAIRS);
  const kinds = levelsOf(plan).flatMap(({ floor }) => floor.stairs.map(({ kind }) => kind));
  assert.deepEqual(kinds, ["straight", "dogleg", "spiral", "ladder"]);
  const visited = follow([plan], plan);
  assert.ok(["cellar", "parlour", "study", "bedroom", "loft"].every((purpose) => visited.has(purpose)));
});

test("the body gets through generated cellars and attics too", () => {
  const plans = ["cottage", "townhouse"].map((kind) => planBuilding({ kind, seed: "walk", cellar: true, attic: true }));
  assert.ok(plans.some(({ cellar }) => cellar) && plans.some(({ attic }) => attic));
  plans.forEach((plan) => follow([plan], plan));
});

test("there is no footing in the void over a tall room", () => {
  const plan = planBuilding(HOUSE_WITH_TALL_HALL);
  const heights = footingsAt({ plans: [plan] }, [2.5, 4]).map(({ height }) => height);
  assert.deepEqual(heights, [plan.floors[0].elevation]);
});

test("houses in a row do not shut one another's doors", () => {
  const { lots } = generateBlock({
    outline: [
      [0, 0],
      [30, 0],
      [32, 16],
      [0, 14],
    ],
    seed: "row",
    buildingRules: [{ storeys: 1 }],
  });
  const plans = lots.flatMap(({ building }) => (building ? planBuilding(building) : []));
  assert.ok(plans.length >= 3);
  plans.forEach((plan) => follow(plans, plan));
});

test("however it blunders about, it enters no wall or solid piece, and falls down no stairwell", () => {
  const plan = planBuilding({ kind: "inn", seed: "walk" });
  for (const floor of plan.floors.slice(0, 2)) {
    const { at } = plan.walkthrough.findLast(({ at, room }) => room !== null && at[2] === floor.elevation);
    let walker = { at: at.slice(0, 2), height: at[2], heading: 0, pitch: 0 };
    let stops = 0;
    for (let step = 0; step < 600; step++) {
      const before = walker;
      walker = walked({ plans: [plan] }, walker, rotate([0.15, 0], 137.5 * Math.floor(step / 30)));
      stops += Number(distance(before.at, walker.at) < 0.01);
      assert.ok(Math.abs(walker.height - before.height) < 0.25);
      const level = levelsOf(plan).find(({ floor }) => floor.elevation === walker.height)?.floor;
      if (!level || !contains(level.outline, walker.at, level.holes)) continue;
      assert.ok([...level.rooms, ...level.doors].some(({ polygon }) => contains(polygon, walker.at)));
      assert.ok(!level.furniture.some(({ solid, polygon }) => solid && contains(polygon, walker.at)));
    }
    assert.ok(stops > 20);
  }
});

test("a tour passes through every room, and ends", () => {
  const plan = planBuilding(HOUSE_OF_STAIRS);
  let [walker, tour] = [atFrontDoor({ plans: [plan] }, plan, 0), { route: plan.walkthrough, covered: 0 }];
  const unseen = new Set(levelsOf(plan).flatMap(({ floor }) => floor.rooms));
  for (let frame = 0; tour && frame < 20_000; frame++) {
    [walker, tour] = toured(walker, tour, 1 / 30);
    unseen.delete(footingOf({ plans: [plan] }, walker.at, walker.height)?.room);
  }
  assert.deepEqual([tour, unseen.size], [undefined, 0]);
});

test("a walk starts outdoors, though another door is just across the lane", () => {
  const house = { kind: "cottage", seed: "walk" };
  const plan = planBuilding(house);
  const { at, heading } = atFrontDoor({ plans: [plan] }, plan, 0);
  const middle = subtract(at, rotate([0.5, 0], heading));
  const opposite = planBuilding({ ...house, at: scale(middle, 2), rotation: 180 });
  const around = { plans: [plan, opposite] };
  const start = atFrontDoor(around, plan, 4);
  assert.equal(footingOf(around, start.at, start.height).plan, undefined);
  assert.ok(distance(start.at, at) >= 1);
});

test("a walk starts on the landing of a raised house whose steps run along its wall", () => {
  // prettier-ignore
  const doc = { blocks: [{ outline: [[0, 0], [30, 0], [30, 24], [0, 24]], edits: [{ at: [15, 3], building: { elevation: 2 } }] }] };
  const { plan } = resolveWorld(doc, { detail: "interior" }).buildings.find(({ elevation }) => elevation === 2);
  const around = surroundingsAt(shownEntriesOf(doc), plan.walkthrough[0].at.slice(0, 2));
  const start = atFrontDoor(around, plan, 4);
  assert.equal(start.height, 2);
  assert.equal(footingOf(around, start.at, start.height).height, 2);
});
