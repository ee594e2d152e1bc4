// Each kind is true to its use, and a kind's required rules hold or are warned of.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { kinds, planBuilding } from "frontage";
import { alongAndLeft, distance, isInside } from "./support/plane.js";
import { areaOf, every, lotBuildings, middleOf, neighboursOf, withPurpose } from "./support/plans.js";

await init();

const SEEDS = 12;
const plansOf = (input) => Array.from({ length: SEEDS }, (_, seed) => planBuilding({ ...input, seed }));
const rectangle = (width, depth) => [[0, 0], [width, 0], [width, depth], [0, depth]]; // prettier-ignore
const opensOnto = (plan, room, ...purposes) => neighboursOf(plan, room).some((it) => purposes.includes(it.purpose));
const piecesIn = (plan, room) => every(plan, "furniture").filter((piece) => piece.room === room.id);

function inTerrace(width, depth) {
  const [a, b, c, d] = rectangle(width, depth);
  return { footprint: [a, b, c, d], front: [[a, b]], partyWalls: [[b, c], [d, a]] }; // prettier-ignore
}

test("an inn's kitchen opens onto its taproom, its guests onto a corridor, and its linen room holds no barrel", () => {
  const plans = plansOf({ kind: "inn" });
  for (const plan of plans) {
    assert.ok(opensOnto(plan, withPurpose(plan, "kitchen")[0], "taproom"));
    assert.ok(withPurpose(plan, "guestRoom").every((room) => opensOnto(plan, room, "corridor")));
    assert.ok(withPurpose(plan, "privy").length > 0);
  }
  const linen = plans.flatMap((plan) =>
    every(plan, "rooms").flatMap((room) => (room.name === "Linen room" ? piecesIn(plan, room) : [])),
  );
  assert.ok(linen.length > 5);
  assert.ok(linen.every(({ kind }) => !["barrel", "keg", "sacks"].includes(kind)));
});

test("a temple's altar stands on the axis of its main door", () => {
  for (const plan of plansOf({ kind: "temple" })) {
    const [a, b] = plan.floors[0].doors.find((door) => door.main).polygon;
    const altar = piecesIn(plan, withPurpose(plan, "sanctum")[0]).find((piece) => piece.kind === "altar");
    const [along] = alongAndLeft([a, b], middleOf(altar.polygon));
    assert.ok(Math.abs(along - distance(a, b) / 2) < 0.15);
  }
});

test("a bank's counter stands between its main door and the way to the vault", () => {
  const isGuarded = (plan) => {
    const [hall, { doors }] = [withPurpose(plan, "hall")[0], plan.floors[0]];
    const counter = piecesIn(plan, hall).find((piece) => piece.kind === "counter").polygon;
    const sideOf = (door) => Math.sign(alongAndLeft(counter, middleOf(door.polygon))[1]);
    const [office] = neighboursOf(plan, plan.floors[0].rooms.find((room) => room.purpose === "vault")); // prettier-ignore
    const staffDoor = doors.find(({ from, to }) => from === hall.id && to === office.id);
    return sideOf(staffDoor) !== sideOf(doors.find((door) => door.main));
  };
  assert.ok(plansOf({ kind: "bank" }).filter(isGuarded).length >= SEEDS - 1);
});

test("a keep's stair winds up a tower to the roof", () => {
  for (const plan of plansOf({ kind: "keep" })) {
    const towers = plan.layout.masses.filter((mass) => mass.role === "tower");
    for (const { stairs } of plan.layout.floors) {
      assert.equal(stairs[0].kind, "spiral");
      assert.ok(towers.some((tower) => isInside(tower.outline, middleOf(stairs[0].polygon))));
    }
    assert.ok(plan.attic.rooms.some((room) => room.outdoors));
  }
});

