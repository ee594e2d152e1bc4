// Which room lies where, and the warnings of a plan that had to fall back.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generateBlock, kinds, planBuilding } from "frontage";
import { every } from "./support/plans.js";

await init();

const KINDS = kinds();
// prettier-ignore
const outline = [[0, 0], [60, 3], [64, 34], [34, 30], [26, 54], [-4, 44]];

/** Each room with its doors and windows, and `depth`: the doors between it and the street, the main one included. */
function surveyed(input) {
  const plan = planBuilding(input);
  const { kind, floors, warnings } = plan;
  const [rooms, doors, windows, stairs] = ["rooms", "doors", "windows", "stairs"].map((list) => every(plan, list));
  const isAnnexe = (id) => ["store", "terrace", "towerRoom"].includes(rooms.find((room) => room.id === id).purpose);
  const depths = new Map([[doors.find(({ main }) => main).to, 1]]);
  for (const [room, depth] of depths) {
    for (const ends of [...doors, ...stairs].map(({ from, to }) => [from, to]).filter((ends) => ends.includes(room))) {
      ends.filter((end) => end !== null && !depths.has(end)).forEach((end) => depths.set(end, depth + 1));
    }
  }
  const described = (room) => ({
    ...room,
    depth: depths.get(room.id),
    ways: [...doors, ...stairs].filter(({ from, to }) => from === room.id || to === room.id).length,
    annexes: doors.filter(({ from, to }) => from === room.id && isAnnexe(to)).length,
    isLit: windows.some((window) => window.room === room.id),
  });
  const codes = warnings.map(({ code }) => code);
  return { kind, floors, codes, rooms: rooms.map(described), call: JSON.stringify(input) };
}

const onLots = (options) =>
  generateBlock({ outline, ...options }).lots.flatMap(({ building }) => (building ? surveyed(building) : []));
const inns = onLots({ buildingRules: [{ kind: "inn", storeys: 2 }] });
const mixed = onLots({ method: "perimeter" });
const standingFree = Object.keys(KINDS).map((kind) => surveyed({ kind }));
const plans = [...inns, ...mixed, ...standingFree];
const rulesOf = (kind) => Object.values(KINDS[kind].rooms);

test("the main door opens into the kind's entrance room, or else into a gate passage", () => {
  const entranceOf = (kind) => rulesOf(kind).find(({ place }) => place === "entrance");
  const entered = plans.filter(({ kind }) => entranceOf(kind));
  assert.ok(new Set(entered.map(({ kind }) => kind)).size >= 12);
  for (const { kind, rooms, call } of entered) {
    const { purpose, name } = rooms.find(({ depth }) => depth === 1);
    assert.ok(purpose === entranceOf(kind).purpose || name === "Gate passage", call);
  }
});

test("in every kind that has both, private rooms lie more doors from the street than public ones", () => {
  const meanDepth = (kind, privacy) => {
    const names = rulesOf(kind).flatMap((rule) => (rule.privacy === privacy ? rule.name : []));
    const rooms = plans.flatMap((plan) => (plan.kind === kind ? plan.rooms : []));
    const depths = rooms.flatMap(({ name, depth }) => (names.includes(name) ? depth : []));
    return depths.reduce((sum, depth) => sum + depth, 0) / depths.length;
  };
  const margins = Object.keys(KINDS).map((kind) => [kind, meanDepth(kind, "private") - meanDepth(kind, "public")]);
  const compared = margins.filter(([, margin]) => !Number.isNaN(margin));
  assert.ok(compared.length >= 10);
  for (const [kind, margin] of compared) assert.ok(margin > 0.5, `${kind}: ${margin}`);
});

test("between party walls, each bedroom and guest room has a window and is on the way to no other", () => {
  const sound = [...inns, ...mixed].filter(({ codes }) => !codes.includes("ruleBroken"));
  for (const purpose of ["bedroom", "guestRoom"]) {
    const rooms = sound.flatMap(({ rooms, call }) =>
      rooms.flatMap((it) => (it.purpose === purpose && it.furnishing !== "garret" ? { ...it, call } : [])),
    );
    assert.ok(rooms.length > 30, purpose);
    for (const { isLit, ways, annexes, call } of rooms) assert.deepEqual([isLit, ways - annexes], [true, 1], call);
  }
});

