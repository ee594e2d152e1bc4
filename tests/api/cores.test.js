// Buildings with a core: their stairs and lifts, their flats and balconies, and how a layout keeps them.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, editPlan, exportSvg, planBuilding } from "frontage";

await init();

const KINDS = ["apartments", "shopsAndFlats", "office", "hotel"];
// prettier-ignore
const box = (west, south, east, north) => [[west, south], [east, south], [east, north], [west, north]];
const middle = (ring) => [0, 1].map((axis) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

// prettier-ignore
const SITES = {
  slab: { footprint: box(0, 0, 66, 15), storeys: 6 },
  tower: { footprint: box(0, 0, 34, 32), storeys: 24, podium: 3 },
  terraced: { footprint: [[0, 0], [28, 0], [26, 14], [1.5, 14]], storeys: 5, partyWalls: [[[28, 0], [26, 14]], [[1.5, 14], [0, 0]]] },
  corner: { footprint: [[0, 0], [34, 0], [34, 32], [20, 32], [20, 14], [0, 14]], storeys: 6, partyWalls: [[[34, 32], [20, 32]], [[0, 14], [0, 0]]] },
};
const PLANS = KINDS.flatMap((kind) =>
  Object.entries(SITES).map(([site, options]) => {
    const input = { kind, seed: site, ...options };
    return { label: `${kind}, ${site}`, site, input, plan: planBuilding(input) };
  }),
);

/** The ids of the rooms that can be reached from one, through corridors that belong to no flat. */
function reachedByCorridor({ rooms, doors }, start) {
  const isCommon = (id) => rooms.some((it) => it.id === id && it.purpose === "corridor" && it.dwelling === null);
  const reached = new Set([start]);
  for (const id of reached) {
    const own = doors.filter(({ from, to }) => (from === id || to === id) && (id === start || isCommon(id)));
    own.forEach(({ from, to }) => reached.add(from).add(to));
  }
  return reached;
}

test("stairs and lifts stand in one place on every floor", () => {
  for (const { label, plan } of PLANS) {
    assert.deepEqual(plan.warnings, [], label);
    const shafts = ({ lifts }) => lifts.map(({ id, polygon }) => [id, polygon]);
    const wells = ({ stairs }) => stairs.map(({ polygon }) => polygon);
    assert.ok(plan.floors[0].lifts.length > 0, label);
    for (const floor of plan.floors) assert.deepEqual(shafts(floor), shafts(plan.floors[0]), label);
    for (const floor of plan.floors.slice(0, -1)) assert.deepEqual(wells(floor), wells(plan.floors[0]), label);
  }
});

test("a large floor has two stairs apart, and each is reached by corridor from every flat and office", () => {
  for (const { label, site, plan } of PLANS.filter(({ site }) => site === "slab" || site === "tower")) {
    const floor = plan.floors[4];
    const [first, second] = floor.stairs;
    assert.ok(apart(middle(first.polygon), middle(second.polygon)) > (site === "slab" ? 15 : 6), label);
    const starts = floor.rooms.filter(({ name, purpose }) => name === "Hall" || purpose === "openOffice");
    assert.ok(starts.length > 1, label);
    for (const { id } of starts) {
      const reached = reachedByCorridor(floor, id);
      assert.ok(
        floor.stairs.every(({ from }) => reached.has(from)),
        label,
      );
    }
  }
});

test("each flat has a hall, a kitchen, a bathroom, one to three bedrooms and a balcony that the walk reaches", () => {
  for (const { label, plan } of PLANS.filter(({ plan }) => ["apartments", "shopsAndFlats"].includes(plan.kind))) {
    const walked = new Set(plan.walkthrough.map(({ room }) => room));
    const numbers = plan.floors.map(({ rooms }) => [...new Set(rooms.flatMap(({ dwelling }) => dwelling ?? []))]);
    assert.equal(new Set(numbers.flat()).size, numbers.flat().length, `a flat is on two floors in ${label}`);
    assert.ok(numbers.at(-1).length >= 3, label);
    for (const dwelling of numbers.at(-1)) {
      const rooms = plan.floors.at(-1).rooms.filter((room) => room.dwelling === dwelling);
      const count = (purpose) => rooms.filter((room) => room.purpose === purpose).length;
      assert.deepEqual(["corridor", "kitchen", "bathroom", "balcony"].map(count), [1, 1, 1, 1], label);
      assert.ok(count("bedroom") >= 1 && count("bedroom") <= 3, label);
      assert.ok(
        rooms.every(({ id }) => walked.has(id)),
        label,
      );
    }
  }
});

test("no balcony reaches past a party wall", () => {
  const { plan } = PLANS.find(({ label }) => label === "apartments, corner");
  const corners = plan.floors[2].balconies.flatMap(({ polygon }) => polygon);
  assert.ok(corners.length > 0 && corners.every(([x, y]) => x > 0 && y < 32));
});

test("each hotel room has a bathroom of its own, and each shop a door from the street", () => {
  const count = ({ rooms }, purpose) => rooms.filter((room) => room.purpose === purpose).length;
  for (const { label, plan } of PLANS.filter(({ plan }) => plan.kind === "hotel")) {
    assert.ok(count(plan.floors[4], "guestRoom") > 6, label);
    assert.equal(count(plan.floors[4], "guestRoom"), count(plan.floors[4], "bathroom"), label);
    assert.deepEqual([count(plan.floors[0], "lobby"), count(plan.floors[0], "restaurant")], [1, 1], label);
  }
  for (const { label, plan } of PLANS.filter(({ plan }) => plan.kind === "shopsAndFlats")) {
    const { rooms, doors } = plan.floors[0];
    const shops = rooms.filter(({ purpose }) => purpose === "shop");
    assert.ok(shops.length > 0 && shops.every(({ id }) => doors.some(({ to, main }) => main && to === id)), label);
  }
});

test("a layout gives the same floors again, with its lifts and balconies", () => {
  for (const { label, input, plan } of PLANS.filter(({ site }) => site !== "slab")) {
    assert.deepEqual(planBuilding({ ...input, layout: plan.layout }).floors, plan.floors, label);
  }
});

test("a copied storey is just what reading it would give", () => {
  const { input, plan } = PLANS.find(({ label }) => label === "apartments, corner");
  const room = plan.floors[4].rooms.find(({ purpose }) => purpose === "kitchen");
  // An edit spells every floor out, so none of these is a copy.
  const spelled = editPlan(input, { action: "changeRoom", room: room.id, name: room.name });
  assert.ok(spelled.layout.floors.every(({ sameAs }) => sameAs === undefined));
  const bare = ({ floors }) =>
    floors.map(({ rooms, lifts, balconies, stairs }) => ({ rooms, lifts, balconies, stairs }));
  assert.deepEqual(bare(spelled), bare(plan));
});

test("a lift or a balcony that cannot be one is refused by name", () => {
  const floor = (...more) => ({ rooms: [{ purpose: "hall", polygon: box(0, 0, 8, 8) }, ...more] });
  const plan = (upper, doors) => () => {
    const stairs = [{ kind: "straight", polygon: box(1, 2, 2, 6) }];
    const floors = [
      { ...floor(), doors: [{ at: [5, 0] }], stairs },
      { ...floor(upper), doors },
    ];
    return planBuilding({ footprint: box(0, 0, 8, 8), layout: { floors } });
  };
  const balcony = (polygon) => ({ purpose: "balcony", balcony: true, polygon });
  assert.equal(plan(balcony(box(3, 8, 7, 9.5)), [{ at: [5, 8] }])().floors[1].balconies.length, 1);
  assert.throws(plan(balcony(box(3, 9, 7, 10.5)), []), /rooms\[1\].*one side on the outside of a wall/);
  assert.throws(plan(balcony(box(3, 8, 7, 12)), []), /stands out more than 3 m/);
  const { input, plan: built } = PLANS[0];
  const layout = structuredClone(built.layout);
  layout.floors[0].rooms.find(({ name }) => name === undefined).lift = true;
  assert.throws(() => planBuilding({ ...input, layout }), /is a lift, so it must/);
});

test("a footprint with no place for a core gets stairs alone, and says so", () => {
  const { floors, warnings } = planBuilding({ kind: "apartments", storeys: 3, footprint: box(0, 0, 12, 5.5) });
  assert.ok(warnings.some(({ code }) => code === "noCore"));
  assert.deepEqual([floors[0].lifts, floors[0].stairs.length], [undefined, 1]);
});

test("60 storeys are planned, and drawn with their balconies from afar", () => {
  const tower = { kind: "apartments", storeys: 60, footprint: box(0, 0, 32, 32) };
  const { floors, layout } = planBuilding(tower);
  assert.deepEqual([floors.length, layout.floors.filter(({ rooms }) => rooms).length], [60, 2]);
  const library = { parts: { tray: { size: [1, 1, 1], fit: "stretched" } } };
  const kind = { extends: "apartments", rules: [{ slot: "balcony", use: ["tray"] }] };
  const { batches } = buildScene({ library, buildings: [{ ...tower, kind }] }, { detail: "facades" });
  const drawn = batches.filter(({ name }) => name === "tray").flatMap(({ owners }) => [...owners]);
  assert.equal(drawn.length, floors.flatMap(({ balconies = [] }) => balconies).length);
});

test("a floor plan marks each lift", () => {
  const { input, plan } = PLANS.find(({ label }) => label === "office, slab");
  const [{ bytes }] = exportSvg({ buildings: [input] }, { drawings: ["floorPlans"] }).files;
  const text = new TextDecoder().decode(bytes);
  assert.equal(text.match(/data-lift=/g).length, plan.floors.flatMap(({ lifts }) => lifts).length);
});

test("the storeys that a tower repeats are those that it was planned with", () => {
  const tower = { kind: "apartments", storeys: 13, footprint: box(0, 0, 18, 14) };
  const { floors, layout } = planBuilding(tower);
  assert.ok(Object.isFrozen(floors[9].furniture[0].polygon[0]));
  // A building of 12 storeys is handed over whole.
  const lower = layout.floors.slice(0, 12).with(11, { ...layout.floors[11], stairs: [] });
  const whole = planBuilding({ ...tower, storeys: 12, layout: { ...layout, floors: lower } }).floors;
  assert.ok(!Object.isFrozen(whole[9].furniture[0].polygon[0]));
  assert.deepEqual(floors.slice(0, 11), whole.slice(0, 11));
});
