// The figures of a document, against its plans, its zoning and its schedules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import init, { exportCsv, furniture, generateBlock, kinds, measure, planBuilding, resolveWorld } from "frontage";
import { levelsOf } from "./support/house.js";

await init();

// prettier-ignore
const BLOCK = { id: "quay", outline: [[0, 0], [44, 0], [44, 30], [0, 30]], seed: 3 };
// prettier-ignore
const box = (width, depth) => [[0, 0], [width, 0], [width, depth], [0, depth]];

const sum = (items, value = (item) => item) => items.reduce((total, item) => total + value(item), 0);
const areaOf = (ring) =>
  Math.abs(sum([...ring.keys()], (i) => ring.at(i - 1)[0] * ring[i][1] - ring[i][0] * ring.at(i - 1)[1])) / 2;
const assertNear = (a, b, within = 0.01) => assert.ok(Math.abs(a - b) <= within, `${a} is not ${b}`);
const plannedOf = (building) => measure({ buildings: [building] }).total.planned;
const usesOf = (building) => Object.entries(plannedOf(building).uses).flatMap(([use, area]) => (area > 0 ? use : []));

function table(document, name, options) {
  const [file] = exportCsv(document, { tables: [name], ...options }).files;
  return parse(file.bytes, { bom: true, columns: true });
}

test("ratio and coverage are over all lots, and leave out buildings that have none", () => {
  const plain = {
    kind: "warehouse",
    footprint: box(20, 10).map(([x, y]) => [x + 200, y]),
    storeys: 3,
    shape: "footprint",
  };
  const alone = measure({ buildings: [plain] }, { detail: "massing" }).total;
  assert.deepEqual(
    [alone.grossFloorArea, alone.floorAreaRatio, alone.coverage, alone.planned],
    [600, null, null, null],
  );

  const { lots } = generateBlock(BLOCK);
  const { total, entries, buildings } = measure({ blocks: [BLOCK], buildings: [plain] }, { detail: "massing" });
  const onLots = buildings.filter(({ entry }) => entry === "quay").map(({ figures }) => figures);
  assert.deepEqual([total.lots, total.buildings, entries.length], [lots.length, onLots.length + 1, 2]);
  assertNear(total.lotArea, sum(lots, (lot) => lot.area)); // prettier-ignore
  assertNear(total.floorAreaRatio * total.lotArea, total.grossFloorArea - 600);
  assertNear(total.coverage * total.lotArea, sum(onLots, (it) => it.coveredArea)); // prettier-ignore
  assertNear(total.height, Math.max(...resolveWorld({ blocks: [BLOCK], buildings: [plain] }, { detail: "massing" }).buildings.map((it) => it.height))); // prettier-ignore
});

test("the figures are those that a zoning keeps to, and name the limits that every lot has", () => {
  const zoning = { maxHeight: 11, maxCoverage: 0.45, maxFloorAreaRatio: 0.9 };
  const free = measure({ blocks: [BLOCK] }, { detail: "massing" }).total;
  assert.ok(free.height > 11 && free.coverage > 0.45 && free.floorAreaRatio > 0.9);
  const { total, buildings } = measure(
    { blocks: [{ ...BLOCK, zoning: { ...zoning, front: 1 } }] },
    { detail: "massing" },
  );
  assert.deepEqual(total.zoning, zoning);
  assert.ok(buildings.length > 2);
  for (const { figures } of buildings)
    assert.ok(figures.height < 11.01 && figures.coverage < 0.451 && figures.floorAreaRatio < 0.901);
  const buildingRules = [{ kind: "cottage" }, { kind: "shop", zoning: { maxHeight: 14 } }];
  const mixed = measure({ blocks: [{ ...BLOCK, zoning, buildingRules }] }, { detail: "massing" }).total;
  assert.deepEqual(mixed.zoning, { maxCoverage: 0.45, maxFloorAreaRatio: 0.9 });
});

test("every built-in kind has a use, and its uses add up to its gross floor area", () => {
  for (const [name, kind] of Object.entries(kinds())) {
    assert.notEqual(kind.use, "other", name);
    const { grossFloorArea, planned } = measure({ buildings: [{ kind: name, seed: 1, storeys: 2 }] }).total;
    assertNear(sum(Object.values(planned.uses)), grossFloorArea);
    assert.ok(planned.uses[kind.use] > 0, name);
    assert.equal(sum(planned.dwellings, ({ count }) => count) > 0 || !kind.home, true, name); // prettier-ignore
  }
});

