// The modern city from outside: windows in bays, what stands on flat roofs, signs, infill and the cost of a tower.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, fillRow, generateBlock, planBuilding } from "frontage";

await init();

// prettier-ignore
const box = (width, depth) => [[0, 0], [width, 0], [width, depth], [0, depth]];
const on = (footprint, options) => ({ footprint, front: [footprint.slice(0, 2)], shape: "footprint", ...options });
const sceneOf = (building, detail, library) => buildScene({ buildings: [building], library }, { detail });
const namesIn = (scene) => scene.batches.map((batch) => batch.name);
const near = (a, b) => Math.abs(a - b) < 0.005;

/** Where each instance of a part stands, as [east, north, up]. */
function placesOf(scene, name) {
  const { matrices = [] } = scene.batches.find((batch) => batch.name === name) ?? {};
  const at = (index) => [matrices[16 * index + 12], -matrices[16 * index + 14], matrices[16 * index + 13]];
  return Array.from({ length: matrices.length / 16 }, (_, index) => at(index));
}

/** The stretch of the front wall that each of a floor's windows takes. */
function onFront(floor) {
  const windows = floor.windows.filter(({ polygon }) => near(polygon[0][1], 0) && near(polygon[1][1], 0));
  return windows.map(({ polygon }) => [polygon[0][0], polygon[1][0]]);
}

const CASEMENT = { width: 2, sill: 0.4, height: 1.9 };
const inBays = { windows: [{ bay: 3, casement: CASEMENT }] };
const flats = (options) => on(box(18.7, 11), { kind: "tenement", storeys: 4, roof: "flat", ...options });
const plain = { extends: "tenement", bayChance: 0, archChance: 0, atticChance: 0, wallThickness: 0.35 };

test("windows have the size of their style, and stay in their bays on every floor", () => {
  for (let seed = 0; seed < 4; seed++) {
    for (const floor of planBuilding(flats({ kind: plain, style: inBays, seed })).floors.slice(1)) {
      assert.ok(floor.windows.every(({ sill, height }) => sill === CASEMENT.sill && height === CASEMENT.height));
      assert.ok(floor.windows.every(({ room }) => floor.rooms.some(({ id }) => id === room)));
      const stretches = onFront(floor);
      assert.ok(stretches.reduce((sum, [from, to]) => sum + to - from, 0) > 0.8 * 6 * CASEMENT.width);
      for (const [from, to] of stretches) {
        const middle = 0.35 + 3 * (Math.floor((from - 0.35) / 3) + 0.5);
        assert.ok(from > middle - 1.005 && to < middle + 1.005, `seed ${seed}: ${from} to ${to}`);
      }
    }
  }
});

test("a kind's windows come before its style's, and a low storey limits them", () => {
  const kind = { ...plain, windows: [{ casement: { width: 6, sill: 0.2, height: 6 } }] };
  const floor = planBuilding(flats({ kind, style: inBays })).floors[1];
  assert.ok(floor.windows.every(({ sill, height }) => near(sill + height, floor.height - 0.4)));
  assert.ok(near(Math.max(...onFront(floor).map(([from, to]) => to - from)), 3 - 0.24));
});

test("a window that is too narrow is refused by its path", () => {
  const style = { windows: [{ casement: { width: 0.1 } }] };
  assert.throws(() => planBuilding({ style }), { name: "FrontageError", path: "style.windows[0].casement.width" });
});

const MARKER = { parts: { marker: { size: [1, 1, 1], anchor: [0, 0, 0.5], fit: "stretched" } } };

test("massing has the windows of the facades", () => {
  const style = { ...inBays, rules: [{ slot: "window", use: ["marker"], from: "massing" }] };
  const [far, nearer] = ["massing", "facades"].map((detail) => {
    const upstairs = placesOf(sceneOf(flats({ kind: plain, style }), detail, MARKER), "marker");
    return upstairs.filter((at) => at[2] > 2.5);
  });
  assert.equal(far.length, 3 * 2 * (6 + 3));
  assert.equal(nearer.length, far.length);
  assert.ok(far.every((at) => nearer.some((other) => at.every((value, axis) => near(value, other[axis])))));
});

