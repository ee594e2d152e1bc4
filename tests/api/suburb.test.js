// The kinds of a suburb, and the gardens that a theme lays round them.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, planBuilding, resolveWorld } from "frontage";

await init();

const rectangle = (width, depth) => [[0, 0], [width, 0], [width, depth], [0, depth]]; // prettier-ignore
const middleOf = (ring) => [0, 1].map((axis) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const overheadDoors = (plan) => plan.floors[0].doors.filter((door) => door.kind === "overhead");

function contains(ring, [x, y]) {
  const crosses = ([ax, ay], [bx, by]) => ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  return ring.filter((point, index) => crosses(point, ring[(index + 1) % ring.length])).length % 2 === 1;
}

function onPlot(kind, width, depth, seed) {
  const footprint = rectangle(width, depth);
  return planBuilding({ kind, seed, shape: "block", footprint, front: [footprint.slice(0, 2)] });
}

const block = (theme, seed = 1) => ({ blocks: [{ outline: rectangle(90, 56), theme, seed }] });
const withGarden = (garden) => block({ extends: "suburb", garden });

test("a house has a garage in a low wing, with a door for a car and another from indoors", () => {
  for (const seed of [1, 2, 3, 4]) {
    const plan = onPlot("house", 14, 10, seed);
    const garage = plan.floors[0].rooms.find((room) => room.purpose === "garage");
    const [door] = overheadDoors(plan);
    assert.deepEqual([door.from, door.to, door.main], [null, garage.id, false]);
    assert.ok(distance(door.polygon[0], door.polygon[1]) >= 2.3);
    assert.ok(plan.floors[0].doors.some((other) => other.to === garage.id && other.from !== null));
    assert.ok(!contains(plan.floors[1].outline, middleOf(garage.polygon)));
  }
});

test("a narrow house does without its garage, and says nothing", () => {
  const plan = onPlot("house", 9, 10, 1);
  assert.deepEqual([overheadDoors(plan), plan.warnings], [[], []]);
});

test("any room may ask for a door for vehicles", () => {
  const rooms = { office: { place: "entrance" }, bay: { area: [30, 40], furnishing: "garage", vehicleDoor: 3 } };
  const plan = planBuilding({ kind: { storeys: 1, shapes: { block: 1 }, rooms }, seed: 1 });
  const bay = plan.floors[0].rooms.find((room) => room.purpose === "bay");
  assert.deepEqual(overheadDoors(plan).map((door) => door.to), [bay.id]); // prettier-ignore
});

test("the two halves of a pair of semis are mirror images", () => {
  for (const seed of [1, 2, 3, 4]) {
    const plan = onPlot("semiDetached", 19, 10.4, seed);
    assert.equal(overheadDoors(plan).length, 2);
    for (const { rooms } of plan.floors) {
      const [left, right] = [1, 2].map((dwelling) => rooms.filter((room) => room.dwelling === dwelling));
      assert.equal(left.length, right.length);
      left.forEach((room, index) => {
        const [x, y] = middleOf(room.polygon);
        assert.equal(room.name, right[index].name);
        assert.ok(distance([19 - x, y], middleOf(right[index].polygon)) < 0.01);
      });
    }
  }
});

test("a terrace has as many houses as its front holds, each with its door", () => {
  for (const [width, houses] of [
    [6, 1],
    [17, 3],
    [28, 5],
  ]) {
    // prettier-ignore
    const { doors, rooms } = onPlot("terracedHouse", width, 9.4, 1).floors[0];
    assert.equal(doors.filter((door) => door.main).length, houses);
    assert.equal(new Set(rooms.map((room) => room.dwelling)).size, houses);
  }
});

test("a drive leads from every garage to the street, and nothing but a car stands on it", () => {
  const { buildings, surfaces, walls, props } = resolveWorld(block("suburb"));
  const drives = surfaces.filter((surface) => surface.cover === "drive");
  const isOnDrive = (point) => drives.some((drive) => contains(drive.polygon, point));
  const garages = buildings.flatMap((building) => overheadDoors(building.plan));
  assert.ok(garages.length >= 4);
  for (const { polygon } of garages) {
    const [outer, inner] = [polygon.slice(0, 2), polygon.slice(2)].map(middleOf);
    const before = (metres) =>
      outer.map((value, axis) => value + (metres * (value - inner[axis])) / distance(outer, inner));
    for (let metres = 0.2; contains(rectangle(90, 56), before(metres)); metres += 0.2) {
      assert.ok(isOnDrive(before(metres)));
      assert.ok(!walls.some((wall) => wall.kind !== "car" && contains(wall.polygon, before(metres))));
    }
  }
  const standing = props.filter((prop) => prop.lot !== null && isOnDrive(prop.at)).map((prop) => prop.kind);
  assert.deepEqual(new Set(standing), new Set(["car", "parkingSpace"]));
});

test("the garden of a pair of semis is parted between them", () => {
  const document = { blocks: [{ ...block("suburb").blocks[0], buildingRules: [{ kind: "semiDetached" }] }] };
  const { buildings, walls } = resolveWorld(document);
  assert.ok(buildings.length >= 6);
  for (const { input, lot } of buildings) {
    const [front, back] = [input.footprint.slice(0, 2), input.footprint.slice(2)].map(middleOf);
    const behind = back.map((value, axis) => value + (value - front[axis]) / distance(front, back));
    const isThere = (wall) =>
      [-0.05, 0.05].some((step) =>
        contains(
          wall.polygon,
          behind.map((value) => value + step),
        ),
      );
    assert.ok(walls.some((wall) => wall.lot === lot && isThere(wall)), lot); // prettier-ignore
  }
});

test("hedges, drives, cars and trees are the same from afar", () => {
  const seen = (detail) => {
    const { surfaces, walls, props } = resolveWorld(block("suburb"), { detail });
    return [
      surfaces.filter((surface) => surface.cover === "drive"),
      walls.filter((wall) => wall.kind === "hedge"),
      props.filter((prop) => prop.lot !== null && ["tree", "car"].includes(prop.kind)),
    ];
  };
  const near = seen("exterior");
  assert.ok(near.every((list) => list.length > 0));
  assert.deepEqual(seen("massing"), near);
});

test("a theme's garden sets the boundaries and the things, which may be parts of the library", () => {
  const boundaries = [{ kind: "railing", height: 1.4 }];
  const things = [{ part: "gnome", place: "front", radius: 0.3 }];
  const document = {
    library: { parts: { gnome: { size: [0.3, 0.6, 0.3] } } },
    ...withGarden({ boundaries, frontBoundaries: [], things }),
  };
  const { walls, props } = resolveWorld(document);
  const railings = walls.filter((wall) => wall.kind === "railing");
  assert.ok(railings.length > 10 && railings.every((wall) => wall.top === 1.4));
  assert.ok(!walls.some((wall) => wall.kind === "hedge"));
  const gnomes = props.filter((prop) => prop.kind === "gnome");
  assert.ok(gnomes.length > 5);
  assert.equal(buildScene(document).batches.find((batch) => batch.name === "gnome").owners.length, gnomes.length);
});

test("a fault in a garden is named by its path", () => {
  for (const [garden, path] of [
    [{ things: [{ part: "gnome" }] }, "things[0].part"],
    [{ grounds: [] }, "grounds"],
    [{ boundaries: [{ surfaces: [{ material: "tin" }] }] }, "boundaries[0].surfaces[0].material"],
    [{ patio: -1 }, "patio"],
  ]) {
    assert.throws(() => resolveWorld(withGarden(garden)), { path: `blocks[0].theme.garden.${path}` });
  }
});

test("the houses of a row have front gardens, with drives", () => {
  const street = [[0, 0], [90, 0]]; // prettier-ignore
  const { buildings, surfaces } = resolveWorld({ rows: [{ street, theme: "suburb", seed: 1 }] });
  for (const { lot, plan } of buildings) {
    const covers = surfaces.filter((surface) => surface.lot === lot).map((surface) => surface.cover);
    assert.ok(covers.includes("lawn"), lot);
    assert.ok(covers.includes("drive") || overheadDoors(plan).length === 0, lot);
  }
  assert.ok(buildings.length >= 4);
});
