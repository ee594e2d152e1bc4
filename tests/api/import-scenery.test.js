// A map's water, open land, railways, walls and trees, and the town's options that draw them.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, exportGeoJson, generateTown, importGeoJson, resolveWaters, toLonLat } from "frontage";
import { area, box, crossroads, drawnAt, feature, fileOf, HOME, line, points } from "./support/maps.js";
import { distance, edgesOf } from "./support/plane.js";

await init();

const STREETS = [...crossroads(), area(box(10, 10, 12, 10), { building: "house" })];
const imported = (features, options) => importGeoJson(fileOf([...STREETS, ...features]), options).document;
const exported = (document, layer) =>
  JSON.parse(new TextDecoder().decode(exportGeoJson(document, { layers: [layer] }).files[0].bytes)).features;
const triangles = (document) => buildScene(document, { detail: "massing" }).stats.triangles;

test("lakes, rivers and the sea become the terrain's waters, with their names", () => {
  const document = imported([
    area(box(80, 80, 50, 50), { natural: "water", name: "Mere" }, box(100, 100, 10, 10)),
    line(points(35, -60, 35, 60, 40, 200), { waterway: "river", width: 8, name: "Wend" }),
    line(points(200, -100, 200, 300), { natural: "coastline" }),
  ]);
  const named = Object.fromEntries(document.terrain.waters.map((water) => [water.name ?? "sea", water]));
  assert.deepEqual([named.Mere.holes.length, named.Wend.width], [1, 8]);
  assert.ok(named.sea.outline.every((point) => drawnAt(document, point)[0] > 199));
  assert.equal(resolveWaters(document.terrain).waters.length, 3);
  assert.ok(exported(document, "bridges").length >= 3);
});

test("water gives way to a house, and a culvert is not dug up", () => {
  const document = imported([
    line(points(16, 2, 16, 60), { waterway: "stream" }),
    line(points(50, 2, 50, 60), { waterway: "stream", tunnel: "culvert" }),
  ]);
  const drawn = document.terrain.waters.flatMap(({ path }) => path.map((point) => drawnAt(document, point)));
  assert.ok(drawn.length > 0 && drawn.every(([x, y]) => x < 20 && y > 20), String(drawn));
  assert.equal(buildScene(document, { detail: "massing" }).stats.buildings, 1);
});

const SCENERY = [
  area(box(75, 5, 60, 60), { leisure: "park", name: "The Green" }),
  area(box(5, 75, 25, 60), { leisure: "pitch" }),
  area(box(35, 75, 30, 60), { amenity: "parking" }),
  area(box(75, 75, 60, 60), { landuse: "forest" }),
  line(points(-20, 0, -20, 140), { railway: "rail", name: "Branch Line" }),
  line(points(5, 30, 60, 30), { barrier: "hedge", height: "1.5" }),
  line(points(5, 50, 60, 50), { barrier: "city_wall" }),
  feature("Point", [40, 15], { natural: "tree", leaf_type: "needleleaved", diameter_crown: "8" }),
];

test("open land, railways, walls and trees are kept, drawn and exported", () => {
  const document = imported(SCENERY);
  const [{ openSpaces, railways, barriers, trees }] = document.towns;
  assert.deepEqual(
    openSpaces.flatMap(({ cover }) => cover ?? []),
    ["park", "pitch", "carPark", "wood"],
  );
  assert.deepEqual(barriers.map(({ kind, height }) => [kind, height]), [["hedge", 1.5], ["rampart", undefined]]); // prettier-ignore
  assert.deepEqual([railways[0].name, trees[0].species, trees[0].radius], ["Branch Line", "conifer", 4]);
  assert.ok(exported(document, "openSpaces").some(({ properties }) => properties.name === "The Green"));
  assert.equal(exported(document, "railways").length, 1);
  const whole = triangles(document);
  for (const option of ["railways", "barriers", "trees"]) {
    assert.ok(triangles({ ...document, towns: [{ ...document.towns[0], [option]: [] }] }) < whole, option);
  }
});

test("the layers water and scenery can be left out", () => {
  const { terrain, towns } = imported([...SCENERY, area(box(30, 5, 30, 20), { natural: "water" })], { layers: ["streets", "buildings"] }); // prettier-ignore
  assert.deepEqual([terrain, towns[0].railways, towns[0].barriers, towns[0].trees], Array(4).fill(undefined));
  assert.ok(towns[0].openSpaces.every(({ cover }) => !cover));
});