test("places on a roof keep clear of the parapet, of the tower and of each other", () => {
  const style = { rules: [{ slot: "rooftop", use: ["marker"], above: 1 }] };
  const kind = { extends: "warehouse", atticChance: 0 };
  const tower = on(box(34, 30), { kind, style, storeys: 5, podium: 2, podiumInset: 7, roof: "flat" });
  const places = placesOf(sceneOf(tower, "facades", MARKER), "marker");
  const top = Math.max(...places.map((at) => at[2]));
  const fromEdge = ([east, north]) => Math.min(east, 34 - east, north, 30 - north);
  assert.ok(places.filter((at) => at[2] === top).length > 8 && places.filter((at) => at[2] < top).length > 8);
  for (const at of places) {
    assert.ok(at[2] === top ? fromEdge(at) > 7 + 2 : fromEdge(at) > 2 && fromEdge(at) < 7 - 1.5, `${at}`);
    assert.ok(places.every((other) => other === at || Math.hypot(at[0] - other[0], at[1] - other[1]) > 2.99));
  }
  const limited = placesOf(sceneOf({ ...tower, height: 18 }, "facades", MARKER), "marker");
  assert.ok(limited.length > 8 && limited.every((at) => at[2] < 12));
});

test("each modern kind shows what it is", () => {
  for (const [kind, size, part] of [
    ["apartments", [24, 14], "flatsCanopy"],
    ["shopsAndFlats", [28, 14], "word"],
    ["office", [26, 20], "officeCanopy"],
    ["hotel", [28, 16], "hotelCanopy"],
    ["school", [40, 17], "schoolClock"],
    ["supermarket", [36, 28], "letterM"],
    ["carPark", [40, 33], "letterP"],
  ]) {
    const names = namesIn(sceneOf(on(box(...size), { kind }), "facades"));
    assert.ok(
      names.some((name) => name.startsWith(part)),
      `${kind}: ${names}`,
    );
  }
});

test("a tower of 40 storeys has lit and dark windows from afar, and keeps to its budget", () => {
  const tower = on(box(30, 30), { kind: "office", style: "curtainWall", storeys: 40 });
  for (const [detail, instances, triangles] of [
    ["massing", 2500, 25_000],
    ["facades", 3000, 40_000],
    ["exterior", 6000, 100_000],
  ]) {
    const { stats, batches } = sceneOf(tower, detail);
    assert.ok(stats.instances < instances && stats.triangles < triangles, `${detail}: ${JSON.stringify(stats)}`);
    for (const material of ["tintedGlass", "litTintedGlass"]) {
      assert.ok(batches.find((batch) => batch.material === material).indices.length > 6 * 300, material);
    }
  }
});

test("modern infill is flat, and nothing of the old town is on a modern street", () => {
  // prettier-ignore
  const row = { theme: "modern", street: [[0, 0], [110, 6]] };
  const { gaps } = fillRow(row);
  assert.ok(gaps.length > 2 && gaps.every((gap) => gap.ridgeHeight - gap.eaveHeight < 0.05));
  const old = /plank|panelled|curtains|quoins|chimney|ridgeTiles|shutter|casementFrame|pointed|Pantiles|Slates|Rubble/;
  assert.deepEqual(
    namesIn(buildScene({ rows: [row] })).filter((name) => old.test(name)),
    [],
  );
});

test("a modern block has several kinds and heights with any seed", () => {
  for (let seed = 0; seed < 8; seed++) {
    const { lots, warnings } = generateBlock({ outline: box(90, 56), theme: "modern", seed });
    assert.deepEqual(warnings, []);
    assert.ok(lots.length >= 4 && lots.every((lot) => lot.building));
    assert.ok(new Set(lots.map((lot) => lot.building.kind)).size > 1, `seed ${seed}`);
  }
});
