// What a map's lines and polygons become.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, generateBlock, generateTown, importGeoJson, planBuilding } from "frontage";
import { area, box, crossroads, drawnAt, feature, fileOf, line, points } from "./support/maps.js";

await init();

const imported = (features, options) => importGeoJson(fileOf(features), options);
const said = ({ warnings }) => warnings.map(({ message }) => message).join("\n");
const layersOf = ({ found }) => Object.fromEntries(found.layers.map(({ layer, count }) => [layer, count]));
const built = (document) => buildScene(document, { detail: "massing" }).stats.buildings;
const middleOf = (document, ring) =>
  [0, 1].map((axis) => Math.round(ring.reduce((sum, p) => sum + drawnAt(document, p)[axis], 0) / ring.length) + 0);
/** Without squares, or the temples that are cut out of their blocks. */
const plainTown = ({ document }) => generateTown({ ...document.towns[0], squares: [] });
const HOUSE = { building: "yes" };

test("lines become the streets of one town, with ranks, widths, names and levels", () => {
  const tagged = [
    [{ highway: "primary", name: "High Street", width: "12,5 m" }, { rank: "main", name: "High Street", width: 12.5 }],
    [{ highway: "residential", width: `16'6"`, bridge: "no" }, { width: 5 }],
    [{ highway: "secondary", other_tags: '"bridge"=>"yes","lanes"=>"4"' }, { rank: "main", width: 12, level: 1 }],
    [{ highway: "service", tunnel: "yes", layer: "-2" }, { rank: "lane", level: -2 }],
    [{ highway: "footway", tunnel: "building_passage", layer: "-1" }, { rank: "path" }],
    [{ RD_CLASS: "Major", ROADNAME: "Δρόμος", Layer: 3 }, { rank: "main", name: "Δρόμος" }],
    [{ tags: { highway: "service", service: "driveway" } }, { rank: "path" }],
    [{ highway: "footway", footway: "sidewalk" }, { rank: "lane", width: 2.5, use: "footway" }],
    [{ highway: "steps", surface: "gravel" }, { rank: "path" }],
    [{ highway: "residential", layer: "-1" }, {}],
    [null, {}],
  ]; // prettier-ignore
  const { document } = imported(tagged.map(([tags], i) => line(points(0, 30 * i, 90, 30 * i), tags)));
  assert.equal(document.towns.length, 1);
  assert.deepEqual(
    document.towns[0].streets.map((street) => ({ ...street, path: street.path.length })),
    tagged.map(([, street]) => ({ ...street, path: 2 })),
  );
});

test("a bridge or a tunnel divides no block, a near miss does, and a dead end is kept", () => {
  const ring = line(box(0, 0, 160, 120), { highway: "residential" });
  const townWith = (path, tags) => plainTown(imported([ring, line(path, { highway: "residential", ...tags })]));
  const inside = ({ blocks }) =>
    blocks.filter(({ outline }) => outline.every(([x, y]) => Math.abs(x) < 80 && Math.abs(y) < 60)).length;
  const across = points(80, -30, 80, 150);
  assert.equal(inside(townWith(across)), 2);
  assert.equal(inside(townWith(across, { tunnel: "yes" })), 1);
  assert.equal(inside(townWith(across, { layer: "-1" })), 1);
  assert.equal(inside(townWith(points(80, 0.6, 80, 119.2))), 2);
  const { streets } = townWith(across, { bridge: "yes" });
  assert.deepEqual(
    streets.filter(({ level }) => level > 0).map(({ course }) => course.length),
    [2],
  );
  assert.ok(townWith(points(80, 0, 80, 60), { name: "Close" }).streets.some(({ name }) => name === "Close"));
});