test("a room's rule overrides its kind's use, and a shop is no part of the home above it", () => {
  const shop = { kind: "shop", seed: 2, storeys: 2, attic: false, cellar: false };
  assert.deepEqual(usesOf(shop), ["homes", "shops"]);
  assert.deepEqual(usesOf({ ...shop, kind: { extends: "shop", rooms: { shop: { use: "civic" } } } }).at(-1), "civic");
  assert.deepEqual(usesOf({ kind: { extends: "bank", use: "education" } }), ["education"]);
  const [home] = measure({ buildings: [shop] }).dwellings;
  const rooms = levelsOf(planBuilding(shop)).flatMap((floor) => floor.rooms);
  const shopFloor = areaOf(rooms.find(({ purpose }) => purpose === "shop").polygon);
  assert.ok(home.area <= sum(rooms, ({ polygon }) => areaOf(polygon)) - shopFloor + 0.01);
  assert.throws(() => plannedOf({ kind: { extends: "bank", use: "casino" } }), /use/);
});

test("dwellings are the flats of the plan, by their bedrooms", () => {
  const tenement = { kind: "tenement", seed: 4, storeys: 4 };
  const rooms = levelsOf(planBuilding(tenement)).flatMap((floor) => floor.rooms.filter(({ outdoors }) => !outdoors));
  const { dwellings, total } = measure({ buildings: [tenement] });
  assert.deepEqual(dwellings.map(({ dwelling }) => dwelling), [...new Set(rooms.flatMap((room) => room.dwelling ?? []))].sort((a, b) => a - b)); // prettier-ignore
  for (const { dwelling, bedrooms, area } of dwellings) {
    const own = rooms.filter((room) => room.dwelling === dwelling);
    assert.equal(bedrooms, own.filter(({ purpose }) => purpose === "bedroom").length);
    assertNear(area, sum(own, ({ polygon }) => areaOf(polygon))); // prettier-ignore
  }
  const ofSize = (size) => dwellings.filter(({ bedrooms }) => Math.min(bedrooms, 4) === size).length;
  assert.deepEqual(total.planned.dwellings.map(({ count }) => count), [0, 1, 2, 3, 4].map(ofSize)); // prettier-ignore
  const hut = plannedOf({ kind: "cottage", footprint: box(4, 4), storeys: 1, attic: false });
  assert.deepEqual([hut.dwellings[0].count, hut.beds > 0], [1, true]);
});

test("the schedules have the same figures, in all, by entry and by building", () => {
  const document = { blocks: [{ ...BLOCK, name: "=Quay" }], buildings: [{ kind: "inn", at: [90, 0] }] };
  const { total, entries, buildings, dwellings } = measure(document);
  const rows = table(document, "figures");
  assert.deepEqual(rows.map(({ scope }) => scope), ["total", ...entries.map(() => "entry"), ...buildings.map(() => "building")]); // prettier-ignore
  assert.equal(rows[1].name, "'=Quay");
  for (const [i, { planned, ...figures }] of [total, ...[...entries, ...buildings].map((it) => it.figures)].entries()) {
    for (const name of ["lotArea", "grossFloorArea", "floorAreaRatio", "coverage", "height"])
      assertNear(Number(rows[i][name]), figures[name] ?? 0);
    for (const [use, area] of Object.entries(planned.uses)) assertNear(Number(rows[i][`${use}Area`]), area);
    assert.equal(Number(rows[i].twoBedroomCount), planned.dwellings[2].count);
  }
  assertNear(Number(rows[0].floorArea), sum(table(document, "buildings"), (row) => Number(row.floorArea)), 0.1); // prettier-ignore
  assert.deepEqual(table(document, "dwellings").map((row) => [row.lot, Number(row.bedrooms)]), dwellings.map((it) => [it.lot, it.bedrooms])); // prettier-ignore
  const [quick] = table(document, "figures", { detail: "massing" });
  assert.deepEqual([quick.floorAreaRatio, quick.dwellings], [rows[0].floorAreaRatio, ""]);
});

test("parking is counted in car parks, and in the bays that the world has along a modern street", () => {
  const carPark = { kind: "carPark", seed: 1, storeys: 2 };
  const pieces = levelsOf(planBuilding(carPark)).flatMap((floor) => floor.furniture);
  const places = pieces.filter(({ kind }) => furniture().kinds[kind]?.parks);
  assert.ok(places.length > 10);
  assert.deepEqual(plannedOf(carPark).parking, { buildings: places.length, lots: 0, kerb: 0 });

  const document = { blocks: [{ ...BLOCK, theme: "modern" }] };
  const spaces = resolveWorld(document).props.filter(({ kind }) => kind === "parkingSpace");
  const { kerb, lots } = measure(document).total.planned.parking;
  assert.ok(kerb > 0);
  assert.deepEqual([kerb, lots], [spaces.filter(({ lot }) => !lot).length, spaces.filter(({ lot }) => lot).length]);
  assert.equal(measure(document, { withoutBuildings: true }).total.planned.parking.kerb, kerb);
});