test("a flat is entered by its hall, and has one of each room that every flat must have", () => {
  const bath = { floor: "any", area: [4, 6], purpose: "bathroom", daylight: "none" };
  for (const plan of plansOf({ kind: { extends: "tenement", rooms: { bath } } })) {
    const rooms = every(plan, "rooms");
    for (const dwelling of new Set(rooms.flatMap((room) => room.dwelling ?? []))) {
      const own = rooms.filter((room) => room.dwelling === dwelling);
      const count = (purpose) => own.filter((room) => room.purpose === purpose).length;
      const entered = own.filter((room) => neighboursOf(plan, room).some((other) => other.dwelling !== dwelling));
      assert.deepEqual([count("kitchen"), count("bathroom"), entered.map((room) => room.name)], [1, 1, ["Hall"]]);
    }
  }
});

test("a dining table has a chair for each bedroom, and one more", () => {
  const seatsAll = (plan) => {
    const chairs = piecesIn(plan, withPurpose(plan, "dining")[0]).filter((piece) => piece.kind === "chair");
    return chairs.length >= Math.min(withPurpose(plan, "bedroom").length + 1, 8);
  };
  assert.ok(plansOf({ kind: "manor" }).filter(seatsAll).length >= SEEDS - 1);
});

test("a custom list of ten rooms comes out as asked", () => {
  const upstairs = { floor: "upper", privacy: "private" };
  const rooms = {
    ...{ entranceHall: { place: "entrance" }, kitchen: {}, dining: { adjoins: ["kitchen"] }, parlour: {}, study: {} },
    ...{ workshop: {}, library: upstairs, chapel: upstairs, bedroom: upstairs, guestRoom: upstairs },
  };
  for (const plan of plansOf({ kind: { storeys: 2, rooms } })) {
    for (const purpose of Object.keys(rooms)) assert.equal(withPurpose(plan, purpose).length, 1, purpose);
    assert.ok(opensOnto(plan, withPurpose(plan, "dining")[0], "kitchen"));
  }
});

test("a rule that cannot hold gets a warning that names the room and the rule", () => {
  const kind = {
    storeys: 1,
    rooms: { entranceHall: { place: "entrance" }, cell: { count: 4, adjoins: ["entranceHall"] } },
  };
  const { warnings } = planBuilding({ kind, footprint: rectangle(3.6, 24), front: [rectangle(3.6, 24).slice(0, 2)] });
  assert.ok(warnings.some(({ code, message }) => code === "ruleBroken" && /`cell`.*room \d.*`adjoins`/.test(message)));
  const cramped = planBuilding({ kind, footprint: rectangle(5, 5) }).warnings;
  assert.ok(cramped.some(({ code, message }) => code === "roomsShort" && /`cell`.*`count`/.test(message)));
});

test("spare floor becomes other dwellings, and not more living rooms", () => {
  for (const plan of plansOf({ kind: "shop", storeys: 4, ...inTerrace(22, 11) })) {
    assert.equal(withPurpose(plan, "shop").length, 2);
    assert.ok(new Set(every(plan, "rooms").flatMap((room) => room.dwelling ?? [])).size > 2);
    assert.ok(withPurpose(plan, "livingRoom", "parlour").length <= 2 * withPurpose(plan, "kitchen").length);
  }
});

test("a deep footprint gets a light well, and no dark bedroom", () => {
  for (const plan of plansOf({ kind: "tenement", ...inTerrace(14, 26) })) {
    const lit = new Set(every(plan, "windows").map((window) => window.room));
    assert.ok(plan.floors[1].holes.length > 0);
    assert.ok(withPurpose(plan, "bedroom").every((room) => lit.has(room.id)));
  }
});