test("what is no street, block, lot or building is counted", () => {
  const result = imported([
    ...crossroads(),
    line(points(0, 5, 99, 5), { route: "ferry" }),
    line(points(0, 9, 99, 9), { highway: "proposed" }),
    area(box(300, 0, 50, 50), { boundary: "administrative" }),
    feature("Point", [1, 1]),
    { type: "Feature", properties: null, geometry: null },
    feature("LineString", [[0, 0], ["east", 1]]),
    line(points(7, 7, 7, 7)),
  ]); // prettier-ignore
  for (const words of ["2 lines other", "1 polygon other", "1 point.", "1 feature without geometry", "1 shape whose", "1 line without"])
    assert.ok(said(result).includes(`Skipped ${words}`), words); // prettier-ignore
  assert.deepEqual([result.found.features, result.document.towns[0].streets.length], [13, 6]);
});

test("a footprint takes its kind, storeys, roof and name from its tags, as far as it can hold them", () => {
  const tagged = [
    [{ building: "church", name: "St Anne", height: 40 }, { kind: "temple", name: "St Anne" }],
    [{ building: "apartments", "building:levels": "5", "roof:shape": "flat" }, { kind: "tenement", storeys: 5, roof: "flat" }],
    [{ building: "yes", shop: "books", height: "35 ft" }, { kind: "shop" }],
    [{ BLDG_HEIGHT: 290.5 }, { storeys: 60 }],
  ]; // prettier-ignore
  const sheds = [area(box(0, 50, 3, 3), { ...HOUSE, "building:levels": 3 }), area(box(9, 50, 2, 1.5), HOUSE)];
  const result = imported([...tagged.map(([tags], i) => area(box(30 * i, 0, 14, 16), tags)), ...sheds], {
    theme: "oldTown",
  });
  const wishes = result.document.buildings.map(({ kind, name, storeys, roof }) => ({ kind, name, storeys, roof }));
  assert.deepEqual(JSON.parse(JSON.stringify(wishes)), [...tagged.map((each) => each[1]), {}, { kind: "shed" }]);
  assert.match(said(result), /1 building too small[^]*1 footprint too small/);
  assert.equal(built(result.document), 6);
});

test("terraced houses face their street, and are blind towards each other", () => {
  const terrace = [0, 7, 14].map((x) => area(box(x, 0, 7, 10), HOUSE));
  for (const north of [-8, 18]) {
    const { document } = imported([...terrace, line(points(-40, north, 60, north))]);
    const house = document.buildings[1];
    assert.deepEqual(
      house.front.map((wall) => middleOf(document, wall)[1]),
      [north > 0 ? 10 : 0],
    );
    assert.deepEqual(house.partyWalls.map((wall) => middleOf(document, wall)[0]).sort(), [14, 7]);
    const door = planBuilding(house).floors[0].doors.find(({ main }) => main);
    assert.equal(middleOf(document, door.polygon)[1], north > 0 ? 10 : 0);
  }
});

test("houses that are asked for leave out a block that has real ones, or that is a park", () => {
  const real = [area(box(10, 10, 12, 10), HOUSE), area(box(74, 74, 60, 60), { leisure: "park" })];
  const { document } = imported([...crossroads(), ...real], { inventHouses: true });
  const isWithin = (corner) => drawnAt(document, corner).every((at) => at > 0 && at < 140);
  const within = generateTown(document.towns[0]).blocks.filter(({ outline }) => outline.every(isWithin));
  const quarters = within.map(({ outline }) => middleOf(document, outline).map((at) => (at > 70 ? "far" : "near")));
  assert.deepEqual(new Set(quarters.map(String)), new Set(["near,far", "far,near"]));
  assert.equal(document.buildings.length, 1);
});

test("a map whose lots fill its blocks gets no invented houses, and a square is never opened on a real house", () => {
  const lots = [-22, 10, 110, 150].flatMap((x) => [-22, 10, 110, 150].map((y) => area(box(x, y, 12, 14), { APN: 1 })));
  const full = imported([...crossroads(), ...lots]);
  assert.deepEqual([built(full.document), full.warnings[0].code], [16, "streetsOnly"]);
  const townWith = (houses) => imported([...crossroads(), ...houses], { inventHouses: true }).document.towns[0];
  const squaresWith = (houses) => generateTown(townWith(houses)).squares.length;
  assert.deepEqual([squaresWith([]), squaresWith([area(box(74, 74, 12, 10), HOUSE)])], [1, 0]);
});

