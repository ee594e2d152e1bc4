// Today's furniture and finishes, and the kinds that are mostly one great room.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, furniture, planBuilding } from "frontage";

await init();

const SEEDS = [0, 1, 2, 3];
// prettier-ignore
const lot = (width, depth) => ({ footprint: [[0, 0], [width, 0], [width, depth], [0, depth]], front: [[[0, 0], [width, 0]]] });
const middleOf = ({ polygon: [a, , c] }) => [(a[0] + c[0]) / 2, (a[1] + c[1]) / 2];
const between = (a, b) => [b[0] - a[0], b[1] - a[1]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
const lengthOf = (vector) => Math.hypot(...vector);
const frontOf = ({ polygon: [, b, c] }) => between(b, c).map((value) => value / lengthOf(between(b, c)));
const ofKind = (floor, kind, room) =>
  floor.furniture.filter((piece) => piece.kind === kind && (!room || piece.room === room.id));

/** A building of one room. */
function oneRoom(furnishing, width, depth, seed, library) {
  const kind = { storeys: 1, undivided: true, roofs: ["flat"], rooms: { room: { place: "entrance", furnishing } } };
  return planBuilding({ kind, seed, library, ...lot(width, depth), partyWalls: backAndSides(width, depth) }).floors[0];
}

// prettier-ignore
const backAndSides = (width, depth) => [[[width, 0], [width, depth]], [[width, depth], [0, depth]], [[0, depth], [0, 0]]];

test("a piece says how many it sleeps and how many cars it parks", () => {
  const { kinds } = furniture();
  const having = (fact) => Object.entries(kinds).flatMap(([name, kind]) => (kind[fact] ? [[name, kind[fact]]] : []));
  const beds = Object.fromEntries(having("sleeps"));
  assert.deepEqual([beds.bed, beds.bunk, beds.singleBed, beds.queenBed, beds.sofa], [1, 2, 1, 2, undefined]);
  assert.deepEqual(Object.fromEntries(having("parks")), { car: 1, emptyBay: 1 });
});

test("a television faces the sofa", () => {
  for (const seed of SEEDS) {
    const floor = oneRoom("modernLiving", 4.6, 6, seed);
    const [[sofa], [television]] = [ofKind(floor, "sofa"), ofKind(floor, "television")];
    assert.ok(dot(frontOf(sofa), frontOf(television)) < -0.99, `seed ${seed}`);
  }
});

test("a kitchen has its run and its fridge, and a bathroom its three fittings", () => {
  for (const seed of SEEDS) {
    const kitchen = oneRoom("modernKitchen", 3.6, 4.4, seed);
    for (const kind of ["cooker", "cookerHood", "sinkUnit", "fridge"])
      assert.equal(ofKind(kitchen, kind).length, 1, kind);
    const bathroom = oneRoom("modernBathroom", 3, 3.4, seed);
    for (const kind of ["bathtub", "toilet", "washbasin"]) assert.equal(ofKind(bathroom, kind).length, 1, kind);
  }
});

test("every pupil of a school faces the board", () => {
  for (const seed of SEEDS) {
    const { floors, warnings } = planBuilding({ kind: "school", seed });
    assert.deepEqual(warnings, []);
    const classes = floors.flatMap((floor) =>
      floor.rooms.filter(({ purpose }) => purpose === "classroom").map((room) => [floor, room]),
    );
    assert.ok(classes.length >= 2);
    for (const [floor, room] of classes) {
      const [board] = ofKind(floor, "whiteboard", room);
      const chairs = ofKind(floor, "stackingChair", room);
      assert.ok(chairs.length >= 8, `seed ${seed}: ${chairs.length} chairs`);
      assert.ok(chairs.every((chair) => dot(frontOf(chair), frontOf(board)) < -0.99));
    }
  }
});

test("a supermarket has its checkouts by the door, and aisles beyond", () => {
  for (const seed of SEEDS) {
    const [floor] = planBuilding({ kind: "supermarket", seed }).floors;
    const door = floor.doors.find(({ main }) => main);
    const depthOf = (piece) => dot(between(middleOf(door), middleOf(piece)), frontOf(door));
    const checkouts = ofKind(floor, "checkout");
    assert.ok(checkouts.length >= 2 && checkouts.every((piece) => depthOf(piece) < 4), `seed ${seed}`);
    assert.ok(ofKind(floor, "gondola").length >= 12 && ofKind(floor, "chillerCabinet").length >= 4, `seed ${seed}`);
  }
});

test("each deck of a car park has bays and a ramp up, and its layout gives the same again", () => {
  const { kinds } = furniture();
  for (const seed of SEEDS) {
    const input = { kind: "carPark", seed, storeys: 3, ...lot(40, 32) };
    const { floors, layout, warnings } = planBuilding(input);
    assert.deepEqual(warnings, []);
    assert.deepEqual(
      floors.map(({ stairs }) => stairs.filter(({ kind }) => kind === "ramp").length),
      [1, 1, 0],
    );
    for (const floor of floors) {
      const spaces = floor.furniture.reduce((sum, { kind }) => sum + kinds[kind].parks, 0);
      const cars = ofKind(floor, "car").length;
      assert.ok(spaces >= 25 && cars > spaces / 2 && cars < spaces, `seed ${seed}: ${cars} cars in ${spaces} spaces`);
    }
    assert.deepEqual(planBuilding({ ...input, layout }).floors, floors);
  }
});

test("a car park that is too short for a ramp says so", () => {
  const { warnings } = planBuilding({ kind: "carPark", storeys: 2, ...lot(18, 18) });
  assert.deepEqual(
    warnings.map(({ code }) => code),
    ["noRamp"],
  );
});

test("a caller's recipe can lay aisles, and stand one piece opposite another", () => {
  const steps = [
    { site: "head", piece: "whiteboard" },
    { site: "opposite", of: "whiteboard", piece: "artPrint" },
    { site: "aisles", piece: "cafeTable", every: 1, most: 60, gap: [2, 2] },
  ];
  const floor = oneRoom("own", 10, 10, 0, { recipes: { own: { steps } } });
  assert.ok(dot(frontOf(ofKind(floor, "whiteboard")[0]), frontOf(ofKind(floor, "artPrint")[0])) < -0.99);
  const [first, ...others] = ofKind(floor, "cafeTable").map(middleOf);
  assert.ok(Math.abs(Math.min(...others.map((other) => lengthOf(between(first, other)))) - 2.7) < 0.01);
});

test("a kind's furnishings reach the rooms that the solver adds", () => {
  const corridors = (furnishings) => {
    const { floors } = planBuilding({ kind: { extends: "inn", furnishings }, seed: 1 });
    const inCorridor = (floor, { room }) => floor.rooms.find(({ id }) => id === room).purpose === "corridor";
    const pieces = floors.flatMap((floor) => floor.furniture.filter((piece) => inCorridor(floor, piece)));
    return new Set(pieces.map(({ kind }) => kind));
  };
  assert.ok(corridors({}).has("sconce"));
  const modern = corridors({ corridor: "modernCorridor" });
  assert.ok(modern.has("artPrint") && !modern.has("sconce"));
  assert.throws(() => corridors({ corridor: "hallway" }), /furnishings\.corridor.*hallway/);
});

test("a style's interior finishes the rooms", () => {
  const sceneOf = (interior) =>
    buildScene({ buildings: [{ kind: "cottage", style: { extends: "stone", interior } }] }, { detail: "interior" });
  const has = (scene, text) => scene.batches.some(({ name, material }) => name === text || material === text);
  const plain = sceneOf({});
  const own = sceneOf({ lights: true, floors: { planks: { material: "carpet" } } });
  for (const text of ["ceilingLight", "carpet"])
    assert.deepEqual([has(plain, text), has(own, text)], [false, true], text);
  assert.throws(() => sceneOf({ floors: { planks: { material: "lino" } } }), /interior\.floors\.planks\.material/);
});