/** Two squares of these sides, 6 m apart and joined along the south by a neck of this width. */
// prettier-ignore
const dumbbell = (west, east, neck) => [
  [0, 0], [west + 6 + east, 0], [west + 6 + east, east], [west + 6, east], [west + 6, neck], [west, neck], [west, west], [0, west],
];

test("land beyond a thin neck is left unbuilt, with the warning footprintTrimmed", () => {
  const [thin, wide] = [0.8, 2.5].map((neck) => surveyed({ footprint: dumbbell(9, 4, neck), storeys: 1 }));
  const eastEnd = ({ floors }) => Math.max(...floors[0].outline.map(([east]) => east));
  assert.ok(thin.codes.includes("footprintTrimmed") && eastEnd(thin) < 15);
  assert.ok(!wide.codes.includes("footprintTrimmed") && eastEnd(wide) === 19);
});

test("a room that needs daylight and can have none is left out, with the warning roomsShort", () => {
  const rooms = {
    hall: { place: "entrance", area: [20, 30], furnishing: "library" },
    bedroom: { area: [10, 15], daylight: "required", privacy: "private" },
  };
  // prettier-ignore
  const footprint = [[0, 0], [4, 0], [4, 12], [0, 12]];
  const partyWalls = [1, 2, 3].map((i) => [footprint[i], footprint[(i + 1) % 4]]);
  const kind = { name: "lodging", storeys: 1, rooms };
  const [blind, open] = [partyWalls, []].map((partyWalls) => surveyed({ kind, footprint, partyWalls }));
  const hasBedroom = ({ rooms }) => rooms.some(({ purpose }) => purpose === "bedroom");
  assert.deepEqual([blind.codes, hasBedroom(blind)], [["roomsShort"], false]);
  assert.deepEqual([open.codes, hasBedroom(open)], [[], true]);
});

test("both ends of a floor with a thin neck have rooms on every storey", () => {
  const { floors, codes } = surveyed({ kind: "inn", storeys: 2, footprint: dumbbell(15, 7, 1.3) });
  const beyondNeck = ({ rooms }) => rooms.filter(({ polygon }) => polygon.some(([east]) => east > 27)).length;
  assert.ok(floors.every((floor) => beyondNeck(floor) > 0 && floor.rooms.length > 8));
  assert.deepEqual(codes, []);
});

test("a floor that cannot be walked with partitions is one room, with the warning openPlan", () => {
  // prettier-ignore
  const { codes, floors } = surveyed({ kind: "tenement", storeys: 2, footprint: [[0, 0], [3.6, 0], [3.6, 3.6], [0, 3.6]] });
  assert.ok(codes.includes("openPlan"));
  assert.deepEqual(
    floors.map(({ rooms }) => rooms.length),
    [1, 1],
  );
});

test("no corridor is a dead end", () => {
  const manors = [5, 6, 7].map((seed) => surveyed({ kind: "manor", seed }));
  for (const { rooms, call } of [...plans, ...manors]) {
    for (const { ways } of rooms.filter(({ purpose }) => purpose === "corridor")) assert.ok(ways >= 2, call);
  }
});

test("a lower wing has a wall behind all of it, where the outline runs on along its joint", () => {
  // prettier-ignore
  const footprint = [[0, 0], [10, 0], [10, 3.71], [8.9, 3.71], [8.9, 12], [-1.2, 12], [-1.2, 3.7], [0, 3.7]];
  const kind = { extends: "townhouse", terraceChance: 1 };
  for (let seed = 0; seed < 12; seed++) {
    const [{ rooms }] = planBuilding({ kind, storeys: 2, footprint, seed }).floors;
    for (const [east, north] of rooms.flatMap(({ polygon }) => polygon)) {
      assert.ok(Math.hypot(east - 8.9, north - 3.71) > 0.1, `seed ${seed}`);
    }
  }
});
