// Where an import invents houses and plants trees, and where it must not.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, generateBlock, generateTown, importGeoJson, planBuilding } from "frontage";
import { area, box, crossroads, drawnAt, fileOf, line, points } from "./support/maps.js";

await init();

const imported = (features, options) => importGeoJson(fileOf(features), options);
const built = ({ document }) => buildScene(document, { detail: "massing" }).stats.buildings;
const HOUSE = { building: "yes" };
const STREET = { highway: "residential" };

/** The corners and the middle of every invented house, in the metres that the file was drawn in. */
function housePoints({ document }) {
  const blocks = [...(document.towns ?? []).flatMap((town) => generateTown(town).blocks), ...(document.blocks ?? [])];
  const footprints = blocks.flatMap((block) =>
    generateBlock(block).lots.flatMap((lot) => (lot.building ? [lot.building.footprint] : [])),
  );
  const middle = (ring) => [0, 1].map((axis) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length);
  return footprints.flatMap((ring) => [...ring, middle(ring)]).map((point) => drawnAt(document, point));
}

const circle = (radius, from = 0, to = 360) =>
  Array.from({ length: (to - from) / 30 + 1 }, (_, i) => {
    const angle = (((from + 30 * i) % 360) * Math.PI) / 180;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });

test("a map with buildings gets no others, unless they are asked for", () => {
  const features = [...crossroads(), area(box(10, 10, 12, 10), HOUSE)];
  const usual = imported(features);
  assert.deepEqual([built(usual), usual.warnings[0].code], [1, "streetsOnly"]);
  assert.ok(built(imported(features, { inventHouses: true, theme: "oldTown" })) > 50);
  assert.ok(built(imported(features, { layers: ["streets"] })) > 50);
  assert.equal(built(imported(crossroads(), { inventHouses: false })), 0);
});

test("nor does one whose streets and buildings come as two files, in either order", () => {
  const files = [crossroads(), [area(box(10, 10, 12, 10), HOUSE)]];
  for (const [first, second] of [files, files.toReversed()]) {
    assert.equal(built(imported(second, { addTo: imported(first).document })), 1);
  }
});

const between =
  (low, high) =>
  ([x]) =>
    x > low && x < high;
const OBSTACLES = {
  "a river": [area(box(25, -200, 20, 600), { natural: "water", water: "river" }), between(25, 45)],
  "a lake far larger than any town": [area(box(-150_000, -150_000, 150_040, 300_000), { natural: "water" }), ([x]) => x < 39],
  "a pond saved as a line": [line(box(25, -200, 20, 600), { natural: "water" }), between(25, 45)],
  "a river that is only a line": [line(points(35, -200, 35, 400), { waterway: "river", width: "24" }), between(23, 47)],
  "a railway": [line(points(35, -200, 35, 400), { railway: "rail" }), between(31, 39)],
  "a motorway's verge": [line(points(35, -200, 35, 400), { highway: "motorway" }), between(21, 49)],
  "a square": [area(box(3, 3, 40, 134), { highway: "pedestrian", area: "yes" }), ([x, y]) => x > 3.3 && x < 42.7 && y > 3.3 && y < 136.7],
  "a park": [area(box(25, -200, 20, 600), { leisure: "park" }), between(25, 45)],
  "the sea, beyond a coastline that the file cuts short": [line(points(100, 20, 100, 60, 100, 120), { natural: "coastline" }), ([x]) => x > 100],
  "the sea round an island": [area(box(-10, -10, 110, 160), { natural: "coastline" }), ([x, y]) => x > 100 || x < -10 || y < -10],
}; // prettier-ignore

for (const [name, [obstacle, isOnIt]] of Object.entries(OBSTACLES)) {
  test(`no house is invented on ${name}`, () => {
    assert.ok(housePoints(imported(crossroads())).some(isOnIt));
    const houses = housePoints(imported([...crossroads(), obstacle]));
    assert.deepEqual(houses.filter(isOnIt), []);
    assert.ok(houses.length > 100);
  });
}

test("what runs in a tunnel leaves the land above it free", () => {
  const buried = [{ railway: "rail", tunnel: "yes" }, { waterway: "stream", tunnel: "culvert" }]; // prettier-ignore
  const lines = buried.map((tags) => line(points(35, -20, 35, 160), tags));
  assert.deepEqual(imported([...crossroads(), ...lines]).document, imported(crossroads()).document);
});

