// The walker in a building with lifts and balconies.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { planBuilding } from "frontage";
import { add, mix, rotate, bearing, subtract } from "../../www/editing/geometry.ts";
import { ridden, rideOf } from "../../www/walking/lift.ts";
import { footingOf, walked } from "../../www/walking/walker.ts";

await init();

const plan = planBuilding({ kind: "apartments", storeys: 20, seed: "lift" });
const around = { plans: [plan] };

/** From a pace before a door to a pace behind it. With -1, the other way. */
function through({ polygon: [a, , c, d] }, height, way = 1) {
  const pace = rotate([0.7 * way, 0], bearing(subtract(d, a)));
  return walked(around, { at: subtract(mix(a, c, 0.5), pace), height, heading: 0, pitch: 0 }, add(pace, pace));
}

const doorOf = ({ doors }, id) => doors.find((door) => door.id === id);

test("the walker steps into a lift, rides it to any floor, and steps out there", () => {
  const [ground] = plan.floors;
  const door = doorOf(ground, ground.lifts[0].door);
  assert.equal(rideOf(around, through(door, 0, -1)), undefined);
  const inside = through(door, 0);
  const ride = rideOf(around, inside);
  assert.deepEqual([ride.floor, ride.stops.length], [0, 20]);
  assert.equal(rideOf(around, ridden(inside, ride, Infinity)).floor, 19);
  assert.equal(rideOf(around, ridden(inside, ride, -1)).floor, 0);

  const out = through(door, ridden(inside, ride, 12).height, -1);
  const { floor, room } = footingOf(around, out.at, out.height);
  assert.deepEqual([floor, room.id], [12, doorOf(plan.floors[12], plan.floors[12].lifts[0].door).from]);
});

test("the walker steps out onto a balcony, and not off it", () => {
  const floor = plan.floors[9];
  const [{ room, polygon }] = floor.balconies;
  const outside = through(
    floor.doors.find(({ to }) => to === room),
    floor.elevation,
  );
  const atRailing = walked(around, outside, rotate([5, 0], bearing(subtract(polygon[3], polygon[0]))));
  assert.equal(footingOf(around, atRailing.at, atRailing.height).room.id, room);
});