test("trees stand round footprints, clear of walls, and give way to a street that is added", () => {
  const corners = [0, 30, 60, 90].flatMap((x) => [0, 40].map((y) => [x, y]));
  const { document } = imported(corners.map(([x, y]) => area(box(x, y, 16, 16), HOUSE)));
  const treesOf = (doc) => doc.buildings.flatMap(({ trees = [] }) => trees.map((tree) => drawnAt(doc, tree)));
  const fromWalls = ([east, north]) =>
    corners.map(([x, y]) => Math.hypot(...[east - x, north - y].map((way) => Math.max(Math.abs(way - 8) - 8, 0))));
  assert.ok(Math.min(...treesOf(document).flatMap(fromWalls)) > 4.7);
  const instances = (doc) => buildScene(doc, { detail: "massing" }).stats.instances;
  const bare = { buildings: document.buildings.map((building) => ({ ...building, trees: [] })) };
  assert.equal(instances(document) - instances(bare), 2 * treesOf(document).length);
  assert.throws(() => instances({ buildings: [{ trees: [[5000, 0]] }] }), { path: "buildings[0].trees[0]" });

  const onStreet = (doc) => treesOf(doc).filter(([, north]) => Math.abs(north - 28) < 7).length;
  const paved = imported([line(points(-40, 28, 150, 28), { width: 14 })], { addTo: document }).document;
  assert.ok(onStreet(document) > 0 && onStreet(paved) === 0 && treesOf(paved).length > 0);
});

test("a map is added to a document in its place, and its town makes way", () => {
  const streets = importGeoJson(fileOf(crossroads(), { copyright: "Roads" })).document;
  const houses = fileOf([area(box(10, 6, 12, 10), HOUSE)], { attribution: "Houses" });
  const { document } = importGeoJson(houses, { addTo: streets, inventHouses: true });
  assert.deepEqual([document.geo, document.credit], [streets.geo, "Roads; Houses"]);
  assert.deepEqual(middleOf(document, document.buildings[0].footprint), [16, 11]);
  assert.equal(document.towns[0].takenOver.length, 1);
  assert.throws(() => importGeoJson(houses, { addTo: document }), /1 footprint on land that the document already/);
  for (const geo of [
    { lon: 5.5, lat: 52 },
    { lon: -175.64, lat: -51.64 },
    { crs: "EPSG:28992", origin: [0, 0] },
  ])
    assert.throws(() => importGeoJson(houses, { addTo: { geo } }), { path: "addTo" });
});

test("lots that touch make one block, whose lots they stay", () => {
  // With hairs between them, as surveys leave.
  const row = (y) => [0, 1, 2, 3].map((i) => area(box(12 * i, y, 11.97, 20), { APN: i, floors: i === 1 ? 4 : null }));
  const { document } = imported([...row(0), ...row(20), ...row(60)]);
  assert.deepEqual(document.blocks.map(({ lots, outline }) => [lots.length, outline.length]).sort(), [
    [4, 4],
    [8, 4],
  ]);
  const { lots, warnings } = generateBlock(document.blocks.find(({ lots }) => lots.length === 8));
  assert.deepEqual([lots.filter(({ building }) => building).length, warnings], [8, []]);
  assert.equal(lots.filter(({ building }) => building?.storeys === 4).length, 2);
});

test("parcels that are roads part the blocks of a cadastre that covers everything", () => {
  const lots = Array.from({ length: 120 }, (_, i) => box(20 * (i % 30), [0, 30, 70, 100][Math.floor(i / 30)], 20, 30));
  const result = imported([...lots, box(0, 60, 600, 10)].map((ring) => area(ring)));
  assert.deepEqual(
    result.document.blocks.map(({ lots }) => lots.length),
    [60, 60],
  );
  assert.match(said(result), /1 lot shaped like a road/);
});