test("water that is added from a file of its own clears the houses from it", () => {
  const [river, isOnIt] = OBSTACLES["a river"];
  const houses = housePoints(imported([river], { addTo: imported(crossroads()).document }));
  assert.deepEqual([houses.filter(isOnIt), houses.length > 100], [[], true]);
  assert.throws(() => imported([river]), /has no streets, blocks, lots or buildings/);
});

test("a block or a lot of the map stops at the water", () => {
  const [river, isOnIt] = OBSTACLES["a river"];
  for (const tags of [{ landuse: "residential" }, { type: "parcel" }]) {
    const houses = housePoints(imported([area(box(0, 0, 80, 40), tags), river]));
    assert.deepEqual([houses.filter(isOnIt), houses.length > 0], [[], true]);
  }
});

test("a roundabout's island stays empty, whole or in arcs, tagged or not", () => {
  const arms = [points(20, 0, 110, 0), points(0, 20, 0, 110), points(-20, 0, -110, 0), points(0, -20, 0, -110)];
  const arcs = [0, 90, 180, 270].map((from) => circle(20, from, from + 90));
  for (const tags of [{ ...STREET, junction: "roundabout" }, STREET]) {
    for (const ways of [[circle(20)], arcs]) {
      const houses = housePoints(
        imported([...ways.map((way) => line(way, tags)), ...arms.map((arm) => line(arm, STREET))]),
      );
      assert.deepEqual([houses.filter((point) => Math.hypot(...point) < 20), houses.length > 50], [[], true]);
    }
  }
});

test("a square is paved, and no tree stands on it or in a river of any length", () => {
  const houses = [0, 30, 60, 90].map((x) => area(box(x, 0, 14, 10), HOUSE));
  const street = line(points(-30, -6, 130, -6), STREET);
  const treesBehind = ({ document }) =>
    document.buildings.flatMap(({ trees = [] }) => trees).filter((tree) => drawnAt(document, tree)[1] > 11);
  assert.ok(treesBehind(imported([...houses, street])).length > 0);
  assert.deepEqual(
    treesBehind(imported([...houses, street, area(box(-9000, 11, 18_000, 60), { natural: "water" })])),
    [],
  );

  const plaza = imported([...houses, street, area(box(-20, 11, 140, 30), { place: "square" })]);
  assert.deepEqual(treesBehind(plaza), []);
  const [{ polygon }, ...others] = generateTown(plaza.document.towns[0]).squares;
  const corners = polygon.map((corner) => drawnAt(plaza.document, corner).map(Math.round).join());
  assert.deepEqual([new Set(corners), others], [new Set(["-20,11", "120,11", "120,41", "-20,41"]), []]);
});

test("a town's own open spaces are checked, and a tangle of them is refused", () => {
  assert.throws(() => generateTown({ openSpaces: [{ outline: [[0, 0]] }] }), { path: "openSpaces[0].outline" });
  const star = Array.from({ length: 20_001 }, (_, i) => [200 * Math.cos(i * 3.14), 200 * Math.sin(i * 3.14)]);
  assert.throws(() => generateTown({ openSpaces: [{ outline: star }] }), { code: "tooLarge", path: "openSpaces" });
  assert.throws(() => imported([...crossroads(), area(star, { natural: "water" })]), {
    code: "tooLarge",
    path: "text",
  });
});

test("front doors open to the outside, though a courtyard has more room", () => {
  const ring = (east) =>
    [0, 1, 2, 3, 4].flatMap((column) =>
      [0, 1, 2, 3, 4]
        .filter((row) => column % 4 === 0 || row % 4 === 0)
        .map((row) => box(east + 10 * column, 10 * row, 10, 10)),
    );
  const { document } = imported([...ring(0), ...ring(55)].map((outline) => area(outline, HOUSE)));
  const isInCourt = ([x, y]) => y > 5 && y < 45 && [0, 55].some((east) => x > east + 5 && x < east + 45);
  const doors = document.buildings.flatMap((house) => planBuilding(house).floors[0].doors.filter(({ main }) => main));
  assert.ok(doors.length >= 32);
  assert.deepEqual(doors.map(({ polygon }) => drawnAt(document, polygon[0])).filter(isInCourt), []);
});