test("a tall building has a spine, and one floor that is planned and furnished for all", () => {
  const { layout, floors } = planBuilding({ kind: "tenement", storeys: 9, footprint: rectangle(40, 13) });
  const corridors = floors[4].rooms.filter((room) => room.purpose === "corridor" && room.dwelling === null);
  assert.ok(corridors.reduce((sum, room) => sum + areaOf(room.polygon), 0) > 30);
  assert.ok(layout.floors.slice(2).every((floor) => floor.sameAs === 1));
  const furnitureOf = (floor) => floor.furniture.map(({ kind, polygon }) => [kind, polygon]);
  assert.deepEqual(furnitureOf(floors[5]), furnitureOf(floors[3]));
  assert.notEqual(floors[5].rooms.at(-1).dwelling, floors[3].rooms.findLast((room) => room.dwelling).dwelling);
});

test("a cellar and an attic come when they are asked for, and stay away when they are not", () => {
  const asked = plansOf({ kind: "inn", cellar: true, attic: true });
  assert.ok(asked.every((plan) => plan.cellar && plan.attic));
  const hasGarret = ({ attic }) =>
    attic.windows.some(({ kind, room }) => kind === "dormer" && attic.rooms.find(({ id }) => id === room).purpose === "bedroom"); // prettier-ignore
  assert.ok(asked.filter(hasGarret).length > SEEDS / 2);
  assert.ok(plansOf({ kind: "inn", cellar: false, attic: false }).every((plan) => !plan.cellar && !plan.attic));
  const flat = planBuilding({ kind: "shop", roof: "flat", attic: true });
  assert.deepEqual([flat.attic, flat.warnings.map(({ code }) => code)], [undefined, ["noAttic"]]);
});

test("halls rise through two storeys, doors are secret and arches lead to the yard", () => {
  assert.ok(plansOf({ kind: "guildhall" }).filter((plan) => plan.floors[1].voids.length > 0).length >= 3);
  assert.ok(plansOf({ kind: "keep" }).some((plan) => every(plan, "doors").some((door) => door.secret)));
  const arches = plansOf({ kind: { extends: "inn", archChance: 1 }, ...inTerrace(16, 11) })
    .map((plan) => plan.floors[0].doors.filter((door) => door.from === null && door.kind === "arch"))
    .map((doors) => doors.map((door) => Math.round(door.polygon[0][1])).join());
  assert.ok(arches.filter((depths) => depths === "0,11").length > SEEDS / 2);
  assert.ok(arches.every((depths) => ["0,11", ""].includes(depths)));
  assert.ok(
    plansOf({ kind: "temple", storeys: 2 }).filter((plan) => plan.floors[1].voids.length > 0).length > SEEDS / 2,
  );
});

test("clearance widens every door and stair", () => {
  for (const kind of Object.keys(kinds())) {
    const plan = planBuilding({ kind, clearance: 1 });
    for (const { polygon } of every(plan, "doors")) assert.ok(distance(polygon[0], polygon[1]) > 1.19, kind);
    for (const { polygon, kind: form } of every(plan, "stairs")) {
      assert.ok(distance(polygon[0], polygon[1]) > (["dogleg", "spiral"].includes(form) ? 2.2 : 1.05), kind);
    }
  }
});

test("turning or moving a building changes nothing inside it", () => {
  const inside = (plan) => ({ ...plan.layout, origin: null, xAxis: null, kinds: every(plan, "furniture").map((it) => it.kind) }); // prettier-ignore
  for (const kind of Object.keys(kinds())) {
    assert.deepEqual(
      inside(planBuilding({ kind, rotation: 30, at: [71.3, -9] })),
      inside(planBuilding({ kind })),
      kind,
    );
  }
  const [cos, sin] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];
  const moved = (points) => points.map(([x, y]) => [x * cos - y * sin + 137.3, x * sin + y * cos - 55.1]);
  for (const building of lotBuildings({ seed: 5 })) {
    const { footprint, front, partyWalls = [] } = building;
    const turned = { footprint: moved(footprint), front: front.map(moved), partyWalls: partyWalls.map(moved) };
    assert.deepEqual(inside(planBuilding({ ...building, ...turned })), inside(planBuilding(building)));
  }
});