test("polygons without tags are told apart by size and shared edges, unless an option says", () => {
  const tiles = (size, pitch) =>
    Array.from({ length: 16 }, (_, i) => area(box(pitch * (i % 4), pitch * (i >> 2), size, size)));
  assert.deepEqual(layersOf(imported(tiles(10, 20))), { buildings: 16 });
  assert.deepEqual(layersOf(imported(tiles(20, 20))), { lots: 16 });
  assert.deepEqual(layersOf(imported(tiles(20, 20), { polygons: "buildings" })), { buildings: 16 });
  const [apart, tiled] = [imported(tiles(60, 72)), imported(tiles(60, 60))];
  assert.equal(apart.warnings[0].code, "polygonsGuessed");
  assert.deepEqual(
    [apart, tiled].map(({ document }) => document.blocks[5].streetInset),
    [undefined, 3],
  );
});

test("faulty and outsize polygons are mended, and build", () => {
  const circle = Array.from({ length: 3000 }, (_, i) => [9 * Math.cos(i / 477.5), 9 * Math.sin(i / 477.5)]);
  const faults = {
    bowTie: [[points(0, 0, 30, 30, 30, 0, 0, 30, 0, 0)], 2],
    pinched: [[points(0, 0, 20, 0, 20, 20, 40, 20, 40, 40, 20, 40, 20, 20, 0, 20, 0, 0)], 2],
    spike: [[points(0, 0, 20, 0, 50, 0, 20, 0, 20, 20, 0, 20)], 1],
    holeOnTheEdge: [[box(0, 0, 30, 30), points(15, 0, 20, 10, 10, 10, 15, 0)], 1],
    holeOutside: [[box(0, 0, 20, 20), box(40, 0, 20, 20)], 2],
    fine: [[circle], 1],
    vast: [[box(0, 0, 300, 100)], 2],
  };
  for (const [name, [rings, count]] of Object.entries(faults)) {
    const result = imported([feature("Polygon", rings, HOUSE)]);
    assert.deepEqual([built(result.document), result.warnings[0].code], [count, "changed"], name);
  }
  const court = imported([
    feature("MultiPolygon", [[box(0, 0, 40, 40), box(12, 12, 16, 16)], [box(60, 0, 20, 20)]], HOUSE),
  ]);
  assert.deepEqual(
    court.document.buildings.map(({ holes = [] }) => holes.length),
    [1, 0],
  );
});

test("any scribble imports as something that builds, or is refused", () => {
  let state = 7;
  const random = (below) => (state = (state * 48_271) % 2_147_483_647) % below;
  const scribble = () => Array.from({ length: 3 + random(6) }, () => [random(9) * 6, random(9) * 6]);
  let count = 0;
  for (let round = 0; round < 90; round++) {
    const features = [0, 1, 2].map(() => area(scribble(), {}, ...(random(3) ? [] : [scribble()])));
    let document;
    try {
      ({ document } = imported(features, { polygons: ["blocks", "lots", "buildings"][round % 3] }));
    } catch (error) {
      assert.match(error.message, /has no streets, blocks, lots or buildings/);
    }
    if (document) count += built(document);
  }
  assert.ok(count > 100);
});

test("a part is chosen by its box and layers, while found tells of the whole", () => {
  const features = [...crossroads(), area(box(10, 10, 12, 10), HOUSE), area(box(110, 10, 12, 10), HOUSE)];
  const { found, document: empty } = imported(features, { survey: true });
  assert.deepEqual([found.size, layersOf({ found }), empty], [[140, 140], { streets: 6, buildings: 2 }, {}]);
  assert.match(found.layers[0].sketch, /^M0 140 0 0M/);
  const [west, south, east, north] = found.bbox;
  const { document } = imported(features, { bbox: [west - 1, south - 1, west + (east - west) * 0.25, north + 1] });
  const reach = Math.max(...document.towns[0].streets.flatMap(({ path }) => path.map((p) => drawnAt(document, p)[0])));
  assert.deepEqual([Math.round(reach), document.towns[0].streets.length, document.buildings.length], [35, 4, 1]);
  assert.deepEqual(Object.keys(imported(features, { layers: ["buildings"] }).document), ["geo", "buildings"]);
  assert.throws(() => imported(features, { bbox: [0, 0, 1, 1] }), { path: "bbox", message: /map lies in/ });
  assert.throws(() => imported(features, { layers: ["lots"] }), { path: "layers" });
});