const POND = area(box(30, 5, 30, 20), { natural: "water" });
const PLACE = fileOf([...STREETS, ...SCENERY, POND, line(points(150, -99, 155, 240), { waterway: "river" })]);
const part = (west, east) => ({ bbox: [...toLonLat(HOME, [west, -50]), ...toLonLat(HOME, [east, 200])] });

test("parts of a map that overlap add up to the whole, with nothing twice", () => {
  const lengthOf = (lines) => lines.flatMap(({ path }) => edgesOf(path).slice(1)).reduce((sum, ends) => sum + distance(...ends), 0); // prettier-ignore
  const contents = ({ towns: [town], terrain, buildings }) => [
    ...[town.streets, town.railways, town.barriers].map((lines) => Math.round(lengthOf(lines) / 5)),
    ...[town.openSpaces.filter(({ cover }) => cover), town.trees, terrain.waters, buildings].map(
      ({ length }) => length,
    ),
  ];
  const whole = importGeoJson(PLACE).document;
  const west = importGeoJson(PLACE, part(-50, 100)).document;
  assert.deepEqual(contents(importGeoJson(PLACE, { ...part(5, 200), addTo: west }).document), contents(whole));
  assert.deepEqual(contents(importGeoJson(PLACE, { addTo: whole }).document), contents(whole));
});

test("water that was left out can be added by itself", () => {
  const dry = importGeoJson(PLACE, { layers: ["streets", "buildings"] }).document;
  assert.equal(importGeoJson(PLACE, { layers: ["water"], addTo: dry }).document.terrain.waters.length, 2);
  assert.throws(() => importGeoJson(PLACE, { layers: ["water"] }), { path: "layers" });
});

test("a square is exported with its name and its id", () => {
  const document = imported([{ ...area(box(5, 75, 60, 60), { place: "square", name: "Market" }), id: "way/9" }]);
  const [{ properties }] = exported(document, "squares");
  assert.deepEqual([properties.name, properties.sourceId], ["Market", "way/9"]);
});

test("steps, footways and surfaces are told apart", () => {
  const ways = [{ highway: "steps" }, { highway: "pedestrian" }, { highway: "residential", surface: "sett" }];
  const { streets } = imported(ways.map((tags, i) => line(points(0, 90 + 15 * i, 70, 90 + 15 * i), tags))).towns[0];
  assert.deepEqual(
    streets.slice(-3).map(({ use, surface }) => use ?? surface),
    ["steps", "footway", "cobbles"],
  );
});

test("scenery that cannot be drawn is refused at its path", () => {
  const long = { path: points(0, 0, 4000, 0, 0, 1) };
  const reasons = [
    [{ barriers: [{ path: points(0, 0, 9, 0), height: 50 }] }, "barriers[0].height"],
    [{ trees: [{ at: [0, 0], species: "triffid" }] }, "trees[0].species"],
    [{ railways: Array(100).fill(long) }, "railways"],
  ];
  for (const [options, path] of reasons) assert.throws(() => generateTown({ radius: 80, ...options }), { path });
});

test("a fantasy town keeps its wall, its river, its square and its fields", () => {
  const features = [
    { type: "Feature", id: "values", generator: "mfcg" },
    { type: "GeometryCollection", id: "roads", geometries: [{ type: "LineString", width: 7, coordinates: points(-150, 0, 150, 0) }] },
    { type: "GeometryCollection", id: "walls", geometries: [{ type: "Polygon", width: 7, coordinates: [box(-60, -60, 120, 120)] }] },
    { type: "GeometryCollection", id: "rivers", geometries: [{ type: "LineString", width: 20, coordinates: points(100, -200, 110, 200) }] },
    { type: "MultiPolygon", id: "buildings", coordinates: [[box(0, 5, 9, 9)], [box(9, 5, 9, 9)]] },
    { type: "MultiPolygon", id: "squares", coordinates: [[box(-30, 5, 25, 25)]] },
    { type: "MultiPolygon", id: "fields", coordinates: [[box(-140, 10, 50, 40)]] },
  ]; // prettier-ignore
  const { towns, terrain } = importGeoJson(JSON.stringify({ type: "FeatureCollection", features })).document;
  const [{ barriers, openSpaces, theme }] = towns;
  assert.deepEqual(
    [barriers[0].kind, barriers[0].towers, terrain.waters[0].width, theme],
    ["rampart", true, 20, undefined],
  );
  assert.ok(openSpaces.some(({ paved }) => paved) && openSpaces.some(({ cover }) => cover === "field"));
});
